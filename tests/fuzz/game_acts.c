/* The fuzzers' game: the calls that it makes. */
#include "fuzz/game.h"

#include <npc/checkpoint.h>
#include <npc/explain.h>
#include <npc/reload.h>
#include <npc/snapshot.h>
#include <npc/trace.h>

#include <math.h>
#include <stdlib.h>

static uint32_t roll(game *play, uint32_t bound) {
    return fuzz_below(&play->dice, bound);
}

/* Perhaps a stale or a null one. */
static npc_agent some_agent(game *play) {
    uint32_t choice = roll(play, 2 * GAME_AGENTS);
    return choice < GAME_AGENTS ? npc_find(play->world, choice + 1) : play->ledger->agents[choice - GAME_AGENTS];
}

static const npc_field_row *some_key(game *play) {
    static const npc_field_row nameless = {.type = NPC_TYPE_INT};
    uint32_t count = play->tables->head.keys.fields.count + play->tables->head.shared_keys;
    return count > 0 ? &play->tables->fields[roll(play, count)] : &nameless;
}

static const char *some_group(game *play) {
    const npc_behavior *tables = play->tables;
    return tables->group_count > 0 ? tables->text + tables->groups[roll(play, tables->group_count)].name : "squad";
}

static npc_ref named(const game *play, uint32_t text) {
    return npc_named(play->tables->text + text);
}

static npc_result spawn_entity(game *play, npc_entity entity) {
    const npc_field_row *key = some_key(play);
    npc_initial initial = {named(play, key->name), game_value(play, play->tables, key)};
    npc_spawn_desc desc = {.entity = entity, .values = &initial, .value_count = roll(play, 4) == 3 ? 1 : 0};
    npc_membership member = {some_group(play), 1};
    desc.paused = roll(play, 8) == 7;
    desc.groups = &member;
    desc.group_count = roll(play, 8) == 7 ? 1 : 0;
    npc_agent agent;
    npc_result result = npc_spawn(play->world, play->tables, &desc, &agent);
    if (result == NPC_OK) {
        play->ledger->agents[entity % GAME_AGENTS] = agent;
    }
    return result;
}

static npc_result act_spawn(game *play) {
    return spawn_entity(play, roll(play, GAME_AGENTS + 1));
}

static npc_result act_destroy(game *play) {
    npc_agent agent = some_agent(play);
    return roll(play, 2) == 1 ? npc_retire(play->world, agent) : npc_destroy(play->world, agent);
}

static npc_result act_on_group(game *play) {
    const char *group = some_group(play);
    npc_agent agent = some_agent(play);
    npc_agent members[2];
    uint64_t id = roll(play, 4);
    switch (roll(play, 8)) {
    case 0:
        return npc_instance_destroy(play->world, group, id);
    case 1:
        return npc_leave(play->world, agent, group);
    case 2: {
        const npc_field_row *key = some_key(play);
        npc_value value = game_value(play, play->tables, key);
        return npc_shared_set(play->world, id, named(play, key->name), &value);
    }
    default:
        FUZZ_REQUIRE(npc_instance_members(play->world, group, id, members, 2) <= GAME_AGENTS, group);
        return npc_instance_exists(play->world, group, id) ? npc_join(play->world, agent, group, id)
                                                           : npc_instance_create(play->world, group, id);
    }
}

static npc_result act_interval(game *play) {
    static const npc_duration spans[] = {0, 0, 1, 250 * NPC_MILLISECOND, NPC_SECOND, NPC_FOREVER, -1};
    npc_agent agent = some_agent(play);
    npc_duration interval = spans[roll(play, sizeof spans / sizeof *spans)];
    return npc_set_think_interval(play->world, agent, interval, spans[roll(play, sizeof spans / sizeof *spans)]);
}

static npc_result act_pause(game *play) {
    npc_agent agent = some_agent(play);
    return npc_set_paused(play->world, agent, roll(play, 3) == 2);
}

static npc_result act_set(game *play) {
    const npc_field_row *key = some_key(play);
    npc_value value = game_value(play, play->tables, key);
    npc_agent agent = some_agent(play);
    if (roll(play, 8) == 7) { /* a string that points into the very key that it is written to */
        (void)npc_get(play->world, agent, named(play, key->name), &value);
    }
    return npc_set(play->world, agent, named(play, key->name), &value);
}

static size_t fill_payload(game *play, npc_range fields, uint32_t skipped, npc_value *values) {
    for (uint32_t i = skipped; i < fields.count; i++) {
        values[i - skipped] = game_value(play, play->tables, &play->tables->fields[fields.first + i]);
    }
    return roll(play, 8) == 7 ? roll(play, fields.count + 1 - skipped) : fields.count - skipped;
}

