/* Renaming: every occurrence, the `was` that old saves need, and a trial that nothing else changes its meaning. */
#include "tools/lsp/server.h"

#include "support/files.h"

#include <string.h>

typedef struct renaming {
    request *asked;
    occurrences found;
    const char *new_name;
    map texts; /* from the identity of each edited file to its new `text` */
} renaming;

static const char was_annotation[] = "was";

static bool is_identifier(const char *name) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    return name[0] && !is_digit(name[0]) && !name[strspn(name, letters)] && strlen(name) <= AST_MAX_NAME_LENGTH;
}

/* Why these cannot be renamed, or NULL. */
static const char *find_obstacle(request *asked, const occurrences *found) {
    lsp_server *server = asked->server;
    if (!found->name) {
        return "only a name that a file declares can be renamed";
    }
    const char *shipped = server->options.shipped_folder;
    for (size_t i = 0; shipped && i < found->list.count; i++) {
        const char *identity = found->list.items[i]->identity;
        if (is_below(identity, shipped) && !is_in_workspace(server, identity)) {
            return arena_format(asked->memory, "`%s` belongs to %s, which comes with npc", found->name,
                                disk_file_name(identity));
        }
    }
    return NULL;
}

json_t *prepare_rename(request *asked) {
    target place;
    if (!find_target_position(asked, &place)) {
        return NULL;
    }
    occurrences found = find_occurrences(asked, &place, false);
    const char *obstacle = find_obstacle(asked, &found);
    if (obstacle) {
        return found.name ? refuse_request(asked, REQUEST_FAILED, obstacle) : NULL;
    }
    return json_pack("{s:o,s:s}", "range", range_of(found.asked_at), "placeholder", found.name);
}

/* The offsets count in the text as it is loaded, so that is what is edited. */
static void rewrite_files(renaming *job) {
    arena *memory = job->asked->memory;
    for (size_t i = 0; i < job->found.list.count;) {
        const char *identity = job->found.list.items[i]->identity;
        file_content content = read_content(job->asked->server, memory, identity);
        const source_file *source =
            load_source(&(diagnostics){.memory = memory}, identity, content.bytes ? content.bytes : "", content.size);
        text *rewritten = ARENA_NEW(memory, text);
        rewritten->memory = memory;
        size_t copied = 0;
        for (; i < job->found.list.count && job->found.list.items[i]->identity == identity; i++) {
            size_t offset = job->found.list.items[i]->offset;
            if (source && offset >= copied && offset + strlen(job->found.name) <= source->length) {
                text_append(rewritten, source->text + copied, offset - copied);
                text_add(rewritten, job->new_name);
                copied = offset + strlen(job->found.name);
            }
        }
        text_add(rewritten, source ? source->text + copied : "");
        map_put(memory, &job->texts, identity, rewritten);
    }
}

static bool reads_an_edited_file(const renaming *job, const compilation *subject) {
    for (size_t i = 0; i < subject->read.count; i++) {
        if (map_get(&job->texts, subject->read.items[i]->identity)) {
            return true;
        }
    }
    return false;
}

/* A rename moves offsets, but each token keeps its line and its number. */
static bool is_same_word(span before, span after) {
    return span_line(before) == span_line(after) && strcmp(before.file->path, after.file->path) == 0;
}

/* The first mention of the old or the new name that no longer means what it did, or NULL. */
static const mention *find_changed_meaning(const renaming *job, const program_index *before,
                                           const program_index *after) {
    const mention_list *old = &before->model->mentions;
    const mention_list *now = &after->model->mentions;
    for (size_t i = 0; i < old->count && old->count == now->count; i++) {
        span was = old->items[i].declared;
        span is = now->items[i].declared;
        bool concerned = is.length == strlen(job->new_name) || was.length == strlen(job->found.name);
        if (concerned && (!is_same_word(was, is) || token_from(file_of(before, was.file), was.offset) !=
                                                        token_from(file_of(after, is.file), is.offset))) {
            return &now->items[i];
        }
    }
    size_t same = 0;
    while (same < old->count && same < now->count && is_same_word(old->items[same].at, now->items[same].at)) {
        same++;
    }
    return now->count > old->count && before->model->errors == 0 ? &now->items[same] : NULL;
}

static const diagnostic *find_new_error(const program_index *before, const program_index *after) {
    const diagnostics *old = before->model->found;
    const diagnostics *now = after->model->found;
    for (size_t i = 0; after->model->errors > before->model->errors && i < now->list.count; i++) {
        const diagnostic *error = now->list.items[i];
        bool known = false;
        for (size_t j = 0; j < old->list.count && !known; j++) {
            known = strcmp(old->list.items[j]->code, error->code) == 0 &&
                    span_line(old->list.items[j]->at) == span_line(error->at);
        }
        if (!known || i + 1 == now->list.count) {
            return error;
        }
    }
    return NULL;
}

static const char *describe_harm(const renaming *job, span at, const char *harm) {
    return arena_format(job->asked->memory, "`%s` cannot be the new name: %s (%s:%u)", job->new_name, harm,
                        at.file ? disk_file_name(at.file->path) : "", (unsigned)span_line(at));
}

