#include "demo.h"

enum { FIRST_ENTITY = 100, HEALTH = 9, DAMAGE = 11, RANGE = 7, STEPS_TO_AIM = 8, STEPS_AWAY = 140 };

static const npc_vec3 gates[RAIDER_COUNT] = {{55, 0, 1}, {55, 0, 11}, {55, 0, 6}};

raider *raiders_find(game *play, npc_entity entity) {
    for (int i = 0; i < RAIDER_COUNT; i++) {
        if (play->raiders[i].entity == entity) {
            return &play->raiders[i];
        }
    }
    return NULL;
}

void raiders_hit(game *play, raider *target) {
    play->shots++;
    if (--target->health == 0) {
        play->raiders_beaten++;
        *target = (raider){.wait = STEPS_AWAY};
    }
}

static const guard *nearest_guard(const game *play, npc_vec3 from) {
    const guard *nearest = NULL;
    for (int i = 0; i < GUARD_COUNT; i++) {
        const guard *each = &play->guards[i];
        if (npc_in_state(play->world, each->agent, ai_guard_state_alive) &&
            (!nearest || yard_distance(from, each->body.at) < yard_distance(from, nearest->body.at))) {
            nearest = each;
        }
    }
    return nearest;
}

static void attack(game *play, raider *self, const guard *target) {
    npc_vec3 there = target->body.at;
    if (yard_distance(self->body.at, there) > RANGE || !yard_can_see(self->body.at, there)) {
        yard_walk(&self->body, there, 3.0F / STEPS_A_SECOND);
    } else if (self->wait == 0) {
        yard_draw_shot(play, self->body.at, there, '*');
        ai_send_damaged(play->world, target->agent, DAMAGE);
        self->wait = STEPS_TO_AIM;
    }
}

void raiders_update(game *play) {
    for (int i = 0; i < RAIDER_COUNT; i++) {
        raider *self = &play->raiders[i];
        self->wait -= self->wait > 0;
        if (self->entity == 0 && self->wait == 0) {
            *self = (raider){.body = {.at = gates[i]}, .entity = FIRST_ENTITY + play->raiders_come++, .health = HEALTH};
        }
        const guard *target = nearest_guard(play, self->body.at);
        if (self->entity != 0 && target) {
            attack(play, self, target);
        }
    }
}
