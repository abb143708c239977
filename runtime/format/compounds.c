/* Records and lists that are made of other values. */
#include <npc/types.h>

static size_t list_count(const npc_shape *shape, const void *data) {
    const npc_values *elements = data;
    (void)shape;
    return elements->items ? elements->count : 0;
}

static npc_value list_item(const npc_shape *shape, const void *data, size_t index, const char **name) {
    (void)shape;
    (void)name;
    return ((const npc_values *)data)->items[index];
}

static size_t record_count(const npc_shape *shape, const void *data) {
    const npc_named_values *fields = data;
    (void)shape;
    return fields->items ? fields->count : 0;
}

static npc_value record_item(const npc_shape *shape, const void *data, size_t index, const char **name) {
    const npc_named_value *field = &((const npc_named_values *)data)->items[index];
    (void)shape;
    *name = field->name;
    return field->value;
}

npc_value npc_value_list(const npc_values *elements) {
    static const npc_shape shape = {list_count, list_item};
    return (npc_value){.type = NPC_TYPE_LIST, .as.compound = {elements, &shape}};
}

npc_value npc_value_record(const npc_named_values *fields) {
    static const npc_shape shape = {record_count, record_item};
    return (npc_value){.type = NPC_TYPE_RECORD, .as.compound = {fields, &shape}};
}

size_t npc_value_count(npc_value compound) {
    npc_compound parts = compound.as.compound;
    bool has_parts = (compound.type == NPC_TYPE_RECORD || compound.type == NPC_TYPE_LIST) && parts.data && parts.shape;
    return has_parts ? parts.shape->count(parts.shape, parts.data) : 0;
}

npc_value npc_value_item(npc_value compound, size_t index, const char **name) {
    const char *unwanted;
    npc_compound parts = compound.as.compound;
    name = name ? name : &unwanted;
    *name = NULL;
    return index < npc_value_count(compound) ? parts.shape->item(parts.shape, parts.data, index, name)
                                             : npc_value_none();
}

npc_value npc_value_field(npc_value record, const char *name) {
    for (size_t i = 0, count = name ? npc_value_count(record) : 0; i < count; i++) {
        const char *found = NULL;
        npc_value field = npc_value_item(record, i, &found);
        if (found && strcmp(found, name) == 0) {
            return field;
        }
    }
    return npc_value_none();
}
