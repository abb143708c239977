/* The warning `undone`: at the look after a transition, a `reactive` parent has a better child. */
#include "analysis/state_facts.h"

typedef struct taken {
    behavior_facts *of;
    const state *owner;
    const transition *move;
    const state *entered; /* the reactive parent's child that is or contains the target */
} taken;

/* Whether a `hold` or a stronger transition in the entered child can get in the parent's way. */
static bool may_resist(const taken *last) {
    const state *target = last->move->target;
    int32_t priority = last->entered->parent->reactive_priority;
    for (const state *on_path = target; contains(last->entered, on_path); on_path = on_path->parent) {
        if (on_path->has_hold && on_path->hold > priority) {
            return true;
        }
    }
    return facts_of(last->of, target)->hold_below > priority ||
           facts_of(last->of, last->entered)->priority_within > priority;
}

/* Whether a stronger transition further up can keep the child active: by being skipped, or by closing. */
static bool may_be_kept(const taken *last) {
    const state *parent = last->entered->parent;
    for (const state *above = parent; above; above = above->parent) {
        if (!spend(last->of->with, above->transitions.count)) {
            return true;
        }
        for (size_t i = 0; i < above->transitions.count; i++) {
            const transition *other = above->transitions.items[i];
            bool spent = other == last->move && !may_come_at_once(&other->triggers.items[0]);
            bool beats = other->priority > parent->reactive_priority;
            if (!spent && ((beats && contains(last->entered, other->target)) || is_closing(other))) {
                return true;
            }
        }
    }
    return false;
}

static void perhaps_pass_states(const taken *last, valuation *at, const state *top, bool entering) {
    if (top->end - top->index > MOST_RIVALS) {
        forget_keys(at);
        return;
    }
    for (uint32_t i = top->index; i < top->end; i++) {
        const state *passed = last->of->subject->states.items[i];
        perhaps_pass_block(at, entering ? &passed->on_enter : &passed->on_exit);
    }
}

static valuation valuation_after(const taken *last) {
    const state *target = last->move->target;
    const state *kept = common_ancestor(last->owner, target);
    const state *left = kept == last->owner ? kept : child_toward(kept, last->owner);
    const state *entered = child_toward(kept, target);
    for (const state *above = kept; above->parent; above = above->parent) {
        if (facts_of(last->of, above)->raises_failed || facts_of(last->of, above)->raises_done) {
            left = entered = above;
        }
    }
    valuation after = any_valuation(last->of->with);
    forget_active_states(&after);
    perhaps_pass_states(last, &after, left, false);
    pass_block(&after, &last->move->body);
    perhaps_pass_states(last, &after, entered, true);
    forget_active_states(&after);
    return after;
}

/* A leaf that only its parent enters did not rest then, and has not failed since if its steps are done. */
static const state *known_to_be_rested(const taken *last) {
    const state *owner = last->owner;
    const state_facts *facts = facts_of(last->of, owner);
    bool on_done = last->move->triggers.count == 1 && last->move->triggers.items[0].event == NPC_ON_DONE;
    return on_done && is_leaf(owner) && owner->runs.count == 0 && !facts->named && !facts->closes ? owner : NULL;
}

/* That the parent must prefer another child. `example` becomes one that it may prefer. */
static term *must_prefer_another(const taken *last, valuation *after, const state **example) {
    logic *with = last->of->with;
    const state *parent = last->entered->parent;
    bool by_score = parent->select == NPC_SELECT_BEST;
    term *prefers = with->no;
    for (size_t i = 0; i < parent->children.count && i < MOST_RIVALS && prefers != with->yes; i++) {
        const state *other = parent->children.items[i];
        if (other == last->entered || (!by_score && other->index > last->entered->index)) {
            continue;
        }
        term *better = must_be_choosable(last->of, after, other, known_to_be_rested(last));
        if (by_score) {
            term *score = rank_at(after, other);
            better = claim_and(with, better,
                               claim_compare(with, NPC_OP_GREATER, score, score_to_beat(after, last->entered)));
        }
        *example = better == with->no ? *example : other;
        prefers = claim_or(with, prefers, better);
    }
    return prefers;
}

static void report(const taken *last, const state *better) {
    behavior_facts *of = last->of;
    const state *parent = last->entered->parent;
    const char *name = last->entered->is.name;
    bool by_score = parent->select == NPC_SELECT_BEST;
    const char *message = arena_format(
        of->memory, "this transition is undone at once: '%s' is reactive, and leaves '%s' for %s child such as '%s'",
        parent->is.name, name, by_score ? "a higher-scoring" : "an earlier", better->is.name);
    const char *change = last->entered->manual
                             ? (by_score ? "give '%s' the highest score" : "write '%s' before its siblings")
                         : by_score ? "make '%s' `manual` and give it the highest score"
                                    : "make '%s' `manual` and write it before its siblings";
    const char *hold = arena_format(of->memory, "%lld", (long long)parent->reactive_priority + 1);
    const char *fix =
        arena_format(of->memory, "%s, or give it `hold %s`", arena_format(of->memory, change, name), hold);
    finding *warning = add_finding(of->found, "undone", last->move->at, message, fix);
    if (last->entered->has_hold) {
        suggest_text(of->found, warning, last->entered->hold_at, hold);
    } else {
        suggest_item(of->found, warning, last->entered->head_at, arena_format(of->memory, "hold %s", hold));
    }
    add_note(of->found, warning, parent->select_at, "it chooses again whenever it has a better child");
}

static bool check_parent(const taken *last) {
    behavior_facts *of = last->of;
    logic *with = of->with;
    if (!spend(with, 1) || may_resist(last) || may_be_kept(last)) {
        return false;
    }
    valuation after = valuation_after(last);
    const state *better = NULL;
    term *prefers = must_prefer_another(last, &after, &better);
    if (!better) {
        return false;
    }
    term *given = with->no;
    for (size_t i = 0; i < last->move->triggers.count && i < MOST_RIVALS; i++) {
        given = claim_or(with, given, may_take(of, last->owner, last->move, &last->move->triggers.items[i]));
    }
    given = claim_and(with, given, active_at(&after, last->move->target));
    /* Nothing is pending right after a move, so only the `when`s above count. */
    for (const state *above = last->entered->parent; above; above = above->parent) {
        prefers = claim_and(with, prefers, whens_at(&after, above));
    }
    if (last->move->triggers.count > MOST_RIVALS || !implies(with, given, prefers) || can_hold(with, given) == NEVER) {
        return false;
    }
    report(last, better);
    return true;
}

void find_undone(behavior_facts *of) {
    for (size_t i = 0; i < of->subject->states.count; i++) {
        const state *owner = of->subject->states.items[i];
        for (size_t j = 0; j < owner->transitions.count; j++) {
            taken last = {of, owner, owner->transitions.items[j], owner->transitions.items[j]->target};
            while (!is_flawed(of, last.move) && !contains(last.entered, owner) &&
                   !(last.entered->parent->reactive && check_parent(&last))) {
                last.entered = last.entered->parent;
            }
        }
    }
}
