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
    /* 81 */ "source_at\0"
    /* 91 */ "postponed\0"
    /* 101 */ "ordered\0"
    /* 109 */ "(order: Order{item: Item; amount: int; to: vec3})\0"
    /* 159 */ "order\0"
    /* 165 */ "say\0"
    /* 169 */ "(line: string)\0"
    /* 184 */ "line\0"
    /* 189 */ "1s\0"
    /* 192 */ "eat\0"
    /* 196 */ "hunger >= 60s\0"
    /* 210 */ "play\0"
    /* 215 */ "(animation: string[63])\0"
    /* 239 */ "animation\0"
    /* 249 */ "work\0"
    /* 254 */ "orders.length > 0\0"
    /* 272 */ "2s\0"
    /* 275 */ "resource\0"
    /* 284 */ "(item: Item, position: vec3, amount: int)\0"
    /* 326 */ "subject\0"
    /* 334 */ "confidence\0"
    /* 345 */ "position\0"
    /* 354 */ "way_to\0"
    /* 361 */ "(position: vec3): float\0"
    /* 385 */ "answer\0"
    /* 392 */ "move_to\0"
    /* 400 */ "(goal: vec3, speed: float, within: float)\0"
    /* 442 */ "goal\0"
    /* 447 */ "speed\0"
    /* 453 */ "within\0"
    /* 460 */ "harvest\0"
    /* 468 */ "(source: entity)\0"
    /* 485 */ "deposit\0"
    /* 493 */ "(items: list[4] of Item{wood, stone})\0"
    /* 531 */ "items\0"
    /* 537 */ "idle";

