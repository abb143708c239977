/* Agents of fixtures/keeper.npc that between them use every part of the archive format. */
#ifndef NPC_TESTS_STATE_KEEPER_H
#define NPC_TESTS_STATE_KEEPER_H

#include "game.h"

/* A world with the behavior and no agent. */
game *keeper_open(void);

/* Spawns entities 1 to 6 and plays on. The game's agent is entity 1, which is in the midst of things. */
void keeper_play(game *playing);

#endif
