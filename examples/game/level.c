/* Setting up: the world and its modules, then the level's behaviors, then its objects. */
#include "game.h"

#include "villager.npc.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void require(bool condition, const char *message) {
    if (!condition) {
        fprintf(stderr, "npc_game: %s\n", message);
        exit(1);
    }
}

void must(const game *g, npc_result result) {
    require(result == NPC_OK || result == NPC_IGNORED, npc_world_error(g->world));
}

npc_vec3 start_of(const npc_level_object *object) {
    return (npc_vec3){object->x / TILE, 0, object->y / TILE};
}

static void read_level(game *g) {
    static const char *const prefab_of[] = {"", "Player", "Soldier", "Grunt", "Villager", "Station", "Wall"};
    const char *folder = GAME_DATA "/prefabs";
    const char *map = GAME_DATA "/village.tmx";
    npc_prefabs *prefabs = NULL;
    npc_error error;
    require(npc_prefabs_read(&folder, 1, NULL, &prefabs, &error) == NPC_OK, error.message);
    require(npc_level_read(&map, 1, prefabs, NULL, &g->level, &error) == NPC_OK, error.message);
    npc_prefabs_free(prefabs);
    for (size_t i = 0; i < g->level->object_count; i++) {
        const npc_level_object *object = &g->level->objects[i];
        require(object->id > 0 && object->id < MAX_ENTITIES, "an object's id must be from 1 to 127");
        g->object[object->id] = object;
        for (int k = PLAYER; k <= WALL && object->prefab; k++) {
            g->role[object->id] = strcmp(object->prefab, prefab_of[k]) == 0 ? (role)k : g->role[object->id];
        }
        g->player = g->role[object->id] == PLAYER ? object->id : g->player;
    }
    require(g->player != 0, "the level has no Player");
}

static npc_vec3 *add_quad(npc_vec3 *corners, npc_vec3 from, float width, float depth) {
    const int right[] = {0, 0, 1, 0, 1, 1};
    const int down[] = {0, 1, 1, 0, 1, 0};
    for (int i = 0; i < 6; i++) {
        *corners++ = (npc_vec3){from.x + (float)right[i] * width, from.y, from.z + (float)down[i] * depth};
    }
    return corners;
}

/* A wall is a slab too low to walk under. */
static void build_navmesh(game *g) {
    npc_vec3 corners[6 * MAX_ENTITIES];
    npc_vec3 *end = add_quad(corners, (npc_vec3){0, 0, 0}, MAP_WIDTH, MAP_HEIGHT);
    for (int e = 1; e < MAX_ENTITIES; e++) {
        if (g->role[e] == WALL) {
            const npc_level_object *wall = g->object[e];
            end = add_quad(end, (npc_vec3){wall->x / TILE, 1, wall->y / TILE}, wall->width / TILE, wall->height / TILE);
        }
    }
    npc_error error;
    npc_navmesh_desc floor = {.corners = corners, .triangle_count = (uint32_t)(end - corners) / 3};
    require(npc_navmesh_build(&floor, &g->navmesh, &error) == NPC_OK, error.message);
    npc_detour_desc paths = {.navmesh = g->navmesh, .max_paths = MAX_ENTITIES};
    require(npc_detour_create(&paths, &g->detour, &error) == NPC_OK, error.message);
}

static bool locate(void *user, npc_entity entity, npc_vec3 *position) {
    *position = ((game *)user)->now.position[entity];
    return true;
}

static void move(void *user, npc_entity entity, npc_vec3 to, float speed) {
    (void)speed;
    scene *now = &((game *)user)->now;
    now->facing[entity] = offset(now->position[entity], to);
    now->position[entity] = to;
}

/* Soldiers mind only the player. Villagers hear everyone, and do not greet soldiers. */
static bool cares(void *user, npc_entity observer, npc_entity subject, const char *sound) {
    const game *g = user;
    return is_armed(g, observer) ? subject == g->player : sound || !is_armed(g, subject);
}

