/* From an agent's row to its portrait. */
#include "portrait.h"

typedef struct portrayal {
    const npc_behavior *tables;
    const npc_layout *layout;
    npc_agent_head *head;
    const npc_leaf_row *leaf;
    npc_scratch *scratch;
    int64_t now, tick;
} portrayal;

bool npc_outline_make(const npc_behavior *tables, npc_scratch *scratch, npc_outline *outline) {
    const char *text = tables->text;
    npc_range keys = tables->head.keys.fields;
    *outline = (npc_outline){.name = text + tables->head.name,
                             .version = tables->head.version,
                             .state_count = tables->state_count,
                             .key_count = keys.count};
    outline->states = npc_scratch_take(scratch, outline->state_count, sizeof *outline->states);
    outline->keys = npc_scratch_take(scratch, outline->key_count, sizeof *outline->keys);
    if (!outline->states || !outline->keys) {
        return false;
    }
    for (uint32_t i = 0; i < outline->state_count; i++) {
        const npc_state_row *state = &tables->states[i];
        outline->states[i] = (npc_outline_name){text + state->name, text + state->was, state->parent};
    }
    for (uint32_t i = 0; i < outline->key_count; i++) {
        const npc_field_row *key = &tables->fields[keys.first + i];
        outline->keys[i] = (npc_outline_name){text + key->name, text + key->was, 0};
    }
    return true;
}

const char *npc_outline_path(const npc_outline *outline, uint32_t state, npc_scratch *scratch) {
    size_t size = 0;
    for (uint32_t at = state; at != 0; at = outline->states[at].parent) {
        size += strlen(outline->states[at].name) + 1;
    }
    char *path = size != 0 ? npc_scratch_take(scratch, size, 1) : NULL;
    if (!path) {
        return "";
    }
    for (uint32_t at = state; at != 0; at = outline->states[at].parent) {
        size_t length = strlen(outline->states[at].name);
        size -= length + 1;
        memcpy(path + size, outline->states[at].name, length);
        path[size + length] = at == state ? '\0' : '.';
    }
    return path;
}

npc_value npc_read_provided(const npc_behavior *tables, const npc_field_row *field, const uint8_t *record) {
    npc_value value = npc_field_read(tables, field, record);
    return value.type == NPC_TYPE_ENUM && !value.as.member.name ? npc_value_none() : value;
}

static int64_t portray_left(const portrayal *job, int64_t due) {
    return npc_later(due, -job->now);
}

/* The fields of a record that are `out` parameters and set, or else those that are neither `out` nor `local`. */
static npc_named_values portray_fields(const portrayal *job, npc_range fields, const uint8_t *record, bool outputs) {
    npc_named_value *items = npc_scratch_take(job->scratch, fields.count, sizeof *items);
    size_t count = 0;
    for (uint32_t i = 0; items && i < fields.count; i++) {
        const npc_field_row *field = &job->tables->fields[fields.first + i];
        bool wanted = field->flags & NPC_FIELD_OUT ? outputs && record[field->offset + npc_field_size(field)]
                                                   : !outputs && !(field->flags & NPC_FIELD_LOCAL);
        if (wanted) {
            items[count++] =
                (npc_named_value){job->tables->text + field->name, npc_read_provided(job->tables, field, record)};
        }
    }
    return (npc_named_values){items, count};
}

