/* Reflection: what a behavior declares, for bindings and editors. Unlike <npc/tables.h> it is stable.
 *
 * A behavior is a tree of items. Name an owner and a kind to count its items, or to get one by its place
 * or its name:
 *
 *     owner             kinds
 *     the behavior      KEY, SIGNAL, SENSE, TASK, ACTION, QUERY, ENUM, RECORD, GROUP, STATE, LAYER,
 *                       IGNORED_SIGNAL, IGNORED_SENSE
 *     SIGNAL, SENSE     PARAMETER
 *     TASK              PARAMETER, MEMORY, OUT
 *     ACTION            PARAMETER
 *     QUERY             PARAMETER, ANSWER
 *     ENUM              MEMBER
 *     RECORD            FIELD
 *     GROUP             KEY, POOL
 *
 * Later releases add kinds, types, and fields at the end of npc_item_info. Skip what you do not know.
 *
 * The tables must be ones that npc_verify accepts: from npcc, or from npc_pack_open. They own every string.
 * Nothing here allocates or needs a world, so every call may run on any thread. */
#ifndef NPC_REFLECT_H
#define NPC_REFLECT_H

#include <npc/types.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum npc_item_kind {
    NPC_ITEM_BEHAVIOR = 0,
    NPC_ITEM_KEY = 1,
    NPC_ITEM_SIGNAL = 2, /* this kind and the next five: those that the behavior mentions */
    NPC_ITEM_SENSE = 3,
    NPC_ITEM_TASK = 4,
    NPC_ITEM_ACTION = 5,
    NPC_ITEM_QUERY = 6,
    NPC_ITEM_ENUM = 7,
    NPC_ITEM_STATE = 8,          /* layer after layer in written order, a parent before its children */
    NPC_ITEM_IGNORED_SIGNAL = 9, /* its file or an import declares it, and it never mentions it; only a name */
    NPC_ITEM_IGNORED_SENSE = 10, /* likewise */
    NPC_ITEM_PARAMETER = 11,     /* not an `out` one, nor a sense's `subject` and `confidence` */
    NPC_ITEM_MEMORY = 12,        /* a field of a task's memory */
    NPC_ITEM_OUT = 13,           /* a task's `out` parameter */
    NPC_ITEM_ANSWER = 14,        /* a query has one */
    NPC_ITEM_MEMBER = 15,        /* its place is its value */
    NPC_ITEM_RECORD = 16,
    NPC_ITEM_FIELD = 17,
    NPC_ITEM_ELEMENT = 18, /* describes each element of a list, whose `declaration` it is */
    NPC_ITEM_GROUP = 19,   /* or a global. The names of its keys and pools start with its own and a dot */
    NPC_ITEM_POOL = 20,    /* of tokens */
    NPC_ITEM_LAYER = 21 /* described as its root state. Its place is as in npc_inspect_layer: the main one is first */
} npc_item_kind;

/* Names an item of one behavior's tables. All zero is the behavior itself. */
typedef struct npc_item {
    uint32_t kind; /* npc_item_kind */
    uint32_t row;
} npc_item;

