/* A game that reaches the runtime only through generated headers. */
#include "every_type.npc.h"
#include "reserved.npc.h"
#include "scout.npc.h"
#include "sentry.npc.h"

#include <npc/reload.h>

#include "support/fixture.h"
#include "support/unit.h"

#define OK(call) assert_int_equal(call, NPC_OK)

/* Reads a key of every_type into `name`. */
#define GET(type, name)                                                                                                \
    type name = {0};                                                                                                   \
    OK(ai_every_type_get_##name(play->world, play->agent, &name))

typedef struct game {
    npc_world *world;
    npc_agent agent;
    npc_task task;
    ai_take_args taken;
    npc_opt_int told;
    ai_opt_Stance told_stance;
    npc_stop_reason reason;
    int starts, stops, batches, destroyed;
} game;

static npc_status take_start(npc_call *call, const ai_take_args *args, ai_take_state *memory) {
    game *play = npc_call_user(call);
    play->taken = *args;
    play->task = npc_call_task(call);
    memory->flag = true;
    memory->count = npc_opt_int_of(9);
    return NPC_RUNNING;
}

static void take_stop(npc_call *call, const ai_take_args *args, ai_take_state *memory, npc_stop_reason reason) {
    game *play = npc_call_user(call);
    play->stops += args->b && memory->flag;
    play->reason = reason;
}

static npc_status give_tick(npc_call *call, const ai_give_args *args, ai_give_state *memory) {
    (void)call;
    (void)args;
    ai_give_clear_ob(memory);
    OK(ai_give_set_s(memory, "12345"));
    assert_int_equal(ai_give_set_s(memory, "123456"), NPC_ERROR_ARGUMENT);
    assert_int_equal(ai_give_set_s(memory, NULL), NPC_ERROR_ARGUMENT);
    ai_give_set_d(memory, 3 * NPC_SECOND);
    OK(ai_give_set_os(memory, "abc"));
    ai_give_set_v(memory, ai_home);
    ai_give_set_m(memory, ai_Stance_crouch);
    ai_give_set_om(memory, ai_Stance_prone);
    return NPC_SUCCEEDED;
}

static void tell(npc_call *call, npc_opt_bool b, npc_opt_int i, float f, const char *s, npc_vec3 v, ai_opt_Stance m) {
    game *play = npc_call_user(call);
    assert_true(b.has && b.value && f == ai_third && v.y == ai_home.y);
    assert_string_equal(s, ai_motto);
    play->told = i;
    play->told_stance = m;
}

static ai_opt_Stance favourite(npc_call *call, npc_opt_entity of) {
    (void)call;
    return of.has ? ai_opt_Stance_of(ai_Stance_crouch) : ai_opt_Stance_none();
}

static const char *nickname(npc_call *call) {
    (void)call;
    return "Bob";
}

static void step(const game *play) {
    npc_step_desc desc = {.dt = 0.5};
    OK(npc_step(play->world, &desc, NULL));
}

static int create_world(void **kept) {
    game *play = *kept = test_calloc(1, sizeof(game));
    OK(npc_world_create(NULL, &play->world));
    ai_take_provider taker = {.start = take_start, .stop = take_stop, .user = play};
    ai_give_provider giver = {.tick = give_tick};
    ai_tell_provider teller = {.call = tell, .user = play};
    ai_favourite_provider chooser = {.call = favourite};
    ai_nickname_provider namer = {.call = nickname};
    OK(ai_provide_take(play->world, &taker));
    OK(ai_provide_give(play->world, &giver));
    OK(ai_provide_tell(play->world, &teller));
    OK(ai_provide_favourite(play->world, &chooser));
    OK(ai_provide_nickname(play->world, &namer));
    OK(npc_register(play->world, &ai_every_type));
    OK(npc_register(play->world, &ai_scout));
    OK(npc_register(play->world, &ai_sentry));
    OK(ai_every_type_spawn(play->world, NULL, &play->agent));
    return 0;
}

static int destroy_world(void **kept) {
    OK(npc_world_destroy(((game *)*kept)->world));
    test_free(*kept);
    return 0;
}

static void constants_keep_their_values(void **kept) {
    (void)kept;
    assert_true(ai_most == INT32_MAX && ai_least == INT32_MIN && 1 - ai_debt == 6);
    assert_true(ai_third == (float)(1.0 / 3.0) && ai_huge == (float)1e30 && ai_home.y == -2.5F);
    assert_true(ai_pause == 1500 * NPC_MILLISECOND && ai_early == -2 * NPC_SECOND);
    assert_true(ai_yes && ai_boss == 7 && ai_low == ai_Stance_prone);
    assert_string_equal(ai_motto, "?\?/ \"\303\251\" \\ */\n\t1");
    assert_string_equal(ai_name_of_Stance(ai_Stance_crouch), "crouch");
    assert_null(ai_name_of_Stance((ai_Stance)3));
}

static void a_payload_of_every_type_arrives(void **kept) {
    game *play = *kept;
    OK(ai_send_plain(play->world, play->agent, true, -4, 2.5F, NPC_SECOND, "hey", UINT64_MAX, ai_home,
                     ai_Stance_prone));
    step(play);
    GET(bool, b);
    GET(int32_t, i);
    GET(float, f);
    GET(npc_duration, d);
    GET(const char *, s);
    GET(npc_entity, e);
    GET(npc_vec3, v);
    GET(ai_Stance, m);
    assert_true(b && i == -4 && f == 2.5F && d == NPC_SECOND && e == UINT64_MAX && v.y == -2.5F &&
                m == ai_Stance_prone);
    assert_string_equal(s, "hey");
}

static void expect_optionals(const game *play, bool has) {
    GET(npc_opt_bool, ob);
    GET(npc_opt_int, oi);
    GET(npc_opt_float, of);
    GET(npc_opt_duration, od);
    GET(const char *, os);
    GET(npc_opt_entity, oe);
    GET(npc_opt_vec3, ov);
    GET(ai_opt_Stance, om);
    assert_int_equal(ob.has + oi.has + of.has + od.has + (os != NULL) + oe.has + ov.has + om.has, has ? 8 : 0);
    assert_true(!has || (!ob.value && oi.value == 1 && of.value == 2 && od.value == 3 && os[0] == '4' &&
                         oe.value == 5 && ov.value.x == 1 && om.value == ai_Stance_crouch));
}

static void optionals_carry_a_value_or_none(void **kept) {
    game *play = *kept;
    OK(ai_send_maybe(play->world, play->agent, npc_opt_bool_of(false), npc_opt_int_of(1), npc_opt_float_of(2),
                     npc_opt_duration_of(3), "4", npc_opt_entity_of(5), npc_opt_vec3_of(ai_home),
                     ai_opt_Stance_of(ai_Stance_crouch)));
    step(play);
    expect_optionals(play, true);
    OK(ai_send_maybe(play->world, play->agent, npc_opt_bool_none(), npc_opt_int_none(), npc_opt_float_none(),
                     npc_opt_duration_none(), NULL, npc_opt_entity_none(), npc_opt_vec3_none(), ai_opt_Stance_none()));
    step(play);
    expect_optionals(play, false);
}

static void a_sense_may_call_its_payload_anything(void **kept) {
    game *play = *kept;
    OK(ai_remember_sound(play->world, play->agent, 12, 0.5F, 30, ai_home, 77, ai_opt_Stance_of(ai_Stance_prone)));
    step(play);
    GET(int32_t, i);
    GET(npc_entity, e);
    GET(ai_opt_Stance, om);
    assert_true(i == 77 && e == 12 && om.value == ai_Stance_prone);
}

static void a_task_sees_its_arguments_and_can_be_finished_from_outside(void **kept) {
    game *play = *kept;
    step(play);
    const ai_take_args *args = &play->taken;
    assert_true(args->b && args->d == ai_pause && args->v.y == -2.5F && args->m == ai_Stance_prone);
    assert_true(args->ob.has && !args->ob.value && args->oe.value == 7 && args->has_os && !args->om.has);
    assert_string_equal(args->s, "hello");
    assert_string_equal(args->os, "hi");

    npc_value count;
    ai_take_state *memory = NULL;
    ai_give_state *other = NULL;
    OK(ai_take_get_state(play->world, play->task, &memory));
    memory->count.value++;
    OK(npc_task_get(play->world, play->task, "count", &count));
    assert_int_equal(count.as.integer, 10);
    assert_int_equal(ai_give_get_state(play->world, play->task, &other), NPC_ERROR_TYPE);
    assert_int_equal(ai_give_finish(play->world, play->task, NPC_FAILED), NPC_ERROR_TYPE);
    OK(ai_take_finish(play->world, play->task, NPC_SUCCEEDED));
    assert_int_equal(ai_take_finish(play->world, play->task, NPC_SUCCEEDED), NPC_ERROR_STALE);
    step(play);
    assert_true(play->stops == 1 && play->reason == NPC_STOP_COMPLETED);
}

static void only_the_out_values_that_were_set_reach_their_keys(void **kept) {
    game *play = *kept;
    npc_initial values[] = {ai_every_type_initial_giving(true), ai_every_type_initial_i(41)};
    npc_spawn_desc spawn = {.values = values, .value_count = 2};
    OK(ai_every_type_spawn(play->world, &spawn, &play->agent));
    assert_true(npc_in_state(play->world, play->agent, ai_every_type_state_gives));
    assert_false(npc_in_state(play->world, play->agent, ai_every_type_state_takes));
    step(play);
    GET(npc_opt_bool, ob);
    GET(const char *, s);
    GET(npc_duration, d);
    GET(const char *, os);
    GET(npc_opt_vec3, ov);
    GET(ai_Stance, m);
    GET(ai_opt_Stance, om);
    GET(int32_t, i);
    assert_true(!ob.has && d == 3 * NPC_SECOND && ov.has && ov.value.y == -2.5F && i == 41);
    assert_true(m == ai_Stance_crouch && om.has && om.value == ai_Stance_prone);
    assert_string_equal(s, "12345");
    assert_string_equal(os, "abc");
}

static void actions_and_queries_take_and_give_c_values(void **kept) {
    game *play = *kept;
    OK(ai_every_type_set_oi(play->world, play->agent, 6));
    OK(ai_every_type_set_oe(play->world, play->agent, 3));
    OK(ai_send_ping(play->world, play->agent));
    step(play);
    assert_true(play->told.has && play->told.value == 6 && !play->told_stance.has);
    OK(ai_every_type_clear_oi(play->world, play->agent));
    OK(ai_every_type_clear_oe(play->world, play->agent));
    OK(ai_send_ping(play->world, play->agent));
    step(play);
    assert_true(!play->told.has && play->told_stance.value == ai_Stance_crouch);
    GET(ai_opt_Stance, om);
    GET(const char *, s);
    assert_false(om.has);
    assert_string_equal(s, "Bob");
}

static void a_key_with_a_default_can_start_as_none(void **kept) {
    game *play = *kept;
    npc_initial value = ai_every_type_without_ob();
    npc_spawn_desc spawn = {.values = &value, .value_count = 1};
    OK(ai_every_type_spawn(play->world, &spawn, &play->agent));
    expect_optionals(play, false);
}

static void bad_arguments_get_errors_and_change_nothing(void **kept) {
    game *play = *kept;
    int32_t untouched = 5;
    assert_int_equal(ai_every_type_get_i(play->world, play->agent, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(ai_every_type_get_i(NULL, play->agent, &untouched), NPC_ERROR_ARGUMENT);
    assert_int_equal(ai_every_type_get_i(play->world, (npc_agent){0, 0}, &untouched), NPC_ERROR_STALE);
    assert_int_equal(ai_scout_get_health(play->world, play->agent, &untouched), NPC_ERROR_NOT_FOUND);
    assert_int_equal(untouched, 5);
    assert_int_equal(ai_every_type_set_s(play->world, play->agent, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(ai_every_type_set_s(play->world, play->agent, "too long"), NPC_ERROR_ARGUMENT);
    assert_int_equal(ai_every_type_set_m(play->world, play->agent, (ai_Stance)3), NPC_ERROR_ARGUMENT);
    assert_int_equal(ai_provide_rest(play->world, NULL), NPC_ERROR_ARGUMENT);
    ai_assert_provider without_a_call = {0};
    assert_int_equal(ai_provide_assert(play->world, &without_a_call), NPC_ERROR_ARGUMENT);
}

static npc_status count_start(npc_call *call, const ai_rest_args *args, ai_rest_state *memory) {
    (void)memory;
    ((game *)npc_call_user(call))->starts += args->stance == ai_Stance_crouch;
    return NPC_RUNNING;
}

static void count_destroy(void *user) {
    ((game *)user)->destroyed++;
}

static void one_provider_and_a_bases_accessors_serve_a_derived_behavior(void **kept) {
    game *play = *kept;
    ai_rest_provider rester = {.start = count_start, .destroy = count_destroy, .user = play};
    OK(ai_provide_rest(play->world, &rester));
    npc_agent sentry;
    OK(ai_scout_spawn(play->world, NULL, NULL));
    OK(ai_sentry_spawn(play->world, NULL, &sentry));
    OK(ai_send_damaged(play->world, sentry, 25));
    step(play);
    int32_t health = 0;
    OK(ai_scout_get_health(play->world, sentry, &health));
    assert_int_equal(health, 125);
    assert_true(npc_in_state(play->world, sentry, ai_scout_state_resting));
    assert_int_equal(play->starts, 2);
    OK(npc_world_destroy(play->world));
    play->world = NULL;
    assert_int_equal(play->destroyed, 1);
}

static void finish_entity_two(const ai_rest_batch *batch) {
    ((game *)batch->user)->batches += batch->dt == 0.5F ? (int)batch->count : 0;
    for (size_t i = 0; i < batch->count; i++) {
        ai_rest_item item = ai_rest_batch_item(batch, i);
        assert_int_equal(item.args->stance, ai_Stance_crouch);
        *item.result = (uint8_t)(item.entity == 2 ? NPC_SUCCEEDED : NPC_RUNNING);
    }
}

static void a_batch_tick_gets_every_instance_and_can_finish_one(void **kept) {
    game *play = *kept;
    ai_rest_provider rester = {.batch = finish_entity_two, .user = play};
    OK(ai_provide_rest(play->world, &rester));
    for (npc_spawn_desc spawn = {.entity = 1}; spawn.entity <= 3; spawn.entity++) {
        OK(ai_scout_spawn(play->world, &spawn, NULL));
    }
    step(play);
    assert_int_equal(play->batches, 3);
    step(play);
    assert_int_equal(play->batches, 3 + 2);
}

static void enums_keep_their_meaning_when_a_reload_reorders_them(void **kept) {
    game *play = *kept;
    fixture *edited = fixture_compile("enum Stance { swim, prone, stand, crouch }\n"
                                      "signal posed(stance: Stance)\n"
                                      "behavior scout {\n"
                                      "  blackboard { stance: Stance = Stance.swim; health: int = 1 }\n"
                                      "  on posed if it.stance == Stance.crouch { stance = Stance.stand }\n"
                                      "  state resting {}\n"
                                      "}");
    OK(npc_replace(play->world, fixture_behavior(edited, NULL), NULL));
    npc_agent scout;
    ai_Stance stance = ai_Stance_stand;
    npc_value value;
    OK(ai_scout_spawn(play->world, NULL, &scout));
    assert_int_equal(ai_scout_get_stance(play->world, scout, &stance), NPC_ERROR_TYPE);
    assert_non_null(strstr(npc_world_error(play->world), "Stance.swim"));

    OK(ai_scout_set_stance(play->world, scout, ai_Stance_prone));
    OK(npc_get(play->world, scout, npc_named("stance"), &value));
    assert_int_equal(value.as.member.index, 1);
    OK(ai_scout_get_stance(play->world, scout, &stance));
    assert_int_equal(stance, ai_Stance_prone);

    OK(ai_send_posed(play->world, scout, ai_Stance_crouch));
    step(play);
    OK(ai_scout_get_stance(play->world, scout, &stance));
    assert_int_equal(stance, ai_Stance_stand);
    OK(npc_world_destroy(play->world));
    play->world = NULL;
    fixture_free(edited);
}

static npc_status start_switch(npc_call *call, const ai_switch_args *args, ai_switch_state *memory) {
    (void)call;
    assert_true(args->class__ == ai_class_int && args->class_ == 2 && args->EOF_ == 3 && args->x__LINE__ == 4);
    assert_true(args->x_Bool && !args->has_near_ && !args->has_near);
    ai_switch_set_errno(memory, 8);
    assert_true(memory->ai_errno_ == 0 && memory->ai_level == 0);
    assert_true(memory->out_errno == 0 && memory->errno_is_set == 0 && memory->bool_ == 0 && memory->min == 0);
    return NPC_SUCCEEDED;
}

static void reserved_action(npc_call *call, int32_t a, int32_t b, int32_t c, int32_t d, bool e) {
    ((game *)npc_call_user(call))->starts = e ? a * 1000 + b * 100 + c * 10 + d : 0;
}

static ai_class reserved_query(npc_call *call, int32_t a, int32_t b, int32_t c) {
    (void)call;
    return a < b && b < c ? ai_class_min : ai_class_default;
}

static void names_that_c_reserves_work(void **kept) {
    game *play = *kept;
    ai_switch_provider task = {.start = start_switch};
    ai_assert_provider action = {.call = reserved_action, .user = play};
    ai_max_provider query = {.call = reserved_query};
    OK(ai_provide_switch(play->world, &task));
    OK(ai_provide_assert(play->world, &action));
    OK(ai_provide_max(play->world, &query));
    OK(npc_register(play->world, &ai_static));
    OK(ai_static_spawn(play->world, NULL, &play->agent));
    OK(ai_send_delete(play->world, play->agent, 1, 2, 3, ai_class_NULL, 0, 0, 0, 0));
    step(play);
    int32_t sum = 0;
    int32_t given = 0;
    ai_class answer = ai_class_default;
    OK(ai_static_get_default(play->world, play->agent, &sum));
    OK(ai_static_get_world(play->world, play->agent, &given));
    OK(ai_static_get_value(play->world, play->agent, &answer));
    assert_true(sum == 321 && given == 8 && answer == ai_class_min && play->starts == 1234);
    assert_true(npc_in_state(play->world, play->agent, ai_static_state_register_goto));
}

#define IN_A_WORLD(test) cmocka_unit_test_setup_teardown(test, create_world, destroy_world)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constants_keep_their_values),
        IN_A_WORLD(a_payload_of_every_type_arrives),
        IN_A_WORLD(optionals_carry_a_value_or_none),
        IN_A_WORLD(a_sense_may_call_its_payload_anything),
        IN_A_WORLD(a_task_sees_its_arguments_and_can_be_finished_from_outside),
        IN_A_WORLD(only_the_out_values_that_were_set_reach_their_keys),
        IN_A_WORLD(actions_and_queries_take_and_give_c_values),
        IN_A_WORLD(a_key_with_a_default_can_start_as_none),
        IN_A_WORLD(bad_arguments_get_errors_and_change_nothing),
        IN_A_WORLD(one_provider_and_a_bases_accessors_serve_a_derived_behavior),
        IN_A_WORLD(a_batch_tick_gets_every_instance_and_can_finish_one),
        IN_A_WORLD(enums_keep_their_meaning_when_a_reload_reorders_them),
        IN_A_WORLD(names_that_c_reserves_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
