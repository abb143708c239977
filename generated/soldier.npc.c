/* The tables of soldier.npc. Written by npcc; edits here will be lost. */

#include "soldier.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif

/* ---- behavior soldier ---- */

static const char npcc_text_ai_soldier[] =
    /* 0 */ "\0"
    /* 1 */ "none\0"
    /* 6 */ "soldier\0"
    /* 14 */ "health\0"
    /* 21 */ "enemy\0"
    /* 27 */ "enemy_at\0"
    /* 36 */ "range\0"
    /* 42 */ "noise_at\0"
    /* 51 */ "grabbed_by\0"
    /* 62 */ "magazine\0"
    /* 71 */ "ammo\0"
    /* 76 */ "spot\0"
    /* 81 */ "dead\0"
    /* 86 */ "health <= 0\0"
    /* 98 */ "play\0"
    /* 103 */ "(animation: string[63])\0"
    /* 127 */ "animation\0"
    /* 137 */ "alive\0"
    /* 143 */ "health >= 1\0"
    /* 155 */ "anim_event\0"
    /* 166 */ "(name: string[63], option: string[63])\0"
    /* 205 */ "name\0"
    /* 210 */ "option\0"
    /* 217 */ "emit\0"
    /* 222 */ "(effect: string, at: string)\0"
    /* 251 */ "effect\0"
    /* 258 */ "at\0"
    /* 261 */ "sight\0"
    /* 267 */ "(position: vec3)\0"
    /* 284 */ "subject\0"
    /* 292 */ "confidence\0"
    /* 303 */ "position\0"
    /* 312 */ "is_enemy\0"
    /* 321 */ "(subject: entity): bool\0"
    /* 345 */ "answer\0"
    /* 352 */ "range_to\0"
    /* 361 */ "(position: vec3): float\0"
    /* 385 */ "sound\0"
    /* 391 */ "(position: vec3, kind: string[31])\0"
    /* 426 */ "kind\0"
    /* 431 */ "wounded\0"
    /* 439 */ "(amount: int, from: vec3?)\0"
    /* 466 */ "amount\0"
    /* 473 */ "from\0"
    /* 478 */ "interaction\0"
    /* 490 */ "(from: entity, name: string[63])\0"
    /* 523 */ "true\0"
    /* 528 */ "(it.name == \"grab\") && true\0"
    /* 556 */ "accept\0"
    /* 563 */ "(from: entity)\0"
    /* 578 */ "grabbed\0"
    /* 586 */ "alive.grabbed\0"
    /* 600 */ "(it.name == \"release\") && (it.from == grabbed_by)\0"
    /* 650 */ "3s\0"
    /* 653 */ "combat\0"
    /* 660 */ "alive.combat\0"
    /* 673 */ "enemy != none\0"
    /* 687 */ "track_enemy\0"
    /* 699 */ "()\0"
    /* 702 */ "say\0"
    /* 706 */ "(line: string)\0"
    /* 721 */ "line\0"
    /* 726 */ "0s\0"
    /* 729 */ "take_cover_to_reload\0"
    /* 750 */ "alive.combat.take_cover_to_reload\0"
    /* 784 */ "ammo <= 0\0"
    /* 794 */ "5s\0"
    /* 797 */ "claim\0"
    /* 803 */ "(activity: string[63], radius: float, tags: string[63], around: vec3?, out position: vec3) { object: entity; slot: int; local lease: bytes[8] }\0"
    /* 947 */ "activity\0"
    /* 956 */ "radius\0"
    /* 963 */ "tags\0"
    /* 968 */ "around\0"
    /* 975 */ "object\0"
    /* 982 */ "slot\0"
    /* 987 */ "lease\0"
    /* 993 */ "approach\0"
    /* 1002 */ "alive.combat.take_cover_to_reload.approach\0"
    /* 1045 */ "move_to\0"
    /* 1053 */ "(goal: vec3, speed: float, within: float)\0"
    /* 1095 */ "goal\0"
    /* 1100 */ "speed\0"
    /* 1106 */ "within\0"
    /* 1113 */ "reload\0"
    /* 1120 */ "alive.combat.take_cover_to_reload.reload\0"
    /* 1161 */ "reload_in_the_open\0"
    /* 1180 */ "alive.combat.reload_in_the_open\0"
    /* 1212 */ "attack\0"
    /* 1219 */ "alive.combat.attack\0"
    /* 1239 */ "remembers(sight, enemy)\0"
    /* 1263 */ "(((enemy != none) && remembers(sight, enemy)) && (range < 20)) && !(ammo <= 0)\0"
    /* 1342 */ "!((enemy != none) && remembers(sight, enemy))\0"
    /* 1388 */ "shoot\0"
    /* 1394 */ "(target: entity)\0"
    /* 1411 */ "target\0"
    /* 1418 */ "chase\0"
    /* 1424 */ "alive.combat.chase\0"
    /* 1443 */ "((enemy != none) && remembers(sight, enemy)) && !(range < 20)\0"
    /* 1505 */ "((enemy != none) && remembers(sight, enemy)) && (range < 20)\0"
    /* 1566 */ "move_for_line_of_sight\0"
    /* 1589 */ "alive.combat.move_for_line_of_sight\0"
    /* 1625 */ "4s\0"
    /* 1628 */ "(enemy != none) && remembers(sight, enemy)\0"
    /* 1671 */ "find_vantage\0"
    /* 1684 */ "(target: vec3, out spot: vec3)\0"
    /* 1715 */ "stand_off\0"
    /* 1725 */ "alive.combat.stand_off\0"
    /* 1748 */ "give_up\0"
    /* 1756 */ "alive.combat.give_up\0"
    /* 1777 */ "alert\0"
    /* 1783 */ "alive.alert\0"
    /* 1795 */ "active(alive.combat)\0"
    /* 1816 */ "(noise_at != none) && !active(alive.combat)\0"
    /* 1860 */ "investigate\0"
    /* 1872 */ "alive.alert.investigate\0"
    /* 1896 */ "listen\0"
    /* 1903 */ "alive.alert.listen\0"
    /* 1922 */ "idle\0"
    /* 1927 */ "alive.idle\0"
    /* 1938 */ "stand\0"
    /* 1944 */ "alive.idle.stand";

static const uint32_t npcc_lists_ai_soldier[] = {
    /* 0 */ 1, 2, 0, 1, 1, 3, 4, 0, 2, 3,
    /* 10 */ 1, 8, 9, 11, 12, 8, 0, 2, 4, 5,
    /* 20 */ 6, 2, 3, 0, 2, 4, 5, 7, 2, 3,
    /* 30 */ 12, 0, 2, 4, 8, 2, 8, 14, 15, 11,
    /* 40 */ 16, 8, 14, 0, 2, 4, 9, 2, 8, 14,
    /* 50 */ 15, 18, 8, 14, 15, 0, 2, 4, 10, 2,
    /* 60 */ 8, 14, 20, 8, 14, 0, 2, 4, 11, 2,
    /* 70 */ 8, 22, 8, 14, 0, 2, 4, 12, 2, 0,
    /* 80 */ 2, 4, 13, 2, 24, 25, 26, 0, 2, 14,
    /* 90 */ 15, 0, 2, 14, 16, 0, 2, 17, 18,
};

static const uint32_t npcc_constants_ai_soldier[] = {
    /* 0 */ 100, 0, 6, 0, 0xb2d05e00, 0, 0, 0, 0x2a05f200, 1,
    /* 10 */ 0x41a00000, 0x3fc00000, 0x3e800000, 0xee6b2800, 0, 0x62617267, 0, 0x656c6572, 6648673, 0x7a7a756d,
    /* 20 */ 0x665f656c, 0x6873616c, 0, 0x746f6f66, 0x70657473, 0, 0x746e6f43, 0x21746361, 0, 0x6f6c6552,
    /* 30 */ 0x6e696461, 8551, 1, 0x1dcd6500, 0, 0x77359400, 0, 0xdcd65000, 1, 6646116,
    /* 40 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 50 */ 0, 0, 0, 0, 0, 0x75727473, 0x656c6767, 0, 0, 0,
    /* 60 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 70 */ 0, 0x65766f63, 114, 0, 0, 0, 0, 0, 0, 0,
    /* 80 */ 0, 0, 0, 0, 0, 0, 0, 0x41a00000, 0, 0,
    /* 90 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 100 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x40800000,
    /* 110 */ 0x6f6c6572, 25697, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 120 */ 0, 0, 0, 0, 0, 0, 0x40000000, 0x6b6f6f6c, 0x6f72615f, 6581877,
    /* 130 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 140 */ 0, 0, 0, 0x67646966, 29797, 0, 0, 0, 0, 0,
    /* 150 */ 0, 0, 0, 0, 0, 0, 0, 0, 0,
};

static const uint32_t npcc_references_ai_soldier[] = {
    /* 0 */ 0,
};

static const npc_range npcc_spans_ai_soldier[] = {
    /* 0 */ {.count = 2},
    /* 1 */ {.count = 5},
    /* 2 */ {.count = 4},
    /* 3 */ {.first = 5, .count = 2},
    /* 4 */ {.first = 4, .count = 1},
    /* 5 */ {.count = 4},
    /* 6 */ {.first = 7, .count = 2},
    /* 7 */ {.first = 4, .count = 1},
    /* 8 */ {.count = 4},
    /* 9 */ {.first = 9, .count = 1},
    /* 10 */ {.first = 7, .count = 2},
    /* 11 */ {.first = 4, .count = 1},
    /* 12 */ {.count = 4},
    /* 13 */ {.first = 10, .count = 1},
    /* 14 */ {.first = 4, .count = 1},
    /* 15 */ {.count = 4},
    /* 16 */ {.first = 11, .count = 1},
    /* 17 */ {.first = 4, .count = 1},
    /* 18 */ {.count = 4},
    /* 19 */ {.first = 12, .count = 1},
    /* 20 */ {.first = 4, .count = 1},
    /* 21 */ {.count = 4},
    /* 22 */ {.first = 13, .count = 1},
    /* 23 */ {.first = 4, .count = 1},
    /* 24 */ {.count = 4},
    /* 25 */ {.first = 14, .count = 1},
    /* 26 */ {.first = 4, .count = 1},
    /* 27 */ {.count = 4},
    /* 28 */ {.first = 15, .count = 1},
    /* 29 */ {.first = 4, .count = 1},
};

