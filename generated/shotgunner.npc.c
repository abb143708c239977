/* The tables of shotgunner.npc. Written by npcc; edits here will be lost. */

#include "shotgunner.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif

/* ---- behavior shotgunner ---- */

static const char npcc_text_ai_shotgunner[] =
    /* 0 */ "\0"
    /* 1 */ "none\0"
    /* 6 */ "shotgunner\0"
    /* 17 */ "health\0"
    /* 24 */ "enemy\0"
    /* 30 */ "enemy_at\0"
    /* 39 */ "range\0"
    /* 45 */ "noise_at\0"
    /* 54 */ "grabbed_by\0"
    /* 65 */ "magazine\0"
    /* 74 */ "ammo\0"
    /* 79 */ "spot\0"
    /* 84 */ "dead\0"
    /* 89 */ "health <= 0\0"
    /* 101 */ "play\0"
    /* 106 */ "(animation: string[63])\0"
    /* 130 */ "animation\0"
    /* 140 */ "alive\0"
    /* 146 */ "health >= 1\0"
    /* 158 */ "anim_event\0"
    /* 169 */ "(name: string[63], option: string[63])\0"
    /* 208 */ "name\0"
    /* 213 */ "option\0"
    /* 220 */ "emit\0"
    /* 225 */ "(effect: string, at: string)\0"
    /* 254 */ "effect\0"
    /* 261 */ "at\0"
    /* 264 */ "sight\0"
    /* 270 */ "(position: vec3)\0"
    /* 287 */ "subject\0"
    /* 295 */ "confidence\0"
    /* 306 */ "position\0"
    /* 315 */ "is_enemy\0"
    /* 324 */ "(subject: entity): bool\0"
    /* 348 */ "answer\0"
    /* 355 */ "range_to\0"
    /* 364 */ "(position: vec3): float\0"
    /* 388 */ "sound\0"
    /* 394 */ "(position: vec3, kind: string[31])\0"
    /* 429 */ "kind\0"
    /* 434 */ "wounded\0"
    /* 442 */ "(amount: int, from: vec3?)\0"
    /* 469 */ "amount\0"
    /* 476 */ "from\0"
    /* 481 */ "interaction\0"
    /* 493 */ "(from: entity, name: string[63])\0"
    /* 526 */ "true\0"
    /* 531 */ "(it.name == \"grab\") && true\0"
    /* 559 */ "accept\0"
    /* 566 */ "(from: entity)\0"
    /* 581 */ "grabbed\0"
    /* 589 */ "alive.grabbed\0"
    /* 603 */ "3s\0"
    /* 606 */ "(it.name == \"release\") && (it.from == grabbed_by)\0"
    /* 656 */ "brace\0"
    /* 662 */ "alive.grabbed.brace\0"
    /* 682 */ "interact\0"
    /* 691 */ "(target: entity, name: string[63])\0"
    /* 726 */ "target\0"
    /* 733 */ "overpowered\0"
    /* 745 */ "alive.grabbed.overpowered\0"
    /* 771 */ "combat\0"
    /* 778 */ "alive.combat\0"
    /* 791 */ "enemy != none\0"
    /* 805 */ "track_enemy\0"
    /* 817 */ "()\0"
    /* 820 */ "say\0"
    /* 824 */ "(line: string)\0"
    /* 839 */ "line\0"
    /* 844 */ "0s\0"
    /* 847 */ "take_cover_to_reload\0"
    /* 868 */ "alive.combat.take_cover_to_reload\0"
    /* 902 */ "ammo <= 0\0"
    /* 912 */ "5s\0"
    /* 915 */ "claim\0"
    /* 921 */ "(activity: string[63], radius: float, tags: string[63], around: vec3?, out position: vec3) { object: entity; slot: int; local lease: bytes[8] }\0"
    /* 1065 */ "activity\0"
    /* 1074 */ "radius\0"
    /* 1081 */ "tags\0"
    /* 1086 */ "around\0"
    /* 1093 */ "object\0"
    /* 1100 */ "slot\0"
    /* 1105 */ "lease\0"
    /* 1111 */ "approach\0"
    /* 1120 */ "alive.combat.take_cover_to_reload.approach\0"
    /* 1163 */ "move_to\0"
    /* 1171 */ "(goal: vec3, speed: float, within: float)\0"
    /* 1213 */ "goal\0"
    /* 1218 */ "speed\0"
    /* 1224 */ "within\0"
    /* 1231 */ "reload\0"
    /* 1238 */ "alive.combat.take_cover_to_reload.reload\0"
    /* 1279 */ "reload_in_the_open\0"
    /* 1298 */ "alive.combat.reload_in_the_open\0"
    /* 1330 */ "remembers(sight, enemy)\0"
    /* 1354 */ "(ammo < magazine) && !(((enemy != none) && remembers(sight, enemy)) && (range < 8))\0"
    /* 1438 */ "top_up\0"
    /* 1445 */ "alive.combat.top_up\0"
    /* 1465 */ "((enemy != none) && remembers(sight, enemy)) && (range < 8)\0"
    /* 1525 */ "attack\0"
    /* 1532 */ "alive.combat.attack\0"
    /* 1552 */ "(((enemy != none) && remembers(sight, enemy)) && (range < 8)) && !(ammo <= 0)\0"
    /* 1630 */ "!((enemy != none) && remembers(sight, enemy))\0"
    /* 1676 */ "shoot\0"
    /* 1682 */ "(target: entity)\0"
    /* 1699 */ "chase\0"
    /* 1705 */ "alive.combat.chase\0"
    /* 1724 */ "((enemy != none) && remembers(sight, enemy)) && !(range < 8)\0"
    /* 1785 */ "move_for_line_of_sight\0"
    /* 1808 */ "alive.combat.move_for_line_of_sight\0"
    /* 1844 */ "4s\0"
    /* 1847 */ "(enemy != none) && remembers(sight, enemy)\0"
    /* 1890 */ "find_vantage\0"
    /* 1903 */ "(target: vec3, out spot: vec3)\0"
    /* 1934 */ "stand_off\0"
    /* 1944 */ "alive.combat.stand_off\0"
    /* 1967 */ "give_up\0"
    /* 1975 */ "alive.combat.give_up\0"
    /* 1996 */ "alert\0"
    /* 2002 */ "alive.alert\0"
    /* 2014 */ "active(alive.combat)\0"
    /* 2035 */ "(noise_at != none) && !active(alive.combat)\0"
    /* 2079 */ "investigate\0"
    /* 2091 */ "alive.alert.investigate\0"
    /* 2115 */ "listen\0"
    /* 2122 */ "alive.alert.listen\0"
    /* 2141 */ "idle\0"
    /* 2146 */ "alive.idle\0"
    /* 2157 */ "stand\0"
    /* 2163 */ "alive.idle.stand";

static const uint32_t npcc_lists_ai_shotgunner[] = {
    /* 0 */ 1, 2, 0, 1, 1, 3, 4, 0, 2, 3,
    /* 10 */ 4, 1, 0, 2, 3, 5, 1, 9, 10, 12,
    /* 20 */ 13, 8, 0, 2, 6, 7, 8, 3, 4, 0,
    /* 30 */ 2, 6, 7, 9, 3, 4, 13, 12, 15, 9,
    /* 40 */ 16, 17, 0, 2, 6, 10, 3, 9, 16, 17,
    /* 50 */ 0, 2, 6, 11, 3, 9, 16, 17, 12, 20,
    /* 60 */ 9, 16, 0, 2, 6, 12, 3, 9, 16, 17,
    /* 70 */ 22, 0, 2, 6, 13, 3, 9, 16, 23, 9,
    /* 80 */ 16, 0, 2, 6, 14, 3, 8, 25, 9, 16,
    /* 90 */ 0, 2, 6, 15, 3, 0, 2, 6, 16, 3,
    /* 100 */ 27, 28, 29, 0, 2, 17, 18, 0, 2, 17,
    /* 110 */ 19, 0, 2, 20, 21,
};

static const uint32_t npcc_constants_ai_shotgunner[] = {
    /* 0 */ 100, 0, 4, 0, 0xb2d05e00, 0, 0, 0, 0x2a05f200, 1,
    /* 10 */ 0x41a00000, 0x3fc00000, 0x3e800000, 0xee6b2800, 0, 0x41000000, 0x62617267, 0, 0x656c6572, 6648673,
    /* 20 */ 0x706d7570, 0, 0x6e657073, 0x68735f74, 7105637, 0x7a7a756d, 0x665f656c, 0x6873616c, 0, 0x746f6f66,
    /* 30 */ 0x70657473, 0, 0x746e6f43, 0x21746361, 0, 0x6f6c6552, 0x6e696461, 8551, 0x3b9aca00, 0,
    /* 40 */ 1, 0x1dcd6500, 0, 0x77359400, 0, 0xdcd65000, 1, 6646116, 0, 0,
    /* 50 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 60 */ 0, 0, 0, 0x75727473, 0x656c6767, 0, 0, 0, 0, 0,
    /* 70 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x766f6873,
    /* 80 */ 101, 0x65766f63, 114, 0, 0, 0, 0, 0, 0, 0,
    /* 90 */ 0, 0, 0, 0, 0, 0, 0, 0x41a00000, 0, 0,
    /* 100 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 110 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x40800000,
    /* 120 */ 0x6f6c6572, 25697, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 130 */ 0, 0, 0, 0, 0, 0, 0x64616f6c, 0x6568735f, 27756, 0,
    /* 140 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 150 */ 0, 0, 0x706d7570, 0, 0, 0, 0, 0, 0, 0,
    /* 160 */ 0, 0, 0, 0, 0, 0, 0, 0, 0x40000000, 0x6b6f6f6c,
    /* 170 */ 0x6f72615f, 6581877, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 180 */ 0, 0, 0, 0, 0, 0x67646966, 29797, 0, 0, 0,
    /* 190 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 200 */ 0,
};

static const uint32_t npcc_references_ai_shotgunner[] = {
    /* 0 */ 0,
};

static const npc_range npcc_spans_ai_shotgunner[] = {
    /* 0 */ {.count = 2},
    /* 1 */ {.count = 5},
    /* 2 */ {.count = 4},
    /* 3 */ {.first = 5, .count = 3},
    /* 4 */ {.first = 4, .count = 1},
    /* 5 */ {.count = 4},
    /* 6 */ {.first = 8, .count = 2},
    /* 7 */ {.first = 4, .count = 1},
    /* 8 */ {.count = 4},
    /* 9 */ {.first = 10, .count = 1},
    /* 10 */ {.first = 8, .count = 2},
    /* 11 */ {.first = 4, .count = 1},
    /* 12 */ {.count = 4},
    /* 13 */ {.first = 11, .count = 1},
    /* 14 */ {.first = 4, .count = 1},
    /* 15 */ {.count = 4},
    /* 16 */ {.first = 12, .count = 1},
    /* 17 */ {.first = 4, .count = 1},
    /* 18 */ {.count = 4},
    /* 19 */ {.first = 13, .count = 1},
    /* 20 */ {.first = 4, .count = 1},
    /* 21 */ {.count = 4},
    /* 22 */ {.first = 14, .count = 1},
    /* 23 */ {.first = 4, .count = 1},
    /* 24 */ {.count = 4},
    /* 25 */ {.first = 15, .count = 1},
    /* 26 */ {.first = 4, .count = 1},
    /* 27 */ {.count = 4},
    /* 28 */ {.first = 16, .count = 1},
    /* 29 */ {.first = 4, .count = 1},
    /* 30 */ {.count = 4},
    /* 31 */ {.first = 17, .count = 1},
    /* 32 */ {.first = 4, .count = 1},
    /* 33 */ {.count = 4},
    /* 34 */ {.first = 18, .count = 1},
    /* 35 */ {.first = 4, .count = 1},
};

