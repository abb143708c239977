/* The warning `unreachable`: follows every choice and transition from the spawn that is not proven dead. */
#include "analysis/state_facts.h"

static const char code[] = "unreachable";

/* Under a parent with very many children, each is weighed against this many. */
enum { FEW_RIVALS = 8 };

typedef struct visit {
    bool entered, chooses;
    bool passed_through; /* a transition from outside has a state below it as its target */
    bool rivals_known;
    LIST(const state *) rivals; /* the children that can be sure to be choosable */
    const transition *named_by; /* one that has it, or a state below it, as its target */
} visit;

typedef struct walk {
    behavior_facts *of;
    visit *visits;
    LIST(const state *) to_enter;
    LIST(const state *) to_choose;
} walk;

static const visit *rivals_under(walk *on, const state *parent) {
    behavior_facts *of = on->of;
    visit *seen = &on->visits[parent->index];
    size_t most = parent->children.count > MOST_RIVALS ? FEW_RIVALS : MOST_RIVALS;
    bool has_sure_one = false;
    for (size_t i = 0; !seen->rivals_known && parent->select != NPC_SELECT_RANDOM && i < parent->children.count; i++) {
        const state *child = parent->children.items[i];
        term *choosable = must_be_choosable(of, &of->now, child, NULL);
        if (choosable != of->with->no && (seen->rivals.count < most || (choosable == of->with->yes && !has_sure_one))) {
            PUSH(of->memory, seen->rivals, child);
            has_sure_one = has_sure_one || choosable == of->with->yes;
        }
    }
    seen->rivals_known = true;
    return seen;
}

static term *must_beat(behavior_facts *of, const state *rival, const state *child) {
    logic *with = of->with;
    bool earlier = rival->index < child->index;
    if (rival == child || (child->parent->select == NPC_SELECT_FIRST && !earlier)) {
        return with->no;
    }
    term *choosable = must_be_choosable(of, &of->now, rival, NULL);
    if (child->parent->select == NPC_SELECT_FIRST) {
        return choosable;
    }
    term *score = rank_at(&of->now, rival);
    npc_op beats = earlier ? NPC_OP_GREATER_EQUAL : NPC_OP_GREATER;
    return claim_and(with, choosable, claim_compare(with, beats, score, rank_at(&of->now, child)));
}

static term *may_beat_siblings(walk *on, const state *child) {
    logic *with = on->of->with;
    const visit *seen = rivals_under(on, child->parent);
    term *wins = has_weight_at(&on->of->now, child);
    for (size_t i = 0; i < seen->rivals.count && wins != with->no && spend(with, 1); i++) {
        wins = claim_and(with, wins, claim_not(with, must_beat(on->of, seen->rivals.items[i], child)));
    }
    return wins;
}

/* What holds when a state is entered for the first time. */
static term *may_enter(behavior_facts *of, const state *subject) {
    term *opens = claim_and(of->with, may_open(of, subject), claim_not(of->with, active_at(&of->now, subject)));
    return claim_and(of->with, opens, whens_above(of, subject));
}

static bool may_be_chosen(walk *on, const state *child) {
    behavior_facts *of = on->of;
    if (child->manual) {
        return false;
    }
    /* A state that a transition enters through one child may be chosen while it is active, and choose another. */
    term *opens = on->visits[child->index].passed_through ? whens_above(of, child) : may_enter(of, child);
    term *chosen = claim_and(of->with, opens, may_beat_siblings(on, child));
    /* A parent that chooses only when it is chosen has just beaten its own siblings. */
    const state *above = child->parent;
    for (int levels = 0; levels < FEW_RIVALS && above->parent; levels++, above = above->parent) {
        if (facts_of(of, above)->named || facts_of(of, above)->chooses_again || facts_of(of, above)->never_opens) {
            break;
        }
        chosen = claim_and(of->with, chosen, may_beat_siblings(on, above));
    }
    return facts_of(of, child)->never_opens || can_hold(of->with, chosen) != NEVER;
}

static void let_choose(walk *on, const state *chooser) {
    if (!on->visits[chooser->index].chooses) {
        on->visits[chooser->index].chooses = true;
        PUSH(on->of->memory, on->to_choose, chooser);
    }
}

static void arrive(walk *on, const state *target) {
    let_choose(on, target);
    for (; target && !on->visits[target->index].entered; target = target->parent) {
        on->visits[target->index].entered = true;
        PUSH(on->of->memory, on->to_enter, target);
    }
}

static bool may_be_taken(behavior_facts *of, const state *owner, const transition *move) {
    /* Whatever is wrong with a flawed transition is reported at it, and not again at its target. */
    bool may = is_flawed(of, move) || facts_of(of, move->target)->never_opens;
    for (size_t i = 0; i < move->triggers.count && !may; i++) {
        may = can_hold(of->with, may_take(of, owner, move, &move->triggers.items[i])) != NEVER;
    }
    return may;
}

static void follow_transitions(walk *on, const state *owner) {
    if (facts_of(on->of, owner)->chooses_again || (owner->parent && owner->parent->resume)) {
        let_choose(on, owner);
    }
    for (size_t i = 0; i < owner->transitions.count; i++) {
        const transition *move = owner->transitions.items[i];
        if (move->aim == NPC_AIM_STATE && !on->visits[move->target->index].chooses &&
            may_be_taken(on->of, owner, move)) {
            arrive(on, move->target);
        }
    }
}

static void follow_choices(walk *on, const state *parent) {
    for (size_t i = 0; i < parent->children.count; i++) {
        const state *child = parent->children.items[i];
        if (!on->visits[child->index].chooses && may_be_chosen(on, child)) {
            arrive(on, child);
        }
    }
}

