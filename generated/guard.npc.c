/* The tables of guard.npc. Written by npcc; edits here will be lost. */

#include "guard.npc.h"

/* ---- behavior guard ---- */

static const char npcc_text_ai_guard[] =
    /* 0 */ "\0"
    /* 1 */ "guard\0"
    /* 7 */ "health\0"
    /* 14 */ "ammo\0"
    /* 19 */ "post\0"
    /* 24 */ "enemy\0"
    /* 30 */ "cover\0"
    /* 36 */ "dead\0"
    /* 41 */ "alive\0"
    /* 47 */ "damaged\0"
    /* 55 */ "(amount: int)\0"
    /* 69 */ "amount\0"
    /* 76 */ "sight\0"
    /* 82 */ "()\0"
    /* 85 */ "subject\0"
    /* 93 */ "confidence\0"
    /* 104 */ "flee\0"
    /* 109 */ "alive.flee\0"
    /* 120 */ "Falling back!\0"
    /* 134 */ "bark\0"
    /* 139 */ "(line: string)\0"
    /* 154 */ "line\0"
    /* 159 */ "escape\0"
    /* 166 */ "alive.flee.escape\0"
    /* 184 */ "move_to\0"
    /* 192 */ "(goal: vec3, speed: float)\0"
    /* 219 */ "goal\0"
    /* 224 */ "speed\0"
    /* 230 */ "recover\0"
    /* 238 */ "alive.flee.recover\0"
    /* 257 */ "combat\0"
    /* 264 */ "alive.combat\0"
    /* 277 */ "Contact!\0"
    /* 286 */ "reload\0"
    /* 293 */ "alive.combat.reload\0"
    /* 313 */ "take_cover\0"
    /* 324 */ "alive.combat.reload.take_cover\0"
    /* 355 */ "find_cover\0"
    /* 366 */ "(from: entity, out spot: vec3)\0"
    /* 397 */ "from\0"
    /* 402 */ "spot\0"
    /* 407 */ "swap_magazine\0"
    /* 421 */ "alive.combat.reload.swap_magazine\0"
    /* 455 */ "Reloading!\0"
    /* 466 */ "attack\0"
    /* 473 */ "alive.combat.attack\0"
    /* 493 */ "shoot\0"
    /* 499 */ "(target: entity) { aimed: duration }\0"
    /* 536 */ "target\0"
    /* 543 */ "aimed\0"
    /* 549 */ "calm\0"
    /* 554 */ "alive.calm\0"
    /* 565 */ "patrol\0"
    /* 572 */ "() { waypoint: int }\0"
    /* 593 */ "waypoint";

