/* Expressions. Evaluating notes what was read, which is what the agent then watches. */
#include "think.h"

bool npc_eval_arguments(npc_think *think, npc_range fields, uint32_t list, bool any_length, npc_value *values) {
    const npc_behavior *tables = think->tables;
    bool fit = true;
    for (uint32_t i = 0; i < fields.count; i++) {
        const npc_field_row *field = &tables->fields[fields.first + i];
        const char *why = NULL;
        values[i] = npc_eval(think, tables->lists[list + i]);
        if (!(any_length && field->type == NPC_TYPE_STRING && values[i].type == NPC_TYPE_STRING) &&
            npc_field_admit(tables, field, &values[i], &why) != NPC_OK) {
            fit = false;
        }
    }
    return fit;
}

static npc_value zero_answer(const npc_field_row *field) {
    if (field->flags & NPC_FIELD_OPTIONAL) {
        return npc_value_none();
    }
    return field->type == NPC_TYPE_STRING ? npc_value_string("") : npc_value_zero((npc_type)field->type);
}

NPC_OUT_OF_LINE static npc_value ask_query(npc_think *think, const npc_node_row *node) {
    const npc_callee_row *callee = &think->tables->callees[node->a];
    const npc_bound *bound = &think->kind->callees[node->a];
    npc_value args[NPC_MAX_PARAMETERS];
    think->polled = true;
    if (!npc_eval_arguments(think, callee->args.fields, node->b, true, args) || npc_doomed(think)) {
        return npc_value_none();
    }
    const npc_field_row *field = &think->tables->fields[callee->state.fields.first];
    npc_value answer = zero_answer(field);
    npc_world *world = think->world;
    npc_call call = npc_call_make(think, bound);
    bool was_read_only = world->read_only;
    world->read_only = true;
    world->busy++;
    bound->provision->is.query(&call, args, callee->args.fields.count, &answer);
    world->busy--;
    world->read_only = was_read_only;

    const char *why = NULL;
    bool is_text = field->type == NPC_TYPE_STRING && answer.type == NPC_TYPE_STRING && answer.as.string;
    return is_text || npc_field_admit(think->tables, field, &answer, &why) == NPC_OK ? answer : npc_value_none();
}

static npc_value recall(npc_think *think, const npc_node_row *node) {
    think->reads |= NPC_WATCH_MEMORY;
    if (node->op == NPC_OP_REMEMBERS && node->b != 0) {
        npc_value subject = npc_eval(think, node->b);
        return npc_value_bool(subject.type == NPC_TYPE_ENTITY &&
                              npc_find_memory(think->layout, think->head, node->a, &subject.as.entity) != NULL);
    }
    npc_memory_head *memory = npc_find_memory(think->layout, think->head, node->a, NULL);
    if (node->op == NPC_OP_REMEMBERS) {
        return npc_value_bool(memory != NULL);
    }
    return memory ? npc_field_read(think->tables, &think->tables->fields[node->b], npc_memory_payload(memory))
                  : npc_value_none();
}

static npc_value roll_dice(npc_think *think, const npc_node_row *node) {
    npc_value low = npc_eval(think, node->a);
    npc_value high = npc_eval(think, node->b);
    think->unrepeatable = true;
    uint32_t history = node->c != 0 && think->it ? think->it->roll : think->head->rolls++;
    return npc_random_between(npc_random_bits(think->head->seed, history, node->c), &low, &high);
}

static npc_value operate(npc_think *think, const npc_node_row *node) {
    npc_value operands[3];
    uint32_t arity = npc_op_arity(node->op);
    operands[0] = npc_eval(think, node->a);
    if (arity > 1) {
        operands[1] = npc_eval(think, node->b);
    }
    if (arity > 2) {
        operands[2] = npc_eval(think, node->c);
    }
    return npc_apply(node->op, operands);
}

