#include "terrain.hpp"

#include <DetourNavMeshBuilder.h>

namespace {

const char source[] = "import \"std/navigation.npc\"\n"
                      "behavior walker {\n"
                      "  blackboard { goal: vec3 = vec3(0, 0, 0); speed: float = 2; within: float = 0 }\n"
                      "  state walking { do move_to(live(goal), speed, within); on done -> there; on failed -> lost }\n"
                      "  state there { manual }\n"
                      "  state lost { manual }\n"
                      "}\n";

constexpr int tile_side = 4;
constexpr float cell_side = 2;

struct tile_parts {
    std::vector<unsigned short> corners, polygons;
    int index[tile_side][tile_side]{};
    int count = 0;
};

unsigned short neighbour(const tiled_floor &floor, const tile_parts &parts, int x, int z, int side) {
    const int dx[] = {-1, 0, 1, 0};
    const int dz[] = {0, 1, 0, -1};
    int next_x = x % tile_side + dx[side];
    int next_z = z % tile_side + dz[side];
    if (next_x < 0 || next_x >= tile_side || next_z < 0 || next_z >= tile_side) {
        return static_cast<unsigned short>(0x8000 | side);
    }
    bool level = floor.cell(x + dx[side], z + dz[side]) == floor.cell(x, z);
    return level ? static_cast<unsigned short>(parts.index[next_x][next_z]) : 0xffff;
}

tile_parts parts_of(const tiled_floor &floor, int left, int top) {
    tile_parts parts;
    for (int i = 0; i < tile_side * tile_side; i++) {
        bool there = floor.cell(left + i % tile_side, top + i / tile_side) != ' ';
        parts.index[i % tile_side][i / tile_side] = there ? parts.count++ : -1;
    }
    for (int i = 0; i < tile_side * tile_side; i++) {
        int x = i % tile_side;
        int z = i / tile_side;
        for (int corner = 0; corner < 4 && parts.index[x][z] >= 0; corner++) {
            parts.polygons.push_back(static_cast<unsigned short>(parts.corners.size() / 3));
            for (int axis : {x + corner / 2, floor.cell(left + x, top + z) - '0', z + (corner + 1) / 2 % 2}) {
                parts.corners.push_back(static_cast<unsigned short>(axis));
            }
        }
        for (int side = 0; side < 4 && parts.index[x][z] >= 0; side++) {
            parts.polygons.push_back(neighbour(floor, parts, left + x, top + z, side));
        }
    }
    return parts;
}

} // namespace

landscape &landscape::floor(float x0, float z0, float x1, float z1, float y0, float y1) {
    corners.insert(corners.end(), {{x0, y0, z0}, {x0, y0, z1}, {x1, y1, z1}, {x0, y0, z0}, {x1, y1, z1}, {x1, y1, z0}});
    return *this;
}

landscape &landscape::build() {
    npc_navmesh_desc desc{};
    desc.corners = corners.data();
    desc.triangle_count = static_cast<uint32_t>(corners.size() / 3);
    assert_ok(npc_navmesh_build(&desc, &mesh, nullptr));
    return *this;
}

tiled_floor::tiled_floor(std::vector<std::string> rows, std::vector<ladder> links)
    : plan(std::move(rows)), ladders(std::move(links)) {
    dtNavMeshParams params{{0, 0, 0}, tile_side * cell_side, tile_side * cell_side, 256, 64};
    mesh = dtAllocNavMesh();
    assert_true(dtStatusSucceed(mesh->init(&params)));
    for (int z = 0; z * tile_side < static_cast<int>(plan.size()); z++) {
        for (int x = 0; x * tile_side < static_cast<int>(plan[0].size()); x++) {
            rebuild_tile(x, z);
        }
    }
}

char tiled_floor::cell(int x, int z) const {
    auto row = static_cast<size_t>(z);
    auto column = static_cast<size_t>(x);
    return row < plan.size() && column < plan[row].size() ? plan[row][column] : ' ';
}

npc_vec3 tiled_floor::middle(int x, int z) const {
    return {cell_side * static_cast<float>(x) + 1, static_cast<float>(cell(x, z) - '0'),
            cell_side * static_cast<float>(z) + 1};
}

void tiled_floor::remove_tile(int x, int z) {
    mesh->removeTile(mesh->getTileRefAt(x, z, 0), nullptr, nullptr);
}

void tiled_floor::rebuild_tile(int x, int z) {
    remove_tile(x, z);
    tile_parts parts = parts_of(*this, x * tile_side, z * tile_side);
    std::vector<float> ends;
    std::vector<unsigned char> ways;
    std::vector<unsigned> ids;
    for (const ladder &each : ladders) {
        ends.insert(ends.end(), {each.start.x, each.start.y, each.start.z, each.end.x, each.end.y, each.end.z});
        ways.push_back(each.both_ways);
        ids.push_back(static_cast<unsigned>(ids.size()) + 1);
    }
    const std::vector<unsigned short> flags(64, 1);
    const std::vector<unsigned char> areas(64, 3);
    const std::vector<float> radii(64, 0.5F);
    dtNavMeshCreateParams tile{};
    tile.verts = parts.corners.data();
    tile.vertCount = 4 * parts.count;
    tile.polys = parts.polygons.data();
    tile.polyFlags = tile.offMeshConFlags = flags.data();
    tile.polyAreas = tile.offMeshConAreas = areas.data();
    tile.polyCount = parts.count;
    tile.nvp = 4;
    tile.offMeshConVerts = ends.data();
    tile.offMeshConRad = radii.data();
    tile.offMeshConDir = ways.data();
    tile.offMeshConUserID = ids.data();
    tile.offMeshConCount = static_cast<int>(ids.size());
    tile.tileX = x;
    tile.tileY = z;
    tile.bmin[0] = static_cast<float>(x * tile_side) * cell_side;
    tile.bmin[2] = static_cast<float>(z * tile_side) * cell_side;
    tile.bmax[0] = tile.bmin[0] + tile_side * cell_side;
    tile.bmax[1] = 10;
    tile.bmax[2] = tile.bmin[2] + tile_side * cell_side;
    tile.cs = cell_side;
    tile.ch = 1;
    tile.walkableHeight = 2;
    tile.walkableRadius = tile.walkableClimb = 0.4F;
    unsigned char *data = nullptr;
    int size = 0;
    if (parts.count > 0) {
        assert_true(dtCreateNavMeshData(&tile, &data, &size));
        assert_true(dtStatusSucceed(mesh->addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr)));
    }
}