static const uint32_t npcc_lists_ai_guard[] = {
    /* 0 */ 5, 0, 1, 6, 23, 24, 0, 2, 3, 4,
    /* 10 */ 25, 26, 0, 2, 3, 5, 32, 33, 34, 0,
    /* 20 */ 2, 6, 7, 8, 35, 4, 36, 37, 0, 2,
    /* 30 */ 6, 7, 9, 38, 40, 0, 2, 6, 10, 41,
    /* 40 */ 0, 2, 11, 4,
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
    {.name = 7, .type = NPC_TYPE_INT, .initial = 1},
    /* 1: ammo */
    {.name = 14, .type = NPC_TYPE_INT, .offset = 4, .initial = 2},
    /* 2: post */
    {.name = 19, .type = NPC_TYPE_VEC3, .offset = 8, .initial = 3},
    /* 3: enemy */
    {.name = 24, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .offset = 24},
    /* 4: cover */
    {.name = 30, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 40},
    /* 5: amount */
    {.name = 69, .type = NPC_TYPE_INT},
    /* 6: subject */
    {.name = 85, .type = NPC_TYPE_ENTITY},
    /* 7: confidence */
    {.name = 93, .type = NPC_TYPE_FLOAT, .offset = 8},
    /* 8: line */
    {.name = 154, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 9: goal */
    {.name = 219, .type = NPC_TYPE_VEC3},
    /* 10: speed */
    {.name = 224, .type = NPC_TYPE_FLOAT, .offset = 12, .initial = 27},
    /* 11: from */
    {.name = 397, .type = NPC_TYPE_ENTITY},
    /* 12: spot */
    {.name = 402, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT},
    /* 13: target */
    {.name = 536, .type = NPC_TYPE_ENTITY},
    /* 14: aimed */
    {.name = 543, .type = NPC_TYPE_DURATION},
    /* 15: waypoint */
    {.name = 593, .type = NPC_TYPE_INT},
};

static const npc_signal_row npcc_signals_ai_guard[] = {
    /* 0: damaged */
    {.name = 47, .signature = 55, .payload = {{5, 1}, 8}},
};

static const npc_signal_row npcc_senses_ai_guard[] = {
    /* 0: sight */
    {.name = 76, .signature = 82, .payload = {{6, 2}, 16}},
};

static const npc_callee_row npcc_callees_ai_guard[] = {
    /* 0: bark */
    {.kind = NPC_ACTION, .name = 134, .signature = 139, .args = {{8, 1}, 0}},
    /* 1: move_to */
    {.kind = NPC_TASK, .name = 184, .signature = 192, .args = {{9, 2}, 16}},
    /* 2: find_cover */
    {.kind = NPC_TASK, .name = 355, .signature = 366, .args = {{11, 1}, 8}, .state = {{12, 1}, 16}},
    /* 3: shoot */
    {.kind = NPC_TASK, .name = 493, .signature = 499, .args = {{13, 1}, 8}, .state = {{14, 1}, 8}},
    /* 4: patrol */
    {.kind = NPC_TASK, .name = 565, .signature = 572, .state = {{15, 1}, 8}},
};

static const npc_node_row npcc_nodes_ai_guard[] = {
    /* 0 */ {.op = NPC_OP_CONST, .depth = 1, .cost = 1},
    /* 1 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 100, .depth = 1, .cost = 1},
    /* 2 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 6, .depth = 1, .cost = 1},
    /* 3 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_VEC3, .depth = 1, .cost = 1},
    /* 4 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .depth = 1, .cost = 1},
    /* 5: health <= 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .b = 0x80000000, .depth = 1, .cost = 1},
    /* 6: health > 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .b = 1, .c = 0x7fffffff, .depth = 1, .cost = 1},
    /* 7 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .depth = 1, .cost = 1},
    /* 8: it.amount */
    {.op = NPC_OP_IT, .type = NPC_TYPE_INT, .a = 5, .depth = 1, .cost = 1},
    /* 9: health -= it.amount */
    {.op = NPC_OP_SUBTRACT, .type = NPC_TYPE_INT, .a = 7, .b = 8, .depth = 2, .cost = 3},
    /* 10 */ {.op = NPC_OP_CONST, .depth = 1, .cost = 1},
    /* 11: enemy == none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 32, .key = 3, .depth = 1, .cost = 1},
    /* 12: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 6, .depth = 1, .cost = 1},
    /* 13: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 6, .depth = 1, .cost = 1},
    /* 14 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 3, .depth = 1, .cost = 1},
    /* 15: it.subject == enemy */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 13, .b = 14, .depth = 2, .cost = 3},
    /* 16: strongest(sight).subject */
    {.op = NPC_OP_STRONGEST, .type = NPC_TYPE_ENTITY, .b = 6, .depth = 1, .cost = 1},
    /* 17 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 35, .depth = 1, .cost = 1},
    /* 18: health < flee_health */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .b = 0x80000000, .c = 34, .depth = 1, .cost = 1},
    /* 19: active(flee) */
    {.op = NPC_OP_ACTIVE, .type = NPC_TYPE_BOOL, .a = 3, .depth = 1, .cost = 1},
    /* 20 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 80, .depth = 1, .cost = 1},
    /* 21: health < rested_health */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .b = 0x80000000, .c = 79, .depth = 1, .cost = 1},
    /* 22: (active(flee) && health < rested_health) */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 19, .b = 21, .depth = 2, .cost = 3},
    /* 23: health < flee_health || (active(flee) && health < rested_health) */
    {.op = NPC_OP_OR, .type = NPC_TYPE_BOOL, .a = 18, .b = 22, .depth = 3, .cost = 5},
    /* 24 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 120, .depth = 1, .cost = 1},
    /* 25 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 2, .depth = 1, .cost = 1},
    /* 26 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40a00000, .depth = 1, .cost = 1},
    /* 27 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x3fc00000, .depth = 1, .cost = 1},
    /* 28 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x3b9aca00, .depth = 1, .cost = 1},
    /* 29 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .depth = 1, .cost = 1},
    /* 30 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 10, .depth = 1, .cost = 1},
    /* 31: health += 10 */
    {.op = NPC_OP_ADD, .type = NPC_TYPE_INT, .a = 29, .b = 30, .depth = 2, .cost = 3},
    /* 32: enemy != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 32, .b = 1, .key = 3, .depth = 1, .cost = 1},
    /* 33 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 277, .depth = 1, .cost = 1},
    /* 34: ammo == 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .a = 4, .key = 1, .depth = 1, .cost = 1},
    /* 35 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 3, .depth = 1, .cost = 1},
    /* 36 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 4, .depth = 1, .cost = 1},
    /* 37 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40800000, .depth = 1, .cost = 1},
    /* 38 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 455, .depth = 1, .cost = 1},
    /* 39 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x59682f00, .depth = 1, .cost = 1},
    /* 40: ammo > 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .a = 4, .b = 1, .c = 0x7fffffff, .key = 1, .depth = 1, .cost = 1},
    /* 41 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 3, .depth = 1, .cost = 1},
    /* 42 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 1, .depth = 1, .cost = 1},
    /* 43 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 1, .depth = 1, .cost = 1},
    /* 44: ammo -= 1 */
    {.op = NPC_OP_SUBTRACT, .type = NPC_TYPE_INT, .a = 42, .b = 43, .depth = 2, .cost = 3},
};

