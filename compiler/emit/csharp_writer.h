/* What the parts of the C# emitter share.
 *
 * The user's names may hide any type, so the code names every type through an alias: npc::, gen:: (Npc.Generated),
 * sys:: and own:: (its namespace). Its private names start with "_" and a letter, which no name of the user's does. */
#ifndef NPCC_CSHARP_WRITER_H
#define NPCC_CSHARP_WRITER_H

#include "emit/emit_csharp.h"
#include "lower/lower.h"

typedef struct cs_writer {
    arena *memory;
    diagnostics *found;
    csharp_namespace *space;
    text *out;
    size_t depth;
    bool opening; /* the last line was "{" */
} cs_writer;

/* ---- csharp_text.c ---- */

/* Writes lines, each indented by the lines before it that are "{" or start with "}". An empty one after "{" is dropped.
 */
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 2, 3)))
#endif
void cs_lines(cs_writer *w, const char *format, ...);

/* An empty line, and then the doc comment if there is one. */
void cs_doc(cs_writer *w, const char *doc);

/* The user's text, which must stay text: a string literal, and the inside of a comment. */
const char *cs_string(const cs_writer *w, const char *string);
const char *cs_comment(const cs_writer *w, const char *string);

/* ---- csharp_names.c ---- */

/* "move_to" is "MoveTo", and "search.visits" "SearchVisits". */
const char *cs_pascal(const cs_writer *w, const char *name);

/* The names of one type's members, or of one method's parameters. */
typedef struct cs_scope {
    const char *reserved; /* the code's own, each between spaces */
    map taken;
} cs_scope;

/* `wanted`, with "_" added until it is neither reserved nor taken. */
const char *cs_member(const cs_writer *w, cs_scope *scope, const char *wanted);
/* The same in camel case, and escaped if it is a keyword. */
const char *cs_parameter(const cs_writer *w, cs_scope *scope, const char *name);

/* The name of a declaration's type, with `ending` if one of its `members` or the class of signals has the name:
 * "agent" is "AgentBehavior". */
const char *cs_type_name(const cs_writer *w, const char *name, const char *members, const char *ending);

/* Gives a name in the namespace to a declaration, and answers whether to write it: not after a clash, which it
 * reports, nor if an earlier file has one with the same `meaning`. With NULL, no other is the same. */
bool cs_claim(const cs_writer *w, const char *name, const char *kind, const declaration *owner, const char *meaning);

/* ---- csharp_types.c: the language's types and values ---- */

/* A list is an IReadOnlyList, except as the argument of a callback: that reads it in place. */
const char *cs_type(const cs_writer *w, type of);
const char *cs_argument_type(const cs_writer *w, type of);

const char *cs_record_name(const cs_writer *w, const record_decl *subject);

/* A constant of that type. cs_is_constant tells whether C# counts it as one. */
const char *cs_literal(const cs_writer *w, const expr *constant);
bool cs_is_constant(const expr *constant);

/* A parameter list, and each parameter's value. Those at its end get their defaults as far as C# allows. */
typedef struct cs_parameters {
    LIST(const char *) declared, values;
} cs_parameters;

cs_parameters cs_parameters_for(const cs_writer *w, cs_scope *scope, const field_list *fields, size_t first);

/* Expressions that make a gen::Value for a call on `world`, and from one a value of cs_argument_type. */
const char *cs_to_value(const cs_writer *w, type of, const char *world, const char *value);
const char *cs_from_value(const cs_writer *w, type of, const char *value);

/* A property that passes `arguments` to gen::Wire.Get and, unless `world` is NULL, to gen::Wire.Set. */
void cs_wired_property(cs_writer *w, const field *subject, const char *name, const char *world, const char *arguments);

/* Declares a static gen::Name. `type_name` is as for npc_ref_make, or NULL. */
void cs_name_field(cs_writer *w, const char *field_name, const char *name, const char *type_name);

void cs_enum(cs_writer *w, const enum_decl *subject);

/* ---- csharp_records.c: values in the runtime's memory ---- */

/* Expressions that read a value of cs_argument_type at an offset of the gen::Fields `_fields`, and write one there. */
const char *cs_read(const cs_writer *w, type of, uint32_t offset);
const char *cs_write(const cs_writer *w, type of, uint32_t offset, const char *value);

void cs_record(cs_writer *w, const record_decl *subject);

/* ---- csharp_groups.c ---- */

const char *cs_group_name(const cs_writer *w, const group_decl *subject);
void cs_group(cs_writer *w, const group_decl *subject);

/* ---- csharp_providers.c and csharp_agents.c ---- */

const char *cs_callee_class(const cs_writer *w, npc_callee_kind kind, const char *name);
void cs_callee(cs_writer *w, const callee_decl *subject);
void cs_signal(cs_writer *w, const signal_decl *subject);
void cs_behavior(cs_writer *w, const behavior *subject);

#endif
