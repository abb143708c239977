/* From the core's notes to the records of a trace. */
#include "tracer.h"

#include "../world/groups.h"
#include "../world/keys.h"

/* ---- Drafts ---- */

static npc_draft trace_value(const npc_traced *about, npc_trace_kind kind, uint32_t key, const void *record) {
    npc_draft draft = npc_draft_of(kind, about->items.fields + key);
    draft.fields = (npc_range){key, 1};
    draft.data = record;
    return draft;
}

static npc_draft trace_key(const npc_traced *about, uint32_t key, uint32_t line) {
    npc_draft draft = trace_value(about, NPC_TRACE_KEY, key, npc_key_record(about->agent, key));
    draft.line = line;
    return draft;
}

static npc_draft trace_join(const npc_traced *about, uint32_t group) {
    const npc_group *joined = about->agent.pool->groups[group];
    uint32_t instance = joined->members[about->agent.index].instance;
    npc_draft draft = npc_draft_of(NPC_TRACE_JOIN, about->items.groups + group);
    draft.number = instance ? joined->instances[instance - 1].id : 0;
    return draft;
}

static npc_draft trace_in_state(npc_trace_kind kind, uint32_t item, uint32_t state, uint32_t line) {
    npc_draft draft = npc_draft_of(kind, item);
    draft.state = state;
    draft.line = line;
    return draft;
}

static void trace_add_value(npc_draft *draft, npc_value value) {
    draft->own[draft->fields.count++] = value;
}

static npc_draft trace_lap(uint32_t state, int32_t count, const npc_value *element, uint32_t line) {
    npc_draft draft = trace_in_state(NPC_TRACE_LAP, NPC_TRACE_NONE, state, line);
    if (element || count > 0) {
        trace_add_value(&draft, npc_value_int(count));
    }
    if (element) {
        trace_add_value(&draft, *element);
    }
    return draft;
}

static npc_draft trace_wait(const npc_traced *about, const npc_cursor *cursor) {
    npc_draft draft = trace_in_state(NPC_TRACE_WAIT,
                                     npc_cursor_waits(cursor) ? about->items.steps + cursor->step - 1 : NPC_TRACE_NONE,
                                     about->tables->leaves[cursor->leaf].state, 0);
    if (cursor->standing == NPC_AT_WAIT) {
        const npc_world *world = about->agent.world;
        int64_t now = npc_agent_now(world, &world->slots[about->agent.index]);
        trace_add_value(&draft, npc_value_duration(cursor->wait > now ? cursor->wait - now : 0));
    }
    return draft;
}

/* Of a state that has kept one. */
static npc_draft trace_kept_place(const npc_traced *about, uint32_t state, uint32_t detail) {
    const npc_state_row *row = &about->tables->states[state];
    const npc_place *place = npc_place_of(row, about->agent.row);
    uint32_t kept = place->kept;
    bool of_leaf = row->leaf != NPC_NO_INDEX;
    bool known = kept - of_leaf < (of_leaf ? about->tables->step_count : about->tables->state_count);
    uint32_t item = of_leaf ? about->items.steps + kept - 1 : kept;
    npc_draft draft = trace_in_state(NPC_TRACE_PLACE, known ? item : NPC_TRACE_NONE, state, 0);
    draft.detail = detail;
    if (known && of_leaf && about->tables->steps[kept - 1].kind == NPC_AT_WAIT) {
        trace_add_value(&draft, npc_value_duration(place->wait_left > 0 ? place->wait_left : 0));
    }
    return draft;
}

static npc_draft trace_change(const npc_traced *about, uint32_t latch) {
    npc_draft draft = npc_draft_of(NPC_TRACE_CHANGED, about->items.latches + latch);
    draft.fields = (npc_range){about->tables->latches[latch].value, about->tables->latches[latch].at ? 0 : 1};
    draft.data = npc_part_of(about->tables, about->agent.row, NPC_PART_LOCALS);
    return draft;
}

