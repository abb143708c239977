#include "support/random_text.h"

#include "support/fixture.h"

const char random_declarations[] = "const most = 3\n"
                                   "enum Mood { calm, wary, angry }\n"
                                   "signal go\n"
                                   "signal poke()\n"
                                   "signal hit(amount: int)\n"
                                   "sense sight\n"
                                   "sense sound(amount: int, position: vec3)\n"
                                   "task walk(pace: int = 1) { ticks: int; due: duration }\n"
                                   "task chase(target: entity) { ticks: int; due: duration; local ticket: bytes[8] }\n"
                                   "task seek(out found: int) { ticks: int; due: duration }\n"
                                   "task doze() { ticks: int; due: duration }\n"
                                   "task await(out found: int) { ticks: int; due: duration }\n"
                                   "query clear(): bool\n"
                                   "query range(to: int): int\n"
                                   "action mark(line: int)\n"
                                   "action say(words: string, level: float = 1)\n";

const char random_blackboard[] = "blackboard {\n"
                                 "a: int = 0; b: int = 2; spare: int?; heat: float = 0.5\n"
                                 "flag: bool = false; maybe: bool?; mood: Mood = Mood.calm\n"
                                 "who: entity?; spot: vec3?; lag: duration = 200ms; word: string[8] = \"hi\"\n"
                                 "}\n";

const char random_full_declarations[] =
    "record Order { amount: int; mood: Mood = Mood.calm; at: vec3? = none; tag: string[8] = \"a\" }\n"
    "global game { level: int = 1; tokens gate = 2 }\n"
    "group squad { goal: int?; size: int = 1; plan: list[2] of int; tokens turn = size }\n"
    "signal spotted(by: entity) latest\n"
    "signal ordered(order: Order)\n"
    "task carry(order: Order?, route: list[4] of int) { ticks: int; due: duration }\n"
    "task drone()\n"
    "task flock()\n"
    "query pick(): Order\n"
    "action report(order: Order?, route: list[4] of int)\n"
    "steps stroll(pace: int) { try walk(pace); wait 100ms }\n";

const char random_full_members[] = "blackboard { route: list[4] of int = [1, 2]; orders: list[3] of Order; job: "
                                   "Order?; names: list[2] of string[8] }\n"
                                   "on ordered { orders.push(it.order) }\n"
                                   "on spotted { who = it.by }\n";

uint32_t below(author *by, uint32_t bound) {
    return seeded_below(&by->seed, bound);
}

bool one_in(author *by, uint32_t count) {
    return below(by, count) == 0;
}

static const char *simple_condition(author *by) {
    if (by->full && one_in(by, 4)) {
        return "route.length $o $n|route.contains($i)|route[$i] $o $n|job != none|job == $r|job.mood == Mood.wary|"
               "job.tag == word|squad.goal $o $n|squad.goal == none|game.level $o $n|free(squad.turn) > 0|"
               "squad.plan.contains(a)|names.contains(word)|age() $o 2s|who == self()|$q $o $n|$q $o $n";
    }
    if (by->conditions > 0 && one_in(by, 8)) {
        return by->conditions > 1 ? "first|second|!first" : "first";
    }
    if (by->has_amount && one_in(by, 2)) {
        return "it.amount $o $n";
    }
    if (by->has_subject && one_in(by, 2)) {
        return "it.subject == who|it.subject != who|it.confidence $o 0.5";
    }
    if (by->plain ? !one_in(by, 8) : one_in(by, 2)) {
        return "a $o $n|a $o $n|a $o $n|b $o $n|flag|!flag|spare $o $n";
    }
    return "$i $o $i|$i $o $n|$f $o $f|heat $o 1.5|a $o b|maybe|!maybe|maybe == none|mood == Mood.wary|"
           "mood != Mood.calm|who != none|who == none|who == $e|spare == none|spare != none|spot != none|"
           "lag $o 200ms|word == \"hi\"|word != \"bye\"|active($s)|!active($s)|clear()|!clear()|range($i) $o $n|"
           "remembers(sight)|!remembers(sound)|remembers(sight, who)|strongest(sound).amount $o $n|spot == $v";
}

