/* A world with one behavior, whose providers write their calls into a log. */
#ifndef NPC_TESTS_STAGE_H
#define NPC_TESTS_STAGE_H

#include "support/fixture.h"
#include "support/unit.h"

typedef struct stage stage;

struct stage {
    fixture *compiled;
    const npc_behavior *tables;
    npc_world *world;
    npc_agent agent; /* for the test's own use */
    char log[2048];
    /* Sees every call, spelled as in the log ("start aim", "bark"), and answers for a start or a tick. */
    npc_status (*hook)(stage *self, npc_call *call, const char *what);
    npc_task last_started;
    double total;
    int count;
};

/* Compiles the source and creates the world, but provides and registers nothing. `desc` may be NULL. */
stage *stage_bare(const char *source, const npc_world_desc *desc);
/* Also provides whatever the behavior needs, and registers it. A task called `idle` gets no tick. */
stage *stage_open(const char *source, const npc_world_desc *desc);
void stage_provide_rest(stage *self);
void stage_close(stage *self);

npc_agent stage_spawn(stage *self, npc_entity entity);
/* Empties the log, then takes steps of 0.1 s. The report is the last one's. */
npc_step_report stage_steps(stage *self, int count);
int32_t stage_int(stage *self, npc_agent agent, const char *key);
void stage_set(stage *self, npc_agent agent, const char *key, int32_t number);
npc_result stage_send(stage *self, npc_agent agent, const char *signal);
bool stage_asleep(stage *self, npc_agent agent);

#define assert_ok(call) assert_int_equal((call), NPC_OK)
#define assert_in(self, agent, path) assert_true(npc_in_state_named((self)->world, (agent), (path)))
#define assert_refused(self, call, result, words)                                                                      \
    do {                                                                                                               \
        assert_int_equal((call), (result));                                                                            \
        stage_assert_message((self), (words));                                                                         \
    } while (0)

void stage_assert_message(const stage *self, const char *words);

#endif
