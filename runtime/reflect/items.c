/* Which rows of the tables are the items of an owner. */
#include "items.h"

#include <npc/provider.h>

enum { SENSE_OWN_FIELDS = 2 }; /* `subject` and `confidence` */

/* The rows of the section that items of the kind are in. */
static uint32_t item_section_size(const npc_behavior *tables, uint32_t kind) {
    switch (kind) {
    case NPC_ITEM_BEHAVIOR:
        return 1;
    case NPC_ITEM_KEY:
    case NPC_ITEM_PARAMETER:
    case NPC_ITEM_MEMORY:
    case NPC_ITEM_OUT:
    case NPC_ITEM_ANSWER:
    case NPC_ITEM_FIELD:
    case NPC_ITEM_ELEMENT:
        return tables->field_count;
    case NPC_ITEM_RECORD:
        return tables->record_count;
    case NPC_ITEM_GROUP:
        return tables->group_count;
    case NPC_ITEM_POOL:
        return tables->tokens_count;
    case NPC_ITEM_LAYER:
        return tables->layer_count;
    case NPC_ITEM_SIGNAL:
        return tables->signal_count;
    case NPC_ITEM_SENSE:
        return tables->sense_count;
    case NPC_ITEM_TASK:
    case NPC_ITEM_ACTION:
    case NPC_ITEM_QUERY:
        return tables->callee_count;
    case NPC_ITEM_ENUM:
        return tables->enum_count;
    case NPC_ITEM_STATE:
        return tables->state_count;
    case NPC_ITEM_IGNORED_SIGNAL:
    case NPC_ITEM_IGNORED_SENSE:
        return tables->ignored_count;
    case NPC_ITEM_MEMBER:
        return tables->list_count;
    default:
        return 0;
    }
}

static bool item_starts_ignored_name(const npc_behavior *tables, uint32_t at, char mark) {
    return tables->ignored[at] == mark && (at == 0 || tables->ignored[at - 1] == '\0');
}

bool npc_item_exists(const npc_behavior *tables, npc_item item) {
    if (item.row >= item_section_size(tables, item.kind)) {
        return false;
    }
    switch (item.kind) {
    case NPC_ITEM_TASK:
        return tables->callees[item.row].kind == NPC_TASK;
    case NPC_ITEM_ACTION:
        return tables->callees[item.row].kind == NPC_ACTION;
    case NPC_ITEM_QUERY:
        return tables->callees[item.row].kind == NPC_QUERY;
    case NPC_ITEM_MEMORY:
        return !(tables->fields[item.row].flags & NPC_FIELD_OUT);
    case NPC_ITEM_OUT:
        return (tables->fields[item.row].flags & NPC_FIELD_OUT) != 0;
    case NPC_ITEM_IGNORED_SIGNAL:
        return item_starts_ignored_name(tables, item.row, 's');
    case NPC_ITEM_IGNORED_SENSE:
        return item_starts_ignored_name(tables, item.row, 'p');
    case NPC_ITEM_RECORD:
        return tables->text[tables->records[item.row].name] != '\0'; /* the others are the compiler's own */
    case NPC_ITEM_MEMBER:
        return tables->lists[item.row] < tables->text_count;
    default:
        return true;
    }
}

static npc_range item_rows_of_behavior(const npc_behavior *tables, uint32_t kind) {
    if (kind == NPC_ITEM_KEY) {
        return tables->head.keys.fields;
    }
    bool owned = (kind >= NPC_ITEM_SIGNAL && kind <= NPC_ITEM_IGNORED_SENSE) || kind == NPC_ITEM_RECORD ||
                 kind == NPC_ITEM_GROUP || kind == NPC_ITEM_LAYER;
    return (npc_range){0, owned ? item_section_size(tables, kind) : 0};
}

static npc_range item_parameter_rows(const npc_behavior *tables, npc_item owner) {
    switch (owner.kind) {
    case NPC_ITEM_SIGNAL:
        return tables->signals[owner.row].payload.fields;
    case NPC_ITEM_SENSE: {
        npc_range all = tables->senses[owner.row].payload.fields;
        return (npc_range){all.first + SENSE_OWN_FIELDS, all.count - SENSE_OWN_FIELDS};
    }
    case NPC_ITEM_TASK:
    case NPC_ITEM_ACTION:
    case NPC_ITEM_QUERY:
        return tables->callees[owner.row].args.fields;
    default:
        return (npc_range){0, 0};
    }
}

static npc_range item_rows(const npc_behavior *tables, npc_item owner, uint32_t kind) {
    if (owner.kind == NPC_ITEM_BEHAVIOR) {
        return item_rows_of_behavior(tables, kind);
    }
    if (kind == NPC_ITEM_PARAMETER) {
        return item_parameter_rows(tables, owner);
    }
    if ((owner.kind == NPC_ITEM_TASK && (kind == NPC_ITEM_MEMORY || kind == NPC_ITEM_OUT)) ||
        (owner.kind == NPC_ITEM_QUERY && kind == NPC_ITEM_ANSWER)) {
        return tables->callees[owner.row].state.fields;
    }
    if (owner.kind == NPC_ITEM_ENUM && kind == NPC_ITEM_MEMBER) {
        return tables->enums[owner.row].members;
    }
    if (owner.kind == NPC_ITEM_RECORD && kind == NPC_ITEM_FIELD) {
        return tables->records[owner.row].layout.fields;
    }
    if (owner.kind == NPC_ITEM_GROUP && (kind == NPC_ITEM_KEY || kind == NPC_ITEM_POOL)) {
        return kind == NPC_ITEM_KEY ? tables->groups[owner.row].keys : tables->groups[owner.row].tokens;
    }
    return (npc_range){0, 0};
}

npc_item_walk npc_items_of(const npc_behavior *tables, npc_item owner, uint32_t kind) {
    npc_range rows = tables && npc_item_exists(tables, owner) ? item_rows(tables, owner, kind) : (npc_range){0, 0};
    bool dense = kind == NPC_ITEM_KEY || kind == NPC_ITEM_SIGNAL || kind == NPC_ITEM_STATE || kind == NPC_ITEM_MEMBER;
    return (npc_item_walk){tables, kind, rows.first, rows.first + rows.count, dense};
}

bool npc_items_next(npc_item_walk *walk, npc_item *item) {
    while (walk->row < walk->end) {
        *item = (npc_item){walk->kind, walk->row++};
        if (npc_item_exists(walk->tables, *item)) {
            return true;
        }
    }
    return false;
}