typedef struct reason {
    const char *why, *fix;
    const state *rival;
} reason;

static reason why_beaten(walk *on, const state *child) {
    behavior_facts *of = on->of;
    const visit *seen = rivals_under(on, child->parent);
    bool by_score = child->parent->select == NPC_SELECT_BEST;
    for (size_t i = 0; i < seen->rivals.count; i++) {
        const state *rival = seen->rivals.items[i];
        if (implies(of->with, may_enter(of, child), must_beat(of, rival, child))) {
            const char *name = rival->is.name;
            return (reason){arena_format(of->memory, "its parent always prefers '%s'", name),
                            arena_format(of->memory,
                                         "give '%s' a `when` that leaves room for it, %s, or name it in "
                                         "a transition",
                                         name, by_score ? "raise its score" : "write it earlier"),
                            rival};
        }
    }
    return (reason){"whenever it could be chosen, another state is preferred",
                    "narrow the `when`s of the states that are preferred, or name it in a transition", NULL};
}

/* Were it not `manual`. */
static bool is_choosable(walk *on, const state *child) {
    behavior_facts *of = on->of;
    term *chosen = claim_and(of->with, may_enter(of, child), may_beat_siblings(on, child));
    return on->visits[child->parent->index].chooses && can_hold(of->with, chosen) != NEVER;
}

static reason why_manual(walk *on, const state *child) {
    behavior_facts *of = on->of;
    return (reason){
        "it is `manual`",
        arena_format(of->memory,
                     "name it in a transition%s; the game enters a state by sending a signal, as for `on SIGNAL -> %s`",
                     is_choosable(on, child) ? ", or remove `manual`" : "", child->is.name),
        NULL};
}

static reason why_not_chosen(walk *on, const state *child) {
    behavior_facts *of = on->of;
    if (can_hold(of->with, may_enter(of, child)) == NEVER) {
        return is_leaf(child) ? (reason){"its `when` can only hold once it is active", "correct the `when`", NULL}
                              : (reason){"it never has a child that it can choose when it would be entered",
                                         "give it a child that is not `manual` and whose `when` can hold then", NULL};
    }
    if (child->manual) {
        return why_manual(on, child);
    }
    if (!on->visits[child->parent->index].chooses) {
        return (reason){"its parent never chooses, as it is only entered through another child",
                        "name it or its parent in a transition", NULL};
    }
    if (can_hold(of->with, claim_and(of->with, may_enter(of, child), has_weight_at(&of->now, child))) == NEVER) {
        return (reason){"its weight is never above 0", "raise its weight, or name it in a transition", NULL};
    }
    return why_beaten(on, child);
}

static void report(walk *on, const state *subject) {
    behavior_facts *of = on->of;
    reason cause = why_not_chosen(on, subject);
    const transition *named_by = on->visits[subject->index].named_by;
    bool inherited = subject->is.at.via && subject->is.at.via->inherited;
    const char *message = arena_format(of->memory, "nothing can enter '%s'%s%s: %s, and no transition %s",
                                       subject->is.name, inherited ? " in " : "", inherited ? of->subject->is.name : "",
                                       cause.why, named_by ? "to it can be taken" : "names it");
    const char *fix = cause.fix;
    if (inherited) {
        fix = arena_format(of->memory, "%s; if it is not wanted, write `remove state %s`", fix, subject->path);
    }
    finding *warning = add_finding(of->found, code, subject->is.at, message, fix);
    warning->unless_cleared = in_template(subject->is.at);
    if (subject->manual && is_choosable(on, subject)) {
        suggest_removal(of->found, warning, subject->manual_at);
    }
    if (inherited) {
        suggest_item(of->found, warning, of->subject->states.items[0]->head_at,
                     arena_format(of->memory, "remove state %s", subject->path));
    }
    if (cause.rival) {
        add_note(of->found, warning, cause.rival->is.at,
                 "this one can be chosen then: it neither fails nor cools down");
    }
    if (named_by) {
        add_note(of->found, warning, named_by->at,
                 "this is never active and triggered while its target can be entered");
    }
}

static void note_names(walk *on, const state *owner) {
    for (size_t i = 0; i < owner->transitions.count; i++) {
        const transition *move = owner->transitions.items[i];
        for (const state *named = move->target; !contains(named, owner); named = named->parent) {
            on->visits[named->index].named_by = move;
            on->visits[named->index].passed_through |= named != move->target;
        }
    }
}

void find_unreachable(behavior_facts *of) {
    state *const *states = of->subject->states.items;
    size_t count = of->subject->states.count;
    walk on = {.of = of, .visits = arena_alloc(of->memory, count, sizeof(visit))};
    for (size_t i = 0; i < count; i++) {
        note_names(&on, states[i]);
    }
    for (size_t i = 0; i < of->subject->layers.count; i++) {
        arrive(&on, of->subject->layers.items[i]);
    }
    while (on.to_choose.count > 0 || on.to_enter.count > 0) {
        if (on.to_choose.count > 0) {
            follow_choices(&on, on.to_choose.items[--on.to_choose.count]);
        } else {
            follow_transitions(&on, on.to_enter.items[--on.to_enter.count]);
        }
    }
    for (size_t i = 1; i < count; i++) {
        if (on.visits[i].entered) {
            clear_place(of->found, code, states[i]->is.at);
        } else if (on.visits[states[i]->parent->index].entered && !facts_of(of, states[i])->never_opens) {
            report(&on, states[i]);
        }
    }
}
