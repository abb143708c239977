/* libFuzzer's way into the target that FUZZ_TARGET names. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FUZZ_TARGET(data, size);
    return 0;
}

#ifdef FUZZ_WORDS
#include "../../runtime/format/pack_format.h"

#include <npc/operations.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned int seed);

/* Changes an instruction of the first behavior into another that stands there, or gives it another's operand. Both are
 * likely to be of sound types, and so make programs that the compiler never would. */
static void mutate_code(uint8_t *data, size_t size, fuzz_dice *dice) {
    static const npc_behavior shape = {0};
    pack_section sections[PACK_SECTION_COUNT];
    uint64_t at = PACK_HEADER_BYTES + PACK_ENTRY_BYTES;
    uint32_t count = 0;
    pack_sections(&shape, sections);
    for (size_t i = 0; i < PACK_TABLE_SECTION_COUNT && at <= size; i++) { /* the code is the last */
        count = sections[i].count = pack_word(data + PACK_HEADER_BYTES + PACK_ENTRY_COUNTS_AT + 4 * i);
        at += pack_section_bytes(&sections[i]);
    }
    if (at > size || count == 0) {
        return;
    }
    uint8_t *to = data + at - sizeof(npc_code_row) * (1 + fuzz_below(dice, count));
    const uint8_t *from = data + at - sizeof(npc_code_row) * (1 + fuzz_below(dice, count));
    size_t operand = (size_t)4 * (1 + fuzz_below(dice, 4));
    uint32_t choice = fuzz_below(dice, 4);
    if (choice == 0) {
        memmove(to + operand, from + operand, 4);
    } else if (choice == 1) {
        to[0] = (uint8_t)fuzz_below(dice, NPC_OPCODE_COUNT);
    } else {
        memmove(to, from, sizeof(npc_code_row));
    }
}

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
    if (fuzz_below(&dice, 2) == 0) {
        mutate_code(data, size, &dice);
        return size;
    }
    const uint32_t words[] = {
        0, word, word + 1, word - 1, 0, NPC_NO_INDEX, fuzz_below(&dice, 48), word ^ 1U << fuzz_below(&dice, 6)};
    memcpy(place, &words[choice], sizeof word);
    return size;
}
#endif