static const char *int_pattern(author *by) {
    if (by->full && one_in(by, 6)) {
        return "route.length|route[a]|job.amount|orders[0].amount|squad.goal|game.level|free(game.gate)|$q";
    }
    if (by->may_roll && one_in(by, 6)) {
        return "random(0, most)|random(1, 2)";
    }
    if (by->has_amount && one_in(by, 3)) {
        return "it.amount";
    }
    return one_in(by, 3) ? "(a + $i)|(b - $i)|(a * $i)|(b / $i)|(a % $i)|min(a, $i)|max(spare, $i)|abs(a - $i)|"
                           "clamp(b, $n, $i)|int(heat)|-a|(flag ? $i : $i)|range($i)"
                         : "a|b|spare|$n|$n|most";
}

static const char *pattern_for(author *by, char what) {
    switch (what) {
    case 'c':
        return "$a|$a|$a|$a|$a && $a|$a && $a|($a $| $a)|!($c)|($c) && ($a $| $a)";
    case 'a':
        return simple_condition(by);
    case 'i':
        return int_pattern(by);
    case 'f':
        return by->may_roll && one_in(by, 6) ? "random(0.0, 2.0)"
                                             : "heat|heat|1.5|0.5|float($i)|(heat * $f)|(heat - $f)|(heat / $f)|spot.x|"
                                               "distance(spot, $v)|strongest(sight).confidence";
    case 'd':
        return by->may_roll && one_in(by, 6) ? "random(100ms, 500ms)" : "0s|100ms|200ms|250ms|500ms|1s|lag|lag * spare";
    case 'e':
        return by->has_subject ? "it.subject" : "entity(1)|entity(2)|who|strongest(sight).subject";
    case 'v':
        return "vec3(1, 0, 0)|vec3(heat, 0, 0)|strongest(sound).position";
    case 'r':
        return "job|orders[$n]|Order($i)|Order(1, Mood.wary)|Order(a, mood, spot, \"b\")|pick()|first(o in orders)";
    case 'l':
        return "route|route|squad.plan|[]|[1, 2, 3]|[a, $i]";
    case 'n':
        return "0|1|2|3";
    case 'o':
        return "<|<=|>|>=|==|!=|<|>";
    default:
        if (by->full && one_in(by, 2)) {
            return "drone()|drone()|flock()|walk(live(a))|walk(live(spare))|chase(live(who))|carry($r, $l)|"
                   "carry(live(job), live(route))|seek(squad.goal)";
        }
        return "walk()|walk($i)|walk(pace: $n)|chase($e)|seek(spare)|seek(found: b)|doze()|doze()|await(a)";
    }
}

static const char *end_of_alternative(const char *pattern) {
    while (*pattern && *pattern != '|') {
        pattern += *pattern == '$' ? 2 : 1;
    }
    return pattern;
}

static void compose_search(author *by) {
    bool could_roll = by->may_roll;
    by->may_roll = false;
    compose(by, by->searches++ >= 2
                    ? "b"
                    : "count(x in route if x $o $i)|first(x in route if x $o $n)|best(x in route by (x % 3))|"
                      "count(m in sight)|first(m in sound if m.amount $o $n).amount|"
                      "best(m in sound if $a by m.confidence).amount|best(o in orders if o.mood != mood by $i).amount");
    by->searches--;
    by->may_roll = could_roll;
}

static void compose_hole(author *by, char what) {
    if (what == 'q') {
        compose_search(by);
    } else if (what == '|') {
        text_add(&by->out, "||");
    } else if (what == 'L') {
        text_format(&by->out, "%u", (unsigned)by->line);
    } else if (what == 's') {
        text_add(&by->out, by->paths[1 + below(by, by->path_count - 1)]);
    } else {
        compose(by, pattern_for(by, what));
    }
}

void compose(author *by, const char *pattern) {
    uint32_t count = 1;
    for (const char *end = end_of_alternative(pattern); *end; end = end_of_alternative(end + 1)) {
        count++;
    }
    for (uint32_t skipped = count > 1 ? below(by, count) : 0; skipped > 0; skipped--) {
        pattern = end_of_alternative(pattern) + 1;
    }
    for (const char *end = end_of_alternative(pattern); pattern < end; pattern++) {
        if (*pattern == '$') {
            compose_hole(by, *++pattern);
        } else {
            by->line += *pattern == '\n';
            text_append(&by->out, pattern, 1);
        }
    }
}

static void compose_if(author *by, uint32_t depth, void (*branch)(author *, uint32_t)) {
    compose(by, "if $c { mark($L)\n");
    branch(by, depth + 1);
    if (one_in(by, 2)) {
        compose(by, "} else {\n");
        branch(by, depth + 1);
    }
    compose(by, "}\n");
}

