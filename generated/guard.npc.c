/* The tables of guard.npc. Written by npcc; edits here will be lost. */

#include "guard.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif

/* ---- behavior guard ---- */

static const char npcc_text_ai_guard[] =
    /* 0 */ "\0"
    /* 1 */ "none\0"
    /* 6 */ "guard\0"
    /* 12 */ "health\0"
    /* 19 */ "ammo\0"
    /* 24 */ "post\0"
    /* 29 */ "enemy\0"
    /* 35 */ "cover\0"
    /* 41 */ "dead\0"
    /* 46 */ "health <= 0\0"
    /* 58 */ "alive\0"
    /* 64 */ "health >= 1\0"
    /* 76 */ "damaged\0"
    /* 84 */ "(amount: int)\0"
    /* 98 */ "amount\0"
    /* 105 */ "sight\0"
    /* 111 */ "()\0"
    /* 114 */ "subject\0"
    /* 122 */ "confidence\0"
    /* 133 */ "flee\0"
    /* 138 */ "alive.flee\0"
    /* 149 */ "active(alive.flee)\0"
    /* 168 */ "(health <= 34) || (active(alive.flee) && (health <= 79))\0"
    /* 225 */ "bark\0"
    /* 230 */ "(line: string)\0"
    /* 245 */ "line\0"
    /* 250 */ "escape\0"
    /* 257 */ "alive.flee.escape\0"
    /* 275 */ "move_to\0"
    /* 283 */ "(goal: vec3, speed: float)\0"
    /* 310 */ "goal\0"
    /* 315 */ "speed\0"
    /* 321 */ "recover\0"
    /* 329 */ "alive.flee.recover\0"
    /* 348 */ "1s\0"
    /* 351 */ "combat\0"
    /* 358 */ "alive.combat\0"
    /* 371 */ "enemy != none\0"
    /* 385 */ "reload\0"
    /* 392 */ "alive.combat.reload\0"
    /* 412 */ "ammo == 0\0"
    /* 422 */ "take_cover\0"
    /* 433 */ "alive.combat.reload.take_cover\0"
    /* 464 */ "find_cover\0"
    /* 475 */ "(from: entity, out spot: vec3)\0"
    /* 506 */ "from\0"
    /* 511 */ "spot\0"
    /* 516 */ "swap_magazine\0"
    /* 530 */ "alive.combat.reload.swap_magazine\0"
    /* 564 */ "attack\0"
    /* 571 */ "alive.combat.attack\0"
    /* 591 */ "ammo >= 1\0"
    /* 601 */ "shoot\0"
    /* 607 */ "(target: entity) { aimed: duration }\0"
    /* 644 */ "target\0"
    /* 651 */ "aimed\0"
    /* 657 */ "calm\0"
    /* 662 */ "alive.calm\0"
    /* 673 */ "patrol\0"
    /* 680 */ "() { waypoint: int }\0"
    /* 701 */ "waypoint";

static const uint32_t npcc_lists_ai_guard[] = {
    /* 0 */ 1, 2, 0, 1, 1, 3, 1, 4, 5, 0,
    /* 10 */ 2, 3, 4, 152, 0, 2, 3, 5, 7, 8,
    /* 20 */ 9, 10, 0, 2, 6, 7, 8, 4, 0, 2,
    /* 30 */ 6, 7, 9, 9, 11, 0, 2, 6, 10, 0,
    /* 40 */ 2, 11, 4,
};

static const uint32_t npcc_constants_ai_guard[] = {
    /* 0 */ 100, 6, 0, 0, 0, 0x3fc00000, 0x3b9aca00, 0, 0, 35,
    /* 10 */ 80, 0x6c6c6146, 0x20676e69, 0x6b636162, 33, 10, 0x746e6f43, 0x21746361, 0, 0x6f6c6552,
    /* 20 */ 0x6e696461, 8551, 0x59682f00, 0, 1, 0x40a00000, 0x40800000,
};

static const npc_range npcc_spans_ai_guard[] = {
    /* 0 */ {.count = 2},
    /* 1 */ {.count = 1},
    /* 2 */ {.first = 2, .count = 2},
    /* 3 */ {.first = 1, .count = 1},
    /* 4 */ {.count = 1},
    /* 5 */ {.first = 2, .count = 1},
    /* 6 */ {.first = 4, .count = 1},
    /* 7 */ {.first = 3, .count = 1},
    /* 8 */ {.first = 1, .count = 1},
    /* 9 */ {.count = 1},
    /* 10 */ {.first = 2, .count = 1},
    /* 11 */ {.first = 5, .count = 1},
    /* 12 */ {.first = 3, .count = 1},
    /* 13 */ {.first = 1, .count = 1},
    /* 14 */ {.count = 1},
    /* 15 */ {.first = 2, .count = 1},
    /* 16 */ {.first = 6, .count = 1},
    /* 17 */ {.first = 3, .count = 1},
    /* 18 */ {.first = 1, .count = 1},
};

