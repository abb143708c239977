/* What a name is, and where it is declared. */
#include "tools/lsp/server.h"

#include "sema/check_limits.h"
#include "support/files.h"

#include <string.h>

enum { LONGEST_DECLARATION = 1000 };

static const char *text_of(arena *memory, span at) {
    const char *start = at.file->text + at.offset;
    uint32_t length = at.length < LONGEST_DECLARATION ? at.length : LONGEST_DECLARATION;
    while (is_continuation_byte(start[length])) {
        length++;
    }
    return arena_format(memory, "%.*s%s", (int)length, start, length < at.length ? " ..." : "");
}

const char *spell_definition(arena *memory, const definition *subject) {
    const char *head = text_of(memory, subject->head);
    if (subject->kind == NAME_MEMBER) {
        return arena_format(memory, "%s.%s", subject->parent->name.text, head);
    }
    if (subject->field) {
        const ast_field *written = subject->field;
        return arena_format(memory, "%s%s",
                            written->out     ? "out "
                            : written->local ? "local "
                            : written->pool  ? "tokens "
                                             : "",
                            head);
    }
    uint32_t name_end = subject->name.at.offset + subject->name.at.length - subject->head.offset;
    if (!subject->type || name_end > strlen(head) ||
        (!subject->item && subject->head.length > subject->name.at.length)) {
        return head;
    }
    return arena_format(memory, "%.*s: %s%s", (int)name_end, head, subject->type, head + name_end);
}

static const char *path_of_state(arena *memory, const definition *inner) {
    const ast_path *written = &inner->item->path;
    const char *own = written->words.count > 0 ? text_of(memory, written->at) : inner->name.text;
    bool nested = inner->parent->kind == NAME_STATE || inner->parent->kind == NAME_LAYER;
    return nested ? arena_format(memory, "%s.%s", path_of_state(memory, inner->parent), own) : own;
}

static void add_file_name(text *out, const definition *subject, const source_file *here) {
    const source_file *home = subject->name.at.file;
    text_format(out, home == here ? "." : ", in `%s`.", disk_file_name(home->path));
}

static bool is_base_of(const program_index *index, const definition *base, const definition *derived) {
    for (size_t steps = 0;
         derived && derived->kind == NAME_BEHAVIOR && derived->item->other.text && steps < MAX_EXTENDS_DEPTH; steps++) {
        const file_index *file = file_of(index, derived->name.at.file);
        derived = file->meant[token_at(file, derived->item->other.at.offset)];
        if (derived == base) {
            return true;
        }
    }
    return false;
}

static void add_origin(text *out, const target *place, const definition *subject) {
    const source_file *here = place->file->tree->source;
    const definition *owner = outermost_definition(subject);
    if (owner == subject) {
        if (subject->name.at.file != here) {
            text_format(out, "\n\nDeclared in `%s`.", disk_file_name(subject->name.at.file->path));
        }
        return;
    }
    const char *noun = kind_facts_of(subject->kind)->noun;
    text_format(out, "\n\n%c%s", noun[0] - 'a' + 'A', noun + 1);
    if (subject->kind == NAME_STATE && subject->parent != owner) {
        text_format(out, " `%s`", path_of_state(out->memory, subject));
    }
    if (is_base_of(place->index, owner, behavior_at(place->file, place->offset))) {
        text_format(out, " inherited from `%s`", owner->name.text);
    } else if (subject->kind == NAME_PARAMETER) {
        text_format(out, " of `%s`", subject->parent->name.text);
    } else {
        text_format(out, " of the %s `%s`",
                    owner->item && owner->item->kind == AST_GLOBAL ? "global" : kind_facts_of(owner->kind)->noun,
                    owner->name.text);
    }
    add_file_name(out, owner, here);
    if (subject->changed) {
        const definition *base = outermost_definition(subject->changed);
        text_format(out, " It overrides the one inherited from `%s`", base->name.text);
        add_file_name(out, base, here);
    }
}

static void add_code(const lsp_server *server, text *out, const char *code) {
    /* Of four backquotes, so that three in a string or a comment do not end it. */
    const char *fence = strstr(code, "```") ? "````" : "```";
    if (server->client.markdown) {
        text_format(out, "%snpc\n%s\n%s", fence, code, fence);
    } else {
        text_add(out, code);
    }
}

/* An `extend` and a new default declare nothing themselves. */
static const definition *hovered_definition(const file_index *file, size_t place) {
    const definition *declared = file->declared[place];
    bool overrides = declared && declared->item && declared->item->kind != AST_EXTEND_STATE;
    return overrides ? declared : definition_of(file, place);
}

json_t *find_hover(request *asked) {
    target place;
    if (!find_target_position(asked, &place)) {
        return NULL;
    }
    size_t word = token_at(place.file, place.offset);
    const definition *subject = hovered_definition(place.file, word);
    const builtin *known = builtin_of(asked->memory, place.file, word);
    text out = {.memory = asked->memory};
    if (subject && subject->kind == NAME_FILE) {
        add_code(asked->server, &out, plain_path(asked->memory, subject->name.text));
    } else if (subject) {
        const char *doc = subject->doc || !subject->changed ? subject->doc : subject->changed->doc;
        add_code(asked->server, &out, spell_definition(asked->memory, subject));
        text_format(&out, "%s%s", doc ? "\n\n" : "", doc ? doc : "");
        if (subject->kind != NAME_LOCAL) {
            add_origin(&out, &place, subject);
        }
    } else if (known) {
        add_code(asked->server, &out, spell_builtin(asked->memory, known));
        text_format(&out, "\n\n%s", known->doc);
    } else {
        return NULL;
    }
    return json_pack("{s:o,s:o}", "contents", markup(asked->server, text_string(&out)), "range",
                     range_of(span_of(place.file->tree->source, &place.file->tokens[word])));
}

json_t *find_definition(request *asked) {
    target place;
    const definition *meant =
        find_target_position(asked, &place) ? definition_of(place.file, token_at(place.file, place.offset)) : NULL;
    return meant ? json_pack("[o]", location_of(place.compiled, meant->name.at)) : NULL;
}