static bool line_of_sight(void *user, npc_entity observer, npc_vec3 from, npc_entity subject, npc_vec3 to) {
    (void)observer;
    (void)subject;
    return clear_line(user, from, to);
}

static void each_link(void *user, npc_ecs *ecs) {
    game *g = user;
    for (int e = 1; e < MAX_ENTITIES; e++) {
        npc_ecs_visit(ecs, &g->now.link[e], &g->projection[e]);
    }
}

static void create_world(game *g) {
    npc_world_desc world = {.max_agents = 32};
    require(npc_world_create(&world, &g->world) == NPC_OK, "out of memory");
    npc_sensing_desc sensing = {.sight_lifetime = 10, .cares = cares, .line_of_sight = line_of_sight, .user = g};
    must(g, npc_sensing_create(g->world, &sensing, &g->sensing));
    npc_smart_objects_desc stations = {.max_slots = MAX_ENTITIES, .locate = locate, .user = g};
    must(g, npc_smart_objects_create(g->world, &stations, &g->stations));
    npc_navigation_desc navigation = {.locate = locate, .move = move, .user = g};
    navigation.provider = npc_detour_provider(g->detour);
    must(g, npc_navigation_create(g->world, &navigation, &g->navigation));
    must(g, npc_interactions_create(g->world, NULL, &g->interactions));
    npc_ecs_desc ecs = {.each = each_link, .user = g};
    must(g, npc_ecs_create(g->world, &ecs, &g->ecs));
    npc_library_desc library = {.read = read_pack, .user = g};
    must(g, npc_library_create(g->world, &library, &g->library));
    provide_tasks(g);
    provide_grenades(g);
}

void give_senses(game *g, npc_entity entity) {
    npc_observer eyes = {.range = is_armed(g, entity) ? 12 : 4, .field_of_view = 140};
    must(g, npc_sensing_observe(g->sensing, g->now.link[entity].agent, &eyes));
}

static void add_object(game *g, const npc_level_object *object) {
    npc_entity entity = object->id;
    float angle = object->rotation * 3.14159265F / 180;
    g->now.position[entity] = start_of(object);
    g->now.facing[entity] = (npc_vec3){cosf(angle), 0, sinf(angle)};
    if (g->role[entity] == STATION) {
        npc_value activity = npc_level_property_value(object, "activity");
        require(activity.type == NPC_TYPE_STRING, "a Station needs the string property \"activity\"");
        npc_slot_desc slot = {.activity = activity.as.string, .position = start_of(object)};
        must(g, npc_smart_add(g->stations, entity, &slot, 1));
    }
    if (object->behavior.path) {
        npc_initial home = ai_villager_initial_home(start_of(object));
        npc_spawn_desc spawn = {.entity = entity, .values = &home, .value_count = g->role[entity] == VILLAGER};
        npc_membership squad = g->role[entity] == GRUNT ? squad_of(g, object) : (npc_membership){0};
        spawn.groups = &squad;
        spawn.group_count = squad.instance != 0;
        spawn.paused = object->paused;
        must(g, npc_library_spawn(g->library, object->behavior.path, &spawn, &g->now.link[entity].agent));
        give_senses(g, entity);
    }
}

void game_open(game *g) {
    read_level(g);
    build_navmesh(g);
    create_world(g);
    require(pack_if_edited(g), "the behaviors do not compile");
    must(g, npc_library_load(g->library, "village", g->level->needs, g->level->behavior_count, NULL));
    for (size_t i = 0; i < g->level->object_count; i++) {
        add_object(g, &g->level->objects[i]);
    }
    g->now.health = 100;
    g->now.hour = 8;
}

void game_close(game *g) {
    debug_close(g);
    forget_history(g);
    npc_world_destroy(g->world);
    npc_detour_destroy(g->detour);
    npc_navmesh_free(g->navmesh);
    npc_level_free(g->level);
}
