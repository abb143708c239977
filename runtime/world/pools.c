#include "pools.h"

#include "../format/variants.h"
#include "batch.h"
#include "groups.h"
#include "names.h"
#include "providers.h"
#include "stores.h"

enum { LARGEST_AGENT = 64 << 20 };

npc_pool *npc_pool_named(const npc_world *world, const char *name) {
    for (uint32_t i = 0; i < world->pool_count; i++) {
        if (world->pools[i].tables && strcmp(npc_behavior_name(world->pools[i].tables), name) == 0) {
            return &world->pools[i];
        }
    }
    return NULL;
}

npc_pool *npc_pool_find(const npc_world *world, const npc_behavior *behavior) {
    for (uint32_t i = 0; behavior && i < world->pool_count; i++) {
        if (world->pools[i].tables == behavior) {
            return &world->pools[i];
        }
    }
    return behavior ? npc_pool_named(world, npc_behavior_name(behavior)) : NULL;
}

npc_result npc_fail_unregistered(npc_world *world, const npc_behavior *behavior) {
    if (!behavior) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "the behavior is a null pointer");
    }
    return npc_fail(world, NPC_ERROR_NOT_FOUND, "%s: the behavior is not registered", npc_behavior_name(behavior));
}

const npc_behavior *npc_find_behavior(const npc_world *world, const char *name) {
    const npc_pool *pool = world && name ? npc_pool_named(world, name) : NULL;
    return pool ? pool->tables : NULL;
}

uint32_t npc_behavior_agent_count(const npc_world *world, const npc_behavior *behavior) {
    const npc_pool *pool = world ? npc_pool_find(world, behavior) : NULL;
    return pool ? pool->live : 0;
}

/* With all the signals and memories that it can have. */
static uint64_t most_agent_bytes(const npc_behavior *tables, const npc_world_desc *desc) {
    uint64_t bytes = 0;
    for (uint32_t kind = 0; kind < NPC_STORE_KINDS; kind++) {
        bytes += (uint64_t)npc_block_size(tables, kind) * npc_blocks_needed(tables, desc, kind);
    }
    return bytes;
}

/* A queue counts as its payloads, once; the cells' headers and the room for the next step's signals are the runtime's
 * own affair. */
static bool is_too_large(const npc_behavior *tables, npc_world_desc desc) {
    uint64_t own = (uint64_t)desc.signal_queue * (npc_block_size(tables, NPC_STORE_SIGNALS) + sizeof(npc_cell));
    return most_agent_bytes(tables, &desc) - (tables->signal_count ? own : 0) > LARGEST_AGENT;
}

size_t npc_agent_bytes(const npc_behavior *behavior, uint32_t signal_queue, uint32_t max_memories) {
    npc_world_desc desc = {.signal_queue = signal_queue ? signal_queue : NPC_DEFAULT_SIGNAL_QUEUE,
                           .max_memories = max_memories ? max_memories : NPC_DEFAULT_MEMORIES};
    if (!behavior || is_too_large(behavior, desc)) {
        return 0;
    }
    size_t alarms = behavior->sense_count ? 2 : 1;
    return (size_t)most_agent_bytes(behavior, &desc) + sizeof(npc_slot) + sizeof(npc_interval) +
           alarms * sizeof(npc_alarm) + 2 * sizeof(uint32_t);
}

static size_t at_least(size_t size, size_t least) {
    return size > least ? size : least;
}

