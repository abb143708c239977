// `move_to` on floors, hills and links that stay as they are.
#include "terrain.hpp"

namespace {

void a_goal_on_a_floor_without_stairs_fails_before_the_first_move(void **) {
    landscape ground;
    walkers game(ground.floor(0, 0, 20, 20).floor(8, 8, 14, 14, 4, 4).build());
    for (npc_entity i = 1; i <= 5; i++) {
        float along = 8 + static_cast<float>(i);
        assert_outcome(game.finish(game.spawn(at(2, 2), {along, 4, along}, 2, 0.25F, i)), "no_path");
    }
    assert_true(game.sent.empty());
    assert_outcome(game.finish(game.spawn(at(2, 2), {11, 4, 11}, 2, 9, 6)), "there");
    assert_true(game.body(6).y < 0.3F);
}

void it_goes_over_a_hill_at_its_speed_and_no_leg_cuts_through(void **) {
    landscape ground;
    ground.floor(0, 0, 5, 6).floor(5, 0, 10, 6, 0, 3).floor(10, 0, 15, 6, 3, 0).floor(15, 0, 20, 6).build();
    for (double dt : {0.02, 1.0, 100.0}) {
        walkers game(ground);
        game.dt = dt;
        assert_outcome(game.finish(game.spawn(at(2, 3), at(18, 3))), "there");
        npc_vec3 from = at(2, 3);
        for (npc_vec3 to : game.sent) {
            float hill = std::max(0.0F, 3 - 0.6F * std::fabs((from.x + to.x) / 2 - 10));
            assert_true(std::fabs((from.y + to.y) / 2 - hill) < 0.35F);
            from = to;
        }
        const double seconds = (6 + 2 * std::hypot(5, 3)) / 2;
        assert_true(std::fabs(game.steps * dt - seconds) < 0.25 + 2 * dt);
    }
}

void a_body_whose_origin_is_above_its_feet_arrives(void **) {
    landscape ground; // with a low ceiling, and a platform at the height of the origin
    ground.floor(0, 0, 20, 6).floor(0, 0, 20, 3, 2.3F, 2.3F).floor(0, 6, 20, 12, 1, 1).build();
    for (body_kind kind : {body_kind::put, body_kind::steered}) {
        for (float goal_height : {0.0F, 1.0F}) {
            walkers game(ground);
            game.kind = kind;
            game.lift = 1;
            assert_outcome(game.finish(game.spawn(at(2, 5.3F), {18, goal_height, 1.5F})), "there");
            assert_near(game.feet(), at(18, 1.5F), 0.35F);
        }
    }
}

// Its height is the real ground's, which the mesh lies above.
void a_body_on_the_treads_of_stairs_arrives(void **) {
    landscape ground;
    ground.floor(0, 0, 4, 3).floor(8, 0, 12, 12, 3, 3);
    for (int i = 0; i < 10; i++) {
        auto tread = static_cast<float>(i);
        ground.floor(4 + 0.4F * tread, 0, 4.4F + 0.4F * tread, 3, 0.3F * tread + 0.3F, 0.3F * tread + 0.3F);
    }
    ground.build();
    for (float speed : {1.0F, 2.0F, 3.0F}) {
        walkers game(ground);
        game.dt = 1.0 / 30;
        game.after_step = [&] {
            game.body().y = 0.3F * std::min(std::max(std::ceil((game.body().x - 4) / 0.4F), 0.0F), 10.0F);
        };
        assert_outcome(game.finish(game.spawn(at(1, 1), {9, 3, 11}, speed)), "there");
    }
}

void a_body_that_lands_a_step_below_the_mesh_has_left_the_link(void **) {
    tiled_floor ground({"00  00"}, {{at(3.5F, 1), at(8.5F, 1), false}});
    walkers game(ground);
    game.lift = -0.35F;
    assert_outcome(game.finish(game.spawn(at(1, 1), at(11, 1))), "there");
    assert_string_equal(game.links.c_str(), "+1-1");
}

void on_a_spiral_ramp_it_never_skips_a_floor(void **) {
    for (float rise : {2.7F, 3.1F, 3.6F, 4.4F}) {
        auto ramp = [=](float radius, int part) {
            float turns = static_cast<float>(part) / 24;
            return npc_vec3{radius * std::cos(6.2831853F * turns), rise * turns, radius * std::sin(6.2831853F * turns)};
        };
        landscape ground;
        for (int i = 0; i < 72; i++) {
            ground.corners.insert(ground.corners.end(),
                                  {ramp(2, i), ramp(2, i + 1), ramp(6, i + 1), ramp(2, i), ramp(6, i + 1), ramp(6, i)});
        }
        walkers game(ground.floor(-12, -12, 12, 12).build());
        assert_outcome(game.finish(game.spawn(at(9, -9), ramp(4, 70))), "there");
        for (size_t i = 1; i < game.sent.size(); i++) {
            assert_near(game.sent[i - 1], game.sent[i], 0.6F);
        }
        assert_true(game.steps > 200);
    }
}

void a_body_beside_the_mesh_walks_onto_it(void **) {
    tiled_floor ground({"0000"});
    walkers game(ground);
    game.strays = true;
    npc_agent agent = game.spawn(at(1, 3.5F), at(7, 1));
    game.step();
    assert_near(game.body(), at(1, 3.3F), 0.01F);
    assert_outcome(game.finish(agent), "there");
}

void each_failure_has_its_cause(void **) {
    tiled_floor ground({"00000000 0", "00000000  "});
    npc_detour_desc few{};
    few.max_nodes = 4;
    walkers game(ground);
    walkers hasty(ground, few);
    assert_outcome(game.finish(game.spawn(at(1, 1), at(19, 1))), "no_path");
    assert_outcome(game.finish(game.spawn(at(1, 9), at(5, 1), 2, 0, 2)), "off_mesh");
    assert_outcome(game.finish(game.spawn(at(1, 1), at(5, 9), 2, 0, 3)), "goal_off_mesh");
    assert_outcome(game.finish(game.spawn(at(1, 1), at(5, 5), 2, 0, 4)), "goal_off_mesh");
    assert_outcome(game.finish(game.spawn(at(1, 1), at(5, 1), 0, 0, 5)), "stuck");
    assert_outcome(game.finish(game.spawn(at(1, 1), at(5, 1), -1, 0, 6)), "refused");
    assert_outcome(hasty.finish(hasty.spawn(at(1, 1), at(15, 1))), "out_of_nodes");
}

void a_body_that_does_not_get_on_is_stuck_after_the_stated_time(void **) {
    tiled_floor ground({"0000000000"});
    for (float seconds : {2.0F, INFINITY}) {
        walkers game(ground, {}, [=](npc_navigation_desc &desc) { desc.stuck_after = seconds; });
        game.kind = body_kind::blocked;
        game.after_step = [&] { ground.rebuild_tile(1, 0); }; // a new path is no progress
        assert_outcome(game.finish(game.spawn(at(1, 1), at(19, 1)), 200), seconds == 2 ? "stuck" : "walking");
        assert_true(seconds != 2 || (game.steps >= 20 && game.steps <= 23));
    }
}

void one_push_is_made_up_for_and_endless_pushes_are_not(void **) {
    tiled_floor ground({"00000000000000000000"});
    for (bool endless : {false, true}) {
        walkers game(ground);
        game.after_step = [&] {
            if (game.steps == 99 || (endless && game.steps % 20 == 19)) {
                game.body() = at(1, 1);
            }
        };
        assert_outcome(game.finish(game.spawn(at(1, 1), at(39, 1))), endless ? "stuck" : "there");
    }
}

void a_slow_walker_is_not_stuck(void **) {
    tiled_floor ground({"00"});
    walkers game(ground);
    assert_outcome(game.finish(game.spawn(at(1, 1), at(2, 1), 0.01F)), "there");
}

const ladder upright = {{3.9F, 0, 1}, {4.1F, 6, 1}, true};

void a_ladder_is_climbed_both_ways_and_the_game_is_told(void **) {
    tiled_floor ground({"0066"}, {upright});
    for (int way = 0; way < 8; way++) {
        walkers game(ground);
        bool up = way % 2 == 0;
        game.lift = way & 2 ? 1.0F : 0.0F;
        npc_vec3 foot = up ? upright.start : upright.end;
        npc_agent agent = game.spawn(way & 4 ? foot : ground.middle(up ? 0 : 3, 0), ground.middle(up ? 3 : 0, 0));
        int on_link = 0;
        game.after_step = [&] { on_link += npc_navigation_link(game.navigation, agent) != nullptr; };
        assert_outcome(game.finish(agent), "there");
        assert_in_range(on_link, 29, 31);
        assert_string_equal(game.links.c_str(), "+1-1");
        assert_near(game.link.start, foot, 0.01F);
        assert_true(game.link.flags == 1 && game.link.area == 3);
    }
}

void the_game_may_play_a_jump_of_its_own(void **) {
    tiled_floor ground({"00  00"}, {{at(3.5F, 1), at(8.5F, 1), false}});
    for (int air_steps : {3, 40}) {
        walkers game(ground);
        int in_air = 0;
        npc_agent agent = game.spawn(at(1, 1), at(11, 1));
        game.after_step = [&] {
            const npc_path_link *link = npc_navigation_link(game.navigation, agent);
            game.kind = link ? body_kind::blocked : body_kind::put;
            if (link) {
                game.body() = ++in_air < air_steps ? npc_vec3{6, 5, 1} : link->end;
            }
        };
        assert_outcome(game.finish(agent), "there");
        assert_int_equal(in_air, air_steps);
        assert_outcome(game.finish(game.spawn(at(11, 1), at(1, 1), 2, 0, 2)), "no_path");
    }
}

void a_move_that_begins_halfway_up_a_ladder_goes_on_along_it(void **) {
    for (bool both_ways : {false, true}) {
        tiled_floor ground({"0066"}, {{upright.start, upright.end, both_ways}});
        walkers game(ground);
        npc_agent agent = game.spawn(upright.start, ground.middle(3, 0));
        game.step(15);
        assert_ok(npc_destroy(game.r->world, agent));
        assert_string_equal(game.links.c_str(), "+1-1");
        npc_vec3 halfway = game.body();
        assert_outcome(game.finish(game.spawn(halfway, ground.middle(3, 0))), "there");
        assert_string_equal(game.links.c_str(), "+1-1+1-1");
        assert_outcome(game.finish(game.spawn(halfway, at(1, 1), 2, 0, 2)), both_ways ? "there" : "no_path");
    }
}

void the_corners_ahead_include_both_ends_of_a_link(void **) {
    tiled_floor ground({"0066"}, {upright});
    walkers game(ground);
    npc_agent agent = game.spawn(at(1, 1), ground.middle(3, 0));
    game.step();
    npc_vec3 ahead[4];
    assert_int_equal(npc_navigation_path(game.navigation, agent, ahead, 4), 3);
    assert_near(ahead[0], upright.start, 0.01F);
    assert_near(ahead[1], upright.end, 0.01F);
    assert_near(ahead[2], ground.middle(3, 0), 0.01F);
}

void a_way_longer_than_a_corridor_is_walked_straight_and_without_a_pause(void **) {
    tiled_floor ground({std::string(200, '0')});
    walkers game(ground);
    assert_outcome(game.finish(game.spawn(at(1, 0.5F), at(399, 1.5F), 10)), "there");
    assert_in_range(game.steps, 398, 400);
    for (npc_vec3 to : game.sent) {
        assert_near(to, at(to.x, 0.5F + (to.x - 1) / 398), 0.01F);
    }
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(a_goal_on_a_floor_without_stairs_fails_before_the_first_move),
        cmocka_unit_test(it_goes_over_a_hill_at_its_speed_and_no_leg_cuts_through),
        cmocka_unit_test(a_body_whose_origin_is_above_its_feet_arrives),
        cmocka_unit_test(a_body_on_the_treads_of_stairs_arrives),
        cmocka_unit_test(a_body_that_lands_a_step_below_the_mesh_has_left_the_link),
        cmocka_unit_test(on_a_spiral_ramp_it_never_skips_a_floor),
        cmocka_unit_test(a_body_beside_the_mesh_walks_onto_it),
        cmocka_unit_test(each_failure_has_its_cause),
        cmocka_unit_test(a_body_that_does_not_get_on_is_stuck_after_the_stated_time),
        cmocka_unit_test(one_push_is_made_up_for_and_endless_pushes_are_not),
        cmocka_unit_test(a_slow_walker_is_not_stuck),
        cmocka_unit_test(a_ladder_is_climbed_both_ways_and_the_game_is_told),
        cmocka_unit_test(the_game_may_play_a_jump_of_its_own),
        cmocka_unit_test(a_move_that_begins_halfway_up_a_ladder_goes_on_along_it),
        cmocka_unit_test(the_corners_ahead_include_both_ends_of_a_link),
        cmocka_unit_test(a_way_longer_than_a_corridor_is_walked_straight_and_without_a_pause),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
