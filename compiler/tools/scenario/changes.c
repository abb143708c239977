/* A test's writes. The game can only set a whole key, so a part of a list or of a record is changed in a copy. */
#include "tools/scenario/stage.h"

typedef struct edit {
    arena *memory;
    const statement *change;
    npc_value index, value;
    const bool *verdicts; /* of a `remove`, for each element */
    const char *fault;    /* why it changes nothing, or NULL */
} edit;

static bool refuse(edit *made, const char *fault) {
    made->fault = fault;
    return false;
}

static bool may_store(edit *made, type of, const char *fault) {
    return made->value.type != NPC_TYPE_NONE || of.optional || refuse(made, fault);
}

static bool has_index_below(edit *made, size_t end) {
    return (made->index.type == NPC_TYPE_INT && (uint32_t)made->index.as.integer < end) ||
           refuse(made, "the list has no such index");
}

static npc_value with_field(edit *made, npc_value record) {
    if (record.type == NPC_TYPE_NONE) {
        (void)refuse(made, "the record is none");
        return record;
    }
    const field *member = made->change->member;
    (void)may_store(made, member->type, "the value is none, and the field is not optional");
    size_t count = npc_value_count(record);
    npc_named_value *fields = arena_alloc(made->memory, count, sizeof *fields);
    for (size_t i = 0; i < count; i++) {
        npc_value held = npc_value_item(record, i, &fields[i].name);
        fields[i].value = strcmp(fields[i].name, member->is.name) == 0 ? made->value : held;
    }
    return value_of_fields(made->memory, fields, count);
}

static bool may_store_element(edit *made) {
    return may_store(made, *made->change->key->type.element, "the value is none, and an element cannot be");
}

/* `elements` has room for one more. Answers the new length. */
static size_t edit_elements(edit *made, npc_value *elements, size_t length) {
    const statement *change = made->change;
    size_t at = (uint32_t)made->index.as.integer;
    size_t kept = 0;
    switch (change->kind) {
    case STATEMENT_PUSH:
    case STATEMENT_INSERT:
        at = change->kind == STATEMENT_PUSH ? length : at;
        if ((change->kind == STATEMENT_PUSH || has_index_below(made, length + 1)) && may_store_element(made) &&
            (length < change->key->type.size || refuse(made, "the list is full"))) {
            memmove(elements + at + 1, elements + at, (length - at) * sizeof *elements);
            elements[at] = made->value;
        }
        return length + 1;
    case STATEMENT_REMOVE_AT:
        if (!has_index_below(made, length)) {
            return length;
        }
        memmove(elements + at, elements + at + 1, (length - at - 1) * sizeof *elements);
        return length - 1;
    case STATEMENT_REMOVE:
        for (size_t i = 0; i < length; i++) {
            elements[kept] = elements[i];
            kept += !made->verdicts[i];
        }
        return kept;
    case STATEMENT_ASSIGN:
        if (has_index_below(made, length) && (change->member || may_store_element(made))) {
            elements[at] = change->member ? with_field(made, elements[at]) : made->value;
        }
        return length;
    default:
        return 0;
    }
}

static npc_value edit_list(edit *made, npc_value list) {
    size_t length = npc_value_count(list);
    npc_value *elements = arena_alloc(made->memory, length + 1, sizeof *elements);
    for (size_t i = 0; i < length; i++) {
        elements[i] = npc_value_item(list, i, NULL);
    }
    return value_of_elements(made->memory, elements, edit_elements(made, elements, length));
}

static bool assign_whole(stage *scene, const test_line *line, const field *key, npc_value value) {
    if (value.type == NPC_TYPE_NONE && !key->type.optional) {
        return stage_no_effect(scene, line, "the value is none, and the key is not optional");
    }
    return player_write(scene, &scene->players[line->agent], key, value);
}

bool change_play(stage *scene, const test_line *line) {
    player *who = &scene->players[line->agent];
    const statement *change = line->change;
    edit made = {.memory = scene->memory, .change = change};
    if (!change) {
        return probe_value(scene, who, line->value, &made.value) && assign_whole(scene, line, line->key, made.value);
    }
    if ((change->index && !probe_value(scene, who, change->index, &made.index)) ||
        (change->value && !probe_change(scene, who, change, &made.value))) {
        return false;
    }
    if (change->kind == STATEMENT_ASSIGN && !change->index && !change->member) {
        return assign_whole(scene, line, change->key, made.value);
    }
    npc_value held;
    if (!player_read(scene, who, change->key, &held)) {
        return false;
    }
    made.verdicts = scene->verdicts.items;
    npc_value changed = held.type == NPC_TYPE_LIST ? edit_list(&made, held) : with_field(&made, held);
    return made.fault ? stage_no_effect(scene, line, made.fault) : player_write(scene, who, change->key, changed);
}
