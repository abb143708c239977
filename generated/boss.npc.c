/* The tables of boss.npc. Written by npcc; edits here will be lost. */

#include "boss.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif

/* ---- behavior boss ---- */

static const char npcc_text_ai_boss[] =
    /* 0 */ "\0"
    /* 1 */ "none\0"
    /* 6 */ "boss\0"
    /* 11 */ "health\0"
    /* 18 */ "enemy\0"
    /* 24 */ "enemy_at\0"
    /* 33 */ "range\0"
    /* 39 */ "noise_at\0"
    /* 48 */ "grabbed_by\0"
    /* 59 */ "enraged\0"
    /* 67 */ "dead\0"
    /* 72 */ "health <= 0\0"
    /* 84 */ "play\0"
    /* 89 */ "(animation: string[63])\0"
    /* 113 */ "animation\0"
    /* 123 */ "alive\0"
    /* 129 */ "health >= 1\0"
    /* 141 */ "sight\0"
    /* 147 */ "(position: vec3)\0"
    /* 164 */ "subject\0"
    /* 172 */ "confidence\0"
    /* 183 */ "position\0"
    /* 192 */ "is_enemy\0"
    /* 201 */ "(subject: entity): bool\0"
    /* 225 */ "answer\0"
    /* 232 */ "range_to\0"
    /* 241 */ "(position: vec3): float\0"
    /* 265 */ "sound\0"
    /* 271 */ "(position: vec3, kind: string[31])\0"
    /* 306 */ "kind\0"
    /* 311 */ "wounded\0"
    /* 319 */ "(amount: int, from: vec3?)\0"
    /* 346 */ "amount\0"
    /* 353 */ "from\0"
    /* 358 */ "anim_event\0"
    /* 369 */ "(name: string[63], option: string[63])\0"
    /* 408 */ "name\0"
    /* 413 */ "option\0"
    /* 420 */ "emit\0"
    /* 425 */ "(effect: string, at: string)\0"
    /* 454 */ "effect\0"
    /* 461 */ "at\0"
    /* 464 */ "interaction\0"
    /* 476 */ "(from: entity, name: string[63])\0"
    /* 509 */ "false\0"
    /* 515 */ "(it.name == \"grab\") && false\0"
    /* 544 */ "accept\0"
    /* 551 */ "(from: entity)\0"
    /* 566 */ "grabbed\0"
    /* 574 */ "alive.grabbed\0"
    /* 588 */ "(it.name == \"release\") && (it.from == grabbed_by)\0"
    /* 638 */ "3s\0"
    /* 641 */ "combat\0"
    /* 648 */ "alive.combat\0"
    /* 661 */ "enemy != none\0"
    /* 675 */ "track_enemy\0"
    /* 687 */ "()\0"
    /* 690 */ "say\0"
    /* 694 */ "(line: string)\0"
    /* 709 */ "line\0"
    /* 714 */ "0s\0"
    /* 717 */ "(health <= 400) && !enraged\0"
    /* 745 */ "it.amount >= 100\0"
    /* 762 */ "roar\0"
    /* 767 */ "alive.combat.roar\0"
    /* 785 */ "stagger\0"
    /* 793 */ "alive.combat.stagger\0"
    /* 814 */ "10s\0"
    /* 818 */ "first_phase\0"
    /* 830 */ "alive.combat.first_phase\0"
    /* 855 */ "remembers(sight, enemy)\0"
    /* 879 */ "((enemy != none) && remembers(sight, enemy)) && !enraged\0"
    /* 936 */ "slam\0"
    /* 941 */ "alive.combat.first_phase.slam\0"
    /* 971 */ "range <= 3\0"
    /* 982 */ "8s\0"
    /* 985 */ "strike\0"
    /* 992 */ "(damage: int, radius: float)\0"
    /* 1021 */ "damage\0"
    /* 1028 */ "radius\0"
    /* 1035 */ "swipe\0"
    /* 1041 */ "alive.combat.first_phase.swipe\0"
    /* 1072 */ "stalk\0"
    /* 1078 */ "alive.combat.first_phase.stalk\0"
    /* 1109 */ "move_to\0"
    /* 1117 */ "(goal: vec3, speed: float, within: float)\0"
    /* 1159 */ "goal\0"
    /* 1164 */ "speed\0"
    /* 1170 */ "within\0"
    /* 1177 */ "second_phase\0"
    /* 1190 */ "alive.combat.second_phase\0"
    /* 1216 */ "((enemy != none) && remembers(sight, enemy)) && enraged\0"
    /* 1272 */ "throttle\0"
    /* 1281 */ "alive.combat.second_phase.throttle\0"
    /* 1316 */ "15s\0"
    /* 1320 */ "it.name == \"shove\"\0"
    /* 1339 */ "interact\0"
    /* 1348 */ "(target: entity, name: string[63])\0"
    /* 1383 */ "target\0"
    /* 1390 */ "maul\0"
    /* 1395 */ "alive.combat.second_phase.maul\0"
    /* 1426 */ "alive.combat.second_phase.maul.slam\0"
    /* 1462 */ "1\0"
    /* 1464 */ "4s\0"
    /* 1467 */ "alive.combat.second_phase.maul.swipe\0"
    /* 1504 */ "3\0"
    /* 1506 */ "charge\0"
    /* 1513 */ "alive.combat.second_phase.charge\0"
    /* 1546 */ "stand_off\0"
    /* 1556 */ "alive.combat.stand_off\0"
    /* 1579 */ "(enemy != none) && remembers(sight, enemy)\0"
    /* 1622 */ "!((enemy != none) && remembers(sight, enemy))\0"
    /* 1668 */ "give_up\0"
    /* 1676 */ "alive.combat.give_up\0"
    /* 1697 */ "alert\0"
    /* 1703 */ "alive.alert\0"
    /* 1715 */ "active(alive.combat)\0"
    /* 1736 */ "(noise_at != none) && !active(alive.combat)\0"
    /* 1780 */ "investigate\0"
    /* 1792 */ "alive.alert.investigate\0"
    /* 1816 */ "listen\0"
    /* 1823 */ "alive.alert.listen\0"
    /* 1842 */ "idle\0"
    /* 1847 */ "alive.idle\0"
    /* 1858 */ "stand\0"
    /* 1864 */ "alive.idle.stand";

static const uint32_t npcc_lists_ai_boss[] = {
    /* 0 */ 1, 2, 0, 1, 1, 3, 4, 0, 2, 3,
    /* 10 */ 1, 8, 9, 1, 11, 0, 2, 4, 5, 2,
    /* 20 */ 0, 2, 4, 6, 2, 8, 15, 11, 16, 17,
    /* 30 */ 18, 0, 2, 4, 7, 8, 2, 18, 0, 2,
    /* 40 */ 4, 7, 9, 2, 0, 2, 4, 7, 10, 2,
    /* 50 */ 8, 15, 11, 20, 18, 0, 2, 4, 11, 12,
    /* 60 */ 2, 18, 0, 2, 4, 11, 13, 14, 2, 0,
    /* 70 */ 2, 4, 11, 13, 15, 2, 0, 2, 4, 11,
    /* 80 */ 16, 2, 8, 15, 26, 8, 15, 0, 2, 4,
    /* 90 */ 17, 2, 0, 2, 4, 18, 2, 28, 29, 30,
    /* 100 */ 0, 2, 19, 20, 0, 2, 19, 21, 0, 2,
    /* 110 */ 22, 23,
};

static const uint32_t npcc_constants_ai_boss[] = {
    /* 0 */ 1000, 0, 0, 0xb2d05e00, 0, 0, 0, 0x540be400, 2, 0xdcd65000,
    /* 10 */ 1, 0x3fc00000, 0x3e800000, 0x7e11d600, 3, 0x3f800000, 0xee6b2800, 0, 0x40400000, NPC_NO_INDEX,
    /* 20 */ 0x62617267, 0, 0x656c6572, 6648673, 400, 100, 0x766f6873, 101, 0x746f6f66, 0x70657473,
    /* 30 */ 0, 0x746e6f43, 0x21746361, 0, 1, 0x61706d69, 29795, 60, 0x40a00000, 20,
    /* 40 */ 90, 0x40e00000, 30, 80, 0x1dcd6500, 0, 0x77359400, 0, 6646116, 0,
    /* 50 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 60 */ 0, 0, 0, 0, 0x75727473, 0x656c6767, 0, 0, 0, 0,
    /* 70 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 80 */ 0x72616f72, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 90 */ 0, 0, 0, 0, 0, 0, 0x67617473, 7497063, 0, 0,
    /* 100 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 110 */ 0, 0, 0x6d616c73, 0, 0, 0, 0, 0, 0, 0,
    /* 120 */ 0, 0, 0, 0, 0, 0, 0, 0, 0x70697773, 101,
    /* 130 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 140 */ 0, 0, 0, 0, 0x6f726874, 0x656c7474, 0, 0, 0, 0,
    /* 150 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 160 */ 0x40800000, 0x40000000, 0x6b6f6f6c, 0x6f72615f, 6581877, 0, 0, 0, 0, 0,
    /* 170 */ 0, 0, 0, 0, 0, 0, 0, 0, 0x67646966, 29797,
    /* 180 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 190 */ 0, 0, 0, 0, 1,
};

static const uint32_t npcc_references_ai_boss[] = {
    /* 0 */ 0, 0,
};

static const npc_range npcc_spans_ai_boss[] = {
    /* 0 */ {.count = 2},
    /* 1 */ {.count = 5},
    /* 2 */ {.count = 4},
    /* 3 */ {.first = 5, .count = 2},
    /* 4 */ {.first = 4, .count = 1},
    /* 5 */ {.count = 3},
    /* 6 */ {.first = 7, .count = 2},
    /* 7 */ {.first = 3, .count = 2},
    /* 8 */ {.count = 3},
    /* 9 */ {.first = 7, .count = 2},
    /* 10 */ {.first = 3, .count = 1},
    /* 11 */ {.first = 9, .count = 1},
    /* 12 */ {.first = 4, .count = 1},
    /* 13 */ {.count = 3},
    /* 14 */ {.first = 7, .count = 2},
    /* 15 */ {.first = 3, .count = 1},
    /* 16 */ {.first = 10, .count = 1},
    /* 17 */ {.first = 4, .count = 1},
    /* 18 */ {.count = 3},
    /* 19 */ {.first = 7, .count = 2},
    /* 20 */ {.first = 3, .count = 1},
    /* 21 */ {.first = 11, .count = 1},
    /* 22 */ {.first = 4, .count = 1},
    /* 23 */ {.count = 3},
    /* 24 */ {.first = 7, .count = 2},
    /* 25 */ {.first = 3, .count = 1},
    /* 26 */ {.first = 12, .count = 1},
    /* 27 */ {.first = 4, .count = 1},
    /* 28 */ {.count = 3},
    /* 29 */ {.first = 7, .count = 2},
    /* 30 */ {.first = 3, .count = 1},
    /* 31 */ {.first = 13, .count = 1},
    /* 32 */ {.first = 4, .count = 1},
    /* 33 */ {.count = 4},
    /* 34 */ {.first = 14, .count = 1},
    /* 35 */ {.first = 4, .count = 1},
};

