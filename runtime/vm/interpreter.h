/* Runs a routine from its instructions. */
#ifndef NPC_INTERPRETER_H
#define NPC_INTERPRETER_H

#include <npc/agent.h>

/* An npc_native for any routine of verified tables. */
bool npc_interpret(npc_think *think, uint32_t routine);

/* Gives linked instructions their `address`. */
void npc_thread_code(npc_instruction *code, uint32_t count);

#endif
