/* The .npc files that are not open: where they are, and which of them an edit or a name may concern. */
#include "tools/lsp/server.h"

#include "support/files.h"

#include <string.h>

enum { MAX_FOLDERS_LISTED = 50000 };

void add_workspace_folder(lsp_server *server, const char *uri) {
    if (uri && strncmp(uri, "file:", 5) == 0) {
        json_object_set_new_nocheck(server->space.folders,
                                    plain_path(&server->scratch, path_of_uri(&server->scratch, uri)), json_null());
    }
    server->space.listed = false;
}

json_t *did_change_folders(request *asked) {
    const json_t *removed = member_at(asked->params, "event.removed");
    const json_t *added = member_at(asked->params, "event.added");
    for (size_t i = 0; i < json_array_size(removed); i++) {
        const char *uri = string_at(json_array_get(removed, i), "uri");
        json_object_del(asked->server->space.folders,
                        uri ? plain_path(asked->memory, path_of_uri(asked->memory, uri)) : NULL);
    }
    for (size_t i = 0; i < json_array_size(added); i++) {
        add_workspace_folder(asked->server, string_at(json_array_get(added, i), "uri"));
    }
    asked->server->space.listed = false;
    return NULL;
}

bool is_below(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return length > 0 && strncmp(path, folder, length) == 0 && (path[length] == '/' || folder[length - 1] == '/');
}

bool is_in_workspace(lsp_server *server, const char *identity) {
    const char *folder = NULL;
    const json_t *unused = NULL;
    json_object_foreach(server->space.folders, folder, unused) {
        if (is_below(identity, identity_of(server, &server->scratch, folder))) {
            return true;
        }
    }
    return false;
}

bool is_source_name(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && strcmp(dot, ".npc") == 0;
}

/* A build tree holds only copies. */
static bool is_worth_entering(arena *memory, const char *path) {
    const char *name = disk_file_name(path);
    return name[0] != '.' && strcmp(name, "node_modules") != 0 &&
           disk_kind_of(memory, arena_format(memory, "%s/CMakeCache.txt", path)) == DISK_MISSING;
}

/* Adds copies of the paths of the sources in the folder to `files`, and its folders to `below` unless that is NULL. */
static void list_folder(arena *scratch, const char *folder, arena *memory, path_list *files, path_list *below) {
    disk_entries entries = disk_list_folder(scratch, folder);
    for (size_t i = 0; i < entries.count; i++) {
        const disk_entry *entry = &entries.items[i];
        if (entry->is_folder ? !below : !is_source_name(entry->name)) {
            continue;
        }
        const char *path =
            plain_path(entry->is_folder ? scratch : memory, arena_format(scratch, "%s/%s", folder, entry->name));
        if (!entry->is_folder) {
            PUSH(memory, *files, path);
        } else if (is_worth_entering(scratch, path)) {
            PUSH(scratch, *below, path);
        }
    }
}

static void list_workspace(lsp_server *server) {
    workspace *space = &server->space;
    arena *scratch = &server->scratch;
    arena_free(&space->memory);
    space->files = (path_list){0};
    space->listed = true;
    path_list folders = {0};
    const char *root = NULL;
    const json_t *unused = NULL;
    json_object_foreach(space->folders, root, unused) {
        PUSH(scratch, folders, root);
    }
    map entered = {0}; /* a link may lead back */
    for (size_t i = 0; i < folders.count && i < MAX_FOLDERS_LISTED; i++) {
        const char *identity = identity_of(server, scratch, folders.items[i]);
        if (!map_get(&entered, identity)) {
            map_put(scratch, &entered, identity, server);
            list_folder(scratch, folders.items[i], &space->memory, &space->files, &folders);
        }
    }
}

path_list workspace_files(lsp_server *server, bool list_again) {
    arena *memory = &server->scratch;
    path_list all = {0};
    for (const document *open = server->documents; open; open = open->next) {
        PUSH(memory, all, open->path);
    }
    if (!server->options.no_disk && (!server->space.listed || (list_again && !server->client.watchers))) {
        list_workspace(server);
    }
    for (size_t i = 0; i < server->space.files.count; i++) {
        PUSH(memory, all, server->space.files.items[i]);
    }
    /* A document outside the workspace has its own folder as one. */
    for (const document *open = server->documents; open && !server->options.no_disk; open = open->next) {
        if (strncmp(open->uri, "file:", 5) == 0 && !is_in_workspace(server, open->identity)) {
            list_folder(memory, disk_folder_of(memory, open->path), memory, &all, NULL);
        }
    }
    map seen = {0};
    path_list distinct = {0};
    for (size_t i = 0; i < all.count; i++) {
        const char *identity = identity_of(server, memory, all.items[i]);
        if (!map_get(&seen, identity)) {
            map_put(memory, &seen, identity, server);
            PUSH(memory, distinct, arena_format(memory, "%s", all.items[i]));
        }
    }
    return distinct;
}

path_list files_with_word(lsp_server *server, const char *word) {
    path_list all = workspace_files(server, true);
    path_list having = {0};
    for (size_t i = 0; i < all.count; i++) {
        file_content file = read_content(server, &server->scratch, all.items[i]);
        if (file.bytes && strstr(file.bytes, word)) {
            PUSH(&server->scratch, having, all.items[i]);
        }
    }
    return having;
}

/* An import ends with the file's name and a quote. Compiling a file that only seems to have one does no harm. */
void queue_importers(lsp_server *server, const char *path) {
    arena *memory = &server->scratch;
    path_list all = workspace_files(server, false);
    if (all.count == 1) {
        return;
    }
    file_content *files = arena_alloc(memory, all.count, sizeof *files);
    for (size_t i = 0; i < all.count; i++) {
        files[i] = read_content(server, memory, all.items[i]);
    }
    path_list imported = {0};
    PUSH(memory, imported, path);
    for (size_t next = 0; next < imported.count; next++) {
        const char *ending = arena_format(memory, "%s\"", disk_file_name(imported.items[next]));
        for (size_t i = 0; i < all.count; i++) {
            if (files[i].bytes && strstr(files[i].bytes, ending)) {
                files[i].bytes = NULL;
                PUSH(memory, imported, files[i].path);
                json_object_set_new_nocheck(server->space.due, files[i].path, json_null());
            }
        }
    }
}
