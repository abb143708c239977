/* Finds states and labels from inside a behavior. A template sees only what is its own. */
#include "sema/draft.h"

/* Whether the site is where `home` is, or around it. The behavior is around every use. */
static bool sees_into(const site *here, const frame *home) {
    const frame *names = here->scope->names;
    if (!names->used) {
        return sees_behavior(here);
    }
    while (home != names && home->use.item) {
        home = home->use.scope->names;
    }
    return home == names;
}

static bool offer_children(speller *spelling, const site *here, const draft *parent) {
    for (size_t i = 0; i < parent->children.count; i++) {
        const draft *child = parent->children.items[i];
        bool seen = !child->removed && (!here || sees_into(here, child->seen_from));
        if (!speller_offer(spelling, seen ? child->name.text : spelling->written)) {
            return false;
        }
    }
    return true;
}

/* Depth first, for a state that has the name but is out of sight. */
static const draft *search_tree(speller *budget, const draft *parent) {
    for (size_t i = 0; i < parent->children.count && speller_offer(budget, budget->written); i++) {
        const draft *child = parent->children.items[i];
        const draft *found = strcmp(child->name.text, budget->written) == 0 ? child : search_tree(budget, child);
        if (found && !child->removed) {
            return found;
        }
    }
    for (size_t i = 0; !parent->parent && i < parent->owner->layers.count; i++) {
        const draft *found =
            parent->owner->layers.items[i]->removed ? NULL : search_tree(budget, parent->owner->layers.items[i]);
        if (found) {
            return found;
        }
    }
    return NULL;
}

static const char *path_of_draft(arena *memory, const draft *named) {
    if (!named->parent->parent) {
        return named->name.text;
    }
    return arena_format(memory, "%s.%s", path_of_draft(memory, named->parent), named->name.text);
}

static void report_unknown_state(const site *here, ast_name name) {
    const frame *names = here->scope->names;
    const draft_behavior *owner = here->state->owner;
    if (state_may_be_lost(here->check, owner, name.text)) {
        return;
    }
    speller spelling = speller_for(here->check, name.text);
    for (const draft *around = here->state; around; around = around->parent) {
        offer_children(&spelling, here, around);
    }
    for (size_t i = 0; sees_behavior(here) && i < owner->layers.count; i++) {
        speller_offer(&spelling, owner->layers.items[i]->removed ? name.text : owner->layers.items[i]->name.text);
    }
    if (spelling.at_cursor) {
        offer_locals(here, name.text, KIND(LOCAL_STATE));
    } else if (names->used) {
        speller_offer_locals(&spelling, here);
    }
    diagnostic *error = report_unknown(here, name, "state", &spelling);
    if (error && names->called && !names->around) {
        SITE_FIX(here, error, "a `steps` at file level sees no states: declare it in the behavior");
        return;
    }
    const draft *elsewhere = error ? search_tree(&spelling, owner->root) : NULL;
    if (elsewhere && sees_into(here, elsewhere->seen_from)) {
        suggest_name(here->check, error, path_of_draft(here->check->memory, elsewhere));
    } else if (elsewhere) {
        SITE_FIX(here, error, "a template sees only its own states: give it a parameter `%s: state`", name.text);
    } else if (error && here->scope->generation > 0) {
        SITE_FIX(here, error, "if a derived behavior took it away, override the state that names it as well");
    }
}

static draft *descend(const site *here, draft *from, const ast_path *path) {
    for (size_t i = 1; i < path->words.count && from; i++) {
        ast_name name = path->words.items[i];
        draft *child = map_get(&from->children_by_name, name.text);
        if (!child && !from->has_duplicates && !state_may_be_lost(here->check, from->owner, name.text)) {
            diagnostic *error =
                SITE_ERROR(here, name.at, "unknown-name", "`%s` has no state `%s`", from->name.text, name.text);
            speller spelling = speller_for(here->check, name.text);
            offer_children(&spelling, NULL, from);
            const draft *deeper = search_tree(&spelling, from);
            if (deeper) {
                const char *whole = path_of_draft(here->check->memory, deeper);
                SITE_FIX(here, error, "did you mean `%s`?", whole);
                SITE_QUICK_FIX(here, error, name.at, "%s",
                               whole + strlen(path_of_draft(here->check->memory, from)) + 1);
            } else {
                speller_fix(&spelling, error);
            }
        }
        if (child) {
            note_mention(here->check, name.at, child->name.at);
        }
        from = child;
    }
    return from;
}

static destination find_named_state(const site *here, const ast_path *path) {
    ast_name name = path->words.items[0];
    for (const draft *around = here->state; around; around = around->parent) {
        draft *child = map_get(&around->children_by_name, name.text);
        if (child && sees_into(here, child->seen_from)) {
            note_mention(here->check, name.at, child->name.at);
            return (destination){NPC_AIM_STATE, descend(here, child, path)};
        }
    }
    const local *near = find_local(here, name.text);
    if (near && near->kind == LOCAL_STATE) {
        mention_local(here->check, name, near);
        if (near->destination.aim == NPC_AIM_STATE) {
            return (destination){NPC_AIM_STATE, descend(here, near->destination.state, path)};
        }
        return near->destination;
    }
    if (near && near->is_parameter) {
        SITE_ERROR(here, name.at, "type-mismatch", "the parameter `%s` is not a `state`", name.text);
    } else {
        report_unknown_state(here, name);
    }
    return (destination){NPC_AIM_STATE, NULL};
}

