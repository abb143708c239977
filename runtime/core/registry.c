/* The behaviors that a world knows, each with its pool. */
#include "world.h"

const char *npc_behavior_name(const npc_behavior *behavior) {
    if (!behavior || behavior->table_version != NPC_TABLE_VERSION || !behavior->text ||
        behavior->head.name >= behavior->text_count) {
        return "";
    }
    return behavior->text + behavior->head.name;
}

npc_kind *npc_kind_named(const npc_world *world, const char *name) {
    for (uint32_t i = 0; i < world->kind_count; i++) {
        if (world->kinds[i].tables && strcmp(npc_behavior_name(world->kinds[i].tables), name) == 0) {
            return &world->kinds[i];
        }
    }
    return NULL;
}

npc_kind *npc_kind_find(const npc_world *world, const npc_behavior *behavior) {
    for (uint32_t i = 0; behavior && i < world->kind_count; i++) {
        if (world->kinds[i].tables == behavior) {
            return &world->kinds[i];
        }
    }
    return behavior ? npc_kind_named(world, npc_behavior_name(behavior)) : NULL;
}

npc_result npc_fail_unregistered(npc_world *world, const npc_behavior *behavior) {
    if (!behavior) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "the behavior is a null pointer");
    }
    return npc_fail(world, NPC_ERROR_NOT_FOUND, "%s: the behavior is not registered", npc_behavior_name(behavior));
}

const npc_behavior *npc_find_behavior(const npc_world *world, const char *name) {
    const npc_kind *kind = world && name ? npc_kind_named(world, name) : NULL;
    return kind ? kind->tables : NULL;
}

uint32_t npc_behavior_agent_count(const npc_world *world, const npc_behavior *behavior) {
    const npc_kind *kind = world ? npc_kind_find(world, behavior) : NULL;
    return kind ? kind->rows.live : 0;
}

/* Room for every signal that one think can have, and at the end for a memory that is being stored. */
static bool reserve_pending(npc_world *world, const npc_kind *kind) {
    const npc_layout *layout = &kind->layout;
    size_t count = (size_t)layout->inbox_room + kind->tables->head.task_slots + layout->memory_room;
    size_t bytes = ((size_t)layout->signal_room + 1) * layout->payload_size +
                   (3 * (size_t)layout->memory_room + 2) * layout->memory_size;
    if (count <= world->pending_room && bytes <= world->pending_payload_room) {
        return true;
    }
    count = count > world->pending_room ? count : world->pending_room;
    bytes = bytes > world->pending_payload_room ? bytes : world->pending_payload_room;
    npc_pending *larger = npc_allocate(world, 1, count * sizeof *larger + bytes);
    if (!larger) {
        return false;
    }
    memset(larger, 0, count * sizeof *larger + bytes);
    npc_release(world, world->pending, world->pending_room * sizeof *larger + world->pending_payload_room);
    world->pending = larger;
    world->pending_payloads = (uint8_t *)(larger + count);
    world->pending_room = count;
    world->pending_payload_room = bytes;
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

static bool make_lookups(npc_world *world, npc_kind *kind) {
    const npc_behavior *tables = kind->tables;
    size_t bounds = (size_t)tables->use_count + tables->callee_count;
    size_t names = npc_names_room(tables);
    kind->block_size =
        bounds * sizeof(npc_bound) + names * sizeof(npc_name_entry) + tables->head.keys.size + tables->sense_count;
    kind->uses = npc_allocate(world, 1, kind->block_size);
    if (!kind->uses) {
        return false;
    }
    memset(kind->uses, 0, kind->block_size);
    kind->callees = kind->uses + tables->use_count;
    kind->names = (npc_name_entry *)(void *)(kind->uses + bounds);
    kind->name_mask = (uint32_t)names - 1;
    kind->first_keys = (uint8_t *)(kind->names + names);
    kind->sense_listened = kind->first_keys + tables->head.keys.size;
    npc_names_fill(kind);
    for (uint32_t i = 0; i < tables->head.keys.fields.count; i++) {
        const npc_field_row *key = &tables->fields[tables->head.keys.fields.first + i];
        npc_value value = npc_const_value(tables, &tables->nodes[key->initial]);
        const char *why = NULL;
        if (npc_field_admit(tables, key, &value, &why) == NPC_OK) {
            (void)npc_field_write(key, kind->first_keys, &value);
        }
    }
    for (uint32_t i = 0; i < tables->trigger_count; i++) {
        if (tables->triggers[i].event == NPC_ON_PERCEPTION) {
            kind->sense_listened[tables->triggers[i].index] = 1;
        }
    }
    return true;
}

static uint8_t *make_pool(const npc_world *world, const npc_kind *kind, uint32_t room) {
    /* A slot holds its row's place in 32 bits, in units of 8 bytes. */
    bool addressable = (uint64_t)room * (kind->layout.stride / 8) < UINT32_MAX;
    return addressable ? npc_allocate(world, room, kind->layout.stride) : NULL;
}

static npc_result fail_room(npc_world *world, const npc_kind *kind, uint32_t room) {
    return npc_fail(world, NPC_ERROR_MEMORY,
                    "%s: not enough memory for %u agents of %u bytes; npc_reserve takes a count",
                    npc_behavior_name(kind->tables), (unsigned)room, (unsigned)kind->layout.stride);
}

npc_result npc_kind_make(npc_world *world, const npc_behavior *tables, uint32_t room, npc_kind *kind) {
    *kind = (npc_kind){.tables = tables, .room = room};
    npc_error error;
    npc_result result = npc_verify(tables, &error);
    if (result != NPC_OK) {
        return npc_fail(world, result, "%s", error.message);
    }
    result = npc_check_signatures(world, tables);
    if (result != NPC_OK) {
        return result;
    }
    if (!npc_layout_make(tables, world->desc.signal_queue, world->desc.max_memories, &kind->layout)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT,
                        "%s: one agent would take more than 64 MiB; lower signal_queue or "
                        "max_memories",
                        npc_behavior_name(tables));
    }
    kind->pool = make_pool(world, kind, room);
    if (kind->pool && make_lookups(world, kind) && npc_shortcuts_make(world, tables, room, &kind->shortcuts) &&
        reserve_pending(world, kind) && npc_reserve_message(world, longest_message(tables))) {
        npc_kind_bind(world, kind);
        if (npc_batches_reserve(world, kind) == NPC_OK && reserve_expiries(world, tables)) {
            return NPC_OK;
        }
    }
    result = fail_room(world, kind, room);
    npc_kind_free(world, kind);
    return result;
}

