/* Every kind of edit. Each case is tried by restoring an archive and by a hot reload, which must agree. */
#include "game.h"

static const char declarations[] = "signal go\n"
                                   "sense sight\n"
                                   "task watch()\n"
                                   "task aim(at: int = 1)\n"
                                   "task shoot()\n"
                                   "action say(word: string)\n"
                                   "query clear(): bool\n";

typedef struct edit {
    const char *rule;
    const char *before, *script;
    const char *after; /* both sources are the inside of a behavior, after declarations that end in `|` */
    const char *losses;
    const char *then;     /* the script after the edit */
    const char *outcome;  /* its leaf and keys after that */
    const char *restored; /* its calls */
    const char *reloaded; /* the calls of the hot reload and of `then` */
} edit;

static edit edits[] = {
    /* Keys */
    {"a new key has its default, and an old one keeps its value over a new default",
     "blackboard { a: int = 1 }; state s {}", "set a 5", "blackboard { b: int = 2; a: int = 9 }; state s {}", "", "",
     "s b=2 a=5", "", ""},
    {"a removed key is reported", "blackboard { a: int = 1; b: int = 2 }; state s {}", "set b 5",
     "blackboard { b: int = 2 }; state s {}", "key a: the behavior has no such key\n", "", "s b=5", "", ""},
    {"a renamed key keeps its value, and what mentions it goes on",
     "blackboard { a: int = 1 }; state s { run aim(a); do { wait until a > 7; shoot() } }", "set a 5; step 1",
     "blackboard { b was a: int = 1 }; state s { run aim(b); do { wait until b > 7; shoot() } }", "", "step 1", "s b=5",
     "resume aim", ""},
    {"a former name goes to the renamed key, not to a new key of that name", "blackboard { a: int = 1 }; state s {}",
     "set a 5", "blackboard { a: int = 0; b was a: int = 0 }; state s {}", "", "", "s a=0 b=5", "", ""},
    {"a rename is not applied twice", "blackboard { a: int = 0; b was a: int = 0 }; state s {}", "set a 1; set b 2",
     "blackboard { a: int = 0; b was a: int = 0; c: int = 3 }; state s {}", "", "", "s a=1 b=2 c=3", "", ""},
    {"an int widens to a float, and any value may become optional", "blackboard { a: int = 1; b: int = 2 }; state s {}",
     "set a 5", "blackboard { a: float = 0.5; b: int? }; state s {}", "", "", "s a=5 b=2", "", ""},
    {"a key of another type is back at its default", "blackboard { a: float = 1.5; b: int? }; state s {}", "",
     "blackboard { a: int = 3; b: int = 4 }; state s {}",
     "key a: its type has changed\nkey b: it had no value, and is not optional\n", "", "s a=3 b=4", "", ""},
    {"a string is kept if it fits, and never cut short",
     "blackboard { a: string = \"four\"; b: string = \"fives\" }; state s {}", "",
     "blackboard { a: string[4] = \"\"; b: string[4] = \"x\" }; state s {}", "key b: its text no longer fits\n", "",
     "s a=\"four\" b=\"x\"", "", ""},
    {"an enum's members are found by name", "enum E { x, y, z }|blackboard { a: E = E.x; b: E = E.y }; state s {}", "",
     "enum E { z, w, x }|blackboard { a: E = E.z; b: E = E.w }; state s {}",
     "key b: its enum no longer has that member\n", "", "s a=x b=w", "", ""},
    {"a template's private key follows its renamed state",
     "template t() { blackboard { n: int = 0 }; on enter { n += 1 } }|state a { use t() }", "step 1",
     "template t() { blackboard { n: int = 0 }; on enter { n += 1 } }|state b was a { use t() }", "", "step 1",
     "b b.t.n=1", "", ""},

    /* States */
    {"a new sibling changes nothing", "state a { on enter { say(\"a\") }; run watch() }", "step 1",
     "state z {}; state a { on enter { say(\"a\") }; run watch() }", "", "step 1", "a", "resume watch", ""},
    {"a renamed state keeps its tasks, its timers and its children",
     "state a { after 1s -> z; state b { do shoot() } }; state z {}", "step 6",
     "state y was z {}; state c was a { after 1s -> y; state d was b { do shoot() } }", "", "step 5", "y",
     "resume shoot, stop shoot transition", "stop shoot transition"},
    {"two states may swap their names", "state a { run watch() }; state b {}", "step 1",
     "state a was b {}; state b was a { run watch() }", "", "step 1", "b", "resume watch", ""},
    {"a new parent is entered, and the state that moved into it is not entered again",
     "state a { on enter { say(\"a\") }; do shoot() }", "step 1",
     "state p { on enter { say(\"p\") }; run watch(); state z {}; state a { on enter { say(\"a\") }; do shoot() } }",
     "", "step 2", "p.a", "say \"p\", start watch, resume shoot", "say \"p\", start watch"},
    {"a state that moved to another parent leaves the old one behind",
     "state p { run watch(); state a { do shoot() }; state b {} }; state q { state c {} }", "step 1",
     "state p { run watch(); state b {} }; state q { state c {}; state a { do shoot() } }",
     "state p: it is no longer on the agent's path\ntask p.watch: its state is lost\n", "step 1", "q.a", "resume shoot",
     "stop watch definition_replaced"},
    {"a state that moved is told from its namesakes by its nearest ancestor",
     "state p { when false; state a {} }; state q { state a { do shoot() } }", "step 1",
     "state p { when false; state g { state a {} } }; state q { state z {}; state h { state a { do shoot() } } }", "",
     "step 1", "q.h.a", "resume shoot", ""},
    {"a removed state is not mistaken for a namesake that was there all along",
     "state p { state a {}; state b {} }; state q { state a {} }", "step 1",
     "state p { state b {} }; state q { state a {} }", "state p.a: the behavior has no such state\n", "step 1", "p.b",
     "", ""},
    {"a lost state falls back to the choice of its nearest surviving ancestor",
     "blackboard { n: int = 0 }; state p { on enter { say(\"p\") }; run watch(); state a { after 9s -> a; do shoot() } "
     "}",
     "step 1; set n 2",
     "blackboard { n: int = 0 }; state z {}; state p { on enter { say(\"p\") }; run watch()\n"
     "state b { when n == 1 }; state c { when n == 2 && clear(); on enter { say(\"c\") }; do aim() } }",
     "state p.a: the behavior has no such state\nschedule p.a: the agent's leaf no longer has it\n"
     "task p.a.shoot: its state is lost\ntimer p.a.after: its state is lost\n",
     "step 1", "p.c n=2", "say \"c\", resume watch, start aim", "stop shoot definition_replaced, say \"c\", start aim"},
    {"where that ancestor cannot choose, its parent does", "state p { state a {} }", "step 1",
     "state p { state b { when false } }; state q {}",
     "state p: it is no longer on the agent's path\nstate p.a: the behavior has no such state\n", "step 1", "q", "",
     ""},
    {"a leaf that has gained children chooses one", "state a { on enter { say(\"a\") } }", "step 1",
     "state a { on enter { say(\"a\") }; state b { on enter { say(\"b\") } } }", "", "step 1", "a.b", "say \"b\"",
     "say \"b\""},
    {"a parent that has lost its children is the leaf", "state a { run watch(); state b {} }", "step 1",
     "state a { run watch(); do shoot() }", "state a.b: the behavior has no such state\n", "step 1", "a",
     "resume watch, start shoot", "start shoot"},
    {"an agent that has not thought yet enters all of its new path", "state a {}", "",
     "on enter { say(\"root\") }; state p { on enter { say(\"p\") }; state a { on enter { say(\"a\") } } }", "",
     "step 2", "p.a", "say \"root\", say \"p\", say \"a\"", "say \"root\", say \"p\", say \"a\""},
    {"a cooldown gives way when nothing else can be entered", "state a { cooldown 9s; on go -> b }; state b {}",
     "send go; step 1", "state a { cooldown 9s; on go -> a }", "state b: the behavior has no such state\n", "step 1",
     "a", "", ""},

    /* Schedules and tasks */
    {"an unchanged schedule goes on where it was", "state a { do { aim(); wait 1s; shoot() } }",
     "step 1; finish aim; step 6", "state z { do { watch(); watch() } }; state a { do { aim(); wait 1s; shoot() } }",
     "", "step 5", "a", "start shoot", "start shoot"},
    {"a changed schedule starts over", "state a { do { aim(); shoot() } }", "step 1; finish aim; step 1",
     "state a { do { aim(); wait 1s; shoot() } }",
     "schedule a: it was changed, and starts over\ntask a.shoot: it was changed or removed\n", "step 1", "a",
     "start aim", "stop shoot definition_replaced, start aim"},
    {"a run that is added starts, and one that is removed is reported", "state a { run watch(); run shoot() }",
     "step 1", "state a { run aim(); run watch() }", "task a.shoot: it was changed or removed\n", "step 1", "a",
     "start aim, resume watch", "stop shoot definition_replaced, start aim"},
    {"a run with other arguments starts afresh", "state a { run aim(1) }", "step 1", "state a { run aim(2) }",
     "task a.aim: it was changed or removed\n", "step 1", "a", "start aim", "stop aim definition_replaced, start aim"},
    {"a run with a new label goes on", "state a { run aim(1) }", "step 1", "state a { run aim(1) as first }", "",
     "step 1", "a", "resume aim", ""},
    {"a finished run stays finished in its new place", "state a { run watch() }", "step 1; finish watch; step 1",
     "state a { run shoot(); run watch() }", "", "step 1", "a", "start shoot", "start shoot"},
    {"a task whose memory changed resumes with the fields that fit",
     "task walk() { ticks: int; old: int; kind: int; blob: bytes[4]; mine: int }|state a { run walk() }", "step 3",
     "task walk() { fresh: float; kind: bool; ticks: int; blob: bytes[8]; local mine: int }|state a { run walk() }",
     "task_memory walk.old: the task has no such field\ntask_memory walk.kind: its type has changed\n"
     "task_memory walk.blob: its size has changed\ntask_memory walk.mine: the field is `local` now\n",
     "step 1", "a", "resume walk", "stop walk definition_replaced, resume walk"},
    {"a task whose saved argument no longer fits starts afresh",
     "task walk(to: string)|blackboard { w: string = \"far\" }; state a { on go { w = \"a\" }; run walk(w) }",
     "step 1; send go; step 1",
     "task walk(to: string[2])|blackboard { w: string[2] = \"\" }; state a { on go { w = \"a\" }; run walk(w) }",
     "task a.walk: it was changed or removed\n", "step 1", "a w=\"a\"", "start walk",
     "stop walk definition_replaced, start walk"},
    {"a finish from outside is caught up with after the edit",
     "state a { run watch(); on watch.succeeded -> b }; state b {}", "step 1; finish watch",
     "state a { run aim(); run watch(); on watch.succeeded -> b }; state b {}", "", "step 1", "b", "",
     "stop watch completed"},

    /* Timers and delays */
    {"timers keep their time among new ones, which start at the edit", "state a { every 1s { say(\"old\") } }",
     "step 6", "state a { every 300ms { say(\"new\") }; every 1s { say(\"old\") } }", "", "step 5", "a",
     "say \"new\", say \"old\"", "say \"new\", say \"old\""},
    {"an `after` whose duration was tuned keeps the time that it had left", "state a { after 1s -> b }; state b {}",
     "step 6", "state a { after 9s -> b }; state b {}", "", "step 5", "b", "", ""},
    {"a state that failed and is taken off the path begins its rest",
     "state p { run watch(); state a {} }; state q { when false }", "step 1; fail watch; step 1",
     "state p { run watch(); state z {} }; state q { state a {} }; select first reactive",
     "state p: it is no longer on the agent's path\ntask p.watch: its state is lost\n", "step 5", "q.a", "", ""},
    {"a closed state stays closed, and what is new in it does not start",
     "state p { cooldown 9s; run watch(); on go -> done; state a {} }", "step 1; send go; step 1",
     "state p { cooldown 9s; run aim(); on go -> done; state a { do shoot() } }", "", "step 2", "p.a", "", ""},
    {"a removed timer and a changed interrupt are reported",
     "blackboard { n: int = 0 }; state a { after 1s -> b; interrupt n > 1 }; state b {}", "step 1",
     "blackboard { n: int = 0 }; state a { on enter { say(\"a\") }; interrupt n > 2 }; state b {}",
     "timer a.after: it was changed or removed\ninterrupt a.interrupt: it was changed or removed\n", "set n 3; step 1",
     "a n=3", "say \"a\"", "say \"a\""},
    {"a cooldown follows its state", "state a { cooldown 1s; after 0s -> b }; state b { if true -> a }", "step 5",
     "state b { if true -> c }; state c was a { cooldown 5s; on enter { say(\"c\") } }", "", "step 5", "b", "", ""},
    {"a cooldown that is gone is reported", "state a { cooldown 9s; after 0s -> b }; state b { if true -> a }",
     "step 5", "state a {}; state b { if true -> a }", "delay a: the state no longer has a cooldown\n", "step 1", "a",
     "", ""},
    {"a state that can no longer fail is no longer failed", "state a { do fail }", "step 2",
     "state a { do { say(\"a\"); wait forever } }",
     "delay a: the state rested, and can no longer fail\nsignal a.failed: the state can no longer fail\n", "step 1",
     "a", "say \"a\"", "say \"a\""},
    {"a pending `done` is kept", "state a { do say(\"x\"); on done -> b }; state b {}", "step 1",
     "state b {}; state p { state a { do say(\"y\"); on done -> b } }", "", "step 1", "b", "", ""},
    {"a pending `done` is dropped when its state is no leaf any more", "state a { do say(\"x\") }", "step 1",
     "state a { on done -> z; state b { do shoot() } }; state z {}", "signal a.done: the state is no longer a leaf\n",
     "step 1", "a.b", "start shoot", "start shoot"},

    /* Signals and memories */
    {"a pending signal keeps its payload by name and takes a new default",
     "signal hit(n: int, old: int = 1)|blackboard { t: int = 0 }; on hit { t = it.n }; state a {}", "send hit 5",
     "signal hit(more: int = 10, n: int = 0)|blackboard { t: int = 0 }; on go {}; on hit { t = it.n + it.more }; state "
     "a {}",
     "signal hit.old: there is no such parameter\n", "step 1", "a t=15", "", ""},
    {"a pending signal whose payload cannot be completed is dropped", "signal hit|on hit { say(\"hit\") }; state a {}",
     "send hit", "signal hit(n: int)|on hit { say(\"hit\") }; state a {}", "signal hit: its payload no longer fits\n",
     "step 1", "a", "", ""},
    {"signals and memories that nothing mentions any more are dropped", "on go {}; on perception.sight {}; state a {}",
     "send go; see 7 9", "state a {}",
     "memory sight: the behavior no longer mentions the sense\nsignal go: the behavior no longer mentions it\n"
     "signal perception.sight: its memory is lost\n",
     "step 1", "a", "", ""},
    {"a pending LABEL signal follows its run", "task blink()|state a { run blink(); on blink.succeeded {} }", "step 1",
     "task blink()|state a { run aim(); run blink() as eye; on eye.succeeded { say(\"shut\") } }", "", "step 1", "a",
     "say \"shut\", start aim", "say \"shut\", start aim"},
    {"a pending LABEL signal that nothing mentions any more is dropped",
     "task blink()|state a { run blink(); on blink.succeeded {} }", "step 1", "task blink()|state a { run blink() }",
     "signal blink.succeeded: the behavior no longer mentions it\n", "step 1", "a", "", ""},
    {"a memory is found again among new senses",
     "blackboard { e: entity? }; on perception.forgotten.sight { e = it.subject }; state a {}", "see 7 3; step 1",
     "sense aroma(n: int)|blackboard { e: entity? }; on perception.aroma {}\n"
     "on perception.forgotten.sight { e = it.subject }; state a {}",
     "", "step 2", "a e=entity(7)", "", ""},
};

