/* The window, the keys and the loop. */
#include "game.h"

#include <SDL_test_font.h>

#include <stdio.h>

static void press(game *g, SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_SPACE:
        player_shoot(g);
        break;
    case SDL_SCANCODE_E:
        player_talk(g);
        break;
    case SDL_SCANCODE_G:
        next_difficulty(g);
        break;
    case SDL_SCANCODE_F2:
        debug_press(g);
        break;
    case SDL_SCANCODE_F5:
        game_save(g);
        break;
    case SDL_SCANCODE_F9:
        game_load(g);
        break;
    case SDL_SCANCODE_ESCAPE:
        g->quit = true;
        break;
    default:
        break;
    }
}

void game_frame(game *g) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            g->held[event.key.keysym.scancode] = event.type == SDL_KEYDOWN;
        }
        if (event.type == SDL_KEYDOWN && !event.key.repeat) {
            press(g, event.key.keysym.scancode);
        } else if (event.type == SDL_MOUSEBUTTONDOWN) {
            g->selected = nearest_npc(g, (npc_vec3){(float)event.button.x / TILE, 0, (float)event.button.y / TILE}, 2);
        } else if (event.type == SDL_QUIT) {
            g->quit = true;
        }
    }
    if (g->held[SDL_SCANCODE_R]) {
        rewind_frame(g);
    } else if (g->debug.stopped) {
        return;
    } else {
        if (npc_world_tick(g->world) % (RATE / 2) == 0) {
            reload_if_edited(g);
        }
        debug_before_frame(g);
        game_update(g);
    }
    debug_after_frame(g);
}

static void run_window(game *g, SDL_Renderer *renderer) {
    while (!g->quit) {
        Uint32 began = SDL_GetTicks();
        game_frame(g);
        game_draw(g, renderer);
        SDL_RenderPresent(renderer);
        Uint32 spent = SDL_GetTicks() - began;
        SDL_Delay(spent < 1000 / RATE ? 1000 / RATE - spent : 0);
    }
}

int main(int argc, char **argv) {
    static game g;
    bool scripted = argc == 3 && strcmp(argv[1], "--script") == 0;
    g.debug.state = argc == 3 && strcmp(argv[1], "--break") == 0 ? argv[2] : NULL;
    if (argc > 1 && !scripted && !g.debug.state) {
        fputs("usage: npc_game [--break STATE | --script COPY_OF_BEHAVIORS]\n", stderr);
        return 2;
    }
    g.scripted = scripted;
    g.behaviors = scripted ? argv[2] : GAME_BEHAVIORS;
    g.work = scripted ? argv[2] : GAME_WORK;

    const int width = MAP_WIDTH * TILE + PANEL;
    const int height = MAP_HEIGHT * TILE;
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_Surface *picture =
        scripted ? SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888) : NULL;
    SDL_SetMainReady();
    if (scripted && SDL_Init(SDL_INIT_EVENTS) == 0) {
        renderer = SDL_CreateSoftwareRenderer(picture);
    } else if (SDL_Init(SDL_INIT_VIDEO) == 0 &&
               SDL_CreateWindowAndRenderer(width, height, 0, &window, &renderer) == 0) {
        SDL_SetWindowTitle(window, "npc");
    }
    if (!renderer) {
        fprintf(stderr, "npc_game: cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    game_open(&g);
    if (scripted) {
        run_script(&g, renderer, picture);
    } else {
        run_window(&g, renderer);
    }
    game_close(&g);
    SDLTest_CleanupTextDrawing();
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(picture);
    SDL_Quit();
    return 0;
}
