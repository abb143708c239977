/* realpath is not in strict C11. */
#define _XOPEN_SOURCE 700

#include "support/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { PATH_ROOM = 32768 };

static void add_entry(arena *memory, disk_entries *entries, const char *name, bool is_folder) {
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
        PUSH(memory, *entries, ((disk_entry){arena_copy(memory, name, strlen(name)), is_folder}));
    }
}

#ifdef _WIN32

#include <direct.h>
#include <windows.h>

static bool is_separator(char c) {
    return c == '/' || c == '\\';
}

static const wchar_t *widen(arena *memory, const char *path) {
    size_t room = strlen(path) + 1;
    wchar_t *wide = arena_alloc(memory, room, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, (int)room);
    return wide;
}

static const char *narrow(arena *memory, const wchar_t *wide) {
    size_t room = wcslen(wide) * 3 + 1;
    char *path = arena_alloc(memory, room, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, (int)room, NULL, NULL);
    for (char *at = strchr(path, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    return path;
}

disk_kind disk_kind_of(arena *memory, const char *path) {
    if (_stricmp(path, "nul") == 0) {
        return DISK_DEVICE;
    }
    DWORD attributes = GetFileAttributesW(widen(memory, path));
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        errno = ENOENT;
        return DISK_MISSING;
    }
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? DISK_FOLDER : DISK_FILE;
}

disk_entries disk_list_folder(arena *memory, const char *path) {
    disk_entries entries = {0};
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen(memory, arena_format(memory, "%s/*", path)), &entry);
    if (search != INVALID_HANDLE_VALUE) {
        do {
            add_entry(memory, &entries, narrow(memory, entry.cFileName),
                      (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0);
        } while (FindNextFileW(search, &entry));
        FindClose(search);
    }
    return entries;
}

FILE *disk_open(arena *memory, const char *path, const char *mode) {
    return _wfopen(widen(memory, path), widen(memory, mode));
}

bool disk_remove(arena *memory, const char *path) {
    return _wremove(widen(memory, path)) == 0;
}

bool disk_replace(arena *memory, const char *from, const char *to) {
    errno = EACCES;
    return MoveFileExW(widen(memory, from), widen(memory, to), MOVEFILE_REPLACE_EXISTING) != 0;
}

/* A new file has those of its folder, as the old one most likely had. */
bool disk_copy_permissions(const char *from, const char *to) {
    (void)from;
    (void)to;
    return true;
}

static bool make_folder(arena *memory, const char *path) {
    return _wmkdir(widen(memory, path)) == 0;
}

const char *disk_absolute_path(arena *memory, const char *path) {
    wchar_t full[PATH_ROOM];
    return _wfullpath(full, widen(memory, path), PATH_ROOM) ? narrow(memory, full) : path;
}

const char *disk_real_path(arena *memory, const char *path) {
    HANDLE file = CreateFileW(widen(memory, path), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        errno = ENOENT;
        return NULL;
    }
    wchar_t real[PATH_ROOM];
    DWORD length = GetFinalPathNameByHandleW(file, real, PATH_ROOM, 0);
    CloseHandle(file);
    /* The answer looks like \\?\C:\folder, unless the file is on the network. */
    bool on_a_drive = length > 6 && length < PATH_ROOM && real[5] == L':';
    return on_a_drive ? narrow(memory, real + 4) : disk_absolute_path(memory, path);
}

const char *disk_program_path(arena *memory, const char *invoked_as) {
    wchar_t path[PATH_ROOM];
    return disk_real_path(memory, GetModuleFileNameW(NULL, path, PATH_ROOM) ? narrow(memory, path) : invoked_as);
}

#else

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

static bool is_separator(char c) {
    return c == '/';
}

disk_kind disk_kind_of(arena *memory, const char *path) {
    (void)memory;
    struct stat status;
    if (stat(path, &status) != 0) {
        return DISK_MISSING;
    }
    if (S_ISDIR(status.st_mode)) {
        return DISK_FOLDER;
    }
    return S_ISREG(status.st_mode) ? DISK_FILE : DISK_DEVICE;
}

disk_entries disk_list_folder(arena *memory, const char *path) {
    disk_entries entries = {0};
    DIR *folder = opendir(path);
    if (!folder) {
        return entries;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        struct stat status;
        add_entry(memory, &entries, entry->d_name,
                  fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 && S_ISDIR(status.st_mode));
    }
    (void)closedir(folder);
    return entries;
}

FILE *disk_open(arena *memory, const char *path, const char *mode) {
    (void)memory;
    return fopen(path, mode);
}

bool disk_remove(arena *memory, const char *path) {
    (void)memory;
    return remove(path) == 0;
}

bool disk_replace(arena *memory, const char *from, const char *to) {
    (void)memory;
    return rename(from, to) == 0;
}

bool disk_copy_permissions(const char *from, const char *to) {
    struct stat status;
    return stat(from, &status) == 0 && chmod(to, status.st_mode & 0777) == 0;
}

static bool make_folder(arena *memory, const char *path) {
    (void)memory;
    return mkdir(path, 0777) == 0;
}

const char *disk_absolute_path(arena *memory, const char *path) {
    char folder[PATH_ROOM];
    return path[0] != '/' && getcwd(folder, sizeof folder) ? arena_format(memory, "%s/%s", folder, path) : path;
}

const char *disk_real_path(arena *memory, const char *path) {
    char real[PATH_ROOM];
    return realpath(path, real) ? arena_copy(memory, real, strlen(real)) : NULL;
}

const char *disk_program_path(arena *memory, const char *invoked_as) {
    const char *path = disk_real_path(memory, "/proc/self/exe");
    if (path || strchr(invoked_as, '/')) {
        return path ? path : disk_real_path(memory, invoked_as);
    }
    for (const char *folders = getenv("PATH"); folders && *folders;) {
        size_t length = strcspn(folders, ":");
        path = arena_format(memory, "%.*s/%s", (int)length, folders, invoked_as);
        if (access(path, X_OK) == 0) {
            return disk_real_path(memory, path);
        }
        folders += length + (folders[length] == ':');
    }
    return NULL;
}

#endif

const char *disk_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

const char *disk_folder_of(arena *memory, const char *path) {
    return arena_copy(memory, path, (size_t)(disk_file_name(path) - path));
}

bool disk_make_folders(arena *memory, const char *path) {
    size_t length = strlen(path);
    for (size_t end = 1; end <= length; end++) {
        if (end < length && !is_separator(path[end])) {
            continue;
        }
        const char *part = arena_copy(memory, path, end);
        if (!make_folder(memory, part) && end == length) {
            /* It may have been there, or another job of the same build may have just made it. */
            int cause = errno == EEXIST ? ENOTDIR : errno;
            bool there = disk_kind_of(memory, part) == DISK_FOLDER;
            errno = cause;
            return there;
        }
    }
    return true;
}

bool disk_read_stream(FILE *stream, size_t limit, text *content) {
    char piece[16384];
    size_t got = sizeof piece;
    while (got == sizeof piece && content->length <= limit) {
        got = fread(piece, 1, sizeof piece, stream);
        text_append(content, piece, got);
    }
    return ferror(stream) == 0;
}

static bool read_from_disk(void *user, arena *memory, const char *path, size_t limit, const char **bytes, size_t *size,
                           const char **identity, const char **reason) {
    (void)user;
    if (disk_kind_of(memory, path) == DISK_FOLDER) {
        *reason = "it is a folder";
        return false;
    }
    FILE *file = disk_open(memory, path, "rb");
    if (!file) {
        *reason = strerror(errno);
        return false;
    }
    text content = {.memory = memory};
    bool failed = !disk_read_stream(file, limit, &content);
    if (failed) {
        *reason = strerror(errno);
    }
    (void)fclose(file);
    const char *real = disk_real_path(memory, path);
    *bytes = text_string(&content);
    *size = content.length;
    *identity = real ? real : path;
    return !failed;
}

file_reader disk_reader(void) {
    return (file_reader){read_from_disk, NULL};
}