static npc_result act_send(game *play) {
    npc_value values[NPC_MAX_PARAMETERS];
    if (play->tables->signal_count == 0) {
        return npc_send(play->world, some_agent(play), npc_named("unheard"), NULL, 0);
    }
    const npc_signal_row *signal = &play->tables->signals[roll(play, play->tables->signal_count)];
    size_t count = fill_payload(play, signal->payload.fields, 0, values);
    return npc_send(play->world, some_agent(play), named(play, signal->name), values, count);
}

static npc_result act_remember(game *play) {
    static const uint32_t lifetimes[] = {1, 2, 5, 0, 5000, UINT32_MAX};
    npc_value values[NPC_MAX_PARAMETERS];
    if (play->tables->sense_count == 0) {
        return NPC_IGNORED;
    }
    const npc_signal_row *sense = &play->tables->senses[roll(play, play->tables->sense_count)];
    size_t count = fill_payload(play, sense->payload.fields, 2, values);
    npc_entity subject = roll(play, 5);
    float confidence = (float)roll(play, 6) / 4;
    uint32_t lifetime = lifetimes[roll(play, 6)];
    return npc_remember(play->world, some_agent(play), named(play, sense->name), subject, confidence, lifetime, values,
                        count);
}

static npc_result act_step(game *play) {
    static const double spans[] = {0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.5, 0.5, 1, 1, 0, 1e-9, 20, 2e9, -1, NAN};
    static const uint64_t leaps[] = {0, 3, 2000, (uint64_t)1 << 61, UINT64_MAX};
    npc_step_desc desc = {.dt = spans[roll(play, sizeof spans / sizeof *spans)]};
    desc.max_thinks = roll(play, 4) == 3 ? 1 + roll(play, 2) : 0;
    desc.tick = roll(play, 8) == 7 ? npc_world_tick(play->world) + leaps[roll(play, 5)] : 0;
    return npc_step(play->world, &desc, NULL);
}

static npc_result act_on_task(game *play) {
    npc_task task = play->ledger->tasks[roll(play, GAME_TASKS)];
    uint32_t choice = roll(play, 5);
    if (choice < 3) {
        return npc_task_finish(play->world, task, (npc_status)((choice + 1) % 3));
    }
    return choice == 3 ? npc_task_wake(play->world, task) : npc_task_publish(play->world, task);
}

static npc_result act_look(game *play) {
    npc_agent agent = some_agent(play);
    const npc_state_row *state = &play->tables->states[roll(play, play->tables->state_count)];
    npc_agent_info info;
    npc_layer_info layer;
    npc_snapshot *snapshot = NULL;
    char text[100];
    (void)npc_inspect(play->world, agent, &info);
    (void)npc_inspect_layer(play->world, agent, roll(play, 3), &layer);
    (void)npc_in_state(play->world, agent, state->id);
    (void)npc_in_state_named(play->world, agent, play->tables->text + state->name);
    (void)npc_explain(play->world, agent, play->tables->text + state->path, text, sizeof text);
    (void)npc_explain_state(play->world, agent, state->id, fuzz_sink());
    if (npc_snapshot_take(play->world, agent, &snapshot) == NPC_OK) {
        (void)npc_snapshot_write_json(snapshot, fuzz_sink());
    }
    npc_snapshot_free(snapshot);
    return NPC_ERROR_BUSY; /* as for any refusal: it must have changed nothing */
}

static npc_result act_save(game *play) {
    npc_saved saved = {0};
    npc_result result = roll(play, 2) == 1 ? npc_archive_world(play->world, &saved)
                                           : npc_archive(play->world, some_agent(play), &saved);
    if (result == NPC_OK) {
        play->archive.size = 0;
        (void)fuzz_writer(&play->archive).write(&play->archive, saved.bytes, saved.size);
    }
    npc_saved_free(&saved);
    return result;
}

static npc_result act_restore(game *play) {
    npc_migration_report *report = NULL;
    npc_restore_desc desc = {.strict = roll(play, 4) == 3, .report = &report};
    if (play->archive.size == 0) {
        return NPC_IGNORED;
    }
    fuzz_bytes archive = play->archive; /* a callback may save another */
    play->archive = (fuzz_bytes){0};
    npc_result result = npc_restore_world(play->world, archive.data, archive.size, &desc);
    FUZZ_REQUIRE(result != NPC_ERROR_INVALID || !play->may_replace, npc_world_error(play->world));
    (void)npc_migration_write(report, fuzz_sink());
    npc_migration_free(report);
    free(play->archive.data);
    play->archive = archive;
    return result;
}