static const npc_field_row npcc_fields_ai_shotgunner[] = {
    /* 0: health */
    {.name = 17, .type = NPC_TYPE_INT, .size = 4, .initial = 0x2, .tests = 0x1},
    /* 1: enemy */
    {.name = 24, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 8, .tests = 0x2},
    /* 2: enemy_at */
    {.name = 30, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 24},
    /* 3: range */
    {.name = 39, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 40, .initial = 0x402, .tests = 0x8},
    /* 4: noise_at */
    {.name = 45, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 44, .tests = 0x10},
    /* 5: grabbed_by */
    {.name = 54, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 64},
    /* 6: magazine */
    {.name = 65, .type = NPC_TYPE_INT, .size = 4, .offset = 80, .initial = 0x802},
    /* 7: ammo */
    {.name = 74, .type = NPC_TYPE_INT, .size = 4, .offset = 84, .initial = 0x802, .tests = 0x4},
    /* 8: spot */
    {.name = 79, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 88},
    /* 9 */ {.type = NPC_TYPE_INT, .size = 4},
    /* 10: animation */
    {.name = 130, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 11: name */
    {.name = 208, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 12: option */
    {.name = 213, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 64, .initial = 0xc02},
    /* 13: effect */
    {.name = 254, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 14: at */
    {.name = 261, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 15: subject */
    {.name = 287, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 16: confidence */
    {.name = 295, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 17: position */
    {.name = 306, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 18: subject */
    {.name = 287, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 19: answer */
    {.name = 348, .type = NPC_TYPE_BOOL, .size = 1},
    /* 20: position */
    {.name = 306, .type = NPC_TYPE_VEC3, .size = 12},
    /* 21: answer */
    {.name = 348, .type = NPC_TYPE_FLOAT, .size = 4},
    /* 22: subject */
    {.name = 287, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 23: confidence */
    {.name = 295, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 24: position */
    {.name = 306, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 25: kind */
    {.name = 429, .type = NPC_TYPE_STRING, .extent = 31, .size = 32, .offset = 24},
    /* 26: amount */
    {.name = 469, .type = NPC_TYPE_INT, .size = 4},
    /* 27: from */
    {.name = 476, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 4, .initial = 0x1},
    /* 28: from */
    {.name = 476, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 29: name */
    {.name = 208, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 8},
    /* 30: from */
    {.name = 476, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 31 */ {.type = NPC_TYPE_DURATION, .size = 8},
    /* 32: target */
    {.name = 726, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 33: name */
    {.name = 208, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 8},
    /* 34 */ {.type = NPC_TYPE_ENTITY, .size = 8},
    /* 35: line */
    {.name = 839, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 36: activity */
    {.name = 1065, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 37: radius */
    {.name = 1074, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 64, .initial = 0x2802},
    /* 38: tags */
    {.name = 1081, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 68, .initial = 0xc02},
    /* 39: around */
    {.name = 1086, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 132, .initial = 0x1},
    /* 40: object */
    {.name = 1093, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 41: slot */
    {.name = 1100, .type = NPC_TYPE_INT, .size = 4, .offset = 8},
    /* 42: lease */
    {.name = 1105, .type = NPC_TYPE_BYTES, .flags = NPC_FIELD_LOCAL, .extent = 8, .size = 8, .offset = 16},
    /* 43: position */
    {.name = 306, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT, .size = 12, .offset = 24},
    /* 44: goal */
    {.name = 1213, .type = NPC_TYPE_VEC3, .size = 12},
    /* 45: speed */
    {.name = 1218, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 12, .initial = 0x2c02},
    /* 46: within */
    {.name = 1224, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 16, .initial = 0x3002},
    /* 47 */ {.type = NPC_TYPE_BOOL, .size = 1},
    /* 48 */ {.type = NPC_TYPE_FLOAT, .size = 4},
    /* 49: target */
    {.name = 726, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 50: target */
    {.name = 726, .type = NPC_TYPE_VEC3, .size = 12},
    /* 51: spot */
    {.name = 79, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT, .size = 12},
    /* 52 */ {.type = NPC_TYPE_VEC3, .size = 12},
    /* 53 */ {.type = NPC_TYPE_RECORD, .size = 72},
    /* 54 */ {.type = NPC_TYPE_RECORD, .extent = 1, .size = 24},
    /* 55 */ {.type = NPC_TYPE_RECORD, .extent = 2, .size = 8},
    /* 56 */ {.type = NPC_TYPE_RECORD, .extent = 3, .size = 16},
    /* 57 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8},
    /* 58 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 8},
    /* 59 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 16},
    /* 60 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 20},
    /* 61 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_LOCAL, .size = 12, .offset = 24},
    /* 62 */ {.type = NPC_TYPE_BOOL, .flags = NPC_FIELD_LOCAL, .size = 1, .offset = 36},
    /* 63 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 40},
    /* 64 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 48},
    /* 65 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .size = 72, .offset = 56},
    /* 66 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 1, .size = 24, .offset = 128},
    /* 67 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 2, .size = 8, .offset = 152},
    /* 68 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 3, .size = 16, .offset = 160},
};

static const npc_record_row npcc_records_ai_shotgunner[] = {
    /* 0 */ {.layout = {{32, 2}, 72}},
    /* 1 */ {.layout = {{44, 3}, 24}},
    /* 2 */ {.layout = {{49, 1}, 8}},
    /* 3 */ {.layout = {{50, 1}, 16}},
};

static const npc_signal_row npcc_signals_ai_shotgunner[] = {
    /* 0: anim_event */
    {.name = 158, .signature = 169, .payload = {{11, 2}, 128}},
    /* 1: wounded */
    {.name = 434, .signature = 442, .payload = {{26, 2}, 24}},
    /* 2: interaction */
    {.name = 481, .signature = 493, .payload = {{28, 2}, 72}},
};

static const npc_signal_row npcc_senses_ai_shotgunner[] = {
    /* 0: sight */
    {.name = 264, .signature = 270, .payload = {{15, 3}, 24}},
    /* 1: sound */
    {.name = 388, .signature = 394, .payload = {{22, 4}, 56}},
};

static const npc_callee_row npcc_callees_ai_shotgunner[] = {
    /* 0: play */
    {.kind = NPC_TASK, .name = 101, .signature = 106, .args = {{10, 1}, 64}},
    /* 1: emit */
    {.kind = NPC_ACTION, .name = 220, .signature = 225, .args = {{13, 2}, 0}},
    /* 2: is_enemy */
    {.kind = NPC_QUERY, .name = 315, .signature = 324, .args = {{18, 1}, 0}, .state = {{19, 1}, 0}},
    /* 3: range_to */
    {.kind = NPC_QUERY, .name = 355, .signature = 364, .args = {{20, 1}, 0}, .state = {{21, 1}, 0}},
    /* 4: accept */
    {.kind = NPC_ACTION, .name = 559, .signature = 566, .args = {{30, 1}, 0}},
    /* 5: interact */
    {.kind = NPC_TASK, .name = 682, .signature = 691, .args = {{32, 2}, 72}},
    /* 6: track_enemy */
    {.kind = NPC_TASK, .name = 805, .signature = 817},
    /* 7: say */
    {.kind = NPC_ACTION, .name = 820, .signature = 824, .args = {{35, 1}, 0}},
    /* 8: claim */
    {.kind = NPC_TASK, .name = 915, .signature = 921, .args = {{36, 4}, 152}, .state = {{40, 4}, 40}},
    /* 9: move_to */
    {.kind = NPC_TASK, .name = 1163, .signature = 1171, .args = {{44, 3}, 24}},
    /* 10: shoot */
    {.kind = NPC_TASK, .name = 1676, .signature = 1682, .args = {{49, 1}, 8}},
    /* 11: find_vantage */
    {.kind = NPC_TASK, .name = 1890, .signature = 1903, .args = {{50, 1}, 16}, .state = {{51, 1}, 16}},
};

static const npc_test_row npcc_tests_ai_shotgunner[] = {
    /* 0 */ {.low = 0x80000000, .width = 0x80000000},
    /* 1 */ {0},
    /* 2 */ {.low = 0x80000000, .width = 0x80000000},
    /* 3 */ {.low = 0x41000000, .width = 0x3effffff},
    /* 4 */ {0},
};

static const npc_node_row npcc_nodes_ai_shotgunner[] = {
    /* 0: none */
    {.text = 1, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 1: health */
    {.text = 17, .field = 9, .routine = 102},
    /* 2: health <= 0 */
    {.text = 89, .field = NPC_NO_INDEX, .routine = 103, .parts = {0, 1}},
    /* 3: health >= 1 */
    {.text = 146, .field = NPC_NO_INDEX, .routine = 104, .parts = {4, 1}},
    /* 4: true */
    {.text = 526, .field = NPC_NO_INDEX},
    /* 5: (it.name == "grab") && true */
    {.text = 531, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX, .parts = {6, 1}},
    /* 6: 3s */
    {.text = 603, .field = 31, .constant = 0x1002},
    /* 7: (it.name == "release") && (it.from == grabbed_by) */
    {.text = 606, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 8: 3s */
    {.text = 603, .field = 31, .constant = 0x1002},
    /* 9: enemy */
    {.text = 24, .field = 34, .routine = 105},
    /* 10: enemy != none */
    {.text = 791, .field = NPC_NO_INDEX, .routine = 106, .parts = {17, 1}},
    /* 11: 0s */
    {.text = 844, .field = 31, .constant = 0x1802},
    /* 12: ammo */
    {.text = 74, .field = 9, .routine = 107},
    /* 13: ammo <= 0 */
    {.text = 902, .field = NPC_NO_INDEX, .routine = 108, .parts = {19, 1}},
    /* 14: 5s */
    {.text = 912, .field = 31, .constant = 0x2002},
    /* 15: magazine */
    {.text = 65, .field = 9, .routine = 109},
    /* 16: remembers(sight, enemy) */
    {.text = 1330, .field = 47, .routine = 110},
    /* 17: range */
    {.text = 39, .field = 48, .routine = 111},
    /* 18: (ammo < magazine) && !(((enemy != none) && remembers(sight, enemy)) && (range < 8)) */
    {.text = 1354, .field = NPC_NO_INDEX, .routine = 112, .parts = {37, 5}},
    /* 19: ((enemy != none) && remembers(sight, enemy)) && (range < 8) */
    {.text = 1465, .field = NPC_NO_INDEX, .routine = 113, .parts = {47, 3}},
    /* 20: (((enemy != none) && remembers(sight, enemy)) && (range < 8)) && !(ammo <= 0) */
    {.text = 1552, .field = NPC_NO_INDEX, .routine = 114, .parts = {55, 4}},
    /* 21: !((enemy != none) && remembers(sight, enemy)) */
    {.text = 1630, .field = NPC_NO_INDEX, .routine = 115, .parts = {60, 2}},
    /* 22: ((enemy != none) && remembers(sight, enemy)) && !(range < 8) */
    {.text = 1724, .field = NPC_NO_INDEX, .routine = 116, .parts = {67, 3}},
    /* 23: !((enemy != none) && remembers(sight, enemy)) */
    {.text = 1630, .field = NPC_NO_INDEX, .routine = 115, .parts = {76, 2}},
    /* 24: 4s */
    {.text = 1844, .field = 31, .constant = 0x3402},
    /* 25: (enemy != none) && remembers(sight, enemy) */
    {.text = 1847, .field = NPC_NO_INDEX, .routine = 117, .parts = {79, 2}},
    /* 26: !((enemy != none) && remembers(sight, enemy)) */
    {.text = 1630, .field = NPC_NO_INDEX, .routine = 115, .parts = {88, 2}},
    /* 27: noise_at */
    {.text = 45, .field = 52, .routine = 118},
    /* 28: active(alive.combat) */
    {.text = 2014, .field = 47, .routine = 119},
    /* 29: (noise_at != none) && !active(alive.combat) */
    {.text = 2035, .field = NPC_NO_INDEX, .routine = 120, .parts = {100, 2}},
};

static const npc_trigger_row npcc_triggers_ai_shotgunner[] = {
    /* 0 */ {.event = NPC_ON_SIGNAL},
    /* 1 */ {.event = NPC_ON_SIGNAL},
    /* 2 */ {.event = NPC_ON_PERCEPTION},
    /* 3 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 4 */ {.event = NPC_ON_SIGNAL, .index = 1},
    /* 5 */ {.event = NPC_ON_SIGNAL},
    /* 6 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 5},
    /* 7 */ {.event = NPC_ON_DONE},
    /* 8 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 7},
    /* 9 */ {.event = NPC_ON_AFTER},
    /* 10 */ {.event = NPC_ON_FAILED},
    /* 11 */ {.event = NPC_ON_DONE},
    /* 12 */ {.event = NPC_ON_DONE},
    /* 13 */ {.event = NPC_ON_DONE, .condition = 18},
    /* 14 */ {.event = NPC_ON_BECAME},
    /* 15 */ {.event = NPC_ON_BECAME, .index = 1},
    /* 16 */ {.event = NPC_ON_BECAME, .index = 2},
    /* 17 */ {.event = NPC_ON_BECAME, .index = 3},
    /* 18 */ {.event = NPC_ON_BECAME, .index = 4},
    /* 19 */ {.event = NPC_ON_BECAME, .index = 5},
    /* 20 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 21 */ {.event = NPC_ON_SIGNAL, .index = 1},
};

static const npc_candidate_row npcc_candidates_ai_shotgunner[] = {
    /* 0: in (the root): select first reactive priority 100 */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .priority = 100, .aim = NPC_AIM_CHOOSE,
     .wins = 24, .line = 0x01000021},
    /* 1: in (the root): select first reactive priority 100 */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .priority = 100, .aim = NPC_AIM_CHOOSE,
     .wins = 25, .line = 0x01000021},
    /* 2: in alive: on interaction if it.name == "grab" && can_be_grabbed -> grabbed priority 10 */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 2, .priority = 10, .triggers = {6, 1},
     .trigger_mask = 0x4, .target = 3, .wins = 26, .block = 27, .line = 0x01000036},
    /* 3: in alive: select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 28, .line = 0x0100003b},
    /* 4: in alive: select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 29, .line = 0x0100003b},
    /* 5: in alive.grabbed: on done -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 3, .triggers = {7, 1}, .aim = NPC_AIM_DONE, .target = 3, .wins = 30,
     .line = 0x02000016},
    /* 6: in alive.grabbed: on interaction if it.name == "release" && it.from == grabbed_by -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 3, .triggers = {8, 1},
     .trigger_mask = 0x4, .aim = NPC_AIM_DONE, .target = 3, .wins = 31, .block = 32, .line = 0x01000041},
    /* 7: in alive.grabbed: after 3s -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 3, .triggers = {9, 1},
     .aim = NPC_AIM_DONE, .target = 3, .wins = 33, .line = 0x01000042},
    /* 8: in alive.combat.take_cover_to_reload: on failed -> failed */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 7, .triggers = {10, 1}, .aim = NPC_AIM_FAILED, .target = 7,
     .wins = 34, .line = 0x03000012},
    /* 9: in alive.combat.take_cover_to_reload: on done -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 7, .triggers = {11, 1}, .aim = NPC_AIM_DONE, .target = 7, .wins = 35,
     .line = 0x03000013},
    /* 10: in alive.combat.take_cover_to_reload.approach: on done -> then */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 8, .triggers = {12, 1}, .target = 9, .wins = 36, .line = 0x03000017},
    /* 11: in alive.combat.reload_in_the_open: on done if ammo < magazine && !can_shoot -> top_up */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 10, .triggers = {13, 1}, .target = 11, .wins = 37, .line = 0x02000020},
    /* 12: in alive.combat.top_up: interrupt can_shoot */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 11, .triggers = {14, 1},
     .aim = NPC_AIM_CHOOSE, .target = 6, .wins = 38, .line = 0x02000027},
    /* 13: in alive.combat.attack: interrupt !sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 12, .triggers = {15, 1},
     .aim = NPC_AIM_CHOOSE, .target = 6, .wins = 39, .line = 0x0400002f},
    /* 14: in alive.combat.chase: interrupt can_shoot */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 13, .triggers = {16, 1},
     .aim = NPC_AIM_CHOOSE, .target = 6, .wins = 40, .line = 0x04000035},
    /* 15: in alive.combat.move_for_line_of_sight: interrupt sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 14, .triggers = {17, 1},
     .aim = NPC_AIM_CHOOSE, .target = 6, .wins = 41, .line = 0x0400003c},
    /* 16: in alive.combat.stand_off: interrupt !sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 15, .triggers = {18, 1},
     .aim = NPC_AIM_CHOOSE, .target = 6, .wins = 42, .line = 0x01000053},
    /* 17: in alive.combat.give_up: interrupt sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 16, .triggers = {19, 1},
     .aim = NPC_AIM_CHOOSE, .target = 6, .wins = 43, .line = 0x01000057},
    /* 18: in alive.alert.investigate: interrupt perception.sound, wounded */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 18, .triggers = {20, 2},
     .trigger_mask = 0x202, .aim = NPC_AIM_CHOOSE, .target = 17, .wins = 44, .line = 0x01000060},
};

static const npc_timer_row npcc_timers_ai_shotgunner[] = {
    /* 0 */ {.at = 200, .duration = 8, .fingerprint = 0x267a563},
    /* 1 */ {.every = 1, .at = 200, .duration = 11, .fingerprint = 0x8fc1a151},
};

static const npc_latch_row npcc_latches_ai_shotgunner[] = {
    /* 0 */ {.at = 280, .condition = 19, .fingerprint = 0xb0239504},
    /* 1 */ {.at = 280, .condition = 21, .fingerprint = 0xbd695a12},
    /* 2 */ {.at = 280, .condition = 19, .fingerprint = 0xb0239504},
    /* 3 */ {.at = 280, .condition = 25, .fingerprint = 0xa17b8774},
    /* 4 */ {.at = 280, .condition = 26, .fingerprint = 0xbd695a12},
    /* 5 */ {.at = 280, .condition = 25, .fingerprint = 0xa17b8774},
};

static const npc_use_row npcc_uses_ai_shotgunner[] = {
    /* 0: play */
    {.state = 1, .flags = NPC_USE_STEP, .label = 101, .at = 288, .constant = 0xbc02, .fingerprint = 0x3928d7b7,
     .line = 0x01000025},
    /* 1: play */
    {.state = 3, .label = 101, .at = 288, .constant = 0xfc02, .fingerprint = 0x1f575cee, .line = 0x01000040},
    /* 2: interact */
    {.callee = 5, .state = 4, .flags = NPC_USE_STEP, .label = 682, .slot = 1, .at = 352, .arguments = 94,
     .fingerprint = 0xed85c6a6, .line = 0x02000012},
    /* 3: track_enemy */
    {.callee = 6, .state = 6, .label = 805, .at = 288, .fingerprint = 0x31ef3d82, .line = 0x0100004d},
    /* 4: claim */
    {.callee = 8, .state = 7, .label = 915, .slot = 1, .at = 288, .constant = 0x14402, .outputs = 21,
     .fingerprint = 0x19b448f7, .line = 0x03000011},
    /* 5: move_to */
    {.callee = 9, .state = 8, .flags = NPC_USE_STEP, .label = 1163, .slot = 2, .at = 480, .arguments = 95,
     .fingerprint = 0xf98a5cc4, .line = 0x03000016},
    /* 6: play */
    {.state = 9, .flags = NPC_USE_STEP, .label = 101, .slot = 2, .at = 480, .constant = 0x1e002,
     .fingerprint = 0x18cae3df, .line = 0x04000022},
    /* 7: play */
    {.state = 10, .flags = NPC_USE_STEP, .label = 101, .slot = 1, .at = 288, .constant = 0x22002,
     .fingerprint = 0xa9131779, .line = 0x0200001f},
    /* 8: play */
    {.state = 11, .flags = NPC_USE_STEP, .label = 101, .slot = 1, .at = 288, .constant = 0x22002,
     .fingerprint = 0xa9131779, .line = 0x02000026},
    /* 9: shoot */
    {.callee = 10, .state = 12, .flags = NPC_USE_STEP, .label = 1676, .slot = 1, .at = 288, .arguments = 96,
     .fingerprint = 0x5018f4f4, .line = 0x0200001a},
    /* 10: play */
    {.state = 12, .flags = NPC_USE_STEP, .label = 101, .slot = 1, .at = 288, .constant = 0x26002,
     .fingerprint = 0xed2c1db5, .line = 0x0200001a},
    /* 11: move_to */
    {.callee = 9, .state = 13, .flags = NPC_USE_STEP, .label = 1163, .slot = 1, .at = 288, .arguments = 97,
     .live = 0x1, .live_routine = 98, .fingerprint = 0x44163166, .line = 0x04000034},
    /* 12: find_vantage */
    {.callee = 11, .state = 14, .flags = NPC_USE_STEP, .label = 1890, .slot = 1, .at = 288, .arguments = 99,
     .outputs = 86, .fingerprint = 0xd7d97c7a, .line = 0x0400003b},
    /* 13: move_to */
    {.callee = 9, .state = 14, .flags = NPC_USE_STEP, .label = 1163, .slot = 1, .at = 288, .arguments = 100,
     .fingerprint = 0xf98a5cc4, .line = 0x0400003b},
    /* 14: move_to */
    {.callee = 9, .state = 18, .flags = NPC_USE_STEP, .label = 1163, .at = 288, .arguments = 101,
     .fingerprint = 0x7b0626e9, .line = 0x0100005f},
    /* 15: play */
    {.state = 18, .flags = NPC_USE_STEP, .label = 101, .at = 288, .constant = 0x2a402, .fingerprint = 0xd302d4d3,
     .line = 0x0100005f},
    /* 16: play */
    {.state = 21, .flags = NPC_USE_STEP, .label = 101, .at = 288, .constant = 0x2e402, .fingerprint = 0x8a5e518,
     .line = 0x01000069},
};

static const npc_step_row npcc_steps_ai_shotgunner[] = {
    /* 0 */ {.kind = NPC_AT_TASK, .next = 1, .line = 0x01000025},
    /* 1 */ {.kind = NPC_AT_FOREVER, .line = 0x01000025},
    /* 2 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x02000012},
    /* 3 */ {.kind = NPC_AT_TASK, .index = 2, .next = 2, .line = 0x02000012},
    /* 4 */ {.kind = NPC_AT_TASK, .index = 5, .next = 1, .line = 0x03000016},
    /* 5 */ {.kind = NPC_AT_TASK, .index = 6, .next = 1, .line = 0x04000022},
    /* 6 */ {.kind = NPC_AT_TASK, .index = 7, .next = 1, .line = 0x0200001f},
    /* 7 */ {.kind = NPC_AT_LAP, .check = 1, .line = 0x02000026},
    /* 8 */ {.kind = NPC_AT_TASK, .index = 8, .next = 2, .line = 0x02000026},
    /* 9 */ {.kind = NPC_AT_TASK, .index = 9, .next = 1, .line = 0x0200001a},
    /* 10 */ {.kind = NPC_AT_TASK, .index = 10, .next = 2, .line = 0x0200001a},
    /* 11 */ {.kind = NPC_AT_TASK, .index = 11, .next = 1, .line = 0x04000034},
    /* 12 */ {.kind = NPC_AT_TASK, .index = 12, .next = 1, .line = 0x0400003b},
    /* 13 */ {.kind = NPC_AT_TASK, .index = 13, .next = 2, .line = 0x0400003b},
    /* 14 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000052},
    /* 15 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000056},
    /* 16 */ {.kind = NPC_AT_TASK, .index = 14, .next = 1, .line = 0x0100005f},
    /* 17 */ {.kind = NPC_AT_TASK, .index = 15, .next = 2, .line = 0x0100005f},
    /* 18 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000063},
    /* 19 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000069},
    /* 20 */ {.kind = NPC_AT_TASK, .index = 16, .next = 2, .line = 0x01000069},
};

static const npc_state_row npcc_states_ai_shotgunner[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 22, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .choose = 17, .again = 17,
     .id = 0x11c9dc5, .name = 6},
    /* 1: dead */
    {.end = 2, .depth = 1, .whens = {1, 1}, .rest_at = 544, .open = 1, .id = 0x35df2b27, .name = 84, .path = 84},
    /* 2: alive */
    {.end = 22, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .whens = {5, 1}, .open = 2,
     .choose = 16, .again = 18, .id = 0x5b55aa06, .name = 140, .path = 140},
    /* 3: alive.grabbed */
    {.parent = 2, .end = 6, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_MANUAL | NPC_STATE_HOLD, .hold = 20,
     .retry = 6, .rest_at = 552, .runs = {1, 1}, .timers = {0, 1}, .open = 3, .choose = 15, .again = 19, .leave = 68,
     .enter = 67, .id = 0x7f410571, .name = 581, .path = 589},
    /* 4: alive.grabbed.brace */
    {.parent = 3, .end = 5, .depth = 3, .leaf = 1, .retry = 6, .rest_at = 560, .first_slot = 1, .open = 3,
     .leave = 68, .enter = 67, .id = 0x2e7a5ff0, .name = 656, .path = 662},
    /* 5: alive.grabbed.overpowered */
    {.parent = 3, .end = 6, .depth = 3, .leaf = 2, .retry = 6, .first_slot = 1, .open = 3, .leave = 68, .enter = 67,
     .id = 0x3e0d8af9, .name = 733, .path = 745},
    /* 6: alive.combat */
    {.parent = 2, .end = 17, .depth = 2, .leaf = NPC_NO_INDEX, .whens = {18, 1}, .rest_at = 568, .runs = {3, 1},
     .timers = {1, 1}, .open = 4, .choose = 14, .again = 20, .leave = 70, .enter = 69, .id = 0x1a744ea8, .name = 771,
     .path = 778},
    /* 7: alive.combat.take_cover_to_reload */
    {.parent = 6, .end = 10, .depth = 3, .leaf = NPC_NO_INDEX, .whens = {20, 1}, .retry = 14, .rest_at = 576,
     .runs = {4, 1}, .first_slot = 1, .open = 5, .choose = 13, .again = 21, .leave = 70, .enter = 72, .id = 0x2d272f05,
     .name = 847, .path = 868},
    /* 8: alive.combat.take_cover_to_reload.approach */
    {.parent = 7, .end = 9, .depth = 4, .leaf = 3, .retry = 14, .rest_at = 584, .first_slot = 2, .open = 5,
     .leave = 70, .enter = 72, .id = 0x13f402fd, .name = 1111, .path = 1120},
    /* 9: alive.combat.take_cover_to_reload.reload */
    {.parent = 7, .end = 10, .depth = 4, .leaf = 4, .flags = NPC_STATE_MANUAL, .retry = 14, .rest_at = 592,
     .first_slot = 2, .open = 5, .leave = 70, .enter = 72, .id = 0x5b59398, .name = 1231, .path = 1238},
    /* 10: alive.combat.reload_in_the_open */
    {.parent = 6, .end = 11, .depth = 3, .leaf = 5, .whens = {36, 1}, .rest_at = 600, .first_slot = 1, .open = 5,
     .leave = 70, .enter = 69, .id = 0x54ae59c4, .name = 1279, .path = 1298},
    /* 11: alive.combat.top_up */
    {.parent = 6, .end = 12, .depth = 3, .leaf = 6, .flags = NPC_STATE_MANUAL, .rest_at = 608, .first_slot = 1,
     .latches = {0, 1}, .open = 4, .leave = 70, .enter = 73, .id = 0x36632213, .name = 1438, .path = 1445},
    /* 12: alive.combat.attack */
    {.parent = 6, .end = 13, .depth = 3, .leaf = 7, .whens = {59, 1}, .rest_at = 616, .first_slot = 1,
     .latches = {1, 1}, .open = 6, .leave = 70, .enter = 74, .id = 0x2970f83e, .name = 1525, .path = 1532},
    /* 13: alive.combat.chase */
    {.parent = 6, .end = 14, .depth = 3, .leaf = 8, .whens = {70, 1}, .rest_at = 624, .first_slot = 1,
     .latches = {2, 1}, .open = 7, .leave = 70, .enter = 75, .id = 0x35bb5e54, .name = 1699, .path = 1705},
    /* 14: alive.combat.move_for_line_of_sight */
    {.parent = 6, .end = 15, .depth = 3, .leaf = 9, .whens = {78, 1}, .cooldown = 24, .cooldown_at = 632,
     .rest_at = 640, .first_slot = 1, .latches = {3, 1}, .open = 8, .leave = 77, .enter = 76, .id = 0x583bd28c,
     .name = 1785, .path = 1808},
    /* 15: alive.combat.stand_off */
    {.parent = 6, .end = 16, .depth = 3, .leaf = 10, .whens = {87, 1}, .first_slot = 1, .latches = {4, 1}, .open = 9,
     .leave = 70, .enter = 78, .id = 0x3d2d45b8, .name = 1934, .path = 1944},
    /* 16: alive.combat.give_up */
    {.parent = 6, .end = 17, .depth = 3, .leaf = 11, .first_slot = 1, .latches = {5, 1}, .open = 4, .leave = 70,
     .enter = 79, .id = 0x2e1cc961, .name = 1967, .path = 1975},
    /* 17: alive.alert */
    {.parent = 2, .end = 20, .depth = 2, .leaf = NPC_NO_INDEX, .whens = {102, 1}, .open = 10, .choose = 12,
     .again = 22, .id = 0x520afff6, .name = 1996, .path = 2002},
    /* 18: alive.alert.investigate */
    {.parent = 17, .end = 19, .depth = 3, .leaf = 12, .rest_at = 648, .open = 10, .id = 0x1c5b8e23, .name = 2079,
     .path = 2091},
    /* 19: alive.alert.listen */
    {.parent = 17, .end = 20, .depth = 3, .leaf = 13, .open = 10, .id = 0x272d8c53, .name = 2115, .path = 2122},
    /* 20: alive.idle */
    {.parent = 2, .end = 22, .depth = 2, .leaf = NPC_NO_INDEX, .open = 2, .choose = 11, .again = 23, .id = 0x1b9cf1ca,
     .name = 2141, .path = 2146},
    /* 21: alive.idle.stand */
    {.parent = 20, .end = 22, .depth = 3, .leaf = 14, .rest_at = 656, .open = 2, .id = 0x3414e52c, .name = 2157,
     .path = 2163},
};

static const npc_leaf_row npcc_leaves_ai_shotgunner[] = {
    /* 0: dead */
    {.state = 1, .depth = 1, .path = 2, .slots = {0, 1}, .look = 51, .schedule = 80, .promises = 65, .steps = {0, 2},
     .spans = {0, 1}, .fingerprint = 0x8ca6f57f},
    /* 1: alive.grabbed.brace */
    {.state = 4, .depth = 3, .flags = NPC_LEAF_HOLD, .path = 7, .runs = {11, 1}, .slots = {0, 2},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 66, .look = 52, .schedule = 81, .promises = 65,
     .steps = {2, 2}, .spans = {2, 3}, .fingerprint = 0xdfc750e4},
    /* 2: alive.grabbed.overpowered */
    {.state = 5, .depth = 3, .flags = NPC_LEAF_HOLD, .path = 12, .runs = {16, 1}, .slots = {0, 1},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 66, .look = 52, .promises = 65, .spans = {2, 3}},
    /* 3: alive.combat.take_cover_to_reload.approach */
    {.state = 8, .depth = 4, .flags = NPC_LEAF_RESTLESS, .path = 22, .runs = {27, 2}, .slots = {0, 3},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 66, .timers = 71, .look = 53, .schedule = 82,
     .promises = 65, .steps = {4, 1}, .spans = {8, 4}, .fingerprint = 0xddea6121},
    /* 4: alive.combat.take_cover_to_reload.reload */
    {.state = 9, .depth = 4, .flags = NPC_LEAF_RESTLESS, .path = 29, .runs = {34, 2}, .slots = {0, 3},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 66, .timers = 71, .look = 54, .schedule = 83,
     .promises = 65, .steps = {5, 1}, .spans = {5, 3}, .fingerprint = 0xa2640d1e},
    /* 5: alive.combat.reload_in_the_open */
    {.state = 10, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 42, .runs = {46, 1}, .slots = {0, 2},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 66, .timers = 71, .look = 55, .schedule = 84,
     .promises = 65, .steps = {6, 1}, .spans = {12, 3}, .fingerprint = 0xd354704e},
    /* 6: alive.combat.top_up */
    {.state = 11, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 50, .runs = {54, 1}, .slots = {0, 2},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 66, .timers = 71, .look = 56, .schedule = 85,
     .promises = 65, .steps = {7, 2}, .spans = {15, 3}, .fingerprint = 0x231e2ad6},
    /* 7: alive.combat.attack */
    {.state = 12, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 62, .runs = {66, 1}, .slots = {0, 2},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 66, .timers = 71, .look = 57, .schedule = 86,
     .promises = 65, .steps = {9, 2}, .spans = {18, 3}, .fingerprint = 0x11fca938},
    /* 8: alive.combat.chase */
    {.state = 13, .depth = 3, .flags = NPC_LEAF_LIVE | NPC_LEAF_RESTLESS, .path = 71, .runs = {75, 1},
     .slots = {0, 2}, .candidate_mask = 0x4, .handler_mask = 0x303, .wake_high = 0x4, .handle = 66, .timers = 71,
     .look = 58, .schedule = 87, .promises = 65, .steps = {11, 1}, .spans = {21, 3}, .fingerprint = 0xc0248dde},
    /* 9: alive.combat.move_for_line_of_sight */
    {.state = 14, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 81, .runs = {85, 1}, .slots = {0, 2},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 66, .timers = 71, .look = 59, .schedule = 88,
     .promises = 65, .steps = {12, 2}, .spans = {24, 3}, .fingerprint = 0x64901852},
    /* 10: alive.combat.stand_off */
    {.state = 15, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 90, .runs = {94, 1}, .slots = {0, 1},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 66, .timers = 71, .look = 60, .schedule = 89,
     .promises = 65, .steps = {14, 1}, .spans = {27, 3}, .fingerprint = 0x48cdb84d},
    /* 11: alive.combat.give_up */
    {.state = 16, .depth = 3, .flags = NPC_LEAF_RESTLESS, .path = 95, .runs = {99, 1}, .slots = {0, 1},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 66, .timers = 71, .look = 61, .schedule = 90,
     .promises = 65, .steps = {15, 1}, .spans = {30, 3}, .fingerprint = 0x40afbbf7},
    /* 12: alive.alert.investigate */
    {.state = 18, .depth = 3, .path = 103, .slots = {0, 1}, .candidate_mask = 0x206, .handler_mask = 0x303,
     .handle = 66, .look = 62, .schedule = 91, .promises = 65, .steps = {16, 2}, .spans = {33, 3},
     .fingerprint = 0xeaadaa5},
    /* 13: alive.alert.listen */
    {.state = 19, .depth = 3, .path = 107, .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 66, .look = 63,
     .schedule = 92, .promises = 65, .steps = {18, 1}, .spans = {1, 1}, .fingerprint = 0xe6f68f37},
    /* 14: alive.idle.stand */
    {.state = 21, .depth = 3, .path = 111, .slots = {0, 1}, .candidate_mask = 0x4, .handler_mask = 0x303,
     .handle = 66, .look = 64, .schedule = 93, .promises = 65, .steps = {19, 2}, .spans = {1, 1},
     .fingerprint = 0x4a9c099},
};

static const npc_layer_row npcc_layers_ai_shotgunner[] = {
    /* 0: (the root) */
    {.slots = {0, 3}},
};

static const npc_routine_row npcc_routines_ai_shotgunner[] = {
    /* 0 */ {.code = {0, 1}},
    /* 1 */ {.code = {1, 3}},
    /* 2 */ {.code = {4, 3}},
    /* 3 */ {.code = {7, 4}, .depth = 1},
    /* 4 */ {.code = {11, 4}, .depth = 1},
    /* 5 */ {.code = {15, 4}, .depth = 2},
    /* 6 */ {.code = {19, 9}, .depth = 2},
    /* 7 */ {.code = {28, 8}, .depth = 2},
    /* 8 */ {.code = {36, 8}, .depth = 2},
    /* 9 */ {.code = {44, 7}, .depth = 2},
    /* 10 */ {.code = {51, 5}, .depth = 1},
    /* 11 */ {.code = {56, 4}},
    /* 12 */ {.code = {60, 5}},
    /* 13 */ {.code = {65, 4}},
    /* 14 */ {.code = {69, 42}},
    /* 15 */ {.code = {111, 5}},
    /* 16 */ {.code = {116, 15}, .depth = 1},
    /* 17 */ {.code = {131, 20}, .depth = 1},
    /* 18 */ {.code = {151, 17}, .depth = 2},
    /* 19 */ {.code = {168, 16}, .depth = 3},
    /* 20 */ {.code = {184, 6}, .depth = 3},
    /* 21 */ {.code = {190, 9}, .depth = 4},
    /* 22 */ {.code = {199, 11}, .depth = 3},
    /* 23 */ {.code = {210, 7}, .depth = 3},
    /* 24 */ {.code = {217, 11}},
    /* 25 */ {.code = {228, 11}, .depth = 2},
    /* 26 */ {.code = {239, 19}, .texts = {0, 1}},
    /* 27 */ {.code = {258, 6}, .rank = 1},
    /* 28 */ {.code = {264, 22}, .depth = 1},
    /* 29 */ {.code = {286, 12}, .depth = 3},
    /* 30 */ {.code = {298, 5}},
    /* 31 */ {.code = {303, 13}, .texts = {0, 1}},
    /* 32 */ {.code = {316, 4}, .rank = 1},
    /* 33 */ {.code = {320, 5}},
    /* 34 */ {.code = {325, 5}},
    /* 35 */ {.code = {330, 5}},
    /* 36 */ {.code = {335, 10}},
    /* 37 */ {.code = {345, 15}},
    /* 38 */ {.code = {360, 12}, .depth = 4},
    /* 39 */ {.code = {372, 11}, .depth = 4},
    /* 40 */ {.code = {383, 12}, .depth = 4},
    /* 41 */ {.code = {395, 11}, .depth = 4},
    /* 42 */ {.code = {406, 11}, .depth = 4},
    /* 43 */ {.code = {417, 11}, .depth = 4},
    /* 44 */ {.code = {428, 8}, .depth = 4},
    /* 45 */ {.code = {436, 8}, .rank = 1},
    /* 46 */ {.code = {444, 7}, .rank = 1},
    /* 47 */ {.code = {451, 8}, .rank = 1},
    /* 48 */ {.code = {459, 7}, .rank = 1},
    /* 49 */ {.code = {466, 7}, .rank = 1},
    /* 50 */ {.code = {473, 7}, .rank = 1},
    /* 51 */ {.code = {480, 7}, .depth = 2},
    /* 52 */ {.code = {487, 32}, .depth = 2, .texts = {0, 1}},
    /* 53 */ {.code = {519, 34}, .depth = 3, .texts = {0, 1}},
    /* 54 */ {.code = {553, 28}, .depth = 3, .texts = {0, 1}},
    /* 55 */ {.code = {581, 35}, .depth = 3, .texts = {0, 1}},
    /* 56 */ {.code = {616, 39}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 57 */ {.code = {655, 37}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 58 */ {.code = {692, 39}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 59 */ {.code = {731, 37}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 60 */ {.code = {768, 37}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 61 */ {.code = {805, 37}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 62 */ {.code = {842, 73}, .depth = 4, .texts = {0, 1}},
    /* 63 */ {.code = {915, 69}, .depth = 3, .texts = {0, 1}},
    /* 64 */ {.code = {984, 72}, .depth = 2, .texts = {0, 1}},
    /* 65 */ {.code = {1056, 4}},
    /* 66 */ {.code = {1060, 64}, .rank = 1, .texts = {0, 1}},
    /* 67 */ {.code = {1124, 5}, .rank = 2},
    /* 68 */ {.code = {1129, 6}, .rank = 2},
    /* 69 */ {.code = {1135, 7}, .rank = 2},
    /* 70 */ {.code = {1142, 6}, .rank = 2},
    /* 71 */ {.code = {1148, 7}, .rank = 1},
    /* 72 */ {.code = {1155, 8}, .rank = 2, .depth = 1},
    /* 73 */ {.code = {1163, 11}, .rank = 2, .depth = 1},
    /* 74 */ {.code = {1174, 10}, .rank = 2, .depth = 1},
    /* 75 */ {.code = {1184, 11}, .rank = 2, .depth = 1},
    /* 76 */ {.code = {1195, 10}, .rank = 2, .depth = 1},
    /* 77 */ {.code = {1205, 5}, .rank = 2, .depth = 1},
    /* 78 */ {.code = {1210, 10}, .rank = 2, .depth = 1},
    /* 79 */ {.code = {1220, 10}, .rank = 2, .depth = 1},
    /* 80 */ {.code = {1230, 3}, .rank = 2},
    /* 81 */ {.code = {1233, 7}, .rank = 2},
    /* 82 */ {.code = {1240, 5}, .rank = 2},
    /* 83 */ {.code = {1245, 4}, .rank = 2},
    /* 84 */ {.code = {1249, 5}, .rank = 2},
    /* 85 */ {.code = {1254, 13}, .rank = 2},
    /* 86 */ {.code = {1267, 7}, .rank = 2},
    /* 87 */ {.code = {1274, 3}, .rank = 2},
    /* 88 */ {.code = {1277, 5}, .rank = 2},
    /* 89 */ {.code = {1282, 5}, .rank = 2},
    /* 90 */ {.code = {1287, 5}, .rank = 2},
    /* 91 */ {.code = {1292, 6}, .rank = 2},
    /* 92 */ {.code = {1298, 5}, .rank = 2},
    /* 93 */ {.code = {1303, 8}, .rank = 2},
    /* 94 */ {.code = {1311, 6}},
    /* 95 */ {.code = {1317, 7}},
    /* 96 */ {.code = {1324, 5}},
    /* 97 */ {.code = {1329, 7}},
    /* 98 */ {.code = {1336, 5}},
    /* 99 */ {.code = {1341, 5}},
    /* 100 */ {.code = {1346, 7}},
    /* 101 */ {.code = {1353, 7}},
    /* 102 */ {.code = {1360, 1}},
    /* 103 */ {.code = {1361, 3}},
    /* 104 */ {.code = {1364, 3}},
    /* 105 */ {.code = {1367, 3}},
    /* 106 */ {.code = {1370, 3}},
    /* 107 */ {.code = {1373, 1}},
    /* 108 */ {.code = {1374, 3}},
    /* 109 */ {.code = {1377, 1}},
    /* 110 */ {.code = {1378, 5}},
    /* 111 */ {.code = {1383, 1}},
    /* 112 */ {.code = {1384, 7}},
    /* 113 */ {.code = {1391, 6}},
    /* 114 */ {.code = {1397, 7}},
    /* 115 */ {.code = {1404, 5}},
    /* 116 */ {.code = {1409, 6}},
    /* 117 */ {.code = {1415, 5}},
    /* 118 */ {.code = {1420, 3}},
    /* 119 */ {.code = {1423, 4}},
    /* 120 */ {.code = {1427, 4}},
};

static const npc_code_row npcc_code_ai_shotgunner[] = {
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
    {NPC_DO_if_stays, 3, 0, 0, 2},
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
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x3c02, 8, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 4, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 7 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 7},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 4},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 8 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 4},
    {NPC_DO_if_cools, 14, 0, 0, 3},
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
    {NPC_DO_if_active, 6, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 11 */
    {NPC_DO_if_rests, 21, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 12 */
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 13 */
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 14 */
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 5},
    {NPC_DO_if_rests, 7, 0, 0, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 9},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 7},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 6},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x3c02, 8, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 8, 4},
    {NPC_DO_if_rests, 13, 0, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 5},
    {NPC_DO_if_cools, 14, 0, 0, 4},
    {NPC_DO_if_rests, 14, 0, 0, 3},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 15 */
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 16 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 6, 0, 0, 2},
    {NPC_DO_call, 14, 0, 0, 12},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 7},
    {NPC_DO_if_active, 6, 0, 0, 6},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 21, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 17 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 1, 0, 0, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 14},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 6, 0, 0, 2},
    {NPC_DO_call, 14, 0, 0, 12},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 7},
    {NPC_DO_if_active, 6, 0, 0, 6},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 21, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 18 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 14},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 6, 0, 0, 2},
    {NPC_DO_call, 14, 0, 0, 13},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 7},
    {NPC_DO_if_active, 6, 0, 0, 6},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 21, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 19 */
    {NPC_DO_if_stays, 3, 0, 0, 2},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 6},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_ignore_delays, 1, 0, 0, 0},
    {NPC_DO_call | NPC_CODE_NEGATED, 3, 0, 0, 4},
    {NPC_DO_call | NPC_CODE_NEGATED, 15, 0, 0, 3},
    {NPC_DO_ignore_delays, 0, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_ignore_delays, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 20 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_call, 14, 0, 0, 3},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 21 */
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 20, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 22 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 8},
    {NPC_DO_if_active, 6, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 6},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 23 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 21, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 24 */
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
    /* routine 25 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 0, 0, 0, 4},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 26 */
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 3},
    {NPC_DO_defeat, 2, 1, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 1, 0, 0, 8},
    {NPC_DO_if_stays, 3, 0, 0, 2},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 6},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_propose, 2, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 27 */
    {NPC_DO_it, 0x0, 2, 28, 1},
    {NPC_DO_argument, 0x0, 0, 30, 0},
    {NPC_DO_action, 4, 16777271, 0, 0},
    {NPC_DO_it, 0x0, 2, 28, 1},
    {NPC_DO_store, 0x0, 5, 16777272, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 28 */
    {NPC_DO_if_defeated, 1, 0, 0, 20},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 6, 0, 0, 2},
    {NPC_DO_call, 14, 0, 0, 11},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 7},
    {NPC_DO_if_active, 6, 0, 0, 6},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 29 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 6, 0, 0, 2},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 17, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 3},
    {NPC_DO_if_active, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 1, 0, 0, 4},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 30 */
    {NPC_DO_if_done, 2, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 5, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 31 */
    {NPC_DO_first_signal, 2, 0, 0, 9},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x4802, 0, 5},
    {NPC_DO_it, 0x0, 2, 28, 1},
    {NPC_DO_reads, 32, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xa801, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x0, 0xa001, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 7},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 32 */
    {NPC_DO_it, 0x0, 2, 28, 1},
    {NPC_DO_argument, 0x0, 0, 30, 0},
    {NPC_DO_action, 4, 16777281, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 33 */
    {NPC_DO_if_due, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 7, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 34 */
    {NPC_DO_if_failed, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 8, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 35 */
    {NPC_DO_if_done, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 9, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 36 */
    {NPC_DO_if_closed, 4, 0, 0, 8},
    {NPC_DO_if_done, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_propose, 10, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 37 */
    {NPC_DO_if_done | NPC_CODE_NEGATED, 3, 0, 0, 8},
    {NPC_DO_reads, 192, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0xb401, 0xb001, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x3c02, 8, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_propose, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 38 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 0, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 8, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 20, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 39 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 20, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 13, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 40 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 2, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 8, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 20, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 14, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 41 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 3, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 20, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 15, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 42 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 4, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 20, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 16, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 43 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 5, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 20, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 44 */
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 65537, 0, 0, 3},
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 22, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 45 */
    {NPC_DO_if_latched, 0, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 8, 2},
    {NPC_DO_latch, 0, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 46 */
    {NPC_DO_if_latched, 1, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 47 */
    {NPC_DO_if_latched, 2, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 8, 2},
    {NPC_DO_latch, 2, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 48 */
    {NPC_DO_if_latched, 3, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 3, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 49 */
    {NPC_DO_if_latched, 4, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 4, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 50 */
    {NPC_DO_if_latched, 5, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 5, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 51 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 52 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 29},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 26},
    {NPC_DO_first_signal, 2, 0, 0, 7},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 4},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_defeat, 2, 1, 0, 0},
    {NPC_DO_if_defeated | NPC_CODE_NEGATED, 1, 0, 0, 1},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_propose, 5, 0, 0, 16},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x4802, 0, 5},
    {NPC_DO_it, 0x800, 2, 28, 1},
    {NPC_DO_reads, 32, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xa801, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x800, 0xa001, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 4},
    {NPC_DO_loop, 0, 0, 0, 7},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose, 6, 0, 0, 5},
    {NPC_DO_if_due, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 7, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 53 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 31},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 28},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 8},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 5},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_propose_leaf, 2, 1, 2, 19},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose_leaf, 2, 2, 2, 17},
    {NPC_DO_if_closed, 4, 0, 0, 6},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 4, 0, 0, 5},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 10, 4, 4, 11},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_propose, 8, 0, 0, 9},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_propose, 9, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 54 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 25},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 22},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 8},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 5},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_propose_leaf, 2, 1, 2, 13},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose_leaf, 2, 2, 2, 11},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_propose, 8, 0, 0, 9},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_propose, 9, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 55 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 32},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 29},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 8},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 5},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_propose_leaf, 2, 1, 2, 20},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose_leaf, 2, 2, 2, 18},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 3, 0, 0, 11},
    {NPC_DO_reads, 192, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0xb401, 0xb001, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 8, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 11, 6, 3, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 56 */
    {NPC_DO_if_latched, 0, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 8, 2},
    {NPC_DO_latch, 0, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 29},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 26},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 8},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 5},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_propose_leaf, 2, 1, 2, 17},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose_leaf, 2, 2, 2, 15},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 0, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 7},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 4},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x3c02, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 20, 0, 0, 2},
    {NPC_DO_propose, 12, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 57 */
    {NPC_DO_if_latched, 1, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 28},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 25},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 8},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 5},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_propose_leaf, 2, 1, 2, 16},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose_leaf, 2, 2, 2, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 20, 0, 0, 2},
    {NPC_DO_propose, 13, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 58 */
    {NPC_DO_if_latched, 2, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 8, 2},
    {NPC_DO_latch, 2, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 29},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 26},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 8},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 5},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_propose_leaf, 2, 1, 2, 17},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose_leaf, 2, 2, 2, 15},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 2, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 7},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 4},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x3c02, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 20, 0, 0, 2},
    {NPC_DO_propose, 14, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 59 */
    {NPC_DO_if_latched, 3, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 3, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 28},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 25},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 8},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 5},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_propose_leaf, 2, 1, 2, 16},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose_leaf, 2, 2, 2, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 3, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 20, 0, 0, 2},
    {NPC_DO_propose, 15, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 60 */
    {NPC_DO_if_latched, 4, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 4, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 28},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 25},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 8},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 5},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_propose_leaf, 2, 1, 2, 16},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose_leaf, 2, 2, 2, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 4, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 20, 0, 0, 2},
    {NPC_DO_propose, 16, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 61 */
    {NPC_DO_if_latched, 5, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 5, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 28},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 25},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 8},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 5},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_propose_leaf, 2, 1, 2, 16},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose_leaf, 2, 2, 2, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 5, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 20, 0, 0, 2},
    {NPC_DO_propose, 17, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 62 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 70},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 67},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 8},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 5},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_propose_leaf, 2, 1, 2, 58},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose_leaf, 2, 2, 2, 56},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 45},
    {NPC_DO_if_rests, 6, 0, 0, 44},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 5},
    {NPC_DO_if_rests, 7, 0, 0, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 37},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 33},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 9},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 7},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 6},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x3c02, 8, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 24},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 8, 4},
    {NPC_DO_if_rests, 13, 0, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 16},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 5},
    {NPC_DO_if_cools, 14, 0, 0, 4},
    {NPC_DO_if_rests, 14, 0, 0, 3},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 11},
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 65537, 0, 0, 2},
    {NPC_DO_first_signal, 1, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 22, 0, 0, 2},
    {NPC_DO_propose, 18, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 63 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 66},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 63},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 8},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 5},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_propose_leaf, 2, 1, 2, 54},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose_leaf, 2, 2, 2, 52},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 45},
    {NPC_DO_if_rests, 6, 0, 0, 44},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 5},
    {NPC_DO_if_rests, 7, 0, 0, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 37},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 33},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 9},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 7},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 6},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x3c02, 8, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 24},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 8, 4},
    {NPC_DO_if_rests, 13, 0, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 16},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 5},
    {NPC_DO_if_cools, 14, 0, 0, 4},
    {NPC_DO_if_rests, 14, 0, 0, 3},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 64 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 69},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 66},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 29, 1},
    {NPC_DO_if_equal_text, 0x3, 0x4002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 8},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 5},
    {NPC_DO_if_rests, 4, 0, 0, 3},
    {NPC_DO_propose_leaf, 2, 1, 2, 57},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose_leaf, 2, 2, 2, 55},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 44},
    {NPC_DO_if_rests, 6, 0, 0, 43},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 5},
    {NPC_DO_if_rests, 7, 0, 0, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 45},
    {NPC_DO_if_less_int, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 41},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 9},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 7},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 6},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x3c02, 8, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 4, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 32},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 8, 4},
    {NPC_DO_if_rests, 13, 0, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 24},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 5},
    {NPC_DO_if_cools, 14, 0, 0, 4},
    {NPC_DO_if_rests, 14, 0, 0, 3},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 16},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 10},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 16, 6},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 65 */
    {NPC_DO_if_checked | NPC_CODE_NEGATED, 0, 0, 0, 3},
    {NPC_DO_if_less_int, 0x402, 0xb001, 0, 2},
    {NPC_DO_broken_assumption, 67108880, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 66 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 0, 0, 0, 24},
    {NPC_DO_it_text, 3, 0, 11, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x5002, 0, 6},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it_text, 3, 0, 12, 1},
    {NPC_DO_argument, 0x5802, 0, 13, 0},
    {NPC_DO_argument, 0x3, 0, 14, 1},
    {NPC_DO_action, 1, 33554445, 0, 0},
    {NPC_DO_it_text, 3, 0, 11, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x6402, 0, 6},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it_text, 3, 0, 12, 1},
    {NPC_DO_argument, 0x6402, 0, 13, 0},
    {NPC_DO_argument, 0x3, 0, 14, 1},
    {NPC_DO_action, 1, 67108887, 0, 0},
    {NPC_DO_it_text, 3, 0, 11, 1},
    {NPC_DO_if_equal_text, 0x3, 0x7402, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it_text, 3, 0, 12, 1},
    {NPC_DO_argument, 0x7402, 0, 13, 0},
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
    /* routine 67 */
    {NPC_DO_if_kept, 2, 0, 0, 4},
    {NPC_DO_enter, 3, 0, 0, 0},
    {NPC_DO_set_timer, 0, 0x1002, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 68 */
    {NPC_DO_if_kept, 2, 0, 0, 5},
    {NPC_DO_leave, 3, 0, 0, 0},
    {NPC_DO_store_none, 0, 5, 16777283, 0},
    {NPC_DO_left, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 69 */
    {NPC_DO_if_kept, 2, 0, 0, 6},
    {NPC_DO_enter, 6, 0, 0, 0},
    {NPC_DO_argument, 0x8002, 0, 35, 0},
    {NPC_DO_action, 7, 16777288, 0, 0},
    {NPC_DO_set_timer, 1, 0x1802, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 70 */
    {NPC_DO_if_kept, 2, 0, 0, 5},
    {NPC_DO_leave, 6, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777289, 0},
    {NPC_DO_left, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 71 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 5},
    {NPC_DO_argument, 0x7801, 0, 20, 0},
    {NPC_DO_query, 0x2800, 3, 0, 3},
    {NPC_DO_store, 0x2800, 3, 16777292, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 3, 16777292, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 72 */
    {NPC_DO_if_kept, 3, 0, 0, 7},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 69, 0, 0, 1},
    {NPC_DO_enter, 7, 0, 0, 0},
    {NPC_DO_argument, 0x8c02, 0, 35, 0},
    {NPC_DO_action, 7, 67108894, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 73 */
    {NPC_DO_if_kept, 3, 0, 0, 10},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 69, 0, 0, 1},
    {NPC_DO_enter, 11, 0, 0, 0},
    {NPC_DO_latch, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 0, 2},
    {NPC_DO_latch, 0, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 74 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 69, 0, 0, 1},
    {NPC_DO_enter, 12, 0, 0, 0},
    {NPC_DO_latch, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 75 */
    {NPC_DO_if_kept, 3, 0, 0, 10},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 69, 0, 0, 1},
    {NPC_DO_enter, 13, 0, 0, 0},
    {NPC_DO_latch, 2, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 0, 2},
    {NPC_DO_latch, 2, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 76 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 69, 0, 0, 1},
    {NPC_DO_enter, 14, 0, 0, 0},
    {NPC_DO_latch, 3, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 3, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 77 */
    {NPC_DO_if_kept, 3, 0, 0, 4},
    {NPC_DO_leave, 14, 0, 0, 0},
    {NPC_DO_left, 14, 0, 0, 0},
    {NPC_DO_call, 70, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 78 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 69, 0, 0, 1},
    {NPC_DO_enter, 15, 0, 0, 0},
    {NPC_DO_latch, 4, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 4, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 79 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 69, 0, 0, 1},
    {NPC_DO_enter, 16, 0, 0, 0},
    {NPC_DO_latch, 5, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 5, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 80 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_stand, 1, 0, 0, 0},
    {NPC_DO_stand, 0, 0, 0, 0},
    /* routine 81 */
    {NPC_DO_if_entry_below, 1, 0, 0, 4},
    {NPC_DO_if_entry_below, 2, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 3, 0, 0, 0},
    {NPC_DO_wait, 0x9802, 0, 0, 2},
    {NPC_DO_stand, 2, 0, 0, 0},
    {NPC_DO_stand, 3, 0, 0, 0},
    /* routine 82 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_if_true, 0xc401, 0, 0, 2},
    {NPC_DO_fail, 0, 0, 0, 0},
    {NPC_DO_stand, 4, 0, 0, 0},
    /* routine 83 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_stand, 5, 0, 0, 0},
    {NPC_DO_store, 0xb001, 7, 67108898, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 84 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_stand, 6, 0, 0, 0},
    {NPC_DO_add_int, 0x1000, 0xb401, 0xa002, 0},
    {NPC_DO_store, 0x1000, 7, 33554463, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 85 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below, 2, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_reach_loop, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0xb401, 0xb001, 0, 8},
    {NPC_DO_lap, 0, 33554470, 0x402, 2},
    {NPC_DO_stand, 7, 0, 0, 0},
    {NPC_DO_stand, 8, 0, 0, 0},
    {NPC_DO_add_int, 0x1000, 0xb401, 0xa002, 0},
    {NPC_DO_store, 0x1000, 7, 33554470, 0},
    {NPC_DO_loop, 0, 0, 0, 6},
    {NPC_DO_stand, 7, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 86 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below, 2, 0, 0, 3},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 9, 0, 0, 0},
    {NPC_DO_subtract_int, 0x1000, 0xb401, 0xa002, 0},
    {NPC_DO_store, 0x1000, 7, 33554458, 0},
    {NPC_DO_stand, 10, 0, 0, 0},
    /* routine 87 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 11, 0, 0, 0},
    /* routine 88 */
    {NPC_DO_if_entry_below, 1, 0, 0, 4},
    {NPC_DO_if_entry_below, 2, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 13, 0, 0, 0},
    {NPC_DO_stand, 12, 0, 0, 0},
    /* routine 89 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_wait, 0xa402, 0, 0, 2},
    {NPC_DO_stand, 14, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 90 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_wait, 0x1002, 0, 0, 2},
    {NPC_DO_stand, 15, 0, 0, 0},
    {NPC_DO_store_none, 0, 1, 16777302, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 91 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 2, 0, 0, 3},
    {NPC_DO_stand, 17, 0, 0, 0},
    {NPC_DO_stand, 16, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777311, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 92 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_wait, 0xac02, 0, 0, 2},
    {NPC_DO_stand, 18, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777315, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 93 */
    {NPC_DO_if_entry_below, 1, 0, 0, 4},
    {NPC_DO_if_entry_below, 2, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 20, 0, 0, 0},
    {NPC_DO_random_duration, 0x3000, 0x3402, 0xb402, 0},
    {NPC_DO_wait, 0x3000, 0, 0, 2},
    {NPC_DO_stand, 19, 0, 0, 0},
    {NPC_DO_stand, 20, 0, 0, 0},
    /* routine 94 */
    {NPC_DO_clear, 0x3800, 0, 53, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xa801, 0, 0, 4},
    {NPC_DO_put, 0x3800, 0xa001, 32, 1},
    {NPC_DO_put, 0x4000, 0x13c02, 33, 1},
    {NPC_DO_give, 0x3800, 2, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 95 */
    {NPC_DO_clear, 0x8000, 0, 54, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc401, 0, 0, 5},
    {NPC_DO_put, 0x8000, 0xb801, 44, 1},
    {NPC_DO_put, 0x8c00, 0x1dc02, 45, 1},
    {NPC_DO_put, 0x9000, 0x3002, 46, 1},
    {NPC_DO_give, 0x8000, 5, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 96 */
    {NPC_DO_clear, 0x9800, 0, 55, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_put, 0x9800, 0x6801, 49, 1},
    {NPC_DO_give, 0x9800, 9, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 97 */
    {NPC_DO_clear, 0x8000, 0, 54, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 5},
    {NPC_DO_put, 0x8000, 0x7801, 44, 1},
    {NPC_DO_put, 0x8c00, 0x1dc02, 45, 1},
    {NPC_DO_put, 0x9000, 0x3002, 46, 1},
    {NPC_DO_give, 0x8000, 11, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 98 */
    {NPC_DO_clear, 0x8000, 0, 54, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 3},
    {NPC_DO_put, 0x8000, 0x7801, 44, 1},
    {NPC_DO_give, 0x8000, 11, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 99 */
    {NPC_DO_clear, 0xa000, 0, 56, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 3},
    {NPC_DO_put, 0xa000, 0x7801, 50, 1},
    {NPC_DO_give, 0xa000, 12, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 100 */
    {NPC_DO_clear, 0x8000, 0, 54, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc401, 0, 0, 5},
    {NPC_DO_put, 0x8000, 0xb801, 44, 1},
    {NPC_DO_put, 0x8c00, 0x1dc02, 45, 1},
    {NPC_DO_put, 0x9000, 0x3002, 46, 1},
    {NPC_DO_give, 0x8000, 13, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 101 */
    {NPC_DO_clear, 0x8000, 0, 54, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 5},
    {NPC_DO_put, 0x8000, 0x8c01, 44, 1},
    {NPC_DO_put, 0x8c00, 0x2c02, 45, 1},
    {NPC_DO_put, 0x9000, 0x2a002, 46, 1},
    {NPC_DO_give, 0x8000, 14, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 102 */
    {NPC_DO_answer, 0x6001, 0, 9, 0},
    /* routine 103 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 104 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 105 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_answer, 0x6801, 0, 34, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 106 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 107 */
    {NPC_DO_answer, 0xb401, 0, 9, 0},
    /* routine 108 */
    {NPC_DO_if_less_int, 0x402, 0xb401, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 109 */
    {NPC_DO_answer, 0xb001, 0, 9, 0},
    /* routine 110 */
    {NPC_DO_put, 0x2400, 0x402, 47, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_put, 0x2400, 0xa002, 47, 1},
    {NPC_DO_answer, 0x2400, 0, 47, 0},
    /* routine 111 */
    {NPC_DO_answer, 0x8801, 0, 48, 0},
    /* routine 112 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0xb401, 0xb001, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 113 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x3c02, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 114 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 4},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x3c02, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 115 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 116 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_less_float, 0x8801, 0x3c02, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 117 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 118 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 2},
    {NPC_DO_answer, 0x8c01, 0, 52, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 119 */
    {NPC_DO_put, 0x2400, 0x402, 47, 1},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 6, 0, 0, 2},
    {NPC_DO_put, 0x2400, 0xa002, 47, 1},
    {NPC_DO_answer, 0x2400, 0, 47, 0},
    /* routine 120 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 3},
    {NPC_DO_if_active, 6, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
};

#ifndef NPC_NO_DEBUG

static const char npcc_debugtext_ai_shotgunner[] =
    /* 0 */ "\0"
    /* 1 */ "shotgunner.npc\0"
    /* 16 */ "base_npc.npc\0"
    /* 29 */ "select first reactive priority 100\0"
    /* 64 */ "health <= 0\0"
    /* 76 */ "Plays an animation. Succeeds at its end; one that loops runs until it is stopped.\0"
    /* 158 */ "health > 0\0"
    /* 169 */ "An animation reached a marker, such as a footstep or the moment that a magazine goes in.\0"
    /* 258 */ "Makes a sound or an effect at an attachment point of the model.\0"
    /* 322 */ "Another agent, or the game, asks this one for something. Answer with `accept(it.from)`.\0"
    /* 410 */ "it.name == \"grab\" && can_be_grabbed\0"
    /* 446 */ "Says yes to the `interaction` from that entity that this think handles.\0"
    /* 518 */ "on interaction if it.name == \"grab\" && can_be_grabbed -> grabbed priority 10\0"
    /* 595 */ "select first reactive\0"
    /* 617 */ "it.name == \"release\" && it.from == grabbed_by\0"
    /* 663 */ "on done -> done\0"
    /* 679 */ "on interaction if it.name == \"release\" && it.from == grabbed_by -> done\0"
    /* 751 */ "after 3s -> done\0"
    /* 768 */ "Sends `interaction` to the target's agent. Succeeds if the target accepts in the think that handles it.\0"
    /* 872 */ "enemy != none\0"
    /* 886 */ "Keeps the head and the weapon turned toward the key `enemy_at`.\0"
    /* 950 */ "soldier.npc\0"
    /* 962 */ "ammo <= 0\0"
    /* 972 */ "common.npc\0"
    /* 983 */ "Holds the nearest free slot for as long as it runs, and publishes the slot's position at its start.\n`tags` are words between spaces, all required. Without `around`, it looks around the agent.\0"
    /* 1175 */ "on failed -> failed\0"
    /* 1195 */ "on done -> then\0"
    /* 1211 */ "Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way.\0"
    /* 1316 */ "remembers(sight, enemy)\0"
    /* 1340 */ "ammo < magazine && !can_shoot\0"
    /* 1370 */ "on done if ammo < magazine && !can_shoot -> top_up\0"
    /* 1421 */ "sees_enemy && in_range\0"
    /* 1444 */ "interrupt can_shoot\0"
    /* 1464 */ "can_shoot && !out_of_ammo\0"
    /* 1490 */ "!sees_enemy\0"
    /* 1502 */ "interrupt !sees_enemy\0"
    /* 1524 */ "Fires one round. Succeeds when the weapon is ready for the next.\0"
    /* 1589 */ "sees_enemy && !in_range\0"
    /* 1613 */ "enemy != none && remembers(sight, enemy)\0"
    /* 1654 */ "interrupt sees_enemy\0"
    /* 1675 */ "Looks for a place nearby from which `target` can be seen. Fails if there is none.\0"
    /* 1757 */ "active(combat)\0"
    /* 1772 */ "noise_at != none && !active(combat)\0"
    /* 1808 */ "interrupt perception.sound, wounded\0"
    /* 1844 */ "The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range.\0"
    /* 1951 */ "The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius.";

static const npc_source_row npcc_debugstates_ai_shotgunner[] = {
    /* 0 */ {.file = 1, .line = 4},
    /* 1 */ {.file = 16, .line = 35},
    /* 2 */ {.file = 16, .line = 40},
    /* 3 */ {.file = 16, .line = 61},
    /* 4 */ {.file = 1, .line = 17},
    /* 5 */ {.file = 1, .line = 20},
    /* 6 */ {.file = 16, .line = 70},
    /* 7 */ {.file = 950, .line = 27},
    /* 8 */ {.file = 972, .line = 21},
    /* 9 */ {.file = 950, .line = 32},
    /* 10 */ {.file = 1, .line = 29},
    /* 11 */ {.file = 1, .line = 36},
    /* 12 */ {.file = 950, .line = 44},
    /* 13 */ {.file = 950, .line = 50},
    /* 14 */ {.file = 950, .line = 56},
    /* 15 */ {.file = 16, .line = 80},
    /* 16 */ {.file = 16, .line = 85},
    /* 17 */ {.file = 16, .line = 91},
    /* 18 */ {.file = 16, .line = 94},
    /* 19 */ {.file = 16, .line = 98},
    /* 20 */ {.file = 16, .line = 103},
    /* 21 */ {.file = 16, .line = 104},
};

static const npc_source_row npcc_debugnodes_ai_shotgunner[] = {
    /* 0 */ {0},
    /* 1 */ {.file = 16, .line = 36},
    /* 2 */ {.file = 16, .line = 36, .text = 64},
    /* 3 */ {.file = 16, .line = 41, .text = 158},
    /* 4 */ {0},
    /* 5 */ {.file = 16, .line = 54, .text = 410},
    /* 6 */ {0},
    /* 7 */ {.file = 16, .line = 65, .text = 617},
    /* 8 */ {0},
    /* 9 */ {.file = 16, .line = 71},
    /* 10 */ {.file = 16, .line = 71, .text = 872},
    /* 11 */ {0},
    /* 12 */ {.file = 950, .line = 18},
    /* 13 */ {.file = 950, .line = 18, .text = 962},
    /* 14 */ {0},
    /* 15 */ {.file = 1, .line = 32},
    /* 16 */ {.file = 16, .line = 30, .text = 1316},
    /* 17 */ {.file = 1, .line = 10},
    /* 18 */ {.file = 1, .line = 32, .text = 1340},
    /* 19 */ {.file = 950, .line = 20, .text = 1421},
    /* 20 */ {.file = 950, .line = 45, .text = 1464},
    /* 21 */ {.file = 950, .line = 47, .text = 1490},
    /* 22 */ {.file = 950, .line = 51, .text = 1589},
    /* 23 */ {.file = 950, .line = 57, .text = 1490},
    /* 24 */ {0},
    /* 25 */ {.file = 16, .line = 30, .text = 1613},
    /* 26 */ {.file = 16, .line = 83, .text = 1490},
    /* 27 */ {.file = 16, .line = 92},
    /* 28 */ {.file = 16, .line = 92, .text = 1757},
    /* 29 */ {.file = 16, .line = 92, .text = 1772},
};

static const npc_source_row npcc_debugcandidates_ai_shotgunner[] = {
    /* 0 */ {.file = 16, .line = 33, .text = 29},
    /* 1 */ {.file = 16, .line = 33, .text = 29},
    /* 2 */ {.file = 16, .line = 54, .text = 518},
    /* 3 */ {.file = 16, .line = 59, .text = 595},
    /* 4 */ {.file = 16, .line = 59, .text = 595},
    /* 5 */ {.file = 1, .line = 22, .text = 663},
    /* 6 */ {.file = 16, .line = 65, .text = 679},
    /* 7 */ {.file = 16, .line = 66, .text = 751},
    /* 8 */ {.file = 972, .line = 18, .text = 1175},
    /* 9 */ {.file = 972, .line = 19, .text = 663},
    /* 10 */ {.file = 972, .line = 23, .text = 1195},
    /* 11 */ {.file = 1, .line = 32, .text = 1370},
    /* 12 */ {.file = 1, .line = 39, .text = 1444},
    /* 13 */ {.file = 950, .line = 47, .text = 1502},
    /* 14 */ {.file = 950, .line = 53, .text = 1444},
    /* 15 */ {.file = 950, .line = 60, .text = 1654},
    /* 16 */ {.file = 16, .line = 83, .text = 1502},
    /* 17 */ {.file = 16, .line = 87, .text = 1654},
    /* 18 */ {.file = 16, .line = 96, .text = 1808},
};

static const npc_doc_row npcc_debugdocs_ai_shotgunner[] = {
    /* 0 */ {.subject = 3, .text = 169},
    /* 1 */ {.subject = 3, .row = 2, .text = 322},
    /* 2 */ {.subject = 4, .text = 1844},
    /* 3 */ {.subject = 4, .row = 1, .text = 1951},
    /* 4 */ {.subject = 5, .text = 76},
    /* 5 */ {.subject = 5, .row = 1, .text = 258},
    /* 6 */ {.subject = 5, .row = 4, .text = 446},
    /* 7 */ {.subject = 5, .row = 5, .text = 768},
    /* 8 */ {.subject = 5, .row = 6, .text = 886},
    /* 9 */ {.subject = 5, .row = 8, .text = 983},
    /* 10 */ {.subject = 5, .row = 9, .text = 1211},
    /* 11 */ {.subject = 5, .row = 10, .text = 1524},
    /* 12 */ {.subject = 5, .row = 11, .text = 1675},
    /* 13 */ {.subject = 10, .row = 1, .text = 16},
    /* 14 */ {.subject = 10, .row = 2, .text = 1},
    /* 15 */ {.subject = 10, .row = 3, .text = 972},
    /* 16 */ {.subject = 10, .row = 4, .text = 950},
};

#endif

#if NPC_NATIVE
NPC_NATIVES_BEGIN

/* For choosing again, in alive.grabbed. */
NPC_ROUTINE(npcc_routine2_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l2;
    return true;
npc_l2:
    return false;
}

/* For choosing again, in alive.grabbed. */
NPC_ROUTINE(npcc_routine3_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_stays(at, 3)) goto npc_l2;
    if (!npcc_routine2_ai_shotgunner(at.think, 0)) goto npc_l3;
npc_l2:
    return true;
npc_l3:
    return false;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine14_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l5;
    if (npc_do_if_rests(at, 7)) goto npc_l5;
    if (npc_do_if_rests(at, 8)) goto npc_l5;
    npc_do_choose(at, 3);
    return true;
npc_l5:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l9;
    if (npc_do_if_rests(at, 10)) goto npc_l9;
    npc_do_choose(at, 5);
    return true;
npc_l9:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l18;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l18;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l18;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 8)) goto npc_l18;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l18;
    if (npc_do_if_rests(at, 12)) goto npc_l18;
    npc_do_choose(at, 7);
    return true;
npc_l18:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l26;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l26;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l26;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 8)) goto npc_l26;
    if (npc_do_if_rests(at, 13)) goto npc_l26;
    npc_do_choose(at, 8);
    return true;
npc_l26:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l30;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l30;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l34;
npc_l30:
    if (npc_do_if_cools(at, 14)) goto npc_l34;
    if (npc_do_if_rests(at, 14)) goto npc_l34;
    npc_do_choose(at, 9);
    return true;
npc_l34:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l40;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l40;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l40;
    npc_do_choose(at, 10);
    return true;
npc_l40:
    npc_do_choose(at, 11);
    return true;
}

/* For choosing again, in alive.grabbed. */
NPC_ROUTINE(npcc_routine15_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_rests(at, 4)) goto npc_l3;
    npc_do_choose(at, 1);
    return true;
npc_l3:
    npc_do_choose(at, 2);
    return true;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine17_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 1)) goto npc_l4;
    npc_do_choose(at, 0);
    return true;
npc_l4:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l18;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l8;
    if (npc_do_if_rests(at, 6)) goto npc_l8;
    if (npcc_routine14_ai_shotgunner(at.think, 0)) goto npc_l19;
npc_l8:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l15;
    if (npc_do_if_active(at, 6)) goto npc_l15;
    if (npc_do_if_rests(at, 18)) goto npc_l13;
    npc_do_choose(at, 12);
    return true;
npc_l13:
    npc_do_choose(at, 13);
    return true;
npc_l15:
    if (npc_do_if_rests(at, 21)) goto npc_l18;
    npc_do_choose(at, 14);
    return true;
npc_l18:
    return false;
npc_l19:
    return true;
}

/* For the look for a move, in alive.combat.take_cover_to_reload.approach. */
NPC_ROUTINE(npcc_routine18_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l4;
    if (npc_do_if_rests(at, 6)) goto npc_l4;
    if (npcc_routine14_ai_shotgunner(at.think, 0)) goto npc_l16;
npc_l4:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l11;
    if (npc_do_if_active(at, 6)) goto npc_l11;
    if (npc_do_if_rests(at, 18)) goto npc_l9;
    npc_do_choose(at, 12);
    return true;
npc_l9:
    npc_do_choose(at, 13);
    return true;
npc_l11:
    if (npc_do_if_rests(at, 21)) goto npc_l14;
    npc_do_choose(at, 14);
    return true;
npc_l14:
    if (npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l16;
    return false;
npc_l16:
    return true;
}

/* For choosing again, in alive.grabbed. */
NPC_ROUTINE(npcc_routine19_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_stays(at, 3)) goto npc_l2;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l7;
npc_l2:
    if (npc_do_if_rests(at, 4)) goto npc_l5;
    npc_do_choose(at, 1);
    return true;
npc_l5:
    npc_do_choose(at, 2);
    return true;
npc_l7:
    npc_do_ignore_delays(at, 1);
    if (!npcc_routine3_ai_shotgunner(at.think, 0)) goto npc_l12;
    if (!npcc_routine15_ai_shotgunner(at.think, 0)) goto npc_l12;
    npc_do_ignore_delays(at, 0);
    return false;
npc_l12:
    npc_do_ignore_delays(at, 0);
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l15;
    return false;
npc_l15:
    return true;
}

/* For the look for a move, in alive.combat.top_up. */
NPC_ROUTINE(npcc_routine20_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l3;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npcc_routine14_ai_shotgunner(at.think, 0)) goto npc_l5;
npc_l3:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l5;
    return false;
npc_l5:
    return true;
}

/* For choosing again, in alive.combat.take_cover_to_reload. */
NPC_ROUTINE(npcc_routine21_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l6;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l6;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (npc_do_if_rests(at, 8)) goto npc_l6;
    npc_do_choose(at, 3);
    return true;
npc_l6:
    if (npcc_routine20_ai_shotgunner(at.think, 0)) goto npc_l8;
    return false;
npc_l8:
    return true;
}

/* For the look for a move, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine22_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l8;
    if (npc_do_if_active(at, 6)) goto npc_l8;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l8;
    if (npc_do_if_rests(at, 18)) goto npc_l6;
    npc_do_choose(at, 12);
    return true;
npc_l6:
    npc_do_choose(at, 13);
    return true;
npc_l8:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l10;
    return false;
npc_l10:
    return true;
}

/* For choosing again, in alive.idle. */
NPC_ROUTINE(npcc_routine23_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 21)) goto npc_l4;
    npc_do_choose(at, 14);
    return true;
npc_l4:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For a transition's block, in alive. */
NPC_ROUTINE(npcc_routine27_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    int64_t npc_r0 = 0;
    (void)npc_do_it(at, &npc_r0, 2, 28);
    npc_do_argument(at, &npc_r0, 30, 0);
    npc_do_action(at, 4, 16777271);
    (void)npc_do_it(at, &npc_r0, 2, 28);
    npc_do_store(at, &npc_r0, 5, 16777272);
    return true;
}

/* For a transition's block, in alive.grabbed. */
NPC_ROUTINE(npcc_routine32_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    int64_t npc_r0 = 0;
    (void)npc_do_it(at, &npc_r0, 2, 28);
    npc_do_argument(at, &npc_r0, 30, 0);
    npc_do_action(at, 4, 16777281);
    return true;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine51_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l2;
    return false;
npc_l2:
    if (npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l4;
    return false;
npc_l4:
    if (npc_do_propose(at, 1)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For the look for a move, in alive.grabbed.brace. */
NPC_ROUTINE(npcc_routine52_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int64_t npc_r8 = 0;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l31;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l31;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l13;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(64))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l13;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l13;
npc_l12:
    npc_do_defeat(at, 2, 1);
npc_l13:
    (void)npc_do_if_defeated(at, 1);
    if (!npc_do_if_done(at, 2)) goto npc_l16;
    if (npc_do_propose(at, 5)) goto npc_l31;
npc_l16:
    if (npc_do_first_signal(at, 2)) goto npc_l27;
npc_l17:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (!npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(72))) goto npc_l23;
    (void)npc_do_it(at, &npc_r8, 2, 28);
    npc_do_reads(at, 32);
    if (!npc_do_if_true(at, NPC_IN_ROW(168), 0)) goto npc_l23;
    if (npc_do_if_equal_entity(at, &npc_r8, NPC_IN_ROW(160))) goto npc_l26;
npc_l23:
    if (npc_do_next_signal(at, 2)) goto npc_l27;
    if (npc_do_loop(at)) goto npc_l17;
    goto npc_l27;
npc_l26:
    if (npc_do_propose(at, 6)) goto npc_l31;
npc_l27:
    if (npc_do_if_due(at, 0)) goto npc_l29;
    return false;
npc_l29:
    if (npc_do_propose(at, 7)) goto npc_l31;
    return false;
npc_l31:
    return true;
}

/* For the look for a move, in alive.combat.take_cover_to_reload.approach. */
NPC_ROUTINE(npcc_routine53_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l33;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l33;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l17;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(64))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l17;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l17;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l17;
    if (npc_do_if_rests(at, 4)) goto npc_l16;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l33;
    goto npc_l17;
npc_l16:
    if (npc_do_propose_leaf(at, 2, 2, 2)) goto npc_l33;
npc_l17:
    if (npc_do_if_closed(at, 4)) goto npc_l23;
    if (!npc_do_if_done(at, 4)) goto npc_l23;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l23;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l23;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l23;
    if (npc_do_propose_leaf(at, 10, 4, 4)) goto npc_l33;
npc_l23:
    if (!npc_do_if_failed(at, 3)) goto npc_l25;
    if (npc_do_propose(at, 8)) goto npc_l33;
npc_l25:
    if (!npc_do_if_done(at, 3)) goto npc_l27;
    if (npc_do_propose(at, 9)) goto npc_l33;
npc_l27:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l29;
    return false;
npc_l29:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l31;
    return false;
npc_l31:
    if (npc_do_propose(at, 4)) goto npc_l33;
    return false;
npc_l33:
    return true;
}

/* For the look for a move, in alive.combat.take_cover_to_reload.reload. */
NPC_ROUTINE(npcc_routine54_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l27;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l27;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l17;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(64))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l17;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l17;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l17;
    if (npc_do_if_rests(at, 4)) goto npc_l16;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l27;
    goto npc_l17;
npc_l16:
    if (npc_do_propose_leaf(at, 2, 2, 2)) goto npc_l27;
npc_l17:
    if (!npc_do_if_failed(at, 3)) goto npc_l19;
    if (npc_do_propose(at, 8)) goto npc_l27;
npc_l19:
    if (!npc_do_if_done(at, 3)) goto npc_l21;
    if (npc_do_propose(at, 9)) goto npc_l27;
npc_l21:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l23;
    return false;
npc_l23:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l25;
    return false;
npc_l25:
    if (npc_do_propose(at, 4)) goto npc_l27;
    return false;
npc_l27:
    return true;
}

/* For the look for a move, in alive.combat.reload_in_the_open. */
NPC_ROUTINE(npcc_routine55_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l34;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l34;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l17;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(64))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l17;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l17;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l17;
    if (npc_do_if_rests(at, 4)) goto npc_l16;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l34;
    goto npc_l17;
npc_l16:
    if (npc_do_propose_leaf(at, 2, 2, 2)) goto npc_l34;
npc_l17:
    if (!npc_do_if_done(at, 3)) goto npc_l28;
    npc_do_reads(at, 192);
    if (!npc_do_if_less_int(at, NPC_IN_ROW(180), NPC_IN_ROW(176), 0)) goto npc_l28;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l25;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l25;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l25;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 8)) goto npc_l28;
