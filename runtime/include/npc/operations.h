/* The operations that a behavior's routines are made of. It is tied to NPC_TABLE_VERSION and is not part of the stable
 * API.
 *
 * Each is one function, npc_do_NAME, in <npc/value_operations.h>, <npc/call_operations.h> or
 * <npc/think_operations.h>. The interpreter calls it with an instruction's operands, and generated C with the same as
 * constants, which the C compiler folds. An operation that can give `none` jumps instead. */
#ifndef NPC_OPERATIONS_H
#define NPC_OPERATIONS_H

#include <npc/tables.h>

/* What an operand is. An instruction's *subject* is the field that its FIELD, KEY or QUERY describes, or the record
 * of its USE's args or its SIGNAL's payload. */
typedef enum npc_operand {
    NPC_OPERAND_NO,
    /* Numbers: any, or a row of that section. */
    NPC_OPERAND_NUMBER,
    NPC_OPERAND_FIELD,
    NPC_OPERAND_KEY,
    NPC_OPERAND_QUERY,
    NPC_OPERAND_USE,
    NPC_OPERAND_SIGNAL,
    NPC_OPERAND_ACTION,
    NPC_OPERAND_SENSE,
    NPC_OPERAND_GROUP,
    NPC_OPERAND_TOKENS,
    NPC_OPERAND_STATE,
    NPC_OPERAND_LEAF,
    NPC_OPERAND_TIMER,
    NPC_OPERAND_LATCH,
    NPC_OPERAND_STEP,
    NPC_OPERAND_CANDIDATE,
    NPC_OPERAND_ROUTINE,
    NPC_OPERAND_MEMORY, /* one of npc_think.memories */
    /* Places that are read. */
    NPC_OPERAND_BOOL,
    NPC_OPERAND_INT,
    NPC_OPERAND_WORD, /* an int or an enum */
    NPC_OPERAND_FLOAT,
    NPC_OPERAND_DURATION,
    NPC_OPERAND_ENTITY,
    NPC_OPERAND_VEC3,
    NPC_OPERAND_TEXT,
    NPC_OPERAND_VALUE,   /* of the subject's type, without its `has`; any string stands for a string */
    NPC_OPERAND_ELEMENT, /* of the type of the subject's elements */
    /* Places that are written: registers, or the agent's locals. */
    NPC_OPERAND_TO_INT,
    NPC_OPERAND_TO_FLOAT,
    NPC_OPERAND_TO_DURATION,
    NPC_OPERAND_TO_ENTITY,
    NPC_OPERAND_TO_VEC3,
    NPC_OPERAND_TO_VALUE,
    NPC_OPERAND_TO_ELEMENT,
    NPC_OPERAND_TO_WHOLE,     /* of the subject's type, with its `has` if it is optional */
    NPC_OPERAND_TO_REFERENCE, /* an area, which is made to point at a string or at a shared key */
    /* Only as the last. It jumps if it answers true; or it ends the routine with its answer. */
    NPC_OPERAND_JUMP,
    NPC_OPERAND_BACK,
    NPC_OPERAND_END
} npc_operand;

