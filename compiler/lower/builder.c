/* The pools that all rows share: text, lists, and which thing became which row. */
#include "lower/builder.h"

enum { LONGEST_QUOTE = 160 };

static uint32_t intern(arena *memory, text *pool, map *offsets, const char *string) {
    uint32_t *offset = map_get(offsets, string);
    if (!offset) {
        offset = ARENA_NEW(memory, uint32_t);
        *offset = (uint32_t)pool->length;
        text_append(pool, string, strlen(string) + 1);
        map_put(memory, offsets, string, offset);
    }
    return *offset;
}

uint32_t add_text(builder *build, const char *string) {
    return intern(build->memory, &build->strings, &build->string_offsets, string ? string : "");
}

static uint32_t add_debug_text(builder *build, const char *string) {
    return intern(build->memory, &build->debug_strings, &build->debug_offsets, string);
}

/* The text on one line, cut short between characters if it is long. */
static void quote_source(span at, char quote[LONGEST_QUOTE + 8]) {
    const char *source = at.file->text + at.offset;
    size_t length = 0;
    uint32_t i = 0;
    for (; i < at.length && (length < LONGEST_QUOTE || ((unsigned char)source[i] & 0xc0) == 0x80); i++) {
        if (source[i] == '\n') {
            while (i + 1 < at.length && (source[i + 1] == ' ' || source[i + 1] == '\t')) {
                i++;
            }
            quote[length++] = ' ';
        } else {
            quote[length++] = source[i];
        }
    }
    const char *ending = i < at.length ? "..." : "";
    memcpy(quote + length, ending, strlen(ending) + 1);
}

static const char *last_name(const char *path, const char *end) {
    while (end > path && end[-1] != '/' && end[-1] != '\\') {
        end--;
    }
    return end;
}

const char *file_name_in(arena *memory, const behavior *subject, const source_file *file) {
    const char *name = last_name(file->path, strchr(file->path, '\0'));
    for (size_t i = 0; name > file->path && file != subject->is.at.file && i < subject->program->units.count; i++) {
        const source_file *other = subject->program->units.items[i]->source;
        if (other != file && strcmp(last_name(other->path, strchr(other->path, '\0')), name) == 0) {
            const char *folder = last_name(file->path, name - 1);
            return arena_format(memory, "%.*s/%s", (int)(name - 1 - folder), folder, name);
        }
    }
    return name;
}

static uint32_t add_file_name(builder *build, const source_file *file) {
    uintptr_t key = (uintptr_t)file;
    uint32_t name = row_in(&build->file_names, &key, sizeof key);
    if (name == NPC_NO_INDEX) {
        name = add_debug_text(build, file_name_in(build->memory, build->subject, file));
        (void)keep_row_in(build, &build->file_names, &key, sizeof key, name);
    }
    return name;
}

npc_source_row describe(builder *build, span at, bool with_text) {
    npc_source_row row = {add_debug_text(build, ""), 0, 0};
    if (!at.file || !build->keep_debug) {
        return row;
    }
    row.file = add_file_name(build, at.file);
    row.line = span_line(at);
    if (with_text) {
        char quote[LONGEST_QUOTE + 8];
        quote_source(at, quote);
        row.text = add_debug_text(build, quote);
    }
    return row;
}

void add_doc(builder *build, npc_doc_subject subject, size_t row, const declaration *documented) {
    if (documented->doc && build->keep_debug) {
        PUSH(build->memory, build->docs,
             ((npc_doc_row){subject, (uint32_t)row, add_debug_text(build, documented->doc)}));
    }
}

uint32_t add_list(builder *build, const uint32_t *items, size_t count) {
    uint32_t first = count ? (uint32_t)build->lists.count : 0;
    for (size_t i = 0; i < count; i++) {
        PUSH(build->memory, build->lists, items[i]);
    }
    return first;
}

uint32_t row_in(const map *rows, const void *key, size_t size) {
    const uint32_t *row = map_find(rows, key, size);
    return row ? *row : NPC_NO_INDEX;
}

uint32_t keep_row_in(const builder *build, map *rows, const void *key, size_t size, uint32_t row) {
    uint32_t *kept = ARENA_NEW(build->memory, uint32_t);
    *kept = row;
    map_store(build->memory, rows, key, size, kept);
    return row;
}

uint32_t noted_row(const builder *build, const void *thing, row_role role) {
    uintptr_t key[2] = {(uintptr_t)thing, role};
    return row_in(&build->rows, key, sizeof key);
}

uint32_t note_row(builder *build, const void *thing, row_role role, uint32_t row) {
    uintptr_t key[2] = {(uintptr_t)thing, role};
    return keep_row_in(build, &build->rows, key, sizeof key, row);
}

uint32_t line_word(builder *build, span at) {
    if (!at.file) {
        return 0;
    }
    uintptr_t key = (uintptr_t)at.file;
    uint32_t number = row_in(&build->file_numbers, &key, sizeof key);
    if (number == NPC_NO_INDEX) {
        number = build->file_numbers.count < NPC_MAX_NUMBERED_FILES ? (uint32_t)build->file_numbers.count + 1 : 0;
        (void)keep_row_in(build, &build->file_numbers, &key, sizeof key, number);
        if (number > 0 && build->keep_debug) {
            PUSH(build->memory, build->docs, ((npc_doc_row){NPC_DOC_FILE, number, add_file_name(build, at.file)}));
        }
    }
    return NPC_LINE_WORD(number, span_line(at));
}

void require_within(builder *build, span at, size_t count, size_t most, const char *what) {
    if (count > most && !build->failed) {
        build->failed = true;
        (void)report_error(build->found, at, "limit", "behavior '%s' has more than %lu %s", build->subject->is.name,
                           (unsigned long)most, what);
    }
}
