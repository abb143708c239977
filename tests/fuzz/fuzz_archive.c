/* Restoring an archive, and playing on from it. The first byte chooses the behavior. */
#include "fuzz/game.h"

#include <npc/archive.h>

#include <stdlib.h>

enum { SIZE_AT = 12 };

void fuzz_archive(const uint8_t *data, size_t size) {
    if (size == 0) {
        return;
    }
    uint64_t length = size - 1;
    uint8_t *archive = malloc(size);
    FUZZ_REQUIRE(archive != NULL, "no memory");
    memcpy(archive, data, size);
    if (length >= SIZE_AT + sizeof length) { /* like a checksum, the size would hide the parser */
        memcpy(archive + 1 + SIZE_AT, &length, sizeof length);
    }
    npc_archive_info info;
    bool sound = npc_archive_inspect(archive + 1, size - 1, &info, NULL) == NPC_OK;
    if (sound) {
        npc_error error;
        FUZZ_REQUIRE(npc_archive_write_json(archive + 1, size - 1, fuzz_sink(), &error) == NPC_OK, error.message);
    }

    game play = {.dice = fuzz_dice_from(data, size), .may_replace = true};
    npc_migration_report *report = NULL;
    npc_restore_desc desc = {.report = &report};
    FUZZ_REQUIRE(game_open(&play, fuzz_subject(data[0])), npc_world_error(play.world));
    npc_result result = npc_restore_world(play.world, archive + 1, size - 1, &desc);
    free(archive);
    FUZZ_REQUIRE(result == NPC_OK ? sound : npc_world_agent_count(play.world) == 0, npc_world_error(play.world));
    (void)npc_migration_write(report, fuzz_sink());
    npc_migration_free(report);
    if (result == NPC_OK) {
        game_play(&play, 6);
    }
    game_close(&play);
}
