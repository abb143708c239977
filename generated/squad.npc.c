/* The tables of squad.npc. Written by npcc; edits here will be lost. */

#include "squad.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif

/* ---- behavior grunt ---- */

static const char npcc_text_ai_grunt[] =
    /* 0 */ "\0"
    /* 1 */ "none\0"
    /* 6 */ "grunt\0"
    /* 12 */ "game\0"
    /* 17 */ "squad\0"
    /* 23 */ "tuning\0"
    /* 30 */ "health\0"
    /* 37 */ "enemy\0"
    /* 43 */ "enemy_at\0"
    /* 52 */ "range\0"
    /* 58 */ "noise_at\0"
    /* 67 */ "grabbed_by\0"
    /* 78 */ "magazine\0"
    /* 87 */ "ammo\0"
    /* 92 */ "spot\0"
    /* 97 */ "grenades\0"
    /* 106 */ "rallied\0"
    /* 114 */ "Difficulty\0"
    /* 125 */ "easy\0"
    /* 130 */ "normal\0"
    /* 137 */ "hard\0"
    /* 142 */ "game.difficulty\0"
    /* 158 */ "squad.enemy\0"
    /* 170 */ "squad.enemy_at\0"
    /* 185 */ "squad.leader\0"
    /* 198 */ "SquadOrder\0"
    /* 209 */ "at_ease\0"
    /* 217 */ "attack\0"
    /* 224 */ "fall_back\0"
    /* 234 */ "squad.order\0"
    /* 246 */ "squad.rally\0"
    /* 258 */ "tuning.burst\0"
    /* 271 */ "tuning.pause\0"
    /* 284 */ "tuning.nerve\0"
    /* 297 */ "dead\0"
    /* 302 */ "health <= 0\0"
    /* 314 */ "play\0"
    /* 319 */ "(animation: string[63])\0"
    /* 343 */ "animation\0"
    /* 353 */ "alive\0"
    /* 359 */ "health >= 1\0"
    /* 371 */ "anim_event\0"
    /* 382 */ "(name: string[63], option: string[63])\0"
    /* 421 */ "name\0"
    /* 426 */ "option\0"
    /* 433 */ "emit\0"
    /* 438 */ "(effect: string, at: string)\0"
    /* 467 */ "effect\0"
    /* 474 */ "at\0"
    /* 477 */ "sight\0"
    /* 483 */ "(position: vec3)\0"
    /* 500 */ "subject\0"
    /* 508 */ "confidence\0"
    /* 519 */ "position\0"
    /* 528 */ "is_enemy\0"
    /* 537 */ "(subject: entity): bool\0"
    /* 561 */ "answer\0"
    /* 568 */ "range_to\0"
    /* 577 */ "(position: vec3): float\0"
    /* 601 */ "sound\0"
    /* 607 */ "(position: vec3, kind: string[31])\0"
    /* 642 */ "kind\0"
    /* 647 */ "wounded\0"
    /* 655 */ "(amount: int, from: vec3?)\0"
    /* 682 */ "amount\0"
    /* 689 */ "from\0"
    /* 694 */ "interaction\0"
    /* 706 */ "(from: entity, name: string[63])\0"
    /* 739 */ "true\0"
    /* 744 */ "(it.name == \"grab\") && true\0"
    /* 772 */ "accept\0"
    /* 779 */ "(from: entity)\0"
    /* 794 */ "grabbed\0"
    /* 802 */ "alive.grabbed\0"
    /* 816 */ "(it.name == \"release\") && (it.from == grabbed_by)\0"
    /* 866 */ "3s\0"
    /* 869 */ "combat\0"
    /* 876 */ "alive.combat\0"
    /* 889 */ "enemy != none\0"
    /* 903 */ "track_enemy\0"
    /* 915 */ "()\0"
    /* 918 */ "say\0"
    /* 922 */ "(line: string)\0"
    /* 937 */ "line\0"
    /* 942 */ "enemy_spotted\0"
    /* 956 */ "0s\0"
    /* 959 */ "(squad.order == SquadOrder.fall_back) && (squad.rally != none)\0"
    /* 1022 */ "alive.combat.fall_back\0"
    /* 1045 */ "((squad.order == SquadOrder.fall_back) && (squad.rally != none)) && !rallied\0"
    /* 1122 */ "move_to\0"
    /* 1130 */ "(goal: vec3, speed: float, within: float)\0"
    /* 1172 */ "goal\0"
    /* 1177 */ "speed\0"
    /* 1183 */ "within\0"
    /* 1190 */ "take_cover_to_reload\0"
    /* 1211 */ "alive.combat.take_cover_to_reload\0"
    /* 1245 */ "ammo <= 0\0"
    /* 1255 */ "5s\0"
    /* 1258 */ "claim\0"
    /* 1264 */ "(activity: string[63], radius: float, tags: string[63], around: vec3?, out position: vec3) { object: entity; slot: int; local lease: bytes[8] }\0"
    /* 1408 */ "activity\0"
    /* 1417 */ "radius\0"
    /* 1424 */ "tags\0"
    /* 1429 */ "around\0"
    /* 1436 */ "object\0"
    /* 1443 */ "slot\0"
    /* 1448 */ "lease\0"
    /* 1454 */ "approach\0"
    /* 1463 */ "alive.combat.take_cover_to_reload.approach\0"
    /* 1506 */ "reload\0"
    /* 1513 */ "alive.combat.take_cover_to_reload.reload\0"
    /* 1554 */ "reload_in_the_open\0"
    /* 1573 */ "alive.combat.reload_in_the_open\0"
    /* 1605 */ "alive.combat.attack\0"
    /* 1625 */ "remembers(sight, enemy)\0"
    /* 1649 */ "(((enemy != none) && remembers(sight, enemy)) && (range < 20)) && !(ammo <= 0)\0"
    /* 1728 */ "(game.difficulty == Difficulty.hard) ? (tuning.pause / 2) : tuning.pause\0"
    /* 1801 */ "!((enemy != none) && remembers(sight, enemy))\0"
    /* 1847 */ "shoot\0"
    /* 1853 */ "(target: entity)\0"
    /* 1870 */ "target\0"
    /* 1877 */ "throw\0"
    /* 1883 */ "alive.combat.throw\0"
    /* 1902 */ "((grenades >= 1) && (range > 6)) && (range < 20)\0"
    /* 1951 */ "10s\0"
    /* 1955 */ "throw_grenade\0"
    /* 1969 */ "(at: vec3)\0"
    /* 1980 */ "chase\0"
    /* 1986 */ "alive.combat.chase\0"
    /* 2005 */ "!((squad.order == SquadOrder.fall_back) && (squad.rally != none))\0"
    /* 2071 */ "((enemy != none) && remembers(sight, enemy)) && !(range < 20)\0"
    /* 2133 */ "((enemy != none) && remembers(sight, enemy)) && (range < 20)\0"
    /* 2194 */ "move_for_line_of_sight\0"
    /* 2217 */ "alive.combat.move_for_line_of_sight\0"
    /* 2253 */ "4s\0"
    /* 2256 */ "(enemy != none) && remembers(sight, enemy)\0"
    /* 2299 */ "find_vantage\0"
    /* 2312 */ "(target: vec3, out spot: vec3)\0"
    /* 2343 */ "flank\0"
    /* 2349 */ "alive.combat.flank\0"
    /* 2368 */ "(((enemy != none) && remembers(sight, enemy)) && (range < 20)) && !((squad.order == SquadOrder.fall_back) && (squad.rally != none))\0"
    /* 2500 */ "stand_off\0"
    /* 2510 */ "alive.combat.stand_off\0"
    /* 2533 */ "give_up\0"
    /* 2541 */ "alive.combat.give_up\0"
    /* 2562 */ "answer_call\0"
    /* 2574 */ "alive.answer_call\0"
    /* 2592 */ "squad.enemy != none\0"
    /* 2612 */ "alert\0"
    /* 2618 */ "alive.alert\0"
    /* 2630 */ "active(alive.combat)\0"
    /* 2651 */ "(noise_at != none) && !active(alive.combat)\0"
    /* 2695 */ "investigate\0"
    /* 2707 */ "alive.alert.investigate\0"
    /* 2731 */ "listen\0"
    /* 2738 */ "alive.alert.listen\0"
    /* 2757 */ "idle\0"
    /* 2762 */ "alive.idle\0"
    /* 2773 */ "stand\0"
    /* 2779 */ "alive.idle.stand\0"
    /* 2796 */ "command\0"
    /* 2804 */ "active(dead)\0"
    /* 2817 */ "!active(dead)\0"
    /* 2831 */ "lead\0"
    /* 2836 */ "command.lead\0"
    /* 2849 */ "command.lead.at_ease\0"
    /* 2870 */ "squad.enemy == none\0"
    /* 2890 */ "order_retreat\0"
    /* 2904 */ "command.lead.order_retreat\0"
    /* 2931 */ "(health < tuning.nerve) && (squad.rally != none)\0"
    /* 2980 */ "order_attack\0"
    /* 2993 */ "command.lead.order_attack\0"
    /* 3019 */ "follow\0"
    /* 3026 */ "command.follow\0"
    /* 3041 */ "squad.engage\0"
    /* 3054 */ "2\0"
    /* 3056 */ "squad.grenade\0"
    /* 3070 */ "(game.difficulty == Difficulty.easy) ? 0 : 1\0"
    /* 3115 */ "squad.lead\0"
    /* 3126 */ "1";

static const uint32_t npcc_lists_ai_grunt[] = {
    /* 0 */ 125, 130, 137, 209, 217, 224, 1, 2, 0, 1,
    /* 10 */ 1, 3, 5, 0, 2, 3, 1, 9, 10, 4,
    /* 20 */ 12, 4, 12, 14, 15, 0, 2, 4, 5, 2,
    /* 30 */ 16, 17, 8, 0, 2, 4, 6, 7, 2, 4,
    /* 40 */ 0, 2, 4, 6, 8, 2, 4, 17, 0, 2,
    /* 50 */ 4, 9, 2, 9, 19, 20, 16, 21, 9, 19,
    /* 60 */ 0, 2, 4, 10, 2, 24, 20, 25, 0, 2,
    /* 70 */ 4, 11, 2, 4, 12, 9, 19, 20, 27, 28,
    /* 80 */ 9, 19, 20, 0, 2, 4, 12, 2, 4, 12,
    /* 90 */ 9, 19, 30, 31, 9, 19, 0, 2, 4, 13,
    /* 100 */ 2, 8, 9, 19, 20, 4, 12, 34, 0, 2,
    /* 110 */ 4, 14, 2, 8, 33, 9, 19, 0, 2, 4,
    /* 120 */ 15, 2, 0, 2, 4, 16, 2, 37, 38, 0,
    /* 130 */ 2, 17, 39, 40, 41, 0, 2, 18, 19, 0,
    /* 140 */ 2, 18, 20, 0, 2, 21, 22, 42, 43, 37,
    /* 150 */ 44, 23, 24, 25, 1, 45, 12, 46, 23, 24,
    /* 160 */ 26, 23, 24, 27, 23, 28, 10, 11, 24, 70,
};

static const uint32_t npcc_constants_ai_grunt[] = {
    /* 0 */ 100, 0, 6, 2, 0, 1, 3, 0x3b9aca00, 0, 40,
    /* 10 */ 0xb2d05e00, 0, 0, 0, 0x3fc00000, 0x3e800000, 0x2a05f200, 1, 0x41a00000, 0x540be400,
    /* 20 */ 2, 0xee6b2800, 0, 0x40c00000, 0x62617267, 0, 0x656c6572, 6648673, 0x7a7a756d, 0x665f656c,
    /* 30 */ 0x6873616c, 0, 0x746f6f66, 0x70657473, 0, 0x746e6f43, 0x21746361, 0, 0x6f6c6552, 0x6e696461,
    /* 40 */ 8551, 0x6c6c6146, 0x63616220, 8555, 0x65766f4d, 0x216e6920, 0, 1, NPC_NO_INDEX, 0x6e657247,
    /* 50 */ 0x21656461, 0, 0x1dcd6500, 0, 0x77359400, 0, 0xdcd65000, 1, 6646116, 0,
    /* 60 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 70 */ 0, 0, 0, 0, 0x75727473, 0x656c6767, 0, 0, 0, 0,
    /* 80 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 90 */ 0x40800000, 0x65766f63, 114, 0, 0, 0, 0, 0, 0, 0,
    /* 100 */ 0, 0, 0, 0, 0, 0, 0, 0x41a00000, 0, 0,
    /* 110 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 120 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x6f6c6572,
    /* 130 */ 25697, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 140 */ 0, 0, 0, 0, 0, 0x40000000, 0x6b6f6f6c, 0x6f72615f, 6581877, 0,
    /* 150 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 160 */ 0, 0, 0x67646966, 29797, 0, 0, 0, 0, 0, 0,
    /* 170 */ 0, 0, 0, 0, 0, 0, 0, 0,
};

static const uint32_t npcc_references_ai_grunt[] = {
    /* 0 */ 0, 15, 16, 11, 12, 19, 13, 17, 18,
};

static const npc_range npcc_spans_ai_grunt[] = {
    /* 0 */ {.count = 2},
    /* 1 */ {.count = 5},
    /* 2 */ {.count = 4},
    /* 3 */ {.first = 5, .count = 2},
    /* 4 */ {.first = 4, .count = 1},
    /* 5 */ {.count = 4},
    /* 6 */ {.first = 7, .count = 1},
    /* 7 */ {.first = 4, .count = 1},
    /* 8 */ {.count = 4},
    /* 9 */ {.first = 8, .count = 2},
    /* 10 */ {.first = 7, .count = 1},
    /* 11 */ {.first = 4, .count = 1},
    /* 12 */ {.count = 4},
    /* 13 */ {.first = 10, .count = 1},
    /* 14 */ {.first = 8, .count = 2},
    /* 15 */ {.first = 7, .count = 1},
    /* 16 */ {.first = 4, .count = 1},
    /* 17 */ {.count = 4},
    /* 18 */ {.first = 11, .count = 1},
    /* 19 */ {.first = 7, .count = 1},
    /* 20 */ {.first = 4, .count = 1},
    /* 21 */ {.count = 4},
    /* 22 */ {.first = 12, .count = 1},
    /* 23 */ {.first = 7, .count = 1},
    /* 24 */ {.first = 4, .count = 1},
    /* 25 */ {.count = 4},
    /* 26 */ {.first = 13, .count = 1},
    /* 27 */ {.first = 7, .count = 1},
    /* 28 */ {.first = 4, .count = 1},
    /* 29 */ {.count = 4},
    /* 30 */ {.first = 14, .count = 1},
    /* 31 */ {.first = 7, .count = 1},
    /* 32 */ {.first = 4, .count = 1},
    /* 33 */ {.count = 4},
    /* 34 */ {.first = 15, .count = 2},
    /* 35 */ {.first = 7, .count = 1},
    /* 36 */ {.first = 4, .count = 1},
    /* 37 */ {.count = 4},
    /* 38 */ {.first = 17, .count = 1},
    /* 39 */ {.first = 4, .count = 1},
    /* 40 */ {.first = 18, .count = 1},
    /* 41 */ {.first = 18, .count = 3},
};

