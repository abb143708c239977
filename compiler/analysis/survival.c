#include "analysis/survival.h"

enum { MOST_WRITES = 1024 };

static void require(survival *kept, term *claim) {
    logic *with = kept->of->with;
    kept->claim = claim_and(with, kept->claim, ++kept->writes < MOST_WRITES ? claim : with->no);
}

/* A claim survives an assignment to a key that it reads only if the key has that value already. */
static void survive_write(survival *kept, const field *key, const expr *value) {
    logic *with = kept->of->with;
    valuation *now = &kept->of->now;
    term *old = key_at(now, key);
    if (is_marked(with, old)) {
        bool constant = value && value->kind == EXPR_CONST;
        require(kept, constant ? claim_compare(with, NPC_OP_EQUAL, old, value_at(now, value)) : with->no);
    }
}

static void survive_call(survival *kept, const invocation *call) {
    for (size_t i = 0; i < call->arguments.count; i++) {
        if (call->callee->parameters.items[i]->out) {
            survive_write(kept, call->arguments.items[i]->field, NULL);
        }
    }
}

void survive_block(survival *kept, const block *statements) {
    for (size_t i = 0; i < statements->count && spend(kept->of->with, 1); i++) {
        const statement *next = statements->items[i];
        if (next->key) {
            survive_write(kept, next->key, whole_value(next));
        } else if (next->sense && is_marked(kept->of->with, remembers_at(&kept->of->now, next->sense, NULL))) {
            require(kept, kept->of->with->no);
        } else if (next->kind == STATEMENT_TASK) {
            survive_call(kept, &next->call);
        }
        kept->raises = kept->raises || next->kind == STATEMENT_RAISE;
        survive_block(kept, &next->then);
        survive_block(kept, &next->otherwise);
    }
}

void survive_work(survival *kept, const state *active) {
    survive_block(kept, &active->schedule);
    for (size_t i = 0; i < active->everies.count; i++) {
        survive_block(kept, &active->everies.items[i]->body);
    }
    for (size_t i = 0; i < active->runs.count; i++) {
        survive_call(kept, &active->runs.items[i]->call);
    }
    for (size_t i = 0; i < active->handlers.count; i++) {
        const trigger_list *triggers = &active->handlers.items[i]->triggers;
        bool needs_no_send = false;
        for (size_t j = 0; j < triggers->count; j++) {
            needs_no_send = needs_no_send || triggers->items[j].run || triggers->items[j].watched;
        }
        if (needs_no_send) {
            survive_block(kept, &active->handlers.items[i]->body);
        }
    }
}

void survive_handlers(survival *kept, const state *active, const trigger *heard) {
    for (size_t i = 0; i < active->handlers.count && spend(kept->of->with, 1); i++) {
        const trigger_list *triggers = &active->handlers.items[i]->triggers;
        bool hears = !heard;
        for (size_t j = 0; j < triggers->count && !hears; j++) {
            hears = is_same_signal(heard, &triggers->items[j]);
        }
        if (hears) {
            survive_block(kept, &active->handlers.items[i]->body);
        }
    }
}

void survive_rests(survival *kept, const symbolic_move *const *moves, size_t count) {
    logic *with = kept->of->with;
    map settled = {0};
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < moves[i]->delayed->count && spend(with, 1); j++) {
            const state *asked = moves[i]->delayed->items[j];
            term *delayed = is_delayed(with, asked);
            if (!is_marked(with, delayed) || map_find(&settled, &asked->index, sizeof asked->index)) {
                continue;
            }
            map_store(with->memory, &settled, &asked->index, sizeof asked->index, delayed);
            bool rests = false;
            for (size_t k = 0; k < count; k++) {
                rests = rests || moves[k]->rests == asked;
            }
            require(kept, rests ? delayed : claim_not(with, delayed));
        }
    }
}

static void survive_whole_state(survival *kept, const state *other) {
    survive_block(kept, &other->on_enter);
    survive_block(kept, &other->on_exit);
    survive_work(kept, other);
    survive_handlers(kept, other, NULL);
    for (size_t i = 0; i < other->transitions.count; i++) {
        survive_block(kept, &other->transitions.items[i]->body);
    }
}

survival survival_of(behavior_facts *of, const state *leaf, term *claim) {
    const behavior *subject = of->subject;
    valuation at = valuation_in_leaf(of->with, leaf);
    at.steady_queries = true;
    survival kept = {.of = of,
                     .claim = claim_and(of->with, claim, all_hold_at(&at, &subject->layers.items[leaf->layer]->whens))};
    mark_terms(of->with, kept.claim);
    for (size_t i = 0; i < subject->layers.count; i++) {
        const state *root = subject->layers.items[i];
        for (uint32_t j = root->index; i != leaf->layer && j < root->end && spend(of->with, 1); j++) {
            survive_whole_state(&kept, subject->states.items[j]);
        }
    }
    return kept;
}
