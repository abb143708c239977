#include "world.h"

#define WHEEL_HEAD 0x80000000U

static void wheel_insert(npc_wheel *wheel, uint32_t index) {
    npc_alarm *alarm = &wheel->alarms[index];
    int64_t near_number = alarm->due >> wheel->shift;
    uint32_t bucket = near_number - (wheel->now >> wheel->shift) < NPC_WHEEL_NEAR
                          ? (uint32_t)((uint64_t)near_number % NPC_WHEEL_NEAR)
                          : NPC_WHEEL_NEAR + (uint32_t)((uint64_t)near_number / NPC_WHEEL_NEAR % NPC_WHEEL_FAR);
    alarm->next = wheel->buckets[bucket];
    alarm->previous = WHEEL_HEAD | bucket;
    if (alarm->next) {
        wheel->alarms[alarm->next - 1].previous = index + 1;
    }
    wheel->buckets[bucket] = index + 1;
}

NPC_OUT_OF_LINE void npc_wheel_move(npc_wheel *wheel, uint32_t index, int64_t due) {
    npc_alarm *alarm = &wheel->alarms[index];
    if (alarm->due != NPC_NEVER) {
        if (alarm->previous & WHEEL_HEAD) {
            wheel->buckets[alarm->previous & ~WHEEL_HEAD] = alarm->next;
        } else {
            wheel->alarms[alarm->previous - 1].next = alarm->next;
        }
        if (alarm->next) {
            wheel->alarms[alarm->next - 1].previous = alarm->previous;
        }
    }
    *alarm = (npc_alarm){due, 0, 0};
    if (due != NPC_NEVER) {
        wheel_insert(wheel, index);
    }
}

/* Rings what is due in the buckets numbered `from` to `to` of one level, and files the rest anew. */
static void wheel_sweep(npc_wheel *wheel, uint32_t first, uint32_t count, int64_t from, int64_t to, npc_world *world) {
    for (int64_t number = from; number <= to && number - from < count; number++) {
        uint32_t *bucket = &wheel->buckets[first + (uint64_t)number % count];
        uint32_t link = *bucket;
        *bucket = 0;
        while (link) {
            uint32_t index = link - 1;
            npc_alarm *alarm = &wheel->alarms[index];
            link = alarm->next;
            if (alarm->due <= wheel->now) {
                *alarm = (npc_alarm){NPC_NEVER, 0, 0};
                npc_rouse(world, index);
                npc_prefetch_agent(world, index);
            } else {
                wheel_insert(wheel, index);
            }
        }
    }
}

void npc_wheel_advance(npc_wheel *wheel, int64_t now, npc_world *world) {
    int64_t from = wheel->now >> wheel->shift;
    int64_t to = now >> wheel->shift;
    wheel->now = now;
    if (wheel->alarms) {
        wheel_sweep(wheel, 0, NPC_WHEEL_NEAR, from, to, world);
        wheel_sweep(wheel, NPC_WHEEL_NEAR, NPC_WHEEL_FAR, from / NPC_WHEEL_NEAR + 1, to / NPC_WHEEL_NEAR, world);
    }
}
