/* A behavior while it is put together: its bases and templates are expanded into a tree of drafts,
 * whose items are still syntax. Names are resolved only once that tree is finished. */
#ifndef NPCC_DRAFT_H
#define NPCC_DRAFT_H

#include "sema/checker.h"

typedef struct placed_item {
    const ast_item *item;
    const scope *scope;
    run *run; /* of a `run`, once it is declared */
} placed_item;

typedef LIST(placed_item) placed_list;
typedef LIST(draft *) draft_list;

struct draft {
    ast_name name, was;
    const ast_item *item;
    const scope *scope;
    draft_behavior *owner;
    const frame *seen_from; /* the innermost use that may name it */
    draft *parent, *replacement;
    uint32_t depth;
    placed_list items;
    draft_list children;
    map children_by_name;
    map former_names; /* of its children */
    /* What the derived behavior at hand adds. It joins the above when that one is done. */
    placed_list added_items;
    draft_list added_children;
    bool is_layer; /* a layer's root. Its `parent` is the main root, which has it by name but not among `children` */
    bool removed, changed, is_duplicate, has_duplicates;
    bool select_replaced; /* so a child's `weight` or `score` may be left over */
    bool stands_in;       /* for the unknown states around a template that is checked without a use */
    bool incomplete;      /* after a mistake, it may lack states, runs or its `select` */
    state *model;         /* NULL if it is not in the finished behavior */
    map labels;           /* to a placed_list of runs */
};

/* Where a transition goes. */
typedef struct destination {
    npc_aim aim;
    draft *state; /* of NPC_AIM_STATE; NULL after a mistake */
} destination;

typedef enum local_kind { LOCAL_KEY, LOCAL_CONDITION, LOCAL_VALUE, LOCAL_STATE, LOCAL_VARIABLE } local_kind;

/* A key, a condition, a parameter, or the name of a loop or a search. An `out` parameter is the key that it was given.
 */
struct local {
    local_kind kind;
    const char *name;
    span at;
    uint32_t generation; /* that declared it, or last changed it */
    field *key;
    condition_decl *condition;
    placed_item definition; /* of a condition */
    const ast_item *first;  /* see condition_family */
    dependent order;
    const expr *value;
    bool is_parameter;
    bool stand_in; /* a parameter of a template that is checked without a use */
    destination destination;
    const variable *variable; /* NULL after a mistake */
    local *outer;             /* the next of site.variables */
};

/* The names of a behavior, or of one use of a template or one call of a `steps`. */
struct frame {
    map locals;
    LIST(local *) in_order;
    placed_list declarations; /* blackboards and conditions, a base's first */
    dependent_list conditions;
    map former_names;
    symbol *called;      /* the `steps`, for a call */
    const frame *around; /* the behavior's names, if that `steps` sees them */
    uint32_t depth;      /* of uses inside uses, or of calls inside calls */
    /* The rest is for a use. */
    symbol *used;
    placed_item use; /* its item is NULL for a template that is checked without a use */
    const scope *inside;
    draft *host;
    const char *label;
    unsigned namesakes; /* later uses that would have had its label */
    bool named;         /* by `as`, as is every use around it */
};

struct draft_behavior {
    behavior *model;
    draft *root;
    draft_list layers; /* but for the main one */
    map steps;         /* its own, as symbols */
    dependent_list steps_in_order;
    frame names;
    const scope *scope;
    LIST(frame *) uses; /* each after the one that holds it */
    bool incomplete;    /* its base is unknown, so any name may be missing */
    bool has_errors;    /* the compilation had some by the end of its check, so it may lack a mention */
    bool lost_extend;   /* an `extend` was left out, so a leaf may lack its children */
    map keys;           /* by full name */
    map suffixes;       /* to a draft_list; those of each length are added when one is first asked for */
    bool has_suffixes_of[NPC_MAX_DEPTH + 2];
    map heard; /* the signals, senses and groups that it mentions */
    map taken; /* the pools that it mentions, by address */
    size_t signal_count, sense_count, task_use_count;
};

/* ---- expand.c, inherit.c ---- */

/* Notes the states and labels of an item that a mistake leaves out, so that their mentions are no errors. */
void lose_states(checker *check, const scope *where, const ast_item *item);
/* The same for every template, as a misspelled or broken `use` may have meant any. */
void lose_templates(checker *check, const scope *where);
bool state_may_be_lost(const checker *check, const draft_behavior *owner, const char *name);
draft_behavior *expand_behavior(checker *check, const symbol *named);
/* A behavior of one state that uses the template, for finding the mistakes of one that nobody uses. */
draft_behavior *expand_template_alone(checker *check, symbol *used);
/* Likewise for a `steps` at file level: a behavior with only a root. */
draft_behavior *new_empty_behavior(checker *check, const symbol *named);
draft *new_draft(checker *check, const scope *where, draft *parent, const ast_item *item);

