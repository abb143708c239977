#include "syntax/literals.h"

#include "syntax/tokens.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_EXPONENT = 100000000, MAX_DIGITS_SHOWN = 40 };

/* digits * 10^exponent */
typedef struct decimal {
    const char *digits;
    long exponent;
} decimal;

static const char *skip_digits(const char *c) {
    while (is_digit(*c)) {
        c++;
    }
    return c;
}

size_t number_length(const char *start) {
    const char *c = skip_digits(start);
    if (*c == '.' && is_digit(c[1])) {
        c = skip_digits(c + 1);
    }
    if (*c == 'e' || *c == 'E') {
        const char *power = c + (c[1] == '+' || c[1] == '-' ? 2 : 1);
        c = is_digit(*power) ? skip_digits(power) : c;
    }
    return (size_t)(c - start);
}

static long read_exponent(const char *c, const char *end) {
    if (c == end || (*c != 'e' && *c != 'E')) {
        return 0;
    }
    long sign = c[1] == '-' ? -1 : 1;
    long power = 0;
    for (c += c[1] == '+' || c[1] == '-' ? 2 : 1; c < end && is_digit(*c); c++) {
        power = power < MAX_EXPONENT ? power * 10 + (*c - '0') : power;
    }
    return sign * power;
}

static decimal read_decimal(arena *memory, const char *c, size_t length) {
    const char *end = c + length;
    char *digits = arena_alloc(memory, length + 2, 1);
    size_t count = 0;
    long places = 0;
    bool after_point = false;
    for (; c < end && (is_digit(*c) || *c == '.' || *c == ','); c++) {
        if (!is_digit(*c)) {
            after_point = true;
            continue;
        }
        if (count > 0 || *c != '0') {
            digits[count++] = *c;
        }
        places += after_point ? 1 : 0;
    }
    decimal value = {count > 0 ? digits : "0", count > 0 ? read_exponent(c, end) - places : 0};
    return value;
}

static bool append_digit(uint64_t *value, char digit, uint64_t most) {
    uint64_t added = (uint64_t)(digit - '0');
    if (*value > (most - added) / 10) {
        *value = most;
        return false;
    }
    *value = *value * 10 + added;
    return true;
}

bool integer_value(span at, uint64_t *value) {
    *value = 0;
    for (uint32_t i = 0; i < at.length; i++) {
        if (!append_digit(value, at.file->text[at.offset + i], UINT64_MAX)) {
            return false;
        }
    }
    return true;
}

/* Without a point, as strtof wants the locale's. */
static const char *scientific(arena *memory, decimal value) {
    return arena_format(memory, "%se%ld", value.digits, value.exponent);
}

bool real_value(arena *memory, span at, float *value) {
    *value = strtof(scientific(memory, read_decimal(memory, at.file->text + at.offset, at.length)), NULL);
    if (*value > FLT_MAX) {
        *value = FLT_MAX;
        return false;
    }
    return true;
}

bool duration_value(arena *memory, span at, uint64_t *nanoseconds) {
    const char *start = at.file->text + at.offset;
    decimal value = read_decimal(memory, start, at.length);
    long count = (long)strlen(value.digits);
    long whole = count + value.exponent + (memchr(start, 'm', at.length) ? 6 : 9);
    *nanoseconds = 0;
    for (long i = 0; i < whole; i++) {
        if (!append_digit(nanoseconds, *(i < count ? &value.digits[i] : "0"), INT64_MAX)) {
            return false;
        }
    }
    if (whole >= 0 && whole < count && value.digits[whole] >= '5') {
        if (*nanoseconds == INT64_MAX) {
            return false;
        }
        ++*nanoseconds;
    }
    return true;
}

const char *respell_duration(arena *memory, const char *number, size_t length, span unit) {
    static const struct {
        const char *spellings, *unit;
        double scale;
    } units[] = {
        {" s sec secs second seconds ", "s", 1},
        {" ms msec msecs millis millisecond milliseconds ", "ms", 1},
        {" m min mins minute minutes ", "s", 60},
        {" h hr hrs hour hours ", "s", 3600},
        {" us \xC2\xB5s \xCE\xBCs usec microseconds ", "ms", 1e-3},
        {" ns nanoseconds ", "ms", 1e-6},
    };
    if (unit.length > MAX_DIGITS_SHOWN || length > MAX_DIGITS_SHOWN) {
        return NULL;
    }
    char *wanted = arena_format(memory, " %.*s ", (int)unit.length, unit.file->text + unit.offset);
    for (char *c = wanted; *c; c++) {
        *c = lower_case(*c);
    }
    for (size_t i = 0; i < sizeof units / sizeof *units; i++) {
        if (!strstr(units[i].spellings, wanted)) {
            continue;
        }
        double amount = strtod(scientific(memory, read_decimal(memory, number, length)), NULL);
        return arena_format(memory, "%.12g%s", amount * units[i].scale, units[i].unit);
    }
    return NULL;
}

/* A copy of what stands between the quotes, whichever they are. */
static char *between_quotes(arena *memory, span at) {
    const char *start = at.file->text + at.offset;
    const char *end = start + at.length - 1;
    while (is_continuation_byte(*end)) {
        end--;
    }
    start += character_size(start);
    return arena_copy(memory, start, (size_t)(end - start));
}

const char *string_value(diagnostics *found, span at) {
    char *value = between_quotes(found->memory, at);
    char *to = value;
    bool reported = at.file->text[at.offset] != '"';
    for (const char *from = value; *from; from++) {
        static const char escapes[] = "\"\\nt";
        const char *escape = *from == '\\' && from[1] ? strchr(escapes, from[1]) : NULL;
        if (escape) {
            *to++ = "\"\\\n\t"[escape - escapes];
            from++;
            continue;
        }
        if (*from == '\\' && !reported) {
            span place = {at.file, at.offset + 1 + (uint32_t)(from - value), 1 + character_size(from + 1), NULL};
            diagnostic *error =
                report_error(found, place, "syntax", "unknown escape %s; expected \\\", \\\\, \\n or \\t",
                             quoted(found->memory, place));
            report_fix(found, error, "write a backslash as `\\\\`, and any other character as itself");
            report_wrapping(found, error, place, "\\", "");
            reported = true;
        }
        *to++ = *from;
    }
    *to = '\0';
    return value;
}

const char *path_value(arena *memory, span at) {
    char *value = between_quotes(memory, at);
    char *to = value;
    for (const char *from = value; *from; from++) {
        if (*from != '\\') {
            *to++ = *from;
            continue;
        }
        /* Two at the very start name a server. */
        from += from[1] == '\\' && from != value ? 1 : 0;
        *to++ = '/';
    }
    *to = '\0';
    return value;
}
