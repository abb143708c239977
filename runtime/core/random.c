/* Random numbers without a running generator, so that looking twice gives the same answer. */
#include "think.h"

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

static int64_t random_whole(uint64_t bits, int64_t a, int64_t b) {
    uint64_t low = (uint64_t)(a < b ? a : b);
    uint64_t width = (uint64_t)(a < b ? b : a) - low + 1;
    return (int64_t)(low + (width == 0 ? bits : bits % width));
}

npc_value npc_random_between(uint64_t bits, const npc_value *low, const npc_value *high) {
    switch (low->type == high->type ? low->type : NPC_TYPE_NONE) {
    case NPC_TYPE_INT:
        return npc_value_int((int32_t)random_whole(bits, low->as.integer, high->as.integer));
    case NPC_TYPE_DURATION:
        return npc_value_duration(random_whole(bits, low->as.duration, high->as.duration));
    case NPC_TYPE_FLOAT: {
        double share = (double)(bits >> 40) / 16777216.0;
        double from = low->as.real;
        return npc_value_float((float)(from + ((double)high->as.real - from) * share));
    }
    default:
        return npc_value_none();
    }
}
