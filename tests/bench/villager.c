/* behaviors/villager.npc, and the same by hand as a switch that polls. The busy ones work or stroll, eat, see a
 * neighbor, are greeted and hear shots. The others sleep. */
#include "character.h"
#include "villager.npc.h"

enum { HABIT = 10, HUNGER_STEPS = 120, COWER_STEPS = 300, GREET_COOLDOWN = 1800 };

typedef enum activity { HIDE, SLEEP, EAT, WORK, GREET, STROLL, ACTIVITIES } activity;

typedef struct hand_villager {
    float hour;
    int32_t hunger;
    uint32_t hungrier_at, until, greets_again_at, seed;
    activity doing;
    bool there, ended; /* the walk is over; its task has just ended */
    bool frightened, heard_shot;
    npc_entity neighbor, greeted_by;
    sightings seen;
} hand_villager;

static void hear(hand_villager *self, npc_entity entity, uint32_t tick) {
    for (uint32_t i = 0; i < self->seen.count;) {
        sighting *each = &self->seen.items[i];
        if (each->expires <= tick) {
            self->neighbor = self->neighbor == each->subject ? 0 : self->neighbor;
            *each = self->seen.items[--self->seen.count];
            continue;
        }
        self->neighbor = each->fresh ? each->subject : self->neighbor;
        each->fresh = false;
        i++;
    }
    if (self->heard_shot) {
        self->heard_shot = false;
        self->frightened = true;
        if (self->doing == HIDE && self->there) {
            game_begin(entity, CLIP_STEPS);
            self->until = tick + COWER_STEPS;
            self->ended = false;
        }
    }
    if (self->greeted_by && self->doing > SLEEP) {
        game_note(ACCEPT);
        game_note(SAY);
    }
    self->greeted_by = 0;
    if (tick >= self->hungrier_at) {
        self->hungrier_at += HUNGER_STEPS;
        self->hunger += self->hunger < 100;
    }
}

/* Its walk and its animation have ended, or its wait. */
static bool is_done(hand_villager *self, uint32_t tick) {
    if (self->doing == HIDE && self->there && tick >= self->until) {
        self->frightened = false;
    }
    return self->there && (self->doing == STROLL ? tick >= self->until : self->doing > SLEEP && self->ended);
}

static activity choose(const hand_villager *self, bool done, uint32_t tick) {
    bool may_greet = self->doing == GREET ? !done : self->neighbor && tick >= self->greets_again_at;
    int32_t scores[ACTIVITIES] = {[HIDE] = self->frightened ? 1000 : 0,
                                  [SLEEP] = self->hour >= 22 || self->hour < 6 ? 80 : 0,
                                  [EAT] = self->hunger >= 30 ? self->hunger : 0,
                                  [WORK] = self->hour >= 8 && self->hour < 18 ? 50 : 0,
                                  [GREET] = may_greet ? 18 : 0,
                                  [STROLL] = 5};
    activity best = HIDE;
    for (int each = SLEEP; each < ACTIVITIES; each++) {
        best = scores[each] > scores[best] ? (activity)each : best;
    }
    return done || scores[self->doing] == 0 || scores[best] > scores[self->doing] + HABIT ? best : self->doing;
}

static void begin(hand_villager *self, npc_entity entity, activity next, uint32_t tick) {
    if (self->doing == GREET) {
        self->greets_again_at = tick + GREET_COOLDOWN;
    }
    if (next != STROLL) {
        game_note(next == HIDE ? SAY : next == GREET ? INTERACT : CLAIM);
    }
    self->doing = next;
    self->there = next == GREET;
    self->ended = false;
    game_begin(entity, next == GREET ? CLIP_STEPS : WALK_STEPS);
}

static void think(hand_villager *self, npc_entity entity, uint32_t tick) {
    hear(self, entity, tick);
    bool done = is_done(self, tick);
    activity next = choose(self, done, tick);
    if (done || next != self->doing) {
        begin(self, entity, next, tick);
    } else if (self->ended && !self->there) {
        self->there = true;
        self->ended = false;
        self->until = tick + (next == HIDE ? COWER_STEPS : random_between(&self->seed, 120, 300));
        game_begin(entity, next == WORK ? INT32_MAX : CLIP_STEPS);
    }
    if (!self->there) {
        self->ended = game_work(entity, MOVE);
    } else if (!self->ended && next != SLEEP && next != STROLL) {
        self->ended = game_work(entity, PLAY);
        self->hunger = self->ended && next == EAT ? 0 : self->hunger;
    }
}