NPC_OUT_OF_LINE npc_value npc_eval(npc_think *think, uint32_t node) {
    const npc_behavior *tables = think->tables;
    const npc_node_row *row = &tables->nodes[node];
    switch (row->op) {
    case NPC_OP_CONST:
        return npc_const_value(tables, row);
    case NPC_OP_KEY:
        think->reads |= NPC_WATCH_KEY(row->key);
        return npc_field_read(tables, &tables->fields[tables->head.keys.fields.first + row->key],
                              npc_row_keys(think->head));
    case NPC_OP_IT:
        think->unrepeatable = true;
        return npc_it_has_field(npc_row_of_it(think), row->a)
                   ? npc_field_read(tables, &tables->fields[row->a], think->it->payload)
                   : npc_value_none();
    case NPC_OP_QUERY:
        return ask_query(think, row);
    case NPC_OP_REMEMBERS:
    case NPC_OP_STRONGEST:
        return recall(think, row);
    case NPC_OP_RANDOM:
        return roll_dice(think, row);
    case NPC_OP_ACTIVE:
    case NPC_OP_BYTE_IS:
    case NPC_OP_INT_IN:
    case NPC_OP_FLOAT_IN:
    case NPC_OP_NOT:
    case NPC_OP_AND:
    case NPC_OP_OR:
        return npc_value_bool(npc_holds(think, node));
    case NPC_OP_SELECT:
        return npc_eval(think, npc_holds(think, row->a) ? row->b : row->c);
    default:
        return operate(think, row);
    }
}

NPC_INLINE const uint8_t *watched_bytes(npc_think *think, const npc_node_row *row) {
    think->reads |= (uint64_t)1 << think->kind->shortcuts.node_bits[row - think->tables->nodes];
    return npc_row_keys(think->head) + row->a;
}

static float float_of_bits(const void *bits) {
    float real;
    memcpy(&real, bits, sizeof real);
    return real;
}

NPC_OUT_OF_LINE static bool value_holds(npc_think *think, uint32_t node) {
    npc_value value = npc_eval(think, node);
    return value.type == NPC_TYPE_BOOL && value.as.boolean;
}

NPC_OUT_OF_LINE bool npc_holds(npc_think *think, uint32_t node) {
    const npc_node_row *row = &think->tables->nodes[node];
    switch (row->op) {
    case NPC_OP_BYTE_IS:
        return (*watched_bytes(think, row) != 0) == (row->b != 0);
    case NPC_OP_INT_IN: {
        int32_t integer;
        memcpy(&integer, watched_bytes(think, row), sizeof integer);
        return (integer >= (int32_t)row->b) & (integer <= (int32_t)row->c);
    }
    case NPC_OP_FLOAT_IN: {
        float real = float_of_bits(watched_bytes(think, row));
        return real >= float_of_bits(&row->b) && real <= float_of_bits(&row->c);
    }
    case NPC_OP_ACTIVE:
        return npc_is_active(think, row->a);
    case NPC_OP_NOT:
        return !npc_holds(think, row->a);
    case NPC_OP_AND:
        return npc_holds(think, row->a) && npc_holds(think, row->b);
    case NPC_OP_OR:
        return npc_holds(think, row->a) || npc_holds(think, row->b);
    default:
        return value_holds(think, node);
    }
}

bool npc_all_hold(npc_think *think, npc_range list) {
    for (uint32_t i = 0; i < list.count; i++) {
        if (!npc_holds(think, think->tables->lists[list.first + i])) {
            return false;
        }
    }
    return true;
}

int64_t npc_eval_deadline(npc_think *think, uint32_t node, int64_t from, int64_t if_none) {
    const npc_node_row *row = &think->tables->nodes[node];
    int64_t span = (int64_t)((uint64_t)row->b << 32 | row->a);
    if (row->op != NPC_OP_CONST || row->type != NPC_TYPE_DURATION) {
        npc_value value = npc_eval(think, node);
        if (value.type != NPC_TYPE_DURATION) {
            return if_none;
        }
        span = value.as.duration;
    }
    return span > 0 ? npc_later(from, span) : from;
}

npc_result npc_evaluate(npc_world *world, npc_agent agent, uint32_t node, npc_value *value) {
    if (!world || !npc_slot_of(world, agent)) {
        return npc_fail_stale(world, agent);
    }
    npc_think think;
    npc_think_open(&think, world, agent.index);
    if (!value || node >= think.tables->node_count) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "npc_evaluate needs a node of the tables and a place for its value");
    }
    uint32_t rolls = think.head->rolls;
    *value = npc_eval(&think, node);
    think.head->rolls = rolls;
    return NPC_OK;
}
