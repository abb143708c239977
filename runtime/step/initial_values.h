/* A spawn's initial values, as editors give them. */
#ifndef NPC_INITIAL_VALUES_H
#define NPC_INITIAL_VALUES_H

#include <npc/npc.h>
#include <npc/tables.h>

/* Gives a spawn's value its key's type where that is allowed, and leaves any other for the write to judge. Answers
 * NULL, or what is wrong with the value, as in "is not a duration". */
const char *npc_convert_initial(const npc_behavior *tables, npc_initial *initial);

#endif
