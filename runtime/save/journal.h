/* Bytes of the world that a call has changed before it knows whether it will succeed. */
#ifndef NPC_JOURNAL_H
#define NPC_JOURNAL_H

#include "scratch.h"

typedef struct npc_journal {
    npc_buffer entries;
} npc_journal;

/* Notes bytes that are about to change. False when the allocator refuses; then they must not change. */
bool npc_journal_keep(npc_journal *journal, void *bytes, size_t size);

/* Empties it, with `undo` after putting back all that it has noted. */
void npc_journal_close(npc_journal *journal, bool undo);

#endif
