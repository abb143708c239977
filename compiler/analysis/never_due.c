/* The warning `never-due`: a leaf is always left, or entered again, before one of its timers comes. */
#include "analysis/state_facts.h"

/* A wait ends at the first think after it is due. Agents are taken to think at least this often. */
#define LONGEST_THINK (NPC_SECOND / 10)

static const char code[] = "never-due";

typedef struct lap {
    behavior_facts *of;
    const state *leaf;
    valuation at;
    npc_duration longest;
    span ends_at;
} lap;

static term *can_choose_afresh(lap *round, const state *ended) {
    behavior_facts *of = round->of;
    term *goes = of->with->no;
    for (const state *chooser = ended->parent; chooser; chooser = chooser->manual ? NULL : chooser->parent) {
        for (size_t i = 0; i < chooser->children.count && i < MOST_RIVALS && spend(of->with, 1); i++) {
            const state *child = chooser->children.items[i];
            term *chosen = must_be_choosable(of, &round->at, child, NULL);
            goes = claim_or(of->with, goes, claim_and(of->with, chosen, must_reach(of, &round->at, ended, child)));
        }
    }
    return goes;
}

/* That the same leaf is chosen again once nothing on the way to it rests or cools down. */
static term *can_come_back(lap *round, const state *ended) {
    logic *with = round->of->with;
    term *opens = with->yes;
    for (const state *on_path = round->leaf; on_path; on_path = on_path->parent) {
        opens = claim_and(with, opens, whens_at(&round->at, on_path));
        if (contains(ended, on_path)) {
            opens =
                claim_and(with, opens,
                          on_path->manual || on_path->takes.count > 0 ? with->no : has_weight_at(&round->at, on_path));
            opens = claim_and(with, opens, all_hold_at(&round->at, &on_path->enter_whens));
        }
    }
    return opens;
}

static term *must_go(lap *round, const state *owner, const transition *move, const trigger *cause) {
    behavior_facts *of = round->of;
    if (move->aim != NPC_AIM_STATE || (is_above(owner, move->target) && contains(move->target, round->leaf))) {
        return of->with->no;
    }
    for (const state *active = round->leaf; active != owner; active = active->parent) {
        if (facts_of(of, active)->priority_from_above != NO_PRIORITY || active->has_hold) {
            return of->with->no;
        }
    }
    term *goes = holds_at(&round->at, cause->condition);
    goes = claim_and(of->with, goes, must_reach(of, &round->at, round->leaf, move->target));
    return claim_and(of->with, goes, must_open(of, &round->at, move->target, NULL));
}

static term *is_answered(lap *round, const state *ended, npc_event word) {
    logic *with = round->of->with;
    term *goes = with->no;
    for (const state *owner = ended; owner; owner = owner->parent) {
        for (size_t i = 0; i < owner->transitions.count && i < MOST_RIVALS && spend(with, 1); i++) {
            const transition *move = owner->transitions.items[i];
            for (size_t j = 0; j < move->triggers.count; j++) {
                const trigger *cause = &move->triggers.items[j];
                goes = cause->event == word ? claim_or(with, goes, must_go(round, owner, move, cause)) : goes;
            }
        }
    }
    return goes;
}

static npc_duration delays_on_the_path(behavior_facts *of, const state *leaf) {
    npc_duration sum = 0;
    for (const state *active = leaf; active; active = active->parent) {
        if (active->cooldown) {
            sum = add_times(add_times(sum, duration_range(of, active->cooldown).high), LONGEST_THINK);
        }
        if (facts_of(of, active)->raises_failed) {
            sum = add_times(add_times(sum, rest_of(of, active).high), LONGEST_THINK);
        }
    }
    return sum;
}

/* How long the agent can stay in the leaf after a state has raised the word: it waits until there is somewhere to go.
 */
static npc_duration lingers_after(lap *round, const state *ended, npc_event word) {
    logic *with = round->of->with;
    term *goes = is_answered(round, ended, word);
    goes = claim_or(with, goes, can_choose_afresh(round, ended));
    if (implies(with, with->yes, goes)) {
        return 0;
    }
    bool returns = implies(with, with->yes, claim_or(with, goes, can_come_back(round, ended)));
    return returns ? delays_on_the_path(round->of, round->leaf) : INT64_MAX;
}

