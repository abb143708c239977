/* Variants of the operations that copy a value: the same functions, for a plain subject whose size is known. Only a
 * world's own copy of the code has them. */
#ifndef NPC_VARIANTS_H
#define NPC_VARIANTS_H

#include <npc/value_operations.h>

/* X(size, the operation's name and operands as in NPC_OPERATIONS) */
#define NPC_VARIANTS_OF(X, ...) X(1, __VA_ARGS__) X(4, __VA_ARGS__) X(8, __VA_ARGS__) X(12, __VA_ARGS__)
#define NPC_VARIANTS(X)                                                                                                \
    NPC_VARIANTS_OF(X, put, TO_WHOLE, VALUE, FIELD, JUMP)                                                              \
    NPC_VARIANTS_OF(X, store, VALUE, KEY, NUMBER, NO)                                                                  \
    NPC_VARIANTS_OF(X, it, TO_VALUE, NUMBER, FIELD, JUMP)                                                              \
    NPC_VARIANTS_OF(X, argument, VALUE, NO, FIELD, NUMBER)                                                             \
    NPC_VARIANTS_OF(X, query, TO_VALUE, QUERY, NO, JUMP)

#define NPC_VARIANT(size, name, a, b, c, d) NPC_DO_##name##_##size,
enum { NPC_LAST_OPCODE = NPC_OPCODE_COUNT - 1, NPC_VARIANTS(NPC_VARIANT) };
#undef NPC_VARIANT

/* For verified tables. */
static inline npc_code_row npc_variant_of(const npc_behavior *tables, npc_code_row code) {
    uint32_t op = code.op & 0xffU;
    uint32_t first = op == NPC_DO_put                                                ? NPC_DO_put_1
                     : op == NPC_DO_it                                               ? NPC_DO_it_1
                     : op == NPC_DO_argument                                         ? NPC_DO_argument_1
                     : op == NPC_DO_query                                            ? NPC_DO_query_1
                     : op == NPC_DO_store && code.b < tables->head.keys.fields.count ? NPC_DO_store_1
                                                                                     : 0;
    if (first == 0) {
        return code;
    }
    const npc_field_row *subject = &tables->fields[op == NPC_DO_query   ? tables->callees[code.b].state.fields.first
                                                   : op == NPC_DO_store ? code.b
                                                                        : code.c];
    code.op += npc_is_plain((npc_at){0}, subject) ? first + subject->size / 4 - op : 0;
    return code;
}

#endif
