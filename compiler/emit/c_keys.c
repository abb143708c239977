/* The typed accessors of keys: an agent's own, a group's and a global's. */
#include "emit/emitter.h"

/* A way to reach a key. */
typedef struct route {
    const char *infix; /* before the verb, in an accessor's name */
    const char *parameters, *arguments;
    const char *get, *set;
} route;

static const route by_agent = {"", WORLD_AND_AGENT, "world, agent", "npc_get_for", "npc_set"};
static const route by_member = {"member_", WORLD_AND_AGENT, "world, agent", "npc_get_for", "npc_set"};
static const route by_instance = {"", "npc_world *world, uint64_t id", "world, id", "npc_shared_get_for",
                                  "npc_shared_set"};
static const route by_world = {"", "npc_world *world", "world, 0", "npc_shared_get_for", "npc_shared_set"};

/* One key while its accessors are written. */
typedef struct key_names {
    const field *key;
    const char *holder;
    const char *ref;
    const char *parameter, *value; /* of a setter: the C value, and the same as an npc_value */
} key_names;

static const char *claim_accessor(emitter *e, const key_names *names, const char *infix, const char *verb) {
    c_owner owner = {"key", names->key->is.name, names->key->is.at};
    return c_claim(e, owner, c_name(e, "%s_%s%s_%s", names->holder, infix, verb, owner.name));
}

/* After a hot reload the key may hold what the header's type cannot. */
static void add_check_of_found(const emitter *e, const field *key) {
    type of = key->type;
    if (of.base == NPC_TYPE_ENUM) {
        text_format(
            e->out,
            "    if (found.type == NPC_TYPE_ENUM && npcc_place_%s(found) < 0) {\n"
            "        return npc_fail(world, NPC_ERROR_TYPE, \"key \\\"%s\\\" is %s.%%s, which is newer than the "
            "game's header\",\n                found.as.member.name);\n    }\n",
            c_type(e, without_none(of)), key->is.name, of.enumeration->is.name);
    } else if (is_compound(of)) {
        text_format(
            e->out,
            "    if (found.type != NPC_TYPE_NONE && !npc_c_store(%s, found, NPC_NULL)) {\n"
            "        return npc_fail(world, NPC_ERROR_TYPE, \"key \\\"%s\\\" no longer fits the game's %s\");\n    }\n",
            c_description(e, of), key->is.name, c_type(e, without_none(of)));
    }
}

static const char *storing_of_found(const emitter *e, type of) {
    if (!is_compound(of)) {
        return arena_format(e->memory, "*value = %s;", c_from_value(e, of, "found"));
    }
    return of.optional
               ? arena_format(e->memory,
                              "*value = %s_none();\n        value->has = npc_c_store(%s, found, &value->value);",
                              c_type(e, of), c_description(e, of))
               : arena_format(e->memory, "(void)npc_c_store(%s, found, value);", c_description(e, of));
}

static void emit_getter(emitter *e, const key_names *names, const route *way) {
    type of = names->key->type;
    c_add_doc(e->out, "", names->key->is.doc);
    c_open_function(e, "npc_result", claim_accessor(e, names, way->infix, "get"),
                    arena_format(e->memory, "%s, %s", way->parameters, c_declare(e, of, "*value")));
    text_format(e->out, "    npc_value found;\n    npc_result result = %s(%s, %s(), value, &found);\n", way->get,
                way->arguments, names->ref);
    add_check_of_found(e, names->key);
    text_format(e->out, "    if (result == NPC_OK && value) {\n        %s\n    }\n    return result;\n}\n\n",
                storing_of_found(e, of));
}

static void add_set_of_value(const emitter *e, const key_names *names, const route *way, const char *value) {
    text_format(e->out, "    npc_value given = %s;\n    return %s(%s, %s(), &given);\n}\n\n", value, way->set,
                way->arguments, names->ref);
}

static void emit_accessors_by(emitter *e, const key_names *names, const route *way) {
    type of = names->key->type;
    emit_getter(e, names, way);
    c_add_doc(e->out, "", names->key->is.doc);
    c_open_function(e, "npc_result", claim_accessor(e, names, way->infix, "set"),
                    arena_format(e->memory, "%s, %s", way->parameters, names->parameter));
    if (way == &by_agent && of.base < NPC_TYPE_ENUM && of.base != NPC_TYPE_STRING) {
        text_format(e->out, "    return npc_set_%s(world, agent, %s(), value);\n}\n\n",
                    key_type_name(e->memory, without_none(of)), names->ref);
    } else {
        add_set_of_value(e, names, way, names->value);
    }
    if (of.optional) {
        c_open_function(e, "npc_result", claim_accessor(e, names, way->infix, "clear"), way->parameters);
        if (way == &by_agent && of.base == NPC_TYPE_ENTITY) {
            text_format(e->out, "    return npc_clear_entity(world, agent, %s());\n}\n\n", names->ref);
        } else {
            add_set_of_value(e, names, way, "npc_value_none()");
        }
    }
}

static void emit_initial(emitter *e, const key_names *names, const char *verb, const char *parameter,
                         const char *value) {
    c_open_function(e, "npc_initial", claim_accessor(e, names, "", verb), parameter);
    text_format(e->out, "    npc_initial initial = {%s(), %s};\n    return initial;\n}\n\n", names->ref, value);
}

void emit_key(emitter *e, const char *holder, const field *key) {
    const group_decl *group = key->group;
    type plain = without_none(key->type);
    key_names names = {.key = key, .holder = holder, .parameter = c_parameter(e, plain, "value")};
    names.value = c_to_value(e, plain.base == NPC_TYPE_STRING ? key->type : plain, "value");
    names.ref = claim_accessor(e, &names, "", "key");
    const char *name = group ? arena_format(e->memory, "%s.%s", holder, key->is.name) : key->is.name;
    const char *type_name = key_type_name(e->memory, key->type);
    text_format(e->out, "/* %s: %s */\n", name, type_name);
    c_add_ref(e, names.ref, name, type_name);
    emit_accessors_by(e, &names, !group ? &by_agent : group->global ? &by_world : &by_instance);
    if (group && group->global) {
        return;
    }
    if (group) {
        emit_accessors_by(e, &names, &by_member);
    }
    emit_initial(e, &names, "initial", names.parameter, names.value);
    if (key->type.optional) {
        emit_initial(e, &names, "without", "void", "npc_value_none()");
    }
}
