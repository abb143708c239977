#include "world.h"

bool npc_wheel_make(npc_wheel *wheel, int64_t now, const npc_world *world) {
    wheel->now = now;
    wheel->alarms = npc_allocate(world, 1, npc_wheel_bytes(world->desc.max_agents));
    npc_wheel_clear(wheel, world->clock.high_water);
    return wheel->alarms != NULL;
}

void npc_wheel_clear(npc_wheel *wheel, uint32_t count) {
    if (wheel->alarms) {
        memset(wheel->alarms, 0, npc_wheel_bytes(0));
        npc_wheel_open(wheel, 0, count);
    }
}

void npc_wheel_open(npc_wheel *wheel, uint32_t first, uint32_t end) {
    for (uint32_t index = first; index < end; index++) {
        wheel->alarms[NPC_FIRST_ALARM + index] = (npc_alarm){.due = NPC_NEVER};
    }
}

static uint32_t *wheel_word(npc_alarm *alarms, size_t number) {
    return (uint32_t *)(void *)alarms + number;
}

static void wheel_insert(const npc_wheel *wheel, uint32_t link, int64_t due) {
    npc_alarm *alarms = wheel->alarms;
    uint64_t near_number = (uint64_t)due >> wheel->shift;
    bool is_near = near_number - ((uint64_t)wheel->now >> wheel->shift) < NPC_WHEEL_NEAR;
    int64_t bucket = npc_pick(is_near, (int64_t)(near_number % NPC_WHEEL_NEAR),
                              (int64_t)(NPC_WHEEL_NEAR + near_number / NPC_WHEEL_NEAR % NPC_WHEEL_FAR));
    uint32_t word = (uint32_t)npc_pick(due != NPC_NEVER, NPC_ALARM_WORDS + bucket, 0);
    uint32_t next = (uint32_t)npc_pick(due != NPC_NEVER, *wheel_word(alarms, NPC_ALARM_WORDS + (size_t)bucket), 0);
    alarms[link] = (npc_alarm){next, word, due};
    alarms[next].previous = link * NPC_ALARM_WORDS;
    *wheel_word(alarms, word) = link;
}

void npc_wheel_set(npc_wheel *wheel, uint32_t index, int64_t due) {
    npc_alarm old = wheel->alarms[NPC_FIRST_ALARM + index];
    *wheel_word(wheel->alarms, old.previous) = old.next;
    wheel->alarms[old.next].previous = old.previous;
    wheel_insert(wheel, NPC_FIRST_ALARM + index, due);
}

/* Rings what is due in a bucket, and files the rest anew. */
NPC_OUT_OF_LINE static void wheel_sweep(npc_wheel *wheel, uint32_t *bucket, npc_ring ring, npc_world *world) {
    uint32_t next = *bucket;
    *bucket = 0;
    while (next) {
        uint32_t link = next;
        npc_alarm *alarm = &wheel->alarms[link];
        next = alarm->next;
        if (alarm->due <= wheel->now) {
            *alarm = (npc_alarm){.due = NPC_NEVER};
            ring(world, link - NPC_FIRST_ALARM);
        } else {
            wheel_insert(wheel, link, alarm->due);
        }
    }
}

/* The buckets numbered `from` to `to` of the level that has `count` from `first` on. */
NPC_INLINE void wheel_sweep_level(npc_wheel *wheel, uint32_t first, uint32_t count, uint64_t from, uint64_t to,
                                  npc_ring ring, npc_world *world) {
    uint32_t *buckets = wheel_word(wheel->alarms, NPC_ALARM_WORDS + first);
    for (uint64_t number = from + count <= to ? to - count + 1 : from; number <= to; number++) {
        if (buckets[number % count]) {
            wheel_sweep(wheel, &buckets[number % count], ring, world);
        }
    }
}

void npc_wheel_advance(npc_wheel *wheel, int64_t now, npc_ring ring, npc_world *world) {
    uint64_t from = (uint64_t)wheel->now >> wheel->shift;
    uint64_t to = (uint64_t)now >> wheel->shift;
    wheel->now = now;
    wheel_sweep_level(wheel, 0, NPC_WHEEL_NEAR, from, to, ring, world);
    wheel_sweep_level(wheel, NPC_WHEEL_NEAR, NPC_WHEEL_FAR, from / NPC_WHEEL_NEAR + 1, to / NPC_WHEEL_NEAR, ring,
                      world);
}
