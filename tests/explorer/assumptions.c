/* A game that turns the checks on gets a fault for each `assume` that it breaks, and any other game gets none. */
#include "support/fixture.h"
#include "support/unit.h"

static const char source[] = "signal hit(amount: int)\n"
                             "signal echo(n: int)\n"
                             "sense sight(range: float)\n"
                             "query way(limit: int): int\n"
                             "query near(): int?\n"
                             "assume hit: it.amount > 0\n"
                             "assume echo: false\n"
                             "assume sight: it.range >= 0\n"
                             "assume way: it <= limit\n"
                             "assume near: it != none\n"
                             "behavior b {\n"
                             "  blackboard { magazine: int = 6; got: int = 0; maybe: int? }\n"
                             "  assume magazine > 0\n"
                             "  on echo if it.n == 1 { got = way(magazine + 4) }\n"
                             "  on echo if it.n == 2 { maybe = near() }\n"
                             "  on echo if it.n == 3 { raise echo(0) }\n"
                             "  state a { on hit -> z }\n"
                             "  state z { manual; when !remembers(sight) }\n"
                             "}\n";

typedef struct game {
    fixture *compiled;
    npc_world *world;
    npc_agent agent;
    npc_value answer;
} game;

static void answer(npc_call *call, const npc_value *arguments, size_t count, npc_value *result) {
    (void)arguments;
    (void)count;
    *result = ((const game *)npc_call_user(call))->answer;
}

static uint32_t faults_in_step(game *self) {
    npc_step_report report;
    assert_int_equal(npc_step(self->world, &(npc_step_desc){.dt = 0.1}, &report), NPC_OK);
    assert_int_equal(report.broken_promises, 0);
    return report.faults;
}

static uint32_t faults_after_send(game *self, const char *name, int32_t number) {
    npc_value payload = npc_value_int(number);
    assert_int_equal(npc_send(self->world, self->agent, npc_named(name), &payload, 1), NPC_OK);
    return faults_in_step(self);
}

static uint32_t faults_after_sight(game *self, float range) {
    npc_value payload = npc_value_float(range);
    assert_int_equal(npc_remember(self->world, self->agent, npc_named("sight"), 7, 1, 100, &payload, 1), NPC_OK);
    return faults_in_step(self);
}

static void play(bool checked) {
    game self = {.compiled = fixture_compile(source)};
    const npc_behavior *tables = fixture_behavior(self.compiled, NULL);
    assert_int_equal(npc_world_create(&(npc_world_desc){.check_promises = checked}, &self.world), NPC_OK);
    for (int i = 0; i < 2; i++) {
        npc_provider query = {.kind = NPC_QUERY, .name = i ? "near" : "way", .query = answer, .user = &self};
        assert_int_equal(npc_provide(self.world, &query), NPC_OK);
    }
    assert_int_equal(npc_register(self.world, tables), NPC_OK);
    assert_int_equal(npc_spawn(self.world, tables, NULL, &self.agent), NPC_OK);
    assert_int_equal(faults_in_step(&self), 0);

    /* The first is consumed by a move, and nothing listens for the others. */
    assert_int_equal(faults_after_send(&self, "hit", 0), checked);
    assert_int_equal(faults_after_send(&self, "hit", 1), 0);
    assert_int_equal(faults_after_send(&self, "hit", -1), checked);
    assert_int_equal(faults_after_sight(&self, 1), 0);
    assert_int_equal(faults_after_sight(&self, -1), checked);
    assert_int_equal(faults_after_sight(&self, 0), 0);

    self.answer = npc_value_int(10);
    assert_int_equal(faults_after_send(&self, "echo", 1), 0);
    assert_int_equal(faults_after_send(&self, "echo", 2), 0);
    self.answer = npc_value_int(11);
    assert_int_equal(faults_after_send(&self, "echo", 1), checked);
    npc_value got;
    assert_int_equal(npc_get(self.world, self.agent, npc_named("got"), &got), NPC_OK);
    assert_int_equal(got.as.integer, 11);
    self.answer = npc_value_none();
    assert_int_equal(faults_after_send(&self, "echo", 2), checked);

    assert_int_equal(faults_after_send(&self, "echo", 3) + faults_in_step(&self), 0);

    npc_value empty = npc_value_int(0);
    assert_int_equal(npc_set(self.world, self.agent, npc_named("magazine"), &empty), NPC_OK);
    assert_int_equal(faults_in_step(&self), checked);
    assert_int_equal(npc_world_destroy(self.world), NPC_OK);
    fixture_free(self.compiled);
}

static void each_broken_assumption_is_a_fault(void **unused) {
    (void)unused;
    play(true);
}

static void without_the_checks_none_is(void **unused) {
    (void)unused;
    play(false);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_broken_assumption_is_a_fault),
                                       cmocka_unit_test(without_the_checks_none_is)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
