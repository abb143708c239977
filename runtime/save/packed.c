/* A chunk is up to 64 words: a bit for each, and then those that are not zero. A whole chunk of zeros is followed by
 * how many more such come after it. */
#include "packed.h"

#include <npc/compiler_hints.h>

enum { PACKED_WORD = 8, PACKED_CHUNK_WORDS = 64, PACKED_CHUNK = PACKED_WORD * PACKED_CHUNK_WORDS };

uint32_t npc_walk_number(npc_walk *walk, uint32_t number) {
    uint32_t whole = 0;
    uint8_t byte = 0x80;
    for (uint32_t shift = 0; (byte & 0x80) && shift < 32; shift += 7) {
        byte = (uint8_t)((number >> shift & 0x7f) | (number >> shift > 0x7f ? 0x80 : 0));
        npc_walk_plain(walk, &byte, 1);
        whole |= (uint32_t)(byte & 0x7f) << shift;
    }
    return whole;
}

static uint64_t packed_mask(const uint8_t *bytes, size_t words) {
    uint64_t mask = 0;
    for (size_t i = words; i-- > 0;) {
        uint64_t word;
        memcpy(&word, bytes + i * PACKED_WORD, sizeof word);
        mask = mask * 2 + (word != 0);
    }
    return mask;
}

static uint32_t packed_empty_chunks(const uint8_t *bytes, size_t size) {
    static const uint8_t zeros[PACKED_CHUNK] = {0};
    uint32_t count = 0;
    for (; size >= PACKED_CHUNK && count < UINT32_MAX && memcmp(bytes, zeros, PACKED_CHUNK) == 0;
         size -= PACKED_CHUNK) {
        bytes += PACKED_CHUNK;
        count++;
    }
    return count;
}

/* Locals, since the compiler must take a write to the buffer for one to the walk. */
static void packed_words(npc_walk *walk, uint8_t *live, uint64_t mask) {
    size_t at = walk->at;
    uint8_t *save = walk->save;
    const uint8_t *load = walk->load;
    for (; save && mask; mask &= mask - 1, at += PACKED_WORD) {
        memcpy(save + at, live + (size_t)npc_lowest_bit(mask) * PACKED_WORD, PACKED_WORD);
    }
    for (; load && mask; mask &= mask - 1, at += PACKED_WORD) {
        memcpy(live + (size_t)npc_lowest_bit(mask) * PACKED_WORD, load + at, PACKED_WORD);
    }
    for (; mask; mask &= mask - 1) {
        at += PACKED_WORD;
    }
    walk->at = at;
}

void npc_walk_packed(npc_walk *walk, void *live, size_t size) {
    uint8_t *bytes = live;
    if (walk->load && size > 0) {
        memset(bytes, 0, size);
    }
    while (size >= PACKED_WORD) {
        size_t words = size < PACKED_CHUNK ? size / PACKED_WORD : PACKED_CHUNK_WORDS;
        size_t passed = words * PACKED_WORD;
        uint64_t mask = walk->load ? 0 : packed_mask(bytes, words);
        npc_walk_plain(walk, &mask, (words + 7) / 8);
        packed_words(walk, bytes, mask);
        if (mask == 0 && words == PACKED_CHUNK_WORDS) {
            passed += (size_t)PACKED_CHUNK *
                      npc_walk_number(walk, walk->load ? 0 : packed_empty_chunks(bytes + passed, size - passed));
        }
        bytes += passed;
        size -= passed;
    }
    if (size > 0) {
        npc_walk_plain(walk, bytes, size);
    }
}
