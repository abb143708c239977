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

typedef struct source_edit {
    span at;
    const char *text; /* what takes its place */
} source_edit;

/* One way to apply a fix. Its edits do not overlap. */
typedef struct quick_fix {
    const char *title;
    LIST(source_edit) edits;
} quick_fix;

typedef struct diagnostic {
    bool warning;
    const char *code; /* such as "unknown-name" */
    span at;
    const char *message;
    const char *fix; /* or NULL */
    LIST(quick_fix) quick_fixes;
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
/* Takes the place of any earlier fix, and of its quick fixes. */
void report_fix(diagnostics *found, diagnostic *subject, const char *format, ...);
/* Adds a way to apply the fix: the text is written in the place of `at`. */
void report_quick_fix(diagnostics *found, diagnostic *subject, span at, const char *format, ...);
/* Likewise, with text on both sides of what is there. */
void report_wrapping(diagnostics *found, diagnostic *subject, span at, const char *before, const char *after);
/* Likewise, with an item first in the braces that follow `head`. */
void report_added_item(diagnostics *found, diagnostic *subject, span head, const char *item);
/* Adds an edit to the latest quick fix, which then has the fix's own words as its title. */
void report_further_edit(diagnostics *found, diagnostic *subject, span at, const char *replacement);
void report_note(diagnostics *found, diagnostic *subject, span at, const char *format, ...);

typedef struct diagnostic_style {
    bool msvc;
    bool json; /* one object a line */
    bool colour;
    bool warnings_are_errors;
} diagnostic_style;

/* In the order of the files and lines, each with its source line, caret, fix, notes and origin. */
void diagnostics_print(const diagnostics *found, diagnostic_style style, text *out);

/* One line of JSON. The code may be NULL, for a message that is not about the language. */
void diagnostic_print_json(const diagnostic *subject, diagnostic_style style, text *out);

/* Such as "inherited from `guard` here". */
const char *describe_origin(arena *memory, const origin *via);

#endif
