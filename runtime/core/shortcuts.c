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

bool npc_shortcuts_make(npc_world *world, const npc_behavior *tables, uint32_t room, npc_shortcuts *shortcuts) {
    uint32_t memo_bits = FEWEST_MEMO_BITS;
    while (memo_bits < MOST_MEMO_BITS && (8U << memo_bits) < room) {
        memo_bits++;
    }
    size_t memos = (size_t)1 << memo_bits;
    size_t keys = tables->head.keys.fields.count;
    size_t size = memos * sizeof(npc_memo) + tables->state_count * sizeof(npc_path_plan) +
                  tables->signal_count * sizeof(npc_signal_plan) + tables->code_count * sizeof(npc_update) +
                  NPC_MOST_TESTS * sizeof(npc_test) + keys * sizeof(uint32_t) + tables->node_count;
    *shortcuts =
        (npc_shortcuts){.memos = npc_allocate(world, 1, size), .pair_shift = 65 - memo_bits, .block_size = size};
    if (!shortcuts->memos) {
        return false;
    }
    memset(shortcuts->memos, 0, size);
    shortcuts->paths = (npc_path_plan *)(void *)(shortcuts->memos + memos);
    shortcuts->signals = (npc_signal_plan *)(void *)(shortcuts->paths + tables->state_count);
    shortcuts->updates = (npc_update *)(void *)(shortcuts->signals + tables->signal_count);
    shortcuts->tests = (npc_test *)(void *)(shortcuts->updates + tables->code_count);
    shortcuts->key_tests = (uint32_t *)(void *)(shortcuts->tests + NPC_MOST_TESTS);
    shortcuts->node_bits = (uint8_t *)(shortcuts->key_tests + keys);
    plan_tests(tables, shortcuts);
    for (uint32_t i = 0; i < tables->code_count && !world->desc.no_shortcuts; i++) {
        shortcuts->updates[i] = npc_update_of(tables, &tables->code[i]);
    }
    return true;
}
