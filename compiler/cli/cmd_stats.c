/* npcc stats: what each behavior of a file costs. */
#include "cli/cli.h"

#include "analysis/wakers.h"
#include "lower/lower.h"

#include <string.h>

enum { WIDEST_PATH = 48, MOST_NAMED = 8 };

static size_t table_bytes(const npc_behavior *tables) {
    size_t bytes = sizeof tables->head;
#define ADD_SECTION(row, member, count) bytes += tables->count * sizeof(row);
    NPC_SECTIONS(ADD_SECTION)
#undef ADD_SECTION
    return bytes;
}

static size_t debug_bytes(const npc_debug *debug) {
    size_t rows = (size_t)debug->state_count + debug->node_count + debug->candidate_count;
    return debug->text_count + rows * sizeof(npc_source_row);
}

typedef struct task_names {
    const callee_decl *tasks[MOST_NAMED];
    size_t count;
    bool more;
} task_names;

static void add_task(task_names *names, const callee_decl *task) {
    for (size_t i = 0; i < names->count; i++) {
        if (names->tasks[i] == task) {
            return;
        }
    }
    if (names->count == MOST_NAMED) {
        names->more = true;
    } else {
        names->tasks[names->count++] = task;
    }
}

static void add_runs(task_names *names, const state *subject) {
    if (subject->parent) {
        add_runs(names, subject->parent);
    }
    for (size_t i = 0; i < subject->runs.count; i++) {
        add_task(names, subject->runs.items[i]->call.callee);
    }
}

static void add_steps(task_names *names, const block *steps) {
    for (size_t i = 0; i < steps->count; i++) {
        if (steps->items[i]->kind == STATEMENT_TASK) {
            add_task(names, steps->items[i]->call.callee);
        }
        add_steps(names, &steps->items[i]->then);
        add_steps(names, &steps->items[i]->otherwise);
    }
}

/* Answers how many there are in the state and above it. */
static size_t write_everies(text *out, const state *active, const char *opening) {
    size_t count = active->parent ? write_everies(out, active->parent, opening) : 0;
    for (size_t i = 0; i < active->everies.count && count <= MOST_NAMED; i++) {
        const every *timer = active->everies.items[i];
        span period = timer->period->at;
        if (count++ == MOST_NAMED) {
            text_add(out, " and others");
        } else {
            text_format(out, "%severy %s (%s:%u)", count == 1 ? opening : ", ", quote_bare(out->memory, period),
                        timer->at.file->path, (unsigned)span_line(timer->at));
        }
    }
    return count;
}

static void write_sleep(text *out, const state *leaf, waker cause) {
    if (cause.at.file) {
        text_add(out, cause.asked ? "awake: asks " : cause.laps ? "awake: loops without waiting" : "awake: every 0s");
        text_format(out, "%s (%s:%u)", cause.asked ? cause.asked : "", cause.at.file->path,
                    (unsigned)span_line(cause.at));
        if (!cause.at_times) {
            text_add(out, "\n");
            return;
        }
        text_add(out, " at times; otherwise ");
    }
    task_names names = {0};
    add_runs(&names, leaf);
    add_steps(&names, &leaf->schedule);
    text_add(out, names.count > 0 ? "sleeps, but for the ticks of " : "sleeps");
    for (size_t i = 0; i < names.count; i++) {
        text_format(out, "%s%s", i > 0 ? ", " : "", names.tasks[i]->is.name);
    }
    text_add(out, names.more ? " and others" : "");
    (void)write_everies(out, leaf, names.count > 0 ? ", and for " : ", but for ");
    text_add(out, "\n");
}

