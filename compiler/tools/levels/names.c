/* Paths, letter case and order. */
#include "scan.h"

#include <stdlib.h>

const char *npc_scan_keep(scan *scanner, const char *text) {
    if (!text || *text == '\0') {
        return text ? "" : NULL;
    }
    return arena_copy(scanner->memory, text, strlen(text));
}

const char *npc_scan_word(npc_value value) {
    if (value.type == NPC_TYPE_ENUM) {
        return value.as.member.name;
    }
    return value.type == NPC_TYPE_STRING ? value.as.string : NULL;
}

static bool is_separator(char byte) {
    return byte == '/' || byte == '\\';
}

const char *npc_scan_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

/* As Tiled does it, by the text alone. Slashes at the start stay, for a Windows share. */
static void clean_path(char *path) {
    char *root = path + strspn(path, "/");
    char *end = root;
    size_t removable = 0;
    for (const char *part = root; *part != '\0'; part += strspn(part, "/")) {
        size_t length = strcspn(part, "/");
        bool up = length == 2 && part[0] == '.' && part[1] == '.';
        if (up && removable > 0) {
            while (end > root && *--end != '/') {
            }
            removable--;
        } else if (length != 1 || part[0] != '.') {
            if (end > root) {
                *end++ = '/';
            }
            memmove(end, part, length);
            end += length;
            removable += up ? 0U : 1U;
        }
        part += length;
    }
    *end = '\0';
}

bool npc_scan_is_absolute(const char *path) {
    return is_separator(path[0]) || (path[0] != '\0' && path[1] == ':' && is_separator(path[2]));
}

const char *npc_scan_beside(scan *scanner, const char *file, const char *relative) {
    int folder = npc_scan_is_absolute(relative) ? 0 : (int)(npc_scan_file_name(file) - file);
    char *path = arena_format(scanner->memory, "%.*s%s", folder, file, relative);
    for (char *at = strchr(path, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    clean_path(path);
    return *path != '\0' ? path : ".";
}

const char *npc_scan_inside(scan *scanner, const char *folder, const char *name) {
    return arena_format(scanner->memory, "%s%s%s", folder, *npc_scan_file_name(folder) != '\0' ? "/" : "", name);
}

const char *npc_scan_absolute(scan *scanner, const char *path) {
    return npc_scan_beside(scanner, npc_scan_inside(scanner, scanner->working_folder, ""), path);
}

/* With a closing slash, so that whole names are compared; "" for the folder that relative paths start in. */
static const char *closed(scan *scanner, const char *path) {
    const char *whole = npc_scan_absolute(scanner, path);
    return strcmp(whole, ".") == 0 ? "" : npc_scan_inside(scanner, whole, "");
}

static size_t shared_length(const char *a, const char *b) {
    size_t shared = 0;
    for (size_t i = 0; a[i] != '\0' && a[i] == b[i]; i++) {
        shared = a[i] == '/' ? i + 1 : shared;
    }
    return shared;
}

static bool are_apart(const char *a, const char *b, size_t shared) {
    return shared == 0 && (npc_scan_is_absolute(a) || npc_scan_is_absolute(b));
}

const char *npc_scan_common_folder(scan *scanner, const char *a, const char *b) {
    a = closed(scanner, a);
    b = closed(scanner, b);
    size_t shared = shared_length(a, b);
    return are_apart(a, b, shared) ? NULL : arena_copy(scanner->memory, a, shared);
}

const char *npc_scan_from(scan *scanner, const char *folder, const char *path) {
    const char *from = closed(scanner, folder);
    const char *to = closed(scanner, path);
    size_t shared = shared_length(from, to);
    if (are_apart(from, to, shared) || strncmp(from + shared, "../", 3) == 0) {
        return path;
    }
    size_t ups = 0;
    for (const char *at = strchr(from + shared, '/'); at; at = strchr(at + 1, '/')) {
        ups++;
    }
    size_t rest = strlen(to + shared);
    char *way = arena_alloc(scanner->memory, 3 * ups + rest + 1, 1);
    for (size_t i = 0; i < 3 * ups; i++) {
        way[i] = i % 3 == 2 ? '/' : '.';
    }
    memcpy(way + 3 * ups, to + shared, rest + 1);
    return npc_scan_beside(scanner, "", way);
}

uint32_t npc_scan_character(const char **text) {
    const unsigned char *at = (const unsigned char *)*text;
    size_t length = *at >= 0xf0 ? 4 : *at >= 0xe0 ? 3 : *at >= 0xc0 ? 2 : 1;
    uint32_t character = length == 1 ? *at : *at & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xc0) != 0x80) {
            *text += 1;
            return *at;
        }
        character = character << 6 | (at[i] & 0x3fU);
    }
    *text += length;
    return character;
}

/* Latin, Greek and Cyrillic: the capitals whose small letter is as long in UTF-8. */
static uint32_t lower_case(uint32_t letter) {
    static const struct {
        uint32_t first, last, stride;
        int32_t shift;
    } capitals[] = {{'A', 'Z', 1, 32},     {0xc0, 0xd6, 1, 32},   {0xd8, 0xde, 1, 32},   {0x100, 0x12e, 2, 1},
                    {0x132, 0x136, 2, 1},  {0x139, 0x147, 2, 1},  {0x14a, 0x176, 2, 1},  {0x178, 0x178, 1, -121},
                    {0x179, 0x17d, 2, 1},  {0x218, 0x21a, 2, 1},  {0x386, 0x386, 1, 38}, {0x388, 0x38a, 1, 37},
                    {0x38c, 0x38c, 1, 64}, {0x38e, 0x38f, 1, 63}, {0x391, 0x3ab, 1, 32}, {0x3c2, 0x3c2, 1, 1},
                    {0x400, 0x40f, 1, 80}, {0x410, 0x42f, 1, 32}, {0x490, 0x4be, 2, 1}};
    for (size_t i = 0; i < sizeof capitals / sizeof *capitals && letter >= capitals[i].first; i++) {
        if (letter <= capitals[i].last && (letter - capitals[i].first) % capitals[i].stride == 0) {
            return (uint32_t)((int32_t)letter + capitals[i].shift);
        }
    }
    return letter;
}

const char *npc_scan_fold(scan *scanner, const char *text) {
    char *folded = arena_copy(scanner->memory, text, strlen(text));
    for (const char *at = text; *at != '\0';) {
        char *place = folded + (at - text);
        const char *start = at;
        uint32_t letter = lower_case(npc_scan_character(&at));
        if (at - start == 1 && letter < 0x80) {
            place[0] = (char)letter;
        } else if (at - start == 2) {
            place[0] = (char)(0xc0 | letter >> 6);
            place[1] = (char)(0x80 | (letter & 0x3f));
        }
    }
    return folded;
}

bool npc_scan_has_extension(const char *path, const char *extension) {
    const char *at = strrchr(path, '.');
    while (at && *at != '\0' && lower_case((unsigned char)*at) == (unsigned char)*extension) {
        at++;
        extension++;
    }
    return at && *at == '\0' && *extension == '\0';
}

void npc_scan_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    if (count > 1) {
        qsort(items, count, size, compare);
    }
}

int npc_scan_by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}