static npc_draft trace_memory(const npc_traced *about, npc_trace_kind kind, uint32_t sense, uint32_t lifetime,
                              const void *payload) {
    npc_draft draft = npc_draft_of(kind, about->items.senses + sense);
    draft.fields = about->tables->senses[sense].payload.fields;
    draft.data = payload;
    draft.number = lifetime;
    return draft;
}

static uint32_t trace_start_detail(const npc_traced *about, uint32_t use, uint32_t status, uint32_t resuming) {
    const npc_use_row *row = &about->tables->uses[use];
    const npc_cursor *cursor = npc_cursor_of(about->tables, about->agent.row, about->tables->states[row->state].layer);
    if (status == NPC_FAILED && npc_use_is_tried(about->tables, cursor, row)) {
        return NPC_DETAIL_TRIED;
    }
    return resuming ? NPC_DETAIL_RESUMING : NPC_DETAIL_NONE;
}

static npc_draft trace_task(const npc_traced *about, npc_trace_kind kind, uint32_t use, uint32_t status,
                            uint32_t detail) {
    npc_draft draft = npc_draft_of(kind, about->items.uses + use);
    draft.state = about->tables->uses[use].state;
    draft.number = use;
    draft.flags = status << NPC_TRACE_STATUS_SHIFT;
    draft.detail = detail;
    if (kind != NPC_TRACE_STOP) {
        draft.fields = about->tables->callees[about->tables->uses[use].callee].args.fields;
        draft.data = npc_row_at(about->agent.row, about->agent.pool->uses[use].args_at);
    }
    return draft;
}

static npc_draft trace_signal(const npc_traced *about, npc_trace_kind kind, uint32_t event, uint32_t index,
                              const void *payload) {
    npc_draft draft = npc_draft_of(kind, about->items.events[event] + index);
    if (payload && event <= NPC_ON_FORGOTTEN) {
        draft.fields = (event == NPC_ON_SIGNAL ? about->tables->signals : about->tables->senses)[index].payload.fields;
        draft.data = payload;
    }
    return draft;
}

static npc_draft trace_action(const npc_traced *about, uint32_t callee, const npc_value *arguments, uint32_t line) {
    npc_draft draft = trace_in_state(NPC_TRACE_ACTION, about->items.callees + callee, NPC_TRACE_NONE, line);
    draft.fields = about->tables->callees[callee].args.fields;
    draft.values = arguments;
    return draft;
}

static npc_draft trace_move(const npc_traced *about, npc_trace_kind kind, uint32_t state, uint32_t candidate) {
    npc_draft draft =
        npc_draft_of(kind, candidate == NPC_NO_INDEX ? NPC_TRACE_NONE : about->items.candidates + candidate);
    draft.state = state;
    draft.number = candidate;
    return draft;
}

/* The item that it is about. A pack's `fault` may give any row. */
static uint32_t trace_fault_item(const npc_traced *about, uint32_t fault, uint32_t row) {
    const npc_behavior *tables = about->tables;
    npc_range rows = {0, tables->state_count};
    if (fault == NPC_FAULT_ASSIGN || fault == NPC_FAULT_LIST_FULL || fault == NPC_FAULT_INDEX) {
        rows = (npc_range){about->items.fields, tables->field_count};
    } else if (fault == NPC_FAULT_RAISE || fault == NPC_FAULT_QUEUE_FULL || fault == NPC_FAULT_RECEIVER) {
        rows = (npc_range){about->items.events[NPC_ON_SIGNAL], tables->signal_count};
    } else if (fault == NPC_FAULT_ACTION) {
        rows = (npc_range){about->items.callees, tables->callee_count};
    } else if (fault == NPC_FAULT_ARGUMENT) {
        rows = (npc_range){about->items.uses, tables->use_count};
    }
    return row < rows.count ? rows.first + row : NPC_TRACE_NONE;
}

static npc_draft trace_fault(const npc_traced *about, uint32_t fault, uint32_t row, uint32_t line) {
    npc_draft draft = npc_draft_of(NPC_TRACE_FAULT, trace_fault_item(about, fault, row));
    draft.detail = fault < NPC_FAULT_COUNT ? NPC_DETAIL_FAULTS + fault : NPC_DETAIL_NONE;
    draft.line = line;
    return draft;
}

