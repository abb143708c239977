#include "keys.h"

#include "groups.h"
#include "names.h"

#include <npc/generated.h>

uint8_t *npc_key_record(npc_subject agent, uint32_t key) {
    if (key < agent.pool->tables->head.keys.fields.count) {
        return npc_row_keys(agent.row);
    }
    const npc_column *column = npc_key_column(agent.pool, key);
    return npc_column_value(column, npc_instance_number(agent.world, column->group, agent.index));
}

void npc_key_changed(npc_subject agent, uint32_t key, uint32_t before, uint32_t line) {
    if (key < agent.pool->tables->head.keys.fields.count) {
        npc_at at = {.row = agent.row, .tables = agent.pool->tables};
        if (npc_write_is_watched(at, &at.tables->fields[key], npc_key_bit(key), before)) {
            npc_wake_to_look(agent);
        }
        agent.row->flags |= NPC_ROW_WRITTEN;
    } else {
        npc_column *column = npc_key_column(agent.pool, key);
        npc_column_changed(agent.world, column, npc_instance_number(agent.world, column->group, agent.index));
    }
    NPC_NOTE(agent.world, agent.index, NPC_NOTE_KEY, key, line, 0, NULL);
}

bool npc_field_write_staged(npc_world *world, const npc_behavior *tables, const npc_field_row *field, uint8_t *record,
                            const npc_value *value) {
    if (value->type < NPC_TYPE_RECORD) {
        return npc_field_write(tables, field, record, value);
    }
    uint32_t size = npc_field_size(field);
    npc_field_row alone = *field;
    alone.offset = 0;
    (void)npc_field_write(tables, &alone, memset(world->staged, 0, size), value);
    bool changed = memcmp(record + field->offset, world->staged, size) != 0;
    memcpy(record + field->offset, world->staged, size);
    return changed;
}

void npc_key_write(npc_subject agent, uint32_t key, const npc_value *value, uint32_t line) {
    const npc_field_row *field = &agent.pool->tables->fields[key];
    uint8_t *record = npc_key_record(agent, key);
    uint32_t before = npc_tested_word((npc_at){0}, field, record + field->offset);
    if (npc_field_write_staged(agent.world, agent.pool->tables, field, record, value)) {
        npc_key_changed(agent, key, before, line);
    }
}

npc_result npc_field_check(npc_world *world, const npc_behavior *tables, const char *owner, const npc_field_row *field,
                           npc_value *value) {
    const char *why = NULL;
    npc_result result = npc_field_admit(tables, field, value, &why);
    if (result == NPC_OK) {
        return NPC_OK;
    }
    return npc_fail(world, result, "%s: the value for %s \"%s\" (%s%s%s) %s", npc_behavior_name(tables), owner,
                    tables->text + field->name, field->type == NPC_TYPE_LIST ? "list of " : "",
                    npc_type_name(tables, field), field->flags & NPC_FIELD_OPTIONAL ? "?" : "", why);
}

npc_result npc_key_find(npc_world *world, const npc_pool *pool, npc_ref ref, const npc_value *value, uint32_t *key) {
    const npc_behavior *tables = pool->tables;
    npc_result result = npc_names_search(world, pool, NPC_NAME_KEY, ref, key);
    if (result == NPC_ERROR_NOT_FOUND) {
        return npc_fail(world, result, "%s: no key \"%s\"", npc_behavior_name(tables), ref.name ? ref.name : "");
    }
    if (result == NPC_OK && !value) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "%s: the value of a key is a null pointer",
                        npc_behavior_name(tables));
    }
    return result;
}

NPC_OUT_OF_LINE static npc_result set_any_key(npc_world *world, npc_agent agent, npc_ref ref, const npc_value *value) {
    npc_result result;
    if (!npc_slot_to_change(world, agent, &result)) {
        return result;
    }
    npc_subject subject = npc_subject_at(world, agent.index);
    const npc_behavior *tables = subject.pool->tables;
    uint32_t key = 0;
    result = npc_key_find(world, subject.pool, ref, value, &key);
    if (result != NPC_OK || !value) {
        return result;
    }
    npc_value admitted = *value;
    result = npc_field_check(world, tables, "key", &tables->fields[key], &admitted);
    if (result == NPC_OK) {
        npc_key_write(subject, key, &admitted, 0);
    }
    return result;
}

/* With a value of NULL it writes `none`. */
NPC_INLINE void write_plain_key(npc_subject agent, npc_slot *slot, const npc_name_entry *name, npc_type type,
                                bool optional, const void *value) {
    npc_field_row field = *name->fields;
    npc_at at = {NULL, agent.row, agent.pool->tables, false, type, &field};
    uint8_t *bytes = npc_row_keys(agent.row) + field.offset;
    uint32_t size = npc_size_of(at, &field);
    field.flags = optional ? NPC_FIELD_OPTIONAL : 0; /* which the C compiler then knows */
    if (value ? npc_key_holds(at, value, &field) : !bytes[size]) {
        return;
    }
    uint32_t before = npc_tested_word(at, &field, bytes);
    value ? (void)npc_do_put(at, bytes, value, 0) : (void)memset(bytes, 0, size + 1);
    if (npc_write_is_watched(at, &field, name->key_bit, before)) {
        agent.row->flags |= NPC_ROW_DIRTY | NPC_ROW_WRITTEN;
        npc_wake_plainly(agent, slot);
    } else {
        agent.row->flags |= NPC_ROW_WRITTEN;
    }
}

