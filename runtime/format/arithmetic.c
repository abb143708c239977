/* The parts of the language's arithmetic that are too long to stand in every routine. */
#include <npc/arithmetic.h>

#include <math.h>

bool npc_remainder_float(float *out, float a, float b) {
    return npc_give_float(out, b == 0 ? 0 : fmodf(a, b)) || b == 0;
}

/* In double, so that only a distance that is itself too large overflows. */
bool npc_distance(float *out, npc_vec3 a, npc_vec3 b) {
    double x = (double)a.x - (double)b.x;
    double y = (double)a.y - (double)b.y;
    double z = (double)a.z - (double)b.z;
    double length = sqrt(x * x + y * y + z * z);
    bool fits = length <= 3.4028234663852886e38;
    *out = fits ? (float)length : 0;
    return !fits;
}

bool npc_remainder_durations(int64_t *out, int64_t a, int64_t b) {
    *out = b == 0 || b == -1 ? 0 : a % b;
    return b == 0;
}

bool npc_divide_durations(float *out, int64_t a, int64_t b) {
    return npc_give_float(out, b == 0 ? 0 : (float)((double)a / (double)b)) || b == 0;
}

int64_t npc_duration_times_int(int64_t a, int32_t b) {
    uint64_t size = a < 0 ? 0 - (uint64_t)a : (uint64_t)a;
    uint64_t times = (uint64_t)(b < 0 ? -(int64_t)b : b);
    if (times != 0 && size > (uint64_t)INT64_MAX / times) {
        return (a < 0) != (b < 0) ? INT64_MIN : INT64_MAX;
    }
    return a * b;
}

bool npc_duration_by_int(int64_t *out, int64_t a, int32_t b) {
    *out = b == 0 ? 0 : b == -1 ? npc_negate_duration(a) : a / b;
    return b == 0;
}

static bool round_duration(int64_t *out, double nanoseconds) {
    bool fits = fabs(nanoseconds) < 9223372036854775808.0;
    *out = fits ? (int64_t)round(nanoseconds) : nanoseconds > 0 ? INT64_MAX : INT64_MIN;
    return !isfinite(nanoseconds);
}

bool npc_duration_times_float(int64_t *out, int64_t a, float b) {
    return round_duration(out, (double)a * (double)b);
}

bool npc_duration_by_float(int64_t *out, int64_t a, float b) {
    return round_duration(out, b == 0 ? 0 : (double)a / (double)b) || b == 0;
}

/* The finaliser of SplitMix64. */
static uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

uint64_t npc_random_bits(uint64_t seed, uint32_t history, uint32_t stream) {
    const uint64_t golden = 0x9e3779b97f4a7c15U;
    return random_mix(random_mix(seed + golden) + ((uint64_t)stream << 32 | history) * golden);
}

int64_t npc_random_whole(uint64_t bits, int64_t a, int64_t b) {
    uint64_t low = (uint64_t)(a < b ? a : b);
    uint64_t width = (uint64_t)(a < b ? b : a) - low + 1;
    return (int64_t)(low + (width == 0 ? bits : bits % width));
}

float npc_random_float(uint64_t bits, float a, float b) {
    double share = (double)(bits >> 40) / 16777216.0;
    return (float)((double)a + ((double)b - (double)a) * share);
}