static npc_draft trace_note(const npc_traced *about, npc_note note, uint32_t a, uint32_t b, uint32_t c,
                            const void *data) {
    npc_draft draft = npc_draft_of(NPC_TRACE_DESTROY, NPC_TRACE_NONE);
    switch (note) {
    case NPC_NOTE_PAUSE:
        draft.kind = NPC_TRACE_PAUSE;
        draft.number = a;
        return draft;
    case NPC_NOTE_SENT:
        return trace_signal(about, NPC_TRACE_SENT, a, b, data);
    case NPC_NOTE_CONSUMED:
        return trace_signal(about, NPC_TRACE_CONSUMED, a, b, NULL);
    case NPC_NOTE_DROPPED:
        return trace_signal(about, c ? NPC_TRACE_HANDLED : NPC_TRACE_DROPPED, a, b, NULL);
    case NPC_NOTE_MOVE:
        draft = trace_move(about, NPC_TRACE_MOVE, b, c);
        draft.from = a;
        return draft;
    case NPC_NOTE_CLOSE:
    case NPC_NOTE_END:
        draft = note == NPC_NOTE_CLOSE ? trace_move(about, NPC_TRACE_CLOSE, a, c)
                                       : trace_move(about, NPC_TRACE_END, a, NPC_NO_INDEX);
        draft.detail = b ? NPC_DETAIL_FAILED : NPC_DETAIL_DONE;
        return draft;
    case NPC_NOTE_START:
        return trace_task(about, NPC_TRACE_START, a, b, trace_start_detail(about, a, b, c));
    case NPC_NOTE_STOP:
        return trace_task(about, NPC_TRACE_STOP, a, c, NPC_DETAIL_REASONS + b);
    case NPC_NOTE_KEY:
        return trace_key(about, a, b);
    case NPC_NOTE_REMEMBER:
        return trace_memory(about, NPC_TRACE_REMEMBER, a, b, data);
    case NPC_NOTE_FORGET:
        return trace_memory(about, NPC_TRACE_FORGET, a, 0, data);
    case NPC_NOTE_FAULT:
        return trace_fault(about, a, b, c);
    case NPC_NOTE_LEFT_OVER:
        return trace_move(about, NPC_TRACE_LEFT_OVER, NPC_TRACE_NONE, c);
    case NPC_NOTE_JOIN:
        return trace_join(about, a);
    case NPC_NOTE_WAIT:
        return trace_wait(about, data);
    case NPC_NOTE_LAP:
        return trace_lap(a, (int32_t)b, data, c);
    case NPC_NOTE_CAUGHT:
        return trace_in_state(NPC_TRACE_CAUGHT, NPC_TRACE_NONE, a, c);
    case NPC_NOTE_PLACE:
        return trace_kept_place(about, a, NPC_DETAIL_KEPT + b);
    case NPC_NOTE_CHANGED:
        return trace_change(about, a);
    case NPC_NOTE_ARGUMENTS:
        return trace_task(about, NPC_TRACE_ARGUMENTS, a, NPC_RUNNING, NPC_DETAIL_NONE);
    case NPC_NOTE_ACTION:
        return trace_action(about, a, data, c);
    case NPC_NOTE_RAISE:
        draft = trace_signal(about, NPC_TRACE_RAISE, NPC_ON_SIGNAL, a, data);
        draft.line = c;
        return draft;
    default:
        return draft;
    }
}

/* ---- The present state ---- */

static void trace_put_restated(const npc_traced *about, npc_draft draft) {
    draft.flags |= NPC_TRACE_RESTATED;
    npc_tracer_put(about, draft);
}

static void trace_restate_keys(const npc_traced *about, npc_range keys) {
    for (uint32_t i = 0; i < keys.count; i++) {
        trace_put_restated(about, trace_key(about, keys.first + i, 0));
    }
}

