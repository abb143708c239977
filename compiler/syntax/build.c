#include "syntax/build.h"

#include "syntax/literals.h"

#include <string.h>

ast_name name_of(builder *b, const token *word) {
    ast_name name = {0};
    if (word) {
        name.at = span_of(b->source, word);
        name.text = word->kind == TK_STRING ? string_value(b->found, name.at)
                                            : arena_copy(b->memory, b->source->text + word->offset, word->length);
    }
    return name;
}

ast_name import_path(builder *b, const token *string) {
    span at = span_of(b->source, string);
    ast_name path = {path_value(b->memory, at), at};
    return path;
}

static const char *doc_at(const builder *b, uint32_t offset) {
    return map_find(b->docs, &offset, sizeof offset);
}

const char *doc_of(const builder *b, const token *first) {
    return doc_at(b, first->offset);
}

ast_path *extend_path(builder *b, ast_path *path, const token *word) {
    if (!path) {
        path = ARENA_NEW(b->memory, ast_path);
        path->at = span_of(b->source, word);
    }
    path->at = span_through(path->at, word);
    PUSH(b->memory, path->words, name_of(b, word));
    return path;
}

ast_item *new_item(builder *b, ast_item_kind kind) {
    ast_item *item = ARENA_NEW(b->memory, ast_item);
    item->kind = kind;
    item->at = b->line;
    item->doc = doc_at(b, b->line.offset);
    return item;
}

ast_item *named_item(builder *b, ast_item_kind kind, const token *name) {
    ast_item *item = new_item(b, kind);
    item->name = name_of(b, name);
    return item;
}

ast_item *valued_item(builder *b, ast_item_kind kind, const ast_expr *value) {
    ast_item *item = new_item(b, kind);
    item->value = value;
    return item;
}

ast_item *new_state(builder *b, const token *name) {
    ast_item *item = named_item(b, AST_STATE, name);
    if (strcmp(item->name.text, "choose") == 0) {
        diagnostic *error = report_error(b->found, item->name.at, "syntax",
                                         "expected a state's name, found `choose`, which is a target");
        report_fix(b->found, error, "give the state another name");
    }
    return item;
}

void add_interrupt(builder *b, ast_item *item, const ast_expr *subject, const ast_expr *condition) {
    ast_interrupt added = {subject, condition};
    PUSH(b->memory, item->interrupts, added);
}

ast_field *new_field(builder *b, const token *name, const ast_type *type, const ast_expr *initial) {
    ast_field *field = ARENA_NEW(b->memory, ast_field);
    field->name = name_of(b, name);
    field->doc = doc_of(b, name);
    field->type = type;
    field->initial = initial;
    return field;
}

ast_type *new_type(builder *b, const token *name, const ast_expr *size, const token *last) {
    ast_type *type = ARENA_NEW(b->memory, ast_type);
    type->name = name_of(b, name);
    type->at = span_through(type->name.at, last);
    type->size = size;
    return type;
}

static span span_between(span first, span last) {
    first.length = last.offset + last.length - first.offset;
    return first;
}

ast_statement *new_statement(builder *b, ast_statement_kind kind, uint32_t start, const ast_expr *value) {
    ast_statement *statement = ARENA_NEW(b->memory, ast_statement);
    span first = {b->source, start, 0, NULL};
    statement->kind = kind;
    statement->at = span_between(first, b->line);
    statement->value = value;
    return statement;
}

ast_statement *new_assignment(builder *b, const ast_path *target, const token *sign, const ast_expr *value) {
    ast_statement *statement = new_statement(b, AST_STATEMENT_ASSIGN, target->at.offset, value);
    if (sign->kind != TK_ASSIGN) {
        statement->kind = sign->kind == TK_PLUS_ASSIGN ? AST_STATEMENT_ADD : AST_STATEMENT_SUBTRACT;
    }
    statement->target = *target;
    return statement;
}

ast_test_line *new_test_line(builder *b, ast_test_line_kind kind, const token *name, const ast_expr *value) {
    ast_test_line *line = ARENA_NEW(b->memory, ast_test_line);
    line->kind = kind;
    line->at = b->line;
    line->name = name_of(b, name);
    line->value = value;
    return line;
}

/* Whether the line that `at` stands in broke a limit; then `name`, which it declared, is lost. */
static bool is_left_out(builder *b, span at, const char *name, bool *damaged) {
    if (b->spoiled.count == 0 || b->spoiled.items[b->spoiled.count - 1] < at.offset) {
        return false;
    }
    b->spoiled.count--;
    *damaged = true;
    if (name) {
        map_put(b->memory, &b->file->lost_names, name, b);
    }
    return true;
}

void add_item(builder *b, ast_body *body, const ast_item *item) {
    if (!is_left_out(b, item->at, item->name.text, &body->damaged)) {
        PUSH(b->memory, *body, item);
    } else if (item->kind == AST_USE || item->kind == AST_RUN) {
        b->file->lost_any_name = true;
    }
}

void add_field(builder *b, ast_fields *fields, const ast_field *field) {
    if (!is_left_out(b, field->name.at, field->name.text, &fields->damaged)) {
        PUSH(b->memory, *fields, field);
    }
}

void add_statement(builder *b, ast_block *block, const ast_statement *statement) {
    if (!is_left_out(b, statement->at, NULL, &block->damaged)) {
        PUSH(b->memory, *block, statement);
    }
}

