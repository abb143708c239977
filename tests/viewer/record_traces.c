/* Writes the traces that the tests look at into the current folder. */
#include "trace/rig.h"

#include <npc/checkpoint.h>
#include <npc/reload.h>

#include <stdio.h>

static const char source[] = "signal go; signal jam; signal botch; signal spin\n"
                             "sense sight\n"
                             "task watch(); task walk(); task aim(); task broken()\n"
                             "behavior guard {\n"
                             "  blackboard { ammo: int = 6; spare: int?; name: string[200] = \"Bo\" }\n"
                             "  run watch()\n"
                             "  on botch { ammo = spare }\n"
                             "  state calm { run walk(); on go -> combat; on jam -> stuck; on spin -> a }\n"
                             "  state combat {\n"
                             "    when ammo >= 0\n"
                             "    state attack { run aim(); on enter { ammo -= 1 }; if !remembers(sight) -> calm }\n"
                             "  }\n"
                             "  state stuck { manual; run aim(); do broken() }\n"
                             "  state a { manual; if ammo > 0 -> b }\n"
                             "  state b { manual; if ammo > 0 -> a }\n"
                             "}\n";

static rig *begin(size_t capacity) {
    rig *test = rig_open(source, true);
    npc_trace_desc desc = {.capacity = capacity};
    OK(npc_trace_start(test->world, &desc));
    return test;
}

static void write_file(const char *path, const char *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

static void save(rig *test, const char *path) {
    text trace = {0};
    rig_drain(test, &trace);
    write_file(path, trace.bytes, trace.length);
}

static void save_stream(rig *test, const char *path) {
    text trace = {0};
    rig_stream(test, &trace);
    write_file(path, trace.bytes, trace.length);
}

static void step_and_explain(rig *test, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        rig_step(test, 1);
        OK(npc_trace_explain(test->world, (npc_agent){0}));
    }
}

static void alarm_guard(rig *test, npc_agent guard, uint32_t lifetime) {
    OK(npc_remember(test->world, guard, npc_named("sight"), 9, 0.5F, lifetime, NULL, 0));
    rig_send(test, guard, "go");
}

static void record_story(void) {
    rig *test = begin(0);
    npc_agent fighter = rig_spawn(test, 1);
    npc_agent unlucky = rig_spawn(test, UINT64_MAX);
    rig_set(test, fighter, "name",
            npc_value_string("</script><script>window.ran = 1</script><img src=x onerror='window.ran = 1'> "
                             "<!-- &amp; /*SCRIPT*/ \x1b[2J"));
    rig_step(test, 4);
    alarm_guard(test, fighter, 6);
    rig_send(test, unlucky, "botch");
    rig_send(test, unlucky, "jam");
    rig_step(test, 2);
    rig_send(test, fighter, "jam");
    rig_step(test, 6);
    rig_send(test, unlucky, "spin");
    rig_send(test, fighter, "jam");
    npc_step_desc one_think = {.dt = 0.1, .max_thinks = 1};
    OK(npc_step(test->world, &one_think, NULL));
    rig_step(test, 2);
    OK(npc_destroy(test->world, unlucky));
    save(test, "story.trace");
    rig_close(test);
}

static void record_rewind(void) {
    rig *test = begin(0);
    npc_agent guard = rig_spawn(test, 1);
    rig_step(test, 2);
    size_t size = npc_checkpoint_size(test->world);
    void *checkpoint = arena_alloc(&test->memory, size, 1);
    OK(npc_checkpoint_save(test->world, checkpoint, size, NULL));
    alarm_guard(test, guard, 50);
    (void)rig_spawn(test, 2);
    rig_step(test, 3);
    OK(npc_checkpoint_load(test->world, checkpoint, size));
    save(test, "rewind.trace");
    rig_close(test);
}

/* To tick 150, back to 50, and on to 70. */
static void record_replayed(void) {
    rig *test = begin(0);
    npc_agent guard = rig_spawn(test, 1);
    rig_step(test, 50);
    size_t size = npc_checkpoint_size(test->world);
    void *checkpoint = arena_alloc(&test->memory, size, 1);
    OK(npc_checkpoint_save(test->world, checkpoint, size, NULL));
    rig_set(test, guard, "ammo", npc_value_int(1));
    rig_step(test, 100);
    rig_set(test, guard, "spare", npc_value_int(1));
    OK(npc_checkpoint_load(test->world, checkpoint, size));
    rig_step(test, 20);
    save(test, "replayed.trace");
    rig_close(test);
}