static const npc_field_row npcc_fields_ai_soldier[] = {
    /* 0: health */
    {.name = 14, .type = NPC_TYPE_INT, .size = 4, .initial = 0x2, .tests = 0x1},
    /* 1: enemy */
    {.name = 21, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 8, .tests = 0x2},
    /* 2: enemy_at */
    {.name = 27, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 24},
    /* 3: range */
    {.name = 36, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 40, .initial = 0x402, .tests = 0x8},
    /* 4: noise_at */
    {.name = 42, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 44, .tests = 0x10},
    /* 5: grabbed_by */
    {.name = 51, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 64},
    /* 6: magazine */
    {.name = 62, .type = NPC_TYPE_INT, .size = 4, .offset = 80, .initial = 0x802},
    /* 7: ammo */
    {.name = 71, .type = NPC_TYPE_INT, .size = 4, .offset = 84, .initial = 0x802, .tests = 0x4},
    /* 8: spot */
    {.name = 76, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 88},
    /* 9 */ {.type = NPC_TYPE_INT, .size = 4},
    /* 10: animation */
    {.name = 127, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 11: name */
    {.name = 205, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 12: option */
    {.name = 210, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 64, .initial = 0xc02},
    /* 13: effect */
    {.name = 251, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 14: at */
    {.name = 258, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 15: subject */
    {.name = 284, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 16: confidence */
    {.name = 292, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 17: position */
    {.name = 303, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 18: subject */
    {.name = 284, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 19: answer */
    {.name = 345, .type = NPC_TYPE_BOOL, .size = 1},
    /* 20: position */
    {.name = 303, .type = NPC_TYPE_VEC3, .size = 12},
    /* 21: answer */
    {.name = 345, .type = NPC_TYPE_FLOAT, .size = 4},
    /* 22: subject */
    {.name = 284, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 23: confidence */
    {.name = 292, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 24: position */
    {.name = 303, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 25: kind */
    {.name = 426, .type = NPC_TYPE_STRING, .extent = 31, .size = 32, .offset = 24},
    /* 26: amount */
    {.name = 466, .type = NPC_TYPE_INT, .size = 4},
    /* 27: from */
    {.name = 473, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 4, .initial = 0x1},
    /* 28: from */
    {.name = 473, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 29: name */
    {.name = 205, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 8},
    /* 30: from */
    {.name = 473, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 31 */ {.type = NPC_TYPE_DURATION, .size = 8},
    /* 32 */ {.type = NPC_TYPE_ENTITY, .size = 8},
    /* 33: line */
    {.name = 721, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 34: activity */
    {.name = 947, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 35: radius */
    {.name = 956, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 64, .initial = 0x2802},
    /* 36: tags */
    {.name = 963, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 68, .initial = 0xc02},
    /* 37: around */
    {.name = 968, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 132, .initial = 0x1},
    /* 38: object */
    {.name = 975, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 39: slot */
    {.name = 982, .type = NPC_TYPE_INT, .size = 4, .offset = 8},
    /* 40: lease */
    {.name = 987, .type = NPC_TYPE_BYTES, .flags = NPC_FIELD_LOCAL, .extent = 8, .size = 8, .offset = 16},
    /* 41: position */
    {.name = 303, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT, .size = 12, .offset = 24},
    /* 42: goal */
    {.name = 1095, .type = NPC_TYPE_VEC3, .size = 12},
    /* 43: speed */
    {.name = 1100, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 12, .initial = 0x2c02},
    /* 44: within */
    {.name = 1106, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 16, .initial = 0x3002},
    /* 45 */ {.type = NPC_TYPE_BOOL, .size = 1},
    /* 46 */ {.type = NPC_TYPE_FLOAT, .size = 4},
    /* 47: target */
    {.name = 1411, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 48: target */
    {.name = 1411, .type = NPC_TYPE_VEC3, .size = 12},
    /* 49: spot */
    {.name = 76, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT, .size = 12},
    /* 50 */ {.type = NPC_TYPE_VEC3, .size = 12},
    /* 51 */ {.type = NPC_TYPE_RECORD, .size = 24},
    /* 52 */ {.type = NPC_TYPE_RECORD, .extent = 1, .size = 8},
    /* 53 */ {.type = NPC_TYPE_RECORD, .extent = 2, .size = 16},
    /* 54 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8},
    /* 55 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 8},
    /* 56 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 16},
    /* 57 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 20},
    /* 58 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_LOCAL, .size = 12, .offset = 24},
    /* 59 */ {.type = NPC_TYPE_BOOL, .flags = NPC_FIELD_LOCAL, .size = 1, .offset = 36},
    /* 60 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 40},
    /* 61 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 48},
    /* 62 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .size = 24, .offset = 56},
    /* 63 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 1, .size = 8, .offset = 80},
    /* 64 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 2, .size = 16, .offset = 88},
};

static const npc_record_row npcc_records_ai_soldier[] = {
    /* 0 */ {.layout = {{42, 3}, 24}},
    /* 1 */ {.layout = {{47, 1}, 8}},
    /* 2 */ {.layout = {{48, 1}, 16}},
};

static const npc_signal_row npcc_signals_ai_soldier[] = {
    /* 0: anim_event */
    {.name = 155, .signature = 166, .payload = {{11, 2}, 128}},
    /* 1: wounded */
    {.name = 431, .signature = 439, .payload = {{26, 2}, 24}},
    /* 2: interaction */
    {.name = 478, .signature = 490, .payload = {{28, 2}, 72}},
};

static const npc_signal_row npcc_senses_ai_soldier[] = {
    /* 0: sight */
    {.name = 261, .signature = 267, .payload = {{15, 3}, 24}},
    /* 1: sound */
    {.name = 385, .signature = 391, .payload = {{22, 4}, 56}},
};

static const npc_callee_row npcc_callees_ai_soldier[] = {
    /* 0: play */
    {.kind = NPC_TASK, .name = 98, .signature = 103, .args = {{10, 1}, 64}},
    /* 1: emit */
    {.kind = NPC_ACTION, .name = 217, .signature = 222, .args = {{13, 2}, 0}},
    /* 2: is_enemy */
    {.kind = NPC_QUERY, .name = 312, .signature = 321, .args = {{18, 1}, 0}, .state = {{19, 1}, 0}},
    /* 3: range_to */
    {.kind = NPC_QUERY, .name = 352, .signature = 361, .args = {{20, 1}, 0}, .state = {{21, 1}, 0}},
    /* 4: accept */
    {.kind = NPC_ACTION, .name = 556, .signature = 563, .args = {{30, 1}, 0}},
    /* 5: track_enemy */
    {.kind = NPC_TASK, .name = 687, .signature = 699},
    /* 6: say */
    {.kind = NPC_ACTION, .name = 702, .signature = 706, .args = {{33, 1}, 0}},
    /* 7: claim */
    {.kind = NPC_TASK, .name = 797, .signature = 803, .args = {{34, 4}, 152}, .state = {{38, 4}, 40}},
    /* 8: move_to */
    {.kind = NPC_TASK, .name = 1045, .signature = 1053, .args = {{42, 3}, 24}},
    /* 9: shoot */
    {.kind = NPC_TASK, .name = 1388, .signature = 1394, .args = {{47, 1}, 8}},
    /* 10: find_vantage */
    {.kind = NPC_TASK, .name = 1671, .signature = 1684, .args = {{48, 1}, 16}, .state = {{49, 1}, 16}},
};

static const npc_test_row npcc_tests_ai_soldier[] = {
    /* 0 */ {.low = 0x80000000, .width = 0x80000000},
    /* 1 */ {0},
    /* 2 */ {.low = 0x80000000, .width = 0x80000000},
    /* 3 */ {.low = 0x41a00000, .width = 0x3e5fffff},
    /* 4 */ {0},
};

static const npc_node_row npcc_nodes_ai_soldier[] = {
    /* 0: none */
    {.text = 1, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 1: health */
    {.text = 14, .field = 9, .routine = 91},
    /* 2: health <= 0 */
    {.text = 86, .field = NPC_NO_INDEX, .routine = 92, .parts = {0, 1}},
    /* 3: health >= 1 */
    {.text = 143, .field = NPC_NO_INDEX, .routine = 93, .parts = {4, 1}},
    /* 4: true */
    {.text = 523, .field = NPC_NO_INDEX},
    /* 5: (it.name == "grab") && true */
    {.text = 528, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX, .parts = {6, 1}},
    /* 6: (it.name == "release") && (it.from == grabbed_by) */
    {.text = 600, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 7: 3s */
    {.text = 650, .field = 31, .constant = 0x1002},
    /* 8: enemy */
    {.text = 21, .field = 32, .routine = 94},
    /* 9: enemy != none */
    {.text = 673, .field = NPC_NO_INDEX, .routine = 95, .parts = {11, 1}},
    /* 10: 0s */
    {.text = 726, .field = 31, .constant = 0x1802},
    /* 11: ammo */
    {.text = 71, .field = 9, .routine = 96},
    /* 12: ammo <= 0 */
    {.text = 784, .field = NPC_NO_INDEX, .routine = 97, .parts = {13, 1}},
    /* 13: 5s */
    {.text = 794, .field = 31, .constant = 0x2002},
    /* 14: remembers(sight, enemy) */
    {.text = 1239, .field = 45, .routine = 98},
    /* 15: range */
    {.text = 36, .field = 46, .routine = 99},
    /* 16: (((enemy != none) && remembers(sight, enemy)) && (range < 20)) && !(ammo <= 0) */
    {.text = 1263, .field = NPC_NO_INDEX, .routine = 100, .parts = {36, 4}},
    /* 17: !((enemy != none) && remembers(sight, enemy)) */
    {.text = 1342, .field = NPC_NO_INDEX, .routine = 101, .parts = {41, 2}},
    /* 18: ((enemy != none) && remembers(sight, enemy)) && !(range < 20) */
    {.text = 1443, .field = NPC_NO_INDEX, .routine = 102, .parts = {48, 3}},
    /* 19: ((enemy != none) && remembers(sight, enemy)) && (range < 20) */
    {.text = 1505, .field = NPC_NO_INDEX, .routine = 103, .parts = {52, 3}},
    /* 20: !((enemy != none) && remembers(sight, enemy)) */
    {.text = 1342, .field = NPC_NO_INDEX, .routine = 101, .parts = {60, 2}},
    /* 21: 4s */
    {.text = 1625, .field = 31, .constant = 0x3402},
    /* 22: (enemy != none) && remembers(sight, enemy) */
    {.text = 1628, .field = NPC_NO_INDEX, .routine = 104, .parts = {63, 2}},
    /* 23: !((enemy != none) && remembers(sight, enemy)) */
    {.text = 1342, .field = NPC_NO_INDEX, .routine = 101, .parts = {72, 2}},
    /* 24: noise_at */
    {.text = 42, .field = 50, .routine = 105},
    /* 25: active(alive.combat) */
    {.text = 1795, .field = 45, .routine = 106},
    /* 26: (noise_at != none) && !active(alive.combat) */
    {.text = 1816, .field = NPC_NO_INDEX, .routine = 107, .parts = {84, 2}},
};

static const npc_trigger_row npcc_triggers_ai_soldier[] = {
    /* 0 */ {.event = NPC_ON_SIGNAL},
    /* 1 */ {.event = NPC_ON_PERCEPTION},
    /* 2 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 3 */ {.event = NPC_ON_SIGNAL, .index = 1},
    /* 4 */ {.event = NPC_ON_SIGNAL},
    /* 5 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 5},
    /* 6 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 6},
    /* 7 */ {.event = NPC_ON_AFTER},
    /* 8 */ {.event = NPC_ON_FAILED},
    /* 9 */ {.event = NPC_ON_DONE},
    /* 10 */ {.event = NPC_ON_DONE},
    /* 11 */ {.event = NPC_ON_BECAME},
    /* 12 */ {.event = NPC_ON_BECAME, .index = 1},
    /* 13 */ {.event = NPC_ON_BECAME, .index = 2},
    /* 14 */ {.event = NPC_ON_BECAME, .index = 3},
    /* 15 */ {.event = NPC_ON_BECAME, .index = 4},
    /* 16 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 17 */ {.event = NPC_ON_SIGNAL, .index = 1},
};

static const npc_candidate_row npcc_candidates_ai_soldier[] = {
    /* 0: in (the root): select first reactive priority 100 */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .priority = 100, .aim = NPC_AIM_CHOOSE,
     .wins = 22, .line = 0x01000021},
    /* 1: in (the root): select first reactive priority 100 */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .priority = 100, .aim = NPC_AIM_CHOOSE,
     .wins = 23, .line = 0x01000021},
    /* 2: in alive: on interaction if it.name == "grab" && can_be_grabbed -> grabbed priority 10 */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 2, .priority = 10, .triggers = {5, 1},
     .trigger_mask = 0x4, .target = 3, .wins = 24, .block = 25, .line = 0x01000036},
    /* 3: in alive: select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 26, .line = 0x0100003b},
    /* 4: in alive: select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 27, .line = 0x0100003b},
    /* 5: in alive.grabbed: on interaction if it.name == "release" && it.from == grabbed_by -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 3, .triggers = {6, 1},
     .trigger_mask = 0x4, .aim = NPC_AIM_DONE, .target = 3, .wins = 28, .block = 29, .line = 0x01000041},
    /* 6: in alive.grabbed: after 3s -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 3, .triggers = {7, 1},
     .aim = NPC_AIM_DONE, .target = 3, .wins = 30, .line = 0x01000042},
    /* 7: in alive.combat.take_cover_to_reload: on failed -> failed */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 5, .triggers = {8, 1}, .aim = NPC_AIM_FAILED, .target = 5, .wins = 31,
     .line = 0x02000012},
    /* 8: in alive.combat.take_cover_to_reload: on done -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 5, .triggers = {9, 1}, .aim = NPC_AIM_DONE, .target = 5, .wins = 32,
     .line = 0x02000013},
    /* 9: in alive.combat.take_cover_to_reload.approach: on done -> then */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 6, .triggers = {10, 1}, .target = 7, .wins = 33, .line = 0x02000017},
    /* 10: in alive.combat.attack: interrupt !sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 9, .triggers = {11, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 34, .line = 0x0300002f},
    /* 11: in alive.combat.chase: interrupt can_shoot */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 10, .triggers = {12, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 35, .line = 0x03000035},
    /* 12: in alive.combat.move_for_line_of_sight: interrupt sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 11, .triggers = {13, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 36, .line = 0x0300003c},
    /* 13: in alive.combat.stand_off: interrupt !sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 12, .triggers = {14, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 37, .line = 0x01000053},
    /* 14: in alive.combat.give_up: interrupt sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 13, .triggers = {15, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 38, .line = 0x01000057},
    /* 15: in alive.alert.investigate: interrupt perception.sound, wounded */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 15, .triggers = {16, 2},
     .trigger_mask = 0x202, .aim = NPC_AIM_CHOOSE, .target = 14, .wins = 39, .line = 0x01000060},
};

static const npc_timer_row npcc_timers_ai_soldier[] = {
    /* 0 */ {.at = 200, .duration = 7, .fingerprint = 0x267a563},
    /* 1 */ {.every = 1, .at = 200, .duration = 10, .fingerprint = 0x8fc1a151},
};

static const npc_latch_row npcc_latches_ai_soldier[] = {
    /* 0 */ {.at = 280, .condition = 17, .fingerprint = 0xbd695a12},
    /* 1 */ {.at = 280, .condition = 19, .fingerprint = 0x20fab6a2},
    /* 2 */ {.at = 280, .condition = 22, .fingerprint = 0xa17b8774},
    /* 3 */ {.at = 280, .condition = 23, .fingerprint = 0xbd695a12},
    /* 4 */ {.at = 280, .condition = 22, .fingerprint = 0xa17b8774},
};

static const npc_use_row npcc_uses_ai_soldier[] = {
    /* 0: play */
    {.state = 1, .flags = NPC_USE_STEP, .label = 98, .at = 288, .constant = 0x9c02, .fingerprint = 0x3928d7b7,
     .line = 0x01000025},
    /* 1: play */
    {.state = 3, .label = 98, .at = 288, .constant = 0xdc02, .fingerprint = 0x1f575cee, .line = 0x01000040},
    /* 2: track_enemy */
    {.callee = 5, .state = 4, .label = 687, .at = 288, .fingerprint = 0x31ef3d82, .line = 0x0100004d},
    /* 3: claim */
    {.callee = 7, .state = 5, .label = 797, .slot = 1, .at = 288, .constant = 0x11c02, .outputs = 15,
     .fingerprint = 0x19b448f7, .line = 0x02000011},
    /* 4: move_to */
    {.callee = 8, .state = 6, .flags = NPC_USE_STEP, .label = 1045, .slot = 2, .at = 480, .arguments = 84,
     .fingerprint = 0xf98a5cc4, .line = 0x02000016},
    /* 5: play */
    {.state = 7, .flags = NPC_USE_STEP, .label = 98, .slot = 2, .at = 480, .constant = 0x1b802,
     .fingerprint = 0x18cae3df, .line = 0x03000022},
    /* 6: play */
    {.state = 8, .flags = NPC_USE_STEP, .label = 98, .slot = 1, .at = 288, .constant = 0x1b802,
     .fingerprint = 0x18cae3df, .line = 0x03000029},
    /* 7: shoot */
    {.callee = 9, .state = 9, .flags = NPC_USE_STEP, .label = 1388, .slot = 1, .at = 288, .arguments = 85,
     .fingerprint = 0x5018f4f4, .line = 0x0300002e},
    /* 8: move_to */
    {.callee = 8, .state = 10, .flags = NPC_USE_STEP, .label = 1045, .slot = 1, .at = 288, .arguments = 86,
     .live = 0x1, .live_routine = 87, .fingerprint = 0x44163166, .line = 0x03000034},
    /* 9: find_vantage */
    {.callee = 10, .state = 11, .flags = NPC_USE_STEP, .label = 1671, .slot = 1, .at = 288, .arguments = 88,
     .outputs = 70, .fingerprint = 0xd7d97c7a, .line = 0x0300003b},
    /* 10: move_to */
    {.callee = 8, .state = 11, .flags = NPC_USE_STEP, .label = 1045, .slot = 1, .at = 288, .arguments = 89,
     .fingerprint = 0xf98a5cc4, .line = 0x0300003b},
    /* 11: move_to */
    {.callee = 8, .state = 15, .flags = NPC_USE_STEP, .label = 1045, .at = 288, .arguments = 90,
     .fingerprint = 0x7b0626e9, .line = 0x0100005f},
    /* 12: play */
    {.state = 15, .flags = NPC_USE_STEP, .label = 98, .at = 288, .constant = 0x1fc02, .fingerprint = 0xd302d4d3,
     .line = 0x0100005f},
    /* 13: play */
    {.state = 18, .flags = NPC_USE_STEP, .label = 98, .at = 288, .constant = 0x23c02, .fingerprint = 0x8a5e518,
     .line = 0x01000069},
};

static const npc_step_row npcc_steps_ai_soldier[] = {
    /* 0 */ {.kind = NPC_AT_TASK, .next = 1, .line = 0x01000025},
    /* 1 */ {.kind = NPC_AT_FOREVER, .line = 0x01000025},
    /* 2 */ {.kind = NPC_AT_TASK, .index = 4, .next = 1, .line = 0x02000016},
    /* 3 */ {.kind = NPC_AT_TASK, .index = 5, .next = 1, .line = 0x03000022},
    /* 4 */ {.kind = NPC_AT_TASK, .index = 6, .next = 1, .line = 0x03000029},
    /* 5 */ {.kind = NPC_AT_TASK, .index = 7, .next = 1, .line = 0x0300002e},
    /* 6 */ {.kind = NPC_AT_TASK, .index = 8, .next = 1, .line = 0x03000034},
    /* 7 */ {.kind = NPC_AT_TASK, .index = 9, .next = 1, .line = 0x0300003b},
    /* 8 */ {.kind = NPC_AT_TASK, .index = 10, .next = 2, .line = 0x0300003b},
    /* 9 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000052},
    /* 10 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000056},
    /* 11 */ {.kind = NPC_AT_TASK, .index = 11, .next = 1, .line = 0x0100005f},
    /* 12 */ {.kind = NPC_AT_TASK, .index = 12, .next = 2, .line = 0x0100005f},
    /* 13 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000063},
    /* 14 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000069},
    /* 15 */ {.kind = NPC_AT_TASK, .index = 13, .next = 2, .line = 0x01000069},
};

static const npc_state_row npcc_states_ai_soldier[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 19, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .choose = 16, .again = 16,
     .id = 0x11c9dc5, .name = 6},
    /* 1: dead */
    {.end = 2, .depth = 1, .whens = {1, 1}, .rest_at = 544, .open = 1, .id = 0x35df2b27, .name = 81, .path = 81},
    /* 2: alive */
    {.end = 19, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .whens = {5, 1}, .open = 2,
     .choose = 15, .again = 17, .id = 0x5b55aa06, .name = 137, .path = 137},
    /* 3: alive.grabbed */
    {.parent = 2, .end = 4, .depth = 2, .leaf = 1, .flags = NPC_STATE_MANUAL | NPC_STATE_HOLD, .hold = 20,
     .rest_at = 552, .runs = {1, 1}, .timers = {0, 1}, .open = 3, .leave = 61, .enter = 60, .id = 0x7f410571,
     .name = 578, .path = 586},
    /* 4: alive.combat */
    {.parent = 2, .end = 14, .depth = 2, .leaf = NPC_NO_INDEX, .whens = {12, 1}, .rest_at = 560, .runs = {2, 1},
     .timers = {1, 1}, .open = 4, .choose = 14, .again = 18, .leave = 63, .enter = 62, .id = 0x1a744ea8, .name = 653,
     .path = 660},
    /* 5: alive.combat.take_cover_to_reload */
    {.parent = 4, .end = 8, .depth = 3, .leaf = NPC_NO_INDEX, .whens = {14, 1}, .retry = 13, .rest_at = 568,
     .runs = {3, 1}, .first_slot = 1, .open = 5, .choose = 13, .again = 19, .leave = 63, .enter = 65, .id = 0x2d272f05,
     .name = 729, .path = 750},
    /* 6: alive.combat.take_cover_to_reload.approach */
    {.parent = 5, .end = 7, .depth = 4, .leaf = 2, .retry = 13, .rest_at = 576, .first_slot = 2, .open = 5,
     .leave = 63, .enter = 65, .id = 0x13f402fd, .name = 993, .path = 1002},
    /* 7: alive.combat.take_cover_to_reload.reload */
    {.parent = 5, .end = 8, .depth = 4, .leaf = 3, .flags = NPC_STATE_MANUAL, .retry = 13, .rest_at = 584,
     .first_slot = 2, .open = 5, .leave = 63, .enter = 65, .id = 0x5b59398, .name = 1113, .path = 1120},
    /* 8: alive.combat.reload_in_the_open */
    {.parent = 4, .end = 9, .depth = 3, .leaf = 4, .whens = {30, 1}, .rest_at = 592, .first_slot = 1, .open = 5,
     .leave = 63, .enter = 62, .id = 0x54ae59c4, .name = 1161, .path = 1180},
    /* 9: alive.combat.attack */
    {.parent = 4, .end = 10, .depth = 3, .leaf = 5, .whens = {40, 1}, .rest_at = 600, .first_slot = 1,
     .latches = {0, 1}, .open = 6, .leave = 63, .enter = 66, .id = 0x2970f83e, .name = 1212, .path = 1219},
    /* 10: alive.combat.chase */
    {.parent = 4, .end = 11, .depth = 3, .leaf = 6, .whens = {51, 1}, .rest_at = 608, .first_slot = 1,
     .latches = {1, 1}, .open = 7, .leave = 63, .enter = 67, .id = 0x35bb5e54, .name = 1418, .path = 1424},
    /* 11: alive.combat.move_for_line_of_sight */
    {.parent = 4, .end = 12, .depth = 3, .leaf = 7, .whens = {62, 1}, .cooldown = 21, .cooldown_at = 616,
     .rest_at = 624, .first_slot = 1, .latches = {2, 1}, .open = 8, .leave = 69, .enter = 68, .id = 0x583bd28c,
     .name = 1566, .path = 1589},
    /* 12: alive.combat.stand_off */
    {.parent = 4, .end = 13, .depth = 3, .leaf = 8, .whens = {71, 1}, .first_slot = 1, .latches = {3, 1}, .open = 9,
     .leave = 63, .enter = 70, .id = 0x3d2d45b8, .name = 1715, .path = 1725},
    /* 13: alive.combat.give_up */
    {.parent = 4, .end = 14, .depth = 3, .leaf = 9, .first_slot = 1, .latches = {4, 1}, .open = 4, .leave = 63,
     .enter = 71, .id = 0x2e1cc961, .name = 1748, .path = 1756},
    /* 14: alive.alert */
    {.parent = 2, .end = 17, .depth = 2, .leaf = NPC_NO_INDEX, .whens = {86, 1}, .open = 10, .choose = 12,
     .again = 20, .id = 0x520afff6, .name = 1777, .path = 1783},
    /* 15: alive.alert.investigate */
    {.parent = 14, .end = 16, .depth = 3, .leaf = 10, .rest_at = 632, .open = 10, .id = 0x1c5b8e23, .name = 1860,
     .path = 1872},
    /* 16: alive.alert.listen */
    {.parent = 14, .end = 17, .depth = 3, .leaf = 11, .open = 10, .id = 0x272d8c53, .name = 1896, .path = 1903},
    /* 17: alive.idle */
    {.parent = 2, .end = 19, .depth = 2, .leaf = NPC_NO_INDEX, .open = 2, .choose = 11, .again = 21, .id = 0x1b9cf1ca,
     .name = 1922, .path = 1927},
    /* 18: alive.idle.stand */
    {.parent = 17, .end = 19, .depth = 3, .leaf = 12, .rest_at = 640, .open = 2, .id = 0x3414e52c, .name = 1938,
     .path = 1944},
};

static const npc_leaf_row npcc_leaves_ai_soldier[] = {
    /* 0: dead */
    {.state = 1, .depth = 1, .path = 2, .slots = {0, 1}, .look = 45, .schedule = 72, .promises = 58, .steps = {0, 2},
     .spans = {0, 1}, .fingerprint = 0x8ca6f57f},
    /* 1: alive.grabbed */
    {.state = 3, .depth = 2, .flags = NPC_LEAF_HOLD, .path = 7, .runs = {10, 1}, .slots = {0, 1},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 59, .look = 46, .promises = 58, .spans = {2, 3}},
    /* 2: alive.combat.take_cover_to_reload.approach */
    {.state = 6, .depth = 4, .flags = NPC_LEAF_RESTLESS, .path = 16, .runs = {21, 2}, .slots = {0, 3},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 59, .timers = 64, .look = 47, .schedule = 73,
     .promises = 58, .steps = {2, 1}, .spans = {8, 4}, .fingerprint = 0xddea6121},
    /* 3: alive.combat.take_cover_to_reload.reload */
    {.state = 7, .depth = 4, .flags = NPC_LEAF_RESTLESS, .path = 23, .runs = {28, 2}, .slots = {0, 3},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 59, .timers = 64, .look = 48, .schedule = 74,
     .promises = 58, .steps = {3, 1}, .spans = {5, 3}, .fingerprint = 0xa2640d1e},
    /* 4: alive.combat.reload_in_the_open */
    {.state = 8, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 31, .runs = {35, 1}, .slots = {0, 2},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 59, .timers = 64, .look = 49, .schedule = 75,
     .promises = 58, .steps = {4, 1}, .spans = {1, 1}, .fingerprint = 0xa2640d1e},
    /* 5: alive.combat.attack */
    {.state = 9, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 43, .runs = {47, 1}, .slots = {0, 2},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 59, .timers = 64, .look = 50, .schedule = 76,
     .promises = 58, .steps = {5, 1}, .spans = {12, 3}, .fingerprint = 0x39dac9ac},
    /* 6: alive.combat.chase */
    {.state = 10, .depth = 3, .flags = NPC_LEAF_LIVE | NPC_LEAF_RESTLESS, .path = 55, .runs = {59, 1},
     .slots = {0, 2}, .candidate_mask = 0x4, .handler_mask = 0x303, .wake_high = 0x4, .handle = 59, .timers = 64,
     .look = 51, .schedule = 77, .promises = 58, .steps = {6, 1}, .spans = {15, 3}, .fingerprint = 0xc0248dde},
    /* 7: alive.combat.move_for_line_of_sight */
    {.state = 11, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 65, .runs = {69, 1}, .slots = {0, 2},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 59, .timers = 64, .look = 52, .schedule = 78,
     .promises = 58, .steps = {7, 2}, .spans = {18, 3}, .fingerprint = 0x64901852},
    /* 8: alive.combat.stand_off */
    {.state = 12, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 74, .runs = {78, 1}, .slots = {0, 1},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 59, .timers = 64, .look = 53, .schedule = 79,
     .promises = 58, .steps = {9, 1}, .spans = {21, 3}, .fingerprint = 0x48cdb84d},
    /* 9: alive.combat.give_up */
    {.state = 13, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 79, .runs = {83, 1}, .slots = {0, 1},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 59, .timers = 64, .look = 54, .schedule = 80,
     .promises = 58, .steps = {10, 1}, .spans = {24, 3}, .fingerprint = 0x40afbbf7},
    /* 10: alive.alert.investigate */
    {.state = 15, .depth = 3, .path = 87, .slots = {0, 1}, .candidate_mask = 0x206, .handler_mask = 0x303,
     .handle = 59, .look = 55, .schedule = 81, .promises = 58, .steps = {11, 2}, .spans = {27, 3},
     .fingerprint = 0xeaadaa5},
    /* 11: alive.alert.listen */
    {.state = 16, .depth = 3, .path = 91, .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 59, .look = 56,
     .schedule = 82, .promises = 58, .steps = {13, 1}, .spans = {1, 1}, .fingerprint = 0xe6f68f37},
    /* 12: alive.idle.stand */
    {.state = 18, .depth = 3, .path = 95, .slots = {0, 1}, .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 59,
     .look = 57, .schedule = 83, .promises = 58, .steps = {14, 2}, .spans = {1, 1}, .fingerprint = 0x4a9c099},
};

static const npc_layer_row npcc_layers_ai_soldier[] = {
    /* 0: (the root) */
    {.slots = {0, 3}},
};

static const npc_routine_row npcc_routines_ai_soldier[] = {
    /* 0 */ {.code = {0, 1}},
    /* 1 */ {.code = {1, 3}},
    /* 2 */ {.code = {4, 3}},
    /* 3 */ {.code = {7, 3}, .depth = 1},
    /* 4 */ {.code = {10, 4}, .depth = 1},
    /* 5 */ {.code = {14, 4}, .depth = 2},
    /* 6 */ {.code = {18, 9}, .depth = 2},
    /* 7 */ {.code = {27, 8}, .depth = 2},
    /* 8 */ {.code = {35, 8}, .depth = 2},
    /* 9 */ {.code = {43, 7}, .depth = 2},
    /* 10 */ {.code = {50, 5}, .depth = 1},
    /* 11 */ {.code = {55, 4}},
    /* 12 */ {.code = {59, 5}},
    /* 13 */ {.code = {64, 4}},
    /* 14 */ {.code = {68, 42}},
    /* 15 */ {.code = {110, 15}, .depth = 1},
    /* 16 */ {.code = {125, 20}, .depth = 1},
    /* 17 */ {.code = {145, 17}, .depth = 2},
    /* 18 */ {.code = {162, 6}, .depth = 3},
    /* 19 */ {.code = {168, 9}, .depth = 4},
    /* 20 */ {.code = {177, 11}, .depth = 3},
    /* 21 */ {.code = {188, 7}, .depth = 3},
    /* 22 */ {.code = {195, 11}},
    /* 23 */ {.code = {206, 11}, .depth = 2},
    /* 24 */ {.code = {217, 15}, .texts = {0, 1}},
    /* 25 */ {.code = {232, 6}, .rank = 1},
    /* 26 */ {.code = {238, 22}, .depth = 1},
    /* 27 */ {.code = {260, 12}, .depth = 3},
    /* 28 */ {.code = {272, 13}, .texts = {0, 1}},
    /* 29 */ {.code = {285, 4}, .rank = 1},
    /* 30 */ {.code = {289, 5}},
    /* 31 */ {.code = {294, 5}},
    /* 32 */ {.code = {299, 5}},
    /* 33 */ {.code = {304, 10}},
    /* 34 */ {.code = {314, 11}, .depth = 4},
    /* 35 */ {.code = {325, 12}, .depth = 4},
    /* 36 */ {.code = {337, 11}, .depth = 4},
    /* 37 */ {.code = {348, 11}, .depth = 4},
    /* 38 */ {.code = {359, 11}, .depth = 4},
    /* 39 */ {.code = {370, 8}, .depth = 4},
    /* 40 */ {.code = {378, 7}, .rank = 1},
    /* 41 */ {.code = {385, 8}, .rank = 1},
    /* 42 */ {.code = {393, 7}, .rank = 1},
    /* 43 */ {.code = {400, 7}, .rank = 1},
    /* 44 */ {.code = {407, 7}, .rank = 1},
    /* 45 */ {.code = {414, 7}, .depth = 2},
    /* 46 */ {.code = {421, 30}, .depth = 2, .texts = {0, 1}},
    /* 47 */ {.code = {451, 31}, .depth = 3, .texts = {0, 1}},
    /* 48 */ {.code = {482, 25}, .depth = 3, .texts = {0, 1}},
    /* 49 */ {.code = {507, 21}, .depth = 3, .texts = {0, 1}},
    /* 50 */ {.code = {528, 34}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 51 */ {.code = {562, 36}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 52 */ {.code = {598, 34}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 53 */ {.code = {632, 34}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 54 */ {.code = {666, 34}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 55 */ {.code = {700, 70}, .depth = 4, .texts = {0, 1}},
    /* 56 */ {.code = {770, 66}, .depth = 3, .texts = {0, 1}},
    /* 57 */ {.code = {836, 69}, .depth = 2, .texts = {0, 1}},
    /* 58 */ {.code = {905, 4}},
    /* 59 */ {.code = {909, 57}, .rank = 1, .texts = {0, 1}},
    /* 60 */ {.code = {966, 5}, .rank = 2},
    /* 61 */ {.code = {971, 6}, .rank = 2},
    /* 62 */ {.code = {977, 7}, .rank = 2},
    /* 63 */ {.code = {984, 6}, .rank = 2},
    /* 64 */ {.code = {990, 7}, .rank = 1},
    /* 65 */ {.code = {997, 8}, .rank = 2, .depth = 1},
    /* 66 */ {.code = {1005, 10}, .rank = 2, .depth = 1},
    /* 67 */ {.code = {1015, 11}, .rank = 2, .depth = 1},
    /* 68 */ {.code = {1026, 10}, .rank = 2, .depth = 1},
    /* 69 */ {.code = {1036, 5}, .rank = 2, .depth = 1},
    /* 70 */ {.code = {1041, 10}, .rank = 2, .depth = 1},
    /* 71 */ {.code = {1051, 10}, .rank = 2, .depth = 1},
    /* 72 */ {.code = {1061, 3}, .rank = 2},
    /* 73 */ {.code = {1064, 5}, .rank = 2},
    /* 74 */ {.code = {1069, 4}, .rank = 2},
    /* 75 */ {.code = {1073, 4}, .rank = 2},
    /* 76 */ {.code = {1077, 5}, .rank = 2},
    /* 77 */ {.code = {1082, 3}, .rank = 2},
    /* 78 */ {.code = {1085, 5}, .rank = 2},
    /* 79 */ {.code = {1090, 5}, .rank = 2},
    /* 80 */ {.code = {1095, 5}, .rank = 2},
    /* 81 */ {.code = {1100, 6}, .rank = 2},
    /* 82 */ {.code = {1106, 5}, .rank = 2},
    /* 83 */ {.code = {1111, 8}, .rank = 2},
    /* 84 */ {.code = {1119, 7}},
    /* 85 */ {.code = {1126, 5}},
    /* 86 */ {.code = {1131, 7}},
    /* 87 */ {.code = {1138, 5}},
    /* 88 */ {.code = {1143, 5}},
    /* 89 */ {.code = {1148, 7}},
    /* 90 */ {.code = {1155, 7}},
    /* 91 */ {.code = {1162, 1}},
    /* 92 */ {.code = {1163, 3}},
    /* 93 */ {.code = {1166, 3}},
    /* 94 */ {.code = {1169, 3}},
    /* 95 */ {.code = {1172, 3}},
    /* 96 */ {.code = {1175, 1}},
    /* 97 */ {.code = {1176, 3}},
    /* 98 */ {.code = {1179, 5}},
    /* 99 */ {.code = {1184, 1}},
    /* 100 */ {.code = {1185, 7}},
    /* 101 */ {.code = {1192, 5}},
    /* 102 */ {.code = {1197, 6}},
    /* 103 */ {.code = {1203, 6}},
    /* 104 */ {.code = {1209, 5}},
    /* 105 */ {.code = {1214, 3}},
    /* 106 */ {.code = {1217, 4}},
    /* 107 */ {.code = {1221, 4}},
};

static const npc_code_row npcc_code_ai_soldier[] = {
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
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 6 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x2802, 8, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 4, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 7 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 7},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 4},
    {NPC_DO_if_less_float, 0x8801, 0x2802, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 8 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 4},
    {NPC_DO_if_cools, 11, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 9 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 10 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 4},
    {NPC_DO_if_active, 4, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 11 */
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 12 */
    {NPC_DO_if_rests, 15, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 13 */
    {NPC_DO_if_rests, 6, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 14 */
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_if_rests, 6, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 9},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 7},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 6},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x2802, 8, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float, 0x8801, 0x2802, 8, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 5},
    {NPC_DO_if_cools, 11, 0, 0, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 15 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 4, 0, 0, 2},
    {NPC_DO_call, 14, 0, 0, 12},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 15, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 16 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 1, 0, 0, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 14},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 4, 0, 0, 2},
    {NPC_DO_call, 14, 0, 0, 12},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 15, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 17 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 14},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 4, 0, 0, 2},
    {NPC_DO_call, 14, 0, 0, 13},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 15, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 16, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 18 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_call, 14, 0, 0, 3},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 19 */
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 6, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 20 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 8},
    {NPC_DO_if_active, 4, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 6},
    {NPC_DO_if_rests, 15, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 21 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 22 */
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
    /* routine 23 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 0, 0, 0, 4},
    {NPC_DO_call, 16, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 24 */
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3c02, 0, 4},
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
    /* routine 25 */
    {NPC_DO_it, 0x0, 2, 28, 1},
    {NPC_DO_argument, 0x0, 0, 30, 0},
    {NPC_DO_action, 4, 16777271, 0, 0},
    {NPC_DO_it, 0x0, 2, 28, 1},
    {NPC_DO_store, 0x0, 5, 16777272, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 26 */
    {NPC_DO_if_defeated, 1, 0, 0, 20},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 4, 0, 0, 2},
    {NPC_DO_call, 14, 0, 0, 11},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 14, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 15, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 27 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 14, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 3},
    {NPC_DO_if_active, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 1, 0, 0, 4},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 28 */
    {NPC_DO_first_signal, 2, 0, 0, 9},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x4402, 0, 5},
    {NPC_DO_it, 0x0, 2, 28, 1},
    {NPC_DO_reads, 32, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xa801, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x0, 0xa001, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 7},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 5, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 29 */
    {NPC_DO_it, 0x0, 2, 28, 1},
    {NPC_DO_argument, 0x0, 0, 30, 0},
    {NPC_DO_action, 4, 16777281, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 30 */
    {NPC_DO_if_due, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 31 */
    {NPC_DO_if_failed, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 7, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 32 */
    {NPC_DO_if_done, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 8, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 33 */
    {NPC_DO_if_closed, 4, 0, 0, 8},
    {NPC_DO_if_done, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_propose, 9, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 34 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 0, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 10, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 35 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x2802, 8, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 36 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 2, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 37 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 3, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 13, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 38 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 4, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 14, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 39 */
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 65537, 0, 0, 3},
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 20, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 15, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 40 */
    {NPC_DO_if_latched, 0, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 0, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 41 */
    {NPC_DO_if_latched, 1, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x2802, 8, 2},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 42 */
    {NPC_DO_if_latched, 2, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 2, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 43 */
    {NPC_DO_if_latched, 3, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 3, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 44 */
    {NPC_DO_if_latched, 4, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 4, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 45 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 16, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 46 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 27},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 24},
    {NPC_DO_first_signal, 2, 0, 0, 7},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3c02, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 4},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_defeat, 2, 1, 0, 0},
    {NPC_DO_if_defeated | NPC_CODE_NEGATED, 1, 0, 0, 1},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x4402, 0, 5},
    {NPC_DO_it, 0x800, 2, 28, 1},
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
    /* routine 47 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 28},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 25},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3c02, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 17},
    {NPC_DO_if_closed, 4, 0, 0, 6},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 4, 0, 0, 5},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 9, 3, 4, 11},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 9},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_propose, 8, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 48 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 22},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 19},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3c02, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 11},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 9},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_propose, 8, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 49 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 18},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 15},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3c02, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 50 */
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
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 22},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3c02, 0, 4},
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
    {NPC_DO_call | NPC_CODE_NEGATED, 18, 0, 0, 2},
    {NPC_DO_propose, 10, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 51 */
    {NPC_DO_if_latched, 1, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x2802, 8, 2},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 26},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 23},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3c02, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 15},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 7},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 4},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x2802, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 18, 0, 0, 2},
    {NPC_DO_propose, 11, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 52 */
    {NPC_DO_if_latched, 2, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 2, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 25},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 22},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3c02, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 2, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 18, 0, 0, 2},
    {NPC_DO_propose, 12, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 53 */
    {NPC_DO_if_latched, 3, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 3, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 25},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 22},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3c02, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 3, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 18, 0, 0, 2},
    {NPC_DO_propose, 13, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 54 */
    {NPC_DO_if_latched, 4, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 4, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 25},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 22},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3c02, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 4, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 18, 0, 0, 2},
    {NPC_DO_propose, 14, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 55 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 67},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 64},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3c02, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 56},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 45},
    {NPC_DO_if_rests, 4, 0, 0, 44},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_if_rests, 6, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 37},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 33},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 9},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 7},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 6},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x2802, 8, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 24},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float, 0x8801, 0x2802, 8, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 16},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 5},
    {NPC_DO_if_cools, 11, 0, 0, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 11},
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 65537, 0, 0, 2},
    {NPC_DO_first_signal, 1, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 20, 0, 0, 2},
    {NPC_DO_propose, 15, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 56 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 63},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 60},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3c02, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 52},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 45},
    {NPC_DO_if_rests, 4, 0, 0, 44},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_if_rests, 6, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 37},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 33},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 9},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 7},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 6},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x2802, 8, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 24},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float, 0x8801, 0x2802, 8, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 16},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 5},
    {NPC_DO_if_cools, 11, 0, 0, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 57 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 66},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 63},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x3c02, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 55},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 44},
    {NPC_DO_if_rests, 4, 0, 0, 43},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_if_rests, 6, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 45},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 41},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 9},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 7},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 6},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x2802, 8, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 32},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float, 0x8801, 0x2802, 8, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 24},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 5},
    {NPC_DO_if_cools, 11, 0, 0, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 16},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 10},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 6},
    {NPC_DO_if_rests, 15, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 58 */
    {NPC_DO_if_checked | NPC_CODE_NEGATED, 0, 0, 0, 3},
    {NPC_DO_if_less_int, 0x402, 0xb001, 0, 2},
    {NPC_DO_broken_assumption, 50331664, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 59 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 0, 0, 0, 17},
    {NPC_DO_it_text, 3, 0, 11, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x4c02, 0, 6},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it_text, 3, 0, 12, 1},
    {NPC_DO_argument, 0x4c02, 0, 13, 0},
    {NPC_DO_argument, 0x3, 0, 14, 1},
    {NPC_DO_action, 1, 50331671, 0, 0},
    {NPC_DO_it_text, 3, 0, 11, 1},
    {NPC_DO_if_equal_text, 0x3, 0x5c02, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it_text, 3, 0, 12, 1},
    {NPC_DO_argument, 0x5c02, 0, 13, 0},
    {NPC_DO_argument, 0x3, 0, 14, 1},
    {NPC_DO_action, 1, 16777269, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 1, 0, 0, 12},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x1000, 1, 26, 1},
    {NPC_DO_subtract_int, 0x1400, 0x6001, 0x1000, 0},
    {NPC_DO_store, 0x1400, 0, 16777266, 0},
    {NPC_DO_it, 0x1800, 1, 27, 6},
    {NPC_DO_it, 0x1800, 1, 27, 3},
    {NPC_DO_store, 0x1800, 4, 16777267, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777267, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65536, 0, 0, 22},
    {NPC_DO_it, 0x0, 65536, 15, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x0, 0x6801, 0, 7},
    {NPC_DO_if_true, 0x7001, 0, 0, 5},
    {NPC_DO_it, 0x0, 65536, 15, 1},
    {NPC_DO_argument, 0x0, 0, 18, 0},
    {NPC_DO_query, 0x2400, 2, 0, 2},
    {NPC_DO_if_true, 0x2400, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x0, 65536, 15, 1},
    {NPC_DO_store, 0x0, 1, 16777260, 0},
    {NPC_DO_it, 0x1800, 65536, 17, 1},
    {NPC_DO_store, 0x1800, 2, 16777261, 0},
    {NPC_DO_it, 0x1800, 65536, 17, 1},
    {NPC_DO_argument, 0x1800, 0, 20, 0},
    {NPC_DO_query, 0x2800, 3, 0, 3},
    {NPC_DO_store, 0x2800, 3, 16777262, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 3, 16777262, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65537, 0, 0, 5},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x1800, 65537, 24, 1},
    {NPC_DO_store, 0x1800, 4, 16777264, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 60 */
    {NPC_DO_if_kept, 2, 0, 0, 4},
    {NPC_DO_enter, 3, 0, 0, 0},
    {NPC_DO_set_timer, 0, 0x1002, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 61 */
    {NPC_DO_if_kept, 2, 0, 0, 5},
    {NPC_DO_leave, 3, 0, 0, 0},
    {NPC_DO_store_none, 0, 5, 16777283, 0},
    {NPC_DO_left, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 62 */
    {NPC_DO_if_kept, 2, 0, 0, 6},
    {NPC_DO_enter, 4, 0, 0, 0},
    {NPC_DO_argument, 0x6802, 0, 33, 0},
    {NPC_DO_action, 6, 16777288, 0, 0},
    {NPC_DO_set_timer, 1, 0x1802, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 63 */
    {NPC_DO_if_kept, 2, 0, 0, 5},
    {NPC_DO_leave, 4, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777289, 0},
    {NPC_DO_left, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 64 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 5},
    {NPC_DO_argument, 0x7801, 0, 20, 0},
    {NPC_DO_query, 0x2800, 3, 0, 3},
    {NPC_DO_store, 0x2800, 3, 16777292, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 3, 16777292, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 65 */
    {NPC_DO_if_kept, 3, 0, 0, 7},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 62, 0, 0, 1},
    {NPC_DO_enter, 5, 0, 0, 0},
    {NPC_DO_argument, 0x7402, 0, 33, 0},
    {NPC_DO_action, 6, 50331678, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 66 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 62, 0, 0, 1},
    {NPC_DO_enter, 9, 0, 0, 0},
    {NPC_DO_latch, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 0, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 67 */
    {NPC_DO_if_kept, 3, 0, 0, 10},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 62, 0, 0, 1},
    {NPC_DO_enter, 10, 0, 0, 0},
    {NPC_DO_latch, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x2802, 0, 2},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 68 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 62, 0, 0, 1},
    {NPC_DO_enter, 11, 0, 0, 0},
    {NPC_DO_latch, 2, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 2, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 69 */
    {NPC_DO_if_kept, 3, 0, 0, 4},
    {NPC_DO_leave, 11, 0, 0, 0},
    {NPC_DO_left, 11, 0, 0, 0},
    {NPC_DO_call, 63, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 70 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 62, 0, 0, 1},
    {NPC_DO_enter, 12, 0, 0, 0},
    {NPC_DO_latch, 3, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 3, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 71 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 62, 0, 0, 1},
    {NPC_DO_enter, 13, 0, 0, 0},
    {NPC_DO_latch, 4, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 4, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 72 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_stand, 1, 0, 0, 0},
    {NPC_DO_stand, 0, 0, 0, 0},
    /* routine 73 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_if_true, 0xc401, 0, 0, 2},
    {NPC_DO_fail, 0, 0, 0, 0},
    {NPC_DO_stand, 2, 0, 0, 0},
    /* routine 74 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_stand, 3, 0, 0, 0},
    {NPC_DO_store, 0xb001, 7, 50331682, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 75 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_stand, 4, 0, 0, 0},
    {NPC_DO_store, 0xb001, 7, 50331689, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 76 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_stand, 5, 0, 0, 0},
    {NPC_DO_subtract_int, 0x1000, 0xb401, 0x8002, 0},
    {NPC_DO_store, 0x1000, 7, 50331694, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 77 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 6, 0, 0, 0},
    /* routine 78 */
    {NPC_DO_if_entry_below, 1, 0, 0, 4},
    {NPC_DO_if_entry_below, 2, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 8, 0, 0, 0},
    {NPC_DO_stand, 7, 0, 0, 0},
    /* routine 79 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_wait, 0x8402, 0, 0, 2},
    {NPC_DO_stand, 9, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 80 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_wait, 0x1002, 0, 0, 2},
    {NPC_DO_stand, 10, 0, 0, 0},
    {NPC_DO_store_none, 0, 1, 16777302, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 81 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 2, 0, 0, 3},
    {NPC_DO_stand, 12, 0, 0, 0},
    {NPC_DO_stand, 11, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777311, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 82 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_wait, 0x8c02, 0, 0, 2},
    {NPC_DO_stand, 13, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777315, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 83 */
    {NPC_DO_if_entry_below, 1, 0, 0, 4},
    {NPC_DO_if_entry_below, 2, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 15, 0, 0, 0},
    {NPC_DO_random_duration, 0x3000, 0x3402, 0x9402, 0},
    {NPC_DO_wait, 0x3000, 0, 0, 2},
    {NPC_DO_stand, 14, 0, 0, 0},
    {NPC_DO_stand, 15, 0, 0, 0},
    /* routine 84 */
    {NPC_DO_clear, 0x3800, 0, 51, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc401, 0, 0, 5},
    {NPC_DO_put, 0x3800, 0xb801, 42, 1},
    {NPC_DO_put, 0x4400, 0x1b402, 43, 1},
    {NPC_DO_put, 0x4800, 0x3002, 44, 1},
    {NPC_DO_give, 0x3800, 4, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 85 */
    {NPC_DO_clear, 0x5000, 0, 52, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_put, 0x5000, 0x6801, 47, 1},
    {NPC_DO_give, 0x5000, 7, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 86 */
    {NPC_DO_clear, 0x3800, 0, 51, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 5},
    {NPC_DO_put, 0x3800, 0x7801, 42, 1},
    {NPC_DO_put, 0x4400, 0x1b402, 43, 1},
    {NPC_DO_put, 0x4800, 0x3002, 44, 1},
    {NPC_DO_give, 0x3800, 8, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 87 */
    {NPC_DO_clear, 0x3800, 0, 51, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 3},
    {NPC_DO_put, 0x3800, 0x7801, 42, 1},
    {NPC_DO_give, 0x3800, 8, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 88 */
    {NPC_DO_clear, 0x5800, 0, 53, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 3},
    {NPC_DO_put, 0x5800, 0x7801, 48, 1},
    {NPC_DO_give, 0x5800, 9, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 89 */
    {NPC_DO_clear, 0x3800, 0, 51, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc401, 0, 0, 5},
    {NPC_DO_put, 0x3800, 0xb801, 42, 1},
    {NPC_DO_put, 0x4400, 0x1b402, 43, 1},
    {NPC_DO_put, 0x4800, 0x3002, 44, 1},
    {NPC_DO_give, 0x3800, 10, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 90 */
    {NPC_DO_clear, 0x3800, 0, 51, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 5},
    {NPC_DO_put, 0x3800, 0x8c01, 42, 1},
    {NPC_DO_put, 0x4400, 0x2c02, 43, 1},
    {NPC_DO_put, 0x4800, 0x1f802, 44, 1},
    {NPC_DO_give, 0x3800, 11, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 91 */
    {NPC_DO_answer, 0x6001, 0, 9, 0},
    /* routine 92 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 93 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 94 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_answer, 0x6801, 0, 32, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 95 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 96 */
    {NPC_DO_answer, 0xb401, 0, 9, 0},
    /* routine 97 */
    {NPC_DO_if_less_int, 0x402, 0xb401, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 98 */
    {NPC_DO_put, 0x2400, 0x402, 45, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_put, 0x2400, 0x8002, 45, 1},
    {NPC_DO_answer, 0x2400, 0, 45, 0},
    /* routine 99 */
    {NPC_DO_answer, 0x8801, 0, 46, 0},
    /* routine 100 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 4},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x2802, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 101 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 102 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_less_float, 0x8801, 0x2802, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 103 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x2802, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 104 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 105 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 2},
    {NPC_DO_answer, 0x8c01, 0, 50, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 106 */
    {NPC_DO_put, 0x2400, 0x402, 45, 1},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_put, 0x2400, 0x8002, 45, 1},
    {NPC_DO_answer, 0x2400, 0, 45, 0},
    /* routine 107 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 3},
    {NPC_DO_if_active, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
};

#ifndef NPC_NO_DEBUG

static const char npcc_debugtext_ai_soldier[] =
    /* 0 */ "\0"
    /* 1 */ "soldier.npc\0"
    /* 13 */ "base_npc.npc\0"
    /* 26 */ "select first reactive priority 100\0"
    /* 61 */ "health <= 0\0"
    /* 73 */ "Plays an animation. Succeeds at its end; one that loops runs until it is stopped.\0"
    /* 155 */ "health > 0\0"
    /* 166 */ "An animation reached a marker, such as a footstep or the moment that a magazine goes in.\0"
    /* 255 */ "Makes a sound or an effect at an attachment point of the model.\0"
    /* 319 */ "Another agent, or the game, asks this one for something. Answer with `accept(it.from)`.\0"
    /* 407 */ "it.name == \"grab\" && can_be_grabbed\0"
    /* 443 */ "Says yes to the `interaction` from that entity that this think handles.\0"
    /* 515 */ "on interaction if it.name == \"grab\" && can_be_grabbed -> grabbed priority 10\0"
    /* 592 */ "select first reactive\0"
    /* 614 */ "it.name == \"release\" && it.from == grabbed_by\0"
    /* 660 */ "on interaction if it.name == \"release\" && it.from == grabbed_by -> done\0"
    /* 732 */ "after 3s -> done\0"
    /* 749 */ "enemy != none\0"
    /* 763 */ "Keeps the head and the weapon turned toward the key `enemy_at`.\0"
    /* 827 */ "ammo <= 0\0"
    /* 837 */ "common.npc\0"
    /* 848 */ "Holds the nearest free slot for as long as it runs, and publishes the slot's position at its start.\n`tags` are words between spaces, all required. Without `around`, it looks around the agent.\0"
    /* 1040 */ "on failed -> failed\0"
    /* 1060 */ "on done -> done\0"
    /* 1076 */ "on done -> then\0"
    /* 1092 */ "Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way.\0"
    /* 1197 */ "remembers(sight, enemy)\0"
    /* 1221 */ "can_shoot && !out_of_ammo\0"
    /* 1247 */ "!sees_enemy\0"
    /* 1259 */ "interrupt !sees_enemy\0"
    /* 1281 */ "Fires one round. Succeeds when the weapon is ready for the next.\0"
    /* 1346 */ "sees_enemy && !in_range\0"
    /* 1370 */ "sees_enemy && in_range\0"
    /* 1393 */ "interrupt can_shoot\0"
    /* 1413 */ "enemy != none && remembers(sight, enemy)\0"
    /* 1454 */ "interrupt sees_enemy\0"
    /* 1475 */ "Looks for a place nearby from which `target` can be seen. Fails if there is none.\0"
    /* 1557 */ "active(combat)\0"
    /* 1572 */ "noise_at != none && !active(combat)\0"
    /* 1608 */ "interrupt perception.sound, wounded\0"
    /* 1644 */ "The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range.\0"
    /* 1751 */ "The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius.";

static const npc_source_row npcc_debugstates_ai_soldier[] = {
    /* 0 */ {.file = 1, .line = 10},
    /* 1 */ {.file = 13, .line = 35},
    /* 2 */ {.file = 13, .line = 40},
    /* 3 */ {.file = 13, .line = 61},
    /* 4 */ {.file = 13, .line = 70},
    /* 5 */ {.file = 1, .line = 27},
    /* 6 */ {.file = 837, .line = 21},
    /* 7 */ {.file = 1, .line = 32},
    /* 8 */ {.file = 1, .line = 39},
    /* 9 */ {.file = 1, .line = 44},
    /* 10 */ {.file = 1, .line = 50},
    /* 11 */ {.file = 1, .line = 56},
    /* 12 */ {.file = 13, .line = 80},
    /* 13 */ {.file = 13, .line = 85},
    /* 14 */ {.file = 13, .line = 91},
    /* 15 */ {.file = 13, .line = 94},
    /* 16 */ {.file = 13, .line = 98},
    /* 17 */ {.file = 13, .line = 103},
    /* 18 */ {.file = 13, .line = 104},
};

static const npc_source_row npcc_debugnodes_ai_soldier[] = {
    /* 0 */ {0},
    /* 1 */ {.file = 13, .line = 36},
    /* 2 */ {.file = 13, .line = 36, .text = 61},
    /* 3 */ {.file = 13, .line = 41, .text = 155},
    /* 4 */ {0},
    /* 5 */ {.file = 13, .line = 54, .text = 407},
    /* 6 */ {.file = 13, .line = 65, .text = 614},
    /* 7 */ {0},
    /* 8 */ {.file = 13, .line = 71},
    /* 9 */ {.file = 13, .line = 71, .text = 749},
    /* 10 */ {0},
    /* 11 */ {.file = 1, .line = 18},
    /* 12 */ {.file = 1, .line = 18, .text = 827},
    /* 13 */ {0},
    /* 14 */ {.file = 13, .line = 30, .text = 1197},
    /* 15 */ {.file = 1, .line = 19},
    /* 16 */ {.file = 1, .line = 45, .text = 1221},
    /* 17 */ {.file = 1, .line = 47, .text = 1247},
    /* 18 */ {.file = 1, .line = 51, .text = 1346},
    /* 19 */ {.file = 1, .line = 20, .text = 1370},
    /* 20 */ {.file = 1, .line = 57, .text = 1247},
    /* 21 */ {0},
    /* 22 */ {.file = 13, .line = 30, .text = 1413},
    /* 23 */ {.file = 13, .line = 83, .text = 1247},
    /* 24 */ {.file = 13, .line = 92},
    /* 25 */ {.file = 13, .line = 92, .text = 1557},
    /* 26 */ {.file = 13, .line = 92, .text = 1572},
};

static const npc_source_row npcc_debugcandidates_ai_soldier[] = {
    /* 0 */ {.file = 13, .line = 33, .text = 26},
    /* 1 */ {.file = 13, .line = 33, .text = 26},
    /* 2 */ {.file = 13, .line = 54, .text = 515},
    /* 3 */ {.file = 13, .line = 59, .text = 592},
    /* 4 */ {.file = 13, .line = 59, .text = 592},
    /* 5 */ {.file = 13, .line = 65, .text = 660},
    /* 6 */ {.file = 13, .line = 66, .text = 732},
    /* 7 */ {.file = 837, .line = 18, .text = 1040},
    /* 8 */ {.file = 837, .line = 19, .text = 1060},
    /* 9 */ {.file = 837, .line = 23, .text = 1076},
    /* 10 */ {.file = 1, .line = 47, .text = 1259},
    /* 11 */ {.file = 1, .line = 53, .text = 1393},
    /* 12 */ {.file = 1, .line = 60, .text = 1454},
    /* 13 */ {.file = 13, .line = 83, .text = 1259},
    /* 14 */ {.file = 13, .line = 87, .text = 1454},
    /* 15 */ {.file = 13, .line = 96, .text = 1608},
};

static const npc_doc_row npcc_debugdocs_ai_soldier[] = {
    /* 0 */ {.subject = 3, .text = 166},
    /* 1 */ {.subject = 3, .row = 2, .text = 319},
    /* 2 */ {.subject = 4, .text = 1644},
    /* 3 */ {.subject = 4, .row = 1, .text = 1751},
    /* 4 */ {.subject = 5, .text = 73},
    /* 5 */ {.subject = 5, .row = 1, .text = 255},
    /* 6 */ {.subject = 5, .row = 4, .text = 443},
    /* 7 */ {.subject = 5, .row = 5, .text = 763},
    /* 8 */ {.subject = 5, .row = 7, .text = 848},
    /* 9 */ {.subject = 5, .row = 8, .text = 1092},
    /* 10 */ {.subject = 5, .row = 9, .text = 1281},
    /* 11 */ {.subject = 5, .row = 10, .text = 1475},
    /* 12 */ {.subject = 10, .row = 1, .text = 13},
    /* 13 */ {.subject = 10, .row = 2, .text = 837},
    /* 14 */ {.subject = 10, .row = 3, .text = 1},
};

#endif

#if NPC_NATIVE
NPC_NATIVES_BEGIN

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine14_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l5;
    if (npc_do_if_rests(at, 5)) goto npc_l5;
    if (npc_do_if_rests(at, 6)) goto npc_l5;
    npc_do_choose(at, 2);
    return true;
npc_l5:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l9;
    if (npc_do_if_rests(at, 8)) goto npc_l9;
    npc_do_choose(at, 4);
    return true;
npc_l9:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l18;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l18;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l18;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(40), 8)) goto npc_l18;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l18;
    if (npc_do_if_rests(at, 9)) goto npc_l18;
    npc_do_choose(at, 5);
    return true;
npc_l18:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l26;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l26;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l26;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(40), 8)) goto npc_l26;
    if (npc_do_if_rests(at, 10)) goto npc_l26;
    npc_do_choose(at, 6);
    return true;
npc_l26:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l30;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l30;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l34;
npc_l30:
    if (npc_do_if_cools(at, 11)) goto npc_l34;
    if (npc_do_if_rests(at, 11)) goto npc_l34;
    npc_do_choose(at, 7);
    return true;
npc_l34:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l40;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l40;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l40;
    npc_do_choose(at, 8);
    return true;
npc_l40:
    npc_do_choose(at, 9);
    return true;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine16_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 1)) goto npc_l4;
    npc_do_choose(at, 0);
    return true;
npc_l4:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l18;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l8;
    if (npc_do_if_rests(at, 4)) goto npc_l8;
    if (npcc_routine14_ai_soldier(at.think, 0)) goto npc_l19;
npc_l8:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l15;
    if (npc_do_if_active(at, 4)) goto npc_l15;
    if (npc_do_if_rests(at, 15)) goto npc_l13;
    npc_do_choose(at, 10);
    return true;
npc_l13:
    npc_do_choose(at, 11);
    return true;
npc_l15:
    if (npc_do_if_rests(at, 18)) goto npc_l18;
    npc_do_choose(at, 12);
    return true;
npc_l18:
    return false;
npc_l19:
    return true;
}

/* For the look for a move, in alive.combat.take_cover_to_reload.approach. */
NPC_ROUTINE(npcc_routine17_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l4;
    if (npc_do_if_rests(at, 4)) goto npc_l4;
    if (npcc_routine14_ai_soldier(at.think, 0)) goto npc_l16;
npc_l4:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l11;
    if (npc_do_if_active(at, 4)) goto npc_l11;
    if (npc_do_if_rests(at, 15)) goto npc_l9;
    npc_do_choose(at, 10);
    return true;
npc_l9:
    npc_do_choose(at, 11);
    return true;
npc_l11:
    if (npc_do_if_rests(at, 18)) goto npc_l14;
    npc_do_choose(at, 12);
    return true;
npc_l14:
    if (npcc_routine16_ai_soldier(at.think, 0)) goto npc_l16;
    return false;
npc_l16:
    return true;
}

/* For the look for a move, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine18_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l3;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npcc_routine14_ai_soldier(at.think, 0)) goto npc_l5;
npc_l3:
    if (npcc_routine17_ai_soldier(at.think, 0)) goto npc_l5;
    return false;
npc_l5:
    return true;
}

/* For choosing again, in alive.combat.take_cover_to_reload. */
NPC_ROUTINE(npcc_routine19_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l6;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l6;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (npc_do_if_rests(at, 6)) goto npc_l6;
    npc_do_choose(at, 2);
    return true;
npc_l6:
    if (npcc_routine18_ai_soldier(at.think, 0)) goto npc_l8;
    return false;
npc_l8:
    return true;
}

/* For the look for a move, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine20_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l8;
    if (npc_do_if_active(at, 4)) goto npc_l8;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l8;
    if (npc_do_if_rests(at, 15)) goto npc_l6;
    npc_do_choose(at, 10);
    return true;
npc_l6:
    npc_do_choose(at, 11);
    return true;
npc_l8:
    if (npcc_routine17_ai_soldier(at.think, 0)) goto npc_l10;
    return false;
npc_l10:
    return true;
}

/* For choosing again, in alive.idle. */
NPC_ROUTINE(npcc_routine21_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 18)) goto npc_l4;
    npc_do_choose(at, 12);
    return true;
npc_l4:
    if (npcc_routine17_ai_soldier(at.think, 0)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For a transition's block, in alive. */
NPC_ROUTINE(npcc_routine25_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    int64_t npc_r0 = 0;
    (void)npc_do_it(at, &npc_r0, 2, 28);
    npc_do_argument(at, &npc_r0, 30, 0);
    npc_do_action(at, 4, 16777271);
    (void)npc_do_it(at, &npc_r0, 2, 28);
    npc_do_store(at, &npc_r0, 5, 16777272);
    return true;
}

/* For a transition's block, in alive.grabbed. */
NPC_ROUTINE(npcc_routine29_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    int64_t npc_r0 = 0;
    (void)npc_do_it(at, &npc_r0, 2, 28);
    npc_do_argument(at, &npc_r0, 30, 0);
    npc_do_action(at, 4, 16777281);
    return true;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine45_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l2;
    return false;
npc_l2:
    if (npcc_routine16_ai_soldier(at.think, 0)) goto npc_l4;
    return false;
npc_l4:
    if (npc_do_propose(at, 1)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For the look for a move, in alive.grabbed. */
NPC_ROUTINE(npcc_routine46_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int64_t npc_r8 = 0;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l29;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine16_ai_soldier(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l29;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l13;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(60))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l13;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l13;
npc_l12:
    npc_do_defeat(at, 2, 1);
npc_l13:
    (void)npc_do_if_defeated(at, 1);
    if (npc_do_first_signal(at, 2)) goto npc_l25;
npc_l15:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (!npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(68))) goto npc_l21;
    (void)npc_do_it(at, &npc_r8, 2, 28);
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

/* For the look for a move, in alive.combat.take_cover_to_reload.approach. */
NPC_ROUTINE(npcc_routine47_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l30;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine16_ai_soldier(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l30;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(60))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l14;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l30;
npc_l14:
    if (npc_do_if_closed(at, 4)) goto npc_l20;
    if (!npc_do_if_done(at, 4)) goto npc_l20;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l20;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l20;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l20;
    if (npc_do_propose_leaf(at, 9, 3, 4)) goto npc_l30;
npc_l20:
    if (!npc_do_if_failed(at, 3)) goto npc_l22;
    if (npc_do_propose(at, 7)) goto npc_l30;
npc_l22:
    if (!npc_do_if_done(at, 3)) goto npc_l24;
    if (npc_do_propose(at, 8)) goto npc_l30;
npc_l24:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l26;
    return false;
npc_l26:
    if (npcc_routine17_ai_soldier(at.think, 0)) goto npc_l28;
    return false;
npc_l28:
    if (npc_do_propose(at, 4)) goto npc_l30;
    return false;
npc_l30:
    return true;
}

/* For the look for a move, in alive.combat.take_cover_to_reload.reload. */
NPC_ROUTINE(npcc_routine48_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l24;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine16_ai_soldier(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l24;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(60))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l14;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l24;
npc_l14:
    if (!npc_do_if_failed(at, 3)) goto npc_l16;
    if (npc_do_propose(at, 7)) goto npc_l24;
npc_l16:
    if (!npc_do_if_done(at, 3)) goto npc_l18;
    if (npc_do_propose(at, 8)) goto npc_l24;
npc_l18:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l20;
    return false;
npc_l20:
    if (npcc_routine17_ai_soldier(at.think, 0)) goto npc_l22;
    return false;
npc_l22:
    if (npc_do_propose(at, 4)) goto npc_l24;
    return false;
npc_l24:
    return true;
}

/* For the look for a move, in alive.combat.reload_in_the_open. */
NPC_ROUTINE(npcc_routine49_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l20;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine16_ai_soldier(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l20;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(60))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l14;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l20;
npc_l14:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l16;
    return false;
npc_l16:
    if (npcc_routine17_ai_soldier(at.think, 0)) goto npc_l18;
    return false;
npc_l18:
    if (npc_do_propose(at, 4)) goto npc_l20;
    return false;
npc_l20:
    return true;
}

/* For the look for a move, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine50_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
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
    if (!npcc_routine16_ai_soldier(at.think, 0)) goto npc_l12;
    if (npc_do_propose(at, 1)) goto npc_l33;
npc_l12:
    if (npc_do_first_signal(at, 2)) goto npc_l20;
npc_l13:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(60))) goto npc_l18;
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
    if (!npcc_routine18_ai_soldier(at.think, 0)) goto npc_l27;
    if (npc_do_propose(at, 10)) goto npc_l33;
npc_l27:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l29;
    return false;
npc_l29:
    if (npcc_routine17_ai_soldier(at.think, 0)) goto npc_l31;
    return false;
npc_l31:
    if (npc_do_propose(at, 4)) goto npc_l33;
    return false;
npc_l33:
    return true;
}

/* For the look for a move, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine51_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_latched(at, 1)) goto npc_l7;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l6;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l6;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(40), 8)) goto npc_l7;
npc_l6:
    npc_do_latch(at, 1, 1);
npc_l7:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l10;
    if (npc_do_if_rests(at, 1)) goto npc_l10;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l35;
npc_l10:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l13;
    if (!npcc_routine16_ai_soldier(at.think, 0)) goto npc_l13;
    if (npc_do_propose(at, 1)) goto npc_l35;
npc_l13:
    if (npc_do_first_signal(at, 2)) goto npc_l21;
npc_l14:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(60))) goto npc_l19;
    if (npc_do_next_signal(at, 2)) goto npc_l21;
    if (npc_do_loop(at)) goto npc_l14;
    goto npc_l21;
npc_l19:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l21;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l35;
npc_l21:
    if (!npc_do_if_latched(at, 1)) goto npc_l29;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l29;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l29;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l29;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(40), 8)) goto npc_l29;
    if (!npcc_routine18_ai_soldier(at.think, 0)) goto npc_l29;
    if (npc_do_propose(at, 11)) goto npc_l35;
npc_l29:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l31;
    return false;
npc_l31:
    if (npcc_routine17_ai_soldier(at.think, 0)) goto npc_l33;
    return false;
npc_l33:
    if (npc_do_propose(at, 4)) goto npc_l35;
    return false;
npc_l35:
    return true;
}

/* For the look for a move, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine52_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_latched(at, 2)) goto npc_l6;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l5;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l5;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
npc_l5:
    npc_do_latch(at, 2, 1);
npc_l6:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_if_rests(at, 1)) goto npc_l9;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l33;
npc_l9:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l12;
    if (!npcc_routine16_ai_soldier(at.think, 0)) goto npc_l12;
    if (npc_do_propose(at, 1)) goto npc_l33;
npc_l12:
    if (npc_do_first_signal(at, 2)) goto npc_l20;
npc_l13:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(60))) goto npc_l18;
    if (npc_do_next_signal(at, 2)) goto npc_l20;
    if (npc_do_loop(at)) goto npc_l13;
    goto npc_l20;
npc_l18:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l20;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l33;
npc_l20:
    if (!npc_do_if_latched(at, 2)) goto npc_l27;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l27;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l27;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l27;
    if (!npcc_routine18_ai_soldier(at.think, 0)) goto npc_l27;
    if (npc_do_propose(at, 12)) goto npc_l33;
npc_l27:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l29;
    return false;
npc_l29:
    if (npcc_routine17_ai_soldier(at.think, 0)) goto npc_l31;
    return false;
npc_l31:
    if (npc_do_propose(at, 4)) goto npc_l33;
    return false;
npc_l33:
    return true;
}

/* For the look for a move, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine53_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_latched(at, 3)) goto npc_l6;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l6;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l6;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
    npc_do_latch(at, 3, 1);
npc_l6:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_if_rests(at, 1)) goto npc_l9;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l33;
npc_l9:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l12;
    if (!npcc_routine16_ai_soldier(at.think, 0)) goto npc_l12;
    if (npc_do_propose(at, 1)) goto npc_l33;
npc_l12:
    if (npc_do_first_signal(at, 2)) goto npc_l20;
npc_l13:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(60))) goto npc_l18;
    if (npc_do_next_signal(at, 2)) goto npc_l20;
    if (npc_do_loop(at)) goto npc_l13;
    goto npc_l20;
npc_l18:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l20;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l33;
npc_l20:
    if (!npc_do_if_latched(at, 3)) goto npc_l27;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l25;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l25;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l27;
npc_l25:
    if (!npcc_routine18_ai_soldier(at.think, 0)) goto npc_l27;
    if (npc_do_propose(at, 13)) goto npc_l33;
npc_l27:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l29;
    return false;
npc_l29:
    if (npcc_routine17_ai_soldier(at.think, 0)) goto npc_l31;
    return false;
npc_l31:
    if (npc_do_propose(at, 4)) goto npc_l33;
    return false;
npc_l33:
    return true;
}

/* For the look for a move, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine54_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_latched(at, 4)) goto npc_l6;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l5;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l5;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
npc_l5:
    npc_do_latch(at, 4, 1);
npc_l6:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_if_rests(at, 1)) goto npc_l9;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l33;
npc_l9:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l12;
    if (!npcc_routine16_ai_soldier(at.think, 0)) goto npc_l12;
    if (npc_do_propose(at, 1)) goto npc_l33;
npc_l12:
    if (npc_do_first_signal(at, 2)) goto npc_l20;
npc_l13:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(60))) goto npc_l18;
    if (npc_do_next_signal(at, 2)) goto npc_l20;
    if (npc_do_loop(at)) goto npc_l13;
    goto npc_l20;
npc_l18:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l20;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l33;
npc_l20:
    if (!npc_do_if_latched(at, 4)) goto npc_l27;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l27;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l27;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l27;
    if (!npcc_routine18_ai_soldier(at.think, 0)) goto npc_l27;
    if (npc_do_propose(at, 14)) goto npc_l33;
npc_l27:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l29;
    return false;
npc_l29:
    if (npcc_routine17_ai_soldier(at.think, 0)) goto npc_l31;
    return false;
npc_l31:
    if (npc_do_propose(at, 4)) goto npc_l33;
    return false;
npc_l33:
    return true;
}

/* For the look for a move, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine55_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l69;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine16_ai_soldier(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l69;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(60))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l14;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l69;
npc_l14:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l59;
    if (npc_do_if_rests(at, 4)) goto npc_l59;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l21;
    if (npc_do_if_rests(at, 5)) goto npc_l21;
    if (npc_do_if_rests(at, 6)) goto npc_l21;
    npc_do_choose(at, 2);
    goto npc_l57;
npc_l21:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l25;
    if (npc_do_if_rests(at, 8)) goto npc_l25;
    npc_do_choose(at, 4);
    goto npc_l57;
npc_l25:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l34;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l34;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l34;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(40), 8)) goto npc_l34;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l34;
    if (npc_do_if_rests(at, 9)) goto npc_l34;
    npc_do_choose(at, 5);
    goto npc_l57;
npc_l34:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l42;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l42;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l42;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(40), 8)) goto npc_l42;
    if (npc_do_if_rests(at, 10)) goto npc_l42;
    npc_do_choose(at, 6);
    goto npc_l57;
npc_l42:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l46;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l46;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l50;
npc_l46:
    if (npc_do_if_cools(at, 11)) goto npc_l50;
    if (npc_do_if_rests(at, 11)) goto npc_l50;
    npc_do_choose(at, 7);
    goto npc_l57;
npc_l50:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l56;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l56;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l56;
    npc_do_choose(at, 8);
    goto npc_l57;
npc_l56:
    npc_do_choose(at, 9);
npc_l57:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l59;
    if (npc_do_propose(at, 3)) goto npc_l69;
npc_l59:
    if (!npc_do_first_signal(at, 65537)) goto npc_l61;
    if (npc_do_first_signal(at, 1)) goto npc_l63;
npc_l61:
    if (!npcc_routine20_ai_soldier(at.think, 0)) goto npc_l63;
    if (npc_do_propose(at, 15)) goto npc_l69;
npc_l63:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l65;
    return false;
npc_l65:
    if (npcc_routine17_ai_soldier(at.think, 0)) goto npc_l67;
    return false;
npc_l67:
    if (npc_do_propose(at, 4)) goto npc_l69;
    return false;
npc_l69:
    return true;
}

/* For the look for a move, in alive.alert.listen. */
NPC_ROUTINE(npcc_routine56_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l65;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine16_ai_soldier(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l65;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(60))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l14;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l65;
npc_l14:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l59;
    if (npc_do_if_rests(at, 4)) goto npc_l59;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l21;
    if (npc_do_if_rests(at, 5)) goto npc_l21;
    if (npc_do_if_rests(at, 6)) goto npc_l21;
    npc_do_choose(at, 2);
    goto npc_l57;
npc_l21:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l25;
    if (npc_do_if_rests(at, 8)) goto npc_l25;
    npc_do_choose(at, 4);
    goto npc_l57;
npc_l25:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l34;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l34;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l34;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(40), 8)) goto npc_l34;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l34;
    if (npc_do_if_rests(at, 9)) goto npc_l34;
    npc_do_choose(at, 5);
    goto npc_l57;
npc_l34:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l42;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l42;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l42;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(40), 8)) goto npc_l42;
    if (npc_do_if_rests(at, 10)) goto npc_l42;
    npc_do_choose(at, 6);
    goto npc_l57;
npc_l42:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l46;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l46;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l50;
npc_l46:
    if (npc_do_if_cools(at, 11)) goto npc_l50;
    if (npc_do_if_rests(at, 11)) goto npc_l50;
    npc_do_choose(at, 7);
    goto npc_l57;
npc_l50:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l56;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l56;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l56;
    npc_do_choose(at, 8);
    goto npc_l57;
npc_l56:
    npc_do_choose(at, 9);
npc_l57:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l59;
    if (npc_do_propose(at, 3)) goto npc_l65;
npc_l59:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l61;
    return false;
npc_l61:
    if (npcc_routine17_ai_soldier(at.think, 0)) goto npc_l63;
    return false;
npc_l63:
    if (npc_do_propose(at, 4)) goto npc_l65;
    return false;
npc_l65:
    return true;
}

/* For the look for a move, in alive.idle.stand. */
NPC_ROUTINE(npcc_routine57_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l68;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine16_ai_soldier(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l68;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(60))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l14;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l68;
npc_l14:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l58;
    if (npc_do_if_rests(at, 4)) goto npc_l58;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l21;
    if (npc_do_if_rests(at, 5)) goto npc_l21;
    if (npc_do_if_rests(at, 6)) goto npc_l21;
    npc_do_choose(at, 2);
    goto npc_l65;
npc_l21:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l25;
    if (npc_do_if_rests(at, 8)) goto npc_l25;
    npc_do_choose(at, 4);
    goto npc_l65;
npc_l25:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l34;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l34;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l34;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(40), 8)) goto npc_l34;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l34;
    if (npc_do_if_rests(at, 9)) goto npc_l34;
    npc_do_choose(at, 5);
    goto npc_l65;
npc_l34:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l42;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l42;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l42;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(40), 8)) goto npc_l42;
    if (npc_do_if_rests(at, 10)) goto npc_l42;
    npc_do_choose(at, 6);
    goto npc_l65;
