/* What keeps a move from running for ever. */
#include "navigation_route.h"

#include <float.h>
#include <math.h>

enum {
    PROGRESS_SLOWEST = 100,  /* a body this many times slower than its `speed` still gets on */
    PROGRESS_RECOVERY = 3,   /* the most time to make up for a push, in units of `stuck_after` */
    PROGRESS_MOST_WALKED = 8 /* in units of the longest way; doors that open in turn could send it to and fro */
};

static float progress_float(double value) {
    return (float)fmax(-FLT_MAX, fmin(value, FLT_MAX));
}

void npc_progress_head_for(route_progress *progress, npc_vec3 at, npc_vec3 corner) {
    progress->corner = corner;
    progress->gap = progress_float(npc_route_distance(at, corner));
}

void npc_progress_note(route_progress *progress, npc_vec3 at) {
    float before = progress->gap;
    if (before >= 0) {
        npc_progress_head_for(progress, at, progress->corner);
        progress->gained = progress_float((double)progress->gained + before - progress->gap);
        progress->setback = fmaxf(progress->setback, progress->gained < 0 ? -progress->gained : 0);
    }
}

void npc_progress_note_way(route_progress *progress, double length) {
    progress->longest = fmaxf(progress->longest, progress_float(length));
}

npc_status npc_route_wait(const route_turn *turn) {
    route_progress *progress = &turn->route->progress;
    if (progress->waited >= turn->navigation->desc.max_wait) {
        return npc_route_fail(turn, NPC_MOVE_NO_ANSWER);
    }
    progress->waited += npc_call_dt(turn->call);
    return NPC_RUNNING;
}

/* This tick's time counts only at the next, as a steered body moves between the two. */
npc_status npc_route_check_progress(const route_turn *turn) {
    const npc_navigation_desc *desc = &turn->navigation->desc;
    route_progress *progress = &turn->route->progress;
    double speed = turn->args->speed;
    double patience = desc->stuck_after;
    if (speed > 0) {
        double enough = fmin(desc->provider.tolerance, speed * patience / PROGRESS_SLOWEST);
        /* A body that trembles between two corners gains on each in turn. */
        if (progress->gained > enough && npc_route_distance(progress->from, turn->at) > enough / 2) {
            progress->from = turn->at;
            progress->walked = progress_float((double)progress->walked + progress->gained);
            progress->gained = progress->setback = progress->idle = 0;
        }
        patience += fmin(progress->setback / speed, PROGRESS_RECOVERY * patience);
    }
    bool wanders = progress->walked > PROGRESS_MOST_WALKED * ((double)progress->longest + desc->corner_radius);
    if (progress->idle >= patience || (wanders && isfinite(patience))) {
        return npc_route_fail(turn, NPC_MOVE_STUCK);
    }
    progress->idle += npc_call_dt(turn->call);
    progress->waited = 0;
    return NPC_RUNNING;
}
