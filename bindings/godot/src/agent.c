#include "agent.h"

#include "registry.h"
#include "world.h"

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
        self->leaf_known = false;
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
    size_t count = agent_initial_values(self, behavior, &values, faults);
    uint64_t seed = (uint64_t)gd_to_int(&self->seed);
    npc_spawn_desc desc = {
        .entity = self->entity,
        .seed = seed ? seed : npc_hash_text(agent_title(self)),
        .values = values,
        .value_count = count,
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

/* ---- Changes of state ---- */

/* Emits the signal for each state of `path` that is not also on `other`, inward or outward. */
static void emit_along(agent_node *self, const char *signal, const char *path, const char *other, bool inward) {
    size_t length = strlen(path);
    for (size_t i = 1; i <= length; i++) {
        size_t end = inward ? i : length + 1 - i;
        bool shared = strncmp(path, other, end) == 0 && (other[end] == '.' || other[end] == '\0');
        if ((path[end] == '.' || end == length) && !shared) {
            gd_call(gd_self(self), "emit_signal", gd_name(signal), gd_string(gd_format("%.*s", (int)end, path)));
        }
    }
}

void agent_announce_state(agent_node *self) {
    npc_agent_info info;
    if (npc_inspect(the_world.core, self->handle, &info) != NPC_OK || (self->leaf_known && info.leaf == self->leaf)) {
        return;
    }
    self->leaf = info.leaf;
    self->leaf_known = true;
    gd_hold(self);
    gd_scope scope = gd_enter();
    const char *from = gd_text(&self->state), *to = gd_format("%s", info.path);
    if (strcmp(from, to) != 0) {
        gd_keep(&self->state, gd_string(to));
        emit_along(self, "state_exited", from, to, false);
        emit_along(self, "state_entered", to, from, true);
        gd_call(gd_self(self), "emit_signal", gd_name("state_changed"), gd_string(from), gd_string(to));
    }
    gd_leave(scope);
    gd_let_go(self);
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
        methods *found = NULL;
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
    gd_keep(&self->state, gd_string(""));
}

static void destroy(void *instance) {
    agent_node *self = instance;
    agent_stop(self);
    gd_drop(&self->keys);
    gd_drop(&self->mail);
    gd_drop(&self->refusal);
    gd_drop(&self->state);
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
    {.offset = 0},
};

static const gd_signal signals[] = {
    {"state_changed", {GD_TAKES("from", STRING), GD_TAKES("to", STRING)}},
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
