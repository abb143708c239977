/* The parser that lemon makes from grammar/npc.y, and a view of its tables for trial_parse.h. */
#ifndef NPCC_ENGINE_H
#define NPCC_ENGINE_H

#include "syntax/build.h"

typedef struct engine engine;

engine *engine_new(builder *b);
/* The token must fit. TK_END_OF_FILE completes the builder's file. */
void engine_feed(engine *target, int kind, const token *value);

/* Its stack of states, from the bottom. */
size_t engine_depth(const engine *subject);
uint16_t engine_state(const engine *subject, size_t index);

typedef struct engine_move {
    enum { ENGINE_REFUSE, ENGINE_SHIFT, ENGINE_REDUCE } kind;
    uint16_t state;          /* to push for a shift */
    uint16_t length, symbol; /* of a reduction: pop `length`, then push engine_state_after(top, symbol) */
} engine_move;

engine_move engine_next_move(uint16_t state, int kind);
uint16_t engine_state_after(uint16_t state, uint16_t symbol);
int engine_token_kinds(void);

#endif
