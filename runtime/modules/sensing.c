#include <npc/sensing.h>

#include "grid.h"

#include <math.h>

typedef struct sensing_observer {
    npc_agent agent; /* null while the agent at this index has no senses */
    npc_entity entity;
    float range;
    float least_cosine; /* of the angle between its facing and what it sees; below -1 for all around */
    uint32_t deaf, padding;
} sensing_observer;

typedef struct sensing_sound {
    npc_entity source;
    npc_vec3 position;
    float radius;
    char kind[NPC_MAX_SOUND_KIND + 1];
} sensing_sound;

typedef struct sensing_state {
    uint32_t next_observer, observer_count;
    uint32_t first_sound, sound_count;
} sensing_state;

struct npc_sensing {
    module_head is;
    npc_sensing_desc desc;
    uint32_t max_agents;
    npc_ref sight, sound;
    bool passing;
    grid_hit *hits;

    sensing_state *state;
    sensing_observer *observers; /* by agent index */
    ring_link *round;
    sensing_sound *sounds;
    id_table things;
    npc_vec3 *facings;
    grid_index grid;
};

static void sensing_lay_out(void *module, module_layout *shared, module_layout *own) {
    npc_sensing *sensing = module;
    const npc_sensing_desc *desc = &sensing->desc;
    sensing->hits = npc_module_carve(own, desc->max_things, sizeof *sensing->hits);
    sensing->state = npc_module_carve(shared, 1, sizeof *sensing->state);
    sensing->observers = npc_module_carve(shared, sensing->max_agents, sizeof *sensing->observers);
    sensing->round = npc_module_carve(shared, sensing->max_agents, sizeof *sensing->round);
    sensing->sounds = npc_module_carve(shared, desc->max_sounds, sizeof *sensing->sounds);
    sensing->things = npc_ids_carve(shared, desc->max_things);
    sensing->facings = npc_module_carve(shared, desc->max_things, sizeof *sensing->facings);
    sensing->grid = npc_grid_carve(shared, desc->max_things, desc->cell_size);
}

static void sensing_forget_agent(void *module, npc_agent agent, npc_entity entity) {
    (void)entity;
    npc_sensing *sensing = module;
    if (!npc_agent_is_null(sensing->observers[agent.index].agent)) {
        sensing->observers[agent.index] = (sensing_observer){0};
        npc_ring_remove(sensing->round, &sensing->state->next_observer, agent.index);
        sensing->state->observer_count--;
    }
}

static void sensing_set_observer(npc_sensing *sensing, sensing_observer observer) {
    if (npc_agent_is_null(sensing->observers[observer.agent.index].agent)) {
        npc_ring_append(sensing->round, &sensing->state->next_observer, observer.agent.index);
        sensing->state->observer_count++;
    }
    sensing->observers[observer.agent.index] = observer;
}

/* Archives hold these two as they are: the number of observers, each of those from the next to look, and the sounds. */
_Static_assert(sizeof(sensing_observer) == 32 && sizeof(sensing_sound) == 56, "the archive format would change");

static void sensing_archive(void *module, npc_writer writer) {
    const npc_sensing *sensing = module;
    const sensing_state *state = sensing->state;
    writer.write(writer.user, &state->observer_count, sizeof state->observer_count);
    for (uint32_t i = state->next_observer - 1; i != MODULE_NONE;
         i = npc_ring_next(sensing->round, state->next_observer, i)) {
        writer.write(writer.user, &sensing->observers[i], sizeof(sensing_observer));
    }
    for (uint32_t i = 0; i < state->sound_count; i++) {
        writer.write(writer.user, &sensing->sounds[(state->first_sound + i) % sensing->desc.max_sounds],
                     sizeof(sensing_sound));
    }
}

static void sensing_restore(void *module, const npc_archived_state *saved) {
    npc_sensing *sensing = module;
    size_t at = 0;
    uint32_t count = 0;
    sensing_observer observer;
    sensing_sound sound;
    (void)npc_module_read(saved, &at, &count, sizeof count);
    for (; count > 0 && npc_module_read(saved, &at, &observer, sizeof observer); count--) {
        observer.agent = saved->agent(saved, observer.agent);
        observer.entity = saved->entity(saved, observer.entity);
        if (!npc_agent_is_null(observer.agent) && npc_module_is_length(observer.range) &&
            isfinite(observer.least_cosine)) {
            sensing_set_observer(sensing, observer);
        }
    }
    while (count == 0 && npc_module_read(saved, &at, &sound, sizeof sound)) {
        sound.kind[NPC_MAX_SOUND_KIND] = '\0';
        (void)npc_sensing_sound(sensing, saved->entity(saved, sound.source), sound.position, sound.radius, sound.kind);
    }
}

