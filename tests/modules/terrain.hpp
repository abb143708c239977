// Navmeshes for the tests of `move_to` on Detour, and a world that walks on one.
#ifndef NPC_TESTS_MODULES_TERRAIN_HPP
#define NPC_TESTS_MODULES_TERRAIN_HPP

#include <DetourNavMeshQuery.h>

#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "rig.h"

#include <npc/checkpoint.h>
#include <npc/detour.h>

struct terrain {
    dtNavMesh *mesh = nullptr;

    terrain() = default;
    terrain(const terrain &) = delete;
    ~terrain() {
        npc_navmesh_free(mesh);
    }
};

// Made by Recast.
struct landscape : terrain {
    std::vector<npc_vec3> corners;

    // It slopes from `y0` at `x0` to `y1` at `x1`.
    landscape &floor(float x0, float z0, float x1, float z1, float y0 = 0, float y1 = 0);
    landscape &build();
};

struct ladder {
    npc_vec3 start, end;
    bool both_ways;
};

// A polygon of 2 by 2 for each digit of the plan, which is its height, in tiles of 4 by 4 polygons. A row goes along x.
struct tiled_floor : terrain {
    std::vector<std::string> plan;
    std::vector<ladder> ladders; // their ids count from 1

    explicit tiled_floor(std::vector<std::string> rows, std::vector<ladder> links = {});
    char cell(int x, int z) const;
    npc_vec3 middle(int x, int z) const;
    void remove_tile(int x, int z);
    void rebuild_tile(int x, int z); // from the plan
    void enable(int x, int z, bool enabled);
};

enum class body_kind { put, steered, blocked };

// Every point that `move` gets is checked to lie on the mesh, unless the agent is on a link or `strays`.
struct walkers {
    rig *r;
    npc_detour *detour = nullptr;
    npc_navigation *navigation = nullptr;
    dtNavMeshQuery query;

    body_kind kind = body_kind::put;
    float lift = 0; // of the bodies' origins
    double dt = 0.1;
    bool strays = false;
    std::vector<npc_vec3> sent; // to `move`
    std::string links;          // such as "+1-1"
    npc_path_link link{};
    std::function<void()> after_step;

    explicit walkers(const terrain &ground, npc_detour_desc desc = {},
                     const std::function<void(npc_navigation_desc &)> &adjust = nullptr);
    walkers(const walkers &) = delete;
    ~walkers();

    npc_agent spawn(npc_vec3 feet, npc_vec3 goal, float speed = 2, float within = 0.25F, npc_entity entity = 1);
    npc_vec3 &body(npc_entity entity = 1) const {
        return r->bodies[entity];
    }
    npc_vec3 feet(npc_entity entity = 1) const {
        return {body(entity).x, body(entity).y - lift, body(entity).z};
    }
    void step(int count = 1);

    // "walking", "there", or the name of the failure.
    std::string outcome(npc_agent agent) const;

    // Steps until the move ends, and answers the outcome.
    std::string finish(npc_agent agent, int most_steps = 2000);
    int steps = 0;

  private:
    void move(npc_entity entity, npc_vec3 to, float speed);
    npc_vec3 steered_to{}; // only entity 1 can be steered
    float steered_speed = 0;
};

#define assert_outcome(outcome, wanted) assert_string_equal((outcome).c_str(), (wanted))
#define assert_near(a, b, most) assert_true(rig_distance((a), (b)) <= (most))

#endif
