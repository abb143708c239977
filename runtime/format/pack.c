/* Reading packs. */
#include "pack_format.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* The sections follow it in the same block. */
struct npc_pack {
    npc_behavior tables;
    npc_allocator allocator;
    size_t block_size;
};

/* One behavior in a pack's bytes. */
typedef struct pack_entry {
    const uint8_t *start;
    size_t size;
    const char *name;
} pack_entry;

#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 3, 4)))
#endif
static npc_result
pack_fail(npc_error *error, npc_result result, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return result;
}

static npc_result pack_check_header(const uint8_t *bytes, size_t size, npc_error *error) {
    if (size < PACK_HEADER_BYTES || memcmp(bytes, PACK_MAGIC, PACK_VERSION_AT) != 0) {
        return pack_fail(error, NPC_ERROR_INVALID, "this is not a pack: make one with `npcc pack`");
    }
    if (pack_word(bytes + PACK_VERSION_AT) != NPC_TABLE_VERSION) {
        return pack_fail(
            error, NPC_ERROR_VERSION,
            "the pack has table version %lu, and this runtime reads version %d: rebuild with npcc " NPC_VERSION,
            (unsigned long)pack_word(bytes + PACK_VERSION_AT), NPC_TABLE_VERSION);
    }
    if (size > NPC_MAX_PACK_BYTES) {
        return pack_fail(error, NPC_ERROR_INVALID, "the pack is larger than the limit of %u bytes", NPC_MAX_PACK_BYTES);
    }
    if (pack_word(bytes + PACK_SIZE_AT) != size) {
        return pack_fail(error, NPC_ERROR_INVALID, "the pack should have %lu bytes, and has %lu",
                         (unsigned long)pack_word(bytes + PACK_SIZE_AT), (unsigned long)size);
    }
    return NPC_OK;
}

static void pack_read_sections(const uint8_t *start, pack_section *sections) {
    static const npc_behavior shape = {0};
    pack_sections(&shape, sections);
    for (size_t i = 0; i < PACK_SECTION_COUNT; i++) {
        sections[i].count = pack_word(start + PACK_ENTRY_COUNTS_AT + 4 * i);
    }
}

/* Steps from one entry to the next; the first follows an empty one at the end of the header. */
static bool pack_next_entry(pack_entry *entry, const uint8_t *end) {
    const uint8_t *start = entry->start + entry->size;
    if (end - start < PACK_ENTRY_BYTES) {
        return false;
    }
    const char *text = (const char *)start + PACK_ENTRY_BYTES;
    uint32_t size = pack_word(start + PACK_ENTRY_SIZE_AT);
    uint32_t text_count = pack_word(start + PACK_ENTRY_COUNTS_AT);
    uint32_t name = pack_word(start + PACK_ENTRY_HEAD_AT + offsetof(npc_behavior_head, name));
    if (size < PACK_ENTRY_BYTES || size > (size_t)(end - start) || text_count > size - PACK_ENTRY_BYTES ||
        name >= text_count || text[text_count - 1] != '\0') {
        return false;
    }
    *entry = (pack_entry){start, size, text + name};
    return true;
}

static npc_result pack_check_entry(const pack_entry *entry, npc_error *error) {
#ifndef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    if (pack_checksum(PACK_CHECKSUM_START, entry->start + PACK_ENTRY_SIZE_AT, entry->size - PACK_ENTRY_SIZE_AT) !=
        pack_word(entry->start)) {
        return pack_fail(error, NPC_ERROR_INVALID, "the pack is damaged: its checksum differs");
    }
#endif
    pack_section sections[PACK_SECTION_COUNT];
    pack_read_sections(entry->start, sections);
    if (pack_entry_bytes(sections) != entry->size) {
        return pack_fail(error, NPC_ERROR_INVALID, "the pack is damaged: a behavior's sections do not fill it");
    }
    return NPC_OK;
}

/* Checks the header, and that the behaviors fill the pack. Of those it reads only the sizes and the names. */
static npc_result pack_check_frame(const uint8_t *bytes, size_t size, npc_error *error) {
    if (!bytes && size > 0) {
        return pack_fail(error, NPC_ERROR_ARGUMENT, "a pointer for reading a pack is NULL");
    }
    npc_result result = pack_check_header(bytes, size, error);
    if (result != NPC_OK) {
        return result;
    }
    pack_entry entry = {bytes + PACK_HEADER_BYTES, 0, NULL};
    size_t found = 0;
    while (pack_next_entry(&entry, bytes + size)) {
        found++;
    }
    if (entry.start + entry.size != bytes + size || found != pack_word(bytes + PACK_COUNT_AT) || found == 0) {
        return pack_fail(error, NPC_ERROR_INVALID, "the pack is damaged: its behaviors do not fill it");
    }
    return NPC_OK;
}