static const uint32_t npcc_lists_ai_worker[] = {
    /* 0 */ 18, 23, 392, 2, 3, 0, 1, 4, 5, 0,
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
    {.name = 50, .type = NPC_TYPE_LIST, .extent = 8, .element = 9, .size = 200},
    /* 1: inventory */
    {.name = 57, .type = NPC_TYPE_LIST, .extent = 4, .element = 10, .size = 24, .offset = 200},
    /* 2: hunger */
    {.name = 67, .type = NPC_TYPE_DURATION, .size = 8, .offset = 224, .initial = 0x2},
    /* 3: source */
    {.name = 74, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 232},
    /* 4: source_at */
    {.name = 81, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 248},
    /* 5: postponed */
    {.name = 91, .type = NPC_TYPE_RECORD, .flags = NPC_FIELD_OPTIONAL, .size = 24, .offset = 264},
    /* 6: item */
    {.name = 29, .type = NPC_TYPE_ENUM, .size = 4},
    /* 7: amount */
    {.name = 34, .type = NPC_TYPE_INT, .size = 4, .offset = 4},
    /* 8: to */
    {.name = 41, .type = NPC_TYPE_VEC3, .size = 12, .offset = 8},
    /* 9 */ {.type = NPC_TYPE_RECORD, .size = 24},
    /* 10 */ {.type = NPC_TYPE_ENUM, .size = 4},
    /* 11: order */
    {.name = 159, .type = NPC_TYPE_RECORD, .size = 24},
    /* 12: line */
    {.name = 184, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 13 */ {.type = NPC_TYPE_DURATION, .size = 8},
    /* 14: animation */
    {.name = 239, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 15 */ {.type = NPC_TYPE_LIST, .extent = 8, .element = 9, .size = 200},
    /* 16: subject */
    {.name = 326, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 17: confidence */
    {.name = 334, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 18: item */
    {.name = 29, .type = NPC_TYPE_ENUM, .size = 4, .offset = 12},
    /* 19: position */
    {.name = 345, .type = NPC_TYPE_VEC3, .size = 12, .offset = 16},
    /* 20: amount */
    {.name = 34, .type = NPC_TYPE_INT, .size = 4, .offset = 28},
    /* 21: position */
    {.name = 345, .type = NPC_TYPE_VEC3, .size = 12},
    /* 22: answer */
    {.name = 385, .type = NPC_TYPE_FLOAT, .size = 4},
    /* 23: goal */
    {.name = 442, .type = NPC_TYPE_VEC3, .size = 12},
    /* 24: speed */
    {.name = 447, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 12, .initial = 0x1802},
    /* 25: within */
    {.name = 453, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 16, .initial = 0x1c02},
    /* 26: source */
    {.name = 74, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 27: items */
    {.name = 531, .type = NPC_TYPE_LIST, .extent = 4, .element = 10, .size = 24},
    /* 28 */ {.type = NPC_TYPE_INT, .size = 4},
    /* 29 */ {.type = NPC_TYPE_LIST, .extent = 4, .element = 10, .size = 24},
    /* 30 */ {.type = NPC_TYPE_BOOL, .size = 1},
    /* 31 */ {.type = NPC_TYPE_FLOAT, .size = 4},
    /* 32 */ {.type = NPC_TYPE_VEC3, .size = 12},
    /* 33 */ {.type = NPC_TYPE_ENTITY, .size = 8},
    /* 34 */ {.type = NPC_TYPE_RECORD, .extent = 1, .size = 24},
    /* 35 */ {.type = NPC_TYPE_RECORD, .extent = 2, .size = 8},
    /* 36 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .size = 24},
    /* 37 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 24},
    /* 38 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 32},
    /* 39 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 40},
    /* 40 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 44},
    /* 41 */ {.type = NPC_TYPE_ENUM, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 48},
    /* 42 */ {.type = NPC_TYPE_BOOL, .flags = NPC_FIELD_LOCAL, .size = 1, .offset = 52},
    /* 43 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 56},
    /* 44 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_LOCAL, .size = 12, .offset = 60},
    /* 45 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 72},
    /* 46 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 76},
    /* 47 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 80},
    /* 48 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 84},
    /* 49 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 88},
    /* 50 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 96},
    /* 51 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .size = 24, .offset = 104},
    /* 52 */ {.type = NPC_TYPE_LIST, .flags = NPC_FIELD_LOCAL, .extent = 4, .element = 10, .size = 24, .offset = 128},
    /* 53 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 1, .size = 24, .offset = 152},
    /* 54 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 2, .size = 8, .offset = 176},
};

static const npc_enum_row npcc_enums_ai_worker[] = {
    /* 0: Item */
    {.name = 13, .members = {0, 2}},
};

static const npc_record_row npcc_records_ai_worker[] = {
    /* 0: Order */
    {.name = 44, .layout = {{6, 3}, 24}},
    /* 1 */ {.layout = {{23, 3}, 24}},
    /* 2 */ {.layout = {{26, 1}, 8}},
};

static const npc_signal_row npcc_signals_ai_worker[] = {
    /* 0: ordered */
    {.name = 101, .signature = 109, .payload = {{11, 1}, 24}},
};

static const npc_signal_row npcc_senses_ai_worker[] = {
    /* 0: resource */
    {.name = 275, .signature = 284, .payload = {{16, 5}, 32}},
};

static const npc_callee_row npcc_callees_ai_worker[] = {
    /* 0: say */
    {.kind = NPC_ACTION, .name = 165, .signature = 169, .args = {{12, 1}, 0}},
    /* 1: play */
    {.kind = NPC_TASK, .name = 210, .signature = 215, .args = {{14, 1}, 64}},
    /* 2: way_to */
    {.kind = NPC_QUERY, .name = 354, .signature = 361, .args = {{21, 1}, 0}, .state = {{22, 1}, 0}},
    /* 3: move_to */
    {.kind = NPC_TASK, .name = 392, .signature = 400, .args = {{23, 3}, 24}},
    /* 4: harvest */
    {.kind = NPC_TASK, .name = 460, .signature = 468, .args = {{26, 1}, 8}},
    /* 5: deposit */
    {.kind = NPC_ACTION, .name = 485, .signature = 493, .args = {{27, 1}, 0}},
};

static const npc_node_row npcc_nodes_ai_worker[] = {
    /* 0: none */
    {.text = 1, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 1: 1s */
    {.text = 189, .field = 13, .constant = 0x802},
    /* 2: hunger */
    {.text = 67, .field = 13, .routine = 19},
    /* 3: hunger >= 60s */
    {.text = 196, .field = NPC_NO_INDEX, .routine = 20, .parts = {3, 1}},
    /* 4: orders */
    {.text = 50, .field = 15, .routine = 21},
    /* 5: orders.length > 0 */
    {.text = 254, .field = NPC_NO_INDEX, .routine = 22, .parts = {7, 1}},
    /* 6: 2s */
    {.text = 272, .field = 13, .constant = 0x1002},
};

static const npc_trigger_row npcc_triggers_ai_worker[] = {
    /* 0 */ {.event = NPC_ON_SIGNAL},
};

static const npc_candidate_row npcc_candidates_ai_worker[] = {
    /* 0: in (the root): select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .aim = NPC_AIM_CHOOSE, .wins = 4,
     .line = 0x0100004c},
    /* 1: in (the root): select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .aim = NPC_AIM_CHOOSE, .wins = 5,
     .line = 0x0100004c},
};

static const npc_timer_row npcc_timers_ai_worker[] = {
    /* 0 */ {.every = 1, .at = 392, .ran_at = 400, .duration = 1, .fingerprint = 0x54ae60c5},
};

static const npc_use_row npcc_uses_ai_worker[] = {
    /* 0: play */
    {.callee = 1, .state = 1, .flags = NPC_USE_STEP, .label = 210, .at = 448, .constant = 0x5802,
     .fingerprint = 0x5e3a6363, .line = 0x01000050},
    /* 1: move_to */
    {.callee = 3, .state = 2, .flags = NPC_USE_STEP, .label = 392, .at = 448, .arguments = 16,
     .fingerprint = 0x454d6e66, .line = 0x01000035},
    /* 2: harvest */
    {.callee = 4, .state = 2, .flags = NPC_USE_STEP, .label = 460, .at = 448, .arguments = 17,
     .fingerprint = 0xd093659, .line = 0x01000036},
    /* 3: move_to */
    {.callee = 3, .state = 2, .flags = NPC_USE_STEP, .label = 392, .at = 448, .arguments = 18,
     .fingerprint = 0x80431322, .line = 0x0100003e},
};

static const npc_step_row npcc_steps_ai_worker[] = {
    /* 0 */ {.kind = NPC_AT_TASK, .next = 2, .check = 1, .line = 0x01000050},
    /* 1 */ {.kind = NPC_AT_LAP, .check = 1, .line = 0x01000030},
    /* 2 */ {.kind = NPC_AT_TASK, .index = 1, .next = 3, .check = 2, .line = 0x01000035},
    /* 3 */ {.kind = NPC_AT_LAP, .check = 4, .line = 0x01000036},
    /* 4 */ {.kind = NPC_AT_TASK, .index = 2, .next = 5, .check = 2, .line = 0x01000036},
    /* 5 */ {.kind = NPC_AT_TASK, .index = 3, .next = 7, .check = 6, .line = 0x0100003e},
};

static const npc_state_row npcc_states_ai_worker[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 4, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .timers = {0, 1},
     .choose = 3, .again = 3, .enter = 9, .id = 0x11c9dc5, .name = 6},
    /* 1: eat */
    {.end = 2, .depth = 1, .whens = {4, 1}, .rest_at = 512, .open = 1, .enter = 9, .id = 0x6c6e2525, .name = 192,
     .path = 192},
    /* 2: work */
    {.end = 3, .depth = 1, .leaf = 1, .whens = {8, 1}, .retry = 6, .rest_at = 520, .place_at = 432, .open = 2,
     .enter = 12, .id = 0x5b98d260, .name = 249, .path = 249},
    /* 3: idle */
    {.end = 4, .depth = 1, .leaf = 2, .enter = 13, .id = 0x4301cf93, .name = 537, .path = 537},
};

static const npc_leaf_row npcc_leaves_ai_worker[] = {
    /* 0: eat */
    {.state = 1, .depth = 1, .path = 5, .slots = {0, 1}, .everies = {2, 1}, .handler_mask = 0x1, .handle = 10,
     .timers = 11, .look = 6, .schedule = 14, .steps = {0, 1}, .spans = {0, 1}, .fingerprint = 0x1234e86f},
    /* 1: work */
    {.state = 2, .depth = 1, .flags = NPC_LEAF_RESUME, .path = 9, .slots = {0, 1}, .everies = {2, 1},
     .handler_mask = 0x1, .handle = 10, .timers = 11, .look = 7, .schedule = 15, .steps = {1, 5}, .spans = {0, 1},
     .fingerprint = 0x60ac8c77},
    /* 2: idle */
    {.state = 3, .depth = 1, .path = 11, .everies = {2, 1}, .handler_mask = 0x1, .handle = 10, .timers = 11,
     .look = 8, .spans = {0, 1}},
};

static const npc_layer_row npcc_layers_ai_worker[] = {
    /* 0: (the root) */
    {.slots = {0, 1}},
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
    /* 10 */ {.code = {88, 10}, .rank = 1},
    /* 11 */ {.code = {98, 7}, .rank = 1},
    /* 12 */ {.code = {105, 6}, .rank = 2, .depth = 1},
    /* 13 */ {.code = {111, 6}, .rank = 2, .depth = 1},
    /* 14 */ {.code = {117, 7}, .rank = 2},
    /* 15 */ {.code = {124, 155}, .rank = 2},
    /* 16 */ {.code = {279, 7}},
    /* 17 */ {.code = {286, 5}},
    /* 18 */ {.code = {291, 9}},
    /* 19 */ {.code = {300, 1}},
    /* 20 */ {.code = {301, 3}},
    /* 21 */ {.code = {304, 1}},
    /* 22 */ {.code = {305, 3}},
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
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 0, 0, 0, 9},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2c02, 0, 4},
    {NPC_DO_it, 0x0, 0, 11, 1},
    {NPC_DO_insert, 0x0, 0, 0x6001, 16777259},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_argument, 0x3002, 0, 12, 0},
    {NPC_DO_action, 0, 16777259, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 11 */
    {NPC_DO_if_due | NPC_CODE_NEGATED, 0, 0, 0, 6},
    {NPC_DO_elapsed, 0x1800, 0, 0, 0},
    {NPC_DO_add_durations, 0x2000, 0x14001, 0x1800, 0},
    {NPC_DO_store, 0x2000, 2, 16777261, 0},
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
    {NPC_DO_catch, 0, 16777296, 0, 0},
    {NPC_DO_store, 0x2, 2, 16777296, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 15 */
    {NPC_DO_if_entry_below, 4, 0, 0, 6},
    {NPC_DO_if_entry_below, 6, 0, 0, 3},
    {NPC_DO_if_entry_below, 7, 0, 0, 140},
    {NPC_DO_jump, 0, 0, 0, 100},
    {NPC_DO_if_entry_below, 5, 0, 0, 65},
    {NPC_DO_jump, 0, 0, 0, 83},
    {NPC_DO_if_entry_below, 2, 0, 0, 3},
    {NPC_DO_if_entry_below, 3, 0, 0, 89},
    {NPC_DO_jump, 0, 0, 0, 60},
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_reach_loop, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x12801, 0x4802, 0, 90},
    {NPC_DO_put, 0x2800, 0x2802, 28, 1},
    {NPC_DO_put, 0x2c00, 0x2802, 28, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2c00, 0x12801, 0, 9},
    {NPC_DO_element, 0x3000, 0x12801, 29, 0x2c00},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 4},
    {NPC_DO_element, 0x0, 0x6001, 15, 0x2802},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x3000, 0x0, 0, 2},
    {NPC_DO_add_int, 0x2800, 0x2800, 0x4c02, 0},
    {NPC_DO_add_int, 0x2c00, 0x2c00, 0x4c02, 0},
    {NPC_DO_loop, 0, 0, 0, 8},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 78},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 77},
    {NPC_DO_element, 0x0, 0x6001, 15, 0x2802},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2800, 0x400, 0, 75},
    {NPC_DO_lap, 0, 16777264, 0x2802, 2},
    {NPC_DO_stand, 1, 0, 0, 0},
    {NPC_DO_put, 0x3400, 0x2802, 30, 1},
    {NPC_DO_first_memory, 0, 0, 0, 20},
    {NPC_DO_memory, 0x3000, 0, 18, 1},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 16},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 15},
    {NPC_DO_element, 0x0, 0x6001, 15, 0x2802},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x3000, 0x0, 0, 13},
    {NPC_DO_memory, 0x2800, 0, 20, 1},
    {NPC_DO_to_float, 0x3800, 0x2800, 0, 0},
    {NPC_DO_memory, 0x3c00, 0, 19, 1},
    {NPC_DO_argument, 0x3c00, 0, 21, 0},
    {NPC_DO_query, 0x4800, 2, 0, 8},
    {NPC_DO_add_float, 0x4c00, 0x5002, 0x4800, 7},
    {NPC_DO_divide_float, 0x5000, 0x3800, 0x4c00, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x3400, 0, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x5400, 0x5000, 0, 4},
    {NPC_DO_put, 0x3400, 0x4c02, 30, 1},
    {NPC_DO_put, 0x5400, 0x5000, 31, 1},
    {NPC_DO_keep_memory, 1, 0, 0, 0},
    {NPC_DO_next_memory, 0, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 18},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x3400, 0, 0, 4},
    {NPC_DO_memory, 0x5800, 1, 16, 1},
    {NPC_DO_store, 0x5800, 3, 16777265, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_store_none, 0, 3, 16777265, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x15001, 0, 0, 46},
    {NPC_DO_first_memory, 0, 0, 0, 10},
    {NPC_DO_memory, 0x5800, 0, 16, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x15001, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x5800, 0x14801, 0, 4},
    {NPC_DO_next_memory, 0, 0, 0, 6},
    {NPC_DO_loop, 0, 0, 0, 4},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_memory, 0x3c00, 0, 19, 1},
    {NPC_DO_store, 0x3c00, 4, 16777267, 0},
    {NPC_DO_stand, 2, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777267, 0},
    {NPC_DO_stand, 2, 0, 0, 0},
    {NPC_DO_reach_loop, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x12801, 0x4802, 0, 30},
    {NPC_DO_put, 0x2800, 0x2802, 28, 1},
    {NPC_DO_put, 0x2c00, 0x2802, 28, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2c00, 0x12801, 0, 9},
    {NPC_DO_element, 0x3000, 0x12801, 29, 0x2c00},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 4},
    {NPC_DO_element, 0x0, 0x6001, 15, 0x2802},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x3000, 0x0, 0, 2},
    {NPC_DO_add_int, 0x2800, 0x2800, 0x4c02, 0},
    {NPC_DO_add_int, 0x2c00, 0x2c00, 0x4c02, 0},
    {NPC_DO_loop, 0, 0, 0, 8},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 18},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 17},
    {NPC_DO_element, 0x0, 0x6001, 15, 0x2802},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2800, 0x400, 0, 15},
    {NPC_DO_lap, 1, 16777270, 0x2802, 2},
    {NPC_DO_stand, 3, 0, 0, 0},
    {NPC_DO_stand, 4, 0, 0, 0},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 4},
    {NPC_DO_element, 0x0, 0x6001, 15, 0x2802},
    {NPC_DO_insert, 0x0, 1, 0x12801, 16777270},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_fault, 0, 1, 16777270, 0},
    {NPC_DO_loop, 0, 0, 0, 25},
    {NPC_DO_stand, 3, 0, 0, 0},
    {NPC_DO_catch, 1, 16777268, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x15001, 0, 0, 2},
    {NPC_DO_forget, 0, 0x14801, 0, 0},
    {NPC_DO_loop, 0, 0, 0, 88},
    {NPC_DO_stand, 1, 0, 0, 0},
    {NPC_DO_if_equal_word, 0x12801, 0x2802, 0, 41},
    {NPC_DO_stand, 5, 0, 0, 0},
    {NPC_DO_argument, 0x12801, 0, 27, 0},
    {NPC_DO_action, 5, 16777279, 0, 0},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 17},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 16},
    {NPC_DO_element, 0x0, 0x6001, 15, 0x2802},
    {NPC_DO_put, 0x2c00, 0x2802, 28, 1},
    {NPC_DO_put, 0x6000, 0x2802, 28, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6000, 0x12801, 0, 9},
    {NPC_DO_element, 0x3000, 0x12801, 29, 0x6000},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 4},
    {NPC_DO_element, 0x6800, 0x6001, 15, 0x2802},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x3000, 0x6800, 0, 2},
    {NPC_DO_add_int, 0x2c00, 0x2c00, 0x4c02, 0},
    {NPC_DO_add_int, 0x6000, 0x6000, 0x4c02, 0},
    {NPC_DO_loop, 0, 0, 0, 8},
    {NPC_DO_subtract_int, 0x2800, 0x400, 0x2c00, 0},
    {NPC_DO_put, 0x3400, 0x4c02, 30, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_put, 0x3400, 0x2802, 30, 1},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 6},
    {NPC_DO_element, 0x0, 0x6001, 15, 0x2802},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x3400, 0, 0, 6},
    {NPC_DO_put, 0x400, 0x2800, 7, 5},
    {NPC_DO_replace, 0x0, 0, 0x2802, 16777280},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_fault, 6, 0, 16777280, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_fault, 0, 0, 16777280, 0},
    {NPC_DO_clear, 0x8000, 0, 29, 0},
    {NPC_DO_store, 0x8000, 1, 16777281, 0},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 5},
    {NPC_DO_element, 0x0, 0x6001, 15, 0x2802},
    {NPC_DO_if_less_int, 0x2802, 0x400, 0, 3},
    {NPC_DO_remove_at, 0, 0, 0x2802, 16777282},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_catch, 0, 16777305, 0, 0},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 4},
    {NPC_DO_element, 0x0, 0x6001, 15, 0x2802},
    {NPC_DO_store, 0x0, 5, 16777287, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_store_none, 0, 5, 16777287, 0},
    {NPC_DO_remove_at, 0, 0, 0x2802, 16777288},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x18001, 0, 0, 3},
    {NPC_DO_insert, 0x16801, 0, 0x6001, 16777289},
    {NPC_DO_fail, 0, 0, 0, 0},
    {NPC_DO_fault, 0, 0, 16777289, 0},
    {NPC_DO_fail, 0, 0, 0, 0},
    /* routine 16 */
    {NPC_DO_clear, 0x9800, 0, 34, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x16401, 0, 0, 5},
    {NPC_DO_put, 0x9800, 0x15801, 23, 1},
    {NPC_DO_put, 0xa400, 0x1802, 24, 1},
    {NPC_DO_put, 0xa800, 0x5002, 25, 1},
    {NPC_DO_give, 0x9800, 1, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 17 */
    {NPC_DO_clear, 0xb000, 0, 35, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x15001, 0, 0, 3},
    {NPC_DO_put, 0xb000, 0x14801, 26, 1},
    {NPC_DO_give, 0xb000, 2, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 18 */
    {NPC_DO_clear, 0x9800, 0, 34, 0},
    {NPC_DO_if_less_int, 0x2802, 0x2802, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2802, 0x6001, 0, 6},
    {NPC_DO_element, 0x0, 0x6001, 15, 0x2802},
    {NPC_DO_put, 0x9800, 0x800, 23, 1},
    {NPC_DO_put, 0xa400, 0x1802, 24, 1},
    {NPC_DO_put, 0xa800, 0x1c02, 25, 1},
    {NPC_DO_give, 0x9800, 3, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 19 */
    {NPC_DO_answer, 0x14001, 0, 13, 0},
    /* routine 20 */
    {NPC_DO_if_less_duration, 0x14001, 0x2002, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 21 */
    {NPC_DO_answer, 0x6001, 0, 15, 0},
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
    /* 1 */ {.file = 97, .line = 78},
    /* 2 */ {.file = 97, .line = 83},
    /* 3 */ {.file = 97, .line = 99},
};

static const npc_source_row npcc_debugnodes_ai_worker[] = {
    /* 0 */ {0},
    /* 1 */ {0},
    /* 2 */ {.file = 97, .line = 79},
    /* 3 */ {.file = 97, .line = 79, .text = 130},
    /* 4 */ {.file = 97, .line = 84},
    /* 5 */ {.file = 97, .line = 84, .text = 231},
    /* 6 */ {0},
};

static const npc_source_row npcc_debugcandidates_ai_worker[] = {
    /* 0 */ {.file = 97, .line = 76, .text = 108},
    /* 1 */ {.file = 97, .line = 76, .text = 108},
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
    if (!npc_do_if_hears(at, 0)) goto npc_l9;
    npc_do_notice(at);
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(44), 0)) goto npc_l6;
    (void)npc_do_it(at, NPC_REGISTER(0), 0, 11);
    npc_do_insert(at, NPC_REGISTER(0), 0, NPC_IN_ROW(96), 16777259);
    return true;
npc_l6:
    npc_do_argument(at, NPC_CONSTANT(48), 12, 0);
    npc_do_action(at, 0, 16777259);
    return true;
npc_l9:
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
    npc_do_store(at, &npc_r32, 2, 16777261);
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
    npc_do_catch(at, 0, 16777296);
npc_l5:
    npc_do_store(at, NPC_CONSTANT(0), 2, 16777296);
    return npc_do_done(at);
}

/* For the schedule, in work. */
NPC_ROUTINE(npcc_routine15_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    int32_t npc_r40 = 0;
    int32_t npc_r44 = 0;
    int32_t npc_r48 = 0;
    uint8_t npc_r52 = 0;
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
    if (npc_do_if_entry_below(at, 7)) goto npc_l142;
    goto npc_l103;
npc_l4:
    if (npc_do_if_entry_below(at, 5)) goto npc_l69;
    goto npc_l88;
npc_l6:
    if (npc_do_if_entry_below(at, 2)) goto npc_l9;
    if (npc_do_if_entry_below(at, 3)) goto npc_l96;
    goto npc_l68;
npc_l9:
    if (!npc_do_if_entry_below(at, 1)) goto npc_l11;
    npc_do_reach_loop(at, 0);
npc_l11:
    if (!npc_do_if_less_int(at, NPC_IN_ROW(296), NPC_CONSTANT(72), 0)) goto npc_l101;
    (void)npc_do_put(at, &npc_r40, NPC_CONSTANT(40), 28);
    (void)npc_do_put(at, &npc_r44, NPC_CONSTANT(40), 28);
npc_l14:
    if (!npc_do_if_less_int(at, &npc_r44, NPC_IN_ROW(296), 0)) goto npc_l23;
    npc_do_element(at, &npc_r48, NPC_IN_ROW(296), 29, &npc_r44);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l21;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l21;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 15, NPC_CONSTANT(40));
    if (!npc_do_if_equal_word(at, &npc_r48, NPC_REGISTER(0), 0)) goto npc_l21;
    npc_do_add_int(at, &npc_r40, &npc_r40, NPC_CONSTANT(76));
npc_l21:
    npc_do_add_int(at, &npc_r44, &npc_r44, NPC_CONSTANT(76));
    if (npc_do_loop(at)) goto npc_l14;
npc_l23:
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l101;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l101;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 15, NPC_CONSTANT(40));
    if (!npc_do_if_less_int(at, &npc_r40, NPC_REGISTER(4), 0)) goto npc_l101;
    if (npc_do_lap(at, 0, 16777264, NPC_CONSTANT(40))) goto npc_l29;
    return npc_do_stand(at, 1);
