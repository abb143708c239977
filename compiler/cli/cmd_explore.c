/* npcc explore: searches for runs that show a fault, and prints them as tests. */
#include "tools/explorer/explorer.h"

#include "cli/cli.h"
#include "cli/terminal.h"
#include "tools/scenario/trace_text.h"

#include <stdio.h>

typedef struct explore_job {
    explore_options options;
    const behavior *subject;
    int progress_width; /* of the line that is showing */
} explore_job;

static const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

static void show_progress(void *user, uint64_t work, size_t findings) {
    explore_job *job = user;
    int width = fprintf(stderr, "\rexploring %s: %u%%, %u finding%s ", job->subject->is.name,
                        (unsigned)(work < job->options.work ? work * 100 / job->options.work : 100), (unsigned)findings,
                        plural(findings));
    job->progress_width = width > job->progress_width ? width : job->progress_width;
}

/* ---- What to say ---- */

typedef struct tally {
    unsigned reached, total;
} tally;

static void tell_unreached(arena *memory, const behavior *subject, const explore_result *result, text *out) {
    text missed = {.memory = memory};
    tally states = {0, 0};
    tally transitions = {0, 0};
    for (size_t i = 0; i < subject->states.count; i++) {
        const state *next = subject->states.items[i];
        states = i == 0 ? states : (tally){states.reached + result->entered[i], states.total + 1};
        if (i > 0 && !result->entered[i]) {
            text_format(&missed, "  %s:%u: never entered %s\n", next->is.at.file->path, span_line(next->is.at),
                        next->path);
        }
        for (size_t t = 0; t < next->transitions.count; t++) {
            span at = next->transitions.items[t]->at;
            transitions = (tally){transitions.reached + result->taken[i][t], transitions.total + 1};
            if (!result->taken[i][t]) {
                text_format(&missed, "  %s:%u: never took `%s` in %s\n", at.file->path, span_line(at),
                            trace_text_source(memory, at), i > 0 ? next->path : next->is.name);
            }
        }
    }
    text_format(out, "%s: reached %u of %u states and %u of %u transitions\n%s", subject->is.name, states.reached,
                states.total, transitions.reached, transitions.total, text_string(&missed));
}

static bool has_members(const behavior *subject) {
    for (size_t i = 0; i < subject->groups.count; i++) {
        if (!subject->groups.items[i]->global || subject->groups.items[i]->pools.count > 0) {
            return true;
        }
    }
    return false;
}

static void tell_conclusion(const explore_job *job, const explore_result *result, text *out) {
    const explore_options *asked = &job->options;
    const char *name = job->subject->is.name;
    size_t count = result->tests.count;
    if (result->unconfirmed > 0) {
        text_format(out, "%s: %u more did not show when replayed as a test, and left out\n", name,
                    (unsigned)result->unconfirmed);
    }
    if (!result->stepped) {
        text_format(out, "%s: no run got through a step; each broke an `always` or an `assume`, or was not spawned\n",
                    name);
    }
    if (result->promise_broken && (asked->reach || asked->covered)) {
        text_format(out, "%s: some runs end at a broken `always`, which 'npcc explore' alone shows\n", name);
    }
    if (asked->agents == 1 && has_members(job->subject) && !(asked->reach && count > 0)) {
        text_format(out, "%s: it played one agent; --agents N plays several members of a group\n", name);
    }
    if (asked->reach && count > 0) {
        return;
    }
    if (asked->reach) {
        text_format(out, "%s: found no way to %s", name, asked->reach->path);
    } else {
        text_format(out, "%s: %u %s%s", name, (unsigned)count, asked->covered ? "test" : "finding", plural(count));
    }
    text_format(out, " with --work %llu and --seed %llu. A search is no proof: it may have missed %s.\n",
                (unsigned long long)asked->work, (unsigned long long)asked->seed, count > 0 ? "more" : "something");
}

static int explore_one(cli_session *session, const char *path, void *user) {
    explore_job *job = user;
    front_end_input input = cli_input(session, path);
    const explore_result *result = explore(job->subject, &input, &job->options, &session->found);
    if (job->progress_width > 0) {
        (void)fprintf(stderr, "\r%*s\r", job->progress_width, "");
        job->progress_width = 0;
    }
    if (!cli_report(session) || !result) {
        return CLI_MISTAKE;
    }
    text prose = {.memory = session->memory};
    bool broken = false;
    for (size_t i = 0; i < result->tests.count; i++) {
        const explored_test *test = &result->tests.items[i];
        /* The line before it ends a last line that the file may have left open. */
        (void)printf("\n%s", test->source);
        text_format(&prose, session->style.msvc ? "%s(%u): %s%s\n" : "%s:%u: %s%s\n", test->path, (unsigned)test->line,
                    test->fails ? "error: " : "", test->name);
        broken |= test->fails;
    }
    if (!job->options.reach) {
        tell_unreached(session->memory, job->subject, result, &prose);
    }
    tell_conclusion(job, result, &prose);
    (void)fflush(stdout);
    (void)fputs(text_string(&prose), stderr);
    return broken ? CLI_MISTAKE : CLI_OK;
}

/* ---- What to explore ---- */

static bool has_tail(const char *path, const char *tail) {
    size_t start = strlen(path) - strlen(tail);
    return strlen(path) >= strlen(tail) && strcmp(path + start, tail) == 0 && (start == 0 || path[start - 1] == '.');
}

