/* What the parts of the C emitter share. */
#ifndef NPCC_EMITTER_H
#define NPCC_EMITTER_H

#include "emit/emit_c.h"
#include "lower/lower.h"

typedef struct emitter {
    arena *memory;
    diagnostics *found;
    const emit_options *options;
    text *out;
    map globals; /* each C name at file scope, to what claimed it */
    map members; /* the c_members of each record, by its C name */
    map lists;   /* the structs of lists that the present declaration has defined */
} emitter;

/* ---- c_header.c ---- */

/* The comment that a generated file starts with. */
void c_add_banner(text *out, const char *contents, const char *file_name);
/* `behaviors` has the tables of the main file's. */
void emit_header(emitter *e, const program *checked, const lowered *const *behaviors, emitted_c *result);

/* ---- c_names.c ---- */

/* A declaration, as a diagnostic speaks of it. */
typedef struct c_owner {
    const char *kind; /* such as "task" */
    const char *name;
    span at;
} c_owner;

/* PREFIX_ and then the formatted text, with "_" for each dot. */
const char *c_name(const emitter *e, const char *format, ...);

/* Makes `name` the owner's and answers it. It reports a name that another has, or that C reserves. */
const char *c_claim(emitter *e, c_owner owner, const char *name);

/* The names of one struct's members, or of one function's parameters and variables. All zero is empty. */
typedef struct c_scope {
    map taken;
} c_scope;

/* `wanted`, with "_" added until it is neither reserved nor taken. */
const char *c_local(const emitter *e, c_scope *scope, const char *wanted);

/* c_local for each of the fields. One that needs no change gets its name first. */
const char **c_locals(const emitter *e, c_scope *scope, const field *const *fields, size_t count);

/* ---- c_text.c: the user's text, which must stay text ---- */

enum { C_LONGEST_STRING = 4000 }; /* C promises 4095 bytes */

void c_add_escaped(text *out, const char *bytes, size_t length);    /* for between double quotes */
void c_add_characters(text *out, const char *bytes, size_t length); /* {'a', 'b', 0} */
void c_add_comment_text(text *out, const char *bytes, size_t length);

/* Defines a `static const char` array, of any length. */
void c_add_string_array(text *out, const char *indent, const char *name, const char *string);

/* A `///` comment as a block comment, if there is one. */
void c_add_doc(text *out, const char *indent, const char *doc);

/* `head(parameters)`, broken into lines where it is long, and then `tail`. */
typedef LIST(const char *) c_list;
void c_add_call(text *out, const char *indent, const char *head, const c_list *parameters, const char *tail);

/* Opens a `static inline` function; `parameters` are separated by ", ". */
void c_open_function(const emitter *e, const char *result, const char *name, const char *parameters);

/* ---- c_types.c: the language's types in C ---- */

static inline bool is_compound(type of) {
    return of.base == NPC_TYPE_RECORD || of.base == NPC_TYPE_LIST;
}

/* The type of a member or a result. A string's is "const char *". */
const char *c_type(const emitter *e, type of);
/* The same with a name after it. */
const char *c_declare(const emitter *e, type of, const char *name);

/* A parameter. A record or a list goes by address, and NULL is `none`. */
const char *c_parameter(const emitter *e, type of, const char *name);

/* Expressions that turn a parameter into an npc_value, and an npc_value that is no record or list into C. */
const char *c_to_value(const emitter *e, type of, const char *value);
const char *c_from_value(const emitter *e, type of, const char *value);

static inline type without_none(type of) {
    of.optional = false;
    return of;
}

/* Everything that one declaration gives stands in a section, which a C file takes only from the first
 * header that has it. Headers that give it different `meaning`s stop the build. */
void c_open_section(const emitter *e, c_owner owner, const char *meaning);
void c_close_section(const emitter *e, c_owner owner, const char *meaning);

/* Defines a function that answers an npc_ref. */
void c_add_ref(const emitter *e, const char *function, const char *name, const char *type_name);

/* A constant that is no record or list; NULL for `none`. */
const char *c_literal(const emitter *e, const expr *constant);

void emit_enum(emitter *e, const enum_decl *subject);
void emit_constant(emitter *e, const const_decl *subject);

/* ---- c_records.c ---- */

/* The members of one field in its struct. */
typedef struct c_member {
    const field *field;
    const char *name;
    const char *has;    /* of an optional string or bytes */
    const char *is_set; /* of an `out` value */
} c_member;

/* Defines a struct with the record's layout, or only declares it if it is empty. Answers a member for each field. */
c_member *emit_record(const emitter *e, const char *name, const record_layout *layout);

/* ---- c_compounds.c ---- */

/* The address of the npc_c_type that describes a record or a list. */
const char *c_description(const emitter *e, type of);
/* Defines the struct of each list among the fields. */
void emit_list_types(emitter *e, const field_list *fields);
void emit_record_type(emitter *e, const record_decl *subject);
void emit_record_constant(emitter *e, const const_decl *subject);

/* ---- c_keys.c ---- */

/* The accessors of a key of the behavior or the group of that name. */
void emit_key(emitter *e, const char *holder, const field *key);

/* ---- c_providers.c, c_signals.c, c_agents.c and c_tables.c ---- */

#define WORLD_AND_AGENT "npc_world *world, npc_agent agent"

void emit_callee(emitter *e, const callee_decl *subject);
void emit_signal(emitter *e, const signal_decl *subject);
void emit_group(emitter *e, const group_decl *subject);
/* `tables` may be NULL when only the names are wanted. */
void emit_accessors(emitter *e, const behavior *subject, const npc_behavior *tables);
void emit_tables(const emitter *e, const behavior *subject, const npc_behavior *tables);

#endif
