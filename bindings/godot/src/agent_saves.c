/* A saved agent is an archive, and the paths of the nodes that it mentions: their ids mean nothing in another run.
 * It is a Dictionary of Strings, so that every way in which Godot writes a save game keeps it whole. */
#include "agent.h"

#include "world.h"

#include <inttypes.h>
#include <npc/archive.h>
#include <stdlib.h>

static const char *spell_entity(npc_entity entity) {
    return gd_format("%" PRIu64, entity);
}

/* The archive's JSON spells every entity as a string of digits, wherever it stands. */
static gd_ref paths_of_nodes(const agent_node *self, const npc_saved *archive) {
    gd_ref paths = gd_new(GD(DICTIONARY));
    collected json;
    npc_archive_write_json(archive->bytes, archive->size, collect_into(&json), NULL);
    for (const char *quote = strchr(json.bytes, '"'); quote; quote = strchr(quote + 1, '"')) {
        size_t digits = strspn(quote + 1, "0123456789");
        npc_entity entity = quote[digits + 1] == '"' ? strtoull(quote + 1, NULL, 10) : 0;
        gd_ref node = entity_object(entity);
        if (gd_is_a(node, "Node") && gd_true(gd_call(node, "is_inside_tree"))) {
            gd_set(paths, spell_entity(entity), gd_new(GD(STRING), gd_call(gd_self(self), "get_path_to", node)));
        }
    }
    return paths;
}

static const char *why_not_now(const agent_node *self) {
    if (the_world.core && npc_world_busy(the_world.core)) {
        return "it cannot be saved or restored inside a task, an action or a query; use call_deferred";
    }
    return self->in_tree ? NULL : "it must be in the scene tree to be saved or restored";
}

gd_ref agent_save(void *instance, gd_arguments arguments) {
    (void)arguments;
    agent_node *self = instance;
    gd_ref saved = gd_new(GD(DICTIONARY));
    npc_saved archive = {0};
    const char *why = why_not_now(self);
    if (!why && !agent_start(self)) {
        why = "it has not started, so there is nothing to save";
    }
    if (why || npc_archive(the_world.core, self->handle, &archive) != NPC_OK) {
        agent_fail(self, NPC_ERROR_BUSY, why ? why : world_error());
        return saved;
    }
    gd_ref bytes = gd_bytes(archive.bytes, archive.size);
    gd_set(saved, "archive", gd_call(gd_singleton("Marshalls"), "raw_to_base64", bytes));
    gd_set(saved, "entity", gd_string(spell_entity(self->entity)));
    gd_set(saved, "nodes", paths_of_nodes(self, &archive));
    agent_save_groups(self, saved);
    npc_saved_free(&archive);
    return saved;
}

/* ---- Restoring ---- */

typedef struct restoring {
    agent_node *agent;
    const void *bytes;
    size_t size;
    const char *entity; /* the agent's own, when it was saved */
    gd_ref paths;       /* NULL if the other entities are this run's */
    gd_ref saved;       /* likewise */
} restoring;

static npc_entity remap(void *user, npc_entity saved) {
    const restoring *from = user;
    if (strcmp(spell_entity(saved), from->entity) == 0) {
        return from->agent->entity;
    }
    if (!from->paths) {
        return saved;
    }
    gd_ref path = gd_get(from->paths, spell_entity(saved));
    gd_ref node = gd_type_of(path) == GD(STRING) ? gd_call(gd_self(from->agent), "get_node_or_null", path) : gd_null();
    return gd_live(node) ? entity_of(node) : entity_gone(saved);
}

static const char *restore(agent_node *self, const npc_behavior *behavior, void *user, npc_agent *made) {
    const restoring *from = user;
    const char *why = from->saved ? agent_provide_saved_instances(behavior, from->saved) : NULL;
    if (why) {
        return why;
    }
    npc_migration_report *report = NULL;
    npc_restore_desc desc = {.remap = remap, .user = user, .report = &report};
    if (npc_restore(the_world.core, from->bytes, from->size, &desc, made) != NPC_OK) {
        return world_error();
    }
    world_warn_of_losses(gd_format("%s was restored", agent_title(self)), report);
    npc_migration_free(report);
    return NULL;
}

static const char *read_saved(const agent_node *self, gd_ref saved, restoring *from) {
    gd_ref archive = gd_get(saved, "archive");
    from->paths = gd_get(saved, "nodes");
    from->entity = gd_text(gd_get(saved, "entity"));
    if (gd_type_of(archive) != GD(STRING) || gd_type_of(gd_get(saved, "entity")) != GD(STRING) ||
        gd_type_of(from->paths) != GD(DICTIONARY)) {
        return "this is not a Dictionary that NpcAgent.save made";
    }
    from->bytes = gd_to_bytes(gd_call(gd_singleton("Marshalls"), "base64_to_raw", archive), &from->size);
    npc_archive_info info;
    npc_error error;
    if (npc_archive_inspect(from->bytes, from->size, &info, &error) != NPC_OK) {
        return gd_format("%s", error.message);
    }
    const npc_behavior *behavior = NULL;
    const char *why = agent_tables(self, &behavior);
    if (!why && strcmp(info.behavior, npc_behavior_name(behavior)) != 0) {
        return gd_format("the save is of a '%s', and this is a '%s'", info.behavior, npc_behavior_name(behavior));
    }
    return why;
}

/* An entity has one agent, so the one that runs must go first. It comes back if the saved one cannot take its place. */
gd_ref agent_restore(void *instance, gd_arguments arguments) {
    agent_node *self = instance;
    restoring from = {.agent = self, .saved = arguments.at[0]};
    const char *why = why_not_now(self);
    if (why) {
        return agent_fail(self, NPC_ERROR_BUSY, why);
    }
    if ((why = read_saved(self, arguments.at[0], &from))) {
        return agent_fail(self, NPC_ERROR_INVALID, why);
    }
    npc_saved before = {0};
    if (self->running && npc_archive(the_world.core, self->handle, &before) != NPC_OK) {
        return agent_fail(self, NPC_ERROR_MEMORY, world_error());
    }
    restoring back = {self, before.bytes, before.size, spell_entity(self->entity), NULL, NULL};
    agent_stop(self);
    why = agent_arrive(self, restore, &from);
    if (!why) {
        gd_call(&self->mail, "clear");
        if (self->running) {
            agent_restore_shared_keys(self, from.saved);
        }
    } else if (before.bytes) {
        agent_arrive(self, restore, &back);
    }
    npc_saved_free(&before);
    return why ? agent_fail(self, NPC_ERROR_MIGRATION, why) : gd_int(GD_OK);
}
