/* The bytes of a pack. All numbers are little-endian 32-bit words.
 *
 *     header     "NPCPACK" and 0x1a; the table version; the size of the whole pack; a checksum of all
 *                that follows the header; the number of behaviors
 *     behavior   the words of its npc_behavior_head; the number of rows of each section; then the
 *                sections, with the texts filled with zeros to whole words */
#ifndef NPC_PACK_FORMAT_H
#define NPC_PACK_FORMAT_H

#include <npc/pack.h>
#include <npc/tables.h>

#define PACK_MAGIC "NPCPACK\x1a"

enum { PACK_VERSION_AT = 8, PACK_SIZE_AT = 12, PACK_CHECKSUM_AT = 16, PACK_COUNT_AT = 20, PACK_HEADER_BYTES = 24 };

/* X(rows, count) for each member of npc_behavior that is a section, in the order of a pack. */
/* clang-format off */
#define PACK_TABLE_SECTIONS(X) \
    X(text, text_count) \
    X(lists, list_count) \
    X(spans, span_count) \
    X(fields, field_count) \
    X(enums, enum_count) \
    X(signals, signal_count) \
    X(senses, sense_count) \
    X(callees, callee_count) \
    X(nodes, node_count) \
    X(code, code_count) \
    X(triggers, trigger_count) \
    X(handlers, handler_count) \
    X(candidates, candidate_count) \
    X(timers, timer_count) \
    X(latches, latch_count) \
    X(uses, use_count) \
    X(states, state_count) \
    X(leaves, leaf_count)
/* clang-format on */
#define PACK_DEBUG_SECTIONS(X)                                                                                         \
    X(debug.text, debug.text_count)                                                                                    \
    X(debug.states, debug.state_count)                                                                                 \
    X(debug.nodes, debug.node_count) X(debug.candidates, debug.candidate_count) X(debug.docs, debug.doc_count)
#define PACK_SECTIONS(X) PACK_TABLE_SECTIONS(X) X(ignored, ignored_count) PACK_DEBUG_SECTIONS(X)

enum { PACK_TABLE_SECTION_COUNT = 18, PACK_SECTION_COUNT = 24 };
enum { PACK_ENTRY_BYTES = sizeof(npc_behavior_head) + sizeof(uint32_t) * PACK_SECTION_COUNT };

typedef struct pack_section {
    const void *rows;
    uint32_t count;
    uint32_t row_size; /* 1 for a text; any other row is made of words */
} pack_section;

static inline void pack_sections(const npc_behavior *tables, pack_section *sections) {
#define PACK_DESCRIBE(member, number)                                                                                  \
    *sections++ = (pack_section){tables->member, tables->number, sizeof *tables->member};
    PACK_SECTIONS(PACK_DESCRIBE)
#undef PACK_DESCRIBE
}

static inline uint64_t pack_section_bytes(const pack_section *section) {
    return ((uint64_t)section->count * section->row_size + 3) / 4 * 4;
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
