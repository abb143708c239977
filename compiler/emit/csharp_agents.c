/* What a game does to agents: a method for each signal and sense, and a struct for each behavior. */
#include "emit/csharp_writer.h"
#include "emit/pack.h"

#include <npc/reflect.h>

/* ---- Signals and senses ---- */

typedef struct payload_text {
    text parameters, values;
} payload_text;

static payload_text describe_payload(const cs_writer *w, const signal_decl *subject) {
    payload_text out = {{.memory = w->memory}, {.memory = w->memory}};
    cs_scope scope = {.reserved = subject->sense ? " agent confidence lifetime subject " : " agent "};
    size_t first = subject->sense ? 2 : 0;
    cs_parameters all = cs_parameters_for(w, &scope, &subject->payload, first);
    for (size_t i = 0; i < all.declared.count; i++) {
        text_format(&out.parameters, ", %s", all.declared.items[i]);
        text_format(&out.values, "%s%s", i > 0 ? ", " : "",
                    cs_to_value(w, subject->payload.items[first + i]->type, "agent.Agent.World", all.values.items[i]));
    }
    return out;
}

void cs_signal(cs_writer *w, const signal_decl *subject) {
    const char *verb = subject->sense ? "Remember" : "Send";
    const char *name = arena_format(w->memory, "%s%s", verb, cs_pascal(w, subject->is.name));
    const char *signature = signal_signature(w->memory, subject);
    payload_text payload = describe_payload(w, subject);
    const char *parameters = text_string(&payload.parameters);
    const char *values = text_string(&payload.values);
    if (!cs_claim(w, arena_format(w->memory, "Signals.%s", name), subject->sense ? "sense" : "signal", &subject->is,
                  arena_format(w->memory, "%s%s%s", signature, parameters, values))) {
        return;
    }
    cs_lines(w, "\npublic static partial class Signals\n{");
    cs_name_field(w, arena_format(w->memory, "_to%s", name), subject->is.name, signature);
    cs_doc(w, subject->is.doc);
    cs_lines(w,
             "/// <returns>False if the agent's behavior ignores it.</returns>\n"
             "public static bool %s<T>(this T agent%s%s) where T : npc::IAgent =>",
             name, subject->sense ? ", ulong subject, float confidence, int lifetime" : "", parameters);
    cs_lines(w, "    gen::Wire.%s(agent.Agent, _to%s, %s%s);\n}", verb, name,
             subject->sense ? "subject, confidence, lifetime, " : "",
             *values ? arena_format(w->memory, "stackalloc gen::Value[] { %s }", values) : "default");
}

/* ---- Behaviors ---- */

static const char behavior_members[] = " Agent Behavior In Join Keys Leaf Provide Spawn State WhyNot ";

/* The members of the class Keys, which have the names of the view's own. */
static void add_initial_keys(cs_writer *w, const behavior *subject, const char *const *keys,
                             const char *const *groups) {
    cs_doc(w, "Values that Spawn takes in place of the defaults.");
    cs_lines(w, "public sealed class Keys : npc::InitialKeys\n{");
    for (size_t i = 0; i < subject->keys.count; i++) {
        const field *key = subject->keys.items[i];
        if (keys[i]) {
            cs_doc(w, key->is.doc);
            cs_lines(w, "public %s %s { set => gen::Wire.Set(this, %s, _into => %s); }", cs_type(w, key->type), keys[i],
                     cs_string(w, key->is.name), cs_to_value(w, key->type, "_into", "value"));
        }
    }
    for (size_t i = 0; i < subject->groups.count; i++) {
        if (!subject->groups.items[i]->global) {
            cs_doc(w, "The instance that it joins.");
            cs_lines(w, "public own::%s %s { set => Join(value.Instance); }",
                     cs_group_name(w, subject->groups.items[i]), groups[i]);
        }
    }
    cs_lines(w, "}");
}

static void add_keys(cs_writer *w, cs_scope *scope, const behavior *subject) {
    const char **keys = (const char **)arena_alloc(w->memory, subject->keys.count, sizeof *keys);
    const char **groups = (const char **)arena_alloc(w->memory, subject->groups.count, sizeof *groups);
    for (size_t i = 0; i < subject->keys.count; i++) {
        const field *key = subject->keys.items[i];
        if (!key->private_key) {
            const char *ref = arena_format(w->memory, "_key%u", (unsigned)i);
            keys[i] = cs_member(w, scope, cs_pascal(w, key->is.name));
            cs_wired_property(w, key, keys[i], "Agent.World", arena_format(w->memory, "Agent, %s", ref));
            cs_name_field(w, ref, key->is.name, key_type_name(w->memory, key->type));
        }
    }
    for (size_t i = 0; i < subject->groups.count; i++) {
        const group_decl *group = subject->groups.items[i];
        const char *view = cs_group_name(w, group);
        groups[i] = cs_member(w, scope, cs_pascal(w, group->is.name));
        cs_doc(w, group->is.doc);
        cs_lines(w, "public own::%s %s => own::%s.Of(%s);", view, groups[i], view,
                 group->global ? "Agent.World" : "Agent");
    }
    add_initial_keys(w, subject, keys, groups);
}

