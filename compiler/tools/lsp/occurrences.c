/* Every place where one name is declared or mentioned, over all the files that may see it. */
#include "tools/lsp/server.h"

#include <stdlib.h>
#include <string.h>

/* Words that mean one another are merged into sets, each of which has one root. */
typedef struct gatherer {
    arena *memory;
    const char *name;
    map files; /* from an identity to its `known_file` */
    LIST(occurrence *) all;
} gatherer;

typedef struct known_file {
    const char *uri, *identity;
    map words; /* by offset */
} known_file;

static occurrence *root_of(occurrence *word) {
    while (word->same_as != word) {
        word->same_as = word->same_as->same_as;
        word = word->same_as;
    }
    return word;
}

static known_file *known_file_of(gatherer *into, const file_content *content) {
    known_file *file = map_get(&into->files, content->identity);
    if (!file) {
        file = ARENA_NEW(into->memory, known_file);
        file->uri = arena_format(into->memory, "%s", content->uri);
        file->identity = arena_format(into->memory, "%s", content->identity);
        map_put(into->memory, &into->files, file->identity, file);
    }
    return file;
}

static void describe_declaration(arena *memory, occurrence *word, const definition *declared) {
    const ast_item *item = declared->item;
    const ast_name *was = declared->field ? &declared->field->was : item ? &item->was : NULL;
    bool new_key = declared->kind == NAME_KEY && declared->field->type;
    word->declares = item ? item->kind != AST_EXTEND_STATE : declared->kind != NAME_KEY || new_key;
    word->archived = new_key || (item && item->kind == AST_STATE) || (was && was->text);
    if (was && was->text) {
        word->former = arena_format(memory, "%s", was->text);
        word->former_start = position_of(was->at);
    }
}

static occurrence *word_at(gatherer *into, compilation *from, span at) {
    known_file *file = known_file_of(into, content_of(from, at.file));
    occurrence *word = map_find(&file->words, &at.offset, sizeof at.offset);
    if (word) {
        return word;
    }
    word = ARENA_NEW(into->memory, occurrence);
    *word = (occurrence){
        .uri = file->uri, .identity = file->identity, .offset = at.offset, .start = position_of(at), .same_as = word};
    const file_index *indexed = file_of(index_of(from), at.file);
    const definition *declared = indexed->declared[token_at(indexed, at.offset)];
    if (declared) {
        describe_declaration(into->memory, word, declared);
    }
    map_store(into->memory, &file->words, &at.offset, sizeof at.offset, word);
    PUSH(into->memory, into->all, word);
    return word;
}

static bool spells(span at, const char *name, size_t length) {
    return at.length == length && memcmp(at.file->text + at.offset, name, length) == 0;
}

static void gather_mentions(gatherer *into, compilation *from, const mention_list *mentions) {
    size_t length = strlen(into->name);
    for (size_t i = 0; i < mentions->count; i++) {
        const mention *each = &mentions->items[i];
        if (spells(each->at, into->name, length) && spells(each->declared, into->name, length)) {
            occurrence *mentioned = root_of(word_at(into, from, each->at));
            mentioned->same_as = root_of(word_at(into, from, each->declared));
        }
    }
}

static void gather(gatherer *into, compilation *from) {
    const program_index *index = index_of(from);
    gather_mentions(into, from, &index->model->mentions);
    gather_mentions(into, from, &index->guesses);
}

static int compare_places(const void *left, const void *right) {
    const occurrence *a = *(const occurrence *const *)left;
    const occurrence *b = *(const occurrence *const *)right;
    int order = strcmp(a->uri, b->uri);
    return order != 0 ? order : (a->offset > b->offset) - (a->offset < b->offset);
}

static void gather_elsewhere(gatherer *into, const compilation *asked_in) {
    lsp_server *server = asked_in->server;
    path_list paths = files_with_word(server, into->name);
    for (size_t i = 0; i < paths.count; i++) {
        if (strcmp(identity_of(server, into->memory, paths.items[i]), asked_in->read.items[0]->identity) != 0) {
            compilation *other = compilation_of(server, paths.items[i]);
            gather(into, other);
            release_compilation(other);
        }
    }
}

occurrences find_occurrences(request *asked, const target *place, bool whole_workspace) {
    occurrences found = {0};
    size_t word = token_at(place->file, place->offset);
    const definition *meant = definition_of(place->file, word);
    if (!meant || !is_name_token(place->file, word)) {
        return found;
    }
    found.asked_at = span_of(place->file->tree->source, &place->file->tokens[word]);
    found.name = arena_copy(asked->memory, found.asked_at.file->text + found.asked_at.offset, found.asked_at.length);
    gatherer into = {.memory = asked->memory, .name = found.name};
    occurrence *start = word_at(&into, place->compiled, found.asked_at);
    gather(&into, place->compiled);
    if (whole_workspace && meant->kind != NAME_LOCAL) {
        gather_elsewhere(&into, place->compiled);
    }
    for (size_t i = 0; i < into.all.count; i++) {
        if (root_of(into.all.items[i]) == root_of(start)) {
            PUSH(asked->memory, found.list, into.all.items[i]);
        }
    }
    qsort((void *)found.list.items, found.list.count, sizeof(const occurrence *), compare_places);
    return found;
}

json_t *range_of_word(position start, const char *word) {
    position end = {start.line, start.character + utf16_length(word, strlen(word))};
    return range_between(start, end);
}

json_t *find_references(request *asked) {
    target place;
    if (!find_target_position(asked, &place)) {
        return NULL;
    }
    occurrences found = find_occurrences(asked, &place, true);
    bool with_declarations = !json_is_false(member_at(asked->params, "context.includeDeclaration"));
    json_t *locations = json_array();
    for (size_t i = 0; i < found.list.count; i++) {
        const occurrence *each = found.list.items[i];
        if (with_declarations || !each->declares) {
            json_array_append_new(
                locations, json_pack("{s:s,s:o}", "uri", each->uri, "range", range_of_word(each->start, found.name)));
        }
    }
    return locations;
}

json_t *find_highlights(request *asked) {
    target place;
    if (!find_target_position(asked, &place)) {
        return NULL;
    }
    occurrences found = find_occurrences(asked, &place, false);
    json_t *highlights = json_array();
    for (size_t i = 0; i < found.list.count; i++) {
        if (strcmp(found.list.items[i]->identity, place.compiled->read.items[0]->identity) == 0) {
            json_array_append_new(highlights,
                                  json_pack("{s:o}", "range", range_of_word(found.list.items[i]->start, found.name)));
        }
    }
    return highlights;
}
