#include "restore_commit.h"

#include "../step/deferred.h"
#include "../step/restored_tasks.h"
#include "../world/agents.h"
#include "../world/groups.h"
#include "hash.h"
#include "migrate_shared.h"

static bool commit_slot_is_live(const npc_world *world, uint32_t index) {
    return index < world->clock.high_water && (world->slots[index].flags & NPC_SLOT_LIVE);
}

/* Agents think in the order of their slots, so several get the free ones in that order. */
void npc_restoration_place(const npc_restoration *restoration, const bool *slot_is_free) {
    const npc_world *world = restoration->world;
    uint32_t index = 0;
    if (restoration->front->agent_count == 1 && !restoration->takes_slots) {
        index = world->clock.free_slot ? world->clock.free_slot - 1 : world->clock.high_water;
    }
    for (uint32_t i = 0; i < restoration->front->agent_count; i++) {
        while (restoration->takes_slots ? slot_is_free[index] : commit_slot_is_live(world, index)) {
            index++;
        }
        restoration->agents[i].agent.index = index++;
    }
}

static void commit_push_free_slot(npc_world *world, uint32_t index) {
    world->slots[index].row = world->clock.free_slot;
    world->clock.free_slot = index + 1;
}

/* Makes the free slots come in the order that npc_restoration_place has foreseen. */
static void commit_order_slots(const npc_restoration *restoration) {
    npc_world *world = restoration->world;
    const npc_archive_front *front = restoration->front;
    if (restoration->takes_slots) {
        npc_slots_clear(world, front->agent_count + front->free_count);
        for (uint32_t i = front->free_count; i-- > 0;) {
            commit_push_free_slot(world, front->free_slots[i]);
        }
        for (uint32_t i = front->agent_count; i-- > 0;) {
            commit_push_free_slot(world, restoration->agents[i].agent.index);
        }
        world->clock.cursor = front->turn;
    } else if (front->agent_count > 1) {
        world->clock.free_slot = 0;
        for (uint32_t index = world->clock.high_water; index-- > 0;) {
            if (!commit_slot_is_live(world, index)) {
                commit_push_free_slot(world, index);
            }
        }
        if (world->clock.live == 0) {
            world->clock.cursor = restoration->agents[front->next_agent % front->agent_count].agent.index;
        }
    }
}

/* A game may still hold handles of the world that was saved, which went on after that, or of quite another one. So
 * generations leap far, and by a distance that differs between archives. Nothing that shortcuts change goes into it. */
static uint32_t commit_leap(const npc_restoration *restoration) {
    const npc_archive_front *front = restoration->front;
    uint64_t hash = npc_hash_word(front->tick, (uint64_t)front->time);
    for (uint32_t i = 0; i < front->agent_count; i++) {
        hash =
            npc_hash_word(npc_hash_word(hash, restoration->agents[i].saved.generation), restoration->agents[i].entity);
    }
    return ((uint32_t)(hash >> 33) | 1U << 24) | 1U;
}

/* After a load, later spawns must not get old handles either. Answers what is left for each restored agent to leap. */
static uint32_t commit_outdate_handles(const npc_restoration *restoration) {
    npc_world *world = restoration->world;
    uint32_t leap = commit_leap(restoration);
    if (!restoration->front->whole_world && world->clock.live > 0) {
        return leap;
    }
    world->clock.first_generation += leap;
    for (uint32_t index = 0; index < world->clock.high_water; index++) {
        world->slots[index].generation += commit_slot_is_live(world, index) ? 0 : leap;
    }
    return 0;
}

static void commit_agent(npc_world *world, npc_staged_agent *staged, uint32_t leap) {
    uint32_t index = npc_agent_open(world, staged->pool, staged->entity, staged->paused);
    npc_slot *slot = &world->slots[index];
    slot->generation = slot->generation + leap ? slot->generation + leap : 1;
    staged->agent = npc_handle_of(world, index);
    npc_staged_row_commit(&staged->staged, npc_subject_at(world, index));
    for (uint32_t i = 0; i < staged->pool->tables->group_count; i++) {
        if (staged->joined[i]) {
            npc_member_link(staged->pool->groups[i], index, staged->joined[i] - 1);
        }
    }
    if (staged->interval.length > 0) {
        slot->flags |= NPC_SLOT_INTERVAL;
        world->intervals[index] = staged->interval;
    }
    npc_agent_publish(world, index);
    npc_note_restored_tasks(npc_subject_at(world, index));
}

