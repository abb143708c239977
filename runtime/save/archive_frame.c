/* What stands around an archive's body in every format: a magic, the format, the size and a checksum.
 * Because it never changes, damage is told from a newer format. */
#include "archive_frame.h"

#include "archive_check.h"

#include <npc/archive.h>

#include <inttypes.h>
#include <stdio.h>

enum { FRAME_FORMAT_AT = 8, FRAME_SIZE_AT = 12, FRAME_HEAD = 20, FRAME_TAIL = 4 };

/* As in PNG, the line ends show a file that was copied as text. */
static const uint8_t frame_magic[8] = {'N', 'P', 'C', 'A', '\r', '\n', 0x1a, '\n'};

/* zlib's CRC-32. It is linear, so a table for each half of a byte does the work of one of 256. */
static uint32_t frame_checksum(const uint8_t *bytes, size_t size) {
    static const uint32_t low[16] = {0x00000000, 0x77073096, 0xee0e612c, 0x990951ba, 0x076dc419, 0x706af48f,
                                     0xe963a535, 0x9e6495a3, 0x0edb8832, 0x79dcb8a4, 0xe0d5e91e, 0x97d2d988,
                                     0x09b64c2b, 0x7eb17cbd, 0xe7b82d07, 0x90bf1d91};
    static const uint32_t high[16] = {0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac, 0x76dc4190, 0x6b6b51f4,
                                      0x4db26158, 0x5005713c, 0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c,
                                      0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c};
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        crc = crc >> 8 ^ low[crc & 15] ^ high[crc >> 4 & 15];
    }
    return ~crc;
}

void npc_frame_begin(npc_buffer *out) {
    uint32_t format = NPC_ARCHIVE_FORMAT;
    uint64_t size = 0;
    npc_buffer_append(out, frame_magic, sizeof frame_magic);
    npc_buffer_append(out, &format, sizeof format);
    npc_buffer_append(out, &size, sizeof size);
}

void npc_frame_end(npc_buffer *out) {
    if (!out->failed) {
        uint64_t size = (uint64_t)out->size + FRAME_TAIL;
        memcpy(out->bytes + FRAME_SIZE_AT, &size, sizeof size);
        uint32_t checksum = frame_checksum(out->bytes, out->size);
        npc_buffer_append(out, &checksum, sizeof checksum);
    }
}

static bool frame_checksum_holds(const uint8_t *bytes, size_t size) {
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    (void)bytes;
    (void)size;
    return true;
#else
    uint32_t checksum = 0;
    memcpy(&checksum, bytes + size - FRAME_TAIL, sizeof checksum);
    return checksum == frame_checksum(bytes, size - FRAME_TAIL);
#endif
}

#define FRAME_FAIL(reader, result, ...)                                                                                \
    ((void)snprintf((reader)->error.message, sizeof(reader)->error.message, __VA_ARGS__), (result))

static npc_result frame_check(npc_archive_reader *reader, const uint8_t *bytes, size_t size) {
    if (!bytes && size != 0) {
        return FRAME_FAIL(reader, NPC_ERROR_ARGUMENT, "the archive's bytes are NULL");
    }
    if (size != 0 && memcmp(bytes, frame_magic, size < sizeof frame_magic ? size : sizeof frame_magic) != 0) {
        return FRAME_FAIL(reader, NPC_ERROR_INVALID, "this is not an npc archive, or its first bytes are damaged");
    }
    if (size < FRAME_HEAD + FRAME_TAIL) {
        return FRAME_FAIL(reader, NPC_ERROR_INVALID, "the archive is truncated: it has only %u bytes", (unsigned)size);
    }
    uint64_t written = 0;
    memcpy(&written, bytes + FRAME_SIZE_AT, sizeof written);
    if (written != size) {
        return FRAME_FAIL(reader, NPC_ERROR_INVALID, "the archive is %s: it has %" PRIu64 " bytes and says %" PRIu64,
                          written > size ? "truncated" : "damaged", (uint64_t)size, written);
    }
    if (!frame_checksum_holds(bytes, size)) {
        return FRAME_FAIL(reader, NPC_ERROR_INVALID, "the archive is damaged: its checksum does not match");
    }
    memcpy(&reader->codec.format, bytes + FRAME_FORMAT_AT, sizeof reader->codec.format);
    if (reader->codec.format == 0) {
        return FRAME_FAIL(reader, NPC_ERROR_INVALID, "the archive is damaged: there is no format 0");
    }
    if (reader->codec.format > NPC_ARCHIVE_FORMAT) {
        return FRAME_FAIL(reader, NPC_ERROR_VERSION,
                          "the archive has format %" PRIu32 ", and npc " NPC_VERSION " reads up to format %u; "
                          "open it with a newer release",
                          reader->codec.format, NPC_ARCHIVE_FORMAT);
    }
    return NPC_OK;
}

