/* The lines of a `test`, one at a time. */
#include "sema/draft.h"

static const expr *check_at_least(const site *here, const ast_expr *written, int32_t least, const char *what) {
    const expr *value = check_constant(here, written, plain_type(NPC_TYPE_INT), what);
    if (value && value->value.as.integer < least) {
        SITE_ERROR(here, written->at, "out-of-range", "%s must be at least %d", what, (int)least);
        return NULL;
    }
    return value;
}

static uint64_t check_count(const site *here, const ast_expr *written, int32_t least, const char *what) {
    const expr *value = check_at_least(here, written, least, what);
    return value ? (uint64_t)value->value.as.integer : 1;
}

static void check_test_change(const site *here, const ast_statement *written, map *initial_values, test_line *made) {
    site inside = *here;
    inside.wants_constant = initial_values ? "a value before the spawn" : NULL;
    inside.initial_values = initial_values;
    statement *change = ARENA_NEW(here->check->memory, statement);
    change->at = written->at;
    check_change(&inside, written, change);
    const field *key = change->key;
    const expr *value = change->value;
    if (key && is_simple_key(key) && value && (!initial_values || is_constant(value))) {
        made->key = key;
        made->value = value;
    } else {
        made->kind = TEST_CHANGE;
        made->change = change;
    }
    if (initial_values && key && is_simple_key(key) && value &&
        (!is_constant(value) || value->value.type != NPC_TYPE_NONE || key->type.optional)) {
        expr *kept = ARENA_NEW(here->check->memory, expr);
        *kept = *value;
        map_put(here->check->memory, initial_values, key->is.name, kept);
    }
}

/* The parameter that an argument of a `stub` or of an `expect` names, or NULL after a mistake. */
static const field *find_compared(const site *here, const ast_argument *written, size_t place, const test_line *made) {
    const field_list *parameters = &made->callee->parameters;
    ast_name name = written->name;
    if (!name.text) {
        diagnostic *error = SITE_ERROR(here, written->value->at, "bad-argument", "here an argument goes by name");
        if (place < parameters->count) {
            SITE_FIX(here, error, "write `%s:` before it", parameters->items[place]->is.name);
            SITE_QUICK_FIX(here, error, span_before(written->value->at), "%s: ", parameters->items[place]->is.name);
        }
        return NULL;
    }
    const field *parameter = find_field(parameters, name.text);
    if (parameter) {
        note_mention(here->check, name.at, parameter->is.at);
    }
    if (!parameter && !name_may_be_lost(here->check, name.text)) {
        speller spelling = speller_for(here->check, name.text);
        for (size_t i = 0; i < parameters->count; i++) {
            speller_offer(&spelling, parameters->items[i]->is.name);
        }
        speller_fix(&spelling, SITE_ERROR(here, name.at, "bad-argument", "`%s` has no parameter `%s`",
                                          made->callee->is.name, name.text));
    } else if (parameter && parameter->out) {
        diagnostic *error =
            SITE_ERROR(here, name.at, "bad-argument", "`%s` is `out`, so a call has no value for it", name.text);
        SITE_FIX(here, error, "a stub sets it after `with`, and an `expect` reads its key");
        return NULL;
    }
    for (size_t i = 0; i < made->arguments.count; i++) {
        if (made->arguments.items[i].parameter == parameter) {
            SITE_ERROR(here, name.at, "bad-argument", "`%s` is given twice", name.text);
            return NULL;
        }
    }
    return parameter;
}

static void check_compared(const site *here, const ast_call *call, bool constant, test_line *made) {
    for (size_t i = 0; made->callee && call && i < call->arguments.count; i++) {
        const field *parameter = find_compared(here, &call->arguments.items[i], i, made);
        if (!parameter) {
            return;
        }
        const char *what = arena_format(here->check->memory, "`%s` of `%s`", parameter->is.name, call->name.text);
        type wanted =
            accepted_type(parameter, made->callee->kind == NPC_TASK ? FIELD_TASK_PARAMETER : FIELD_CALL_PARAMETER);
        test_output argument = {
            parameter, (constant ? check_constant : check_value)(here, call->arguments.items[i].value, wanted, what)};
        PUSH(here->check->memory, made->arguments, argument);
    }
}

static void check_expected_call(const site *here, const ast_test_line *written, test_line *made) {
    const symbol *named = written->kind == AST_TEST_EXPECT_ARGUMENT
                              ? need_symbol(here, written->name, KIND(AST_TASK), "task")
                              : need_symbol(here, written->name, KIND(AST_TASK) | KIND(AST_ACTION), "task or action");
    made->callee = named ? named->callee : NULL;
    check_compared(here, written->call, false, made);
}

