/* Reading a command's inputs and writing its results. */
#include "cli/cli.h"

#include "support/files.h"

#include <errno.h>
#include <stdio.h>

bool cli_read(cli_session *session, const char *path, size_t limit, const char **bytes, size_t *size) {
    const char *identity = NULL;
    const char *reason = "unknown cause";
    if (!disk_reader().read(NULL, session->memory, path, limit, bytes, size, &identity, &reason)) {
        cli_fail(session, "cannot read '%s': %s", path, reason);
        return false;
    }
    if (*size > limit) {
        cli_fail(session, "'%s' is larger than %llu bytes [limit]", path, (unsigned long long)limit);
        return false;
    }
    return true;
}

/* An output on its way to its place. */
typedef struct staged {
    const char *place; /* with links followed */
    const char *draft; /* the file that holds the new bytes, or NULL */
    bool stream;       /* stdout, a pipe or a device, which cannot be replaced */
} staged;

static bool refuse(const cli_session *session, const char *path, const char *reason) {
    cli_fail(session, "cannot write '%s': %s", path, reason);
    return false;
}

static bool write_and_close(FILE *file, const cli_output *output) {
    if (!file) {
        return false;
    }
    bool written = output->size == 0 || fwrite(output->bytes, 1, output->size, file) == output->size;
    return (file == stdout ? fflush(file) : fclose(file)) == 0 && written;
}

static bool holds_already(arena *memory, const cli_output *output) {
    FILE *file = disk_open(memory, output->path, "rb");
    if (!file) {
        return false;
    }
    char piece[16384];
    size_t compared = 0;
    size_t got = sizeof piece;
    bool same = true;
    while (same && got == sizeof piece) {
        got = fread(piece, 1, sizeof piece, file);
        same = got <= output->size - compared &&
               (got == 0 || memcmp(piece, (const char *)output->bytes + compared, got) == 0);
        compared += got;
    }
    (void)fclose(file);
    return same && compared == output->size;
}

/* The name is new, so two runs that write the same output do not mix their bytes. */
static FILE *open_draft(arena *memory, staged *stage) {
    enum { ATTEMPTS = 1000 };
    for (int i = 0; i < ATTEMPTS; i++) {
        const char *path = arena_format(memory, "%s.%d.tmp", stage->place, i);
        if (disk_kind_of(memory, path) != DISK_MISSING) {
            errno = EEXIST;
            continue;
        }
#ifdef __MINGW32__ /* msvcrt.dll does not know "x" */
        FILE *file = disk_open(memory, path, "wb");
#else
        FILE *file = disk_open(memory, path, "wbx");
#endif
        if (file || errno != EEXIST) {
            stage->draft = file ? path : NULL;
            return file;
        }
    }
    return NULL;
}

static bool stage_output(const cli_session *session, const map *operands, const cli_output *output, staged *stage) {
    arena *memory = session->memory;
    disk_kind kind = strcmp(output->path, "-") == 0 ? DISK_DEVICE : disk_kind_of(memory, output->path);
    if (kind == DISK_DEVICE) {
        stage->stream = true;
        return true;
    }
    if (kind == DISK_FOLDER) {
        return refuse(session, output->path, "it is a folder");
    }
    const char *real = disk_real_path(memory, output->path);
    if (real && map_get(operands, real)) {
        return refuse(session, output->path, "it is an input of this command");
    }
    if (real && holds_already(memory, output)) {
        return true;
    }
    stage->place = real ? real : output->path;
    if (!disk_make_folders(memory, disk_folder_of(memory, stage->place)) ||
        !write_and_close(open_draft(memory, stage), output)) {
        return refuse(session, output->path, strerror(errno));
    }
    return true;
}

static bool commit_output(const cli_session *session, const cli_output *output, staged *stage) {
    bool done = true;
    if (stage->stream) {
        bool standard = strcmp(output->path, "-") == 0;
        done = write_and_close(standard ? stdout : disk_open(session->memory, output->path, "wb"), output);
    } else if (stage->draft) {
        done = disk_replace(session->memory, stage->draft, stage->place);
        stage->draft = done ? NULL : stage->draft;
    }
    return done || refuse(session, output->path, strerror(errno));
}