/* X(name, the least rank of a routine that has it, its four operands) */
#define NPC_OPERATIONS(X)                                                                                              \
    X(return, QUESTION, NUMBER, NO, NO, END)                                                                           \
    X(jump, QUESTION, NO, NO, NO, JUMP)                                                                                \
    X(loop, QUESTION, NO, NO, NO, BACK)                                                                                \
    X(call, QUESTION, ROUTINE, NO, NO, JUMP)                                                                           \
    X(reads, QUESTION, NUMBER, NO, NO, NO)                                                                             \
    X(if_checked, QUESTION, NO, NO, NO, JUMP)                                                                          \
    X(broken_assumption, QUESTION, NUMBER, NO, NO, NO)                                                                 \
    X(fault, BLOCK, NUMBER, NUMBER, NUMBER, NO)                                                                        \
    /* Comparisons; the number is the bit of the test that one is, or 0. */                                            \
    X(if_true, QUESTION, BOOL, NO, NUMBER, JUMP)                                                                       \
    X(if_less_int, QUESTION, INT, INT, NUMBER, JUMP)                                                                   \
    X(if_less_float, QUESTION, FLOAT, FLOAT, NUMBER, JUMP)                                                             \
    X(if_less_duration, QUESTION, DURATION, DURATION, NO, JUMP)                                                        \
    X(if_equal_word, QUESTION, WORD, WORD, NUMBER, JUMP)                                                               \
    X(if_equal_float, QUESTION, FLOAT, FLOAT, NUMBER, JUMP)                                                            \
    X(if_equal_entity, QUESTION, ENTITY, ENTITY, NO, JUMP)                                                             \
    X(if_equal_text, QUESTION, TEXT, TEXT, NO, JUMP)                                                                   \
    X(if_equal, QUESTION, VALUE, VALUE, FIELD, JUMP)                                                                   \
    /* Arithmetic. */                                                                                                  \
    X(add_int, QUESTION, TO_INT, INT, INT, NO)                                                                         \
    X(subtract_int, QUESTION, TO_INT, INT, INT, NO)                                                                    \
    X(multiply_int, QUESTION, TO_INT, INT, INT, NO)                                                                    \
    X(divide_int, QUESTION, TO_INT, INT, INT, JUMP)                                                                    \
    X(remainder_int, QUESTION, TO_INT, INT, INT, JUMP)                                                                 \
    X(min_int, QUESTION, TO_INT, INT, INT, NO)                                                                         \
    X(max_int, QUESTION, TO_INT, INT, INT, NO)                                                                         \
    X(add_float, QUESTION, TO_FLOAT, FLOAT, FLOAT, JUMP)                                                               \
    X(subtract_float, QUESTION, TO_FLOAT, FLOAT, FLOAT, JUMP)                                                          \
    X(multiply_float, QUESTION, TO_FLOAT, FLOAT, FLOAT, JUMP)                                                          \
    X(divide_float, QUESTION, TO_FLOAT, FLOAT, FLOAT, JUMP)                                                            \
    X(remainder_float, QUESTION, TO_FLOAT, FLOAT, FLOAT, JUMP)                                                         \
    X(min_float, QUESTION, TO_FLOAT, FLOAT, FLOAT, NO)                                                                 \
    X(max_float, QUESTION, TO_FLOAT, FLOAT, FLOAT, NO)                                                                 \
    X(add_durations, QUESTION, TO_DURATION, DURATION, DURATION, NO)                                                    \
    X(subtract_durations, QUESTION, TO_DURATION, DURATION, DURATION, NO)                                               \
    X(divide_durations, QUESTION, TO_FLOAT, DURATION, DURATION, JUMP)                                                  \
    X(remainder_durations, QUESTION, TO_DURATION, DURATION, DURATION, JUMP)                                            \
    X(min_duration, QUESTION, TO_DURATION, DURATION, DURATION, NO)                                                     \
    X(max_duration, QUESTION, TO_DURATION, DURATION, DURATION, NO)                                                     \
    X(duration_times_int, QUESTION, TO_DURATION, DURATION, INT, NO)                                                    \
    X(duration_by_int, QUESTION, TO_DURATION, DURATION, INT, JUMP)                                                     \
    X(duration_times_float, QUESTION, TO_DURATION, DURATION, FLOAT, JUMP)                                              \
    X(duration_by_float, QUESTION, TO_DURATION, DURATION, FLOAT, JUMP)                                                 \
    X(add_vec3, QUESTION, TO_VEC3, VEC3, VEC3, JUMP)                                                                   \
    X(subtract_vec3, QUESTION, TO_VEC3, VEC3, VEC3, JUMP)                                                              \
    X(multiply_vec3, QUESTION, TO_VEC3, VEC3, FLOAT, JUMP)                                                             \
    X(divide_vec3, QUESTION, TO_VEC3, VEC3, FLOAT, JUMP)                                                               \
    X(make_vec3, QUESTION, TO_VEC3, FLOAT, FLOAT, FLOAT)                                                               \
    X(distance, QUESTION, TO_FLOAT, VEC3, VEC3, JUMP)                                                                  \
    X(to_int, QUESTION, TO_INT, FLOAT, NO, NO)                                                                         \
    X(to_float, QUESTION, TO_FLOAT, INT, NO, NO)                                                                       \
    X(to_entity, QUESTION, TO_ENTITY, INT, NO, NO)                                                                     \
    X(random_int, QUESTION, TO_INT, INT, INT, NUMBER)                                                                  \
    X(random_float, QUESTION, TO_FLOAT, FLOAT, FLOAT, NUMBER)                                                          \
    X(random_duration, QUESTION, TO_DURATION, DURATION, DURATION, NUMBER)                                              \
    /* Copies, and lists. */                                                                                           \
    X(put, QUESTION, TO_WHOLE, VALUE, FIELD, JUMP)                                                                     \
    X(clear, QUESTION, TO_WHOLE, NO, FIELD, NO)                                                                        \
    X(point, QUESTION, TO_REFERENCE, TEXT, NO, NO)                                                                     \
    X(element, QUESTION, TO_ELEMENT, VALUE, FIELD, INT)                                                                \
    X(append, QUESTION, TO_VALUE, ELEMENT, FIELD, NO)                                                                  \
    /* Keys; the number is the source line. */                                                                         \
    X(store, BLOCK, VALUE, KEY, NUMBER, NO)                                                                            \
    X(store_none, BLOCK, NO, KEY, NUMBER, NO)                                                                          \
    X(insert, BLOCK, ELEMENT, KEY, INT, NUMBER)                                                                        \
    X(replace, BLOCK, ELEMENT, KEY, INT, NUMBER)                                                                       \
    X(remove_at, BLOCK, NO, KEY, INT, NUMBER)                                                                          \
    X(reach, QUESTION, TO_REFERENCE, KEY, NUMBER, NO)                                                                  \
    /* Payloads and memories. */                                                                                       \
    X(it, QUESTION, TO_VALUE, NUMBER, FIELD, JUMP)                                                                     \
    X(it_text, QUESTION, TO_REFERENCE, NUMBER, FIELD, JUMP)                                                            \
    X(memory, QUESTION, TO_VALUE, MEMORY, FIELD, JUMP)                                                                 \
    X(memory_text, QUESTION, TO_REFERENCE, MEMORY, FIELD, JUMP)                                                        \
    X(if_remembers, QUESTION, SENSE, ENTITY, NO, JUMP)                                                                 \
    X(first_memory, QUESTION, MEMORY, SENSE, NO, JUMP)                                                                 \
    X(next_memory, QUESTION, MEMORY, NO, NO, JUMP)                                                                     \
    X(strongest_memory, QUESTION, MEMORY, SENSE, NO, JUMP)                                                             \
    X(keep_memory, QUESTION, MEMORY, MEMORY, NO, NO)                                                                   \
    X(forget_all, BLOCK, SENSE, NO, NO, NO)                                                                            \
    X(forget, BLOCK, SENSE, ENTITY, NO, NO)                                                                            \
    /* Calls. The arguments of an action or a query stand right before it, in their order. */                          \
    X(argument, QUESTION, VALUE, NO, FIELD, NUMBER)                                                                    \
    X(argument_if, QUESTION, VALUE, BOOL, FIELD, NUMBER)                                                               \
    X(action, BLOCK, ACTION, NUMBER, NO, NO)                                                                           \
    X(query, QUESTION, TO_VALUE, QUERY, NO, JUMP)                                                                      \
    X(query_text, QUESTION, TO_REFERENCE, QUERY, NO, JUMP)                                                             \
    X(raise, BLOCK, VALUE, SIGNAL, NUMBER, NO)                                                                         \
    X(raise_to, BLOCK, VALUE, SIGNAL, NUMBER, ENTITY)                                                                  \
    X(raise_to_group, BLOCK, VALUE, SIGNAL, NUMBER, GROUP)                                                             \
    X(give, QUESTION, VALUE, USE, NO, END)                                                                             \
    X(answer, QUESTION, VALUE, NO, FIELD, END)                                                                         \
    /* Time. */                                                                                                        \
    X(age, QUESTION, TO_DURATION, NO, NO, NO)                                                                          \
    X(elapsed, QUESTION, TO_DURATION, TIMER, NO, NO)                                                                   \
    X(self, QUESTION, TO_ENTITY, NO, NO, NO)                                                                           \
    X(if_due, QUESTION, TIMER, NO, NO, JUMP)                                                                           \
    X(set_timer, BLOCK, TIMER, DURATION, NO, NO)                                                                       \
    X(repeat_timer, BLOCK, TIMER, DURATION, NUMBER, NO)                                                                \
    X(stop_timer, BLOCK, TIMER, NO, NO, NO)                                                                            \
    X(note_run, BLOCK, TIMER, NO, NO, NO)                                                                              \
    /* Choosing. */                                                                                                    \
    X(if_active, QUESTION, STATE, NO, NO, JUMP)                                                                        \
    X(if_stays, QUESTION, STATE, NO, NO, JUMP)                                                                         \
    X(if_cools, QUESTION, STATE, NO, NO, JUMP)                                                                         \
    X(if_rests, QUESTION, STATE, NO, NO, JUMP)                                                                         \
    X(if_resumes, QUESTION, STATE, STATE, NO, JUMP)                                                                    \
    X(if_keeps_token, QUESTION, TOKENS, STATE, NO, JUMP)                                                               \
    X(holders, QUESTION, TO_INT, TOKENS, NUMBER, NUMBER)                                                               \
    X(choose, QUESTION, LEAF, NO, NO, NO)                                                                              \
    X(keep_choice, QUESTION, TO_INT, NO, NO, NO)                                                                       \
    X(choose_kept, QUESTION, INT, NO, NO, NO)                                                                          \
    X(draw, QUESTION, TO_DURATION, FLOAT, STATE, JUMP)                                                                 \
    X(ignore_delays, QUESTION, NUMBER, NO, NO, NO)                                                                     \
    X(keep_above, QUESTION, NUMBER, NO, NO, NO)                                                                        \
    /* Signals, and a look's candidates. */                                                                            \
    X(if_hears, QUESTION, NUMBER, NO, NO, JUMP)                                                                        \
    X(notice, BLOCK, NO, NO, NO, NO)                                                                                   \
    X(first_signal, QUESTION, NUMBER, NO, NO, JUMP)                                                                    \
    X(next_signal, QUESTION, NUMBER, NO, NO, JUMP)                                                                     \
    X(if_done, QUESTION, NUMBER, NO, NO, JUMP)                                                                         \
    X(if_failed, QUESTION, NUMBER, NO, NO, JUMP)                                                                       \
    X(if_closed, QUESTION, NUMBER, NO, NO, JUMP)                                                                       \
    X(if_defeated, QUESTION, NUMBER, NO, NO, JUMP)                                                                     \
    X(defeat, QUESTION, NUMBER, NUMBER, NO, NO)                                                                        \
    X(if_latched, QUESTION, LATCH, NO, NO, JUMP)                                                                       \
    X(latch, BLOCK, LATCH, NUMBER, NO, NO)                                                                             \
    X(note_change, BLOCK, LATCH, NO, NO, NO)                                                                           \
    X(propose, QUESTION, CANDIDATE, NO, NO, JUMP)                                                                      \
    X(propose_leaf, QUESTION, CANDIDATE, LEAF, NUMBER, JUMP)                                                           \
    X(candidates, STEPS, CANDIDATE, NUMBER, NO, JUMP)                                                                  \
    /* Moves. */                                                                                                       \
    X(if_kept, QUESTION, NUMBER, NO, NO, JUMP)                                                                         \
    X(leave, STEPS, STATE, NO, NO, NO)                                                                                 \
    X(left, STEPS, STATE, NO, NO, NO)                                                                                  \
    X(enter, STEPS, STATE, NO, NO, NO)                                                                                 \
    X(count_tokens, STEPS, NO, NO, NO, NO)                                                                             \
    X(spend_place, STEPS, STATE, NO, NO, NO)                                                                           \
    X(restart, BLOCK, STATE, NO, NO, NO)                                                                               \
    /* Schedules. */                                                                                                   \
    X(if_entry_below, QUESTION, NUMBER, NO, NO, JUMP)                                                                  \
    X(stand, STEPS, STEP, NO, NO, END)                                                                                 \
    X(wait, STEPS, DURATION, NO, NO, JUMP)                                                                             \
    X(lap, STEPS, NUMBER, NUMBER, INT, JUMP)                                                                           \
    X(note_element, STEPS, VALUE, INT, FIELD, NUMBER)                                                                  \
    X(reach_loop, STEPS, NUMBER, NO, NO, NO)                                                                           \
    X(catch, STEPS, NUMBER, NUMBER, NO, NO)                                                                            \
    X(done, STEPS, NO, NO, NO, END)                                                                                    \
    X(fail, STEPS, NO, NO, NO, END)

