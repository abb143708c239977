/* The behavior library: its registry of paths and ids, and unloading. */
#include "library_private.h"

void *npc_library_allocate(const npc_allocator *allocator, size_t count, size_t size) {
    void *block = count <= SIZE_MAX / size ? allocator->allocate(allocator->user, count * size) : NULL;
    return block ? memset(block, 0, count * size) : NULL;
}

void npc_library_release(const npc_allocator *allocator, void *block, size_t bytes) {
    if (block) {
        allocator->release(allocator->user, block, bytes);
    }
}

char *npc_library_copy(const npc_allocator *allocator, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = npc_library_allocate(allocator, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

void npc_library_release_text(const npc_allocator *allocator, char *text) {
    npc_library_release(allocator, text, text ? strlen(text) + 1 : 0);
}

npc_result npc_library_fail_memory(npc_library *library) {
    (void)npc_fail(library->world, NPC_ERROR_MEMORY, "no memory for the behavior library");
    return NPC_ERROR_MEMORY;
}

npc_result npc_library_check_path(npc_library *library, const char *path) {
    if (!library) {
        return NPC_ERROR_ARGUMENT;
    }
    if (!path || *path == '\0') {
        (void)npc_fail(library->world, NPC_ERROR_ARGUMENT, "a behavior's path is NULL or empty");
        return NPC_ERROR_ARGUMENT;
    }
    if (strlen(path) > NPC_MAX_PATH_BYTES) {
        return npc_fail(library->world, NPC_ERROR_ARGUMENT, "the path \"%.60s...\" is longer than %u bytes", path,
                        NPC_MAX_PATH_BYTES);
    }
    return NPC_OK;
}

npc_result npc_library_require_idle(npc_library *library, const char *doing) {
    if (!library) {
        return NPC_ERROR_ARGUMENT;
    }
    return npc_world_busy(library->world) ? npc_fail(library->world, NPC_ERROR_BUSY, "cannot %s from a callback", doing)
                                          : NPC_OK;
}

/* ---- Entries ---- */

static size_t library_position(const npc_library *library, uint32_t id) {
    size_t low = 0;
    size_t high = library->entry_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (library->entries[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

library_entry *npc_library_entry_of_id(const npc_library *library, uint32_t id) {
    size_t position = library_position(library, id);
    return position < library->entry_count && library->entries[position].id == id ? &library->entries[position] : NULL;
}

library_entry *npc_library_entry_of_path(const npc_library *library, const char *path) {
    library_entry *entry = library && path ? npc_library_entry_of_id(library, npc_hash_text(path)) : NULL;
    return entry && strcmp(entry->path, path) == 0 ? entry : NULL;
}

static bool library_make_room(npc_library *library) {
    if (library->entry_count < library->entry_room) {
        return true;
    }
    size_t room = library->entry_room * 2 + 16;
    library_entry *entries = npc_library_allocate(&library->source.allocator, room, sizeof *entries);
    if (!entries) {
        return false;
    }
    if (library->entries) {
        memcpy(entries, library->entries, library->entry_count * sizeof *entries);
    }
    npc_library_release(&library->source.allocator, library->entries, library->entry_room * sizeof *entries);
    library->entries = entries;
    library->entry_room = room;
    return true;
}

static npc_result library_enter_id(npc_library *library, uint32_t id, const char *path, library_entry **entry) {
    *entry = npc_library_entry_of_id(library, id);
    if (*entry && strcmp((*entry)->path, path) != 0) {
        return npc_fail(library->world, NPC_ERROR_DUPLICATE, "\"%s\" and \"%s\" have the same id, %lu: rename one",
                        (*entry)->path, path, (unsigned long)id);
    }
    if (*entry) {
        return NPC_OK;
    }
    char *copy = library_make_room(library) ? npc_library_copy(&library->source.allocator, path) : NULL;
    if (!copy) {
        return npc_library_fail_memory(library);
    }
    size_t position = library_position(library, id);
    *entry = &library->entries[position];
    memmove(*entry + 1, *entry, (library->entry_count++ - position) * sizeof **entry);
    **entry = (library_entry){.path = copy, .id = id};
    return NPC_OK;
}

npc_result npc_library_enter(npc_library *library, const char *path, library_entry **entry) {
    return library_enter_id(library, npc_hash_text(path), path, entry);
}

void npc_library_free_definition(npc_library *library, library_definition *definition) {
    npc_pack_close(definition->pack);
    npc_library_release_text(&library->source.allocator, definition->name);
    npc_library_release_text(&library->source.allocator, definition->first_path);
    npc_library_release(&library->source.allocator, definition, sizeof *definition);
}

static void library_let_go(npc_library *library, library_definition *definition) {
    if (--definition->paths > 0) {
        return;
    }
    const npc_behavior *tables = npc_find_behavior(library->world, definition->name);
    if (tables && !definition->adopted) {
        (void)npc_unregister(library->world, tables); /* the callers know that no agent lives */
    }
    npc_library_free_definition(library, definition);
}

void npc_library_tidy(npc_library *library, library_entry *entry) {
    if (entry->levels > 0) {
        return;
    }
    if (entry->definition) {
        library_let_go(library, entry->definition);
        entry->definition = NULL;
    }
    if (!entry->linked && !entry->manual) {
        npc_library_release_text(&library->source.allocator, entry->path);
        library->entry_count--;
        memmove(entry, entry + 1, (size_t)(library->entries + library->entry_count - entry) * sizeof *entry);
    }
}

library_definition *npc_library_definition_named(const npc_library *library, const char *name) {
    for (size_t i = 0; i < library->entry_count; i++) {
        library_definition *definition = library->entries[i].definition;
        if (definition && strcmp(definition->name, name) == 0) {
            return definition;
        }
    }
    return NULL;
}

npc_result npc_library_link(npc_library *library, const char *path, const npc_behavior *behavior) {
    library_entry *entry = NULL;
    npc_result result = npc_library_check_path(library, path);
    if (result != NPC_OK) {
        return result;
    }
    if (!behavior) {
        return npc_fail(library->world, NPC_ERROR_ARGUMENT, "the tables for \"%s\" are NULL", path);
    }
    result = npc_library_enter(library, path, &entry);
    if (result != NPC_OK) {
        return result;
    }
    if (entry->linked && !npc_behavior_equal(entry->linked, behavior)) {
        return npc_fail(library->world, NPC_ERROR_DUPLICATE, "\"%s\" is linked to other tables already", path);
    }
    entry->linked = entry->linked ? entry->linked : behavior;
    return NPC_OK;
}

npc_result npc_library_set_id(npc_library *library, uint32_t id, const char *path) {
    library_entry *entry = NULL;
    npc_result result = npc_library_check_path(library, path);
    if (result == NPC_OK && id == 0) {
        return npc_fail(library->world, NPC_ERROR_ARGUMENT, "0 cannot be the id of \"%s\": it means no behavior", path);
    }
    result = result == NPC_OK ? library_enter_id(library, id, path, &entry) : result;
    if (result == NPC_OK) {
        entry->manual = true;
    }
    return result;
}

/* ---- Lookups ---- */

const npc_behavior *npc_library_get(const npc_library *library, const char *path) {
    const library_entry *entry = npc_library_entry_of_path(library, path);
    return entry && entry->definition ? npc_find_behavior(library->world, entry->definition->name) : NULL;
}

const npc_behavior *npc_library_get_id(const npc_library *library, uint32_t id) {
    const library_entry *entry = library ? npc_library_entry_of_id(library, id) : NULL;
    return entry ? npc_library_get(library, entry->path) : NULL;
}

bool npc_library_is_loaded(const npc_library *library, const char *path) {
    return npc_library_get(library, path) != NULL;
}

uint32_t npc_library_references(const npc_library *library, const char *path) {
    const library_entry *entry = npc_library_entry_of_path(library, path);
    return entry ? entry->levels : 0;
}

npc_result npc_library_fail_not_loaded(npc_library *library, npc_need need) {
    uint32_t id = need.path ? npc_hash_text(need.path) : need.id;
    const library_entry *entry = npc_library_entry_of_id(library, id);
    if (!need.path && !entry) {
        return npc_fail(library->world, NPC_ERROR_NOT_FOUND, "no behavior with id %lu is loaded", (unsigned long)id);
    }
    return npc_fail(library->world, NPC_ERROR_NOT_FOUND,
                    "the behavior \"%s\" (id %lu) is not loaded: load a level that needs it first",
                    need.path ? need.path : entry->path, (unsigned long)id);
}

npc_result npc_library_spawn_sized(npc_library *library, npc_need need, const npc_spawn_desc *desc, size_t size,
                                   npc_agent *agent) {
    if (agent) {
        *agent = (npc_agent){0, 0};
    }
    if (!library || (!need.path && need.id == 0)) {
        return npc_library_check_path(library, NULL);
    }
    const npc_behavior *tables = need.path ? npc_library_get(library, need.path) : npc_library_get_id(library, need.id);
    return tables ? npc_spawn_sized(library->world, tables, desc, size, agent)
                  : npc_library_fail_not_loaded(library, need);
}

/* ---- Levels ---- */

library_level **npc_library_level_named(npc_library *library, const char *name) {
    library_level **link = &library->levels;
    while (*link && strcmp((*link)->name, name) != 0) {
        link = &(*link)->next;
    }
    return link;
}

void npc_library_free_level(npc_library *library, library_level *level) {
    npc_library_release_text(&library->source.allocator, level->name);
    npc_library_release(&library->source.allocator, level->ids, level->room * sizeof *level->ids);
    npc_library_release(&library->source.allocator, level, sizeof *level);
}

static npc_result library_require_unused(npc_library *library, const library_level *level) {
    for (size_t i = 0; i < level->count; i++) {
        npc_library_entry_of_id(library, level->ids[i])->definition->leaving = 0;
    }
    for (size_t i = 0; i < level->count; i++) {
        const library_entry *entry = npc_library_entry_of_id(library, level->ids[i]);
        library_definition *definition = entry->definition;
        const npc_behavior *tables = npc_find_behavior(library->world, definition->name);
        if (entry->levels > 1 || ++definition->leaving < definition->paths || definition->adopted || !tables) {
            continue;
        }
        uint32_t agents = npc_behavior_agent_count(library->world, tables);
        if (agents > 0) {
            return npc_fail(library->world, NPC_ERROR_BUSY, "cannot unload \"%s\": \"%s\" still has %lu living agent%s",
                            level->name, entry->path, (unsigned long)agents, agents == 1 ? "" : "s");
        }
    }
    return NPC_OK;
}

npc_result npc_library_unload(npc_library *library, const char *level) {
    npc_result result = npc_library_require_idle(library, "unload a level");
    if (result != NPC_OK) {
        return result;
    }
    if (!level) {
        return npc_fail(library->world, NPC_ERROR_ARGUMENT, "the level's name is NULL");
    }
    library_level **link = npc_library_level_named(library, level);
    library_level *held = *link;
    if (!held) {
        return npc_fail(library->world, NPC_ERROR_NOT_FOUND, "the level \"%s\" is not loaded", level);
    }
    result = library_require_unused(library, held);
    if (result != NPC_OK) {
        return result;
    }
    for (size_t i = 0; i < held->count; i++) {
        library_entry *entry = npc_library_entry_of_id(library, held->ids[i]);
        entry->levels--;
        npc_library_tidy(library, entry);
    }
    *link = held->next;
    npc_library_free_level(library, held);
    return NPC_OK;
}

/* ---- The library's life ---- */

static void library_destroy(void *user) {
    npc_library *library = user;
    npc_allocator allocator = library->source.allocator;
    while (library->levels) {
        library_level *level = library->levels;
        library->levels = level->next;
        npc_library_free_level(library, level);
    }
    for (size_t i = 0; i < library->entry_count; i++) {
        library_definition *definition = library->entries[i].definition;
        if (definition && --definition->paths == 0) {
            npc_library_free_definition(library, definition);
        }
        npc_library_release_text(&allocator, library->entries[i].path);
    }
    npc_library_release(&allocator, library->entries, library->entry_room * sizeof *library->entries);
    npc_library_release(&allocator, library, sizeof *library);
}

npc_result npc_library_create_sized(npc_world *world, const npc_library_desc *desc, size_t size,
                                    npc_library **library) {
    if (!world || !library) {
        return world ? npc_fail(world, NPC_ERROR_ARGUMENT, "the place for the library is NULL") : NPC_ERROR_ARGUMENT;
    }
    *library = NULL;
    npc_library made = {.world = world, .source = {.allocator = npc_world_allocator(world)}};
    if (desc) {
        memcpy(&made.source.desc, desc, size < sizeof *desc ? size : sizeof *desc);
    }
    npc_library *kept = npc_library_allocate(&made.source.allocator, 1, sizeof made);
    if (!kept) {
        return npc_library_fail_memory(&made);
    }
    *kept = made;

    /* It has no simulation state. Attaching lets the packs outlive the last agent's last stop. */
    npc_attachment attachment = {.name = "npc.library", .user = kept, .destroy = library_destroy};
    void *block = NULL;
    npc_result result = npc_attach(world, &attachment, &block);
    if (result != NPC_OK) {
        library_destroy(kept);
        return result;
    }
    *library = kept;
    return NPC_OK;
}
