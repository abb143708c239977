/* A step: time, the round robin, and the fast path of an agent that only ticks. */
#include "think.h"

#include <inttypes.h>
#include <math.h>

/* An agent with nothing new needs its slot and its providers, and not one byte of its row. */
NPC_INLINE void tick_only(npc_world *world, npc_call *call, uint32_t index, int64_t last_think) {
    const npc_slot *slot = &world->slots[index];
    const npc_bound *uses = world->kinds[slot->kind].uses;
    size_t place = (size_t)slot->place * 8;
    call->entity = slot->entity;
    call->agent = (npc_agent){index, slot->generation};
    npc_call_set_elapsed(call, world->clock.now - last_think);

    /* Two call sites, so that the processor predicts the parent's task apart from the leaf's. */
    const npc_bound *bound = &uses[slot->ticks[0]];
    call->binding = &bound->binding;
    npc_status status = bound->tick(call, bound->args + place, bound->state + place);
    if (!NPC_RARELY(status != NPC_RUNNING || world->disturbed) && slot->tick_count > 1) {
        bound = &uses[slot->ticks[1]];
        call->binding = &bound->binding;
        status = bound->tick(call, bound->args + place, bound->state + place);
    }
    if (NPC_RARELY(status != NPC_RUNNING || world->disturbed)) {
        npc_think_rest(world, index, bound->slot, status, last_think);
    }
}

/* Lets the awake agents from `index` up to `end` think. False when the budget has run out first. */
static bool think_in_turn(npc_world *world, uint32_t index, uint32_t end, uint32_t *budget) {
    npc_call call = {.world = world, .elapsed = world->step_elapsed, .dt = world->step_dt};
    const int64_t now = world->clock.now;
    uint32_t left = *budget;
    for (; index < end; index++) {
        if (!npc_bitset_has(&world->awake, index)) {
            index = npc_bitset_next(&world->awake, index, end);
            if (index == NPC_NO_INDEX) {
                break;
            }
        }
        if (NPC_RARELY(left == 0)) {
            world->clock.cursor = index;
            *budget = 0;
            return false;
        }
        left--;
        npc_slot *slot = &world->slots[index];
        int64_t last_think = slot->last_think;
        slot->last_think = now;
        if (slot->flags & NPC_SLOT_THINK) {
            npc_think_fully(world, index, last_think);
        } else if (slot->tick_count - 1U < NPC_SLOT_TICKS) {
            tick_only(world, &call, index, last_think);
        } else {
            npc_think_rest(world, index, NPC_NO_INDEX, NPC_RUNNING, last_think);
        }
        if (NPC_RARELY(world->disturbed)) {
            npc_do_chores(world);
        }
    }
    *budget = left;
    return true;
}

static void run_round(npc_world *world, uint32_t max_thinks) {
    uint32_t allowed = max_thinks ? max_thinks : UINT32_MAX;
    uint32_t budget = allowed;
    uint32_t cursor = world->clock.cursor;
    if (!think_in_turn(world, cursor, world->clock.high_water, &budget) || !think_in_turn(world, 0, cursor, &budget)) {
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
    double nanoseconds = rounded_nanoseconds(step->dt);
    if (!(step->dt >= 0) || !(nanoseconds < (double)(NPC_CLOCK_END - clock->now))) {
        return npc_fail(world, NPC_ERROR_ARGUMENT,
                        "dt is %g; it must be a number of seconds from 0 up, and keep the "
                        "world's time below 146 years",
                        step->dt);
    }
    world->step_elapsed = (int64_t)nanoseconds;
    world->step_dt = npc_seconds(world->step_elapsed);
    clock->now += world->step_elapsed;
    clock->tick = (int64_t)tick;
    npc_wheel_advance(&world->timers, clock->now, world);
    npc_wheel_advance(&world->expiries, clock->tick, world);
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
    npc_batches_tick(world);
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