npc_l29:
    (void)npc_do_put(at, &npc_r52, NPC_CONSTANT(40), 30);
    if (npc_do_first_memory(at, 0, 0)) goto npc_l50;
npc_l31:
    (void)npc_do_memory(at, &npc_r48, 0, 18);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l48;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l48;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 15, NPC_CONSTANT(40));
    if (!npc_do_if_equal_word(at, &npc_r48, NPC_REGISTER(0), 0)) goto npc_l48;
    (void)npc_do_memory(at, &npc_r40, 0, 20);
    npc_do_to_float(at, &npc_r56, &npc_r40);
    (void)npc_do_memory(at, &npc_r60, 0, 19);
    if (NPC_IS_TYPED(2)) {
        float npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 2, float, (npc_call *, npc_vec3), &think->call, npc_vec3_at(&npc_r60));
        if (!npc_none) memcpy(&npc_r72, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l48;
    } else {
        npc_do_argument(at, &npc_r60, 21, 0);
        if (npc_do_query(at, &npc_r72, 2)) goto npc_l48;
    }
    if (npc_do_add_float(at, &npc_r76, NPC_CONSTANT(80), &npc_r72)) goto npc_l48;
    if (npc_do_divide_float(at, &npc_r80, &npc_r56, &npc_r76)) goto npc_l48;
    if (!npc_do_if_true(at, &npc_r52, 0)) goto npc_l45;
    if (!npc_do_if_less_float(at, &npc_r84, &npc_r80, 0)) goto npc_l48;
