#include "capture.h"

#include "../world/inbox.h"
#include "../world/memories.h"

typedef struct capture_job {
    npc_subject agent;
    const npc_behavior *tables;
    const npc_slot *slot;
    npc_scratch *scratch;
    int64_t now;
} capture_job;

static int64_t capture_left(const capture_job *job, int64_t due) {
    return npc_later(due, -job->now);
}

static int64_t capture_since(const capture_job *job, int64_t then) {
    return npc_add_durations(job->now, npc_negate_duration(then));
}

static npc_value capture_local(const capture_job *job, uint32_t field) {
    return npc_capture_value(job->agent.pool, field, npc_part_of(job->tables, job->agent.row, NPC_PART_LOCALS));
}

/* The fields of a record that are `out` parameters and set, or else those that are neither `out` nor `local`. */
static npc_named_values capture_fields(const capture_job *job, npc_range fields, const uint8_t *record, bool outputs) {
    npc_named_value *items = npc_scratch_take(job->scratch, fields.count, sizeof *items);
    size_t count = 0;
    for (uint32_t i = fields.first; items && i < fields.first + fields.count; i++) {
        const npc_field_row *field = &job->tables->fields[i];
        bool wanted = field->flags & NPC_FIELD_OUT ? outputs && record[field->offset + npc_field_size(field)]
                                                   : !outputs && !(field->flags & NPC_FIELD_LOCAL);
        if (wanted) {
            items[count++] =
                (npc_named_value){job->tables->text + field->name, npc_capture_value(job->agent.pool, i, record)};
        }
    }
    return (npc_named_values){items, count};
}

/* ---- States ---- */

static npc_saved_task capture_task(const capture_job *job, uint32_t use_index) {
    const npc_behavior *tables = job->tables;
    const npc_use_row *use = &tables->uses[use_index];
    const npc_callee_row *callee = &tables->callees[use->callee];
    const npc_task_slot *slot = &npc_row_tasks(tables, job->agent.row)[use->slot];
    npc_saved_task task = {.label = tables->text + use->label,
                           .name = tables->text + callee->name,
                           .fingerprint = use->fingerprint,
                           .step = (use->flags & NPC_USE_STEP) != 0,
                           .slot = use->slot};
    if (slot->status == NPC_TASK_FINISHED) {
        task.phase = NPC_SAVED_FINISHED;
    } else if (slot->status == NPC_TASK_RETRY) {
        task.phase = NPC_SAVED_RETRYING;
        task.wake_left = capture_left(job, slot->wake);
    } else if (slot->status != NPC_TASK_IDLE) {
        const uint8_t *args = npc_row_at(job->agent.row, use->at);
        task.phase = NPC_SAVED_RUNNING;
        task.outcome = slot->outcome;
        task.arguments = capture_fields(job, callee->args.fields, args, false);
        task.memory = capture_fields(job, callee->state.fields, args + callee->args.size, false);
        task.outputs = capture_fields(job, callee->state.fields, args + callee->args.size, true);
        task.arguments_changed = use->live && args[callee->args.size + callee->state.size];
        if (slot->status == NPC_TASK_TICKING || npc_task_keeps_last_tick(slot)) {
            task.since_tick = capture_since(job, npc_task_keeps_last_tick(slot) ? slot->since : job->slot->last_think);
        }
        if (npc_task_keeps_last_tick(slot) && npc_task_sleeps_until(slot) > job->now) {
            task.wake_left = capture_left(job, npc_task_sleeps_until(slot));
        }
    }
    return task;
}

static npc_saved_timer capture_timer(const capture_job *job, const npc_timer_row *timer) {
    npc_row *row = job->agent.row;
    return (npc_saved_timer){.fingerprint = timer->fingerprint,
                             .every = timer->every != 0,
                             .left = capture_left(job, *npc_row_time(row, timer->at)),
                             .elapsed = timer->ran_at ? capture_since(job, *npc_row_time(row, timer->ran_at)) : 0};
}

