#include "json_writer.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void json_flush(npc_json *json) {
    if (!json->failed && json->buffered != 0) {
        json->failed = !json->writer.write(json->writer.user, json->buffer, json->buffered);
    }
    json->buffered = 0;
}

static void json_char(npc_json *json, char letter) {
    if (json->buffered == sizeof json->buffer) {
        json_flush(json);
    }
    json->buffer[json->buffered++] = letter;
}

static void json_raw(npc_json *json, const char *text) {
    for (; *text; text++) {
        json_char(json, *text);
    }
}

static void json_hex(npc_json *json, uint8_t byte) {
    json_char(json, "0123456789abcdef"[byte >> 4]);
    json_char(json, "0123456789abcdef"[byte & 15]);
}

/* The length of the well-formed UTF-8 sequence of several bytes at `at`, or 0. */
static size_t json_sequence_length(const uint8_t *at) {
    if (at[0] < 0xc2 || at[0] > 0xf4) {
        return 0;
    }
    size_t length = 2U + (at[0] >= 0xe0) + (at[0] >= 0xf0);
    uint32_t point = at[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xc0) != 0x80) {
            return 0;
        }
        point = point << 6 | (at[i] & 0x3fU);
    }
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    bool surrogate = point >= 0xd800 && point <= 0xdfff;
    return point < least[length] || point > 0x10ffff || surrogate ? 0 : length;
}

/* The game may put any bytes in a string, and the result must still be JSON. */
static void json_quoted(npc_json *json, const char *text) {
    json_char(json, '"');
    for (const uint8_t *at = (const uint8_t *)text; *at;) {
        size_t length = *at < 0x80 ? 1 : json_sequence_length(at);
        if (length == 0) {
            json_raw(json, "\\ufffd");
            at++;
        } else if (*at < 0x20 || *at == 0x7f) {
            json_raw(json, "\\u00");
            json_hex(json, *at++);
        } else {
            json_raw(json, *at == '"' || *at == '\\' ? "\\" : "");
            for (; length != 0; length--) {
                json_char(json, (char)*at++);
            }
        }
    }
    json_char(json, '"');
}

static void json_new_line(npc_json *json) {
    json_char(json, '\n');
    for (uint32_t i = 0; i < json->depth; i++) {
        json_raw(json, "  ");
    }
}

static void json_item(npc_json *json, const char *name) {
    if (json->depth != 0) {
        json_raw(json, json->has_items ? "," : "");
        json_new_line(json);
    }
    json->has_items = true;
    if (name) {
        json_quoted(json, name);
        json_raw(json, ": ");
    }
}

void npc_json_open(npc_json *json, const char *name, char bracket) {
    json_item(json, name);
    json_char(json, bracket);
    json->depth++;
    json->has_items = false;
}

void npc_json_close(npc_json *json, char bracket) {
    json->depth--;
    if (json->has_items) {
        json_new_line(json);
    }
    json_char(json, bracket);
    json->has_items = true;
}

void npc_json_text(npc_json *json, const char *name, const char *text) {
    json_item(json, name);
    json_quoted(json, text);
}

static void json_digits(npc_json *json, uint64_t number) {
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRIu64, number);
    json_raw(json, digits);
}

void npc_json_count(npc_json *json, const char *name, uint64_t count) {
    json_item(json, name);
    json_digits(json, count);
}

void npc_json_id(npc_json *json, const char *name, uint64_t id) {
    json_item(json, name);
    json_char(json, '"');
    json_digits(json, id);
    json_char(json, '"');
}

/* Writes number / unit exactly; `unit` is a power of ten. */
static void json_fixed_point(npc_json *json, int64_t number, uint64_t unit) {
    uint64_t size = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    json_raw(json, number < 0 ? "-" : "");
    json_digits(json, size / unit);
    json_raw(json, size % unit != 0 ? "." : "");
    for (size %= unit; size != 0; size %= unit) {
        unit /= 10;
        json_char(json, (char)('0' + size / unit));
    }
}

static void json_float(npc_json *json, float real) {
    if (!isfinite(real)) {
        json_raw(json, "null");
        return;
    }
    char text[40];
    for (int digits = 6; digits <= 9; digits++) {
        (void)snprintf(text, sizeof text, "%.*g", digits, (double)real);
        if (strtof(text, NULL) == real) {
            break;
        }
    }
    /* The locale's decimal mark may be any bytes. */
    for (const char *at = text; *at; at++) {
        if (strchr("0123456789e+-", *at)) {
            json_char(json, *at);
        } else if (at[1] >= '0' && at[1] <= '9') {
            json_char(json, '.');
        }
    }
}

static void json_vec3(npc_json *json, npc_vec3 vec3) {
    json_char(json, '[');
    json_float(json, vec3.x);
    json_raw(json, ", ");
    json_float(json, vec3.y);
    json_raw(json, ", ");
    json_float(json, vec3.z);
    json_char(json, ']');
}

static void json_bytes(npc_json *json, npc_bytes bytes) {
    json_char(json, '"');
    for (size_t i = 0; i < bytes.size; i++) {
        json_hex(json, ((const uint8_t *)bytes.data)[i]);
    }
    json_char(json, '"');
}

static void json_compound(npc_json *json, const char *name, npc_value compound) {
    npc_json_open(json, name, compound.type == NPC_TYPE_LIST ? '[' : '{');
    for (size_t i = 0; i < npc_value_count(compound); i++) {
        const char *field = NULL;
        npc_value item = npc_value_item(compound, i, &field);
        npc_json_value(json, field, item);
    }
    npc_json_close(json, compound.type == NPC_TYPE_LIST ? ']' : '}');
}

void npc_json_value(npc_json *json, const char *name, npc_value value) {
    if (value.type == NPC_TYPE_RECORD || value.type == NPC_TYPE_LIST) {
        json_compound(json, name, value);
        return;
    }
    if (value.type == NPC_TYPE_ENTITY) {
        npc_json_id(json, name, value.as.entity);
        return;
    }
    json_item(json, name);
    switch (value.type) {
    case NPC_TYPE_BOOL:
        json_raw(json, value.as.boolean ? "true" : "false");
        break;
    case NPC_TYPE_INT:
        json_fixed_point(json, value.as.integer, 1);
        break;
    case NPC_TYPE_FLOAT:
        json_float(json, value.as.real);
        break;
    case NPC_TYPE_DURATION:
        json_fixed_point(json, value.as.duration, NPC_SECOND);
        break;
    case NPC_TYPE_STRING:
        json_quoted(json, value.as.string);
        break;
    case NPC_TYPE_VEC3:
        json_vec3(json, value.as.vec3);
        break;
    case NPC_TYPE_ENUM:
        json_quoted(json, value.as.member.name);
        break;
    case NPC_TYPE_BYTES:
        json_bytes(json, value.as.bytes);
        break;
    default:
        json_raw(json, "null");
        break;
    }
}

void npc_json_values(npc_json *json, const char *name, npc_named_values values) {
    json_compound(json, name, npc_value_record(&values));
}

npc_result npc_json_finish(npc_json *json) {
    json_char(json, '\n');
    json_flush(json);
    return json->failed ? NPC_ERROR_IO : NPC_OK;
}
