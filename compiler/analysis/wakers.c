#include "analysis/wakers.h"

static waker either(waker first, waker second) {
    return first.at.file ? first : second;
}

static waker in_expression(const expr *value) {
    if (!value || asked_by(value)) {
        return value ? (waker){value->at, asked_by(value), true} : (waker){0};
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
    for (size_t i = 0; i < subject->handlers.count; i++) {
        found = either(found, in_expression(subject->handlers.items[i]->triggers.items[0].watched));
    }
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

static waker every_think(const state *active) {
    for (; active; active = active->parent) {
        for (size_t i = 0; i < active->everies.count; i++) {
            const expr *period = active->everies.items[i]->period;
            if (period->kind == EXPR_CONST && period->value.type == NPC_TYPE_DURATION &&
                period->value.as.duration <= 0) {
                return (waker){.at = active->everies.items[i]->at};
            }
        }
    }
    return (waker){0};
}

const waker *find_wakers(arena *memory, const behavior *subject) {
    waker *wakers = find_mentioned(memory, subject);
    logic with;
    logic_start(&with, memory);
    behavior_facts of;
    gather_facts(&of, subject, &with, NULL);
    with.work = WORK_AT_FIRST + (int64_t)subject->states.count * WORK_FOR_EACH_STATE;
    for (size_t i = 0; i < subject->states.count; i++) {
        const state *leaf = subject->states.items[i];
        waker proven = is_leaf(leaf) && spend(&with, 1) ? find_asked(&of, leaf) : (waker){0};
        wakers[i] = either(every_think(leaf), spend(&with, 1) ? proven : wakers[i]);
    }
    return wakers;
}
