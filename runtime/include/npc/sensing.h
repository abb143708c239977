/* Sight and hearing: the game reports where things are and what sounds were made, and a pass turns that into
 * the memories that behaviors/std/sensing.npc declares.
 *
 * The world owns the module, and its state is in the world's checkpoints and hash. Only creating allocates.
 * Threads and errors are the world's: see <npc/npc.h>. */
#ifndef NPC_SENSING_H
#define NPC_SENSING_H

#include <npc/npc.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NPC_MAX_SOUND_KIND 31U /* bytes */

typedef struct npc_sensing npc_sensing;

typedef struct npc_sensing_desc {
    uint32_t max_things;     /* default: twice the world's max_agents, up to NPC_MAX_AGENTS */
    uint32_t max_sounds;     /* that wait for a pass; default 256 */
    uint32_t max_seen;       /* in one look, the nearest first; default 8 */
    uint32_t sight_lifetime; /* of a memory, in ticks; default 30 */
    uint32_t sound_lifetime; /* default 30 */
    float cell_size;         /* of the index; best near the usual range of sight; default 16 */

    /* Both are optional, and may only read. `cares` is asked first; `sound` is NULL for sight. */
    bool (*cares)(void *user, npc_entity observer, npc_entity subject, const char *sound);
    bool (*line_of_sight)(void *user, npc_entity observer, npc_vec3 from, npc_entity subject, npc_vec3 to);
    void *user;
} npc_sensing_desc;

NPC_API npc_result npc_sensing_create_sized(npc_world *world, const npc_sensing_desc *desc, size_t size,
                                            npc_sensing **sensing);

/* One for each world. `desc` may be NULL. Errors: ARGUMENT, DUPLICATE, MEMORY, BUSY. */
static inline npc_result npc_sensing_create(npc_world *world, const npc_sensing_desc *desc, npc_sensing **sensing) {
    return npc_sensing_create_sized(world, desc, sizeof *desc, sensing);
}

/* Adds or moves a thing: an agent's body, the player, a corpse. `facing` has any length; zero faces every way.
 * Errors: ARGUMENT (entity 0, not finite), FULL. */
NPC_API npc_result npc_sensing_place(npc_sensing *sensing, npc_entity thing, npc_vec3 position, npc_vec3 facing);

/* A thing stays until it is removed, even after its agent is destroyed. Errors: NOT_FOUND. */
NPC_API npc_result npc_sensing_remove(npc_sensing *sensing, npc_entity thing);

typedef struct npc_observer {
    float range;         /* of sight; 0 is blind */
    float field_of_view; /* the whole angle in degrees, up to 360; default 360 */
    bool deaf;
} npc_observer;

NPC_API npc_result npc_sensing_observe_sized(npc_sensing *sensing, npc_agent agent, const npc_observer *observer,
                                             size_t size);

/* Gives an agent senses, or changes them; NULL takes them away. It senses from where its entity is placed.
 * Errors: STALE, ARGUMENT (also for an agent without an entity). */
static inline npc_result npc_sensing_observe(npc_sensing *sensing, npc_agent agent, const npc_observer *observer) {
    return npc_sensing_observe_sized(sensing, agent, observer, sizeof *observer);
}

/* Queues a sound for the next pass. `source` need not be a thing. Errors: ARGUMENT, FULL. */
NPC_API npc_result npc_sensing_sound(npc_sensing *sensing, npc_entity source, npc_vec3 position, float radius,
                                     const char *kind);

typedef struct npc_sensing_report {
    uint32_t looks, sounds; /* how much of each budget was used */
    uint32_t seen, heard;   /* memories stored or renewed */
    uint32_t refused;       /* memories that the world refused; npc_world_error has the last reason */
    uint32_t sounds_waiting;
} npc_sensing_report;

NPC_API npc_result npc_sensing_pass_sized(npc_sensing *sensing, uint32_t max_looks, uint32_t max_sounds,
                                          npc_sensing_report *report, size_t size);

/* Carries the oldest `max_sounds` sounds to all who hear them, then lets the next `max_looks` observers look,
 * each at most once. 0 is no limit. `report` may be NULL. Errors: BUSY (from any callback). */
static inline npc_result npc_sensing_pass(npc_sensing *sensing, uint32_t max_looks, uint32_t max_sounds,
                                          npc_sensing_report *report) {
    return npc_sensing_pass_sized(sensing, max_looks, max_sounds, report, sizeof *report);
}

#ifdef __cplusplus
}
#endif

#endif
