/* What the parts of the level scanner share: one scan's memory, its files and its way out.
 *
 * The first error ends a scan: npc_scan_fail jumps back to npc_scan_run, as the arena does when it
 * runs out. No jump crosses a frame of the game, of jansson or of expat. */
#ifndef NPC_LEVELS_SCAN_H
#define NPC_LEVELS_SCAN_H

#include "support/map.h"

#include <npc/levels.h>

#include <jansson.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define SCAN_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define SCAN_PRINTF(format_index)
#endif

/* What a file may hold besides its tiles. A parsed value takes about 100 bytes. */
#define SCAN_MAX_VALUES 6000000U
#define SCAN_TOO_MANY_VALUES "it holds more than the limit of 6000000 values besides its tiles"

typedef LIST(const char *) scan_strings;

typedef struct scan {
    arena *memory; /* that of the result */
    npc_level_files files;
    const char *working_folder; /* that relative paths on the disk start in; "" with the game's own files */
    scan_strings inputs, warnings;
    npc_result result;
    npc_error error;
    jmp_buf escape;

    char *bytes; /* of the file that was read last, with a closing NUL */
    size_t size, room;
    json_t *documents; /* an array that owns those being read, innermost last */
} scan;

typedef struct scan_entry {
    const char *name;
    bool is_folder;
} scan_entry;

typedef LIST(scan_entry) scan_entries;

/* Why a file is not JSON or XML. A line of 0 is no place. */
typedef struct scan_fault {
    long line, column;
    char message[256];
} scan_fault;

/* ---- scan.c ---- */

npc_result npc_scan_run(arena *memory, const npc_level_files *files, void (*job)(scan *scanner, void *user), void *user,
                        npc_error *error);
npc_result npc_scan_refuse(npc_error *error, npc_result result, const char *message);
SCAN_PRINTF(3) _Noreturn void npc_scan_fail(scan *scanner, npc_result result, const char *format, ...);

/* Fills `bytes`. `kind` is a noun for the message; `asker` is the place that names the file, or NULL. */
void npc_scan_read(scan *scanner, const char *path, const char *kind, const char *asker);
scan_entries npc_scan_list(scan *scanner, const char *folder); /* by name */
/* Its files with that extension. A folder that cannot be listed has none, and the result does not depend on the folder.
 */
scan_entries npc_scan_look_for(scan *scanner, const char *folder, const char *extension);

/* Parses `bytes`. The scan owns the document until npc_scan_drop. NULL if there is a fault. */
json_t *npc_scan_parse(scan *scanner, bool may_be_xml, scan_fault *fault);
void npc_scan_drop(scan *scanner);
const char *npc_scan_describe(scan *scanner, const char *path, const char *kind, const scan_fault *fault);
/* Reads and parses a file, or fails. */
json_t *npc_scan_open(scan *scanner, const char *path, const char *kind, const char *asker);

/* ---- json.c, xml.c, disk.c ---- */

json_t *npc_scan_json(char *bytes, size_t size, scan_fault *fault); /* it overwrites tile data */
/* Gives an XML file the shape that Tiled gives it in JSON, except that every attribute is a string.
 * Each element also has its "@line". */
json_t *npc_scan_xml(const char *bytes, size_t size, scan_fault *fault);
npc_level_files npc_scan_disk(void);
const char *npc_scan_working_folder(scan *scanner); /* or "" */

/* A member that is a string, or "". */
const char *npc_scan_text(const json_t *holder, const char *key);
/* A number or a bool, also when it is spelled in a string. */
bool npc_scan_number(const json_t *value, double *number);
bool npc_scan_bool(const json_t *value, bool *truth);

/* ---- names.c ---- */

const char *npc_scan_word(npc_value value);                 /* a string, or the name of an enum's member; or NULL */
const char *npc_scan_keep(scan *scanner, const char *text); /* a copy; NULL stays NULL */
/* `relative` as seen from `file`, with `/` between its parts and without `.` and `..` where it can. */
const char *npc_scan_beside(scan *scanner, const char *file, const char *relative);
bool npc_scan_is_absolute(const char *path);
const char *npc_scan_absolute(scan *scanner, const char *path); /* as far as the working folder is known */
const char *npc_scan_common_folder(scan *scanner, const char *a,
                                   const char *b); /* of two folders; NULL if they have none */
const char *npc_scan_from(scan *scanner, const char *folder, const char *path); /* the way there; else `path` itself */
const char *npc_scan_inside(scan *scanner, const char *folder, const char *name);
const char *npc_scan_file_name(const char *path);
bool npc_scan_has_extension(const char *path, const char *extension); /* in any case */
uint32_t npc_scan_character(const char **text);                       /* takes one; bad UTF-8 is taken byte by byte */
const char *npc_scan_fold(scan *scanner, const char *text);           /* in lower case */
/* qsort, for a list that may be NULL. */
void npc_scan_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));
/* Compares the strings that two items start with. */
int npc_scan_by_name(const void *a, const void *b);

#endif
