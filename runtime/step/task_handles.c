/* What a provider can do to a running task, from its callback or from outside. */
#include "../vm/tasks.h"
#include "../world/keys.h"
#include "deferred.h"

static npc_task_slot *tasks_of_agent(const npc_world *world, uint32_t index) {
    const npc_slot *slot = &world->slots[index];
    const npc_pool *pool = npc_pool_of(world, slot);
    return npc_row_tasks(pool->tables, npc_row_of(pool, slot));
}

static npc_task_slot *running_task(const npc_world *world, npc_task task) {
    const npc_slot *slot = world ? npc_slot_of(world, task.agent) : NULL;
    if (!slot) {
        return NULL;
    }
    npc_task_slot *tasks = tasks_of_agent(world, task.agent.index);
    for (uint32_t i = 0; i < npc_pool_of(world, slot)->tables->head.task_slots; i++) {
        if (tasks[i].serial == task.serial && tasks[i].status >= NPC_TASK_WAITING) {
            return tasks[i].outcome == NPC_RUNNING ? &tasks[i] : NULL;
        }
    }
    return NULL;
}

/* NULL, with `result` and a message, unless the task runs and the caller may do this now. */
static npc_task_slot *open_task(npc_world *world, npc_task task, bool changing, npc_subject *agent,
                                npc_result *result) {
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
    *agent = npc_subject_at(world, task.agent.index);
    *result = NPC_OK;
    return found;
}

npc_task npc_call_task(const npc_call *call) {
    if (!call || npc_site_of(call)->slot == NPC_NO_INDEX) {
        return (npc_task){{0, 0}, 0};
    }
    return (npc_task){call->agent, tasks_of_agent(call->world, call->agent.index)[npc_site_of(call)->slot].serial};
}

bool npc_call_resuming(const npc_call *call) {
    return call && call->world->resuming;
}

uint32_t npc_call_signal_count(const npc_call *call) {
    const npc_think *think = call ? call->world->think : NULL;
    return think && npc_agent_equal(think->call.agent, call->agent) ? think->turn.signals_taken : 0;
}

npc_result npc_call_sleep(npc_call *call, npc_duration duration) {
    npc_subject agent;
    npc_result result = NPC_ERROR_ARGUMENT;
    npc_task_slot *task = call ? open_task(call->world, npc_call_task(call), true, &agent, &result) : NULL;
    if (!task) {
        return result;
    }
    if (!npc_site_of(call)->call.tick || duration < 0) {
        return npc_fail(call->world, NPC_ERROR_ARGUMENT, "task \"%s\" cannot sleep %s",
                        npc_site_of(call)->entry->is.name,
                        duration < 0 ? "for a negative time" : "as its provider has no `tick`");
    }
    task->status = NPC_TASK_SLEEPING;
    task->since = npc_agent_now(call->world, &call->world->slots[agent.index]);
    task->wake = npc_later(task->since, duration);
    npc_disturb(call->world);
    return NPC_OK;
}

npc_result npc_call_publish(npc_call *call) {
    return call ? npc_task_publish(call->world, npc_call_task(call)) : NPC_ERROR_ARGUMENT;
}

bool npc_task_arguments_changed(npc_world *world, npc_task task) {
    const npc_task_slot *found = running_task(world, task);
    if (!found) {
        return false;
    }
    npc_subject agent = npc_subject_at(world, task.agent.index);
    const npc_call_site *site = &agent.pool->uses[found->use];
    uint8_t *mark =
        agent.pool->tables->uses[found->use].live ? npc_row_at(agent.row, site->args_at + site->data_size - 8) : NULL;
    bool changed = mark && *mark;
    if (changed && !world->read_only) {
        *mark = 0;
    }
    return changed;
}

bool npc_call_arguments_changed(npc_call *call) {
    return call && npc_task_arguments_changed(call->world, npc_call_task(call));
}

bool npc_task_running(const npc_world *world, npc_task task) {
    return running_task(world, task) != NULL;
}