destination find_destination(const site *here, const ast_path *path) {
    static const char *const words[] = {
        [NPC_AIM_CHOOSE] = "choose", [NPC_AIM_DONE] = "done", [NPC_AIM_FAILED] = "failed"};
    for (npc_aim aim = NPC_AIM_CHOOSE; aim < NPC_AIM_COUNT && path->words.count == 1; aim++) {
        if (strcmp(path->words.items[0].text, words[aim]) == 0) {
            return (destination){aim, NULL};
        }
    }
    offer_words(here->check, path->words.items[0].text, is_root(here->state) ? "choose" : "choose done failed");
    destination found = find_named_state(here, path);
    if (found.aim != NPC_AIM_STATE && path->words.count > 1) {
        return (destination){NPC_AIM_STATE, find_state(here, path)};
    }
    return found;
}

draft *find_state(const site *here, const ast_path *path) {
    destination found = find_named_state(here, path);
    if (found.aim != NPC_AIM_STATE) {
        SITE_ERROR(here, path->at, "type-mismatch", "`%s` must be a state here, not `choose`, `done` or `failed`",
                   path->words.items[0].text);
    }
    return found.state;
}

/* The runs of one state with that label. Those written at the site win over those of its templates. */
static size_t runs_in_sight(const site *here, const draft *around, const char *label, const placed_item *found[2]) {
    const placed_list *runs = map_get(&around->labels, label);
    size_t count = 0;
    for (size_t pass = 0; runs && pass < 2 && count == 0; pass++) {
        for (size_t i = 0; i < runs->count && count < 2; i++) {
            const frame *home = runs->items[i].scope->names;
            if (pass == 0 ? home == here->scope->names : sees_into(here, home)) {
                found[count++] = &runs->items[i];
            }
        }
    }
    return count;
}

static void report_unknown_label(const site *here, ast_name label) {
    speller spelling = speller_for(here->check, label.text);
    for (const draft *around = here->state; around; around = is_root(around) ? NULL : around->parent) {
        for (size_t i = 0; i < around->model->runs.count; i++) {
            const run *started = around->model->runs.items[i];
            /* A misspelled task gave its run a misspelled label. */
            if (!started->call.callee) {
                return;
            }
            speller_offer(&spelling, started->label);
        }
    }
    if (state_may_be_lost(here->check, here->state->owner, label.text)) {
        return;
    }
    diagnostic *error = SITE_ERROR(here, label.at, "unknown-name", "no `run` of %s has the label `%s`",
                                   here->scope->names->used        ? "this template, here or above,"
                                   : here->state->model->layer > 0 ? "this layer, here or above,"
                                                                   : "this state or of one above it",
                                   label.text);
    const symbol *named = peek_symbol(here, label.text);
    if (!speller_fix(&spelling, error) && named && named->item->kind == AST_TASK) {
        SITE_FIX(here, error, "only a `run` has a label; for a step of a schedule, write `on done` or `on failed`");
    }
}

run *find_run(const site *here, ast_name label) {
    if (here->scope->names->called) {
        diagnostic *error =
            SITE_ERROR(here, label.at, "unknown-name", "a `steps` sees no labels, so no `%s`", label.text);
        SITE_FIX(here, error, "wait for it in the `do` that calls these steps");
        return NULL;
    }
    for (const draft *around = here->state; around; around = is_root(around) ? NULL : around->parent) {
        const placed_item *found[2];
        size_t count = runs_in_sight(here, around, label.text, found);
        if (count == 1) {
            const ast_item *item = found[0]->item;
            const callee_decl *task = found[0]->run->call.callee;
            note_mention(here->check, label.at, item->other.text || !task ? item->other.at : task->is.at);
            return found[0]->run;
        }
        if (count > 1) {
            diagnostic *error =
                SITE_ERROR(here, label.at, "ambiguous-name", "more than one `run` of `%s` is labelled `%s`",
                           around->name.text, label.text);
            SITE_FIX(here, error, "give each a label of its own with `as`");
            report_note(here->check->found, error, found[0]->run->at, "one is here");
            report_note(here->check->found, error, found[1]->run->at, "another is here");
            return NULL;
        }
    }
    report_unknown_label(here, label);
    return NULL;
}

void note_heard(const site *here, const signal_decl *signal, span written) {
    draft_behavior *owner = here->state->owner;
    if (here->test || map_get(&owner->heard, signal->is.name)) {
        return;
    }
    map_put(here->check->memory, &owner->heard, signal->is.name, owner);
    size_t *count = signal->sense ? &owner->sense_count : &owner->signal_count;
    unsigned most = signal->sense ? NPC_MAX_SENSES : NPC_MAX_SIGNALS;
    if ((*count)++ == most) {
        SITE_ERROR(here, written, "limit", "a behavior may mention at most %u %s", most,
                   signal->sense ? "senses" : "signals");
    }
}

void note_task_use(const site *here, span written) {
    if (here->state->owner->task_use_count++ == NPC_MAX_TASK_USES) {
        SITE_ERROR(here, written, "limit", "a behavior may start tasks in at most %u places", NPC_MAX_TASK_USES);
    }
}