static const npc_field_row npcc_fields_ai_guard[] = {
    /* 0: health */
    {.name = 12, .type = NPC_TYPE_INT, .size = 4, .initial = 0x2, .tests = 0x7},
    /* 1: ammo */
    {.name = 19, .type = NPC_TYPE_INT, .size = 4, .offset = 4, .initial = 0x402, .tests = 0x30},
    /* 2: post */
    {.name = 24, .type = NPC_TYPE_VEC3, .size = 12, .offset = 8, .initial = 0x802},
    /* 3: enemy */
    {.name = 29, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 24, .tests = 0x8},
    /* 4: cover */
    {.name = 35, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 40},
    /* 5 */ {.type = NPC_TYPE_INT, .size = 4},
    /* 6: amount */
    {.name = 98, .type = NPC_TYPE_INT, .size = 4},
    /* 7: subject */
    {.name = 114, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 8: confidence */
    {.name = 122, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 9 */ {.type = NPC_TYPE_BOOL, .size = 1},
    /* 10: line */
    {.name = 245, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 11: goal */
    {.name = 310, .type = NPC_TYPE_VEC3, .size = 12},
    /* 12: speed */
    {.name = 315, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 12, .initial = 0x1402},
    /* 13 */ {.type = NPC_TYPE_DURATION, .size = 8},
    /* 14 */ {.type = NPC_TYPE_ENTITY, .size = 8},
    /* 15: from */
    {.name = 506, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 16: spot */
    {.name = 511, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT, .size = 12},
    /* 17: target */
    {.name = 644, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 18: aimed */
    {.name = 651, .type = NPC_TYPE_DURATION, .size = 8},
    /* 19: waypoint */
    {.name = 701, .type = NPC_TYPE_INT, .size = 4},
    /* 20 */ {.type = NPC_TYPE_RECORD, .size = 16},
    /* 21 */ {.type = NPC_TYPE_RECORD, .extent = 1, .size = 8},
    /* 22 */ {.type = NPC_TYPE_RECORD, .extent = 2, .size = 8},
    /* 23 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4},
    /* 24 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 4},
    /* 25 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 8},
    /* 26 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .size = 16, .offset = 16},
    /* 27 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 1, .size = 8, .offset = 32},
    /* 28 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 2, .size = 8, .offset = 40},
    /* 29 */ {.type = NPC_TYPE_BOOL, .flags = NPC_FIELD_LOCAL, .size = 1, .offset = 48},
};

static const npc_record_row npcc_records_ai_guard[] = {
    /* 0 */ {.layout = {{11, 2}, 16}},
    /* 1 */ {.layout = {{15, 1}, 8}},
    /* 2 */ {.layout = {{17, 1}, 8}},
};

static const npc_signal_row npcc_signals_ai_guard[] = {
    /* 0: damaged */
    {.name = 76, .signature = 84, .payload = {{6, 1}, 8}},
};

static const npc_signal_row npcc_senses_ai_guard[] = {
    /* 0: sight */
    {.name = 105, .signature = 111, .payload = {{7, 2}, 16}},
};

static const npc_callee_row npcc_callees_ai_guard[] = {
    /* 0: bark */
    {.kind = NPC_ACTION, .name = 225, .signature = 230, .args = {{10, 1}, 0}},
    /* 1: move_to */
    {.kind = NPC_TASK, .name = 275, .signature = 283, .args = {{11, 2}, 16}},
    /* 2: find_cover */
    {.kind = NPC_TASK, .name = 464, .signature = 475, .args = {{15, 1}, 8}, .state = {{16, 1}, 16}},
    /* 3: shoot */
    {.kind = NPC_TASK, .name = 601, .signature = 607, .args = {{17, 1}, 8}, .state = {{18, 1}, 8}},
    /* 4: patrol */
    {.kind = NPC_TASK, .name = 673, .signature = 680, .state = {{19, 1}, 8}},
};

static const npc_test_row npcc_tests_ai_guard[] = {
    /* 0 */ {.low = 0x80000000, .width = 0x80000000},
    /* 1 */ {.low = 0x23, .width = 0x7fffffdc},
    /* 2 */ {.low = 0x50, .width = 0x7fffffaf},
    /* 3 */ {0},
    /* 4 */ {0},
    /* 5 */ {.low = 0x80000000, .width = 0x80000000},
};

static const npc_node_row npcc_nodes_ai_guard[] = {
    /* 0: none */
    {.text = 1, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 1: health */
    {.text = 12, .field = 5, .routine = 43},
    /* 2: health <= 0 */
    {.text = 46, .field = NPC_NO_INDEX, .routine = 44, .parts = {0, 1}},
    /* 3: health >= 1 */
    {.text = 64, .field = NPC_NO_INDEX, .routine = 45, .parts = {4, 1}},
    /* 4: active(alive.flee) */
    {.text = 149, .field = 9, .routine = 46},
    /* 5: (health <= 34) || (active(alive.flee) && (health <= 79)) */
    {.text = 168, .field = NPC_NO_INDEX, .routine = 47, .parts = {6, 2}},
    /* 6: 1s */
    {.text = 348, .field = 13, .constant = 0x1802},
    /* 7: enemy */
    {.text = 29, .field = 14, .routine = 48},
    /* 8: enemy != none */
    {.text = 371, .field = NPC_NO_INDEX, .routine = 49, .parts = {18, 1}},
    /* 9: ammo */
    {.text = 19, .field = 5, .routine = 50},
    /* 10: ammo == 0 */
    {.text = 412, .field = NPC_NO_INDEX, .routine = 51, .parts = {20, 1}},
    /* 11: ammo >= 1 */
    {.text = 591, .field = NPC_NO_INDEX, .routine = 52, .parts = {33, 1}},
};

static const npc_trigger_row npcc_triggers_ai_guard[] = {
    /* 0 */ {.event = NPC_ON_SIGNAL},
    /* 1 */ {.event = NPC_ON_PERCEPTION},
    /* 2 */ {.event = NPC_ON_FORGOTTEN},
    /* 3 */ {.event = NPC_ON_DONE},
    /* 4 */ {.event = NPC_ON_DONE},
    /* 5 */ {.event = NPC_ON_FAILED},
    /* 6 */ {.event = NPC_ON_DONE},
};

static const npc_candidate_row npcc_candidates_ai_guard[] = {
    /* 0: in (the root): select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .aim = NPC_AIM_CHOOSE, .wins = 16,
     .line = 0x01000020},
    /* 1: in (the root): select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .aim = NPC_AIM_CHOOSE, .wins = 17,
     .line = 0x01000020},
    /* 2: in alive: select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 18, .line = 0x01000029},
    /* 3: in alive: select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 19, .line = 0x01000029},
    /* 4: in alive.flee.escape: on done -> recover */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 4, .triggers = {3, 1}, .target = 5, .wins = 20, .line = 0x01000031},
    /* 5: in alive.combat.reload.take_cover: on done, failed -> swap_magazine */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 8, .triggers = {4, 2}, .target = 9, .wins = 21, .line = 0x01000042},
    /* 6: in alive.combat.reload.swap_magazine: on done -> combat.attack */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 9, .triggers = {6, 1}, .target = 10, .wins = 22, .line = 0x0100004a},
};

static const npc_timer_row npcc_timers_ai_guard[] = {
    /* 0 */ {.every = 1, .at = 152, .duration = 6, .fingerprint = 0x54ae60c5},
};

static const npc_use_row npcc_uses_ai_guard[] = {
    /* 0: move_to */
    {.callee = 1, .state = 4, .flags = NPC_USE_STEP, .label = 275, .at = 184, .arguments = 39,
     .fingerprint = 0x77c74b0e, .line = 0x01000030},
    /* 1: find_cover */
    {.callee = 2, .state = 8, .flags = NPC_USE_STEP, .label = 464, .at = 184, .arguments = 40, .outputs = 27,
     .fingerprint = 0xd02f1d50, .line = 0x0100003f},
    /* 2: move_to */
    {.callee = 1, .state = 8, .flags = NPC_USE_STEP, .label = 275, .at = 184, .arguments = 41, .fingerprint = 0xb5433,
     .line = 0x01000040},
    /* 3: shoot */
    {.callee = 3, .state = 10, .flags = NPC_USE_STEP, .label = 601, .at = 184, .arguments = 42,
     .fingerprint = 0x5018f4f4, .line = 0x0100004f},
    /* 4: patrol */
    {.callee = 4, .state = 11, .label = 673, .at = 184, .fingerprint = 0x14f6572c, .line = 0x01000053},
};

static const npc_step_row npcc_steps_ai_guard[] = {
    /* 0 */ {.kind = NPC_AT_TASK, .next = 1, .line = 0x01000030},
    /* 1 */ {.kind = NPC_AT_TASK, .index = 1, .next = 1, .line = 0x0100003f},
    /* 2 */ {.kind = NPC_AT_TASK, .index = 2, .next = 2, .line = 0x01000040},
    /* 3 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000047},
    /* 4 */ {.kind = NPC_AT_TASK, .index = 3, .next = 1, .line = 0x0100004f},
};

static const npc_state_row npcc_states_ai_guard[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 12, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .choose = 11, .again = 11,
     .id = 0x11c9dc5, .name = 6},
    /* 1: dead */
    {.end = 2, .depth = 1, .whens = {1, 1}, .open = 1, .id = 0x35df2b27, .name = 41, .path = 41},
    /* 2: alive */
    {.end = 12, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .whens = {5, 1}, .open = 2,
     .choose = 10, .again = 12, .id = 0x5b55aa06, .name = 58, .path = 58},
    /* 3: alive.flee */
    {.parent = 2, .end = 6, .depth = 2, .leaf = NPC_NO_INDEX, .whens = {8, 1}, .open = 3, .choose = 9, .again = 13,
     .enter = 31, .id = 0x4e5630a0, .name = 133, .path = 138},
    /* 4: alive.flee.escape */
    {.parent = 3, .end = 5, .depth = 3, .leaf = 1, .rest_at = 208, .open = 3, .enter = 31, .id = 0x492211d,
     .name = 250, .path = 257},
    /* 5: alive.flee.recover */
    {.parent = 3, .end = 6, .depth = 3, .leaf = 2, .timers = {0, 1}, .open = 3, .enter = 32, .id = 0xb2af23e,
     .name = 321, .path = 329},
    /* 6: alive.combat */
    {.parent = 2, .end = 11, .depth = 2, .leaf = NPC_NO_INDEX, .whens = {19, 1}, .open = 4, .choose = 8, .again = 14,
     .enter = 34, .id = 0x1a744ea8, .name = 351, .path = 358},
    /* 7: alive.combat.reload */
    {.parent = 6, .end = 10, .depth = 3, .leaf = NPC_NO_INDEX, .whens = {21, 1}, .open = 5, .choose = 7, .again = 15,
     .enter = 34, .id = 0x6ba81977, .name = 385, .path = 392},
    /* 8: alive.combat.reload.take_cover */
    {.parent = 7, .end = 9, .depth = 4, .leaf = 3, .rest_at = 216, .open = 5, .enter = 34, .id = 0x45e41bc0,
     .name = 422, .path = 433},
    /* 9: alive.combat.reload.swap_magazine */
    {.parent = 7, .end = 10, .depth = 4, .leaf = 4, .open = 5, .enter = 34, .id = 0x41409517, .name = 516,
     .path = 530},
    /* 10: alive.combat.attack */
    {.parent = 6, .end = 11, .depth = 3, .leaf = 5, .whens = {34, 1}, .rest_at = 224, .open = 6, .enter = 34,
     .id = 0x2970f83e, .name = 564, .path = 571},
    /* 11: alive.calm */
    {.parent = 2, .end = 12, .depth = 2, .leaf = 6, .rest_at = 232, .runs = {4, 1}, .open = 2, .id = 0x2980986b,
     .name = 657, .path = 662},
};

static const npc_leaf_row npcc_leaves_ai_guard[] = {
    /* 0: dead */
    {.state = 1, .depth = 1, .path = 2, .look = 23, .spans = {0, 1}},
    /* 1: alive.flee.escape */
    {.state = 4, .depth = 3, .path = 9, .slots = {0, 1}, .handler_mask = 0x10101, .handle = 30, .look = 24,
     .schedule = 35, .steps = {0, 1}, .spans = {4, 5}, .fingerprint = 0x3da72dc6},
    /* 2: alive.flee.recover */
    {.state = 5, .depth = 3, .path = 14, .everies = {13, 1}, .handler_mask = 0x10101, .handle = 30, .timers = 33,
     .look = 25, .spans = {1, 3}},
    /* 3: alive.combat.reload.take_cover */
    {.state = 8, .depth = 4, .path = 22, .slots = {0, 1}, .handler_mask = 0x10101, .handle = 30, .look = 26,
     .schedule = 36, .steps = {1, 2}, .spans = {9, 5}, .fingerprint = 0xbe347af2},
    /* 4: alive.combat.reload.swap_magazine */
    {.state = 9, .depth = 4, .path = 28, .handler_mask = 0x10101, .handle = 30, .look = 27, .schedule = 37,
     .steps = {3, 1}, .spans = {14, 5}, .fingerprint = 0xe3948cbc},
    /* 5: alive.combat.attack */
    {.state = 10, .depth = 3, .path = 35, .slots = {0, 1}, .handler_mask = 0x10101, .handle = 30, .look = 28,
     .schedule = 38, .steps = {4, 1}, .spans = {1, 3}, .fingerprint = 0x39dac9ac},
    /* 6: alive.calm */
    {.state = 11, .depth = 2, .path = 39, .runs = {42, 1}, .slots = {0, 1}, .handler_mask = 0x10101, .handle = 30,
     .look = 29, .spans = {1, 3}},
};

static const npc_layer_row npcc_layers_ai_guard[] = {
    /* 0: (the root) */
    {.slots = {0, 1}},
};

static const npc_routine_row npcc_routines_ai_guard[] = {
    /* 0 */ {.code = {0, 1}},
    /* 1 */ {.code = {1, 3}},
    /* 2 */ {.code = {4, 3}},
    /* 3 */ {.code = {7, 6}, .depth = 1},
    /* 4 */ {.code = {13, 4}, .depth = 1},
    /* 5 */ {.code = {17, 4}, .depth = 2},
    /* 6 */ {.code = {21, 4}, .depth = 2},
    /* 7 */ {.code = {25, 5}},
    /* 8 */ {.code = {30, 11}},
    /* 9 */ {.code = {41, 5}},
    /* 10 */ {.code = {46, 23}},
    /* 11 */ {.code = {69, 27}},
    /* 12 */ {.code = {96, 26}, .depth = 1},
    /* 13 */ {.code = {122, 12}, .depth = 2},
    /* 14 */ {.code = {134, 15}, .depth = 2},
    /* 15 */ {.code = {149, 11}, .depth = 3},
    /* 16 */ {.code = {160, 9}},
    /* 17 */ {.code = {169, 10}, .depth = 1},
    /* 18 */ {.code = {179, 28}},
    /* 19 */ {.code = {207, 12}, .depth = 2},
    /* 20 */ {.code = {219, 10}},
    /* 21 */ {.code = {229, 10}},
    /* 22 */ {.code = {239, 9}},
    /* 23 */ {.code = {248, 7}, .depth = 1},
    /* 24 */ {.code = {255, 18}, .depth = 2},
    /* 25 */ {.code = {273, 13}, .depth = 2},
    /* 26 */ {.code = {286, 25}, .depth = 2},
    /* 27 */ {.code = {311, 24}, .depth = 2},
    /* 28 */ {.code = {335, 19}, .depth = 2},
    /* 29 */ {.code = {354, 27}, .depth = 1},
    /* 30 */ {.code = {381, 26}, .rank = 1},
    /* 31 */ {.code = {407, 6}, .rank = 2},
    /* 32 */ {.code = {413, 7}, .rank = 2, .depth = 1},
    /* 33 */ {.code = {420, 6}, .rank = 1},
    /* 34 */ {.code = {426, 6}, .rank = 2},
    /* 35 */ {.code = {432, 3}, .rank = 2},
    /* 36 */ {.code = {435, 5}, .rank = 2},
    /* 37 */ {.code = {440, 7}, .rank = 2},
    /* 38 */ {.code = {447, 5}, .rank = 2},
    /* 39 */ {.code = {452, 4}},
    /* 40 */ {.code = {456, 5}},
    /* 41 */ {.code = {461, 6}},
    /* 42 */ {.code = {467, 5}},
    /* 43 */ {.code = {472, 1}},
    /* 44 */ {.code = {473, 3}},
    /* 45 */ {.code = {476, 3}},
    /* 46 */ {.code = {479, 4}},
    /* 47 */ {.code = {483, 5}},
    /* 48 */ {.code = {488, 3}},
    /* 49 */ {.code = {491, 3}},
    /* 50 */ {.code = {494, 1}},
    /* 51 */ {.code = {495, 3}},
    /* 52 */ {.code = {498, 3}},
};

static const npc_code_row npcc_code_ai_guard[] = {
    /* routine 0 */
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 1 */
    {NPC_DO_if_less_int, 0x2002, 0x6001, 1, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 2 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 3 */
    {NPC_DO_if_less_int, 0x6001, 0x2402, 2, 3},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2802, 4, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 4 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 5 */
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6401, 0x2002, 16, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 6 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6401, 32, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 7 */
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 8 */
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6401, 0x2002, 16, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6401, 32, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 9 */
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 10 */
    {NPC_DO_if_less_int, 0x6001, 0x2402, 2, 3},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2802, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 8, 11},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6401, 0x2002, 16, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6401, 32, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 11 */
    {NPC_DO_if_less_int, 0x2002, 0x6001, 1, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 23},
    {NPC_DO_if_less_int, 0x6001, 0x2402, 2, 3},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2802, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 8, 11},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6401, 0x2002, 16, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6401, 32, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 12 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 23},
    {NPC_DO_if_less_int, 0x6001, 0x2402, 2, 3},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2802, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 8, 11},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6401, 0x2002, 16, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6401, 32, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 13 */
    {NPC_DO_if_less_int, 0x6001, 0x2402, 2, 3},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 8},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2802, 4, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 6},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 14 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 8, 12},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 11},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6401, 0x2002, 16, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6401, 32, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 15 */
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6401, 0x2002, 16, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 8, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 14, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 16 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int, 0x2002, 0x6001, 1, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 17 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_if_less_int, 0x2002, 0x6001, 1, 4},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 18 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int, 0x6001, 0x2402, 2, 3},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2802, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 17},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 15},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 8, 11},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6401, 0x2002, 16, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6401, 32, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose, 2, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 19 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 4},
    {NPC_DO_if_less_int, 0x6001, 0x2402, 2, 3},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2802, 4, 4},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 6, 0, 0, 2},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 8, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 20 */
    {NPC_DO_if_done, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int, 0x6001, 0x2402, 2, 3},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2802, 4, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 21 */
    {NPC_DO_if_done, 4, 0, 0, 3},
    {NPC_DO_if_failed, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6401, 0x2002, 16, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 8, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_propose, 5, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 22 */
    {NPC_DO_if_done, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6401, 32, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 8, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 23 */
    {NPC_DO_if_less_int, 0x2002, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 24 */
    {NPC_DO_if_less_int, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 16},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 3, 0, 0, 5},
    {NPC_DO_if_less_int, 0x6001, 0x2402, 2, 2},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2802, 4, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 4, 2, 3, 11},
    {NPC_DO_if_less_int, 0x6001, 0x2402, 2, 4},
    {NPC_DO_if_less_int, 0x6001, 0x2802, 4, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 12, 0, 0, 2},
    {NPC_DO_propose, 3, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 25 */
    {NPC_DO_if_less_int, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 11},
    {NPC_DO_if_less_int, 0x6001, 0x2402, 2, 4},
    {NPC_DO_if_less_int, 0x6001, 0x2802, 4, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 12, 0, 0, 2},
    {NPC_DO_propose, 3, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 26 */
    {NPC_DO_if_less_int, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 23},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2402, 2, 7},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose, 2, 0, 0, 16},
    {NPC_DO_if_done, 4, 0, 0, 2},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 4, 0, 0, 5},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6401, 0x2002, 16, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 8, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 5, 4, 4, 10},
    {NPC_DO_if_true, 0x8001, 0, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 12, 0, 0, 2},
    {NPC_DO_propose, 3, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 27 */
    {NPC_DO_if_less_int, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 22},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2402, 2, 7},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose, 2, 0, 0, 15},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 4, 0, 0, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6401, 32, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 8, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 6, 5, 3, 10},
    {NPC_DO_if_true, 0x8001, 0, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 12, 0, 0, 2},
    {NPC_DO_propose, 3, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 28 */
    {NPC_DO_if_less_int, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 17},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2402, 2, 7},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose, 2, 0, 0, 10},
    {NPC_DO_if_true, 0x8001, 0, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 12, 0, 0, 2},
    {NPC_DO_propose, 3, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 29 */
    {NPC_DO_if_less_int, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 25},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2402, 2, 6},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 13},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 11},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 8, 12},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6401, 0x2002, 16, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6401, 32, 5},
    {NPC_DO_if_rests, 10, 0, 0, 4},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_propose, 2, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 30 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 0, 0, 0, 6},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x0, 0, 6, 1},
    {NPC_DO_subtract_int, 0x400, 0x6001, 0x0, 0},
    {NPC_DO_store, 0x400, 0, 16777254, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65536, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x800, 65536, 7, 1},
    {NPC_DO_store, 0x800, 3, 16777255, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 131072, 0, 0, 12},
    {NPC_DO_it, 0x800, 131072, 7, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x800, 0x7801, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_strongest_memory, 4, 0, 0, 4},
    {NPC_DO_memory, 0x800, 4, 7, 1},
    {NPC_DO_store, 0x800, 3, 16777256, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 3, 16777256, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 31 */
    {NPC_DO_if_kept, 2, 0, 0, 5},
    {NPC_DO_enter, 3, 0, 0, 0},
    {NPC_DO_argument, 0x2c02, 0, 10, 0},
    {NPC_DO_action, 0, 16777261, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 32 */
    {NPC_DO_if_kept, 3, 0, 0, 6},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 31, 0, 0, 1},
    {NPC_DO_enter, 5, 0, 0, 0},
    {NPC_DO_set_timer, 0, 0x1802, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 33 */
    {NPC_DO_if_due | NPC_CODE_NEGATED, 0, 0, 0, 5},
    {NPC_DO_add_int, 0x0, 0x6001, 0x3c02, 0},
    {NPC_DO_store, 0x0, 0, 16777267, 0},
    {NPC_DO_repeat_timer, 0, 0x1802, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 34 */
    {NPC_DO_if_kept, 2, 0, 0, 5},
    {NPC_DO_enter, 6, 0, 0, 0},
    {NPC_DO_argument, 0x4002, 0, 10, 0},
    {NPC_DO_action, 0, 16777272, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 35 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 0, 0, 0, 0},
    /* routine 36 */
    {NPC_DO_if_entry_below, 1, 0, 0, 4},
    {NPC_DO_if_entry_below, 2, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 2, 0, 0, 0},
    {NPC_DO_stand, 1, 0, 0, 0},
    /* routine 37 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 5},
    {NPC_DO_argument, 0x4c02, 0, 10, 0},
    {NPC_DO_action, 0, 16777286, 0, 0},
    {NPC_DO_wait, 0x5802, 0, 0, 2},
    {NPC_DO_stand, 3, 0, 0, 0},
    {NPC_DO_store, 0x402, 1, 16777288, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 38 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_stand, 4, 0, 0, 0},
    {NPC_DO_subtract_int, 0x0, 0x6401, 0x6002, 0},
    {NPC_DO_store, 0x0, 1, 16777295, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 39 */
    {NPC_DO_clear, 0x1000, 0, 20, 0},
    {NPC_DO_put, 0x1000, 0x6801, 11, 1},
    {NPC_DO_put, 0x1c00, 0x6402, 12, 1},
    {NPC_DO_give, 0x1000, 0, 0, 0},
    /* routine 40 */
    {NPC_DO_clear, 0x2000, 0, 21, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 0, 3},
    {NPC_DO_put, 0x2000, 0x7801, 15, 1},
    {NPC_DO_give, 0x2000, 1, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 41 */
    {NPC_DO_clear, 0x1000, 0, 20, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9401, 0, 0, 4},
    {NPC_DO_put, 0x1000, 0x8801, 11, 1},
    {NPC_DO_put, 0x1c00, 0x6802, 12, 1},
    {NPC_DO_give, 0x1000, 2, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 42 */
    {NPC_DO_clear, 0x2800, 0, 22, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 0, 3},
    {NPC_DO_put, 0x2800, 0x7801, 17, 1},
    {NPC_DO_give, 0x2800, 3, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 43 */
    {NPC_DO_answer, 0x6001, 0, 5, 0},
    /* routine 44 */
    {NPC_DO_if_less_int, 0x2002, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 45 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 46 */
    {NPC_DO_put, 0x3000, 0x2002, 9, 1},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_put, 0x3000, 0x6002, 9, 1},
    {NPC_DO_answer, 0x3000, 0, 9, 0},
    /* routine 47 */
    {NPC_DO_if_less_int, 0x6001, 0x2402, 0, 3},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x2802, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 48 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 0, 2},
    {NPC_DO_answer, 0x7801, 0, 14, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 49 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 50 */
    {NPC_DO_answer, 0x6401, 0, 5, 0},
    /* routine 51 */
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6401, 0x2002, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 52 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2002, 0x6401, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
};

#ifndef NPC_NO_DEBUG

static const char npcc_debugtext_ai_guard[] =
    /* 0 */ "\0"
    /* 1 */ "Where the guard recovers.\0"
    /* 27 */ "guard.npc\0"
    /* 37 */ "select first reactive\0"
    /* 59 */ "health <= 0\0"
    /* 71 */ "health > 0\0"
    /* 82 */ "active(flee)\0"
    /* 95 */ "health < flee_health || (active(flee) && health < rested_health)\0"
    /* 160 */ "on done -> recover\0"
    /* 179 */ "Succeeds on arrival. The speed is in metres a second.\0"
    /* 233 */ "enemy != none\0"
    /* 247 */ "ammo == 0\0"
    /* 257 */ "on done, failed -> swap_magazine\0"
    /* 290 */ "Finds a place that `from` cannot see, or fails.\0"
    /* 338 */ "on done -> combat.attack\0"
    /* 363 */ "ammo > 0\0"
    /* 372 */ "Aims and fires once. Fails if the target is gone.\0"
    /* 422 */ "Walks the guard's round, until it is stopped.\0"
    /* 468 */ "An enemy in view.";

static const npc_source_row npcc_debugstates_ai_guard[] = {
    /* 0 */ {.file = 27, .line = 23},
    /* 1 */ {.file = 27, .line = 34},
    /* 2 */ {.file = 27, .line = 36},
    /* 3 */ {.file = 27, .line = 43},
    /* 4 */ {.file = 27, .line = 47},
    /* 5 */ {.file = 27, .line = 51},
    /* 6 */ {.file = 27, .line = 54},
    /* 7 */ {.file = 27, .line = 58},
    /* 8 */ {.file = 27, .line = 61},
    /* 9 */ {.file = 27, .line = 68},
    /* 10 */ {.file = 27, .line = 77},
    /* 11 */ {.file = 27, .line = 83},
};

static const npc_source_row npcc_debugnodes_ai_guard[] = {
    /* 0 */ {0},
    /* 1 */ {.file = 27, .line = 34},
    /* 2 */ {.file = 27, .line = 34, .text = 59},
    /* 3 */ {.file = 27, .line = 37, .text = 71},
    /* 4 */ {.file = 27, .line = 44, .text = 82},
    /* 5 */ {.file = 27, .line = 44, .text = 95},
    /* 6 */ {0},
    /* 7 */ {.file = 27, .line = 55},
    /* 8 */ {.file = 27, .line = 55, .text = 233},
    /* 9 */ {.file = 27, .line = 59},
    /* 10 */ {.file = 27, .line = 59, .text = 247},
    /* 11 */ {.file = 27, .line = 78, .text = 363},
};

static const npc_source_row npcc_debugcandidates_ai_guard[] = {
    /* 0 */ {.file = 27, .line = 32, .text = 37},
    /* 1 */ {.file = 27, .line = 32, .text = 37},
    /* 2 */ {.file = 27, .line = 41, .text = 37},
    /* 3 */ {.file = 27, .line = 41, .text = 37},
    /* 4 */ {.file = 27, .line = 49, .text = 160},
    /* 5 */ {.file = 27, .line = 66, .text = 257},
    /* 6 */ {.file = 27, .line = 74, .text = 338},
};

static const npc_doc_row npcc_debugdocs_ai_guard[] = {
    /* 0 */ {.row = 2, .text = 1},
    /* 1 */ {.subject = 4, .text = 468},
    /* 2 */ {.subject = 5, .row = 1, .text = 179},
    /* 3 */ {.subject = 5, .row = 2, .text = 290},
    /* 4 */ {.subject = 5, .row = 3, .text = 372},
    /* 5 */ {.subject = 5, .row = 4, .text = 422},
    /* 6 */ {.subject = 10, .row = 1, .text = 27},
};

#endif

#if NPC_NATIVE
NPC_NATIVES_BEGIN

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine11_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l3;
    npc_do_choose(at, 0);
    return true;
npc_l3:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l26;
    if (npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(36), 2)) goto npc_l7;
    if (!npc_do_if_active(at, 3)) goto npc_l12;
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(40), 4)) goto npc_l12;
npc_l7:
    if (npc_do_if_rests(at, 4)) goto npc_l10;
    npc_do_choose(at, 1);
    return true;
npc_l10:
    npc_do_choose(at, 2);
    return true;
npc_l12:
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 8)) goto npc_l23;
    if (!npc_do_if_equal_word(at, NPC_IN_ROW(100), NPC_CONSTANT(32), 16)) goto npc_l19;
    if (npc_do_if_rests(at, 8)) goto npc_l17;
    npc_do_choose(at, 3);
    return true;
