/* Gives each NPC_API_INLINE function a symbol. In the amalgamation the headers come first, so it adds none there. */
#ifndef NPC_API_INLINE
#define NPC_API_INLINE NPC_API
#endif

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#endif

#include <npc/ecs.h>
#include <npc/generated.h>
#include <npc/reload.h>

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
