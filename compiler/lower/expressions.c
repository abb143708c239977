/* Expressions as nodes. A comparison of a key with a constant becomes a single one. */
#include "lower/builder.h"

#include <float.h>
#include <math.h>

uint32_t add_node(builder *build, npc_node_row row, node_facts facts, span at) {
    bool quoted = row.op != NPC_OP_CONST && row.op != NPC_OP_KEY;
    npc_source_row source =
        describe(build, row.op == NPC_OP_CONST ? (span){0} : at, quoted || row.type == NPC_TYPE_BOOL);
    PUSH(build->memory, build->nodes, row);
    PUSH(build->memory, build->facts, facts);
    PUSH(build->memory, build->node_sources, source);
    return (uint32_t)build->nodes.count - 1;
}

static uint32_t float_bits(float real) {
    uint32_t bits;
    memcpy(&bits, &real, sizeof bits);
    return bits;
}

static uint32_t lower_constant(builder *build, const expr *constant) {
    const npc_value *value = &constant->value;
    npc_node_row row = {.op = NPC_OP_CONST, .type = value->type, .depth = 1, .cost = 1};
    const char *word = NULL;
    uint32_t words[3] = {0};
    switch (value->type) {
    case NPC_TYPE_NONE:
        break;
    case NPC_TYPE_BOOL:
        words[0] = value->as.boolean;
        break;
    case NPC_TYPE_STRING:
        word = value->as.string;
        words[0] = add_text(build, word);
        break;
    case NPC_TYPE_ENUM:
        word = value->as.member.name;
        words[0] = (uint32_t)value->as.member.index;
        words[1] = lower_enum(build, constant->type.enumeration);
        break;
    default:
        memcpy(words, &value->as, npc_field_value_size(&(npc_field_row){.type = value->type}));
        break;
    }
    row.a = words[0];
    row.b = words[1];
    row.c = words[2];
    uint32_t *known = map_find(&build->rows, &row, sizeof row);
    if (!known) {
        uint32_t content = word ? npc_hash_text(word) : fingerprint_add(fingerprint_add(row.a, row.b), row.c);
        known = ARENA_NEW(build->memory, uint32_t);
        *known = add_node(build, row, (node_facts){0, fingerprint_add(row.type, content)}, constant->at);
        map_store(build->memory, &build->rows, &row, sizeof row, known);
    }
    return *known;
}

static const npc_field_row *key_row(const builder *build, const field *key) {
    return &build->fields.items[build->head.keys.fields.first + key->index];
}

static npc_op mirrored(npc_op op) {
    switch (op) {
    case NPC_OP_LESS:
        return NPC_OP_GREATER;
    case NPC_OP_LESS_EQUAL:
        return NPC_OP_GREATER_EQUAL;
    case NPC_OP_GREATER:
        return NPC_OP_LESS;
    case NPC_OP_GREATER_EQUAL:
        return NPC_OP_LESS_EQUAL;
    default:
        return op;
    }
}

static bool fuse_int(npc_op op, int32_t bound, npc_node_row *row) {
    if ((op == NPC_OP_LESS && bound == INT32_MIN) || (op == NPC_OP_GREATER && bound == INT32_MAX)) {
        return false;
    }
    bool from_least = op == NPC_OP_LESS || op == NPC_OP_LESS_EQUAL;
    bool to_most = op == NPC_OP_GREATER || op == NPC_OP_GREATER_EQUAL;
    row->op = NPC_OP_INT_IN;
    row->b = (uint32_t)(from_least ? INT32_MIN : bound + (op == NPC_OP_GREATER));
    row->c = (uint32_t)(to_most ? INT32_MAX : bound - (op == NPC_OP_LESS));
    return true;
}

static bool fuse_float(npc_op op, float bound, npc_node_row *row) {
    float low = op == NPC_OP_GREATER ? nextafterf(bound, INFINITY) : bound;
    float high = op == NPC_OP_LESS ? nextafterf(bound, -INFINITY) : bound;
    /* A game may run with denormals flushed to zero, and then they would stand for 0. */
    if ((low != 0 && !isnormal(low)) || (high != 0 && !isnormal(high))) {
        return false;
    }
    row->op = NPC_OP_FLOAT_IN;
    row->b = float_bits(op == NPC_OP_LESS || op == NPC_OP_LESS_EQUAL ? -FLT_MAX : low);
    row->c = float_bits(op == NPC_OP_GREATER || op == NPC_OP_GREATER_EQUAL ? FLT_MAX : high);
    return true;
}

