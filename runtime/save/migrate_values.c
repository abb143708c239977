/* Saved values into today's fields. */
#include "capture.h"
#include "migrate_parts.h"

#include <npc/snapshot.h>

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

/* One saved value on its way into today's tables. */
typedef struct carry_job {
    const npc_migration *migration;
    const npc_behavior *tables;
    bool tasks_own;
    const char *lost; /* the last thing that did not fit */
} carry_job;

static bool carry_value(carry_job *job, const npc_field_row *field, uint8_t *record, npc_value value);

static const npc_value *carry_find_member(npc_value record, const char *wanted, npc_value *found) {
    for (size_t i = 0; i < npc_value_count(record); i++) {
        const char *name = NULL;
        *found = npc_sound_value(npc_value_item(record, i, &name));
        if (strcmp(name, wanted) == 0) {
            return found;
        }
    }
    return NULL;
}

static void carry_members(carry_job *job, npc_range members, uint8_t *bytes, npc_value record) {
    size_t found = 0;
    for (uint32_t i = members.first; i < members.first + members.count; i++) {
        const npc_field_row *member = &job->tables->fields[i];
        npc_value value;
        npc_field_reset(job->tables, member, bytes);
        if (carry_find_member(record, job->tables->text + member->name, &value)) {
            found++;
            job->lost = carry_value(job, member, bytes, value) ? job->lost : "a field of its record no longer fits";
        } else if (member->initial == 0 && !(member->flags & NPC_FIELD_OPTIONAL)) {
            job->lost = "its record has a new field without a default";
        }
    }
    job->lost = found < npc_value_count(record) ? "its record has lost a field" : job->lost;
}

static void carry_elements(carry_job *job, const npc_field_row *field, uint8_t *bytes, npc_value list) {
    const npc_field_row *element = &job->tables->fields[field->element];
    uint32_t length = 0;
    for (size_t i = 0; i < npc_value_count(list); i++) {
        if (length == field->extent) {
            job->lost = "its list has room only for the first elements";
            break;
        }
        if (carry_value(job, element, bytes + NPC_LIST_ITEMS + (size_t)length * element->size,
                        npc_sound_value(npc_value_item(list, i, NULL)))) {
            length++;
        } else {
            job->lost = "an element of its list no longer fits";
        }
    }
    npc_put_int(bytes, (int32_t)length);
}

static void carry_compound(carry_job *job, const npc_field_row *field, uint8_t *record, npc_value value) {
    uint8_t *bytes = memset(record + field->offset, 0, npc_field_size(field));
    if (field->flags & NPC_FIELD_OPTIONAL) {
        bytes[field->size] = 1;
    }
    if (value.type == NPC_TYPE_LIST) {
        carry_elements(job, field, bytes, value);
    } else {
        carry_members(job, npc_members_of(job->tables, field), bytes, value);
    }
}

static bool carry_value(carry_job *job, const npc_field_row *field, uint8_t *record, npc_value value) {
    if (field->type >= NPC_TYPE_RECORD && (uint32_t)value.type == field->type) {
        carry_compound(job, field, record, value);
        return true;
    }
    bool any_bits = job->tasks_own && (field->type == NPC_TYPE_FLOAT || field->type == NPC_TYPE_VEC3);
    const char *why = NULL;
    npc_result result = npc_field_admit(job->tables, field, &value, &why);
    if (result != NPC_OK && (result == NPC_ERROR_TYPE || !any_bits)) {
        job->lost = carry_misfit(field, &value);
        return false;
    }
    if (value.type == NPC_TYPE_ENTITY) {
        value.as.entity = npc_migrate_entity(job->migration, value.as.entity);
    }
    (void)npc_field_write(job->tables, field, record, &value);
    return true;
}

bool npc_migrate_value(const npc_migration *job, const npc_behavior *tables, const npc_field_row *field,
                       uint8_t *record, npc_value value, bool tasks_own, const char **lost) {
    carry_job carry = {job, tables, tasks_own, NULL};
    bool written = carry_value(&carry, field, record, value);
    *lost = carry.lost;
    return written;
}

void npc_migrate_keys(npc_migration *job) {
    const npc_behavior *tables = job->think.tables;
    for (uint32_t old = 0; old < job->from->key_count; old++) {
        uint32_t key = job->plan->key_now[old];
        const char *why = "the behavior has no such key";
        if (key != NPC_NO_INDEX) {
            (void)npc_migrate_value(job, tables, &tables->fields[key], npc_row_keys(job->think.row),
                                    job->from->keys[old], false, &why);
        }
        if (why) {
            npc_lose(job, NPC_LOSS_KEY, job->plan->outline->keys[old].name, NULL, why);
        }
    }
}

bool npc_migrate_record(npc_migration *job, npc_loss_kind kind, const char *owner, npc_named_values saved,
                        const npc_record *record, uint8_t *bytes) {
    const npc_behavior *tables = job->think.tables;
    const char *misfits[NPC_MAX_PARAMETERS + 2] = {0};
    for (uint32_t i = 0; i < record->fields.count; i++) {
        const npc_field_row *field = &tables->fields[record->fields.first + i];
        const npc_value *value = npc_named_find(saved, tables->text + field->name);
        if (value && npc_migrate_value(job, tables, field, bytes, *value, false, &misfits[i])) {
            continue;
        }
        if (kind == NPC_LOSS_TASK || (field->initial <= NPC_INITIAL_NONE && !(field->flags & NPC_FIELD_OPTIONAL))) {
            memset(bytes, 0, record->size);
            return false;
        }
        npc_field_reset(tables, field, bytes);
    }
    for (size_t i = 0; i < saved.count; i++) {
        const npc_field_row *field = npc_field_named(tables, record->fields, saved.items[i].name);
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
        const npc_field_row *field = npc_field_named(job->think.tables, record->fields, saved.items[i].name);
        const char *why = "the task has no such field";
        if (field && (field->flags & NPC_FIELD_LOCAL)) {
            why = "the field is `local` now";
        } else if (field && (field->flags & NPC_FIELD_OUT) == flags &&
                   npc_migrate_value(job, job->think.tables, field, bytes, saved.items[i].value, true, &why) &&
                   flags == NPC_FIELD_OUT) {
            bytes[field->offset + npc_field_size(field)] = 1;
        }
        if (why) {
            npc_lose(job, NPC_LOSS_TASK_MEMORY, label, saved.items[i].name, why);
        }
    }
}

void npc_migrate_task_state(npc_migration *job, const npc_saved_task *task, const npc_record *record, uint8_t *bytes) {
    carry_task_fields(job, task->label, task->memory, 0, record, bytes);
    carry_task_fields(job, task->label, task->outputs, NPC_FIELD_OUT, record, bytes);
}