npc_l17:
    npc_do_choose(at, 4);
    return true;
npc_l19:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(100), 32)) goto npc_l23;
    if (npc_do_if_rests(at, 10)) goto npc_l23;
    npc_do_choose(at, 5);
    return true;
npc_l23:
    if (npc_do_if_rests(at, 11)) goto npc_l26;
    npc_do_choose(at, 6);
    return true;
npc_l26:
    return false;
}

/* For the look for a move, in alive.flee.escape. */
NPC_ROUTINE(npcc_routine12_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l23;
    if (npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(36), 2)) goto npc_l4;
    if (!npc_do_if_active(at, 3)) goto npc_l9;
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(40), 4)) goto npc_l9;
npc_l4:
    if (npc_do_if_rests(at, 4)) goto npc_l7;
    npc_do_choose(at, 1);
    return true;
npc_l7:
    npc_do_choose(at, 2);
    return true;
npc_l9:
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 8)) goto npc_l20;
    if (!npc_do_if_equal_word(at, NPC_IN_ROW(100), NPC_CONSTANT(32), 16)) goto npc_l16;
    if (npc_do_if_rests(at, 8)) goto npc_l14;
    npc_do_choose(at, 3);
    return true;
npc_l14:
    npc_do_choose(at, 4);
    return true;