npc_l42:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l46;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l46;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l50;
npc_l46:
    if (npc_do_if_cools(at, 11)) goto npc_l50;
    if (npc_do_if_rests(at, 11)) goto npc_l50;
    npc_do_choose(at, 7);
    goto npc_l65;
npc_l50:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l56;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l56;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l56;
    npc_do_choose(at, 8);
    goto npc_l65;
npc_l56:
    npc_do_choose(at, 9);
    goto npc_l65;
npc_l58:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l64;
    if (npc_do_if_rests(at, 15)) goto npc_l62;
    npc_do_choose(at, 10);
    goto npc_l65;
npc_l62:
    npc_do_choose(at, 11);
    goto npc_l65;
npc_l64:
    return false;
npc_l65:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l67;
    if (npc_do_propose(at, 3)) goto npc_l68;
npc_l67:
    return false;
npc_l68:
    return true;
}

/* For the handlers, in alive.grabbed. */
NPC_ROUTINE(npcc_routine59_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r16 = 0;
    int32_t npc_r20 = 0;
    npc_vec3 npc_r24 = {0, 0, 0};
    int64_t npc_r0 = 0;
    uint8_t npc_r36 = 0;
    float npc_r40 = 0;
    if (!npc_do_if_hears(at, 0)) goto npc_l17;
    (void)npc_do_it_text(at, &npc_p3, 0, 11);
    if (!npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(76))) goto npc_l8;
    npc_do_notice(at);
    (void)npc_do_it_text(at, &npc_p3, 0, 12);
    npc_do_argument(at, NPC_CONSTANT(76), 13, 0);
    npc_do_argument(at, npc_p3, 14, 1);
    npc_do_action(at, 1, 50331671);
