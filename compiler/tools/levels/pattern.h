/* The regular expressions of a world's `patterns`: the part of Qt's syntax that file names need.
 * Matching takes time in proportion to the pattern's size times the name's. */
#ifndef NPC_LEVELS_PATTERN_H
#define NPC_LEVELS_PATTERN_H

#include "scan.h"

typedef struct pattern pattern;

/* NULL, with the reason in `why`, for a mistake or for syntax that is not supported. */
pattern *npc_pattern_compile(arena *memory, const char *source, const char **why);

/* Whether it matches anywhere in the name. `numbers` gets what the first two groups hold, or 0. */
bool npc_pattern_match(pattern *compiled, const char *name, double numbers[2]);

#endif