static const npc_field_row npcc_fields_ai_grunt[] = {
    /* 0: health */
    {.name = 30, .type = NPC_TYPE_INT, .size = 4, .initial = 0x2, .tests = 0x1},
    /* 1: enemy */
    {.name = 37, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 8, .tests = 0x2},
    /* 2: enemy_at */
    {.name = 43, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 24},
    /* 3: range */
    {.name = 52, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 40, .initial = 0x402, .tests = 0x50},
    /* 4: noise_at */
    {.name = 58, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 44, .tests = 0x80},
    /* 5: grabbed_by */
    {.name = 67, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 64},
    /* 6: magazine */
    {.name = 78, .type = NPC_TYPE_INT, .size = 4, .offset = 80, .initial = 0x802},
    /* 7: ammo */
    {.name = 87, .type = NPC_TYPE_INT, .size = 4, .offset = 84, .initial = 0x802, .tests = 0x8},
    /* 8: spot */
    {.name = 92, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 88},
    /* 9: grenades */
    {.name = 97, .type = NPC_TYPE_INT, .size = 4, .offset = 104, .initial = 0xc02, .tests = 0x20},
    /* 10: rallied */
    {.name = 106, .type = NPC_TYPE_BOOL, .size = 1, .offset = 108, .initial = 0x1002, .tests = 0x4},
    /* 11: game.difficulty */
    {.name = 142, .type = NPC_TYPE_ENUM, .size = 4, .initial = 0x1402},
    /* 12: squad.enemy */
    {.name = 158, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8},
    /* 13: squad.enemy_at */
    {.name = 170, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12},
    /* 14: squad.leader */
    {.name = 185, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8},
    /* 15: squad.order */
    {.name = 234, .type = NPC_TYPE_ENUM, .extent = 1, .size = 4, .initial = 0x402},
    /* 16: squad.rally */
    {.name = 246, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12},
    /* 17: tuning.burst */
    {.name = 258, .type = NPC_TYPE_INT, .size = 4, .initial = 0x1802},
    /* 18: tuning.pause */
    {.name = 271, .type = NPC_TYPE_DURATION, .size = 8, .initial = 0x1c02},
    /* 19: tuning.nerve */
    {.name = 284, .type = NPC_TYPE_INT, .size = 4, .initial = 0x2402},
    /* 20 */ {.type = NPC_TYPE_INT, .size = 4},
    /* 21: animation */
    {.name = 343, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 22 */ {.type = NPC_TYPE_ENUM, .extent = 1, .size = 4},
    /* 23 */ {.type = NPC_TYPE_ENUM, .flags = NPC_FIELD_OPTIONAL, .extent = 1, .size = 4},
    /* 24: name */
    {.name = 421, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 25: option */
    {.name = 426, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 64, .initial = 0x1002},
    /* 26: effect */
    {.name = 467, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 27: at */
    {.name = 474, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 28: subject */
    {.name = 500, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 29: confidence */
    {.name = 508, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 30: position */
    {.name = 519, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 31: subject */
    {.name = 500, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 32: answer */
    {.name = 561, .type = NPC_TYPE_BOOL, .size = 1},
    /* 33: position */
    {.name = 519, .type = NPC_TYPE_VEC3, .size = 12},
    /* 34: answer */
    {.name = 561, .type = NPC_TYPE_FLOAT, .size = 4},
    /* 35: subject */
    {.name = 500, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 36: confidence */
    {.name = 508, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 37: position */
    {.name = 519, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 38: kind */
    {.name = 642, .type = NPC_TYPE_STRING, .extent = 31, .size = 32, .offset = 24},
    /* 39: amount */
    {.name = 682, .type = NPC_TYPE_INT, .size = 4},
    /* 40: from */
    {.name = 689, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 4, .initial = 0x1},
    /* 41: from */
    {.name = 689, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 42: name */
    {.name = 421, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 8},
    /* 43: from */
    {.name = 689, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 44 */ {.type = NPC_TYPE_DURATION, .size = 8},
    /* 45 */ {.type = NPC_TYPE_ENTITY, .size = 8},
    /* 46: line */
    {.name = 937, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 47 */ {.type = NPC_TYPE_VEC3, .size = 12},
    /* 48 */ {.type = NPC_TYPE_BOOL, .size = 1},
    /* 49: goal */
    {.name = 1172, .type = NPC_TYPE_VEC3, .size = 12},
    /* 50: speed */
    {.name = 1177, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 12, .initial = 0x3802},
    /* 51: within */
    {.name = 1183, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 16, .initial = 0x3c02},
    /* 52: activity */
    {.name = 1408, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 53: radius */
    {.name = 1417, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 64, .initial = 0x4802},
    /* 54: tags */
    {.name = 1424, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 68, .initial = 0x1002},
    /* 55: around */
    {.name = 1429, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 132, .initial = 0x1},
    /* 56: object */
    {.name = 1436, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 57: slot */
    {.name = 1443, .type = NPC_TYPE_INT, .size = 4, .offset = 8},
    /* 58: lease */
    {.name = 1448, .type = NPC_TYPE_BYTES, .flags = NPC_FIELD_LOCAL, .extent = 8, .size = 8, .offset = 16},
    /* 59: position */
    {.name = 519, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT, .size = 12, .offset = 24},
    /* 60 */ {.type = NPC_TYPE_FLOAT, .size = 4},
    /* 61: target */
    {.name = 1870, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 62: at */
    {.name = 474, .type = NPC_TYPE_VEC3, .size = 12},
    /* 63: target */
    {.name = 1870, .type = NPC_TYPE_VEC3, .size = 12},
    /* 64: spot */
    {.name = 92, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT, .size = 12},
    /* 65 */ {.type = NPC_TYPE_RECORD, .size = 24},
    /* 66 */ {.type = NPC_TYPE_RECORD, .extent = 1, .size = 8},
    /* 67 */ {.type = NPC_TYPE_RECORD, .extent = 2, .size = 16},
    /* 68 */ {.type = NPC_TYPE_RECORD, .extent = 3, .size = 16},
    /* 69 */ {.type = NPC_TYPE_ENUM, .flags = NPC_FIELD_OPTIONAL, .extent = 1, .size = 4},
    /* 70 */ {.type = NPC_TYPE_INT, .size = 4, .offset = 8},
    /* 71 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4},
    /* 72 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 4},
    /* 73 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 8},
    /* 74 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 12},
    /* 75 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 16},
    /* 76 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 24},
    /* 77 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 32},
    /* 78 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 40},
    /* 79 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 44},
    /* 80 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 48},
    /* 81 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 52},
    /* 82 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_LOCAL, .size = 12, .offset = 56},
    /* 83 */ {.type = NPC_TYPE_BOOL, .flags = NPC_FIELD_LOCAL, .size = 1, .offset = 68},
    /* 84 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 72},
    /* 85 */ {.type = NPC_TYPE_ENUM, .flags = NPC_FIELD_OPTIONAL | NPC_FIELD_LOCAL, .extent = 1, .size = 4,
     .offset = 76},
    /* 86 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 88},
    /* 87 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_LOCAL, .size = 12, .offset = 96},
    /* 88 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 108},
    /* 89 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 112},
    /* 90 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .size = 24, .offset = 120},
    /* 91 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 1, .size = 8, .offset = 144},
    /* 92 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 2, .size = 16, .offset = 152},
    /* 93 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 3, .size = 16, .offset = 168},
    /* 94 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 184},
};

static const npc_enum_row npcc_enums_ai_grunt[] = {
    /* 0: Difficulty */
    {.name = 114, .members = {0, 3}},
    /* 1: SquadOrder */
    {.name = 198, .members = {3, 3}},
};

static const npc_record_row npcc_records_ai_grunt[] = {
    /* 0 */ {.layout = {{49, 3}, 24}},
    /* 1 */ {.layout = {{61, 1}, 8}},
    /* 2 */ {.layout = {{62, 1}, 16}},
    /* 3 */ {.layout = {{63, 1}, 16}},
};

static const npc_signal_row npcc_signals_ai_grunt[] = {
    /* 0: anim_event */
    {.name = 371, .signature = 382, .payload = {{24, 2}, 128}},
    /* 1: wounded */
    {.name = 647, .signature = 655, .payload = {{39, 2}, 24}},
    /* 2: interaction */
    {.name = 694, .signature = 706, .payload = {{41, 2}, 72}},
    /* 3: enemy_spotted */
    {.name = 942, .signature = 915, .flags = 1},
};

static const npc_signal_row npcc_senses_ai_grunt[] = {
    /* 0: sight */
    {.name = 477, .signature = 483, .payload = {{28, 3}, 24}},
    /* 1: sound */
    {.name = 601, .signature = 607, .payload = {{35, 4}, 56}},
};

static const npc_callee_row npcc_callees_ai_grunt[] = {
    /* 0: play */
    {.kind = NPC_TASK, .name = 314, .signature = 319, .args = {{21, 1}, 64}},
    /* 1: emit */
    {.kind = NPC_ACTION, .name = 433, .signature = 438, .args = {{26, 2}, 0}},
    /* 2: is_enemy */
    {.kind = NPC_QUERY, .name = 528, .signature = 537, .args = {{31, 1}, 0}, .state = {{32, 1}, 0}},
    /* 3: range_to */
    {.kind = NPC_QUERY, .name = 568, .signature = 577, .args = {{33, 1}, 0}, .state = {{34, 1}, 0}},
    /* 4: accept */
    {.kind = NPC_ACTION, .name = 772, .signature = 779, .args = {{43, 1}, 0}},
    /* 5: track_enemy */
    {.kind = NPC_TASK, .name = 903, .signature = 915},
    /* 6: say */
    {.kind = NPC_ACTION, .name = 918, .signature = 922, .args = {{46, 1}, 0}},
    /* 7: move_to */
    {.kind = NPC_TASK, .name = 1122, .signature = 1130, .args = {{49, 3}, 24}},
    /* 8: claim */
    {.kind = NPC_TASK, .name = 1258, .signature = 1264, .args = {{52, 4}, 152}, .state = {{56, 4}, 40}},
    /* 9: shoot */
    {.kind = NPC_TASK, .name = 1847, .signature = 1853, .args = {{61, 1}, 8}},
    /* 10: throw_grenade */
    {.kind = NPC_TASK, .name = 1955, .signature = 1969, .args = {{62, 1}, 16}},
    /* 11: find_vantage */
    {.kind = NPC_TASK, .name = 2299, .signature = 2312, .args = {{63, 1}, 16}, .state = {{64, 1}, 16}},
};

static const npc_group_row npcc_groups_ai_grunt[] = {
    /* 0: game */
    {.name = 12, .global = 1, .keys = {11, 1}},
    /* 1: squad */
    {.name = 17, .keys = {12, 5}, .tokens = {0, 3}},
    /* 2: tuning */
    {.name = 23, .keys = {17, 3}, .tokens = {3, 0}},
};

static const npc_tokens_row npcc_tokens_ai_grunt[] = {
    /* 0: squad.engage */
    {.name = 3041, .size = 47, .takers = {166, 1}},
    /* 1: squad.grenade */
    {.name = 3056, .size = 48, .takers = {167, 1}},
    /* 2: squad.lead */
    {.name = 3115, .size = 49, .takers = {168, 1}},
};

static const npc_test_row npcc_tests_ai_grunt[] = {
    /* 0 */ {.low = 0x80000000, .width = 0x80000000},
    /* 1 */ {0},
    /* 2 */ {0},
    /* 3 */ {.low = 0x80000000, .width = 0x80000000},
    /* 4 */ {.low = 0x41a00000, .width = 0x3e5fffff},
    /* 5 */ {.low = 0x80000000, .width = 0x80000000},
    /* 6 */ {.low = 0x80000000, .width = 0xc0c00000},
    /* 7 */ {0},
};

static const npc_node_row npcc_nodes_ai_grunt[] = {
    /* 0: none */
    {.text = 1, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 1: health */
    {.text = 30, .field = 20, .routine = 135},
    /* 2: health <= 0 */
    {.text = 302, .field = NPC_NO_INDEX, .routine = 136, .parts = {6, 1}},
    /* 3: health >= 1 */
    {.text = 359, .field = NPC_NO_INDEX, .routine = 137, .parts = {10, 1}},
    /* 4: squad.order */
    {.text = 234, .field = 22, .routine = 138},
    /* 5: true */
    {.text = 739, .field = NPC_NO_INDEX},
    /* 6: (it.name == "grab") && true */
    {.text = 744, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX, .parts = {12, 1}},
    /* 7: (it.name == "release") && (it.from == grabbed_by) */
    {.text = 816, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 8: 3s */
    {.text = 866, .field = 44, .constant = 0x2802},
    /* 9: enemy */
    {.text = 37, .field = 45, .routine = 139},
    /* 10: enemy != none */
    {.text = 889, .field = NPC_NO_INDEX, .routine = 140, .parts = {17, 1}},
    /* 11: 0s */
    {.text = 956, .field = 44, .constant = 0x3002},
    /* 12: squad.rally */
    {.text = 246, .field = 47, .routine = 141},
    /* 13: (squad.order == SquadOrder.fall_back) && (squad.rally != none) */
    {.text = 959, .field = NPC_NO_INDEX, .routine = 142, .parts = {19, 2}},
    /* 14: rallied */
    {.text = 106, .field = 48, .routine = 143},
    /* 15: ((squad.order == SquadOrder.fall_back) && (squad.rally != none)) && !rallied */
    {.text = 1045, .field = NPC_NO_INDEX, .routine = 144, .parts = {21, 3}},
    /* 16: ammo */
    {.text = 87, .field = 20, .routine = 145},
    /* 17: ammo <= 0 */
    {.text = 1245, .field = NPC_NO_INDEX, .routine = 146, .parts = {30, 1}},
    /* 18: 5s */
    {.text = 1255, .field = 44, .constant = 0x4002},
    /* 19: remembers(sight, enemy) */
    {.text = 1625, .field = 48, .routine = 147},
    /* 20: range */
    {.text = 52, .field = 60, .routine = 148},
    /* 21: (((enemy != none) && remembers(sight, enemy)) && (range < 20)) && !(ammo <= 0) */
    {.text = 1649, .field = NPC_NO_INDEX, .routine = 149, .parts = {53, 4}},
    /* 22: (game.difficulty == Difficulty.hard) ? (tuning.pause / 2) : tuning.pause */
    {.text = 1728, .field = 44, .routine = 150},
    /* 23: !((enemy != none) && remembers(sight, enemy)) */
    {.text = 1801, .field = NPC_NO_INDEX, .routine = 151, .parts = {58, 2}},
    /* 24: grenades */
    {.text = 97, .field = 20, .routine = 152},
    /* 25: ((grenades >= 1) && (range > 6)) && (range < 20) */
    {.text = 1902, .field = NPC_NO_INDEX, .routine = 153, .parts = {65, 2}},
    /* 26: 10s */
    {.text = 1951, .field = 44, .constant = 0x4c02},
    /* 27: !((squad.order == SquadOrder.fall_back) && (squad.rally != none)) */
    {.text = 2005, .field = NPC_NO_INDEX, .routine = 154, .parts = {73, 2}},
    /* 28: ((enemy != none) && remembers(sight, enemy)) && !(range < 20) */
    {.text = 2071, .field = NPC_NO_INDEX, .routine = 155, .parts = {75, 3}},
    /* 29: ((enemy != none) && remembers(sight, enemy)) && (range < 20) */
    {.text = 2133, .field = NPC_NO_INDEX, .routine = 156, .parts = {80, 3}},
    /* 30: !((squad.order == SquadOrder.fall_back) && (squad.rally != none)) */
    {.text = 2005, .field = NPC_NO_INDEX, .routine = 154, .parts = {88, 2}},
    /* 31: !((enemy != none) && remembers(sight, enemy)) */
    {.text = 1801, .field = NPC_NO_INDEX, .routine = 151, .parts = {90, 2}},
    /* 32: 4s */
    {.text = 2253, .field = 44, .constant = 0x5402},
    /* 33: (enemy != none) && remembers(sight, enemy) */
    {.text = 2256, .field = NPC_NO_INDEX, .routine = 157, .parts = {94, 2}},
    /* 34: (((enemy != none) && remembers(sight, enemy)) && (range < 20)) && !((squad.order == SquadOrder.fall_... */
    {.text = 2368, .field = NPC_NO_INDEX, .routine = 158, .parts = {102, 5}},
    /* 35: 5s */
    {.text = 1255, .field = 44, .constant = 0x4002},
    /* 36: !((enemy != none) && remembers(sight, enemy)) */
    {.text = 1801, .field = NPC_NO_INDEX, .routine = 151, .parts = {115, 2}},
    /* 37: squad.enemy */
    {.text = 158, .field = 45, .routine = 159},
    /* 38: squad.enemy != none */
    {.text = 2592, .field = NPC_NO_INDEX, .routine = 160, .parts = {127, 1}},
    /* 39: noise_at */
    {.text = 58, .field = 47, .routine = 161},
    /* 40: active(alive.combat) */
    {.text = 2630, .field = 48, .routine = 162},
    /* 41: (noise_at != none) && !active(alive.combat) */
    {.text = 2651, .field = NPC_NO_INDEX, .routine = 163, .parts = {132, 2}},
    /* 42: active(dead) */
    {.text = 2804, .field = 48, .routine = 164},
    /* 43: !active(dead) */
    {.text = 2817, .field = NPC_NO_INDEX, .routine = 134, .parts = {147, 1}},
    /* 44: squad.enemy == none */
    {.text = 2870, .field = NPC_NO_INDEX, .routine = 165, .parts = {149, 1}},
    /* 45: tuning.nerve */
    {.text = 284, .field = 20, .routine = 166},
    /* 46: (health < tuning.nerve) && (squad.rally != none) */
    {.text = 2931, .field = NPC_NO_INDEX, .routine = 167, .parts = {154, 3}},
    /* 47: 2 */
    {.text = 3054, .field = 20, .constant = 0xc02},
    /* 48: (game.difficulty == Difficulty.easy) ? 0 : 1 */
    {.text = 3070, .field = 20, .routine = 168},
    /* 49: 1 */
    {.text = 3126, .field = 20, .constant = 0x1402},
};

static const npc_trigger_row npcc_triggers_ai_grunt[] = {
    /* 0 */ {.event = NPC_ON_CHANGED},
    /* 1 */ {.event = NPC_ON_SIGNAL},
    /* 2 */ {.event = NPC_ON_PERCEPTION},
    /* 3 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 4 */ {.event = NPC_ON_SIGNAL, .index = 1},
    /* 5 */ {.event = NPC_ON_SIGNAL},
    /* 6 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 6},
    /* 7 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 7},
    /* 8 */ {.event = NPC_ON_AFTER},
    /* 9 */ {.event = NPC_ON_PERCEPTION},
    /* 10 */ {.event = NPC_ON_SIGNAL, .index = 3},
    /* 11 */ {.event = NPC_ON_BECAME, .index = 1},
    /* 12 */ {.event = NPC_ON_FAILED},
    /* 13 */ {.event = NPC_ON_DONE},
    /* 14 */ {.event = NPC_ON_DONE},
    /* 15 */ {.event = NPC_ON_BECAME, .index = 2},
    /* 16 */ {.event = NPC_ON_BECAME, .index = 3},
    /* 17 */ {.event = NPC_ON_BECAME, .index = 4},
    /* 18 */ {.event = NPC_ON_BECAME, .index = 5},
    /* 19 */ {.event = NPC_ON_SIGNAL, .index = 3},
    /* 20 */ {.event = NPC_ON_BECAME, .index = 6},
    /* 21 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 22 */ {.event = NPC_ON_SIGNAL, .index = 1},
};

static const npc_candidate_row npcc_candidates_ai_grunt[] = {
    /* 0: in (the root): select first reactive priority 100 */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .priority = 100, .aim = NPC_AIM_CHOOSE,
     .wins = 32, .line = 0x01000021},
    /* 1: in (the root): select first reactive priority 100 */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .priority = 100, .aim = NPC_AIM_CHOOSE,
     .wins = 33, .line = 0x01000021},
    /* 2: in alive: on interaction if it.name == "grab" && can_be_grabbed -> grabbed priority 10 */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 2, .priority = 10, .triggers = {6, 1},
     .trigger_mask = 0x4, .target = 3, .wins = 34, .block = 35, .line = 0x01000036},
    /* 3: in alive: select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 36, .line = 0x0100003b},
    /* 4: in alive: select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 37, .line = 0x0100003b},
    /* 5: in alive.grabbed: on interaction if it.name == "release" && it.from == grabbed_by -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 3, .triggers = {7, 1},
     .trigger_mask = 0x4, .aim = NPC_AIM_DONE, .target = 3, .wins = 38, .block = 39, .line = 0x01000041},
    /* 6: in alive.grabbed: after 3s -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 3, .triggers = {8, 1},
     .aim = NPC_AIM_DONE, .target = 3, .wins = 40, .line = 0x01000042},
    /* 7: in alive.combat: interrupt retreating */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 4, .triggers = {11, 1},
     .aim = NPC_AIM_CHOOSE, .target = 2, .wins = 41, .line = 0x0200004a},
    /* 8: in alive.combat.take_cover_to_reload: on failed -> failed */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 6, .triggers = {12, 1}, .aim = NPC_AIM_FAILED, .target = 6,
     .wins = 42, .line = 0x03000012},
    /* 9: in alive.combat.take_cover_to_reload: on done -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 6, .triggers = {13, 1}, .aim = NPC_AIM_DONE, .target = 6, .wins = 43,
     .line = 0x03000013},
    /* 10: in alive.combat.take_cover_to_reload.approach: on done -> then */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 7, .triggers = {14, 1}, .target = 8, .wins = 44, .line = 0x03000017},
    /* 11: in alive.combat.attack: interrupt !sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 10, .triggers = {15, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 45, .line = 0x0400002f},
    /* 12: in alive.combat.chase: interrupt can_shoot */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 12, .triggers = {16, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 46, .line = 0x04000035},
    /* 13: in alive.combat.move_for_line_of_sight: interrupt sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 13, .triggers = {17, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 47, .line = 0x0400003c},
    /* 14: in alive.combat.stand_off: interrupt !sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 15, .triggers = {18, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 48, .line = 0x01000053},
    /* 15: in alive.combat.give_up: interrupt enemy_spotted */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 16, .triggers = {19, 1},
     .trigger_mask = 0x8, .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 49, .line = 0x0200006c},
    /* 16: in alive.combat.give_up: interrupt sees_enemy */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 16, .triggers = {20, 1},
     .aim = NPC_AIM_CHOOSE, .target = 4, .wins = 50, .line = 0x01000057},
    /* 17: in alive.alert.investigate: interrupt perception.sound, wounded */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_SPENDS, .state = 19, .triggers = {21, 2},
     .trigger_mask = 0x202, .aim = NPC_AIM_CHOOSE, .target = 18, .wins = 51, .line = 0x01000060},
    /* 18: in command: select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 23, .aim = NPC_AIM_CHOOSE,
     .target = 23, .wins = 52, .line = 0x02000073},
    /* 19: in command.lead: select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 24, .aim = NPC_AIM_CHOOSE,
     .target = 24, .wins = 53, .line = 0x02000079},
    /* 20: in command.lead: select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 24, .aim = NPC_AIM_CHOOSE,
     .target = 24, .wins = 54, .line = 0x02000079},
};

static const npc_timer_row npcc_timers_ai_grunt[] = {
    /* 0 */ {.at = 208, .duration = 8, .fingerprint = 0x267a563},
    /* 1 */ {.every = 1, .at = 208, .duration = 11, .fingerprint = 0x8fc1a151},
};

static const npc_latch_row npcc_latches_ai_grunt[] = {
    /* 0 */ {.value = 69, .condition = 4, .fingerprint = 0x4eb528d8},
    /* 1 */ {.at = 288, .condition = 13, .fingerprint = 0xddde2aba},
    /* 2 */ {.at = 289, .condition = 23, .fingerprint = 0xbd695a12},
    /* 3 */ {.at = 289, .condition = 29, .fingerprint = 0x20fab6a2},
    /* 4 */ {.at = 289, .condition = 33, .fingerprint = 0xa17b8774},
    /* 5 */ {.at = 289, .condition = 36, .fingerprint = 0xbd695a12},
    /* 6 */ {.at = 289, .condition = 33, .fingerprint = 0xa17b8774},
};

static const npc_use_row npcc_uses_ai_grunt[] = {
    /* 0: play */
    {.state = 1, .flags = NPC_USE_STEP, .label = 314, .at = 336, .constant = 0xe802, .fingerprint = 0x3928d7b7,
     .line = 0x01000025},
    /* 1: play */
    {.state = 3, .label = 314, .at = 336, .constant = 0x12802, .fingerprint = 0x1f575cee, .line = 0x01000040},
    /* 2: track_enemy */
    {.callee = 5, .state = 4, .label = 903, .at = 336, .fingerprint = 0x31ef3d82, .line = 0x0100004d},
    /* 3: move_to */
    {.callee = 7, .state = 5, .flags = NPC_USE_STEP, .label = 1122, .slot = 1, .at = 336, .arguments = 123,
     .fingerprint = 0x5a8d182b, .line = 0x0200004f},
    /* 4: claim */
    {.callee = 8, .state = 6, .label = 1258, .slot = 1, .at = 336, .constant = 0x16c02, .outputs = 32,
     .fingerprint = 0x19b448f7, .line = 0x03000011},
    /* 5: move_to */
    {.callee = 7, .state = 7, .flags = NPC_USE_STEP, .label = 1122, .slot = 2, .at = 528, .arguments = 124,
     .fingerprint = 0xf98a5cc4, .line = 0x03000016},
    /* 6: play */
    {.state = 8, .flags = NPC_USE_STEP, .label = 314, .slot = 2, .at = 528, .constant = 0x20402,
     .fingerprint = 0x18cae3df, .line = 0x04000022},
    /* 7: play */
    {.state = 9, .flags = NPC_USE_STEP, .label = 314, .slot = 1, .at = 336, .constant = 0x20402,
     .fingerprint = 0x18cae3df, .line = 0x04000029},
    /* 8: shoot */
    {.callee = 9, .state = 10, .flags = NPC_USE_STEP, .label = 1847, .slot = 1, .at = 336, .arguments = 125,
     .fingerprint = 0x5018f4f4, .line = 0x02000058},
    /* 9: throw_grenade */
    {.callee = 10, .state = 11, .flags = NPC_USE_STEP, .label = 1955, .slot = 1, .at = 336, .arguments = 126,
     .fingerprint = 0x7b93790, .line = 0x02000060},
    /* 10: move_to */
    {.callee = 7, .state = 12, .flags = NPC_USE_STEP, .label = 1122, .slot = 1, .at = 336, .arguments = 127,
     .live = 0x1, .live_routine = 128, .fingerprint = 0x44163166, .line = 0x04000034},
    /* 11: find_vantage */
    {.callee = 11, .state = 13, .flags = NPC_USE_STEP, .label = 2299, .slot = 1, .at = 336, .arguments = 129,
     .outputs = 101, .fingerprint = 0xd7d97c7a, .line = 0x0400003b},
    /* 12: move_to */
    {.callee = 7, .state = 13, .flags = NPC_USE_STEP, .label = 1122, .slot = 1, .at = 336, .arguments = 130,
     .fingerprint = 0xf98a5cc4, .line = 0x0400003b},
    /* 13: find_vantage */
    {.callee = 11, .state = 14, .flags = NPC_USE_STEP, .label = 2299, .slot = 1, .at = 336, .arguments = 131,
     .outputs = 113, .fingerprint = 0xd7d97c7a, .line = 0x02000065},
    /* 14: move_to */
    {.callee = 7, .state = 14, .flags = NPC_USE_STEP, .label = 1122, .slot = 1, .at = 336, .arguments = 132,
     .fingerprint = 0xf98a5cc4, .line = 0x02000065},
    /* 15: move_to */
    {.callee = 7, .state = 19, .flags = NPC_USE_STEP, .label = 1122, .at = 336, .arguments = 133,
     .fingerprint = 0x7b0626e9, .line = 0x0100005f},
    /* 16: play */
    {.state = 19, .flags = NPC_USE_STEP, .label = 314, .at = 336, .constant = 0x24802, .fingerprint = 0xd302d4d3,
     .line = 0x0100005f},
    /* 17: play */
    {.state = 22, .flags = NPC_USE_STEP, .label = 314, .at = 336, .constant = 0x28802, .fingerprint = 0x8a5e518,
     .line = 0x01000069},
};

static const npc_step_row npcc_steps_ai_grunt[] = {
    /* 0 */ {.kind = NPC_AT_TASK, .next = 1, .line = 0x01000025},
    /* 1 */ {.kind = NPC_AT_FOREVER, .line = 0x01000025},
    /* 2 */ {.kind = NPC_AT_TASK, .index = 3, .next = 2, .check = 1, .line = 0x0200004f},
    /* 3 */ {.kind = NPC_AT_TASK, .index = 5, .next = 1, .line = 0x03000016},
    /* 4 */ {.kind = NPC_AT_TASK, .index = 6, .next = 1, .line = 0x04000022},
    /* 5 */ {.kind = NPC_AT_TASK, .index = 7, .next = 1, .line = 0x04000029},
    /* 6 */ {.kind = NPC_AT_LAP, .check = 1, .line = 0x02000058},
    /* 7 */ {.kind = NPC_AT_TASK, .index = 8, .next = 2, .line = 0x02000058},
    /* 8 */ {.kind = NPC_AT_TASK, .index = 9, .next = 1, .line = 0x02000060},
    /* 9 */ {.kind = NPC_AT_TASK, .index = 10, .next = 1, .line = 0x04000034},
    /* 10 */ {.kind = NPC_AT_TASK, .index = 11, .next = 1, .line = 0x0400003b},
    /* 11 */ {.kind = NPC_AT_TASK, .index = 12, .next = 2, .line = 0x0400003b},
    /* 12 */ {.kind = NPC_AT_TASK, .index = 13, .next = 1, .line = 0x02000065},
    /* 13 */ {.kind = NPC_AT_TASK, .index = 14, .next = 2, .line = 0x02000065},
    /* 14 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000052},
    /* 15 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x0200006b},
    /* 16 */ {.kind = NPC_AT_TASK, .index = 15, .next = 1, .line = 0x0100005f},
    /* 17 */ {.kind = NPC_AT_TASK, .index = 16, .next = 2, .line = 0x0100005f},
    /* 18 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000063},
    /* 19 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x01000069},
    /* 20 */ {.kind = NPC_AT_TASK, .index = 17, .next = 2, .line = 0x01000069},
};

static const npc_state_row npcc_states_ai_grunt[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 23, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .choose = 25, .again = 25,
     .id = 0x11c9dc5, .name = 6},
    /* 1: dead */
    {.end = 2, .depth = 1, .whens = {7, 1}, .rest_at = 592, .open = 1, .id = 0x35df2b27, .name = 297, .path = 297},
    /* 2: alive */
    {.end = 23, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .whens = {11, 1}, .latches = {0, 1},
     .open = 2, .choose = 24, .again = 26, .enter = 81, .id = 0x5b55aa06, .name = 353, .path = 353},
    /* 3: alive.grabbed */
    {.parent = 2, .end = 4, .depth = 2, .leaf = 1, .flags = NPC_STATE_MANUAL | NPC_STATE_HOLD, .hold = 20,
     .rest_at = 600, .runs = {1, 1}, .timers = {0, 1}, .open = 3, .leave = 85, .enter = 84, .id = 0x7f410571,
     .name = 794, .path = 802},
    /* 4: alive.combat */
    {.parent = 2, .end = 17, .depth = 2, .leaf = NPC_NO_INDEX, .whens = {18, 1}, .rest_at = 608, .runs = {2, 1},
     .timers = {1, 1}, .latches = {1, 1}, .open = 4, .choose = 23, .again = 27, .leave = 87, .enter = 86,
     .id = 0x1a744ea8, .name = 869, .path = 876},
    /* 5: alive.combat.fall_back */
    {.parent = 4, .end = 6, .depth = 3, .leaf = 2, .whens = {24, 1}, .rest_at = 616, .first_slot = 1, .open = 5,
     .leave = 87, .enter = 86, .id = 0x17357e33, .name = 224, .path = 1022},
    /* 6: alive.combat.take_cover_to_reload */
    {.parent = 4, .end = 9, .depth = 3, .leaf = NPC_NO_INDEX, .whens = {31, 1}, .retry = 18, .rest_at = 624,
     .runs = {4, 1}, .first_slot = 1, .open = 6, .choose = 22, .again = 28, .leave = 87, .enter = 91, .id = 0x2d272f05,
     .name = 1190, .path = 1211},
    /* 7: alive.combat.take_cover_to_reload.approach */
    {.parent = 6, .end = 8, .depth = 4, .leaf = 3, .retry = 18, .rest_at = 632, .first_slot = 2, .open = 6,
     .leave = 87, .enter = 91, .id = 0x13f402fd, .name = 1454, .path = 1463},
    /* 8: alive.combat.take_cover_to_reload.reload */
    {.parent = 6, .end = 9, .depth = 4, .leaf = 4, .flags = NPC_STATE_MANUAL, .retry = 18, .rest_at = 640,
     .first_slot = 2, .open = 6, .leave = 87, .enter = 91, .id = 0x5b59398, .name = 1506, .path = 1513},
    /* 9: alive.combat.reload_in_the_open */
    {.parent = 4, .end = 10, .depth = 3, .leaf = 5, .whens = {47, 1}, .rest_at = 648, .first_slot = 1, .open = 6,
     .leave = 87, .enter = 86, .id = 0x54ae59c4, .name = 1554, .path = 1573},
    /* 10: alive.combat.attack */
    {.parent = 4, .end = 11, .depth = 3, .leaf = 6, .whens = {57, 1}, .cooldown = 22, .cooldown_at = 656,
     .rest_at = 664, .first_slot = 1, .latches = {2, 1}, .open = 7, .leave = 93, .enter = 92, .id = 0x2970f83e,
     .name = 217, .path = 1605},
    /* 11: alive.combat.throw */
    {.parent = 4, .end = 12, .depth = 3, .leaf = 7, .whens = {67, 1}, .cooldown = 26, .cooldown_at = 672,
     .rest_at = 680, .first_slot = 1, .open = 8, .leave = 95, .enter = 94, .id = 0x69b3dbe2, .name = 1877,
     .path = 1883},
    /* 12: alive.combat.chase */
    {.parent = 4, .end = 13, .depth = 3, .leaf = 8, .whens = {78, 2}, .rest_at = 688, .first_slot = 1,
     .latches = {3, 1}, .open = 9, .leave = 87, .enter = 96, .id = 0x35bb5e54, .name = 1980, .path = 1986},
    /* 13: alive.combat.move_for_line_of_sight */
    {.parent = 4, .end = 14, .depth = 3, .leaf = 9, .whens = {92, 2}, .cooldown = 32, .cooldown_at = 696,
     .rest_at = 704, .first_slot = 1, .latches = {4, 1}, .open = 10, .leave = 98, .enter = 97, .id = 0x583bd28c,
     .name = 2194, .path = 2217},
    /* 14: alive.combat.flank */
    {.parent = 4, .end = 15, .depth = 3, .leaf = 10, .whens = {107, 1}, .cooldown = 35, .cooldown_at = 712,
     .rest_at = 720, .first_slot = 1, .open = 11, .leave = 99, .enter = 86, .id = 0x670f20b4, .name = 2343,
     .path = 2349},
    /* 15: alive.combat.stand_off */
    {.parent = 4, .end = 16, .depth = 3, .leaf = 11, .whens = {114, 1}, .first_slot = 1, .latches = {5, 1},
     .open = 12, .leave = 87, .enter = 100, .id = 0x3d2d45b8, .name = 2500, .path = 2510},
    /* 16: alive.combat.give_up */
    {.parent = 4, .end = 17, .depth = 3, .leaf = 12, .first_slot = 1, .latches = {6, 1}, .open = 4, .leave = 87,
     .enter = 101, .id = 0x2e1cc961, .name = 2533, .path = 2541},
    /* 17: alive.answer_call */
    {.parent = 2, .end = 18, .depth = 2, .leaf = 13, .whens = {128, 1}, .open = 13, .enter = 102, .id = 0x4da571a7,
     .name = 2562, .path = 2574},
    /* 18: alive.alert */
    {.parent = 2, .end = 21, .depth = 2, .leaf = NPC_NO_INDEX, .whens = {134, 1}, .open = 14, .choose = 21,
     .again = 29, .enter = 81, .id = 0x520afff6, .name = 2612, .path = 2618},
    /* 19: alive.alert.investigate */
    {.parent = 18, .end = 20, .depth = 3, .leaf = 14, .rest_at = 728, .open = 14, .enter = 81, .id = 0x1c5b8e23,
     .name = 2695, .path = 2707},
    /* 20: alive.alert.listen */
    {.parent = 18, .end = 21, .depth = 3, .leaf = 15, .open = 14, .enter = 81, .id = 0x272d8c53, .name = 2731,
     .path = 2738},
    /* 21: alive.idle */
    {.parent = 2, .end = 23, .depth = 2, .leaf = NPC_NO_INDEX, .open = 2, .choose = 20, .again = 30, .enter = 81,
     .id = 0x1b9cf1ca, .name = 2757, .path = 2762},
    /* 22: alive.idle.stand */
    {.parent = 21, .end = 23, .depth = 3, .leaf = 16, .rest_at = 736, .open = 2, .enter = 81, .id = 0x3414e52c,
     .name = 2773, .path = 2779},
    /* 23: command */
    {.parent = NPC_NO_INDEX, .end = 29, .layer = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE,
     .whens = {148, 1}, .first_slot = 3, .choose = 19, .again = 19, .id = 0x13594ab2, .name = 2796, .path = 2796},
    /* 24: command.lead */
    {.parent = 23, .end = 28, .depth = 1, .layer = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE,
     .first_slot = 3, .open = 15, .choose = 18, .again = 31, .leave = 104, .enter = 103, .id = 0x6cfd6b2, .name = 2831,
     .path = 2836},
    /* 25: command.lead.at_ease */
    {.parent = 24, .end = 26, .depth = 2, .layer = 1, .leaf = 17, .whens = {150, 1}, .first_slot = 3, .open = 16,
     .leave = 104, .enter = 105, .id = 0x64e90190, .name = 209, .path = 2849},
    /* 26: command.lead.order_retreat */
    {.parent = 24, .end = 27, .depth = 2, .layer = 1, .leaf = 18, .whens = {157, 1}, .first_slot = 3, .open = 17,
     .leave = 104, .enter = 106, .id = 0x4950122c, .name = 2890, .path = 2904},
    /* 27: command.lead.order_attack */
    {.parent = 24, .end = 28, .depth = 2, .layer = 1, .leaf = 19, .first_slot = 3, .open = 15, .leave = 104,
     .enter = 107, .id = 0xd2cb111, .name = 2980, .path = 2993},
    /* 28: command.follow */
    {.parent = 23, .end = 29, .depth = 1, .layer = 1, .leaf = 20, .first_slot = 3, .id = 0x11d96b51, .name = 3019,
     .path = 3026},
};

static const npc_leaf_row npcc_leaves_ai_grunt[] = {
    /* 0: dead */
    {.state = 1, .depth = 1, .path = 8, .slots = {0, 1}, .look = 61, .schedule = 108, .promises = 80, .steps = {0, 2},
     .spans = {0, 1}, .fingerprint = 0x8ca6f57f},
    /* 1: alive.grabbed */
    {.state = 3, .depth = 2, .flags = NPC_LEAF_HOLD | NPC_LEAF_CHANGED, .path = 13, .runs = {16, 1}, .slots = {0, 1},
     .candidate_mask = 0x4, .handler_mask = 0x303, .handle = 82, .timers = 83, .look = 62, .promises = 80,
     .spans = {2, 3}},
    /* 2: alive.combat.fall_back */
    {.state = 5, .depth = 3, .flags = NPC_LEAF_RESTLESS | NPC_LEAF_CHANGED, .path = 25, .runs = {29, 1},
     .slots = {0, 2}, .candidate_mask = 0x4, .handler_mask = 0x30b, .handle = 88, .timers = 90, .look = 63,
     .schedule = 109, .promises = 80, .steps = {2, 1}, .spans = {5, 3}, .fingerprint = 0x3f238275},
    /* 3: alive.combat.take_cover_to_reload.approach */
    {.state = 7, .depth = 4, .flags = NPC_LEAF_RESTLESS | NPC_LEAF_CHANGED, .path = 33, .runs = {38, 2},
     .slots = {0, 3}, .candidate_mask = 0x4, .handler_mask = 0x30b, .handle = 88, .timers = 90, .look = 64,
     .schedule = 110, .promises = 80, .steps = {3, 1}, .spans = {12, 5}, .fingerprint = 0xddea6121},
    /* 4: alive.combat.take_cover_to_reload.reload */
    {.state = 8, .depth = 4, .flags = NPC_LEAF_RESTLESS | NPC_LEAF_CHANGED, .path = 40, .runs = {45, 2},
     .slots = {0, 3}, .candidate_mask = 0x4, .handler_mask = 0x30b, .handle = 88, .timers = 90, .look = 65,
     .schedule = 111, .promises = 80, .steps = {4, 1}, .spans = {8, 4}, .fingerprint = 0xa2640d1e},
    /* 5: alive.combat.reload_in_the_open */
    {.state = 9, .depth = 3, .flags = NPC_LEAF_RESTLESS | NPC_LEAF_CHANGED, .path = 48, .runs = {52, 1},
     .slots = {0, 2}, .candidate_mask = 0x4, .handler_mask = 0x30b, .handle = 88, .timers = 90, .look = 63,
     .schedule = 112, .promises = 80, .steps = {5, 1}, .spans = {5, 3}, .fingerprint = 0xa2640d1e},
    /* 6: alive.combat.attack */
    {.state = 10, .depth = 3, .flags = NPC_LEAF_RESTLESS | NPC_LEAF_CHANGED, .path = 60, .runs = {64, 1},
     .slots = {0, 2}, .candidate_mask = 0x4, .handler_mask = 0x30b, .handle = 88, .timers = 90, .look = 66,
     .schedule = 113, .promises = 80, .steps = {6, 2}, .variables = {169, 1}, .spans = {17, 4},
     .fingerprint = 0x31b98a42},
    /* 7: alive.combat.throw */
    {.state = 11, .depth = 3, .flags = NPC_LEAF_RESTLESS | NPC_LEAF_CHANGED, .path = 68, .runs = {72, 1},
     .slots = {0, 2}, .candidate_mask = 0x4, .handler_mask = 0x30b, .handle = 88, .timers = 90, .look = 63,
     .schedule = 114, .promises = 80, .steps = {8, 1}, .spans = {5, 3}, .fingerprint = 0x3b6a5688},
    /* 8: alive.combat.chase */
    {.state = 12, .depth = 3, .flags = NPC_LEAF_LIVE | NPC_LEAF_RESTLESS | NPC_LEAF_CHANGED, .path = 83,
     .runs = {87, 1}, .slots = {0, 2}, .candidate_mask = 0x4, .handler_mask = 0x30b, .wake_high = 0x4, .handle = 88,
     .timers = 90, .look = 67, .schedule = 115, .promises = 80, .steps = {9, 1}, .spans = {21, 4},
     .fingerprint = 0xc0248dde},
    /* 9: alive.combat.move_for_line_of_sight */
    {.state = 13, .depth = 3, .flags = NPC_LEAF_RESTLESS | NPC_LEAF_CHANGED, .path = 96, .runs = {100, 1},
     .slots = {0, 2}, .candidate_mask = 0x4, .handler_mask = 0x30b, .handle = 88, .timers = 90, .look = 68,
     .schedule = 116, .promises = 80, .steps = {10, 2}, .spans = {25, 4}, .fingerprint = 0x64901852},
    /* 10: alive.combat.flank */
    {.state = 14, .depth = 3, .flags = NPC_LEAF_RESTLESS | NPC_LEAF_CHANGED, .path = 108, .runs = {112, 1},
     .slots = {0, 2}, .candidate_mask = 0x4, .handler_mask = 0x30b, .handle = 88, .timers = 90, .look = 63,
     .schedule = 117, .promises = 80, .steps = {12, 2}, .spans = {5, 3}, .fingerprint = 0x64901852},
    /* 11: alive.combat.stand_off */
    {.state = 15, .depth = 3, .flags = NPC_LEAF_RESTLESS | NPC_LEAF_CHANGED, .path = 117, .runs = {121, 1},
     .slots = {0, 1}, .candidate_mask = 0x4, .handler_mask = 0x30b, .handle = 88, .timers = 90, .look = 69,
     .schedule = 118, .promises = 80, .steps = {14, 1}, .spans = {29, 4}, .fingerprint = 0x48cdb84d},
    /* 12: alive.combat.give_up */
    {.state = 16, .depth = 3, .flags = NPC_LEAF_RESTLESS | NPC_LEAF_CHANGED, .path = 122, .runs = {126, 1},
     .slots = {0, 1}, .candidate_mask = 0xc, .handler_mask = 0x30b, .handle = 88, .timers = 90, .look = 70,
     .schedule = 119, .promises = 80, .steps = {15, 1}, .spans = {33, 4}, .fingerprint = 0xecc55773},
    /* 13: alive.answer_call */
    {.state = 17, .depth = 2, .flags = NPC_LEAF_CHANGED, .path = 129, .candidate_mask = 0x4, .handler_mask = 0x303,
     .handle = 82, .timers = 83, .look = 71, .promises = 80, .spans = {1, 1}},
    /* 14: alive.alert.investigate */
    {.state = 19, .depth = 3, .flags = NPC_LEAF_CHANGED, .path = 135, .slots = {0, 1}, .candidate_mask = 0x206,
     .handler_mask = 0x303, .handle = 82, .timers = 83, .look = 72, .schedule = 120, .promises = 80, .steps = {16, 2},
     .spans = {37, 3}, .fingerprint = 0xeaadaa5},
    /* 15: alive.alert.listen */
    {.state = 20, .depth = 3, .flags = NPC_LEAF_CHANGED, .path = 139, .candidate_mask = 0x4, .handler_mask = 0x303,
     .handle = 82, .timers = 83, .look = 73, .schedule = 121, .promises = 80, .steps = {18, 1}, .spans = {1, 1},
     .fingerprint = 0xe6f68f37},
    /* 16: alive.idle.stand */
    {.state = 22, .depth = 3, .flags = NPC_LEAF_CHANGED, .path = 143, .slots = {0, 1}, .candidate_mask = 0x4,
     .handler_mask = 0x303, .handle = 82, .timers = 83, .look = 74, .schedule = 122, .promises = 80, .steps = {19, 2},
     .spans = {1, 1}, .fingerprint = 0x4a9c099},
    /* 17: command.lead.at_ease */
    {.state = 25, .depth = 2, .path = 151, .slots = {3, 0}, .look = 75, .spans = {41, 1}},
    /* 18: command.lead.order_retreat */
    {.state = 26, .depth = 2, .path = 158, .slots = {3, 0}, .look = 76, .spans = {41, 1}},
    /* 19: command.lead.order_attack */
    {.state = 27, .depth = 2, .path = 161, .slots = {3, 0}, .look = 77, .spans = {41, 1}},
    /* 20: command.follow */
    {.state = 28, .depth = 1, .path = 164, .slots = {3, 0}, .look = 78, .spans = {40, 1}},
};

static const npc_layer_row npcc_layers_ai_grunt[] = {
    /* 0: (the root) */
    {.slots = {0, 3}},
    /* 1: command */
    {.root = 23, .cursor_at = 296, .slots = {3, 0}, .when = 134},
};

static const npc_routine_row npcc_routines_ai_grunt[] = {
    /* 0 */ {.code = {0, 1}},
    /* 1 */ {.code = {1, 3}},
    /* 2 */ {.code = {4, 3}},
    /* 3 */ {.code = {7, 3}, .depth = 1},
    /* 4 */ {.code = {10, 4}, .depth = 1},
    /* 5 */ {.code = {14, 8}, .depth = 2},
    /* 6 */ {.code = {22, 4}, .depth = 2},
    /* 7 */ {.code = {26, 13}, .depth = 2},
    /* 8 */ {.code = {39, 15}, .depth = 2},
    /* 9 */ {.code = {54, 13}, .depth = 2},
    /* 10 */ {.code = {67, 13}, .depth = 2},
    /* 11 */ {.code = {80, 14}, .depth = 2},
    /* 12 */ {.code = {94, 7}, .depth = 2},
    /* 13 */ {.code = {101, 5}, .depth = 1},
    /* 14 */ {.code = {106, 5}, .depth = 1},
    /* 15 */ {.code = {111, 6}},
    /* 16 */ {.code = {117, 6}, .depth = 1},
    /* 17 */ {.code = {123, 8}, .depth = 1},
    /* 18 */ {.code = {131, 13}},
    /* 19 */ {.code = {144, 19}},
    /* 20 */ {.code = {163, 4}},
    /* 21 */ {.code = {167, 5}},
    /* 22 */ {.code = {172, 4}},
    /* 23 */ {.code = {176, 90}},
    /* 24 */ {.code = {266, 19}, .depth = 1},
    /* 25 */ {.code = {285, 24}, .depth = 1},
    /* 26 */ {.code = {309, 21}, .depth = 2},
    /* 27 */ {.code = {330, 6}, .depth = 3},
    /* 28 */ {.code = {336, 9}, .depth = 4},
    /* 29 */ {.code = {345, 11}, .depth = 3},
    /* 30 */ {.code = {356, 7}, .depth = 3},
    /* 31 */ {.code = {363, 20}, .depth = 1},
    /* 32 */ {.code = {383, 11}},
    /* 33 */ {.code = {394, 11}, .depth = 2},
    /* 34 */ {.code = {405, 15}, .texts = {0, 1}},
    /* 35 */ {.code = {420, 6}, .rank = 1},
    /* 36 */ {.code = {426, 28}, .depth = 1},
    /* 37 */ {.code = {454, 15}, .depth = 3},
    /* 38 */ {.code = {469, 13}, .texts = {0, 1}},
    /* 39 */ {.code = {482, 4}, .rank = 1},
    /* 40 */ {.code = {486, 5}},
    /* 41 */ {.code = {491, 11}, .depth = 3},
    /* 42 */ {.code = {502, 5}},
    /* 43 */ {.code = {507, 5}},
    /* 44 */ {.code = {512, 10}},
    /* 45 */ {.code = {522, 11}, .depth = 4},
    /* 46 */ {.code = {533, 12}, .depth = 4},
    /* 47 */ {.code = {545, 11}, .depth = 4},
    /* 48 */ {.code = {556, 11}, .depth = 4},
    /* 49 */ {.code = {567, 7}, .depth = 4},
    /* 50 */ {.code = {574, 11}, .depth = 4},
    /* 51 */ {.code = {585, 8}, .depth = 4},
    /* 52 */ {.code = {593, 24}},
    /* 53 */ {.code = {617, 24}},
    /* 54 */ {.code = {641, 17}, .depth = 2},
    /* 55 */ {.code = {658, 8}, .rank = 1},
    /* 56 */ {.code = {666, 8}, .rank = 1, .depth = 1},
    /* 57 */ {.code = {674, 9}, .rank = 1, .depth = 1},
    /* 58 */ {.code = {683, 8}, .rank = 1, .depth = 1},
    /* 59 */ {.code = {691, 8}, .rank = 1, .depth = 1},
    /* 60 */ {.code = {699, 8}, .rank = 1, .depth = 1},
    /* 61 */ {.code = {707, 7}, .depth = 2},
    /* 62 */ {.code = {714, 30}, .depth = 2, .texts = {0, 1}},
    /* 63 */ {.code = {744, 29}, .rank = 1, .depth = 3, .texts = {0, 1}},
    /* 64 */ {.code = {773, 39}, .rank = 1, .depth = 3, .texts = {0, 1}},
    /* 65 */ {.code = {812, 33}, .rank = 1, .depth = 3, .texts = {0, 1}},
    /* 66 */ {.code = {845, 42}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 67 */ {.code = {887, 44}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 68 */ {.code = {931, 42}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 69 */ {.code = {973, 42}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 70 */ {.code = {1015, 45}, .rank = 1, .depth = 4, .texts = {0, 1}},
    /* 71 */ {.code = {1060, 115}, .depth = 3, .texts = {0, 1}},
    /* 72 */ {.code = {1175, 122}, .depth = 4, .texts = {0, 1}},
    /* 73 */ {.code = {1297, 118}, .depth = 3, .texts = {0, 1}},
    /* 74 */ {.code = {1415, 121}, .depth = 2, .texts = {0, 1}},
    /* 75 */ {.code = {1536, 8}, .depth = 2},
    /* 76 */ {.code = {1544, 19}, .depth = 2},
    /* 77 */ {.code = {1563, 19}},
    /* 78 */ {.code = {1582, 18}},
    /* 79 */ {.code = {1600, 4}},
    /* 80 */ {.code = {1604, 5}, .rank = 1, .depth = 1},
    /* 81 */ {.code = {1609, 6}, .rank = 2},
    /* 82 */ {.code = {1615, 57}, .rank = 1, .texts = {0, 1}},
    /* 83 */ {.code = {1672, 12}, .rank = 1},
    /* 84 */ {.code = {1684, 7}, .rank = 2, .depth = 1},
    /* 85 */ {.code = {1691, 6}, .rank = 2},
    /* 86 */ {.code = {1697, 26}, .rank = 2, .depth = 1},
    /* 87 */ {.code = {1723, 6}, .rank = 2},
    /* 88 */ {.code = {1729, 33}, .rank = 1, .depth = 1, .texts = {1, 0}},
    /* 89 */ {.code = {1762, 7}, .rank = 1},
    /* 90 */ {.code = {1769, 3}, .rank = 1, .depth = 1},
    /* 91 */ {.code = {1772, 8}, .rank = 2, .depth = 2},
    /* 92 */ {.code = {1780, 11}, .rank = 2, .depth = 2},
    /* 93 */ {.code = {1791, 5}, .rank = 2, .depth = 1},
    /* 94 */ {.code = {1796, 6}, .rank = 2, .depth = 2},
    /* 95 */ {.code = {1802, 5}, .rank = 2, .depth = 1},
    /* 96 */ {.code = {1807, 11}, .rank = 2, .depth = 2},
    /* 97 */ {.code = {1818, 10}, .rank = 2, .depth = 2},
    /* 98 */ {.code = {1828, 5}, .rank = 2, .depth = 1},
    /* 99 */ {.code = {1833, 5}, .rank = 2, .depth = 1},
    /* 100 */ {.code = {1838, 10}, .rank = 2, .depth = 2},
    /* 101 */ {.code = {1848, 10}, .rank = 2, .depth = 2},
    /* 102 */ {.code = {1858, 21}, .rank = 2, .depth = 1},
    /* 103 */ {.code = {1879, 7}, .rank = 2},
    /* 104 */ {.code = {1886, 6}, .rank = 2},
    /* 105 */ {.code = {1892, 7}, .rank = 2, .depth = 1},
    /* 106 */ {.code = {1899, 9}, .rank = 2, .depth = 1},
    /* 107 */ {.code = {1908, 9}, .rank = 2, .depth = 1},
    /* 108 */ {.code = {1917, 3}, .rank = 2},
    /* 109 */ {.code = {1920, 9}, .rank = 2},
    /* 110 */ {.code = {1929, 5}, .rank = 2},
    /* 111 */ {.code = {1934, 4}, .rank = 2},
    /* 112 */ {.code = {1938, 4}, .rank = 2},
    /* 113 */ {.code = {1942, 19}, .rank = 2},
    /* 114 */ {.code = {1961, 7}, .rank = 2},
    /* 115 */ {.code = {1968, 3}, .rank = 2},
    /* 116 */ {.code = {1971, 5}, .rank = 2},
    /* 117 */ {.code = {1976, 5}, .rank = 2},
    /* 118 */ {.code = {1981, 5}, .rank = 2},
    /* 119 */ {.code = {1986, 6}, .rank = 2},
    /* 120 */ {.code = {1992, 6}, .rank = 2},
    /* 121 */ {.code = {1998, 5}, .rank = 2},
    /* 122 */ {.code = {2003, 8}, .rank = 2},
    /* 123 */ {.code = {2011, 8}},
    /* 124 */ {.code = {2019, 7}},
    /* 125 */ {.code = {2026, 5}},
    /* 126 */ {.code = {2031, 5}},
    /* 127 */ {.code = {2036, 7}},
    /* 128 */ {.code = {2043, 5}},
    /* 129 */ {.code = {2048, 5}},
    /* 130 */ {.code = {2053, 7}},
    /* 131 */ {.code = {2060, 5}},
    /* 132 */ {.code = {2065, 7}},
    /* 133 */ {.code = {2072, 7}},
    /* 134 */ {.code = {2079, 3}},
    /* 135 */ {.code = {2082, 1}},
    /* 136 */ {.code = {2083, 3}},
    /* 137 */ {.code = {2086, 3}},
    /* 138 */ {.code = {2089, 2}},
    /* 139 */ {.code = {2091, 3}},
    /* 140 */ {.code = {2094, 3}},
    /* 141 */ {.code = {2097, 4}},
    /* 142 */ {.code = {2101, 6}},
    /* 143 */ {.code = {2107, 1}},
    /* 144 */ {.code = {2108, 7}},
    /* 145 */ {.code = {2115, 1}},
    /* 146 */ {.code = {2116, 3}},
    /* 147 */ {.code = {2119, 5}},
    /* 148 */ {.code = {2124, 1}},
    /* 149 */ {.code = {2125, 7}},
    /* 150 */ {.code = {2132, 10}},
    /* 151 */ {.code = {2142, 5}},
    /* 152 */ {.code = {2147, 1}},
    /* 153 */ {.code = {2148, 5}},
    /* 154 */ {.code = {2153, 6}},
    /* 155 */ {.code = {2159, 6}},
    /* 156 */ {.code = {2165, 6}},
    /* 157 */ {.code = {2171, 5}},
    /* 158 */ {.code = {2176, 11}},
    /* 159 */ {.code = {2187, 4}},
    /* 160 */ {.code = {2191, 4}},
    /* 161 */ {.code = {2195, 3}},
    /* 162 */ {.code = {2198, 4}},
    /* 163 */ {.code = {2202, 4}},
    /* 164 */ {.code = {2206, 4}},
    /* 165 */ {.code = {2210, 4}},
    /* 166 */ {.code = {2214, 2}},
    /* 167 */ {.code = {2216, 6}},
    /* 168 */ {.code = {2222, 6}},
};

static const npc_code_row npcc_code_ai_grunt[] = {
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
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 6},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 4},
    {NPC_DO_if_true, 0xcc01, 0, 4, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 6 */
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 7 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 12},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 10},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 9},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 8},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 8, 7},
    {NPC_DO_if_keeps_token, 0, 10, 0, 3},
    {NPC_DO_holders, 0x0, 0, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x0, 0xc02, 0, 4},
    {NPC_DO_if_cools, 10, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 8 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xc801, 32, 14},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x5c02, 0x8801, 64, 13},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 12},
    {NPC_DO_if_keeps_token, 1, 11, 0, 8},
    {NPC_DO_reach, 6, 11, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6, 0x402, 0, 3},
    {NPC_DO_put, 0x0, 0x402, 20, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_put | NPC_CODE_NEGATED, 0x0, 0x1402, 20, 1},
    {NPC_DO_holders, 0x400, 1, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x400, 0x0, 0, 4},
    {NPC_DO_if_cools, 11, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 9 */
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 4},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 7},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 4},
    {NPC_DO_if_less_float, 0x8801, 0x4802, 16, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 10 */
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 4},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 4},
    {NPC_DO_if_cools, 13, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 11 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 13},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 11},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 10},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 9},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 4},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_cools, 14, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 12 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 13 */
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 14 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 128, 4},
    {NPC_DO_if_active, 4, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 15 */
    {NPC_DO_if_stays, 24, 0, 0, 4},
    {NPC_DO_if_keeps_token, 2, 24, 0, 3},
    {NPC_DO_holders, 0x800, 2, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x800, 0x1402, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 16 */
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call | NPC_CODE_NEGATED, 15, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 17 */
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_reach, 8, 19, 1, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x8, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 15, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 18 */
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true, 0x807, 0, 0, 3},
    {NPC_DO_choose, 17, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_reach, 8, 19, 1, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x8, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_choose, 18, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 19, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 19 */
    {NPC_DO_if_stays, 24, 0, 0, 4},
    {NPC_DO_if_keeps_token, 2, 24, 0, 3},
    {NPC_DO_holders, 0x800, 2, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x800, 0x1402, 0, 14},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true, 0x807, 0, 0, 3},
    {NPC_DO_choose, 17, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_reach, 8, 19, 1, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x8, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_choose, 18, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 19, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 20, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 20 */
    {NPC_DO_if_rests, 22, 0, 0, 3},
    {NPC_DO_choose, 16, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 21 */
    {NPC_DO_if_rests, 19, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 15, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 22 */
    {NPC_DO_if_rests, 7, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 23 */
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 7},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 5},
    {NPC_DO_if_true, 0xcc01, 0, 4, 4},
    {NPC_DO_if_rests, 5, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 5},
    {NPC_DO_if_rests, 6, 0, 0, 4},
    {NPC_DO_if_rests, 7, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 13},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 11},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 10},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 9},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 8, 8},
    {NPC_DO_if_keeps_token, 0, 10, 0, 3},
    {NPC_DO_holders, 0x800, 0, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x800, 0xc02, 0, 5},
    {NPC_DO_if_cools, 10, 0, 0, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xc801, 32, 15},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x5c02, 0x8801, 64, 14},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 13},
    {NPC_DO_if_keeps_token, 1, 11, 0, 8},
    {NPC_DO_reach, 6, 11, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6, 0x402, 0, 3},
    {NPC_DO_put, 0x800, 0x402, 20, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_put | NPC_CODE_NEGATED, 0x800, 0x1402, 20, 1},
    {NPC_DO_holders, 0xc00, 1, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0xc00, 0x800, 0, 5},
    {NPC_DO_if_cools, 11, 0, 0, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float, 0x8801, 0x4802, 16, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 5},
    {NPC_DO_if_cools, 13, 0, 0, 4},
    {NPC_DO_if_rests, 13, 0, 0, 3},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 13},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 11},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 10},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 9},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 5},
    {NPC_DO_if_cools, 14, 0, 0, 4},
    {NPC_DO_if_rests, 14, 0, 0, 3},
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
    /* routine 24 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 4, 0, 0, 2},
    {NPC_DO_call, 23, 0, 0, 16},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 128, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 19, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 15, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 22, 0, 0, 3},
    {NPC_DO_choose, 16, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 25 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 1, 0, 0, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 18},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 4, 0, 0, 2},
    {NPC_DO_call, 23, 0, 0, 16},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 128, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 19, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 15, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 22, 0, 0, 3},
    {NPC_DO_choose, 16, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 26 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 18},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 4, 0, 0, 2},
    {NPC_DO_call, 23, 0, 0, 17},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 128, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 19, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 15, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_rests, 22, 0, 0, 3},
    {NPC_DO_choose, 16, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 27 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_call, 23, 0, 0, 3},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 28 */
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 7, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 27, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 29 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 128, 8},
    {NPC_DO_if_active, 4, 0, 0, 7},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 6},
    {NPC_DO_if_rests, 19, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 15, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 30 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 22, 0, 0, 3},
    {NPC_DO_choose, 16, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 31 */
    {NPC_DO_if_stays, 24, 0, 0, 4},
    {NPC_DO_if_keeps_token, 2, 24, 0, 3},
    {NPC_DO_holders, 0x1000, 2, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x1000, 0x1402, 0, 14},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true, 0x807, 0, 0, 3},
    {NPC_DO_choose, 17, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_reach, 8, 19, 1, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x8, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_choose, 18, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 19, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 19, 0, 0, 2},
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
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 34 */
    {NPC_DO_first_signal, 2, 0, 0, 5},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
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
    /* routine 35 */
    {NPC_DO_it, 0x1800, 2, 41, 1},
    {NPC_DO_argument, 0x1800, 0, 43, 0},
    {NPC_DO_action, 4, 16777271, 0, 0},
    {NPC_DO_it, 0x1800, 2, 41, 1},
    {NPC_DO_store, 0x1800, 5, 16777272, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 36 */
    {NPC_DO_if_defeated, 1, 0, 0, 26},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_rests, 4, 0, 0, 2},
    {NPC_DO_call, 23, 0, 0, 17},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 11},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 128, 7},
    {NPC_DO_if_active, 4, 0, 0, 6},
    {NPC_DO_if_rests, 19, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_choose, 15, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 37 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 17, 0, 0, 3},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 5},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 18, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 128, 3},
    {NPC_DO_if_active, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 1, 0, 0, 4},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 38 */
    {NPC_DO_first_signal, 2, 0, 0, 9},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x6802, 0, 5},
    {NPC_DO_it, 0x1800, 2, 41, 1},
    {NPC_DO_reads, 32, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xa801, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x1800, 0xa001, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 7},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 5, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 39 */
    {NPC_DO_it, 0x1800, 2, 41, 1},
    {NPC_DO_argument, 0x1800, 0, 43, 0},
    {NPC_DO_action, 4, 16777281, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 40 */
    {NPC_DO_if_due, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 41 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 5},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 7, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 42 */
    {NPC_DO_if_failed, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 8, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 43 */
    {NPC_DO_if_done, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 9, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 44 */
    {NPC_DO_if_closed, 4, 0, 0, 8},
    {NPC_DO_if_done, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_propose, 10, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 45 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 2, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 27, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 46 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 3, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x4802, 16, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 27, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 47 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 4, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 27, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 13, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 48 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 5, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 27, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 14, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 49 */
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 27, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 15, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 50 */
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 6, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 27, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 16, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 51 */
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 65537, 0, 0, 3},
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 29, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 52 */
    {NPC_DO_if_defeated, 0, 0, 0, 22},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 24, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_stays, 24, 0, 0, 4},
    {NPC_DO_if_keeps_token, 2, 24, 0, 3},
    {NPC_DO_holders, 0x800, 2, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x800, 0x1402, 0, 14},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true, 0x807, 0, 0, 3},
    {NPC_DO_choose, 17, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 11},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_reach, 8, 19, 1, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x8, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_choose, 18, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_choose, 19, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 53 */
    {NPC_DO_if_defeated, 1, 0, 0, 22},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true, 0x807, 0, 0, 3},
    {NPC_DO_choose, 17, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 11},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_reach, 8, 19, 1, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x8, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_choose, 18, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_stays, 24, 0, 0, 4},
    {NPC_DO_if_keeps_token, 2, 24, 0, 3},
    {NPC_DO_holders, 0x800, 2, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x800, 0x1402, 0, 2},
    {NPC_DO_propose, 19, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 54 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 25, 0, 0, 3},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true, 0x807, 0, 0, 9},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 26, 0, 0, 7},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_reach, 8, 19, 1, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x8, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_defeated, 1, 0, 0, 4},
    {NPC_DO_call, 31, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 20, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 55 */
    {NPC_DO_if_latched, 1, 0, 0, 7},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 4},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 56 */
    {NPC_DO_call, 55, 0, 0, 1},
    {NPC_DO_if_latched, 2, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 2, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 57 */
    {NPC_DO_call, 55, 0, 0, 1},
    {NPC_DO_if_latched, 3, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x4802, 16, 2},
    {NPC_DO_latch, 3, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 58 */
    {NPC_DO_call, 55, 0, 0, 1},
    {NPC_DO_if_latched, 4, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 4, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 59 */
    {NPC_DO_call, 55, 0, 0, 1},
    {NPC_DO_if_latched, 5, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 5, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 60 */
    {NPC_DO_call, 55, 0, 0, 1},
    {NPC_DO_if_latched, 6, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 6, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 61 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 25, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 62 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 27},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 24},
    {NPC_DO_first_signal, 2, 0, 0, 7},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 4},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_defeat, 2, 1, 0, 0},
    {NPC_DO_if_defeated | NPC_CODE_NEGATED, 1, 0, 0, 1},
    {NPC_DO_first_signal, 2, 0, 0, 11},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x6802, 0, 5},
    {NPC_DO_it, 0x2000, 2, 41, 1},
    {NPC_DO_reads, 32, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xa801, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x2000, 0xa001, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 4},
    {NPC_DO_loop, 0, 0, 0, 7},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_propose, 5, 0, 0, 5},
    {NPC_DO_if_due, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 63 */
    {NPC_DO_call | NPC_CODE_NEGATED, 55, 0, 0, 1},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 25},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 22},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 26, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 64 */
    {NPC_DO_call | NPC_CODE_NEGATED, 55, 0, 0, 1},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 35},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 32},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 24},
    {NPC_DO_if_closed, 4, 0, 0, 6},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 4, 0, 0, 5},
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 10, 4, 4, 18},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_propose, 8, 0, 0, 16},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_propose, 9, 0, 0, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 26, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 65 */
    {NPC_DO_call | NPC_CODE_NEGATED, 55, 0, 0, 1},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 29},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 26},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 18},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_propose, 8, 0, 0, 16},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_propose, 9, 0, 0, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 26, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 66 */
    {NPC_DO_call, 55, 0, 0, 1},
    {NPC_DO_if_latched, 2, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 2, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 32},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 29},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 21},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 2, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 27, 0, 0, 2},
    {NPC_DO_propose, 11, 0, 0, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 26, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 67 */
    {NPC_DO_call, 55, 0, 0, 1},
    {NPC_DO_if_latched, 3, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x4802, 16, 2},
    {NPC_DO_latch, 3, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 33},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 30},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 22},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 3, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 7},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 4},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 27, 0, 0, 2},
    {NPC_DO_propose, 12, 0, 0, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 26, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 68 */
    {NPC_DO_call, 55, 0, 0, 1},
    {NPC_DO_if_latched, 4, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 4, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 32},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 29},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 21},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 4, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 27, 0, 0, 2},
    {NPC_DO_propose, 13, 0, 0, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 26, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 69 */
    {NPC_DO_call, 55, 0, 0, 1},
    {NPC_DO_if_latched, 5, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 5},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 5, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 32},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 29},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 21},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 5, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 27, 0, 0, 2},
    {NPC_DO_propose, 14, 0, 0, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 26, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 70 */
    {NPC_DO_call, 55, 0, 0, 1},
    {NPC_DO_if_latched, 6, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 6, 1, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 35},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 32},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 24},
    {NPC_DO_first_signal, 3, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 27, 0, 0, 2},
    {NPC_DO_propose, 15, 0, 0, 21},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 6, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 27, 0, 0, 2},
    {NPC_DO_propose, 16, 0, 0, 14},
    {NPC_DO_if_latched | NPC_CODE_NEGATED, 1, 0, 0, 7},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 26, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 71 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 112},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 109},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 101},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 93},
    {NPC_DO_if_rests, 4, 0, 0, 92},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 7},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 5},
    {NPC_DO_if_true, 0xcc01, 0, 4, 4},
    {NPC_DO_if_rests, 5, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 82},
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 5},
    {NPC_DO_if_rests, 6, 0, 0, 4},
    {NPC_DO_if_rests, 7, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 77},
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 73},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 13},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 11},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 10},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 9},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 8, 8},
    {NPC_DO_if_keeps_token, 0, 10, 0, 3},
    {NPC_DO_holders, 0x2800, 0, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2800, 0xc02, 0, 5},
    {NPC_DO_if_cools, 10, 0, 0, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 60},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xc801, 32, 15},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x5c02, 0x8801, 64, 14},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 13},
    {NPC_DO_if_keeps_token, 1, 11, 0, 8},
    {NPC_DO_reach, 6, 11, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6, 0x402, 0, 3},
    {NPC_DO_put, 0x2800, 0x402, 20, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_put | NPC_CODE_NEGATED, 0x2800, 0x1402, 20, 1},
    {NPC_DO_holders, 0x2c00, 1, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2c00, 0x2800, 0, 5},
    {NPC_DO_if_cools, 11, 0, 0, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 45},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float, 0x8801, 0x4802, 16, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 33},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 5},
    {NPC_DO_if_cools, 13, 0, 0, 4},
    {NPC_DO_if_rests, 13, 0, 0, 3},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 21},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 13},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 11},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 10},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 9},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 5},
    {NPC_DO_if_cools, 14, 0, 0, 4},
    {NPC_DO_if_rests, 14, 0, 0, 3},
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
    {NPC_DO_propose, 3, 0, 0, 8},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 72 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 119},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 116},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 108},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 92},
    {NPC_DO_if_rests, 4, 0, 0, 91},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 7},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 5},
    {NPC_DO_if_true, 0xcc01, 0, 4, 4},
    {NPC_DO_if_rests, 5, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 86},
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 5},
    {NPC_DO_if_rests, 6, 0, 0, 4},
    {NPC_DO_if_rests, 7, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 81},
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 77},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 13},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 11},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 10},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 9},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 8, 8},
    {NPC_DO_if_keeps_token, 0, 10, 0, 3},
    {NPC_DO_holders, 0x3000, 0, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x3000, 0xc02, 0, 5},
    {NPC_DO_if_cools, 10, 0, 0, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 64},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xc801, 32, 15},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x5c02, 0x8801, 64, 14},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 13},
    {NPC_DO_if_keeps_token, 1, 11, 0, 8},
    {NPC_DO_reach, 6, 11, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6, 0x402, 0, 3},
    {NPC_DO_put, 0x3000, 0x402, 20, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_put | NPC_CODE_NEGATED, 0x3000, 0x1402, 20, 1},
    {NPC_DO_holders, 0x3400, 1, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x3400, 0x3000, 0, 5},
    {NPC_DO_if_cools, 11, 0, 0, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 49},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float, 0x8801, 0x4802, 16, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 37},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 5},
    {NPC_DO_if_cools, 13, 0, 0, 4},
    {NPC_DO_if_rests, 13, 0, 0, 3},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 25},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 13},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 11},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 10},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 9},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 5},
    {NPC_DO_if_cools, 14, 0, 0, 4},
    {NPC_DO_if_rests, 14, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 12},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 4},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 11},
    {NPC_DO_first_signal | NPC_CODE_NEGATED, 65537, 0, 0, 2},
    {NPC_DO_first_signal, 1, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 29, 0, 0, 2},
    {NPC_DO_propose, 17, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 128, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 73 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 115},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 112},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 104},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 92},
    {NPC_DO_if_rests, 4, 0, 0, 91},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 7},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 5},
    {NPC_DO_if_true, 0xcc01, 0, 4, 4},
    {NPC_DO_if_rests, 5, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 86},
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 5},
    {NPC_DO_if_rests, 6, 0, 0, 4},
    {NPC_DO_if_rests, 7, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 81},
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 77},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 13},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 11},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 10},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 9},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 8, 8},
    {NPC_DO_if_keeps_token, 0, 10, 0, 3},
    {NPC_DO_holders, 0x2800, 0, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2800, 0xc02, 0, 5},
    {NPC_DO_if_cools, 10, 0, 0, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 64},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xc801, 32, 15},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x5c02, 0x8801, 64, 14},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 13},
    {NPC_DO_if_keeps_token, 1, 11, 0, 8},
    {NPC_DO_reach, 6, 11, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6, 0x402, 0, 3},
    {NPC_DO_put, 0x2800, 0x402, 20, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_put | NPC_CODE_NEGATED, 0x2800, 0x1402, 20, 1},
    {NPC_DO_holders, 0x2c00, 1, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x2c00, 0x2800, 0, 5},
    {NPC_DO_if_cools, 11, 0, 0, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 49},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float, 0x8801, 0x4802, 16, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 37},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 5},
    {NPC_DO_if_cools, 13, 0, 0, 4},
    {NPC_DO_if_rests, 13, 0, 0, 3},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 25},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 13},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 11},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 10},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 9},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 5},
    {NPC_DO_if_cools, 14, 0, 0, 4},
    {NPC_DO_if_rests, 14, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 12},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 6},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 4},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 128, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 26, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 74 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 118},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 25, 0, 0, 2},
    {NPC_DO_propose, 1, 0, 0, 115},
    {NPC_DO_first_signal, 2, 0, 0, 8},
    {NPC_DO_it_text, 3, 2, 42, 1},
    {NPC_DO_if_equal_text, 0x3, 0x6002, 0, 4},
    {NPC_DO_next_signal, 2, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 107},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 92},
    {NPC_DO_if_rests, 4, 0, 0, 91},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 7},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 5},
    {NPC_DO_if_true, 0xcc01, 0, 4, 4},
    {NPC_DO_if_rests, 5, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 94},
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 5},
    {NPC_DO_if_rests, 6, 0, 0, 4},
    {NPC_DO_if_rests, 7, 0, 0, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 89},
    {NPC_DO_if_less_int, 0x402, 0xb401, 8, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 85},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 13},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 11},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 10},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 9},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 8, 8},
    {NPC_DO_if_keeps_token, 0, 10, 0, 3},
    {NPC_DO_holders, 0x0, 0, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x0, 0xc02, 0, 5},
    {NPC_DO_if_cools, 10, 0, 0, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 72},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xc801, 32, 15},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x5c02, 0x8801, 64, 14},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 13},
    {NPC_DO_if_keeps_token, 1, 11, 0, 8},
    {NPC_DO_reach, 6, 11, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6, 0x402, 0, 3},
    {NPC_DO_put, 0x0, 0x402, 20, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_put | NPC_CODE_NEGATED, 0x0, 0x1402, 20, 1},
    {NPC_DO_holders, 0x400, 1, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x400, 0x0, 0, 5},
    {NPC_DO_if_cools, 11, 0, 0, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 57},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 8},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 5},
    {NPC_DO_if_less_float, 0x8801, 0x4802, 16, 4},
    {NPC_DO_if_rests, 12, 0, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 45},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 4},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 5},
    {NPC_DO_if_cools, 13, 0, 0, 4},
    {NPC_DO_if_rests, 13, 0, 0, 3},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 33},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 13},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 11},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 10},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 16, 9},
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 3},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true, 0xc05, 0, 0, 5},
    {NPC_DO_if_cools, 14, 0, 0, 4},
    {NPC_DO_if_rests, 14, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 20},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 2, 6},
    {NPC_DO_reads, 1073741826, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 14},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 12},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 128, 6},
    {NPC_DO_if_rests, 19, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_choose, 15, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 1, 2},
    {NPC_DO_propose, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 75 */
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true, 0x807, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 31, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 20, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 76 */
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true, 0x807, 0, 0, 7},
    {NPC_DO_choose, 17, 0, 0, 0},
    {NPC_DO_if_kept, 1, 0, 0, 4},
    {NPC_DO_if_keeps_token, 2, 24, 0, 3},
    {NPC_DO_holders, 0x0, 2, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x0, 0x1402, 0, 2},
    {NPC_DO_propose, 19, 0, 0, 11},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_reach, 8, 19, 1, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x8, 0, 4},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 31, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 20, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 77 */
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true, 0x807, 0, 0, 3},
    {NPC_DO_choose, 17, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 9},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_reach, 8, 19, 1, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x8, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_choose, 18, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_kept, 1, 0, 0, 4},
    {NPC_DO_if_keeps_token, 2, 24, 0, 3},
    {NPC_DO_holders, 0x800, 2, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x800, 0x1402, 0, 2},
    {NPC_DO_propose, 19, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 78 */
    {NPC_DO_if_keeps_token, 2, 24, 0, 3},
    {NPC_DO_holders, 0x800, 2, 1, 1},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x800, 0x1402, 0, 14},
    {NPC_DO_reach, 7, 12, 1, 0},
    {NPC_DO_if_true, 0x807, 0, 0, 3},
    {NPC_DO_propose_leaf, 18, 17, 1, 12},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reads, 1, 0, 0, 0},
    {NPC_DO_reach, 8, 19, 1, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x8, 0, 5},
    {NPC_DO_reach, 5, 16, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_propose_leaf, 18, 18, 1, 5},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose_leaf, 18, 19, 1, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 79 */
    {NPC_DO_if_checked | NPC_CODE_NEGATED, 0, 0, 0, 3},
    {NPC_DO_if_less_int, 0x402, 0xb001, 0, 2},
    {NPC_DO_broken_assumption, 67108880, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 80 */
    {NPC_DO_call, 79, 0, 0, 1},
    {NPC_DO_if_less_int, 0xb401, 0x402, 0, 2},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0xc801, 0x402, 0, 2},
    {NPC_DO_fault, 8, 0, 33554478, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 81 */
    {NPC_DO_if_kept, 1, 0, 0, 5},
    {NPC_DO_enter, 2, 0, 0, 0},
    {NPC_DO_reach, 4, 15, 0, 0},
    {NPC_DO_put | NPC_CODE_NEGATED, 0x14001, 0x4, 23, 2},
    {NPC_DO_clear, 0x14001, 0, 23, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 82 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 0, 0, 0, 17},
    {NPC_DO_it_text, 3, 0, 24, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x7002, 0, 6},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it_text, 3, 0, 25, 1},
    {NPC_DO_argument, 0x7002, 0, 26, 0},
    {NPC_DO_argument, 0x3, 0, 27, 1},
    {NPC_DO_action, 1, 67108887, 0, 0},
    {NPC_DO_it_text, 3, 0, 24, 1},
    {NPC_DO_if_equal_text, 0x3, 0x8002, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it_text, 3, 0, 25, 1},
    {NPC_DO_argument, 0x8002, 0, 26, 0},
    {NPC_DO_argument, 0x3, 0, 27, 1},
    {NPC_DO_action, 1, 16777269, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 1, 0, 0, 12},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x800, 1, 39, 1},
    {NPC_DO_subtract_int, 0xc00, 0x6001, 0x800, 0},
    {NPC_DO_store, 0xc00, 0, 16777266, 0},
    {NPC_DO_it, 0x3800, 1, 40, 6},
    {NPC_DO_it, 0x3800, 1, 40, 3},
    {NPC_DO_store, 0x3800, 4, 16777267, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777267, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65536, 0, 0, 22},
    {NPC_DO_it, 0x1800, 65536, 28, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x1800, 0x6801, 0, 7},
    {NPC_DO_if_true, 0x7001, 0, 0, 5},
    {NPC_DO_it, 0x1800, 65536, 28, 1},
    {NPC_DO_argument, 0x1800, 0, 31, 0},
    {NPC_DO_query, 0x4400, 2, 0, 2},
    {NPC_DO_if_true, 0x4400, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x1800, 65536, 28, 1},
    {NPC_DO_store, 0x1800, 1, 16777260, 0},
    {NPC_DO_it, 0x3800, 65536, 30, 1},
    {NPC_DO_store, 0x3800, 2, 16777261, 0},
    {NPC_DO_it, 0x3800, 65536, 30, 1},
    {NPC_DO_argument, 0x3800, 0, 33, 0},
    {NPC_DO_query, 0x4800, 3, 0, 3},
    {NPC_DO_store, 0x4800, 3, 16777262, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 3, 16777262, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65537, 0, 0, 5},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x3800, 65537, 37, 1},
    {NPC_DO_store, 0x3800, 4, 16777264, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 83 */
    {NPC_DO_reach, 4, 15, 1, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x14401, 0, 0, 2},
    {NPC_DO_if_equal_word, 0x14001, 0x4, 0, 9},
    {NPC_DO_note_change, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x14401, 0, 0, 2},
    {NPC_DO_put | NPC_CODE_NEGATED, 0x4c00, 0x14001, 23, 2},
    {NPC_DO_clear, 0x4c00, 0, 23, 0},
    {NPC_DO_put | NPC_CODE_NEGATED, 0x14001, 0x4, 23, 2},
    {NPC_DO_clear, 0x14001, 0, 23, 0},
    {NPC_DO_store, 0x1002, 10, 33554483, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 84 */
    {NPC_DO_if_kept, 2, 0, 0, 6},
    {NPC_DO_if_kept, 1, 0, 0, 2},
    {NPC_DO_call, 81, 0, 0, 1},
    {NPC_DO_enter, 3, 0, 0, 0},
    {NPC_DO_set_timer, 0, 0x2802, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 85 */
    {NPC_DO_if_kept, 2, 0, 0, 5},
    {NPC_DO_leave, 3, 0, 0, 0},
    {NPC_DO_store_none, 0, 5, 16777283, 0},
    {NPC_DO_left, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 86 */
    {NPC_DO_if_kept, 2, 0, 0, 25},
    {NPC_DO_if_kept, 1, 0, 0, 2},
    {NPC_DO_call, 81, 0, 0, 1},
    {NPC_DO_enter, 4, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 11},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 10},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 9},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_store, 0x6801, 12, 33554498, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_store_none, 0, 12, 33554498, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 3},
    {NPC_DO_store, 0x7801, 13, 33554498, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_store_none, 0, 13, 33554498, 0},
    {NPC_DO_argument, 0x8c02, 0, 46, 0},
    {NPC_DO_action, 6, 16777288, 0, 0},
    {NPC_DO_set_timer, 1, 0x3002, 0, 0},
    {NPC_DO_latch, 1, 0, 0, 0},
    {NPC_DO_reach, 4, 15, 0, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 4},
    {NPC_DO_reach, 5, 16, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_latch, 1, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 87 */
    {NPC_DO_if_kept, 2, 0, 0, 5},
    {NPC_DO_leave, 4, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777289, 0},
    {NPC_DO_left, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 88 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 3, 0, 0, 19},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 3},
    {NPC_DO_reach, 7, 12, 0, 0},
    {NPC_DO_if_true, 0x807, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_reach, 7, 12, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 3},
    {NPC_DO_store, 0x7, 1, 33554505, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_store_none, 0, 1, 33554505, 0},
    {NPC_DO_reach, 9, 13, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc09, 0, 0, 3},
    {NPC_DO_store, 0x9, 2, 33554505, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 2, 33554505, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65536, 0, 0, 12},
    {NPC_DO_it, 0x5800, 65536, 28, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 10},
    {NPC_DO_if_equal_entity | NPC_CODE_NEGATED, 0x5800, 0x6801, 0, 9},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_store, 0x6801, 12, 33554501, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_store_none, 0, 12, 33554501, 0},
    {NPC_DO_it, 0x6000, 65536, 30, 1},
    {NPC_DO_store, 0x6000, 13, 33554502, 0},
    {NPC_DO_raise_to_group, 0x0, 3, 33554503, 1},
    {NPC_DO_call, 82, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 89 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 5},
    {NPC_DO_argument, 0x7801, 0, 33, 0},
    {NPC_DO_query, 0x4800, 3, 0, 3},
    {NPC_DO_store, 0x4800, 3, 16777292, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 3, 16777292, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 90 */
    {NPC_DO_call, 83, 0, 0, 1},
    {NPC_DO_call, 89, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 91 */
    {NPC_DO_if_kept, 3, 0, 0, 7},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 86, 0, 0, 1},
    {NPC_DO_enter, 6, 0, 0, 0},
    {NPC_DO_argument, 0x9802, 0, 46, 0},
    {NPC_DO_action, 6, 67108894, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 92 */
    {NPC_DO_if_kept, 3, 0, 0, 10},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 86, 0, 0, 1},
    {NPC_DO_enter, 10, 0, 0, 0},
    {NPC_DO_count_tokens, 0, 0, 0, 0},
    {NPC_DO_latch, 2, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 2, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 93 */
    {NPC_DO_if_kept, 3, 0, 0, 4},
    {NPC_DO_leave, 10, 0, 0, 0},
    {NPC_DO_left, 10, 0, 0, 0},
    {NPC_DO_call, 87, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 94 */
    {NPC_DO_if_kept, 3, 0, 0, 5},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 86, 0, 0, 1},
    {NPC_DO_enter, 11, 0, 0, 0},
    {NPC_DO_count_tokens, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 95 */
    {NPC_DO_if_kept, 3, 0, 0, 4},
    {NPC_DO_leave, 11, 0, 0, 0},
    {NPC_DO_left, 11, 0, 0, 0},
    {NPC_DO_call, 87, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 96 */
    {NPC_DO_if_kept, 3, 0, 0, 10},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 86, 0, 0, 1},
    {NPC_DO_enter, 12, 0, 0, 0},
    {NPC_DO_latch, 3, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_if_less_float, 0x8801, 0x4802, 0, 2},
    {NPC_DO_latch, 3, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 97 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 86, 0, 0, 1},
    {NPC_DO_enter, 13, 0, 0, 0},
    {NPC_DO_latch, 4, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 4, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 98 */
    {NPC_DO_if_kept, 3, 0, 0, 4},
    {NPC_DO_leave, 13, 0, 0, 0},
    {NPC_DO_left, 13, 0, 0, 0},
    {NPC_DO_call, 87, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 99 */
    {NPC_DO_if_kept, 3, 0, 0, 4},
    {NPC_DO_leave, 14, 0, 0, 0},
    {NPC_DO_left, 14, 0, 0, 0},
    {NPC_DO_call, 87, 0, 0, 1},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 100 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 86, 0, 0, 1},
    {NPC_DO_enter, 15, 0, 0, 0},
    {NPC_DO_latch, 5, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 5, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 101 */
    {NPC_DO_if_kept, 3, 0, 0, 9},
    {NPC_DO_if_kept, 2, 0, 0, 2},
    {NPC_DO_call, 86, 0, 0, 1},
    {NPC_DO_enter, 16, 0, 0, 0},
    {NPC_DO_latch, 6, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_latch, 6, 1, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 102 */
    {NPC_DO_if_kept, 2, 0, 0, 20},
    {NPC_DO_if_kept, 1, 0, 0, 2},
    {NPC_DO_call, 81, 0, 0, 1},
    {NPC_DO_enter, 17, 0, 0, 0},
    {NPC_DO_reach, 7, 12, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 3},
    {NPC_DO_store, 0x7, 1, 33554489, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_store_none, 0, 1, 33554489, 0},
    {NPC_DO_reach, 9, 13, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc09, 0, 0, 3},
    {NPC_DO_store, 0x9, 2, 33554490, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_store_none, 0, 2, 33554490, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 5},
    {NPC_DO_argument, 0x7801, 0, 33, 0},
    {NPC_DO_query, 0x6c00, 3, 0, 3},
    {NPC_DO_store, 0x6c00, 3, 33554491, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 3, 33554491, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 103 */
    {NPC_DO_if_kept, 1, 0, 0, 6},
    {NPC_DO_enter, 24, 0, 0, 0},
    {NPC_DO_count_tokens, 0, 0, 0, 0},
    {NPC_DO_self, 0x1800, 0, 0, 0},
    {NPC_DO_store, 0x1800, 14, 33554551, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 104 */
    {NPC_DO_if_kept, 1, 0, 0, 5},
    {NPC_DO_leave, 24, 0, 0, 0},
    {NPC_DO_store_none, 0, 14, 33554552, 0},
    {NPC_DO_left, 24, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 105 */
    {NPC_DO_if_kept, 2, 0, 0, 6},
    {NPC_DO_if_kept, 1, 0, 0, 2},
    {NPC_DO_call, 103, 0, 0, 1},
    {NPC_DO_enter, 25, 0, 0, 0},
    {NPC_DO_store, 0x402, 15, 33554557, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 106 */
    {NPC_DO_if_kept, 2, 0, 0, 8},
    {NPC_DO_if_kept, 1, 0, 0, 2},
    {NPC_DO_call, 103, 0, 0, 1},
    {NPC_DO_enter, 26, 0, 0, 0},
    {NPC_DO_store, 0xc02, 15, 33554561, 0},
    {NPC_DO_argument, 0xa402, 0, 46, 0},
    {NPC_DO_action, 6, 33554561, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 107 */
    {NPC_DO_if_kept, 2, 0, 0, 8},
    {NPC_DO_if_kept, 1, 0, 0, 2},
    {NPC_DO_call, 103, 0, 0, 1},
    {NPC_DO_enter, 27, 0, 0, 0},
    {NPC_DO_store, 0x1402, 15, 33554564, 0},
    {NPC_DO_argument, 0xb002, 0, 46, 0},
    {NPC_DO_action, 6, 33554564, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 108 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_stand, 1, 0, 0, 0},
    {NPC_DO_stand, 0, 0, 0, 0},
    /* routine 109 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below, 2, 0, 0, 5},
    {NPC_DO_jump, 0, 0, 0, 5},
    {NPC_DO_reach, 5, 16, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_stand, 2, 0, 0, 0},
    {NPC_DO_catch, 0, 33554511, 0, 0},
    {NPC_DO_store, 0xbc02, 10, 33554512, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 110 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_if_true, 0xc401, 0, 0, 2},
    {NPC_DO_fail, 0, 0, 0, 0},
    {NPC_DO_stand, 3, 0, 0, 0},
    /* routine 111 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_stand, 4, 0, 0, 0},
    {NPC_DO_store, 0xb001, 7, 67108898, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 112 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_stand, 5, 0, 0, 0},
    {NPC_DO_store, 0xb001, 7, 67108905, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 113 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below, 2, 0, 0, 8},
    {NPC_DO_jump, 0, 0, 0, 11},
    {NPC_DO_clear, 0x14801, 0, 20, 0},
    {NPC_DO_reach, 10, 17, 0, 0},
    {NPC_DO_max_int, 0x800, 0xa, 0x1402, 0},
    {NPC_DO_min_int, 0x800, 0x800, 0xb401, 0},
    {NPC_DO_put, 0x14801, 0x800, 20, 1},
    {NPC_DO_reach_loop, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x14801, 0, 9},
    {NPC_DO_lap, 0, 33554520, 0x14801, 2},
    {NPC_DO_stand, 6, 0, 0, 0},
    {NPC_DO_stand, 7, 0, 0, 0},
    {NPC_DO_subtract_int, 0xc00, 0xb401, 0x1402, 0},
    {NPC_DO_store, 0xc00, 7, 33554520, 0},
    {NPC_DO_add_int, 0x14801, 0x14801, 0xc002, 0},
    {NPC_DO_loop, 0, 0, 0, 7},
    {NPC_DO_stand, 6, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 114 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 4},
    {NPC_DO_argument, 0xc402, 0, 46, 0},
    {NPC_DO_action, 6, 33554528, 0, 0},
    {NPC_DO_stand, 8, 0, 0, 0},
    {NPC_DO_subtract_int, 0x800, 0xc801, 0x1402, 0},
    {NPC_DO_store, 0x800, 9, 33554528, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 115 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 9, 0, 0, 0},
    /* routine 116 */
    {NPC_DO_if_entry_below, 1, 0, 0, 4},
    {NPC_DO_if_entry_below, 2, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 11, 0, 0, 0},
    {NPC_DO_stand, 10, 0, 0, 0},
    /* routine 117 */
    {NPC_DO_if_entry_below, 1, 0, 0, 4},
    {NPC_DO_if_entry_below, 2, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 13, 0, 0, 0},
    {NPC_DO_stand, 12, 0, 0, 0},
    /* routine 118 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_wait, 0xd002, 0, 0, 2},
    {NPC_DO_stand, 14, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 119 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_wait, 0x2802, 0, 0, 2},
    {NPC_DO_stand, 15, 0, 0, 0},
    {NPC_DO_store_none, 0, 1, 33554539, 0},
    {NPC_DO_store_none, 0, 12, 33554539, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 120 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 2, 0, 0, 3},
    {NPC_DO_stand, 17, 0, 0, 0},
    {NPC_DO_stand, 16, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777311, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 121 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_wait, 0xd802, 0, 0, 2},
    {NPC_DO_stand, 18, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777315, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 122 */
    {NPC_DO_if_entry_below, 1, 0, 0, 4},
    {NPC_DO_if_entry_below, 2, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 20, 0, 0, 0},
    {NPC_DO_random_duration, 0x7000, 0x5402, 0xe002, 0},
    {NPC_DO_wait, 0x7000, 0, 0, 2},
    {NPC_DO_stand, 19, 0, 0, 0},
    {NPC_DO_stand, 20, 0, 0, 0},
    /* routine 123 */
    {NPC_DO_clear, 0x7800, 0, 65, 0},
    {NPC_DO_reach, 5, 16, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 5},
    {NPC_DO_put, 0x7800, 0x5, 49, 1},
    {NPC_DO_put, 0x8400, 0x16802, 50, 1},
    {NPC_DO_put, 0x8800, 0x3c02, 51, 1},
    {NPC_DO_give, 0x7800, 3, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 124 */
    {NPC_DO_clear, 0x7800, 0, 65, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc401, 0, 0, 5},
    {NPC_DO_put, 0x7800, 0xb801, 49, 1},
    {NPC_DO_put, 0x8400, 0x16802, 50, 1},
    {NPC_DO_put, 0x8800, 0x3c02, 51, 1},
    {NPC_DO_give, 0x7800, 5, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 125 */
    {NPC_DO_clear, 0x9000, 0, 66, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_put, 0x9000, 0x6801, 61, 1},
    {NPC_DO_give, 0x9000, 8, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 126 */
    {NPC_DO_clear, 0x9800, 0, 67, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 3},
    {NPC_DO_put, 0x9800, 0x7801, 62, 1},
    {NPC_DO_give, 0x9800, 9, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 127 */
    {NPC_DO_clear, 0x7800, 0, 65, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 5},
    {NPC_DO_put, 0x7800, 0x7801, 49, 1},
    {NPC_DO_put, 0x8400, 0x16802, 50, 1},
    {NPC_DO_put, 0x8800, 0x3c02, 51, 1},
    {NPC_DO_give, 0x7800, 10, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 128 */
    {NPC_DO_clear, 0x7800, 0, 65, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 3},
    {NPC_DO_put, 0x7800, 0x7801, 49, 1},
    {NPC_DO_give, 0x7800, 10, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 129 */
    {NPC_DO_clear, 0xa800, 0, 68, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 3},
    {NPC_DO_put, 0xa800, 0x7801, 63, 1},
    {NPC_DO_give, 0xa800, 11, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 130 */
    {NPC_DO_clear, 0x7800, 0, 65, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc401, 0, 0, 5},
    {NPC_DO_put, 0x7800, 0xb801, 49, 1},
    {NPC_DO_put, 0x8400, 0x16802, 50, 1},
    {NPC_DO_put, 0x8800, 0x3c02, 51, 1},
    {NPC_DO_give, 0x7800, 12, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 131 */
    {NPC_DO_clear, 0xa800, 0, 68, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8401, 0, 0, 3},
    {NPC_DO_put, 0xa800, 0x7801, 63, 1},
    {NPC_DO_give, 0xa800, 13, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 132 */
    {NPC_DO_clear, 0x7800, 0, 65, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc401, 0, 0, 5},
    {NPC_DO_put, 0x7800, 0xb801, 49, 1},
    {NPC_DO_put, 0x8400, 0x16802, 50, 1},
    {NPC_DO_put, 0x8800, 0x3c02, 51, 1},
    {NPC_DO_give, 0x7800, 14, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 133 */
    {NPC_DO_clear, 0x7800, 0, 65, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 5},
    {NPC_DO_put, 0x7800, 0x8c01, 49, 1},
    {NPC_DO_put, 0x8400, 0x3802, 50, 1},
    {NPC_DO_put, 0x8800, 0x24402, 51, 1},
    {NPC_DO_give, 0x7800, 15, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 134 */
    {NPC_DO_if_active, 1, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 135 */
    {NPC_DO_answer, 0x6001, 0, 20, 0},
    /* routine 136 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 137 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 138 */
    {NPC_DO_reach, 4, 15, 0, 0},
    {NPC_DO_answer, 0x4, 0, 22, 0},
    /* routine 139 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_answer, 0x6801, 0, 45, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 140 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 141 */
    {NPC_DO_reach, 5, 16, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 2},
    {NPC_DO_answer, 0x5, 0, 47, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 142 */
    {NPC_DO_reach, 4, 15, 0, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 4},
    {NPC_DO_reach, 5, 16, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 143 */
    {NPC_DO_answer, 0xcc01, 0, 48, 0},
    /* routine 144 */
    {NPC_DO_reach, 4, 15, 0, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 5},
    {NPC_DO_reach, 5, 16, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 3},
    {NPC_DO_if_true, 0xcc01, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 145 */
    {NPC_DO_answer, 0xb401, 0, 20, 0},
    /* routine 146 */
    {NPC_DO_if_less_int, 0x402, 0xb401, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 147 */
    {NPC_DO_put, 0x4400, 0x402, 48, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_put, 0x4400, 0x1402, 48, 1},
    {NPC_DO_answer, 0x4400, 0, 48, 0},
    /* routine 148 */
    {NPC_DO_answer, 0x8801, 0, 60, 0},
    /* routine 149 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 4},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 0, 3},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xb401, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 150 */
    {NPC_DO_reach, 6, 11, 0, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6, 0xc02, 0, 5},
    {NPC_DO_reach, 11, 18, 0, 0},
    {NPC_DO_duration_by_int, 0x7000, 0xb, 0xc02, 6},
    {NPC_DO_put, 0xb800, 0x7000, 44, 1},
    {NPC_DO_answer, 0xb800, 0, 44, 0},
    {NPC_DO_reach, 11, 18, 0, 0},
    {NPC_DO_put, 0xb800, 0xb, 44, 1},
    {NPC_DO_answer, 0xb800, 0, 44, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 151 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 2},
    {NPC_DO_if_remembers, 0, 0x6801, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 152 */
    {NPC_DO_answer, 0xc801, 0, 20, 0},
    /* routine 153 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0xc801, 0, 4},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x5c02, 0x8801, 0, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 154 */
    {NPC_DO_reach, 4, 15, 0, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 4},
    {NPC_DO_reach, 5, 16, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 155 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_less_float, 0x8801, 0x4802, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 156 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 5},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 157 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 3},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 158 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 10},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7001, 0, 0, 9},
    {NPC_DO_if_remembers | NPC_CODE_NEGATED, 0, 0x6801, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x8801, 0x4802, 0, 7},
    {NPC_DO_reach, 4, 15, 0, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x4, 0xc02, 0, 4},
    {NPC_DO_reach, 5, 16, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 159 */
    {NPC_DO_reach, 7, 12, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 2},
    {NPC_DO_answer, 0x7, 0, 45, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 160 */
    {NPC_DO_reach, 7, 12, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 161 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 2},
    {NPC_DO_answer, 0x8c01, 0, 47, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 162 */
    {NPC_DO_put, 0x4400, 0x402, 48, 1},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_put, 0x4400, 0x1402, 48, 1},
    {NPC_DO_answer, 0x4400, 0, 48, 0},
    /* routine 163 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9801, 0, 0, 3},
    {NPC_DO_if_active, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 164 */
    {NPC_DO_put, 0x4400, 0x402, 48, 1},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_put, 0x4400, 0x1402, 48, 1},
    {NPC_DO_answer, 0x4400, 0, 48, 0},
    /* routine 165 */
    {NPC_DO_reach, 7, 12, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x807, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 166 */
    {NPC_DO_reach, 8, 19, 0, 0},
    {NPC_DO_answer, 0x8, 0, 20, 0},
    /* routine 167 */
    {NPC_DO_reach, 8, 19, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x6001, 0x8, 0, 4},
    {NPC_DO_reach, 5, 16, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0xc05, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 168 */
    {NPC_DO_reach, 6, 11, 0, 0},
    {NPC_DO_if_equal_word | NPC_CODE_NEGATED, 0x6, 0x402, 0, 3},
    {NPC_DO_put, 0x800, 0x402, 20, 1},
    {NPC_DO_answer, 0x800, 0, 20, 0},
    {NPC_DO_put, 0x800, 0x1402, 20, 1},
    {NPC_DO_answer, 0x800, 0, 20, 0},
};

#ifndef NPC_NO_DEBUG

static const char npcc_debugtext_ai_grunt[] =
    /* 0 */ "\0"
    /* 1 */ "Where a member last saw the enemy.\0"
    /* 36 */ "Where to fall back to. Without it, the squad fights to the end.\0"
    /* 100 */ "Rounds in a burst.\0"
    /* 119 */ "Between two bursts; half of it on `hard`.\0"
    /* 161 */ "A leader with less health than this orders the retreat.\0"
    /* 217 */ "squad.npc\0"
    /* 227 */ "base_npc.npc\0"
    /* 240 */ "select first reactive priority 100\0"
    /* 275 */ "health <= 0\0"
    /* 287 */ "Plays an animation. Succeeds at its end; one that loops runs until it is stopped.\0"
    /* 369 */ "health > 0\0"
    /* 380 */ "An animation reached a marker, such as a footstep or the moment that a magazine goes in.\0"
    /* 469 */ "Makes a sound or an effect at an attachment point of the model.\0"
    /* 533 */ "Another agent, or the game, asks this one for something. Answer with `accept(it.from)`.\0"
    /* 621 */ "it.name == \"grab\" && can_be_grabbed\0"
    /* 657 */ "Says yes to the `interaction` from that entity that this think handles.\0"
    /* 729 */ "on interaction if it.name == \"grab\" && can_be_grabbed -> grabbed priority 10\0"
    /* 806 */ "select first reactive\0"
    /* 828 */ "it.name == \"release\" && it.from == grabbed_by\0"
    /* 874 */ "on interaction if it.name == \"release\" && it.from == grabbed_by -> done\0"
    /* 946 */ "after 3s -> done\0"
    /* 963 */ "enemy != none\0"
    /* 977 */ "Keeps the head and the weapon turned toward the key `enemy_at`.\0"
    /* 1041 */ "A member of the squad has the enemy in sight.\0"
    /* 1087 */ "squad.order == SquadOrder.fall_back && squad.rally != none\0"
    /* 1146 */ "interrupt retreating\0"
    /* 1167 */ "retreating && !rallied\0"
    /* 1190 */ "Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way.\0"
    /* 1295 */ "soldier.npc\0"
    /* 1307 */ "ammo <= 0\0"
    /* 1317 */ "common.npc\0"
    /* 1328 */ "Holds the nearest free slot for as long as it runs, and publishes the slot's position at its start.\n`tags` are words between spaces, all required. Without `around`, it looks around the agent.\0"
    /* 1520 */ "on failed -> failed\0"
    /* 1540 */ "on done -> done\0"
    /* 1556 */ "on done -> then\0"
    /* 1572 */ "remembers(sight, enemy)\0"
    /* 1596 */ "can_shoot && !out_of_ammo\0"
    /* 1622 */ "game.difficulty == Difficulty.hard ? tuning.pause / 2 : tuning.pause\0"
    /* 1691 */ "!sees_enemy\0"
    /* 1703 */ "interrupt !sees_enemy\0"
    /* 1725 */ "Fires one round. Succeeds when the weapon is ready for the next.\0"
    /* 1790 */ "grenades > 0 && range > 6 && in_range\0"
    /* 1828 */ "Succeeds when the grenade has left the hand.\0"
    /* 1873 */ "!retreating\0"
    /* 1885 */ "sees_enemy && !in_range\0"
    /* 1909 */ "sees_enemy && in_range\0"
    /* 1932 */ "interrupt can_shoot\0"
    /* 1952 */ "enemy != none && remembers(sight, enemy)\0"
    /* 1993 */ "interrupt sees_enemy\0"
    /* 2014 */ "Looks for a place nearby from which `target` can be seen. Fails if there is none.\0"
    /* 2096 */ "can_shoot && !retreating\0"
    /* 2121 */ "interrupt enemy_spotted\0"
    /* 2145 */ "squad.enemy != none\0"
    /* 2165 */ "active(combat)\0"
    /* 2180 */ "noise_at != none && !active(combat)\0"
    /* 2216 */ "interrupt perception.sound, wounded\0"
    /* 2252 */ "active(dead)\0"
    /* 2265 */ "!active(dead)\0"
    /* 2279 */ "squad.enemy == none\0"
    /* 2299 */ "health < tuning.nerve && squad.rally != none\0"
    /* 2344 */ "game.difficulty == Difficulty.easy ? 0 : 1\0"
    /* 2387 */ "The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range.\0"
    /* 2494 */ "The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius.";

static const npc_source_row npcc_debugstates_ai_grunt[] = {
    /* 0 */ {.file = 217, .line = 41},
    /* 1 */ {.file = 227, .line = 35},
    /* 2 */ {.file = 227, .line = 40},
    /* 3 */ {.file = 227, .line = 61},
    /* 4 */ {.file = 227, .line = 70},
    /* 5 */ {.file = 217, .line = 76},
    /* 6 */ {.file = 1295, .line = 27},
    /* 7 */ {.file = 1317, .line = 21},
    /* 8 */ {.file = 1295, .line = 32},
    /* 9 */ {.file = 1295, .line = 39},
    /* 10 */ {.file = 1295, .line = 44},
    /* 11 */ {.file = 217, .line = 92},
    /* 12 */ {.file = 1295, .line = 50},
    /* 13 */ {.file = 1295, .line = 56},
    /* 14 */ {.file = 217, .line = 98},
    /* 15 */ {.file = 227, .line = 80},
    /* 16 */ {.file = 227, .line = 85},
    /* 17 */ {.file = 217, .line = 54},
    /* 18 */ {.file = 227, .line = 91},
    /* 19 */ {.file = 227, .line = 94},
    /* 20 */ {.file = 227, .line = 98},
    /* 21 */ {.file = 227, .line = 103},
    /* 22 */ {.file = 227, .line = 104},
    /* 23 */ {.file = 217, .line = 113},
    /* 24 */ {.file = 217, .line = 117},
    /* 25 */ {.file = 217, .line = 123},
    /* 26 */ {.file = 217, .line = 127},
    /* 27 */ {.file = 217, .line = 131},
    /* 28 */ {.file = 217, .line = 135},
};

static const npc_source_row npcc_debugnodes_ai_grunt[] = {
    /* 0 */ {0},
    /* 1 */ {.file = 227, .line = 36},
    /* 2 */ {.file = 227, .line = 36, .text = 275},
    /* 3 */ {.file = 227, .line = 41, .text = 369},
    /* 4 */ {.file = 217, .line = 51},
    /* 5 */ {0},
    /* 6 */ {.file = 227, .line = 54, .text = 621},
    /* 7 */ {.file = 227, .line = 65, .text = 828},
    /* 8 */ {0},
    /* 9 */ {.file = 227, .line = 71},
    /* 10 */ {.file = 227, .line = 71, .text = 963},
    /* 11 */ {0},
    /* 12 */ {.file = 217, .line = 48},
    /* 13 */ {.file = 217, .line = 48, .text = 1087},
    /* 14 */ {.file = 217, .line = 77},
    /* 15 */ {.file = 217, .line = 77, .text = 1167},
    /* 16 */ {.file = 1295, .line = 18},
    /* 17 */ {.file = 1295, .line = 18, .text = 1307},
    /* 18 */ {0},
    /* 19 */ {.file = 227, .line = 30, .text = 1572},
    /* 20 */ {.file = 1295, .line = 19},
    /* 21 */ {.file = 1295, .line = 45, .text = 1596},
    /* 22 */ {.file = 217, .line = 87, .text = 1622},
    /* 23 */ {.file = 1295, .line = 47, .text = 1691},
    /* 24 */ {.file = 217, .line = 93},
    /* 25 */ {.file = 217, .line = 93, .text = 1790},
    /* 26 */ {0},
    /* 27 */ {.file = 217, .line = 104, .text = 1873},
    /* 28 */ {.file = 1295, .line = 51, .text = 1885},
    /* 29 */ {.file = 1295, .line = 20, .text = 1909},
    /* 30 */ {.file = 217, .line = 105, .text = 1873},
    /* 31 */ {.file = 1295, .line = 57, .text = 1691},
    /* 32 */ {0},
    /* 33 */ {.file = 227, .line = 30, .text = 1952},
    /* 34 */ {.file = 217, .line = 99, .text = 2096},
    /* 35 */ {0},
    /* 36 */ {.file = 227, .line = 83, .text = 1691},
    /* 37 */ {.file = 217, .line = 55},
    /* 38 */ {.file = 217, .line = 55, .text = 2145},
    /* 39 */ {.file = 227, .line = 92},
    /* 40 */ {.file = 227, .line = 92, .text = 2165},
    /* 41 */ {.file = 227, .line = 92, .text = 2180},
    /* 42 */ {.file = 217, .line = 114, .text = 2252},
    /* 43 */ {.file = 217, .line = 114, .text = 2265},
    /* 44 */ {.file = 217, .line = 124, .text = 2279},
    /* 45 */ {.file = 217, .line = 128},
    /* 46 */ {.file = 217, .line = 128, .text = 2299},
    /* 47 */ {0},
    /* 48 */ {.file = 217, .line = 22, .text = 2344},
    /* 49 */ {0},
};

static const npc_source_row npcc_debugcandidates_ai_grunt[] = {
    /* 0 */ {.file = 227, .line = 33, .text = 240},
    /* 1 */ {.file = 227, .line = 33, .text = 240},
    /* 2 */ {.file = 227, .line = 54, .text = 729},
    /* 3 */ {.file = 227, .line = 59, .text = 806},
    /* 4 */ {.file = 227, .line = 59, .text = 806},
    /* 5 */ {.file = 227, .line = 65, .text = 874},
    /* 6 */ {.file = 227, .line = 66, .text = 946},
    /* 7 */ {.file = 217, .line = 74, .text = 1146},
    /* 8 */ {.file = 1317, .line = 18, .text = 1520},
    /* 9 */ {.file = 1317, .line = 19, .text = 1540},
    /* 10 */ {.file = 1317, .line = 23, .text = 1556},
    /* 11 */ {.file = 1295, .line = 47, .text = 1703},
    /* 12 */ {.file = 1295, .line = 53, .text = 1932},
    /* 13 */ {.file = 1295, .line = 60, .text = 1993},
    /* 14 */ {.file = 227, .line = 83, .text = 1703},
    /* 15 */ {.file = 217, .line = 108, .text = 2121},
    /* 16 */ {.file = 227, .line = 87, .text = 1993},
    /* 17 */ {.file = 227, .line = 96, .text = 2216},
    /* 18 */ {.file = 217, .line = 115, .text = 806},
    /* 19 */ {.file = 217, .line = 121, .text = 806},
    /* 20 */ {.file = 217, .line = 121, .text = 806},
};

static const npc_doc_row npcc_debugdocs_ai_grunt[] = {
    /* 0 */ {.row = 13, .text = 1},
    /* 1 */ {.row = 16, .text = 36},
    /* 2 */ {.row = 17, .text = 100},
    /* 3 */ {.row = 18, .text = 119},
    /* 4 */ {.row = 19, .text = 161},
    /* 5 */ {.subject = 3, .text = 380},
    /* 6 */ {.subject = 3, .row = 2, .text = 533},
    /* 7 */ {.subject = 3, .row = 3, .text = 1041},
    /* 8 */ {.subject = 4, .text = 2387},
    /* 9 */ {.subject = 4, .row = 1, .text = 2494},
    /* 10 */ {.subject = 5, .text = 287},
    /* 11 */ {.subject = 5, .row = 1, .text = 469},
    /* 12 */ {.subject = 5, .row = 4, .text = 657},
    /* 13 */ {.subject = 5, .row = 5, .text = 977},
    /* 14 */ {.subject = 5, .row = 7, .text = 1190},
    /* 15 */ {.subject = 5, .row = 8, .text = 1328},
    /* 16 */ {.subject = 5, .row = 9, .text = 1725},
    /* 17 */ {.subject = 5, .row = 10, .text = 1828},
    /* 18 */ {.subject = 5, .row = 11, .text = 2014},
    /* 19 */ {.subject = 10, .row = 1, .text = 227},
    /* 20 */ {.subject = 10, .row = 2, .text = 217},
    /* 21 */ {.subject = 10, .row = 3, .text = 1317},
    /* 22 */ {.subject = 10, .row = 4, .text = 1295},
};

#endif

#if NPC_NATIVE
NPC_NATIVES_BEGIN

/* For the look for a move, in command.lead.at_ease. */
NPC_ROUTINE(npcc_routine19_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    int32_t npc_r8 = 0;
    uint8_t *npc_p7 = NPC_REGISTER(0);
    uint8_t *npc_p8 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    if (npc_do_if_stays(at, 24)) goto npc_l4;
    if (npc_do_if_keeps_token(at, 2, 24)) goto npc_l4;
    npc_do_holders(at, &npc_r8, 2, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r8, NPC_CONSTANT(20), 0)) goto npc_l17;
npc_l4:
    npc_do_reach(at, &npc_p7, 12, 1);
    if (npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l8;
    npc_do_choose(at, 17);
    return true;
npc_l8:
    npc_do_reads(at, 1);
    npc_do_reach(at, &npc_p8, 19, 1);
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), npc_p8, 0)) goto npc_l15;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l15;
    npc_do_choose(at, 18);
    return true;
npc_l15:
    npc_do_choose(at, 19);
    return true;
npc_l17:
    npc_do_choose(at, 20);
    return true;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine23_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    int32_t npc_r8 = 0;
    uint8_t *npc_p6 = NPC_REGISTER(0);
    int32_t npc_r12 = 0;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l8;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l8;
    if (npc_do_if_true(at, NPC_IN_ROW(204), 4)) goto npc_l8;
    if (npc_do_if_rests(at, 5)) goto npc_l8;
    npc_do_choose(at, 2);
    return true;
npc_l8:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l13;
    if (npc_do_if_rests(at, 6)) goto npc_l13;
    if (npc_do_if_rests(at, 7)) goto npc_l13;
    npc_do_choose(at, 3);
    return true;
npc_l13:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l17;
    if (npc_do_if_rests(at, 9)) goto npc_l17;
    npc_do_choose(at, 5);
    return true;
npc_l17:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l30;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l30;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l30;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l30;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l30;
    if (npc_do_if_keeps_token(at, 0, 10)) goto npc_l26;
    npc_do_holders(at, &npc_r8, 0, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r8, NPC_CONSTANT(12), 0)) goto npc_l30;
npc_l26:
    if (npc_do_if_cools(at, 10)) goto npc_l30;
    if (npc_do_if_rests(at, 10)) goto npc_l30;
    npc_do_choose(at, 6);
    return true;
npc_l30:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(200), 32)) goto npc_l45;
    if (!npc_do_if_less_float(at, NPC_CONSTANT(92), NPC_IN_ROW(136), 64)) goto npc_l45;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l45;
    if (npc_do_if_keeps_token(at, 1, 11)) goto npc_l41;
    npc_do_reach(at, &npc_p6, 11, 1);
    if (!npc_do_if_equal_word(at, npc_p6, NPC_CONSTANT(4), 0)) goto npc_l38;
    if (npc_do_put(at, &npc_r8, NPC_CONSTANT(4), 20)) goto npc_l39;
    goto npc_l39;
npc_l38:
    (void)npc_do_put(at, &npc_r8, NPC_CONSTANT(20), 20);
npc_l39:
    npc_do_holders(at, &npc_r12, 1, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r12, &npc_r8, 0)) goto npc_l45;
npc_l41:
    if (npc_do_if_cools(at, 11)) goto npc_l45;
    if (npc_do_if_rests(at, 11)) goto npc_l45;
    npc_do_choose(at, 7);
    return true;
npc_l45:
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l49;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l57;
npc_l49:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l57;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l57;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l57;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l57;
    if (npc_do_if_rests(at, 12)) goto npc_l57;
    npc_do_choose(at, 8);
    return true;
npc_l57:
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l61;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l69;
npc_l61:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l65;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l65;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l69;
npc_l65:
    if (npc_do_if_cools(at, 13)) goto npc_l69;
    if (npc_do_if_rests(at, 13)) goto npc_l69;
    npc_do_choose(at, 9);
    return true;
npc_l69:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l82;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l82;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l82;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l82;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l78;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l82;
npc_l78:
    if (npc_do_if_cools(at, 14)) goto npc_l82;
    if (npc_do_if_rests(at, 14)) goto npc_l82;
    npc_do_choose(at, 10);
    return true;
npc_l82:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l88;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l88;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l88;
    npc_do_choose(at, 11);
    return true;
npc_l88:
    npc_do_choose(at, 12);
    return true;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine25_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p7 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 1)) goto npc_l4;
    npc_do_choose(at, 0);
    return true;
npc_l4:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l22;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l8;
    if (npc_do_if_rests(at, 4)) goto npc_l8;
    if (npcc_routine23_ai_grunt(at.think, 0)) goto npc_l23;
npc_l8:
    npc_do_reach(at, &npc_p7, 12, 1);
    if (!npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l12;
    npc_do_choose(at, 13);
    return true;
npc_l12:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 128)) goto npc_l19;
    if (npc_do_if_active(at, 4)) goto npc_l19;
    if (npc_do_if_rests(at, 19)) goto npc_l17;
    npc_do_choose(at, 14);
    return true;
npc_l17:
    npc_do_choose(at, 15);
    return true;
npc_l19:
    if (npc_do_if_rests(at, 22)) goto npc_l22;
    npc_do_choose(at, 16);
    return true;
npc_l22:
    return false;
npc_l23:
    return true;
}

/* For the look for a move, in alive.combat.fall_back. */
NPC_ROUTINE(npcc_routine26_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p7 = NPC_REGISTER(0);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l18;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l4;
    if (npc_do_if_rests(at, 4)) goto npc_l4;
    if (npcc_routine23_ai_grunt(at.think, 0)) goto npc_l20;
npc_l4:
    npc_do_reach(at, &npc_p7, 12, 1);
    if (!npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l8;
    npc_do_choose(at, 13);
    return true;
npc_l8:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 128)) goto npc_l15;
    if (npc_do_if_active(at, 4)) goto npc_l15;
    if (npc_do_if_rests(at, 19)) goto npc_l13;
    npc_do_choose(at, 14);
    return true;
npc_l13:
    npc_do_choose(at, 15);
    return true;
npc_l15:
    if (npc_do_if_rests(at, 22)) goto npc_l18;
    npc_do_choose(at, 16);
    return true;
npc_l18:
    if (npcc_routine25_ai_grunt(at.think, 0)) goto npc_l20;
    return false;
npc_l20:
    return true;
}

/* For the look for a move, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine27_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l3;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npcc_routine23_ai_grunt(at.think, 0)) goto npc_l5;
npc_l3:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l5;
    return false;
npc_l5:
    return true;
}

/* For choosing again, in alive.combat.take_cover_to_reload. */
NPC_ROUTINE(npcc_routine28_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l6;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l6;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (npc_do_if_rests(at, 7)) goto npc_l6;
    npc_do_choose(at, 3);
    return true;
npc_l6:
    if (npcc_routine27_ai_grunt(at.think, 0)) goto npc_l8;
    return false;
npc_l8:
    return true;
}

/* For the look for a move, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine29_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 128)) goto npc_l8;
    if (npc_do_if_active(at, 4)) goto npc_l8;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l8;
    if (npc_do_if_rests(at, 19)) goto npc_l6;
    npc_do_choose(at, 14);
    return true;
npc_l6:
    npc_do_choose(at, 15);
    return true;
npc_l8:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l10;
    return false;
npc_l10:
    return true;
}

/* For choosing again, in alive.idle. */
NPC_ROUTINE(npcc_routine30_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 22)) goto npc_l4;
    npc_do_choose(at, 16);
    return true;
npc_l4:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For the look for a move, in command.lead.at_ease. */
NPC_ROUTINE(npcc_routine31_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    int32_t npc_r16 = 0;
    uint8_t *npc_p7 = NPC_REGISTER(0);
    uint8_t *npc_p8 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    if (npc_do_if_stays(at, 24)) goto npc_l4;
    if (npc_do_if_keeps_token(at, 2, 24)) goto npc_l4;
    npc_do_holders(at, &npc_r16, 2, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r16, NPC_CONSTANT(20), 0)) goto npc_l17;
npc_l4:
    npc_do_reach(at, &npc_p7, 12, 1);
    if (npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l8;
    npc_do_choose(at, 17);
    return true;
npc_l8:
    npc_do_reads(at, 1);
    npc_do_reach(at, &npc_p8, 19, 1);
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), npc_p8, 0)) goto npc_l15;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l15;
    npc_do_choose(at, 18);
    return true;
npc_l15:
    npc_do_choose(at, 19);
    return true;
npc_l17:
    if (npcc_routine19_ai_grunt(at.think, 0)) goto npc_l19;
    return false;
npc_l19:
    return true;
}

/* For a transition's block, in alive. */
NPC_ROUTINE(npcc_routine35_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    int64_t npc_r24 = 0;
    (void)npc_do_it(at, &npc_r24, 2, 41);
    npc_do_argument(at, &npc_r24, 43, 0);
    npc_do_action(at, 4, 16777271);
    (void)npc_do_it(at, &npc_r24, 2, 41);
    npc_do_store(at, &npc_r24, 5, 16777272);
    return true;
}

/* For a transition's block, in alive.grabbed. */
NPC_ROUTINE(npcc_routine39_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    int64_t npc_r24 = 0;
    (void)npc_do_it(at, &npc_r24, 2, 41);
    npc_do_argument(at, &npc_r24, 43, 0);
    npc_do_action(at, 4, 16777281);
    return true;
}

/* For the look for a move, in alive.combat.fall_back. */
NPC_ROUTINE(npcc_routine55_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    if (npc_do_if_latched(at, 1)) goto npc_l7;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l6;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l6;
    return true;
npc_l6:
    npc_do_latch(at, 1, 1);
npc_l7:
    return true;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine61_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l2;
    return false;
npc_l2:
    if (npcc_routine25_ai_grunt(at.think, 0)) goto npc_l4;
    return false;
npc_l4:
    if (npc_do_propose(at, 1)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For the look for a move, in alive.grabbed. */
NPC_ROUTINE(npcc_routine62_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int64_t npc_r32 = 0;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l29;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine25_ai_grunt(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l29;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l13;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(96))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l13;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l13;
npc_l12:
    npc_do_defeat(at, 2, 1);
npc_l13:
    (void)npc_do_if_defeated(at, 1);
    if (npc_do_first_signal(at, 2)) goto npc_l25;
npc_l15:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (!npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(104))) goto npc_l21;
    (void)npc_do_it(at, &npc_r32, 2, 41);
    npc_do_reads(at, 32);
    if (!npc_do_if_true(at, NPC_IN_ROW(168), 0)) goto npc_l21;
    if (npc_do_if_equal_entity(at, &npc_r32, NPC_IN_ROW(160))) goto npc_l24;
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

/* For the look for a move, in alive.combat.fall_back. */
NPC_ROUTINE(npcc_routine63_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    (void)npcc_routine55_ai_grunt(at.think, 0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 1)) goto npc_l4;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l28;
npc_l4:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l7;
    if (!npcc_routine25_ai_grunt(at.think, 0)) goto npc_l7;
    if (npc_do_propose(at, 1)) goto npc_l28;
npc_l7:
    if (npc_do_first_signal(at, 2)) goto npc_l15;
npc_l8:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(96))) goto npc_l13;
    if (npc_do_next_signal(at, 2)) goto npc_l15;
    if (npc_do_loop(at)) goto npc_l8;
    goto npc_l15;
npc_l13:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l15;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l28;
npc_l15:
    if (!npc_do_if_latched(at, 1)) goto npc_l22;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l22;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l22;
    if (!npcc_routine26_ai_grunt(at.think, 0)) goto npc_l22;
    if (npc_do_propose(at, 7)) goto npc_l28;
npc_l22:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l24;
    return false;
npc_l24:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l26;
    return false;
npc_l26:
    if (npc_do_propose(at, 4)) goto npc_l28;
    return false;
npc_l28:
    return true;
}

/* For the look for a move, in alive.combat.take_cover_to_reload.approach. */
NPC_ROUTINE(npcc_routine64_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    (void)npcc_routine55_ai_grunt(at.think, 0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 1)) goto npc_l4;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l38;
npc_l4:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l7;
    if (!npcc_routine25_ai_grunt(at.think, 0)) goto npc_l7;
    if (npc_do_propose(at, 1)) goto npc_l38;
npc_l7:
    if (npc_do_first_signal(at, 2)) goto npc_l15;
npc_l8:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(96))) goto npc_l13;
    if (npc_do_next_signal(at, 2)) goto npc_l15;
    if (npc_do_loop(at)) goto npc_l8;
    goto npc_l15;
npc_l13:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l15;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l38;
npc_l15:
    if (npc_do_if_closed(at, 4)) goto npc_l21;
    if (!npc_do_if_done(at, 4)) goto npc_l21;
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l21;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l21;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l21;
    if (npc_do_propose_leaf(at, 10, 4, 4)) goto npc_l38;
npc_l21:
    if (!npc_do_if_failed(at, 3)) goto npc_l23;
    if (npc_do_propose(at, 8)) goto npc_l38;
npc_l23:
    if (!npc_do_if_done(at, 3)) goto npc_l25;
    if (npc_do_propose(at, 9)) goto npc_l38;
npc_l25:
    if (!npc_do_if_latched(at, 1)) goto npc_l32;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l32;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l32;
    if (!npcc_routine26_ai_grunt(at.think, 0)) goto npc_l32;
    if (npc_do_propose(at, 7)) goto npc_l38;
npc_l32:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l34;
    return false;
npc_l34:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l36;
    return false;
npc_l36:
    if (npc_do_propose(at, 4)) goto npc_l38;
    return false;
npc_l38:
    return true;
}

/* For the look for a move, in alive.combat.take_cover_to_reload.reload. */
NPC_ROUTINE(npcc_routine65_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    (void)npcc_routine55_ai_grunt(at.think, 0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 1)) goto npc_l4;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l32;
npc_l4:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l7;
    if (!npcc_routine25_ai_grunt(at.think, 0)) goto npc_l7;
    if (npc_do_propose(at, 1)) goto npc_l32;
npc_l7:
    if (npc_do_first_signal(at, 2)) goto npc_l15;
npc_l8:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(96))) goto npc_l13;
    if (npc_do_next_signal(at, 2)) goto npc_l15;
    if (npc_do_loop(at)) goto npc_l8;
    goto npc_l15;
npc_l13:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l15;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l32;
npc_l15:
    if (!npc_do_if_failed(at, 3)) goto npc_l17;
    if (npc_do_propose(at, 8)) goto npc_l32;
npc_l17:
    if (!npc_do_if_done(at, 3)) goto npc_l19;
    if (npc_do_propose(at, 9)) goto npc_l32;
npc_l19:
    if (!npc_do_if_latched(at, 1)) goto npc_l26;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l26;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l26;
    if (!npcc_routine26_ai_grunt(at.think, 0)) goto npc_l26;
    if (npc_do_propose(at, 7)) goto npc_l32;
npc_l26:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l28;
    return false;
npc_l28:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l30;
    return false;
npc_l30:
    if (npc_do_propose(at, 4)) goto npc_l32;
    return false;
npc_l32:
    return true;
}

/* For the look for a move, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine66_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    (void)npcc_routine55_ai_grunt(at.think, 0);
    if (npc_do_if_latched(at, 2)) goto npc_l7;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l7;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l7;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l7;
    npc_do_latch(at, 2, 1);
npc_l7:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l10;
    if (npc_do_if_rests(at, 1)) goto npc_l10;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l41;
npc_l10:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l13;
    if (!npcc_routine25_ai_grunt(at.think, 0)) goto npc_l13;
    if (npc_do_propose(at, 1)) goto npc_l41;
npc_l13:
    if (npc_do_first_signal(at, 2)) goto npc_l21;
npc_l14:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(96))) goto npc_l19;
    if (npc_do_next_signal(at, 2)) goto npc_l21;
    if (npc_do_loop(at)) goto npc_l14;
    goto npc_l21;
npc_l19:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l21;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l41;
npc_l21:
    if (!npc_do_if_latched(at, 2)) goto npc_l28;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l26;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l26;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l28;
npc_l26:
    if (!npcc_routine27_ai_grunt(at.think, 0)) goto npc_l28;
    if (npc_do_propose(at, 11)) goto npc_l41;
npc_l28:
    if (!npc_do_if_latched(at, 1)) goto npc_l35;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l35;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l35;
    if (!npcc_routine26_ai_grunt(at.think, 0)) goto npc_l35;
    if (npc_do_propose(at, 7)) goto npc_l41;
npc_l35:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l37;
    return false;
npc_l37:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l39;
    return false;
npc_l39:
    if (npc_do_propose(at, 4)) goto npc_l41;
    return false;
npc_l41:
    return true;
}

/* For the look for a move, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine67_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    (void)npcc_routine55_ai_grunt(at.think, 0);
    if (npc_do_if_latched(at, 3)) goto npc_l8;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l7;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l7;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l7;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l8;
npc_l7:
    npc_do_latch(at, 3, 1);
npc_l8:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l11;
    if (npc_do_if_rests(at, 1)) goto npc_l11;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l43;
npc_l11:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (!npcc_routine25_ai_grunt(at.think, 0)) goto npc_l14;
    if (npc_do_propose(at, 1)) goto npc_l43;
npc_l14:
    if (npc_do_first_signal(at, 2)) goto npc_l22;
npc_l15:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(96))) goto npc_l20;
    if (npc_do_next_signal(at, 2)) goto npc_l22;
    if (npc_do_loop(at)) goto npc_l15;
    goto npc_l22;
npc_l20:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l22;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l43;
npc_l22:
    if (!npc_do_if_latched(at, 3)) goto npc_l30;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l30;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l30;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l30;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l30;
    if (!npcc_routine27_ai_grunt(at.think, 0)) goto npc_l30;
    if (npc_do_propose(at, 12)) goto npc_l43;
npc_l30:
    if (!npc_do_if_latched(at, 1)) goto npc_l37;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l37;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l37;
    if (!npcc_routine26_ai_grunt(at.think, 0)) goto npc_l37;
    if (npc_do_propose(at, 7)) goto npc_l43;
npc_l37:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l39;
    return false;
npc_l39:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l41;
    return false;
npc_l41:
    if (npc_do_propose(at, 4)) goto npc_l43;
    return false;
npc_l43:
    return true;
}

/* For the look for a move, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine68_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    (void)npcc_routine55_ai_grunt(at.think, 0);
    if (npc_do_if_latched(at, 4)) goto npc_l7;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l6;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l6;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l7;
npc_l6:
    npc_do_latch(at, 4, 1);
npc_l7:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l10;
    if (npc_do_if_rests(at, 1)) goto npc_l10;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l41;
npc_l10:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l13;
    if (!npcc_routine25_ai_grunt(at.think, 0)) goto npc_l13;
    if (npc_do_propose(at, 1)) goto npc_l41;
npc_l13:
    if (npc_do_first_signal(at, 2)) goto npc_l21;
npc_l14:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(96))) goto npc_l19;
    if (npc_do_next_signal(at, 2)) goto npc_l21;
    if (npc_do_loop(at)) goto npc_l14;
    goto npc_l21;
npc_l19:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l21;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l41;
npc_l21:
    if (!npc_do_if_latched(at, 4)) goto npc_l28;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l28;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l28;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l28;
    if (!npcc_routine27_ai_grunt(at.think, 0)) goto npc_l28;
    if (npc_do_propose(at, 13)) goto npc_l41;
npc_l28:
    if (!npc_do_if_latched(at, 1)) goto npc_l35;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l35;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l35;
    if (!npcc_routine26_ai_grunt(at.think, 0)) goto npc_l35;
    if (npc_do_propose(at, 7)) goto npc_l41;
npc_l35:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l37;
    return false;
npc_l37:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l39;
    return false;
npc_l39:
    if (npc_do_propose(at, 4)) goto npc_l41;
    return false;
npc_l41:
    return true;
}

/* For the look for a move, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine69_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    (void)npcc_routine55_ai_grunt(at.think, 0);
    if (npc_do_if_latched(at, 5)) goto npc_l7;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l7;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l7;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l7;
    npc_do_latch(at, 5, 1);
npc_l7:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l10;
    if (npc_do_if_rests(at, 1)) goto npc_l10;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l41;
npc_l10:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l13;
    if (!npcc_routine25_ai_grunt(at.think, 0)) goto npc_l13;
    if (npc_do_propose(at, 1)) goto npc_l41;
npc_l13:
    if (npc_do_first_signal(at, 2)) goto npc_l21;
npc_l14:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(96))) goto npc_l19;
    if (npc_do_next_signal(at, 2)) goto npc_l21;
    if (npc_do_loop(at)) goto npc_l14;
    goto npc_l21;
npc_l19:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l21;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l41;
npc_l21:
    if (!npc_do_if_latched(at, 5)) goto npc_l28;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l26;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l26;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l28;
npc_l26:
    if (!npcc_routine27_ai_grunt(at.think, 0)) goto npc_l28;
    if (npc_do_propose(at, 14)) goto npc_l41;
npc_l28:
    if (!npc_do_if_latched(at, 1)) goto npc_l35;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l35;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l35;
    if (!npcc_routine26_ai_grunt(at.think, 0)) goto npc_l35;
    if (npc_do_propose(at, 7)) goto npc_l41;
npc_l35:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l37;
    return false;
npc_l37:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l39;
    return false;
npc_l39:
    if (npc_do_propose(at, 4)) goto npc_l41;
    return false;
npc_l41:
    return true;
}

/* For the look for a move, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine70_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    (void)npcc_routine55_ai_grunt(at.think, 0);
    if (npc_do_if_latched(at, 6)) goto npc_l7;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l6;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l6;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l7;
npc_l6:
    npc_do_latch(at, 6, 1);
npc_l7:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l10;
    if (npc_do_if_rests(at, 1)) goto npc_l10;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l44;
npc_l10:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l13;
    if (!npcc_routine25_ai_grunt(at.think, 0)) goto npc_l13;
    if (npc_do_propose(at, 1)) goto npc_l44;
npc_l13:
    if (npc_do_first_signal(at, 2)) goto npc_l21;
npc_l14:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(96))) goto npc_l19;
    if (npc_do_next_signal(at, 2)) goto npc_l21;
    if (npc_do_loop(at)) goto npc_l14;
    goto npc_l21;
npc_l19:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l21;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l44;
npc_l21:
    if (npc_do_first_signal(at, 3)) goto npc_l24;
    if (!npcc_routine27_ai_grunt(at.think, 0)) goto npc_l24;
    if (npc_do_propose(at, 15)) goto npc_l44;
npc_l24:
    if (!npc_do_if_latched(at, 6)) goto npc_l31;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l31;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l31;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l31;
    if (!npcc_routine27_ai_grunt(at.think, 0)) goto npc_l31;
    if (npc_do_propose(at, 16)) goto npc_l44;
npc_l31:
    if (!npc_do_if_latched(at, 1)) goto npc_l38;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l38;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l38;
    if (!npcc_routine26_ai_grunt(at.think, 0)) goto npc_l38;
    if (npc_do_propose(at, 7)) goto npc_l44;
npc_l38:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l40;
    return false;
npc_l40:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l42;
    return false;
npc_l42:
    if (npc_do_propose(at, 4)) goto npc_l44;
    return false;
npc_l44:
    return true;
}

/* For the look for a move, in alive.answer_call. */
NPC_ROUTINE(npcc_routine71_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    int32_t npc_r40 = 0;
    uint8_t *npc_p6 = NPC_REGISTER(0);
    int32_t npc_r44 = 0;
    uint8_t *npc_p7 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l114;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine25_ai_grunt(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l114;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(96))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l14;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l114;
npc_l14:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l107;
    if (npc_do_if_rests(at, 4)) goto npc_l107;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l24;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l24;
    if (npc_do_if_true(at, NPC_IN_ROW(204), 4)) goto npc_l24;
    if (npc_do_if_rests(at, 5)) goto npc_l24;
    npc_do_choose(at, 2);
    goto npc_l105;
npc_l24:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l29;
    if (npc_do_if_rests(at, 6)) goto npc_l29;
    if (npc_do_if_rests(at, 7)) goto npc_l29;
    npc_do_choose(at, 3);
    goto npc_l105;
npc_l29:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l33;
    if (npc_do_if_rests(at, 9)) goto npc_l33;
    npc_do_choose(at, 5);
    goto npc_l105;
npc_l33:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l46;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l46;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l46;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l46;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l46;
    if (npc_do_if_keeps_token(at, 0, 10)) goto npc_l42;
    npc_do_holders(at, &npc_r40, 0, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r40, NPC_CONSTANT(12), 0)) goto npc_l46;
npc_l42:
    if (npc_do_if_cools(at, 10)) goto npc_l46;
    if (npc_do_if_rests(at, 10)) goto npc_l46;
    npc_do_choose(at, 6);
    goto npc_l105;
npc_l46:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(200), 32)) goto npc_l61;
    if (!npc_do_if_less_float(at, NPC_CONSTANT(92), NPC_IN_ROW(136), 64)) goto npc_l61;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l61;
    if (npc_do_if_keeps_token(at, 1, 11)) goto npc_l57;
    npc_do_reach(at, &npc_p6, 11, 1);
    if (!npc_do_if_equal_word(at, npc_p6, NPC_CONSTANT(4), 0)) goto npc_l54;
    if (npc_do_put(at, &npc_r40, NPC_CONSTANT(4), 20)) goto npc_l55;
    goto npc_l55;
npc_l54:
    (void)npc_do_put(at, &npc_r40, NPC_CONSTANT(20), 20);
npc_l55:
    npc_do_holders(at, &npc_r44, 1, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r44, &npc_r40, 0)) goto npc_l61;
npc_l57:
    if (npc_do_if_cools(at, 11)) goto npc_l61;
    if (npc_do_if_rests(at, 11)) goto npc_l61;
    npc_do_choose(at, 7);
    goto npc_l105;
npc_l61:
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l65;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l73;
npc_l65:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l73;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l73;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l73;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l73;
    if (npc_do_if_rests(at, 12)) goto npc_l73;
    npc_do_choose(at, 8);
    goto npc_l105;
npc_l73:
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l77;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l85;
npc_l77:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l81;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l81;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l85;
npc_l81:
    if (npc_do_if_cools(at, 13)) goto npc_l85;
    if (npc_do_if_rests(at, 13)) goto npc_l85;
    npc_do_choose(at, 9);
    goto npc_l105;
npc_l85:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l98;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l98;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l98;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l98;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l94;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l98;
npc_l94:
    if (npc_do_if_cools(at, 14)) goto npc_l98;
    if (npc_do_if_rests(at, 14)) goto npc_l98;
    npc_do_choose(at, 10);
    goto npc_l105;
npc_l98:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l104;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l104;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l104;
    npc_do_choose(at, 11);
    goto npc_l105;
npc_l104:
    npc_do_choose(at, 12);
npc_l105:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l107;
    if (npc_do_propose(at, 3)) goto npc_l114;
npc_l107:
    npc_do_reach(at, &npc_p7, 12, 1);
    if (!npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l110;
    return false;
npc_l110:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l112;
    return false;
npc_l112:
    if (npc_do_propose(at, 4)) goto npc_l114;
    return false;
npc_l114:
    return true;
}

/* For the look for a move, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine72_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    int32_t npc_r48 = 0;
    uint8_t *npc_p6 = NPC_REGISTER(0);
    int32_t npc_r52 = 0;
    uint8_t *npc_p7 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l121;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine25_ai_grunt(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l121;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(96))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l14;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l121;
npc_l14:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l106;
    if (npc_do_if_rests(at, 4)) goto npc_l106;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l24;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l24;
    if (npc_do_if_true(at, NPC_IN_ROW(204), 4)) goto npc_l24;
    if (npc_do_if_rests(at, 5)) goto npc_l24;
    npc_do_choose(at, 2);
    goto npc_l109;
npc_l24:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l29;
    if (npc_do_if_rests(at, 6)) goto npc_l29;
    if (npc_do_if_rests(at, 7)) goto npc_l29;
    npc_do_choose(at, 3);
    goto npc_l109;
npc_l29:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l33;
    if (npc_do_if_rests(at, 9)) goto npc_l33;
    npc_do_choose(at, 5);
    goto npc_l109;
npc_l33:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l46;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l46;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l46;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l46;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l46;
    if (npc_do_if_keeps_token(at, 0, 10)) goto npc_l42;
    npc_do_holders(at, &npc_r48, 0, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r48, NPC_CONSTANT(12), 0)) goto npc_l46;
npc_l42:
    if (npc_do_if_cools(at, 10)) goto npc_l46;
    if (npc_do_if_rests(at, 10)) goto npc_l46;
    npc_do_choose(at, 6);
    goto npc_l109;
npc_l46:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(200), 32)) goto npc_l61;
    if (!npc_do_if_less_float(at, NPC_CONSTANT(92), NPC_IN_ROW(136), 64)) goto npc_l61;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l61;
    if (npc_do_if_keeps_token(at, 1, 11)) goto npc_l57;
    npc_do_reach(at, &npc_p6, 11, 1);
    if (!npc_do_if_equal_word(at, npc_p6, NPC_CONSTANT(4), 0)) goto npc_l54;
    if (npc_do_put(at, &npc_r48, NPC_CONSTANT(4), 20)) goto npc_l55;
    goto npc_l55;
npc_l54:
    (void)npc_do_put(at, &npc_r48, NPC_CONSTANT(20), 20);
npc_l55:
    npc_do_holders(at, &npc_r52, 1, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r52, &npc_r48, 0)) goto npc_l61;
npc_l57:
    if (npc_do_if_cools(at, 11)) goto npc_l61;
    if (npc_do_if_rests(at, 11)) goto npc_l61;
    npc_do_choose(at, 7);
    goto npc_l109;
npc_l61:
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l65;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l73;
npc_l65:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l73;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l73;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l73;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l73;
    if (npc_do_if_rests(at, 12)) goto npc_l73;
    npc_do_choose(at, 8);
    goto npc_l109;
npc_l73:
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l77;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l85;
npc_l77:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l81;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l81;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l85;
npc_l81:
    if (npc_do_if_cools(at, 13)) goto npc_l85;
    if (npc_do_if_rests(at, 13)) goto npc_l85;
    npc_do_choose(at, 9);
    goto npc_l109;
npc_l85:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l98;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l98;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l98;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l98;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l94;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l98;
npc_l94:
    if (npc_do_if_cools(at, 14)) goto npc_l98;
    if (npc_do_if_rests(at, 14)) goto npc_l98;
    npc_do_choose(at, 10);
    goto npc_l109;
npc_l98:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l104;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l104;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l104;
    npc_do_choose(at, 11);
    goto npc_l109;
npc_l104:
    npc_do_choose(at, 12);
    goto npc_l109;
npc_l106:
    npc_do_reach(at, &npc_p7, 12, 1);
    if (!npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l111;
    npc_do_choose(at, 13);
npc_l109:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l111;
    if (npc_do_propose(at, 3)) goto npc_l121;
npc_l111:
    if (!npc_do_first_signal(at, 65537)) goto npc_l113;
    if (npc_do_first_signal(at, 1)) goto npc_l115;
npc_l113:
    if (!npcc_routine29_ai_grunt(at.think, 0)) goto npc_l115;
    if (npc_do_propose(at, 17)) goto npc_l121;
npc_l115:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 128)) goto npc_l117;
    return false;
npc_l117:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l119;
    return false;
npc_l119:
    if (npc_do_propose(at, 4)) goto npc_l121;
    return false;
npc_l121:
    return true;
}

/* For the look for a move, in alive.alert.listen. */
NPC_ROUTINE(npcc_routine73_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    int32_t npc_r40 = 0;
    uint8_t *npc_p6 = NPC_REGISTER(0);
    int32_t npc_r44 = 0;
    uint8_t *npc_p7 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l117;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine25_ai_grunt(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l117;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(96))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l14;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l117;
npc_l14:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l106;
    if (npc_do_if_rests(at, 4)) goto npc_l106;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l24;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l24;
    if (npc_do_if_true(at, NPC_IN_ROW(204), 4)) goto npc_l24;
    if (npc_do_if_rests(at, 5)) goto npc_l24;
    npc_do_choose(at, 2);
    goto npc_l109;
npc_l24:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l29;
    if (npc_do_if_rests(at, 6)) goto npc_l29;
    if (npc_do_if_rests(at, 7)) goto npc_l29;
    npc_do_choose(at, 3);
    goto npc_l109;
npc_l29:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l33;
    if (npc_do_if_rests(at, 9)) goto npc_l33;
    npc_do_choose(at, 5);
    goto npc_l109;
npc_l33:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l46;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l46;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l46;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l46;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l46;
    if (npc_do_if_keeps_token(at, 0, 10)) goto npc_l42;
    npc_do_holders(at, &npc_r40, 0, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r40, NPC_CONSTANT(12), 0)) goto npc_l46;
npc_l42:
    if (npc_do_if_cools(at, 10)) goto npc_l46;
    if (npc_do_if_rests(at, 10)) goto npc_l46;
    npc_do_choose(at, 6);
    goto npc_l109;
npc_l46:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(200), 32)) goto npc_l61;
    if (!npc_do_if_less_float(at, NPC_CONSTANT(92), NPC_IN_ROW(136), 64)) goto npc_l61;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l61;
    if (npc_do_if_keeps_token(at, 1, 11)) goto npc_l57;
    npc_do_reach(at, &npc_p6, 11, 1);
    if (!npc_do_if_equal_word(at, npc_p6, NPC_CONSTANT(4), 0)) goto npc_l54;
    if (npc_do_put(at, &npc_r40, NPC_CONSTANT(4), 20)) goto npc_l55;
    goto npc_l55;