npc_l16:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(100), 32)) goto npc_l20;
    if (npc_do_if_rests(at, 10)) goto npc_l20;
    npc_do_choose(at, 5);
    return true;
npc_l20:
    if (npc_do_if_rests(at, 11)) goto npc_l23;
    npc_do_choose(at, 6);
    return true;
npc_l23:
    if (npcc_routine11_ai_guard(at.think, 0)) goto npc_l25;
    return false;
npc_l25:
    return true;
}

/* For choosing again, in alive.flee. */
NPC_ROUTINE(npcc_routine13_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(36), 2)) goto npc_l3;
    if (!npc_do_if_active(at, 3)) goto npc_l9;
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(40), 4)) goto npc_l9;
npc_l3:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_if_rests(at, 4)) goto npc_l7;
    npc_do_choose(at, 1);
    return true;
npc_l7:
    npc_do_choose(at, 2);
    return true;
npc_l9:
    if (npcc_routine12_ai_guard(at.think, 0)) goto npc_l11;
    return false;
npc_l11:
    return true;
}

/* For choosing again, in alive.combat. */
NPC_ROUTINE(npcc_routine14_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 8)) goto npc_l12;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l12;
    if (!npc_do_if_equal_word(at, NPC_IN_ROW(100), NPC_CONSTANT(32), 16)) goto npc_l8;
    if (npc_do_if_rests(at, 8)) goto npc_l6;
    npc_do_choose(at, 3);
    return true;
