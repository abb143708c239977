#include "analysis/findings.h"

#include <string.h>

typedef struct place {
    bool cleared;
    bool settled; /* reported already, or an imported file's own */
} place;

static place *place_of(findings *all, const char *code, span at) {
    char key[64] = {0};
    uint64_t where[] = {(uintptr_t)at.file, at.offset};
    memcpy(key, where, sizeof where);
    size_t length = strlen(code);
    memcpy(key + sizeof where, code, length + 1);
    place *known = map_find(&all->places, key, sizeof where + length);
    if (!known) {
        known = ARENA_NEW(all->memory, place);
        map_store(all->memory, &all->places, key, sizeof where + length, known);
    }
    return known;
}

bool in_template(span at) {
    return at.via && !at.via->inherited;
}

finding *add_finding(findings *all, const char *code, span at, const char *message, const char *fix) {
    finding *made = ARENA_NEW(all->memory, finding);
    *made = (finding){.code = code, .at = at, .message = message, .fix = fix};
    if (all->in_import) {
        place_of(all, code, at)->settled = true;
    } else {
        PUSH(all->memory, all->list, made);
    }
    return made;
}

void add_note(findings *all, finding *subject, span at, const char *message) {
    PUSH(all->memory, subject->notes, ((diagnostic_note){at, message}));
}

void suggest_text(findings *all, finding *subject, span at, const char *replacement) {
    PUSH(all->memory, subject->suggestions, ((suggestion){at, replacement, false}));
}

void suggest_item(findings *all, finding *subject, span head, const char *item) {
    PUSH(all->memory, subject->suggestions, ((suggestion){head, item, true}));
}

void suggest_removal(findings *all, finding *subject, span item) {
    suggest_text(all, subject, span_with_own_lines(item), "");
}

void clear_place(findings *all, const char *code, span at) {
    place_of(all, code, at)->cleared = true;
}

static void report(findings *all, const finding *subject, diagnostics *found) {
    place *known = place_of(all, subject->code, subject->at);
    bool excused = subject->at.via && subject->unless_cleared && (known->cleared || subject->at.file != all->main);
    if (known->settled || excused) {
        return;
    }
    known->settled = true;
    /* An author can neither change nor silence another's file, so the warning goes to the line that brought it in. */
    span at = subject->at;
    while (at.file != all->main && at.via) {
        at = at.via->at;
    }
    diagnostic *warning = report_warning(found, at, subject->code, "%s", subject->message);
    report_fix(found, warning, "%s", subject->fix);
    for (size_t i = 0; i < subject->suggestions.count; i++) {
        suggestion way = subject->suggestions.items[i];
        if (way.at.file == all->main && way.is_item) {
            report_added_item(found, warning, way.at, way.text);
        } else if (way.at.file == all->main) {
            report_quick_fix(found, warning, way.at, "%s", way.text);
        }
    }
    if (at.file != subject->at.file) {
        report_note(found, warning, subject->at, "it is written here");
    }
    for (size_t i = 0; i < subject->notes.count; i++) {
        report_note(found, warning, subject->notes.items[i].at, "%s", subject->notes.items[i].message);
    }
}

void report_findings(findings *all, diagnostics *found) {
    /* What is wrong in a base itself is reported there, without a chain of uses. */
    for (int reused = 0; reused < 2; reused++) {
        for (size_t i = 0; i < all->list.count; i++) {
            if ((all->list.items[i]->at.via != NULL) == reused) {
                report(all, all->list.items[i], found);
            }
        }
    }
}

const char *quote_bare(arena *memory, span at) {
    enum { LONGEST = 60 };
    const char *start = at.file->text + at.offset;
    size_t length = 0;
    while (length < at.length && start[length] != '\n' &&
           (length < LONGEST || ((unsigned char)start[length] & 0xc0U) == 0x80U)) {
        length++;
    }
    return arena_format(memory, "%.*s%s", (int)length, start, length < at.length ? "..." : "");
}

const char *quote(arena *memory, span at) {
    return arena_format(memory, "`%s`", quote_bare(memory, at));
}
