/* The syntax tree of one file: what is written, with no name resolved. It lives in the arena of the
 * compilation and is not changed after parsing. No span in it has a `via`.
 *
 * The parser is generous about place. Every body (a file's, a behavior's, a state's, a template's)
 * takes every kind of item, and every block takes every kind of step: `misplaced` is for `check`.
 *
 * After a syntax error the tree is still whole: no node lacks a part. A typo with one sure repair
 * (`and`, `=>`, `2 s`) is reported and read as it was meant. Any other broken item, field, member,
 * statement or test line is left out, and the list that would have held it is `damaged`. */
#ifndef NPCC_AST_H
#define NPCC_AST_H

#include "support/map.h"
#include "support/source.h"

typedef struct ast_expr ast_expr;
typedef struct ast_statement ast_statement;
typedef struct ast_item ast_item;

/* A word, or the value of a string literal. `text` is NULL where an optional one is absent. */
typedef struct ast_name {
    const char *text;
    span at;
} ast_name;

/* Words joined by dots: a state, a signal, or a trigger or target such as `done` and `choose`. */
typedef struct ast_path {
    span at;
    LIST(ast_name) words;
    const ast_expr *watched; /* of the trigger `changed(watched)`; otherwise NULL */
} ast_path;

typedef enum ast_operator {
    AST_NOT,
    AST_NEGATE,
    AST_MULTIPLY,
    AST_DIVIDE,
    AST_REMAINDER,
    AST_ADD,
    AST_SUBTRACT,
    AST_LESS,
    AST_LESS_EQUAL,
    AST_GREATER,
    AST_GREATER_EQUAL,
    AST_EQUAL,
    AST_NOT_EQUAL,
    AST_AND,
    AST_OR
} ast_operator;

typedef struct ast_argument {
    ast_name name; /* absent when it goes by position */
    const ast_expr *value;
} ast_argument;

/* `name(arguments)`. The parentheses are optional after `raise`, `send`, `run` and `use`. */
typedef struct ast_call {
    span at;
    ast_name name;
    LIST(ast_argument) arguments;
} ast_call;

typedef enum ast_expr_kind {
    AST_EXPR_BOOL,     /* integer: 0 or 1 */
    AST_EXPR_INT,      /* integer, too_large. Never negative: -1 is AST_NEGATE of 1 */
    AST_EXPR_FLOAT,    /* real, too_large */
    AST_EXPR_DURATION, /* integer: nanoseconds, to the nearest; too_large past INT64_MAX */
    AST_EXPR_STRING,   /* name.text: its value, without escapes */
    AST_EXPR_NONE,
    AST_EXPR_IT,
    AST_EXPR_NAME,    /* name. It may be any word, as a state may stand in an argument */
    AST_EXPR_MEMBER,  /* operands[0] . name */
    AST_EXPR_CALL,    /* call */
    AST_EXPR_UNARY,   /* op, operands[0] */
    AST_EXPR_BINARY,  /* op, operands[0] and [1] */
    AST_EXPR_CHOICE,  /* operands[0] ? operands[1] : operands[2] */
    AST_EXPR_METHOD,  /* operands[0] . call */
    AST_EXPR_ELEMENT, /* operands[0] [ operands[1] ] */
    AST_EXPR_LIST,    /* call: its arguments are the elements, and its name is the `[` */
    AST_EXPR_SEARCH   /* call->name ( name in operands[0] if operands[1] by operands[2] ); the last two may be NULL */
} ast_expr_kind;

struct ast_expr {
    ast_expr_kind kind;
    ast_operator op;
    span at;        /* the whole of it, with any parentheses around it */
    uint32_t depth; /* 1 for a leaf; at most AST_MAX_EXPRESSION_DEPTH */
    bool too_large; /* a literal that its member below cannot hold; not yet reported */
    float real;
    uint64_t integer;
    ast_name name;
    const ast_call *call;
    const ast_expr *operands[3];
};

/* `name`, `name[size]`, and either with `?` or with `of element`. The name may be `state`, for a template's parameter.
 */
typedef struct ast_type {
    span at;
    ast_name name;
    const ast_expr *size;           /* or NULL */
    const struct ast_type *element; /* or NULL */
    bool optional;
} ast_type;

/* A parameter, a key, a pool, or a field of a record, of a payload or of a task's memory. An enum's member has only a
 * name and a doc. */
typedef struct ast_field {
    ast_name name;
    const char *doc;         /* its `///` lines without the slashes, joined by "\n"; or NULL */
    ast_name was;            /* only among keys */
    const ast_type *type;    /* NULL only for a member, a pool, and among keys for `ammo = 8` */
    const ast_expr *initial; /* or NULL */
    bool out;                /* only in parentheses */
    bool local;              /* only in the braces of a task or a record */
    bool pool;               /* `tokens name = initial`; only among keys */
} ast_field;