npc_l8:
    (void)npc_do_it_text(at, &npc_p3, 0, 11);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(92))) goto npc_l11;
    return true;
npc_l11:
    npc_do_notice(at);
    (void)npc_do_it_text(at, &npc_p3, 0, 12);
    npc_do_argument(at, NPC_CONSTANT(92), 13, 0);
    npc_do_argument(at, npc_p3, 14, 1);
    npc_do_action(at, 1, 16777269);
    return true;
npc_l17:
    if (!npc_do_if_hears(at, 1)) goto npc_l29;
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r16, 1, 26);
    npc_do_subtract_int(at, &npc_r20, NPC_IN_ROW(96), &npc_r16);
    npc_do_store(at, &npc_r20, 0, 16777266);
    if (npc_do_it(at, &npc_r24, 1, 27)) goto npc_l28;
    if (npc_do_it(at, &npc_r24, 1, 27)) goto npc_l26;
    npc_do_store(at, &npc_r24, 4, 16777267);
    return true;
npc_l26:
    npc_do_store_none(at, 4, 16777267);
    return true;
npc_l28:
    return true;
npc_l29:
    if (!npc_do_if_hears(at, 65536)) goto npc_l51;
    (void)npc_do_it(at, &npc_r0, 65536, 15);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l33;
    if (npc_do_if_equal_entity(at, &npc_r0, NPC_IN_ROW(104))) goto npc_l39;
