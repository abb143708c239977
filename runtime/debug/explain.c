/* npc_explain: its entry points, and the lines that it writes. */
#include "explainer.h"

enum { EXPLAIN_MAX_VALUES = 12 };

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

/* ---- The values in a condition ---- */

/* The node's operand at that place, or NPC_NO_INDEX past the last. */
static uint32_t explain_operand(const npc_behavior *tables, const npc_node_row *row, uint32_t place) {
    const uint32_t operands[] = {row->a, row->b, row->c};
    if (row->op == NPC_OP_QUERY) {
        return place < tables->callees[row->a].args.fields.count ? tables->lists[row->b + place] : NPC_NO_INDEX;
    }
    if (row->op == NPC_OP_REMEMBERS) {
        return place == 0 ? row->b : NPC_NO_INDEX;
    }
    return row->op >= NPC_OP_NOT && place < npc_op_arity(row->op) ? operands[place] : NPC_NO_INDEX;
}

bool npc_needs_signal(const npc_behavior *tables, uint32_t node) {
    const npc_node_row *row = &tables->nodes[node];
    bool needs = row->op == NPC_OP_IT || row->op == NPC_OP_RANDOM;
    for (uint32_t i = 0; !needs && explain_operand(tables, row, i) != NPC_NO_INDEX; i++) {
        needs = npc_needs_signal(tables, explain_operand(tables, row, i));
    }
    return needs;
}

/* Keys, and above them nodes, that have been shown. */
typedef struct explain_shown {
    uint64_t items[EXPLAIN_MAX_VALUES];
    uint32_t count;
} explain_shown;

static bool explain_first_showing(npc_explainer *why, explain_shown *shown, uint64_t item) {
    for (uint32_t i = 0; i < shown->count; i++) {
        if (shown->items[i] == item) {
            return false;
        }
    }
    npc_spell(&why->out, shown->count == 0 ? ": " : ", ");
    shown->items[shown->count++] = item;
    return true;
}

static void explain_values(npc_explainer *why, uint32_t node, explain_shown *shown, bool whole) {
    const npc_behavior *tables = why->tables;
    const npc_node_row *row = &tables->nodes[node];
    bool reads_key = row->op == NPC_OP_KEY || (row->op >= NPC_OP_BYTE_IS && row->op <= NPC_OP_FLOAT_IN);
    bool asks = (row->op >= NPC_OP_ACTIVE && row->op <= NPC_OP_STRONGEST) || row->op == NPC_OP_DISTANCE;
    if (reads_key && explain_first_showing(why, shown, row->key)) {
        const npc_field_row *key = &tables->fields[tables->head.keys.fields.first + row->key];
        npc_spell(&why->out, tables->text + key->name);
        npc_spell(&why->out, " = ");
        npc_spell_value(&why->out, npc_field_read(tables, key, npc_row_keys(why->think.head)));
    } else if (asks && !whole && explain_first_showing(why, shown, (uint64_t)NPC_MAX_KEYS + node)) {
        npc_spell_compiled(&why->out, tables, node);
        npc_spell(&why->out, " = ");
        npc_spell_value(&why->out, npc_eval(&why->think, node));
    }
    for (uint32_t i = 0; shown->count < EXPLAIN_MAX_VALUES && explain_operand(tables, row, i) != NPC_NO_INDEX; i++) {
        explain_values(why, explain_operand(tables, row, i), shown, false);
    }
}

void npc_reason_false(npc_explainer *why, uint32_t node) {
    explain_shown shown = {{0}, 0};
    npc_spell_node(&why->out, why->tables, node);
    npc_spell(&why->out, " is false");
    explain_values(why, node, &shown, true);
}

/* ---- Entry points ---- */

static void explain_plainly(npc_explainer *why, uint32_t state, const char *words) {
    if (npc_reason_begin(why, state, words)) {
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
    why->fork = why->target;
    while (!npc_is_active(&why->think, why->fork)) {
        why->fork = why->tables->states[why->fork].parent;
    }
    bool gated = npc_explain_gates(why);
    npc_explain_choices(why, gated);
    npc_explain_moves(why, gated);
    if (why->reasons == 0) {
        explain_plainly(why, why->target, "it can be entered, but nothing moves there");
    }
    npc_spell(&why->out, why->reasons > NPC_EXPLAIN_MAX_REASONS ? "... and more\n" : "");
}

/* False if the writer failed. */
static bool explain_to(npc_world *world, npc_agent agent, uint32_t target, npc_writer writer) {
    npc_explainer why = {.out = {writer, false}, .target = target};
    npc_think_open(&why.think, world, agent.index);
    why.tables = why.think.tables;
    world->busy++;
    world->read_only = true;
    uint32_t rolls = why.think.head->rolls; /* a pack may have random() where the language forbids it */
    explain_target(&why);
    why.think.head->rolls = rolls;
    world->read_only = false;
    world->busy--;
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
            return explain_to(world, agent, i, writer)
                       ? NPC_OK
                       : npc_fail(world, NPC_ERROR_IO, "the explanation's writer failed");
        }
    }
    return npc_fail(world, NPC_ERROR_NOT_FOUND, "%s: no state has the id %lu", npc_spelled_state(tables, 0),
                    (unsigned long)state);
}

/* A whole path wins over the tails of others. */
static npc_result explain_find(npc_world *world, const npc_behavior *tables, const char *tail, uint32_t *state) {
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
    result = explain_find(world, tables, target, &state);
    explain_buffer buffer = {text, size - 1};
    if (result == NPC_OK && !explain_to(world, agent, state, (npc_writer){explain_fill, &buffer})) {
        return npc_fail(world, NPC_ERROR_FULL, "the explanation does not fit in %lu bytes", (unsigned long)size);
    }
    return result;
}