npc_l54:
    (void)npc_do_put(at, &npc_r40, NPC_CONSTANT(20), 20);
npc_l55:
    npc_do_holders(at, &npc_r44, 1, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r44, &npc_r40, 0)) goto npc_l61;
npc_l57:
    if (npc_do_if_cools(at, 11)) goto npc_l61;
    if (npc_do_if_rests(at, 11)) goto npc_l61;
    npc_do_choose(at, 7);
    goto npc_l109;
npc_l61:
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l65;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l73;
npc_l65:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l73;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l73;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l73;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l73;
    if (npc_do_if_rests(at, 12)) goto npc_l73;
    npc_do_choose(at, 8);
    goto npc_l109;
npc_l73:
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l77;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l85;
npc_l77:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l81;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l81;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l85;
npc_l81:
    if (npc_do_if_cools(at, 13)) goto npc_l85;
    if (npc_do_if_rests(at, 13)) goto npc_l85;
    npc_do_choose(at, 9);
    goto npc_l109;
npc_l85:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l98;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l98;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l98;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l98;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l94;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l98;
npc_l94:
    if (npc_do_if_cools(at, 14)) goto npc_l98;
    if (npc_do_if_rests(at, 14)) goto npc_l98;
    npc_do_choose(at, 10);
    goto npc_l109;
