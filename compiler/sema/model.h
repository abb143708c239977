/* A checked program: what `check` gives to the later phases. Imports, `extends`, templates, `steps`
 * and constants are gone, every name is resolved, and every expression has its type. */
#ifndef NPCC_MODEL_H
#define NPCC_MODEL_H

#include "support/source.h"

#include <npc/npc.h>
#include <npc/tables.h>

typedef struct expr expr;
typedef struct state state;
typedef struct statement statement;
typedef struct record_decl record_decl;
typedef struct group_decl group_decl;

typedef LIST(const expr *) expr_list;

/* What every declaration has. */
typedef struct declaration {
    const char *name;
    span at;         /* of the name */
    const char *doc; /* its `///` lines without the slashes, joined by "\n"; or NULL */
    bool mentioned;  /* anywhere in the program, tests and unused templates included */
} declaration;

typedef LIST(declaration *) declaration_list;

typedef struct enum_decl {
    declaration is;
    LIST(declaration) members;
} enum_decl;

typedef struct type {
    npc_type base; /* NPC_TYPE_NONE is the type of the literal `none` */
    bool optional; /* of an expression: whether it can give `none` */
    uint32_t size; /* N of string[N], bytes[N] or list[N] */
    const enum_decl *enumeration;
    const record_decl *record;  /* of NPC_TYPE_RECORD */
    const struct type *element; /* of NPC_TYPE_LIST; neither optional nor a list */
    const span *size_at;        /* where a declaration writes its N, or would; or NULL */
} type;

/* A parameter, a key, or a field of a record, of a payload or of a task's memory. */
typedef struct field {
    declaration is;
    type type;
    const expr *initial; /* a constant of the field's type, or NULL. A list key without one starts empty */
    bool out, local;
    /* Keys only. A template's own key is called LABEL.name. Without `as`, its label is the
     * template's name after the path of the state that uses it, as in "hunt.search.visits". */
    const char *was;
    bool private_key;        /* of a `use` without `as`: it gets no accessor */
    uint32_t index;          /* in its behavior's or its group's keys, or in the list that holds it */
    const group_decl *group; /* of a key of a group or a global; its name is without the group's */
} field;

typedef LIST(field *) field_list;

/* It has at least one field, and none is a record or a list. */
struct record_decl {
    declaration is;
    field_list fields;
};

/* `tokens NAME = size`. */
typedef struct pool_decl {
    declaration is;
    const group_decl *group;
    const expr *size; /* an int, of constants and of EXPR_SHARED keys of this group and of globals */
    uint32_t index;   /* in its group's pools */
} pool_decl;

/* A `group` or a `global`. */
struct group_decl {
    declaration is;
    bool global;
    uint32_t order; /* of declaration in the program, among groups and globals */
    field_list keys;
    LIST(pool_decl *) pools;
};

typedef LIST(const group_decl *) group_list;

/* A signal or a sense. A sense's payload starts with `subject` and `confidence`. */
typedef struct signal_decl {
    declaration is;
    bool sense, latest;
    uint32_t order; /* of declaration in the program; an import's come before the importer's */
    field_list payload;
    expr_list assumptions; /* each `assume NAME: COND` of the program: bools, of constants and EXPR_IT */
} signal_decl;

typedef struct callee_decl {
    declaration is;
    npc_callee_kind kind;
    field_list parameters;
    field_list memory;     /* of a task */
    type answer;           /* of a query */
    expr_list assumptions; /* of a query: bools, of constants, EXPR_ANSWER and EXPR_PARAMETER */
} callee_decl;

typedef struct const_decl {
    declaration is;
    const expr *value; /* a constant */
} const_decl;

typedef struct condition_decl {
    declaration is;
    const expr *value;
} condition_decl;

/* The name of a `for`, its index, or the name of a search. Each expansion of a `steps` or of a template has its own.
 * A search may be shared by several expressions, but never lies inside itself. */
typedef struct variable {
    declaration is;
    type type;                /* never optional. Unused if it stands for a memory */
    const signal_decl *sense; /* if it stands for a memory */
    uint32_t number;          /* its own, below program.variable_count */
} variable;

typedef enum search_kind { SEARCH_COUNT, SEARCH_FIRST, SEARCH_BEST } search_kind;

