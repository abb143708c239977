/* Edits of records, lists, loops, places, `changed`, layers and groups. */
#include "edits.h"

#define TWO_LAYERS "state s {}; layer arms { state up { run watch(); do { wait 1s; shoot() } } }"
#define RESUMES "state a { resume; do { watch(); wait 1s; shoot() }; on go -> z }; state z { on go -> a }"

static edit edits[] = {
    /* Lists and records */
    {"a list that grows keeps its elements", "blackboard { l: list[2] of int }; state s { on enter { l = [4, 5] } }",
     "step 1", "blackboard { l: list[3] of float }; state s {}", "", "", "s l=[4, 5]", "", ""},
    {"a list that shrinks keeps its first elements",
     "blackboard { l: list[4] of int = [1, 2, 3]; m: list[4] of int = [7] }; state s {}", "",
     "blackboard { l: list[2] of int; m: list[2] of int }; state s {}",
     "key l: its list has room only for the first elements\n", "", "s l=[1, 2] m=[7]", "", ""},
    {"an element that no longer fits is left out",
     "enum E { x, y, z }|blackboard { l: list[3] of E = [E.z, E.y, E.x] }; state s {}", "",
     "enum E { x, z }|blackboard { l: list[3] of E }; state s {}", "key l: an element of its list no longer fits\n", "",
     "s l=[z, x]", "", ""},
    {"a record's new field has its default, in a list too",
     "record R { a: int; b: int }|blackboard { r: R = R(1, 2); l: list[2] of R = [R(3, 4)] }; state s {}", "",
     "record R { b: int; c: int = 9; d: int?; a: float }|blackboard { r: R?; l: list[2] of R }; state s {}", "", "",
     "s r=(b: 2, c: 9, d: none, a: 1) l=[(b: 4, c: 9, d: none, a: 3)]", "", ""},
    {"a record's new field without a default is zero, and is reported",
     "record R { a: int }|blackboard { r: R = R(1) }; state s {}", "",
     "record R { a: int; b: int }|blackboard { r: R = R(7, 8) }; state s {}",
     "key r: its record has a new field without a default\n", "", "s r=(a: 1, b: 0)", "", ""},
    {"a record's lost field is reported", "record R { a: int; b: int }|blackboard { r: R = R(1, 2) }; state s {}", "",
     "record R { b: int }|blackboard { r: R? }; state s {}", "key r: its record has lost a field\n", "", "s r=(b: 2)",
     "", ""},

    /* Loops */
    {"a loop goes on with its count and its names",
     "blackboard { n: int = 0; l: list[3] of int = [1, 10, 100] }; state s { do { repeat 2 { for x in l { wait 200ms; "
     "n += x } }; wait forever } }",
     "step 4",
     "blackboard { m: int = 0; n: int = 0; l: list[3] of int }; state s { do { repeat 2 { for x in l { wait 200ms; n "
     "+= x } }; wait forever } }",
     "", "step 20", "s m=0 n=222 l=[1, 10, 100]", "", ""},
    {"a loop that was edited starts over",
     "blackboard { n: int = 0 }; state s { do { repeat 3 { wait 200ms; n += 1 }; wait forever } }", "step 6",
     "blackboard { n: int = 0 }; state s { do { repeat 4 { wait 200ms; n += 1 }; wait forever } }",
     "schedule s: it was changed, and starts over\n", "step 20", "s n=6", "", ""},
    {"the name of a loop follows a record that gains a field",
     "record R { a: int }|blackboard { n: int = 0; l: list[2] of R = [R(5)] }; state s { do { for x in l { wait 1s; n "
     "= x.a }; wait forever } }",
     "step 2",
     "record R { b: int = 1; a: int }|blackboard { n: int = 0; l: list[2] of R }; state s { do { for x in l { wait 1s; "
     "n = x.a }; wait forever } }",
     "", "step 10", "s n=5 l=[(b: 1, a: 5)]", "", ""},

    /* Kept places */
    {"a leaf keeps its place and what was left of its wait", RESUMES, "step 1; finish watch; step 8; send go; step 9",
     "state y { manual }; " RESUMES, "", "send go; step 3", "a", "start shoot", "start shoot"},
    {"a place in a schedule that was edited is lost", RESUMES, "step 1; finish watch; step 8; send go; step 1",
     "state a { resume; do { watch(); shoot() } }; state z { on go -> a }", "place a: its schedule was changed\n",
     "send go; step 1", "a", "start watch", "start watch"},
    {"a parent's place follows a renamed child",
     "state p { resume; state a { after 200ms -> b }; state b { manual }; on go -> z }; state z { on go -> p }",
     "step 4; send go; step 1", "state p { resume; state a {}; state c was b { manual } }; state z { on go -> p }", "",
     "send go; step 1", "p.c", "", ""},
    {"a place is lost with its `resume`",
     "state p { resume; state a { after 200ms -> b }; state b { manual }; on go -> z }; state z { on go -> p }",
     "step 4; send go; step 1", "state p { state a {}; state b { manual } }; state z { on go -> p }",
     "place p: the state no longer has `resume`\n", "send go; step 1", "p.a", "", ""},

    /* Time and change */
    {"a `changed` keeps the value that it remembers",
     "blackboard { n: int = 1; m: int = 0 }; state s { on changed(n) { m = it.old } }", "step 1; set n 5",
     "blackboard { m: int = 0; n: int = 1 }; state s { on changed(n) { m = it.old } }", "", "step 1", "s m=1 n=5", "",
     ""},
    {"a new `changed` remembers the value as it is",
     "blackboard { n: int = 1; m: int = 0 }; state s { on changed(m) { say(\"m\") } }", "step 1; set n 5",
     "blackboard { n: int = 1; m: int = 0 }; state s { on changed(n) { say(\"n\") } }",
     "interrupt s.changed: it was changed or removed\n", "step 1", "s n=5 m=0", "", ""},
    {"its age and the time since an `every` ran go on",
     "blackboard { e: duration = 0s; a: duration = 0s }; state s { every 1s { e = elapsed(); a = age() } }", "step 7",
     "blackboard { a: duration = 0s; e: duration = 0s }; state s { every 1s { e = elapsed(); a = age() } }", "",
     "step 5", "s a=1.1s e=1s", "", ""},
    {"its think interval goes on", "blackboard { n: int = 0 }; state s { on go { n += 1 } }", "interval 1000; step 3",
     "blackboard { n: int = 0 }; state s { on go { n += 1 } }", "", "send go; step 8; send go; step 3", "s n=1", "",
     ""},
    {"of a signal that has become `latest` the newest is kept",
     "signal tell(v: int)|blackboard { n: int = 0 }; state s { on tell { n += it.v } }", "send tell 1; send tell 10",
     "signal tell(v: int) latest|blackboard { n: int = 0 }; state s { on tell { n += it.v } }", "", "step 1", "s n=10",
     "", ""},

    /* Layers */
    {"a layer goes on, under another name and in another place", TWO_LAYERS, "step 6",
     "state s {}; layer first { state f {} }; layer hands was arms { state up { run watch(); do { wait 1s; shoot() } } "
     "}",
     "", "step 5", "s first.f hands.up", "resume watch, start shoot", "start shoot"},
    {"a new layer is entered at the next think", "state s { run aim() }", "step 1",
     "state s { run aim() }; layer arms { on enter { say(\"arms\") }; state up { run watch() } }", "", "step 1",
     "s arms.up", "resume aim, say \"arms\", start watch", "say \"arms\", start watch"},
    {"a removed layer is reported with its tasks", TWO_LAYERS, "step 1", "state s {}",
     "state arms: the behavior has no such layer\nstate arms.up: the behavior has no such state\n"
     "schedule arms.up: the agent's leaf no longer has it\ntask arms.up.watch: its state is lost\n",
     "step 1", "s", "", "stop watch definition_replaced"},
    {"a layer whose leaf is lost chooses another", "state s {}; layer arms { run aim(); state up {} }", "step 1",
     "state s {}; layer arms { run aim(); state down { run watch() } }",
     "state arms.up: the behavior has no such state\n", "step 1", "s arms.down", "resume aim, start watch",
     "start watch"},
    {"a state does not take the agent along into another layer",
     "state s {}; layer arms { state up {}; state down {} }", "step 1",
     "state s {}; state up {}; layer arms { state down {} }", "state arms.up: it is no longer on the agent's path\n",
     "step 1", "s arms.down", "", ""},

    /* Private instances */
    {"a private instance keeps its keys by name, and by `was`",
     "group g { a: int = 1; b: int = 2 }|state s { when g.a + g.b > 0 }", "set g.a 5; set g.b 6",
     "group g { n: int = 3; c was b: int = 0; a: float = 0 }|state s { when g.n + g.c + g.a > 0 }", "", "",
     "s g.n=3 g.c=6 g.a=5", "", ""},
    {"a key that a group has lost is reported", "group g { a: int = 1; b: int = 2 }|state s { when g.a + g.b > 0 }",
     "set g.a 5", "group g { a: int = 1 }|state s { when g.a > 0 }", "key g.b: the group has no such key\n", "",
     "s g.a=5", "", ""},
    {"a group that is no longer mentioned is reported", "group g { a: int = 1 }|state s { when g.a > 0 }", "",
     "state s {}", "instance g: the behavior mentions no such group\n", "", "s", "", ""},
};

int main(void) {
    return try_edits(edits, sizeof edits / sizeof *edits);
}
