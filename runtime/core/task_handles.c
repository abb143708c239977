/* What a provider can do to a running task, from its callback or from outside. */
#include "think.h"

static npc_task_slot *tasks_of_agent(const npc_world *world, uint32_t index) {
    const npc_slot *slot = &world->slots[index];
    const npc_kind *kind = npc_kind_of(world, slot);
    return npc_row_tasks(&kind->layout, npc_head_at(kind, slot->place));
}

static npc_task_slot *running_task(const npc_world *world, npc_task task) {
    const npc_slot *slot = world ? npc_slot_of(world, task.agent) : NULL;
    if (!slot) {
        return NULL;
    }
    npc_task_slot *tasks = tasks_of_agent(world, task.agent.index);
    for (uint32_t i = 0; i < npc_kind_of(world, slot)->tables->head.task_slots; i++) {
        if (tasks[i].serial == task.serial && tasks[i].status >= NPC_TASK_WAITING) {
            return tasks[i].outcome == NPC_RUNNING ? &tasks[i] : NULL;
        }
    }
    return NULL;
}

/* NULL, with `result` and a message, unless the task runs and the caller may do this now. */
static npc_task_slot *open_task(npc_world *world, npc_task task, bool changing, npc_think *think, npc_result *result) {
    npc_task_slot *found = running_task(world, task);
    if (!found) {
        *result = world ? npc_fail(world, NPC_ERROR_STALE, "the task has stopped or been finished already")
                        : NPC_ERROR_ARGUMENT;
        return NULL;
    }
    if (changing && world->read_only) {
        *result = npc_fail_read_only(world);
        return NULL;
    }
    npc_think_open(think, world, task.agent.index);
    *result = NPC_OK;
    return found;
}

npc_task npc_call_task(const npc_call *call) {
    if (!call || npc_bound_of(call)->slot == NPC_NO_INDEX) {
        return (npc_task){{0, 0}, 0};
    }
    return (npc_task){call->agent, tasks_of_agent(call->world, call->agent.index)[npc_bound_of(call)->slot].serial};
}

bool npc_call_resuming(const npc_call *call) {
    return call && call->world->resuming;
}

uint32_t npc_call_signal_count(const npc_call *call) {
    return call && call->world->signals_taker == call->agent.index ? call->world->signals_taken : 0;
}

npc_result npc_call_sleep(npc_call *call, npc_duration duration) {
    npc_think think;
    npc_result result = NPC_ERROR_ARGUMENT;
    npc_task_slot *task = call ? open_task(call->world, npc_call_task(call), true, &think, &result) : NULL;
    if (!task) {
        return result;
    }
    if (!npc_bound_of(call)->tick || duration < 0) {
        return npc_fail(call->world, NPC_ERROR_ARGUMENT, "task \"%s\" cannot sleep %s",
                        npc_bound_of(call)->provision->is.name,
                        duration < 0 ? "for a negative time" : "as its provider has no `tick`");
    }
    task->status = NPC_TASK_SLEEPING;
    task->since = think.now;
    task->wake = npc_later(think.now, duration);
    call->world->disturbed = true;
    return NPC_OK;
}

npc_result npc_call_publish(npc_call *call) {
    return call ? npc_task_publish(call->world, npc_call_task(call)) : NPC_ERROR_ARGUMENT;
}

bool npc_task_running(const npc_world *world, npc_task task) {
    return running_task(world, task) != NULL;
}

npc_result npc_task_finish(npc_world *world, npc_task task, npc_status status) {
    npc_think think;
    npc_result result;
    npc_task_slot *found = open_task(world, task, true, &think, &result);
    if (!found) {
        return result;
    }
    if (status != NPC_SUCCEEDED && status != NPC_FAILED) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "a task is finished as NPC_SUCCEEDED or NPC_FAILED");
    }
    found->outcome = (uint8_t)status;
    think.head->flags |= NPC_AGENT_FINISHES;
    npc_rouse(world, think.index);
    npc_add_chore(world, think.index);
    return NPC_OK;
}