#define NPC_OPCODE(name, rank, a, b, c, d) NPC_DO_##name,
typedef enum npc_opcode { NPC_OPERATIONS(NPC_OPCODE) NPC_OPCODE_COUNT } npc_opcode;
#undef NPC_OPCODE

typedef struct npc_operation {
    uint8_t rank;        /* npc_rank */
    uint8_t operands[4]; /* npc_operand */
} npc_operation;

/* What an opcode below NPC_OPCODE_COUNT takes. */
static inline npc_operation npc_operation_of(uint32_t opcode) {
#define NPC_OPERATION(name, rank, a, b, c, d)                                                                          \
    {NPC_RANK_##rank, {NPC_OPERAND_##a, NPC_OPERAND_##b, NPC_OPERAND_##c, NPC_OPERAND_##d}},
    static const npc_operation operations[] = {NPC_OPERATIONS(NPC_OPERATION)};
#undef NPC_OPERATION
    return operations[opcode];
}

/* What a fault is about. */
typedef enum npc_fault {
    NPC_FAULT_ASSIGN,     /* a key: given `none`, or a value that does not fit */
    NPC_FAULT_ACTION,     /* a callee: skipped for such an argument */
    NPC_FAULT_RAISE,      /* a signal: likewise */
    NPC_FAULT_QUEUE_FULL, /* a signal: raised with no room */
    NPC_FAULT_ARGUMENT,   /* a use: failed without a call */
    NPC_FAULT_LIST_FULL,  /* a key */
    NPC_FAULT_INDEX,      /* a key: a list has no such index, or a record is `none` */
    NPC_FAULT_RECEIVER,   /* a signal: raised to `none`, or to an entity without an agent */
    NPC_FAULT_PROMISE,    /* a state: an `always` of it is broken */
    NPC_FAULT_WORK,       /* a state, the root: the think has looped for too long */
    NPC_FAULT_ASSUMPTION, /* a state, the root: the game has gone against an `assume` */
    NPC_FAULT_COUNT
} npc_fault;

#endif
