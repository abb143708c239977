/* The providers that `stub` and `finish` lines script. They work by name, as a script binding's would. */
#include "tools/scenario/stage.h"

enum { MAX_LOGGED_CALLS = 200000 };

static const char running_prefix[] = "running ";
static const char count_prefix[] = "count ";

actor *script_actor(stage *scene, const char *name) {
    actor *found = map_get(&scene->actors, name);
    if (!found) {
        found = ARENA_NEW(scene->memory, actor);
        found->scene = scene;
        found->name = name;
        map_put(scene->memory, &scene->actors, name, found);
        PUSH(scene->memory, scene->cast, found);
    }
    return found;
}

static void log_call(const actor *by, const char *verb, const char *reason) {
    stage *scene = by->scene;
    if (!scene->stepping) {
        return;
    }
    if (scene->calls.count == MAX_LOGGED_CALLS) {
        scene->calls_left_out++;
        return;
    }
    logged_call call = {verb, by->name, reason};
    PUSH(scene->memory, scene->calls, call);
}

static npc_result set_outputs(npc_world *world, npc_task task, const test_line *line) {
    for (size_t i = 0; i < line->outputs.count; i++) {
        const test_output *output = &line->outputs.items[i];
        npc_result result = npc_task_set(world, task, output->parameter->is.name, output->value->value);
        if (result != NPC_OK) {
            return result;
        }
    }
    return NPC_OK;
}

static npc_status answer(npc_call *call, const performance *task) {
    const test_line *stub = task->stub;
    if (!stub || stub->number != task->ticks) {
        return NPC_RUNNING;
    }
    if (set_outputs(npc_call_world(call), task->task, stub) != NPC_OK) {
        (void)stage_refused(task->by->scene, npc_call_world(call), "the stub's `with`");
    }
    return stub->status;
}

static performance *find_performance(npc_call *call) {
    stage *scene = ((actor *)npc_call_user(call))->scene;
    uint32_t serial = npc_call_task(call).serial;
    for (size_t i = 0; i < scene->running.count; i++) {
        if (scene->running.items[i].task.serial == serial) {
            return &scene->running.items[i];
        }
    }
    (void)stage_fail(scene, "the runtime called a task that is not running");
    return NULL;
}

static npc_status start_task(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    actor *by = npc_call_user(call);
    by->count++;
    log_call(by, "start ", NULL);
    performance task = {by, npc_call_task(call), by->stub, 0};
    npc_status status = answer(call, &task);
    if (status != NPC_FAILED) {
        PUSH(by->scene->memory, by->scene->running, task);
    }
    return status;
}

static npc_status tick_task(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    log_call(npc_call_user(call), "tick ", NULL);
    performance *task = find_performance(call);
    if (!task) {
        return NPC_RUNNING;
    }
    task->ticks++;
    return answer(call, task);
}

static void stop_task(npc_call *call, const void *args, void *memory, npc_stop_reason reason) {
    (void)args;
    (void)memory;
    actor *by = npc_call_user(call);
    log_call(by, "stop ", npc_stop_reason_name(reason));
    performance *task = find_performance(call);
    if (task) {
        *task = by->scene->running.items[--by->scene->running.count];
    }
}

static void call_action(npc_call *call, const npc_value *args, size_t count) {
    (void)args;
    (void)count;
    actor *by = npc_call_user(call);
    by->count++;
    log_call(by, "", NULL);
}

static void ask_stub(npc_call *call, const npc_value *args, size_t count, npc_value *result) {
    (void)args;
    (void)count;
    const actor *by = npc_call_user(call);
    if (by->stub) {
        *result = by->stub->value->value;
    }
}

static void ask_running(npc_call *call, const npc_value *args, size_t count, npc_value *result) {
    (void)args;
    (void)count;
    const actor *by = npc_call_user(call);
    bool running = false;
    for (size_t i = 0; i < by->scene->running.count; i++) {
        running = running || by->scene->running.items[i].by == by;
    }
    *result = npc_value_bool(running);
}

static void ask_count(npc_call *call, const npc_value *args, size_t count, npc_value *result) {
    (void)args;
    (void)count;
    const actor *by = npc_call_user(call);
    *result = npc_value_int(by->count > INT32_MAX ? INT32_MAX : (int32_t)by->count);
}

static npc_provider make_provider(stage *scene, npc_callee_kind kind, const char *name) {
    npc_provider provider = {.kind = kind, .name = name};
    if (kind == NPC_TASK) {
        provider.start = start_task;
        provider.tick = tick_task;
        provider.stop = stop_task;
    } else if (kind == NPC_ACTION) {
        provider.action = call_action;
    } else if (strncmp(name, running_prefix, sizeof running_prefix - 1) == 0) {
        provider.query = ask_running;
        name += sizeof running_prefix - 1;
    } else if (strncmp(name, count_prefix, sizeof count_prefix - 1) == 0) {
        provider.query = ask_count;
        name += sizeof count_prefix - 1;
    } else {
        provider.query = ask_stub;
    }
    provider.user = script_actor(scene, name);
    return provider;
}

npc_result script_provide(stage *scene, npc_world *world) {
    const npc_behavior *tables = &scene->built->tables;
    npc_result result = NPC_OK;
    for (uint32_t i = 0; i < tables->callee_count && result == NPC_OK; i++) {
        const npc_callee_row *callee = &tables->callees[i];
        npc_provider provider = make_provider(scene, (npc_callee_kind)callee->kind, tables->text + callee->name);
        result = npc_provide(world, &provider);
    }
    return result;
}

npc_result script_finish(stage *scene, const test_line *line) {
    const actor *by = script_actor(scene, line->callee->is.name);
    npc_result result = NPC_OK;
    for (size_t i = 0; i < scene->running.count && result == NPC_OK; i++) {
        npc_task task = scene->running.items[i].task;
        if (scene->running.items[i].by != by || !npc_task_running(scene->world, task)) {
            continue;
        }
        result = set_outputs(scene->world, task, line);
        if (result == NPC_OK) {
            result = npc_task_finish(scene->world, task, line->status);
        }
    }
    return result;
}
