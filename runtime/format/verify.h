/* What the parts of npc_verify share. Each part may rely on those that are declared before it.
 *
 * A check answers false once it has named the fault, so checks chain with &&. Rows may share lists,
 * texts and constants; every walk over something shared spends fuel, which keeps the time linear. */
#ifndef NPC_VERIFY_H
#define NPC_VERIFY_H

#include "fields.h"
#include "layout.h"

typedef struct npc_verifier {
    const npc_behavior *tables;
    uint64_t fuel;
    const char *section; /* what is being checked, for the message */
    uint32_t row;        /* or NPC_NO_INDEX */
    const char *fault;
} npc_verifier;

static inline void verify_at(npc_verifier *verifier, const char *section, uint32_t row) {
    verifier->section = section;
    verifier->row = row;
}

static inline bool verify_that(npc_verifier *verifier, bool holds, const char *fault) {
    if (!holds && !verifier->fault) {
        verifier->fault = fault;
    }
    return holds;
}

static inline bool verify_spend(npc_verifier *verifier, uint64_t amount) {
    if (amount > verifier->fuel) {
        return verify_that(verifier, false, "too many rows share the same lists, texts or constants");
    }
    verifier->fuel -= amount;
    return true;
}

static inline bool verify_fits(uint32_t first, uint32_t count, uint32_t total) {
    return first <= total && count <= total - first;
}

static inline bool verify_within(npc_range range, uint32_t index) {
    return index >= range.first && index - range.first < range.count;
}

static inline bool verify_list(npc_verifier *verifier, uint32_t first, uint32_t count) {
    return verify_that(verifier, verify_fits(first, count, verifier->tables->list_count), "a list is out of range") &&
           verify_spend(verifier, count);
}

/* Checks each row of a section. */
static inline bool verify_each(npc_verifier *verifier, const char *section, uint32_t count,
                               bool (*check)(npc_verifier *verifier, uint32_t row)) {
    bool sound = true;
    for (uint32_t row = 0; sound && row < count; row++) {
        verify_at(verifier, section, row);
        sound = check(verifier, row);
    }
    return sound;
}

/* A list of rows below `count`. */
bool npc_verify_rows(npc_verifier *verifier, npc_range list, uint32_t count);
/* That many bytes at that offset of the agent's row lie in the part, and are aligned to 8 if they are more than one. */
bool npc_verify_in_part(npc_verifier *verifier, npc_part part, uint32_t at, uint32_t size);

bool npc_verify_text(npc_verifier *verifier, uint32_t text);
/* A text that is not empty. */
bool npc_verify_name(npc_verifier *verifier, uint32_t text);

/* Enums, fields, records, keys, groups, signals, senses and callees. */
bool npc_verify_records(npc_verifier *verifier);
bool npc_verify_signal_signature(npc_verifier *verifier, const npc_signal_row *signal, uint32_t implied);
bool npc_verify_callee_signature(npc_verifier *verifier, const npc_callee_row *callee);

/* What a place must hold. */
typedef enum npc_use_of_place {
    NPC_PLACE_COMPARED, /* an int, or a member of any enum */
    NPC_PLACE_COPIED,   /* all the bytes of such a value; any string stands for a string */
    NPC_PLACE_ELEMENT,  /* the same, but a string has exactly that size */
    NPC_PLACE_VIEWED,   /* a value that is read only as far as it goes, so a list may have any capacity too */
    NPC_PLACE_WRITTEN,  /* room for such a value; a list may have more */
    NPC_PLACE_WHOLE     /* the same, and for its `has` if it is optional */
} npc_use_of_place;

/* A place among the constants that has a valid value of the field's type. */
bool npc_verify_constant(npc_verifier *verifier, uint32_t place, const npc_field_row *field, npc_use_of_place use);
bool npc_verify_constant_record(npc_verifier *verifier, uint32_t place, const npc_record *record);
/* An operand of an instruction of that routine. */
bool npc_verify_place(npc_verifier *verifier, const npc_routine_row *routine, uint32_t place,
                      const npc_field_row *field, npc_use_of_place use);
bool npc_verify_record_place(npc_verifier *verifier, const npc_routine_row *routine, uint32_t place,
                             const npc_record *record);

/* A routine of at most that rank. */
bool npc_verify_routine(npc_verifier *verifier, uint32_t routine, npc_rank most);
/* Node 0, or one that gives that type. */
bool npc_verify_typed(npc_verifier *verifier, uint32_t node, npc_type type);
/* An event with an index of its kind. */
bool npc_verify_event(npc_verifier *verifier, uint32_t event, uint32_t index);

/* Defaults, nodes, tokens, timers, latches, task uses, steps, triggers and candidates, each on its own. */
bool npc_verify_descriptions(npc_verifier *verifier);

/* The tree, its layers and leaves, and the tasks on their paths. */
bool npc_verify_states(npc_verifier *verifier);

/* The routines and their instructions. */
bool npc_verify_code(npc_verifier *verifier);

#endif
