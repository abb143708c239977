/* The level scanner. The input's parts are files: the first digit in a file's name is its part's number. */
#include "fuzz/fuzz.h"

#include <npc/levels.h>

static bool read_part(void *user, const char *path, npc_writer into) {
    const fuzz_dice *input = user;
    const char *digit = strpbrk(path, "0123456789");
    const uint8_t *part = NULL;
    size_t size = 0;
    return digit && fuzz_part(input->data, input->size, (size_t)(*digit - '0'), &part, &size) &&
           into.write(into.user, part, size);
}

static bool list(void *user, const char *folder, void (*found)(void *, const char *, bool), void *context) {
    static const char *const prefabs[] = {"1.json", "2.json", "3.json"};
    static const char *const maps[] = {"map-4-7.tmx", "map-5--1.tmj", "\xc3\xa9t\xc3\xa9 4.json"};
    const fuzz_dice *input = user;
    const uint8_t *part = NULL;
    size_t size = 0;
    if (fuzz_part(input->data, input->size, 6, &part, &size)) {
        found(context, "6.tiled-project", false);
    }
    for (size_t i = 0; i < 3; i++) {
        if (strcmp(folder, "prefabs") != 0) {
            found(context, maps[i], false);
        } else if (fuzz_part(input->data, input->size, i + 1, &part, &size)) {
            found(context, prefabs[i], false);
        }
    }
    return true;
}

static void check_object(const npc_level *level, const npc_level_object *object) {
    char line[64];
    bool listed = !object->behavior.path && object->behavior.id == 0;
    for (size_t i = 0; i < level->behavior_count; i++) {
        listed = listed || level->needs[i].id == object->behavior.id;
    }
    FUZZ_REQUIRE(listed, "an object's behavior is not among the level's needs");
    (void)npc_level_describe(object, line, sizeof line);
    for (size_t i = 0; i < object->property_count; i++) {
        npc_value value = npc_level_property_value(object, object->properties[i].name);
        FUZZ_REQUIRE(value.type == object->properties[i].value.type, object->properties[i].name);
        (void)npc_value_format(value, line, sizeof line);
    }
}

void fuzz_level(const uint8_t *data, size_t size) {
    fuzz_dice input = {data, size, 0};
    npc_level_files files = {read_part, list, &input};
    const char *folder = "prefabs";
    const char *path = "levels/0";
    npc_prefabs *prefabs = NULL;
    npc_level *level = NULL;
    npc_error error;
    (void)npc_prefabs_read(&folder, 1, &files, &prefabs, &error);
    npc_level_desc desc = {
        .paths = &path, .path_count = 1, .prefabs = prefabs, .files = &files, .prefab_property = "kind"};
    npc_result result = npc_level_open(&desc, &level, &error);
    npc_prefabs_free(prefabs);
    FUZZ_REQUIRE(result == NPC_OK ? level != NULL : error.message[0] != '\0', "neither a level nor a reason");
    for (size_t i = 0; level && i < level->object_count; i++) {
        check_object(level, &level->objects[i]);
    }
    npc_level_free(level);
}
