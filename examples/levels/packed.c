/* Reads a level at run time, loads its behaviors from packs, loads it again from the cache, reloads an
 * edited behavior under 2,048 living agents, and unloads it. It fails if any memory is left over. */
#include "game.npc.h"

#include <npc/levels.h>

#include <stdio.h>
#include <stdlib.h>

enum { GUARDS = 2048, MOST_VALUES = 64 };

typedef struct game {
    npc_world *world;
    npc_library *library;
    const char *pack_folder;
    size_t live_bytes;
    unsigned starts, stops, shouts;
} game;

static void require(bool holds, const char *otherwise) {
    if (!holds) {
        (void)fprintf(stderr, "%s\n", otherwise);
        exit(1);
    }
}

static void check(const game *self, npc_result result) {
    require(result == NPC_OK, npc_world_error(self->world));
}

/* ---- What the game gives the runtime ---- */

static void *allocate(void *user, size_t size) {
    ((game *)user)->live_bytes += size;
    return malloc(size);
}

static void release(void *user, void *block, size_t size) {
    ((game *)user)->live_bytes -= size;
    free(block);
}

static bool read_pack(void *user, const char *file, npc_writer into) {
    char path[4096];
    char piece[4096];
    (void)snprintf(path, sizeof path, "%s/%s", ((const game *)user)->pack_folder, file);
    FILE *stream = fopen(path, "rb");
    bool read = stream != NULL;
    while (read && !feof(stream)) {
        read = into.write(into.user, piece, fread(piece, 1, sizeof piece, stream)) && !ferror(stream);
    }
    return stream && fclose(stream) == 0 && read;
}

static bool print(void *user, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, user) == size;
}

static npc_status start_patrol(npc_call *call, const ai_patrol_args *args, ai_patrol_state *state) {
    (void)args;
    (void)state;
    ((game *)npc_call_user(call))->starts++;
    return NPC_RUNNING;
}

static void stop_patrol(npc_call *call, const ai_patrol_args *args, ai_patrol_state *state, npc_stop_reason reason) {
    (void)args;
    (void)state;
    (void)reason;
    ((game *)npc_call_user(call))->stops++;
}

static void shout(npc_call *call, const char *line) {
    (void)line;
    ((game *)npc_call_user(call))->shouts++;
}

static void begin(game *self) {
    npc_world_desc world = {.max_agents = 4096, .allocator = {allocate, release, self}};
    ai_patrol_provider patroller = {.start = start_patrol, .stop = stop_patrol, .user = self};
    ai_scurry_provider scurrier = {0};
    ai_shout_provider shouter = {.call = shout, .user = self};
    check(self, npc_world_create(&world, &self->world));
    check(self, ai_provide_patrol(self->world, &patroller));
    check(self, ai_provide_scurry(self->world, &scurrier));
    check(self, ai_provide_shout(self->world, &shouter));

    npc_library_desc library = {.read = read_pack, .user = self};
    check(self, npc_library_create(self->world, &library, &self->library));
}

/* ---- A level's life ---- */

static npc_level *read_level(const char *path, const char *prefab_folder) {
    npc_prefabs *prefabs = NULL;
    npc_level *level = NULL;
    npc_error error;
    require(npc_prefabs_read(&prefab_folder, 1, NULL, &prefabs, &error) == NPC_OK, error.message);
    require(npc_level_read(&path, 1, prefabs, NULL, &level, &error) == NPC_OK, error.message);
    npc_prefabs_free(prefabs);
    return level;
}

static npc_load_totals load(game *self, const npc_level *level) {
    npc_load *report = NULL;
    npc_result result = npc_library_load(self->library, "keep", level->needs, level->behavior_count, &report);
    (void)npc_load_write(report, (npc_writer){print, stdout});
    npc_load_totals totals = npc_load_summary(report);
    npc_load_free(report);
    check(self, result);
    return totals;
}

static void populate(game *self, const npc_level *level) {
    for (size_t i = 0; i < level->object_count; i++) {
        const npc_level_object *object = &level->objects[i];
        npc_initial values[MOST_VALUES];
        npc_spawn_desc desc = {.entity = object->id, .paused = object->paused, .values = values};
        desc.value_count =
            npc_level_values(object, npc_library_get_id(self->library, object->behavior.id), values, MOST_VALUES);
        require(desc.value_count <= MOST_VALUES, "an object sets too many keys");
        if (object->behavior.id != 0) {
            check(self, npc_library_spawn_id(self->library, object->behavior.id, &desc, NULL));
        }
    }
    while (npc_behavior_agent_count(self->world, npc_library_get(self->library, "ai/guard.npc")) < GUARDS) {
        check(self, npc_library_spawn(self->library, "ai/guard.npc", NULL, NULL));
    }
}

static void play_a_second(game *self) {
    npc_step_desc step = {.dt = 0.1};
    for (int i = 0; i < 11; i++) {
        check(self, npc_step(self->world, &step, NULL));
    }
    (void)printf("patrols started %u, stopped %u; shouts %u\n", self->starts, self->stops, self->shouts);
}

static void reload(game *self) {
    npc_agent gate = npc_find(self->world, 1);
    self->pack_folder = PACKS "/edited"; /* in a real game, `npcc watch` has replaced the file */
    check(self, npc_library_reload(self->library, "ai/guard.npc", NULL));
    (void)printf("reloaded ai/guard.npc under %d agents\n", GUARDS);
    play_a_second(self);
    require(npc_alive(self->world, gate), "a handle went stale");
    require(self->starts == GUARDS && self->stops == 0, "a patrol was disturbed");
    require(self->shouts == GUARDS, "the edit had no effect");
}

static void unload(game *self) {
    require(npc_library_unload(self->library, "keep") == NPC_ERROR_BUSY, "a level was unloaded under its agents");
    (void)printf("%s\n", npc_world_error(self->world));
    npc_agent none = {0, 0};
    while (npc_world_agent_count(self->world) > 0) {
        check(self, npc_destroy(self->world, npc_next_agent(self->world, none)));
    }
    size_t before = self->live_bytes;
    check(self, npc_library_unload(self->library, "keep"));
    require(!npc_library_is_loaded(self->library, "ai/guard.npc"), "a behavior stayed loaded");
    (void)printf("unloading freed %lu bytes\n", (unsigned long)(before - self->live_bytes));
}

int main(void) {
    game self = {.pack_folder = PACKS "/shipped"};
    begin(&self);
    npc_level *level = read_level(DATA "/keep.tmx", DATA "/prefabs");
    require(load(&self, level).loaded == 2, "the first load did not read both packs");
    require(load(&self, level).cached == 2, "the second load did not use the cache");
    populate(&self, level);
    npc_level_free(level);
    play_a_second(&self);
    reload(&self);
    unload(&self);
    require(npc_world_destroy(self.world) == NPC_OK, "the world is busy");
    (void)printf("%lu bytes are left\n", (unsigned long)self.live_bytes);
    return self.live_bytes == 0 ? 0 : 1;
}
