/* behaviors/soldier.npc, and the same by hand as a switch that polls. A busy one fights; the others stand and fidget.
 */
#include "character.h"
#include "soldier.npc.h"

enum { MAGAZINE = 6, RIFLE_RANGE = 20 };

typedef enum soldier_leaf { WAIT, FIDGET, ATTACK, APPROACH, RELOAD, CHASE, SEARCH, INVESTIGATE, DEAD } soldier_leaf;

typedef struct hand_soldier {
    int32_t health, ammo;
    uint32_t until, seed;
    soldier_leaf leaf;
    npc_entity enemy;
    npc_vec3 enemy_at;
    float range;
    bool noise, ended;
    sightings seen;
} hand_soldier;

static void rest(hand_soldier *self, uint32_t tick) {
    self->leaf = WAIT;
    self->until = tick + random_between(&self->seed, 240, 480);
}

/* Answers whether it sees its enemy. */
static bool look_around(hand_soldier *self, uint32_t tick) {
    bool sees = false;
    for (uint32_t i = 0; i < self->seen.count;) {
        sighting *each = &self->seen.items[i];
        if (each->expires <= tick) {
            *each = self->seen.items[--self->seen.count];
            continue;
        }
        if (each->fresh && (each->subject == self->enemy || (!self->enemy && game_is_hostile(each->subject)))) {
            self->enemy = each->subject;
            self->enemy_at = each->at;
            self->range = game_range_to(each->at);
        }
        each->fresh = false;
        sees |= each->subject == self->enemy;
        i++;
    }
    return sees;
}

static void begin(hand_soldier *self, npc_entity entity, soldier_leaf leaf, int32_t steps) {
    self->leaf = leaf;
    game_begin(entity, steps);
}

static void fight(hand_soldier *self, npc_entity entity, bool sees) {
    bool was_calm = self->leaf <= FIDGET || self->leaf == INVESTIGATE;
    if (was_calm) {
        game_note(SAY);
    } else {
        self->range = game_range_to(self->enemy_at);
    }
    bool can_shoot = sees && self->range < RIFLE_RANGE;
    if (self->ended && self->leaf == APPROACH) {
        begin(self, entity, RELOAD, CLIP_STEPS);
    } else if (was_calm || self->ended || (self->leaf == ATTACK && !sees) || (self->leaf == CHASE && can_shoot) ||
               (self->leaf == SEARCH && sees)) {
        if (self->ammo <= 0) {
            game_note(SAY);
            game_note(CLAIM);
            begin(self, entity, APPROACH, WALK_STEPS);
        } else if (can_shoot) {
            begin(self, entity, ATTACK, SHOT_STEPS);
        } else {
            begin(self, entity, sees ? CHASE : SEARCH, WALK_STEPS);
        }
    }
    game_note(TRACK);
    self->ended = game_work(entity, self->leaf == ATTACK ? SHOOT : self->leaf == RELOAD ? PLAY : MOVE);
    if (self->ended && self->leaf == ATTACK) {
        self->ammo--;
    } else if (self->ended && self->leaf == RELOAD) {
        self->ammo = MAGAZINE;
    }
}

static void think(hand_soldier *self, npc_entity entity, uint32_t tick) {
    bool sees = look_around(self, tick);
    if (self->health <= 0) {
        self->leaf = DEAD;
    } else if (self->enemy) {
        fight(self, entity, sees);
    } else if (self->noise) {
        self->leaf = INVESTIGATE;
        self->noise = !game_work(entity, MOVE);
    } else {
        if (self->leaf == WAIT && tick >= self->until) {
            begin(self, entity, FIDGET, CLIP_STEPS);
        }
        if (self->leaf == FIDGET && game_work(entity, PLAY)) {
            rest(self, tick + 1);
        }
    }
}

/* ---- The game ---- */

/* The fights begin at different times. */
static bool has_enemy(uint32_t agent, uint32_t tick) {
    return tick >= trait_of(agent, 150);
}

static npc_vec3 enemy_at(uint32_t tick) {
    return (npc_vec3){(float)(5 + tick % 7), 0, 1};
}

static void spawn_by_hand(void *agents, uint32_t agent, bool busy) {
    hand_soldier *self = (hand_soldier *)agents + agent;
    (void)busy;
    *self = (hand_soldier){.health = 100, .ammo = MAGAZINE, .seed = agent * 2654435761U};
    rest(self, 1);
}

static void step_by_hand(void *agents, const cast *all, uint32_t tick) {
    hand_soldier *soldiers = agents;
    for (uint32_t i = tick % SIGHT_EVERY; i < all->busy_count; i += SIGHT_EVERY) {
        if (has_enemy(all->busy[i], tick)) {
            add_sighting(&soldiers[all->busy[i]].seen, SOMEONE, enemy_at(tick), tick + SIGHT_LASTS);
        }
    }
    for (uint32_t i = 0, count = all->count; i < count; i++) {
        think(&soldiers[i], i + 1, tick);
    }
}

static void spawn(npc_crowd *crowd, const npc_behavior *tables, uint32_t agent, bool busy) {
    (void)busy;
    crowd_require(crowd,
                  npc_spawn(crowd->world, tables, &(npc_spawn_desc){.entity = agent + 1}, &crowd->agents[agent]));
}

static void step(npc_crowd *crowd, const cast *all, uint32_t tick) {
    for (uint32_t i = tick % SIGHT_EVERY; i < all->busy_count; i += SIGHT_EVERY) {
        if (has_enemy(all->busy[i], tick)) {
            (void)ai_remember_sight(crowd->world, crowd->agents[all->busy[i]], SOMEONE, 1, SIGHT_LASTS, enemy_at(tick));
        }
    }
    crowd_step(crowd);
}

const character soldier = {"soldier", &ai_soldier, spawn, step, sizeof(hand_soldier), spawn_by_hand, step_by_hand};
