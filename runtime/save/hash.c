/* The world's hash. It covers what decides the future and skips what is only kept to save time (what an
 * agent watches, whether it sleeps, where its row and its cells lie), and bytes that a provider leaves to chance. */
#include "hash.h"

#include "../world/groups.h"
#include "../world/inbox.h"

#include <npc/checkpoint.h>

#include <math.h>

/* A provider's memory may hold a NaN, whose bits differ between processors. */
static uint64_t digest_floats(uint64_t hash, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        float real = 0;
        uint32_t bits = 0;
        memcpy(&real, bytes + i * sizeof real, sizeof real);
        memcpy(&bits, bytes + i * sizeof real, sizeof bits);
        hash = npc_hash_word(hash, isnan(real) ? UINT32_MAX : bits);
    }
    return hash;
}

static uint64_t digest_fields(uint64_t hash, const npc_behavior *tables, npc_range fields, const uint8_t *record);

/* Part by part, as padding and what follows the end of a string or of a list may be anything. */
static uint64_t digest_value(uint64_t hash, const npc_behavior *tables, const npc_field_row *field,
                             const uint8_t *bytes) {
    if ((field->flags & NPC_FIELD_OPTIONAL) && !bytes[field->size]) {
        return npc_hash_word(hash, UINT64_MAX);
    }
    if (field->type == NPC_TYPE_FLOAT || field->type == NPC_TYPE_VEC3) {
        return digest_floats(hash, bytes, field->size / sizeof(float));
    }
    if (field->type == NPC_TYPE_RECORD) {
        return digest_fields(hash, tables, npc_members_of(tables, field), bytes);
    }
    if (field->type == NPC_TYPE_LIST) {
        const npc_field_row *element = &tables->fields[field->element];
        uint32_t length = (uint32_t)npc_int_at(bytes);
        for (size_t i = 0; i < length && i < field->extent; i++) {
            hash = digest_value(hash, tables, element, bytes + NPC_LIST_ITEMS + i * element->size);
        }
        return npc_hash_word(hash, length);
    }
    const uint8_t *end = field->type == NPC_TYPE_STRING ? memchr(bytes, 0, field->size) : NULL;
    return npc_hash_bytes(hash, bytes, end ? (size_t)(end - bytes) : field->size);
}

static uint64_t digest_fields(uint64_t hash, const npc_behavior *tables, npc_range fields, const uint8_t *record) {
    for (uint32_t i = 0; i < fields.count; i++) {
        const npc_field_row *field = &tables->fields[fields.first + i];
        if (field->flags & NPC_FIELD_OUT) {
            hash = npc_hash_word(hash, record[field->offset + npc_field_size(field)]);
        }
        hash = field->flags & NPC_FIELD_LOCAL ? hash : digest_value(hash, tables, field, record + field->offset);
    }
    return hash;
}

static uint64_t digest_task_data(uint64_t hash, const npc_behavior *tables, const npc_slot *slot, npc_row *row) {
    const npc_task_slot *tasks = npc_row_tasks(tables, row);
    for (uint32_t i = 0; i < tables->head.task_slots; i++) {
        if (tasks[i].status >= NPC_TASK_RESUMING) {
            const npc_use_row *use = &tables->uses[tasks[i].use];
            const npc_callee_row *callee = &tables->callees[use->callee];
            const uint8_t *state = npc_row_at(row, use->at + callee->args.size);
            hash = npc_hash_word(hash, tasks[i].status == NPC_TASK_TICKING ? (uint64_t)slot->last_think : 0);
            hash = npc_hash_bytes(hash, npc_row_at(row, use->at), callee->args.size);
            hash = digest_fields(hash, tables, callee->state.fields, state);
            hash = npc_hash_word(hash, use->live ? state[callee->state.size] : 0);
        }
    }
    return hash;
}

static uint64_t digest_cursors(uint64_t hash, const npc_cursor *cursors, size_t count) {
    for (size_t i = 0; i < count; i++) {
        npc_cursor lasting = cursors[i];
        lasting.flags &= NPC_CURSOR_ENTERED | NPC_CURSOR_REST_BEGUN;
        hash = npc_hash_bytes(hash, &lasting, sizeof lasting);
    }
    return hash;
}

static uint64_t digest_delays(uint64_t hash, const int64_t *delays, size_t count, int64_t now) {
    for (size_t i = 0; i < count; i++) {
        hash = npc_hash_word(hash, delays[i] > now ? (uint64_t)delays[i] : 0);
    }
    return hash;
}

static uint64_t digest_part(uint64_t hash, const npc_world *world, const npc_slot *slot, npc_part part) {
    const npc_pool *pool = npc_pool_of(world, slot);
    npc_row *row = npc_row_of(pool, slot);
    const void *items = npc_part_of(pool->tables, row, part);
    size_t size = pool->tables->head.parts[part].count;
    switch (npc_form_of(part)) {
    case NPC_FORM_CURSORS:
        return digest_cursors(hash, items, size / sizeof(npc_cursor));
    case NPC_FORM_DELAYS:
        return digest_delays(hash, items, size / sizeof(int64_t), npc_agent_now(world, slot));
    case NPC_FORM_TASK_DATA:
        return digest_task_data(hash, pool->tables, slot, row);
    case NPC_FORM_BYTES:
    case NPC_FORM_TIMES:
    case NPC_FORM_TASKS:
        break;
    }
    return npc_hash_bytes(hash, items, size);
}

