/* The tables of worker.npc. Written by npcc; edits here will be lost. */

#include "worker.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif

/* ---- behavior worker ---- */

static const char npcc_text_ai_worker[] =
    /* 0 */ "\0"
    /* 1 */ "none\0"
    /* 6 */ "worker\0"
    /* 13 */ "Item\0"
    /* 18 */ "wood\0"
    /* 23 */ "stone\0"
    /* 29 */ "item\0"
    /* 34 */ "amount\0"
    /* 41 */ "to\0"
    /* 44 */ "Order\0"
    /* 50 */ "orders\0"
    /* 57 */ "inventory\0"
    /* 67 */ "hunger\0"
    /* 74 */ "source\0"
    /* 81 */ "postponed\0"
    /* 91 */ "ordered\0"
    /* 99 */ "(order: Order{item: Item; amount: int; to: vec3})\0"
    /* 149 */ "order\0"
    /* 155 */ "say\0"
    /* 159 */ "(line: string)\0"
    /* 174 */ "line\0"
    /* 179 */ "1s\0"
    /* 182 */ "eat\0"
    /* 186 */ "hunger >= 60s\0"
    /* 200 */ "play\0"
    /* 205 */ "(animation: string[63])\0"
    /* 229 */ "animation\0"
    /* 239 */ "work\0"
    /* 244 */ "orders.length > 0\0"
    /* 262 */ "2s\0"
    /* 265 */ "resource\0"
    /* 274 */ "(item: Item, position: vec3, amount: int)\0"
    /* 316 */ "subject\0"
    /* 324 */ "confidence\0"
    /* 335 */ "position\0"
    /* 344 */ "way_to\0"
    /* 351 */ "(position: vec3): float\0"
    /* 375 */ "answer\0"
    /* 382 */ "move_to\0"
    /* 390 */ "(goal: vec3, speed: float, within: float)\0"
    /* 432 */ "goal\0"
    /* 437 */ "speed\0"
    /* 443 */ "within\0"
    /* 450 */ "harvest\0"
    /* 458 */ "(source: entity)\0"
    /* 475 */ "deposit\0"
    /* 483 */ "(items: list[4] of Item{wood, stone})\0"
    /* 521 */ "items\0"
    /* 527 */ "idle";

static const uint32_t npcc_lists_ai_worker[] = {
    /* 0 */ 18, 23, 376, 2, 3, 0, 1, 4, 5, 0,
    /* 10 */ 2, 0, 3,
};

static const uint32_t npcc_constants_ai_worker[] = {
    /* 0 */ 0, 0, 0x3b9aca00, 0, 0x77359400, 0, 0x3fc00000, 0x3e800000, 0xf8475800, 13,
    /* 10 */ 0, 8, 0x61682049, 0x65206576, 0x67756f6e, 0x6f742068, 0x2e6f6420, 0, 4, 1,
    /* 20 */ 0x3f800000, NPC_NO_INDEX, 7627109, 0, 0, 0, 0, 0, 0, 0,
    /* 30 */ 0, 0, 0, 0, 0, 0, 0, 0,
};

static const npc_range npcc_spans_ai_worker[] = {
    /* 0 */ {.count = 2},
};

