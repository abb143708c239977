/* One routine while it is being written: its instructions, labels and registers. Code that cannot be reached is left
 * out as it comes, so it may have operands of any type. */
#ifndef NPCC_ROUTINES_WRITER_H
#define NPCC_ROUTINES_WRITER_H

#include "lower/builder.h"

/* A place of <npc/tables.h>. One in a register has the register's number from 1 in its upper half, as registers are
 * only placed when the routine ends. No place is 0. */
typedef uint64_t place;
typedef uint32_t label;

static inline place place_within(place whole, uint32_t offset) {
    return whole + NPC_PLACE(0, offset);
}

/* A value that may be `none`. */
typedef struct maybe {
    place value;
    place has; /* a bool; 0 if it is never `none` */
} maybe;

typedef struct instruction {
    uint32_t op;
    uint64_t operands[4];
} instruction;

enum { OP_LABEL = 255, TEXT_REFERENCE = -1 };

typedef struct writer_register {
    int64_t like; /* a field, or TEXT_REFERENCE */
    bool taken;
    uint32_t word; /* its place, at the end */
} writer_register;

/* What must wake the agent when it changes. */
typedef enum watching { WATCH_NOTHING, WATCH_SHARED_KEYS, WATCH_ALL } watching;

/* What the expressions that are being written stand in. */
typedef struct surroundings {
    watching watch;
    uint32_t signal; /* the NPC_SIGNAL_CODE of `it` */
    bool streamed;   /* it is the condition on a signal */
    uint32_t stream; /* of the last random() there */
    uint32_t timer;  /* of an `every` */
    maybe old;
    bool it_is_memory;           /* in an `assume` about a sense */
    maybe answer;                /* in one about a query */
    const maybe *arguments;      /* of that query */
    const statement *assignment; /* to an element */
    place index;                 /* of that */
    const state *leaf;           /* the active one, where it is known and nothing moves */
    uint32_t allowance;          /* about how many instructions may still be written out in place of a call */
} surroundings;

struct writer {
    builder *build;
    LIST(instruction) code;
    LIST(uint32_t) labels; /* how many jumps go to each */
    LIST(writer_register) registers;
    LIST(uint32_t) taken;
    bool unreachable;
    surroundings in;
};

/* ---- writer.c ---- */

writer *begin_routine(builder *build, watching watch);

void emit(writer *w, npc_opcode op, uint64_t a, uint64_t b, uint64_t c, uint64_t d);
/* An operation that jumps, when its answer is `when`. */
void emit_if(writer *w, npc_opcode op, uint64_t a, uint64_t b, uint64_t c, bool when, label to);
void emit_jump(writer *w, label to);
void emit_return(writer *w, bool answer);
void emit_call_if(writer *w, uint32_t routine, bool when, label to);
void emit_call(writer *w, uint32_t routine);
/* For a value that always fits the field `like`. */
void emit_put(writer *w, place to, place value, uint32_t like);
/* Notes what a look reads, as NPC_WATCH_* without tests. */
void emit_reads(writer *w, uint64_t reads);

label new_label(writer *w);
void put_label(writer *w, label here);
/* One that is jumped to from before all the code so far. */
label put_entry(writer *w);
bool is_jumped_to(const writer *w, label to);

/* Registers are given back last first: release_registers frees those taken since registers_taken answered `mark`. */
place take_register(writer *w, int64_t like);
place register_for(writer *w, type of); /* without its `?` */
place scalar_register(writer *w, npc_type base);
size_t registers_taken(const writer *w);
void release_registers(writer *w, size_t mark);

/* The field that describes values of the type, without its `?`. */
uint32_t plain_field(writer *w, type of);
uint32_t scalar_field(writer *w, npc_type base);

/* Whether that many more instructions may be written out; if so, they are counted. */
bool afford(writer *w, uint32_t cost);

/* ---- assembly.c ---- */

/* Ends it with that answer, and answers its row. Routines that are the same are one. */
uint32_t end_routine(writer *w, bool answer);

/* The area of the reference to a shared key. */
uint32_t shared_reference(builder *build, const field *key);
/* Once all routines are written, this gives the references their rows. */
void finish_references(builder *build);

#endif
