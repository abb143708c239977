/* What the hot paths ask of the C compiler, where it can be asked. It is not part of the stable API. */
#ifndef NPC_CORE_COMPILER_HINTS_H
#define NPC_CORE_COMPILER_HINTS_H

#include <stdbool.h>
#include <stdint.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "npc's tables and state are little-endian"
#endif

#if defined(__GNUC__)
#define NPC_RARELY(condition) __builtin_expect(!!(condition), 0)
#define NPC_PREFETCH(address) __builtin_prefetch(address)
#define NPC_OUT_OF_LINE __attribute__((noinline))
#define NPC_COLD __attribute__((cold, noinline))
#define NPC_MAYBE_UNUSED __attribute__((unused))
#define NPC_KEEP_APART(number) __asm__ volatile("" : : "g"(number)) /* from like code with another number */
#else
#define NPC_RARELY(condition) (condition)
#define NPC_PREFETCH(address) ((void)(address))
#define NPC_OUT_OF_LINE
#define NPC_COLD
#define NPC_MAYBE_UNUSED
#define NPC_KEEP_APART(number) ((void)0)
#endif

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define NPC_SANITIZED 1
#endif
#endif

/* Without optimising, or with a sanitizer's checks, forced inlining only makes functions that take minutes to compile.
 */
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(NPC_SANITIZED) && !defined(__SANITIZE_ADDRESS__) &&         \
    !defined(__SANITIZE_THREAD__)
#define NPC_FLATTEN __attribute__((flatten))
#define NPC_INLINE static inline __attribute__((always_inline))
#else
#define NPC_FLATTEN
#define NPC_INLINE static inline
#endif

/* `which ? yes : no` where the processor could not predict a branch, which a compiler may make of that. */
NPC_INLINE int64_t npc_pick(bool which, int64_t yes, int64_t no) {
    return no ^ ((yes ^ no) & -(int64_t)which);
}

/* `bits` is not zero. */
static inline uint32_t npc_lowest_bit(uint64_t bits) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(bits);
#else
    uint32_t index = 0;
    for (uint32_t width = 32; width > 0; width /= 2) {
        if ((bits & (((uint64_t)1 << width) - 1)) == 0) {
            bits >>= width;
            index += width;
        }
    }
    return index;
#endif
}

#endif
