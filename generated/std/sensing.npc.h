/* The game's view of sensing.npc. Written by npcc; edits here will be lost. */

#include <npc/npc.h>
#ifndef NPC_AMALGAMATED
#include <npc/generated.h>
#endif

#if NPC_TABLE_VERSION != 2
#error "this file is for table version 2, which the runtime does not have: rebuild it with the runtime's npcc"
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Each declaration has its own guard, so headers that share one can be included together. */

/* ---- sense sight ---- */
#ifndef NPCC_sense_ai_sight
#define NPCC_sense_ai_sight 0xecbd871cU

static inline npc_ref ai_sense_sight(void) {
    npc_ref ref = {UINT64_C(0xf0ca27beecbd871c), "sight"};
    return ref;
}

/** The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range. */
static inline npc_result ai_remember_sight(npc_world *world, npc_agent agent, npc_entity subject, float confidence,
        uint32_t lifetime, npc_vec3 position) {
    npc_packed packed = {ai_sense_sight(), 24};
    uint64_t payload[3] = {0};
    npc_payload_put(payload, 0, &subject, sizeof subject);
    npc_payload_put(payload, 8, &confidence, sizeof confidence);
    npc_payload_put(payload, 12, &position, sizeof position);
    return npc_remember_packed(world, agent, &packed, payload, lifetime);
}

#elif NPCC_sense_ai_sight != 0xecbd871cU
#error "an earlier header has a different sense sight: share one declaration, or use two prefixes"
#endif

/* ---- sense sound ---- */
#ifndef NPCC_sense_ai_sound
#define NPCC_sense_ai_sound 0x280c576bU

static inline npc_ref ai_sense_sound(void) {
    npc_ref ref = {UINT64_C(0x0e0d9594280c576b), "sound"};
    return ref;
}

/** The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius. */
static inline npc_result ai_remember_sound(npc_world *world, npc_agent agent, npc_entity subject, float confidence,
        uint32_t lifetime, npc_vec3 position, const char *kind) {
    npc_value payload[2];
    payload[0] = npc_value_vec3(position);
    payload[1] = npc_value_string(kind);
    return npc_remember(world, agent, ai_sense_sound(), subject, confidence, lifetime, payload, 2);
}

#elif NPCC_sense_ai_sound != 0x280c576bU
#error "an earlier header has a different sense sound: share one declaration, or use two prefixes"
#endif

#ifdef __cplusplus
}
#endif
