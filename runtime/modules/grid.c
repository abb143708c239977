#include "grid.h"

#define GRID_FIRST UINT32_MAX   /* `previous` of the first point in a bucket */
#define GRID_EDGE 268435456.0   /* positions further out than this many cells share the outermost ones */
#define GRID_SLACK (1.0 / 1024) /* of a cell, so that rounding never hides a point */

typedef struct grid_cell {
    int32_t at[3];
} grid_cell;

static double grid_scale(const grid_index *grid, float coordinate) {
    double scaled = coordinate * grid->per_unit;
    return scaled < -GRID_EDGE ? -GRID_EDGE : scaled > GRID_EDGE ? GRID_EDGE : scaled;
}

static int32_t grid_floor(double scaled) {
    int32_t whole = (int32_t)scaled;
    return whole > scaled ? whole - 1 : whole;
}

static grid_cell grid_cell_of(const grid_index *grid, npc_vec3 position) {
    return (grid_cell){{grid_floor(grid_scale(grid, position.x)), grid_floor(grid_scale(grid, position.y)),
                        grid_floor(grid_scale(grid, position.z))}};
}

static bool grid_same_cell(grid_cell a, grid_cell b) {
    return a.at[0] == b.at[0] && a.at[1] == b.at[1] && a.at[2] == b.at[2];
}

/* Neighbors along x get neighboring buckets, which saves cache misses in a large grid. */
static uint32_t *grid_bucket(const grid_index *grid, grid_cell cell, uint32_t layer) {
    uint64_t row = (uint32_t)cell.at[1] * UINT64_C(0x9e3779b97f4a7c15) +
                   (uint32_t)cell.at[2] * UINT64_C(0xc2b2ae3d27d4eb4f) + layer * UINT64_C(0x165667b19e3779f9);
    return &grid->buckets[((uint32_t)(row >> 36) + (uint32_t)cell.at[0]) & grid->mask];
}

grid_index npc_grid_carve(module_layout *layout, uint32_t capacity, float cell_size) {
    grid_index grid = {.mask = npc_bucket_mask(capacity), .cell_size = cell_size, .per_unit = 1.0 / cell_size};
    grid.extent = npc_module_carve(layout, 1, sizeof *grid.extent);
    grid.points = npc_module_carve(layout, capacity, sizeof *grid.points);
    grid.buckets = npc_module_carve(layout, grid.mask + 1, sizeof *grid.buckets);
    return grid;
}

void npc_grid_insert(const grid_index *grid, uint32_t index) {
    grid_point *point = &grid->points[index];
    grid_extent *extent = grid->extent;
    grid_cell cell = grid_cell_of(grid, point->position);
    for (int axis = 0; axis < 3; axis++) {
        if (!extent->used || cell.at[axis] < extent->low[axis]) {
            extent->low[axis] = cell.at[axis];
        }
        if (!extent->used || cell.at[axis] > extent->high[axis]) {
            extent->high[axis] = cell.at[axis];
        }
    }
    if (index >= extent->used) {
        extent->used = index + 1;
    }
    uint32_t *bucket = grid_bucket(grid, cell, point->layer);
    point->next = *bucket;
    point->previous = GRID_FIRST;
    if (*bucket) {
        grid->points[*bucket - 1].previous = index + 1;
    }
    *bucket = index + 1;
}

void npc_grid_remove(const grid_index *grid, uint32_t index) {
    grid_point *point = &grid->points[index];
    if (point->previous == GRID_FIRST) {
        *grid_bucket(grid, grid_cell_of(grid, point->position), point->layer) = point->next;
    } else {
        grid->points[point->previous - 1].next = point->next;
    }
    if (point->next) {
        grid->points[point->next - 1].previous = point->previous;
    }
    point->next = point->previous = 0;
}

void npc_grid_move(const grid_index *grid, uint32_t index, npc_vec3 position) {
    grid_point *point = &grid->points[index];
    if (grid_same_cell(grid_cell_of(grid, point->position), grid_cell_of(grid, position))) {
        point->position = position;
        return;
    }
    npc_grid_remove(grid, index);
    point->position = position;
    npc_grid_insert(grid, index);
}

/* ---- Packing: a counting sort by bucket, in place ---- */