static void trace_restate_data(const npc_traced *about) {
    const npc_behavior *tables = about->tables;
    npc_subject agent = about->agent;
    trace_restate_keys(about, tables->head.keys.fields);
    for (uint32_t group = 0; group < tables->group_count; group++) {
        if (!tables->groups[group].global) {
            trace_put_restated(about, trace_join(about, group));
        }
        trace_restate_keys(about, tables->groups[group].keys);
    }
    for (uint32_t link = agent.row->memories; link;) {
        npc_memory *memory = npc_memory_at(agent.pool->memory_cells, link);
        int64_t left = memory->expires - npc_agent_tick(agent.world, &agent.world->slots[agent.index]);
        trace_put_restated(about, trace_memory(about, NPC_TRACE_REMEMBER, memory->cell.index,
                                               left > 0 ? (uint32_t)left : 0, npc_memory_payload(memory)));
        link = memory->next;
    }
}

static void trace_restate_work(const npc_traced *about) {
    const npc_behavior *tables = about->tables;
    npc_row *row = about->agent.row;
    const npc_task_slot *tasks = npc_row_tasks(tables, row);
    for (uint32_t i = 0; i < tables->head.task_slots; i++) {
        if (tasks[i].status >= NPC_TASK_WAITING) {
            trace_put_restated(about, trace_task(about, NPC_TRACE_START, tasks[i].use, NPC_RUNNING, NPC_DETAIL_NONE));
        }
    }
    for (uint32_t layer = 0; layer < tables->layer_count; layer++) {
        if (npc_cursor_waits(npc_cursor_of(tables, row, layer))) {
            trace_put_restated(about, trace_wait(about, npc_cursor_of(tables, row, layer)));
        }
    }
    for (uint32_t state = 0; tables->head.parts[NPC_PART_PLACES].count > 0 && state < tables->state_count; state++) {
        if (tables->states[state].place_at && npc_place_of(&tables->states[state], row)->kept) {
            trace_put_restated(about, trace_kept_place(about, state, NPC_DETAIL_KEPT));
        }
    }
}

/* The layer's root if it has no leaf. */
static uint32_t trace_deepest_state(const npc_traced *about, uint32_t layer) {
    uint32_t state = npc_cursor_of(about->tables, about->agent.row, layer)->state;
    return state == NPC_NO_STATE ? about->tables->layers[layer].root : state;
}

void npc_tracer_restate(npc_world *world, uint32_t index, npc_trace_kind kind, npc_speller *direct) {
    npc_traced about = npc_traced_of(npc_subject_at(world, index));
    about.direct = direct;
    if (!direct) {
        npc_tracer_forget_reasons(world, index);
    }
    npc_draft draft = trace_in_state(kind, NPC_TRACE_NONE, trace_deepest_state(&about, 0), 0);
    draft.number = (world->slots[index].flags & NPC_SLOT_PAUSED) != 0;
    npc_tracer_put(&about, draft);
    for (uint32_t layer = 1; layer < about.tables->layer_count; layer++) {
        trace_put_restated(&about,
                           trace_in_state(NPC_TRACE_LAYER, NPC_TRACE_NONE, trace_deepest_state(&about, layer), 0));
    }
    trace_restate_data(&about);
    trace_restate_work(&about);
}

void npc_tracer_restate_all(npc_world *world, npc_speller *direct) {
    for (uint32_t index = 0; index < world->clock.high_water; index++) {
        if ((world->slots[index].flags & NPC_SLOT_LIVE) && npc_tracer_wants(world, index)) {
            npc_tracer_restate(world, index, NPC_TRACE_PRESENT, direct);
        }
    }
}

/* ---- Notes ---- */

static bool trace_wants_instance(const npc_world *world, const npc_group *group, uint32_t instance) {
    uint32_t next = group->global ? 0 : group->instances[instance].first_member;
    while (next && !npc_tracer_wants(world, next - 1)) {
        next = group->members[next - 1].next;
    }
    return group->global || next != 0;
}

