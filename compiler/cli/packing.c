#include "cli/packing.h"

#include "emit/pack.h"
#include "support/files.h"

#include <npc/library.h>

const char *packing_file(arena *memory, const char *folder, const char *path, const char *extension) {
    size_t size = npc_path_file(path, extension, NULL, 0) + 1;
    char *file = arena_alloc(memory, size, 1);
    (void)npc_path_file(path, extension, file, size);
    return arena_format(memory, "%s%s%s", folder, *disk_file_name(folder) ? "/" : "", file);
}

/* NULL if it is not below. The file itself need not exist yet, and may be a link to anywhere. */
static const char *path_below(arena *memory, const char *root, const char *path) {
    const char *real_root = disk_real_path(memory, root);
    const char *folder = disk_real_path(memory, arena_format(memory, "%s.", disk_folder_of(memory, path)));
    size_t length = real_root && strcmp(real_root, "/") != 0 ? strlen(real_root) : 0;
    const char *file = folder ? arena_format(memory, "%s/%s", folder, disk_file_name(path)) : NULL;
    return real_root && file && strncmp(file, real_root, length) == 0 && file[length] == '/' ? file + length + 1 : NULL;
}

static const char *place_of(cli_session *session, const char *path) {
    arena *memory = session->lasting;
    const char *output = cli_value(session, "--output");
    const char *root = cli_value(session, "--root");
    if (!output) {
        return packing_file(memory, "", path, NPC_PACK_EXTENSION);
    }
    if (!root && session->operands.count == 1 && *disk_file_name(output) &&
        disk_kind_of(memory, output) != DISK_FOLDER) {
        return output;
    }
    const char *below = root ? path_below(memory, root, path) : disk_file_name(path);
    if (!below) {
        cli_usage_error(session, "'%s' is not below --root '%s'", path, root);
        return NULL;
    }
    return packing_file(memory, output, below, NPC_PACK_EXTENSION);
}

bool packing_places(cli_session *session, cli_strings *places) {
    map sources = {0};
    if (cli_value(session, "--root") && !cli_value(session, "--output")) {
        cli_usage_error(session, "--root needs --output");
        return false;
    }
    for (size_t i = 0; i < session->operands.count; i++) {
        const char *place = place_of(session, session->operands.items[i]);
        if (!place) {
            return false;
        }
        const char **other = (const char **)map_get(&sources, place);
        if (other) {
            cli_usage_error(session, "'%s' and '%s' would both be packed to '%s'; --root keeps their folders apart",
                            *other, session->operands.items[i], place);
            return false;
        }
        map_put(session->lasting, &sources, place, (void *)&session->operands.items[i]);
        PUSH(session->lasting, *places, place);
    }
    return true;
}

bool packing_make(cli_session *session, const program *checked, arena *keep, cli_output *output) {
    const unit *file = checked->main;
    if (file->behaviors.count == 0) {
        cli_fail(session, "%s has no behavior to pack", file->source->path);
        return false;
    }
    lower_options options = {.strip_debug = cli_flag(session, "--no-debug")};
    text pack = {.memory = session->memory};
    bool made = emit_pack((const behavior *const *)file->behaviors.items, file->behaviors.count, &options,
                          &session->found, &pack);
    if (!cli_report(session) || !made) {
        return false;
    }
    output->bytes = keep == session->memory ? pack.bytes : arena_copy(keep, pack.bytes, pack.length);
    output->size = pack.length;
    return true;
}
