/* Results, reasons and values as text. */
#include <npc/provider.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

const char *npc_result_name(npc_result result) {
    static const char *const names[] = {"ok",      "ignored",   "argument",  "memory", "stale",    "full",
                                        "busy",    "not found", "duplicate", "type",   "provider", "no leaf",
                                        "invalid", "version",   "migration", "io"};
    return (size_t)result < sizeof names / sizeof *names ? names[result] : "unknown";
}

const char *npc_stop_reason_name(npc_stop_reason reason) {
    static const char *const names[] = {"completed", "transition", "startup_rollback", "agent_destroyed",
                                        "definition_replaced"};
    return (size_t)reason < sizeof names / sizeof *names ? names[reason] : "unknown";
}

/* Counts what it is given, and keeps what fits. */
typedef struct spelling {
    char *text;
    size_t size, length;
} spelling;

static void spell_char(spelling *out, char c) {
    if (out->length + 1 < out->size) {
        out->text[out->length] = c;
    }
    out->length++;
}

static void spell(spelling *out, const char *text) {
    for (; *text; text++) {
        spell_char(out, *text);
    }
}

/* The fewest digits that read back as the same float, with a point whatever the game's locale. */
static void spell_float(spelling *out, float real) {
    char digits[48];
    for (int precision = 6; precision <= 9; precision++) {
        (void)snprintf(digits, sizeof digits, "%.*g", precision, (double)real);
        if (strtof(digits, NULL) == real) {
            break;
        }
    }
    for (const char *c = digits; *c; c++) {
        spell_char(out, (char)(*c == ',' ? '.' : *c));
    }
}

static void spell_duration(spelling *out, npc_duration duration) {
    uint64_t size = duration < 0 ? 0 - (uint64_t)duration : (uint64_t)duration;
    bool brief = size > 0 && size < (uint64_t)NPC_SECOND;
    uint64_t unit = (uint64_t)(brief ? NPC_MILLISECOND : NPC_SECOND);
    char digits[48];
    int length = snprintf(digits, sizeof digits, "%s%" PRIu64 ".%0*" PRIu64, duration < 0 ? "-" : "", size / unit,
                          brief ? 6 : 9, size % unit);
    while (digits[length - 1] == '0') {
        length--;
    }
    digits[digits[length - 1] == '.' ? length - 1 : length] = '\0';
    spell(out, digits);
    spell(out, brief ? "ms" : "s");
}

static void spell_string(spelling *out, const char *string) {
    spell_char(out, '"');
    for (const char *c = string; c && *c; c++) {
        if (*c == '"' || *c == '\\' || *c == '\n' || *c == '\t') {
            spell_char(out, '\\');
        }
        spell_char(out, (char)(*c == '\n' ? 'n' : *c == '\t' ? 't' : *c));
    }
    spell_char(out, '"');
}

static void spell_value(spelling *out, const npc_value *value);

/* A record has no name of its own here, so it is spelled as the arguments of its constructor. */
static void spell_compound(spelling *out, npc_value compound) {
    spell(out, compound.type == NPC_TYPE_LIST ? "[" : "(");
    for (size_t i = 0, count = npc_value_count(compound); i < count; i++) {
        const char *name = NULL;
        npc_value item = npc_value_item(compound, i, &name);
        spell(out, i > 0 ? ", " : "");
        spell(out, name ? name : "");
        spell(out, name ? ": " : "");
        spell_value(out, &item);
    }
    spell(out, compound.type == NPC_TYPE_LIST ? "]" : ")");
}

static void spell_value(spelling *out, const npc_value *value) {
    char digits[48] = "";
    switch (value->type) {
    case NPC_TYPE_BOOL:
        spell(out, value->as.boolean ? "true" : "false");
        break;
    case NPC_TYPE_INT:
        (void)snprintf(digits, sizeof digits, "%" PRId32, value->as.integer);
        break;
    case NPC_TYPE_FLOAT:
        spell_float(out, value->as.real);
        break;
    case NPC_TYPE_DURATION:
        spell_duration(out, value->as.duration);
        break;
    case NPC_TYPE_STRING:
        spell_string(out, value->as.string);
        break;
    case NPC_TYPE_ENTITY:
        (void)snprintf(digits, sizeof digits, "entity(%" PRIu64 ")", value->as.entity);
        break;
    case NPC_TYPE_VEC3:
        spell(out, "vec3(");
        spell_float(out, value->as.vec3.x);
        spell(out, ", ");
        spell_float(out, value->as.vec3.y);
        spell(out, ", ");
        spell_float(out, value->as.vec3.z);
        spell(out, ")");
        break;
    case NPC_TYPE_ENUM:
        if (value->as.member.name) {
            spell(out, value->as.member.name);
        } else {
            (void)snprintf(digits, sizeof digits, "member %" PRId32, value->as.member.index);
        }
        break;
    case NPC_TYPE_BYTES:
        (void)snprintf(digits, sizeof digits, "bytes[%" PRIu64 "]", (uint64_t)value->as.bytes.size);
        break;
    case NPC_TYPE_RECORD:
    case NPC_TYPE_LIST:
        spell_compound(out, *value);
        break;
    default:
        spell(out, "none");
        break;
    }
    spell(out, digits);
}

size_t npc_value_format(npc_value value, char *text, size_t size) {
    spelling out = {text, text ? size : 0, 0};
    spell_value(&out, &value);
    if (text && size > 0) {
        text[out.length < size ? out.length : size - 1] = '\0';
    }
    return out.length;
}