npc_l33:
    if (npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l38;
    (void)npc_do_it(at, &npc_r0, 65536, 15);
    if (NPC_IS_TYPED(2)) {
        bool npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 2, bool, (npc_call *, npc_entity), &think->call, npc_entity_at(&npc_r0));
        if (!npc_none) memcpy(&npc_r36, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l38;
    } else {
        npc_do_argument(at, &npc_r0, 18, 0);
        if (npc_do_query(at, &npc_r36, 2)) goto npc_l38;
    }
    if (npc_do_if_true(at, &npc_r36, 0)) goto npc_l39;
npc_l38:
    return true;
npc_l39:
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r0, 65536, 15);
    npc_do_store(at, &npc_r0, 1, 16777260);
    (void)npc_do_it(at, &npc_r24, 65536, 17);
    npc_do_store(at, &npc_r24, 2, 16777261);
    (void)npc_do_it(at, &npc_r24, 65536, 17);
    if (NPC_IS_TYPED(3)) {
        float npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 3, float, (npc_call *, npc_vec3), &think->call, npc_vec3_at(&npc_r24));
        if (!npc_none) memcpy(&npc_r40, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l49;
    } else {
        npc_do_argument(at, &npc_r24, 20, 0);
        if (npc_do_query(at, &npc_r40, 3)) goto npc_l49;
    }
    npc_do_store(at, &npc_r40, 3, 16777262);
    return true;
