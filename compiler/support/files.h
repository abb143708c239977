/* The real file system, for the commands. Paths are UTF-8. A call that fails leaves its cause in errno. */
#ifndef NPCC_FILES_H
#define NPCC_FILES_H

#include "support/source.h"
#include "support/text.h"

#include <stdio.h>

file_reader disk_reader(void);

/* Appends the rest of the stream, and may stop once `content` is longer than `limit`. */
bool disk_read_stream(FILE *stream, size_t limit, text *content);

typedef enum disk_kind { DISK_MISSING, DISK_FILE, DISK_FOLDER, DISK_DEVICE } disk_kind;

/* What the path leads to. A pipe counts as a device. */
disk_kind disk_kind_of(arena *memory, const char *path);

typedef struct disk_entry {
    const char *name;
    bool is_folder;
} disk_entry;

typedef LIST(disk_entry) disk_entries;

/* What is in a folder, in no order, without `.` and `..`. Empty if it cannot be read. */
disk_entries disk_list_folder(arena *memory, const char *path);

/* As fopen and remove. */
FILE *disk_open(arena *memory, const char *path, const char *mode);
bool disk_remove(arena *memory, const char *path);

/* Puts `from` in the place of `to` in one step, whether or not `to` exists. */
bool disk_replace(arena *memory, const char *from, const char *to);

bool disk_copy_permissions(const char *from, const char *to);

/* Makes the folder and those above it. */
bool disk_make_folders(arena *memory, const char *path);

/* The absolute path with links followed and "/" between its parts, or NULL if nothing is there. */
const char *disk_real_path(arena *memory, const char *path);

/* The absolute path with links left as they are. Nothing need be there. */
const char *disk_absolute_path(arena *memory, const char *path);

/* The real path of the running program, or NULL. `invoked_as` is argv[0]. */
const char *disk_program_path(arena *memory, const char *invoked_as);

/* The last part of a path, and what comes before it with its closing separator, which may be "". */
const char *disk_file_name(const char *path);
const char *disk_folder_of(arena *memory, const char *path);

#endif
