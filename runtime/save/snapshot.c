/* A readable copy of one agent, in scratch memory that the snapshot owns. */
#include "../world/keys.h"
#include "capture.h"
#include "json_writer.h"

typedef struct owned_snapshot {
    npc_scratch memory; /* holds this struct too */
    npc_snapshot snapshot;
    const npc_snapshot_layer *layers;
    size_t layer_count;
    npc_named_values shared_keys;
} owned_snapshot;

static const owned_snapshot *snapshot_owner(const npc_snapshot *snapshot) {
    return (const void *)((const char *)snapshot - offsetof(owned_snapshot, snapshot));
}

const char *npc_task_phase_name(npc_task_phase phase) {
    static const char names[][9] = {"waiting", "running", "resuming", "ending", "finished"};
    return (size_t)phase < sizeof names / sizeof *names ? names[phase] : "unknown";
}

static npc_named_value snapshot_own_value(npc_scratch *memory, const char *name, npc_value value);

static npc_value snapshot_own_list(npc_scratch *memory, npc_value list) {
    npc_values *elements = npc_scratch_take(memory, 1, sizeof *elements);
    npc_value *items = npc_scratch_take(memory, npc_value_count(list), sizeof *items);
    for (; elements && items && elements->count < npc_value_count(list); elements->count++) {
        elements->items = items;
        items[elements->count] = snapshot_own_value(memory, NULL, npc_value_item(list, elements->count, NULL)).value;
    }
    return npc_value_list(elements);
}

static npc_value snapshot_own_record(npc_scratch *memory, npc_value record) {
    npc_named_values *fields = npc_scratch_take(memory, 1, sizeof *fields);
    npc_named_value *items = npc_scratch_take(memory, npc_value_count(record), sizeof *items);
    for (; fields && items && fields->count < npc_value_count(record); fields->count++) {
        const char *name = NULL;
        npc_value value = npc_value_item(record, fields->count, &name);
        fields->items = items;
        items[fields->count] = snapshot_own_value(memory, name, value);
    }
    return npc_value_record(fields);
}

static npc_named_value snapshot_own_value(npc_scratch *memory, const char *name, npc_value value) {
    value = npc_sound_value(value);
    if (value.type == NPC_TYPE_STRING) {
        value.as.string = npc_scratch_text(memory, value.as.string);
    } else if (value.type == NPC_TYPE_ENUM) {
        value.as.member.name = npc_scratch_text(memory, value.as.member.name);
    } else if (value.type == NPC_TYPE_BYTES) {
        void *copy = npc_scratch_take(memory, value.as.bytes.size, 1);
        value.as.bytes.data = copy ? memcpy(copy, value.as.bytes.data, value.as.bytes.size) : NULL;
    } else if (value.type == NPC_TYPE_RECORD || value.type == NPC_TYPE_LIST) {
        value = value.type == NPC_TYPE_LIST ? snapshot_own_list(memory, value) : snapshot_own_record(memory, value);
    }
    return (npc_named_value){name ? npc_scratch_text(memory, name) : NULL, value};
}

/* With a `record` of NULL the fields are keys. */
static npc_named_values snapshot_record(npc_scratch *memory, npc_subject agent, npc_range fields,
                                        const uint8_t *record) {
    const npc_behavior *tables = agent.pool->tables;
    npc_named_value *items = npc_scratch_take(memory, fields.count, sizeof *items);
    for (uint32_t i = 0; items && i < fields.count; i++) {
        const npc_field_row *field = &tables->fields[fields.first + i];
        const uint8_t *bytes = record ? record : npc_key_record(agent, fields.first + i);
        bool unset = (field->flags & NPC_FIELD_OUT) && !bytes[field->offset + npc_field_size(field)];
        items[i] =
            snapshot_own_value(memory, tables->text + field->name,
                               unset ? npc_value_none() : npc_read_field(tables, agent.pool->shapes, field, bytes));
    }
    return (npc_named_values){items, fields.count};
}

