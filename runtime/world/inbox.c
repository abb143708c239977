#include "inbox.h"

#include "interval_times.h"
#include "keys.h"
#include "names.h"

#include <npc/generated.h>

void npc_inbox_remove(npc_subject agent, uint32_t link) {
    uint32_t before = 0;
    uint32_t *from = &agent.row->inbox;
    while (*from != link) {
        before = *from;
        from = &npc_cell_at(agent.pool, before)->next;
    }
    npc_cell *cell = npc_cell_at(agent.pool, link);
    *from = cell->next;
    agent.row->inbox_last = cell->next ? agent.row->inbox_last : before;
    npc_cell_release(agent, link, cell);
}

/* Of the copies of a `latest` signal that are due in one think, the agent keeps the newest. */
NPC_COLD static void drop_older_copy(npc_subject agent, uint32_t signal, uint32_t late, uint32_t newest) {
    for (uint32_t link = agent.row->inbox; link != newest; link = npc_cell_at(agent.pool, link)->next) {
        const npc_cell *cell = npc_cell_at(agent.pool, link);
        if (cell->event == NPC_ON_SIGNAL && cell->index == signal && (cell->flags & NPC_CELL_LATE) == late) {
            npc_inbox_remove(agent, link);
            return;
        }
    }
}

/* During a step, the signals that an agent has yet to take in it leave the room for its next think alone. */
NPC_COLD static bool has_room_for_later(npc_subject agent) {
    npc_world *world = agent.world;
    if (!world->stepping || !npc_bitset_has(&world->awake, agent.index) ||
        ((world->slots[agent.index].flags & NPC_SLOT_INTERVAL) && !npc_interval_has_come(world, agent.index)) ||
        agent.row->declared_count >= 2 * world->desc.signal_queue) {
        return false;
    }
    uint32_t late = 0;
    for (uint32_t link = agent.row->inbox; link; link = npc_cell_at(agent.pool, link)->next) {
        uint32_t flags = npc_cell_at(agent.pool, link)->flags;
        late += (flags & NPC_CELL_COUNTED) && (flags & NPC_CELL_LATE);
    }
    return late < world->desc.signal_queue;
}

static bool signal_pool_is_empty(const npc_world *world) {
    return world->desc.signal_pool - 1 < world->signals_held;
}

NPC_INLINE void post_cell(npc_subject agent, npc_cell header, const uint8_t *payload, uint32_t size) {
    uint32_t number = npc_store_take(agent.pool->signal_cells);
    npc_cell *cell = npc_store_at(agent.pool->signal_cells, number);
    *cell = header;
    npc_inbox_post(agent, number * 2, cell);
    npc_copy_payload(npc_cell_payload(cell), payload, size);
}

/* Answers the flags of its cell. */
NPC_INLINE uint8_t count_signal(npc_subject agent) {
    agent.row->declared_count++;
    agent.row->signals_sent++;
    agent.world->signals_held++;
    return NPC_CELL_COUNTED;
}

NPC_INLINE bool post_declared(npc_subject agent, uint32_t signal, const uint8_t *payload) {
    npc_world *world = agent.world;
    const npc_signal_row *row = &agent.pool->tables->signals[signal];
    npc_cell header = {.index = (uint16_t)signal, .event = NPC_ON_SIGNAL};
    if (NPC_RARELY(row->flags & NPC_SIGNAL_LATEST)) {
        drop_older_copy(agent, signal, world->stepping ? NPC_CELL_LATE : 0, 0);
    } else if (NPC_RARELY((agent.row->declared_count >= world->desc.signal_queue && !has_room_for_later(agent)) ||
                          signal_pool_is_empty(world))) {
        return false;
    } else {
        header.flags = count_signal(agent);
    }
    post_cell(agent, header, payload, row->payload.size);
    NPC_NOTE(world, agent.index, NPC_NOTE_SENT, NPC_ON_SIGNAL, signal, 0, payload);
    return true;
}

bool npc_post_signal(npc_subject agent, uint32_t signal, const uint8_t *payload) {
    return post_declared(agent, signal, payload);
}

void npc_post_label(npc_subject agent, uint32_t event, uint32_t use) {
    post_cell(agent, (npc_cell){.index = (uint16_t)use, .event = (uint8_t)event}, NULL, 0);
}

