/* The tables of base_npc.npc. Written by npcc; edits here will be lost. */

#include "base_npc.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif

/* ---- behavior base_npc ---- */

static const char npcc_text_ai_base_npc[] =
    /* 0 */ "\0"
    /* 1 */ "none\0"
    /* 6 */ "base_npc\0"
    /* 15 */ "health\0"
    /* 22 */ "enemy\0"
    /* 28 */ "enemy_at\0"
    /* 37 */ "range\0"
    /* 43 */ "noise_at\0"
    /* 52 */ "grabbed_by\0"
    /* 63 */ "dead\0"
    /* 68 */ "health <= 0\0"
    /* 80 */ "play\0"
    /* 85 */ "(animation: string[63])\0"
    /* 109 */ "animation\0"
    /* 119 */ "alive\0"
    /* 125 */ "health >= 1\0"
    /* 137 */ "sight\0"
    /* 143 */ "(position: vec3)\0"
    /* 160 */ "subject\0"
    /* 168 */ "confidence\0"
    /* 179 */ "position\0"
    /* 188 */ "is_enemy\0"
    /* 197 */ "(subject: entity): bool\0"
    /* 221 */ "answer\0"
    /* 228 */ "range_to\0"
    /* 237 */ "(position: vec3): float\0"
    /* 261 */ "sound\0"
    /* 267 */ "(position: vec3, kind: string[31])\0"
    /* 302 */ "kind\0"
    /* 307 */ "wounded\0"
    /* 315 */ "(amount: int, from: vec3?)\0"
    /* 342 */ "amount\0"
    /* 349 */ "from\0"
    /* 354 */ "anim_event\0"
    /* 365 */ "(name: string[63], option: string[63])\0"
    /* 404 */ "name\0"
    /* 409 */ "option\0"
    /* 416 */ "emit\0"
    /* 421 */ "(effect: string, at: string)\0"
    /* 450 */ "effect\0"
    /* 457 */ "at\0"
    /* 460 */ "interaction\0"
    /* 472 */ "(from: entity, name: string[63])\0"
    /* 505 */ "true\0"
    /* 510 */ "(it.name == \"grab\") && true\0"
    /* 538 */ "accept\0"
    /* 545 */ "(from: entity)\0"
    /* 560 */ "grabbed\0"
    /* 568 */ "alive.grabbed\0"
    /* 582 */ "(it.name == \"release\") && (it.from == grabbed_by)\0"
    /* 632 */ "3s\0"
    /* 635 */ "combat\0"
    /* 642 */ "alive.combat\0"
    /* 655 */ "enemy != none\0"
    /* 669 */ "track_enemy\0"
    /* 681 */ "()\0"
    /* 684 */ "say\0"
    /* 688 */ "(line: string)\0"
    /* 703 */ "line\0"
    /* 708 */ "0s\0"
    /* 711 */ "stand_off\0"
    /* 721 */ "alive.combat.stand_off\0"
    /* 744 */ "remembers(sight, enemy)\0"
    /* 768 */ "(enemy != none) && remembers(sight, enemy)\0"
    /* 811 */ "!((enemy != none) && remembers(sight, enemy))\0"
    /* 857 */ "give_up\0"
    /* 865 */ "alive.combat.give_up\0"
    /* 886 */ "alert\0"
    /* 892 */ "alive.alert\0"
    /* 904 */ "active(alive.combat)\0"
    /* 925 */ "(noise_at != none) && !active(alive.combat)\0"
    /* 969 */ "investigate\0"
    /* 981 */ "alive.alert.investigate\0"
    /* 1005 */ "move_to\0"
    /* 1013 */ "(goal: vec3, speed: float, within: float)\0"
    /* 1055 */ "goal\0"
    /* 1060 */ "speed\0"
    /* 1066 */ "within\0"
    /* 1073 */ "listen\0"
    /* 1080 */ "alive.alert.listen\0"
    /* 1099 */ "idle\0"
    /* 1104 */ "alive.idle\0"
    /* 1115 */ "stand\0"
    /* 1121 */ "alive.idle.stand";

static const uint32_t npcc_lists_ai_base_npc[] = {
    /* 0 */ 1, 2, 0, 1, 1, 3, 4, 0, 2, 3,
    /* 10 */ 1, 8, 9, 8, 11, 12, 8, 11, 0, 2,
    /* 20 */ 4, 5, 2, 0, 2, 4, 6, 2, 14, 15,
    /* 30 */ 16, 0, 2, 7, 8, 0, 2, 7, 9, 0,
    /* 40 */ 2, 10, 11,
};

static const uint32_t npcc_constants_ai_base_npc[] = {
    /* 0 */ 100, 0, 0, 0xb2d05e00, 0, 0, 0, 0x3fc00000, 0x3e800000, 0x62617267,
    /* 10 */ 0, 0x656c6572, 6648673, 0x746f6f66, 0x70657473, 0, 0x746e6f43, 0x21746361, 0, 0x1dcd6500,
    /* 20 */ 0, 0x77359400, 0, 0xee6b2800, 0, 0xdcd65000, 1, 6646116, 0, 0,
    /* 30 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 40 */ 0, 0, 0, 0x75727473, 0x656c6767, 0, 0, 0, 0, 0,
    /* 50 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x40000000,
    /* 60 */ 0x6b6f6f6c, 0x6f72615f, 6581877, 0, 0, 0, 0, 0, 0, 0,
    /* 70 */ 0, 0, 0, 0, 0, 0, 0x67646966, 29797, 0, 0,
    /* 80 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 90 */ 0, 0, 1,
};

static const uint32_t npcc_references_ai_base_npc[] = {
    /* 0 */ 0,
};

static const npc_range npcc_spans_ai_base_npc[] = {
    /* 0 */ {.count = 2},
    /* 1 */ {.count = 5},
    /* 2 */ {.count = 4},
    /* 3 */ {.first = 5, .count = 2},
    /* 4 */ {.first = 4, .count = 1},
    /* 5 */ {.count = 4},
    /* 6 */ {.first = 7, .count = 1},
    /* 7 */ {.first = 4, .count = 1},
    /* 8 */ {.count = 4},
    /* 9 */ {.first = 8, .count = 1},
    /* 10 */ {.first = 4, .count = 1},
    /* 11 */ {.count = 4},
    /* 12 */ {.first = 9, .count = 1},
    /* 13 */ {.first = 4, .count = 1},
};

