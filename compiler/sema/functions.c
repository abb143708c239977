/* The built-in functions. */
#include "sema/draft.h"

typedef struct function function;

struct function {
    const char *name, *parameters;
    size_t fewest, most;
    const expr *(*check)(const site *here, const ast_expr *written, const function *called);
    npc_op op;
    bool tests_only;
};

static const ast_expr *argument(const ast_expr *written, size_t index) {
    return written->call->arguments.items[index].value;
}

/* The arguments as ints, floats or durations of one type. */
static bool check_ordered(const site *here, const ast_expr *written, const function *called, const expr **operands,
                          type *common) {
    bool sound = true;
    for (size_t i = 0; i < called->most; i++) {
        operands[i] = check_expr(here, argument(written, i));
        sound &= operands[i] != NULL;
    }
    if (!sound) {
        return false;
    }
    text given = {.memory = here->check->memory};
    if (unify_values(here, operands, called->most, common) && common->base <= NPC_TYPE_DURATION &&
        common->base != NPC_TYPE_BOOL) {
        return true;
    }
    for (size_t i = 0; i < called->most && operands[i]; i++) {
        text_format(&given, "%s`%s`", i > 0 ? " and " : "", spell_type(here, operands[i]->type));
    }
    SITE_ERROR(here, written->at, "type-mismatch", "`%s` takes numbers, or durations, but not %s", called->name,
               text_string(&given));
    return false;
}

static const expr *check_arithmetic(const site *here, const ast_expr *written, const function *called) {
    const expr *operands[3] = {NULL};
    type common;
    if (!check_ordered(here, written, called, operands, &common)) {
        return NULL;
    }
    return new_operation(here, called->op, common, written->at, operands);
}

static const expr *check_random(const site *here, const ast_expr *written, const function *called) {
    if (refuse_agent(here, written->at, "random")) {
        return NULL;
    }
    if (here->bars_random) {
        diagnostic *error =
            SITE_ERROR(here, written->at, "misplaced", "`random` cannot stand in %s", here->bars_random);
        if (!here->test) {
            SITE_FIX(here, error, "it would roll at every look: roll into a key, in `on enter` or `every`");
        }
        return NULL;
    }
    const expr *operands[3] = {NULL};
    type common;
    if (!check_ordered(here, written, called, operands, &common)) {
        return NULL;
    }
    if (common.base == NPC_TYPE_NONE) {
        return operands[0];
    }
    return new_node(here, EXPR_RANDOM, common, written->at, operands, 2);
}

/* `distance` and `vec3`. */
static const expr *check_geometry(const site *here, const ast_expr *written, const function *called) {
    bool makes_vec3 = called->op == NPC_OP_VEC3;
    type result = {.base = makes_vec3 ? NPC_TYPE_VEC3 : NPC_TYPE_FLOAT, .optional = !makes_vec3};
    const expr *operands[3] = {NULL};
    for (size_t i = 0; i < called->most; i++) {
        operands[i] = check_value(here, argument(written, i), plain_type(makes_vec3 ? NPC_TYPE_FLOAT : NPC_TYPE_VEC3),
                                  makes_vec3 ? "a part of a vec3" : "an argument of `distance`");
        result.optional |= operands[i] && operands[i]->type.optional;
    }
    return new_operation(here, called->op, result, written->at, operands);
}

/* `int` and `float`. */
static const expr *check_cast(const site *here, const ast_expr *written, const function *called) {
    const expr *value = check_expr(here, argument(written, 0));
    if (value && value->type.base == NPC_TYPE_INT && called->op == NPC_OP_TO_INT) {
        return mention_value(here, value, written->at);
    }
    value = convert_value(here, value, plain_type(NPC_TYPE_FLOAT), "the number to convert");
    if (!value || called->op == NPC_OP_TO_FLOAT) {
        return mention_value(here, value, written->at);
    }
    type result = {.base = NPC_TYPE_INT, .optional = value->type.optional};
    return new_operation(here, NPC_OP_TO_INT, result, written->at, &value);
}