npc_l49:
    npc_do_store_none(at, 3, 16777262);
    return true;
npc_l51:
    if (!npc_do_if_hears(at, 65537)) goto npc_l56;
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r24, 65537, 24);
    npc_do_store(at, &npc_r24, 4, 16777264);
    return true;
npc_l56:
    return true;
}

/* For entering, in alive.grabbed. */
NPC_ROUTINE(npcc_routine60_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_kept(at, 2)) goto npc_l4;
    npc_do_enter(at, 3);
    npc_do_set_timer(at, 0, NPC_CONSTANT(16));
    return true;
npc_l4:
    return true;
}

/* For leaving, in alive.grabbed. */
NPC_ROUTINE(npcc_routine61_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_kept(at, 2)) goto npc_l5;
    npc_do_leave(at, 3);
    npc_do_store_none(at, 5, 16777283);
    npc_do_left(at, 3);
    return true;
npc_l5:
    return true;
}

/* For entering, in alive.combat. */
NPC_ROUTINE(npcc_routine62_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_kept(at, 2)) goto npc_l6;
    npc_do_enter(at, 4);
    npc_do_argument(at, NPC_CONSTANT(104), 33, 0);
    npc_do_action(at, 6, 16777288);
    npc_do_set_timer(at, 1, NPC_CONSTANT(24));
    return true;
