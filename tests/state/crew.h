/* Agents of fixtures/crew.npc that between them use all that format 2 adds to an archive. */
#ifndef NPC_TESTS_STATE_CREW_H
#define NPC_TESTS_STATE_CREW_H

#include "game.h"

/* A world with the behavior and no agent. */
game *crew_open(void);

/* Spawns entities 1 to 3 and plays on. The game's agent is entity 1, which has left its work for a fight. */
void crew_play(game *playing);

#endif
