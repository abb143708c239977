/* Running the compiler on what the editor has, and keeping the result while it is true. */
#include "tools/lsp/server.h"

#include "analysis/analysis.h"
#include "lower/lower.h"

#include <string.h>

/* A file is read once, so that all parts of a compilation see the same text. */
static bool read_file(void *user, arena *memory, const char *path, size_t limit, const char **bytes, size_t *size,
                      const char **identity, const char **reason) {
    (void)limit;
    compilation *subject = user;
    file_content *file = map_get(&subject->contents, path);
    if (!file) {
        file = ARENA_NEW(memory, file_content);
        *file = read_content(subject->server, memory, path);
        const text *stand_in = subject->overlay ? map_get(subject->overlay, file->identity) : NULL;
        if (stand_in) {
            file->bytes = text_string(stand_in);
            file->size = stand_in->length;
        }
        map_put(memory, &subject->contents, path, file);
        PUSH(memory, subject->read, file);
    }
    *bytes = file->bytes;
    *size = file->size;
    *identity = file->identity;
    *reason = file->reason;
    return file->bytes != NULL;
}

static front_end_input input_of(compilation *subject) {
    const lsp_options *options = &subject->server->options;
    return (front_end_input){
        subject->path, options->import_folders, options->import_folder_count, {read_file, subject}};
}

compilation *new_compilation(lsp_server *server, const char *path, const map *overlay) {
    arena memory = {.escape = &server->escape};
    compilation *made = ARENA_NEW(&memory, compilation);
    *made = (compilation){.memory = memory, .server = server, .next = server->compilations, .overlay = overlay};
    server->compilations = made;
    made->path = arena_format(&made->memory, "%s", path);
    made->found.memory = &made->memory;
    return made;
}

static bool is_current(const compilation *subject) {
    lsp_server *server = subject->server;
    for (size_t i = 0; i < subject->read.count; i++) {
        const file_content *then = subject->read.items[i];
        const document *open = document_with_identity(server, then->identity);
        if (then->revision != (open ? open->revision : 0)) {
            return false;
        }
        file_content now = open ? *then : read_content(server, &server->scratch, then->path);
        if (!now.bytes != !then->bytes ||
            (!open && now.bytes && (now.size != then->size || memcmp(now.bytes, then->bytes, now.size) != 0))) {
            return false;
        }
    }
    return true;
}

compilation *compilation_of(lsp_server *server, const char *path) {
    document *open = document_with_identity(server, identity_of(server, &server->scratch, path));
    if (!open) {
        return new_compilation(server, path, NULL);
    }
    if (open->compiled && !is_current(open->compiled)) {
        open->compiled->owner = NULL;
        open->compiled = NULL;
        open->reviewed = false;
    }
    if (!open->compiled) {
        open->compiled = new_compilation(server, open->path, NULL);
        open->compiled->owner = open;
    }
    return open->compiled;
}

void release_compilation(compilation *done) {
    if (done->owner) {
        return;
    }
    compilation **link = &done->server->compilations;
    while (*link != done) {
        link = &(*link)->next;
    }
    *link = done->next;
    arena memory = done->memory;
    arena_free(&memory);
}

void release_compilations(lsp_server *server, bool owned_too) {
    for (compilation *each = server->compilations, *next; each; each = next) {
        next = each->next;
        if (owned_too && each->owner) {
            each->owner->compiled = NULL;
            each->owner = NULL;
        }
        release_compilation(each);
    }
}

void diagnose(compilation *subject) {
    if (subject->diagnosed) {
        return;
    }
    front_end_input input = input_of(subject);
    subject->model = (editor_model){.reading.cursor = NO_CURSOR};
    const program *checked = check_for_editor(&input, &subject->found, &subject->model);
    if (checked) {
        analyse_program(checked, &subject->found);
    }
    for (size_t i = 0; checked && i < checked->main->behaviors.count; i++) {
        lower_behavior(checked->main->behaviors.items[i], NULL, &subject->found);
    }
    subject->checked = subject->found.errors == 0 ? checked : NULL;
    subject->diagnosed = true;
}

const program_index *index_with_cursor(compilation *subject, uint32_t cursor) {
    arena *memory = &subject->memory;
    front_end_input input = input_of(subject);
    editor_model *model = ARENA_NEW(memory, editor_model);
    model->reading = (parse_options){.finish_lines = true, .cursor = cursor};
    diagnostics *found = ARENA_NEW(memory, diagnostics);
    found->memory = memory;
    (void)check_for_editor(&input, found, model);
    return index_program(memory, model);
}

static bool lost_lines(const editor_model *model) {
    for (size_t i = 0; i < model->trees.count; i++) {
        if (model->trees.items[i]->lost_lines) {
            return true;
        }
    }
    return false;
}

const program_index *index_of(compilation *subject) {
    if (!subject->index) {
        subject->index = subject->diagnosed && !lost_lines(&subject->model)
                             ? index_program(&subject->memory, &subject->model)
                             : index_with_cursor(subject, NO_CURSOR);
    }
    return subject->index;
}

const file_index *outline_of(compilation *subject, const char **uri) {
    if (subject->owner) {
        *uri = subject->owner->uri;
        return index_of(subject)->main;
    }
    diagnostics found = {.memory = &subject->memory};
    file_content file = read_content(subject->server, found.memory, subject->path);
    const source_file *source = file.bytes ? load_source(&found, file.path, file.bytes, file.size) : NULL;
    *uri = file.uri;
    return source ? index_file(found.memory, parse_source_with(&found, source, (parse_options){true, NO_CURSOR}))
                  : NULL;
}

const file_content *content_of(const compilation *subject, const source_file *source) {
    return map_get(&subject->contents, source->path);
}

json_t *location_of(const compilation *subject, span at) {
    return json_pack("{s:s,s:o}", "uri", content_of(subject, at.file)->uri, "range", range_of(at));
}

const char *requested_path(request *asked) {
    const char *uri = string_at(asked->params, "textDocument.uri");
    if (!uri) {
        refuse_request(asked, INVALID_PARAMS, "the request needs a textDocument with a uri");
    }
    return uri ? path_of_uri(asked->memory, uri) : NULL;
}

bool find_target(request *asked, target *found) {
    const char *path = requested_path(asked);
    if (!path) {
        return false;
    }
    found->compiled = compilation_of(asked->server, path);
    found->index = index_of(found->compiled);
    found->file = found->index->main;
    found->offset = 0;
    return found->file != NULL;
}

bool find_target_position(request *asked, target *found) {
    position place;
    if (!read_position(member_at(asked->params, "position"), &place)) {
        refuse_request(asked, INVALID_PARAMS, "the request needs a position with a line and a character");
        return false;
    }
    if (!find_target(asked, found)) {
        return false;
    }
    found->offset = offset_in_source(found->file->tree->source, place);
    return true;
}
