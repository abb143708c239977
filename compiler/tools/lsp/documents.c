/* The files that are open in the editor, whose text counts in place of the disk's. */
#include "tools/lsp/server.h"

#include "support/files.h"
#include "syntax/parse.h"
#include "tools/format/format.h"

#include <string.h>

const char *identity_of(const lsp_server *server, arena *memory, const char *path) {
    if (server->options.no_disk) {
        return plain_path(memory, path);
    }
    const char *real = disk_real_path(memory, path);
    const char *folder = real ? NULL : disk_real_path(memory, disk_folder_of(memory, path));
    return real ? real
                : plain_path(memory, folder ? arena_format(memory, "%s/%s", folder, disk_file_name(path)) : path);
}

document *document_with_uri(const lsp_server *server, const char *uri) {
    document *open = uri ? server->documents : NULL;
    while (open && strcmp(open->uri, uri) != 0) {
        open = open->next;
    }
    return open;
}

document *document_with_identity(const lsp_server *server, const char *identity) {
    document *open = server->documents;
    while (open && strcmp(open->identity, identity) != 0) {
        open = open->next;
    }
    return open;
}

/* Reading a pipe or a device could take the server's own input, or never end. */
static void read_from_disk(const lsp_server *server, arena *memory, file_content *file) {
    disk_kind kind = server->options.no_disk ? DISK_MISSING : disk_kind_of(memory, file->path);
    const char *identity = NULL;
    file->reason = kind == DISK_DEVICE ? "it is not a plain file" : "No such file or directory";
    if (kind == DISK_DEVICE || kind == DISK_MISSING ||
        !disk_reader().read(NULL, memory, file->path, SOURCE_MAX_SIZE, &file->bytes, &file->size, &identity,
                            &file->reason)) {
        file->bytes = NULL;
    }
}

file_content read_content(const lsp_server *server, arena *memory, const char *path) {
    file_content file = {.path = arena_format(memory, "%s", path), .identity = identity_of(server, memory, path)};
    const document *open = document_with_identity(server, file.identity);
    if (!open) {
        file.uri = uri_of_path(memory, plain_path(memory, disk_absolute_path(memory, path)));
        read_from_disk(server, memory, &file);
        return file;
    }
    /* The compiler drops one byte-order mark, and reads another as a blank. The client counts this one. */
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    text copy = {.memory = memory};
    text_add(&copy, strncmp(text_string(&open->content), byte_order_mark, 3) == 0 ? byte_order_mark : "");
    text_append(&copy, text_string(&open->content), open->content.length);
    file.uri = arena_format(memory, "%s", open->uri);
    file.bytes = text_string(&copy);
    file.size = copy.length;
    file.revision = open->revision;
    return file;
}

static void review_all_documents(lsp_server *server) {
    for (document *open = server->documents; open; open = open->next) {
        open->reviewed = false;
    }
}

static void note_change(request *asked, document *changed) {
    changed->version = json_integer_value(member_at(asked->params, "textDocument.version"));
    changed->revision = ++asked->server->revisions;
    review_all_documents(asked->server);
}

static void replace_part(text *content, size_t start, size_t end, const json_t *replacement) {
    size_t size = json_string_length(replacement);
    size_t tail = content->length - end;
    text_append(content, json_string_value(replacement), size); /* makes the room */
    memmove(content->bytes + start + size, content->bytes + end, tail);
    memcpy(content->bytes + start, json_string_value(replacement), size);
    content->length = start + size + tail;
    content->bytes[content->length] = '\0';
}

static void free_document(lsp_server *server, document *closed) {
    document **link = &server->documents;
    while (*link != closed) {
        link = &(*link)->next;
    }
    *link = closed->next;
    if (closed->compiled) {
        closed->compiled->owner = NULL;
    }
    arena memory = closed->memory;
    arena_free(&memory);
}

void close_documents(lsp_server *server) {
    while (server->documents) {
        free_document(server, server->documents);
    }
}

