/* Warnings wait here until every behavior has been looked at, because one line of a template or a
 * base is part of many, and may be wrong in only some. */
#ifndef NPCC_FINDINGS_H
#define NPCC_FINDINGS_H

#include "support/diagnostics.h"

/* A quick fix: the text takes the place of `at`, or as an item goes into the braces that follow it. */
typedef struct suggestion {
    span at;
    const char *text;
    bool is_item;
} suggestion;

typedef struct finding {
    const char *code;
    span at;
    const char *message, *fix;
    LIST(diagnostic_note) notes;
    LIST(suggestion) suggestions;
    /* Arguments and overrides switch reused text off on purpose. With this set, reused text is only
     * reported if it is in the main file and was cleared nowhere. */
    bool unless_cleared;
} finding;

typedef struct findings {
    arena *memory;
    const source_file *main;
    bool in_import; /* what is found now is the imported file's to report */
    LIST(finding *) list;
    map places;
} findings;

finding *add_finding(findings *all, const char *code, span at, const char *message, const char *fix);
void add_note(findings *all, finding *subject, span at, const char *message);
/* These are offered only for text of the main file. */
void suggest_text(findings *all, finding *subject, span at, const char *replacement);
void suggest_item(findings *all, finding *subject, span head, const char *item);
void suggest_removal(findings *all, finding *subject, span item);

/* Says that the text is, in this behavior, not proven to deserve the warning. */
void clear_place(findings *all, const char *code, span at);

void report_findings(findings *all, diagnostics *found);

/* Whether the text stands in a template. */
bool in_template(span at);

/* The source text on one line, cut short if it is long. */
const char *quote_bare(arena *memory, span at);
const char *quote(arena *memory, span at); /* the same in backquotes */

#endif