static uint32_t *grid_bucket_of(const grid_index *grid, const grid_point *point) {
    return grid_bucket(grid, grid_cell_of(grid, point->position), point->layer);
}

/* Leaves each point's new index in its `next`, and the buckets empty. */
static void grid_plan_packing(const grid_index *grid) {
    size_t size = ((size_t)grid->mask + 1) * sizeof *grid->buckets;
    memset(grid->buckets, 0, size);
    for (uint32_t i = 0; i < grid->extent->used; i++) {
        ++*grid_bucket_of(grid, &grid->points[i]);
    }
    for (uint32_t i = 1; i <= grid->mask; i++) {
        grid->buckets[i] += grid->buckets[i - 1];
    }
    for (uint32_t i = grid->extent->used; i-- > 0;) {
        grid->points[i].next = --*grid_bucket_of(grid, &grid->points[i]);
    }
    memset(grid->buckets, 0, size);
}

void npc_grid_pack(const grid_index *grid, grid_owner *owners) {
    grid_point *points = grid->points;
    grid_plan_packing(grid);
    for (uint32_t i = 0; i < grid->extent->used; i++) {
        for (uint32_t to = points[i].next; to != i; to = points[i].next) {
            grid_point point = points[to];
            grid_owner owner = owners[to];
            points[to] = points[i];
            owners[to] = owners[i];
            points[i] = point;
            owners[i] = owner;
        }
    }
    for (uint32_t i = grid->extent->used; i-- > 0;) {
        points[i].next = 0;
        if (points[i].previous) {
            npc_grid_insert(grid, i);
        }
    }
}

/* ---- The hits: a heap with the farthest on top, sorted at the end. qsort may allocate. ---- */

static bool grid_nearer(const grid_hit *a, const grid_hit *b) {
    if (a->distance_squared != b->distance_squared) {
        return a->distance_squared < b->distance_squared;
    }
    return a->id != b->id ? a->id < b->id : a->number < b->number;
}

static void grid_replace_top(grid_hit *hits, uint32_t count, grid_hit hit) {
    uint32_t at = 0;
    for (uint32_t child = 1; child < count; child = 2 * at + 1) {
        if (child + 1 < count && grid_nearer(&hits[child], &hits[child + 1])) {
            child++;
        }
        if (!grid_nearer(&hit, &hits[child])) {
            break;
        }
        hits[at] = hits[child];
        at = child;
    }
    hits[at] = hit;
}

static void grid_push(grid_hit *hits, uint32_t count, grid_hit hit) {
    uint32_t at = count;
    for (; at > 0 && grid_nearer(&hits[(at - 1) / 2], &hit); at = (at - 1) / 2) {
        hits[at] = hits[(at - 1) / 2];
    }
    hits[at] = hit;
}

static void grid_sort(grid_hit *hits, uint32_t count) {
    for (; count > 1; count--) {
        grid_hit farthest = hits[0];
        grid_replace_top(hits, count - 1, hits[count - 1]);
        hits[count - 1] = farthest;
    }
}

/* ---- Searching, in shells of cells around the center ---- */

typedef struct grid_walk {
    const grid_index *grid;
    const grid_search *search;
    double center[3]; /* in cells */
    grid_cell home;
    double reach_squared; /* shrinks once the hits are full */
    uint32_t count;
} grid_walk;

/* With a cell, only a point that lies in it counts: other cells share its bucket. */
static void grid_offer(grid_walk *walk, uint32_t index, const grid_cell *cell) {
    const grid_search *search = walk->search;
    const grid_point *point = &walk->grid->points[index];
    grid_hit hit = {.distance_squared = npc_module_distance_squared(point->position, search->center), .index = index};
    if (hit.distance_squared > walk->reach_squared || point->layer != search->layer || (search->tags & ~point->tags) ||
        (cell && !grid_same_cell(*cell, grid_cell_of(walk->grid, point->position))) ||
        !search->admit(search->user, &hit)) {
        return;
    }
    if (walk->count < search->capacity) {
        grid_push(search->hits, walk->count++, hit);
    } else if (grid_nearer(&hit, &search->hits[0])) {
        grid_replace_top(search->hits, walk->count, hit);
    }
    if (walk->count == search->capacity) {
        walk->reach_squared = search->hits[0].distance_squared;
    }
}

