/* The warning `livelock`: there are values for which a cycle of hops goes on for ever. */
#include "analysis/hops.h"

enum { LONGEST_CYCLE = 64, HOPS_FROM_ONE_LEAF = 1024 };

typedef struct leaf_hops {
    hop_list out;
    bool known, on_trail;
} leaf_hops;

typedef struct trail {
    survey *of;
    leaf_hops *leaves;
    const hop *hops[LONGEST_CYCLE];
    term *happen[LONGEST_CYCLE];
    size_t length, tried;
    map reported;
    /* While a cycle is judged. */
    moment at;
    term *goes_on;
    bool raises;
} trail;

/* A cycle survives an assignment to a key that it reads only if the key has that value already. */
static void survive_write(trail *walked, const field *key, const expr *value) {
    logic *with = walked->of->with;
    term *old = key_at(&walked->at, key);
    if (is_marked(with, old)) {
        bool constant = value && value->kind == EXPR_CONST;
        term *same = constant ? claim_compare(with, NPC_OP_EQUAL, old, value_at(&walked->at, value)) : with->no;
        walked->goes_on = claim_and(with, walked->goes_on, ++walked->tried < HOPS_FROM_ONE_LEAF ? same : with->no);
    }
}

static void survive_call(trail *walked, const invocation *call) {
    for (size_t i = 0; i < call->arguments.count; i++) {
        if (call->callee->parameters.items[i]->out) {
            survive_write(walked, call->arguments.items[i]->field, NULL);
        }
    }
}

static void survive_block(trail *walked, const block *statements) {
    for (size_t i = 0; i < statements->count && spend(walked->of->with, 1); i++) {
        const statement *next = statements->items[i];
        if (next->kind == STATEMENT_ASSIGN) {
            survive_write(walked, next->key, next->value);
        } else if (next->kind == STATEMENT_TASK) {
            survive_call(walked, &next->call);
        }
        walked->raises = walked->raises || next->kind == STATEMENT_RAISE;
        survive_block(walked, &next->then);
        survive_block(walked, &next->otherwise);
    }
}

/* What a state does between two thinks' moves. */
static void survive_work(trail *walked, const state *active) {
    survive_block(walked, &active->schedule);
    for (size_t i = 0; i < active->everies.count; i++) {
        survive_block(walked, &active->everies.items[i]->body);
    }
    for (size_t i = 0; i < active->runs.count; i++) {
        survive_call(walked, &active->runs.items[i]->call);
    }
    for (size_t i = 0; i < active->handlers.count; i++) {
        const trigger_list *triggers = &active->handlers.items[i]->triggers;
        bool hears_a_run = false;
        for (size_t j = 0; j < triggers->count; j++) {
            hears_a_run = hears_a_run || triggers->items[j].run;
        }
        if (hears_a_run) {
            survive_block(walked, &active->handlers.items[i]->body);
        }
    }
}

static void survive_hop(trail *walked, const hop *next) {
    survive_block(walked, &next->move->body);
    for (const state *left = next->from; left != next->kept; left = left->parent) {
        survive_block(walked, &left->on_exit);
    }
    for (const state *entered = next->to; entered != next->kept; entered = entered->parent) {
        survive_block(walked, &entered->on_enter);
    }
    for (const state *active = next->to; active; active = active->parent) {
        survive_work(walked, active);
    }
}

/* A signal that the cycle raises may set off any handler or transition. */
static void survive_signals(trail *walked, const hop *next) {
    for (const state *active = next->from; active; active = active->parent) {
        for (size_t i = 0; i < active->handlers.count; i++) {
            survive_block(walked, &active->handlers.items[i]->body);
        }
        for (size_t i = 0; i < active->transitions.count; i++) {
            const transition *other = active->transitions.items[i];
            if (!is_standing(other) && other->priority >= next->move->priority) {
                walked->goes_on = walked->of->with->no;
            }
        }
    }
}

static bool goes_on_for_ever(trail *walked) {
    logic *with = walked->of->with;
    walked->goes_on = claim_all(with, walked->happen, walked->length);
    walked->raises = false;
    mark_terms(with, walked->goes_on);
    for (size_t i = 0; i < walked->length; i++) {
        survive_hop(walked, walked->hops[i]);
    }
    for (size_t i = 0; i < walked->length && walked->raises; i++) {
        survive_signals(walked, walked->hops[i]);
    }
    return can_hold(with, walked->goes_on) == SOMETIMES;
}

/* The main file's text comes before an import's. */
static size_t first_in_file(const trail *walked) {
    const source_file *main_file = walked->of->found->main;
    size_t first = 0;
    for (size_t i = 1; i < walked->length; i++) {
        span at = walked->hops[i]->move->at;
        span best = walked->hops[first]->move->at;
        if (at.file == best.file ? at.offset < best.offset : at.file == main_file) {
            first = i;
        }
    }
    return first;
}

static void judge_cycle(trail *walked) {
    survey *of = walked->of;
    size_t first = first_in_file(walked);
    const hop *start = walked->hops[first];
    uintptr_t key = (uintptr_t)start->move;
    if (map_find(&walked->reported, &key, sizeof key) || !goes_on_for_ever(walked)) {
        return;
    }
    map_store(of->memory, &walked->reported, &key, sizeof key, of);
    text message = {.memory = of->memory};
    text_format(&message, "the agent can go round %s", start->from->path);
    for (size_t i = 0; i < walked->length; i++) {
        text_format(&message, " -> %s", walked->hops[(first + i) % walked->length]->to->path);
    }
    text_add(&message, " for ever: the conditions can all hold at once");
    finding *warning = add_finding(of->found, "livelock", start->move->at, text_string(&message),
                                   "leave a gap between the conditions, or give one of the states a `cooldown`");
    for (size_t i = 1; i < walked->length; i++) {
        const hop *next = walked->hops[(first + i) % walked->length];
        add_note(of->found, warning, next->move->at, arena_format(of->memory, "then this goes to %s", next->to->path));
    }
}

/* Each cycle is found from its first leaf. */
static void extend(trail *walked, const state *start, const state *leaf) {
    logic *with = walked->of->with;
    leaf_hops *here = &walked->leaves[leaf->index];
    if (!here->known) {
        here->out = hops_from(walked->of, leaf);
        here->known = true;
    }
    bool forks = here->out.count > 1;
    if (walked->length == LONGEST_CYCLE ||
        (forks && can_hold(with, claim_all(with, walked->happen, walked->length)) == NEVER)) {
        return;
    }
    here->on_trail = true;
    for (size_t i = 0; i < here->out.count && walked->tried++ < HOPS_FROM_ONE_LEAF && spend(with, 1); i++) {
        const hop *next = &here->out.items[i];
        walked->hops[walked->length] = next;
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

void find_livelocks(survey *of) {
    size_t count = of->subject->states.count;
    trail walked = {.of = of, .leaves = arena_alloc(of->memory, count, sizeof(leaf_hops)), .at = any_moment(of->with)};
    for (size_t i = 0; i < count; i++) {
        const state *start = of->subject->states.items[i];
        if (is_leaf(start)) {
            walked.tried = 0;
            extend(&walked, start, start);
        }
    }
}
