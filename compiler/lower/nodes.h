/* Nodes: the expressions that the runtime or a tool asks for by themselves. Each function mentions its expression, and
 * answers 0 for NULL. */
#ifndef NPCC_LOWER_NODES_H
#define NPCC_LOWER_NODES_H

#include "lower/builder.h"

void add_absent_node(builder *build);

uint32_t value_node(builder *build, const expr *value);
uint32_t condition_node(builder *build, const expr *condition);
npc_range condition_nodes(builder *build, const expr_list *conditions);

#endif
