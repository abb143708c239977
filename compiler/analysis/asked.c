/* Which queries an agent gets to while it stays in a leaf. Conditions are checked from left to right, and no further
 * than needed. */
#include "analysis/look.h"
#include "analysis/wakers.h"

typedef struct asking {
    look at;
    logic *with;
    term *stays;  /* holds whenever a look finds no move */
    term *asks;   /* one of the queries so far is asked */
    waker blamed; /* the first that may be */
} asking;

static term *both(asking *ask, term *a, term *b) {
    return claim_and(ask->with, a, b);
}

static term *now_and_then(asking *ask) {
    shape is = {.type = NPC_TYPE_BOOL, .bounds = {0, 1, false}, .serial = ++ask->with->serials};
    return claim_within(ask->with, term_unknown(ask->with, is), 1, 1);
}

const char *asked_by(const expr *value) {
    return value->kind == EXPR_QUERY ? value->callee->is.name : value->kind == EXPR_AGE ? "age" : NULL;
}

static bool has_query(asking *ask, const expr *value) {
    bool found = asked_by(value) != NULL;
    for (size_t i = 0; i < value->operand_count && !found && spend(ask->with, 1); i++) {
        found = has_query(ask, value->operands[i]);
    }
    return found;
}

static void in_expression(asking *ask, const expr *value, term *reached) {
    if (!value || reached == ask->with->no || !has_query(ask, value)) {
        return;
    }
    if (asked_by(value) && can_hold(ask->with, both(ask, ask->stays, reached)) != NEVER) {
        ask->asks = claim_or(ask->with, ask->asks, reached);
        ask->blamed = ask->blamed.asked ? ask->blamed : (waker){value->at, asked_by(value), false, false};
    }
    npc_op op = value->kind == EXPR_APPLY ? value->op : NPC_OP_NONE;
    for (size_t i = 0; i < value->operand_count; i++) {
        term *needed = ask->with->yes;
        if (i > 0 && (op == NPC_OP_AND || op == NPC_OP_OR || op == NPC_OP_SELECT)) {
            term *first = holds_at(&ask->at.at, value->operands[0]);
            needed = op == NPC_OP_OR || i == 2 ? claim_not(ask->with, first) : first;
        }
        in_expression(ask, value->operands[i], both(ask, reached, needed));
    }
}

/* Answers when they have been reached and have all held. */
static term *in_conditions(asking *ask, const expr_list *conditions, term *reached) {
    for (size_t i = 0; i < conditions->count && spend(ask->with, 1); i++) {
        in_expression(ask, conditions->items[i], reached);
        reached = both(ask, reached, holds_at(&ask->at.at, conditions->items[i]));
    }
    return reached;
}

static void in_gates(asking *ask, const state *subject, term *reached) {
    reached = in_conditions(ask, &subject->whens, reached);
    if (!stays_active(&ask->at, subject)) {
        (void)in_conditions(ask, &subject->enter_whens, reached);
    }
}

/* With `active`, only the children that a reactive parent would prefer to it. */
static void in_choice(asking *ask, const state *parent, const state *active, term *reached) {
    logic *with = ask->with;
    bool in_order = parent->select == NPC_SELECT_FIRST;
    in_expression(ask, active ? parent->margin : NULL, reached);
    for (size_t i = 0; i < parent->children.count && reached != with->no && spend(with, 1); i++) {
        const state *child = parent->children.items[i];
        if (in_order && child == active) {
            return;
        }
        in_expression(ask, child->rank, reached);
        term *tried = child->manual ? with->no : both(ask, reached, has_weight_at(&ask->at.at, child));
        if (active && !in_order) {
            term *score = rank_at(&ask->at.at, child);
            tried = both(ask, tried, claim_compare(with, NPC_OP_GREATER, score, score_to_beat(&ask->at.at, active)));
        }
        in_gates(ask, child, tried);
        if (!is_leaf(child)) {
            in_choice(ask, child, NULL, both(ask, tried, gates_of(&ask->at, child)));
        }
        reached = in_order ? both(ask, reached, claim_not(with, is_choosable(&ask->at, child))) : reached;
    }
}

static void in_target(asking *ask, const state *target, term *reached) {
    for (const state *gate = target; gate && !(gate->has_hold && stays_active(&ask->at, gate)); gate = gate->parent) {
        in_gates(ask, gate, reached);
        reached = both(ask, reached, gates_of(&ask->at, gate));
    }
    in_choice(ask, target, NULL, reached);
}

/* Only a choice that finds nothing leaves the agent where it is. */
static void in_vain_choice(asking *ask, const state *chooser, term *reached) {
    term *asked = reached;
    for (const state *above = chooser; above; above = above->parent) {
        term *goes = both(ask, asked, can_enter(&ask->at, above));
        reached = both(ask, reached, claim_not(ask->with, goes));
        asked = both(ask, asked, passes_choice_up(&ask->at, above));
    }
    for (; chooser && reached != ask->with->no; chooser = chooser->parent) {
        in_target(ask, chooser, reached);
        reached = both(ask, reached, passes_choice_up(&ask->at, chooser));
    }
}

