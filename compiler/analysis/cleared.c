/* The warning `cleared-too-late`: a state is chosen again before its `on exit` makes its `when` false. */
#include "analysis/survival.h"

typedef struct reentry {
    behavior_facts *of;
    const symbolic_move *way;
    const trigger *cause; /* of the symbolic_move; NULL for the end of the schedule */
    look before, after;
    size_t exit_writes; /* those of `after` that the `on exit`s made */
} reentry;

static term *stays_put(look at, npc_duration waited) {
    at.waited = waited;
    return claim_not(at.of->with, another_may_win(at, NULL, NULL, at.leaf));
}

static term *waits_are_over(look *at, const block *steps) {
    logic *with = at->of->with;
    term *over = with->yes;
    for (size_t i = 0; i < steps->count && i < MOST_RIVALS; i++) {
        const statement *step = steps->items[i];
        if (step->kind == STATEMENT_WAIT_UNTIL) {
            over = claim_and(with, over, holds_at(&at->at, step->value));
        } else if (step->kind == STATEMENT_IF) {
            term *by_then = waits_are_over(at, &step->then);
            term *by_otherwise = waits_are_over(at, &step->otherwise);
            over = claim_and(with, over, term_select(with, holds_at(&at->at, step->value), by_then, by_otherwise));
        } else if (step->kind == STATEMENT_TRY) {
            over = claim_and(with, over, waits_are_over(at, &step->then));
        } else if (step->kind == STATEMENT_WAIT_FOREVER || step->kind == STATEMENT_FAIL || is_loop(step)) {
            return with->no;
        }
    }
    return steps->count > MOST_RIVALS ? with->no : over;
}

static void survive_awaited(survival *kept, const state *active, const block *steps) {
    for (size_t i = 0; i < steps->count && spend(kept->of->with, 1); i++) {
        if (steps->items[i]->kind == STATEMENT_WAIT_FOR) {
            survive_handlers(kept, active, &steps->items[i]->awaited);
        }
        survive_awaited(kept, active, &steps->items[i]->then);
        survive_awaited(kept, active, &steps->items[i]->otherwise);
    }
}

/* Whether there are values for which the claim holds from the state's entry until the choice. */
static bool can_happen(const reentry *again, term *claim) {
    const symbolic_move *way = again->way;
    survival kept = survival_of(again->of, way->from, claim);
    survive_rests(&kept, &way, 1);
    for (size_t i = 0; i + 1 < way->transition_count; i++) {
        survive_block(&kept, &way->transitions[i]->body);
    }
    for (const state *active = way->from; active; active = active->parent) {
        survive_block(&kept, &active->on_enter);
        survive_work(&kept, active);
        survive_awaited(&kept, active, &way->from->schedule);
        if (again->cause) {
            survive_handlers(&kept, active, again->cause);
        }
        if (!contains(active, way->to)) {
            survive_block(&kept, &active->on_exit);
        }
    }
    for (const state *active = way->from; active && kept.raises; active = active->parent) {
        survive_handlers(&kept, active, NULL);
    }
    return can_hold(again->of->with, kept.claim) == SOMETIMES;
}

/* That the state does something once it has been entered again. */
static term *is_noticed(const reentry *again) {
    for (const state *entered = again->way->to; entered != again->way->kept; entered = entered->parent) {
        if (entered->on_enter.count > 0) {
            return again->of->with->yes;
        }
    }
    return stays_put(again->after, 0);
}

static const statement *assignment_read_by(reentry *again, term *claim, size_t writes) {
    mark_terms(again->of->with, claim);
    for (size_t i = 0; i < writes; i++) {
        const known_key *written = &again->after.at.written.items[i];
        if (is_marked(again->of->with, key_at(&again->before.at, written->key))) {
            return written->assigned_by;
        }
    }
    return NULL;
}

static void report(const reentry *again, const state *gated, const expr *when, const statement *assignment) {
    behavior_facts *of = again->of;
    const char *key = assignment->key->is.name;
    const state *chosen = contains(gated, again->way->kept) ? child_toward(again->way->kept, again->way->to) : gated;
    const char *message = arena_format(
        of->memory, "'%s' is assigned too late: '%s' is chosen again before this runs, so it runs once more", key,
        chosen->is.name);
    const char *fix = arena_format(
        of->memory, "assign '%s' before the choice: in a step, a handler or the block of a `-> done`", key);
    finding *warning = add_finding(of->found, "cleared-too-late", assignment->at, message, fix);
    add_note(of->found, warning, when->at, "this still holds when the choice is made");
    if (again->cause) {
        add_note(of->found, warning, again->cause->at, "this leads to the choice");
    }
}

