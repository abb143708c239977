/* Finds the assignments that are updates. */
#include "updates.h"

static bool is_int_constant(const npc_node_row *node) {
    return node->op == NPC_OP_CONST && node->type == NPC_TYPE_INT;
}

static bool add_term(const npc_behavior *tables, const npc_node_row *node, int16_t sign, npc_update *update) {
    if (is_int_constant(node)) {
        update->constant += (int64_t)(int32_t)node->a * sign;
        return true;
    }
    bool in_payload = node->op == NPC_OP_IT && update->it_field == NPC_NO_INDEX;
    if (!in_payload && node->op != NPC_OP_KEY) {
        return false;
    }
    const npc_field_row *field = &tables->fields[in_payload ? node->a : tables->head.keys.fields.first + node->key];
    update->terms[update->terms[0].sign != 0] = (npc_term){field->offset, sign, in_payload};
    update->it_field = in_payload ? node->a : update->it_field;
    return field->type == NPC_TYPE_INT && !(field->flags & NPC_FIELD_OPTIONAL);
}

/* Applies a `min` or a `max` with that operand to what the update gives so far. */
static bool add_bound(const npc_node_row *node, uint32_t op, npc_update *update) {
    int32_t bound = (int32_t)node->a;
    update->low = (update->low < bound) == (op == NPC_OP_MAX) ? bound : update->low;
    update->high = (update->high < bound) == (op == NPC_OP_MAX) ? bound : update->high;
    return is_int_constant(node);
}

static bool add_int(const npc_behavior *tables, const npc_node_row *node, npc_update *update) {
    const npc_node_row *nodes = tables->nodes;
    switch (node->op) {
    case NPC_OP_ADD:
    case NPC_OP_SUBTRACT:
        return add_term(tables, &nodes[node->a], 1, update) &&
               add_term(tables, &nodes[node->b], node->op == NPC_OP_ADD ? 1 : -1, update);
    case NPC_OP_MIN:
    case NPC_OP_MAX: {
        bool bound_first = is_int_constant(&nodes[node->a]);
        return add_int(tables, &nodes[bound_first ? node->b : node->a], update) &&
               add_bound(&nodes[bound_first ? node->a : node->b], node->op, update);
    }
    case NPC_OP_CLAMP:
        return add_int(tables, &nodes[node->a], update) && add_bound(&nodes[node->b], NPC_OP_MAX, update) &&
               add_bound(&nodes[node->c], NPC_OP_MIN, update);
    default:
        return add_term(tables, node, 1, update);
    }
}

npc_update npc_update_of(const npc_behavior *tables, const npc_code_row *code) {
    npc_update update = {.low = INT32_MIN, .high = INT32_MAX, .key = code->a, .it_field = NPC_NO_INDEX};
    if (code->op != NPC_DO_ASSIGN) {
        return update;
    }
    const npc_field_row *key = &tables->fields[tables->head.keys.fields.first + code->a];
    const npc_node_row *node = &tables->nodes[code->b];
    bool constant = node->op == NPC_OP_CONST;
    if (node->type != key->type || (key->flags & NPC_FIELD_OPTIONAL)) {
        return update;
    }
    update.offset = key->offset / 4 * 4;
    if (key->type == NPC_TYPE_INT) {
        update.mask = add_int(tables, node, &update) ? UINT32_MAX : 0;
    } else if (constant && key->type == NPC_TYPE_BOOL) {
        update.mask = 0xffU << (key->offset % 4 * 8);
        update.constant = node->a << (key->offset % 4 * 8);
    } else if (constant && (key->type == NPC_TYPE_FLOAT || (key->type == NPC_TYPE_ENUM && node->b == key->extent))) {
        update.mask = UINT32_MAX;
        update.constant = (int32_t)node->a;
    }
    return update;
}
