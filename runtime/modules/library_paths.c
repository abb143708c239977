/* The behavior library: from a path to a file, and from the file to a pack. */
#include "library_private.h"

#include <stdio.h>

enum { LIBRARY_FILE_ROOM = NPC_MAX_PATH_BYTES + sizeof NPC_PACK_EXTENSION };

/* A `#` is part of the file's name unless a behavior's name follows it, as in "guard #2.npc". */
const char *npc_path_behavior(const char *path) {
    static const char name_bytes[] = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const char *mark = path ? strrchr(path, '#') : NULL;
    if (!mark || mark[1] == '\0' || (mark[1] >= '0' && mark[1] <= '9')) {
        return NULL;
    }
    return mark[1 + strspn(mark + 1, name_bytes)] == '\0' ? mark + 1 : NULL;
}

static size_t library_stem_length(const char *path) {
    const char *name = npc_path_behavior(path);
    size_t length = name ? (size_t)(name - 1 - path) : strlen(path);
    for (size_t i = length; i > 0 && path[i - 1] != '/' && path[i - 1] != '\\'; i--) {
        if (path[i - 1] == '.') {
            return i - 1;
        }
    }
    return length;
}

size_t npc_path_file(const char *path, const char *extension, char *file, size_t size) {
    path = path ? path : "";
    extension = extension ? extension : "";
    size_t stem = library_stem_length(path);
    size_t length = stem + strlen(extension);
    if (!file || size == 0) {
        return length;
    }
    size_t written = length < size ? length : size - 1;
    for (size_t i = 0; i < written; i++) {
        file[i] = *(i >= stem ? &extension[i - stem] : path[i] == '\\' ? "/" : &path[i]);
    }
    file[written] = '\0';
    return length;
}

bool npc_library_same_file(const char *path, const char *other) {
    char files[2][LIBRARY_FILE_ROOM];
    (void)npc_path_file(path, "", files[0], sizeof files[0]);
    (void)npc_path_file(other, "", files[1], sizeof files[1]);
    return strcmp(files[0], files[1]) == 0;
}

static bool library_append(void *user, const void *bytes, size_t size) {
    library_file *buffer = user;
    const npc_allocator *allocator = &buffer->source->allocator;
    if (buffer->result == NPC_OK && size > NPC_MAX_PACK_BYTES - buffer->size) {
        buffer->result = NPC_ERROR_INVALID;
    }
    if (buffer->result != NPC_OK || size == 0) {
        return buffer->result == NPC_OK;
    }
    if (size > buffer->room - buffer->size) {
        size_t room = buffer->size + (size > buffer->size ? size : buffer->size);
        char *grown = allocator->allocate(allocator->user, room);
        if (!grown) {
            buffer->result = NPC_ERROR_MEMORY;
            return false;
        }
        if (buffer->bytes) {
            memcpy(grown, buffer->bytes, buffer->size);
        }
        npc_library_release(allocator, buffer->bytes, buffer->room);
        buffer->bytes = grown;
        buffer->room = room;
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    return true;
}

static const char *library_unread_reason(const library_source *source, npc_result result) {
    if (!source->desc.read) {
        return "the path is not linked, and the library has no `read` callback";
    }
    if (result == NPC_ERROR_IO) {
        return "the file cannot be read";
    }
    return result == NPC_ERROR_MEMORY ? "no memory to read the file" : "the file is larger than a pack may be";
}

void npc_library_file_read(library_file *file, const library_source *source, const char *path) {
    *file = (library_file){.source = source};
    (void)npc_path_file(path, NPC_PACK_EXTENSION, file->name, sizeof file->name);
    bool read =
        source->desc.read && source->desc.read(source->desc.user, file->name, (npc_writer){library_append, file});
    file->result = file->result == NPC_OK && !read ? NPC_ERROR_IO : file->result;
}

npc_result npc_library_file_open(const library_file *file, const char *name, npc_pack **pack, npc_error *error) {
    npc_error why = {""};
    npc_result result = file->result == NPC_OK
                            ? npc_pack_open(file->bytes, file->size, name, &file->source->allocator, pack, &why)
                            : file->result;
    if (result != NPC_OK) {
        (void)snprintf(error->message, sizeof error->message, "%.200s: %.300s", file->name,
                       file->result == NPC_OK ? why.message : library_unread_reason(file->source, result));
    }
    return result;
}

void npc_library_file_free(library_file *file) {
    npc_library_release(&file->source->allocator, file->bytes, file->room);
}

npc_result npc_library_read_pack(const library_source *source, const char *path, const char *name, npc_pack **pack,
                                 npc_error *error) {
    library_file file;
    npc_library_file_read(&file, source, path);
    npc_result result = npc_library_file_open(&file, name, pack, error);
    npc_library_file_free(&file);
    return result;
}
