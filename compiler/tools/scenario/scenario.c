/* The lines of a test, one after another. */
#include "tools/scenario/stage.h"

#include <npc/archive.h>

enum { DEFAULT_RATE = 10, MAX_NOTES = 5 };

bool stage_fail(stage *scene, const char *message) {
    if (!scene->result.message) {
        scene->result.message = message;
    }
    return false;
}

bool stage_refused(stage *scene, const npc_world *world, const char *what) {
    return stage_fail(scene, arena_format(scene->memory, "%s was refused: %s", what, npc_world_error(world)));
}

/* ---- The world ---- */

static npc_result try_spawn(stage *scene) {
    /* A seed of 0 asks for the default, which is the entity. */
    npc_spawn_desc desc = {.entity = scene->seed == 0 ? 0 : 1,
                           .seed = scene->seed,
                           .values = scene->initial.items,
                           .value_count = scene->initial.count};
    return npc_spawn(scene->world, &scene->built->tables, &desc, &scene->agent);
}

static bool spawned(const stage *scene) {
    return !npc_agent_is_null(scene->agent);
}

static bool run_no_spawn(stage *scene) {
    if (spawned(scene)) {
        return stage_fail(scene, "an earlier line has spawned the agent");
    }
    npc_result result = try_spawn(scene);
    if (result == NPC_OK) {
        return stage_fail(scene, "the agent was spawned");
    }
    return result == NPC_ERROR_NO_LEAF || stage_refused(scene, scene->world, "the spawn");
}

static bool run_reload(stage *scene) {
    npc_saved saved;
    if (npc_archive(scene->world, scene->agent, &saved) != NPC_OK) {
        return stage_refused(scene, scene->world, "the archive");
    }
    npc_duration time = npc_world_time(scene->world);
    world_end(scene);
    scene->agent = (npc_agent){0};
    npc_restore_desc desc = {.strict = true};
    bool restored = world_begin(scene, time) &&
                    (npc_restore(scene->world, saved.bytes, saved.size, &desc, &scene->agent) == NPC_OK ||
                     stage_refused(scene, scene->world, "the restore"));
    npc_saved_free(&saved);
    return restored;
}

/* Rounds up. Past the limit, any number past the limit will do. */
static uint64_t steps_in(npc_duration duration, uint64_t rate) {
    if (duration <= 0) {
        return 0;
    }
    uint64_t length = (uint64_t)duration;
    return length > UINT64_MAX / rate ? UINT64_MAX : (length * rate - 1) / (uint64_t)NPC_SECOND + 1;
}

static bool run_step(stage *scene, const test_line *line) {
    uint64_t count = line->value ? steps_in(line->value->value.as.duration, scene->rate) : line->number;
    if (count > SCENARIO_MAX_STEPS - scene->steps) {
        return stage_fail(scene, arena_format(scene->memory, "the test would take more than the limit of %u steps",
                                              SCENARIO_MAX_STEPS));
    }
    scene->calls.count = 0;
    scene->calls_left_out = 0;
    scene->stepping = true;
    for (uint64_t i = 0; i < count && !scene->result.message; i++) {
        npc_step_desc desc = {.tick = ++scene->steps, .dt = 1.0 / (double)scene->rate};
        if (npc_step(scene->world, &desc, NULL) != NPC_OK) {
            (void)stage_refused(scene, scene->world, "the step");
        }
        history_collect(scene, false);
    }
    scene->stepping = false;
    return !scene->result.message;
}

/* ---- What the game does ---- */

/* What the rules of the language leave without effect does not fail a test, but a later failure tells of it. */
static bool note_no_effect(stage *scene, const test_line *line, const char *why) {
    if (scene->note_count++ < MAX_NOTES) {
        text_format(&scene->notes, "  line %u had no effect: %s\n", span_line(line->at), why);
    }
    return true;
}

static void set_initial(stage *scene, npc_initial given) {
    for (size_t i = 0; i < scene->initial.count; i++) {
        if (scene->initial.items[i].key.name == given.key.name) {
            scene->initial.items[i] = given;
            return;
        }
    }
    PUSH(scene->memory, scene->initial, given);
}

static bool run_assign(stage *scene, const test_line *line) {
    if (!spawned(scene) && line->value->kind != EXPR_CONST) {
        return stage_fail(scene, "an initial value must be a constant");
    }
    npc_initial given = {.key = npc_named(line->key->is.name)};
    if (!expect_evaluate(scene, line->value, &given.value)) {
        return false;
    }
    if (given.value.type == NPC_TYPE_NONE && !line->key->type.optional) {
        return note_no_effect(scene, line, "the value is none, and the key is not optional");
    }
    if (!spawned(scene)) {
        set_initial(scene, given);
        return true;
    }
    return npc_set(scene->world, scene->agent, given.key, &given.value) == NPC_OK ||
           stage_refused(scene, scene->world, "the write");
}

/* NULL after it has failed the test. */
static npc_value *evaluate_arguments(stage *scene, const invocation *call) {
    npc_value *values = arena_alloc(scene->memory, call->arguments.count + 1, sizeof *values);
    for (size_t i = 0; i < call->arguments.count; i++) {
        if (!expect_evaluate(scene, call->arguments.items[i], &values[i])) {
            return NULL;
        }
    }
    return values;
}

