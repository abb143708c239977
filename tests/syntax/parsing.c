#include "syntax/parsing.h"

#include <stdio.h>
#include <string.h>

static arena parse_memory, scratch_memory;

parsed *parse_bytes(const char *bytes, size_t size) {
    static jmp_buf escape;
    arena_free(&parse_memory);
    parse_memory.escape = scratch_memory.escape = &escape;
    if (setjmp(escape)) {
        fail_msg("out of memory");
    }
    parsed *result = ARENA_NEW(&parse_memory, parsed);
    result->found.memory = &parse_memory;
    result->source = load_source(&result->found, "case.npc", bytes, size);
    result->file = result->source ? parse_source(&result->found, result->source) : NULL;
    text out = {.memory = &parse_memory};
    diagnostics_print(&result->found, (diagnostic_style){0}, &out);
    result->printed = text_string(&out);
    return result;
}

parsed *parse_text(const char *source) {
    return parse_bytes(source, strlen(source));
}

const ast_file *parse_sound_text(const char *source) {
    const parsed *result = parse_text(source);
    if (result->found.errors > 0) {
        fail_msg("%s", result->printed);
    }
    return result->file;
}

void expect_one_error(const parsed *result, const char *code, uint32_t line, const char *says) {
    const diagnostic *error = result->found.errors == 1 ? result->found.list.items[0] : NULL;
    if (!error || strcmp(error->code, code) != 0 || span_line(error->at) != line || !strstr(result->printed, says)) {
        fail_msg("wanted one %s error on line %u that says \"%s\", of\n%.400s\ngot:\n%.2000s", code, (unsigned)line,
                 says, result->source ? result->source->text : "", result->printed);
    }
}

arena *scratch(void) {
    return &scratch_memory;
}

const char *repeated(const char *piece, size_t count) {
    size_t length = strlen(piece);
    char *all = arena_alloc(scratch(), length * count + 1, 1);
    for (size_t i = 0; i < length * count; i++) {
        all[i] = piece[i % length];
    }
    return all;
}

const char *read_sample(void) {
    enum { ROOM = 1 << 16 };
    char *bytes = arena_alloc(scratch(), ROOM, 1);
    FILE *file = fopen(NPC_SOURCE_DIR "/tests/syntax/everything.npc", "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, ROOM - 1, file);
    assert_int_equal(fclose(file), 0);
    assert_true(size > 0);
    return bytes;
}

int release_parses(void **unused) {
    (void)unused;
    arena_free(&parse_memory);
    arena_free(&scratch_memory);
    return 0;
}
