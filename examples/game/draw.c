/* The map, and a panel about the NPC that was clicked. */
#include "game.h"

#include <npc/explain.h>
#include <npc/snapshot.h>

#include <SDL_test_font.h>

enum { LETTER = 8, LINE = 11, MARGIN = 12, COLUMNS = (PANEL - 2 * MARGIN) / LETTER };
enum { GRASS = 0x2b3a2e, STONE = 0x7c828c, NIGHT = 0x171a21, WHITE = 0xf0f0f0, GRAY = 0x9aa5b1, GOLD = 0xffd166 };

static void use_color(SDL_Renderer *renderer, int rgb) {
    SDL_SetRenderDrawColor(renderer, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255);
}

static void draw_line(SDL_Renderer *renderer, npc_vec3 from, npc_vec3 to, int rgb) {
    use_color(renderer, rgb);
    SDL_RenderDrawLineF(renderer, from.x * TILE, from.z * TILE, to.x * TILE, to.z * TILE);
}

static void draw_square(SDL_Renderer *renderer, npc_vec3 center, float half, int rgb) {
    SDL_FRect square = {center.x * TILE - half, center.z * TILE - half, 2 * half, 2 * half};
    use_color(renderer, rgb);
    SDL_RenderFillRectF(renderer, &square);
}

static void draw_label(SDL_Renderer *renderer, npc_vec3 center, int below, const char *text, int rgb) {
    int width = (int)strlen(text) * LETTER;
    int x = SDL_clamp((int)(center.x * TILE) - width / 2, 0, MAP_WIDTH * TILE - width);
    use_color(renderer, rgb);
    SDLTest_DrawString(renderer, x, (int)(center.z * TILE) + below, text);
}

static void draw_scenery(const game *g, SDL_Renderer *renderer, npc_entity e) {
    const npc_level_object *object = g->object[e];
    if (g->role[e] == WALL) {
        SDL_FRect wall = {object->x, object->y, object->width, object->height};
        use_color(renderer, STONE);
        SDL_RenderFillRectF(renderer, &wall);
    } else if (g->role[e] == STATION) {
        draw_square(renderer, start_of(object), 9, npc_smart_held(g->stations, e, 0, NULL) ? 0xb08d3e : 0x54492f);
        draw_label(renderer, start_of(object), -19, object->name, 0x7f9183);
    }
}

static void draw_person(const game *g, SDL_Renderer *renderer, npc_entity e) {
    const int color_of[] = {0, 0x4cc9f0, 0xef476f, 0xf78c3b, 0x80ed99};
    const char *path = npc_projection_path(&g->projection[e]);
    const effect *shown = &g->effect[e];
    npc_vec3 at = g->now.position[e];
    npc_vec3 facing = g->now.facing[e];
    float nose = 0.7F / (distance(facing, (npc_vec3){0, 0, 0}) + 1e-6F);
    if (e == g->selected) {
        draw_square(renderer, at, 8, WHITE);
    }
    draw_square(renderer, at, 6, strcmp(path, "dead") == 0 ? STONE : color_of[g->role[e]]);
    if (e != g->player) {
        draw_line(renderer, at, (npc_vec3){at.x + facing.x * nose, 0, at.z + facing.z * nose}, WHITE);
        draw_label(renderer, at, 12, strrchr(path, '.') ? strrchr(path, '.') + 1 : path, WHITE);
    } else {
        draw_label(renderer, at, 12, "you", color_of[PLAYER]);
    }
    if (shown->flash_frames) {
        draw_line(renderer, at, shown->aim, GOLD);
    }
    if (shown->blast_frames) {
        draw_square(renderer, shown->blast, (float)(BLAST_RADIUS * TILE) / (float)shown->blast_frames, GOLD);
    }
    if (shown->speech_frames) {
        draw_label(renderer, at, -30, shown->speech, GOLD);
    }
}

static void draw_route(const game *g, SDL_Renderer *renderer, npc_entity e) {
    npc_vec3 corners[32];
    uint32_t count = npc_navigation_path(g->navigation, g->now.link[e].agent, corners, 32);
    for (uint32_t i = 0; i < count; i++) {
        draw_line(renderer, i ? corners[i - 1] : g->now.position[e], corners[i], e == g->selected ? WHITE : 0x56705c);
    }
}

