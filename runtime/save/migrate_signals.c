/* The memories and the pending signals of a migrated agent. */
#include "migrate.h"

static uint32_t recall_row_named(const npc_behavior *tables, const npc_signal_row *rows, uint32_t count,
                                 const char *name) {
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(tables->text + rows[i].name, name) == 0) {
            return i;
        }
    }
    return NPC_NO_INDEX;
}

/* Fills a zeroed memory's sense and payload, or answers why not. */
static const char *recall_fill(npc_migration *job, npc_loss_kind kind, const char *name, npc_named_values payload,
                               npc_memory_head *memory) {
    const npc_behavior *tables = job->think.tables;
    uint32_t sense = recall_row_named(tables, tables->senses, tables->sense_count, name);
    if (sense == NPC_NO_INDEX) {
        return "the behavior no longer mentions the sense";
    }
    if (!npc_migrate_record(job, kind, name, payload, &tables->senses[sense].payload, npc_memory_payload(memory))) {
        return "its payload no longer fits";
    }
    memory->sense = (uint16_t)sense;
    return NULL;
}

static const char *recall_memory(npc_migration *job, const npc_saved_memory *saved) {
    const npc_layout *layout = job->think.layout;
    npc_agent_head *head = job->think.head;
    if (head->memory_count == layout->memory_room) {
        return layout->memory_room == 0 ? "the behavior no longer mentions the sense"
                                        : "the world's max_memories leaves no room for it";
    }
    npc_memory_head *memory = npc_row_memory(layout, head, head->memory_count);
    const char *why = recall_fill(job, NPC_LOSS_MEMORY, saved->sense, saved->payload, memory);
    npc_entity subject = 0;
    memcpy(&subject, npc_memory_payload(memory), sizeof subject);
    if (!why && npc_find_memory(layout, head, memory->sense, &subject)) {
        memset(memory, 0, layout->memory_size);
        why = "its subject was remapped to that of a more recent one";
    }
    if (!why) {
        memory->expires = npc_later(saved->ticks_left, job->tick);
        memory->serial = (uint32_t)(saved - job->from->memories) + 1;
        memory->heard = saved->heard;
        head->memory_count++;
    }
    return why;
}

/* The most recent go first, as they have the better claim to the room. A memory's serial is its saved
 * position plus 1, which is how its pending signal finds it. */
void npc_migrate_memories(npc_migration *job) {
    for (uint32_t i = job->from->memory_count; i-- > 0;) {
        const char *why = recall_memory(job, &job->from->memories[i]);
        if (why) {
            npc_lose(job, NPC_LOSS_MEMORY, job->from->memories[i].sense, NULL, why);
        }
    }
    job->think.head->memory_serial = job->from->memory_count;
}

typedef struct recall_inbox {
    npc_migration *job;
    uint32_t forgotten, forgotten_room;
    uint64_t labels; /* the slots that have one pending */
    uint32_t entry;  /* for the signal that was just taken */
} recall_inbox;

static const char *recall_declared(recall_inbox *inbox, const npc_saved_signal *saved) {
    const npc_think *think = &inbox->job->think;
    const npc_behavior *tables = think->tables;
    uint32_t signal = recall_row_named(tables, tables->signals, tables->signal_count, saved->name);
    if (signal == NPC_NO_INDEX) {
        return "the behavior no longer mentions it";
    }
    if (think->head->declared_count == think->layout->signal_room) {
        return "the world's signal_queue leaves no room for it";
    }
    if (!npc_migrate_record(inbox->job, NPC_LOSS_SIGNAL, saved->name, saved->payload, &tables->signals[signal].payload,
                            npc_row_payload(think->layout, think->head, think->head->declared_count))) {
        return "its payload no longer fits";
    }
    think->head->declared_count++;
    inbox->entry = NPC_MAIL_DECLARED | signal;
    return NULL;
}

static const char *recall_perception(recall_inbox *inbox, const npc_saved_signal *saved) {
    const npc_think *think = &inbox->job->think;
    for (uint32_t i = 0; i < think->head->memory_count; i++) {
        npc_memory_head *memory = npc_row_memory(think->layout, think->head, i);
        if (memory->serial == saved->position + 1 && !memory->pending) {
            memory->pending = 1;
            inbox->entry = NPC_MAIL_PERCEPTION | i;
            return NULL;
        }
    }
    return "its memory is lost";
}

static const char *recall_forgotten(recall_inbox *inbox, const npc_saved_signal *saved) {
    const npc_think *think = &inbox->job->think;
    if (inbox->forgotten == inbox->forgotten_room) {
        return think->layout->memory_room == 0 ? "the behavior no longer mentions the sense"
                                               : "the world's max_memories leaves no room for it";
    }
    npc_memory_head *memory = npc_row_forgotten(think->layout, think->head, inbox->forgotten);
    const char *why = recall_fill(inbox->job, NPC_LOSS_SIGNAL, saved->name, saved->payload, memory);
    if (!why) {
        inbox->forgotten++;
        inbox->entry = NPC_MAIL_FORGOTTEN | memory->sense;
    }
    return why;
}

static const char *recall_label(recall_inbox *inbox, const npc_saved_signal *saved) {
    uint32_t slot = inbox->job->slot_now[saved->position];
    if (slot == NPC_NO_SLOT || (inbox->labels >> slot & 1)) {
        return "its run was changed or removed";
    }
    const npc_think *think = &inbox->job->think;
    const npc_use_row *use = &think->tables->uses[think->tables->lists[think->leaf->runs.first + slot]];
    if (!(use->flags & (saved->event == NPC_SAVED_RUN_FAILED ? NPC_USE_FAILED_HEARD : NPC_USE_SUCCEEDED_HEARD))) {
        return "the behavior no longer mentions it";
    }
    inbox->labels |= (uint64_t)1 << slot;
    inbox->entry = NPC_MAIL_LABEL | slot * 2 | (saved->event == NPC_SAVED_RUN_FAILED);
    return NULL;
}

static void recall_signal(recall_inbox *inbox, const npc_saved_signal *saved) {
    npc_migration *job = inbox->job;
    const char *name = saved->name;
    const char *part = NULL;
    const char *why = NULL;
    if (saved->event == NPC_SAVED_DECLARED) {
        why = recall_declared(inbox, saved);
    } else if (saved->event == NPC_SAVED_PERCEPTION || saved->event == NPC_SAVED_FORGOTTEN) {
        bool update = saved->event == NPC_SAVED_PERCEPTION;
        why = update ? recall_perception(inbox, saved) : recall_forgotten(inbox, saved);
        name = update ? "perception" : "perception.forgotten";
        part = saved->name;
    } else {
        why = recall_label(inbox, saved);
        part = saved->event == NPC_SAVED_RUN_FAILED ? "failed" : "succeeded";
    }
    if (why) {
        npc_lose(job, NPC_LOSS_SIGNAL, name, part, why);
    } else {
        npc_row_inbox(job->think.layout, job->think.head)[job->think.head->inbox_count++] = (uint16_t)inbox->entry;
    }
}

void npc_migrate_signals(npc_migration *job) {
    npc_agent_head *head = job->think.head;
    recall_inbox inbox = {.job = job, .forgotten_room = job->think.layout->memory_room};
    for (uint32_t i = 0; i < head->memory_count; i++) {
        inbox.forgotten_room -= npc_row_memory(job->think.layout, head, i)->heard;
    }
    for (uint32_t i = 0; i < job->from->signal_count; i++) {
        recall_signal(&inbox, &job->from->signals[i]);
    }
    head->signals_sent = job->from->signals_sent;
}
