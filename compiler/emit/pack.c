#include "emit/pack.h"

#include <npc/pack.h>

static bool append(void *user, const void *bytes, size_t size) {
    text_append(user, bytes, size);
    return true;
}

bool emit_pack(const behavior *const *subjects, size_t count, const lower_options *options, diagnostics *found,
               text *out) {
    const npc_behavior **tables = arena_alloc(found->memory, count, sizeof(const npc_behavior *));
    for (size_t i = 0; i < count; i++) {
        const lowered *result = lower_behavior(subjects[i], options, found);
        if (!result) {
            return false;
        }
        tables[i] = &result->tables;
    }
    if (npc_pack_write(tables, count, (npc_writer){append, out}) != NPC_OK) {
        report_error(found, subjects[0]->is.at, "limit", "the pack would be larger than the limit of %u bytes",
                     NPC_MAX_PACK_BYTES);
        return false;
    }
    return true;
}
