/* The bytes of a trace. Numbers are little-endian, and a string ends with a NUL.
 *
 *   drain:    "NPCTRACE", u32 format, u32 flags, u64 records overwritten,
 *             u64 tick, i64 time, behaviors by rising id, u32 NONE, records, u32 0, u32 FNV-1a of all before it
 *   behavior: u32 id, name, u32 states, u32 first key, u32 keys, u32 items, the items (states first, and the
 *             files from the last one back), u32 files, u32 shared keys, u32 FNV-1a of its pack
 *   item:     u32 first, u32 count (the items that name its values), u32 state, u32 line, name, file, source
 *   record:   u32 size, u8 kind, flags, detail, values; u32 behavior, index, generation; u64 entity, tick;
 *             i64 time; u32 item, state, from, number, line; then each value as u8 npc_type and its bytes
 *
 *   a list or a record as a value: u32 count, for each item the u32 offset of its end from the first one's start, and
 *             the items; a record's have their names before them
 *
 * An item is anything that a record can be about. A record's line is an NPC_LINE_WORD. An enum's value is its u32 index
 * and its name. After its values a reason has its text, and a record about an instance the high u32 of its number.
 * Format 1 lacks what follows the items, NPC_TRACE_CONTINUES, arguments, lists and records, and the kinds after
 * NPC_TRACE_DRAINED. */
#ifndef NPC_TRACE_FORMAT_H
#define NPC_TRACE_FORMAT_H

#include <npc/operations.h>
#include <npc/trace.h>

#define NPC_TRACE_MAGIC "NPCTRACE"
#define NPC_TRACE_CHECKSUM_START 2166136261U

enum {
    NPC_TRACE_MAGIC_SIZE = 8,
    NPC_TRACE_RECORD_SIZE = 64,
    NPC_TRACE_BEHAVIOR_AT = 8, /* within a record */
    NPC_TRACE_MIN_ITEM_SIZE = 19,
    NPC_TRACE_MAX_VALUES = NPC_MAX_PARAMETERS + 2
};

/* A drain's flags. */
enum {
    NPC_TRACE_BEGINS = 1,   /* the first since the start */
    NPC_TRACE_CONTINUES = 2 /* it describes only the behaviors that are new since the last drain without this flag */
};

/* A record's flags; its npc_status is in the bits above. */
enum { NPC_TRACE_RESTATED = 1, NPC_TRACE_STATUS_SHIFT = 1 };

/* A record's detail. */
enum {
    NPC_DETAIL_NONE,
    NPC_DETAIL_DONE,
    NPC_DETAIL_FAILED,
    NPC_DETAIL_RESUMING,
    NPC_DETAIL_REASONS,                         /* plus an npc_stop_reason */
    NPC_DETAIL_FAULTS = NPC_DETAIL_REASONS + 5, /* plus an npc_fault */
    NPC_DETAIL_KEPT = NPC_DETAIL_FAULTS + NPC_FAULT_COUNT,
    NPC_DETAIL_RESUMED,
    NPC_DETAIL_FORGOTTEN,
    NPC_DETAIL_TRIED,
    NPC_DETAIL_COUNT
};

static inline bool npc_trace_has_instance(npc_trace_kind kind) {
    return kind == NPC_TRACE_JOIN || kind == NPC_TRACE_SHARED;
}

static inline void npc_trace_store(uint8_t *bytes, uint64_t number, size_t size) {
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(number >> (8 * i));
    }
}

static inline uint64_t npc_trace_load(const uint8_t *bytes, size_t size) {
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number |= (uint64_t)bytes[i] << (8 * i);
    }
    return number;
}

static inline uint32_t npc_trace_checksum(uint32_t sum, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        sum = (sum ^ ((const uint8_t *)bytes)[i]) * 16777619U;
    }
    return sum;
}

#endif
