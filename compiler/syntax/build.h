/* What the actions of grammar/npc.y call to build the tree. */
#ifndef NPCC_BUILD_H
#define NPCC_BUILD_H

#include "support/diagnostics.h"
#include "syntax/ast.h"
#include "syntax/tokens.h"

typedef struct builder {
    arena *memory;
    diagnostics *found;
    const source_file *source;
    const map *docs;
    ast_file *file;
    span line; /* that is being fed, without what ends it */
    /* An offset in each line that broke a limit and is yet to be left out, innermost last. */
    LIST(uint32_t) spoiled;
} builder;

ast_name name_of(builder *b, const token *word); /* absent for NULL; a string gives its value */
ast_name import_path(builder *b, const token *string);
const char *doc_of(const builder *b, const token *first);
ast_path *extend_path(builder *b, ast_path *path, const token *word); /* NULL starts one */

ast_item *new_item(builder *b, ast_item_kind kind);
ast_item *named_item(builder *b, ast_item_kind kind, const token *name);
ast_item *valued_item(builder *b, ast_item_kind kind, const ast_expr *value);
ast_item *new_state(builder *b, const token *name);
ast_item *new_layer_change(builder *b, ast_item_kind kind, const token *name);
void add_interrupt(builder *b, ast_item *item, const ast_expr *subject, const ast_expr *condition);
ast_field *new_field(builder *b, const token *name, const ast_type *type, const ast_expr *initial);
ast_type *new_type(builder *b, const token *name, const ast_expr *size, const token *last);
void set_element_type(ast_type *list, const ast_type *element);
ast_statement *new_statement(builder *b, ast_statement_kind kind, uint32_t start, const ast_expr *value);
ast_statement *new_for(builder *b, const token *word, const token *each, const token *counter, const ast_expr *list);
ast_statement *new_try(builder *b, const token *word, const ast_call *call); /* NULL before a block */
/* An assignment starts as its place. `index` and `bracket` may be NULL. */
ast_statement *new_place(builder *b, const ast_path *target, const ast_expr *index, const token *bracket);
void extend_place(builder *b, ast_statement *place, const token *member);
void finish_assignment(ast_statement *place, const token *sign, const ast_expr *value);
ast_statement *new_method_statement(builder *b, const ast_path *target, const ast_call *call, const token *each,
                                    const ast_expr *condition);
ast_test_line *new_test_line(builder *b, ast_test_line_kind kind, const token *name, const ast_expr *value);
ast_test_line *new_call_line(builder *b, ast_test_line_kind kind, const ast_call *call, const ast_expr *value);

/* Each leaves out what broke a limit. */
void add_item(builder *b, ast_body *body, const ast_item *item);
void add_field(builder *b, ast_fields *fields, const ast_field *field);
void add_statement(builder *b, ast_block *block, const ast_statement *statement);
void add_test_line(builder *b, ast_test_lines *lines, const ast_test_line *line);

ast_expr *new_leaf(builder *b, const token *leaf);
ast_expr *new_member(builder *b, const ast_expr *whole, const token *name);
ast_expr *new_unary(builder *b, const token *sign, const ast_expr *operand);
ast_expr *new_binary(builder *b, const ast_expr *left, const token *sign, const ast_expr *right);
ast_expr *new_choice(builder *b, const ast_expr *condition, const ast_expr *then, const ast_expr *otherwise);
ast_expr *new_call_expr(builder *b, const ast_call *call);
ast_expr *new_method_expr(builder *b, const ast_expr *whole, const ast_call *call);
ast_expr *new_element(builder *b, const ast_expr *list, const ast_expr *index, const token *bracket);
ast_expr *new_list(builder *b, const ast_call *elements, const token *bracket);
ast_expr *new_search(builder *b, const ast_call *call, const token *each, const ast_expr *source,
                     const ast_expr *condition, const ast_expr *score, const token *last);
ast_call *new_call(builder *b, const token *name);
ast_argument *new_argument(builder *b, const token *name, const ast_expr *value);

#endif
