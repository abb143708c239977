/* The names that an editor may offer at its cursor. Most places offer what they would take as the nearest spelling of
 * an unknown name. These are the places that take more, or less. */
#include "sema/draft.h"

bool is_cursor(const checker *check, const char *name) {
    return check->editor && check->editor->reading.cursor != NO_CURSOR && strcmp(name, CURSOR_WORD) == 0;
}

void offer(checker *check, const char *name) {
    if (!check->offers_closed && *name && !is_cursor(check, name)) {
        PUSH(check->memory, check->editor->offers, name);
    }
}

void offer_words(checker *check, const char *written, const char *words) {
    for (; is_cursor(check, written) && *words; words += strspn(words, " ")) {
        size_t length = strcspn(words, " ");
        offer(check, arena_copy(check->memory, words, length));
        words += length;
    }
}

const char *leading_name(const ast_expr *written) {
    while (written->kind == AST_EXPR_MEMBER) {
        written = written->operands[0];
    }
    return written->kind == AST_EXPR_NAME   ? written->name.text
           : written->kind == AST_EXPR_CALL ? written->call->name.text
                                            : "";
}

void offer_symbols(const site *here, const char *written, uint64_t kinds) {
    if (is_cursor(here->check, written)) {
        speller spelling = speller_for(here->check, written);
        speller_offer_symbols(&spelling, here, kinds);
    }
}

void offer_locals(const site *here, const char *written, uint64_t kinds) {
    if (!is_cursor(here->check, written)) {
        return;
    }
    for (const local *each = here->variables; each && (kinds & KIND(LOCAL_VARIABLE)); each = each->outer) {
        offer(here->check, each->name);
    }
    for (const frame *names = here->scope->names; names; names = names->around) {
        for (size_t i = 0; i < names->in_order.count; i++) {
            if (kinds & KIND(names->in_order.items[i]->kind)) {
                offer(here->check, names->in_order.items[i]->name);
            }
        }
    }
}

bool offer_labelled_keys(const site *here, const ast_path *path) {
    size_t words = path->words.count;
    if (!here->test || !is_cursor(here->check, path->words.items[words - 1].text)) {
        return false;
    }
    ast_path start = *path;
    start.words.count--;
    const char *label = spell_path(here->check->memory, &start);
    const draft_behavior *owner = here->state->owner;
    bool known = false;
    for (size_t i = 0; i < owner->uses.count; i++) {
        const frame *use = owner->uses.items[i];
        const char *outer = use->named ? use->use.scope->names->label : NULL;
        if (use->named && strcmp(outer ? outer : "", label) == 0) {
            offer(here->check, use->use.item->other.text);
        }
        for (size_t j = 0; use->named && strcmp(use->label, label) == 0 && j < use->in_order.count; j++) {
            const local *own = use->in_order.items[j];
            offer(here->check, own->kind == LOCAL_KEY && !own->is_parameter ? own->name : "");
            known = true;
        }
    }
    return known;
}

static void offer_labels_of_uses(const site *here) {
    ast_name cursor = {CURSOR_WORD, {0}};
    offer_labelled_keys(here, &(ast_path){.words = {&cursor, 1, 1}});
}

void offer_keys(const site *here) {
    offer_locals(here, CURSOR_WORD, KIND(LOCAL_KEY));
    offer_symbols(here, CURSOR_WORD, KIND(AST_GROUP) | KIND(AST_GLOBAL));
    offer_labels_of_uses(here);
}

void offer_values(const site *here) {
    checker *check = here->check;
    speller spelling = speller_for(check, CURSOR_WORD);
    offer_locals(here, CURSOR_WORD, KIND(LOCAL_VALUE) | KIND(LOCAL_VARIABLE));
    if (!here->wants_constant || here->initial_values) {
        offer_keys(here);
    }
    if (!here->wants_constant) {
        offer_locals(here, CURSOR_WORD, KIND(LOCAL_CONDITION));
        offer_symbols(here, CURSOR_WORD, here->bars_agent || here->in_promise ? 0 : KIND(AST_QUERY));
        offer_words(check, CURSOR_WORD, here->it || here->watched || here->answered ? "it" : "");
        offer_words(check, CURSOR_WORD, "count first best");
    }
    offer_symbols(here, CURSOR_WORD, KIND(AST_CONST) | KIND(AST_ENUM) | KIND(AST_RECORD));
    speller_offer_functions(&spelling, here);
    offer_words(check, CURSOR_WORD, "true false none");
}

void offer_members_of(const site *here, const ast_expr *written, type wanted) {
    const enum_decl *of = wanted.enumeration;
    if (!of || written->kind != AST_EXPR_NAME || !is_cursor(here->check, written->name.text)) {
        return;
    }
    for (size_t i = 0; i < of->members.count; i++) {
        offer(here->check, arena_format(here->check->memory, "%s.%s", of->is.name, of->members.items[i].name));
    }
}

void offer_signals(const site *here, const char *written) {
    if (!is_cursor(here->check, written)) {
        return;
    }
    offer_symbols(here, written, KIND(AST_SIGNAL));
    offer(here->check, "perception");
    for (const draft *around = here->state; around && !here->scope->names->called;
         around = is_root(around) ? NULL : around->parent) {
        for (size_t i = 0; i < around->model->runs.count; i++) {
            offer(here->check, around->model->runs.items[i]->label);
        }
    }
}
