/* From the core's notes to the records of a trace. */
#include "tracer.h"

/* A record before it is bytes. */
typedef struct trace_draft {
    npc_trace_kind kind;
    uint32_t flags, detail;
    uint32_t item, state, from, number, line;
    npc_range fields; /* of its values, which lie in `data` */
    const void *data;
    const char *text; /* of a reason */
} trace_draft;

/* Whom records are about, and where they go. */
typedef struct trace_subject {
    npc_world *world;
    uint32_t index;
    const npc_behavior *tables; /* NULL for the world */
    npc_trace_items items;
    npc_speller *direct;
} trace_subject;

static trace_subject trace_subject_of(npc_world *world, uint32_t index, npc_speller *direct) {
    const npc_behavior *tables = npc_pool_of(world, &world->slots[index])->tables;
    return (trace_subject){world, index, tables, npc_trace_items_of(tables), direct};
}

static trace_draft trace_draft_of(npc_trace_kind kind, uint32_t item) {
    return (trace_draft){.kind = kind, .item = item, .state = NPC_TRACE_NONE, .from = NPC_TRACE_NONE};
}

static uint32_t trace_float_bits(float real) {
    uint32_t bits;
    memcpy(&bits, &real, sizeof bits);
    return bits;
}

/* Answers its size; with no `out` it only measures. */
static size_t trace_put_value(npc_speller *out, npc_value value) {
    uint8_t bytes[13] = {(uint8_t)value.type};
    size_t size = 0;
    const char *string = NULL;
    switch (value.type) {
    case NPC_TYPE_BOOL:
        npc_trace_store(bytes + 1, value.as.boolean, size = 1);
        break;
    case NPC_TYPE_INT:
        npc_trace_store(bytes + 1, (uint32_t)value.as.integer, size = 4);
        break;
    case NPC_TYPE_FLOAT:
        npc_trace_store(bytes + 1, trace_float_bits(value.as.real), size = 4);
        break;
    case NPC_TYPE_DURATION:
    case NPC_TYPE_ENTITY:
        npc_trace_store(bytes + 1, value.as.entity, size = 8);
        break;
    case NPC_TYPE_VEC3:
        npc_trace_store(bytes + 1, trace_float_bits(value.as.vec3.x), 4);
        npc_trace_store(bytes + 5, trace_float_bits(value.as.vec3.y), 4);
        npc_trace_store(bytes + 9, trace_float_bits(value.as.vec3.z), 4);
        size = 12;
        break;
    case NPC_TYPE_ENUM:
        npc_trace_store(bytes + 1, (uint32_t)value.as.member.index, size = 4);
        string = value.as.member.name ? value.as.member.name : "";
        break;
    case NPC_TYPE_STRING:
        string = value.as.string;
        break;
    default:
        bytes[0] = NPC_TYPE_NONE;
    }
    size_t string_size = string ? strlen(string) + 1 : 0;
    if (out) {
        npc_spell_bytes(out, bytes, 1 + size);
        npc_spell_bytes(out, string, string_size);
    }
    return 1 + size + string_size;
}

static size_t trace_put_values(npc_speller *out, const trace_subject *about, const trace_draft *draft) {
    size_t size = 0;
    for (uint32_t i = 0; about->tables && i < draft->fields.count; i++) {
        const npc_field_row *field = &about->tables->fields[draft->fields.first + i];
        size += trace_put_value(out, npc_field_read(about->tables, field, draft->data));
    }
    return size;
}

static void trace_put_record(const trace_subject *about, const trace_draft *draft) {
    const npc_world *world = about->world;
    size_t text_size = draft->text ? strlen(draft->text) + 1 : 0;
    size_t size = NPC_TRACE_RECORD_SIZE + trace_put_values(NULL, about, draft) + text_size;
    if (!about->direct && !npc_tracer_make_room(world->tracer, size)) {
        return;
    }
    uint8_t head[NPC_TRACE_RECORD_SIZE] = {0};
    npc_trace_store(head, size, 4);
    head[4] = (uint8_t)draft->kind;
    head[5] = (uint8_t)draft->flags;
    head[6] = (uint8_t)draft->detail;
    head[7] = (uint8_t)draft->fields.count;
    npc_trace_store(head + NPC_TRACE_BEHAVIOR_AT, NPC_TRACE_NONE, 4);
    if (about->tables) {
        const npc_slot *slot = &world->slots[about->index];
        npc_trace_store(head + NPC_TRACE_BEHAVIOR_AT, slot->kind, 4);
        npc_trace_store(head + 12, about->index, 4);
        npc_trace_store(head + 16, slot->generation, 4);
        npc_trace_store(head + 20, slot->entity, 8);
    }
    npc_trace_store(head + 28, (uint64_t)world->clock.tick, 8);
    npc_trace_store(head + 36, (uint64_t)world->clock.now, 8);
    const uint32_t words[] = {draft->item, draft->state, draft->from, draft->number, draft->line};
    for (size_t i = 0; i < 5; i++) {
        npc_trace_store(head + 44 + 4 * i, words[i], 4);
    }
    npc_speller ring = {{npc_tracer_append, world->tracer}, false};
    npc_speller *out = about->direct ? about->direct : &ring;
    npc_spell_bytes(out, head, sizeof head);
    (void)trace_put_values(out, about, draft);
    npc_spell_bytes(out, draft->text, text_size);
}

