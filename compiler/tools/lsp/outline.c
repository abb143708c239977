/* The shape of files: the outline, the workspace's symbols, and what can be folded. */
#include "tools/lsp/server.h"

#include "syntax/scan.h"

#include <string.h>

enum { MAX_WORKSPACE_SYMBOLS = 1000 };

/* What a signal or a task carries is in its own line. */
static bool is_in_outline(const definition *subject) {
    return kind_facts_of(subject->kind)->symbol != 0 &&
           (subject->kind != NAME_FIELD || subject->parent->kind == NAME_RECORD);
}

/* A client refuses an empty name, and a test may have one. */
static json_t *name_value(const definition *subject) {
    const char *name = subject->name.text;
    return lossy_string(name[strspn(name, " \t\n")] ? name : "\"\"");
}

static const char *detail_of(arena *memory, const definition *subject) {
    const ast_type *written = subject->field ? subject->field->type : NULL;
    if (written) {
        return arena_copy(memory, written->at.file->text + written->at.offset, written->at.length);
    }
    const ast_item *item = subject->item;
    return item && item->kind == AST_EXTEND_STATE     ? "extend"
           : item && item->kind == AST_OVERRIDE_STATE ? "override"
                                                      : NULL;
}

static json_t *nested_symbols(arena *memory, const definition *parent) {
    json_t *symbols = NULL;
    for (size_t i = 0; i < parent->children.count; i++) {
        const definition *each = parent->children.items[i];
        if (is_in_outline(each)) {
            symbols = symbols ? symbols : json_array();
            json_array_append_new(symbols,
                                  json_pack("{s:o,s:s*,s:i,s:o,s:o,s:o*}", "name", name_value(each), "detail",
                                            detail_of(memory, each), "kind", kind_facts_of(each->kind)->symbol, "range",
                                            range_of(each->whole), "selectionRange", range_of(each->name.at),
                                            "children", nested_symbols(memory, each)));
        }
    }
    return symbols;
}

typedef struct symbol_search {
    const char *query, *uri;
    size_t most;
    bool whole; /* the range is not only the name's */
    json_t *symbols;
} symbol_search;

/* Its letters in that order, in either case. */
static bool matches(const char *query, const char *name) {
    for (; *query && *name; name++) {
        query += lower_case(*query) == lower_case(*name) ? 1 : 0;
    }
    return !*query;
}

static void add_flat_symbols(const symbol_search *wanted, const definition *parent) {
    for (size_t i = 0; i < parent->children.count && json_array_size(wanted->symbols) < wanted->most; i++) {
        const definition *each = parent->children.items[i];
        if (is_in_outline(each) && matches(wanted->query, each->name.text)) {
            json_array_append_new(wanted->symbols,
                                  json_pack("{s:o,s:i,s:{s:s,s:o},s:o*}", "name", name_value(each), "kind",
                                            kind_facts_of(each->kind)->symbol, "location", "uri", wanted->uri, "range",
                                            range_of(wanted->whole ? each->whole : each->name.at), "containerName",
                                            parent->parent ? name_value(parent) : NULL));
        }
        add_flat_symbols(wanted, each);
    }
}

json_t *find_document_symbols(request *asked) {
    target place;
    if (!find_target(asked, &place)) {
        return NULL;
    }
    if (asked->server->client.nested_symbols) {
        json_t *symbols = nested_symbols(asked->memory, &place.file->top);
        return symbols ? symbols : json_array();
    }
    symbol_search wanted = {"", place.compiled->read.items[0]->uri, SIZE_MAX, true, json_array()};
    add_flat_symbols(&wanted, &place.file->top);
    return wanted.symbols;
}

json_t *find_workspace_symbols(request *asked) {
    const char *query = string_at(asked->params, "query");
    if (!query) {
        return refuse_request(asked, INVALID_PARAMS, "the request needs a query");
    }
    path_list paths = workspace_files(asked->server, true);
    symbol_search wanted = {query, NULL, MAX_WORKSPACE_SYMBOLS, false, json_array()};
    for (size_t i = 0; i < paths.count; i++) {
        compilation *each = compilation_of(asked->server, paths.items[i]);
        const file_index *file = outline_of(each, &wanted.uri);
        if (file) {
            add_flat_symbols(&wanted, &file->top);
        }
        release_compilation(each);
    }
    return wanted.symbols;
}

static void add_fold(json_t *ranges, uint32_t first_line, uint32_t last_line, const char *kind) {
    if (last_line > first_line) {
        json_array_append_new(ranges, json_pack("{s:I,s:I,s:s*}", "startLine", (json_int_t)first_line, "endLine",
                                                (json_int_t)last_line, "kind", kind));
    }
}

static uint32_t line_at(const source_file *source, uint32_t offset) {
    return span_line((span){source, offset, 0, NULL}) - 1;
}

/* A block comment, or comments on lines of their own that follow one another. */
static void fold_comments(json_t *ranges, const source_file *source) {
    uint32_t first = 1;
    uint32_t last = 0;
    bool line_has_code = false;
    for (uint32_t start = 0, end = 0; start < source->length; start = end) {
        lexeme_shape shape = scan(source, &end).shape;
        bool is_comment =
            shape == SHAPE_DOC || shape == SHAPE_BLOCK_COMMENT || (shape == SHAPE_BLANK && source->text[start] == '/');
        if (is_comment && !line_has_code) {
            uint32_t line = line_at(source, start);
            if (first > last || line > last + 1) {
                add_fold(ranges, first, last, "comment");
                first = line;
            }
            last = line_at(source, end);
        }
        line_has_code = source->text[start] != '\n' && (line_has_code || (!is_comment && shape != SHAPE_BLANK));
    }
    add_fold(ranges, first, last, "comment");
}

/* The line of the closing brace stays in sight. */
json_t *find_folding_ranges(request *asked) {
    target place;
    if (!find_target(asked, &place)) {
        return NULL;
    }
    const file_index *file = place.file;
    const source_file *source = file->tree->source;
    json_t *ranges = json_array();
    for (size_t i = 0; i < file->token_count; i++) {
        uint32_t closing_line = file->partners[i] ? line_at(source, file->tokens[file->partners[i]].offset) : 0;
        if (closing_line > 0) {
            add_fold(ranges, line_at(source, file->tokens[i].offset), closing_line - 1, NULL);
        }
    }
    fold_comments(ranges, source);
    return ranges;
}
