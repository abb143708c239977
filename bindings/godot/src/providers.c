#include "providers.h"

#include "agent.h"
#include "ready_made.h"
#include "task.h"
#include "world.h"

/* One call of a script. It holds all that it needs, as the script may free the agent and its methods. */
typedef struct invocation {
    agent_node *agent;
    const method *method; /* good until the script is called */
    const npc_behavior *behavior;
    npc_item item;
    const char *name;
    gd_scope scope;
} invocation;

static bool begin(invocation *self, const npc_call *call, npc_item_kind kind) {
    *self = (invocation){.agent = world_agent_of(npc_call_entity(call)), .name = npc_call_context(call)};
    self->method = self->agent ? methods_get(self->agent->methods, kind, self->name) : NULL;
    if (!self->method) {
        return false;
    }
    self->behavior = self->agent->methods->behavior;
    self->item = self->method->item;
    gd_hold(self->agent);
    self->scope = gd_enter();
    return true;
}

static void end(const invocation *self) {
    gd_leave(self->scope);
    gd_let_go(self->agent);
}

static void complain(const invocation *self, const char *why) {
    gd_error(
        gd_format("%s: the %s %s: %s", agent_title(self->agent), npc_item_kind_name(self->item.kind), self->name, why));
}

/* NULL, after an error message, if the method could not be called. */
static gd_ref call_script(const invocation *self, gd_ref handle, const npc_value *values, size_t count) {
    const method *called = self->method;
    gd_ref *arguments = gd_scratch((count + 1) * sizeof *arguments);
    arguments[0] = handle;
    for (size_t i = 0; i < count; i++) {
        value_form form = {.behavior = self->behavior, .flat = self->agent->flat};
        if (values[i].type == NPC_TYPE_VEC3 || values[i].type == NPC_TYPE_ENUM || values[i].type == NPC_TYPE_LIST) {
            method_wants(called, i, &form);
        }
        arguments[i + called->takes_task] = value_to_godot(form, values[i]);
    }
    if (!gd_live(&called->node)) {
        complain(self, "the node that had its method has been freed");
        return NULL;
    }
    count += called->takes_task;
    gd_ref result = gd_try_call(gd_copy(&called->node), gd_copy(&called->script_name), arguments, count);
    if (!result) {
        const char *list = "";
        for (size_t i = 0; i < count; i++) {
            list = gd_format("%s%s%s", list, i ? ", " : "", gd_type_name(gd_type_of(arguments[i])));
        }
        complain(self, gd_format("its method does not take (%s)", list));
    }
    return result;
}

static npc_status start_script(const invocation *self, task *started) {
    uint32_t count = npc_reflect_count(self->behavior, self->item, NPC_ITEM_PARAMETER);
    npc_value *values = gd_scratch(count * sizeof *values);
    npc_item_info parameter;
    for (uint32_t i = 0; i < count; i++) {
        npc_reflect_at(self->behavior, self->item, NPC_ITEM_PARAMETER, i, &parameter);
        npc_task_get(the_world.core, started->handle, parameter.name, &values[i]);
    }
    gd_ref result = call_script(self, gd_self(started), values, count);
    return result ? task_take_result(started, result) : NPC_FAILED;
}

static npc_status start(npc_call *call, const void *args, void *state) {
    (void)args;
    (void)state;
    invocation self;
    if (!begin(&self, call, NPC_ITEM_TASK)) {
        return NPC_FAILED;
    }
    task *started = task_begin(call, self.agent, self.method);
    npc_status status = NPC_FAILED;
    if (started->ready_made) {
        status = gd_live(&started->node) ? started->ready_made->start(started) : NPC_FAILED;
    } else {
        status = start_script(&self, started);
        if (status == NPC_RUNNING && ready_made_named(NPC_ITEM_TASK, self.name)) {
            npc_call_sleep(call, NPC_FOREVER); /* the provider has a tick, which a script has no use for */
        }
    }
    if (status == NPC_FAILED) {
        task_end(started, NPC_STOP_COMPLETED); /* the runtime does not stop a start that failed */
    }
    end(&self);
    return status;
}

static npc_status tick(npc_call *call, const void *args, void *state) {
    (void)args;
    (void)state;
    task *ticked = task_find(npc_call_task(call));
    if (!ticked || !ticked->ready_made) {
        return NPC_RUNNING;
    }
    gd_scope scope = gd_enter();
    npc_status status = gd_live(&ticked->node) ? ticked->ready_made->tick(ticked, npc_call_dt(call)) : NPC_FAILED;
    gd_leave(scope);
    return status;
}

static void stop(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    (void)args;
    (void)state;
    task *stopped = task_find(npc_call_task(call));
    if (stopped) {
        gd_scope scope = gd_enter();
        task_end(stopped, reason);
        gd_leave(scope);
    }
}

static void act(npc_call *call, const npc_value *args, size_t count) {
    invocation self;
    if (begin(&self, call, NPC_ITEM_ACTION)) {
        call_script(&self, NULL, args, count);
        end(&self);
    }
}

static void ask(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    invocation self;
    if (!begin(&self, call, NPC_ITEM_QUERY)) {
        return;
    }
    gd_ref result = call_script(&self, NULL, args, count);
    npc_item_info field;
    npc_value value = npc_value_none();
    npc_reflect_at(self.behavior, self.item, NPC_ITEM_ANSWER, 0, &field);
    if (result) {
        const char *why =
            is_coroutine(result) ? "a query cannot await" : value_from_godot(self.behavior, &field, result, &value);
        if (why) {
            complain(&self, why);
        } else {
            *answer = value;
        }
    }
    if (value_borrows(value)) {
        self.scope = gd_enter(); /* it must outlast the think, so the scope around the runtime's call takes it over */
    }
    end(&self);
}

static const char *add_kind(const npc_behavior *behavior, npc_item_kind kind, npc_provider provider) {
    npc_item_info each;
    for (uint32_t i = 0; npc_reflect_at(behavior, THE_BEHAVIOR, kind, i, &each) == NPC_OK; i++) {
        provider.name = each.name;
        provider.context = each.name;
        provider.context_size = strlen(each.name) + 1;
        provider.tick = ready_made_named(kind, each.name) ? tick : NULL;
        if (!npc_provided(the_world.core, provider.kind, each.name) &&
            npc_provide(the_world.core, &provider) != NPC_OK) {
            return world_error();
        }
    }
    return NULL;
}

const char *providers_add(const npc_behavior *behavior) {
    const char *why = add_kind(behavior, NPC_ITEM_TASK, (npc_provider){.kind = NPC_TASK, .start = start, .stop = stop});
    why = why ? why : add_kind(behavior, NPC_ITEM_ACTION, (npc_provider){.kind = NPC_ACTION, .action = act});
    return why ? why : add_kind(behavior, NPC_ITEM_QUERY, (npc_provider){.kind = NPC_QUERY, .query = ask});
}
