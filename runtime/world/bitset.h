/* A set of agents. A summary bit for each word lets a search pass 4,096 absent agents at a time. */
#ifndef NPC_BITSET_H
#define NPC_BITSET_H

#include <npc/compiler_hints.h>

#include <npc/tables.h>

typedef struct npc_bitset {
    uint64_t *words;
    uint64_t *summary; /* a bit is set exactly when that word is not zero */
} npc_bitset;

static inline size_t npc_bitset_words(size_t bits) {
    return (bits + 63) / 64;
}

static inline void npc_bitset_add(npc_bitset *set, uint32_t index) {
    set->words[index / 64] |= (uint64_t)1 << (index % 64);
    set->summary[index / 4096] |= (uint64_t)1 << (index / 64 % 64);
}

static inline void npc_bitset_remove(npc_bitset *set, uint32_t index) {
    uint64_t word = set->words[index / 64] &= ~((uint64_t)1 << (index % 64));
    if (word == 0) {
        set->summary[index / 4096] &= ~((uint64_t)1 << (index / 64 % 64));
    }
}

static inline bool npc_bitset_has(const npc_bitset *set, uint32_t index) {
    return (set->words[index / 64] >> (index % 64) & 1) != 0;
}

/* The first member from `from` up to `end`, or NPC_NO_INDEX. */
static inline uint32_t npc_bitset_next(const npc_bitset *set, uint32_t from, uint32_t end) {
    if (from >= end) {
        return NPC_NO_INDEX;
    }
    uint32_t word = from / 64;
    uint64_t bits = set->words[word] & (UINT64_MAX << (from % 64));
    while (bits == 0) {
        word++;
        if (word * 64 >= end) {
            return NPC_NO_INDEX;
        }
        uint64_t ahead = set->summary[word / 64] >> (word % 64);
        if (ahead == 0) {
            word |= 63;
        } else {
            word += npc_lowest_bit(ahead);
            bits = set->words[word];
        }
    }
    uint32_t index = word * 64 + npc_lowest_bit(bits);
    return index < end ? index : NPC_NO_INDEX;
}

#endif