/* Room for every signal that one think can have, and for the largest thing that the game can write. */
static bool reserve_scratch(npc_world *world, const npc_behavior *tables) {
    size_t signals = npc_blocks_needed(tables, &world->desc, NPC_STORE_SIGNALS);
    size_t memories = (size_t)npc_blocks_needed(tables, &world->desc, NPC_STORE_MEMORIES) * 2;
    size_t signal_size = npc_block_size(tables, NPC_STORE_SIGNALS);
    size_t memory_size = npc_block_size(tables, NPC_STORE_MEMORIES);
    size_t count = at_least(signals + memories + tables->head.task_slots, world->pending_room);
    size_t bytes = at_least(signals * signal_size + memories * memory_size, world->pending_payload_room);
    size_t staged = at_least(at_least(at_least(signal_size, memory_size), 32), world->staged_room);
    for (uint32_t i = 0; i < tables->field_count; i++) {
        staged = at_least(staged, tables->fields[i].type >= NPC_TYPE_RECORD ? npc_field_size(&tables->fields[i]) : 0);
    }
    if (count == world->pending_room && bytes == world->pending_payload_room && staged == world->staged_room) {
        return true;
    }
    npc_pending *larger = npc_allocate(world, 1, count * sizeof *larger + bytes + staged);
    if (!larger) {
        return false;
    }
    npc_release(world, world->pending,
                world->pending_room * sizeof *larger + world->pending_payload_room + world->staged_room);
    world->pending = larger;
    world->pending_payloads = (uint8_t *)(larger + count);
    world->staged = world->pending_payloads + bytes;
    world->pending_room = count;
    world->pending_payload_room = bytes;
    world->staged_room = staged;
    return true;
}

static bool reserve_expiries(npc_world *world, const npc_behavior *tables) {
    return tables->sense_count == 0 || world->expiries.alarms ||
           npc_wheel_make(&world->expiries, world->clock.tick, world);
}

/* Enough to name every missing provider. */
static size_t longest_message(const npc_behavior *tables) {
    size_t room = 256 + strlen(npc_behavior_name(tables));
    for (uint32_t i = 0; i < tables->callee_count; i++) {
        room += strlen(tables->text + tables->callees[i].name) + sizeof ", action \"\"";
    }
    return room;
}

/* Answers the registers of all frames. */
static uint8_t *carve_arrays(npc_pool *pool, uint8_t *block) {
    const npc_behavior *tables = pool->tables;
    size_t *size = &pool->block_size;
    *size = 0;
    pool->uses = npc_carve(block, size, tables->use_count, sizeof *pool->uses);
    pool->callees = npc_carve(block, size, tables->callee_count, sizeof *pool->callees);
    pool->names = npc_carve(block, size, (size_t)pool->name_mask + 1, sizeof *pool->names);
    pool->interpreted = npc_carve(block, size, tables->routine_count, sizeof *pool->interpreted);
    pool->routines =
        tables->natives ? npc_carve(block, size, tables->routine_count, sizeof *pool->routines) : pool->interpreted;
    pool->interpreted_leaves = npc_carve(block, size, tables->leaf_count, sizeof *pool->leaves);
    pool->leaves = tables->native_leaves ? npc_carve(block, size, tables->leaf_count, sizeof *pool->leaves)
                                         : pool->interpreted_leaves;
    pool->programs = npc_carve(block, size, tables->routine_count, sizeof *pool->programs);
    pool->code = npc_carve(block, size, tables->code_count, sizeof *pool->code);
    pool->frames =
        npc_carve(block, size, NPC_AREA_REFERENCES + tables->reference_count, NPC_FRAMES * sizeof(uint8_t *));
    pool->shapes = npc_needs_shapes(tables) ? npc_carve(block, size, tables->field_count, sizeof *pool->shapes) : NULL;
    pool->groups = npc_carve(block, size, tables->group_count, sizeof(npc_group *));
    pool->columns = npc_carve(block, size, tables->head.shared_keys + tables->tokens_count, sizeof(npc_column *));
    pool->sense_listened = npc_carve(block, size, tables->sense_count, 1);
    return npc_carve(block, size, NPC_FRAMES, tables->head.registers.size);
}

static void choose_code(const npc_pool *pool, const npc_machine *machine, bool interpret) {
    const npc_behavior *tables = pool->tables;
    for (uint32_t i = 0; i < tables->routine_count; i++) {
        bool native = tables->natives && tables->natives[i] && !interpret;
        pool->interpreted[i] = machine->interpret;
        pool->routines[i] = native ? tables->natives[i] : machine->interpret;
        pool->programs[i] = (npc_program){pool->code + tables->routines[i].code.first, tables->routines[i].texts};
    }
    npc_link_code(tables, pool->code);
    machine->thread(pool->code, tables->code_count);
    for (uint32_t i = 0; i < tables->leaf_count; i++) {
        bool native = tables->native_leaves && tables->native_leaves[i].think && !interpret;
        pool->interpreted_leaves[i] = (npc_leaf_plan){machine->leaf, &tables->leaves[i], NULL};
        pool->leaves[i] = (npc_leaf_plan){native ? tables->native_leaves[i] : machine->leaf, &tables->leaves[i], NULL};
    }
}