/* What the rename would break in this file and its imports, or NULL. */
static const char *try_on_file(const renaming *job, const char *path) {
    compilation *before = compilation_of(job->asked->server, path);
    const program_index *old = index_of(before);
    const char *harm = NULL;
    if (reads_an_edited_file(job, before)) {
        compilation *after = new_compilation(job->asked->server, before->path, &job->texts);
        const program_index *now = index_of(after);
        const diagnostic *error = find_new_error(old, now);
        const mention *changed = error ? NULL : find_changed_meaning(job, old, now);
        harm = error     ? describe_harm(job, error->at, error->message)
               : changed ? describe_harm(job, changed->at, "a name would mean something else")
                         : NULL;
        release_compilation(after);
    }
    release_compilation(before);
    return harm;
}

static const char *try_renaming(renaming *job) {
    rewrite_files(job);
    const char *words[] = {job->found.name, job->new_name};
    map tried = {0};
    const char *harm = NULL;
    for (size_t w = 0; w < 2; w++) {
        path_list paths = files_with_word(job->asked->server, words[w]);
        for (size_t i = 0; i < paths.count && !harm; i++) {
            harm = map_get(&tried, paths.items[i]) ? NULL : try_on_file(job, paths.items[i]);
            map_put(job->asked->memory, &tried, paths.items[i], job);
        }
    }
    return harm;
}

/* A client that can ask the user does, and any other gets the `was` unasked: taking it out is easy, and missing it
 * loses saves. Something has one `was`, so without asking, an earlier one is kept. */
static void add_edits(const renaming *job, const occurrence *word, json_t *edits) {
    lsp_server *server = job->asked->server;
    const char *old_name = job->found.name;
    bool asks = server->client.annotations;
    bool adds_was = word->archived && !word->former;
    const char *was = arena_format(job->asked->memory, " was %s", old_name);
    const char *name = adds_was && !asks ? arena_format(job->asked->memory, "%s%s", job->new_name, was) : job->new_name;
    json_array_append_new(edits, text_edit(range_of_word(word->start, old_name), name));

    bool swaps = word->former && strcmp(word->former, job->new_name) == 0;
    position end = {word->start.line, word->start.character + (uint32_t)strlen(old_name)};
    json_t *offer = word->former && (asks || swaps)
                        ? text_edit(range_of_word(word->former_start, word->former), old_name)
                    : adds_was && asks ? text_edit(range_between(end, end), was)
                                       : NULL;
    if (offer && !swaps) {
        json_object_set_new(offer, "annotationId", json_string(was_annotation));
    }
    json_array_append_new(edits, offer);
    if (word->former && !offer) {
        show_message(server, MESSAGE_WARNING,
                     arena_format(job->asked->memory,
                                  "`%s` keeps its `was %s`. If there are saves with the name `%s`, write `was %s`.",
                                  job->new_name, word->former, old_name, old_name));
    }
}

static json_t *annotated_edit(const renaming *job, json_t *changes) {
    json_t *documents = json_array();
    const char *uri = NULL;
    json_t *edits = NULL;
    json_object_foreach(changes, uri, edits) {
        const document *open = document_with_uri(job->asked->server, uri);
        json_array_append_new(documents, json_pack("{s:{s:s,s:o?},s:O}", "textDocument", "uri", uri, "version",
                                                   open ? json_integer(open->version) : NULL, "edits", edits));
    }
    json_decref(changes);
    /* VS Code shows the edit unticked, and without its label. */
    show_message(job->asked->server, MESSAGE_INFO,
                 arena_format(job->asked->memory, "Accept `was %s` too, to keep old saves working.", job->found.name));
    return json_pack("{s:o,s:{s:{s:s,s:o,s:b}}}", "documentChanges", documents, "changeAnnotations", was_annotation,
                     "label", "Keep old saves working", "description",
                     lossy_string(arena_format(job->asked->memory,
                                               "`was %s` lets an archive with that name be restored", job->found.name)),
                     "needsConfirmation", 1);
}

static json_t *workspace_edit(const renaming *job) {
    json_t *changes = json_object();
    bool archived = false;
    for (size_t i = 0; i < job->found.list.count; i++) {
        const occurrence *word = job->found.list.items[i];
        if (!json_object_get(changes, word->uri)) {
            json_object_set_new(changes, word->uri, json_array());
        }
        add_edits(job, word, json_object_get(changes, word->uri));
        archived = archived || word->archived;
    }
    return archived && job->asked->server->client.annotations ? annotated_edit(job, changes)
                                                              : json_pack("{s:o}", "changes", changes);
}

json_t *rename_name(request *asked) {
    renaming job = {.asked = asked, .new_name = string_at(asked->params, "newName")};
    target place;
    if (!job.new_name) {
        return refuse_request(asked, INVALID_PARAMS, "a rename needs a newName");
    }
    if (!is_identifier(job.new_name)) {
        return refuse_request(asked, REQUEST_FAILED,
                              "a name has at most 255 of a-z, A-Z, 0-9 and `_`, and starts with no digit");
    }
    if (!find_target_position(asked, &place)) {
        return NULL;
    }
    job.found = find_occurrences(asked, &place, true);
    const char *obstacle = find_obstacle(asked, &job.found);
    if (!obstacle && strcmp(job.new_name, job.found.name) == 0) {
        return json_pack("{s:{}}", "changes");
    }
    obstacle = obstacle ? obstacle : try_renaming(&job);
    return obstacle ? refuse_request(asked, REQUEST_FAILED, obstacle) : workspace_edit(&job);
}
