/* What the game does to the world at each line of a test. */
#include "tools/scenario/stage.h"

#include <npc/archive.h>

/* ---- The world ---- */

static bool play_reload(stage *scene) {
    npc_saved saved;
    if (npc_archive_world(scene->world, &saved) != NPC_OK) {
        return stage_refused(scene, scene->world, "the archive");
    }
    npc_duration time = npc_world_time(scene->world);
    world_end(scene);
    npc_restore_desc desc = {.strict = true};
    bool restored =
        world_begin(scene, time) && (npc_restore_world(scene->world, saved.bytes, saved.size, &desc) == NPC_OK ||
                                     stage_refused(scene, scene->world, "the restore"));
    npc_saved_free(&saved);
    for (size_t i = 0; restored && i < scene->test->agents.count; i++) {
        scene->players[i].agent = npc_find(scene->world, scene->players[i].entity);
    }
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

static bool play_step(stage *scene, const test_line *line) {
    uint64_t count = line->value ? steps_in(line->value->value.as.duration, scene->rate) : line->number;
    if (count > SCENARIO_MAX_STEPS - scene->steps) {
        return stage_fail(scene, arena_format(scene->memory, "the test would take more than the limit of %u steps",
                                              SCENARIO_MAX_STEPS));
    }
    for (size_t i = 0; i < scene->test->agents.count; i++) {
        scene->players[i].calls.count = 0;
        scene->players[i].calls_left_out = 0;
    }
    history_collect(scene, false); /* the debugger has reasons for the spawn's tick too */
    scene->stepping = true;
    for (uint64_t i = 0; i < count && !scene->result.message && !scene->promise_broken; i++) {
        npc_step_desc desc = {.tick = ++scene->steps, .dt = 1.0 / (double)scene->rate};
        npc_step_report report = {0};
        if (npc_step(scene->world, &desc, &report) != NPC_OK) {
            (void)stage_refused(scene, scene->world, "the step");
        }
        scene->promise_broken = report.broken_promises > 0;
        history_collect(scene, scene->promise_broken);
    }
    scene->stepping = false;
    return !scene->result.message;
}

/* ---- One agent ---- */

static bool play_spawn(stage *scene, player *who, const test_line *line) {
    for (size_t i = 0; i < line->setup.count; i++) {
        if (!play_line(scene, &line->setup.items[i])) {
            return false;
        }
    }
    return player_spawn(scene, who) == NPC_OK || stage_refused(scene, scene->world, "the spawn");
}

static bool play_destroy(stage *scene, player *who) {
    npc_result result = npc_destroy(scene->world, who->agent);
    who->agent = (npc_agent){0};
    return result == NPC_OK || stage_refused(scene, scene->world, "the destroy");
}

/* NULL after it has failed the test. */
static npc_value *evaluate_arguments(stage *scene, const player *who, const invocation *call) {
    npc_value *values = arena_alloc(scene->memory, call->arguments.count + 1, sizeof *values);
    for (size_t i = 0; i < call->arguments.count; i++) {
        if (!probe_value(scene, who, call->arguments.items[i], &values[i])) {
            return NULL;
        }
    }
    return values;
}

static bool check_delivery(stage *scene, const test_line *line, npc_result result) {
    const char *name = line->call.signal->is.name;
    if (result == NPC_IGNORED) {
        return stage_no_effect(scene, line, arena_format(scene->memory, "the behavior never mentions %s", name));
    }
    if (result == NPC_ERROR_FULL) {
        return stage_no_effect(scene, line, "the agent's signal queue is full");
    }
    return result == NPC_OK || stage_refused(scene, scene->world, name);
}

static bool play_send(stage *scene, const player *who, const test_line *line) {
    const npc_value *values = evaluate_arguments(scene, who, &line->call);
    npc_ref signal = npc_named(line->call.signal->is.name);
    return values &&
           check_delivery(scene, line, npc_send(scene->world, who->agent, signal, values, line->call.arguments.count));
}

static bool play_remember(stage *scene, const player *who, const test_line *line) {
    const npc_value *values = evaluate_arguments(scene, who, &line->call);
    npc_value lifetime;
    if (!values || !probe_value(scene, who, line->value, &lifetime)) {
        return false;
    }
    if (values[0].type != NPC_TYPE_ENTITY || values[1].type != NPC_TYPE_FLOAT || lifetime.type != NPC_TYPE_INT) {
        return stage_fail(scene, "the subject, the confidence and the lifetime cannot be none");
    }
    if (lifetime.as.integer < 0) {
        return stage_fail(scene, "the lifetime cannot be negative");
    }
    return check_delivery(scene, line,
                          npc_remember(scene->world, who->agent, npc_named(line->call.signal->is.name),
                                       values[0].as.entity, values[1].as.real, (uint32_t)lifetime.as.integer,
                                       values + 2, line->call.arguments.count - 2));
}

/* ---- Lines ---- */

static bool may_precede_spawn(test_line_kind kind) {
    return kind == TEST_ASSIGN || kind == TEST_CHANGE || kind == TEST_JOIN || kind == TEST_SEED || kind == TEST_RATE ||
           kind == TEST_STUB_TASK || kind == TEST_STUB_QUERY || kind == TEST_EXPECT_NO_SPAWN;
}

bool play_prepare(stage *scene, const test_line *line) {
    player *own = scene->players;
    return own->spawned || may_precede_spawn(line->kind) || player_spawn(scene, own) == NPC_OK ||
           stage_refused(scene, scene->world, "the spawn");
}

bool play_line(stage *scene, const test_line *line) {
    player *who = &scene->players[line->agent];
    switch (line->kind) {
    case TEST_ASSIGN:
    case TEST_CHANGE:
        return change_play(scene, line);
    case TEST_SEED:
        scene->seed = line->number;
        return !who->spawned || stage_fail(scene, "`seed` must come before the line that spawns the agent");
    case TEST_RATE:
        scene->rate = line->number;
        return true;
    case TEST_STUB_TASK:
    case TEST_STUB_QUERY:
        script_stub(scene, line);
        return true;
    case TEST_FINISH:
        return script_finish(scene, line) == NPC_OK || stage_refused(scene, scene->world, "the finish");
    case TEST_SEND:
        return play_send(scene, who, line);
    case TEST_REMEMBER:
        return play_remember(scene, who, line);
    case TEST_STEP:
        return play_step(scene, line);
    case TEST_RELOAD:
        return play_reload(scene);
    case TEST_SPAWN:
        return play_spawn(scene, who, line);
    case TEST_JOIN:
        return player_join(scene, who, line->group, line->number);
    case TEST_INTERVAL:
        return npc_set_think_interval(scene->world, who->agent, line->value->value.as.duration, 0) == NPC_OK ||
               stage_refused(scene, scene->world, "the interval");
    case TEST_DESTROY:
        return play_destroy(scene, who);
    default:
        return false;
    }
}
