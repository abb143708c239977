/* What the checker tells an editor: all that it understood of a program, also after errors. */
#ifndef NPCC_EDITOR_MODEL_H
#define NPCC_EDITOR_MODEL_H

#include "sema/front_end.h"
#include "syntax/parse.h"

/* A word, and the name in the declaration that it means. The text of a base or a template is resolved for each
 * behavior and use, so one word may have several. */
typedef struct mention {
    span at, declared;
} mention;

typedef LIST(mention) mention_list;

/* Of a name that is declared without one. */
typedef struct inferred_type {
    ast_name name;
    const char *spelling;
} inferred_type;

typedef struct followed_import {
    span at;
    const unit *imported; /* NULL if it failed */
} followed_import;

/* Start with all zero but `reading`. */
typedef struct editor_model {
    parse_options reading; /* its cursor is in the main file */

    size_t errors;
    const diagnostics *found;     /* where they are listed */
    LIST(const ast_file *) trees; /* each after its imports; empty if the main file is not text */
    LIST(followed_import) imports;
    /* Never NULL. After an error its behaviors lack what was spoiled, or all of their states, and some fields have the
     * type NPC_TYPE_NONE. It may be drawn, but not analysed or lowered. */
    const program *partial;
    mention_list mentions;
    LIST(inferred_type) types;
    /* The names that could stand at the cursor. That of a declaration is its ast_name's own `text`. */
    LIST(const char *) offers;
} editor_model;

/* As check_file, and fills `model` in the same arena. */
const program *check_for_editor(const front_end_input *input, diagnostics *found, editor_model *model);

#endif
