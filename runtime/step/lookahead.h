/* Asks for the memory of the agents that are to think next, so that the waits for it overlap. */
#ifndef NPC_LOOKAHEAD_H
#define NPC_LOOKAHEAD_H

#include "../world/world.h"

enum { NPC_AGENTS_AHEAD = 8, NPC_TURNS_BETWEEN_LOOKS = 4 };

/* It starts as zeros. */
typedef struct npc_lookahead {
    npc_subject asked[NPC_AGENTS_AHEAD]; /* a ring */
    uint32_t oldest;
    uint32_t word; /* of the awake set */
    uint64_t bits; /* of it that are left */
} npc_lookahead;

/* The agent at `index` is about to think. */
void npc_look_ahead(npc_lookahead *ahead, npc_world *world, uint32_t index);

#endif
