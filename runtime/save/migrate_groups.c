/* Shared keys, memberships and tokens in a migration. */
#include "capture.h"
#include "migrate_parts.h"
#include "migrate_shared.h"

#include <npc/snapshot.h>

#include <inttypes.h>

static bool shared_pool_has(const npc_pool *pool, const npc_column *column) {
    for (uint32_t i = 0; pool && i < npc_column_count(pool->tables); i++) {
        if (pool->columns[i] == column) {
            return true;
        }
    }
    return false;
}

/* Whether a key of the group has that name, or with `former` had it and has none of its own among the saved ones. */
static bool shared_takes(const npc_column *column, npc_named_values saved, const char *name, bool former) {
    if (column->tokens) {
        return false;
    }
    const char *own = npc_shared_key_name(column->tables, column->row);
    return former ? strcmp(column->tables->text + column->tables->fields[column->row].was, name) == 0 &&
                        !npc_named_find(saved, own)
                  : strcmp(own, name) == 0;
}

/* One instance whose keys are being written. */
typedef struct shared_target {
    const npc_group *group;
    uint32_t number;
    const npc_pool *pool; /* whose keys count; NULL for any */
    npc_journal *journal; /* NULL for a private instance */
} shared_target;

/* A key that living agents go on with has its value already, as has one that another behavior was the first to get. */
static bool shared_is_settled(const npc_migration *job, shared_target target, const npc_column *column) {
    return job->former && (target.journal ? column->users > 1 : shared_pool_has(job->former, column));
}

static const char *shared_write_key(npc_migration *job, shared_target target, npc_named_values saved,
                                    npc_named_value key) {
    for (int former = 1; former >= 0; former--) {
        bool found = false;
        const char *why = NULL;
        for (const npc_column *column = target.group->columns; column; column = column->next) {
            if (!shared_takes(column, saved, key.name, former != 0) ||
                (target.pool && !shared_pool_has(target.pool, column))) {
                continue;
            }
            uint8_t *bytes = npc_column_value(column, target.number);
            const npc_field_row *field = &column->tables->fields[column->row];
            const char *lost = NULL;
            found = true;
            if (!shared_is_settled(job, target, column) &&
                (!target.journal || npc_journal_keep(target.journal, bytes, column->stride)) &&
                !npc_migrate_value(job, column->tables, field, bytes, key.value, false, &lost)) {
                npc_field_reset(column->tables, field, bytes);
            }
            why = lost ? lost : why;
        }
        if (found) {
            return why;
        }
    }
    return "the group has no such key";
}

static void shared_write_keys(npc_migration *job, shared_target target, npc_named_values saved) {
    for (size_t i = 0; i < saved.count; i++) {
        const char *why = shared_write_key(job, target, saved, saved.items[i]);
        if (why) {
            npc_lose(job, NPC_LOSS_KEY, target.group->name, saved.items[i].name, why);
        }
    }
}

/* ---- A world's ---- */

/* Its number, or NPC_NO_INDEX. */
static uint32_t shared_find(const npc_group *group, uint64_t id) {
    return group->global ? 0 : npc_instance_find(group, id);
}

static npc_result shared_open_instance(npc_world *world, npc_group *group, uint64_t id, npc_journal *journal) {
    if (group->instance_count == world->desc.max_instances) {
        return npc_fail(world, NPC_ERROR_FULL,
                        "group \"%s\" has no room for instance %" PRIu64 ": it has room for %u (max_instances)",
                        group->name, id, (unsigned)world->desc.max_instances);
    }
    npc_instance *next = &group->instances[group->free_instance ? group->free_instance - 1 : group->high_water];
    if (!npc_journal_keep(journal, group, sizeof *group) || !npc_journal_keep(journal, next, sizeof *next) ||
        !npc_journal_keep(journal, npc_instance_entry(group, id), sizeof *group->by_id)) {
        return NPC_ERROR_MEMORY;
    }
    (void)npc_instance_open(group, id);
    return NPC_OK;
}

/* NULL unless the world has a group or a global of that name and kind. */
static npc_group *shared_group_of(const npc_world *world, const npc_saved_instance *saved) {
    npc_group *group = npc_group_named(world, saved->group);
    return group && group->global == (saved->id == 0) ? group : NULL;
}

