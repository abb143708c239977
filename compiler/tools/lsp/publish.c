/* Errors and warnings as the client shows them. */
#include "tools/lsp/server.h"

#include "support/files.h"

#include <string.h>

enum { SEVERITY_ERROR = 1, SEVERITY_WARNING = 2, TAG_UNNECESSARY = 1, MAX_RELATED = 32 };

bool is_in_main(const compilation *subject, span at) {
    return at.file && content_of(subject, at.file) == subject->read.items[0];
}

static bool reaches(const unit *from, const source_file *wanted, map *seen, arena *memory) {
    if (map_find(seen, (const void *)&from, sizeof(const unit *))) {
        return false;
    }
    map_store(memory, seen, (const void *)&from, sizeof(const unit *), memory);
    bool found = from->source == wanted;
    for (size_t i = 0; i < from->imports.count && !found; i++) {
        found = reaches(from->imports.items[i], wanted, seen, memory);
    }
    return found;
}

/* The main file's `import` that leads to another file. One that is not text is reached by none: then one that failed.
 */
static span import_of(const compilation *subject, const source_file *other) {
    const editor_model *model = &subject->model;
    span first = {0};
    map seen = {0};
    for (size_t i = 0; i < model->imports.count; i++) {
        const followed_import *each = &model->imports.items[i];
        if (!is_in_main(subject, each->at)) {
            continue;
        }
        if (each->imported && reaches(each->imported, other, &seen, &subject->server->scratch)) {
            return each->at;
        }
        first = first.file && each->imported ? first : each->at;
    }
    return first;
}

/* A mistake in another file is shown at the `use`, `extends` or `import` that brought it in. */
static span place_in_main(const compilation *subject, span at) {
    while (!is_in_main(subject, at) && at.via) {
        at = at.via->at;
    }
    return !at.file || is_in_main(subject, at) ? at : import_of(subject, at.file);
}

static void add_related(const compilation *subject, json_t *related, span at, const char *message) {
    if (at.file && json_array_size(related) < MAX_RELATED) {
        json_array_append_new(
            related, json_pack("{s:o,s:o}", "location", location_of(subject, at), "message", lossy_string(message)));
    }
}

json_t *diagnostic_value(const compilation *subject, const diagnostic *found, span shown_at) {
    arena *memory = &subject->server->scratch;
    bool elsewhere = found->at.file && !is_in_main(subject, found->at);
    text message = {.memory = memory};
    json_t *related = json_array();
    if (elsewhere) {
        text_format(&message, "in %s:%u: ", disk_file_name(found->at.file->path), (unsigned)span_line(found->at));
        add_related(subject, related, found->at, found->message);
    }
    text_format(&message, "%s%s%s", found->message, found->fix ? "\n" : "", found->fix ? found->fix : "");
    for (size_t i = 0; i < found->notes.count; i++) {
        add_related(subject, related, found->notes.items[i].at, found->notes.items[i].message);
    }
    for (const origin *via = found->at.via; via; via = via->at.via) {
        add_related(subject, related, via->at, describe_origin(memory, via));
    }
    json_t *range = shown_at.file ? range_of(shown_at) : range_between((position){0, 0}, (position){0, 0});
    json_t *tags = strcmp(found->code, "unused") == 0 ? json_pack("[i]", TAG_UNNECESSARY) : NULL;
    return json_pack("{s:o,s:i,s:s,s:s,s:o,s:o,s:o*}", "range", range, "severity",
                     found->warning ? SEVERITY_WARNING : SEVERITY_ERROR, "code", found->code, "source", "npcc",
                     "message", lossy_string(text_string(&message)), "relatedInformation", related, "tags", tags);
}

static json_t *list_diagnostics(compilation *subject) {
    json_t *all = json_array();
    map summed_up = {0}; /* an imported file's own mistakes are one diagnostic here */
    for (size_t i = 0; i < subject->found.list.count; i++) {
        const diagnostic *found = subject->found.list.items[i];
        if (found->at.file && !found->at.via && !is_in_main(subject, found->at)) {
            if (map_get(&summed_up, found->at.file->path)) {
                continue;
            }
            map_put(&subject->server->scratch, &summed_up, found->at.file->path, all);
        }
        json_array_append_new(all, diagnostic_value(subject, found, place_in_main(subject, found->at)));
    }
    for (size_t i = 0; i < subject->outcomes.count; i++) {
        const test_outcome *outcome = &subject->outcomes.items[i];
        if (!outcome->passed) {
            json_array_append_new(
                all, diagnostic_value(subject, &outcome->failure, place_in_main(subject, outcome->failure.at)));
        }
    }
    return all;
}

static void send_diagnostics(lsp_server *server, const char *uri, json_t *version, json_t *all) {
    notify_client(server, "textDocument/publishDiagnostics",
                  json_pack("{s:s,s:o*,s:o}", "uri", uri, "version", version, "diagnostics", all));
}

void withdraw_diagnostics(lsp_server *server, const char *uri) {
    send_diagnostics(server, uri, NULL, json_array());
}

void publish_diagnostics(compilation *subject) {
    diagnose(subject);
    subject->published = true;
    send_diagnostics(subject->server, subject->owner->uri, json_integer(subject->owner->version),
                     list_diagnostics(subject));
}

bool review_next_document(lsp_server *server) {
    document *latest = NULL;
    for (document *open = server->documents; open; open = open->next) {
        latest = !open->reviewed && (!latest || open->revision > latest->revision) ? open : latest;
    }
    if (!latest) {
        return false;
    }
    /* Before, so that running out of memory does not make it due for ever; and after, as a new compilation does. */
    latest->reviewed = true;
    compilation *current = compilation_of(server, latest->path);
    latest->reviewed = true;
    if (current->owner && !current->published) {
        publish_diagnostics(current);
    }
    return true;
}

static bool reads_a_document(const compilation *subject) {
    for (size_t i = 0; i < subject->read.count; i++) {
        if (subject->read.items[i]->revision != 0) {
            return true;
        }
    }
    return false;
}

/* A closed file shows its diagnostics for as long as it imports an open one. */
static void review_closed_file(lsp_server *server, const char *path) {
    json_t *shown = server->space.shown;
    bool was_shown = json_object_del(shown, path) == 0;
    if (document_with_identity(server, identity_of(server, &server->scratch, path))) {
        return;
    }
    compilation *closed = new_compilation(server, path, NULL);
    diagnose(closed);
    if (reads_a_document(closed) && closed->found.list.count > 0) {
        json_object_set_new_nocheck(shown, path, json_null());
        send_diagnostics(server, closed->read.items[0]->uri, NULL, list_diagnostics(closed));
    } else if (was_shown) {
        withdraw_diagnostics(server, closed->read.items[0]->uri);
    }
}

bool review_next_closed_file(lsp_server *server) {
    for (document *open = server->documents; open; open = open->next) {
        if (open->edited) {
            open->edited = false;
            queue_importers(server, open->path);
            return true;
        }
    }
    const char *due = json_object_iter_key(json_object_iter(server->space.due));
    if (!due) {
        return false;
    }
    const char *path = arena_format(&server->scratch, "%s", due);
    json_object_del(server->space.due, path);
    review_closed_file(server, path);
    return true;
}
