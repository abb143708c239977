#include "analysis/wakers.h"

static waker either(waker first, waker second) {
    return first.at.file ? first : second;
}

static waker in_expression(const expr *value) {
    if (!value || asked_by(value)) {
        return value ? (waker){value->at, asked_by(value), true, false} : (waker){0};
    }
    waker found = {0};
    for (size_t i = 0; i < value->operand_count && !found.at.file; i++) {
        found = in_expression(value->operands[i]);
    }
    return found;
}

static waker in_conditions(const expr_list *conditions) {
    waker found = {0};
    for (size_t i = 0; i < conditions->count; i++) {
        found = either(found, in_expression(conditions->items[i]));
    }
    return found;
}

static waker in_waits(const block *steps) {
    waker found = {0};
    for (size_t i = 0; i < steps->count; i++) {
        const statement *step = steps->items[i];
        found = either(found, step->kind == STATEMENT_WAIT_UNTIL ? in_expression(step->value) : (waker){0});
        found = either(found, either(in_waits(&step->then), in_waits(&step->otherwise)));
    }
    return found;
}

static bool needs_no_signal(const trigger *cause) {
    return cause->event == NPC_ON_ALWAYS || cause->event == NPC_ON_AFTER || cause->event == NPC_ON_BECAME ||
           cause->event == NPC_ON_CHANGED;
}

static waker in_triggers(const trigger_list *triggers) {
    waker found = {0};
    for (size_t i = 0; i < triggers->count; i++) {
        if (needs_no_signal(&triggers->items[i])) {
            found = either(
                found, either(in_expression(triggers->items[i].watched), in_expression(triggers->items[i].condition)));
        }
    }
    return found;
}

/* `choosing` has, for each state, what is asked to learn whether it can be entered. */
static waker in_state(const state *subject, const waker *choosing) {
    waker found = either(in_waits(&subject->schedule), subject->parent ? (waker){0} : in_conditions(&subject->whens));
    for (size_t i = 0; i < subject->interrupts.count; i++) {
        found = either(found, in_triggers(&subject->interrupts.items[i]->items));
    }
    for (size_t i = 0; i < subject->transitions.count; i++) {
        const transition *move = subject->transitions.items[i];
        found = either(found, in_triggers(&move->triggers));
        if (needs_no_signal(&move->triggers.items[0]) && move->aim == NPC_AIM_STATE) {
            found = either(found, choosing[move->target->index]);
        }
    }
    return found;
}

static const waker *find_choosing(arena *memory, const behavior *subject) {
    waker *choosing = arena_alloc(memory, subject->states.count, sizeof *choosing);
    for (size_t i = subject->states.count; i-- > 1;) {
        const state *child = subject->states.items[i];
        choosing[i] = either(either(in_conditions(&child->whens), in_conditions(&child->enter_whens)), choosing[i]);
        if (!child->manual && child->parent) {
            waker *parent = &choosing[child->parent->index];
            *parent = either(either(choosing[i], in_expression(child->rank)), *parent);
        }
    }
    return choosing;
}

static waker in_rivals(const state *parent, const waker *choosing) {
    waker found = in_expression(parent->margin);
    for (size_t i = 0; i < parent->children.count; i++) {
        const state *child = parent->children.items[i];
        found = either(found, either(in_expression(child->rank), child->manual ? (waker){0} : choosing[child->index]));
    }
    return found;
}

/* Goes by the text alone, so it is quick, but may name a query that is never reached. */
static waker *find_mentioned(arena *memory, const behavior *subject) {
    const waker *choosing = find_choosing(memory, subject);
    waker *wakers = arena_alloc(memory, subject->states.count, sizeof *wakers);
    for (size_t i = 0; i < subject->states.count; i++) {
        const state *parent = subject->states.items[i];
        wakers[i] = either(wakers[i], in_state(parent, choosing));
        waker of_siblings = parent->select == NPC_SELECT_BEST ? in_rivals(parent, choosing) : (waker){0};
        for (size_t j = 0; j < parent->children.count; j++) {
            const state *child = parent->children.items[j];
            waker of_choice = either(of_siblings, in_conditions(&child->whens));
            wakers[child->index] = either(wakers[i], parent->reactive ? of_choice : (waker){0});
            of_siblings = child->manual ? of_siblings : either(of_siblings, choosing[child->index]);
        }
    }
    return wakers;
}

