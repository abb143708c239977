/* Parsing text for the tests in this folder. Everything lives until the next parse. */
#ifndef NPC_TESTS_PARSING_H
#define NPC_TESTS_PARSING_H

#include "support/unit.h"
#include "syntax/parse.h"

typedef struct parsed {
    diagnostics found;
    const source_file *source; /* NULL if it was refused */
    const ast_file *file;      /* likewise */
    const char *printed;
} parsed;

parsed *parse_bytes(const char *bytes, size_t size);
parsed *parse_text(const char *source);
/* Fails the test if there is an error. */
const ast_file *parse_sound_text(const char *source);

/* Fails the test unless there is exactly one error, on that line, and its report holds `says`. */
void expect_one_error(const parsed *result, const char *code, uint32_t line, const char *says);

/* For a test's own text; lives until release_parses, which is a group's teardown. */
arena *scratch(void);
const char *repeated(const char *piece, size_t count);
const char *read_sample(void); /* everything.npc */
int release_parses(void **unused);

#endif
