/* What the parts of the runner share while one test runs. */
#ifndef NPCC_STAGE_H
#define NPCC_STAGE_H

#include "tools/scenario/scenario.h"

#include "lower/lower.h"

typedef struct stage stage;
typedef struct shared_world shared_world;

/* The scripted provider of one task, action or query. */
typedef struct actor {
    stage *scene;
    const char *name;
    const test_line *stub; /* the latest, or NULL */
    uint32_t count;        /* of starts or calls */
} actor;

/* A task between its start and its stop. */
typedef struct performance {
    actor *by;
    npc_task task;
    const test_line *stub; /* that it started with */
    uint64_t ticks;
} performance;

/* A call is kept in pieces, since most are never compared with anything. */
typedef struct logged_call {
    const char *verb; /* "start ", "tick ", "stop " or "" */
    const char *name;
    const char *reason; /* of a stop, or NULL */
} logged_call;

struct scenario_tables {
    const lowered *built;
    map probe_nodes;     /* from an expression's address to its entry in built->probe_nodes */
    shared_world *world; /* or NULL */
};

struct stage {
    arena *memory;
    const test_case *test;
    scenario_options options;
    const lowered *built;

    npc_world *world;
    bool traced, borrowed;
    npc_agent agent; /* null before the spawn */
    LIST(npc_initial) initial;
    uint64_t seed, rate, steps;

    map actors; /* by name */
    LIST(actor *) cast;
    LIST(performance) running;
    LIST(logged_call) calls; /* of the latest `step` line */
    uint64_t calls_left_out;
    bool stepping;

    text trace; /* what has been drained */
    text notes; /* sends that came to nothing, which may be why a later line fails */
    size_t note_count;

    scenario_result result;
    text details;
};

/* ---- world.c ---- */

bool world_begin(stage *scene, npc_duration time); /* false after it has failed the test */
void world_end(stage *scene);
/* It lives in the arena, and needs no ending. NULL if it could not be made. */
shared_world *world_share(arena *memory, const lowered *built, bool no_shortcuts);
bool world_borrow(stage *scene, shared_world *shared);

/* ---- script.c ---- */

actor *script_actor(stage *scene, const char *name);
npc_result script_provide(stage *scene, npc_world *world);
npc_result script_finish(stage *scene, const test_line *line);

/* ---- expect.c: each answers false after it has failed the test ---- */

/* Adds the expression to the probes, and with `parts` also those whose values a failure shows. */
void expect_add_probe(arena *memory, expr_list *probes, const expr *value, bool parts);
bool expect_evaluate(stage *scene, const expr *value, npc_value *answer);
bool expect_condition(stage *scene, const test_line *line);
bool expect_in(stage *scene, const test_line *line);
bool expect_calls(stage *scene, const test_line *line);

/* ---- history.c ---- */

npc_result history_begin(npc_world *world);
/* Called after each step, and with `all` before the world goes or the history is read. */
void history_collect(stage *scene, bool all);
void history_add_last_moves(const stage *scene, text *out);

/* ---- passed_over.c ---- */

void passed_over_add(const stage *scene, text *out);

/* ---- scenario.c ---- */

/* Each answers false. */
bool stage_fail(stage *scene, const char *message);
bool stage_refused(stage *scene, const npc_world *world, const char *what);

#endif
