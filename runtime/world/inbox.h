/* Signals between being sent and being taken by a think. */
#ifndef NPC_INBOX_H
#define NPC_INBOX_H

#include "names.h"
#include "stores.h"

#include <npc/generated.h>

static inline npc_cell *npc_cell_at(const npc_pool *pool, uint32_t link) {
    return npc_store_at(link & 1 ? pool->memory_cells : pool->signal_cells, link / 2);
}

enum { NPC_SHORT_PAYLOAD = 32 };

/* Payloads are mostly a word or two, for which a call of memcpy takes longer. `size` is a multiple of 8. */
NPC_INLINE void npc_copy_payload(uint8_t *to, const uint8_t *from, uint32_t size) {
    if (size > NPC_SHORT_PAYLOAD) {
        memcpy(to, from, size);
    } else if (size > 8) {
        memcpy(to, from, 16);
        memcpy(to + size - 16, from + size - 16, 16);
    } else if (size > 0) {
        memcpy(to, from, 8);
    }
}

/* Puts a cell at the end of a row's inbox, and wakes nobody. */
NPC_INLINE void npc_inbox_append(const npc_pool *pool, npc_row *row, uint32_t link, npc_cell *cell) {
    cell->next = 0;
    *(row->inbox ? &npc_cell_at(pool, row->inbox_last)->next : &row->inbox) = link;
    row->inbox_last = link;
}

/* The same for an agent: it is due at its next think, or during a step at its first in a later one. */
NPC_INLINE void npc_inbox_post(npc_subject agent, uint32_t link, npc_cell *cell) {
    npc_inbox_append(agent.pool, agent.row, link, cell);
    if (agent.world->stepping) {
        cell->flags |= NPC_CELL_LATE;
        npc_bitset_add(&agent.world->mail, agent.index);
        agent.world->has_mail = true;
    } else {
        npc_wake(agent.world, agent.index);
    }
}

/* Takes a cell out of the inbox. It is given back, unless it is a memory that the agent still has. */
void npc_inbox_remove(npc_subject agent, uint32_t link);

/* Gives back a cell that is in no inbox any more; a memory that the agent still has only stops being pending. */
NPC_INLINE void npc_cell_release(npc_subject agent, uint32_t link, npc_cell *cell) {
    if (cell->event == NPC_ON_PERCEPTION) {
        cell->flags &= (uint8_t) ~(NPC_CELL_PENDING | NPC_CELL_LATE);
    } else if (link & 1) {
        agent.world->memories_held--;
        npc_store_give(agent.pool->memory_cells, link / 2);
    } else {
        if (cell->flags & NPC_CELL_COUNTED) {
            agent.row->declared_count--;
            agent.world->signals_held--;
        }
        npc_store_give(agent.pool->signal_cells, link / 2);
    }
}

/* False when there is no room for it. */
bool npc_post_signal(npc_subject agent, uint32_t signal, const uint8_t *payload);

/* LABEL.succeeded or LABEL.failed. */
void npc_post_label(npc_subject agent, uint32_t event, uint32_t use);

/* npc_send for an agent in hand. */
npc_result npc_send_to(npc_subject agent, npc_ref signal, const npc_value *payload, size_t count);

/* At the end of a step: what was sent during it becomes due. */
void npc_deliver_mail(npc_world *world);

/* Checks the game's values for a signal's or a sense's fields from `first` on, fills in defaults, and writes them to
 * `world->staged`, which is otherwise zeroed. */
npc_result npc_stage_payload(npc_world *world, const npc_pool *pool, const npc_signal_row *signal, uint32_t first,
                             const npc_value *given, size_t count);

/* The entry of a name whose packed payload can be taken as it is; otherwise NULL. */
NPC_INLINE const npc_name_entry *npc_packed_name(const npc_pool *pool, npc_name_space space, const npc_packed *packed,
                                                 const uint8_t *payload) {
    const npc_name_entry *name = npc_name_packed(pool, packed->ref, NPC_PACKED_PAYLOAD(space, packed->size));
    if (NPC_RARELY(!name || (!payload && packed->size > 0))) {
        return NULL;
    }
    for (uint32_t floats = name->floats; floats; floats &= floats - 1) {
        if (NPC_RARELY(npc_not_finite(npc_float_at(payload + (size_t)4 * npc_lowest_bit(floats))))) {
            return NULL;
        }
    }
    return name;
}

/* Any other goes the way of values, which says what is wrong with it. `values` has room for NPC_MAX_PACKED.
 * Answers NPC_IGNORED for a name that the behavior never mentions. */
npc_result npc_unpack_payload(npc_subject agent, npc_name_space space, const npc_packed *packed, const uint8_t *payload,
                              npc_value *values, size_t *count);

enum { NPC_SMALL_PAYLOAD = 48 };

/* Its commonest case, for a name that is at hand, into NPC_SMALL_PAYLOAD zeroed bytes. False if it needs more. */
NPC_INLINE bool npc_stage_plain(const npc_signal_row *signal, const npc_name_entry *name, uint32_t first,
                                const npc_value *given, size_t count, uint8_t *staged) {
    if (NPC_RARELY(signal->payload.size > NPC_SMALL_PAYLOAD || first + count != name->field_count ||
                   (count > 0 && !given))) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        bool changed;
        if (NPC_RARELY(!npc_field_write_plain(&name->fields[first + i], staged, &given[i], &changed))) {
            return false;
        }
    }
    return true;
}

#endif
