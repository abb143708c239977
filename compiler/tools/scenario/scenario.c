/* The lines of a test, one after another. */
#include "tools/scenario/stage.h"

enum { DEFAULT_RATE = 10 };

static void cast_players(stage *scene) {
    const test_case *test = scene->test;
    scene->players = arena_alloc(scene->memory, test->agents.count, sizeof *scene->players);
    for (size_t i = 0; i < test->agents.count; i++) {
        const test_agent *written = &test->agents.items[i];
        scene->players[i] = (player){.tables = tables_of_behavior(scene->options.tables, written->subject),
                                     .name = written->name ? written->name : "the agent",
                                     .entity = i + 1};
        if (scene->options.reached) {
            scene->players[i].covered = coverage_add(scene->options.reached, written->subject);
        }
    }
}

static void mark_compared(stage *scene) {
    for (size_t i = 0; i < scene->test->lines.count; i++) {
        const test_line *line = &scene->test->lines.items[i];
        if (expect_is_line(line->kind) && line->arguments.count > 0) {
            script_actor(scene, line->callee->is.name)->compared = line->callee;
        }
    }
}

static bool run_line(stage *scene, const test_line *line) {
    if (!play_prepare(scene, line)) {
        return false;
    }
    return expect_is_line(line->kind) ? expect_line(scene, line) : play_line(scene, line) && expect_promises(scene);
}

static scenario_result perform(const test_case *test, const scenario_options *options, arena *memory, bool traced) {
    stage scene = {
        .memory = memory, .test = test, .options = *options, .traced = traced, .seed = 1, .rate = DEFAULT_RATE};
    scene.trace.memory = scene.notes.memory = scene.details.memory = memory;
    scene.result.at = test->at;
    cast_players(&scene);

    bool passed = traced ? world_begin(&scene, 0) : world_borrow(&scene, options->tables->world);
    mark_compared(&scene);
    const player *judged = scene.players;
    for (size_t i = 0; i < test->lines.count && passed; i++) {
        scene.result.at = test->lines.items[i].at;
        judged = &scene.players[test->lines.items[i].agent];
        passed = run_line(&scene, &test->lines.items[i]);
    }
    world_end(&scene);
    scene.result.passed = passed && !scene.result.message;
    if (!scene.result.passed) {
        text_add(&scene.details, text_string(&scene.notes));
        passed_over_add(&scene, judged, &scene.details);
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
