/* A spatial hash of points, and a list of the nearest that a search has found. Like the containers of
 * containers.h, the grid can live in an attachment. It does not care which axis is up. */
#ifndef NPC_MODULES_GRID_H
#define NPC_MODULES_GRID_H

#include "containers.h"

typedef struct grid_point {
    uint64_t tags;
    npc_vec3 position;
    uint32_t layer;          /* a search meets the points of one layer */
    uint32_t next, previous; /* in its bucket; `previous` is 0 while it is not in the grid */
} grid_point;

typedef struct grid_extent {
    int32_t low[3], high[3]; /* of the cells that were ever used, so that a flat world is searched flat */
    uint32_t used;           /* one past the highest index that was ever inserted */
    uint32_t padding;
} grid_extent;

typedef struct grid_index {
    grid_extent *extent;
    grid_point *points;
    uint32_t *buckets;
    uint32_t mask;
    double cell_size, per_unit;
} grid_index;

grid_index npc_grid_carve(module_layout *layout, uint32_t capacity, float cell_size);

/* The point's position, layer and tags are set before it is inserted, and kept after it is removed. */
void npc_grid_insert(const grid_index *grid, uint32_t index);
void npc_grid_remove(const grid_index *grid, uint32_t index);
void npc_grid_move(const grid_index *grid, uint32_t index, npc_vec3 position);

/* Whose point it is, as a hit names it. */
typedef struct grid_owner {
    npc_entity id;
    uint32_t number, index;
} grid_owner;

/* Moves all points that were ever inserted, so that those of a cell and of the next cells along x lie side by
 * side in memory. `owners` has an item for each point, which moves with it. The work grows with the capacity. */
void npc_grid_pack(const grid_index *grid, grid_owner *owners);

/* Ordered by distance, then id, then number. */
typedef struct grid_hit {
    double distance_squared;
    npc_entity id;
    uint32_t number, index;
} grid_hit;

typedef struct grid_search {
    npc_vec3 center;
    float radius;
    uint32_t layer;
    /* Gets `index` and the distance; fills in `id` and `number`, or answers false. It may put an index of its own
     * in the hit. It must not change the grid. */
    bool (*admit)(const void *user, grid_hit *hit);
    const void *user;
    grid_hit *hits;
    uint32_t capacity;
    uint64_t tags; /* that a point must have */
} grid_search;

/* Leaves the nearest admitted points in `hits`, in order, and answers how many. The work is bounded by the
 * cells near enough to matter, or by the number of points if that is less. */
uint32_t npc_grid_search(const grid_index *grid, const grid_search *search);

#endif