/* Writes wrapped text in the panel, and moves `y` below it. */
static void print(SDL_Renderer *renderer, int *y, int rgb, const char *text) {
    use_color(renderer, rgb);
    do {
        char line[COLUMNS + 1];
        size_t length = strcspn(text, "\n");
        if (length > COLUMNS) {
            for (length = COLUMNS; length > COLUMNS / 2 && text[length] != ' ';) {
                length--;
            }
        }
        SDL_strlcpy(line, text, length + 1);
        SDLTest_DrawString(renderer, MAP_WIDTH * TILE + MARGIN, *y, line);
        *y += LINE;
        text += length + (text[length] == '\n' || text[length] == ' ');
    } while (*text);
}

static void print_value(SDL_Renderer *renderer, int *y, const char *name, npc_value value) {
    char spelled[128];
    char text[256];
    npc_value_format(value, spelled, sizeof spelled);
    SDL_snprintf(text, sizeof text, "  %s = %s", name, spelled);
    print(renderer, y, WHITE, text);
}

/* Its other layers, and some of the keys that it shares, if it has any. */
static void print_squad(game *g, SDL_Renderer *renderer, int *y, npc_agent agent) {
    const char *const keys[] = {"squad.leader", "squad.order", "game.difficulty"};
    npc_layer_info layer;
    for (uint32_t i = 1; npc_inspect_layer(g->world, agent, i, &layer) == NPC_OK && layer.path; i++) {
        print(renderer, y, GOLD, layer.path);
    }
    npc_value value;
    for (size_t i = 0; i < SDL_arraysize(keys) && npc_get(g->world, agent, npc_named(keys[i]), &value) == NPC_OK; i++) {
        print_value(renderer, y, keys[i], value);
    }
}

static void print_npc(game *g, SDL_Renderer *renderer, int *y) {
    const char *const wonders[][2] = {{"attack", "investigate"}, {"work", "eat"}};
    npc_agent agent = g->now.link[g->selected].agent;
    npc_snapshot *snapshot = NULL;
    char text[1024];
    if (npc_snapshot_take(g->world, agent, &snapshot) != NPC_OK) {
        print(renderer, y, GRAY, "Click an NPC.");
        return;
    }
    SDL_snprintf(text, sizeof text, "%s, a %s\n%s", g->object[g->selected]->name, snapshot->behavior, snapshot->path);
    print(renderer, y, GOLD, text);
    for (size_t i = 0; i < snapshot->keys.count; i++) {
        print_value(renderer, y, snapshot->keys.items[i].name, snapshot->keys.items[i].value);
    }
    print_squad(g, renderer, y, agent);
    npc_snapshot_free(snapshot);
    for (int i = 0; i < 2; i++) {
        const char *target = wonders[g->role[g->selected] == VILLAGER][i];
        if (npc_in_state_named(g->world, agent, target)) {
            continue;
        }
        SDL_snprintf(text, sizeof text, "\nWhy not %s?", target);
        print(renderer, y, GOLD, text);
        npc_explain(g->world, agent, target, text, sizeof text);
        print(renderer, y, WHITE, text);
    }
}

void game_draw(game *g, SDL_Renderer *renderer) {
    SDL_Rect map = {0, 0, MAP_WIDTH * TILE, MAP_HEIGHT * TILE};
    use_color(renderer, NIGHT);
    SDL_RenderClear(renderer);
    use_color(renderer, GRASS);
    SDL_RenderFillRect(renderer, &map);
    for (npc_entity e = 1; e < MAX_ENTITIES; e++) {
        draw_scenery(g, renderer, e);
    }
    for (npc_entity e = 1; e < MAX_ENTITIES; e++) {
        if (is_person(g, e)) {
            draw_route(g, renderer, e);
            draw_person(g, renderer, e);
        }
    }
    char status[600];
    int y = MARGIN;
    const char *rewinding = g->remembered > 0 ? "Rewinding." : "No further back.";
    const char *notice = g->held[SDL_SCANCODE_R] ? rewinding : g->notice;
    SDL_snprintf(status, sizeof status, "%02d:00  health %d  %s\n\n", (int)g->now.hour, g->now.health, notice);
    print(renderer, &y, GRAY,
          "WASD walk   Space shoot   E greet or grab\nF5 save  F9 load  hold R rewind  Esc quit\nF2 debug  G "
          "difficulty\n");
    print(renderer, &y, WHITE, status);
    print_npc(g, renderer, &y);
}