/* A whole path, or a tail that fits one state. False after an error; `found` stays NULL if none fits. */
static bool find_state(const cli_session *session, const behavior *subject, const char *tail, const state **found) {
    text fitting = {.memory = session->memory};
    size_t count = 0;
    *found = NULL;
    for (size_t i = 1; i < subject->states.count; i++) {
        const state *next = subject->states.items[i];
        if (strcmp(next->path, tail) == 0) {
            *found = next;
            return true;
        }
        if (has_tail(next->path, tail)) {
            text_format(&fitting, "%s%s", count++ > 0 ? ", " : "", next->path);
            *found = next;
        }
    }
    if (count > 1) {
        (void)cli_usage_error(session, "'%s' fits several states of %s: %s", tail, subject->is.name,
                              text_string(&fitting));
    }
    return count <= 1;
}

static int refuse_state(const cli_session *session, const behavior *const *subjects, size_t count, const char *tail) {
    cli_strings names = {0};
    for (size_t i = 0; i < count; i++) {
        for (size_t s = 1; s < subjects[i]->states.count; s++) {
            PUSH(session->memory, names, subjects[i]->states.items[s]->is.name);
            PUSH(session->memory, names, subjects[i]->states.items[s]->path);
        }
    }
    const char *nearest = cli_nearest(tail, &names);
    return cli_usage_error(session, "there is no state '%s'%s", tail,
                           nearest ? arena_format(session->memory, "; did you mean '%s'?", nearest) : "");
}

typedef struct own_test {
    const test_case *test;
    coverage *reached;
} own_test;

static int cover_test(cli_session *session, const char *path, void *user) {
    (void)path;
    const own_test *next = user;
    (void)scenario_run(next->test, &(scenario_options){.reached = next->reached}, &session->found);
    return CLI_OK;
}

static coverage *run_own_tests(cli_session *session, const char *path, const unit *file) {
    own_test next = {NULL, coverage_new(session->lasting)};
    for (size_t i = 0; i < file->tests.count; i++) {
        next.test = file->tests.items[i];
        (void)cli_isolated(session, cover_test, path, &next);
    }
    return next.reached;
}

static int explore_file(cli_session *session, const char *path, void *user) {
    explore_job *job = user;
    const program *checked = cli_check(session, path);
    const char *name = cli_value(session, "--behavior");
    const behavior *named = checked && name ? cli_find_behavior(session, checked, name) : NULL;
    if (!checked || (name && !named)) {
        return CLI_MISTAKE;
    }
    const behavior *const *subjects = named ? &named : (const behavior *const *)checked->main->behaviors.items;
    size_t count = named ? 1 : checked->main->behaviors.count;
    const char *tail = cli_value(session, "--reach");
    coverage *reached = cli_flag(session, "--cover") ? run_own_tests(session, path, checked->main) : NULL;
    int code = CLI_OK;
    size_t explored = 0;
    for (size_t i = 0; i < count; i++) {
        if (tail && !find_state(session, subjects[i], tail, &job->options.reach)) {
            return CLI_USAGE;
        }
        if (!tail || job->options.reach) {
            job->subject = subjects[i];
            job->options.covered = reached ? coverage_add(reached, subjects[i]) : NULL;
            code = cli_isolated(session, explore_one, path, job) == CLI_OK ? code : CLI_MISTAKE;
            explored++;
        }
    }
    if (explored == 0 && !tail) {
        (void)fprintf(stderr, "%s has no behavior to explore\n", path);
    }
    return explored == 0 && tail ? refuse_state(session, subjects, count, tail) : code;
}

static int run_explore(cli_session *session) {
    explore_job job = {.options = {.seed = 1, .work = EXPLORE_DEFAULT_WORK}};
    uint64_t agents = 1;
    if (!cli_number(session, "--seed", 0, UINT64_MAX, &job.options.seed) ||
        !cli_number(session, "--work", 1, EXPLORE_MAX_WORK, &job.options.work) ||
        !cli_number(session, "--agents", 1, EXPLORE_MAX_AGENTS, &agents)) {
        return CLI_USAGE;
    }
    if (cli_value(session, "--reach") && cli_flag(session, "--cover")) {
        return cli_usage_error(session, "--reach and --cover cannot be given together");
    }
    job.options.agents = (uint32_t)agents;
    job.options.progress = terminal_shows_errors() ? show_progress : NULL;
    job.options.user = &job;
    return cli_each_file(session, explore_file, &job);
}

static const cli_option options[] = {
    {"--behavior", NULL, "NAME", "explore only that behavior, which may be an imported one"},
    {"--agents", NULL, "N", "play N agents, in one instance of each group; default 1"},
    {"--reach", NULL, "STATE", "print only a test that gets to that state"},
    {"--cover", NULL, NULL, "print only tests that reach what the file's own tests do not"},
    {"--work", NULL, "N", "search for about N thinks in each behavior; default 2000000"},
    {"--seed", NULL, "N", "the seed of the search; default 1"},
    {0}};

const cli_command cli_explore = {
    .name = "explore",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "search for runs that break a promise or fault",
    .help = "Plays the game's side against each behavior of the file. Each finding goes to stdout as a `test` that\n"
            "can be appended to the file, and all else to stderr. Exits with 1 when an `always` is broken.",
    .options = options,
    .run = run_explore};
