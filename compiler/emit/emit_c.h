/* From a checked program to C: the tables of its behaviors, and a header that gives the game types. */
#ifndef NPCC_EMIT_C_H
#define NPCC_EMIT_C_H

#include "sema/model.h"
#include "support/diagnostics.h"

typedef struct emit_options {
    const char *prefix;    /* one that emit_prefix_fault accepts */
    const char *file_name; /* such as "guard.npc"; one that emit_can_include accepts */
    bool strip_debug;
} emit_options;

typedef struct emitted_c {
    text source, header;
} emitted_c;

/* NULL if it reported a `limit`, or a `duplicate-name` for two names that are one in C. It works in
 * the arena of `found`. The text depends on no path, date or platform. */
const emitted_c *emit_c(const program *checked, const emit_options *options, diagnostics *found);

/* What is wrong with a prefix, as the rest of a sentence; or NULL. */
const char *emit_prefix_fault(const char *prefix);

/* Whether the name can stand between the quotes of an #include. */
bool emit_can_include(const char *file_name);

#endif
