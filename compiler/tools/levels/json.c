/* JSON files, and the values in a document. */
#include "scan.h"

#include <stdio.h>

static char *skip_space(char *at) {
    return at + strspn(at, " \t\r\n");
}

/* The `]` of a list of tiles that starts after `at`, or NULL if anything else stands there. */
static char *end_of_tiles(char *at) {
    do {
        at = skip_space(at + 1);
        size_t digits = strspn(at, "0123456789");
        if (digits == 0) {
            return NULL;
        }
        at = skip_space(at + digits);
    } while (*at == ',');
    return *at == ']' ? at : NULL;
}

/* Tiles are nearly all of a large map, are never needed, and would take 20 times their size when parsed. */
static void blank_tiles(char *bytes) {
    for (char *at = bytes; *at != '\0'; at++) {
        if (*at != '"' || strncmp(at, "\"data\"", 6) != 0) {
            continue;
        }
        char *colon = skip_space(at + 6);
        char *list = *colon == ':' ? skip_space(colon + 1) : colon;
        const char *end = *colon == ':' && *list == '[' ? end_of_tiles(list) : NULL;
        for (char *tile = list + 1; end && tile < end; tile++) {
            *tile = *tile == '\n' ? '\n' : ' ';
        }
    }
}

static bool has_too_many_values(const char *at) {
    size_t values = 0;
    for (bool quoted = false; *at != '\0'; at++) {
        if (quoted && *at == '\\' && at[1] != '\0') {
            at++;
        } else if (*at == '"') {
            quoted = !quoted;
        } else if (!quoted) {
            values += *at == ',' || *at == ':' ? 1U : *at == '{' || *at == '[' ? 2U : 0U;
        }
    }
    return values > SCAN_MAX_VALUES;
}

static json_t *refuse(scan_fault *fault, const char *message) {
    (void)snprintf(fault->message, sizeof fault->message, "%s", message);
    return NULL;
}

/* jansson's words, unless the mistake is one that people make by hand. */
static const char *cause_of(const json_error_t *error, char *bytes, size_t size) {
    size_t at = error->position > 0 && (size_t)error->position <= size ? (size_t)error->position - 1 : 0;
    size_t before = at;
    while (before > 0 && strchr(" \t\r\n", bytes[before - 1])) {
        before--;
    }
    if (error->text[0] == '\0') {
        return "no memory";
    }
    if (json_error_code(error) == json_error_invalid_utf8) {
        return "it is not UTF-8: save it as UTF-8";
    }
    if (json_error_code(error) == json_error_null_character) {
        return "a string holds \\u0000";
    }
    if (skip_space(bytes) == bytes + size) {
        return "the file is empty";
    }
    if (json_error_code(error) != json_error_invalid_syntax) {
        return error->text;
    }
    if (bytes[at] == '/' && (bytes[at + 1] == '/' || bytes[at + 1] == '*')) {
        return "JSON has no comments: remove this one";
    }
    bool trailing = (bytes[at] == '}' || bytes[at] == ']') && before > 0 && bytes[before - 1] == ',';
    return trailing ? "JSON allows no comma after the last item: remove it" : error->text;
}

json_t *npc_scan_json(char *bytes, size_t size, scan_fault *fault) {
    if (size >= 2 && (bytes[0] == '\0' || bytes[1] == '\0' || strspn(bytes, "\xff\xfe") >= 2)) {
        return refuse(fault, "it is UTF-16 or binary: save it as UTF-8");
    }
    while (strncmp(bytes, "\xef\xbb\xbf", 3) == 0) {
        bytes += 3;
        size -= 3;
    }
    blank_tiles(bytes);
    if (has_too_many_values(bytes)) {
        return refuse(fault, SCAN_TOO_MANY_VALUES);
    }
    json_error_t error;
    json_t *document = json_loadb(bytes, size, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, &error);
    if (!document) {
        fault->line = error.line;
        fault->column = error.column > 0 ? error.column : 1;
        return refuse(fault, cause_of(&error, bytes, size));
    }
    return document;
}

const char *npc_scan_text(const json_t *holder, const char *key) {
    const char *text = json_string_value(json_object_get(holder, key));
    return text ? text : "";
}

/* jansson reads the number, since strtod would follow the game's locale. */
bool npc_scan_number(const json_t *value, double *number) {
    const char *text = json_string_value(value);
    json_t *parsed = text && json_string_length(value) < 400
                         ? json_loads(text, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL)
                         : NULL;
    const json_t *found = text ? parsed : value;
    bool is_number = json_is_number(found);
    if (is_number) {
        *number = json_number_value(found);
    }
    json_decref(parsed);
    return is_number;
}

bool npc_scan_bool(const json_t *value, bool *truth) {
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    double number = 0;
    if (json_is_boolean(value) || strcmp(text, "true") == 0 || strcmp(text, "false") == 0) {
        *truth = json_is_true(value) || *text == 't';
        return true;
    }
    if (npc_scan_number(value, &number) && (number == 0 || number == 1)) {
        *truth = number == 1;
        return true;
    }
    return false;
}
