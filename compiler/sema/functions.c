/* Calls in expressions: queries and the built-in functions. */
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
    if (refuse_variable(here, written->at, "random")) {
        return NULL;
    }
    if (here->bars_random) {
        diagnostic *error =
            SITE_ERROR(here, written->at, "misplaced", "`random` cannot stand in %s", here->bars_random);
        if (!here->in_test) {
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
    if (refuse_variable(here, written->at, called->name)) {
        return NULL;
    }
    if (!path_of_expr(here->check->memory, argument(written, 0), &path)) {
        SITE_ERROR(here, argument(written, 0)->at, "type-mismatch", "`active` takes the name of a state");
        return NULL;
    }
    const draft *named = here->in_test ? find_state_by_tail(here, &path) : find_state(here, &path);
    if (!named) {
        return NULL;
    }
    expr *made = new_expr(here, EXPR_ACTIVE, plain_type(NPC_TYPE_BOOL), written->at);
    made->state = named->model;
    return made;
}

static const symbol *check_named_argument(const site *here, const ast_expr *written, uint64_t kinds, const char *noun) {
    const ast_expr *first = argument(written, 0);
    if (refuse_variable(here, written->at, written->call->name.text)) {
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
    {"random", "low, high", 2, 2, check_random, NPC_OP_RANDOM, false},
    {"active", "state", 1, 1, check_active, NPC_OP_ACTIVE, false},
    {"remembers", "sense[, subject]", 1, 2, check_remembers, NPC_OP_REMEMBERS, false},
    {"strongest", "sense", 1, 1, check_bare_strongest, NPC_OP_STRONGEST, false},
    {"running", "task", 1, 1, check_probe, NPC_OP_QUERY, true},
    {"count", "task or action", 1, 1, check_probe, NPC_OP_QUERY, true},
};

enum { FUNCTION_COUNT = sizeof functions / sizeof *functions };

/* A task, an action or a query hides a function. What cannot be called does not get in its way. */
static const function *find_function(const site *here, const char *name) {
    const symbol *named = peek_symbol(here, name);
    /* A task or an action has no answer, so in an expression it cannot be what is meant. */
    bool hidden = named && named->item->kind == AST_QUERY;
    for (size_t i = 0; i < FUNCTION_COUNT && !hidden; i++) {
        if (strcmp(functions[i].name, name) == 0) {
            return functions[i].tests_only && !here->in_test && named ? NULL : &functions[i];
        }
    }
    return NULL;
}

/* Whether `name` is the function's own name for the parameter in that place. */
static bool names_parameter(const function *called, size_t place, const char *name) {
    const char *word = called->parameters;
    for (size_t i = 0; i < place; i++) {
        word += strcspn(word, " ") + 1;
    }
    size_t length = strcspn(word, ",[] ");
    return strlen(name) == length && strncmp(word, name, length) == 0;
}

static bool check_argument_count(const site *here, const ast_call *call, const function *called) {
    size_t count = call->arguments.count;
    if (count < called->fewest || count > called->most) {
        diagnostic *error = SITE_ERROR(here, call->at, "bad-argument", "too %s arguments: it is `%s(%s)`",
                                       count < called->fewest ? "few" : "many", called->name, called->parameters);
        if (count > called->most) {
            suggest_decimal_point(here, call, error);
        }
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        ast_name name = call->arguments.items[i].name;
        if (name.text && !names_parameter(called, i, name.text)) {
            SITE_ERROR(here, name.at, "bad-argument", "the arguments of `%s(%s)` go in that order", called->name,
                       called->parameters);
            return false;
        }
    }
    return true;
}

bool is_strongest_call(const site *here, const ast_expr *written) {
    const function *called = written->kind == AST_EXPR_CALL ? find_function(here, written->call->name.text) : NULL;
    return called && called->op == NPC_OP_STRONGEST;
}

const signal_decl *check_strongest_sense(const site *here, const ast_expr *written) {
    bool sound = check_argument_count(here, written->call, find_function(here, written->call->name.text));
    return sound ? check_sense_argument(here, written) : NULL;
}

static const expr *check_query(const site *here, const ast_expr *written, const symbol *named) {
    const callee_decl *query = named->callee;
    if (refuse_variable(here, written->at, query->is.name)) {
        return NULL;
    }
    expr_list arguments = check_arguments(here, written->call, named, &query->parameters);
    expr *made = new_node(here, EXPR_QUERY, query->answer, written->at, arguments.items, arguments.count);
    if (!made || query->answer.base == NPC_TYPE_NONE || named->shares_name) {
        return NULL;
    }
    made->callee = query;
    for (size_t i = 0; i < arguments.count; i++) {
        made->type.optional |= arguments.items[i]->type.optional && !query->parameters.items[i]->type.optional;
    }
    return made;
}

static void report_unknown_function(const site *here, ast_name name) {
    const local *near = find_local(here, name.text);
    if (near) {
        diagnostic *error = SITE_ERROR(here, name.at, "type-mismatch", "`%s` cannot be called", name.text);
        SITE_FIX(here, error, "leave out the parentheses");
        return;
    }
    speller spelling = speller_for(here->check, name.text);
    speller_offer_symbols(&spelling, here, KIND(AST_QUERY));
    for (size_t i = 0; i < FUNCTION_COUNT; i++) {
        if (here->in_test || !functions[i].tests_only) {
            speller_offer(&spelling, functions[i].name);
        }
    }
    diagnostic *error = report_unknown(here, name, "query or function", &spelling);
    if (error && (strcmp(name.text, "not") == 0 || strcmp(name.text, "NOT") == 0)) {
        SITE_FIX(here, error, "write `!` in place of `%s`", name.text);
    }
}

const expr *check_call_expr(const site *here, const ast_expr *written) {
    ast_name name = written->call->name;
    const function *called = find_function(here, name.text);
    if (called && called->tests_only && !here->in_test) {
        SITE_ERROR(here, name.at, "misplaced", "`%s` may stand only in a test", name.text);
        return NULL;
    }
    if (called) {
        return check_argument_count(here, written->call, called) ? called->check(here, written, called) : NULL;
    }
    const symbol *named = peek_symbol(here, name.text);
    if (!named) {
        report_unknown_function(here, name);
        return NULL;
    }
    if (named->callee && named->item->kind != AST_QUERY && !named->shares_name) {
        diagnostic *error = SITE_ERROR(here, name.at, "misplaced", "`%s` is %s, which cannot stand in an expression",
                                       name.text, symbol_noun(named));
        SITE_FIX(here, error, "only a `query` has an answer");
        return NULL;
    }
    return need_symbol(here, name, KIND(AST_QUERY), "query") ? check_query(here, written, named) : NULL;
}
