/* A step: time, and the round robin. */
#include "think.h"

#include <inttypes.h>
#include <math.h>

NPC_INLINE void take_turn(npc_world *world, npc_call *call, uint32_t index) {
    npc_slot *slot = &world->slots[index];
    if (!(slot->flags & NPC_SLOT_THINK)) {
        npc_think_rest(world, index, NPC_NO_INDEX, NPC_RUNNING, slot->last_think);
    } else if (npc_think_once(world, index)) {
        (void)npc_tick_neighbours(world, call, index, index + 1);
    }
    world->signals_taken = 0;
    if (NPC_RARELY(world->disturbed)) {
        npc_do_chores(world);
    }
}

/* Lets the awake agents from `index` up to `end` think. False when the budget has run out first. */
NPC_OUT_OF_LINE static bool think_in_turn(npc_world *world, uint32_t index, uint32_t end, uint32_t *budget) {
    npc_call call = {.world = world, .elapsed = world->step_elapsed, .dt = world->step_dt};
    while ((index = npc_bitset_next(&world->awake, index, end)) != NPC_NO_INDEX) {
        if (NPC_RARELY(*budget == 0)) {
            world->clock.cursor = index;
            return false;
        }
        uint32_t next = index + 1;
        if (npc_only_ticks(world->slots[index].flags, world->slots[index].ticking)) {
            next = npc_tick_neighbours(world, &call, index, end - index > *budget ? index + *budget : end);
        } else {
            take_turn(world, &call, index);
        }
        *budget -= next - index;
        index = next;
    }
    return true;
}

static void run_round(npc_world *world, uint32_t max_thinks) {
    uint32_t allowed = max_thinks ? max_thinks : UINT32_MAX;
    uint32_t budget = allowed;
    uint32_t cursor = world->clock.cursor;
    if (!think_in_turn(world, cursor, world->clock.high_water, &budget) ||
        (cursor > 0 && !think_in_turn(world, 0, cursor, &budget))) {
        world->report.budget_spent = true;
        NPC_NOTE(world, NPC_NO_INDEX, NPC_NOTE_BUDGET_SPENT, max_thinks, 0, 0, NULL);
    }
    world->report.thinks = allowed - budget;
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
    npc_wheel_advance(&world->timers, clock->now, world);
    if (world->expiries.alarms) {
        npc_wheel_advance(&world->expiries, clock->tick, world);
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
    run_round(world, step.max_thinks);
    if (world->batches.provider_count > 0) {
        npc_batches_tick(world);
    }
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        const npc_attachment *attachment = &world->attachments[i].is;
        if (attachment->stepped) {
            attachment->stepped(attachment->user);
            npc_do_chores(world);
        }
    }
    world->busy--;
    world->stepping = false;
    npc_deliver_mail(world);
    if (report) {
        npc_write_answer(report, report_size, &world->report, sizeof world->report);
    }
    return NPC_OK;
}
