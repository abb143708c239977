/* Taking an agent in hand, to think or to be asked a question. */
#ifndef NPC_IN_HAND_H
#define NPC_IN_HAND_H

#include "../world/world.h"

/* Readies a think for any agents of the world, and then for one behavior's. */
void npc_think_prepare(npc_think *think, npc_world *world);
void npc_think_use_pool(npc_think *think, const npc_pool *pool);

NPC_INLINE void npc_think_set_leaf(npc_think *think) {
    think->leaf = think->cursor->leaf == NPC_NO_STATE ? NULL : think->leaves[think->cursor->leaf].row;
}

static inline void npc_think_set_layer(npc_think *think, uint32_t layer) {
    think->cursor = npc_cursor_of(think->tables, think->row, layer);
    npc_think_set_leaf(think);
}

/* All of that for a row, which need not be an agent's yet, and its main layer. `slot` must outlive the think. Routines
 * may be run from here only where no others are running; elsewhere, ask. */
void npc_think_open_row(npc_think *think, npc_subject agent, npc_slot *slot);
void npc_think_open(npc_think *think, npc_world *world, uint32_t index);

/* Between these, the world is read-only, and routines of NPC_RANK_QUESTION may be run, from a callback too. The first
 * answers false, and needs no second, when questions are nested too deep; from an idle world it never does. */
bool npc_ask_begin(npc_think *think);
void npc_ask_end(npc_think *think);

NPC_INLINE npc_subject npc_subject_of(const npc_think *think) {
    return (npc_subject){think->call.world, think->pool, think->row, think->call.agent.index};
}

NPC_INLINE npc_at npc_at_of(npc_think *think) {
    return (npc_at){think, think->row, think->tables, false, NPC_TYPE_NONE, NULL};
}

NPC_INLINE bool npc_is_active(const npc_think *think, uint32_t state) {
    return npc_state_is_active(think->tables, think->row, state);
}

/* The state at that depth on the path to the leaf of the layer in hand. */
NPC_INLINE uint32_t npc_path_at(const npc_think *think, uint32_t depth) {
    return think->tables->lists[think->leaf->path + depth];
}

NPC_INLINE const npc_state_row *npc_state_at(const npc_think *think, uint32_t depth) {
    return &think->tables->states[npc_path_at(think, depth)];
}

NPC_INLINE npc_task_slot *npc_task_at(const npc_think *think, uint32_t slot) {
    return (npc_task_slot *)(void *)npc_row_at(think->row, think->tasks_at) + slot;
}

#define NPC_THINK_NOTE(think, note, a, b, c, data)                                                                     \
    do {                                                                                                               \
        if (NPC_RARELY((think)->traced)) {                                                                             \
            NPC_NOTE((think)->call.world, (think)->call.agent.index, note, a, b, c, data);                             \
        }                                                                                                              \
    } while (0)

#endif
