/* A step: time, and the round robin. */
#include "../vm/tasks.h"
#include "../world/inbox.h"
#include "../world/interval_times.h"
#include "../world/memories.h"
#include "batch_ticks.h"
#include "deferred.h"
#include "intervals.h"
#include "lookahead.h"
#include "restored_tasks.h"
#include "ticking.h"

#include <inttypes.h>
#include <math.h>

static bool thinks_for_free(const npc_slot *slot) {
    return (slot->flags & (NPC_SLOT_RESTORED | NPC_SLOT_THINK)) == NPC_SLOT_RESTORED;
}

/* Answers whether it spent a think of the budget. */
NPC_OUT_OF_LINE static bool take_unusual_turn(npc_think *think, uint32_t index) {
    npc_world *world = think->call.world;
    npc_slot *slot = &world->slots[index];
    bool spends = !thinks_for_free(slot);
    if (!spends && (slot->flags & NPC_SLOT_INTERVAL) && !npc_interval_has_come(world, index)) {
        return false; /* to put it off would be to wake it */
    }
    if (slot->flags & NPC_SLOT_RESTORED) {
        slot->flags = (uint8_t)((slot->flags & ~NPC_SLOT_RESTORED) | NPC_SLOT_THINK);
    }
    if ((slot->flags & NPC_SLOT_INTERVAL) && !npc_interval_is_due(world, index)) {
        return false;
    }
    if ((slot->flags & NPC_SLOT_THINK) || (slot->ticking & NPC_TICKING_RESTLESS)) {
        slot->flags |= NPC_SLOT_THINK;
        npc_think_once(think, index, slot);
    } else {
        npc_think_rest(think, index, NPC_NO_INDEX, NPC_RUNNING, slot->last_think);
    }
    if (slot->flags & NPC_SLOT_INTERVAL) {
        npc_interval_rest(world, index);
    }
    return spends;
}

/* Lets the awake agents from `index` up to `end` think, of which at most `*budget` may. Answers the first that is left.
 */
NPC_INLINE uint32_t think_in_turn(npc_think *think, npc_call *call, uint32_t index, uint32_t end, uint32_t *budget) {
    npc_world *world = think->call.world;
    uint32_t idle = 0;
    uint32_t first = index;
    for (npc_slot *slot = &world->slots[index]; index < end; index++, slot++) {
        if (npc_slot_word(slot) == think->restless_word && slot->last_think == think->last_step) {
            if (npc_think_without_news(think, index, slot)) {
                continue;
            }
        } else if (slot->flags == (NPC_SLOT_LIVE | NPC_SLOT_THINK)) {
            npc_think_once(think, index, slot);
        } else if (npc_only_ticks(slot->flags, slot->ticking)) {
            index = npc_tick_neighbours(think, call, index, end) - 1;
            slot = &world->slots[index];
            end = world->clock.live >= NPC_PREFETCH_FROM ? index + 1 : end; /* to look ahead again */
        } else if ((slot->flags == NPC_SLOT_LIVE && slot->ticking == 0) || !npc_bitset_has(&world->awake, index)) {
            break;
        } else if (npc_slot_word(slot) == npc_restless_word(slot->pool) && slot->last_think == think->last_step) {
            npc_think_change_pool(think, index);
            (void)npc_think_without_news(think, index, slot);
        } else {
            idle += !take_unusual_turn(think, index);
        }
        if (NPC_RARELY(world->disturbed)) {
            npc_do_deferred(world);
        }
    }
    *budget -= index - first - idle;
    return index;
}

/* The same for runs of neighbours, with the sleepers between them passed over. False when the budget has run out first.
 */
NPC_FLATTEN static bool think_in_runs(npc_think *think, uint32_t index, uint32_t end, uint32_t *budget) {
    npc_world *world = think->call.world;
    npc_call call = think->call;
    bool crowded = world->clock.live >= NPC_PREFETCH_FROM;
    npc_lookahead ahead;
    if (crowded) {
        ahead = (npc_lookahead){0};
    }
    while ((index = npc_bitset_next(&world->awake, index, end)) != NPC_NO_INDEX) {
        if (NPC_RARELY(*budget == 0) && !thinks_for_free(&world->slots[index])) {
            world->clock.cursor = index;
            return false;
        }
        uint32_t count = *budget == 0 ? 1 : *budget < end - index ? *budget : end - index;
        if (crowded && !npc_only_ticks(world->slots[index].flags, world->slots[index].ticking)) {
            npc_look_ahead(&ahead, world, index);
            count = count < NPC_TURNS_BETWEEN_LOOKS ? count : NPC_TURNS_BETWEEN_LOOKS;
        }
        index = think_in_turn(think, &call, index, index + count, budget);
    }
    return true;
}