static void check_output(const site *here, const ast_argument *written, test_line *made) {
    const callee_decl *task = made->callee;
    ast_name name = written->name;
    for (size_t i = 0; i < made->outputs.count; i++) {
        if (strcmp(made->outputs.items[i].parameter->is.name, name.text) == 0) {
            SITE_ERROR(here, name.at, "bad-argument", "`%s` is given twice", name.text);
            return;
        }
    }
    speller spelling = speller_for(here->check, name.text);
    for (size_t i = 0; i < task->parameters.count; i++) {
        const field *parameter = task->parameters.items[i];
        if (parameter->out && strcmp(parameter->is.name, name.text) == 0) {
            note_mention(here->check, name.at, parameter->is.at);
            const char *what = arena_format(here->check->memory, "`%s`", name.text);
            test_output output = {parameter, check_constant(here, written->value, parameter->type, what)};
            PUSH(here->check->memory, made->outputs, output);
            return;
        }
        speller_offer(&spelling, parameter->out ? parameter->is.name : name.text);
    }
    if (!name_may_be_lost(here->check, name.text)) {
        speller_fix(&spelling, SITE_ERROR(here, name.at, "bad-argument", "`%s` has no `out` parameter `%s`",
                                          task->is.name, name.text));
    }
}

/* `stub` for a task, and `finish`. */
static void check_ending(const site *here, const ast_test_line *written, test_line *made) {
    static const npc_status statuses[] = {
        [AST_RUNS] = NPC_RUNNING, [AST_SUCCEEDS] = NPC_SUCCEEDED, [AST_FAILS] = NPC_FAILED};
    const symbol *named = need_symbol(here, written->name, KIND(AST_TASK), "task");
    made->status = statuses[written->outcome];
    made->number = written->value ? check_count(here, written->value, 1, "a task's tick") : 0;
    made->callee = named ? named->callee : NULL;
    check_compared(here, written->call, true, made);
    for (size_t i = 0; named && i < written->outputs.count; i++) {
        check_output(here, &written->outputs.items[i], made);
    }
}

static void check_answer(const site *here, const ast_test_line *written, test_line *made) {
    /* Until the rest of the line is typed, it may as well be about a task. */
    uint64_t kinds = KIND(AST_QUERY) | (written->value->at.length == 0 ? KIND(AST_TASK) : 0);
    const symbol *named = need_symbol(here, written->name, kinds, "query");
    made->callee = named ? named->callee : NULL;
    check_compared(here, written->call, true, made);
    if (named && named->item->kind == AST_QUERY) {
        const char *what = arena_format(here->check->memory, "the answer of `%s`", written->name.text);
        made->value = check_constant(here, written->value, named->callee->answer, what);
    }
}

static void check_memory_ranges(const site *here, const expr *confidence, const expr *lifetime) {
    if (confidence && confidence->value.type == NPC_TYPE_FLOAT &&
        (confidence->value.as.real < 0 || confidence->value.as.real > 1)) {
        SITE_ERROR(here, confidence->at, "out-of-range", "a confidence is from 0 to 1");
    }
    if (lifetime && lifetime->value.type == NPC_TYPE_INT && lifetime->value.as.integer < 0) {
        SITE_ERROR(here, lifetime->at, "out-of-range", "a lifetime cannot be negative");
    }
}

static void check_remember(const site *here, const ast_call *call, test_line *made) {
    enum { CONFIDENCE = 1, LIFETIME = 2 };
    const symbol *named = need_symbol(here, call->name, KIND(AST_SENSE), "sense");
    if (!named) {
        return;
    }
    arena *memory = here->check->memory;
    const field_list *payload = &named->signal->payload;
    field lifetime = {.is = {.name = "lifetime"}, .type = plain_type(NPC_TYPE_INT)};
    field_list parameters = {0};
    for (size_t i = 0; i < payload->count; i++) {
        PUSH(memory, parameters, payload->items[i]);
        if (i == CONFIDENCE) {
            PUSH(memory, parameters, &lifetime);
        }
    }
    expr_list arguments = check_arguments(here, call, named, &parameters).arguments;
    made->call.signal = named->signal;
    for (size_t i = 0; i < arguments.count; i++) {
        if (i != LIFETIME) {
            PUSH(memory, made->call.arguments, arguments.items[i]);
        }
    }
    made->value = arguments.items[LIFETIME];
    check_memory_ranges(here, arguments.items[CONFIDENCE], made->value);
}

static void check_step(const site *here, const ast_expr *written, test_line *made) {
    site inside = *here;
    inside.wants_constant = "the length of `step`";
    const expr *length = written ? check_expr(&inside, written) : NULL;
    if (!length) {
        made->number = 1;
    } else if (length->value.type != NPC_TYPE_DURATION) {
        made->number = check_count(here, written, 0, "a number of steps");
    } else if (length->value.as.duration < 0) {
        SITE_ERROR(here, written->at, "out-of-range", "the length of `step` cannot be negative");
    } else {
        made->value = length;
    }
}

