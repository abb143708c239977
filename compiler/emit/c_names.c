/* The language's names as C names: none that C, C++ or a common header has taken, and no two alike. */
#include "emit/emitter.h"

#include <stdarg.h>
#include <stdio.h>

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define UPPER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* A macro with parameters, such as `min` or `assert`, does no harm to a name that is never called. */
static const char reserved_words[] =
    /* C and C++ */
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await co_return co_yield"
    " compl concept const const_cast consteval constexpr constinit continue contract_assert decltype default delete do"
    " double dynamic_cast else enum explicit export extern false float for fortran friend goto if inline int long"
    " mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast struct switch"
    " template this thread_local throw true try typedef typeid typename typeof typeof_unqual union unsigned using"
    " virtual void volatile while xor xor_eq"
    /* the C library, POSIX and the compilers */
    " complex errno imaginary math_errhandling noreturn stderr stdin stdout L_tmpnam P_tmpdir environ h_addr h_errno"
    " s6_addr s_addr sa_handler sa_sigaction sched_priority si_addr si_pid si_status si_uid si_value st_atime st_ctime"
    " st_mtime d_fileno i386 linux mips sparc sun unix"
    /* windows.h, X11, Qt and Objective-C */
    " cdecl far hyper interface near pascal small s_host s_imp s_net Above Always Below Bool Complex Convex"
    " CurrentTime False None Status Success True emit foreach forever signals slots nil Nil ";

static bool starts_with(const char *name, const char *start) {
    return strncmp(name, start, strlen(start)) == 0;
}

static bool is_reserved_word(const char *name) {
    size_t length = strlen(name);
    for (const char *at = strstr(reserved_words, name); at; at = strstr(at + 1, name)) {
        if (at[-1] == ' ' && at[length] == ' ') {
            return true;
        }
    }
    return false;
}

static bool is_type_of_c(const char *name) {
    size_t length = strlen(name);
    static const char *const starts[] = {"int", "uint", "size_", "ssize_", "ptrdiff_", "wchar_", "char", "nullptr_"};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        if (starts_with(name, starts[i]) && strcmp(name + length - 2, "_t") == 0) {
            return true;
        }
    }
    return false;
}

static bool is_like_a_macro(const char *name) {
    return strpbrk(name, UPPER_CASE) && !strpbrk(name, LOWER_CASE);
}

/* Whether no ending can make the name safe. */
static bool has_reserved_start(const char *name) {
    return name[0] == '_' || starts_with(name, "npc_") || starts_with(name, "npcc_") || starts_with(name, "NPC_") ||
           starts_with(name, "NPCC_");
}

const char *emit_prefix_fault(const char *prefix) {
    if (!*prefix || !strchr(LOWER_CASE UPPER_CASE, *prefix) ||
        prefix[strspn(prefix, LOWER_CASE UPPER_CASE "0123456789_")]) {
        return "must be a letter and then letters, digits or '_'";
    }
    static const char *const ours[] = {"npc", "npcc", "NPC", "NPCC"};
    for (size_t i = 0; i < sizeof ours / sizeof *ours; i++) {
        if (strcspn(prefix, "_") == strlen(ours[i]) && starts_with(prefix, ours[i])) {
            return "would give names that belong to the runtime";
        }
    }
    return NULL;
}

const char *c_name(const emitter *e, const char *format, ...) {
    va_list args;
    va_start(args, format);
    int length = vsnprintf(NULL, 0, format, args);
    va_end(args);
    size_t start = strlen(e->options->prefix) + 1;
    size_t room = (length > 0 ? (size_t)length : 0) + 1;
    char *name = arena_alloc(e->memory, start + room, 1);
    (void)snprintf(name, start + 1, "%s_", e->options->prefix);
    va_start(args, format);
    (void)vsnprintf(name + start, room, format, args);
    va_end(args);
    for (char *dot = strchr(name, '.'); dot; dot = strchr(dot, '.')) {
        *dot = '_';
    }
    return name;
}

const char *c_claim(emitter *e, c_owner owner, const char *name) {
    const c_owner *first = map_get(&e->globals, name);
    if (first) {
        diagnostic *clash =
            report_error(e->found, owner.at, "duplicate-name", "%s '%s' and %s '%s' would both be '%s' in C",
                         owner.kind, owner.name, first->kind, first->name, name);
        report_note(e->found, clash, first->at, "%s '%s' is here", first->kind, first->name);
        report_fix(e->found, clash, "rename one of them");
    } else if (is_reserved_word(name) || is_type_of_c(name)) {
        diagnostic *clash = report_error(e->found, owner.at, "duplicate-name",
                                         "%s '%s' would be '%s' in C, which is reserved", owner.kind, owner.name, name);
        report_fix(e->found, clash, "rename it, or choose another prefix");
    } else {
        c_owner *kept = ARENA_NEW(e->memory, c_owner);
        *kept = owner;
        map_put(e->memory, &e->globals, name, kept);
    }
    return name;
}

static const char *unreserved(const emitter *e, const char *name) {
    if (has_reserved_start(name)) {
        return arena_format(e->memory, "x%s%s", name[0] == '_' ? "" : "_", name);
    }
    bool reserved = is_reserved_word(name) || is_type_of_c(name) || is_like_a_macro(name) || map_get(&e->globals, name);
    return reserved ? arena_format(e->memory, "%s_", name) : name;
}

const char *c_local(const emitter *e, c_scope *scope, const char *wanted) {
    const char *name = unreserved(e, wanted);
    while (map_get(&scope->taken, name)) {
        name = arena_format(e->memory, "%s_", name);
    }
    map_put(e->memory, &scope->taken, name, scope);
    return name;
}

const char **c_locals(const emitter *e, c_scope *scope, const field *const *fields, size_t count) {
    const char **names = (const char **)arena_alloc(e->memory, count, sizeof *names);
    for (size_t i = 0; i < count; i++) {
        const char *name = fields[i]->is.name;
        if (!fields[i]->out && unreserved(e, name) == name && !map_get(&scope->taken, name)) {
            names[i] = c_local(e, scope, name);
        }
    }
    for (size_t i = 0; i < count; i++) {
        /* Writing an `out` value without its setter would do nothing, so its plain name must not compile. */
        const char *name = fields[i]->out ? arena_format(e->memory, "out_%s", fields[i]->is.name) : fields[i]->is.name;
        names[i] = names[i] ? names[i] : c_local(e, scope, name);
    }
    return names;
}