static void run_round(npc_world *world, uint32_t max_thinks) {
    uint32_t allowed = max_thinks ? max_thinks : UINT32_MAX;
    uint32_t budget = allowed;
    uint32_t cursor = world->clock.cursor;
    npc_think think;
    npc_think_prepare(&think, world);
    world->think = &think;
    for (uint32_t lap = 0; lap < (cursor > 0 ? 2U : 1U) && !world->report.budget_spent; lap++) {
        world->report.budget_spent =
            !think_in_runs(&think, lap ? 0 : cursor, lap ? cursor : world->clock.high_water, &budget);
    }
    world->think = NULL;
    world->report.moves = think.moves;
    if (world->report.budget_spent) {
        NPC_NOTE(world, NPC_NO_INDEX, NPC_NOTE_BUDGET_SPENT, max_thinks, 0, 0, NULL);
    }
    world->report.thinks = allowed - budget;
}

static void ring_timer(npc_world *world, uint32_t index) {
    npc_wake(world, index);
}

static double rounded_nanoseconds(double dt) {
    /* A game that holds 1/N in a float may be a little short of it, and would need N + 1 steps for a second. */
    double rate = dt > 1e-4 && dt < 1 ? round(1 / dt) : 0;
    if (rate > 0 && dt == (double)(float)(1 / rate)) {
        dt = 1 / rate;
    }
    /* The allowance keeps 0.07 from becoming 70,000,001 ns through the product's last bit. */
    return ceil(dt * 1e9 * (1 - 1e-15));
}

static npc_result advance_clock(npc_world *world, const npc_step_desc *step) {
    npc_clock *clock = &world->clock;
    uint64_t tick = step->tick ? step->tick : (uint64_t)clock->tick + 1;
    if (tick < (uint64_t)clock->tick || tick >= (uint64_t)NPC_CLOCK_END) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "tick %" PRIu64 " %s; the last was %" PRId64, tick,
                        tick < (uint64_t)clock->tick ? "goes backwards" : "is past 2^62", clock->tick);
    }
    double nanoseconds = step->dt == world->given_dt ? (double)world->step_elapsed : rounded_nanoseconds(step->dt);
    if (!(step->dt >= 0) || !(nanoseconds < (double)(NPC_CLOCK_END - clock->now))) {
        return npc_fail(world, NPC_ERROR_ARGUMENT,
                        "dt is %g; it must be a number of seconds from 0 up, and keep the "
                        "world's time below 146 years",
                        step->dt);
    }
    if (step->dt != world->given_dt) {
        world->given_dt = step->dt;
        world->step_elapsed = (int64_t)nanoseconds;
        world->step_dt = npc_seconds(world->step_elapsed);
    }
    clock->now += world->step_elapsed;
    clock->tick = (int64_t)tick;
    npc_wheel_advance(&world->timers, clock->now, ring_timer, world);
    if (world->expiries.alarms) {
        npc_wheel_advance(&world->expiries, clock->tick, npc_arm_expiry, world);
    }
    return NPC_OK;
}

npc_result npc_step_sized(npc_world *world, const npc_step_desc *desc, size_t desc_size, npc_step_report *report,
                          size_t report_size) {
    npc_result result = npc_require_idle(world, "step");
    if (result != NPC_OK) {
        return result;
    }
    npc_step_desc step;
    if (!desc || !npc_read_desc(&step, sizeof step, desc, desc_size)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "a step needs an npc_step_desc of this version or an earlier one");
    }
    result = advance_clock(world, &step);
    if (result != NPC_OK) {
        return result;
    }
    memset(&world->report, 0, sizeof world->report);
    world->stepping = true;
    world->busy++;
    if (NPC_RARELY(world->clock.tasks_to_offer)) {
        npc_offer_restored_tasks(world);
    }
    run_round(world, step.max_thinks);
    if (world->batches.provider_count > 0) {
        npc_batches_tick(world);
    }
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        const npc_attachment *attachment = &world->attachments[i].is;
        if (attachment->stepped) {
            attachment->stepped(attachment->user);
            npc_do_deferred(world);
        }
    }
    world->busy--;
    world->stepping = false;
    npc_deliver_mail(world);
    if (NPC_RARELY(world->requests != NULL)) {
        npc_do_deferred(world);
    }
    if (report) {
        npc_write_answer(report, report_size, &world->report, sizeof world->report);
    }
    return NPC_OK;
}
