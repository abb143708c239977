/* Whether what an archive says could be true of any behavior. Each of these answers what is wrong, or NULL. */
#ifndef NPC_ARCHIVE_CHECK_H
#define NPC_ARCHIVE_CHECK_H

#include "archive_codec.h"

const char *npc_check_front(const npc_archive_front *front);
const char *npc_check_saved_agent(const npc_archive_front *front, const npc_saved_agent *saved);

#endif