static npc_saved_latch capture_latch(const capture_job *job, const npc_latch_row *latch) {
    return (npc_saved_latch){.fingerprint = latch->fingerprint,
                             .seen_false = latch->at && *npc_row_at(job->agent.row, latch->at),
                             .changed = !latch->at,
                             .value = latch->at ? npc_value_none() : capture_local(job, latch->value)};
}

static uint8_t capture_marks(const npc_cursor *cursor, uint32_t depth) {
    unsigned marks = NPC_MARK_ENTERED;
    marks |= cursor->done_depth == depth ? NPC_MARK_DONE : 0U;
    marks |= cursor->failed_depth == depth ? NPC_MARK_FAILED : 0U;
    marks |= cursor->failed_depth == depth && (cursor->flags & NPC_CURSOR_REST_BEGUN) ? NPC_MARK_REST_BEGUN : 0U;
    marks |= cursor->ended_depth == depth ? NPC_MARK_ENDED : 0U;
    marks |= cursor->closed_depth == depth ? NPC_MARK_CLOSED : 0U;
    return (uint8_t)marks;
}

static void capture_state(const capture_job *job, const npc_cursor *cursor, uint32_t index, npc_saved_state *state) {
    const npc_behavior *tables = job->tables;
    const npc_state_row *row = &tables->states[index];
    *state = (npc_saved_state){.state = index};
    if (!npc_state_entered(tables, job->agent.row, row)) {
        return;
    }
    state->marks = capture_marks(cursor, row->depth);
    state->timers = npc_scratch_take(job->scratch, row->timers.count, sizeof *state->timers);
    state->latches = npc_scratch_take(job->scratch, row->latches.count, sizeof *state->latches);
    state->tasks = npc_scratch_take(job->scratch, row->runs.count + 1, sizeof *state->tasks);
    if (job->scratch->failed) {
        return;
    }
    for (; state->timer_count < row->timers.count; state->timer_count++) {
        state->timers[state->timer_count] = capture_timer(job, &tables->timers[row->timers.first + state->timer_count]);
    }
    for (; state->latch_count < row->latches.count; state->latch_count++) {
        state->latches[state->latch_count] =
            capture_latch(job, &tables->latches[row->latches.first + state->latch_count]);
    }
    for (; state->task_count < row->runs.count; state->task_count++) {
        state->tasks[state->task_count] = capture_task(job, row->runs.first + state->task_count);
    }
    if (index == cursor->state && cursor->standing == NPC_AT_TASK) {
        state->tasks[state->task_count++] = capture_task(job, npc_standing_step(tables, cursor)->index);
    }
}

/* `step` is a row of `steps`. */
static npc_saved_schedule capture_step(const capture_job *job, const npc_leaf_row *leaf, npc_saved_progress progress,
                                       uint32_t step, int64_t wait_left) {
    npc_saved_schedule schedule = {.progress = (uint8_t)progress,
                                   .fingerprint = leaf->fingerprint,
                                   .step = step - leaf->steps.first,
                                   .wait_left = job->tables->steps[step].kind == NPC_AT_WAIT ? wait_left : 0,
                                   .variable_count = leaf->variables.count};
    schedule.variables = npc_scratch_take(job->scratch, schedule.variable_count, sizeof *schedule.variables);
    for (uint32_t i = 0; schedule.variables && i < schedule.variable_count; i++) {
        schedule.variables[i] = capture_local(job, job->tables->lists[leaf->variables.first + i]);
    }
    return schedule;
}

static npc_saved_schedule capture_schedule(const capture_job *job, const npc_cursor *cursor) {
    const npc_leaf_row *leaf = &job->tables->leaves[cursor->leaf];
    if (cursor->standing >= NPC_AT_FOREVER) {
        return capture_step(job, leaf, NPC_SAVED_AT_STEP, cursor->step - 1, capture_left(job, cursor->wait));
    }
    if (cursor->standing == NPC_NOT_BEGUN && cursor->step != 0) {
        return capture_step(job, leaf, NPC_SAVED_RESUMES, cursor->step - 1, cursor->wait);
    }
    return (npc_saved_schedule){.progress = cursor->standing == NPC_OVER ? NPC_SAVED_OVER : NPC_SAVED_NOT_BEGUN,
                                .fingerprint = leaf->fingerprint};
}

