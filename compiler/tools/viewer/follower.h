/* Follows a trace file as it grows, for the pages that ask what is new. It keeps no records: the file has them,
 * and a page that opens late is given it from its start, piece by piece. */
#ifndef NPCC_VIEWER_FOLLOWER_H
#define NPCC_VIEWER_FOLLOWER_H

#include "tools/viewer/reading.h"

#define FOLLOWER_MAX_PAGES 8U

typedef struct followed_page {
    uint64_t ticket; /* that it will ask with next, or 0 */
    uint64_t offset;
    char last_bytes[4]; /* before the offset, which are a drain's checksum */
    npc_trace_reader *reader;
    trace_reading *reading;
} followed_page;

/* Start with `path` and `input`, whose trace is not used, and the rest zero. It belongs to one thread at a time. */
typedef struct trace_follower {
    const char *path;
    const viewer_input *input;
    arena memory;
    map sources;
    uint64_t last_ticket;
    followed_page pages[FOLLOWER_MAX_PAGES];
} trace_follower;

/* Writes the next piece as JSON, with the ticket for the one after it. The piece says `restart` and is the first when
 * the ticket is not known or the file has been begun again. It works in the arena of `out`; if that escapes, call
 * follower_forget. */
void follower_write_next(trace_follower *follower, uint64_t ticket, text *out);

/* Frees all that it holds. It may go on being used. */
void follower_forget(trace_follower *follower);

#endif
