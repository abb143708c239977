/* Hot reload: when a .npc file changes, pack it again and replace the behaviors under their agents.
 * A game can leave the first half to `npcc watch`; this one does it all, so that it is one command to run. */
#include "game.h"

#include <stdlib.h>

static char *read_file(const char *folder, const char *name, size_t *size) {
    char path[1024];
    SDL_snprintf(path, sizeof path, "%s/%s", folder, name);
    return SDL_LoadFile(path, size);
}

bool read_pack(void *user, const char *file, npc_writer into) {
    size_t size = 0;
    char *bytes = read_file(((const game *)user)->work, file, &size);
    bool read = bytes && into.write(into.user, bytes, size);
    SDL_free(bytes);
    return read;
}

/* True when there are new packs. */
bool pack_if_edited(game *g) {
    const char *sources[] = {"common.npc", "base_npc.npc", "soldier.npc", "squad.npc", "villager.npc"};
    uint32_t hash = 1;
    for (size_t i = 0; i < SDL_arraysize(sources); i++) {
        char *text = read_file(g->behaviors, sources[i], NULL);
        hash = hash * 31 + npc_hash_text(text ? text : "");
        SDL_free(text);
    }
    if (hash == g->sources_hash) {
        return false;
    }
    g->sources_hash = hash;
    char command[4096];
    SDL_snprintf(command, sizeof command,
                 "\"%s\" pack -o \"%s\" \"%s/soldier.npc\" \"%s/squad.npc\" \"%s/villager.npc\"", GAME_NPCC, g->work,
                 g->behaviors, g->behaviors, g->behaviors);
    if (system(command) != 0) {
        SDL_strlcpy(g->notice, "The edit has an error: see the terminal.", sizeof g->notice);
        return false;
    }
    return true;
}

void reload_if_edited(game *g) {
    if (!pack_if_edited(g)) {
        return;
    }
    SDL_strlcpy(g->notice, "Reloaded.", sizeof g->notice);
    for (size_t i = 0; i < g->level->behavior_count; i++) {
        npc_result result = npc_library_reload(g->library, g->level->needs[i].path, NULL);
        if (result == NPC_OK) {
            forget_history(g); /* its checkpoints are of the old tables */
        } else if (result != NPC_IGNORED) {
            SDL_strlcpy(g->notice, npc_world_error(g->world), sizeof g->notice);
        }
    }
}
