// The polygons between an agent and its goal, kept as dtPathCorridor keeps them. That class has its polygons on the
// heap, where no checkpoint reaches, and is part of DetourCrowd, which games that link npc::detour need not have.
#ifndef NPC_DETOUR_CORRIDOR_HPP
#define NPC_DETOUR_CORRIDOR_HPP

#include "../path_guide.h"
#include "ground.hpp"

namespace npc_detour_detail {

struct alignas(8) corridor {
    static constexpr int capacity = 64;
    static constexpr int most_planned = 56; // the rest is for a body that strays

    guide_corridor is; // `position` lies in the first polygon; on a link, its end does
    npc_vec3 target;   // in the last polygon
    npc_vec3 beside;   // where the body is, while it is `off_mesh`
    float last_leg;    // its length
    float lift;        // of the body's origin above the ground
    float climb;       // how far the real ground may lie below the mesh
    int count;
    unsigned short excluded;
    bool continues; // `target` is not the end of the way
    bool steered;   // the body did not get to where it was last sent
    bool off_mesh;
    dtPolyRef polygons[capacity];
};

// These are path_guide's.
bool place(const ground &mesh, corridor &way, npc_vec3 body, float radius);
guide_event advance(const ground &mesh, corridor &way, float most, float radius, guide_leg &leg);
uint32_t corners_ahead(const ground &mesh, const corridor &way, npc_vec3 *corners, uint32_t capacity);

} // namespace npc_detour_detail

#endif
