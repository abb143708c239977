/* Values in records: reading, checking and writing them. */
#ifndef NPC_FIELDS_H
#define NPC_FIELDS_H

#include <npc/value_operations.h>

/* Lets a record or a list that lies in memory as the tables say be a value. A behavior has one for each field. */
typedef struct npc_field_shape {
    npc_shape is;
    const npc_behavior *tables;
    uint32_t field;
} npc_field_shape;

bool npc_needs_shapes(const npc_behavior *tables);
void npc_shapes_fill(const npc_behavior *tables, npc_field_shape *shapes);

/* The value that starts at `bytes`, whatever its `has` says. Without `shapes`, a record or a list gives `none`. */
npc_value npc_value_at(const npc_behavior *tables, const npc_field_shape *shapes, const npc_field_row *field,
                       const void *bytes);
/* npc_field_read and npc_field_initial, for records and lists too. */
npc_value npc_read_field(const npc_behavior *tables, const npc_field_shape *shapes, const npc_field_row *field,
                         const void *record);
npc_value npc_read_initial(const npc_behavior *tables, const npc_field_shape *shapes, const npc_field_row *field);

static inline const uint8_t *npc_constant_at(const npc_behavior *tables, uint32_t place) {
    return (const uint8_t *)tables->constants + NPC_PLACE_OFFSET(place);
}

/* Makes `value` one that the field can hold: widens an int, and finds a member by its name. Answers
 * NPC_OK, or NPC_ERROR_TYPE or NPC_ERROR_ARGUMENT with `why`, such as "is not finite". */
npc_result npc_field_admit(const npc_behavior *tables, const npc_field_row *field, npc_value *value, const char **why);

/* Writes an admitted value, and answers whether the field changed. A record or a list must not lie in the field. */
bool npc_field_write(const npc_behavior *tables, const npc_field_row *field, void *record, const npc_value *value);

/* Writes the field's default; without one, zeros. */
void npc_field_reset(const npc_behavior *tables, const npc_field_row *field, void *record);

/* The fields of a field of NPC_TYPE_RECORD. */
static inline npc_range npc_members_of(const npc_behavior *tables, const npc_field_row *field) {
    return tables->records[field->extent].layout.fields;
}

const npc_field_row *npc_field_named(const npc_behavior *tables, npc_range fields, const char *name); /* or NULL */

/* Whether values of the two lie in memory alike and mean the same. */
bool npc_fields_alike(const npc_behavior *tables, const npc_field_row *field, const npc_behavior *other_tables,
                      const npc_field_row *other);

/* Without the `?`; for a list, its elements'. */
const char *npc_type_name(const npc_behavior *tables, const npc_field_row *field);

/* The commonest case of npc_field_admit and npc_field_write together: a value of the field's own type that needs no
 * lookup, or `none` for an optional one of those. Answers false, having done nothing, for any other. */
NPC_INLINE bool npc_field_write_plain(const npc_field_row *field, uint8_t *record, const npc_value *value,
                                      bool *changed) {
    uint8_t *bytes = record + field->offset;
    uint32_t type = (uint32_t)value->type;
    if (type != field->type) {
        if (type != NPC_TYPE_NONE || !(field->flags & NPC_FIELD_OPTIONAL) || field->size != 8) {
            return false;
        }
        *changed = bytes[8] != 0;
        memset(bytes, 0, 9);
        return true;
    }
    if (type == NPC_TYPE_INT || (type == NPC_TYPE_FLOAT && !npc_not_finite(value->as.real))) {
        *changed = !npc_same_bytes(bytes, &value->as, 4);
        memcpy(bytes, &value->as, 4);
    } else if (type == NPC_TYPE_ENTITY || type == NPC_TYPE_DURATION) {
        *changed = !npc_same_bytes(bytes, &value->as, 8);
        memcpy(bytes, &value->as, 8);
    } else if (type == NPC_TYPE_VEC3 && !npc_vec3_not_finite(value->as.vec3)) {
        *changed = !npc_same_bytes(bytes, &value->as, 12);
        memcpy(bytes, &value->as, 12);
    } else if (type == NPC_TYPE_BOOL) {
        *changed = *bytes != value->as.boolean;
        *bytes = value->as.boolean;
    } else {
        return false;
    }
    if (field->flags & NPC_FIELD_OPTIONAL) {
        *changed |= !bytes[field->size];
        bytes[field->size] = 1;
    }
    return true;
}

#endif
