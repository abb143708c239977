#include "lower/constants.h"

uint32_t constant_bytes(builder *build, const void *bytes, size_t size) {
    uint32_t place = row_in(&build->constant_places, bytes, size);
    if (place != NPC_NO_INDEX) {
        return place;
    }
    size_t offset = build->constants.count * sizeof(uint32_t);
    require_within(build, build->subject->is.at, offset + size, NPC_MAX_AREA, "bytes of constants");
    for (size_t at = 0; at < size && !build->failed; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < sizeof word ? size - at : sizeof word);
        PUSH(build->memory, build->constants, word);
    }
    return keep_row_in(build, &build->constant_places, bytes, size, NPC_PLACE(NPC_AREA_CONSTANTS, offset));
}

uint32_t constant_int(builder *build, int32_t number) {
    return constant_bytes(build, &number, sizeof number);
}

uint32_t constant_float(builder *build, float number) {
    return constant_bytes(build, &number, sizeof number);
}

uint32_t constant_duration(builder *build, int64_t nanoseconds) {
    return constant_bytes(build, &nanoseconds, sizeof nanoseconds);
}

uint32_t constant_bool(builder *build, bool truth) {
    return constant_int(build, truth);
}

static void put_fields(arena *memory, uint8_t *to, const record_layout *layout, const expr *const *values);

/* `to` is all zeros. */
static void put_value(arena *memory, uint8_t *to, const expr *value, type as) {
    if (as.base == NPC_TYPE_RECORD) {
        record_layout layout = layout_record(memory, &as.record->fields);
        put_fields(memory, to, &layout, value->operands);
    } else if (as.base == NPC_TYPE_LIST) {
        int32_t length = (int32_t)value->operand_count;
        size_t size = layout_type(memory, *as.element).size;
        memcpy(to, &length, sizeof length);
        for (size_t i = 0; i < value->operand_count; i++) {
            put_value(memory, to + NPC_LIST_ITEMS + i * size, value->operands[i], *as.element);
        }
    } else if (as.base == NPC_TYPE_STRING) {
        memcpy(to, value->value.as.string, strlen(value->value.as.string) + 1);
    } else if (as.base == NPC_TYPE_ENUM) {
        memcpy(to, &value->value.as.member.index, sizeof(int32_t));
    } else {
        memcpy(to, &value->value.as, layout_type(memory, as).size);
    }
}

static void put_fields(arena *memory, uint8_t *to, const record_layout *layout, const expr *const *values) {
    for (size_t i = 0; i < layout->rows.count; i++) {
        const npc_field_row *row = &layout->rows.items[i];
        if (!is_none(values[i])) {
            put_value(memory, to + row->offset, values[i], layout->fields.items[i]->type);
            if (row->flags & NPC_FIELD_OPTIONAL) {
                to[row->offset + row->size] = 1;
            }
        }
    }
}

uint32_t constant_place(builder *build, const expr *value, type as) {
    if (as.base == NPC_TYPE_STRING) {
        return constant_bytes(build, value->value.as.string, strlen(value->value.as.string) + 1);
    }
    uint32_t size = layout_type(build->memory, as).size;
    require_within(build, value->at, size, NPC_MAX_REGION, "bytes in one record or list");
    if (build->failed) {
        return NPC_PLACE(NPC_AREA_CONSTANTS, 0);
    }
    uint8_t small[sizeof(npc_vec3)] = {0};
    uint8_t *bytes = size <= sizeof small ? small : arena_alloc(build->memory, size, 1);
    put_value(build->memory, bytes, value, as);
    return constant_bytes(build, bytes, size);
}

uint32_t constant_record(builder *build, const record_layout *layout, const expr *const *values) {
    for (size_t i = 0; i < layout->rows.count; i++) {
        if (!is_constant(values[i]) || (is_none(values[i]) && !(layout->rows.items[i].flags & NPC_FIELD_OPTIONAL))) {
            return 0;
        }
    }
    if (build->failed) {
        return constant_int(build, 0);
    }
    uint8_t *bytes = arena_alloc(build->memory, layout->size, 1);
    put_fields(build->memory, bytes, layout, values);
    return constant_bytes(build, bytes, layout->size);
}
