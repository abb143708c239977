/* The live debugger: the game streams its trace to a file, and `npcc view --follow` shows that in a browser. */
#if !defined(_WIN32) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#endif

#include "game.h"

#include <npc/trace.h>

#ifdef _WIN32
#define popen _popen
#define pclose _pclose
#else
#include <fcntl.h>
#endif

static const npc_agent everyone = {0};

static void path_of(const game *g, const char *name, char path[1024]) {
    SDL_snprintf(path, 1024, "%s/%s", g->work, name);
}

/* npcc prints its address into a file, and ends when the game closes the pipe or dies. */
static void start_viewer(game *g, const char *trace) {
    char address[1024];
    char command[8192];
    path_of(g, "debugger.address", address);
    (void)remove(address);
    SDL_snprintf(command, sizeof command, "\"%s\" view --follow --until-eof -I \"%s\" \"%s\" > \"%s\"", GAME_NPCC,
                 g->behaviors, trace, address);
    g->debug.viewer = popen(command, "w");
#ifndef _WIN32
    if (g->debug.viewer) {
        (void)fcntl(fileno(g->debug.viewer), F_SETFD, FD_CLOEXEC); /* or the browser would hold the pipe open */
    }
#endif
}

void debug_press(game *g) {
    if (!g->debug.trace) {
        char path[1024];
        path_of(g, "village.trace", path);
        g->debug.trace = fopen(path, "wb");
        if (!g->debug.trace) {
            SDL_snprintf(g->notice, sizeof g->notice, "Cannot write %s.", path);
            return;
        }
        must(g, npc_trace_start(g->world, NULL));
        start_viewer(g, path);
    }
    g->debug.wants_page = !g->debug.stopped;
    g->debug.stopped = false;
    SDL_strlcpy(g->notice, "Debugging.", sizeof g->notice);
}

static void open_page(game *g) {
    char path[1024];
    path_of(g, "debugger.address", path);
    char *printed = SDL_LoadFile(path, NULL);
    if (printed && strchr(printed, '\n')) {
        char address[256];
        printed[strcspn(printed, "\r\n")] = '\0';
        SDL_snprintf(address, sizeof address, g->selected ? "%s#entity=%d" : "%s", printed, (int)g->selected);
        (void)printf("The debugger is at %s\n", address);
        (void)fflush(stdout);
        if (!g->scripted) {
            (void)SDL_OpenURL(address);
        }
        g->debug.wants_page = false;
    }
    SDL_free(printed);
}

static void stop_game(void *user, npc_agent agent, const char *path) {
    (void)agent;
    game *g = user;
    g->debug.stopped = true;
    SDL_snprintf(g->notice, sizeof g->notice, "%s enters %s. F2 goes on.", g->object[g->selected]->name, path);
}

/* The breakpoint stays with whoever is selected. */
void debug_before_frame(game *g) {
    npc_agent agent = g->now.link[g->selected].agent;
    if (!g->debug.trace || memcmp(&agent, &g->debug.watched, sizeof agent) == 0) {
        return;
    }
    g->debug.watched = agent;
    must(g, npc_trace_clear_breaks(g->world, everyone));
    const char *state = is_armed(g, g->selected) ? "combat" : "hide";
    state = g->debug.state ? g->debug.state : state;
    if (npc_alive(g->world, agent) && npc_trace_break(g->world, agent, state, stop_game, g) != NPC_OK) {
        SDL_strlcpy(g->notice, npc_world_error(g->world), sizeof g->notice);
    }
}

static bool write_and_flush(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size && fflush(file) == 0;
}

void debug_after_frame(game *g) {
    if (!g->debug.trace) {
        return;
    }
    must(g, npc_trace_explain(g->world, everyone));
    if (npc_trace_stream(g->world, (npc_writer){write_and_flush, g->debug.trace}) != NPC_OK) {
        SDL_strlcpy(g->notice, "The trace cannot be written, so the debugger is off.", sizeof g->notice);
        debug_close(g);
    } else if (g->debug.wants_page) {
        open_page(g);
    }
}

void debug_close(game *g) {
    if (g->debug.viewer) {
        (void)pclose(g->debug.viewer);
    }
    if (g->debug.trace) {
        (void)fclose(g->debug.trace);
        must(g, npc_trace_stop(g->world));
    }
    g->debug = (debugging){.state = g->debug.state};
}
