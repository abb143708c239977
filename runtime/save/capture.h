/* From the world to saved agents and instances. Capturing changes nothing. What answers a bool answers false when the
 * allocator refuses. */
#ifndef NPC_CAPTURE_H
#define NPC_CAPTURE_H

#include "../world/groups.h"
#include "saved_agent.h"

/* All but its `behavior` and its `sleep`. No move may be under way. */
bool npc_capture(npc_subject agent, npc_scratch *scratch, npc_saved_agent *saved);
bool npc_capture_sleep(npc_subject agent, npc_scratch *scratch, npc_saved_sleep *sleep);

/* The most scratch memory that npc_capture takes for an agent of the pool. */
size_t npc_capture_bound(const npc_world *world, const npc_pool *pool);

/* The part of npc_capture that is about its groups. */
void npc_capture_instances(npc_subject agent, npc_scratch *scratch, npc_saved_agent *saved);

/* The globals and instances, with the keys that the pool has, or with NULL that any has. */
npc_saved_instance *npc_capture_shared(const npc_world *world, const npc_pool *pool, npc_scratch *scratch,
                                       uint32_t *count);

/* How many of the agent's memories were updated before this one. */
uint32_t npc_memory_recency(npc_subject agent, const npc_memory *memory);

/* A provider may have filled its memory with anything; what is no value of its type counts as `none`. */
static inline npc_value npc_sound_value(npc_value value) {
    return value.type == NPC_TYPE_ENUM && !value.as.member.name ? npc_value_none() : value;
}

static inline npc_value npc_capture_value(const npc_pool *pool, uint32_t field, const uint8_t *record) {
    return npc_sound_value(npc_read_field(pool->tables, pool->shapes, &pool->tables->fields[field], record));
}

/* A shared key's name without its group's. */
static inline const char *npc_shared_key_name(const npc_behavior *tables, uint32_t key) {
    const char *name = tables->text + tables->fields[key].name;
    return strchr(name, '.') ? strchr(name, '.') + 1 : name;
}

#endif