/* It is to be woken by what would have woken it, and until then its think is free. */
static void commit_sleep(npc_world *world, const npc_staged_agent *staged) {
    npc_subject agent = npc_subject_at(world, staged->agent.index);
    npc_slot *slot = &world->slots[agent.index];
    const npc_saved_sleep *sleep = &staged->sleep;
    if (!sleep->asleep || sleep->left <= 0 || agent.pool->restless || (agent.row->flags & NPC_ROW_EXPIRED) ||
        (slot->flags & ~NPC_SLOT_INTERVAL) != (NPC_SLOT_LIVE | NPC_SLOT_THINK)) {
        return;
    }
    slot->flags ^= NPC_SLOT_THINK | NPC_SLOT_RESTORED;
    agent.row->watch = sleep->watch;
    npc_wheel_set(&world->timers, agent.index, npc_later(sleep->left, world->clock.now));
    for (uint32_t i = 0; i < sleep->column_count; i++) {
        if (sleep->columns[i] < npc_column_count(agent.pool->tables)) {
            npc_bitset_add(&agent.pool->columns[sleep->columns[i]]->watchers, agent.index);
        }
    }
}

/* ---- Attachments ---- */

typedef struct commit_module {
    npc_archived_state is;
    const npc_restoration *restoration;
} commit_module;

/* The agents of a world's archive come by rising index. */
static npc_agent commit_agent_now(const npc_archived_state *state, npc_agent saved) {
    const npc_restoration *restoration = ((const commit_module *)state)->restoration;
    uint32_t low = 0;
    for (uint32_t high = restoration->front->agent_count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (restoration->agents[middle].saved.index < saved.index) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool found = low < restoration->front->agent_count && npc_agent_equal(restoration->agents[low].saved, saved);
    return found ? restoration->agents[low].agent : (npc_agent){0, 0};
}

static npc_entity commit_entity_now(const npc_archived_state *state, npc_entity saved) {
    const npc_restoration *restoration = ((const commit_module *)state)->restoration;
    if (!restoration->desc.remap || saved == 0) {
        return saved;
    }
    restoration->world->read_only = true;
    npc_entity entity = restoration->desc.remap(restoration->desc.user, saved);
    restoration->world->read_only = false;
    return entity;
}

static void commit_attachments(const npc_restoration *restoration) {
    const npc_world *world = restoration->world;
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        const npc_attachment *attachment = &world->attachments[i].is;
        const npc_saved_module *module = restoration->front->modules;
        for (uint32_t left = attachment->restore ? restoration->front->module_count : 0; left > 0; left--, module++) {
            if (strcmp(module->name, attachment->name) == 0) {
                commit_module state = {{module->bytes.data, module->bytes.size, commit_agent_now, commit_entity_now},
                                       restoration};
                attachment->restore(attachment->user, &state.is);
                break;
            }
        }
    }
}

void npc_restoration_commit(const npc_restoration *restoration) {
    npc_world *world = restoration->world;
    const npc_archive_front *front = restoration->front;
    npc_staged_agent *agents = restoration->agents;
    uint32_t leap = commit_outdate_handles(restoration);
    commit_order_slots(restoration);
    npc_announce_shared(world, front->instances, front->instance_count);
    for (uint32_t i = 0; i < front->agent_count; i++) {
        commit_agent(world, &agents[i], leap);
    }
    for (uint32_t i = 0; i < front->agent_count; i++) {
        commit_sleep(world, &agents[i]);
    }
    world->busy++;
    commit_attachments(restoration);
    for (uint32_t i = 0; restoration->desc.restored && i < front->agent_count; i++) {
        restoration->desc.restored(restoration->desc.user, agents[i].saved, agents[i].agent, agents[i].entity);
    }
    world->busy--;
    npc_do_deferred(world);
}
