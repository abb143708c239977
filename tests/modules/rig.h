/* A world with one compiled text and a flat field of bodies, for the modules' tests. */
#ifndef NPC_TESTS_MODULES_RIG_H
#define NPC_TESTS_MODULES_RIG_H

#include <npc/archive.h>
#include <npc/npc.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "support/unit.h"

#define RIG_BODIES 4096 /* entities below this have a position */

#define assert_ok(call) assert_int_equal((call), NPC_OK)
#define assert_in(r, agent, state) assert_string_equal(rig_path((r), (agent)), (state))

typedef struct rig {
    struct fixture *compiled;
    struct counted_memory *memory;
    npc_world *world;
    npc_vec3 bodies[RIG_BODIES];
} rig;

/* The world also has `refuse`, a task that fails at its start. 0 agents is the default. */
rig *rig_open(const char *source, uint32_t max_agents);

/* Destroys the world, and checks that it gave all its memory back. */
void rig_close(rig *r);

/* Registers the behavior if that is still to do. */
const npc_behavior *rig_behavior(rig *r, const char *name);
npc_agent rig_spawn(rig *r, const char *name, npc_entity entity);

/* Steps of 0.1 s, which must not allocate. */
void rig_step(rig *r, int count);

const char *rig_path(rig *r, npc_agent agent);
npc_value rig_get(rig *r, npc_agent agent, const char *key);
void rig_send(rig *r, npc_agent agent, const char *signal);
void rig_expect_error(rig *r, npc_result result, npc_result expected, const char *words);

/* Archives all of `from`, and restores it into `to`, whose behaviors must be registered. */
void rig_restore(rig *from, rig *to);

typedef struct rig_checkpoint {
    void *bytes;
    size_t size;
} rig_checkpoint;

rig_checkpoint rig_save(rig *r);
void rig_load(rig *r, rig_checkpoint checkpoint); /* and frees it */

/* For the modules' descs; `user` is the rig. */
bool rig_locate(void *user, npc_entity entity, npc_vec3 *position);
void rig_move(void *user, npc_entity entity, npc_vec3 to, float speed);

static inline npc_vec3 at(float x, float z) {
    npc_vec3 point = {x, 0, z};
    return point;
}

float rig_distance(npc_vec3 a, npc_vec3 b);

#ifdef __cplusplus
}
#endif

#endif
