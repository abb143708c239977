#include "staged_row.h"

#include "../world/inbox.h"

static npc_store staged_store(const npc_world *world, const npc_pool *pool, uint32_t kind, uint32_t room,
                              npc_scratch *scratch) {
    uint32_t most = npc_blocks_needed(pool->tables, &world->desc, kind);
    npc_store store = {.stride = npc_block_size(pool->tables, kind), .room = room < most ? room : most};
    store.blocks = store.room > 0 ? npc_scratch_take(scratch, (size_t)store.room + 1, store.stride) : NULL;
    return store;
}

bool npc_staged_row_make(npc_staged_row *staged, const npc_world *world, const npc_pool *pool,
                         const npc_saved_agent *saved, npc_scratch *scratch) {
    uint32_t signals = saved ? 0 : UINT32_MAX;
    uint32_t memories = saved ? saved->memory_count : UINT32_MAX;
    for (uint32_t i = 0; saved && i < saved->signal_count; i++) {
        uint32_t event = saved->signals[i].event;
        memories += event == NPC_SAVED_FORGOTTEN;
        signals += event != NPC_SAVED_FORGOTTEN && event != NPC_SAVED_PERCEPTION;
    }
    staged->row = staged->row ? staged->row : npc_scratch_take(scratch, 1, npc_row_size(pool->tables));
    staged->signals = staged_store(world, pool, NPC_STORE_SIGNALS, signals, scratch);
    staged->memories = staged_store(world, pool, NPC_STORE_MEMORIES, memories, scratch);
    return !scratch->failed;
}

/* Answers the copy's link. */
static uint32_t staged_copy_cell(npc_subject agent, const npc_store *from, uint32_t link) {
    npc_store *store = link & 1 ? agent.pool->memory_cells : agent.pool->signal_cells;
    uint32_t number = npc_store_take(store);
    const npc_cell *cell = memcpy(npc_store_at(store, number), npc_store_at(from, link / 2), from->stride);
    agent.world->memories_held += link & 1;
    agent.world->signals_held += (cell->flags & NPC_CELL_COUNTED) != 0;
    return number * 2 + (link & 1);
}

void npc_staged_row_commit(npc_staged_row *staged, npc_subject agent) {
    memcpy(agent.row, staged->row, npc_row_size(agent.pool->tables));
    for (uint32_t *link = &agent.row->memories; *link; link = &npc_memory_at(agent.pool->memory_cells, *link)->next) {
        npc_memory *memory = npc_memory_at(&staged->memories, *link);
        *link = staged_copy_cell(agent, &staged->memories, *link);
        memory->next = *link; /* for its update in the inbox to find the copy */
    }
    agent.row->inbox = agent.row->inbox_last = 0;
    for (uint32_t link = staged->row->inbox; link;) {
        const npc_store *from = link & 1 ? &staged->memories : &staged->signals;
        npc_cell *cell = npc_store_at(from, link / 2);
        uint32_t copy =
            cell->event == NPC_ON_PERCEPTION ? npc_cell_memory(cell)->next : staged_copy_cell(agent, from, link);
        npc_inbox_append(agent.pool, agent.row, copy, npc_cell_at(agent.pool, copy));
        link = cell->next;
    }
}
