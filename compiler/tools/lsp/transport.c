/* Messages in and out: each is a header with its length, then JSON. */
#include "tools/lsp/server.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_HEADER_SIZE = 4096, HEADER_ROOM = 48 };

static const char length_field[] = "content-length:";

void send_message(lsp_server *server, json_t *message) {
    json_object_set_new(message, "jsonrpc", json_string("2.0"));
    char *body = json_dumps(message, JSON_COMPACT);
    json_decref(message);
    size_t size = body ? strlen(body) : 0;
    char *whole = body ? malloc(HEADER_ROOM + size + 1) : NULL;
    if (whole) {
        int header = snprintf(whole, HEADER_ROOM, "Content-Length: %lu\r\n\r\n", (unsigned long)size);
        memcpy(whole + header, body, size + 1);
        server->options.send(server->options.user, whole, (size_t)header + size);
    }
    free(whole);
    free(body);
}

void send_error(lsp_server *server, const json_t *id, int error, const char *why) {
    send_message(server, json_pack("{s:o?,s:{s:i,s:o}}", "id", json_deep_copy(id), "error", "code", error, "message",
                                   lossy_string(why)));
}

void notify_client(lsp_server *server, const char *method, json_t *params) {
    send_message(server, json_pack("{s:s,s:o}", "method", method, "params", params));
}

void ask_client(lsp_server *server, const char *method, json_t *params) {
    send_message(server,
                 json_pack("{s:I,s:s,s:o*}", "id", ++server->requests_sent, "method", method, "params", params));
}

void show_message(lsp_server *server, message_kind kind, const char *message) {
    notify_client(server, "window/showMessage",
                  json_pack("{s:i,s:o}", "type", (int)kind, "message", lossy_string(message)));
}

/* 1 for the escape of a first half, 2 for that of a second, or 0. */
static int surrogate_at(const char *at, const char *end) {
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u' || lower_case(at[2]) != 'd') {
        return 0;
    }
    char digit = lower_case(at[3]);
    return digit == '8' || digit == '9' || digit == 'a' || digit == 'b' ? 1 : digit >= 'c' && digit <= 'f' ? 2 : 0;
}

/* An editor's text may hold half of a surrogate pair. Refusing the message would leave the document out of step. */
static void replace_lone_surrogates(char *at, const char *end) {
    while (at < end) {
        int half = surrogate_at(at, end);
        if (half == 1 && surrogate_at(at + 6, end) == 2) {
            at += 12;
        } else if (half != 0) {
            memset(at + 2, 'f', 3);
            at[5] = 'd';
        } else {
            at += *at == '\\' && end - at > 1 ? 2 : 1;
        }
    }
}

static void take_body(lsp_server *server, char *body, size_t size) {
    replace_invalid_bytes(body, size);
    replace_lone_surrogates(body, body + size);
    json_error_t error;
    json_t *message = json_loadb(body, size, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    if (message) {
        handle_message(server, message);
        json_decref(message);
    } else {
        send_error(server, NULL, PARSE_ERROR, error.text);
    }
}

/* Where the field starts, or where it may once more has come. */
static size_t find_length_field(const char *bytes, size_t size) {
    for (size_t start = 0;; start++) {
        size_t same = 0;
        while (start + same < size && length_field[same] && lower_case(bytes[start + same]) == length_field[same]) {
            same++;
        }
        if (start + same == size || !length_field[same]) {
            return start;
        }
    }
}

/* Past the empty line, or 0 if there is none. */
static size_t find_header_end(const char *bytes, size_t size) {
    for (size_t i = 2; i < size && i < MAX_HEADER_SIZE; i++) {
        if (bytes[i] == '\n' && (bytes[i - 1] == '\n' || (bytes[i - 1] == '\r' && bytes[i - 2] == '\n'))) {
            return i + 1;
        }
    }
    return 0;
}

/* Handles or drops what the bytes start with, and answers how many that took; 0 if more must come first. */
static size_t take_message(lsp_server *server, char *bytes, size_t size) {
    size_t skipped = find_length_field(bytes, size);
    if (skipped > 0) {
        return skipped;
    }
    size_t header = find_header_end(bytes, size);
    if (header == 0 && size < MAX_HEADER_SIZE) {
        return 0;
    }
    const char *number = bytes + strlen(length_field);
    char *end = NULL;
    unsigned long long length = 0;
    if (header > 0) {
        number += strspn(number, " \t");
        length = is_digit(*number) ? strtoull(number, &end, 10) : 0;
    }
    if (!end || length > LSP_MAX_MESSAGE) {
        send_error(server, NULL, PARSE_ERROR,
                   end ? "the message is too long" : "the header has no valid Content-Length");
        return strlen(length_field);
    }
    if (length > size - header) {
        return 0;
    }
    take_body(server, bytes + header, (size_t)length);
    return header + (size_t)length;
}

void lsp_receive(lsp_server *server, const char *bytes, size_t size) {
    if (size == 0 || server->exited) {
        return;
    }
    if (size > server->input_room - server->input_size) {
        size_t room = (server->input_size + size) * 2;
        char *larger = realloc(server->input, room);
        if (!larger) {
            server->input_size = 0;
            send_error(server, NULL, PARSE_ERROR, "out of memory for the message");
            return;
        }
        server->input = larger;
        server->input_room = room;
    }
    memcpy(server->input + server->input_size, bytes, size);
    server->input_size += size;
    size_t done = 0;
    for (size_t taken = 1; taken > 0 && !server->exited; done += taken) {
        taken = take_message(server, server->input + done, server->input_size - done);
    }
    server->input_size -= done;
    memmove(server->input, server->input + done, done > 0 ? server->input_size : 0);
}
