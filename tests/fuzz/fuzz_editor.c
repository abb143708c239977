/* The compiler's inputs, taken on to the formatter and to the language server. The parts are main.npc, a.npc and
 * b.npc; a fourth is sent to the server as it is, and as the body of a message. */
#include "fuzz/fuzz.h"

#include "support/format_promises.h"
#include "tools/lsp/lsp.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char main_uri[] = "file:///main.npc";

typedef struct session {
    lsp_server *server;
    fuzz_dice dice;
    json_int_t asked;
    json_t *answer;
    bool well_behaved; /* so far the client has sent only what it should */
    size_t lines;
} session;

static void check_ranges(const session *client, json_t *value) {
    const char *key = NULL;
    json_t *member = NULL;
    json_int_t start[2];
    json_int_t end[2];
    if (json_object_get(value, "start") &&
        json_unpack(value, "{s:{s:I,s:I},s:{s:I,s:I}}", "start", "line", start, "character", start + 1, "end", "line",
                    end, "character", end + 1) == 0) {
        FUZZ_REQUIRE(start[0] < end[0] || (start[0] == end[0] && start[1] <= end[1]), "a range ends after it starts");
        FUZZ_REQUIRE(end[0] <= (json_int_t)client->lines, "a range lies in its file");
        return;
    }
    json_object_foreach(value, key, member) {
        check_ranges(client, member);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        check_ranges(client, json_array_get(value, i));
    }
}

static void receive(void *user, const char *bytes, size_t size) {
    session *client = user;
    char *body = NULL;
    size_t length = strtoul(bytes + strlen("Content-Length:"), &body, 10);
    FUZZ_REQUIRE(body + 4 + length == bytes + size, "the header has the body's length");
    json_t *message = json_loadb(body + 4, length, JSON_ALLOW_NUL, NULL);
    FUZZ_REQUIRE(json_is_object(message), "the server sends JSON");
    if (client->well_behaved) {
        check_ranges(client, message);
    }
    if (!json_object_get(message, "method") && json_integer_value(json_object_get(message, "id")) == client->asked) {
        json_decref(client->answer);
        client->answer = json_incref(message);
    }
    json_decref(message);
}

static void send_body(const session *client, const char *body, size_t size) {
    char header[48];
    lsp_receive(client->server, header,
                (size_t)snprintf(header, sizeof header, "Content-Length: %lu\r\n\r\n", (unsigned long)size));
    lsp_receive(client->server, body, size);
}

static void send_message(const session *client, json_t *id, const char *method, json_t *params) {
    json_t *message = json_pack("{s:o*,s:s,s:o}", "id", id, "method", method, "params", params);
    char *body = json_dumps(message, JSON_COMPACT);
    FUZZ_REQUIRE(body != NULL, method);
    send_body(client, body, strlen(body));
    free(body);
    json_decref(message);
}

/* The result lasts until the next request. */
static json_t *ask(session *client, const char *method, json_t *params) {
    send_message(client, json_integer(++client->asked), method, params);
    FUZZ_REQUIRE(json_integer_value(json_object_get(client->answer, "id")) == client->asked,
                 "each request gets an answer");
    json_t *code = json_object_get(json_object_get(client->answer, "error"), "code");
    FUZZ_REQUIRE(!code || json_integer_value(code) == -32803, "a sound request fails only for what the file holds");
    return json_object_get(client->answer, "result");
}

static json_t *any_position(session *client, const uint8_t *content, size_t size) {
    size_t offset = size > 0 ? fuzz_below(&client->dice, (uint32_t)size + 1) : 0;
    int line = 0;
    int column = 0;
    for (size_t i = 0; i < offset; i++) {
        column = content[i] == '\n' ? 0 : column + 1;
        line += content[i] == '\n';
    }
    return json_pack("{s:i,s:i}", "line", line, "character", column);
}

static json_t *about(json_t *position) {
    static const char *const names[] = {"renamed", "a", "state"};
    const char *name = names[json_integer_value(json_object_get(position, "character")) % 3];
    return json_pack("{s:{s:s},s:O,s:{s:{s:i,s:i},s:O},s:s,s:s}", "textDocument", "uri", main_uri, "position", position,
                     "range", "start", "line", 0, "character", 0, "end", position, "newName", name, "query", "a");
}