npc_l6:
    return true;
}

/* For leaving, in alive.combat. */
NPC_ROUTINE(npcc_routine63_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_kept(at, 2)) goto npc_l5;
    npc_do_leave(at, 4);
    npc_do_store_none(at, 4, 16777289);
    npc_do_left(at, 4);
    return true;
npc_l5:
    return true;
}

/* For `every` and `changed`, in alive.combat.take_cover_to_reload.approach. */
NPC_ROUTINE(npcc_routine64_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    float npc_r40 = 0;
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l5;
    if (NPC_IS_TYPED(3)) {
        float npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 3, float, (npc_call *, npc_vec3), &think->call, npc_vec3_at(NPC_IN_ROW(120)));
        if (!npc_none) memcpy(&npc_r40, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l5;
    } else {
        npc_do_argument(at, NPC_IN_ROW(120), 20, 0);
        if (npc_do_query(at, &npc_r40, 3)) goto npc_l5;
    }
    npc_do_store(at, &npc_r40, 3, 16777292);
    return true;
npc_l5:
    npc_do_store_none(at, 3, 16777292);
    return true;
}

/* For entering, in alive.combat.take_cover_to_reload. */
NPC_ROUTINE(npcc_routine65_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_kept(at, 3)) goto npc_l7;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine62_ai_soldier(at.think, 0);
npc_l3:
    npc_do_enter(at, 5);
    npc_do_argument(at, NPC_CONSTANT(116), 33, 0);
    npc_do_action(at, 6, 50331678);
    return true;
npc_l7:
    return true;
}

/* For entering, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine66_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine62_ai_soldier(at.think, 0);
npc_l3:
    npc_do_enter(at, 9);
    npc_do_latch(at, 0, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
    npc_do_latch(at, 0, 1);
npc_l9:
    return true;
}

/* For entering, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine67_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_kept(at, 3)) goto npc_l10;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine62_ai_soldier(at.think, 0);
npc_l3:
    npc_do_enter(at, 10);
    npc_do_latch(at, 1, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(40), 0)) goto npc_l10;
npc_l9:
    npc_do_latch(at, 1, 1);
npc_l10:
    return true;
}

/* For entering, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine68_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine62_ai_soldier(at.think, 0);
npc_l3:
    npc_do_enter(at, 11);
    npc_do_latch(at, 2, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
npc_l8:
    npc_do_latch(at, 2, 1);
npc_l9:
    return true;
}

/* For leaving, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine69_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_kept(at, 3)) goto npc_l4;
    npc_do_leave(at, 11);
    npc_do_left(at, 11);
    (void)npcc_routine63_ai_soldier(at.think, 0);
npc_l4:
    return true;
}

/* For entering, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine70_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine62_ai_soldier(at.think, 0);
npc_l3:
    npc_do_enter(at, 12);
    npc_do_latch(at, 3, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
    npc_do_latch(at, 3, 1);
npc_l9:
    return true;
}

/* For entering, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine71_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine62_ai_soldier(at.think, 0);
npc_l3:
    npc_do_enter(at, 13);
    npc_do_latch(at, 4, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
npc_l8:
    npc_do_latch(at, 4, 1);
npc_l9:
    return true;
}

/* For the schedule, in dead. */
NPC_ROUTINE(npcc_routine72_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 1);
npc_l2:
    return npc_do_stand(at, 0);
}

/* For the schedule, in alive.combat.take_cover_to_reload.approach. */
NPC_ROUTINE(npcc_routine73_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    if (npc_do_if_true(at, NPC_IN_ROW(196), 0)) goto npc_l4;
    return npc_do_fail(at);
npc_l4:
    return npc_do_stand(at, 2);
}

/* For the schedule, in alive.combat.take_cover_to_reload.reload. */
NPC_ROUTINE(npcc_routine74_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 3);
npc_l2:
    npc_do_store(at, NPC_IN_ROW(176), 7, 50331682);
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.reload_in_the_open. */
NPC_ROUTINE(npcc_routine75_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 4);
npc_l2:
    npc_do_store(at, NPC_IN_ROW(176), 7, 50331689);
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine76_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    int32_t npc_r16 = 0;
    if (!npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 5);
