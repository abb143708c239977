/* What the checker records for an editor as it goes. Without one, all of it does nothing. */
#include "sema/draft.h"

void note_mention(checker *check, span word, span declared) {
    /* A name of no length finishes a line, and some fields are declared nowhere. */
    if (check->editor && word.length > 0 && declared.length > 0) {
        PUSH(check->memory, check->editor->mentions, ((mention){word, declared}));
    }
}

void mention_symbol(checker *check, ast_name word, const symbol *named) {
    named->is->mentioned = true;
    note_mention(check, word.at, named->is->at);
}

/* A key's place moves to where it last got a default, but its declaration stays. */
void mention_local(checker *check, ast_name word, const local *named) {
    note_mention(check, word.at, named->key && !named->is_parameter ? named->key->is.at : named->at);
}

/* The `subject` and `confidence` of a sense stand at its name, which is not theirs. */
void mention_field(checker *check, ast_name word, const field *named) {
    span at = named->is.at;
    if (check->editor && at.length == strlen(word.text) &&
        memcmp(at.file->text + at.offset, word.text, at.length) == 0) {
        note_mention(check, word.at, at);
    }
}

void mention_states(checker *check, const ast_path *path, const draft *last) {
    for (size_t i = path->words.count; i-- > 0 && last->parent; last = last->parent) {
        note_mention(check, path->words.items[i].at, last->name.at);
    }
}

void mention_labelled_key(const site *here, const ast_path *path, size_t words, const field *key) {
    const draft_behavior *owner = here->state->owner;
    note_mention(here->check, path->words.items[words - 1].at, key->is.at);
    for (size_t i = 0; here->check->editor && i < owner->uses.count; i++) {
        const frame *use = owner->uses.items[i];
        const local *own = map_get(&use->locals, path->words.items[words - 1].text);
        if (!own || own->key != key || own->is_parameter) {
            continue;
        }
        for (size_t word = words - 1; word-- > 0 && use->use.item; use = use->use.scope->names) {
            const ast_item *item = use->use.item;
            note_mention(here->check, path->words.items[word].at,
                         item->other.text ? item->other.at : use->used->is->at);
        }
    }
}

void note_type(const site *here, ast_name name, type of) {
    if (here->check->editor) {
        PUSH(here->check->memory, here->check->editor->types, ((inferred_type){name, spell_type(here, of)}));
    }
}

static void drop_spoiled(expr_list *values) {
    size_t kept = 0;
    for (size_t i = 0; i < values->count; i++) {
        if (values->items[i]) {
            values->items[kept++] = values->items[i];
        }
    }
    values->count = kept;
}

static void drop_spoiled_items(state *subject) {
    drop_spoiled(&subject->whens);
    drop_spoiled(&subject->enter_whens);
    drop_spoiled(&subject->promises);
    size_t kept = 0;
    for (size_t i = 0; i < subject->takes.count; i++) {
        if (subject->takes.items[i].pool) {
            subject->takes.items[kept++] = subject->takes.items[i];
        }
    }
    subject->takes.count = kept;
    kept = 0;
    for (size_t i = 0; i < subject->transitions.count; i++) {
        if (subject->transitions.items[i]->target) {
            subject->transitions.items[kept++] = subject->transitions.items[i];
        }
    }
    subject->transitions.count = kept;
}

void drop_spoiled_parts(const checker *check, behavior *subject) {
    if (check->exhausted) {
        *subject = (behavior){.is = subject->is};
    }
    drop_spoiled(&subject->assumptions);
    size_t kept = 0;
    for (size_t i = 0; i < subject->conditions.count; i++) {
        if (subject->conditions.items[i]->value) {
            subject->conditions.items[kept++] = subject->conditions.items[i];
        }
    }
    subject->conditions.count = kept;
    for (size_t i = 0; i < subject->states.count; i++) {
        drop_spoiled_items(subject->states.items[i]);
    }
}
