#include "ground.hpp"

namespace npc_detour_detail {

namespace {

// Detour turns coordinates into tile numbers without looking at their size.
bool in_range(npc_vec3 position) {
    const float farthest = 1e9F;
    return std::fabs(position.x) < farthest && std::fabs(position.y) < farthest && std::fabs(position.z) < farthest;
}

npc_vec3 vertex(const dtMeshTile &tile, const dtPoly &polygon, int index) {
    const float *xyz = &tile.verts[size_t{3} * polygon.verts[index]];
    return {xyz[0], xyz[1], xyz[2]};
}

npc_vec3 nearest_between(npc_vec3 from, npc_vec3 to, npc_vec3 position) {
    float along = (position.x - from.x) * (to.x - from.x) + (position.y - from.y) * (to.y - from.y) +
                  (position.z - from.z) * (to.z - from.z);
    float length = distance(from, to);
    return length > 0 ? between(from, to, std::clamp(along / length / length, 0.0F, 1.0F)) : from;
}

} // namespace

float distance(npc_vec3 a, npc_vec3 b) {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z));
}

float level_distance(npc_vec3 a, npc_vec3 b) {
    return distance(a, {b.x, a.y, b.z});
}

npc_vec3 between(npc_vec3 from, npc_vec3 to, float share) {
    if (share >= 1) {
        return to;
    }
    return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, from.z + (to.z - from.z) * share};
}

ground::ground(const dtNavMeshQuery &of_query, const npc_detour_desc &of_desc, unsigned short excluded)
    : query(of_query), desc(of_desc) {
    filter.setExcludeFlags(excluded);
}

float ground::gap(npc_vec3 body, npc_vec3 feet) const {
    body.y -= std::clamp(body.y - feet.y, 0.0F, desc.origin_height);
    return distance(body, feet);
}

// Detour's findNearestPoly would put a body whose origin is at its hips on the table beside it, or on the floor above.
spot ground::nearest(npc_vec3 body) const {
    constexpr int most = 512;
    dtPolyRef polygons[most];
    int count = 0;
    point center = npc_vec3{body.x, body.y - desc.origin_height / 2, body.z};
    point reach = npc_vec3{desc.snap, desc.snap + desc.origin_height / 2, desc.snap};
    if (!in_range(body)) {
        return {};
    }
    query.queryPolygons(center.xyz, reach.xyz, &filter, polygons, &count, most - 1);
    if (count == most - 1) { // some may be left out
        query.findNearestPoly(point(body).xyz, reach.xyz, &filter, &polygons[count], nullptr);
        count += polygons[count] != 0;
    }
    spot best{};
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        npc_vec3 feet = on(polygons[i], body);
        bool overhead = feet.y - body.y > tile_of(polygons[i]).header->walkableHeight / 2;
        float cost = gap(body, feet) + std::fabs(body.y - feet.y) / 16; // of two floors that fit, the nearer
        if (!overhead && gap(body, feet) <= desc.snap && cost < least) {
            best = {polygons[i], feet};
            least = cost;
        }
    }
    return best;
}

spot ground::nearest_to_goal(npc_vec3 goal) const {
    spot found = nearest(goal);
    if (!found.polygon && in_range(goal)) {
        point closest = goal;
        point reach = npc_vec3{desc.snap, desc.snap, desc.snap};
        query.findNearestPoly(point(goal).xyz, reach.xyz, &filter, &found.polygon, closest.xyz);
        found.position = closest;
    }
    return found;
}

spot ground::link_in(const dtMeshTile &tile, npc_vec3 body) const {
    for (int i = 0; i < tile.header->offMeshConCount; i++) {
        unsigned short index = tile.offMeshCons[i].poly;
        dtPolyRef polygon = desc.navmesh->getPolyRefBase(&tile) | index;
        npc_vec3 from = vertex(tile, tile.polys[index], 0);
        npc_vec3 to = vertex(tile, tile.polys[index], 1);
        for (float share : {0.0F, 0.5F, 1.0F}) {
            npc_vec3 feet = nearest_between(from, to, {body.x, body.y - share * desc.origin_height, body.z});
            if (gap(body, feet) <= desc.tolerance && usable(&polygon, 1) && landing(polygon)) {
                return {polygon, feet};
            }
        }
    }
    return {};
}

// A link belongs to the tile of its start, and reaches no farther than the next.
spot ground::nearest_link(npc_vec3 body) const {
    constexpr int most_layers = 32;
    int x = 0;
    int z = 0;
    spot found{};
    if (!in_range(body)) {
        return found;
    }
    desc.navmesh->calcTileLoc(point(body).xyz, &x, &z);
    for (int around = 0; around < 9 && !found.polygon; around++) {
        const dtMeshTile *tiles[most_layers];
        int count = desc.navmesh->getTilesAt(x + around % 3 - 1, z + around / 3 - 1, tiles, most_layers);
        for (int i = 0; i < count && !found.polygon; i++) {
            found = link_in(*tiles[i], body);
        }
    }
    return found;
}

npc_vec3 ground::on(dtPolyRef polygon, npc_vec3 position) const {
    point closest = position;
    query.closestPointOnPoly(polygon, point(position).xyz, closest.xyz, nullptr);
    return closest;
}

bool ground::usable(const dtPolyRef *polygons, int count) const {
    return std::all_of(polygons, polygons + count,
                       [this](dtPolyRef each) { return query.isValidPolyRef(each, &filter); });
}

const dtMeshTile &ground::tile_of(dtPolyRef polygon, const dtPoly **found) const {
    const dtMeshTile *tile = nullptr;
    const dtPoly *unused = nullptr;
    desc.navmesh->getTileAndPolyByRefUnsafe(polygon, &tile, found ? found : &unused);
    return *tile;
}

const dtOffMeshConnection *ground::connection(dtPolyRef polygon) const {
    return desc.navmesh->getOffMeshConnectionByRef(polygon);
}

npc_path_link ground::link(dtPolyRef from, dtPolyRef polygon) const {
    const dtPoly *found = nullptr;
    point start{};
    point end{};
    tile_of(polygon, &found);
    desc.navmesh->getOffMeshConnectionPolyEndPoints(from, polygon, start.xyz, end.xyz);
    return {start, end, connection(polygon)->userId, found->flags, found->getArea()};
}

dtPolyRef ground::landing(dtPolyRef polygon) const {
    const dtPoly *found = nullptr;
    const dtMeshTile &tile = tile_of(polygon, &found);
    for (unsigned i = found->firstLink; i != DT_NULL_LINK; i = tile.links[i].next) {
        if (tile.links[i].edge == 1 && usable(&tile.links[i].ref, 1)) {
            return tile.links[i].ref;
        }
    }
    return 0;
}

float ground::climb(dtPolyRef polygon) const {
    return tile_of(polygon).header->walkableClimb;
}

} // namespace npc_detour_detail