/* With conditions and arguments written out, searches nest at most two deep. */
typedef struct search {
    search_kind kind;
    const variable *each;
    const expr *list;      /* NULL if it goes over the memories of each->sense */
    const expr *condition; /* or NULL */
    const expr *score;     /* of SEARCH_BEST: an int, a float or a duration */
} search;

/* A list is always an EXPR_KEY, an EXPR_SHARED or an EXPR_LIST; or a constant `none` that was given to a template or
 * a `steps`. Its length is then `none`, and so is each element; it contains nothing, and a search or a `for` finds
 * nothing. */
typedef enum expr_kind {
    EXPR_CONST,     /* value; an enum's member has both its name and its index */
    EXPR_KEY,       /* field: one of the agent's own keys */
    EXPR_IT,        /* field, of signal */
    EXPR_ACTIVE,    /* state */
    EXPR_QUERY,     /* callee; operands: one for each parameter, defaults filled in */
    EXPR_REMEMBERS, /* signal; operands: the subject, or none. `strongest(s) != none` becomes this too */
    EXPR_STRONGEST, /* field, of signal */
    EXPR_RANDOM,    /* operands: two of the result's type */
    EXPR_APPLY,     /* op, NPC_OP_NOT or later; operands as npc_apply wants them, widened by NPC_OP_TO_FLOAT */
    EXPR_CONDITION, /* condition; operands: its value, which all its mentions share */
    EXPR_RUNNING,   /* callee; only in tests */
    EXPR_COUNT,     /* callee; only in tests */
    EXPR_SHARED,    /* field: a key of field->group */
    EXPR_FREE,      /* pool */
    EXPR_AGE,
    EXPR_ELAPSED, /* only in the block of an `every` */
    EXPR_SELF,
    EXPR_OLD,    /* `it.old`, in the condition or the block of an NPC_ON_CHANGED trigger */
    EXPR_RECORD, /* operands: one for each field, defaults filled in. `none` if one is, and its field is not optional */
    EXPR_FIELD,  /* field, of a record; operands: the record, which may be `none` */
    EXPR_LIST,   /* operands: the elements, perhaps none at all. `none` if one of them is */
    EXPR_LENGTH, /* operands: the list */
    EXPR_CONTAINS, /* operands: the list; a value of its elements' type, which may be `none` or a longer string */
    EXPR_ELEMENT,  /* operands: the list; the index, an int that may be `none` */
    EXPR_VARIABLE, /* variable, which is no memory */
    EXPR_MEMORY,   /* field, of the memory that `variable` stands for; signal: its sense */
    EXPR_SEARCH,   /* search; operands: those of its list, condition and score that it has. Over memories, signal is
                      the sense, and `first` and `best` give `field` of the one found */
    EXPR_TARGET,   /* what the element that is being assigned holds: `L[i] += x` computes i once */
    EXPR_ANSWER,   /* `it`, in an assumption about a query */
    EXPR_PARAMETER /* field: a parameter of the query, there too */
} expr_kind;

/* Operations on constants are folded. Wherever a value goes into a key, a parameter, a weight or a
 * score, an element or a field, it has been widened to that type. What may still differ is `optional`, and that a
 * string, a list, or the strings in a list may have a smaller size. EQUAL, NOT_EQUAL and SELECT take records too. */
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
    const pool_decl *pool;
    const variable *variable;
    const search *search;
    const expr **operands;
    size_t operand_count;
    bool rolls; /* it is or holds an EXPR_RANDOM. No such expression is shared, except by the triggers of one `on` */
    bool all_constant;    /* see is_constant */
    bool asks;            /* it is or holds an EXPR_QUERY */
    uint8_t search_depth; /* of the searches inside searches that it is or holds */
};

/* Whether it is an EXPR_CONST, or an EXPR_RECORD or EXPR_LIST of constants. Those two are never `none`. */
static inline bool is_constant(const expr *value) {
    return value->kind == EXPR_CONST || value->all_constant;
}

/* A call of a task or an action, or a `raise`. */
typedef struct invocation {
    const callee_decl *callee;
    const signal_decl *signal;
    expr_list arguments; /* one for each parameter, defaults filled in; an `out` one is an EXPR_KEY or EXPR_SHARED */
    uint32_t live;       /* of a task: bit i is set if argument i is written `live(...)` */
} invocation;