/* One record serves all members, so it is kept for their sake even if the writer is not traced. */
static void trace_note_shared(npc_subject writer, uint32_t key, uint32_t instance, uint32_t line) {
    const npc_column *column = npc_key_column(writer.pool, key);
    if (trace_wants_instance(writer.world, column->group, instance)) {
        npc_traced about = npc_traced_of(writer);
        npc_draft draft = trace_value(&about, NPC_TRACE_SHARED, key, npc_column_value(column, instance));
        about.agent.index = line ? writer.index : NPC_NO_INDEX;
        draft.number = column->group->global ? 0 : column->group->instances[instance].id;
        draft.line = line;
        npc_tracer_put(&about, draft);
    }
}

/* The number of the instance in which others see the agent's key; NPC_NO_INDEX if none do. */
static uint32_t trace_shared_instance(npc_subject agent, uint32_t key) {
    if (key < agent.pool->tables->head.keys.fields.count) {
        return NPC_NO_INDEX;
    }
    const npc_group *group = npc_key_column(agent.pool, key)->group;
    return group->global ? 0 : group->members[agent.index].instance - 1;
}

static void trace_note_world(npc_world *world, npc_note note, uint32_t a, uint32_t b, uint32_t c) {
    if (note == NPC_NOTE_SHARED) {
        trace_note_shared((npc_subject){world, &world->pools[a], NULL, NPC_NO_INDEX}, b, c, 0);
        return;
    }
    npc_traced about = {.agent = {.world = world, .index = NPC_NO_INDEX}};
    npc_draft draft = npc_draft_of(note == NPC_NOTE_LOADED ? NPC_TRACE_LOADED : NPC_TRACE_BUDGET_SPENT, NPC_TRACE_NONE);
    draft.number = a;
    npc_tracer_put(&about, draft);
    if (note == NPC_NOTE_LOADED) {
        npc_tracer_restate_all(world, NULL);
    }
}

/* A behavior that only asks `remembers` never listens for a sense's signals, and dropping them is no news. */
static bool trace_is_unheard(const npc_pool *pool, uint32_t event, uint32_t sense) {
    if (event != NPC_ON_FORGOTTEN) {
        return event == NPC_ON_PERCEPTION && !pool->sense_listened[sense];
    }
    for (uint32_t i = 0; i < pool->tables->trigger_count; i++) {
        if (pool->tables->triggers[i].event == event && pool->tables->triggers[i].index == sense) {
            return false;
        }
    }
    return true;
}

/* Which of several items of an `interrupt` set it off is not known. */
static void trace_note_change_of(const npc_traced *about, uint32_t candidate) {
    npc_range triggers = candidate == NPC_NO_INDEX ? (npc_range){0} : about->tables->candidates[candidate].triggers;
    if (triggers.count == 1 && about->tables->triggers[triggers.first].event == NPC_ON_CHANGED) {
        npc_tracer_put(about, trace_change(about, about->tables->triggers[triggers.first].index));
    }
}

void npc_tracer_note(npc_world *world, uint32_t index, npc_note note, uint32_t a, uint32_t b, uint32_t c,
                     const void *data) {
    if (index == NPC_NO_INDEX) {
        trace_note_world(world, note, a, b, c);
        return;
    }
    npc_subject agent = npc_subject_at(world, index);
    if (note == NPC_NOTE_KEY && trace_shared_instance(agent, a) != NPC_NO_INDEX) {
        trace_note_shared(agent, a, trace_shared_instance(agent, a), b);
        return;
    }
    bool of_signal = note == NPC_NOTE_SENT || note == NPC_NOTE_DROPPED;
    if (!npc_tracer_wants(world, index) || (of_signal && trace_is_unheard(agent.pool, a, b))) {
        return;
    }
    if (note == NPC_NOTE_SPAWN) {
        npc_tracer_restate(world, index, NPC_TRACE_SPAWN, NULL);
        return;
    }
    npc_traced about = npc_traced_of(agent);
    if (note == NPC_NOTE_MOVE || note == NPC_NOTE_CLOSE) {
        trace_note_change_of(&about, c);
    }
    npc_tracer_put(&about, trace_note(&about, note, a, b, c, data));
    if (note == NPC_NOTE_MOVE) {
        npc_tracer_check_breaks(world, index, about.tables, a, b);
    } else if (note == NPC_NOTE_JOIN) {
        trace_restate_keys(&about, about.tables->groups[a].keys);
    }
}