npc_result npc_sensing_create_sized(npc_world *world, const npc_sensing_desc *desc, size_t size,
                                    npc_sensing **sensing) {
    npc_sensing model = {0};
    npc_sensing_desc *own = &model.desc;
    if (!world || !sensing || !npc_module_read_desc(own, sizeof *own, desc, size)) {
        return npc_module_bad_call(world, "npc_sensing_create");
    }
    if (own->max_things > MODULE_MAX_COUNT || own->max_sounds > MODULE_MAX_COUNT ||
        !npc_module_is_length(own->cell_size)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT,
                        "sensing: max_things and max_sounds are at most %u, and cell_size is finite and not negative",
                        MODULE_MAX_COUNT);
    }
    model.max_agents = npc_world_max_agents(world);
    own->max_things = npc_module_count_or(own->max_things, 2 * model.max_agents);
    own->max_sounds = npc_module_count_or(own->max_sounds, 256);
    own->max_seen = npc_module_count_or(own->max_seen, 8);
    own->sight_lifetime = npc_module_count_or(own->sight_lifetime, 30);
    own->sound_lifetime = npc_module_count_or(own->sound_lifetime, 30);
    own->cell_size = own->cell_size > 0 ? own->cell_size : 16;
    model.sight = npc_ref_make("sight", "(position: vec3)");
    model.sound = npc_ref_make("sound", "(position: vec3, kind: string[31])");
    module_recipe recipe = {.prototype = &model,
                            .size = sizeof model,
                            .lay_out = sensing_lay_out,
                            .attachment = {.name = "sensing",
                                           .agent_destroyed = sensing_forget_agent,
                                           .archive = sensing_archive,
                                           .restore = sensing_restore}};
    npc_result result = NPC_OK;
    *sensing = npc_module_create(world, &recipe, &result);
    return result;
}

static npc_result sensing_may_write(npc_sensing *sensing) {
    if (sensing && sensing->passing) {
        return npc_fail(sensing->is.world, NPC_ERROR_BUSY, "sensing: the callbacks of a pass may only read");
    }
    return npc_module_may_write(sensing);
}

npc_result npc_sensing_place(npc_sensing *sensing, npc_entity thing, npc_vec3 position, npc_vec3 facing) {
    npc_result result = sensing_may_write(sensing);
    if (result != NPC_OK) {
        return result;
    }
    if (!thing || !npc_module_finite(position) || !npc_module_finite(facing)) {
        return npc_fail(sensing->is.world, NPC_ERROR_ARGUMENT,
                        "sensing: thing %llu needs an entity other than 0, and a finite position and facing",
                        (unsigned long long)thing);
    }
    uint32_t index = npc_ids_find(&sensing->things, thing);
    if (index != MODULE_NONE) {
        npc_grid_move(&sensing->grid, index, position);
    } else {
        index = npc_ids_add(&sensing->things, thing);
        if (index == MODULE_NONE) {
            return npc_fail(sensing->is.world, NPC_ERROR_FULL, "sensing: no room for thing %llu: max_things is %u",
                            (unsigned long long)thing, sensing->desc.max_things);
        }
        sensing->grid.points[index].position = position;
        npc_grid_insert(&sensing->grid, index);
    }
    sensing->facings[index] = facing;
    return NPC_OK;
}

npc_result npc_sensing_remove(npc_sensing *sensing, npc_entity thing) {
    npc_result result = sensing_may_write(sensing);
    if (result != NPC_OK) {
        return result;
    }
    uint32_t index = npc_ids_find(&sensing->things, thing);
    if (index == MODULE_NONE) {
        return npc_fail(sensing->is.world, NPC_ERROR_NOT_FOUND, "sensing: thing %llu was never placed",
                        (unsigned long long)thing);
    }
    npc_grid_remove(&sensing->grid, index);
    npc_ids_remove(&sensing->things, index);
    return NPC_OK;
}

