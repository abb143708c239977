/* Colours that only the compiler can tell: a keyword from a name of the same spelling, and one kind of name from
 * another. Literals and comments are left to the editor's own grammar. */
#include "tools/lsp/server.h"

enum { DECLARATION = 1, READONLY = 2, DEFAULT_LIBRARY = 4, SHARED_NUMBERS = 128 };

json_t *semantic_legend(void) {
    static const char *const types[SEMANTIC_TYPE_COUNT] = {
        [SEMANTIC_KEYWORD] = "keyword",     [SEMANTIC_TYPE] = "type",
        [SEMANTIC_ENUM] = "enum",           [SEMANTIC_ENUM_MEMBER] = "enumMember",
        [SEMANTIC_STRUCT] = "struct",       [SEMANTIC_CLASS] = "class",
        [SEMANTIC_NAMESPACE] = "namespace", [SEMANTIC_FUNCTION] = "function",
        [SEMANTIC_MACRO] = "macro",         [SEMANTIC_EVENT] = "event",
        [SEMANTIC_VARIABLE] = "variable",   [SEMANTIC_PARAMETER] = "parameter",
        [SEMANTIC_PROPERTY] = "property"};
    json_t *names = json_array();
    for (size_t i = 0; i < SEMANTIC_TYPE_COUNT; i++) {
        json_array_append_new(names, json_string(types[i]));
    }
    return json_pack("{s:o,s:[s,s,s]}", "tokenTypes", names, "tokenModifiers", "declaration", "readonly",
                     "defaultLibrary");
}

typedef struct colour {
    semantic_type type;
    uint32_t modifiers;
} colour;

static bool choose_colour(arena *memory, const file_index *file, size_t place, colour *chosen) {
    const token *word = &file->tokens[place];
    if (!is_name_token(file, place)) {
        *chosen = (colour){SEMANTIC_KEYWORD, 0};
        return word->kind != TK_TRUE && word->kind != TK_FALSE && word->kind != TK_NONE &&
               keyword_of(file->tree->source, word);
    }
    const definition *named = definition_of(file, place);
    if (named) {
        bool fixed = named->kind == NAME_CONST || named->kind == NAME_CONDITION || named->kind == NAME_LOCAL;
        *chosen = (colour){kind_facts_of(named->kind)->semantic,
                           (file->declared[place] ? DECLARATION : 0U) | (fixed ? READONLY : 0U)};
        return true;
    }
    const builtin *known = builtin_of(memory, file, place);
    if (known) {
        *chosen = (colour){known->parameters ? SEMANTIC_FUNCTION
                           : known->member   ? SEMANTIC_PROPERTY
                                             : SEMANTIC_TYPE,
                           DEFAULT_LIBRARY};
    }
    return known != NULL;
}

/* There are five numbers to a word, and nearly all are small. */
static void add_number(json_t *data, json_t **shared, uint32_t number) {
    if (number >= SHARED_NUMBERS) {
        json_array_append_new(data, json_integer(number));
        return;
    }
    shared[number] = shared[number] ? shared[number] : json_integer(number);
    json_array_append(data, shared[number]);
}

json_t *find_semantic_tokens(request *asked) {
    target place;
    if (!find_target(asked, &place)) {
        return NULL;
    }
    json_t *shared[SHARED_NUMBERS] = {0};
    json_t *data = json_array();
    position last = {0, 0};
    for (size_t i = 0; i + 1 < place.file->token_count; i++) {
        colour chosen;
        if (!choose_colour(asked->memory, place.file, i, &chosen)) {
            continue;
        }
        span at = span_of(place.file->tree->source, &place.file->tokens[i]);
        position start = position_of(at);
        uint32_t numbers[] = {start.line - last.line, start.character - (start.line == last.line ? last.character : 0),
                              utf16_length(at.file->text + at.offset, at.length), chosen.type, chosen.modifiers};
        for (size_t j = 0; j < sizeof numbers / sizeof *numbers; j++) {
            add_number(data, shared, numbers[j]);
        }
        last = start;
    }
    for (size_t i = 0; i < SHARED_NUMBERS; i++) {
        json_decref(shared[i]);
    }
    return json_pack("{s:o}", "data", data);
}
