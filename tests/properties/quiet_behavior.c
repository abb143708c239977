#include "quiet_behavior.h"

#include "support/random_text.h"

enum { PARENTS = 3, CHILDREN = 3 };

static const char quiet_declarations[] = "task hum()\ntask rest()\ntask swarm()\ntask greet()\ntask wave()\n"
                                         "task tally() { ticks: int }\n"
                                         "behavior subject {\n"
                                         "blackboard { a: int = 0; b: int = 2; flag: bool = false; other: bool = true\n"
                                         "heat: float = 0.5; mood: Mood = Mood.calm; who: entity?\n"
                                         "lag: duration = 200ms }\n";

static void write_condition(author *by) {
    compose(by, one_in(by, 30) ? "a $o b|active($s)|clear()|remembers(sight)"
                               : "a $o $n|a $o $n|a $o $n && flag|b $o $n|flag|!other|heat $o 1.0|who != none|"
                                 "mood == Mood.wary");
}

static void write_assignments(author *by) {
    compose(by, " {\n");
    for (uint32_t count = one_in(by, 8) ? 3 : 1; count > 0; count--) {
        if (one_in(by, 12)) {
            compose(by, "mark($L)\n|raise go()\n|a = a * 2\n|b = random(0, 3)\n|who = none\n|if flag { a = 1 }\n");
        } else if (by->has_amount && one_in(by, 2)) {
            compose(by, "a = it.amount\n|a -= it.amount\n|b = min(b + it.amount, 3)\n|a = max(2 - it.amount, b)\n|"
                        "b = it.amount + it.amount\n");
        } else {
            compose(by, "a = $n\n|a += 1\n|b -= 1\n|a = b\n|a = a - b\n|b = clamp(a + b, $n, $n)\n|a = $n - a\n|"
                        "a = max($n, min(a - 1, $n))\n|flag = true\n|flag = false\n|other = true\n|other = false\n|"
                        "heat = 1.5\n|heat = -1.0\n|mood = Mood.wary\n|mood = Mood.angry\n");
        }
    }
    compose(by, "}\n");
    by->has_amount = false;
}

static void write_signal(author *by) {
    by->has_amount = one_in(by, 2);
    compose(by, by->has_amount ? "on hit|on hit|on hit|on hit if it.amount $o $n|on hit if flag"
                               : "on go|on poke|on go, poke|on go if a $o $n|on failed");
}

static void write_transition(author *by, uint32_t own) {
    uint32_t kind = below(by, 5);
    if (kind < 2) {
        compose(by, "if ");
        write_condition(by);
    } else if (kind == 2) {
        compose(by, "after 0s|after 100ms|after 250ms|after 500ms|after 200ms if flag|after 20s|after lag");
    } else {
        write_signal(by);
    }
    uint32_t target = 1 + below(by, by->path_count - 1);
    target = target == own && kind < 2 ? 1 + target % (by->path_count - 1) : target;
    text_format(&by->out, " -> %s", own > 0 && one_in(by, 30) ? "done" : by->paths[target]);
    if (one_in(by, 4)) {
        write_assignments(by);
    }
    compose(by, "\n");
    by->has_amount = false;
}

static void write_body(author *by, uint32_t own, uint32_t transitions) {
    for (uint32_t runs = 0; runs < 2 && one_in(by, 2); runs++) {
        compose(by, one_in(by, 8) ? "run greet()\n|run wave()\n|run doze()\n|run await(a)\n"
                                  : "run hum()\n|run rest()\n|run swarm()\n|run tally()\n");
    }
    if (one_in(by, 6)) {
        compose(by, "on enter|on exit");
        write_assignments(by);
    }
    if (one_in(by, own ? 16 : 2)) {
        by->has_amount = one_in(by, 2);
        compose(by, by->has_amount ? "on hit|on hit|on hit if flag" : "on go|on poke|on go, poke");
        write_assignments(by);
    }
    for (; transitions > 0; transitions--) {
        write_transition(by, own);
    }
}

static void open_state(author *by, const char *name, bool may_be_gated) {
    text_format(&by->out, "state %s {\n", name);
    if (may_be_gated && one_in(by, 4)) {
        compose(by, "when |enter when ");
        write_condition(by);
        compose(by, "\n");
    }
    if (may_be_gated && one_in(by, 10)) {
        compose(by, "cooldown 300ms\n|hold 1\n");
    }
}

const char *quiet_behavior(arena *memory, uint64_t seed) {
    const char *paths[1 + PARENTS * (1 + CHILDREN)] = {""};
    author by = {.out = {.memory = memory}, .seed = seed * 0x9e3779b97f4a7c15U, .paths = paths, .path_count = 1};
    for (unsigned parent = 0; parent < PARENTS; parent++) {
        paths[by.path_count++] = arena_format(memory, "p%u", parent);
        for (unsigned child = 0; child < CHILDREN; child++) {
            paths[by.path_count++] = arena_format(memory, "p%u.c%u", parent, child);
        }
    }
    compose(&by, random_declarations);
    compose(&by, quiet_declarations);
    write_body(&by, 0, one_in(&by, 4));
    for (uint32_t parent = 1; parent < by.path_count; parent += 1 + CHILDREN) {
        open_state(&by, paths[parent], parent + 1 + CHILDREN < by.path_count);
        compose(&by, "|||select first reactive\n");
        write_body(&by, parent, below(&by, 2));
        for (uint32_t child = parent + 1; child <= parent + CHILDREN; child++) {
            open_state(&by, paths[child] + sizeof "p0", child < parent + CHILDREN);
            write_body(&by, child, 1 + below(&by, 2));
            compose(&by, "}\n");
        }
        compose(&by, "}\n");
    }
    compose(&by, "}\n");
    return text_string(&by.out);
}
