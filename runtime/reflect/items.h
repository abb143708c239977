/* How items map to the rows of the tables. */
#ifndef NPC_REFLECT_ITEMS_H
#define NPC_REFLECT_ITEMS_H

#include <npc/reflect.h>
#include <npc/tables.h>

/* Goes through the items of one kind that an owner has. They are some of the rows from `row` up to `end`. */
typedef struct npc_item_walk {
    const npc_behavior *tables;
    uint32_t kind;
    uint32_t row, end;
    bool dense; /* every row is one */
} npc_item_walk;

/* Empty if the owner is no item, or cannot have that kind. */
npc_item_walk npc_items_of(const npc_behavior *tables, npc_item owner, uint32_t kind);
bool npc_items_next(npc_item_walk *walk, npc_item *item);

/* Whether the item names a row that can be of its kind. */
bool npc_item_exists(const npc_behavior *tables, npc_item item);

/* Of an item that exists. A state is known by its path. */
const char *npc_item_known_as(const npc_behavior *tables, npc_item item);
npc_item_info npc_item_describe(const npc_behavior *tables, npc_item item);

/* Of a field that exists, as npc_reflect_read. */
npc_value npc_item_read(const npc_behavior *tables, npc_item item, const void *record);

#endif
