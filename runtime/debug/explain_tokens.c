/* Who holds the tokens that keep a state out. */
#include "explainer.h"

#include "../world/groups.h"

enum { EXPLAIN_MAX_HOLDERS = 8 };

static void explain_holder(npc_explainer *why, uint32_t index) {
    npc_entity entity = why->think.call.world->slots[index].entity;
    if (entity != 0) {
        npc_spell_value(&why->out, npc_value_entity(entity));
    } else {
        npc_spell(&why->out, "agent #");
        npc_spell_number(&why->out, index);
    }
}

/* The others of its instance, in the order of thinking. */
static void explain_holders(npc_explainer *why, const npc_column *column, int32_t count) {
    const npc_world *world = why->think.call.world;
    uint32_t self = why->think.call.agent.index;
    uint32_t instance = npc_instance_number(world, column->group, self);
    uint32_t end = world->clock.high_water;
    int32_t named = 0;
    for (uint32_t i = 0; named < EXPLAIN_MAX_HOLDERS && (i = npc_bitset_next(&column->holders, i, end)) < end; i++) {
        if (i != self && npc_instance_number(world, column->group, i) == instance) {
            npc_spell(&why->out, named++ == 0 ? ", held by " : ", ");
            explain_holder(why, i);
        }
    }
    if (count > named) {
        npc_spell(&why->out, " and ");
        npc_spell_number(&why->out, count - named);
        npc_spell(&why->out, " more");
    }
}

void npc_explain_tokens(npc_explainer *why, uint32_t state) {
    npc_think *think = &why->think;
    const npc_behavior *tables = why->tables;
    think->kept = (uint16_t)npc_kept_depth(think);
    for (uint32_t tokens = 0; tokens < tables->tokens_count; tokens++) {
        if (!npc_state_takes(tables, state, tokens) || npc_think_keeps_token(think, tokens, state)) {
            continue;
        }
        npc_value size = npc_node_value(think, tables->tokens[tokens].size);
        int32_t allowed = size.type == NPC_TYPE_INT ? size.as.integer : 0;
        int32_t holders = npc_think_holders(think, tokens, true, false);
        if (holders >= allowed && npc_reason_begin(why, state, "no token of ")) {
            npc_spell(&why->out, tables->text + tables->tokens[tokens].name);
            npc_spell(&why->out, " is free: it has ");
            npc_spell_number(&why->out, allowed > 0 ? allowed : 0);
            explain_holders(why, npc_tokens_column(think->pool, tokens), holders);
            npc_reason_end(why, npc_source_of_state(tables, state));
        }
    }
}
