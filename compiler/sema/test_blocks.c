/* A `test`: its agents, and which line may stand where. */
#include "sema/draft.h"

typedef struct agent {
    uint32_t number;
    span named_at;
    scope where;
    site here; /* its `state` is NULL if the behavior is unknown */
    const ast_test_line *destroyed;
    map initial_values;
} agent;

typedef struct script {
    checker *check;
    const module *file;
    test_case *made;
    map agents;                 /* by name */
    const ast_test_line *spawn; /* the line that spawns the test's own */
    bool damaged;
} script;

static agent *add_agent(script *test, ast_name behavior_name, const char *name) {
    checker *check = test->check;
    agent *added = ARENA_NEW(check->memory, agent);
    added->number = (uint32_t)test->made->agents.count;
    added->where.file = test->file;
    added->here = (site){.check = check, .scope = &added->where, .bars_random = "a test", .test = test->made};
    const symbol *named = need_symbol(&added->here, behavior_name, KIND(AST_BEHAVIOR), "behavior");
    if (named && named->built && !named->shares_name) {
        added->where.names = &named->built->names;
        added->here.state = named->built->root;
    }
    PUSH(check->memory, test->made->agents, ((test_agent){name, named ? named->behavior : NULL}));
    return added;
}

static bool may_precede_spawn(ast_test_line_kind kind) {
    return kind == AST_TEST_ASSIGN || kind == AST_TEST_JOIN || kind == AST_TEST_SEED || kind == AST_TEST_RATE ||
           kind == AST_TEST_STUB_TASK || kind == AST_TEST_STUB_QUERY || kind == AST_TEST_EXPECT_NO_SPAWN;
}

static bool is_about_all(ast_test_line_kind kind) {
    return kind == AST_TEST_STUB_TASK || kind == AST_TEST_STUB_QUERY || kind == AST_TEST_STEP ||
           kind == AST_TEST_RELOAD || kind == AST_TEST_RATE;
}

static void check_line_about(script *test, agent *subject, const ast_test_line *written) {
    const site *here = &subject->here;
    if (test->spawn && (written->kind == AST_TEST_SEED || written->kind == AST_TEST_EXPECT_NO_SPAWN)) {
        diagnostic *error = SITE_ERROR(here, written->at, "misplaced", "this must come before the spawn");
        report_note(test->check->found, error, test->spawn->at, "the agent is spawned here");
    } else if (subject->destroyed && !is_about_all(written->kind)) {
        diagnostic *error = SITE_ERROR(here, written->at, "misplaced", "this line is about an agent that is destroyed");
        report_note(test->check->found, error, subject->destroyed->at, "it is destroyed here");
        SITE_FIX(here, error, "move it above the `destroy`, or into a `with` for another agent");
    }
    if (written->kind == AST_TEST_DESTROY && !subject->destroyed) {
        subject->destroyed = written;
    }
    test_line line = check_test_line(here, written, test->spawn || test->damaged ? NULL : &subject->initial_values);
    line.agent = subject->number;
    PUSH(test->check->memory, test->made->lines, line);
}

static void check_spawn(script *test, const ast_test_line *written) {
    checker *check = test->check;
    agent *added = add_agent(test, written->other, written->name.text);
    const agent *first = map_get(&test->agents, written->name.text);
    if (first) {
        report_duplicate(check, written->name.text, written->name.at, first->named_at);
    }
    added->named_at = written->name.at;
    map_put(check->memory, &test->agents, written->name.text, added);
    test_line made = {.kind = TEST_SPAWN, .at = written->at, .agent = added->number};
    for (size_t i = 0; added->here.state && i < written->lines.count; i++) {
        const ast_test_line *inner = written->lines.items[i];
        if (inner->kind != AST_TEST_ASSIGN && inner->kind != AST_TEST_JOIN) {
            diagnostic *error = SITE_ERROR(&added->here, inner->at, "misplaced",
                                           "the braces of a `spawn` hold only assignments and `join`s");
            SITE_FIX(&added->here, error, "move it into `with %s { ... }`, after the `spawn`", written->name.text);
            continue;
        }
        test_line line = check_test_line(&added->here, inner, written->lines.damaged ? NULL : &added->initial_values);
        line.agent = added->number;
        PUSH(check->memory, made.setup, line);
    }
    PUSH(check->memory, test->made->lines, made);
}

static void report_unknown_agent(const script *test, const site *here, ast_name name) {
    speller spelling = speller_for(test->check, name.text);
    for (size_t i = 1; i < test->made->agents.count && speller_offer(&spelling, test->made->agents.items[i].name);
         i++) {
    }
    diagnostic *error = report_unknown(here, name, "agent", &spelling);
    if (error && !error->fix) {
        SITE_FIX(here, error, "write `spawn BEHAVIOR as %s` above it", name.text);
    }
}

static void check_with(script *test, const site *outside, const ast_test_line *written) {
    agent *subject = map_get(&test->agents, written->name.text);
    if (!subject) {
        report_unknown_agent(test, outside, written->name);
    } else {
        note_mention(test->check, written->name.at, subject->named_at);
    }
    for (size_t i = 0; subject && subject->here.state && i < written->lines.count; i++) {
        const ast_test_line *inner = written->lines.items[i];
        if (inner->kind != AST_TEST_WITH && inner->kind != AST_TEST_SPAWN) {
            check_line_about(test, subject, inner);
            continue;
        }
        diagnostic *error = SITE_ERROR(outside, inner->at, "misplaced", "a `with` holds no `%s`",
                                       inner->kind == AST_TEST_WITH ? "with" : "spawn");
        SITE_FIX(outside, error, "move it out of the braces");
        if (inner->kind == AST_TEST_SPAWN) {
            check_spawn(test, inner);
        }
    }
}

void check_test(checker *check, const module *file, const ast_item *item) {
    script test = {
        .check = check, .file = file, .made = ARENA_NEW(check->memory, test_case), .damaged = item->lines.damaged};
    *test.made = (test_case){.name = item->name.text, .at = item->at};
    agent *own = add_agent(&test, item->other, NULL);
    if (!own->here.state) {
        return;
    }
    test.made->subject = test.made->agents.items[0].subject;
    for (size_t i = 0; i < item->lines.count && !check->exhausted; i++) {
        const ast_test_line *written = item->lines.items[i];
        if (written->kind == AST_TEST_SPAWN) {
            check_spawn(&test, written);
        } else if (written->kind == AST_TEST_WITH) {
            check_with(&test, &own->here, written);
        } else {
            check_line_about(&test, own, written);
        }
        test.spawn = test.spawn || may_precede_spawn(written->kind) ? test.spawn : written;
    }
    PUSH(check->memory, file->unit->tests, test.made);
}
