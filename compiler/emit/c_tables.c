/* A behavior's tables as `static const` C. */
#include "emit/c_routines.h"
#include "emit/c_rows.h"
#include "emit/emitter.h"

#include <inttypes.h>

enum { LINE_WIDTH = 120, LONGEST_CAPTION = 100 };

typedef struct table_writer {
    const emitter *e;
    text *out;
    const npc_behavior *tables;
    const char *name;
    text piece; /* one column's text, before it is known on which line it goes */
} table_writer;

static uint32_t word_at(const void *row, size_t offset) {
    uint32_t word;
    memcpy(&word, (const char *)row + offset, sizeof word);
    return word;
}

static const char *word_for(const char *const *words, uint32_t value) {
    for (; *words && value > 0; words++) {
        value--;
    }
    return *words;
}

static void add_number(text *out, uint32_t value) {
    if (value == NPC_NO_INDEX) {
        text_add(out, "NPC_NO_INDEX");
    } else {
        text_format(out, value > 0xffffff ? "0x%08" PRIx32 : "%" PRIu32, value);
    }
}

static void add_flags(text *out, const char *const *words, uint32_t value) {
    const char *separator = "";
    for (uint32_t bit = 1; *words; words++, bit <<= 1) {
        if (value & bit) {
            text_format(out, "%s%s", separator, *words);
            separator = " | ";
            value &= ~bit;
        }
    }
    if (value != 0) {
        text_format(out, "%s0x%" PRIx32, separator, value);
    }
}

static void add_value(text *out, const column *subject, const uint32_t *words) {
    switch (subject->kind) {
    case COLUMN_SIGNED:
        text_format(out, "%" PRId32, (int32_t)words[0]);
        break;
    case COLUMN_HEX:
        text_format(out, "0x%" PRIx32, words[0]);
        break;
    case COLUMN_RANGE:
        text_format(out, "{%" PRIu32 ", %" PRIu32 "}", words[0], words[1]);
        break;
    case COLUMN_RECORD:
        text_format(out, "{{%" PRIu32 ", %" PRIu32 "}, %" PRIu32 "}", words[0], words[1], words[2]);
        break;
    case COLUMN_PARTS:
        for (size_t i = 0; i < NPC_PART_COUNT; i++) {
            text_format(out, "%s{%" PRIu32 ", %" PRIu32 "}", i ? ", " : "{", words[2 * i], words[2 * i + 1]);
        }
        text_add(out, "}");
        break;
    case COLUMN_FLAGS:
        add_flags(out, subject->words, words[0]);
        break;
    default:
        if (subject->words && word_for(subject->words, words[0])) {
            text_add(out, word_for(subject->words, words[0]));
        } else {
            add_number(out, words[0]);
        }
    }
}

/* `used` is how much of the line is taken. */
static void add_row(table_writer *w, const column *columns, const void *row, size_t used) {
    bool first = true;
    text_add(w->out, "{");
    for (const column *each = columns; each->name; each++) {
        uint32_t words[2 * NPC_PART_COUNT] = {0};
        size_t count = each->kind == COLUMN_PARTS    ? sizeof words / sizeof *words
                       : each->kind == COLUMN_RECORD ? 3
                                                     : 1U + (each->kind == COLUMN_RANGE);
        memcpy(words, (const char *)row + each->offset, count * sizeof *words);
        if ((words[0] | words[1] | words[2]) == 0 && each->kind != COLUMN_KIND) {
            continue;
        }
        w->piece.length = 0;
        text_add(&w->piece, ".");
        text_add(&w->piece, each->name);
        text_add(&w->piece, " = ");
        add_value(&w->piece, each, words);
        used += w->piece.length + 2;
        if (!first && used + 2 > LINE_WIDTH) {
            text_add(w->out, ",\n     ");
            used = 5 + w->piece.length;
        } else if (!first) {
            text_add(w->out, ", ");
        }
        text_append(w->out, w->piece.bytes, w->piece.length);
        first = false;
    }
    if (first) {
        text_add(w->out, "0");
    }
    text_add(w->out, "},\n");
}

static const char *state_caption(const npc_behavior *tables, uint32_t index) {
    return index == 0 ? "(the root)" : tables->text + tables->states[index].path;
}