static const npc_field_row npcc_fields_ai_boss[] = {
    /* 0: health */
    {.name = 11, .type = NPC_TYPE_INT, .size = 4, .initial = 0x2, .tests = 0x21},
    /* 1: enemy */
    {.name = 18, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 8, .tests = 0x2},
    /* 2: enemy_at */
    {.name = 24, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 24},
    /* 3: range */
    {.name = 33, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 40, .initial = 0x402, .tests = 0x8},
    /* 4: noise_at */
    {.name = 39, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 44, .tests = 0x10},
    /* 5: grabbed_by */
    {.name = 48, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 64},
    /* 6: enraged */
    {.name = 59, .type = NPC_TYPE_BOOL, .size = 1, .offset = 80, .initial = 0x802, .tests = 0x4},
    /* 7 */ {.type = NPC_TYPE_INT, .size = 4},
    /* 8: animation */
    {.name = 113, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 9: subject */
    {.name = 164, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 10: confidence */
    {.name = 172, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 11: position */
    {.name = 183, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 12: subject */
    {.name = 164, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 13: answer */
    {.name = 225, .type = NPC_TYPE_BOOL, .size = 1},
    /* 14: position */
    {.name = 183, .type = NPC_TYPE_VEC3, .size = 12},
    /* 15: answer */
    {.name = 225, .type = NPC_TYPE_FLOAT, .size = 4},
    /* 16: subject */
    {.name = 164, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 17: confidence */
    {.name = 172, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 18: position */
    {.name = 183, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 19: kind */
    {.name = 306, .type = NPC_TYPE_STRING, .extent = 31, .size = 32, .offset = 24},
    /* 20: amount */
    {.name = 346, .type = NPC_TYPE_INT, .size = 4},
    /* 21: from */
    {.name = 353, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 4, .initial = 0x1},
    /* 22: name */
    {.name = 408, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 23: option */
    {.name = 413, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 64, .initial = 0x802},
    /* 24: effect */
    {.name = 454, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 25: at */
    {.name = 461, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 26: from */
    {.name = 353, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 27: name */
    {.name = 408, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 8},
    /* 28: from */
    {.name = 353, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 29 */ {.type = NPC_TYPE_DURATION, .size = 8},
    /* 30 */ {.type = NPC_TYPE_ENTITY, .size = 8},
    /* 31: line */
    {.name = 709, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 32 */ {.type = NPC_TYPE_BOOL, .size = 1},
    /* 33 */ {.type = NPC_TYPE_FLOAT, .size = 4},
    /* 34: damage */
    {.name = 1021, .type = NPC_TYPE_INT, .size = 4},
    /* 35: radius */
    {.name = 1028, .type = NPC_TYPE_FLOAT, .size = 4},
    /* 36: goal */
    {.name = 1159, .type = NPC_TYPE_VEC3, .size = 12},
    /* 37: speed */
    {.name = 1164, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 12, .initial = 0x2c02},
    /* 38: within */
    {.name = 1170, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 16, .initial = 0x3002},
    /* 39: target */
    {.name = 1383, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 40: name */
    {.name = 408, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 8},
    /* 41 */ {.type = NPC_TYPE_VEC3, .size = 12},
    /* 42 */ {.type = NPC_TYPE_RECORD, .size = 24},
    /* 43 */ {.type = NPC_TYPE_RECORD, .extent = 1, .size = 72},
    /* 44 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4},
    /* 45 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 8},
    /* 46 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 16},
    /* 47 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 24},
    /* 48 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 32},
    /* 49 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 40},
    /* 50 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 48},
    /* 51 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 56},
    /* 52 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 64},
    /* 53 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 72},
    /* 54 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 80},
    /* 55 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 88},
    /* 56 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 96},
    /* 57 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_LOCAL, .size = 12, .offset = 100},
    /* 58 */ {.type = NPC_TYPE_BOOL, .flags = NPC_FIELD_LOCAL, .size = 1, .offset = 112},
    /* 59 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 116},
    /* 60 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .size = 24, .offset = 120},
    /* 61 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 1, .size = 72, .offset = 144},
};

static const npc_record_row npcc_records_ai_boss[] = {
    /* 0 */ {.layout = {{36, 3}, 24}},
    /* 1 */ {.layout = {{39, 2}, 72}},
};

static const npc_signal_row npcc_signals_ai_boss[] = {
    /* 0: wounded */
    {.name = 311, .signature = 319, .payload = {{20, 2}, 24}},
    /* 1: anim_event */
    {.name = 358, .signature = 369, .payload = {{22, 2}, 128}},
    /* 2: interaction */
    {.name = 464, .signature = 476, .payload = {{26, 2}, 72}},
};

static const npc_signal_row npcc_senses_ai_boss[] = {
    /* 0: sight */
    {.name = 141, .signature = 147, .payload = {{9, 3}, 24}},
    /* 1: sound */
    {.name = 265, .signature = 271, .payload = {{16, 4}, 56}},
};

static const npc_callee_row npcc_callees_ai_boss[] = {
    /* 0: play */
    {.kind = NPC_TASK, .name = 84, .signature = 89, .args = {{8, 1}, 64}},
    /* 1: is_enemy */
    {.kind = NPC_QUERY, .name = 192, .signature = 201, .args = {{12, 1}, 0}, .state = {{13, 1}, 0}},
    /* 2: range_to */
    {.kind = NPC_QUERY, .name = 232, .signature = 241, .args = {{14, 1}, 0}, .state = {{15, 1}, 0}},
    /* 3: emit */
    {.kind = NPC_ACTION, .name = 420, .signature = 425, .args = {{24, 2}, 0}},
    /* 4: accept */
    {.kind = NPC_ACTION, .name = 544, .signature = 551, .args = {{28, 1}, 0}},
    /* 5: track_enemy */
    {.kind = NPC_TASK, .name = 675, .signature = 687},
    /* 6: say */
    {.kind = NPC_ACTION, .name = 690, .signature = 694, .args = {{31, 1}, 0}},
    /* 7: strike */
    {.kind = NPC_ACTION, .name = 985, .signature = 992, .args = {{34, 2}, 0}},
    /* 8: move_to */
    {.kind = NPC_TASK, .name = 1109, .signature = 1117, .args = {{36, 3}, 24}},
    /* 9: interact */
    {.kind = NPC_TASK, .name = 1339, .signature = 1348, .args = {{39, 2}, 72}},
};

static const npc_test_row npcc_tests_ai_boss[] = {
    /* 0 */ {.low = 0x80000000, .width = 0x80000000},
    /* 1 */ {0},
    /* 2 */ {0},
    /* 3 */ {.low = 0x80000000, .width = 0xc0400000},
    /* 4 */ {0},
    /* 5 */ {.low = 0x80000000, .width = 0x80000190},
};

static const npc_node_row npcc_nodes_ai_boss[] = {
    /* 0: none */
    {.text = 1, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 1: health */
    {.text = 11, .field = 7, .routine = 108},
    /* 2: health <= 0 */
    {.text = 72, .field = NPC_NO_INDEX, .routine = 109, .parts = {0, 1}},
    /* 3: health >= 1 */
    {.text = 129, .field = NPC_NO_INDEX, .routine = 110, .parts = {4, 1}},
    /* 4: false */
    {.text = 509, .field = NPC_NO_INDEX, .routine = 111},
    /* 5: (it.name == "grab") && false */
    {.text = 515, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX, .parts = {6, 1}},
    /* 6: (it.name == "release") && (it.from == grabbed_by) */
    {.text = 588, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 7: 3s */
    {.text = 638, .field = 29, .constant = 0xc02},
    /* 8: enemy */
    {.text = 18, .field = 30, .routine = 112},
    /* 9: enemy != none */
    {.text = 661, .field = NPC_NO_INDEX, .routine = 113, .parts = {11, 1}},
    /* 10: 0s */
    {.text = 714, .field = 29, .constant = 0x1402},
    /* 11: enraged */
    {.text = 59, .field = 32, .routine = 114},
    /* 12: (health <= 400) && !enraged */
    {.text = 717, .field = NPC_NO_INDEX, .routine = 115, .parts = {13, 2}},
    /* 13: it.amount >= 100 */
    {.text = 745, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 14: 10s */
    {.text = 814, .field = 29, .constant = 0x1c02},
    /* 15: remembers(sight, enemy) */
    {.text = 855, .field = 32, .routine = 116},
    /* 16: ((enemy != none) && remembers(sight, enemy)) && !enraged */
    {.text = 879, .field = NPC_NO_INDEX, .routine = 117, .parts = {25, 3}},
    /* 17: range */
    {.text = 33, .field = 33, .routine = 118},
    /* 18: range <= 3 */
    {.text = 971, .field = NPC_NO_INDEX, .routine = 119, .parts = {29, 1}},
    /* 19: 8s */
    {.text = 982, .field = 29, .constant = 0x2402},
    /* 20: ((enemy != none) && remembers(sight, enemy)) && enraged */
    {.text = 1216, .field = NPC_NO_INDEX, .routine = 120, .parts = {50, 3}},
    /* 21: 15s */
    {.text = 1316, .field = 29, .constant = 0x3402},
    /* 22: it.name == "shove" */
    {.text = 1320, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 23: 1 */
    {.text = 1462, .field = 33, .constant = 0x3c02},
    /* 24: 4s */
    {.text = 1464, .field = 29, .constant = 0x4002},
    /* 25: 3 */
    {.text = 1504, .field = 33, .constant = 0x4802},
    /* 26: (enemy != none) && remembers(sight, enemy) */
    {.text = 1579, .field = NPC_NO_INDEX, .routine = 121, .parts = {82, 2}},
    /* 27: !((enemy != none) && remembers(sight, enemy)) */
    {.text = 1622, .field = NPC_NO_INDEX, .routine = 122, .parts = {85, 2}},
    /* 28: noise_at */
    {.text = 39, .field = 41, .routine = 123},
    /* 29: active(alive.combat) */
    {.text = 1715, .field = 32, .routine = 124},
    /* 30: (noise_at != none) && !active(alive.combat) */
    {.text = 1736, .field = NPC_NO_INDEX, .routine = 125, .parts = {97, 2}},
};

static const npc_trigger_row npcc_triggers_ai_boss[] = {
    /* 0 */ {.event = NPC_ON_PERCEPTION},
    /* 1 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 2 */ {.event = NPC_ON_SIGNAL},
    /* 3 */ {.event = NPC_ON_SIGNAL, .index = 1},
    /* 4 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 5},
    /* 5 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 6},
    /* 6 */ {.event = NPC_ON_AFTER},
    /* 7 */ {.event = NPC_ON_ALWAYS, .condition = 12},
    /* 8 */ {.event = NPC_ON_SIGNAL, .condition = 13},
    /* 9 */ {.event = NPC_ON_SIGNAL, .index = 1},
    /* 10 */ {.event = NPC_ON_SIGNAL, .index = 1},
    /* 11 */ {.event = NPC_ON_BECAME},
    /* 12 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 22},
    /* 13 */ {.event = NPC_ON_SIGNAL, .index = 1},
    /* 14 */ {.event = NPC_ON_SIGNAL, .index = 1},
    /* 15 */ {.event = NPC_ON_BECAME, .index = 1},
    /* 16 */ {.event = NPC_ON_BECAME, .index = 2},
    /* 17 */ {.event = NPC_ON_BECAME, .index = 3},
    /* 18 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 19 */ {.event = NPC_ON_SIGNAL},
};

static const npc_candidate_row npcc_candidates_ai_boss[] = {
    /* 0: in (the root): select first reactive priority 100 */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .priority = 100, .aim = NPC_AIM_CHOOSE,
     .wins = 32, .line = 0x01000021},
    /* 1: in (the root): select first reactive priority 100 */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .priority = 100, .aim = NPC_AIM_CHOOSE,
     .wins = 33, .line = 0x01000021},
    /* 2: in alive: on interaction if it.name == "grab" && can_be_grabbed -> grabbed priority 10 */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 2, .priority = 10, .triggers = {4, 1},
     .trigger_mask = 0x4, .target = 3, .wins = 34, .block = 35, .line = 0x01000036},
    /* 3: in alive: select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 36, .line = 0x0100003b},
    /* 4: in alive: select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 37, .line = 0x0100003b},
    /* 5: in alive.grabbed: on interaction if it.name == "release" && it.from == grabbed_by -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 3, .triggers = {5, 1},
     .trigger_mask = 0x4, .aim = NPC_AIM_DONE, .target = 3, .wins = 38, .block = 39, .line = 0x01000041},
    /* 6: in alive.grabbed: after 3s -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 3, .triggers = {6, 1},
     .aim = NPC_AIM_DONE, .target = 3, .wins = 40, .line = 0x01000042},
    /* 7: in alive.combat: if health <= enrage_health && !enraged -> roar priority 2 */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_PLAIN, .state = 4, .priority = 2, .triggers = {7, 1},
     .target = 5, .wins = 41, .line = 0x02000020},
    /* 8: in alive.combat: on wounded if it.amount >= 100 -> stagger priority 1 */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 4, .priority = 1, .triggers = {8, 1},
     .trigger_mask = 0x1, .target = 6, .wins = 42, .line = 0x02000021},
    /* 9: in alive.combat.first_phase.stalk: interrupt arrived */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 10, .triggers = {11, 1},
     .aim = NPC_AIM_CHOOSE, .target = 7, .wins = 43, .line = 0x02000013},
    /* 10: in alive.combat.second_phase.throttle: on interaction if it.name == "shove" -> stagger */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 12, .triggers = {12, 1},
     .trigger_mask = 0x4, .target = 6, .wins = 44, .block = 45, .line = 0x02000040},
    /* 11: in alive.combat.second_phase.charge: interrupt arrived */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 16, .triggers = {15, 1},
     .aim = NPC_AIM_CHOOSE, .target = 11, .wins = 46, .line = 0x02000013},
    /* 12: in alive.combat.stand_off: interrupt !sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 17, .triggers = {16, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 47, .line = 0x01000053},
    /* 13: in alive.combat.give_up: interrupt sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 18, .triggers = {17, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 48, .line = 0x01000057},
    /* 14: in alive.alert.investigate: interrupt perception.sound, wounded */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 20, .triggers = {18, 2},
     .trigger_mask = 0x201, .aim = NPC_AIM_CHOOSE, .target = 19, .wins = 49, .line = 0x01000060},
};

static const npc_timer_row npcc_timers_ai_boss[] = {
    /* 0 */ {.at = 184, .duration = 7, .fingerprint = 0x267a563},
    /* 1 */ {.every = 1, .at = 184, .duration = 10, .fingerprint = 0x8fc1a151},
};

static const npc_latch_row npcc_latches_ai_boss[] = {
    /* 0 */ {.at = 240, .condition = 18, .fingerprint = 0x7e58c063},
    /* 1 */ {.at = 240, .condition = 18, .fingerprint = 0x7e58c063},
    /* 2 */ {.at = 240, .condition = 27, .fingerprint = 0xbd695a12},
    /* 3 */ {.at = 240, .condition = 26, .fingerprint = 0xa17b8774},
};

static const npc_use_row npcc_uses_ai_boss[] = {
    /* 0: play */
    {.state = 1, .flags = NPC_USE_STEP, .label = 84, .at = 248, .constant = 0xc002, .fingerprint = 0x3928d7b7,
     .line = 0x01000025},
    /* 1: play */
    {.state = 3, .label = 84, .at = 248, .constant = 0x10002, .fingerprint = 0x1f575cee, .line = 0x01000040},
    /* 2: track_enemy */
    {.callee = 5, .state = 4, .label = 675, .at = 248, .fingerprint = 0x31ef3d82, .line = 0x0100004d},
    /* 3: play */
    {.state = 5, .flags = NPC_USE_STEP, .label = 84, .slot = 1, .at = 248, .constant = 0x14002,
     .fingerprint = 0xb832be88, .line = 0x02000027},
    /* 4: play */
    {.state = 6, .flags = NPC_USE_STEP, .label = 84, .slot = 1, .at = 248, .constant = 0x18002,
     .fingerprint = 0x30e091aa, .line = 0x0200002d},
    /* 5: play */
    {.state = 8, .flags = NPC_USE_STEP, .label = 84, .slot = 1, .at = 248, .constant = 0x1c002,
     .fingerprint = 0x4882bc8d, .line = 0x0200000d},
    /* 6: play */
    {.state = 9, .flags = NPC_USE_STEP, .label = 84, .slot = 1, .at = 248, .constant = 0x20002,
     .fingerprint = 0x1cae8620, .line = 0x0200000d},
    /* 7: move_to */
    {.callee = 8, .state = 10, .flags = NPC_USE_STEP, .label = 1109, .slot = 1, .at = 248, .arguments = 101,
     .live = 0x1, .live_routine = 102, .fingerprint = 0xdc64e21a, .line = 0x02000012},
    /* 8: interact */
    {.callee = 9, .state = 12, .flags = NPC_USE_STEP, .label = 1339, .slot = 1, .at = 248, .arguments = 103,
     .fingerprint = 0x847832a0, .line = 0x0200003f},
    /* 9: play */
    {.state = 12, .flags = NPC_USE_STEP, .label = 84, .slot = 1, .at = 248, .constant = 0x24002,
     .fingerprint = 0x2f890c3a, .line = 0x0200003f},
    /* 10: interact */
    {.callee = 9, .state = 12, .flags = NPC_USE_STEP, .label = 1339, .slot = 1, .at = 248, .arguments = 104,
     .fingerprint = 0xdbfdef6f, .line = 0x0200003f},
    /* 11: play */
    {.state = 14, .flags = NPC_USE_STEP, .label = 84, .slot = 1, .at = 248, .constant = 0x1c002,
     .fingerprint = 0x4882bc8d, .line = 0x0200000d},
    /* 12: play */
    {.state = 15, .flags = NPC_USE_STEP, .label = 84, .slot = 1, .at = 248, .constant = 0x20002,
     .fingerprint = 0x1cae8620, .line = 0x0200000d},
    /* 13: move_to */
    {.callee = 8, .state = 16, .flags = NPC_USE_STEP, .label = 1109, .slot = 1, .at = 248, .arguments = 105,
     .live = 0x1, .live_routine = 106, .fingerprint = 0x64e6f780, .line = 0x02000012},
    /* 14: move_to */
    {.callee = 8, .state = 20, .flags = NPC_USE_STEP, .label = 1109, .at = 248, .arguments = 107,
     .fingerprint = 0x7b0626e9, .line = 0x0100005f},
    /* 15: play */
    {.state = 20, .flags = NPC_USE_STEP, .label = 84, .at = 248, .constant = 0x28802, .fingerprint = 0xd302d4d3,
     .line = 0x0100005f},
    /* 16: play */
    {.state = 23, .flags = NPC_USE_STEP, .label = 84, .at = 248, .constant = 0x2c802, .fingerprint = 0x8a5e518,
     .line = 0x01000069},
};

static const npc_step_row npcc_steps_ai_boss[] = {
    /* 0 */ {.kind = NPC_AT_TASK, .next = 1, .line = 0x01000025},
    /* 1 */ {.kind = NPC_AT_FOREVER, .line = 0x01000025},
    /* 2 */ {.kind = NPC_AT_TASK, .index = 3, .next = 1, .line = 0x02000027},
    /* 3 */ {.kind = NPC_AT_TASK, .index = 4, .next = 1, .line = 0x0200002d},
    /* 4 */ {.kind = NPC_AT_TASK, .index = 5, .next = 1, .line = 0x0200000d},
    /* 5 */ {.kind = NPC_AT_TASK, .index = 6, .next = 1, .line = 0x0200000d},
    /* 6 */ {.kind = NPC_AT_TASK, .index = 7, .next = 1, .line = 0x02000012},
    /* 7 */ {.kind = NPC_AT_TASK, .index = 8, .next = 1, .line = 0x0200003f},
    /* 8 */ {.kind = NPC_AT_TASK, .index = 9, .next = 2, .line = 0x0200003f},
    /* 9 */ {.kind = NPC_AT_TASK, .index = 10, .next = 3, .line = 0x0200003f},
    /* 10 */ {.kind = NPC_AT_TASK, .index = 11, .next = 1, .line = 0x0200000d},
    /* 11 */ {.kind = NPC_AT_TASK, .index = 12, .next = 1, .line = 0x0200000d},
    /* 12 */ {.kind = NPC_AT_TASK, .index = 13, .next = 1, .line = 0x02000012},
    /* 13 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000052},
    /* 14 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000056},
    /* 15 */ {.kind = NPC_AT_TASK, .index = 14, .next = 1, .line = 0x0100005f},
    /* 16 */ {.kind = NPC_AT_TASK, .index = 15, .next = 2, .line = 0x0100005f},
    /* 17 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000063},
    /* 18 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000069},
    /* 19 */ {.kind = NPC_AT_TASK, .index = 16, .next = 2, .line = 0x01000069},
};

static const npc_state_row npcc_states_ai_boss[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 24, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .choose = 24, .again = 24,
     .id = 0x11c9dc5, .name = 6},
    /* 1: dead */
    {.end = 2, .depth = 1, .whens = {1, 1}, .rest_at = 320, .open = 1, .id = 0x35df2b27, .name = 67, .path = 67},
    /* 2: alive */
    {.end = 24, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .whens = {5, 1}, .open = 2,
     .choose = 23, .again = 25, .id = 0x5b55aa06, .name = 123, .path = 123},
    /* 3: alive.grabbed */
    {.parent = 2, .end = 4, .depth = 2, .leaf = 1, .flags = NPC_STATE_MANUAL | NPC_STATE_HOLD, .hold = 20,
     .rest_at = 328, .runs = {1, 1}, .timers = {0, 1}, .open = 3, .leave = 69, .enter = 68, .id = 0x7f410571,
     .name = 566, .path = 574},
    /* 4: alive.combat */
    {.parent = 2, .end = 19, .depth = 2, .leaf = NPC_NO_INDEX, .whens = {12, 1}, .rest_at = 336, .runs = {2, 1},
     .timers = {1, 1}, .open = 4, .choose = 22, .again = 26, .leave = 71, .enter = 70, .id = 0x1a744ea8, .name = 641,
     .path = 648},
    /* 5: alive.combat.roar */
    {.parent = 4, .end = 6, .depth = 3, .leaf = 2, .flags = NPC_STATE_MANUAL | NPC_STATE_HOLD, .hold = 5,
     .rest_at = 344, .first_slot = 1, .open = 5, .leave = 71, .enter = 73, .id = 0x44692c52, .name = 762, .path = 767},
    /* 6: alive.combat.stagger */
    {.parent = 4, .end = 7, .depth = 3, .leaf = 3, .flags = NPC_STATE_MANUAL, .cooldown = 14, .cooldown_at = 352,
     .rest_at = 360, .first_slot = 1, .open = 6, .leave = 74, .enter = 70, .id = 0x16762395, .name = 785, .path = 793},
    /* 7: alive.combat.first_phase */
    {.parent = 4, .end = 11, .depth = 3, .leaf = NPC_NO_INDEX, .whens = {28, 1}, .first_slot = 1, .open = 7,
     .choose = 21, .again = 27, .leave = 71, .enter = 70, .id = 0x2fc91718, .name = 818, .path = 830},
    /* 8: alive.combat.first_phase.slam */
    {.parent = 7, .end = 9, .depth = 4, .leaf = 4, .flags = NPC_STATE_HOLD, .hold = 5, .whens = {30, 1},
     .cooldown = 19, .cooldown_at = 368, .rest_at = 376, .first_slot = 1, .open = 8, .leave = 75, .enter = 70,
     .id = 0x733ed31b, .name = 936, .path = 941},
    /* 9: alive.combat.first_phase.swipe */
    {.parent = 7, .end = 10, .depth = 4, .leaf = 5, .flags = NPC_STATE_HOLD, .hold = 5, .whens = {37, 1},
     .rest_at = 384, .first_slot = 1, .open = 9, .leave = 71, .enter = 70, .id = 0x2f0e2098, .name = 1035,
     .path = 1041},
    /* 10: alive.combat.first_phase.stalk */
    {.parent = 7, .end = 11, .depth = 4, .leaf = 6, .rest_at = 392, .first_slot = 1, .latches = {0, 1}, .open = 7,
     .leave = 71, .enter = 78, .id = 0x7370d281, .name = 1072, .path = 1078},
    /* 11: alive.combat.second_phase */
    {.parent = 4, .end = 17, .depth = 3, .leaf = NPC_NO_INDEX, .whens = {53, 1}, .first_slot = 1, .open = 10,
     .choose = 20, .again = 28, .leave = 71, .enter = 70, .id = 0x52800fde, .name = 1177, .path = 1190},
    /* 12: alive.combat.second_phase.throttle */
    {.parent = 11, .end = 13, .depth = 4, .leaf = 7, .flags = NPC_STATE_HOLD, .hold = 5, .whens = {54, 1},
     .cooldown = 21, .cooldown_at = 400, .rest_at = 408, .first_slot = 1, .open = 11, .leave = 79, .enter = 70,
     .id = 0x17981694, .name = 1272, .path = 1281},
    /* 13: alive.combat.second_phase.maul */
    {.parent = 11, .end = 16, .depth = 4, .leaf = NPC_NO_INDEX, .select = NPC_SELECT_RANDOM, .whens = {61, 1},
     .first_slot = 1, .open = 12, .choose = 19, .again = 29, .leave = 71, .enter = 70, .id = 0x8ae6beb, .name = 1390,
     .path = 1395},
    /* 14: alive.combat.second_phase.maul.slam */
    {.parent = 13, .end = 15, .depth = 5, .leaf = 8, .flags = NPC_STATE_HOLD, .hold = 5, .rank = 23, .cooldown = 24,
     .cooldown_at = 416, .rest_at = 424, .first_slot = 1, .open = 13, .leave = 80, .enter = 70, .id = 0x19021242,
     .name = 936, .path = 1426},
    /* 15: alive.combat.second_phase.maul.swipe */
    {.parent = 13, .end = 16, .depth = 5, .leaf = 9, .flags = NPC_STATE_HOLD, .hold = 5, .rank = 25, .rest_at = 432,
     .first_slot = 1, .open = 14, .leave = 71, .enter = 70, .id = 0x1968268f, .name = 1035, .path = 1467},
    /* 16: alive.combat.second_phase.charge */
    {.parent = 11, .end = 17, .depth = 4, .leaf = 10, .rest_at = 440, .first_slot = 1, .latches = {1, 1}, .open = 10,
     .leave = 71, .enter = 83, .id = 0x2794171c, .name = 1506, .path = 1513},
    /* 17: alive.combat.stand_off */
    {.parent = 4, .end = 18, .depth = 3, .leaf = 11, .whens = {84, 1}, .first_slot = 1, .latches = {2, 1}, .open = 15,
     .leave = 71, .enter = 84, .id = 0x3d2d45b8, .name = 1546, .path = 1556},
    /* 18: alive.combat.give_up */
    {.parent = 4, .end = 19, .depth = 3, .leaf = 12, .first_slot = 1, .latches = {3, 1}, .open = 4, .leave = 71,
     .enter = 85, .id = 0x2e1cc961, .name = 1668, .path = 1676},
    /* 19: alive.alert */
    {.parent = 2, .end = 22, .depth = 2, .leaf = NPC_NO_INDEX, .whens = {99, 1}, .open = 16, .choose = 18,
     .again = 30, .id = 0x520afff6, .name = 1697, .path = 1703},
    /* 20: alive.alert.investigate */
    {.parent = 19, .end = 21, .depth = 3, .leaf = 13, .rest_at = 448, .open = 16, .id = 0x1c5b8e23, .name = 1780,
     .path = 1792},
    /* 21: alive.alert.listen */
    {.parent = 19, .end = 22, .depth = 3, .leaf = 14, .open = 16, .id = 0x272d8c53, .name = 1816, .path = 1823},
    /* 22: alive.idle */
    {.parent = 2, .end = 24, .depth = 2, .leaf = NPC_NO_INDEX, .open = 2, .choose = 17, .again = 31, .id = 0x1b9cf1ca,
     .name = 1842, .path = 1847},
    /* 23: alive.idle.stand */
    {.parent = 22, .end = 24, .depth = 3, .leaf = 15, .rest_at = 456, .open = 2, .id = 0x3414e52c, .name = 1858,
     .path = 1864},
};

static const npc_leaf_row npcc_leaves_ai_boss[] = {
    /* 0: dead */
    {.state = 1, .depth = 1, .path = 2, .slots = {0, 1}, .look = 54, .schedule = 86, .steps = {0, 2}, .spans = {0, 1},
     .fingerprint = 0x8ca6f57f},
    /* 1: alive.grabbed */
    {.state = 3, .depth = 2, .flags = NPC_LEAF_HOLD, .path = 7, .runs = {10, 1}, .slots = {0, 1},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 67, .look = 55, .spans = {2, 3}},
    /* 2: alive.combat.roar */
    {.state = 5, .depth = 3, .flags = NPC_LEAF_HOLD | NPC_LEAF_RESTLESS, .path = 15, .runs = {19, 1}, .slots = {0, 2},
     .candidate_mask = 0x5, .handler_mask = 0x303, .handle = 67, .timers = 72, .look = 56, .schedule = 87,
     .steps = {2, 1}, .spans = {5, 3}, .fingerprint = 0x37a27009},
    /* 3: alive.combat.stagger */
    {.state = 6, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 20, .runs = {24, 1}, .slots = {0, 2},
     .candidate_mask = 0x5, .handler_mask = 0x303, .handle = 67, .timers = 72, .look = 57, .schedule = 88,
     .steps = {3, 1}, .spans = {5, 3}, .fingerprint = 0x601926e5},
    /* 4: alive.combat.first_phase.slam */
    {.state = 8, .depth = 4, .flags = NPC_LEAF_HOLD | NPC_LEAF_RESTLESS, .path = 31, .runs = {36, 1}, .slots = {0, 2},
     .candidate_mask = 0x5, .handler_mask = 0x303, .handle = 76, .timers = 72, .look = 58, .schedule = 89,
     .steps = {4, 1}, .spans = {5, 3}, .fingerprint = 0x364f0a55},
    /* 5: alive.combat.first_phase.swipe */
    {.state = 9, .depth = 4, .flags = NPC_LEAF_HOLD | NPC_LEAF_RESTLESS, .path = 38, .runs = {43, 1}, .slots = {0, 2},
     .candidate_mask = 0x5, .handler_mask = 0x303, .handle = 77, .timers = 72, .look = 58, .schedule = 90,
     .steps = {5, 1}, .spans = {5, 3}, .fingerprint = 0x5d122842},
    /* 6: alive.combat.first_phase.stalk */
    {.state = 10, .depth = 4, .flags = NPC_LEAF_LIVE | NPC_LEAF_RESTLESS, .path = 44, .runs = {49, 1},
     .slots = {0, 2}, .candidate_mask = 0x5, .handler_mask = 0x303, .wake_high = 0x4, .handle = 67, .timers = 72,
     .look = 59, .schedule = 91, .steps = {6, 1}, .spans = {8, 5}, .fingerprint = 0x86167050},
    /* 7: alive.combat.second_phase.throttle */
    {.state = 12, .depth = 4, .flags = NPC_LEAF_HOLD | NPC_LEAF_RESTLESS, .path = 55, .runs = {60, 1},
     .slots = {0, 2}, .candidate_mask = 0x5, .handler_mask = 0x303, .handle = 67, .timers = 72, .look = 60,
     .schedule = 92, .steps = {7, 3}, .spans = {13, 5}, .fingerprint = 0xf3299225},
    /* 8: alive.combat.second_phase.maul.slam */
    {.state = 14, .depth = 5, .flags = NPC_LEAF_HOLD | NPC_LEAF_RESTLESS, .path = 62, .runs = {68, 1},
     .slots = {0, 2}, .candidate_mask = 0x5, .handler_mask = 0x303, .handle = 81, .timers = 72, .look = 58,
     .schedule = 93, .steps = {10, 1}, .spans = {5, 3}, .fingerprint = 0x364f0a55},
    /* 9: alive.combat.second_phase.maul.swipe */
    {.state = 15, .depth = 5, .flags = NPC_LEAF_HOLD | NPC_LEAF_RESTLESS, .path = 69, .runs = {75, 1},
     .slots = {0, 2}, .candidate_mask = 0x5, .handler_mask = 0x303, .handle = 82, .timers = 72, .look = 58,
     .schedule = 94, .steps = {11, 1}, .spans = {5, 3}, .fingerprint = 0x5d122842},
    /* 10: alive.combat.second_phase.charge */
    {.state = 16, .depth = 4, .flags = NPC_LEAF_LIVE | NPC_LEAF_RESTLESS, .path = 76, .runs = {81, 1},
     .slots = {0, 2}, .candidate_mask = 0x5, .handler_mask = 0x303, .wake_high = 0x4, .handle = 67, .timers = 72,
     .look = 61, .schedule = 95, .steps = {12, 1}, .spans = {18, 5}, .fingerprint = 0x73f20536},
    /* 11: alive.combat.stand_off */
    {.state = 17, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 87, .runs = {91, 1}, .slots = {0, 1},
     .candidate_mask = 0x5, .handler_mask = 0x303, .handle = 67, .timers = 72, .look = 62, .schedule = 96,
     .steps = {13, 1}, .spans = {23, 5}, .fingerprint = 0x48cdb84d},
    /* 12: alive.combat.give_up */
    {.state = 18, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 92, .runs = {96, 1}, .slots = {0, 1},
     .candidate_mask = 0x5, .handler_mask = 0x303, .handle = 67, .timers = 72, .look = 63, .schedule = 97,
     .steps = {14, 1}, .spans = {28, 5}, .fingerprint = 0x40afbbf7},
    /* 13: alive.alert.investigate */
    {.state = 20, .depth = 3, .path = 100, .slots = {0, 1}, .candidate_mask = 0x205, .handler_mask = 0x303,
     .handle = 67, .look = 64, .schedule = 98, .steps = {15, 2}, .spans = {33, 3}, .fingerprint = 0xeaadaa5},
    /* 14: alive.alert.listen */
    {.state = 21, .depth = 3, .path = 104, .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 67, .look = 65,
     .schedule = 99, .steps = {17, 1}, .spans = {1, 1}, .fingerprint = 0xe6f68f37},
    /* 15: alive.idle.stand */
    {.state = 23, .depth = 3, .path = 108, .slots = {0, 1}, .candidate_mask = 0x4, .handler_mask = 0x303,
     .handle = 67, .look = 66, .schedule = 100, .steps = {18, 2}, .spans = {1, 1}, .fingerprint = 0x4a9c099},
};

static const npc_layer_row npcc_layers_ai_boss[] = {
    /* 0: (the root) */
    {.slots = {0, 2}},
};

static const npc_routine_row npcc_routines_ai_boss[] = {
    /* 0 */ {.code = {0, 1}},
    /* 1 */ {.code = {1, 3}},
    /* 2 */ {.code = {4, 3}},
    /* 3 */ {.code = {7, 3}, .depth = 1},
    /* 4 */ {.code = {10, 4}, .depth = 1},
    /* 5 */ {.code = {14, 3}, .depth = 2},
    /* 6 */ {.code = {17, 4}, .depth = 2},
    /* 7 */ {.code = {21, 8}, .depth = 2},
    /* 8 */ {.code = {29, 5}, .depth = 3},
    /* 9 */ {.code = {34, 4}, .depth = 3},
    /* 10 */ {.code = {38, 8}, .depth = 2},
    /* 11 */ {.code = {46, 5}, .depth = 3},
    /* 12 */ {.code = {51, 4}, .depth = 3},
    /* 13 */ {.code = {55, 4}, .depth = 4},
    /* 14 */ {.code = {59, 3}, .depth = 4},
    /* 15 */ {.code = {62, 7}, .depth = 2},
    /* 16 */ {.code = {69, 5}, .depth = 1},
    /* 17 */ {.code = {74, 4}},
    /* 18 */ {.code = {78, 5}},
    /* 19 */ {.code = {83, 17}},
    /* 20 */ {.code = {100, 26}},
    /* 21 */ {.code = {126, 13}},
    /* 22 */ {.code = {139, 55}},
    /* 23 */ {.code = {194, 34}, .depth = 1},
    /* 24 */ {.code = {228, 20}, .depth = 1},
    /* 25 */ {.code = {248, 17}, .depth = 2},
    /* 26 */ {.code = {265, 25}, .depth = 3},
    /* 27 */ {.code = {290, 22}, .depth = 4},
    /* 28 */ {.code = {312, 35}, .depth = 4},
    /* 29 */ {.code = {347, 27}, .depth = 5},
    /* 30 */ {.code = {374, 11}, .depth = 3},
    /* 31 */ {.code = {385, 7}, .depth = 3},
    /* 32 */ {.code = {392, 11}},
    /* 33 */ {.code = {403, 11}, .depth = 2},
    /* 34 */ {.code = {414, 6}, .texts = {0, 1}},
    /* 35 */ {.code = {420, 6}, .rank = 1},
    /* 36 */ {.code = {426, 41}, .depth = 1},
    /* 37 */ {.code = {467, 12}, .depth = 3},
    /* 38 */ {.code = {479, 14}, .texts = {0, 1}},
    /* 39 */ {.code = {493, 4}, .rank = 1},
    /* 40 */ {.code = {497, 6}},
    /* 41 */ {.code = {503, 13}},
    /* 42 */ {.code = {516, 17}},
    /* 43 */ {.code = {533, 8}, .depth = 5},
    /* 44 */ {.code = {541, 13}, .texts = {0, 1}},
    /* 45 */ {.code = {554, 4}, .rank = 1},
    /* 46 */ {.code = {558, 8}, .depth = 5},
    /* 47 */ {.code = {566, 11}, .depth = 4},
    /* 48 */ {.code = {577, 11}, .depth = 4},
    /* 49 */ {.code = {588, 8}, .depth = 4},
    /* 50 */ {.code = {596, 4}, .rank = 1},
    /* 51 */ {.code = {600, 4}, .rank = 1},
    /* 52 */ {.code = {604, 7}, .rank = 1},
    /* 53 */ {.code = {611, 7}, .rank = 1},
    /* 54 */ {.code = {618, 7}, .depth = 2},
    /* 55 */ {.code = {625, 28}, .depth = 2, .texts = {0, 1}},
    /* 56 */ {.code = {653, 34}, .depth = 3, .texts = {0, 1}},
    /* 57 */ {.code = {687, 32}, .depth = 3, .texts = {0, 1}},
    /* 58 */ {.code = {719, 33}, .depth = 3, .texts = {0, 1}},
    /* 59 */ {.code = {752, 40}, .rank = 1, .depth = 5, .texts = {0, 1}},
    /* 60 */ {.code = {792, 43}, .depth = 3, .texts = {0, 1}},
    /* 61 */ {.code = {835, 40}, .rank = 1, .depth = 5, .texts = {0, 1}},
    /* 62 */ {.code = {875, 46}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 63 */ {.code = {921, 46}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 64 */ {.code = {967, 80}, .depth = 4, .texts = {0, 1}},
    /* 65 */ {.code = {1047, 76}, .depth = 3, .texts = {0, 1}},
    /* 66 */ {.code = {1123, 79}, .depth = 2, .texts = {0, 1}},
    /* 67 */ {.code = {1202, 50}, .rank = 1, .texts = {0, 1}},
    /* 68 */ {.code = {1252, 5}, .rank = 2},
    /* 69 */ {.code = {1257, 6}, .rank = 2},
    /* 70 */ {.code = {1263, 7}, .rank = 2},
    /* 71 */ {.code = {1270, 6}, .rank = 2},
    /* 72 */ {.code = {1276, 7}, .rank = 1},
    /* 73 */ {.code = {1283, 7}, .rank = 2, .depth = 1},
    /* 74 */ {.code = {1290, 5}, .rank = 2, .depth = 1},
    /* 75 */ {.code = {1295, 5}, .rank = 2, .depth = 1},
    /* 76 */ {.code = {1300, 9}, .rank = 1, .depth = 1, .texts = {1, 1}},
    /* 77 */ {.code = {1309, 9}, .rank = 1, .depth = 1, .texts = {1, 1}},
    /* 78 */ {.code = {1318, 8}, .rank = 2, .depth = 1},
    /* 79 */ {.code = {1326, 5}, .rank = 2, .depth = 1},
    /* 80 */ {.code = {1331, 5}, .rank = 2, .depth = 1},
    /* 81 */ {.code = {1336, 9}, .rank = 1, .depth = 1, .texts = {1, 1}},
    /* 82 */ {.code = {1345, 9}, .rank = 1, .depth = 1, .texts = {1, 1}},
    /* 83 */ {.code = {1354, 8}, .rank = 2, .depth = 1},
    /* 84 */ {.code = {1362, 10}, .rank = 2, .depth = 1},
    /* 85 */ {.code = {1372, 10}, .rank = 2, .depth = 1},
    /* 86 */ {.code = {1382, 3}, .rank = 2},
    /* 87 */ {.code = {1385, 3}, .rank = 2},
    /* 88 */ {.code = {1388, 3}, .rank = 2},
    /* 89 */ {.code = {1391, 3}, .rank = 2},
    /* 90 */ {.code = {1394, 3}, .rank = 2},
    /* 91 */ {.code = {1397, 3}, .rank = 2},
    /* 92 */ {.code = {1400, 10}, .rank = 2},
    /* 93 */ {.code = {1410, 3}, .rank = 2},
    /* 94 */ {.code = {1413, 3}, .rank = 2},
    /* 95 */ {.code = {1416, 3}, .rank = 2},
    /* 96 */ {.code = {1419, 5}, .rank = 2},
    /* 97 */ {.code = {1424, 5}, .rank = 2},
    /* 98 */ {.code = {1429, 6}, .rank = 2},
    /* 99 */ {.code = {1435, 5}, .rank = 2},
    /* 100 */ {.code = {1440, 8}, .rank = 2},
    /* 101 */ {.code = {1448, 7}},
    /* 102 */ {.code = {1455, 5}},
    /* 103 */ {.code = {1460, 6}},
    /* 104 */ {.code = {1466, 6}},
    /* 105 */ {.code = {1472, 7}},
    /* 106 */ {.code = {1479, 5}},
    /* 107 */ {.code = {1484, 7}},
    /* 108 */ {.code = {1491, 1}},
    /* 109 */ {.code = {1492, 3}},
    /* 110 */ {.code = {1495, 3}},
    /* 111 */ {.code = {1498, 1}},
    /* 112 */ {.code = {1499, 3}},
    /* 113 */ {.code = {1502, 3}},
    /* 114 */ {.code = {1505, 1}},
    /* 115 */ {.code = {1506, 4}},
    /* 116 */ {.code = {1510, 5}},
    /* 117 */ {.code = {1515, 6}},
    /* 118 */ {.code = {1521, 1}},
    /* 119 */ {.code = {1522, 3}},
    /* 120 */ {.code = {1525, 6}},
    /* 121 */ {.code = {1531, 5}},
    /* 122 */ {.code = {1536, 5}},
    /* 123 */ {.code = {1541, 3}},
    /* 124 */ {.code = {1544, 4}},
    /* 125 */ {.code = {1548, 4}},
};

static const npc_code_row npcc_code_ai_boss[] = {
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
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 6 */
    {NPC_DO_if_cools, 6, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 7 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 7},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 4},
    {NPC_DO_if_true, 0xb001, 0, 4, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 8 */
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 4},
    {NPC_DO_if_cools, 8, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 7, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 9 */
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 7, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 10 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 7},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xb001, 0, 4, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 11 */
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 4},
    {NPC_DO_if_cools, 12, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 10, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 12 */
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 10, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 13 */
    {NPC_DO_if_cools, 14, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 12, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 14 */
    {NPC_DO_call | NPC_CODE_NEGATED, 12, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 15 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 16 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 4},
    {NPC_DO_if_active, 4, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 17 */
    {NPC_DO_if_rests, 23, 0, 0, 3},
    {NPC_DO_choose, 15, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 18 */
    {NPC_DO_if_rests, 20, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 19 */
    {NPC_DO_put, 0x0, 0x4c02, 7, 1},
    {NPC_DO_put, 0x800, 0x1402, 29, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x3c02, 0, 6},
    {NPC_DO_if_cools, 14, 0, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x800, 0x3c02, 14, 2},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x4802, 0, 5},
    {NPC_DO_if_rests, 15, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x800, 0x4802, 15, 2},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 20 */
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 5},
    {NPC_DO_if_cools, 12, 0, 0, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 17},
    {NPC_DO_put, 0x0, 0x4c02, 7, 1},
    {NPC_DO_put, 0x800, 0x1402, 29, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x3c02, 0, 6},
    {NPC_DO_if_cools, 14, 0, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x800, 0x3c02, 14, 2},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x4802, 0, 5},
    {NPC_DO_if_rests, 15, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x800, 0x4802, 15, 2},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 16, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 21 */
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 5},
    {NPC_DO_if_cools, 8, 0, 0, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 22 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 17},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 15},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 14},
    {NPC_DO_if_true, 0xb001, 0, 4, 13},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 5},
    {NPC_DO_if_cools, 8, 0, 0, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 30},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 28},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 27},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xb001, 0, 4, 26},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 5},
    {NPC_DO_if_cools, 12, 0, 0, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 17},
    {NPC_DO_put, 0x0, 0x4c02, 7, 1},
    {NPC_DO_put, 0x800, 0x1402, 29, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x3c02, 0, 6},
    {NPC_DO_if_cools, 14, 0, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x800, 0x3c02, 14, 2},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x4802, 0, 5},
    {NPC_DO_if_rests, 15, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x800, 0x4802, 15, 2},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 16, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 23 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 22},
    {NPC_DO_if_rests, 4, 0, 0, 21},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_true, 0xb001, 0, 4, 2},
    {NPC_DO_call, 21, 0, 0, 26},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xb001, 0, 4, 2},
    {NPC_DO_call, 20, 0, 0, 20},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 20, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 23, 0, 0, 3},
    {NPC_DO_choose, 15, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 24 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 1, 0, 0, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 14},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 4, 0, 0, 2},
    {NPC_DO_call, 22, 0, 0, 12},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 20, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 23, 0, 0, 3},
    {NPC_DO_choose, 15, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 25 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 14},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 4, 0, 0, 2},
    {NPC_DO_call, 22, 0, 0, 13},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 20, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 23, 0, 0, 3},
    {NPC_DO_choose, 15, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 24, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 26 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 22},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 21},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_true, 0xb001, 0, 4, 2},
    {NPC_DO_call, 21, 0, 0, 17},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xb001, 0, 4, 2},
    {NPC_DO_call, 20, 0, 0, 11},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 27 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 19},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 17},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 16},
    {NPC_DO_if_true, 0xb001, 0, 4, 15},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 14},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 13},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 5},
    {NPC_DO_if_cools, 8, 0, 0, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 28 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 32},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 30},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 29},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xb001, 0, 4, 28},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 27},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 26},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 5},
    {NPC_DO_if_cools, 12, 0, 0, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 17},
    {NPC_DO_put, 0x1000, 0x4c02, 7, 1},
    {NPC_DO_put, 0x1800, 0x1402, 29, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x3c02, 0, 6},
    {NPC_DO_if_cools, 14, 0, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x1800, 0x3c02, 14, 2},
    {NPC_DO_keep_choice, 0x1000, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x4802, 0, 5},
    {NPC_DO_if_rests, 15, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x1800, 0x4802, 15, 2},
    {NPC_DO_keep_choice, 0x1000, 0, 0, 0},
    {NPC_DO_if_less_int, 0x1000, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x1000, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 16, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 29 */
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 24},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 23},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 21},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 20},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xb001, 0, 4, 19},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 18},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 17},
    {NPC_DO_put, 0x2000, 0x4c02, 7, 1},
    {NPC_DO_put, 0x2800, 0x1402, 29, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x3c02, 0, 6},
    {NPC_DO_if_cools, 14, 0, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x2800, 0x3c02, 14, 2},
    {NPC_DO_keep_choice, 0x2000, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x4802, 0, 5},
    {NPC_DO_if_rests, 15, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x2800, 0x4802, 15, 2},
    {NPC_DO_keep_choice, 0x2000, 0, 0, 0},
    {NPC_DO_if_less_int, 0x2000, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x2000, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 28, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 30 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 8},
    {NPC_DO_if_active, 4, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 6},
    {NPC_DO_if_rests, 20, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 31 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 23, 0, 0, 3},
    {NPC_DO_choose, 15, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 32 */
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
    /* routine 33 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 0, 0, 0, 4},
    {NPC_DO_call, 24, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 34 */
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 1},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 35 */
    {NPC_DO_it, 0x3000, 2, 26, 1},
    {NPC_DO_argument, 0x3000, 0, 28, 0},
    {NPC_DO_action, 4, 16777271, 0, 0},
    {NPC_DO_it, 0x3000, 2, 26, 1},
    {NPC_DO_store, 0x3000, 5, 16777272, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 36 */
    {NPC_DO_if_defeated, 1, 0, 0, 39},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 22},
    {NPC_DO_if_rests, 4, 0, 0, 21},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_true, 0xb001, 0, 4, 2},
    {NPC_DO_call, 21, 0, 0, 25},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xb001, 0, 4, 2},
    {NPC_DO_call, 20, 0, 0, 19},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 13},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 11},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 19, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 20, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 37 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 19, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 3},
    {NPC_DO_if_active, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 1, 0, 0, 4},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 38 */
    {NPC_DO_first_signal, 2, 0, 0, 9},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5802, 0, 5},
    {NPC_DO_it, 0x3000, 2, 26, 1},
    {NPC_DO_reads, 32, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xa801, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x3000, 0xa001, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 7},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 2, 0, 0, 2},
    {NPC_DO_propose, 5, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 39 */
    {NPC_DO_it, 0x3000, 2, 26, 1},
    {NPC_DO_argument, 0x3000, 0, 28, 0},
    {NPC_DO_action, 4, 16777281, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 40 */
    {NPC_DO_if_due, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 2, 0, 0, 2},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 41 */
    {NPC_DO_if_less_int, 0x6002, 0x6001, 32, 2},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xb001, 0, 4, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 3},
    {NPC_DO_defeat, 3, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 2, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_propose, 7, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 42 */
    {NPC_DO_first_signal, 0, 0, 0, 5},
    {NPC_DO_it, 0x0, 0, 20, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x0, 0x6402, 0, 4},
    {NPC_DO_next_signal, 0, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 6, 0, 0, 3},
    {NPC_DO_defeat, 3, 1, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 2, 0, 0, 6},
    {NPC_DO_if_cools, 6, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_propose, 8, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 43 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 0, 0, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x4802, 0x8801, 8, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 27, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 9, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 44 */
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6802, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_cools, 6, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_propose, 10, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 45 */
    {NPC_DO_it, 0x3000, 2, 26, 1},
    {NPC_DO_argument, 0x3000, 0, 28, 0},
    {NPC_DO_action, 4, 33554496, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 46 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x4802, 0x8801, 8, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 28, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 47 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 2, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 48 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 3, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 13, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 49 */
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 65537, 0, 0, 3},
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 30, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 14, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 50 */
    {NPC_DO_if_latched, 0, 0, 0, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x4802, 0x8801, 8, 2},
    {NPC_DO_latch, 0, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 51 */
    {NPC_DO_if_latched, 1, 0, 0, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x4802, 0x8801, 8, 2},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 52 */
    {NPC_DO_if_latched, 2, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 2, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 53 */
    {NPC_DO_if_latched, 3, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 3, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 54 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 24, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 55 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 25},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 24, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 22},
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 1},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_if_defeated | NPC_CODE_NEGATED, 1, 0, 0, 1},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5802, 0, 5},
    {NPC_DO_it, 0x3800, 2, 26, 1},
    {NPC_DO_reads, 32, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xa801, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x3800, 0xa001, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 4},
    {NPC_DO_loop, 0, 0, 0, 7},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose, 5, 0, 0, 5},
    {NPC_DO_if_due, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 56 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 31},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 24, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 28},
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 1},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_if_less_int, 0x6002, 0x6001, 32, 3},
    {NPC_DO_if_true, 0xb001, 0, 4, 2},
    {NPC_DO_defeat, 3, 0, 0, 0},
    {NPC_DO_first_signal, 0, 0, 0, 11},
    {NPC_DO_it, 0x4000, 0, 20, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x4000, 0x6402, 0, 4},
    {NPC_DO_next_signal, 0, 0, 0, 8},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_defeated, 2, 0, 0, 5},
    {NPC_DO_if_cools, 6, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 8, 3, 255, 9},
    {NPC_DO_if_defeated | NPC_CODE_NEGATED, 1, 0, 0, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 1, 0, 0, 4},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 57 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 29},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 24, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 26},
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 1},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_if_less_int, 0x6002, 0x6001, 32, 5},
    {NPC_DO_if_true, 0xb001, 0, 4, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 7, 2, 3, 16},
    {NPC_DO_first_signal, 0, 0, 0, 7},
    {NPC_DO_it, 0x4000, 0, 20, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x4000, 0x6402, 0, 4},
    {NPC_DO_next_signal, 0, 0, 0, 4},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_defeat, 3, 1, 0, 0},
    {NPC_DO_if_defeated | NPC_CODE_NEGATED, 1, 0, 0, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 1, 0, 0, 4},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 58 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 30},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 24, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 27},
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 1},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_if_less_int, 0x6002, 0x6001, 32, 5},
    {NPC_DO_if_true, 0xb001, 0, 4, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 7, 2, 255, 17},
    {NPC_DO_first_signal, 0, 0, 0, 10},
    {NPC_DO_it, 0x4000, 0, 20, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x4000, 0x6402, 0, 4},
    {NPC_DO_next_signal, 0, 0, 0, 7},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 5},
    {NPC_DO_if_cools, 6, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 8, 3, 255, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 59 */
    {NPC_DO_if_latched, 0, 0, 0, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x4802, 0x8801, 8, 2},
    {NPC_DO_latch, 0, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 34},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 24, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 31},
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 1},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_if_less_int, 0x6002, 0x6001, 32, 5},
    {NPC_DO_if_true, 0xb001, 0, 4, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 7, 2, 3, 21},
    {NPC_DO_first_signal, 0, 0, 0, 10},
    {NPC_DO_it, 0x2000, 0, 20, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2000, 0x6402, 0, 4},
    {NPC_DO_next_signal, 0, 0, 0, 7},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 5},
    {NPC_DO_if_cools, 6, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 8, 3, 3, 11},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 0, 0, 0, 4},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 27, 0, 0, 2},
    {NPC_DO_propose, 9, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 60 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 40},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 24, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 37},
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 1},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_if_less_int, 0x6002, 0x6001, 32, 5},
    {NPC_DO_if_true, 0xb001, 0, 4, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 7, 2, 255, 27},
    {NPC_DO_first_signal, 0, 0, 0, 10},
    {NPC_DO_it, 0x4000, 0, 20, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x4000, 0x6402, 0, 4},
    {NPC_DO_next_signal, 0, 0, 0, 7},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 5},
    {NPC_DO_if_cools, 6, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 8, 3, 255, 17},
    {NPC_DO_first_signal, 2, 0, 0, 10},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6802, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 7},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 5},
    {NPC_DO_if_cools, 6, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 10, 3, 3, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 61 */
    {NPC_DO_if_latched, 1, 0, 0, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x4802, 0x8801, 8, 2},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 34},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 24, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 31},
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 1},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_if_less_int, 0x6002, 0x6001, 32, 5},
    {NPC_DO_if_true, 0xb001, 0, 4, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 7, 2, 3, 21},
    {NPC_DO_first_signal, 0, 0, 0, 10},
    {NPC_DO_it, 0x2000, 0, 20, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2000, 0x6402, 0, 4},
    {NPC_DO_next_signal, 0, 0, 0, 7},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 5},
    {NPC_DO_if_cools, 6, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 8, 3, 3, 11},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 4},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 28, 0, 0, 2},
    {NPC_DO_propose, 11, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 62 */
    {NPC_DO_if_latched, 2, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 2, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 37},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 24, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 34},
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 1},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_if_less_int, 0x6002, 0x6001, 32, 5},
    {NPC_DO_if_true, 0xb001, 0, 4, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 7, 2, 3, 24},
    {NPC_DO_first_signal, 0, 0, 0, 10},
    {NPC_DO_it, 0x1000, 0, 20, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x1000, 0x6402, 0, 4},
    {NPC_DO_next_signal, 0, 0, 0, 7},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 5},
    {NPC_DO_if_cools, 6, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 8, 3, 3, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 2, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 26, 0, 0, 2},
    {NPC_DO_propose, 12, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 63 */
    {NPC_DO_if_latched, 3, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 3, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 37},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 24, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 34},
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 1},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_if_less_int, 0x6002, 0x6001, 32, 5},
    {NPC_DO_if_true, 0xb001, 0, 4, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 7, 2, 3, 24},
    {NPC_DO_first_signal, 0, 0, 0, 10},
    {NPC_DO_it, 0x1000, 0, 20, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x1000, 0x6402, 0, 4},
    {NPC_DO_next_signal, 0, 0, 0, 7},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 5},
    {NPC_DO_if_cools, 6, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 8, 3, 3, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 3, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 26, 0, 0, 2},
    {NPC_DO_propose, 13, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 64 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 77},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 24, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 74},
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 1},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 58},
    {NPC_DO_if_rests, 4, 0, 0, 57},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 17},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 15},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 14},
    {NPC_DO_if_true, 0xb001, 0, 4, 13},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 5},
    {NPC_DO_if_cools, 8, 0, 0, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 45},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 41},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 38},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 30},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 28},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 27},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xb001, 0, 4, 26},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 5},
    {NPC_DO_if_cools, 12, 0, 0, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 28},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 17},
    {NPC_DO_put, 0x1000, 0x4c02, 7, 1},
    {NPC_DO_put, 0x1800, 0x1402, 29, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x3c02, 0, 6},
    {NPC_DO_if_cools, 14, 0, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x1800, 0x3c02, 14, 2},
    {NPC_DO_keep_choice, 0x1000, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x4802, 0, 5},
    {NPC_DO_if_rests, 15, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x1800, 0x4802, 15, 2},
    {NPC_DO_keep_choice, 0x1000, 0, 0, 0},
    {NPC_DO_if_less_int, 0x1000, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x1000, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 11},
    {NPC_DO_if_rests, 16, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 11},
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 65537, 0, 0, 2},
    {NPC_DO_first_signal, 0, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 30, 0, 0, 2},
    {NPC_DO_propose, 14, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 65 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 73},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 24, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 70},
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 1},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 58},
    {NPC_DO_if_rests, 4, 0, 0, 57},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 17},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 15},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 14},
    {NPC_DO_if_true, 0xb001, 0, 4, 13},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 5},
    {NPC_DO_if_cools, 8, 0, 0, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 45},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 41},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 38},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 30},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 28},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 27},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xb001, 0, 4, 26},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 5},
    {NPC_DO_if_cools, 12, 0, 0, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 28},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 17},
    {NPC_DO_put, 0x4000, 0x4c02, 7, 1},
    {NPC_DO_put, 0x4800, 0x1402, 29, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x3c02, 0, 6},
    {NPC_DO_if_cools, 14, 0, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x4800, 0x3c02, 14, 2},
    {NPC_DO_keep_choice, 0x4000, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x4802, 0, 5},
    {NPC_DO_if_rests, 15, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x4800, 0x4802, 15, 2},
    {NPC_DO_keep_choice, 0x4000, 0, 0, 0},
    {NPC_DO_if_less_int, 0x4000, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x4000, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 11},
    {NPC_DO_if_rests, 16, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 66 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 76},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 24, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 73},
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 27, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 1},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 57},
    {NPC_DO_if_rests, 4, 0, 0, 56},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 17},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 15},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 14},
    {NPC_DO_if_true, 0xb001, 0, 4, 13},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 5},
    {NPC_DO_if_cools, 8, 0, 0, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 53},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 49},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 46},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 30},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 28},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 27},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xb001, 0, 4, 26},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 5},
    {NPC_DO_if_cools, 12, 0, 0, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 36},
    {NPC_DO_if_less_float, 0x4802, 0x8801, 8, 17},
    {NPC_DO_put, 0x5000, 0x4c02, 7, 1},
    {NPC_DO_put, 0x5800, 0x1402, 29, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x3c02, 0, 6},
    {NPC_DO_if_cools, 14, 0, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x5800, 0x3c02, 14, 2},
    {NPC_DO_keep_choice, 0x5000, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x4802, 0, 5},
    {NPC_DO_if_rests, 15, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_draw | NPC_CODE_NEGATED, 0x5800, 0x4802, 15, 2},
    {NPC_DO_keep_choice, 0x5000, 0, 0, 0},
    {NPC_DO_if_less_int, 0x5000, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x5000, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 19},
    {NPC_DO_if_rests, 16, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 16},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 10},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 6},
    {NPC_DO_if_rests, 20, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 67 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 0, 0, 0, 12},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x0, 0, 20, 1},
    {NPC_DO_subtract_int, 0x6000, 0x6001, 0x0, 0},
    {NPC_DO_store, 0x6000, 0, 16777266, 0},
    {NPC_DO_it, 0x6400, 0, 21, 6},
    {NPC_DO_it, 0x6400, 0, 21, 3},
    {NPC_DO_store, 0x6400, 4, 16777267, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777267, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 1, 0, 0, 10},
    {NPC_DO_it_text, 3, 1, 22, 1},
    {NPC_DO_if_equal_text, 0x3, 0x7002, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it_text, 3, 1, 23, 1},
    {NPC_DO_argument, 0x7002, 0, 24, 0},
    {NPC_DO_argument, 0x3, 0, 25, 1},
    {NPC_DO_action, 3, 16777269, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65536, 0, 0, 22},
    {NPC_DO_it, 0x3000, 65536, 9, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x3000, 0x6801, 0, 7},
    {NPC_DO_if_true, 0x7001, 0, 0, 5},
    {NPC_DO_it, 0x3000, 65536, 9, 1},
    {NPC_DO_argument, 0x3000, 0, 12, 0},
    {NPC_DO_query, 0x7000, 1, 0, 2},
    {NPC_DO_if_true, 0x7000, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x3000, 65536, 9, 1},
    {NPC_DO_store, 0x3000, 1, 16777260, 0},
    {NPC_DO_it, 0x6400, 65536, 11, 1},
    {NPC_DO_store, 0x6400, 2, 16777261, 0},
    {NPC_DO_it, 0x6400, 65536, 11, 1},
    {NPC_DO_argument, 0x6400, 0, 14, 0},
    {NPC_DO_query, 0x7400, 2, 0, 3},
    {NPC_DO_store, 0x7400, 3, 16777262, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 3, 16777262, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65537, 0, 0, 5},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x6400, 65537, 18, 1},
    {NPC_DO_store, 0x6400, 4, 16777264, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 68 */
    {NPC_DO_if_kept, 2, 0, 0, 4},
    {NPC_DO_enter, 3, 0, 0, 0},
    {NPC_DO_set_timer, 0, 0xc02, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 69 */
    {NPC_DO_if_kept, 2, 0, 0, 5},
    {NPC_DO_leave, 3, 0, 0, 0},
    {NPC_DO_store_none, 0, 5, 16777283, 0},
    {NPC_DO_left, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 70 */
    {NPC_DO_if_kept, 2, 0, 0, 6},
    {NPC_DO_enter, 4, 0, 0, 0},
    {NPC_DO_argument, 0x7c02, 0, 31, 0},
    {NPC_DO_action, 6, 16777288, 0, 0},
    {NPC_DO_set_timer, 1, 0x1402, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 71 */
    {NPC_DO_if_kept, 2, 0, 0, 5},
    {NPC_DO_leave, 4, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777289, 0},
    {NPC_DO_left, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 72 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 5},
    {NPC_DO_argument, 0x7801, 0, 14, 0},
    {NPC_DO_query, 0x7400, 2, 0, 3},
    {NPC_DO_store, 0x7400, 3, 16777292, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 3, 16777292, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 73 */
    {NPC_DO_if_kept, 3, 0, 0, 6},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 70, 0, 0, 1},
    {NPC_DO_enter, 5, 0, 0, 0},
    {NPC_DO_store, 0x8802, 6, 33554470, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 74 */
    {NPC_DO_if_kept, 3, 0, 0, 4},
    {NPC_DO_leave, 6, 0, 0, 0},
    {NPC_DO_left, 6, 0, 0, 0},
    {NPC_DO_call, 71, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 75 */
    {NPC_DO_if_kept, 4, 0, 0, 4},
    {NPC_DO_leave, 8, 0, 0, 0},
    {NPC_DO_left, 8, 0, 0, 0},
    {NPC_DO_call, 71, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 76 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_it_text, 4, 1, 22, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x4, 0x8c02, 0, 5},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_argument, 0x9402, 0, 34, 0},
    {NPC_DO_argument, 0x9802, 0, 35, 1},
    {NPC_DO_action, 7, 33554446, 0, 0},
    {NPC_DO_call, 67, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 77 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_it_text, 4, 1, 22, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x4, 0x8c02, 0, 5},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_argument, 0x9c02, 0, 34, 0},
    {NPC_DO_argument, 0x4802, 0, 35, 1},
    {NPC_DO_action, 7, 33554446, 0, 0},
    {NPC_DO_call, 67, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 78 */
    {NPC_DO_if_kept, 4, 0, 0, 7},
    {NPC_DO_if_kept, 3, 0, 0, 2},
    {NPC_DO_call, 70, 0, 0, 1},
    {NPC_DO_enter, 10, 0, 0, 0},
    {NPC_DO_latch, 0, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x4802, 0x8801, 0, 2},
    {NPC_DO_latch, 0, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 79 */
    {NPC_DO_if_kept, 4, 0, 0, 4},
    {NPC_DO_leave, 12, 0, 0, 0},
    {NPC_DO_left, 12, 0, 0, 0},
    {NPC_DO_call, 71, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 80 */
    {NPC_DO_if_kept, 5, 0, 0, 4},
    {NPC_DO_leave, 14, 0, 0, 0},
    {NPC_DO_left, 14, 0, 0, 0},
    {NPC_DO_call, 71, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 81 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_it_text, 4, 1, 22, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x4, 0x8c02, 0, 5},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_argument, 0xa002, 0, 34, 0},
    {NPC_DO_argument, 0xa402, 0, 35, 1},
    {NPC_DO_action, 7, 33554446, 0, 0},
    {NPC_DO_call, 67, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 82 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_it_text, 4, 1, 22, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x4, 0x8c02, 0, 5},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_argument, 0xa802, 0, 34, 0},
    {NPC_DO_argument, 0x4802, 0, 35, 1},
    {NPC_DO_action, 7, 33554446, 0, 0},
    {NPC_DO_call, 67, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 83 */
    {NPC_DO_if_kept, 4, 0, 0, 7},
    {NPC_DO_if_kept, 3, 0, 0, 2},
    {NPC_DO_call, 70, 0, 0, 1},
    {NPC_DO_enter, 16, 0, 0, 0},
    {NPC_DO_latch, 1, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x4802, 0x8801, 0, 2},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 84 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 70, 0, 0, 1},
    {NPC_DO_enter, 17, 0, 0, 0},
    {NPC_DO_latch, 2, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 2, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 85 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 70, 0, 0, 1},
    {NPC_DO_enter, 18, 0, 0, 0},
    {NPC_DO_latch, 3, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 3, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 86 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_stand, 1, 0, 0, 0},
    {NPC_DO_stand, 0, 0, 0, 0},
    /* routine 87 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 2, 0, 0, 0},
    /* routine 88 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 3, 0, 0, 0},
    /* routine 89 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 4, 0, 0, 0},
    /* routine 90 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 5, 0, 0, 0},
    /* routine 91 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 6, 0, 0, 0},
    /* routine 92 */
    {NPC_DO_if_entry_below, 2, 0, 0, 3},
    {NPC_DO_if_entry_below, 3, 0, 0, 5},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_stand, 8, 0, 0, 0},
    {NPC_DO_stand, 7, 0, 0, 0},
    {NPC_DO_argument, 0xac02, 0, 34, 0},
    {NPC_DO_argument, 0x4802, 0, 35, 1},
    {NPC_DO_action, 7, 33554495, 0, 0},
    {NPC_DO_stand, 9, 0, 0, 0},
    /* routine 93 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 10, 0, 0, 0},
    /* routine 94 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 11, 0, 0, 0},
    /* routine 95 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 12, 0, 0, 0},
    /* routine 96 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_wait, 0xb002, 0, 0, 2},
    {NPC_DO_stand, 13, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 97 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_wait, 0xc02, 0, 0, 2},
    {NPC_DO_stand, 14, 0, 0, 0},
    {NPC_DO_store_none, 0, 1, 16777302, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 98 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 2, 0, 0, 3},
    {NPC_DO_stand, 16, 0, 0, 0},
    {NPC_DO_stand, 15, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777311, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 99 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_wait, 0xb802, 0, 0, 2},
    {NPC_DO_stand, 17, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777315, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 100 */
    {NPC_DO_if_entry_below, 1, 0, 0, 4},
    {NPC_DO_if_entry_below, 2, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 19, 0, 0, 0},
    {NPC_DO_random_duration, 0x800, 0x4002, 0x2402, 0},
    {NPC_DO_wait, 0x800, 0, 0, 2},
    {NPC_DO_stand, 18, 0, 0, 0},
    {NPC_DO_stand, 19, 0, 0, 0},
    /* routine 101 */
    {NPC_DO_clear, 0x7800, 0, 42, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 5},
    {NPC_DO_put, 0x7800, 0x7801, 36, 1},
    {NPC_DO_put, 0x8400, 0x2c02, 37, 1},
    {NPC_DO_put, 0x8800, 0x3c02, 38, 1},
    {NPC_DO_give, 0x7800, 7, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 102 */
    {NPC_DO_clear, 0x7800, 0, 42, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 3},
    {NPC_DO_put, 0x7800, 0x7801, 36, 1},
    {NPC_DO_give, 0x7800, 7, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 103 */
    {NPC_DO_clear, 0x9000, 0, 43, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_put, 0x9000, 0x6801, 39, 1},
    {NPC_DO_put, 0x9800, 0x5002, 40, 1},
    {NPC_DO_give, 0x9000, 8, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 104 */
    {NPC_DO_clear, 0x9000, 0, 43, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_put, 0x9000, 0x6801, 39, 1},
    {NPC_DO_put, 0x9800, 0x5802, 40, 1},
    {NPC_DO_give, 0x9000, 10, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 105 */
    {NPC_DO_clear, 0x7800, 0, 42, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 5},
    {NPC_DO_put, 0x7800, 0x7801, 36, 1},
    {NPC_DO_put, 0x8400, 0x28002, 37, 1},
    {NPC_DO_put, 0x8800, 0x3c02, 38, 1},
    {NPC_DO_give, 0x7800, 13, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 106 */
    {NPC_DO_clear, 0x7800, 0, 42, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 3},
    {NPC_DO_put, 0x7800, 0x7801, 36, 1},
    {NPC_DO_give, 0x7800, 13, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 107 */
    {NPC_DO_clear, 0x7800, 0, 42, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 5},
    {NPC_DO_put, 0x7800, 0x8c01, 36, 1},
    {NPC_DO_put, 0x8400, 0x2c02, 37, 1},
    {NPC_DO_put, 0x8800, 0x28402, 38, 1},
    {NPC_DO_give, 0x7800, 14, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 108 */
    {NPC_DO_answer, 0x6001, 0, 7, 0},
    /* routine 109 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 110 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 111 */
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 112 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_answer, 0x6801, 0, 30, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 113 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 114 */
    {NPC_DO_answer, 0xb001, 0, 32, 0},
    /* routine 115 */
    {NPC_DO_if_less_int, 0x6002, 0x6001, 0, 3},
    {NPC_DO_if_true, 0xb001, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 116 */
    {NPC_DO_put, 0x7000, 0x402, 32, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_put, 0x7000, 0x30802, 32, 1},
    {NPC_DO_answer, 0x7000, 0, 32, 0},
    /* routine 117 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_true, 0xb001, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 118 */
    {NPC_DO_answer, 0x8801, 0, 33, 0},
    /* routine 119 */
    {NPC_DO_if_less_float, 0x4802, 0x8801, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 120 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xb001, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 121 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 122 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 123 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 2},
    {NPC_DO_answer, 0x8c01, 0, 41, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 124 */
    {NPC_DO_put, 0x7000, 0x402, 32, 1},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_put, 0x7000, 0x30802, 32, 1},
    {NPC_DO_answer, 0x7000, 0, 32, 0},
    /* routine 125 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 3},
    {NPC_DO_if_active, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
};

#ifndef NPC_NO_DEBUG

static const char npcc_debugtext_ai_boss[] =
    /* 0 */ "\0"
    /* 1 */ "boss.npc\0"
    /* 10 */ "base_npc.npc\0"
    /* 23 */ "select first reactive priority 100\0"
    /* 58 */ "health <= 0\0"
    /* 70 */ "Plays an animation. Succeeds at its end; one that loops runs until it is stopped.\0"
    /* 152 */ "health > 0\0"
    /* 163 */ "An animation reached a marker, such as a footstep or the moment that a magazine goes in.\0"
    /* 252 */ "Makes a sound or an effect at an attachment point of the model.\0"
    /* 316 */ "Another agent, or the game, asks this one for something. Answer with `accept(it.from)`.\0"
    /* 404 */ "it.name == \"grab\" && can_be_grabbed\0"
    /* 440 */ "Says yes to the `interaction` from that entity that this think handles.\0"
    /* 512 */ "on interaction if it.name == \"grab\" && can_be_grabbed -> grabbed priority 10\0"
    /* 589 */ "select first reactive\0"
    /* 611 */ "it.name == \"release\" && it.from == grabbed_by\0"
    /* 657 */ "on interaction if it.name == \"release\" && it.from == grabbed_by -> done\0"
    /* 729 */ "after 3s -> done\0"
    /* 746 */ "enemy != none\0"
    /* 760 */ "Keeps the head and the weapon turned toward the key `enemy_at`.\0"
    /* 824 */ "health <= enrage_health && !enraged\0"
    /* 860 */ "it.amount >= 100\0"
    /* 877 */ "if health <= enrage_health && !enraged -> roar priority 2\0"
    /* 935 */ "on wounded if it.amount >= 100 -> stagger priority 1\0"
    /* 988 */ "remembers(sight, enemy)\0"
    /* 1012 */ "sees_enemy && !enraged\0"
    /* 1035 */ "range <= reach\0"
    /* 1050 */ "Hurts whoever is within the radius.\0"
    /* 1086 */ "interrupt arrived\0"
    /* 1104 */ "Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way.\0"
    /* 1209 */ "sees_enemy && enraged\0"
    /* 1231 */ "it.name == \"shove\"\0"
    /* 1250 */ "on interaction if it.name == \"shove\" -> stagger\0"
    /* 1298 */ "Sends `interaction` to the target's agent. Succeeds if the target accepts in the think that handles it.\0"
    /* 1402 */ "enemy != none && remembers(sight, enemy)\0"
    /* 1443 */ "!sees_enemy\0"
    /* 1455 */ "interrupt !sees_enemy\0"
    /* 1477 */ "interrupt sees_enemy\0"
    /* 1498 */ "active(combat)\0"
    /* 1513 */ "noise_at != none && !active(combat)\0"
    /* 1549 */ "interrupt perception.sound, wounded\0"
    /* 1585 */ "The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range.\0"
    /* 1692 */ "The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius.";

static const npc_source_row npcc_debugstates_ai_boss[] = {
    /* 0 */ {.file = 1, .line = 22},
    /* 1 */ {.file = 10, .line = 35},
    /* 2 */ {.file = 10, .line = 40},
    /* 3 */ {.file = 10, .line = 61},
    /* 4 */ {.file = 10, .line = 70},
    /* 5 */ {.file = 1, .line = 35},
    /* 6 */ {.file = 1, .line = 42},
    /* 7 */ {.file = 1, .line = 48},
    /* 8 */ {.file = 1, .line = 51},
    /* 9 */ {.file = 1, .line = 52},
    /* 10 */ {.file = 1, .line = 53},
    /* 11 */ {.file = 1, .line = 56},
    /* 12 */ {.file = 1, .line = 59},
    /* 13 */ {.file = 1, .line = 66},
    /* 14 */ {.file = 1, .line = 69},
    /* 15 */ {.file = 1, .line = 70},
    /* 16 */ {.file = 1, .line = 72},
    /* 17 */ {.file = 10, .line = 80},
    /* 18 */ {.file = 10, .line = 85},
    /* 19 */ {.file = 10, .line = 91},
    /* 20 */ {.file = 10, .line = 94},
    /* 21 */ {.file = 10, .line = 98},
    /* 22 */ {.file = 10, .line = 103},
    /* 23 */ {.file = 10, .line = 104},
};

static const npc_source_row npcc_debugnodes_ai_boss[] = {
    /* 0 */ {0},
    /* 1 */ {.file = 10, .line = 36},
    /* 2 */ {.file = 10, .line = 36, .text = 58},
    /* 3 */ {.file = 10, .line = 41, .text = 152},
    /* 4 */ {0},
    /* 5 */ {.file = 10, .line = 54, .text = 404},
    /* 6 */ {.file = 10, .line = 65, .text = 611},
    /* 7 */ {0},
    /* 8 */ {.file = 10, .line = 71},
    /* 9 */ {.file = 10, .line = 71, .text = 746},
    /* 10 */ {0},
    /* 11 */ {.file = 1, .line = 32},
    /* 12 */ {.file = 1, .line = 32, .text = 824},
    /* 13 */ {.file = 1, .line = 33, .text = 860},
    /* 14 */ {0},
    /* 15 */ {.file = 10, .line = 30, .text = 988},
    /* 16 */ {.file = 1, .line = 49, .text = 1012},
    /* 17 */ {.file = 1, .line = 29},
    /* 18 */ {.file = 1, .line = 29, .text = 1035},
    /* 19 */ {0},
    /* 20 */ {.file = 1, .line = 57, .text = 1209},
    /* 21 */ {0},
    /* 22 */ {.file = 1, .line = 64, .text = 1231},
    /* 23 */ {0},
    /* 24 */ {0},
    /* 25 */ {0},
    /* 26 */ {.file = 10, .line = 30, .text = 1402},
    /* 27 */ {.file = 10, .line = 83, .text = 1443},
    /* 28 */ {.file = 10, .line = 92},
    /* 29 */ {.file = 10, .line = 92, .text = 1498},
    /* 30 */ {.file = 10, .line = 92, .text = 1513},
};

static const npc_source_row npcc_debugcandidates_ai_boss[] = {
    /* 0 */ {.file = 10, .line = 33, .text = 23},
    /* 1 */ {.file = 10, .line = 33, .text = 23},
    /* 2 */ {.file = 10, .line = 54, .text = 512},
    /* 3 */ {.file = 10, .line = 59, .text = 589},
    /* 4 */ {.file = 10, .line = 59, .text = 589},
    /* 5 */ {.file = 10, .line = 65, .text = 657},
    /* 6 */ {.file = 10, .line = 66, .text = 729},
    /* 7 */ {.file = 1, .line = 32, .text = 877},
    /* 8 */ {.file = 1, .line = 33, .text = 935},
    /* 9 */ {.file = 1, .line = 19, .text = 1086},
    /* 10 */ {.file = 1, .line = 64, .text = 1250},
    /* 11 */ {.file = 1, .line = 19, .text = 1086},
    /* 12 */ {.file = 10, .line = 83, .text = 1455},
    /* 13 */ {.file = 10, .line = 87, .text = 1477},
    /* 14 */ {.file = 10, .line = 96, .text = 1549},
};

static const npc_doc_row npcc_debugdocs_ai_boss[] = {
    /* 0 */ {.subject = 3, .row = 1, .text = 163},
    /* 1 */ {.subject = 3, .row = 2, .text = 316},
    /* 2 */ {.subject = 4, .text = 1585},
    /* 3 */ {.subject = 4, .row = 1, .text = 1692},
    /* 4 */ {.subject = 5, .text = 70},
    /* 5 */ {.subject = 5, .row = 3, .text = 252},
    /* 6 */ {.subject = 5, .row = 4, .text = 440},
    /* 7 */ {.subject = 5, .row = 5, .text = 760},
    /* 8 */ {.subject = 5, .row = 7, .text = 1050},
    /* 9 */ {.subject = 5, .row = 8, .text = 1104},
    /* 10 */ {.subject = 5, .row = 9, .text = 1298},
    /* 11 */ {.subject = 10, .row = 1, .text = 10},
    /* 12 */ {.subject = 10, .row = 2, .text = 1},
};

#endif

#if NPC_NATIVE
NPC_NATIVES_BEGIN

/* For the look for a move, in alive.combat.first_phase.stalk. */
NPC_ROUTINE(npcc_routine20_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    int32_t npc_r0 = 0;
    int64_t npc_r8 = 0;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l5;
    if (npc_do_if_cools(at, 12)) goto npc_l5;
    if (npc_do_if_rests(at, 12)) goto npc_l5;
    npc_do_choose(at, 7);
    return true;
npc_l5:
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l22;
    (void)npc_do_put(at, &npc_r0, NPC_CONSTANT(76), 7);
    (void)npc_do_put(at, &npc_r8, NPC_CONSTANT(20), 29);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(60), 0)) goto npc_l14;
    if (npc_do_if_cools(at, 14)) goto npc_l14;
    if (npc_do_if_rests(at, 14)) goto npc_l14;
    npc_do_choose(at, 8);
    if (!npc_do_draw(at, &npc_r8, NPC_CONSTANT(60), 14)) goto npc_l14;
    npc_do_keep_choice(at, &npc_r0);
npc_l14:
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(72), 0)) goto npc_l19;
    if (npc_do_if_rests(at, 15)) goto npc_l19;
    npc_do_choose(at, 9);
    if (!npc_do_draw(at, &npc_r8, NPC_CONSTANT(72), 15)) goto npc_l19;
    npc_do_keep_choice(at, &npc_r0);
npc_l19:
    if (npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(4), 0)) goto npc_l22;
    npc_do_choose_kept(at, &npc_r0);
    return true;
npc_l22:
    if (npc_do_if_rests(at, 16)) goto npc_l25;
    npc_do_choose(at, 10);
    return true;
npc_l25:
    return false;
}

/* For the look for a move, in alive.combat.first_phase.stalk. */
NPC_ROUTINE(npcc_routine21_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l5;
    if (npc_do_if_cools(at, 8)) goto npc_l5;
    if (npc_do_if_rests(at, 8)) goto npc_l5;
    npc_do_choose(at, 4);
    return true;
npc_l5:
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l9;
    if (npc_do_if_rests(at, 9)) goto npc_l9;
    npc_do_choose(at, 5);
    return true;
npc_l9:
    if (npc_do_if_rests(at, 10)) goto npc_l12;
    npc_do_choose(at, 6);
    return true;
npc_l12:
    return false;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine22_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    int32_t npc_r0 = 0;
    int64_t npc_r8 = 0;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l17;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l17;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l17;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l17;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l10;
    if (npc_do_if_cools(at, 8)) goto npc_l10;
    if (npc_do_if_rests(at, 8)) goto npc_l10;
    npc_do_choose(at, 4);
    return true;
npc_l10:
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l14;
    if (npc_do_if_rests(at, 9)) goto npc_l14;
    npc_do_choose(at, 5);
    return true;
npc_l14:
    if (npc_do_if_rests(at, 10)) goto npc_l17;
    npc_do_choose(at, 6);
    return true;
npc_l17:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l47;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l47;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l47;
    if (!npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l47;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l27;
    if (npc_do_if_cools(at, 12)) goto npc_l27;
    if (npc_do_if_rests(at, 12)) goto npc_l27;
    npc_do_choose(at, 7);
    return true;
npc_l27:
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l44;
    (void)npc_do_put(at, &npc_r0, NPC_CONSTANT(76), 7);
    (void)npc_do_put(at, &npc_r8, NPC_CONSTANT(20), 29);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(60), 0)) goto npc_l36;
    if (npc_do_if_cools(at, 14)) goto npc_l36;
    if (npc_do_if_rests(at, 14)) goto npc_l36;
    npc_do_choose(at, 8);
    if (!npc_do_draw(at, &npc_r8, NPC_CONSTANT(60), 14)) goto npc_l36;
    npc_do_keep_choice(at, &npc_r0);
npc_l36:
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(72), 0)) goto npc_l41;
    if (npc_do_if_rests(at, 15)) goto npc_l41;
    npc_do_choose(at, 9);
    if (!npc_do_draw(at, &npc_r8, NPC_CONSTANT(72), 15)) goto npc_l41;
    npc_do_keep_choice(at, &npc_r0);
npc_l41:
    if (npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(4), 0)) goto npc_l44;
    npc_do_choose_kept(at, &npc_r0);
    return true;
npc_l44:
    if (npc_do_if_rests(at, 16)) goto npc_l47;
    npc_do_choose(at, 10);
    return true;
npc_l47:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l53;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l53;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l53;
    npc_do_choose(at, 11);
    return true;
npc_l53:
    npc_do_choose(at, 12);
    return true;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine24_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 1)) goto npc_l4;
    npc_do_choose(at, 0);
    return true;
npc_l4:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l18;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l8;
    if (npc_do_if_rests(at, 4)) goto npc_l8;
    if (npcc_routine22_ai_boss(at.think, 0)) goto npc_l19;
npc_l8:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l15;
    if (npc_do_if_active(at, 4)) goto npc_l15;
    if (npc_do_if_rests(at, 20)) goto npc_l13;
    npc_do_choose(at, 13);
    return true;
npc_l13:
    npc_do_choose(at, 14);
    return true;
npc_l15:
    if (npc_do_if_rests(at, 23)) goto npc_l18;
    npc_do_choose(at, 15);
    return true;
npc_l18:
    return false;
npc_l19:
    return true;
}

/* For the look for a move, in alive.combat.roar. */
NPC_ROUTINE(npcc_routine25_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l4;
    if (npc_do_if_rests(at, 4)) goto npc_l4;
    if (npcc_routine22_ai_boss(at.think, 0)) goto npc_l16;
npc_l4:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l11;
    if (npc_do_if_active(at, 4)) goto npc_l11;
    if (npc_do_if_rests(at, 20)) goto npc_l9;
    npc_do_choose(at, 13);
    return true;
npc_l9:
    npc_do_choose(at, 14);
    return true;
npc_l11:
    if (npc_do_if_rests(at, 23)) goto npc_l14;
    npc_do_choose(at, 15);
    return true;
npc_l14:
    if (npcc_routine24_ai_boss(at.think, 0)) goto npc_l16;
    return false;
npc_l16:
    return true;
}

/* For the look for a move, in alive.combat.first_phase.stalk. */
NPC_ROUTINE(npcc_routine26_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l22;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l22;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l8;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l8;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l8;
    if (npcc_routine21_ai_boss(at.think, 0)) goto npc_l24;
npc_l8:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l14;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l14;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l14;
    if (!npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l14;
    if (npcc_routine20_ai_boss(at.think, 0)) goto npc_l24;
npc_l14:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l20;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l20;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l20;
    npc_do_choose(at, 11);
    return true;
npc_l20:
    npc_do_choose(at, 12);
    return true;
npc_l22:
    if (npcc_routine25_ai_boss(at.think, 0)) goto npc_l24;
    return false;
npc_l24:
    return true;
}

/* For the look for a move, in alive.combat.first_phase.stalk. */
NPC_ROUTINE(npcc_routine27_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l19;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l19;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l19;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l19;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l19;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l19;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l12;
    if (npc_do_if_cools(at, 8)) goto npc_l12;
    if (npc_do_if_rests(at, 8)) goto npc_l12;
    npc_do_choose(at, 4);
    return true;
npc_l12:
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l16;
    if (npc_do_if_rests(at, 9)) goto npc_l16;
    npc_do_choose(at, 5);
    return true;
npc_l16:
    if (npc_do_if_rests(at, 10)) goto npc_l19;
    npc_do_choose(at, 6);
    return true;
npc_l19:
    if (npcc_routine26_ai_boss(at.think, 0)) goto npc_l21;
    return false;
npc_l21:
    return true;
}

/* For the look for a move, in alive.combat.second_phase.charge. */
NPC_ROUTINE(npcc_routine28_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    int32_t npc_r16 = 0;
    int64_t npc_r24 = 0;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l32;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l32;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l32;
    if (!npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l32;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l32;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l32;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l12;
    if (npc_do_if_cools(at, 12)) goto npc_l12;
    if (npc_do_if_rests(at, 12)) goto npc_l12;
    npc_do_choose(at, 7);
    return true;
npc_l12:
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l29;
    (void)npc_do_put(at, &npc_r16, NPC_CONSTANT(76), 7);
    (void)npc_do_put(at, &npc_r24, NPC_CONSTANT(20), 29);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(60), 0)) goto npc_l21;
    if (npc_do_if_cools(at, 14)) goto npc_l21;
    if (npc_do_if_rests(at, 14)) goto npc_l21;
    npc_do_choose(at, 8);
    if (!npc_do_draw(at, &npc_r24, NPC_CONSTANT(60), 14)) goto npc_l21;
    npc_do_keep_choice(at, &npc_r16);
npc_l21:
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(72), 0)) goto npc_l26;
    if (npc_do_if_rests(at, 15)) goto npc_l26;
    npc_do_choose(at, 9);
    if (!npc_do_draw(at, &npc_r24, NPC_CONSTANT(72), 15)) goto npc_l26;
    npc_do_keep_choice(at, &npc_r16);
