/* An edit to a large import gives its shared header a new name. This removes the earlier ones. */
#include "cli/compilation.h"

#include "emit/emit_c.h"
#include "support/files.h"

enum { OPENING_BYTES = 1 << 20 }; /* a header's includes stand before its declarations */

static bool is_earlier_version(const compilation *all, const char *name) {
    size_t stem = emit_shared_stem(name);
    bool replaced = false;
    for (size_t i = 0; stem > 0 && i < all->outputs.count; i++) {
        const char *written = disk_file_name(all->outputs.items[i].path);
        if (strcmp(written, name) == 0) {
            return false;
        }
        replaced = replaced || (emit_shared_stem(written) == stem && strncmp(written, name, stem) == 0);
    }
    return replaced;
}

/* One that cannot be read may. */
static bool may_include(const char *path, const char *name, text *opening) {
    FILE *file = disk_open(opening->memory, path, "rb");
    opening->length = 0;
    bool read = file && disk_read_stream(file, OPENING_BYTES, opening);
    if (file) {
        (void)fclose(file);
    }
    return !read || (opening->length > 0 && strstr(text_string(opening), name));
}

/* The folder is listed anew: another npcc puts its header there before the shared ones that it includes. */
static bool is_included(arena *memory, const char *folder, const char *name) {
    disk_entries entries = disk_list_folder(memory, folder);
    text opening = {.memory = memory};
    for (size_t i = 0; i < entries.count; i++) {
        const char *other = entries.items[i].name;
        const char *ending = strrchr(other, '.');
        if (ending && strcmp(ending, ".h") == 0 && !entries.items[i].is_folder && emit_shared_stem(other) == 0 &&
            may_include(arena_format(memory, "%s%s", folder, other), name, &opening)) {
            return true;
        }
    }
    return false;
}

void compilation_remove_stale_headers(cli_session *session, const compilation *all) {
    arena *memory = session->memory;
    const char *folder = *all->folder ? all->folder : "./";
    disk_entries entries = disk_list_folder(memory, folder);
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name;
        if (is_earlier_version(all, name) && !is_included(memory, folder, name)) {
            (void)disk_remove(memory, arena_format(memory, "%s%s", folder, name));
        }
    }
}