/* Answers when the trigger is there and its condition holds. A signal is gone after one think. */
static term *in_trigger(asking *ask, const trigger *cause) {
    in_expression(ask, cause->watched, ask->with->yes);
    bool comes_and_stays = cause->event == NPC_ON_AFTER || cause->event == NPC_ON_CHANGED;
    if (cause->event != NPC_ON_ALWAYS && cause->event != NPC_ON_BECAME && !comes_and_stays) {
        return ask->with->no;
    }
    term *reached = comes_and_stays ? now_and_then(ask) : ask->with->yes;
    in_expression(ask, cause->condition, reached);
    return both(ask, reached, holds_at(&ask->at.at, cause->condition));
}

/* Whether no `hold` and no skipped transition can stand in the way of a move. */
static bool nothing_resists(const look *at) {
    for (const state *active = at->leaf; active; active = active->parent) {
        if (active->has_hold || facts_of(at->of, active)->priority_from_above != NO_PRIORITY) {
            return false;
        }
    }
    return true;
}

/* Answers when it takes the agent out of the leaf, if nothing resists. */
static term *leaves_by(asking *ask, const transition *move) {
    bool elsewhere = move->aim == NPC_AIM_STATE && !contains(move->target, ask->at.leaf);
    return elsewhere ? can_enter(&ask->at, move->target) : ask->with->no;
}

static void in_transition(asking *ask, const state *owner, const transition *move) {
    term *fires = in_trigger(ask, &move->triggers.items[0]);
    if (fires == ask->with->no || is_closing(move) || is_skipped(&ask->at, owner, move)) {
        return;
    }
    ask->at.renewed = renewed_by(owner, move);
    term *leaves = nothing_resists(&ask->at) ? leaves_by(ask, move) : ask->with->no;
    in_target(ask, move->target, both(ask, fires, claim_not(ask->with, leaves)));
    ask->at.renewed = NULL;
}

static void in_state(asking *ask, const state *active) {
    const state_facts *facts = facts_of(ask->at.of, active);
    if (!active->parent) {
        (void)in_conditions(ask, &active->whens, ask->with->yes);
    }
    for (size_t i = 0; i < active->interrupts.count; i++) {
        const trigger_list *items = &active->interrupts.items[i]->items;
        for (size_t j = 0; j < items->count && spend(ask->with, 1); j++) {
            (void)in_trigger(ask, &items->items[j]);
        }
    }
    for (size_t i = 0; i < active->transitions.count && spend(ask->with, 1); i++) {
        in_transition(ask, active, active->transitions.items[i]);
    }
    if (active->parent && active->parent->reactive) {
        in_choice(ask, active->parent, active, ask->with->yes);
        (void)in_conditions(ask, &active->whens, ask->with->yes);
    }
    if (facts->raises_done || facts->raises_failed) {
        ask->at.pending = active;
        in_vain_choice(ask, active->parent, now_and_then(ask));
        ask->at.pending = NULL;
    }
}

/* Answers whether the schedule can get past the steps. */
static bool in_steps(asking *ask, const block *steps, term *reached) {
    for (size_t i = 0; i < steps->count && reached != ask->with->no; i++) {
        const statement *step = steps->items[i];
        if (step->kind == STATEMENT_WAIT_UNTIL) {
            in_expression(ask, step->value, reached);
        } else if (is_loop(step) || step->kind == STATEMENT_TRY) {
            (void)in_steps(ask, &step->then, both(ask, reached, now_and_then(ask)));
            (void)in_steps(ask, &step->otherwise, both(ask, reached, now_and_then(ask)));
        } else if (step->kind == STATEMENT_IF) {
            valuation earlier = ask->at.at;
            forget_keys(&earlier);
            term *holds = holds_at(&earlier, step->value);
            bool by_then = in_steps(ask, &step->then, both(ask, reached, holds));
            if (!in_steps(ask, &step->otherwise, both(ask, reached, claim_not(ask->with, holds))) && !by_then) {
                return false;
            }
        } else if (step->kind == STATEMENT_WAIT_FOREVER || step->kind == STATEMENT_FAIL) {
            return false;
        }
    }
    return reached != ask->with->no;
}

static term *must_leave(asking *ask) {
    logic *with = ask->with;
    term *leaves = with->no;
    for (const state *active = ask->at.leaf; active; active = active->parent) {
        for (size_t i = 0; i < active->transitions.count && i < MOST_RIVALS; i++) {
            const transition *move = active->transitions.items[i];
            if (is_standing(move)) {
                term *holds = holds_at(&ask->at.at, move->triggers.items[0].condition);
                leaves = claim_or(with, leaves, both(ask, holds, leaves_by(ask, move)));
            }
        }
        if (active->parent && active->parent->reactive) {
            term *better = has_better_sibling(&ask->at, active, false);
            leaves = claim_or(with, leaves, both(ask, better, gates_down_to(&ask->at, active->parent)));
        }
    }
    return leaves;
}

waker find_asked(behavior_facts *of, const state *leaf) {
    logic *with = of->with;
    delayed_states delayed = {0};
    asking ask = {.at = look_from(of, leaf, FOR_EVER), .with = with, .asks = with->no};
    ask.at.delayed = &delayed;
    ask.at.any_delay = true;
    ask.stays = nothing_resists(&ask.at) ? claim_not(with, must_leave(&ask)) : with->yes;
    for (const state *active = leaf; active; active = active->parent) {
        in_state(&ask, active);
    }
    (void)in_steps(&ask, &leaf->schedule, leaf->schedule.count == 1 ? with->yes : now_and_then(&ask));
    ask.blamed.at_times = ask.blamed.asked && !implies(with, ask.stays, ask.asks);
    return ask.blamed;
}
