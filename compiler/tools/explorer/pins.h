/* Holds the results of `random` still. Every signal shifts the rolls that follow it, so while they are free, a script
 * that needs a lucky one cannot lose a line. */
#ifndef NPCC_PINS_H
#define NPCC_PINS_H

#include "tools/explorer/values.h"

#include "support/map.h"

typedef enum pin_mode {
    PINS_RECORD,
    PINS_LAST,    /* each `random` always gives what it gave last */
    PINS_IN_ORDER /* it gives what it gave, in that order */
} pin_mode;

typedef struct pinned_rolls {
    arena *memory;
    pin_mode mode;
    uint32_t run_number; /* a new one starts the order again */
    map by_instruction;
} pinned_rolls;

/* After a `random` has put its result in its place. */
void pins_see_roll(pinned_rolls *pins, const npc_think *think, const npc_code_row *code);

#endif
