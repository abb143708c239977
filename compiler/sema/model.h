/* A checked program: what `check` gives to the later phases. Imports, `extends`, templates and
 * constants are gone, every name is resolved, and every expression has its type. */
#ifndef NPCC_MODEL_H
#define NPCC_MODEL_H

#include "support/source.h"

#include <npc/npc.h>
#include <npc/tables.h>

typedef struct expr expr;
typedef struct state state;
typedef struct statement statement;

/* What every declaration has. */
typedef struct declaration {
    const char *name;
    span at;         /* of the name */
    const char *doc; /* its `///` lines without the slashes, joined by "\n"; or NULL */
    bool mentioned;  /* anywhere in the program, tests and unused templates included */
} declaration;

typedef struct enum_decl {
    declaration is;
    LIST(declaration) members;
} enum_decl;

typedef struct type {
    npc_type base; /* NPC_TYPE_NONE is the type of the literal `none` */
    bool optional; /* of an expression: whether it can give `none` */
    uint32_t size; /* N of string[N] or bytes[N] */
    const enum_decl *enumeration;
} type;

/* A parameter, a field of a payload or of a task's memory, or a key. */
typedef struct field {
    declaration is;
    type type;
    const expr *initial; /* a constant of the field's type, or NULL */
    bool out, local;
    /* Keys only. A template's own key is called LABEL.name. Without `as`, its label is the
     * template's name after the path of the state that uses it, as in "hunt.search.visits". */
    const char *was;
    bool private_key; /* of a `use` without `as`: it gets no accessor */
    uint32_t index;   /* in its behavior's keys, or in the list that holds it */
} field;

typedef LIST(field *) field_list;

/* A signal or a sense. A sense's payload starts with `subject` and `confidence`. */
typedef struct signal_decl {
    declaration is;
    bool sense;
    uint32_t order; /* of declaration in the program; an import's come before the importer's */
    field_list payload;
} signal_decl;

typedef struct callee_decl {
    declaration is;
    npc_callee_kind kind;
    field_list parameters;
    field_list memory; /* of a task */
    type answer;       /* of a query */
} callee_decl;

typedef struct const_decl {
    declaration is;
    const expr *value; /* a constant */
} const_decl;

typedef struct condition_decl {
    declaration is;
    const expr *value;
} condition_decl;

typedef enum expr_kind {
    EXPR_CONST,     /* value; an enum's member has both its name and its index */
    EXPR_KEY,       /* field */
    EXPR_IT,        /* field, of signal */
    EXPR_ACTIVE,    /* state */
    EXPR_QUERY,     /* callee; operands: one for each parameter, defaults filled in */
    EXPR_REMEMBERS, /* signal; operands: the subject, or none. `strongest(s) != none` becomes this too */
    EXPR_STRONGEST, /* field, of signal */
    EXPR_RANDOM,    /* operands: two of the result's type */
    EXPR_APPLY,     /* op, NPC_OP_NOT or later; operands as npc_apply wants them, widened by NPC_OP_TO_FLOAT */
    EXPR_CONDITION, /* condition; operands: its value, which all its mentions share */
    EXPR_RUNNING,   /* callee; only in tests */
    EXPR_COUNT      /* callee; only in tests */
} expr_kind;

/* Operations on constants are folded. Wherever a value goes into a key, a parameter, a weight or a
 * score, it has been widened to that type. */
struct expr {
    expr_kind kind;
    npc_op op;
    type type;
    span at;
    /* With all that it shares written out: 1 for a leaf. Within NPC_MAX_EXPRESSION_DEPTH and _COST. */
    uint32_t depth, cost;
    npc_value value;
    const field *field;
    const signal_decl *signal;
    const callee_decl *callee;
    const condition_decl *condition;
    const state *state;
    const expr **operands;
    size_t operand_count;
    bool rolls; /* it is or holds an EXPR_RANDOM. No such expression is shared, except by the triggers of one `on` */
};

typedef LIST(const expr *) expr_list;

/* A call of a task or an action, or a `raise`. */
typedef struct invocation {
    const callee_decl *callee;
    const signal_decl *signal;
    expr_list arguments; /* one for each parameter, defaults filled in; an `out` one is an EXPR_KEY */
} invocation;

typedef struct run {
    span at;
    invocation call;
    const char *label;
    const state *state;
    bool succeeded_heard, failed_heard; /* something mentions LABEL.succeeded, LABEL.failed */
} run;

/* One thing that sets off a handler, a transition, an interrupt or a `wait for`. */
typedef struct trigger {
    span at;
    npc_event event;
    const signal_decl *signal; /* NPC_ON_SIGNAL, _PERCEPTION, _FORGOTTEN */
    const run *run;            /* NPC_ON_SUCCEEDED, _RUN_FAILED */
    const expr *duration;      /* NPC_ON_AFTER */
    const expr *condition;     /* or NULL. The triggers of one `on` share theirs */
} trigger;