static const char *source_of(arena *memory, const char *inside) {
    const char *bar = strchr(inside, '|');
    return arena_format(memory, "%.*s\n%sbehavior b {\n%s\n}\n", bar ? (int)(bar - inside) : 0, inside, declarations,
                        bar ? bar + 1 : inside);
}

static void expect_outcome(game *playing, const edit *tried, npc_migration_report *report, const char *calls) {
    assert_string_equal(game_report(playing, report), tried->losses);
    assert_invariants(playing->world);
    game_do(playing, tried->then);
    assert_string_equal(game_calls(playing), calls);
    assert_string_equal(game_state(playing), tried->outcome);
}

static void by_archive(game *old, const edit *tried, const char *source) {
    npc_saved saved;
    assert_ok(old, npc_archive(old->world, old->agent, &saved));
    game *now = game_open_with(source, (npc_world_desc){.tick = 1000});
    game_do(now, "step 7");
    npc_migration_report *report = NULL;
    npc_restore_desc desc = {.strict = tried->losses[0] == '\0', .report = &report};
    if (!desc.strict) {
        uint64_t hash = npc_world_hash(now->world);
        npc_restore_desc strict = {.strict = true, .report = &report};
        assert_refused(now, npc_restore(now->world, saved.bytes, saved.size, &strict, NULL), NPC_ERROR_MIGRATION,
                       "strict");
        assert_string_equal(game_report(now, report), tried->losses);
        assert_true(npc_world_hash(now->world) == hash);
    }
    assert_ok(now, npc_restore(now->world, saved.bytes, saved.size, &desc, &now->agent));
    expect_outcome(now, tried, report, tried->restored);
    npc_saved_free(&saved);
    game_close(now);
}