npc_l26:
    if (npc_do_if_less_int(at, &npc_r16, NPC_CONSTANT(4), 0)) goto npc_l29;
    npc_do_choose_kept(at, &npc_r16);
    return true;
npc_l29:
    if (npc_do_if_rests(at, 16)) goto npc_l32;
    npc_do_choose(at, 10);
    return true;
npc_l32:
    if (npcc_routine26_ai_boss(at.think, 0)) goto npc_l34;
    return false;
npc_l34:
    return true;
}

/* For choosing again, in alive.combat.second_phase.maul. */
NPC_ROUTINE(npcc_routine29_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    int32_t npc_r32 = 0;
    int64_t npc_r40 = 0;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l24;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l24;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l24;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l24;
    if (!npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l24;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l24;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l24;
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(76), 7);
    (void)npc_do_put(at, &npc_r40, NPC_CONSTANT(20), 29);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(60), 0)) goto npc_l16;
    if (npc_do_if_cools(at, 14)) goto npc_l16;
    if (npc_do_if_rests(at, 14)) goto npc_l16;
    npc_do_choose(at, 8);
    if (!npc_do_draw(at, &npc_r40, NPC_CONSTANT(60), 14)) goto npc_l16;
    npc_do_keep_choice(at, &npc_r32);
npc_l16:
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(72), 0)) goto npc_l21;
    if (npc_do_if_rests(at, 15)) goto npc_l21;
    npc_do_choose(at, 9);
    if (!npc_do_draw(at, &npc_r40, NPC_CONSTANT(72), 15)) goto npc_l21;
    npc_do_keep_choice(at, &npc_r32);
