/* Checks and runs a test as if it had been appended to the behavior's file. */
#ifndef NPCC_REPLAY_H
#define NPCC_REPLAY_H

#include "tools/explorer/sensors.h"

typedef struct replayed {
    bool confirmed;
    const char *message; /* of the test's failure, or "" */
    /* Of the fault that the event is. */
    const char *name, *detail, *file;
    uint32_t line;
} replayed;

/* The test must fail for a broken promise, and otherwise pass; and its trace must show the event. */
replayed replay_test(arena *memory, const front_end_input *input, const behavior *subject, const char *test,
                     const play_event *event);

#endif
