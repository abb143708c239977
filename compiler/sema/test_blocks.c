/* The lines of a `test`. */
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

static void check_test_assignment(const site *here, const ast_statement *written, map *initial_values,
                                  test_line *made) {
    site inside = *here;
    inside.wants_constant = initial_values ? "a value before the spawn" : NULL;
    inside.initial_values = initial_values;
    statement assignment = {0};
    check_assignment(&inside, written, &assignment);
    made->key = assignment.key;
    made->value = assignment.value;
    if (initial_values && made->value && (made->value->value.type != NPC_TYPE_NONE || made->key->type.optional)) {
        expr *kept = ARENA_NEW(here->check->memory, expr);
        *kept = *made->value;
        map_put(here->check->memory, initial_values, made->key->is.name, kept);
    }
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
    for (size_t i = 0; named && i < written->outputs.count; i++) {
        check_output(here, &written->outputs.items[i], made);
    }
}

static void check_answer(const site *here, const ast_test_line *written, test_line *made) {
    const symbol *named = need_symbol(here, written->name, KIND(AST_QUERY), "query");
    if (named) {
        made->callee = named->callee;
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
    expr_list arguments = check_arguments(here, call, named, &parameters);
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

static void check_seed(const site *here, const ast_expr *written, test_line *made) {
    bool is_literal = written->kind == AST_EXPR_INT && !written->too_large;
    made->number = is_literal ? written->integer : check_count(here, written, 0, "a seed");
}

static void check_line(const site *here, const ast_test_line *written, map *initial_values, test_line *made) {
    switch (written->kind) {
    case AST_TEST_ASSIGN:
        check_test_assignment(here, written->assignment, initial_values, made);
        break;
    case AST_TEST_SEED:
        check_seed(here, written->value, made);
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
        const draft *named = find_state_by_tail(here, &written->path);
        made->state = named ? named->model : NULL;
        break;
    }
    case AST_TEST_EXPECT:
        made->value = check_condition(here, written->value, here->bars_random);
        break;
    case AST_TEST_EXPECT_CALLS:
        made->calls = written->name.text;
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
};

static bool spawns(test_line_kind kind) {
    return kind != TEST_ASSIGN && kind != TEST_SEED && kind != TEST_RATE && kind != TEST_STUB_TASK &&
           kind != TEST_STUB_QUERY && kind != TEST_EXPECT_NO_SPAWN;
}

void check_test(checker *check, const module *file, const ast_item *item) {
    scope where = {.file = file};
    site here = {.check = check, .scope = &where, .bars_random = "a test", .in_test = true};
    const symbol *named = need_symbol(&here, item->other, KIND(AST_BEHAVIOR), "behavior");
    if (!named || !named->built || named->shares_name) {
        return;
    }
    where.names = &named->built->names;
    here.state = named->built->root;
    test_case *made = ARENA_NEW(check->memory, test_case);
    *made = (test_case){.name = item->name.text, .at = item->at, .subject = named->behavior};
    const ast_test_line *spawn = NULL;
    map initial_values = {0};
    for (size_t i = 0; i < item->lines.count; i++) {
        const ast_test_line *written = item->lines.items[i];
        test_line line = {.kind = line_kinds[written->kind], .at = written->at};
        if (spawn && (line.kind == TEST_SEED || line.kind == TEST_EXPECT_NO_SPAWN)) {
            diagnostic *error = SITE_ERROR(&here, written->at, "misplaced", "this must come before the spawn");
            report_note(check->found, error, spawn->at, "the agent is spawned here");
        }
        check_line(&here, written, spawn || item->lines.damaged ? NULL : &initial_values, &line);
        PUSH(check->memory, made->lines, line);
        spawn = !spawn && spawns(line.kind) ? written : spawn;
    }
    PUSH(check->memory, file->unit->tests, made);
}
