/* The task `move_to`, and the adapter's public functions. */
#include "navigation_route.h"

#include <math.h>

_Static_assert(sizeof(route_row) == sizeof(npc_path_request) + sizeof(npc_task) + 108, "the hash would cover padding");

static size_t route_corridor_size(const npc_navigation *navigation) {
    return navigation->guide ? navigation->guide->corridor_size : 0;
}

static void route_lay_out(void *module, module_layout *shared, module_layout *own) {
    npc_navigation *navigation = module;
    uint32_t capacity = navigation->desc.max_moves;
    navigation->tickets = npc_module_carve(own, capacity, sizeof *navigation->tickets);
    navigation->pool = npc_indices_carve(shared, capacity);
    navigation->routes = npc_module_carve(shared, capacity, sizeof *navigation->routes);
    navigation->first_of_agent = npc_module_carve(shared, navigation->max_agents, sizeof *navigation->first_of_agent);
    navigation->failures = npc_module_carve(shared, navigation->max_agents, sizeof *navigation->failures);
    navigation->of_agent = npc_module_carve(shared, capacity, sizeof *navigation->of_agent);
    navigation->first_holder = npc_module_carve(shared, 1, sizeof *navigation->first_holder);
    navigation->holders = npc_module_carve(shared, capacity, sizeof *navigation->holders);
    navigation->corridors = npc_module_carve(shared, capacity, route_corridor_size(navigation)); /* last: not hashed */
}

double npc_route_distance(npc_vec3 a, npc_vec3 b) {
    return sqrt(npc_module_distance_squared(a, b));
}

static uint32_t route_find(const npc_navigation *navigation, npc_task task) {
    uint32_t first = navigation->first_of_agent[task.agent.index];
    uint32_t index = first - 1;
    while (index != MODULE_NONE && navigation->routes[index].task.serial != task.serial) {
        index = npc_ring_next(navigation->of_agent, first, index);
    }
    return index;
}

static void route_end(npc_navigation *navigation, uint32_t index, npc_entity entity) {
    npc_corridor_leave(navigation, index, entity);
    npc_route_abandon(navigation, index);
    npc_route_count_corridor(navigation, index, false);
    npc_ring_remove(navigation->of_agent, &navigation->first_of_agent[navigation->routes[index].task.agent.index],
                    index);
    navigation->routes[index] = (route_row){0};
    npc_indices_give(&navigation->pool, index);
}

npc_status npc_route_fail(const route_turn *turn, npc_move_failure failure) {
    turn->navigation->failures[npc_call_agent(turn->call).index] = (uint8_t)failure;
    return NPC_FAILED;
}

static npc_status route_locate(route_turn *turn) {
    const npc_navigation_desc *desc = &turn->navigation->desc;
    bool found = desc->locate(desc->user, npc_call_entity(turn->call), &turn->at) && npc_module_finite(turn->at);
    return found ? NPC_RUNNING : npc_route_fail(turn, NPC_MOVE_REFUSED);
}

npc_status npc_route_move(route_turn *turn, npc_vec3 to) {
    const npc_navigation_desc *desc = &turn->navigation->desc;
    desc->move(desc->user, npc_call_entity(turn->call), to, turn->args->speed);
    if (route_locate(turn) == NPC_FAILED) {
        return NPC_FAILED;
    }
    npc_progress_note(&turn->route->progress, turn->at);
    return NPC_RUNNING;
}

/* Also takes the request's goal as the route's. */
static npc_status route_make_request(const route_turn *turn, npc_vec3 start, npc_path_request *request) {
    const npc_navigation_desc *desc = &turn->navigation->desc;
    *request = (npc_path_request){.entity = npc_call_entity(turn->call), .start = start, .goal = turn->args->goal};
    if ((desc->make_request && !desc->make_request(desc->user, turn->args, request)) ||
        !npc_module_finite(request->start) || !npc_module_finite(request->goal)) {
        return npc_route_fail(turn, NPC_MOVE_REFUSED);
    }
    turn->route->goal = request->goal;
    return NPC_RUNNING;
}

npc_status npc_route_plan(const route_turn *turn, npc_vec3 start) {
    npc_path_request request;
    npc_route_abandon(turn->navigation, turn->index);
    if (route_make_request(turn, start, &request) == NPC_FAILED) {
        return NPC_FAILED;
    }
    if (npc_module_distance_squared(request.goal, turn->route->request.goal) > 0) {
        turn->route->progress.walked = 0;
    }
    turn->route->request = request;
    turn->route->asking = true;
    return npc_route_ask(turn->navigation, turn->index) ? NPC_RUNNING : npc_route_fail(turn, NPC_MOVE_NO_PATH);
}

bool npc_route_outdated(const route_turn *turn) {
    const route_row *route = turn->route;
    return route->following &&
           npc_route_distance(route->planned, route->goal) > turn->navigation->desc.provider.tolerance;
}

