/* The hashes by which generated code names keys, signals and senses. */
#include "fields.h"

#include <npc/npc.h>

/* FNV-1a. */
static uint32_t hash_on(uint32_t hash, const char *text) {
    for (; text && *text; text++) {
        hash = (hash ^ (uint8_t)*text) * 16777619U;
    }
    return hash;
}

uint32_t npc_hash_text(const char *text) {
    return hash_on(2166136261U, text);
}

npc_ref npc_ref_make(const char *name, const char *type) {
    npc_ref ref = {(uint64_t)npc_hash_text(name) << 32 | npc_hash_text(type), name};
    return ref;
}

npc_ref npc_field_ref(const npc_behavior *behavior, const npc_field_row *field) {
    const char *name = behavior->text + field->name;
    uint32_t type = npc_hash_text(field->type == NPC_TYPE_LIST ? "list of " : "");
    type = hash_on(hash_on(type, npc_type_name(behavior, field)), field->flags & NPC_FIELD_OPTIONAL ? "?" : "");
    npc_ref ref = {(uint64_t)npc_hash_text(name) << 32 | type, name};
    return ref;
}

const char *npc_behavior_name(const npc_behavior *behavior) {
    if (!behavior || behavior->table_version != NPC_TABLE_VERSION || !behavior->text ||
        behavior->head.name >= behavior->text_count) {
        return "";
    }
    return behavior->text + behavior->head.name;
}
