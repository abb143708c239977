#include "corridor.hpp"

namespace npc_detour_detail {

namespace {

constexpr float same_place = 1e-3F;

// The next corner, on the ground.
struct turning {
    npc_vec3 position;
    int polygon; // the one that the way enters there, or the last of the ground
    bool last;   // before a link or the corridor's end
};

void drop_polygons(corridor &way, int count) {
    std::copy(way.polygons + count, way.polygons + way.count, way.polygons);
    way.count -= count;
}

int count_before_link(const ground &mesh, const corridor &way) {
    auto is_link = [&mesh](dtPolyRef each) { return mesh.connection(each) != nullptr; };
    return static_cast<int>(std::find_if(way.polygons, way.polygons + way.count, is_link) - way.polygons);
}

// Detour's funnel works from above, and loses a link that goes straight up. So it gets only the ground before one.
bool next_turning(const ground &mesh, const corridor &way, turning &next) {
    int count = count_before_link(mesh, way);
    if (count == 0) {
        return false;
    }
    point target = count < way.count ? mesh.link(way.polygons[count - 1], way.polygons[count]).start : way.target;
    point corners[2];
    dtPolyRef entered[2]{};
    int found = 0;
    dtStatus status = mesh.query.findStraightPath(point(way.is.position).xyz, target.xyz, way.polygons, count,
                                                  corners[0].xyz, nullptr, entered, &found, 2);
    if (dtStatusFailed(status) || dtStatusDetail(status, DT_PARTIAL_RESULT) || found == 0) {
        return false;
    }
    auto index = static_cast<int>(std::find(way.polygons + 1, way.polygons + count, entered[1]) - way.polygons);
    next.last = index == count;
    next.polygon = std::min(index, count - 1);
    next.position = mesh.on(way.polygons[next.polygon], corners[found - 1]);
    return true;
}

// Finds the polygon, from `first` to `last`, that a point of one straight leg lies in.
int polygon_under(const ground &mesh, const corridor &way, int first, int last, npc_vec3 position) {
    int best = first;
    float least = INFINITY;
    for (int i = first; i <= last && least > 0; i++) {
        point closest = position;
        mesh.query.closestPointOnPolyBoundary(way.polygons[i], point(position).xyz, closest.xyz);
        float gap = level_distance(position, closest);
        if (gap < least) {
            best = i;
            least = gap;
        }
    }
    return best;
}

// Goes over the ground in strides, until the distance is spent or the slope changes: a leg never cuts through a hill.
void walk_toward(const ground &mesh, corridor &way, const turning &next, float most, guide_leg &leg) {
    const npc_vec3 from = way.is.position;
    const float whole = level_distance(from, next.position);
    const float stride = std::max(2 * mesh.desc.tolerance, std::min(whole, most) / 64);
    int polygon = 0;
    auto ground_at = [&](float along, int &under) {
        npc_vec3 above = between(from, next.position, along / whole);
        under = along < whole ? polygon_under(mesh, way, polygon, next.polygon, above) : next.polygon;
        return mesh.on(way.polygons[under], above);
    };
    leg = {from, next.position, 0};
    float slope = 0;
    for (float along = 0; along < whole && leg.length < most;) {
        const float left = most - leg.length;
        float ahead = std::min(along + std::min(stride, left), whole);
        int under = 0;
        npc_vec3 to = ground_at(ahead, under);
        float length = std::max(distance(leg.to, to), ahead - along);
        if (length > left + same_place) { // at least half, or it would never get up a step
            ahead = along + (ahead - along) * std::max(left / length, 0.5F);
            to = ground_at(ahead, under);
        }
        if (along > 0 && std::fabs(from.y + slope * ahead - to.y) > mesh.desc.tolerance / 2) {
            break;
        }
        bool spent = length + same_place >= left || ahead <= along;
        slope = along > 0 || spent ? slope : (to.y - from.y) / ahead;
        leg = {to, next.position, spent ? most : leg.length + length};
        along = ahead;
        polygon = under;
    }
    way.is.position = leg.to;
    drop_polygons(way, polygon);
}

// Takes `position` straight toward `to`, whatever lies between.
guide_event cross(npc_vec3 &position, npc_vec3 to, float most, guide_leg &leg) {
    float gap = distance(position, to);
    position = between(position, to, gap > most ? most / gap : 1);
    leg = {position, to, std::min(gap, most)};
    return GUIDE_MOVE;
}

guide_event leave_ground(const ground &mesh, corridor &way, float most) {
    if (way.count == 1) {
        return way.continues ? GUIDE_PART_END : GUIDE_END;
    }
    if (most <= 0) {
        return GUIDE_REST;
    }
    way.is.link = mesh.link(way.polygons[0], way.polygons[1]);
    way.is.on_link = true;
    drop_polygons(way, 2);
    return GUIDE_LINK;
}

guide_event advance_on_ground(const ground &mesh, corridor &way, float most, float radius, guide_leg &leg) {
    for (turning next{}; next_turning(mesh, way, next);) {
        if (level_distance(way.is.position, next.position) > (way.steered ? radius : same_place)) {
            if (most <= 0) {
                return GUIDE_REST;
            }
            walk_toward(mesh, way, next, most, leg);
            return GUIDE_MOVE;
        }
        way.is.position = next.position;
        way.steered = way.steered && next.last; // the radius is spent
        drop_polygons(way, next.polygon);
        if (next.last) {
            return leave_ground(mesh, way, most);
        }
    }
    return GUIDE_LOST;
}

// The mesh lies above the real ground: on stairs, by up to a step.
bool stands_on(const ground &mesh, const corridor &way, npc_vec3 body, npc_vec3 feet, float radius) {
    bool sunk = body.y < feet.y && feet.y - body.y <= way.climb;
    return (sunk ? level_distance(body, feet) : mesh.gap(body, feet)) <= radius;
}

// The game may take a body over a link in its own way, and in its own time.
bool has_landed(const ground &mesh, const corridor &way, npc_vec3 body, float radius) {
    if (distance(way.is.position, way.is.link.end) == 0) {
        return stands_on(mesh, way, body, way.is.link.end, radius);
    }
    npc_vec3 feet = {body.x, body.y - way.lift, body.z};
    return distance(feet, way.is.link.end) <= radius && distance(feet, way.is.position) > radius;
}

// Moves the corridor's start over the ground toward the body, as far as walls allow.
bool slide(const ground &mesh, corridor &way, npc_vec3 body) {
    constexpr int most = 16;
    dtPolyRef visited[most];
    int count = 0;
    point reached{};
    dtStatus status = mesh.query.moveAlongSurface(way.polygons[0], point(way.is.position).xyz, point(body).xyz,
                                                  &mesh.filter, reached.xyz, visited, &count, most);
    if (status != DT_SUCCESS || count == 0) {
        return false;
    }
    // The corridor now leads back through the polygons that were visited, to the farthest of its own among them.
    int joined = way.count - 1;
    while (joined > 0 && std::find(visited, visited + count, way.polygons[joined]) == visited + count) {
        joined--;
    }
    const dtPolyRef *strayed = std::find(visited, visited + count, way.polygons[joined]) + 1;
    auto added = static_cast<int>(visited + count - strayed);
    drop_polygons(way, joined);
    if (way.count + added > corridor::capacity) {
        return false;
    }
    std::copy_backward(way.polygons, way.polygons + way.count, way.polygons + way.count + added);
    std::reverse_copy(strayed, strayed + added, way.polygons);
    way.count += added;
    way.is.position = mesh.on(way.polygons[0], reached);
    return true;
}

} // namespace

bool place(const ground &mesh, corridor &way, npc_vec3 body, float radius) {
    if (way.is.on_link) {
        if (!has_landed(mesh, way, body, radius)) {
            return true;
        }
        way.is.on_link = false;
        way.is.position = way.is.link.end;
    }
    float lag = level_distance(body, way.is.position);
    if (!mesh.usable(way.polygons, way.count) || (lag > 0 && !slide(mesh, way, body))) {
        return false;
    }
    way.steered = lag > way.last_leg / 4 + same_place;
    way.off_mesh = level_distance(body, way.is.position) > radius;
    way.beside = {body.x, way.is.position.y, body.z};
    way.lift = body.y - way.is.position.y;
    if (stands_on(mesh, way, body, way.is.position, radius)) {
        return true;
    }
    // It is beside the mesh or in the air; or else behind a wall or on another floor, where the ground does not lead.
    spot nearest = mesh.nearest(body);
    corridor trial = way;
    return nearest.polygon && slide(mesh, trial, nearest.position) &&
           distance(nearest.position, trial.is.position) <= radius;
}

guide_event advance(const ground &mesh, corridor &way, float most, float radius, guide_leg &leg) {
    guide_event event = GUIDE_REST;
    if (way.is.on_link) {
        event = most > 0 ? cross(way.is.position, way.is.link.end, most, leg) : GUIDE_REST;
    } else if (way.off_mesh) {
        event = most > 0 ? cross(way.beside, way.is.position, most, leg) : GUIDE_REST;
        way.off_mesh = distance(way.beside, way.is.position) > 0;
    } else if (mesh.usable(way.polygons, way.count)) { // the game's `move` may have shut a door
        event = advance_on_ground(mesh, way, most, radius, leg);
    } else {
        event = GUIDE_LOST;
    }
    way.last_leg = event == GUIDE_MOVE ? leg.length : way.last_leg;
    return event;
}

uint32_t corners_ahead(const ground &mesh, const corridor &way, npc_vec3 *corners, uint32_t capacity) {
    corridor rest = way;
    uint32_t count = 0;
    bool usable = way.count > 0 && mesh.usable(way.polygons, way.count);
    for (turning next{}; usable && count < capacity;) {
        npc_vec3 from = rest.is.position;
        if (rest.is.on_link) {
            rest.is.position = rest.is.link.end;
            rest.is.on_link = false;
        } else if (next_turning(mesh, rest, next)) {
            rest.is.position = next.position;
            drop_polygons(rest, next.polygon);
            usable = !next.last || leave_ground(mesh, rest, INFINITY) == GUIDE_LINK;
        } else {
            break;
        }
        if (distance(from, rest.is.position) > same_place) {
            corners[count++] = rest.is.position;
        }
    }
    return count;
}

} // namespace npc_detour_detail
