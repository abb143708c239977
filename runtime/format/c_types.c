/* Records and lists in the structs of generated headers. They go by name, so they outlast a hot reload. */
#include "fields.h"

#include <npc/generated.h>

size_t npc_c_type_count(const npc_c_type *type, const void *data) {
    if (type->type == NPC_TYPE_RECORD) {
        return type->count;
    }
    /* One too many is as wrong as any more. */
    uint32_t length = (uint32_t)npc_int_at(data);
    return length <= type->count ? length : type->count + 1;
}

static npc_value read_c_part(const npc_c_type *part, const uint8_t *bytes) {
    if (part->optional && !bytes[part->size]) {
        return npc_value_none();
    }
    npc_value value = npc_value_zero(part->type);
    if (part->type == NPC_TYPE_RECORD) {
        return npc_c_value(part, bytes);
    }
    if (part->type == NPC_TYPE_STRING) {
        value.as.string = memchr(bytes, 0, part->size) ? (const char *)bytes : NULL;
    } else if (part->type == NPC_TYPE_ENUM) {
        uint32_t index = (uint32_t)npc_int_at(bytes);
        value.as.member =
            index < part->count ? (npc_member){part->members()[index], (int32_t)index} : (npc_member){NULL, -1};
    } else {
        memcpy(&value.as, bytes, part->size);
    }
    return value;
}

npc_value npc_c_type_item(const npc_c_type *type, const void *data, size_t index, const char **name) {
    const uint8_t *bytes = data;
    if (index >= type->count) {
        return npc_value_none();
    }
    if (type->type == NPC_TYPE_LIST) {
        return read_c_part(type->parts, bytes + NPC_LIST_ITEMS + index * type->parts->size);
    }
    *name = type->parts[index].name;
    return read_c_part(&type->parts[index], bytes + type->parts[index].offset);
}

static bool store_c_value(const npc_c_type *type, npc_value value, uint8_t *bytes);

static bool store_c_fields(const npc_c_type *type, npc_value record, uint8_t *bytes) {
    for (uint32_t i = 0; i < type->count; i++) {
        const npc_c_type *part = &type->parts[i];
        const char *name = NULL;
        npc_value field = npc_value_item(record, i, &name);
        field = name && strcmp(name, part->name) == 0 ? field : npc_value_field(record, part->name);
        if (field.type == NPC_TYPE_NONE && part->optional) {
            continue;
        }
        if (!store_c_value(part, field, bytes ? bytes + part->offset : NULL)) {
            return false;
        }
        if (bytes && part->optional) {
            bytes[part->offset + part->size] = 1;
        }
    }
    return true;
}

static bool store_c_elements(const npc_c_type *type, npc_value list, uint8_t *bytes) {
    size_t length = npc_value_count(list);
    bool fits = length <= type->count;
    for (size_t i = 0; fits && i < length; i++) {
        fits = store_c_value(type->parts, npc_value_item(list, i, NULL),
                             bytes ? bytes + NPC_LIST_ITEMS + i * type->parts->size : NULL);
    }
    if (fits && bytes) {
        npc_put_int(bytes, (int32_t)length);
    }
    return fits;
}

/* Into zeros. With NULL it only tells whether the value fits. */
static bool store_c_value(const npc_c_type *type, npc_value value, uint8_t *bytes) {
    const void *from = &value.as;
    size_t size = type->size;
    int32_t place = 0;
    if (value.type != type->type) {
        return false;
    }
    if (value.type == NPC_TYPE_RECORD || value.type == NPC_TYPE_LIST) {
        return (value.type == NPC_TYPE_LIST ? store_c_elements : store_c_fields)(type, value, bytes);
    }
    if (value.type == NPC_TYPE_STRING) {
        from = value.as.string;
        size = strlen(value.as.string) + 1;
    } else if (value.type == NPC_TYPE_ENUM) {
        place = npc_member_place(value.as.member, type->members(), (int32_t)type->count);
        from = &place;
    }
    if (place < 0 || size > type->size) {
        return false;
    }
    if (bytes) {
        memcpy(bytes, from, size);
    }
    return true;
}

bool npc_c_store(const npc_c_type *type, npc_value value, void *data) {
    return store_c_value(type, value, data ? memset(data, 0, type->size) : NULL);
}