static const npc_field_row npcc_fields_ai_base_npc[] = {
    /* 0: health */
    {.name = 15, .type = NPC_TYPE_INT, .size = 4, .initial = 0x2, .tests = 0x1},
    /* 1: enemy */
    {.name = 22, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 8, .tests = 0x2},
    /* 2: enemy_at */
    {.name = 28, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 24},
    /* 3: range */
    {.name = 37, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 40, .initial = 0x402},
    /* 4: noise_at */
    {.name = 43, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 44, .tests = 0x4},
    /* 5: grabbed_by */
    {.name = 52, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 64},
    /* 6 */ {.type = NPC_TYPE_INT, .size = 4},
    /* 7: animation */
    {.name = 109, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 8: subject */
    {.name = 160, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 9: confidence */
    {.name = 168, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 10: position */
    {.name = 179, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 11: subject */
    {.name = 160, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 12: answer */
    {.name = 221, .type = NPC_TYPE_BOOL, .size = 1},
    /* 13: position */
    {.name = 179, .type = NPC_TYPE_VEC3, .size = 12},
    /* 14: answer */
    {.name = 221, .type = NPC_TYPE_FLOAT, .size = 4},
    /* 15: subject */
    {.name = 160, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 16: confidence */
    {.name = 168, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 17: position */
    {.name = 179, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 18: kind */
    {.name = 302, .type = NPC_TYPE_STRING, .extent = 31, .size = 32, .offset = 24},
    /* 19: amount */
    {.name = 342, .type = NPC_TYPE_INT, .size = 4},
    /* 20: from */
    {.name = 349, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 4, .initial = 0x1},
    /* 21: name */
    {.name = 404, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 22: option */
    {.name = 409, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 64, .initial = 0x802},
    /* 23: effect */
    {.name = 450, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 24: at */
    {.name = 457, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 25: from */
    {.name = 349, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 26: name */
    {.name = 404, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 8},
    /* 27: from */
    {.name = 349, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 28 */ {.type = NPC_TYPE_DURATION, .size = 8},
    /* 29 */ {.type = NPC_TYPE_ENTITY, .size = 8},
    /* 30: line */
    {.name = 703, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 31 */ {.type = NPC_TYPE_BOOL, .size = 1},
    /* 32 */ {.type = NPC_TYPE_VEC3, .size = 12},
    /* 33: goal */
    {.name = 1055, .type = NPC_TYPE_VEC3, .size = 12},
    /* 34: speed */
    {.name = 1060, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 12, .initial = 0x1c02},
    /* 35: within */
    {.name = 1066, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 16, .initial = 0x2002},
    /* 36 */ {.type = NPC_TYPE_FLOAT, .size = 4},
    /* 37 */ {.type = NPC_TYPE_RECORD, .size = 24},
    /* 38 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8},
    /* 39 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 8},
    /* 40 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 16},
    /* 41 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 20},
    /* 42 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_LOCAL, .size = 12, .offset = 24},
    /* 43 */ {.type = NPC_TYPE_BOOL, .flags = NPC_FIELD_LOCAL, .size = 1, .offset = 36},
    /* 44 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 40},
    /* 45 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 48},
    /* 46 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .size = 24, .offset = 56},
};

static const npc_record_row npcc_records_ai_base_npc[] = {
    /* 0 */ {.layout = {{33, 3}, 24}},
};

static const npc_signal_row npcc_signals_ai_base_npc[] = {
    /* 0: wounded */
    {.name = 307, .signature = 315, .payload = {{19, 2}, 24}},
    /* 1: anim_event */
    {.name = 354, .signature = 365, .payload = {{21, 2}, 128}},
    /* 2: interaction */
    {.name = 460, .signature = 472, .payload = {{25, 2}, 72}},
};

static const npc_signal_row npcc_senses_ai_base_npc[] = {
    /* 0: sight */
    {.name = 137, .signature = 143, .payload = {{8, 3}, 24}},
    /* 1: sound */
    {.name = 261, .signature = 267, .payload = {{15, 4}, 56}},
};

static const npc_callee_row npcc_callees_ai_base_npc[] = {
    /* 0: play */
    {.kind = NPC_TASK, .name = 80, .signature = 85, .args = {{7, 1}, 64}},
    /* 1: is_enemy */
    {.kind = NPC_QUERY, .name = 188, .signature = 197, .args = {{11, 1}, 0}, .state = {{12, 1}, 0}},
    /* 2: range_to */
    {.kind = NPC_QUERY, .name = 228, .signature = 237, .args = {{13, 1}, 0}, .state = {{14, 1}, 0}},
    /* 3: emit */
    {.kind = NPC_ACTION, .name = 416, .signature = 421, .args = {{23, 2}, 0}},
    /* 4: accept */
    {.kind = NPC_ACTION, .name = 538, .signature = 545, .args = {{27, 1}, 0}},
    /* 5: track_enemy */
    {.kind = NPC_TASK, .name = 669, .signature = 681},
    /* 6: say */
    {.kind = NPC_ACTION, .name = 684, .signature = 688, .args = {{30, 1}, 0}},
    /* 7: move_to */
    {.kind = NPC_TASK, .name = 1005, .signature = 1013, .args = {{33, 3}, 24}},
};

static const npc_test_row npcc_tests_ai_base_npc[] = {
    /* 0 */ {.low = 0x80000000, .width = 0x80000000},
    /* 1 */ {0},
    /* 2 */ {0},
};

static const npc_node_row npcc_nodes_ai_base_npc[] = {
    /* 0: none */
    {.text = 1, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 1: health */
    {.text = 15, .field = 6, .routine = 52},
    /* 2: health <= 0 */
    {.text = 68, .field = NPC_NO_INDEX, .routine = 53, .parts = {0, 1}},
    /* 3: health >= 1 */
    {.text = 125, .field = NPC_NO_INDEX, .routine = 54, .parts = {4, 1}},
    /* 4: true */
    {.text = 505, .field = NPC_NO_INDEX},
    /* 5: (it.name == "grab") && true */
    {.text = 510, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX, .parts = {6, 1}},
    /* 6: (it.name == "release") && (it.from == grabbed_by) */
    {.text = 582, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 7: 3s */
    {.text = 632, .field = 28, .constant = 0xc02},
    /* 8: enemy */
    {.text = 22, .field = 29, .routine = 55},
    /* 9: enemy != none */
    {.text = 655, .field = NPC_NO_INDEX, .routine = 56, .parts = {11, 1}},
    /* 10: 0s */
    {.text = 708, .field = 28, .constant = 0x1402},
    /* 11: remembers(sight, enemy) */
    {.text = 744, .field = 31, .routine = 57},
    /* 12: (enemy != none) && remembers(sight, enemy) */
    {.text = 768, .field = NPC_NO_INDEX, .routine = 58, .parts = {13, 2}},
    /* 13: !((enemy != none) && remembers(sight, enemy)) */
    {.text = 811, .field = NPC_NO_INDEX, .routine = 59, .parts = {16, 2}},
    /* 14: noise_at */
    {.text = 43, .field = 32, .routine = 60},
    /* 15: active(alive.combat) */
    {.text = 904, .field = 31, .routine = 61},
    /* 16: (noise_at != none) && !active(alive.combat) */
    {.text = 925, .field = NPC_NO_INDEX, .routine = 62, .parts = {28, 2}},
};

static const npc_trigger_row npcc_triggers_ai_base_npc[] = {
    /* 0 */ {.event = NPC_ON_PERCEPTION},
    /* 1 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 2 */ {.event = NPC_ON_SIGNAL},
    /* 3 */ {.event = NPC_ON_SIGNAL, .index = 1},
    /* 4 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 5},
    /* 5 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 6},
    /* 6 */ {.event = NPC_ON_AFTER},
    /* 7 */ {.event = NPC_ON_BECAME},
    /* 8 */ {.event = NPC_ON_BECAME, .index = 1},
    /* 9 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 10 */ {.event = NPC_ON_SIGNAL},
};

static const npc_candidate_row npcc_candidates_ai_base_npc[] = {
    /* 0: in (the root): select first reactive priority 100 */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .priority = 100, .aim = NPC_AIM_CHOOSE,
     .wins = 16, .line = 0x01000021},
    /* 1: in (the root): select first reactive priority 100 */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .priority = 100, .aim = NPC_AIM_CHOOSE,
     .wins = 17, .line = 0x01000021},
    /* 2: in alive: on interaction if it.name == "grab" && can_be_grabbed -> grabbed priority 10 */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 2, .priority = 10, .triggers = {4, 1},
     .trigger_mask = 0x4, .target = 3, .wins = 18, .block = 19, .line = 0x01000036},
    /* 3: in alive: select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 20, .line = 0x0100003b},
    /* 4: in alive: select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 21, .line = 0x0100003b},
    /* 5: in alive.grabbed: on interaction if it.name == "release" && it.from == grabbed_by -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 3, .triggers = {5, 1},
     .trigger_mask = 0x4, .aim = NPC_AIM_DONE, .target = 3, .wins = 22, .block = 23, .line = 0x01000041},
    /* 6: in alive.grabbed: after 3s -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 3, .triggers = {6, 1},
     .aim = NPC_AIM_DONE, .target = 3, .wins = 24, .line = 0x01000042},
    /* 7: in alive.combat.stand_off: interrupt !sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 5, .triggers = {7, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 25, .line = 0x01000053},
    /* 8: in alive.combat.give_up: interrupt sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 6, .triggers = {8, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 26, .line = 0x01000057},
    /* 9: in alive.alert.investigate: interrupt perception.sound, wounded */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 8, .triggers = {9, 2},
     .trigger_mask = 0x201, .aim = NPC_AIM_CHOOSE, .target = 7, .wins = 27, .line = 0x01000060},
};

static const npc_timer_row npcc_timers_ai_base_npc[] = {
    /* 0 */ {.at = 176, .duration = 7, .fingerprint = 0x267a563},
    /* 1 */ {.every = 1, .at = 176, .duration = 10, .fingerprint = 0x8fc1a151},
};

static const npc_latch_row npcc_latches_ai_base_npc[] = {
    /* 0 */ {.at = 208, .condition = 13, .fingerprint = 0xbd695a12},
    /* 1 */ {.at = 208, .condition = 12, .fingerprint = 0xa17b8774},
};

static const npc_use_row npcc_uses_ai_base_npc[] = {
    /* 0: play */
    {.state = 1, .flags = NPC_USE_STEP, .label = 80, .at = 216, .constant = 0x6c02, .fingerprint = 0x3928d7b7,
     .line = 0x01000025},
    /* 1: play */
    {.state = 3, .label = 80, .at = 216, .constant = 0xac02, .fingerprint = 0x1f575cee, .line = 0x01000040},
    /* 2: track_enemy */
    {.callee = 5, .state = 4, .label = 669, .at = 216, .fingerprint = 0x31ef3d82, .line = 0x0100004d},
    /* 3: move_to */
    {.callee = 7, .state = 8, .flags = NPC_USE_STEP, .label = 1005, .at = 216, .arguments = 51,
     .fingerprint = 0x7b0626e9, .line = 0x0100005f},
    /* 4: play */
    {.state = 8, .flags = NPC_USE_STEP, .label = 80, .at = 216, .constant = 0xf002, .fingerprint = 0xd302d4d3,
     .line = 0x0100005f},
    /* 5: play */
    {.state = 11, .flags = NPC_USE_STEP, .label = 80, .at = 216, .constant = 0x13002, .fingerprint = 0x8a5e518,
     .line = 0x01000069},
};

static const npc_step_row npcc_steps_ai_base_npc[] = {
    /* 0 */ {.kind = NPC_AT_TASK, .next = 1, .line = 0x01000025},
    /* 1 */ {.kind = NPC_AT_FOREVER, .line = 0x01000025},
    /* 2 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000052},
    /* 3 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000056},
    /* 4 */ {.kind = NPC_AT_TASK, .index = 3, .next = 1, .line = 0x0100005f},
    /* 5 */ {.kind = NPC_AT_TASK, .index = 4, .next = 2, .line = 0x0100005f},
    /* 6 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000063},
    /* 7 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000069},
    /* 8 */ {.kind = NPC_AT_TASK, .index = 5, .next = 2, .line = 0x01000069},
};

static const npc_state_row npcc_states_ai_base_npc[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 12, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .choose = 11, .again = 11,
     .id = 0x11c9dc5, .name = 6},
    /* 1: dead */
    {.end = 2, .depth = 1, .whens = {1, 1}, .rest_at = 280, .open = 1, .id = 0x35df2b27, .name = 63, .path = 63},
    /* 2: alive */
    {.end = 12, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .whens = {5, 1}, .open = 2,
     .choose = 10, .again = 12, .id = 0x5b55aa06, .name = 119, .path = 119},
    /* 3: alive.grabbed */
    {.parent = 2, .end = 4, .depth = 2, .leaf = 1, .flags = NPC_STATE_MANUAL | NPC_STATE_HOLD, .hold = 20,
     .rest_at = 288, .runs = {1, 1}, .timers = {0, 1}, .open = 3, .leave = 39, .enter = 38, .id = 0x7f410571,
     .name = 560, .path = 568},
    /* 4: alive.combat */
    {.parent = 2, .end = 7, .depth = 2, .leaf = NPC_NO_INDEX, .whens = {12, 1}, .rest_at = 296, .runs = {2, 1},
     .timers = {1, 1}, .open = 4, .choose = 9, .again = 13, .leave = 41, .enter = 40, .id = 0x1a744ea8, .name = 635,
     .path = 642},
    /* 5: alive.combat.stand_off */
    {.parent = 4, .end = 6, .depth = 3, .leaf = 2, .whens = {15, 1}, .first_slot = 1, .latches = {0, 1}, .open = 5,
     .leave = 41, .enter = 43, .id = 0x3d2d45b8, .name = 711, .path = 721},
    /* 6: alive.combat.give_up */
    {.parent = 4, .end = 7, .depth = 3, .leaf = 3, .first_slot = 1, .latches = {1, 1}, .open = 4, .leave = 41,
     .enter = 44, .id = 0x2e1cc961, .name = 857, .path = 865},
    /* 7: alive.alert */
    {.parent = 2, .end = 10, .depth = 2, .leaf = NPC_NO_INDEX, .whens = {30, 1}, .open = 6, .choose = 8, .again = 14,
     .id = 0x520afff6, .name = 886, .path = 892},
    /* 8: alive.alert.investigate */
    {.parent = 7, .end = 9, .depth = 3, .leaf = 4, .rest_at = 304, .open = 6, .id = 0x1c5b8e23, .name = 969,
     .path = 981},
    /* 9: alive.alert.listen */
    {.parent = 7, .end = 10, .depth = 3, .leaf = 5, .open = 6, .id = 0x272d8c53, .name = 1073, .path = 1080},
    /* 10: alive.idle */
    {.parent = 2, .end = 12, .depth = 2, .leaf = NPC_NO_INDEX, .open = 2, .choose = 7, .again = 15, .id = 0x1b9cf1ca,
     .name = 1099, .path = 1104},
    /* 11: alive.idle.stand */
    {.parent = 10, .end = 12, .depth = 3, .leaf = 6, .rest_at = 312, .open = 2, .id = 0x3414e52c, .name = 1115,
     .path = 1121},
};

static const npc_leaf_row npcc_leaves_ai_base_npc[] = {
    /* 0: dead */
    {.state = 1, .depth = 1, .path = 2, .slots = {0, 1}, .look = 30, .schedule = 45, .steps = {0, 2}, .spans = {0, 1},
     .fingerprint = 0x8ca6f57f},
    /* 1: alive.grabbed */
    {.state = 3, .depth = 2, .flags = NPC_LEAF_HOLD, .path = 7, .runs = {10, 1}, .slots = {0, 1},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 37, .look = 31, .spans = {2, 3}},
    /* 2: alive.combat.stand_off */
    {.state = 5, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 18, .runs = {22, 1}, .slots = {0, 1},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 37, .timers = 42, .look = 32, .schedule = 46,
     .steps = {2, 1}, .spans = {5, 3}, .fingerprint = 0x48cdb84d},
    /* 3: alive.combat.give_up */
    {.state = 6, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 23, .runs = {27, 1}, .slots = {0, 1},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 37, .timers = 42, .look = 33, .schedule = 47,
     .steps = {3, 1}, .spans = {8, 3}, .fingerprint = 0x40afbbf7},
    /* 4: alive.alert.investigate */
    {.state = 8, .depth = 3, .path = 31, .slots = {0, 1}, .candidate_mask = 0x205, .handler_mask = 0x303,
     .handle = 37, .look = 34, .schedule = 48, .steps = {4, 2}, .spans = {11, 3}, .fingerprint = 0xeaadaa5},
    /* 5: alive.alert.listen */
    {.state = 9, .depth = 3, .path = 35, .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 37, .look = 35,
     .schedule = 49, .steps = {6, 1}, .spans = {1, 1}, .fingerprint = 0xe6f68f37},
    /* 6: alive.idle.stand */
    {.state = 11, .depth = 3, .path = 39, .slots = {0, 1}, .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 37,
     .look = 36, .schedule = 50, .steps = {7, 2}, .spans = {1, 1}, .fingerprint = 0x4a9c099},
};

static const npc_layer_row npcc_layers_ai_base_npc[] = {
    /* 0: (the root) */
    {.slots = {0, 1}},
};

static const npc_routine_row npcc_routines_ai_base_npc[] = {
    /* 0 */ {.code = {0, 1}},
    /* 1 */ {.code = {1, 3}},
    /* 2 */ {.code = {4, 3}},
    /* 3 */ {.code = {7, 3}, .depth = 1},
    /* 4 */ {.code = {10, 4}, .depth = 1},
    /* 5 */ {.code = {14, 7}, .depth = 2},
    /* 6 */ {.code = {21, 5}, .depth = 1},
    /* 7 */ {.code = {26, 4}},
    /* 8 */ {.code = {30, 5}},
    /* 9 */ {.code = {35, 8}},
    /* 10 */ {.code = {43, 21}},
    /* 11 */ {.code = {64, 26}},
    /* 12 */ {.code = {90, 24}, .depth = 1},
    /* 13 */ {.code = {114, 13}, .depth = 2},
    /* 14 */ {.code = {127, 11}, .depth = 2},
    /* 15 */ {.code = {138, 7}, .depth = 2},
    /* 16 */ {.code = {145, 11}},
    /* 17 */ {.code = {156, 11}, .depth = 1},
    /* 18 */ {.code = {167, 15}, .texts = {0, 1}},
    /* 19 */ {.code = {182, 6}, .rank = 1},
    /* 20 */ {.code = {188, 29}},
    /* 21 */ {.code = {217, 12}, .depth = 2},
    /* 22 */ {.code = {229, 13}, .texts = {0, 1}},
    /* 23 */ {.code = {242, 4}, .rank = 1},
    /* 24 */ {.code = {246, 5}},
    /* 25 */ {.code = {251, 11}, .depth = 3},
    /* 26 */ {.code = {262, 11}, .depth = 3},
    /* 27 */ {.code = {273, 8}, .depth = 3},
    /* 28 */ {.code = {281, 7}, .rank = 1},
    /* 29 */ {.code = {288, 7}, .rank = 1},
    /* 30 */ {.code = {295, 7}, .depth = 1},
    /* 31 */ {.code = {302, 30}, .depth = 1, .texts = {0, 1}},
    /* 32 */ {.code = {332, 34}, .rank = 1, .depth = 3, .texts = {0, 1}},
    /* 33 */ {.code = {366, 34}, .rank = 1, .depth = 3, .texts = {0, 1}},
    /* 34 */ {.code = {400, 36}, .depth = 3, .texts = {0, 1}},
    /* 35 */ {.code = {436, 32}, .depth = 2, .texts = {0, 1}},
    /* 36 */ {.code = {468, 35}, .depth = 1, .texts = {0, 1}},
    /* 37 */ {.code = {503, 50}, .rank = 1, .texts = {0, 1}},
    /* 38 */ {.code = {553, 5}, .rank = 2},
    /* 39 */ {.code = {558, 6}, .rank = 2},
    /* 40 */ {.code = {564, 7}, .rank = 2},
    /* 41 */ {.code = {571, 6}, .rank = 2},
    /* 42 */ {.code = {577, 7}, .rank = 1},
    /* 43 */ {.code = {584, 10}, .rank = 2, .depth = 1},
    /* 44 */ {.code = {594, 10}, .rank = 2, .depth = 1},
    /* 45 */ {.code = {604, 3}, .rank = 2},
    /* 46 */ {.code = {607, 5}, .rank = 2},
    /* 47 */ {.code = {612, 5}, .rank = 2},
    /* 48 */ {.code = {617, 6}, .rank = 2},
    /* 49 */ {.code = {623, 5}, .rank = 2},
    /* 50 */ {.code = {628, 8}, .rank = 2},
    /* 51 */ {.code = {636, 7}},
    /* 52 */ {.code = {643, 1}},
    /* 53 */ {.code = {644, 3}},
    /* 54 */ {.code = {647, 3}},
    /* 55 */ {.code = {650, 3}},
    /* 56 */ {.code = {653, 3}},
    /* 57 */ {.code = {656, 5}},
    /* 58 */ {.code = {661, 5}},
    /* 59 */ {.code = {666, 5}},
    /* 60 */ {.code = {671, 3}},
    /* 61 */ {.code = {674, 4}},
    /* 62 */ {.code = {678, 4}},
};

static const npc_code_row npcc_code_ai_base_npc[] = {
    /* routine 0 */
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 1 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 2 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 3 */
    {NPC_DO_call | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 4 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 5 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 6 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 4, 4},
    {NPC_DO_if_active, 4, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 7 */
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 8 */
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 9 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 10 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 10},
    {NPC_DO_if_rests, 4, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 4, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 11 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 1, 0, 0, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 21},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 10},
    {NPC_DO_if_rests, 4, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 4, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 12 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 21},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 10},
    {NPC_DO_if_rests, 4, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 4, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 13 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 10},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 14 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 4, 8},
    {NPC_DO_if_active, 4, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 15 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 16 */
    {NPC_DO_if_defeated, 0, 0, 0, 9},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 1, 0, 0, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 17 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 0, 0, 0, 4},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 18 */
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 26, 1},
    {NPC_DO_if_equal_text, 0x3, 0x2402, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 3},
    {NPC_DO_defeat, 2, 1, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 1, 0, 0, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_propose, 2, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 19 */
    {NPC_DO_it, 0x0, 2, 25, 1},
    {NPC_DO_argument, 0x0, 0, 27, 0},
    {NPC_DO_action, 4, 16777271, 0, 0},
    {NPC_DO_it, 0x0, 2, 25, 1},
    {NPC_DO_store, 0x0, 5, 16777272, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 20 */
    {NPC_DO_if_defeated, 1, 0, 0, 27},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 10},
    {NPC_DO_if_rests, 4, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 13},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 11},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 7, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 4, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 21 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 7, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 4, 3},
    {NPC_DO_if_active, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 1, 0, 0, 4},
    {NPC_DO_call, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 22 */
    {NPC_DO_first_signal, 2, 0, 0, 9},
    {NPC_DO_it_text, 3, 2, 26, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x2c02, 0, 5},
    {NPC_DO_it, 0x0, 2, 25, 1},
    {NPC_DO_reads, 32, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xa801, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x0, 0xa001, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 7},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 5, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 23 */
    {NPC_DO_it, 0x0, 2, 25, 1},
    {NPC_DO_argument, 0x0, 0, 27, 0},
    {NPC_DO_action, 4, 16777281, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 24 */
    {NPC_DO_if_due, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 25 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 0, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 13, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 7, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 26 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 13, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 8, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 27 */
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 65537, 0, 0, 3},
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 14, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 9, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 28 */
    {NPC_DO_if_latched, 0, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 0, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 29 */
    {NPC_DO_if_latched, 1, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 30 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 31 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 27},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 11, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 24},
    {NPC_DO_first_signal, 2, 0, 0, 7},
    {NPC_DO_it_text, 3, 2, 26, 1},
    {NPC_DO_if_equal_text, 0x3, 0x2402, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 4},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_defeat, 2, 1, 0, 0},
    {NPC_DO_if_defeated | NPC_CODE_NEGATED, 1, 0, 0, 1},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 26, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x2c02, 0, 5},
    {NPC_DO_it, 0x800, 2, 25, 1},
    {NPC_DO_reads, 32, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xa801, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x800, 0xa001, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 4},
    {NPC_DO_loop, 0, 0, 0, 7},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose, 5, 0, 0, 5},
    {NPC_DO_if_due, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 32 */
    {NPC_DO_if_latched, 0, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 0, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 25},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 11, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 22},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 26, 1},
    {NPC_DO_if_equal_text, 0x3, 0x2402, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 0, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 13, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 33 */
    {NPC_DO_if_latched, 1, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 25},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 11, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 22},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 26, 1},
    {NPC_DO_if_equal_text, 0x3, 0x2402, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 13, 0, 0, 2},
    {NPC_DO_propose, 8, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 34 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 33},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 11, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 30},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 26, 1},
    {NPC_DO_if_equal_text, 0x3, 0x2402, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 22},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 11},
    {NPC_DO_if_rests, 4, 0, 0, 10},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 11},
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 65537, 0, 0, 2},
    {NPC_DO_first_signal, 0, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 14, 0, 0, 2},
    {NPC_DO_propose, 9, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 4, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 35 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 29},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 11, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 26},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 26, 1},
    {NPC_DO_if_equal_text, 0x3, 0x2402, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 18},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 11},
    {NPC_DO_if_rests, 4, 0, 0, 10},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 4, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 36 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 32},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 11, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 29},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 26, 1},
    {NPC_DO_if_equal_text, 0x3, 0x2402, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 21},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 10},
    {NPC_DO_if_rests, 4, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 10},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 4, 6},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 37 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 0, 0, 0, 12},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x1000, 0, 19, 1},
    {NPC_DO_subtract_int, 0x1400, 0x6001, 0x1000, 0},
    {NPC_DO_store, 0x1400, 0, 16777266, 0},
    {NPC_DO_it, 0x1800, 0, 20, 6},
    {NPC_DO_it, 0x1800, 0, 20, 3},
    {NPC_DO_store, 0x1800, 4, 16777267, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777267, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 1, 0, 0, 10},
    {NPC_DO_it_text, 3, 1, 21, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3402, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it_text, 3, 1, 22, 1},
    {NPC_DO_argument, 0x3402, 0, 23, 0},
    {NPC_DO_argument, 0x3, 0, 24, 1},
    {NPC_DO_action, 3, 16777269, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65536, 0, 0, 22},
    {NPC_DO_it, 0x0, 65536, 8, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x0, 0x6801, 0, 7},
    {NPC_DO_if_true, 0x7001, 0, 0, 5},
    {NPC_DO_it, 0x0, 65536, 8, 1},
    {NPC_DO_argument, 0x0, 0, 11, 0},
    {NPC_DO_query, 0x2400, 1, 0, 2},
    {NPC_DO_if_true, 0x2400, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x0, 65536, 8, 1},
    {NPC_DO_store, 0x0, 1, 16777260, 0},
    {NPC_DO_it, 0x1800, 65536, 10, 1},
    {NPC_DO_store, 0x1800, 2, 16777261, 0},
    {NPC_DO_it, 0x1800, 65536, 10, 1},
    {NPC_DO_argument, 0x1800, 0, 13, 0},
    {NPC_DO_query, 0x2800, 2, 0, 3},
    {NPC_DO_store, 0x2800, 3, 16777262, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 3, 16777262, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65537, 0, 0, 5},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x1800, 65537, 17, 1},
    {NPC_DO_store, 0x1800, 4, 16777264, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 38 */
    {NPC_DO_if_kept, 2, 0, 0, 4},
    {NPC_DO_enter, 3, 0, 0, 0},
    {NPC_DO_set_timer, 0, 0xc02, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 39 */
    {NPC_DO_if_kept, 2, 0, 0, 5},
    {NPC_DO_leave, 3, 0, 0, 0},
    {NPC_DO_store_none, 0, 5, 16777283, 0},
    {NPC_DO_left, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 40 */
    {NPC_DO_if_kept, 2, 0, 0, 6},
    {NPC_DO_enter, 4, 0, 0, 0},
    {NPC_DO_argument, 0x4002, 0, 30, 0},
    {NPC_DO_action, 6, 16777288, 0, 0},
    {NPC_DO_set_timer, 1, 0x1402, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 41 */
    {NPC_DO_if_kept, 2, 0, 0, 5},
    {NPC_DO_leave, 4, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777289, 0},
    {NPC_DO_left, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 42 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 5},
    {NPC_DO_argument, 0x7801, 0, 13, 0},
    {NPC_DO_query, 0x2800, 2, 0, 3},
    {NPC_DO_store, 0x2800, 3, 16777292, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 3, 16777292, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 43 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 40, 0, 0, 1},
    {NPC_DO_enter, 5, 0, 0, 0},
    {NPC_DO_latch, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 0, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 44 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 40, 0, 0, 1},
    {NPC_DO_enter, 6, 0, 0, 0},
    {NPC_DO_latch, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 45 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_stand, 1, 0, 0, 0},
    {NPC_DO_stand, 0, 0, 0, 0},
    /* routine 46 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_wait, 0x4c02, 0, 0, 2},
    {NPC_DO_stand, 2, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 47 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_wait, 0xc02, 0, 0, 2},
    {NPC_DO_stand, 3, 0, 0, 0},
    {NPC_DO_store_none, 0, 1, 16777302, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 48 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 2, 0, 0, 3},
    {NPC_DO_stand, 5, 0, 0, 0},
    {NPC_DO_stand, 4, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777311, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 49 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_wait, 0x5402, 0, 0, 2},
    {NPC_DO_stand, 6, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777315, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 50 */
    {NPC_DO_if_entry_below, 1, 0, 0, 4},
    {NPC_DO_if_entry_below, 2, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 8, 0, 0, 0},
    {NPC_DO_random_duration, 0x3000, 0x5c02, 0x6402, 0},
    {NPC_DO_wait, 0x3000, 0, 0, 2},
    {NPC_DO_stand, 7, 0, 0, 0},
    {NPC_DO_stand, 8, 0, 0, 0},
    /* routine 51 */
    {NPC_DO_clear, 0x3800, 0, 37, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 5},
    {NPC_DO_put, 0x3800, 0x8c01, 33, 1},
    {NPC_DO_put, 0x4400, 0x1c02, 34, 1},
    {NPC_DO_put, 0x4800, 0xec02, 35, 1},
    {NPC_DO_give, 0x3800, 3, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 52 */
    {NPC_DO_answer, 0x6001, 0, 6, 0},
    /* routine 53 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 54 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 55 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_answer, 0x6801, 0, 29, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 56 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 57 */
    {NPC_DO_put, 0x2400, 0x402, 31, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_put, 0x2400, 0x17002, 31, 1},
    {NPC_DO_answer, 0x2400, 0, 31, 0},
    /* routine 58 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 59 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 60 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 2},
    {NPC_DO_answer, 0x8c01, 0, 32, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 61 */
    {NPC_DO_put, 0x2400, 0x402, 31, 1},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_put, 0x2400, 0x17002, 31, 1},
    {NPC_DO_answer, 0x2400, 0, 31, 0},
    /* routine 62 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 3},
    {NPC_DO_if_active, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
};

#ifndef NPC_NO_DEBUG

static const char npcc_debugtext_ai_base_npc[] =
    /* 0 */ "\0"
    /* 1 */ "base_npc.npc\0"
    /* 14 */ "select first reactive priority 100\0"
    /* 49 */ "health <= 0\0"
    /* 61 */ "Plays an animation. Succeeds at its end; one that loops runs until it is stopped.\0"
    /* 143 */ "health > 0\0"
    /* 154 */ "An animation reached a marker, such as a footstep or the moment that a magazine goes in.\0"
    /* 243 */ "Makes a sound or an effect at an attachment point of the model.\0"
    /* 307 */ "Another agent, or the game, asks this one for something. Answer with `accept(it.from)`.\0"
    /* 395 */ "it.name == \"grab\" && can_be_grabbed\0"
    /* 431 */ "Says yes to the `interaction` from that entity that this think handles.\0"
    /* 503 */ "on interaction if it.name == \"grab\" && can_be_grabbed -> grabbed priority 10\0"
    /* 580 */ "select first reactive\0"
    /* 602 */ "it.name == \"release\" && it.from == grabbed_by\0"
    /* 648 */ "on interaction if it.name == \"release\" && it.from == grabbed_by -> done\0"
    /* 720 */ "after 3s -> done\0"
    /* 737 */ "enemy != none\0"
    /* 751 */ "Keeps the head and the weapon turned toward the key `enemy_at`.\0"
    /* 815 */ "remembers(sight, enemy)\0"
    /* 839 */ "enemy != none && remembers(sight, enemy)\0"
    /* 880 */ "!sees_enemy\0"
    /* 892 */ "interrupt !sees_enemy\0"
    /* 914 */ "interrupt sees_enemy\0"
    /* 935 */ "active(combat)\0"
    /* 950 */ "noise_at != none && !active(combat)\0"
    /* 986 */ "interrupt perception.sound, wounded\0"
    /* 1022 */ "Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way.\0"
    /* 1127 */ "The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range.\0"
    /* 1234 */ "The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius.";

static const npc_source_row npcc_debugstates_ai_base_npc[] = {
    /* 0 */ {.file = 1, .line = 20},
    /* 1 */ {.file = 1, .line = 35},
    /* 2 */ {.file = 1, .line = 40},
    /* 3 */ {.file = 1, .line = 61},
    /* 4 */ {.file = 1, .line = 70},
    /* 5 */ {.file = 1, .line = 80},
    /* 6 */ {.file = 1, .line = 85},
    /* 7 */ {.file = 1, .line = 91},
    /* 8 */ {.file = 1, .line = 94},
    /* 9 */ {.file = 1, .line = 98},
    /* 10 */ {.file = 1, .line = 103},
    /* 11 */ {.file = 1, .line = 104},
};

static const npc_source_row npcc_debugnodes_ai_base_npc[] = {
    /* 0 */ {0},
    /* 1 */ {.file = 1, .line = 36},
    /* 2 */ {.file = 1, .line = 36, .text = 49},
    /* 3 */ {.file = 1, .line = 41, .text = 143},
    /* 4 */ {0},
    /* 5 */ {.file = 1, .line = 54, .text = 395},
    /* 6 */ {.file = 1, .line = 65, .text = 602},
    /* 7 */ {0},
    /* 8 */ {.file = 1, .line = 71},
    /* 9 */ {.file = 1, .line = 71, .text = 737},
    /* 10 */ {0},
    /* 11 */ {.file = 1, .line = 30, .text = 815},
    /* 12 */ {.file = 1, .line = 30, .text = 839},
    /* 13 */ {.file = 1, .line = 83, .text = 880},
    /* 14 */ {.file = 1, .line = 92},
    /* 15 */ {.file = 1, .line = 92, .text = 935},
    /* 16 */ {.file = 1, .line = 92, .text = 950},
};

static const npc_source_row npcc_debugcandidates_ai_base_npc[] = {
    /* 0 */ {.file = 1, .line = 33, .text = 14},
    /* 1 */ {.file = 1, .line = 33, .text = 14},
    /* 2 */ {.file = 1, .line = 54, .text = 503},
    /* 3 */ {.file = 1, .line = 59, .text = 580},
    /* 4 */ {.file = 1, .line = 59, .text = 580},
    /* 5 */ {.file = 1, .line = 65, .text = 648},
    /* 6 */ {.file = 1, .line = 66, .text = 720},
    /* 7 */ {.file = 1, .line = 83, .text = 892},
    /* 8 */ {.file = 1, .line = 87, .text = 914},
    /* 9 */ {.file = 1, .line = 96, .text = 986},
};

static const npc_doc_row npcc_debugdocs_ai_base_npc[] = {
    /* 0 */ {.subject = 3, .row = 1, .text = 154},
    /* 1 */ {.subject = 3, .row = 2, .text = 307},
    /* 2 */ {.subject = 4, .text = 1127},
    /* 3 */ {.subject = 4, .row = 1, .text = 1234},
    /* 4 */ {.subject = 5, .text = 61},
    /* 5 */ {.subject = 5, .row = 3, .text = 243},
    /* 6 */ {.subject = 5, .row = 4, .text = 431},
    /* 7 */ {.subject = 5, .row = 5, .text = 751},
    /* 8 */ {.subject = 5, .row = 7, .text = 1022},
    /* 9 */ {.subject = 10, .row = 1, .text = 1},
};

#endif

#if NPC_NATIVE
NPC_NATIVES_BEGIN

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine11_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 1)) goto npc_l4;
    npc_do_choose(at, 0);
    return true;
npc_l4:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l25;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l15;
    if (npc_do_if_rests(at, 4)) goto npc_l15;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l13;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l13;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l13;
    npc_do_choose(at, 2);
    return true;
npc_l13:
    npc_do_choose(at, 3);
    return true;
npc_l15:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 4)) goto npc_l22;
    if (npc_do_if_active(at, 4)) goto npc_l22;
    if (npc_do_if_rests(at, 8)) goto npc_l20;
    npc_do_choose(at, 4);
    return true;
