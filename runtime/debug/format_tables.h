/* Spells rows of the tables as the language does, for the trace and for npc_explain. */
#ifndef NPC_FORMAT_TABLES_H
#define NPC_FORMAT_TABLES_H

#include <npc/tables.h>

/* A stream that remembers its first failure, so that only its owner has to check. */
typedef struct npc_speller {
    npc_writer writer;
    bool failed;
} npc_speller;

void npc_spell_bytes(npc_speller *out, const void *bytes, size_t size);
void npc_spell(npc_speller *out, const char *words);
void npc_spell_number(npc_speller *out, int64_t number);
void npc_spell_value(npc_speller *out, npc_value value);

/* The state's path; for the root, the behavior's name. */
const char *npc_spelled_state(const npc_behavior *tables, uint32_t state);

bool npc_state_takes(const npc_behavior *tables, uint32_t state, uint32_t tokens);

/* The debug row of a state, a node or a candidate, as strings; "" and 0 where there is none. */
typedef struct npc_spelled_source {
    const char *file, *text;
    uint32_t line;
} npc_spelled_source;

npc_spelled_source npc_source_of_state(const npc_behavior *tables, uint32_t state);
npc_spelled_source npc_source_of_node(const npc_behavior *tables, uint32_t node);
npc_spelled_source npc_source_of_candidate(const npc_behavior *tables, uint32_t candidate);

/* Of an NPC_LINE_FILE; "" if the tables do not know it. */
const char *npc_file_name(const npc_behavior *tables, uint32_t number);

/* As it was written if the tables know that, and otherwise from the compiled form. */
void npc_spell_node(npc_speller *out, const npc_behavior *tables, uint32_t node);
void npc_spell_candidate(npc_speller *out, const npc_behavior *tables, uint32_t candidate);

/* A signal, `done` or `failed`. */
void npc_spell_event(npc_speller *out, const npc_behavior *tables, uint32_t event, uint32_t index);

#endif