npc_l98:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l104;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l104;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l104;
    npc_do_choose(at, 11);
    goto npc_l109;
npc_l104:
    npc_do_choose(at, 12);
    goto npc_l109;
npc_l106:
    npc_do_reach(at, &npc_p7, 12, 1);
    if (!npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l111;
    npc_do_choose(at, 13);
npc_l109:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l111;
    if (npc_do_propose(at, 3)) goto npc_l117;
npc_l111:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 128)) goto npc_l113;
    return false;
npc_l113:
    if (npcc_routine26_ai_grunt(at.think, 0)) goto npc_l115;
    return false;
npc_l115:
    if (npc_do_propose(at, 4)) goto npc_l117;
    return false;
npc_l117:
    return true;
}

/* For the look for a move, in alive.idle.stand. */
NPC_ROUTINE(npcc_routine74_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    int32_t npc_r0 = 0;
    uint8_t *npc_p6 = NPC_REGISTER(0);
    int32_t npc_r4 = 0;
    uint8_t *npc_p7 = NPC_REGISTER(0);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l120;
npc_l3:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l6;
    if (!npcc_routine25_ai_grunt(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 1)) goto npc_l120;
npc_l6:
    if (npc_do_first_signal(at, 2)) goto npc_l14;
npc_l7:
    (void)npc_do_it_text(at, &npc_p3, 2, 42);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(96))) goto npc_l12;
    if (npc_do_next_signal(at, 2)) goto npc_l14;
    if (npc_do_loop(at)) goto npc_l7;
    goto npc_l14;
