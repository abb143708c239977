/* The formatter's promises, over every .npc file of the project (and of the folder NPC_MORE_SOURCES), random
 * behaviors, and all of those with their white space stirred. */
#include "support/unit.h"

#include "support/files.h"
#include "support/fixture.h"
#include "support/format_promises.h"
#include "support/random_behavior.h"
#include "syntax/parse.h"
#include "syntax/scan.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_STIRRED = 2500 };

typedef struct tally {
    size_t formatted, with_tables;
} tally;

typedef struct sample {
    const char *path, *content; /* without content, it is on the disk */
} sample;

static bool read_sample(void *user, arena *memory, const char *path, size_t limit, const char **bytes, size_t *size,
                        const char **identity, const char **reason) {
    const sample *file = user;
    if (!file->content || strcmp(path, file->path) != 0) {
        return disk_reader().read(NULL, memory, path, limit, bytes, size, identity, reason);
    }
    *bytes = file->content;
    *size = strlen(file->content);
    return true;
}

static const char *format_sample(arena *memory, sample file, tally *seen) {
    static const char *const folders[] = {NPC_SOURCE_DIR "/behaviors"};
    format_verdict verdict =
        check_format_promises(memory, &(front_end_input){file.path, folders, 1, {read_sample, &file}});
    if (verdict.broken) {
        fail_msg("%s: not so: %s\n%s", file.path, verdict.broken, file.content ? file.content : "");
    }
    seen->formatted += verdict.formatted ? 1 : 0;
    seen->with_tables += verdict.compared_tables ? 1 : 0;
    return verdict.formatted;
}

/* With other blanks between its tokens. With `wildly`, also with comments, line ends and `;` where those may stand. */
static const char *stir(arena *memory, const char *content, uint64_t seed, bool wildly) {
    static const char *const blanks[] = {" ", "  ", "\t", " \t "};
    static const char *const after_open[] = {"\n", " /* a */ ", " // b\n", "\n\n\n", " /// c\n", "/* d\n */"};
    const source_file *source = load_source(&(diagnostics){.memory = memory}, "", content, strlen(content));
    text out = {.memory = memory};
    for (uint32_t start = 0, end = 0; start < source->length; start = end) {
        lexeme found = scan(source, &end);
        bool is_token = found.shape == SHAPE_TOKEN || found.shape == SHAPE_WORD;
        bool opens = found.kind == TK_OPEN_BRACE || found.kind == TK_OPEN_PAREN || found.kind == TK_AND;
        bool wild = wildly && seeded_below(&seed, 4) == 0;
        text_add(&out, !wild ? "" : found.kind == TK_OPEN_BRACE ? "\n" : found.kind == TK_CLOSE_BRACE ? ";\n" : "");
        text_append(&out, source->text + start, end - start);
        text_add(&out, wild && opens ? after_open[seeded_below(&seed, 6)]
                       : is_token    ? blanks[seeded_below(&seed, 4)]
                                     : "");
    }
    return text_string(&out);
}

static void check_sample(arena *memory, sample file, tally *seen) {
    const char *formatted = format_sample(memory, file, seen);
    if (!formatted || strlen(formatted) > LARGEST_STIRRED || strchr(formatted, '\r') || *formatted == '\xEF') {
        return;
    }
    tally stirred = {0};
    file.content = stir(memory, formatted, seen->formatted, false);
    assert_string_equal(format_sample(memory, file, &stirred), formatted);
    file.content = stir(memory, formatted, seen->formatted, true);
    assert_non_null(format_sample(memory, file, &stirred));
}

static void check_within_memory(arena *memory, sample file, tally *seen) {
    if (setjmp(*memory->escape) != 0) {
        fail_msg("%s: out of memory", file.path);
    }
    check_sample(memory, file, seen);
}

static void check_in_own_arena(sample file, tally *seen) {
    jmp_buf escape;
    arena memory = {.escape = &escape};
    check_within_memory(&memory, file, seen);
    arena_free(&memory);
}

static void check_folder(const char *folder, tally *seen) {
    arena memory = {0};
    disk_entries entries = disk_list_folder(&memory, folder);
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name;
        const char *path = arena_format(&memory, "%s/%s", folder, name);
        const char *dot = strrchr(name, '.');
        if (entries.items[i].is_folder && name[0] != '.' && strncmp(name, "build", 5) != 0 &&
            strcmp(name, "node_modules") != 0) {
            check_folder(path, seen);
        } else if (!entries.items[i].is_folder && dot && strcmp(dot, ".npc") == 0) {
            check_in_own_arena((sample){path, NULL}, seen);
        }
    }
    arena_free(&memory);
}

static void every_file_at_hand_keeps_the_promises(void **unused) {
    (void)unused;
    tally seen = {0};
    check_folder(NPC_SOURCE_DIR, &seen);
    if (getenv("NPC_MORE_SOURCES")) {
        check_folder(getenv("NPC_MORE_SOURCES"), &seen);
    }
    print_message("%u files formatted, %u of them with tables\n", (unsigned)seen.formatted, (unsigned)seen.with_tables);
    assert_true(seen.formatted > 80 && seen.with_tables > 40);
}

static void random_behaviors_keep_the_promises(void **unused) {
    (void)unused;
    tally seen = {0};
    uint64_t count = random_seed_count(8);
    for (uint64_t seed = 1; seed <= count; seed++) {
        char *content = seed % 2 == 0 ? random_behavior(seed) : random_full_behavior(seed);
        check_in_own_arena((sample){"random.npc", content}, &seen);
        free(content);
    }
    assert_int_equal(seen.formatted, count);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_file_at_hand_keeps_the_promises),
                                       cmocka_unit_test(random_behaviors_keep_the_promises)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
