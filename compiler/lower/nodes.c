#include "lower/nodes.h"

#include "lower/constants.h"
#include "lower/declarations.h"
#include "lower/mentions.h"
#include "lower/spelling.h"

enum { MOST_PARTS = 12, MOST_VISITS = 512 };

typedef struct part_list {
    uint32_t nodes[MOST_PARTS];
    uint32_t count, visits;
} part_list;

static uint32_t add_node(builder *build, npc_node_row row, node_facts facts, npc_source_row source) {
    PUSH(build->memory, build->nodes, row);
    PUSH(build->memory, build->node_facts, facts);
    PUSH(build->memory, build->node_sources, source);
    return (uint32_t)build->nodes.count - 1;
}

void add_absent_node(builder *build) {
    npc_node_row row = {.text = add_text(build, "none"), .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX};
    (void)add_node(build, row, (node_facts){0}, describe(build, (span){0}, false));
}

static uint32_t node_of(builder *build, const expr *value, bool as_condition);

static void add_part(part_list *parts, uint32_t node) {
    for (uint32_t i = 0; i < parts->count; i++) {
        if (parts->nodes[i] == node) {
            return;
        }
    }
    parts->nodes[parts->count++] = node;
}

static bool has_room(part_list *parts) {
    return parts->count < MOST_PARTS && parts->visits++ < MOST_VISITS;
}

static bool is_key(const expr *value) {
    return value->kind == EXPR_KEY || value->kind == EXPR_SHARED;
}

/* Whether a reader could not work out its value from the keys that are shown beside it. */
static bool needs_showing(const expr *value) {
    expr_kind kind = value->kind;
    return kind == EXPR_ACTIVE || kind == EXPR_QUERY || kind == EXPR_REMEMBERS || kind == EXPR_STRONGEST ||
           kind == EXPR_FREE || kind == EXPR_AGE || kind == EXPR_SEARCH ||
           (kind == EXPR_APPLY && value->op == NPC_OP_DISTANCE);
}

static void find_values(builder *build, const expr *value, part_list *parts, bool whole) {
    if (is_key(value) || (needs_showing(value) && !whole && !known_of(build, value)->bound)) {
        add_part(parts, node_of(build, value, false));
    }
    for (size_t i = 0; i < value->operand_count && has_room(parts); i++) {
        find_values(build, unnamed(value->operands[i]), parts, false);
    }
}

static bool needs_signal(const builder *build, const expr *condition) {
    return known_of(build, condition)->bound || condition->rolls;
}

static void find_conditions(builder *build, const expr *condition, part_list *parts) {
    if (!needs_signal(build, condition)) {
        add_part(parts, node_of(build, condition, true));
    } else if (condition->kind == EXPR_APPLY && condition->op == NPC_OP_AND) {
        for (size_t i = 0; i < 2 && has_room(parts); i++) {
            find_conditions(build, unnamed(condition->operands[i]), parts);
        }
    }
}

static npc_range parts_of(builder *build, const expr *condition) {
    part_list parts = {0};
    if (needs_signal(build, condition)) {
        find_conditions(build, condition, &parts);
    } else {
        find_values(build, condition, &parts, true);
    }
    return (npc_range){add_list(build, parts.nodes, parts.count), parts.count};
}

/* The value of a key has one node, wherever it is read. */
static uint32_t node_of(builder *build, const expr *value, bool as_condition) {
    const void *identity = !as_condition && is_key(value) ? (const void *)value->field : value;
    row_role role = as_condition ? ROW_CONDITION : ROW_VALUE;
    uint32_t node = noted_row(build, identity, role);
    if (node != NPC_NO_INDEX) {
        return node;
    }
    npc_node_row row = {.field = NPC_NO_INDEX};
    if (as_condition) {
        row.parts = parts_of(build, value);
        row.routine = needs_signal(build, value) ? NPC_NO_INDEX : 0;
    } else {
        type of = value->type;
        of.optional = false;
        row.field = type_field(build, of);
        row.constant = is_constant(value) && !is_none(value) ? constant_place(build, value, of) : 0;
    }
    spell_expr(&build->spelled, value);
    row.text = add_text(build, text_string(&build->spelled));
    bool quoted = value->kind != EXPR_CONST && (!is_key(value) || as_condition);
    npc_source_row source = describe(build, value->kind == EXPR_CONST ? (span){0} : value->at, quoted);
    return note_row(build, identity, role, add_node(build, row, (node_facts){value, as_condition}, source));
}

static uint32_t mentioned_node(builder *build, const expr *value, bool as_condition) {
    (void)mention(build, value);
    return value ? node_of(build, unnamed(value), as_condition) : 0;
}

uint32_t value_node(builder *build, const expr *value) {
    return mentioned_node(build, value, false);
}

uint32_t condition_node(builder *build, const expr *condition) {
    return mentioned_node(build, condition, true);
}

npc_range condition_nodes(builder *build, const expr_list *conditions) {
    uint32_t *nodes = arena_alloc(build->memory, conditions->count, sizeof *nodes);
    for (size_t i = 0; i < conditions->count; i++) {
        nodes[i] = condition_node(build, conditions->items[i]);
    }
    return (npc_range){add_list(build, nodes, conditions->count), (uint32_t)conditions->count};
}
