/* The pack reader and the verifier, and then running whatever they accept. */
#include "fuzz/game.h"

#include <npc/pack.h>

#include <stdlib.h>

enum { SIZE_AT = 12 };

void fuzz_pack(const uint8_t *data, size_t size) {
    uint32_t length = (uint32_t)size;
    uint8_t *bytes = malloc(size > 0 ? size : 1);
    FUZZ_REQUIRE(bytes != NULL, "no memory");
    memcpy(bytes, data, size);
    if (size >= SIZE_AT + sizeof length) { /* like a checksum, the size would hide the parser */
        memcpy(bytes + SIZE_AT, &length, sizeof length);
    }
    const char *name = NULL;
    size_t count = 0;
    npc_pack *pack = NULL;
    npc_error error;
    (void)npc_pack_list(bytes, size, &name, 1, &count, &error);
    npc_result result = npc_pack_open(bytes, size, count > 0 ? name : NULL, NULL, &pack, &error);
    free(bytes);
    if (result != NPC_OK) {
        FUZZ_REQUIRE(pack == NULL && error.message[0] != '\0', "a refusal gave a pack, or no reason");
        return;
    }
    game play = {.dice = fuzz_dice_from(data, size)};
    if (game_open(&play, npc_pack_behavior(pack))) {
        game_play(&play, 12);
    }
    game_close(&play);
    npc_pack_close(pack);
}
