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

typedef struct library_buffer {
    const npc_allocator *allocator;
    char *bytes;
    size_t size, room;
    npc_result result;
} library_buffer;

static bool library_append(void *user, const void *bytes, size_t size) {
    library_buffer *buffer = user;
    if (buffer->result == NPC_OK && size > NPC_MAX_PACK_BYTES - buffer->size) {
        buffer->result = NPC_ERROR_INVALID;
    }
    if (buffer->result != NPC_OK || size == 0) {
        return buffer->result == NPC_OK;
    }
    if (size > buffer->room - buffer->size) {
        size_t room = buffer->size + (size > buffer->size ? size : buffer->size);
        char *grown = buffer->allocator->allocate(buffer->allocator->user, room);
        if (!grown) {
            buffer->result = NPC_ERROR_MEMORY;
            return false;
        }
        if (buffer->bytes) {
            memcpy(grown, buffer->bytes, buffer->size);
        }
        npc_library_release(buffer->allocator, buffer->bytes, buffer->room);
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

npc_result npc_library_read_pack(const library_source *source, const char *path, const char *name, npc_pack **pack,
                                 npc_error *error) {
    char file[LIBRARY_FILE_ROOM];
    (void)npc_path_file(path, NPC_PACK_EXTENSION, file, sizeof file);
    library_buffer buffer = {.allocator = &source->allocator};
    bool read = source->desc.read && source->desc.read(source->desc.user, file, (npc_writer){library_append, &buffer});
    npc_result result = buffer.result == NPC_OK && !read ? NPC_ERROR_IO : buffer.result;
    npc_error why = {""};
    const char *reason = why.message;
    if (result == NPC_OK) {
        result = npc_pack_open(buffer.bytes, buffer.size, name, &source->allocator, pack, &why);
    } else {
        reason = library_unread_reason(source, result);
    }
    npc_library_release(&source->allocator, buffer.bytes, buffer.room);
    if (result != NPC_OK) {
        (void)snprintf(error->message, sizeof error->message, "%.200s: %.300s", file, reason);
    }
    return result;
}
