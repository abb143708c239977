/* From an item's row to its npc_item_info. */
#include "items.h"

#include <stdlib.h>

static const char *item_doc(const npc_behavior *tables, npc_doc_subject subject, uint32_t row) {
    const npc_debug *debug = &tables->debug;
    npc_doc_row wanted = {subject, row, 0};
    const npc_doc_row *found =
        debug->doc_count ? bsearch(&wanted, debug->docs, debug->doc_count, sizeof wanted, npc_doc_order) : NULL;
    return found ? debug->text + found->text : "";
}

const char *npc_item_known_as(const npc_behavior *tables, npc_item item) {
    switch (item.kind) {
    case NPC_ITEM_BEHAVIOR:
        return tables->text + tables->head.name;
    case NPC_ITEM_SIGNAL:
        return tables->text + tables->signals[item.row].name;
    case NPC_ITEM_SENSE:
        return tables->text + tables->senses[item.row].name;
    case NPC_ITEM_TASK:
    case NPC_ITEM_ACTION:
    case NPC_ITEM_QUERY:
        return tables->text + tables->callees[item.row].name;
    case NPC_ITEM_ENUM:
        return tables->text + tables->enums[item.row].name;
    case NPC_ITEM_RECORD:
        return tables->text + tables->records[item.row].name;
    case NPC_ITEM_GROUP:
        return tables->text + tables->groups[item.row].name;
    case NPC_ITEM_POOL:
        return tables->text + tables->tokens[item.row].name;
    case NPC_ITEM_LAYER:
        return tables->text + tables->states[tables->layers[item.row].root].path;
    case NPC_ITEM_STATE:
        return tables->text + tables->states[item.row].path;
    case NPC_ITEM_IGNORED_SIGNAL:
    case NPC_ITEM_IGNORED_SENSE:
        return tables->ignored + item.row + 1;
    case NPC_ITEM_MEMBER:
        return tables->text + tables->lists[item.row];
    default:
        return tables->text + tables->fields[item.row].name;
    }
}

static bool item_is_compound(const npc_field_row *field) {
    return field->type == NPC_TYPE_RECORD || field->type == NPC_TYPE_LIST;
}

static npc_value item_bytes(const npc_field_row *field, const void *bytes) {
    return (npc_value){.type = NPC_TYPE_BYTES, .as.bytes = {bytes, field->size}};
}

npc_value npc_item_read(const npc_behavior *tables, npc_item item, const void *record) {
    const npc_field_row *field = &tables->fields[item.row];
    const uint8_t *start = (const uint8_t *)record + (item.kind == NPC_ITEM_ELEMENT ? NPC_LIST_ITEMS : 0);
    if (!item_is_compound(field)) {
        return npc_field_read(tables, field, start);
    }
    bool absent = (field->flags & NPC_FIELD_OPTIONAL) && !start[field->offset + field->size];
    return absent ? npc_value_none() : item_bytes(field, start + field->offset);
}

static npc_value item_initial(const npc_behavior *tables, const npc_field_row *field) {
    static const uint64_t empty_list = 0;
    if (item_is_compound(field) && field->initial > NPC_INITIAL_NONE) {
        return item_bytes(field, (const uint8_t *)tables->constants + NPC_PLACE_OFFSET(field->initial));
    }
    if (field->type == NPC_TYPE_LIST) {
        return (npc_value){.type = NPC_TYPE_BYTES, .as.bytes = {&empty_list, sizeof empty_list}};
    }
    return npc_field_initial(tables, field);
}

