/* A game that plays any verified behavior, and does at random all that the API allows or refuses,
 * from its callbacks too. It requires that every start gets one stop, that a refused call changes
 * nothing, that what it saves loads again, and that no memory is left over. */
#ifndef NPC_TESTS_FUZZ_GAME_H
#define NPC_TESTS_FUZZ_GAME_H

#include "fuzz/fuzz.h"
#include "support/arena.h"

enum { GAME_AGENTS = 4, GAME_TASKS = 8 };

/* In an attachment, so that it goes back with a checkpoint. */
typedef struct game_ledger {
    uint32_t running, started;
    npc_task tasks[GAME_TASKS];
    npc_agent agents[GAME_AGENTS];
} game_ledger;

typedef struct game {
    npc_world *world;
    game_ledger *ledger;
    const npc_behavior *tables; /* that are registered */
    fuzz_dice dice;
    bool may_replace; /* by another fuzz_subject */
    bool calm;        /* callbacks leave the world alone, and memory never runs out */
    uint32_t meddling, refuse_in;
    size_t live_bytes;
    arena values; /* the records and lists that it has given */
    fuzz_bytes checkpoint, archive, trace;
} game;

/* False if the world cannot take the behavior. Close the game either way. */
bool game_open(game *play, const npc_behavior *tables);
void game_close(game *play);

/* Gives the world the providers that the tables need and it lacks. */
void game_provide(game *play, const npc_behavior *tables);

/* One call of the API. */
void game_act(game *play);
/* Spawns the agents, and then mixes steps with other calls. */
void game_play(game *play, uint32_t steps);

/* Mostly one that fits the field. */
npc_value game_value(game *play, const npc_behavior *tables, const npc_field_row *field);

#endif