npc_result npc_migrate_shared(npc_migration *job, const npc_pool *fresh, const npc_saved_instance *instances,
                              uint32_t count, npc_journal *journal) {
    npc_result result = NPC_OK;
    job->slot.entity = 0;
    for (uint32_t i = 0; result == NPC_OK && i < count; i++) {
        const npc_saved_instance *saved = &instances[i];
        npc_group *group = shared_group_of(job->world, saved);
        bool dropped = group && fresh && npc_group_row_of(fresh, group) == NPC_NO_INDEX;
        job->owner = saved->group;
        if (!group || (dropped && group->users == 1)) {
            npc_lose(job, NPC_LOSS_INSTANCE, saved->group, NULL, "no registered behavior mentions it");
        } else if (!dropped) {
            result = shared_find(group, saved->id) == NPC_NO_INDEX
                         ? shared_open_instance(job->world, group, saved->id, journal)
                         : NPC_OK;
            if (result == NPC_OK) {
                shared_write_keys(job, (shared_target){group, shared_find(group, saved->id), fresh, journal},
                                  saved->keys);
            }
        }
    }
    return journal->entries.failed ? NPC_ERROR_MEMORY : result;
}

void npc_announce_shared(npc_world *world, const npc_saved_instance *instances, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const npc_group *group = shared_group_of(world, &instances[i]);
        for (npc_column *column = group ? group->columns : NULL; column; column = column->next) {
            uint32_t number = shared_find(group, instances[i].id);
            uint32_t key = 0;
            const npc_pool *pool = column->tokens || !world->tracer ? NULL : npc_column_user(world, column, &key);
            npc_column_changed(world, column, number);
            if (pool) {
                NPC_NOTE(world, NPC_NO_INDEX, NPC_NOTE_SHARED, (uint32_t)(pool - world->pools), key, number, NULL);
            }
        }
    }
}

/* ---- An agent's ---- */

static void shared_join_on_trial(npc_migration *job, const npc_group *group, uint64_t id) {
    uint32_t *joined = &group->members[job->think.call.agent.index].instance;
    uint32_t number = npc_instance_find(group, id);
    if (number == NPC_NO_INDEX) {
        npc_lose(job, NPC_LOSS_INSTANCE, group->name, NULL,
                 "the world does not have the instance that the agent had joined");
    } else if (*joined == 0 && npc_journal_keep(&job->trial, joined, sizeof *joined)) {
        *joined = number + 1;
    }
}

/* Until the agent has them, nothing reads these. */
static void shared_reset_private(const npc_migration *job) {
    const npc_behavior *tables = job->think.tables;
    uint32_t index = job->think.call.agent.index;
    for (uint32_t i = 0; i < npc_column_count(tables); i++) {
        const npc_column *column = job->pool.columns[i];
        if (!column->group->global && !shared_pool_has(job->former, column) &&
            !(column->tokens && npc_bitset_has(&column->holders, index))) {
            npc_private_value_reset(job->world, &job->pool, i, index);
        }
    }
}

void npc_migrate_instances(npc_migration *job) {
    shared_reset_private(job);
    for (uint32_t i = 0; i < job->from->instance_count; i++) {
        const npc_saved_instance *saved = &job->from->instances[i];
        const npc_group *group = npc_group_named(job->world, saved->group);
        if (!group || group->global || npc_group_row_of(&job->pool, group) == NPC_NO_INDEX) {
            npc_lose(job, NPC_LOSS_INSTANCE, saved->group, NULL, "the behavior mentions no such group");
        } else if (saved->id != 0) {
            shared_join_on_trial(job, group, saved->id);
        } else {
            uint32_t number = job->world->desc.max_instances + job->think.call.agent.index;
            shared_write_keys(job, (shared_target){group, number, &job->pool, NULL}, saved->keys);
        }
    }
}

void npc_migrate_tokens(npc_migration *job) {
    const npc_behavior *tables = job->think.tables;
    uint32_t index = job->think.call.agent.index;
    for (uint32_t i = 0; !job->insist && i < tables->tokens_count; i++) {
        npc_column *column = npc_tokens_column(&job->pool, i);
        uint8_t *count = npc_column_value(column, npc_instance_number(job->world, column->group, index));
        bool holds = npc_takes_token(tables, job->think.row, i);
        if (holds != npc_bitset_has(&column->holders, index) && npc_journal_keep(&job->trial, count, sizeof(int32_t)) &&
            npc_journal_keep(&job->trial, &column->holders.words[index / 64], sizeof(uint64_t)) &&
            npc_journal_keep(&job->trial, &column->holders.summary[index / 4096], sizeof(uint64_t))) {
            (holds ? npc_bitset_add : npc_bitset_remove)(&column->holders, index);
            npc_put_int(count, npc_int_at(count) + (holds ? 1 : -1));
        }
    }
}