static uint64_t digest_cell(uint64_t hash, const npc_behavior *tables, npc_cell *cell) {
    hash = npc_hash_word(hash, (uint64_t)NPC_SIGNAL_CODE(cell->event, cell->index) << 8 | cell->flags);
    return npc_hash_bytes(hash, npc_payload_of(cell), npc_payload_size(tables, cell));
}

static uint64_t digest_cells(uint64_t hash, const npc_pool *pool, const npc_row *row) {
    for (uint32_t link = row->memories; link;) {
        npc_memory *memory = npc_memory_at(pool->memory_cells, link);
        hash = npc_hash_word(npc_hash_word(hash, memory->serial), (uint64_t)memory->expires);
        hash = digest_cell(hash, pool->tables, &memory->cell);
        link = memory->next;
    }
    for (uint32_t link = row->inbox; link; link = npc_cell_at(pool, link)->next) {
        hash = digest_cell(hash, pool->tables, npc_cell_at(pool, link));
    }
    return hash;
}

static uint64_t digest_memberships(uint64_t hash, const npc_world *world, const npc_pool *pool, uint32_t index) {
    for (uint32_t i = 0; i < pool->tables->group_count; i++) {
        const npc_group *group = pool->groups[i];
        uint32_t joined = group->global ? 0 : group->members[index].instance;
        hash = npc_hash_word(hash, joined ? group->instances[joined - 1].id : 0);
    }
    for (uint32_t i = 0; i < npc_column_count(pool->tables); i++) {
        const npc_column *column = pool->columns[i];
        uint32_t number = npc_instance_number(world, column->group, index);
        hash = npc_hash_bytes(hash, npc_column_value(column, number),
                              number >= world->desc.max_instances ? column->stride : 0);
    }
    return hash;
}

static uint64_t digest_agent(const npc_world *world, const npc_slot *slot) {
    const npc_pool *pool = npc_pool_of(world, slot);
    const npc_row *row = npc_row_of(pool, slot);
    uint32_t index = (uint32_t)(slot - world->slots);
    npc_row lasting = *row;
    lasting.watch = 0;
    lasting.look_due = 0;
    lasting.inbox = lasting.inbox_last = lasting.memories = lasting.flags = 0;
    lasting.main = (npc_cursor){0};

    uint64_t hash = npc_hash_string(slot->entity, npc_behavior_name(pool->tables));
    hash = npc_hash_word(hash, slot->flags & NPC_SLOT_PAUSED);
    if (slot->flags & NPC_SLOT_INTERVAL) {
        hash = npc_hash_word(npc_hash_word(hash, (uint64_t)world->intervals[index].length),
                             (uint64_t)world->intervals[index].phase);
    }
    hash = digest_cursors(npc_hash_bytes(hash, &lasting, sizeof lasting), &row->main, 1);
    for (uint32_t part = 0; part < NPC_PART_COUNT; part++) {
        hash = digest_part(hash, world, slot, (npc_part)part);
    }
    return digest_memberships(digest_cells(hash, pool, row), world, pool, index);
}

/* A sum, so that neither the numbers of instances nor the order of groups and keys shows. */
static uint64_t digest_group(const npc_group *group) {
    uint64_t sum = 0;
    for (uint32_t i = 0; i < npc_instance_end(group); i++) {
        if (!npc_instance_in_use(group, i)) {
            continue;
        }
        uint64_t instance = npc_hash_string(group->global ? 0 : group->instances[i].id, group->name);
        sum += instance;
        for (const npc_column *column = group->columns; column; column = column->next) {
            sum += npc_hash_bytes(npc_hash_string(instance, npc_column_name(column)), npc_column_value(column, i),
                                  column->stride);
        }
    }
    return sum;
}

uint64_t npc_agent_hash(const npc_world *world, npc_agent agent) {
    const npc_slot *slot = world ? npc_slot_of(world, agent) : NULL;
    return slot ? digest_agent(world, slot) : 0;
}

uint64_t npc_world_hash(const npc_world *world) {
    if (!world) {
        return 0;
    }
    npc_clock clock = world->clock;
    clock.entity_mask = 0;
    uint64_t hash = npc_hash_bytes(0, &clock, sizeof clock);
    for (uint32_t index = 0; index < clock.high_water; index++) {
        const npc_slot *slot = &world->slots[index];
        hash = npc_hash_word(hash, slot->generation);
        hash = npc_hash_word(hash, slot->flags & NPC_SLOT_LIVE ? digest_agent(world, slot) : slot->row);
    }
    uint64_t groups = 0;
    for (const npc_group *group = world->groups; group; group = group->next) {
        groups += digest_group(group);
    }
    hash = npc_hash_word(hash, groups);
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        const npc_attached *attached = &world->attachments[i];
        if (attached->is.size > attached->is.unhashed) { /* a library, say, is no part of the simulation */
            hash = npc_hash_bytes(hash, attached->block, attached->is.size - attached->is.unhashed);
        }
    }
    return hash;
}
