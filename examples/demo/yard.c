#include "demo.h"

#include <math.h>

static const char plan[YARD_HEIGHT][YARD_WIDTH + 1] = {
    "########################################################",
    "#     #                                                 ",
    "#     #           ###              ##                   ",
    "#     #                            ##         #        #",
    "#     ####                                    #        #",
    "#              ##        ####                          #",
    "#              ##        ####          ###              ",
    "#              ##                                      #",
    "#     ####                                    #        #",
    "#     #                         ##            #        #",
    "#     #           ###           ##                      ",
    "#     #                                                 ",
    "########################################################",
};

enum { SIGHT = 14, FARTHEST_COVER = 9, UNREACHED = YARD_WIDTH * YARD_HEIGHT };

static const int ways[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static bool is_open(int x, int z) {
    return x >= 0 && x < YARD_WIDTH && z >= 0 && z < YARD_HEIGHT && plan[z][x] != '#';
}

static npc_vec3 cell(int x, int z) {
    return (npc_vec3){(float)x, 0, (float)z};
}

float yard_distance(npc_vec3 a, npc_vec3 b) {
    return fmaxf(fabsf(a.x - b.x), fabsf(a.z - b.z));
}

/* The cell `i` along a straight line. The line is the same from both ends, so sight is mutual. */
static void along(npc_vec3 from, npc_vec3 to, int i, int *x, int *z) {
    int length = (int)yard_distance(from, to);
    *x = (2 * ((int)from.x * (length - i) + (int)to.x * i) + length) / (2 * length);
    *z = (2 * ((int)from.z * (length - i) + (int)to.z * i) + length) / (2 * length);
}

bool yard_can_see(npc_vec3 from, npc_vec3 to) {
    int length = (int)yard_distance(from, to);
    bool clear = length <= SIGHT;
    for (int i = 1, x = 0, z = 0; clear && i < length; i++) {
        along(from, to, i, &x, &z);
        clear = is_open(x, z);
    }
    return clear;
}

void yard_clear_picture(game *play) {
    memcpy(play->picture, plan, sizeof plan);
}

void yard_draw_shot(game *play, npc_vec3 from, npc_vec3 to, char mark) {
    for (int i = 1, x = 0, z = 0; i < (int)yard_distance(from, to); i++) {
        along(from, to, i, &x, &z);
        play->picture[z][x] = mark;
    }
}

typedef struct distances {
    int to[YARD_HEIGHT][YARD_WIDTH];
} distances;

static distances walking_distances(npc_vec3 start) {
    distances steps;
    for (int i = 0; i < UNREACHED; i++) {
        steps.to[i / YARD_WIDTH][i % YARD_WIDTH] = UNREACHED;
    }
    int queue[YARD_WIDTH * YARD_HEIGHT] = {(int)start.z * YARD_WIDTH + (int)start.x};
    steps.to[(int)start.z][(int)start.x] = 0;
    for (int next = 0, count = 1; next < count; next++) {
        int from_x = queue[next] % YARD_WIDTH;
        int from_z = queue[next] / YARD_WIDTH;
        for (int way = 0; way < 4; way++) {
            int x = from_x + ways[way][0];
            int z = from_z + ways[way][1];
            if (is_open(x, z) && steps.to[z][x] == UNREACHED) {
                steps.to[z][x] = steps.to[from_z][from_x] + 1;
                queue[count++] = z * YARD_WIDTH + x;
            }
        }
    }
    return steps;
}

static void step_towards(body *walker, npc_vec3 goal) {
    distances steps = walking_distances(goal);
    int here = steps.to[(int)walker->at.z][(int)walker->at.x];
    for (int way = 0; way < 4; way++) {
        int x = (int)walker->at.x + ways[way][0];
        int z = (int)walker->at.z + ways[way][1];
        if (is_open(x, z) && steps.to[z][x] < here) {
            walker->at = cell(x, z);
            return;
        }
    }
}

bool yard_walk(body *walker, npc_vec3 goal, float metres) {
    walker->stride += metres;
    while (walker->stride >= 1) {
        step_towards(walker, goal);
        walker->stride -= 1;
    }
    return yard_distance(walker->at, goal) < 1;
}

bool yard_find_cover(npc_vec3 from, npc_vec3 threat, npc_vec3 *cover) {
    distances steps = walking_distances(from);
    int nearest = FARTHEST_COVER + 1;
    for (int z = 0; z < YARD_HEIGHT; z++) {
        for (int x = 0; x < YARD_WIDTH; x++) {
            if (steps.to[z][x] < nearest && !yard_can_see(threat, cell(x, z))) {
                nearest = steps.to[z][x];
                *cover = cell(x, z);
            }
        }
    }
    return nearest <= FARTHEST_COVER;
}
