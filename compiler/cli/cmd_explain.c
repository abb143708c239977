/* npcc explain: a section of docs/diagnostics.md, which the build embeds. */
#include "cli/cli.h"

#include "analysis/manual.h"

#include <string.h>

static const char heading[] = "### ";

static bool starts_with(const char *line, const char *start) {
    return strncmp(line, start, strlen(start)) == 0;
}

static size_t length_of(const char *line) {
    return strcspn(line, "\r\n");
}

static const char *line_after(const char *line) {
    const char *end = strchr(line, '\n');
    return end ? end + 1 : line + strlen(line);
}

/* Up to the next heading, with the examples indented in place of their fences. */
static void write_section(text *out, const char *line) {
    bool in_example = false;
    for (; *line && (in_example || *line != '#'); line = line_after(line)) {
        if (starts_with(line, "```")) {
            in_example = !in_example;
            continue;
        }
        text_add(out, in_example && length_of(line) > 0 ? "    " : "");
        text_append(out, line, length_of(line));
        text_add(out, "\n");
    }
    while (out->length > 1 && out->bytes[out->length - 2] == '\n') {
        out->length--;
    }
}

static int run_explain(cli_session *session) {
    const char *wanted = session->operands.count > 0 ? session->operands.items[0] : NULL;
    text out = {.memory = session->memory};
    cli_strings codes = {0};
    for (const char *line = (const char *)diagnostics_page; *line; line = line_after(line)) {
        if (!starts_with(line, heading)) {
            continue;
        }
        const char *code = arena_copy(session->memory, line + strlen(heading), length_of(line) - strlen(heading));
        PUSH(session->memory, codes, code);
        if (!wanted || strcmp(code, wanted) == 0) {
            text_format(&out, "%s\n", code);
        }
        if (wanted && strcmp(code, wanted) == 0) {
            write_section(&out, line_after(line));
        }
    }
    if (out.length > 0) {
        return cli_write_text(session, NULL, &out) ? CLI_OK : CLI_MISTAKE;
    }
    const char *nearest = cli_nearest(wanted, &codes);
    return nearest ? cli_usage_error(session, "no diagnostic has the code '%s'; did you mean '%s'?", wanted, nearest)
                   : cli_usage_error(session, "no diagnostic has the code '%s'; `npcc explain` lists them", wanted);
}

const cli_command cli_explain = {
    .name = "explain",
    .operands = "[CODE]",
    .max_operands = 1,
    .summary = "explain an error or a warning, with examples",
    .help = "CODE is the word in brackets at the end of a diagnostic, such as `unreachable`. Without one, it lists\n"
            "the codes.",
    .run = run_explain,
};
