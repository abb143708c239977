/* npc_verify: expressions. A node that passes gives a value of its stated type, or `none`. */
#include "verify.h"

#define VERIFY_TYPE_BIT(type) (1U << (type))
#define VERIFY_NUMBERS (VERIFY_TYPE_BIT(NPC_TYPE_INT) | VERIFY_TYPE_BIT(NPC_TYPE_FLOAT))
#define VERIFY_ORDERED (VERIFY_NUMBERS | VERIFY_TYPE_BIT(NPC_TYPE_DURATION))

bool npc_verify_typed(npc_verifier *verifier, uint32_t node, uint32_t type) {
    if (!verify_that(verifier, node < verifier->tables->node_count, "a node is out of range")) {
        return false;
    }
    uint32_t found = verifier->tables->nodes[node].type;
    return verify_that(verifier, found == type || found == NPC_TYPE_NONE, "a node has the wrong type");
}

bool npc_verify_arguments(npc_verifier *verifier, uint32_t list, npc_range fields) {
    const npc_behavior *tables = verifier->tables;
    bool sound = verify_list(verifier, list, fields.count);
    for (uint32_t i = 0; sound && i < fields.count; i++) {
        sound = npc_verify_typed(verifier, tables->lists[list + i], tables->fields[fields.first + i].type);
    }
    return sound;
}

static bool verify_gives(npc_verifier *verifier, const npc_node_row *node, uint32_t type) {
    return verify_that(verifier, node->type == type, "its type is not that of its result");
}

static bool verify_finite(uint32_t bits) {
    return (bits & 0x7f800000U) != 0x7f800000U;
}

static bool verify_constant(npc_verifier *verifier, const npc_node_row *node) {
    const npc_behavior *tables = verifier->tables;
    switch (node->type) {
    case NPC_TYPE_BOOL:
        return verify_that(verifier, node->a <= 1, "a bool is neither true nor false");
    case NPC_TYPE_FLOAT:
        return verify_that(verifier, verify_finite(node->a), "a float is not finite");
    case NPC_TYPE_VEC3:
        return verify_that(verifier, verify_finite(node->a) && verify_finite(node->b) && verify_finite(node->c),
                           "a vec3 is not finite");
    case NPC_TYPE_STRING:
        return verify_that(verifier, node->a < tables->text_count, "a text is out of range");
    case NPC_TYPE_ENUM:
        return verify_that(verifier, node->b < tables->enum_count && node->a < tables->enums[node->b].members.count,
                           "a member is out of range");
    default:
        return true;
    }
}

static bool verify_key_node(npc_verifier *verifier, const npc_node_row *node) {
    const npc_record *keys = &verifier->tables->head.keys;
    if (!verify_that(verifier, node->key < keys->fields.count, "its key is out of range")) {
        return false;
    }
    const npc_field_row *key = &verifier->tables->fields[keys->fields.first + node->key];
    bool at_value = node->a == key->offset;
    bool at_has = (key->flags & NPC_FIELD_OPTIONAL) && node->a == key->offset + npc_field_value_size(key);
    bool reads_key = false;
    switch (node->op) {
    case NPC_OP_KEY:
        return verify_gives(verifier, node, key->type);
    case NPC_OP_BYTE_IS:
        reads_key = (at_has || (at_value && key->type == NPC_TYPE_BOOL)) && node->b <= 1;
        break;
    case NPC_OP_INT_IN:
        reads_key = at_value && (key->type == NPC_TYPE_INT || key->type == NPC_TYPE_ENUM);
        break;
    default:
        reads_key = at_value && key->type == NPC_TYPE_FLOAT;
        break;
    }
    return verify_that(verifier, reads_key, "it does not fit its key") && verify_gives(verifier, node, NPC_TYPE_BOOL);
}

/* Operands come first and weigh less, so an evaluation ends, within a bounded stack and time. */
static bool verify_operands(npc_verifier *verifier, uint32_t index, const uint32_t *operands, uint32_t count) {
    const npc_node_row *nodes = verifier->tables->nodes;
    uint32_t cost = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!verify_that(verifier, operands[i] < index, "an operand does not come before it") ||
            !verify_that(verifier, nodes[operands[i]].depth < nodes[index].depth, "its depth is understated")) {
            return false;
        }
        cost += nodes[operands[i]].cost;
    }
    return verify_that(verifier, count == 0 || cost < nodes[index].cost, "its cost is understated");
}

static bool verify_query_node(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_node_row *node = &tables->nodes[index];
    if (!verify_that(verifier, node->a < tables->callee_count && tables->callees[node->a].kind == NPC_QUERY,
                     "it names no query")) {
        return false;
    }
    const npc_callee_row *query = &tables->callees[node->a];
    return npc_verify_arguments(verifier, node->b, query->args.fields) &&
           verify_operands(verifier, index, tables->lists + node->b, query->args.fields.count) &&
           verify_gives(verifier, node, tables->fields[query->state.fields.first].type);
}

static bool verify_memory_node(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_node_row *node = &tables->nodes[index];
    if (!verify_that(verifier, node->a < tables->sense_count, "its sense is out of range")) {
        return false;
    }
    if (node->op == NPC_OP_STRONGEST) {
        return verify_that(verifier, verify_within(tables->senses[node->a].payload.fields, node->b),
                           "its field is not one of its sense's") &&
               verify_gives(verifier, node, tables->fields[node->b].type);
    }
    return verify_operands(verifier, index, &node->b, node->b == 0 ? 0 : 1) &&
           npc_verify_typed(verifier, node->b, NPC_TYPE_ENTITY) && verify_gives(verifier, node, NPC_TYPE_BOOL);
}

