/* The limits of checking. Those of a compiled behavior are in <npc/tables.h>; docs/limits.md has all. */
#ifndef NPCC_CHECK_LIMITS_H
#define NPCC_CHECK_LIMITS_H

#define MAX_IMPORT_DEPTH 64U
#define MAX_FILES 1024U
#define MAX_EXTENDS_DEPTH 64U
#define MAX_USE_DEPTH 64U

/* What `use` and `extends` may copy in one compilation. An item, a field, a statement or a part of
 * an expression counts 1; a state or a `use`, which take more memory, count EXPANSION_OF_BODY more,
 * and a string 1 more for each EXPANSION_BYTES. */
#define MAX_EXPANSION 2000000U
#define EXPANSION_OF_BODY 4U
#define EXPANSION_BYTES 256U

#endif
