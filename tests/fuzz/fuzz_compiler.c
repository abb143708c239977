/* The whole compiler, from text to every output, and then running what it makes. The parts of the
 * input are main.npc, a.npc and b.npc. */
#include "fuzz/game.h"

#include "analysis/analysis.h"
#include "emit/emit_c.h"
#include "emit/graph.h"
#include "emit/pack.h"
#include "sema/front_end.h"
#include "tools/scenario/scenario.h"

enum { MOST_TEST_STEPS = 300 };

bool fuzz_read_part(void *user, arena *memory, const char *path, size_t limit, const char **bytes, size_t *size,
                    const char **identity, const char **reason) {
    static const char *const names[] = {"main.npc", "a.npc", "b.npc"};
    const fuzz_dice *input = user;
    const uint8_t *part = NULL;
    (void)limit;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strcmp(path, names[i]) == 0 && fuzz_part(input->data, input->size, i, &part, size)) {
            *bytes = arena_copy(memory, (const char *)part, *size);
            *identity = names[i];
            return true;
        }
    }
    *reason = "no such file";
    return false;
}

static void run_behavior(const behavior *subject, diagnostics *found, fuzz_dice input) {
    text out = {.memory = found->memory};
    graph picture = {.memory = found->memory};
    graph_add(&picture, subject, subject->states.items[0]);
    graph_write_dot(&picture, &out);
    graph_write_mermaid(&picture, &out);
    if (!emit_pack(&subject, 1, NULL, found, &out)) {
        return;
    }
    const npc_behavior *tables = &lower_behavior(subject, NULL, found)->tables;
    npc_error error;
    FUZZ_REQUIRE(npc_verify(tables, &error) == NPC_OK, error.message);
    game play = {.dice = fuzz_dice_from(input.data, input.size)};
    if (game_open(&play, tables)) {
        game_play(&play, 4);
    }
    game_close(&play);
}

/* A long test is no fault, but would look like a hang. */
static bool is_short(const test_case *test) {
    uint64_t rate = 10;
    for (size_t i = 0; i < test->lines.count; i++) {
        const test_line *line = &test->lines.items[i];
        rate = line->kind == TEST_RATE ? line->number : rate;
        double steps = line->kind == TEST_STEP && line->value
                           ? (double)line->value->value.as.duration / 1e9 * (double)rate
                           : (double)line->number;
        if (line->kind == TEST_STEP && steps > MOST_TEST_STEPS) {
            return false;
        }
    }
    return true;
}

static void run_test(const test_case *test, diagnostics *found) {
    scenario_options options = {.keep_trace = true};
    scenario_result result = scenario_run(test, &options, found);
    text out = {.memory = found->memory};
    if (!result.passed) {
        scenario_print_failure(test, &result, (diagnostic_style){0}, &out);
    }
}

static void compile(arena *memory, fuzz_dice input) {
    diagnostics found = {.memory = memory};
    front_end_input source = {"main.npc", NULL, 0, {fuzz_read_part, &input}};
    const program *checked = check_file(&source, &found);
    FUZZ_REQUIRE((checked != NULL) == (found.errors == 0), "a file is refused exactly when it has an error");
    if (checked) {
        emit_options options = {.prefix = "ai", .file_name = "main.npc", .share_imports = true};
        analyse_program(checked, &found);
        (void)emit_c(checked, &options, &found);
        for (size_t i = 0; i < checked->main->behaviors.count; i++) {
            run_behavior(checked->main->behaviors.items[i], &found, input);
        }
        for (size_t i = 0; i < checked->main->tests.count; i++) {
            if (is_short(checked->main->tests.items[i])) {
                run_test(checked->main->tests.items[i], &found);
            }
        }
    }
    text out = {.memory = memory};
    diagnostics_print(&found, (diagnostic_style){0}, &out);
}

static void compile_within_memory(arena *memory, const uint8_t *data, size_t size) {
    if (setjmp(*memory->escape) == 0) {
        compile(memory, (fuzz_dice){data, size, 0});
    }
}

void fuzz_compiler(const uint8_t *data, size_t size) {
    jmp_buf escape;
    arena memory = {.escape = &escape};
    compile_within_memory(&memory, data, size);
    arena_free(&memory);
}