npc_l6:
    npc_do_choose(at, 4);
    return true;
npc_l8:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(100), 32)) goto npc_l12;
    if (npc_do_if_rests(at, 10)) goto npc_l12;
    npc_do_choose(at, 5);
    return true;
npc_l12:
    if (npcc_routine12_ai_guard(at.think, 0)) goto npc_l14;
    return false;
npc_l14:
    return true;
}

/* For choosing again, in alive.combat.reload. */
NPC_ROUTINE(npcc_routine15_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (!npc_do_if_equal_word(at, NPC_IN_ROW(100), NPC_CONSTANT(32), 16)) goto npc_l8;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 8)) goto npc_l8;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l8;
    if (npc_do_if_rests(at, 8)) goto npc_l6;
    npc_do_choose(at, 3);
    return true;
npc_l6:
    npc_do_choose(at, 4);
    return true;
npc_l8:
    if (npcc_routine14_ai_guard(at.think, 0)) goto npc_l10;
    return false;
npc_l10:
    return true;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine23_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l2;
    return false;
npc_l2:
    if (npcc_routine11_ai_guard(at.think, 0)) goto npc_l4;
    return false;
npc_l4:
    if (npc_do_propose(at, 1)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For the look for a move, in alive.flee.escape. */
NPC_ROUTINE(npcc_routine24_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l2;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l17;
npc_l2:
    if (!npc_do_if_done(at, 3)) goto npc_l7;
    if (npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(36), 2)) goto npc_l5;
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(40), 4)) goto npc_l7;
npc_l5:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l7;
    if (npc_do_propose_leaf(at, 4, 2, 3)) goto npc_l17;
