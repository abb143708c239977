/* npcc watch: packs each file again whenever it, or one that it imports, is saved. */
#if !defined(_WIN32) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#endif

#include "analysis/analysis.h"
#include "cli/packing.h"
#include "support/files.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <time.h>
#endif

/* A path that a compilation tried, whether or not a file was there. Contents are compared, as two
 * saves can have one time stamp. */
typedef struct watched_input {
    const char *path;
    size_t limit;
    uint64_t compiled, seen; /* digests of what was compiled, and of what the last look found */
} watched_input;

typedef struct watched_file {
    const char *place;
    arena memory; /* of the inputs; emptied by each compilation */
    LIST(watched_input) inputs;
    bool due;
    cli_output unwritten;   /* in `memory`: a pack that could not be written, if it has bytes */
    uint64_t waited, delay; /* milliseconds since that failed, and until the next try */
} watched_file;

static uint64_t digest_of(bool read, const char *bytes, size_t size) {
    uint64_t digest = read ? 14695981039346656037U : 0;
    for (size_t i = 0; read && i < size; i++) {
        digest = (digest ^ (unsigned char)bytes[i]) * 1099511628211U;
    }
    return digest;
}

static bool read_and_note(void *user, arena *memory, const char *path, size_t limit, const char **bytes, size_t *size,
                          const char **identity, const char **reason) {
    watched_file *file = user;
    bool read = disk_reader().read(NULL, memory, path, limit, bytes, size, identity, reason);
    uint64_t digest = digest_of(read, read ? *bytes : NULL, read ? *size : 0);
    watched_input input = {arena_copy(&file->memory, path, strlen(path)), limit, digest, digest};
    PUSH(&file->memory, file->inputs, input);
    return read;
}

/* A game or a virus scanner may hold the old pack open, or the disk may be full. Each failure is reported, so the
 * tries grow rarer. */
static int write_pack(cli_session *session, const char *path, void *user) {
    enum { FIRST_DELAY = 100, LONGEST_DELAY = 3200 };
    watched_file *file = user;
    (void)path;
    if (!cli_write(session, &file->unwritten, 1)) {
        file->waited = 0;
        file->delay = file->delay == 0 ? FIRST_DELAY : file->delay < LONGEST_DELAY ? 2 * file->delay : LONGEST_DELAY;
        return CLI_MISTAKE;
    }
    file->unwritten.bytes = NULL;
    (void)printf("packed %s\n", file->place);
    return CLI_OK;
}

static int repack(cli_session *session, const char *path, void *user) {
    watched_file *file = user;
    arena_free(&file->memory);
    *file = (watched_file){.place = file->place, .memory = {.escape = session->memory->escape}};
    front_end_input input = cli_input(session, path);
    input.reader = (file_reader){read_and_note, file};
    const program *checked = check_file(&input, &session->found);
    if (checked) {
        analyse_program(checked, &session->found);
    }
    if (!cli_report(session) || !checked) {
        return CLI_MISTAKE;
    }
    if (checked->main->behaviors.count == 0 && disk_kind_of(session->memory, file->place) == DISK_MISSING) {
        (void)printf("%s has no behavior to pack\n", path);
        return CLI_OK;
    }
    file->unwritten.path = file->place;
    if (!packing_make(session, checked, &file->memory, &file->unwritten)) {
        return CLI_MISTAKE;
    }
    return write_pack(session, path, file);
}

/* An editor may save in several writes, so a change counts once two looks agree on it. */
static int look(cli_session *session, const char *path, void *user) {
    watched_file *file = user;
    bool changed = false;
    bool settled = true;
    (void)path;
    for (size_t i = 0; i < file->inputs.count; i++) {
        watched_input *input = &file->inputs.items[i];
        const char *bytes = NULL;
        const char *identity = NULL;
        const char *reason = NULL;
        size_t size = 0;
        bool read =
            disk_reader().read(NULL, session->memory, input->path, input->limit, &bytes, &size, &identity, &reason);
        uint64_t digest = digest_of(read, bytes, size);
        changed = changed || digest != input->compiled;
        settled = settled && digest == input->seen;
        input->seen = digest;
    }
    file->due = changed && settled;
    return CLI_OK;
}

static void wait_for(uint64_t milliseconds) {
#ifdef _WIN32
    Sleep((DWORD)milliseconds);
#else
    struct timespec delay = {(time_t)(milliseconds / 1000), (long)(milliseconds % 1000) * 1000000};
    (void)nanosleep(&delay, NULL);
#endif
}

static int run_watch(cli_session *session) {
    uint64_t interval = 100;
    cli_strings places = {0};
    if (!cli_number(session, "--interval", 1, 60000, &interval) || !packing_places(session, &places)) {
        return CLI_USAGE;
    }
    watched_file *files = arena_alloc(session->lasting, places.count, sizeof *files);
    for (size_t i = 0; i < places.count; i++) {
        if (disk_kind_of(session->lasting, session->operands.items[i]) != DISK_FILE) {
            return cli_fail(session, "cannot watch '%s': it is missing or is no file", session->operands.items[i]);
        }
        files[i] = (watched_file){.place = places.items[i], .due = true};
    }
    for (;;) {
        for (size_t i = 0; i < places.count; i++) {
            const char *path = session->operands.items[i];
            if (files[i].due && cli_isolated(session, repack, path, &files[i]) != CLI_OK) {
                (void)printf("left %s as it was\n", files[i].place);
            }
            if (files[i].unwritten.bytes && files[i].waited >= files[i].delay) {
                (void)cli_isolated(session, write_pack, path, &files[i]);
            }
            files[i].waited += interval;
            (void)fflush(stdout);
            (void)cli_isolated(session, look, path, &files[i]);
        }
        wait_for(interval);
    }
}

static const cli_option options[] = {
    PACKING_OPTIONS,
    {"--interval", NULL, "MS", "the time between looks at the files (default 100)"},
    {0},
};

const cli_command cli_watch = {
    .name = "watch",
    .operands = "FILE...",
    .min_operands = 1,
    .summary = "pack again on every save, for hot reload",
    .help = "It packs each file as `npcc pack` does, and again whenever the file or one that it imports changes.\n"
            "After an edit with a mistake it prints the diagnostics and keeps the last good pack. A pack is\n"
            "replaced in one step, so a game never reads half of one. If it cannot be written, that is\n"
            "tried again until it can. Stop it with Ctrl-C.",
    .options = options,
    .run = run_watch,
};
