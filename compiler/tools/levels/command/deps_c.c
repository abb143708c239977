/* npcc deps --emit: one C file with the tables that levels need, and a header with their typed API. */
#include "emit/emitter.h"
#include "support/files.h"
#include "tools/levels/command/deps.h"

bool deps_c_begin(cli_session *session, const char *path, deps_c *out) {
    const char *prefix = cli_value(session, "--prefix");
    *out = (deps_c){disk_file_name(path),
                    prefix ? prefix : disk_file_name(path),
                    {.memory = session->lasting},
                    {.memory = session->lasting},
                    {.memory = session->lasting}};
    const char *const words[] = {out->name, out->prefix};
    for (size_t i = 0; i < 2; i++) {
        if (emit_prefix_fault(words[i])) {
            cli_usage_error(session, "C names would start with '%s', which %s", words[i], emit_prefix_fault(words[i]));
            return false;
        }
    }
    text_format(&out->source, "/* The behaviors of the level %s. Written by npcc; edits here will be lost. */\n\n",
                out->name);
    text_format(&out->source, "#include \"%s.level.h\"\n", out->name);
    text_format(&out->header,
                "/* The game's view of the level %s. Written by npcc; edits here will be lost. */\n"
                "#ifndef NPC_LEVEL_%s\n#define NPC_LEVEL_%s\n\n"
                "#include <npc/npc.h>\n#ifndef NPC_AMALGAMATED\n#include <npc/library.h>\n#endif\n",
                out->name, out->name, out->name);
    return true;
}

static const char *after_line_with(const text *content, const char *mark) {
    return strchr(strstr(text_string(content), mark), '\n') + 1;
}

/* Headers that share a declaration can be included together, so they can be one header too. */
bool deps_c_add(cli_session *session, const program *checked, behavior **behaviors, size_t count, deps_c *out) {
    unit file = *checked->main;
    program needed = {.main = &file};
    for (size_t i = 0; i < checked->units.count; i++) {
        PUSH(session->memory, needed.units, checked->units.items[i] == checked->main ? &file : checked->units.items[i]);
    }
    file.behaviors.items = behaviors;
    file.behaviors.count = count;
    emit_options options = {.prefix = out->prefix, .file_name = "level", .written = &out->written};
    options.strip_debug = cli_flag(session, "--no-debug");
    const emitted_c *result = emit_c(&needed, &options, &session->found);
    if (!cli_report(session) || !result) {
        return false;
    }
    const char *name = disk_file_name(file.source->path);
    text_add(&out->header, "\n/* ==== ");
    c_add_comment_text(&out->header, name, strlen(name));
    text_add(&out->header, " ==== */\n");
    text_add(&out->header, after_line_with(&result->header, "/*"));
    text_add(&out->source, after_line_with(&result->source, "#include"));
    return true;
}

static size_t add_links(const deps_links *links, deps_c *out) {
    map listed = {0};
    for (size_t i = 0; i < links->count; i++) {
        const deps_link *link = links->items[i];
        const char *key = arena_format(out->source.memory, "%lu %s", (unsigned long)link->manual_id, link->path);
        if (map_get(&listed, key)) {
            continue;
        }
        text_add(&out->source, listed.count == 0 ? "\nstatic const npc_link npcc_links[] = {\n    {\"" : "    {\"");
        map_put(out->source.memory, &listed, key, out);
        c_add_escaped(&out->source, link->path, strlen(link->path));
        text_format(&out->source, "\", %luU, &%s_%s},\n", (unsigned long)link->manual_id, out->prefix, link->behavior);
    }
    text_add(&out->source, listed.count > 0 ? "};\n" : "");
    return listed.count;
}

void deps_c_end(const deps_links *links, deps_c *out) {
    const char *name = out->name;
    unsigned long count = (unsigned long)add_links(links, out);
    const char *array = count > 0 ? "npcc_links" : "NULL";
    text_format(&out->source,
                "\nnpc_result %s_register_level(npc_world *world) {\n"
                "    return npc_register_links(world, %s, %lu);\n}\n"
                "\nnpc_result %s_load_level(npc_library *library, npc_load **report) {\n"
                "    return npc_library_load_links(library, \"%s\", %s, %lu, report);\n}\n",
                name, array, count, name, name, array, count);
    text_format(
        &out->header,
        "\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n"
        "/* Registers the level's behaviors that the world lacks, or none of them. */\n"
        "npc_result %s_register_level(npc_world *world);\n\n"
        "/* In its place: loads them into a library as the level \"%s\", to spawn by path. `report` may be NULL. */\n"
        "npc_result %s_load_level(npc_library *library, npc_load **report);\n"
        "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n",
        name, name, name);
}
