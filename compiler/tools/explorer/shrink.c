/* Makes a script as short and as plain as it can be while it still meets its goal. */
#include "tools/explorer/search.h"

#include "tools/explorer/assumed.h"

#include <math.h>

enum { LEAST_WORK = 30000, MOST_SEEDS = 20000, MAX_BLOCK = 6, HALVINGS = 34, SHARED_STEPS = 128, LONG_SCRIPT = 24 };

bool goal_is_met(const play_goal *goal, const play_event *event) {
    const play_event *wanted = &goal->event;
    bool ranged = wanted->kind == EVENT_ENTERED || wanted->kind == EVENT_STAYED;
    return event->kind == wanted->kind &&
           (ranged ? event->a >= wanted->a && event->a < goal->end : event_hash(event) == event_hash(wanted));
}

typedef struct shrinker {
    exploration *self;
    const play_goal *goal;
    play_script best; /* its lines are in lasting memory */
    play_script played;
    uint64_t work_limit;
    uint32_t agent;
    shrunk_script *witness; /* is told of every event, or NULL */
    map witnessed;
    const script_line *steps[SHARED_STEPS]; /* by their number, so that each try need not keep its own */
} shrinker;

typedef enum verdict { GOES_ON, MET, MISSED } verdict;

static verdict judge(shrinker *work, play_outcome outcome) {
    const sensors *seen = &work->self->host->seen;
    verdict found = outcome == PLAY_DONE ? GOES_ON : MISSED;
    for (size_t i = seen->events.count; outcome != PLAY_REFUSED && i-- > 0;) {
        const play_event *event = &seen->events.items[i];
        uint64_t hash = event_hash(event);
        if (work->witness && !map_find(&work->witnessed, &hash, sizeof hash)) {
            map_store(work->self->memory, &work->witnessed, &hash, sizeof hash, work);
            PUSH(work->self->memory, work->witness->events, *event);
        }
        if (goal_is_met(work->goal, event) &&
            (outcome == PLAY_DONE || event->kind == EVENT_PROMISE || event->kind == EVENT_NO_SPAWN)) {
            found = MET;
            work->agent = event->agent;
        }
    }
    return found;
}

static verdict play_steps(shrinker *work, uint32_t count) {
    exploration *self = work->self;
    verdict found = GOES_ON;
    uint32_t left = count;
    while (left > 0 && found == GOES_ON) {
        found = judge(work, host_step(self->host, &left));
        found = found == GOES_ON && !work->witness && self->host->work > work->work_limit ? MISSED : found;
    }
    const script_line *last = work->played.items[work->played.count - 1];
    uint32_t earlier = last->input->kind == INPUT_STEP ? last->number : 0;
    work->played.count -= earlier > 0;
    PUSH(self->memory, work->played, line_of_steps(&self->scratch, self->inputs, earlier + count - left));
    return found;
}

/* `played` gets the lines that had an effect, up to the goal, with neighbouring steps as one. */
static bool meets_goal(shrinker *work, const play_script *lines) {
    exploration *self = work->self;
    verdict found = GOES_ON;
    host_restart(self->host);
    if (self->host->seen.pins) {
        self->host->seen.pins->run_number++;
    }
    self->host->work += lines->count / 256;
    work->played.count = 0;
    for (size_t i = 0; i < lines->count && found == GOES_ON; i++) {
        const script_line *line = lines->items[i];
        if (!self->host->game->spawned && line_needs_agent(line)) {
            PUSH(self->memory, work->played, line_of_steps(&self->scratch, self->inputs, 0));
            found = judge(work, host_spawn(self->host));
        }
        if (found == GOES_ON && line->input->kind == INPUT_STEP) {
            found = line->number > 0 ? play_steps(work, line->number) : found;
        } else if (found == GOES_ON && host_apply(self->host, line) == PLAY_DONE) {
            PUSH(self->memory, work->played, line);
        }
    }
    return found == MET;
}

static bool is_spent(const shrinker *work) {
    return work->self->host->work > work->work_limit;
}

static const script_line *keep(shrinker *work, const script_line *line) {
    if (line->input->kind != INPUT_STEP || line->number >= SHARED_STEPS) {
        return line_keep(work->self->memory, line);
    }
    const script_line **shared = &work->steps[line->number];
    return *shared = *shared ? *shared : line_keep(work->self->memory, line);
}

static bool adopt(shrinker *work, play_script lines) {
    exploration *self = work->self;
    bool met = !is_spent(work) && meets_goal(work, &lines) && work->played.count <= work->best.count;
    if (met) {
        for (size_t i = 0; i < work->played.count; i++) {
            work->best.items[i] = keep(work, work->played.items[i]);
        }
        work->best.count = work->played.count;
    }
    trail_tidy(self);
    return met;
}

