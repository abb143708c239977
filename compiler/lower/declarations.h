/* Rows for the keys, and for the types, signals, senses and callees that a behavior mentions. Each function adds the
 * row at the first mention. */
#ifndef NPCC_LOWER_DECLARATIONS_H
#define NPCC_LOWER_DECLARATIONS_H

#include "lower/builder.h"

/* Its own, and those of build->group_decls. It comes before any other field. */
void lower_keys(builder *build);
/* NPC_NO_INDEX for a key of a group that is not among them. */
uint32_t key_row(const builder *build, const field *key);

/* A field without a name that describes values of the type. */
uint32_t type_field(builder *build, type of);
/* Likewise for a record of the tables, such as a task's args, which `owner` declares. */
uint32_t gathered_field(builder *build, const void *owner, npc_record record);

uint32_t lower_signal(builder *build, const signal_decl *signal); /* a sense too */
const npc_signal_row *signal_row(const builder *build, const signal_decl *signal);
uint32_t lower_callee(builder *build, const callee_decl *callee);
uint32_t lower_query(builder *build, const expr *query); /* running() and count() too */

/* Puts the senses in declared order, once every mention has been seen. */
void order_senses(builder *build);
/* npc_behavior.ignored, likewise. */
text list_ignored(const builder *build);

#endif
