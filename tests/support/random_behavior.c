#include "support/random_behavior.h"

#include "support/random_text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STATES = 14, MOST_LAYERS = 2, LAYER_STATES = 4, DEEPEST = 3, MOST_LABELS = 2 * (DEEPEST + 1) };

typedef enum selection { FIRST, RANDOM, BEST } selection;

typedef struct plan {
    author *by;
    const char *layer; /* its name, or "" */
    uint32_t count;
    uint32_t parents[MOST_STATES], depths[MOST_STATES];
    bool has_children[MOST_STATES];
    const char *paths[MOST_STATES];
    uint32_t labels[MOST_LABELS]; /* of the runs on the path that is being written */
    uint32_t label_count;
} plan;

static const char *state_name(const plan *tree, uint32_t index) {
    return arena_format(tree->by->out.memory, "%ss%u", tree->layer, (unsigned)index);
}

static void plan_states(plan *tree, uint32_t most) {
    tree->count = 3 + below(tree->by, most - 2);
    tree->paths[0] = tree->layer;
    for (uint32_t i = 1; i < tree->count; i++) {
        uint32_t parent = i < 3 ? 0 : below(tree->by, i);
        if (i >= 3 && (tree->depths[parent] == DEEPEST || one_in(tree->by, 2))) {
            parent = tree->parents[i - 1];
        }
        tree->parents[i] = parent;
        tree->depths[i] = tree->depths[parent] + 1;
        tree->has_children[parent] = true;
        const char *above = tree->paths[parent];
        tree->paths[i] = arena_format(tree->by->out.memory, "%s%s%s", above, *above ? "." : "", state_name(tree, i));
    }
}

static void write_signal(plan *tree) {
    author *by = tree->by;
    if (tree->label_count > 0 && one_in(by, 4)) {
        text_format(&by->out, "job%u", (unsigned)tree->labels[below(by, tree->label_count)]);
        compose(by, ".succeeded|.failed");
    } else if (one_in(by, 8)) {
        compose(by, "go, poke|poke, hit|go, perception.forgotten.sound");
    } else {
        compose_signal(by);
    }
    by->may_roll = true;
    compose(by, "| if $c");
}

/* Answers whether it is an `if` transition. */
static bool write_trigger(plan *tree) {
    author *by = tree->by;
    if (by->full && one_in(by, 8)) {
        compose(by, "on changed($i)|on changed(word)|on changed(job)|on changed(who) if it.old != none");
        return false;
    }
    uint32_t kind = below(by, 10);
    if (kind < 3) {
        compose(by, "if $c");
    } else if (kind == 3) {
        by->may_roll = true;
        compose(by, "after $d");
        by->may_roll = false;
        compose(by, "|| if $c");
    } else if (kind == 4) {
        compose(by, "on done|on done|on failed|on done, failed|on failed, go");
        compose(by, "|| if $c");
    } else {
        compose(by, "on ");
        write_signal(tree);
    }
    return kind < 3;
}

static void write_transition(plan *tree, uint32_t index) {
    author *by = tree->by;
    bool standing = write_trigger(tree);
    uint32_t target = 1 + below(by, tree->count - 1);
    if (standing && target == index && !tree->has_children[index]) {
        target = index == 1 ? 2 : 1;
    }
    if (index > 0 && one_in(by, 8)) {
        compose(by, " -> done| -> failed");
    } else if (tree->has_children[index] && one_in(by, 8)) {
        compose(by, " -> choose");
    } else {
        text_format(&by->out, " -> %s", tree->paths[target]);
    }
    compose(by, "||||| priority 1| priority 2| priority -1");
    compose(by, " { mark($L)\n");
    compose_statements(by, 0);
    compose(by, "}\n");
    forget_signal(by);
}

static void write_block(author *by, const char *opening) {
    compose(by, opening);
    compose_statements(by, 0);
    compose(by, "}\n");
    forget_signal(by);
}

static void write_work(plan *tree, uint32_t index) {
    author *by = tree->by;
    for (uint32_t runs = 0; runs < 2 && one_in(by, by->plain ? 8 : 3); runs++) {
        by->may_roll = true;
        tree->labels[tree->label_count++] = by->line;
        compose(by, by->full && one_in(by, 4) ? "try run $t as job$L\n" : "run $t as job$L\n");
        forget_signal(by);
    }
    if (!tree->has_children[index] && one_in(by, by->plain ? 4 : 2)) {
        compose(by, "do {\n");
        compose_steps(by, 0);
        compose(by, "}\n");
    }
    if (one_in(by, 8)) {
        by->may_roll = true;
        write_block(by, "every $d { mark($L)\n");
    }
    if (by->full && one_in(by, 4)) {
        write_block(by, "every $d latest { lag = elapsed()\n|on changed($i) { mark(it.old)\n|"
                        "on changed(squad.goal) if $c { mark($L)\n|on changed(job) { report(it.old, route)\n");
    }
    if (one_in(by, 4)) {
        compose(by, "on ");
        write_signal(tree);
        write_block(by, " { mark($L)\n");
    }
    if (one_in(by, 3)) {
        write_block(by, "on enter {\n|on exit {\n");
    }
}

