#include "tools/scenario/junit.h"

/* The length of the character if it is well-formed UTF-8 that XML 1.0 allows, or 0. A path may be any bytes. */
static size_t allowed_length(const unsigned char *at) {
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (at[0] < 0x80) {
        return at[0] >= ' ' || at[0] == '\n' || at[0] == '\t';
    }
    if (at[0] < 0xc0 || at[0] >= 0xf8) {
        return 0;
    }
    size_t length = 2U + (at[0] >= 0xe0) + (at[0] >= 0xf0);
    uint32_t code = at[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (at[i] & 0x3fU);
    }
    bool forbidden = (code >= 0xd800 && code <= 0xdfff) || code == 0xfffe || code == 0xffff || code > 0x10ffff;
    return code < lowest[length] || forbidden ? 0 : length;
}

static void add_escaped(text *out, const char *string, const char *special) {
    while (*string) {
        size_t length = allowed_length((const unsigned char *)string);
        if (length == 0) {
            text_add(out, "&#65533;");
        } else if (strchr(special, *string)) {
            text_format(out, "&#%d;", *string);
        } else {
            text_append(out, string, length);
        }
        string += length > 0 ? length : 1;
    }
}

static void add_attribute(text *out, const char *name, const char *value) {
    text_format(out, " %s=\"", name);
    add_escaped(out, value, "<>&\"\n\t");
    text_add(out, "\"");
}

static void add_counts(text *out, junit_counts counts) {
    text_format(out, " tests=\"%u\" failures=\"%u\" errors=\"%u\">\n", counts.tests, counts.failures, counts.errors);
}

/* CI services know a test by its class and name, in whichever suite, and show only one of two that share them. */
static const char *unique_name(junit_report *report, const char *group, const char *name) {
    arena *memory = report->cases.memory;
    const char *key = arena_format(memory, "%s\n%s", group, name);
    unsigned *uses = map_get(&report->names, key);
    if (uses) {
        return unique_name(report, group, arena_format(memory, "%s (%u)", name, ++*uses));
    }
    uses = ARENA_NEW(memory, unsigned);
    *uses = 1;
    map_put(memory, &report->names, key, uses);
    return name;
}

static void open_case(junit_report *report, const char *group, const char *name, const char *path) {
    report->suite.tests++;
    text_add(&report->cases, "    <testcase");
    add_attribute(&report->cases, "classname", group);
    add_attribute(&report->cases, "name", unique_name(report, group, name));
    add_attribute(&report->cases, "file", path);
}

junit_report junit_new(arena *memory) {
    return (junit_report){.suites.memory = memory, .cases.memory = memory};
}

void junit_add_test(junit_report *report, const test_case *test, const scenario_result *result) {
    text *out = &report->cases;
    open_case(report, test->subject->is.name, test->name, test->at.file->path);
    text_format(out, " line=\"%u\"", span_line(test->at));
    if (result->passed) {
        text_add(out, "/>\n");
        return;
    }
    report->suite.failures++;
    text printed = {.memory = out->memory};
    scenario_print_failure(test, result, (diagnostic_style){0}, &printed);
    text_add(out, ">\n      <failure");
    add_attribute(out, "message", result->message);
    text_add(out, ">");
    add_escaped(out, text_string(&printed), "<>&");
    text_add(out, "</failure>\n    </testcase>\n");
}

void junit_add_error(junit_report *report, const char *path, const char *name, const char *printed) {
    open_case(report, path, name, path);
    report->suite.errors++;
    text_add(&report->cases, ">\n      <error");
    add_attribute(&report->cases, "message", arena_copy(report->cases.memory, printed, strcspn(printed, "\n")));
    text_add(&report->cases, ">");
    add_escaped(&report->cases, printed, "<>&");
    text_add(&report->cases, "</error>\n    </testcase>\n");
}

void junit_end_file(junit_report *report, const char *path) {
    text_add(&report->suites, "  <testsuite");
    add_attribute(&report->suites, "name", path);
    add_counts(&report->suites, report->suite);
    text_append(&report->suites, report->cases.bytes, report->cases.length);
    text_add(&report->suites, "  </testsuite>\n");
    report->all.tests += report->suite.tests;
    report->all.failures += report->suite.failures;
    report->all.errors += report->suite.errors;
    report->suite = (junit_counts){0};
    report->cases.length = 0;
}

void junit_print(const junit_report *report, text *out) {
    text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"npcc test\"");
    add_counts(out, report->all);
    text_add(out, text_string(&report->suites));
    text_add(out, "</testsuites>\n");
}