static void deliver_to(npc_subject agent) {
    for (uint32_t link = agent.row->inbox; link;) {
        npc_cell *cell = npc_cell_at(agent.pool, link);
        if (cell->event == NPC_ON_SIGNAL && cell->flags == NPC_CELL_LATE) {
            drop_older_copy(agent, cell->index, 0, link);
        }
        cell->flags &= (uint8_t)~NPC_CELL_LATE;
        link = cell->next;
    }
    if (agent.row->inbox) {
        npc_wake(agent.world, agent.index);
    }
}

void npc_deliver_mail(npc_world *world) {
    if (!world->has_mail) {
        return;
    }
    world->has_mail = false;
    uint32_t end = world->clock.high_water;
    for (uint32_t i = npc_bitset_next(&world->mail, 0, end); i < end; i = npc_bitset_next(&world->mail, i, end)) {
        npc_bitset_remove(&world->mail, i);
        deliver_to(npc_subject_at(world, i));
    }
}

/* `given` is NULL for one that was left out. */
NPC_OUT_OF_LINE static npc_result stage_field(npc_world *world, const npc_behavior *tables,
                                              const npc_signal_row *signal, const npc_field_row *field,
                                              const npc_value *given) {
    const char *name = tables->text + signal->name;
    if (!given && field->initial == 0 && !(field->flags & NPC_FIELD_OPTIONAL)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "%s: the payload of %s has no value for \"%s\"",
                        npc_behavior_name(tables), name, tables->text + field->name);
    }
    if (!given) {
        npc_field_reset(tables, field, world->staged);
        return NPC_OK;
    }
    if (given->type == NPC_TYPE_STRING && field->type == NPC_TYPE_STRING && field->flags == 0 && given->as.string &&
        npc_put_string(world->staged + field->offset, given->as.string, field->extent)) {
        return NPC_OK;
    }
    npc_value value = *given;
    npc_result result = npc_field_check(world, tables, name, field, &value);
    if (result == NPC_OK) {
        (void)npc_field_write(tables, field, world->staged, &value);
    }
    return result;
}

npc_result npc_stage_payload(npc_world *world, const npc_pool *pool, const npc_signal_row *signal, uint32_t first,
                             const npc_value *given, size_t count) {
    const npc_behavior *tables = pool->tables;
    size_t wanted = signal->payload.fields.count - first;
    if (NPC_RARELY(count > wanted || (count > 0 && !given))) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "%s: the payload of %s%s %s", npc_behavior_name(tables),
                        tables->text + signal->name, tables->text + signal->signature,
                        given ? "has too many values" : "is a null pointer");
    }
    memset(world->staged, 0, signal->payload.size);
    npc_result result = NPC_OK;
    for (size_t i = 0; i < wanted && result == NPC_OK; i++) {
        const npc_field_row *field = &tables->fields[signal->payload.fields.first + first + i];
        bool changed;
        if (i >= count || !npc_field_write_plain(field, world->staged, &given[i], &changed)) {
            result = stage_field(world, tables, signal, field, i < count ? &given[i] : NULL);
        }
    }
    return result;
}

NPC_COLD static npc_result fail_full(npc_subject agent, uint32_t signal) {
    const npc_behavior *tables = agent.pool->tables;
    const npc_world_desc *desc = &agent.world->desc;
    bool pooled = signal_pool_is_empty(agent.world);
    return npc_fail(agent.world, NPC_ERROR_FULL, "%s: no room for signal \"%s\": %s %u until %s (npc_world_desc.%s)",
                    npc_behavior_name(tables), tables->text + tables->signals[signal].name,
                    pooled ? "all agents together keep" : "the agent keeps",
                    (unsigned)(pooled ? desc->signal_pool : desc->signal_queue), pooled ? "they think" : "it thinks",
                    pooled ? "signal_pool" : "signal_queue");
}

NPC_OUT_OF_LINE static npc_result post_or_fail(npc_world *world, uint32_t index, uint32_t signal,
                                               const uint8_t *payload) {
    npc_subject agent = npc_subject_at(world, index);
    return post_declared(agent, signal, payload) ? NPC_OK : fail_full(agent, signal);
}

NPC_OUT_OF_LINE npc_result npc_send_to(npc_subject agent, npc_ref signal, const npc_value *payload, size_t count) {
    uint32_t index = 0;
    npc_result result = npc_names_search(agent.world, agent.pool, NPC_NAME_SIGNAL, signal, &index);
    if (result != NPC_OK) {
        return result == NPC_ERROR_NOT_FOUND ? NPC_IGNORED : result;
    }
    result = npc_stage_payload(agent.world, agent.pool, &agent.pool->tables->signals[index], 0, payload, count);
    return result == NPC_OK ? post_or_fail(agent.world, agent.index, index, agent.world->staged) : result;
}

