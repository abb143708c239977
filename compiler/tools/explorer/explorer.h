/* Plays the game's side against a behavior, and writes what it finds as tests. */
#ifndef NPCC_EXPLORER_H
#define NPCC_EXPLORER_H

#include "tools/scenario/coverage.h"

#include "sema/front_end.h"

#define EXPLORE_DEFAULT_WORK 2000000U
#define EXPLORE_MAX_WORK 1000000000U
#define EXPLORE_MAX_AGENTS 16U

typedef struct explore_options {
    uint64_t seed;
    uint64_t work;   /* in thinks */
    uint32_t agents; /* at least 1 */
    /* With one of these it writes tests that get somewhere, and no findings. */
    const state *reach;
    const covered_behavior *covered; /* what needs no test */
    bool blind;                      /* for comparison: every run starts afresh, and learns nothing from the others */
    bool until_broken;               /* it ends at the first broken promise */
    void (*progress)(void *user, uint64_t work, size_t findings); /* or NULL */
    void *user;
} explore_options;

typedef struct explored_test {
    const char *name;
    const char *source; /* the whole block */
    const char *path;   /* with the next, the place that it is about */
    uint32_t line;
    size_t lines; /* between its braces */
    bool fails;   /* it breaks a promise */
} explored_test;

typedef struct explore_result {
    LIST(explored_test) tests; /* each has been run by the test runner */
    size_t unconfirmed;        /* findings that the runner did not bear out, and that are left out */
    bool promise_broken;       /* by some run, whether or not that is among the tests */
    bool stepped;              /* some run came through a step */
    uint64_t work;
    bool *entered; /* by state */
    bool **taken;  /* by state, and then by its transition */
} explore_result;

/* `input` is what the behavior's program was checked from. It works in the arena of `found`.
 * NULL if it reported a `limit`. */
const explore_result *explore(const behavior *subject, const front_end_input *input, const explore_options *options,
                              diagnostics *found);

#endif
