/* Random lines, which lean toward what the agents are listening for. */
#include "tools/explorer/search.h"

#include "tools/explorer/assumed.h"

#include <math.h>

enum { TRIES_FOR_ASSUMPTIONS = 12, BRIEF_WAIT = 40 };

static uint32_t random_agent(exploration *self) {
    return dice_below(&self->luck, self->host->agent_count);
}

static npc_value invent_field(exploration *self, const game_input *input, size_t index) {
    npc_value value = invent_value(self, input->fields.items[index]);
    if (input->kind == INPUT_REMEMBER && index == 1 && !(value.as.real >= 0 && value.as.real <= 1)) {
        return npc_value_float(dice_one_in(&self->luck, 2) ? 1 : (float)dice_below(&self->luck, 11) / 10);
    }
    return value;
}

static size_t count_broken(exploration *self, const script_line *line) {
    const game_input *input = line->input;
    if (input->kind == INPUT_WRITE) {
        return host_assumptions_broken(self->host, line);
    }
    const expr_list *assumptions = input->signal ? &input->signal->assumptions : &input->callee->assumptions;
    return assumptions_broken(assumptions, &(known_values){&self->scratch, &input->fields, line->values, NULL, NULL});
}

/* Tries other values, one at a time, while they go against an `assume`. */
static void fill_values(exploration *self, script_line *line) {
    size_t count = line->input->fields.count;
    line->values = arena_alloc(&self->scratch, count, sizeof *line->values);
    for (size_t i = 0; i < count; i++) {
        line->values[i] = invent_field(self, line->input, i);
    }
    size_t broken = count > 0 ? count_broken(self, line) : 0;
    for (size_t tries = 0; broken > 0 && tries < TRIES_FOR_ASSUMPTIONS * count; tries++) {
        npc_value old = line->values[tries % count];
        line->values[tries % count] = invent_field(self, line->input, tries % count);
        size_t now = count_broken(self, line);
        line->values[tries % count] = now <= broken ? line->values[tries % count] : old;
        broken = now <= broken ? now : broken;
    }
}

/* So that two calls in one think can get different answers. */
static void narrow_stub(exploration *self, script_line *line) {
    const field_list *parameters = &line->input->callee->parameters;
    const field *parameter = parameters->count > 0 ? DICE_PICK(&self->luck, *parameters) : NULL;
    if (!parameter || parameter->out || parameter->type.base >= NPC_TYPE_RECORD) {
        return;
    }
    const value_list *hints = inputs_hints(self->inputs, parameter);
    npc_type base = parameter->type.base;
    npc_value argument = hints && dice_one_in(&self->luck, 2) ? DICE_PICK(&self->luck, *hints)
                         : base <= NPC_TYPE_VEC3 && !self->options->blind
                             ? self->host->seen.recent[base][dice_below(&self->luck, RECENT_VALUES)]
                             : npc_value_none();
    argument =
        argument.type == base && value_fits(argument, parameter->type) ? argument : invent_value(self, parameter);
    line->only = parameter;
    line->argument = argument;
}

static void choose_ending(exploration *self, script_line *line) {
    uint32_t how = dice_below(&self->luck, line->input->kind == INPUT_STUB ? 7 : 5);
    line->status = how < 3 ? NPC_SUCCEEDED : how < 5 ? NPC_FAILED : NPC_RUNNING;
    if (line->input->kind == INPUT_STUB && line->status != NPC_RUNNING) {
        line->number = dice_one_in(&self->luck, 2) ? 0 : dice_magnitude(&self->luck, 2);
    }
}

static script_line *invent_afresh(exploration *self, const game_input *input) {
    static const uint32_t rates[] = {1, 1, 10, 10, 60, 1000};
    static const uint32_t lifetimes[] = {0, 1, 2, 3, 10, 100, 100, 1000, SCENARIO_MAX_STEPS};
    script_line *line = ARENA_NEW(&self->scratch, script_line);
    line->input = input;
    line->agent = input_is_personal(input) ? random_agent(self) : 0;
    if (input->kind == INPUT_SEED || input->kind == INPUT_RATE) {
        line->number = input->kind == INPUT_SEED ? 1 + dice_below(&self->luck, 1000000)
                                                 : rates[dice_below(&self->luck, sizeof rates / sizeof *rates)];
        return line;
    }
    if (input->kind == INPUT_STUB || input->kind == INPUT_FINISH) {
        choose_ending(self, line);
    } else if (input->kind == INPUT_REMEMBER) {
        line->number = lifetimes[dice_below(&self->luck, sizeof lifetimes / sizeof *lifetimes)];
    }
    if (input->kind < INPUT_STUB || line->status == NPC_SUCCEEDED) {
        fill_values(self, line);
    }
    if ((input->kind == INPUT_STUB || input->kind == INPUT_ANSWER) && dice_one_in(&self->luck, 4)) {
        narrow_stub(self, line);
    }
    return line;
}

