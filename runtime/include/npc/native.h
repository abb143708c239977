/* What the routines in generated C need. It is not part of the stable API.
 *
 * They are left out, and the interpreter does their work, where NPC_NO_NATIVE is defined, in C++, and under flags that
 * would let the C compiler change the result of arithmetic. */
#ifndef NPC_NATIVE_H
#define NPC_NATIVE_H

#include <npc/leaf_operations.h>
#include <npc/operations.h>

#if defined(NPC_NO_NATIVE) || defined(__cplusplus) || defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) ||       \
    defined(__RECIPROCAL_MATH__) || defined(__NO_SIGNED_ZEROS__) || defined(_M_FP_FAST) || defined(_M_FP_CONTRACT) ||  \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) || (defined(__i386__) && !defined(__SSE2_MATH__))
#define NPC_NATIVE 0
#else
#define NPC_NATIVE 1
#endif

#define NPC_ROUTINE(name) static inline bool name(npc_think *think, uint32_t routine)
#define NPC_ROUTINE_OF(behavior)                                                                                       \
    const npc_at at = {think, think->row, &(behavior), true, NPC_TYPE_NONE, NULL};                                     \
    (void)at, (void)routine

/* The C compiler can take in a `look` that nothing else refers to. */
#define NPC_LEAF_THINK(name, behavior, leaf, look)                                                                     \
    static uint32_t name(npc_think *think, uint32_t stage) {                                                           \
        return npc_think_in_leaf((npc_at){think, think->row, &(behavior), true, NPC_TYPE_NONE, NULL}, leaf,            \
                                 (npc_stage)stage, look);                                                              \
    }
#define NPC_RESTLESS_THINK(name, behavior, leaf)                                                                       \
    NPC_FLATTEN static uint32_t name(npc_think *think) {                                                               \
        return npc_think_restlessly((npc_at){think, think->row, &(behavior), true, NPC_TYPE_NONE, NULL},               \
                                    &(behavior).leaves[leaf]);                                                         \
    }

/* A query whose parameters and answer are plain is asked without any npc_value, if its provider is a generated one.
 * The first answers whether it is. The second stands for npc_do_query and the arguments before it. */
#define NPC_IS_TYPED(callee) (!NPC_RARELY(at.think->callees[callee].typed_query == NULL))
#define NPC_TYPED_QUERY(out, callee, c_type, parameters, ...)                                                          \
    (!npc_begin_query(at.think, &at.think->callees[callee]) ||                                                         \
     (*(out) = ((c_type(*) parameters)at.think->callees[callee].typed_query)(__VA_ARGS__), npc_end_query(at.think),    \
      npc_answer_is_none((npc_type)at.tables->fields[npc_answer_field(at.tables, callee)].type, out)))

/* The places of <npc/tables.h>. */
#define NPC_IN_ROW(offset) npc_row_at(at.row, offset)
#define NPC_CONSTANT(offset) ((const uint8_t *)at.tables->constants + (offset))
#define NPC_REGISTER(offset) (at.think->areas[NPC_AREA_REGISTERS] + (offset))

/* Before it has folded an operation's operands, gcc sees branches for values of other sizes. */
#if defined(__GNUC__) && !defined(__clang__)
#define NPC_NATIVES_BEGIN                                                                                              \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Warray-bounds\"")                                \
        _Pragma("GCC diagnostic ignored \"-Wstringop-overflow\"")
#define NPC_NATIVES_END _Pragma("GCC diagnostic pop")
#else
#define NPC_NATIVES_BEGIN
#define NPC_NATIVES_END
#endif

#endif
