/* A world's own copy of a behavior's code: its operands are taken apart, its jumps lead straight on, and the operations
 * that copy a value have variants, which are the same functions for a plain subject of a known type. So has
 * the commonest comparison, for when it is no test. */
#ifndef NPC_VARIANTS_H
#define NPC_VARIANTS_H

#include <npc/value_operations.h>

/* X(type, the operation's name and operands as in NPC_OPERATIONS) */
#define NPC_VARIANTS_OF(X, ...)                                                                                        \
    X(BOOL, __VA_ARGS__)                                                                                               \
    X(INT, __VA_ARGS__) X(FLOAT, __VA_ARGS__) X(DURATION, __VA_ARGS__) X(ENTITY, __VA_ARGS__) X(VEC3, __VA_ARGS__)
#define NPC_VARIANTS(X)                                                                                                \
    NPC_VARIANTS_OF(X, put, TO_WHOLE, VALUE, FIELD, JUMP)                                                              \
    NPC_VARIANTS_OF(X, store, VALUE, KEY, NUMBER, NO)                                                                  \
    NPC_VARIANTS_OF(X, it, TO_VALUE, NUMBER, FIELD, JUMP)                                                              \
    NPC_VARIANTS_OF(X, argument, VALUE, NO, FIELD, NUMBER)                                                             \
    NPC_VARIANTS_OF(X, query, TO_VALUE, QUERY, NO, JUMP)                                                               \
    X(NONE, if_true, BOOL, NO, ZERO, JUMP)

#define NPC_VARIANT(type, name, a, b, c, d) NPC_DO_##name##_##type,
enum { NPC_LAST_OPCODE = NPC_OPCODE_COUNT - 1, NPC_VARIANTS(NPC_VARIANT) };
#undef NPC_VARIANT

/* For verified tables. `code` has room for all of theirs. */
void npc_link_code(const npc_behavior *tables, npc_instruction *code);

#endif
