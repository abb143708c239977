/* What the parts of `check` share. Only compiler/sema includes this.
 *
 * A mistake is reported where it is found, and what it spoils becomes NULL (or, for a field, gets the
 * type NPC_TYPE_NONE). Whoever meets such a thing stays silent, so one mistake gives one error. */
#ifndef NPCC_CHECKER_H
#define NPCC_CHECKER_H

#include "sema/check_limits.h"
#include "sema/editor_model.h"

typedef struct checker checker;
typedef struct draft draft;
typedef struct draft_behavior draft_behavior;
typedef struct frame frame;
typedef struct local local;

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

typedef enum name_role {
    NAME_VALUE,
    NAME_BEFORE_DOT,
    NAME_SEARCHED, /* after the `in` of a search */
    NAME_CALLED
} name_role;

/* For NAME_CALLED, it answers whether the name is a user's, which hides any built-in function. */
typedef bool name_visitor(void *user, ast_name name, name_role role);
/* Calls `visit` for each name that the expression reads or calls, but for those that its own searches declare. */
void visit_names(const ast_expr *written, name_visitor *visit, void *user);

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
    frame *keys; /* of a group */
    map pools;
    record_decl *record;
    group_decl *group;
    signal_decl *signal;
    callee_decl *callee;
    field_list parameters;          /* of a template or a `steps` */
    bool expanded;                  /* a template that has been used, or a `steps` that has been called */
    const struct scope *written_in; /* of a behavior's `steps`; NULL at file level */
    struct symbol *base;            /* of a behavior; NULL also if it is unknown */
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
    uint32_t variable_count;
    bool exhausted; /* a limit on size was passed, so nothing more is expanded or checked */
    LIST(condition_family) conditions;
    map mentioned_conditions; /* by condition_family.first */
    editor_model *editor;     /* or NULL */
    bool offers_closed;       /* the cursor's own behavior is done; those that extend it have other names */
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
    uint32_t generation; /* 0 in the behavior itself, 1 in its base, and so on */
} scope;

/* Everything that the meaning of an expression or a statement depends on. */
typedef struct site {
    checker *check;
    const scope *scope;
    draft *state;     /* NULL at file level */
    local *variables; /* of the loops and searches around it, innermost first */
    const signal_decl *it;
    const expr *watched;         /* `it` is the memory of this `changed` */
    const callee_decl *answered; /* `it` is this query's answer */
    const char *why_no_it;       /* when it is none of those */
    bool it_is_spoiled;          /* the signal is unknown */
    const char *bars_random;     /* such as "a `when`"; NULL where `random` may stand */
    const char *wants_constant;  /* such as "a default"; or NULL */
    const char *bars_agent;      /* such as "a pool's size", where nothing may be asked of an agent; or NULL */
    const group_decl *pool_of;   /* in the size of a pool */
    bool in_every, in_loop, in_promise;
    uint32_t block_depth; /* with `steps` written out */
    test_case *test;      /* or NULL */
    map *initial_values;  /* in a test before the spawn: the values assigned so far, by key name; or NULL */
} site;

span span_in(const scope *where, span written);
#define SITE_ERROR(here, at, ...) report_error((here)->check->found, span_in((here)->scope, (at)), __VA_ARGS__)
#define SITE_FIX(here, ...) report_fix((here)->check->found, __VA_ARGS__)
#define SITE_QUICK_FIX(here, ...) report_quick_fix((here)->check->found, __VA_ARGS__)
#define SITE_WRAP(here, ...) report_wrapping((here)->check->found, __VA_ARGS__)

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
    bool at_cursor; /* so each candidate is offered to the editor */
} speller;

speller speller_for(checker *check, const char *written);
/* False once the compilation has spent what it may on spelling. */
bool speller_offer(speller *spelling, const char *candidate);
void speller_offer_symbols(speller *spelling, const site *here, uint64_t kinds);
/* Adds "did you mean", with the quick fix that writes it at the error's place. */
void suggest_name(checker *check, diagnostic *error, const char *name);
/* Likewise, if anything was near. */
bool speller_fix(const speller *spelling, diagnostic *error);
/* Reports an unknown `noun` unless its name may be lost; then it answers NULL. */
diagnostic *report_unknown(const site *here, ast_name name, const char *noun, const speller *spelling);

/* ---- For an editor (mentions.c, offers.c) ---- */

