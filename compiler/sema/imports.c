/* Reads and parses a file and all that it imports, each once. */
#include "sema/checker.h"
#include "syntax/parse.h"

typedef struct import_link {
    const module *from;
    const ast_item *item;
} import_link;

typedef struct loader {
    checker *check;
    const front_end_input *input;
    map by_identity;
    map by_path; /* to file_bytes, so that a file that many import is read once */
    size_t count;
    import_link chain[MAX_IMPORT_DEPTH + 1]; /* the imports that are being followed */
    size_t depth;
} loader;

typedef struct file_bytes {
    const char *path, *bytes, *identity, *reason;
    size_t size;
} file_bytes;

static module *load_module(loader *load, const file_bytes *file);

static bool read_bytes(loader *load, const char *path, file_bytes *file) {
    file_bytes *kept = map_get(&load->by_path, path);
    if (kept) {
        *file = *kept;
        return true;
    }
    *file = (file_bytes){.path = path};
    const file_reader *reader = &load->input->reader;
    if (!reader->read(reader->user, load->check->memory, path, SOURCE_MAX_SIZE, &file->bytes, &file->size,
                      &file->identity, &file->reason)) {
        return false;
    }
    if (!file->identity) {
        file->identity = path;
    }
    kept = ARENA_NEW(load->check->memory, file_bytes);
    *kept = *file;
    map_put(load->check->memory, &load->by_path, path, kept);
    return true;
}

static bool is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

static bool is_absolute(const char *path) {
    return path[0] == '/' || (path[0] != '\0' && path[1] == ':' && path[2] == '/');
}

static const char *join_path(arena *memory, const char *folder, size_t length, const char *name) {
    bool joined = length == 0 || is_separator(folder[length - 1]);
    return arena_format(memory, "%.*s%s%s", (int)length, folder, joined ? "" : "/", name);
}

static bool find_import(loader *load, const module *from, const ast_item *item, file_bytes *file) {
    arena *memory = load->check->memory;
    const char *name = item->name.text;
    const char *importer = from->tree->source->path;
    size_t length = is_absolute(name) ? 0 : strlen(importer);
    while (length > 0 && !is_separator(importer[length - 1])) {
        length--;
    }
    const char *beside = join_path(memory, importer, length, name);
    if (read_bytes(load, beside, file)) {
        return true;
    }
    text tried = {.memory = memory};
    text_format(&tried, "%s (%s)", beside, file->reason ? file->reason : "not found");
    for (size_t i = 0; i < load->input->import_folder_count && !is_absolute(name); i++) {
        const char *folder = load->input->import_folders[i];
        if (read_bytes(load, join_path(memory, folder, strlen(folder), name), file)) {
            return true;
        }
        text_format(&tried, ", %s", file->path);
    }
    diagnostic *error = report_error(load->check->found, item->name.at, "unknown-name",
                                     "cannot import \"%s\": tried %s", name, text_string(&tried));
    if (!strchr(name, '.')) {
        report_fix(load->check->found, error, "write the file's whole name, as in \"%s.npc\"", name);
        report_quick_fix(load->check->found, error, item->name.at, "\"%s.npc\"", name);
    } else {
        report_fix(load->check->found, error, "put it beside this file, or give its folder with -I");
    }
    return false;
}

static void report_import_cycle(const loader *load, const module *again) {
    size_t start = 0;
    while (load->chain[start].from != again) {
        start++;
    }
    diagnostics *found = load->check->found;
    diagnostic *error = report_error(found, load->chain[start].item->name.at, "cycle", "this file imports itself%s",
                                     start + 1 < load->depth ? ", through another" : "");
    for (size_t i = start + 1; i < load->depth; i++) {
        const ast_name *name = &load->chain[i].item->name;
        report_note(found, error, name->at, "which imports \"%s\"", name->text);
    }
    report_fix(found, error, "%s",
               start + 1 < load->depth ? "move what they share into a file of its own" : "remove this import");
    if (start + 1 == load->depth) {
        report_quick_fix(found, error, load->chain[start].item->at, "");
    }
}

static const module *follow_import(loader *load, const module *from, const ast_item *item) {
    file_bytes file;
    if (!find_import(load, from, item, &file)) {
        return NULL;
    }
    const module *known = map_get(&load->by_identity, file.identity);
    if (known && known->loading) {
        report_import_cycle(load, known);
        return known == from ? from : NULL;
    }
    if (known) {
        return known;
    }
    if (load->depth > MAX_IMPORT_DEPTH) {
        report_error(load->check->found, item->name.at, "limit", "imports are nested more than %u deep",
                     MAX_IMPORT_DEPTH);
        return NULL;
    }
    if (load->count == MAX_FILES) {
        report_error(load->check->found, item->name.at, "limit", "a compilation reads at most %u files", MAX_FILES);
        load->check->exhausted = true;
        return NULL;
    }
    return load_module(load, &file);
}

static bool sees_directly(const module *importer, const module *imported) {
    for (size_t i = 0; i < importer->unit->imports.count; i++) {
        if (importer->unit->imports.items[i] == imported->unit) {
            return true;
        }
    }
    return importer == imported;
}

static void load_import(loader *load, module *importer, const ast_item *item) {
    load->chain[load->depth++] = (import_link){importer, item};
    const module *imported = follow_import(load, importer, item);
    load->depth--;
    if (load->check->editor) {
        followed_import followed = {item->name.at, imported ? imported->unit : NULL};
        PUSH(load->check->memory, load->check->editor->imports, followed);
    }
    if (!imported || !imported->tree) {
        load->check->lost_any_name = true;
    } else if (!sees_directly(importer, imported)) {
        PUSH(load->check->memory, importer->unit->imports, imported->unit);
        for (size_t i = 0; i < sizeof importer->sees; i++) {
            importer->sees[i] |= imported->sees[i];
        }
    }
}

static module *load_module(loader *load, const file_bytes *file) {
    checker *check = load->check;
    module *loaded = ARENA_NEW(check->memory, module);
    loaded->number = load->count++;
    loaded->sees[loaded->number / 8] = (uint8_t)(1U << (loaded->number % 8));
    map_put(check->memory, &load->by_identity, file->identity, loaded);
    const source_file *source = load_source(check->found, file->path, file->bytes, file->size);
    if (!source) {
        return loaded;
    }
    parse_options reading = check->editor ? check->editor->reading : (parse_options){.cursor = NO_CURSOR};
    reading.cursor = loaded->number == 0 ? reading.cursor : NO_CURSOR;
    loaded->tree = parse_source_with(check->found, source, reading);
    loaded->unit = ARENA_NEW(check->memory, unit);
    loaded->unit->source = source;
    check->lost_any_name |= loaded->tree->lost_any_name;
    loaded->loading = true;
    for (size_t i = 0; i < loaded->tree->body.count && !check->exhausted; i++) {
        if (loaded->tree->body.items[i]->kind == AST_IMPORT) {
            load_import(load, loaded, loaded->tree->body.items[i]);
        }
    }
    loaded->loading = false;
    PUSH(check->memory, check->modules, loaded);
    return loaded;
}

bool load_modules(checker *check, const front_end_input *input) {
    loader load = {.check = check, .input = input};
    file_bytes file;
    if (!read_bytes(&load, input->path, &file)) {
        report_error(check->found, (span){0}, "unknown-name", "cannot read %s: %s", input->path,
                     file.reason ? file.reason : "not found");
        return false;
    }
    return load_module(&load, &file)->tree != NULL;
}