static const expr *check_entity(const site *here, const ast_expr *written, const function *called) {
    const ast_expr *id = argument(written, 0);
    if (id->kind == AST_EXPR_INT && !id->too_large) {
        return new_constant(here, npc_value_entity(id->integer), written->at);
    }
    const expr *value = NULL;
    if (id->kind != AST_EXPR_INT) {
        value = check_value(here, id, plain_type(NPC_TYPE_INT), "an entity's id");
    }
    if (id->kind == AST_EXPR_INT || (value && value->value.type == NPC_TYPE_INT && value->value.as.integer < 0)) {
        SITE_ERROR(here, id->at, "out-of-range", "an entity's id is from 0 to 18446744073709551615");
        return NULL;
    }
    return new_operation(here, called->op, (type){.base = NPC_TYPE_ENTITY, .optional = true}, written->at, &value);
}

static const expr *check_active(const site *here, const ast_expr *written, const function *called) {
    ast_path path;
    if (refuse_agent(here, written->at, called->name)) {
        return NULL;
    }
    if (!path_of_expr(here->check->memory, argument(written, 0), &path)) {
        SITE_ERROR(here, argument(written, 0)->at, "type-mismatch", "`active` takes the name of a state");
        return NULL;
    }
    const draft *named = here->test ? find_state_by_suffix(here, &path) : find_state(here, &path);
    if (!named) {
        return NULL;
    }
    expr *made = new_expr(here, EXPR_ACTIVE, plain_type(NPC_TYPE_BOOL), written->at);
    made->state = named->model;
    return made;
}

static const symbol *check_named_argument(const site *here, const ast_expr *written, uint64_t kinds, const char *noun) {
    const ast_expr *first = argument(written, 0);
    if (refuse_agent(here, written->at, written->call->name.text)) {
        return NULL;
    }
    if (first->kind != AST_EXPR_NAME) {
        SITE_ERROR(here, first->at, "type-mismatch", "`%s` takes the name of a %s", written->call->name.text, noun);
        return NULL;
    }
    return need_symbol(here, first->name, kinds, noun);
}

static const signal_decl *check_sense_argument(const site *here, const ast_expr *written) {
    const symbol *named = check_named_argument(here, written, KIND(AST_SENSE), "sense");
    if (!named) {
        return NULL;
    }
    note_heard(here, named->signal, written->at);
    return named->signal;
}

static const expr *check_remembers(const site *here, const ast_expr *written, const function *called) {
    const signal_decl *sense = check_sense_argument(here, written);
    bool has_subject = written->call->arguments.count == called->most;
    const expr *subject =
        has_subject ? check_value(here, argument(written, 1), plain_type(NPC_TYPE_ENTITY), "a subject") : NULL;
    expr *made = new_node(here, EXPR_REMEMBERS, plain_type(NPC_TYPE_BOOL), written->at, &subject, has_subject ? 1 : 0);
    if (!sense || !made) {
        return NULL;
    }
    made->signal = sense;
    return made;
}

static const expr *check_bare_strongest(const site *here, const ast_expr *written, const function *called) {
    const signal_decl *sense = check_sense_argument(here, written);
    if (sense) {
        diagnostic *error = SITE_ERROR(here, written->at, "type-mismatch", "a memory is not a value");
        SITE_FIX(here, error, "name a field, as in `%s(%s).subject`, or compare it with `none`", called->name,
                 sense->is.name);
        SITE_WRAP(here, error, written->at, "", ".subject");
        SITE_WRAP(here, error, written->at, "", " != none");
    }
    return NULL;
}

/* `running` and `count`. */
static const expr *check_probe(const site *here, const ast_expr *written, const function *called) {
    bool counts = strcmp(called->name, "count") == 0;
    const symbol *named = counts
                              ? check_named_argument(here, written, KIND(AST_TASK) | KIND(AST_ACTION), "task or action")
                              : check_named_argument(here, written, KIND(AST_TASK), "task");
    if (!named) {
        return NULL;
    }
    expr *made = new_expr(here, counts ? EXPR_COUNT : EXPR_RUNNING, plain_type(counts ? NPC_TYPE_INT : NPC_TYPE_BOOL),
                          written->at);
    made->callee = named->callee;
    return made;
}