npc_l25:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l28;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l28;
    if (npc_do_propose_leaf(at, 11, 6, 3)) goto npc_l34;
npc_l28:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l30;
    return false;
npc_l30:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l32;
    return false;
npc_l32:
    if (npc_do_propose(at, 4)) goto npc_l34;
    return false;
npc_l34:
    return true;
}

/* For the look for a move, in alive.combat.top_up. */
NPC_ROUTINE(npcc_routine56_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_latched(at, 0)) goto npc_l7;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l6;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l6;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 8)) goto npc_l7;
npc_l6:
    npc_do_latch(at, 0, 1);
npc_l7:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l10;
    if (npc_do_if_rests(at, 1)) goto npc_l10;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l38;
npc_l10:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l13;
    if (!npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l13;
    if (npc_do_propose(at, 1)) goto npc_l38;
npc_l13:
    if (npc_do_first_signal(at, 2)) goto npc_l24;
npc_l14:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(64))) goto npc_l19;
    if (npc_do_next_signal(at, 2)) goto npc_l24;
    if (npc_do_loop(at)) goto npc_l14;
    goto npc_l24;
npc_l19:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l24;
    if (npc_do_if_rests(at, 4)) goto npc_l23;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l38;
    goto npc_l24;
npc_l23:
    if (npc_do_propose_leaf(at, 2, 2, 2)) goto npc_l38;
