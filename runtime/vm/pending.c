#include "pending.h"

#include "../world/memories.h"

NPC_OUT_OF_LINE void npc_take_inbox(npc_think *think) {
    npc_subject agent = npc_subject_of(think);
    uint32_t link = agent.row->inbox;
    /* What is late comes last, as between steps nothing is. */
    do {
        npc_cell *cell = npc_cell_at(agent.pool, link);
        npc_cell header = *cell;
        const uint8_t *payload = npc_cell_payload(cell);
        uint32_t size = 0;
        if (NPC_RARELY(header.flags & NPC_CELL_LATE)) {
            break;
        }
        if (link & 1) {
            cell->flags |= NPC_CELL_HEARD;
            payload = npc_memory_payload((npc_memory *)cell);
            size = think->tables->senses[header.index].payload.size;
        } else if (header.event == NPC_ON_SIGNAL) {
            think->turn.signals_taken = (uint16_t)(think->turn.signals_taken + header.flags / NPC_CELL_COUNTED);
            size = think->tables->signals[header.index].payload.size;
        }
        /* A cell that is given back keeps its payload. */
        npc_cell_release(agent, link, cell);
        agent.row->inbox = link = header.next;
        npc_add_pending(think, NPC_SIGNAL_CODE(header.event, header.index), payload, size);
    } while (link);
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