/* Entity 7 is paused from tick 2 to 22, with a memory that would have lasted until 10. */
static void record_paused(void) {
    rig *test = begin(0);
    (void)rig_spawn(test, 117);
    npc_agent guard = rig_spawn(test, 7);
    rig_set(test, guard, "name", npc_value_string("two  spaces"));
    alarm_guard(test, guard, 10);
    step_and_explain(test, 2);
    OK(npc_set_paused(test->world, guard, true));
    step_and_explain(test, 20);
    OK(npc_set_paused(test->world, guard, false));
    step_and_explain(test, 10);
    save(test, "paused.trace");
    rig_close(test);
}

/* A memory is stored at tick 0, and renewed only at 45. */
static void record_renewed(void) {
    rig *test = begin(NPC_TRACE_MIN_CAPACITY);
    npc_agent guard = rig_spawn(test, 1);
    alarm_guard(test, guard, 500);
    for (int tick = 1; tick <= 50; tick++) {
        rig_step(test, 1);
        rig_set(test, guard, "spare", npc_value_int(tick));
        if (tick == 45) {
            OK(npc_remember(test->world, guard, npc_named("sight"), 9, 1, 500, NULL, 0));
        }
    }
    save(test, "renewed.trace");
    rig_close(test);
}

/* The pieces of one stream, with a hot reload before the third. The last can be repeated. */
static void record_live(void) {
    rig *test = begin(0);
    npc_agent guard = rig_spawn(test, 1);
    rig_set(test, guard, "name", npc_value_string("Early"));
    step_and_explain(test, 5);
    save_stream(test, "live1.trace");
    alarm_guard(test, guard, 3);
    step_and_explain(test, 10);
    save_stream(test, "live2.trace");
    const char *edited = arena_format(&test->memory, "// edited\n%s", source);
    write_file("edited.npc", edited, strlen(edited));
    fixture *compiled = fixture_compile(edited);
    OK(npc_replace(test->world, fixture_behavior(compiled, NULL), NULL));
    fixture_free(test->compiled);
    test->compiled = compiled;
    step_and_explain(test, 5);
    save_stream(test, "live3.trace");
    for (int i = 0; i < 1000; i++) {
        rig_set(test, guard, "spare", npc_value_int(i));
    }
    save_stream(test, "live4.trace");
    rig_close(test);
}

static void record_become(void) {
    rig *test = begin(0);
    npc_agent guard = rig_spawn(test, 1);
    rig_step(test, 2);
    fixture *other = fixture_compile("behavior recruit { state calm { } }");
    OK(npc_register(test->world, fixture_behavior(other, NULL)));
    OK(npc_become(test->world, guard, fixture_behavior(other, NULL), NULL));
    save(test, "become.trace");
    rig_close(test);
    fixture_free(other);
}

static void record_overwritten(void) {
    rig *test = begin(NPC_TRACE_MIN_CAPACITY);
    npc_agent guard = rig_spawn(test, 1);
    alarm_guard(test, guard, 500);
    for (int i = 0; i < 50; i++) {
        rig_step(test, 1);
        rig_set(test, guard, "spare", npc_value_int(i));
    }
    rig_set(test, guard, "ammo", npc_value_int(1));
    save(test, "overwritten.trace");
    rig_close(test);
}

/* More than 100,000 records, most of them of one agent. */
static void record_large(void) {
    rig *test = begin((size_t)16 << 20);
    for (npc_entity entity = 1; entity <= 250; entity++) {
        (void)rig_spawn(test, entity);
    }
    npc_agent busiest = npc_find(test->world, 1);
    for (int i = 0; i < 8300; i++) {
        alarm_guard(test, busiest, 2);
        rig_step(test, 3);
        rig_set(test, busiest, "ammo", npc_value_int(i));
    }
    save(test, "large.trace");
    rig_close(test);
}

/* Drains of exactly 1000 records and of one, to put together. */
static void record_pieces(void) {
    rig *test = begin(0);
    npc_agent guard = rig_spawn(test, 1);
    (void)rig_lines(test);
    for (int i = 0; i < 1000; i++) {
        OK(npc_set_paused(test->world, guard, i % 2 == 0));
    }
    save(test, "thousand.trace");
    OK(npc_set_paused(test->world, guard, true));
    save(test, "one.trace");
    rig_close(test);
}

int main(void) {
    write_file("fixture.npc", source, strlen(source));
    record_story();
    record_replayed();
    record_paused();
    record_renewed();
    record_live();
    record_rewind();
    record_become();
    record_overwritten();
    record_large();
    record_pieces();
    return 0;
}
