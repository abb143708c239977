/* The behaviors that the world has registered, and their reloading when a pack changes. */
#ifndef NPC_GODOT_REGISTRY_H
#define NPC_GODOT_REGISTRY_H

#include "pack.h"

/* Registers the pack's behavior, unless the world has it, and makes room for one more agent.
 * Answers NULL, or why it cannot. Not from a callback. */
const char *registry_admit(pack *source, const char *name, const npc_behavior **behavior);

/* Drops the behaviors that have neither agents nor groups, and reloads those whose packs have changed. A reload that
 * was refused is tried again if `retry`. Not from a callback. */
void registry_refresh(bool retry, bool follow_editor);

/* Once the world is gone. */
void registry_close(void);

#endif
