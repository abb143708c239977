// One search at a time, in slices, and what is made of its polygons.
#ifndef NPC_DETOUR_SEARCH_HPP
#define NPC_DETOUR_SEARCH_HPP

#include "corridor.hpp"

namespace npc_detour_detail {

struct search_result {
    guide_answer answer;
    corridor way;
    npc_path path; // the same as a list of corners; empty without a way
};

class search {
  public:
    search() = default;
    search(const search &) = delete;
    search &operator=(const search &) = delete;
    ~search();

    // False without memory. `desc` must outlive it.
    bool set_up(const npc_detour_desc &desc);

    ground view(unsigned short excluded) const {
        return {*query, *settings, excluded};
    }

    void begin(const npc_path_request &wanted);

    // Answers how many iterations it spent, which is at least 1.
    uint32_t go_on(uint32_t iterations);
    bool ended() const {
        return !dtStatusInProgress(status);
    }

    // Answers whether the way reaches the goal's polygon. `corners` has room for `max_corners`.
    bool finish(search_result &result, npc_vec3 *corners);

  private:
    void fill_corridor(const ground &mesh, npc_vec3 end, corridor &way);
    void cut_corridor(const ground &mesh, npc_vec3 end, corridor &way);
    float list_corners(npc_vec3 end, npc_vec3 *corners, npc_path &path);

    const npc_detour_desc *settings = nullptr;
    dtNavMeshQuery *query = nullptr;
    dtQueryFilter filter; // the query keeps a pointer to it
    dtPolyRef *polygons = nullptr, *entered = nullptr;
    point *straight = nullptr;
    int polygon_count = 0, straight_room = 0;

    npc_path_request request{};
    spot start{}, goal{};
    dtPolyRef origin = 0; // of the search: the start's polygon, or the end of the one-way link that it is on
    dtStatus status = DT_FAILURE;
};

} // namespace npc_detour_detail

#endif
