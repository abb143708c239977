/* Joins the checker's mentions to the tokens and the declarations of the files. */
#include "tools/lsp/index.h"

#include <string.h>

file_index *file_of(const program_index *index, const source_file *source) {
    for (size_t i = index->files.count; i-- > 0;) {
        if (index->files.items[i]->tree->source == source) {
            return index->files.items[i];
        }
    }
    return NULL;
}

static bool is_word_or_string(const file_index *file, const token *subject) {
    return subject->kind == TK_STRING || (subject->kind != TK_SKIPPED && is_word(file->tree->source, subject));
}

size_t token_at(const file_index *file, uint32_t offset) {
    size_t next = token_from(file, offset);
    while (file->tokens[next].length == 0 && next + 1 < file->token_count && file->tokens[next + 1].offset == offset) {
        next++;
    }
    if (file->tokens[next].offset == offset && is_word_or_string(file, &file->tokens[next])) {
        return next;
    }
    size_t after = token_from(file, offset);
    const token *before = after > 0 ? &file->tokens[after - 1] : NULL;
    return before && before->offset + before->length >= offset && is_word_or_string(file, before) ? after - 1
                                                                                                  : file->token_count;
}

const definition *definition_of(const file_index *file, size_t token_index) {
    return file->meant[token_index] ? file->meant[token_index] : file->declared[token_index];
}

const definition *definition_around(const file_index *file, uint32_t offset) {
    for (const definition *around = &file->top;;) {
        size_t low = 0;
        size_t high = around->children.count;
        while (low < high) {
            size_t middle = (low + high) / 2;
            if (around->children.items[middle]->whole.offset <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        const definition *inner = low > 0 ? around->children.items[low - 1] : NULL;
        if (!inner || offset > inner->whole.offset + inner->whole.length) {
            return around;
        }
        around = inner;
    }
}

const definition *outermost_definition(const definition *inner) {
    while (inner->parent && inner->parent->parent) {
        inner = inner->parent;
    }
    return inner;
}

const definition *behavior_at(const file_index *file, uint32_t offset) {
    const definition *around = outermost_definition(definition_around(file, offset));
    if (around->kind == NAME_TEST) {
        around = definition_of(file, token_at(file, around->item->other.at.offset));
    }
    return around && around->kind == NAME_BEHAVIOR ? around : NULL;
}

bool is_name_token(const file_index *file, size_t token_index) {
    const token *subject = &file->tokens[token_index];
    return subject->reading == TK_NAME || subject->reading == TK_RESERVED_WORD;
}

/* A name that is declared inside an expression or a block has no definition until now. */
static void add_type(arena *memory, const program_index *index, const inferred_type *known) {
    file_index *file = file_of(index, known->name.at.file);
    size_t place = token_at(file, known->name.at.offset);
    if (known->name.at.length == 0 || place == file->token_count) {
        return;
    }
    if (!file->declared[place]) {
        span at = known->name.at;
        file->declared[place] = ARENA_NEW(memory, definition);
        *file->declared[place] = (definition){.kind = NAME_LOCAL,
                                              .name = known->name,
                                              .head = at,
                                              .whole = at,
                                              .parent = definition_around(file, at.offset)};
    }
    definition *named = file->declared[place];
    named->type = named->type ? named->type : known->spelling;
}

/* The first meaning counts: that is the one in the behavior where the word is written. */
static void add_meaning(file_index *file, size_t place, const definition *meant) {
    definition *declared = file->declared[place];
    if (!meant || meant == declared || file->meant[place] || place == file->token_count) {
        return;
    }
    file->meant[place] = meant;
    if (declared) {
        declared->changed = meant;
    }
}

static void add_mention(const program_index *index, const mention *each) {
    file_index *file = file_of(index, each->at.file);
    const file_index *home = file_of(index, each->declared.file);
    size_t place = token_at(file, each->at.offset);
    if (!file->meant[place]) {
        add_meaning(file, place, home->declared[token_at(home, each->declared.offset)]);
    }
}

static bool is_plain_name(const file_index *file, size_t place) {
    return is_name_token(file, place) && (place == 0 || file->tokens[place - 1].kind != TK_DOT) &&
           file->tokens[place + 1].kind != TK_COLON && (place == 0 || file->tokens[place - 1].reading != TK_WAS);
}

static const char *guess_key(arena *memory, const file_index *file, const token *word) {
    const definition *around = outermost_definition(definition_around(file, word->offset));
    return arena_format(memory, "%u %.*s", (unsigned)around->whole.offset, (int)word->length,
                        file->tree->source->text + word->offset);
}

/* A mistake keeps the checker from the names around it. Such a name most likely means what it means everywhere else
 * in its behavior, or else what the files declare. */
static void guess_meanings(arena *memory, program_index *index, file_index *file, const map *file_level) {
    map meanings = {0}; /* to a definition, or to the file's own where there are several */
    for (size_t i = 0; i + 1 < file->token_count; i++) {
        const definition *meant = definition_of(file, i);
        if (meant && meant->kind != NAME_LOCAL && (file->declared[i] || is_plain_name(file, i))) {
            const char *key = guess_key(memory, file, &file->tokens[i]);
            const definition *earlier = map_get(&meanings, key);
            map_put(memory, &meanings, key, (void *)(earlier && earlier != meant ? &file->top : meant));
        }
    }
    for (size_t i = 0; i + 1 < file->token_count; i++) {
        if (definition_of(file, i) || !is_plain_name(file, i) || builtin_of(memory, file, i)) {
            continue;
        }
        span at = span_of(file->tree->source, &file->tokens[i]);
        const definition *meant = map_get(&meanings, guess_key(memory, file, &file->tokens[i]));
        meant = meant ? meant : map_find(file_level, at.file->text + at.offset, at.length);
        if (meant && meant != &file->top) {
            file->meant[i] = meant;
            PUSH(memory, index->guesses, ((mention){at, meant->name.at}));
        }
    }
}

static void guess_in_main_file(arena *memory, program_index *index) {
    map file_level = {0};
    for (size_t i = 0; i < index->files.count; i++) {
        const definition *top = &index->files.items[i]->top;
        for (size_t j = 0; j < top->children.count; j++) {
            if (top->children.items[j]->kind != NAME_TEST) {
                map_put(memory, &file_level, top->children.items[j]->name.text, top->children.items[j]);
            }
        }
    }
    guess_meanings(memory, index, index->files.items[index->files.count - 1], &file_level);
}

const program_index *index_program(arena *memory, const editor_model *model) {
    program_index *index = ARENA_NEW(memory, program_index);
    index->model = model;
    for (size_t i = 0; i < model->trees.count; i++) {
        file_index *file = index_file(memory, model->trees.items[i]);
        PUSH(memory, index->files, file);
        index->main = file;
    }
    for (size_t i = 0; i < model->types.count; i++) {
        add_type(memory, index, &model->types.items[i]);
    }
    for (size_t i = 0; i < model->mentions.count; i++) {
        add_mention(index, &model->mentions.items[i]);
    }
    for (size_t i = 0; i < model->imports.count; i++) {
        const followed_import *each = &model->imports.items[i];
        file_index *file = file_of(index, each->at.file);
        if (each->imported) {
            add_meaning(file, token_at(file, each->at.offset), &file_of(index, each->imported->source)->top);
        }
    }
    if (model->errors > 0 && index->main) {
        guess_in_main_file(memory, index);
    }
    return index;
}
