// Seeded mazes. NPC_SEEDS sets how many.
#include <cstdlib>
#include <random>

#include "terrain.hpp"

namespace {

struct dice {
    std::mt19937 engine;

    int below(int count) {
        return static_cast<int>(engine() % static_cast<unsigned>(count));
    }
    float around(float middle, float reach) {
        return middle + reach * static_cast<float>(below(201) - 100) / 100;
    }
};

unsigned seed_count(unsigned usual) {
    const char *given = std::getenv("NPC_SEEDS");
    return given ? static_cast<unsigned>(std::strtoul(given, nullptr, 10)) : usual;
}

std::vector<std::string> maze(dice &roll, int side, int holes_in_ten) {
    std::vector<std::string> rows(static_cast<size_t>(side));
    for (std::string &row : rows) {
        for (int x = 0; x < side; x++) {
            row += roll.below(10) < holes_in_ten ? ' ' : '0';
        }
    }
    return rows;
}

npc_vec3 somewhere(dice &roll, const tiled_floor &ground) {
    for (;;) {
        int x = roll.below(static_cast<int>(ground.plan.size()));
        int z = roll.below(static_cast<int>(ground.plan.size()));
        float reach = roll.below(2) ? 0.95F : 0; // from the middles, ways go exactly through corners
        if (ground.cell(x, z) != ' ') {
            npc_vec3 middle = ground.middle(x, z);
            return {roll.around(middle.x, reach), middle.y, roll.around(middle.z, reach)};
        }
    }
}

void flood(std::vector<std::string> &plan, size_t x, size_t z) {
    if (z < plan.size() && x < plan.size() && plan[z][x] == '0') {
        plan[z][x] = '~';
        flood(plan, x + 1, z);
        flood(plan, x - 1, z);
        flood(plan, x, z + 1);
        flood(plan, x, z - 1);
    }
}

void vary(walkers &game, dice &roll) {
    const double steps[] = {1.0 / 60, 0.1, 1};
    game.kind = roll.below(2) ? body_kind::put : body_kind::steered;
    game.lift = static_cast<float>(roll.below(3)) / 2;
    game.dt = steps[roll.below(3)];
}

void in_a_maze_it_arrives_exactly_when_there_is_a_way(void **) {
    for (unsigned seed = 0; seed < seed_count(60); seed++) {
        dice roll{std::mt19937(seed)};
        tiled_floor ground(maze(roll, seed % 4 ? 12 : 40, 3));
        walkers game(ground);
        vary(game, roll);
        npc_vec3 start = somewhere(roll, ground);
        npc_vec3 goal = somewhere(roll, ground);
        std::vector<std::string> reached = ground.plan;
        flood(reached, static_cast<size_t>(start.x / 2), static_cast<size_t>(start.z / 2));
        bool way = reached[static_cast<size_t>(goal.z / 2)][static_cast<size_t>(goal.x / 2)] == '~';
        game.strays = game.kind == body_kind::steered && game.dt == 1; // its drift takes it off the mesh
        std::string outcome = game.finish(game.spawn(start, goal, 6, 0), 20000);
        bool near = rig_distance(game.feet(), goal) <= 0.51F;
        if (outcome == "there" ? !near : way || outcome != "no_path" || !game.sent.empty()) {
            fail_msg("seed %u: %s", seed, outcome.c_str());
        }
    }
}

void on_hills_it_arrives_wherever_it_sets_out_for(void **) {
    unsigned arrived = 0;
    for (unsigned seed = 0; seed < seed_count(60) / 10; seed++) {
        dice roll{std::mt19937(seed)};
        tiled_floor plan(maze(roll, 10, 1));
        float heights[11] = {0};
        landscape ground;
        for (int x = 0; x < 10; x++) {
            heights[x + 1] = roll.around(heights[x], 1.2F);
            for (int z = 0; z < 10; z++) {
                npc_vec3 middle = plan.middle(x, z);
                if (plan.cell(x, z) != ' ') {
                    ground.floor(middle.x - 1, middle.z - 1, middle.x + 1, middle.z + 1, heights[x], heights[x + 1]);
                }
            }
        }
        ground.build();
        auto on_hill = [&](npc_vec3 point) {
            int x = static_cast<int>(point.x / 2);
            npc_vec3 middle = plan.middle(x, static_cast<int>(point.z / 2));
            return npc_vec3{middle.x, (heights[x] + heights[x + 1]) / 2, middle.z};
        };
        for (int walk = 0; walk < 10; walk++) {
            walkers game(ground);
            vary(game, roll);
            game.strays = game.kind == body_kind::steered;
            npc_vec3 start = on_hill(somewhere(roll, plan));
            npc_vec3 goal = on_hill(somewhere(roll, plan));
            std::string outcome = game.finish(game.spawn(start, goal, 4), 20000);
            arrived += outcome == "there";
            if (outcome == "there" ? rig_distance(game.feet(), goal) > 0.75F : !game.sent.empty()) {
                fail_msg("seed %u, walk %d: %s", seed, walk, outcome.c_str());
            }
        }
    }
    assert_true(arrived > seed_count(60) * 3 / 4);
}

void a_rollback_replays_exactly_whatever_the_budget_and_the_number_of_walkers(void **) {
    for (unsigned seed = 0; seed < seed_count(60) / 2; seed++) {
        dice roll{std::mt19937(seed)};
        tiled_floor ground(maze(roll, 16, 2));
        npc_detour_desc desc{};
        desc.max_paths = 1 + static_cast<uint32_t>(roll.below(8));
        desc.iterations = seed % 4 ? 1 + static_cast<uint32_t>(roll.below(60)) : UINT32_MAX;
        walkers game(ground, desc);
        auto play = [&](int count) {
            std::vector<uint64_t> hashes;
            for (int i = 0; i < count; i++) {
                dice turn{std::mt19937(seed + static_cast<unsigned>(npc_world_tick(game.r->world)))};
                npc_entity entity = 1 + static_cast<npc_entity>(turn.below(20));
                (void)npc_destroy(game.r->world, npc_find(game.r->world, entity));
                npc_vec3 start = somewhere(turn, ground);
                game.spawn(start, somewhere(turn, ground), 5, 0.25F, entity);
                game.step();
                hashes.push_back(npc_world_hash(game.r->world));
            }
            return hashes;
        };
        play(20 + roll.below(30));
        rig_checkpoint checkpoint = rig_save(game.r);
        std::vector<uint64_t> first = play(30);
        std::vector<npc_vec3> bodies(game.r->bodies, game.r->bodies + 21);
        rig_load(game.r, checkpoint);
        if (play(30) != first) {
            fail_msg("seed %u", seed);
        }
        assert_memory_equal(bodies.data(), game.r->bodies, 21 * sizeof(npc_vec3));
    }
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(in_a_maze_it_arrives_exactly_when_there_is_a_way),
        cmocka_unit_test(on_hills_it_arrives_wherever_it_sets_out_for),
        cmocka_unit_test(a_rollback_replays_exactly_whatever_the_budget_and_the_number_of_walkers),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
