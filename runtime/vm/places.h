/* The places that states with `resume` keep. */
#ifndef NPC_PLACES_H
#define NPC_PLACES_H

#include "in_hand.h"

/* For the states from that depth down, which a move to that leaf, or with NULL to none, is about to leave. */
void npc_keep_places(npc_think *think, uint32_t kept, const npc_leaf_row *to);

#endif
