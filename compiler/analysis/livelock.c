/* The warning `livelock`: there are values for which a cycle of moves goes on for ever. */
#include "analysis/survival.h"

enum { LONGEST_CYCLE = 64, MOVES_FROM_ONE_LEAF = 1024 };

typedef struct leaf_moves {
    move_list out;
    bool known, on_trail;
} leaf_moves;

typedef struct trail {
    behavior_facts *of;
    leaf_moves *leaves;
    const symbolic_move *moves[LONGEST_CYCLE];
    term *happen[LONGEST_CYCLE];
    size_t length, tried;
    map reported;
} trail;

static void survive_move(survival *cycle, const symbolic_move *next) {
    for (size_t i = 0; i < next->transition_count && next->transitions[i]; i++) {
        survive_block(cycle, &next->transitions[i]->body);
    }
    for (const state *left = next->from; left != next->kept; left = left->parent) {
        survive_block(cycle, &left->on_exit);
    }
    for (const state *entered = next->to; entered != next->kept; entered = entered->parent) {
        survive_block(cycle, &entered->on_enter);
    }
    for (const state *active = next->to; active; active = active->parent) {
        survive_work(cycle, active);
    }
}

static bool hears_a_signal(const transition *move) {
    for (size_t i = 0; i < move->triggers.count; i++) {
        if (move->triggers.items[i].signal) {
            return true;
        }
    }
    return false;
}

/* A signal that the cycle raises may set off any handler, transition or interrupt. */
static void survive_signals(survival *cycle, const symbolic_move *next) {
    int64_t weakest = INT64_MAX;
    for (size_t i = 0; i < next->transition_count; i++) {
        int64_t priority = next->transitions[i] ? next->transitions[i]->priority : NO_PRIORITY;
        weakest = priority < weakest ? priority : weakest;
    }
    for (const state *active = next->from; active; active = active->parent) {
        survive_handlers(cycle, active, NULL);
        bool beaten = active->interrupts.count > 0 && weakest < 0;
        for (size_t i = 0; i < active->transitions.count; i++) {
            const transition *other = active->transitions.items[i];
            beaten = beaten || (hears_a_signal(other) && other->priority >= weakest);
        }
        cycle->claim = beaten ? cycle->of->with->no : cycle->claim;
    }
}

static bool goes_on_for_ever(const trail *walked) {
    logic *with = walked->of->with;
    survival cycle = survival_of(walked->of, walked->moves[0]->from, claim_all(with, walked->happen, walked->length));
    survive_rests(&cycle, walked->moves, walked->length);
    for (size_t i = 0; i < walked->length; i++) {
        survive_move(&cycle, walked->moves[i]);
    }
    for (size_t i = 0; i < walked->length && cycle.raises; i++) {
        survive_signals(&cycle, walked->moves[i]);
    }
    return can_hold(with, cycle.claim) == SOMETIMES;
}

/* The main file's text comes before an import's. */
static size_t first_in_file(const trail *walked) {
    const source_file *main_file = walked->of->found->main;
    size_t first = 0;
    for (size_t i = 1; i < walked->length; i++) {
        span at = walked->moves[i]->transitions[0]->at;
        span best = walked->moves[first]->transitions[0]->at;
        if (at.file == best.file ? at.offset < best.offset : at.file == main_file) {
            first = i;
        }
    }
    return first;
}

static void note_move(behavior_facts *of, finding *warning, const symbolic_move *next, size_t first_transition) {
    for (size_t i = first_transition; i < next->transition_count; i++) {
        const transition *move = next->transitions[i];
        if (!move) {
            const state *ended = next->transitions[i - 1]->target;
            add_note(of->found, warning, ended->is.at,
                     arena_format(of->memory, "then '%s' ends, and %s is chosen", ended->is.name, next->to->path));
        } else if (is_closing(move)) {
            add_note(of->found, warning, move->at, arena_format(of->memory, "then this closes %s", move->target->path));
        } else {
            add_note(of->found, warning, move->at, arena_format(of->memory, "then this goes to %s", next->to->path));
        }
    }
}

static void judge_cycle(trail *walked) {
    behavior_facts *of = walked->of;
    size_t first = first_in_file(walked);
    const symbolic_move *start = walked->moves[first];
    uintptr_t key = (uintptr_t)start->transitions[0];
    if (map_find(&walked->reported, &key, sizeof key) || !goes_on_for_ever(walked)) {
        return;
    }
    map_store(of->memory, &walked->reported, &key, sizeof key, of);
    text message = {.memory = of->memory};
    text_format(&message, "the agent can go round %s", start->from->path);
    for (size_t i = 0; i < walked->length; i++) {
        text_format(&message, " -> %s", walked->moves[(first + i) % walked->length]->to->path);
    }
    text_add(&message, " for ever: the conditions can all hold at once");
    const char *fix = walked->length == 1
                          ? "give the state a `cooldown`, or an `enter when` that rules this condition out"
                          : "leave a gap between the conditions, or give one of the states a `cooldown`";
    finding *warning = add_finding(of->found, "livelock", start->transitions[0]->at, text_string(&message), fix);
    for (size_t i = 0; i < walked->length; i++) {
        note_move(of, warning, walked->moves[(first + i) % walked->length], i == 0);
    }
}

/* Each cycle is found from its first leaf. */
static void extend(trail *walked, const state *start, const state *leaf) {
    logic *with = walked->of->with;
    leaf_moves *here = &walked->leaves[leaf->index];
    if (!here->known) {
        here->out = moves_from(look_from(walked->of, leaf, FOR_EVER));
        here->known = true;
    }
    bool forks = here->out.count > 1;
    if (walked->length == LONGEST_CYCLE ||
        (forks && can_hold(with, claim_all(with, walked->happen, walked->length)) == NEVER)) {
        return;
    }
    here->on_trail = true;
    for (size_t i = 0; i < here->out.count && walked->tried++ < MOVES_FROM_ONE_LEAF && spend(with, 1); i++) {
        const symbolic_move *next = &here->out.items[i];
        walked->moves[walked->length] = next;
        walked->happen[walked->length++] = next->happens;
        if (next->to == start) {
            judge_cycle(walked);
        } else if (next->to->index > start->index && !walked->leaves[next->to->index].on_trail) {
            extend(walked, start, next->to);
        }
        walked->length--;
    }
    here->on_trail = false;
}

void find_livelocks(behavior_facts *of) {
    size_t count = of->subject->states.count;
    trail walked = {.of = of, .leaves = arena_alloc(of->memory, count, sizeof(leaf_moves))};
    for (size_t i = 0; i < count; i++) {
        const state *start = of->subject->states.items[i];
        if (is_leaf(start)) {
            walked.tried = 0;
            extend(&walked, start, start);
        }
    }
}
