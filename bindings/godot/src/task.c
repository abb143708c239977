#include "task.h"

#include "agent.h"
#include "ready_made.h"
#include "world.h"

task *task_begin(npc_call *call, const agent_node *owner, const method *provided) {
    gd_ref object = gd_instantiate(&task_class);
    task *self = gd_instance_of(object, &task_class);
    gd_keep(&self->self, object);
    self->handle = npc_call_task(call);
    self->name = npc_call_context(call);
    self->starting = true;
    self->resuming = npc_call_resuming(call);
    self->flat = owner->flat;
    self->ready_made = provided->ready_made;
    if (self->ready_made) {
        self->starting = false;
        gd_keep(&self->node, &provided->node);
        gd_keep(&self->actor, agent_actor(owner));
    }
    seat *place = &the_world.seats[self->handle.agent.index];
    self->next = place->tasks;
    place->tasks = self;
    return self;
}

static task **link_to(npc_task handle) {
    task **link = &the_world.seats[handle.agent.index].tasks;
    while (*link && (*link)->handle.serial != handle.serial) {
        link = &(*link)->next;
    }
    return link;
}

task *task_find(npc_task handle) {
    return *link_to(handle);
}

void task_end(task *self, npc_stop_reason reason) {
    gd_ref object = gd_copy(&self->self);
    gd_drop(&self->self);
    *link_to(self->handle) = self->next;
    self->stopping = true;
    if (self->ready_made) {
        self->ready_made->stop(self);
    }
    if (!task_awaits_its_stop(self)) {
        task_cancel(self);
    }
    gd_call(object, "emit_signal", gd_name("stopped"), gd_string(npc_stop_reason_name(reason)));
    self->stopped = true;
    task_cancel(self);
}

static bool is_open(const task *self) {
    return the_world.core && !self->stopping && self->outcome == NPC_RUNNING;
}

void task_finish(task *self, npc_status outcome) {
    if (!is_open(self)) {
        return;
    }
    if (!self->starting && npc_task_finish(the_world.core, self->handle, outcome) == NPC_ERROR_BUSY) {
        gd_error(gd_format("the task %s: %s", self->name, world_error()));
        return;
    }
    self->outcome = outcome;
}

/* ---- Its values ---- */

/* NULL once it has stopped. */
static const npc_behavior *declaration_of(const task *self, npc_item_info *declared) {
    npc_agent_info info;
    bool found = the_world.core && !self->stopped && npc_inspect(the_world.core, self->handle.agent, &info) == NPC_OK &&
                 npc_reflect_find(info.behavior, THE_BEHAVIOR, NPC_ITEM_TASK, self->name, declared, NULL) == NPC_OK;
    return found ? info.behavior : NULL;
}

static gd_ref read_value(const task *self, const char *name) {
    npc_item_info declared;
    npc_value value;
    const npc_behavior *behavior = declaration_of(self, &declared);
    return behavior && npc_task_get(the_world.core, self->handle, name, &value) == NPC_OK
               ? value_to_godot((value_form){.behavior = behavior, .flat = self->flat}, value)
               : NULL;
}

gd_ref task_argument(const task *self, const char *name) {
    gd_ref value = read_value(self, name);
    return value ? value : gd_null();
}

gd_ref task_first_argument(const task *self) {
    npc_item_info declared, first;
    const npc_behavior *behavior = declaration_of(self, &declared);
    return behavior && npc_reflect_at(behavior, declared.item, NPC_ITEM_PARAMETER, 0, &first) == NPC_OK
               ? task_argument(self, first.name)
               : gd_null();
}

static gd_ref complain(const task *self, const char *why) {
    gd_error(self->stopped || !the_world.core ? "this NpcTask has stopped"
                                              : gd_format("the task %s: %s", self->name, why));
    return gd_null();
}

static gd_ref get_value(void *self, gd_arguments arguments) {
    gd_ref value = read_value(self, gd_text(arguments.at[0]));
    return value ? value : complain(self, the_world.core ? world_error() : "");
}

static gd_ref set_value(void *instance, gd_arguments arguments) {
    task *self = instance;
    const char *name = gd_text(arguments.at[0]);
    npc_item_info declared, field;
    npc_value value;
    const npc_behavior *behavior = declaration_of(self, &declared);
    if (!behavior || (npc_reflect_find(behavior, declared.item, NPC_ITEM_OUT, name, &field, NULL) != NPC_OK &&
                      npc_reflect_find(behavior, declared.item, NPC_ITEM_MEMORY, name, &field, NULL) != NPC_OK)) {
        return complain(self, gd_format("it has no `out` parameter or memory called '%s'", name));
    }
    const char *why = value_from_godot(behavior, &field, arguments.at[1], &value);
    if (why || npc_task_set(the_world.core, self->handle, name, value) != NPC_OK) {
        return complain(self, why ? why : world_error());
    }
    return gd_null();
}

static gd_ref publish(void *instance, gd_arguments arguments) {
    (void)arguments;
    task *self = instance;
    if (!the_world.core || npc_task_publish(the_world.core, self->handle) != NPC_OK) {
        return complain(self, the_world.core ? world_error() : "");
    }
    return gd_null();
}

/* ---- The class ---- */

static gd_ref succeed(void *self, gd_arguments arguments) {
    (void)arguments;
    task_finish(self, NPC_SUCCEEDED);
    return gd_null();
}

static gd_ref fail(void *self, gd_arguments arguments) {
    (void)arguments;
    task_finish(self, NPC_FAILED);
    return gd_null();
}

static gd_ref is_running(void *self, gd_arguments arguments) {
    (void)arguments;
    return gd_bool(is_open(self));
}

static gd_ref is_resuming(void *self, gd_arguments arguments) {
    (void)arguments;
    return gd_bool(((task *)self)->resuming);
}

static gd_ref arguments_changed(void *instance, gd_arguments arguments) {
    (void)arguments;
    task *self = instance;
    return gd_bool(is_open(self) && npc_task_arguments_changed(the_world.core, self->handle));
}

static void destroy(void *instance) {
    task *self = instance;
    gd_drop(&self->node);
    gd_drop(&self->actor);
    gd_drop(&self->heard);
    gd_drop(&self->goal);
}

static const gd_method task_methods[] = {
    {.name = "succeed", .function = succeed},
    {.name = "fail", .function = fail},
    {.name = "is_running", .function = is_running, .result = GD_RETURNS(BOOL)},
    {.name = "is_resuming", .function = is_resuming, .result = GD_RETURNS(BOOL)},
    {.name = "arguments_changed", .function = arguments_changed, .result = GD_RETURNS(BOOL)},
    {.name = "get_value", .function = get_value, .result = GD_RETURNS(NIL), .parameters = {GD_TAKES("name", STRING)}},
    {.name = "set_value", .function = set_value, .parameters = {GD_TAKES("name", STRING), GD_TAKES("value", NIL)}},
    {.name = "publish", .function = publish},
    {0},
};

static const gd_signal signals[] = {{"stopped", {GD_TAKES("reason", STRING)}}, {0}};

const gd_class task_class = {
    .name = "NpcTask",
    .parent = "RefCounted",
    .size = sizeof(task),
    .abstract = true,
    .methods = task_methods,
    .signals = signals,
    .destroy = destroy,
};
