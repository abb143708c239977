/* What statements do to the keys of a valuation. */
#include "analysis/symbolic_eval.h"

/* Past this many, what is known of the keys is dropped, which keeps terms shallow. */
enum { MOST_WRITES = 24 };

const expr *whole_value(const statement *write) {
    return write->kind == STATEMENT_ASSIGN && !write->index && !write->member ? write->value : NULL;
}

static void write_key(valuation *at, const statement *assignment, term *value) {
    if (at->written.count == MOST_WRITES) {
        forget_keys(at);
    }
    PUSH(at->with->memory, at->written, ((known_key){assignment->key, value, assignment}));
}

static void perhaps_pass(valuation *at, const statement *next) {
    if (next->key) {
        write_key(at, next, anything_of(at->with, next->key->type));
    } else if (next->kind == STATEMENT_FORGET) {
        forget_keys(at);
    }
    perhaps_pass_block(at, &next->then);
    perhaps_pass_block(at, &next->otherwise);
}

void perhaps_pass_block(valuation *at, const block *statements) {
    for (size_t i = 0; i < statements->count && spend(at->with, 1); i++) {
        perhaps_pass(at, statements->items[i]);
    }
}

void pass_block(valuation *at, const block *statements) {
    logic *with = at->with;
    for (size_t i = 0; i < statements->count && spend(with, 1); i++) {
        const statement *next = statements->items[i];
        if (!whole_value(next)) {
            perhaps_pass(at, next);
            continue;
        }
        term *value = value_at(at, next->value);
        if (!next->key->type.optional) {
            value = term_select(with, claim_some(with, value), value, key_at(at, next->key));
        }
        write_key(at, next, value);
    }
}