static const npc_field_row npcc_fields_ai_worker[] = {
    /* 0: orders */
    {.name = 50, .type = NPC_TYPE_LIST, .extent = 8, .element = 8, .size = 200},
    /* 1: inventory */
    {.name = 57, .type = NPC_TYPE_LIST, .extent = 4, .element = 9, .size = 24, .offset = 200},
    /* 2: hunger */
    {.name = 67, .type = NPC_TYPE_DURATION, .size = 8, .offset = 224, .initial = 0x2},
    /* 3: source */
    {.name = 74, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 232},
    /* 4: postponed */
    {.name = 81, .type = NPC_TYPE_RECORD, .flags = NPC_FIELD_OPTIONAL, .size = 24, .offset = 248},
    /* 5: item */
    {.name = 29, .type = NPC_TYPE_ENUM, .size = 4},
    /* 6: amount */
    {.name = 34, .type = NPC_TYPE_INT, .size = 4, .offset = 4},
    /* 7: to */
    {.name = 41, .type = NPC_TYPE_VEC3, .size = 12, .offset = 8},
    /* 8 */ {.type = NPC_TYPE_RECORD, .size = 24},
    /* 9 */ {.type = NPC_TYPE_ENUM, .size = 4},
    /* 10: order */
    {.name = 149, .type = NPC_TYPE_RECORD, .size = 24},
    /* 11: line */
    {.name = 174, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 12 */ {.type = NPC_TYPE_DURATION, .size = 8},
    /* 13: animation */
    {.name = 229, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 14 */ {.type = NPC_TYPE_LIST, .extent = 8, .element = 8, .size = 200},
    /* 15: subject */
    {.name = 316, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 16: confidence */
    {.name = 324, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 17: item */
    {.name = 29, .type = NPC_TYPE_ENUM, .size = 4, .offset = 12},
    /* 18: position */
    {.name = 335, .type = NPC_TYPE_VEC3, .size = 12, .offset = 16},
    /* 19: amount */
    {.name = 34, .type = NPC_TYPE_INT, .size = 4, .offset = 28},
    /* 20: position */
    {.name = 335, .type = NPC_TYPE_VEC3, .size = 12},
    /* 21: answer */
    {.name = 375, .type = NPC_TYPE_FLOAT, .size = 4},
    /* 22: goal */
    {.name = 432, .type = NPC_TYPE_VEC3, .size = 12},
    /* 23: speed */
    {.name = 437, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 12, .initial = 0x1802},
    /* 24: within */
    {.name = 443, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 16, .initial = 0x1c02},
    /* 25: source */
    {.name = 74, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 26: items */
    {.name = 521, .type = NPC_TYPE_LIST, .extent = 4, .element = 9, .size = 24},
    /* 27 */ {.type = NPC_TYPE_INT, .size = 4},
    /* 28 */ {.type = NPC_TYPE_LIST, .extent = 4, .element = 9, .size = 24},
    /* 29 */ {.type = NPC_TYPE_BOOL, .size = 1},
    /* 30 */ {.type = NPC_TYPE_FLOAT, .size = 4},
    /* 31 */ {.type = NPC_TYPE_VEC3, .size = 12},
    /* 32 */ {.type = NPC_TYPE_ENTITY, .size = 8},
    /* 33 */ {.type = NPC_TYPE_RECORD, .extent = 1, .size = 24},
    /* 34 */ {.type = NPC_TYPE_RECORD, .extent = 2, .size = 8},
    /* 35 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .size = 24},
    /* 36 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 24},
    /* 37 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 32},
    /* 38 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 40},
    /* 39 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 44},
    /* 40 */ {.type = NPC_TYPE_ENUM, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 48},
    /* 41 */ {.type = NPC_TYPE_BOOL, .flags = NPC_FIELD_LOCAL, .size = 1, .offset = 52},
    /* 42 */ {.type = NPC_TYPE_BOOL, .flags = NPC_FIELD_LOCAL, .size = 1, .offset = 53},
    /* 43 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 56},
    /* 44 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_LOCAL, .size = 12, .offset = 60},
    /* 45 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 72},
    /* 46 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 76},
    /* 47 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 80},
    /* 48 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 84},
    /* 49 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 88},
    /* 50 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 96},
    /* 51 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .size = 24, .offset = 104},
    /* 52 */ {.type = NPC_TYPE_LIST, .flags = NPC_FIELD_LOCAL, .extent = 4, .element = 9, .size = 24, .offset = 128},
    /* 53 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 1, .size = 24, .offset = 152},
    /* 54 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 2, .size = 8, .offset = 176},
};

static const npc_enum_row npcc_enums_ai_worker[] = {
    /* 0: Item */
    {.name = 13, .members = {0, 2}},
};

static const npc_record_row npcc_records_ai_worker[] = {
    /* 0: Order */
    {.name = 44, .layout = {{5, 3}, 24}},
    /* 1 */ {.layout = {{22, 3}, 24}},
    /* 2 */ {.layout = {{25, 1}, 8}},
};

static const npc_signal_row npcc_signals_ai_worker[] = {
    /* 0: ordered */
    {.name = 91, .signature = 99, .payload = {{10, 1}, 24}},
};

static const npc_signal_row npcc_senses_ai_worker[] = {
    /* 0: resource */
    {.name = 265, .signature = 274, .payload = {{15, 5}, 32}},
};

static const npc_callee_row npcc_callees_ai_worker[] = {
    /* 0: say */
    {.kind = NPC_ACTION, .name = 155, .signature = 159, .args = {{11, 1}, 0}},
    /* 1: play */
    {.kind = NPC_TASK, .name = 200, .signature = 205, .args = {{13, 1}, 64}},
    /* 2: way_to */
    {.kind = NPC_QUERY, .name = 344, .signature = 351, .args = {{20, 1}, 0}, .state = {{21, 1}, 0}},
    /* 3: move_to */
    {.kind = NPC_TASK, .name = 382, .signature = 390, .args = {{22, 3}, 24}},
    /* 4: harvest */
    {.kind = NPC_TASK, .name = 450, .signature = 458, .args = {{25, 1}, 8}},
    /* 5: deposit */
    {.kind = NPC_ACTION, .name = 475, .signature = 483, .args = {{26, 1}, 0}},
};

static const npc_node_row npcc_nodes_ai_worker[] = {
    /* 0: none */
    {.text = 1, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 1: 1s */
    {.text = 179, .field = 12, .constant = 0x802},
    /* 2: hunger */
    {.text = 67, .field = 12, .routine = 19},
    /* 3: hunger >= 60s */
    {.text = 186, .field = NPC_NO_INDEX, .routine = 20, .parts = {3, 1}},
    /* 4: orders */
    {.text = 50, .field = 14, .routine = 21},
    /* 5: orders.length > 0 */
    {.text = 244, .field = NPC_NO_INDEX, .routine = 22, .parts = {7, 1}},
    /* 6: 2s */
    {.text = 262, .field = 12, .constant = 0x1002},
};

static const npc_trigger_row npcc_triggers_ai_worker[] = {
    /* 0 */ {.event = NPC_ON_SIGNAL},
};

static const npc_candidate_row npcc_candidates_ai_worker[] = {
    /* 0: in (the root): select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .aim = NPC_AIM_CHOOSE, .wins = 4,
     .line = 0x0100004a},
    /* 1: in (the root): select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .aim = NPC_AIM_CHOOSE, .wins = 5,
     .line = 0x0100004a},
};

static const npc_timer_row npcc_timers_ai_worker[] = {
    /* 0 */ {.every = 1, .at = 376, .ran_at = 384, .duration = 1, .fingerprint = 0x54ae60c5},
};

static const npc_use_row npcc_uses_ai_worker[] = {
    /* 0: play */
    {.callee = 1, .state = 1, .flags = NPC_USE_STEP, .label = 200, .at = 432, .constant = 0x5802,
     .fingerprint = 0x5e3a6363, .line = 0x0100004e},
    /* 1: move_to */
    {.callee = 3, .state = 2, .flags = NPC_USE_STEP, .label = 382, .at = 432, .arguments = 16,
     .fingerprint = 0x15c6550c, .line = 0x01000033},
    /* 2: harvest */
    {.callee = 4, .state = 2, .flags = NPC_USE_STEP, .label = 450, .at = 432, .arguments = 17,
     .fingerprint = 0xd093659, .line = 0x01000034},
    /* 3: move_to */
    {.callee = 3, .state = 2, .flags = NPC_USE_STEP, .label = 382, .at = 432, .arguments = 18,
     .fingerprint = 0x80431322, .line = 0x0100003c},
};

static const npc_step_row npcc_steps_ai_worker[] = {
    /* 0 */ {.kind = NPC_AT_TASK, .next = 2, .check = 1, .line = 0x0100004e},
    /* 1 */ {.kind = NPC_AT_LAP, .check = 1, .line = 0x0100002f},
    /* 2 */ {.kind = NPC_AT_TASK, .index = 1, .next = 3, .check = 2, .line = 0x01000033},
    /* 3 */ {.kind = NPC_AT_LAP, .check = 4, .line = 0x01000034},
    /* 4 */ {.kind = NPC_AT_TASK, .index = 2, .next = 5, .check = 2, .line = 0x01000034},
    /* 5 */ {.kind = NPC_AT_TASK, .index = 3, .next = 7, .check = 6, .line = 0x0100003c},
};

static const npc_state_row npcc_states_ai_worker[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 4, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .timers = {0, 1},
     .choose = 3, .again = 3, .enter = 9, .id = 0x11c9dc5, .name = 6},
    /* 1: eat */
    {.end = 2, .depth = 1, .whens = {4, 1}, .rest_at = 496, .open = 1, .enter = 9, .id = 0x6c6e2525, .name = 182,
     .path = 182},
    /* 2: work */
    {.end = 3, .depth = 1, .leaf = 1, .whens = {8, 1}, .retry = 6, .rest_at = 504, .place_at = 416, .open = 2,
     .enter = 12, .id = 0x5b98d260, .name = 239, .path = 239},
    /* 3: idle */
    {.end = 4, .depth = 1, .leaf = 2, .enter = 13, .id = 0x4301cf93, .name = 527, .path = 527},
};

static const npc_leaf_row npcc_leaves_ai_worker[] = {
    /* 0: eat */
    {.state = 1, .depth = 1, .path = 5, .slots = {0, 1}, .everies = {2, 1}, .handler_mask = 0x1, .handle = 10,
     .timers = 11, .look = 6, .schedule = 14, .steps = {0, 1}, .spans = {0, 1}, .fingerprint = 0x1234e86f},
    /* 1: work */
    {.state = 2, .depth = 1, .flags = NPC_LEAF_RESUME, .path = 9, .slots = {0, 1}, .everies = {2, 1},
     .handler_mask = 0x1, .handle = 10, .timers = 11, .look = 7, .schedule = 15, .steps = {1, 5}, .spans = {0, 1},
     .fingerprint = 0xfb68c410},
    /* 2: idle */
    {.state = 3, .depth = 1, .path = 11, .everies = {2, 1}, .handler_mask = 0x1, .handle = 10, .timers = 11,
     .look = 8, .spans = {0, 1}},
};

static const npc_layer_row npcc_layers_ai_worker[] = {
    /* 0: (the root) */
    {.cursor_at = 32, .slots = {0, 1}},
};

static const npc_routine_row npcc_routines_ai_worker[] = {
    /* 0 */ {.code = {0, 1}},
    /* 1 */ {.code = {1, 4}},
    /* 2 */ {.code = {5, 4}},
    /* 3 */ {.code = {9, 12}},
    /* 4 */ {.code = {21, 18}},
    /* 5 */ {.code = {39, 12}, .depth = 1},
    /* 6 */ {.code = {51, 8}, .depth = 1},
    /* 7 */ {.code = {59, 12}, .depth = 1},
    /* 8 */ {.code = {71, 12}},
    /* 9 */ {.code = {83, 5}, .rank = 2},
    /* 10 */ {.code = {88, 12}, .rank = 1},
    /* 11 */ {.code = {100, 7}, .rank = 1},
    /* 12 */ {.code = {107, 6}, .rank = 2, .depth = 1},
    /* 13 */ {.code = {113, 6}, .rank = 2, .depth = 1},
    /* 14 */ {.code = {119, 7}, .rank = 2},
    /* 15 */ {.code = {126, 154}, .rank = 2},
    /* 16 */ {.code = {280, 20}},
    /* 17 */ {.code = {300, 5}},
    /* 18 */ {.code = {305, 9}},
    /* 19 */ {.code = {314, 1}},
    /* 20 */ {.code = {315, 3}},
    /* 21 */ {.code = {318, 1}},
    /* 22 */ {.code = {319, 3}},
};

static const npc_code_row npcc_code_ai_worker[] = {
    /* routine 0 */
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 1 */
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_duration, 0x14001, 0x2002, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 2 */
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 3 */
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_duration, 0x14001, 0x2002, 0, 4},
    {NPC_DO_if_rests, 1, 0, 0, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 4},
    {NPC_DO_if_rests, 2, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 4 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_duration, 0x14001, 0x2002, 0, 4},
    {NPC_DO_if_rests, 1, 0, 0, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 9},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 4},
    {NPC_DO_if_rests, 2, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 5 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_duration, 0x14001, 0x2002, 0, 5},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 2, 0, 0, 3},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 6 */
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_duration, 0x14001, 0x2002, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 7 */
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_duration, 0x14001, 0x2002, 0, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 8},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 8 */
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_duration, 0x14001, 0x2002, 0, 4},
    {NPC_DO_if_rests, 1, 0, 0, 3},
    {NPC_DO_propose_leaf, 0, 0, 1, 8},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 4},
    {NPC_DO_if_rests, 2, 0, 0, 3},
    {NPC_DO_propose_leaf, 0, 1, 1, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 9 */
    {NPC_DO_if_kept, 0, 0, 0, 4},
    {NPC_DO_enter, 0, 0, 0, 0},
    {NPC_DO_set_timer, 0, 0x802, 0, 0},
    {NPC_DO_note_run, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 10 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 0, 0, 0, 11},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2c02, 0, 6},
    {NPC_DO_it, 0x0, 0, 10, 3},
    {NPC_DO_insert, 0x0, 0, 0x6001, 16777258},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_fault, 0, 0, 16777258, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_argument, 0x3002, 0, 11, 0},
    {NPC_DO_action, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 11 */
    {NPC_DO_if_due | NPC_CODE_NEGATED, 0, 0, 0, 6},
    {NPC_DO_elapsed, 0x1800, 0, 0, 0},
    {NPC_DO_add_durations, 0x2000, 0x14001, 0x1800, 0},
    {NPC_DO_store, 0x2000, 2, 16777260, 0},
    {NPC_DO_repeat_timer, 0, 0x802, 1, 0},
    {NPC_DO_note_run, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 12 */
    {NPC_DO_if_kept, 1, 0, 0, 5},
    {NPC_DO_if_kept, 0, 0, 0, 2},
    {NPC_DO_call, 9, 0, 0, 1},
    {NPC_DO_enter, 2, 0, 0, 0},
    {NPC_DO_spend_place, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 13 */
    {NPC_DO_if_kept, 1, 0, 0, 5},
    {NPC_DO_if_kept, 0, 0, 0, 2},
    {NPC_DO_call, 9, 0, 0, 1},
    {NPC_DO_enter, 3, 0, 0, 0},
    {NPC_DO_restart, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 14 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below, 2, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_stand, 0, 0, 0, 0},
    {NPC_DO_catch, 0, 16777294, 0, 0},
    {NPC_DO_store, 0x2, 2, 16777294, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 15 */
    {NPC_DO_if_entry_below, 4, 0, 0, 6},
    {NPC_DO_if_entry_below, 6, 0, 0, 3},
    {NPC_DO_if_entry_below, 7, 0, 0, 139},
    {NPC_DO_jump, 0, 0, 0, 99},
    {NPC_DO_if_entry_below, 5, 0, 0, 64},
    {NPC_DO_jump, 0, 0, 0, 82},
    {NPC_DO_if_entry_below, 2, 0, 0, 3},
    {NPC_DO_if_entry_below, 3, 0, 0, 88},
    {NPC_DO_jump, 0, 0, 0, 59},
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_reach_loop, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x12801, 0x4802, 0, 89},
    {NPC_DO_put, 0x2800, 0x2802, 27, 1},
    {NPC_DO_put, 0x2c00, 0x2802, 27, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2c00, 0x12801, 0, 9},
    {NPC_DO_element, 0x3000, 0x12801, 28, 0x2c00},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 4},
    {NPC_DO_element, 0x0, 0x6001, 14, 0x2802},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x3000, 0x0, 0, 2},
    {NPC_DO_add_int, 0x2800, 0x2800, 0x4c02, 0},
    {NPC_DO_add_int, 0x2c00, 0x2c00, 0x4c02, 0},
    {NPC_DO_loop, 0, 0, 0, 8},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 77},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 76},
    {NPC_DO_element, 0x0, 0x6001, 14, 0x2802},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2800, 0x400, 0, 74},
    {NPC_DO_lap, 0, 16777263, 0, 2},
    {NPC_DO_stand, 1, 0, 0, 0},
    {NPC_DO_put, 0x3400, 0x2802, 29, 1},
    {NPC_DO_first_memory, 0, 0, 0, 30},
    {NPC_DO_memory, 0x3000, 0, 17, 3},
    {NPC_DO_put, 0x3500, 0x4c02, 29, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_put, 0x3500, 0x2802, 29, 1},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 5},
    {NPC_DO_element, 0x0, 0x6001, 14, 0x2802},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x3500, 0, 0, 20},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x3000, 0x0, 0, 19},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_if_true, 0x3500, 0, 0, 17},
    {NPC_DO_memory, 0x2800, 0, 19, 4},
    {NPC_DO_to_float, 0x3800, 0x2800, 0, 0},
    {NPC_DO_put, 0x3500, 0x4c02, 29, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_put, 0x3500, 0x2802, 29, 1},
    {NPC_DO_memory, 0x3c00, 0, 18, 11},
    {NPC_DO_argument, 0x3c00, 0, 20, 0},
    {NPC_DO_query, 0x4800, 2, 0, 9},
    {NPC_DO_add_float, 0x4c00, 0x5002, 0x4800, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x3500, 0, 0, 7},
    {NPC_DO_divide_float, 0x5000, 0x3800, 0x4c00, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x3400, 0, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x5400, 0x5000, 0, 4},
    {NPC_DO_put, 0x3400, 0x4c02, 29, 1},
    {NPC_DO_put, 0x5400, 0x5000, 30, 1},
    {NPC_DO_keep_memory, 1, 0, 0, 0},
    {NPC_DO_next_memory, 0, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 28},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x3400, 0, 0, 4},
    {NPC_DO_memory, 0x5800, 1, 15, 3},
    {NPC_DO_store, 0x5800, 3, 16777264, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_store_none, 0, 3, 16777264, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x15001, 0, 0, 35},
    {NPC_DO_stand, 2, 0, 0, 0},
    {NPC_DO_reach_loop, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x12801, 0x4802, 0, 30},
    {NPC_DO_put, 0x2800, 0x2802, 27, 1},
    {NPC_DO_put, 0x2c00, 0x2802, 27, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2c00, 0x12801, 0, 9},
    {NPC_DO_element, 0x3000, 0x12801, 28, 0x2c00},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 4},
    {NPC_DO_element, 0x0, 0x6001, 14, 0x2802},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x3000, 0x0, 0, 2},
    {NPC_DO_add_int, 0x2800, 0x2800, 0x4c02, 0},
    {NPC_DO_add_int, 0x2c00, 0x2c00, 0x4c02, 0},
    {NPC_DO_loop, 0, 0, 0, 8},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 18},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 17},
    {NPC_DO_element, 0x0, 0x6001, 14, 0x2802},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2800, 0x400, 0, 15},
    {NPC_DO_lap, 1, 16777268, 0, 2},
    {NPC_DO_stand, 3, 0, 0, 0},
    {NPC_DO_stand, 4, 0, 0, 0},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 4},
    {NPC_DO_element, 0x0, 0x6001, 14, 0x2802},
    {NPC_DO_insert, 0x0, 1, 0x12801, 16777268},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_fault, 0, 1, 16777268, 0},
    {NPC_DO_loop, 0, 0, 0, 25},
    {NPC_DO_stand, 3, 0, 0, 0},
    {NPC_DO_catch, 1, 16777266, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x15001, 0, 0, 2},
    {NPC_DO_forget, 0, 0x14801, 0, 0},
    {NPC_DO_loop, 0, 0, 0, 87},
    {NPC_DO_stand, 1, 0, 0, 0},
    {NPC_DO_if_equal_word, 0x12801, 0x2802, 0, 41},
    {NPC_DO_stand, 5, 0, 0, 0},
    {NPC_DO_argument, 0x12801, 0, 26, 0},
    {NPC_DO_action, 5, 0, 0, 0},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 17},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 16},
    {NPC_DO_element, 0x0, 0x6001, 14, 0x2802},
    {NPC_DO_put, 0x2c00, 0x2802, 27, 1},
    {NPC_DO_put, 0x6000, 0x2802, 27, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6000, 0x12801, 0, 9},
    {NPC_DO_element, 0x3000, 0x12801, 28, 0x6000},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 4},
    {NPC_DO_element, 0x6800, 0x6001, 14, 0x2802},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x3000, 0x6800, 0, 2},
    {NPC_DO_add_int, 0x2c00, 0x2c00, 0x4c02, 0},
    {NPC_DO_add_int, 0x6000, 0x6000, 0x4c02, 0},
    {NPC_DO_loop, 0, 0, 0, 8},
    {NPC_DO_subtract_int, 0x2800, 0x400, 0x2c00, 0},
    {NPC_DO_put, 0x3400, 0x4c02, 29, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_put, 0x3400, 0x2802, 29, 1},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 6},
    {NPC_DO_element, 0x0, 0x6001, 14, 0x2802},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x3400, 0, 0, 6},
    {NPC_DO_put, 0x400, 0x2800, 6, 5},
    {NPC_DO_replace, 0x0, 0, 0x2802, 16777278},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_fault, 6, 0, 16777278, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_fault, 0, 0, 16777278, 0},
    {NPC_DO_clear, 0x8000, 0, 28, 0},
    {NPC_DO_store, 0x8000, 1, 16777279, 0},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 5},
    {NPC_DO_element, 0x0, 0x6001, 14, 0x2802},
    {NPC_DO_if_less_int, 0x2802, 0x400, 0, 3},
    {NPC_DO_remove_at, 0, 0, 0x2802, 16777280},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_catch, 0, 16777303, 0, 0},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 4},
    {NPC_DO_element, 0x0, 0x6001, 14, 0x2802},
    {NPC_DO_store, 0x0, 4, 16777285, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_store_none, 0, 4, 16777285, 0},
    {NPC_DO_remove_at, 0, 0, 0x2802, 16777286},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x17001, 0, 0, 3},
    {NPC_DO_insert, 0x15801, 0, 0x6001, 16777287},
    {NPC_DO_fail, 0, 0, 0, 0},
    {NPC_DO_fault, 0, 0, 16777287, 0},
    {NPC_DO_fail, 0, 0, 0, 0},
    /* routine 16 */
    {NPC_DO_clear, 0x9800, 0, 33, 0},
    {NPC_DO_first_memory, 0, 0, 0, 12},
    {NPC_DO_memory, 0x5800, 0, 15, 3},
    {NPC_DO_put, 0x3400, 0x4c02, 29, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_put, 0x3400, 0x2802, 29, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x15001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x3400, 0, 0, 4},
    {NPC_DO_if_equal_entity | NPC_CODE_NEGATED, 0x5800, 0x14801, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x3400, 0, 0, 4},
    {NPC_DO_next_memory, 0, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 10},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_memory, 0x3c00, 0, 18, 5},
    {NPC_DO_put, 0x9800, 0x3c00, 22, 1},
    {NPC_DO_put, 0xa400, 0x1802, 23, 1},
    {NPC_DO_put, 0xa800, 0x5002, 24, 1},
    {NPC_DO_give, 0x9800, 1, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 17 */
    {NPC_DO_clear, 0xb000, 0, 34, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x15001, 0, 0, 3},
    {NPC_DO_put, 0xb000, 0x14801, 25, 1},
    {NPC_DO_give, 0xb000, 2, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 18 */
    {NPC_DO_clear, 0x9800, 0, 33, 0},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 6},
    {NPC_DO_element, 0x0, 0x6001, 14, 0x2802},
    {NPC_DO_put, 0x9800, 0x800, 22, 1},
    {NPC_DO_put, 0xa400, 0x1802, 23, 1},
    {NPC_DO_put, 0xa800, 0x1c02, 24, 1},
    {NPC_DO_give, 0x9800, 3, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 19 */
    {NPC_DO_answer, 0x14001, 0, 12, 0},
    /* routine 20 */
    {NPC_DO_if_less_duration, 0x14001, 0x2002, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 21 */
    {NPC_DO_answer, 0x6001, 0, 14, 0},
    /* routine 22 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
};

#ifndef NPC_NO_DEBUG

static const char npcc_debugtext_ai_worker[] =
    /* 0 */ "\0"
    /* 1 */ "Bring this many of an item to a place.\0"
    /* 40 */ "The first is being filled.\0"
    /* 67 */ "The time since the last meal.\0"
    /* 97 */ "worker.npc\0"
    /* 108 */ "select first reactive\0"
    /* 130 */ "hunger >= appetite\0"
    /* 149 */ "Plays an animation. Succeeds at its end; one that loops runs until it is stopped.\0"
    /* 231 */ "orders.length > 0\0"
    /* 249 */ "How far the worker would have to walk.\0"
    /* 288 */ "Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way.\0"
    /* 393 */ "Takes one unit. Fails when the source has no more.\0"
    /* 444 */ "Puts things down where the worker stands.\0"
    /* 486 */ "The subject has this much of an item to give.";

static const npc_source_row npcc_debugstates_ai_worker[] = {
    /* 0 */ {.file = 97, .line = 27},
    /* 1 */ {.file = 97, .line = 76},
    /* 2 */ {.file = 97, .line = 81},
    /* 3 */ {.file = 97, .line = 97},
};

static const npc_source_row npcc_debugnodes_ai_worker[] = {
    /* 0 */ {0},
    /* 1 */ {0},
    /* 2 */ {.file = 97, .line = 77},
    /* 3 */ {.file = 97, .line = 77, .text = 130},
    /* 4 */ {.file = 97, .line = 82},
    /* 5 */ {.file = 97, .line = 82, .text = 231},
    /* 6 */ {0},
};

static const npc_source_row npcc_debugcandidates_ai_worker[] = {
    /* 0 */ {.file = 97, .line = 74, .text = 108},
    /* 1 */ {.file = 97, .line = 74, .text = 108},
};

static const npc_doc_row npcc_debugdocs_ai_worker[] = {
    /* 0 */ {.text = 40},
    /* 1 */ {.row = 2, .text = 67},
    /* 2 */ {.subject = 4, .text = 486},
    /* 3 */ {.subject = 5, .row = 1, .text = 149},
    /* 4 */ {.subject = 5, .row = 2, .text = 249},
    /* 5 */ {.subject = 5, .row = 3, .text = 288},
    /* 6 */ {.subject = 5, .row = 4, .text = 393},
    /* 7 */ {.subject = 5, .row = 5, .text = 444},
    /* 8 */ {.subject = 7, .text = 1},
    /* 9 */ {.subject = 10, .row = 1, .text = 97},
};

#endif

#if NPC_NATIVE
NPC_NATIVES_BEGIN

/* For the look for a move, in eat. */
NPC_ROUTINE(npcc_routine3_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    npc_do_reads(at, 4);
    if (npc_do_if_less_duration(at, NPC_IN_ROW(320), NPC_CONSTANT(32))) goto npc_l5;
    if (npc_do_if_rests(at, 1)) goto npc_l5;
    npc_do_choose(at, 0);
    return true;
npc_l5:
    npc_do_reads(at, 1);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l10;
    if (npc_do_if_rests(at, 2)) goto npc_l10;
    npc_do_choose(at, 1);
    return true;
npc_l10:
    npc_do_choose(at, 2);
    return true;
}

/* For the look for a move, in eat. */
NPC_ROUTINE(npcc_routine6_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    npc_do_reads(at, 4);
    if (npc_do_if_less_duration(at, NPC_IN_ROW(320), NPC_CONSTANT(32))) goto npc_l3;
    return false;
npc_l3:
    if (npcc_routine3_ai_worker(at.think, 0)) goto npc_l5;
    return false;
npc_l5:
    if (npc_do_propose(at, 1)) goto npc_l7;
    return false;
npc_l7:
    return true;
}

/* For the look for a move, in work. */
NPC_ROUTINE(npcc_routine7_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    npc_do_reads(at, 4);
    if (npc_do_if_less_duration(at, NPC_IN_ROW(320), NPC_CONSTANT(32))) goto npc_l4;
    if (npc_do_if_rests(at, 1)) goto npc_l4;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l11;
npc_l4:
    npc_do_reads(at, 1);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l7;
    return false;
npc_l7:
    if (npcc_routine3_ai_worker(at.think, 0)) goto npc_l9;
    return false;
npc_l9:
    if (npc_do_propose(at, 1)) goto npc_l11;
    return false;
npc_l11:
    return true;
}

/* For the look for a move, in idle. */
NPC_ROUTINE(npcc_routine8_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    npc_do_reads(at, 4);
    if (npc_do_if_less_duration(at, NPC_IN_ROW(320), NPC_CONSTANT(32))) goto npc_l5;
    if (npc_do_if_rests(at, 1)) goto npc_l5;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l11;
    return false;
npc_l5:
    npc_do_reads(at, 1);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l10;
    if (npc_do_if_rests(at, 2)) goto npc_l10;
    if (npc_do_propose_leaf(at, 0, 1, 1)) goto npc_l11;
    return false;
npc_l10:
    return false;
npc_l11:
    return true;
}

/* For entering, in worker. */
NPC_ROUTINE(npcc_routine9_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    if (npc_do_if_kept(at, 0)) goto npc_l4;
    npc_do_enter(at, 0);
    npc_do_set_timer(at, 0, NPC_CONSTANT(8));
    npc_do_note_run(at, 0);
npc_l4:
    return true;
}

/* For the handlers, in eat. */
NPC_ROUTINE(npcc_routine10_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    if (!npc_do_if_hears(at, 0)) goto npc_l11;
    npc_do_notice(at);
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(44), 0)) goto npc_l8;
    if (npc_do_it(at, NPC_REGISTER(0), 0, 10)) goto npc_l6;
    npc_do_insert(at, NPC_REGISTER(0), 0, NPC_IN_ROW(96), 16777258);
    return true;
npc_l6:
    npc_do_fault(at, 0, 0, 16777258);
    return true;
npc_l8:
    npc_do_argument(at, NPC_CONSTANT(48), 11, 0);
    npc_do_action(at, 0);
    return true;
npc_l11:
    return true;
}

/* For `every` and `changed`, in eat. */
NPC_ROUTINE(npcc_routine11_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    int64_t npc_r24 = 0;
    int64_t npc_r32 = 0;
    if (!npc_do_if_due(at, 0)) goto npc_l6;
    npc_do_elapsed(at, &npc_r24, 0);
    npc_do_add_durations(at, &npc_r32, NPC_IN_ROW(320), &npc_r24);
    npc_do_store(at, &npc_r32, 2, 16777260);
    npc_do_repeat_timer(at, 0, NPC_CONSTANT(8), 1);
    npc_do_note_run(at, 0);
npc_l6:
    return true;
}

/* For entering, in work. */
NPC_ROUTINE(npcc_routine12_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    if (npc_do_if_kept(at, 1)) goto npc_l5;
    if (npc_do_if_kept(at, 0)) goto npc_l3;
    (void)npcc_routine9_ai_worker(at.think, 0);
npc_l3:
    npc_do_enter(at, 2);
    npc_do_spend_place(at, 2);
npc_l5:
    return true;
}

/* For entering, in idle. */
NPC_ROUTINE(npcc_routine13_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    if (npc_do_if_kept(at, 1)) goto npc_l5;
    if (npc_do_if_kept(at, 0)) goto npc_l3;
    (void)npcc_routine9_ai_worker(at.think, 0);
npc_l3:
    npc_do_enter(at, 3);
    npc_do_restart(at, 2);
npc_l5:
    return true;
}

/* For the schedule, in eat. */
NPC_ROUTINE(npcc_routine14_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    if (npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_if_entry_below(at, 2)) goto npc_l4;
    goto npc_l5;
npc_l3:
    return npc_do_stand(at, 0);
npc_l4:
    npc_do_catch(at, 0, 16777294);
npc_l5:
    npc_do_store(at, NPC_CONSTANT(0), 2, 16777294);
    return npc_do_done(at);
}

/* For the schedule, in work. */
NPC_ROUTINE(npcc_routine15_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    int32_t npc_r40 = 0;
    int32_t npc_r44 = 0;
    int32_t npc_r48 = 0;
    uint8_t npc_r52 = 0;
    uint8_t npc_r53 = 0;
    float npc_r56 = 0;
    npc_vec3 npc_r60 = {0, 0, 0};
    float npc_r72 = 0;
    float npc_r76 = 0;
    float npc_r80 = 0;
    float npc_r84 = 0;
    int64_t npc_r88 = 0;
    int32_t npc_r96 = 0;
    if (npc_do_if_entry_below(at, 4)) goto npc_l6;
    if (npc_do_if_entry_below(at, 6)) goto npc_l4;
    if (npc_do_if_entry_below(at, 7)) goto npc_l141;
    goto npc_l102;
npc_l4:
    if (npc_do_if_entry_below(at, 5)) goto npc_l68;
    goto npc_l87;
npc_l6:
    if (npc_do_if_entry_below(at, 2)) goto npc_l9;
    if (npc_do_if_entry_below(at, 3)) goto npc_l95;
    goto npc_l67;
npc_l9:
    if (!npc_do_if_entry_below(at, 1)) goto npc_l11;
    npc_do_reach_loop(at, 0);
npc_l11:
    if (!npc_do_if_less_int(at, NPC_IN_ROW(296), NPC_CONSTANT(72), 0)) goto npc_l100;
    (void)npc_do_put(at, &npc_r40, NPC_CONSTANT(40), 27);
    (void)npc_do_put(at, &npc_r44, NPC_CONSTANT(40), 27);
npc_l14:
    if (!npc_do_if_less_int(at, &npc_r44, NPC_IN_ROW(296), 0)) goto npc_l23;
    npc_do_element(at, &npc_r48, NPC_IN_ROW(296), 28, &npc_r44);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l21;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l21;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 14, NPC_CONSTANT(40));
    if (!npc_do_if_equal_word(at, &npc_r48, NPC_REGISTER(0), 0)) goto npc_l21;
    npc_do_add_int(at, &npc_r40, &npc_r40, NPC_CONSTANT(76));
npc_l21:
    npc_do_add_int(at, &npc_r44, &npc_r44, NPC_CONSTANT(76));
    if (npc_do_loop(at)) goto npc_l14;
npc_l23:
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l100;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l100;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 14, NPC_CONSTANT(40));
    if (!npc_do_if_less_int(at, &npc_r40, NPC_REGISTER(4), 0)) goto npc_l100;
    if (npc_do_lap(at, 0, 16777263)) goto npc_l29;
    return npc_do_stand(at, 1);