npc_l12:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l14;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l120;
npc_l14:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l106;
    if (npc_do_if_rests(at, 4)) goto npc_l106;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l24;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l24;
    if (npc_do_if_true(at, NPC_IN_ROW(204), 4)) goto npc_l24;
    if (npc_do_if_rests(at, 5)) goto npc_l24;
    npc_do_choose(at, 2);
    goto npc_l117;
npc_l24:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l29;
    if (npc_do_if_rests(at, 6)) goto npc_l29;
    if (npc_do_if_rests(at, 7)) goto npc_l29;
    npc_do_choose(at, 3);
    goto npc_l117;
npc_l29:
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l33;
    if (npc_do_if_rests(at, 9)) goto npc_l33;
    npc_do_choose(at, 5);
    goto npc_l117;
npc_l33:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l46;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l46;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l46;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l46;
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(180), 8)) goto npc_l46;
    if (npc_do_if_keeps_token(at, 0, 10)) goto npc_l42;
    npc_do_holders(at, &npc_r0, 0, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(12), 0)) goto npc_l46;
npc_l42:
    if (npc_do_if_cools(at, 10)) goto npc_l46;
    if (npc_do_if_rests(at, 10)) goto npc_l46;
    npc_do_choose(at, 6);
    goto npc_l117;
