#include "agent.h"

#include "registry.h"
#include "world.h"

#include <npc/reload.h>

enum {
    NOTIFICATION_PREDELETE = 1,
    NOTIFICATION_ENTER_TREE = 10,
    NOTIFICATION_EXIT_TREE = 11,
    NOTIFICATION_PAUSED = 14,
    NOTIFICATION_UNPAUSED = 15,
    NOTIFICATION_DISABLED = 28,
    NOTIFICATION_ENABLED = 29,
    NOTIFICATION_EDITOR_POST_SAVE = 9002
};

const char *agent_title(const agent_node *self) {
    return !self->instance.object ? "a freed NpcAgent"
                                  : gd_text(gd_call(gd_self(self), self->in_tree ? "get_path" : "get_name"));
}

gd_ref agent_actor(const agent_node *self) {
    return gd_live(&self->actor) ? gd_copy(&self->actor) : gd_call(gd_self(self), "get_parent");
}

bool agent_is_flat(const agent_node *self) {
    return self->running ? self->flat : gd_is_a(agent_actor(self), "CanvasItem");
}

const char *agent_tables(const agent_node *self, const npc_behavior **behavior) {
    if (self->running) {
        *behavior = self->running;
        return NULL;
    }
    pack *source = gd_instance_of(&self->pack, &pack_class);
    return source ? pack_behavior(source, gd_text(&self->behavior), behavior) : "it has no pack; choose a .npc file";
}

gd_ref agent_fail(const agent_node *self, npc_result result, const char *why) {
    gd_error(gd_format("%s: %s", agent_title(self), why));
    return gd_int(world_error_code(result));
}

void refuse_once(gd_value *last, const char *message) {
    if (strcmp(gd_text(last), message) != 0) {
        gd_keep(last, gd_string(message));
        gd_error(message);
    }
}

/* ---- Starting and stopping ---- */

static const char *why_it_cannot_arrive(const agent_node *self) {
    const npc_behavior *behavior = NULL;
    if (!self->in_tree || gd_in_editor()) {
        return "it runs only in the scene tree of a game";
    }
    const char *why = world_open();
    if (!why && npc_world_busy(the_world.core)) {
        return "it cannot start inside a task, an action or a query; use call_deferred";
    }
    if (!why && npc_world_agent_count(the_world.core) == npc_world_max_agents(the_world.core)) {
        return gd_format("the world is full; raise the setting npc/world/max_agents, which is %u",
                         npc_world_max_agents(the_world.core));
    }
    return why ? why : agent_tables(self, &behavior);
}

const char *agent_arrive(agent_node *self, agent_maker *make, void *user) {
    const npc_behavior *behavior = NULL;
    const char *why = why_it_cannot_arrive(self);
    why = why ? why : registry_admit(gd_instance_of(&self->pack, &pack_class), gd_text(&self->behavior), &behavior);
    why = why ? why : methods_find(self, behavior, &self->methods);
    if (why) {
        return why;
    }
    self->flat = agent_is_flat(self);
    self->entity = entity_of(agent_actor(self));
    if (!npc_agent_is_null(npc_find(the_world.core, self->entity))) {
        self->entity = entity_of(gd_self(self));
    }
    npc_agent handle = {0};
    the_world.arriving = self;
    why = make(self, behavior, user, &handle);
    the_world.arriving = NULL;
    if (!why) {
        world_seat(self, handle);
        self->handle = handle;
        self->running = behavior;
        self->leaves_known = false;
        gd_drop(&self->refusal);
    }
    if (why || !self->methods) { /* or else a query has freed the node, or given it another behavior */
        agent_stop(self);
    }
    return why;
}

static const char *spawn(agent_node *self, const npc_behavior *behavior, void *user, npc_agent *made) {
    (void)user;
    npc_initial *values = NULL;
    gd_ref faults = gd_new(GD(ARRAY));
    npc_membership *groups = NULL;
    size_t group_count = agent_memberships(self, &groups, faults);
    for (size_t i = 0; i < group_count; i++) {
        const char *why = instance_provide(groups[i].group, groups[i].instance);
        if (why) {
            return why;
        }
    }
    agent_write_shared_keys(self, behavior);
    size_t count = agent_initial_values(self, behavior, &values, faults);
    uint64_t seed = (uint64_t)gd_to_int(&self->seed);
    npc_spawn_desc desc = {
        .entity = self->entity,
        .seed = seed ? seed : npc_hash_text(agent_title(self)),
        .values = values,
        .value_count = count,
        .groups = groups,
        .group_count = group_count,
    };
    if (npc_spawn(the_world.core, behavior, &desc, made) != NPC_OK) {
        return world_error();
    }
    for (size_t i = 0; i < gd_size(faults); i++) {
        gd_warning(gd_format("%s: %s", agent_title(self), gd_text(gd_at(faults, i))));
    }
    return NULL;
}