npc_l20:
    npc_do_choose(at, 5);
    return true;
npc_l22:
    if (npc_do_if_rests(at, 11)) goto npc_l25;
    npc_do_choose(at, 6);
    return true;
npc_l25:
    return false;
}

/* For the look for a move, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine12_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l21;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l11;
    if (npc_do_if_rests(at, 4)) goto npc_l11;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l9;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
    npc_do_choose(at, 2);
    return true;
npc_l9:
    npc_do_choose(at, 3);
    return true;
npc_l11:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 4)) goto npc_l18;
    if (npc_do_if_active(at, 4)) goto npc_l18;
    if (npc_do_if_rests(at, 8)) goto npc_l16;
    npc_do_choose(at, 4);
    return true;
npc_l16:
    npc_do_choose(at, 5);
    return true;
npc_l18:
    if (npc_do_if_rests(at, 11)) goto npc_l21;
    npc_do_choose(at, 6);
    return true;
npc_l21:
    if (npcc_routine11_ai_base_npc(at.think, 0)) goto npc_l23;
    return false;
npc_l23:
    return true;
}

/* For the look for a move, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine13_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l10;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l10;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l8;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l8;
    npc_do_choose(at, 2);
    return true;
npc_l8:
    npc_do_choose(at, 3);
    return true;
npc_l10:
    if (npcc_routine12_ai_base_npc(at.think, 0)) goto npc_l12;
    return false;
npc_l12:
    return true;
}

/* For the look for a move, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine14_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 4)) goto npc_l8;
    if (npc_do_if_active(at, 4)) goto npc_l8;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l8;
    if (npc_do_if_rests(at, 8)) goto npc_l6;
    npc_do_choose(at, 4);
    return true;
npc_l6:
    npc_do_choose(at, 5);
    return true;
npc_l8:
    if (npcc_routine12_ai_base_npc(at.think, 0)) goto npc_l10;
    return false;
npc_l10:
    return true;
}

/* For choosing again, in alive.idle. */
NPC_ROUTINE(npcc_routine15_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 11)) goto npc_l4;
    npc_do_choose(at, 6);
    return true;