npc_l21:
    if (npc_do_if_less_int(at, &npc_r32, NPC_CONSTANT(4), 0)) goto npc_l24;
    npc_do_choose_kept(at, &npc_r32);
    return true;
npc_l24:
    if (npcc_routine28_ai_boss(at.think, 0)) goto npc_l26;
    return false;
npc_l26:
    return true;
}

/* For the look for a move, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine30_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l8;
    if (npc_do_if_active(at, 4)) goto npc_l8;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l8;
    if (npc_do_if_rests(at, 20)) goto npc_l6;
    npc_do_choose(at, 13);
    return true;
npc_l6:
    npc_do_choose(at, 14);
    return true;
npc_l8:
    if (npcc_routine25_ai_boss(at.think, 0)) goto npc_l10;
    return false;
npc_l10:
    return true;
}

/* For choosing again, in alive.idle. */
NPC_ROUTINE(npcc_routine31_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 23)) goto npc_l4;
    npc_do_choose(at, 15);
    return true;
npc_l4:
    if (npcc_routine25_ai_boss(at.think, 0)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For a transition's block, in alive. */
NPC_ROUTINE(npcc_routine35_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    int64_t npc_r48 = 0;
    (void)npc_do_it(at, &npc_r48, 2, 26);
    npc_do_argument(at, &npc_r48, 28, 0);
    npc_do_action(at, 4, 16777271);
    (void)npc_do_it(at, &npc_r48, 2, 26);
    npc_do_store(at, &npc_r48, 5, 16777272);
    return true;
}

/* For a transition's block, in alive.grabbed. */
NPC_ROUTINE(npcc_routine39_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    int64_t npc_r48 = 0;
    (void)npc_do_it(at, &npc_r48, 2, 26);
    npc_do_argument(at, &npc_r48, 28, 0);
    npc_do_action(at, 4, 16777281);
    return true;
}

/* For a transition's block, in alive.combat.second_phase.throttle. */
NPC_ROUTINE(npcc_routine45_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    int64_t npc_r48 = 0;
    (void)npc_do_it(at, &npc_r48, 2, 26);
    npc_do_argument(at, &npc_r48, 28, 0);
    npc_do_action(at, 4, 33554496);
    return true;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine54_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l2;
    return false;
npc_l2:
    if (npcc_routine24_ai_boss(at.think, 0)) goto npc_l4;
    return false;
npc_l4:
    if (npc_do_propose(at, 1)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For the look for a move, in alive.grabbed. */
NPC_ROUTINE(npcc_routine55_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int64_t npc_r56 = 0;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l27;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine24_ai_boss(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l27;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l11;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    (void)npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(80));
    if (npc_do_next_signal(at, 2)) goto npc_l11;
    if (npc_do_loop(at)) goto npc_l7;
npc_l11:
    (void)npc_do_if_defeated(at, 1);
    if (npc_do_first_signal(at, 2)) goto npc_l23;
npc_l13:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    if (!npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(88))) goto npc_l19;
    (void)npc_do_it(at, &npc_r56, 2, 26);
    npc_do_reads(at, 32);
    if (!npc_do_if_true(at, NPC_IN_ROW(168), 0)) goto npc_l19;
    if (npc_do_if_equal_entity(at, &npc_r56, NPC_IN_ROW(160))) goto npc_l22;
npc_l19:
    if (npc_do_next_signal(at, 2)) goto npc_l23;
    if (npc_do_loop(at)) goto npc_l13;
    goto npc_l23;
npc_l22:
    if (npc_do_propose(at, 5)) goto npc_l27;
npc_l23:
    if (npc_do_if_due(at, 0)) goto npc_l25;
    return false;
npc_l25:
    if (npc_do_propose(at, 6)) goto npc_l27;
    return false;
npc_l27:
    return true;
}

/* For the look for a move, in alive.combat.roar. */
NPC_ROUTINE(npcc_routine56_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r64 = 0;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l33;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine24_ai_boss(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l33;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l11;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    (void)npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(80));
    if (npc_do_next_signal(at, 2)) goto npc_l11;
    if (npc_do_loop(at)) goto npc_l7;
npc_l11:
    if (npc_do_if_less_int(at, NPC_CONSTANT(96), NPC_IN_ROW(96), 32)) goto npc_l14;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l14;
    npc_do_defeat(at, 3, 0);
npc_l14:
    if (npc_do_first_signal(at, 0)) goto npc_l25;
npc_l15:
    (void)npc_do_it(at, &npc_r64, 0, 20);
    if (!npc_do_if_less_int(at, &npc_r64, NPC_CONSTANT(100), 0)) goto npc_l20;
    if (npc_do_next_signal(at, 0)) goto npc_l25;
    if (npc_do_loop(at)) goto npc_l15;
    goto npc_l25;
npc_l20:
    if (npc_do_if_defeated(at, 2)) goto npc_l25;
    if (npc_do_if_cools(at, 6)) goto npc_l25;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l25;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l25;
    if (npc_do_propose_leaf(at, 8, 3, 255)) goto npc_l33;
npc_l25:
    (void)npc_do_if_defeated(at, 1);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l28;
    return false;
npc_l28:
    if (npc_do_if_defeated(at, 1)) goto npc_l32;
    if (npcc_routine25_ai_boss(at.think, 0)) goto npc_l31;
    return false;
npc_l31:
    if (npc_do_propose(at, 4)) goto npc_l33;
npc_l32:
    return false;
npc_l33:
    return true;
}

/* For the look for a move, in alive.combat.stagger. */
NPC_ROUTINE(npcc_routine57_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r64 = 0;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l31;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine24_ai_boss(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l31;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l11;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    (void)npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(80));
    if (npc_do_next_signal(at, 2)) goto npc_l11;
    if (npc_do_loop(at)) goto npc_l7;
npc_l11:
    if (npc_do_if_less_int(at, NPC_CONSTANT(96), NPC_IN_ROW(96), 32)) goto npc_l16;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l16;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l16;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l16;
    if (npc_do_propose_leaf(at, 7, 2, 3)) goto npc_l31;
npc_l16:
    if (npc_do_first_signal(at, 0)) goto npc_l23;
npc_l17:
    (void)npc_do_it(at, &npc_r64, 0, 20);
    if (!npc_do_if_less_int(at, &npc_r64, NPC_CONSTANT(100), 0)) goto npc_l22;
    if (npc_do_next_signal(at, 0)) goto npc_l23;
    if (npc_do_loop(at)) goto npc_l17;
    goto npc_l23;
npc_l22:
    npc_do_defeat(at, 3, 1);
npc_l23:
    (void)npc_do_if_defeated(at, 1);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l26;
    return false;
npc_l26:
    if (npc_do_if_defeated(at, 1)) goto npc_l30;
    if (npcc_routine25_ai_boss(at.think, 0)) goto npc_l29;
    return false;
npc_l29:
    if (npc_do_propose(at, 4)) goto npc_l31;
npc_l30:
    return false;
npc_l31:
    return true;
}

/* For the look for a move, in alive.combat.first_phase.slam. */
NPC_ROUTINE(npcc_routine58_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r64 = 0;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l32;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine24_ai_boss(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l32;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l11;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    (void)npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(80));
    if (npc_do_next_signal(at, 2)) goto npc_l11;
    if (npc_do_loop(at)) goto npc_l7;
npc_l11:
    if (npc_do_if_less_int(at, NPC_CONSTANT(96), NPC_IN_ROW(96), 32)) goto npc_l16;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l16;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l16;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l16;
    if (npc_do_propose_leaf(at, 7, 2, 255)) goto npc_l32;
npc_l16:
    if (npc_do_first_signal(at, 0)) goto npc_l26;
npc_l17:
    (void)npc_do_it(at, &npc_r64, 0, 20);
    if (!npc_do_if_less_int(at, &npc_r64, NPC_CONSTANT(100), 0)) goto npc_l22;
    if (npc_do_next_signal(at, 0)) goto npc_l26;
    if (npc_do_loop(at)) goto npc_l17;
    goto npc_l26;
npc_l22:
    if (npc_do_if_cools(at, 6)) goto npc_l26;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l26;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l26;
    if (npc_do_propose_leaf(at, 8, 3, 255)) goto npc_l32;
npc_l26:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l28;
    return false;
npc_l28:
    if (npcc_routine25_ai_boss(at.think, 0)) goto npc_l30;
    return false;
npc_l30:
    if (npc_do_propose(at, 4)) goto npc_l32;
    return false;
npc_l32:
    return true;
}

/* For the look for a move, in alive.combat.first_phase.stalk. */
NPC_ROUTINE(npcc_routine59_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r32 = 0;
    if (npc_do_if_latched(at, 0)) goto npc_l3;
    if (!npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l3;
    npc_do_latch(at, 0, 1);
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (npc_do_if_rests(at, 1)) goto npc_l6;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l39;
npc_l6:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (!npcc_routine24_ai_boss(at.think, 0)) goto npc_l9;
    if (npc_do_propose(at, 1)) goto npc_l39;
npc_l9:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l10:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    (void)npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(80));
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l10;
npc_l14:
    if (npc_do_if_less_int(at, NPC_CONSTANT(96), NPC_IN_ROW(96), 32)) goto npc_l19;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l19;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l19;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l19;
    if (npc_do_propose_leaf(at, 7, 2, 3)) goto npc_l39;
npc_l19:
    if (npc_do_first_signal(at, 0)) goto npc_l29;
npc_l20:
    (void)npc_do_it(at, &npc_r32, 0, 20);
    if (!npc_do_if_less_int(at, &npc_r32, NPC_CONSTANT(100), 0)) goto npc_l25;
    if (npc_do_next_signal(at, 0)) goto npc_l29;
    if (npc_do_loop(at)) goto npc_l20;
    goto npc_l29;
npc_l25:
    if (npc_do_if_cools(at, 6)) goto npc_l29;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l29;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l29;
    if (npc_do_propose_leaf(at, 8, 3, 3)) goto npc_l39;
npc_l29:
    if (!npc_do_if_latched(at, 0)) goto npc_l33;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l33;
    if (!npcc_routine27_ai_boss(at.think, 0)) goto npc_l33;
    if (npc_do_propose(at, 9)) goto npc_l39;
npc_l33:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l35;
    return false;
npc_l35:
    if (npcc_routine25_ai_boss(at.think, 0)) goto npc_l37;
    return false;
npc_l37:
    if (npc_do_propose(at, 4)) goto npc_l39;
    return false;
npc_l39:
    return true;
}

/* For the look for a move, in alive.combat.second_phase.throttle. */
NPC_ROUTINE(npcc_routine60_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r64 = 0;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l42;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine24_ai_boss(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l42;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l11;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    (void)npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(80));
    if (npc_do_next_signal(at, 2)) goto npc_l11;
    if (npc_do_loop(at)) goto npc_l7;
npc_l11:
    if (npc_do_if_less_int(at, NPC_CONSTANT(96), NPC_IN_ROW(96), 32)) goto npc_l16;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l16;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l16;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l16;
    if (npc_do_propose_leaf(at, 7, 2, 255)) goto npc_l42;
npc_l16:
    if (npc_do_first_signal(at, 0)) goto npc_l26;
npc_l17:
    (void)npc_do_it(at, &npc_r64, 0, 20);
    if (!npc_do_if_less_int(at, &npc_r64, NPC_CONSTANT(100), 0)) goto npc_l22;
    if (npc_do_next_signal(at, 0)) goto npc_l26;
    if (npc_do_loop(at)) goto npc_l17;
    goto npc_l26;
npc_l22:
    if (npc_do_if_cools(at, 6)) goto npc_l26;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l26;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l26;
    if (npc_do_propose_leaf(at, 8, 3, 255)) goto npc_l42;
npc_l26:
    if (npc_do_first_signal(at, 2)) goto npc_l36;
npc_l27:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(104))) goto npc_l32;
    if (npc_do_next_signal(at, 2)) goto npc_l36;
    if (npc_do_loop(at)) goto npc_l27;
    goto npc_l36;
npc_l32:
    if (npc_do_if_cools(at, 6)) goto npc_l36;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l36;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l36;
    if (npc_do_propose_leaf(at, 10, 3, 3)) goto npc_l42;
npc_l36:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l38;
    return false;
npc_l38:
    if (npcc_routine25_ai_boss(at.think, 0)) goto npc_l40;
    return false;
npc_l40:
    if (npc_do_propose(at, 4)) goto npc_l42;
    return false;
npc_l42:
    return true;
}

