/* The fuzzers' game: the values that it gives. */
#include "fuzz/game.h"

#include <math.h>

static uint32_t roll(game *play, uint32_t bound) {
    return fuzz_below(&play->dice, bound);
}

/* Now and then it lacks a field, or has one twice. */
static npc_value record_value(game *play, const npc_behavior *tables, const npc_field_row *field) {
    npc_range members =
        field->type == NPC_TYPE_RECORD ? tables->records[field->extent].layout.fields : (npc_range){0, 0};
    size_t count = members.count < 16 ? members.count : 16;
    npc_named_value *items = arena_alloc(&play->values, count + 1, sizeof *items);
    npc_named_values *fields = arena_alloc(&play->values, 1, sizeof *fields);
    for (size_t i = 0; i < count; i++) {
        const npc_field_row *member = &tables->fields[members.first + i];
        items[i] = (npc_named_value){tables->text + member->name, game_value(play, tables, member)};
    }
    items[count] = items[0];
    *fields = (npc_named_values){items, roll(play, 8) == 7 ? roll(play, (uint32_t)count + 2) : count};
    return npc_value_record(fields);
}

static npc_value list_value(game *play, const npc_behavior *tables, const npc_field_row *field) {
    size_t count = field->type == NPC_TYPE_LIST ? roll(play, 5) : 0;
    npc_value *items = arena_alloc(&play->values, count + 1, sizeof *items);
    npc_values *elements = arena_alloc(&play->values, 1, sizeof *elements);
    for (size_t i = 0; i < count; i++) {
        items[i] = game_value(play, tables, &tables->fields[field->element]);
    }
    *elements = (npc_values){items, count};
    return npc_value_list(elements);
}

npc_value game_value(game *play, const npc_behavior *tables, const npc_field_row *field) {
    static const int32_t ints[] = {0, 1, 2, 3, 5, 20, 100, -1, INT32_MAX, INT32_MIN};
    static const float floats[] = {0, 0.25F, 0.5F, 1, 3, -1, 3e38F, -3e38F, 1e-40F, INFINITY, NAN};
    static const int64_t spans[] = {0, 1, 100 * NPC_MILLISECOND, NPC_SECOND, -NPC_SECOND, INT64_MAX, INT64_MIN};
    static const char *const strings[] = {"", "a", "abc", "\"<\xc3\xa9>\n", "\xff", "longer than seven", NULL};
    static const uint8_t bytes[NPC_MAX_STRING] = {1, 2, 3};
    switch (roll(play, 16) == 15 ? roll(play, NPC_TYPE_LIST + 2) : field->type) {
    case NPC_TYPE_BOOL:
        return npc_value_bool(roll(play, 2) == 1);
    case NPC_TYPE_INT:
        return npc_value_int(ints[roll(play, sizeof ints / sizeof *ints)]);
    case NPC_TYPE_FLOAT:
        return npc_value_float(floats[roll(play, sizeof floats / sizeof *floats)]);
    case NPC_TYPE_DURATION:
        return npc_value_duration(spans[roll(play, sizeof spans / sizeof *spans)]);
    case NPC_TYPE_STRING:
        return npc_value_string(strings[roll(play, sizeof strings / sizeof *strings)]);
    case NPC_TYPE_ENTITY:
        return npc_value_entity(roll(play, 6));
    case NPC_TYPE_VEC3:
        return npc_value_vec3((npc_vec3){floats[roll(play, sizeof floats / sizeof *floats)], 1, -2});
    case NPC_TYPE_ENUM:
        return npc_value_member(roll(play, 8) == 7 ? tables->text + field->name : NULL, (int32_t)roll(play, 5) - 1);
    case NPC_TYPE_BYTES:
        return (npc_value){NPC_TYPE_BYTES, {.bytes = {bytes, field->type == NPC_TYPE_BYTES ? field->extent : 1}}};
    case NPC_TYPE_RECORD:
        return record_value(play, tables, field);
    case NPC_TYPE_LIST:
        return list_value(play, tables, field);
    default:
        return npc_value_none();
    }
}
