/* How far apart two spellings are, for "did you mean". */
#ifndef NPCC_EDITS_H
#define NPCC_EDITS_H

#include <stddef.h>

enum { LONGEST_COMPARED = 64 };

/* Insertions, deletions, changes and swaps of neighbours count 1 each; the case of an ASCII letter counts nothing.
 * Only the first LONGEST_COMPARED bytes of each word are read. */
size_t edit_distance(const char *a, const char *b);

#endif
