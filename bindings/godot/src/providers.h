/* The world has one provider for each name. It hands each call to the method that the agent has found for it. */
#ifndef NPC_GODOT_PROVIDERS_H
#define NPC_GODOT_PROVIDERS_H

#include "values.h"

/* Gives the world those that the behavior needs and it lacks. Answers NULL, or why it cannot. */
const char *providers_add(const npc_behavior *behavior);

#endif