npc_l46:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(200), 32)) goto npc_l61;
    if (!npc_do_if_less_float(at, NPC_CONSTANT(92), NPC_IN_ROW(136), 64)) goto npc_l61;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l61;
    if (npc_do_if_keeps_token(at, 1, 11)) goto npc_l57;
    npc_do_reach(at, &npc_p6, 11, 1);
    if (!npc_do_if_equal_word(at, npc_p6, NPC_CONSTANT(4), 0)) goto npc_l54;
    if (npc_do_put(at, &npc_r0, NPC_CONSTANT(4), 20)) goto npc_l55;
    goto npc_l55;
npc_l54:
    (void)npc_do_put(at, &npc_r0, NPC_CONSTANT(20), 20);
npc_l55:
    npc_do_holders(at, &npc_r4, 1, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r4, &npc_r0, 0)) goto npc_l61;
npc_l57:
    if (npc_do_if_cools(at, 11)) goto npc_l61;
    if (npc_do_if_rests(at, 11)) goto npc_l61;
    npc_do_choose(at, 7);
    goto npc_l117;
npc_l61:
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l65;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l73;
npc_l65:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l73;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l73;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l73;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l73;
    if (npc_do_if_rests(at, 12)) goto npc_l73;
    npc_do_choose(at, 8);
    goto npc_l117;
