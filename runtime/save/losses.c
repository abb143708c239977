#include "losses.h"

#include "../world/world.h"
#include "scratch.h"

#include <inttypes.h>
#include <stdio.h>

struct npc_migration_report {
    npc_scratch strings; /* and this struct */
    npc_buffer losses;
};

const char *npc_loss_kind_name(npc_loss_kind kind) {
    static const char names[][12] = {"key",       "state", "schedule", "task",   "task_memory", "timer",
                                     "interrupt", "delay", "signal",   "memory", "instance",    "place"};
    return (size_t)kind < sizeof names / sizeof *names ? names[kind] : "unknown";
}

size_t npc_migration_count(const npc_migration_report *report) {
    return report ? report->losses.size / sizeof(npc_loss) : 0;
}

const npc_loss *npc_migration_loss(const npc_migration_report *report, size_t index) {
    return index < npc_migration_count(report) ? (const npc_loss *)(const void *)report->losses.bytes + index : NULL;
}

npc_result npc_migration_write(const npc_migration_report *report, npc_writer writer) {
    if (!writer.write) {
        return NPC_ERROR_ARGUMENT;
    }
    for (size_t i = 0; i < npc_migration_count(report); i++) {
        const npc_loss *loss = npc_migration_loss(report, i);
        char middle[64];
        (void)snprintf(middle, sizeof middle, ", entity %" PRIu64 ": %s \"", loss->entity,
                       npc_loss_kind_name(loss->kind));
        const char *parts[] = {loss->behavior, middle, loss->name, "\": ", loss->reason, "\n"};
        for (size_t part = 0; part < sizeof parts / sizeof *parts; part++) {
            if (!writer.write(writer.user, parts[part], strlen(parts[part]))) {
                return NPC_ERROR_IO;
            }
        }
    }
    return NPC_OK;
}

void npc_migration_free(npc_migration_report *report) {
    if (report) {
        npc_scratch strings = report->strings;
        npc_buffer_release(&report->losses);
        npc_scratch_close(&strings);
    }
}

static bool losses_list(npc_losses *losses, npc_loss loss) {
    if (!losses->report) {
        npc_scratch strings = npc_scratch_open(losses->allocator);
        losses->report = npc_scratch_take(&strings, 1, sizeof *losses->report);
        if (!losses->report) {
            return false;
        }
        *losses->report = (npc_migration_report){strings, {.allocator = losses->allocator}};
    }
    npc_migration_report *report = losses->report;
    loss.behavior = npc_scratch_text(&report->strings, loss.behavior);
    loss.name = npc_scratch_text(&report->strings, loss.name);
    npc_buffer_append(&report->losses, &loss, sizeof loss);
    return !report->strings.failed && !report->losses.failed;
}

void npc_losses_add(npc_losses *losses, npc_loss loss) {
    if (losses->count++ == 0) {
        (void)snprintf(losses->first, sizeof losses->first, "%.60s: %s \"%.80s\": %s", loss.behavior,
                       npc_loss_kind_name(loss.kind), loss.name, loss.reason);
    }
    if (losses->listed && !losses->failed) {
        losses->failed = !losses_list(losses, loss);
    }
}

npc_result npc_losses_judge(const npc_losses *losses, npc_world *world, bool strict, const char *doing) {
    if (losses->failed) {
        return npc_fail_memory(world, doing);
    }
    if (strict && losses->count != 0) {
        return npc_fail(world, NPC_ERROR_MIGRATION, "%s; `strict` allows no loss, and there would be %" PRIu64,
                        losses->first, (uint64_t)losses->count);
    }
    return NPC_OK;
}

void npc_losses_close(npc_losses *losses, npc_result result, npc_migration_report **report) {
    if (report && (result == NPC_OK || result == NPC_ERROR_MIGRATION)) {
        *report = losses->report;
    } else {
        npc_migration_free(losses->report);
    }
    losses->report = NULL;
}
