/* The scanner that re2c makes from grammar/npc.re. */
#ifndef NPCC_SCAN_H
#define NPCC_SCAN_H

#include "syntax/tokens.h"

typedef enum lexeme_shape {
    SHAPE_TOKEN, /* kind */
    SHAPE_WORD,
    SHAPE_BLANK,
    SHAPE_DOC,
    SHAPE_BLOCK_COMMENT,
    /* The rest are mistakes. */
    SHAPE_TYPO, /* another way to write `repair`, whose kind is `kind` */
    SHAPE_WIDE_WORD,
    SHAPE_WIDE_SPACE,
    SHAPE_NUMBER_WITH_SUFFIX,
    SHAPE_BARE_POINT,
    SHAPE_ODD_QUOTE,    /* only the opening quote */
    SHAPE_OPEN_STRING,  /* likewise */
    SHAPE_OPEN_COMMENT, /* likewise */
    SHAPE_HASH_COMMENT,
    SHAPE_STRAY
} lexeme_shape;

typedef struct lexeme {
    lexeme_shape shape;
    int kind;
    const char *repair;
} lexeme;

/* Reads what stands at `offset`, and moves that past it. */
lexeme scan(const source_file *source, uint32_t *offset);

#endif
