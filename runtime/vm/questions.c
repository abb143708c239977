#include "questions.h"

npc_value npc_node_value(npc_think *think, uint32_t node) {
    const npc_behavior *tables = think->tables;
    const npc_node_row *row = &tables->nodes[node];
    if (row->constant) {
        return npc_think_value(think, row->field, npc_constant_at(tables, row->constant));
    }
    think->answer.type = NPC_TYPE_NONE;
    bool answered = row->routine != NPC_NO_INDEX && npc_run(think, row->routine);
    if (row->field == NPC_NO_INDEX) {
        return npc_value_bool(answered);
    }
    return answered && (uint32_t)think->answer.type == tables->fields[row->field].type ? think->answer
                                                                                       : npc_value_none();
}

bool npc_node_holds(npc_think *think, uint32_t node) {
    const npc_node_row *row = &think->tables->nodes[node];
    if (row->field == NPC_NO_INDEX) {
        return row->routine != NPC_NO_INDEX && npc_run(think, row->routine);
    }
    npc_value value = npc_node_value(think, node);
    return value.type == NPC_TYPE_BOOL && value.as.boolean;
}

bool npc_all_hold(npc_think *think, npc_range list) {
    for (uint32_t i = 0; i < list.count; i++) {
        if (!npc_node_holds(think, think->tables->lists[list.first + i])) {
            return false;
        }
    }
    return true;
}

int64_t npc_node_deadline(npc_think *think, uint32_t node, int64_t if_none) {
    uint32_t constant = think->tables->nodes[node].constant;
    if (constant) {
        return npc_deadline(think->now, npc_wide_at(npc_constant_at(think->tables, constant)));
    }
    npc_value value = npc_node_value(think, node);
    return value.type == NPC_TYPE_DURATION ? npc_deadline(think->now, value.as.duration) : if_none;
}

int64_t npc_retry_time(npc_think *think, const npc_state_row *state) {
    return state->retry ? npc_node_deadline(think, state->retry, think->now) : think->now + NPC_SECOND;
}

void npc_latch_anew(npc_think *think, const npc_latch_row *latch) {
    const npc_behavior *tables = think->tables;
    if (latch->at) {
        *npc_row_at(think->row, latch->at) = !npc_node_holds(think, latch->condition);
        return;
    }
    const npc_field_row *field = &tables->fields[latch->value];
    uint8_t *locals = npc_part_of(tables, think->row, NPC_PART_LOCALS);
    npc_value value = npc_node_value(think, latch->condition);
    const char *why = NULL;
    if (npc_field_admit(tables, field, &value, &why) == NPC_OK) {
        (void)npc_field_write(tables, field, locals, &value);
    } else {
        npc_field_reset(tables, field, locals);
    }
}

/* A pack's routine may have chosen anything. */
static uint32_t chosen_leaf(const npc_think *think, const npc_state_row *from) {
    const npc_behavior *tables = think->tables;
    return tables->states[tables->leaves[think->chosen].state].layer == from->layer ? think->chosen : NPC_NO_INDEX;
}

uint32_t npc_choose_target(npc_think *think, uint32_t target, uint32_t kept, bool ignore_delays) {
    const npc_state_row *row = &think->tables->states[target];
    think->kept = (uint16_t)kept;
    think->ignore_delays = ignore_delays;
    think->chosen = 0;
    bool found = npc_run(think, row->open) && (row->leaf != NPC_NO_INDEX || npc_run(think, row->choose));
    think->ignore_delays = false;
    return !found ? NPC_NO_INDEX : row->leaf != NPC_NO_INDEX ? row->leaf : chosen_leaf(think, row);
}

uint32_t npc_choose_again(npc_think *think, uint32_t chooser) {
    const npc_state_row *row = &think->tables->states[chooser];
    think->kept = (uint16_t)npc_kept_depth(think);
    think->chosen = 0;
    return npc_run(think, row->again) ? chosen_leaf(think, row) : NPC_NO_INDEX;
}

uint32_t npc_candidate_leaf(npc_think *think, uint32_t candidate) {
    think->kept = (uint16_t)npc_kept_depth(think);
    think->floor = 0;
    think->move.leaf = NPC_NO_INDEX;
    think->chosen = think->cursor->leaf;
    (void)npc_run(think, think->tables->candidates[candidate].wins);
    return think->chosen != think->cursor->leaf ? think->chosen : think->move.leaf;
}

bool npc_choose_first_leaf(npc_think *think, uint32_t layer) {
    const npc_layer_row *row = &think->tables->layers[layer];
    npc_think_set_layer(think, layer);
    if (!npc_run(think, row->when)) {
        return true;
    }
    uint32_t leaf = npc_choose_target(think, row->root, 0, false);
    if (leaf != NPC_NO_INDEX) {
        think->cursor->leaf = (uint16_t)leaf;
        think->cursor->state = (uint16_t)think->tables->leaves[leaf].state;
        npc_think_set_leaf(think);
    }
    return leaf != NPC_NO_INDEX;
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
    if (!npc_ask_begin(&think)) {
        return npc_fail(world, NPC_ERROR_BUSY, "cannot evaluate from a query of a question that a callback asked");
    }
    uint32_t rolls = think.row->rolls;
    *value = npc_node_value(&think, node);
    think.row->rolls = rolls;
    npc_ask_end(&think);
    return NPC_OK;
}