static bool check_whens(reentry *again, const state *gated, const expr_list *whens, size_t writes) {
    logic *with = again->of->with;
    for (size_t i = 0; i < whens->count && spend(with, 1); i++) {
        term *before = holds_at(&again->before.at, whens->items[i]);
        const statement *assignment = assignment_read_by(again, before, writes);
        if (!assignment) {
            continue;
        }
        bool at_once = again->cause && may_come_at_once(again->cause);
        term *parts[6] = {before, again->way->happens};
        parts[2] = claim_not(with, holds_at(&again->after.at, whens->items[i]));
        parts[3] = is_noticed(again);
        parts[4] = at_once ? with->yes : stays_put(again->before, again->before.waited - 1);
        parts[5] = again->cause ? with->yes : waits_are_over(&again->before, &again->way->from->schedule);
        if (can_happen(again, claim_all(with, parts, sizeof parts / sizeof *parts))) {
            report(again, gated, whens->items[i], assignment);
            return true;
        }
    }
    return false;
}

static void pass_entries(valuation *at, const state *entered, const state *kept) {
    if (entered != kept) {
        pass_entries(at, entered->parent, kept);
        pass_block(at, &entered->on_enter);
    }
}

static bool check_move(reentry again) {
    const symbolic_move *way = again.way;
    const transition *last = way->transitions[way->transition_count - 1];
    if (!contains(child_toward(way->kept, way->from), way->to)) {
        return false;
    }
    again.after = look_from(again.of, way->to, 0);
    for (const state *left = way->from; left != way->kept; left = left->parent) {
        if (contains(left, way->to)) {
            pass_block(&again.after.at, &left->on_exit);
        }
    }
    again.exit_writes = again.after.at.written.count;
    if (last) {
        pass_block(&again.after.at, &last->body);
    }
    size_t all_writes = again.after.at.written.count;
    pass_entries(&again.after.at, way->to, way->kept);
    for (const state *gated = way->to; gated->parent && again.after.at.serial == 0; gated = gated->parent) {
        /* A transition's own block counts where it leaves the choice to a parent. */
        size_t writes = last && is_above(last->target, gated) ? all_writes : again.exit_writes;
        if (contains(gated, way->from) &&
            (check_whens(&again, gated, &gated->whens, writes) ||
             (is_above(way->kept, gated) && check_whens(&again, gated, &gated->enter_whens, writes)))) {
            return true;
        }
    }
    return false;
}

static bool check_moves(look before, move_list moves, const trigger *cause) {
    for (size_t i = 0; i < moves.count; i++) {
        if (check_move((reentry){.of = before.of, .way = &moves.items[i], .cause = cause, .before = before})) {
            return true;
        }
    }
    return false;
}

static bool check_triggers(behavior_facts *of, const state *leaf, const state *owner, const transition *move,
                           const trigger_list *triggers) {
    for (size_t i = 0; i < triggers->count && spend(of->with, 1); i++) {
        const trigger *cause = &triggers->items[i];
        bool timed = cause->event == NPC_ON_AFTER;
        look before = look_from(of, leaf, timed ? duration_range(of, cause->duration).low : 0);
        if (cause->event != NPC_ON_DONE && cause->event != NPC_ON_FAILED && !cause->watched &&
            before.waited != FOR_EVER && check_moves(before, moves_upon(before, owner, move, cause), cause)) {
            return true;
        }
    }
    return false;
}

static bool check_owner(behavior_facts *of, const state *leaf, const state *owner) {
    for (size_t i = 0; i < owner->transitions.count && i < MOST_RIVALS; i++) {
        const transition *move = owner->transitions.items[i];
        if (contains(move->target, owner) && !is_flawed(of, move) &&
            check_triggers(of, leaf, owner, move, &move->triggers)) {
            return true;
        }
    }
    for (size_t i = 0; i < owner->interrupts.count && i < MOST_RIVALS; i++) {
        if (check_triggers(of, leaf, owner, NULL, &owner->interrupts.items[i]->items)) {
            return true;
        }
    }
    return false;
}

static bool is_worth_a_look(behavior_facts *of, const state *leaf) {
    bool gated = false;
    bool assigns = false;
    for (const state *active = leaf; active && spend(of->with, 1 + active->transitions.count);
         active = active->parent) {
        gated = gated || active->whens.count > 0 || active->enter_whens.count > 0;
        assigns = assigns || active->on_exit.count > 0;
        for (size_t i = 0; i < active->transitions.count; i++) {
            assigns = assigns || active->transitions.items[i]->body.count > 0;
        }
    }
    return gated && assigns;
}

static void check_leaf(behavior_facts *of, const state *leaf) {
    look before = look_from(of, leaf, steps_last(of, &leaf->schedule, 0).low);
    look finished = before;
    finished.pending = leaf;
    bool found = facts_of(of, leaf)->work_finishes && before.waited != FOR_EVER &&
                 check_moves(before, moves_from(finished), NULL);
    for (const state *owner = leaf; owner && !found; owner = owner->parent) {
        found = check_owner(of, leaf, owner);
    }
}

void find_cleared_too_late(behavior_facts *of) {
    for (size_t i = 1; i < of->subject->states.count; i++) {
        const state *leaf = of->subject->states.items[i];
        if (is_leaf(leaf) && is_worth_a_look(of, leaf)) {
            check_leaf(of, leaf);
        }
    }
}
