/* The language's names as C# names. */
#include "emit/csharp_writer.h"

#include <ctype.h>

static const char keywords[] =
    " abstract as base bool break byte case catch char checked class const continue decimal default delegate do double"
    " else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface internal"
    " is lock long namespace new null object operator out override params private protected public readonly ref return"
    " sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked"
    " unsafe ushort using virtual void volatile while ";

static const char object_members[] = " Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString ";

static bool is_among(const char *words, const char *name, size_t length) {
    for (const char *at = words; at && at[1]; at = strchr(at + 1, ' ')) {
        if (strncmp(at + 1, name, length) == 0 && at[length + 1] == ' ') {
            return true;
        }
    }
    return false;
}

const char *csharp_namespace_fault(const char *name) {
    if (is_among(" Npc System ", name, strcspn(name, "."))) {
        return "belongs to a library";
    }
    for (const char *part = name;; part++) {
        size_t length = 0;
        while (isalnum((unsigned char)part[length]) || part[length] == '_') {
            length++;
        }
        if (!isalpha((unsigned char)*part) || (part[length] && part[length] != '.')) {
            return "must be names with '.' between them, each a letter and then letters, digits or '_'";
        }
        if (is_among(keywords, part, length)) {
            return "has a keyword of C# in it";
        }
        part += length;
        if (!*part) {
            return NULL;
        }
    }
}

const char *cs_pascal(const cs_writer *w, const char *name) {
    text out = {.memory = w->memory};
    for (const char *at = name; *at; at++) {
        if (isalnum((unsigned char)*at)) {
            bool starts_word = at == name || !isalnum((unsigned char)at[-1]);
            text_add(&out, out.length == 0 && isdigit((unsigned char)*at) ? "_" : "");
            text_format(&out, "%c", starts_word ? toupper((unsigned char)*at) : *at);
        }
    }
    return out.length > 0 ? text_string(&out) : "_";
}

static bool is_reserved(const char *members, const char *name) {
    return is_among(members, name, strlen(name)) || is_among(object_members, name, strlen(name));
}

const char *cs_member(const cs_writer *w, cs_scope *scope, const char *wanted) {
    while (is_reserved(scope->reserved, wanted) || map_get(&scope->taken, wanted)) {
        wanted = arena_format(w->memory, "%s_", wanted);
    }
    map_put(w->memory, &scope->taken, wanted, scope);
    return wanted;
}

const char *cs_parameter(const cs_writer *w, cs_scope *scope, const char *name) {
    const char *pascal = cs_pascal(w, name);
    name = cs_member(w, scope, arena_format(w->memory, "%c%s", tolower((unsigned char)*pascal), pascal + 1));
    return is_among(keywords, name, strlen(name)) ? arena_format(w->memory, "@%s", name) : name;
}

const char *cs_type_name(const cs_writer *w, const char *name, const char *members, const char *ending) {
    const char *pascal = cs_pascal(w, name);
    return is_reserved(members, pascal) || strcmp(pascal, "Signals") == 0
               ? arena_format(w->memory, "%s%s", pascal, ending)
               : pascal;
}

/* In words, since its file may have been freed by the time that another clashes with it. */
typedef struct claim {
    const char *owner, *place, *meaning;
} claim;

bool cs_claim(const cs_writer *w, const char *name, const char *kind, const declaration *owner, const char *meaning) {
    arena *lasting = w->space->lasting;
    const char *described = arena_format(lasting, "%s '%s'", kind, owner->name);
    const claim *first = map_get(&w->space->types, name);
    if (!first) {
        claim *made = ARENA_NEW(lasting, claim);
        *made = (claim){described, arena_format(lasting, "%s:%u", owner->at.file->path, (unsigned)span_line(owner->at)),
                        meaning ? arena_format(lasting, "%s", meaning) : NULL};
        map_put(lasting, &w->space->types, name, made);
        return true;
    }
    bool namesakes = strcmp(first->owner, described) == 0;
    if (!namesakes || !meaning || strcmp(first->meaning, meaning) != 0) {
        diagnostic *clash =
            report_error(w->found, owner->at, "duplicate-name", "%s and %s at %s would both be '%s' in C#", described,
                         first->owner, first->place, name);
        report_fix(w->found, clash,
                   namesakes ? "rename one of them, or compile their files into two namespaces" : "rename one of them");
    }
    return false;
}
