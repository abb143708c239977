#include "registry.h"

#include "agent.h"
#include "providers.h"
#include "world.h"

#include <npc/reload.h>
#include <stdlib.h>

enum { FIRST_ROOM = 16 };

typedef struct entry {
    struct entry *next;
    gd_value source;
    npc_pack *tables;
    uint64_t edition; /* of the source, when it was last loaded or refused */
    gd_value refusal; /* why that edition is not running */
    uint32_t room;
} entry;

static entry *entries;

static const npc_behavior *behavior_of(const entry *self) {
    return npc_pack_behavior(self->tables);
}

static pack *source_of(const entry *self) {
    return gd_instance_of(&self->source, &pack_class);
}

static void remove_entry(entry **link) {
    entry *gone = *link;
    *link = gone->next;
    if (the_world.core) {
        npc_unregister(the_world.core, behavior_of(gone));
    }
    npc_pack_close(gone->tables);
    gd_drop(&gone->source);
    gd_drop(&gone->refusal);
    free(gone);
}

void registry_close(void) {
    while (entries) {
        remove_entry(&entries);
    }
}

static bool has_agents(const entry *self) {
    return npc_behavior_agent_count(the_world.core, behavior_of(self)) > 0;
}

/* Globals and instances last only while a registered behavior mentions them, and must outlast a change of scene. */
static bool is_needed(const entry *self) {
    return has_agents(self) || npc_reflect_count(behavior_of(self), THE_BEHAVIOR, NPC_ITEM_GROUP) > 0;
}

static const char *make_room(entry *self) {
    if (npc_behavior_agent_count(the_world.core, behavior_of(self)) < self->room) {
        return NULL;
    }
    uint32_t most = npc_world_max_agents(the_world.core);
    uint32_t room = self->room ? 2 * self->room : FIRST_ROOM;
    room = room < most ? room : most;
    if (npc_reserve(the_world.core, behavior_of(self), room) != NPC_OK) {
        return world_error();
    }
    self->room = room;
    return NULL;
}

const char *registry_admit(pack *source, const char *name, const npc_behavior **behavior) {
    const npc_behavior *wanted = NULL;
    const char *why = pack_behavior(source, name, &wanted);
    if (why) {
        return why;
    }
    entry **link = &entries;
    while (*link && strcmp(npc_behavior_name(behavior_of(*link)), npc_behavior_name(wanted)) != 0) {
        link = &(*link)->next;
    }
    if (*link && !has_agents(*link) && !(is_needed(*link) && npc_behavior_equal(behavior_of(*link), wanted))) {
        remove_entry(link);
        return registry_admit(source, name, behavior);
    }
    if (*link && source_of(*link) != source && !npc_behavior_equal(behavior_of(*link), wanted)) {
        return gd_format("%s and %s both have a behavior called '%s'; rename one", pack_title(source_of(*link)),
                         pack_title(source), npc_behavior_name(wanted));
    }
    if (!*link) {
        npc_pack *tables = NULL;
        if ((why = pack_open(source, name, &tables))) {
            return why;
        }
        *link = gd_allocate(sizeof **link);
        **link = (entry){.tables = tables, .edition = source->edition};
        gd_keep(&(*link)->source, gd_self(source));
        why = providers_add(behavior_of(*link));
    }
    *behavior = behavior_of(*link);
    return why ? why : make_room(*link);
}

/* ---- Reloading ---- */

static const char *offer_methods(const npc_behavior *running, const npc_behavior *edited) {
    for (uint32_t i = 0; i < the_world.seats_used; i++) {
        agent_node *each = the_world.seats[i].agent;
        if (each && each->running == running) {
            const char *why = agent_offer_methods(each, edited);
            if (why) {
                return gd_format("%s: %s", agent_title(each), why);
            }
        }
    }
    return NULL;
}

static void settle_methods(const npc_behavior *edited, bool replaced) {
    for (uint32_t i = 0; i < the_world.seats_used; i++) {
        agent_node *each = the_world.seats[i].agent;
        if (each) {
            agent_settle_methods(each, replaced ? edited : NULL);
        }
    }
}

static const char *replace(entry *self, const npc_behavior *edited) {
    npc_migration_report *report = NULL;
    const char *why = providers_add(edited);
    why = why ? why : offer_methods(behavior_of(self), edited);
    if (!why && npc_replace(the_world.core, edited, &(npc_replace_desc){.report = &report}) != NPC_OK) {
        why = world_error();
    }
    settle_methods(edited, !why);
    world_warn_of_losses(gd_format("%s was reloaded", pack_title(source_of(self))), report);
    npc_migration_free(report);
    return why;
}

static void reload(entry *self) {
    npc_pack *tables = NULL;
    self->edition = source_of(self)->edition;
    const char *why = pack_open(source_of(self), npc_behavior_name(behavior_of(self)), &tables);
    why = why ? why : replace(self, npc_pack_behavior(tables));
    npc_pack_close(why ? tables : self->tables);
    if (why) {
        refuse_once(&self->refusal, gd_format("%s was not reloaded. %s", pack_title(source_of(self)), why));
    } else {
        self->tables = tables;
        gd_drop(&self->refusal);
    }
}

void registry_refresh(bool retry, bool follow_editor) {
    for (entry **link = &entries; *link;) {
        entry *each = *link;
        if (!is_needed(each)) {
            remove_entry(link);
            continue;
        }
        if (follow_editor) {
            pack_follow_editor(source_of(each));
        }
        if (each->edition != source_of(each)->edition || (retry && gd_true(&each->refusal))) {
            reload(each);
        }
        link = &each->next;
    }
}