npc_l2:
    npc_do_subtract_int(at, &npc_r16, NPC_IN_ROW(180), NPC_CONSTANT(128));
    npc_do_store(at, &npc_r16, 7, 50331694);
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine77_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    return npc_do_stand(at, 6);
}

/* For the schedule, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine78_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_entry_below(at, 1)) goto npc_l4;
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 8);
npc_l4:
    return npc_do_stand(at, 7);
}

/* For the schedule, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine79_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    if (npc_do_wait(at, NPC_CONSTANT(132))) goto npc_l4;
    return npc_do_stand(at, 9);
npc_l4:
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine80_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_wait(at, NPC_CONSTANT(16))) goto npc_l3;
    return npc_do_stand(at, 10);
npc_l3:
    npc_do_store_none(at, 1, 16777302);
    return npc_do_done(at);
}

/* For the schedule, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine81_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (!npc_do_if_entry_below(at, 2)) goto npc_l4;
    return npc_do_stand(at, 12);
npc_l3:
    return npc_do_stand(at, 11);
npc_l4:
    npc_do_store_none(at, 4, 16777311);
    return npc_do_done(at);
}

/* For the schedule, in alive.alert.listen. */
NPC_ROUTINE(npcc_routine82_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_wait(at, NPC_CONSTANT(140))) goto npc_l3;
    return npc_do_stand(at, 13);
npc_l3:
    npc_do_store_none(at, 4, 16777315);
    return npc_do_done(at);
}

/* For the schedule, in alive.idle.stand. */
NPC_ROUTINE(npcc_routine83_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    int64_t npc_r48 = 0;
    if (npc_do_if_entry_below(at, 1)) goto npc_l4;
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 15);
npc_l4:
    npc_do_random_duration(at, &npc_r48, NPC_CONSTANT(52), NPC_CONSTANT(148), 0);
    if (npc_do_wait(at, &npc_r48)) goto npc_l7;
    return npc_do_stand(at, 14);
npc_l7:
    return npc_do_stand(at, 15);
}

/* For a task's arguments, in alive.combat.take_cover_to_reload.approach. */
NPC_ROUTINE(npcc_routine84_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    npc_do_clear(at, NPC_REGISTER(56), 51);
    if (!npc_do_if_true(at, NPC_IN_ROW(196), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(56), NPC_IN_ROW(184), 42);
    (void)npc_do_put(at, NPC_REGISTER(68), NPC_CONSTANT(436), 43);
    (void)npc_do_put(at, NPC_REGISTER(72), NPC_CONSTANT(48), 44);
    return npc_do_give(at, NPC_REGISTER(56), 4);
npc_l6:
    return false;
}

/* For a task's arguments, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine85_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    npc_do_clear(at, NPC_REGISTER(80), 52);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(80), NPC_IN_ROW(104), 47);
    return npc_do_give(at, NPC_REGISTER(80), 7);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine86_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    npc_do_clear(at, NPC_REGISTER(56), 51);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(56), NPC_IN_ROW(120), 42);
    (void)npc_do_put(at, NPC_REGISTER(68), NPC_CONSTANT(436), 43);
    (void)npc_do_put(at, NPC_REGISTER(72), NPC_CONSTANT(48), 44);
    return npc_do_give(at, NPC_REGISTER(56), 8);
npc_l6:
    return false;
}

/* For live arguments, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine87_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    npc_do_clear(at, NPC_REGISTER(56), 51);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(56), NPC_IN_ROW(120), 42);
    return npc_do_give(at, NPC_REGISTER(56), 8);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine88_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    npc_do_clear(at, NPC_REGISTER(88), 53);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(88), NPC_IN_ROW(120), 48);
    return npc_do_give(at, NPC_REGISTER(88), 9);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine89_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    npc_do_clear(at, NPC_REGISTER(56), 51);
    if (!npc_do_if_true(at, NPC_IN_ROW(196), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(56), NPC_IN_ROW(184), 42);
    (void)npc_do_put(at, NPC_REGISTER(68), NPC_CONSTANT(436), 43);
    (void)npc_do_put(at, NPC_REGISTER(72), NPC_CONSTANT(48), 44);
    return npc_do_give(at, NPC_REGISTER(56), 10);
npc_l6:
    return false;
}

/* For a task's arguments, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine90_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    npc_do_clear(at, NPC_REGISTER(56), 51);
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(56), NPC_IN_ROW(140), 42);
    (void)npc_do_put(at, NPC_REGISTER(68), NPC_CONSTANT(44), 43);
    (void)npc_do_put(at, NPC_REGISTER(72), NPC_CONSTANT(504), 44);
    return npc_do_give(at, NPC_REGISTER(56), 11);
npc_l6:
    return false;
}

/* For a trigger, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine101_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l3;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l3;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l4;
npc_l3:
    return true;
npc_l4:
    return false;
}

/* For a trigger, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine103_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l5;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l5;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l5;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(40), 0)) goto npc_l5;
    return true;
npc_l5:
    return false;
}

/* For a trigger, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine104_ai_soldier) {
    NPC_ROUTINE_OF(ai_soldier);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l4;
    return true;
npc_l4:
    return false;
}

static const npc_native npcc_natives_ai_soldier[108] = {
    NULL,
    [14] = npcc_routine14_ai_soldier,
    [16] = npcc_routine16_ai_soldier,
    [17] = npcc_routine17_ai_soldier,
    [18] = npcc_routine18_ai_soldier,
    [19] = npcc_routine19_ai_soldier,
    [20] = npcc_routine20_ai_soldier,
    [21] = npcc_routine21_ai_soldier,
    [25] = npcc_routine25_ai_soldier,
    [29] = npcc_routine29_ai_soldier,
    [59] = npcc_routine59_ai_soldier,
    [60] = npcc_routine60_ai_soldier,
    [61] = npcc_routine61_ai_soldier,
    [62] = npcc_routine62_ai_soldier,
    [63] = npcc_routine63_ai_soldier,
    [64] = npcc_routine64_ai_soldier,
    [65] = npcc_routine65_ai_soldier,
    [66] = npcc_routine66_ai_soldier,
    [67] = npcc_routine67_ai_soldier,
    [68] = npcc_routine68_ai_soldier,
    [69] = npcc_routine69_ai_soldier,
    [70] = npcc_routine70_ai_soldier,
    [71] = npcc_routine71_ai_soldier,
    [72] = npcc_routine72_ai_soldier,
    [73] = npcc_routine73_ai_soldier,
    [74] = npcc_routine74_ai_soldier,
    [75] = npcc_routine75_ai_soldier,
    [76] = npcc_routine76_ai_soldier,
    [77] = npcc_routine77_ai_soldier,
    [78] = npcc_routine78_ai_soldier,
    [79] = npcc_routine79_ai_soldier,
    [80] = npcc_routine80_ai_soldier,
    [81] = npcc_routine81_ai_soldier,
    [82] = npcc_routine82_ai_soldier,
    [83] = npcc_routine83_ai_soldier,
    [84] = npcc_routine84_ai_soldier,
    [85] = npcc_routine85_ai_soldier,
    [86] = npcc_routine86_ai_soldier,
    [87] = npcc_routine87_ai_soldier,
    [88] = npcc_routine88_ai_soldier,
    [89] = npcc_routine89_ai_soldier,
    [90] = npcc_routine90_ai_soldier,
    [101] = npcc_routine101_ai_soldier,
    [103] = npcc_routine103_ai_soldier,
    [104] = npcc_routine104_ai_soldier,
};

/* dead */
NPC_LEAF_THINK(npcc_think0_ai_soldier, ai_soldier, 0, npcc_routine45_ai_soldier)

/* alive.grabbed */
NPC_LEAF_THINK(npcc_think1_ai_soldier, ai_soldier, 1, npcc_routine46_ai_soldier)

/* alive.combat.take_cover_to_reload.approach */
NPC_LEAF_THINK(npcc_think2_ai_soldier, ai_soldier, 2, npcc_routine47_ai_soldier)
NPC_RESTLESS_THINK(npcc_restless2_ai_soldier, ai_soldier, 2)

/* alive.combat.take_cover_to_reload.reload */
NPC_LEAF_THINK(npcc_think3_ai_soldier, ai_soldier, 3, npcc_routine48_ai_soldier)
NPC_RESTLESS_THINK(npcc_restless3_ai_soldier, ai_soldier, 3)

/* alive.combat.reload_in_the_open */
NPC_LEAF_THINK(npcc_think4_ai_soldier, ai_soldier, 4, npcc_routine49_ai_soldier)
NPC_RESTLESS_THINK(npcc_restless4_ai_soldier, ai_soldier, 4)

/* alive.combat.attack */
NPC_LEAF_THINK(npcc_think5_ai_soldier, ai_soldier, 5, npcc_routine50_ai_soldier)
NPC_RESTLESS_THINK(npcc_restless5_ai_soldier, ai_soldier, 5)

/* alive.combat.chase */
NPC_LEAF_THINK(npcc_think6_ai_soldier, ai_soldier, 6, npcc_routine51_ai_soldier)
NPC_RESTLESS_THINK(npcc_restless6_ai_soldier, ai_soldier, 6)

/* alive.combat.move_for_line_of_sight */
NPC_LEAF_THINK(npcc_think7_ai_soldier, ai_soldier, 7, npcc_routine52_ai_soldier)
NPC_RESTLESS_THINK(npcc_restless7_ai_soldier, ai_soldier, 7)

/* alive.combat.stand_off */
NPC_LEAF_THINK(npcc_think8_ai_soldier, ai_soldier, 8, npcc_routine53_ai_soldier)
NPC_RESTLESS_THINK(npcc_restless8_ai_soldier, ai_soldier, 8)

/* alive.combat.give_up */
NPC_LEAF_THINK(npcc_think9_ai_soldier, ai_soldier, 9, npcc_routine54_ai_soldier)
NPC_RESTLESS_THINK(npcc_restless9_ai_soldier, ai_soldier, 9)

/* alive.alert.investigate */
NPC_LEAF_THINK(npcc_think10_ai_soldier, ai_soldier, 10, npcc_routine55_ai_soldier)

/* alive.alert.listen */
NPC_LEAF_THINK(npcc_think11_ai_soldier, ai_soldier, 11, npcc_routine56_ai_soldier)

/* alive.idle.stand */
NPC_LEAF_THINK(npcc_think12_ai_soldier, ai_soldier, 12, npcc_routine57_ai_soldier)

static const npc_native_leaf npcc_native_leaves_ai_soldier[13] = {
    [0] = {npcc_think0_ai_soldier, NULL},
    [1] = {npcc_think1_ai_soldier, NULL},
    [2] = {npcc_think2_ai_soldier, npcc_restless2_ai_soldier},
    [3] = {npcc_think3_ai_soldier, npcc_restless3_ai_soldier},
    [4] = {npcc_think4_ai_soldier, npcc_restless4_ai_soldier},
    [5] = {npcc_think5_ai_soldier, npcc_restless5_ai_soldier},
    [6] = {npcc_think6_ai_soldier, npcc_restless6_ai_soldier},
    [7] = {npcc_think7_ai_soldier, npcc_restless7_ai_soldier},
    [8] = {npcc_think8_ai_soldier, npcc_restless8_ai_soldier},
    [9] = {npcc_think9_ai_soldier, npcc_restless9_ai_soldier},
    [10] = {npcc_think10_ai_soldier, NULL},
    [11] = {npcc_think11_ai_soldier, NULL},
    [12] = {npcc_think12_ai_soldier, NULL},
};

NPC_NATIVES_END
#endif

const npc_behavior ai_soldier = {
    .table_version = 2,
    .head = {.name = 6, .keys = {{0, 9}, 104}, .registers = {{54, 11}, 104}, .task_slots = 3, .text_references = 1,
     .parts = {{96, 104}, {200, 8}, {208, 72}, {280, 8}, {288, 0}, {288, 0}, {288, 0}, {288, 256}, {544, 104}, {648, 8}}},
    .text = (const char *)&npcc_text_ai_soldier,
    .lists = npcc_lists_ai_soldier,
    .constants = npcc_constants_ai_soldier,
    .references = npcc_references_ai_soldier,
    .spans = npcc_spans_ai_soldier,
    .fields = npcc_fields_ai_soldier,
    .records = npcc_records_ai_soldier,
    .signals = npcc_signals_ai_soldier,
    .senses = npcc_senses_ai_soldier,
    .callees = npcc_callees_ai_soldier,
    .tests = npcc_tests_ai_soldier,
    .nodes = npcc_nodes_ai_soldier,
    .triggers = npcc_triggers_ai_soldier,
    .candidates = npcc_candidates_ai_soldier,
    .timers = npcc_timers_ai_soldier,
    .latches = npcc_latches_ai_soldier,
    .uses = npcc_uses_ai_soldier,
    .steps = npcc_steps_ai_soldier,
    .states = npcc_states_ai_soldier,
    .leaves = npcc_leaves_ai_soldier,
    .layers = npcc_layers_ai_soldier,
    .routines = npcc_routines_ai_soldier,
    .code = npcc_code_ai_soldier,
    .text_count = 1961,
    .list_count = 99,
    .constant_count = 159,
    .reference_count = 1,
    .span_count = 30,
    .field_count = 65,
    .record_count = 3,
    .signal_count = 3,
    .sense_count = 2,
    .callee_count = 11,
    .test_count = 5,
    .node_count = 27,
    .trigger_count = 18,
    .candidate_count = 16,
    .timer_count = 2,
    .latch_count = 5,
    .use_count = 14,
    .step_count = 16,
    .state_count = 19,
    .leaf_count = 13,
    .layer_count = 1,
    .routine_count = 108,
    .code_count = 1225,
#if NPC_NATIVE
    .natives = npcc_natives_ai_soldier,
    .native_leaves = npcc_native_leaves_ai_soldier,
#endif
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_soldier,
        .states = npcc_debugstates_ai_soldier,
        .nodes = npcc_debugnodes_ai_soldier,
        .candidates = npcc_debugcandidates_ai_soldier,
        .docs = npcc_debugdocs_ai_soldier,
        .text_count = 1857,
        .state_count = 19,
        .node_count = 27,
        .candidate_count = 16,
        .doc_count = 15,
    },
#endif
};
