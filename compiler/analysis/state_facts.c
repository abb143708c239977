#include "analysis/state_facts.h"

state_facts *facts_of(const behavior_facts *of, const state *subject) {
    return &of->facts[subject->index];
}

bool contains(const state *outer, const state *inner) {
    return inner->index >= outer->index && inner->index < outer->end;
}

bool is_above(const state *outer, const state *inner) {
    return outer != inner && contains(outer, inner);
}

bool is_leaf(const state *subject) {
    return subject->children.count == 0;
}

bool is_closing(const transition *subject) {
    return subject->aim == NPC_AIM_DONE || subject->aim == NPC_AIM_FAILED;
}

bool is_standing(const transition *subject) {
    return subject->triggers.items[0].event == NPC_ON_ALWAYS;
}

const state *common_ancestor(const state *a, const state *b) {
    while (!contains(a, b)) {
        a = a->parent;
    }
    return a;
}

const state *child_toward(const state *outer, const state *inner) {
    while (inner->parent != outer) {
        inner = inner->parent;
    }
    return inner;
}

void mark_flawed(behavior_facts *of, const transition *subject) {
    uintptr_t key = (uintptr_t)subject;
    map_store(of->memory, &of->flawed, &key, sizeof key, of);
}

bool is_flawed(const behavior_facts *of, const transition *subject) {
    uintptr_t key = (uintptr_t)subject;
    return map_find(&of->flawed, &key, sizeof key) != NULL;
}

bool may_come_at_once(const trigger *cause) {
    if (cause->event == NPC_ON_AFTER) {
        return cause->duration->kind != EXPR_CONST || cause->duration->value.as.duration <= 0;
    }
    /* An `on enter` below its state may change what a `changed` has just remembered. */
    return cause->event == NPC_ON_ALWAYS || cause->event == NPC_ON_CHANGED;
}

bool can_be_pending(const behavior_facts *of, const state *owner, const trigger *cause) {
    if (cause->event == NPC_ON_DONE) {
        return facts_of(of, owner)->sees_done;
    }
    return cause->event != NPC_ON_FAILED || facts_of(of, owner)->sees_failed;
}

static void raise_to(int64_t *highest, int64_t value) {
    if (value > *highest) {
        *highest = value;
    }
}

static void note_transitions(behavior_facts *of, const state *owner) {
    state_facts *facts = facts_of(of, owner);
    for (size_t i = 0; i < owner->transitions.count; i++) {
        const transition *move = owner->transitions.items[i];
        raise_to(&facts->priority_within, move->priority);
        facts->raises_done |= move->aim == NPC_AIM_DONE;
        facts->closes_as_failed |= move->aim == NPC_AIM_FAILED;
        facts->closes |= is_closing(move);
        facts->chooses_again |= move->aim == NPC_AIM_CHOOSE;
        if (move->aim == NPC_AIM_STATE) {
            facts_of(of, move->target)->named = true;
        }
        if (is_above(owner, move->target)) {
            raise_to(&facts_of(of, move->target)->priority_from_above, move->priority);
        }
    }
}

/* Its descendants have been noted already. */
static void note_state(behavior_facts *of, const state *subject) {
    state_facts *facts = facts_of(of, subject);
    unsigned endings = subject->has_schedule ? endings_of(&subject->schedule) : 0;
    facts->work_finishes = endings & MAY_PASS;
    facts->work_fails = endings & MAY_FAIL;
    for (size_t i = 0; i < subject->runs.count && subject->parent; i++) {
        facts->work_fails |= !subject->runs.items[i]->failed_heard && !subject->runs.items[i]->tried;
    }
    note_transitions(of, subject);
    facts->raises_done |= facts->work_finishes;
    facts->raises_failed = facts->work_fails || facts->closes_as_failed;
    facts->sees_done |= facts->raises_done;
    facts->sees_failed |= facts->raises_failed;
    facts->chooses_again |= subject->reactive;
    if (!subject->parent) {
        return;
    }
    facts->named |= subject->parent->resume;
    state_facts *parent = facts_of(of, subject->parent);
    parent->sees_done |= facts->sees_done;
    parent->sees_failed |= facts->sees_failed;
    parent->chooses_again |=
        facts->chooses_again || facts->raises_done || facts->raises_failed || subject->interrupts.count > 0;
    raise_to(&parent->hold_below, facts->hold_below);
    raise_to(&parent->hold_below, subject->has_hold ? subject->hold : NO_PRIORITY);
    raise_to(&parent->priority_within, facts->priority_within);
}

void gather_facts(behavior_facts *of, const behavior *subject, logic *with, findings *found) {
    size_t count = subject->states.count;
    *of = (behavior_facts){
        .subject = subject, .memory = with->memory, .with = with, .found = found, .now = any_valuation(with)};
    of->facts = arena_alloc(of->memory, count, sizeof *of->facts);
    for (size_t i = 0; i < count; i++) {
        of->facts[i].hold_below = of->facts[i].priority_within = of->facts[i].priority_from_above = NO_PRIORITY;
    }
    for (size_t i = count; i-- > 0;) {
        note_state(of, subject->states.items[i]);
    }
}

void forget_claims(behavior_facts *of) {
    for (size_t i = 0; i < of->subject->states.count; i++) {
        of->facts[i].whens_above = of->facts[i].may_open = of->facts[i].must_open = NULL;
    }
}
