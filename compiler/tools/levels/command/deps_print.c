/* npcc deps: what levels need, for people and as JSON. */
#include "tools/levels/command/deps.h"

static void add_count(text *out, size_t count, const char *one, const char *several) {
    text_format(out, "%lu %s", (unsigned long)count, count == 1 ? one : several);
}

void deps_print_text(deps_levels levels, text *out) {
    for (size_t l = 0; l < levels.count; l++) {
        const npc_level *level = levels.items[l].is;
        text_format(out, "%s: ", levels.items[l].path);
        add_count(out, level->object_count, "object, ", "objects, ");
        add_count(out, level->class_count, "class, ", "classes, ");
        add_count(out, level->behavior_count, "behavior\n", "behaviors\n");
        for (size_t i = 0; i < level->behavior_count; i++) {
            const npc_level_behavior *needed = &level->behaviors[i];
            text_format(out, "  %10lu  %s", (unsigned long)needed->need.id,
                        needed->need.path ? needed->need.path : "(a manual id)");
            for (size_t p = 0; p < needed->prefab_count; p++) {
                text_format(out, "%s%s", p == 0 ? "  for " : ", ", needed->prefabs[p]);
            }
            text_add(out, "\n");
        }
    }
}

static void add_string(text *out, const char *string) {
    text_add(out, string ? "\"" : "null");
    for (const char *at = string; at && *at; at++) {
        if ((unsigned char)*at < ' ') {
            text_format(out, "\\u%04x", (unsigned)*at);
        } else {
            text_add(out, *at == '"' || *at == '\\' ? "\\" : "");
            text_append(out, at, 1);
        }
    }
    text_add(out, string ? "\"" : "");
}

static void add_behavior(text *out, const npc_level_behavior *needed) {
    text_add(out, "{\"path\": ");
    add_string(out, needed->need.path);
    text_format(out, ", \"id\": %lu, \"prefabs\": [", (unsigned long)needed->need.id);
    for (size_t i = 0; i < needed->prefab_count; i++) {
        text_add(out, i > 0 ? ", " : "");
        add_string(out, needed->prefabs[i]);
    }
    text_add(out, "]}");
}

static void add_level(text *out, const npc_level *level, const char *indent) {
    text_format(out, "{\n%s  \"types\": {", indent);
    for (size_t i = 0; i < level->class_count; i++) {
        text_add(out, i > 0 ? ", " : "");
        add_string(out, level->classes[i].name);
        text_format(out, ": %lu", (unsigned long)level->classes[i].object_count);
    }
    text_format(out, "},\n%s  \"behaviors\": [", indent);
    for (size_t i = 0; i < level->behavior_count; i++) {
        text_format(out, "%s\n%s    ", i > 0 ? "," : "", indent);
        add_behavior(out, &level->behaviors[i]);
    }
    if (level->behavior_count > 0) {
        text_format(out, "\n%s  ", indent);
    }
    text_format(out, "],\n%s  \"missing_prefabs\": [", indent);
    for (size_t i = 0, missing = 0; i < level->class_count; i++) {
        if (!level->classes[i].prefab) {
            text_add(out, missing++ > 0 ? ", " : "");
            add_string(out, level->classes[i].name);
        }
    }
    text_format(out, "]\n%s}", indent);
}

void deps_print_json(deps_levels levels, text *out) {
    if (levels.count == 1) {
        add_level(out, levels.items[0].is, "");
        text_add(out, "\n");
        return;
    }
    for (size_t i = 0; i < levels.count; i++) {
        text_add(out, i == 0 ? "{\n  " : ",\n  ");
        add_string(out, levels.items[i].path);
        text_add(out, ": ");
        add_level(out, levels.items[i].is, "  ");
    }
    text_add(out, "\n}\n");
}