static bool adopt_without(shrinker *work, size_t first, size_t count) {
    size_t before = work->best.count;
    return adopt(work, script_splice(&work->self->scratch, &work->best, first, count, NULL, 0)) &&
           work->best.count < before;
}

static bool adopt_with(shrinker *work, size_t at, const script_line *line) {
    return adopt(work, script_splice(&work->self->scratch, &work->best, at, 1, &line, 1));
}

/* ---- Fewer lines ---- */

/* Without the lines from `first` on that are no steps; with an `input`, only those of it. So the time stays. */
static bool adopt_thinned(shrinker *work, size_t first, size_t end, const game_input *input) {
    play_script lines = {0};
    for (size_t i = 0; i < work->best.count; i++) {
        const script_line *line = work->best.items[i];
        if (i < first || i >= end || line->input->kind == INPUT_STEP ||
            (input ? line->input != input : line->input->kind == INPUT_RATE)) {
            PUSH(&work->self->scratch, lines, line);
        }
    }
    return lines.count < work->best.count && adopt(work, lines);
}

/* A long script is mostly noise, which may only have passed the time. */
static void thin_out(shrinker *work) {
    bool *tried = arena_alloc(work->self->memory, work->self->inputs->count, sizeof *tried);
    for (size_t parts = 1; parts <= 4 && work->best.count > LONG_SCRIPT; parts *= 2) {
        for (size_t part = parts; part-- > 0;) {
            (void)adopt_thinned(work, work->best.count * part / parts, work->best.count * (part + 1) / parts, NULL);
        }
    }
    for (size_t at = 0; at < work->best.count && work->best.count > LONG_SCRIPT && !is_spent(work);) {
        const game_input *input = work->best.items[at]->input;
        bool thinned = !tried[input->number] && adopt_thinned(work, 0, work->best.count, input);
        tried[input->number] = true;
        at = thinned ? 0 : at + 1;
    }
}

static void drop_blocks(shrinker *work) {
    for (size_t size = work->best.count / 2 + 1; size > 0; size = size > MAX_BLOCK ? size / 2 : size - 1) {
        for (size_t at = 0; at + size <= work->best.count && !is_spent(work);) {
            at += adopt_without(work, at, size) ? 0 : size > MAX_BLOCK ? size : 1;
        }
    }
}

/* Two blows may do as one that is as heavy as both. */
static bool fold_into_later(shrinker *work, size_t at) {
    arena *scratch = &work->self->scratch;
    const script_line *line = work->best.items[at];
    size_t later = at + 1;
    while (later < work->best.count && work->best.items[later]->input != line->input) {
        later++;
    }
    size_t count = later < work->best.count ? line_number_count(work->best.items[later]) : 0;
    for (size_t i = 0; i < count && i < MAX_BLOCK && count == line_number_count(line); i++) {
        play_script lines = script_splice(scratch, &work->best, at, 1, NULL, 0);
        const script_line *kept = lines.items[later - 1];
        lines.items[later - 1] =
            line_with_number(scratch, kept, i, line_number_at(kept, i).amount + line_number_at(line, i).amount);
        size_t before = work->best.count;
        if (adopt(work, lines)) {
            return work->best.count < before;
        }
    }
    return false;
}

/* One stub may stand for all the `finish` lines of a task, and for the steps between them. */
static bool stub_for_finishes(shrinker *work, size_t at) {
    exploration *self = work->self;
    const script_line *finish = work->best.items[at];
    for (uint32_t tick = 0; tick < 2; tick++) {
        script_line *stub = line_copy(&self->scratch, finish);
        stub->input = inputs_stub_named(self->inputs, finish->input->name);
        stub->agent = 0;
        stub->number = tick;
        play_script lines = {0};
        PUSH(&self->scratch, lines, stub);
        for (size_t i = 0; i < work->best.count; i++) {
            const script_line *line = work->best.items[i];
            if (line->input != stub->input && (line->input != finish->input || line->status != finish->status)) {
                PUSH(&self->scratch, lines, line);
            }
        }
        PUSH(&self->scratch, lines, line_of_steps(&self->scratch, self->inputs, (uint32_t)work->best.count));
        if (lines.count <= work->best.count && adopt(work, lines)) {
            return true;
        }
    }
    return false;
}

