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

ast_item *new_layer_change(builder *b, ast_item_kind kind, const token *name) {
    ast_item *item = new_item(b, kind);
    item->path = *extend_path(b, NULL, name);
    item->layer = true;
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

void set_element_type(ast_type *list, const ast_type *element) {
    list->element = element;
    list->at = span_between(list->at, element->at);
}

ast_statement *new_statement(builder *b, ast_statement_kind kind, uint32_t start, const ast_expr *value) {
    ast_statement *statement = ARENA_NEW(b->memory, ast_statement);
    span first = {b->source, start, 0, NULL};
    statement->kind = kind;
    statement->at = span_between(first, b->line);
    statement->value = value;
    return statement;
}

ast_statement *new_for(builder *b, const token *word, const token *each, const token *counter, const ast_expr *list) {
    ast_statement *loop = new_statement(b, AST_STATEMENT_FOR, word->offset, list);
    loop->each = name_of(b, each);
    loop->counter = name_of(b, counter);
    return loop;
}

ast_statement *new_try(builder *b, const token *word, const ast_call *call) {
    ast_statement *attempt = new_statement(b, AST_STATEMENT_TRY, word->offset, NULL);
    attempt->at.length = word->length;
    if (call) {
        ast_statement *step = new_statement(b, AST_STATEMENT_CALL, call->at.offset, NULL);
        step->at = call->at;
        step->call = call;
        PUSH(b->memory, attempt->then, step);
    }
    return attempt;
}

ast_statement *new_place(builder *b, const ast_path *target, const ast_expr *index, const token *bracket) {
    ast_statement *place = new_statement(b, AST_STATEMENT_ASSIGN, target->at.offset, NULL);
    place->target = *target;
    place->index = index;
    place->place_at = bracket ? span_through(target->at, bracket) : target->at;
    return place;
}

void extend_place(builder *b, ast_statement *place, const token *member) {
    PUSH(b->memory, place->members, name_of(b, member));
    place->place_at = span_through(place->place_at, member);
}

void finish_assignment(ast_statement *place, const token *sign, const ast_expr *value) {
    if (sign->kind != TK_ASSIGN) {
        place->kind = sign->kind == TK_PLUS_ASSIGN ? AST_STATEMENT_ADD : AST_STATEMENT_SUBTRACT;
    }
    place->value = value;
}

ast_statement *new_method_statement(builder *b, const ast_path *target, const ast_call *call, const token *each,
                                    const ast_expr *condition) {
    ast_statement *statement = new_place(b, target, NULL, NULL);
    statement->kind = AST_STATEMENT_METHOD;
    statement->call = call;
    statement->each = name_of(b, each);
    statement->value = condition;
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

ast_test_line *new_call_line(builder *b, ast_test_line_kind kind, const ast_call *call, const ast_expr *value) {
    ast_test_line *line = new_test_line(b, kind, NULL, value);
    line->name = call->name;
    line->call = call;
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
