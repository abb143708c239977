/* A readable copy of one agent, in scratch memory that the snapshot owns. */
#include "json_writer.h"
#include "portrait.h"

typedef struct owned_snapshot {
    npc_scratch memory; /* holds this struct too */
    npc_snapshot snapshot;
} owned_snapshot;

const char *npc_task_phase_name(npc_task_phase phase) {
    static const char names[][9] = {"waiting", "running", "resuming", "ending", "finished"};
    return (size_t)phase < sizeof names / sizeof *names ? names[phase] : "unknown";
}

static npc_named_value snapshot_own_value(npc_scratch *memory, const char *name, npc_value value) {
    if (value.type == NPC_TYPE_STRING) {
        value.as.string = npc_scratch_text(memory, value.as.string);
    } else if (value.type == NPC_TYPE_ENUM) {
        value.as.member.name = npc_scratch_text(memory, value.as.member.name);
    } else if (value.type == NPC_TYPE_BYTES) {
        void *copy = npc_scratch_take(memory, value.as.bytes.size, 1);
        value.as.bytes.data = copy ? memcpy(copy, value.as.bytes.data, value.as.bytes.size) : NULL;
    }
    return (npc_named_value){npc_scratch_text(memory, name), value};
}

static npc_named_values snapshot_record(npc_scratch *memory, const npc_behavior *tables, npc_range fields,
                                        const uint8_t *record) {
    npc_named_value *items = npc_scratch_take(memory, fields.count, sizeof *items);
    for (uint32_t i = 0; items && i < fields.count; i++) {
        const npc_field_row *field = &tables->fields[fields.first + i];
        bool unset = (field->flags & NPC_FIELD_OUT) && !record[field->offset + npc_field_size(field)];
        items[i] = snapshot_own_value(memory, tables->text + field->name,
                                      unset ? npc_value_none() : npc_read_provided(tables, field, record));
    }
    return (npc_named_values){items, fields.count};
}

static void snapshot_memories(npc_scratch *memory, const npc_kind *kind, npc_agent_head *head, int64_t tick,
                              npc_snapshot *snapshot) {
    npc_snapshot_memory *items = npc_scratch_take(memory, head->memory_count, sizeof *items);
    for (uint32_t i = 0; items && i < head->memory_count; i++) {
        npc_memory_head *stored = npc_row_memory(&kind->layout, head, i);
        const npc_signal_row *sense = &kind->tables->senses[stored->sense];
        const uint8_t *payload = npc_memory_payload(stored);
        npc_range own_fields = {sense->payload.fields.first + 2, sense->payload.fields.count - 2};
        npc_snapshot_memory *item = &items[npc_memory_recency(&kind->layout, head, i)];
        item->sense = npc_scratch_text(memory, kind->tables->text + sense->name);
        memcpy(&item->subject, payload, sizeof item->subject);
        memcpy(&item->confidence, payload + sizeof item->subject, sizeof item->confidence);
        item->ticks_left = stored->expires > tick ? (uint64_t)(stored->expires - tick) : 0;
        item->payload = snapshot_record(memory, kind->tables, own_fields, payload);
    }
    snapshot->memories = items;
    snapshot->memory_count = head->memory_count;
}

static npc_task_phase snapshot_phase(const npc_task_slot *slot) {
    switch (slot->status) {
    case NPC_TASK_IDLE:
    case NPC_TASK_RETRY:
        return NPC_PHASE_WAITING;
    case NPC_TASK_FINISHED:
        return NPC_PHASE_FINISHED;
    default:
        if (slot->outcome != NPC_RUNNING) {
            return NPC_PHASE_ENDING;
        }
        return slot->status == NPC_TASK_RESUMING ? NPC_PHASE_RESUMING : NPC_PHASE_RUNNING;
    }
}