static void write_leaves(text *out, const behavior *subject) {
    const waker *wakers = find_wakers(out->memory, subject);
    size_t width = 0;
    size_t leaves = 0;
    size_t sleepers = 0;
    size_t at_times = 0;
    for (size_t i = 0; i < subject->states.count; i++) {
        if (subject->states.items[i]->children.count == 0) {
            size_t length = strlen(subject->states.items[i]->path);
            width = length > width && length <= WIDEST_PATH ? length : width;
            leaves++;
            sleepers += wakers[i].at.file == NULL;
            at_times += wakers[i].at_times;
        }
    }
    text_format(out, "  leaves           %lu, of which %lu can sleep", (unsigned long)leaves, (unsigned long)sleepers);
    if (at_times > 0) {
        text_format(out, ", and %lu more at times", (unsigned long)at_times);
    }
    text_add(out, "\n");
    for (size_t i = 0; i < subject->states.count; i++) {
        const state *leaf = subject->states.items[i];
        if (leaf->children.count == 0) {
            text_format(out, "    %-*s  ", (int)width, leaf->path);
            write_sleep(out, leaf, wakers[i]);
        }
    }
}

static void write_costs(text *out, const behavior *subject, const npc_behavior *tables, uint32_t queue,
                        uint32_t memories) {
    text_format(out, "%sbehavior %s\n", out->length > 0 ? "\n" : "", subject->is.name);
    text_format(out, "  states           %u, without the root%s\n",
                (unsigned)(tables->state_count - tables->layer_count), tables->layer_count > 1 ? "s" : "");
    if (tables->layer_count > 1) {
        text_format(out, "  layers           %u; an agent sleeps only while the leaves of all of them let it\n",
                    (unsigned)tables->layer_count);
    }
    text_format(out, "  table bytes      %lu, and %lu of source text for tools\n", (unsigned long)table_bytes(tables),
                (unsigned long)debug_bytes(&tables->debug));
    text_format(out, "  bytes per agent  %lu, of which keys take %u and tasks' arguments and memory %u\n",
                (unsigned long)npc_agent_bytes(tables, queue, memories), (unsigned)tables->head.keys.size,
                (unsigned)tables->head.parts[NPC_PART_TASK_DATA].count);
    write_leaves(out, subject);
}

static int run_stats(cli_session *session) {
    uint64_t queue = 0;
    uint64_t memories = 0;
    if (!cli_number(session, "--signal-queue", 1, NPC_MAX_SIGNAL_QUEUE, &queue) ||
        !cli_number(session, "--max-memories", 1, NPC_MAX_MEMORIES, &memories)) {
        return CLI_USAGE;
    }
    const program *checked = cli_check(session, session->operands.items[0]);
    const char *name = cli_value(session, "--behavior");
    const behavior *only = checked && name ? cli_find_behavior(session, checked, name) : NULL;
    if (!checked || (name && !only)) {
        return CLI_MISTAKE;
    }
    size_t count = only ? 1 : checked->main->behaviors.count;
    if (count == 0) {
        return cli_fail(session, "%s has no behavior", session->operands.items[0]);
    }
    text out = {.memory = session->memory};
    for (size_t i = 0; i < count; i++) {
        const behavior *subject = only ? only : checked->main->behaviors.items[i];
        const lowered *made = lower_behavior(subject, NULL, &session->found);
        if (made) {
            write_costs(&out, subject, &made->tables, (uint32_t)queue, (uint32_t)memories);
        }
    }
    return cli_report(session) && cli_write_text(session, NULL, &out) ? CLI_OK : CLI_MISTAKE;
}

static const cli_option options[] = {
    {"--behavior", "-b", "NAME", "only this behavior"},
    {"--signal-queue", NULL, "N", "the world's signal_queue (default 8)"},
    {"--max-memories", NULL, "N", "the world's max_memories (default 16)"},
    {0},
};

const cli_command cli_stats = {
    .name = "stats",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "print what a behavior costs",
    .help = "For each behavior of the file: its states, the bytes of its tables and of one agent, and for each leaf\n"
            "whether an agent can sleep there or what keeps it awake. A task keeps an agent awake only while its\n"
            "provider is ticked.",
    .options = options,
    .run = run_stats,
};