npc_l29:
    (void)npc_do_put(at, &npc_r52, NPC_CONSTANT(40), 29);
    if (npc_do_first_memory(at, 0, 0)) goto npc_l60;
npc_l31:
    if (npc_do_memory(at, &npc_r48, 0, 17)) goto npc_l34;
    if (npc_do_put(at, &npc_r53, NPC_CONSTANT(76), 29)) goto npc_l35;
    goto npc_l35;
npc_l34:
    (void)npc_do_put(at, &npc_r53, NPC_CONSTANT(40), 29);
npc_l35:
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l41;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l41;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 14, NPC_CONSTANT(40));
    if (!npc_do_if_true(at, &npc_r53, 0)) goto npc_l58;
    if (!npc_do_if_equal_word(at, &npc_r48, NPC_REGISTER(0), 0)) goto npc_l58;
    goto npc_l42;
npc_l41:
    if (npc_do_if_true(at, &npc_r53, 0)) goto npc_l58;
npc_l42:
    if (npc_do_memory(at, &npc_r40, 0, 19)) goto npc_l46;
    npc_do_to_float(at, &npc_r56, &npc_r40);
    if (npc_do_put(at, &npc_r53, NPC_CONSTANT(76), 29)) goto npc_l47;
    goto npc_l47;
npc_l46:
    (void)npc_do_put(at, &npc_r53, NPC_CONSTANT(40), 29);
