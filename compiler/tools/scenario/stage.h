/* What the parts of the runner share while one test runs. play.c does to the world what a line says that the game
 * does, and expect*.c judge what came of it. A function that answers a bool answers false after it has failed the
 * test. */
#ifndef NPCC_STAGE_H
#define NPCC_STAGE_H

#include "tools/scenario/scenario.h"

#include "lower/lower.h"
#include "tools/scenario/coverage.h"
#include "tools/scenario/values.h"

#include <npc/trace.h>

typedef struct stage stage;
typedef struct shared_world shared_world;

/* One behavior's tables, with a probe for each expression that the tests read. */
typedef struct probed_behavior {
    const behavior *subject;
    const lowered *built;
    map probe_nodes; /* from the address of an expression or a statement to its entry in built->probe_nodes */
} probed_behavior;

struct scenario_tables {
    LIST(probed_behavior *) behaviors;
    const lowered *filler; /* see fill_free_places; NULL unless a test spawns after a `destroy` */
    uint32_t most_agents, most_instances;
    shared_world *world; /* or NULL */
};

/* A `stub` line with its constants as values. */
typedef struct stub {
    const test_line *line;
    npc_value *arguments, *outputs;
    npc_value answer;
} stub;

/* The scripted provider of one task, action or query. */
typedef struct actor {
    stage *scene;
    const char *name;
    LIST(const stub *) stubs;    /* the latest is last */
    const callee_decl *compared; /* if an `expect` names its arguments, which are then kept */
    npc_value *kept;             /* the latest of those */
    uint32_t *counts;            /* of starts or calls, for each agent; NULL before the first */
} actor;

/* A task between its start and its stop. */
typedef struct performance {
    actor *by;
    npc_task task;
    const stub *script; /* that it started with, or NULL */
    uint64_t ticks;
    const npc_value *arguments; /* as they were last seen, for each parameter; NULL unless they are compared */
} performance;

typedef enum call_kind { CALL_START, CALL_TICK, CALL_STOP, CALL_ACTION } call_kind;

/* A call is kept in pieces, since most are never compared with anything. */
typedef struct logged_call {
    call_kind kind;
    npc_stop_reason reason;
    const actor *by;
    const npc_value *arguments; /* likewise, of a start or an action */
} logged_call;

typedef struct initial_value {
    const field *key;
    npc_value value;
} initial_value;

/* One of the test's agents. */
typedef struct player {
    const probed_behavior *tables;
    const char *name;          /* for messages */
    covered_behavior *covered; /* or NULL */
    npc_entity entity;
    npc_agent agent; /* null before the spawn and after a `destroy` */
    bool spawned;
    LIST(initial_value) initial; /* before the spawn: its own keys, and those of its private instances */
    LIST(npc_membership) joined; /* likewise */
    LIST(performance) running;
    LIST(logged_call) calls; /* of the latest `step` line */
    uint64_t calls_left_out;
} player;

struct stage {
    arena *memory;
    const test_case *test;
    scenario_options options;

    npc_world *world;
    bool traced, borrowed;
    player *players; /* as test->agents */
    uint64_t seed, rate, steps;

    map actors; /* by name */
    LIST(actor *) cast;
    bool stepping;
    bool promise_broken; /* in the latest step, which ended its `step` line */
    LIST(bool) verdicts; /* see probe_of_change */

    text trace; /* what has been drained */
    text notes; /* lines that came to nothing, which may be why a later one fails */
    size_t note_count;

    scenario_result result;
    text details;
};

/* ---- stage.c: the first two answer false, and the third true ---- */

bool stage_fail(stage *scene, const char *message);
bool stage_refused(stage *scene, const npc_world *world, const char *what);
/* What the rules of the language leave without effect does not fail a test, but a later failure tells of it. */
bool stage_no_effect(stage *scene, const test_line *line, const char *why);
/* The agent that a record of the trace is about, or NULL. */
player *stage_player_of(const stage *scene, const npc_trace_record *record);

/* ---- tables.c ---- */

const probed_behavior *tables_of_behavior(const scenario_tables *tables, const behavior *subject);
/* A behavior of the same program, without keys, whose one state does nothing. */
behavior *idle_behavior(arena *memory, const behavior *beside);

/* ---- probes.c: a value that these give lasts as long as the test ---- */

#define VERDICT_QUERY "verdict of"

/* What is read to make a change: its value, with the element that `+=` adds to written out. That of a `remove` passes
 * each element's condition to VERDICT_QUERY, whose provider collects them in stage.verdicts. NULL for a `clear`. */
const expr *probe_of_change(arena *memory, const statement *change);
bool probe_value(stage *scene, const player *who, const expr *value, npc_value *answer);
bool probe_change(stage *scene, const player *who, const statement *change, npc_value *answer);

/* ---- world.c ---- */

bool world_begin(stage *scene, npc_duration time);
void world_end(stage *scene);
/* It lives in the arena, and needs no ending. NULL if it could not be made. */
shared_world *world_share(arena *memory, const scenario_tables *tables, bool no_shortcuts);
bool world_borrow(stage *scene, shared_world *shared);

/* ---- players.c: before an agent's spawn, its keys and instances are those that it will be spawned with ---- */

npc_result player_spawn(stage *scene, player *who);
bool player_join(stage *scene, player *who, const group_decl *group, uint64_t instance);
const char *key_full_name(arena *memory, const field *key);
bool player_read(stage *scene, const player *who, const field *key, npc_value *value);
bool player_write(stage *scene, player *who, const field *key, npc_value value);

/* ---- changes.c ---- */

bool change_play(stage *scene, const test_line *line);

/* ---- play.c ---- */

/* Spawns the test's own agent if the line needs it. */
bool play_prepare(stage *scene, const test_line *line);
/* Any line that is no `expect`. */
bool play_line(stage *scene, const test_line *line);

/* ---- script.c ---- */

actor *script_actor(stage *scene, const char *name);
npc_result script_provide(stage *scene, npc_world *world, const npc_behavior *tables);
void script_stub(stage *scene, const test_line *line);
npc_result script_finish(stage *scene, const test_line *line);
/* Brings task->arguments up to date. */
void script_see_arguments(performance *task);
/* Whether a call's arguments, one for each parameter, have the values that the line names. */
bool script_arguments_fit(const test_line *line, const npc_value *named, const npc_value *arguments);

/* ---- expect.c, expect_calls.c ---- */

/* The values that a failure of this condition shows. */
expr_list expect_parts(arena *memory, const expr *condition);
bool expect_is_line(test_line_kind kind);
bool expect_line(stage *scene, const test_line *line);
bool expect_promises(stage *scene);
bool expect_calls(stage *scene, const test_line *line);
bool expect_called(stage *scene, const test_line *line);
bool expect_argument(stage *scene, const test_line *line);

/* ---- history.c ---- */

npc_result history_begin(npc_world *world);
/* Called after each step, and with `all` before the world goes or the history is read. */
void history_collect(stage *scene, bool all);
void history_add_last_moves(const stage *scene, text *out);

/* ---- passed_over.c ---- */

void passed_over_add(const stage *scene, const player *who, text *out);

#endif