static npc_saved_task portray_task(const portrayal *job, uint32_t use_index) {
    const npc_behavior *tables = job->tables;
    const npc_use_row *use = &tables->uses[use_index];
    const npc_callee_row *callee = &tables->callees[use->callee];
    const npc_task_slot *slot = &npc_row_tasks(job->layout, job->head)[use->slot];
    npc_saved_task task = {.label = tables->text + use->label,
                           .name = tables->text + callee->name,
                           .fingerprint = use->fingerprint,
                           .step = (use->flags & NPC_USE_STEP) != 0};
    if (slot->status == NPC_TASK_FINISHED) {
        task.phase = NPC_SAVED_FINISHED;
    } else if (slot->status == NPC_TASK_RETRY) {
        task.phase = NPC_SAVED_RETRYING;
        task.retry_left = portray_left(job, slot->wake);
    } else if (slot->status != NPC_TASK_IDLE) {
        const uint8_t *args = npc_row_at(job->head, (size_t)job->layout->task_data + use->offset);
        task.phase = NPC_SAVED_RUNNING;
        task.outcome = slot->outcome;
        task.arguments = portray_fields(job, callee->args.fields, args, false);
        task.memory = portray_fields(job, callee->state.fields, args + callee->args.size, false);
        task.outputs = portray_fields(job, callee->state.fields, args + callee->args.size, true);
    }
    return task;
}

static uint8_t portray_marks(const npc_agent_head *head, uint32_t depth) {
    unsigned marks = npc_state_entered(head, depth) ? NPC_MARK_ENTERED : 0U;
    marks |= head->done_depth == depth ? NPC_MARK_DONE : 0U;
    marks |= head->failed_depth == depth ? NPC_MARK_FAILED : 0U;
    marks |= head->failed_depth == depth && (head->flags & NPC_AGENT_REST_BEGUN) ? NPC_MARK_REST_BEGUN : 0U;
    marks |= head->ended_depth == depth ? NPC_MARK_ENDED : 0U;
    marks |= head->closed_depth == depth ? NPC_MARK_CLOSED : 0U;
    return (uint8_t)marks;
}

static void portray_state(const portrayal *job, uint32_t index, npc_saved_state *state) {
    const npc_behavior *tables = job->tables;
    const npc_state_row *row = &tables->states[index];
    *state = (npc_saved_state){.state = index, .marks = portray_marks(job->head, row->depth)};
    if (!(state->marks & NPC_MARK_ENTERED)) {
        return;
    }
    state->timers = npc_scratch_take(job->scratch, row->timers.count, sizeof *state->timers);
    state->latches = npc_scratch_take(job->scratch, row->latches.count, sizeof *state->latches);
    state->tasks = npc_scratch_take(job->scratch, row->runs.count + 1, sizeof *state->tasks);
    if (job->scratch->failed) {
        return;
    }
    for (; state->timer_count < row->timers.count; state->timer_count++) {
        const npc_timer_row *timer = &tables->timers[row->timers.first + state->timer_count];
        int64_t left = portray_left(job, npc_row_timers(job->layout, job->head)[timer->slot]);
        state->timers[state->timer_count] =
            (npc_saved_timer){.fingerprint = timer->fingerprint, .every = timer->every != 0, .left = left};
    }
    for (; state->latch_count < row->latches.count; state->latch_count++) {
        const npc_latch_row *latch = &tables->latches[row->latches.first + state->latch_count];
        bool seen_false = npc_row_latches(job->layout, job->head)[latch->slot] != 0;
        state->latches[state->latch_count] =
            (npc_saved_latch){.fingerprint = latch->fingerprint, .seen_false = seen_false};
    }
    for (; state->task_count < row->runs.count; state->task_count++) {
        state->tasks[state->task_count] = portray_task(job, row->runs.first + state->task_count);
    }
    const npc_code_row *step = &tables->code[job->head->schedule == NPC_SCHEDULE_AT_STEP ? job->head->step : 0];
    if (index == job->head->state && step->op == NPC_DO_TASK) {
        state->tasks[state->task_count++] = portray_task(job, step->a);
    }
}

static npc_saved_schedule portray_schedule(const portrayal *job) {
    const npc_agent_head *head = job->head;
    npc_saved_schedule schedule = {.fingerprint = job->leaf->fingerprint};
    if (head->schedule == NPC_SCHEDULE_OVER) {
        schedule.progress = NPC_SAVED_OVER;
    } else if (head->schedule == NPC_SCHEDULE_AT_STEP) {
        schedule.progress = NPC_SAVED_AT_STEP;
        for (uint32_t step = job->leaf->schedule; step < head->step; step++) {
            schedule.place += npc_step_takes_time(&job->tables->code[step]);
        }
        if (job->tables->code[head->step].op == NPC_DO_WAIT) {
            schedule.wait_left = portray_left(job, npc_row_timers(job->layout, job->head)[job->leaf->wait_slot]);
        }
    }
    return schedule;
}

