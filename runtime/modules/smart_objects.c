/* Objects, their slots, and finding free ones. */
#include "smart_store.h"

static smart_vocabulary smart_carve_words(module_layout *layout, uint32_t capacity) {
    smart_vocabulary known = {.capacity = capacity};
    known.count = npc_module_carve(layout, 1, sizeof *known.count);
    known.words = npc_module_carve(layout, capacity, sizeof *known.words);
    return known;
}

static void smart_lay_out(void *module, module_layout *shared, module_layout *own) {
    npc_smart_objects *objects = module;
    uint32_t capacity = objects->desc.max_slots;
    objects->hits = npc_module_carve(own, capacity, sizeof *objects->hits);
    objects->activities = smart_carve_words(shared, NPC_MAX_ACTIVITIES);
    objects->tags = smart_carve_words(shared, NPC_MAX_TAGS);
    objects->ids = npc_ids_carve(shared, capacity);
    objects->first_slot = npc_module_carve(shared, capacity, sizeof *objects->first_slot);
    objects->pool = npc_indices_carve(shared, capacity);
    objects->slots = npc_module_carve(shared, capacity, sizeof *objects->slots);
    objects->grid = npc_grid_carve(shared, capacity, objects->desc.cell_size);
    objects->owners = npc_module_carve(shared, capacity, sizeof *objects->owners);
    objects->unpacked = npc_module_carve(shared, 1, sizeof *objects->unpacked);
    objects->lease_count = npc_module_carve(shared, 1, sizeof *objects->lease_count);
    objects->next_to_check = npc_module_carve(shared, 1, sizeof *objects->next_to_check);
    objects->leases = npc_module_carve(shared, capacity, sizeof *objects->leases);
    objects->first_of_agent = npc_module_carve(shared, objects->max_agents, sizeof *objects->first_of_agent);
    objects->of_agent = npc_module_carve(shared, capacity, sizeof *objects->of_agent);
}

npc_result npc_smart_objects_create_sized(npc_world *world, const npc_smart_objects_desc *desc, size_t size,
                                          npc_smart_objects **objects) {
    npc_smart_objects model = {0};
    if (!world || !objects || !npc_module_read_desc(&model.desc, sizeof model.desc, desc, size)) {
        return npc_module_bad_call(world, "npc_smart_objects_create");
    }
    if (model.desc.max_slots > MODULE_MAX_COUNT || !npc_module_is_length(model.desc.cell_size)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT,
                        "smart objects: max_slots is at most %u, and cell_size is finite and not negative",
                        MODULE_MAX_COUNT);
    }
    model.max_agents = npc_world_max_agents(world);
    model.desc.max_slots = npc_module_count_or(model.desc.max_slots, 1024);
    model.desc.cell_size = model.desc.cell_size > 0 ? model.desc.cell_size : 8;
    npc_provider providers[] = {npc_smart_claim_provider(), npc_smart_slot_free_provider()};
    module_recipe recipe = {.prototype = &model,
                            .size = sizeof model,
                            .lay_out = smart_lay_out,
                            .attachment = {.name = "smart objects", .agent_destroyed = npc_smart_agent_destroyed},
                            .providers = providers,
                            .provider_count = 2};
    npc_result result = NPC_OK;
    *objects = npc_module_create(world, &recipe, &result);
    return result;
}

/* ---- Words ---- */

/* The word's number, or MODULE_NONE if it is too long, or new and not to be learned, or one too many. */
static uint32_t smart_look_up(const smart_vocabulary *known, const char *text, size_t length, bool learn) {
    smart_word word = {0};
    if (length > NPC_MAX_SMART_WORD) {
        return MODULE_NONE;
    }
    memcpy(word.text, text, length);
    word.hash = npc_hash_text(word.text);
    for (uint32_t i = 0; i < *known->count; i++) {
        if (known->words[i].hash == word.hash && strcmp(known->words[i].text, word.text) == 0) {
            return i;
        }
    }
    if (!learn || *known->count == known->capacity) {
        return MODULE_NONE;
    }
    known->words[*known->count] = word;
    return (*known->count)++;
}

static void smart_unlearn(const smart_vocabulary *known, uint32_t count) {
    memset(&known->words[count], 0, (*known->count - count) * sizeof *known->words);
    *known->count = count;
}

/* Answers the first tag that could not be looked up, or NULL. */
static const char *smart_read_tags(const smart_vocabulary *known, const char *text, bool learn, uint64_t *tags) {
    *tags = 0;
    for (text = text ? text + strspn(text, " ") : ""; *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        uint32_t tag = smart_look_up(known, text, length, learn);
        if (tag == MODULE_NONE) {
            return text;
        }
        *tags |= (uint64_t)1 << tag;
        text += length;
    }
    return NULL;
}