npc_l45:
    (void)npc_do_put(at, &npc_r52, NPC_CONSTANT(76), 30);
    (void)npc_do_put(at, &npc_r84, &npc_r80, 31);
    npc_do_keep_memory(at, 1, 0);
npc_l48:
    if (npc_do_next_memory(at, 0)) goto npc_l50;
    if (npc_do_loop(at)) goto npc_l31;
npc_l50:
    if (!npc_do_if_true(at, &npc_r52, 0)) goto npc_l54;
    (void)npc_do_memory(at, &npc_r88, 1, 16);
    npc_do_store(at, &npc_r88, 3, 16777265);
    goto npc_l55;
npc_l54:
    npc_do_store_none(at, 3, 16777265);
npc_l55:
    if (!npc_do_if_true(at, NPC_IN_ROW(336), 0)) goto npc_l101;
    if (npc_do_first_memory(at, 0, 0)) goto npc_l66;
npc_l57:
    (void)npc_do_memory(at, &npc_r88, 0, 16);
    if (!npc_do_if_true(at, NPC_IN_ROW(336), 0)) goto npc_l60;
    if (npc_do_if_equal_entity(at, &npc_r88, NPC_IN_ROW(328))) goto npc_l63;
npc_l60:
    if (npc_do_next_memory(at, 0)) goto npc_l66;
    if (npc_do_loop(at)) goto npc_l57;
    goto npc_l66;