static void portray_delays(const portrayal *job, npc_portrait *portrait) {
    const int64_t *until = npc_row_delays(job->layout, job->head);
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < job->tables->head.delay_slots; slot++) {
        count += until[slot] > job->now;
    }
    portrait->delays = npc_scratch_take(job->scratch, count, sizeof *portrait->delays);
    for (uint32_t i = 0; portrait->delays && portrait->delay_count < count && i < 2 * job->tables->state_count; i++) {
        const npc_state_row *state = &job->tables->states[i / 2];
        uint32_t slot = i % 2 != 0 ? state->rest_slot : state->cooldown_slot;
        if (slot != NPC_NO_INDEX && until[slot] > job->now) {
            portrait->delays[portrait->delay_count++] =
                (npc_saved_delay){.state = i / 2, .rest = i % 2 != 0, .left = portray_left(job, until[slot])};
        }
    }
}

uint32_t npc_memory_recency(const npc_layout *layout, npc_agent_head *head, uint32_t index) {
    uint32_t latest = head->memory_serial;
    uint32_t age = latest - npc_row_memory(layout, head, index)->serial;
    uint32_t older = 0;
    for (uint32_t other = 0; other < head->memory_count; other++) {
        uint32_t other_age = latest - npc_row_memory(layout, head, other)->serial;
        older += other_age > age || (other_age == age && other < index);
    }
    return older;
}

static void portray_memories(const portrayal *job, npc_portrait *portrait) {
    portrait->memory_count = job->head->memory_count;
    portrait->memories = npc_scratch_take(job->scratch, portrait->memory_count, sizeof *portrait->memories);
    for (uint32_t i = 0; portrait->memories && i < portrait->memory_count; i++) {
        npc_memory_head *memory = npc_row_memory(job->layout, job->head, i);
        const npc_signal_row *sense = &job->tables->senses[memory->sense];
        portrait->memories[npc_memory_recency(job->layout, job->head, i)] = (npc_saved_memory){
            .sense = job->tables->text + sense->name,
            .heard = memory->heard != 0,
            .ticks_left = npc_later(memory->expires, -job->tick),
            .payload = portray_fields(job, sense->payload.fields, npc_memory_payload(memory), false)};
    }
}

static npc_saved_signal portray_carrier(const portrayal *job, npc_saved_event event, const npc_signal_row *row,
                                        const uint8_t *payload) {
    return (npc_saved_signal){.event = (uint8_t)event,
                              .name = job->tables->text + row->name,
                              .payload = portray_fields(job, row->payload.fields, payload, false)};
}

static void portray_signals(const portrayal *job, npc_portrait *portrait) {
    const npc_behavior *tables = job->tables;
    uint32_t declared = 0;
    uint32_t forgotten = 0;
    portrait->signal_count = job->head->inbox_count;
    portrait->signals = npc_scratch_take(job->scratch, portrait->signal_count, sizeof *portrait->signals);
    for (uint32_t i = 0; portrait->signals && i < portrait->signal_count; i++) {
        uint32_t entry = npc_row_inbox(job->layout, job->head)[i];
        uint32_t number = entry & NPC_MAIL_NUMBER;
        npc_saved_signal *signal = &portrait->signals[i];
        switch (entry & NPC_MAIL_KIND) {
        case NPC_MAIL_DECLARED:
            *signal = portray_carrier(job, NPC_SAVED_DECLARED, &tables->signals[number],
                                      npc_row_payload(job->layout, job->head, declared++));
            break;
        case NPC_MAIL_FORGOTTEN:
            *signal = portray_carrier(job, NPC_SAVED_FORGOTTEN, &tables->senses[number],
                                      npc_memory_payload(npc_row_forgotten(job->layout, job->head, forgotten++)));
            break;
        case NPC_MAIL_PERCEPTION:
            signal->event = NPC_SAVED_PERCEPTION;
            signal->name = tables->text + tables->senses[npc_row_memory(job->layout, job->head, number)->sense].name;
            signal->position = npc_memory_recency(job->layout, job->head, number);
            break;
        default:
            signal->event = number % 2 != 0 ? NPC_SAVED_RUN_FAILED : NPC_SAVED_RUN_SUCCEEDED;
            signal->name = tables->text + tables->uses[tables->lists[job->leaf->runs.first + number / 2]].label;
            signal->position = number / 2;
            break;
        }
    }
}

