/* Agents from spawn to destruction, and pausing in between. */
#include "think.h"

#include <inttypes.h>

npc_result npc_require_room(npc_world *world, const npc_kind *kind, uint32_t count) {
    const char *name = npc_behavior_name(kind->tables);
    if (count > world->desc.max_agents - world->clock.live) {
        return npc_fail(world, NPC_ERROR_FULL, "%s: the world is full: it has room for %u agents (max_agents)", name,
                        (unsigned)world->desc.max_agents);
    }
    if (count > kind->room - kind->rows.live) {
        return npc_fail(world, NPC_ERROR_FULL, "%s: its pool is full: it has room for %u agents (npc_reserve)", name,
                        (unsigned)kind->room);
    }
    return NPC_OK;
}

void npc_row_reset(const npc_kind *kind, npc_agent_head *head) {
    memset(head, 0, kind->layout.stride);
    memcpy(npc_row_keys(head), kind->first_keys, kind->tables->head.keys.size);
    head->state = NPC_NO_STATE;
    head->done_depth = head->failed_depth = head->ended_depth = head->closed_depth = NPC_NO_DEPTH;
}

static uint32_t take_slot(npc_world *world) {
    npc_clock *clock = &world->clock;
    if (clock->free_slot) {
        uint32_t index = clock->free_slot - 1;
        clock->free_slot = world->slots[index].place;
        return index;
    }
    uint32_t index = clock->high_water++;
    world->slots[index].generation = 0;
    npc_wheel_open(&world->timers, index, index + 1);
    if (world->expiries.alarms) {
        npc_wheel_open(&world->expiries, index, index + 1);
    }
    return index;
}

static uint32_t take_row(npc_kind *kind) {
    if (kind->rows.free_place) {
        uint32_t place = kind->rows.free_place - 1;
        kind->rows.free_place = (uint32_t)npc_head_at(kind, place)->watch;
        return place;
    }
    return kind->rows.high_water++ * (kind->layout.stride / 8);
}

uint32_t npc_agent_open(npc_world *world, npc_kind *kind, npc_entity entity, bool paused) {
    uint32_t index = take_slot(world);
    npc_slot *slot = &world->slots[index];
    *slot = (npc_slot){.entity = entity,
                       .last_think = paused ? 0 : world->clock.now,
                       .generation = slot->generation == UINT32_MAX ? 1 : slot->generation + 1,
                       .place = take_row(kind),
                       .kind = (uint16_t)(kind - world->kinds),
                       .flags = paused ? NPC_SLOT_LIVE | NPC_SLOT_PAUSED : NPC_SLOT_LIVE};
    world->clock.live++;
    kind->rows.live++;
    npc_row_reset(kind, npc_head_at(kind, slot->place));
    npc_entities_add(world, index);
    return index;
}

void npc_agent_publish(npc_world *world, uint32_t index) {
    const npc_slot *slot = &world->slots[index];
    const npc_kind *kind = npc_kind_of(world, slot);
    npc_agent_head *head = npc_head_at(kind, slot->place);
    *npc_row_truth(&kind->layout, head) =
        npc_run_tests(&kind->shortcuts, npc_row_keys(head), (1U << kind->shortcuts.test_count) - 1);
    head->flags |= NPC_AGENT_DIRTY | NPC_AGENT_ADMIT | NPC_AGENT_FINISHES;
    for (uint32_t i = 0; i < kind->tables->head.delay_slots; i++) {
        head->flags |= npc_row_delays(&kind->layout, head)[i] > npc_agent_now(world, slot) ? NPC_AGENT_DELAYED : 0;
    }
    head->inbox_ready = head->inbox_count;
    head->look_due = NPC_NEVER;
    npc_rouse(world, index);
    npc_arm_expiry(world, index);
    NPC_NOTE(world, index, NPC_NOTE_SPAWN, 0, 0, 0, NULL);
}

static void take_off_schedule(npc_world *world, uint32_t index) {
    npc_bitset_remove(&world->awake, index);
    npc_wheel_set(&world->timers, index, NPC_NEVER);
    if (world->expiries.alarms) {
        npc_wheel_set(&world->expiries, index, NPC_NEVER);
    }
}

static void free_agent(npc_world *world, uint32_t index) {
    npc_slot *slot = &world->slots[index];
    npc_kind *kind = npc_kind_of(world, slot);
    take_off_schedule(world, index);
    npc_bitset_remove(&world->mail, index);
    npc_bitset_remove(&world->chores, index);
    npc_head_at(kind, slot->place)->watch = kind->rows.free_place;
    kind->rows.free_place = slot->place + 1;
    kind->rows.live--;
    *slot = (npc_slot){.generation = slot->generation, .place = world->clock.free_slot};
    world->clock.free_slot = index + 1;
    world->clock.live--;
}

