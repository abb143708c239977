/* Values in records: their sizes, and reading, checking and writing them. */
#include "world.h"

#include <math.h>

uint32_t npc_field_value_size(const npc_field_row *field) {
    static const uint8_t sizes[] = {0, 1, 4, 4, 8, 0, 8, 12, 4};
    if (field->type == NPC_TYPE_STRING) {
        return field->extent + 1;
    }
    return field->type < sizeof sizes ? sizes[field->type] : field->extent;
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

static const char *member_name(const npc_behavior *tables, uint32_t enumeration, int32_t index) {
    npc_range members = tables->enums[enumeration].members;
    return (uint32_t)index < members.count ? tables->text + tables->lists[members.first + (uint32_t)index] : NULL;
}

/* A number, a duration, an entity or a vec3 from its bytes. */
static npc_value unpack_value(uint32_t type, const void *bytes) {
    int32_t integer;
    float real;
    int64_t wide;
    npc_vec3 vec3;
    switch (type) {
    case NPC_TYPE_INT:
        memcpy(&integer, bytes, sizeof integer);
        return npc_value_int(integer);
    case NPC_TYPE_FLOAT:
        memcpy(&real, bytes, sizeof real);
        return npc_value_float(real);
    case NPC_TYPE_DURATION:
    case NPC_TYPE_ENTITY:
        memcpy(&wide, bytes, sizeof wide);
        return type == NPC_TYPE_ENTITY ? npc_value_entity((npc_entity)wide) : npc_value_duration(wide);
    case NPC_TYPE_VEC3:
        memcpy(&vec3, bytes, sizeof vec3);
        return npc_value_vec3(vec3);
    default:
        return npc_value_none();
    }
}

npc_value npc_field_read(const npc_behavior *behavior, const npc_field_row *field, const void *record) {
    const uint8_t *bytes = (const uint8_t *)record + field->offset;
    if ((field->flags & NPC_FIELD_OPTIONAL) && bytes[npc_field_value_size(field)] == 0) {
        return npc_value_none();
    }
    int32_t member;
    switch (field->type) {
    case NPC_TYPE_BOOL:
        return npc_value_bool(bytes[0] != 0);
    case NPC_TYPE_STRING:
        /* A provider may have filled its memory to the last byte. */
        return bytes[field->extent] == 0 ? npc_value_string((const char *)bytes) : npc_value_none();
    case NPC_TYPE_ENUM:
        memcpy(&member, bytes, sizeof member);
        return npc_value_member(member_name(behavior, field->extent, member), member);
    case NPC_TYPE_BYTES:
        return (npc_value){.type = NPC_TYPE_BYTES, .as.bytes = {bytes, field->extent}};
    default:
        return unpack_value(field->type, bytes);
    }
}

npc_value npc_const_value(const npc_behavior *tables, const npc_node_row *node) {
    switch (node->type) {
    case NPC_TYPE_BOOL:
        return npc_value_bool(node->a != 0);
    case NPC_TYPE_STRING:
        return npc_value_string(tables->text + node->a);
    case NPC_TYPE_ENUM:
        return npc_value_member(member_name(tables, node->b, (int32_t)node->a), (int32_t)node->a);
    default:
        return unpack_value(node->type, (const uint8_t *)node + offsetof(npc_node_row, a));
    }
}

npc_value npc_field_initial(const npc_behavior *behavior, const npc_field_row *field) {
    return npc_const_value(behavior, &behavior->nodes[field->initial]);
}

static bool admit_member(const npc_behavior *tables, const npc_field_row *field, npc_member *member) {
    const char *name = member_name(tables, field->extent, member->index);
    if (name && (!member->name || member->name == name)) {
        member->name = name;
        return true;
    }
    for (int32_t i = 0; member->name && (name = member_name(tables, field->extent, i)) != NULL; i++) {
        if (strcmp(name, member->name) == 0) {
            *member = (npc_member){name, i};
            return true;
        }
    }
    return false;
}

static bool string_fits(const char *string, uint32_t room) {
    uint32_t length = 0;
    while (string[length] && length < room) {
        length++;
    }
    return string[length] == '\0';
}

/* Why a value of the field's type cannot stand in it, or NULL. */
static const char *value_flaw(const npc_behavior *tables, const npc_field_row *field, npc_value *value) {
    const npc_vec3 *vec3 = &value->as.vec3;
    switch (value->type) {
    case NPC_TYPE_FLOAT:
        return isfinite(value->as.real) ? NULL : "is not finite";
    case NPC_TYPE_VEC3:
        return isfinite(vec3->x) && isfinite(vec3->y) && isfinite(vec3->z) ? NULL : "is not finite";
    case NPC_TYPE_STRING:
        if (!value->as.string) {
            return "is a null pointer";
        }
        return string_fits(value->as.string, field->extent) ? NULL : "is too long";
    case NPC_TYPE_ENUM:
        return admit_member(tables, field, &value->as.member) ? NULL : "is no member of the enum";
    case NPC_TYPE_BYTES:
        return value->as.bytes.data && value->as.bytes.size == field->extent ? NULL : "has another size";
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
    return *why ? NPC_ERROR_ARGUMENT : NPC_OK;
}

const char *npc_type_name(const npc_behavior *tables, const npc_field_row *field) {
    static const char *const names[] = {"none", "bool", "int", "float", "duration", "string", "entity", "vec3"};
    if (field->type == NPC_TYPE_ENUM) {
        return tables->text + tables->enums[field->extent].name;
    }
    return field->type < sizeof names / sizeof *names ? names[field->type] : "bytes";
}

npc_result npc_field_check(npc_world *world, const npc_behavior *tables, const char *owner, const npc_field_row *field,
                           npc_value *value) {
    const char *why = NULL;
    npc_result result = npc_field_admit(tables, field, value, &why);
    if (result == NPC_OK) {
        return NPC_OK;
    }
    return npc_fail(world, result, "%s: the value for %s \"%s\" (%s%s) %s", tables->text + tables->head.name, owner,
                    tables->text + field->name, npc_type_name(tables, field),
                    field->flags & NPC_FIELD_OPTIONAL ? "?" : "", why);
}

NPC_INLINE bool replace_bytes(uint8_t *bytes, const void *with, size_t size) {
    bool changed = memcmp(bytes, with, size) != 0;
    memmove(bytes, with, size);
    return changed;
}

static bool write_present(const npc_field_row *field, uint8_t *bytes, const npc_value *value) {
    switch (field->type) {
    case NPC_TYPE_BOOL:
        return replace_bytes(bytes, &value->as, 1);
    case NPC_TYPE_INT:
    case NPC_TYPE_FLOAT:
        return replace_bytes(bytes, &value->as, 4);
    case NPC_TYPE_DURATION:
    case NPC_TYPE_ENTITY:
        return replace_bytes(bytes, &value->as, 8);
    case NPC_TYPE_VEC3:
        return replace_bytes(bytes, &value->as, 12);
    case NPC_TYPE_ENUM:
        return replace_bytes(bytes, &value->as.member.index, 4);
    case NPC_TYPE_STRING: {
        size_t length = strlen(value->as.string);
        bool changed = replace_bytes(bytes, value->as.string, length + 1);
        memset(bytes + length, 0, field->extent + 1 - length);
        return changed;
    }
    default:
        return replace_bytes(bytes, value->as.bytes.data, field->extent);
    }
}

bool npc_field_write(const npc_field_row *field, void *record, const npc_value *value) {
    uint8_t *bytes = (uint8_t *)record + field->offset;
    if (!(field->flags & NPC_FIELD_OPTIONAL)) {
        return write_present(field, bytes, value);
    }
    uint32_t size = npc_field_value_size(field);
    bool had = bytes[size] != 0;
    if (value->type == NPC_TYPE_NONE) {
        memset(bytes, 0, (size_t)size + 1);
        return had;
    }
    bytes[size] = 1;
    return write_present(field, bytes, value) || !had;
}
