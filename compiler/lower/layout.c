#include "lower/layout.h"

#include <npc/agent.h>

uint32_t key_place(const builder *build, uint32_t own_key) {
    return NPC_PLACE(NPC_AREA_ROW, sizeof(npc_row) + build->fields.items[own_key].offset);
}

uint32_t timers_at(const builder *build) {
    return (uint32_t)sizeof(npc_row) + build->head.keys.size;
}

/* A field like another, at the end of a record. */
static npc_field_row appended(builder *build, npc_record *record, uint32_t like, const char *what) {
    const npc_field_row *model = &build->fields.items[like];
    npc_field_row row = {.type = model->type,
                         .flags = model->flags & NPC_FIELD_OPTIONAL,
                         .extent = model->extent,
                         .element = model->element,
                         .size = model->size};
    uint32_t alignment = npc_field_alignment(&row);
    row.offset = (record->size + alignment - 1) / alignment * alignment;
    require_within(build, build->subject->is.at, (size_t)row.offset + npc_field_size(&row), NPC_MAX_AREA / 8 * 8, what);
    record->size = build->failed ? 0 : row.offset + npc_field_size(&row);
    return row;
}

uint32_t local_for(builder *build, local_name name, uint32_t like) {
    uint32_t key[] = {name.owner, name.kind, name.number, like};
    uint32_t local = row_in(&build->local_rows, key, sizeof key);
    if (local != NPC_NO_INDEX) {
        return local;
    }
    npc_field_row row = appended(build, &build->head.locals, like, "bytes in what its loops and `changed`s keep");
    PUSH(build->memory, build->locals, row);
    PUSH(build->memory, build->local_likes, like);
    return keep_row_in(build, &build->local_rows, key, sizeof key, (uint32_t)build->locals.count - 1);
}

uint32_t add_register(builder *build, uint32_t like, bool local) {
    npc_field_row row = appended(build, &build->head.registers, like, "bytes of values that it works on at once");
    row.flags |= local ? NPC_FIELD_LOCAL : 0U;
    PUSH(build->memory, build->registers, row);
    return NPC_PLACE(NPC_AREA_REGISTERS, row.offset);
}

static uint32_t rounded(size_t size) {
    return (uint32_t)((size + 7) / 8 * 8);
}

static void place_part(builder *build, npc_part part, size_t size) {
    npc_range *parts = build->head.parts;
    uint32_t first = part == NPC_PART_KEYS ? (uint32_t)sizeof(npc_row) : parts[part - 1].first + parts[part - 1].count;
    parts[part] = (npc_range){first, rounded(size)};
}

void begin_layout(builder *build) {
    build->head.task_slots = build->most.slots;
    place_part(build, NPC_PART_KEYS, build->head.keys.size);
    place_part(build, NPC_PART_TIMERS, build->most.timers * sizeof(int64_t));
    place_part(build, NPC_PART_TASKS, build->most.slots * sizeof(npc_task_slot));
    place_part(build, NPC_PART_LATCHES, build->most.latches);
    place_part(build, NPC_PART_CURSORS, (build->layers.count - 1) * sizeof(npc_cursor));
    place_part(build, NPC_PART_LOCALS, 0);
}

uint32_t local_place(const builder *build, uint32_t local) {
    return NPC_PLACE(NPC_AREA_ROW, build->head.parts[NPC_PART_LOCALS].first + build->locals.items[local].offset);
}

static void append_fields(builder *build, npc_record *record, const npc_field_row *rows, size_t count) {
    *record = (npc_record){range_since(build->fields.count, build->fields.count + count), rounded(record->size)};
    for (size_t i = 0; i < count; i++) {
        PUSH(build->memory, build->fields, rows[i]);
    }
}

static void settle(const builder *build, uint32_t *at, npc_part part, size_t size) {
    *at = *at ? build->head.parts[part].first + (*at - 1) * (uint32_t)size : 0;
}

static void settle_rows(builder *build) {
    uint32_t first_local = build->head.locals.fields.first;
    for (size_t i = 0; i < build->subject->states.count; i++) {
        settle(build, &build->states[i].cooldown_at, NPC_PART_DELAYS, sizeof(int64_t));
        settle(build, &build->states[i].rest_at, NPC_PART_DELAYS, sizeof(int64_t));
        settle(build, &build->states[i].place_at, NPC_PART_PLACES, sizeof(npc_place));
    }
    for (size_t i = 0; i < build->latches.count; i++) {
        npc_latch_row *latch = &build->latches.items[i];
        latch->value += latch->at ? 0 : first_local;
        settle(build, &latch->at, NPC_PART_LATCHES, 1);
    }
    for (size_t i = 0; i < build->uses.count; i++) {
        build->uses.items[i].at += build->head.parts[NPC_PART_TASK_DATA].first;
    }
    for (size_t i = 0; i < build->leaves.count; i++) {
        npc_range variables = build->leaves.items[i].variables;
        for (uint32_t v = 0; v < variables.count; v++) {
            build->lists.items[variables.first + v] += first_local;
        }
    }
    for (uint32_t i = 0; i < build->layers.count; i++) {
        uint32_t *at = &build->layers.items[i].cursor_at;
        *at = i;
        settle(build, at, NPC_PART_CURSORS, sizeof(npc_cursor));
        *at = i == 0 ? (uint32_t)offsetof(npc_row, main) : *at;
    }
}

void finish_layout(builder *build) {
    append_fields(build, &build->head.locals, build->locals.items, build->locals.count);
    append_fields(build, &build->head.registers, build->registers.items, build->registers.count);
    place_part(build, NPC_PART_LOCALS, build->head.locals.size);
    place_part(build, NPC_PART_PLACES, build->places * sizeof(npc_place));
    place_part(build, NPC_PART_TASK_DATA, build->most.task_bytes);
    place_part(build, NPC_PART_DELAYS, build->delays * sizeof(int64_t));
    place_part(build, NPC_PART_GRAFTS, build->layers.count * sizeof(uint64_t));
    npc_range last = build->head.parts[NPC_PART_GRAFTS];
    require_within(build, build->subject->is.at, (size_t)last.first + last.count, NPC_MAX_AREA, "bytes in one agent");
    settle_rows(build);
}
