/* A small top-down game. An entity is the id of its object in the Tiled level, and indexes the arrays below.
 * Positions are in tiles, with x to the right and z down the screen. */
#ifndef GAME_H
#define GAME_H

#include <npc/detour.h>
#include <npc/ecs.h>
#include <npc/interaction.h>
#include <npc/levels.h>
#include <npc/sensing.h>
#include <npc/smart_objects.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <stdio.h>

enum { MAX_ENTITIES = 128, TILE = 16, MAP_WIDTH = 40, MAP_HEIGHT = 30, PANEL = 400, RATE = 30, HISTORY = 10 * RATE };

typedef enum role { NOTHING, PLAYER, SOLDIER, GRUNT, VILLAGER, STATION, WALL } role;

/* The game's own state: what it saves and rewinds beside the world. */
typedef struct scene {
    npc_vec3 position[MAX_ENTITIES], facing[MAX_ENTITIES];
    npc_agent_link link[MAX_ENTITIES];
    npc_interaction question; /* that the player has asked */
    int health;
    float hour;
} scene;

typedef struct effect {
    char speech[32];
    int speech_frames, flash_frames, blast_frames;
    npc_vec3 aim, blast;
} effect;

typedef struct debugging {
    const char *state; /* at which the selected NPC stops the game, or NULL for the default */
    FILE *trace;       /* NULL while the debugger is off */
    FILE *viewer;      /* the pipe to npcc */
    npc_agent watched;
    bool stopped, wants_page;
} debugging;

typedef struct game {
    const char *behaviors, *work; /* folders: of the .npc files, and for packs and the save */
    npc_level *level;
    const npc_level_object *object[MAX_ENTITIES];
    role role[MAX_ENTITIES];
    npc_entity player, selected;

    npc_world *world;
    npc_library *library;
    npc_sensing *sensing;
    npc_smart_objects *stations;
    npc_interactions *interactions;
    npc_navigation *navigation;
    npc_ecs *ecs;
    npc_detour *detour;
    dtNavMesh *navmesh;

    scene now;
    npc_projection projection[MAX_ENTITIES];
    effect effect[MAX_ENTITIES];

    struct moment *history[HISTORY]; /* a ring */
    int newest, remembered;
    uint32_t sources_hash;

    debugging debug;
    bool held[SDL_NUM_SCANCODES], quit, scripted;
    char notice[512];
} game;

/* level.c */
void game_open(game *g);
void game_close(game *g);
void must(const game *g, npc_result result); /* ends the game with the world's message */
void give_senses(game *g, npc_entity entity);
npc_vec3 start_of(const npc_level_object *object);

/* play.c */
void game_update(game *g);
void player_shoot(game *g);
void player_talk(game *g);
void fire(game *g, npc_entity shooter, npc_vec3 aim);
void speak(game *g, npc_entity entity, const char *line);
npc_entity nearest_npc(const game *g, npc_vec3 point, float reach);
npc_vec3 offset(npc_vec3 from, npc_vec3 to);
float distance(npc_vec3 a, npc_vec3 b);
bool is_person(const game *g, npc_entity entity);
bool is_armed(const game *g, npc_entity entity);
bool blocked(const game *g, npc_vec3 point);
bool clear_line(const game *g, npc_vec3 from, npc_vec3 to);

/* tasks.c */
void provide_tasks(game *g);

/* squad.c */
enum { BLAST_RADIUS = 2 };
npc_membership squad_of(game *g, const npc_level_object *grunt); /* makes the instance for its first member */
void provide_grenades(game *g);
void next_difficulty(game *g);

/* saves.c */
void remember_frame(game *g);
void rewind_frame(game *g);
void forget_history(game *g);
void game_save(game *g);
void game_load(game *g);

/* reload.c */
bool pack_if_edited(game *g);
bool read_pack(void *user, const char *file, npc_writer into);
void reload_if_edited(game *g);

/* debug.c */
void debug_press(game *g); /* starts the debugger, opens its page again, or lets a stopped game go on */
void debug_before_frame(game *g);
void debug_after_frame(game *g);
void debug_close(game *g);

/* draw.c, main.c and script.c */
void game_draw(game *g, SDL_Renderer *renderer);
void game_frame(game *g);
void run_script(game *g, SDL_Renderer *renderer, SDL_Surface *picture);

#endif
