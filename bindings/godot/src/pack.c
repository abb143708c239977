#include "pack.h"

#include <stdlib.h>

typedef struct opened_pack {
    struct opened_pack *next;
    npc_pack *tables;
    char name[];
} opened_pack;

const char *pack_title(const pack *self) {
    gd_ref path = gd_get(gd_self(self), "resource_path");
    return gd_true(path) ? gd_text(path) : "the pack";
}

gd_ref pack_behavior_names(const pack *self) {
    size_t size = 0, count = 0;
    const void *bytes = gd_to_bytes(&self->bytes, &size);
    gd_ref list = gd_new(GD(PACKED_STRING_ARRAY));
    if (npc_pack_list(bytes, size, NULL, 0, &count, NULL) == NPC_OK) {
        const char **names = gd_scratch(count * sizeof *names);
        npc_pack_list(bytes, size, names, count, &count, NULL);
        for (size_t i = 0; i < count; i++) {
            gd_call(list, "append", gd_string(names[i]));
        }
    }
    return list;
}

const char *pack_open(const pack *self, const char *name, npc_pack **tables) {
    size_t size = 0;
    const void *bytes = gd_to_bytes(&self->bytes, &size);
    npc_error error;
    if (size == 0) {
        return gd_format("%s has no behavior, or has never compiled", pack_title(self));
    }
    if (npc_pack_open(bytes, size, *name ? name : NULL, NULL, tables, &error) != NPC_OK) {
        return gd_format("%s: %s", pack_title(self), error.message);
    }
    return NULL;
}

const char *pack_behavior(pack *self, const char *name, const npc_behavior **behavior) {
    opened_pack *found = self->opened;
    while (found && strcmp(found->name, name) != 0) {
        found = found->next;
    }
    if (!found) {
        npc_pack *tables = NULL;
        const char *why = pack_open(self, name, &tables);
        if (why) {
            return why;
        }
        found = gd_allocate(sizeof *found + strlen(name) + 1);
        found->next = self->opened;
        found->tables = tables;
        memcpy(found->name, name, strlen(name) + 1);
        self->opened = found;
    }
    *behavior = npc_pack_behavior(found->tables);
    return NULL;
}

static void close_opened(pack *self) {
    while (self->opened) {
        opened_pack *gone = self->opened;
        self->opened = gone->next;
        npc_pack_close(gone->tables);
        free(gone);
    }
}

static gd_ref build_path_of(gd_ref source) {
    return gd_string(gd_format("res://.godot/npc/%s" NPC_PACK_EXTENSION, gd_text(gd_call(source, "md5_text"))));
}

void pack_follow_editor(pack *self) {
    gd_ref path = build_path_of(gd_get(gd_self(self), "resource_path"));
    if (!gd_true(gd_call_static("FileAccess", "file_exists", path))) {
        return;
    }
    gd_ref built = gd_call_static("FileAccess", "get_file_as_bytes", path);
    if (gd_true(built) && !gd_true(gd_apply(built, EQUAL, &self->built))) {
        gd_keep(&self->built, built);
        gd_set(gd_self(self), "bytes", built);
    }
}

static void bytes_changed(void *instance) {
    pack *self = instance;
    close_opened(self);
    if (self->edition++ == 0) {
        gd_keep(&self->built, &self->bytes);
    }
    gd_call(gd_self(self), "emit_changed");
}

static void destroy(void *instance) {
    pack *self = instance;
    close_opened(self);
    gd_drop(&self->built);
}

static gd_ref get_behavior_names(void *self, gd_arguments arguments) {
    (void)arguments;
    return pack_behavior_names(self);
}

static gd_ref get_build_path(void *self, gd_arguments arguments) {
    (void)self;
    return build_path_of(arguments.at[0]);
}

static const gd_method methods[] = {
    {.name = "get_behavior_names", .function = get_behavior_names, .result = GD_RETURNS(PACKED_STRING_ARRAY)},
    {.name = "get_build_path",
     .function = get_build_path,
     .result = GD_RETURNS(STRING),
     .parameters = {GD_TAKES("source", STRING)},
     .flags = GDEXTENSION_METHOD_FLAG_STATIC},
    {0},
};

static const gd_property properties[] = {
    {{.name = "bytes", .type = GD(PACKED_BYTE_ARRAY), .usage = GD_USAGE_STORAGE}, offsetof(pack, bytes), bytes_changed},
    {.offset = 0},
};

const gd_class pack_class = {
    .name = "NpcPack",
    .parent = "Resource",
    .size = sizeof(pack),
    .methods = methods,
    .properties = properties,
    .destroy = destroy,
};
