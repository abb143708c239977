/* Groups and globals: their instances, their members, and the values that those share. */
#ifndef NPC_GROUPS_H
#define NPC_GROUPS_H

#include "world.h"

/* The instances that the game has made are numbered from 0. The private one of the agent at index i is number
 * max_instances + i. A global has only number 0. */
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
    uint32_t users;      /* pools */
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

/* Of a pool of those tables. */
static inline uint32_t npc_column_count(const npc_behavior *tables) {
    return tables->head.shared_keys + tables->tokens_count;
}

static inline const char *npc_column_name(const npc_column *column) {
    const npc_behavior *tables = column->tables;
    return tables->text + (column->tokens ? tables->tokens[column->row].name : tables->fields[column->row].name);
}

/* All instances that are in use, but for the private ones, have numbers below this. */
static inline uint32_t npc_instance_end(const npc_group *group) {
    return group->global ? 1 : group->high_water;
}

static inline bool npc_instance_in_use(const npc_group *group, uint32_t number) {
    return group->global || group->instances[number].id != 0;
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
/* All groups and columns, whoever uses them. */
void npc_groups_free(npc_world *world);

npc_group *npc_group_named(const npc_world *world, const char *name); /* or NULL */

/* A registered pool that uses the column, with its key there; or NULL. */
const npc_pool *npc_column_user(const npc_world *world, const npc_column *column, uint32_t *key);

/* Gives one of the pool's columns its default, or no holders, in the agent's private instance. */
void npc_private_value_reset(const npc_world *world, const npc_pool *pool, uint32_t column, uint32_t index);

/* The pool's row for the group, or NPC_NO_INDEX. `pool` may be NULL. */
uint32_t npc_group_row_of(const npc_pool *pool, const npc_group *group);

/* ---- Instances, members and tokens ---- */

uint32_t *npc_instance_entry(const npc_group *group,
                             uint64_t id);                       /* in `by_id`: its own, or the one that it would get */
uint32_t npc_instance_find(const npc_group *group, uint64_t id); /* its number, or NPC_NO_INDEX */
/* There is room, and the id is free. Answers its number. */
uint32_t npc_instance_open(npc_group *group, uint64_t id);

/* Its members get fresh private ones. */
void npc_instance_close(npc_world *world, npc_group *group, uint32_t number);

/* Makes an agent that has joined none a member, and does nothing else. */
void npc_member_link(npc_group *group, uint32_t index, uint32_t number);

/* Resets all of a new agent's private instances. */
void npc_private_instances_open(const npc_world *world, const npc_pool *pool, uint32_t index);

/* Moves the agent and its tokens to the instance with that number, or with NPC_NO_INDEX to a fresh private one. */
void npc_group_move(npc_subject agent, uint32_t group, uint32_t instance);

/* The same unless it is there already, and it wakes the agent. */
void npc_member_move(npc_subject agent, uint32_t group, uint32_t instance);

/* It gives up its tokens, stops watching, and leaves the groups that `next`, which may be NULL, does not mention. */
void npc_groups_leave(npc_subject agent, const npc_pool *next);

/* Wakes the instance's members that watch the column. */
void npc_column_changed(npc_world *world, npc_column *column, uint32_t instance);

/* Whether an active state of the row takes a token of that pool. */
bool npc_takes_token(const npc_behavior *tables, npc_row *row, uint32_t tokens);

/* Makes it hold a token of each pool that one of its active states takes; and if it may, of no other. */
void npc_count_tokens(npc_subject agent, bool may_give_up);

/* The pool's row for a group, which is no global; NPC_NO_INDEX with a message otherwise. */
uint32_t npc_group_to_join(npc_world *world, const npc_pool *pool, const char *name);
/* Likewise an instance's number. */
uint32_t npc_instance_to_join(npc_world *world, const npc_group *group, uint64_t id);

#endif
