/* A small game for a terminal: raiders come into a yard, and guards run behaviors/guard.npc. */
#ifndef DEMO_H
#define DEMO_H

#include "guard.npc.h"

enum { YARD_WIDTH = 56, YARD_HEIGHT = 13, GUARD_COUNT = 4, RAIDER_COUNT = 3, STEPS_A_SECOND = 10 };

/* One cell of the yard is one metre, with x across and z down. */
typedef struct body {
    npc_vec3 at;
    float stride; /* metres of walking that have not yet added up to a cell */
} body;

/* A guard's entity is its index plus 1. */
typedef struct guard {
    body body;
    npc_agent agent;
    npc_task request; /* for cover from `threat` */
    npc_entity threat;
    const char *said;
    int said_for; /* steps */
    int dead_for;
} guard;

typedef struct raider {
    body body;
    npc_entity entity; /* 0 while it is away */
    int health;
    int wait; /* steps until it next shoots or comes back */
} raider;

typedef struct game {
    npc_world *world;
    guard guards[GUARD_COUNT];
    raider raiders[RAIDER_COUNT];
    char picture[YARD_HEIGHT][YARD_WIDTH + 1]; /* this step's map, with its shots */
    npc_entity raiders_come;
    int shots, raiders_beaten, guards_lost;
} game;

/* ---- yard.c: walls, sight and paths ---- */

void yard_clear_picture(game *play);
void yard_draw_shot(game *play, npc_vec3 from, npc_vec3 to, char mark);
float yard_distance(npc_vec3 a, npc_vec3 b);
bool yard_can_see(npc_vec3 from, npc_vec3 to);

/* Walks by the shortest way. True on arrival. */
bool yard_walk(body *walker, npc_vec3 goal, float metres);

/* A cell near `from` that `threat` cannot see. */
bool yard_find_cover(npc_vec3 from, npc_vec3 threat, npc_vec3 *cover);

/* ---- guards.c: everything that connects the game to the behavior ---- */

npc_result guards_start(game *play);
npc_result guards_update(game *play);

/* ---- raiders.c: plain C, with no behavior ---- */

void raiders_update(game *play);
raider *raiders_find(game *play, npc_entity entity);
void raiders_hit(game *play, raider *target);

#endif
