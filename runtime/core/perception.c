/* An agent's bounded memory of what it has sensed. */
#include "think.h"

static npc_entity memory_subject(npc_memory_head *memory) {
    npc_entity subject;
    memcpy(&subject, npc_memory_payload(memory), sizeof subject);
    return subject;
}

static float memory_confidence(npc_memory_head *memory) {
    float confidence;
    memcpy(&confidence, npc_memory_payload(memory) + sizeof(npc_entity), sizeof confidence);
    return confidence;
}

static bool is_stronger(npc_memory_head *a, npc_memory_head *b) {
    return memory_confidence(a) != memory_confidence(b) ? memory_confidence(a) > memory_confidence(b)
                                                        : memory_subject(a) < memory_subject(b);
}

npc_memory_head *npc_find_memory(const npc_layout *layout, npc_agent_head *head, uint32_t sense,
                                 const npc_entity *subject) {
    npc_memory_head *found = NULL;
    for (uint32_t i = 0; i < head->memory_count; i++) {
        npc_memory_head *memory = npc_row_memory(layout, head, i);
        if (memory->sense != sense) {
            continue;
        }
        if (subject && memory_subject(memory) == *subject) {
            return memory;
        }
        if (!subject && (!found || is_stronger(memory, found))) {
            found = memory;
        }
    }
    return found;
}

static uint32_t memory_number(const npc_layout *layout, npc_agent_head *head, const npc_memory_head *memory) {
    return (uint32_t)((const uint8_t *)memory - (const uint8_t *)npc_row_memory(layout, head, 0)) / layout->memory_size;
}

/* Where the inbox has the update of a memory that is marked as pending. */
static uint32_t update_position(const npc_layout *layout, npc_agent_head *head, uint32_t number) {
    const uint16_t *inbox = npc_row_inbox(layout, head);
    uint32_t position = 0;
    while (position + 1 < head->inbox_count && inbox[position] != (NPC_MAIL_PERCEPTION | number)) {
        position++;
    }
    return position;
}

NPC_OUT_OF_LINE void npc_arm_expiry(npc_world *world, uint32_t index) {
    const npc_slot *slot = &world->slots[index];
    const npc_kind *kind = npc_kind_of(world, slot);
    npc_agent_head *head = npc_head_at(kind, slot->place);
    int64_t due = NPC_NEVER;
    for (uint32_t i = 0; i < head->memory_count && !(slot->flags & NPC_SLOT_PAUSED); i++) {
        int64_t expires = npc_row_memory(&kind->layout, head, i)->expires;
        due = expires < due ? expires : due;
    }
    if (due <= world->clock.tick) {
        npc_rouse(world, index);
    } else if (world->expiries.alarms) {
        npc_wheel_set(&world->expiries, index, due);
    }
}

/* The one that goes first: by subject, then by sense. One whose update came during this step stays
 * until the agent has heard that. */
static npc_memory_head *first_expired(const npc_think *think) {
    npc_memory_head *first = NULL;
    for (uint32_t i = 0; i < think->head->memory_count; i++) {
        npc_memory_head *memory = npc_row_memory(think->layout, think->head, i);
        if (memory->expires > think->world->clock.tick || memory->pending) {
            continue;
        }
        if (!first || memory_subject(memory) < memory_subject(first) ||
            (memory_subject(memory) == memory_subject(first) && memory->sense < first->sense)) {
            first = memory;
        }
    }
    return first;
}

NPC_OUT_OF_LINE void npc_forget_expired(npc_think *think) {
    const npc_layout *layout = think->layout;
    npc_agent_head *head = think->head;
    for (npc_memory_head *memory = first_expired(think); memory; memory = first_expired(think)) {
        const uint8_t *payload = npc_memory_payload(memory);
        NPC_NOTE(think->world, think->index, NPC_NOTE_FORGET, memory->sense, 0, 0, payload);
        NPC_NOTE(think->world, think->index, NPC_NOTE_SENT, NPC_ON_FORGOTTEN, memory->sense, 0, payload);
        npc_add_pending_copy(think, NPC_ON_FORGOTTEN, memory->sense, payload,
                             layout->memory_size - (uint32_t)sizeof *memory);
        npc_memory_head *last = npc_row_memory(layout, head, --head->memory_count);
        if (last->pending) {
            npc_row_inbox(layout, head)[update_position(layout, head, head->memory_count)] =
                (uint16_t)(NPC_MAIL_PERCEPTION | memory_number(layout, head, memory));
        }
        memmove(memory, last, layout->memory_size);
        memset(last, 0, layout->memory_size);
        npc_changed(think->world, think->index, head, NPC_WATCH_MEMORY);
    }
}

static uint32_t count_forgotten(const npc_layout *layout, npc_agent_head *head) {
    const uint16_t *inbox = npc_row_inbox(layout, head);
    uint32_t count = 0;
    for (uint32_t i = 0; i < head->inbox_count; i++) {
        count += (inbox[i] & NPC_MAIL_KIND) == NPC_MAIL_FORGOTTEN;
    }
    return count;
}