static const char *source_caption(const npc_debug *debug, const npc_source_row *rows, uint32_t count, uint32_t index) {
    return index < count ? debug->text + rows[index].text : "";
}

static const char *caption_of(const table_writer *w, const section *subject, const void *row, uint32_t index) {
    const npc_behavior *tables = w->tables;
    const npc_debug *debug = &tables->debug;
    switch (subject->caption) {
    case CAPTION_NAME:
        return tables->text + word_at(row, subject->caption_offset);
    case CAPTION_STATE:
        return state_caption(tables, word_at(row, subject->caption_offset));
    case CAPTION_OWN_STATE:
        return state_caption(tables, index);
    case CAPTION_CANDIDATE:
        return arena_format(w->e->memory, "in %s: %s", state_caption(tables, tables->candidates[index].state),
                            source_caption(debug, debug->candidates, debug->candidate_count, index));
    default:
        return "";
    }
}

/* Answers how much of the line it leaves taken. */
static size_t add_caption(const table_writer *w, const section *subject, const void *row, uint32_t index) {
    const char *caption = caption_of(w, subject, row, index);
    size_t start = w->out->length;
    text_format(w->out, "    /* %" PRIu32, index);
    if (!*caption) {
        text_add(w->out, " */ ");
        return w->out->length - start;
    }
    size_t length = strlen(caption);
    bool names_a_state = subject->caption == CAPTION_STATE || subject->caption == CAPTION_OWN_STATE;
    if (length > LONGEST_CAPTION && !names_a_state) {
        length = LONGEST_CAPTION;
        while (length > 0 && ((unsigned char)caption[length] & 0xc0) == 0x80) {
            length--;
        }
    }
    text_add(w->out, ": ");
    c_add_comment_text(w->out, caption, length);
    text_add(w->out, caption[length] ? "... */\n    " : " */\n    ");
    return 4;
}

static void add_numbers(const table_writer *w, const uint32_t *numbers, uint32_t count) {
    enum { EACH_LINE = 10 };
    for (uint32_t i = 0; i < count; i++) {
        if (i % EACH_LINE == 0) {
            text_format(w->out, "    /* %" PRIu32 " */", i);
        }
        text_add(w->out, " ");
        add_number(w->out, numbers[i]);
        text_add(w->out, (i + 1) % EACH_LINE == 0 || i + 1 == count ? ",\n" : ",");
    }
}

/* Static names start with npcc_ and one word, so those of two behaviors never meet. */
static void add_sections(table_writer *w, const section *sections, const void *owner, const char *tag) {
    for (const section *each = sections; each->member; each++) {
        uint32_t count = word_at(owner, each->count_offset);
        const void *rows = NULL;
        memcpy((void *)&rows, (const char *)owner + each->member_offset, sizeof rows);
        if (count == 0) {
            continue;
        }
        text_format(w->out, "\nstatic const %s npcc_%s%s_%s[] = {\n", each->row_type, tag, each->member, w->name);
        if (each->caption == CAPTION_CODE) {
            c_add_code(w->out, w->tables);
        } else if (!each->columns) {
            add_numbers(w, rows, count);
        }
        for (uint32_t i = 0; each->columns && i < count; i++) {
            const void *row = (const char *)rows + i * each->row_size;
            add_row(w, each->columns, row, add_caption(w, each, row, i));
        }
        text_add(w->out, "};\n");
    }
}

/* Where the run of whole strings ends that starts at `start` and fits one literal; it has at least one. */
static size_t end_of_part(const char *bytes, size_t start, size_t count) {
    size_t end = start + strlen(bytes + start) + 1;
    while (end < count && end + strlen(bytes + end) - start <= C_LONGEST_STRING) {
        end += strlen(bytes + end) + 1;
    }
    return end;
}

static void add_part(text *out, const char *bytes, size_t start, size_t end) {
    if (end - 1 - start > C_LONGEST_STRING) {
        text_format(out, "\n    /* %u */ ", (unsigned)start);
        c_add_characters(out, bytes + start, end - 1 - start);
        return;
    }
    while (start < end) {
        size_t length = strlen(bytes + start);
        text_format(out, "\n    /* %u */ \"", (unsigned)start);
        c_add_escaped(out, bytes + start, length);
        start += length + 1;
        text_add(out, start < end ? "\\0\"" : "\"");
    }
}

