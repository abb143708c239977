/* Everything that can cause a move, sorted so that the first that fires is the winner. */
#ifndef NPCC_LOWER_CANDIDATES_H
#define NPCC_LOWER_CANDIDATES_H

#include "lower/builder.h"

/* A state's candidates, in winning order among themselves. */
void describe_candidates(builder *build, const state *owner);

/* Once the senses are in order: the masks of every candidate and leaf, and each leaf's candidates in winning order. */
void order_candidates(builder *build);

/* Whether it is a transition to a state below its own, which is skipped while that is active. */
bool can_be_skipped(const builder *build, const npc_candidate_row *candidate);

#endif
