#include <npc/ecs.h>

#include <npc/reflect.h>

#include "containers.h"

typedef enum ecs_view { ECS_VIEW_CLOSED, ECS_VIEW_CHECKING, ECS_VIEW_PUBLISHING } ecs_view;

/* Which of the projected keys a behavior has. Asking npc_get would leave an error for each agent that lacks one. */
typedef struct ecs_key_set {
    const npc_behavior *behavior;
    uint32_t keys;
} ecs_key_set;

enum { ECS_KEY_SET_BITS = 8 };

struct npc_ecs {
    module_head is;
    npc_ecs_desc desc;
    uint32_t max_agents;
    ecs_view view;
    ecs_key_set key_sets[1 << ECS_KEY_SET_BITS]; /* of the open view, as tables may be replaced between two */

    uint32_t *first_released;
    ring_link *released; /* by agent index */
    uint32_t *generations;
};

static void ecs_lay_out(void *module, module_layout *shared, module_layout *own) {
    (void)own;
    npc_ecs *ecs = module;
    ecs->first_released = npc_module_carve(shared, 1, sizeof *ecs->first_released);
    ecs->released = npc_module_carve(shared, ecs->max_agents, sizeof *ecs->released);
    ecs->generations = npc_module_carve(shared, ecs->max_agents, sizeof *ecs->generations);
}

static void ecs_forget_agent(void *module, npc_agent agent, npc_entity entity) {
    (void)entity;
    npc_ecs *ecs = module;
    if (ecs->generations[agent.index]) {
        ecs->generations[agent.index] = 0;
        npc_ring_remove(ecs->released, ecs->first_released, agent.index);
    }
}

npc_result npc_ecs_create_sized(npc_world *world, const npc_ecs_desc *desc, size_t size, npc_ecs **ecs) {
    npc_ecs model = {0};
    if (!world || !ecs || !npc_module_read_desc(&model.desc, sizeof model.desc, desc, size) || !model.desc.each) {
        return npc_module_bad_call(world, "npc_ecs_create");
    }
    model.max_agents = npc_world_max_agents(world);
    module_recipe recipe = {.prototype = &model,
                            .size = sizeof model,
                            .lay_out = ecs_lay_out,
                            .attachment = {.name = "ecs", .agent_destroyed = ecs_forget_agent}};
    npc_result result = NPC_OK;
    *ecs = npc_module_create(world, &recipe, &result);
    return result;
}

static bool ecs_copy_text(npc_projection *projection, size_t *used, const char *text) {
    size_t size = strlen(text) + 1;
    if (size > NPC_PROJECTION_TEXT - *used) {
        projection->overflow = true;
        return false;
    }
    memcpy(projection->text + *used, text, size);
    *used += size;
    return true;
}

/* Where a value keeps its text, or NULL if it has none. */
static const char **ecs_text_of(npc_value *value) {
    if (value->type == NPC_TYPE_STRING) {
        return &value->as.string;
    }
    return value->type == NPC_TYPE_ENUM ? &value->as.member.name : NULL;
}

static bool ecs_names_key(npc_ref given, npc_ref key) {
    return given.id ? given.id == key.id : given.name && strcmp(given.name, key.name) == 0;
}

static uint32_t ecs_keys_of(npc_ecs *ecs, const npc_behavior *tables) {
    ecs_key_set *set = &ecs->key_sets[(uint32_t)(uintptr_t)tables * 0x9e3779b1U >> (32 - ECS_KEY_SET_BITS)];
    if (set->behavior == tables && ecs->view == ECS_VIEW_PUBLISHING) {
        return set->keys;
    }
    *set = (ecs_key_set){tables, 0};
    npc_item_info key;
    for (uint32_t at = 0; npc_reflect_at(tables, (npc_item){0}, NPC_ITEM_KEY, at, &key) == NPC_OK; at++) {
        for (uint32_t i = 0; i < NPC_MAX_PROJECTED_KEYS; i++) {
            set->keys |= (uint32_t)ecs_names_key(ecs->desc.keys[i], key.ref) << i;
        }
    }
    return set->keys;
}

