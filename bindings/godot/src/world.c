#include "world.h"

#include "agent.h"
#include "registry.h"
#include "task.h"

#include <stdlib.h>

world_state the_world;

/* ---- Settings ---- */

typedef struct setting {
    const char *name;
    uint32_t initial, least, most;
} setting;

enum { MAX_AGENTS, SIGNAL_QUEUE, MAX_MEMORIES, MAX_INSTANCES, MAX_THINKS };

static const setting settings[] = {
    [MAX_AGENTS] = {"npc/world/max_agents", 4096, 1, NPC_MAX_AGENTS},
    [SIGNAL_QUEUE] = {"npc/world/signal_queue", 8, 1, NPC_MAX_SIGNAL_QUEUE},
    [MAX_MEMORIES] = {"npc/world/max_memories", 16, 1, NPC_MAX_MEMORIES},
    [MAX_INSTANCES] = {"npc/world/max_instances", 256, 1, NPC_MAX_INSTANCES},
    [MAX_THINKS] = {"npc/world/max_thinks", 0, 0, NPC_MAX_AGENTS},
};

void world_declare_settings(void) {
    gd_ref project = gd_singleton("ProjectSettings");
    for (const setting *each = settings; each < settings + GD_COUNT(settings); each++) {
        gd_ref name = gd_string(each->name), initial = gd_int(each->initial), about = gd_new(GD(DICTIONARY));
        gd_call(project, "set_setting", name, gd_call(project, "get_setting", name, initial));
        gd_call(project, "set_initial_value", name, initial);
        gd_call(project, "set_as_basic", name, gd_bool(true));
        gd_set(about, "name", name);
        gd_set(about, "type", gd_int(GD(INT)));
        gd_set(about, "hint", gd_int(GD_HINT_RANGE));
        gd_set(about, "hint_string", gd_string(gd_format("%u,%u", each->least, each->most)));
        gd_call(project, "add_property_info", about);
    }
}

static const char *read_settings(uint32_t *values) {
    for (size_t i = 0; i < GD_COUNT(settings); i++) {
        gd_ref value = gd_call(gd_singleton("ProjectSettings"), "get_setting_with_override", gd_name(settings[i].name));
        if (gd_type_of(value) != GD(INT) || gd_to_int(value) < settings[i].least ||
            gd_to_int(value) > settings[i].most) {
            return gd_format("the setting %s must be from %u to %u, not %s", settings[i].name, settings[i].least,
                             settings[i].most, gd_text(value));
        }
        values[i] = (uint32_t)gd_to_int(value);
    }
    return NULL;
}

/* ---- The world and its seats ---- */

const char *world_open(void) {
    if (the_world.core) {
        return NULL;
    }
    uint32_t values[GD_COUNT(settings)];
    const char *why = read_settings(values);
    if (why) {
        return why;
    }
    npc_world_desc desc = {
        .max_agents = values[MAX_AGENTS],
        .signal_queue = values[SIGNAL_QUEUE],
        .max_memories = values[MAX_MEMORIES],
        .max_instances = values[MAX_INSTANCES],
    };
    if (npc_world_create(&desc, &the_world.core) != NPC_OK) {
        return "there is no memory for a world with these settings";
    }
    the_world.seats = gd_allocate(desc.max_agents * sizeof *the_world.seats);
    the_world.max_thinks = values[MAX_THINKS];
    the_world.follows_editor = gd_true(gd_call(gd_singleton("OS"), "has_feature", gd_string("editor")));
    return NULL;
}

void world_close(void) {
    for (uint32_t i = 0; i < the_world.seats_used; i++) {
        if (the_world.seats[i].agent) {
            agent_stop(the_world.seats[i].agent);
        }
    }
    npc_world_destroy(the_world.core);
    free(the_world.seats);
    the_world = (world_state){0};
    registry_close();
    tasks_close();
    world_stop_stepping();
}

const char *world_error(void) {
    return gd_format("%s", npc_world_error(the_world.core));
}

int64_t world_error_code(npc_result result) {
    switch (result) {
    case NPC_OK:
    case NPC_IGNORED:
        return GD_OK;
    case NPC_ERROR_ARGUMENT:
    case NPC_ERROR_TYPE:
        return GD_ERR_INVALID_PARAMETER;
    case NPC_ERROR_NOT_FOUND:
        return GD_ERR_DOES_NOT_EXIST;
    case NPC_ERROR_BUSY:
    case NPC_ERROR_FULL:
        return GD_ERR_BUSY;
    case NPC_ERROR_INVALID:
    case NPC_ERROR_VERSION:
        return GD_ERR_INVALID_DATA;
    case NPC_ERROR_PROVIDER:
        return GD_ERR_UNCONFIGURED;
    default:
        return GD_FAILED;
    }
}

void world_warn_of_losses(const char *what_happened, const npc_migration_report *report) {
    gd_ref lines = gd_new(GD(DICTIONARY)); /* a crowd has the same losses many times */
    for (size_t i = 0; i < npc_migration_count(report); i++) {
        const npc_loss *loss = npc_migration_loss(report, i);
        gd_set(lines, gd_format("%s \"%s\": %s", npc_loss_kind_name(loss->kind), loss->name, loss->reason), gd_null());
    }
    if (gd_true(lines)) {
        gd_warning(gd_format("%s, but could not keep:\n  %s", what_happened,
                             gd_text(gd_call(gd_string("\n  "), "join", gd_call(lines, "keys")))));
    }
}

void world_seat(agent_node *self, npc_agent handle) {
    npc_agent_info info;
    npc_inspect(the_world.core, handle, &info);
    the_world.seats[handle.index] = (seat){.handle = handle, .agent = self, .interval = -1, .paused = info.paused};
    if (handle.index >= the_world.seats_used) {
        the_world.seats_used = handle.index + 1;
    }
}

void world_unseat(npc_agent handle) {
    seat *place = &the_world.seats[handle.index];
    place->agent = NULL;
    place->handle = (npc_agent){0};
    if (npc_destroy(the_world.core, handle) == NPC_ERROR_BUSY) {
        place->handle = handle;
    }
}

agent_node *world_agent_of(npc_entity entity) {
    if (the_world.arriving && the_world.arriving->entity == entity) {
        return the_world.arriving->instance.object ? the_world.arriving : NULL;
    }
    npc_agent handle = npc_find(the_world.core, entity);
    return npc_agent_is_null(handle) ? NULL : the_world.seats[handle.index].agent;
}
