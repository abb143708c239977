/* What one file declares, from its syntax alone. */
#include "tools/lsp/index.h"

#include "syntax/trial_parse.h"

const kind_facts *kind_facts_of(name_kind kind) {
    static const kind_facts facts[NAME_KIND_COUNT] = {
        [NAME_FILE] = {"file", 0, 17, SEMANTIC_NAMESPACE},
        [NAME_CONST] = {"const", 14, 21, SEMANTIC_VARIABLE},
        [NAME_ENUM] = {"enum", 10, 13, SEMANTIC_ENUM},
        [NAME_MEMBER] = {"member", 22, 20, SEMANTIC_ENUM_MEMBER},
        [NAME_RECORD] = {"record", 23, 22, SEMANTIC_STRUCT},
        [NAME_FIELD] = {"field", 8, 5, SEMANTIC_PROPERTY},
        [NAME_SIGNAL] = {"signal", 24, 23, SEMANTIC_EVENT},
        [NAME_SENSE] = {"sense", 24, 23, SEMANTIC_EVENT},
        [NAME_TASK] = {"task", 12, 3, SEMANTIC_FUNCTION},
        [NAME_ACTION] = {"action", 12, 3, SEMANTIC_FUNCTION},
        [NAME_QUERY] = {"query", 12, 3, SEMANTIC_FUNCTION},
        [NAME_STEPS] = {"steps", 12, 3, SEMANTIC_MACRO},
        [NAME_GROUP] = {"group", 2, 9, SEMANTIC_NAMESPACE},
        [NAME_POOL] = {"pool", 7, 10, SEMANTIC_PROPERTY},
        [NAME_BEHAVIOR] = {"behavior", 5, 7, SEMANTIC_CLASS},
        [NAME_TEMPLATE] = {"template", 11, 8, SEMANTIC_MACRO},
        [NAME_TEST] = {"test", 6, 2, SEMANTIC_FUNCTION},
        [NAME_KEY] = {"key", 13, 6, SEMANTIC_VARIABLE},
        [NAME_CONDITION] = {"condition", 17, 10, SEMANTIC_VARIABLE},
        [NAME_STATE] = {"state", 3, 9, SEMANTIC_NAMESPACE},
        [NAME_LAYER] = {"layer", 4, 9, SEMANTIC_NAMESPACE},
        [NAME_PARAMETER] = {"parameter", 0, 6, SEMANTIC_PARAMETER},
        [NAME_LABEL] = {"label", 0, 18, SEMANTIC_VARIABLE},
        [NAME_LOCAL] = {"name", 0, 6, SEMANTIC_VARIABLE},
    };
    return &facts[kind];
}

typedef struct collector {
    arena *memory;
    file_index *file;
} collector;

size_t token_from(const file_index *file, uint32_t offset) {
    size_t low = 0;
    size_t high = file->token_count - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (file->tokens[middle].offset < offset) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static span through(span start, span last) {
    if (last.offset + last.length > start.offset + start.length) {
        start.length = last.offset + last.length - start.offset;
    }
    return start;
}

/* A finished line may have left some tokens out, between its head and its `{`. */
static span with_braces(const file_index *file, span head) {
    size_t next = token_from(file, head.offset + head.length);
    while (file->tokens[next].kind != TK_OPEN_BRACE && !ends_line(file->tokens[next].kind)) {
        next++;
    }
    bool has_braces = file->tokens[next].kind == TK_OPEN_BRACE && file->partners[next];
    return has_braces ? through(head, span_of(head.file, &file->tokens[file->partners[next]])) : head;
}

/* One whose name is yet to be typed is left out, and its parent stands in for it. */
static definition *define(const collector *in, definition *parent, definition made) {
    size_t place = token_at(in->file, made.name.at.offset);
    if (made.name.at.length == 0 || place == in->file->token_count) {
        return parent;
    }
    definition *kept = ARENA_NEW(in->memory, definition);
    *kept = made;
    kept->parent = parent;
    kept->head = through(made.head, made.name.at);
    kept->whole = through(kept->head, made.whole);
    in->file->declared[place] = kept;
    PUSH(in->memory, parent->children, kept);
    return kept;
}

static void define_fields(const collector *in, definition *parent, const ast_fields *fields, name_kind kind) {
    for (size_t i = 0; i < fields->count; i++) {
        const ast_field *each = fields->items[i];
        span head = each->name.at;
        head = each->initial ? through(head, each->initial->at) : each->type ? through(head, each->type->at) : head;
        define(in, parent,
               (definition){.kind = each->pool ? NAME_POOL : kind,
                            .name = each->name,
                            .head = head,
                            .doc = each->doc,
                            .field = each});
    }
}

static void define_agents(const collector *in, definition *test, const ast_test_lines *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        const ast_test_line *line = lines->items[i];
        if (line->kind == AST_TEST_SPAWN) {
            define(in, test,
                   (definition){.kind = NAME_LOCAL, .name = line->name, .head = line->at, .type = line->other.text});
        }
    }
}

