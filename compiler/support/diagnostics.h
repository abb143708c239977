/* The errors and warnings of one compilation: collected by the phases, printed by the commands. */
#ifndef NPCC_DIAGNOSTICS_H
#define NPCC_DIAGNOSTICS_H

#include "support/map.h"
#include "support/source.h"
#include "support/text.h"

typedef struct diagnostic_note {
    span at;
    const char *message;
} diagnostic_note;

typedef struct diagnostic {
    bool warning;
    const char *code; /* such as "unknown-name" */
    span at;
    const char *message;
    const char *fix; /* or NULL */
    LIST(diagnostic_note) notes;
} diagnostic;

/* The list keeps so many errors and so many warnings. The rest are only counted. */
#define MAX_DIAGNOSTICS 1000U

/* Start with `diagnostics found = {.memory = memory};`. */
typedef struct diagnostics {
    arena *memory;
    LIST(diagnostic *) list;
    size_t errors, warnings;
    map seen;
} diagnostics;

/* Each answers a diagnostic to add a fix and notes to, never NULL. It is left out of the list when
 * that code was reported at that place already (through another `use` or `extends`), and a warning
 * also when its line says `// npc: allow(code)`. */
diagnostic *report_error(diagnostics *found, span at, const char *code, const char *format, ...);
diagnostic *report_warning(diagnostics *found, span at, const char *code, const char *format, ...);
void report_fix(diagnostics *found, diagnostic *subject, const char *format, ...);
void report_note(diagnostics *found, diagnostic *subject, span at, const char *format, ...);

typedef struct diagnostic_style {
    bool msvc;
    bool colour;
    bool warnings_are_errors;
} diagnostic_style;

/* In the order of the files and lines, each with its source line, caret, fix, notes and origin. */
void diagnostics_print(const diagnostics *found, diagnostic_style style, text *out);

#endif
