/* The memory of one compilation: allocate freely, release all at once. */
#ifndef NPCC_ARENA_H
#define NPCC_ARENA_H

#include <setjmp.h>
#include <stddef.h>

typedef struct arena_block arena_block;

/* All zero is an empty arena. Allocation never answers NULL: when the system refuses, or past
 * ARENA_LIMIT, it jumps to `escape`, which whoever owns the arena must have set. */
typedef struct arena {
    arena_block *blocks;
    size_t total;
    jmp_buf *escape;
} arena;

#define ARENA_LIMIT ((size_t)768 << 20)

void *arena_alloc(arena *memory, size_t count, size_t size); /* zeroed, aligned as malloc's */
char *arena_copy(arena *memory, const char *text, size_t length);
char *arena_format(arena *memory, const char *format, ...);
void arena_free(arena *memory);

#define ARENA_NEW(memory, type) ((type *)arena_alloc((memory), 1, sizeof(type)))

/* A growing array in an arena; all zero is empty. PUSH may move the items, and names `list` twice. */
#define LIST(type)                                                                                                     \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }

/* Answers `items`, or a larger copy when there is no room for one more. */
void *arena_grow(arena *memory, void *items, size_t count, size_t *capacity, size_t size);

#define PUSH(memory, list, item)                                                                                       \
    do {                                                                                                               \
        (list).items = arena_grow((memory), (list).items, (list).count, &(list).capacity, sizeof *(list).items);       \
        (list).items[(list).count] = (item);                                                                           \
        (list).count++;                                                                                                \
    } while (0)

#endif
