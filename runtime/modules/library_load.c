/* The behavior library: loading a level, all or nothing. */
#include "library_private.h"

#include <npc/tables.h>

#include <stdio.h>

/* ---- Beginning ---- */

static bool library_has_item(const npc_load *load, uint32_t id, const char *path) {
    for (size_t i = 0; i < load->count; i++) {
        if (load->items[i].is.id == id && strcmp(load->items[i].path, path) == 0) {
            return true;
        }
    }
    return false;
}

static const char *library_path_of(const npc_library *library, const npc_need *needs, size_t count, uint32_t id) {
    const library_entry *known = npc_library_entry_of_id(library, id);
    for (size_t i = 0; !known && i < count; i++) {
        if (needs[i].path && npc_hash_text(needs[i].path) == id) {
            return needs[i].path;
        }
    }
    return known ? known->path : "";
}

static bool library_add_item(const npc_library *library, npc_load *load, uint32_t id, const char *path) {
    if (library_has_item(load, id, path)) {
        return true;
    }
    library_item *item = &load->items[load->count];
    item->path = npc_library_copy(&load->source.allocator, path);
    if (!item->path) {
        return false;
    }
    const library_entry *entry = npc_library_entry_of_path(library, path);
    item->is = (npc_load_item){.path = item->path, .id = id, .message = item->error.message};
    item->wants_pack = *path != '\0' && !(entry && (entry->linked || entry->definition));
    for (size_t i = load->count; item->wants_pack && !item->follows && i-- > 0;) {
        item->follows = load->items[i].wants_pack && npc_library_same_file(load->items[i].path, path);
        load->items[i].next_in_file = item->follows ? load->count : load->items[i].next_in_file;
    }
    load->count++;
    return true;
}

static npc_load *library_make_load(const npc_library *library, const char *level, const npc_need *needs, size_t count) {
    npc_load *load = npc_library_allocate(&library->source.allocator, 1, sizeof *load);
    if (!load) {
        return NULL;
    }
    *load = (npc_load){.library = library, .source = library->source, .room = count + 1};
    load->level = npc_library_copy(&load->source.allocator, level);
    load->items = npc_library_allocate(&load->source.allocator, load->room, sizeof *load->items);
    bool made = load->level && load->items;
    for (size_t i = 0; made && i < count; i++) {
        made = needs[i].path
                   ? library_add_item(library, load, npc_hash_text(needs[i].path), needs[i].path)
                   : library_add_item(library, load, needs[i].id, library_path_of(library, needs, count, needs[i].id));
    }
    if (!made) {
        npc_load_free(load);
        return NULL;
    }
    return load;
}

npc_result npc_library_begin(npc_library *library, const char *level, const npc_need *needs, size_t count,
                             npc_load **load) {
    if (load) {
        *load = NULL;
    }
    npc_result result = npc_library_require_idle(library, "load a level");
    if (result != NPC_OK) {
        return result;
    }
    if (!level || !load || (!needs && count > 0)) {
        return npc_fail(library->world, NPC_ERROR_ARGUMENT,
                        "the level's name, its needs or the place for the load is NULL");
    }
    for (size_t i = 0; result == NPC_OK && i < count; i++) {
        result = needs[i].path || needs[i].id == 0 ? npc_library_check_path(library, needs[i].path) : NPC_OK;
    }
    if (result != NPC_OK) {
        return result;
    }
    *load = library_make_load(library, level, needs, count);
    return *load ? NPC_OK : npc_library_fail_memory(library);
}

void npc_load_read(npc_load *load, size_t index) {
    library_item *item = load && !load->finished && index < load->count ? &load->items[index] : NULL;
    if (!item || item->follows || !item->wants_pack || item->read) {
        return;
    }
    library_file file;
    npc_library_file_read(&file, &load->source, item->path);
    for (; item; item = item->next_in_file ? &load->items[item->next_in_file] : NULL) {
        item->read = true;
        item->is.result = npc_library_file_open(&file, npc_path_behavior(item->path), &item->pack, &item->error);
    }
    npc_library_file_free(&file);
}

