/* Reading and writing an agent's keys, its own and the shared ones. */
#ifndef NPC_KEYS_H
#define NPC_KEYS_H

#include "world.h"

/* The record that holds a key for the agent: its offset is from there. */
uint8_t *npc_key_record(npc_subject agent, uint32_t key);

/* Wakes whoever watches a key that has just been given another value, by the statement in that line or with 0 by the
 * game. `before` is the npc_tested_word that it had. */
void npc_key_changed(npc_subject agent, uint32_t key, uint32_t before, uint32_t line);

/* Writes an admitted value, and does that if it is another. */
void npc_key_write(npc_subject agent, uint32_t key, const npc_value *value, uint32_t line);

/* Finds a key. Errors, each with a message: NOT_FOUND, TYPE, ARGUMENT (also for a `value` of NULL). */
npc_result npc_key_find(npc_world *world, const npc_pool *pool, npc_ref ref, const npc_value *value, uint32_t *key);

/* npc_field_admit, leaving a message that starts with the behavior's name and `owner`. */
npc_result npc_field_check(npc_world *world, const npc_behavior *tables, const char *owner, const npc_field_row *field,
                           npc_value *value);

/* npc_field_write for a value that may lie in the field itself. */
bool npc_field_write_staged(npc_world *world, const npc_behavior *tables, const npc_field_row *field, uint8_t *record,
                            const npc_value *value);

#endif