/* ---- Drafts ---- */

static npc_row *trace_head(const trace_subject *about) {
    const npc_slot *slot = &about->world->slots[about->index];
    return npc_head_at(npc_pool_of(about->world, slot), slot->place);
}

/* Of a task that runs, or whose start has just answered. */
static const void *trace_arguments(const trace_subject *about, uint32_t use) {
    const npc_slot *slot = &about->world->slots[about->index];
    return npc_pool_of(about->world, slot)->uses[use].args + (size_t)slot->place * 8;
}

static trace_draft trace_key(const trace_subject *about, uint32_t key, uint32_t line) {
    uint32_t field = about->tables->head.keys.fields.first + key;
    trace_draft draft = trace_draft_of(NPC_TRACE_KEY, about->items.fields + field);
    draft.fields = (npc_range){field, 1};
    draft.data = npc_row_keys(trace_head(about));
    draft.line = line;
    return draft;
}

static trace_draft trace_memory(const trace_subject *about, npc_trace_kind kind, uint32_t sense, uint32_t lifetime,
                                const void *payload) {
    trace_draft draft = trace_draft_of(kind, about->items.senses + sense);
    draft.fields = about->tables->senses[sense].payload.fields;
    draft.data = payload;
    draft.number = lifetime;
    return draft;
}

static trace_draft trace_task(const trace_subject *about, npc_trace_kind kind, uint32_t use, uint32_t status,
                              uint32_t detail) {
    trace_draft draft = trace_draft_of(kind, about->items.uses + use);
    draft.state = about->tables->uses[use].state;
    draft.number = use;
    draft.flags = status << NPC_TRACE_STATUS_SHIFT;
    draft.detail = detail;
    if (kind == NPC_TRACE_START) {
        draft.fields = about->tables->callees[about->tables->uses[use].callee].args.fields;
        draft.data = trace_arguments(about, use);
    }
    return draft;
}

static trace_draft trace_signal(const trace_subject *about, npc_trace_kind kind, uint32_t event, uint32_t index,
                                const void *payload) {
    trace_draft draft = trace_draft_of(kind, about->items.events[event] + index);
    if (payload && event <= NPC_ON_FORGOTTEN) {
        draft.fields = (event == NPC_ON_SIGNAL ? about->tables->signals : about->tables->senses)[index].payload.fields;
        draft.data = payload;
    }
    return draft;
}

static trace_draft trace_move(const trace_subject *about, npc_trace_kind kind, uint32_t state, uint32_t candidate) {
    trace_draft draft =
        trace_draft_of(kind, candidate == NPC_NO_INDEX ? NPC_TRACE_NONE : about->items.candidates + candidate);
    draft.state = state;
    draft.number = candidate;
    return draft;
}

static trace_draft trace_fault(const trace_subject *about, uint32_t fault, uint32_t row, uint32_t line) {
    uint32_t first = about->items.events[NPC_ON_SIGNAL];
    if (fault == NPC_FAULT_ASSIGN) {
        first = about->items.fields + about->tables->head.keys.fields.first;
    } else if (fault == NPC_FAULT_ACTION) {
        first = about->items.callees;
    } else if (fault == NPC_FAULT_ARGUMENT) {
        first = about->items.uses;
    }
    trace_draft draft = trace_draft_of(NPC_TRACE_FAULT, first + row);
    draft.detail = NPC_DETAIL_FAULTS + fault;
    draft.line = line;
    return draft;
}

static trace_draft trace_note(const trace_subject *about, npc_note note, uint32_t a, uint32_t b, uint32_t c,
                              const void *data) {
    trace_draft draft = trace_draft_of(NPC_TRACE_DESTROY, NPC_TRACE_NONE);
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
        return trace_task(about, NPC_TRACE_START, a, b, c ? NPC_DETAIL_RESUMING : NPC_DETAIL_NONE);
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
    default:
        return draft;
    }
}

