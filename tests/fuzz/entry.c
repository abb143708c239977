/* libFuzzer's way into the target that FUZZ_TARGET names. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FUZZ_TARGET(data, size);
    return 0;
}

#ifdef FUZZ_WORDS
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned int seed);

/* A pack is words that mostly hold small indexes. Nudging one gets past the verifier far more often than
 * changing bytes does, and what gets past it is what matters. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned int seed) {
    fuzz_dice dice = {.seed = seed};
    uint32_t choice = fuzz_below(&dice, 8);
    if (size < 4 || choice == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    uint8_t *place = data + (size_t)4 * fuzz_below(&dice, (uint32_t)(size / 4));
    uint32_t word = 0;
    memcpy(&word, choice == 1 ? data + (size_t)4 * fuzz_below(&dice, (uint32_t)(size / 4)) : place, sizeof word);
    const uint32_t words[] = {
        0, word, word + 1, word - 1, 0, NPC_NO_INDEX, fuzz_below(&dice, 48), word ^ 1U << fuzz_below(&dice, 6)};
    memcpy(place, &words[choice], sizeof word);
    return size;
}
#endif