npc_l47:
    if (npc_do_memory(at, &npc_r60, 0, 18)) goto npc_l58;
    npc_do_argument(at, &npc_r60, 20, 0);
    if (npc_do_query(at, &npc_r72, 2)) goto npc_l58;
    if (npc_do_add_float(at, &npc_r76, NPC_CONSTANT(80), &npc_r72)) goto npc_l58;
    if (!npc_do_if_true(at, &npc_r53, 0)) goto npc_l58;
    if (npc_do_divide_float(at, &npc_r80, &npc_r56, &npc_r76)) goto npc_l58;
    if (!npc_do_if_true(at, &npc_r52, 0)) goto npc_l55;
    if (!npc_do_if_less_float(at, &npc_r84, &npc_r80, 0)) goto npc_l58;
npc_l55:
    (void)npc_do_put(at, &npc_r52, NPC_CONSTANT(76), 29);
    (void)npc_do_put(at, &npc_r84, &npc_r80, 30);
    npc_do_keep_memory(at, 1, 0);
npc_l58:
    if (npc_do_next_memory(at, 0)) goto npc_l60;
    if (npc_do_loop(at)) goto npc_l31;
npc_l60:
    if (!npc_do_if_true(at, &npc_r52, 0)) goto npc_l64;
    if (npc_do_memory(at, &npc_r88, 1, 15)) goto npc_l64;
    npc_do_store(at, &npc_r88, 3, 16777264);
    goto npc_l65;
