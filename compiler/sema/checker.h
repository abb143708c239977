/* What the parts of `check` share. Only compiler/sema includes this.
 *
 * A mistake is reported where it is found, and what it spoils becomes NULL (or, for a field, gets the
 * type NPC_TYPE_NONE). Whoever meets such a thing stays silent, so one mistake gives one error. */
#ifndef NPCC_CHECKER_H
#define NPCC_CHECKER_H

#include "sema/check_limits.h"
#include "sema/front_end.h"
#include "syntax/ast.h"

typedef struct checker checker;
typedef struct draft draft;
typedef struct draft_behavior draft_behavior;
typedef struct frame frame;

/* ---- Declarations that need one another (order.c) ---- */

typedef struct dependent dependent;

typedef struct dependency {
    dependent *on;
    span at;
} dependency;

struct dependent {
    const char *name;
    void *owner;
    LIST(dependency) needs;
    bool cyclic;
    size_t rank, next_need, stack_place; /* from here on, order_dependents' own */
    enum { DEPENDENT_NEW, DEPENDENT_OPEN, DEPENDENT_ORDERED } progress;
};

typedef LIST(dependent *) dependent_list;

/* Each comes after those that it needs. Reports each cycle once, as in "`a` VERB itself". */
dependent_list order_dependents(checker *check, const dependent_list *all, const char *verb);
/* Calls `visit` for each name that the expression reads as a value. */
void visit_value_names(const ast_expr *written, void (*visit)(void *user, ast_name name), void *user);

/* ---- Files and their names (imports.c, symbols.c, declarations.c) ---- */

typedef struct module {
    const ast_file *tree; /* NULL if the file is not text */
    unit *unit;
    size_t number;
    uint8_t sees[MAX_FILES / 8]; /* a bit for itself, and for each file that it imports at any depth */
    bool loading;
} module;

typedef struct symbol {
    const ast_item *item; /* its kind is the symbol's */
    const module *home;
    declaration *is;
    dependent order;
    const_decl *constant;
    enum_decl *enumeration;
    map members; /* of an enum */
    signal_decl *signal;
    callee_decl *callee;
    field_list parameters; /* of a template */
    bool expanded;         /* a template that has been used */
    struct symbol *base;   /* of a behavior; NULL also if it is unknown */
    uint32_t bases;
    behavior *behavior;
    draft_behavior *built;
    bool shares_name; /* with a later declaration, so a mention may mean that one */
} symbol;

typedef struct condition_family {
    condition_decl *member;
    const ast_item *first; /* the `condition` that it is, inherits or overrides */
} condition_family;

struct checker {
    arena *memory;
    diagnostics *found;
    LIST(module *) modules; /* each after its imports */
    map symbols;
    LIST(symbol *) declared; /* those that lost their name to another too */
    map lost_names;          /* of misplaced declarations */
    map lost_states;         /* and labels, of what a mistake kept out of a behavior */
    bool lost_any_name, lost_a_template;
    size_t expansion, spelling_work;
    bool exhausted; /* a limit on size was passed, so nothing more is expanded or checked */
    LIST(condition_family) conditions;
    map mentioned_conditions; /* by condition_family.first */
};

#define KIND(kind) ((uint64_t)1 << (kind))
#define ANY_KIND (~(uint64_t)0)

/* False if the first file could not be read as text. */
bool load_modules(checker *check, const front_end_input *input);
void declare_symbols(checker *check);
void check_declarations(checker *check);

/* Where text is written, and how it came into the behavior at hand. */
typedef struct scope {
    const module *file;
    frame *names; /* NULL at file level */
    const origin *via;
    uint32_t layer; /* 0 in the behavior itself, 1 in its base, and so on */
} scope;

/* Everything that the meaning of an expression or a statement depends on. */
typedef struct site {
    checker *check;
    const scope *scope;
    draft *state; /* NULL at file level */
    const signal_decl *it;
    const char *why_no_it;      /* when `it` is NULL */
    bool it_is_spoiled;         /* the signal is unknown */
    const char *bars_random;    /* such as "a `when`"; NULL where `random` may stand */
    const char *wants_constant; /* such as "a default"; or NULL */
    bool in_test;
    map *initial_values; /* in a test before the spawn: the constants assigned so far, by key name; or NULL */
} site;

span span_in(const scope *where, span written);
#define SITE_ERROR(here, at, ...) report_error((here)->check->found, span_in((here)->scope, (at)), __VA_ARGS__)
#define SITE_FIX(here, ...) report_fix((here)->check->found, __VA_ARGS__)

declaration declare_name(const scope *where, ast_name name, const char *doc);
diagnostic *report_duplicate(checker *check, const char *name, span again, span first);
/* Whether something that a syntax error or a failed import took away may have had this name. */
bool name_may_be_lost(const checker *check, const char *name);
/* Counts what an expansion copies. False, and one error in all, past MAX_EXPANSION. */
bool spend_expansion(checker *check, const scope *where, size_t amount);

