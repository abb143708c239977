/* "Did you mean" for words of the command line. */
#include "cli/cli.h"

enum { LONGEST_WORD = 40 };

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Edits that turn one word into the other; swapping two neighbours is one edit. */
static size_t edits_between(const char *a, const char *b) {
    size_t rows = strlen(a);
    size_t columns = strlen(b);
    if (rows > LONGEST_WORD || columns > LONGEST_WORD) {
        return SIZE_MAX;
    }
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

const char *cli_nearest(const char *word, const cli_strings *choices) {
    word += strspn(word, "-");
    size_t length = strlen(word);
    size_t fewest = length < 6 ? 2 : 3;
    const char *best = NULL;
    for (size_t i = 0; i < choices->count; i++) {
        const char *choice = choices->items[i] + strspn(choices->items[i], "-");
        bool abbreviated = length >= 3 && strncmp(word, choice, length) == 0 && choice[length];
        size_t edits = abbreviated ? 1 : edits_between(word, choice);
        if (edits < fewest) {
            fewest = edits;
            best = choices->items[i];
        }
    }
    return best;
}