npc_l63:
    (void)npc_do_memory(at, &npc_r60, 0, 19);
    npc_do_store(at, &npc_r60, 4, 16777267);
    return npc_do_stand(at, 2);
npc_l66:
    npc_do_store_none(at, 4, 16777267);
    return npc_do_stand(at, 2);
npc_l68:
    npc_do_reach_loop(at, 1);
npc_l69:
    if (!npc_do_if_less_int(at, NPC_IN_ROW(296), NPC_CONSTANT(72), 0)) goto npc_l99;
    (void)npc_do_put(at, &npc_r40, NPC_CONSTANT(40), 28);
    (void)npc_do_put(at, &npc_r44, NPC_CONSTANT(40), 28);
npc_l72:
    if (!npc_do_if_less_int(at, &npc_r44, NPC_IN_ROW(296), 0)) goto npc_l81;
    npc_do_element(at, &npc_r48, NPC_IN_ROW(296), 29, &npc_r44);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l79;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l79;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 15, NPC_CONSTANT(40));
    if (!npc_do_if_equal_word(at, &npc_r48, NPC_REGISTER(0), 0)) goto npc_l79;
    npc_do_add_int(at, &npc_r40, &npc_r40, NPC_CONSTANT(76));
npc_l79:
    npc_do_add_int(at, &npc_r44, &npc_r44, NPC_CONSTANT(76));
    if (npc_do_loop(at)) goto npc_l72;
