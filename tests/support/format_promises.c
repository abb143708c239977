#include "support/format_promises.h"

#include "analysis/analysis.h"
#include "lower/lower.h"
#include "syntax/parse.h"
#include "syntax/scan.h"
#include "tools/format/format.h"

#include <string.h>

typedef struct version {
    const front_end_input *input;
    const char *bytes; /* of its main file */
    size_t size;
} version;

static bool read_version(void *user, arena *memory, const char *path, size_t limit, const char **bytes, size_t *size,
                         const char **identity, const char **reason) {
    const version *files = user;
    const file_reader *reader = &files->input->reader;
    bool read = reader->read(reader->user, memory, path, limit, bytes, size, identity, reason);
    if (strcmp(path, files->input->path) == 0) {
        *bytes = files->bytes;
        *size = files->size;
    }
    return read;
}

/* Every token and comment in order, but for `;`, and for the blanks that end a comment. */
static const char *list_words(arena *memory, const version *file) {
    const source_file *source = load_source(&(diagnostics){.memory = memory}, "", file->bytes, file->size);
    text words = {.memory = memory};
    for (uint32_t start = 0, end = 0; start < source->length; start = end) {
        lexeme found = scan(source, &end);
        uint32_t last = end;
        while (found.shape != SHAPE_DOC && last > start && strchr(" \t\n;", source->text[last - 1])) {
            last--;
        }
        if (last > start && (found.shape != SHAPE_BLANK || source->text[start] == '/')) {
            text_format(&words, "%.*s\n", (int)(last - start), source->text + start);
        }
    }
    return text_string(&words);
}

static void add_doc(text *out, const declaration *is) {
    text_format(out, "%s %s\n", is->name, is->doc ? is->doc : "");
}

static void add_section(text *out, const void *rows, size_t size) {
    text_format(out, "%lu:", (unsigned long)size);
    text_append(out, size > 0 ? rows : "", size);
}

static void add_tables(text *out, const npc_behavior *tables) {
#define ADD_SECTION(row, member, count) add_section(out, tables->member, tables->count * sizeof(row));
    NPC_SECTIONS(ADD_SECTION)
#undef ADD_SECTION
}

/* Whether it passes, its warnings, the comments of its keys and states, and its tables without their source text. */
static text compile_version(arena *memory, version *file, bool *has_tables) {
    diagnostics found = {.memory = memory};
    front_end_input input = *file->input;
    input.reader = (file_reader){read_version, file};
    const program *checked = check_file(&input, &found);
    text out = {.memory = memory};
    if (checked) {
        analyse_program(checked, &found);
    }
    text_add(&out, checked ? "passes\n" : "");
    for (size_t i = 0; checked && i < found.list.count; i++) {
        text_format(&out, "%s\n", found.list.items[i]->code);
    }
    if (checked) {
        /* Rows know the lines that they come from, and those may move. So the file is made to be one line. */
        ((source_file *)checked->main->source)->line_starts.count = 1;
    }
    for (size_t b = 0; checked && b < checked->main->behaviors.count; b++) {
        const behavior *subject = checked->main->behaviors.items[b];
        for (size_t i = 0; i < subject->keys.count; i++) {
            add_doc(&out, &subject->keys.items[i]->is);
        }
        for (size_t i = 0; i < subject->states.count; i++) {
            add_doc(&out, &subject->states.items[i]->is);
        }
        const lowered *built = lower_behavior(subject, &(lower_options){.strip_debug = true}, &found);
        if (built) {
            add_tables(&out, &built->tables);
            *has_tables = true;
        }
    }
    return out;
}

static bool are_equal(const text *one, const text *other) {
    return one->length == other->length && memcmp(text_string(one), text_string(other), one->length) == 0;
}

format_verdict check_format_promises(arena *memory, const front_end_input *input) {
    version before = {input, NULL, 0};
    const char *identity = NULL;
    const char *reason = NULL;
    if (!input->reader.read(input->reader.user, memory, input->path, SOURCE_MAX_SIZE, &before.bytes, &before.size,
                            &identity, &reason)) {
        return (format_verdict){.broken = "the file can be read"};
    }
    diagnostics found = {.memory = memory};
    text once = {.memory = memory};
    text twice = {.memory = memory};
    if (!format_file(&found, input->path, before.bytes, before.size, &once)) {
        return (format_verdict){.broken =
                                    found.errors > 0 && once.length == 0 ? NULL : "a file is left alone for an error"};
    }
    format_verdict verdict = {.formatted = text_string(&once)};
    version after = {input, verdict.formatted, once.length};
    if (!format_file(&found, input->path, after.bytes, after.size, &twice) || !are_equal(&once, &twice)) {
        verdict.broken = "formatting again changes nothing";
    } else if (strcmp(list_words(memory, &before), list_words(memory, &after)) != 0) {
        verdict.broken = "every token and comment is kept";
    } else {
        text old_tables = compile_version(memory, &before, &verdict.compared_tables);
        text new_tables = compile_version(memory, &after, &verdict.compared_tables);
        verdict.broken = are_equal(&old_tables, &new_tables) ? NULL : "no table, warning or `///` comment changes";
    }
    return verdict;
}
