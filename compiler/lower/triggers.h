/* Rows for triggers, with the timers and latches that they need. */
#ifndef NPCC_LOWER_TRIGGERS_H
#define NPCC_LOWER_TRIGGERS_H

#include "lower/mentions.h"

/* Adds the next row. `written` is its transition, or NULL. Only a candidate's condition is ever explained. */
void describe_trigger(builder *build, const state *owner, const trigger *item, const transition *written,
                      bool of_candidate);

/* The `at` of one more time on the path. */
uint32_t add_timer_slot(builder *build, path_use *path);

/* Makes the leaves below think whenever the expression may have changed. */
void watch_on_path(path_use *path, const expr_facts *watched, uint32_t leaf_flag);

static inline bool is_signal(uint32_t event) {
    return event <= NPC_ON_RUN_FAILED;
}

static inline uint32_t signal_code(const npc_trigger_row *row) {
    return NPC_SIGNAL_CODE(row->event, row->index);
}

#endif
