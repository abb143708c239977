#include "emit/emitter.h"

const emitted_c *emit_c(const program *checked, const emit_options *options, diagnostics *found) {
    arena *memory = found->memory;
    const unit *file = checked->main;
    size_t errors = found->errors;
    const lowered **behaviors = (const lowered **)arena_alloc(memory, file->behaviors.count, sizeof(lowered *));
    bool lowered_all = true;
    for (size_t i = 0; i < file->behaviors.count; i++) {
        behaviors[i] = lower_behavior(file->behaviors.items[i], NULL, found);
        lowered_all = lowered_all && behaviors[i];
    }
    if (!lowered_all) {
        return NULL;
    }

    emitted_c *result = ARENA_NEW(memory, emitted_c);
    result->source.memory = result->header.memory = memory;
    emitter e = {.memory = memory, .found = found, .options = options, .out = &result->header};
    emit_header(&e, checked, behaviors, result);

    e.out = &result->source;
    c_add_banner(e.out, "The tables of", options->file_name);
    text_format(e.out, "\n#include \"%s.h\"\n\n#ifndef NPC_AMALGAMATED\n#include <npc/native.h>\n#endif\n",
                options->file_name);
    for (size_t i = 0; i < file->behaviors.count; i++) {
        emit_tables(&e, file->behaviors.items[i], &behaviors[i]->tables);
    }
    return found->errors == errors ? result : NULL;
}

bool emit_can_include(const char *file_name) {
    for (const char *at = file_name; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == '"' || *at == '\\' || (at[0] == '?' && at[1] == '?')) {
            return false;
        }
    }
    return true;
}
