/* Values from outside: checking them against a field, and writing them to it. */
#include "fields.h"

static bool admit_member(const npc_behavior *tables, const npc_field_row *field, npc_member *member) {
    npc_range members = tables->enums[field->extent].members;
    const uint32_t *names = tables->lists + members.first;
    uint32_t index = (uint32_t)member->index;
    if (index >= members.count || (member->name && member->name != tables->text + names[index])) {
        index = member->name ? 0 : members.count;
        while (index < members.count && strcmp(tables->text + names[index], member->name) != 0) {
            index++;
        }
    }
    if (index < members.count) {
        *member = (npc_member){tables->text + names[index], (int32_t)index};
    }
    return index < members.count;
}

/* Its length, or more than `most`. */
static size_t length_up_to(const char *string, uint32_t most) {
    const char *end = memchr(string, 0, (size_t)most + 1);
    return end ? (size_t)(end - string) : (size_t)most + 1;
}

bool npc_put_string(void *to, const char *string, uint32_t extent) {
    size_t length = length_up_to(string, extent);
    if (length <= extent) {
        memmove(to, string, length);
        memset((char *)to + length, 0, extent + 1 - length);
    }
    return length <= extent;
}

/* The place of a record's field among those of a value, or their count. They mostly come in order. */
static size_t find_given(npc_value record, const char *wanted, size_t guess) {
    size_t count = npc_value_count(record);
    for (size_t tried = 0; tried < count; tried++) {
        const char *name = NULL;
        (void)npc_value_item(record, (guess + tried) % count, &name);
        if (name && strcmp(name, wanted) == 0) {
            return (guess + tried) % count;
        }
    }
    return count;
}

static npc_result admit_record(const npc_behavior *tables, const npc_field_row *field, npc_value record,
                               const char **why) {
    npc_range members = npc_members_of(tables, field);
    size_t count = npc_value_count(record);
    size_t found = 0;
    npc_result result = NPC_OK;
    for (uint32_t i = 0; result == NPC_OK && i < members.count; i++) {
        const npc_field_row *member = &tables->fields[members.first + i];
        size_t place = find_given(record, tables->text + member->name, i);
        npc_value given = npc_value_item(record, place, NULL);
        if (place < count) {
            result = npc_field_admit(tables, member, &given, why);
            found++;
        } else if (member->initial == 0 && !(member->flags & NPC_FIELD_OPTIONAL)) {
            *why = "lacks a field that has no default";
            return NPC_ERROR_TYPE;
        }
    }
    if (result != NPC_OK) {
        *why = result == NPC_ERROR_TYPE ? "has a field of another type" : "has a field that does not fit";
    } else if (found < count) {
        *why = "has a field twice, or one that the record does not have";
        return NPC_ERROR_TYPE;
    }
    return result;
}

static npc_result admit_list(const npc_behavior *tables, const npc_field_row *field, npc_value list, const char **why) {
    size_t count = npc_value_count(list);
    npc_result result = count > field->extent ? NPC_ERROR_ARGUMENT : NPC_OK;
    for (size_t i = 0; result == NPC_OK && i < count; i++) {
        npc_value element = npc_value_item(list, i, NULL);
        result = npc_field_admit(tables, &tables->fields[field->element], &element, why);
    }
    *why = count > field->extent      ? "has too many elements"
           : result == NPC_ERROR_TYPE ? "has an element of another type"
                                      : "has an element that does not fit";
    return result;
}

/* Why a value of the field's type cannot stand in it, or NULL. */
static const char *value_flaw(const npc_behavior *tables, const npc_field_row *field, npc_value *value) {
    switch (value->type) {
    case NPC_TYPE_FLOAT:
        return npc_not_finite(value->as.real) ? "is not finite" : NULL;
    case NPC_TYPE_VEC3:
        return npc_vec3_not_finite(value->as.vec3) ? "is not finite" : NULL;
    case NPC_TYPE_STRING:
        if (!value->as.string) {
            return "is a null pointer";
        }
        return length_up_to(value->as.string, field->extent) <= field->extent ? NULL : "is too long";
    case NPC_TYPE_ENUM:
        return admit_member(tables, field, &value->as.member) ? NULL : "is no member of the enum";
    case NPC_TYPE_BYTES:
        return value->as.bytes.data && value->as.bytes.size == field->extent ? NULL : "has another size";
    case NPC_TYPE_RECORD:
    case NPC_TYPE_LIST:
        return value->as.compound.data && value->as.compound.shape ? NULL : "is a null pointer";
    default:
        return NULL;
    }
}