npc_l64:
    npc_do_store_none(at, 3, 16777264);
npc_l65:
    if (!npc_do_if_true(at, NPC_IN_ROW(336), 0)) goto npc_l100;
    return npc_do_stand(at, 2);
npc_l67:
    npc_do_reach_loop(at, 1);
npc_l68:
    if (!npc_do_if_less_int(at, NPC_IN_ROW(296), NPC_CONSTANT(72), 0)) goto npc_l98;
    (void)npc_do_put(at, &npc_r40, NPC_CONSTANT(40), 27);
    (void)npc_do_put(at, &npc_r44, NPC_CONSTANT(40), 27);
npc_l71:
    if (!npc_do_if_less_int(at, &npc_r44, NPC_IN_ROW(296), 0)) goto npc_l80;
    npc_do_element(at, &npc_r48, NPC_IN_ROW(296), 28, &npc_r44);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l78;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l78;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 14, NPC_CONSTANT(40));
    if (!npc_do_if_equal_word(at, &npc_r48, NPC_REGISTER(0), 0)) goto npc_l78;
    npc_do_add_int(at, &npc_r40, &npc_r40, NPC_CONSTANT(76));
npc_l78:
    npc_do_add_int(at, &npc_r44, &npc_r44, NPC_CONSTANT(76));
    if (npc_do_loop(at)) goto npc_l71;