void tiled_floor::enable(int x, int z, bool enabled) {
    int index = parts_of(*this, x - x % tile_side, z - z % tile_side).index[x % tile_side][z % tile_side];
    dtPolyRef base = mesh->getPolyRefBase(mesh->getTileAt(x / tile_side, z / tile_side, 0));
    assert_true(dtStatusSucceed(mesh->setPolyFlags(base | static_cast<dtPolyRef>(index), enabled)));
}

walkers::walkers(const terrain &ground, npc_detour_desc desc, const std::function<void(npc_navigation_desc &)> &adjust)
    : r(rig_open(source, 64)) {
    desc.navmesh = ground.mesh;
    query.init(ground.mesh, 16);
    assert_ok(npc_detour_create(&desc, &detour, nullptr));
    npc_navigation_desc moving{};
    moving.provider = npc_detour_provider(detour);
    moving.user = this;
    moving.locate = [](void *user, npc_entity entity, npc_vec3 *position) {
        return rig_locate(static_cast<walkers *>(user)->r, entity, position);
    };
    moving.move = [](void *user, npc_entity entity, npc_vec3 to, float speed) {
        static_cast<walkers *>(user)->move(entity, to, speed);
    };
    moving.link = [](void *user, npc_entity, const npc_path_link *told, bool entered) {
        auto &self = *static_cast<walkers *>(user);
        self.links += (entered ? "+" : "-") + std::to_string(told->id);
        self.link = *told;
    };
    if (adjust) {
        adjust(moving);
    }
    assert_ok(npc_navigation_create(r->world, &moving, &navigation));
    rig_behavior(r, "walker");
}

walkers::~walkers() {
    rig_close(r);
    assert_int_equal(npc_detour_ticket_count(detour), 0);
    npc_detour_destroy(detour);
}

void walkers::move(npc_entity entity, npc_vec3 to, float speed) {
    const float center[] = {to.x, to.y, to.z};
    const float reach[] = {0.5F, 1, 0.5F};
    float found[] = {INFINITY, 0, 0};
    dtPolyRef polygon = 0;
    dtQueryFilter filter;
    query.findNearestPoly(center, reach, &filter, &polygon, found);
    if (!strays && !npc_navigation_link(navigation, npc_find(r->world, entity))) {
        assert_near(to, (npc_vec3{found[0], to.y, found[2]}), 0.01F);
        assert_true(std::fabs(to.y - found[1]) < 0.15F); // polygons differ a little along their common edge
    }
    sent.push_back(to);
    to.y += lift;
    if (kind == body_kind::put) {
        body(entity) = to;
    } else if (kind == body_kind::steered) {
        steered_to = to;
        steered_speed = speed;
    }
}

npc_agent walkers::spawn(npc_vec3 feet, npc_vec3 goal, float speed, float within, npc_entity entity) {
    const npc_initial values[] = {{npc_named("goal"), npc_value_vec3(goal)},
                                  {npc_named("speed"), npc_value_float(speed)},
                                  {npc_named("within"), npc_value_float(within)}};
    npc_spawn_desc desc{};
    desc.entity = entity;
    desc.values = values;
    desc.value_count = 3;
    npc_agent agent{};
    body(entity) = {feet.x, feet.y + lift, feet.z};
    assert_ok(npc_spawn(r->world, rig_behavior(r, "walker"), &desc, &agent));
    return agent;
}

void walkers::step(int count) {
    for (int i = 0; i < count; i++, steps++) {
        npc_step_desc desc{0, dt, 0};
        steered_speed = 0;
        assert_ok(npc_step(r->world, &desc, nullptr));
        float gap = rig_distance(body(), steered_to);
        if (steered_speed > 0 && gap > 0) { // it lags, and drifts a little to one side
            float stride = std::min(gap, steered_speed * static_cast<float>(dt)) * 0.6F;
            npc_vec3 way = {steered_to.x - body().x, steered_to.y - body().y, steered_to.z - body().z};
            body().x += (way.x + way.z / 8) * stride / gap;
            body().y += way.y * stride / gap;
            body().z += (way.z - way.x / 8) * stride / gap;
        }
        if (after_step) {
            after_step();
        }
    }
}

std::string walkers::outcome(npc_agent agent) const {
    std::string path = rig_path(r, agent);
    return path == "lost" ? npc_move_failure_name(npc_navigation_failure(navigation, agent)) : path;
}

std::string walkers::finish(npc_agent agent, int most_steps) {
    for (int i = 0; i < most_steps && outcome(agent) == "walking"; i++) {
        step();
    }
    return outcome(agent);
}
