/* How npcc's time grows with a behavior, and how it compares with compiling its output. */
#include "scaling.h"
#include "support.h"

#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

extern char **environ;

static const char source_path[] = BENCH_SCRATCH "/large.npc";

/* Groups of nine leaves under a parent, each with conditions, a task, a timer and transitions. */
static void write_behavior(int states) {
    FILE *file = fopen(source_path, "w");
    bench_require(file != NULL, "cannot write the large behavior");
    (void)fputs("signal go\ntask work(n: int)\nbehavior large {\n  blackboard { phase: int = 0; ammo: int = 0 }\n",
                file);
    for (int group = 0; group < states / 10; group++) {
        (void)fprintf(file, "  state g%d {\n    when phase == %d\n    on go -> g%d\n", group, group,
                      (group + 1) % (states / 10));
        for (int i = 0; i < 9; i++) {
            (void)fprintf(file, "    state s%d { when ammo < %d; run work(%d); after 1s -> s%d { ammo += 1 } }\n", i,
                          i + 1, group * 9 + i, (i + 1) % 9);
        }
        (void)fputs("  }\n", file);
    }
    (void)fputs("}\n", file);
    bench_require(fclose(file) == 0, "cannot write the large behavior");
}

static double children_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static double best_seconds(const char *const *command, int repeats) {
    double best = 1e30;
    for (int i = 0; i < repeats; i++) {
        double start = children_seconds();
        pid_t child = 0;
        int status = 1;
        bool ran = posix_spawn(&child, command[0], NULL, NULL, (char *const *)command, environ) == 0 &&
                   waitpid(child, &status, 0) == child;
        bench_require(ran && status == 0, "a compiler failed");
        best = bench_least(best, children_seconds() - start);
    }
    return best;
}

void bench_compiler(void) {
    static const char tables[] = BENCH_SCRATCH "/large.npc.c";
    static const char object[] = BENCH_SCRATCH "/large.o";
    const char *const npcc[] = {BENCH_NPCC, "compile", source_path, "--output", BENCH_SCRATCH, NULL};
    const char *const cc[] = {BENCH_CC, "-O2", "-I", BENCH_INCLUDE, "-c", tables, "-o", object, NULL};
    write_behavior(1000);
    double small = best_seconds(npcc, 7);
    write_behavior(10000);
    double large = best_seconds(npcc, 7);
    printf("compiler: 10,000 states take %.1f times as long as 1,000, and %.2f times as long as "
           "cc -O2 on the output\n",
           large / small, large / best_seconds(cc, 2));
}
