/* The body of an archive: one description of the bytes serves to write and to read. */
#ifndef NPC_ARCHIVE_CODEC_H
#define NPC_ARCHIVE_CODEC_H

#include "saved_agent.h"

/* What an attachment's `archive` has written. */
typedef struct npc_saved_module {
    const char *name;
    npc_bytes bytes;
} npc_saved_module;

typedef struct npc_archive_front {
    bool whole_world;
    uint64_t tick;
    int64_t time;
    uint32_t next_agent; /* how many of the agents come before the one whose turn it is */
    uint32_t outline_count, agent_count;
    npc_outline *outlines;
    uint32_t signal_queue; /* the world's; 0 in format 1 */

    /* Of a whole world. */
    uint32_t turn; /* the slot where the round robin goes on */
    uint32_t free_count, instance_count, module_count;
    uint32_t *free_slots; /* in the order in which they are taken */
    npc_saved_instance *instances;
    npc_saved_module *modules;
} npc_archive_front;

typedef struct npc_codec {
    uint32_t format;
    npc_buffer *out; /* NULL when reading */
    const uint8_t *bytes;
    size_t at, end;       /* `end` is that of the innermost block */
    npc_scratch *scratch; /* for what is read */
    const char *damage;   /* the first thing that was wrong */
    size_t damage_at;
} npc_codec;

/* To read, pass them zeroed. */
void npc_code_front(npc_codec *codec, npc_archive_front *front);
void npc_code_agent(npc_codec *codec, npc_saved_agent *saved);

#endif
