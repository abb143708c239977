#include "support/source.h"

#include <string.h>

enum { COUNT_STRIDE = 1024 };

bool is_continuation_byte(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

uint32_t character_size(const char *start) {
    unsigned char lead = (unsigned char)*start;
    return 1U + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
}

uint32_t decode_character(const char *start) {
    uint32_t size = character_size(start);
    uint32_t code = (unsigned char)*start & (size == 1 ? 0xFFU : 0x7FU >> size);
    for (uint32_t i = 1; i < size; i++) {
        code = code << 6 | ((unsigned char)start[i] & 0x3FU);
    }
    return code;
}

size_t valid_character_size(const char *start, size_t left) {
    unsigned char lead = (unsigned char)*start;
    if (lead < 0x80) {
        return lead != 0;
    }
    size_t size = character_size(start);
    if (lead < 0xC2 || lead > 0xF4 || size > left) {
        return 0;
    }
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation_byte(start[i])) {
            return 0;
        }
    }
    uint32_t code = decode_character(start);
    bool overlong = code < (size == 4 ? 0x10000U : size == 3 ? 0x800U : 0x80U);
    return overlong || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? 0 : size;
}

uint32_t utf16_length(const char *start, size_t size) {
    uint32_t units = 0;
    for (size_t i = 0; i < size; i++) {
        units += is_continuation_byte(start[i]) ? 0 : (unsigned char)start[i] >= 0xF0 ? 2 : 1;
    }
    return units;
}

source_file *new_source_file(arena *memory, const char *path, const char *contents, uint32_t length) {
    source_file *file = ARENA_NEW(memory, source_file);
    file->path = arena_format(memory, "%s", path);
    file->text = contents;
    file->length = length;
    uint32_t characters = 0;
    uint32_t units = 0;
    for (uint32_t i = 0; i <= length; i++) {
        if (i == 0 || contents[i - 1] == '\n') {
            PUSH(memory, file->line_starts, i);
        }
        if (i % COUNT_STRIDE == 0) {
            units += i > 0 ? utf16_length(contents + i - COUNT_STRIDE, COUNT_STRIDE) : 0;
            PUSH(memory, file->character_counts, characters);
            PUSH(memory, file->utf16_counts, units);
        }
        characters += is_continuation_byte(contents[i]) ? 0 : 1;
    }
    return file;
}

uint32_t span_line(span at) {
    size_t low = 0;
    size_t high = at.file ? at.file->line_starts.count : 0;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (at.file->line_starts.items[middle] <= at.offset) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return (uint32_t)low + 1;
}

static uint32_t characters_before(const source_file *file, uint32_t offset) {
    uint32_t count = file->character_counts.items[offset / COUNT_STRIDE];
    for (uint32_t i = offset - offset % COUNT_STRIDE; i < offset; i++) {
        count += is_continuation_byte(file->text[i]) ? 0 : 1;
    }
    return count;
}

uint32_t span_column(span at) {
    if (!at.file) {
        return 1;
    }
    uint32_t line_start = at.file->line_starts.items[span_line(at) - 1];
    return characters_before(at.file, at.offset) - characters_before(at.file, line_start) + 1;
}

static uint32_t utf16_units_before(const source_file *file, uint32_t offset) {
    uint32_t rest = offset % COUNT_STRIDE;
    return file->utf16_counts.items[offset / COUNT_STRIDE] + utf16_length(file->text + offset - rest, rest);
}

uint32_t span_utf16_column(span at) {
    if (!at.file) {
        return 1;
    }
    uint32_t line_start = at.file->line_starts.items[span_line(at) - 1];
    if (at.offset - line_start < COUNT_STRIDE) {
        return utf16_length(at.file->text + line_start, at.offset - line_start) + 1;
    }
    return utf16_units_before(at.file, at.offset) - utf16_units_before(at.file, line_start) + 1;
}

span span_with_own_lines(span whole) {
    const source_file *source = whole.file;
    uint32_t line = span_line(whole) - 1;
    uint32_t start = source->line_starts.items[line];
    uint32_t end = whole.offset + whole.length;
    end += (uint32_t)strspn(source->text + end, " \t;");
    bool ends_line = strchr("\n", source->text[end]) || strncmp(source->text + end, "//", 2) == 0;
    if (start + strspn(source->text + start, " \t") != whole.offset || !ends_line) {
        return (span){source, whole.offset, end - whole.offset, NULL};
    }
    for (; line > 0; start = source->line_starts.items[--line]) {
        const char *above = source->text + source->line_starts.items[line - 1];
        if (strncmp(above + strspn(above, " \t"), "///", 3) != 0) {
            break;
        }
    }
    end += (uint32_t)strcspn(source->text + end, "\n");
    return (span){source, start, end + (end < source->length ? 1 : 0) - start, NULL};
}
