/* Finds a state by a suffix of its path, as a test may name it. */
#include "sema/draft.h"

enum { MOST_FITTING_NOTES = 8 };

static const char *suffix_of(const state *named, size_t words) {
    const char *start = named->path + strlen(named->path);
    for (; start > named->path; start--) {
        if (start[-1] == '.' && --words == 0) {
            break;
        }
    }
    return start;
}

static void index_suffixes(checker *check, draft *current, size_t words) {
    if (current->depth + (current->model->layer > 0 ? 1U : 0U) >= words) {
        const char *suffix = suffix_of(current->model, words);
        draft_list *fitting = map_get(&current->owner->suffixes, suffix);
        if (!fitting) {
            fitting = ARENA_NEW(check->memory, draft_list);
            map_put(check->memory, &current->owner->suffixes, suffix, fitting);
        }
        PUSH(check->memory, *fitting, current);
    }
    for (size_t i = 0; i < current->children.count; i++) {
        if (!current->children.items[i]->is_duplicate) {
            index_suffixes(check, current->children.items[i], words);
        }
    }
}

const draft_list *states_with_suffix(const site *here, const char *suffix, size_t words) {
    draft_behavior *owner = here->state->owner;
    if (words > NPC_MAX_DEPTH + 1) {
        return NULL;
    }
    if (!owner->has_suffixes_of[words]) {
        owner->has_suffixes_of[words] = true;
        for (size_t i = 0; i <= owner->layers.count; i++) {
            draft *root = i == 0 ? owner->root : owner->layers.items[i - 1];
            if (root->model && !root->is_duplicate) {
                index_suffixes(here->check, root, words);
            }
        }
    }
    return map_get(&owner->suffixes, suffix);
}

/* After a dot, the children of the states that the words before it fit. */
static void offer_children_of(const site *here, const ast_path *path) {
    ast_path start = *path;
    start.words.count--;
    const draft_list *parents = states_with_suffix(here, spell_path(here->check->memory, &start), start.words.count);
    for (size_t i = 0; parents && i < parents->count; i++) {
        for (size_t j = 0; j < parents->items[i]->children.count; j++) {
            offer(here->check, parents->items[i]->children.items[j]->name.text);
        }
    }
}

static void report_unknown_suffix(const site *here, const ast_path *path, const char *suffix) {
    const draft_behavior *owner = here->state->owner;
    const char *name = path->words.items[path->words.count - 1].text;
    if (path->words.count > 1 && is_cursor(here->check, name)) {
        offer_children_of(here, path);
        return;
    }
    for (size_t i = 0; i < path->words.count; i++) {
        if (state_may_be_lost(here->check, owner, path->words.items[i].text)) {
            return;
        }
    }
    speller spelling = speller_for(here->check, name);
    const behavior *model = owner->model;
    for (size_t i = 1; i < model->states.count && speller_offer(&spelling, model->states.items[i]->is.name); i++) {
    }
    const draft_list *namesakes = states_with_suffix(here, name, 1);
    if (namesakes) {
        spelling.nearest = namesakes->items[0]->model->path;
    }
    report_unknown(here, (ast_name){suffix, path->at}, "state", &spelling);
}

draft *find_state_by_suffix(const site *here, const ast_path *path) {
    draft *whole = here->state->owner->root;
    for (size_t i = 0; i < path->words.count && whole; i++) {
        whole = map_get(&whole->children_by_name, path->words.items[i].text);
    }
    if (whole) {
        mention_states(here->check, path, whole);
        return whole;
    }
    const char *suffix = spell_path(here->check->memory, path);
    const draft_list *fitting = states_with_suffix(here, suffix, path->words.count);
    if (!fitting) {
        report_unknown_suffix(here, path, suffix);
        return NULL;
    }
    if (fitting->count == 1) {
        mention_states(here->check, path, fitting->items[0]);
        return fitting->items[0];
    }
    diagnostic *error = SITE_ERROR(here, path->at, "ambiguous-name", "`%s` fits more than one state", suffix);
    SITE_FIX(here, error, "write more of its path, as in `%s`", fitting->items[0]->model->path);
    for (size_t i = 0; i < fitting->count && i < MOST_FITTING_NOTES; i++) {
        const state *named = fitting->items[i]->model;
        report_note(here->check->found, error, named->is.at, "it fits `%s`", named->path);
        SITE_QUICK_FIX(here, error, path->at, "%s", named->path);
    }
    return NULL;
}
