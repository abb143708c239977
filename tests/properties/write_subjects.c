/* Writes random behaviors as C, for ways_of_running.c.
 *
 *     write_subjects FOLDER COUNT */
#include "emit/emit_c.h"
#include "support/fixture.h"
#include "support/random_behavior.h"

#include <stdio.h>
#include <stdlib.h>

static bool write_file(arena *memory, const char *folder, const char *name, const char *contents) {
    FILE *file = fopen(arena_format(memory, "%s/%s", folder, name), "wb");
    bool written = file && fputs(contents, file) >= 0;
    return file && fclose(file) == 0 && written;
}

/* The second copy runs out of its limit, so that its machine code and the interpreter call each other. */
static const emit_options copies[] = {{.prefix = "ai", .file_name = "subjects.npc"},
                                      {.prefix = "mixed", .file_name = "mixed_subjects.npc", .native_limit = 250}};

static bool write_subjects(arena *memory, const char *folder, const char *source, uint32_t count) {
    diagnostics found = {.memory = memory};
    fixture *compiled = fixture_compile(source);
    text declarations = {.memory = memory};
    text list = {.memory = memory};
    bool written = write_file(memory, folder, "subjects.npc", source);
    text_add(&declarations, "#include <npc/npc.h>\n\n");
    for (const emit_options *copy = copies; written && copy < copies + sizeof copies / sizeof *copies; copy++) {
        const emitted_c *emitted = emit_c(fixture_program(compiled), copy, &found);
        written =
            emitted &&
            write_file(memory, folder, arena_format(memory, "%s.h", copy->file_name), text_string(&emitted->header)) &&
            write_file(memory, folder, arena_format(memory, "%s.c", copy->file_name), text_string(&emitted->source));
        for (uint32_t i = 0; i < count; i++) {
            text_format(&declarations, "extern const npc_behavior %s_subject%u;\n", copy->prefix, (unsigned)i);
            text_format(&list, "&%s_subject%u, ", copy->prefix, (unsigned)i);
        }
    }
    text_format(&declarations, "\nconst npc_behavior *const linked_subjects[] = {%sNULL};\n", text_string(&list));
    fixture_free(compiled);
    return written && write_file(memory, folder, "linked_subjects.c", text_string(&declarations));
}

int main(int argc, char **argv) {
    if (argc != 3) {
        (void)fputs("usage: write_subjects FOLDER COUNT\n", stderr);
        return 2;
    }
    arena memory = {0};
    uint32_t count = (uint32_t)strtoul(argv[2], NULL, 10);
    char *source = random_behaviors(count, count);
    bool written = write_subjects(&memory, argv[1], source, count);
    if (!written) {
        (void)fprintf(stderr, "write_subjects: cannot compile the behaviors, or write them to %s\n", argv[1]);
    }
    free(source);
    arena_free(&memory);
    return written ? 0 : 1;
}
