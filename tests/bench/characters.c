#include "characters.h"

#include <npc/checkpoint.h>
#include <npc/pack.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WARM_UP = 480, STRETCH = 120, MOST_PACK_BYTES = 1 << 20 };

typedef struct player {
    const character *who;
    cast all;
    game_state game;
    uint32_t tick;
    void *by_hand; /* or else: */
    npc_crowd *crowd;
    npc_pack *pack;
} player;

static npc_pack *open_pack(const char *name) {
    char path[sizeof BENCH_SCRATCH + 32];
    (void)snprintf(path, sizeof path, "%s/%s.npcpack", BENCH_SCRATCH, name);
    FILE *file = fopen(path, "rb");
    bench_require(file != NULL, "cannot open a pack");
    void *bytes = bench_zeroed(MOST_PACK_BYTES, 1);
    size_t size = fread(bytes, 1, MOST_PACK_BYTES, file);
    (void)fclose(file);
    npc_pack *pack = NULL;
    npc_error error = {0};
    bench_require(npc_pack_open(bytes, size, name, NULL, &pack, &error) == NPC_OK, error.message);
    free(bytes);
    return pack;
}

static player begin_player(const character *who, character_way way, uint32_t agents, uint32_t percent_busy) {
    player made = {who,
                   {agents, bench_zeroed(agents, sizeof(uint32_t)), 0},
                   .game.steps_left = bench_zeroed(agents + 1, sizeof(int32_t))};
    made.pack = way == FROM_PACK ? open_pack(who->name) : NULL;
    const npc_behavior *tables = made.pack ? npc_pack_behavior(made.pack) : who->linked;
    if (way == BY_HAND) {
        made.by_hand = bench_zeroed(agents, who->size_by_hand);
    } else {
        made.crowd = crowd_create((npc_world_desc){.max_agents = agents});
        provide_game(made.crowd);
        crowd_require(made.crowd, npc_register(made.crowd->world, tables));
    }
    for (uint32_t i = 0; i < agents; i++) {
        bool busy = (i * 2246822519U >> 10) % 100 < percent_busy;
        made.all.busy[made.all.busy_count] = i;
        made.all.busy_count += busy;
        made.crowd ? who->spawn(made.crowd, tables, i, busy) : who->spawn_by_hand(made.by_hand, i, busy);
    }
    return made;
}

static void end_player(player *ending) {
    if (ending->crowd) {
        crowd_destroy(ending->crowd);
    }
    npc_pack_close(ending->pack);
    free(ending->by_hand);
    free(ending->all.busy);
    free(ending->game.steps_left);
}

/* Answers the time for each agent and step. */
static double play(player *one, uint32_t steps) {
    size_t allocations = one->crowd ? one->crowd->allocations : 0;
    game = one->game;
    double start = bench_nanoseconds();
    for (uint32_t end = one->tick + steps; one->tick < end;) {
        one->tick++;
        one->crowd ? one->who->step(one->crowd, &one->all, one->tick)
                   : one->who->step_by_hand(one->by_hand, &one->all, one->tick);
    }
    double time = bench_nanoseconds() - start;
    one->game = game;
    bench_require(!one->crowd || one->crowd->allocations == allocations, "a step allocated");
    return time / steps / one->all.count;
}

/* The two draw other random waits. */
static void check_same_calls(const player *players) {
    const long *by_hand = players[BY_HAND].game.calls;
    const long *linked = players[LINKED].game.calls;
    for (int kind = 0; kind < GAME_CALLS; kind++) {
        char message[100];
        (void)snprintf(message, sizeof message, "%s: calls of kind %d: %ld by hand, but %ld linked", players->who->name,
                       kind, by_hand[kind], linked[kind]);
        bench_require(labs(by_hand[kind] - linked[kind]) <= by_hand[kind] * 3 / 100, message);
    }
    bench_require(memcmp(linked, players[FROM_PACK].game.calls, sizeof players->game.calls) == 0,
                  "a pack makes other calls");
}

character_result race_character(const character *who, uint32_t agents, uint32_t percent_busy, uint32_t stretches) {
    character_result result = {{1e30, 1e30, 1e30}, 0, 0};
    player players[WAYS];
    for (int way = 0; way < WAYS; way++) {
        players[way] = begin_player(who, (character_way)way, agents, percent_busy);
        (void)play(&players[way], WARM_UP);
    }
    /* They take turns, so that a noisy moment hits them alike. A turn has a whole period of the villagers' `every`. */
    for (uint32_t turn = 0; turn < stretches * WAYS; turn++) {
        double *best = &result.ns_per_agent_step[turn % WAYS];
        *best = bench_least(*best, play(&players[turn % WAYS], STRETCH));
    }
    check_same_calls(players);
    result.allocated = (double)players[LINKED].crowd->bytes / agents;
    result.checkpoint = (double)npc_checkpoint_size(players[LINKED].crowd->world) / agents;
    for (int way = 0; way < WAYS; way++) {
        end_player(&players[way]);
    }
    return result;
}

__attribute__((noinline)) static void run_counted(player *one) {
    (void)play(one, WARM_UP);
}

uint32_t run_character_alone(const character *who, character_way way) {
    player one = begin_player(who, way, 500, 100);
    (void)play(&one, WARM_UP);
    run_counted(&one);
    end_player(&one);
    return one.all.count * WARM_UP;
}

double time_at_interval(const character *who, uint32_t agents, npc_duration interval) {
    player one = begin_player(who, LINKED, agents, 100);
    for (uint32_t i = 0; i < agents; i++) {
        npc_agent agent = one.crowd->agents[i];
        crowd_require(one.crowd, npc_set_think_interval(one.crowd->world, agent, interval, NPC_SPREAD));
        crowd_require(one.crowd, npc_remember(one.crowd->world, agent, npc_named("sight"), SOMEONE, 1, UINT32_MAX,
                                              &(npc_value){NPC_TYPE_VEC3, .as.vec3 = {5, 0, 1}}, 1));
    }
    one.all.busy_count = 0;
    (void)play(&one, STRETCH);
    double time = play(&one, 2 * STRETCH);
    end_player(&one);
    return time;
}