npc_l80:
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l98;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l98;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 14, NPC_CONSTANT(40));
    if (!npc_do_if_less_int(at, &npc_r40, NPC_REGISTER(4), 0)) goto npc_l98;
    if (npc_do_lap(at, 1, 16777268)) goto npc_l86;
    return npc_do_stand(at, 3);
npc_l86:
    return npc_do_stand(at, 4);
npc_l87:
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l92;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l92;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 14, NPC_CONSTANT(40));
    npc_do_insert(at, NPC_REGISTER(0), 1, NPC_IN_ROW(296), 16777268);
    goto npc_l93;
npc_l92:
    npc_do_fault(at, 0, 1, 16777268);
npc_l93:
    if (npc_do_loop(at)) goto npc_l68;
    return npc_do_stand(at, 3);
npc_l95:
    npc_do_catch(at, 1, 16777266);
    if (!npc_do_if_true(at, NPC_IN_ROW(336), 0)) goto npc_l98;
    npc_do_forget(at, 0, NPC_IN_ROW(328));
npc_l98:
    if (npc_do_loop(at)) goto npc_l11;
    return npc_do_stand(at, 1);
npc_l100:
    if (npc_do_if_equal_word(at, NPC_IN_ROW(296), NPC_CONSTANT(40), 0)) goto npc_l141;
    return npc_do_stand(at, 5);