/* Fills in all but the route. */
static npc_status route_begin_turn(route_turn *turn, npc_call *call, const npc_move_args *args) {
    *turn = (route_turn){.navigation = npc_call_user(call), .call = call, .args = args};
    npc_routes_reload(turn->navigation);
    if (args->speed < 0 || args->within < 0) {
        npc_fail(npc_call_world(call), NPC_ERROR_ARGUMENT, "move_to: `speed` or `within` is negative");
        return npc_route_fail(turn, NPC_MOVE_REFUSED);
    }
    return route_locate(turn);
}

static npc_status route_start(npc_call *call, const void *args, void *state) {
    (void)state;
    route_turn turn;
    if (route_begin_turn(&turn, call, args) == NPC_FAILED) {
        return NPC_FAILED;
    }
    npc_navigation *navigation = turn.navigation;
    turn.index = npc_indices_take(&navigation->pool);
    if (turn.index == MODULE_NONE) {
        npc_fail(navigation->is.world, NPC_ERROR_FULL, "move_to: max_moves is %u", navigation->desc.max_moves);
        return npc_route_fail(&turn, NPC_MOVE_REFUSED);
    }
    turn.route = &navigation->routes[turn.index];
    *turn.route = (route_row){.task = npc_call_task(call), .progress = {.from = turn.at, .gap = -1}};
    npc_ring_append(navigation->of_agent, &navigation->first_of_agent[npc_call_agent(call).index], turn.index);
    npc_status status = npc_route_plan(&turn, turn.at);
    if (status == NPC_FAILED) {
        route_end(navigation, turn.index, npc_call_entity(call)); /* a failed start gets no stop */
    }
    return status;
}

static npc_status route_tick(npc_call *call, const void *args, void *state) {
    (void)state;
    route_turn turn;
    if (route_begin_turn(&turn, call, args) == NPC_FAILED) {
        return NPC_FAILED;
    }
    turn.index = route_find(turn.navigation, npc_call_task(call));
    if (turn.index == MODULE_NONE) {
        return npc_route_fail(&turn, NPC_MOVE_REFUSED);
    }
    turn.route = &turn.navigation->routes[turn.index];
    npc_progress_note(&turn.route->progress, turn.at);
    npc_path_request request;
    if (npc_call_arguments_changed(call) && route_make_request(&turn, turn.at, &request) == NPC_FAILED) {
        return NPC_FAILED;
    }
    npc_status status = turn.navigation->guide ? npc_corridor_tick(&turn) : npc_corners_tick(&turn);
    if (status == NPC_SUCCEEDED) {
        turn.navigation->failures[npc_call_agent(call).index] = NPC_MOVE_NO_FAILURE;
    }
    return status;
}

static void route_stop(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    (void)args;
    (void)state;
    (void)reason;
    uint32_t index = route_find(npc_call_user(call), npc_call_task(call));
    if (index != MODULE_NONE) {
        route_end(npc_call_user(call), index, npc_call_entity(call));
    }
}

static void route_forget_agent(void *module, npc_agent agent, npc_entity entity) {
    (void)entity;
    ((npc_navigation *)module)->failures[agent.index] = NPC_MOVE_NO_FAILURE;
}

/* Archives hold one for each agent whose last move has failed. */
typedef struct route_saved_failure {
    npc_agent agent;
    uint32_t failure;
} route_saved_failure;

static void route_archive(void *module, npc_writer writer) {
    const npc_navigation *navigation = module;
    const npc_world *world = navigation->is.world;
    for (npc_agent agent = npc_next_agent(world, (npc_agent){0, 0}); !npc_agent_is_null(agent);
         agent = npc_next_agent(world, agent)) {
        if (navigation->failures[agent.index]) {
            writer.write(writer.user, &(route_saved_failure){agent, navigation->failures[agent.index]},
                         sizeof(route_saved_failure));
        }
    }
}

static void route_restore(void *module, const npc_archived_state *state) {
    route_saved_failure saved;
    for (size_t at = 0; npc_module_read(state, &at, &saved, sizeof saved);) {
        npc_agent agent = state->agent(state, saved.agent);
        if (!npc_agent_is_null(agent) && saved.failure <= NPC_MOVE_REFUSED) {
            ((npc_navigation *)module)->failures[agent.index] = (uint8_t)saved.failure;
        }
    }
}

static void route_loaded(void *module) {
    npc_routes_unload(module);
}

static void route_stepped(void *module) {
    npc_navigation *navigation = module;
    npc_routes_reload(navigation);
    if (navigation->desc.provider.stepped) {
        navigation->desc.provider.stepped(navigation->desc.provider.user);
    }
    if (navigation->guide) {
        npc_corridors_collect(navigation);
    }
}

static npc_path_status route_poll_guide(void *guide, npc_ticket ticket, npc_path *path) {
    return ((path_guide *)guide)->poll(guide, ticket, path);
}