npc_l4:
    if (npcc_routine12_ai_base_npc(at.think, 0)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For a transition's block, in alive. */
NPC_ROUTINE(npcc_routine19_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    int64_t npc_r0 = 0;
    (void)npc_do_it(at, &npc_r0, 2, 25);
    npc_do_argument(at, &npc_r0, 27, 0);
    npc_do_action(at, 4, 16777271);
    (void)npc_do_it(at, &npc_r0, 2, 25);
    npc_do_store(at, &npc_r0, 5, 16777272);
    return true;
}

/* For a transition's block, in alive.grabbed. */
NPC_ROUTINE(npcc_routine23_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    int64_t npc_r0 = 0;
    (void)npc_do_it(at, &npc_r0, 2, 25);
    npc_do_argument(at, &npc_r0, 27, 0);
    npc_do_action(at, 4, 16777281);
    return true;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine30_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l2;
    return false;
npc_l2:
    if (npcc_routine11_ai_base_npc(at.think, 0)) goto npc_l4;
    return false;
npc_l4:
    if (npc_do_propose(at, 1)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For the look for a move, in alive.grabbed. */
NPC_ROUTINE(npcc_routine31_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int64_t npc_r8 = 0;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l29;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine11_ai_base_npc(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l29;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l13;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 26);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(36))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l13;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l13;
npc_l12:
    npc_do_defeat(at, 2, 1);
npc_l13:
    (void)npc_do_if_defeated(at, 1);
    if (npc_do_first_signal(at, 2)) goto npc_l25;
npc_l15:
    (void)npc_do_it_text(at, &npc_p3, 2, 26);
    if (!npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(44))) goto npc_l21;
    (void)npc_do_it(at, &npc_r8, 2, 25);
    npc_do_reads(at, 32);
    if (!npc_do_if_true(at, NPC_IN_ROW(168), 0)) goto npc_l21;
    if (npc_do_if_equal_entity(at, &npc_r8, NPC_IN_ROW(160))) goto npc_l24;
npc_l21:
    if (npc_do_next_signal(at, 2)) goto npc_l25;
    if (npc_do_loop(at)) goto npc_l15;
    goto npc_l25;
npc_l24:
    if (npc_do_propose(at, 5)) goto npc_l29;
npc_l25:
    if (npc_do_if_due(at, 0)) goto npc_l27;
    return false;
npc_l27:
    if (npc_do_propose(at, 6)) goto npc_l29;
    return false;
npc_l29:
    return true;
}

/* For the look for a move, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine32_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_latched(at, 0)) goto npc_l6;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l6;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l6;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
    npc_do_latch(at, 0, 1);
npc_l6:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_if_rests(at, 1)) goto npc_l9;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l33;
npc_l9:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l12;
    if (!npcc_routine11_ai_base_npc(at.think, 0)) goto npc_l12;
    if (npc_do_propose(at, 1)) goto npc_l33;
npc_l12:
    if (npc_do_first_signal(at, 2)) goto npc_l20;
npc_l13:
    (void)npc_do_it_text(at, &npc_p3, 2, 26);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(36))) goto npc_l18;
    if (npc_do_next_signal(at, 2)) goto npc_l20;
    if (npc_do_loop(at)) goto npc_l13;
    goto npc_l20;
npc_l18:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l20;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l33;
npc_l20:
    if (!npc_do_if_latched(at, 0)) goto npc_l27;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l25;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l25;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l27;
npc_l25:
    if (!npcc_routine13_ai_base_npc(at.think, 0)) goto npc_l27;
    if (npc_do_propose(at, 7)) goto npc_l33;
npc_l27:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l29;
    return false;
npc_l29:
    if (npcc_routine12_ai_base_npc(at.think, 0)) goto npc_l31;
    return false;
npc_l31:
    if (npc_do_propose(at, 4)) goto npc_l33;
    return false;
npc_l33:
    return true;
}

/* For the look for a move, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine33_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_latched(at, 1)) goto npc_l6;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l5;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l5;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
npc_l5:
    npc_do_latch(at, 1, 1);
npc_l6:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_if_rests(at, 1)) goto npc_l9;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l33;
npc_l9:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l12;
    if (!npcc_routine11_ai_base_npc(at.think, 0)) goto npc_l12;
    if (npc_do_propose(at, 1)) goto npc_l33;
npc_l12:
    if (npc_do_first_signal(at, 2)) goto npc_l20;
npc_l13:
    (void)npc_do_it_text(at, &npc_p3, 2, 26);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(36))) goto npc_l18;
    if (npc_do_next_signal(at, 2)) goto npc_l20;
    if (npc_do_loop(at)) goto npc_l13;
    goto npc_l20;
npc_l18:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l20;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l33;
npc_l20:
    if (!npc_do_if_latched(at, 1)) goto npc_l27;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l27;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l27;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l27;
    if (!npcc_routine13_ai_base_npc(at.think, 0)) goto npc_l27;
    if (npc_do_propose(at, 8)) goto npc_l33;
npc_l27:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l29;
    return false;
npc_l29:
    if (npcc_routine12_ai_base_npc(at.think, 0)) goto npc_l31;
    return false;
npc_l31:
    if (npc_do_propose(at, 4)) goto npc_l33;
    return false;
npc_l33:
    return true;
}

/* For the look for a move, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine34_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l35;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine11_ai_base_npc(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l35;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 26);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(36))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l14;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l35;
npc_l14:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l25;
    if (npc_do_if_rests(at, 4)) goto npc_l25;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l22;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l22;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l22;
    npc_do_choose(at, 2);
    goto npc_l23;
npc_l22:
    npc_do_choose(at, 3);
npc_l23:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l25;
    if (npc_do_propose(at, 3)) goto npc_l35;
npc_l25:
    if (!npc_do_first_signal(at, 65537)) goto npc_l27;
    if (npc_do_first_signal(at, 0)) goto npc_l29;
npc_l27:
    if (!npcc_routine14_ai_base_npc(at.think, 0)) goto npc_l29;
    if (npc_do_propose(at, 9)) goto npc_l35;
npc_l29:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 4)) goto npc_l31;
    return false;
npc_l31:
    if (npcc_routine12_ai_base_npc(at.think, 0)) goto npc_l33;
    return false;
npc_l33:
    if (npc_do_propose(at, 4)) goto npc_l35;
    return false;
npc_l35:
    return true;
}

/* For the look for a move, in alive.alert.listen. */
NPC_ROUTINE(npcc_routine35_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l31;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine11_ai_base_npc(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l31;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 26);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(36))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l14;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l31;
npc_l14:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l25;
    if (npc_do_if_rests(at, 4)) goto npc_l25;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l22;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l22;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l22;
    npc_do_choose(at, 2);
    goto npc_l23;
npc_l22:
    npc_do_choose(at, 3);
npc_l23:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l25;
    if (npc_do_propose(at, 3)) goto npc_l31;
npc_l25:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 4)) goto npc_l27;
    return false;