/* A zeroed record: a free one, or that of the least recently updated memory. */
static npc_memory_head *make_memory_room(npc_world *world, uint32_t index, const npc_layout *layout,
                                         npc_agent_head *head) {
    if (head->memory_count < layout->memory_room) {
        return npc_row_memory(layout, head, head->memory_count++);
    }
    npc_memory_head *oldest = npc_row_memory(layout, head, 0);
    for (uint32_t i = 1; i < head->memory_count; i++) {
        npc_memory_head *memory = npc_row_memory(layout, head, i);
        oldest = head->memory_serial - memory->serial > head->memory_serial - oldest->serial ? memory : oldest;
    }
    NPC_NOTE(world, index, NPC_NOTE_FORGET, oldest->sense, 0, 0, npc_memory_payload(oldest));
    if (oldest->pending) {
        npc_remove_entry(layout, head, update_position(layout, head, memory_number(layout, head, oldest)));
    }
    uint32_t forgotten = count_forgotten(layout, head);
    if (oldest->heard && forgotten < layout->memory_room) {
        memcpy(npc_row_forgotten(layout, head, forgotten), oldest, layout->memory_size);
        npc_post_entry(world, layout, index, head, NPC_MAIL_FORGOTTEN | oldest->sense);
        NPC_NOTE(world, index, NPC_NOTE_SENT, NPC_ON_FORGOTTEN, oldest->sense, 0, npc_memory_payload(oldest));
    }
    memset(oldest, 0, layout->memory_size);
    return oldest;
}

static void store_memory(npc_world *world, uint32_t index, uint32_t sense, const npc_value *values, uint32_t lifetime) {
    const npc_slot *slot = &world->slots[index];
    const npc_kind *kind = npc_kind_of(world, slot);
    const npc_layout *layout = &kind->layout;
    npc_agent_head *head = npc_head_at(kind, slot->place);
    npc_range fields = kind->tables->senses[sense].payload.fields;

    /* The values may point into the very memory that makes room, so they are gathered first. */
    uint8_t *staged = world->pending_payloads + world->pending_payload_room - layout->memory_size;
    uint32_t size = layout->memory_size - (uint32_t)sizeof(npc_memory_head);
    memset(staged, 0, size);
    for (uint32_t i = 0; i < fields.count; i++) {
        (void)npc_field_write(&kind->tables->fields[fields.first + i], staged, &values[i]);
    }
    npc_memory_head *memory = npc_find_memory(layout, head, sense, &values[0].as.entity);
    if (!memory || memcmp(npc_memory_payload(memory), staged, size) != 0) {
        npc_changed(world, index, head, NPC_WATCH_MEMORY);
    }
    memory = memory ? memory : make_memory_room(world, index, layout, head);
    memcpy(npc_memory_payload(memory), staged, size);
    memory->sense = (uint16_t)sense;
    memory->serial = ++head->memory_serial;
    memory->expires = npc_agent_tick(world, slot) + lifetime;
    NPC_NOTE(world, index, NPC_NOTE_REMEMBER, sense, lifetime, 0, staged);
    /* Renewing a memory wakes nobody when nothing listens for its updates. */
    if (!memory->pending && (!memory->heard || kind->sense_listened[sense])) {
        memory->pending = 1;
        npc_post_entry(world, layout, index, head, NPC_MAIL_PERCEPTION | memory_number(layout, head, memory));
        NPC_NOTE(world, index, NPC_NOTE_SENT, NPC_ON_PERCEPTION, sense, 0, staged);
    }
    npc_arm_expiry(world, index);
}

npc_result npc_remember(npc_world *world, npc_agent agent, npc_ref sense, npc_entity subject, float confidence,
                        uint32_t lifetime, const npc_value *payload, size_t count) {
    npc_result result;
    const npc_slot *slot = npc_slot_to_change(world, agent, &result);
    if (!slot) {
        return result;
    }
    const npc_kind *kind = npc_kind_of(world, slot);
    if (!(confidence >= 0 && confidence <= 1)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "%s: a confidence must be from 0 to 1, not %g",
                        npc_behavior_name(kind->tables), (double)confidence);
    }
    uint32_t index = 0;
    result = npc_names_find(world, kind, NPC_NAME_SENSE, sense, &index);
    if (result != NPC_OK) {
        return result == NPC_ERROR_NOT_FOUND ? NPC_IGNORED : result;
    }
    const npc_signal_row *row = &kind->tables->senses[index];
    npc_range own_fields = {row->payload.fields.first + 2, row->payload.fields.count - 2};
    npc_value values[NPC_MAX_PARAMETERS + 2];
    values[0] = npc_value_entity(subject);
    values[1] = npc_value_float(confidence);
    result = npc_check_payload(world, kind->tables, row, own_fields, payload, count, values + 2);
    if (result == NPC_OK) {
        store_memory(world, agent.index, index, values, lifetime);
    }
    return result;
}
