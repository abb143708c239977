/* The fuzz targets without libFuzzer.
 *
 *     fuzz_replay TARGET FILE...      runs the target on each file
 *     fuzz_replay --seeds FOLDER      writes FOLDER/TARGET/seed-N for the targets whose inputs are binary
 *     fuzz_replay --seeds             runs the targets on those seeds */
#include "fuzz/game.h"

#include <npc/archive.h>
#include <npc/pack.h>
#include <npc/trace.h>

#include <stdio.h>
#include <stdlib.h>

static fuzz_target *target_named(const char *name) {
    static const struct {
        const char *name;
        fuzz_target *run;
    } targets[] = {{"api", fuzz_api},       {"archive", fuzz_archive}, {"compiler", fuzz_compiler},
                   {"pack", fuzz_pack},     {"trace", fuzz_trace},
#ifdef FUZZ_HAS_LSP
                   {"editor", fuzz_editor},
#endif
#ifdef FUZZ_HAS_LEVELS
                   {"level", fuzz_level}
#endif
    };
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        if (strcmp(targets[i].name, name) == 0) {
            return targets[i].run;
        }
    }
    fuzz_fail("a known target", name);
}

/* From a block of just that size, so that a sanitizer sees a read past it. */
static void run(const char *target, const fuzz_bytes *input) {
    uint8_t *exact = malloc(input->size > 0 ? input->size : 1);
    FUZZ_REQUIRE(exact != NULL && input->data != NULL, "no memory");
    memcpy(exact, input->data, input->size);
    target_named(target)(exact, input->size);
    free(exact);
}

static void replay(const char *target, const char *path) {
    FILE *file = fopen(path, "rb");
    FUZZ_REQUIRE(file != NULL, path);
    fuzz_bytes input = {0};
    char chunk[4096];
    for (size_t size = sizeof chunk; size == sizeof chunk;) {
        size = fread(chunk, 1, sizeof chunk, file);
        (void)fuzz_writer(&input).write(&input, chunk, size);
    }
    (void)fclose(file);
    (void)printf("%s\n", path);
    (void)fflush(stdout);
    run(target, &input);
    free(input.data);
}

/* Frees the seed. */
static void deliver(const char *folder, const char *target, uint32_t number, fuzz_bytes *seed) {
    if (folder) {
        char path[4096];
        (void)snprintf(path, sizeof path, "%s/%s/seed-%u", folder, target, (unsigned)number);
        FILE *file = fopen(path, "wb");
        FUZZ_REQUIRE(file != NULL && fwrite(seed->data, 1, seed->size, file) == seed->size, path);
        FUZZ_REQUIRE(fclose(file) == 0, path);
    } else {
        run(target, seed);
    }
    free(seed->data);
    *seed = (fuzz_bytes){0};
}

static void make_seeds(const char *folder, uint32_t number) {
    const npc_behavior *tables = fuzz_subject(number);
    game play = {.dice = {.seed = number}, .calm = true};
    npc_trace_desc small = {.capacity = 4096};
    npc_saved saved = {0};
    fuzz_bytes seed = {0};
    npc_writer writer = fuzz_writer(&seed);
    FUZZ_REQUIRE(game_open(&play, tables) && npc_trace_start(play.world, &small) == NPC_OK,
                 npc_world_error(play.world));
    game_play(&play, 2 + number / FUZZ_SUBJECTS);

    if (npc_trace_drain(play.world, writer) == NPC_OK) {
        deliver(folder, "trace", number, &seed);
    }
    uint8_t subject = (uint8_t)(number % 3 == 0 ? number ^ 1 : number); /* some must migrate */
    FUZZ_REQUIRE(npc_archive_world(play.world, &saved) == NPC_OK, npc_world_error(play.world));
    (void)writer.write(&seed, &subject, 1);
    (void)writer.write(&seed, saved.bytes, saved.size);
    npc_saved_free(&saved);
    deliver(folder, "archive", number, &seed);

    npc_behavior stripped = *tables;
    stripped.debug = number / FUZZ_SUBJECTS == 0 ? tables->debug : (npc_debug){0};
    tables = &stripped;
    if (number < 2 * FUZZ_SUBJECTS && npc_pack_write(&tables, 1, writer) == NPC_OK) {
        deliver(folder, "pack", number, &seed);
    }
    for (uint32_t i = 0; i < 600; i++) {
        uint8_t choice = (uint8_t)fuzz_below(&play.dice, 256);
        (void)writer.write(&seed, &choice, 1);
    }
    deliver(folder, "api", number, &seed);
    game_close(&play);
}

int main(int argc, char **argv) {
    FUZZ_REQUIRE(argc > 1, "usage: fuzz_replay TARGET FILE... | fuzz_replay --seeds [FOLDER]");
    bool seeds = strcmp(argv[1], "--seeds") == 0;
    for (uint32_t number = 0; seeds && number < 5 * FUZZ_SUBJECTS; number++) {
        make_seeds(argc > 2 ? argv[2] : NULL, number);
    }
    for (int i = 2; !seeds && i < argc; i++) {
        replay(argv[1], argv[i]);
    }
    return 0;
}
