/* The signals that are pending in a think. */
#ifndef NPC_PENDING_H
#define NPC_PENDING_H

#include "../world/inbox.h"
#include "in_hand.h"

/* A copy of the payload, because the think may fill the inbox and change the memories while the signal is pending. */
NPC_INLINE void npc_add_pending(npc_think *think, uint32_t code, const uint8_t *payload, uint32_t size) {
    uint8_t *copy = think->pending_payloads + think->turn.pending_bytes;
    think->pending[think->turn.pending_count++] = (npc_pending){copy, code, think->row->rolls++, false, false};
    think->turn.pending_mask |= NPC_TRIGGER_BIT(code);
    think->turn.pending_bytes += size;
    npc_copy_payload(copy, payload, size);
}

/* Makes all that was sent before this step pending. */
void npc_take_inbox(npc_think *think);

/* Forgets the memories that have expired, and makes that pending. */
void npc_forget_expired(npc_think *think);

void npc_consume_signal(npc_think *think, uint32_t code);

/* The LABEL.* signals of the states from that depth down, which are left. */
void npc_drop_labels(npc_think *think, uint32_t depth);

#endif
