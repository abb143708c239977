/* Signals between being sent and being pending in a think. */
#include "think.h"

void npc_post_entry(npc_world *world, const npc_layout *layout, uint32_t index, npc_agent_head *head, uint32_t entry) {
    npc_row_inbox(layout, head)[head->inbox_count++] = (uint16_t)entry;
    if (!world->stepping) {
        head->inbox_ready = head->inbox_count;
        npc_rouse(world, index);
    } else if (index != world->thinking) {
        npc_bitset_add(&world->mail, index);
        world->has_mail = true;
    }
}

void npc_remove_entry(const npc_layout *layout, npc_agent_head *head, uint32_t position) {
    uint16_t *inbox = npc_row_inbox(layout, head);
    head->inbox_count--;
    memmove(inbox + position, inbox + position + 1, (head->inbox_count - position) * sizeof *inbox);
    if (position < head->inbox_ready) {
        head->inbox_ready--;
    }
}

/* Its payload stands in the first free place. */
static void post_written_signal(npc_world *world, const npc_kind *kind, uint32_t index, npc_agent_head *head,
                                uint32_t signal) {
    head->declared_count++;
    head->signals_sent++;
    npc_post_entry(world, &kind->layout, index, head, NPC_MAIL_DECLARED | signal);
}

bool npc_post_signal(npc_world *world, uint32_t index, uint32_t signal, const npc_value *values) {
    const npc_slot *slot = &world->slots[index];
    const npc_kind *kind = npc_kind_of(world, slot);
    npc_agent_head *head = npc_head_at(kind, slot->place);
    if (head->declared_count >= kind->layout.signal_room) {
        return false;
    }
    npc_range fields = kind->tables->signals[signal].payload.fields;
    uint8_t *payload = npc_row_payload(&kind->layout, head, head->declared_count);
    for (uint32_t i = 0; i < fields.count; i++) {
        (void)npc_field_write(&kind->tables->fields[fields.first + i], payload, &values[i]);
    }
    post_written_signal(world, kind, index, head, signal);
    NPC_NOTE(world, index, NPC_NOTE_SENT, NPC_ON_SIGNAL, signal, 0, payload);
    return true;
}

void npc_deliver_mail(npc_world *world) {
    if (!world->has_mail) {
        return;
    }
    world->has_mail = false;
    uint32_t end = world->clock.high_water;
    for (uint32_t i = npc_bitset_next(&world->mail, 0, end); i < end; i = npc_bitset_next(&world->mail, i, end)) {
        const npc_slot *slot = &world->slots[i];
        npc_agent_head *head = npc_head_at(npc_kind_of(world, slot), slot->place);
        npc_bitset_remove(&world->mail, i);
        head->inbox_ready = head->inbox_count;
        if (head->inbox_count > 0) {
            npc_rouse(world, i);
        }
    }
}

void npc_add_pending(npc_think *think, uint32_t event, uint32_t index, const uint8_t *payload) {
    uint32_t cue = npc_signal_cue(event, index);
    think->world->pending[think->pending_count++] =
        (npc_pending){.payload = payload, .event = event, .index = index, .cue = cue, .roll = think->head->rolls++};
    think->pending_cues |= cue;
}

/* A copy, because the think may fill the inbox and change the memories while the signal is pending. */
void npc_add_pending_copy(npc_think *think, uint32_t event, uint32_t index, const uint8_t *payload, uint32_t size) {
    uint8_t *copy = think->world->pending_payloads + think->pending_bytes;
    for (uint32_t done = 0; done < size; done += 4) {
        memcpy(copy + done, payload + done, 4);
    }
    think->pending_bytes += size;
    npc_add_pending(think, event, index, copy);
}

/* Drops the first `taken` of `count` items, and leaves zeros behind the rest. */
static void shift_out(uint8_t *items, size_t taken, size_t count, size_t size) {
    if (taken * size == 0) {
        return;
    }
    if (count > taken) {
        memmove(items, items + taken * size, (count - taken) * size);
    }
    npc_zero_words(items + (count - taken) * size, taken * size);
}

static void take_memory(npc_think *think, uint32_t event, npc_memory_head *memory) {
    memory->heard = 1;
    memory->pending = 0;
    npc_add_pending_copy(think, event, memory->sense, npc_memory_payload(memory),
                         think->layout->memory_size - (uint32_t)sizeof *memory);
}

NPC_OUT_OF_LINE void npc_take_inbox(npc_think *think) {
    const npc_layout *layout = think->layout;
    npc_agent_head *head = think->head;
    uint16_t *inbox = npc_row_inbox(layout, head);
    uint32_t declared = 0;
    uint32_t forgotten = 0;
    for (uint32_t i = 0; i < head->inbox_ready; i++) {
        uint32_t number = inbox[i] & NPC_MAIL_NUMBER;
        switch (inbox[i] & NPC_MAIL_KIND) {
        case NPC_MAIL_DECLARED:
            npc_add_pending_copy(think, NPC_ON_SIGNAL, number, npc_row_payload(layout, head, declared++),
                                 layout->payload_size);
            break;
        case NPC_MAIL_PERCEPTION:
            take_memory(think, NPC_ON_PERCEPTION, npc_row_memory(layout, head, number));
            break;
        case NPC_MAIL_FORGOTTEN:
            take_memory(think, NPC_ON_FORGOTTEN, npc_row_forgotten(layout, head, forgotten++));
            break;
        default:
            npc_add_pending(think, number & 1 ? NPC_ON_RUN_FAILED : NPC_ON_SUCCEEDED,
                            think->tables->lists[think->leaf->runs.first + number / 2], NULL);
            break;
        }
    }
    shift_out(npc_row_payload(layout, head, 0), declared, head->declared_count, layout->payload_size);
    shift_out((uint8_t *)npc_row_forgotten(layout, head, 0), forgotten, layout->memory_room, layout->memory_size);
    head->inbox_count = (uint16_t)(head->inbox_count - head->inbox_ready);
    if (head->inbox_count > 0) {
        memmove(inbox, inbox + head->inbox_ready, head->inbox_count * sizeof *inbox);
    }
    head->inbox_ready = 0;
    head->declared_count = (uint16_t)(head->declared_count - declared);
    think->world->signals_taker = think->index;
    think->world->signals_taken = declared;
}

