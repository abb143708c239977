/* "Did you mean" for words of the command line. */
#include "cli/cli.h"

#include "support/edits.h"

const char *cli_nearest(const char *word, const cli_strings *choices) {
    word += strspn(word, "-");
    size_t length = strlen(word);
    size_t fewest = length < 6 ? 2 : 3;
    const char *best = NULL;
    for (size_t i = 0; i < choices->count; i++) {
        const char *choice = choices->items[i] + strspn(choices->items[i], "-");
        bool abbreviated = length >= 3 && strncmp(word, choice, length) == 0 && choice[length];
        size_t edits = abbreviated ? 1 : edit_distance(word, choice);
        if (edits < fewest) {
            fewest = edits;
            best = choices->items[i];
        }
    }
    return best;
}
