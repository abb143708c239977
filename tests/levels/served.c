#include "support/unit.h"

#include "levels/served.h"

#include <stdio.h>

npc_error error;

bool serve(void *user, const char *path, npc_writer into) {
    const served *file = user;
    while (file->path && strcmp(file->path, path) != 0) {
        file++;
    }
    bool taken = file->path && into.write(into.user, file->head, strlen(file->head));
    size_t length = file->middle ? strlen(file->middle) : 0;
    for (size_t i = 0; taken && i < file->times; i++) {
        taken = into.write(into.user, file->middle, length);
    }
    return taken && (!file->tail || into.write(into.user, file->tail, strlen(file->tail)));
}

static bool list(void *user, const char *folder, void (*found)(void *, const char *, bool), void *context) {
    size_t length = strlen(folder);
    for (const served *file = user; file->path; file++) {
        if (strncmp(file->path, folder, length) == 0 && file->path[length] == '/') {
            found(context, file->path + length + 1, false);
        }
    }
    return true;
}

npc_level *read_level(served *all) {
    npc_level_files files = {serve, list, all};
    const char *folder = "p";
    npc_prefabs *prefabs = NULL;
    npc_level *level = NULL;
    assert_int_equal(npc_prefabs_read(&folder, 1, &files, &prefabs, &error), NPC_OK);
    npc_result result = npc_level_read(&all[0].path, 1, prefabs, &files, &level, &error);
    assert_true((result == NPC_OK) == (level != NULL));
    npc_prefabs_free(prefabs);
    return level;
}

void assert_refused(served *all, const char *part) {
    assert_null(read_level(all));
    if (!strstr(error.message, part)) {
        fail_msg("\"%s\" is not in: %s", part, error.message);
    }
}

void assert_properties_are(const npc_level_object *object, const char *expected) {
    char all[512] = "";
    for (size_t i = 0, length = 0; i < object->property_count; i++) {
        const char *name = object->properties[i].name;
        length += (size_t)snprintf(all + length, sizeof all - length, " %s=", name);
        length += npc_value_format(npc_level_property_value(object, name), all + length, sizeof all - length);
    }
    assert_string_equal(all, expected);
}
