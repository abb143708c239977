/* The regular expressions of a world's `patterns`. Tiled's are Qt's, which are PCRE2's in UTF mode. */
#include "tiled.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <stdlib.h>

enum { MAX_PATTERN_BYTES = 1024, MAX_MATCH_STEPS = 50000, MAX_MATCH_KIB = 4096, MAX_NUMBER_BYTES = 256 };

/* As QString::toInt: 0 unless all of the group is a number of 32 bits. */
static int32_t number_in_group(pcre2_match_data *found, uint32_t group) {
    PCRE2_UCHAR text[MAX_NUMBER_BYTES];
    PCRE2_SIZE size = sizeof text;
    if (pcre2_substring_copy_bynumber(found, group, text, &size) != 0) {
        return 0;
    }
    char *end = NULL;
    long long number = strtoll((const char *)text, &end, 10);
    return end[strspn(end, " ")] == '\0' && number >= INT32_MIN && number <= INT32_MAX ? (int32_t)number : 0;
}

/* Answers 0, or PCRE2's error for the name at `*next`. */
static int match_each(const pcre2_code *code, scan_strings names, tiled_match *matches, size_t *next) {
    pcre2_match_data *found = pcre2_match_data_create_from_pattern(code, NULL);
    pcre2_match_context *limits = pcre2_match_context_create(NULL);
    int error = found && limits ? 0 : PCRE2_ERROR_NOMEMORY;
    if (limits) {
        (void)pcre2_set_match_limit(limits, MAX_MATCH_STEPS);
        (void)pcre2_set_heap_limit(limits, MAX_MATCH_KIB);
    }
    while (error == 0 && *next < names.count) {
        int result = pcre2_match(code, (PCRE2_SPTR)names.items[*next], PCRE2_ZERO_TERMINATED, 0, 0, found, limits);
        if (result > 0) {
            matches[*next] = (tiled_match){true, number_in_group(found, 1), number_in_group(found, 2)};
        }
        bool not_utf8 = result <= PCRE2_ERROR_UTF8_ERR1 && result >= PCRE2_ERROR_UTF8_ERR21;
        error = result > 0 || result == PCRE2_ERROR_NOMATCH || not_utf8 ? 0 : result;
        *next += error == 0;
    }
    pcre2_match_context_free(limits);
    pcre2_match_data_free(found);
    return error;
}

static _Noreturn void refuse(scan *scanner, tiled_place pattern, const char *why) {
    npc_tiled_fail(scanner, pattern, "cannot use the regexp \"%.100s\": %s", npc_scan_text(pattern.node, "regexp"),
                   why);
}

static const char *words_for(scan *scanner, int error) {
    PCRE2_UCHAR words[256] = {0};
    (void)pcre2_get_error_message(error, words, sizeof words);
    return npc_scan_keep(scanner, (const char *)words);
}

/* Nothing that may jump stands between compiling the code and freeing it. */
const tiled_match *npc_tiled_match(scan *scanner, tiled_place pattern, scan_strings names) {
    arena *memory = scanner->memory;
    const char *source = npc_tiled_text(scanner, pattern, "regexp");
    if (strlen(source) > MAX_PATTERN_BYTES) {
        refuse(scanner, pattern, arena_format(memory, "it is too large: the limit is %d bytes", MAX_PATTERN_BYTES));
    }
    tiled_match *matches = arena_alloc(memory, names.count, sizeof *matches);
    int error = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)source, PCRE2_ZERO_TERMINATED, PCRE2_UTF | PCRE2_NEVER_BACKSLASH_C,
                                     &error, &offset, NULL);
    if (!code) {
        refuse(scanner, pattern,
               arena_format(memory, "%s, at byte %lu", words_for(scanner, error), (unsigned long)offset));
    }
    uint32_t groups = 0;
    size_t next = 0;
    (void)pcre2_pattern_info(code, PCRE2_INFO_CAPTURECOUNT, &groups);
    error = groups == 2 ? match_each(code, names, matches, &next) : 0;
    pcre2_code_free(code);
    if (groups != 2) {
        refuse(scanner, pattern,
               arena_format(
                   memory,
                   "Tiled needs exactly 2 groups that capture, for x and y, and it has %lu; (?:...) does not capture",
                   (unsigned long)groups));
    }
    if (error != 0) {
        refuse(scanner, pattern,
               arena_format(memory, "%s, on \"%.80s\"", words_for(scanner, error),
                            next < names.count ? names.items[next] : ""));
    }
    return matches;
}
