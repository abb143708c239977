/* Rewinding keeps a checkpoint of each frame. A save game is an archive, which outlives edits of the behaviors. */
#include "game.h"

#include <npc/checkpoint.h>

#include <stdlib.h>

typedef struct moment {
    scene then;
    size_t size;
    char checkpoint[];
} moment;

void remember_frame(game *g) {
    size_t capacity = npc_checkpoint_capacity(g->world);
    g->newest = (g->newest + 1) % HISTORY;
    g->remembered += g->remembered < HISTORY;
    moment *m = g->history[g->newest] ? g->history[g->newest] : malloc(sizeof *m + capacity);
    if (!m) {
        abort();
    }
    g->history[g->newest] = m;
    m->then = g->now;
    must(g, npc_checkpoint_save(g->world, m->checkpoint, capacity, &m->size));
}

void rewind_frame(game *g) {
    if (g->remembered > 0) {
        const moment *m = g->history[g->newest];
        must(g, npc_checkpoint_load(g->world, m->checkpoint, m->size));
        g->now = m->then;
        g->newest = (g->newest + HISTORY - 1) % HISTORY;
        g->remembered--;
        memset(g->effect, 0, sizeof g->effect);
        for (int e = 1; e < MAX_ENTITIES; e++) {
            npc_ecs_visit(g->ecs, &g->now.link[e], &g->projection[e]);
        }
    }
}

void forget_history(game *g) {
    for (int i = 0; i < HISTORY; i++) {
        free(g->history[i]);
        g->history[i] = NULL;
    }
    g->remembered = 0;
}

static SDL_RWops *open_save(const game *g, const char *mode) {
    char path[1024];
    SDL_snprintf(path, sizeof path, "%s/village.save", g->work);
    return SDL_RWFromFile(path, mode);
}

void game_save(game *g) {
    npc_saved archive;
    must(g, npc_archive_world(g->world, &archive));
    SDL_RWops *file = open_save(g, "wb");
    bool written =
        file && SDL_RWwrite(file, &g->now, sizeof g->now, 1) && SDL_RWwrite(file, archive.bytes, archive.size, 1);
    written = file && SDL_RWclose(file) == 0 && written;
    SDL_strlcpy(g->notice, written ? "Saved." : SDL_GetError(), sizeof g->notice);
    npc_saved_free(&archive);
}

static void relink(void *user, npc_agent saved, npc_agent agent, npc_entity entity) {
    (void)saved;
    game *g = user;
    if (entity < MAX_ENTITIES) {
        g->now.link[entity].agent = agent;
        give_senses(g, entity);
    }
}

static void restore(game *g, const char *bytes, size_t size) {
    remember_frame(g); /* to go back to, should the archive be refused */
    for (int e = 1; e < MAX_ENTITIES; e++) {
        npc_ecs_release(g->ecs, g->now.link[e]);
    }
    npc_ecs_flush(g->ecs);
    npc_interaction_cancel(g->interactions, g->now.question);
    memcpy(&g->now, bytes, sizeof g->now);
    memset(g->now.link, 0, sizeof g->now.link); /* handles mean nothing in a file */
    g->now.question = (npc_interaction){0, 0};

    npc_restore_desc desc = {.restored = relink, .user = g};
    bool restored = npc_restore_world(g->world, bytes + sizeof g->now, size - sizeof g->now, &desc) == NPC_OK;
    SDL_strlcpy(g->notice, restored ? "Loaded." : npc_world_error(g->world), sizeof g->notice);
    if (!restored) {
        rewind_frame(g);
    }
}

void game_load(game *g) {
    size_t size = 0;
    SDL_RWops *file = open_save(g, "rb");
    char *bytes = file ? SDL_LoadFile_RW(file, &size, 1) : NULL;
    if (bytes && size > sizeof g->now) {
        restore(g, bytes, size);
    } else {
        SDL_strlcpy(g->notice, "There is no save to load.", sizeof g->notice);
    }
    SDL_free(bytes);
}
