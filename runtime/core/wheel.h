/* A timer wheel of two levels with one alarm for each agent. It holds indices only, so a checkpoint
 * copies it. The order within a bucket never shows: an alarm only marks its agent awake. */
#ifndef NPC_CORE_WHEEL_H
#define NPC_CORE_WHEEL_H

#include <npc/types.h>

#define NPC_NEVER INT64_MAX

enum { NPC_WHEEL_NEAR = 1024, NPC_WHEEL_FAR = 128 };

/* Links are an agent's index plus one, or 0 for none. */
typedef struct npc_alarm {
    int64_t due; /* NPC_NEVER while it is in no bucket */
    uint32_t next;
    uint32_t previous; /* with the top bit set, the number of the bucket that it heads */
} npc_alarm;

typedef struct npc_wheel {
    npc_alarm *alarms; /* for each slot below the high-water mark */
    uint32_t shift;    /* a near bucket spans 1 << shift */
    int64_t now;
    uint32_t buckets[NPC_WHEEL_NEAR + NPC_WHEEL_FAR];
} npc_wheel;

/* `due` is after the wheel's time; NPC_NEVER takes the alarm out. */
void npc_wheel_move(npc_wheel *wheel, uint32_t index, int64_t due);

static inline void npc_wheel_set(npc_wheel *wheel, uint32_t index, int64_t due) {
    if (wheel->alarms[index].due != due) {
        npc_wheel_move(wheel, index, due);
    }
}

/* Takes out every alarm that is due by `now` and wakes its agent. */
void npc_wheel_advance(npc_wheel *wheel, int64_t now, npc_world *world);

#endif
