/* How a loop over instructions carries each one out. The loop has `at`, `code` and `areas`, and defines VM_LABEL and
 * VM_NEXT. */
#ifndef NPC_DISPATCH_H
#define NPC_DISPATCH_H

#include <npc/leaf_operations.h>

/* With a sanitizer's checks, clang takes minutes to optimise a function that has every operation. */
#if defined(NPC_SANITIZED) && defined(__clang__)
#define VM_FUNCTION __attribute__((optnone, noinline))
#else
#define VM_FUNCTION
#endif

/* What each kind of operand gives an operation, with a comma before it. */
#define VM_NO(i)
#define VM_ZERO(i) , 0
#define VM_NUMBER(i) , code->words[i]
#define VM_FIELD VM_NUMBER
#define VM_KEY VM_NUMBER
#define VM_QUERY VM_NUMBER
#define VM_USE VM_NUMBER
#define VM_SIGNAL VM_NUMBER
#define VM_ACTION VM_NUMBER
#define VM_SENSE VM_NUMBER
#define VM_GROUP VM_NUMBER
#define VM_TOKENS VM_NUMBER
#define VM_STATE VM_NUMBER
#define VM_LEAF VM_NUMBER
#define VM_TIMER VM_NUMBER
#define VM_LATCH VM_NUMBER
#define VM_STEP VM_NUMBER
#define VM_CANDIDATE VM_NUMBER
#define VM_ROUTINE VM_NUMBER
#define VM_MEMORY VM_NUMBER
#define VM_VALUE(i) , areas[code->areas[i]] + code->words[i]
#define VM_BOOL VM_VALUE
#define VM_INT VM_VALUE
#define VM_WORD VM_VALUE
#define VM_FLOAT VM_VALUE
#define VM_DURATION VM_VALUE
#define VM_ENTITY VM_VALUE
#define VM_VEC3 VM_VALUE
#define VM_TEXT VM_VALUE
#define VM_ELEMENT VM_VALUE
#define VM_TO_INT VM_VALUE
#define VM_TO_FLOAT VM_VALUE
#define VM_TO_DURATION VM_VALUE
#define VM_TO_ENTITY VM_VALUE
#define VM_TO_VEC3 VM_VALUE
#define VM_TO_VALUE VM_VALUE
#define VM_TO_ELEMENT VM_VALUE
#define VM_TO_WHOLE VM_VALUE
#define VM_TO_REFERENCE(i) , &areas[code->words[i]]
#define VM_JUMP(i)
#define VM_BACK(i)
#define VM_END(i)

/* What is done with an operation's answer, by its last operand. */
#define VM_THEN_NO(call) call, code++;
#define VM_THEN_NUMBER VM_THEN_NO
#define VM_THEN_INT VM_THEN_NO
#define VM_THEN_FLOAT VM_THEN_NO
#define VM_THEN_ENTITY VM_THEN_NO
#define VM_THEN_GROUP VM_THEN_NO
#define VM_THEN_JUMP(call)                                                                                             \
    if (call) {                                                                                                        \
        code = code->yes;                                                                                              \
        VM_NEXT                                                                                                        \
    }                                                                                                                  \
    code = code->no;
#define VM_THEN_BACK VM_THEN_JUMP
#define VM_THEN_END(call) return call;

#define VM_CALL(name, at, first, second, third, last)                                                                  \
    VM_THEN_##last(npc_do_##name(at VM_##first(0) VM_##second(1) VM_##third(2) VM_##last(3)))
#define VM_OPERATION(name, rank, first, second, third, last)                                                           \
    VM_LABEL(name) : VM_CALL(name, at, first, second, third, last) VM_NEXT

/* A string that a query gave in an earlier think may be gone. */
NPC_INLINE void npc_reset_text_references(uint8_t **areas, npc_range texts) {
    for (size_t left = texts.count; left > 0; left--) {
        npc_do_point((npc_at){0}, areas + NPC_AREA_REFERENCES - 1 + texts.first + left, "");
    }
}

#endif
