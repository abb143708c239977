/* Writing packs, and comparing what they would hold. */
#include "pack_format.h"

/* A behavior goes out twice: without a writer, for its checksum, and then for real. */
typedef struct pack_output {
    npc_writer writer;
    uint32_t checksum;
    bool failed;
} pack_output;

static void pack_put(pack_output *out, const void *rows, size_t size, bool words) {
    uint8_t chunk[512];
    for (size_t done = 0; done < size && !out->failed; done += sizeof chunk) {
        size_t length = size - done < sizeof chunk ? size - done : sizeof chunk;
        memcpy(chunk, (const uint8_t *)rows + done, length);
        while (length % 4 != 0) {
            chunk[length++] = 0;
        }
        for (size_t i = 0; words && i < length; i += 4) {
            uint32_t word = pack_word(chunk + i); /* a swap on a big-endian host, so its own inverse */
            memcpy(chunk + i, &word, 4);
        }
        out->checksum = pack_checksum(out->checksum, chunk, length);
        out->failed = out->writer.write && !out->writer.write(out->writer.user, chunk, length);
    }
}

static uint64_t pack_behavior_bytes(const npc_behavior *tables) {
    pack_section sections[PACK_SECTION_COUNT];
    pack_sections(tables, sections);
    return pack_entry_bytes(sections);
}

/* All but its checksum. */
static void pack_put_behavior(pack_output *out, const npc_behavior *tables) {
    pack_section sections[PACK_SECTION_COUNT];
    pack_sections(tables, sections);
    uint32_t size = (uint32_t)pack_entry_bytes(sections);
    pack_put(out, &size, sizeof size, true);
    pack_put(out, &tables->head, sizeof tables->head, true);
    for (size_t i = 0; i < PACK_SECTION_COUNT; i++) {
        pack_put(out, &sections[i].count, sizeof sections[i].count, true);
    }
    for (size_t i = 0; i < PACK_SECTION_COUNT; i++) {
        pack_put(out, sections[i].rows, (size_t)sections[i].count * sections[i].row_size, sections[i].row_size > 1);
    }
}

npc_result npc_pack_write(const npc_behavior *const *behaviors, size_t count, npc_writer writer) {
    bool given = behaviors && count > 0 && writer.write;
    for (size_t i = 0; given && i < count; i++) {
        given = behaviors[i] && behaviors[i]->table_version == NPC_TABLE_VERSION;
    }
    if (!given) {
        return NPC_ERROR_ARGUMENT;
    }
    uint64_t size = PACK_HEADER_BYTES;
    for (size_t i = 0; i < count; i++) {
        size += pack_behavior_bytes(behaviors[i]);
    }
    if (size > NPC_MAX_PACK_BYTES) {
        return NPC_ERROR_FULL;
    }
    const uint32_t header[] = {NPC_TABLE_VERSION, (uint32_t)size, (uint32_t)count};
    pack_output out = {.writer = writer};
    pack_put(&out, PACK_MAGIC, PACK_VERSION_AT, false);
    pack_put(&out, header, sizeof header, true);
    for (size_t i = 0; i < count; i++) {
        pack_output measured = {.checksum = PACK_CHECKSUM_START};
        pack_put_behavior(&measured, behaviors[i]);
        pack_put(&out, &measured.checksum, sizeof measured.checksum, true);
        pack_put_behavior(&out, behaviors[i]);
    }
    return out.failed ? NPC_ERROR_IO : NPC_OK;
}

bool npc_behavior_equal(const npc_behavior *a, const npc_behavior *b) {
    if (!a || !b || a == b) {
        return a && a == b;
    }
    if (a->table_version != NPC_TABLE_VERSION || b->table_version != NPC_TABLE_VERSION) {
        return false;
    }
    pack_section left[PACK_SECTION_COUNT];
    pack_section right[PACK_SECTION_COUNT];
    pack_sections(a, left);
    pack_sections(b, right);
    bool equal = memcmp(&a->head, &b->head, sizeof a->head) == 0;
    for (size_t i = 0; equal && i < PACK_TABLE_SECTION_COUNT; i++) {
        size_t size = (size_t)left[i].count * left[i].row_size;
        equal = left[i].count == right[i].count && (size == 0 || memcmp(left[i].rows, right[i].rows, size) == 0);
    }
    return equal;
}
