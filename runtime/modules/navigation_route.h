/* A route is one running `move_to`. This is what the files of the navigation adapter share. */
#ifndef NPC_MODULES_NAVIGATION_ROUTE_H
#define NPC_MODULES_NAVIGATION_ROUTE_H

#include "containers.h"
#include "path_guide.h"

/* Whether the agent gets on. It is measured toward one corner at a time, so it outlasts a change of path. */
typedef struct route_progress {
    npc_vec3 corner;
    npc_vec3 from;         /* where it last got on */
    float gap;             /* to `corner`, when last seen; negative before the first */
    float gained, setback; /* since it last got on: the sum, and how far that has been below zero */
    float idle, waited;    /* seconds */
    float walked, longest; /* toward this goal: all that it has gained, and the longest way that it was given */
} route_progress;

/* In checkpoints. */
typedef struct route_row {
    npc_path_request request; /* the latest */
    npc_task task;
    npc_vec3 goal;    /* what the request factory made of the task's */
    npc_vec3 planned; /* the goal of the path that it is `following` */
    uint32_t corner;  /* the next in a list of corners */
    float steady;     /* seconds for which it keeps to that list, wherever the goal goes */
    route_progress progress;
    guide_answer answer;
    uint32_t effort; /* see path_guide */
    bool following;
    bool asking;  /* it holds a ticket for `request`, or needs one */
    bool holding; /* it is among the `holders` */
    bool on_link; /* as far as the game was told */
} route_row;

/* Not in checkpoints. */
typedef struct route_ticket {
    npc_ticket ticket;
    bool held, ready;
    bool walking; /* in a corridor, which is counted as its ticket */
} route_ticket;

struct npc_navigation {
    module_head is;
    npc_navigation_desc desc;
    path_guide *guide; /* or NULL */
    uint32_t max_agents, ticket_count;
    route_ticket *tickets;
    bool loaded; /* the holders have no tickets yet */

    index_pool pool;
    route_row *routes;
    uint32_t *first_of_agent; /* by agent index */
    uint8_t *failures;        /* likewise */
    ring_link *of_agent;
    uint32_t *first_holder;
    ring_link *holders; /* in the order of their requests */
    unsigned char *corridors;
};

/* One start or tick of a route. */
typedef struct route_turn {
    npc_navigation *navigation;
    npc_call *call;
    const npc_move_args *args;
    uint32_t index;
    route_row *route;
    npc_vec3 at; /* where `locate` last found the agent */
} route_turn;

/* ---- navigation.c. What answers a status has recorded the failure. ---- */

double npc_route_distance(npc_vec3 a, npc_vec3 b);
npc_status npc_route_fail(const route_turn *turn, npc_move_failure failure);

/* Gives up its ticket, and asks for a path from `start`. */
npc_status npc_route_plan(const route_turn *turn, npc_vec3 start);

/* Whether the goal has moved too far for the path that it follows. */
bool npc_route_outdated(const route_turn *turn);

/* Calls the game's `move`, and locates the agent again. */
npc_status npc_route_move(route_turn *turn, npc_vec3 to);

/* ---- navigation_tickets.c ---- */

/* Gets a ticket if the route is asking and has none. False when the provider refuses for good. */
bool npc_route_ask(npc_navigation *navigation, uint32_t index);
void npc_route_abandon(npc_navigation *navigation, uint32_t index);

void npc_route_count_corridor(npc_navigation *navigation, uint32_t index, bool walking);

/* After a checkpoint was loaded: the first abandons all tickets, and the second, before anything else is asked, gets
 * those that the checkpoint's routes had. */
void npc_routes_unload(npc_navigation *navigation);
void npc_routes_reload(npc_navigation *navigation);

/* ---- navigation_progress.c ---- */

void npc_progress_head_for(route_progress *progress, npc_vec3 at, npc_vec3 corner);
void npc_progress_note(route_progress *progress, npc_vec3 at);
void npc_progress_note_way(route_progress *progress, double length);

/* One of these in each tick: the agent stands until the provider answers, or is about to walk. */
npc_status npc_route_wait(const route_turn *turn);
npc_status npc_route_check_progress(const route_turn *turn);

/* ---- navigation_corners.c: a tick on a provider's list of corners ---- */

npc_status npc_corners_tick(route_turn *turn);
uint32_t npc_corners_ahead(const npc_navigation *navigation, uint32_t index, npc_vec3 *corners, uint32_t capacity);

/* ---- navigation_corridor.c: a tick in a guide's corridor ---- */

guide_corridor *npc_route_corridor(const npc_navigation *navigation, uint32_t index);
npc_status npc_corridor_tick(route_turn *turn);
void npc_corridor_leave(npc_navigation *navigation, uint32_t index, npc_entity entity);

/* Takes the answers that came at the end of a step, so that a checkpoint has them. */
void npc_corridors_collect(npc_navigation *navigation);

#endif