npc_l24:
    if (!npc_do_if_latched(at, 0)) goto npc_l32;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l32;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l32;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l32;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 8)) goto npc_l32;
    if (!npcc_routine20_ai_shotgunner(at.think, 0)) goto npc_l32;
    if (npc_do_propose(at, 12)) goto npc_l38;
npc_l32:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l34;
    return false;
npc_l34:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l36;
    return false;
npc_l36:
    if (npc_do_propose(at, 4)) goto npc_l38;
    return false;
npc_l38:
    return true;
}

/* For the look for a move, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine57_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_latched(at, 1)) goto npc_l6;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l6;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l6;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
    npc_do_latch(at, 1, 1);
npc_l6:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_if_rests(at, 1)) goto npc_l9;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l36;
npc_l9:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l12;
    if (!npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l12;
    if (npc_do_propose(at, 1)) goto npc_l36;
npc_l12:
    if (npc_do_first_signal(at, 2)) goto npc_l23;
npc_l13:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(64))) goto npc_l18;
    if (npc_do_next_signal(at, 2)) goto npc_l23;
    if (npc_do_loop(at)) goto npc_l13;
    goto npc_l23;
npc_l18:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l23;
    if (npc_do_if_rests(at, 4)) goto npc_l22;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l36;
    goto npc_l23;
npc_l22:
    if (npc_do_propose_leaf(at, 2, 2, 2)) goto npc_l36;
npc_l23:
    if (!npc_do_if_latched(at, 1)) goto npc_l30;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l28;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l28;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l30;
npc_l28:
    if (!npcc_routine20_ai_shotgunner(at.think, 0)) goto npc_l30;
    if (npc_do_propose(at, 13)) goto npc_l36;
npc_l30:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l32;
    return false;
npc_l32:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l34;
    return false;
npc_l34:
    if (npc_do_propose(at, 4)) goto npc_l36;
    return false;
npc_l36:
    return true;
}

/* For the look for a move, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine58_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_latched(at, 2)) goto npc_l7;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l6;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l6;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 8)) goto npc_l7;
npc_l6:
    npc_do_latch(at, 2, 1);
npc_l7:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l10;
    if (npc_do_if_rests(at, 1)) goto npc_l10;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l38;
npc_l10:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l13;
    if (!npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l13;
    if (npc_do_propose(at, 1)) goto npc_l38;
npc_l13:
    if (npc_do_first_signal(at, 2)) goto npc_l24;
npc_l14:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(64))) goto npc_l19;
    if (npc_do_next_signal(at, 2)) goto npc_l24;
    if (npc_do_loop(at)) goto npc_l14;
    goto npc_l24;
npc_l19:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l24;
    if (npc_do_if_rests(at, 4)) goto npc_l23;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l38;
    goto npc_l24;
npc_l23:
    if (npc_do_propose_leaf(at, 2, 2, 2)) goto npc_l38;
npc_l24:
    if (!npc_do_if_latched(at, 2)) goto npc_l32;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l32;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l32;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l32;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 8)) goto npc_l32;
    if (!npcc_routine20_ai_shotgunner(at.think, 0)) goto npc_l32;
    if (npc_do_propose(at, 14)) goto npc_l38;
npc_l32:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l34;
    return false;
npc_l34:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l36;
    return false;
npc_l36:
    if (npc_do_propose(at, 4)) goto npc_l38;
    return false;
npc_l38:
    return true;
}

/* For the look for a move, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine59_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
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
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l36;
npc_l9:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l12;
    if (!npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l12;
    if (npc_do_propose(at, 1)) goto npc_l36;
npc_l12:
    if (npc_do_first_signal(at, 2)) goto npc_l23;
npc_l13:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(64))) goto npc_l18;
    if (npc_do_next_signal(at, 2)) goto npc_l23;
    if (npc_do_loop(at)) goto npc_l13;
    goto npc_l23;
npc_l18:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l23;
    if (npc_do_if_rests(at, 4)) goto npc_l22;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l36;
    goto npc_l23;
npc_l22:
    if (npc_do_propose_leaf(at, 2, 2, 2)) goto npc_l36;
npc_l23:
    if (!npc_do_if_latched(at, 3)) goto npc_l30;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l30;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l30;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l30;
    if (!npcc_routine20_ai_shotgunner(at.think, 0)) goto npc_l30;
    if (npc_do_propose(at, 15)) goto npc_l36;
npc_l30:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l32;
    return false;
npc_l32:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l34;
    return false;
npc_l34:
    if (npc_do_propose(at, 4)) goto npc_l36;
    return false;
npc_l36:
    return true;
}

/* For the look for a move, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine60_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_latched(at, 4)) goto npc_l6;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l6;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l6;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
    npc_do_latch(at, 4, 1);
npc_l6:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_if_rests(at, 1)) goto npc_l9;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l36;
npc_l9:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l12;
    if (!npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l12;
    if (npc_do_propose(at, 1)) goto npc_l36;
npc_l12:
    if (npc_do_first_signal(at, 2)) goto npc_l23;
npc_l13:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(64))) goto npc_l18;
    if (npc_do_next_signal(at, 2)) goto npc_l23;
    if (npc_do_loop(at)) goto npc_l13;
    goto npc_l23;
npc_l18:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l23;
    if (npc_do_if_rests(at, 4)) goto npc_l22;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l36;
    goto npc_l23;
npc_l22:
    if (npc_do_propose_leaf(at, 2, 2, 2)) goto npc_l36;
npc_l23:
    if (!npc_do_if_latched(at, 4)) goto npc_l30;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l28;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l28;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l30;
npc_l28:
    if (!npcc_routine20_ai_shotgunner(at.think, 0)) goto npc_l30;
    if (npc_do_propose(at, 16)) goto npc_l36;
npc_l30:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l32;
    return false;
npc_l32:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l34;
    return false;
npc_l34:
    if (npc_do_propose(at, 4)) goto npc_l36;
    return false;
npc_l36:
    return true;
}

/* For the look for a move, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine61_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_latched(at, 5)) goto npc_l6;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l5;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l5;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
npc_l5:
    npc_do_latch(at, 5, 1);
npc_l6:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l9;
    if (npc_do_if_rests(at, 1)) goto npc_l9;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l36;
npc_l9:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l12;
    if (!npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l12;
    if (npc_do_propose(at, 1)) goto npc_l36;
npc_l12:
    if (npc_do_first_signal(at, 2)) goto npc_l23;
npc_l13:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(64))) goto npc_l18;
    if (npc_do_next_signal(at, 2)) goto npc_l23;
    if (npc_do_loop(at)) goto npc_l13;
    goto npc_l23;
npc_l18:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l23;
    if (npc_do_if_rests(at, 4)) goto npc_l22;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l36;
    goto npc_l23;
npc_l22:
    if (npc_do_propose_leaf(at, 2, 2, 2)) goto npc_l36;
npc_l23:
    if (!npc_do_if_latched(at, 5)) goto npc_l30;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l30;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l30;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l30;
    if (!npcc_routine20_ai_shotgunner(at.think, 0)) goto npc_l30;
    if (npc_do_propose(at, 17)) goto npc_l36;
npc_l30:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l32;
    return false;
npc_l32:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l34;
    return false;
npc_l34:
    if (npc_do_propose(at, 4)) goto npc_l36;
    return false;
npc_l36:
    return true;
}

/* For the look for a move, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine62_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l72;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l72;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l17;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(64))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l17;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l17;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l17;
    if (npc_do_if_rests(at, 4)) goto npc_l16;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l72;
    goto npc_l17;
npc_l16:
    if (npc_do_propose_leaf(at, 2, 2, 2)) goto npc_l72;
npc_l17:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l62;
    if (npc_do_if_rests(at, 6)) goto npc_l62;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l24;
    if (npc_do_if_rests(at, 7)) goto npc_l24;
    if (npc_do_if_rests(at, 8)) goto npc_l24;
    npc_do_choose(at, 3);
    goto npc_l60;
npc_l24:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l28;
    if (npc_do_if_rests(at, 10)) goto npc_l28;
    npc_do_choose(at, 5);
    goto npc_l60;
npc_l28:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l37;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l37;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l37;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 8)) goto npc_l37;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l37;
    if (npc_do_if_rests(at, 12)) goto npc_l37;
    npc_do_choose(at, 7);
    goto npc_l60;
npc_l37:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l45;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l45;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l45;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 8)) goto npc_l45;
    if (npc_do_if_rests(at, 13)) goto npc_l45;
    npc_do_choose(at, 8);
    goto npc_l60;
npc_l45:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l49;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l49;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l53;
npc_l49:
    if (npc_do_if_cools(at, 14)) goto npc_l53;
    if (npc_do_if_rests(at, 14)) goto npc_l53;
    npc_do_choose(at, 9);
    goto npc_l60;
npc_l53:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l59;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l59;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l59;
    npc_do_choose(at, 10);
    goto npc_l60;
npc_l59:
    npc_do_choose(at, 11);
npc_l60:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l62;
    if (npc_do_propose(at, 3)) goto npc_l72;
npc_l62:
    if (!npc_do_first_signal(at, 65537)) goto npc_l64;
    if (npc_do_first_signal(at, 1)) goto npc_l66;
npc_l64:
    if (!npcc_routine22_ai_shotgunner(at.think, 0)) goto npc_l66;
    if (npc_do_propose(at, 18)) goto npc_l72;
npc_l66:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l68;
    return false;
npc_l68:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l70;
    return false;
npc_l70:
    if (npc_do_propose(at, 4)) goto npc_l72;
    return false;
npc_l72:
    return true;
}

/* For the look for a move, in alive.alert.listen. */
NPC_ROUTINE(npcc_routine63_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l68;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l68;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l17;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(64))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l17;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l17;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l17;
    if (npc_do_if_rests(at, 4)) goto npc_l16;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l68;
    goto npc_l17;