static npc_result prepare_agent(npc_world *world, uint32_t index, const npc_spawn_desc *desc) {
    npc_think think;
    npc_think_open(&think, world, index);
    think.head->seed = desc->seed ? desc->seed : desc->entity;
    for (size_t i = 0; i < desc->value_count; i++) {
        uint32_t changed;
        npc_initial given = desc->values[i];
        const char *flaw = npc_convert_initial(think.tables, &given);
        if (flaw) {
            return npc_fail(world, NPC_ERROR_TYPE, "%s: the value for key \"%s\" %s", npc_behavior_name(think.tables),
                            given.key.name, flaw);
        }
        npc_result result = npc_write_key(world, think.kind, think.head, given.key, &given.value, &changed);
        if (result != NPC_OK) {
            return result;
        }
    }
    uint32_t leaf = npc_choose_target(&think, 0, (npc_choice){0, false});
    if (leaf == NPC_NO_INDEX) {
        return npc_fail(world, NPC_ERROR_NO_LEAF, "%s: no leaf can be entered with the agent's initial values",
                        npc_behavior_name(think.tables));
    }
    think.head->state = (uint16_t)leaf;
    return NPC_OK;
}

static npc_result spawn_checked(npc_world *world, npc_kind *kind, const npc_spawn_desc *desc, npc_agent *agent) {
    npc_clock clock = world->clock;
    npc_pool_use rows = kind->rows;
    uint32_t generation = clock.free_slot ? world->slots[clock.free_slot - 1].generation : 0;
    uint32_t index = npc_agent_open(world, kind, desc->entity, desc->paused);
    npc_result result = prepare_agent(world, index, desc);
    if (result != NPC_OK) {
        /* Later handles and the world's hash must not show that a spawn was tried. */
        npc_entities_remove(world, index);
        free_agent(world, index);
        world->slots[index].generation = generation;
        clock.entity_mask = world->clock.entity_mask;
        world->clock = clock;
        kind->rows = rows;
        return result;
    }
    npc_agent_publish(world, index);
    if (agent) {
        *agent = npc_handle_of(world, index);
    }
    return NPC_OK;
}

npc_result npc_spawn_sized(npc_world *world, const npc_behavior *behavior, const npc_spawn_desc *desc, size_t size,
                           npc_agent *agent) {
    if (agent) {
        *agent = (npc_agent){0, 0};
    }
    if (!world) {
        return NPC_ERROR_ARGUMENT;
    }
    if (world->read_only || world->closing) {
        return world->read_only ? npc_fail_read_only(world)
                                : npc_fail(world, NPC_ERROR_BUSY, "cannot spawn while the world is being destroyed");
    }
    npc_kind *kind = npc_kind_find(world, behavior);
    if (!kind) {
        return npc_fail_unregistered(world, behavior);
    }
    const char *name = npc_behavior_name(kind->tables);
    npc_spawn_desc full;
    if (!npc_read_desc(&full, sizeof full, desc, size) || (full.value_count > 0 && !full.values)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT,
                        "%s: the spawn's values are a null pointer, or its desc is newer "
                        "than this runtime",
                        name);
    }
    npc_result result = npc_require_providers(world, kind);
    result = result == NPC_OK ? npc_require_room(world, kind, 1) : result;
    if (result == NPC_OK && !npc_agent_is_null(npc_find(world, full.entity))) {
        return npc_fail(world, NPC_ERROR_DUPLICATE, "%s: entity %" PRIu64 " has an agent already", name, full.entity);
    }
    return result == NPC_OK ? spawn_checked(world, kind, &full, agent) : result;
}

static void destroy_agent(npc_think *think) {
    npc_world *world = think->world;
    npc_stop_tasks_from(think, 0, NPC_STOP_AGENT_DESTROYED);
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        const npc_attachment *attachment = &world->attachments[i].is;
        if (attachment->agent_destroyed) {
            attachment->agent_destroyed(attachment->user, npc_handle_of(world, think->index), think->slot->entity);
        }
    }
    NPC_NOTE(world, think->index, NPC_NOTE_DESTROY, 0, 0, 0, NULL);
    free_agent(world, think->index);
}

