/* The game's reads and writes of an agent's blackboard. */
#include "world.h"

static const npc_field_row *find_key(npc_world *world, const npc_kind *kind, npc_ref key, const npc_value *value,
                                     uint32_t *index, npc_result *result) {
    const npc_behavior *tables = kind->tables;
    *result = npc_names_find(world, kind, NPC_NAME_KEY, key, index);
    if (*result == NPC_ERROR_NOT_FOUND) {
        (void)npc_fail(world, *result, "%s: no key \"%s\"", npc_behavior_name(tables), key.name ? key.name : "");
    } else if (*result == NPC_OK && !value) {
        *result =
            npc_fail(world, NPC_ERROR_ARGUMENT, "%s: the value of a key is a null pointer", npc_behavior_name(tables));
    }
    return *result == NPC_OK && value ? &tables->fields[tables->head.keys.fields.first + *index] : NULL;
}

NPC_OUT_OF_LINE npc_result npc_write_key(npc_world *world, const npc_kind *kind, npc_agent_head *head, npc_ref key,
                                         const npc_value *value, uint32_t *changed) {
    npc_result result;
    uint32_t index = 0;
    const npc_field_row *field = find_key(world, kind, key, value, &index, &result);
    *changed = NPC_NO_INDEX;
    if (!field) {
        return result;
    }
    npc_value admitted = *value;
    result = npc_field_check(world, kind->tables, "key", field, &admitted);
    if (result == NPC_OK && npc_field_write(field, npc_row_keys(head), &admitted)) {
        *changed = index;
    }
    return result;
}

NPC_OUT_OF_LINE static npc_result set_any_key(npc_world *world, npc_agent agent, npc_ref key, const npc_value *value) {
    npc_result result;
    const npc_slot *slot = npc_slot_to_change(world, agent, &result);
    if (!slot) {
        return result;
    }
    const npc_kind *kind = npc_kind_of(world, slot);
    npc_agent_head *head = npc_head_at(kind, slot->place);
    uint32_t changed;
    result = npc_write_key(world, kind, head, key, value, &changed);
    if (changed != NPC_NO_INDEX) {
        npc_key_changed(world, kind, agent.index, head, changed, 0);
    }
    return result;
}

npc_result npc_set(npc_world *world, npc_agent agent, npc_ref key, const npc_value *value) {
    const npc_slot *slot = npc_slot_at_hand(world, agent);
    if (NPC_RARELY(!slot || !value)) {
        return set_any_key(world, agent, key, value);
    }
    const npc_kind *kind = npc_kind_of(world, slot);
    npc_agent_head *head = npc_head_at(kind, slot->place);
    const npc_name_entry *name = npc_name_at_hand(kind, NPC_NAME_KEY, key);
    bool changed;
    if (NPC_RARELY(!name || !npc_field_write_plain(name->fields, npc_row_keys(head), value, &changed))) {
        return set_any_key(world, agent, key, value);
    }
    npc_prefetch_agent(world, kind, agent.index, head);
    npc_changed(world, agent.index, head, npc_retest_key(kind, head, name->index, changed));
    return NPC_OK;
}

npc_result npc_get(npc_world *world, npc_agent agent, npc_ref key, npc_value *value) {
    const npc_slot *slot = world ? npc_slot_of(world, agent) : NULL;
    if (!slot) {
        return npc_fail_stale(world, agent);
    }
    const npc_kind *kind = npc_kind_of(world, slot);
    npc_result result;
    uint32_t index = 0;
    const npc_field_row *field = find_key(world, kind, key, value, &index, &result);
    if (field) {
        *value = npc_field_read(kind->tables, field, npc_row_keys(npc_head_at(kind, slot->place)));
    }
    return result;
}
