/* Whether a state can be entered, and which leaf it would choose. Nothing here changes the agent. */
#include "think.h"

static bool delay_runs(npc_think *think, uint32_t slot) {
    int64_t until = npc_row_delays(think->layout, think->head)[slot];
    if (until <= think->now && think->delay_count < NPC_MEMO_DELAYS && slot < NPC_MEMO_UNFIT) {
        think->delays[think->delay_count++] = (uint8_t)slot;
        return false;
    }
    think->unrepeatable = true;
    if (until <= think->now) {
        return false;
    }
    think->due = until < think->due ? until : think->due;
    return true;
}

/* For a state that the move would enter. */
static bool cools_down(npc_think *think, uint32_t state, const npc_state_row *row) {
    if (row->cooldown_slot == NPC_NO_INDEX) {
        return false;
    }
    return (npc_is_active(think, state) && row->depth < think->head->ended_depth) ||
           delay_runs(think, row->cooldown_slot);
}

static bool is_resting(npc_think *think, uint32_t state, const npc_state_row *row) {
    const npc_agent_head *head = think->head;
    if (row->rest_slot == NPC_NO_INDEX) {
        return false;
    }
    return (row->depth == head->failed_depth && !(head->flags & NPC_AGENT_REST_BEGUN) && npc_is_active(think, state)) ||
           delay_runs(think, row->rest_slot);
}

static bool stays_active(const npc_think *think, uint32_t state, const npc_state_row *row, npc_choice choice) {
    return row->depth < choice.kept && npc_is_active(think, state);
}

static bool gate_is_open(npc_think *think, uint32_t state, const npc_state_row *row, npc_choice choice) {
    if (!npc_all_hold(think, row->whens)) {
        return false;
    }
    if (stays_active(think, state, row, choice)) {
        return true;
    }
    return npc_all_hold(think, row->enter_whens) && (choice.ignore_delays || !cools_down(think, state, row));
}

/* The gates from the state up to the root, or up to a `hold` that the move keeps. */
static bool path_is_open(npc_think *think, uint32_t state, npc_choice choice) {
    while (state != 0) {
        const npc_state_row *row = &think->tables->states[state];
        if (!(row->flags & NPC_STATE_GATED) ||
            ((row->flags & NPC_STATE_HOLD) && stays_active(think, state, row, choice))) {
            break;
        }
        if (!gate_is_open(think, state, row, choice)) {
            return false;
        }
        state = row->parent;
    }
    return true;
}

static uint32_t descend(npc_think *think, uint32_t state, npc_choice choice);

static uint32_t try_child(npc_think *think, uint32_t child, npc_choice choice) {
    const npc_state_row *row = &think->tables->states[child];
    if ((row->flags & NPC_STATE_MANUAL) || !gate_is_open(think, child, row, choice) ||
        (!choice.ignore_delays && is_resting(think, child, row))) {
        return NPC_NO_INDEX;
    }
    return descend(think, child, choice);
}

static float rank_of(npc_think *think, uint32_t child, float by_default) {
    uint32_t node = think->tables->states[child].rank;
    if (node == 0) {
        return by_default;
    }
    npc_value rank = npc_eval(think, node);
    return rank.type == NPC_TYPE_FLOAT ? rank.as.real : 0;
}

static uint32_t choose_first(npc_think *think, uint32_t state, uint32_t end, npc_choice choice) {
    for (uint32_t child = state + 1; child < end; child = think->tables->states[child].end) {
        uint32_t leaf = try_child(think, child, choice);
        if (leaf != NPC_NO_INDEX) {
            return leaf;
        }
    }
    return NPC_NO_INDEX;
}

/* With `to_beat`, only a child with a higher score than that counts. */
static uint32_t choose_best(npc_think *think, uint32_t state, const float *to_beat, npc_choice choice) {
    const npc_state_row *states = think->tables->states;
    uint32_t chosen = NPC_NO_INDEX;
    float best = to_beat ? *to_beat : 0;
    for (uint32_t child = state + 1; child < states[state].end; child = states[child].end) {
        float score = rank_of(think, child, 0);
        if (score > best || (!to_beat && chosen == NPC_NO_INDEX)) {
            uint32_t leaf = try_child(think, child, choice);
            if (leaf != NPC_NO_INDEX) {
                chosen = leaf;
                best = score;
            }
        }
    }
    return chosen;
}

/* One pass: each child takes the choice with its share of the weight so far. The dice depend on the
 * count of moves, so every look before the next move sees the same ones. */
static uint32_t choose_random(npc_think *think, uint32_t state, npc_choice choice) {
    const npc_state_row *states = think->tables->states;
    uint32_t chosen = NPC_NO_INDEX;
    double total = 0;
    think->unrepeatable = true;
    for (uint32_t child = state + 1; child < states[state].end; child = states[child].end) {
        double weight = rank_of(think, child, 1);
        uint32_t leaf = weight > 0 ? try_child(think, child, choice) : NPC_NO_INDEX;
        if (leaf == NPC_NO_INDEX) {
            continue;
        }
        total += weight;
        uint64_t bits = npc_random_bits(think->head->seed, think->head->moves, states[child].id | 0x80000000U);
        if ((double)(bits >> 32) / 4294967296.0 * total < weight) {
            chosen = leaf;
        }
    }
    return chosen;
}

static uint32_t descend(npc_think *think, uint32_t state, npc_choice choice) {
    const npc_state_row *row = &think->tables->states[state];
    if (row->leaf != NPC_NO_INDEX) {
        return state;
    }
    switch (row->select) {
    case NPC_SELECT_RANDOM:
        return choose_random(think, state, choice);
    case NPC_SELECT_BEST:
        return choose_best(think, state, NULL, choice);
    default:
        return choose_first(think, state, row->end, choice);
    }
}

uint32_t npc_choose_target(npc_think *think, uint32_t target, npc_choice choice) {
    return path_is_open(think, target, choice) ? descend(think, target, choice) : NPC_NO_INDEX;
}

uint32_t npc_choose_again(npc_think *think, uint32_t chooser) {
    npc_choice choice = {npc_kept_depth(think), false};
    npc_choice unhindered = {choice.kept, true};
    for (; chooser != NPC_NO_INDEX; chooser = think->tables->states[chooser].parent) {
        uint32_t leaf = npc_choose_target(think, chooser, choice);
        if (leaf != NPC_NO_INDEX) {
            return leaf;
        }
        if ((think->tables->states[chooser].flags & NPC_STATE_MANUAL) &&
            npc_choose_target(think, chooser, unhindered) != NPC_NO_INDEX) {
            break;
        }
    }
    return NPC_NO_INDEX;
}

uint32_t npc_choose_better(npc_think *think, uint32_t chooser) {
    const npc_state_row *row = &think->tables->states[chooser];
    npc_choice choice = {npc_kept_depth(think), false};
    uint32_t active = think->path[row->depth + 1];
    uint32_t leaf;
    if (row->select == NPC_SELECT_BEST) {
        float score = rank_of(think, active, 0);
        leaf = choose_best(think, chooser, &score, choice);
    } else {
        leaf = choose_first(think, chooser, active, choice);
    }
    return leaf != NPC_NO_INDEX && path_is_open(think, chooser, choice) ? leaf : NPC_NO_INDEX;
}
