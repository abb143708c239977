/* The language's arithmetic, with the same bits on every platform. It is not part of the stable API.
 *
 * An operation that can have no finite answer answers true then, and leaves `out` meaningless. */
#if !defined(NPC_ARITHMETIC_H) && !defined(__cplusplus)
#define NPC_ARITHMETIC_H

#include <npc/agent.h>
#include <npc/compiler_hints.h>

/* By its bits, which no compiler's flag can reason away. */
NPC_INLINE bool npc_not_finite(float real) {
    uint32_t bits;
    memcpy(&bits, &real, sizeof bits);
    return bits << 1 >= 0xff000000U;
}

NPC_INLINE bool npc_vec3_not_finite(npc_vec3 vec3) {
    return npc_not_finite(vec3.x) || npc_not_finite(vec3.y) || npc_not_finite(vec3.z);
}

NPC_INLINE int32_t npc_saturated(int64_t wide) {
    return wide > INT32_MAX ? INT32_MAX : wide < INT32_MIN ? INT32_MIN : (int32_t)wide;
}

NPC_INLINE int32_t npc_truncated(float real) {
    return real > -4e9F ? npc_saturated(real < 4e9F ? (int64_t)real : INT32_MAX) : INT32_MIN;
}

NPC_INLINE bool npc_divide_int(int32_t *out, int32_t a, int32_t b) {
    *out = b == 0 ? 0 : b == -1 ? npc_saturated(-(int64_t)a) : a / b;
    return b == 0;
}

NPC_INLINE bool npc_remainder_int(int32_t *out, int32_t a, int32_t b) {
    *out = b == 0 || b == -1 ? 0 : a % b;
    return b == 0;
}

NPC_INLINE bool npc_give_float(float *out, float real) {
    *out = npc_not_finite(real) ? 0 : real;
    return npc_not_finite(real);
}

NPC_INLINE bool npc_divide_float(float *out, float a, float b) {
    return npc_give_float(out, b == 0 ? 0 : a / b) || b == 0;
}

NPC_INLINE bool npc_give_vec3(npc_vec3 *out, float x, float y, float z) {
    return ((int)npc_give_float(&out->x, x) | (int)npc_give_float(&out->y, y) | (int)npc_give_float(&out->z, z)) != 0;
}

NPC_INLINE bool npc_divide_vec3(npc_vec3 *out, npc_vec3 a, float b) {
    float by = b == 0 ? 1 : b;
    return npc_give_vec3(out, a.x / by, a.y / by, a.z / by) || b == 0;
}

NPC_INLINE int64_t npc_add_durations(int64_t a, int64_t b) {
    if (b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b) {
        return b > 0 ? INT64_MAX : INT64_MIN;
    }
    return a + b;
}

NPC_INLINE int64_t npc_negate_duration(int64_t a) {
    return a == INT64_MIN ? INT64_MAX : -a;
}

NPC_API bool npc_remainder_float(float *out, float a, float b);
NPC_API bool npc_distance(float *out, npc_vec3 a, npc_vec3 b);
NPC_API bool npc_remainder_durations(int64_t *out, int64_t a, int64_t b);
NPC_API bool npc_divide_durations(float *out, int64_t a, int64_t b);
NPC_API int64_t npc_duration_times_int(int64_t a, int32_t b);
NPC_API bool npc_duration_by_int(int64_t *out, int64_t a, int32_t b);
NPC_API bool npc_duration_times_float(int64_t *out, int64_t a, float b);
NPC_API bool npc_duration_by_float(int64_t *out, int64_t a, float b);

/* A time plus a span, stopping at the ends. NPC_NEVER stays what it is. */
NPC_INLINE int64_t npc_later(int64_t time, int64_t span) {
    if (time == NPC_NEVER || (span > 0 && time > INT64_MAX - span)) {
        return NPC_NEVER;
    }
    return span < 0 && time < -INT64_MAX - span ? -INT64_MAX : time + span;
}

/* The time that is a duration after `from`, and not before it. */
NPC_INLINE int64_t npc_deadline(int64_t from, int64_t span) {
    return span <= 0 ? from : from > INT64_MAX - span ? NPC_NEVER : from + span;
}

/* 64 random bits that depend on nothing but the three, so that looking twice gives the same answer. */
NPC_API uint64_t npc_random_bits(uint64_t seed, uint32_t history, uint32_t stream);
/* Both ends are included, and may come in either order. */
NPC_API int64_t npc_random_whole(uint64_t bits, int64_t a, int64_t b);
NPC_API float npc_random_float(uint64_t bits, float a, float b);

#endif
