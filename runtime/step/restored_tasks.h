/* Restored tasks whose providers take them back before anybody thinks. */
#ifndef NPC_RESTORED_TASKS_H
#define NPC_RESTORED_TASKS_H

#include "../world/world.h"

/* Notes whether an agent that has just been restored has one. */
void npc_note_restored_tasks(npc_subject agent);

/* At the start of the next step: offers each to its provider's `restore`. By then the game has added what they need. */
void npc_offer_restored_tasks(npc_world *world);

#endif