/* NAME_FILE for an item that declares nothing. */
static name_kind kind_of_item(const ast_item *item) {
    static const name_kind kinds[] = {
        [AST_CONST] = NAME_CONST,
        [AST_ENUM] = NAME_ENUM,
        [AST_SIGNAL] = NAME_SIGNAL,
        [AST_SENSE] = NAME_SENSE,
        [AST_TASK] = NAME_TASK,
        [AST_ACTION] = NAME_ACTION,
        [AST_QUERY] = NAME_QUERY,
        [AST_BEHAVIOR] = NAME_BEHAVIOR,
        [AST_TEMPLATE] = NAME_TEMPLATE,
        [AST_RECORD] = NAME_RECORD,
        [AST_GROUP] = NAME_GROUP,
        [AST_GLOBAL] = NAME_GROUP,
        [AST_STEPS] = NAME_STEPS,
        [AST_TEST] = NAME_TEST,
        [AST_CONDITION] = NAME_CONDITION,
        [AST_OVERRIDE_CONDITION] = NAME_CONDITION,
        [AST_OVERRIDE_STEPS] = NAME_STEPS,
        [AST_OVERRIDE_STATE] = NAME_STATE,
        [AST_EXTEND_STATE] = NAME_STATE,
        [AST_STATE] = NAME_STATE,
        [AST_USE] = NAME_LABEL,
        [AST_RUN] = NAME_LABEL,
    };
    name_kind kind = (size_t)item->kind < sizeof kinds / sizeof *kinds ? kinds[item->kind] : NAME_FILE;
    return kind == NAME_STATE && item->layer ? NAME_LAYER : kind;
}

static void define_item(const collector *in, definition *parent, const ast_item *item) {
    name_kind kind = kind_of_item(item);
    definition *made = parent;
    if (kind != NAME_FILE) {
        size_t words = item->path.words.count;
        ast_name name = kind == NAME_LABEL ? item->other : words > 0 ? item->path.words.items[words - 1] : item->name;
        bool has_braces = kind != NAME_LABEL && kind != NAME_CONST && kind != NAME_CONDITION;
        span whole = has_braces ? with_braces(in->file, item->at) : item->at;
        made = define(
            in, parent,
            (definition){.kind = kind, .name = name, .head = item->at, .whole = whole, .doc = item->doc, .item = item});
    }
    bool carries_fields = kind == NAME_RECORD || kind == NAME_SIGNAL || kind == NAME_SENSE;
    define_fields(in, made, &item->parameters, carries_fields ? NAME_FIELD : NAME_PARAMETER);
    define_fields(in, made, &item->fields, kind == NAME_ENUM ? NAME_MEMBER : kind == NAME_TASK ? NAME_FIELD : NAME_KEY);
    define_agents(in, made, &item->lines);
    for (size_t i = 0; i < item->body.count; i++) {
        define_item(in, made, item->body.items[i]);
    }
}

static void pair_brackets(arena *memory, file_index *file) {
    LIST(uint32_t) braces = {0};
    LIST(uint32_t) brackets = {0};
    for (uint32_t i = 0; i < file->token_count; i++) {
        int kind = file->tokens[i].kind;
        bool paired = file->tokens[i].paired;
        if (kind == TK_OPEN_BRACE) {
            PUSH(memory, braces, i);
        } else if (kind == TK_CLOSE_BRACE && braces.count > 0) {
            file->partners[braces.items[--braces.count]] = i;
        } else if (paired && (kind == TK_OPEN_PAREN || kind == TK_OPEN_BRACKET)) {
            PUSH(memory, brackets, i);
        } else if (paired && (kind == TK_CLOSE_PAREN || kind == TK_CLOSE_BRACKET) && brackets.count > 0) {
            file->partners[brackets.items[--brackets.count]] = i;
        }
    }
}

file_index *index_file(arena *memory, const ast_file *tree) {
    file_index *file = ARENA_NEW(memory, file_index);
    file->tree = tree;
    file->tokens = tree->tokens;
    file->token_count = tree->token_count;
    file->partners = arena_alloc(memory, file->token_count + 1, sizeof *file->partners);
    file->declared = arena_alloc(memory, file->token_count + 1, sizeof(definition *));
    file->meant = arena_alloc(memory, file->token_count + 1, sizeof(const definition *));
    span start = {tree->source, 0, 0, NULL};
    file->top = (definition){.name = {tree->source->path, start}, .head = start, .whole = start};
    pair_brackets(memory, file);
    collector in = {memory, file};
    for (size_t i = 0; i < tree->body.count; i++) {
        define_item(&in, &file->top, tree->body.items[i]);
    }
    return file;
}
