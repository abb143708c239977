/* Finds a behavior's keys, signals and senses by the hashes that generated code carries, or by name. */
#include "world.h"

uint32_t npc_names_room(const npc_behavior *tables) {
    uint32_t count = tables->head.keys.fields.count + tables->signal_count + tables->sense_count;
    uint32_t room = 4;
    while (room < 8 * count) {
        room *= 2;
    }
    return room;
}

static const npc_field_row *named_key(const npc_behavior *tables, uint32_t index) {
    return &tables->fields[tables->head.keys.fields.first + index];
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

npc_ref npc_field_ref(const npc_behavior *behavior, const npc_field_row *field) {
    npc_ref ref = npc_ref_make(behavior->text + field->name, npc_type_name(behavior, field));
    if (field->flags & NPC_FIELD_OPTIONAL) {
        uint32_t type_hash = ((uint32_t)ref.id ^ '?') * 16777619U; /* one more round of FNV-1a */
        ref.id = ref.id >> 32 << 32 | type_hash;
    }
    return ref;
}

static npc_name_entry entry_for(const npc_behavior *tables, npc_name_space space, uint32_t index) {
    npc_ref ref = space == NPC_NAME_KEY
                      ? npc_field_ref(tables, named_key(tables, index))
                      : npc_ref_make(name_in_space(tables, space, index), type_in_space(tables, space, index));
    npc_range fields = space == NPC_NAME_KEY ? (npc_range){tables->head.keys.fields.first + index, 1}
                                             : named_signal(tables, space, index)->payload.fields;
    return (npc_name_entry){.id = ref.id,
                            .fields = fields.count ? &tables->fields[fields.first] : NULL,
                            .index = index,
                            .space = (uint16_t)space,
                            .field_count = (uint16_t)fields.count};
}

static void add_names(npc_kind *kind, npc_name_space space, uint32_t count) {
    for (uint32_t index = 0; index < count; index++) {
        npc_name_entry entry = entry_for(kind->tables, space, index);
        uint32_t place = (uint32_t)(entry.id >> 32) & kind->name_mask;
        while (kind->names[place].space) {
            place = (place + 1) & kind->name_mask;
        }
        kind->names[place] = entry;
    }
}

void npc_names_fill(npc_kind *kind) {
    add_names(kind, NPC_NAME_KEY, kind->tables->head.keys.fields.count);
    add_names(kind, NPC_NAME_SIGNAL, kind->tables->signal_count);
    add_names(kind, NPC_NAME_SENSE, kind->tables->sense_count);
}

static npc_result find_by_name(npc_world *world, const npc_kind *kind, npc_name_space space, npc_ref ref,
                               uint32_t *index) {
    const npc_behavior *tables = kind->tables;
    if (!ref.name) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "%s: a name is a null pointer", npc_behavior_name(tables));
    }
    uint32_t hash = npc_hash_text(ref.name);
    for (uint32_t place = hash & kind->name_mask; kind->names[place].space; place = (place + 1) & kind->name_mask) {
        const npc_name_entry *entry = &kind->names[place];
        if (entry->space != space || strcmp(name_in_space(tables, space, entry->index), ref.name) != 0) {
            continue;
        }
        if (ref.id != 0) {
            return npc_fail(world, NPC_ERROR_TYPE,
                            "%s: \"%s\" is declared as %s%s, and the caller was built for another "
                            "type",
                            npc_behavior_name(tables), ref.name, type_in_space(tables, space, entry->index),
                            is_optional_key(tables, space, entry->index) ? "?" : "");
        }
        *index = entry->index;
        return NPC_OK;
    }
    return NPC_ERROR_NOT_FOUND;
}

npc_result npc_names_find(npc_world *world, const npc_kind *kind, npc_name_space space, npc_ref ref, uint32_t *index) {
    uint32_t hash = (uint32_t)(ref.id >> 32);
    bool same_name = false;
    for (uint32_t place = hash & kind->name_mask; kind->names[place].space; place = (place + 1) & kind->name_mask) {
        const npc_name_entry *entry = &kind->names[place];
        if (entry->id >> 32 == hash && entry->space == space) {
            if (entry->id == ref.id) {
                *index = entry->index;
                return NPC_OK;
            }
            same_name = true;
        }
    }
    return ref.id == 0 || same_name ? find_by_name(world, kind, space, ref, index) : NPC_ERROR_NOT_FOUND;
}
