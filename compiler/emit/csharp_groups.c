/* A struct for each group and global: a view of an npc::Instance, with a property for each key. */
#include "emit/csharp_writer.h"

static const char group_members[] = " Create Instance Join Leave Of ";

const char *cs_group_name(const cs_writer *w, const group_decl *subject) {
    return cs_type_name(w, subject->is.name, group_members, subject->global ? "Global" : "Group");
}

static void add_membership(cs_writer *w, const char *name, const char *spelled) {
    cs_doc(w,
           "Makes an instance with the defaults. The id is not 0, and a registered behavior must mention the group.");
    cs_lines(w,
             "public static own::%s Create(npc::World world, ulong id) => new own::%s(npc::Instance.Create(world, %s, "
             "id));",
             name, name, spelled);
    cs_doc(w, "The instance with that id.");
    cs_lines(w,
             "public static own::%s Of(npc::World world, ulong id) => new own::%s(new npc::Instance(world, %s, id));",
             name, name, spelled);
    cs_doc(w, "Whichever instance the agent is in at each use, a private one too.");
    cs_lines(w, "public static own::%s Of(npc::Agent agent) => new own::%s(new npc::Instance(agent, %s));", name, name,
             spelled);
    cs_doc(w, "The agent leaves the instance that it is in, and joins this one.");
    cs_lines(w, "public void Join(npc::Agent agent) => Instance.Join(agent);");
    cs_doc(w, "An agent that has joined an instance gets a fresh private one.");
    cs_lines(w, "public static void Leave(npc::Agent agent) => npc::Instance.Leave(agent, %s);", spelled);
}

void cs_group(cs_writer *w, const group_decl *subject) {
    const char *name = cs_group_name(w, subject);
    const char *spelled = cs_string(w, subject->is.name);
    text meaning = {.memory = w->memory};
    for (size_t i = 0; i < subject->keys.count; i++) {
        text_format(&meaning, "%s %s;", cs_type(w, subject->keys.items[i]->type), subject->keys.items[i]->is.name);
    }
    if (!cs_claim(w, name, subject->global ? "global" : "group", &subject->is, text_string(&meaning))) {
        return;
    }
    cs_doc(w, subject->is.doc);
    cs_lines(w,
             "public readonly struct %s\n{\nprivate %s(npc::Instance instance) => Instance = instance;\n\n"
             "public readonly npc::Instance Instance;",
             name, name);
    if (subject->global) {
        cs_doc(w, "The world's copy. A registered behavior must mention it.");
        cs_lines(w, "public static own::%s Of(npc::World world) => new own::%s(new npc::Instance(world, %s));", name,
                 name, spelled);
    } else {
        add_membership(w, name, spelled);
    }
    cs_scope scope = {.reserved = group_members};
    (void)cs_member(w, &scope, name);
    for (size_t i = 0; i < subject->keys.count; i++) {
        const field *key = subject->keys.items[i];
        const char *ref = arena_format(w->memory, "_key%u", (unsigned)i);
        cs_wired_property(w, key, cs_member(w, &scope, cs_pascal(w, key->is.name)), "Instance.World",
                          arena_format(w->memory, "Instance, %s", ref));
        cs_name_field(w, ref, arena_format(w->memory, "%s.%s", subject->is.name, key->is.name),
                      key_type_name(w->memory, key->type));
    }
    cs_lines(w, "}");
}
