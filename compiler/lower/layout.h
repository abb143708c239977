/* Where things lie in an agent's row, and among the registers. Until finish_layout, the `at` of a latch, a place or a
 * delay is its number from 1, that of a use is counted from the task data, and a local is a row of build->locals. */
#ifndef NPCC_LOWER_LAYOUT_H
#define NPCC_LOWER_LAYOUT_H

#include "lower/builder.h"

uint32_t key_place(const builder *build, uint32_t own_key);
uint32_t timers_at(const builder *build);

/* Locals of the same name and type are one. States that are never active together can share theirs. */
typedef enum local_kind { LOCAL_OF_CHANGE, LOCAL_OF_LOOP, LOCAL_OF_KEPT_LOOP } local_kind;
typedef struct local_name {
    uint32_t owner; /* a layer; of a loop whose place is kept, its leaf's state */
    uint32_t kind;  /* local_kind */
    uint32_t number;
} local_name;
uint32_t local_for(builder *build, local_name name, uint32_t like);

/* After the first pass, this places the parts up to the locals. */
void begin_layout(builder *build);
uint32_t local_place(const builder *build, uint32_t local);

/* A new register for values that the field `like` describes. Answers its place. */
uint32_t add_register(builder *build, uint32_t like, bool local);

void finish_layout(builder *build);

#endif