/* The symbol of that name that the file sees, or NULL. */
symbol *peek_symbol(const site *here, const char *name);
/* Marks it as mentioned. Reports it, as a `noun`, unless it is of one of the `kinds`. */
symbol *need_symbol(const site *here, ast_name name, uint64_t kinds, const char *noun);
const char *symbol_noun(const symbol *named); /* such as "an action" */

/* ---- The nearest spelling (spelling.c) ---- */

typedef struct speller {
    checker *check;
    const char *written, *nearest;
    size_t distance;
} speller;

speller speller_for(checker *check, const char *written);
/* False once the compilation has spent what it may on spelling. */
bool speller_offer(speller *spelling, const char *candidate);
void speller_offer_symbols(speller *spelling, const site *here, uint64_t kinds);
/* Adds "did you mean" if anything was near. */
bool speller_fix(const speller *spelling, diagnostic *error);
/* Reports an unknown `noun` unless its name may be lost; then it answers NULL. */
diagnostic *report_unknown(const site *here, ast_name name, const char *noun, const speller *spelling);

/* ---- Types and fields (types.c) ---- */

#define DEFAULT_STRING_SIZE 63U

typedef enum field_role {
    FIELD_KEY,
    FIELD_PAYLOAD,
    FIELD_TASK_PARAMETER,
    FIELD_CALL_PARAMETER, /* of an action or a query */
    FIELD_TEMPLATE_PARAMETER,
    FIELD_MEMORY
} field_role;

type plain_type(npc_type base);
const char *spell_type(const site *here, type of);
bool is_state_type(const ast_type *written);
type check_type(const site *here, const ast_type *written, field_role role);
field *check_field(const site *here, const ast_field *written, field_role role);
void check_fields(const site *here, const ast_fields *written, field_role role, field_list *fields);
const expr *check_default(const site *here, const ast_expr *written, const field *of, field_role role);
/* `what` names the receiver in a message. A string of size ANY_LENGTH takes every string. */
const expr *convert_value(const site *here, const expr *value, type wanted, const char *what);
#define ANY_LENGTH UINT32_MAX
type accepted_type(const field *receiver, field_role role);

/* ---- Expressions (nodes.c, expressions.c, operators.c, functions.c, arguments.c) ---- */

expr *new_expr(const site *here, expr_kind kind, type of, span written);
expr *new_constant(const site *here, npc_value value, span written);
const expr *new_key_read(const site *here, const field *key, span written);
/* NULL if an operand is, or past a limit. */
expr *new_node(const site *here, expr_kind kind, type of, span written, const expr *const *operands, size_t count);
const expr *new_operation(const site *here, npc_op op, type of, span written, const expr *const *operands);
/* A constant or an argument, as it stands at one mention of its name. */
const expr *mention_value(const site *here, const expr *value, span written);

const expr *check_expr(const site *here, const ast_expr *written);
const expr *check_value(const site *here, const ast_expr *written, type wanted, const char *what);
const expr *check_condition(const site *here, const ast_expr *written, const char *bars_random);
/* Never gives `none` unless `wanted` is optional. */
const expr *check_constant(const site *here, const ast_expr *written, type wanted, const char *what);
/* 0 after a mistake. */
int32_t check_whole_number(const site *here, const ast_expr *written, const char *what);
/* Reports the `thing`, and answers true, where only a constant may stand. */
bool refuse_variable(const site *here, span written, const char *thing);
/* Whether the expression is words joined by dots. */
bool path_of_expr(arena *memory, const ast_expr *written, ast_path *path);
const char *spell_path(arena *memory, const ast_path *path);

const expr *check_unary(const site *here, const ast_expr *written);
const expr *check_binary(const site *here, const ast_expr *written);
const expr *check_choice(const site *here, const ast_expr *written);
const expr *combine_values(const site *here, ast_operator op, const expr *left, const expr *right, span written);
/* Gives the values one type, if they have one but for widening and `none`. */
bool unify_values(const site *here, const expr **values, size_t count, type *common);

const expr *check_call_expr(const site *here, const ast_expr *written);
bool is_strongest_call(const site *here, const ast_expr *written);
const signal_decl *check_strongest_sense(const site *here, const ast_expr *written);

/* For a call with an argument too many: `walk(1,5)` parses, but `walk(1.5)` may be what was meant. */
bool suggest_decimal_point(const site *here, const ast_call *call, diagnostic *error);
/* For each parameter, its argument or NULL. Reports those missing, too many and given twice. */
const ast_expr **match_arguments(const site *here, const ast_call *call, const symbol *called,
                                 const field_list *parameters);
/* With NULL for `written`, it gives the default. */
const expr *check_argument(const site *here, const ast_call *call, const ast_expr *written, const field *parameter,
                           field_role role);
field *check_out_argument(const site *here, const ast_expr *written, const field *parameter, field_role role);
expr_list check_arguments(const site *here, const ast_call *call, const symbol *called, const field_list *parameters);
/* Those of a call to something unknown, which may have mistakes of their own. */
void check_stray_arguments(const site *here, const ast_call *call);

#endif