void npc_agent_shift(const npc_kind *kind, npc_agent_head *head, int64_t time, int64_t ticks) {
    const npc_layout *layout = &kind->layout;
    head->look_due = npc_later(head->look_due, time);
    for (uint32_t i = 0; i < kind->tables->head.timer_slots; i++) {
        npc_row_timers(layout, head)[i] = npc_later(npc_row_timers(layout, head)[i], time);
    }
    for (uint32_t i = 0; i < kind->tables->head.delay_slots; i++) {
        npc_row_delays(layout, head)[i] = npc_later(npc_row_delays(layout, head)[i], time);
    }
    for (uint32_t i = 0; i < kind->tables->head.task_slots; i++) {
        npc_task_slot *task = &npc_row_tasks(layout, head)[i];
        if (task->status == NPC_TASK_SLEEPING || task->status == NPC_TASK_RETRY) {
            task->wake = npc_later(task->wake, time);
            task->since = task->status == NPC_TASK_SLEEPING ? npc_later(task->since, time) : 0;
        }
    }
    for (uint32_t i = 0; i < head->memory_count; i++) {
        npc_memory_head *memory = npc_row_memory(layout, head, i);
        memory->expires = npc_later(memory->expires, ticks);
    }
}

static void flip_pause(npc_think *think) {
    npc_world *world = think->world;
    npc_slot *slot = think->slot;
    bool pausing = !(slot->flags & NPC_SLOT_PAUSED);
    int64_t sign = pausing ? -1 : 1;
    slot->flags ^= NPC_SLOT_PAUSED | NPC_SLOT_FLIP;
    slot->last_think += sign * world->clock.now;
    npc_agent_shift(think->kind, think->head, sign * world->clock.now, sign * world->clock.tick);
    for (uint32_t i = 0; i < think->tables->head.task_slots; i++) {
        npc_task_slot *task = &npc_row_tasks(think->layout, think->head)[i];
        if (task->status == NPC_TASK_BATCHED) {
            (pausing ? npc_batch_leave : npc_batch_join)(world, think->index, task);
        }
    }
    if (pausing) {
        take_off_schedule(world, think->index);
    } else {
        npc_rouse(world, think->index);
    }
    NPC_NOTE(world, think->index, NPC_NOTE_PAUSE, pausing, 0, 0, NULL);
}

/* A task that was finished from outside is not ticked again, in a batch either. */
static void unbatch_finished(npc_think *think) {
    for (uint32_t i = 0; i < think->tables->head.task_slots; i++) {
        npc_task_slot *task = &npc_row_tasks(think->layout, think->head)[i];
        if (task->status == NPC_TASK_BATCHED && task->outcome != NPC_RUNNING) {
            if (!(think->slot->flags & NPC_SLOT_PAUSED)) {
                npc_batch_leave(think->world, think->index, task);
            }
            task->status = NPC_TASK_WAITING;
        }
    }
}

static void do_chore(npc_world *world, uint32_t index) {
    npc_think think;
    npc_think_open(&think, world, index);
    if (npc_doomed(&think)) {
        world->busy++;
        destroy_agent(&think);
        world->busy--;
        return;
    }
    unbatch_finished(&think);
    if (think.slot->flags & NPC_SLOT_FLIP) {
        flip_pause(&think);
    }
}

void npc_do_chores(npc_world *world) {
    while (world->has_chores) {
        world->has_chores = false;
        uint32_t index = 0;
        while ((index = npc_bitset_next(&world->chores, index, world->clock.high_water)) != NPC_NO_INDEX) {
            npc_bitset_remove(&world->chores, index);
            do_chore(world, index);
        }
    }
    world->disturbed = false;
}

void npc_add_chore(npc_world *world, uint32_t index) {
    if (world->busy) {
        npc_bitset_add(&world->chores, index);
        world->has_chores = world->disturbed = true;
    } else {
        do_chore(world, index);
        npc_do_chores(world);
    }
}

npc_result npc_destroy(npc_world *world, npc_agent agent) {
    npc_result result;
    npc_slot *slot = npc_slot_to_change(world, agent, &result);
    if (slot && !(slot->flags & NPC_SLOT_DOOMED)) {
        npc_entities_remove(world, agent.index);
        slot->flags |= NPC_SLOT_DOOMED;
        npc_add_chore(world, agent.index);
    }
    return result;
}

npc_result npc_set_paused(npc_world *world, npc_agent agent, bool paused) {
    npc_result result;
    npc_slot *slot = npc_slot_to_change(world, agent, &result);
    if (slot) {
        slot->flags &= (uint8_t)~NPC_SLOT_FLIP;
        if (paused != ((slot->flags & NPC_SLOT_PAUSED) != 0)) {
            slot->flags |= NPC_SLOT_FLIP;
            npc_add_chore(world, agent.index);
        }
    }
    return result;
}
