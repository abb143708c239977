/* Indented JSON for snapshots and archives. It does not allocate, and the locale has no say. */
#ifndef NPC_JSON_WRITER_H
#define NPC_JSON_WRITER_H

#include <npc/snapshot.h>

typedef struct npc_json {
    npc_writer writer;
    uint32_t depth;
    bool has_items; /* the innermost object or array */
    bool failed;
    size_t buffered;
    char buffer[512];
} npc_json;

/* In each of these, `name` is the member's name, or NULL in an array and at the top. */
void npc_json_open(npc_json *json, const char *name, char bracket);
void npc_json_close(npc_json *json, char bracket);
void npc_json_text(npc_json *json, const char *name, const char *text);
void npc_json_count(npc_json *json, const char *name, uint64_t count);

/* Most parsers hold only 53 bits of a number, so ids and seeds are strings of decimal digits. */
void npc_json_id(npc_json *json, const char *name, uint64_t id);

/* A duration is in seconds, an entity an id, a vec3 an array, a member its name, and bytes are in hex.
 * A list is an array and a record an object. `none` and floats that are not finite are null. */
void npc_json_value(npc_json *json, const char *name, npc_value value);
void npc_json_values(npc_json *json, const char *name, npc_named_values values);

/* Ends the last line and flushes. Answers OK or IO. */
npc_result npc_json_finish(npc_json *json);

#endif
