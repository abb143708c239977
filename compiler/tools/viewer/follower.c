#if !defined(_WIN32) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#define _FILE_OFFSET_BITS 64
#endif

#include "tools/viewer/follower.h"

#include "support/files.h"
#include "tools/viewer/page_data.h"

#include <errno.h>

#ifdef _WIN32
#define SEEK_TO(file, offset) _fseeki64((file), (int64_t)(offset), SEEK_SET)
#else
#define SEEK_TO(file, offset) fseeko((file), (off_t)(offset), SEEK_SET)
#endif

enum { PIECE_SIZE = 1 << 20, KEPT_BYTES = 128 << 20 };

void follower_forget(trace_follower *follower) {
    for (size_t i = 0; i < FOLLOWER_MAX_PAGES; i++) {
        npc_trace_reader_destroy(follower->pages[i].reader);
    }
    arena_free(&follower->memory);
    *follower = (trace_follower){follower->path, follower->input, .last_ticket = follower->last_ticket};
}

/* The page with that ticket, or else the place of the one that has not asked for longest. */
static followed_page *page_of(trace_follower *follower, uint64_t ticket) {
    followed_page *oldest = &follower->pages[0];
    for (followed_page *page = follower->pages; page < follower->pages + FOLLOWER_MAX_PAGES; page++) {
        if (page->ticket == ticket) {
            return page;
        }
        oldest = page->ticket < oldest->ticket ? page : oldest;
    }
    return oldest;
}

static void restart(trace_follower *follower, followed_page *page) {
    npc_trace_reader_destroy(page->reader);
    *page = (followed_page){.reader = npc_trace_reader_create()};
    if (!page->reader) {
        longjmp(*follower->memory.escape, 1);
    }
    page->reading = reading_new(&follower->memory, follower->input, &follower->sources);
}

/* Up to `size` bytes from the offset on. False if the file cannot be read, with the cause in errno. */
static bool read_at(const trace_follower *follower, arena *scratch, uint64_t offset, char *bytes, size_t *size) {
    FILE *file = disk_open(scratch, follower->path, "rb");
    if (!file) {
        return false;
    }
    *size = SEEK_TO(file, offset) == 0 ? fread(bytes, 1, *size, file) : 0;
    bool read = !ferror(file);
    int cause = errno;
    (void)fclose(file);
    errno = cause;
    return read;
}

/* A file that is gone may be about to come back, and what the page has of it is still worth seeing. */
static bool was_begun_again(const trace_follower *follower, arena *scratch, const followed_page *page) {
    char bytes[sizeof page->last_bytes];
    size_t size = sizeof bytes;
    return page->offset > 0 && read_at(follower, scratch, page->offset - size, bytes, &size) &&
           (size < sizeof bytes || memcmp(bytes, page->last_bytes, size) != 0);
}

/* Shows at least one drain if there is a whole one. Answers a problem, or "". */
static const char *show_piece(const trace_follower *follower, arena *scratch, followed_page *page, bool *more) {
    for (size_t room = PIECE_SIZE;; room = room < VIEWER_MAX_TRACE / 4 ? room * 4 : VIEWER_MAX_TRACE) {
        char *bytes = arena_alloc(scratch, room, 1);
        size_t size = room;
        if (!read_at(follower, scratch, page->offset, bytes, &size)) {
            return arena_format(scratch, "waiting for %s: %s", follower->path, strerror(errno));
        }
        size_t used;
        npc_error error;
        npc_result result =
            npc_trace_reader_feed(page->reader, bytes, size, reading_visit, page->reading, &used, &error);
        if (used > 0) {
            page->offset += used;
            memcpy(page->last_bytes, bytes + used - sizeof page->last_bytes, sizeof page->last_bytes);
        }
        if (result != NPC_OK) {
            return arena_format(scratch, "%s", error.message);
        }
        if (used > 0 || size < room) {
            *more = size == room;
            return "";
        }
        if (room == VIEWER_MAX_TRACE) {
            return arena_format(scratch, "a drain is larger than the limit of %u MiB; drain more often",
                                (unsigned)(VIEWER_MAX_TRACE >> 20));
        }
    }
}

void follower_write_next(trace_follower *follower, uint64_t ticket, text *out) {
    /* What it keeps grows only with hot reloads and with pages that open. */
    if (follower->memory.total > KEPT_BYTES && ticket == 0) {
        follower_forget(follower);
    }
    follower->memory.escape = out->memory->escape;
    followed_page *page = page_of(follower, ticket);
    bool restarts = ticket == 0 || page->ticket != ticket || was_begun_again(follower, out->memory, page);
    if (restarts) {
        restart(follower, page);
    }
    page_data data = page_data_begin(out);
    page->reading->show = page_data_add;
    page->reading->user = &data;
    bool more = false;
    const char *problem = show_piece(follower, out->memory, page, &more);
    page->ticket = ++follower->last_ticket;
    page_data_end(&data, follower->input->title, problem, page->reading->last_tick);
    text_format(out, ",\"ticket\":%llu,\"restart\":%s,\"more\":%s}", (unsigned long long)page->ticket,
                restarts ? "true" : "false", more ? "true" : "false");
}
