#include "support/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 64 * 1024, ALIGNMENT = 16, HEADER_SIZE = 32 };

struct arena_block {
    arena_block *next;
    size_t used, size;
};

static arena_block *add_block(arena *memory, size_t size) {
    arena_block *block = size <= ARENA_LIMIT - memory->total ? calloc(1, HEADER_SIZE + size) : NULL;
    if (!block) {
        longjmp(*memory->escape, 1);
    }
    block->size = size;
    memory->total += size;
    /* A block for one large request goes second, so that the room left in the first is still used. */
    arena_block **link = size > BLOCK_SIZE && memory->blocks ? &memory->blocks->next : &memory->blocks;
    block->next = *link;
    *link = block;
    return block;
}

void *arena_alloc(arena *memory, size_t count, size_t size) {
    if (size != 0 && count > ARENA_LIMIT / size) {
        longjmp(*memory->escape, 1);
    }
    size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    arena_block *block = memory->blocks;
    if (!block || bytes > block->size - block->used) {
        block = add_block(memory, bytes > BLOCK_SIZE ? bytes : BLOCK_SIZE);
    }
    void *start = (char *)block + HEADER_SIZE + block->used;
    block->used += bytes;
    return start;
}

char *arena_copy(arena *memory, const char *text, size_t length) {
    char *copy = arena_alloc(memory, length + 1, 1);
    if (length > 0) {
        memcpy(copy, text, length);
    }
    return copy;
}

char *arena_format(arena *memory, const char *format, ...) {
    va_list args;
    va_start(args, format);
    int length = vsnprintf(NULL, 0, format, args);
    va_end(args);
    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = arena_alloc(memory, size, 1);
    va_start(args, format);
    (void)vsnprintf(text, size, format, args);
    va_end(args);
    return text;
}

void *arena_grow(arena *memory, void *items, size_t count, size_t *capacity, size_t size) {
    if (count < *capacity) {
        return items;
    }
    *capacity = count < 2 ? 2 : count * 2;
    void *larger = arena_alloc(memory, *capacity, size);
    if (count > 0) {
        memcpy(larger, items, count * size);
    }
    return larger;
}

void arena_free(arena *memory) {
    while (memory->blocks) {
        arena_block *next = memory->blocks->next;
        free(memory->blocks);
        memory->blocks = next;
    }
    memory->total = 0;
}
