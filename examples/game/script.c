/* The game's test, not a part to copy: it plays without a display, through the same events as a player. */
#include "game.h"

#include <npc/checkpoint.h>
#include <npc/explain.h>
#include <npc/trace.h>

#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) check(g, condition, #condition, __LINE__)

enum {
    ADA = 2,
    BRAM = 3,
    CLEO = 4,
    DIRK = 5,
    SARGE = 6,
    ANVIL = 8,
    HALE = 30,
    IVES = 31,
    JUDD = 32
}; /* ids in village.tmx */

static void check(const game *g, bool holds, const char *condition, int line) {
    if (holds) {
        return;
    }
    fprintf(stderr, "script.c:%d: %s is false. The notice is \"%s\".\n", line, condition, g->notice);
    for (npc_entity e = 1; e < MAX_ENTITIES; e++) {
        if (is_person(g, e)) {
            fprintf(stderr, "  %s at %.1f, %.1f %s\n", g->object[e]->name, g->now.position[e].x, g->now.position[e].z,
                    npc_projection_path(&g->projection[e]));
        }
    }
    exit(1);
}

static void play(game *g, int frames) {
    for (int i = 0; i < frames; i++) {
        game_frame(g);
        for (npc_entity e = 1; e < MAX_ENTITIES; e++) {
            CHECK(!is_person(g, e) || !blocked(g, g->now.position[e]));
        }
    }
}

static void hold(game *g, SDL_Scancode key, int frames) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key}}};
    SDL_PushEvent(&event);
    play(g, frames);
    event.key.type = SDL_KEYUP;
    SDL_PushEvent(&event);
}

static void click(game *g, npc_entity entity) {
    npc_vec3 at = g->now.position[entity];
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN, .x = (int)(at.x * TILE), .y = (int)(at.z * TILE)}};
    SDL_PushEvent(&event);
    play(g, 1);
    CHECK(g->selected == entity);
}

/* Plays until the NPC is in that state, for 20 seconds at most. */
static bool reaches(game *g, npc_entity entity, const char *state) {
    for (int i = 0; i < 20 * RATE && !npc_in_state_named(g->world, g->now.link[entity].agent, state); i++) {
        play(g, 1);
    }
    return npc_in_state_named(g->world, g->now.link[entity].agent, state);
}

static bool notice_is(const game *g, const char *text) {
    return strcmp(g->notice, text) == 0;
}

/* Puts `to` in place of the first `from` in a file, or after its end if `from` is NULL. */
static void edit(game *g, const char *name, const char *from, const char *to) {
    char path[1024];
    size_t size = 0;
    SDL_snprintf(path, sizeof path, "%s/%s", g->work, name);
    char *text = SDL_LoadFile(path, &size);
    CHECK(text && (!from || strstr(text, from)));
    size_t before = from ? (size_t)(strstr(text, from) - text) : size;
    size_t after = from ? before + strlen(from) : size;
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    CHECK(file != NULL);
    SDL_RWwrite(file, text, 1, before);
    SDL_RWwrite(file, to, 1, strlen(to));
    SDL_RWwrite(file, text + after, 1, size - after);
    SDL_RWclose(file);
    SDL_free(text);
}

static void rewinding_replays_exactly(game *g) {
    hold(g, SDL_SCANCODE_E, 2 * RATE);
    CHECK(notice_is(g, "Nobody is near enough."));
    CHECK(npc_navigation_ticket_count(g->navigation) >= 3);
    uint64_t hash = npc_world_hash(g->world);
    npc_vec3 ada = g->now.position[ADA];
    hold(g, SDL_SCANCODE_R, RATE);
    CHECK(distance(ada, g->now.position[ADA]) > 1);
    play(g, RATE);
    CHECK(npc_world_hash(g->world) == hash && distance(ada, g->now.position[ADA]) == 0);
}

