/* Tries an edit of a behavior by restoring an archive and by a hot reload, which must agree. */
#ifndef NPC_TESTS_STATE_EDITS_H
#define NPC_TESTS_STATE_EDITS_H

#include <stddef.h>

typedef struct edit {
    const char *rule;
    const char *before, *script;
    const char *after; /* both sources are the inside of a behavior, after declarations that end in `|` */
    const char *losses;
    const char *then;     /* the script after the edit */
    const char *outcome;  /* its leaf and keys after that */
    const char *restored; /* its calls */
    const char *reloaded; /* the calls of the hot reload and of `then` */
} edit;

/* Runs each as a test, and answers what `main` should. */
int try_edits(edit *edits, size_t count);

#endif
