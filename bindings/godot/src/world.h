/* NpcWorld: the one world that all agents live in. It belongs to the main thread, and steps in each physics frame.
 *
 * A script may do anything from a callback, but the runtime spawns no new behavior during a step and changes nothing
 * during a query. So agents start, pause and reload before a step, and one that cannot be destroyed at once is then. */
#ifndef NPC_GODOT_WORLD_H
#define NPC_GODOT_WORLD_H

#include "values.h"

#include <npc/archive.h>

/* What belongs to one of the runtime's agents, by its index. Its tasks may outlast its node. */
typedef struct seat {
    npc_agent handle;
    struct agent_node *agent; /* NULL once the node has let go */
    struct task *tasks;
    npc_duration interval; /* as the runtime has been told, or -1 */
    bool paused;           /* as the runtime has been told */
} seat;

typedef struct world_state {
    npc_world *core; /* NULL until it is needed */
    seat *seats;
    uint32_t seats_used, max_thinks;
    double ticks;                /* its time so far */
    bool follows_editor;         /* the game runs from its project, and not exported */
    struct agent_node *arriving; /* is being spawned or restored, and has no seat yet */
} world_state;

extern world_state the_world;
extern const gd_class world_class;

void world_declare_settings(void);

/* Answers NULL, or why there can be no world. */
const char *world_open(void);
void world_close(void);
void world_stop_stepping(void);

/* The message of the runtime's latest error, as a temporary. */
const char *world_error(void);
/* Godot's nearest word for a result. */
int64_t world_error_code(npc_result result);

/* One warning for a report that is not empty. */
void world_warn_of_losses(const char *what_happened, const npc_migration_report *report);

/* Game time in the world's ticks. A tick is one physics frame at normal speed, however long the steps are, so that a
 * memory lasts its seconds under Engine.time_scale too. */
double world_ticks_in(double seconds);

/* The agent starts before the next step. */
void world_expect(struct agent_node *self);

void world_seat(struct agent_node *self, npc_agent handle);
/* Destroys the runtime's agent, now or before the next step. */
void world_unseat(npc_agent handle);

/* NULL if its node has let go of it. */
struct agent_node *world_agent_of(npc_entity entity);

#endif
