// `move_to` while the navmesh, the body or the goal changes.
#include "terrain.hpp"

namespace {

const std::vector<std::string> two_ways = {"000000000000", "0          0", "0          0", "0          0",
                                           "000000000000"};

npc_detour_desc one_iteration() {
    npc_detour_desc desc{};
    desc.iterations = 1;
    return desc;
}

void it_goes_around_a_door_that_shuts_and_fails_only_when_all_have(void **) {
    for (int doors : {1, 2}) {
        tiled_floor ground(two_ways);
        walkers game(ground);
        npc_agent agent = game.spawn(at(1, 1), at(23, 1));
        game.step(20);
        ground.enable(9, 0, false);
        ground.enable(9, 4, doors < 2);
        assert_outcome(game.finish(agent), doors == 1 ? "there" : "no_path");
        assert_true(doors == 1 ? game.steps > 190 : game.steps < 23);
    }
}

void it_stops_at_once_when_its_ground_is_taken_away(void **) {
    tiled_floor ground({"000000000000"});
    walkers game(ground);
    npc_agent agent = game.spawn(at(1, 1), at(23, 1));
    game.step(5);
    game.sent.clear();
    ground.remove_tile(0, 0);
    assert_outcome(game.finish(agent), "off_mesh");
    assert_true(game.sent.empty());
}

void tiles_that_are_rebuilt_in_every_step_hold_nobody_up(void **) {
    for (npc_detour_desc desc : {npc_detour_desc{}, one_iteration()}) {
        tiled_floor ground({"000000000000"});
        walkers game(ground, desc);
        game.after_step = [&] { ground.rebuild_tile(game.steps % 3, 0); };
        assert_outcome(game.finish(game.spawn(at(1, 1), at(23, 1))), "there");
        assert_true(desc.iterations || game.steps <= 111);
    }
}

void a_change_at_any_moment_of_a_search_is_noticed(void **) {
    for (int moment = 1; moment < 20; moment++) {
        tiled_floor ground(two_ways);
        ground.enable(0, 1, false);
        ground.enable(11, 0, moment % 2 == 0);
        walkers game(ground, one_iteration());
        npc_agent agent = game.spawn(at(1, 1), at(23, 9), 0.1F);
        game.step(moment / 2);
        ground.enable(0, 1, true);
        ground.enable(2, 0, false);
        game.dt = 1;
        assert_outcome(game.finish(agent), "there");
    }
}

void doors_that_shut_in_turn_do_not_keep_it_walking_for_ever(void **) {
    tiled_floor ground(two_ways);
    walkers game(ground);
    game.after_step = [&] {
        if (game.body().x > 14) {
            ground.enable(9, 0, game.body().z > 5);
            ground.enable(9, 4, game.body().z < 5);
        }
    };
    assert_outcome(game.finish(game.spawn(at(1, 1), at(23, 3)), 5000), "stuck");
}

void a_body_that_is_put_elsewhere_goes_on_from_there(void **) {
    tiled_floor ground(two_ways);
    walkers game(ground);
    npc_agent agent = game.spawn(at(1, 1), at(23, 1));
    game.step(40);
    game.body() = at(15, 9);
    game.step();
    assert_near(game.body(), at(15, 9), 0.21F);
    assert_outcome(game.finish(agent), "there");
}

void a_link_is_finished_though_its_tile_is_rebuilt(void **) {
    tiled_floor ground({"0066"}, {{{3.9F, 0, 1}, {4.1F, 6, 1}, false}});
    walkers game(ground);
    game.after_step = [&] { ground.rebuild_tile(0, 0); };
    assert_outcome(game.finish(game.spawn(at(1, 1), ground.middle(3, 0))), "there");
    assert_string_equal(game.links.c_str(), "+1-1");
}

npc_path_provider inner;

void wrap_provider(npc_navigation_desc &desc) {
    inner = desc.provider;
    desc.provider.poll = [](void *user, npc_ticket ticket, npc_path *path) { return inner.poll(user, ticket, path); };
}

void a_wrapped_provider_gives_corners_in_parts_and_notices_a_shut_door(void **) {
    tiled_floor ground(two_ways);
    npc_detour_desc desc{};
    desc.max_corners = 1;
    walkers game(ground, desc, wrap_provider);
    game.strays = true; // it cuts corners by `corner_radius`
    npc_agent agent = game.spawn(at(1, 1), at(23, 1));
    game.step(20);
    ground.enable(9, 0, false);
    assert_outcome(game.finish(agent), "there");
    assert_true(game.steps > 170);
}

void it_catches_a_goal_that_moves(void **) {
    tiled_floor ground(two_ways);
    npc_detour_desc slow{};
    slow.iterations = 3;
    for (int way = 0; way < 3; way++) {
        walkers game(ground, way == 1 ? slow : npc_detour_desc{}, [=](npc_navigation_desc &desc) {
            if (way == 2) {
                wrap_provider(desc);
            }
        });
        game.strays = way == 2;
        npc_vec3 goal = at(23, 9);
        npc_agent agent = game.spawn(at(1, 1), goal, 3, 0.5F);
        game.step();
        while (game.outcome(agent) == "walking" && goal.x > 1) {
            goal.x -= 0.1F;
            npc_value moved = npc_value_vec3(goal);
            assert_ok(npc_set(game.r->world, agent, npc_named("goal"), &moved));
            game.step();
        }
        assert_outcome(game.outcome(agent), "there");
        assert_near(game.body(), goal, 0.85F);
    }
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_around_a_door_that_shuts_and_fails_only_when_all_have),
        cmocka_unit_test(it_stops_at_once_when_its_ground_is_taken_away),
        cmocka_unit_test(tiles_that_are_rebuilt_in_every_step_hold_nobody_up),
        cmocka_unit_test(a_change_at_any_moment_of_a_search_is_noticed),
        cmocka_unit_test(doors_that_shut_in_turn_do_not_keep_it_walking_for_ever),
        cmocka_unit_test(a_body_that_is_put_elsewhere_goes_on_from_there),
        cmocka_unit_test(a_link_is_finished_though_its_tile_is_rebuilt),
        cmocka_unit_test(a_wrapped_provider_gives_corners_in_parts_and_notices_a_shut_door),
        cmocka_unit_test(it_catches_a_goal_that_moves),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