static void capture_layer(const capture_job *job, const npc_cursor *cursor, npc_saved_layer *layer) {
    const npc_leaf_row *leaf = &job->tables->leaves[cursor->leaf];
    layer->schedule = capture_schedule(job, cursor);
    layer->states = npc_scratch_take(job->scratch, leaf->depth + 1, sizeof *layer->states);
    for (; layer->states && layer->state_count <= leaf->depth; layer->state_count++) {
        capture_state(job, cursor, job->tables->lists[leaf->path + layer->state_count],
                      &layer->states[layer->state_count]);
    }
}

static void capture_delays(const capture_job *job, npc_saved_agent *saved) {
    const int64_t *until = npc_part_of(job->tables, job->agent.row, NPC_PART_DELAYS);
    uint32_t count = 0;
    for (uint32_t i = 0; i < job->tables->head.parts[NPC_PART_DELAYS].count / sizeof *until; i++) {
        count += until[i] > job->now;
    }
    saved->delays = npc_scratch_take(job->scratch, count, sizeof *saved->delays);
    for (uint32_t i = 0; saved->delays && saved->delay_count < count && i < 2 * job->tables->state_count; i++) {
        const npc_state_row *state = &job->tables->states[i / 2];
        uint32_t at = i % 2 != 0 ? state->rest_at : state->cooldown_at;
        if (at && *npc_row_time(job->agent.row, at) > job->now) {
            saved->delays[saved->delay_count++] =
                (npc_saved_delay){i / 2, i % 2 != 0, capture_left(job, *npc_row_time(job->agent.row, at))};
        }
    }
}

static void capture_places(const capture_job *job, npc_saved_agent *saved) {
    const npc_behavior *tables = job->tables;
    const npc_place *places = npc_part_of(tables, job->agent.row, NPC_PART_PLACES);
    uint32_t count = 0;
    for (uint32_t i = 0; i < tables->head.parts[NPC_PART_PLACES].count / sizeof *places; i++) {
        count += places[i].kept != 0;
    }
    saved->places = npc_scratch_take(job->scratch, count, sizeof *saved->places);
    for (uint32_t i = 0; saved->places && saved->place_count < count && i < tables->state_count; i++) {
        const npc_state_row *state = &tables->states[i];
        npc_place place = state->place_at ? *npc_place_of(state, job->agent.row) : (npc_place){0};
        const npc_leaf_row *leaf = state->leaf == NPC_NO_INDEX ? NULL : &tables->leaves[state->leaf];
        /* A pack may let two states share a place. */
        if (leaf && place.kept - 1 - leaf->steps.first < leaf->steps.count) {
            saved->places[saved->place_count++] = (npc_saved_place){
                i, NPC_NO_INDEX, capture_step(job, leaf, NPC_SAVED_RESUMES, place.kept - 1, place.wait_left)};
        } else if (!leaf && place.kept < tables->state_count && tables->states[place.kept].parent == i) {
            saved->places[saved->place_count++] = (npc_saved_place){.state = i, .child = place.kept};
        }
    }
}

/* ---- Memories and signals ---- */

uint32_t npc_memory_recency(npc_subject agent, const npc_memory *memory) {
    uint32_t latest = agent.row->memory_serial;
    uint32_t older = 0;
    bool passed = false;
    for (uint32_t link = agent.row->memories; link;) {
        const npc_memory *other = npc_memory_at(agent.pool->memory_cells, link);
        passed |= other == memory;
        older += latest - other->serial > latest - memory->serial || (other->serial == memory->serial && !passed);
        link = other->next;
    }
    return older;
}