npc_path_provider npc_guide_provider(path_guide *guide) {
    return (npc_path_provider){.poll = route_poll_guide, .user = guide};
}

static const char *route_desc_fault(const npc_navigation_desc *desc) {
    if (!desc->provider.request || !desc->provider.poll || !desc->provider.abandon) {
        return "the provider needs `request`, `poll` and `abandon`";
    }
    if (!npc_module_is_length(desc->provider.tolerance) || desc->provider.tolerance == 0) {
        return "the provider must state a finite tolerance above 0";
    }
    if (!desc->locate || !desc->move) {
        return "it needs `locate` and `move`";
    }
    if (!npc_module_is_length(desc->corner_radius)) {
        return "corner_radius must be finite and not negative";
    }
    if (!(desc->stuck_after >= 0 && desc->max_wait >= 0)) {
        return "stuck_after and max_wait must not be negative or NaN";
    }
    return desc->max_moves > MODULE_MAX_COUNT ? "max_moves is at most 16777216" : NULL;
}

npc_result npc_navigation_create_sized(npc_world *world, const npc_navigation_desc *desc, size_t size,
                                       npc_navigation **navigation) {
    npc_navigation model = {0};
    npc_navigation_desc *own = &model.desc;
    if (!world || !navigation || !npc_module_read_desc(own, sizeof *own, desc, size)) {
        return npc_module_bad_call(world, "npc_navigation_create");
    }
    const char *fault = route_desc_fault(own);
    if (fault) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "navigation: %s", fault);
    }
    model.max_agents = npc_world_max_agents(world);
    own->max_moves = npc_module_count_or(own->max_moves, model.max_agents);
    own->corner_radius = own->corner_radius > own->provider.tolerance ? own->corner_radius : own->provider.tolerance;
    own->stuck_after = own->stuck_after > 0 ? own->stuck_after : 5;
    own->max_wait = own->max_wait > 0 ? own->max_wait : 60;
    model.guide = own->provider.poll == route_poll_guide ? own->provider.user : NULL;
    npc_provider move_to = {.kind = NPC_TASK,
                            .name = "move_to",
                            .signature = "(goal: vec3, speed: float, within: float)",
                            .start = route_start,
                            .tick = route_tick,
                            .stop = route_stop};
    module_recipe recipe = {.prototype = &model,
                            .size = sizeof model,
                            .lay_out = route_lay_out,
                            .attachment = {.name = "navigation",
                                           .unhashed = own->max_moves * route_corridor_size(&model),
                                           .agent_destroyed = route_forget_agent,
                                           .stepped = route_stepped,
                                           .loaded = route_loaded,
                                           .archive = route_archive,
                                           .restore = route_restore},
                            .providers = &move_to,
                            .provider_count = 1};
    npc_result result = NPC_OK;
    *navigation = npc_module_create(world, &recipe, &result);
    return result;
}

static bool route_knows(const npc_navigation *navigation, npc_agent agent) {
    return navigation && npc_alive(navigation->is.world, agent);
}

/* The agent's oldest route, or MODULE_NONE. */
static uint32_t route_of_agent(const npc_navigation *navigation, npc_agent agent) {
    return route_knows(navigation, agent) ? navigation->first_of_agent[agent.index] - 1 : MODULE_NONE;
}

uint32_t npc_navigation_path(const npc_navigation *navigation, npc_agent agent, npc_vec3 *corners, uint32_t capacity) {
    uint32_t index = route_of_agent(navigation, agent);
    if (index == MODULE_NONE || !corners || !navigation->routes[index].following) {
        return 0;
    }
    path_guide *guide = navigation->guide;
    return guide ? guide->corners(guide, npc_route_corridor(navigation, index), corners, capacity)
                 : npc_corners_ahead(navigation, index, corners, capacity);
}

const npc_path_link *npc_navigation_link(const npc_navigation *navigation, npc_agent agent) {
    uint32_t index = route_of_agent(navigation, agent);
    return index != MODULE_NONE && navigation->routes[index].on_link ? &npc_route_corridor(navigation, index)->link
                                                                     : NULL;
}

npc_move_failure npc_navigation_failure(const npc_navigation *navigation, npc_agent agent) {
    return route_knows(navigation, agent) ? (npc_move_failure)navigation->failures[agent.index] : NPC_MOVE_NO_FAILURE;
}

const char *npc_move_failure_name(npc_move_failure failure) {
    static const char *const names[] = {"no_failure",   "no_path", "off_mesh",  "goal_off_mesh",
                                        "out_of_nodes", "stuck",   "no_answer", "refused"};
    return (size_t)failure < sizeof names / sizeof *names ? names[failure] : "unknown";
}

uint32_t npc_navigation_ticket_count(const npc_navigation *navigation) {
    return navigation ? navigation->ticket_count : 0;
}
