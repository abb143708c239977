/* What stands around an archive's body, and reading one from end to end. */
#ifndef NPC_ARCHIVE_FRAME_H
#define NPC_ARCHIVE_FRAME_H

#include "archive_codec.h"

void npc_frame_begin(npc_buffer *out);
void npc_frame_end(npc_buffer *out);

/* Reads an archive's agents one at a time. Each is checked to be one that some behavior could have had. */
typedef struct npc_archive_reader {
    npc_archive_front front;
    npc_codec codec;
    npc_scratch lasting; /* until the reader is closed */
    npc_scratch passing; /* until the next agent is read */
    size_t first_agent_at;
    bool *slot_is_free; /* NULL unless the archive has all of a world's slots */
    uint32_t next_slot;
    npc_error error;
} npc_archive_reader;

/* Close the reader whatever this answers. Errors: ARGUMENT, INVALID, VERSION, MEMORY. */
npc_result npc_reader_open(npc_archive_reader *reader, const void *bytes, size_t size, npc_allocator allocator);
npc_result npc_reader_next(npc_archive_reader *reader, npc_saved_agent *saved);
void npc_reader_rewind(npc_archive_reader *reader); /* to the first agent */
void npc_reader_close(npc_archive_reader *reader);

#endif