static void item_describe_field(const npc_behavior *tables, npc_item_info *info) {
    const npc_field_row *field = &tables->fields[info->item.row];
    info->doc = item_doc(tables, NPC_DOC_FIELD, info->item.row);
    info->was = tables->text + field->was;
    info->type = field->type;
    info->optional = (field->flags & NPC_FIELD_OPTIONAL) != 0;
    info->local = (field->flags & NPC_FIELD_LOCAL) != 0;
    info->has_default = field->initial != 0 || info->item.kind == NPC_ITEM_KEY;
    info->initial = info->has_default ? item_initial(tables, field) : npc_value_none();
    if (field->type == NPC_TYPE_ENUM || field->type == NPC_TYPE_RECORD) {
        info->declaration = (npc_item){field->type == NPC_TYPE_ENUM ? NPC_ITEM_ENUM : NPC_ITEM_RECORD, field->extent};
    } else if (field->type == NPC_TYPE_LIST) {
        info->declaration = (npc_item){NPC_ITEM_ELEMENT, field->element};
        info->capacity = field->extent;
    } else if (field->type == NPC_TYPE_STRING || field->type == NPC_TYPE_BYTES) {
        info->capacity = field->extent;
    }
    info->offset = info->item.kind == NPC_ITEM_ELEMENT ? NPC_LIST_ITEMS : field->offset;
    info->size = npc_field_value_size(field);
    info->has_offset = info->optional ? field->offset + info->size : 0;
    info->set_offset = field->flags & NPC_FIELD_OUT ? field->offset + npc_field_size(field) : 0;
    if (info->item.kind == NPC_ITEM_KEY) {
        info->ref = npc_field_ref(tables, field);
    }
}

static void item_describe_signal(const npc_behavior *tables, npc_item_info *info) {
    bool sense = info->item.kind == NPC_ITEM_SENSE;
    const npc_signal_row *row = &(sense ? tables->senses : tables->signals)[info->item.row];
    info->doc = item_doc(tables, sense ? NPC_DOC_SENSE : NPC_DOC_SIGNAL, info->item.row);
    info->signature = tables->text + row->signature;
    info->ref = npc_ref_make(info->name, info->signature);
    info->latest = (row->flags & NPC_SIGNAL_LATEST) != 0;
}

static void item_describe_callee(const npc_behavior *tables, npc_item_info *info) {
    const npc_callee_row *row = &tables->callees[info->item.row];
    info->doc = item_doc(tables, NPC_DOC_CALLEE, info->item.row);
    info->signature = tables->text + row->signature;
    info->size = row->args.size;
    info->state_size = row->state.size;
}

static void item_describe_state(const npc_behavior *tables, uint32_t index, npc_item_info *info) {
    const npc_state_row *row = &tables->states[index];
    info->doc = item_doc(tables, NPC_DOC_STATE, index);
    info->layer = row->layer;
    info->name = tables->text + row->name;
    info->path = tables->text + row->path;
    info->was = tables->text + row->was;
    info->id = row->id;
    info->leaf = row->leaf != NPC_NO_INDEX;
    if (row->parent != NPC_NO_INDEX) {
        info->parent = (npc_item){NPC_ITEM_STATE, row->parent};
    }
}

npc_item_info npc_item_describe(const npc_behavior *tables, npc_item item) {
    npc_item_info info = {.item = item, .doc = "", .was = "", .signature = "", .path = "", .ref.name = ""};
    info.name = npc_item_known_as(tables, item);
    switch (item.kind) {
    case NPC_ITEM_BEHAVIOR:
        info.doc = item_doc(tables, NPC_DOC_STATE, 0);
        info.version = tables->head.version;
        break;
    case NPC_ITEM_SIGNAL:
    case NPC_ITEM_SENSE:
        item_describe_signal(tables, &info);
        break;
    case NPC_ITEM_TASK:
    case NPC_ITEM_ACTION:
    case NPC_ITEM_QUERY:
        item_describe_callee(tables, &info);
        break;
    case NPC_ITEM_STATE:
    case NPC_ITEM_LAYER:
        item_describe_state(tables, item.kind == NPC_ITEM_LAYER ? tables->layers[item.row].root : item.row, &info);
        break;
    case NPC_ITEM_RECORD:
        info.doc = item_doc(tables, NPC_DOC_RECORD, item.row);
        info.size = tables->records[item.row].layout.size;
        break;
    case NPC_ITEM_GROUP:
        info.doc = item_doc(tables, NPC_DOC_GROUP, item.row);
        info.global = tables->groups[item.row].global != 0;
        break;
    case NPC_ITEM_POOL:
        info.doc = item_doc(tables, NPC_DOC_TOKENS, item.row);
        break;
    case NPC_ITEM_ENUM:
    case NPC_ITEM_MEMBER:
        info.doc = item_doc(tables, item.kind == NPC_ITEM_ENUM ? NPC_DOC_ENUM : NPC_DOC_MEMBER, item.row);
        break;
    case NPC_ITEM_IGNORED_SIGNAL:
    case NPC_ITEM_IGNORED_SENSE:
        break;
    default:
        item_describe_field(tables, &info);
    }
    return info;
}