bool agent_start(agent_node *self) {
    const char *why = self->running ? NULL : agent_arrive(self, spawn, NULL);
    if (why) {
        refuse_once(&self->refusal, gd_format("%s: %s", agent_title(self), why));
    }
    if (self->running && gd_true(&self->mail)) {
        gd_ref mail = gd_copy(&self->mail);
        gd_keep(&self->mail, gd_new(GD(ARRAY)));
        for (size_t i = 0, count = gd_size(mail); i < count; i++) {
            gd_call(gd_at(mail, i), "call");
        }
    }
    return self->running != NULL;
}

void agent_stop(agent_node *self) {
    methods_free(self->methods);
    methods_free(self->former_methods);
    self->methods = self->former_methods = NULL;
    if (self->running) {
        self->running = NULL;
        world_unseat(self->handle);
    }
}

/* ---- Another behavior ---- */

const char *agent_offer_methods(agent_node *self, const npc_behavior *next) {
    methods *found = NULL;
    const char *why = methods_find(self, next, &found);
    if (!why) {
        self->former_methods = self->methods;
        self->methods = found;
    }
    return why;
}

void agent_settle_methods(agent_node *self, const npc_behavior *taken) {
    if (self->former_methods) {
        methods_free(taken ? self->former_methods : self->methods);
        self->methods = taken ? self->methods : self->former_methods;
        self->former_methods = NULL;
        self->running = taken ? taken : self->running;
        self->leaves_known = false;
    }
}

static const char *become(agent_node *self, pack *source, const char *name) {
    const npc_behavior *next = NULL;
    const char *why = registry_admit(source, name, &next);
    why = why ? why : agent_offer_methods(self, next);
    if (!why && npc_become(the_world.core, self->handle, next, NULL) != NPC_OK) {
        why = world_error();
    }
    agent_settle_methods(self, why ? NULL : next);
    return why;
}

gd_ref agent_become(void *instance, gd_arguments arguments) {
    agent_node *self = instance;
    pack *source = gd_instance_of(arguments.at[0], &pack_class);
    if (!source) {
        return agent_fail(self, NPC_ERROR_ARGUMENT, "become takes an NpcPack");
    }
    if (the_world.core && npc_world_busy(the_world.core)) {
        return agent_fail(self, NPC_ERROR_BUSY,
                          "it cannot become another inside a task, an action or a query; use call_deferred");
    }
    const char *why = agent_start(self) ? become(self, source, gd_text(arguments.at[1])) : "it has not started";
    if (why) {
        return agent_fail(self, NPC_ERROR_MIGRATION, why);
    }
    if (self->running) {
        gd_keep(&self->pack, arguments.at[0]);
        gd_keep(&self->behavior, arguments.at[1]);
    }
    return gd_int(GD_OK);
}

/* ---- The node ---- */

static void show_in_editor(const agent_node *self) {
    if (self->in_tree) {
        gd_call(gd_self(self), "notify_property_list_changed");
        gd_call(gd_self(self), "update_configuration_warnings");
    }
}

static void on_pack_changed(gd_listener *listener, gd_arguments arguments) {
    (void)arguments;
    show_in_editor((agent_node *)((char *)listener - offsetof(agent_node, pack_changed)));
}

static void watch_pack(agent_node *self) {
    gd_ref listener = gd_callable(&self->pack_changed, gd_self(self));
    gd_call(&self->watched, "disconnect", gd_name("changed"), listener);
    gd_keep(&self->watched, &self->pack);
    gd_call(&self->watched, "connect", gd_name("changed"), listener);
}

static void start_over(void *instance) {
    agent_node *self = instance;
    if (gd_in_editor()) {
        watch_pack(self);
        show_in_editor(self);
        return;
    }
    gd_drop(&self->refusal);
    agent_stop(self);
    if (self->in_tree) {
        world_expect(self);
    }
}

static void interval_changed(void *instance) {
    static const npc_item_info field = {.name = "think_interval", .type = NPC_TYPE_DURATION};
    agent_node *self = instance;
    npc_value interval;
    const char *why = value_from_godot(NULL, &field, &self->think_interval, &interval);
    if (why || interval.as.duration < 0) {
        agent_fail(self, NPC_ERROR_ARGUMENT, why ? why : "'think_interval' must not be negative");
        gd_keep(&self->think_interval, gd_float((double)self->interval / (double)NPC_SECOND));
    } else {
        self->interval = interval.as.duration;
    }
}

static bool is_being_freed(const agent_node *self) {
    for (gd_ref node = gd_self(self); gd_live(node); node = gd_call(node, "get_parent")) {
        if (gd_true(gd_call(node, "is_queued_for_deletion"))) {
            return true;
        }
    }
    return false;
}

