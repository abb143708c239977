/* A path provider on Recast/Detour, for <npc/navigation.h>. It is a library of its own, npc::detour, with C++ inside.
 * As in Detour, y is up.
 *
 * Memory comes from Detour's and Recast's allocators, and only when building or creating. A provider belongs to its
 * world's thread; several may share a navmesh. `error` may always be NULL. */
#ifndef NPC_DETOUR_H
#define NPC_DETOUR_H

#include <npc/navigation.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NPC_MAX_NAVMESH_CELLS 4096U /* along each side of a navmesh that is built here */
#define NPC_MAX_DETOUR_COUNT 65535U /* of paths, corners and nodes */

#ifdef __cplusplus
class dtNavMesh;
#else
typedef struct dtNavMesh dtNavMesh;
#endif

/* ---- Building a navmesh, for a game that has none yet ---- */

typedef struct npc_navmesh_desc {
    const npc_vec3 *corners; /* three for each triangle; a floor's go counterclockwise, seen from above */
    uint32_t triangle_count;
    float cell_size;    /* default 0.2 */
    float cell_height;  /* default 0.1 */
    float agent_radius; /* default 0.4 */
    float agent_height; /* default 2 */
    float max_climb;    /* default 0.4 */
    float max_slope;    /* in degrees; default 45 */
} npc_navmesh_desc;

npc_result npc_navmesh_build_sized(const npc_navmesh_desc *desc, size_t size, dtNavMesh **navmesh, npc_error *error);

/* Makes a navmesh of one tile. Errors: ARGUMENT, INVALID (nothing is walkable, or Recast failed), MEMORY. */
static inline npc_result npc_navmesh_build(const npc_navmesh_desc *desc, dtNavMesh **navmesh, npc_error *error) {
    return npc_navmesh_build_sized(desc, sizeof *desc, navmesh, error);
}

/* NULL is fine. */
void npc_navmesh_free(dtNavMesh *navmesh);

/* ---- The provider ---- */

typedef struct npc_detour npc_detour;

typedef struct npc_detour_desc {
    const dtNavMesh *navmesh; /* the game's; it must outlive the provider */
    uint32_t max_paths;       /* tickets at once; of the adapter's, only searches count; default 1024 */
    uint32_t max_corners;     /* of one `poll`; a longer path comes in parts; default 32 */
    uint32_t max_nodes;       /* of one search, at least 4; default 2048 */
    uint32_t iterations;      /* of search in one step, for all agents together; default 4096 */
    float snap;               /* how far a start or a goal may be from the navmesh; default 2 */
    float tolerance;          /* see npc_path_provider; default 0.25 */
    float origin_height;      /* the most that a body's position, or a goal, lies above its ground; default 1 */
} npc_detour_desc;

npc_result npc_detour_create_sized(const npc_detour_desc *desc, size_t size, npc_detour **detour, npc_error *error);

/* Errors: ARGUMENT, MEMORY. */
static inline npc_result npc_detour_create(const npc_detour_desc *desc, npc_detour **detour, npc_error *error) {
    return npc_detour_create_sized(desc, sizeof *desc, detour, error);
}

/* Call it after the world is destroyed. NULL is fine. */
void npc_detour_destroy(npc_detour *detour);

/* For npc_navigation_desc. The low 16 bits of a request's `options` are polygon flags to keep out of.
 * With its `poll` and `user` as they are, the adapter walks each path's polygons, and not only its corners. */
npc_path_provider npc_detour_provider(npc_detour *detour);

/* How many tickets it has given that are not abandoned. A move that walks its corridor counts as one. */
uint32_t npc_detour_ticket_count(const npc_detour *detour);

#ifdef __cplusplus
}
#endif

#endif
