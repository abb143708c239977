/* Records, lists, groups, layers and packed payloads, through a generated header. */
#include "crew.npc.h"

#include <npc/checkpoint.h>
#include <npc/reload.h>

#include "support/fixture.h"
#include "support/unit.h"

#include <math.h>

#define OK(call) assert_int_equal(call, NPC_OK)

/* Reads a key of the digger into `name`. */
#define GET(type, name)                                                                                                \
    type name = {0};                                                                                                   \
    OK(ai_digger_get_##name(play->world, play->agent, &name))

typedef struct game {
    npc_world *world;
    npc_agent agent;
    fixture *edited;
    ai_carry_args carried;
    ai_list3_Order told;
    ai_opt_Mark told_mark;
    int goal, changes;
} game;

static npc_status carry_start(npc_call *call, const ai_carry_args *args, ai_carry_state *memory) {
    ((game *)npc_call_user(call))->carried = *args;
    memory->last = args->order;
    ai_list3_Order rest = {.length = 2, .items = {ai_default_Order(), memory->last}};
    ai_carry_set_rest(memory, &rest);
    ai_carry_set_mark(memory, &(ai_Mark){.n = 6});
    return NPC_SUCCEEDED;
}

static npc_status follow_tick(npc_call *call, const ai_follow_args *args, ai_follow_state *memory) {
    (void)memory;
    game *play = npc_call_user(call);
    play->goal = args->goal;
    play->changes += npc_call_arguments_changed(call);
    return NPC_RUNNING;
}

static void recite(npc_call *call, const ai_list3_Order *orders, const ai_list3_string4 *names,
                   const ai_list3_bool *flags, const ai_Mark *mark) {
    game *play = npc_call_user(call);
    assert_true(names->length == 2 && flags->length == 1 && flags->items[0]);
    assert_string_equal(names->items[1], "bo");
    play->told = *orders;
    play->told_mark = mark ? ai_opt_Mark_of(*mark) : ai_opt_Mark_none();
}

static ai_Order pick(npc_call *call, const ai_list2_Trade *trades) {
    ai_Order order = ai_default_Order();
    order.amount = ((game *)npc_call_user(call))->told.length;
    order.trade = trades->items[1];
    return order;
}

static ai_opt_Mark marker(npc_call *call, const ai_Order *of) {
    (void)call;
    return of->amount > 0 ? ai_opt_Mark_of((ai_Mark){.n = of->amount * 10}) : ai_opt_Mark_none();
}

static void step(const game *play) {
    OK(npc_step(play->world, &(npc_step_desc){.dt = 0.5}, NULL));
}

static int create_world(void **kept) {
    game *play = *kept = test_calloc(1, sizeof(game));
    OK(npc_world_create(&(npc_world_desc){.max_agents = 4}, &play->world));
    OK(ai_provide_carry(play->world, &(ai_carry_provider){.start = carry_start, .user = play}));
    OK(ai_provide_follow(play->world, &(ai_follow_provider){.tick = follow_tick, .user = play}));
    OK(ai_provide_recite(play->world, &(ai_recite_provider){.call = recite, .user = play}));
    OK(ai_provide_pick(play->world, &(ai_pick_provider){.call = pick, .user = play}));
    OK(ai_provide_marker(play->world, &(ai_marker_provider){.call = marker}));
    OK(npc_register(play->world, &ai_digger));
    OK(ai_digger_spawn(play->world, &(npc_spawn_desc){.entity = 1}, &play->agent));
    return 0;
}

static int destroy_world(void **kept) {
    game *play = *kept;
    OK(npc_world_destroy(play->world));
    if (play->edited) {
        fixture_free(play->edited);
    }
    test_free(play);
    return 0;
}

static void expect_rush(const ai_Order *order) {
    assert_true(order->amount == 9 && order->trade == ai_Trade_haul && !order->has_note && order->class_);
    assert_true(order->at.has && order->at.value.z == 3 && order->delay.has && order->delay.value == 2 * NPC_SECOND);
}

static void a_record_has_its_defaults_and_may_be_a_constant(void **kept) {
    (void)kept;
    ai_Order order = ai_default_Order();
    assert_true(order.amount == 1 && order.has_note && !order.delay.has);
    assert_string_equal(order.note, "soon");
    order = ai_rush();
    expect_rush(&order);
}

static void a_list_is_read_changed_and_written(void **kept) {
    game *play = *kept;
    ai_list3_Order orders = {0};
    OK(ai_digger_get_orders(play->world, play->agent, &orders));
    orders.items[orders.length] = ai_default_Order();
    orders.items[orders.length++].amount = 5;
    OK(ai_digger_set_orders(play->world, play->agent, &orders));
    npc_value held;
    OK(npc_get(play->world, play->agent, npc_named("orders"), &held));
    assert_int_equal(npc_value_count(held), 1);
    assert_int_equal(npc_value_field(npc_value_item(held, 0, NULL), "amount").as.integer, 5);
    ai_list3_Order again;
    OK(ai_digger_get_orders(play->world, play->agent, &again));
    assert_memory_equal(&again, &orders, sizeof orders);
}

static void an_optional_record_is_set_and_cleared(void **kept) {
    game *play = *kept;
    ai_Order rush = ai_rush();
    OK(ai_digger_set_job(play->world, play->agent, &rush));
    GET(ai_opt_Order, job);
    assert_true(job.has);
    expect_rush(&job.value);
    OK(ai_digger_clear_job(play->world, play->agent));
    OK(ai_digger_get_job(play->world, play->agent, &job));
    assert_true(!job.has && job.value.amount == 0);
}

static void a_spawn_takes_records_and_lists(void **kept) {
    game *play = *kept;
    ai_Mark given = {.n = 8};
    ai_list2_string4 list = {.length = 1, .items = {"cy"}};
    npc_initial values[] = {ai_digger_initial_home(&given), ai_digger_initial_names(&list), ai_crew_initial_boss(3)};
    OK(ai_digger_spawn(play->world, &(npc_spawn_desc){.values = values, .value_count = 3}, &play->agent));
    GET(ai_Mark, home);
    GET(ai_list2_string4, names);
    assert_true(home.n == 8 && names.length == 1 && npc_in_state(play->world, play->agent, ai_digger_state_work));
    assert_string_equal(names.items[0], "cy");
}

static void a_struct_that_is_not_a_value_is_refused_and_changes_nothing(void **kept) {
    game *play = *kept;
    uint64_t before = npc_world_hash(play->world);
    ai_list2_string4 names = {.length = 3};
    assert_int_equal(ai_digger_set_names(play->world, play->agent, &names), NPC_ERROR_ARGUMENT);
    names.length = -1;
    assert_int_equal(ai_digger_set_names(play->world, play->agent, &names), NPC_ERROR_ARGUMENT);
    names.length = 1;
    memset(names.items[0], 'x', sizeof names.items[0]);
    assert_int_equal(ai_digger_set_names(play->world, play->agent, &names), NPC_ERROR_ARGUMENT);
    ai_Order order = ai_default_Order();
    order.trade = (ai_Trade)2;
    assert_int_equal(ai_digger_set_job(play->world, play->agent, &order), NPC_ERROR_ARGUMENT);
    order = ai_default_Order();
    order.at.value.y = NAN;
    assert_int_equal(ai_send_ordered(play->world, play->agent, &order, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(ai_digger_set_home(play->world, play->agent, NULL), NPC_ERROR_TYPE);
    assert_int_equal(ai_digger_get_home(play->world, play->agent, NULL), NPC_ERROR_ARGUMENT);
    assert_true(npc_world_hash(play->world) == before);
}

static void payloads_actions_and_queries_carry_records_and_lists(void **kept) {
    game *play = *kept;
    OK(ai_send_report(play->world, play->agent));
    step(play);
    GET(ai_opt_Mark, mark);
    assert_true(play->told.length == 0 && !play->told_mark.has && !mark.has);

    ai_Order rush = ai_rush();
    OK(ai_send_ordered(play->world, play->agent, &rush, NULL));
    OK(ai_send_ordered(play->world, play->agent, &rush, &(ai_Mark){.n = 3}));
    OK(ai_send_report(play->world, play->agent));
    step(play);
    assert_true(play->told.length == 2 && play->told_mark.has && play->told_mark.value.n == 3);
    expect_rush(&play->told.items[1]);
    GET(ai_opt_Order, job);
    OK(ai_digger_get_mark(play->world, play->agent, &mark));
    assert_true(job.value.amount == 2 && job.value.trade == ai_Trade_dig && mark.has && mark.value.n == 20);
}

static void a_task_takes_and_gives_records_and_lists(void **kept) {
    game *play = *kept;
    OK(ai_digger_set_spot(play->world, play->agent, (npc_vec3){4, 5, 6}));
    OK(ai_crew_member_set_boss(play->world, play->agent, 3));
    step(play);
    expect_rush(&play->carried.order);
    assert_true(play->carried.route.length == 1 && play->carried.route.items[0].y == 5);
    GET(ai_list3_Order, orders);
    GET(ai_opt_Mark, mark);
    assert_true(orders.length == 2 && orders.items[0].amount == 1 && mark.value.n == 6);
    expect_rush(&orders.items[1]);
}

static void members_of_an_instance_share_its_keys_and_tokens(void **kept) {
    game *play = *kept;
    npc_agent second;
    OK(ai_crew_create(play->world, 7));
    OK(ai_crew_set_boss(play->world, 7, 99));
    npc_membership crew = ai_crew_membership(7);
    npc_spawn_desc spawn = {.entity = 2, .groups = &crew, .group_count = 1};
    OK(ai_digger_spawn(play->world, &spawn, &second));
    OK(ai_crew_join(play->world, play->agent, 7));
    step(play);
    assert_true(npc_in_state(play->world, second, ai_digger_state_work));
    assert_true(npc_in_state(play->world, play->agent, ai_digger_state_idle));
    npc_agent members[3];
    assert_int_equal(ai_crew_members(play->world, 7, members, 3), 2);
    assert_true(npc_agent_equal(members[0], play->agent) && npc_agent_equal(members[1], second));

    ai_list2_Mark plan = {.length = 1, .items = {{.n = 5}}};
    ai_list2_Mark seen;
    OK(ai_crew_member_set_plan(play->world, second, &plan));
    OK(ai_crew_get_plan(play->world, 7, &seen));
    assert_memory_equal(&seen, &plan, sizeof plan);

    npc_opt_entity boss = npc_opt_entity_none();
    OK(ai_crew_leave(play->world, second));
    OK(ai_crew_member_get_boss(play->world, second, &boss));
    assert_true(!boss.has && ai_crew_instance_of(play->world, second) == 0);
    OK(ai_crew_member_get_boss(play->world, play->agent, &boss));
    assert_true(boss.value == 99 && ai_crew_instance_of(play->world, play->agent) == 7);
    OK(ai_crew_clear_boss(play->world, 7));
    OK(ai_crew_get_boss(play->world, 7, &boss));
    assert_true(!boss.has && ai_crew_exists(play->world, 7));
    OK(ai_crew_destroy(play->world, 7));
    assert_false(ai_crew_exists(play->world, 7));
    assert_int_equal(ai_crew_get_boss(play->world, 7, &boss), NPC_ERROR_NOT_FOUND);
}

static void a_global_is_reached_through_the_world(void **kept) {
    game *play = *kept;
    float pace = 0;
    const char *motto = "";
    OK(ai_site_get_pace(play->world, &pace));
    OK(ai_site_get_motto(play->world, &motto));
    assert_true(pace == 1 && !motto);
    OK(ai_crew_member_set_boss(play->world, play->agent, 3));
    OK(ai_site_set_pace(play->world, 0));
    step(play);
    assert_true(npc_in_state(play->world, play->agent, ai_digger_state_idle));
    OK(ai_site_set_pace(play->world, 2));
    step(play);
    assert_true(npc_in_state(play->world, play->agent, ai_digger_state_work));
}

static void a_layer_tells_its_leaf_and_a_task_that_its_live_argument_changed(void **kept) {
    game *play = *kept;
    npc_layer_info legs = {0};
    OK(ai_digger_layer_legs(play->world, play->agent, &legs));
    assert_true(legs.leaf == 0 && !legs.path);
    OK(ai_digger_set_goal(play->world, play->agent, 1));
    step(play);
    step(play);
    OK(ai_digger_layer_legs(play->world, play->agent, &legs));
    assert_true(legs.leaf == ai_digger_state_legs_walk && play->goal == 1 && play->changes == 0);
    OK(ai_digger_set_goal(play->world, play->agent, 2));
    step(play);
    step(play);
    assert_true(play->goal == 2 && play->changes == 1);
    assert_int_equal(ai_digger_layer_legs(play->world, (npc_agent){0, 0}, &legs), NPC_ERROR_STALE);
}

static void a_packed_payload_arrives_as_its_values_would(void **kept) {
    game *play = *kept;
    npc_vec3 at = {7, 8, 9};
    size_t size = npc_checkpoint_size(play->world);
    void *start = test_malloc(size);
    OK(npc_checkpoint_save(play->world, start, size, NULL));
    npc_value measured[] = {npc_value_bool(true), npc_value_none(), npc_value_vec3(at),
                            npc_value_duration(3 * NPC_SECOND)};
    OK(npc_send(play->world, play->agent, npc_named("measured"), measured, 4));
    OK(npc_remember(play->world, play->agent, npc_named("ore"), 5, 1, 9,
                    (npc_value[]){npc_value_vec3(at), npc_value_int(2)}, 2));
    uint64_t by_values = npc_world_hash(play->world);
    OK(npc_checkpoint_load(play->world, start, size));
    test_free(start);

    npc_opt_float none_with_a_value = {.value = NAN};
    OK(ai_send_measured(play->world, play->agent, true, none_with_a_value, at, 3 * NPC_SECOND));
    OK(ai_remember_ore(play->world, play->agent, 5, 1, 9, at, npc_opt_int_of(2)));
    assert_true(npc_world_hash(play->world) == by_values);
    step(play);
    GET(npc_vec3, spot);
    GET(npc_opt_int, goal);
    assert_true(spot.z == 9 && goal.value == 2);
}

static void plain_values_are_checked_like_any_other(void **kept) {
    game *play = *kept;
    npc_world *world = play->world;
    npc_vec3 at = {0, 0, 0};
    npc_vec3 nowhere = {0, 0, INFINITY};
    assert_int_equal(ai_send_measured(world, play->agent, true, npc_opt_float_of(NAN), at, 0), NPC_ERROR_ARGUMENT);
    assert_non_null(strstr(npc_world_error(world), "\"depth\""));
    assert_int_equal(ai_remember_ore(world, play->agent, 5, 1, 9, nowhere, npc_opt_int_none()), NPC_ERROR_ARGUMENT);
    assert_int_equal(ai_remember_ore(world, play->agent, 5, 1.5F, 9, at, npc_opt_int_none()), NPC_ERROR_ARGUMENT);
    assert_int_equal(ai_remember_ore(world, play->agent, 5, NAN, 9, at, npc_opt_int_none()), NPC_ERROR_ARGUMENT);
    OK(ai_remember_ore(world, play->agent, 5, -0.0F, 9, at, npc_opt_int_none()));
    assert_int_equal(ai_digger_set_spot(world, play->agent, nowhere), NPC_ERROR_ARGUMENT);
    assert_int_equal(ai_digger_set_depth(world, (npc_agent){0, 0}, 1), NPC_ERROR_STALE);
    assert_int_equal(npc_send_packed(world, play->agent, &(npc_packed){ai_signal_measured(), 8}, &at), NPC_ERROR_TYPE);
    assert_int_equal(npc_send_packed(world, play->agent, &(npc_packed){npc_ref_make("unheard", "()"), 0}, NULL),
                     NPC_IGNORED);
    for (int i = 0; i < 8; i++) {
        OK(ai_send_report(world, play->agent));
    }
    assert_int_equal(ai_send_report(world, play->agent), NPC_ERROR_FULL);
}

static void accessors_outlast_a_reload_as_far_as_the_values_fit(void **kept) {
    game *play = *kept;
    play->edited = fixture_compile("record Mark { added: int = 7; n: int }\n"
                                   "signal measured(ok: int)\n"
                                   "behavior digger {\n"
                                   "  blackboard { home: Mark = Mark(n: 1); names: list[4] of string[9] }\n"
                                   "  on measured { names = [\"a\", \"b\", \"c\"] }\n"
                                   "  state idle {}\n"
                                   "}");
    OK(npc_replace(play->world, fixture_behavior(play->edited, NULL), NULL));
    npc_value held;
    OK(ai_digger_set_home(play->world, play->agent, &(ai_Mark){.n = 2}));
    OK(npc_get(play->world, play->agent, npc_named("home"), &held));
    GET(ai_Mark, home);
    assert_true(home.n == 2 && npc_value_field(held, "added").as.integer == 7);

    GET(ai_list2_string4, names);
    assert_int_equal(ai_send_measured(play->world, play->agent, true, npc_opt_float_none(), (npc_vec3){0, 0, 0}, 0),
                     NPC_ERROR_TYPE);
    OK(npc_send(play->world, play->agent, npc_named("measured"), (npc_value[]){npc_value_int(1)}, 1));
    step(play);
    assert_int_equal(ai_digger_get_names(play->world, play->agent, &names), NPC_ERROR_TYPE);
    assert_string_equal(names.items[0], "al");
    npc_layer_info legs;
    assert_int_equal(ai_digger_layer_legs(play->world, play->agent, &legs), NPC_ERROR_NOT_FOUND);
}

#define IN_A_WORLD(test) cmocka_unit_test_setup_teardown(test, create_world, destroy_world)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_has_its_defaults_and_may_be_a_constant),
        IN_A_WORLD(a_list_is_read_changed_and_written),
        IN_A_WORLD(an_optional_record_is_set_and_cleared),
        IN_A_WORLD(a_spawn_takes_records_and_lists),
        IN_A_WORLD(a_struct_that_is_not_a_value_is_refused_and_changes_nothing),
        IN_A_WORLD(payloads_actions_and_queries_carry_records_and_lists),
        IN_A_WORLD(a_task_takes_and_gives_records_and_lists),
        IN_A_WORLD(members_of_an_instance_share_its_keys_and_tokens),
        IN_A_WORLD(a_global_is_reached_through_the_world),
        IN_A_WORLD(a_layer_tells_its_leaf_and_a_task_that_its_live_argument_changed),
        IN_A_WORLD(a_packed_payload_arrives_as_its_values_would),
        IN_A_WORLD(plain_values_are_checked_like_any_other),
        IN_A_WORLD(accessors_outlast_a_reload_as_far_as_the_values_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