static bool grid_out_of_reach(const grid_walk *walk, double cells_squared) {
    return cells_squared * walk->grid->cell_size * walk->grid->cell_size > walk->reach_squared;
}

static double grid_gap_squared(double center, int32_t cell) {
    double gap = (center < cell ? cell - center : center - cell - 1) - GRID_SLACK;
    return gap > 0 ? gap * gap : 0;
}

/* Visits the cells from `cell` up to `last` along x, in strides. */
static void grid_walk_row(grid_walk *walk, grid_cell cell, int32_t last, int32_t stride) {
    double across = grid_gap_squared(walk->center[1], cell.at[1]) + grid_gap_squared(walk->center[2], cell.at[2]);
    for (; cell.at[0] <= last; cell.at[0] += stride) {
        if (grid_out_of_reach(walk, across + grid_gap_squared(walk->center[0], cell.at[0]))) {
            continue;
        }
        for (uint32_t link = *grid_bucket(walk->grid, cell, walk->search->layer); link;
             link = walk->grid->points[link - 1].next) {
            grid_offer(walk, link - 1, &cell);
        }
    }
}

static void grid_walk_shell(grid_walk *walk, int32_t shell, grid_cell low, grid_cell high) {
    const int32_t *home = walk->home.at;
    for (int32_t z = low.at[2]; z <= high.at[2]; z++) {
        for (int32_t y = low.at[1]; y <= high.at[1]; y++) {
            if (z == home[2] - shell || z == home[2] + shell || y == home[1] - shell || y == home[1] + shell) {
                grid_walk_row(walk, (grid_cell){{low.at[0], y, z}}, high.at[0], 1);
            } else {
                int32_t first = low.at[0] == home[0] - shell ? low.at[0] : home[0] + shell;
                grid_walk_row(walk, (grid_cell){{first, y, z}}, high.at[0], 2 * shell);
            }
        }
    }
}

/* The used cells no more than `shell` from home. False when that is all of them. */
static bool grid_box(const grid_walk *walk, int32_t shell, grid_cell *low, grid_cell *high, double *volume) {
    const grid_extent *extent = walk->grid->extent;
    bool more = false;
    *volume = 1;
    for (int axis = 0; axis < 3; axis++) {
        int32_t from = walk->home.at[axis] - shell;
        int32_t to = walk->home.at[axis] + shell;
        more = more || from > extent->low[axis] || to < extent->high[axis];
        low->at[axis] = from > extent->low[axis] ? from : extent->low[axis];
        high->at[axis] = to < extent->high[axis] ? to : extent->high[axis];
        *volume *= high->at[axis] < low->at[axis] ? 0 : high->at[axis] - low->at[axis] + 1;
    }
    return more;
}

static void grid_scan(grid_walk *walk) {
    walk->count = 0;
    for (uint32_t i = 0; i < walk->grid->extent->used; i++) {
        if (walk->grid->points[i].previous) {
            grid_offer(walk, i, NULL);
        }
    }
}

uint32_t npc_grid_search(const grid_index *grid, const grid_search *search) {
    npc_vec3 center = search->center;
    grid_walk walk = {grid,
                      search,
                      {grid_scale(grid, center.x), grid_scale(grid, center.y), grid_scale(grid, center.z)},
                      grid_cell_of(grid, center),
                      (double)search->radius * search->radius,
                      0};
    bool more = search->capacity && grid->extent->used;
    double rows = 0;
    for (int32_t shell = 0; more; shell++) {
        grid_cell low;
        grid_cell high;
        double volume = 0;
        more = grid_box(&walk, shell, &low, &high, &volume);
        rows += volume > 0 ? volume / (high.at[0] - low.at[0] + 1) : 1;
        if (volume + rows > grid->extent->used + 32.0) {
            grid_scan(&walk);
            break;
        }
        if (volume > 0) {
            grid_walk_shell(&walk, shell, low, high);
        }
        double next_gap = shell ? shell - GRID_SLACK : 0;
        more = more && !grid_out_of_reach(&walk, next_gap * next_gap);
    }
    grid_sort(search->hits, walk.count);
    return walk.count;
}