void note_mention(checker *check, span word, span declared);
void mention_field(checker *check, ast_name word, const field *named);
void mention_symbol(checker *check, ast_name word, const symbol *named); /* which also marks it as mentioned */
void mention_local(checker *check, ast_name word, const local *named);
void mention_states(checker *check, const ast_path *path, const draft *last);
/* The first `words` of the path are `label.key`. */
void mention_labelled_key(const site *here, const ast_path *path, size_t words, const field *key);
void note_type(const site *here, ast_name name, type of);
/* Leaves no NULL in the lists of a behavior that had errors. */
void drop_spoiled_parts(const checker *check, behavior *subject);

bool is_cursor(const checker *check, const char *name);
/* These three are only for the cursor. */
void offer(checker *check, const char *name);
void offer_keys(const site *here);
void offer_values(const site *here);
/* These do nothing unless what is written is the cursor. `words` has spaces between them. */
void offer_words(checker *check, const char *written, const char *words);
/* The name that an expression such as `a`, `a.b` or `a(b)` starts with, or "". */
const char *leading_name(const ast_expr *written);
void offer_symbols(const site *here, const char *written, uint64_t kinds);
void offer_locals(const site *here, const char *written, uint64_t kinds);
void offer_signals(const site *here, const char *written);
void offer_members_of(const site *here, const ast_expr *written, type wanted);
/* In a test, what may follow the label that the other words are. Answers whether they are one. */
bool offer_labelled_keys(const site *here, const ast_path *path);

/* ---- Types and fields (types.c) ---- */

#define DEFAULT_STRING_SIZE 63U

typedef enum field_role {
    FIELD_KEY,
    FIELD_PAYLOAD,
    FIELD_TASK_PARAMETER,
    FIELD_CALL_PARAMETER, /* of an action or a query */
    FIELD_TEMPLATE_PARAMETER,
    FIELD_STEPS_PARAMETER,
    FIELD_MEMORY,
    FIELD_OF_RECORD
} field_role;

type plain_type(npc_type base);
type optional_type(type of);
/* Whatever their sizes, and whether or not they are optional. */
bool is_same_type(type one, type other);
const char *spell_type(const site *here, type of);
bool is_state_type(const ast_type *written);
type check_type(const site *here, const ast_type *written, field_role role);
field *check_field(const site *here, const ast_field *written, field_role role);
void check_fields(const site *here, const ast_fields *written, field_role role, field_list *fields);
const expr *check_default(const site *here, const ast_expr *written, const field *of, field_role role);
/* A key needs a default, unless it is optional or a list. */
field *check_key_field(const site *here, const ast_field *written);

/* ---- What may go where (conversions.c) ---- */

/* `what` names the receiver in a message. A string of size ANY_LENGTH takes every string. */
const expr *convert_value(const site *here, const expr *value, type wanted, const char *what);
#define ANY_LENGTH UINT32_MAX
/* Adds the quick fix that gives a declared string or list that size. */
void suggest_size(const site *here, diagnostic *error, type declared, uint32_t size);
type accepted_type(const field *receiver, field_role role);

/* ---- Expressions (nodes.c, expressions.c, members.c, operators.c, calls.c, functions.c, arguments.c) ---- */

expr *new_expr(const site *here, expr_kind kind, type of, span written);
expr *new_constant(const site *here, npc_value value, span written);
const expr *new_none(const site *here, type of, span written);
/* One of the agent's own, and neither a record nor a list. */
bool is_simple_key(const field *key);
const expr *new_key_read(const site *here, const field *key, span written);
/* NULL if an operand is, or past a limit. */
expr *new_node(const site *here, expr_kind kind, type of, span written, const expr *const *operands, size_t count);
const expr *new_operation(const site *here, npc_op op, type of, span written, const expr *const *operands);
bool constants_are_equal(const expr *one, const expr *other);
/* A constant or an argument, as it stands at one mention of its name. */
const expr *mention_value(const site *here, const expr *value, span written);

const expr *check_expr(const site *here, const ast_expr *written);
/* For its own mistakes, where what it should be is unknown. */
void check_stray(const site *here, const ast_expr *written);
const expr *check_value(const site *here, const ast_expr *written, type wanted, const char *what);
const expr *check_condition(const site *here, const ast_expr *written, const char *bars_random);
/* The condition of an `always` or an `assume`, which is the `holder`. */
const expr *check_promise(const site *here, const ast_expr *written, const char *holder);
/* Never gives `none` unless `wanted` is optional. */
const expr *check_constant(const site *here, const ast_expr *written, type wanted, const char *what);
/* 0 after a mistake. */
int32_t check_whole_number(const site *here, const ast_expr *written, const char *what);
/* Reports the `thing`, and answers true, where only a constant may stand. */
bool refuse_variable(const site *here, span written, const char *thing);
/* Likewise, and also where no agent is at hand. */
bool refuse_agent(const site *here, span written, const char *thing);
/* Whether the expression is words joined by dots. */
bool path_of_expr(arena *memory, const ast_expr *written, ast_path *path);
const char *spell_path(arena *memory, const ast_path *path);