/* A literal may have all 64 bits. */
static uint64_t check_id(const site *here, const ast_expr *written, const char *what) {
    return written->kind == AST_EXPR_INT && !written->too_large ? written->integer
                                                                : check_count(here, written, 0, what);
}

static void check_join(const site *here, const ast_test_line *written, test_line *made) {
    const symbol *named = need_symbol(here, written->name, KIND(AST_GROUP), "group");
    made->group = named && note_group(here, named->group, written->name.at) ? named->group : NULL;
    made->number = check_id(here, written->value, "an instance's id");
}

static void check_interval(const site *here, const ast_expr *written, test_line *made) {
    made->value = check_constant(here, written, plain_type(NPC_TYPE_DURATION), "an interval");
    if (made->value && made->value->value.as.duration < 0) {
        SITE_ERROR(here, written->at, "out-of-range", "an interval cannot be negative");
    }
}

static void check_line(const site *here, const ast_test_line *written, map *initial_values, test_line *made) {
    switch (written->kind) {
    case AST_TEST_ASSIGN:
        check_test_change(here, written->assignment, initial_values, made);
        break;
    case AST_TEST_SEED:
        made->number = check_id(here, written->value, "a seed");
        break;
    case AST_TEST_RATE:
        made->number = check_count(here, written->value, 1, "a rate");
        break;
    case AST_TEST_STUB_TASK:
    case AST_TEST_FINISH:
        check_ending(here, written, made);
        break;
    case AST_TEST_STUB_QUERY:
        check_answer(here, written, made);
        break;
    case AST_TEST_SEND:
        made->call = check_raise(here, written->call);
        break;
    case AST_TEST_REMEMBER:
        check_remember(here, written->call, made);
        break;
    case AST_TEST_STEP:
        check_step(here, written->value, made);
        break;
    case AST_TEST_EXPECT_IN: {
        const draft *named = find_state_by_suffix(here, &written->path);
        made->state = named ? named->model : NULL;
        break;
    }
    case AST_TEST_EXPECT:
        made->value = check_condition(here, written->value, here->bars_random);
        break;
    case AST_TEST_EXPECT_CALLS:
        made->calls = written->name.text;
        break;
    case AST_TEST_EXPECT_CALLED:
    case AST_TEST_EXPECT_NOT_CALLED:
    case AST_TEST_EXPECT_ARGUMENT:
        check_expected_call(here, written, made);
        break;
    case AST_TEST_JOIN:
        check_join(here, written, made);
        break;
    case AST_TEST_INTERVAL:
        check_interval(here, written->value, made);
        break;
    default:
        break;
    }
}

static const test_line_kind line_kinds[] = {
    [AST_TEST_ASSIGN] = TEST_ASSIGN,
    [AST_TEST_SEED] = TEST_SEED,
    [AST_TEST_RATE] = TEST_RATE,
    [AST_TEST_STUB_TASK] = TEST_STUB_TASK,
    [AST_TEST_STUB_QUERY] = TEST_STUB_QUERY,
    [AST_TEST_FINISH] = TEST_FINISH,
    [AST_TEST_SEND] = TEST_SEND,
    [AST_TEST_REMEMBER] = TEST_REMEMBER,
    [AST_TEST_STEP] = TEST_STEP,
    [AST_TEST_RELOAD] = TEST_RELOAD,
    [AST_TEST_EXPECT_IN] = TEST_EXPECT_IN,
    [AST_TEST_EXPECT] = TEST_EXPECT,
    [AST_TEST_EXPECT_CALLS] = TEST_EXPECT_CALLS,
    [AST_TEST_EXPECT_NO_SPAWN] = TEST_EXPECT_NO_SPAWN,
    [AST_TEST_EXPECT_CALLED] = TEST_EXPECT_CALLED,
    [AST_TEST_EXPECT_NOT_CALLED] = TEST_EXPECT_NOT_CALLED,
    [AST_TEST_EXPECT_ARGUMENT] = TEST_EXPECT_ARGUMENT,
    [AST_TEST_JOIN] = TEST_JOIN,
    [AST_TEST_INTERVAL] = TEST_INTERVAL,
    [AST_TEST_DESTROY] = TEST_DESTROY,
};

test_line check_test_line(const site *here, const ast_test_line *written, map *initial_values) {
    test_line made = {.kind = line_kinds[written->kind], .at = written->at};
    check_line(here, written, initial_values, &made);
    return made;
}