bool npc_portray(const npc_world *world, uint32_t index, npc_scratch *scratch, npc_portrait *portrait) {
    const npc_slot *slot = &world->slots[index];
    const npc_kind *kind = npc_kind_of(world, slot);
    const npc_behavior *tables = kind->tables;
    npc_agent_head *head = npc_head_at(kind, slot->place);
    portrayal job = {.tables = tables,
                     .layout = &kind->layout,
                     .head = head,
                     .leaf = &tables->leaves[tables->states[head->state].leaf],
                     .scratch = scratch,
                     .now = npc_agent_now(world, slot),
                     .tick = npc_agent_tick(world, slot)};
    *portrait = (npc_portrait){.agent = npc_handle_of(world, index),
                               .entity = slot->entity,
                               .paused = (slot->flags & NPC_SLOT_PAUSED) != 0,
                               .seed = head->seed,
                               .rolls = head->rolls,
                               .moves = head->moves,
                               .signals_sent = head->signals_sent,
                               .key_count = tables->head.keys.fields.count,
                               .state_count = tables->states[head->state].depth + 1,
                               .schedule = portray_schedule(&job)};
    portrait->keys = npc_scratch_take(scratch, portrait->key_count, sizeof *portrait->keys);
    for (uint32_t i = 0; portrait->keys && i < portrait->key_count; i++) {
        portrait->keys[i] =
            npc_field_read(tables, &tables->fields[tables->head.keys.fields.first + i], npc_row_keys(head));
    }
    portrait->states = npc_scratch_take(scratch, portrait->state_count, sizeof *portrait->states);
    for (uint32_t depth = 0; portrait->states && depth < portrait->state_count; depth++) {
        portray_state(&job, tables->lists[job.leaf->path + depth], &portrait->states[depth]);
    }
    portray_delays(&job, portrait);
    portray_memories(&job, portrait);
    portray_signals(&job, portrait);
    return !scratch->failed;
}

size_t npc_portrait_bound(const npc_kind *kind) {
    const npc_behavior *tables = kind->tables;
    size_t records = (size_t)kind->layout.inbox_room + kind->layout.memory_room;
    size_t task_values = (size_t)3 * NPC_MAX_PARAMETERS + (size_t)2 * NPC_MAX_MEMORY_FIELDS;
    size_t values =
        tables->head.keys.fields.count + records * (NPC_MAX_PARAMETERS + 2) + tables->head.task_slots * task_values;
    size_t takes = 4 * (NPC_MAX_DEPTH + 1) + 3 * (NPC_MAX_PATH_RUNS + 1) + records; /* each is rounded up to 8 */
    return values * sizeof(npc_named_value) + records * (sizeof(npc_saved_signal) + sizeof(npc_saved_memory)) +
           (NPC_MAX_DEPTH + 1) * (sizeof(npc_saved_state) + 2 * sizeof(npc_saved_task)) +
           tables->timer_count * sizeof(npc_saved_timer) + tables->latch_count * sizeof(npc_saved_latch) +
           tables->head.delay_slots * sizeof(npc_saved_delay) + takes * 8;
}