json_t *did_open(request *asked) {
    lsp_server *server = asked->server;
    const char *uri = string_at(asked->params, "textDocument.uri");
    const json_t *content = member_at(asked->params, "textDocument.text");
    if (!uri || !json_is_string(content)) {
        return refuse_request(asked, INVALID_PARAMS, "didOpen needs a uri and a text");
    }
    const char *path = path_of_uri(asked->memory, uri);
    const char *identity = identity_of(server, asked->memory, path);
    document *earlier = document_with_uri(server, uri);
    if (earlier) {
        free_document(server, earlier);
    }
    file_content saved = read_content(server, asked->memory, path);

    arena memory = {.escape = &server->escape};
    document *opened = ARENA_NEW(&memory, document);
    opened->uri = arena_format(&memory, "%s", uri);
    opened->path = arena_format(&memory, "%s", path);
    opened->identity = arena_format(&memory, "%s", identity);
    opened->memory = memory;
    opened->content.memory = &opened->memory;
    opened->next = server->documents;
    server->documents = opened;
    text_append(&opened->content, json_string_value(content), json_string_length(content));
    opened->edited = !saved.bytes || strcmp(saved.bytes, json_string_value(content)) != 0;
    note_change(asked, opened);
    return NULL;
}

static bool apply_change(text *content, const json_t *change) {
    const json_t *replacement = member_at(change, "text");
    const json_t *range = member_at(change, "range");
    position from = {0, 0};
    position to = {UINT32_MAX, 0};
    bool whole = !range || json_is_null(range);
    if (!json_is_string(replacement) ||
        !(whole || (read_position(member_at(range, "start"), &from) && read_position(member_at(range, "end"), &to)))) {
        return false;
    }
    size_t start = offset_in_text(text_string(content), content->length, from);
    size_t end = offset_in_text(text_string(content), content->length, to);
    replace_part(content, start < end ? start : end, start < end ? end : start, replacement);
    return true;
}

json_t *did_change(request *asked) {
    document *changed = document_with_uri(asked->server, string_at(asked->params, "textDocument.uri"));
    const json_t *changes = member_at(asked->params, "contentChanges");
    if (!changed || !json_is_array(changes)) {
        return refuse_request(asked, INVALID_PARAMS, "didChange needs an open document and its changes");
    }
    note_change(asked, changed);
    changed->edited = true;
    for (size_t i = 0; i < json_array_size(changes); i++) {
        if (!apply_change(&changed->content, json_array_get(changes, i))) {
            return refuse_request(asked, INVALID_PARAMS, "a change needs a text, and a valid range if it has one");
        }
    }
    return NULL;
}

json_t *did_close(request *asked) {
    lsp_server *server = asked->server;
    document *closed = document_with_uri(server, string_at(asked->params, "textDocument.uri"));
    if (closed) {
        withdraw_diagnostics(server, closed->uri);
        free_document(server, closed);
    }
    return did_change_on_disk(asked);
}

json_t *did_change_on_disk(request *asked) {
    workspace *space = &asked->server->space;
    space->listed = space->listed && !member_at(asked->params, "changes");
    json_object_update(space->due, space->shown);
    review_all_documents(asked->server);
    return NULL;
}

static bool ends_line_at(const char *content, size_t offset) {
    return offset == 0 || content[offset - 1] == '\n';
}

static position position_in_text(const char *content, size_t offset) {
    position place = {0, 0};
    for (size_t i = 0; i < offset; i += character_size(content + i)) {
        bool ends = content[i] == '\n' || (content[i] == '\r' && content[i + 1] != '\n');
        place.character = ends ? 0 : place.character + utf16_length(content + i, 1);
        place.line += ends ? 1 : 0;
    }
    return place;
}

/* One edit, from the first line that differs to the last, so that the editor keeps what it has marked elsewhere. */
static json_t *edit_between(const text *before, const text *after) {
    const char *from = text_string(before);
    const char *to = text_string(after);
    size_t shorter = before->length < after->length ? before->length : after->length;
    size_t head = 0;
    while (head < shorter && from[head] == to[head]) {
        head++;
    }
    while (!ends_line_at(from, head)) {
        head--;
    }
    size_t tail = 0;
    while (tail < shorter - head && from[before->length - tail - 1] == to[after->length - tail - 1]) {
        tail++;
    }
    while (tail > 0 && !ends_line_at(from, before->length - tail)) {
        tail--;
    }
    return text_edit(range_between(position_in_text(from, head), position_in_text(from, before->length - tail)),
                     arena_copy(after->memory, to + head, after->length - tail - head));
}

json_t *format_document(request *asked) {
    const document *open = document_with_uri(asked->server, string_at(asked->params, "textDocument.uri"));
    if (!open) {
        return refuse_request(asked, INVALID_PARAMS, "only an open document can be formatted");
    }
    diagnostics found = {.memory = asked->memory};
    text out = {.memory = asked->memory};
    const char *content = text_string(&open->content);
    if (!format_file(&found, open->path, content, open->content.length, &out)) {
        return NULL;
    }
    return strcmp(content, text_string(&out)) == 0 ? json_array()
                                                   : json_pack("[o]", edit_between(&open->content, &out));
}
