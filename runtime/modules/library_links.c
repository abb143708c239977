/* The behavior library: what the functions of npc_add_level do with a level's linked tables. */
#include "library_private.h"

static npc_result library_register_each(npc_world *world, const npc_link *links, size_t count, bool *added) {
    for (size_t i = 0; i < count; i++) {
        const npc_behavior *tables = links[i].behavior;
        if (!npc_behavior_equal(tables, npc_find_behavior(world, npc_behavior_name(tables)))) {
            npc_result result = npc_register(world, tables);
            if (result != NPC_OK) {
                return result;
            }
            added[i] = true;
        }
    }
    return NPC_OK;
}

npc_result npc_register_links(npc_world *world, const npc_link *links, size_t count) {
    if (!world || (!links && count > 0)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "the links are NULL");
    }
    npc_allocator allocator = npc_world_allocator(world);
    bool *added = npc_library_allocate(&allocator, count + 1, sizeof *added);
    if (!added) {
        return npc_fail(world, NPC_ERROR_MEMORY, "no memory to register a level's behaviors");
    }
    npc_result result = library_register_each(world, links, count, added);
    for (size_t i = 0; result != NPC_OK && i < count; i++) {
        if (added[i]) {
            (void)npc_unregister(world, links[i].behavior);
        }
    }
    npc_library_release(&allocator, added, (count + 1) * sizeof *added);
    return result;
}

npc_result npc_library_load_links(npc_library *library, const char *level, const npc_link *links, size_t count,
                                  npc_load **report) {
    if (report) {
        *report = NULL;
    }
    if (!library || (!links && count > 0)) {
        return npc_fail(library ? library->world : NULL, NPC_ERROR_ARGUMENT, "the links are NULL");
    }
    npc_need *needs = npc_library_allocate(&library->source.allocator, count + 1, sizeof *needs);
    if (!needs) {
        return npc_library_fail_memory(library);
    }
    npc_result result = npc_library_require_idle(library, "load a level");
    for (size_t i = 0; result == NPC_OK && i < count; i++) {
        needs[i].path = links[i].path;
        result = npc_library_link(library, links[i].path, links[i].behavior);
        if (result == NPC_OK && links[i].manual_id != 0) {
            result = npc_library_set_id(library, links[i].manual_id, links[i].path);
        }
    }
    if (result == NPC_OK) {
        result = npc_library_load(library, level, needs, count, report);
    }
    npc_library_release(&library->source.allocator, needs, (count + 1) * sizeof *needs);
    return result;
}
