/* A test's agents: their spawns, their instances and their keys. */
#include "tools/scenario/stage.h"

/* ---- Instances ---- */

/* Before the spawn; the count if it has joined none. */
static size_t membership_place(const player *who, const group_decl *group) {
    size_t i = 0;
    while (i < who->joined.count && strcmp(who->joined.items[i].group, group->is.name) != 0) {
        i++;
    }
    return i;
}

static void join_before_spawn(arena *memory, player *who, const group_decl *group, uint64_t instance) {
    size_t place = membership_place(who, group);
    if (place < who->joined.count) {
        who->joined.items[place] = who->joined.items[--who->joined.count];
    }
    if (instance == 0) {
        return;
    }
    PUSH(memory, who->joined, ((npc_membership){group->is.name, instance}));
    size_t kept = 0;
    for (size_t i = 0; i < who->initial.count; i++) {
        if (who->initial.items[i].key->group != group) {
            who->initial.items[kept++] = who->initial.items[i];
        }
    }
    who->initial.count = kept;
}

bool player_join(stage *scene, player *who, const group_decl *group, uint64_t instance) {
    npc_world *world = scene->world;
    const char *name = group->is.name;
    npc_result result = NPC_OK;
    if (instance != 0 && !npc_instance_exists(world, name, instance)) {
        result = npc_instance_create(world, name, instance);
    }
    if (!who->spawned) {
        join_before_spawn(scene->memory, who, group, instance);
    } else if (result == NPC_OK) {
        result = instance != 0 ? npc_join(world, who->agent, name, instance) : npc_leave(world, who->agent, name);
    }
    return result == NPC_OK || stage_refused(scene, world, "the join");
}

/* ---- Keys ---- */

const char *key_full_name(arena *memory, const field *key) {
    return key->group ? arena_format(memory, "%s.%s", key->group->is.name, key->is.name) : key->is.name;
}

/* Whether the key is in the world before the agent is, and then in which instance. */
static bool lies_in_world(const player *who, const field *key, uint64_t *instance) {
    size_t place = key->group ? membership_place(who, key->group) : who->joined.count;
    *instance = place < who->joined.count ? who->joined.items[place].instance : 0;
    return *instance != 0 || (key->group && key->group->global);
}

static initial_value *find_initial(const player *who, const field *key) {
    for (size_t i = 0; i < who->initial.count; i++) {
        if (who->initial.items[i].key == key) {
            return &who->initial.items[i];
        }
    }
    return NULL;
}

static npc_value default_value(arena *memory, const field *key) {
    if (key->initial) {
        return value_of_constant(memory, key->initial);
    }
    return key->type.base == NPC_TYPE_LIST ? value_of_elements(memory, NULL, 0) : npc_value_none();
}

bool player_read(stage *scene, const player *who, const field *key, npc_value *value) {
    npc_ref ref = npc_named(key_full_name(scene->memory, key));
    uint64_t instance = 0;
    if (!who->spawned && !lies_in_world(who, key, &instance)) {
        const initial_value *given = find_initial(who, key);
        *value = given ? given->value : default_value(scene->memory, key);
        return true;
    }
    if ((who->spawned ? npc_get(scene->world, who->agent, ref, value)
                      : npc_shared_get(scene->world, instance, ref, value)) != NPC_OK) {
        return stage_refused(scene, scene->world, "the read");
    }
    *value = value_kept(scene->memory, *value);
    return true;
}

bool player_write(stage *scene, player *who, const field *key, npc_value value) {
    npc_ref ref = npc_named(key_full_name(scene->memory, key));
    uint64_t instance = 0;
    if (!who->spawned && !lies_in_world(who, key, &instance)) {
        initial_value *given = find_initial(who, key);
        if (given) {
            given->value = value;
        } else {
            PUSH(scene->memory, who->initial, ((initial_value){key, value}));
        }
        return true;
    }
    return (who->spawned ? npc_set(scene->world, who->agent, ref, &value)
                         : npc_shared_set(scene->world, instance, ref, &value)) == NPC_OK ||
           stage_refused(scene, scene->world, "the write");
}

/* ---- The spawn ---- */

typedef LIST(npc_agent) agent_list;

/* A world gives a new agent the place of a destroyed one, and with it that one's turn to think. A test's agents think
 * in the order of their entities, so fillers hold the earlier places during a spawn. */
static agent_list fill_free_places(stage *scene) {
    const lowered *filler = scene->options.tables->filler;
    uint32_t first_allowed = 0;
    for (size_t i = 0; i < scene->test->agents.count; i++) {
        npc_agent living = scene->players[i].agent;
        first_allowed = npc_agent_is_null(living) ? first_allowed : living.index + 1;
    }
    agent_list fillers = {0};
    npc_agent next = {0};
    while (filler && first_allowed > 0 && npc_spawn(scene->world, &filler->tables, NULL, &next) == NPC_OK) {
        if (next.index >= first_allowed) {
            (void)npc_destroy(scene->world, next);
            break;
        }
        PUSH(scene->memory, fillers, next);
    }
    return fillers;
}

static void cover_first_leaves(const stage *scene, const player *who) {
    const behavior *subject = who->tables->subject;
    for (size_t i = 0; who->covered && i < subject->states.count; i++) {
        if (npc_in_state(scene->world, who->agent, who->tables->built->tables.states[i].id)) {
            coverage_reach(who->covered, subject->states.items[i]);
        }
    }
}

npc_result player_spawn(stage *scene, player *who) {
    npc_initial *values = arena_alloc(scene->memory, who->initial.count + 1, sizeof *values);
    for (size_t i = 0; i < who->initial.count; i++) {
        const initial_value *given = &who->initial.items[i];
        values[i] = (npc_initial){npc_named(key_full_name(scene->memory, given->key)), given->value};
    }
    npc_spawn_desc desc = {.entity = who->entity,
                           .seed = who == scene->players ? scene->seed : who->entity,
                           .exact_seed = true,
                           .values = values,
                           .value_count = who->initial.count,
                           .groups = who->joined.items,
                           .group_count = who->joined.count};
    agent_list fillers = fill_free_places(scene);
    npc_result result = npc_spawn(scene->world, &who->tables->built->tables, &desc, &who->agent);
    for (size_t i = 0; i < fillers.count; i++) {
        (void)npc_destroy(scene->world, fillers.items[i]);
    }
    who->spawned = result == NPC_OK;
    cover_first_leaves(scene, who);
    return result;
}
