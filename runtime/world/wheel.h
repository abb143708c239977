/* A timer wheel of two levels with one alarm for each agent. The order within a bucket never shows: an alarm only marks
 * its agent awake. */
#ifndef NPC_WHEEL_H
#define NPC_WHEEL_H

#include <npc/agent.h>

enum { NPC_WHEEL_NEAR = 1024, NPC_WHEEL_FAR = 128 };

/* The wheel is one array of these. The first is where a link to nothing points, and takes the writes
 * that would need a branch to avoid. The next hold the buckets, each a link. Then come the agents'. */
typedef struct npc_alarm {
    uint32_t next;     /* a link: the number of an alarm in the array, or 0 */
    uint32_t previous; /* the number of the 32-bit word in the array that links to it, or 0 */
    int64_t due;       /* NPC_NEVER if it is not set; it may then still be in a bucket */
} npc_alarm;

enum {
    NPC_ALARM_WORDS = sizeof(npc_alarm) / sizeof(uint32_t),
    NPC_FIRST_ALARM = 1 + (NPC_WHEEL_NEAR + NPC_WHEEL_FAR) / NPC_ALARM_WORDS
};

typedef struct npc_wheel {
    npc_alarm *alarms; /* in use up to that of the last slot below the high-water mark */
    uint32_t shift;    /* a near bucket spans 1 << shift */
    int64_t now;
} npc_wheel;

static inline size_t npc_wheel_bytes(uint32_t agents) {
    return ((size_t)NPC_FIRST_ALARM + agents) * sizeof(npc_alarm);
}

/* Allocates it with no alarm set. False without memory. */
bool npc_wheel_make(npc_wheel *wheel, int64_t now, const npc_world *world);

/* Leaves it with that many alarms, none of them set. One that was never made is fine. */
void npc_wheel_clear(npc_wheel *wheel, uint32_t count);

/* Gives the slots from `first` up to `end` alarms that are not set. */
void npc_wheel_open(npc_wheel *wheel, uint32_t first, uint32_t end);

/* `due` is after the wheel's time; NPC_NEVER takes the alarm out. */
void npc_wheel_set(npc_wheel *wheel, uint32_t index, int64_t due);

/* The same. An alarm that is put off stays in its bucket, whose sweep files it anew. */
NPC_INLINE void npc_wheel_change(npc_wheel *wheel, uint32_t index, int64_t due) {
    npc_alarm *alarm = wheel->alarms + index + NPC_FIRST_ALARM;
    if (due < alarm->due) {
        npc_wheel_set(wheel, index, due);
    } else {
        alarm->due = due;
    }
}

static inline int64_t npc_wheel_due(const npc_wheel *wheel, uint32_t index) {
    return wheel->alarms[NPC_FIRST_ALARM + index].due;
}

typedef void (*npc_ring)(npc_world *world, uint32_t index);

/* Takes out every alarm that is due by `now`, and rings it. */
void npc_wheel_advance(npc_wheel *wheel, int64_t now, npc_ring ring, npc_world *world);

#endif
