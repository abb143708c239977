/* Finds agents by the game's entity ids. Only the part of the table that the slots in use need is
 * kept up, so a small crowd in a large world touches little of it. */
#include "entities.h"

uint32_t npc_entities_room(uint32_t max_agents) {
    uint32_t room = 2;
    while (room < max_agents + max_agents / 4 + 1) {
        room *= 2;
    }
    return room;
}

static uint32_t entity_home(const npc_world *world, npc_entity entity) {
    uint64_t bits = (entity ^ (entity >> 32)) * 0x9e3779b97f4a7c15U;
    return (uint32_t)(bits >> 32) & world->clock.entity_mask;
}

/* The entity's place, or the empty one where it belongs. */
static uint32_t entity_place(const npc_world *world, npc_entity entity) {
    uint32_t place = entity_home(world, entity);
    while (world->entities[place] && world->slots[world->entities[place] - 1].entity != entity) {
        place = (place + 1) & world->clock.entity_mask;
    }
    return place;
}

static void index_slot(npc_world *world, uint32_t index) {
    const npc_slot *slot = &world->slots[index];
    if (slot->entity != 0 && (slot->flags & (NPC_SLOT_LIVE | NPC_SLOT_DOOMED)) == NPC_SLOT_LIVE) {
        world->entities[entity_place(world, slot->entity)] = index + 1;
    }
}

void npc_entities_add(npc_world *world, uint32_t index) {
    npc_clock *clock = &world->clock;
    if (clock->high_water + clock->high_water / 4 <= clock->entity_mask) {
        index_slot(world, index);
        return;
    }
    clock->entity_mask = npc_entities_room(clock->high_water) - 1;
    npc_entities_rebuild(world);
}

void npc_entities_rebuild(npc_world *world) {
    const npc_clock *clock = &world->clock;
    memset(world->entities, 0, ((size_t)clock->entity_mask + 1) * sizeof *world->entities);
    for (uint32_t i = 0; i < clock->high_water; i++) {
        index_slot(world, i);
    }
}

void npc_entities_remove(npc_world *world, uint32_t index) {
    uint32_t mask = world->clock.entity_mask;
    uint32_t hole = entity_place(world, world->slots[index].entity);
    if (world->entities[hole] != index + 1) {
        return;
    }
    /* Those that had to pass this place move back, so that no search stops short of them. */
    for (uint32_t place = (hole + 1) & mask; world->entities[place]; place = (place + 1) & mask) {
        uint32_t home = entity_home(world, world->slots[world->entities[place] - 1].entity);
        if (((place - home) & mask) >= ((place - hole) & mask)) {
            world->entities[hole] = world->entities[place];
            hole = place;
        }
    }
    world->entities[hole] = 0;
}

npc_agent npc_find(const npc_world *world, npc_entity entity) {
    uint32_t found = world && entity ? world->entities[entity_place(world, entity)] : 0;
    return found ? npc_handle_of(world, found - 1) : (npc_agent){0, 0};
}
