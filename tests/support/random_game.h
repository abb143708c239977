/* What random_play.c and random_providers.c share. */
#ifndef NPC_TESTS_RANDOM_GAME_H
#define NPC_TESTS_RANDOM_GAME_H

#include "support/random_play.h"
#include "support/text.h"

enum { MOST_OPEN_TASKS = 16 };

/* For each entity, its started tasks; a free place is all zeros. */
typedef struct open_tasks {
    npc_task of[RANDOM_PLAY_MOST_AGENTS][MOST_OPEN_TASKS];
} open_tasks;

struct random_play {
    random_play_desc desc;
    npc_world *world;
    const npc_behavior *behavior;
    open_tasks *open;
    bool ending;
    bool spares;  /* no agent is destroyed before the next step */
    arena memory; /* for the log; it has no escape, so running out of memory ends the test program */
    text log;
};

/* The start of a sequence for seeded_below, which depends on the tick too. */
uint64_t dice_for(const random_play *play, npc_entity entity, const char *purpose, uint64_t detail);

void log_value(random_play *play, npc_value value);

/* Near the constants that random behaviors compare with. A record or a list lasts as long as the play. */
npc_value random_value(random_play *play, const npc_field_row *of, uint64_t *dice);

/* Writes a key, sends a signal or renews a memory. */
void give_random_input(random_play *play, npc_agent agent, uint64_t *dice);

/* What an unruly callback does to the entity's agent, or to the lack of one. */
void upset_agent(random_play *play, npc_entity entity, uint64_t *dice);

void give_random_providers(random_play *play);

#endif
