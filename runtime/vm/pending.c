#include "pending.h"

#include "../world/memories.h"

/* Makes the first cell of the inbox pending, after that many signals with that many bytes. False if it is late. A cell
 * that is given back keeps its payload. */
NPC_INLINE bool take_first(npc_think *think, uint32_t count, uint32_t bytes) {
    npc_subject agent = npc_subject_of(think);
    uint32_t link = agent.row->inbox;
    npc_cell *cell = link & 1 ? npc_store_at(think->memory_store, link / 2) : npc_cell_at(agent.pool, link);
    npc_cell header = *cell;
    if (NPC_RARELY(header.flags & NPC_CELL_LATE)) {
        return false;
    }
    agent.row->inbox = header.next;
    uint32_t code = NPC_SIGNAL_CODE(header.event, header.index);
    if (link & 1) {
        cell->flags |= NPC_CELL_HEARD;
        npc_cell_release(agent, link, cell);
        npc_put_pending(think, count, bytes, code, npc_memory_payload((npc_memory *)cell),
                        think->tables->senses[header.index].payload.size);
    } else {
        think->turn.signals_taken =
            (uint16_t)((count ? think->turn.signals_taken : 0) + header.flags / NPC_CELL_COUNTED);
        npc_cell_release(agent, link, cell);
        npc_put_pending(think, count, bytes, code, npc_cell_payload(cell),
                        header.event == NPC_ON_SIGNAL ? think->tables->signals[header.index].payload.size : 0);
    }
    return true;
}

/* What is late comes last, as between steps nothing is. */
NPC_OUT_OF_LINE static void take_all(npc_think *think) {
    while (think->row->inbox && take_first(think, think->turn.pending_count, think->turn.pending_bytes)) {
    }
}

NPC_OUT_OF_LINE void npc_take_inbox(npc_think *think) {
    if (think->row->inbox == think->row->inbox_last) {
        (void)take_first(think, 0, 0);
    } else {
        take_all(think);
    }
}

/* One whose update came during this step stays until the agent has heard that. */
void npc_forget_expired(npc_think *think) {
    npc_subject agent = npc_subject_of(think);
    agent.row->flags &= (uint8_t)~NPC_ROW_EXPIRED;
    for (uint32_t *link = &agent.row->memories; *link;) {
        npc_memory *memory = npc_memory_at(think->memory_store, *link);
        if (memory->expires > agent.world->clock.tick || (memory->cell.flags & NPC_CELL_PENDING)) {
            link = &memory->next;
            continue;
        }
        uint32_t sense = memory->cell.index;
        const uint8_t *payload = npc_memory_payload(memory);
        NPC_THINK_NOTE(think, NPC_NOTE_FORGET, sense, 0, 0, payload);
        NPC_THINK_NOTE(think, NPC_NOTE_SENT, NPC_ON_FORGOTTEN, sense, 0, payload);
        npc_add_pending(think, NPC_SIGNAL_CODE(NPC_ON_FORGOTTEN, sense), payload,
                        think->tables->senses[sense].payload.size);
        npc_memory_drop(agent, link);
        agent.row->flags |= NPC_ROW_WRITTEN;
        agent.row->flags |= agent.row->watch & (NPC_WATCH_MEMORIES | NPC_WATCH_PAYLOADS) ? NPC_ROW_DIRTY : 0;
    }
    npc_arm_expiry(agent.world, agent.index);
}

void npc_consume_signal(npc_think *think, uint32_t code) {
    uint32_t mask = 0;
    for (npc_pending *signal = think->pending; signal < think->pending + think->turn.pending_count; signal++) {
        if (signal->code == code) {
            signal->code |= NPC_SIGNAL_GONE;
            NPC_THINK_NOTE(think, NPC_NOTE_CONSUMED, NPC_SIGNAL_EVENT(code), NPC_SIGNAL_INDEX(code), 0, NULL);
        } else if (!(signal->code & NPC_SIGNAL_GONE)) {
            mask |= NPC_TRIGGER_BIT(signal->code);
        }
    }
    think->turn.pending_mask = mask;
}

static bool is_label_below(const npc_think *think, uint32_t event, uint32_t use, uint32_t state) {
    const npc_behavior *tables = think->tables;
    return (event == NPC_ON_SUCCEEDED || event == NPC_ON_RUN_FAILED) &&
           tables->uses[use].state - state < tables->states[state].end - state;
}

void npc_drop_labels(npc_think *think, uint32_t depth) {
    uint32_t state = npc_path_at(think, depth);
    for (npc_pending *signal = think->pending; signal < think->pending + think->turn.pending_count; signal++) {
        if (is_label_below(think, NPC_SIGNAL_EVENT(signal->code), NPC_SIGNAL_INDEX(signal->code), state)) {
            signal->code |= NPC_SIGNAL_GONE;
        }
    }
    for (uint32_t link = think->row->inbox; link;) {
        npc_cell cell = *npc_cell_at(think->pool, link);
        if (is_label_below(think, cell.event, cell.index, state)) {
            npc_inbox_remove(npc_subject_of(think), link);
        }
        link = cell.next;
    }
}
