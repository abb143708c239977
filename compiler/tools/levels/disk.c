/* The scanner's default files: those on the disk. */
#if !defined(_WIN32) && !defined(_XOPEN_SOURCE)
#define _XOPEN_SOURCE 700
#endif

#include "scan.h"

#include <stdio.h>
#include <stdlib.h>

typedef void entry_sink(void *context, const char *name, bool is_folder);

enum { DISK_PATH_ROOM = 4096 };

#ifdef _WIN32
#include <windows.h>

static FILE *open_file(const char *path) {
    wchar_t wide[DISK_PATH_ROOM];
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, DISK_PATH_ROOM) > 0 ? _wfopen(wide, L"rb") : NULL;
}

static bool list_folder(void *user, const char *folder, entry_sink *found, void *context) {
    char name[DISK_PATH_ROOM];
    wchar_t wide[DISK_PATH_ROOM];
    WIN32_FIND_DATAW entry;
    (void)user;
    if (snprintf(name, sizeof name, "%s/*", folder) >= DISK_PATH_ROOM ||
        MultiByteToWideChar(CP_UTF8, 0, name, -1, wide, DISK_PATH_ROOM) <= 0) {
        return false;
    }
    HANDLE search = FindFirstFileW(wide, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    do {
        if (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, DISK_PATH_ROOM, NULL, NULL) > 0) {
            found(context, name, (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0);
        }
    } while (FindNextFileW(search, &entry));
    return FindClose(search) != 0;
}

static bool find_working_folder(char *path) {
    wchar_t wide[DISK_PATH_ROOM];
    DWORD length = GetCurrentDirectoryW(DISK_PATH_ROOM, wide);
    return length > 0 && length < DISK_PATH_ROOM &&
           WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, DISK_PATH_ROOM, NULL, NULL) > 0;
}

#else
#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

/* Opening a pipe would wait for ever. */
static FILE *open_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
}

/* Whether a folder is one that the path has passed through already, by way of a link. */
static bool leads_back(char *path, const struct stat *folder) {
    struct stat above;
    if (lstat(path, &above) != 0 || !S_ISLNK(above.st_mode)) {
        return false;
    }
    for (char *slash = strrchr(path, '/'); slash && slash != path; slash = strrchr(path, '/')) {
        *slash = '\0';
        if (stat(path, &above) == 0 && above.st_dev == folder->st_dev && above.st_ino == folder->st_ino) {
            return true;
        }
    }
    return false;
}

static bool list_folder(void *user, const char *folder, entry_sink *found, void *context) {
    (void)user;
    DIR *entries = opendir(folder);
    if (!entries) {
        return false;
    }
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        char path[DISK_PATH_ROOM];
        struct stat status;
        bool is_folder = snprintf(path, sizeof path, "%s/%s", folder, entry->d_name) < DISK_PATH_ROOM &&
                         stat(path, &status) == 0 && S_ISDIR(status.st_mode);
        if (!is_folder || !leads_back(path, &status)) {
            found(context, entry->d_name, is_folder);
        }
    }
    return closedir(entries) == 0;
}

static bool find_working_folder(char *path) {
    return getcwd(path, DISK_PATH_ROOM) != NULL;
}
#endif

static bool read_file(void *user, const char *path, npc_writer into) {
    (void)user;
    FILE *file = open_file(path);
    if (!file) {
        return false;
    }
    char chunk[8192];
    size_t size = sizeof chunk;
    bool taken = true;
    while (taken && size == sizeof chunk) {
        size = fread(chunk, 1, sizeof chunk, file);
        taken = into.write(into.user, chunk, size);
    }
    taken = taken && !ferror(file);
    return fclose(file) == 0 && taken;
}

const char *npc_scan_working_folder(scan *scanner) {
    char path[DISK_PATH_ROOM];
    return find_working_folder(path) ? npc_scan_keep(scanner, path) : "";
}

npc_level_files npc_scan_disk(void) {
    return (npc_level_files){read_file, list_folder, NULL};
}
