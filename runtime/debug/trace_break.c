/* Breakpoints: hooks for the moves that enter a state. */
#include "tracer.h"

static bool break_is_within(const npc_behavior *tables, uint32_t inner, uint32_t outer) {
    return outer <= inner && inner < tables->states[outer].end;
}

static void break_call(npc_world *world, const npc_breakpoint *point, const char *path) {
    bool read_only = world->read_only;
    world->read_only = true;
    point->hit(point->user, point->agent, path);
    world->read_only = read_only;
}

void npc_tracer_check_breaks(npc_world *world, uint32_t index, const npc_behavior *tables, uint32_t from, uint32_t to) {
    const npc_tracer *tracer = world->tracer;
    for (uint32_t i = 0; i < tracer->breakpoint_count; i++) {
        const npc_breakpoint *point = &tracer->breakpoints[i];
        if (point->agent.index != index || !npc_alive(world, point->agent)) {
            continue;
        }
        uint32_t state = to;
        do {
            if (tables->states[state].id == point->state) {
                break_call(world, point, npc_spelled_state(tables, state));
            }
            state = tables->states[state].parent;
        } while (!break_is_within(tables, from, state));
    }
}

/* A whole path wins over the tails of others. */
static npc_result break_find(npc_world *world, const npc_behavior *tables, const char *tail, uint32_t *state) {
    size_t tail_length = strlen(tail);
    uint32_t fitting = 0;
    for (uint32_t i = 1; i < tables->state_count; i++) {
        const char *path = npc_spelled_state(tables, i);
        const char *end = path + (strlen(path) > tail_length ? strlen(path) - tail_length : 0);
        if (strcmp(end, tail) == 0 && (end == path || end[-1] == '.')) {
            *state = i;
            fitting++;
            if (end == path) {
                return NPC_OK;
            }
        }
    }
    if (fitting == 1) {
        return NPC_OK;
    }
    return npc_fail(world, fitting ? NPC_ERROR_ARGUMENT : NPC_ERROR_NOT_FOUND, "%s: \"%s\" fits %s",
                    npc_spelled_state(tables, 0), tail, fitting ? "several states" : "no state");
}

static void break_remove(npc_tracer *tracer, uint32_t place) {
    tracer->breakpoint_count--;
    memmove(&tracer->breakpoints[place], &tracer->breakpoints[place + 1],
            (tracer->breakpoint_count - place) * sizeof *tracer->breakpoints);
}

/* Those of destroyed agents go only when their room is needed, since a checkpoint may bring an agent back. */
static bool break_make_room(npc_world *world) {
    npc_tracer *tracer = world->tracer;
    for (uint32_t i = 0; i < NPC_TRACE_MAX_BREAKPOINTS && tracer->breakpoint_count == NPC_TRACE_MAX_BREAKPOINTS; i++) {
        if (!npc_alive(world, tracer->breakpoints[i].agent)) {
            break_remove(tracer, i);
        }
    }
    return tracer->breakpoint_count < NPC_TRACE_MAX_BREAKPOINTS;
}

npc_result npc_trace_break(npc_world *world, npc_agent agent, const char *state, npc_trace_hit *hit, void *user) {
    npc_agent_info info;
    uint32_t row = 0;
    npc_result result = npc_tracer_require_idle(world, "set a breakpoint");
    if (result == NPC_OK && (!state || !hit)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "npc_trace_break needs a state and a hook");
    }
    if (result != NPC_OK || (result = npc_inspect(world, agent, &info)) != NPC_OK ||
        (result = break_find(world, info.behavior, state, &row)) != NPC_OK) {
        return result;
    }
    if (!break_make_room(world)) {
        return npc_fail(world, NPC_ERROR_FULL, "a trace has at most %u breakpoints", NPC_TRACE_MAX_BREAKPOINTS);
    }
    npc_tracer *tracer = world->tracer;
    tracer->breakpoints[tracer->breakpoint_count++] = (npc_breakpoint){agent, info.behavior->states[row].id, hit, user};
    return npc_trace_choose(world, agent, true);
}

npc_result npc_trace_clear_breaks(npc_world *world, npc_agent agent) {
    npc_result result = npc_tracer_require_idle(world, "clear breakpoints");
    for (uint32_t i = result == NPC_OK ? world->tracer->breakpoint_count : 0; i-- > 0;) {
        npc_agent its = world->tracer->breakpoints[i].agent;
        if (npc_agent_is_null(agent) || (its.index == agent.index && its.generation == agent.generation)) {
            break_remove(world->tracer, i);
        }
    }
    return result;
}