void npc_drop_labels(npc_think *think, uint32_t state) {
    const npc_behavior *tables = think->tables;
    for (uint32_t i = 0; i < think->pending_count; i++) {
        npc_pending *signal = &think->world->pending[i];
        if (signal->event >= NPC_ON_SUCCEEDED && tables->uses[signal->index].state == state) {
            signal->gone = true;
        }
    }
    const uint16_t *inbox = npc_row_inbox(think->layout, think->head);
    for (uint32_t i = think->head->inbox_count; i-- > 0;) {
        if (inbox[i] >= (NPC_MAIL_LABEL | tables->states[state].first_slot << 1)) {
            npc_remove_entry(think->layout, think->head, i);
        }
    }
}

npc_result npc_check_payload(npc_world *world, const npc_behavior *tables, const npc_signal_row *signal,
                             npc_range fields, const npc_value *given, size_t count, npc_value *values) {
    const char *behavior = tables->text + tables->head.name;
    const char *name = tables->text + signal->name;
    if (count > fields.count || (count > 0 && !given)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "%s: the payload of %s%s %s", behavior, name,
                        tables->text + signal->signature, given ? "has too many values" : "is a null pointer");
    }
    for (uint32_t i = 0; i < fields.count; i++) {
        const npc_field_row *field = &tables->fields[fields.first + i];
        if (i >= count && field->initial == 0 && !(field->flags & NPC_FIELD_OPTIONAL)) {
            return npc_fail(world, NPC_ERROR_ARGUMENT, "%s: the payload of %s has no value for \"%s\"", behavior, name,
                            tables->text + field->name);
        }
        values[i] = i < count ? given[i] : npc_const_value(tables, &tables->nodes[field->initial]);
        npc_result result = npc_field_check(world, tables, name, field, &values[i]);
        if (result != NPC_OK) {
            return result;
        }
    }
    return NPC_OK;
}

NPC_OUT_OF_LINE static npc_result send_any_signal(npc_world *world, npc_agent agent, npc_ref signal,
                                                  const npc_value *payload, size_t count) {
    npc_result result;
    const npc_slot *slot = npc_slot_to_change(world, agent, &result);
    if (!slot) {
        return result;
    }
    const npc_kind *kind = npc_kind_of(world, slot);
    const npc_behavior *tables = kind->tables;
    uint32_t index = 0;
    result = npc_names_find(world, kind, NPC_NAME_SIGNAL, signal, &index);
    if (result != NPC_OK) {
        return result == NPC_ERROR_NOT_FOUND ? NPC_IGNORED : result;
    }
    const npc_signal_row *row = &tables->signals[index];
    npc_value values[NPC_MAX_PARAMETERS];
    result = npc_check_payload(world, tables, row, row->payload.fields, payload, count, values);
    if (result == NPC_OK && !npc_post_signal(world, agent.index, index, values)) {
        return npc_fail(world, NPC_ERROR_FULL,
                        "%s: no room for signal \"%s\": the agent keeps %u until it thinks "
                        "(npc_world_desc.signal_queue)",
                        tables->text + tables->head.name, tables->text + row->name, (unsigned)kind->layout.signal_room);
    }
    return result;
}

NPC_FLATTEN npc_result npc_send(npc_world *world, npc_agent agent, npc_ref signal, const npc_value *payload,
                                size_t count) {
    const npc_slot *slot = npc_slot_at_hand(world, agent);
    if (NPC_RARELY(!slot)) {
        return send_any_signal(world, agent, signal, payload, count);
    }
    const npc_kind *kind = npc_kind_of(world, slot);
    npc_agent_head *head = npc_head_at(kind, slot->place);
    const npc_name_entry *name = npc_name_at_hand(kind, NPC_NAME_SIGNAL, signal);
    npc_prefetch_agent(world, kind, agent.index, head);
    if (NPC_RARELY(!name || name->field_count != count || (count > 0 && !payload) ||
                   head->declared_count >= kind->layout.signal_room)) {
        return send_any_signal(world, agent, signal, payload, count);
    }
    uint8_t *record = npc_row_payload(&kind->layout, head, head->declared_count);
    for (size_t i = 0; i < count; i++) {
        bool changed;
        if (NPC_RARELY(!npc_field_write_plain(&name->fields[i], record, &payload[i], &changed))) {
            npc_zero_words(record, kind->layout.payload_size);
            return send_any_signal(world, agent, signal, payload, count);
        }
    }
    post_written_signal(world, kind, agent.index, head, name->index);
    return NPC_OK;
}
