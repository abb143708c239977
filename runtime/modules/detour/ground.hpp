// Finding a body on the navmesh.
#ifndef NPC_DETOUR_GROUND_HPP
#define NPC_DETOUR_GROUND_HPP

#include "shared.hpp"

#include <DetourNavMeshQuery.h>

namespace npc_detour_detail {

// Detour takes a point as three floats.
struct point {
    float xyz[3];

    point() = default;
    point(npc_vec3 from) : xyz{from.x, from.y, from.z} {
    }
    operator npc_vec3() const {
        return {xyz[0], xyz[1], xyz[2]};
    }
};

float distance(npc_vec3 a, npc_vec3 b);
float level_distance(npc_vec3 a, npc_vec3 b); // seen from above
npc_vec3 between(npc_vec3 from, npc_vec3 to, float share);

struct spot {
    dtPolyRef polygon; // 0 for none
    npc_vec3 position;
};

// The navmesh, as one request may use it.
class ground {
  public:
    ground(const dtNavMeshQuery &of_query, const npc_detour_desc &of_desc, unsigned short excluded);

    const dtNavMeshQuery &query;
    const npc_detour_desc &desc;
    dtQueryFilter filter;

    // How far a body is from standing at `feet`, when its origin may be up to `origin_height` above them.
    float gap(npc_vec3 body, npc_vec3 feet) const;

    // The ground within `snap` that a body most nearly stands on.
    spot nearest(npc_vec3 body) const;

    // The same for a goal, which may also lie below the ground or farther off: a large `within` still reaches it.
    spot nearest_to_goal(npc_vec3 goal) const;

    // The link that a body hangs on.
    spot nearest_link(npc_vec3 body) const;

    // The polygon's nearest point, at the height of its detail mesh.
    npc_vec3 on(dtPolyRef polygon, npc_vec3 position) const;

    bool usable(const dtPolyRef *polygons, int count) const;
    const dtOffMeshConnection *connection(dtPolyRef polygon) const; // null for ground

    // The link as it is travelled from the polygon `from`.
    npc_path_link link(dtPolyRef from, dtPolyRef polygon) const;

    // The polygon at the far end of a link, or 0.
    dtPolyRef landing(dtPolyRef polygon) const;

    // How far a floor may lie below the polygon that stands for it.
    float climb(dtPolyRef polygon) const;

  private:
    const dtMeshTile &tile_of(dtPolyRef polygon, const dtPoly **found = nullptr) const;
    spot link_in(const dtMeshTile &tile, npc_vec3 body) const;
};

} // namespace npc_detour_detail

#endif
