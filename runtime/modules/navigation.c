#include <npc/navigation.h>

#include "kit.h"

#include <math.h>

/* In checkpoints. After a load the same request is made again, so that a deterministic provider gives the same
 * path and the agent goes on from the same corner. */
typedef struct route_row {
    npc_path_request request;
    npc_task task;
    npc_vec3 heading_for; /* the corner at `corner`, once `following` */
    uint32_t corner;
    uint32_t following;
} route_row;

/* Not in checkpoints. */
typedef struct route_ticket {
    npc_ticket ticket;
    bool held, ready;
} route_ticket;

struct npc_navigation {
    kit_module is;
    npc_navigation_desc desc;
    uint32_t max_agents, ticket_count;
    route_ticket *tickets;

    kit_pool pool;
    route_row *routes;
    uint32_t *first_of_agent; /* by agent index */
    kit_link *of_agent;
};

static void route_lay_out(void *module, kit_layout *shared, kit_layout *own) {
    npc_navigation *navigation = module;
    uint32_t capacity = navigation->desc.max_moves;
    navigation->tickets = npc_kit_carve(own, capacity, sizeof *navigation->tickets);
    navigation->pool = npc_pool_carve(shared, capacity);
    navigation->routes = npc_kit_carve(shared, capacity, sizeof *navigation->routes);
    navigation->first_of_agent = npc_kit_carve(shared, navigation->max_agents, sizeof *navigation->first_of_agent);
    navigation->of_agent = npc_kit_carve(shared, capacity, sizeof *navigation->of_agent);
}

static double route_distance(npc_vec3 a, npc_vec3 b) {
    return sqrt(npc_kit_distance_squared(a, b));
}

static uint32_t route_find(const npc_navigation *navigation, npc_task task) {
    uint32_t first = navigation->first_of_agent[task.agent.index];
    uint32_t index = first - 1;
    while (index != KIT_NONE && navigation->routes[index].task.serial != task.serial) {
        index = npc_ring_next(navigation->of_agent, first, index);
    }
    return index;
}

static void route_abandon(npc_navigation *navigation, uint32_t index) {
    route_ticket ticket = navigation->tickets[index];
    if (ticket.held) {
        navigation->tickets[index] = (route_ticket){0};
        navigation->ticket_count--;
        navigation->desc.provider.abandon(navigation->desc.provider.user, ticket.ticket);
    }
}

static void route_end(npc_navigation *navigation, uint32_t index) {
    route_abandon(navigation, index);
    npc_ring_remove(navigation->of_agent, &navigation->first_of_agent[navigation->routes[index].task.agent.index],
                    index);
    navigation->routes[index] = (route_row){0};
    npc_pool_give(&navigation->pool, index);
}

/* False when the provider refuses for good. */
static bool route_ask(npc_navigation *navigation, uint32_t index) {
    const npc_path_provider *provider = &navigation->desc.provider;
    npc_ticket ticket = 0;
    npc_path_status status = provider->request(provider->user, &navigation->routes[index].request, &ticket);
    if (status == NPC_PATH_PENDING || status == NPC_PATH_READY) {
        navigation->tickets[index] = (route_ticket){ticket, true, false};
        navigation->ticket_count++;
        return true;
    }
    return status == NPC_PATH_BUSY;
}

static bool route_locate(const npc_navigation *navigation, npc_entity entity, npc_vec3 *position) {
    return navigation->desc.locate(navigation->desc.user, entity, position) && npc_kit_finite(*position);
}

static npc_status route_plan(npc_call *call, const npc_move_args *args, uint32_t index, npc_vec3 start) {
    npc_navigation *navigation = npc_call_user(call);
    const npc_navigation_desc *desc = &navigation->desc;
    npc_path_request request = {.entity = npc_call_entity(call), .start = start, .goal = args->goal};
    route_abandon(navigation, index);
    if ((desc->make_request && !desc->make_request(desc->user, args, &request)) || !npc_kit_finite(request.start) ||
        !npc_kit_finite(request.goal)) {
        return NPC_FAILED;
    }
    navigation->routes[index] = (route_row){.request = request, .task = npc_call_task(call)};
    return route_ask(navigation, index) ? NPC_RUNNING : NPC_FAILED;
}