/* The C library's cosine differs in its last bit between platforms, and this goes into the world's hash. */
static float sensing_least_cosine(float field_of_view) {
    if (field_of_view == 0 || field_of_view == 360) {
        return -2;
    }
    double angle = field_of_view * (3.14159265358979323846 / 360);
    double term = 1;
    double sum = 1;
    for (int n = 2; n <= 28; n += 2) {
        term *= -angle * angle / (n * (n - 1));
        sum += term;
    }
    return (float)(sum - 1e-7); /* what lies exactly on the edge is seen */
}

npc_result npc_sensing_observe_sized(npc_sensing *sensing, npc_agent agent, const npc_observer *observer, size_t size) {
    npc_agent_info info;
    npc_result result = sensing_may_write(sensing);
    result = result == NPC_OK ? npc_inspect(sensing->is.world, agent, &info) : result;
    if (result != NPC_OK) {
        return result;
    }
    if (!observer) {
        sensing_forget_agent(sensing, agent, info.entity);
        return NPC_OK;
    }
    npc_observer own;
    if (!npc_module_read_desc(&own, sizeof own, observer, size)) {
        return npc_module_bad_call(sensing->is.world, "npc_sensing_observe");
    }
    if (!info.entity || !npc_module_is_length(own.range) || !(own.field_of_view >= 0 && own.field_of_view <= 360)) {
        return npc_fail(sensing->is.world, NPC_ERROR_ARGUMENT,
                        "sensing: an observer needs an entity, a finite range and a field of view from 0 to 360");
    }
    sensing_set_observer(sensing, (sensing_observer){agent, info.entity, own.range,
                                                     sensing_least_cosine(own.field_of_view), own.deaf, 0});
    return NPC_OK;
}

npc_result npc_sensing_sound(npc_sensing *sensing, npc_entity source, npc_vec3 position, float radius,
                             const char *kind) {
    npc_result result = sensing_may_write(sensing);
    if (result != NPC_OK) {
        return result;
    }
    if (!kind || strlen(kind) > NPC_MAX_SOUND_KIND || !npc_module_finite(position) || !npc_module_is_length(radius)) {
        return npc_fail(sensing->is.world, NPC_ERROR_ARGUMENT,
                        "sensing: a sound needs a finite position and radius, and a kind of at most %u bytes",
                        NPC_MAX_SOUND_KIND);
    }
    sensing_state *state = sensing->state;
    if (state->sound_count == sensing->desc.max_sounds) {
        return npc_fail(sensing->is.world, NPC_ERROR_FULL, "sensing: no room for sound \"%s\": max_sounds is %u", kind,
                        sensing->desc.max_sounds);
    }
    sensing_sound *sound = &sensing->sounds[(state->first_sound + state->sound_count++) % sensing->desc.max_sounds];
    *sound = (sensing_sound){.source = source, .position = position, .radius = radius};
    memcpy(sound->kind, kind, strlen(kind) + 1);
    return NPC_OK;
}

/* ---- The pass ---- */

typedef struct sensing_cone {
    const npc_sensing *sensing;
    npc_entity self;
    npc_vec3 origin, facing;
    double least; /* the least cosine, times the facing's length */
} sensing_cone;

static bool sensing_in_cone(const void *user, grid_hit *hit) {
    const sensing_cone *cone = user;
    npc_vec3 at = cone->sensing->grid.points[hit->index].position;
    double along = ((double)at.x - cone->origin.x) * cone->facing.x + ((double)at.y - cone->origin.y) * cone->facing.y +
                   ((double)at.z - cone->origin.z) * cone->facing.z;
    hit->id = cone->sensing->things.ids[hit->index];
    return hit->id != cone->self && along >= cone->least * sqrt(hit->distance_squared);
}

static uint32_t sensing_gather(const sensing_cone *cone, float radius) {
    const npc_sensing *sensing = cone->sensing;
    grid_search search = {cone->origin, radius, 0, sensing_in_cone, cone, sensing->hits, sensing->desc.max_things, 0};
    return npc_grid_search(&sensing->grid, &search);
}

static float sensing_confidence(const grid_hit *hit, float reach) {
    double confidence = reach > 0 ? 1 - sqrt(hit->distance_squared) / reach : 1;
    return confidence > 0 ? (float)confidence : 0;
}

static bool sensing_is_active(const npc_sensing *sensing, npc_agent agent) {
    npc_agent_info info;
    return npc_alive(sensing->is.world, agent) && npc_inspect(sensing->is.world, agent, &info) == NPC_OK &&
           !info.paused;
}

