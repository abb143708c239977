#include "in_hand.h"

#include "../world/pools.h"

void npc_think_prepare(npc_think *think, npc_world *world) {
    /* A pack's routine may read any of these before another has written it. */
    memset(&think->turn, 0, offsetof(npc_think, memories) - offsetof(npc_think, turn));
    think->answer.type = NPC_TYPE_NONE;
    think->pool = NULL;
    think->moves = 0;
    think->slot = NULL;
    think->call = (npc_call){.world = world, .elapsed = world->step_elapsed, .dt = world->step_dt};
    think->now = world->clock.now;
    think->last_step = world->clock.now - world->step_elapsed;
    think->read_only = &world->read_only;
    think->pending_payloads = world->pending_payloads;
    think->transition_budget = world->desc.transition_budget;
    think->pending = world->pending;
    think->plain_pool = think->restless_word = NPC_NO_INDEX;
    think->checked = world->desc.check_promises;
}

void npc_think_use_pool(npc_think *think, const npc_pool *pool) {
    think->pool = pool;
    think->tables = pool->tables;
    think->careful_pool = pool->careful ? NPC_ROW_UNENTERED : 0;
    think->routines = pool->routines;
    think->programs = pool->programs;
    think->leaves = pool->leaves;
    think->rows = pool->rows->blocks;
    think->row_stride = pool->rows->stride;
    think->tasks_at = pool->tables->head.parts[NPC_PART_TASKS].first;
    think->uses = pool->uses;
    think->callees = pool->callees;
    think->memory_store = pool->memory_cells;
    think->areas = npc_pool_frame(pool, 0);
    think->chosen = 0; /* a pack may propose a move before it has chosen a leaf */
}

void npc_think_open_row(npc_think *think, npc_subject agent, npc_slot *slot) {
    memset(think, 0, offsetof(npc_think, turn));
    npc_think_prepare(think, agent.world);
    npc_think_use_pool(think, agent.pool);
    think->call.entity = slot->entity;
    think->call.agent = (npc_agent){agent.index, slot->generation};
    think->row = agent.row;
    think->slot = slot;
    think->now = npc_agent_now(agent.world, slot);
    think->due = NPC_NEVER;
    npc_think_set_layer(think, 0);
}

void npc_think_open(npc_think *think, npc_world *world, uint32_t index) {
    npc_think_open_row(think, npc_subject_at(world, index), &world->slots[index]);
    if (world->tracer) {
        think->traced = true;
        think->routines = think->pool->interpreted;
        think->leaves = think->pool->interpreted_leaves;
    }
}

bool npc_ask_begin(npc_think *think) {
    npc_world *world = think->call.world;
    if (world->frames_used + 1 == NPC_FRAMES) {
        return false;
    }
    think->areas = npc_pool_frame(think->pool, ++world->frames_used);
    think->inspecting = true;
    think->was_read_only = world->read_only;
    world->read_only = true;
    world->busy++;
    return true;
}

void npc_ask_end(npc_think *think) {
    npc_world *world = think->call.world;
    world->frames_used--;
    world->read_only = think->was_read_only;
    world->busy--;
}
