/* Walks a guide's corridor. While a search for a goal that has moved goes on, the agent keeps to the old corridor. */
#include "navigation_route.h"

#include <float.h>
#include <math.h>

enum { CORRIDOR_MOST_LEGS = 1024 }; /* in one tick */

guide_corridor *npc_route_corridor(const npc_navigation *navigation, uint32_t index) {
    return (guide_corridor *)(void *)(navigation->corridors + index * navigation->guide->corridor_size);
}

static void corridor_tell(npc_navigation *navigation, uint32_t index, npc_entity entity, bool on_link) {
    route_row *route = &navigation->routes[index];
    bool news = route->on_link != on_link;
    route->on_link = on_link;
    if (news && navigation->desc.link) {
        navigation->desc.link(navigation->desc.user, entity, &npc_route_corridor(navigation, index)->link, on_link);
    }
}

void npc_corridor_leave(npc_navigation *navigation, uint32_t index, npc_entity entity) {
    corridor_tell(navigation, index, entity, false);
}

/* False while the search goes on. */
static bool corridor_take(npc_navigation *navigation, uint32_t index) {
    route_row *route = &navigation->routes[index];
    if (!navigation->guide->take(navigation->guide, navigation->tickets[index].ticket,
                                 npc_route_corridor(navigation, index), &route->answer)) {
        return false;
    }
    npc_route_abandon(navigation, index);
    npc_route_count_corridor(navigation, index, true);
    npc_progress_note_way(&route->progress, route->answer.length);
    route->planned = route->request.goal;
    route->following = true;
    return true;
}

void npc_corridors_collect(npc_navigation *navigation) {
    while (*navigation->first_holder) {
        uint32_t index = *navigation->first_holder - 1;
        if (!corridor_take(navigation, index)) {
            navigation->routes[index].effort =
                navigation->guide->effort(navigation->guide, navigation->tickets[index].ticket);
            return;
        }
    }
}

static void corridor_note_link(const route_turn *turn) {
    bool on_link = npc_route_corridor(turn->navigation, turn->index)->on_link;
    if (on_link) {
        npc_route_abandon(turn->navigation, turn->index); /* its answer would start behind the agent */
    }
    corridor_tell(turn->navigation, turn->index, npc_call_entity(turn->call), on_link);
}

/* Fails if the route has an answer that does not reach its goal. */
static npc_status corridor_place(const route_turn *turn) {
    npc_navigation *navigation = turn->navigation;
    route_row *route = turn->route;
    if (!route->following) {
        return NPC_RUNNING;
    }
    if (route->answer.short_by > (double)turn->args->within + navigation->desc.provider.tolerance) {
        return npc_route_fail(turn, (npc_move_failure)route->answer.failure);
    }
    route->following = navigation->guide->place(navigation->guide, npc_route_corridor(navigation, turn->index),
                                                turn->at, navigation->desc.corner_radius);
    corridor_note_link(turn);
    return NPC_RUNNING;
}

/* Asks for a corridor if the route needs one, and takes it if it comes at once. */
static npc_status corridor_renew(const route_turn *turn) {
    npc_navigation *navigation = turn->navigation;
    const route_row *route = turn->route;
    if (!route->asking && !route->on_link && (!route->following || npc_route_outdated(turn))) {
        if (npc_route_plan(turn, turn->at) == NPC_FAILED) {
            return NPC_FAILED;
        }
    } else if (!npc_route_ask(navigation, turn->index)) {
        return npc_route_fail(turn, NPC_MOVE_NO_PATH);
    }
    if (!route->holding) {
        return NPC_RUNNING;
    }
    npc_path unused;
    (void)navigation->guide->poll(navigation->guide, navigation->tickets[turn->index].ticket, &unused);
    return corridor_take(navigation, turn->index) ? corridor_place(turn) : NPC_RUNNING;
}

static bool corridor_arrived(const route_turn *turn) {
    const route_row *route = turn->route;
    npc_vec3 feet = {turn->at.x, npc_route_corridor(turn->navigation, turn->index)->position.y, turn->at.z};
    npc_vec3 ground = {route->goal.x, route->goal.y - route->answer.drop, route->goal.z};
    return !route->on_link && (npc_route_distance(turn->at, route->goal) <= turn->args->within ||
                               (route->following && npc_route_distance(feet, ground) <= turn->args->within));
}

/* Moves the body along one leg, and leaves in `left` what may still be walked; it is negative if the body lags. */
static npc_status corridor_move(route_turn *turn, const guide_leg *leg, float *left) {
    path_guide *guide = turn->navigation->guide;
    npc_progress_head_for(&turn->route->progress, turn->at, leg->corner);
    if (npc_route_move(turn, leg->to) == NPC_FAILED) {
        return NPC_FAILED;
    }
    bool there = guide->stands_at(guide, turn->at, leg->to, turn->navigation->desc.corner_radius);
    *left = there ? fmaxf(*left - leg->length, 0) : -1;
    return turn->route->on_link ? corridor_place(turn) : NPC_RUNNING;
}

static npc_status corridor_end(const route_turn *turn) {
    route_row *route = turn->route;
    route->following = false;
    double miss = route->answer.short_by + npc_route_distance(route->planned, route->goal);
    return miss <= (double)turn->args->within + turn->navigation->desc.provider.tolerance ? NPC_SUCCEEDED : NPC_RUNNING;
}

static npc_status corridor_walk(route_turn *turn) {
    path_guide *guide = turn->navigation->guide;
    guide_corridor *corridor = npc_route_corridor(turn->navigation, turn->index);
    float left = (float)fmin((double)turn->args->speed * npc_call_dt(turn->call), FLT_MAX);
    npc_status status = NPC_RUNNING;
    for (int i = 0; i < CORRIDOR_MOST_LEGS && status == NPC_RUNNING && turn->route->following && left >= 0; i++) {
        if (corridor_arrived(turn)) {
            return NPC_SUCCEEDED;
        }
        guide_leg leg;
        switch (guide->advance(guide, corridor, left, turn->navigation->desc.corner_radius, &leg)) {
        case GUIDE_MOVE:
            status = corridor_move(turn, &leg, &left);
            break;
        case GUIDE_LINK:
            corridor_note_link(turn);
            break;
        case GUIDE_PART_END:
            turn->route->following = false;
            status = corridor_renew(turn);
            break;
        case GUIDE_END:
            return corridor_end(turn);
        case GUIDE_LOST:
            turn->route->following = false;
            break;
        case GUIDE_REST:
            return NPC_RUNNING;
        }
    }
    return status;
}

npc_status npc_corridor_tick(route_turn *turn) {
    const route_row *route = turn->route;
    if (!route->on_link && npc_route_distance(turn->at, route->goal) <= turn->args->within) {
        return NPC_SUCCEEDED;
    }
    if (corridor_place(turn) == NPC_FAILED || corridor_renew(turn) == NPC_FAILED) {
        return NPC_FAILED;
    }
    npc_route_count_corridor(turn->navigation, turn->index, route->following);
    if (!route->following && route->asking) {
        /* A search that has its place in the guide's queue is sure to end. */
        return route->holding ? NPC_RUNNING : npc_route_wait(turn);
    }
    return npc_route_check_progress(turn) == NPC_FAILED ? NPC_FAILED : corridor_walk(turn);
}
