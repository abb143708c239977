/* npcc graph: a picture of a file's behaviors. */
#include "cli/cli.h"

#include "cli/graphviz.h"
#include "emit/graph.h"

static const char *choose_format(const cli_session *session) {
    const char *format = cli_value(session, "--format");
    const char *output = cli_value(session, "--output");
    const char *ending = output ? strrchr(output, '.') : NULL;
    if (format || !ending) {
        return format ? format : "dot";
    }
    return strcmp(ending, ".svg") == 0 ? "svg" : strcmp(ending, ".mmd") == 0 ? "mermaid" : "dot";
}

static bool is_tail_of(const char *tail, const char *path) {
    size_t length = strlen(tail);
    size_t whole = strlen(path);
    return whole > length && path[whole - length - 1] == '.' && strcmp(path + whole - length, tail) == 0;
}

/* By its path, or by a tail that fits only one. */
static const state *find_top(const cli_session *session, const behavior *subject, const char *path) {
    LIST(const state *) fitting = {0};
    cli_strings names = {0};
    for (size_t i = 1; i < subject->states.count; i++) {
        const state *next = subject->states.items[i];
        if (strcmp(next->path, path) == 0) {
            return next;
        }
        if (is_tail_of(path, next->path)) {
            PUSH(session->memory, fitting, next);
        }
        PUSH(session->memory, names, strchr(path, '.') ? next->path : next->is.name);
    }
    if (fitting.count == 1) {
        return fitting.items[0];
    }
    const char *nearest = cli_nearest(path, &names);
    if (fitting.count > 1) {
        cli_fail(session, "'%s' fits both '%s' and '%s'", path, fitting.items[0]->path, fitting.items[1]->path);
    } else if (nearest) {
        cli_fail(session, "%s has no state '%s'; did you mean '%s'?", subject->is.name, path, nearest);
    } else {
        cli_fail(session, "%s has no state '%s'", subject->is.name, path);
    }
    return NULL;
}

static bool fill_picture(const cli_session *session, const program *checked, graph *picture) {
    const char *name = cli_value(session, "--behavior");
    const char *path = cli_value(session, "--state");
    if (!name && !path && checked->main->behaviors.count > 0) {
        for (size_t i = 0; i < checked->main->behaviors.count; i++) {
            const behavior *subject = checked->main->behaviors.items[i];
            graph_add(picture, subject, subject->states.items[0]);
        }
        return true;
    }
    const behavior *subject = cli_find_behavior(session, checked, name);
    const state *top = !subject ? NULL : path ? find_top(session, subject, path) : subject->states.items[0];
    if (top) {
        graph_add(picture, subject, top);
    }
    return top != NULL;
}

static int draw_file(cli_session *session, const char *path, void *user) {
    (void)user;
    const program *checked = cli_check(session, path);
    graph picture = {.memory = session->memory, .brief = cli_flag(session, "--brief")};
    if (!checked || !fill_picture(session, checked, &picture)) {
        return CLI_MISTAKE;
    }
    const char *format = choose_format(session);
    text source = {.memory = session->memory};
    text svg = {.memory = session->memory};
    (strcmp(format, "mermaid") == 0 ? graph_write_mermaid : graph_write_dot)(&picture, &source);
    bool wants_svg = strcmp(format, "svg") == 0;
    if (wants_svg && !graphviz_to_svg(session, &source, &svg)) {
        return CLI_MISTAKE;
    }
    return cli_write_text(session, cli_value(session, "--output"), wants_svg ? &svg : &source) ? CLI_OK : CLI_MISTAKE;
}

static int run_graph(cli_session *session) {
    return cli_each_file(session, draw_file, NULL);
}

static const cli_option options[] = {
    {"--format", NULL, "dot|mermaid|svg", "the default is dot, or what -o ends in: .svg or .mmd"},
    {"--output", "-o", "FILE", "write to FILE and not to the standard output"},
    {"--behavior", NULL, "NAME", "draw only this behavior, which may be an imported one"},
    {"--state", NULL, "PATH", "draw only this state, and the transitions into and out of it"},
    {"--brief", NULL, NULL, "leave out handlers and statements"},
    {0},
};

const cli_command cli_graph = {
    .name = "graph",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "draw a file's behaviors as DOT, Mermaid or SVG",
    .help = "Each state is a card with its conditions and tasks, and each transition is an arrow.\n"
            "What is inherited is grey or dashed. SVG needs Graphviz's 'dot' on PATH.",
    .options = options,
    .run = run_graph,
};
