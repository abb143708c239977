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

static player *caller_of(const npc_call *call) {
    const actor *by = npc_call_user(call);
    return &by->scene->players[npc_call_entity(call) - 1];
}

static void log_call(const npc_call *call, logged_call logged) {
    actor *by = npc_call_user(call);
    stage *scene = by->scene;
    player *who = caller_of(call);
    if (logged.kind == CALL_START || logged.kind == CALL_ACTION) {
        by->counts =
            by->counts ? by->counts : arena_alloc(scene->memory, scene->test->agents.count, sizeof *by->counts);
        by->counts[who->entity - 1]++;
    }
    if (scene->stepping && who->calls.count == MAX_LOGGED_CALLS) {
        who->calls_left_out++;
    } else if (scene->stepping) {
        logged.by = by;
        PUSH(scene->memory, who->calls, logged);
    }
}

/* ---- Arguments ---- */

static void read_arguments(npc_world *world, npc_task task, const callee_decl *callee, npc_value *arguments) {
    for (size_t i = 0; i < callee->parameters.count; i++) {
        const field *parameter = callee->parameters.items[i];
        if (parameter->out || npc_task_get(world, task, parameter->is.name, &arguments[i]) != NPC_OK) {
            arguments[i] = npc_value_none();
        }
    }
}

/* NULL unless they are compared. A long `step` mostly repeats one call, which then takes no more memory. */
static const npc_value *keep_arguments(actor *by, const npc_value *arguments) {
    size_t count = by->compared ? by->compared->parameters.count : 0;
    size_t same = 0;
    while (by->kept && same < count && values_match(by->kept[same], arguments[same])) {
        same++;
    }
    if (same < count) {
        by->kept = arena_alloc(by->scene->memory, count, sizeof *by->kept);
        for (size_t i = 0; i < count; i++) {
            by->kept[i] = value_kept(by->scene->memory, arguments[i]);
        }
    }
    return by->kept;
}

void script_see_arguments(performance *task) {
    actor *by = task->by;
    npc_value arguments[NPC_MAX_PARAMETERS];
    if (by->compared && npc_task_running(by->scene->world, task->task)) {
        read_arguments(by->scene->world, task->task, by->compared, arguments);
        task->arguments = keep_arguments(by, arguments);
    }
}

bool script_arguments_fit(const test_line *line, const npc_value *named, const npc_value *arguments) {
    for (size_t i = 0; i < line->arguments.count; i++) {
        if (!values_match(named[i], arguments[line->arguments.items[i].parameter->index])) {
            return false;
        }
    }
    return true;
}

/* ---- Stubs ---- */

static npc_value *constant_values(arena *memory, const test_output *written, size_t count) {
    npc_value *values = arena_alloc(memory, count + 1, sizeof *values);
    for (size_t i = 0; i < count; i++) {
        values[i] = value_of_constant(memory, written[i].value);
    }
    return values;
}

static const stub *new_stub(arena *memory, const test_line *line) {
    stub *made = ARENA_NEW(memory, stub);
    *made = (stub){line, constant_values(memory, line->arguments.items, line->arguments.count),
                   constant_values(memory, line->outputs.items, line->outputs.count),
                   line->value ? value_of_constant(memory, line->value) : npc_value_none()};
    return made;
}

void script_stub(stage *scene, const test_line *line) {
    actor *by = script_actor(scene, line->callee->is.name);
    by->stubs.count = line->arguments.count > 0 ? by->stubs.count : 0;
    PUSH(scene->memory, by->stubs, new_stub(scene->memory, line));
}

static const stub *fitting_stub(const actor *by, const npc_value *arguments) {
    for (size_t i = by->stubs.count; i > 0; i--) {
        const stub *next = by->stubs.items[i - 1];
        if (script_arguments_fit(next->line, next->arguments, arguments)) {
            return next;
        }
    }
    return NULL;
}

/* ---- Tasks ---- */

static npc_result set_outputs(npc_world *world, npc_task task, const stub *script) {
    npc_result result = NPC_OK;
    for (size_t i = 0; i < script->line->outputs.count && result == NPC_OK; i++) {
        result = npc_task_set(world, task, script->line->outputs.items[i].parameter->is.name, script->outputs[i]);
    }
    return result;
}

static npc_status answer(npc_call *call, const performance *task) {
    const stub *script = task->script;
    if (!script || script->line->number != task->ticks) {
        return NPC_RUNNING;
    }
    if (set_outputs(npc_call_world(call), task->task, script) != NPC_OK) {
        (void)stage_refused(task->by->scene, npc_call_world(call), "the stub's `with`");
    }
    return script->line->status;
}

