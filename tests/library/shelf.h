/* Packs in memory, for tests. */
#ifndef NPC_TESTS_SHELF_H
#define NPC_TESTS_SHELF_H

#include <npc/library.h>

typedef struct shelved {
    char bytes[8192]; /* with a NUL after `size` */
    size_t size;
} shelved;

npc_writer shelved_writer(shelved *into);

/* The pack of all the behaviors in the text. */
shelved shelved_pack(const char *source);

void assert_mentions(const char *message, const char *part);

#endif