static npc_snapshot_task snapshot_task(npc_scratch *memory, const npc_kind *kind, npc_agent_head *head,
                                       uint32_t use_index) {
    const npc_behavior *tables = kind->tables;
    const npc_use_row *use = &tables->uses[use_index];
    const npc_callee_row *callee = &tables->callees[use->callee];
    const npc_task_slot *slot = &npc_row_tasks(&kind->layout, head)[use->slot];
    npc_snapshot_task task = {.name = npc_scratch_text(memory, tables->text + callee->name),
                              .label = npc_scratch_text(memory, tables->text + use->label),
                              .state = npc_scratch_text(memory, tables->text + tables->states[use->state].path),
                              .phase = snapshot_phase(slot),
                              .step = (use->flags & NPC_USE_STEP) != 0};
    if (slot->status >= NPC_TASK_RESUMING) {
        const uint8_t *args = npc_row_at(head, (size_t)kind->layout.task_data + use->offset);
        task.arguments = snapshot_record(memory, tables, callee->args.fields, args);
        task.memory = snapshot_record(memory, tables, callee->state.fields, args + callee->args.size);
    }
    return task;
}

/* From a callback in the middle of a move, the deepest active state need not be a leaf. */
static void snapshot_tasks(npc_scratch *memory, const npc_kind *kind, npc_agent_head *head, npc_snapshot *snapshot) {
    const npc_behavior *tables = kind->tables;
    const npc_state_row *deepest = &tables->states[head->state];
    size_t count = (size_t)deepest->first_slot + deepest->runs.count;
    npc_snapshot_task *items = npc_scratch_take(memory, count + 1, sizeof *items);
    if (!items) {
        return;
    }
    for (uint32_t state = head->state; state != NPC_NO_INDEX; state = tables->states[state].parent) {
        const npc_state_row *row = &tables->states[state];
        for (uint32_t i = 0; i < row->runs.count; i++) {
            items[row->first_slot + i] = snapshot_task(memory, kind, head, row->runs.first + i);
        }
    }
    const npc_code_row *step = &tables->code[head->schedule == NPC_SCHEDULE_AT_STEP ? head->step : 0];
    if (step->op == NPC_DO_TASK && tables->uses[step->a].state == head->state) {
        items[count++] = snapshot_task(memory, kind, head, step->a);
    }
    snapshot->tasks = items;
    snapshot->task_count = count;
}

static void snapshot_fill(npc_scratch *memory, const npc_world *world, npc_agent agent, npc_snapshot *snapshot) {
    const npc_slot *slot = &world->slots[agent.index];
    const npc_kind *kind = npc_kind_of(world, slot);
    const npc_behavior *tables = kind->tables;
    npc_agent_head *head = npc_head_at(kind, slot->place);
    *snapshot = (npc_snapshot){.behavior = npc_scratch_text(memory, tables->text + tables->head.name),
                               .version = tables->head.version,
                               .agent = agent,
                               .entity = slot->entity,
                               .tick = (uint64_t)world->clock.tick,
                               .paused = (slot->flags & NPC_SLOT_PAUSED) != 0,
                               .path = ""};
    snapshot->keys = snapshot_record(memory, tables, tables->head.keys.fields, npc_row_keys(head));
    snapshot_memories(memory, kind, head, npc_agent_tick(world, slot), snapshot);
    if (head->state != NPC_NO_STATE) {
        snapshot->path = npc_scratch_text(memory, tables->text + tables->states[head->state].path);
        snapshot_tasks(memory, kind, head, snapshot);
    }
}

npc_result npc_snapshot_take(npc_world *world, npc_agent agent, npc_snapshot **snapshot) {
    if (snapshot) {
        *snapshot = NULL;
    }
    if (!world || !snapshot) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "cannot take a snapshot: `snapshot` is NULL");
    }
    if (!npc_slot_of(world, agent)) {
        return npc_fail_stale(world, agent);
    }
    npc_scratch memory = npc_scratch_open(npc_world_allocator(world));
    owned_snapshot *owned = npc_scratch_take(&memory, 1, sizeof *owned);
    if (owned) {
        snapshot_fill(&memory, world, agent, &owned->snapshot);
    }
    if (!owned || memory.failed) {
        npc_scratch_close(&memory);
        return npc_fail_memory(world, "take a snapshot");
    }
    owned->memory = memory;
    *snapshot = &owned->snapshot;
    return NPC_OK;
}

