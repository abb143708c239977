/* The protocol's values: members of JSON, positions in UTF-16, and URIs. */
#include "tools/lsp/server.h"

#include <stdlib.h>
#include <string.h>

const json_t *member_at(const json_t *object, const char *path) {
    char name[64];
    for (;;) {
        size_t length = strcspn(path, ".");
        (void)snprintf(name, sizeof name, "%.*s", (int)length, path);
        object = json_object_get(object, name);
        if (!path[length]) {
            return object;
        }
        path += length + 1;
    }
}

const char *string_at(const json_t *object, const char *path) {
    return json_string_value(member_at(object, path));
}

void replace_invalid_bytes(char *bytes, size_t size) {
    for (size_t i = 0; i < size;) {
        size_t valid = (unsigned char)bytes[i] < 0x80 ? 1 : valid_character_size(bytes + i, size - i);
        if (valid == 0) {
            bytes[i] = '?';
        }
        i += valid;
    }
}

json_t *lossy_string(const char *bytes) {
    json_t *made = json_string(bytes);
    size_t size = made ? 0 : strlen(bytes);
    char *copy = made ? NULL : malloc(size + 1);
    if (copy) {
        memcpy(copy, bytes, size + 1);
        replace_invalid_bytes(copy, size);
        made = json_string(copy);
        free(copy);
    }
    return made;
}

json_t *markup(const lsp_server *server, const char *markdown) {
    return json_pack("{s:s,s:o}", "kind", server->client.markdown ? "markdown" : "plaintext", "value",
                     lossy_string(markdown));
}

static bool read_count(const json_t *written, uint32_t *count) {
    json_int_t value = json_integer_value(written);
    *count = value > INT32_MAX ? INT32_MAX : (uint32_t)value;
    return json_is_integer(written) && value >= 0;
}

bool read_position(const json_t *written, position *read) {
    return read_count(member_at(written, "line"), &read->line) &&
           read_count(member_at(written, "character"), &read->character);
}

size_t offset_in_text(const char *content, size_t size, position place) {
    size_t at = 0;
    for (uint32_t line = 0; line < place.line && at < size; at++) {
        line += content[at] == '\n' || (content[at] == '\r' && content[at + 1] != '\n') ? 1 : 0;
    }
    for (uint32_t units = 0; at < size && content[at] != '\n' && content[at] != '\r';
         at += character_size(content + at)) {
        units += utf16_length(content + at, 1);
        if (units > place.character) {
            break;
        }
    }
    return at;
}

uint32_t offset_in_source(const source_file *source, position place) {
    if (place.line >= source->line_starts.count) {
        return source->length;
    }
    uint32_t start = source->line_starts.items[place.line];
    return start +
           (uint32_t)offset_in_text(source->text + start, source->length - start, (position){0, place.character});
}

position position_of(span at) {
    return (position){span_line(at) - 1, span_utf16_column(at) - 1};
}

static json_t *position_value(position place) {
    json_t *made = json_object();
    json_object_set_new_nocheck(made, "line", json_integer(place.line));
    json_object_set_new_nocheck(made, "character", json_integer(place.character));
    return made;
}

json_t *range_between(position start, position end) {
    json_t *made = json_object();
    json_object_set_new_nocheck(made, "start", position_value(start));
    json_object_set_new_nocheck(made, "end", position_value(end));
    return made;
}

json_t *range_of(span at) {
    return range_between(position_of(at), position_of(span_after(at)));
}

json_t *text_edit(json_t *range, const char *replacement) {
    return json_pack("{s:o,s:o}", "range", range, "newText", lossy_string(replacement));
}

static int hex_value(char digit) {
    digit = lower_case(digit);
    return is_digit(digit) ? digit - '0' : digit >= 'a' && digit <= 'f' ? digit - 'a' + 10 : -1;
}

const char *path_of_uri(arena *memory, const char *uri) {
    if (strncmp(uri, "file:/", 6) != 0) {
        return uri;
    }
    /* With a host other than this one, the path is a share: //host/folder. */
    const char *at = uri + (strncmp(uri, "file:///", 8) == 0 ? 7 : strncmp(uri, "file://localhost/", 17) == 0 ? 16 : 5);
    text path = {.memory = memory};
    for (; *at; at++) {
        int code =
            *at == '%' && hex_value(at[1]) >= 0 && hex_value(at[2]) >= 0 ? hex_value(at[1]) * 16 + hex_value(at[2]) : 0;
        unsigned char byte = (unsigned char)(code > 0 ? code : *at);
        text_append(&path, &byte, 1);
        at += code > 0 ? 2 : 0;
    }
    const char *decoded = text_string(&path);
#ifdef _WIN32
    decoded += decoded[1] && decoded[2] == ':' ? 1 : 0;
#endif
    return decoded;
}

const char *uri_of_path(arena *memory, const char *path) {
    text uri = {.memory = memory};
    text_add(&uri, path[0] != '/' ? "file:///" : path[1] == '/' ? "file:" : "file://");
    for (; *path; path++) {
        char letter = lower_case(*path);
        if ((letter >= 'a' && letter <= 'z') || is_digit(letter) || strchr("/-._~", letter)) {
            text_append(&uri, path, 1);
        } else {
            text_format(&uri, "%%%02X", (unsigned)(unsigned char)*path);
        }
    }
    return text_string(&uri);
}

const char *plain_path(arena *memory, const char *path) {
    size_t root = strspn(path, "/");
    char *plain = arena_copy(memory, path, strlen(path));
    size_t length = root;
    for (const char *part = path + root; *part; part += strspn(part, "/")) {
        size_t size = strcspn(part, "/");
        if (size == 2 && strncmp(part, "..", 2) == 0) {
            while (length > root && plain[--length] != '/') {
            }
        } else if (size != 1 || *part != '.') {
            if (length > root) {
                plain[length++] = '/';
            }
            memcpy(plain + length, part, size);
            length += size;
        }
        part += size;
    }
    plain[length] = '\0';
    return plain;
}
