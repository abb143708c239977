/* A 64-bit hash of words and bytes that is the same on every platform. It finds accidents, not malice. */
#ifndef NPC_HASH_H
#define NPC_HASH_H

#include <npc/types.h>

/* Each step can be undone, so a change within any one word always shows. */
static inline uint64_t npc_hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return (hash ^ hash >> 32) + 0x632be59bd9b4e019U;
}

static inline uint64_t npc_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    uint64_t word = 0;
    hash = npc_hash_word(hash, size);
    for (; size >= sizeof word; at += sizeof word, size -= sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = npc_hash_word(hash, word);
    }
    for (word = 0; size-- > 0;) {
        word = word << 8 | at[size];
    }
    return npc_hash_word(hash, word);
}

static inline uint64_t npc_hash_string(uint64_t hash, const char *text) {
    return npc_hash_bytes(hash, text, strlen(text));
}

#endif