void npc_load_free(npc_load *load) {
    if (!load) {
        return;
    }
    npc_allocator allocator = load->source.allocator;
    for (size_t i = 0; i < load->count; i++) {
        npc_pack_close(load->items[i].pack);
        npc_library_release_text(&allocator, load->items[i].path);
    }
    npc_library_release_text(&allocator, load->level);
    npc_library_release(&allocator, load->items, load->room * sizeof *load->items);
    npc_library_release(&allocator, load, sizeof *load);
}

/* ---- Finishing. Until the end a message goes to the world, and is copied from there. ---- */

/* A world knows a behavior by its name, so a second path to that name must mean the same behavior:
 * the same tables, or the same source as before an edit. */
static npc_result library_share(npc_library *library, library_entry *entry, const npc_behavior *tables,
                                library_definition *definition) {
    if (!npc_behavior_equal(tables, npc_find_behavior(library->world, definition->name)) &&
        !npc_behavior_equal(tables, definition->linked) &&
        !npc_library_same_file(entry->path, definition->first_path)) {
        return npc_fail(library->world, NPC_ERROR_DUPLICATE,
                        "\"%s\" and \"%s\" are different behaviors that are both called \"%s\": rename one",
                        definition->first_path, entry->path, definition->name);
    }
    entry->definition = definition;
    definition->paths++;
    return NPC_OK;
}

static npc_result library_register(npc_library *library, library_entry *entry, const npc_behavior *tables) {
    const npc_allocator *allocator = &library->source.allocator;
    const npc_behavior *present = npc_find_behavior(library->world, npc_behavior_name(tables));
    if (present && !npc_behavior_equal(tables, present)) {
        return npc_fail(library->world, NPC_ERROR_DUPLICATE,
                        "the game has registered a different behavior called \"%s\"", npc_behavior_name(tables));
    }
    library_definition *definition = npc_library_allocate(allocator, 1, sizeof *definition);
    if (!definition) {
        return npc_library_fail_memory(library);
    }
    *definition = (library_definition){.linked = entry->linked, .paths = 1, .adopted = present != NULL};
    definition->name = npc_library_copy(allocator, npc_behavior_name(tables));
    definition->first_path = npc_library_copy(allocator, entry->path);
    npc_result result = definition->name && definition->first_path ? NPC_OK : npc_library_fail_memory(library);
    if (result == NPC_OK && !present) {
        uint32_t room = library->source.desc.room;
        result = room > 0 ? npc_reserve(library->world, tables, room) : npc_register(library->world, tables);
    }
    if (result != NPC_OK) {
        npc_library_free_definition(library, definition);
        return result;
    }
    entry->definition = definition;
    return NPC_OK;
}

static npc_result library_find_tables(npc_load *load, size_t index, const library_entry *entry,
                                      const npc_behavior **tables) {
    library_item *item = &load->items[index];
    if (entry->linked) {
        *tables = entry->linked;
        return npc_verify(entry->linked, &item->error);
    }
    item->wants_pack = true; /* it may have been unloaded since the load began */
    item->follows = false;   /* the item that it followed may not have needed the file after all */
    npc_load_read(load, index);
    *tables = npc_pack_behavior(item->pack);
    return item->is.result;
}

static npc_result library_load_item(npc_library *library, npc_load *load, size_t index) {
    library_item *item = &load->items[index];
    library_entry *entry = NULL;
    const npc_behavior *tables = NULL;
    item->is.outcome = NPC_LOAD_CACHED;
    if (*item->path == '\0') {
        return npc_fail(library->world, NPC_ERROR_NOT_FOUND,
                        "no path has this id: give it one with npc_library_set_id");
    }
    npc_result result = npc_library_enter(library, item->path, &entry);
    if (result != NPC_OK || entry->definition) {
        return result;
    }
    result = library_find_tables(load, index, entry, &tables);
    if (result != NPC_OK) {
        return npc_fail(library->world, result, "%s", item->error.message);
    }
    library_definition *namesake = npc_library_definition_named(library, npc_behavior_name(tables));
    if (namesake) {
        return library_share(library, entry, tables, namesake);
    }
    result = library_register(library, entry, tables);
    if (result == NPC_OK && !entry->definition->adopted) {
        item->is.outcome = NPC_LOAD_LOADED;
        entry->definition->pack = item->pack;
        item->pack = NULL;
    }
    return result;
}