/* Without a line, the goal may only come later; without a `rate`, the same time takes other steps. */
static bool drop_and_wait(shrinker *work, size_t at) {
    exploration *self = work->self;
    const script_line *dropped = work->best.items[at];
    play_script lines = script_splice(&self->scratch, &work->best, at, 1, NULL, 0);
    for (size_t i = at;
         dropped->input->kind == INPUT_RATE && i < lines.count && lines.items[i]->input != dropped->input; i++) {
        if (lines.items[i]->input->kind == INPUT_STEP && lines.items[i]->number > 0) {
            lines.items[i] =
                line_with_number(&self->scratch, lines.items[i], 0,
                                 ceil((double)lines.items[i]->number * PLAY_DEFAULT_RATE / dropped->number));
        }
    }
    PUSH(&self->scratch, lines, line_of_steps(&self->scratch, self->inputs, 4 * PLAY_DEFAULT_RATE));
    size_t before = work->best.count;
    return adopt(work, lines) && work->best.count < before;
}

static void merge_lines(shrinker *work) {
    for (size_t at = 0; at < work->best.count && !is_spent(work);) {
        input_kind kind = work->best.items[at]->input->kind;
        bool merged =
            kind != INPUT_STEP && (drop_and_wait(work, at) || (at < work->best.count && fold_into_later(work, at)));
        merged = merged || (at < work->best.count && work->best.items[at]->input->kind == INPUT_FINISH &&
                            stub_for_finishes(work, at));
        at += !merged;
    }
}

/* Moves a line to before the step that it follows, which may make two steps one. */
static void hoist_lines(shrinker *work) {
    for (size_t at = 1; at + 1 < work->best.count && !is_spent(work); at++) {
        const script_line *const *lines = work->best.items;
        if (lines[at - 1]->input->kind == INPUT_STEP && lines[at]->input->kind != INPUT_STEP &&
            (lines[at - 1]->number > 0 || !line_needs_agent(lines[at]))) {
            const script_line *swapped[] = {lines[at], lines[at - 1]};
            (void)adopt(work, script_splice(&work->self->scratch, &work->best, at - 1, 2, swapped, 2));
        }
    }
}

/* ---- Plainer values ---- */

static bool has_number(const shrinker *work, size_t at, size_t index) {
    return at < work->best.count && index < line_number_count(work->best.items[at]);
}

static double amount_at(const shrinker *work, size_t at, size_t index) {
    return has_number(work, at, index) ? line_number_at(work->best.items[at], index).amount : 0;
}

static bool adopt_number(shrinker *work, size_t at, size_t index, double amount) {
    return has_number(work, at, index) &&
           (amount == amount_at(work, at, index) ||
            adopt_with(work, at, line_with_number(&work->self->scratch, work->best.items[at], index, amount)));
}

/* Toward what an author would write: 0 or 1, a stranger's entity, a memory that is sure and lasts. */
static void simplify_number(shrinker *work, size_t at, size_t index) {
    const script_line *line = work->best.items[at];
    value_number number = line_number_at(line, index);
    if (number.base == NPC_TYPE_ENTITY) {
        (void)(adopt_number(work, at, index, 7) || adopt_number(work, at, index, 8));
        return;
    }
    bool remembers = line->input->kind == INPUT_REMEMBER;
    if (remembers && (index == 1 || index + 1 == line_number_count(line)) &&
        adopt_number(work, at, index, index == 1 ? 1 : 100)) {
        return;
    }
    double grain = number.base == NPC_TYPE_DURATION ? 1e9 : 1;
    if ((line->input->kind != INPUT_STEP && adopt_number(work, at, index, 0)) || adopt_number(work, at, index, grain)) {
        return;
    }
    (void)(number.amount < 0 && adopt_number(work, at, index, -number.amount));
    double fails = 0;
    for (int i = 0; i < HALVINGS && fabs(amount_at(work, at, index) - fails) > grain; i++) {
        double middle = trunc((amount_at(work, at, index) + fails) / 2 / grain) * grain;
        if (middle == fails) {
            break;
        }
        fails = adopt_number(work, at, index, middle) ? fails : middle;
    }
    for (double scale = 1;
         scale <= 1000 &&
         !adopt_number(work, at, index, round(amount_at(work, at, index) / grain * scale) / scale * grain);) {
        scale *= 10;
    }
}

static npc_value without_element(arena *memory, npc_value list, size_t dropped) {
    size_t count = npc_value_count(list) - 1;
    npc_value *items = arena_alloc(memory, count, sizeof *items);
    for (size_t i = 0; i < count; i++) {
        items[i] = npc_value_item(list, i + (i >= dropped), NULL);
    }
    return value_of_list(memory, items, count);
}

static bool adopt_value(shrinker *work, size_t at, const script_line *line, size_t index, npc_value value) {
    script_line *changed = line_copy(&work->self->scratch, line);
    changed->values[index] = value;
    size_t before = work->best.count;
    return !value_equals(value, line->values[index]) && adopt_with(work, at, changed) && work->best.count == before;
}

