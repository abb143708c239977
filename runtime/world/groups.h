/* Groups and globals: their instances, their members, and the values that those share. */
#ifndef NPC_GROUPS_H
#define NPC_GROUPS_H

#include "world.h"

/* The instances that the game has made are numbered from 0. The private one of the agent at index i is number
 * max_instances + i. A global has only number 0. Index max_agents is a spare one, for an agent that is being staged. */
typedef struct npc_instance {
    uint64_t id;           /* 0 in a free one */
    uint32_t first_member; /* an agent's index plus 1, or 0; in a free one, the next free one plus 1 */
    uint32_t member_count;
} npc_instance;

typedef struct npc_membership_links {
    uint32_t instance;       /* the one that it has joined plus 1, or 0 */
    uint32_t next, previous; /* among that one's members: an agent's index plus 1, or 0 */
} npc_membership_links;

/* It lives as long as a pool mentions it. */
struct npc_group {
    npc_group *next;
    const char *name;
    bool global;
    uint32_t users; /* pools */
    npc_column *columns; /* a list */
    npc_instance *instances;
    uint32_t high_water, free_instance, instance_count; /* as with slots */
    uint32_t *by_id;                                    /* open addressing: an instance's number plus 1, or 0 */
    uint32_t id_mask;
    npc_membership_links *members; /* by agent */
    size_t block_size;
};

/* One shared key in all instances, or one pool of tokens, whose value is how many hold one. A key is known by its name
 * and its type, so behaviors that are reloaded one by one can each find theirs. */
struct npc_column {
    npc_column *next;
    npc_group *group;
    const npc_behavior *tables; /* of one of the pools that use it */
    uint32_t row;               /* its key or its row of `tokens` there */
    bool tokens;
    uint32_t users;
    uint32_t stride;
    uint8_t *values;     /* by instance */
    npc_bitset watchers; /* agents whose conditions have read it since it last changed for them */
    npc_bitset holders;  /* agents that hold a token */
    size_t block_size;
};

static inline npc_column *npc_key_column(const npc_pool *pool, uint32_t key) {
    return pool->columns[key - pool->tables->head.keys.fields.count];
}

static inline npc_column *npc_tokens_column(const npc_pool *pool, uint32_t tokens) {
    return pool->columns[pool->tables->head.shared_keys + tokens];
}

static inline uint32_t npc_instance_number(const npc_world *world, const npc_group *group, uint32_t index) {
    if (group->global) {
        return 0;
    }
    uint32_t joined = group->members[index].instance;
    return joined ? joined - 1 : world->desc.max_instances + index;
}

static inline uint8_t *npc_column_value(const npc_column *column, uint32_t instance) {
    return column->values + (size_t)instance * column->stride;
}

/* ---- Which groups and columns there are ---- */

/* Finds or makes the pool's groups and columns. Errors: TYPE, with a message; MEMORY, without. Close it either way. */
npc_result npc_groups_open(npc_world *world, npc_pool *pool, bool replacing);
void npc_groups_close(npc_world *world, npc_pool *pool);

npc_group *npc_group_named(const npc_world *world, const char *name); /* or NULL */

/* A registered pool that uses the column, with its key there; or NULL. */
const npc_pool *npc_column_user(const npc_world *world, const npc_column *column, uint32_t *key);

/* Gives the agent's private instance of one of the pool's groups its defaults, and no holders. With `former`, a
 * registered pool that it has just left, it keeps what fits of the values that it had there. */
void npc_private_instance_reset(npc_world *world, const npc_pool *pool, uint32_t group, uint32_t index,
                                const npc_pool *former);

/* ---- Instances, members and tokens ---- */

uint32_t npc_instance_find(const npc_group *group, uint64_t id); /* its number, or NPC_NO_INDEX */
/* There is room, and the id is free. Answers its number. */
uint32_t npc_instance_open(npc_group *group, uint64_t id);

/* Its members get fresh private ones. */
void npc_instance_close(npc_world *world, npc_group *group, uint32_t number);

/* Makes an agent that has joined none a member, and does nothing else. */
void npc_member_link(npc_group *group, uint32_t index, uint32_t number);

/* Resets all of the agent's private instances. With `former`, it gives up its tokens until npc_count_tokens, and leaves
 * the groups that it no longer mentions. */
void npc_private_instances_open(npc_world *world, const npc_pool *pool, uint32_t index, const npc_pool *former);

/* Moves the agent and its tokens to the instance with that number, or with NPC_NO_INDEX to a fresh private one. */
void npc_group_move(npc_subject agent, uint32_t group, uint32_t instance);

/* The same unless it is there already, and it wakes the agent. */
void npc_member_move(npc_subject agent, uint32_t group, uint32_t instance);

/* It gives up its tokens and leaves all of its pool's groups. */
void npc_groups_leave(npc_subject agent);

/* Wakes the instance's members that watch the column. */
void npc_column_changed(npc_world *world, npc_column *column, uint32_t instance);

/* Makes it hold a token of each pool that one of its active states takes; and if it may, of no other. */
void npc_count_tokens(npc_subject agent, bool may_give_up);

/* The pool's row for a group, which is no global; NPC_NO_INDEX with a message otherwise. */
uint32_t npc_group_to_join(npc_world *world, const npc_pool *pool, const char *name);
/* Likewise an instance's number. */
uint32_t npc_instance_to_join(npc_world *world, const npc_group *group, uint64_t id);

#endif
