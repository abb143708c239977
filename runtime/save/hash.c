/* The world's hash. It covers what decides the future and skips what is only kept to save time (what an
 * agent watches, whether it sleeps, where its row lies), and bytes that a provider leaves to chance. */
#include "hash.h"
#include "../world.h"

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

/* Field by field, as padding and what follows a string's end may be anything. */
static uint64_t digest_task_state(uint64_t hash, const npc_behavior *tables, npc_range fields, const uint8_t *state) {
    for (uint32_t i = 0; i < fields.count; i++) {
        const npc_field_row *field = &tables->fields[fields.first + i];
        const uint8_t *bytes = state + field->offset;
        size_t size = npc_field_value_size(field);
        if (field->flags & NPC_FIELD_LOCAL) {
            continue;
        }
        if (field->flags & NPC_FIELD_OUT) {
            hash = npc_hash_word(hash, bytes[npc_field_size(field)]);
        }
        if ((field->flags & NPC_FIELD_OPTIONAL) && !bytes[size]) {
            hash = npc_hash_word(hash, UINT64_MAX);
        } else if (field->type == NPC_TYPE_FLOAT || field->type == NPC_TYPE_VEC3) {
            hash = digest_floats(hash, bytes, size / sizeof(float));
        } else {
            const uint8_t *end = field->type == NPC_TYPE_STRING ? memchr(bytes, 0, size) : NULL;
            hash = npc_hash_bytes(hash, bytes, end ? (size_t)(end - bytes) : size);
        }
    }
    return hash;
}

static uint64_t digest_tasks(uint64_t hash, const npc_kind *kind, const npc_slot *slot, npc_agent_head *head) {
    const npc_behavior *tables = kind->tables;
    const npc_task_slot *tasks = npc_row_tasks(&kind->layout, head);
    for (uint32_t i = 0; i < tables->head.task_slots; i++) {
        hash = npc_hash_bytes(hash, &tasks[i], sizeof *tasks);
        if (tasks[i].status == NPC_TASK_TICKING) {
            hash = npc_hash_word(hash, (uint64_t)slot->last_think);
        }
        if (tasks[i].status >= NPC_TASK_RESUMING) {
            const npc_use_row *use = &tables->uses[tasks[i].use];
            const npc_callee_row *callee = &tables->callees[use->callee];
            const uint8_t *args = npc_row_at(head, (size_t)kind->layout.task_data + use->offset);
            hash = npc_hash_bytes(hash, args, callee->args.size);
            hash = digest_task_state(hash, tables, callee->state.fields, args + callee->args.size);
        }
    }
    return hash;
}

static uint64_t digest_signals(uint64_t hash, const npc_layout *layout, npc_agent_head *head) {
    const uint16_t *inbox = npc_row_inbox(layout, head);
    size_t forgotten = 0;
    for (uint32_t i = 0; i < head->inbox_count; i++) {
        forgotten += (inbox[i] & NPC_MAIL_KIND) == NPC_MAIL_FORGOTTEN;
    }
    hash = npc_hash_bytes(hash, inbox, head->inbox_count * sizeof *inbox);
    hash = npc_hash_bytes(hash, npc_row_payload(layout, head, 0), (size_t)head->declared_count * layout->payload_size);
    hash = npc_hash_bytes(hash, npc_row_memory(layout, head, 0), (size_t)head->memory_count * layout->memory_size);
    return npc_hash_bytes(hash, npc_row_forgotten(layout, head, 0), forgotten * layout->memory_size);
}

static uint64_t digest_agent(const npc_world *world, const npc_slot *slot) {
    const npc_kind *kind = npc_kind_of(world, slot);
    const npc_layout *layout = &kind->layout;
    const npc_behavior_head *sizes = &kind->tables->head;
    npc_agent_head *head = npc_head_at(kind, slot->place);
    npc_agent_head lasting = *head;
    lasting.watch = head->flags & NPC_AGENT_GRAFTED ? head->watch : 0;
    lasting.look_due = 0;
    lasting.flags &= NPC_AGENT_ENTERED | NPC_AGENT_REST_BEGUN;

    uint64_t hash = npc_hash_string(slot->entity, kind->tables->text + sizes->name);
    hash = npc_hash_word(hash, slot->flags & NPC_SLOT_PAUSED);
    hash = npc_hash_bytes(hash, &lasting, sizeof lasting);
    hash = npc_hash_bytes(hash, npc_row_keys(head), layout->truth - sizeof *head);
    hash = npc_hash_bytes(hash, npc_row_timers(layout, head), sizes->timer_slots * sizeof(int64_t));
    hash = npc_hash_bytes(hash, npc_row_delays(layout, head), sizes->delay_slots * sizeof(int64_t));
    hash = npc_hash_bytes(hash, npc_row_latches(layout, head), sizes->latch_slots);
    return digest_signals(digest_tasks(hash, kind, slot, head), layout, head);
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
        hash = npc_hash_word(hash, slot->flags & NPC_SLOT_LIVE ? digest_agent(world, slot) : slot->place);
    }
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        const npc_attached *attached = &world->attachments[i];
        if (attached->is.size > attached->is.unhashed) { /* a library, say, is no part of the simulation */
            hash = npc_hash_bytes(hash, attached->block, attached->is.size - attached->is.unhashed);
        }
    }
    return hash;
}
