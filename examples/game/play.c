/* One frame of play, and what the player can do. */
#include "game.h"

#include "soldier.npc.h"
#include "villager.npc.h"

#include <math.h>

npc_vec3 offset(npc_vec3 from, npc_vec3 to) {
    return (npc_vec3){to.x - from.x, 0, to.z - from.z};
}

float distance(npc_vec3 a, npc_vec3 b) {
    return hypotf(a.x - b.x, a.z - b.z);
}

bool is_armed(const game *g, npc_entity entity) {
    return g->role[entity] == SOLDIER || g->role[entity] == GRUNT;
}

bool is_person(const game *g, npc_entity entity) {
    return g->role[entity] == PLAYER || is_armed(g, entity) || g->role[entity] == VILLAGER;
}

bool blocked(const game *g, npc_vec3 point) {
    float x = point.x * TILE;
    float y = point.z * TILE;
    for (size_t i = 0; i < g->level->object_count; i++) {
        const npc_level_object *o = &g->level->objects[i];
        if (g->role[o->id] == WALL && x > o->x && x < o->x + o->width && y > o->y && y < o->y + o->height) {
            return true;
        }
    }
    return point.x < 0 || point.z < 0 || point.x > MAP_WIDTH || point.z > MAP_HEIGHT;
}

bool clear_line(const game *g, npc_vec3 from, npc_vec3 to) {
    int samples = 1 + (int)(distance(from, to) * 4);
    for (int i = 1; i <= samples; i++) {
        float share = (float)i / (float)samples;
        if (blocked(g, (npc_vec3){from.x + (to.x - from.x) * share, 0, from.z + (to.z - from.z) * share})) {
            return false;
        }
    }
    return true;
}

npc_entity nearest_npc(const game *g, npc_vec3 point, float reach) {
    npc_entity nearest = 0;
    for (npc_entity e = 1; e < MAX_ENTITIES; e++) {
        npc_agent agent = g->now.link[e].agent;
        if (npc_alive(g->world, agent) && !npc_in_state_named(g->world, agent, "dead") &&
            distance(point, g->now.position[e]) < reach && clear_line(g, point, g->now.position[e])) {
            reach = distance(point, g->now.position[e]);
            nearest = e;
        }
    }
    return nearest;
}

void speak(game *g, npc_entity entity, const char *line) {
    SDL_strlcpy(g->effect[entity].speech, line, sizeof g->effect[entity].speech);
    g->effect[entity].speech_frames = 2 * RATE;
}

void fire(game *g, npc_entity shooter, npc_vec3 aim) {
    g->effect[shooter].aim = aim;
    npc_sensing_sound(g->sensing, shooter, g->now.position[shooter], 16, "gunshot");
}

/* At the nearest soldier, or into the air. */
void player_shoot(game *g) {
    npc_vec3 here = g->now.position[g->player];
    npc_entity target = nearest_npc(g, here, 12);
    bool hit = is_armed(g, target);
    if (hit) {
        ai_send_wounded(g->world, g->now.link[target].agent, 34, (npc_opt_vec3){.value = here, .has = true});
    }
    fire(g, g->player, hit ? g->now.position[target] : (npc_vec3){here.x, 0, here.z - 1});
    g->effect[g->player].flash_frames = 4;
}

void player_talk(game *g) {
    npc_entity target = nearest_npc(g, g->now.position[g->player], 3);
    if (!target) {
        SDL_strlcpy(g->notice, "Nobody is near enough.", sizeof g->notice);
    } else if (!g->now.question.generation) {
        const char *name = is_armed(g, target) ? "grab" : "greet";
        npc_interact(g->interactions, g->player, target, name, &g->now.question);
    }
}

static void hear_the_answer(game *g) {
    npc_status answer = NPC_RUNNING;
    if (g->now.question.generation) {
        must(g, npc_interaction_poll(g->interactions, g->now.question, &answer));
    }
    if (answer != NPC_RUNNING) {
        SDL_strlcpy(g->notice, answer == NPC_SUCCEEDED ? "Accepted." : "Refused.", sizeof g->notice);
        g->now.question = (npc_interaction){0, 0};
    }
}

static void move_player(game *g) {
    const float stride = 5.0F / RATE;
    npc_vec3 *here = &g->now.position[g->player];
    float right = (float)(g->held[SDL_SCANCODE_D] - g->held[SDL_SCANCODE_A]) * stride;
    float down = (float)(g->held[SDL_SCANCODE_S] - g->held[SDL_SCANCODE_W]) * stride;
    here->x += blocked(g, (npc_vec3){here->x + 4 * right, 0, here->z}) ? 0 : right;
    here->z += blocked(g, (npc_vec3){here->x, 0, here->z + 4 * down}) ? 0 : down;
    if (g->now.health <= 0) {
        *here = start_of(g->object[g->player]);
        g->now.health = 100;
        speak(g, g->player, "Once more.");
    }
}

void game_update(game *g) {
    remember_frame(g);
    move_player(g);
    g->now.hour = fmodf(g->now.hour + 0.1F / RATE, 24);
    for (npc_entity e = 1; e < MAX_ENTITIES; e++) {
        if (is_person(g, e)) {
            must(g, npc_sensing_place(g->sensing, e, g->now.position[e], g->now.facing[e]));
        }
        if (g->role[e] == VILLAGER) {
            ai_villager_set_hour(g->world, g->now.link[e].agent, floorf(g->now.hour));
        }
        g->effect[e].speech_frames -= g->effect[e].speech_frames > 0;
        g->effect[e].flash_frames -= g->effect[e].flash_frames > 0;
        g->effect[e].blast_frames -= g->effect[e].blast_frames > 0;
    }
    must(g, npc_sensing_pass(g->sensing, 4, 0, NULL));
    npc_step_desc step = {.dt = 1.0 / RATE};
    must(g, npc_ecs_step(g->ecs, &step, NULL));
    hear_the_answer(g);
}