static void capture_memories(const capture_job *job, npc_saved_agent *saved) {
    int64_t tick = npc_agent_tick(job->agent.world, job->slot);
    saved->memory_count = job->agent.row->memory_count;
    saved->memories = npc_scratch_take(job->scratch, saved->memory_count, sizeof *saved->memories);
    for (uint32_t link = saved->memories ? job->agent.row->memories : 0; link;) {
        npc_memory *memory = npc_memory_at(job->agent.pool->memory_cells, link);
        const npc_signal_row *sense = &job->tables->senses[memory->cell.index];
        saved->memories[npc_memory_recency(job->agent, memory)] = (npc_saved_memory){
            .sense = job->tables->text + sense->name,
            .heard = (memory->cell.flags & NPC_CELL_HEARD) != 0,
            .ticks_left = npc_later(memory->expires, -tick),
            .payload = capture_fields(job, sense->payload.fields, npc_memory_payload(memory), false)};
        link = memory->next;
    }
}

static npc_saved_signal capture_payload(const capture_job *job, npc_saved_event event, const npc_signal_row *row,
                                        const uint8_t *payload) {
    return (npc_saved_signal){.event = (uint8_t)event,
                              .name = job->tables->text + row->name,
                              .payload = capture_fields(job, row->payload.fields, payload, false)};
}

static npc_saved_signal capture_signal(const capture_job *job, const npc_saved_agent *saved, npc_cell *cell) {
    const npc_behavior *tables = job->tables;
    if (cell->event == NPC_ON_SIGNAL) {
        return capture_payload(job, NPC_SAVED_DECLARED, &tables->signals[cell->index], npc_cell_payload(cell));
    }
    if (cell->event == NPC_ON_FORGOTTEN) {
        return capture_payload(job, NPC_SAVED_FORGOTTEN, &tables->senses[cell->index],
                               npc_memory_payload(npc_cell_memory(cell)));
    }
    if (cell->event == NPC_ON_PERCEPTION) {
        return (npc_saved_signal){.event = NPC_SAVED_PERCEPTION,
                                  .name = tables->text + tables->senses[cell->index].name,
                                  .position = npc_memory_recency(job->agent, npc_cell_memory(cell))};
    }
    const npc_use_row *use = &tables->uses[cell->index];
    npc_saved_signal signal = {.event =
                                   cell->event == NPC_ON_RUN_FAILED ? NPC_SAVED_RUN_FAILED : NPC_SAVED_RUN_SUCCEEDED,
                               .name = tables->text + use->label};
    for (const npc_saved_task *task; (task = npc_saved_task_at(saved, signal.position)) && task->slot != use->slot;) {
        signal.position++;
    }
    return signal;
}

static void capture_signals(const capture_job *job, npc_saved_agent *saved) {
    const npc_pool *pool = job->agent.pool;
    uint32_t count = 0;
    for (uint32_t link = job->agent.row->inbox; link; link = npc_cell_at(pool, link)->next) {
        count++;
    }
    saved->signals = npc_scratch_take(job->scratch, count, sizeof *saved->signals);
    for (uint32_t link = saved->signals ? job->agent.row->inbox : 0; link; link = npc_cell_at(pool, link)->next) {
        saved->signals[saved->signal_count++] = capture_signal(job, saved, npc_cell_at(pool, link));
    }
}

/* ---- A whole agent ---- */