npc_l27:
    if (npcc_routine12_ai_base_npc(at.think, 0)) goto npc_l29;
    return false;
npc_l29:
    if (npc_do_propose(at, 4)) goto npc_l31;
    return false;
npc_l31:
    return true;
}

/* For the look for a move, in alive.idle.stand. */
NPC_ROUTINE(npcc_routine36_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l34;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine11_ai_base_npc(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l34;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 26);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(36))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l14;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l34;
npc_l14:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l24;
    if (npc_do_if_rests(at, 4)) goto npc_l24;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l22;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l22;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l22;
    npc_do_choose(at, 2);
    goto npc_l31;
npc_l22:
    npc_do_choose(at, 3);
    goto npc_l31;
npc_l24:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 4)) goto npc_l30;
    if (npc_do_if_rests(at, 8)) goto npc_l28;
    npc_do_choose(at, 4);
    goto npc_l31;
npc_l28:
    npc_do_choose(at, 5);
    goto npc_l31;
npc_l30:
    return false;
npc_l31:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l33;
    if (npc_do_propose(at, 3)) goto npc_l34;
npc_l33:
    return false;
npc_l34:
    return true;
}

/* For the handlers, in alive.grabbed. */
NPC_ROUTINE(npcc_routine37_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    int32_t npc_r16 = 0;
    int32_t npc_r20 = 0;
    npc_vec3 npc_r24 = {0, 0, 0};
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int64_t npc_r0 = 0;
    uint8_t npc_r36 = 0;
    float npc_r40 = 0;
    if (!npc_do_if_hears(at, 0)) goto npc_l12;
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r16, 0, 19);
    npc_do_subtract_int(at, &npc_r20, NPC_IN_ROW(96), &npc_r16);
    npc_do_store(at, &npc_r20, 0, 16777266);
    if (npc_do_it(at, &npc_r24, 0, 20)) goto npc_l11;
    if (npc_do_it(at, &npc_r24, 0, 20)) goto npc_l9;
    npc_do_store(at, &npc_r24, 4, 16777267);
    return true;
