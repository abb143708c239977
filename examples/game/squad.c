/* What the grunts of squad.npc need beyond a soldier's tasks: their instances, a global, and grenades. */
#include "game.h"

#include "squad.npc.h"

/* A squad falls back to where its first member starts. A grunt without the property fights alone. */
npc_membership squad_of(game *g, const npc_level_object *grunt) {
    npc_value number = npc_level_property_value(grunt, "squad");
    npc_membership squad = {"squad", number.type == NPC_TYPE_INT ? (uint64_t)number.as.integer : 0};
    if (squad.instance != 0 && !npc_instance_exists(g->world, squad.group, squad.instance)) {
        must(g, npc_instance_create(g->world, squad.group, squad.instance));
        must(g, ai_squad_set_rally(g->world, squad.instance, start_of(grunt)));
    }
    return squad;
}

void next_difficulty(game *g) {
    const char *const notices[] = {"Easy: no grenades.", "Normal.", "Hard: shorter pauses."};
    ai_Difficulty difficulty = ai_Difficulty_normal;
    must(g, ai_game_get_difficulty(g->world, &difficulty));
    difficulty = (ai_Difficulty)(((size_t)difficulty + 1) % SDL_arraysize(notices));
    must(g, ai_game_set_difficulty(g->world, difficulty));
    SDL_strlcpy(g->notice, notices[difficulty], sizeof g->notice);
}

static npc_status throw_start(npc_call *call, const ai_throw_grenade_args *args, ai_throw_grenade_state *state) {
    (void)args;
    (void)state;
    npc_call_sleep(call, NPC_SECOND);
    return NPC_RUNNING;
}

/* It goes off where the player was a second ago. */
static npc_status throw_tick(npc_call *call, const ai_throw_grenade_args *args, ai_throw_grenade_state *state) {
    (void)state;
    game *g = npc_call_user(call);
    g->effect[npc_call_entity(call)].blast = args->at;
    g->effect[npc_call_entity(call)].blast_frames = 6;
    g->now.health -= distance(args->at, g->now.position[g->player]) < BLAST_RADIUS ? 25 : 0;
    return NPC_SUCCEEDED;
}

void provide_grenades(game *g) {
    ai_throw_grenade_provider thrower = {.start = throw_start, .tick = throw_tick, .user = g};
    must(g, ai_provide_throw_grenade(g->world, &thrower));
}
