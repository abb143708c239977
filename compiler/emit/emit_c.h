/* From a checked program to C: the tables of its behaviors, and a header that gives the game types. */
#ifndef NPCC_EMIT_C_H
#define NPCC_EMIT_C_H

#include "sema/model.h"
#include "support/diagnostics.h"

/* The declarations that earlier headers had, where several are joined into one. */
typedef struct written_declarations {
    arena *memory;
    map texts;
} written_declarations;

enum { USUAL_NATIVE_LIMIT = 4000 };

typedef struct emit_options {
    const char *prefix;    /* one that emit_prefix_fault accepts */
    const char *file_name; /* such as "guard.npc"; one that emit_can_include accepts */
    bool strip_debug;
    int64_t native_limit; /* how many of a behavior's operations are written as C too: 0 for the usual, -1 for none */
    bool share_imports;   /* the declarations of large imports go to files of their own, which the header includes */
    written_declarations *written; /* are left out, and get this header's; or NULL */
} emit_options;

/* Its name has a hash of its text, so all who write a file of that name write the same. */
typedef struct shared_header {
    const char *name;
    text content;
} shared_header;

/* How much of a shared header's name stands for its import; 0 for the name of any other file. */
size_t emit_shared_stem(const char *name);

typedef struct emitted_c {
    text source, header;
    LIST(shared_header) shared;
} emitted_c;

/* NULL if it reported a `limit`, or a `duplicate-name` for two names that are one in C. It works in
 * the arena of `found`. The text depends on no path, date or platform. */
const emitted_c *emit_c(const program *checked, const emit_options *options, diagnostics *found);

/* What is wrong with a prefix, as the rest of a sentence; or NULL. */
const char *emit_prefix_fault(const char *prefix);

/* Whether the name can stand between the quotes of an #include. */
bool emit_can_include(const char *file_name);

#endif