/* The commonest write: of a finite value to one of its own keys that has just that type, or with NULL of `none` to an
 * optional one. False, having done nothing, for any other. Keep this short, so that the cache misses of several calls
 * overlap. */
NPC_INLINE bool set_plain_key(npc_world *world, npc_agent agent, npc_ref key, npc_type type, const void *value) {
    if (NPC_RARELY(!npc_is_plain_call(world, agent, NPC_PLAIN_WRITE))) {
        return false;
    }
    npc_slot *slot = &world->slots[agent.index];
    const npc_name_entry *name = npc_name_place(npc_pool_of(world, slot), key);
    if (NPC_RARELY(name->id != key.id)) {
        return false;
    }
    if (value && name->packing == NPC_PACKED_KEY(type, false)) {
        write_plain_key(npc_subject_at(world, agent.index), slot, name, type, false, value);
    } else if (name->packing == NPC_PACKED_KEY(type, true)) {
        write_plain_key(npc_subject_at(world, agent.index), slot, name, type, true, value);
    } else {
        return false;
    }
    return true;
}

#define DEFINE_SETTER(name, c_type, type, fits)                                                                        \
    NPC_OUT_OF_LINE static npc_result set_any_##name(npc_world *world, npc_agent agent, npc_ref key, c_type value) {   \
        npc_value any = npc_value_##name(value);                                                                       \
        return set_any_key(world, agent, key, &any);                                                                   \
    }                                                                                                                  \
    npc_result npc_set_##name(npc_world *world, npc_agent agent, npc_ref key, c_type value) {                          \
        return (fits) && set_plain_key(world, agent, key, type, &value) ? NPC_OK                                       \
                                                                        : set_any_##name(world, agent, key, value);    \
    }

DEFINE_SETTER(bool, bool, NPC_TYPE_BOOL, true)
DEFINE_SETTER(int, int32_t, NPC_TYPE_INT, true)
DEFINE_SETTER(float, float, NPC_TYPE_FLOAT, !npc_not_finite(value))
DEFINE_SETTER(duration, npc_duration, NPC_TYPE_DURATION, true)
DEFINE_SETTER(entity, npc_entity, NPC_TYPE_ENTITY, true)
DEFINE_SETTER(vec3, npc_vec3, NPC_TYPE_VEC3, !npc_vec3_not_finite(value))

#undef DEFINE_SETTER

NPC_OUT_OF_LINE static npc_result clear_any_key(npc_world *world, npc_agent agent, npc_ref key) {
    npc_value none = npc_value_none();
    return set_any_key(world, agent, key, &none);
}

npc_result npc_clear_entity(npc_world *world, npc_agent agent, npc_ref key) {
    return set_plain_key(world, agent, key, NPC_TYPE_ENTITY, NULL) ? NPC_OK : clear_any_key(world, agent, key);
}

npc_result npc_set(npc_world *world, npc_agent agent, npc_ref key, const npc_value *value) {
    switch (value ? value->type : NPC_TYPE_BYTES) {
    case NPC_TYPE_NONE:
        return npc_clear_entity(world, agent, key);
    case NPC_TYPE_BOOL:
        return npc_set_bool(world, agent, key, value->as.boolean);
    case NPC_TYPE_INT:
        return npc_set_int(world, agent, key, value->as.integer);
    case NPC_TYPE_FLOAT:
        return npc_set_float(world, agent, key, value->as.real);
    case NPC_TYPE_DURATION:
        return npc_set_duration(world, agent, key, value->as.duration);
    case NPC_TYPE_ENTITY:
        return npc_set_entity(world, agent, key, value->as.entity);
    case NPC_TYPE_VEC3:
        return npc_set_vec3(world, agent, key, value->as.vec3);
    default:
        return set_any_key(world, agent, key, value);
    }
}

npc_result npc_get(npc_world *world, npc_agent agent, npc_ref key, npc_value *value) {
    if (!world || !npc_slot_of(world, agent)) {
        return npc_fail_stale(world, agent);
    }
    npc_subject subject = npc_subject_at(world, agent.index);
    const npc_pool *pool = subject.pool;
    uint32_t index = 0;
    npc_result result = npc_key_find(world, pool, key, value, &index);
    if (result == NPC_OK && value) {
        *value =
            npc_read_field(pool->tables, pool->shapes, &pool->tables->fields[index], npc_key_record(subject, index));
    }
    return result;
}
