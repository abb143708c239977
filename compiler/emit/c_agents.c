/* What the game does with a behavior's agents, and with the instances of a group. */
#include "emit/emitter.h"

#include <inttypes.h>

static void add_keys_meaning(const emitter *e, const field_list *keys, text *meaning) {
    for (size_t i = 0; i < keys->count; i++) {
        type of = keys->items[i]->type;
        text_format(meaning, "%s: %s;", keys->items[i]->is.name,
                    of.base == NPC_TYPE_LIST ? c_type(e, of) : key_type_name(e->memory, of));
    }
}

/* ---- Groups and globals ---- */

/* A call of the runtime's, with the group's name filled in. */
typedef struct group_call {
    const char *name, *result, *parameters;
    const char *before, *after; /* the group's name */
} group_call;

static const group_call group_calls[] = {
    {"create", "npc_result", "npc_world *world, uint64_t id", "npc_instance_create(world", ", id"},
    {"destroy", "npc_result", "npc_world *world, uint64_t id", "npc_instance_destroy(world", ", id"},
    {"exists", "bool", "const npc_world *world, uint64_t id", "npc_instance_exists(world", ", id"},
    {"join", "npc_result", WORLD_AND_AGENT ", uint64_t id", "npc_join(world, agent", ", id"},
    {"leave", "npc_result", WORLD_AND_AGENT, "npc_leave(world, agent", ""},
    {"instance_of", "uint64_t", "const " WORLD_AND_AGENT, "npc_instance_of(world, agent", ""},
    {"members", "size_t", "const npc_world *world, uint64_t id, npc_agent *members, size_t room",
     "npc_instance_members(world", ", id, members, room"},
};

static void emit_instance_calls(emitter *e, c_owner owner) {
    for (size_t i = 0; i < sizeof group_calls / sizeof *group_calls; i++) {
        const group_call *call = &group_calls[i];
        c_open_function(e, call->result, c_claim(e, owner, c_name(e, "%s_%s", owner.name, call->name)),
                        call->parameters);
        text_format(e->out, "    return %s, \"%s\"%s);\n}\n\n", call->before, owner.name, call->after);
    }
    text_add(e->out, "/* For npc_spawn_desc.groups. */\n");
    c_open_function(e, "npc_membership", c_claim(e, owner, c_name(e, "%s_membership", owner.name)), "uint64_t id");
    text_format(e->out, "    npc_membership membership = {\"%s\", id};\n    return membership;\n}\n\n", owner.name);
}

void emit_group(emitter *e, const group_decl *subject) {
    c_owner owner = {subject->global ? "global" : "group", subject->is.name, subject->is.at};
    text meaning = {.memory = e->memory};
    add_keys_meaning(e, &subject->keys, &meaning);
    emit_list_types(e, &subject->keys);
    c_open_section(e, owner, text_string(&meaning));
    c_add_doc(e->out, "", subject->is.doc);
    if (!subject->global) {
        emit_instance_calls(e, owner);
    }
    for (size_t i = 0; i < subject->keys.count; i++) {
        emit_key(e, owner.name, subject->keys.items[i]);
    }
    c_close_section(e, owner, text_string(&meaning));
}

/* ---- Behaviors ---- */

static void emit_layer(emitter *e, const behavior *subject, const state *root) {
    c_owner owner = {"layer", root->is.name, root->is.at};
    c_add_doc(e->out, "", root->is.doc);
    c_open_function(e, "npc_result", c_claim(e, owner, c_name(e, "%s_layer_%s", subject->is.name, owner.name)),
                    WORLD_AND_AGENT ", npc_layer_info *info");
    text_format(e->out, "    return npc_inspect_layer_for(world, agent, \"%s\", info);\n}\n\n", owner.name);
}

/* Macros, as an id need not fit an int. */
static void emit_state_ids(emitter *e, const behavior *subject, const npc_behavior *tables) {
    text_add(e->out, "/* For npc_in_state and npc_agent_info.leaf. */\n");
    for (size_t i = 1; i < subject->states.count; i++) {
        const state *each = subject->states.items[i];
        c_owner owner = {"state", each->path, each->is.at};
        c_add_doc(e->out, "", each->is.doc);
        text_format(e->out, "#define %s 0x%08" PRIx32 "U\n",
                    c_claim(e, owner, c_name(e, "%s_state_%s", subject->is.name, each->path)),
                    tables ? tables->states[i].id : 0);
    }
    text_add(e->out, "\n");
}

static const char *behavior_meaning(const emitter *e, const behavior *subject) {
    text meaning = {.memory = e->memory};
    add_keys_meaning(e, &subject->keys, &meaning);
    for (size_t i = 0; i < subject->states.count; i++) {
        text_format(&meaning, "%s/%u;", subject->states.items[i]->is.name, (unsigned)subject->states.items[i]->depth);
    }
    return text_string(&meaning);
}

void emit_accessors(emitter *e, const behavior *subject, const npc_behavior *tables) {
    c_owner owner = {"behavior", subject->is.name, subject->is.at};
    const char *meaning = behavior_meaning(e, subject);
    const char *name = c_claim(e, owner, c_name(e, "%s", owner.name));
    emit_list_types(e, &subject->keys);
    c_open_section(e, owner, meaning);
    c_add_doc(e->out, "", subject->is.doc);
    text_format(e->out, "extern const npc_behavior %s;\n\n", name);
    c_open_function(e, "npc_result", c_claim(e, owner, c_name(e, "%s_spawn", owner.name)),
                    "npc_world *world, const npc_spawn_desc *desc, npc_agent *agent");
    text_format(e->out, "    return npc_spawn(world, &%s, desc, agent);\n}\n\n", name);
    emit_state_ids(e, subject, tables);
    for (size_t i = 1; i < subject->layers.count; i++) {
        emit_layer(e, subject, subject->layers.items[i]);
    }
    for (size_t i = 0; i < subject->keys.count; i++) {
        if (!subject->keys.items[i]->private_key) {
            emit_key(e, owner.name, subject->keys.items[i]);
        }
    }
    c_close_section(e, owner, meaning);
}