npc_l7:
    if (npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(36), 2)) goto npc_l11;
    if (npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(40), 4)) goto npc_l11;
    if (!npcc_routine12_ai_guard(at.think, 0)) goto npc_l11;
    if (npc_do_propose(at, 3)) goto npc_l17;
npc_l11:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l13;
    return false;
npc_l13:
    if (npcc_routine11_ai_guard(at.think, 0)) goto npc_l15;
    return false;
npc_l15:
    if (npc_do_propose(at, 1)) goto npc_l17;
    return false;
npc_l17:
    return true;
}

/* For the look for a move, in alive.flee.recover. */
NPC_ROUTINE(npcc_routine25_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l2;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l12;
npc_l2:
    if (npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(36), 2)) goto npc_l6;
    if (npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(40), 4)) goto npc_l6;
    if (!npcc_routine12_ai_guard(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 3)) goto npc_l12;
npc_l6:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l8;
    return false;
npc_l8:
    if (npcc_routine11_ai_guard(at.think, 0)) goto npc_l10;
    return false;
npc_l10:
    if (npc_do_propose(at, 1)) goto npc_l12;
    return false;
npc_l12:
    return true;
}

/* For the look for a move, in alive.combat.reload.take_cover. */
NPC_ROUTINE(npcc_routine26_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l2;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l24;
npc_l2:
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(36), 2)) goto npc_l9;
    if (npc_do_if_rests(at, 4)) goto npc_l6;
    npc_do_choose(at, 1);
    goto npc_l7;
npc_l6:
    npc_do_choose(at, 2);
npc_l7:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_propose(at, 2)) goto npc_l24;
npc_l9:
    if (npc_do_if_done(at, 4)) goto npc_l11;
    if (!npc_do_if_failed(at, 4)) goto npc_l15;
npc_l11:
    if (!npc_do_if_equal_word(at, NPC_IN_ROW(100), NPC_CONSTANT(32), 16)) goto npc_l15;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 8)) goto npc_l15;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l15;
    if (npc_do_propose_leaf(at, 5, 4, 4)) goto npc_l24;
npc_l15:
    if (npc_do_if_true(at, NPC_IN_ROW(128), 8)) goto npc_l18;
    if (!npcc_routine12_ai_guard(at.think, 0)) goto npc_l18;
    if (npc_do_propose(at, 3)) goto npc_l24;
npc_l18:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l20;
    return false;
npc_l20:
    if (npcc_routine11_ai_guard(at.think, 0)) goto npc_l22;
    return false;
npc_l22:
    if (npc_do_propose(at, 1)) goto npc_l24;
    return false;
npc_l24:
    return true;
}

/* For the look for a move, in alive.combat.reload.swap_magazine. */
NPC_ROUTINE(npcc_routine27_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l2;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l23;
npc_l2:
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(36), 2)) goto npc_l9;
    if (npc_do_if_rests(at, 4)) goto npc_l6;
    npc_do_choose(at, 1);
    goto npc_l7;