static bool make_arrays(npc_world *world, npc_pool *pool, const npc_machine *machine) {
    const npc_behavior *tables = pool->tables;
    pool->name_mask = npc_names_room(tables) - 1;
    (void)carve_arrays(pool, NULL);
    uint8_t *block = npc_allocate(world, 1, pool->block_size);
    if (!block) {
        return false;
    }
    uint8_t *registers = carve_arrays(pool, memset(block, 0, pool->block_size));
    for (uint32_t i = 0; i < NPC_FRAMES; i++) {
        uint8_t **areas = npc_pool_frame(pool, i);
        areas[NPC_AREA_REGISTERS] = registers + (size_t)i * tables->head.registers.size;
        memcpy(&areas[NPC_AREA_CONSTANTS], &tables->constants, sizeof *areas);
    }
    choose_code(pool, machine, world->desc.interpret);
    for (uint32_t i = 0; i < tables->trigger_count; i++) {
        if (tables->triggers[i].event == NPC_ON_PERCEPTION) {
            pool->sense_listened[tables->triggers[i].index] = 1;
        }
    }
    if (pool->shapes) {
        npc_shapes_fill(tables, pool->shapes);
    }
    npc_names_fill(pool);
    return true;
}

/* A routine may read a reference that it has not set, so each must point at something of its type. */
static void point_references(const npc_pool *pool) {
    const npc_behavior *tables = pool->tables;
    for (uint32_t frame = 0; frame < NPC_FRAMES; frame++) {
        for (uint32_t i = tables->head.text_references; i < tables->reference_count; i++) {
            npc_pool_frame(pool, frame)[NPC_AREA_REFERENCES + i] = npc_key_column(pool, tables->references[i])->values;
        }
    }
}

static bool has_promises(const npc_behavior *tables) {
    for (uint32_t i = 0; i < tables->leaf_count; i++) {
        if (tables->leaves[i].promises) {
            return true;
        }
    }
    return false;
}

static npc_result fail_room(npc_world *world, const npc_behavior *tables, uint32_t room) {
    return npc_fail(world, NPC_ERROR_MEMORY,
                    "%s: not enough memory for %u agents of %lu bytes; npc_reserve takes a count",
                    npc_behavior_name(tables), (unsigned)room, (unsigned long)most_agent_bytes(tables, &world->desc));
}

static npc_result fill_pool(npc_world *world, npc_pool *pool, const npc_machine *machine, bool replacing) {
    const npc_behavior *tables = pool->tables;
    pool->restless = world->desc.no_shortcuts || (world->desc.check_promises && has_promises(tables));
    pool->careful = pool->restless || tables->layer_count > 1;
    npc_result result = make_arrays(world, pool, machine) ? npc_groups_open(world, pool, replacing) : NPC_ERROR_MEMORY;
    if (result != NPC_OK) {
        return result;
    }
    point_references(pool);
    npc_pool_bind(world, pool);
    bool fits = npc_stores_reserve(world, pool) && reserve_scratch(world, tables) &&
                npc_reserve_message(world, longest_message(tables)) && npc_batches_reserve(world, pool) == NPC_OK &&
                reserve_expiries(world, tables);
    return fits ? NPC_OK : NPC_ERROR_MEMORY;
}

npc_result npc_pool_make(npc_world *world, const npc_behavior *tables, uint32_t room, const npc_machine *machine,
                         bool replacing, npc_pool *pool) {
    *pool = (npc_pool){.tables = tables, .room = room};
    npc_error error;
    npc_result result = npc_verify(tables, &error);
    if (result != NPC_OK) {
        return npc_fail(world, result, "%s", error.message);
    }
    result = npc_check_signatures(world, tables);
    if (result != NPC_OK) {
        return result;
    }
    if (is_too_large(tables, world->desc)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT,
                        "%s: one agent would take more than 64 MiB; lower signal_queue or max_memories",
                        npc_behavior_name(tables));
    }
    result = fill_pool(world, pool, machine, replacing);
    if (result != NPC_OK) {
        npc_pool_free(world, pool);
    }
    return result == NPC_ERROR_MEMORY ? fail_room(world, tables, room) : result;
}