typedef struct run {
    span at;
    invocation call;
    const char *label;
    const state *state;
    bool succeeded_heard, failed_heard; /* something mentions LABEL.succeeded, LABEL.failed */
    bool tried;                         /* `try run` */
} run;

/* One thing that sets off a handler, a transition, an interrupt or a `wait for`. */
typedef struct trigger {
    span at;
    npc_event event;
    const signal_decl *signal; /* NPC_ON_SIGNAL, _PERCEPTION, _FORGOTTEN */
    const run *run;            /* NPC_ON_SUCCEEDED, _RUN_FAILED */
    const expr *duration;      /* NPC_ON_AFTER */
    const expr *watched;       /* NPC_ON_CHANGED: no list. It is the only trigger of its handler or transition */
    const expr *condition;     /* or NULL. The triggers of one `on` share theirs */
} trigger;

typedef LIST(trigger) trigger_list;
typedef LIST(statement *) block;

typedef enum statement_kind {
    STATEMENT_ASSIGN,     /* key, [index], [member], value; `+=` and `-=` are written out */
    STATEMENT_ACTION,     /* call */
    STATEMENT_RAISE,      /* call; after `to`, either value, an entity, or group, which is no global */
    STATEMENT_IF,         /* value, then, otherwise */
    STATEMENT_TASK,       /* call */
    STATEMENT_WAIT,       /* value */
    STATEMENT_WAIT_UNTIL, /* value */
    STATEMENT_WAIT_FOR,   /* awaited */
    STATEMENT_WAIT_FOREVER,
    STATEMENT_FAIL,
    STATEMENT_REPEAT,    /* [value: the laps, an int], then */
    STATEMENT_WHILE,     /* value, then */
    STATEMENT_FOR,       /* value: the list; each, [counter], then. Outside a schedule too */
    STATEMENT_BREAK,     /* out of the innermost REPEAT, WHILE or FOR */
    STATEMENT_TRY,       /* then; otherwise: its `else` */
    STATEMENT_RESTART,   /* state, of any layer */
    STATEMENT_FORGET,    /* sense, [value: the subject] */
    STATEMENT_PUSH,      /* key, value */
    STATEMENT_INSERT,    /* key, index, value */
    STATEMENT_REMOVE_AT, /* key, index */
    STATEMENT_CLEAR,     /* key */
    STATEMENT_REMOVE     /* key, each; value: the condition */
} statement_kind;

/* A part in brackets above may be NULL. A call of a `steps` is replaced by its steps. */
struct statement {
    statement_kind kind;
    span at;
    /* The place that is written: key, key.member, key[index] or key[index].member. */
    const field *key;    /* the agent's own, or one of key->group */
    const expr *index;   /* an int, computed before `value` */
    const field *member; /* a field of the record */
    const expr *value;
    const variable *each, *counter;
    const state *state;
    const signal_decl *sense;
    const group_decl *group;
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
    bool latest;
    block body;
} every;

typedef struct transition {
    span at; /* from its first word to its target and priority, without the block */
    trigger_list triggers;
    npc_aim aim;
    const state *target; /* of NPC_AIM_STATE; otherwise the state that it is written in */
    int32_t priority;
    span priority_at; /* of its value, if one is written */
    block body;
} transition;

typedef struct interrupt {
    span at;
    trigger_list items; /* signals, NPC_ON_CHANGED, and NPC_ON_BECAME for a condition */
} interrupt;

typedef struct take {
    span at;
    const pool_decl *pool;
} take;

/* Every list is in its final written order: what a derived behavior adds comes first. */
struct state {
    declaration is;   /* the main root has the behavior's name, and a layer's root the layer's */
    const char *path; /* such as "alive.combat"; "" for the main root. A layer's name begins its states' */
    const char *was;
    const state *parent; /* NULL for the main root and for a layer's, whose depth is 0 too */
    LIST(state *) children;
    uint32_t index, end, depth; /* in preorder; its descendants are those from index + 1 up to end */
    uint32_t layer;             /* its root's place in behavior.layers */

