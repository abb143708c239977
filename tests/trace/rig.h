/* A world around one behavior, for the tests of the trace, npc_explain and the viewer.
 * A task whose name starts with "broken" fails at its start, and any other runs on. A query answers zero. */
#ifndef NPC_TESTS_RIG_H
#define NPC_TESTS_RIG_H

#include <npc/trace.h>

#include "support/fixture.h"
#include "support/text.h"
#include "support/unit.h"

typedef struct rig {
    fixture *compiled;
    npc_behavior tables;
    npc_world *world;
    counted_memory counted;
    arena memory;
    jmp_buf escape;
    void (*in_action)(struct rig *rig, npc_call *call); /* or NULL */
    npc_result result;                                  /* for in_action to leave */
} rig;

/* The behavior is the last one in the source. */
rig *rig_open(const char *source, bool with_debug);
/* Fails the test if the world has leaked. */
void rig_close(rig *test);

npc_agent rig_spawn(rig *test, npc_entity entity);
void rig_step(rig *test, unsigned count); /* of 100 ms each */
void rig_send(rig *test, npc_agent agent, const char *signal);
void rig_set(rig *test, npc_agent agent, const char *key, npc_value value);

/* Appends a drain to `trace`, which may be all zero. */
void rig_drain(rig *test, text *trace);
void rig_stream(rig *test, text *trace);

/* A drain as `npcc view --text` prints it. */
const char *rig_lines(rig *test);

#define OK(call) assert_int_equal((call), NPC_OK)

#define HAS(lines, part)                                                                                               \
    do {                                                                                                               \
        const char *all_lines = (lines);                                                                               \
        if (!strstr(all_lines, (part))) {                                                                              \
            fail_msg("no \"%s\" in:\n%s", (part), all_lines);                                                          \
        }                                                                                                              \
    } while (0)

#endif