void npc_snapshot_free(npc_snapshot *snapshot) {
    if (snapshot) {
        const owned_snapshot *owned = (void *)((char *)snapshot - offsetof(owned_snapshot, snapshot));
        npc_scratch memory = owned->memory;
        npc_scratch_close(&memory);
    }
}

const npc_value *npc_named_find(npc_named_values values, const char *name) {
    for (size_t i = 0; name && i < values.count; i++) {
        if (strcmp(values.items[i].name, name) == 0) {
            return &values.items[i].value;
        }
    }
    return NULL;
}

const npc_value *npc_snapshot_key(const npc_snapshot *snapshot, const char *name) {
    return snapshot ? npc_named_find(snapshot->keys, name) : NULL;
}

const npc_snapshot_memory *npc_snapshot_find_memory(const npc_snapshot *snapshot, const char *sense,
                                                    npc_entity subject) {
    for (size_t i = 0; snapshot && sense && i < snapshot->memory_count; i++) {
        if (snapshot->memories[i].subject == subject && strcmp(snapshot->memories[i].sense, sense) == 0) {
            return &snapshot->memories[i];
        }
    }
    return NULL;
}

const npc_snapshot_task *npc_snapshot_find_task(const npc_snapshot *snapshot, const char *label) {
    for (size_t i = snapshot && label ? snapshot->task_count : 0; i-- > 0;) {
        if (strcmp(snapshot->tasks[i].label, label) == 0) {
            return &snapshot->tasks[i];
        }
    }
    return NULL;
}

static void snapshot_write_memory(npc_json *json, const npc_snapshot_memory *memory) {
    npc_json_open(json, NULL, '{');
    npc_json_text(json, "sense", memory->sense);
    npc_json_id(json, "subject", memory->subject);
    npc_json_value(json, "confidence", npc_value_float(memory->confidence));
    npc_json_count(json, "ticks_left", memory->ticks_left);
    npc_json_values(json, "payload", memory->payload);
    npc_json_close(json, '}');
}

static void snapshot_write_task(npc_json *json, const npc_snapshot_task *task) {
    npc_json_open(json, NULL, '{');
    npc_json_text(json, "label", task->label);
    npc_json_text(json, "task", task->name);
    npc_json_text(json, "state", task->state);
    npc_json_value(json, "step", npc_value_bool(task->step));
    npc_json_text(json, "phase", npc_task_phase_name(task->phase));
    npc_json_values(json, "arguments", task->arguments);
    npc_json_values(json, "memory", task->memory);
    npc_json_close(json, '}');
}

npc_result npc_snapshot_write_json(const npc_snapshot *snapshot, npc_writer writer) {
    if (!snapshot || !writer.write) {
        return NPC_ERROR_ARGUMENT;
    }
    npc_json json = {.writer = writer};
    npc_json_open(&json, NULL, '{');
    npc_json_text(&json, "behavior", snapshot->behavior);
    npc_json_count(&json, "version", snapshot->version);
    npc_json_id(&json, "entity", snapshot->entity);
    npc_json_count(&json, "tick", snapshot->tick);
    npc_json_value(&json, "paused", npc_value_bool(snapshot->paused));
    npc_json_text(&json, "path", snapshot->path);
    npc_json_values(&json, "keys", snapshot->keys);
    npc_json_open(&json, "memories", '[');
    for (size_t i = 0; i < snapshot->memory_count; i++) {
        snapshot_write_memory(&json, &snapshot->memories[i]);
    }
    npc_json_close(&json, ']');
    npc_json_open(&json, "tasks", '[');
    for (size_t i = 0; i < snapshot->task_count; i++) {
        snapshot_write_task(&json, &snapshot->tasks[i]);
    }
    npc_json_close(&json, ']');
    npc_json_close(&json, '}');
    return npc_json_finish(&json);
}