static performance *find_performance(npc_call *call) {
    const player *who = caller_of(call);
    uint32_t serial = npc_call_task(call).serial;
    for (size_t i = 0; i < who->running.count; i++) {
        if (who->running.items[i].task.serial == serial) {
            return &who->running.items[i];
        }
    }
    (void)stage_fail(((actor *)npc_call_user(call))->scene, "the runtime called a task that is not running");
    return NULL;
}

static npc_status start_task(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    actor *by = npc_call_user(call);
    performance task = {.by = by, .task = npc_call_task(call)};
    if (by->stubs.count > 0) {
        npc_value arguments[NPC_MAX_PARAMETERS];
        read_arguments(npc_call_world(call), task.task, by->stubs.items[0]->line->callee, arguments);
        task.script = fitting_stub(by, arguments);
    }
    script_see_arguments(&task);
    log_call(call, (logged_call){.kind = CALL_START, .arguments = task.arguments});
    npc_status status = answer(call, &task);
    if (status != NPC_FAILED) {
        player *who = caller_of(call);
        PUSH(by->scene->memory, who->running, task);
    }
    return status;
}

static npc_status tick_task(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    log_call(call, (logged_call){.kind = CALL_TICK});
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
    log_call(call, (logged_call){.kind = CALL_STOP, .reason = reason});
    performance *task = find_performance(call);
    if (task) {
        player *who = caller_of(call);
        *task = who->running.items[--who->running.count];
    }
}

npc_result script_finish(stage *scene, const test_line *line) {
    const actor *by = script_actor(scene, line->callee->is.name);
    const player *who = &scene->players[line->agent];
    const stub *ending = new_stub(scene->memory, line);
    npc_result result = NPC_OK;
    for (size_t i = 0; i < who->running.count && result == NPC_OK; i++) {
        performance *task = &who->running.items[i];
        if (task->by != by || !npc_task_running(scene->world, task->task)) {
            continue;
        }
        /* It counts as running until the next step, but the world no longer tells its arguments. */
        script_see_arguments(task);
        result = set_outputs(scene->world, task->task, ending);
        if (result == NPC_OK) {
            result = npc_task_finish(scene->world, task->task, line->status);
        }
    }
    return result;
}

/* ---- Actions and queries ---- */

static void call_action(npc_call *call, const npc_value *args, size_t count) {
    (void)count;
    log_call(call, (logged_call){.kind = CALL_ACTION, .arguments = keep_arguments(npc_call_user(call), args)});
}

static void ask_stub(npc_call *call, const npc_value *args, size_t count, npc_value *result) {
    (void)count;
    const stub *script = fitting_stub(npc_call_user(call), args);
    if (script) {
        *result = script->answer;
    }
}

static void ask_running(npc_call *call, const npc_value *args, size_t count, npc_value *result) {
    (void)args;
    (void)count;
    const player *who = caller_of(call);
    bool running = false;
    for (size_t i = 0; i < who->running.count; i++) {
        running = running || who->running.items[i].by == npc_call_user(call);
    }
    *result = npc_value_bool(running);
}

static void ask_count(npc_call *call, const npc_value *args, size_t count, npc_value *result) {
    (void)args;
    (void)count;
    const actor *by = npc_call_user(call);
    uint32_t calls = by->counts ? by->counts[npc_call_entity(call) - 1] : 0;
    *result = npc_value_int(calls > INT32_MAX ? INT32_MAX : (int32_t)calls);
}

static void take_verdict(npc_call *call, const npc_value *args, size_t count, npc_value *result) {
    (void)count;
    (void)result;
    stage *scene = ((actor *)npc_call_user(call))->scene;
    PUSH(scene->memory, scene->verdicts, args[0].type == NPC_TYPE_BOOL && args[0].as.boolean);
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
        provider.query = strcmp(name, VERDICT_QUERY) == 0 ? take_verdict : ask_stub;
    }
    provider.user = script_actor(scene, name);
    return provider;
}

npc_result script_provide(stage *scene, npc_world *world, const npc_behavior *tables) {
    npc_result result = NPC_OK;
    for (uint32_t i = 0; i < tables->callee_count && result == NPC_OK; i++) {
        const npc_callee_row *callee = &tables->callees[i];
        npc_provider provider = make_provider(scene, (npc_callee_kind)callee->kind, tables->text + callee->name);
        result = npc_provided(world, provider.kind, provider.name) ? NPC_OK : npc_provide(world, &provider);
    }
    return result;
}
