/* The sections of <npc/tables.h> and the columns of their rows, as the C emitter spells them. */
#ifndef NPCC_C_ROWS_H
#define NPCC_C_ROWS_H

#include <npc/tables.h>

typedef enum column_kind {
    COLUMN_NUMBER, /* or NPC_NO_INDEX */
    COLUMN_SIGNED,
    COLUMN_HEX,
    COLUMN_RANGE,
    COLUMN_RECORD,
    COLUMN_PARTS,
    COLUMN_KIND,  /* a member of an enum that says what the row is, so it is written even when zero */
    COLUMN_WORD,  /* a member of an enum */
    COLUMN_FLAGS, /* the words are those of the bits, lowest first */
} column_kind;

typedef struct column {
    const char *name; /* NULL ends a list */
    size_t offset;
    column_kind kind;
    const char *const *words; /* ending with NULL; a value past them is written as a number */
} column;

/* What a comment says about a row. */
typedef enum row_caption {
    CAPTION_NONE,
    CAPTION_NAME,  /* the text in the word at `caption_offset` */
    CAPTION_STATE, /* the path of the state in that word */
    CAPTION_OWN_STATE,
    CAPTION_CANDIDATE,
    CAPTION_CODE /* the rows are instructions, which <emit/c_routines.h> spells */
} row_caption;

typedef struct section {
    const char *member, *count_member; /* of npc_behavior, or of npc_debug; NULL ends a list */
    size_t member_offset, count_offset;
    const char *row_type;
    size_t row_size;
    const column *columns; /* NULL for plain numbers */
    row_caption caption;
    size_t caption_offset;
} section;

/* All but `text`, in the order of their structs. */
extern const section behavior_sections[];
extern const section debug_sections[];
extern const column head_columns[];

#endif
