#include "stores.h"

#include "batch.h"

static uint32_t largest_payload(const npc_signal_row *rows, uint32_t count) {
    uint32_t largest = 0;
    for (uint32_t i = 0; i < count; i++) {
        largest = rows[i].payload.size > largest ? rows[i].payload.size : largest;
    }
    return largest;
}

uint32_t npc_block_size(const npc_behavior *tables, uint32_t kind) {
    if (kind == NPC_STORE_ROWS) {
        /* Rows a multiple of 128 bytes apart would crowd into a few sets of the cache. */
        return npc_row_size(tables) + (npc_row_size(tables) % 128 == 0 ? 8U : 0U);
    }
    return kind == NPC_STORE_SIGNALS
               ? (uint32_t)sizeof(npc_cell) + largest_payload(tables->signals, tables->signal_count)
               : (uint32_t)sizeof(npc_memory) + largest_payload(tables->senses, tables->sense_count);
}

/* Those that always have room: the ends of runs, and a `latest` signal that is due beside one that is not yet. */
static uint32_t uncounted_signals(const npc_behavior *tables) {
    uint32_t count = 0;
    for (uint32_t i = 0; count == 0 && i < tables->use_count; i++) {
        count = tables->uses[i].flags & (NPC_USE_SUCCEEDED_HEARD | NPC_USE_FAILED_HEARD) ? tables->head.task_slots : 0;
    }
    for (uint32_t i = 0; i < tables->signal_count; i++) {
        count += tables->signals[i].flags & NPC_SIGNAL_LATEST ? 2 : 0;
    }
    return count;
}

/* A queue holds the signals for this step's think and those for the next. Forgotten memories wait beside the others. */
static uint32_t counted_blocks(const npc_behavior *tables, const npc_world_desc *desc, uint32_t kind) {
    if (kind == NPC_STORE_ROWS) {
        return 1;
    }
    return kind == NPC_STORE_SIGNALS ? (tables->signal_count ? 2 * desc->signal_queue : 0)
                                     : (tables->sense_count ? 2 * desc->max_memories : 0);
}

uint32_t npc_blocks_needed(const npc_behavior *tables, const npc_world_desc *desc, uint32_t kind) {
    return counted_blocks(tables, desc, kind) + (kind == NPC_STORE_SIGNALS ? uncounted_signals(tables) : 0);
}

static npc_store *store_of(const npc_pool *pool, uint32_t kind) {
    return kind == NPC_STORE_ROWS ? pool->rows : kind == NPC_STORE_SIGNALS ? pool->signal_cells : pool->memory_cells;
}

/* The most blocks of one sort that the pools of a store can need at once. */
typedef struct store_demand {
    uint64_t by_pools, by_agent;
} store_demand;

static void add_demand(store_demand *demand, const npc_pool *pool, uint64_t each) {
    demand->by_pools += each * pool->room;
    demand->by_agent = each > demand->by_agent ? each : demand->by_agent;
}

static uint64_t blocks_for(store_demand demand, const npc_world *world, uint32_t most) {
    uint64_t by_world = demand.by_agent * world->desc.max_agents;
    uint64_t count = demand.by_pools < by_world ? demand.by_pools : by_world;
    return most != 0 && most < count ? most : count;
}

static uint64_t store_room(const npc_world *world, const npc_pool *pool, uint32_t kind) {
    const uint32_t most[] = {0, world->desc.signal_pool, world->desc.memory_pool};
    store_demand counted = {0, 0};
    store_demand uncounted = {0, 0};
    for (uint32_t i = 0; i <= world->pool_count; i++) {
        const npc_pool *each = i < world->pool_count ? &world->pools[i] : pool;
        if (each->tables && store_of(each, kind) == store_of(pool, kind) && (each != pool || i == world->pool_count)) {
            add_demand(&counted, each, counted_blocks(each->tables, &world->desc, kind));
            add_demand(&uncounted, each, kind == NPC_STORE_SIGNALS ? uncounted_signals(each->tables) : 0);
        }
    }
    return blocks_for(counted, world, most[kind]) + blocks_for(uncounted, world, 0);
}

/* A zero follows the last block, since a pack may read as a string what was one before its cell was used again. */
static size_t store_bytes(const npc_store *store) {
    return ((size_t)store->room + 2) * store->stride;
}

static bool grow_store(npc_world *world, npc_store *store, uint64_t room, uint32_t stride) {
    if (room == 0 || (room <= store->room && stride <= store->stride)) {
        return true;
    }
    npc_store larger = *store;
    larger.room = room > store->room ? (uint32_t)room : store->room;
    larger.stride = stride > store->stride ? stride : store->stride;
    /* A link is a number times 2. */
    larger.blocks = room < INT32_MAX ? npc_allocate(world, (size_t)larger.room + 2, larger.stride) : NULL;
    if (!larger.blocks) {
        return false;
    }
    *(uint8_t *)npc_store_at(&larger, larger.room + 1) = 0;
    for (uint32_t number = 1; number <= store->high_water; number++) {
        memcpy(npc_store_at(&larger, number), npc_store_at(store, number), store->stride);
    }
    npc_release(world, store->blocks, store_bytes(store));
    *store = larger;
    return true;
}

bool npc_stores_reserve(npc_world *world, npc_pool *pool) {
    npc_store **stores[] = {&pool->rows, &pool->signal_cells, &pool->memory_cells};
    bool grown = true;
    for (uint32_t kind = 0; grown && kind < NPC_STORE_KINDS; kind++) {
        uint32_t size = npc_block_size(pool->tables, kind);
        uint32_t size_class = 0;
        while ((1U << size_class) < size) {
            size_class++;
        }
        npc_store *store = *stores[kind] = &world->stores[kind][size_class];
        const uint8_t *blocks = store->blocks;
        grown = npc_blocks_needed(pool->tables, &world->desc, kind) == 0 ||
                grow_store(world, store, store_room(world, pool, kind), size);
        if (kind == NPC_STORE_ROWS && store->blocks != blocks && store->high_water > 0) {
            npc_batches_rebuild(world);
        }
    }
    return grown;
}

void npc_stores_trim(npc_world *world) {
    for (uint32_t i = 0; i < NPC_STORE_KINDS * NPC_STORE_CLASSES; i++) {
        npc_store *store = &world->stores[i / NPC_STORE_CLASSES][i % NPC_STORE_CLASSES];
        bool used = !store->blocks;
        for (uint32_t p = 0; !used && p < world->pool_count; p++) {
            used = world->pools[p].tables && store_of(&world->pools[p], i / NPC_STORE_CLASSES) == store;
        }
        if (!used) {
            npc_release(world, store->blocks, store_bytes(store));
            *store = (npc_store){0};
        }
    }
}
