/* A report of a test run in the JUnit XML that CI services read. Each file is a suite. */
#ifndef NPCC_JUNIT_H
#define NPCC_JUNIT_H

#include "tools/scenario/scenario.h"

typedef struct junit_counts {
    unsigned tests, failures, errors;
} junit_counts;

typedef struct junit_report {
    text suites, cases;
    junit_counts all, suite;
    map names; /* how often each class and name has been used */
} junit_report;

junit_report junit_new(arena *memory);

void junit_add_test(junit_report *report, const test_case *test, const scenario_result *result);

/* Something that kept tests from running. The first line of `printed` is its message. */
void junit_add_error(junit_report *report, const char *path, const char *name, const char *printed);

/* Makes a suite of what has been added since the last one. */
void junit_end_file(junit_report *report, const char *path);

void junit_print(const junit_report *report, text *out);

#endif