void npc_kind_free(npc_world *world, npc_kind *kind) {
    npc_release(world, kind->uses, kind->block_size);
    npc_release(world, kind->shortcuts.memos, kind->shortcuts.block_size);
    npc_release(world, kind->pool, (size_t)kind->room * kind->layout.stride);
    *kind = (npc_kind){0};
}

static npc_result grow_pool(npc_world *world, npc_kind *kind, uint32_t room) {
    uint32_t old_room = kind->room;
    uint8_t *pool = make_pool(world, kind, room);
    kind->room = room;
    if (!pool || npc_batches_reserve(world, NULL) != NPC_OK) {
        kind->room = old_room;
        npc_release(world, pool, (size_t)room * kind->layout.stride);
        return fail_room(world, kind, room);
    }
    memcpy(pool, kind->pool, (size_t)kind->rows.high_water * kind->layout.stride);
    npc_release(world, kind->pool, (size_t)old_room * kind->layout.stride);
    kind->pool = pool;
    npc_kind_bind(world, kind);
    npc_batches_rebuild(world);
    return NPC_OK;
}

static npc_result add_kind(npc_world *world, const npc_behavior *behavior, uint32_t room) {
    uint32_t index = 0;
    while (index < world->kind_count && world->kinds[index].tables) {
        index++;
    }
    if (index == NPC_MAX_BEHAVIORS) {
        return npc_fail(world, NPC_ERROR_FULL, "a world holds at most %u behaviors", NPC_MAX_BEHAVIORS);
    }
    void *items = world->kinds;
    if (!npc_grow_array(world, &items, index, &world->kind_room, sizeof(npc_kind))) {
        return npc_fail_memory(world, "register a behavior");
    }
    world->kinds = items;
    npc_kind kind;
    npc_result result = npc_kind_make(world, behavior, room, &kind);
    if (result != NPC_OK) {
        return result;
    }
    if (npc_kind_named(world, npc_behavior_name(behavior))) {
        npc_kind_free(world, &kind);
        return npc_fail(world, NPC_ERROR_DUPLICATE, "%s: another behavior of that name is registered",
                        npc_behavior_name(behavior));
    }
    world->kinds[index] = kind;
    world->kind_count += index == world->kind_count;
    return NPC_OK;
}

static npc_result register_with_room(npc_world *world, const npc_behavior *behavior, uint32_t room, bool may_grow) {
    npc_result result = npc_require_idle(world, "register");
    if (result != NPC_OK || !behavior) {
        return result != NPC_OK ? result : npc_fail_unregistered(world, NULL);
    }
    room = room == 0 || room > world->desc.max_agents ? world->desc.max_agents : room;
    for (uint32_t i = 0; i < world->kind_count; i++) {
        npc_kind *kind = &world->kinds[i];
        if (kind->tables == behavior && !may_grow) {
            return npc_fail(world, NPC_ERROR_DUPLICATE, "%s: it is registered already", npc_behavior_name(behavior));
        }
        if (kind->tables == behavior) {
            return room > kind->room ? grow_pool(world, kind, room) : NPC_OK;
        }
    }
    return add_kind(world, behavior, room);
}

npc_result npc_register(npc_world *world, const npc_behavior *behavior) {
    return register_with_room(world, behavior, 0, false);
}

npc_result npc_reserve(npc_world *world, const npc_behavior *behavior, uint32_t count) {
    return register_with_room(world, behavior, count, true);
}

npc_result npc_unregister(npc_world *world, const npc_behavior *behavior) {
    npc_result result = npc_require_idle(world, "unregister");
    if (result != NPC_OK) {
        return result;
    }
    npc_kind *kind = npc_kind_find(world, behavior);
    if (!kind) {
        return npc_fail_unregistered(world, behavior);
    }
    if (kind->rows.live > 0) {
        return npc_fail(world, NPC_ERROR_BUSY, "%s: %u of its agents still live", npc_behavior_name(behavior),
                        (unsigned)kind->rows.live);
    }
    if (world->tracer) {
        npc_tracer_forget(world, kind->tables);
    }
    npc_kind_free(world, kind);
    return NPC_OK;
}