static void sensing_count(npc_result result, uint32_t *stored, npc_sensing_report *report) {
    if (result == NPC_OK) {
        ++*stored;
    } else if (result != NPC_IGNORED) {
        report->refused++;
    }
}

static void sensing_look(npc_sensing *sensing, sensing_observer observer, npc_sensing_report *report) {
    const npc_sensing_desc *desc = &sensing->desc;
    uint32_t body = npc_ids_find(&sensing->things, observer.entity);
    if (body == MODULE_NONE || observer.range == 0 || !sensing_is_active(sensing, observer.agent)) {
        return;
    }
    sensing_cone cone = {sensing, observer.entity, sensing->grid.points[body].position, sensing->facings[body], 0};
    cone.least = observer.least_cosine * sqrt(npc_module_distance_squared(cone.facing, (npc_vec3){0, 0, 0}));
    uint32_t found = sensing_gather(&cone, observer.range);
    uint32_t seen = 0;
    for (uint32_t i = 0; i < found && seen < desc->max_seen; i++) {
        grid_hit hit = sensing->hits[i];
        npc_vec3 at = sensing->grid.points[hit.index].position;
        if ((!desc->cares || desc->cares(desc->user, observer.entity, hit.id, NULL)) &&
            (!desc->line_of_sight || desc->line_of_sight(desc->user, observer.entity, cone.origin, hit.id, at))) {
            sensing->hits[seen++] = hit;
        }
    }
    /* The nearest goes last: a full memory keeps it longest, and its handler has the last word. */
    while (seen > 0) {
        const grid_hit *hit = &sensing->hits[--seen];
        npc_value position = npc_value_vec3(sensing->grid.points[hit->index].position);
        sensing_count(npc_remember(sensing->is.world, observer.agent, sensing->sight, hit->id,
                                   sensing_confidence(hit, observer.range), desc->sight_lifetime, &position, 1),
                      &report->seen, report);
    }
}

static void sensing_carry(npc_sensing *sensing, const sensing_sound *sound, npc_sensing_report *report) {
    const npc_sensing_desc *desc = &sensing->desc;
    sensing_cone all_around = {.sensing = sensing, .self = sound->source, .origin = sound->position};
    npc_value payload[] = {npc_value_vec3(sound->position), npc_value_string(sound->kind)};
    uint32_t found = sensing_gather(&all_around, sound->radius);
    for (uint32_t i = 0; i < found; i++) {
        const grid_hit *hit = &sensing->hits[i];
        npc_agent agent = npc_find(sensing->is.world, hit->id);
        const sensing_observer *observer = &sensing->observers[agent.index];
        if (sensing_is_active(sensing, agent) && npc_agent_equal(observer->agent, agent) && !observer->deaf &&
            (!desc->cares || desc->cares(desc->user, hit->id, sound->source, sound->kind))) {
            sensing_count(npc_remember(sensing->is.world, agent, sensing->sound, sound->source,
                                       sensing_confidence(hit, sound->radius), desc->sound_lifetime, payload, 2),
                          &report->heard, report);
        }
    }
}

npc_result npc_sensing_pass_sized(npc_sensing *sensing, uint32_t max_looks, uint32_t max_sounds,
                                  npc_sensing_report *report, size_t size) {
    npc_result result = sensing_may_write(sensing);
    if (result != NPC_OK) {
        return result;
    }
    if (npc_world_busy(sensing->is.world)) {
        return npc_fail(sensing->is.world, NPC_ERROR_BUSY, "sensing: a pass cannot run inside a callback");
    }
    sensing_state *state = sensing->state;
    npc_sensing_report own = {0};
    sensing->passing = true;
    for (; state->sound_count && (!max_sounds || own.sounds < max_sounds); own.sounds++) {
        sensing_carry(sensing, &sensing->sounds[state->first_sound], &own);
        state->first_sound = (state->first_sound + 1) % sensing->desc.max_sounds;
        state->sound_count--;
    }
    for (; own.looks < state->observer_count && (!max_looks || own.looks < max_looks); own.looks++) {
        sensing_look(sensing, sensing->observers[npc_ring_turn(sensing->round, &state->next_observer)], &own);
    }
    sensing->passing = false;
    own.sounds_waiting = state->sound_count;
    npc_module_write_report(report, size, &own, sizeof own);
    return NPC_OK;
}
