/* The bytes of a pack. All numbers are little-endian 32-bit words.
 *
 *     header     "NPCPACK" and 0x1a; the table version; the size of the whole pack; the number of behaviors
 *     behavior   a checksum of the rest of it; its size; the words of its npc_behavior_head; the number of rows of
 *                each section; then the sections, with the texts filled with zeros to whole words
 *
 * Each behavior has its own checksum, so that opening one does not read the others. */
#ifndef NPC_PACK_FORMAT_H
#define NPC_PACK_FORMAT_H

#include <npc/pack.h>
#include <npc/tables.h>

#define PACK_MAGIC "NPCPACK\x1a"

enum { PACK_VERSION_AT = 8, PACK_SIZE_AT = 12, PACK_COUNT_AT = 16, PACK_HEADER_BYTES = 20 };

/* NPC_SECTIONS, and then those that have no bearing on what agents do. */
#define PACK_SECTIONS(X)                                                                                               \
    NPC_SECTIONS(X)                                                                                                    \
    X(char, ignored, ignored_count)                                                                                    \
    X(char, debug.text, debug.text_count)                                                                              \
    X(npc_source_row, debug.states, debug.state_count)                                                                 \
    X(npc_source_row, debug.nodes, debug.node_count)                                                                   \
    X(npc_source_row, debug.candidates, debug.candidate_count)                                                         \
    X(npc_doc_row, debug.docs, debug.doc_count)

#define PACK_ONE_MORE(row, member, count) +1 /* NOLINT(bugprone-macro-parentheses) */
enum { PACK_TABLE_SECTION_COUNT = NPC_SECTIONS(PACK_ONE_MORE), PACK_SECTION_COUNT = PACK_SECTIONS(PACK_ONE_MORE) };
#undef PACK_ONE_MORE

/* Within a behavior. */
enum {
    PACK_ENTRY_SIZE_AT = 4,
    PACK_ENTRY_HEAD_AT = 8,
    PACK_ENTRY_COUNTS_AT = PACK_ENTRY_HEAD_AT + sizeof(npc_behavior_head),
    PACK_ENTRY_BYTES = PACK_ENTRY_COUNTS_AT + sizeof(uint32_t) * PACK_SECTION_COUNT
};

typedef struct pack_section {
    const void *rows;
    uint32_t count;
    uint32_t row_size; /* 1 for a text; any other row is made of words */
} pack_section;

static inline void pack_sections(const npc_behavior *tables, pack_section *sections) {
#define PACK_DESCRIBE(row, member, number) *sections++ = (pack_section){tables->member, tables->number, sizeof(row)};
    PACK_SECTIONS(PACK_DESCRIBE)
#undef PACK_DESCRIBE
}

static inline uint64_t pack_section_bytes(const pack_section *section) {
    return ((uint64_t)section->count * section->row_size + 3) / 4 * 4;
}

/* Of a whole behavior. */
static inline uint64_t pack_entry_bytes(const pack_section *sections) {
    uint64_t size = PACK_ENTRY_BYTES;
    for (size_t i = 0; i < PACK_SECTION_COUNT; i++) {
        size += pack_section_bytes(&sections[i]);
    }
    return size;
}

static inline uint32_t pack_word(const uint8_t *bytes) {
    return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* It guards against accidents; npc_verify guards against malice. Each step can be undone, so damage
 * within any one word always shows. */
#define PACK_CHECKSUM_START 2166136261U

static inline uint32_t pack_checksum(uint32_t sum, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i + 4 <= size; i += 4) {
        sum = (sum ^ pack_word(bytes + i)) * 2654435761U;
        sum ^= sum >> 15;
    }
    return sum;
}

#endif
