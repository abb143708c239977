/* The warning `assigned-too-late`: a move makes true a `when` that was checked before it began. */
#include "analysis/state_facts.h"

typedef struct late_move {
    behavior_facts *of;
    const transition *move;
    valuation before, after;
    term *given;
} late_move;

static const statement *assignment_read_by(late_move *late, term *claim) {
    mark_terms(late->of->with, claim);
    for (size_t i = late->after.written.count; i-- > 0;) {
        const known_key *written = &late->after.written.items[i];
        if (is_marked(late->of->with, key_at(&late->before, written->key))) {
            return written->assigned_by;
        }
    }
    return NULL;
}

/* The assignment that makes a part of the `when` true which may have been false, or NULL. */
static const statement *late_for(late_move *late, const expr *when) {
    logic *with = late->of->with;
    while (when->kind == EXPR_CONDITION) {
        when = when->operands[0];
    }
    if (when->kind == EXPR_APPLY && when->op == NPC_OP_AND) {
        const statement *first = late_for(late, when->operands[0]);
        return first ? first : late_for(late, when->operands[1]);
    }
    term *before = holds_at(&late->before, when);
    const statement *assignment = assignment_read_by(late, before);
    bool proven = assignment && implies(with, late->given, holds_at(&late->after, when)) &&
                  can_hold(with, claim_and(with, late->given, claim_not(with, before))) == SOMETIMES;
    return proven ? assignment : NULL;
}

static bool check_whens(late_move *late, const state *entered, const expr_list *whens) {
    behavior_facts *of = late->of;
    for (size_t i = 0; i < whens->count && spend(of->with, 1); i++) {
        const statement *assignment = late_for(late, whens->items[i]);
        if (!assignment) {
            continue;
        }
        const char *key = assignment->key->is.name;
        const char *message = arena_format(
            of->memory, "'%s' is assigned too late: the `when` of '%s' is checked before this transition runs anything",
            key, entered->is.name);
        const char *fix =
            arena_format(of->memory, "assign '%s' in a handler or a step, which run before the move is decided", key);
        finding *warning = add_finding(of->found, "assigned-too-late", late->move->at, message, fix);
        add_note(of->found, warning, whens->items[i]->at, "this is checked first");
        add_note(of->found, warning, assignment->at, "and this runs only if it held already");
        mark_flawed(of, late->move);
        return true;
    }
    return false;
}

/* Looks at the move as it goes when `from` is the deepest active state that has an `on exit`. */
static bool check_move(behavior_facts *of, const state *from, const transition *move) {
    const state *target = move->target;
    const state *kept = contains(target, from) ? target->parent : common_ancestor(from, target);
    late_move late = {.of = of, .move = move, .before = any_valuation(of->with)};
    late.before.steady_queries = true;
    late.after = late.before;
    for (const state *left = from; left != kept; left = left->parent) {
        pass_block(&late.after, &left->on_exit);
    }
    pass_block(&late.after, &move->body);
    if (late.after.written.count == 0) {
        return false;
    }
    term *condition = holds_at(&late.before, move->triggers.items[0].condition);
    late.given = claim_and(of->with, condition, active_at(&late.before, from));
    for (const state *entered = target; entered != kept; entered = entered->parent) {
        if (check_whens(&late, entered, &entered->whens) || check_whens(&late, entered, &entered->enter_whens)) {
            return true;
        }
    }
    return false;
}

static bool has_when_below(const state *kept, const state *target) {
    for (; target != kept; target = target->parent) {
        if (target->whens.count > 0 || target->enter_whens.count > 0) {
            return true;
        }
    }
    return false;
}

static void check_transition(behavior_facts *of, const state *owner, const transition *move) {
    const state *target = move->target;
    if (move->aim != NPC_AIM_STATE || is_above(target, owner) || is_flawed(of, move) ||
        !has_when_below(target == owner ? owner->parent : common_ancestor(owner, target), target)) {
        return;
    }
    for (uint32_t i = owner->index; i < owner->end && i - owner->index < MOST_RIVALS && spend(of->with, 1); i++) {
        const state *from = of->subject->states.items[i];
        bool skipped = is_above(owner, target) && contains(target, from);
        if ((from == owner || from->on_exit.count > 0) && !skipped && check_move(of, from, move)) {
            return;
        }
    }
}

void find_assigned_too_late(behavior_facts *of) {
    for (size_t i = 0; i < of->subject->states.count; i++) {
        const state *owner = of->subject->states.items[i];
        for (size_t j = 0; j < owner->transitions.count; j++) {
            check_transition(of, owner, owner->transitions.items[j]);
        }
    }
}
