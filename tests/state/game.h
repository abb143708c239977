/* A small game for the tests of saving: one world, providers that work by name, and a log of calls. */
#ifndef NPC_TESTS_STATE_GAME_H
#define NPC_TESTS_STATE_GAME_H

#include "support/fixture.h"
#include "support/text.h"
#include "support/unit.h"

#include <npc/archive.h>
#include <npc/checkpoint.h>
#include <npc/reload.h>
#include <npc/snapshot.h>

enum { GAME_MOST_FILES = 8, GAME_MOST_TASKS = 16 };

/* Every task but `blink`, which succeeds at its first tick, runs until it is finished. A start sets a field `ticket` to
 * 7, and a tick adds 1 to a field `ticks`. A task whose name starts with "crowd" is ticked in a batch. A query answers
 * true. */
typedef struct game {
    npc_world *world;
    const npc_behavior *tables; /* the last behavior of the latest source */
    npc_agent agent;            /* the one that game_do and game_state are about */
    uint32_t budget;            /* of its steps */
    counted_memory memory;
    void (*on_stop)(struct game *playing, npc_call *call);

    arena texts;
    text log;
    fixture *files[GAME_MOST_FILES];
    size_t file_count;
    struct {
        const char *name;
        npc_task latest;
    } tasks[GAME_MOST_TASKS];
} game;

/* Compiles the source and registers its last behavior, in a world that counts its memory. */
game *game_open_with(const char *source, npc_world_desc desc);
game *game_open(const char *source);

/* Fails the test if the world leaks. */
void game_close(game *playing);

/* Compiles another source, and leaves it to the caller to provide for it or register it. */
const npc_behavior *game_compile(game *playing, const char *source);
void game_provide(game *playing, const npc_behavior *tables);

/* Carries out commands that are parted by `;`: "spawn ENTITY", "use ENTITY", "destroy", "pause", "resume",
 * "step COUNT" (of 0.1 s), "set KEY INT", "send SIGNAL [INT]", "see SUBJECT LIFETIME",
 * "finish TASK", "fail TASK", "join GROUP ID" (which makes the instance if need be), "leave GROUP", "interval
 * MILLISECONDS" and "budget THINKS". */
void game_do(game *playing, const char *script);

/* The calls since the last time, ticks left out: "start walk, resume aim, greet, stop walk transition". */
const char *game_calls(game *playing);

/* The agent's leaves and keys: "alive.calm ammo=6 enemy=none". */
const char *game_state(game *playing);

npc_task game_task(game *playing, const char *name); /* the one that started last */
npc_value game_task_field(game *playing, const char *task, const char *name);

npc_writer text_writer(text *out);

/* Frees the report and answers its lines without their common start: "key ammo: ...\n". */
const char *game_report(game *playing, npc_migration_report *report);

/* The bytes of a file in fixtures/, with a closing NUL. The caller frees them. */
char *read_fixture(const char *name, size_t *size);

/* Checks what the runtime relies on in a world and its agents. */
void assert_invariants(npc_world *world);

#define assert_ok(playing, call)                                                                                       \
    do {                                                                                                               \
        if ((call) != NPC_OK) {                                                                                        \
            fail_msg("%s", npc_world_error((playing)->world));                                                         \
        }                                                                                                              \
    } while (0)

#define assert_contains(whole, part)                                                                                   \
    do {                                                                                                               \
        if (!strstr((whole), (part))) {                                                                                \
            fail_msg("\"%s\" is not in \"%s\"", (part), (whole));                                                      \
        }                                                                                                              \
    } while (0)

#define assert_refused(playing, call, result, words)                                                                   \
    do {                                                                                                               \
        assert_int_equal((call), (result));                                                                            \
        assert_contains(npc_world_error((playing)->world), (words));                                                   \
    } while (0)

#endif