static void ask_at_a_place(session *client, const uint8_t *content, size_t size, bool whole_file_too) {
    static const char *const methods[] = {"textDocument/completion",
                                          "textDocument/signatureHelp",
                                          "textDocument/hover",
                                          "textDocument/definition",
                                          "textDocument/references",
                                          "textDocument/documentHighlight",
                                          "textDocument/prepareRename",
                                          "textDocument/rename",
                                          "textDocument/codeAction",
                                          "npc/graph",
                                          "textDocument/documentSymbol",
                                          "textDocument/foldingRange",
                                          "textDocument/semanticTokens/full",
                                          "textDocument/formatting",
                                          "textDocument/codeLens",
                                          "workspace/symbol",
                                          "npc/tests"};
    enum { OF_A_PLACE = 10 };
    json_t *position = any_position(client, content, size);
    for (size_t i = 0; i < (whole_file_too ? sizeof methods / sizeof *methods : OF_A_PLACE); i++) {
        (void)ask(client, methods[i], about(position));
    }
    json_decref(position);
}

/* The text goes into the message as it is, so the server meets what is not UTF-8. */
static void open_part(session *client, const char *name, const uint8_t *part, size_t size) {
    fuzz_bytes body = {0};
    npc_writer out = fuzz_writer(&body);
    char piece[128];
    (void)out.write(
        out.user, piece,
        (size_t)snprintf(
            piece, sizeof piece,
            "{\"method\":\"textDocument/didOpen\",\"params\":{\"textDocument\":{\"uri\":\"file:///%s\",\"text\":\"",
            name));
    for (size_t i = 0; i < size; i++) {
        bool escaped = part[i] < ' ' || part[i] == '"' || part[i] == '\\';
        (void)out.write(out.user, escaped ? (const void *)piece : part + i,
                        escaped ? (size_t)snprintf(piece, sizeof piece, "\\u%04x", part[i]) : 1);
        client->lines += part[i] == '\n' || part[i] == '\r';
    }
    (void)out.write(out.user, "\"}}}", 4);
    send_body(client, (const char *)body.data, body.size);
    free(body.data);
}

static void edit_and_ask(session *client, const uint8_t *content, size_t size) {
    static const char *const typed[] = {"", ".", "(", " {", "}", ", ", "\"", "/*", " -> ", "\xF0\x9F\x90\x88"};
    ask_at_a_place(client, content, size, true);
    ask_at_a_place(client, content, size, false);
    json_t *start = any_position(client, content, size);
    json_t *line_end = json_pack("{s:O,s:i}", "line", json_object_get(start, "line"), "character", 9999);
    send_message(client, NULL, "textDocument/didChange",
                 json_pack("{s:{s:s},s:[{s:{s:O,s:o},s:s}]}", "textDocument", "uri", main_uri, "contentChanges",
                           "range", "start", start, "end", line_end, "text",
                           typed[fuzz_below(&client->dice, sizeof typed / sizeof *typed)]));
    (void)ask(client, "textDocument/completion", about(start));
    json_decref(start);
    ask_at_a_place(client, content, size, true);
}

static void serve(const uint8_t *data, size_t size) {
    static const char *const names[] = {"main.npc", "a.npc", "b.npc"};
    session client = {.dice = fuzz_dice_from(data, size), .well_behaved = true};
    client.server = lsp_new(&(lsp_options){.no_disk = true, .send = receive, .user = &client});
    int able = (int)fuzz_below(&client.dice, 2);
    (void)ask(&client, "initialize",
              json_pack("{s:{s:{s:{s:b}},s:{s:{s:b,s:{}}}}}", "capabilities", "textDocument", "documentSymbol",
                        "hierarchicalDocumentSymbolSupport", able, "workspace", "workspaceEdit", "documentChanges",
                        able, "changeAnnotationSupport"));
    const uint8_t *part = NULL;
    size_t part_size = 0;
    for (size_t i = 3; i-- > 0;) {
        if (fuzz_part(data, size, i, &part, &part_size)) {
            open_part(&client, names[i], part, part_size);
        }
    }
    edit_and_ask(&client, part, part_size);
    if (fuzz_part(data, size, 3, &part, &part_size)) {
        client.well_behaved = false;
        send_body(&client, (const char *)part, part_size);
        lsp_receive(client.server, (const char *)part, part_size);
    }
    while (lsp_work(client.server)) {
    }
    json_decref(client.answer);
    lsp_free(client.server);
}

static void format_within_memory(arena *memory, fuzz_dice input) {
    if (setjmp(*memory->escape) == 0) {
        const char *broken =
            check_format_promises(memory, &(front_end_input){"main.npc", NULL, 0, {fuzz_read_part, &input}}).broken;
        FUZZ_REQUIRE(!broken, broken);
    }
}

void fuzz_editor(const uint8_t *data, size_t size) {
    jmp_buf escape;
    arena memory = {.escape = &escape};
    format_within_memory(&memory, (fuzz_dice){data, size, 0});
    arena_free(&memory);
    serve(data, size);
}
