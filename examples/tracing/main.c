/* Records a skirmish for `npcc view`, and asks why a sentry does not shoot. */
#include "sentry.npc.h"

#include <npc/explain.h>
#include <npc/trace.h>

#include <stdio.h>

enum { SENTRIES = 8, TICKS = 200, RAIDER = 77 };

static npc_status start_cover(npc_call *call, const void *args, void *state) {
    (void)args;
    (void)state;
    uint64_t tick = npc_world_tick(npc_call_world(call));
    return tick > 100 && tick < 110 ? NPC_FAILED : NPC_RUNNING; /* for a while, all cover is taken */
}

static npc_status work_briefly(npc_call *call, const void *args, void *state) {
    (void)args;
    (void)state;
    return (npc_world_tick(npc_call_world(call)) + npc_call_entity(call)) % 8 == 0 ? NPC_SUCCEEDED : NPC_RUNNING;
}

static npc_result set_up(npc_world *world) {
    static const npc_provider providers[] = {{.name = "watch"},
                                             {.name = "patrol"},
                                             {.name = "search"},
                                             {.name = "shoot", .tick = work_briefly},
                                             {.name = "take_cover", .start = start_cover, .tick = work_briefly}};
    npc_result result = npc_register(world, &ai_sentry);
    for (size_t i = 0; i < sizeof providers / sizeof *providers && result == NPC_OK; i++) {
        result = npc_provide(world, &providers[i]);
    }
    for (npc_entity entity = 1; entity <= SENTRIES && result == NPC_OK; entity++) {
        npc_spawn_desc spawn = {.entity = entity};
        result = npc_spawn(world, &ai_sentry, &spawn, NULL);
    }
    return result;
}

/* The raider passes the sentries one after another. */
static void raid(npc_world *world, npc_entity entity, uint64_t tick) {
    npc_agent sentry = npc_find(world, entity);
    uint64_t arrival = 30 + entity * 15;
    if (tick == arrival - 30 || tick == arrival + 20) {
        (void)npc_send(world, sentry, npc_named("noise"), NULL, 0);
    }
    if (tick >= arrival && tick < arrival + 100 && tick % 15 == 0) {
        (void)npc_remember(world, sentry, npc_named("sight"), RAIDER, 0.9F, 25, NULL, 0);
    }
    if (tick == arrival + 35 || tick == arrival + 80) {
        (void)ai_send_damaged(world, sentry, entity == 3 ? 60 : 15);
    }
}

static void ask_why_not(npc_world *world, npc_agent sentry) {
    char why[1024];
    if (npc_explain(world, sentry, "combat.attack", why, sizeof why) == NPC_OK) {
        (void)fputs(why, stdout);
    }
}

static bool write_file(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size;
}

static npc_result play(npc_world *world, FILE *file) {
    const npc_agent everyone = {0};
    npc_trace_desc trace = {.capacity = 4 << 20};
    npc_result result = npc_trace_start(world, &trace);
    result = result == NPC_OK ? npc_trace_explain(world, everyone) : result;
    for (uint64_t tick = 1; tick <= TICKS && result == NPC_OK; tick++) {
        for (npc_entity entity = 1; entity <= SENTRIES; entity++) {
            raid(world, entity, tick);
        }
        npc_step_desc step = {.dt = 0.1};
        result = npc_step(world, &step, NULL);
        result = result == NPC_OK ? npc_trace_explain(world, everyone) : result;
        if (tick == 70) {
            ask_why_not(world, npc_find(world, 1));
        }
    }
    npc_writer writer = {write_file, file};
    return result == NPC_OK ? npc_trace_drain(world, writer) : result;
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "sentries.trace";
    FILE *file = fopen(path, "wb");
    if (!file) {
        perror(path);
        return 1;
    }
    npc_world *world = NULL;
    bool played = npc_world_create(NULL, &world) == NPC_OK && set_up(world) == NPC_OK && play(world, file) == NPC_OK;
    if (!played) {
        (void)fprintf(stderr, "%s\n", npc_world_error(world));
    }
    (void)npc_world_destroy(world);
    return fclose(file) == 0 && played ? 0 : 1;
}
