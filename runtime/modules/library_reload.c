/* The behavior library: replacing a loaded behavior from a new pack. */
#include "library_private.h"

/* The caller frees the report after any answer, so it must never be left as it was. */
static void library_clear_report(const npc_replace_desc *desc, size_t size) {
    if (desc && size >= offsetof(npc_replace_desc, report) + sizeof desc->report && desc->report) {
        *desc->report = NULL;
    }
}

static npc_result library_swap(npc_library *library, npc_pack **pack, const npc_replace_desc *desc, size_t size) {
    const npc_behavior *tables = npc_pack_behavior(*pack);
    if (!tables) {
        return npc_fail(library->world, NPC_ERROR_ARGUMENT, "the pack is NULL");
    }
    library_definition *definition = npc_library_definition_named(library, npc_behavior_name(tables));
    if (!definition) {
        return npc_fail(library->world, NPC_ERROR_NOT_FOUND, "the library has loaded no behavior called \"%s\"",
                        npc_behavior_name(tables));
    }
    if (npc_behavior_equal(tables, npc_find_behavior(library->world, definition->name))) {
        return NPC_IGNORED;
    }
    npc_result result = npc_replace_sized(library->world, tables, desc, size);
    if (result == NPC_OK) {
        npc_pack *old = definition->pack;
        definition->pack = *pack;
        definition->adopted = false; /* the registration cannot outlive the pack */
        *pack = old;
    }
    return result;
}

npc_result npc_library_replace_sized(npc_library *library, npc_pack *pack, const npc_replace_desc *desc, size_t size) {
    library_clear_report(desc, size);
    npc_result result = npc_library_require_idle(library, "replace a behavior");
    if (result == NPC_OK) {
        result = library_swap(library, &pack, desc, size);
    }
    npc_pack_close(pack);
    return result;
}

npc_result npc_library_reload_sized(npc_library *library, const char *path, const npc_replace_desc *desc, size_t size) {
    library_clear_report(desc, size);
    npc_result result = npc_library_require_idle(library, "reload a behavior");
    result = result == NPC_OK ? npc_library_check_path(library, path) : result;
    if (result != NPC_OK) {
        return result;
    }
    const library_entry *entry = npc_library_entry_of_path(library, path);
    if (!entry || !entry->definition) {
        return npc_library_fail_not_loaded(library, (npc_need){path, 0});
    }
    npc_pack *pack = NULL;
    npc_error error;
    result = npc_library_read_pack(&library->source, path, entry->definition->name, &pack, &error);
    return result == NPC_OK ? npc_library_replace_sized(library, pack, desc, size)
                            : npc_fail(library->world, result, "%s", error.message);
}
