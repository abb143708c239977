/* What the game does to agents: spawning, keys, state ids, signals and senses. */
#include "emit/emitter.h"

#include <inttypes.h>

#define WORLD_AND_AGENT "npc_world *world, npc_agent agent"

void emit_signal(emitter *e, const signal_decl *subject) {
    bool sense = subject->sense;
    c_owner owner = {sense ? "sense" : "signal", subject->is.name, subject->is.at};
    const char *signature = signal_signature(e->memory, subject);
    const char *ref = c_claim(e, owner, c_name(e, "%s_%s", owner.kind, owner.name));
    c_open_section(e, owner, signature);
    c_add_ref(e, ref, owner.name, signature);

    static const char *const taken[] = {"world", "agent", "payload", "subject", "confidence", "lifetime"};
    c_scope scope = {0};
    for (size_t i = 0; i < (sense ? 6U : 3U); i++) {
        c_local(e, &scope, taken[i]);
    }
    size_t first = sense ? 2 : 0; /* subject and confidence have parameters of their own */
    size_t count = subject->payload.count - first;
    const field *const *fields = count > 0 ? (const field *const *)subject->payload.items + first : NULL;
    const char **names = c_locals(e, &scope, fields, count);
    text parameters = {.memory = e->memory};
    text values = {.memory = e->memory};
    text_add(&parameters,
             sense ? WORLD_AND_AGENT ", npc_entity subject, float confidence, uint32_t lifetime" : WORLD_AND_AGENT);
    for (size_t i = 0; i < count; i++) {
        text_format(&parameters, ", %s", c_declare(e, fields[i]->type, names[i]));
        text_format(&values, "    payload[%u] = %s;\n", (unsigned)i, c_to_value(e, fields[i]->type, names[i]));
    }

    c_add_doc(e->out, "", subject->is.doc);
    c_open_function(e, "npc_result", c_claim(e, owner, c_name(e, sense ? "remember_%s" : "send_%s", owner.name)),
                    text_string(&parameters));
    if (count > 0) {
        text_format(e->out, "    npc_value payload[%u];\n%s", (unsigned)count, text_string(&values));
    }
    text_format(e->out, "    return %s(world, agent, %s(), %s%s, %u);\n}\n\n", sense ? "npc_remember" : "npc_send", ref,
                sense ? "subject, confidence, lifetime, " : "", count > 0 ? "payload" : "NPC_NULL", (unsigned)count);
    c_close_section(e, owner, signature);
}

/* One key while its accessors are written. */
typedef struct key_names {
    const field *key;
    const char *behavior;
    const char *ref;
} key_names;

static const char *claim_accessor(emitter *e, const key_names *names, const char *verb) {
    c_owner owner = {"key", names->key->is.name, names->key->is.at};
    return c_claim(e, owner, c_name(e, "%s_%s_%s", names->behavior, verb, owner.name));
}

static void emit_getter(emitter *e, const key_names *names) {
    type of = names->key->type;
    c_add_doc(e->out, "", names->key->is.doc);
    c_open_function(e, "npc_result", claim_accessor(e, names, "get"),
                    arena_format(e->memory, WORLD_AND_AGENT ", %s", c_declare(e, of, "*value")));
    text_format(e->out,
                "    npc_value found;\n    npc_result result = npc_get_for(world, agent, %s(), value, &found);\n",
                names->ref);
    if (of.base == NPC_TYPE_ENUM) {
        text_format(
            e->out,
            "    if (found.type == NPC_TYPE_ENUM && npcc_place_%s(found) < 0) {\n"
            "        return npc_fail(world, NPC_ERROR_TYPE, \"key \\\"%s\\\" is %s.%%s, which is newer than the "
            "game's header\",\n                found.as.member.name);\n    }\n",
            c_type(e, without_none(of)), names->key->is.name, of.enumeration->is.name);
    }
    text_format(e->out, "    if (result == NPC_OK && value) {\n        *value = %s;\n    }\n    return result;\n}\n\n",
                c_from_value(e, of, "found"));
}

/* A setter and the maker of an initial value. `parameter` is NULL for those that give `none`. */
static void emit_writers(emitter *e, const key_names *names, const char *parameter, const char *value) {
    c_add_doc(e->out, "", parameter ? names->key->is.doc : NULL);
    c_open_function(e, "npc_result", claim_accessor(e, names, parameter ? "set" : "clear"),
                    parameter ? arena_format(e->memory, WORLD_AND_AGENT ", %s", parameter) : WORLD_AND_AGENT);
    text_format(e->out, "    npc_value given = %s;\n    return npc_set(world, agent, %s(), &given);\n}\n\n", value,
                names->ref);
    c_open_function(e, "npc_initial", claim_accessor(e, names, parameter ? "initial" : "without"),
                    parameter ? parameter : "void");
    text_format(
        e->out,
        "    npc_initial initial;\n    initial.key = %s();\n    initial.value = %s;\n    return initial;\n}\n\n",
        names->ref, value);
}

static void emit_key(emitter *e, const behavior *subject, const field *key) {
    key_names names = {.key = key, .behavior = subject->is.name};
    names.ref = claim_accessor(e, &names, "key");
    const char *type_name = key_type_name(e->memory, key->type);
    text_format(e->out, "/* %s: %s */\n", key->is.name, type_name);
    c_add_ref(e, names.ref, key->is.name, type_name);
    emit_getter(e, &names);
    type plain = without_none(key->type);
    emit_writers(e, &names, c_declare(e, plain, "value"),
                 c_to_value(e, plain.base == NPC_TYPE_STRING ? key->type : plain, "value"));
    if (key->type.optional) {
        emit_writers(e, &names, NULL, "npc_value_none()");
    }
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
    for (size_t i = 0; i < subject->keys.count; i++) {
        const field *key = subject->keys.items[i];
        text_format(&meaning, "%s: %s;", key->is.name, key_type_name(e->memory, key->type));
    }
    for (size_t i = 0; i < subject->states.count; i++) {
        text_format(&meaning, "%s/%u;", subject->states.items[i]->is.name, (unsigned)subject->states.items[i]->depth);
    }
    return text_string(&meaning);
}

void emit_accessors(emitter *e, const behavior *subject, const npc_behavior *tables) {
    c_owner owner = {"behavior", subject->is.name, subject->is.at};
    const char *meaning = behavior_meaning(e, subject);
    const char *name = c_claim(e, owner, c_name(e, "%s", owner.name));
    c_open_section(e, owner, meaning);
    c_add_doc(e->out, "", subject->is.doc);
    text_format(e->out, "extern const npc_behavior %s;\n\n", name);
    c_open_function(e, "npc_result", c_claim(e, owner, c_name(e, "%s_spawn", owner.name)),
                    "npc_world *world, const npc_spawn_desc *desc, npc_agent *agent");
    text_format(e->out, "    return npc_spawn(world, &%s, desc, agent);\n}\n\n", name);
    emit_state_ids(e, subject, tables);
    for (size_t i = 0; i < subject->keys.count; i++) {
        if (!subject->keys.items[i]->private_key) {
            emit_key(e, subject, subject->keys.items[i]);
        }
    }
    c_close_section(e, owner, meaning);
}