npc_result npc_field_admit(const npc_behavior *tables, const npc_field_row *field, npc_value *value, const char **why) {
    if (NPC_RARELY((uint32_t)value->type != field->type)) {
        if (value->type == NPC_TYPE_NONE && (field->flags & NPC_FIELD_OPTIONAL)) {
            return NPC_OK;
        }
        if (value->type != NPC_TYPE_INT || field->type != NPC_TYPE_FLOAT) {
            *why = value->type == NPC_TYPE_NONE ? "is none" : "has another type";
            return NPC_ERROR_TYPE;
        }
        *value = npc_value_float((float)value->as.integer);
    }
    *why = value_flaw(tables, field, value);
    if (*why || field->type < NPC_TYPE_RECORD) {
        return *why ? NPC_ERROR_ARGUMENT : NPC_OK;
    }
    return field->type == NPC_TYPE_LIST ? admit_list(tables, field, *value, why)
                                        : admit_record(tables, field, *value, why);
}

static bool replace_bytes(uint8_t *bytes, const void *with, size_t size) {
    bool changed = memcmp(bytes, with, size) != 0;
    memmove(bytes, with, size);
    return changed;
}

/* For a part of a record or of a list that has been admitted. */
static bool write_part(const npc_behavior *tables, const npc_field_row *field, uint8_t *record, npc_value value) {
    const char *why = NULL;
    return npc_field_admit(tables, field, &value, &why) == NPC_OK && npc_field_write(tables, field, record, &value);
}

static bool write_record(const npc_behavior *tables, const npc_field_row *field, uint8_t *bytes, npc_value record) {
    npc_range members = npc_members_of(tables, field);
    bool changed = false;
    for (uint32_t i = 0; i < members.count; i++) {
        const npc_field_row *member = &tables->fields[members.first + i];
        size_t place = find_given(record, tables->text + member->name, i);
        bool given = place < npc_value_count(record);
        changed |= write_part(tables, member, bytes,
                              given ? npc_value_item(record, place, NULL) : npc_field_initial(tables, member));
    }
    return changed;
}

static bool write_list(const npc_behavior *tables, const npc_field_row *field, uint8_t *bytes, npc_value list) {
    const npc_field_row *element = &tables->fields[field->element];
    size_t count = npc_value_count(list);
    count = count < field->extent ? count : field->extent;
    bool changed = (size_t)npc_int_at(bytes) != count;
    npc_put_int(bytes, (int32_t)count);
    for (size_t i = 0; i < count; i++) {
        changed |=
            write_part(tables, element, bytes + NPC_LIST_ITEMS + i * element->size, npc_value_item(list, i, NULL));
    }
    memset(bytes + NPC_LIST_ITEMS + count * element->size, 0, (field->extent - count) * element->size);
    return changed;
}

static bool write_present(const npc_behavior *tables, const npc_field_row *field, uint8_t *bytes,
                          const npc_value *value) {
    switch (field->type) {
    case NPC_TYPE_ENUM:
        return replace_bytes(bytes, &value->as.member.index, 4);
    case NPC_TYPE_STRING: {
        bool changed = strncmp((const char *)bytes, value->as.string, field->size) != 0;
        return npc_put_string(bytes, value->as.string, field->extent) && changed;
    }
    case NPC_TYPE_BYTES:
        return replace_bytes(bytes, value->as.bytes.data, field->extent);
    case NPC_TYPE_RECORD:
        return write_record(tables, field, bytes, *value);
    case NPC_TYPE_LIST:
        return write_list(tables, field, bytes, *value);
    default:
        return replace_bytes(bytes, &value->as, field->size);
    }
}

bool npc_field_write(const npc_behavior *tables, const npc_field_row *field, void *record, const npc_value *value) {
    uint8_t *bytes = (uint8_t *)record + field->offset;
    if (!(field->flags & NPC_FIELD_OPTIONAL)) {
        return write_present(tables, field, bytes, value);
    }
    bool had = bytes[field->size] != 0;
    if (value->type == NPC_TYPE_NONE) {
        memset(bytes, 0, (size_t)field->size + 1);
        return had;
    }
    bytes[field->size] = 1;
    return write_present(tables, field, bytes, value) || !had;
}

void npc_field_reset(const npc_behavior *tables, const npc_field_row *field, void *record) {
    uint8_t *bytes = (uint8_t *)record + field->offset;
    memset(bytes, 0, npc_field_size(field));
    if (field->initial > NPC_INITIAL_NONE) {
        (void)npc_do_put((npc_at){.tables = tables}, bytes, npc_constant_at(tables, field->initial),
                         (uint32_t)(field - tables->fields));
    }
}