static void add_layers(cs_writer *w, cs_scope *scope, const behavior *subject) {
    for (size_t i = 1; i < subject->layers.count; i++) {
        const char *name = subject->layers.items[i]->is.name;
        cs_doc(w, "That layer's active leaf, or null while it has none.");
        cs_lines(w, "public State? %s => (State?)gen::Wire.Leaf(Agent, %s);",
                 cs_member(w, scope, cs_pascal(w, arena_format(w->memory, "%s leaf", name))), cs_string(w, name));
    }
}

/* "alive.take_cover" is "Alive_TakeCover". */
static const char *state_name(const cs_writer *w, const char *path) {
    text name = {.memory = w->memory};
    for (const char *part = path, *end = path + strlen(path); part < end; part += strcspn(part, ".") + 1) {
        text_format(&name, "%s%s", part == path ? "" : "_",
                    cs_pascal(w, arena_copy(w->memory, part, strcspn(part, "."))));
    }
    return text_string(&name);
}

static void add_states(cs_writer *w, const npc_behavior *tables) {
    cs_scope scope = {0};
    npc_item_info each;
    cs_lines(w, "\npublic enum State : uint\n{");
    for (uint32_t i = 1; npc_reflect_at(tables, (npc_item){0}, NPC_ITEM_STATE, i, &each) == NPC_OK; i++) {
        if (*each.doc) {
            cs_doc(w, each.doc);
        }
        cs_lines(w, "%s = 0x%08lx,", cs_member(w, &scope, state_name(w, each.path)), (unsigned long)each.id);
    }
    cs_lines(w, "}\n\npublic State Leaf => (State)gen::Wire.Leaf(Agent);\n\n"
                "public bool In(State state) => gen::Wire.In(Agent, (uint)state);\n\n"
                "/// <summary>Why the state is not active now, a reason to a line.</summary>\n"
                "public string WhyNot(State state) => gen::Wire.WhyNot(Agent, (uint)state);");
}

static void add_provide(cs_writer *w, const npc_behavior *tables) {
    static const npc_item_kind kinds[] = {
        [NPC_TASK] = NPC_ITEM_TASK, [NPC_ACTION] = NPC_ITEM_ACTION, [NPC_QUERY] = NPC_ITEM_QUERY};
    cs_doc(w, "Makes the object the provider of each task, action and query that it implements and the world lacks.");
    cs_lines(w, "public static void Provide(npc::World world, object provider)\n{");
    for (npc_callee_kind kind = NPC_TASK; kind <= NPC_QUERY; kind++) {
        npc_item_info each;
        for (uint32_t i = 0; npc_reflect_at(tables, (npc_item){0}, kinds[kind], i, &each) == NPC_OK; i++) {
            const char *callee = cs_callee_class(w, kind, each.name);
            cs_lines(w,
                     "if (provider is own::%s.IProvider && !own::%s.IsProvided(world))\n"
                     "    own::%s.Provide(world, (own::%s.IProvider)provider);",
                     callee, callee, callee, callee);
        }
    }
    cs_lines(w, "}");
}

static void add_pack(cs_writer *w, const text *pack) {
    enum { LINE_WIDTH = 100 };
    text line = {.memory = w->memory};
    cs_lines(
        w,
        "\nprivate static npc::Behavior? _behavior;\n\nprivate static sys::ReadOnlySpan<byte> _pack => new byte[]\n{");
    for (size_t i = 0; i < pack->length; i++) {
        text_format(&line, "%u,", (unsigned char)pack->bytes[i]);
        if (line.length >= LINE_WIDTH || i + 1 == pack->length) {
            cs_lines(w, "%s", text_string(&line));
            line.length = 0;
        }
    }
    cs_lines(w, "};");
}

void cs_behavior(cs_writer *w, const behavior *subject) {
    const char *name = cs_type_name(w, subject->is.name, behavior_members, "Behavior");
    lower_options options = {.strip_debug = w->space->strip_debug};
    text pack = {.memory = w->memory};
    if (!cs_claim(w, name, "behavior", &subject->is, NULL) || !emit_pack(&subject, 1, &options, w->found, &pack)) {
        return;
    }
    const npc_behavior *tables = &lower_behavior(subject, NULL, w->found)->tables;
    cs_doc(w, subject->is.doc);
    cs_lines(w,
             "public readonly struct %s : npc::IAgent\n{\n"
             "/// <summary>Views an agent of this behavior, or of one that extends it.</summary>\n"
             "public %s(npc::Agent agent) => Agent = agent;\n\n"
             "public static npc::Behavior Behavior => _behavior ?\?= gen::Wire.Embed(_pack);\n\n"
             "public readonly npc::Agent Agent;\n\nnpc::Agent npc::IAgent.Agent => Agent;\n\n"
             "public static implicit operator npc::Agent(own::%s view) => view.Agent;\n\n"
             "public static own::%s Spawn(npc::World world, ulong entity = 0, Keys? keys = null, ulong seed = 0, bool "
             "paused = false) =>\n"
             "    new own::%s(world.Spawn(Behavior, entity, keys, seed, paused));",
             name, name, name, name, name);
    add_provide(w, tables);
    cs_scope scope = {.reserved = behavior_members};
    (void)cs_member(w, &scope, name);
    add_keys(w, &scope, subject);
    add_states(w, tables);
    add_layers(w, &scope, subject);
    add_pack(w, &pack);
    cs_lines(w, "}");
}