typedef LIST(trigger) trigger_list;
typedef LIST(statement *) block;

typedef enum statement_kind {
    STATEMENT_ASSIGN,     /* key, value; `+=` and `-=` are written out */
    STATEMENT_ACTION,     /* call */
    STATEMENT_RAISE,      /* call */
    STATEMENT_IF,         /* value, then, otherwise */
    STATEMENT_TASK,       /* call */
    STATEMENT_WAIT,       /* value */
    STATEMENT_WAIT_UNTIL, /* value */
    STATEMENT_WAIT_FOR,   /* awaited */
    STATEMENT_WAIT_FOREVER,
    STATEMENT_FAIL
} statement_kind;

struct statement {
    statement_kind kind;
    span at;
    const field *key;
    const expr *value;
    invocation call;
    trigger awaited;
    block then, otherwise;
};

typedef struct handler {
    span at;
    trigger_list triggers;
    block body;
} handler;

typedef struct every {
    span at;
    const expr *period;
    block body;
} every;

typedef struct transition {
    span at; /* from its first word to its target and priority, without the block */
    trigger_list triggers;
    npc_aim aim;
    const state *target; /* of NPC_AIM_STATE; otherwise the state that it is written in */
    int32_t priority;
    block body;
} transition;

typedef struct interrupt {
    span at;
    trigger_list items; /* signals, and NPC_ON_BECAME for a condition */
} interrupt;

/* Every list is in its final written order: what a derived behavior adds comes first. */
struct state {
    declaration is;   /* the root has the behavior's name */
    const char *path; /* such as "alive.combat"; "" for the root */
    const char *was;
    const state *parent;
    LIST(state *) children;
    uint32_t index, end, depth; /* in preorder; its descendants are those from index + 1 up to end */

    expr_list whens, enter_whens;
    bool manual;
    npc_select select;
    bool reactive;
    int32_t reactive_priority;
    span select_at;
    const expr *rank; /* the `weight` or `score` that its parent's `select` reads, or NULL */
    const expr *cooldown;
    const expr *retry; /* its own, not an ancestor's */
    bool has_hold;
    int32_t hold;

    LIST(run *) runs;
    bool has_schedule;
    block schedule;
    block on_enter, on_exit; /* all of each kind, one after another */
    LIST(every *) everies;
    LIST(handler *) handlers;
    LIST(transition *) transitions;
    LIST(interrupt *) interrupts;
};

typedef struct behavior {
    declaration is;
    const struct behavior *base; /* what it extends, or NULL */
    uint32_t version;            /* 0 if it gives none */
    field_list keys;
    LIST(condition_decl *) conditions;
    LIST(state *) states;          /* in preorder: the root is first */
    const struct program *program; /* that it was checked in */
} behavior;

typedef enum test_line_kind {
    TEST_ASSIGN,     /* key, value; a constant before the spawn */
    TEST_SEED,       /* number */
    TEST_RATE,       /* number, above 0 */
    TEST_STUB_TASK,  /* callee, status; number: the tick, or 0 for the start; outputs */
    TEST_STUB_QUERY, /* callee; value, a constant */
    TEST_FINISH,     /* callee, status, outputs */
    TEST_SEND,       /* call */
    TEST_REMEMBER,   /* call, whose arguments start with subject and confidence; value: the lifetime */
    TEST_STEP,       /* number of steps, or value: a constant duration */
    TEST_RELOAD,
    TEST_EXPECT_IN,    /* state */
    TEST_EXPECT,       /* value */
    TEST_EXPECT_CALLS, /* calls */
    TEST_EXPECT_NO_SPAWN
} test_line_kind;

typedef struct test_output {
    const field *parameter;
    const expr *value; /* a constant */
} test_output;

typedef struct test_line {
    test_line_kind kind;
    span at;
    const field *key;
    const expr *value;
    uint64_t number;
    const callee_decl *callee;
    npc_status status;
    LIST(test_output) outputs;
    invocation call;
    const state *state;
    const char *calls;
} test_line;

typedef struct test_case {
    const char *name;
    span at;
    const behavior *subject;
    LIST(test_line) lines;
} test_case;

/* One file and what is declared in it, in written order. */
typedef struct unit {
    const source_file *source;
    LIST(struct unit *) imports; /* the direct ones */
    LIST(const_decl *) constants;
    LIST(enum_decl *) enums;
    LIST(signal_decl *) signals; /* senses too */
    LIST(callee_decl *) callees;
    LIST(declaration *) templates;
    LIST(behavior *) behaviors;
    LIST(test_case *) tests;
} unit;

typedef struct program {
    LIST(unit *) units; /* each after those that it imports */
    const unit *main;   /* the file that was asked for, which is the last */
} program;

#endif
