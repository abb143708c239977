/* How many planted faults the explorer finds, with how much work, and how long their tests are.
 *
 *     explore_planted [--seed N] [--work N] [--only NAME] [--blind] FILE...
 *
 * A behavior that extends one called NAME_sound has a fault. Each search ends at its first broken promise. It fails
 * unless nine in ten are found. --blind also tries blind random input with the same work. */
#include "tools/explorer/explorer.h"

#include "support/files.h"

#include <stdio.h>
#include <stdlib.h>

enum { MEMBERS = 3, MAX_FAULTS = 256 };

typedef struct score {
    size_t found;
    uint64_t lines[MAX_FAULTS], work[MAX_FAULTS];
} score;

typedef struct benchmark {
    explore_options options;
    const char *only;
    bool tries_blind;
    size_t planted, unconfirmed;
    score guided, blind;
    jmp_buf escape;
} benchmark;

typedef struct outcome {
    uint64_t lines; /* of its shortest test that breaks a promise, or 0 */
    uint64_t work;  /* for each agent */
} outcome;

static outcome find_fault(benchmark *bench, const behavior *subject, const front_end_input *input, bool blind) {
    arena memory = {.escape = &bench->escape};
    explore_options options = bench->options;
    options.blind = blind;
    options.agents = subject->groups.count > 0 ? MEMBERS : 1;
    options.work *= options.agents;
    const explore_result *result = explore(subject, input, &options, &(diagnostics){.memory = &memory});
    outcome found = {0, result ? result->work / options.agents : 0};
    for (size_t i = 0; result && i < result->tests.count; i++) {
        const explored_test *test = &result->tests.items[i];
        found.lines = test->fails && (found.lines == 0 || test->lines < found.lines) ? test->lines : found.lines;
    }
    bench->unconfirmed += result ? result->unconfirmed : 1;
    arena_free(&memory);
    return found;
}

static void add_result(score *to, outcome found) {
    if (found.lines > 0 && to->found < MAX_FAULTS) {
        to->lines[to->found] = found.lines;
        to->work[to->found++] = found.work;
        (void)printf(" %8u %8u", (unsigned)found.work, (unsigned)found.lines);
    } else {
        (void)printf(" %8s %8s", "missed", "");
    }
}

static void measure(benchmark *bench, const behavior *subject, const front_end_input *input) {
    bench->planted++;
    (void)printf("%-16s", subject->is.name);
    add_result(&bench->guided, find_fault(bench, subject, input, false));
    if (bench->tries_blind) {
        add_result(&bench->blind, find_fault(bench, subject, input, true));
    }
    (void)puts("");
    (void)fflush(stdout);
}

static bool measure_file(benchmark *bench, const char *path) {
    arena memory = {.escape = &bench->escape};
    front_end_input input = {.path = path, .reader = disk_reader()};
    const program *checked = check_file(&input, &(diagnostics){.memory = &memory});
    for (size_t i = 0; checked && i < checked->main->behaviors.count; i++) {
        const behavior *subject = checked->main->behaviors.items[i];
        if (subject->base && strstr(subject->base->is.name, "_sound") &&
            (!bench->only || strcmp(bench->only, subject->is.name) == 0)) {
            measure(bench, subject, &input);
        }
    }
    arena_free(&memory);
    if (!checked) {
        (void)fprintf(stderr, "%s has errors; see npcc check\n", path);
    }
    return checked != NULL;
}

static int by_size(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void print_score(const char *name, score *total, size_t planted) {
    qsort(total->lines, total->found, sizeof *total->lines, by_size);
    qsort(total->work, total->found, sizeof *total->work, by_size);
    (void)printf("%s: %u of %u found, after a median work of %u; the median test has %u lines, and the longest %u\n",
                 name, (unsigned)total->found, (unsigned)planted, (unsigned)total->work[total->found / 2],
                 (unsigned)total->lines[total->found / 2], (unsigned)total->lines[total->found - (total->found > 0)]);
}

static int run_benchmark(benchmark *bench, int argc, char **argv) {
    (void)printf("%-16s %8s %8s\n", "fault", "work", "lines");
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--blind") == 0) {
            bench->tries_blind = true;
        } else if (strcmp(argv[i], "--only") == 0 && i + 1 < argc) {
            bench->only = argv[++i];
        } else if (strcmp(argv[i], "--seed") == 0 && i + 1 < argc) {
            bench->options.seed = strtoull(argv[++i], NULL, 10);
        } else if (strcmp(argv[i], "--work") == 0 && i + 1 < argc) {
            bench->options.work = strtoull(argv[++i], NULL, 10);
        } else if (!measure_file(bench, argv[i])) {
            return EXIT_FAILURE;
        }
    }
    print_score("guided", &bench->guided, bench->planted);
    if (bench->tries_blind) {
        print_score("blind", &bench->blind, bench->planted);
    }
    (void)printf("%u findings did not replay\n", (unsigned)bench->unconfirmed);
    bool enough = bench->planted > 0 && bench->guided.found * 10 >= bench->planted * 9;
    return enough && bench->unconfirmed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv) {
    static benchmark bench = {.options = {.seed = 1, .work = EXPLORE_DEFAULT_WORK, .until_broken = true}};
    if (setjmp(bench.escape) != 0) {
        (void)fputs("out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    return run_benchmark(&bench, argc, argv);
}