/* For the look for a move, in alive.combat.second_phase.charge. */
NPC_ROUTINE(npcc_routine61_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r32 = 0;
    if (npc_do_if_latched(at, 1)) goto npc_l3;
    if (!npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l3;
    npc_do_latch(at, 1, 1);
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (npc_do_if_rests(at, 1)) goto npc_l6;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l39;
npc_l6:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (!npcc_routine24_ai_boss(at.think, 0)) goto npc_l9;
    if (npc_do_propose(at, 1)) goto npc_l39;
npc_l9:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l10:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    (void)npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(80));
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l10;
npc_l14:
    if (npc_do_if_less_int(at, NPC_CONSTANT(96), NPC_IN_ROW(96), 32)) goto npc_l19;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l19;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l19;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l19;
    if (npc_do_propose_leaf(at, 7, 2, 3)) goto npc_l39;
npc_l19:
    if (npc_do_first_signal(at, 0)) goto npc_l29;
npc_l20:
    (void)npc_do_it(at, &npc_r32, 0, 20);
    if (!npc_do_if_less_int(at, &npc_r32, NPC_CONSTANT(100), 0)) goto npc_l25;
    if (npc_do_next_signal(at, 0)) goto npc_l29;
    if (npc_do_loop(at)) goto npc_l20;
    goto npc_l29;
npc_l25:
    if (npc_do_if_cools(at, 6)) goto npc_l29;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l29;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l29;
    if (npc_do_propose_leaf(at, 8, 3, 3)) goto npc_l39;
npc_l29:
    if (!npc_do_if_latched(at, 1)) goto npc_l33;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l33;
    if (!npcc_routine28_ai_boss(at.think, 0)) goto npc_l33;
    if (npc_do_propose(at, 11)) goto npc_l39;
npc_l33:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l35;
    return false;
npc_l35:
    if (npcc_routine25_ai_boss(at.think, 0)) goto npc_l37;
    return false;
npc_l37:
    if (npc_do_propose(at, 4)) goto npc_l39;
    return false;
npc_l39:
    return true;
}

