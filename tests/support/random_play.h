/* A game for the behaviors of random_behavior.h: providers, random inputs and a log of calls.
 *
 * Every answer and input follows from the seed, the entity, the world's tick and the task's own
 * memory, and the handles of running tasks are kept in an attachment. So a world that loads a
 * checkpoint plays on as it did before. The tasks `walk`, `chase` and `seek` tick, `doze` sleeps
 * between its ticks, and `await` has no tick; any of them may be finished from outside. */
#ifndef NPC_TESTS_RANDOM_PLAY_H
#define NPC_TESTS_RANDOM_PLAY_H

#include <npc/npc.h>

enum { RANDOM_PLAY_MOST_AGENTS = 8 };

typedef struct random_play_desc {
    uint64_t seed;
    uint32_t agents; /* their entities count from 1; default 3 */
    /* Callbacks also write keys and send signals, to their own agent and to others. */
    bool meddling;
    /* The log stays the same when agents are archived and restored between two steps: it leaves out
     * elapsed times and resuming starts, and nothing is paused or finished from outside. */
    bool restorable;
    /* With `restorable`: providers take their tasks back after a restore, and agents are paused now and then. */
    bool takes_back;
    uint32_t max_thinks; /* in each step */
    bool intervals;      /* agents get think intervals now and then, and some are retired */
    /* With `meddling`: callbacks also spawn, pause, destroy and retire agents, and finish and wake their tasks. */
    bool unruly;
    bool logs_queries; /* which agents that sleep ask less often */
} random_play_desc;

typedef struct random_play random_play;

/* Gives the world providers and registers the behavior. The world owns the play, and frees it. */
random_play *random_play_start(npc_world *world, const npc_behavior *tables, random_play_desc desc);

/* Gives the next tick's inputs, which spawn the agents that do not live, and takes the step. */
npc_step_report random_play_step(random_play *play);

/* Destroys every agent. */
void random_play_end(random_play *play);

/* Adds each agent's leaf and keys to the log. */
void random_play_log_agents(random_play *play);

/* A line for each call since the log was cleared, such as "2 mark 41" or
 * "1 stop walk completed": the entity comes first. */
const char *random_play_log(const random_play *play);
void random_play_clear_log(random_play *play);

/* The starts that did not fail and have had no stop. A stop or a tick without such a start fails the test. */
uint32_t random_play_unstopped(const random_play *play);

#endif