static const npc_code_row npcc_code_ai_guard[] = {
    /* 0 */ {.op = NPC_DO_END},
    /* 1 */ {.op = NPC_DO_ASSIGN, .b = 9, .line = 38},
    /* 2 */ {.op = NPC_DO_END},
    /* 3 */ {.op = NPC_DO_ASSIGN, .a = 3, .b = 12, .line = 39},
    /* 4 */ {.op = NPC_DO_END},
    /* 5 */ {.op = NPC_DO_ASSIGN, .a = 3, .b = 16, .line = 40},
    /* 6 */ {.op = NPC_DO_END},
    /* 7 */ {.op = NPC_DO_ACTION, .b = 5, .line = 45},
    /* 8 */ {.op = NPC_DO_END},
    /* 9 */ {.op = NPC_DO_TASK, .line = 48},
    /* 10 */ {.op = NPC_DO_END},
    /* 11 */ {.op = NPC_DO_ASSIGN, .b = 31, .line = 51},
    /* 12 */ {.op = NPC_DO_END},
    /* 13 */ {.op = NPC_DO_ACTION, .b = 17, .line = 56},
    /* 14 */ {.op = NPC_DO_END},
    /* 15 */ {.op = NPC_DO_TASK, .a = 1, .line = 63},
    /* 16 */ {.op = NPC_DO_TASK, .a = 2, .line = 64},
    /* 17 */ {.op = NPC_DO_END},
    /* 18 */ {.op = NPC_DO_ACTION, .b = 33, .line = 70},
    /* 19 */ {.op = NPC_DO_WAIT, .a = 39, .line = 71},
    /* 20 */ {.op = NPC_DO_ASSIGN, .a = 1, .b = 2, .line = 72},
    /* 21 */ {.op = NPC_DO_END},
    /* 22 */ {.op = NPC_DO_TASK, .a = 3, .line = 79},
    /* 23 */ {.op = NPC_DO_ASSIGN, .a = 1, .b = 44, .line = 79},
    /* 24 */ {.op = NPC_DO_END},
};

static const npc_trigger_row npcc_triggers_ai_guard[] = {
    /* 0 */ {.event = NPC_ON_SIGNAL},
    /* 1 */ {.event = NPC_ON_PERCEPTION, .condition = 11},
    /* 2 */ {.event = NPC_ON_FORGOTTEN, .condition = 15},
    /* 3 */ {.event = NPC_ON_DONE},
    /* 4 */ {.event = NPC_ON_DONE},
    /* 5 */ {.event = NPC_ON_FAILED},
    /* 6 */ {.event = NPC_ON_DONE},
};

static const npc_handler_row npcc_handlers_ai_guard[] = {
    /* 0 */ {.triggers = {0, 1}, .block = 1},
    /* 1 */ {.triggers = {1, 1}, .block = 3},
    /* 2 */ {.triggers = {2, 1}, .block = 5},
};