/* For the look for a move, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine62_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r16 = 0;
    if (npc_do_if_latched(at, 2)) goto npc_l6;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l6;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l6;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
    npc_do_latch(at, 2, 1);
npc_l6:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_if_rests(at, 1)) goto npc_l9;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l45;
npc_l9:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l12;
    if (!npcc_routine24_ai_boss(at.think, 0)) goto npc_l12;
    if (npc_do_propose(at, 1)) goto npc_l45;
npc_l12:
    if (npc_do_first_signal(at, 2)) goto npc_l17;
npc_l13:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    (void)npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(80));
    if (npc_do_next_signal(at, 2)) goto npc_l17;
    if (npc_do_loop(at)) goto npc_l13;
npc_l17:
    if (npc_do_if_less_int(at, NPC_CONSTANT(96), NPC_IN_ROW(96), 32)) goto npc_l22;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l22;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l22;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l22;
    if (npc_do_propose_leaf(at, 7, 2, 3)) goto npc_l45;
npc_l22:
    if (npc_do_first_signal(at, 0)) goto npc_l32;
npc_l23:
    (void)npc_do_it(at, &npc_r16, 0, 20);
    if (!npc_do_if_less_int(at, &npc_r16, NPC_CONSTANT(100), 0)) goto npc_l28;
    if (npc_do_next_signal(at, 0)) goto npc_l32;
    if (npc_do_loop(at)) goto npc_l23;
    goto npc_l32;
npc_l28:
    if (npc_do_if_cools(at, 6)) goto npc_l32;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l32;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l32;
    if (npc_do_propose_leaf(at, 8, 3, 3)) goto npc_l45;
npc_l32:
    if (!npc_do_if_latched(at, 2)) goto npc_l39;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l37;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l37;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l39;
npc_l37:
    if (!npcc_routine26_ai_boss(at.think, 0)) goto npc_l39;
    if (npc_do_propose(at, 12)) goto npc_l45;
npc_l39:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l41;
    return false;
npc_l41:
    if (npcc_routine25_ai_boss(at.think, 0)) goto npc_l43;
    return false;
npc_l43:
    if (npc_do_propose(at, 4)) goto npc_l45;
    return false;
npc_l45:
    return true;
}

/* For the look for a move, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine63_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r16 = 0;
    if (npc_do_if_latched(at, 3)) goto npc_l6;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l5;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l5;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
npc_l5:
    npc_do_latch(at, 3, 1);
npc_l6:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_if_rests(at, 1)) goto npc_l9;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l45;
npc_l9:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l12;
    if (!npcc_routine24_ai_boss(at.think, 0)) goto npc_l12;
    if (npc_do_propose(at, 1)) goto npc_l45;
npc_l12:
    if (npc_do_first_signal(at, 2)) goto npc_l17;
npc_l13:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    (void)npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(80));
    if (npc_do_next_signal(at, 2)) goto npc_l17;
    if (npc_do_loop(at)) goto npc_l13;
npc_l17:
    if (npc_do_if_less_int(at, NPC_CONSTANT(96), NPC_IN_ROW(96), 32)) goto npc_l22;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l22;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l22;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l22;
    if (npc_do_propose_leaf(at, 7, 2, 3)) goto npc_l45;
npc_l22:
    if (npc_do_first_signal(at, 0)) goto npc_l32;
npc_l23:
    (void)npc_do_it(at, &npc_r16, 0, 20);
    if (!npc_do_if_less_int(at, &npc_r16, NPC_CONSTANT(100), 0)) goto npc_l28;
    if (npc_do_next_signal(at, 0)) goto npc_l32;
    if (npc_do_loop(at)) goto npc_l23;
    goto npc_l32;
npc_l28:
    if (npc_do_if_cools(at, 6)) goto npc_l32;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l32;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l32;
    if (npc_do_propose_leaf(at, 8, 3, 3)) goto npc_l45;
npc_l32:
    if (!npc_do_if_latched(at, 3)) goto npc_l39;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l39;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l39;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l39;
    if (!npcc_routine26_ai_boss(at.think, 0)) goto npc_l39;
    if (npc_do_propose(at, 13)) goto npc_l45;
npc_l39:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l41;
    return false;
npc_l41:
    if (npcc_routine25_ai_boss(at.think, 0)) goto npc_l43;
    return false;
npc_l43:
    if (npc_do_propose(at, 4)) goto npc_l45;
    return false;
npc_l45:
    return true;
}

/* For the look for a move, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine64_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r16 = 0;
    int64_t npc_r24 = 0;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l79;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine24_ai_boss(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l79;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l11;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    (void)npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(80));
    if (npc_do_next_signal(at, 2)) goto npc_l11;
    if (npc_do_loop(at)) goto npc_l7;
npc_l11:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l69;
    if (npc_do_if_rests(at, 4)) goto npc_l69;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l30;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l30;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l30;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l30;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l23;
    if (npc_do_if_cools(at, 8)) goto npc_l23;
    if (npc_do_if_rests(at, 8)) goto npc_l23;
    npc_do_choose(at, 4);
    goto npc_l67;
npc_l23:
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l27;
    if (npc_do_if_rests(at, 9)) goto npc_l27;
    npc_do_choose(at, 5);
    goto npc_l67;
npc_l27:
    if (npc_do_if_rests(at, 10)) goto npc_l30;
    npc_do_choose(at, 6);
    goto npc_l67;
npc_l30:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l60;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l60;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l60;
    if (!npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l60;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l40;
    if (npc_do_if_cools(at, 12)) goto npc_l40;
    if (npc_do_if_rests(at, 12)) goto npc_l40;
    npc_do_choose(at, 7);
    goto npc_l67;
npc_l40:
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l57;
    (void)npc_do_put(at, &npc_r16, NPC_CONSTANT(76), 7);
    (void)npc_do_put(at, &npc_r24, NPC_CONSTANT(20), 29);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(60), 0)) goto npc_l49;
    if (npc_do_if_cools(at, 14)) goto npc_l49;
    if (npc_do_if_rests(at, 14)) goto npc_l49;
    npc_do_choose(at, 8);
    if (!npc_do_draw(at, &npc_r24, NPC_CONSTANT(60), 14)) goto npc_l49;
    npc_do_keep_choice(at, &npc_r16);
npc_l49:
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(72), 0)) goto npc_l54;
    if (npc_do_if_rests(at, 15)) goto npc_l54;
    npc_do_choose(at, 9);
    if (!npc_do_draw(at, &npc_r24, NPC_CONSTANT(72), 15)) goto npc_l54;
    npc_do_keep_choice(at, &npc_r16);
npc_l54:
    if (npc_do_if_less_int(at, &npc_r16, NPC_CONSTANT(4), 0)) goto npc_l57;
    npc_do_choose_kept(at, &npc_r16);
    goto npc_l67;
npc_l57:
    if (npc_do_if_rests(at, 16)) goto npc_l60;
    npc_do_choose(at, 10);
    goto npc_l67;
npc_l60:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l66;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l66;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l66;
    npc_do_choose(at, 11);
    goto npc_l67;
npc_l66:
    npc_do_choose(at, 12);
npc_l67:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l69;
    if (npc_do_propose(at, 3)) goto npc_l79;
npc_l69:
    if (!npc_do_first_signal(at, 65537)) goto npc_l71;
    if (npc_do_first_signal(at, 0)) goto npc_l73;
npc_l71:
    if (!npcc_routine30_ai_boss(at.think, 0)) goto npc_l73;
    if (npc_do_propose(at, 14)) goto npc_l79;
npc_l73:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l75;
    return false;
npc_l75:
    if (npcc_routine25_ai_boss(at.think, 0)) goto npc_l77;
    return false;
npc_l77:
    if (npc_do_propose(at, 4)) goto npc_l79;
    return false;
npc_l79:
    return true;
}

/* For the look for a move, in alive.alert.listen. */
NPC_ROUTINE(npcc_routine65_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r64 = 0;
    int64_t npc_r72 = 0;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l75;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine24_ai_boss(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l75;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l11;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    (void)npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(80));
    if (npc_do_next_signal(at, 2)) goto npc_l11;
    if (npc_do_loop(at)) goto npc_l7;
npc_l11:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l69;
    if (npc_do_if_rests(at, 4)) goto npc_l69;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l30;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l30;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l30;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l30;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l23;
    if (npc_do_if_cools(at, 8)) goto npc_l23;
    if (npc_do_if_rests(at, 8)) goto npc_l23;
    npc_do_choose(at, 4);
    goto npc_l67;
npc_l23:
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l27;
    if (npc_do_if_rests(at, 9)) goto npc_l27;
    npc_do_choose(at, 5);
    goto npc_l67;
npc_l27:
    if (npc_do_if_rests(at, 10)) goto npc_l30;
    npc_do_choose(at, 6);
    goto npc_l67;
npc_l30:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l60;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l60;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l60;
    if (!npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l60;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l40;
    if (npc_do_if_cools(at, 12)) goto npc_l40;
    if (npc_do_if_rests(at, 12)) goto npc_l40;
    npc_do_choose(at, 7);
    goto npc_l67;
npc_l40:
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l57;
    (void)npc_do_put(at, &npc_r64, NPC_CONSTANT(76), 7);
    (void)npc_do_put(at, &npc_r72, NPC_CONSTANT(20), 29);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(60), 0)) goto npc_l49;
    if (npc_do_if_cools(at, 14)) goto npc_l49;
    if (npc_do_if_rests(at, 14)) goto npc_l49;
    npc_do_choose(at, 8);
    if (!npc_do_draw(at, &npc_r72, NPC_CONSTANT(60), 14)) goto npc_l49;
    npc_do_keep_choice(at, &npc_r64);
