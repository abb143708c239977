/* The keywords that may stand at the cursor: those that the grammar would take, less those that the checker would
 * refuse. */
#include "tools/lsp/index.h"

#include <string.h>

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
    static const char not_of_roots[] = " enter manual weight score cooldown interrupt take ";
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
    if (is_among(not_of_roots, word)) {
        return !root && around->kind != NAME_LAYER;
    }
    return !root || !is_among(" when resume ", word);
}

/* Whether that keyword stands before the cursor in its own line, or in one that opens a block around it. */
static bool is_under(const file_index *file, size_t cursor, int reading) {
    size_t depth = 0;
    bool in_head = true;
    for (size_t i = cursor; i-- > 0;) {
        const token *each = &file->tokens[i];
        if (in_head && each->reading == reading) {
            return true;
        }
        in_head = each->kind == TK_OPEN_BRACE ? depth == 0
                                              : in_head && each->reading != TK_END && each->kind != TK_CLOSE_BRACE;
        depth = each->kind == TK_CLOSE_BRACE ? depth + 1 : each->kind == TK_OPEN_BRACE && depth > 0 ? depth - 1 : depth;
    }
    return false;
}

static bool statement_belongs(const file_index *file, size_t cursor, const char *word) {
    if (strcmp(word, "break") == 0) {
        return is_under(file, cursor, TK_REPEAT) || is_under(file, cursor, TK_WHILE) || is_under(file, cursor, TK_FOR);
    }
    return !is_among(" wait fail repeat while try ", word) || is_under(file, cursor, TK_DO) ||
           is_under(file, cursor, TK_STEPS);
}

static bool test_line_belongs(const file_index *file, size_t cursor, const char *word) {
    if (is_under(file, cursor, TK_SPAWN)) {
        return strcmp(word, "join") == 0;
    }
    return !is_among(" with spawn seed ", word) || !is_under(file, cursor, TK_WITH);
}

static bool is_listed(const ast_file *tree, const char *word) {
    for (size_t i = 0; i < tree->keywords_at_cursor.count; i++) {
        if (strcmp(tree->keywords_at_cursor.items[i], word) == 0) {
            return true;
        }
    }
    return false;
}

static bool keyword_belongs(const file_index *file, size_t cursor, const char *word) {
    const ast_file *tree = file->tree;
    const definition *around = definition_around(file, file->tokens[cursor].offset);
    while (around->parent && (!around->item || around->kind == NAME_LABEL || around->kind == NAME_CONDITION)) {
        around = around->parent;
    }
    /* Where a value may stand, the checker offers those of these that mean something. */
    if (tree->value_at_cursor && is_among(" it perception done failed true false none ", word)) {
        return false;
    }
    if (is_listed(tree, "behavior")) {
        return item_belongs(around, word);
    }
    if (is_listed(tree, "raise")) {
        return statement_belongs(file, cursor, word);
    }
    if (is_listed(tree, "expect")) {
        return test_line_belongs(file, cursor, word);
    }
    if (strcmp(word, "out") == 0) {
        return around->kind == NAME_TASK || around->kind == NAME_TEMPLATE || around->kind == NAME_STEPS;
    }
    return strcmp(word, "local") == 0    ? around->kind == NAME_TASK
           : strcmp(word, "tokens") == 0 ? around->kind == NAME_GROUP
                                         : true;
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

word_list keywords_at(arena *memory, const file_index *file, size_t cursor) {
    word_list words = {0};
    const token *before = &file->tokens[cursor > 0 ? cursor - 1 : 0];
    if (before->kind == TK_DOT) {
        return words;
    }
    if (may_be_else(file, cursor)) {
        PUSH(memory, words, "else");
    }
    /* The parser takes `not` before any other word as a slip for `!`. */
    if (cursor > 1 && before[-1].reading == TK_EXPECT && is_spelled(file->tree->source, before, "not")) {
        PUSH(memory, words, "called");
    }
    for (size_t i = 0; i < file->tree->keywords_at_cursor.count; i++) {
        if (keyword_belongs(file, cursor, file->tree->keywords_at_cursor.items[i])) {
            PUSH(memory, words, file->tree->keywords_at_cursor.items[i]);
        }
    }
    return words;
}