/* ---- The game ---- */

static float hour_of(uint32_t agent, bool busy, uint32_t tick) {
    return (!busy ? 23.0F : agent % 2 ? 10.0F : 19.0F) + (float)tick / 36000;
}

static int32_t first_hunger(uint32_t agent) {
    return (int32_t)trait_of(agent, 60);
}

/* With each sighting, a busy one is told the hour at 1 Hz, greeted every 5 s, and hears a shot every 30 s. */
enum { HOUR_EVERY = 10, GREETING_EVERY = 50, SHOT_EVERY = 300 };

static uint32_t turn_of(uint32_t agent, uint32_t tick) {
    return tick / SIGHT_EVERY + trait_of(agent, SHOT_EVERY);
}

static void spawn_by_hand(void *agents, uint32_t agent, bool busy) {
    ((hand_villager *)agents)[agent] = (hand_villager){.hour = hour_of(agent, busy, 0),
                                                       .hunger = first_hunger(agent),
                                                       .hungrier_at = HUNGER_STEPS + 1,
                                                       .seed = agent * 2654435761U,
                                                       .doing = STROLL,
                                                       .there = true};
}

static void step_by_hand(void *agents, const cast *all, uint32_t tick) {
    hand_villager *villagers = agents;
    for (uint32_t i = tick % SIGHT_EVERY; i < all->busy_count; i += SIGHT_EVERY) {
        hand_villager *each = &villagers[all->busy[i]];
        uint32_t turn = turn_of(all->busy[i], tick);
        add_sighting(&each->seen, SOMEONE, (npc_vec3){(float)(tick % 7), 0, 1}, tick + SIGHT_LASTS);
        if (turn % HOUR_EVERY == 0) {
            each->hour = hour_of(all->busy[i], true, tick);
            each->greeted_by = turn % GREETING_EVERY == 0 ? SOMEONE : 0;
            each->heard_shot = turn % SHOT_EVERY == HOUR_EVERY;
        }
    }
    for (uint32_t i = 0, count = all->count; i < count; i++) {
        think(&villagers[i], i + 1, tick);
    }
}

static void spawn(npc_crowd *crowd, const npc_behavior *tables, uint32_t agent, bool busy) {
    npc_initial values[] = {ai_villager_initial_hour(hour_of(agent, busy, 0)),
                            ai_villager_initial_hunger(first_hunger(agent))};
    npc_spawn_desc desc = {.entity = agent + 1, .values = values, .value_count = 2};
    crowd_require(crowd, npc_spawn(crowd->world, tables, &desc, &crowd->agents[agent]));
}

static void step(npc_crowd *crowd, const cast *all, uint32_t tick) {
    for (uint32_t i = tick % SIGHT_EVERY; i < all->busy_count; i += SIGHT_EVERY) {
        npc_agent each = crowd->agents[all->busy[i]];
        uint32_t turn = turn_of(all->busy[i], tick);
        (void)ai_remember_sight(crowd->world, each, SOMEONE, 1, SIGHT_LASTS, (npc_vec3){(float)(tick % 7), 0, 1});
        if (turn % HOUR_EVERY != 0) {
            continue;
        }
        (void)ai_villager_set_hour(crowd->world, each, hour_of(all->busy[i], true, tick));
        if (turn % GREETING_EVERY == 0) {
            (void)ai_send_interaction(crowd->world, each, SOMEONE, "greet");
        } else if (turn % SHOT_EVERY == HOUR_EVERY) {
            (void)ai_remember_sound(crowd->world, each, SOMEONE, 1, SIGHT_LASTS, (npc_vec3){9, 0, 9}, "gunshot");
        }
    }
    crowd_step(crowd);
}

const character villager = {"villager", &ai_villager, spawn, step, sizeof(hand_villager), spawn_by_hand, step_by_hand};
