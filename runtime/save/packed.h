/* Goes over bytes of the world to save them, to load them, or with neither only to measure them. Most of a row or of a
 * module's block is zeros, and those take no room. */
#ifndef NPC_PACKED_H
#define NPC_PACKED_H

#include <npc/types.h>

typedef struct npc_walk {
    uint8_t *save;
    const uint8_t *load;
    size_t at;
} npc_walk;

static inline void npc_walk_plain(npc_walk *walk, void *live, size_t size) {
    if (walk->save) {
        memcpy(walk->save + walk->at, live, size);
    } else if (walk->load) {
        memcpy(live, walk->load + walk->at, size);
    }
    walk->at += size;
}

void npc_walk_packed(npc_walk *walk, void *live, size_t size);

/* The most that it takes for that many bytes. */
static inline size_t npc_packed_bound(size_t size) {
    return size + (size / 8 + 7) / 8;
}

enum { NPC_LONGEST_NUMBER = 5 };

/* Seven bits a byte. Answers the number, or when loading the one that was saved. */
uint32_t npc_walk_number(npc_walk *walk, uint32_t number);

#endif
