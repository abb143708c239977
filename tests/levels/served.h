/* Levels that a test serves from memory, as a game would from an archive. */
#ifndef NPC_TESTS_SERVED_H
#define NPC_TESTS_SERVED_H

#include <npc/levels.h>

/* A file is `head`, then `middle` that many times, then `tail`. */
typedef struct served {
    const char *path, *head, *middle;
    size_t times;
    const char *tail;
} served;

#define FILES(...) ((served[]){__VA_ARGS__, {0}})
#define TEXT(name, bytes)                                                                                              \
    { .path = (name), .head = (bytes) }

extern npc_error error;

bool serve(void *user, const char *path, npc_writer into);
/* Reads the first file with the prefabs in "p". NULL after an error. */
npc_level *read_level(served *all);
void assert_refused(served *all, const char *part);
/* Each of the object's properties, as " name=value". */
void assert_properties_are(const npc_level_object *object, const char *expected);

#endif
