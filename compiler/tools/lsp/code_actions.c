/* Quick fixes: those that the compiler gives, and what can be done about any warning. */
#include "tools/lsp/server.h"

#include <string.h>

static json_t *code_action(const compilation *subject, const diagnostic *found, const quick_fix *fix) {
    json_t *changes = json_object();
    for (size_t i = 0; i < fix->edits.count; i++) {
        const source_edit *edit = &fix->edits.items[i];
        const char *uri = content_of(subject, edit->at.file)->uri;
        if (!json_object_get(changes, uri)) {
            json_object_set_new(changes, uri, json_array());
        }
        json_array_append_new(json_object_get(changes, uri), text_edit(range_of(edit->at), edit->text));
    }
    return json_pack("{s:o,s:s,s:b,s:[o],s:{s:o}}", "title", lossy_string(fix->title), "kind", "quickfix",
                     "isPreferred", fix == found->quick_fixes.items && !found->warning, "diagnostics",
                     diagnostic_value(subject, found, found->at), "edit", "changes", changes);
}

static void add_action(json_t *actions, const compilation *subject, const diagnostic *found, const char *title,
                       source_edit edit) {
    json_array_append_new(actions, code_action(subject, found, &(quick_fix){title, {&edit, 1, 1}}));
}

static void add_warning_actions(arena *memory, json_t *actions, compilation *subject, const diagnostic *warning) {
    const file_index *file = index_of(subject)->main;
    const definition *declared = file->declared[token_at(file, warning->at.offset)];
    if (declared && strcmp(warning->code, "unused") == 0) {
        add_action(actions, subject, warning, arena_format(memory, "remove `%s`", declared->name.text),
                   (source_edit){span_with_own_lines(declared->whole), ""});
    }
    span line_end = span_before(warning->at);
    line_end.offset += (uint32_t)strcspn(line_end.file->text + line_end.offset, "\n");
    add_action(actions, subject, warning, arena_format(memory, "allow `%s` on this line", warning->code),
               (source_edit){line_end, arena_format(memory, "  // npc: allow(%s)", warning->code)});
}

static bool wants_quick_fixes(const json_t *params) {
    const json_t *only = member_at(params, "context.only");
    for (size_t i = 0; i < json_array_size(only); i++) {
        const char *kind = json_string_value(json_array_get(only, i));
        if (kind && (!*kind || strcmp(kind, "quickfix") == 0)) {
            return true;
        }
    }
    return json_array_size(only) == 0;
}

/* All on the lines of the range, as some clients ask for the cursor alone. */
json_t *find_code_actions(request *asked) {
    const char *path = requested_path(asked);
    position start;
    position end;
    if (!path || !read_position(member_at(asked->params, "range.start"), &start) ||
        !read_position(member_at(asked->params, "range.end"), &end)) {
        return refuse_request(asked, INVALID_PARAMS, "the request needs a textDocument and a range");
    }
    compilation *subject = compilation_of(asked->server, path);
    diagnose(subject);
    json_t *actions = json_array();
    for (size_t i = 0; i < subject->found.list.count && wants_quick_fixes(asked->params); i++) {
        const diagnostic *found = subject->found.list.items[i];
        bool touches = is_in_main(subject, found->at) && span_line(found->at) - 1 <= end.line &&
                       span_line(span_after(found->at)) - 1 >= start.line;
        for (size_t j = 0; touches && j < found->quick_fixes.count; j++) {
            json_array_append_new(actions, code_action(subject, found, &found->quick_fixes.items[j]));
        }
        if (touches && found->warning) {
            add_warning_actions(asked->memory, actions, subject, found);
        }
    }
    return actions;
}