static const expr *check_age(const site *here, const ast_expr *written, const function *called) {
    return refuse_agent(here, written->at, called->name)
               ? NULL
               : new_expr(here, EXPR_AGE, plain_type(NPC_TYPE_DURATION), written->at);
}

static const expr *check_self(const site *here, const ast_expr *written, const function *called) {
    return refuse_agent(here, written->at, called->name)
               ? NULL
               : new_expr(here, EXPR_SELF, plain_type(NPC_TYPE_ENTITY), written->at);
}

static const expr *check_elapsed(const site *here, const ast_expr *written, const function *called) {
    if (!here->in_every) {
        diagnostic *error =
            SITE_ERROR(here, written->at, "misplaced", "`%s` may stand only in the block of an `every`", called->name);
        SITE_FIX(here, error, "to measure another time, keep `age()` in a key and subtract it later");
        return NULL;
    }
    return new_expr(here, EXPR_ELAPSED, plain_type(NPC_TYPE_DURATION), written->at);
}

static const expr *check_free(const site *here, const ast_expr *written, const function *called) {
    ast_path path;
    if (refuse_agent(here, written->at, called->name)) {
        return NULL;
    }
    if (!path_of_expr(here->check->memory, argument(written, 0), &path) || path.words.count != 2) {
        offer_symbols(here, argument(written, 0)->kind == AST_EXPR_NAME ? argument(written, 0)->name.text : "",
                      KIND(AST_GROUP) | KIND(AST_GLOBAL));
        diagnostic *error =
            SITE_ERROR(here, argument(written, 0)->at, "type-mismatch", "`free` takes a pool of tokens");
        SITE_FIX(here, error, "name the group and its pool, as in `free(squad.engage)`");
        return NULL;
    }
    expr *made = new_expr(here, EXPR_FREE, plain_type(NPC_TYPE_INT), written->at);
    made->pool = find_pool(here, &path);
    return made->pool ? made : NULL;
}

static const expr *check_stray_live(const site *here, const ast_expr *written, const function *called) {
    diagnostic *error = SITE_ERROR(here, written->at, "misplaced",
                                   "`%s` may stand only as a whole argument of a task that is started", called->name);
    SITE_FIX(here, error,
             "write it around all of that argument, as in `move_to(live(spot + offset))`; anywhere else, leave it out");
    SITE_QUICK_FIX(here, error, written->call->name.at, "");
    return NULL;
}

static const expr *check_stray_changed(const site *here, const ast_expr *written, const function *called) {
    diagnostic *error = SITE_ERROR(here, written->at, "misplaced", "`%s` is a trigger, not a condition", called->name);
    SITE_FIX(here, error, "write `on changed(...)` or `interrupt changed(...)`, and any condition after an `if`");
    return NULL;
}