static npc_result frame_verdict(npc_archive_reader *reader, const char *damage, size_t at) {
    if (reader->codec.scratch->failed) {
        return FRAME_FAIL(reader, NPC_ERROR_MEMORY, "out of memory while reading an archive");
    }
    if (damage) {
        return FRAME_FAIL(reader, NPC_ERROR_INVALID, "the archive is damaged near byte %" PRIu64 ": %s", (uint64_t)at,
                          damage);
    }
    return NPC_OK;
}

/* The free slots and those of the agents are together all from 0 up, each once. */
static const char *frame_take_free_slots(npc_archive_reader *reader) {
    const npc_archive_front *front = &reader->front;
    size_t count = (size_t)front->agent_count + front->free_count;
    if (!front->whole_world || reader->codec.format < 2) {
        return NULL;
    }
    reader->slot_is_free = npc_scratch_take(&reader->lasting, count, sizeof *reader->slot_is_free);
    for (uint32_t i = 0; reader->slot_is_free && i < front->free_count; i++) {
        if (front->free_slots[i] >= count || reader->slot_is_free[front->free_slots[i]]) {
            return "its free slots are out of range, or one stands twice";
        }
        reader->slot_is_free[front->free_slots[i]] = true;
    }
    return front->turn > count ? "the turn is that of no slot" : NULL;
}

static const char *frame_take_slot(npc_archive_reader *reader, uint32_t index) {
    while (reader->slot_is_free && reader->slot_is_free[reader->next_slot]) {
        reader->next_slot++;
    }
    return reader->slot_is_free && index != reader->next_slot++ ? "an agent is not in its slot" : NULL;
}

npc_result npc_reader_open(npc_archive_reader *reader, const void *bytes, size_t size, npc_allocator allocator) {
    *reader = (npc_archive_reader){.lasting = npc_scratch_open(allocator), .passing = npc_scratch_open(allocator)};
    npc_result result = frame_check(reader, bytes, size);
    if (result != NPC_OK) {
        return result;
    }
    npc_codec *codec = &reader->codec;
    *codec = (npc_codec){.format = codec->format,
                         .bytes = bytes,
                         .at = FRAME_HEAD,
                         .end = size - FRAME_TAIL,
                         .scratch = &reader->lasting};
    npc_code_front(codec, &reader->front);
    reader->first_agent_at = codec->at;
    if (codec->damage) {
        return frame_verdict(reader, codec->damage, codec->damage_at);
    }
    const char *fault = npc_check_front(&reader->front);
    return frame_verdict(reader, fault ? fault : frame_take_free_slots(reader), FRAME_HEAD);
}

npc_result npc_reader_next(npc_archive_reader *reader, npc_saved_agent *saved) {
    npc_codec *codec = &reader->codec;
    size_t start = codec->at;
    npc_scratch_rewind(&reader->passing);
    codec->scratch = &reader->passing;
    *saved = (npc_saved_agent){0};
    npc_code_agent(codec, saved);
    if (codec->damage) {
        return frame_verdict(reader, codec->damage, codec->damage_at);
    }
    const char *fault = npc_check_saved_agent(&reader->front, saved);
    npc_saved_task *task;
    for (uint32_t position = 0; !fault && (task = npc_saved_task_at(saved, position)) != NULL; position++) {
        task->slot = position;
    }
    return frame_verdict(reader, fault ? fault : frame_take_slot(reader, saved->agent.index), start);
}

void npc_reader_rewind(npc_archive_reader *reader) {
    reader->codec.at = reader->first_agent_at;
    reader->next_slot = 0;
}

void npc_reader_close(npc_archive_reader *reader) {
    npc_scratch_close(&reader->passing);
    npc_scratch_close(&reader->lasting);
}
