/* What may be written at the cursor. The file is compiled with CURSOR_WORD in the place of the word there: the grammar
 * tells the keywords that would fit, and the checker the names that it would have taken. */
#include "tools/lsp/server.h"

#include <string.h>

enum { COMPLETE_FUNCTION = 3, COMPLETE_FIELD = 5, COMPLETE_VALUE = 12, COMPLETE_KEYWORD = 14, COMPLETE_TYPE = 25 };

/* The order in the list. */
typedef enum rank { RANK_ARGUMENT, RANK_OWN, RANK_FILE_LEVEL, RANK_BUILTIN, RANK_KEYWORD } rank;

typedef struct completer {
    request *asked;
    const program_index *index;
    const file_index *file;
    size_t cursor; /* its token */
    map offered;
    json_t *items;
} completer;

static json_t *add_item(completer *list, const char *label, int kind, rank order, const char *detail, const char *doc) {
    arena *memory = list->asked->memory;
    const char *sort_text = arena_format(memory, "%d%s", (int)order, label);
    if (order != RANK_ARGUMENT) {
        if (map_get(&list->offered, label)) {
            return NULL;
        }
        map_put(memory, &list->offered, label, list);
    }
    json_t *item = json_pack("{s:s,s:i,s:s,s:s*,s:o*}", "label", label, "kind", kind, "sortText", sort_text, "detail",
                             detail, "documentation", doc ? markup(list->asked->server, doc) : NULL);
    return json_array_append_new(list->items, item) == 0 ? item : NULL;
}

static void add_named_arguments(completer *list) {
    call_help call;
    if (!find_call(list->asked->memory, list->file, list->file->tokens[list->cursor].offset, &call) ||
        !call.takes_names || !call.at_argument_start) {
        return;
    }
    bool has_colon = list->file->tokens[list->cursor + 1].kind == TK_COLON;
    for (size_t i = 0; i < call.parameters.count; i++) {
        const parameter_help *each = &call.parameters.items[i];
        json_t *item = map_get(&call.given, each->name)
                           ? NULL
                           : add_item(list, each->name, COMPLETE_FIELD, RANK_ARGUMENT, each->label, each->doc);
        if (item && !has_colon) {
            json_object_set_new(item, "insertText", json_string(arena_format(list->asked->memory, "%s: ", each->name)));
        }
    }
}

/* An offer is the very string of its declaration, so its address finds that. */
static map definitions_by_address(const completer *list) {
    arena *memory = list->asked->memory;
    map wanted = {0};
    map found = {0};
    const editor_model *model = list->index->model;
    for (size_t i = 0; i < model->offers.count; i++) {
        map_store(memory, &wanted, (const void *)&model->offers.items[i], sizeof(const char *), memory);
    }
    for (size_t f = 0; f < list->index->files.count; f++) {
        const file_index *file = list->index->files.items[f];
        for (size_t i = 0; i < file->token_count; i++) {
            definition *each = file->declared[i];
            if (each && map_find(&wanted, (const void *)&each->name.text, sizeof(const char *))) {
                map_store(memory, &found, (const void *)&each->name.text, sizeof(const char *), each);
            }
        }
    }
    return found;
}

static void add_names(completer *list) {
    arena *memory = list->asked->memory;
    const token *before = &list->file->tokens[list->cursor > 0 ? list->cursor - 1 : 0];
    bool wants_value = list->file->tree->value_at_cursor;
    map declared = definitions_by_address(list);
    for (size_t i = 0; i < list->index->model->offers.count; i++) {
        const char *name = list->index->model->offers.items[i];
        const definition *named = map_find(&declared, (const void *)&name, sizeof(const char *));
        const builtin *known = named ? NULL : builtin_named(name, before->kind == TK_DOT, wants_value);
        if (named) {
            add_item(list, name, kind_facts_of(named->kind)->completion,
                     named->parent->parent ? RANK_OWN : RANK_FILE_LEVEL, spell_definition(memory, named), named->doc);
        } else if (known) {
            int kind = known->parameters ? COMPLETE_FUNCTION : known->member ? COMPLETE_FIELD : COMPLETE_TYPE;
            add_item(list, name, kind, RANK_BUILTIN, spell_builtin(memory, known), known->doc);
        } else if (strchr(name, '.')) {
            add_item(list, name, COMPLETE_VALUE, RANK_OWN, NULL, NULL);
        } else {
            add_item(list, name, COMPLETE_KEYWORD, RANK_KEYWORD, NULL, NULL);
        }
    }
}

static void add_keywords(completer *list) {
    word_list words = keywords_at(list->asked->memory, list->file, list->cursor);
    for (size_t i = 0; i < words.count; i++) {
        add_item(list, words.items[i], COMPLETE_KEYWORD, strcmp(words.items[i], "else") == 0 ? RANK_OWN : RANK_KEYWORD,
                 NULL, NULL);
    }
}

static bool is_word_byte(char byte) {
    return byte == '_' || is_digit(byte) || (lower_case(byte) >= 'a' && lower_case(byte) <= 'z');
}

/* The text with CURSOR_WORD in it, and the offset of that; or NULL. */
static text *mark_cursor(request *asked, const file_content *content, position place, uint32_t *start) {
    const source_file *source = content->bytes ? load_source(&(diagnostics){.memory = asked->memory}, content->path,
                                                             content->bytes, content->size)
                                               : NULL;
    if (!source) {
        return NULL;
    }
    uint32_t end = offset_in_source(source, place);
    for (*start = end; *start > 0 && is_word_byte(source->text[*start - 1]);) {
        --*start;
    }
    if (*start < end && is_digit(source->text[*start])) {
        return NULL;
    }
    while (is_word_byte(source->text[end])) {
        end++;
    }
    text *marked = ARENA_NEW(asked->memory, text);
    marked->memory = asked->memory;
    text_add(marked, "\xEF\xBB\xBF"); /* for the loader to drop, in place of one that the text may start with */
    text_append(marked, source->text, *start);
    text_add(marked, CURSOR_WORD);
    text_append(marked, source->text + end, source->length - end);
    return marked;
}

json_t *find_completions(request *asked) {
    const char *path = requested_path(asked);
    position place;
    if (!path || !read_position(member_at(asked->params, "position"), &place)) {
        return refuse_request(asked, INVALID_PARAMS, "the request needs a textDocument and a position");
    }
    const char *typed = string_at(asked->params, "context.triggerCharacter");
    bool after_quote = typed && strcmp(typed, "\"") == 0; /* which may as well close a string */
    file_content content = read_content(asked->server, asked->memory, path);
    uint32_t start = 0;
    text *marked = mark_cursor(asked, &content, place, &start);
    if (!marked) {
        return json_array();
    }
    map overlay = {0};
    map_put(asked->memory, &overlay, content.identity, marked);
    const program_index *index = index_with_cursor(new_compilation(asked->server, path, &overlay), start);
    completer list = {asked, index, index->main, index->main ? token_at(index->main, start) : 0, {0}, json_array()};
    if (list.file && list.cursor > 0 && list.cursor < list.file->token_count &&
        list.file->tokens[list.cursor].kind == TK_STRING && list.file->tokens[list.cursor - 1].reading == TK_IMPORT) {
        add_importable_files(asked, &content, place, list.items);
    }
    /* In a comment or a string it is no token. */
    if (!after_quote && list.file && list.cursor < list.file->token_count &&
        is_spelled(list.file->tree->source, &list.file->tokens[list.cursor], CURSOR_WORD)) {
        add_named_arguments(&list);
        add_names(&list);
        add_keywords(&list);
    }
    return list.items;
}
