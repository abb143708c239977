/* Rows for the pools of tokens that a behavior mentions. */
#ifndef NPCC_LOWER_TOKENS_H
#define NPCC_LOWER_TOKENS_H

#include "lower/builder.h"

void mention_pool(builder *build, const pool_decl *pool);

/* Once every mention has been seen. A pool's row is then its noted one. */
void lower_pools(builder *build);

#endif
