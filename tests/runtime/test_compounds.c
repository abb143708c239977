/* Records, lists and live arguments, through the calls that work by name. */
#include "stage.h"

static const char source[] =
    "record Order { count: int; item: string[4] = \"wood\"; at: vec3? = none }\n"
    "signal ordered(order: Order)\ntask haul(order: Order?, pace: int)\n"
    "behavior worker {\n blackboard { orders: list[2] of Order; job: Order?; route: list[3] of int = [4, 5]\n"
    " pace: int = 1 }\n on ordered { orders.push(it.order) }\n state work { run haul(live(job), pace) }\n}";

static void assert_key(stage *s, const char *key, const char *expected) {
    npc_value value;
    char spelled[200];
    assert_ok(npc_get(s->world, s->agent, npc_named(key), &value));
    npc_value_format(value, spelled, sizeof spelled);
    assert_string_equal(spelled, expected);
}

static npc_result set(stage *s, const char *key, npc_value value) {
    return npc_set(s->world, s->agent, npc_named(key), &value);
}

static stage *open_worker(void) {
    stage *s = stage_open(source, NULL);
    s->agent = stage_spawn(s, 1);
    return s;
}

static void fields_come_in_any_order_and_take_their_defaults(void **unused) {
    (void)unused;
    stage *s = open_worker();
    npc_world *world = s->world;
    npc_agent agent = s->agent;
    npc_named_value fields[] = {{"item", npc_value_string("ore")}, {"count", npc_value_int(3)}};
    npc_named_values order = {fields, 2};
    npc_value orders[] = {npc_value_record(&order)};
    npc_values list = {orders, 1};
    npc_value value = npc_value_list(&list);
    assert_ok(npc_set(world, agent, npc_named("orders"), &value));
    order = (npc_named_values){fields + 1, 1};
    assert_ok(npc_send(world, agent, npc_named("ordered"), orders, 1));
    stage_steps(s, 1);

    assert_ok(npc_get(world, agent, npc_named("orders"), &value));
    npc_value item = npc_value_field(npc_value_item(value, 0, NULL), "item");
    assert_string_equal(item.as.string, "ore");
    assert_int_equal(npc_value_count(value), 2);
    const char *name = NULL;
    assert_string_equal(npc_value_item(npc_value_item(value, 1, NULL), 1, &name).as.string, "wood");
    assert_string_equal(name, "item");
    assert_int_equal(npc_value_item(value, 2, NULL).type, NPC_TYPE_NONE);
    assert_int_equal(npc_value_field(npc_value_item(value, 0, NULL), "colour").type, NPC_TYPE_NONE);
    stage_close(s);
}

static void a_value_that_does_not_fit_changes_nothing(void **unused) {
    (void)unused;
    stage *s = open_worker();
    npc_value numbers[] = {npc_value_int(1), npc_value_int(2), npc_value_none(), npc_value_int(4)};
    npc_named_value fields[] = {{"item", npc_value_string("granite")}, {"count", numbers[0]}, {"colour", numbers[0]}};
    npc_named_values lacking = {fields, 0};
    npc_named_values too_long = {fields, 2};
    npc_named_values unknown = {fields + 1, 2};
    npc_values with_none = {numbers, 3};
    npc_values too_many = {numbers, 4};
    assert_refused(s, set(s, "route", npc_value_list(&too_many)), NPC_ERROR_ARGUMENT, "too many elements");
    assert_refused(s, set(s, "route", npc_value_list(&with_none)), NPC_ERROR_TYPE, "an element of another type");
    assert_refused(s, set(s, "route", npc_value_list(NULL)), NPC_ERROR_ARGUMENT, "null");
    assert_refused(s, set(s, "route", npc_value_none()), NPC_ERROR_TYPE, "list of int");
    assert_refused(s, set(s, "job", npc_value_record(&lacking)), NPC_ERROR_TYPE, "lacks a field");
    assert_refused(s, set(s, "job", npc_value_record(&too_long)), NPC_ERROR_ARGUMENT, "does not fit");
    assert_refused(s, set(s, "job", npc_value_record(&unknown)), NPC_ERROR_TYPE, "does not have");
    assert_key(s, "route", "[4, 5]");
    assert_key(s, "job", "none");
    stage_close(s);
}

static void a_list_may_be_written_from_its_own_elements(void **unused) {
    (void)unused;
    stage *s = open_worker();
    npc_named_value counts[] = {{"count", npc_value_int(1)}, {"count", npc_value_int(2)}};
    npc_named_values records[] = {{counts, 1}, {counts + 1, 1}};
    npc_value elements[] = {npc_value_record(records), npc_value_record(records + 1)};
    npc_values list = {elements, 2};
    npc_value value;
    assert_ok(set(s, "orders", npc_value_list(&list)));
    assert_ok(npc_get(s->world, s->agent, npc_named("orders"), &value));
    elements[0] = npc_value_item(value, 1, NULL);
    elements[1] = npc_value_item(value, 0, NULL);
    assert_ok(set(s, "orders", npc_value_list(&list)));
    assert_ok(npc_get(s->world, s->agent, npc_named("orders"), &value));
    assert_int_equal(npc_value_field(npc_value_item(value, 0, NULL), "count").as.integer, 2);
    assert_int_equal(npc_value_field(npc_value_item(value, 1, NULL), "count").as.integer, 1);
    stage_close(s);
}

static npc_status count_changes(stage *s, npc_call *call, const char *what) {
    (void)what;
    if (npc_call_arguments_changed(call)) {
        s->count++;
    }
    assert_false(npc_call_arguments_changed(call));
    return NPC_RUNNING;
}

static void a_provider_is_told_once_that_a_live_argument_has_changed(void **unused) {
    (void)unused;
    stage *s = open_worker();
    npc_named_value count = {"count", npc_value_int(3)};
    npc_named_values order = {&count, 1};
    npc_value value;
    s->hook = count_changes;
    stage_steps(s, 3);
    stage_set(s, s->agent, "pace", 2);
    stage_steps(s, 3);
    assert_int_equal(s->count, 0);
    assert_ok(set(s, "job", npc_value_record(&order)));
    stage_steps(s, 2);
    assert_string_equal(s->log, "tick haul, tick haul");
    assert_int_equal(s->count, 1);
    assert_ok(npc_task_get(s->world, s->last_started, "order", &value));
    assert_int_equal(npc_value_field(value, "count").as.integer, 3);
    assert_ok(npc_task_get(s->world, s->last_started, "pace", &value));
    assert_int_equal(value.as.integer, 1);

    s->hook = NULL;
    assert_ok(set(s, "job", npc_value_none()));
    stage_steps(s, 2);
    assert_true(npc_task_arguments_changed(s->world, s->last_started));
    assert_false(npc_task_arguments_changed(s->world, s->last_started));
    stage_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_come_in_any_order_and_take_their_defaults),
        cmocka_unit_test(a_value_that_does_not_fit_changes_nothing),
        cmocka_unit_test(a_list_may_be_written_from_its_own_elements),
        cmocka_unit_test(a_provider_is_told_once_that_a_live_argument_has_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