static npc_result smart_refuse_word(npc_smart_objects *objects, const char *kind, const char *word, size_t length,
                                    uint32_t limit) {
    if (length > NPC_MAX_SMART_WORD) {
        return npc_fail(objects->is.world, NPC_ERROR_ARGUMENT, "smart objects: %s \"%.31s...\" is longer than %u bytes",
                        kind, word, NPC_MAX_SMART_WORD);
    }
    return npc_fail(objects->is.world, NPC_ERROR_FULL, "smart objects: %s \"%.*s\" is one more than the limit of %u",
                    kind, (int)length, word, limit);
}

/* ---- Objects ---- */

typedef struct smart_parsed {
    npc_vec3 position;
    uint32_t activity;
    uint64_t tags;
} smart_parsed;

static npc_result smart_parse(npc_smart_objects *objects, const void *given, size_t size, smart_parsed *parsed) {
    npc_slot_desc slot;
    if (!npc_module_read_desc(&slot, sizeof slot, given, size) || !slot.activity || !npc_module_finite(slot.position)) {
        return npc_fail(objects->is.world, NPC_ERROR_ARGUMENT,
                        "smart objects: a slot needs an activity and a finite position");
    }
    parsed->position = slot.position;
    parsed->activity = smart_look_up(&objects->activities, slot.activity, strlen(slot.activity), true);
    if (parsed->activity == MODULE_NONE) {
        return smart_refuse_word(objects, "activity", slot.activity, strlen(slot.activity), NPC_MAX_ACTIVITIES);
    }
    const char *refused = smart_read_tags(&objects->tags, slot.tags, true, &parsed->tags);
    return refused ? smart_refuse_word(objects, "tag", refused, strcspn(refused, " "), NPC_MAX_TAGS) : NPC_OK;
}

static npc_result smart_check_object(npc_smart_objects *objects, npc_entity object, const void *slots, uint32_t count) {
    npc_world *world = objects->is.world;
    if (!object || !slots || !count) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "smart objects: an object needs an id other than 0, and a slot");
    }
    if (npc_ids_find(&objects->ids, object) != MODULE_NONE) {
        return npc_fail(world, NPC_ERROR_DUPLICATE, "smart object %llu exists already", (unsigned long long)object);
    }
    if (count > objects->desc.max_slots - objects->pool.state->count) {
        return npc_fail(world, NPC_ERROR_FULL, "no room for smart object %llu: max_slots is %u",
                        (unsigned long long)object, objects->desc.max_slots);
    }
    return NPC_OK;
}

/* Checks every slot and learns its words, or learns none. */
static npc_result smart_learn(npc_smart_objects *objects, const char *slots, size_t size, uint32_t count) {
    uint32_t activities = *objects->activities.count;
    uint32_t tags = *objects->tags.count;
    npc_result result = NPC_OK;
    for (uint32_t i = 0; i < count && result == NPC_OK; i++) {
        smart_parsed parsed;
        result = smart_parse(objects, slots + i * size, size, &parsed);
    }
    if (result != NPC_OK) {
        smart_unlearn(&objects->activities, activities);
        smart_unlearn(&objects->tags, tags);
    }
    return result;
}

/* Packing waits for enough new slots to pay for it, so its cost for each of them is constant. */
static void smart_pack_if_due(npc_smart_objects *objects, uint32_t added) {
    uint32_t used = objects->grid.extent->used;
    *objects->unpacked += added;
    if (*objects->unpacked > used / 8 + objects->desc.max_slots / 64) {
        *objects->unpacked = 0;
        npc_grid_pack(&objects->grid, objects->owners);
        for (uint32_t point = 0; point < used; point++) {
            objects->slots[objects->owners[point].index].point = point;
        }
    }
}

npc_result npc_smart_add_sized(npc_smart_objects *objects, npc_entity object, const npc_slot_desc *descs, size_t size,
                               uint32_t count) {
    npc_result result = npc_module_may_write(objects);
    result = result == NPC_OK ? smart_check_object(objects, object, descs, count) : result;
    result = result == NPC_OK ? smart_learn(objects, (const char *)descs, size, count) : result;
    if (result != NPC_OK) {
        return result;
    }
    uint32_t *link = &objects->first_slot[npc_ids_add(&objects->ids, object)];
    for (uint32_t number = 0; number < count; number++) {
        smart_parsed parsed = {0};
        smart_parse(objects, (const char *)descs + number * size, size, &parsed);
        uint32_t index = npc_indices_take(&objects->pool);
        smart_slot *slot = &objects->slots[index];
        uint32_t point = index < objects->grid.extent->used ? slot->point : index;
        *slot = (smart_slot){.object = object, .number = number, .generation = slot->generation, .point = point};
        objects->owners[point] = (grid_owner){object, number, index};
        objects->grid.points[point] =
            (grid_point){.position = parsed.position, .layer = parsed.activity, .tags = parsed.tags};
        npc_grid_insert(&objects->grid, point);
        *link = index + 1;
        link = &slot->next;
    }
    smart_pack_if_due(objects, count);
    return NPC_OK;
}

