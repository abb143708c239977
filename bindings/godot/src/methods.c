#include "methods.h"

#include "agent.h"
#include "ready_made.h"

#include <stdlib.h>

static const npc_item_kind kinds[] = {NPC_ITEM_TASK, NPC_ITEM_ACTION, NPC_ITEM_QUERY};

/* Adds the methods of the node's script and of its bases to `by_name`, but for those that are there. */
static void add_script(gd_ref by_name, gd_ref node) {
    gd_ref list = gd_call(gd_call(node, "get_script"), "get_script_method_list");
    for (size_t i = 0, count = gd_size(list); i < count; i++) {
        gd_scope scope = gd_enter();
        gd_ref about = gd_at(list, i);
        gd_set(about, "node", node);
        gd_call(by_name, "get_or_add", gd_get(about, "name"), about);
        gd_leave(scope);
    }
}

static gd_ref script_methods(const agent_node *owner) {
    gd_ref by_name = gd_new(GD(DICTIONARY));
    gd_ref children = gd_call(gd_self(owner), "get_children");
    add_script(by_name, gd_self(owner));
    add_script(by_name, agent_actor(owner));
    for (size_t i = 0, count = gd_size(children); i < count; i++) {
        add_script(by_name, gd_at(children, i));
    }
    return by_name;
}

/* A script cannot give such a name a method of its own. */
static bool is_godots(const agent_node *owner, const char *name) {
    static const char keywords[] =
        " and as assert await break breakpoint class class_name const continue elif else enum extends for func if in is"
        " namespace not null or pass preload return self signal static super trait var void while yield ";
    return strstr(keywords, gd_format(" %s ", name)) ||
           gd_true(gd_call(gd_singleton("ClassDB"), "class_has_method",
                           gd_string(gd_text(gd_call(agent_actor(owner), "get_class"))), gd_string(name)));
}

/* The first line of the method that a script should have. */
static const char *spell(const agent_node *owner, const npc_behavior *behavior, const npc_item_info *callee) {
    value_form form = {.behavior = behavior, .flat = agent_is_flat(owner)};
    const char *list = "";
    npc_item_info each;
    if (npc_reflect_count(form.behavior, callee->item, NPC_ITEM_OUT) > 0) {
        list = "task: NpcTask";
    }
    for (uint32_t i = 0; npc_reflect_at(form.behavior, callee->item, NPC_ITEM_PARAMETER, i, &each) == NPC_OK; i++) {
        gd_field field = value_field(form, &each);
        const char *type = field.class_name ? field.class_name : gd_type_name(field.type);
        bool typed = field.class_name || (!each.optional && field.type != GD(NIL));
        list = gd_format("%s%s%s: %s", list, *list ? ", " : "", each.name, typed ? type : "Variant");
    }
    return gd_format("func %s%s(%s)", is_godots(owner, callee->name) ? "npc_" : "", callee->name, list);
}

/* Answers NULL, or what is wrong with the method. */
static const char *use_script(method *self, const npc_behavior *behavior, gd_ref about) {
    gd_ref parameters = gd_get(about, "args");
    size_t most = gd_size(parameters);
    self->takes_task = most > 0 && self->item.kind == NPC_ITEM_TASK &&
                       strcmp(gd_text(gd_get(gd_at(parameters, 0), "class_name")), "NpcTask") == 0;
    gd_keep(&self->node, gd_get(about, "node"));
    gd_keep(&self->script_name, gd_new(GD(STRING_NAME), gd_get(about, "name")));
    gd_keep(&self->parameters, parameters);

    size_t given = npc_reflect_count(behavior, self->item, NPC_ITEM_PARAMETER) + self->takes_task;
    bool any_number = gd_to_int(gd_get(about, "flags")) & GDEXTENSION_METHOD_FLAG_VARARG;
    if (given + gd_size(gd_get(about, "default_args")) < most || (given > most && !any_number)) {
        return gd_format("the method of %s has another number of parameters", gd_text(gd_get(&self->node, "name")));
    }
    return NULL;
}

static const char *use_ready_made(method *self, const agent_node *owner, const npc_behavior *behavior) {
    self->ready_made = ready_made_named(self->item.kind, self->name);
    if (!self->ready_made) {
        return "missing";
    }
    gd_ref node = gd_null();
    const char *why = ready_made_find_node(self->ready_made, owner, behavior, self->item, &node);
    gd_keep(&self->node, node);
    return why ? gd_format("missing, and the ready-made one needs %s", why) : NULL;
}

const char *methods_find(const agent_node *owner, const npc_behavior *behavior, methods **found) {
    size_t count = 0;
    for (size_t k = 0; k < GD_COUNT(kinds); k++) {
        count += npc_reflect_count(behavior, THE_BEHAVIOR, kinds[k]);
    }
    methods *all = gd_allocate(sizeof *all + count * sizeof *all->items);
    all->behavior = behavior;

    gd_ref by_name = script_methods(owner);
    const char *faults = "";
    npc_item_info callee;
    for (size_t k = 0; k < GD_COUNT(kinds); k++) {
        for (uint32_t i = 0; npc_reflect_at(behavior, THE_BEHAVIOR, kinds[k], i, &callee) == NPC_OK; i++) {
            method *each = &all->items[all->count++];
            *each = (method){.item = callee.item, .name = callee.name};
            gd_ref about = gd_get(by_name, gd_format("npc_%s", callee.name));
            about = gd_true(about) ? about : gd_get(by_name, callee.name);
            const char *why =
                gd_true(about) ? use_script(each, behavior, about) : use_ready_made(each, owner, behavior);
            if (why) {
                faults = gd_format("%s\n  %s  # %s: %s", faults, spell(owner, behavior, &callee),
                                   npc_item_kind_name(kinds[k]), why);
            }
        }
    }
    if (*faults) {
        methods_free(all);
        return gd_format("the behavior '%s' needs these methods, in the script of the agent or of %s:%s",
                         npc_behavior_name(behavior), gd_text(gd_get(agent_actor(owner), "name")), faults);
    }
    *found = all;
    return NULL;
}

void methods_free(methods *all) {
    for (size_t i = 0; all && i < all->count; i++) {
        gd_drop(&all->items[i].node);
        gd_drop(&all->items[i].script_name);
        gd_drop(&all->items[i].parameters);
    }
    free(all);
}

const method *methods_get(const methods *all, npc_item_kind kind, const char *name) {
    for (size_t i = 0; all && i < all->count; i++) {
        if (all->items[i].item.kind == (uint32_t)kind && strcmp(all->items[i].name, name) == 0) {
            return &all->items[i];
        }
    }
    return NULL;
}

void method_wants(const method *self, size_t index, value_form *form) {
    index += self->takes_task;
    if (index < gd_size(&self->parameters)) {
        gd_ref parameter = gd_at(&self->parameters, index);
        form->wanted = (gd_type)gd_to_int(gd_get(parameter, "type"));
        form->element = form->wanted == GD(ARRAY) ? gd_text(gd_get(parameter, "hint_string")) : NULL;
    }
}
