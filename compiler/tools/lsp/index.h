/* What each word of a compilation declares or means. It lives in the arena that it is made in. */
#ifndef NPCC_LSP_INDEX_H
#define NPCC_LSP_INDEX_H

#include "sema/editor_model.h"
#include "syntax/tokens.h"

typedef enum name_kind {
    NAME_FILE,
    NAME_CONST,
    NAME_ENUM,
    NAME_MEMBER,
    NAME_RECORD,
    NAME_FIELD,
    NAME_SIGNAL,
    NAME_SENSE,
    NAME_TASK,
    NAME_ACTION,
    NAME_QUERY,
    NAME_STEPS,
    NAME_GROUP,
    NAME_POOL,
    NAME_BEHAVIOR,
    NAME_TEMPLATE,
    NAME_TEST,
    NAME_KEY,
    NAME_CONDITION,
    NAME_STATE,
    NAME_LAYER,
    NAME_PARAMETER,
    NAME_LABEL,
    NAME_LOCAL, /* of a `for`, a search or a test's `spawn` */
    NAME_KIND_COUNT
} name_kind;

typedef enum semantic_type {
    SEMANTIC_KEYWORD,
    SEMANTIC_TYPE,
    SEMANTIC_ENUM,
    SEMANTIC_ENUM_MEMBER,
    SEMANTIC_STRUCT,
    SEMANTIC_CLASS,
    SEMANTIC_NAMESPACE,
    SEMANTIC_FUNCTION,
    SEMANTIC_MACRO,
    SEMANTIC_EVENT,
    SEMANTIC_VARIABLE,
    SEMANTIC_PARAMETER,
    SEMANTIC_PROPERTY,
    SEMANTIC_TYPE_COUNT
} semantic_type;

typedef struct kind_facts {
    const char *noun;
    int symbol, completion; /* the protocol's SymbolKind, or 0 to be left out of outlines; its CompletionItemKind */
    semantic_type semantic;
} kind_facts;

const kind_facts *kind_facts_of(name_kind kind);

typedef struct definition definition;

struct definition {
    name_kind kind;
    ast_name name;
    span head, whole; /* without and with its braces */
    const char *doc;
    const char *type; /* where none is written; or NULL */
    const ast_item *item;
    const ast_field *field;
    const definition *changed; /* what it extends, overrides or gives a new default; or NULL */
    const definition *parent;  /* NULL for the file */
    LIST(definition *) children;
};

/* The arrays have a place for each token. */
typedef struct file_index {
    const ast_file *tree;
    const token *tokens;
    size_t token_count; /* the last is the end of the file */
    uint32_t *partners; /* of an opening brace, bracket or parenthesis: the one that closes it, or 0 */
    definition **declared;
    const definition **meant;
    definition top;
} file_index;

typedef struct program_index {
    const editor_model *model;
    LIST(file_index *) files;
    const file_index *main; /* NULL if it is not text */
    mention_list guesses;   /* for the names that a mistake kept from the checker */
} program_index;

/* From the syntax alone: nothing is `meant`. */
file_index *index_file(arena *memory, const ast_file *tree);
const program_index *index_program(arena *memory, const editor_model *model);

file_index *file_of(const program_index *index, const source_file *source);
/* The first token that starts at the offset or after it. */
size_t token_from(const file_index *file, uint32_t offset);
/* The word or string that holds the offset or ends at it; or else `token_count`. */
size_t token_at(const file_index *file, uint32_t offset);
/* What the token means, or else declares; or NULL. */
const definition *definition_of(const file_index *file, size_t token_index);
/* The innermost that holds the offset, which may be the file. */
const definition *definition_around(const file_index *file, uint32_t offset);
/* The one at file level that it is or stands in. */
const definition *outermost_definition(const definition *inner);
/* The behavior that the offset stands in, or that its test is for; or NULL. */
const definition *behavior_at(const file_index *file, uint32_t offset);
bool is_name_token(const file_index *file, size_t token_index);

typedef LIST(const char *) word_list;

/* `cursor` is the token of CURSOR_WORD. */
word_list keywords_at(arena *memory, const file_index *file, size_t cursor);

/* A function, a type or a member that the language brings. */
typedef struct builtin {
    const char *name;
    const char *parameters; /* joined by ", "; NULL if it is not called */
    const char *ending;     /* such as ": bool" */
    const char *doc;
    bool member;
} builtin;

const builtin *builtin_named(const char *name, bool member, bool called);
const builtin *builtin_of(arena *memory, const file_index *file, size_t token_index);
const char *spell_builtin(arena *memory, const builtin *subject);

#endif