npc_l49:
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(72), 0)) goto npc_l54;
    if (npc_do_if_rests(at, 15)) goto npc_l54;
    npc_do_choose(at, 9);
    if (!npc_do_draw(at, &npc_r72, NPC_CONSTANT(72), 15)) goto npc_l54;
    npc_do_keep_choice(at, &npc_r64);
npc_l54:
    if (npc_do_if_less_int(at, &npc_r64, NPC_CONSTANT(4), 0)) goto npc_l57;
    npc_do_choose_kept(at, &npc_r64);
    goto npc_l67;
npc_l57:
    if (npc_do_if_rests(at, 16)) goto npc_l60;
    npc_do_choose(at, 10);
    goto npc_l67;
npc_l60:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l66;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l66;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l66;
    npc_do_choose(at, 11);
    goto npc_l67;
npc_l66:
    npc_do_choose(at, 12);
npc_l67:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l69;
    if (npc_do_propose(at, 3)) goto npc_l75;
npc_l69:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l71;
    return false;
npc_l71:
    if (npcc_routine25_ai_boss(at.think, 0)) goto npc_l73;
    return false;
npc_l73:
    if (npc_do_propose(at, 4)) goto npc_l75;
    return false;
npc_l75:
    return true;
}

/* For the look for a move, in alive.idle.stand. */
NPC_ROUTINE(npcc_routine66_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r80 = 0;
    int64_t npc_r88 = 0;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l78;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine24_ai_boss(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l78;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l11;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 27);
    (void)npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(80));
    if (npc_do_next_signal(at, 2)) goto npc_l11;
    if (npc_do_loop(at)) goto npc_l7;
npc_l11:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l68;
    if (npc_do_if_rests(at, 4)) goto npc_l68;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l30;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l30;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l30;
    if (npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l30;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l23;
    if (npc_do_if_cools(at, 8)) goto npc_l23;
    if (npc_do_if_rests(at, 8)) goto npc_l23;
    npc_do_choose(at, 4);
    goto npc_l75;
npc_l23:
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l27;
    if (npc_do_if_rests(at, 9)) goto npc_l27;
    npc_do_choose(at, 5);
    goto npc_l75;
npc_l27:
    if (npc_do_if_rests(at, 10)) goto npc_l30;
    npc_do_choose(at, 6);
    goto npc_l75;
npc_l30:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l60;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l60;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l60;
    if (!npc_do_if_true(at, NPC_IN_ROW(176), 4)) goto npc_l60;
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l40;
    if (npc_do_if_cools(at, 12)) goto npc_l40;
    if (npc_do_if_rests(at, 12)) goto npc_l40;
    npc_do_choose(at, 7);
    goto npc_l75;
npc_l40:
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 8)) goto npc_l57;
    (void)npc_do_put(at, &npc_r80, NPC_CONSTANT(76), 7);
    (void)npc_do_put(at, &npc_r88, NPC_CONSTANT(20), 29);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(60), 0)) goto npc_l49;
    if (npc_do_if_cools(at, 14)) goto npc_l49;
    if (npc_do_if_rests(at, 14)) goto npc_l49;
    npc_do_choose(at, 8);
    if (!npc_do_draw(at, &npc_r88, NPC_CONSTANT(60), 14)) goto npc_l49;
    npc_do_keep_choice(at, &npc_r80);
npc_l49:
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_CONSTANT(72), 0)) goto npc_l54;
    if (npc_do_if_rests(at, 15)) goto npc_l54;
    npc_do_choose(at, 9);
    if (!npc_do_draw(at, &npc_r88, NPC_CONSTANT(72), 15)) goto npc_l54;
    npc_do_keep_choice(at, &npc_r80);
npc_l54:
    if (npc_do_if_less_int(at, &npc_r80, NPC_CONSTANT(4), 0)) goto npc_l57;
    npc_do_choose_kept(at, &npc_r80);
    goto npc_l75;
npc_l57:
    if (npc_do_if_rests(at, 16)) goto npc_l60;
    npc_do_choose(at, 10);
    goto npc_l75;
npc_l60:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l66;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l66;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l66;
    npc_do_choose(at, 11);
    goto npc_l75;
npc_l66:
    npc_do_choose(at, 12);
    goto npc_l75;
npc_l68:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l74;
    if (npc_do_if_rests(at, 20)) goto npc_l72;
    npc_do_choose(at, 13);
    goto npc_l75;
npc_l72:
    npc_do_choose(at, 14);
    goto npc_l75;
npc_l74:
    return false;
npc_l75:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l77;
    if (npc_do_propose(at, 3)) goto npc_l78;
npc_l77:
    return false;
npc_l78:
    return true;
}

/* For the handlers, in alive.grabbed. */
NPC_ROUTINE(npcc_routine67_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    int32_t npc_r0 = 0;
    int32_t npc_r96 = 0;
    npc_vec3 npc_r100 = {0, 0, 0};
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int64_t npc_r48 = 0;
    uint8_t npc_r112 = 0;
    float npc_r116 = 0;
    if (!npc_do_if_hears(at, 0)) goto npc_l12;
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r0, 0, 20);
    npc_do_subtract_int(at, &npc_r96, NPC_IN_ROW(96), &npc_r0);
    npc_do_store(at, &npc_r96, 0, 16777266);
    if (npc_do_it(at, &npc_r100, 0, 21)) goto npc_l11;
    if (npc_do_it(at, &npc_r100, 0, 21)) goto npc_l9;
    npc_do_store(at, &npc_r100, 4, 16777267);
    return true;
npc_l9:
    npc_do_store_none(at, 4, 16777267);
    return true;
npc_l11:
    return true;
npc_l12:
    if (!npc_do_if_hears(at, 1)) goto npc_l22;
    (void)npc_do_it_text(at, &npc_p3, 1, 22);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(112))) goto npc_l16;
    return true;
npc_l16:
    npc_do_notice(at);
    (void)npc_do_it_text(at, &npc_p3, 1, 23);
    npc_do_argument(at, NPC_CONSTANT(112), 24, 0);
    npc_do_argument(at, npc_p3, 25, 1);
    npc_do_action(at, 3, 16777269);
    return true;
npc_l22:
    if (!npc_do_if_hears(at, 65536)) goto npc_l44;
    (void)npc_do_it(at, &npc_r48, 65536, 9);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l26;
    if (npc_do_if_equal_entity(at, &npc_r48, NPC_IN_ROW(104))) goto npc_l32;
npc_l26:
    if (npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l31;
    (void)npc_do_it(at, &npc_r48, 65536, 9);
    if (NPC_IS_TYPED(1)) {
        bool npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 1, bool, (npc_call *, npc_entity), &think->call, npc_entity_at(&npc_r48));
        if (!npc_none) memcpy(&npc_r112, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l31;
    } else {
        npc_do_argument(at, &npc_r48, 12, 0);
        if (npc_do_query(at, &npc_r112, 1)) goto npc_l31;
    }
    if (npc_do_if_true(at, &npc_r112, 0)) goto npc_l32;
npc_l31:
    return true;
npc_l32:
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r48, 65536, 9);
    npc_do_store(at, &npc_r48, 1, 16777260);
    (void)npc_do_it(at, &npc_r100, 65536, 11);
    npc_do_store(at, &npc_r100, 2, 16777261);
    (void)npc_do_it(at, &npc_r100, 65536, 11);
    if (NPC_IS_TYPED(2)) {
        float npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 2, float, (npc_call *, npc_vec3), &think->call, npc_vec3_at(&npc_r100));
        if (!npc_none) memcpy(&npc_r116, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l42;
    } else {
        npc_do_argument(at, &npc_r100, 14, 0);
        if (npc_do_query(at, &npc_r116, 2)) goto npc_l42;
    }
    npc_do_store(at, &npc_r116, 3, 16777262);
    return true;
npc_l42:
    npc_do_store_none(at, 3, 16777262);
    return true;
npc_l44:
    if (!npc_do_if_hears(at, 65537)) goto npc_l49;
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r100, 65537, 18);
    npc_do_store(at, &npc_r100, 4, 16777264);
    return true;
npc_l49:
    return true;
}

/* For entering, in alive.grabbed. */
NPC_ROUTINE(npcc_routine68_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_kept(at, 2)) goto npc_l4;
    npc_do_enter(at, 3);
    npc_do_set_timer(at, 0, NPC_CONSTANT(12));
    return true;
npc_l4:
    return true;
}

/* For leaving, in alive.grabbed. */
NPC_ROUTINE(npcc_routine69_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_kept(at, 2)) goto npc_l5;
    npc_do_leave(at, 3);
    npc_do_store_none(at, 5, 16777283);
    npc_do_left(at, 3);
    return true;
npc_l5:
    return true;
}

/* For entering, in alive.combat. */
NPC_ROUTINE(npcc_routine70_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_kept(at, 2)) goto npc_l6;
    npc_do_enter(at, 4);
    npc_do_argument(at, NPC_CONSTANT(124), 31, 0);
    npc_do_action(at, 6, 16777288);
    npc_do_set_timer(at, 1, NPC_CONSTANT(20));
    return true;
npc_l6:
    return true;
}

/* For leaving, in alive.combat. */
NPC_ROUTINE(npcc_routine71_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_kept(at, 2)) goto npc_l5;
    npc_do_leave(at, 4);
    npc_do_store_none(at, 4, 16777289);
    npc_do_left(at, 4);
    return true;
npc_l5:
    return true;
}

/* For `every` and `changed`, in alive.combat.roar. */
NPC_ROUTINE(npcc_routine72_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    float npc_r116 = 0;
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l5;
    if (NPC_IS_TYPED(2)) {
        float npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 2, float, (npc_call *, npc_vec3), &think->call, npc_vec3_at(NPC_IN_ROW(120)));
        if (!npc_none) memcpy(&npc_r116, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l5;
    } else {
        npc_do_argument(at, NPC_IN_ROW(120), 14, 0);
        if (npc_do_query(at, &npc_r116, 2)) goto npc_l5;
    }
    npc_do_store(at, &npc_r116, 3, 16777292);
    return true;
npc_l5:
    npc_do_store_none(at, 3, 16777292);
    return true;
}

/* For entering, in alive.combat.roar. */
NPC_ROUTINE(npcc_routine73_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_kept(at, 3)) goto npc_l6;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine70_ai_boss(at.think, 0);
npc_l3:
    npc_do_enter(at, 5);
    npc_do_store(at, NPC_CONSTANT(136), 6, 33554470);
    return true;
npc_l6:
    return true;
}

/* For leaving, in alive.combat.stagger. */
NPC_ROUTINE(npcc_routine74_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_kept(at, 3)) goto npc_l4;
    npc_do_leave(at, 6);
    npc_do_left(at, 6);
    (void)npcc_routine71_ai_boss(at.think, 0);
npc_l4:
    return true;
}

/* For leaving, in alive.combat.first_phase.slam. */
NPC_ROUTINE(npcc_routine75_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_kept(at, 4)) goto npc_l4;
    npc_do_leave(at, 8);
    npc_do_left(at, 8);
    (void)npcc_routine71_ai_boss(at.think, 0);
npc_l4:
    return true;
}

/* For the handlers, in alive.combat.first_phase.slam. */
NPC_ROUTINE(npcc_routine76_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    if (!npc_do_if_hears(at, 1)) goto npc_l7;
    (void)npc_do_it_text(at, &npc_p4, 1, 22);
    if (!npc_do_if_equal_text(at, npc_p4, NPC_CONSTANT(140))) goto npc_l7;
    npc_do_notice(at);
    npc_do_argument(at, NPC_CONSTANT(148), 34, 0);
    npc_do_argument(at, NPC_CONSTANT(152), 35, 1);
    npc_do_action(at, 7, 33554446);
npc_l7:
    (void)npcc_routine67_ai_boss(at.think, 0);
    return true;
}

/* For the handlers, in alive.combat.first_phase.swipe. */
NPC_ROUTINE(npcc_routine77_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    if (!npc_do_if_hears(at, 1)) goto npc_l7;
    (void)npc_do_it_text(at, &npc_p4, 1, 22);
    if (!npc_do_if_equal_text(at, npc_p4, NPC_CONSTANT(140))) goto npc_l7;
    npc_do_notice(at);
    npc_do_argument(at, NPC_CONSTANT(156), 34, 0);
    npc_do_argument(at, NPC_CONSTANT(72), 35, 1);
    npc_do_action(at, 7, 33554446);
npc_l7:
    (void)npcc_routine67_ai_boss(at.think, 0);
    return true;
}

/* For entering, in alive.combat.first_phase.stalk. */
NPC_ROUTINE(npcc_routine78_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_kept(at, 4)) goto npc_l7;
    if (npc_do_if_kept(at, 3)) goto npc_l3;
    (void)npcc_routine70_ai_boss(at.think, 0);
npc_l3:
    npc_do_enter(at, 10);
    npc_do_latch(at, 0, 0);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 0)) goto npc_l7;
    npc_do_latch(at, 0, 1);
npc_l7:
    return true;
}

/* For leaving, in alive.combat.second_phase.throttle. */
NPC_ROUTINE(npcc_routine79_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_kept(at, 4)) goto npc_l4;
    npc_do_leave(at, 12);
    npc_do_left(at, 12);
    (void)npcc_routine71_ai_boss(at.think, 0);
npc_l4:
    return true;
}

/* For leaving, in alive.combat.second_phase.maul.slam. */
NPC_ROUTINE(npcc_routine80_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_kept(at, 5)) goto npc_l4;
    npc_do_leave(at, 14);
    npc_do_left(at, 14);
    (void)npcc_routine71_ai_boss(at.think, 0);
npc_l4:
    return true;
}

