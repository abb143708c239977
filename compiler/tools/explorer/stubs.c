/* The explorer's providers. They do what the test runner's do for the same lines. */
#include "tools/explorer/assumed.h"
#include "tools/explorer/host.h"

static const game_input *input_of(const npc_call *call) {
    const game_input *input = NULL;
    memcpy((void *)&input, npc_call_context(call), sizeof input);
    return input;
}

static bool fits(const script_line *stub, npc_call *call, const npc_value *arguments) {
    npc_value given = npc_value_none();
    if (!stub->only) {
        return true;
    }
    if (!arguments) {
        (void)npc_task_get(npc_call_world(call), npc_call_task(call), stub->only->is.name, &given);
    }
    const field_list *parameters = &stub->input->callee->parameters;
    for (size_t i = 0; arguments && i < parameters->count; i++) {
        given = parameters->items[i] == stub->only ? arguments[i] : given;
    }
    return value_equals(given, stub->argument);
}

/* `arguments` is NULL for a task. */
static const script_line *stub_for(npc_call *call, const npc_value *arguments) {
    const game_host *self = npc_call_user(call);
    const stub_stack *stack = &self->stubs[input_of(call)->stub];
    for (size_t i = stack->count; i-- > 0;) {
        if (fits(stack->lines[i], call, arguments)) {
            return stack->lines[i];
        }
    }
    return NULL;
}

static void set_outputs(npc_world *world, npc_task task, const script_line *line) {
    for (size_t i = 0; line->values && i < line->input->fields.count; i++) {
        (void)npc_task_set(world, task, line->input->fields.items[i]->is.name, line->values[i]);
    }
}

static npc_status status_of(npc_call *call, const running_task *task) {
    if (!task->stub || task->stub->number != task->ticks) {
        return NPC_RUNNING;
    }
    set_outputs(npc_call_world(call), task->task, task->stub);
    return task->stub->status;
}

static running_task *find_running(const npc_call *call) {
    game_host *self = npc_call_user(call);
    npc_task wanted = npc_call_task(call);
    for (running_task *task = self->running; task < self->running + self->game->running_count; task++) {
        if (task->task.serial == wanted.serial && task->task.agent.index == wanted.agent.index) {
            return task;
        }
    }
    return NULL;
}

static npc_status start_task(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    game_host *self = npc_call_user(call);
    running_task task = {npc_call_task(call), input_of(call), stub_for(call, NULL), 0};
    npc_status status = status_of(call, &task);
    if (status != NPC_FAILED) {
        self->running[self->game->running_count++] = task;
    }
    return status;
}

static npc_status tick_task(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    running_task *task = find_running(call);
    if (!task) {
        return NPC_RUNNING;
    }
    task->ticks++;
    return status_of(call, task);
}

static void stop_task(npc_call *call, const void *args, void *memory, npc_stop_reason reason) {
    (void)args;
    (void)memory;
    (void)reason;
    game_host *self = npc_call_user(call);
    running_task *task = find_running(call);
    if (task) {
        *task = self->running[--self->game->running_count];
    }
}

static void do_nothing(npc_call *call, const npc_value *arguments, size_t count) {
    (void)call;
    (void)arguments;
    (void)count;
}

static void answer_query(npc_call *call, const npc_value *arguments, size_t count, npc_value *answer) {
    game_host *self = npc_call_user(call);
    for (size_t i = 0; i < count; i++) {
        sensors_add_value(&self->seen, arguments[i]);
    }
    const script_line *stub = stub_for(call, arguments);
    if (stub) {
        *answer = stub->values[0];
    }
}

npc_result stubs_provide(game_host *self) {
    npc_result result = NPC_OK;
    for (uint32_t i = 0; i < self->tables->callee_count && result == NPC_OK; i++) {
        const npc_callee_row *callee = &self->tables->callees[i];
        const game_input *input = inputs_stub_named(self->inputs, self->tables->text + callee->name);
        npc_provider provider = {.kind = (npc_callee_kind)callee->kind,
                                 .name = self->tables->text + callee->name,
                                 .user = self,
                                 .context = (const void *)&input,
                                 .context_size = sizeof input};
        if (provider.kind == NPC_TASK) {
            provider.start = start_task;
            provider.tick = tick_task;
            provider.stop = stop_task;
        } else if (provider.kind == NPC_QUERY) {
            provider.query = answer_query;
        } else {
            provider.action = do_nothing;
        }
        result = npc_provide(self->world, &provider);
    }
    return result;
}

static bool is_as_assumed(const game_host *self, const game_input *input, const npc_value *answer) {
    known_values known = {self->scratch, &input->fields, answer, NULL, NULL};
    return assumptions_broken(&input->callee->assumptions, &known) == 0;
}

play_outcome stubs_add(game_host *self, const script_line *line) {
    const game_input *input = line->input;
    stub_stack *stack = &self->stubs[input->stub];
    if ((line->only && stack->count == STUBS_IN_FORCE) || !is_as_assumed(self, input, line->values)) {
        return PLAY_SKIPPED;
    }
    stack->count = line->only ? stack->count : 0;
    stack->lines[stack->count++] = line;
    return PLAY_DONE;
}

bool stubs_are_as_assumed(const game_host *self) {
    const input_list *queries = &self->inputs->of_kind[INPUT_ANSWER];
    for (size_t i = 0; i < queries->count; i++) {
        const game_input *input = queries->items[i];
        const stub_stack *stack = &self->stubs[input->stub];
        if (input->callee->assumptions.count > 0 && (stack->count == 0 || stack->lines[0]->only)) {
            npc_value zero = value_zero_of(self->scratch, input->callee->answer);
            if (!is_as_assumed(self, input, &zero)) {
                return false;
            }
        }
    }
    return true;
}

play_outcome stubs_finish(game_host *self, const script_line *line) {
    play_outcome outcome = PLAY_SKIPPED;
    for (const running_task *task = self->running; task < self->running + self->game->running_count; task++) {
        if (task->input->finish == line->input && task->task.agent.index == line->agent &&
            npc_task_running(self->world, task->task)) {
            set_outputs(self->world, task->task, line);
            (void)npc_task_finish(self->world, task->task, line->status);
            outcome = PLAY_DONE;
        }
    }
    return outcome;
}