static bool check_delivery(stage *scene, const test_line *line, npc_result result) {
    const char *name = line->call.signal->is.name;
    if (result == NPC_IGNORED) {
        return note_no_effect(scene, line, arena_format(scene->memory, "the behavior never mentions %s", name));
    }
    if (result == NPC_ERROR_FULL) {
        return note_no_effect(scene, line, "the agent's signal queue is full");
    }
    return result == NPC_OK || stage_refused(scene, scene->world, name);
}

static bool run_send(stage *scene, const test_line *line) {
    const npc_value *values = evaluate_arguments(scene, &line->call);
    npc_ref signal = npc_named(line->call.signal->is.name);
    return values && check_delivery(scene, line,
                                    npc_send(scene->world, scene->agent, signal, values, line->call.arguments.count));
}

static bool run_remember(stage *scene, const test_line *line) {
    const npc_value *values = evaluate_arguments(scene, &line->call);
    npc_value lifetime;
    if (!values || !expect_evaluate(scene, line->value, &lifetime)) {
        return false;
    }
    if (values[0].type != NPC_TYPE_ENTITY || values[1].type != NPC_TYPE_FLOAT || lifetime.type != NPC_TYPE_INT) {
        return stage_fail(scene, "the subject, the confidence and the lifetime cannot be none");
    }
    if (lifetime.as.integer < 0) {
        return stage_fail(scene, "the lifetime cannot be negative");
    }
    return check_delivery(scene, line,
                          npc_remember(scene->world, scene->agent, npc_named(line->call.signal->is.name),
                                       values[0].as.entity, values[1].as.real, (uint32_t)lifetime.as.integer,
                                       values + 2, line->call.arguments.count - 2));
}

/* ---- Lines ---- */

static bool needs_agent(test_line_kind kind) {
    return kind != TEST_ASSIGN && kind != TEST_SEED && kind != TEST_RATE && kind != TEST_STUB_TASK &&
           kind != TEST_STUB_QUERY && kind != TEST_EXPECT_NO_SPAWN;
}

static bool run_line(stage *scene, const test_line *line) {
    if (needs_agent(line->kind) && !spawned(scene) && try_spawn(scene) != NPC_OK) {
        return stage_refused(scene, scene->world, "the spawn");
    }
    switch (line->kind) {
    case TEST_ASSIGN:
        return run_assign(scene, line);
    case TEST_SEED:
        scene->seed = line->number;
        return !spawned(scene) || stage_fail(scene, "`seed` must come before the line that spawns the agent");
    case TEST_RATE:
        scene->rate = line->number;
        return true;
    case TEST_STUB_TASK:
    case TEST_STUB_QUERY:
        script_actor(scene, line->callee->is.name)->stub = line;
        return true;
    case TEST_FINISH:
        return script_finish(scene, line) == NPC_OK || stage_refused(scene, scene->world, "the finish");
    case TEST_SEND:
        return run_send(scene, line);
    case TEST_REMEMBER:
        return run_remember(scene, line);
    case TEST_STEP:
        return run_step(scene, line);
    case TEST_RELOAD:
        return run_reload(scene);
    case TEST_EXPECT_IN:
        return expect_in(scene, line);
    case TEST_EXPECT:
        return expect_condition(scene, line);
    case TEST_EXPECT_CALLS:
        return expect_calls(scene, line);
    case TEST_EXPECT_NO_SPAWN:
        return run_no_spawn(scene);
    default:
        return false;
    }
}

static scenario_result perform(const test_case *test, const scenario_options *options, arena *memory, bool traced) {
    stage scene = {
        .memory = memory, .test = test, .options = *options, .traced = traced, .seed = 1, .rate = DEFAULT_RATE};
    scene.built = options->tables->built;
    scene.trace.memory = scene.notes.memory = scene.details.memory = memory;
    scene.result.at = test->at;

    bool passed = traced ? world_begin(&scene, 0) : world_borrow(&scene, options->tables->world);
    for (size_t i = 0; i < test->lines.count && passed; i++) {
        scene.result.at = test->lines.items[i].at;
        passed = run_line(&scene, &test->lines.items[i]);
    }
    world_end(&scene);
    scene.result.passed = passed && !scene.result.message;
    if (!scene.result.passed) {
        text_add(&scene.details, text_string(&scene.notes));
        passed_over_add(&scene, &scene.details);
        history_add_last_moves(&scene, &scene.details);
    }
    scene.result.details = text_string(&scene.details);
    if (options->keep_trace) {
        scene.result.trace = text_string(&scene.trace);
        scene.result.trace_size = scene.trace.length;
    }
    return scene.result;
}

scenario_result scenario_run(const test_case *test, const scenario_options *options, diagnostics *found) {
    scenario_options chosen = *options;
    chosen.tables = options->tables ? options->tables : scenario_lower(&test, 1, options, found);
    if (!chosen.tables) {
        return (scenario_result){
            .at = test->at, .message = "the behavior is past a limit of the tables", .details = "", .trace = ""};
    }
    /* A test that fails in the shared world is run again, for its trace. */
    scenario_result result = chosen.tables->world ? perform(test, &chosen, found->memory, false) : (scenario_result){0};
    return result.passed ? result : perform(test, &chosen, found->memory, true);
}

void scenario_print_failure(const test_case *test, const scenario_result *result, diagnostic_style style, text *out) {
    diagnostics failure = {.memory = out->memory};
    diagnostic *error = report_error(&failure, result->at, "test", "test \"%s\": %s", test->name, result->message);
    if (style.json && *result->details) {
        PUSH(out->memory, error->notes, ((diagnostic_note){.message = result->details}));
    }
    diagnostics_print(&failure, style, out);
    text_add(out, style.json ? "" : result->details);
}
