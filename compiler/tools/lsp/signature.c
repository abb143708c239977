/* The call that the cursor is in, found among the tokens, since it is seldom whole yet. */
#include "tools/lsp/server.h"

#include <string.h>

static bool opens(int kind) {
    return kind == TK_OPEN_PAREN || kind == TK_OPEN_BRACKET;
}

static bool closes(int kind) {
    return kind == TK_CLOSE_PAREN || kind == TK_CLOSE_BRACKET;
}

/* A line end is left among the tokens only where a parenthesis is not closed. */
static bool ends_statement(const file_index *file, size_t place) {
    int kind = file->tokens[place].kind;
    int before = place > 0 ? file->tokens[place - 1].kind : TK_NEWLINE;
    return kind == TK_OPEN_BRACE || kind == TK_CLOSE_BRACE || kind == TK_SEMICOLON || kind == TK_END_OF_FILE ||
           (kind == TK_NEWLINE && !may_continue_line(before) && !opens(before));
}

/* The `(` after a name that is open before the token `next`, or 0. */
static size_t find_open_call(const file_index *file, size_t next) {
    size_t depth = 0;
    for (size_t i = next; i-- > 1 && !ends_statement(file, i);) {
        int kind = file->tokens[i].kind;
        if (depth == 0 && kind == TK_OPEN_PAREN && is_name_token(file, i - 1)) {
            return i;
        }
        depth = closes(kind) ? depth + 1 : opens(kind) && depth > 0 ? depth - 1 : depth;
    }
    return 0;
}

static void add_parameter(arena *memory, call_help *call, const char *label, const char *doc) {
    const char *name = strncmp(label, "out ", 4) == 0 ? label + 4 : label;
    PUSH(memory, call->parameters, ((parameter_help){arena_copy(memory, name, strcspn(name, ": \t\n/")), label, doc}));
}

static void describe_builtin(arena *memory, const builtin *called, call_help *call) {
    *call = (call_help){.name = called->name, .ending = called->ending, .doc = called->doc};
    for (const char *rest = called->parameters; *rest; rest += strspn(rest, ", ")) {
        size_t length = strcspn(rest, ",");
        add_parameter(memory, call, arena_copy(memory, rest, length), NULL);
        rest += length;
    }
}

static void describe_declared(arena *memory, const definition *called, call_help *call) {
    const ast_type *answer = called->item->type;
    *call = (call_help){.name = called->name.text, .ending = "", .doc = called->doc, .takes_names = true};
    if (answer) {
        call->ending =
            arena_format(memory, ": %.*s", (int)answer->at.length, answer->at.file->text + answer->at.offset);
    }
    if (called->kind == NAME_SENSE) {
        add_parameter(memory, call, "subject: entity", builtin_named("subject", true, false)->doc);
        add_parameter(memory, call, "confidence: float", builtin_named("confidence", true, false)->doc);
        add_parameter(memory, call, "lifetime: int", "In ticks.");
    }
    for (size_t i = 0; i < called->children.count && i < called->item->parameters.count; i++) {
        const definition *parameter = called->children.items[i];
        add_parameter(memory, call, spell_definition(memory, parameter), parameter->doc);
    }
}

static bool is_callable(const definition *named) {
    name_kind kind = named->kind;
    return kind == NAME_RECORD || kind == NAME_TEMPLATE || (kind >= NAME_SIGNAL && kind <= NAME_STEPS);
}

/* The parameter that the argument at that token is for. */
static size_t match_argument(const file_index *file, size_t first, size_t number, const call_help *call) {
    if (first + 1 >= file->token_count || file->tokens[first + 1].kind != TK_COLON) {
        return number;
    }
    size_t i = 0;
    while (i < call->parameters.count &&
           !is_spelled(file->tree->source, &file->tokens[first], call->parameters.items[i].name)) {
        i++;
    }
    return i;
}

static void read_arguments(arena *memory, const file_index *file, size_t open, size_t next, call_help *call) {
    size_t first = open + 1;
    size_t number = 0;
    size_t depth = 0;
    for (size_t i = first;; i++) {
        int kind = file->tokens[i].kind;
        bool last = (i >= next && ends_statement(file, i)) || kind == TK_END_OF_FILE || (depth == 0 && closes(kind));
        depth = opens(kind) ? depth + 1 : closes(kind) && depth > 0 ? depth - 1 : depth;
        if (!last && (depth > 0 || kind != TK_COMMA)) {
            continue;
        }
        size_t start = first + (first < i && file->tokens[first].kind == TK_NEWLINE ? 1 : 0);
        size_t parameter = match_argument(file, start, number++, call);
        if (first <= next && next <= i) {
            call->active = parameter;
            call->at_argument_start = next <= start;
        } else if (parameter < call->parameters.count && start < i) {
            map_put(memory, &call->given, call->parameters.items[parameter].name, call);
        }
        if (last) {
            return;
        }
        first = i + 1;
    }
}

bool find_call(arena *memory, const file_index *file, uint32_t offset, call_help *found) {
    size_t next = token_from(file, offset);
    size_t open = find_open_call(file, next);
    const definition *declared = open > 0 ? file->meant[open - 1] : NULL;
    const builtin *known = open > 0 ? builtin_of(memory, file, open - 1) : NULL;
    if (declared && !file->declared[open - 1] && is_callable(declared)) {
        describe_declared(memory, declared, found);
    } else if (known) {
        describe_builtin(memory, known, found);
    } else {
        return false;
    }
    read_arguments(memory, file, open, next, found);
    return true;
}

json_t *find_signature(request *asked) {
    target place;
    call_help call;
    if (!find_target_position(asked, &place) || !find_call(asked->memory, place.file, place.offset, &call)) {
        return NULL;
    }
    text label = {.memory = asked->memory};
    text_format(&label, "%s(", call.name);
    for (size_t i = 0; i < call.parameters.count; i++) {
        text_format(&label, "%s%s", i > 0 ? ", " : "", call.parameters.items[i].label);
    }
    text_format(&label, ")%s", call.ending);
    json_t *parameters = json_array();
    for (size_t i = 0; i < call.parameters.count; i++) {
        const parameter_help *each = &call.parameters.items[i];
        json_array_append_new(parameters, json_pack("{s:s,s:o*}", "label", each->label, "documentation",
                                                    each->doc ? markup(asked->server, each->doc) : NULL));
    }
    return json_pack("{s:[{s:s,s:o*,s:o}],s:i,s:I}", "signatures", "label", text_string(&label), "documentation",
                     call.doc ? markup(asked->server, call.doc) : NULL, "parameters", parameters, "activeSignature", 0,
                     "activeParameter", (json_int_t)call.active);
}