/* Fills `row` if the expression compares a key with a constant in a way that one node can. */
static bool fuse_comparison(const builder *build, const expr *value, npc_node_row *row) {
    if (value->kind != EXPR_APPLY || value->op < NPC_OP_EQUAL || value->op > NPC_OP_GREATER_EQUAL) {
        return false;
    }
    bool key_first = value->operands[0]->kind == EXPR_KEY;
    const expr *key = value->operands[key_first ? 0 : 1];
    const expr *constant = value->operands[key_first ? 1 : 0];
    if (key->kind != EXPR_KEY || constant->kind != EXPR_CONST) {
        return false;
    }
    npc_op op = key_first ? value->op : mirrored(value->op);
    const npc_field_row *stored = key_row(build, key->field);
    const npc_value *bound = &constant->value;
    *row = (npc_node_row){.type = NPC_TYPE_BOOL, .a = stored->offset, .key = key->field->index, .depth = 1, .cost = 1};
    if (stored->flags & NPC_FIELD_OPTIONAL) {
        row->op = NPC_OP_BYTE_IS;
        row->a += npc_field_value_size(stored);
        row->b = op == NPC_OP_NOT_EQUAL;
        return bound->type == NPC_TYPE_NONE && op <= NPC_OP_NOT_EQUAL;
    }
    if (op == NPC_OP_NOT_EQUAL || (uint32_t)bound->type != stored->type) {
        return false;
    }
    if (bound->type == NPC_TYPE_INT || bound->type == NPC_TYPE_ENUM) {
        return fuse_int(op, bound->type == NPC_TYPE_INT ? bound->as.integer : bound->as.member.index, row);
    }
    return bound->type == NPC_TYPE_FLOAT && fuse_float(op, bound->as.real, row);
}

/* What an expression says, whatever nodes it becomes. The numbers of kinds and operations are in it. */
static uint32_t own_fingerprint(const expr *value) {
    uint32_t fingerprint = fingerprint_add(value->kind, value->kind == EXPR_APPLY ? value->op : 0U);
    if (value->kind == EXPR_KEY) {
        return fingerprint_add(fingerprint, key_fingerprint(value->field));
    }
    const char *names[] = {value->field ? value->field->is.name : NULL, value->signal ? value->signal->is.name : NULL,
                           value->callee ? value->callee->is.name : NULL,
                           !value->state       ? NULL
                           : value->state->was ? value->state->was
                                               : value->state->is.name};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        fingerprint = names[i] ? fingerprint_add(fingerprint, npc_hash_text(names[i])) : fingerprint;
    }
    return fingerprint;
}

static uint32_t lower_fused(builder *build, const expr *value, npc_node_row row) {
    node_facts facts = {NPC_WATCH_KEY(row.key), own_fingerprint(value)};
    for (size_t i = 0; i < value->operand_count; i++) {
        const expr *operand = value->operands[i];
        uint32_t part = own_fingerprint(operand);
        if (operand->kind == EXPR_CONST) {
            /* Lowered for its fingerprint alone. */
            uint32_t node = lower_constant(build, operand);
            part = build->facts.items[node].fingerprint;
        }
        facts.fingerprint = fingerprint_add(facts.fingerprint, part);
    }
    return add_node(build, row, facts, value->at);
}

static uint32_t payload_field(builder *build, const expr *value) {
    uint32_t signal = lower_signal(build, value->signal);
    const npc_signal_row *rows = value->signal->sense ? build->senses.items : build->signals.items;
    return rows[signal].payload.fields.first + value->field->index;
}

static void fill_key(const builder *build, const field *key, npc_node_row *row) {
    row->op = NPC_OP_KEY;
    row->key = key->index;
    if (key->type.base == NPC_TYPE_BOOL && !key->type.optional) {
        row->op = NPC_OP_BYTE_IS;
        row->a = key_row(build, key)->offset;
        row->b = 1;
    }
}

