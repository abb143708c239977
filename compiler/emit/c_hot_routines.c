/* Which routines are worth the C compiler's time: first what a think runs without a move, and then the moves. */
#include "emit/c_routines.h"

#include <npc/operations.h>

enum { COST_OF_A_LEAF = 80 }; /* the operations that take the C compiler as long as its think */

typedef struct selection {
    arena *memory;
    const npc_behavior *tables;
    const char **purposes;
    uint64_t left;
} selection;

/* With all that it calls. */
static void take_routine(selection *chosen, uint32_t routine, const char *purpose, uint32_t owner) {
    const npc_behavior *tables = chosen->tables;
    if (routine == 0 || routine == NPC_NO_INDEX || chosen->purposes[routine] ||
        tables->routines[routine].code.count > chosen->left) {
        return;
    }
    npc_range code = tables->routines[routine].code;
    const npc_state_row *row = &tables->states[owner];
    chosen->left -= code.count;
    chosen->purposes[routine] =
        arena_format(chosen->memory, "%s, in %s", purpose, tables->text + (owner ? row->path : row->name));
    for (const npc_code_row *each = tables->code + code.first; each < tables->code + code.first + code.count; each++) {
        if ((each->op & 0xffU) == NPC_DO_call) {
            take_routine(chosen, each->a, purpose, owner);
        }
        for (uint32_t i = 0; (each->op & 0xffU) == NPC_DO_candidates && i < each->b && chosen->left > 0; i++) {
            take_routine(chosen, tables->candidates[each->a + i].wins, purpose, owner);
        }
    }
}

static void take_thinking(selection *chosen) {
    const npc_behavior *tables = chosen->tables;
    const npc_leaf_row *end = tables->leaves + tables->leaf_count;
    for (const npc_leaf_row *leaf = tables->leaves; leaf < end; leaf++) {
        take_routine(chosen, leaf->timers, "For `every` and `changed`", leaf->state);
        take_routine(chosen, leaf->handle, "For the handlers", leaf->state);
    }
    for (uint32_t i = 0; i < tables->layer_count; i++) {
        take_routine(chosen, tables->layers[i].when, "For the layer's `when`", tables->layers[i].root);
    }
    for (uint32_t i = 0; i < tables->use_count; i++) {
        take_routine(chosen, tables->uses[i].live_routine, "For live arguments", tables->uses[i].state);
    }
    for (const npc_leaf_row *leaf = tables->leaves; leaf < end; leaf++) {
        take_routine(chosen, leaf->look, "For the look for a move", leaf->state);
        take_routine(chosen, leaf->schedule, "For the schedule", leaf->state);
    }
}

static void take_moving(selection *chosen) {
    const npc_behavior *tables = chosen->tables;
    for (uint32_t i = 0; i < tables->use_count; i++) {
        take_routine(chosen, tables->uses[i].arguments, "For a task's arguments", tables->uses[i].state);
    }
    for (uint32_t i = 0; i < tables->state_count; i++) {
        const npc_state_row *row = &tables->states[i];
        take_routine(chosen, row->again, "For choosing again", i);
        take_routine(chosen, row->enter, "For entering", i);
        take_routine(chosen, row->leave, "For leaving", i);
        take_routine(chosen, row->cooldown ? tables->nodes[row->cooldown].routine : 0, "For the cooldown", i);
        take_routine(chosen, row->retry ? tables->nodes[row->retry].routine : 0, "For the rest", i);
        for (uint32_t latch = row->latches.first; latch < row->latches.first + row->latches.count; latch++) {
            take_routine(chosen, tables->nodes[tables->latches[latch].condition].routine, "For a trigger", i);
        }
    }
    for (uint32_t i = 0; i < tables->candidate_count; i++) {
        take_routine(chosen, tables->candidates[i].block, "For a transition's block", tables->candidates[i].state);
    }
}

/* First those that think in every step. */
static void take_leaves(selection *chosen, bool *leaves) {
    const npc_behavior *tables = chosen->tables;
    for (int restless = 1; restless >= 0; restless--) {
        for (uint32_t i = 0; i < tables->leaf_count && chosen->left >= COST_OF_A_LEAF; i++) {
            if (((tables->leaves[i].flags & NPC_LEAF_RESTLESS) != 0) == restless) {
                leaves[i] = true;
                chosen->left -= COST_OF_A_LEAF;
            }
        }
    }
}

hot_code choose_hot_code(arena *memory, const npc_behavior *tables, uint64_t limit) {
    selection chosen = {memory, tables, (const char **)arena_alloc(memory, tables->routine_count, sizeof(char *)),
                        limit};
    bool *leaves = arena_alloc(memory, tables->leaf_count, sizeof *leaves);
    take_thinking(&chosen);
    take_moving(&chosen);
    take_leaves(&chosen, leaves);
    return (hot_code){chosen.purposes, leaves};
}
