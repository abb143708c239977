/* npc_explain: its entry points, and the lines that it writes. */
#include "explainer.h"

/* ---- Lines ---- */

bool npc_reason_begin(npc_explainer *why, uint32_t state, const char *words) {
    if (++why->reasons > NPC_EXPLAIN_MAX_REASONS) {
        return false;
    }
    npc_spell(&why->out, npc_spelled_state(why->tables, state));
    npc_spell(&why->out, ": ");
    npc_spell(&why->out, words);
    return true;
}

void npc_reason_end(npc_explainer *why, npc_spelled_source source) {
    if (source.line > 0) {
        npc_spell(&why->out, " (");
        npc_spell(&why->out, source.file);
        npc_spell(&why->out, *source.file ? ":" : "line ");
        npc_spell_number(&why->out, source.line);
        npc_spell(&why->out, ")");
    }
    npc_spell(&why->out, "\n");
}

void npc_reason_false(npc_explainer *why, uint32_t node) {
    const npc_behavior *tables = why->tables;
    npc_range parts = tables->nodes[node].parts;
    npc_spell_node(&why->out, tables, node);
    npc_spell(&why->out, " is false");
    for (uint32_t i = 0; i < parts.count; i++) {
        uint32_t part = tables->lists[parts.first + i];
        npc_spell(&why->out, i == 0 ? ": " : ", ");
        npc_spell(&why->out, tables->text + tables->nodes[part].text);
        npc_spell(&why->out, " = ");
        npc_spell_value(&why->out, npc_node_value(&why->think, part));
    }
}

/* ---- Entry points ---- */

static void explain_plainly(npc_explainer *why, uint32_t state, const char *words) {
    if (npc_reason_begin(why, state, words)) {
        npc_spell(&why->out, "\n");
    }
}

static void explain_interval(npc_explainer *why) {
    const npc_think *think = &why->think;
    if ((think->slot->flags & NPC_SLOT_INTERVAL) && npc_reason_begin(why, 0, "the agent thinks only every ")) {
        npc_spell_value(&why->out, npc_value_duration(think->call.world->intervals[think->call.agent.index].length));
        npc_spell(&why->out, "\n");
    }
}

static void explain_target(npc_explainer *why) {
    if (npc_is_active(&why->think, why->target)) {
        explain_plainly(why, why->target, "it is active");
        return;
    }
    if (why->think.slot->flags & NPC_SLOT_PAUSED) {
        explain_plainly(why, 0, "the agent is paused");
    }
    const npc_state_row *states = why->tables->states;
    why->fork = why->target;
    while (!npc_is_active(&why->think, why->fork) && states[why->fork].depth > 0) {
        why->fork = states[why->fork].parent;
    }
    if (!why->think.leaf) {
        explain_plainly(why, why->fork, "the layer has no leaf, and looks for one in each think");
    }
    bool gated = npc_explain_gates(why);
    npc_explain_choices(why, gated);
    if (why->think.leaf) {
        npc_explain_moves(why, gated);
    }
    if (why->reasons == 0) {
        explain_plainly(why, why->target, "it can be entered, but nothing moves there");
    }
    explain_interval(why);
    npc_spell(&why->out, why->reasons > NPC_EXPLAIN_MAX_REASONS ? "... and more\n" : "");
}

bool npc_explain_row(npc_world *world, uint32_t index, uint32_t state, npc_writer writer) {
    npc_explainer why = {.out = {writer, false}, .target = state};
    npc_think_open(&why.think, world, index);
    why.tables = why.think.tables;
    npc_think_set_layer(&why.think, why.tables->states[state].layer);
    uint32_t rolls = why.think.row->rolls; /* a pack may have random() where the language forbids it */
    if (npc_ask_begin(&why.think)) {
        explain_target(&why);
        npc_ask_end(&why.think);
    }
    why.think.row->rolls = rolls;
    return !why.out.failed;
}

/* NULL, with the result, if the agent cannot be explained now. */
static const npc_behavior *explain_tables(npc_world *world, npc_agent agent, npc_result *result) {
    *result = npc_require_idle(world, "explain");
    if (*result != NPC_OK) {
        return NULL;
    }
    const npc_slot *slot = npc_slot_of(world, agent);
    if (!slot) {
        *result = npc_fail_stale(world, agent);
        return NULL;
    }
    return npc_pool_of(world, slot)->tables;
}

npc_result npc_explain_state(npc_world *world, npc_agent agent, uint32_t state, npc_writer writer) {
    npc_result result;
    const npc_behavior *tables = explain_tables(world, agent, &result);
    if (!tables) {
        return result;
    }
    if (!writer.write) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "npc_explain_state: the writer has no `write`");
    }
    for (uint32_t i = 0; i < tables->state_count; i++) {
        if (tables->states[i].id == state) {
            return npc_explain_row(world, agent.index, i, writer)
                       ? NPC_OK
                       : npc_fail(world, NPC_ERROR_IO, "the explanation's writer failed");
        }
    }
    return npc_fail(world, NPC_ERROR_NOT_FOUND, "%s: no state has the id %lu", npc_spelled_state(tables, 0),
                    (unsigned long)state);
}

npc_result npc_find_state(npc_world *world, const npc_behavior *tables, const char *tail, uint32_t *state) {
    size_t tail_length = strlen(tail);
    uint32_t other = 0;
    *state = 0;
    for (uint32_t i = 1; i < tables->state_count; i++) {
        const char *path = npc_spelled_state(tables, i);
        size_t length = strlen(path);
        if (length < tail_length || strcmp(path + length - tail_length, tail) != 0) {
            continue;
        }
        if (length == tail_length) {
            *state = i;
            return NPC_OK;
        }
        if (path[length - tail_length - 1] == '.') {
            *(*state == 0 ? state : &other) = i;
        }
    }
    const char *name = npc_spelled_state(tables, 0);
    if (other != 0) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "%s: \"%s\" fits both %s and %s", name, tail,
                        npc_spelled_state(tables, *state), npc_spelled_state(tables, other));
    }
    return *state != 0 ? NPC_OK : npc_fail(world, NPC_ERROR_NOT_FOUND, "%s: no state \"%s\"", name, tail);
}

typedef struct explain_buffer {
    char *end;
    size_t room; /* without the closing NUL */
} explain_buffer;

static bool explain_fill(void *user, const void *bytes, size_t size) {
    explain_buffer *buffer = user;
    size_t fits = size < buffer->room ? size : buffer->room;
    while (fits > 0 && fits < size && (((const uint8_t *)bytes)[fits] & 0xc0U) == 0x80U) {
        fits--;
    }
    memcpy(buffer->end, bytes, fits);
    buffer->end += fits;
    buffer->room -= fits;
    *buffer->end = '\0';
    return fits == size;
}

npc_result npc_explain(npc_world *world, npc_agent agent, const char *target, char *text, size_t size) {
    if (text && size > 0) {
        text[0] = '\0';
    }
    npc_result result;
    const npc_behavior *tables = explain_tables(world, agent, &result);
    if (!tables) {
        return result;
    }
    if (!target || !text || size == 0) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "npc_explain needs a target, and room for its text");
    }
    uint32_t state;
    result = npc_find_state(world, tables, target, &state);
    explain_buffer buffer = {text, size - 1};
    if (result == NPC_OK && !npc_explain_row(world, agent.index, state, (npc_writer){explain_fill, &buffer})) {
        return npc_fail(world, NPC_ERROR_FULL, "the explanation does not fit in %lu bytes", (unsigned long)size);
    }
    return result;
}