/* What does not apply to an item's kind is zero, and a string is then "". */
typedef struct npc_item_info {
    npc_item item;
    const char *name;
    const char *doc;       /* its `///` lines, joined by "\n"; "" in tables without source text */
    const char *was;       /* a key's or a state's former name */
    const char *signature; /* of a task, an action or a query, for npc_provider; of a signal or a sense */
    const char *path;      /* of a state */
    npc_ref ref;           /* of a key, a signal or a sense, with its id */

    /* Of a field: a KEY, PARAMETER, MEMORY, OUT, ANSWER, FIELD or ELEMENT. */
    npc_value initial;    /* its default, if `has_default`; a record or a list as in npc_reflect_read */
    npc_item declaration; /* of its type: an ENUM, a RECORD, or a list's ELEMENT */
    uint32_t type;        /* npc_type */
    uint32_t capacity;    /* N of string[N], bytes[N] or list[N]; an action or a query takes a string of any length */

    /* Where a task's field is, in bytes: a PARAMETER in `args`, a MEMORY or an OUT in `state`. A key's offsets are
     * among the keys and a signal's in its payload; a FIELD's in its record. A list is an int32_t, its length, and
     * from its ELEMENT's offset on the elements. Other offsets mean nothing. */
    uint32_t offset;
    uint32_t size;       /* of the value alone, or of a RECORD; of a TASK, that of `args` */
    uint32_t has_offset; /* of an optional's byte that is 1 unless it is `none` */
    uint32_t set_offset; /* of an OUT's byte that the provider sets to 1 with the value */
    uint32_t state_size; /* of a TASK's `state` */

    uint32_t version; /* of the behavior */
    uint32_t id;      /* of a state, as in npc_agent_info.leaf and for npc_in_state */
    npc_item parent;  /* of a state that is no root */

    bool optional;
    bool has_default;
    bool local; /* a field of a task's memory that archives leave out */
    bool leaf;
    bool global;    /* of a GROUP */
    bool latest;    /* of a SIGNAL */
    uint32_t layer; /* of a state: its layer's place */
} npc_item_info;

/* A constant word for the kind, such as "signal". */
NPC_API const char *npc_item_kind_name(npc_item_kind kind);

/* How many items of that kind the owner has. 0 for NULL, and for a kind that it cannot have. */
NPC_API uint32_t npc_reflect_count(const npc_behavior *tables, npc_item owner, npc_item_kind kind);

NPC_API npc_result npc_reflect_at_sized(const npc_behavior *tables, npc_item owner, npc_item_kind kind, uint32_t index,
                                        npc_item_info *info, size_t size);

/* Describes one of them. Errors: ARGUMENT, NOT_FOUND (past the end). */
static inline npc_result npc_reflect_at(const npc_behavior *tables, npc_item owner, npc_item_kind kind, uint32_t index,
                                        npc_item_info *info) {
    return npc_reflect_at_sized(tables, owner, kind, index, info, sizeof *info);
}

NPC_API npc_result npc_reflect_find_sized(const npc_behavior *tables, npc_item owner, npc_item_kind kind,
                                          const char *name, npc_item_info *info, size_t size, npc_error *error);

/* Describes the one of that name; a state is named by its whole path. For a SIGNAL or a SENSE that is declared but
 * never mentioned it answers NPC_IGNORED, which tells it from a misspelt one. `info` and `error` may be NULL.
 * Errors: ARGUMENT, NOT_FOUND (the message lists the names that there are). */
static inline npc_result npc_reflect_find(const npc_behavior *tables, npc_item owner, npc_item_kind kind,
                                          const char *name, npc_item_info *info, npc_error *error) {
    return npc_reflect_find_sized(tables, owner, kind, name, info, sizeof *info, error);
}

NPC_API npc_result npc_reflect_item_sized(const npc_behavior *tables, npc_item item, npc_item_info *info, size_t size);

/* Describes the behavior itself, or an item that an npc_item_info has named. Errors: ARGUMENT, NOT_FOUND. */
static inline npc_result npc_reflect_item(const npc_behavior *tables, npc_item item, npc_item_info *info) {
    return npc_reflect_item_sized(tables, item, info, sizeof *info);
}

/* Reads a task's field from the `args` or the `state` that a callback was given. A string or bytes point into them.
 * A record or a list comes as its bytes. Read a FIELD from those, and element i from them plus i times the ELEMENT's
 * size. Errors: ARGUMENT, NOT_FOUND (no FIELD or ELEMENT, and no PARAMETER, MEMORY or OUT of a task). */
NPC_API npc_result npc_reflect_read(const npc_behavior *tables, npc_item field, const void *record, npc_value *value);

#ifdef __cplusplus
}
#endif

#endif