/* ---- The present state ---- */

static void trace_put_restated(const trace_subject *about, trace_draft draft) {
    draft.flags |= NPC_TRACE_RESTATED;
    trace_put_record(about, &draft);
}

void npc_tracer_restate(npc_world *world, uint32_t index, npc_trace_kind kind, npc_speller *direct) {
    trace_subject about = trace_subject_of(world, index, direct);
    const npc_slot *slot = &world->slots[index];
    const npc_layout *layout = &npc_pool_of(world, slot)->layout;
    npc_row *head = trace_head(&about);

    if (!direct) {
        npc_tracer_forget_reasons(world, index);
    }
    trace_draft draft = trace_draft_of(kind, NPC_TRACE_NONE);
    draft.state = head->state == NPC_NO_STATE ? 0 : head->state;
    draft.number = (slot->flags & NPC_SLOT_PAUSED) != 0;
    trace_put_record(&about, &draft);
    for (uint32_t key = 0; key < about.tables->head.keys.fields.count; key++) {
        trace_put_restated(&about, trace_key(&about, key, 0));
    }
    for (uint32_t i = 0; i < head->memory_count; i++) {
        npc_memory_head *memory = npc_row_memory(layout, head, i);
        int64_t left = memory->expires - npc_agent_tick(world, slot);
        trace_put_restated(&about, trace_memory(&about, NPC_TRACE_REMEMBER, memory->sense,
                                                left > 0 ? (uint32_t)left : 0, npc_memory_payload(memory)));
    }
    const npc_task_slot *tasks = npc_row_tasks(layout, head);
    for (uint32_t i = 0; i < about.tables->head.task_slots; i++) {
        if (tasks[i].status >= NPC_TASK_WAITING) {
            trace_put_restated(&about, trace_task(&about, NPC_TRACE_START, tasks[i].use, NPC_RUNNING, NPC_DETAIL_NONE));
        }
    }
}

void npc_tracer_restate_all(npc_world *world, npc_speller *direct) {
    for (uint32_t index = 0; index < world->clock.high_water; index++) {
        if ((world->slots[index].flags & NPC_SLOT_LIVE) && npc_tracer_wants(world, index)) {
            npc_tracer_restate(world, index, NPC_TRACE_PRESENT, direct);
        }
    }
}

/* ---- Reasons ---- */

void npc_tracer_put_explained(npc_world *world, uint32_t index) {
    trace_subject about = trace_subject_of(world, index, NULL);
    trace_draft draft = trace_draft_of(NPC_TRACE_EXPLAINED, NPC_TRACE_NONE);
    trace_put_record(&about, &draft);
}

void npc_tracer_put_reason(npc_world *world, uint32_t index, uint32_t state, const char *lines, bool restated) {
    trace_subject about = trace_subject_of(world, index, NULL);
    trace_draft draft = trace_draft_of(NPC_TRACE_REASON, NPC_TRACE_NONE);
    draft.flags = restated ? NPC_TRACE_RESTATED : 0;
    draft.state = state;
    draft.text = lines;
    trace_put_record(&about, &draft);
}

/* ---- Notes ---- */

static void trace_note_world(npc_world *world, npc_note note, uint32_t number) {
    trace_subject about = {.world = world};
    trace_draft draft =
        trace_draft_of(note == NPC_NOTE_LOADED ? NPC_TRACE_LOADED : NPC_TRACE_BUDGET_SPENT, NPC_TRACE_NONE);
    draft.number = number;
    trace_put_record(&about, &draft);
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

void npc_tracer_note(npc_world *world, uint32_t index, npc_note note, uint32_t a, uint32_t b, uint32_t c,
                     const void *data) {
    if (index == NPC_NO_INDEX) {
        trace_note_world(world, note, a);
        return;
    }
    bool of_signal = note == NPC_NOTE_SENT || note == NPC_NOTE_DROPPED;
    if (!npc_tracer_wants(world, index) ||
        (of_signal && trace_is_unheard(npc_pool_of(world, &world->slots[index]), a, b))) {
        return;
    }
    if (note == NPC_NOTE_SPAWN) {
        npc_tracer_restate(world, index, NPC_TRACE_SPAWN, NULL);
        return;
    }
    trace_subject about = trace_subject_of(world, index, NULL);
    trace_draft draft = trace_note(&about, note, a, b, c, data);
    trace_put_record(&about, &draft);
    if (note == NPC_NOTE_MOVE) {
        npc_tracer_check_breaks(world, index, about.tables, a, b);
    }
}