static void write_settings(author *by, selection among) {
    if (by->full) {
        compose(by, "|resume\n");
        compose(by, "|||||take squad.turn\n|take game.gate\n|always a < 3\n|interrupt changed(b)\n");
    }
    if (one_in(by, 8)) {
        compose(by, "manual\n");
    }
    if (one_in(by, 7)) {
        by->may_roll = true;
        compose(by, "cooldown $d\n");
        by->may_roll = false;
    }
    if (one_in(by, 7)) {
        compose(by, "hold 1\n|hold 1\n|hold 2\n|hold 0\n");
    }
    if (among != FIRST && !one_in(by, 4)) {
        compose(by, among == RANDOM ? "weight $i\n|weight $f\n|weight $n\n" : "score $i\n|score $f\n|score $n\n");
    }
    if (one_in(by, 6)) {
        compose(by,
                "interrupt go\n|interrupt $c\n|interrupt hit if it.amount $o $n, $c\n|interrupt perception.sight\n");
    }
}

static selection write_selection(author *by) {
    selection kind = one_in(by, 3) ? (one_in(by, 2) ? RANDOM : BEST) : FIRST;
    compose(by, kind == FIRST ? "select first" : kind == BEST ? "select best" : "select random");
    if (by->full && kind == BEST && one_in(by, 2)) {
        compose(by, " reactive margin $f\n");
        return kind;
    }
    compose(by, kind == RANDOM ? "\n" : "\n|\n|\n| reactive\n| reactive\n| reactive priority 1\n");
    return kind;
}

static void write_body(plan *tree, uint32_t index);

static void write_state(plan *tree, uint32_t index, selection among) {
    author *by = tree->by;
    text_format(&by->out, "state %s { ", state_name(tree, index));
    compose(by, "||||when $c; |when $c; |when $c; |enter when $c; |when $a; enter when $a; ");
    compose(by, "on enter { mark($L) }; on exit { mark(-$L) }\n");
    write_settings(by, among);
    write_body(tree, index);
    compose(by, "}\n");
}

static void write_body(plan *tree, uint32_t index) {
    author *by = tree->by;
    uint32_t labels_above = tree->label_count;
    if (one_in(by, index ? 8 : 2)) {
        compose(by, "retry 0s\n|retry 300ms\n|retry lag\n");
    }
    write_work(tree, index);
    for (uint32_t count = below(by, tree->has_children[index] ? 3 : 4); count > 0; count--) {
        write_transition(tree, index);
    }
    selection kind = tree->has_children[index] ? write_selection(by) : FIRST;
    for (uint32_t child = index + 1; child < tree->count; child++) {
        if (tree->parents[child] == index) {
            write_state(tree, child, kind);
        }
    }
    tree->label_count = labels_above;
}

static void write_behavior(author *by, const char *name) {
    static const char *const layers[] = {"", "arms", "legs"};
    const char *paths[MOST_STATES + MOST_LAYERS * LAYER_STATES] = {""};
    plan trees[1 + MOST_LAYERS];
    by->plain = one_in(by, 2);
    by->conditions = 0;
    by->paths = paths;
    by->path_count = 1;
    uint32_t layer_count = by->full && one_in(by, 2) ? 2 + below(by, MOST_LAYERS) : 1;
    for (uint32_t layer = 0; layer < layer_count; layer++) {
        trees[layer] = (plan){.by = by, .layer = layers[layer]};
        plan_states(&trees[layer], layer > 0 ? LAYER_STATES : by->full ? MOST_STATES / 2 : MOST_STATES);
        for (uint32_t i = 1; i < trees[layer].count; i++) {
            paths[by->path_count++] = trees[layer].paths[i];
        }
    }
    compose(by, arena_format(by->out.memory, "behavior %s {\n", name));
    compose(by, random_blackboard);
    compose(by, by->full ? random_full_members : "");
    compose(by, "condition first = $c; on poke { if first { mark($L) } }\n");
    by->conditions = 1;
    compose(by, "condition second = $c; on poke { if second { mark($L) } }\n");
    by->conditions = 2;
    write_body(&trees[0], 0);
    for (uint32_t layer = 1; layer < layer_count; layer++) {
        compose(by, arena_format(by->out.memory, "layer %s {\n", layers[layer]));
        compose(by, "|when $a\n|when $a; resume\n");
        write_body(&trees[layer], 0);
        compose(by, "}\n");
    }
    compose(by, "}\n");
    by->paths = NULL;
}

/* With a count of 0, just `subject`. */
static char *write_file(uint64_t seed, bool full, uint32_t count) {
    jmp_buf escape;
    if (setjmp(escape)) {
        abort();
    }
    arena memory = {.escape = &escape};
    author by = {.out = {.memory = &memory}, .seed = seed * 0x9e3779b97f4a7c15U, .line = 1, .full = full};
    compose(&by, random_declarations);
    compose(&by, full ? random_full_declarations : "");
    for (uint32_t i = 0; i == 0 || i < count; i++) {
        by.full = full && i % 3 != 2;
        write_behavior(&by, count > 0 ? arena_format(&memory, "subject%u", (unsigned)i) : "subject");
    }
    char *source = malloc(by.out.length + 1);
    if (!source) {
        abort();
    }
    memcpy(source, text_string(&by.out), by.out.length + 1);
    arena_free(&memory);
    return source;
}

char *random_behavior(uint64_t seed) {
    return write_file(seed, false, 0);
}

char *random_full_behavior(uint64_t seed) {
    return write_file(seed, true, 0);
}

char *random_behaviors(uint64_t seed, uint32_t count) {
    return write_file(seed, true, count);
}

uint64_t random_seed_count(uint64_t usual) {
    const char *wanted = getenv("NPC_SEEDS");
    return wanted ? strtoull(wanted, NULL, 10) : usual;
}
