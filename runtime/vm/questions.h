/* What the runtime asks of a behavior's routines by itself: the values of nodes, and choices. */
#ifndef NPC_QUESTIONS_H
#define NPC_QUESTIONS_H

#include "in_hand.h"

/* `none` for a node without a routine. */
npc_value npc_node_value(npc_think *think, uint32_t node);
bool npc_node_holds(npc_think *think, uint32_t node);
bool npc_all_hold(npc_think *think, npc_range list);

/* The time that is a duration's node after now, and not before it; `if_none` for `none`. */
int64_t npc_node_deadline(npc_think *think, uint32_t node, int64_t if_none);

/* When a rest of the state that begins now is over. */
int64_t npc_retry_time(npc_think *think, const npc_state_row *state);

/* Sets what a latch keeps from how things are now: whether its condition is false, or the value of its `changed`. */
void npc_latch_anew(npc_think *think, const npc_latch_row *latch);

/* These choose in the layer in hand, and answer a row of `leaves`, or NPC_NO_INDEX when there is nowhere to go. Active
 * states above the depth `kept` stay, and all others would be entered. */
uint32_t npc_choose_target(npc_think *think, uint32_t target, uint32_t kept, bool ignore_delays);
uint32_t npc_choose_again(npc_think *think, uint32_t chooser); /* its ancestors try in turn */

/* Where a candidate on the path would go if it is set off now, as far as that needs no signal and no `hold` is against
 * it. */
uint32_t npc_candidate_leaf(npc_think *think, uint32_t candidate);

/* Gives a layer that has no leaf one, if its `when`s hold and one can be entered. Answers false only if they hold and
 * none can. */
bool npc_choose_first_leaf(npc_think *think, uint32_t layer);

#endif