static void notify(void *instance, int32_t what) {
    agent_node *self = instance;
    switch (what) {
    case NOTIFICATION_ENTER_TREE:
        self->in_tree = true;
        self->paused = !gd_true(gd_call(gd_self(self), "can_process"));
        if (!self->running && !gd_in_editor()) {
            gd_drop(&self->refusal);
            world_expect(self);
        }
        break;
    case NOTIFICATION_PAUSED:
    case NOTIFICATION_UNPAUSED:
    case NOTIFICATION_DISABLED:
    case NOTIFICATION_ENABLED:
        self->paused = !self->in_tree || !gd_true(gd_call(gd_self(self), "can_process"));
        break;
    case NOTIFICATION_EXIT_TREE:
        if (self->running && is_being_freed(self)) {
            agent_stop(self); /* while its tasks can still use the nodes around it */
        }
        self->in_tree = false;
        self->paused = true;
        break;
    case NOTIFICATION_PREDELETE:
        agent_stop(self);
        break;
    case NOTIFICATION_EDITOR_POST_SAVE:
        gd_call(gd_self(self), "update_configuration_warnings");
        break;
    default:
        break;
    }
}

static gd_ref warnings(void *instance) {
    agent_node *self = instance;
    gd_ref faults = gd_new(GD(PACKED_STRING_ARRAY));
    const npc_behavior *behavior = NULL;
    const char *why = agent_tables(self, &behavior);
    if (!why) {
        npc_initial *values = NULL;
        npc_membership *groups = NULL;
        methods *found = NULL;
        agent_memberships(self, &groups, faults);
        agent_initial_values(self, behavior, &values, faults);
        why = methods_find(self, behavior, &found);
        methods_free(found);
    }
    if (why) {
        gd_call(faults, "append", gd_string(why));
    }
    return faults;
}

static void create(void *instance) {
    agent_node *self = instance;
    self->pack_changed.heard = on_pack_changed;
    gd_keep(&self->keys, gd_new(GD(DICTIONARY)));
    gd_keep(&self->mail, gd_new(GD(ARRAY)));
    gd_keep(&self->groups, gd_new(GD(DICTIONARY)));
    gd_keep(&self->told, gd_new(GD(DICTIONARY)));
}

static void destroy(void *instance) {
    agent_node *self = instance;
    agent_stop(self);
    gd_drop(&self->keys);
    gd_drop(&self->mail);
    gd_drop(&self->refusal);
    gd_drop(&self->groups);
    gd_drop(&self->told);
    gd_drop(&self->watched);
}

#define SHOWN (GD_USAGE_STORAGE | GD_USAGE_EDITOR)
#define NODE(property, node_class, classes)                                                                            \
    {                                                                                                                  \
        {#property, GD(OBJECT), node_class, GD_HINT_NODE_TYPE, classes, SHOWN}, offsetof(agent_node, property),        \
            start_over                                                                                                 \
    }

static const gd_property properties[] = {
    {{"pack", GD(OBJECT), "NpcPack", GD_HINT_RESOURCE_TYPE, "NpcPack", SHOWN}, offsetof(agent_node, pack), start_over},
    {{.name = "behavior", .type = GD(STRING), .usage = SHOWN}, offsetof(agent_node, behavior), start_over},
    NODE(actor, "Node", "Node"),
    NODE(navigation_agent, "Node", "NavigationAgent2D,NavigationAgent3D"),
    NODE(animation_player, "AnimationPlayer", "AnimationPlayer"),
    {{.name = "seed", .type = GD(INT), .usage = SHOWN}, offsetof(agent_node, seed), NULL},
    {{"think_interval", GD(FLOAT), NULL, GD_HINT_RANGE, "0,5,0.001,or_greater,suffix:s", SHOWN},
     offsetof(agent_node, think_interval),
     interval_changed},
    {.offset = 0},
};

static const gd_signal signals[] = {
    {"state_changed", {GD_TAKES("from", STRING), GD_TAKES("to", STRING)}},
    {"layer_changed", {GD_TAKES("layer", STRING), GD_TAKES("from", STRING), GD_TAKES("to", STRING)}},
    {"state_entered", {GD_TAKES("state", STRING)}},
    {"state_exited", {GD_TAKES("state", STRING)}},
    {0},
};

const gd_class agent_class = {
    .name = "NpcAgent",
    .parent = "Node",
    .size = sizeof(agent_node),
    .methods = agent_methods,
    .properties = properties,
    .signals = signals,
    .own_properties = &agent_key_properties,
    .create = create,
    .destroy = destroy,
    .notify = notify,
    .warnings = warnings,
};
