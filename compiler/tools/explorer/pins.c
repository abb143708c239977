#include "tools/explorer/pins.h"

typedef struct roll_history {
    LIST(int64_t) results;
    uint32_t run_number;
    size_t next;
} roll_history;

void pins_see_roll(pinned_rolls *pins, const npc_think *think, const npc_code_row *code) {
    uint32_t instruction = (uint32_t)(code - think->tables->code);
    uint8_t *result = think->areas[NPC_PLACE_AREA(code->a)] + NPC_PLACE_OFFSET(code->a);
    size_t size = code->op == NPC_DO_random_duration ? sizeof(int64_t) : sizeof(int32_t);
    roll_history *history = map_find(&pins->by_instruction, &instruction, sizeof instruction);
    if (pins->mode == PINS_RECORD) {
        if (!history) {
            history = ARENA_NEW(pins->memory, roll_history);
            map_store(pins->memory, &pins->by_instruction, &instruction, sizeof instruction, history);
        }
        PUSH(pins->memory, history->results, 0);
        memcpy(&history->results.items[history->results.count - 1], result, size);
    } else if (history) {
        history->next = history->run_number == pins->run_number ? history->next : 0;
        history->run_number = pins->run_number;
        bool in_order = pins->mode == PINS_IN_ORDER && history->next < history->results.count;
        memcpy(result, &history->results.items[in_order ? history->next++ : history->results.count - 1], size);
    }
}
