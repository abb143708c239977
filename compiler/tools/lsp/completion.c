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

static bool is_among(const char *words, const char *word) {
    size_t length = strlen(word);
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word)) {
        if (at[-1] == ' ' && at[length] == ' ') {
            return true;
        }
    }
    return false;
}

/* The grammar takes every item in every body, and leaves it to the checker to say where each belongs. */
static bool item_belongs(const definition *around, const char *word) {
    static const char of_files[] =
        " import const enum signal sense task action query behavior template record group global test ";
    static const char not_of_roots[] = " when enter manual weight score cooldown interrupt resume take ";
    static const char of_derived[] = " override remove extend ";
    bool root = around->kind == NAME_BEHAVIOR;
    if (around->kind == NAME_FILE || is_among(of_files, word)) {
        return around->kind == NAME_FILE && (is_among(of_files, word) || is_among(" steps assume ", word));
    }
    if (is_among(of_derived, word)) {
        return around->item->kind == AST_EXTEND_STATE || (root && around->item->other.text);
    }
    if (is_among(" version steps layer assume ", word)) {
        return root;
    }
    if (is_among(" blackboard condition ", word)) {
        return root || around->kind == NAME_TEMPLATE;
    }
    return !root || !is_among(not_of_roots, word);
}

/* Whether the cursor is in the `do` of a state or in a `steps`, judging by the words before the open braces. */
static bool is_in_schedule(const file_index *file, size_t cursor) {
    size_t depth = 0;
    bool in_head = true; /* among the words of the cursor's line, or of one that opens a block around it */
    for (size_t i = cursor; i-- > 0;) {
        const token *each = &file->tokens[i];
        if (in_head && (each->reading == TK_DO || each->reading == TK_STEPS)) {
            return true;
        }
        in_head = each->kind == TK_OPEN_BRACE ? depth == 0
                                              : in_head && each->reading != TK_END && each->kind != TK_CLOSE_BRACE;
        depth = each->kind == TK_CLOSE_BRACE ? depth + 1 : each->kind == TK_OPEN_BRACE && depth > 0 ? depth - 1 : depth;
    }
    return false;
}

/* Whether the cursor follows the block of an `if` or a `try` statement. The parser has ended that statement by then. */
static bool may_be_else(const file_index *file, size_t cursor) {
    if (cursor == 0 || file->tokens[cursor - 1].kind != TK_CLOSE_BRACE) {
        return false;
    }
    size_t start = cursor - 1;
    while (start > 0 && file->partners[start] != cursor - 1) {
        start--;
    }
    for (; start > 0; start--) {
        int before = file->tokens[start - 1].reading;
        if (before == TK_ARROW) {
            return false;
        }
        if (before == TK_END || before == TK_OPEN_BRACE || before == TK_ELSE || before == TK_DO) {
            break;
        }
    }
    return file->tokens[start].reading == TK_IF || file->tokens[start].reading == TK_TRY;
}

static void add_keywords(completer *list) {
    const ast_file *tree = list->file->tree;
    if (list->cursor > 0 && list->file->tokens[list->cursor - 1].kind == TK_DOT) {
        return;
    }
    if (may_be_else(list->file, list->cursor)) {
        add_item(list, "else", COMPLETE_KEYWORD, RANK_OWN, NULL, NULL);
    }
    bool starts_item = false;
    bool starts_statement = false;
    for (size_t i = 0; i < tree->keywords_at_cursor.count; i++) {
        starts_item = starts_item || strcmp(tree->keywords_at_cursor.items[i], "behavior") == 0;
        starts_statement = starts_statement || strcmp(tree->keywords_at_cursor.items[i], "raise") == 0;
    }
    const definition *around = definition_around(list->file, list->file->tokens[list->cursor].offset);
    while (around->parent && (!around->item || around->kind == NAME_LABEL || around->kind == NAME_CONDITION)) {
        around = around->parent;
    }
    bool bars_steps = starts_statement && !is_in_schedule(list->file, list->cursor);
    for (size_t i = 0; i < tree->keywords_at_cursor.count; i++) {
        const char *word = tree->keywords_at_cursor.items[i];
        /* Where a value may stand, the checker offers those of these that mean something. */
        bool left_to_checker = tree->value_at_cursor && is_among(" it perception done failed true false none ", word);
        if (!left_to_checker && (!starts_item || item_belongs(around, word)) &&
            !(bars_steps && is_among(" wait fail repeat while try ", word))) {
            add_item(list, word, COMPLETE_KEYWORD, RANK_KEYWORD, NULL, NULL);
        }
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
    /* In a comment or a string it is no token. */
    if (list.file && list.cursor < list.file->token_count &&
        is_spelled(list.file->tree->source, &list.file->tokens[list.cursor], CURSOR_WORD)) {
        add_named_arguments(&list);
        add_names(&list);
        add_keywords(&list);
    }
    return list.items;
}