npc_l102:
    npc_do_argument(at, NPC_IN_ROW(296), 26, 0);
    npc_do_action(at, 5);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l121;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l121;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 14, NPC_CONSTANT(40));
    (void)npc_do_put(at, &npc_r44, NPC_CONSTANT(40), 27);
    (void)npc_do_put(at, &npc_r96, NPC_CONSTANT(40), 27);
npc_l109:
    if (!npc_do_if_less_int(at, &npc_r96, NPC_IN_ROW(296), 0)) goto npc_l118;
    npc_do_element(at, &npc_r48, NPC_IN_ROW(296), 28, &npc_r96);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l116;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l116;
    npc_do_element(at, NPC_REGISTER(104), NPC_IN_ROW(96), 14, NPC_CONSTANT(40));
    if (!npc_do_if_equal_word(at, &npc_r48, NPC_REGISTER(104), 0)) goto npc_l116;
    npc_do_add_int(at, &npc_r44, &npc_r44, NPC_CONSTANT(76));
npc_l116:
    npc_do_add_int(at, &npc_r96, &npc_r96, NPC_CONSTANT(76));
    if (npc_do_loop(at)) goto npc_l109;
npc_l118:
    npc_do_subtract_int(at, &npc_r40, NPC_REGISTER(4), &npc_r44);
    if (npc_do_put(at, &npc_r52, NPC_CONSTANT(76), 29)) goto npc_l122;
    goto npc_l122;
npc_l121:
    (void)npc_do_put(at, &npc_r52, NPC_CONSTANT(40), 29);
npc_l122:
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l129;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l129;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 14, NPC_CONSTANT(40));
    if (!npc_do_if_true(at, &npc_r52, 0)) goto npc_l131;
    if (npc_do_put(at, NPC_REGISTER(4), &npc_r40, 6)) goto npc_l131;
    npc_do_replace(at, NPC_REGISTER(0), 0, NPC_CONSTANT(40), 16777278);
    goto npc_l132;
npc_l129:
    npc_do_fault(at, 6, 0, 16777278);
    goto npc_l132;
npc_l131:
    npc_do_fault(at, 0, 0, 16777278);
npc_l132:
    npc_do_clear(at, NPC_REGISTER(128), 28);
    npc_do_store(at, NPC_REGISTER(128), 1, 16777279);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l140;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l140;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 14, NPC_CONSTANT(40));
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_REGISTER(4), 0)) goto npc_l140;
    npc_do_remove_at(at, 0, NPC_CONSTANT(40), 16777280);
    return npc_do_done(at);
npc_l140:
    return npc_do_done(at);