npc_l81:
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l99;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l99;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 15, NPC_CONSTANT(40));
    if (!npc_do_if_less_int(at, &npc_r40, NPC_REGISTER(4), 0)) goto npc_l99;
    if (npc_do_lap(at, 1, 16777270, NPC_CONSTANT(40))) goto npc_l87;
    return npc_do_stand(at, 3);
npc_l87:
    return npc_do_stand(at, 4);
npc_l88:
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l93;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l93;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 15, NPC_CONSTANT(40));
    npc_do_insert(at, NPC_REGISTER(0), 1, NPC_IN_ROW(296), 16777270);
    goto npc_l94;
npc_l93:
    npc_do_fault(at, 0, 1, 16777270);
npc_l94:
    if (npc_do_loop(at)) goto npc_l69;
    return npc_do_stand(at, 3);
npc_l96:
    npc_do_catch(at, 1, 16777268);
    if (!npc_do_if_true(at, NPC_IN_ROW(336), 0)) goto npc_l99;
    npc_do_forget(at, 0, NPC_IN_ROW(328));
npc_l99:
    if (npc_do_loop(at)) goto npc_l11;
    return npc_do_stand(at, 1);
npc_l101:
    if (npc_do_if_equal_word(at, NPC_IN_ROW(296), NPC_CONSTANT(40), 0)) goto npc_l142;
    return npc_do_stand(at, 5);
