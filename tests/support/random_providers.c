#include "support/fixture.h"
#include "support/random_game.h"
#include "support/unit.h"

#include <npc/tables.h>

static const char *name_of(const npc_call *call) {
    return npc_call_context(call);
}

static random_play *log_call(npc_call *call, const char *verb) {
    random_play *play = npc_call_user(call);
    text_format(&play->log, "%u %s%s", (unsigned)npc_call_entity(call), verb, name_of(call));
    return play;
}

static npc_task *place_of(npc_call *call, uint32_t serial, npc_agent agent) {
    random_play *play = npc_call_user(call);
    npc_task *places = play->open->of[npc_call_entity(call) - 1];
    for (size_t i = 0; i < MOST_OPEN_TASKS; i++) {
        if (places[i].serial == serial && npc_agent_equal(places[i].agent, agent)) {
            return &places[i];
        }
    }
    return NULL;
}

static npc_task *own_place(npc_call *call) {
    return place_of(call, npc_call_task(call).serial, npc_call_agent(call));
}

static npc_value get(npc_call *call, const char *name) {
    npc_value value = npc_value_none();
    assert_int_equal(npc_task_get(npc_call_world(call), npc_call_task(call), name, &value), NPC_OK);
    return value;
}

static void set(npc_call *call, const char *name, npc_value value) {
    assert_int_equal(npc_task_set(npc_call_world(call), npc_call_task(call), name, value), NPC_OK);
}

static bool is(const npc_call *call, const char *name) {
    return strcmp(name_of(call), name) == 0;
}

static void log_load(npc_call *call) {
    if (is(call, "carry")) {
        log_value(npc_call_user(call), get(call, "order"));
        log_value(npc_call_user(call), get(call, "route"));
    }
}

static void meddle(npc_call *call, uint64_t *dice) {
    random_play *play = npc_call_user(call);
    if (play->desc.meddling && seeded_below(dice, 8) == 0) {
        npc_agent other = npc_find(play->world, 1 + seeded_below(dice, play->desc.agents));
        give_random_input(play, other, dice);
        if (play->desc.unruly) {
            upset_agent(play, seeded_below(dice, 2) ? npc_call_entity(call) : 1 + seeded_below(dice, play->desc.agents),
                        dice);
        }
    }
}

static npc_status go_on(npc_call *call, uint64_t *dice, uint32_t odds) {
    uint32_t roll = seeded_below(dice, odds);
    if (is(call, "seek") || is(call, "await")) {
        set(call, "found", npc_value_int((int32_t)seeded_below(dice, 4)));
        if (seeded_below(dice, 4) == 0) {
            assert_int_equal(npc_call_publish(call), NPC_OK);
        }
    }
    if (is(call, "doze") && roll > 1) {
        npc_duration nap = (1 + seeded_below(dice, 6)) * (90 * NPC_MILLISECOND);
        set(call, "due", npc_value_duration(npc_world_time(npc_call_world(call)) + nap));
        assert_int_equal(npc_call_sleep(call, nap), NPC_OK);
    }
    meddle(call, dice);
    return roll == 0 ? NPC_SUCCEEDED : roll == 1 ? NPC_FAILED : NPC_RUNNING;
}

static npc_status start(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    npc_status status = NPC_RUNNING;
    assert_null(own_place(call));
    if (!npc_call_resuming(call)) {
        random_play *play = log_call(call, "start ");
        if (is(call, "walk") || is(call, "chase")) {
            log_value(play, get(call, is(call, "walk") ? "pace" : "target"));
        }
        log_load(call);
        text_add(&play->log, "\n");
        assert_int_equal(get(call, "ticks").as.integer, 0);
        uint64_t dice = dice_for(play, npc_call_entity(call), name_of(call), 0);
        status = go_on(call, &dice, 8);
    }
    if (status != NPC_FAILED) {
        npc_task *place = place_of(call, 0, (npc_agent){0});
        assert_non_null(place);
        *place = npc_call_task(call);
    }
    return status;
}

static bool take_back(npc_call *call, const void *args, void *memory) {
    return start(call, args, memory) == NPC_RUNNING;
}

static bool take_back_unseen(npc_call *call, const void *args, void *memory) {
    (void)call;
    (void)args;
    (void)memory;
    return true;
}

static long long logged_elapsed(const npc_call *call) {
    const random_play *play = npc_call_user(call);
    return play->desc.restorable && !play->desc.takes_back ? 0 : npc_call_elapsed(call);
}

static npc_status tick(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    random_play *play = npc_call_user(call);
    assert_non_null(own_place(call));
    npc_duration early = get(call, "due").as.duration - npc_world_time(play->world);
    if (play->desc.restorable && !play->desc.takes_back && early > 0) {
        assert_int_equal(npc_call_sleep(call, early), NPC_OK);
        return NPC_RUNNING;
    }
    int32_t ticks = get(call, "ticks").as.integer + 1;
    set(call, "ticks", npc_value_int(ticks));
    log_call(call, "tick ");
    if (npc_call_arguments_changed(call)) {
        text_add(&play->log, " anew");
        log_load(call);
    }
    text_format(&play->log, " %d %lld\n", (int)ticks, logged_elapsed(call));
    uint64_t dice = dice_for(play, npc_call_entity(call), name_of(call), (uint64_t)ticks);
    return go_on(call, &dice, 6);
}