static npc_status route_start(npc_call *call, const void *untyped, void *state) {
    (void)state;
    const npc_move_args *args = untyped;
    npc_navigation *navigation = npc_call_user(call);
    if (args->speed < 0 || args->within < 0) {
        npc_fail(navigation->is.world, NPC_ERROR_ARGUMENT, "move_to: `speed` or `within` is negative");
        return NPC_FAILED;
    }
    npc_vec3 at;
    if (!route_locate(navigation, npc_call_entity(call), &at)) {
        return NPC_FAILED;
    }
    uint32_t index = npc_pool_take(&navigation->pool);
    if (index == KIT_NONE) {
        npc_fail(navigation->is.world, NPC_ERROR_FULL, "move_to: max_moves is %u", navigation->desc.max_moves);
        return NPC_FAILED;
    }
    navigation->routes[index].task = npc_call_task(call);
    npc_ring_append(navigation->of_agent, &navigation->first_of_agent[npc_call_agent(call).index], index);
    npc_status status = route_plan(call, args, index, at);
    if (status == NPC_FAILED) {
        route_end(navigation, index); /* a failed start gets no stop */
    }
    return status;
}

static npc_vec3 route_toward(npc_vec3 from, npc_vec3 to, double share) {
    return (npc_vec3){(float)(from.x + ((double)to.x - from.x) * share),
                      (float)(from.y + ((double)to.y - from.y) * share),
                      (float)(from.z + ((double)to.z - from.z) * share)};
}

/* Spends this tick's distance along the path. A corner is passed only once `locate` says that the agent is there. */
static npc_status route_follow(npc_call *call, const npc_move_args *args, uint32_t index, npc_path path, npc_vec3 at) {
    npc_navigation *navigation = npc_call_user(call);
    const npc_navigation_desc *desc = &navigation->desc;
    route_row *route = &navigation->routes[index];
    double left = (double)args->speed * npc_call_dt(call);
    route->following = true;
    while (route->corner < path.count) {
        route->heading_for = path.corners[route->corner];
        if (!npc_kit_finite(route->heading_for)) {
            route->heading_for = at;
            return NPC_FAILED;
        }
        double gap = route_distance(at, route->heading_for);
        if (gap <= desc->corner_radius) {
            route->corner++;
            continue;
        }
        if (left <= 0) {
            return NPC_RUNNING;
        }
        npc_vec3 to = left < gap ? route_toward(at, route->heading_for, left / gap) : route->heading_for;
        desc->move(desc->user, npc_call_entity(call), to, args->speed);
        if (!route_locate(navigation, npc_call_entity(call), &at)) {
            return NPC_FAILED;
        }
        if (route_distance(at, route->request.goal) <= args->within) {
            return NPC_SUCCEEDED;
        }
        left = route_distance(at, route->heading_for) <= desc->corner_radius ? left - gap : 0;
    }
    /* From the corner and not from beside it, or the next part could be the way to the same corner. */
    return path.continues ? route_plan(call, args, index, route->heading_for) : NPC_SUCCEEDED;
}

static npc_status route_tick(npc_call *call, const void *untyped, void *state) {
    (void)state;
    const npc_move_args *args = untyped;
    npc_navigation *navigation = npc_call_user(call);
    const npc_path_provider *provider = &navigation->desc.provider;
    uint32_t index = route_find(navigation, npc_call_task(call));
    npc_vec3 at;
    if (index == KIT_NONE || !route_locate(navigation, npc_call_entity(call), &at)) {
        return NPC_FAILED;
    }
    const route_row *route = &navigation->routes[index];
    route_ticket *ticket = &navigation->tickets[index];
    if (route_distance(at, route->request.goal) <= args->within) {
        return NPC_SUCCEEDED;
    }
    if (!ticket->held && !route_ask(navigation, index)) {
        return NPC_FAILED;
    }
    npc_path path = {0};
    npc_path_status status = ticket->held ? provider->poll(provider->user, ticket->ticket, &path) : NPC_PATH_PENDING;
    ticket->ready = status == NPC_PATH_READY;
    if (status != NPC_PATH_READY) {
        return status == NPC_PATH_FAILED ? NPC_FAILED : NPC_RUNNING;
    }
    if (!path.count || !path.corners ||
        !(path.continues || route_distance(path.corners[path.count - 1], route->request.goal) <=
                                (double)args->within + provider->tolerance)) {
        return NPC_FAILED;
    }
    if (route->following && !(route->corner < path.count &&
                              route_distance(path.corners[route->corner], route->heading_for) <= provider->tolerance)) {
        return route_plan(call, args, index, at); /* the provider's answer has changed under the agent */
    }
    return route_follow(call, args, index, path, at);
}

