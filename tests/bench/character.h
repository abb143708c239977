/* A shipped behavior, and the same one written by hand. An agent's entity is its number plus 1. */
#ifndef NPC_BENCH_CHARACTER_H
#define NPC_BENCH_CHARACTER_H

#include "crowd.h"
#include "game.h"

/* A busy agent sees someone at 10 Hz. */
enum { SIGHT_EVERY = 6, SIGHT_LASTS = 30, SOMEONE = 1 << 30 };

typedef struct cast {
    uint32_t count;
    uint32_t *busy, busy_count; /* their numbers */
} cast;

typedef struct character {
    const char *name;
    const npc_behavior *linked;
    void (*spawn)(npc_crowd *crowd, const npc_behavior *tables, uint32_t agent, bool busy);
    void (*step)(npc_crowd *crowd, const cast *all, uint32_t tick);
    size_t size_by_hand;
    void (*spawn_by_hand)(void *agents, uint32_t agent, bool busy);
    void (*step_by_hand)(void *agents, const cast *all, uint32_t tick);
} character;

extern const character soldier, villager;

/* Those of both characters. */
void provide_game(const npc_crowd *crowd);

/* A number below the bound that stays with the agent, and says nothing of its neighbors'. */
static inline uint32_t trait_of(uint32_t agent, uint32_t bound) {
    return (agent * 2654435761U >> 8) % bound;
}

/* ---- For those by hand ---- */

typedef struct sighting {
    npc_entity subject;
    npc_vec3 at;
    uint32_t expires;
    bool fresh;
} sighting;

enum { MOST_SIGHTINGS = 4 };

typedef struct sightings {
    uint32_t count;
    sighting items[MOST_SIGHTINGS];
} sightings;

static inline void add_sighting(sightings *seen, npc_entity subject, npc_vec3 at, uint32_t expires) {
    uint32_t i = 0;
    while (i < seen->count && seen->items[i].subject != subject) {
        i++;
    }
    if (i == seen->count) {
        i = seen->count < MOST_SIGHTINGS ? seen->count++ : 0;
    }
    seen->items[i] = (sighting){subject, at, expires, true};
}

static inline uint32_t random_between(uint32_t *seed, uint32_t least, uint32_t most) {
    *seed = *seed * 1664525 + 1013904223;
    return least + (*seed >> 8) % (most - least + 1);
}

#endif
