/* Packs are read and verified on workers while the world runs. ThreadSanitizer judges it. */
#include "support/unit.h"

#include <npc/library.h>

#include <pthread.h>
#include <stdio.h>

enum { WORKERS = 4, NEEDS = 64 };

typedef struct worker {
    pthread_t thread;
    npc_load *load;
    size_t first;
} worker;

static _Thread_local unsigned reads_here;

/* Every path leads to the one pack. */
static bool read_pack(void *user, const char *file, npc_writer into) {
    char bytes[16384];
    FILE *stream = fopen("crowd.npcpack", "rb");
    (void)user;
    (void)file;
    reads_here++;
    size_t size = stream ? fread(bytes, 1, sizeof bytes, stream) : 0;
    return stream && fclose(stream) == 0 && into.write(into.user, bytes, size);
}

static void *work(void *user) {
    const worker *self = user;
    for (size_t i = self->first; i < npc_load_count(self->load); i += WORKERS) {
        npc_load_read(self->load, i);
    }
    return NULL;
}

static void workers_read_packs_while_the_world_steps_loads_and_unloads(void **state) {
    npc_world *world = NULL;
    npc_library *library = NULL;
    npc_library_desc desc = {.read = read_pack};
    npc_need first = {"first#a", 0};
    npc_need second = {"second#b", 0};
    (void)state;
    assert_int_equal(npc_world_create(NULL, &world), NPC_OK);
    assert_int_equal(npc_library_create(world, &desc, &library), NPC_OK);
    assert_int_equal(npc_library_load(library, "first", &first, 1, NULL), NPC_OK);
    assert_int_equal(npc_library_spawn(library, first.path, NULL, NULL), NPC_OK);

    char paths[NEEDS][16];
    npc_need needs[NEEDS];
    for (int i = 0; i < NEEDS; i++) {
        (void)snprintf(paths[i], sizeof paths[i], "crowd%d#%c", i, 'a' + i % 4);
        needs[i] = (npc_need){paths[i], 0};
    }
    npc_load *load = NULL;
    worker workers[WORKERS];
    assert_int_equal(npc_library_begin(library, "crowd", needs, NEEDS, &load), NPC_OK);
    for (size_t i = 0; i < WORKERS; i++) {
        workers[i] = (worker){.load = load, .first = i};
        assert_int_equal(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    for (int i = 0; i < 50; i++) {
        npc_step_desc step = {.dt = 0.1};
        assert_int_equal(npc_step(world, &step, NULL), NPC_OK);
        assert_int_equal(npc_library_load(library, "second", &second, 1, NULL), NPC_OK);
        assert_int_equal(npc_library_unload(library, "second"), NPC_OK);
    }
    for (size_t i = 0; i < WORKERS; i++) {
        assert_int_equal(pthread_join(workers[i].thread, NULL), 0);
    }

    reads_here = 0;
    assert_int_equal(npc_library_finish(library, load), NPC_OK);
    assert_int_equal(reads_here, 0);
    assert_int_equal(npc_load_summary(load).loaded, 3);
    assert_int_equal(npc_load_summary(load).cached, NEEDS - 3);
    npc_load_free(load);
    assert_int_equal(npc_world_destroy(world), NPC_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(workers_read_packs_while_the_world_steps_loads_and_unloads)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
