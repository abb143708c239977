/* From the bytes of a file to its text. */
#include "syntax/parse.h"

#include <string.h>

enum { SAMPLE_SIZE = 256 };

static bool starts_with(const unsigned char *bytes, size_t size, const char *mark, size_t length) {
    return size >= length && memcmp(bytes, mark, length) == 0;
}

/* Without a byte-order mark, the zero halves of ASCII characters give these away. */
static const char *guess_wide_encoding(const unsigned char *bytes, size_t size) {
    if (starts_with(bytes, size, "\xFF\xFE\0\0", 4) || starts_with(bytes, size, "\0\0\xFE\xFF", 4)) {
        return "UTF-32";
    }
    if (starts_with(bytes, size, "\xFF\xFE", 2) || starts_with(bytes, size, "\xFE\xFF", 2)) {
        return "UTF-16";
    }
    size_t sample = size < SAMPLE_SIZE ? size : SAMPLE_SIZE;
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < sample; i++) {
        zeros[i % 2] += bytes[i] == 0;
    }
    if (sample >= 4 && (zeros[0] + zeros[1]) * 4 == sample * 3) {
        return "UTF-32";
    }
    bool one_sided = zeros[0] > zeros[1] * 8 || zeros[1] > zeros[0] * 8;
    return sample >= 4 && one_sided && (zeros[0] + zeros[1]) * 4 > sample ? "UTF-16" : NULL;
}

static const char *guess_narrow_encoding(const unsigned char *bytes, size_t size) {
    if (memchr(bytes, 0, size)) {
        return "binary, as it holds a NUL byte";
    }
    /* Accents stand alone among ASCII letters; the words of other scripts have none. */
    size_t high = 0;
    size_t together = 0;
    for (size_t i = 0; i < size; i++) {
        high += bytes[i] >= 0x80;
        together += i > 0 && bytes[i] >= 0x80 && bytes[i - 1] >= 0x80;
    }
    return together * 2 > high ? "in a code page such as Windows-1251, Shift JIS or GBK" : "Latin-1 or Windows-1252";
}

/* Each byte that is not UTF-8 becomes `?`. `fault` gets the offset of the first, or UINT32_MAX. */
static source_file *decode(arena *memory, const char *path, const unsigned char *bytes, size_t size, uint32_t *fault) {
    char *clean = arena_alloc(memory, size + 1, 1);
    uint32_t length = 0;
    *fault = UINT32_MAX;
    for (size_t i = starts_with(bytes, size, "\xEF\xBB\xBF", 3) ? 3 : 0; i < size;) {
        size_t valid = valid_character_size((const char *)bytes + i, size - i);
        if (bytes[i] == '\r') {
            clean[length++] = '\n';
            i += i + 1 < size && bytes[i + 1] == '\n' ? 2 : 1;
        } else if (valid == 0) {
            *fault = length < *fault ? length : *fault;
            clean[length++] = '?';
            i++;
        } else {
            memcpy(clean + length, bytes + i, valid);
            length += (uint32_t)valid;
            i += valid;
        }
    }
    return new_source_file(memory, path, clean, length);
}

static void refuse_encoding(diagnostics *found, span at, const char *guess) {
    diagnostic *error = report_error(found, at, "encoding", "this file is not UTF-8 text: it seems to be %s", guess);
    report_fix(found, error, "save it as UTF-8");
}

const source_file *load_source(diagnostics *found, const char *path, const char *bytes, size_t size) {
    const unsigned char *raw = (const unsigned char *)bytes;
    const char *wide = guess_wide_encoding(raw, size);
    if (size > SOURCE_MAX_SIZE || wide) {
        span start = {new_source_file(found->memory, path, "", 0), 0, 0, NULL};
        if (wide) {
            refuse_encoding(found, start, wide);
        } else {
            diagnostic *error =
                report_error(found, start, "limit", "a file has at most %u MiB", (unsigned)(SOURCE_MAX_SIZE >> 20));
            report_fix(found, error, "split it, and `import` the parts");
        }
        return NULL;
    }
    uint32_t fault = 0;
    const source_file *source = decode(found->memory, path, raw, size, &fault);
    if (fault != UINT32_MAX) {
        span at = {source, fault, 1, NULL};
        refuse_encoding(found, at, guess_narrow_encoding(raw, size));
        return NULL;
    }
    return source;
}
