/* Breakpoints: hooks for the moves that enter a state. */
#include "explainer.h"
#include "tracer.h"

/* A layer that has no leaf comes from its root, and goes to it. */
static bool break_is_entered(const npc_behavior *tables, uint32_t state, uint32_t from, uint32_t to) {
    const npc_state_row *states = tables->states;
    bool was_active = states[from].depth > 0 && state <= from && from < states[state].end;
    return states[to].depth > 0 && (state == to || !was_active);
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
        for (uint32_t state = to; state != NPC_NO_INDEX; state = tables->states[state].parent) {
            if (tables->states[state].id == point->state && break_is_entered(tables, state, from, to)) {
                break_call(world, point, npc_spelled_state(tables, state));
            }
        }
    }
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
        (result = npc_find_state(world, info.behavior, state, &row)) != NPC_OK) {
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
