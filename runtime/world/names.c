/* Finds a behavior's keys, signals and senses by the hashes that generated code carries, or by name. */
#include "names.h"

#include <npc/generated.h>

uint32_t npc_names_room(const npc_behavior *tables) {
    uint32_t count = npc_key_count(tables) + tables->signal_count + tables->sense_count;
    uint32_t room = 4;
    while (room < 8 * count) {
        room *= 2;
    }
    return room;
}

static const npc_field_row *named_key(const npc_behavior *tables, uint32_t index) {
    return &tables->fields[index];
}

static const npc_signal_row *named_signal(const npc_behavior *tables, uint32_t space, uint32_t index) {
    return space == NPC_NAME_SIGNAL ? &tables->signals[index] : &tables->senses[index];
}

static const char *name_in_space(const npc_behavior *tables, uint32_t space, uint32_t index) {
    return tables->text +
           (space == NPC_NAME_KEY ? named_key(tables, index)->name : named_signal(tables, space, index)->name);
}

static const char *type_in_space(const npc_behavior *tables, uint32_t space, uint32_t index) {
    return space == NPC_NAME_KEY ? npc_type_name(tables, named_key(tables, index))
                                 : tables->text + named_signal(tables, space, index)->signature;
}

static bool is_optional_key(const npc_behavior *tables, uint32_t space, uint32_t index) {
    return space == NPC_NAME_KEY && (named_key(tables, index)->flags & NPC_FIELD_OPTIONAL);
}

static bool can_be_packed(const npc_field_row *field) {
    return field->type < NPC_TYPE_ENUM && field->type != NPC_TYPE_STRING;
}

/* Any bytes are safe in plain fields, so a pack gains nothing from a signature that only hashes like the game's. */
static void note_packing(const npc_behavior *tables, npc_name_entry *entry) {
    bool key = entry->space == NPC_NAME_KEY;
    uint32_t size = key ? entry->fields->size : named_signal(tables, entry->space, entry->index)->payload.size;
    bool packed = size <= NPC_MAX_PACKED && (!key || entry->index < tables->head.keys.fields.count);
    for (uint32_t i = 0; packed && i < entry->field_count; i++) {
        const npc_field_row *field = &entry->fields[i];
        packed = can_be_packed(field);
        if (packed && !key && (field->type == NPC_TYPE_FLOAT || field->type == NPC_TYPE_VEC3)) {
            entry->floats |= (field->type == NPC_TYPE_FLOAT ? 1U : 7U) << field->offset / 4;
        }
    }
    if (key) {
        entry->key_bit = npc_key_bit(entry->index);
    } else if (entry->space == NPC_NAME_SENSE) {
        entry->floats &= ~(1U << sizeof(npc_entity) / 4);
    }
    if (packed) {
        entry->packing = key ? NPC_PACKED_KEY(entry->fields->type, is_optional_key(tables, entry->space, entry->index))
                             : (uint32_t)NPC_PACKED_PAYLOAD(entry->space, size);
    }
}

static npc_name_entry entry_for(const npc_behavior *tables, npc_name_space space, uint32_t index) {
    npc_ref ref = space == NPC_NAME_KEY
                      ? npc_field_ref(tables, named_key(tables, index))
                      : npc_ref_make(name_in_space(tables, space, index), type_in_space(tables, space, index));
    npc_range fields =
        space == NPC_NAME_KEY ? (npc_range){index, 1} : named_signal(tables, space, index)->payload.fields;
    return (npc_name_entry){.id = ref.id,
                            .fields = fields.count ? &tables->fields[fields.first] : NULL,
                            .index = index,
                            .space = (uint8_t)space,
                            .latest = space == NPC_NAME_SIGNAL && (tables->signals[index].flags & NPC_SIGNAL_LATEST),
                            .field_count = (uint16_t)fields.count};
}

static void add_names(npc_pool *pool, npc_name_space space, uint32_t count) {
    for (uint32_t index = 0; index < count; index++) {
        npc_name_entry entry = entry_for(pool->tables, space, index);
        note_packing(pool->tables, &entry);
        uint32_t place = (uint32_t)(entry.id >> 32) & pool->name_mask;
        while (pool->names[place].space) {
            place = (place + 1) & pool->name_mask;
        }
        pool->names[place] = entry;
    }
}

void npc_names_fill(npc_pool *pool) {
    add_names(pool, NPC_NAME_KEY, npc_key_count(pool->tables));
    add_names(pool, NPC_NAME_SIGNAL, pool->tables->signal_count);
    add_names(pool, NPC_NAME_SENSE, pool->tables->sense_count);
}

static npc_result find_by_name(npc_world *world, const npc_pool *pool, npc_name_space space, npc_ref ref,
                               uint32_t *index) {
    const npc_behavior *tables = pool->tables;
    if (!ref.name) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "%s: a name is a null pointer", npc_behavior_name(tables));
    }
    uint32_t hash = npc_hash_text(ref.name);
    for (uint32_t place = hash & pool->name_mask; pool->names[place].space; place = (place + 1) & pool->name_mask) {
        const npc_name_entry *entry = &pool->names[place];
        if (entry->space != space || strcmp(name_in_space(tables, space, entry->index), ref.name) != 0) {
            continue;
        }
        if (ref.id != 0) {
            return npc_fail(world, NPC_ERROR_TYPE,
                            "%s: \"%s\" is declared as %s%s%s, and the caller was built for another "
                            "type",
                            npc_behavior_name(tables), ref.name,
                            space == NPC_NAME_KEY && entry->fields->type == NPC_TYPE_LIST ? "list of " : "",
                            type_in_space(tables, space, entry->index),
                            is_optional_key(tables, space, entry->index) ? "?" : "");
        }
        *index = entry->index;
        return NPC_OK;
    }
    return NPC_ERROR_NOT_FOUND;
}

const npc_name_entry *npc_name_by_id(const npc_pool *pool, npc_name_space space, uint64_t id) {
    uint32_t place = (uint32_t)(id >> 32) & pool->name_mask;
    while (pool->names[place].space && (pool->names[place].id != id || pool->names[place].space != space)) {
        place = (place + 1) & pool->name_mask;
    }
    return pool->names[place].space ? &pool->names[place] : NULL;
}

npc_result npc_names_search(npc_world *world, const npc_pool *pool, npc_name_space space, npc_ref ref,
                            uint32_t *index) {
    uint32_t hash = (uint32_t)(ref.id >> 32);
    bool same_name = false;
    for (uint32_t place = hash & pool->name_mask; pool->names[place].space; place = (place + 1) & pool->name_mask) {
        const npc_name_entry *entry = &pool->names[place];
        if (entry->id >> 32 == hash && entry->space == space) {
            if (entry->id == ref.id) {
                *index = entry->index;
                return NPC_OK;
            }
            same_name = true;
        }
    }
    return ref.id == 0 || same_name ? find_by_name(world, pool, space, ref, index) : NPC_ERROR_NOT_FOUND;
}