typedef struct ast_fields {
    const ast_field **items;
    size_t count, capacity;
    bool damaged;
} ast_fields;

typedef struct ast_block {
    const ast_statement **items;
    size_t count, capacity;
    bool damaged;
} ast_block;

typedef enum ast_statement_kind {
    AST_STATEMENT_ASSIGN,     /* target = value */
    AST_STATEMENT_ADD,        /* target += value */
    AST_STATEMENT_SUBTRACT,   /* target -= value */
    AST_STATEMENT_CALL,       /* call: an action, a task, a `steps` or `forget` */
    AST_STATEMENT_RAISE,      /* call; value: what follows `to`, or NULL */
    AST_STATEMENT_IF,         /* value, then, otherwise; `else if` is an `otherwise` of one statement */
    AST_STATEMENT_WAIT,       /* value */
    AST_STATEMENT_WAIT_UNTIL, /* value */
    AST_STATEMENT_WAIT_FOR,   /* target: the signal; value: the condition, or NULL */
    AST_STATEMENT_WAIT_FOREVER,
    AST_STATEMENT_FAIL,
    AST_STATEMENT_REPEAT, /* value, or NULL; then */
    AST_STATEMENT_WHILE,  /* value, then */
    AST_STATEMENT_FOR,    /* each; counter, which may be absent; value: the list; then */
    AST_STATEMENT_BREAK,
    AST_STATEMENT_TRY,     /* then, which holds the call of `try CALL`; otherwise */
    AST_STATEMENT_RESTART, /* target: the state */
    AST_STATEMENT_METHOD   /* target . call; for `(each if value)` the call has no arguments */
} ast_statement_kind;

struct ast_statement {
    ast_statement_kind kind;
    span at; /* without its braces; of a `try`, only that word */
    /* An assignment writes `target`, `target[index]` or `target[index].members`, which lie at `place_at`. */
    ast_path target;
    const ast_expr *index;
    LIST(ast_name) members;
    span place_at;
    ast_name each, counter;
    const ast_expr *value;
    const ast_call *call;
    ast_block then, otherwise;
};

/* `name = value` after `with`. */
typedef LIST(ast_argument) ast_outputs;

typedef enum ast_outcome { AST_RUNS, AST_SUCCEEDS, AST_FAILS } ast_outcome;

typedef enum ast_test_line_kind {
    AST_TEST_ASSIGN,     /* assignment */
    AST_TEST_SEED,       /* value */
    AST_TEST_RATE,       /* value */
    AST_TEST_STUB_TASK,  /* name, call, outcome, outputs; value: N of `on tick N`, or NULL for `at start` and `runs` */
    AST_TEST_STUB_QUERY, /* name, call, value */
    AST_TEST_FINISH,     /* name, outcome, outputs */
    AST_TEST_SEND,       /* call */
    AST_TEST_REMEMBER,   /* call */
    AST_TEST_STEP,       /* value, or NULL */
    AST_TEST_RELOAD,     /* nothing */
    AST_TEST_EXPECT_IN,  /* path */
    AST_TEST_EXPECT,     /* value */
    AST_TEST_EXPECT_CALLS, /* name: the string */
    AST_TEST_EXPECT_NO_SPAWN,
    AST_TEST_EXPECT_CALLED,     /* name, call */
    AST_TEST_EXPECT_NOT_CALLED, /* name, call */
    AST_TEST_EXPECT_ARGUMENT,   /* name, call */
    AST_TEST_SPAWN,             /* other: the behavior; name; lines */
    AST_TEST_WITH,              /* name, lines */
    AST_TEST_JOIN,              /* name, value */
    AST_TEST_INTERVAL,          /* value */
    AST_TEST_DESTROY
} ast_test_line_kind;

typedef struct ast_test_lines {
    const struct ast_test_line **items;
    size_t count, capacity;
    bool damaged;
} ast_test_lines;

typedef struct ast_test_line {
    ast_test_line_kind kind;
    span at;
    const ast_statement *assignment; /* AST_STATEMENT_ASSIGN, _ADD, _SUBTRACT or _METHOD */
    ast_name name, other;
    const ast_expr *value;
    ast_outcome outcome;
    ast_outputs outputs;
    const ast_call *call;
    ast_path path;
    ast_test_lines lines;
} ast_test_line;

typedef struct ast_body {
    const ast_item **items;
    size_t count, capacity;
    bool damaged;
} ast_body;

/* One item of an `interrupt`. A signal is written as an expression too (a name, or members of one),
 * and only its name tells it from a condition. */
typedef struct ast_interrupt {
    const ast_expr *subject;
    const ast_expr *condition; /* after `if`, or NULL */
} ast_interrupt;