npc_l16:
    if (npc_do_propose_leaf(at, 2, 2, 2)) goto npc_l68;
npc_l17:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l62;
    if (npc_do_if_rests(at, 6)) goto npc_l62;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l24;
    if (npc_do_if_rests(at, 7)) goto npc_l24;
    if (npc_do_if_rests(at, 8)) goto npc_l24;
    npc_do_choose(at, 3);
    goto npc_l60;
npc_l24:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l28;
    if (npc_do_if_rests(at, 10)) goto npc_l28;
    npc_do_choose(at, 5);
    goto npc_l60;
npc_l28:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l37;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l37;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l37;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 8)) goto npc_l37;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l37;
    if (npc_do_if_rests(at, 12)) goto npc_l37;
    npc_do_choose(at, 7);
    goto npc_l60;
npc_l37:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l45;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l45;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l45;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 8)) goto npc_l45;
    if (npc_do_if_rests(at, 13)) goto npc_l45;
    npc_do_choose(at, 8);
    goto npc_l60;
npc_l45:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l49;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l49;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l53;
npc_l49:
    if (npc_do_if_cools(at, 14)) goto npc_l53;
    if (npc_do_if_rests(at, 14)) goto npc_l53;
    npc_do_choose(at, 9);
    goto npc_l60;
