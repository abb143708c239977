/* Saved values into today's fields. */
#include "migrate.h"

npc_entity npc_migrate_entity(const npc_migration *job, npc_entity saved) {
    return job->remap && saved != 0 ? job->remap(job->user, saved) : saved;
}

static const char *carry_misfit(const npc_field_row *field, const npc_value *value) {
    if (value->type == NPC_TYPE_NONE) {
        return "it had no value, and is not optional";
    }
    if ((uint32_t)value->type != field->type) {
        return "its type has changed";
    }
    if (value->type == NPC_TYPE_ENUM) {
        return "its enum no longer has that member";
    }
    if (value->type == NPC_TYPE_BYTES) {
        return "its size has changed";
    }
    return value->type == NPC_TYPE_STRING ? "its text no longer fits" : "its value is not finite";
}

/* Writes the value, or answers why it cannot stand there. A task's own floats need not be finite. */
static const char *carry_value(const npc_migration *job, const npc_field_row *field, uint8_t *record, npc_value value,
                               bool tasks_own) {
    bool any_bits = tasks_own && (field->type == NPC_TYPE_FLOAT || field->type == NPC_TYPE_VEC3);
    const char *why = NULL;
    npc_result result = npc_field_admit(job->think.tables, field, &value, &why);
    if (result != NPC_OK && (result == NPC_ERROR_TYPE || !any_bits)) {
        return carry_misfit(field, &value);
    }
    if (value.type == NPC_TYPE_ENTITY) {
        value.as.entity = npc_migrate_entity(job, value.as.entity);
    }
    (void)npc_field_write(field, record, &value);
    return NULL;
}

void npc_migrate_keys(npc_migration *job) {
    const npc_behavior *tables = job->think.tables;
    for (uint32_t old = 0; old < job->from->key_count; old++) {
        uint32_t key = job->plan->key_now[old];
        const char *why = "the behavior has no such key";
        if (key != NPC_NO_INDEX) {
            why = carry_value(job, &tables->fields[tables->head.keys.fields.first + key], npc_row_keys(job->think.head),
                              job->from->keys[old], false);
        }
        if (why) {
            npc_lose(job, NPC_LOSS_KEY, job->plan->outline->keys[old].name, NULL, why);
        }
    }
}

static const npc_field_row *carry_field_named(const npc_behavior *tables, npc_range fields, const char *name) {
    for (uint32_t i = 0; i < fields.count; i++) {
        if (strcmp(tables->text + tables->fields[fields.first + i].name, name) == 0) {
            return &tables->fields[fields.first + i];
        }
    }
    return NULL;
}

bool npc_migrate_record(npc_migration *job, npc_loss_kind kind, const char *owner, npc_named_values saved,
                        const npc_record *record, uint8_t *bytes) {
    const npc_behavior *tables = job->think.tables;
    const char *misfits[NPC_MAX_PARAMETERS + 2] = {0};
    for (uint32_t i = 0; i < record->fields.count; i++) {
        const npc_field_row *field = &tables->fields[record->fields.first + i];
        const npc_value *value = npc_named_find(saved, tables->text + field->name);
        misfits[i] = value ? carry_value(job, field, bytes, *value, false) : NULL;
        if (value && !misfits[i]) {
            continue;
        }
        npc_value initial = npc_const_value(tables, &tables->nodes[field->initial]);
        const char *why = NULL;
        if (kind == NPC_LOSS_TASK || npc_field_admit(tables, field, &initial, &why) != NPC_OK) {
            memset(bytes, 0, record->size);
            return false;
        }
        (void)npc_field_write(field, bytes, &initial);
    }
    for (size_t i = 0; i < saved.count; i++) {
        const npc_field_row *field = carry_field_named(tables, record->fields, saved.items[i].name);
        const char *why = field ? misfits[field - &tables->fields[record->fields.first]] : "there is no such parameter";
        if (why) {
            npc_lose(job, kind, owner, saved.items[i].name, why);
        }
    }
    return true;
}

static void carry_task_fields(npc_migration *job, const char *label, npc_named_values saved, uint32_t flags,
                              const npc_record *record, uint8_t *bytes) {
    for (size_t i = 0; i < saved.count; i++) {
        const npc_field_row *field = carry_field_named(job->think.tables, record->fields, saved.items[i].name);
        const char *why = "the task has no such field";
        if (field && (field->flags & NPC_FIELD_LOCAL)) {
            why = "the field is `local` now";
        } else if (field && (field->flags & NPC_FIELD_OUT) == flags) {
            why = carry_value(job, field, bytes, saved.items[i].value, true);
        }
        if (why) {
            npc_lose(job, NPC_LOSS_TASK_MEMORY, label, saved.items[i].name, why);
        } else if (flags == NPC_FIELD_OUT) {
            bytes[field->offset + npc_field_size(field)] = 1;
        }
    }
}

void npc_migrate_task_state(npc_migration *job, const npc_saved_task *task, const npc_record *record, uint8_t *bytes) {
    carry_task_fields(job, task->label, task->memory, 0, record, bytes);
    carry_task_fields(job, task->label, task->outputs, NPC_FIELD_OUT, record, bytes);
}
