/* The limits of checking. Those of a compiled behavior are in <npc/tables.h>; docs/limits.md has all. */
#ifndef NPCC_CHECK_LIMITS_H
#define NPCC_CHECK_LIMITS_H

#define MAX_IMPORT_DEPTH 64U
#define MAX_FILES 1024U
#define MAX_EXTENDS_DEPTH 64U
#define MAX_USE_DEPTH 64U /* and of `steps` inside `steps` */
#define MAX_LIST_SIZE 1024U
#define MAX_RECORD_FIELDS 256U
#define MAX_SEARCH_DEPTH 2U
#define MAX_LAYERS 8U   /* besides the main one */
#define MAX_GROUPS 256U /* and globals, that one behavior mentions */
#define MAX_POOLS 256U  /* of one group */

/* What `use`, `extends` and calls of `steps` may copy in one compilation. An item, a field, a statement or a part of
 * an expression counts 1; a state, a `use` or such a call, which take more memory, count EXPANSION_OF_BODY more,
 * and a string 1 more for each EXPANSION_BYTES. */
#define MAX_EXPANSION 2000000U
#define EXPANSION_OF_BODY 4U
#define EXPANSION_BYTES 256U

#endif