npc_l53:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l59;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l59;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l59;
    npc_do_choose(at, 10);
    goto npc_l60;
npc_l59:
    npc_do_choose(at, 11);
npc_l60:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l62;
    if (npc_do_propose(at, 3)) goto npc_l68;
npc_l62:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l64;
    return false;
npc_l64:
    if (npcc_routine18_ai_shotgunner(at.think, 0)) goto npc_l66;
    return false;
npc_l66:
    if (npc_do_propose(at, 4)) goto npc_l68;
    return false;
npc_l68:
    return true;
}

/* For the look for a move, in alive.idle.stand. */
NPC_ROUTINE(npcc_routine64_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l71;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine17_ai_shotgunner(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l71;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l17;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 29);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(64))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l17;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l17;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l17;
    if (npc_do_if_rests(at, 4)) goto npc_l16;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l71;
    goto npc_l17;
npc_l16:
    if (npc_do_propose_leaf(at, 2, 2, 2)) goto npc_l71;
npc_l17:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l61;
    if (npc_do_if_rests(at, 6)) goto npc_l61;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l24;
    if (npc_do_if_rests(at, 7)) goto npc_l24;
    if (npc_do_if_rests(at, 8)) goto npc_l24;
    npc_do_choose(at, 3);
    goto npc_l68;