npc_l73:
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l77;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l85;
npc_l77:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l81;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l81;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l85;
npc_l81:
    if (npc_do_if_cools(at, 13)) goto npc_l85;
    if (npc_do_if_rests(at, 13)) goto npc_l85;
    npc_do_choose(at, 9);
    goto npc_l117;
npc_l85:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l98;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l98;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l98;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 16)) goto npc_l98;
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l94;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l98;
npc_l94:
    if (npc_do_if_cools(at, 14)) goto npc_l98;
    if (npc_do_if_rests(at, 14)) goto npc_l98;
    npc_do_choose(at, 10);
    goto npc_l117;
npc_l98:
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 2)) goto npc_l104;
    npc_do_reads(at, 1073741826);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l104;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l104;
    npc_do_choose(at, 11);
    goto npc_l117;
npc_l104:
    npc_do_choose(at, 12);
    goto npc_l117;
npc_l106:
    npc_do_reach(at, &npc_p7, 12, 1);
    if (!npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l110;
    npc_do_choose(at, 13);
    goto npc_l117;
npc_l110:
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 128)) goto npc_l116;
    if (npc_do_if_rests(at, 19)) goto npc_l114;
    npc_do_choose(at, 14);
    goto npc_l117;
npc_l114:
    npc_do_choose(at, 15);
    goto npc_l117;
npc_l116:
    return false;
npc_l117:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l119;
    if (npc_do_propose(at, 3)) goto npc_l120;
npc_l119:
    return false;
npc_l120:
    return true;
}

/* For the look for a move, in command.lead.at_ease. */
NPC_ROUTINE(npcc_routine75_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p7 = NPC_REGISTER(0);
    npc_do_reach(at, &npc_p7, 12, 1);
    if (npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l3;
    return false;
npc_l3:
    if (npcc_routine31_ai_grunt(at.think, 0)) goto npc_l5;
    return false;
npc_l5:
    if (npc_do_propose(at, 20)) goto npc_l7;
    return false;
npc_l7:
    return true;
}

/* For the look for a move, in command.lead.order_retreat. */
NPC_ROUTINE(npcc_routine76_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p7 = NPC_REGISTER(0);
    int32_t npc_r0 = 0;
    uint8_t *npc_p8 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    npc_do_reach(at, &npc_p7, 12, 1);
    if (npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l8;
    npc_do_choose(at, 17);
    if (npc_do_if_kept(at, 1)) goto npc_l7;
    if (npc_do_if_keeps_token(at, 2, 24)) goto npc_l7;
    npc_do_holders(at, &npc_r0, 2, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(20), 0)) goto npc_l8;
npc_l7:
    if (npc_do_propose(at, 19)) goto npc_l18;
npc_l8:
    npc_do_reads(at, 1);
    npc_do_reach(at, &npc_p8, 19, 1);
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), npc_p8, 0)) goto npc_l14;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l14;
    return false;
npc_l14:
    if (npcc_routine31_ai_grunt(at.think, 0)) goto npc_l16;
    return false;
npc_l16:
    if (npc_do_propose(at, 20)) goto npc_l18;
    return false;
npc_l18:
    return true;
}

/* For the look for a move, in command.lead.order_attack. */
NPC_ROUTINE(npcc_routine77_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p7 = NPC_REGISTER(0);
    uint8_t *npc_p8 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    int32_t npc_r8 = 0;
    npc_do_reach(at, &npc_p7, 12, 1);
    if (npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l4;
    npc_do_choose(at, 17);
    goto npc_l12;
npc_l4:
    npc_do_reads(at, 1);
    npc_do_reach(at, &npc_p8, 19, 1);
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), npc_p8, 0)) goto npc_l11;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l11;
    npc_do_choose(at, 18);
    goto npc_l12;
npc_l11:
    return false;
npc_l12:
    if (npc_do_if_kept(at, 1)) goto npc_l16;
    if (npc_do_if_keeps_token(at, 2, 24)) goto npc_l16;
    npc_do_holders(at, &npc_r8, 2, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r8, NPC_CONSTANT(20), 0)) goto npc_l17;
npc_l16:
    if (npc_do_propose(at, 19)) goto npc_l18;
npc_l17:
    return false;
npc_l18:
    return true;
}

/* For the look for a move, in command.follow. */
NPC_ROUTINE(npcc_routine78_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    int32_t npc_r8 = 0;
    uint8_t *npc_p7 = NPC_REGISTER(0);
    uint8_t *npc_p8 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    if (npc_do_if_keeps_token(at, 2, 24)) goto npc_l3;
    npc_do_holders(at, &npc_r8, 2, 1, 1);
    if (!npc_do_if_less_int(at, &npc_r8, NPC_CONSTANT(20), 0)) goto npc_l16;
npc_l3:
    npc_do_reach(at, &npc_p7, 12, 1);
    if (npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l7;
    if (npc_do_propose_leaf(at, 18, 17, 1)) goto npc_l17;
    return false;
npc_l7:
    npc_do_reads(at, 1);
    npc_do_reach(at, &npc_p8, 19, 1);
    if (!npc_do_if_less_int(at, NPC_IN_ROW(96), npc_p8, 0)) goto npc_l14;
    npc_do_reach(at, &npc_p5, 16, 1);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l14;
    if (npc_do_propose_leaf(at, 18, 18, 1)) goto npc_l17;
    return false;
npc_l14:
    if (npc_do_propose_leaf(at, 18, 19, 1)) goto npc_l17;
    return false;
npc_l16:
    return false;
npc_l17:
    return true;
}

/* For entering, in alive. */
NPC_ROUTINE(npcc_routine81_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    if (npc_do_if_kept(at, 1)) goto npc_l5;
    npc_do_enter(at, 2);
    npc_do_reach(at, &npc_p4, 15, 0);
    if (!npc_do_put(at, NPC_IN_ROW(320), npc_p4, 23)) goto npc_l5;
    npc_do_clear(at, NPC_IN_ROW(320), 23);
npc_l5:
    return true;
}

/* For the handlers, in alive.grabbed. */
NPC_ROUTINE(npcc_routine82_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int32_t npc_r8 = 0;
    int32_t npc_r12 = 0;
    npc_vec3 npc_r56 = {0, 0, 0};
    int64_t npc_r24 = 0;
    uint8_t npc_r68 = 0;
    float npc_r72 = 0;
    if (!npc_do_if_hears(at, 0)) goto npc_l17;
    (void)npc_do_it_text(at, &npc_p3, 0, 24);
    if (!npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(112))) goto npc_l8;
    npc_do_notice(at);
    (void)npc_do_it_text(at, &npc_p3, 0, 25);
    npc_do_argument(at, NPC_CONSTANT(112), 26, 0);
    npc_do_argument(at, npc_p3, 27, 1);
    npc_do_action(at, 1, 67108887);
npc_l8:
    (void)npc_do_it_text(at, &npc_p3, 0, 24);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(128))) goto npc_l11;
    return true;
npc_l11:
    npc_do_notice(at);
    (void)npc_do_it_text(at, &npc_p3, 0, 25);
    npc_do_argument(at, NPC_CONSTANT(128), 26, 0);
    npc_do_argument(at, npc_p3, 27, 1);
    npc_do_action(at, 1, 16777269);
    return true;
npc_l17:
    if (!npc_do_if_hears(at, 1)) goto npc_l29;
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r8, 1, 39);
    npc_do_subtract_int(at, &npc_r12, NPC_IN_ROW(96), &npc_r8);
    npc_do_store(at, &npc_r12, 0, 16777266);
    if (npc_do_it(at, &npc_r56, 1, 40)) goto npc_l28;
    if (npc_do_it(at, &npc_r56, 1, 40)) goto npc_l26;
    npc_do_store(at, &npc_r56, 4, 16777267);
    return true;
npc_l26:
    npc_do_store_none(at, 4, 16777267);
    return true;
npc_l28:
    return true;
npc_l29:
    if (!npc_do_if_hears(at, 65536)) goto npc_l51;
    (void)npc_do_it(at, &npc_r24, 65536, 28);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l33;
    if (npc_do_if_equal_entity(at, &npc_r24, NPC_IN_ROW(104))) goto npc_l39;
npc_l33:
    if (npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l38;
    (void)npc_do_it(at, &npc_r24, 65536, 28);
    if (NPC_IS_TYPED(2)) {
        bool npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 2, bool, (npc_call *, npc_entity), &think->call, npc_entity_at(&npc_r24));
        if (!npc_none) memcpy(&npc_r68, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l38;
    } else {
        npc_do_argument(at, &npc_r24, 31, 0);
        if (npc_do_query(at, &npc_r68, 2)) goto npc_l38;
    }
    if (npc_do_if_true(at, &npc_r68, 0)) goto npc_l39;
npc_l38:
    return true;
npc_l39:
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r24, 65536, 28);
    npc_do_store(at, &npc_r24, 1, 16777260);
    (void)npc_do_it(at, &npc_r56, 65536, 30);
    npc_do_store(at, &npc_r56, 2, 16777261);
    (void)npc_do_it(at, &npc_r56, 65536, 30);
    if (NPC_IS_TYPED(3)) {
        float npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 3, float, (npc_call *, npc_vec3), &think->call, npc_vec3_at(&npc_r56));
        if (!npc_none) memcpy(&npc_r72, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l49;
    } else {
        npc_do_argument(at, &npc_r56, 33, 0);
        if (npc_do_query(at, &npc_r72, 3)) goto npc_l49;
    }
    npc_do_store(at, &npc_r72, 3, 16777262);
    return true;
npc_l49:
    npc_do_store_none(at, 3, 16777262);
    return true;
npc_l51:
    if (!npc_do_if_hears(at, 65537)) goto npc_l56;
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r56, 65537, 37);
    npc_do_store(at, &npc_r56, 4, 16777264);
    return true;
npc_l56:
    return true;
}

/* For `every` and `changed`, in alive.grabbed. */
NPC_ROUTINE(npcc_routine83_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    npc_do_reach(at, &npc_p4, 15, 1);
    if (!npc_do_if_true(at, NPC_IN_ROW(324), 0)) goto npc_l3;
    if (npc_do_if_equal_word(at, NPC_IN_ROW(320), npc_p4, 0)) goto npc_l11;
npc_l3:
    npc_do_note_change(at, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(324), 0)) goto npc_l6;
    if (!npc_do_put(at, NPC_REGISTER(76), NPC_IN_ROW(320), 23)) goto npc_l7;
npc_l6:
    npc_do_clear(at, NPC_REGISTER(76), 23);
npc_l7:
    if (!npc_do_put(at, NPC_IN_ROW(320), npc_p4, 23)) goto npc_l9;
    npc_do_clear(at, NPC_IN_ROW(320), 23);
npc_l9:
    npc_do_store(at, NPC_CONSTANT(16), 10, 33554483);
    return true;
npc_l11:
    return true;
}

/* For entering, in alive.grabbed. */
NPC_ROUTINE(npcc_routine84_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 2)) goto npc_l6;
    if (npc_do_if_kept(at, 1)) goto npc_l3;
    (void)npcc_routine81_ai_grunt(at.think, 0);
npc_l3:
    npc_do_enter(at, 3);
    npc_do_set_timer(at, 0, NPC_CONSTANT(40));
    return true;
npc_l6:
    return true;
}

/* For leaving, in alive.grabbed. */
NPC_ROUTINE(npcc_routine85_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 2)) goto npc_l5;
    npc_do_leave(at, 3);
    npc_do_store_none(at, 5, 16777283);
    npc_do_left(at, 3);
    return true;
npc_l5:
    return true;
}

/* For entering, in alive.combat. */
NPC_ROUTINE(npcc_routine86_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    if (npc_do_if_kept(at, 2)) goto npc_l25;
    if (npc_do_if_kept(at, 1)) goto npc_l3;
    (void)npcc_routine81_ai_grunt(at.think, 0);
npc_l3:
    npc_do_enter(at, 4);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l15;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l15;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l15;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l10;
    npc_do_store(at, NPC_IN_ROW(104), 12, 33554498);
    goto npc_l11;
npc_l10:
    npc_do_store_none(at, 12, 33554498);
npc_l11:
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l14;
    npc_do_store(at, NPC_IN_ROW(120), 13, 33554498);
    goto npc_l15;
npc_l14:
    npc_do_store_none(at, 13, 33554498);
npc_l15:
    npc_do_argument(at, NPC_CONSTANT(140), 46, 0);
    npc_do_action(at, 6, 16777288);
    npc_do_set_timer(at, 1, NPC_CONSTANT(48));
    npc_do_latch(at, 1, 0);
    npc_do_reach(at, &npc_p4, 15, 0);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l24;
    npc_do_reach(at, &npc_p5, 16, 0);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l24;
    return true;
npc_l24:
    npc_do_latch(at, 1, 1);
npc_l25:
    return true;
}

/* For leaving, in alive.combat. */
NPC_ROUTINE(npcc_routine87_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 2)) goto npc_l5;
    npc_do_leave(at, 4);
    npc_do_store_none(at, 4, 16777289);
    npc_do_left(at, 4);
    return true;
npc_l5:
    return true;
}

/* For the handlers, in alive.combat.fall_back. */
NPC_ROUTINE(npcc_routine88_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p7 = NPC_REGISTER(0);
    uint8_t *npc_p9 = NPC_REGISTER(0);
    int64_t npc_r88 = 0;
    npc_vec3 npc_r96 = {0, 0, 0};
    if (!npc_do_if_hears(at, 3)) goto npc_l19;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l6;
npc_l4:
    npc_do_reach(at, &npc_p7, 12, 0);
    if (npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l7;
npc_l6:
    return true;
npc_l7:
    npc_do_notice(at);
    npc_do_reach(at, &npc_p7, 12, 0);
    if (!npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l12;
    npc_do_store(at, npc_p7, 1, 33554505);
    goto npc_l13;
npc_l12:
    npc_do_store_none(at, 1, 33554505);
npc_l13:
    npc_do_reach(at, &npc_p9, 13, 0);
    if (!npc_do_if_true(at, npc_p9 + 12, 0)) goto npc_l17;
    npc_do_store(at, npc_p9, 2, 33554505);
    return true;
npc_l17:
    npc_do_store_none(at, 2, 33554505);
    return true;
npc_l19:
    if (!npc_do_if_hears(at, 65536)) goto npc_l31;
    (void)npc_do_it(at, &npc_r88, 65536, 28);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l31;
    if (!npc_do_if_equal_entity(at, &npc_r88, NPC_IN_ROW(104))) goto npc_l31;
    npc_do_notice(at);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l27;
    npc_do_store(at, NPC_IN_ROW(104), 12, 33554501);
    goto npc_l28;
npc_l27:
    npc_do_store_none(at, 12, 33554501);
npc_l28:
    (void)npc_do_it(at, &npc_r96, 65536, 30);
    npc_do_store(at, &npc_r96, 13, 33554502);
    npc_do_raise_to_group(at, NPC_IN_ROW(0), 3, 33554503, 1);
npc_l31:
    (void)npcc_routine82_ai_grunt(at.think, 0);
    return true;
}

/* For `every` and `changed`, in alive.combat.fall_back. */
NPC_ROUTINE(npcc_routine89_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    float npc_r72 = 0;
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l5;
    if (NPC_IS_TYPED(3)) {
        float npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 3, float, (npc_call *, npc_vec3), &think->call, npc_vec3_at(NPC_IN_ROW(120)));
        if (!npc_none) memcpy(&npc_r72, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l5;
    } else {
        npc_do_argument(at, NPC_IN_ROW(120), 33, 0);
        if (npc_do_query(at, &npc_r72, 3)) goto npc_l5;
    }
    npc_do_store(at, &npc_r72, 3, 16777292);
    return true;
npc_l5:
    npc_do_store_none(at, 3, 16777292);
    return true;
}

/* For `every` and `changed`, in alive.combat.fall_back. */
NPC_ROUTINE(npcc_routine90_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    (void)npcc_routine83_ai_grunt(at.think, 0);
    (void)npcc_routine89_ai_grunt(at.think, 0);
    return true;
}

/* For entering, in alive.combat.take_cover_to_reload. */
NPC_ROUTINE(npcc_routine91_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 3)) goto npc_l7;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine86_ai_grunt(at.think, 0);
npc_l3:
    npc_do_enter(at, 6);
    npc_do_argument(at, NPC_CONSTANT(152), 46, 0);
    npc_do_action(at, 6, 67108894);
    return true;
npc_l7:
    return true;
}

/* For entering, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine92_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 3)) goto npc_l10;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine86_ai_grunt(at.think, 0);
npc_l3:
    npc_do_enter(at, 10);
    npc_do_count_tokens(at);
    npc_do_latch(at, 2, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l10;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l10;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l10;
    npc_do_latch(at, 2, 1);
npc_l10:
    return true;
}

/* For leaving, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine93_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 3)) goto npc_l4;
    npc_do_leave(at, 10);
    npc_do_left(at, 10);
    (void)npcc_routine87_ai_grunt(at.think, 0);
npc_l4:
    return true;
}

/* For entering, in alive.combat.throw. */
NPC_ROUTINE(npcc_routine94_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 3)) goto npc_l5;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine86_ai_grunt(at.think, 0);
npc_l3:
    npc_do_enter(at, 11);
    npc_do_count_tokens(at);
npc_l5:
    return true;
}

/* For leaving, in alive.combat.throw. */
NPC_ROUTINE(npcc_routine95_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 3)) goto npc_l4;
    npc_do_leave(at, 11);
    npc_do_left(at, 11);
    (void)npcc_routine87_ai_grunt(at.think, 0);
npc_l4:
    return true;
}

/* For entering, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine96_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 3)) goto npc_l10;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine86_ai_grunt(at.think, 0);
npc_l3:
    npc_do_enter(at, 12);
    npc_do_latch(at, 3, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
    if (npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 0)) goto npc_l10;
npc_l9:
    npc_do_latch(at, 3, 1);
npc_l10:
    return true;
}

/* For entering, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine97_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine86_ai_grunt(at.think, 0);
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

/* For leaving, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine98_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 3)) goto npc_l4;
    npc_do_leave(at, 13);
    npc_do_left(at, 13);
    (void)npcc_routine87_ai_grunt(at.think, 0);
npc_l4:
    return true;
}

/* For leaving, in alive.combat.flank. */
NPC_ROUTINE(npcc_routine99_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 3)) goto npc_l4;
    npc_do_leave(at, 14);
    npc_do_left(at, 14);
    (void)npcc_routine87_ai_grunt(at.think, 0);
npc_l4:
    return true;
}

/* For entering, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine100_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine86_ai_grunt(at.think, 0);
npc_l3:
    npc_do_enter(at, 15);
    npc_do_latch(at, 5, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l9;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
    npc_do_latch(at, 5, 1);
npc_l9:
    return true;
}

/* For entering, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine101_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 3)) goto npc_l9;
    if (npc_do_if_kept(at, 2)) goto npc_l3;
    (void)npcc_routine86_ai_grunt(at.think, 0);
npc_l3:
    npc_do_enter(at, 16);
    npc_do_latch(at, 6, 0);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l8;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l9;
npc_l8:
    npc_do_latch(at, 6, 1);
npc_l9:
    return true;
}

/* For entering, in alive.answer_call. */
NPC_ROUTINE(npcc_routine102_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p7 = NPC_REGISTER(0);
    uint8_t *npc_p9 = NPC_REGISTER(0);
    float npc_r108 = 0;
    if (npc_do_if_kept(at, 2)) goto npc_l20;
    if (npc_do_if_kept(at, 1)) goto npc_l3;
    (void)npcc_routine81_ai_grunt(at.think, 0);
npc_l3:
    npc_do_enter(at, 17);
    npc_do_reach(at, &npc_p7, 12, 0);
    if (!npc_do_if_true(at, npc_p7 + 8, 0)) goto npc_l8;
    npc_do_store(at, npc_p7, 1, 33554489);
    goto npc_l9;
npc_l8:
    npc_do_store_none(at, 1, 33554489);
npc_l9:
    npc_do_reach(at, &npc_p9, 13, 0);
    if (!npc_do_if_true(at, npc_p9 + 12, 0)) goto npc_l13;
    npc_do_store(at, npc_p9, 2, 33554490);
    goto npc_l14;
npc_l13:
    npc_do_store_none(at, 2, 33554490);
npc_l14:
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l19;
    if (NPC_IS_TYPED(3)) {
        float npc_answer;
        bool npc_none = NPC_TYPED_QUERY(&npc_answer, 3, float, (npc_call *, npc_vec3), &think->call, npc_vec3_at(NPC_IN_ROW(120)));
        if (!npc_none) memcpy(&npc_r108, &npc_answer, sizeof npc_answer);
        if (npc_none) goto npc_l19;
    } else {
        npc_do_argument(at, NPC_IN_ROW(120), 33, 0);
        if (npc_do_query(at, &npc_r108, 3)) goto npc_l19;
    }
    npc_do_store(at, &npc_r108, 3, 33554491);
    return true;
npc_l19:
    npc_do_store_none(at, 3, 33554491);
npc_l20:
    return true;
}

/* For entering, in command.lead. */
NPC_ROUTINE(npcc_routine103_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    int64_t npc_r24 = 0;
    if (npc_do_if_kept(at, 1)) goto npc_l6;
    npc_do_enter(at, 24);
    npc_do_count_tokens(at);
    npc_do_self(at, &npc_r24);
    npc_do_store(at, &npc_r24, 14, 33554551);
    return true;
npc_l6:
    return true;
}