static void villagers_work_and_answer(game *g) {
    CHECK(reaches(g, ADA, "work.toil") && reaches(g, BRAM, "work.toil") && reaches(g, CLEO, "work.toil"));
    CHECK(npc_smart_lease_count(g->stations) == 3);
    CHECK(!npc_in_state_named(g->world, g->now.link[DIRK].agent, "work"));
    hold(g, SDL_SCANCODE_A, 24);
    hold(g, SDL_SCANCODE_S, 9);
    hold(g, SDL_SCANCODE_E, 2);
    CHECK(notice_is(g, "Accepted."));
    hold(g, SDL_SCANCODE_F5, 1);
    CHECK(notice_is(g, "Saved."));
}

static void a_shot_scares_and_loading_undoes_it(game *g) {
    hold(g, SDL_SCANCODE_SPACE, 1);
    CHECK(reaches(g, ADA, "hide.cower"));
    CHECK(!npc_smart_held(g->stations, ANVIL, 0, NULL));
    hold(g, SDL_SCANCODE_F9, 1);
    CHECK(notice_is(g, "Loaded.") && strcmp(npc_projection_path(&g->projection[ADA]), "work.toil") == 0);
    CHECK(npc_smart_held(g->stations, ANVIL, 0, NULL));
    edit(g, "village.save", NULL, "damage");
    hold(g, SDL_SCANCODE_F9, 1);
    CHECK(!notice_is(g, "Loaded.") && strcmp(npc_projection_path(&g->projection[ADA]), "work.toil") == 0);
}

static void a_soldier_attacks_and_takes_cover(game *g) {
    hold(g, SDL_SCANCODE_S, 9);
    hold(g, SDL_SCANCODE_D, 78);
    hold(g, SDL_SCANCODE_W, 18);
    hold(g, SDL_SCANCODE_D, 12);
    CHECK(reaches(g, SARGE, "attack") && reaches(g, SARGE, "take_cover_to_reload"));
    CHECK(g->now.health < 100);
    CHECK(reaches(g, SARGE, "take_cover_to_reload.reload"));
}

static int grunts_in(const game *g, const char *state) {
    int count = 0;
    for (npc_entity e = HALE; e <= JUDD; e++) {
        count += npc_in_state_named(g->world, g->now.link[e].agent, state);
    }
    return count;
}

static void two_of_the_squad_shoot_while_the_third_throws(game *g) {
    CHECK(grunts_in(g, "idle") == 3 && grunts_in(g, "lead") == 1);
    hold(g, SDL_SCANCODE_D, 18);
    hold(g, SDL_SCANCODE_W, 66);
    bool thrown = false;
    for (int i = 0; i < 10 * RATE && !(thrown && grunts_in(g, "attack") == 2); i++) {
        play(g, 1);
        CHECK(grunts_in(g, "attack") <= 2 && grunts_in(g, "throw") <= 1);
        thrown |= grunts_in(g, "throw") == 1;
    }
    CHECK(thrown && grunts_in(g, "attack") == 2 && grunts_in(g, "combat") == 3);
    npc_entity third = HALE;
    while (npc_in_state_named(g->world, g->now.link[third].agent, "attack")) {
        third++;
    }
    char why[1024];
    CHECK(npc_explain(g->world, g->now.link[third].agent, "attack", why, sizeof why) == NPC_OK);
    CHECK(strstr(why, "no token of squad.engage is free") != NULL);
    click(g, third);
}

static void the_squad_and_the_difficulty_are_saved_and_a_hurt_leader_orders_the_retreat(game *g) {
    hold(g, SDL_SCANCODE_F5, 1);
    hold(g, SDL_SCANCODE_G, 1);
    hold(g, SDL_SCANCODE_F9, 1);
    CHECK(notice_is(g, "Loaded.") && npc_instance_members(g->world, "squad", 1, NULL, 0) == 3);
    hold(g, SDL_SCANCODE_G, 1);
    CHECK(notice_is(g, "Hard: shorter pauses."));
    CHECK(npc_in_state_named(g->world, g->now.link[HALE].agent, "lead"));
    npc_value hurt = npc_value_int(10);
    must(g, npc_set(g->world, g->now.link[HALE].agent, npc_named("health"), &hurt));
    CHECK(reaches(g, HALE, "order_retreat") && reaches(g, IVES, "fall_back"));
}

