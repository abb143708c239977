/* The sizes of values, and reading and comparing them. */
#include "fields.h"

uint32_t npc_field_value_size(const npc_field_row *field) {
    static const uint8_t sizes[] = {0, 1, 4, 4, 8, 0, 8, 12, 4};
    if (field->type == NPC_TYPE_STRING) {
        return field->extent + 1;
    }
    return field->type < sizeof sizes      ? sizes[field->type]
           : field->type == NPC_TYPE_BYTES ? field->extent
                                           : field->size;
}

uint32_t npc_field_alignment(const npc_field_row *field) {
    static const uint8_t alignments[] = {1, 1, 4, 4, 8, 1, 8, 4, 4};
    return field->type < sizeof alignments ? alignments[field->type] : 8;
}

uint32_t npc_field_size(const npc_field_row *field) {
    uint32_t size = npc_field_value_size(field);
    if (!(field->flags & NPC_FIELD_OPTIONAL)) {
        return size;
    }
    uint32_t alignment = npc_field_alignment(field);
    return (size + alignment) & ~(alignment - 1);
}

static size_t shape_count(const npc_shape *shape, const void *data) {
    const npc_field_shape *packed = (const npc_field_shape *)shape;
    const npc_field_row *field = &packed->tables->fields[packed->field];
    if (field->type == NPC_TYPE_RECORD) {
        return npc_members_of(packed->tables, field).count;
    }
    /* A provider may have filled its memory with anything. */
    uint32_t length = (uint32_t)npc_int_at(data);
    return length < field->extent ? length : field->extent;
}

static npc_value shape_item(const npc_shape *shape, const void *data, size_t index, const char **name) {
    const npc_field_shape *packed = (const npc_field_shape *)shape;
    const npc_behavior *tables = packed->tables;
    const npc_field_row *field = &tables->fields[packed->field];
    if (field->type == NPC_TYPE_RECORD) {
        const npc_field_row *member = &tables->fields[npc_members_of(tables, field).first + index];
        *name = tables->text + member->name;
        return npc_field_read(tables, member, data);
    }
    const npc_field_row *element = &tables->fields[field->element];
    return npc_read_field(tables, packed - packed->field, element,
                          (const uint8_t *)data + NPC_LIST_ITEMS + index * element->size);
}

bool npc_needs_shapes(const npc_behavior *tables) {
    for (uint32_t i = 0; i < tables->field_count; i++) {
        const npc_field_row *field = &tables->fields[i];
        if (field->type == NPC_TYPE_LIST || (field->type == NPC_TYPE_RECORD && tables->records[field->extent].name)) {
            return true;
        }
    }
    return false;
}

void npc_shapes_fill(const npc_behavior *tables, npc_field_shape *shapes) {
    for (uint32_t i = 0; i < tables->field_count; i++) {
        shapes[i] = (npc_field_shape){{shape_count, shape_item}, tables, i};
    }
}

npc_value npc_value_at(const npc_behavior *tables, const npc_field_shape *shapes, const npc_field_row *field,
                       const void *bytes) {
    npc_value value = npc_value_zero((npc_type)field->type);
    if (field->type == NPC_TYPE_BOOL) {
        value.as.boolean = *(const uint8_t *)bytes != 0;
    } else if (field->type == NPC_TYPE_STRING) {
        value.as.string = bytes;
    } else if (field->type == NPC_TYPE_ENUM) {
        npc_range members = tables->enums[field->extent].members;
        uint32_t index = (uint32_t)npc_int_at(bytes);
        value.as.member.index = (int32_t)index;
        value.as.member.name = index < members.count ? tables->text + tables->lists[members.first + index] : NULL;
    } else if (field->type == NPC_TYPE_BYTES) {
        value.as.bytes = (npc_bytes){bytes, field->extent};
    } else if (field->type < NPC_TYPE_RECORD) {
        npc_copy_value(&value.as, bytes, field->size);
    } else if (shapes) {
        value.as.compound = (npc_compound){bytes, &shapes[field - tables->fields].is};
    } else {
        value.type = NPC_TYPE_NONE;
    }
    return value;
}

npc_value npc_read_field(const npc_behavior *tables, const npc_field_shape *shapes, const npc_field_row *field,
                         const void *record) {
    const uint8_t *bytes = (const uint8_t *)record + field->offset;
    /* A provider may have filled a string in its memory to the last byte. */
    if (((field->flags & NPC_FIELD_OPTIONAL) && bytes[field->size] == 0) ||
        (field->type == NPC_TYPE_STRING && bytes[field->extent] != 0)) {
        return npc_value_none();
    }
    return npc_value_at(tables, shapes, field, bytes);
}