static void route_stop(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    (void)args;
    (void)state;
    (void)reason;
    uint32_t index = route_find(npc_call_user(call), npc_call_task(call));
    if (index != KIT_NONE) {
        route_end(npc_call_user(call), index);
    }
}

static void route_loaded(void *module) {
    npc_navigation *navigation = module;
    for (uint32_t i = 0; i < navigation->desc.max_moves && navigation->ticket_count; i++) {
        route_abandon(navigation, i);
    }
}

static void route_stepped(void *module) {
    const npc_path_provider *provider = &((npc_navigation *)module)->desc.provider;
    if (provider->stepped) {
        provider->stepped(provider->user);
    }
}

static const char *route_desc_fault(const npc_navigation_desc *desc) {
    if (!desc->provider.request || !desc->provider.poll || !desc->provider.abandon) {
        return "the provider needs `request`, `poll` and `abandon`";
    }
    if (!npc_kit_is_length(desc->provider.tolerance) || desc->provider.tolerance == 0) {
        return "the provider must state a finite tolerance above 0";
    }
    if (!desc->locate || !desc->move) {
        return "it needs `locate` and `move`";
    }
    if (!npc_kit_is_length(desc->corner_radius)) {
        return "corner_radius must be finite and not negative";
    }
    return desc->max_moves > KIT_MAX_COUNT ? "max_moves is at most 16777216" : NULL;
}

npc_result npc_navigation_create_sized(npc_world *world, const npc_navigation_desc *desc, size_t size,
                                       npc_navigation **navigation) {
    npc_navigation model = {0};
    npc_navigation_desc *own = &model.desc;
    if (!world || !navigation || !npc_kit_read_desc(own, sizeof *own, desc, size)) {
        return npc_kit_bad_call(world, "npc_navigation_create");
    }
    const char *fault = route_desc_fault(own);
    if (fault) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "navigation: %s", fault);
    }
    model.max_agents = npc_world_max_agents(world);
    own->max_moves = npc_kit_count_or(own->max_moves, model.max_agents);
    own->corner_radius = own->corner_radius > own->provider.tolerance ? own->corner_radius : own->provider.tolerance;
    npc_provider move_to = {.kind = NPC_TASK,
                            .name = "move_to",
                            .signature = "(goal: vec3, speed: float, within: float)",
                            .start = route_start,
                            .tick = route_tick,
                            .stop = route_stop};
    kit_recipe recipe = {.prototype = &model,
                         .size = sizeof model,
                         .lay_out = route_lay_out,
                         .attachment = {.name = "navigation", .stepped = route_stepped, .loaded = route_loaded},
                         .providers = &move_to,
                         .provider_count = 1};
    npc_result result = NPC_OK;
    *navigation = npc_kit_create(world, &recipe, &result);
    return result;
}

uint32_t npc_navigation_path(const npc_navigation *navigation, npc_agent agent, npc_vec3 *corners, uint32_t capacity) {
    if (!navigation || !corners || !npc_alive(navigation->is.world, agent) ||
        !navigation->first_of_agent[agent.index]) {
        return 0;
    }
    const npc_path_provider *provider = &navigation->desc.provider;
    uint32_t index = navigation->first_of_agent[agent.index] - 1;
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

uint32_t npc_navigation_ticket_count(const npc_navigation *navigation) {
    return navigation ? navigation->ticket_count : 0;
}