static void by_reload(game *playing, const edit *tried, const char *source) {
    const npc_behavior *edited = game_compile(playing, source);
    game_provide(playing, edited);
    npc_migration_report *report = NULL;
    npc_replace_desc desc = {.strict = tried->losses[0] == '\0', .report = &report};
    if (!desc.strict) {
        uint64_t hash = npc_world_hash(playing->world);
        npc_replace_desc strict = {.strict = true};
        assert_refused(playing, npc_replace(playing->world, edited, &strict), NPC_ERROR_MIGRATION, "strict");
        assert_true(npc_world_hash(playing->world) == hash);
    }
    assert_ok(playing, npc_replace(playing->world, edited, &desc));
    expect_outcome(playing, tried, report, tried->reloaded);
}

static void try_edit(void **context) {
    const edit *tried = *context;
    arena memory = {0};
    game *playing = game_open(source_of(&memory, tried->before));
    game_do(playing, "spawn 1");
    game_do(playing, tried->script);
    (void)game_calls(playing);
    by_archive(playing, tried, source_of(&memory, tried->after));
    by_reload(playing, tried, source_of(&memory, tried->after));
    game_close(playing);
    arena_free(&memory);
}

int main(void) {
    struct CMUnitTest tests[sizeof edits / sizeof *edits];
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        tests[i] = (struct CMUnitTest){.name = edits[i].rule, .test_func = try_edit, .initial_state = &edits[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
