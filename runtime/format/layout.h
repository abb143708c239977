/* One description of an agent's state, for all that must go over the whole of it. <npc/agent.h> has the parts. */
#ifndef NPC_LAYOUT_H
#define NPC_LAYOUT_H

#include <npc/think_operations.h>

/* What a part of a row is made of. */
typedef enum npc_part_form {
    NPC_FORM_BYTES,    /* that mean the same at any time, and are zero where they mean nothing */
    NPC_FORM_TIMES,    /* on the agent's clock */
    NPC_FORM_DELAYS,   /* likewise, but all that are over mean the same */
    NPC_FORM_TASKS,    /* npc_task_slot */
    NPC_FORM_CURSORS,  /* npc_cursor */
    NPC_FORM_TASK_DATA /* which providers write, and which the slots describe */
} npc_part_form;

static inline npc_part_form npc_form_of(npc_part part) {
    static const uint8_t forms[NPC_PART_COUNT] = {[NPC_PART_TIMERS] = NPC_FORM_TIMES,
                                                  [NPC_PART_TASKS] = NPC_FORM_TASKS,
                                                  [NPC_PART_CURSORS] = NPC_FORM_CURSORS,
                                                  [NPC_PART_TASK_DATA] = NPC_FORM_TASK_DATA,
                                                  [NPC_PART_DELAYS] = NPC_FORM_DELAYS};
    return (npc_part_form)forms[part];
}

static inline void *npc_part_of(const npc_behavior *tables, npc_row *row, npc_part part) {
    return npc_row_at(row, tables->head.parts[part].first);
}

static inline npc_task_slot *npc_row_tasks(const npc_behavior *tables, npc_row *row) {
    return npc_part_of(tables, row, NPC_PART_TASKS);
}

/* Its own and the shared ones. */
static inline uint32_t npc_key_count(const npc_behavior *tables) {
    return tables->head.keys.fields.count + tables->head.shared_keys;
}

static inline uint32_t npc_row_size(const npc_behavior *tables) {
    npc_range last = tables->head.parts[NPC_PART_COUNT - 1];
    return last.first + last.count;
}

/* Whether its `since` is the time of its last tick. */
static inline bool npc_task_keeps_last_tick(const npc_task_slot *task) {
    return task->status == NPC_TASK_SLEEPING || task->status == NPC_TASK_RESUMING;
}

/* Of such a task. One that is to resume counts from its last tick, so that a pause has one time less to shift. */
static inline int64_t npc_task_sleeps_until(const npc_task_slot *task) {
    return task->status == NPC_TASK_RESUMING ? npc_later(task->wake, task->since) : task->wake;
}

static inline uint8_t *npc_cell_payload(npc_cell *cell) {
    return (uint8_t *)(cell + 1);
}

static inline uint8_t *npc_memory_payload(npc_memory *memory) {
    return (uint8_t *)(memory + 1);
}

/* For a cell whose event is a sense's. */
static inline npc_memory *npc_cell_memory(npc_cell *cell) {
    return (npc_memory *)(void *)cell;
}

/* Of a cell of any event. */
static inline uint8_t *npc_payload_of(npc_cell *cell) {
    return cell->event == NPC_ON_PERCEPTION || cell->event == NPC_ON_FORGOTTEN
               ? npc_memory_payload(npc_cell_memory(cell))
               : npc_cell_payload(cell);
}

static inline uint32_t npc_payload_size(const npc_behavior *tables, const npc_cell *cell) {
    return cell->event > NPC_ON_FORGOTTEN
               ? 0
               : (cell->event == NPC_ON_SIGNAL ? tables->signals : tables->senses)[cell->index].payload.size;
}

static inline npc_entity npc_memory_subject(const npc_memory *memory) {
    return (npc_entity)npc_wide_at(memory + 1);
}

/* The bit of a layer's word in NPC_PART_GRAFTS. A root is never grafted. */
static inline uint64_t npc_graft_bit(uint32_t depth) {
    return depth == 0 ? 0 : (uint64_t)1 << (depth - 1);
}

static inline uint64_t *npc_row_grafts(const npc_behavior *tables, npc_row *row, uint32_t layer) {
    return (uint64_t *)npc_part_of(tables, row, NPC_PART_GRAFTS) + layer;
}

/* Whether an active state has been entered. */
static inline bool npc_state_entered(const npc_behavior *tables, npc_row *row, const npc_state_row *state) {
    return (npc_cursor_of(tables, row, state->layer)->flags & NPC_CURSOR_ENTERED) &&
           !(*npc_row_grafts(tables, row, state->layer) & npc_graft_bit(state->depth));
}

/* The step that the cursor's schedule stands at, or NULL. */
static inline const npc_step_row *npc_standing_step(const npc_behavior *tables, const npc_cursor *cursor) {
    return cursor->standing >= NPC_AT_FOREVER ? &tables->steps[cursor->step - 1] : NULL;
}

/* Whether that step is no task. */
static inline bool npc_cursor_waits(const npc_cursor *cursor) {
    return cursor->standing >= NPC_AT_FOREVER && cursor->standing != NPC_AT_TASK;
}

/* Whether a `try` would catch the failure of a run, or of the step that the cursor stands at. */
static inline bool npc_use_is_tried(const npc_behavior *tables, const npc_cursor *cursor, const npc_use_row *use) {
    return use->flags & NPC_USE_STEP ? tables->steps[cursor->step - 1].check != 0 : (use->flags & NPC_USE_TRIED) != 0;
}

/* No leaf, and nothing pending. */
static inline npc_cursor npc_empty_cursor(void) {
    return (npc_cursor){.leaf = NPC_NO_STATE,
                        .state = NPC_NO_STATE,
                        .done_depth = NPC_NO_DEPTH,
                        .failed_depth = NPC_NO_DEPTH,
                        .ended_depth = NPC_NO_DEPTH,
                        .closed_depth = NPC_NO_DEPTH};
}

/* Gives a row the default keys, no states, and zeros for all else. It must have no cells. */
void npc_row_reset(const npc_behavior *tables, npc_row *row);

/* Adds to every time in the row. */
void npc_row_shift(const npc_behavior *tables, npc_row *row, int64_t time);

#endif
