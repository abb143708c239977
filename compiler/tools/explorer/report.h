/* From what a search has seen to tests that the runner has borne out. */
#ifndef NPCC_EXPLORER_REPORT_H
#define NPCC_EXPLORER_REPORT_H

#include "tools/explorer/search.h"

typedef struct reporter {
    exploration *self;
    const front_end_input *input;
    explore_result *result;
} reporter;

/* ---- report.c ---- */

/* The sighting with the shortest script that meets the goal, or NULL. */
const sighting *report_best_sighting(const exploration *self, const play_goal *goal);

/* Adds a test of the script to the result, or counts it as unconfirmed. */
void report_test(const reporter *to, const shrunk_script *script, const play_goal *goal);

/* To stay in the state if that has been seen, and otherwise to pass through it. */
play_goal report_goal_for_state(const exploration *self, const state *wanted);

/* ---- cover.c ---- */

void report_cover(const reporter *to, const covered_behavior *covered);

#endif