npc_value npc_field_read(const npc_behavior *behavior, const npc_field_row *field, const void *record) {
    return npc_read_field(behavior, NULL, field, record);
}

npc_value npc_read_initial(const npc_behavior *tables, const npc_field_shape *shapes, const npc_field_row *field) {
    return field->initial > NPC_INITIAL_NONE
               ? npc_value_at(tables, shapes, field, npc_constant_at(tables, field->initial))
               : npc_value_none();
}

npc_value npc_field_initial(const npc_behavior *behavior, const npc_field_row *field) {
    return npc_read_initial(behavior, NULL, field);
}

const npc_field_row *npc_field_named(const npc_behavior *tables, npc_range fields, const char *name) {
    for (uint32_t i = 0; name && i < fields.count; i++) {
        if (strcmp(tables->text + tables->fields[fields.first + i].name, name) == 0) {
            return &tables->fields[fields.first + i];
        }
    }
    return NULL;
}

const char *npc_type_name(const npc_behavior *tables, const npc_field_row *field) {
    static const char names[][9] = {"none",   "bool",   "int",  "float", "duration",
                                    "string", "entity", "vec3", "",      "bytes"};
    field = field->type == NPC_TYPE_LIST ? &tables->fields[field->element] : field;
    if (field->type == NPC_TYPE_ENUM || field->type == NPC_TYPE_RECORD) {
        return tables->text +
               (field->type == NPC_TYPE_ENUM ? tables->enums[field->extent].name : tables->records[field->extent].name);
    }
    return names[field->type];
}

bool npc_values_equal(const npc_behavior *tables, const npc_field_row *field, const void *a, const void *b) {
    if (field->type == NPC_TYPE_STRING) {
        return strcmp(a, b) == 0;
    }
    if (field->type != NPC_TYPE_FLOAT && field->type != NPC_TYPE_VEC3 && field->type != NPC_TYPE_RECORD) {
        return memcmp(a, b, field->size) == 0;
    }
    const uint8_t *left = a;
    const uint8_t *right = b;
    bool equal = true;
    if (field->type != NPC_TYPE_RECORD) {
        for (uint32_t at = 0; equal && at < field->size; at += 4) {
            equal = npc_float_at(left + at) == npc_float_at(right + at);
        }
        return equal;
    }
    npc_range members = npc_members_of(tables, field);
    for (uint32_t i = 0; equal && i < members.count; i++) {
        const npc_field_row *member = &tables->fields[members.first + i];
        uint32_t has = member->offset + member->size;
        equal = (!(member->flags & NPC_FIELD_OPTIONAL) || left[has] == right[has]) &&
                npc_values_equal(tables, member, left + member->offset, right + member->offset);
    }
    return equal;
}

static bool enums_alike(const npc_behavior *tables, uint32_t row, const npc_behavior *other_tables,
                        uint32_t other_row) {
    npc_range members = tables->enums[row].members;
    npc_range others = other_tables->enums[other_row].members;
    bool alike = members.count == others.count;
    for (uint32_t i = 0; alike && i < members.count; i++) {
        alike = strcmp(tables->text + tables->lists[members.first + i],
                       other_tables->text + other_tables->lists[others.first + i]) == 0;
    }
    return alike;
}

bool npc_fields_alike(const npc_behavior *tables, const npc_field_row *field, const npc_behavior *other_tables,
                      const npc_field_row *other) {
    if (field->type != other->type || field->size != other->size ||
        ((field->flags ^ other->flags) & NPC_FIELD_OPTIONAL)) {
        return false;
    }
    if (field->type == NPC_TYPE_ENUM) {
        return enums_alike(tables, field->extent, other_tables, other->extent);
    }
    if (field->type == NPC_TYPE_LIST) {
        return field->extent == other->extent && npc_fields_alike(tables, &tables->fields[field->element], other_tables,
                                                                  &other_tables->fields[other->element]);
    }
    if (field->type != NPC_TYPE_RECORD) {
        return true;
    }
    npc_range members = npc_members_of(tables, field);
    npc_range others = npc_members_of(other_tables, other);
    bool alike = members.count == others.count;
    for (uint32_t i = 0; alike && i < members.count; i++) {
        field = &tables->fields[members.first + i];
        other = &other_tables->fields[others.first + i];
        alike = strcmp(tables->text + field->name, other_tables->text + other->name) == 0 &&
                npc_fields_alike(tables, field, other_tables, other);
    }
    return alike;
}