void npc_pool_free(npc_world *world, npc_pool *pool) {
    npc_pool freed = *pool;
    *pool = (npc_pool){0};
    if (freed.uses) {
        npc_groups_close(world, &freed);
        npc_release(world, freed.uses, freed.block_size);
        npc_stores_trim(world);
    }
}

void npc_pools_free(npc_world *world) {
    for (uint32_t i = 0; i < world->pool_count; i++) {
        npc_release(world, world->pools[i].uses, world->pools[i].block_size);
    }
    world->pool_count = 0;
    npc_groups_free(world);
    npc_stores_trim(world);
}

static npc_result grow_pool(npc_world *world, npc_pool *pool, uint32_t room) {
    uint32_t old_room = pool->room;
    pool->room = room;
    if (npc_stores_reserve(world, pool) && npc_batches_reserve(world, NULL) == NPC_OK) {
        return NPC_OK;
    }
    pool->room = old_room;
    return fail_room(world, pool->tables, room);
}

static npc_result add_pool(npc_world *world, const npc_behavior *behavior, uint32_t room, const npc_machine *machine) {
    uint32_t index = 0;
    while (index < world->pool_count && world->pools[index].tables) {
        index++;
    }
    if (index == NPC_MAX_BEHAVIORS) {
        return npc_fail(world, NPC_ERROR_FULL, "a world holds at most %u behaviors", NPC_MAX_BEHAVIORS);
    }
    void *items = world->pools;
    if (!npc_grow_array(world, &items, index, &world->pool_room, sizeof(npc_pool))) {
        return npc_fail_memory(world, "register a behavior");
    }
    world->pools = items;
    if (npc_pool_named(world, npc_behavior_name(behavior)) && npc_verify(behavior, NULL) == NPC_OK) {
        return npc_fail(world, NPC_ERROR_DUPLICATE, "%s: another behavior of that name is registered",
                        npc_behavior_name(behavior));
    }
    npc_pool pool;
    npc_result result = npc_pool_make(world, behavior, room, machine, false, &pool);
    if (result == NPC_OK) {
        world->pools[index] = pool;
        world->pool_count += index == world->pool_count;
    }
    return result;
}

npc_result npc_pool_register(npc_world *world, const npc_behavior *behavior, uint32_t room, bool may_grow,
                             const npc_machine *machine) {
    npc_result result = npc_require_idle(world, "register");
    if (result != NPC_OK || !behavior) {
        return result != NPC_OK ? result : npc_fail_unregistered(world, NULL);
    }
    room = room == 0 || room > world->desc.max_agents ? world->desc.max_agents : room;
    for (uint32_t i = 0; i < world->pool_count; i++) {
        npc_pool *pool = &world->pools[i];
        if (pool->tables == behavior && !may_grow) {
            return npc_fail(world, NPC_ERROR_DUPLICATE, "%s: it is registered already", npc_behavior_name(behavior));
        }
        if (pool->tables == behavior) {
            return room > pool->room ? grow_pool(world, pool, room) : NPC_OK;
        }
    }
    return add_pool(world, behavior, room, machine);
}

npc_result npc_unregister(npc_world *world, const npc_behavior *behavior) {
    npc_result result = npc_require_idle(world, "unregister");
    if (result != NPC_OK) {
        return result;
    }
    npc_pool *pool = npc_pool_find(world, behavior);
    if (!pool) {
        return npc_fail_unregistered(world, behavior);
    }
    if (pool->live > 0) {
        return npc_fail(world, NPC_ERROR_BUSY, "%s: %u of its agents still live", npc_behavior_name(behavior),
                        (unsigned)pool->live);
    }
    if (world->tracer) {
        world->trace_hooks->forget(world, pool->tables);
    }
    npc_pool_free(world, pool);
    return NPC_OK;
}
