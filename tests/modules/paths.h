/* A scripted path provider that fails the test when a ticket is misused. Its paths go along x, then along z. */
#ifndef NPC_TESTS_MODULES_PATHS_H
#define NPC_TESTS_MODULES_PATHS_H

#include "rig.h"

#include <npc/navigation.h>

#define PATHS_TICKETS 2048

typedef struct scripted_ticket {
    npc_path_request request;
    npc_ticket id; /* 0 while it is not out */
    uint32_t polls;
} scripted_ticket;

typedef struct scripted_paths {
    uint32_t latency;           /* polls that answer PENDING */
    npc_path_status on_request; /* PENDING gives a ticket */
    uint32_t most_tickets;      /* past them it is busy; 0 for no limit */
    bool fail, stop_short, z_first, in_parts;

    uint32_t requests, abandons, cursor;
    npc_path_request latest;
    npc_vec3 corners[2];
    scripted_ticket tickets[PATHS_TICKETS];
} scripted_paths;

/* A desc that moves the rig's bodies along these paths. */
npc_navigation_desc scripted_navigation(scripted_paths *paths, rig *r);

#endif
