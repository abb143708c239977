/* The memories and the pending signals of a migrated agent. */
#include "../world/inbox.h"
#include "../world/memories.h"
#include "migrate_parts.h"

static uint32_t recall_row_named(const npc_behavior *tables, const npc_signal_row *rows, uint32_t count,
                                 const char *name) {
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(tables->text + rows[i].name, name) == 0) {
            return i;
        }
    }
    return NPC_NO_INDEX;
}

/* A zeroed cell of a staged store, which stays free until the store's high_water is raised. */
static void *recall_next_cell(const npc_store *store) {
    return memset(npc_store_at(store, store->high_water + 1), 0, store->stride);
}

/* Answers the link of the memory that recall_fill has filled. */
static uint32_t recall_keep_memory(npc_migration *job) {
    job->memories_held++;
    return ++job->pool.memory_cells->high_water * 2 + 1;
}

/* Fills the next cell with a memory, which is to be one of `count`. NULL, with `why`, if it cannot. */
static npc_memory *recall_fill(npc_migration *job, npc_loss_kind kind, const char *name, npc_named_values payload,
                               uint32_t count, const char **why) {
    const npc_behavior *tables = job->think.tables;
    const npc_world_desc *desc = &job->world->desc;
    uint32_t sense = recall_row_named(tables, tables->senses, tables->sense_count, name);
    *why = sense == NPC_NO_INDEX                        ? "the behavior no longer mentions the sense"
           : count >= desc->max_memories                ? "the world's max_memories leaves no room for it"
           : desc->memory_pool - 1 < job->memories_held ? "the world's memory_pool leaves no room for it"
                                                        : NULL;
    if (*why) {
        return NULL;
    }
    npc_memory *memory = recall_next_cell(job->pool.memory_cells);
    memory->cell =
        (npc_cell){.index = (uint16_t)sense, .event = kind == NPC_LOSS_MEMORY ? NPC_ON_PERCEPTION : NPC_ON_FORGOTTEN};
    if (!npc_migrate_record(job, kind, name, payload, &tables->senses[sense].payload, npc_memory_payload(memory))) {
        *why = "its payload no longer fits";
        return NULL;
    }
    return memory;
}

static const char *recall_memory(npc_migration *job, const npc_saved_memory *saved) {
    npc_row *row = job->think.row;
    const char *why = NULL;
    npc_memory *memory = recall_fill(job, NPC_LOSS_MEMORY, saved->sense, saved->payload, row->memory_count, &why);
    if (!memory) {
        return why;
    }
    uint32_t other = 0;
    if (npc_memory_find(&job->pool, row, memory->cell.index, npc_memory_subject(memory), &other)) {
        return "its subject was remapped to that of a more recent one";
    }
    uint32_t *link = npc_memory_link(&job->pool, row, memory->cell.index, npc_memory_subject(memory));
    memory->cell.flags = saved->heard ? NPC_CELL_HEARD : 0;
    memory->expires = npc_later(saved->ticks_left, npc_agent_tick(job->world, &job->slot));
    memory->serial = (uint32_t)(saved - job->from->memories) + 1;
    memory->next = *link;
    *link = recall_keep_memory(job);
    row->memory_count++;
    return NULL;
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
    job->think.row->memory_serial = job->from->memory_count;
}

typedef struct recall_inbox {
    npc_migration *job;
    uint32_t forgotten;
    bool labelled[NPC_MAX_TASK_SLOTS]; /* the slots that have a signal pending */
    uint32_t link;                     /* of the signal that was just taken; 0 for one that a later one replaces */
} recall_inbox;

static bool recall_has_newer_copy(const npc_saved_agent *from, const npc_saved_signal *saved) {
    for (const npc_saved_signal *later = saved + 1; later < from->signals + from->signal_count; later++) {
        if (later->event == NPC_SAVED_DECLARED && strcmp(later->name, saved->name) == 0) {
            return true;
        }
    }
    return false;
}

/* An agent that a budget has kept from thinking may hold the signals of two steps. */
static const char *recall_lack_of_room(const npc_migration *job) {
    const npc_world_desc *desc = &job->world->desc;
    bool as_large = job->signal_queue != 0 && job->signal_queue <= desc->signal_queue;
    if (job->think.row->declared_count >= (as_large ? 2 : 1) * desc->signal_queue) {
        return "the world's signal_queue leaves no room for it";
    }
    return desc->signal_pool - 1 < job->signals_held ? "the world's signal_pool leaves no room for it" : NULL;
}

