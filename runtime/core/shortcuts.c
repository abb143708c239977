#include "world.h"

enum { FEWEST_MEMO_BITS = 5, MOST_MEMO_BITS = 12 };

static uint32_t ordered_float(uint32_t bits) {
    return bits >> 31 ? bits ^ 0x7fffffffU : bits;
}

/* False for one that is not worth a bit, or cannot have one. */
static bool test_of_node(const npc_node_row *node, npc_test *test) {
    if (node->op == NPC_OP_BYTE_IS) {
        /* Only whether it is zero counts, so `x` and `!x` share a bit. */
        *test = (npc_test){node->a / 4 * 4, 0xffU << (node->a % 4 * 8), 0, 0, 0};
        return true;
    }
    uint32_t low = node->b;
    uint32_t high = node->c;
    if (node->op == NPC_OP_FLOAT_IN) {
        /* Both zeros are equal, though their bits are neighbours in this order. */
        low = ordered_float(low << 1 == 0 ? 0x80000000U : low);
        high = ordered_float(high << 1 == 0 ? 0 : high);
    }
    *test = (npc_test){node->a, UINT32_MAX, node->op == NPC_OP_FLOAT_IN ? 0x7fffffffU : 0, low, high - low};
    return (int32_t)low <= (int32_t)high;
}

static void plan_tests(const npc_behavior *tables, npc_shortcuts *shortcuts) {
    for (uint32_t i = 0; i < tables->node_count; i++) {
        const npc_node_row *node = &tables->nodes[i];
        npc_test test;
        if (node->op < NPC_OP_BYTE_IS || node->op > NPC_OP_FLOAT_IN) {
            continue;
        }
        uint32_t bit = test_of_node(node, &test) ? 0 : NPC_MOST_TESTS;
        while (bit < shortcuts->test_count && memcmp(&shortcuts->tests[bit], &test, sizeof test) != 0) {
            bit++;
        }
        if (bit == NPC_MOST_TESTS) {
            shortcuts->node_bits[i] = (uint8_t)npc_lowest_bit(NPC_WATCH_KEY(node->key));
            continue;
        }
        shortcuts->test_count += bit == shortcuts->test_count;
        shortcuts->tests[bit] = test;
        shortcuts->key_tests[node->key] |= 1U << bit;
        shortcuts->node_bits[i] = (uint8_t)bit;
    }
}

static bool has_heard_run(const npc_behavior *tables, const npc_state_row *state) {
    for (uint32_t i = 0; i < state->runs.count; i++) {
        if (tables->uses[state->runs.first + i].flags & (NPC_USE_SUCCEEDED_HEARD | NPC_USE_FAILED_HEARD)) {
            return true;
        }
    }
    return false;
}

/* Adds one state to the plan of the path above it. */
static npc_leaf_work plan_state(const npc_behavior *tables, const npc_state_row *state, npc_leaf_work plan) {
    uint64_t bit = state->depth ? (uint64_t)1 << (state->depth - 1) : 0;
    plan.exit_work |= state->on_exit || state->cooldown_slot != NPC_NO_INDEX || has_heard_run(tables, state) ? bit : 0;
    plan.enter_work |= state->on_enter || state->timers.count || state->latches.count ? bit : 0;
    for (uint32_t i = 0; i < state->timers.count; i++) {
        const npc_timer_row *timer = &tables->timers[state->timers.first + i];
        if (!timer->every) {
            plan.after_slots |= (uint8_t)(timer->slot < NPC_MEMO_TIMERS ? 1U << timer->slot : NPC_MEMO_UNFIT);
        }
    }
    plan.after_slots |= (uint8_t)(state->latches.count ? NPC_MEMO_UNFIT : 0);
    return plan;
}

static void plan_leaves(const npc_behavior *tables, npc_shortcuts *shortcuts) {
    npc_leaf_work by_depth[NPC_MAX_DEPTH + 2] = {{0, 0, 0}};
    for (uint32_t i = 0; i < tables->state_count; i++) {
        const npc_state_row *state = &tables->states[i];
        by_depth[state->depth + 1] = plan_state(tables, state, by_depth[state->depth]);
        if (state->leaf != NPC_NO_INDEX) {
            shortcuts->leaves[state->leaf] = by_depth[state->depth + 1];
        }
    }
}

bool npc_shortcuts_make(npc_world *world, const npc_behavior *tables, uint32_t room, npc_shortcuts *shortcuts) {
    uint32_t memo_bits = FEWEST_MEMO_BITS;
    while (memo_bits < MOST_MEMO_BITS && (8U << memo_bits) < room) {
        memo_bits++;
    }
    size_t memos = (size_t)1 << memo_bits;
    size_t keys = tables->head.keys.fields.count;
    size_t size = memos * sizeof(npc_memo) + tables->leaf_count * sizeof(npc_leaf_work) +
                  NPC_MOST_TESTS * sizeof(npc_test) + keys * sizeof(uint32_t) + tables->node_count;
    *shortcuts =
        (npc_shortcuts){.memos = npc_allocate(world, 1, size), .memo_shift = 64 - memo_bits, .block_size = size};
    if (!shortcuts->memos) {
        return false;
    }
    memset(shortcuts->memos, 0, size);
    shortcuts->leaves = (npc_leaf_work *)(void *)(shortcuts->memos + memos);
    shortcuts->tests = (npc_test *)(void *)(shortcuts->leaves + tables->leaf_count);
    shortcuts->key_tests = (uint32_t *)(void *)(shortcuts->tests + NPC_MOST_TESTS);
    shortcuts->node_bits = (uint8_t *)(shortcuts->key_tests + keys);
    plan_tests(tables, shortcuts);
    plan_leaves(tables, shortcuts);
    return true;
}