npc_l24:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l28;
    if (npc_do_if_rests(at, 10)) goto npc_l28;
    npc_do_choose(at, 5);
    goto npc_l68;
npc_l28:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l37;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l37;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l37;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 8)) goto npc_l37;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 4)) goto npc_l37;
    if (npc_do_if_rests(at, 12)) goto npc_l37;
    npc_do_choose(at, 7);
    goto npc_l68;
npc_l37:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l45;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l45;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l45;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 8)) goto npc_l45;
    if (npc_do_if_rests(at, 13)) goto npc_l45;
    npc_do_choose(at, 8);
    goto npc_l68;
npc_l45:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l49;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l49;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l53;
npc_l49:
    if (npc_do_if_cools(at, 14)) goto npc_l53;
    if (npc_do_if_rests(at, 14)) goto npc_l53;
    npc_do_choose(at, 9);
    goto npc_l68;
npc_l53:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l59;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l59;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l59;
    npc_do_choose(at, 10);
    goto npc_l68;
npc_l59:
    npc_do_choose(at, 11);
    goto npc_l68;
npc_l61:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 16)) goto npc_l67;
    if (npc_do_if_rests(at, 18)) goto npc_l65;
    npc_do_choose(at, 12);
    goto npc_l68;
npc_l65:
    npc_do_choose(at, 13);
    goto npc_l68;
npc_l67:
    return false;
npc_l68:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l70;
    if (npc_do_propose(at, 3)) goto npc_l71;
npc_l70:
    return false;
npc_l71:
    return true;
}

/* For the handlers, in alive.grabbed.brace. */
NPC_ROUTINE(npcc_routine66_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r16 = 0;
    int32_t npc_r20 = 0;
    npc_vec3 npc_r24 = {0, 0, 0};
    int64_t npc_r0 = 0;
    uint8_t npc_r36 = 0;
    float npc_r40 = 0;
    if (!npc_do_if_hears(at, 0)) goto npc_l24;
    (void)npc_do_it_text(at, &npc_p3, 0, 11);
    if (!npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(80))) goto npc_l8;
    npc_do_notice(at);
    (void)npc_do_it_text(at, &npc_p3, 0, 12);
    npc_do_argument(at, NPC_CONSTANT(88), 13, 0);
    npc_do_argument(at, npc_p3, 14, 1);
    npc_do_action(at, 1, 33554445);
npc_l8:
    (void)npc_do_it_text(at, &npc_p3, 0, 11);
    if (!npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(100))) goto npc_l15;
    npc_do_notice(at);
    (void)npc_do_it_text(at, &npc_p3, 0, 12);
    npc_do_argument(at, NPC_CONSTANT(100), 13, 0);
    npc_do_argument(at, npc_p3, 14, 1);
    npc_do_action(at, 1, 67108887);
npc_l15:
    (void)npc_do_it_text(at, &npc_p3, 0, 11);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(116))) goto npc_l18;
    return true;
npc_l18:
    npc_do_notice(at);
    (void)npc_do_it_text(at, &npc_p3, 0, 12);
    npc_do_argument(at, NPC_CONSTANT(116), 13, 0);
    npc_do_argument(at, npc_p3, 14, 1);
    npc_do_action(at, 1, 16777269);
    return true;
npc_l24:
    if (!npc_do_if_hears(at, 1)) goto npc_l36;
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r16, 1, 26);
    npc_do_subtract_int(at, &npc_r20, NPC_IN_ROW(96), &npc_r16);
    npc_do_store(at, &npc_r20, 0, 16777266);
    if (npc_do_it(at, &npc_r24, 1, 27)) goto npc_l35;
    if (npc_do_it(at, &npc_r24, 1, 27)) goto npc_l33;
    npc_do_store(at, &npc_r24, 4, 16777267);
    return true;
npc_l33:
    npc_do_store_none(at, 4, 16777267);
    return true;
npc_l35:
    return true;
npc_l36:
    if (!npc_do_if_hears(at, 65536)) goto npc_l58;
    (void)npc_do_it(at, &npc_r0, 65536, 15);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l40;
    if (npc_do_if_equal_entity(at, &npc_r0, NPC_IN_ROW(104))) goto npc_l46;
npc_l40:
    if (npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l45;
    (void)npc_do_it(at, &npc_r0, 65536, 15);
    if (NPC_IS_TYPED(2)) {
        bool npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 2, bool, (npc_call *, npc_entity), &think->call, npc_entity_at(&npc_r0));
        if (!npc_none) memcpy(&npc_r36, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l45;
    } else {
        npc_do_argument(at, &npc_r0, 18, 0);
        if (npc_do_query(at, &npc_r36, 2)) goto npc_l45;
    }
    if (npc_do_if_true(at, &npc_r36, 0)) goto npc_l46;
npc_l45:
    return true;
npc_l46:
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
        if (npc_none) goto npc_l56;
    } else {
        npc_do_argument(at, &npc_r24, 20, 0);
        if (npc_do_query(at, &npc_r40, 3)) goto npc_l56;
    }
    npc_do_store(at, &npc_r40, 3, 16777262);
    return true;
npc_l56:
    npc_do_store_none(at, 3, 16777262);
    return true;
npc_l58:
    if (!npc_do_if_hears(at, 65537)) goto npc_l63;
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r24, 65537, 24);
    npc_do_store(at, &npc_r24, 4, 16777264);
    return true;
npc_l63:
    return true;
}

/* For entering, in alive.grabbed. */
NPC_ROUTINE(npcc_routine67_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_kept(at, 2)) goto npc_l4;
    npc_do_enter(at, 3);
    npc_do_set_timer(at, 0, NPC_CONSTANT(16));
    return true;
npc_l4:
    return true;
}

/* For leaving, in alive.grabbed. */
NPC_ROUTINE(npcc_routine68_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_kept(at, 2)) goto npc_l5;
    npc_do_leave(at, 3);
    npc_do_store_none(at, 5, 16777283);
    npc_do_left(at, 3);
    return true;
npc_l5:
    return true;
}

/* For entering, in alive.combat. */
NPC_ROUTINE(npcc_routine69_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_kept(at, 2)) goto npc_l6;
    npc_do_enter(at, 6);
    npc_do_argument(at, NPC_CONSTANT(128), 35, 0);
    npc_do_action(at, 7, 16777288);
    npc_do_set_timer(at, 1, NPC_CONSTANT(24));
    return true;
npc_l6:
    return true;
}

/* For leaving, in alive.combat. */
NPC_ROUTINE(npcc_routine70_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_kept(at, 2)) goto npc_l5;
    npc_do_leave(at, 6);
    npc_do_store_none(at, 4, 16777289);
    npc_do_left(at, 6);
    return true;
npc_l5:
    return true;
}

/* For `every` and `changed`, in alive.combat.take_cover_to_reload.approach. */
NPC_ROUTINE(npcc_routine71_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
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
NPC_ROUTINE(npcc_routine72_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_kept(at, 3)) goto npc_l7;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine69_ai_shotgunner(at.think, 0);
npc_l3:
    npc_do_enter(at, 7);
    npc_do_argument(at, NPC_CONSTANT(140), 35, 0);
    npc_do_action(at, 7, 67108894);
    return true;
npc_l7:
    return true;
}

/* For entering, in alive.combat.top_up. */
NPC_ROUTINE(npcc_routine73_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_kept(at, 3)) goto npc_l10;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine69_ai_shotgunner(at.think, 0);
npc_l3:
    npc_do_enter(at, 11);
    npc_do_latch(at, 0, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 0)) goto npc_l10;
npc_l9:
    npc_do_latch(at, 0, 1);
npc_l10:
    return true;
}

/* For entering, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine74_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine69_ai_shotgunner(at.think, 0);
npc_l3:
    npc_do_enter(at, 12);
    npc_do_latch(at, 1, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
    npc_do_latch(at, 1, 1);
npc_l9:
    return true;
}

/* For entering, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine75_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_kept(at, 3)) goto npc_l10;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine69_ai_shotgunner(at.think, 0);
npc_l3:
    npc_do_enter(at, 13);
    npc_do_latch(at, 2, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 0)) goto npc_l10;
npc_l9:
    npc_do_latch(at, 2, 1);
npc_l10:
    return true;
}

/* For entering, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine76_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine69_ai_shotgunner(at.think, 0);
npc_l3:
    npc_do_enter(at, 14);
    npc_do_latch(at, 3, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
npc_l8:
    npc_do_latch(at, 3, 1);
npc_l9:
    return true;
}

/* For leaving, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine77_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_kept(at, 3)) goto npc_l4;
    npc_do_leave(at, 14);
    npc_do_left(at, 14);
    (void)npcc_routine70_ai_shotgunner(at.think, 0);
npc_l4:
    return true;
}

/* For entering, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine78_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine69_ai_shotgunner(at.think, 0);
npc_l3:
    npc_do_enter(at, 15);
    npc_do_latch(at, 4, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
    npc_do_latch(at, 4, 1);
npc_l9:
    return true;
}

/* For entering, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine79_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine69_ai_shotgunner(at.think, 0);
npc_l3:
    npc_do_enter(at, 16);
    npc_do_latch(at, 5, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
npc_l8:
    npc_do_latch(at, 5, 1);
npc_l9:
    return true;
}

/* For the schedule, in dead. */
NPC_ROUTINE(npcc_routine80_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 1);
npc_l2:
    return npc_do_stand(at, 0);
}

/* For the schedule, in alive.grabbed.brace. */
NPC_ROUTINE(npcc_routine81_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_entry_below(at, 1)) goto npc_l4;
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 3);
npc_l4:
    if (npc_do_wait(at, NPC_CONSTANT(152))) goto npc_l6;
    return npc_do_stand(at, 2);
npc_l6:
    return npc_do_stand(at, 3);
}

/* For the schedule, in alive.combat.take_cover_to_reload.approach. */
NPC_ROUTINE(npcc_routine82_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    if (npc_do_if_true(at, NPC_IN_ROW(196), 0)) goto npc_l4;
    return npc_do_fail(at);
npc_l4:
    return npc_do_stand(at, 4);
}

/* For the schedule, in alive.combat.take_cover_to_reload.reload. */
NPC_ROUTINE(npcc_routine83_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 5);
npc_l2:
    npc_do_store(at, NPC_IN_ROW(176), 7, 67108898);
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.reload_in_the_open. */
NPC_ROUTINE(npcc_routine84_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    int32_t npc_r16 = 0;
    if (!npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 6);
npc_l2:
    npc_do_add_int(at, &npc_r16, NPC_IN_ROW(180), NPC_CONSTANT(160));
    npc_do_store(at, &npc_r16, 7, 33554463);
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.top_up. */
NPC_ROUTINE(npcc_routine85_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    int32_t npc_r16 = 0;
    if (npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_if_entry_below(at, 2)) goto npc_l4;
    goto npc_l8;
npc_l3:
    npc_do_reach_loop(at, 0);
npc_l4:
    if (!npc_do_if_less_int(at, NPC_IN_ROW(180), NPC_IN_ROW(176), 0)) goto npc_l12;
    if (npc_do_lap(at, 0, 33554470, NPC_CONSTANT(4))) goto npc_l7;
    return npc_do_stand(at, 7);
npc_l7:
    return npc_do_stand(at, 8);
npc_l8:
    npc_do_add_int(at, &npc_r16, NPC_IN_ROW(180), NPC_CONSTANT(160));
    npc_do_store(at, &npc_r16, 7, 33554470);
    if (npc_do_loop(at)) goto npc_l4;
    return npc_do_stand(at, 7);
npc_l12:
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine86_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    int32_t npc_r16 = 0;
    if (npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_if_entry_below(at, 2)) goto npc_l4;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 9);
npc_l4:
    npc_do_subtract_int(at, &npc_r16, NPC_IN_ROW(180), NPC_CONSTANT(160));
    npc_do_store(at, &npc_r16, 7, 33554458);
    return npc_do_stand(at, 10);
}

