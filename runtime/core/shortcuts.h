/* What registration works out from a behavior's tables to make thinks short. All of it is derived:
 * with npc_world_desc.no_shortcuts an agent makes the same calls without it.
 *
 * A test is a comparison of a key with a constant. An agent keeps the truth of the behavior's first
 * tests as bits, so a write that flips none of them wakes nobody. A look that read nothing but those
 * bits has the same outcome for every agent with the same leaf, bits, signal and due timers, so the
 * outcome is remembered and the next such look is one lookup. */
#ifndef NPC_CORE_SHORTCUTS_H
#define NPC_CORE_SHORTCUTS_H

#include "compiler_hints.h"
#include "plans.h"
#include "updates.h"

#include <npc/tables.h>

enum { NPC_MOST_TESTS = 31, NPC_MEMO_DELAYS = 3, NPC_MOST_UPDATES = 4, NPC_MEMO_UNFIT = 0xff };

/* Bools, ints and floats alike, as a range of one 32-bit word. */
typedef struct npc_test {
    uint32_t offset; /* of the word in the keys */
    uint32_t mask;
    uint32_t flip; /* for a negative float: makes its bits count in the order of its value */
    uint32_t low, width;
} npc_test;

/* A move that a steady agent can take without a call: its blocks are updates, and its leaf is steady. */
typedef struct npc_quiet_move {
    bool possible;
    bool spends_after, spends_signal;
    uint8_t first_slot; /* of the tasks that it stops */
    uint16_t next;      /* the memo that came after it the last time: a guess that is at hand before the hash */
    uint16_t update_count;
    uint16_t updates[NPC_MOST_UPDATES];
} npc_quiet_move;

typedef struct npc_memo {
    uint64_t situation; /* 0 in an empty one */
    union {
        uint32_t watch; /* when there is no move */
        struct {
            uint16_t candidate, leaf;
        } move;
    } found;
    uint8_t kept;                    /* 0 when there is no move */
    uint8_t delays[NPC_MEMO_DELAYS]; /* it holds only while none of these cooldowns and rests runs */
    npc_quiet_move quiet;
} npc_memo;

typedef struct npc_shortcuts {
    npc_memo *memos;      /* the start of the block that holds the others */
    npc_path_plan *paths; /* by state */
    npc_signal_plan *signals;
    npc_update *updates; /* by instruction */
    npc_test *tests;
    uint32_t *key_tests; /* by key: the bits of the tests that read it */
    uint8_t *node_bits;  /* by node of a test: its bit in an agent's watch, or else its key's */
    uint32_t test_count;
    uint32_t pair_shift; /* from a hash to the number of a pair of memos */
    size_t block_size;
} npc_shortcuts;

bool npc_shortcuts_make(npc_world *world, const npc_behavior *tables, uint32_t room, npc_shortcuts *shortcuts);

/* The truth of those tests. */
NPC_INLINE uint32_t npc_run_tests(const npc_shortcuts *shortcuts, const uint8_t *keys, uint32_t which) {
    uint32_t truth = 0;
    for (; which; which &= which - 1) {
        uint32_t bit = npc_lowest_bit(which);
        const npc_test *test = &shortcuts->tests[bit];
        uint32_t word;
        memcpy(&word, keys + test->offset, sizeof word);
        word &= test->mask;
        word ^= (0 - (word >> 31)) & test->flip;
        truth |= (uint32_t)(word - test->low <= test->width) << bit;
    }
    return truth;
}

#endif
