/* NpcPack: the resource that a .npc file is imported as. It holds the bytes of a pack. */
#ifndef NPC_GODOT_PACK_H
#define NPC_GODOT_PACK_H

#include "values.h"

#include <npc/pack.h>

typedef struct pack {
    gd_instance instance;
    gd_value bytes;
    gd_value built;             /* what the editor's latest build was last seen to be */
    uint64_t edition;           /* grows whenever the bytes change */
    struct opened_pack *opened; /* for pack_behavior */
} pack;

extern const gd_class pack_class;

/* Its path, for messages. */
const char *pack_title(const pack *self);

gd_ref pack_behavior_names(const pack *self);

/* Tables for the caller to close. The name "" means the only behavior. Answers NULL, or why there are none. */
const char *pack_open(const pack *self, const char *name, npc_pack **tables);

/* The same, but the pack keeps the tables, until its bytes change. */
const char *pack_behavior(pack *self, const char *name, const npc_behavior **behavior);

/* Takes the bytes that the editor has built since this was last called, if any. */
void pack_follow_editor(pack *self);

#endif
