/* How many planted faults the explorer finds, beside blind random input with the same work.
 *
 *     explore_planted [--seed N] [--work N] [--quick] FILE...
 *
 * A behavior that extends one called NAME_sound has a fault. It fails unless nine in ten are found, or if a sound one
 * breaks a promise. With --quick it tries neither blind input nor the sound ones. */
#include "tools/explorer/explorer.h"

#include "support/files.h"

#include <stdio.h>
#include <stdlib.h>

enum { MEMBERS = 3, MAX_FAULTS = 256 };

typedef struct score {
    size_t found;
    size_t lines[MAX_FAULTS];
} score;

typedef struct benchmark {
    explore_options options;
    bool quick;
    size_t planted, false_alarms, unconfirmed;
    score guided, blind;
    jmp_buf escape;
} benchmark;

/* The length of its shortest test that breaks a promise, or 0. */
static size_t find_fault(benchmark *bench, const behavior *subject, const front_end_input *input, bool blind) {
    arena memory = {.escape = &bench->escape};
    explore_options options = bench->options;
    options.blind = blind;
    options.agents = subject->groups.count > 0 ? MEMBERS : 1;
    const explore_result *result = explore(subject, input, &options, &(diagnostics){.memory = &memory});
    size_t lines = 0;
    for (size_t i = 0; result && i < result->tests.count; i++) {
        const explored_test *test = &result->tests.items[i];
        lines = test->fails && (lines == 0 || test->lines < lines) ? test->lines : lines;
    }
    bench->unconfirmed += result ? result->unconfirmed : 1;
    arena_free(&memory);
    return lines;
}

static void add_result(score *to, size_t lines) {
    if (lines > 0 && to->found < MAX_FAULTS) {
        to->lines[to->found++] = lines;
        (void)printf(" %8u", (unsigned)lines);
    } else {
        (void)printf(" %8s", "missed");
    }
}

static void measure(benchmark *bench, const behavior *subject, const front_end_input *input) {
    bench->planted++;
    (void)printf("%-16s", subject->is.name);
    add_result(&bench->guided, find_fault(bench, subject, input, false));
    if (!bench->quick) {
        add_result(&bench->blind, find_fault(bench, subject, input, true));
        bool false_alarm = find_fault(bench, subject->base, input, false) > 0;
        bench->false_alarms += false_alarm;
        (void)fputs(false_alarm ? "  but the sound one breaks a promise too" : "", stdout);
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
        if (subject->base && strstr(subject->base->is.name, "_sound")) {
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
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

static void print_score(const char *name, score *total, size_t planted) {
    qsort(total->lines, total->found, sizeof *total->lines, by_size);
    (void)printf("%s: %u of %u found; the median test has %u lines, and the longest %u\n", name, (unsigned)total->found,
                 (unsigned)planted, (unsigned)total->lines[total->found / 2],
                 (unsigned)total->lines[total->found - (total->found > 0)]);
}

static int run_benchmark(benchmark *bench, int argc, char **argv) {
    (void)printf("%-16s %8s %8s\n", "lines of test", "guided", "blind");
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--quick") == 0) {
            bench->quick = true;
        } else if (strcmp(argv[i], "--seed") == 0 && i + 1 < argc) {
            bench->options.seed = strtoull(argv[++i], NULL, 10);
        } else if (strcmp(argv[i], "--work") == 0 && i + 1 < argc) {
            bench->options.work = strtoull(argv[++i], NULL, 10);
        } else if (!measure_file(bench, argv[i])) {
            return EXIT_FAILURE;
        }
    }
    print_score("guided", &bench->guided, bench->planted);
    if (!bench->quick) {
        print_score("blind", &bench->blind, bench->planted);
    }
    (void)printf("%u findings did not replay\n", (unsigned)bench->unconfirmed);
    bool enough = bench->planted > 0 && bench->guided.found * 10 >= bench->planted * 9;
    return enough && bench->false_alarms == 0 && bench->unconfirmed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv) {
    static benchmark bench = {.options = {.seed = 1, .work = EXPLORE_DEFAULT_WORK}};
    if (setjmp(bench.escape) != 0) {
        (void)fputs("out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    return run_benchmark(&bench, argc, argv);
}
