/* What a game can do to one behavior, and what the behavior's text suggests trying. */
#ifndef NPCC_INPUTS_H
#define NPCC_INPUTS_H

#include "tools/explorer/values.h"

#include "support/map.h"

/* Each is a line of a test. */
typedef enum input_kind {
    INPUT_STEP,
    INPUT_SEED,
    INPUT_RATE,
    INPUT_WRITE,
    INPUT_SEND,
    INPUT_REMEMBER,
    INPUT_ANSWER, /* the stub of a query */
    INPUT_STUB,   /* of a task */
    INPUT_FINISH,
    INPUT_KIND_COUNT
} input_kind;

typedef struct game_input {
    input_kind kind;
    uint32_t number;   /* among all inputs */
    const char *name;  /* a shared key's has its group's */
    field_list fields; /* what it gives values to: the key, the payload, the answer, or the `out` parameters */
    const signal_decl *signal;
    const callee_decl *callee;
    const struct game_input *finish; /* of a task's stub */
    uint32_t stub;                   /* of a stub: the callee's number among those that have stubs */
} game_input;

typedef LIST(const game_input *) input_list;

/* Whether it is about one agent. */
static inline bool input_is_personal(const game_input *input) {
    return input->kind == INPUT_SEND || input->kind == INPUT_REMEMBER || input->kind == INPUT_FINISH ||
           (input->kind == INPUT_WRITE && !input->fields.items[0]->group);
}

/* A key that the behavior mentions. */
typedef struct key_use {
    const field *key;
    const char *name;
    bool read, assigned;
    bool promised;    /* an `always` reads it */
    uint32_t number;  /* among the keys that are mentioned */
    value_list marks; /* the constants that it, or a list's length, is compared with */
} key_use;

enum { MAX_COMPANY = 5 };

/* The keys of one condition that has `&&` or `||`, by their numbers. */
typedef struct key_company {
    uint32_t keys[MAX_COMPANY], count;
} key_company;

typedef struct game_inputs {
    const behavior *subject;
    input_list of_kind[INPUT_KIND_COUNT];
    input_list *heard; /* by state: the signals and senses of its triggers, and the stubs of its tasks */
    uint32_t count, stub_count;
    LIST(key_use *) keys;
    LIST(key_company) companies;
    value_list constants[NPC_TYPE_LIST + 1]; /* by type */
    value_list age_marks;                    /* the durations that age() is compared with */
    bool rolls;                              /* it depends on the seed */
    map stubs, hints;
} game_inputs;

const game_inputs *inputs_find(arena *memory, const behavior *subject);

/* The stub of a task or a query that the behavior mentions, or NULL. */
const game_input *inputs_stub_named(const game_inputs *inputs, const char *name);

/* The constants that the field meets in comparisons or is given in calls, or NULL. */
const value_list *inputs_hints(const game_inputs *inputs, const field *about);

/* As the game and tests name it. */
const char *inputs_key_name(arena *memory, const field *key);

#endif