const expr *check_it(const site *here, const ast_expr *written);
const expr *check_member(const site *here, const ast_expr *written);
/* NULL, and no error, if it has no such member. */
const field *find_field(const field_list *fields, const char *name);
const field *check_payload_field(const site *here, ast_name name, const signal_decl *signal);
const field *check_record_field(const site *here, ast_name name, const record_decl *record);

const expr *check_unary(const site *here, const ast_expr *written);
const expr *check_binary(const site *here, const ast_expr *written);
const expr *check_choice(const site *here, const ast_expr *written);
const expr *combine_values(const site *here, ast_operator op, const expr *left, const expr *right, span written);
/* Gives the values one type, if they have one but for widening and `none`. */
bool unify_values(const site *here, const expr **values, size_t count, type *common);

const expr *check_call_expr(const site *here, const ast_expr *written);
const expr *check_function_call(const site *here, const ast_expr *written);
void speller_offer_functions(speller *spelling, const site *here);
/* Whether it calls the built-in function of that name, which nothing hides. */
bool is_call_of(const site *here, const ast_expr *written, const char *name);
/* The one argument of such a call, or NULL after a mistake. */
const ast_expr *only_argument(const site *here, const ast_expr *written);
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
invocation check_arguments(const site *here, const ast_call *call, const symbol *called, const field_list *parameters);
/* For what is built in: whether there are enough, in order. `parameters` is such as "index, value". */
bool check_positional(const site *here, const ast_call *call, size_t fewest, size_t most, const char *parameters);
/* Those that a mistake keeps from being checked. Only an editor wants their names, and nothing is reported. */
void read_for_editor(const site *here, const ast_call *call);
/* Those of a call to something unknown, which may have mistakes of their own. */
void check_stray_arguments(const site *here, const ast_call *call);

/* ---- Records, lists and searches (records.c, lists.c, searches.c) ---- */

void check_record(const site *here, symbol *named);
const expr *check_constructor(const site *here, const ast_expr *written, const symbol *named);
const expr *new_field_read(const site *here, const expr *record, const field *member, span written);

const expr *check_list_literal(const site *here, const ast_expr *written, type wanted, const char *what);
const expr *check_element(const site *here, const ast_expr *written);
const expr *check_method_expr(const site *here, const ast_expr *written);
const expr *check_list_member(const site *here, const expr *list, const ast_expr *written);
/* `push`, `insert` and the rest (places.c); or NULL. */
const struct list_statement *find_list_statement(const char *name);
/* Reports anything but a list. `user` is such as "`for`". */
const expr *check_list(const site *here, const ast_expr *written, const char *user);

/* Hides every other name at `here`. With neither a type nor a sense, it stands for what a mistake has spoiled. */
const variable *declare_variable(site *here, ast_name name, const type *of, const signal_decl *sense);
/* The sense that it names after an `in`, or NULL. */
const symbol *find_searched_sense(const site *here, const ast_expr *source);
/* The sense, if it is a `first` or a `best` over memories. */
const signal_decl *sense_of_search(const site *here, const ast_expr *written);
/* `member` is the field to give, of the memory that is found; or NULL. */
const expr *check_search(const site *here, const ast_expr *written, const field *member);
/* The condition or the score of a search or of a `remove`. */
const expr *check_search_part(const site *here, const ast_expr *written, bool is_score);

/* ---- Groups and globals (groups.c), and `assume` (assumptions.c) ---- */

void check_group_keys(const site *here, symbol *named);
void check_group_pools(const site *here, symbol *named);
/* The group or the global that `name.member` means, unless a nearer name does; or NULL. */
symbol *find_group(const site *here, ast_name name, ast_name member);
/* Counts it as mentioned by the behavior. In a test, false if the agent can have no instance of it. */
bool note_group(const site *here, const group_decl *group, span written);
field *find_shared_key(const site *here, const symbol *named, ast_name member, span written);
const pool_decl *find_pool(const site *here, const ast_path *path);

void check_file_assumptions(checker *check);

#endif
