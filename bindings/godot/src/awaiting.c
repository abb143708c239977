/* A method that awaits answers with a coroutine, which GDScript has connected to the awaited signal. Left like that it
 * would run on after its task had stopped, and while its agent is paused. So the task takes the connection's place, and
 * resumes the coroutine itself. A coroutine that awaits another is connected to that one's end, and both are followed.
 */
#include "task.h"

#include "agent.h"
#include "world.h"

#include <stdlib.h>

enum { CONNECT_ONE_SHOT = 4, SWEPT_AT_A_TIME = 8 };

/* The signal's connection owns it, and so does its task while `task` is set. */
typedef struct awaiting {
    gd_listener listener;
    struct awaiting *outer;
    task *task;
    gd_value signal, coroutine, resume;
    gd_value arguments; /* of the signal, once it has come */
    bool connected;
} awaiting;

static gd_value due; /* an Array of tasks */

/* Up to 4.6, Godot leaks the variables of a coroutine that is dropped, but frees them if it outlives its object. So
 * those that were cancelled wait in this Array until then. */
static gd_value cancelled;
static size_t next_to_sweep;

bool is_coroutine(gd_ref result) {
    return gd_is_a(result, "GDScriptFunctionState");
}

/* Whether its object and its script are still there. NULL where Godot has no such question, as it has no such leak. */
static gd_ref validity_of(gd_ref coroutine) {
    return gd_try_call(coroutine, gd_name("is_valid"), (gd_ref[]){gd_bool(true)}, 1);
}

static void sweep_cancelled(void) {
    size_t count = gd_size(&cancelled);
    for (size_t looked = 0; looked < SWEPT_AT_A_TIME && looked < count; looked++) {
        next_to_sweep %= count;
        if (gd_true(validity_of(gd_at(&cancelled, next_to_sweep)))) {
            next_to_sweep++;
        } else {
            gd_call(&cancelled, "set", gd_int((int64_t)next_to_sweep), gd_at(&cancelled, --count));
            gd_call(&cancelled, "pop_back");
        }
    }
}

static void make_due(task *self) {
    if (!self->due) {
        self->due = true;
        gd_append(&due, gd_self(self));
    }
}

/* Takes the innermost from its task. The coroutine lasts to the end of the scope. */
static void let_go(task *owner) {
    awaiting *self = owner->awaiting;
    owner->awaiting = self->outer;
    self->task = NULL;
    gd_copy(&self->coroutine);
    gd_drop(&self->signal);
    gd_drop(&self->resume);
    gd_drop(&self->coroutine);
    gd_drop(&self->arguments);
    if (!self->connected) {
        free(self);
    }
}

void task_cancel(task *self) {
    gd_scope scope = gd_enter();
    while (self->awaiting) {
        awaiting *innermost = self->awaiting;
        gd_ref signal = gd_copy(&innermost->signal), valid = validity_of(&innermost->coroutine);
        bool connected = innermost->connected;
        if (valid && gd_true(valid)) {
            sweep_cancelled();
            gd_append(&cancelled, &innermost->coroutine);
        }
        let_go(self);
        if (connected) {
            gd_stop_listening(&innermost->listener, gd_self(self), signal);
        }
    }
    gd_leave(scope);
}

static bool may_go_on(const task *self) {
    const agent_node *owner = the_world.seats[self->handle.agent.index].agent;
    return self->stopping ||
           (owner && !owner->paused && self->outcome == NPC_RUNNING && !npc_world_read_only(the_world.core));
}

static npc_status status_of(gd_ref result) {
    return gd_type_of(result) == GD(BOOL) && !gd_true(result) ? NPC_FAILED : NPC_SUCCEEDED;
}

static void follow(task *owner, gd_ref coroutine);

static void resume_innermost(task *self) {
    gd_self(self); /* keeps it to the end of the scope */
    awaiting *innermost = self->awaiting;
    gd_ref resume = gd_copy(&innermost->resume), arguments = gd_copy(&innermost->arguments);
    bool outermost = !innermost->outer;
    gd_ref validity = validity_of(&innermost->coroutine);
    bool valid = !validity || gd_true(validity);
    let_go(self);
    gd_ref result = valid ? gd_call(resume, "callv", arguments) : gd_bool(false);
    if (is_coroutine(result)) {
        follow(self, result);
    } else if (outermost || !valid) {
        task_finish(self, status_of(result));
    }
}

static void heard(gd_listener *listener, gd_arguments arguments) {
    awaiting *self = (awaiting *)listener;
    if (!self->task) {
        return;
    }
    gd_keep(&self->arguments, gd_array(arguments.at, arguments.count));
    if (self == self->task->awaiting && may_go_on(self->task)) {
        resume_innermost(self->task);
    } else {
        make_due(self->task);
    }
}

static void released(gd_listener *listener) {
    awaiting *self = (awaiting *)listener;
    self->connected = false;
    if (self->task) {
        make_due(self->task);
    } else {
        free(self);
    }
}

static void follow(task *owner, gd_ref coroutine) {
    gd_ref connections = gd_call(coroutine, "get_incoming_connections");
    if (gd_size(connections) == 0) {
        task_finish(owner, NPC_FAILED); /* what it awaits is gone already */
        return;
    }
    gd_ref signal = gd_get(gd_at(connections, 0), "signal"), resume = gd_get(gd_at(connections, 0), "callable");
    awaiting *self = gd_allocate(sizeof *self);
    *self = (awaiting){.listener = {heard, released}, .outer = owner->awaiting, .task = owner, .connected = true};
    owner->awaiting = self;
    gd_keep(&self->signal, signal);
    gd_keep(&self->coroutine, coroutine);
    gd_keep(&self->resume, resume);
    gd_call(signal, "disconnect", resume);
    gd_call(signal, "connect", gd_callable(&self->listener, gd_self(owner)), gd_int(CONNECT_ONE_SHOT));

    gd_ref source = gd_call(signal, "get_object");
    if (is_coroutine(source)) {
        follow(owner, source);
    }
    if (owner->stopping) {
        task_cancel(owner);
    }
}

npc_status task_take_result(task *self, gd_ref result) {
    if (is_coroutine(result)) {
        follow(self, result);
    } else {
        task_finish(self, status_of(result));
    }
    self->starting = false;
    return self->outcome;
}

bool task_awaits_its_stop(const task *self) {
    return self->awaiting &&
           gd_true(gd_apply(&self->awaiting->signal, EQUAL, gd_new(GD(SIGNAL), gd_self(self), gd_name("stopped"))));
}

static void catch_up(task *self) {
    self->due = false;
    if (!self->awaiting) {
        return;
    }
    if (gd_type_of(&self->awaiting->arguments) == GD(NIL)) {
        if (!self->awaiting->connected) {
            task_finish(self, NPC_FAILED);
        }
    } else if (may_go_on(self)) {
        resume_innermost(self);
    } else {
        make_due(self);
    }
}

void tasks_catch_up(void) {
    sweep_cancelled();
    gd_ref tasks = gd_copy(&due);
    gd_drop(&due);
    for (size_t i = 0, count = gd_size(tasks); i < count; i++) {
        gd_scope scope = gd_enter();
        catch_up(gd_instance_of(gd_at(tasks, i), &task_class));
        gd_leave(scope);
    }
}

void tasks_close(void) {
    gd_drop(&cancelled);
    gd_drop(&due);
}
