#include "syntax/build.h"

#include "syntax/literals.h"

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

ast_expr *new_method_expr(builder *b, const ast_expr *whole, const ast_call *call) {
    ast_expr *made = new_call_expr(b, call);
    made->kind = AST_EXPR_METHOD;
    made->at = span_between(whole->at, call->at);
    set_operand(b, made, 0, whole);
    return made;
}

ast_expr *new_element(builder *b, const ast_expr *list, const ast_expr *index, const token *bracket) {
    ast_expr *made = new_expr(b, AST_EXPR_ELEMENT, span_through(list->at, bracket));
    set_operand(b, made, 0, list);
    set_operand(b, made, 1, index);
    return made;
}

ast_expr *new_list(builder *b, const ast_call *elements, const token *bracket) {
    ast_expr *made = new_call_expr(b, elements);
    made->kind = AST_EXPR_LIST;
    made->at = span_through(made->at, bracket);
    return made;
}

ast_expr *new_search(builder *b, const ast_call *call, const token *each, const ast_expr *source,
                     const ast_expr *condition, const ast_expr *score, const token *last) {
    ast_expr *made = new_expr(b, AST_EXPR_SEARCH, span_through(call->at, last));
    made->call = call;
    made->name = name_of(b, each);
    set_operand(b, made, 0, source);
    if (condition) {
        set_operand(b, made, 1, condition);
    }
    if (score) {
        set_operand(b, made, 2, score);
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
