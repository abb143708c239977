/* The game's view of animation.npc. Written by npcc; edits here will be lost. */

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

/* ---- signal anim_event ---- */
#ifndef NPCC_signal_ai_anim_event
#define NPCC_signal_ai_anim_event 0x74bfef24U

static inline npc_ref ai_signal_anim_event(void) {
    npc_ref ref = {UINT64_C(0x7da78fd774bfef24), "anim_event"};
    return ref;
}

/** An animation reached a marker, such as a footstep or the moment that a magazine goes in. */
static inline npc_result ai_send_anim_event(npc_world *world, npc_agent agent, const char *name, const char *option) {
    npc_value payload[2];
    payload[0] = npc_value_string(name);
    payload[1] = npc_value_string(option);
    return npc_send(world, agent, ai_signal_anim_event(), payload, 2);
}

#elif NPCC_signal_ai_anim_event != 0x74bfef24U
#error "an earlier header has a different signal anim_event: share one declaration, or use two prefixes"
#endif

#ifdef __cplusplus
}
#endif