/* The main root or a layer's. */
static inline bool is_root(const draft *subject) {
    return !subject->parent || subject->is_layer;
}

/* Adds the items to `into`. With `changing`, they are a derived behavior's, for an inherited state. */
void add_body(checker *check, const scope *where, draft *into, const ast_body *body, bool changing);
void apply_derived_body(checker *check, const scope *where, draft *root, const ast_body *body);
void report_misplaced_item(checker *check, const scope *where, const ast_item *item);
/* The `use` that brought the state among its siblings, or else its name. */
span place_of_arrival(const draft *child);

/* ---- locals.c, lookup.c, state_suffix.c ---- */

local *find_local(const site *here, const char *name);
void speller_offer_locals(speller *spelling, const site *here);
/* Adds a fix, and answers true, if a template's privacy is why the site does not see the name. */
bool explain_hidden_name(const site *here, const char *name, diagnostic *error);
/* The key that the first `*used` words name. */
const field *find_key(const site *here, const ast_path *path, size_t *used);
/* The type of the local's value; NPC_TYPE_NONE if it has none. */
type type_of_local(const local *named);
bool has_member(const local *named, const char *member);
/* For a test: the key whose full name is the first `words` of the path, or NULL. */
const field *find_template_key(const site *here, const ast_path *path, size_t words);
/* Whether the behavior's own keys and conditions are in sight. */
bool sees_behavior(const site *here);
draft *find_state(const site *here, const ast_path *path);
destination find_destination(const site *here, const ast_path *path);
draft *find_state_by_suffix(const site *here, const ast_path *path);
const draft_list *states_with_suffix(const site *here, const char *suffix, size_t words); /* NULL if there are none */
run *find_run(const site *here, ast_name label);
/* Counts a signal or a sense against the behavior's limits. */
void note_heard(const site *here, const signal_decl *signal, span written);
void note_task_use(const site *here, span written);

/* ---- frames.c, parameters.c, numbering.c, states.c, triggers.c, statements.c, loops.c, places.c ---- */

void check_frames(checker *check, draft_behavior *built);
/* A name that is taken stays the first one's, and the answer is a local that nothing finds. */
local *add_local(const site *here, ast_name name, local_kind kind);
/* Gives the parameters of a template or a `steps` their arguments, or without a call their stand-ins. */
void bind_parameters(const site *caller, const ast_call *call, const symbol *used, const site *inside);
void claim_former_name(const site *here, map *former_names, const ast_name *was);
/* Makes the model's states, so that names can be resolved; check_states then fills them. */
void number_states(checker *check, draft_behavior *built);
void check_states(checker *check, draft_behavior *built);

/* It also sets what `it` means at `here`, for the block that follows. */
trigger_list check_triggers(site *here, const ast_item *item);
trigger check_awaited(const site *here, const ast_path *path, const ast_expr *condition, const char *holder);
trigger check_interrupt_item(const site *here, const ast_interrupt *written);

/* `holder` names a block that takes only statements, such as "a handler"; NULL for a schedule. */
void check_block(const site *here, const ast_block *written, const char *holder, block *into);
/* An assignment, or a statement on a list. */
void check_change(const site *here, const ast_statement *written, statement *made);
/* A loop, `break` or `try`. */
void check_control(const site *here, const ast_statement *written, const char *holder, statement *made);
const symbol *find_task_to_run(const site *here, const ast_item *item);
invocation check_run_call(const site *here, const ast_call *call, const callee_decl *task);
invocation check_raise(const site *here, const ast_call *call);

/* ---- steps.c ---- */

/* Finds the cycles among the `steps` at file level, and answers them with those that they call first. */
dependent_list order_file_steps(checker *check);
/* A behavior's `steps` or `override steps`. order_own_steps follows the last. */
void declare_own_steps(const site *here, const ast_item *item);
void order_own_steps(checker *check, draft_behavior *built);
/* The `steps` that a call of that name means, or NULL. */
symbol *find_steps(const site *here, const char *name);
/* Puts its steps in the place of the call. */
void expand_steps(const site *here, const ast_call *call, symbol *called, block *into);
/* Finds the mistakes of those that nothing calls. `built` is NULL for those at file level. */
void check_uncalled_steps(checker *check, const dependent_list *ordered, draft_behavior *built);

/* ---- test_blocks.c, test_lines.c ---- */

/* Any line but `with` and `spawn`. `initial_values` is NULL once its agent is spawned. */
test_line check_test_line(const site *here, const ast_test_line *written, map *initial_values);
void check_test(checker *check, const module *file, const ast_item *item);

#endif
