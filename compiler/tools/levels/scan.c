/* One scan: running it, failing it, and reading its files through the game's callbacks. */
#include "scan.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

npc_result npc_scan_refuse(npc_error *error, npc_result result, const char *message) {
    if (error) {
        (void)snprintf(error->message, sizeof error->message, "%s", message);
    }
    return result;
}

void npc_scan_fail(scan *scanner, npc_result result, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(scanner->error.message, sizeof scanner->error.message, format, arguments);
    va_end(arguments);
    scanner->result = result;
    longjmp(scanner->escape, 1);
}

static bool completes(scan *scanner, void (*job)(scan *scanner, void *user), void *user) {
    if (setjmp(scanner->escape)) {
        return false;
    }
    scanner->working_folder = scanner->working_folder ? scanner->working_folder : npc_scan_working_folder(scanner);
    job(scanner, user);
    return true;
}

npc_result npc_scan_run(arena *memory, const npc_level_files *files, void (*job)(scan *scanner, void *user), void *user,
                        npc_error *error) {
    if (files && !files->read) {
        return npc_scan_refuse(error, NPC_ERROR_ARGUMENT, "the files have no `read` callback");
    }
    scan scanner = {.memory = memory,
                    .files = files ? *files : npc_scan_disk(),
                    .working_folder = files ? "" : NULL,
                    .result = NPC_ERROR_MEMORY,
                    .error = {"no memory to read the level, or it needs more than the limit of 768 MiB"},
                    .documents = json_array()};
    memory->escape = &scanner.escape;
    bool completed = scanner.documents && completes(&scanner, job, user);
    memory->escape = NULL;
    json_decref(scanner.documents);
    free(scanner.bytes);
    return completed ? npc_scan_refuse(error, NPC_OK, "")
                     : npc_scan_refuse(error, scanner.result, scanner.error.message);
}

/* ---- Files ---- */

typedef struct intake {
    scan *scanner;
    bool too_large, no_memory;
} intake;

static bool take_bytes(void *user, const void *bytes, size_t size) {
    intake *in = user;
    scan *scanner = in->scanner;
    in->too_large = in->too_large || size > NPC_MAX_LEVEL_FILE_BYTES - scanner->size;
    if (in->too_large || in->no_memory) {
        return false;
    }
    if (scanner->size + size >= scanner->room) {
        size_t room = scanner->size + size + scanner->size / 2 + 1;
        char *grown = realloc(scanner->bytes, room);
        if (!grown) {
            in->no_memory = true;
            return false;
        }
        scanner->bytes = grown;
        scanner->room = room;
    }
    if (size > 0) {
        memcpy(scanner->bytes + scanner->size, bytes, size);
    }
    scanner->size += size;
    scanner->bytes[scanner->size] = '\0';
    return true;
}

static void add_input(scan *scanner, const char *path) {
    if (scanner->inputs.count == NPC_MAX_LEVEL_FILES) {
        npc_scan_fail(scanner, NPC_ERROR_INVALID, "%s: this is past the limit of %u files", path, NPC_MAX_LEVEL_FILES);
    }
    PUSH(scanner->memory, scanner->inputs, path);
}

void npc_scan_read(scan *scanner, const char *path, const char *kind, const char *asker) {
    add_input(scanner, path);
    intake in = {scanner, false, false};
    scanner->size = 0;
    bool read = take_bytes(&in, "", 0) && scanner->files.read(scanner->files.user, path, (npc_writer){take_bytes, &in});
    if (in.too_large) {
        npc_scan_fail(scanner, NPC_ERROR_INVALID, "%s: the %s is larger than the limit of %u bytes", path, kind,
                      NPC_MAX_LEVEL_FILE_BYTES);
    }
    if (in.no_memory) {
        npc_scan_fail(scanner, NPC_ERROR_MEMORY, "%s: no memory to read the %s", path, kind);
    }
    if (!read && asker) {
        npc_scan_fail(scanner, NPC_ERROR_IO, "%s: the %s \"%s\" is missing or cannot be read", asker, kind, path);
    }
    if (!read) {
        npc_scan_fail(scanner, NPC_ERROR_IO, "%s: the %s is missing or cannot be read", path, kind);
    }
}