/* C limits the length of a literal, so long text is a struct of arrays, which have no gaps between them. */
static void add_text(const table_writer *w, const char *bytes, size_t count, const char *tag) {
    if (count == 0) {
        return;
    }
    if (end_of_part(bytes, 0, count) == count) {
        text_format(w->out, "\nstatic const char npcc_%stext_%s[] =", tag, w->name);
        add_part(w->out, bytes, 0, count);
        text_add(w->out, ";\n");
        return;
    }
    text_add(w->out, "\nstatic const struct {\n");
    for (size_t start = 0, end = 0; start < count; start = end) {
        end = end_of_part(bytes, start, count);
        text_format(w->out, "    char from%u[%u];\n", (unsigned)start, (unsigned)(end - start));
    }
    text_format(w->out, "} npcc_%stext_%s = {", tag, w->name);
    for (size_t start = 0, end = 0; start < count; start = end) {
        end = end_of_part(bytes, start, count);
        add_part(w->out, bytes, start, end);
        text_add(w->out, ",");
    }
    text_format(w->out, "\n};\nNPC_CHECK_LAYOUT(sizeof npcc_%stext_%s == %u);\n", tag, w->name, (unsigned)count);
}

static void add_members(const table_writer *w, const section *sections, const void *owner, uint32_t text_count,
                        const char *tag) {
    const char *indent = *tag ? "        " : "    ";
    if (text_count > 0) {
        text_format(w->out, "%s.text = (const char *)&npcc_%stext_%s,\n", indent, tag, w->name);
    }
    for (const section *each = sections; each->member; each++) {
        if (word_at(owner, each->count_offset) > 0) {
            text_format(w->out, "%s.%s = npcc_%s%s_%s,\n", indent, each->member, tag, each->member, w->name);
        }
    }
    text_format(w->out, "%s.text_count = %" PRIu32 ",\n", indent, text_count);
    for (const section *each = sections; each->member; each++) {
        uint32_t count = word_at(owner, each->count_offset);
        if (count > 0) {
            text_format(w->out, "%s.%s = %" PRIu32 ",\n", indent, each->count_member, count);
        }
    }
}

void emit_tables(const emitter *e, const behavior *subject, const npc_behavior *tables) {
    table_writer w = {e, e->out, tables, c_name(e, "%s", subject->is.name), {.memory = e->memory}};
    const npc_debug *debug = &tables->debug;
    bool with_debug = !e->options->strip_debug;
    text_format(e->out, "\n/* ---- behavior %s ---- */\n", subject->is.name);
    add_text(&w, tables->text, tables->text_count, "");
    add_sections(&w, behavior_sections, tables, "");
    add_text(&w, tables->ignored, tables->ignored_count, "ignored");
    if (with_debug) {
        text_add(e->out, "\n#ifndef NPC_NO_DEBUG\n");
        add_text(&w, debug->text, debug->text_count, "debug");
        add_sections(&w, debug_sections, debug, "debug");
        text_add(e->out, "\n#endif\n");
    }
    bool has_natives = c_add_natives(e, w.name, tables);
    text_format(e->out, "\nconst npc_behavior %s = {\n    .table_version = %" PRIu32 ",\n    .head = ", w.name,
                tables->table_version);
    add_row(&w, head_columns, &tables->head, 12);
    add_members(&w, behavior_sections, tables, tables->text_count, "");
    if (tables->ignored_count > 0) {
        text_format(e->out, "    .ignored = (const char *)&npcc_ignoredtext_%s,\n    .ignored_count = %" PRIu32 ",\n",
                    w.name, tables->ignored_count);
    }
    if (has_natives) {
        text_format(
            e->out,
            "#if NPC_NATIVE\n    .natives = npcc_natives_%s,\n    .native_leaves = npcc_native_leaves_%s,\n#endif\n",
            w.name, w.name);
    }
    if (with_debug) {
        text_add(e->out, "#ifndef NPC_NO_DEBUG\n    .debug = {\n");
        add_members(&w, debug_sections, debug, debug->text_count, "debug");
        text_add(e->out, "    },\n#endif\n");
    }
    text_add(e->out, "};\n");
}