npc_l6:
    npc_do_choose(at, 2);
npc_l7:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_propose(at, 2)) goto npc_l23;
npc_l9:
    if (!npc_do_if_done(at, 4)) goto npc_l14;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(100), 32)) goto npc_l14;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 8)) goto npc_l14;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 6, 5, 3)) goto npc_l23;
npc_l14:
    if (npc_do_if_true(at, NPC_IN_ROW(128), 8)) goto npc_l17;
    if (!npcc_routine12_ai_guard(at.think, 0)) goto npc_l17;
    if (npc_do_propose(at, 3)) goto npc_l23;
npc_l17:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l19;
    return false;
npc_l19:
    if (npcc_routine11_ai_guard(at.think, 0)) goto npc_l21;
    return false;
npc_l21:
    if (npc_do_propose(at, 1)) goto npc_l23;
    return false;
npc_l23:
    return true;
}

/* For the look for a move, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine28_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l2;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l18;
npc_l2:
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(36), 2)) goto npc_l9;
    if (npc_do_if_rests(at, 4)) goto npc_l6;
    npc_do_choose(at, 1);
    goto npc_l7;
npc_l6:
    npc_do_choose(at, 2);
npc_l7:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_propose(at, 2)) goto npc_l18;
npc_l9:
    if (npc_do_if_true(at, NPC_IN_ROW(128), 8)) goto npc_l12;
    if (!npcc_routine12_ai_guard(at.think, 0)) goto npc_l12;
    if (npc_do_propose(at, 3)) goto npc_l18;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l14;
    return false;
npc_l14:
    if (npcc_routine11_ai_guard(at.think, 0)) goto npc_l16;
    return false;
npc_l16:
    if (npc_do_propose(at, 1)) goto npc_l18;
    return false;
npc_l18:
    return true;
}

/* For the look for a move, in alive.calm. */
NPC_ROUTINE(npcc_routine29_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l2;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l26;
npc_l2:
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), NPC_CONSTANT(36), 2)) goto npc_l8;
    if (npc_do_if_rests(at, 4)) goto npc_l6;
    npc_do_choose(at, 1);
    goto npc_l18;
npc_l6:
    npc_do_choose(at, 2);
    goto npc_l18;
npc_l8:
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 8)) goto npc_l20;
    if (!npc_do_if_equal_word(at, NPC_IN_ROW(100), NPC_CONSTANT(32), 16)) goto npc_l15;
    if (npc_do_if_rests(at, 8)) goto npc_l13;
    npc_do_choose(at, 3);
    goto npc_l18;
npc_l13:
    npc_do_choose(at, 4);
    goto npc_l18;
npc_l15:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(100), 32)) goto npc_l20;
    if (npc_do_if_rests(at, 10)) goto npc_l20;
    npc_do_choose(at, 5);
npc_l18:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l20;
    if (npc_do_propose(at, 2)) goto npc_l26;
npc_l20:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(32), NPC_IN_ROW(96), 1)) goto npc_l22;
    return false;
npc_l22:
    if (npcc_routine11_ai_guard(at.think, 0)) goto npc_l24;
    return false;
npc_l24:
    if (npc_do_propose(at, 1)) goto npc_l26;
    return false;
npc_l26:
    return true;
}

/* For the handlers, in alive.flee.escape. */
NPC_ROUTINE(npcc_routine30_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    int32_t npc_r0 = 0;
    int32_t npc_r4 = 0;
    int64_t npc_r8 = 0;
    if (!npc_do_if_hears(at, 0)) goto npc_l6;
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r0, 0, 6);
    npc_do_subtract_int(at, &npc_r4, NPC_IN_ROW(96), &npc_r0);
    npc_do_store(at, &npc_r4, 0, 16777254);
    return true;
npc_l6:
    if (!npc_do_if_hears(at, 65536)) goto npc_l13;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 0)) goto npc_l9;
    return true;
npc_l9:
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r8, 65536, 7);
    npc_do_store(at, &npc_r8, 3, 16777255);
    return true;
npc_l13:
    if (!npc_do_if_hears(at, 131072)) goto npc_l25;
    (void)npc_do_it(at, &npc_r8, 131072, 7);
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 0)) goto npc_l17;
    if (npc_do_if_equal_entity(at, &npc_r8, NPC_IN_ROW(120))) goto npc_l18;
npc_l17:
    return true;
npc_l18:
    npc_do_notice(at);
    if (npc_do_strongest_memory(at, 4, 0)) goto npc_l23;
    (void)npc_do_memory(at, &npc_r8, 4, 7);
    npc_do_store(at, &npc_r8, 3, 16777256);
    return true;
npc_l23:
    npc_do_store_none(at, 3, 16777256);
    return true;
npc_l25:
    return true;
}

/* For entering, in alive.flee. */
NPC_ROUTINE(npcc_routine31_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_kept(at, 2)) goto npc_l5;
    npc_do_enter(at, 3);
    npc_do_argument(at, NPC_CONSTANT(44), 10, 0);
    npc_do_action(at, 0, 16777261);
    return true;
npc_l5:
    return true;
}

/* For entering, in alive.flee.recover. */
NPC_ROUTINE(npcc_routine32_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_kept(at, 3)) goto npc_l6;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine31_ai_guard(at.think, 0);
npc_l3:
    npc_do_enter(at, 5);
    npc_do_set_timer(at, 0, NPC_CONSTANT(24));
    return true;
npc_l6:
    return true;
}

/* For `every` and `changed`, in alive.flee.recover. */
NPC_ROUTINE(npcc_routine33_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    int32_t npc_r0 = 0;
    if (!npc_do_if_due(at, 0)) goto npc_l5;
    npc_do_add_int(at, &npc_r0, NPC_IN_ROW(96), NPC_CONSTANT(60));
    npc_do_store(at, &npc_r0, 0, 16777267);
    npc_do_repeat_timer(at, 0, NPC_CONSTANT(24), 0);
    return true;
npc_l5:
    return true;
}

/* For entering, in alive.combat. */
NPC_ROUTINE(npcc_routine34_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_kept(at, 2)) goto npc_l5;
    npc_do_enter(at, 6);
    npc_do_argument(at, NPC_CONSTANT(64), 10, 0);
    npc_do_action(at, 0, 16777272);
    return true;
npc_l5:
    return true;
}

/* For the schedule, in alive.flee.escape. */
NPC_ROUTINE(npcc_routine35_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    return npc_do_stand(at, 0);
}

/* For the schedule, in alive.combat.reload.take_cover. */
NPC_ROUTINE(npcc_routine36_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (npc_do_if_entry_below(at, 1)) goto npc_l4;
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 2);
npc_l4:
    return npc_do_stand(at, 1);
}

/* For the schedule, in alive.combat.reload.swap_magazine. */
NPC_ROUTINE(npcc_routine37_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l5;
    npc_do_argument(at, NPC_CONSTANT(76), 10, 0);
    npc_do_action(at, 0, 16777286);
    if (npc_do_wait(at, NPC_CONSTANT(88))) goto npc_l5;
    return npc_do_stand(at, 3);
npc_l5:
    npc_do_store(at, NPC_CONSTANT(4), 1, 16777288);
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine38_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    int32_t npc_r0 = 0;
    if (!npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 4);
npc_l2:
    npc_do_subtract_int(at, &npc_r0, NPC_IN_ROW(100), NPC_CONSTANT(96));
    npc_do_store(at, &npc_r0, 1, 16777295);
    return npc_do_done(at);
}