npc_result npc_task_finish(npc_world *world, npc_task task, npc_status status) {
    npc_subject agent;
    npc_result result;
    npc_task_slot *found = open_task(world, task, true, &agent, &result);
    if (!found) {
        return result;
    }
    if (status != NPC_SUCCEEDED && status != NPC_FAILED) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "a task is finished as NPC_SUCCEEDED or NPC_FAILED");
    }
    found->outcome = (uint8_t)status;
    agent.row->flags |= NPC_ROW_FINISHES;
    npc_wake(world, agent.index);
    npc_defer(world, agent.index);
    return NPC_OK;
}

npc_result npc_task_wake(npc_world *world, npc_task task) {
    npc_subject agent;
    npc_result result;
    npc_task_slot *found = open_task(world, task, true, &agent, &result);
    if (found && found->status == NPC_TASK_SLEEPING) {
        found->wake = npc_agent_now(world, &world->slots[agent.index]);
        agent.row->flags |= NPC_ROW_FINISHES;
        npc_wake(world, agent.index);
    }
    return result;
}

npc_result npc_task_publish(npc_world *world, npc_task task) {
    npc_subject agent;
    npc_result result;
    const npc_task_slot *found = open_task(world, task, true, &agent, &result);
    if (found) {
        npc_publish_outputs(agent, found);
    }
    return result;
}

npc_result npc_task_state(npc_world *world, npc_task task, const char *name, void **state) {
    npc_subject agent;
    npc_result result;
    const npc_task_slot *found = open_task(world, task, false, &agent, &result);
    if (!found) {
        return result;
    }
    const npc_call_site *site = &agent.pool->uses[found->use];
    if (!state) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "npc_task_state's `state` is a null pointer");
    }
    if (name && strcmp(name, site->entry->is.name) != 0) {
        return npc_fail(world, NPC_ERROR_TYPE, "the task is \"%s\", not \"%s\"", site->entry->is.name, name);
    }
    *state = npc_row_at(agent.row, site->state_at);
    return NPC_OK;
}

/* A field of the task's state, or with `or_argument` of its arguments, and the record that holds it. */
static const npc_field_row *find_task_field(npc_subject agent, const npc_task_slot *task, const char *name,
                                            bool or_argument, uint8_t **record) {
    const npc_behavior *tables = agent.pool->tables;
    const npc_callee_row *callee = &tables->callees[tables->uses[task->use].callee];
    const npc_call_site *site = &agent.pool->uses[task->use];
    const npc_field_row *field = npc_field_named(tables, callee->state.fields, name);
    *record = npc_row_at(agent.row, field ? site->state_at : site->args_at);
    if (!field && or_argument) {
        field = npc_field_named(tables, callee->args.fields, name);
    }
    if (!field) {
        (void)npc_fail(agent.world, NPC_ERROR_NOT_FOUND, "task \"%s\" has no %s \"%s\"", tables->text + callee->name,
                       or_argument ? "field" : "writable field", name ? name : "");
    }
    return field;
}

npc_result npc_task_get(npc_world *world, npc_task task, const char *name, npc_value *value) {
    npc_subject agent;
    npc_result result;
    const npc_task_slot *found = open_task(world, task, false, &agent, &result);
    if (!found) {
        return result;
    }
    if (!value) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "npc_task_get's `value` is a null pointer");
    }
    uint8_t *record;
    const npc_field_row *field = find_task_field(agent, found, name, true, &record);
    if (!field) {
        return NPC_ERROR_NOT_FOUND;
    }
    *value = npc_read_field(agent.pool->tables, agent.pool->shapes, field, record);
    return NPC_OK;
}

npc_result npc_task_set(npc_world *world, npc_task task, const char *name, npc_value value) {
    npc_subject agent;
    npc_result result;
    const npc_task_slot *found = open_task(world, task, true, &agent, &result);
    if (!found) {
        return result;
    }
    uint8_t *record;
    const npc_field_row *field = find_task_field(agent, found, name, false, &record);
    result = field ? npc_field_check(world, agent.pool->tables, "field", field, &value) : NPC_ERROR_NOT_FOUND;
    if (result == NPC_OK) {
        (void)npc_field_write_staged(world, agent.pool->tables, field, record, &value);
        if (field->flags & NPC_FIELD_OUT) {
            record[field->offset + npc_field_size(field)] = 1;
        }
    }
    return result;
}