npc_l9:
    npc_do_store_none(at, 4, 16777267);
    return true;
npc_l11:
    return true;
npc_l12:
    if (!npc_do_if_hears(at, 1)) goto npc_l22;
    (void)npc_do_it_text(at, &npc_p3, 1, 21);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(52))) goto npc_l16;
    return true;
npc_l16:
    npc_do_notice(at);
    (void)npc_do_it_text(at, &npc_p3, 1, 22);
    npc_do_argument(at, NPC_CONSTANT(52), 23, 0);
    npc_do_argument(at, npc_p3, 24, 1);
    npc_do_action(at, 3, 16777269);
    return true;
npc_l22:
    if (!npc_do_if_hears(at, 65536)) goto npc_l44;
    (void)npc_do_it(at, &npc_r0, 65536, 8);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l26;
    if (npc_do_if_equal_entity(at, &npc_r0, NPC_IN_ROW(104))) goto npc_l32;
npc_l26:
    if (npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l31;
    (void)npc_do_it(at, &npc_r0, 65536, 8);
    if (NPC_IS_TYPED(1)) {
        bool npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 1, bool, (npc_call *, npc_entity), &think->call, npc_entity_at(&npc_r0));
        if (!npc_none) memcpy(&npc_r36, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l31;
    } else {
        npc_do_argument(at, &npc_r0, 11, 0);
        if (npc_do_query(at, &npc_r36, 1)) goto npc_l31;
    }
    if (npc_do_if_true(at, &npc_r36, 0)) goto npc_l32;
npc_l31:
    return true;
npc_l32:
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r0, 65536, 8);
    npc_do_store(at, &npc_r0, 1, 16777260);
    (void)npc_do_it(at, &npc_r24, 65536, 10);
    npc_do_store(at, &npc_r24, 2, 16777261);
    (void)npc_do_it(at, &npc_r24, 65536, 10);
    if (NPC_IS_TYPED(2)) {
        float npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 2, float, (npc_call *, npc_vec3), &think->call, npc_vec3_at(&npc_r24));
        if (!npc_none) memcpy(&npc_r40, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l42;
    } else {
        npc_do_argument(at, &npc_r24, 13, 0);
        if (npc_do_query(at, &npc_r40, 2)) goto npc_l42;
    }
    npc_do_store(at, &npc_r40, 3, 16777262);
    return true;
