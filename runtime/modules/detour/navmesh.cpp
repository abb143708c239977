// Triangles to a navmesh, by Recast's usual stages.
#include "shared.hpp"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <memory>

using namespace npc_detour_detail;

namespace {

template <typename Stage> using owned = std::unique_ptr<Stage, void (*)(Stage *)>;

constexpr float longest = 1e6F;
constexpr int corners_of_polygon = 6;

struct recast_build {
    npc_navmesh_desc desc{};
    float low[3]{}, high[3]{};
    rcContext context{false};
    owned<rcHeightfield> solid{rcAllocHeightfield(), rcFreeHeightField};
    owned<rcCompactHeightfield> open{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
    owned<rcContourSet> contours{rcAllocContourSet(), rcFreeContourSet};
    owned<rcPolyMesh> polygons{rcAllocPolyMesh(), rcFreePolyMesh};
    owned<rcPolyMeshDetail> detail{rcAllocPolyMeshDetail(), rcFreePolyMeshDetail};
};

bool settle_all(npc_navmesh_desc &desc) {
    return settle(desc.cell_size, 0.2F, longest) && settle(desc.cell_height, 0.1F, longest) &&
           settle(desc.agent_radius, 0.4F, 127 * desc.cell_size) &&
           settle(desc.agent_height, 2.0F, 255 * desc.cell_height) &&
           settle(desc.max_climb, 0.4F, 255 * desc.cell_height) && settle(desc.max_slope, 45.0F, 90.0F);
}

// False when a corner is not finite, or the bounds need more cells than Recast or the limit allows.
bool measure(recast_build &build) {
    const npc_navmesh_desc &desc = build.desc;
    for (size_t i = 0; i < size_t{desc.triangle_count} * 3; i++) {
        const float corner[] = {desc.corners[i].x, desc.corners[i].y, desc.corners[i].z};
        for (int axis = 0; axis < 3; axis++) {
            if (!std::isfinite(corner[axis])) {
                return false;
            }
            build.low[axis] = i ? std::min(build.low[axis], corner[axis]) : corner[axis];
            build.high[axis] = i ? std::max(build.high[axis], corner[axis]) : corner[axis];
        }
    }
    float side = std::max(build.high[0] - build.low[0], build.high[2] - build.low[2]);
    return side / desc.cell_size <= NPC_MAX_NAVMESH_CELLS &&
           (build.high[1] - build.low[1]) / desc.cell_height <= NPC_MAX_NAVMESH_CELLS;
}

bool rasterize(recast_build &build, int climb) {
    const npc_navmesh_desc &desc = build.desc;
    int width = 0;
    int depth = 0;
    rcCalcGridSize(build.low, build.high, desc.cell_size, &width, &depth);
    bool good = width > 0 && depth > 0 &&
                rcCreateHeightfield(&build.context, *build.solid, width, depth, build.low, build.high, desc.cell_size,
                                    desc.cell_height);
    for (size_t i = 0; good && i < desc.triangle_count; i++) {
        const int order[] = {0, 1, 2};
        float corners[9];
        std::memcpy(corners, &desc.corners[3 * i], sizeof corners);
        unsigned char area = RC_NULL_AREA;
        rcMarkWalkableTriangles(&build.context, desc.max_slope, corners, 3, order, 1, &area);
        good = rcRasterizeTriangles(&build.context, corners, &area, 1, *build.solid, climb);
    }
    return good;
}

bool a_region_lies_over_itself(const rcCompactHeightfield &open) {
    for (int i = 0; i < open.width * open.height; i++) {
        const rcCompactSpan *column = open.spans + open.cells[i].index;
        for (const rcCompactSpan *span = column; span < column + open.cells[i].count; span++) {
            if (span->reg &&
                std::any_of(column, span, [span](const rcCompactSpan &below) { return below.reg == span->reg; })) {
                return true;
            }
        }
    }
    return false;
}

// A watershed gives the best polygons, but on a spiral ramp it gives some that join two floors. So do
// Recast's layers, and its monotone regions if they are merged.
bool make_regions(rcContext *context, rcCompactHeightfield &open) {
    return rcBuildDistanceField(context, open) && rcBuildRegions(context, open, 0, 8 * 8, 20 * 20) &&
           (!a_region_lies_over_itself(open) || rcBuildRegionsMonotone(context, open, 0, 8 * 8, 0));
}

bool make_polygons(recast_build &build) {
    const npc_navmesh_desc &desc = build.desc;
    rcContext *context = &build.context;
    int height = static_cast<int>(std::ceil(desc.agent_height / desc.cell_height));
    int climb = static_cast<int>(desc.max_climb / desc.cell_height);
    int radius = static_cast<int>(std::ceil(desc.agent_radius / desc.cell_size));
    if (!rasterize(build, climb)) {
        return false;
    }
    rcFilterLowHangingWalkableObstacles(context, climb, *build.solid);
    rcFilterLedgeSpans(context, height, climb, *build.solid);
    rcFilterWalkableLowHeightSpans(context, height, *build.solid);
    // The numbers are those of Recast's own sample: regions in cells, errors in cells, detail in world units.
    return rcBuildCompactHeightfield(context, height, climb, *build.solid, *build.open) &&
           rcErodeWalkableArea(context, radius, *build.open) && make_regions(context, *build.open) &&
           rcBuildContours(context, *build.open, 1.3F, 40, *build.contours) &&
           rcBuildPolyMesh(context, *build.contours, corners_of_polygon, *build.polygons) &&
           build.polygons->npolys > 0 &&
           rcBuildPolyMeshDetail(context, *build.polygons, *build.open, 6 * desc.cell_size, desc.cell_height,
                                 *build.detail);
}

dtNavMeshCreateParams describe_tile(const recast_build &build) {
    const rcPolyMesh &mesh = *build.polygons;
    std::fill_n(mesh.flags, mesh.npolys, static_cast<unsigned short>(1));
    dtNavMeshCreateParams tile{};
    tile.verts = mesh.verts;
    tile.vertCount = mesh.nverts;
    tile.polys = mesh.polys;
    tile.polyAreas = mesh.areas;
    tile.polyFlags = mesh.flags;
    tile.polyCount = mesh.npolys;
    tile.nvp = mesh.nvp;
    tile.detailMeshes = build.detail->meshes;
    tile.detailVerts = build.detail->verts;
    tile.detailVertsCount = build.detail->nverts;
    tile.detailTris = build.detail->tris;
    tile.detailTriCount = build.detail->ntris;
    tile.walkableHeight = build.desc.agent_height;
    tile.walkableRadius = build.desc.agent_radius;
    tile.walkableClimb = build.desc.max_climb;
    rcVcopy(tile.bmin, mesh.bmin);
    rcVcopy(tile.bmax, mesh.bmax);
    tile.cs = mesh.cs;
    tile.ch = mesh.ch;
    tile.buildBvTree = true;
    return tile;
}

} // namespace

npc_result npc_navmesh_build_sized(const npc_navmesh_desc *desc, size_t size, dtNavMesh **navmesh, npc_error *error) {
    recast_build build;
    build.desc = read_desc(desc, size);
    if (!navmesh || !build.desc.corners || !build.desc.triangle_count) {
        return fail(error, NPC_ERROR_ARGUMENT, "navmesh: it needs triangles, and a place for the result");
    }
    if (!settle_all(build.desc)) {
        return fail(error, NPC_ERROR_ARGUMENT,
                    "navmesh: a setting is negative or too large: the agent's radius is at most 127 cells, its height "
                    "and climb 255 cells, and the slope 90 degrees");
    }
    if (!measure(build)) {
        return fail(error, NPC_ERROR_ARGUMENT, "navmesh: a corner is not finite, or a side is longer than 4096 cells");
    }
    owned<dtNavMesh> made{dtAllocNavMesh(), dtFreeNavMesh};
    if (!made || !build.solid || !build.open || !build.contours || !build.polygons || !build.detail) {
        return fail(error, NPC_ERROR_MEMORY, "navmesh: out of memory");
    }
    if (!make_polygons(build)) {
        return fail(error, NPC_ERROR_INVALID, "navmesh: Recast found nothing walkable; do the floors face up (+y)?");
    }
    dtNavMeshCreateParams tile = describe_tile(build);
    unsigned char *data = nullptr;
    int data_size = 0;
    if (!dtCreateNavMeshData(&tile, &data, &data_size) ||
        dtStatusFailed(made->init(data, data_size, DT_TILE_FREE_DATA))) {
        dtFree(data);
        return fail(error, NPC_ERROR_INVALID, "navmesh: Detour could not make one tile of it");
    }
    *navmesh = made.release();
    return NPC_OK;
}

void npc_navmesh_free(dtNavMesh *navmesh) {
    dtFreeNavMesh(navmesh);
}