typedef struct listing {
    scan *scanner;
    const char *extension; /* of the only files that are wanted, or NULL */
    scan_entries entries;
    bool no_memory;
} listing;

/* The arena must not jump through the game's callback, so it gets a way out of its own. */
static void take_entry(void *context, const char *name, bool is_folder) {
    listing *found = context;
    arena *memory = found->scanner->memory;
    jmp_buf escape;
    if (found->no_memory || !name || strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        return;
    }
    if (found->extension && (is_folder || name[0] == '.' || !npc_scan_has_extension(name, found->extension))) {
        return;
    }
    memory->escape = &escape;
    if (setjmp(escape)) {
        found->no_memory = true;
    } else {
        PUSH(memory, found->entries, ((scan_entry){npc_scan_keep(found->scanner, name), is_folder}));
    }
    memory->escape = &found->scanner->escape;
}

static bool list(listing *found, const char *folder) {
    scan *scanner = found->scanner;
    bool listed = scanner->files.list && scanner->files.list(scanner->files.user, folder, take_entry, found);
    if (found->no_memory) {
        npc_scan_fail(scanner, NPC_ERROR_MEMORY, "%s: no memory to list the folder", folder);
    }
    npc_scan_sort(found->entries.items, found->entries.count, sizeof(scan_entry), npc_scan_by_name);
    return listed;
}

scan_entries npc_scan_list(scan *scanner, const char *folder) {
    add_input(scanner, folder);
    listing found = {.scanner = scanner};
    if (!list(&found, folder)) {
        npc_scan_fail(scanner, NPC_ERROR_IO, "%s: the folder is missing or cannot be read", folder);
    }
    return found.entries;
}

scan_entries npc_scan_look_for(scan *scanner, const char *folder, const char *extension) {
    listing found = {.scanner = scanner, .extension = extension};
    return list(&found, folder) ? found.entries : (scan_entries){0};
}

/* ---- Documents ---- */

/* By its first character, whatever its extension, and in UTF-16 too. */
static bool is_xml(const char *bytes, size_t size) {
    static const char skipped[] = " \t\r\n\xef\xbb\xbf\xff\xfe";
    size_t i = 0;
    while (i < size && memchr(skipped, bytes[i], sizeof skipped)) {
        i++;
    }
    return i < size && bytes[i] == '<';
}

json_t *npc_scan_parse(scan *scanner, bool may_be_xml, scan_fault *fault) {
    *fault = (scan_fault){0};
    json_t *document = may_be_xml && is_xml(scanner->bytes, scanner->size)
                           ? npc_scan_xml(scanner->bytes, scanner->size, fault)
                           : npc_scan_json(scanner->bytes, scanner->size, fault);
    if (document && json_array_append_new(scanner->documents, document) != 0) {
        longjmp(scanner->escape, 1);
    }
    return document;
}

void npc_scan_drop(scan *scanner) {
    (void)json_array_remove(scanner->documents, json_array_size(scanner->documents) - 1);
}

const char *npc_scan_describe(scan *scanner, const char *path, const char *kind, const scan_fault *fault) {
    const char *place = fault->line > 0 ? arena_format(scanner->memory, ":%ld:%ld", fault->line, fault->column) : "";
    return arena_format(scanner->memory, "%s%s: broken %s: %s", path, place, kind, fault->message);
}

json_t *npc_scan_open(scan *scanner, const char *path, const char *kind, const char *asker) {
    scan_fault fault;
    npc_scan_read(scanner, path, kind, asker);
    json_t *document = npc_scan_parse(scanner, true, &fault);
    if (!document) {
        npc_scan_fail(scanner, NPC_ERROR_INVALID, "%s%s%s", npc_scan_describe(scanner, path, kind, &fault),
                      asker ? "; named by " : "", asker ? asker : "");
    }
    return document;
}
