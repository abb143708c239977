/* The world of a test. Registering and tracing a large behavior cost far more than a short test does, so the tests
 * that share tables also share a world, without a trace, which a checkpoint makes new for each. */
#include "tools/scenario/stage.h"

#include <npc/checkpoint.h>

struct shared_world {
    stage maker; /* it holds the actors that the world's providers point to */
    void *checkpoint;
    size_t size;
};

static bool register_all(stage *scene, npc_world *world) {
    const scenario_tables *tables = scene->options.tables;
    for (size_t i = 0; i < tables->behaviors.count; i++) {
        const npc_behavior *each = &tables->behaviors.items[i]->built->tables;
        if (script_provide(scene, world, each) != NPC_OK || npc_register(world, each) != NPC_OK) {
            return false;
        }
    }
    return !tables->filler || npc_register(world, &tables->filler->tables) == NPC_OK;
}

static npc_world *create(stage *scene, npc_duration time, npc_allocator allocator) {
    npc_world_desc desc = {.max_agents = scene->options.tables->most_agents,
                           .max_instances = scene->options.tables->most_instances,
                           .tick = scene->steps,
                           .no_shortcuts = scene->options.no_shortcuts,
                           .check_promises = true,
                           .allocator = allocator};
    npc_world *world = NULL;
    if (npc_world_create(&desc, &world) != NPC_OK) {
        (void)stage_fail(scene, "there is no memory for a world");
        return NULL;
    }
    /* A world cannot be made at a time, but an empty one can step there. */
    npc_step_desc catch_up = {.tick = scene->steps, .dt = (double)time / (double)NPC_SECOND};
    if ((time > 0 && npc_step(world, &catch_up, NULL) != NPC_OK) || !register_all(scene, world) ||
        (scene->traced && history_begin(world) != NPC_OK)) {
        (void)stage_refused(scene, world, "the behavior");
        (void)npc_world_destroy(world);
        return NULL;
    }
    return world;
}

bool world_begin(stage *scene, npc_duration time) {
    scene->world = create(scene, time, (npc_allocator){0});
    return scene->world != NULL;
}

void world_end(stage *scene) {
    if (scene->world && !scene->borrowed) {
        history_collect(scene, true);
        (void)npc_world_destroy(scene->world);
    }
    scene->world = NULL;
    scene->borrowed = false;
    for (size_t i = 0; i < scene->test->agents.count; i++) {
        scene->players[i].running.count = 0;
    }
}

static void *allocate(void *memory, size_t size) {
    return arena_alloc(memory, 1, size);
}

static void release(void *memory, void *bytes, size_t size) {
    (void)memory;
    (void)bytes;
    (void)size;
}

shared_world *world_share(arena *memory, const scenario_tables *tables, bool no_shortcuts) {
    shared_world *shared = ARENA_NEW(memory, shared_world);
    shared->maker = (stage){.memory = memory, .options = {.no_shortcuts = no_shortcuts, .tables = tables}};
    npc_world *world = create(&shared->maker, 0, (npc_allocator){allocate, release, memory});
    shared->maker.world = world;
    shared->size = npc_checkpoint_size(world);
    shared->checkpoint = arena_alloc(memory, 1, shared->size);
    return world && npc_checkpoint_save(world, shared->checkpoint, shared->size, NULL) == NPC_OK ? shared : NULL;
}

bool world_borrow(stage *scene, shared_world *shared) {
    if (npc_checkpoint_load(shared->maker.world, shared->checkpoint, shared->size) != NPC_OK) {
        return false;
    }
    for (size_t i = 0; i < shared->maker.cast.count; i++) {
        actor *next = shared->maker.cast.items[i];
        *next = (actor){.scene = scene, .name = next->name};
        map_put(scene->memory, &scene->actors, next->name, next);
    }
    scene->world = shared->maker.world;
    scene->borrowed = true;
    return true;
}
