/* Makes the memo of a look: see shortcuts.h. */
#include "memo.h"

static bool add_updates(const npc_think *think, uint32_t block, const npc_signal_row *it, npc_quiet_move *quiet) {
    npc_range updates;
    if (!npc_block_updates(think->kind, block, it, &updates) ||
        quiet->update_count + updates.count > NPC_MOST_UPDATES || block > UINT16_MAX - NPC_MOST_UPDATES) {
        return false;
    }
    for (uint32_t i = 0; i < updates.count; i++) {
        quiet->updates[quiet->update_count++] = (uint16_t)(updates.first + i);
    }
    return true;
}

/* In the order of a move. False when a block has more than updates, or there are too many. */
static bool gather_updates(const npc_think *think, const npc_move *move, npc_quiet_move *quiet) {
    const npc_behavior *tables = think->tables;
    const npc_state_row *to = &tables->states[move->leaf];
    const uint32_t *path = tables->lists + tables->leaves[to->leaf].path;
    bool declared = move->signal && move->signal->event == NPC_ON_SIGNAL;
    bool fits = true;
    for (uint32_t depth = think->depth + 1; fits && depth-- > move->kept;) {
        fits = add_updates(think, tables->states[think->path[depth]].on_exit, NULL, quiet);
    }
    fits = fits &&
           add_updates(think, move->candidate->block, declared ? &tables->signals[move->signal->index] : NULL, quiet);
    for (uint32_t depth = move->kept; fits && depth <= to->depth; depth++) {
        fits = add_updates(think, tables->states[path[depth]].on_enter, NULL, quiet);
    }
    return fits;
}

static npc_quiet_move plan_quiet_move(const npc_think *think, const npc_situation *situation, const npc_move *move) {
    npc_quiet_move quiet = {0};
    if (move->leaf == NPC_NO_INDEX) {
        return quiet;
    }
    const npc_path_plan *to = &think->kind->shortcuts.paths[move->leaf];
    quiet.possible = to->steady && (think->plan->loud_exits | to->loud_entries) >> (move->kept - 1) == 0 &&
                     gather_updates(think, move, &quiet);
    quiet.first_slot = (uint8_t)think->tables->states[think->path[move->kept]].first_slot;
    for (uint32_t i = 0; i < move->candidate->triggers.count; i++) {
        const npc_trigger_row *trigger = &think->tables->triggers[move->candidate->triggers.first + i];
        const npc_pending *signal = situation->signal;
        quiet.spends_after |= trigger->event == NPC_ON_AFTER;
        quiet.spends_signal |= signal && trigger->event == signal->event && trigger->index == signal->index;
    }
    return quiet;
}

void npc_memo_keep(const npc_think *think, const npc_situation *situation, const npc_move *move) {
    uint32_t candidate = move ? npc_move_candidate(think, move) : 0;
    if (situation->bits == 0 || think->unrepeatable || think->polled || think->reads >> NPC_MOST_TESTS != 0 ||
        candidate > UINT16_MAX) {
        return;
    }
    npc_memo memo = {.situation = situation->bits, .found.watch = (uint32_t)think->reads};
    if (move) {
        memo.found.move.candidate = (uint16_t)candidate;
        memo.found.move.leaf = (uint16_t)move->leaf;
        memo.kept = (uint8_t)move->kept;
        memo.quiet = plan_quiet_move(think, situation, move);
    }
    for (uint32_t i = 0; i < NPC_MEMO_DELAYS; i++) {
        memo.delays[i] = think->delay_count ? think->delays[i < think->delay_count ? i : 0] : (uint8_t)NPC_MEMO_UNFIT;
    }
    npc_memo *pair = npc_memo_pair(&think->kind->shortcuts, situation->bits);
    pair[1] = pair[0];
    pair[0] = memo;
}