static void an_edit_is_reloaded_under_the_agents(game *g) {
    npc_agent ada = g->now.link[ADA].agent;
    edit(g, "villager.npc", "select best", "state dance { when hunger < 99; score 9000 ( }\nselect best");
    play(g, RATE / 2);
    CHECK(notice_is(g, "The edit has an error: see the terminal."));
    edit(g, "villager.npc", "9000 (", "9000");
    CHECK(reaches(g, ADA, "dance") && notice_is(g, "Reloaded.") && npc_alive(g->world, ada));
}

static void the_debugger_stops_the_game_as_the_selected_npc_hides(game *g) {
    click(g, ADA);
    hold(g, SDL_SCANCODE_F2, 2);
    hold(g, SDL_SCANCODE_SPACE, RATE);
    CHECK(notice_is(g, "Ada enters hide. F2 goes on."));
    uint64_t tick = npc_world_tick(g->world);
    play(g, 2);
    CHECK(npc_world_tick(g->world) == tick);
    hold(g, SDL_SCANCODE_F2, 2);
    CHECK(npc_world_tick(g->world) == tick + 2);
    g->selected = 0;
    hold(g, SDL_SCANCODE_F9, 1);
}

static bool count_dances(void *count, const npc_trace_record *record) {
    *(int *)count += record->kind == NPC_TRACE_REASON && strstr(record->detail, "its sibling dance wins");
    return true;
}

static void the_trace_has_reasons_from_after_the_reload(game *g) {
    debug_close(g);
    char path[1024];
    size_t size = 0;
    int count = 0;
    SDL_snprintf(path, sizeof path, "%s/village.trace", g->work);
    char *bytes = SDL_LoadFile(path, &size);
    CHECK(npc_trace_read(bytes, size, count_dances, &count, NULL) == NPC_OK && count > 0);
    SDL_free(bytes);
}

/* Any call that `must` guards ends the game if some order of keys makes it fail. */
static void keys_in_any_order_do_no_harm(game *g) {
    const SDL_Scancode keys[] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S,  SDL_SCANCODE_D,  SDL_SCANCODE_SPACE,
                                 SDL_SCANCODE_E, SDL_SCANCODE_R, SDL_SCANCODE_F5, SDL_SCANCODE_F9, SDL_SCANCODE_G};
    uint32_t seed = 1;
    for (int i = 0; i < 200; i++) {
        seed = seed * 1664525 + 1013904223;
        hold(g, keys[(seed >> 16) % SDL_arraysize(keys)], 1 + (int)(seed >> 28));
    }
    CHECK(npc_world_agent_count(g->world) == 9);
    CHECK(npc_detour_ticket_count(g->detour) == npc_navigation_ticket_count(g->navigation));
}

void run_script(game *g, SDL_Renderer *renderer, SDL_Surface *picture) {
    char path[1024];
    rewinding_replays_exactly(g);
    villagers_work_and_answer(g);
    the_debugger_stops_the_game_as_the_selected_npc_hides(g);
    a_shot_scares_and_loading_undoes_it(g);
    a_soldier_attacks_and_takes_cover(g);
    two_of_the_squad_shoot_while_the_third_throws(g);

    g->notice[0] = 0;
    game_draw(g, renderer);
    SDL_RenderPresent(renderer);
    SDL_snprintf(path, sizeof path, "%s/screenshot.bmp", g->work);
    CHECK(SDL_SaveBMP(picture, path) == 0);

    the_squad_and_the_difficulty_are_saved_and_a_hurt_leader_orders_the_retreat(g);
    an_edit_is_reloaded_under_the_agents(g);
    the_trace_has_reasons_from_after_the_reload(g);
    keys_in_any_order_do_no_harm(g);
    puts("The scripted run passed.");
}
