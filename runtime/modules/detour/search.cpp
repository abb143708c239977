#include "search.hpp"

namespace npc_detour_detail {

search::~search() {
    dtFreeNavMeshQuery(query);
    dtFree(polygons);
    dtFree(entered);
    dtFree(straight);
}

bool search::set_up(const npc_detour_desc &desc) {
    uint32_t room = std::max(desc.max_nodes, uint32_t{2 * corridor::capacity}) + 3;
    settings = &desc;
    straight_room = static_cast<int>(room);
    query = dtAllocNavMeshQuery();
    polygons = allocate<dtPolyRef>(desc.max_nodes);
    entered = allocate<dtPolyRef>(room);
    straight = allocate<point>(room);
    return query && polygons && entered && straight &&
           dtStatusSucceed(query->init(desc.navmesh, static_cast<int>(desc.max_nodes)));
}

void search::begin(const npc_path_request &wanted) {
    ground mesh = view(static_cast<unsigned short>(wanted.options));
    request = wanted;
    filter = mesh.filter;
    start = mesh.nearest(request.start);
    goal = mesh.nearest_to_goal(request.goal);
    origin = start.polygon;
    // A move may begin halfway up a ladder: after a load, or when another was cut short.
    bool stands = start.polygon && mesh.gap(request.start, start.position) <= settings->tolerance;
    spot hanging = stands ? spot{} : mesh.nearest_link(request.start);
    if (hanging.polygon) {
        start = hanging;
        bool both_ways = mesh.connection(start.polygon)->flags & DT_OFFMESH_CON_BIDIR;
        origin = both_ways ? start.polygon : mesh.landing(start.polygon);
    }
    status = origin && goal.polygon ? query->initSlicedFindPath(origin, goal.polygon, point(start.position).xyz,
                                                                point(goal.position).xyz, &filter)
                                    : DT_FAILURE;
}

uint32_t search::go_on(uint32_t iterations) {
    int spent = 0;
    if (!ended()) {
        status = query->updateSlicedFindPath(static_cast<int>(std::min(iterations, 1U << 30)), &spent);
    }
    return static_cast<uint32_t>(std::max(spent, 1));
}

// Ends the corridor where the whole way enters the last polygon that fits, so that the part is as straight as the
// whole.
void search::cut_corridor(const ground &mesh, npc_vec3 end, corridor &way) {
    int count = 0;
    query->findStraightPath(point(start.position).xyz, point(end).xyz, polygons, polygon_count, straight[0].xyz,
                            nullptr, entered, &count, 2 * corridor::capacity, DT_STRAIGHTPATH_ALL_CROSSINGS);
    way.count -= mesh.connection(way.polygons[way.count - 1]) ? 1 : 0;
    way.target = mesh.on(way.polygons[way.count - 1], end);
    way.continues = true;
    for (int i = count - 1; i > 0; i--) {
        auto index = static_cast<int>(std::find(way.polygons, way.polygons + way.count, entered[i]) - way.polygons);
        if (index < way.count && !mesh.connection(entered[i])) {
            way.count = index + 1;
            way.target = mesh.on(entered[i], straight[i]);
            return;
        }
    }
}

void search::fill_corridor(const ground &mesh, npc_vec3 end, corridor &way) {
    way.is.position = start.position;
    way.is.on_link = mesh.connection(start.polygon) != nullptr;
    way.excluded = filter.getExcludeFlags();
    way.target = end;
    way.climb = mesh.climb(start.polygon);
    int first = mesh.connection(polygons[0]) ? 1 : 0;
    way.count = std::min(polygon_count - first, corridor::most_planned);
    std::copy_n(polygons + first, way.count, way.polygons);
    if (way.is.on_link) {
        way.is.link = mesh.link(way.polygons[0], start.polygon);
        std::swap(way.is.link.start, way.is.link.end);
        way.lift = request.start.y - start.position.y;
    }
    if (first + way.count < polygon_count) {
        cut_corridor(mesh, end, way);
    }
}

// Answers the length of the whole way.
float search::list_corners(npc_vec3 end, npc_vec3 *corners, npc_path &path) {
    int count = 0;
    query->findStraightPath(point(start.position).xyz, point(end).xyz, polygons, polygon_count, straight[0].xyz,
                            nullptr, nullptr, &count, straight_room);
    float length = 0;
    npc_vec3 from = start.position;
    path = {corners, 0, false};
    for (int i = 0; i < count; i++) {
        length += distance(from, straight[i]);
        // The start is left out, and so is a corner that it stands on, so that each part of a path gets somewhere.
        bool behind = i == 0 ? count > 1 : i + 1 < count && length < 1e-3F;
        from = straight[i];
        path.continues = path.count == settings->max_corners;
        if (!behind && !path.continues) {
            corners[path.count++] = from;
        }
    }
    return length + distance(request.start, start.position);
}

// A goal that cannot be reached gives the way to the nearest point; the adapter judges whether that is near enough.
bool search::finish(search_result &result, npc_vec3 *corners) {
    ground mesh = view(filter.getExcludeFlags());
    result = {};
    result.answer.short_by = INFINITY;
    if (!start.polygon || !goal.polygon) {
        result.answer.failure = start.polygon ? NPC_MOVE_GOAL_OFF_MESH : NPC_MOVE_OFF_MESH;
        return false;
    }
    polygon_count = 0;
    if (dtStatusSucceed(status)) {
        status = query->finalizeSlicedFindPath(polygons, &polygon_count, static_cast<int>(settings->max_nodes));
    }
    result.answer.failure = dtStatusDetail(status, DT_OUT_OF_NODES) ? NPC_MOVE_OUT_OF_NODES : NPC_MOVE_NO_PATH;
    polygon_count -= polygon_count > 0 && mesh.connection(polygons[polygon_count - 1]) ? 1 : 0;
    if (polygon_count == 0 || !mesh.usable(polygons, polygon_count) || !mesh.usable(&start.polygon, 1) ||
        !mesh.usable(&goal.polygon, 1)) {
        return false;
    }
    bool whole = polygons[polygon_count - 1] == goal.polygon;
    npc_vec3 end = whole ? goal.position : mesh.on(polygons[polygon_count - 1], goal.position);
    guide_answer &answer = result.answer;
    answer.failure = whole ? uint32_t{NPC_MOVE_GOAL_OFF_MESH} : answer.failure;
    answer.drop =
        std::min(std::max(request.goal.y - goal.position.y, -mesh.climb(goal.polygon)), settings->origin_height);
    answer.short_by = distance(end, {request.goal.x, request.goal.y - answer.drop, request.goal.z});
    answer.length = list_corners(end, corners, result.path);
    fill_corridor(mesh, end, result.way);
    return whole;
}

} // namespace npc_detour_detail
