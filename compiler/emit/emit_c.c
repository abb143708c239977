#include "emit/emitter.h"

/* Types and macros come first, so that the names of members and parameters can keep clear of them. */
static void emit_enums_and_constants(emitter *e, const program *checked) {
    for (size_t u = 0; u < checked->units.count; u++) {
        const unit *file = checked->units.items[u];
        for (size_t i = 0; i < file->enums.count; i++) {
            emit_enum(e, file->enums.items[i]);
        }
    }
    for (size_t u = 0; u < checked->units.count; u++) {
        const unit *file = checked->units.items[u];
        for (size_t i = 0; i < file->constants.count; i++) {
            emit_constant(e, file->constants.items[i]);
        }
    }
}

static void emit_signals_and_callees(emitter *e, const program *checked) {
    for (size_t u = 0; u < checked->units.count; u++) {
        const unit *file = checked->units.items[u];
        for (size_t i = 0; i < file->signals.count; i++) {
            emit_signal(e, file->signals.items[i]);
        }
        for (size_t i = 0; i < file->callees.count; i++) {
            emit_callee(e, file->callees.items[i]);
        }
    }
}

/* An imported behavior's accessors are in its own header, which a game includes beside this one. */
static void claim_imported_behaviors(emitter *e, const program *checked) {
    text *header = e->out;
    text unwanted = {.memory = e->memory};
    e->out = &unwanted;
    for (size_t u = 0; u < checked->units.count; u++) {
        const unit *file = checked->units.items[u];
        for (size_t i = 0; file != checked->main && i < file->behaviors.count; i++) {
            unwanted.length = 0;
            emit_accessors(e, file->behaviors.items[i], NULL);
        }
    }
    e->out = header;
}

static void add_banner(const emitter *e, const char *contents) {
    text_format(e->out, "/* %s ", contents);
    c_add_comment_text(e->out, e->options->file_name, strlen(e->options->file_name));
    text_add(e->out, ". Written by npcc; edits here will be lost. */\n");
}

static void emit_header(emitter *e, const program *checked, const lowered *const *behaviors) {
    add_banner(e, "The game's view of");
    text_format(e->out,
                "\n#include <npc/npc.h>\n"
                "#ifndef NPC_AMALGAMATED\n#include <npc/generated.h>\n#endif\n\n"
                "#if NPC_TABLE_VERSION != %d\n"
                "#error \"this file is for table version %d, which the runtime does not have: rebuild it with the "
                "runtime's npcc\"\n"
                "#endif\n\n"
                "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n"
                "/* Each declaration has its own guard, so headers that share one can be included together. */\n",
                NPC_TABLE_VERSION, NPC_TABLE_VERSION);
    /* Those of the imports too, as nothing says that the imports are compiled. */
    emit_enums_and_constants(e, checked);
    claim_imported_behaviors(e, checked);
    emit_signals_and_callees(e, checked);
    for (size_t i = 0; i < checked->main->behaviors.count; i++) {
        emit_accessors(e, checked->main->behaviors.items[i], &behaviors[i]->tables);
    }
    text_add(e->out, "\n#ifdef __cplusplus\n}\n#endif\n");
}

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
    emit_header(&e, checked, behaviors);

    e.out = &result->source;
    add_banner(&e, "The tables of");
    text_format(e.out, "\n#include \"%s.h\"\n", options->file_name);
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