npc_result npc_task_wake(npc_world *world, npc_task task) {
    npc_think think;
    npc_result result;
    npc_task_slot *found = open_task(world, task, true, &think, &result);
    if (found && found->status == NPC_TASK_SLEEPING) {
        found->wake = think.now;
        npc_rouse(world, think.index);
    }
    return result;
}

npc_result npc_task_publish(npc_world *world, npc_task task) {
    npc_think think;
    npc_result result;
    const npc_task_slot *found = open_task(world, task, true, &think, &result);
    if (found) {
        npc_publish_outputs(&think, found);
    }
    return result;
}

npc_result npc_task_state(npc_world *world, npc_task task, const char *name, void **state) {
    npc_think think;
    npc_result result;
    const npc_task_slot *found = open_task(world, task, false, &think, &result);
    if (!found) {
        return result;
    }
    const npc_bound *bound = &think.kind->uses[found->use];
    if (!state) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "npc_task_state's `state` is a null pointer");
    }
    if (name && strcmp(name, bound->provision->is.name) != 0) {
        return npc_fail(world, NPC_ERROR_TYPE, "the task is \"%s\", not \"%s\"", bound->provision->is.name, name);
    }
    *state = bound->state + (size_t)think.slot->place * 8;
    return NPC_OK;
}

static const npc_field_row *field_named(const npc_behavior *tables, npc_range fields, const char *name) {
    for (uint32_t i = 0; name && i < fields.count; i++) {
        if (strcmp(tables->text + tables->fields[fields.first + i].name, name) == 0) {
            return &tables->fields[fields.first + i];
        }
    }
    return NULL;
}

/* A field of the task's state, or with `or_argument` of its arguments, and the record that holds it. */
static const npc_field_row *find_task_field(const npc_think *think, const npc_task_slot *task, const char *name,
                                            bool or_argument, uint8_t **record) {
    const npc_behavior *tables = think->tables;
    const npc_callee_row *callee = &tables->callees[tables->uses[task->use].callee];
    const npc_bound *bound = &think->kind->uses[task->use];
    const npc_field_row *field = field_named(tables, callee->state.fields, name);
    *record = (field ? bound->state : bound->args) + (size_t)think->slot->place * 8;
    if (!field && or_argument) {
        field = field_named(tables, callee->args.fields, name);
    }
    if (!field) {
        (void)npc_fail(think->world, NPC_ERROR_NOT_FOUND, "task \"%s\" has no %s \"%s\"", tables->text + callee->name,
                       or_argument ? "field" : "writable field", name ? name : "");
    }
    return field;
}

npc_result npc_task_get(npc_world *world, npc_task task, const char *name, npc_value *value) {
    npc_think think;
    npc_result result;
    const npc_task_slot *found = open_task(world, task, false, &think, &result);
    if (!found) {
        return result;
    }
    if (!value) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "npc_task_get's `value` is a null pointer");
    }
    uint8_t *record;
    const npc_field_row *field = find_task_field(&think, found, name, true, &record);
    if (!field) {
        return NPC_ERROR_NOT_FOUND;
    }
    *value = npc_field_read(think.tables, field, record);
    return NPC_OK;
}

npc_result npc_task_set(npc_world *world, npc_task task, const char *name, npc_value value) {
    npc_think think;
    npc_result result;
    const npc_task_slot *found = open_task(world, task, true, &think, &result);
    if (!found) {
        return result;
    }
    uint8_t *record;
    const npc_field_row *field = find_task_field(&think, found, name, false, &record);
    result = field ? npc_field_check(world, think.tables, "field", field, &value) : NPC_ERROR_NOT_FOUND;
    if (result == NPC_OK) {
        (void)npc_field_write(field, record, &value);
        if (field->flags & NPC_FIELD_OUT) {
            record[field->offset + npc_field_size(field)] = 1;
        }
    }
    return result;
}