static const char *recall_declared(recall_inbox *inbox, const npc_saved_signal *saved) {
    npc_migration *job = inbox->job;
    const npc_behavior *tables = job->think.tables;
    uint32_t signal = recall_row_named(tables, tables->signals, tables->signal_count, saved->name);
    if (signal == NPC_NO_INDEX) {
        return "the behavior no longer mentions it";
    }
    bool counted = !(tables->signals[signal].flags & NPC_SIGNAL_LATEST);
    if (counted ? recall_lack_of_room(job) != NULL : recall_has_newer_copy(job->from, saved)) {
        return counted ? recall_lack_of_room(job) : NULL;
    }
    npc_cell *cell = recall_next_cell(job->pool.signal_cells);
    if (!npc_migrate_record(job, NPC_LOSS_SIGNAL, saved->name, saved->payload, &tables->signals[signal].payload,
                            npc_cell_payload(cell))) {
        return "its payload no longer fits";
    }
    *cell = (npc_cell){.index = (uint16_t)signal, .event = NPC_ON_SIGNAL, .flags = counted ? NPC_CELL_COUNTED : 0};
    job->think.row->declared_count = (uint16_t)(job->think.row->declared_count + counted);
    job->signals_held += counted;
    inbox->link = ++job->pool.signal_cells->high_water * 2;
    return NULL;
}

static const char *recall_perception(recall_inbox *inbox, const npc_saved_signal *saved) {
    for (uint32_t link = inbox->job->think.row->memories; link;) {
        npc_memory *memory = npc_memory_at(inbox->job->pool.memory_cells, link);
        if (memory->serial == saved->position + 1 && !(memory->cell.flags & NPC_CELL_PENDING)) {
            memory->cell.flags |= NPC_CELL_PENDING;
            inbox->link = link;
            return NULL;
        }
        link = memory->next;
    }
    return "its memory is lost";
}

static const char *recall_forgotten(recall_inbox *inbox, const npc_saved_signal *saved) {
    const char *why = NULL;
    if (recall_fill(inbox->job, NPC_LOSS_SIGNAL, saved->name, saved->payload, inbox->forgotten, &why)) {
        inbox->forgotten++;
        inbox->link = recall_keep_memory(inbox->job);
    }
    return why;
}

static const char *recall_label(recall_inbox *inbox, const npc_saved_signal *saved) {
    npc_migration *job = inbox->job;
    const npc_saved_task *task = npc_saved_task_at(job->from, saved->position);
    uint16_t index = task ? job->use_now[task->slot] : (uint16_t)NPC_NO_USE;
    const npc_use_row *use = index == NPC_NO_USE ? NULL : &job->think.tables->uses[index];
    bool failed = saved->event == NPC_SAVED_RUN_FAILED;
    if (!use || inbox->labelled[use->slot]) {
        return "its run was changed or removed";
    }
    if (!(use->flags & (failed ? NPC_USE_FAILED_HEARD : NPC_USE_SUCCEEDED_HEARD))) {
        return "the behavior no longer mentions it";
    }
    npc_cell *cell = recall_next_cell(job->pool.signal_cells);
    *cell = (npc_cell){.index = index, .event = failed ? NPC_ON_RUN_FAILED : NPC_ON_SUCCEEDED};
    inbox->labelled[use->slot] = true;
    inbox->link = ++job->pool.signal_cells->high_water * 2;
    return NULL;
}

static void recall_signal(recall_inbox *inbox, const npc_saved_signal *saved) {
    npc_migration *job = inbox->job;
    const char *name = saved->name;
    const char *part = NULL;
    const char *why = NULL;
    inbox->link = 0;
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
    } else if (inbox->link) {
        npc_inbox_append(&job->pool, job->think.row, inbox->link, npc_cell_at(&job->pool, inbox->link));
    }
}

void npc_migrate_signals(npc_migration *job) {
    recall_inbox inbox = {.job = job};
    for (uint32_t i = 0; i < job->from->signal_count; i++) {
        recall_signal(&inbox, &job->from->signals[i]);
    }
    job->think.row->signals_sent = job->from->signals_sent;
}