static void snapshot_memories(npc_scratch *memory, npc_subject agent, npc_snapshot *snapshot) {
    const npc_behavior *tables = agent.pool->tables;
    int64_t tick = npc_agent_tick(agent.world, &agent.world->slots[agent.index]);
    npc_snapshot_memory *items = npc_scratch_take(memory, agent.row->memory_count, sizeof *items);
    for (uint32_t link = items ? agent.row->memories : 0; link;) {
        npc_memory *stored = npc_memory_at(agent.pool->memory_cells, link);
        const npc_signal_row *sense = &tables->senses[stored->cell.index];
        const uint8_t *payload = npc_memory_payload(stored);
        npc_range own_fields = {sense->payload.fields.first + 2, sense->payload.fields.count - 2};
        items[npc_memory_recency(agent, stored)] =
            (npc_snapshot_memory){.sense = npc_scratch_text(memory, tables->text + sense->name),
                                  .subject = npc_memory_subject(stored),
                                  .confidence = npc_float_at(payload + sizeof(npc_entity)),
                                  .ticks_left = stored->expires > tick ? (uint64_t)(stored->expires - tick) : 0,
                                  .payload = snapshot_record(memory, agent, own_fields, payload)};
        link = stored->next;
    }
    snapshot->memories = items;
    snapshot->memory_count = agent.row->memory_count;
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

static npc_snapshot_task snapshot_task(npc_scratch *memory, npc_subject agent, uint32_t use_index) {
    const npc_behavior *tables = agent.pool->tables;
    const npc_use_row *use = &tables->uses[use_index];
    const npc_callee_row *callee = &tables->callees[use->callee];
    const npc_task_slot *slot = &npc_row_tasks(tables, agent.row)[use->slot];
    npc_snapshot_task task = {.name = npc_scratch_text(memory, tables->text + callee->name),
                              .label = npc_scratch_text(memory, tables->text + use->label),
                              .state = npc_scratch_text(memory, tables->text + tables->states[use->state].path),
                              .phase = snapshot_phase(slot),
                              .step = (use->flags & NPC_USE_STEP) != 0};
    if (slot->status >= NPC_TASK_RESUMING) {
        const uint8_t *args = npc_row_at(agent.row, use->at);
        task.arguments = snapshot_record(memory, agent, callee->args.fields, args);
        task.memory = snapshot_record(memory, agent, callee->state.fields, args + callee->args.size);
    }
    return task;
}

/* Answers how many it wrote. From a callback in the middle of a move, the deepest active state need not be a leaf. */
static size_t snapshot_layer_tasks(npc_scratch *memory, npc_subject agent, uint32_t layer, npc_snapshot_task *items) {
    const npc_behavior *tables = agent.pool->tables;
    const npc_cursor *cursor = npc_cursor_of(tables, agent.row, layer);
    uint32_t first_slot = tables->layers[layer].slots.first;
    size_t count = tables->states[cursor->state].first_slot + tables->states[cursor->state].runs.count - first_slot;
    for (uint32_t state = cursor->state; state != NPC_NO_INDEX; state = tables->states[state].parent) {
        const npc_state_row *row = &tables->states[state];
        for (uint32_t i = 0; i < row->runs.count; i++) {
            items[row->first_slot - first_slot + i] = snapshot_task(memory, agent, row->runs.first + i);
        }
    }
    const npc_step_row *step = npc_standing_step(tables, cursor);
    if (step && step->kind == NPC_AT_TASK && tables->uses[step->index].state == cursor->state) {
        items[count++] = snapshot_task(memory, agent, step->index);
    }
    return count;
}

static void snapshot_layers(npc_scratch *memory, npc_subject agent, owned_snapshot *owned) {
    npc_snapshot *snapshot = &owned->snapshot;
    const npc_behavior *tables = agent.pool->tables;
    npc_snapshot_task *tasks = npc_scratch_take(memory, tables->head.task_slots, sizeof *tasks);
    npc_snapshot_layer *layers = npc_scratch_take(memory, tables->layer_count, sizeof *layers);
    if (!tasks || !layers) {
        return;
    }
    for (uint32_t i = 0; i < tables->layer_count; i++) {
        uint32_t state = npc_cursor_of(tables, agent.row, i)->state;
        layers[i].name = npc_scratch_text(memory, tables->text + tables->states[tables->layers[i].root].path);
        if (state != NPC_NO_STATE) {
            layers[i].path = npc_scratch_text(memory, tables->text + tables->states[state].path);
            snapshot->task_count += snapshot_layer_tasks(memory, agent, i, tasks + snapshot->task_count);
        }
    }
    snapshot->path = layers[0].path ? layers[0].path : "";
    snapshot->tasks = tasks;
    owned->layers = layers + 1;
    owned->layer_count = tables->layer_count - 1;
}

static void snapshot_fill(npc_scratch *memory, npc_world *world, npc_agent handle, owned_snapshot *owned) {
    npc_snapshot *snapshot = &owned->snapshot;
    const npc_slot *slot = &world->slots[handle.index];
    npc_subject agent = npc_subject_at(world, handle.index);
    const npc_behavior_head *head = &agent.pool->tables->head;
    *snapshot = (npc_snapshot){.behavior = npc_scratch_text(memory, npc_behavior_name(agent.pool->tables)),
                               .version = head->version,
                               .agent = handle,
                               .entity = slot->entity,
                               .tick = (uint64_t)world->clock.tick,
                               .paused = (slot->flags & NPC_SLOT_PAUSED) != 0};
    snapshot->keys = snapshot_record(memory, agent, head->keys.fields, NULL);
    owned->shared_keys = snapshot_record(memory, agent, (npc_range){head->keys.fields.count, head->shared_keys}, NULL);
    snapshot_memories(memory, agent, snapshot);
    snapshot_layers(memory, agent, owned);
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
        snapshot_fill(&memory, world, agent, owned);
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
        npc_scratch memory = snapshot_owner(snapshot)->memory;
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

const npc_snapshot_layer *npc_snapshot_layer_at(const npc_snapshot *snapshot, size_t index) {
    return snapshot && index < snapshot_owner(snapshot)->layer_count ? &snapshot_owner(snapshot)->layers[index] : NULL;
}

npc_named_values npc_snapshot_shared_keys(const npc_snapshot *snapshot) {
    return snapshot ? snapshot_owner(snapshot)->shared_keys : (npc_named_values){NULL, 0};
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
    const owned_snapshot *owned = snapshot_owner(snapshot);
    npc_json json = {.writer = writer};
    npc_json_open(&json, NULL, '{');
    npc_json_text(&json, "behavior", snapshot->behavior);
    npc_json_count(&json, "version", snapshot->version);
    npc_json_id(&json, "entity", snapshot->entity);
    npc_json_count(&json, "tick", snapshot->tick);
    npc_json_value(&json, "paused", npc_value_bool(snapshot->paused));
    npc_json_text(&json, "path", snapshot->path);
    if (owned->layer_count > 0) {
        npc_json_open(&json, "layers", '{');
        for (const npc_snapshot_layer *layer = owned->layers; layer < owned->layers + owned->layer_count; layer++) {
            npc_json_value(&json, layer->name, layer->path ? npc_value_string(layer->path) : npc_value_none());
        }
        npc_json_close(&json, '}');
    }
    npc_json_values(&json, "keys", snapshot->keys);
    if (owned->shared_keys.count > 0) {
        npc_json_values(&json, "shared_keys", owned->shared_keys);
    }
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
