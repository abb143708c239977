/* The game's side of guard.npc: a provider for each task and action, and what the guards see. */
#include "demo.h"

enum { WAYPOINTS = 3, STEPS_REMEMBERED = 30, STEPS_SHOWN = 15, STEPS_TO_REPLACE = 80 };

static const npc_vec3 posts[GUARD_COUNT] = {{2, 0, 1}, {2, 0, 11}, {4, 0, 2}, {4, 0, 10}};
static const npc_vec3 rounds[GUARD_COUNT][WAYPOINTS] = {
    {{24, 0, 1}, {40, 0, 2}, {30, 0, 4}},
    {{24, 0, 11}, {40, 0, 10}, {28, 0, 8}},
    {{12, 0, 2}, {22, 0, 4}, {32, 0, 6}},
    {{12, 0, 10}, {22, 0, 8}, {19, 0, 6}},
};

static guard *guard_of(const npc_call *call) {
    game *play = npc_call_user(call);
    return &play->guards[npc_call_entity(call) - 1];
}

/* A batch tick: one call a step, for every guard who patrols. */
static void patrol(const ai_patrol_batch *batch) {
    game *play = batch->user;
    for (size_t i = 0; i < batch->count; i++) {
        ai_patrol_item item = ai_patrol_batch_item(batch, i);
        npc_vec3 goal = rounds[item.entity - 1][item.state->waypoint];
        if (yard_walk(&play->guards[item.entity - 1].body, goal, 2 * batch->dt)) {
            item.state->waypoint = (item.state->waypoint + 1) % WAYPOINTS;
        }
    }
}

static npc_status move_to(npc_call *call, const ai_move_to_args *args, ai_move_to_state *state) {
    (void)state;
    return yard_walk(&guard_of(call)->body, args->goal, args->speed * npc_call_dt(call)) ? NPC_SUCCEEDED : NPC_RUNNING;
}

/* A game would hand this search to another system, so the task has no tick and is finished from outside. */
static npc_status ask_for_cover(npc_call *call, const ai_find_cover_args *args, ai_find_cover_state *state) {
    (void)state;
    guard_of(call)->request = npc_call_task(call);
    guard_of(call)->threat = args->from;
    return NPC_RUNNING;
}

static void answer_request(game *play, const guard *self) {
    ai_find_cover_state *state = NULL;
    if (!npc_task_running(play->world, self->request) ||
        ai_find_cover_get_state(play->world, self->request, &state) != NPC_OK) {
        return;
    }
    const raider *threat = raiders_find(play, self->threat);
    npc_vec3 spot = {0, 0, 0};
    bool found = threat && yard_find_cover(self->body.at, threat->body.at, &spot);
    if (found) {
        ai_find_cover_set_spot(state, spot);
    }
    ai_find_cover_finish(play->world, self->request, found ? NPC_SUCCEEDED : NPC_FAILED);
}

static npc_status shoot(npc_call *call, const ai_shoot_args *args, ai_shoot_state *state) {
    game *play = npc_call_user(call);
    body *self = &guard_of(call)->body;
    raider *target = raiders_find(play, args->target);
    if (!target) {
        return NPC_FAILED;
    }
    if (!yard_can_see(self->at, target->body.at)) {
        yard_walk(self, target->body.at, 3 * npc_call_dt(call));
        return NPC_RUNNING;
    }
    state->aimed += npc_call_elapsed(call);
    if (state->aimed < 700 * NPC_MILLISECOND) {
        return NPC_RUNNING;
    }
    yard_draw_shot(play, self->at, target->body.at, '.');
    raiders_hit(play, target);
    return NPC_SUCCEEDED;
}

static void bark(npc_call *call, const char *line) {
    /* This line is a literal, which lives in the tables. One from a key would have to be copied. */
    guard_of(call)->said = line;
    guard_of(call)->said_for = STEPS_SHOWN;
}

static npc_result spawn_guard(game *play, int index, npc_vec3 at) {
    npc_initial values[] = {ai_guard_initial_post(posts[index])};
    npc_spawn_desc spawn = {.entity = (npc_entity)index + 1, .values = values, .value_count = 1};
    play->guards[index] = (guard){.body = {.at = at}};
    return ai_guard_spawn(play->world, &spawn, &play->guards[index].agent);
}

npc_result guards_start(game *play) {
    ai_patrol_provider patroller = {.batch = patrol, .user = play};
    ai_move_to_provider mover = {.tick = move_to, .user = play};
    ai_find_cover_provider finder = {.start = ask_for_cover, .user = play};
    ai_shoot_provider shooter = {.tick = shoot, .user = play};
    ai_bark_provider barker = {.call = bark, .user = play};

    /* If one of these fails, the spawn says which provider is missing. */
    ai_provide_patrol(play->world, &patroller);
    ai_provide_move_to(play->world, &mover);
    ai_provide_find_cover(play->world, &finder);
    ai_provide_shoot(play->world, &shooter);
    ai_provide_bark(play->world, &barker);

    npc_result result = npc_register(play->world, &ai_guard);
    for (int i = 0; i < GUARD_COUNT && result == NPC_OK; i++) {
        result = spawn_guard(play, i, rounds[i][0]);
    }
    return result;
}

static void look_around(const game *play, const guard *self) {
    for (int i = 0; i < RAIDER_COUNT; i++) {
        const raider *other = &play->raiders[i];
        if (other->entity != 0 && yard_can_see(self->body.at, other->body.at)) {
            float confidence = 1 / (1 + yard_distance(self->body.at, other->body.at));
            ai_remember_sight(play->world, self->agent, other->entity, confidence, STEPS_REMEMBERED);
        }
    }
}

npc_result guards_update(game *play) {
    npc_result result = NPC_OK;
    for (int i = 0; i < GUARD_COUNT && result == NPC_OK; i++) {
        guard *self = &play->guards[i];
        self->said_for -= self->said_for > 0;
        if (!npc_in_state(play->world, self->agent, ai_guard_state_dead)) {
            look_around(play, self);
            answer_request(play, self);
        } else if (++self->dead_for == STEPS_TO_REPLACE) {
            play->guards_lost++;
            npc_destroy(play->world, self->agent);
            result = spawn_guard(play, i, posts[i]);
        }
    }
    return result;
}