/* A copy of the level with room for the load's items, made first so that nothing can fail later. */
static library_level *library_grown_level(npc_library *library, const npc_load *load) {
    const npc_allocator *allocator = &library->source.allocator;
    const library_level *old = *npc_library_level_named(library, load->level);
    library_level *level = npc_library_allocate(allocator, 1, sizeof *level);
    if (!level) {
        return NULL;
    }
    level->count = old ? old->count : 0;
    level->room = level->count + load->room;
    level->name = npc_library_copy(allocator, load->level);
    level->ids = npc_library_allocate(allocator, level->room, sizeof *level->ids);
    if (!level->name || !level->ids) {
        npc_library_free_level(library, level);
        return NULL;
    }
    if (old) {
        memcpy(level->ids, old->ids, old->count * sizeof *old->ids);
    }
    return level;
}

static void library_keep(npc_library *library, const npc_load *load, library_level *level) {
    for (size_t i = 0; i < load->count; i++) {
        library_entry *entry = npc_library_entry_of_path(library, load->items[i].path);
        size_t position = 0;
        while (position < level->count && level->ids[position] != entry->id) {
            position++;
        }
        if (position == level->count) {
            level->ids[level->count++] = entry->id;
            entry->levels++;
        }
    }
    library_level **link = npc_library_level_named(library, load->level);
    if (*link) {
        level->next = (*link)->next;
        npc_library_free_level(library, *link);
    }
    *link = level;
}

static void library_undo(npc_library *library, npc_load *load) {
    for (size_t i = 0; i < load->count; i++) {
        library_item *item = &load->items[i];
        library_entry *entry = npc_library_entry_of_path(library, item->path);
        if (item->is.outcome != NPC_LOAD_FAILED && !(entry && entry->levels > 0)) {
            item->is.outcome = NPC_LOAD_UNDONE;
        }
        if (entry) {
            npc_library_tidy(library, entry);
        }
    }
}

static void library_settle_item(const npc_library *library, library_item *item, npc_result result) {
    item->is.result = result;
    item->is.outcome = result == NPC_OK ? item->is.outcome : NPC_LOAD_FAILED;
    (void)snprintf(item->error.message, sizeof item->error.message, "%s",
                   result == NPC_OK ? "" : npc_world_error(library->world));
    npc_pack_close(item->pack);
    item->pack = NULL;
}

npc_result npc_library_finish(npc_library *library, npc_load *load) {
    npc_result result = npc_library_require_idle(library, "load a level");
    if (result != NPC_OK) {
        return result;
    }
    if (!load || load->library != library || load->finished) {
        return npc_fail(library->world, NPC_ERROR_ARGUMENT, "the load is NULL, finished already, or another library's");
    }
    library_level *level = library_grown_level(library, load);
    if (!level) {
        return npc_library_fail_memory(library);
    }
    const npc_load_item *failure = NULL;
    for (size_t i = 0; i < load->count; i++) {
        library_settle_item(library, &load->items[i], library_load_item(library, load, i));
        if (!failure && load->items[i].is.result != NPC_OK) {
            failure = &load->items[i].is;
        }
    }
    load->finished = true;
    if (!failure) {
        library_keep(library, load, level);
        return NPC_OK;
    }
    npc_library_free_level(library, level);
    library_undo(library, load);
    return npc_fail(library->world, failure->result,
                    "%s: %lu of %lu behaviors failed to load, first \"%s\" (id %lu): %s", load->level,
                    (unsigned long)npc_load_summary(load).failed, (unsigned long)load->count, failure->path,
                    (unsigned long)failure->id, failure->message);
}

npc_result npc_library_load(npc_library *library, const char *level, const npc_need *needs, size_t count,
                            npc_load **report) {
    npc_load *load = NULL;
    npc_result result = npc_library_begin(library, level, needs, count, &load);
    if (result == NPC_OK) {
        result = npc_library_finish(library, load);
    }
    if (report) {
        *report = load;
    } else {
        npc_load_free(load);
    }
    return result;
}