static void fill_node(builder *build, const expr *value, const uint32_t *operands, npc_node_row *row) {
    switch (value->kind) {
    case EXPR_KEY:
        fill_key(build, value->field, row);
        break;
    case EXPR_IT:
        row->op = NPC_OP_IT;
        row->a = payload_field(build, value);
        break;
    case EXPR_ACTIVE:
        row->op = NPC_OP_ACTIVE;
        row->a = value->state->index;
        break;
    case EXPR_QUERY:
    case EXPR_RUNNING:
    case EXPR_COUNT:
        row->op = NPC_OP_QUERY;
        row->a = value->kind == EXPR_QUERY ? lower_callee(build, value->callee) : lower_counter(build, value);
        row->b = add_list(build, operands, value->operand_count);
        break;
    case EXPR_REMEMBERS:
    case EXPR_STRONGEST:
        row->op = value->kind == EXPR_REMEMBERS ? NPC_OP_REMEMBERS : NPC_OP_STRONGEST;
        row->a = lower_signal(build, value->signal);
        row->b = value->kind == EXPR_REMEMBERS ? operands[0] : payload_field(build, value);
        break;
    default:
        row->op = value->kind == EXPR_RANDOM ? NPC_OP_RANDOM : value->op;
        row->a = operands[0];
        row->b = operands[1];
        row->c = value->kind == EXPR_RANDOM && build->on_signal ? ++build->rolls : operands[2];
        break;
    }
}

static uint32_t lower_operation(builder *build, const expr *value) {
    npc_node_row row;
    if (fuse_comparison(build, value, &row)) {
        return lower_fused(build, value, row);
    }
    row = (npc_node_row){.type = value->type.base, .depth = 1, .cost = 1};
    node_facts facts = {0, own_fingerprint(value)};
    uint32_t operands[NPC_MAX_PARAMETERS] = {0};
    for (size_t i = 0; i < value->operand_count; i++) {
        operands[i] = lower_expr(build, value->operands[i]);
        const npc_node_row *operand = &build->nodes.items[operands[i]];
        row.depth = operand->depth >= row.depth ? operand->depth + 1 : row.depth;
        row.cost += operand->cost;
        facts.reads |= build->facts.items[operands[i]].reads;
        facts.fingerprint = fingerprint_add(facts.fingerprint, build->facts.items[operands[i]].fingerprint);
    }
    fill_node(build, value, operands, &row);
    facts.reads |= value->kind == EXPR_KEY ? NPC_WATCH_KEY(row.key) : 0;
    facts.reads |= value->kind == EXPR_REMEMBERS || value->kind == EXPR_STRONGEST ? NPC_WATCH_MEMORY : 0;
    return add_node(build, row, facts, value->at);
}

uint32_t lower_expr(builder *build, const expr *value) {
    while (value && value->kind == EXPR_CONDITION) {
        value = value->operands[0];
    }
    if (!value) {
        return 0;
    }
    if (value->kind == EXPR_CONST) {
        return lower_constant(build, value);
    }
    if (build->probing && value->signal && noted_row(build, value->signal, 0) == NPC_NO_INDEX) {
        expr nothing = {.value = value->kind == EXPR_REMEMBERS ? npc_value_bool(false) : npc_value_none()};
        return lower_constant(build, &nothing);
    }
    uint32_t node = noted_row(build, value, build->on_signal);
    if (node == NPC_NO_INDEX) {
        uint32_t rolls = build->rolls;
        node = lower_operation(build, value);
        /* A template's argument rolls anew wherever it is read. */
        if (rolls == build->rolls) {
            note_row(build, value, build->on_signal, node);
        }
    }
    return node;
}

npc_range lower_exprs(builder *build, const expr *const *values, size_t count) {
    uint32_t *nodes = arena_alloc(build->memory, count, sizeof *nodes);
    for (size_t i = 0; i < count; i++) {
        nodes[i] = lower_expr(build, values[i]);
    }
    return (npc_range){add_list(build, nodes, count), (uint32_t)count};
}