void add_test_line(builder *b, ast_test_lines *lines, const ast_test_line *line) {
    if (!is_left_out(b, line->at, NULL, &lines->damaged)) {
        PUSH(b->memory, *lines, line);
    }
}

static ast_expr *new_expr(builder *b, ast_expr_kind kind, span at) {
    ast_expr *made = ARENA_NEW(b->memory, ast_expr);
    made->kind = kind;
    made->at = at;
    made->depth = 1;
    return made;
}

static void deepen(builder *b, ast_expr *whole, const ast_expr *part) {
    whole->depth = part->depth < whole->depth ? whole->depth : part->depth + 1;
    bool spoiled = b->spoiled.count > 0 && b->spoiled.items[b->spoiled.count - 1] >= b->line.offset;
    if (whole->depth > AST_MAX_EXPRESSION_DEPTH && !spoiled) {
        report_error(b->found, whole->at, "limit", "this expression is nested too deeply");
        PUSH(b->memory, b->spoiled, whole->at.offset);
    }
}

static void set_operand(builder *b, ast_expr *whole, size_t index, const ast_expr *operand) {
    whole->operands[index] = operand;
    deepen(b, whole, operand);
}

ast_expr *new_leaf(builder *b, const token *leaf) {
    ast_expr *made = new_expr(b, AST_EXPR_NAME, span_of(b->source, leaf));
    switch (leaf->kind) {
    case TK_TRUE:
    case TK_FALSE:
        made->kind = AST_EXPR_BOOL;
        made->integer = leaf->kind == TK_TRUE;
        break;
    case TK_NONE:
        made->kind = AST_EXPR_NONE;
        break;
    case TK_IT:
        made->kind = AST_EXPR_IT;
        break;
    case TK_INTEGER:
        made->kind = AST_EXPR_INT;
        made->too_large = !integer_value(made->at, &made->integer);
        break;
    case TK_REAL:
        made->kind = AST_EXPR_FLOAT;
        made->too_large = !real_value(b->memory, made->at, &made->real);
        break;
    case TK_DURATION:
        made->kind = AST_EXPR_DURATION;
        made->too_large = !duration_value(b->memory, made->at, &made->integer);
        break;
    default:
        made->kind = leaf->kind == TK_STRING ? AST_EXPR_STRING : AST_EXPR_NAME;
        made->name = name_of(b, leaf);
    }
    return made;
}

ast_expr *new_member(builder *b, const ast_expr *whole, const token *name) {
    ast_expr *made = new_expr(b, AST_EXPR_MEMBER, span_through(whole->at, name));
    made->name = name_of(b, name);
    set_operand(b, made, 0, whole);
    return made;
}

ast_expr *new_unary(builder *b, const token *sign, const ast_expr *operand) {
    ast_expr *made = new_expr(b, AST_EXPR_UNARY, span_between(span_of(b->source, sign), operand->at));
    made->op = sign->kind == TK_NOT ? AST_NOT : AST_NEGATE;
    set_operand(b, made, 0, operand);
    return made;
}

ast_expr *new_binary(builder *b, const ast_expr *left, const token *sign, const ast_expr *right) {
    static const ast_operator operators[] = {
        [TK_STAR] = AST_MULTIPLY,
        [TK_SLASH] = AST_DIVIDE,
        [TK_PERCENT] = AST_REMAINDER,
        [TK_PLUS] = AST_ADD,
        [TK_MINUS] = AST_SUBTRACT,
        [TK_LESS] = AST_LESS,
        [TK_LESS_EQUAL] = AST_LESS_EQUAL,
        [TK_GREATER] = AST_GREATER,
        [TK_GREATER_EQUAL] = AST_GREATER_EQUAL,
        [TK_EQUAL] = AST_EQUAL,
        [TK_NOT_EQUAL] = AST_NOT_EQUAL,
        [TK_AND] = AST_AND,
        [TK_OR] = AST_OR,
    };
    ast_expr *made = new_expr(b, AST_EXPR_BINARY, span_between(left->at, right->at));
    made->op = operators[sign->kind];
    set_operand(b, made, 0, left);
    set_operand(b, made, 1, right);
    return made;
}

ast_expr *new_choice(builder *b, const ast_expr *condition, const ast_expr *then, const ast_expr *otherwise) {
    ast_expr *made = new_expr(b, AST_EXPR_CHOICE, span_between(condition->at, otherwise->at));
    set_operand(b, made, 0, condition);
    set_operand(b, made, 1, then);
    set_operand(b, made, 2, otherwise);
    return made;
}

ast_expr *new_call_expr(builder *b, const ast_call *call) {
    ast_expr *made = new_expr(b, AST_EXPR_CALL, call->at);
    made->call = call;
    for (size_t i = 0; i < call->arguments.count; i++) {
        deepen(b, made, call->arguments.items[i].value);
    }
    return made;
}

ast_call *new_call(builder *b, const token *name) {
    ast_call *call = ARENA_NEW(b->memory, ast_call);
    call->name = name_of(b, name);
    call->at = call->name.at;
    return call;
}

ast_argument *new_argument(builder *b, const token *name, const ast_expr *value) {
    ast_argument *argument = ARENA_NEW(b->memory, ast_argument);
    argument->name = name_of(b, name);
    argument->value = value;
    return argument;
}