/* The type of an operation's result, for operands of which none is the literal `none`. */
static uint32_t verify_result_type(uint32_t op, const uint32_t *types) {
    switch (op) {
    case NPC_OP_TO_INT:
        return NPC_TYPE_INT;
    case NPC_OP_TO_FLOAT:
    case NPC_OP_X:
    case NPC_OP_Y:
    case NPC_OP_Z:
    case NPC_OP_DISTANCE:
        return NPC_TYPE_FLOAT;
    case NPC_OP_TO_ENTITY:
        return NPC_TYPE_ENTITY;
    case NPC_OP_VEC3:
        return NPC_TYPE_VEC3;
    case NPC_OP_DIVIDE:
        return types[1] == NPC_TYPE_DURATION ? (uint32_t)NPC_TYPE_FLOAT : types[0];
    default:
        return types[0];
    }
}

/* Operands that do not fit give `none` when it runs, so only the result's type needs proof. */
static bool verify_operation(npc_verifier *verifier, uint32_t index) {
    const npc_node_row *nodes = verifier->tables->nodes;
    const npc_node_row *node = &nodes[index];
    const uint32_t operands[3] = {node->a, node->b, node->c};
    uint32_t count = node->op == NPC_OP_RANDOM ? 2 : npc_op_arity(node->op);
    if (!verify_operands(verifier, index, operands, count)) {
        return false;
    }
    if (node->op == NPC_OP_NOT || (node->op >= NPC_OP_AND && node->op <= NPC_OP_GREATER_EQUAL)) {
        return verify_gives(verifier, node, NPC_TYPE_BOOL);
    }
    if (node->op == NPC_OP_SELECT) {
        return npc_verify_typed(verifier, node->a, NPC_TYPE_BOOL) && npc_verify_typed(verifier, node->b, node->type) &&
               npc_verify_typed(verifier, node->c, node->type);
    }
    uint32_t types[3] = {NPC_TYPE_NONE, NPC_TYPE_NONE, NPC_TYPE_NONE};
    for (uint32_t i = 0; i < count; i++) {
        types[i] = nodes[operands[i]].type;
        if (types[i] == NPC_TYPE_NONE) {
            return true;
        }
    }
    return verify_that(verifier,
                       node->op != NPC_OP_RANDOM ||
                           (types[0] == types[1] && (VERIFY_TYPE_BIT(types[0]) & VERIFY_ORDERED)),
                       "it rolls between values that have no order") &&
           verify_gives(verifier, node, verify_result_type(node->op, types));
}

static bool verify_node(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_node_row *node = &tables->nodes[index];
    if (!verify_that(verifier, node->op < NPC_OP_COUNT, "its operation is unknown") ||
        !verify_that(verifier, node->type < NPC_TYPE_BYTES, "its type is unknown") ||
        !verify_that(verifier, node->depth <= NPC_MAX_EXPRESSION_DEPTH, "it is too deep") ||
        !verify_that(verifier, node->cost <= NPC_MAX_EXPRESSION_COST, "it costs too much") ||
        !verify_that(verifier, index > 0 || (node->op == NPC_OP_CONST && node->type == NPC_TYPE_NONE),
                     "it is not `none`")) {
        return false;
    }
    switch (node->op) {
    case NPC_OP_CONST:
        return verify_constant(verifier, node);
    case NPC_OP_KEY:
    case NPC_OP_BYTE_IS:
    case NPC_OP_INT_IN:
    case NPC_OP_FLOAT_IN:
        return verify_key_node(verifier, node);
    case NPC_OP_IT:
        return verify_that(verifier, node->a < tables->field_count, "its field is out of range") &&
               verify_gives(verifier, node, tables->fields[node->a].type);
    case NPC_OP_ACTIVE:
        return verify_that(verifier, node->a < tables->state_count, "its state is out of range") &&
               verify_gives(verifier, node, NPC_TYPE_BOOL);
    case NPC_OP_QUERY:
        return verify_query_node(verifier, index);
    case NPC_OP_REMEMBERS:
    case NPC_OP_STRONGEST:
        return verify_memory_node(verifier, index);
    default:
        return verify_operation(verifier, index);
    }
}

static bool verify_default(npc_verifier *verifier, const npc_field_row *field) {
    if (!npc_verify_typed(verifier, field->initial, field->type)) {
        return false;
    }
    const npc_node_row *node = &verifier->tables->nodes[field->initial];
    return verify_that(verifier, node->op == NPC_OP_CONST, "its default is not a constant") &&
           verify_that(verifier, node->type != NPC_TYPE_ENUM || node->b == field->extent,
                       "its default is of another enum") &&
           (node->type != NPC_TYPE_STRING || npc_verify_text(verifier, node->a, field->extent));
}

bool npc_verify_nodes(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    bool sound = true;
    for (uint32_t i = 0; sound && i < tables->node_count; i++) {
        verify_at(verifier, "node", i);
        sound = verify_node(verifier, i);
    }
    for (uint32_t i = 0; sound && i < tables->field_count; i++) {
        verify_at(verifier, "field", i);
        sound = verify_default(verifier, &tables->fields[i]);
    }
    return sound;
}