npc_l42:
    npc_do_store_none(at, 3, 16777262);
    return true;
npc_l44:
    if (!npc_do_if_hears(at, 65537)) goto npc_l49;
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r24, 65537, 17);
    npc_do_store(at, &npc_r24, 4, 16777264);
    return true;
npc_l49:
    return true;
}

/* For entering, in alive.grabbed. */
NPC_ROUTINE(npcc_routine38_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (npc_do_if_kept(at, 2)) goto npc_l4;
    npc_do_enter(at, 3);
    npc_do_set_timer(at, 0, NPC_CONSTANT(12));
    return true;
npc_l4:
    return true;
}

/* For leaving, in alive.grabbed. */
NPC_ROUTINE(npcc_routine39_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (npc_do_if_kept(at, 2)) goto npc_l5;
    npc_do_leave(at, 3);
    npc_do_store_none(at, 5, 16777283);
    npc_do_left(at, 3);
    return true;
npc_l5:
    return true;
}

/* For entering, in alive.combat. */
NPC_ROUTINE(npcc_routine40_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (npc_do_if_kept(at, 2)) goto npc_l6;
    npc_do_enter(at, 4);
    npc_do_argument(at, NPC_CONSTANT(64), 30, 0);
    npc_do_action(at, 6, 16777288);
    npc_do_set_timer(at, 1, NPC_CONSTANT(20));
    return true;
npc_l6:
    return true;
}

/* For leaving, in alive.combat. */
NPC_ROUTINE(npcc_routine41_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (npc_do_if_kept(at, 2)) goto npc_l5;
    npc_do_leave(at, 4);
    npc_do_store_none(at, 4, 16777289);
    npc_do_left(at, 4);
    return true;
npc_l5:
    return true;
}

/* For `every` and `changed`, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine42_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    float npc_r40 = 0;
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l5;
    if (NPC_IS_TYPED(2)) {
        float npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 2, float, (npc_call *, npc_vec3), &think->call, npc_vec3_at(NPC_IN_ROW(120)));
        if (!npc_none) memcpy(&npc_r40, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l5;
    } else {
        npc_do_argument(at, NPC_IN_ROW(120), 13, 0);
        if (npc_do_query(at, &npc_r40, 2)) goto npc_l5;
    }
    npc_do_store(at, &npc_r40, 3, 16777292);
    return true;
npc_l5:
    npc_do_store_none(at, 3, 16777292);
    return true;
}

/* For entering, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine43_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine40_ai_base_npc(at.think, 0);
npc_l3:
    npc_do_enter(at, 5);
    npc_do_latch(at, 0, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
    npc_do_latch(at, 0, 1);
npc_l9:
    return true;
}

/* For entering, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine44_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine40_ai_base_npc(at.think, 0);
npc_l3:
    npc_do_enter(at, 6);
    npc_do_latch(at, 1, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
npc_l8:
    npc_do_latch(at, 1, 1);
npc_l9:
    return true;
}

/* For the schedule, in dead. */
NPC_ROUTINE(npcc_routine45_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 1);
npc_l2:
    return npc_do_stand(at, 0);
}

