/* Reads the values of records. A list or a record stays in the input, and is checked before it is handed out. */
#include "trace_input.h"

#include <math.h>

static npc_value trace_take_value_in(trace_input *in, npc_type outer);

static npc_value trace_take_item(trace_input *in, npc_type outer, const char **name) {
    *name = outer == NPC_TYPE_RECORD ? trace_take_string(in) : NULL;
    return trace_take_value_in(in, outer);
}

/* `data` is a compound's bytes, from its type on. */
static size_t trace_compound_count(const npc_shape *shape, const void *data) {
    (void)shape;
    return (size_t)npc_trace_load((const uint8_t *)data + 1, 4);
}

static npc_value trace_compound_item(const npc_shape *shape, const void *data, size_t index, const char **name) {
    const uint8_t *ends = (const uint8_t *)data + 5;
    const uint8_t *items = ends + 4 * trace_compound_count(shape, data);
    trace_input in = {.at = items + (index > 0 ? npc_trace_load(ends + 4 * (index - 1), 4) : 0),
                      .end = items + npc_trace_load(ends + 4 * index, 4)};
    return trace_take_item(&in, (npc_type) * (const uint8_t *)data, name);
}

static npc_value trace_take_compound(trace_input *in, npc_type type) {
    static const npc_shape shape = {trace_compound_count, trace_compound_item};
    npc_value value = {.type = type, .as.compound = {in->at - 1, &shape}};
    size_t count = trace_take_word(in);
    if (!trace_check(in, count <= NPC_MAX_LIST, "a list is too long") ||
        !trace_check_room(in, 4 * count <= trace_left(in))) {
        return npc_value_none();
    }
    const uint8_t *ends = in->at;
    const uint8_t *items = in->at += 4 * count;
    for (size_t i = 0; i < count && !in->problem; i++) {
        const char *name;
        (void)trace_take_item(in, type, &name);
        (void)trace_check(in, (size_t)(in->at - items) == npc_trace_load(ends + 4 * i, 4),
                          "a list or a record is damaged");
    }
    return value;
}

static float trace_take_float(trace_input *in) {
    uint32_t bits = trace_take_word(in);
    float real;
    memcpy(&real, &bits, sizeof real);
    (void)trace_check(in, isfinite(real), "a float is not finite");
    return real;
}

/* A list may hold records, and a record holds neither. */
static npc_value trace_take_value_in(trace_input *in, npc_type outer) {
    uint64_t type = trace_take(in, 1);
    if ((type == NPC_TYPE_LIST && outer == NPC_TYPE_NONE) || (type == NPC_TYPE_RECORD && outer != NPC_TYPE_RECORD)) {
        return trace_take_compound(in, (npc_type)type);
    }
    if (!trace_check(in, type <= NPC_TYPE_ENUM, "a value has no known type")) {
        return npc_value_none();
    }
    npc_value value = npc_value_zero((npc_type)type);
    if (type == NPC_TYPE_BOOL) {
        value.as.boolean = trace_take(in, 1) != 0;
    } else if (type == NPC_TYPE_INT) {
        value.as.integer = (int32_t)trace_take_word(in);
    } else if (type == NPC_TYPE_FLOAT) {
        value.as.real = trace_take_float(in);
    } else if (type == NPC_TYPE_DURATION || type == NPC_TYPE_ENTITY) {
        value.as.entity = trace_take(in, 8);
    } else if (type == NPC_TYPE_STRING) {
        value.as.string = trace_take_string(in);
    } else if (type == NPC_TYPE_VEC3) {
        value.as.vec3.x = trace_take_float(in);
        value.as.vec3.y = trace_take_float(in);
        value.as.vec3.z = trace_take_float(in);
    } else if (type == NPC_TYPE_ENUM) {
        value.as.member.index = (int32_t)trace_take_word(in);
        value.as.member.name = trace_take_string(in);
    }
    return value;
}

npc_value npc_trace_take_value(trace_input *in) {
    return trace_take_value_in(in, NPC_TYPE_NONE);
}