npc_result npc_pack_list(const void *bytes, size_t size, const char **names, size_t room, size_t *count,
                         npc_error *error) {
    if ((!names && room > 0) || !count) {
        return pack_fail(error, NPC_ERROR_ARGUMENT, "a pointer for reading a pack is NULL");
    }
    const uint8_t *start = bytes;
    npc_result result = pack_check_frame(start, size, error);
    *count = 0;
    if (result != NPC_OK) {
        return result;
    }
    pack_entry entry = {start + PACK_HEADER_BYTES, 0, NULL};
    size_t found = 0;
    for (; result == NPC_OK && pack_next_entry(&entry, start + size); found++) {
        result = pack_check_entry(&entry, error);
        if (found < room) {
            names[found] = entry.name;
        }
    }
    *count = result == NPC_OK ? found : 0;
    return result;
}

static npc_result pack_fail_name(const uint8_t *bytes, size_t size, const char *name, npc_error *error) {
    char names[320] = "";
    size_t length = 0;
    pack_entry entry = {bytes + PACK_HEADER_BYTES, 0, NULL};
    while (length < sizeof names && pack_next_entry(&entry, bytes + size)) {
        length += (size_t)snprintf(names + length, sizeof names - length, "%s%.100s", length ? ", " : "", entry.name);
    }
    if (name) {
        return pack_fail(error, NPC_ERROR_NOT_FOUND, "the pack has no behavior \"%.100s\"; it has %s", name, names);
    }
    return pack_fail(error, NPC_ERROR_NOT_FOUND, "the pack has several behaviors, so name one of them: %s", names);
}

static void pack_copy_words(void *to, const uint8_t *from, size_t size) {
    for (size_t i = 0; i < size; i += 4) {
        uint32_t word = pack_word(from + i);
        memcpy((uint8_t *)to + i, &word, 4);
    }
}

static void pack_unpack(const pack_entry *entry, npc_pack *pack) {
    npc_behavior *tables = &pack->tables;
    pack_section sections[PACK_SECTION_COUNT];
    pack_read_sections(entry->start, sections);
    const uint8_t *from = entry->start + PACK_ENTRY_BYTES;
    uint8_t *to = (uint8_t *)(pack + 1);
    for (size_t i = 0; i < PACK_SECTION_COUNT; i++) {
        size_t size = (size_t)pack_section_bytes(&sections[i]);
        if (sections[i].row_size == 1) {
            memcpy(to, from, size);
        } else {
            pack_copy_words(to, from, size);
        }
        sections[i].rows = size > 0 ? to : NULL;
        from += size;
        to += size;
    }
    tables->table_version = NPC_TABLE_VERSION;
    pack_copy_words(&tables->head, entry->start + PACK_ENTRY_HEAD_AT, sizeof tables->head);
    const pack_section *next = sections;
#define PACK_PLACE(row, member, number)                                                                                \
    tables->member = next->rows;                                                                                       \
    tables->number = next->count;                                                                                      \
    next++;
    PACK_SECTIONS(PACK_PLACE)
#undef PACK_PLACE
}

static npc_result pack_open_entry(const pack_entry *entry, npc_allocator allocator, npc_pack **pack, npc_error *error) {
    npc_result result = pack_check_entry(entry, error);
    if (result != NPC_OK) {
        return result;
    }
    size_t block_size = sizeof(npc_pack) + entry->size - PACK_ENTRY_BYTES;
    npc_pack *opened = allocator.allocate ? allocator.allocate(allocator.user, block_size) : malloc(block_size);
    if (!opened) {
        return pack_fail(error, NPC_ERROR_MEMORY, "no memory to open the pack");
    }
    *opened = (npc_pack){.allocator = allocator, .block_size = block_size};
    pack_unpack(entry, opened);
    result = npc_verify(&opened->tables, error);
    if (result != NPC_OK) {
        npc_pack_close(opened);
        return result;
    }
    *pack = opened;
    return NPC_OK;
}

npc_result npc_pack_open(const void *bytes, size_t size, const char *name, const npc_allocator *allocator,
                         npc_pack **pack, npc_error *error) {
    if (pack) {
        *pack = NULL;
    }
    if (!pack || (allocator && !allocator->allocate != !allocator->release)) {
        return pack_fail(error, NPC_ERROR_ARGUMENT, "the place for the pack, or half of its allocator, is NULL");
    }
    const uint8_t *start = bytes;
    npc_result result = pack_check_frame(start, size, error);
    if (result != NPC_OK) {
        return result;
    }
    size_t count = pack_word(start + PACK_COUNT_AT);
    pack_entry entry = {start + PACK_HEADER_BYTES, 0, NULL};
    while (pack_next_entry(&entry, start + size)) {
        if (name ? strcmp(entry.name, name) == 0 : count == 1) {
            return pack_open_entry(&entry, allocator ? *allocator : (npc_allocator){0}, pack, error);
        }
    }
    /* Damage may have hit the name. */
    result = npc_pack_list(bytes, size, NULL, 0, &count, error);
    return result == NPC_OK ? pack_fail_name(start, size, name, error) : result;
}

const npc_behavior *npc_pack_behavior(const npc_pack *pack) {
    return pack ? &pack->tables : NULL;
}

void npc_pack_close(npc_pack *pack) {
    if (pack && pack->allocator.release) {
        pack->allocator.release(pack->allocator.user, pack, pack->block_size);
    } else {
        free(pack);
    }
}