static void compose_statement(author *by) {
    if (by->full && one_in(by, 3)) {
        compose(by, "route.push($i)\n|route.insert($i, $n)\n|route.remove_at($i)\n|route.clear()\n|route[$n] += $i\n|"
                    "route.remove(x if x $o a)\n|route = $l\n|orders.push($r)\n|orders.remove_at(0)\n|"
                    "orders[$n].amount = $i\n|job = $r\n|job = none\n|job.amount += 1\n|job.at = $v\n|job.tag = word\n|"
                    "names.push(word)\n|names = [\"hi\"]\n|report($r, $l)\n|for x, i in route { mark(x + i) }\n|"
                    "squad.goal = $i\n|squad.size = $n\n|squad.plan.push(a)\n|squad.plan.clear()\n|game.level = $n\n|"
                    "raise spotted(self()) to squad\n|raise ordered($r) to $e\n|raise ordered($r)\n|forget(sight)\n|"
                    "forget(sound, who)\n|restart $s\n");
        return;
    }
    compose(by, by->plain || one_in(by, 2)
                    ? "a = $n\n|a += 1\n|b = $i\n|flag = true\n|flag = false\n|spare = $n\n|raise go()\n|say(word)\n"
                    : "a -= $i\n|spare = $i\n|spare = none\n|heat = $f\n|flag = $c\n|maybe = $c\n|mood = Mood.wary\n|"
                      "who = $e\n|who = none\n|spot = $v\n|lag = $d\n|word = \"bye\"\n|raise hit($i)\n|raise poke()\n|"
                      "say(\"hey\", $f)\n");
}

void compose_statements(author *by, uint32_t depth) {
    bool could_roll = by->may_roll;
    by->may_roll = true;
    for (uint32_t count = below(by, 3); count > 0; count--) {
        if (depth < 2 && one_in(by, 6)) {
            compose_if(by, depth, compose_statements);
        } else {
            compose_statement(by);
        }
    }
    by->may_roll = could_roll;
}

void compose_signal(author *by) {
    static const char *const signals[] = {
        "go", "go", "go", "poke", "hit", "hit", "perception.sight", "perception.sound", "perception.forgotten.sight"};
    const char *signal = signals[below(by, by->plain ? 6 : 9)];
    compose(by, signal);
    by->has_amount = strcmp(signal, "hit") == 0 || strcmp(signal, "perception.sound") == 0;
    by->has_subject = strncmp(signal, "perception", strlen("perception")) == 0;
}

void forget_signal(author *by) {
    by->has_amount = by->has_subject = by->may_roll = false;
}

static void compose_loop_or_try(author *by, uint32_t depth) {
    bool loops = !one_in(by, 3);
    compose(by, loops ? "repeat $i {|repeat $n {|repeat {|while $c {|for x in route { mark(x)|"
                        "for o, i in orders { b = o.amount + i"
                      : "try {");
    compose(by, "\n");
    by->loops += loops;
    compose_steps(by, depth + 1);
    if (by->loops > 0 && one_in(by, 3)) {
        compose(by, "if $c { break }\n");
    }
    by->loops -= loops;
    compose(by, loops ? "}\n" : "}\n|} else { mark($L) }\n|} else { try $t; fail }\n");
}

void compose_steps(author *by, uint32_t depth) {
    for (uint32_t count = 1 + below(by, 3); count > 0; count--) {
        if (by->full && depth < 2 && one_in(by, 3)) {
            compose_loop_or_try(by, depth);
            continue;
        }
        if (by->full && one_in(by, 8)) {
            compose(by, "try $t\n|stroll(a)\n");
            continue;
        }
        uint32_t kind = below(by, 12);
        by->may_roll = kind != 0;
        if (kind == 0) {
            compose(by, "wait until $c; mark($L)\n");
        } else if (kind == 1) {
            compose(by, "wait for ");
            compose_signal(by);
            compose(by, "; mark($L)\n| if $c; mark($L)\n");
        } else if (kind == 2 && depth < 2) {
            compose_if(by, depth, compose_steps);
        } else if (kind == 3 && count == 1) {
            compose(by, "wait forever\n|fail\n");
        } else if (kind < 6) {
            compose_statement(by);
        } else {
            compose(by, "$t\n|$t\n|wait $d\n");
        }
        forget_signal(by);
    }
}