/* The hash goes in front of the checkpoint. */
static npc_result act_checkpoint(game *play) {
    uint64_t hash = 0;
    if (npc_world_busy(play->world)) {
        return npc_checkpoint_load(play->world, play->checkpoint.data, play->checkpoint.size);
    }
    if (play->checkpoint.size > 0 && roll(play, 2) == 1) {
        memcpy(&hash, play->checkpoint.data, sizeof hash);
        npc_result result =
            npc_checkpoint_load(play->world, play->checkpoint.data + sizeof hash, play->checkpoint.size - sizeof hash);
        FUZZ_REQUIRE(result != NPC_OK || npc_world_hash(play->world) == hash, "a checkpoint gave another world");
        return result;
    }
    size_t size = npc_checkpoint_size(play->world);
    free(play->checkpoint.data);
    play->checkpoint = (fuzz_bytes){malloc(sizeof hash + size), sizeof hash + size, 0};
    FUZZ_REQUIRE(play->checkpoint.data != NULL, "no memory");
    hash = npc_world_hash(play->world);
    memcpy(play->checkpoint.data, &hash, sizeof hash);
    npc_result result = npc_checkpoint_save(play->world, play->checkpoint.data + sizeof hash, size, NULL);
    FUZZ_REQUIRE(result == NPC_OK, npc_world_error(play->world));
    return result;
}

static bool visit_record(void *user, const npc_trace_record *record) {
    (void)user;
    (void)record;
    return true;
}

static npc_result act_trace(game *play) {
    npc_trace_desc desc = {.capacity = NPC_TRACE_MIN_CAPACITY << roll(play, 4), .chosen_only = roll(play, 4) == 3};
    npc_error error;
    if (npc_trace_start(play->world, &desc) != NPC_ERROR_DUPLICATE || roll(play, 4) == 3) {
        return npc_trace_choose(play->world, some_agent(play), true);
    }
    play->trace.size = 0;
    if (npc_trace_drain(play->world, fuzz_writer(&play->trace)) == NPC_OK) {
        npc_result read = npc_trace_read(play->trace.data, play->trace.size, visit_record, NULL, &error);
        FUZZ_REQUIRE(read == NPC_OK || !play->may_replace, error.message);
    }
    return roll(play, 8) == 7 ? npc_trace_stop(play->world) : npc_trace_mark(play->world);
}

static npc_result act_replace(game *play) {
    const npc_behavior *tables = play->may_replace ? fuzz_subject(roll(play, FUZZ_SUBJECTS)) : play->tables;
    npc_replace_desc desc = {.strict = roll(play, 8) == 7};
    game_provide(play, tables);
    npc_result result = npc_replace(play->world, tables, &desc);
    if (result == NPC_OK) {
        play->tables = tables;
    }
    return result;
}

static npc_result act_become(game *play) {
    npc_become_desc desc = {.strict = roll(play, 4) == 3};
    return npc_become(play->world, some_agent(play), play->tables, &desc);
}

static npc_result act_on_registry(game *play) {
    return roll(play, 2) == 1 ? npc_unregister(play->world, play->tables)
                              : npc_reserve(play->world, play->tables, roll(play, GAME_AGENTS + 1));
}

static npc_result act_starve(game *play) {
    play->refuse_in = play->calm ? 0 : 1 + roll(play, 12);
    return NPC_OK;
}

void game_act(game *play) {
    static npc_result (*const acts[])(game *) = {
        act_step,        act_step,    act_step,     act_set,      act_set,        act_set,     act_send,
        act_send,        act_look,    act_spawn,    act_remember, act_pause,      act_on_task, act_remember,
        act_spawn,       act_destroy, act_save,     act_restore,  act_checkpoint, act_trace,   act_replace,
        act_on_registry, act_starve,  act_on_group, act_on_group, act_interval,   act_become};
    bool outermost = !npc_world_busy(play->world);
    uint64_t before = outermost ? npc_world_hash(play->world) : 0;
    npc_result result = acts[roll(play, sizeof acts / sizeof *acts)](play);
    if (outermost && result != NPC_OK) {
        FUZZ_REQUIRE(npc_world_hash(play->world) == before, npc_world_error(play->world));
    }
}

void game_play(game *play, uint32_t steps) {
    for (npc_entity entity = 1; entity < GAME_AGENTS; entity++) {
        (void)spawn_entity(play, entity);
    }
    for (uint32_t i = 0; i < steps; i++) {
        (void)act_step(play);
        game_act(play);
        game_act(play);
    }
}