/* For leaving, in command.lead. */
NPC_ROUTINE(npcc_routine104_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 1)) goto npc_l5;
    npc_do_leave(at, 24);
    npc_do_store_none(at, 14, 33554552);
    npc_do_left(at, 24);
    return true;
npc_l5:
    return true;
}

/* For entering, in command.lead.at_ease. */
NPC_ROUTINE(npcc_routine105_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 2)) goto npc_l6;
    if (npc_do_if_kept(at, 1)) goto npc_l3;
    (void)npcc_routine103_ai_grunt(at.think, 0);
npc_l3:
    npc_do_enter(at, 25);
    npc_do_store(at, NPC_CONSTANT(4), 15, 33554557);
    return true;
npc_l6:
    return true;
}

/* For entering, in command.lead.order_retreat. */
NPC_ROUTINE(npcc_routine106_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 2)) goto npc_l8;
    if (npc_do_if_kept(at, 1)) goto npc_l3;
    (void)npcc_routine103_ai_grunt(at.think, 0);
npc_l3:
    npc_do_enter(at, 26);
    npc_do_store(at, NPC_CONSTANT(12), 15, 33554561);
    npc_do_argument(at, NPC_CONSTANT(164), 46, 0);
    npc_do_action(at, 6, 33554561);
    return true;
npc_l8:
    return true;
}

/* For entering, in command.lead.order_attack. */
NPC_ROUTINE(npcc_routine107_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_kept(at, 2)) goto npc_l8;
    if (npc_do_if_kept(at, 1)) goto npc_l3;
    (void)npcc_routine103_ai_grunt(at.think, 0);
npc_l3:
    npc_do_enter(at, 27);
    npc_do_store(at, NPC_CONSTANT(20), 15, 33554564);
    npc_do_argument(at, NPC_CONSTANT(176), 46, 0);
    npc_do_action(at, 6, 33554564);
    return true;
npc_l8:
    return true;
}

/* For the schedule, in dead. */
NPC_ROUTINE(npcc_routine108_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 1);
npc_l2:
    return npc_do_stand(at, 0);
}

/* For the schedule, in alive.combat.fall_back. */
NPC_ROUTINE(npcc_routine109_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    if (npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_if_entry_below(at, 2)) goto npc_l6;
    goto npc_l7;
npc_l3:
    npc_do_reach(at, &npc_p5, 16, 0);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l7;
    return npc_do_stand(at, 2);
npc_l6:
    npc_do_catch(at, 0, 33554511);
npc_l7:
    npc_do_store(at, NPC_CONSTANT(188), 10, 33554512);
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.take_cover_to_reload.approach. */
NPC_ROUTINE(npcc_routine110_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    if (npc_do_if_true(at, NPC_IN_ROW(196), 0)) goto npc_l4;
    return npc_do_fail(at);
npc_l4:
    return npc_do_stand(at, 3);
}

/* For the schedule, in alive.combat.take_cover_to_reload.reload. */
NPC_ROUTINE(npcc_routine111_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 4);
npc_l2:
    npc_do_store(at, NPC_IN_ROW(176), 7, 67108898);
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.reload_in_the_open. */
NPC_ROUTINE(npcc_routine112_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 5);
npc_l2:
    npc_do_store(at, NPC_IN_ROW(176), 7, 67108905);
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine113_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p10 = NPC_REGISTER(0);
    int32_t npc_r8 = 0;
    int32_t npc_r12 = 0;
    if (npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_if_entry_below(at, 2)) goto npc_l9;
    goto npc_l13;
npc_l3:
    npc_do_clear(at, NPC_IN_ROW(328), 20);
    npc_do_reach(at, &npc_p10, 17, 0);
    npc_do_max_int(at, &npc_r8, npc_p10, NPC_CONSTANT(20));
    npc_do_min_int(at, &npc_r8, &npc_r8, NPC_IN_ROW(180));
    (void)npc_do_put(at, NPC_IN_ROW(328), &npc_r8, 20);
    npc_do_reach_loop(at, 0);
npc_l9:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(328), 0)) goto npc_l18;
    if (npc_do_lap(at, 0, 33554520, NPC_IN_ROW(328))) goto npc_l12;
    return npc_do_stand(at, 6);
npc_l12:
    return npc_do_stand(at, 7);
npc_l13:
    npc_do_subtract_int(at, &npc_r12, NPC_IN_ROW(180), NPC_CONSTANT(20));
    npc_do_store(at, &npc_r12, 7, 33554520);
    npc_do_add_int(at, NPC_IN_ROW(328), NPC_IN_ROW(328), NPC_CONSTANT(192));
    if (npc_do_loop(at)) goto npc_l9;
    return npc_do_stand(at, 6);
npc_l18:
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.throw. */
NPC_ROUTINE(npcc_routine114_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    int32_t npc_r8 = 0;
    if (!npc_do_if_entry_below(at, 1)) goto npc_l4;
    npc_do_argument(at, NPC_CONSTANT(196), 46, 0);
    npc_do_action(at, 6, 33554528);
    return npc_do_stand(at, 8);
npc_l4:
    npc_do_subtract_int(at, &npc_r8, NPC_IN_ROW(200), NPC_CONSTANT(20));
    npc_do_store(at, &npc_r8, 9, 33554528);
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine115_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    return npc_do_stand(at, 9);
}

/* For the schedule, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine116_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_entry_below(at, 1)) goto npc_l4;
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 11);
npc_l4:
    return npc_do_stand(at, 10);
}

/* For the schedule, in alive.combat.flank. */
NPC_ROUTINE(npcc_routine117_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_entry_below(at, 1)) goto npc_l4;
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 13);
npc_l4:
    return npc_do_stand(at, 12);
}

/* For the schedule, in alive.combat.stand_off. */
NPC_ROUTINE(npcc_routine118_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    if (npc_do_wait(at, NPC_CONSTANT(208))) goto npc_l4;
    return npc_do_stand(at, 14);
npc_l4:
    return npc_do_done(at);
}

/* For the schedule, in alive.combat.give_up. */
NPC_ROUTINE(npcc_routine119_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_wait(at, NPC_CONSTANT(40))) goto npc_l3;
    return npc_do_stand(at, 15);
npc_l3:
    npc_do_store_none(at, 1, 33554539);
    npc_do_store_none(at, 12, 33554539);
    return npc_do_done(at);
}

/* For the schedule, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine120_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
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
NPC_ROUTINE(npcc_routine121_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_wait(at, NPC_CONSTANT(216))) goto npc_l3;
    return npc_do_stand(at, 18);
npc_l3:
    npc_do_store_none(at, 4, 16777315);
    return npc_do_done(at);
}

/* For the schedule, in alive.idle.stand. */
NPC_ROUTINE(npcc_routine122_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    int64_t npc_r112 = 0;
    if (npc_do_if_entry_below(at, 1)) goto npc_l4;
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 20);
npc_l4:
    npc_do_random_duration(at, &npc_r112, NPC_CONSTANT(84), NPC_CONSTANT(224), 0);
    if (npc_do_wait(at, &npc_r112)) goto npc_l7;
    return npc_do_stand(at, 19);
npc_l7:
    return npc_do_stand(at, 20);
}

/* For a task's arguments, in alive.combat.fall_back. */
NPC_ROUTINE(npcc_routine123_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    npc_do_clear(at, NPC_REGISTER(120), 65);
    npc_do_reach(at, &npc_p5, 16, 0);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l7;
    (void)npc_do_put(at, NPC_REGISTER(120), npc_p5, 49);
    (void)npc_do_put(at, NPC_REGISTER(132), NPC_CONSTANT(360), 50);
    (void)npc_do_put(at, NPC_REGISTER(136), NPC_CONSTANT(60), 51);
    return npc_do_give(at, NPC_REGISTER(120), 3);
npc_l7:
    return false;
}

/* For a task's arguments, in alive.combat.take_cover_to_reload.approach. */
NPC_ROUTINE(npcc_routine124_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    npc_do_clear(at, NPC_REGISTER(120), 65);
    if (!npc_do_if_true(at, NPC_IN_ROW(196), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(120), NPC_IN_ROW(184), 49);
    (void)npc_do_put(at, NPC_REGISTER(132), NPC_CONSTANT(360), 50);
    (void)npc_do_put(at, NPC_REGISTER(136), NPC_CONSTANT(60), 51);
    return npc_do_give(at, NPC_REGISTER(120), 5);
npc_l6:
    return false;
}

/* For a task's arguments, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine125_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    npc_do_clear(at, NPC_REGISTER(144), 66);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(144), NPC_IN_ROW(104), 61);
    return npc_do_give(at, NPC_REGISTER(144), 8);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.combat.throw. */
NPC_ROUTINE(npcc_routine126_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    npc_do_clear(at, NPC_REGISTER(152), 67);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(152), NPC_IN_ROW(120), 62);
    return npc_do_give(at, NPC_REGISTER(152), 9);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine127_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    npc_do_clear(at, NPC_REGISTER(120), 65);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(120), NPC_IN_ROW(120), 49);
    (void)npc_do_put(at, NPC_REGISTER(132), NPC_CONSTANT(360), 50);
    (void)npc_do_put(at, NPC_REGISTER(136), NPC_CONSTANT(60), 51);
    return npc_do_give(at, NPC_REGISTER(120), 10);
npc_l6:
    return false;
}

/* For live arguments, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine128_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    npc_do_clear(at, NPC_REGISTER(120), 65);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(120), NPC_IN_ROW(120), 49);
    return npc_do_give(at, NPC_REGISTER(120), 10);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine129_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    npc_do_clear(at, NPC_REGISTER(168), 68);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(168), NPC_IN_ROW(120), 63);
    return npc_do_give(at, NPC_REGISTER(168), 11);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine130_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    npc_do_clear(at, NPC_REGISTER(120), 65);
    if (!npc_do_if_true(at, NPC_IN_ROW(196), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(120), NPC_IN_ROW(184), 49);
    (void)npc_do_put(at, NPC_REGISTER(132), NPC_CONSTANT(360), 50);
    (void)npc_do_put(at, NPC_REGISTER(136), NPC_CONSTANT(60), 51);
    return npc_do_give(at, NPC_REGISTER(120), 12);
npc_l6:
    return false;
}

/* For a task's arguments, in alive.combat.flank. */
NPC_ROUTINE(npcc_routine131_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    npc_do_clear(at, NPC_REGISTER(168), 68);
    if (!npc_do_if_true(at, NPC_IN_ROW(132), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(168), NPC_IN_ROW(120), 63);
    return npc_do_give(at, NPC_REGISTER(168), 13);
npc_l4:
    return false;
}

/* For a task's arguments, in alive.combat.flank. */
NPC_ROUTINE(npcc_routine132_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    npc_do_clear(at, NPC_REGISTER(120), 65);
    if (!npc_do_if_true(at, NPC_IN_ROW(196), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(120), NPC_IN_ROW(184), 49);
    (void)npc_do_put(at, NPC_REGISTER(132), NPC_CONSTANT(360), 50);
    (void)npc_do_put(at, NPC_REGISTER(136), NPC_CONSTANT(60), 51);
    return npc_do_give(at, NPC_REGISTER(120), 14);
npc_l6:
    return false;
}

/* For a task's arguments, in alive.alert.investigate. */
NPC_ROUTINE(npcc_routine133_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    npc_do_clear(at, NPC_REGISTER(120), 65);
    if (!npc_do_if_true(at, NPC_IN_ROW(152), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(120), NPC_IN_ROW(140), 49);
    (void)npc_do_put(at, NPC_REGISTER(132), NPC_CONSTANT(56), 50);
    (void)npc_do_put(at, NPC_REGISTER(136), NPC_CONSTANT(580), 51);
    return npc_do_give(at, NPC_REGISTER(120), 15);
npc_l6:
    return false;
}

/* For the layer's `when`, in command. */
NPC_ROUTINE(npcc_routine134_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (npc_do_if_active(at, 1)) goto npc_l2;
    return true;
npc_l2:
    return false;
}

/* For a trigger, in alive. */
NPC_ROUTINE(npcc_routine138_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    npc_do_reach(at, &npc_p4, 15, 0);
    return npc_do_answer(at, npc_p4, 22);
}

/* For a trigger, in alive.combat. */
NPC_ROUTINE(npcc_routine142_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p4 = NPC_REGISTER(0);
    uint8_t *npc_p5 = NPC_REGISTER(0);
    npc_do_reach(at, &npc_p4, 15, 0);
    if (!npc_do_if_equal_word(at, npc_p4, NPC_CONSTANT(12), 0)) goto npc_l5;
    npc_do_reach(at, &npc_p5, 16, 0);
    if (!npc_do_if_true(at, npc_p5 + 12, 0)) goto npc_l5;
    return true;
npc_l5:
    return false;
}

/* For the cooldown, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine150_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    uint8_t *npc_p6 = NPC_REGISTER(0);
    uint8_t *npc_p11 = NPC_REGISTER(0);
    int64_t npc_r112 = 0;
    int64_t npc_r184 = 0;
    npc_do_reach(at, &npc_p6, 11, 0);
    if (!npc_do_if_equal_word(at, npc_p6, NPC_CONSTANT(12), 0)) goto npc_l6;
    npc_do_reach(at, &npc_p11, 18, 0);
    if (npc_do_duration_by_int(at, &npc_r112, npc_p11, NPC_CONSTANT(12))) goto npc_l9;
    (void)npc_do_put(at, &npc_r184, &npc_r112, 44);
    return npc_do_answer(at, &npc_r184, 44);
npc_l6:
    npc_do_reach(at, &npc_p11, 18, 0);
    (void)npc_do_put(at, &npc_r184, npc_p11, 44);
    return npc_do_answer(at, &npc_r184, 44);
npc_l9:
    return false;
}

/* For a trigger, in alive.combat.attack. */
NPC_ROUTINE(npcc_routine151_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l3;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l3;
    if (npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l4;
npc_l3:
    return true;
npc_l4:
    return false;
}

/* For a trigger, in alive.combat.chase. */
NPC_ROUTINE(npcc_routine156_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l5;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l5;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l5;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(136), NPC_CONSTANT(72), 0)) goto npc_l5;
    return true;
npc_l5:
    return false;
}

/* For a trigger, in alive.combat.move_for_line_of_sight. */
NPC_ROUTINE(npcc_routine157_ai_grunt) {
    NPC_ROUTINE_OF(ai_grunt);
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    if (!npc_do_if_true(at, NPC_IN_ROW(112), 0)) goto npc_l4;
    if (!npc_do_if_remembers(at, 0, NPC_IN_ROW(104))) goto npc_l4;
    return true;
npc_l4:
    return false;
}

static const npc_native npcc_natives_ai_grunt[169] = {
    NULL,
    [19] = npcc_routine19_ai_grunt,
    [23] = npcc_routine23_ai_grunt,
    [25] = npcc_routine25_ai_grunt,
    [26] = npcc_routine26_ai_grunt,
    [27] = npcc_routine27_ai_grunt,
    [28] = npcc_routine28_ai_grunt,
    [29] = npcc_routine29_ai_grunt,
    [30] = npcc_routine30_ai_grunt,
    [31] = npcc_routine31_ai_grunt,
    [35] = npcc_routine35_ai_grunt,
    [39] = npcc_routine39_ai_grunt,
    [55] = npcc_routine55_ai_grunt,
    [81] = npcc_routine81_ai_grunt,
    [82] = npcc_routine82_ai_grunt,
    [83] = npcc_routine83_ai_grunt,
    [84] = npcc_routine84_ai_grunt,
    [85] = npcc_routine85_ai_grunt,
    [86] = npcc_routine86_ai_grunt,
    [87] = npcc_routine87_ai_grunt,
    [88] = npcc_routine88_ai_grunt,
    [89] = npcc_routine89_ai_grunt,
    [90] = npcc_routine90_ai_grunt,
    [91] = npcc_routine91_ai_grunt,
    [92] = npcc_routine92_ai_grunt,
    [93] = npcc_routine93_ai_grunt,
    [94] = npcc_routine94_ai_grunt,
    [95] = npcc_routine95_ai_grunt,
    [96] = npcc_routine96_ai_grunt,
    [97] = npcc_routine97_ai_grunt,
    [98] = npcc_routine98_ai_grunt,
    [99] = npcc_routine99_ai_grunt,
    [100] = npcc_routine100_ai_grunt,
    [101] = npcc_routine101_ai_grunt,
    [102] = npcc_routine102_ai_grunt,
    [103] = npcc_routine103_ai_grunt,
    [104] = npcc_routine104_ai_grunt,
    [105] = npcc_routine105_ai_grunt,
    [106] = npcc_routine106_ai_grunt,
    [107] = npcc_routine107_ai_grunt,
    [108] = npcc_routine108_ai_grunt,
    [109] = npcc_routine109_ai_grunt,
    [110] = npcc_routine110_ai_grunt,
    [111] = npcc_routine111_ai_grunt,
    [112] = npcc_routine112_ai_grunt,
    [113] = npcc_routine113_ai_grunt,
    [114] = npcc_routine114_ai_grunt,
    [115] = npcc_routine115_ai_grunt,
    [116] = npcc_routine116_ai_grunt,
    [117] = npcc_routine117_ai_grunt,
    [118] = npcc_routine118_ai_grunt,
    [119] = npcc_routine119_ai_grunt,
    [120] = npcc_routine120_ai_grunt,
    [121] = npcc_routine121_ai_grunt,
    [122] = npcc_routine122_ai_grunt,
    [123] = npcc_routine123_ai_grunt,
    [124] = npcc_routine124_ai_grunt,
    [125] = npcc_routine125_ai_grunt,
    [126] = npcc_routine126_ai_grunt,
    [127] = npcc_routine127_ai_grunt,
    [128] = npcc_routine128_ai_grunt,
    [129] = npcc_routine129_ai_grunt,
    [130] = npcc_routine130_ai_grunt,
    [131] = npcc_routine131_ai_grunt,
    [132] = npcc_routine132_ai_grunt,
    [133] = npcc_routine133_ai_grunt,
    [134] = npcc_routine134_ai_grunt,
    [138] = npcc_routine138_ai_grunt,
    [142] = npcc_routine142_ai_grunt,
    [150] = npcc_routine150_ai_grunt,
    [151] = npcc_routine151_ai_grunt,
    [156] = npcc_routine156_ai_grunt,
    [157] = npcc_routine157_ai_grunt,
};

/* dead */
NPC_LEAF_THINK(npcc_think0_ai_grunt, ai_grunt, 0, npcc_routine61_ai_grunt)

/* alive.grabbed */
NPC_LEAF_THINK(npcc_think1_ai_grunt, ai_grunt, 1, npcc_routine62_ai_grunt)

/* alive.combat.fall_back */
NPC_LEAF_THINK(npcc_think2_ai_grunt, ai_grunt, 2, npcc_routine63_ai_grunt)
NPC_RESTLESS_THINK(npcc_restless2_ai_grunt, ai_grunt, 2)

/* alive.combat.take_cover_to_reload.approach */
NPC_LEAF_THINK(npcc_think3_ai_grunt, ai_grunt, 3, npcc_routine64_ai_grunt)
NPC_RESTLESS_THINK(npcc_restless3_ai_grunt, ai_grunt, 3)

/* alive.combat.take_cover_to_reload.reload */
NPC_LEAF_THINK(npcc_think4_ai_grunt, ai_grunt, 4, npcc_routine65_ai_grunt)
NPC_RESTLESS_THINK(npcc_restless4_ai_grunt, ai_grunt, 4)

/* alive.combat.reload_in_the_open */
NPC_LEAF_THINK(npcc_think5_ai_grunt, ai_grunt, 5, npcc_routine63_ai_grunt)
NPC_RESTLESS_THINK(npcc_restless5_ai_grunt, ai_grunt, 5)

/* alive.combat.attack */
NPC_LEAF_THINK(npcc_think6_ai_grunt, ai_grunt, 6, npcc_routine66_ai_grunt)
NPC_RESTLESS_THINK(npcc_restless6_ai_grunt, ai_grunt, 6)

/* alive.combat.throw */
NPC_LEAF_THINK(npcc_think7_ai_grunt, ai_grunt, 7, npcc_routine63_ai_grunt)
NPC_RESTLESS_THINK(npcc_restless7_ai_grunt, ai_grunt, 7)

/* alive.combat.chase */
NPC_LEAF_THINK(npcc_think8_ai_grunt, ai_grunt, 8, npcc_routine67_ai_grunt)
NPC_RESTLESS_THINK(npcc_restless8_ai_grunt, ai_grunt, 8)

/* alive.combat.move_for_line_of_sight */
NPC_LEAF_THINK(npcc_think9_ai_grunt, ai_grunt, 9, npcc_routine68_ai_grunt)
NPC_RESTLESS_THINK(npcc_restless9_ai_grunt, ai_grunt, 9)

/* alive.combat.flank */
NPC_LEAF_THINK(npcc_think10_ai_grunt, ai_grunt, 10, npcc_routine63_ai_grunt)
NPC_RESTLESS_THINK(npcc_restless10_ai_grunt, ai_grunt, 10)

/* alive.combat.stand_off */
NPC_LEAF_THINK(npcc_think11_ai_grunt, ai_grunt, 11, npcc_routine69_ai_grunt)
NPC_RESTLESS_THINK(npcc_restless11_ai_grunt, ai_grunt, 11)

/* alive.combat.give_up */
NPC_LEAF_THINK(npcc_think12_ai_grunt, ai_grunt, 12, npcc_routine70_ai_grunt)
NPC_RESTLESS_THINK(npcc_restless12_ai_grunt, ai_grunt, 12)

/* alive.answer_call */
NPC_LEAF_THINK(npcc_think13_ai_grunt, ai_grunt, 13, npcc_routine71_ai_grunt)

/* alive.alert.investigate */
NPC_LEAF_THINK(npcc_think14_ai_grunt, ai_grunt, 14, npcc_routine72_ai_grunt)

/* alive.alert.listen */
NPC_LEAF_THINK(npcc_think15_ai_grunt, ai_grunt, 15, npcc_routine73_ai_grunt)

/* alive.idle.stand */
NPC_LEAF_THINK(npcc_think16_ai_grunt, ai_grunt, 16, npcc_routine74_ai_grunt)

/* command.lead.at_ease */
NPC_LEAF_THINK(npcc_think17_ai_grunt, ai_grunt, 17, npcc_routine75_ai_grunt)

/* command.lead.order_retreat */
NPC_LEAF_THINK(npcc_think18_ai_grunt, ai_grunt, 18, npcc_routine76_ai_grunt)

/* command.lead.order_attack */
NPC_LEAF_THINK(npcc_think19_ai_grunt, ai_grunt, 19, npcc_routine77_ai_grunt)

/* command.follow */
NPC_LEAF_THINK(npcc_think20_ai_grunt, ai_grunt, 20, npcc_routine78_ai_grunt)

static const npc_native_leaf npcc_native_leaves_ai_grunt[21] = {
    [0] = {npcc_think0_ai_grunt, NULL},
    [1] = {npcc_think1_ai_grunt, NULL},
    [2] = {npcc_think2_ai_grunt, npcc_restless2_ai_grunt},
    [3] = {npcc_think3_ai_grunt, npcc_restless3_ai_grunt},
    [4] = {npcc_think4_ai_grunt, npcc_restless4_ai_grunt},
    [5] = {npcc_think5_ai_grunt, npcc_restless5_ai_grunt},
    [6] = {npcc_think6_ai_grunt, npcc_restless6_ai_grunt},
    [7] = {npcc_think7_ai_grunt, npcc_restless7_ai_grunt},
    [8] = {npcc_think8_ai_grunt, npcc_restless8_ai_grunt},
    [9] = {npcc_think9_ai_grunt, npcc_restless9_ai_grunt},
    [10] = {npcc_think10_ai_grunt, npcc_restless10_ai_grunt},
    [11] = {npcc_think11_ai_grunt, npcc_restless11_ai_grunt},
    [12] = {npcc_think12_ai_grunt, npcc_restless12_ai_grunt},
    [13] = {npcc_think13_ai_grunt, NULL},
    [14] = {npcc_think14_ai_grunt, NULL},
    [15] = {npcc_think15_ai_grunt, NULL},
    [16] = {npcc_think16_ai_grunt, NULL},
    [17] = {npcc_think17_ai_grunt, NULL},
    [18] = {npcc_think18_ai_grunt, NULL},
    [19] = {npcc_think19_ai_grunt, NULL},
    [20] = {npcc_think20_ai_grunt, NULL},
};

NPC_NATIVES_END
#endif

const npc_behavior ai_grunt = {
    .table_version = 2,
    .head = {.name = 6, .keys = {{0, 11}, 112}, .shared_keys = 9, .locals = {{69, 2}, 16},
     .registers = {{71, 24}, 192}, .task_slots = 3, .text_references = 1,
     .parts = {{96, 112}, {208, 8}, {216, 72}, {288, 8}, {296, 24}, {320, 16}, {336, 0}, {336, 256}, {592, 152}, {744, 16}}},
    .text = (const char *)&npcc_text_ai_grunt,
    .lists = npcc_lists_ai_grunt,
    .constants = npcc_constants_ai_grunt,
    .references = npcc_references_ai_grunt,
    .spans = npcc_spans_ai_grunt,
    .fields = npcc_fields_ai_grunt,
    .enums = npcc_enums_ai_grunt,
    .records = npcc_records_ai_grunt,
    .signals = npcc_signals_ai_grunt,
    .senses = npcc_senses_ai_grunt,
    .callees = npcc_callees_ai_grunt,
    .groups = npcc_groups_ai_grunt,
    .tokens = npcc_tokens_ai_grunt,
    .tests = npcc_tests_ai_grunt,
    .nodes = npcc_nodes_ai_grunt,
    .triggers = npcc_triggers_ai_grunt,
    .candidates = npcc_candidates_ai_grunt,
    .timers = npcc_timers_ai_grunt,
    .latches = npcc_latches_ai_grunt,
    .uses = npcc_uses_ai_grunt,
    .steps = npcc_steps_ai_grunt,
    .states = npcc_states_ai_grunt,
    .leaves = npcc_leaves_ai_grunt,
    .layers = npcc_layers_ai_grunt,
    .routines = npcc_routines_ai_grunt,
    .code = npcc_code_ai_grunt,
    .text_count = 3128,
    .list_count = 170,
    .constant_count = 178,
    .reference_count = 9,
    .span_count = 42,
    .field_count = 95,
    .enum_count = 2,
    .record_count = 4,
    .signal_count = 4,
    .sense_count = 2,
    .callee_count = 12,
    .group_count = 3,
    .tokens_count = 3,
    .test_count = 8,
    .node_count = 50,
    .trigger_count = 23,
    .candidate_count = 21,
    .timer_count = 2,
    .latch_count = 7,
    .use_count = 18,
    .step_count = 21,
    .state_count = 29,
    .leaf_count = 21,
    .layer_count = 2,
    .routine_count = 169,
    .code_count = 2228,
#if NPC_NATIVE
    .natives = npcc_natives_ai_grunt,
    .native_leaves = npcc_native_leaves_ai_grunt,
#endif
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_grunt,
        .states = npcc_debugstates_ai_grunt,
        .nodes = npcc_debugnodes_ai_grunt,
        .candidates = npcc_debugcandidates_ai_grunt,
        .docs = npcc_debugdocs_ai_grunt,
        .text_count = 2600,
        .state_count = 29,
        .node_count = 50,
        .candidate_count = 21,
        .doc_count = 23,
    },
#endif
};
