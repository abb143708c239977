/* Looking for moves in the layer in hand, and taking them. */
#ifndef NPC_MOVE_H
#define NPC_MOVE_H

#include "in_hand.h"

/* Enters the states that no think has: all after a spawn, or those that a migration grafted. */
void npc_enter_waiting_states(npc_think *think);

/* Leaves the layer from its leaf to its root, so that it has no leaf. Its tasks stop for that reason. */
void npc_leave_layer(npc_think *think, npc_stop_reason reason);

#endif
