/* The calls of <npc/reflect.h>. */
#include "items.h"

#include <stdio.h>

const char *npc_item_kind_name(npc_item_kind kind) {
    static const char *const names[] = {"behavior",      "key",       "signal",       "sense",         "task",
                                        "action",        "query",     "enum",         "state",         "ignored signal",
                                        "ignored sense", "parameter", "memory field", "out parameter", "answer",
                                        "member",        "record",    "field",        "element",       "group",
                                        "pool",          "layer"};
    return (size_t)kind < sizeof names / sizeof *names ? names[kind] : "unknown item";
}

/* The caller's struct may be that of an earlier or a later release. */
static npc_result reflect_answer(const npc_behavior *tables, npc_item item, npc_item_info *info, size_t size) {
    npc_item_info full = npc_item_describe(tables, item);
    memset(info, 0, size);
    memcpy(info, &full, size < sizeof full ? size : sizeof full);
    return NPC_OK;
}

uint32_t npc_reflect_count(const npc_behavior *tables, npc_item owner, npc_item_kind kind) {
    npc_item_walk walk = npc_items_of(tables, owner, kind);
    if (walk.dense) {
        return walk.end - walk.row;
    }
    uint32_t count = 0;
    for (npc_item item; npc_items_next(&walk, &item);) {
        count++;
    }
    return count;
}

npc_result npc_reflect_at_sized(const npc_behavior *tables, npc_item owner, npc_item_kind kind, uint32_t index,
                                npc_item_info *info, size_t size) {
    if (!tables || !info) {
        return NPC_ERROR_ARGUMENT;
    }
    npc_item_walk walk = npc_items_of(tables, owner, kind);
    if (walk.dense && index < walk.end - walk.row) {
        walk.row += index;
        index = 0;
    }
    for (npc_item item; npc_items_next(&walk, &item); index--) {
        if (index == 0) {
            return reflect_answer(tables, item, info, size);
        }
    }
    return NPC_ERROR_NOT_FOUND;
}

npc_result npc_reflect_item_sized(const npc_behavior *tables, npc_item item, npc_item_info *info, size_t size) {
    if (!tables || !info) {
        return NPC_ERROR_ARGUMENT;
    }
    return npc_item_exists(tables, item) ? reflect_answer(tables, item, info, size) : NPC_ERROR_NOT_FOUND;
}

static bool reflect_seek(npc_item_walk walk, const char *name, npc_item *item) {
    while (npc_items_next(&walk, item)) {
        if (strcmp(npc_item_known_as(walk.tables, *item), name) == 0) {
            return true;
        }
    }
    return false;
}

/* Adds whole names to the message while they fit. Answers whether it has any by now. */
static bool reflect_list_names(npc_item_walk walk, bool any, npc_error *error) {
    static const char more[] = ", ...";
    size_t length = strlen(error->message);
    for (npc_item item; npc_items_next(&walk, &item) && !strstr(error->message, more);) {
        const char *name = npc_item_known_as(walk.tables, item);
        const char *lead = any ? ", " : "; there are ";
        size_t room = sizeof error->message - length;
        if (strlen(lead) + strlen(name) + sizeof more > room) {
            (void)snprintf(error->message + length, room, "%s", more);
            return true;
        }
        if (*name) {
            length += (size_t)snprintf(error->message + length, room, "%s%s", lead, name);
            any = true;
        }
    }
    return any;
}

static npc_item_walk reflect_ignored(const npc_behavior *tables, npc_item owner, npc_item_kind kind) {
    if (kind != NPC_ITEM_SIGNAL && kind != NPC_ITEM_SENSE) {
        return (npc_item_walk){0};
    }
    return npc_items_of(tables, owner, kind == NPC_ITEM_SIGNAL ? NPC_ITEM_IGNORED_SIGNAL : NPC_ITEM_IGNORED_SENSE);
}

npc_result npc_reflect_find_sized(const npc_behavior *tables, npc_item owner, npc_item_kind kind, const char *name,
                                  npc_item_info *info, size_t size, npc_error *error) {
    if (!tables || !name || !npc_item_exists(tables, owner)) {
        if (error) {
            (void)snprintf(error->message, sizeof error->message,
                           "finding an item needs a behavior, an owner in it, and a name");
        }
        return NPC_ERROR_ARGUMENT;
    }
    npc_item item;
    npc_item_walk mentioned = npc_items_of(tables, owner, kind);
    npc_item_walk ignored = reflect_ignored(tables, owner, kind);
    if (reflect_seek(mentioned, name, &item) || reflect_seek(ignored, name, &item)) {
        if (info) {
            (void)reflect_answer(tables, item, info, size);
        }
        return item.kind == (uint32_t)kind ? NPC_OK : NPC_IGNORED;
    }
    if (error) {
        (void)snprintf(error->message, sizeof error->message, "%.100s: no %s is called \"%.100s\"",
                       npc_item_known_as(tables, owner), npc_item_kind_name(kind), name);
        (void)reflect_list_names(ignored, reflect_list_names(mentioned, false, error), error);
    }
    return NPC_ERROR_NOT_FOUND;
}

static bool reflect_holds(npc_record record, uint32_t row) {
    return row - record.fields.first < record.fields.count;
}

/* The others have no place in bytes that a game is given. */
static bool reflect_is_readable(const npc_behavior *tables, npc_item field) {
    if (field.kind == NPC_ITEM_FIELD || field.kind == NPC_ITEM_ELEMENT) {
        return npc_item_exists(tables, field);
    }
    bool in_state = field.kind == NPC_ITEM_MEMORY || field.kind == NPC_ITEM_OUT;
    npc_item_walk tasks = npc_items_of(tables, (npc_item){0}, NPC_ITEM_TASK);
    for (npc_item task; (in_state || field.kind == NPC_ITEM_PARAMETER) && npc_items_next(&tasks, &task);) {
        const npc_callee_row *callee = &tables->callees[task.row];
        if (reflect_holds(in_state ? callee->state : callee->args, field.row)) {
            return true;
        }
    }
    return false;
}

npc_result npc_reflect_read(const npc_behavior *tables, npc_item field, const void *record, npc_value *value) {
    if (!tables || !record || !value) {
        return NPC_ERROR_ARGUMENT;
    }
    if (!reflect_is_readable(tables, field)) {
        return NPC_ERROR_NOT_FOUND;
    }
    *value = npc_item_read(tables, field, record);
    return NPC_OK;
}
