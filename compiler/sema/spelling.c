/* "Did you mean": the known name that is nearest to an unknown one. */
#include "sema/checker.h"

#include "support/edits.h"

/* Many mistakes among many names would take quadratic time, so late ones go without a suggestion. */
#define SPELLING_BUDGET ((size_t)20000000)
#define MAX_OFFERS 100000U

speller speller_for(checker *check, const char *written) {
    size_t length = strlen(written);
    return (speller){check, written, NULL, (length < 3 ? 0 : (length + 1) / 3) + 1, is_cursor(check, written)};
}

bool speller_offer(speller *spelling, const char *candidate) {
    if (spelling->at_cursor) {
        offer(spelling->check, candidate);
        return spelling->check->editor->offers.count < MAX_OFFERS &&
               (spelling->check->spelling_work += 16) < SPELLING_BUDGET;
    }
    if (spelling->check->spelling_work > SPELLING_BUDGET) {
        return false;
    }
    spelling->check->spelling_work += 16;
    size_t length = strlen(spelling->written);
    size_t other = strlen(candidate);
    size_t gap = length > other ? length - other : other - length;
    if (gap >= spelling->distance || length > LONGEST_COMPARED || other > LONGEST_COMPARED ||
        strcmp(candidate, spelling->written) == 0) {
        return true;
    }
    spelling->check->spelling_work += length * other;
    size_t distance = edit_distance(spelling->written, candidate);
    if (distance < spelling->distance) {
        spelling->distance = distance;
        spelling->nearest = candidate;
    }
    return true;
}

void speller_offer_symbols(speller *spelling, const site *here, uint64_t kinds) {
    for (size_t i = 0; i < here->check->declared.count; i++) {
        const symbol *named = here->check->declared.items[i];
        bool fits = (kinds & KIND(named->item->kind)) && peek_symbol(here, named->is->name) == named;
        if (!speller_offer(spelling, fits ? named->is->name : spelling->written)) {
            return;
        }
    }
}

void suggest_name(checker *check, diagnostic *error, const char *name) {
    report_fix(check->found, error, "did you mean `%s`?", name);
    report_quick_fix(check->found, error, error->at, "%s", name);
}

bool speller_fix(const speller *spelling, diagnostic *error) {
    if (spelling->nearest) {
        suggest_name(spelling->check, error, spelling->nearest);
    }
    return spelling->nearest != NULL;
}

diagnostic *report_unknown(const site *here, ast_name name, const char *noun, const speller *spelling) {
    if (name_may_be_lost(here->check, name.text)) {
        return NULL;
    }
    diagnostic *error = SITE_ERROR(here, name.at, "unknown-name", "unknown %s `%s`", noun, name.text);
    const symbol *unseen = map_get(&here->check->symbols, name.text);
    if (unseen && !peek_symbol(here, name.text)) {
        report_note(here->check->found, error, unseen->is->at,
                    "`%s` is declared here, in a file that the other does not import", name.text);
    } else {
        speller_fix(spelling, error);
    }
    return error;
}