static const npc_candidate_row npcc_candidates_ai_guard[] = {
    /* 0: in (the root): select first reactive */
    {.cues = 0x9, .kind = NPC_CANDIDATE_BETTER_CHILD, .aim = NPC_AIM_CHOOSE, .line = 32},
    /* 1: in (the root): select first reactive */
    {.cues = 0x9, .kind = NPC_CANDIDATE_LAPSED_CHILD, .aim = NPC_AIM_CHOOSE, .line = 32},
    /* 2: in alive: select first reactive */
    {.cues = 0x9, .kind = NPC_CANDIDATE_BETTER_CHILD, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2, .line = 41},
    /* 3: in alive: select first reactive */
    {.cues = 0x9, .kind = NPC_CANDIDATE_LAPSED_CHILD, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2, .line = 41},
    /* 4: in alive.flee.escape: on done -> recover */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 4, .triggers = {3, 1}, .target = 5, .line = 49},
    /* 5: in alive.combat.reload.take_cover: on done, failed -> swap_magazine */
    {.cues = 0x6, .kind = NPC_CANDIDATE_TRANSITION, .state = 8, .triggers = {4, 2}, .target = 9, .line = 66},
    /* 6: in alive.combat.reload.swap_magazine: on done -> combat.attack */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 9, .triggers = {6, 1}, .target = 10, .line = 74},
};

static const npc_timer_row npcc_timers_ai_guard[] = {
    /* 0 */ {.every = 1, .duration = 28, .block = 11, .fingerprint = 0x54ae60c5},
};

static const npc_use_row npcc_uses_ai_guard[] = {
    /* 0: move_to */
    {.callee = 1, .state = 4, .flags = NPC_USE_STEP, .label = 184, .arguments = 10, .fingerprint = 0x77c74b0e,
     .line = 48},
    /* 1: find_cover */
    {.callee = 2, .state = 8, .flags = NPC_USE_STEP, .label = 355, .arguments = 24, .outputs = 25,
     .fingerprint = 0xd02f1d50, .line = 63},
    /* 2: move_to */
    {.callee = 1, .state = 8, .flags = NPC_USE_STEP, .label = 184, .arguments = 26, .fingerprint = 0xb5433,
     .line = 64},
    /* 3: shoot */
    {.callee = 3, .state = 10, .flags = NPC_USE_STEP, .label = 493, .arguments = 39, .fingerprint = 0x5018f4f4,
     .line = 79},
    /* 4: patrol */
    {.callee = 4, .state = 11, .label = 565, .fingerprint = 0x14f6572c, .line = 83},
};