    expr_list whens, enter_whens; /* of the roots, only a layer's has `whens` */
    LIST(take) takes;             /* each pool at most once; none in a root */
    expr_list promises;           /* its `always` conditions */
    bool resume;
    span head_at;                       /* from its first word up to its braces */
    span resume_at, manual_at, hold_at; /* the last is of its value */
    bool manual;
    npc_select select;
    bool reactive;
    int32_t reactive_priority;
    const expr *margin; /* a float, or NULL; only with `select best reactive` */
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
    LIST(state *) states; /* layer after layer, each in preorder: the main root is first */
    LIST(state *) layers; /* their roots; the main root is first */
    /* The groups and globals that it mentions, and the globals that the pools that it mentions read; by `order`. */
    group_list groups;
    expr_list assumptions;         /* its `assume` conditions and its bases': bools, as `promises` are */
    const struct program *program; /* that it was checked in */
} behavior;

typedef enum test_line_kind {
    TEST_ASSIGN,     /* key: the agent's own, and no list or record; value: a constant before the spawn */
    TEST_SEED,       /* number */
    TEST_RATE,       /* number, above 0 */
    TEST_STUB_TASK,  /* callee, status; number: the tick, or 0 for the start; outputs; arguments */
    TEST_STUB_QUERY, /* callee; value, a constant; arguments */
    TEST_FINISH,     /* callee, status, outputs */
    TEST_SEND,       /* call */
    TEST_REMEMBER,   /* call, whose arguments start with subject and confidence; value: the lifetime */
    TEST_STEP,       /* number of steps, or value: a constant duration */
    TEST_RELOAD,
    TEST_EXPECT_IN,    /* state */
    TEST_EXPECT,       /* value */
    TEST_EXPECT_CALLS, /* calls */
    TEST_EXPECT_NO_SPAWN,
    /* change: any other write, which is a STATEMENT_ASSIGN, or STATEMENT_PUSH or later. Before the agent's spawn its
     * expressions read only keys, shared ones too, as the lines so far have left them. */
    TEST_CHANGE,
    TEST_EXPECT_CALLED,     /* callee, a task or an action; arguments */
    TEST_EXPECT_NOT_CALLED, /* likewise */
    TEST_EXPECT_ARGUMENT,   /* callee, a task; arguments */
    TEST_SPAWN,             /* of `agent`; setup. The test's own agent is spawned before the setup applies */
    TEST_JOIN,              /* group; number: the instance, or 0 to leave */
    TEST_INTERVAL,          /* value: a constant duration, not negative */
    TEST_DESTROY
} test_line_kind;

typedef struct test_output {
    const field *parameter;
    const expr *value; /* a constant, except in an `expect` */
} test_output;

/* The lines of a `with` stand in its place. */
typedef struct test_line {
    test_line_kind kind;
    span at;
    uint32_t agent; /* whom it is about, in test_case.agents */
    const field *key;
    const expr *value;
    uint64_t number;
    const callee_decl *callee;
    npc_status status;
    LIST(test_output) outputs;
    LIST(test_output) arguments; /* the named arguments that a call must have; none is `out` */
    const statement *change;
    const group_decl *group;
    LIST(struct test_line) setup; /* TEST_ASSIGN, TEST_CHANGE and TEST_JOIN, for before the spawn */
    invocation call;
    const state *state;
    const char *calls;
} test_line;

typedef struct test_agent {
    const char *name; /* NULL for the test's own */
    const behavior *subject;
} test_agent;

typedef struct test_case {
    const char *name;
    span at;
    const behavior *subject;
    LIST(test_agent) agents; /* its own is first. An agent's entity is its place here, plus 1 */
    group_list globals;      /* that its lines mention; no agent's behavior need mention them */
    LIST(test_line) lines;
} test_case;

/* One file and what is declared in it, in written order. */
typedef struct unit {
    const source_file *source;
    LIST(struct unit *) imports; /* the direct ones */
    LIST(const_decl *) constants;
    LIST(enum_decl *) enums;
    LIST(record_decl *) records;
    LIST(group_decl *) groups;   /* globals too */
    LIST(signal_decl *) signals; /* senses too */
    LIST(callee_decl *) callees;
    declaration_list templates;
    declaration_list steps; /* those at file level */
    LIST(behavior *) behaviors;
    LIST(test_case *) tests;
} unit;

typedef struct program {
    LIST(unit *) units; /* each after those that it imports */
    const unit *main;   /* the file that was asked for, which is the last */
    uint32_t variable_count;
} program;

#endif
