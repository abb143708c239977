/* Follows a provider's list of corners. The ticket is held for the whole walk. After a checkpoint is loaded the same
 * request is made again, so that a deterministic provider gives the same list and the agent goes on from the same
 * corner. */
#include "navigation_route.h"

/* The agent stands while it waits for a path. After a goal that never rests, it walks this many times as long. */
enum { CORNERS_WALKED_FOR_EACH_WAIT = 4 };

static npc_vec3 corners_toward(npc_vec3 from, npc_vec3 to, double share) {
    return (npc_vec3){(float)(from.x + ((double)to.x - from.x) * share),
                      (float)(from.y + ((double)to.y - from.y) * share),
                      (float)(from.z + ((double)to.z - from.z) * share)};
}

static npc_status corners_plan(const route_turn *turn, npc_vec3 start) {
    turn->route->following = false;
    turn->route->corner = 0;
    return npc_route_plan(turn, start);
}

static bool corners_reach(const route_turn *turn, npc_path path, npc_vec3 goal) {
    return npc_route_distance(path.corners[path.count - 1], goal) <=
           (double)turn->args->within + turn->navigation->desc.provider.tolerance;
}

static npc_status corners_end(const route_turn *turn, npc_path path) {
    if (path.continues) {
        turn->route->progress.walked = 0;
    } else if (corners_reach(turn, path, turn->route->goal)) {
        return NPC_SUCCEEDED;
    }
    /* From the corner and not from beside it, or the next part could be the way to the same corner. */
    return corners_plan(turn, path.corners[path.count - 1]);
}

/* Spends this tick's distance along the path. A corner is passed only once `locate` says that the agent is there. */
static npc_status corners_follow(route_turn *turn, npc_path path) {
    route_row *route = turn->route;
    float radius = turn->navigation->desc.corner_radius;
    double left = (double)turn->args->speed * npc_call_dt(turn->call);
    while (route->corner < path.count) {
        npc_vec3 corner = path.corners[route->corner];
        if (!npc_module_finite(corner)) {
            return npc_route_fail(turn, NPC_MOVE_NO_PATH);
        }
        npc_progress_head_for(&route->progress, turn->at, corner);
        double gap = npc_route_distance(turn->at, corner);
        if (gap <= radius) {
            route->corner++;
            continue;
        }
        if (left <= 0) {
            return NPC_RUNNING;
        }
        if (npc_route_move(turn, left < gap ? corners_toward(turn->at, corner, left / gap) : corner) == NPC_FAILED) {
            return NPC_FAILED;
        }
        if (npc_route_distance(turn->at, route->goal) <= turn->args->within) {
            return NPC_SUCCEEDED;
        }
        left = npc_route_distance(turn->at, corner) <= radius ? left - gap : 0;
    }
    return corners_end(turn, path);
}

static void corners_begin(const route_turn *turn, npc_path path) {
    double length = 0;
    for (uint32_t i = 0; i < path.count && npc_module_finite(path.corners[i]); i++) {
        length += npc_route_distance(i ? path.corners[i - 1] : turn->at, path.corners[i]);
    }
    npc_progress_note_way(&turn->route->progress, length);
    route_row *route = turn->route;
    bool chasing = npc_module_distance_squared(route->goal, route->request.goal) > 0;
    route->steady = chasing ? CORNERS_WALKED_FOR_EACH_WAIT * route->progress.waited : 0;
    route->planned = route->request.goal;
    route->following = true;
}

static npc_status corners_use(route_turn *turn, npc_path path) {
    route_row *route = turn->route;
    bool changed = route->following && (route->corner >= path.count ||
                                        !(npc_route_distance(path.corners[route->corner], route->progress.corner) <=
                                          turn->navigation->desc.provider.tolerance));
    if (!route->following) {
        corners_begin(turn, path);
    }
    if (npc_route_check_progress(turn) == NPC_FAILED) {
        return NPC_FAILED;
    }
    if (changed) {
        return corners_plan(turn, turn->at);
    }
    route->steady -= route->steady > 0 ? npc_call_dt(turn->call) : 0;
    return corners_follow(turn, path);
}

npc_status npc_corners_tick(route_turn *turn) {
    const npc_path_provider *provider = &turn->navigation->desc.provider;
    const route_row *route = turn->route;
    route_ticket *ticket = &turn->navigation->tickets[turn->index];
    if (npc_route_distance(turn->at, route->goal) <= turn->args->within) {
        return NPC_SUCCEEDED;
    }
    if (npc_route_outdated(turn) && route->steady <= 0) {
        if (corners_plan(turn, turn->at) == NPC_FAILED) {
            return NPC_FAILED;
        }
    } else if (!npc_route_ask(turn->navigation, turn->index)) {
        return npc_route_fail(turn, NPC_MOVE_NO_PATH);
    }
    npc_path path = {0};
    npc_path_status status = ticket->held ? provider->poll(provider->user, ticket->ticket, &path) : NPC_PATH_PENDING;
    ticket->ready = status == NPC_PATH_READY;
    if (status != NPC_PATH_READY && status != NPC_PATH_FAILED) {
        return npc_route_wait(turn);
    }
    if (ticket->ready && path.count && path.corners &&
        (path.continues || corners_reach(turn, path, route->request.goal))) {
        return corners_use(turn, path);
    }
    return route->following ? corners_plan(turn, turn->at) : npc_route_fail(turn, NPC_MOVE_NO_PATH);
}

uint32_t npc_corners_ahead(const npc_navigation *navigation, uint32_t index, npc_vec3 *corners, uint32_t capacity) {
    const npc_path_provider *provider = &navigation->desc.provider;
    const route_ticket *ticket = &navigation->tickets[index];
    npc_path path = {0};
    uint32_t count = 0;
    if (ticket->ready && provider->poll(provider->user, ticket->ticket, &path) == NPC_PATH_READY && path.corners) {
        for (uint32_t i = navigation->routes[index].corner; i < path.count && count < capacity; i++) {
            corners[count++] = path.corners[i];
        }
    }
    return count;
}
