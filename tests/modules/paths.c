#include "paths.h"

static npc_path_status request_path(void *user, const npc_path_request *request, npc_ticket *ticket) {
    scripted_paths *paths = user;
    if (paths->on_request != NPC_PATH_PENDING) {
        return paths->on_request;
    }
    if (paths->most_tickets && paths->requests - paths->abandons == paths->most_tickets) {
        return NPC_PATH_BUSY;
    }
    assert_true(paths->requests - paths->abandons < PATHS_TICKETS);
    while (paths->tickets[paths->cursor].id) {
        paths->cursor = (paths->cursor + 1) % PATHS_TICKETS;
    }
    *ticket = (npc_ticket)++paths->requests * PATHS_TICKETS + paths->cursor;
    paths->tickets[paths->cursor] = (scripted_ticket){*request, *ticket, 0};
    paths->latest = *request;
    return NPC_PATH_PENDING;
}

static scripted_ticket *find_ticket(scripted_paths *paths, npc_ticket ticket) {
    assert_true(ticket && paths->tickets[ticket % PATHS_TICKETS].id == ticket);
    return &paths->tickets[ticket % PATHS_TICKETS];
}

static npc_path_status poll_path(void *user, npc_ticket ticket, npc_path *path) {
    scripted_paths *paths = user;
    scripted_ticket *held = find_ticket(paths, ticket);
    if (held->polls++ < paths->latency) {
        return NPC_PATH_PENDING;
    }
    npc_vec3 start = held->request.start;
    npc_vec3 goal = held->request.goal;
    paths->corners[0] = paths->z_first ? at(start.x, goal.z) : at(goal.x, start.z);
    paths->corners[1] = goal;
    bool first_part = paths->in_parts && start.x != goal.x;
    *path = (npc_path){paths->corners, paths->stop_short || first_part ? 1 : 2, first_part};
    return paths->fail ? NPC_PATH_FAILED : NPC_PATH_READY;
}

static void abandon_path(void *user, npc_ticket ticket) {
    scripted_paths *paths = user;
    find_ticket(paths, ticket)->id = 0;
    paths->abandons++;
}

npc_navigation_desc scripted_navigation(scripted_paths *paths, rig *r) {
    npc_path_provider provider = {
        .request = request_path, .poll = poll_path, .abandon = abandon_path, .user = paths, .tolerance = 0.01F};
    return (npc_navigation_desc){.provider = provider, .locate = rig_locate, .move = rig_move, .user = r};
}