bool cli_write(cli_session *session, const cli_output *outputs, size_t count) {
    arena *memory = session->memory;
    map operands = {0};
    for (size_t i = 0; i < session->operands.count; i++) {
        const char *real = disk_real_path(memory, session->operands.items[i]);
        if (real) {
            map_put(memory, &operands, real, session);
        }
    }
    staged *stages = arena_alloc(memory, count, sizeof *stages);
    bool fine = true;
    for (size_t i = 0; fine && i < count; i++) {
        fine = stage_output(session, &operands, &outputs[i], &stages[i]);
    }
    /* A stream can still refuse its bytes, so streams go before any file is replaced. */
    for (size_t i = 0; fine && i < count; i++) {
        fine = !stages[i].stream || commit_output(session, &outputs[i], &stages[i]);
    }
    for (size_t i = 0; i < count; i++) {
        fine = fine && (stages[i].stream || commit_output(session, &outputs[i], &stages[i]));
        if (stages[i].draft) {
            (void)disk_remove(memory, stages[i].draft);
        }
    }
    return fine;
}

bool cli_write_text(cli_session *session, const char *path, const text *content) {
    cli_output output = {path ? path : "-", text_string(content), content->length};
    return cli_write(session, &output, 1);
}

bool cli_rewrite(cli_session *session, const char *path, const text *content) {
    arena *memory = session->memory;
    if (disk_kind_of(memory, path) != DISK_FILE) {
        return refuse(session, path, "it is not a plain file");
    }
    FILE *trial = disk_open(memory, path, "r+b");
    if (!trial || fclose(trial) != 0) {
        return refuse(session, path, strerror(errno));
    }
    cli_output output = {path, text_string(content), content->length};
    staged stage = {0};
    bool fine = stage_output(session, &(map){0}, &output, &stage);
    if (fine && stage.draft && !disk_copy_permissions(stage.place, stage.draft)) {
        fine = refuse(session, path, strerror(errno));
    }
    fine = fine && commit_output(session, &output, &stage);
    if (stage.draft) {
        (void)disk_remove(memory, stage.draft);
    }
    return fine;
}

void cli_add_sources(cli_session *session, const program *checked, cli_strings *paths) {
    for (size_t i = 0; i < checked->units.count; i++) {
        const char *path = checked->units.items[i]->source->path;
        PUSH(session->lasting, *paths, arena_copy(session->lasting, path, strlen(path)));
    }
}

void cli_add_outputs(cli_session *session, const cli_output *outputs, size_t count, cli_strings *paths) {
    for (size_t i = 0; i < count && cli_flag(session, "--depfile-outputs"); i++) {
        PUSH(session->lasting, *paths, outputs[i].path);
    }
}

static void add_make_path(text *out, const char *path) {
    for (const char *at = path; *at; at++) {
        if (*at == ' ' || *at == '#' || *at == '\t') {
            text_add(out, "\\");
        } else if (*at == '$') {
            text_add(out, "$");
        }
        text_append(out, at, 1);
    }
}

cli_output cli_depfile(cli_session *session, const char *path, const char *target, const cli_strings *inputs) {
    text rule = {.memory = session->memory};
    text empty_rules = {.memory = session->memory}; /* so that Make goes on when an input has been deleted */
    map listed = {0};
    add_make_path(&rule, target);
    text_add(&rule, ":");
    for (size_t i = 0; i < inputs->count; i++) {
        const char *input = disk_absolute_path(session->memory, inputs->items[i]);
        if (!map_get(&listed, input)) {
            map_put(session->memory, &listed, input, session);
            text_add(&rule, " \\\n  ");
            add_make_path(&rule, input);
            add_make_path(&empty_rules, input);
            text_add(&empty_rules, ":\n");
        }
    }
    text_format(&rule, "\n%s", text_string(&empty_rules));
    return (cli_output){path, text_string(&rule), rule.length};
}