static waker in_live_arguments(const invocation *call) {
    waker found = {0};
    for (size_t i = 0; i < call->arguments.count; i++) {
        found = either(found, call->live >> i & 1 ? in_expression(call->arguments.items[i]) : (waker){0});
    }
    return found;
}

static waker in_live_steps(const block *steps) {
    waker found = {0};
    for (size_t i = 0; i < steps->count; i++) {
        const statement *step = steps->items[i];
        found = either(found, in_live_arguments(&step->call));
        found = either(found, either(in_live_steps(&step->then), in_live_steps(&step->otherwise)));
    }
    return found;
}

/* What the runtime does in every think in the state and below it, whatever the keys are. */
static waker in_every_think(const state *active) {
    waker found = in_live_steps(&active->schedule);
    for (size_t i = 0; i < active->everies.count; i++) {
        const expr *period = active->everies.items[i]->period;
        if (period->kind == EXPR_CONST && period->value.type == NPC_TYPE_DURATION && period->value.as.duration <= 0) {
            found = either(found, (waker){.at = active->everies.items[i]->at});
        }
    }
    for (size_t i = 0; i < active->runs.count; i++) {
        found = either(found, in_live_arguments(&active->runs.items[i]->call));
    }
    for (size_t i = 0; i < active->handlers.count; i++) {
        found = either(found, in_expression(active->handlers.items[i]->triggers.items[0].watched));
    }
    found.at_times = false;
    return found;
}

/* Whether every way through the steps has a task or a wait, or leaves the loop around them. */
static bool always_pauses(const block *steps) {
    for (size_t i = 0; i < steps->count; i++) {
        const statement *step = steps->items[i];
        statement_kind kind = step->kind;
        bool inside = kind == STATEMENT_IF ? always_pauses(&step->then) && always_pauses(&step->otherwise)
                                           : (is_loop(step) || kind == STATEMENT_TRY) && always_pauses(&step->then);
        if (inside || (kind >= STATEMENT_TASK && kind <= STATEMENT_FAIL) || kind == STATEMENT_BREAK) {
            return true;
        }
    }
    return false;
}

/* A loop that can lap without a pause stands before its check when the think's laps are spent. */
static waker in_loops(const block *steps) {
    waker found = {0};
    for (size_t i = 0; i < steps->count; i++) {
        const statement *step = steps->items[i];
        bool uncounted = step->kind == STATEMENT_WHILE || (step->kind == STATEMENT_REPEAT && !step->value);
        if (uncounted && !always_pauses(&step->then)) {
            found = either(found, (waker){.at = step->at, .at_times = true, .laps = true});
        }
        found = either(found, either(in_loops(&step->then), in_loops(&step->otherwise)));
    }
    return found;
}

const waker *find_wakers(arena *memory, const behavior *subject) {
    waker *wakers = find_mentioned(memory, subject);
    waker *always = arena_alloc(memory, subject->states.count, sizeof *always);
    logic with;
    logic_start(&with, memory);
    behavior_facts of;
    gather_facts(&of, subject, &with, NULL);
    with.work = WORK_AT_FIRST + (int64_t)subject->states.count * WORK_FOR_EACH_STATE;
    for (size_t i = 0; i < subject->states.count; i++) {
        const state *leaf = subject->states.items[i];
        always[i] = either(in_every_think(leaf), leaf->parent ? always[leaf->parent->index] : (waker){0});
        waker proven = is_leaf(leaf) && spend(&with, 1) ? find_asked(&of, leaf) : (waker){0};
        wakers[i] = either(either(always[i], spend(&with, 1) ? proven : wakers[i]), in_loops(&leaf->schedule));
    }
    return wakers;
}