npc_l103:
    npc_do_argument(at, NPC_IN_ROW(296), 27, 0);
    npc_do_action(at, 5, 16777279);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l122;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l122;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 15, NPC_CONSTANT(40));
    (void)npc_do_put(at, &npc_r44, NPC_CONSTANT(40), 28);
    (void)npc_do_put(at, &npc_r96, NPC_CONSTANT(40), 28);
npc_l110:
    if (!npc_do_if_less_int(at, &npc_r96, NPC_IN_ROW(296), 0)) goto npc_l119;
    npc_do_element(at, &npc_r48, NPC_IN_ROW(296), 29, &npc_r96);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l117;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l117;
    npc_do_element(at, NPC_REGISTER(104), NPC_IN_ROW(96), 15, NPC_CONSTANT(40));
    if (!npc_do_if_equal_word(at, &npc_r48, NPC_REGISTER(104), 0)) goto npc_l117;
    npc_do_add_int(at, &npc_r44, &npc_r44, NPC_CONSTANT(76));
npc_l117:
    npc_do_add_int(at, &npc_r96, &npc_r96, NPC_CONSTANT(76));
    if (npc_do_loop(at)) goto npc_l110;
npc_l119:
    npc_do_subtract_int(at, &npc_r40, NPC_REGISTER(4), &npc_r44);
    if (npc_do_put(at, &npc_r52, NPC_CONSTANT(76), 30)) goto npc_l123;
    goto npc_l123;
npc_l122:
    (void)npc_do_put(at, &npc_r52, NPC_CONSTANT(40), 30);