npc_l141:
    npc_do_catch(at, 0, 16777303);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l147;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l147;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 14, NPC_CONSTANT(40));
    npc_do_store(at, NPC_REGISTER(0), 4, 16777285);
    goto npc_l148;
npc_l147:
    npc_do_store_none(at, 4, 16777285);
npc_l148:
    npc_do_remove_at(at, 0, NPC_CONSTANT(40), 16777286);
    if (!npc_do_if_true(at, NPC_IN_ROW(368), 0)) goto npc_l152;
    npc_do_insert(at, NPC_IN_ROW(344), 0, NPC_IN_ROW(96), 16777287);
    return npc_do_fail(at);
npc_l152:
    npc_do_fault(at, 0, 0, 16777287);
    return npc_do_fail(at);
}

/* For a task's arguments, in work. */
NPC_ROUTINE(npcc_routine16_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    int64_t npc_r88 = 0;
    uint8_t npc_r52 = 0;
    npc_vec3 npc_r60 = {0, 0, 0};
    npc_do_clear(at, NPC_REGISTER(152), 33);
    if (npc_do_first_memory(at, 0, 0)) goto npc_l13;
npc_l2:
    if (npc_do_memory(at, &npc_r88, 0, 15)) goto npc_l5;
    if (npc_do_put(at, &npc_r52, NPC_CONSTANT(76), 29)) goto npc_l6;
    goto npc_l6;
npc_l5:
    (void)npc_do_put(at, &npc_r52, NPC_CONSTANT(40), 29);
npc_l6:
    if (!npc_do_if_true(at, NPC_IN_ROW(336), 0)) goto npc_l10;
    if (!npc_do_if_true(at, &npc_r52, 0)) goto npc_l11;
    if (!npc_do_if_equal_entity(at, &npc_r88, NPC_IN_ROW(328))) goto npc_l11;
    goto npc_l14;
npc_l10:
    if (!npc_do_if_true(at, &npc_r52, 0)) goto npc_l14;
npc_l11:
    if (npc_do_next_memory(at, 0)) goto npc_l13;
    if (npc_do_loop(at)) goto npc_l2;
npc_l13:
    return false;
npc_l14:
    if (npc_do_memory(at, &npc_r60, 0, 18)) goto npc_l19;
    (void)npc_do_put(at, NPC_REGISTER(152), &npc_r60, 22);
    (void)npc_do_put(at, NPC_REGISTER(164), NPC_CONSTANT(24), 23);
    (void)npc_do_put(at, NPC_REGISTER(168), NPC_CONSTANT(80), 24);
    return npc_do_give(at, NPC_REGISTER(152), 1);
npc_l19:
    return false;
}

/* For a task's arguments, in work. */
NPC_ROUTINE(npcc_routine17_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    npc_do_clear(at, NPC_REGISTER(176), 34);
    if (!npc_do_if_true(at, NPC_IN_ROW(336), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(176), NPC_IN_ROW(328), 25);
    return npc_do_give(at, NPC_REGISTER(176), 2);
npc_l4:
    return false;
}

/* For a task's arguments, in work. */
NPC_ROUTINE(npcc_routine18_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    npc_do_clear(at, NPC_REGISTER(152), 33);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l8;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l8;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 14, NPC_CONSTANT(40));
    (void)npc_do_put(at, NPC_REGISTER(152), NPC_REGISTER(8), 22);
    (void)npc_do_put(at, NPC_REGISTER(164), NPC_CONSTANT(24), 23);
    (void)npc_do_put(at, NPC_REGISTER(168), NPC_CONSTANT(28), 24);
    return npc_do_give(at, NPC_REGISTER(152), 3);
npc_l8:
    return false;
}

static const npc_native npcc_natives_ai_worker[23] = {
    [3] = npcc_routine3_ai_worker,
    [6] = npcc_routine6_ai_worker,
    [7] = npcc_routine7_ai_worker,
    [8] = npcc_routine8_ai_worker,
    [9] = npcc_routine9_ai_worker,
    [10] = npcc_routine10_ai_worker,
    [11] = npcc_routine11_ai_worker,
    [12] = npcc_routine12_ai_worker,
    [13] = npcc_routine13_ai_worker,
    [14] = npcc_routine14_ai_worker,
    [15] = npcc_routine15_ai_worker,
    [16] = npcc_routine16_ai_worker,
    [17] = npcc_routine17_ai_worker,
    [18] = npcc_routine18_ai_worker,
};
NPC_NATIVES_END
#endif

const npc_behavior ai_worker = {
    .table_version = 2,
    .head = {.name = 6, .keys = {{0, 5}, 280}, .registers = {{35, 20}, 184}, .task_slots = 1,
     .parts = {{96, 280}, {376, 16}, {392, 24}, {416, 0}, {416, 0}, {416, 0}, {416, 16}, {432, 64}, {496, 16}, {512, 8}}},
    .text = (const char *)&npcc_text_ai_worker,
    .lists = npcc_lists_ai_worker,
    .constants = npcc_constants_ai_worker,
    .spans = npcc_spans_ai_worker,
    .fields = npcc_fields_ai_worker,
    .enums = npcc_enums_ai_worker,
    .records = npcc_records_ai_worker,
    .signals = npcc_signals_ai_worker,
    .senses = npcc_senses_ai_worker,
    .callees = npcc_callees_ai_worker,
    .nodes = npcc_nodes_ai_worker,
    .triggers = npcc_triggers_ai_worker,
    .candidates = npcc_candidates_ai_worker,
    .timers = npcc_timers_ai_worker,
    .uses = npcc_uses_ai_worker,
    .steps = npcc_steps_ai_worker,
    .states = npcc_states_ai_worker,
    .leaves = npcc_leaves_ai_worker,
    .layers = npcc_layers_ai_worker,
    .routines = npcc_routines_ai_worker,
    .code = npcc_code_ai_worker,
    .text_count = 532,
    .list_count = 13,
    .constant_count = 38,
    .span_count = 1,
    .field_count = 55,
    .enum_count = 1,
    .record_count = 3,
    .signal_count = 1,
    .sense_count = 1,
    .callee_count = 6,
    .node_count = 7,
    .trigger_count = 1,
    .candidate_count = 2,
    .timer_count = 1,
    .use_count = 4,
    .step_count = 6,
    .state_count = 4,
    .leaf_count = 3,
    .layer_count = 1,
    .routine_count = 23,
    .code_count = 322,
#if NPC_NATIVE
    .natives = npcc_natives_ai_worker,
#endif
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_worker,
        .states = npcc_debugstates_ai_worker,
        .nodes = npcc_debugnodes_ai_worker,
        .candidates = npcc_debugcandidates_ai_worker,
        .docs = npcc_debugdocs_ai_worker,
        .text_count = 532,
        .state_count = 4,
        .node_count = 7,
        .candidate_count = 2,
        .doc_count = 10,
    },
#endif
};