npc_result npc_send(npc_world *world, npc_agent agent, npc_ref signal, const npc_value *payload, size_t count) {
    npc_result result;
    if (!npc_slot_to_change(world, agent, &result)) {
        return result;
    }
    npc_subject subject = npc_subject_at(world, agent.index);
    const npc_name_entry *name = npc_name_fast(subject.pool, NPC_NAME_SIGNAL, signal);
    npc_prefetch_agent(subject);
    uint8_t staged[NPC_SMALL_PAYLOAD] = {0};
    if (!name || !npc_stage_plain(&subject.pool->tables->signals[name->index], name, 0, payload, count, staged)) {
        return npc_send_to(subject, signal, payload, count);
    }
    return post_or_fail(world, agent.index, name->index, staged);
}

npc_result npc_unpack_payload(npc_subject agent, npc_name_space space, const npc_packed *packed, const uint8_t *payload,
                              npc_value *values, size_t *count) {
    npc_ref ref = packed->ref;
    uint32_t size = packed->size;
    uint32_t index = 0;
    npc_result result = npc_names_search(agent.world, agent.pool, space, ref, &index);
    if (result != NPC_OK) {
        return result == NPC_ERROR_NOT_FOUND ? NPC_IGNORED : result;
    }
    const npc_name_entry *name = npc_name_by_id(agent.pool, space, ref.id);
    if (!name || name->packing != NPC_PACKED_PAYLOAD(space, size) || (size > 0 && !payload)) {
        return npc_fail(agent.world, NPC_ERROR_TYPE, "%s: that is not the packed payload of \"%s\"",
                        npc_behavior_name(agent.pool->tables), ref.name ? ref.name : "");
    }
    *count = name->field_count;
    for (size_t i = 0; i < *count; i++) {
        values[i] = npc_field_read(agent.pool->tables, &name->fields[i], payload);
    }
    return NPC_OK;
}

NPC_OUT_OF_LINE static npc_result send_any_packed(npc_world *world, npc_agent agent, const npc_packed *signal,
                                                  const void *payload) {
    npc_result result;
    if (!npc_slot_to_change(world, agent, &result)) {
        return result;
    }
    npc_subject subject = npc_subject_at(world, agent.index);
    const npc_name_entry *name = npc_packed_name(subject.pool, NPC_NAME_SIGNAL, signal, payload);
    if (name) {
        return post_or_fail(world, agent.index, name->index, payload);
    }
    npc_value values[NPC_MAX_PACKED];
    size_t count = 0;
    result = npc_unpack_payload(subject, NPC_NAME_SIGNAL, signal, payload, values, &count);
    return result == NPC_OK ? npc_send_to(subject, signal->ref, values, count) : result;
}

/* The commonest case makes no call: between steps, with a small payload, into an empty inbox. */
npc_result npc_send_packed(npc_world *world, npc_agent agent, const npc_packed *signal, const void *payload) {
    if (NPC_RARELY(!npc_is_plain_call(world, agent, NPC_PLAIN_POST) || signal->size > NPC_SHORT_PAYLOAD)) {
        return send_any_packed(world, agent, signal, payload);
    }
    npc_slot *slot = &world->slots[agent.index];
    const npc_name_entry *name = npc_packed_name(npc_pool_of(world, slot), NPC_NAME_SIGNAL, signal, payload);
    if (NPC_RARELY(!name)) {
        return send_any_packed(world, agent, signal, payload);
    }
    npc_subject subject = npc_subject_at(world, agent.index);
    if (NPC_RARELY(subject.row->inbox != 0)) {
        return post_or_fail(world, agent.index, name->index, payload);
    }
    uint32_t number = npc_store_take(subject.pool->signal_cells);
    npc_cell *cell = npc_store_at(subject.pool->signal_cells, number);
    subject.row->inbox = subject.row->inbox_last = number * 2;
    *cell = (npc_cell){0, (uint16_t)name->index, NPC_ON_SIGNAL, name->latest ? 0 : count_signal(subject)};
    npc_copy_payload(npc_cell_payload(cell), payload, signal->size);
    npc_wake_plainly(subject, slot);
    return NPC_OK;
}
