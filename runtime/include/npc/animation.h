/* Events from an animation system, as behaviors/std/animation.npc declares them. */
#ifndef NPC_ANIMATION_H
#define NPC_ANIMATION_H

#include <npc/npc.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Sends `anim_event`. Each string has at most 63 bytes, and `option` may be NULL. Answers as npc_send does. */
NPC_API npc_result npc_anim_event(npc_world *world, npc_agent agent, const char *name, const char *option);

#ifdef __cplusplus
}
#endif

#endif
