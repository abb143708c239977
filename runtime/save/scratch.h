/* Memory for one call that archives, restores or replaces: taken piece by piece, released at once. */
#ifndef NPC_SCRATCH_H
#define NPC_SCRATCH_H

#include <npc/types.h>

typedef struct npc_scratch_block npc_scratch_block;

typedef struct npc_scratch {
    npc_allocator allocator;
    npc_scratch_block *blocks;
    bool failed; /* the allocator has refused */
} npc_scratch;

/* An allocator of all zeros means malloc and free. */
npc_scratch npc_scratch_open(npc_allocator allocator);
void npc_scratch_close(npc_scratch *scratch);

/* `count` zeroed items, aligned to 8. NULL only when the allocator refuses. */
void *npc_scratch_take(npc_scratch *scratch, size_t count, size_t size);

/* A copy of three texts in a row; "" when the allocator refuses. */
const char *npc_scratch_join(npc_scratch *scratch, const char *first, const char *second, const char *third);

static inline const char *npc_scratch_text(npc_scratch *scratch, const char *text) {
    return npc_scratch_join(scratch, text, "", "");
}

/* Gives back all that was taken, and keeps the latest block for the next round. */
void npc_scratch_rewind(npc_scratch *scratch);

/* A block that grows at its end. Once the allocator has refused, appending does nothing. */
typedef struct npc_buffer {
    npc_allocator allocator;
    uint8_t *bytes;
    size_t size, capacity;
    bool failed;
} npc_buffer;

void npc_buffer_append(npc_buffer *buffer, const void *bytes, size_t size);
void npc_buffer_release(npc_buffer *buffer);

/* A hash table from a name within a numbered scope to a row. It borrows the names. */
typedef struct npc_lookup_entry {
    const char *name;
    uint32_t scope;
    uint32_t row;   /* the first that was added */
    uint32_t count; /* how many were added */
} npc_lookup_entry;

typedef struct npc_lookup {
    npc_lookup_entry *entries;
    size_t mask;
} npc_lookup;

/* Makes room for `count` names. False when the allocator refuses. */
bool npc_lookup_open(npc_lookup *index, npc_scratch *scratch, size_t count);
void npc_lookup_add(npc_lookup *index, uint32_t scope, const char *name, uint32_t row);

/* Never NULL: the entry of a name that was not added has a count of 0. */
const npc_lookup_entry *npc_lookup_find(const npc_lookup *index, uint32_t scope, const char *name);

#endif
