/* Plays the lines of a script on the real runtime as `npcc test` would, and can go back to where it has been. */
#ifndef NPCC_EXPLORER_HOST_H
#define NPCC_EXPLORER_HOST_H

#include "tools/explorer/script.h"
#include "tools/explorer/sensors.h"

enum { STUBS_IN_FORCE = 6 };

typedef enum play_outcome {
    PLAY_DONE,
    PLAY_SKIPPED, /* the line would have no effect, or go against an `assume` or a limit; nothing has changed */
    PLAY_REFUSED, /* the same came out too late, so the run is over and its last events do not count */
    PLAY_OVER     /* a promise is broken, or the spawn is refused */
} play_outcome;

/* The stubs of one callee, the latest last. */
typedef struct stub_stack {
    const script_line *lines[STUBS_IN_FORCE];
    size_t count;
} stub_stack;

typedef struct running_task {
    npc_task task;
    const game_input *input; /* its stub's */
    const script_line *stub; /* that it started with, or NULL */
    uint32_t ticks;
} running_task;

/* What a checkpoint holds besides the world. Three arrays follow it. */
typedef struct game_state {
    uint32_t seed, rate, steps, running_count;
    bool spawned;
} game_state;

typedef struct game_host {
    arena *memory, *scratch;
    const game_inputs *inputs;
    const npc_behavior *tables;
    sensors seen;
    npc_world *world;
    uint32_t agent_count;
    npc_agent *agents;
    uint64_t work; /* one for each think, and more for a long one */
    bool jumps;    /* over steps in which nothing can happen */

    game_state *game;
    stub_stack *stubs;
    int64_t *stranded_since; /* by agent and layer; or NPC_NEVER */
    running_task *running;
    size_t game_size;

    play_script initial; /* the writes before the spawn */
    LIST(npc_membership) groups;
    bool idle;     /* the latest step changed nothing */
    uint8_t *rows; /* as they were before it */
    size_t row_size;
    void *start;
    size_t start_size;
    uint64_t lines;
} game_host;

/* `scratch` may be emptied between runs. NULL if the runtime refuses the tables, with its reason in `problem`. */
game_host *host_new(arena *memory, arena *scratch, const game_inputs *inputs, const lowered *built, uint32_t agents,
                    const char **problem);

/* Back to before the first line. */
void host_restart(game_host *self);

/* Only after the spawn. The stubs in force must last as long as the checkpoint is loaded. */
size_t host_checkpoint_size(const game_host *self);
void host_save(game_host *self, void *checkpoint, size_t size);
void host_load(game_host *self, const void *checkpoint, size_t size);

/* Plays any line but a `step`. The agents must be spawned before one that needs them. */
play_outcome host_apply(game_host *self, const script_line *line);

/* This and the next reset the sensors first. */
play_outcome host_spawn(game_host *self);

/* Takes one step, or a jump and then one. `left` is how many it may take, and gets how many it did not. */
play_outcome host_step(game_host *self, uint32_t *left);

/* How many of the assumptions about the agents' keys are sure to be false; with that write, if it is not NULL. */
size_t host_assumptions_broken(const game_host *self, const script_line *write);

/* Also before the spawn. */
npc_value host_key(const game_host *self, uint32_t agent, const field *key, const char *name);

/* After the spawn. */
const npc_cursor *host_cursor(const game_host *self, uint32_t agent, uint32_t layer);

/* ---- stubs.c ---- */

npc_result stubs_provide(game_host *self);
play_outcome stubs_add(game_host *self, const script_line *line);
bool stubs_are_as_assumed(const game_host *self); /* false if a query without a stub would answer against an `assume` */
play_outcome stubs_finish(game_host *self, const script_line *line);

/* ---- clock.c ---- */

npc_duration clock_step_length(const game_host *self);

/* Each is given in how many steps something is due, which is at least 1. */
typedef void clock_visitor(void *user, uint64_t steps);

/* Visits the timers, waits, cooldowns, rests and memories of an agent, and the stubs of its tasks. */
void clock_visit(const game_host *self, uint32_t agent, clock_visitor *visit, void *user);

/* In how many steps the first of all is due, or UINT64_MAX. */
uint64_t clock_next(const game_host *self);

/* Whether a state of the agent cools down or rests. */
bool clock_has_delay(const game_host *self, uint32_t agent);

#endif