static const function functions[] = {
    {"min", "a, b", 2, 2, check_arithmetic, NPC_OP_MIN, false},
    {"max", "a, b", 2, 2, check_arithmetic, NPC_OP_MAX, false},
    {"abs", "value", 1, 1, check_arithmetic, NPC_OP_ABS, false},
    {"clamp", "value, low, high", 3, 3, check_arithmetic, NPC_OP_CLAMP, false},
    {"distance", "from, to", 2, 2, check_geometry, NPC_OP_DISTANCE, false},
    {"vec3", "x, y, z", 3, 3, check_geometry, NPC_OP_VEC3, false},
    {"int", "number", 1, 1, check_cast, NPC_OP_TO_INT, false},
    {"float", "number", 1, 1, check_cast, NPC_OP_TO_FLOAT, false},
    {"entity", "id", 1, 1, check_entity, NPC_OP_TO_ENTITY, false},
    {"random", "low, high", 2, 2, check_random, NPC_OP_NONE, false},
    {"active", "state", 1, 1, check_active, NPC_OP_NONE, false},
    {"remembers", "sense[, subject]", 1, 2, check_remembers, NPC_OP_NONE, false},
    {"strongest", "sense", 1, 1, check_bare_strongest, NPC_OP_NONE, false},
    {"age", "", 0, 0, check_age, NPC_OP_NONE, false},
    {"elapsed", "", 0, 0, check_elapsed, NPC_OP_NONE, false},
    {"self", "", 0, 0, check_self, NPC_OP_NONE, false},
    {"free", "pool", 1, 1, check_free, NPC_OP_NONE, false},
    {"live", "value", 1, 1, check_stray_live, NPC_OP_NONE, false},
    {"changed", "value", 1, 1, check_stray_changed, NPC_OP_NONE, false},
    {"running", "task", 1, 1, check_probe, NPC_OP_NONE, true},
    {"count", "task or action", 1, 1, check_probe, NPC_OP_NONE, true},
};

enum { FUNCTION_COUNT = sizeof functions / sizeof *functions };

static const function *function_named(const char *name) {
    for (size_t i = 0; i < FUNCTION_COUNT; i++) {
        if (strcmp(functions[i].name, name) == 0) {
            return &functions[i];
        }
    }
    return NULL;
}

/* A query or a record hides a function. What cannot be called does not get in its way. */
static const function *find_function(const site *here, const char *name) {
    const symbol *named = peek_symbol(here, name);
    /* A task or an action has no answer, so in an expression it cannot be what is meant. */
    bool hidden = named && (named->item->kind == AST_QUERY || named->record);
    const function *called = hidden ? NULL : function_named(name);
    return called && called->tests_only && !here->test && named ? NULL : called;
}

static bool check_argument_count(const site *here, const ast_call *call, const function *called) {
    return check_positional(here, call, called->fewest, called->most, called->parameters);
}

bool is_call_of(const site *here, const ast_expr *written, const char *name) {
    return written->kind == AST_EXPR_CALL && strcmp(written->call->name.text, name) == 0 && find_function(here, name);
}

const ast_expr *only_argument(const site *here, const ast_expr *written) {
    const function *called = function_named(written->call->name.text);
    return check_argument_count(here, written->call, called) ? argument(written, 0) : NULL;
}

const signal_decl *check_strongest_sense(const site *here, const ast_expr *written) {
    return only_argument(here, written) ? check_sense_argument(here, written) : NULL;
}

static bool may_stand(const site *here, const function *called) {
    if (called->check == check_arithmetic || called->check == check_geometry || called->check == check_cast ||
        called->check == check_entity) {
        return true;
    }
    return !here->wants_constant && !here->bars_agent && called->check != check_stray_live &&
           called->check != check_stray_changed && (called->check != check_elapsed || here->in_every) &&
           (called->check != check_random || !here->bars_random);
}

void speller_offer_functions(speller *spelling, const site *here) {
    for (size_t i = 0; i < FUNCTION_COUNT; i++) {
        if ((here->test || !functions[i].tests_only) && (!spelling->at_cursor || may_stand(here, &functions[i]))) {
            speller_offer(spelling, functions[i].name);
        }
    }
}

const expr *check_function_call(const site *here, const ast_expr *written) {
    ast_name name = written->call->name;
    const function *called = function_named(name.text);
    if (called->tests_only && !here->test) {
        diagnostic *error = SITE_ERROR(here, name.at, "misplaced", "`%s` may stand only in a test", name.text);
        if (strcmp(name.text, "count") == 0) {
            SITE_FIX(here, error, "to count elements or memories, write `count(x in SOURCE)`");
        }
        return NULL;
    }
    if (check_argument_count(here, written->call, called)) {
        return called->check(here, written, called);
    }
    /* These take values, and the others names of other kinds. */
    if (called->most > 1 && called->check != check_remembers) {
        read_for_editor(here, written->call);
    }
    return NULL;
}