typedef enum ast_select { AST_SELECT_FIRST, AST_SELECT_RANDOM, AST_SELECT_BEST } ast_select;
typedef enum ast_place { AST_PLACE_NONE, AST_PLACE_BEFORE, AST_PLACE_AFTER } ast_place;

/* A word in brackets may be absent: NULL, an absent name or an empty list. */
typedef enum ast_item_kind {
    /* Those of a file. */
    AST_IMPORT,    /* name: the path, with `\` made `/` */
    AST_CONST,     /* name, value */
    AST_ENUM,      /* name; fields: the members */
    AST_SIGNAL,    /* name, parameters, latest */
    AST_SENSE,     /* name, parameters */
    AST_TASK,      /* name, parameters; fields: the memory */
    AST_ACTION,    /* name, parameters */
    AST_QUERY,     /* name, parameters, type */
    AST_BEHAVIOR,  /* name, [other: its base], body */
    AST_TEMPLATE,  /* name, parameters, body */
    AST_RECORD,    /* name; parameters: its fields, which are its constructor's parameters */
    AST_GROUP,     /* name; fields: its keys and pools */
    AST_GLOBAL,    /* likewise */
    AST_STEPS,     /* name, parameters, block; a behavior's too */
    AST_ASSUME_OF, /* other: a signal, a sense or a query; value */
    AST_TEST,      /* name: the string; other: the behavior; lines */

    /* Those of a behavior. With `layer`, the last three are about a layer. */
    AST_VERSION,            /* value */
    AST_ASSUME,             /* value */
    AST_BLACKBOARD,         /* fields */
    AST_CONDITION,          /* name, value */
    AST_OVERRIDE_CONDITION, /* name, value */
    AST_OVERRIDE_STEPS,     /* name, parameters, block */
    AST_OVERRIDE_STATE,     /* path, [was], body */
    AST_REMOVE_STATE,       /* path */
    AST_EXTEND_STATE,       /* path, body */

    /* Those of a state. */
    AST_STATE,      /* name, [was], place, [other: the sibling of `place`], body; with `layer`, it is one */
    AST_USE,        /* call, [other: the label] */
    AST_WHEN,       /* value */
    AST_ENTER_WHEN, /* value */
    AST_MANUAL,     /* nothing */
    AST_SELECT,     /* select, reactive (parsed after `random` too), [priority], [value: the margin] */
    AST_WEIGHT,     /* value */
    AST_SCORE,      /* value */
    AST_COOLDOWN,   /* value */
    AST_RETRY,      /* value */
    AST_HOLD,       /* value */
    AST_RESUME,     /* nothing */
    AST_ALWAYS,     /* value */
    AST_TAKE,       /* path: the group and the pool */
    AST_RUN,        /* call, [other: the label], tried */
    AST_DO,         /* block */
    AST_ON_ENTER,   /* block */
    AST_ON_EXIT,    /* block */
    AST_EVERY,      /* value, latest, block */
    AST_HANDLER,    /* triggers (`done` and `failed` are parsed too), [condition], block */
    AST_TRANSITION, /* [triggers] or [value: the duration of `after`]; [condition]; path: the target; [priority], block
                     */
    AST_INTERRUPT   /* interrupts */
} ast_item_kind;

struct ast_item {
    ast_item_kind kind;
    span at;         /* from its first word up to, and without, its braces */
    const char *doc; /* its `///` lines without the slashes, joined by "\n"; or NULL */
    ast_name name, other, was;
    ast_path path;
    const ast_expr *value, *condition, *priority;
    const ast_call *call;
    const ast_type *type;
    ast_place place;
    ast_select select;
    bool reactive, latest, tried, layer;
    ast_fields parameters, fields;
    LIST(ast_path) triggers;
    LIST(ast_interrupt) interrupts;
    ast_block block;
    ast_body body;
    ast_test_lines lines;
};

typedef struct ast_file {
    const source_file *source;
    ast_body body;
    /* The names that what was left out may have declared. Do not report one of them as unknown. */
    map lost_names;
    /* A `use` was left out: the states and labels of any template may be lost. */
    bool lost_a_use;
    /* An `import` was left out, or the rest of the file was: any name may be lost. */
    bool lost_any_name;
    /* Something was left out that parse_options.finish_lines might have kept. */
    bool lost_lines;

    /* As they were read, after repairs (tokens.h). The last is the end of the file. */
    const struct token *tokens;
    size_t token_count;
    /* What would fit at parse_options.cursor. */
    LIST(const char *) keywords_at_cursor;
    bool value_at_cursor;
} ast_file;

/* Past these the parser reports `limit`, so a phase may recurse over the tree. */
#define AST_MAX_EXPRESSION_DEPTH 1024U
#define AST_MAX_BLOCK_DEPTH 256U /* braces inside braces; each `else if` counts as one more */
#define AST_MAX_NAME_LENGTH 255U

#endif