static void simplify_values(shrinker *work, size_t at) {
    arena *scratch = &work->self->scratch;
    size_t length = work->best.count;
    for (size_t i = 0;
         work->best.count == length && work->best.items[at]->values && i < work->best.items[at]->input->fields.count;
         i++) {
        const script_line *line = work->best.items[at];
        const field *about = line->input->fields.items[i];
        if (about->initial || about->type.optional || about->type.base == NPC_TYPE_STRING ||
            about->type.base >= NPC_TYPE_ENUM) {
            (void)adopt_value(work, at, line, i, assumed_default(scratch, about));
        }
        for (size_t element = about->type.base == NPC_TYPE_LIST ? about->type.size : 0;
             element-- > 0 && work->best.count == length;) {
            line = work->best.items[at];
            if (element < npc_value_count(line->values[i])) {
                (void)adopt_value(work, at, line, i, without_element(scratch, line->values[i], element));
            }
        }
    }
}

static void simplify_line(shrinker *work, size_t at) {
    script_line *plain = line_copy(&work->self->scratch, work->best.items[at]);
    if (plain->only || plain->agent > 0) {
        plain->only = NULL;
        plain->agent = 0;
        (void)adopt_with(work, at, plain);
    }
    if (at < work->best.count) {
        simplify_values(work, at);
    }
    for (size_t i = 0; has_number(work, at, i) && !is_spent(work); i++) {
        if (work->best.items[at]->input->kind != INPUT_STEP || work->best.items[at]->number > 1) {
            simplify_number(work, at, i);
        }
    }
}

static void shrink(shrinker *work) {
    for (size_t before = SIZE_MAX; work->best.count < before && !is_spent(work);) {
        before = work->best.count;
        drop_blocks(work);
        merge_lines(work);
        hoist_lines(work);
        for (size_t at = 0; at < work->best.count && !is_spent(work); at++) {
            simplify_line(work, at);
        }
        drop_blocks(work);
    }
}

/* ---- Luck ---- */

static bool adopt_any_seed(shrinker *work, const play_script *lines) {
    exploration *self = work->self;
    for (uint32_t seed = 1; seed <= MOST_SEEDS && !is_spent(work); seed++) {
        script_line line = {.input = self->inputs->of_kind[INPUT_SEED].items[0], .number = seed};
        if (adopt(work, script_with_seed(&self->scratch, lines, &line))) {
            return true;
        }
    }
    return false;
}

/* Shrinks it with the rolls held still, and then looks for a seed that rolls like that. */
static void shrink_with_pins(shrinker *work) {
    exploration *self = work->self;
    pinned_rolls pins = {.memory = self->memory};
    shrinker pinned = *work;
    pinned.best = script_splice(self->memory, &work->best, 0, 0, NULL, 0);
    pinned.played = (play_script){0};
    pinned.work_limit -= (work->work_limit - self->host->work) / 2;
    self->host->seen.pins = &pins;
    bool met = false;
    (void)meets_goal(&pinned, &pinned.best);
    while (!met && pins.mode < PINS_IN_ORDER) {
        pins.mode++;
        met = meets_goal(&pinned, &pinned.best);
    }
    if (met) {
        shrink(&pinned);
    }
    self->host->seen.pins = NULL;
    if (pinned.best.count < work->best.count && adopt_any_seed(work, &pinned.best)) {
        shrink(work);
    }
}

static void allow_work(shrinker *work, const kept_script *script) {
    work->work_limit = work->self->host->work + work->self->options->work / 8 + LEAST_WORK + 16 * script->cost;
}

/* Plays it step by step, as the test runner will. */
static shrunk_script witness(shrinker *work) {
    exploration *self = work->self;
    shrunk_script made = {0};
    work->witness = &made;
    self->host->jumps = false;
    bool met = meets_goal(work, &work->best);
    self->host->jumps = true;
    work->witness = NULL;
    made.agent = work->agent;
    for (size_t i = 0; met && i < work->played.count; i++) {
        PUSH(self->memory, made.lines, line_keep(self->memory, work->played.items[i]));
    }
    for (uint32_t layer = 0; met && self->host->game->spawned && layer < self->host->tables->layer_count; layer++) {
        const npc_cursor *cursor = host_cursor(self->host, made.agent, layer);
        if (cursor->leaf != NPC_NO_STATE) {
            PUSH(self->memory, made.leaves, cursor->state);
        }
    }
    return made;
}

shrunk_script shrink_script(exploration *self, const kept_script *script, const play_goal *goal) {
    shrinker work = {.self = self, .goal = goal};
    play_script lines = corpus_lines(self, script);
    work.best = script_splice(self->memory, &lines, 0, 0, NULL, 0);
    allow_work(&work, script);
    if (adopt(&work, lines)) {
        thin_out(&work);
        allow_work(&work, script);
        shrink(&work);
        if (self->inputs->rolls) {
            allow_work(&work, script);
            shrink_with_pins(&work);
        }
    }
    return witness(&work);
}