/* For the schedule, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine87_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    return npc_do_stand(at, 11);
}

/* For the schedule, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine88_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_entry_below(at, 1)) goto npc_l4;
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 13);
npc_l4:
    return npc_do_stand(at, 12);
}

/* For the schedule, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine89_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    if (npc_do_wait(at, NPC_CONSTANT(164))) goto npc_l4;
    return npc_do_stand(at, 14);
npc_l4:
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine90_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_wait(at, NPC_CONSTANT(16))) goto npc_l3;
    return npc_do_stand(at, 15);
npc_l3:
    npc_do_store_none(at, 1, 16777302);
    return npc_do_done(at);
}

/* For the schedule, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine91_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (!npc_do_if_entry_below(at, 2)) goto npc_l4;
    return npc_do_stand(at, 17);
npc_l3:
    return npc_do_stand(at, 16);
npc_l4:
    npc_do_store_none(at, 4, 16777311);
    return npc_do_done(at);
}

/* For the schedule, in alive.alert.listen. */
NPC_ROUTINE(npcc_routine92_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_wait(at, NPC_CONSTANT(172))) goto npc_l3;
    return npc_do_stand(at, 18);
npc_l3:
    npc_do_store_none(at, 4, 16777315);
    return npc_do_done(at);
}

/* For the schedule, in alive.idle.stand. */
NPC_ROUTINE(npcc_routine93_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    int64_t npc_r48 = 0;
    if (npc_do_if_entry_below(at, 1)) goto npc_l4;
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 20);
npc_l4:
    npc_do_random_duration(at, &npc_r48, NPC_CONSTANT(52), NPC_CONSTANT(180), 0);
    if (npc_do_wait(at, &npc_r48)) goto npc_l7;
    return npc_do_stand(at, 19);
npc_l7:
    return npc_do_stand(at, 20);
}

/* For a task's arguments, in alive.grabbed.brace. */
NPC_ROUTINE(npcc_routine94_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    npc_do_clear(at, NPC_REGISTER(56), 53);
    if (!npc_do_if_true(at, NPC_IN_ROW(168), 0)) goto npc_l5;
    (void)npc_do_put(at, NPC_REGISTER(56), NPC_IN_ROW(160), 32);
    (void)npc_do_put(at, NPC_REGISTER(64), NPC_CONSTANT(316), 33);
    return npc_do_give(at, NPC_REGISTER(56), 2);
npc_l5:
    return false;
}

/* For a task's arguments, in alive.combat.take_cover_to_reload.approach. */
NPC_ROUTINE(npcc_routine95_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    npc_do_clear(at, NPC_REGISTER(128), 54);
    if (!npc_do_if_true(at, NPC_IN_ROW(196), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(128), NPC_IN_ROW(184), 44);
    (void)npc_do_put(at, NPC_REGISTER(140), NPC_CONSTANT(476), 45);
    (void)npc_do_put(at, NPC_REGISTER(144), NPC_CONSTANT(48), 46);
    return npc_do_give(at, NPC_REGISTER(128), 5);
npc_l6:
    return false;
}

/* For a task's arguments, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine96_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    npc_do_clear(at, NPC_REGISTER(152), 55);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(152), NPC_IN_ROW(104), 49);
    return npc_do_give(at, NPC_REGISTER(152), 9);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine97_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    npc_do_clear(at, NPC_REGISTER(128), 54);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(128), NPC_IN_ROW(120), 44);
    (void)npc_do_put(at, NPC_REGISTER(140), NPC_CONSTANT(476), 45);
    (void)npc_do_put(at, NPC_REGISTER(144), NPC_CONSTANT(48), 46);
    return npc_do_give(at, NPC_REGISTER(128), 11);
npc_l6:
    return false;
}

/* For live arguments, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine98_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    npc_do_clear(at, NPC_REGISTER(128), 54);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(128), NPC_IN_ROW(120), 44);
    return npc_do_give(at, NPC_REGISTER(128), 11);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine99_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    npc_do_clear(at, NPC_REGISTER(160), 56);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(160), NPC_IN_ROW(120), 50);
    return npc_do_give(at, NPC_REGISTER(160), 12);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine100_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    npc_do_clear(at, NPC_REGISTER(128), 54);
    if (!npc_do_if_true(at, NPC_IN_ROW(196), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(128), NPC_IN_ROW(184), 44);
    (void)npc_do_put(at, NPC_REGISTER(140), NPC_CONSTANT(476), 45);
    (void)npc_do_put(at, NPC_REGISTER(144), NPC_CONSTANT(48), 46);
    return npc_do_give(at, NPC_REGISTER(128), 13);
npc_l6:
    return false;
}

/* For a task's arguments, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine101_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    npc_do_clear(at, NPC_REGISTER(128), 54);
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(128), NPC_IN_ROW(140), 44);
    (void)npc_do_put(at, NPC_REGISTER(140), NPC_CONSTANT(44), 45);
    (void)npc_do_put(at, NPC_REGISTER(144), NPC_CONSTANT(672), 46);
    return npc_do_give(at, NPC_REGISTER(128), 14);
npc_l6:
    return false;
}

/* For a trigger, in alive.combat.top_up. */
NPC_ROUTINE(npcc_routine113_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l5;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l5;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l5;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(60), 0)) goto npc_l5;
    return true;
npc_l5:
    return false;
}

/* For a trigger, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine115_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l3;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l3;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l4;
npc_l3:
    return true;
npc_l4:
    return false;
}

/* For a trigger, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine117_ai_shotgunner) {
    NPC_ROUTINE_OF(ai_shotgunner);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l4;
    return true;
npc_l4:
    return false;
}

static const npc_native npcc_natives_ai_shotgunner[121] = {
    NULL,
    [2] = npcc_routine2_ai_shotgunner,
    [3] = npcc_routine3_ai_shotgunner,
    [14] = npcc_routine14_ai_shotgunner,
    [15] = npcc_routine15_ai_shotgunner,
    [17] = npcc_routine17_ai_shotgunner,
    [18] = npcc_routine18_ai_shotgunner,
    [19] = npcc_routine19_ai_shotgunner,
    [20] = npcc_routine20_ai_shotgunner,
    [21] = npcc_routine21_ai_shotgunner,
    [22] = npcc_routine22_ai_shotgunner,
    [23] = npcc_routine23_ai_shotgunner,
    [27] = npcc_routine27_ai_shotgunner,
    [32] = npcc_routine32_ai_shotgunner,
    [66] = npcc_routine66_ai_shotgunner,
    [67] = npcc_routine67_ai_shotgunner,
    [68] = npcc_routine68_ai_shotgunner,
    [69] = npcc_routine69_ai_shotgunner,
    [70] = npcc_routine70_ai_shotgunner,
    [71] = npcc_routine71_ai_shotgunner,
    [72] = npcc_routine72_ai_shotgunner,
    [73] = npcc_routine73_ai_shotgunner,
    [74] = npcc_routine74_ai_shotgunner,
    [75] = npcc_routine75_ai_shotgunner,
    [76] = npcc_routine76_ai_shotgunner,
    [77] = npcc_routine77_ai_shotgunner,
    [78] = npcc_routine78_ai_shotgunner,
    [79] = npcc_routine79_ai_shotgunner,
    [80] = npcc_routine80_ai_shotgunner,
    [81] = npcc_routine81_ai_shotgunner,
    [82] = npcc_routine82_ai_shotgunner,
    [83] = npcc_routine83_ai_shotgunner,
    [84] = npcc_routine84_ai_shotgunner,
    [85] = npcc_routine85_ai_shotgunner,
    [86] = npcc_routine86_ai_shotgunner,
    [87] = npcc_routine87_ai_shotgunner,
    [88] = npcc_routine88_ai_shotgunner,
    [89] = npcc_routine89_ai_shotgunner,
    [90] = npcc_routine90_ai_shotgunner,
    [91] = npcc_routine91_ai_shotgunner,
    [92] = npcc_routine92_ai_shotgunner,
    [93] = npcc_routine93_ai_shotgunner,
    [94] = npcc_routine94_ai_shotgunner,
    [95] = npcc_routine95_ai_shotgunner,
    [96] = npcc_routine96_ai_shotgunner,
    [97] = npcc_routine97_ai_shotgunner,
    [98] = npcc_routine98_ai_shotgunner,
    [99] = npcc_routine99_ai_shotgunner,
    [100] = npcc_routine100_ai_shotgunner,
    [101] = npcc_routine101_ai_shotgunner,
    [113] = npcc_routine113_ai_shotgunner,
    [115] = npcc_routine115_ai_shotgunner,
    [117] = npcc_routine117_ai_shotgunner,
};

/* dead */
NPC_LEAF_THINK(npcc_think0_ai_shotgunner, ai_shotgunner, 0, npcc_routine51_ai_shotgunner)

/* alive.grabbed.brace */
NPC_LEAF_THINK(npcc_think1_ai_shotgunner, ai_shotgunner, 1, npcc_routine52_ai_shotgunner)

/* alive.grabbed.overpowered */
NPC_LEAF_THINK(npcc_think2_ai_shotgunner, ai_shotgunner, 2, npcc_routine52_ai_shotgunner)

/* alive.combat.take_cover_to_reload.approach */
NPC_LEAF_THINK(npcc_think3_ai_shotgunner, ai_shotgunner, 3, npcc_routine53_ai_shotgunner)
NPC_RESTLESS_THINK(npcc_restless3_ai_shotgunner, ai_shotgunner, 3)

/* alive.combat.take_cover_to_reload.reload */
NPC_LEAF_THINK(npcc_think4_ai_shotgunner, ai_shotgunner, 4, npcc_routine54_ai_shotgunner)
NPC_RESTLESS_THINK(npcc_restless4_ai_shotgunner, ai_shotgunner, 4)

/* alive.combat.reload_in_the_open */
NPC_LEAF_THINK(npcc_think5_ai_shotgunner, ai_shotgunner, 5, npcc_routine55_ai_shotgunner)
NPC_RESTLESS_THINK(npcc_restless5_ai_shotgunner, ai_shotgunner, 5)

/* alive.combat.top_up */
NPC_LEAF_THINK(npcc_think6_ai_shotgunner, ai_shotgunner, 6, npcc_routine56_ai_shotgunner)
NPC_RESTLESS_THINK(npcc_restless6_ai_shotgunner, ai_shotgunner, 6)

/* alive.combat.attack */
NPC_LEAF_THINK(npcc_think7_ai_shotgunner, ai_shotgunner, 7, npcc_routine57_ai_shotgunner)
NPC_RESTLESS_THINK(npcc_restless7_ai_shotgunner, ai_shotgunner, 7)

/* alive.combat.chase */
NPC_LEAF_THINK(npcc_think8_ai_shotgunner, ai_shotgunner, 8, npcc_routine58_ai_shotgunner)
NPC_RESTLESS_THINK(npcc_restless8_ai_shotgunner, ai_shotgunner, 8)

/* alive.combat.move_for_line_of_sight */
NPC_LEAF_THINK(npcc_think9_ai_shotgunner, ai_shotgunner, 9, npcc_routine59_ai_shotgunner)
NPC_RESTLESS_THINK(npcc_restless9_ai_shotgunner, ai_shotgunner, 9)

/* alive.combat.stand_off */
NPC_LEAF_THINK(npcc_think10_ai_shotgunner, ai_shotgunner, 10, npcc_routine60_ai_shotgunner)
NPC_RESTLESS_THINK(npcc_restless10_ai_shotgunner, ai_shotgunner, 10)

/* alive.combat.give_up */
NPC_LEAF_THINK(npcc_think11_ai_shotgunner, ai_shotgunner, 11, npcc_routine61_ai_shotgunner)
NPC_RESTLESS_THINK(npcc_restless11_ai_shotgunner, ai_shotgunner, 11)

/* alive.alert.investigate */
NPC_LEAF_THINK(npcc_think12_ai_shotgunner, ai_shotgunner, 12, npcc_routine62_ai_shotgunner)

/* alive.alert.listen */
NPC_LEAF_THINK(npcc_think13_ai_shotgunner, ai_shotgunner, 13, npcc_routine63_ai_shotgunner)

/* alive.idle.stand */
NPC_LEAF_THINK(npcc_think14_ai_shotgunner, ai_shotgunner, 14, npcc_routine64_ai_shotgunner)

static const npc_native_leaf npcc_native_leaves_ai_shotgunner[15] = {
    [0] = {npcc_think0_ai_shotgunner, NULL},
    [1] = {npcc_think1_ai_shotgunner, NULL},
    [2] = {npcc_think2_ai_shotgunner, NULL},
    [3] = {npcc_think3_ai_shotgunner, npcc_restless3_ai_shotgunner},
    [4] = {npcc_think4_ai_shotgunner, npcc_restless4_ai_shotgunner},
    [5] = {npcc_think5_ai_shotgunner, npcc_restless5_ai_shotgunner},
    [6] = {npcc_think6_ai_shotgunner, npcc_restless6_ai_shotgunner},
    [7] = {npcc_think7_ai_shotgunner, npcc_restless7_ai_shotgunner},
    [8] = {npcc_think8_ai_shotgunner, npcc_restless8_ai_shotgunner},
    [9] = {npcc_think9_ai_shotgunner, npcc_restless9_ai_shotgunner},
    [10] = {npcc_think10_ai_shotgunner, npcc_restless10_ai_shotgunner},
    [11] = {npcc_think11_ai_shotgunner, npcc_restless11_ai_shotgunner},
    [12] = {npcc_think12_ai_shotgunner, NULL},
    [13] = {npcc_think13_ai_shotgunner, NULL},
    [14] = {npcc_think14_ai_shotgunner, NULL},
};

NPC_NATIVES_END
#endif

const npc_behavior ai_shotgunner = {
    .table_version = 2,
    .head = {.name = 6, .keys = {{0, 9}, 104}, .registers = {{57, 12}, 176}, .task_slots = 3, .text_references = 1,
     .parts = {{96, 104}, {200, 8}, {208, 72}, {280, 8}, {288, 0}, {288, 0}, {288, 0}, {288, 256}, {544, 120}, {664, 8}}},
    .text = (const char *)&npcc_text_ai_shotgunner,
    .lists = npcc_lists_ai_shotgunner,
    .constants = npcc_constants_ai_shotgunner,
    .references = npcc_references_ai_shotgunner,
    .spans = npcc_spans_ai_shotgunner,
    .fields = npcc_fields_ai_shotgunner,
    .records = npcc_records_ai_shotgunner,
    .signals = npcc_signals_ai_shotgunner,
    .senses = npcc_senses_ai_shotgunner,
    .callees = npcc_callees_ai_shotgunner,
    .tests = npcc_tests_ai_shotgunner,
    .nodes = npcc_nodes_ai_shotgunner,
    .triggers = npcc_triggers_ai_shotgunner,
    .candidates = npcc_candidates_ai_shotgunner,
    .timers = npcc_timers_ai_shotgunner,
    .latches = npcc_latches_ai_shotgunner,
    .uses = npcc_uses_ai_shotgunner,
    .steps = npcc_steps_ai_shotgunner,
    .states = npcc_states_ai_shotgunner,
    .leaves = npcc_leaves_ai_shotgunner,
    .layers = npcc_layers_ai_shotgunner,
    .routines = npcc_routines_ai_shotgunner,
    .code = npcc_code_ai_shotgunner,
    .text_count = 2180,
    .list_count = 115,
    .constant_count = 201,
    .reference_count = 1,
    .span_count = 36,
    .field_count = 69,
    .record_count = 4,
    .signal_count = 3,
    .sense_count = 2,
    .callee_count = 12,
    .test_count = 5,
    .node_count = 30,
    .trigger_count = 22,
    .candidate_count = 19,
    .timer_count = 2,
    .latch_count = 6,
    .use_count = 17,
    .step_count = 21,
    .state_count = 22,
    .leaf_count = 15,
    .layer_count = 1,
    .routine_count = 121,
    .code_count = 1431,
#if NPC_NATIVE
    .natives = npcc_natives_ai_shotgunner,
    .native_leaves = npcc_native_leaves_ai_shotgunner,
#endif
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_shotgunner,
        .states = npcc_debugstates_ai_shotgunner,
        .nodes = npcc_debugnodes_ai_shotgunner,
        .candidates = npcc_debugcandidates_ai_shotgunner,
        .docs = npcc_debugdocs_ai_shotgunner,
        .text_count = 2057,
        .state_count = 22,
        .node_count = 30,
        .candidate_count = 19,
        .doc_count = 17,
    },
#endif
};
