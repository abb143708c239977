/* Turns an asynchronous path provider into `move_to` of behaviors/std/navigation.npc.
 *
 * The world owns the adapter. Each move's request and progress are in the world's checkpoints and hash; tickets
 * are not. Only creating allocates. Threads and errors are the world's: see <npc/npc.h>. */
#ifndef NPC_NAVIGATION_H
#define NPC_NAVIGATION_H

#include <npc/npc.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct npc_navigation npc_navigation;

typedef uint64_t npc_ticket; /* the provider's own; any value */

typedef struct npc_path_request {
    npc_entity entity;
    npc_vec3 start, goal;
    uint64_t options; /* for the provider, such as the kinds of ground that the agent may use; 0 at first */
} npc_path_request;

typedef enum npc_path_status {
    NPC_PATH_PENDING = 0, /* from `request`: a ticket was given */
    NPC_PATH_READY = 1,   /* likewise */
    NPC_PATH_FAILED = 2,
    NPC_PATH_BUSY = 3 /* from `request`: no ticket now; the adapter asks again at its next tick */
} npc_path_status;

typedef struct npc_path {
    const npc_vec3 *corners; /* the provider's, good until its next call; the start may be left out */
    uint32_t count;
    bool continues; /* it is only the first part: the adapter asks again from its end */
} npc_path;

typedef struct npc_path_provider {
    /* None may block. A ticket is polled at every tick, also once it is ready, and every ticket that was given is
     * abandoned exactly once, however its move ends. A path that fails after it was ready is asked for again, from
     * where the agent is. */
    npc_path_status (*request)(void *user, const npc_path_request *request, npc_ticket *ticket);
    npc_path_status (*poll)(void *user, npc_ticket ticket, npc_path *path);
    void (*abandon)(void *user, npc_ticket ticket);
    void (*stepped)(void *user); /* optional: at the end of each step */
    void *user;                  /* must outlive the world */

    /* Required, above 0: how far a path's end may lie from a goal that it reaches, and how far a corner may lie
     * from the same corner in another answer to the same request. */
    float tolerance;
} npc_path_provider;

typedef struct npc_move_args {
    npc_vec3 goal;
    float speed, within;
} npc_move_args;

/* An off-mesh link of Detour's, such as a jump or a ladder. Only the library makes one. */
typedef struct npc_path_link {
    npc_vec3 start, end; /* in the direction of travel */
    uint32_t id;         /* the connection's user id */
    uint16_t flags, area;
} npc_path_link;

typedef enum npc_move_failure {
    NPC_MOVE_NO_FAILURE = 0,
    NPC_MOVE_NO_PATH = 1,
    NPC_MOVE_OFF_MESH = 2, /* the agent is */
    NPC_MOVE_GOAL_OFF_MESH = 3,
    NPC_MOVE_OUT_OF_NODES = 4, /* the search gave up, so there may be a way */
    NPC_MOVE_STUCK = 5,
    NPC_MOVE_NO_ANSWER = 6, /* the provider took longer than `max_wait` */
    NPC_MOVE_REFUSED = 7    /* by `locate` or `make_request`, for a negative argument, or past `max_moves` */
} npc_move_failure;

/* Such as "no_path". */
NPC_API const char *npc_move_failure_name(npc_move_failure failure);

typedef struct npc_navigation_desc {
    npc_path_provider provider;

    /* Required. Where the agent is; false fails the move. */
    bool (*locate)(void *user, npc_entity entity, npc_vec3 *position);

    /* Required. Puts the agent at `to`, or steers it there at `speed`. If it is at a corner afterwards and has
     * time left, the call is repeated in the same tick. */
    void (*move)(void *user, npc_entity entity, npc_vec3 to, float speed);

    /* The request factory; optional. `request` comes filled in from `locate` and the arguments; false fails the
     * move. The move then ends at the request's goal. */
    bool (*make_request)(void *user, const npc_move_args *args, npc_path_request *request);
    void *user;

    uint32_t max_moves;  /* that run at once; default: the world's max_agents */
    float corner_radius; /* how near counts as being at a corner; at least the provider's tolerance */

    /* In seconds; INFINITY is no limit. */
    float stuck_after; /* walking without getting on; default 5 */
    float max_wait;    /* standing until the provider answers; default 60 */

    /* Optional. The agent has stepped onto a link, or has left it, which it also does when the move ends. */
    void (*link)(void *user, npc_entity entity, const npc_path_link *link, bool entered);
} npc_navigation_desc;

NPC_API npc_result npc_navigation_create_sized(npc_world *world, const npc_navigation_desc *desc, size_t size,
                                               npc_navigation **navigation);

/* One for each world. Errors: ARGUMENT, DUPLICATE, TYPE, MEMORY, BUSY. */
static inline npc_result npc_navigation_create(npc_world *world, const npc_navigation_desc *desc,
                                               npc_navigation **navigation) {
    return npc_navigation_create_sized(world, desc, sizeof *desc, navigation);
}

/* Copies the corners that lie ahead of the agent, as of its last tick, and answers how many it copied. It polls the
 * provider, but only a ticket that is ready. */
NPC_API uint32_t npc_navigation_path(const npc_navigation *navigation, npc_agent agent, npc_vec3 *corners,
                                     uint32_t capacity);

/* The link that the agent is on, or NULL. It is good until the world next changes. */
NPC_API const npc_path_link *npc_navigation_link(const npc_navigation *navigation, npc_agent agent);

/* Why the agent's move failed. It stays until another of its moves succeeds or fails. */
NPC_API npc_move_failure npc_navigation_failure(const npc_navigation *navigation, npc_agent agent);

/* How many tickets it holds. */
NPC_API uint32_t npc_navigation_ticket_count(const npc_navigation *navigation);

#ifdef __cplusplus
}
#endif

#endif