const script_line *invent_variant(exploration *self, const script_line *line) {
    const game_input *input = line->input;
    if (input->kind == INPUT_STEP) {
        return dice_one_in(&self->luck, 2) && self->host->game->spawned
                   ? invent_steps(self)
                   : line_with_number(&self->scratch, line, 0,
                                      line->number + (dice_one_in(&self->luck, 2) ? 1.0 : -1.0));
    }
    if (!line->values || input->fields.count == 0 || dice_one_in(&self->luck, 4)) {
        return invent_afresh(self, input);
    }
    size_t numbers = line_number_count(line);
    if (numbers > 0 && dice_one_in(&self->luck, 3)) {
        size_t index = dice_below(&self->luck, numbers);
        value_number number = line_number_at(line, index);
        double change = dice_magnitude(&self->luck, 5) * (number.base == NPC_TYPE_DURATION ? 1e8 : 1);
        return line_with_number(&self->scratch, line, index,
                                number.amount + (dice_one_in(&self->luck, 2) ? change : -change));
    }
    script_line *changed = line_copy(&self->scratch, line);
    size_t index = dice_below(&self->luck, input->fields.count);
    changed->values[index] = invent_field(self, input, index);
    return changed;
}

const script_line *invent_line_for(exploration *self, const game_input *input) {
    const play_script *useful = &self->useful[input->number];
    if (useful->count == 0 || !dice_one_in(&self->luck, 2)) {
        return invent_afresh(self, input);
    }
    const script_line *line = DICE_PICK(&self->luck, *useful);
    line = dice_one_in(&self->luck, 3) ? invent_variant(self, line) : line;
    return line_for_agent(&self->scratch, line, random_agent(self));
}

static const script_line *invent_finish(exploration *self) {
    const game_host *host = self->host;
    const running_task *task = &host->running[dice_below(&self->luck, host->game->running_count)];
    return line_for_agent(&self->scratch, invent_line_for(self, task->input->finish), task->task.agent.index);
}

/* What an active state of one agent mentions, or what has been of use in its leaf; or NULL. A state that mentions
 * little gets more than its share. */
static const script_line *invent_heard(exploration *self) {
    const game_input *chosen = NULL;
    size_t total = 0;
    uint32_t agent = random_agent(self);
    const play_script *useful = &self->useful_in[host_cursor(self->host, agent, 0)->state];
    if (useful->count > 0 && dice_one_in(&self->luck, 3)) {
        return line_for_agent(&self->scratch, DICE_PICK(&self->luck, *useful), agent);
    }
    for (uint32_t layer = 0; layer < self->host->tables->layer_count; layer++) {
        uint32_t active = host_cursor(self->host, agent, layer)->state;
        for (; active < self->host->tables->state_count; active = self->host->tables->states[active].parent) {
            const input_list *heard = &self->inputs->heard[active];
            size_t weight = heard->count > 0 ? heard->count + 3 : 0;
            total += weight;
            if (weight > 0 && dice_below(&self->luck, total) < weight) {
                chosen = DICE_PICK(&self->luck, *heard);
            }
        }
    }
    return chosen ? line_for_agent(&self->scratch, invent_line_for(self, chosen), agent) : NULL;
}

static const game_input *any_input(exploration *self) {
    const input_list *lists = self->inputs->of_kind;
    size_t total = 0;
    input_kind last = INPUT_STUB;
    for (input_kind kind = INPUT_WRITE; kind <= last; kind++) {
        total += lists[kind].count;
    }
    size_t index = total > 0 ? dice_below(&self->luck, total) : 0;
    for (input_kind kind = INPUT_WRITE; kind <= last; index -= lists[kind++].count) {
        if (index < lists[kind].count) {
            return lists[kind].items[index];
        }
    }
    return NULL;
}

const script_line *invent_line(exploration *self) {
    const game_state *game = self->host->game;
    uint32_t how = dice_below(&self->luck, 100);
    if (how == 0 || (how < 10 && game->rate != PLAY_DEFAULT_RATE)) {
        return invent_afresh(self, self->inputs->of_kind[INPUT_RATE].items[0]);
    }
    if (how < 25 && game->running_count > 0) {
        return invent_finish(self);
    }
    const script_line *heard = how < 70 && game->spawned ? invent_heard(self) : NULL;
    const game_input *input = heard ? NULL : any_input(self);
    return input ? invent_line_for(self, input) : heard;
}

typedef struct deadline_draw {
    dice *luck;
    uint64_t chosen, count;
} deadline_draw;

static void draw_deadline(void *user, uint64_t steps) {
    deadline_draw *draw = user;
    draw->chosen = dice_one_in(draw->luck, ++draw->count) ? steps : draw->chosen;
}

/* It may stop one step short of a deadline, so that the next lines come in the very think in which that is due. */
const script_line *invent_steps(exploration *self) {
    const game_state *game = self->host->game;
    uint32_t how = dice_below(&self->luck, 100);
    uint64_t count = 1;
    if (how < 24 && game->spawned) {
        deadline_draw draw = {&self->luck, 1, 0};
        clock_visit(self->host, random_agent(self), draw_deadline, &draw);
        count = draw.chosen - (draw.chosen > 1 && how < 10);
    } else if (how >= 90) {
        count = 1 + dice_magnitude(&self->luck, how < 97 ? 2 : how < 99 ? 7 : 14);
    }
    if (count > SCENARIO_MAX_STEPS / 2 - game->steps / 2 ||
        (count > BRIEF_WAIT && self->waiting > self->host->work / 8)) {
        count = 1;
    }
    return line_of_steps(&self->scratch, self->inputs, (uint32_t)count);
}
