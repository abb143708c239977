/* Races a character by hand, linked and from a pack, and checks that all make the same calls. */
#ifndef NPC_BENCH_CHARACTERS_H
#define NPC_BENCH_CHARACTERS_H

#include "character.h"

typedef enum character_way { BY_HAND, LINKED, FROM_PACK, WAYS } character_way;

typedef struct character_result {
    double ns_per_agent_step[WAYS]; /* of the best stretch */
    double allocated, checkpoint;   /* bytes for each linked agent */
} character_result;

character_result race_character(const character *who, uint32_t agents, uint32_t percent_busy, uint32_t stretches);

/* For callgrind, which is to count in `run_counted`. Answers how many steps of an agent that takes. */
uint32_t run_character_alone(const character *who, character_way way);

/* The time of linked agents, all busy, that think at that interval. */
double time_at_interval(const character *who, uint32_t agents, npc_duration interval);

#endif