/* For a task's arguments, in alive.flee.escape. */
NPC_ROUTINE(npcc_routine39_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    npc_do_clear(at, NPC_REGISTER(16), 20);
    (void)npc_do_put(at, NPC_REGISTER(16), NPC_IN_ROW(104), 11);
    (void)npc_do_put(at, NPC_REGISTER(28), NPC_CONSTANT(100), 12);
    return npc_do_give(at, NPC_REGISTER(16), 0);
}

/* For a task's arguments, in alive.combat.reload.take_cover. */
NPC_ROUTINE(npcc_routine40_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    npc_do_clear(at, NPC_REGISTER(32), 21);
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(32), NPC_IN_ROW(120), 15);
    return npc_do_give(at, NPC_REGISTER(32), 1);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.combat.reload.take_cover. */
NPC_ROUTINE(npcc_routine41_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    npc_do_clear(at, NPC_REGISTER(16), 20);
    if (!npc_do_if_true(at, NPC_IN_ROW(148), 0)) goto npc_l5;
    (void)npc_do_put(at, NPC_REGISTER(16), NPC_IN_ROW(136), 11);
    (void)npc_do_put(at, NPC_REGISTER(28), NPC_CONSTANT(104), 12);
    return npc_do_give(at, NPC_REGISTER(16), 2);
npc_l5:
    return false;
}

/* For a task's arguments, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine42_ai_guard) {
    NPC_ROUTINE_OF(ai_guard);
    npc_do_clear(at, NPC_REGISTER(40), 22);
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(40), NPC_IN_ROW(120), 17);
    return npc_do_give(at, NPC_REGISTER(40), 3);
npc_l4:
    return false;
}

static const npc_native npcc_natives_ai_guard[53] = {
    NULL,
    [11] = npcc_routine11_ai_guard,
    [12] = npcc_routine12_ai_guard,
    [13] = npcc_routine13_ai_guard,
    [14] = npcc_routine14_ai_guard,
    [15] = npcc_routine15_ai_guard,
    [30] = npcc_routine30_ai_guard,
    [31] = npcc_routine31_ai_guard,
    [32] = npcc_routine32_ai_guard,
    [33] = npcc_routine33_ai_guard,
    [34] = npcc_routine34_ai_guard,
    [35] = npcc_routine35_ai_guard,
    [36] = npcc_routine36_ai_guard,
    [37] = npcc_routine37_ai_guard,
    [38] = npcc_routine38_ai_guard,
    [39] = npcc_routine39_ai_guard,
    [40] = npcc_routine40_ai_guard,
    [41] = npcc_routine41_ai_guard,
    [42] = npcc_routine42_ai_guard,
};

/* dead */
NPC_LEAF_THINK(npcc_think0_ai_guard, ai_guard, 0, npcc_routine23_ai_guard)

/* alive.flee.escape */
NPC_LEAF_THINK(npcc_think1_ai_guard, ai_guard, 1, npcc_routine24_ai_guard)

/* alive.flee.recover */
NPC_LEAF_THINK(npcc_think2_ai_guard, ai_guard, 2, npcc_routine25_ai_guard)

/* alive.combat.reload.take_cover */
NPC_LEAF_THINK(npcc_think3_ai_guard, ai_guard, 3, npcc_routine26_ai_guard)

/* alive.combat.reload.swap_magazine */
NPC_LEAF_THINK(npcc_think4_ai_guard, ai_guard, 4, npcc_routine27_ai_guard)

/* alive.combat.attack */
NPC_LEAF_THINK(npcc_think5_ai_guard, ai_guard, 5, npcc_routine28_ai_guard)

/* alive.calm */
NPC_LEAF_THINK(npcc_think6_ai_guard, ai_guard, 6, npcc_routine29_ai_guard)

static const npc_native_leaf npcc_native_leaves_ai_guard[7] = {
    [0] = {npcc_think0_ai_guard, NULL},
    [1] = {npcc_think1_ai_guard, NULL},
    [2] = {npcc_think2_ai_guard, NULL},
    [3] = {npcc_think3_ai_guard, NULL},
    [4] = {npcc_think4_ai_guard, NULL},
    [5] = {npcc_think5_ai_guard, NULL},
    [6] = {npcc_think6_ai_guard, NULL},
};

NPC_NATIVES_END
#endif

const npc_behavior ai_guard = {
    .table_version = 2,
    .head = {.name = 6, .keys = {{0, 5}, 56}, .registers = {{23, 7}, 56}, .task_slots = 1,
     .parts = {{96, 56}, {152, 8}, {160, 24}, {184, 0}, {184, 0}, {184, 0}, {184, 0}, {184, 24}, {208, 32}, {240, 8}}},
    .text = (const char *)&npcc_text_ai_guard,
    .lists = npcc_lists_ai_guard,
    .constants = npcc_constants_ai_guard,
    .spans = npcc_spans_ai_guard,
    .fields = npcc_fields_ai_guard,
    .records = npcc_records_ai_guard,
    .signals = npcc_signals_ai_guard,
    .senses = npcc_senses_ai_guard,
    .callees = npcc_callees_ai_guard,
    .tests = npcc_tests_ai_guard,
    .nodes = npcc_nodes_ai_guard,
    .triggers = npcc_triggers_ai_guard,
    .candidates = npcc_candidates_ai_guard,
    .timers = npcc_timers_ai_guard,
    .uses = npcc_uses_ai_guard,
    .steps = npcc_steps_ai_guard,
    .states = npcc_states_ai_guard,
    .leaves = npcc_leaves_ai_guard,
    .layers = npcc_layers_ai_guard,
    .routines = npcc_routines_ai_guard,
    .code = npcc_code_ai_guard,
    .text_count = 710,
    .list_count = 43,
    .constant_count = 27,
    .span_count = 19,
    .field_count = 30,
    .record_count = 3,
    .signal_count = 1,
    .sense_count = 1,
    .callee_count = 5,
    .test_count = 6,
    .node_count = 12,
    .trigger_count = 7,
    .candidate_count = 7,
    .timer_count = 1,
    .use_count = 5,
    .step_count = 5,
    .state_count = 12,
    .leaf_count = 7,
    .layer_count = 1,
    .routine_count = 53,
    .code_count = 501,
#if NPC_NATIVE
    .natives = npcc_natives_ai_guard,
    .native_leaves = npcc_native_leaves_ai_guard,
#endif
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_guard,
        .states = npcc_debugstates_ai_guard,
        .nodes = npcc_debugnodes_ai_guard,
        .candidates = npcc_debugcandidates_ai_guard,
        .docs = npcc_debugdocs_ai_guard,
        .text_count = 486,
        .state_count = 12,
        .node_count = 12,
        .candidate_count = 7,
        .doc_count = 7,
    },
#endif
};