/* With no start and no stop, it takes the runtime's shortest paths. */
static npc_status drone(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    random_play *play = log_call(call, "tick ");
    text_format(&play->log, " %lld\n", logged_elapsed(call));
    uint64_t dice = dice_for(play, npc_call_entity(call), name_of(call), 0);
    return go_on(call, &dice, 24);
}

/* Its log does not depend on the order of the batch. */
static void flock(const npc_batch *batch) {
    random_play *play = batch->binding->user;
    text_format(&play->log, "0 flock %u\n", (unsigned)batch->count);
    for (size_t i = 0; !play->desc.restorable && i < batch->count; i++) {
        uint64_t dice = dice_for(play, batch->entities[i], "flock", 0);
        uint32_t roll = seeded_below(&dice, 16);
        batch->results[i] = (uint8_t)(roll == 0 ? NPC_SUCCEEDED : roll == 1 ? NPC_FAILED : NPC_RUNNING);
    }
}

static void stop(npc_call *call, const void *args, void *memory, npc_stop_reason reason) {
    (void)args;
    (void)memory;
    random_play *play = log_call(call, "stop ");
    text_format(&play->log, " %s\n", npc_stop_reason_name(reason));
    npc_task *place = own_place(call);
    assert_non_null(place);
    *place = (npc_task){0};
    uint64_t dice = dice_for(play, npc_call_entity(call), name_of(call), UINT64_MAX);
    meddle(call, &dice);
}

static void act(npc_call *call, const npc_value *args, size_t count) {
    random_play *play = log_call(call, "");
    for (size_t i = 0; i < count; i++) {
        log_value(play, args[i]);
    }
    text_add(&play->log, "\n");
    uint64_t detail = is(call, "mark") ? (uint64_t)args[0].as.integer : 0;
    uint64_t dice = dice_for(play, npc_call_entity(call), name_of(call), detail);
    meddle(call, &dice);
}

static void log_query(npc_call *call, uint64_t detail) {
    const random_play *play = npc_call_user(call);
    if (play->desc.logs_queries) {
        text_format(&log_call(call, "ask ")->log, " %d\n", (int)detail);
    }
}

static void answer(npc_call *call, const npc_value *args, size_t count, npc_value *value) {
    uint64_t detail = count > 0 ? (uint64_t)args[0].as.integer : 0;
    uint64_t dice = dice_for(npc_call_user(call), npc_call_entity(call), name_of(call), detail);
    uint32_t roll = seeded_below(&dice, 4);
    log_query(call, detail);
    *value = is(call, "clear") ? npc_value_bool(roll < 2) : npc_value_int((int32_t)roll);
}

static void pick(npc_call *call, const npc_value *args, size_t count, npc_value *value) {
    random_play *play = npc_call_user(call);
    uint64_t dice = dice_for(play, npc_call_entity(call), name_of(call), 0);
    npc_field_row order = {.type = NPC_TYPE_RECORD};
    (void)args;
    (void)count;
    log_query(call, 0);
    while (strcmp(play->behavior->text + play->behavior->records[order.extent].name, "Order") != 0) {
        order.extent++;
    }
    *value = random_value(play, &order, &dice);
}

static void provide(random_play *play, const char *name, npc_provider provider) {
    provider.name = name;
    provider.user = play;
    if (provider.kind == NPC_TASK && play->desc.takes_back) {
        provider.restore = provider.start ? take_back : take_back_unseen;
    }
    provider.context = name;
    provider.context_size = strlen(name) + 1;
    assert_int_equal(npc_provide(play->world, &provider), NPC_OK);
}

void give_random_providers(random_play *play) {
    static const char *const ticking[] = {"walk", "chase", "seek", "doze", "carry"};
    for (size_t i = 0; i < sizeof ticking / sizeof *ticking; i++) {
        provide(play, ticking[i], (npc_provider){.kind = NPC_TASK, .start = start, .tick = tick, .stop = stop});
    }
    provide(play, "await", (npc_provider){.kind = NPC_TASK, .start = start, .stop = stop});
    provide(play, "drone", (npc_provider){.kind = NPC_TASK, .tick = drone});
    provide(play, "flock", (npc_provider){.kind = NPC_TASK, .batch = flock, .signature = "()"});
    provide(play, "report", (npc_provider){.kind = NPC_ACTION, .action = act});
    provide(play, "pick", (npc_provider){.kind = NPC_QUERY, .query = pick});
    provide(play, "mark", (npc_provider){.kind = NPC_ACTION, .action = act});
    provide(play, "say", (npc_provider){.kind = NPC_ACTION, .action = act});
    provide(play, "clear", (npc_provider){.kind = NPC_QUERY, .query = answer});
    provide(play, "range", (npc_provider){.kind = NPC_QUERY, .query = answer});
}