bool npc_capture(npc_subject agent, npc_scratch *scratch, npc_saved_agent *saved) {
    const npc_slot *slot = &agent.world->slots[agent.index];
    const npc_behavior *tables = agent.pool->tables;
    const npc_row *row = agent.row;
    capture_job job = {agent, tables, slot, scratch, npc_agent_now(agent.world, slot)};
    npc_interval interval =
        slot->flags & NPC_SLOT_INTERVAL ? agent.world->intervals[agent.index] : (npc_interval){0, 0, NPC_NEVER};
    *saved = (npc_saved_agent){.agent = npc_handle_of(agent.world, agent.index),
                               .entity = slot->entity,
                               .paused = (slot->flags & NPC_SLOT_PAUSED) != 0,
                               .seed = row->seed,
                               .rolls = row->rolls,
                               .moves = row->moves,
                               .signals_sent = row->signals_sent,
                               .age = row->main.flags & NPC_CURSOR_ENTERED ? capture_since(&job, row->born) : 0,
                               .interval = interval.length,
                               .phase = interval.phase,
                               .owed_left = interval.owed <= job.now ? capture_left(&job, interval.owed) : NPC_NEVER,
                               .key_count = tables->head.keys.fields.count};
    saved->keys = npc_scratch_take(scratch, saved->key_count, sizeof *saved->keys);
    for (uint32_t i = 0; saved->keys && i < saved->key_count; i++) {
        saved->keys[i] = npc_capture_value(agent.pool, i, npc_row_keys(agent.row));
    }
    for (uint32_t layer = 0; layer < tables->layer_count; layer++) {
        const npc_cursor *cursor = npc_cursor_of(tables, agent.row, layer);
        if (cursor->leaf != NPC_NO_STATE) {
            capture_layer(&job, cursor, &saved->layers[saved->layer_count++]);
        }
    }
    capture_delays(&job, saved);
    capture_places(&job, saved);
    capture_memories(&job, saved);
    capture_signals(&job, saved);
    npc_capture_instances(agent, scratch, saved);
    return !scratch->failed;
}

bool npc_capture_sleep(npc_subject agent, npc_scratch *scratch, npc_saved_sleep *sleep) {
    const npc_world *world = agent.world;
    const npc_slot *slot = &world->slots[agent.index];
    uint32_t flags = slot->flags & ~(uint32_t)NPC_SLOT_INTERVAL;
    uint32_t columns = npc_column_count(agent.pool->tables);
    if (flags != (NPC_SLOT_LIVE | NPC_SLOT_RESTORED) && (flags != NPC_SLOT_LIVE || slot->ticking != 0)) {
        return true;
    }
    *sleep = (npc_saved_sleep){.asleep = true,
                               .left = npc_later(npc_wheel_due(&world->timers, agent.index), -world->clock.now),
                               .watch = agent.row->watch,
                               .columns = npc_scratch_take(scratch, columns, sizeof *sleep->columns)};
    for (uint32_t i = 0; sleep->columns && i < columns; i++) {
        if (npc_bitset_has(&agent.pool->columns[i]->watchers, agent.index)) {
            sleep->columns[sleep->column_count++] = i;
        }
    }
    return !scratch->failed;
}

size_t npc_capture_bound(const npc_world *world, const npc_pool *pool) {
    const npc_behavior *tables = pool->tables;
    size_t cells = (size_t)npc_blocks_needed(tables, &world->desc, NPC_STORE_SIGNALS) +
                   npc_blocks_needed(tables, &world->desc, NPC_STORE_MEMORIES);
    size_t states = (size_t)tables->layer_count * (NPC_MAX_DEPTH + 1);
    size_t values = npc_key_count(tables) + cells * (NPC_MAX_PARAMETERS + 2) +
                    tables->head.task_slots * ((size_t)3 * NPC_MAX_PARAMETERS + (size_t)2 * NPC_MAX_MEMORY_FIELDS);
    for (uint32_t i = 0; i < tables->leaf_count; i++) {
        values += (size_t)2 * tables->leaves[i].variables.count;
    }
    size_t takes = 4 * states + (size_t)3 * NPC_MAX_TASK_SLOTS + cells + tables->state_count + tables->group_count;
    return values * sizeof(npc_named_value) + cells * (sizeof(npc_saved_signal) + sizeof(npc_saved_memory)) +
           states * sizeof(npc_saved_state) + (states + tables->head.task_slots) * sizeof(npc_saved_task) +
           tables->timer_count * sizeof(npc_saved_timer) + tables->latch_count * sizeof(npc_saved_latch) +
           tables->head.parts[NPC_PART_DELAYS].count / sizeof(int64_t) * sizeof(npc_saved_delay) +
           tables->head.parts[NPC_PART_PLACES].count / sizeof(npc_place) * sizeof(npc_saved_place) +
           tables->group_count * sizeof(npc_saved_instance) + takes * 8; /* each is rounded up to 8 */
}