/* For the schedule, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine46_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    if (npc_do_wait(at, NPC_CONSTANT(76))) goto npc_l4;
    return npc_do_stand(at, 2);
npc_l4:
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine47_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_wait(at, NPC_CONSTANT(12))) goto npc_l3;
    return npc_do_stand(at, 3);
npc_l3:
    npc_do_store_none(at, 1, 16777302);
    return npc_do_done(at);
}

/* For the schedule, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine48_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (!npc_do_if_entry_below(at, 2)) goto npc_l4;
    return npc_do_stand(at, 5);
npc_l3:
    return npc_do_stand(at, 4);
npc_l4:
    npc_do_store_none(at, 4, 16777311);
    return npc_do_done(at);
}

/* For the schedule, in alive.alert.listen. */
NPC_ROUTINE(npcc_routine49_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_wait(at, NPC_CONSTANT(84))) goto npc_l3;
    return npc_do_stand(at, 6);
npc_l3:
    npc_do_store_none(at, 4, 16777315);
    return npc_do_done(at);
}

/* For the schedule, in alive.idle.stand. */
NPC_ROUTINE(npcc_routine50_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    int64_t npc_r48 = 0;
    if (npc_do_if_entry_below(at, 1)) goto npc_l4;
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 8);
npc_l4:
    npc_do_random_duration(at, &npc_r48, NPC_CONSTANT(92), NPC_CONSTANT(100), 0);
    if (npc_do_wait(at, &npc_r48)) goto npc_l7;
    return npc_do_stand(at, 7);
npc_l7:
    return npc_do_stand(at, 8);
}

/* For a task's arguments, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine51_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    npc_do_clear(at, NPC_REGISTER(56), 37);
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(56), NPC_IN_ROW(140), 33);
    (void)npc_do_put(at, NPC_REGISTER(68), NPC_CONSTANT(28), 34);
    (void)npc_do_put(at, NPC_REGISTER(72), NPC_CONSTANT(236), 35);
    return npc_do_give(at, NPC_REGISTER(56), 3);
npc_l6:
    return false;
}

/* For a trigger, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine58_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l4;
    return true;
npc_l4:
    return false;
}

/* For a trigger, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine59_ai_base_npc) {
    NPC_ROUTINE_OF(ai_base_npc);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l3;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l3;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l4;
npc_l3:
    return true;
npc_l4:
    return false;
}

static const npc_native npcc_natives_ai_base_npc[63] = {
    NULL,
    [11] = npcc_routine11_ai_base_npc,
    [12] = npcc_routine12_ai_base_npc,
    [13] = npcc_routine13_ai_base_npc,
    [14] = npcc_routine14_ai_base_npc,
    [15] = npcc_routine15_ai_base_npc,
    [19] = npcc_routine19_ai_base_npc,
    [23] = npcc_routine23_ai_base_npc,
    [37] = npcc_routine37_ai_base_npc,
    [38] = npcc_routine38_ai_base_npc,
    [39] = npcc_routine39_ai_base_npc,
    [40] = npcc_routine40_ai_base_npc,
    [41] = npcc_routine41_ai_base_npc,
    [42] = npcc_routine42_ai_base_npc,
    [43] = npcc_routine43_ai_base_npc,
    [44] = npcc_routine44_ai_base_npc,
    [45] = npcc_routine45_ai_base_npc,
    [46] = npcc_routine46_ai_base_npc,
    [47] = npcc_routine47_ai_base_npc,
    [48] = npcc_routine48_ai_base_npc,
    [49] = npcc_routine49_ai_base_npc,
    [50] = npcc_routine50_ai_base_npc,
    [51] = npcc_routine51_ai_base_npc,
    [58] = npcc_routine58_ai_base_npc,
    [59] = npcc_routine59_ai_base_npc,
};

/* dead */
NPC_LEAF_THINK(npcc_think0_ai_base_npc, ai_base_npc, 0, npcc_routine30_ai_base_npc)

/* alive.grabbed */
NPC_LEAF_THINK(npcc_think1_ai_base_npc, ai_base_npc, 1, npcc_routine31_ai_base_npc)

/* alive.combat.stand_off */
NPC_LEAF_THINK(npcc_think2_ai_base_npc, ai_base_npc, 2, npcc_routine32_ai_base_npc)
NPC_RESTLESS_THINK(npcc_restless2_ai_base_npc, ai_base_npc, 2)

/* alive.combat.give_up */
NPC_LEAF_THINK(npcc_think3_ai_base_npc, ai_base_npc, 3, npcc_routine33_ai_base_npc)
NPC_RESTLESS_THINK(npcc_restless3_ai_base_npc, ai_base_npc, 3)

/* alive.alert.investigate */
NPC_LEAF_THINK(npcc_think4_ai_base_npc, ai_base_npc, 4, npcc_routine34_ai_base_npc)

/* alive.alert.listen */
NPC_LEAF_THINK(npcc_think5_ai_base_npc, ai_base_npc, 5, npcc_routine35_ai_base_npc)

/* alive.idle.stand */
NPC_LEAF_THINK(npcc_think6_ai_base_npc, ai_base_npc, 6, npcc_routine36_ai_base_npc)

static const npc_native_leaf npcc_native_leaves_ai_base_npc[7] = {
    [0] = {npcc_think0_ai_base_npc, NULL},
    [1] = {npcc_think1_ai_base_npc, NULL},
    [2] = {npcc_think2_ai_base_npc, npcc_restless2_ai_base_npc},
    [3] = {npcc_think3_ai_base_npc, npcc_restless3_ai_base_npc},
    [4] = {npcc_think4_ai_base_npc, NULL},
    [5] = {npcc_think5_ai_base_npc, NULL},
    [6] = {npcc_think6_ai_base_npc, NULL},
};

NPC_NATIVES_END
#endif

const npc_behavior ai_base_npc = {
    .table_version = 2,
    .head = {.name = 6, .keys = {{0, 6}, 80}, .registers = {{38, 9}, 80}, .task_slots = 1, .text_references = 1,
     .parts = {{96, 80}, {176, 8}, {184, 24}, {208, 8}, {216, 0}, {216, 0}, {216, 0}, {216, 64}, {280, 40}, {320, 8}}},
    .text = (const char *)&npcc_text_ai_base_npc,
    .lists = npcc_lists_ai_base_npc,
    .constants = npcc_constants_ai_base_npc,
    .references = npcc_references_ai_base_npc,
    .spans = npcc_spans_ai_base_npc,
    .fields = npcc_fields_ai_base_npc,
    .records = npcc_records_ai_base_npc,
    .signals = npcc_signals_ai_base_npc,
    .senses = npcc_senses_ai_base_npc,
    .callees = npcc_callees_ai_base_npc,
    .tests = npcc_tests_ai_base_npc,
    .nodes = npcc_nodes_ai_base_npc,
    .triggers = npcc_triggers_ai_base_npc,
    .candidates = npcc_candidates_ai_base_npc,
    .timers = npcc_timers_ai_base_npc,
    .latches = npcc_latches_ai_base_npc,
    .uses = npcc_uses_ai_base_npc,
    .steps = npcc_steps_ai_base_npc,
    .states = npcc_states_ai_base_npc,
    .leaves = npcc_leaves_ai_base_npc,
    .layers = npcc_layers_ai_base_npc,
    .routines = npcc_routines_ai_base_npc,
    .code = npcc_code_ai_base_npc,
    .text_count = 1138,
    .list_count = 43,
    .constant_count = 93,
    .reference_count = 1,
    .span_count = 14,
    .field_count = 47,
    .record_count = 1,
    .signal_count = 3,
    .sense_count = 2,
    .callee_count = 8,
    .test_count = 3,
    .node_count = 17,
    .trigger_count = 11,
    .candidate_count = 10,
    .timer_count = 2,
    .latch_count = 2,
    .use_count = 6,
    .step_count = 9,
    .state_count = 12,
    .leaf_count = 7,
    .layer_count = 1,
    .routine_count = 63,
    .code_count = 682,
#if NPC_NATIVE
    .natives = npcc_natives_ai_base_npc,
    .native_leaves = npcc_native_leaves_ai_base_npc,
#endif
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_base_npc,
        .states = npcc_debugstates_ai_base_npc,
        .nodes = npcc_debugnodes_ai_base_npc,
        .candidates = npcc_debugcandidates_ai_base_npc,
        .docs = npcc_debugdocs_ai_base_npc,
        .text_count = 1340,
        .state_count = 12,
        .node_count = 17,
        .candidate_count = 10,
        .doc_count = 10,
    },
#endif
};