static const npc_state_row npcc_states_ai_guard[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 12, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE,
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x11c9dc5, .name = 1},
    /* 1: dead */
    {.end = 2, .depth = 1, .flags = NPC_STATE_GATED, .whens = {0, 1}, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = NPC_NO_INDEX, .id = 0x35df2b27, .name = 36, .path = 36},
    /* 2: alive */
    {.end = 12, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE | NPC_STATE_GATED, .whens = {3, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .handlers = {0, 3}, .id = 0x5b55aa06, .name = 41,
     .path = 41},
    /* 3: alive.flee */
    {.parent = 2, .end = 6, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {4, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .on_enter = 7, .id = 0x4e5630a0, .name = 104,
     .path = 109},
    /* 4: alive.flee.escape */
    {.parent = 3, .end = 5, .depth = 3, .leaf = 1, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .id = 0x492211d, .name = 159, .path = 166},
    /* 5: alive.flee.recover */
    {.parent = 3, .end = 6, .depth = 3, .leaf = 2, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = NPC_NO_INDEX, .timers = {0, 1}, .id = 0xb2af23e, .name = 230, .path = 238},
    /* 6: alive.combat */
    {.parent = 2, .end = 11, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {16, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .on_enter = 13, .id = 0x1a744ea8, .name = 257,
     .path = 264},
    /* 7: alive.combat.reload */
    {.parent = 6, .end = 10, .depth = 3, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {18, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x6ba81977, .name = 286, .path = 293},
    /* 8: alive.combat.reload.take_cover */
    {.parent = 7, .end = 9, .depth = 4, .leaf = 3, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = 1, .id = 0x45e41bc0, .name = 313, .path = 324},
    /* 9: alive.combat.reload.swap_magazine */
    {.parent = 7, .end = 10, .depth = 4, .leaf = 4, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = NPC_NO_INDEX, .id = 0x41409517, .name = 407, .path = 421},
    /* 10: alive.combat.attack */
    {.parent = 6, .end = 11, .depth = 3, .leaf = 5, .flags = NPC_STATE_GATED, .whens = {34, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = 2, .id = 0x2970f83e, .name = 466, .path = 473},
    /* 11: alive.calm */
    {.parent = 2, .end = 12, .depth = 2, .leaf = 6, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = 3, .runs = {4, 1}, .id = 0x2980986b, .name = 549, .path = 554},
};

static const npc_leaf_row npcc_leaves_ai_guard[] = {
    /* 0: dead */
    {.state = 1, .path = 1, .spans = {0, 1}, .candidate_cues = 0x9, .wait_slot = NPC_NO_INDEX},
    /* 1: alive.flee.escape */
    {.state = 4, .path = 6, .spans = {4, 5}, .candidate_cues = 0xb, .handler_cues = 0x4008010, .schedule = 9,
     .wait_slot = NPC_NO_INDEX, .fingerprint = 0x3da72dc6},
    /* 2: alive.flee.recover */
    {.state = 5, .flags = NPC_LEAF_EVERY, .path = 12, .spans = {1, 3}, .candidate_cues = 0x9,
     .handler_cues = 0x4008010, .wait_slot = NPC_NO_INDEX},
    /* 3: alive.combat.reload.take_cover */
    {.state = 8, .path = 19, .spans = {9, 5}, .candidate_cues = 0xf, .handler_cues = 0x4008010, .schedule = 15,
     .wait_slot = NPC_NO_INDEX, .fingerprint = 0xbe347af2},
    /* 4: alive.combat.reload.swap_magazine */
    {.state = 9, .path = 28, .spans = {14, 5}, .candidate_cues = 0xb, .handler_cues = 0x4008010, .schedule = 18,
     .fingerprint = 0xe3948cbc},
    /* 5: alive.combat.attack */
    {.state = 10, .path = 35, .spans = {1, 3}, .candidate_cues = 0x9, .handler_cues = 0x4008010, .schedule = 22,
     .wait_slot = NPC_NO_INDEX, .fingerprint = 0x39dac9ac},
    /* 6: alive.calm */
    {.state = 11, .path = 40, .runs = {43, 1}, .spans = {1, 3}, .candidate_cues = 0x9, .handler_cues = 0x4008010,
     .wait_slot = NPC_NO_INDEX},
};

#ifndef NPC_NO_DEBUG

static const char npcc_debugtext_ai_guard[] =
    /* 0 */ "\0"
    /* 1 */ "Where the guard recovers.\0"
    /* 27 */ "guard.npc\0"
    /* 37 */ "select first reactive\0"
    /* 59 */ "health <= 0\0"
    /* 71 */ "health > 0\0"
    /* 82 */ "it.amount\0"
    /* 92 */ "health -= it.amount\0"
    /* 112 */ "enemy == none\0"
    /* 126 */ "it.subject\0"
    /* 137 */ "it.subject == enemy\0"
    /* 157 */ "strongest(sight).subject\0"
    /* 182 */ "health < flee_health\0"
    /* 203 */ "active(flee)\0"
    /* 216 */ "health < rested_health\0"
    /* 239 */ "(active(flee) && health < rested_health)\0"
    /* 280 */ "health < flee_health || (active(flee) && health < rested_health)\0"
    /* 345 */ "on done -> recover\0"
    /* 364 */ "Succeeds on arrival. The speed is in metres a second.\0"
    /* 418 */ "health += 10\0"
    /* 431 */ "enemy != none\0"
    /* 445 */ "ammo == 0\0"
    /* 455 */ "on done, failed -> swap_magazine\0"
    /* 488 */ "Finds a place that `from` cannot see, or fails.\0"
    /* 536 */ "on done -> combat.attack\0"
    /* 561 */ "ammo > 0\0"
    /* 570 */ "Aims and fires once. Fails if the target is gone.\0"
    /* 620 */ "ammo -= 1\0"
    /* 630 */ "Walks the guard's round, until it is stopped.\0"
    /* 676 */ "An enemy in view.";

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
    /* 1 */ {0},
    /* 2 */ {0},
    /* 3 */ {0},
    /* 4 */ {0},
    /* 5 */ {.file = 27, .line = 34, .text = 59},
    /* 6 */ {.file = 27, .line = 37, .text = 71},
    /* 7 */ {.file = 27, .line = 38},
    /* 8 */ {.file = 27, .line = 38, .text = 82},
    /* 9 */ {.file = 27, .line = 38, .text = 92},
    /* 10 */ {0},
    /* 11 */ {.file = 27, .line = 39, .text = 112},
    /* 12 */ {.file = 27, .line = 39, .text = 126},
    /* 13 */ {.file = 27, .line = 40, .text = 126},
    /* 14 */ {.file = 27, .line = 40},
    /* 15 */ {.file = 27, .line = 40, .text = 137},
    /* 16 */ {.file = 27, .line = 40, .text = 157},
    /* 17 */ {0},
    /* 18 */ {.file = 27, .line = 44, .text = 182},
    /* 19 */ {.file = 27, .line = 44, .text = 203},
    /* 20 */ {0},
    /* 21 */ {.file = 27, .line = 44, .text = 216},
    /* 22 */ {.file = 27, .line = 44, .text = 239},
    /* 23 */ {.file = 27, .line = 44, .text = 280},
    /* 24 */ {0},
    /* 25 */ {.file = 27, .line = 48},
    /* 26 */ {0},
    /* 27 */ {0},
    /* 28 */ {0},
    /* 29 */ {.file = 27, .line = 51},
    /* 30 */ {0},
    /* 31 */ {.file = 27, .line = 51, .text = 418},
    /* 32 */ {.file = 27, .line = 55, .text = 431},
    /* 33 */ {0},
    /* 34 */ {.file = 27, .line = 59, .text = 445},
    /* 35 */ {.file = 27, .line = 63},
    /* 36 */ {.file = 27, .line = 64},
    /* 37 */ {0},
    /* 38 */ {0},
    /* 39 */ {0},
    /* 40 */ {.file = 27, .line = 78, .text = 561},
    /* 41 */ {.file = 27, .line = 79},
    /* 42 */ {.file = 27, .line = 79},
    /* 43 */ {0},
    /* 44 */ {.file = 27, .line = 79, .text = 620},
};

static const npc_source_row npcc_debugcandidates_ai_guard[] = {
    /* 0 */ {.file = 27, .line = 32, .text = 37},
    /* 1 */ {.file = 27, .line = 32, .text = 37},
    /* 2 */ {.file = 27, .line = 41, .text = 37},
    /* 3 */ {.file = 27, .line = 41, .text = 37},
    /* 4 */ {.file = 27, .line = 49, .text = 345},
    /* 5 */ {.file = 27, .line = 66, .text = 455},
    /* 6 */ {.file = 27, .line = 74, .text = 536},
};

static const npc_doc_row npcc_debugdocs_ai_guard[] = {
    /* 0 */ {.row = 2, .text = 1},
    /* 1 */ {.subject = 4, .text = 676},
    /* 2 */ {.subject = 5, .row = 1, .text = 364},
    /* 3 */ {.subject = 5, .row = 2, .text = 488},
    /* 4 */ {.subject = 5, .row = 3, .text = 570},
    /* 5 */ {.subject = 5, .row = 4, .text = 630},
};

#endif

const npc_behavior ai_guard = {
    .table_version = 2,
    .head = {.name = 1, .keys = {{0, 5}, 56}, .task_slots = 1, .task_bytes = 24, .timer_slots = 1, .delay_slots = 4},
    .text = (const char *)&npcc_text_ai_guard,
    .lists = npcc_lists_ai_guard,
    .spans = npcc_spans_ai_guard,
    .fields = npcc_fields_ai_guard,
    .signals = npcc_signals_ai_guard,
    .senses = npcc_senses_ai_guard,
    .callees = npcc_callees_ai_guard,
    .nodes = npcc_nodes_ai_guard,
    .code = npcc_code_ai_guard,
    .triggers = npcc_triggers_ai_guard,
    .handlers = npcc_handlers_ai_guard,
    .candidates = npcc_candidates_ai_guard,
    .timers = npcc_timers_ai_guard,
    .uses = npcc_uses_ai_guard,
    .states = npcc_states_ai_guard,
    .leaves = npcc_leaves_ai_guard,
    .text_count = 602,
    .list_count = 44,
    .span_count = 19,
    .field_count = 16,
    .signal_count = 1,
    .sense_count = 1,
    .callee_count = 5,
    .node_count = 45,
    .code_count = 25,
    .trigger_count = 7,
    .handler_count = 3,
    .candidate_count = 7,
    .timer_count = 1,
    .use_count = 5,
    .state_count = 12,
    .leaf_count = 7,
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_guard,
        .states = npcc_debugstates_ai_guard,
        .nodes = npcc_debugnodes_ai_guard,
        .candidates = npcc_debugcandidates_ai_guard,
        .docs = npcc_debugdocs_ai_guard,
        .text_count = 694,
        .state_count = 12,
        .node_count = 45,
        .candidate_count = 7,
        .doc_count = 6,
    },
#endif
};
