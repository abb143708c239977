/* The fuzzers' game: its world and its providers. */
#include "fuzz/game.h"

#include <stdlib.h>

enum { MOST_MEMORY = 32 << 20 };

static uint32_t roll(game *play, uint32_t bound) {
    return fuzz_below(&play->dice, bound);
}

static void *allocate(void *user, size_t size) {
    game *play = user;
    if ((play->refuse_in > 0 && --play->refuse_in == 0) || size > MOST_MEMORY - play->live_bytes) {
        return NULL;
    }
    play->live_bytes += size;
    return malloc(size);
}

static void release(void *user, void *start, size_t size) {
    ((game *)user)->live_bytes -= size;
    free(start);
}

static void meddle(game *play) {
    if (!play->calm && play->meddling < 2 && roll(play, 8) == 7) {
        play->meddling++;
        game_act(play);
        play->meddling--;
    }
}

static void look_at(const npc_value *values, size_t count) {
    char text[64];
    for (size_t i = 0; i < count; i++) {
        (void)npc_value_format(values[i], text, sizeof text);
    }
}

/* A provider's context is its name. NULL while a replacement stops a task that the new tables lack. */
static const npc_callee_row *callee_of(const game *play, const npc_call *call, npc_callee_kind kind) {
    for (uint32_t i = 0; i < play->tables->callee_count; i++) {
        const npc_callee_row *callee = &play->tables->callees[i];
        if (callee->kind == (uint32_t)kind && strcmp(play->tables->text + callee->name, npc_call_context(call)) == 0) {
            return callee;
        }
    }
    return NULL;
}

static void use_fields(game *play, npc_call *call) {
    const npc_callee_row *task = callee_of(play, call, NPC_TASK);
    npc_range fields = roll(play, 3) == 0 ? task->args.fields : task->state.fields;
    if (fields.count == 0) {
        return;
    }
    const npc_field_row *field = &play->tables->fields[fields.first + roll(play, fields.count)];
    const char *name = play->tables->text + field->name;
    npc_value value;
    if (npc_task_get(play->world, npc_call_task(call), name, &value) == NPC_OK) {
        look_at(&value, 1);
    }
    (void)npc_task_set(play->world, npc_call_task(call), name, game_value(play, play->tables, field));
}

static npc_status tick_task(npc_call *call, const void *args, void *state) {
    static const npc_duration naps[] = {0, 150 * NPC_MILLISECOND, NPC_FOREVER, -1};
    game *play = npc_call_user(call);
    uint32_t choice = roll(play, 16);
    (void)args;
    (void)state;
    use_fields(play, call);
    meddle(play);
    if (choice == 10) {
        (void)npc_call_publish(call);
    } else if (choice == 9) {
        (void)npc_call_arguments_changed(call);
    } else if (choice == 11) {
        (void)npc_call_sleep(call, naps[roll(play, 4)]);
    }
    return choice < 12 ? NPC_RUNNING : choice < 15 ? NPC_SUCCEEDED : NPC_FAILED;
}

static npc_status start_task(npc_call *call, const void *args, void *state) {
    game_ledger *ledger = ((game *)npc_call_user(call))->ledger;
    ledger->tasks[ledger->started++ % GAME_TASKS] = npc_call_task(call);
    npc_status status = tick_task(call, args, state);
    ledger->running += status != NPC_FAILED ? 1U : 0U;
    return status;
}

static void stop_task(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    game *play = npc_call_user(call);
    (void)args;
    (void)state;
    FUZZ_REQUIRE(play->ledger->running > 0, npc_stop_reason_name(reason));
    play->ledger->running--;
    if (reason != NPC_STOP_DEFINITION_REPLACED) {
        meddle(play);
    }
}

static void tick_batch(const npc_batch *batch) {
    game *play = batch->binding->user;
    for (size_t i = 0; i < batch->count; i++) {
        uint32_t choice = roll(play, 8);
        (void)npc_task_running(batch->world, npc_batch_task(batch, i));
        batch->results[i] = (uint8_t)(choice < 6 ? NPC_RUNNING : choice == 6 ? NPC_SUCCEEDED : NPC_FAILED);
    }
    meddle(play);
}

static void do_action(npc_call *call, const npc_value *args, size_t count) {
    look_at(args, count);
    meddle(npc_call_user(call));
}

static void answer_query(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    game *play = npc_call_user(call);
    const npc_callee_row *query = callee_of(play, call, NPC_QUERY);
    look_at(args, count);
    if (query) {
        *answer = game_value(play, play->tables, &play->tables->fields[query->state.fields.first]);
    }
    meddle(play);
}

void game_provide(game *play, const npc_behavior *tables) {
    for (uint32_t i = 0; i < tables->callee_count; i++) {
        const char *name = tables->text + tables->callees[i].name;
        npc_provider provider = {.kind = (npc_callee_kind)tables->callees[i].kind,
                                 .name = name,
                                 .user = play,
                                 .context = name,
                                 .context_size = strlen(name) + 1};
        if (npc_provided(play->world, provider.kind, name)) {
            continue;
        }
        uint32_t style = roll(play, 6);
        if (provider.kind == NPC_TASK) {
            provider.start = start_task;
            provider.stop = stop_task;
            provider.tick = style < 4 ? tick_task : NULL;
            provider.batch = style == 4 ? tick_batch : NULL;
            provider.signature = style == 4 ? tables->text + tables->callees[i].signature : NULL;
        }
        provider.action = provider.kind == NPC_ACTION ? do_action : NULL;
        provider.query = provider.kind == NPC_QUERY ? answer_query : NULL;
        (void)npc_provide(play->world, &provider);
    }
}

static void audit(void *user) {
    FUZZ_REQUIRE(((const game *)user)->ledger->running == 0, "a start got no stop");
}

bool game_open(game *play, const npc_behavior *tables) {
    npc_world_desc desc = {.max_agents = GAME_AGENTS, .allocator = {allocate, release, play}};
    desc.signal_queue = roll(play, 4);
    desc.max_memories = roll(play, 4);
    desc.transition_budget = roll(play, 4);
    desc.no_shortcuts = roll(play, 8) == 7;
    desc.check_promises = roll(play, 4) == 3;
    desc.max_instances = 2;
    desc.signal_pool = roll(play, 8) == 7 ? 2 : 0;
    desc.memory_pool = roll(play, 8) == 7 ? 2 : 0;
    npc_attachment ledger = {
        .name = "ledger", .size = sizeof(game_ledger), .unhashed = sizeof(game_ledger), .user = play, .destroy = audit};
    void *block = NULL;
    FUZZ_REQUIRE(npc_world_create(&desc, &play->world) == NPC_OK, "");
    FUZZ_REQUIRE(npc_attach(play->world, &ledger, &block) == NPC_OK, npc_world_error(play->world));
    play->ledger = block;
    play->tables = tables;
    game_provide(play, tables);
    return npc_reserve(play->world, tables, GAME_AGENTS - 1) == NPC_OK;
}

void game_close(game *play) {
    play->refuse_in = 0;
    FUZZ_REQUIRE(npc_world_destroy(play->world) == NPC_OK, "");
    FUZZ_REQUIRE(play->live_bytes == 0, "the world leaked, or released a block with the wrong size");
    arena_free(&play->values);
    free(play->checkpoint.data);
    free(play->archive.data);
    free(play->trace.data);
}
