#include "layout.h"

#include "fields.h"

void npc_row_reset(const npc_behavior *tables, npc_row *row) {
    memset(row, 0, npc_row_size(tables));
    for (uint32_t key = 0; key < tables->head.keys.fields.count; key++) {
        npc_field_reset(tables, &tables->fields[key], npc_row_keys(row));
    }
    for (uint32_t layer = 0; layer < tables->layer_count; layer++) {
        *npc_cursor_of(tables, row, layer) = npc_empty_cursor();
    }
}

static void shift_times(int64_t *times, size_t count, int64_t time) {
    for (size_t i = 0; i < count; i++) {
        times[i] = npc_later(times[i], time);
    }
}

static void shift_cursors(npc_cursor *cursors, size_t count, int64_t time) {
    for (size_t i = 0; i < count; i++) {
        shift_times(&cursors[i].wait, cursors[i].standing == NPC_AT_WAIT, time);
    }
}

static void shift_tasks(npc_task_slot *tasks, size_t count, int64_t time) {
    for (size_t i = 0; i < count; i++) {
        shift_times(&tasks[i].wake, tasks[i].status == NPC_TASK_SLEEPING || tasks[i].status == NPC_TASK_RETRY, time);
        shift_times(&tasks[i].since, npc_task_keeps_last_tick(&tasks[i]), time);
    }
}

void npc_row_shift(const npc_behavior *tables, npc_row *row, int64_t time) {
    shift_times(&row->look_due, 1, time);
    shift_times(&row->born, (row->main.flags & NPC_CURSOR_ENTERED) != 0, time);
    shift_cursors(&row->main, 1, time);
    for (uint32_t part = 0; part < NPC_PART_COUNT; part++) {
        void *items = npc_part_of(tables, row, (npc_part)part);
        size_t size = tables->head.parts[part].count;
        npc_part_form form = npc_form_of((npc_part)part);
        if (form == NPC_FORM_TIMES || form == NPC_FORM_DELAYS) {
            shift_times(items, size / sizeof(int64_t), time);
        } else if (form == NPC_FORM_TASKS) {
            shift_tasks(items, size / sizeof(npc_task_slot), time);
        } else if (form == NPC_FORM_CURSORS) {
            shift_cursors(items, size / sizeof(npc_cursor), time);
        }
    }
}