static npc_duration longer(npc_duration a, npc_duration b) {
    return a > b ? a : b;
}

static npc_duration lingers(lap *round) {
    npc_duration longest = 0;
    for (const state *active = round->leaf; active && longest != INT64_MAX; active = active->parent) {
        const state_facts *facts = facts_of(round->of, active);
        longest = longer(longest, facts->raises_done ? lingers_after(round, active, NPC_ON_DONE) : 0);
        longest = longer(longest, facts->raises_failed ? lingers_after(round, active, NPC_ON_FAILED) : 0);
    }
    return longest;
}

/* A lap ends with the schedule, or with an `after` that targets the leaf itself. */
static void measure(lap *round) {
    behavior_facts *of = round->of;
    const state *leaf = round->leaf;
    if (leaf->schedule.count > 0) {
        round->longest = longer(steps_last(of, &leaf->schedule, LONGEST_THINK).high, LONGEST_THINK);
        round->ends_at = leaf->schedule.items[leaf->schedule.count - 1]->at;
    }
    for (size_t i = 0; i < leaf->transitions.count && spend(of->with, 1); i++) {
        const transition *move = leaf->transitions.items[i];
        const trigger *cause = &move->triggers.items[0];
        if (cause->event != NPC_ON_AFTER || move->target != leaf ||
            value_at(&round->at, cause->duration)->assumed.none) {
            continue;
        }
        npc_duration period = add_times(duration_range(of, cause->duration).high, LONGEST_THINK);
        if (period < round->longest && implies(of->with, of->with->yes, must_go(round, leaf, move, cause))) {
            round->longest = period;
            round->ends_at = move->at;
        }
    }
    round->longest = round->longest == INT64_MAX ? INT64_MAX : add_times(round->longest, lingers(round));
}

static bool check_timer(const lap *round, finding **warning, span at, const expr *duration) {
    behavior_facts *of = round->of;
    if (duration_range(of, duration).low <= round->longest) {
        clear_place(of->found, code, at);
        return false;
    }
    if (*warning) {
        add_note(of->found, *warning, at, "nor does this one");
        return true;
    }
    const char *message = arena_format(
        of->memory, "this timer never comes: '%s' is left or entered again before %s, and its timers then start afresh",
        round->leaf->is.name, quote(of->memory, duration->at));
    *warning = add_finding(of->found, code, at, message,
                           "move the timer into a parent state, which stays active from lap to lap");
    (*warning)->unless_cleared = true;
    add_note(of->found, *warning, round->ends_at, "each lap ends here");
    return true;
}

static void check_leaf(behavior_facts *of, const state *leaf) {
    lap round = {.of = of, .leaf = leaf, .at = valuation_in_leaf(of->with, leaf), .longest = INT64_MAX};
    measure(&round);
    finding *warning = NULL;
    for (size_t i = 0; i < leaf->everies.count; i++) {
        (void)check_timer(&round, &warning, leaf->everies.items[i]->at, leaf->everies.items[i]->period);
    }
    for (size_t i = 0; i < leaf->transitions.count; i++) {
        const transition *move = leaf->transitions.items[i];
        const trigger *cause = &move->triggers.items[0];
        if (cause->event == NPC_ON_AFTER && !is_flawed(of, move) &&
            check_timer(&round, &warning, move->at, cause->duration)) {
            mark_flawed(of, move);
        }
    }
}

static bool has_timer(const state *leaf) {
    bool found = leaf->everies.count > 0;
    for (size_t i = 0; i < leaf->transitions.count; i++) {
        found = found || leaf->transitions.items[i]->triggers.items[0].event == NPC_ON_AFTER;
    }
    return found;
}

void find_never_due(behavior_facts *of) {
    for (size_t i = 1; i < of->subject->states.count; i++) {
        const state *leaf = of->subject->states.items[i];
        if (is_leaf(leaf) && has_timer(leaf) && spend(of->with, 1)) {
            check_leaf(of, leaf);
        }
    }
}
