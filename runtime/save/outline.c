#include "outline.h"

bool npc_outline_make(const npc_behavior *tables, npc_scratch *scratch, npc_outline *outline) {
    const char *text = tables->text;
    npc_range keys = tables->head.keys.fields;
    *outline = (npc_outline){.name = text + tables->head.name,
                             .version = tables->head.version,
                             .state_count = tables->state_count,
                             .key_count = keys.count};
    outline->states = npc_scratch_take(scratch, outline->state_count, sizeof *outline->states);
    outline->keys = npc_scratch_take(scratch, outline->key_count, sizeof *outline->keys);
    if (!outline->states || !outline->keys) {
        return false;
    }
    for (uint32_t i = 0; i < outline->state_count; i++) {
        const npc_state_row *state = &tables->states[i];
        outline->states[i] = (npc_outline_name){text + state->name, text + state->was, state->parent};
    }
    for (uint32_t i = 0; i < outline->key_count; i++) {
        const npc_field_row *key = &tables->fields[keys.first + i];
        outline->keys[i] = (npc_outline_name){text + key->name, text + key->was, 0};
    }
    return true;
}

const char *npc_outline_path(const npc_outline *outline, uint32_t state, npc_scratch *scratch) {
    size_t size = 0;
    for (uint32_t at = state; at != 0 && at != NPC_NO_INDEX; at = outline->states[at].parent) {
        size += strlen(outline->states[at].name) + 1;
    }
    char *path = size != 0 ? npc_scratch_take(scratch, size, 1) : NULL;
    if (!path) {
        return "";
    }
    for (uint32_t at = state; at != 0 && at != NPC_NO_INDEX; at = outline->states[at].parent) {
        size_t length = strlen(outline->states[at].name);
        size -= length + 1;
        memcpy(path + size, outline->states[at].name, length);
        path[size + length] = at == state ? '\0' : '.';
    }
    return path;
}