npc_result npc_smart_remove(npc_smart_objects *objects, npc_entity object, npc_removal policy) {
    npc_result result = npc_module_may_write(objects);
    if (result != NPC_OK) {
        return result;
    }
    uint32_t row = npc_ids_find(&objects->ids, object);
    if (row == MODULE_NONE) {
        return npc_fail(objects->is.world, NPC_ERROR_NOT_FOUND, "there is no smart object %llu",
                        (unsigned long long)object);
    }
    for (uint32_t link = objects->first_slot[row]; link; link = objects->slots[link - 1].next) {
        if (objects->slots[link - 1].held && policy != NPC_CANCEL_CLAIMS) {
            return npc_fail(objects->is.world, NPC_ERROR_BUSY, "slot %u of smart object %llu is claimed",
                            objects->slots[link - 1].number, (unsigned long long)object);
        }
    }
    while (objects->first_slot[row]) {
        uint32_t index = objects->first_slot[row] - 1;
        smart_slot *slot = &objects->slots[index];
        if (slot->held) {
            npc_smart_revoke(objects, index);
        }
        objects->first_slot[row] = slot->next;
        *slot = (smart_slot){.generation = slot->generation, .point = slot->point};
        npc_grid_remove(&objects->grid, slot->point);
        npc_indices_give(&objects->pool, index);
    }
    npc_ids_remove(&objects->ids, row);
    return NPC_OK;
}

uint32_t npc_smart_find(const npc_smart_objects *objects, npc_entity object, uint32_t number) {
    /* A claim is mostly of what the last query found, and a look there saves three cache misses. */
    uint32_t recent = objects->hits[0].index;
    if (object && objects->slots[recent].object == object && objects->slots[recent].number == number) {
        return recent;
    }
    uint32_t row = npc_ids_find(&objects->ids, object);
    uint32_t link = row == MODULE_NONE ? 0 : objects->first_slot[row];
    while (link && objects->slots[link - 1].number != number) {
        link = objects->slots[link - 1].next;
    }
    return link - 1;
}

uint32_t npc_smart_slot_count(const npc_smart_objects *objects) {
    return objects ? objects->pool.state->count : 0;
}

/* ---- Finding free slots ---- */

bool npc_smart_filter(const npc_smart_objects *objects, const npc_slot_query *query, smart_filter *filter) {
    *filter = (smart_filter){.objects = objects, .around = query->around, .radius = query->radius};
    filter->activity = smart_look_up(&objects->activities, query->activity, strlen(query->activity), false);
    return filter->activity != MODULE_NONE && !smart_read_tags(&objects->tags, query->tags, false, &filter->tags);
}

static bool smart_admit(const void *user, grid_hit *hit) {
    const smart_filter *filter = user;
    grid_owner owner = filter->objects->owners[hit->index];
    *hit = (grid_hit){hit->distance_squared, owner.id, owner.number, owner.index};
    return true;
}

uint32_t npc_smart_search(const smart_filter *filter, grid_hit *hits, uint32_t capacity) {
    grid_search search = {filter->around, filter->radius, filter->activity, smart_admit,
                          filter,         hits,           capacity,         filter->tags};
    return npc_grid_search(&filter->objects->grid, &search);
}

npc_result npc_smart_query_sized(npc_smart_objects *objects, const npc_slot_query *query, size_t size,
                                 npc_smart_slot *found, uint32_t capacity, uint32_t *count) {
    npc_slot_query own;
    if (!objects || !count || (capacity && !found) || !npc_module_read_desc(&own, sizeof own, query, size)) {
        return npc_module_bad_call(objects ? objects->is.world : NULL, "npc_smart_query");
    }
    if (!own.activity || !npc_module_finite(own.around) || !npc_module_is_length(own.radius)) {
        return npc_fail(objects->is.world, NPC_ERROR_ARGUMENT,
                        "smart objects: a query needs an activity, a finite position and a finite radius of 0 or more");
    }
    smart_filter filter;
    capacity = capacity < objects->desc.max_slots ? capacity : objects->desc.max_slots;
    *count =
        capacity && npc_smart_filter(objects, &own, &filter) ? npc_smart_search(&filter, objects->hits, capacity) : 0;
    for (uint32_t i = 0; i < *count && i < capacity; i++) {
        const grid_hit *hit = &objects->hits[i];
        found[i] = (npc_smart_slot){hit->id, npc_smart_point(objects, hit->index)->position, hit->number};
    }
    return NPC_OK;
}