/* For the handlers, in alive.combat.second_phase.maul.slam. */
NPC_ROUTINE(npcc_routine81_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    if (!npc_do_if_hears(at, 1)) goto npc_l7;
    (void)npc_do_it_text(at, &npc_p4, 1, 22);
    if (!npc_do_if_equal_text(at, npc_p4, NPC_CONSTANT(140))) goto npc_l7;
    npc_do_notice(at);
    npc_do_argument(at, NPC_CONSTANT(160), 34, 0);
    npc_do_argument(at, NPC_CONSTANT(164), 35, 1);
    npc_do_action(at, 7, 33554446);
npc_l7:
    (void)npcc_routine67_ai_boss(at.think, 0);
    return true;
}

/* For the handlers, in alive.combat.second_phase.maul.swipe. */
NPC_ROUTINE(npcc_routine82_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    if (!npc_do_if_hears(at, 1)) goto npc_l7;
    (void)npc_do_it_text(at, &npc_p4, 1, 22);
    if (!npc_do_if_equal_text(at, npc_p4, NPC_CONSTANT(140))) goto npc_l7;
    npc_do_notice(at);
    npc_do_argument(at, NPC_CONSTANT(168), 34, 0);
    npc_do_argument(at, NPC_CONSTANT(72), 35, 1);
    npc_do_action(at, 7, 33554446);
npc_l7:
    (void)npcc_routine67_ai_boss(at.think, 0);
    return true;
}

/* For entering, in alive.combat.second_phase.charge. */
NPC_ROUTINE(npcc_routine83_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_kept(at, 4)) goto npc_l7;
    if (npc_do_if_kept(at, 3)) goto npc_l3;
    (void)npcc_routine70_ai_boss(at.think, 0);
npc_l3:
    npc_do_enter(at, 16);
    npc_do_latch(at, 1, 0);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 0)) goto npc_l7;
    npc_do_latch(at, 1, 1);
npc_l7:
    return true;
}

/* For entering, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine84_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine70_ai_boss(at.think, 0);
npc_l3:
    npc_do_enter(at, 17);
    npc_do_latch(at, 2, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
    npc_do_latch(at, 2, 1);
npc_l9:
    return true;
}

/* For entering, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine85_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine70_ai_boss(at.think, 0);
npc_l3:
    npc_do_enter(at, 18);
    npc_do_latch(at, 3, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
npc_l8:
    npc_do_latch(at, 3, 1);
npc_l9:
    return true;
}

/* For the schedule, in dead. */
NPC_ROUTINE(npcc_routine86_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 1);
npc_l2:
    return npc_do_stand(at, 0);
}

/* For the schedule, in alive.combat.roar. */
NPC_ROUTINE(npcc_routine87_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    return npc_do_stand(at, 2);
}

/* For the schedule, in alive.combat.stagger. */
NPC_ROUTINE(npcc_routine88_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    return npc_do_stand(at, 3);
}

/* For the schedule, in alive.combat.first_phase.slam. */
NPC_ROUTINE(npcc_routine89_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    return npc_do_stand(at, 4);
}

/* For the schedule, in alive.combat.first_phase.swipe. */
NPC_ROUTINE(npcc_routine90_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    return npc_do_stand(at, 5);
}

/* For the schedule, in alive.combat.first_phase.stalk. */
NPC_ROUTINE(npcc_routine91_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    return npc_do_stand(at, 6);
}

/* For the schedule, in alive.combat.second_phase.throttle. */
NPC_ROUTINE(npcc_routine92_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    if (npc_do_if_entry_below(at, 3)) goto npc_l6;
    return npc_do_done(at);
npc_l3:
    if (npc_do_if_entry_below(at, 1)) goto npc_l5;
    return npc_do_stand(at, 8);
npc_l5:
    return npc_do_stand(at, 7);
npc_l6:
    npc_do_argument(at, NPC_CONSTANT(172), 34, 0);
    npc_do_argument(at, NPC_CONSTANT(72), 35, 1);
    npc_do_action(at, 7, 33554495);
    return npc_do_stand(at, 9);
}

/* For the schedule, in alive.combat.second_phase.maul.slam. */
NPC_ROUTINE(npcc_routine93_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    return npc_do_stand(at, 10);
}

/* For the schedule, in alive.combat.second_phase.maul.swipe. */
NPC_ROUTINE(npcc_routine94_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    return npc_do_stand(at, 11);
}

/* For the schedule, in alive.combat.second_phase.charge. */
NPC_ROUTINE(npcc_routine95_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    return npc_do_stand(at, 12);
}

/* For the schedule, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine96_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    if (npc_do_wait(at, NPC_CONSTANT(176))) goto npc_l4;
    return npc_do_stand(at, 13);
npc_l4:
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine97_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_wait(at, NPC_CONSTANT(12))) goto npc_l3;
    return npc_do_stand(at, 14);
npc_l3:
    npc_do_store_none(at, 1, 16777302);
    return npc_do_done(at);
}

/* For the schedule, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine98_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (!npc_do_if_entry_below(at, 2)) goto npc_l4;
    return npc_do_stand(at, 16);
npc_l3:
    return npc_do_stand(at, 15);
npc_l4:
    npc_do_store_none(at, 4, 16777311);
    return npc_do_done(at);
}

/* For the schedule, in alive.alert.listen. */
NPC_ROUTINE(npcc_routine99_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_wait(at, NPC_CONSTANT(184))) goto npc_l3;
    return npc_do_stand(at, 17);
npc_l3:
    npc_do_store_none(at, 4, 16777315);
    return npc_do_done(at);
}

/* For the schedule, in alive.idle.stand. */
NPC_ROUTINE(npcc_routine100_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    int64_t npc_r8 = 0;
    if (npc_do_if_entry_below(at, 1)) goto npc_l4;
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 19);
npc_l4:
    npc_do_random_duration(at, &npc_r8, NPC_CONSTANT(64), NPC_CONSTANT(36), 0);
    if (npc_do_wait(at, &npc_r8)) goto npc_l7;
    return npc_do_stand(at, 18);
npc_l7:
    return npc_do_stand(at, 19);
}

/* For a task's arguments, in alive.combat.first_phase.stalk. */
NPC_ROUTINE(npcc_routine101_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    npc_do_clear(at, NPC_REGISTER(120), 42);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(120), NPC_IN_ROW(120), 36);
    (void)npc_do_put(at, NPC_REGISTER(132), NPC_CONSTANT(44), 37);
    (void)npc_do_put(at, NPC_REGISTER(136), NPC_CONSTANT(60), 38);
    return npc_do_give(at, NPC_REGISTER(120), 7);
npc_l6:
    return false;
}

/* For live arguments, in alive.combat.first_phase.stalk. */
NPC_ROUTINE(npcc_routine102_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    npc_do_clear(at, NPC_REGISTER(120), 42);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(120), NPC_IN_ROW(120), 36);
    return npc_do_give(at, NPC_REGISTER(120), 7);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.combat.second_phase.throttle. */
NPC_ROUTINE(npcc_routine103_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    npc_do_clear(at, NPC_REGISTER(144), 43);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l5;
    (void)npc_do_put(at, NPC_REGISTER(144), NPC_IN_ROW(104), 39);
    (void)npc_do_put(at, NPC_REGISTER(152), NPC_CONSTANT(80), 40);
    return npc_do_give(at, NPC_REGISTER(144), 8);
npc_l5:
    return false;
}

/* For a task's arguments, in alive.combat.second_phase.throttle. */
NPC_ROUTINE(npcc_routine104_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    npc_do_clear(at, NPC_REGISTER(144), 43);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l5;
    (void)npc_do_put(at, NPC_REGISTER(144), NPC_IN_ROW(104), 39);
    (void)npc_do_put(at, NPC_REGISTER(152), NPC_CONSTANT(88), 40);
    return npc_do_give(at, NPC_REGISTER(144), 10);
npc_l5:
    return false;
}

/* For a task's arguments, in alive.combat.second_phase.charge. */
NPC_ROUTINE(npcc_routine105_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    npc_do_clear(at, NPC_REGISTER(120), 42);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(120), NPC_IN_ROW(120), 36);
    (void)npc_do_put(at, NPC_REGISTER(132), NPC_CONSTANT(640), 37);
    (void)npc_do_put(at, NPC_REGISTER(136), NPC_CONSTANT(60), 38);
    return npc_do_give(at, NPC_REGISTER(120), 13);
npc_l6:
    return false;
}

/* For live arguments, in alive.combat.second_phase.charge. */
NPC_ROUTINE(npcc_routine106_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    npc_do_clear(at, NPC_REGISTER(120), 42);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(120), NPC_IN_ROW(120), 36);
    return npc_do_give(at, NPC_REGISTER(120), 13);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine107_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    npc_do_clear(at, NPC_REGISTER(120), 42);
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(120), NPC_IN_ROW(140), 36);
    (void)npc_do_put(at, NPC_REGISTER(132), NPC_CONSTANT(44), 37);
    (void)npc_do_put(at, NPC_REGISTER(136), NPC_CONSTANT(644), 38);
    return npc_do_give(at, NPC_REGISTER(120), 14);
npc_l6:
    return false;
}

/* For a trigger, in alive.combat.first_phase.stalk. */
NPC_ROUTINE(npcc_routine119_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (npc_do_if_less_float(at, NPC_CONSTANT(72), NPC_IN_ROW(136), 0)) goto npc_l2;
    return true;
npc_l2:
    return false;
}

/* For a trigger, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine121_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l4;
    return true;
npc_l4:
    return false;
}

/* For a trigger, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine122_ai_boss) {
    NPC_ROUTINE_OF(ai_boss);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l3;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l3;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l4;
npc_l3:
    return true;
npc_l4:
    return false;
}

static const npc_native npcc_natives_ai_boss[126] = {
    NULL,
    [20] = npcc_routine20_ai_boss,
    [21] = npcc_routine21_ai_boss,
    [22] = npcc_routine22_ai_boss,
    [24] = npcc_routine24_ai_boss,
    [25] = npcc_routine25_ai_boss,
    [26] = npcc_routine26_ai_boss,
    [27] = npcc_routine27_ai_boss,
    [28] = npcc_routine28_ai_boss,
    [29] = npcc_routine29_ai_boss,
    [30] = npcc_routine30_ai_boss,
    [31] = npcc_routine31_ai_boss,
    [35] = npcc_routine35_ai_boss,
    [39] = npcc_routine39_ai_boss,
    [45] = npcc_routine45_ai_boss,
    [67] = npcc_routine67_ai_boss,
    [68] = npcc_routine68_ai_boss,
    [69] = npcc_routine69_ai_boss,
    [70] = npcc_routine70_ai_boss,
    [71] = npcc_routine71_ai_boss,
    [72] = npcc_routine72_ai_boss,
    [73] = npcc_routine73_ai_boss,
    [74] = npcc_routine74_ai_boss,
    [75] = npcc_routine75_ai_boss,
    [76] = npcc_routine76_ai_boss,
    [77] = npcc_routine77_ai_boss,
    [78] = npcc_routine78_ai_boss,
    [79] = npcc_routine79_ai_boss,
    [80] = npcc_routine80_ai_boss,
    [81] = npcc_routine81_ai_boss,
    [82] = npcc_routine82_ai_boss,
    [83] = npcc_routine83_ai_boss,
    [84] = npcc_routine84_ai_boss,
    [85] = npcc_routine85_ai_boss,
    [86] = npcc_routine86_ai_boss,
    [87] = npcc_routine87_ai_boss,
    [88] = npcc_routine88_ai_boss,
    [89] = npcc_routine89_ai_boss,
    [90] = npcc_routine90_ai_boss,
    [91] = npcc_routine91_ai_boss,
    [92] = npcc_routine92_ai_boss,
    [93] = npcc_routine93_ai_boss,
    [94] = npcc_routine94_ai_boss,
    [95] = npcc_routine95_ai_boss,
    [96] = npcc_routine96_ai_boss,
    [97] = npcc_routine97_ai_boss,
    [98] = npcc_routine98_ai_boss,
    [99] = npcc_routine99_ai_boss,
    [100] = npcc_routine100_ai_boss,
    [101] = npcc_routine101_ai_boss,
    [102] = npcc_routine102_ai_boss,
    [103] = npcc_routine103_ai_boss,
    [104] = npcc_routine104_ai_boss,
    [105] = npcc_routine105_ai_boss,
    [106] = npcc_routine106_ai_boss,
    [107] = npcc_routine107_ai_boss,
    [119] = npcc_routine119_ai_boss,
    [121] = npcc_routine121_ai_boss,
    [122] = npcc_routine122_ai_boss,
};

/* dead */
NPC_LEAF_THINK(npcc_think0_ai_boss, ai_boss, 0, npcc_routine54_ai_boss)

/* alive.grabbed */
NPC_LEAF_THINK(npcc_think1_ai_boss, ai_boss, 1, npcc_routine55_ai_boss)

/* alive.combat.roar */
NPC_LEAF_THINK(npcc_think2_ai_boss, ai_boss, 2, npcc_routine56_ai_boss)
NPC_RESTLESS_THINK(npcc_restless2_ai_boss, ai_boss, 2)

/* alive.combat.stagger */
NPC_LEAF_THINK(npcc_think3_ai_boss, ai_boss, 3, npcc_routine57_ai_boss)
NPC_RESTLESS_THINK(npcc_restless3_ai_boss, ai_boss, 3)

/* alive.combat.first_phase.slam */
NPC_LEAF_THINK(npcc_think4_ai_boss, ai_boss, 4, npcc_routine58_ai_boss)
NPC_RESTLESS_THINK(npcc_restless4_ai_boss, ai_boss, 4)

/* alive.combat.first_phase.swipe */
NPC_LEAF_THINK(npcc_think5_ai_boss, ai_boss, 5, npcc_routine58_ai_boss)
NPC_RESTLESS_THINK(npcc_restless5_ai_boss, ai_boss, 5)

/* alive.combat.first_phase.stalk */
NPC_LEAF_THINK(npcc_think6_ai_boss, ai_boss, 6, npcc_routine59_ai_boss)
NPC_RESTLESS_THINK(npcc_restless6_ai_boss, ai_boss, 6)

/* alive.combat.second_phase.throttle */
NPC_LEAF_THINK(npcc_think7_ai_boss, ai_boss, 7, npcc_routine60_ai_boss)
NPC_RESTLESS_THINK(npcc_restless7_ai_boss, ai_boss, 7)

/* alive.combat.second_phase.maul.slam */
NPC_LEAF_THINK(npcc_think8_ai_boss, ai_boss, 8, npcc_routine58_ai_boss)
NPC_RESTLESS_THINK(npcc_restless8_ai_boss, ai_boss, 8)

/* alive.combat.second_phase.maul.swipe */
NPC_LEAF_THINK(npcc_think9_ai_boss, ai_boss, 9, npcc_routine58_ai_boss)
NPC_RESTLESS_THINK(npcc_restless9_ai_boss, ai_boss, 9)

/* alive.combat.second_phase.charge */
NPC_LEAF_THINK(npcc_think10_ai_boss, ai_boss, 10, npcc_routine61_ai_boss)
NPC_RESTLESS_THINK(npcc_restless10_ai_boss, ai_boss, 10)

/* alive.combat.stand_off */
NPC_LEAF_THINK(npcc_think11_ai_boss, ai_boss, 11, npcc_routine62_ai_boss)
NPC_RESTLESS_THINK(npcc_restless11_ai_boss, ai_boss, 11)

/* alive.combat.give_up */
NPC_LEAF_THINK(npcc_think12_ai_boss, ai_boss, 12, npcc_routine63_ai_boss)
NPC_RESTLESS_THINK(npcc_restless12_ai_boss, ai_boss, 12)

/* alive.alert.investigate */
NPC_LEAF_THINK(npcc_think13_ai_boss, ai_boss, 13, npcc_routine64_ai_boss)

/* alive.alert.listen */
NPC_LEAF_THINK(npcc_think14_ai_boss, ai_boss, 14, npcc_routine65_ai_boss)

/* alive.idle.stand */
NPC_LEAF_THINK(npcc_think15_ai_boss, ai_boss, 15, npcc_routine66_ai_boss)

static const npc_native_leaf npcc_native_leaves_ai_boss[16] = {
    [0] = {npcc_think0_ai_boss, NULL},
    [1] = {npcc_think1_ai_boss, NULL},
    [2] = {npcc_think2_ai_boss, npcc_restless2_ai_boss},
    [3] = {npcc_think3_ai_boss, npcc_restless3_ai_boss},
    [4] = {npcc_think4_ai_boss, npcc_restless4_ai_boss},
    [5] = {npcc_think5_ai_boss, npcc_restless5_ai_boss},
    [6] = {npcc_think6_ai_boss, npcc_restless6_ai_boss},
    [7] = {npcc_think7_ai_boss, npcc_restless7_ai_boss},
    [8] = {npcc_think8_ai_boss, npcc_restless8_ai_boss},
    [9] = {npcc_think9_ai_boss, npcc_restless9_ai_boss},
    [10] = {npcc_think10_ai_boss, npcc_restless10_ai_boss},
    [11] = {npcc_think11_ai_boss, npcc_restless11_ai_boss},
    [12] = {npcc_think12_ai_boss, npcc_restless12_ai_boss},
    [13] = {npcc_think13_ai_boss, NULL},
    [14] = {npcc_think14_ai_boss, NULL},
    [15] = {npcc_think15_ai_boss, NULL},
};

NPC_NATIVES_END
#endif

const npc_behavior ai_boss = {
    .table_version = 2,
    .head = {.name = 6, .keys = {{0, 7}, 88}, .registers = {{44, 18}, 216}, .task_slots = 2, .text_references = 2,
     .parts = {{96, 88}, {184, 8}, {192, 48}, {240, 8}, {248, 0}, {248, 0}, {248, 0}, {248, 72}, {320, 144}, {464, 8}}},
    .text = (const char *)&npcc_text_ai_boss,
    .lists = npcc_lists_ai_boss,
    .constants = npcc_constants_ai_boss,
    .references = npcc_references_ai_boss,
    .spans = npcc_spans_ai_boss,
    .fields = npcc_fields_ai_boss,
    .records = npcc_records_ai_boss,
    .signals = npcc_signals_ai_boss,
    .senses = npcc_senses_ai_boss,
    .callees = npcc_callees_ai_boss,
    .tests = npcc_tests_ai_boss,
    .nodes = npcc_nodes_ai_boss,
    .triggers = npcc_triggers_ai_boss,
    .candidates = npcc_candidates_ai_boss,
    .timers = npcc_timers_ai_boss,
    .latches = npcc_latches_ai_boss,
    .uses = npcc_uses_ai_boss,
    .steps = npcc_steps_ai_boss,
    .states = npcc_states_ai_boss,
    .leaves = npcc_leaves_ai_boss,
    .layers = npcc_layers_ai_boss,
    .routines = npcc_routines_ai_boss,
    .code = npcc_code_ai_boss,
    .text_count = 1881,
    .list_count = 112,
    .constant_count = 195,
    .reference_count = 2,
    .span_count = 36,
    .field_count = 62,
    .record_count = 2,
    .signal_count = 3,
    .sense_count = 2,
    .callee_count = 10,
    .test_count = 6,
    .node_count = 31,
    .trigger_count = 20,
    .candidate_count = 15,
    .timer_count = 2,
    .latch_count = 4,
    .use_count = 17,
    .step_count = 20,
    .state_count = 24,
    .leaf_count = 16,
    .layer_count = 1,
    .routine_count = 126,
    .code_count = 1552,
#if NPC_NATIVE
    .natives = npcc_natives_ai_boss,
    .native_leaves = npcc_native_leaves_ai_boss,
#endif
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_boss,
        .states = npcc_debugstates_ai_boss,
        .nodes = npcc_debugnodes_ai_boss,
        .candidates = npcc_debugcandidates_ai_boss,
        .docs = npcc_debugdocs_ai_boss,
        .text_count = 1798,
        .state_count = 24,
        .node_count = 31,
        .candidate_count = 15,
        .doc_count = 13,
    },
#endif
};
