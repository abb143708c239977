/* The signals that are pending in a think. */
#ifndef NPC_PENDING_H
#define NPC_PENDING_H

#include "../world/inbox.h"
#include "in_hand.h"

/* After that many signals with that many bytes. The payload is copied, because the think may fill the inbox and change
 * the memories while the signal is pending. */
NPC_INLINE void npc_put_pending(npc_think *think, uint32_t count, uint32_t bytes, uint32_t code, const uint8_t *payload,
                                uint32_t size) {
    uint8_t *copy = think->pending_payloads + bytes;
    think->pending[count] = (npc_pending){copy, code, think->row->rolls++, false, false};
    think->turn.pending_count = count + 1;
    think->turn.pending_mask = (count ? think->turn.pending_mask : 0) | NPC_TRIGGER_BIT(code);
    think->turn.pending_bytes = bytes + size;
    npc_copy_payload(copy, payload, size);
}

static inline void npc_add_pending(npc_think *think, uint32_t code, const uint8_t *payload, uint32_t size) {
    npc_put_pending(think, think->turn.pending_count, think->turn.pending_bytes, code, payload, size);
}

/* Makes all that was sent before this step pending, in a think in which nothing is yet. */
void npc_take_inbox(npc_think *think);

/* Forgets the memories that have expired, and makes that pending. */
void npc_forget_expired(npc_think *think);

void npc_consume_signal(npc_think *think, uint32_t code);

/* The LABEL.* signals of the states from that depth down, which are left. */
void npc_drop_labels(npc_think *think, uint32_t depth);

#endif