npc_l123:
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l130;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l130;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 15, NPC_CONSTANT(40));
    if (!npc_do_if_true(at, &npc_r52, 0)) goto npc_l132;
    if (npc_do_put(at, NPC_REGISTER(4), &npc_r40, 7)) goto npc_l132;
    npc_do_replace(at, NPC_REGISTER(0), 0, NPC_CONSTANT(40), 16777280);
    goto npc_l133;
npc_l130:
    npc_do_fault(at, 6, 0, 16777280);
    goto npc_l133;
npc_l132:
    npc_do_fault(at, 0, 0, 16777280);
npc_l133:
    npc_do_clear(at, NPC_REGISTER(128), 29);
    npc_do_store(at, NPC_REGISTER(128), 1, 16777281);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l141;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l141;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 15, NPC_CONSTANT(40));
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_REGISTER(4), 0)) goto npc_l141;
    npc_do_remove_at(at, 0, NPC_CONSTANT(40), 16777282);
    return npc_do_done(at);
npc_l141:
    return npc_do_done(at);
npc_l142:
    npc_do_catch(at, 0, 16777305);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l148;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l148;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 15, NPC_CONSTANT(40));
    npc_do_store(at, NPC_REGISTER(0), 5, 16777287);
    goto npc_l149;
npc_l148:
    npc_do_store_none(at, 5, 16777287);
npc_l149:
    npc_do_remove_at(at, 0, NPC_CONSTANT(40), 16777288);
    if (!npc_do_if_true(at, NPC_IN_ROW(384), 0)) goto npc_l153;
    npc_do_insert(at, NPC_IN_ROW(360), 0, NPC_IN_ROW(96), 16777289);
    return npc_do_fail(at);
npc_l153:
    npc_do_fault(at, 0, 0, 16777289);
    return npc_do_fail(at);
}

/* For a task's arguments, in work. */
NPC_ROUTINE(npcc_routine16_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    npc_do_clear(at, NPC_REGISTER(152), 34);
    if (!npc_do_if_true(at, NPC_IN_ROW(356), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(152), NPC_IN_ROW(344), 23);
    (void)npc_do_put(at, NPC_REGISTER(164), NPC_CONSTANT(24), 24);
    (void)npc_do_put(at, NPC_REGISTER(168), NPC_CONSTANT(80), 25);
    return npc_do_give(at, NPC_REGISTER(152), 1);
npc_l6:
    return false;
}

/* For a task's arguments, in work. */
NPC_ROUTINE(npcc_routine17_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    npc_do_clear(at, NPC_REGISTER(176), 35);
    if (!npc_do_if_true(at, NPC_IN_ROW(336), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(176), NPC_IN_ROW(328), 26);
    return npc_do_give(at, NPC_REGISTER(176), 2);
npc_l4:
    return false;
}

/* For a task's arguments, in work. */
NPC_ROUTINE(npcc_routine18_ai_worker) {
    NPC_ROUTINE_OF(ai_worker);
    npc_do_clear(at, NPC_REGISTER(152), 34);
    if (npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_CONSTANT(40), 0)) goto npc_l8;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(40), NPC_IN_ROW(96), 0)) goto npc_l8;
    npc_do_element(at, NPC_REGISTER(0), NPC_IN_ROW(96), 15, NPC_CONSTANT(40));
    (void)npc_do_put(at, NPC_REGISTER(152), NPC_REGISTER(8), 23);
    (void)npc_do_put(at, NPC_REGISTER(164), NPC_CONSTANT(24), 24);
    (void)npc_do_put(at, NPC_REGISTER(168), NPC_CONSTANT(28), 25);
    return npc_do_give(at, NPC_REGISTER(152), 3);
npc_l8:
    return false;
}

static const npc_native npcc_natives_ai_worker[23] = {
    NULL,
    [3] = npcc_routine3_ai_worker,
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

/* eat */
NPC_LEAF_THINK(npcc_think0_ai_worker, ai_worker, 0, npcc_routine6_ai_worker)

/* work */
NPC_LEAF_THINK(npcc_think1_ai_worker, ai_worker, 1, npcc_routine7_ai_worker)

/* idle */
NPC_LEAF_THINK(npcc_think2_ai_worker, ai_worker, 2, npcc_routine8_ai_worker)

static const npc_native_leaf npcc_native_leaves_ai_worker[3] = {
    [0] = {npcc_think0_ai_worker, NULL},
    [1] = {npcc_think1_ai_worker, NULL},
    [2] = {npcc_think2_ai_worker, NULL},
};

NPC_NATIVES_END
#endif

const npc_behavior ai_worker = {
    .table_version = 2,
    .head = {.name = 6, .keys = {{0, 6}, 296}, .registers = {{36, 19}, 184}, .task_slots = 1,
     .parts = {{96, 296}, {392, 16}, {408, 24}, {432, 0}, {432, 0}, {432, 0}, {432, 16}, {448, 64}, {512, 16}, {528, 8}}},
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
    .text_count = 542,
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
    .code_count = 308,
#if NPC_NATIVE
    .natives = npcc_natives_ai_worker,
    .native_leaves = npcc_native_leaves_ai_worker,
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