static void ecs_project(npc_ecs *ecs, npc_agent agent, npc_projection *projection) {
    npc_agent_info info;
    if (npc_inspect(ecs->is.world, agent, &info) != NPC_OK) {
        return;
    }
    projection->status = info.asleep ? NPC_ASLEEP : NPC_AWAKE;
    projection->status = info.paused ? NPC_PAUSED : projection->status;
    projection->leaf = info.leaf;
    size_t used = 0;
    if (!ecs_copy_text(projection, &used, info.path)) {
        used = 1;
    }
    uint32_t keys = ecs_keys_of(ecs, info.behavior);
    for (uint32_t i = 0; i < NPC_MAX_PROJECTED_KEYS; i++) {
        npc_value value;
        if (!(keys >> i & 1) || npc_get(ecs->is.world, agent, ecs->desc.keys[i], &value) != NPC_OK) {
            continue;
        }
        const char **text = ecs_text_of(&value);
        if (text) {
            projection->text_of_key[i] = (uint8_t)used;
            if (!ecs_copy_text(projection, &used, *text ? *text : "")) {
                continue;
            }
            *text = NULL;
        }
        projection->keys[i] = value;
    }
}

npc_value npc_projection_key(const npc_projection *projection, uint32_t index) {
    if (!projection || index >= NPC_MAX_PROJECTED_KEYS) {
        return npc_value_none();
    }
    npc_value value = projection->keys[index];
    const char **text = ecs_text_of(&value);
    if (text) {
        *text = projection->text + projection->text_of_key[index];
    }
    return value;
}

void npc_ecs_visit(npc_ecs *ecs, npc_agent_link *link, npc_projection *projection) {
    if (!ecs || !link) {
        return;
    }
    bool alive = npc_alive(ecs->is.world, link->agent);
    if (!alive) {
        link->agent = (npc_agent){0, 0};
    }
    if (projection && (!alive || ecs->view != ECS_VIEW_CHECKING)) {
        memset(projection, 0, sizeof *projection);
        if (alive) {
            ecs_project(ecs, link->agent, projection);
        }
    }
}

npc_result npc_ecs_release(npc_ecs *ecs, npc_agent_link link) {
    npc_result result = npc_module_may_write(ecs);
    if (result != NPC_OK || !npc_alive(ecs->is.world, link.agent) || ecs->generations[link.agent.index]) {
        return result;
    }
    if (npc_world_busy(ecs->is.world)) {
        return npc_destroy(ecs->is.world, link.agent);
    }
    ecs->generations[link.agent.index] = link.agent.generation;
    npc_ring_append(ecs->released, ecs->first_released, link.agent.index);
    return npc_set_paused(ecs->is.world, link.agent, true);
}

npc_result npc_ecs_flush(npc_ecs *ecs) {
    if (!ecs) {
        return NPC_ERROR_ARGUMENT;
    }
    if (ecs->view != ECS_VIEW_CLOSED || npc_world_busy(ecs->is.world)) {
        return npc_fail(ecs->is.world, NPC_ERROR_BUSY, "ecs: cannot flush or step inside `each` or a callback");
    }
    while (*ecs->first_released) {
        npc_agent agent = {*ecs->first_released - 1, ecs->generations[*ecs->first_released - 1]};
        ecs_forget_agent(ecs, agent, 0);
        npc_destroy(ecs->is.world, agent);
    }
    return NPC_OK;
}

static void ecs_each(npc_ecs *ecs, ecs_view view) {
    ecs->view = view;
    ecs->desc.each(ecs->desc.user, ecs);
    ecs->view = ECS_VIEW_CLOSED;
}

npc_result npc_ecs_step_sized(npc_ecs *ecs, const npc_step_desc *desc, size_t desc_size, npc_step_report *report,
                              size_t report_size) {
    npc_result result = npc_ecs_flush(ecs);
    if (result != NPC_OK) {
        return result;
    }
    ecs_each(ecs, ECS_VIEW_CHECKING);
    result = npc_step_sized(ecs->is.world, desc, desc_size, report, report_size);
    if (result == NPC_OK) {
        memset(ecs->key_sets, 0, sizeof ecs->key_sets);
        ecs_each(ecs, ECS_VIEW_PUBLISHING);
    }
    return result;
}
