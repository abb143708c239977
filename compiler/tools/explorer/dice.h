/* The search's random numbers and hashes, which are the same on every platform. */
#ifndef NPCC_DICE_H
#define NPCC_DICE_H

#include <npc/arithmetic.h>

/* Draw once in an expression, as C leaves the order of arguments and operands open. */
typedef struct dice {
    uint64_t seed, rolls;
} dice;

/* `bound` is not 0. */
static inline uint32_t dice_below(dice *from, size_t bound) {
    from->rolls++;
    return (uint32_t)((npc_random_bits(from->seed, (uint32_t)from->rolls, (uint32_t)(from->rolls >> 32)) >> 16) %
                      bound);
}

static inline bool dice_one_in(dice *from, size_t cases) {
    return dice_below(from, cases) == 0;
}

/* From 1 to 2^bits, with each power of two about as likely as any other. */
static inline uint32_t dice_magnitude(dice *from, uint32_t bits) {
    uint32_t bound = 1U << dice_below(from, bits + 1);
    return 1 + dice_below(from, bound);
}

#define DICE_PICK(from, list) ((list).items[dice_below((from), (list).count)])

static inline uint64_t hash_with(uint64_t hash, uint64_t word) {
    hash = (hash * 0xff51afd7ed558ccdU + word + 1) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 29;
}

#endif
