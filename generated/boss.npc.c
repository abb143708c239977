/* The tables of boss.npc. Written by npcc; edits here will be lost. */

#include "boss.npc.h"

/* ---- behavior boss ---- */

static const char npcc_text_ai_boss[] =
    /* 0 */ "\0"
    /* 1 */ "boss\0"
    /* 6 */ "health\0"
    /* 13 */ "enemy\0"
    /* 19 */ "enemy_at\0"
    /* 28 */ "range\0"
    /* 34 */ "noise_at\0"
    /* 43 */ "grabbed_by\0"
    /* 54 */ "enraged\0"
    /* 62 */ "dead\0"
    /* 67 */ "play\0"
    /* 72 */ "die\0"
    /* 76 */ "(animation: string[63])\0"
    /* 100 */ "animation\0"
    /* 110 */ "alive\0"
    /* 116 */ "sight\0"
    /* 122 */ "(position: vec3)\0"
    /* 139 */ "subject\0"
    /* 147 */ "confidence\0"
    /* 158 */ "position\0"
    /* 167 */ "is_enemy\0"
    /* 176 */ "(subject: entity): bool\0"
    /* 200 */ "answer\0"
    /* 207 */ "range_to\0"
    /* 216 */ "(position: vec3): float\0"
    /* 240 */ "sound\0"
    /* 246 */ "(position: vec3, kind: string[31])\0"
    /* 281 */ "kind\0"
    /* 286 */ "wounded\0"
    /* 294 */ "(amount: int, from: vec3?)\0"
    /* 321 */ "amount\0"
    /* 328 */ "from\0"
    /* 333 */ "anim_event\0"
    /* 344 */ "(name: string[63], option: string[63])\0"
    /* 383 */ "name\0"
    /* 388 */ "option\0"
    /* 395 */ "footstep\0"
    /* 404 */ "emit\0"
    /* 409 */ "(effect: string, at: string)\0"
    /* 438 */ "effect\0"
    /* 445 */ "at\0"
    /* 448 */ "interaction\0"
    /* 460 */ "(from: entity, name: string[63])\0"
    /* 493 */ "grab\0"
    /* 498 */ "accept\0"
    /* 505 */ "(from: entity)\0"
    /* 520 */ "grabbed\0"
    /* 528 */ "alive.grabbed\0"
    /* 542 */ "struggle\0"
    /* 551 */ "release\0"
    /* 559 */ "combat\0"
    /* 566 */ "alive.combat\0"
    /* 579 */ "track_enemy\0"
    /* 591 */ "()\0"
    /* 594 */ "Contact!\0"
    /* 603 */ "say\0"
    /* 607 */ "(line: string)\0"
    /* 622 */ "line\0"
    /* 627 */ "roar\0"
    /* 632 */ "alive.combat.roar\0"
    /* 650 */ "stagger\0"
    /* 658 */ "alive.combat.stagger\0"
    /* 679 */ "first_phase\0"
    /* 691 */ "alive.combat.first_phase\0"
    /* 716 */ "slam\0"
    /* 721 */ "alive.combat.first_phase.slam\0"
    /* 751 */ "impact\0"
    /* 758 */ "strike\0"
    /* 765 */ "(damage: int, radius: float)\0"
    /* 794 */ "damage\0"
    /* 801 */ "radius\0"
    /* 808 */ "swipe\0"
    /* 814 */ "alive.combat.first_phase.swipe\0"
    /* 845 */ "stalk\0"
    /* 851 */ "alive.combat.first_phase.stalk\0"
    /* 882 */ "move_to\0"
    /* 890 */ "(goal: vec3, speed: float, within: float)\0"
    /* 932 */ "goal\0"
    /* 937 */ "speed\0"
    /* 943 */ "within\0"
    /* 950 */ "second_phase\0"
    /* 963 */ "alive.combat.second_phase\0"
    /* 989 */ "throttle\0"
    /* 998 */ "alive.combat.second_phase.throttle\0"
    /* 1033 */ "shove\0"
    /* 1039 */ "interact\0"
    /* 1048 */ "(target: entity, name: string[63])\0"
    /* 1083 */ "target\0"
    /* 1090 */ "maul\0"
    /* 1095 */ "alive.combat.second_phase.maul\0"
    /* 1126 */ "alive.combat.second_phase.maul.slam\0"
    /* 1162 */ "alive.combat.second_phase.maul.swipe\0"
    /* 1199 */ "charge\0"
    /* 1206 */ "alive.combat.second_phase.charge\0"
    /* 1239 */ "stand_off\0"
    /* 1249 */ "alive.combat.stand_off\0"
    /* 1272 */ "give_up\0"
    /* 1280 */ "alive.combat.give_up\0"
    /* 1301 */ "alert\0"
    /* 1307 */ "alive.alert\0"
    /* 1319 */ "investigate\0"
    /* 1331 */ "alive.alert.investigate\0"
    /* 1355 */ "look_around\0"
    /* 1367 */ "listen\0"
    /* 1374 */ "alive.alert.listen\0"
    /* 1393 */ "idle\0"
    /* 1398 */ "alive.idle\0"
    /* 1409 */ "stand\0"
    /* 1415 */ "alive.idle.stand\0"
    /* 1432 */ "fidget";

static const uint32_t npcc_lists_ai_boss[] = {
    /* 0 */ 5, 0, 1, 6, 7, 13, 19, 30, 32, 37,
    /* 10 */ 39, 47, 0, 2, 3, 1, 49, 50, 52, 0,
    /* 20 */ 2, 4, 5, 2, 63, 0, 2, 4, 6, 2,
    /* 30 */ 65, 72, 74, 79, 80, 0, 2, 4, 7, 8,
    /* 40 */ 2, 81, 74, 84, 73, 0, 2, 4, 7, 9,
    /* 50 */ 2, 85, 0, 2, 4, 7, 10, 2, 87, 88,
    /* 60 */ 89, 92, 74, 97, 0, 2, 4, 11, 12, 2,
    /* 70 */ 98, 34, 99, 100, 73, 101, 41, 74, 105, 106,
    /* 80 */ 0, 2, 4, 11, 13, 14, 2, 81, 109, 73,
    /* 90 */ 0, 2, 4, 11, 13, 15, 2, 85, 0, 2,
    /* 100 */ 4, 11, 16, 2, 110, 111, 89, 69, 0, 2,
    /* 110 */ 4, 17, 2, 0, 2, 4, 18, 2, 114, 0,
    /* 120 */ 2, 19, 20, 115, 88, 116, 117, 0, 2, 19,
    /* 130 */ 21, 0, 2, 22, 23, 119,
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
    /* 11 */ {.first = 9, .count = 2},
    /* 12 */ {.first = 4, .count = 1},
    /* 13 */ {.count = 3},
    /* 14 */ {.first = 7, .count = 2},
    /* 15 */ {.first = 3, .count = 1},
    /* 16 */ {.first = 11, .count = 1},
    /* 17 */ {.first = 4, .count = 1},
    /* 18 */ {.count = 3},
    /* 19 */ {.first = 7, .count = 2},
    /* 20 */ {.first = 3, .count = 1},
    /* 21 */ {.first = 12, .count = 2},
    /* 22 */ {.first = 4, .count = 1},
    /* 23 */ {.count = 3},
    /* 24 */ {.first = 7, .count = 2},
    /* 25 */ {.first = 3, .count = 1},
    /* 26 */ {.first = 14, .count = 1},
    /* 27 */ {.first = 4, .count = 1},
    /* 28 */ {.count = 3},
    /* 29 */ {.first = 7, .count = 2},
    /* 30 */ {.first = 3, .count = 1},
    /* 31 */ {.first = 15, .count = 1},
    /* 32 */ {.first = 4, .count = 1},
    /* 33 */ {.count = 4},
    /* 34 */ {.first = 16, .count = 1},
    /* 35 */ {.first = 4, .count = 1},
};

static const npc_field_row npcc_fields_ai_boss[] = {
    /* 0: health */
    {.name = 6, .type = NPC_TYPE_INT, .initial = 1},
    /* 1: enemy */
    {.name = 13, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .offset = 8},
    /* 2: enemy_at */
    {.name = 19, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 24},
    /* 3: range */
    {.name = 28, .type = NPC_TYPE_FLOAT, .offset = 40, .initial = 2},
    /* 4: noise_at */
    {.name = 34, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 44},
    /* 5: grabbed_by */
    {.name = 43, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .offset = 64},
    /* 6: enraged */
    {.name = 54, .type = NPC_TYPE_BOOL, .offset = 80, .initial = 3},
    /* 7: animation */
    {.name = 100, .type = NPC_TYPE_STRING, .extent = 63},
    /* 8: subject */
    {.name = 139, .type = NPC_TYPE_ENTITY},
    /* 9: confidence */
    {.name = 147, .type = NPC_TYPE_FLOAT, .offset = 8},
    /* 10: position */
    {.name = 158, .type = NPC_TYPE_VEC3, .offset = 12},
    /* 11: subject */
    {.name = 139, .type = NPC_TYPE_ENTITY},
    /* 12: answer */
    {.name = 200, .type = NPC_TYPE_BOOL},
    /* 13: position */
    {.name = 158, .type = NPC_TYPE_VEC3},
    /* 14: answer */
    {.name = 200, .type = NPC_TYPE_FLOAT},
    /* 15: subject */
    {.name = 139, .type = NPC_TYPE_ENTITY},
    /* 16: confidence */
    {.name = 147, .type = NPC_TYPE_FLOAT, .offset = 8},
    /* 17: position */
    {.name = 158, .type = NPC_TYPE_VEC3, .offset = 12},
    /* 18: kind */
    {.name = 281, .type = NPC_TYPE_STRING, .extent = 31, .offset = 24},
    /* 19: amount */
    {.name = 321, .type = NPC_TYPE_INT},
    /* 20: from */
    {.name = 328, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 4, .initial = 11},
    /* 21: name */
    {.name = 383, .type = NPC_TYPE_STRING, .extent = 63},
    /* 22: option */
    {.name = 388, .type = NPC_TYPE_STRING, .extent = 63, .offset = 64, .initial = 28},
    /* 23: effect */
    {.name = 438, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 24: at */
    {.name = 445, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 25: from */
    {.name = 328, .type = NPC_TYPE_ENTITY},
    /* 26: name */
    {.name = 383, .type = NPC_TYPE_STRING, .extent = 63, .offset = 8},
    /* 27: from */
    {.name = 328, .type = NPC_TYPE_ENTITY},
    /* 28: line */
    {.name = 622, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 29: damage */
    {.name = 794, .type = NPC_TYPE_INT},
    /* 30: radius */
    {.name = 801, .type = NPC_TYPE_FLOAT},
    /* 31: goal */
    {.name = 932, .type = NPC_TYPE_VEC3},
    /* 32: speed */
    {.name = 937, .type = NPC_TYPE_FLOAT, .offset = 12, .initial = 88},
    /* 33: within */
    {.name = 943, .type = NPC_TYPE_FLOAT, .offset = 16, .initial = 90},
    /* 34: target */
    {.name = 1083, .type = NPC_TYPE_ENTITY},
    /* 35: name */
    {.name = 383, .type = NPC_TYPE_STRING, .extent = 63, .offset = 8},
};

static const npc_signal_row npcc_signals_ai_boss[] = {
    /* 0: wounded */
    {.name = 286, .signature = 294, .payload = {{19, 2}, 24}},
    /* 1: anim_event */
    {.name = 333, .signature = 344, .payload = {{21, 2}, 128}},
    /* 2: interaction */
    {.name = 448, .signature = 460, .payload = {{25, 2}, 72}},
};

static const npc_signal_row npcc_senses_ai_boss[] = {
    /* 0: sight */
    {.name = 116, .signature = 122, .payload = {{8, 3}, 24}},
    /* 1: sound */
    {.name = 240, .signature = 246, .payload = {{15, 4}, 56}},
};

static const npc_callee_row npcc_callees_ai_boss[] = {
    /* 0: play */
    {.kind = NPC_TASK, .name = 67, .signature = 76, .args = {{7, 1}, 64}},
    /* 1: is_enemy */
    {.kind = NPC_QUERY, .name = 167, .signature = 176, .args = {{11, 1}, 0}, .state = {{12, 1}, 0}},
    /* 2: range_to */
    {.kind = NPC_QUERY, .name = 207, .signature = 216, .args = {{13, 1}, 0}, .state = {{14, 1}, 0}},
    /* 3: emit */
    {.kind = NPC_ACTION, .name = 404, .signature = 409, .args = {{23, 2}, 0}},
    /* 4: accept */
    {.kind = NPC_ACTION, .name = 498, .signature = 505, .args = {{27, 1}, 0}},
    /* 5: track_enemy */
    {.kind = NPC_TASK, .name = 579, .signature = 591},
    /* 6: say */
    {.kind = NPC_ACTION, .name = 603, .signature = 607, .args = {{28, 1}, 0}},
    /* 7: strike */
    {.kind = NPC_ACTION, .name = 758, .signature = 765, .args = {{29, 2}, 0}},
    /* 8: move_to */
    {.kind = NPC_TASK, .name = 882, .signature = 890, .args = {{31, 3}, 24}},
    /* 9: interact */
    {.kind = NPC_TASK, .name = 1039, .signature = 1048, .args = {{34, 2}, 72}},
};

static const npc_node_row npcc_nodes_ai_boss[] = {
    /* 0 */ {.op = NPC_OP_CONST, .depth = 1, .cost = 1},
    /* 1 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 1000, .depth = 1, .cost = 1},
    /* 2 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .depth = 1, .cost = 1},
    /* 3 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_BOOL, .depth = 1, .cost = 1},
    /* 4 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .depth = 1, .cost = 1},
    /* 5: health <= 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .b = 0x80000000, .depth = 1, .cost = 1},
    /* 6 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 72, .depth = 1, .cost = 1},
    /* 7: health > 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .b = 1, .c = 0x7fffffff, .depth = 1, .cost = 1},
    /* 8: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 8, .depth = 1, .cost = 1},
    /* 9 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 1, .depth = 1, .cost = 1},
    /* 10: it.subject == enemy */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 8, .b = 9, .depth = 2, .cost = 3},
    /* 11 */ {.op = NPC_OP_CONST, .depth = 1, .cost = 1},
    /* 12: enemy == none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 16, .key = 1, .depth = 1, .cost = 1},
    /* 13: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 8, .depth = 1, .cost = 1},
    /* 14: is_enemy(it.subject) */
    {.op = NPC_OP_QUERY, .type = NPC_TYPE_BOOL, .a = 1, .b = 5, .depth = 2, .cost = 2},
    /* 15: (enemy == none && is_enemy(it.subject)) */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 12, .b = 14, .depth = 3, .cost = 4},
    /* 16: it.subject == enemy || (enemy == none && is_enemy(it.subject)) */
    {.op = NPC_OP_OR, .type = NPC_TYPE_BOOL, .a = 10, .b = 15, .depth = 4, .cost = 8},
    /* 17: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 8, .depth = 1, .cost = 1},
    /* 18: it.position */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 10, .depth = 1, .cost = 1},
    /* 19: it.position */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 10, .depth = 1, .cost = 1},
    /* 20: range_to(it.position) */
    {.op = NPC_OP_QUERY, .type = NPC_TYPE_FLOAT, .a = 2, .b = 6, .depth = 2, .cost = 2},
    /* 21: it.position */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 17, .depth = 1, .cost = 1},
    /* 22 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .depth = 1, .cost = 1},
    /* 23: it.amount */
    {.op = NPC_OP_IT, .type = NPC_TYPE_INT, .a = 19, .depth = 1, .cost = 1},
    /* 24: health -= it.amount */
    {.op = NPC_OP_SUBTRACT, .type = NPC_TYPE_INT, .a = 22, .b = 23, .depth = 2, .cost = 3},
    /* 25: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 20, .depth = 1, .cost = 1},
    /* 26: it.from != none */
    {.op = NPC_OP_NOT_EQUAL, .type = NPC_TYPE_BOOL, .a = 25, .b = 11, .depth = 2, .cost = 3},
    /* 27: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 20, .depth = 1, .cost = 1},
    /* 28 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .depth = 1, .cost = 1},
    /* 29: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 21, .depth = 1, .cost = 1},
    /* 30 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 395, .depth = 1, .cost = 1},
    /* 31: it.name == "footstep" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 29, .b = 30, .depth = 2, .cost = 3},
    /* 32: it.option */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 22, .depth = 1, .cost = 1},
    /* 33: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 26, .depth = 1, .cost = 1},
    /* 34 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 493, .depth = 1, .cost = 1},
    /* 35: it.name == "grab" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 33, .b = 34, .depth = 2, .cost = 3},
    /* 36: it.name == "grab" && can_be_grabbed */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 35, .b = 3, .depth = 3, .cost = 5},
    /* 37: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 25, .depth = 1, .cost = 1},
    /* 38: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 25, .depth = 1, .cost = 1},
    /* 39 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 542, .depth = 1, .cost = 1},
    /* 40: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 26, .depth = 1, .cost = 1},
    /* 41 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 551, .depth = 1, .cost = 1},
    /* 42: it.name == "release" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 40, .b = 41, .depth = 2, .cost = 3},
    /* 43: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 25, .depth = 1, .cost = 1},
    /* 44 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 5, .depth = 1, .cost = 1},
    /* 45: it.from == grabbed_by */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 43, .b = 44, .depth = 2, .cost = 3},
    /* 46: it.name == "release" && it.from == grabbed_by */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 42, .b = 45, .depth = 3, .cost = 7},
    /* 47: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 25, .depth = 1, .cost = 1},
    /* 48 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0xb2d05e00, .depth = 1, .cost = 1},
    /* 49: enemy != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 16, .b = 1, .key = 1, .depth = 1, .cost = 1},
    /* 50 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 594, .depth = 1, .cost = 1},
    /* 51 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .depth = 1, .cost = 1},
    /* 52 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 2, .depth = 1, .cost = 1},
    /* 53: range_to(enemy_at) */
    {.op = NPC_OP_QUERY, .type = NPC_TYPE_FLOAT, .a = 2, .b = 18, .depth = 2, .cost = 2},
    /* 54 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 400, .depth = 1, .cost = 1},
    /* 55: health <= enrage_health */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .b = 0x80000000, .c = 400, .depth = 1, .cost = 1},
    /* 56: enraged */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 80, .b = 1, .key = 6, .depth = 1, .cost = 1},
    /* 57: !enraged */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 56, .depth = 2, .cost = 2},
    /* 58: health <= enrage_health && !enraged */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 55, .b = 57, .depth = 3, .cost = 4},
    /* 59: it.amount */
    {.op = NPC_OP_IT, .type = NPC_TYPE_INT, .a = 19, .depth = 1, .cost = 1},
    /* 60 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 100, .depth = 1, .cost = 1},
    /* 61: it.amount >= 100 */
    {.op = NPC_OP_GREATER_EQUAL, .type = NPC_TYPE_BOOL, .a = 59, .b = 60, .depth = 2, .cost = 3},
    /* 62 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_BOOL, .a = 1, .depth = 1, .cost = 1},
    /* 63 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 627, .depth = 1, .cost = 1},
    /* 64 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x540be400, .b = 2, .depth = 1, .cost = 1},
    /* 65 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 650, .depth = 1, .cost = 1},
    /* 66: enemy != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 16, .b = 1, .key = 1, .depth = 1, .cost = 1},
    /* 67 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 1, .depth = 1, .cost = 1},
    /* 68: remembers(sight, enemy) */
    {.op = NPC_OP_REMEMBERS, .type = NPC_TYPE_BOOL, .b = 67, .depth = 2, .cost = 2},
    /* 69: enemy != none && remembers(sight, enemy) */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 66, .b = 68, .depth = 3, .cost = 4},
    /* 70: enraged */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 80, .b = 1, .key = 6, .depth = 1, .cost = 1},
    /* 71: !enraged */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 70, .depth = 2, .cost = 2},
    /* 72: sees_enemy && !enraged */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 69, .b = 71, .depth = 4, .cost = 7},
    /* 73 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40400000, .depth = 1, .cost = 1},
    /* 74: range <= reach */
    {.op = NPC_OP_FLOAT_IN, .type = NPC_TYPE_BOOL, .a = 40, .b = 0xff7fffff, .c = 0x40400000, .key = 3, .depth = 1,
     .cost = 1},
    /* 75 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0xdcd65000, .b = 1, .depth = 1, .cost = 1},
    /* 76: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 21, .depth = 1, .cost = 1},
    /* 77 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 751, .depth = 1, .cost = 1},
    /* 78: it.name == "impact" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 76, .b = 77, .depth = 2, .cost = 3},
    /* 79 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 60, .depth = 1, .cost = 1},
    /* 80 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40a00000, .depth = 1, .cost = 1},
    /* 81 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 716, .depth = 1, .cost = 1},
    /* 82: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 21, .depth = 1, .cost = 1},
    /* 83: it.name == "impact" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 82, .b = 77, .depth = 2, .cost = 3},
    /* 84 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 20, .depth = 1, .cost = 1},
    /* 85 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 808, .depth = 1, .cost = 1},
    /* 86 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x77359400, .depth = 1, .cost = 1},
    /* 87 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 2, .depth = 1, .cost = 1},
    /* 88 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x3fc00000, .depth = 1, .cost = 1},
    /* 89 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x3f800000, .depth = 1, .cost = 1},
    /* 90 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x3e800000, .depth = 1, .cost = 1},
    /* 91: enraged */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 80, .b = 1, .key = 6, .depth = 1, .cost = 1},
    /* 92: sees_enemy && enraged */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 69, .b = 91, .depth = 4, .cost = 6},
    /* 93 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x7e11d600, .b = 3, .depth = 1, .cost = 1},
    /* 94: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 26, .depth = 1, .cost = 1},
    /* 95 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 1033, .depth = 1, .cost = 1},
    /* 96: it.name == "shove" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 94, .b = 95, .depth = 2, .cost = 3},
    /* 97: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 25, .depth = 1, .cost = 1},
    /* 98 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 1, .depth = 1, .cost = 1},
    /* 99 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 989, .depth = 1, .cost = 1},
    /* 100 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 80, .depth = 1, .cost = 1},
    /* 101 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 1, .depth = 1, .cost = 1},
    /* 102 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0xee6b2800, .depth = 1, .cost = 1},
    /* 103: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 21, .depth = 1, .cost = 1},
    /* 104: it.name == "impact" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 103, .b = 77, .depth = 2, .cost = 3},
    /* 105 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 90, .depth = 1, .cost = 1},
    /* 106 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40e00000, .depth = 1, .cost = 1},
    /* 107: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 21, .depth = 1, .cost = 1},
    /* 108: it.name == "impact" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 107, .b = 77, .depth = 2, .cost = 3},
    /* 109 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 30, .depth = 1, .cost = 1},
    /* 110 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 2, .depth = 1, .cost = 1},
    /* 111 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40800000, .depth = 1, .cost = 1},
    /* 112: !sees_enemy */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 69, .depth = 4, .cost = 5},
    /* 113 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x1dcd6500, .depth = 1, .cost = 1},
    /* 114: noise_at != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 56, .b = 1, .key = 4, .depth = 1, .cost = 1},
    /* 115 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 4, .depth = 1, .cost = 1},
    /* 116 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40000000, .depth = 1, .cost = 1},
    /* 117 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 1355, .depth = 1, .cost = 1},
    /* 118: random(4s, 8s) */
    {.op = NPC_OP_RANDOM, .type = NPC_TYPE_DURATION, .a = 102, .b = 75, .depth = 2, .cost = 3},
    /* 119 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 1432, .depth = 1, .cost = 1},
};

static const npc_code_row npcc_code_ai_boss[] = {
    /* 0 */ {.op = NPC_DO_END},
    /* 1 */ {.op = NPC_DO_TASK, .line = 37},
    /* 2 */ {.op = NPC_DO_WAIT_FOREVER, .line = 37},
    /* 3 */ {.op = NPC_DO_END},
    /* 4 */ {.op = NPC_DO_ASSIGN, .a = 1, .b = 17, .line = 44},
    /* 5 */ {.op = NPC_DO_ASSIGN, .a = 2, .b = 18, .line = 45},
    /* 6 */ {.op = NPC_DO_ASSIGN, .a = 3, .b = 20, .line = 46},
    /* 7 */ {.op = NPC_DO_END},
    /* 8 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 21, .line = 48},
    /* 9 */ {.op = NPC_DO_END},
    /* 10 */ {.op = NPC_DO_ASSIGN, .b = 24, .line = 50},
    /* 11 */ {.op = NPC_DO_UNLESS, .a = 26, .b = 13, .line = 51},
    /* 12 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 27, .line = 51},
    /* 13 */ {.op = NPC_DO_END},
    /* 14 */ {.op = NPC_DO_ACTION, .a = 3, .b = 7, .line = 53},
    /* 15 */ {.op = NPC_DO_END},
    /* 16 */ {.op = NPC_DO_ACTION, .a = 4, .b = 9, .line = 55},
    /* 17 */ {.op = NPC_DO_ASSIGN, .a = 5, .b = 38, .line = 56},
    /* 18 */ {.op = NPC_DO_END},
    /* 19 */ {.op = NPC_DO_ASSIGN, .a = 5, .b = 11, .line = 67},
    /* 20 */ {.op = NPC_DO_END},
    /* 21 */ {.op = NPC_DO_ACTION, .a = 4, .b = 11, .line = 65},
    /* 22 */ {.op = NPC_DO_END},
    /* 23 */ {.op = NPC_DO_ACTION, .a = 6, .b = 17, .line = 72},
    /* 24 */ {.op = NPC_DO_END},
    /* 25 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 11, .line = 73},
    /* 26 */ {.op = NPC_DO_END},
    /* 27 */ {.op = NPC_DO_ASSIGN, .a = 3, .b = 53, .line = 76},
    /* 28 */ {.op = NPC_DO_END},
    /* 29 */ {.op = NPC_DO_ASSIGN, .a = 6, .b = 62, .line = 39},
    /* 30 */ {.op = NPC_DO_END},
    /* 31 */ {.op = NPC_DO_TASK, .a = 3, .line = 40},
    /* 32 */ {.op = NPC_DO_END},
    /* 33 */ {.op = NPC_DO_TASK, .a = 4, .line = 46},
    /* 34 */ {.op = NPC_DO_END},
    /* 35 */ {.op = NPC_DO_ACTION, .a = 7, .b = 33, .line = 14},
    /* 36 */ {.op = NPC_DO_END},
    /* 37 */ {.op = NPC_DO_TASK, .a = 5, .line = 13},
    /* 38 */ {.op = NPC_DO_END},
    /* 39 */ {.op = NPC_DO_ACTION, .a = 7, .b = 43, .line = 14},
    /* 40 */ {.op = NPC_DO_END},
    /* 41 */ {.op = NPC_DO_TASK, .a = 6, .line = 13},
    /* 42 */ {.op = NPC_DO_END},
    /* 43 */ {.op = NPC_DO_TASK, .a = 7, .line = 18},
    /* 44 */ {.op = NPC_DO_END},
    /* 45 */ {.op = NPC_DO_ACTION, .a = 4, .b = 63, .line = 65},
    /* 46 */ {.op = NPC_DO_END},
    /* 47 */ {.op = NPC_DO_TASK, .a = 8, .line = 64},
    /* 48 */ {.op = NPC_DO_TASK, .a = 9, .line = 64},
    /* 49 */ {.op = NPC_DO_ACTION, .a = 7, .b = 73, .line = 64},
    /* 50 */ {.op = NPC_DO_TASK, .a = 10, .line = 64},
    /* 51 */ {.op = NPC_DO_END},
    /* 52 */ {.op = NPC_DO_ACTION, .a = 7, .b = 78, .line = 14},
    /* 53 */ {.op = NPC_DO_END},
    /* 54 */ {.op = NPC_DO_TASK, .a = 11, .line = 13},
    /* 55 */ {.op = NPC_DO_END},
    /* 56 */ {.op = NPC_DO_ACTION, .a = 7, .b = 88, .line = 14},
    /* 57 */ {.op = NPC_DO_END},
    /* 58 */ {.op = NPC_DO_TASK, .a = 12, .line = 13},
    /* 59 */ {.op = NPC_DO_END},
    /* 60 */ {.op = NPC_DO_TASK, .a = 13, .line = 18},
    /* 61 */ {.op = NPC_DO_END},
    /* 62 */ {.op = NPC_DO_WAIT, .a = 113, .line = 82},
    /* 63 */ {.op = NPC_DO_END},
    /* 64 */ {.op = NPC_DO_WAIT, .a = 48, .line = 86},
    /* 65 */ {.op = NPC_DO_ASSIGN, .a = 1, .b = 11, .line = 86},
    /* 66 */ {.op = NPC_DO_END},
    /* 67 */ {.op = NPC_DO_TASK, .a = 14, .line = 95},
    /* 68 */ {.op = NPC_DO_TASK, .a = 15, .line = 95},
    /* 69 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 11, .line = 95},
    /* 70 */ {.op = NPC_DO_END},
    /* 71 */ {.op = NPC_DO_WAIT, .a = 86, .line = 99},
    /* 72 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 11, .line = 99},
    /* 73 */ {.op = NPC_DO_END},
    /* 74 */ {.op = NPC_DO_WAIT, .a = 118, .line = 105},
    /* 75 */ {.op = NPC_DO_TASK, .a = 16, .line = 105},
    /* 76 */ {.op = NPC_DO_END},
};

static const npc_trigger_row npcc_triggers_ai_boss[] = {
    /* 0 */ {.event = NPC_ON_PERCEPTION, .condition = 16},
    /* 1 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 2 */ {.event = NPC_ON_SIGNAL},
    /* 3 */ {.event = NPC_ON_SIGNAL, .index = 1, .condition = 31},
    /* 4 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 36},
    /* 5 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 46},
    /* 6 */ {.event = NPC_ON_AFTER},
    /* 7 */ {.event = NPC_ON_ALWAYS, .condition = 58},
    /* 8 */ {.event = NPC_ON_SIGNAL, .condition = 61},
    /* 9 */ {.event = NPC_ON_SIGNAL, .index = 1, .condition = 78},
    /* 10 */ {.event = NPC_ON_SIGNAL, .index = 1, .condition = 83},
    /* 11 */ {.event = NPC_ON_AFTER, .index = 2},
    /* 12 */ {.event = NPC_ON_BECAME},
    /* 13 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 96},
    /* 14 */ {.event = NPC_ON_SIGNAL, .index = 1, .condition = 104},
    /* 15 */ {.event = NPC_ON_SIGNAL, .index = 1, .condition = 108},
    /* 16 */ {.event = NPC_ON_AFTER, .index = 3},
    /* 17 */ {.event = NPC_ON_BECAME, .index = 1},
    /* 18 */ {.event = NPC_ON_BECAME, .index = 2},
    /* 19 */ {.event = NPC_ON_BECAME, .index = 3},
    /* 20 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 21 */ {.event = NPC_ON_SIGNAL},
};

static const npc_handler_row npcc_handlers_ai_boss[] = {
    /* 0 */ {.triggers = {0, 1}, .block = 4},
    /* 1 */ {.triggers = {1, 1}, .block = 8},
    /* 2 */ {.triggers = {2, 1}, .block = 10},
    /* 3 */ {.triggers = {3, 1}, .block = 14},
    /* 4 */ {.triggers = {9, 1}, .block = 35},
    /* 5 */ {.triggers = {10, 1}, .block = 39},
    /* 6 */ {.triggers = {14, 1}, .block = 52},
    /* 7 */ {.triggers = {15, 1}, .block = 56},
};

static const npc_candidate_row npcc_candidates_ai_boss[] = {
    /* 0: in (the root): select first reactive priority 100 */
    {.cues = 0x9, .kind = NPC_CANDIDATE_BETTER_CHILD, .priority = 100, .aim = NPC_AIM_CHOOSE, .line = 33},
    /* 1: in (the root): select first reactive priority 100 */
    {.cues = 0x9, .kind = NPC_CANDIDATE_LAPSED_CHILD, .priority = 100, .aim = NPC_AIM_CHOOSE, .line = 33},
    /* 2: in alive: on interaction if it.name == "grab" && can_be_grabbed -> grabbed priority 10 */
    {.cues = 0x40, .kind = NPC_CANDIDATE_TRANSITION, .state = 2, .priority = 10, .triggers = {4, 1}, .target = 3,
     .block = 16, .line = 54},
    /* 3: in alive: select first reactive */
    {.cues = 0x9, .kind = NPC_CANDIDATE_BETTER_CHILD, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2, .line = 59},
    /* 4: in alive: select first reactive */
    {.cues = 0x9, .kind = NPC_CANDIDATE_LAPSED_CHILD, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2, .line = 59},
    /* 5: in alive.grabbed: on interaction if it.name == "release" && it.from == grabbed_by -> done */
    {.cues = 0x40, .kind = NPC_CANDIDATE_TRANSITION, .state = 3, .triggers = {5, 1}, .aim = NPC_AIM_DONE, .target = 3,
     .block = 21, .line = 65},
    /* 6: in alive.grabbed: after 3s -> done */
    {.cues = 0x1, .kind = NPC_CANDIDATE_TRANSITION, .state = 3, .triggers = {6, 1}, .aim = NPC_AIM_DONE, .target = 3,
     .line = 66},
    /* 7: in alive.combat: if health <= enrage_health && !enraged -> roar priority 2 */
    {.cues = 0x9, .kind = NPC_CANDIDATE_TRANSITION, .state = 4, .priority = 2, .triggers = {7, 1}, .target = 5,
     .line = 33},
    /* 8: in alive.combat: on wounded if it.amount >= 100 -> stagger priority 1 */
    {.cues = 0x10, .kind = NPC_CANDIDATE_TRANSITION, .state = 4, .priority = 1, .triggers = {8, 1}, .target = 6,
     .line = 34},
    /* 9: in alive.combat.first_phase.stalk: after 2s -> done */
    {.cues = 0x1, .kind = NPC_CANDIDATE_TRANSITION, .state = 10, .triggers = {11, 1}, .aim = NPC_AIM_DONE,
     .target = 10, .line = 20},
    /* 10: in alive.combat.first_phase.stalk: interrupt arrived */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 10, .triggers = {12, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 7, .line = 19},
    /* 11: in alive.combat.second_phase.throttle: on interaction if it.name == "shove" -> stagger */
    {.cues = 0x40, .kind = NPC_CANDIDATE_TRANSITION, .state = 12, .triggers = {13, 1}, .target = 6, .block = 45,
     .line = 65},
    /* 12: in alive.combat.second_phase.charge: after 2s -> done */
    {.cues = 0x1, .kind = NPC_CANDIDATE_TRANSITION, .state = 16, .triggers = {16, 1}, .aim = NPC_AIM_DONE,
     .target = 16, .line = 20},
    /* 13: in alive.combat.second_phase.charge: interrupt arrived */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 16, .triggers = {17, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 11, .line = 19},
    /* 14: in alive.combat.stand_off: interrupt !sees_enemy */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 17, .triggers = {18, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 4, .line = 83},
    /* 15: in alive.combat.give_up: interrupt sees_enemy */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 18, .triggers = {19, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 4, .line = 87},
    /* 16: in alive.alert.investigate: interrupt perception.sound, wounded */
    {.cues = 0x10010, .kind = NPC_CANDIDATE_INTERRUPT, .state = 20, .triggers = {20, 2}, .aim = NPC_AIM_CHOOSE,
     .target = 19, .line = 96},
};

static const npc_timer_row npcc_timers_ai_boss[] = {
    /* 0 */ {.duration = 48, .fingerprint = 0x267a563},
    /* 1 */ {.every = 1, .duration = 51, .block = 27, .fingerprint = 0x8fc1a151},
    /* 2 */ {.slot = 1, .duration = 86, .fingerprint = 0x267a563},
    /* 3 */ {.slot = 1, .duration = 86, .fingerprint = 0x267a563},
};

static const npc_latch_row npcc_latches_ai_boss[] = {
    /* 0 */ {.condition = 74, .fingerprint = 0x7e58c063},
    /* 1 */ {.condition = 74, .fingerprint = 0x7e58c063},
    /* 2 */ {.condition = 112, .fingerprint = 0xbd695a12},
    /* 3 */ {.condition = 69, .fingerprint = 0xa17b8774},
};

static const npc_use_row npcc_uses_ai_boss[] = {
    /* 0: play */
    {.state = 1, .flags = NPC_USE_STEP, .label = 67, .arguments = 3, .fingerprint = 0x3928d7b7, .line = 37},
    /* 1: play */
    {.state = 3, .label = 67, .arguments = 10, .fingerprint = 0x1f575cee, .line = 64},
    /* 2: track_enemy */
    {.callee = 5, .state = 4, .label = 579, .fingerprint = 0x31ef3d82, .line = 77},
    /* 3: play */
    {.state = 5, .flags = NPC_USE_STEP, .label = 67, .slot = 1, .arguments = 24, .fingerprint = 0xb832be88,
     .line = 40},
    /* 4: play */
    {.state = 6, .flags = NPC_USE_STEP, .label = 67, .slot = 1, .arguments = 30, .fingerprint = 0x30e091aa,
     .line = 46},
    /* 5: play */
    {.state = 8, .flags = NPC_USE_STEP, .label = 67, .slot = 1, .arguments = 41, .fingerprint = 0x4882bc8d,
     .line = 13},
    /* 6: play */
    {.state = 9, .flags = NPC_USE_STEP, .label = 67, .slot = 1, .arguments = 51, .fingerprint = 0x1cae8620,
     .line = 13},
    /* 7: move_to */
    {.callee = 8, .state = 10, .flags = NPC_USE_STEP, .label = 882, .slot = 1, .arguments = 58,
     .fingerprint = 0xc2f3403c, .line = 18},
    /* 8: interact */
    {.callee = 9, .state = 12, .flags = NPC_USE_STEP, .label = 1039, .slot = 1, .arguments = 70,
     .fingerprint = 0x847832a0, .line = 64},
    /* 9: play */
    {.state = 12, .flags = NPC_USE_STEP, .label = 67, .slot = 1, .arguments = 72, .fingerprint = 0x2f890c3a,
     .line = 64},
    /* 10: interact */
    {.callee = 9, .state = 12, .flags = NPC_USE_STEP, .label = 1039, .slot = 1, .arguments = 75,
     .fingerprint = 0xdbfdef6f, .line = 64},
    /* 11: play */
    {.state = 14, .flags = NPC_USE_STEP, .label = 67, .slot = 1, .arguments = 87, .fingerprint = 0x4882bc8d,
     .line = 13},
    /* 12: play */
    {.state = 15, .flags = NPC_USE_STEP, .label = 67, .slot = 1, .arguments = 97, .fingerprint = 0x1cae8620,
     .line = 13},
    /* 13: move_to */
    {.callee = 8, .state = 16, .flags = NPC_USE_STEP, .label = 882, .slot = 1, .arguments = 104,
     .fingerprint = 0x6eb3b1bb, .line = 18},
    /* 14: move_to */
    {.callee = 8, .state = 20, .flags = NPC_USE_STEP, .label = 882, .arguments = 123, .fingerprint = 0x7b0626e9,
     .line = 95},
    /* 15: play */
    {.state = 20, .flags = NPC_USE_STEP, .label = 67, .arguments = 126, .fingerprint = 0xd302d4d3, .line = 95},
    /* 16: play */
    {.state = 23, .flags = NPC_USE_STEP, .label = 67, .arguments = 135, .fingerprint = 0x8a5e518, .line = 105},
};

static const npc_state_row npcc_states_ai_boss[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 24, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE,
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x11c9dc5, .name = 1},
    /* 1: dead */
    {.end = 2, .depth = 1, .flags = NPC_STATE_GATED, .whens = {0, 1}, .cooldown_slot = NPC_NO_INDEX, .id = 0x35df2b27,
     .name = 62, .path = 62},
    /* 2: alive */
    {.end = 24, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE | NPC_STATE_GATED, .whens = {4, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .handlers = {0, 4}, .id = 0x5b55aa06, .name = 110,
     .path = 110},
    /* 3: alive.grabbed */
    {.parent = 2, .end = 4, .depth = 2, .leaf = 1, .flags = NPC_STATE_MANUAL | NPC_STATE_HOLD | NPC_STATE_GATED,
     .hold = 20, .cooldown_slot = NPC_NO_INDEX, .rest_slot = 1, .on_exit = 19, .runs = {1, 1}, .timers = {0, 1},
     .id = 0x7f410571, .name = 520, .path = 528},
    /* 4: alive.combat */
    {.parent = 2, .end = 19, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {16, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = 2, .on_enter = 23, .on_exit = 25, .runs = {2, 1}, .timers = {1, 1},
     .id = 0x1a744ea8, .name = 559, .path = 566},
    /* 5: alive.combat.roar */
    {.parent = 4, .end = 6, .depth = 3, .leaf = 2, .flags = NPC_STATE_MANUAL | NPC_STATE_HOLD | NPC_STATE_GATED,
     .hold = 5, .cooldown_slot = NPC_NO_INDEX, .rest_slot = 3, .on_enter = 29, .first_slot = 1, .id = 0x44692c52,
     .name = 627, .path = 632},
    /* 6: alive.combat.stagger */
    {.parent = 4, .end = 7, .depth = 3, .leaf = 3, .flags = NPC_STATE_MANUAL | NPC_STATE_GATED, .cooldown = 64,
     .cooldown_slot = 4, .rest_slot = 5, .first_slot = 1, .id = 0x16762395, .name = 650, .path = 658},
    /* 7: alive.combat.first_phase */
    {.parent = 4, .end = 11, .depth = 3, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {31, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .first_slot = 1, .id = 0x2fc91718, .name = 679,
     .path = 691},
    /* 8: alive.combat.first_phase.slam */
    {.parent = 7, .end = 9, .depth = 4, .leaf = 4, .flags = NPC_STATE_HOLD | NPC_STATE_GATED, .whens = {32, 1},
     .hold = 5, .cooldown = 75, .cooldown_slot = 6, .rest_slot = 7, .first_slot = 1, .handlers = {4, 1},
     .id = 0x733ed31b, .name = 716, .path = 721},
    /* 9: alive.combat.first_phase.swipe */
    {.parent = 7, .end = 10, .depth = 4, .leaf = 5, .flags = NPC_STATE_HOLD | NPC_STATE_GATED, .whens = {42, 1},
     .hold = 5, .cooldown_slot = NPC_NO_INDEX, .rest_slot = 8, .first_slot = 1, .handlers = {5, 1}, .id = 0x2f0e2098,
     .name = 808, .path = 814},
    /* 10: alive.combat.first_phase.stalk */
    {.parent = 7, .end = 11, .depth = 4, .leaf = 6, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = 9, .first_slot = 1, .timers = {2, 1}, .latches = {0, 1}, .id = 0x7370d281, .name = 845, .path = 851},
    /* 11: alive.combat.second_phase */
    {.parent = 4, .end = 17, .depth = 3, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {61, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .first_slot = 1, .id = 0x52800fde, .name = 950,
     .path = 963},
    /* 12: alive.combat.second_phase.throttle */
    {.parent = 11, .end = 13, .depth = 4, .leaf = 7, .flags = NPC_STATE_HOLD | NPC_STATE_GATED, .whens = {62, 1},
     .hold = 5, .cooldown = 93, .cooldown_slot = 10, .rest_slot = 11, .first_slot = 1, .id = 0x17981694, .name = 989,
     .path = 998},
    /* 13: alive.combat.second_phase.maul */
    {.parent = 11, .end = 16, .depth = 4, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .select = NPC_SELECT_RANDOM,
     .whens = {77, 1}, .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .first_slot = 1, .id = 0x8ae6beb,
     .name = 1090, .path = 1095},
    /* 14: alive.combat.second_phase.maul.slam */
    {.parent = 13, .end = 15, .depth = 5, .leaf = 8, .flags = NPC_STATE_HOLD | NPC_STATE_GATED, .rank = 89, .hold = 5,
     .cooldown = 102, .cooldown_slot = 12, .rest_slot = 13, .first_slot = 1, .handlers = {6, 1}, .id = 0x19021242,
     .name = 716, .path = 1126},
    /* 15: alive.combat.second_phase.maul.swipe */
    {.parent = 13, .end = 16, .depth = 5, .leaf = 9, .flags = NPC_STATE_HOLD | NPC_STATE_GATED, .rank = 73, .hold = 5,
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = 14, .first_slot = 1, .handlers = {7, 1}, .id = 0x1968268f,
     .name = 808, .path = 1162},
    /* 16: alive.combat.second_phase.charge */
    {.parent = 11, .end = 17, .depth = 4, .leaf = 10, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = 15, .first_slot = 1, .timers = {3, 1}, .latches = {1, 1}, .id = 0x2794171c, .name = 1199,
     .path = 1206},
    /* 17: alive.combat.stand_off */
    {.parent = 4, .end = 18, .depth = 3, .leaf = 11, .flags = NPC_STATE_GATED, .whens = {107, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .first_slot = 1, .latches = {2, 1}, .id = 0x3d2d45b8,
     .name = 1239, .path = 1249},
    /* 18: alive.combat.give_up */
    {.parent = 4, .end = 19, .depth = 3, .leaf = 12, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = NPC_NO_INDEX, .first_slot = 1, .latches = {3, 1}, .id = 0x2e1cc961, .name = 1272, .path = 1280},
    /* 19: alive.alert */
    {.parent = 2, .end = 22, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {118, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x520afff6, .name = 1301, .path = 1307},
    /* 20: alive.alert.investigate */
    {.parent = 19, .end = 21, .depth = 3, .leaf = 13, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = 16, .id = 0x1c5b8e23, .name = 1319, .path = 1331},
    /* 21: alive.alert.listen */
    {.parent = 19, .end = 22, .depth = 3, .leaf = 14, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = NPC_NO_INDEX, .id = 0x272d8c53, .name = 1367, .path = 1374},
    /* 22: alive.idle */
    {.parent = 2, .end = 24, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED,
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x1b9cf1ca, .name = 1393, .path = 1398},
    /* 23: alive.idle.stand */
    {.parent = 22, .end = 24, .depth = 3, .leaf = 15, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = 17, .id = 0x3414e52c, .name = 1409, .path = 1415},
};

static const npc_leaf_row npcc_leaves_ai_boss[] = {
    /* 0: dead */
    {.state = 1, .path = 1, .spans = {0, 1}, .candidate_cues = 0x9, .schedule = 1, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x8ca6f57f},
    /* 1: alive.grabbed */
    {.state = 3, .flags = NPC_LEAF_HOLD, .path = 12, .runs = {15, 1}, .spans = {2, 3}, .candidate_cues = 0x49,
     .handler_cues = 0x18030, .wait_slot = NPC_NO_INDEX},
    /* 2: alive.combat.roar */
    {.state = 5, .flags = NPC_LEAF_EVERY | NPC_LEAF_HOLD, .path = 19, .runs = {23, 1}, .spans = {5, 3},
     .candidate_cues = 0x59, .handler_cues = 0x18030, .schedule = 31, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x37a27009},
    /* 3: alive.combat.stagger */
    {.state = 6, .flags = NPC_LEAF_EVERY, .path = 25, .runs = {29, 1}, .spans = {5, 3}, .candidate_cues = 0x59,
     .handler_cues = 0x18030, .schedule = 33, .wait_slot = NPC_NO_INDEX, .fingerprint = 0x601926e5},
    /* 4: alive.combat.first_phase.slam */
    {.state = 8, .flags = NPC_LEAF_EVERY | NPC_LEAF_HOLD, .path = 35, .runs = {40, 1}, .spans = {5, 3},
     .candidate_cues = 0x59, .handler_cues = 0x18030, .schedule = 37, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x364f0a55},
    /* 5: alive.combat.first_phase.swipe */
    {.state = 9, .flags = NPC_LEAF_EVERY | NPC_LEAF_HOLD, .path = 45, .runs = {50, 1}, .spans = {5, 3},
     .candidate_cues = 0x59, .handler_cues = 0x18030, .schedule = 41, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x5d122842},
    /* 6: alive.combat.first_phase.stalk */
    {.state = 10, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 52, .runs = {57, 1}, .spans = {8, 5},
     .candidate_cues = 0x59, .handler_cues = 0x18030, .schedule = 43, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x7d064fe6},
    /* 7: alive.combat.second_phase.throttle */
    {.state = 12, .flags = NPC_LEAF_EVERY | NPC_LEAF_HOLD, .path = 64, .runs = {69, 1}, .spans = {13, 5},
     .candidate_cues = 0x59, .handler_cues = 0x18030, .schedule = 47, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0xf3299225},
    /* 8: alive.combat.second_phase.maul.slam */
    {.state = 14, .flags = NPC_LEAF_EVERY | NPC_LEAF_HOLD, .path = 80, .runs = {86, 1}, .spans = {5, 3},
     .candidate_cues = 0x59, .handler_cues = 0x18030, .schedule = 54, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x364f0a55},
    /* 9: alive.combat.second_phase.maul.swipe */
    {.state = 15, .flags = NPC_LEAF_EVERY | NPC_LEAF_HOLD, .path = 90, .runs = {96, 1}, .spans = {5, 3},
     .candidate_cues = 0x59, .handler_cues = 0x18030, .schedule = 58, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x5d122842},
    /* 10: alive.combat.second_phase.charge */
    {.state = 16, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 98, .runs = {103, 1}, .spans = {18, 5},
     .candidate_cues = 0x59, .handler_cues = 0x18030, .schedule = 60, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x91cb6d8c},
    /* 11: alive.combat.stand_off */
    {.state = 17, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 108, .runs = {112, 1}, .spans = {23, 5},
     .candidate_cues = 0x59, .handler_cues = 0x18030, .schedule = 62, .wait_slot = 1, .fingerprint = 0x48cdb84d},
    /* 12: alive.combat.give_up */
    {.state = 18, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 113, .runs = {117, 1}, .spans = {28, 5},
     .candidate_cues = 0x59, .handler_cues = 0x18030, .schedule = 64, .wait_slot = 1, .fingerprint = 0x40afbbf7},
    /* 13: alive.alert.investigate */
    {.state = 20, .path = 119, .spans = {33, 3}, .candidate_cues = 0x10059, .handler_cues = 0x18030, .schedule = 67,
     .wait_slot = NPC_NO_INDEX, .fingerprint = 0xeaadaa5},
    /* 14: alive.alert.listen */
    {.state = 21, .path = 127, .spans = {1, 1}, .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 71,
     .fingerprint = 0xe6f68f37},
    /* 15: alive.idle.stand */
    {.state = 23, .path = 131, .spans = {1, 1}, .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 74,
     .fingerprint = 0x4a9c099},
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
    /* 163 */ "it.subject\0"
    /* 174 */ "it.subject == enemy\0"
    /* 194 */ "enemy == none\0"
    /* 208 */ "is_enemy(it.subject)\0"
    /* 229 */ "(enemy == none && is_enemy(it.subject))\0"
    /* 269 */ "it.subject == enemy || (enemy == none && is_enemy(it.subject))\0"
    /* 332 */ "it.position\0"
    /* 344 */ "range_to(it.position)\0"
    /* 366 */ "it.amount\0"
    /* 376 */ "health -= it.amount\0"
    /* 396 */ "it.from\0"
    /* 404 */ "it.from != none\0"
    /* 420 */ "An animation reached a marker, such as a footstep or the moment that a magazine goes in.\0"
    /* 509 */ "it.name\0"
    /* 517 */ "it.name == \"footstep\"\0"
    /* 539 */ "it.option\0"
    /* 549 */ "Makes a sound or an effect at an attachment point of the model.\0"
    /* 613 */ "Another agent, or the game, asks this one for something. Answer with `accept(it.from)`.\0"
    /* 701 */ "it.name == \"grab\"\0"
    /* 719 */ "it.name == \"grab\" && can_be_grabbed\0"
    /* 755 */ "Says yes to the `interaction` from that entity that this think handles.\0"
    /* 827 */ "on interaction if it.name == \"grab\" && can_be_grabbed -> grabbed priority 10\0"
    /* 904 */ "select first reactive\0"
    /* 926 */ "it.name == \"release\"\0"
    /* 947 */ "it.from == grabbed_by\0"
    /* 969 */ "it.name == \"release\" && it.from == grabbed_by\0"
    /* 1015 */ "on interaction if it.name == \"release\" && it.from == grabbed_by -> done\0"
    /* 1087 */ "after 3s -> done\0"
    /* 1104 */ "enemy != none\0"
    /* 1118 */ "Keeps the head and the weapon turned toward the key `enemy_at`.\0"
    /* 1182 */ "range_to(enemy_at)\0"
    /* 1201 */ "health <= enrage_health\0"
    /* 1225 */ "enraged\0"
    /* 1233 */ "!enraged\0"
    /* 1242 */ "health <= enrage_health && !enraged\0"
    /* 1278 */ "it.amount >= 100\0"
    /* 1295 */ "if health <= enrage_health && !enraged -> roar priority 2\0"
    /* 1353 */ "on wounded if it.amount >= 100 -> stagger priority 1\0"
    /* 1406 */ "remembers(sight, enemy)\0"
    /* 1430 */ "enemy != none && remembers(sight, enemy)\0"
    /* 1471 */ "sees_enemy && !enraged\0"
    /* 1494 */ "range <= reach\0"
    /* 1509 */ "it.name == \"impact\"\0"
    /* 1529 */ "Hurts whoever is within the radius.\0"
    /* 1565 */ "after 2s -> done\0"
    /* 1582 */ "interrupt arrived\0"
    /* 1600 */ "Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way.\0"
    /* 1705 */ "sees_enemy && enraged\0"
    /* 1727 */ "it.name == \"shove\"\0"
    /* 1746 */ "on interaction if it.name == \"shove\" -> stagger\0"
    /* 1794 */ "Sends `interaction` to the target's agent. Succeeds if the target accepts in the think that handles it.\0"
    /* 1898 */ "!sees_enemy\0"
    /* 1910 */ "interrupt !sees_enemy\0"
    /* 1932 */ "interrupt sees_enemy\0"
    /* 1953 */ "noise_at != none\0"
    /* 1970 */ "interrupt perception.sound, wounded\0"
    /* 2006 */ "random(4s, 8s)\0"
    /* 2021 */ "The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range.\0"
    /* 2128 */ "The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius.";

static const npc_source_row npcc_debugstates_ai_boss[] = {
    /* 0 */ {.file = 1, .line = 23},
    /* 1 */ {.file = 10, .line = 35},
    /* 2 */ {.file = 10, .line = 40},
    /* 3 */ {.file = 10, .line = 61},
    /* 4 */ {.file = 10, .line = 70},
    /* 5 */ {.file = 1, .line = 36},
    /* 6 */ {.file = 1, .line = 43},
    /* 7 */ {.file = 1, .line = 49},
    /* 8 */ {.file = 1, .line = 52},
    /* 9 */ {.file = 1, .line = 53},
    /* 10 */ {.file = 1, .line = 54},
    /* 11 */ {.file = 1, .line = 57},
    /* 12 */ {.file = 1, .line = 60},
    /* 13 */ {.file = 1, .line = 67},
    /* 14 */ {.file = 1, .line = 70},
    /* 15 */ {.file = 1, .line = 71},
    /* 16 */ {.file = 1, .line = 73},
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
    /* 1 */ {0},
    /* 2 */ {0},
    /* 3 */ {0},
    /* 4 */ {0},
    /* 5 */ {.file = 10, .line = 36, .text = 58},
    /* 6 */ {0},
    /* 7 */ {.file = 10, .line = 41, .text = 152},
    /* 8 */ {.file = 10, .line = 43, .text = 163},
    /* 9 */ {.file = 10, .line = 43},
    /* 10 */ {.file = 10, .line = 43, .text = 174},
    /* 11 */ {0},
    /* 12 */ {.file = 10, .line = 43, .text = 194},
    /* 13 */ {.file = 10, .line = 43, .text = 163},
    /* 14 */ {.file = 10, .line = 43, .text = 208},
    /* 15 */ {.file = 10, .line = 43, .text = 229},
    /* 16 */ {.file = 10, .line = 43, .text = 269},
    /* 17 */ {.file = 10, .line = 44, .text = 163},
    /* 18 */ {.file = 10, .line = 45, .text = 332},
    /* 19 */ {.file = 10, .line = 46, .text = 332},
    /* 20 */ {.file = 10, .line = 46, .text = 344},
    /* 21 */ {.file = 10, .line = 48, .text = 332},
    /* 22 */ {.file = 10, .line = 50},
    /* 23 */ {.file = 10, .line = 50, .text = 366},
    /* 24 */ {.file = 10, .line = 50, .text = 376},
    /* 25 */ {.file = 10, .line = 51, .text = 396},
    /* 26 */ {.file = 10, .line = 51, .text = 404},
    /* 27 */ {.file = 10, .line = 51, .text = 396},
    /* 28 */ {0},
    /* 29 */ {.file = 10, .line = 53, .text = 509},
    /* 30 */ {0},
    /* 31 */ {.file = 10, .line = 53, .text = 517},
    /* 32 */ {.file = 10, .line = 53, .text = 539},
    /* 33 */ {.file = 10, .line = 54, .text = 509},
    /* 34 */ {0},
    /* 35 */ {.file = 10, .line = 54, .text = 701},
    /* 36 */ {.file = 10, .line = 54, .text = 719},
    /* 37 */ {.file = 10, .line = 55, .text = 396},
    /* 38 */ {.file = 10, .line = 56, .text = 396},
    /* 39 */ {0},
    /* 40 */ {.file = 10, .line = 65, .text = 509},
    /* 41 */ {0},
    /* 42 */ {.file = 10, .line = 65, .text = 926},
    /* 43 */ {.file = 10, .line = 65, .text = 396},
    /* 44 */ {.file = 10, .line = 65},
    /* 45 */ {.file = 10, .line = 65, .text = 947},
    /* 46 */ {.file = 10, .line = 65, .text = 969},
    /* 47 */ {.file = 10, .line = 65, .text = 396},
    /* 48 */ {0},
    /* 49 */ {.file = 10, .line = 71, .text = 1104},
    /* 50 */ {0},
    /* 51 */ {0},
    /* 52 */ {.file = 10, .line = 76},
    /* 53 */ {.file = 10, .line = 76, .text = 1182},
    /* 54 */ {0},
    /* 55 */ {.file = 1, .line = 33, .text = 1201},
    /* 56 */ {.file = 1, .line = 33, .text = 1225},
    /* 57 */ {.file = 1, .line = 33, .text = 1233},
    /* 58 */ {.file = 1, .line = 33, .text = 1242},
    /* 59 */ {.file = 1, .line = 34, .text = 366},
    /* 60 */ {0},
    /* 61 */ {.file = 1, .line = 34, .text = 1278},
    /* 62 */ {0},
    /* 63 */ {0},
    /* 64 */ {0},
    /* 65 */ {0},
    /* 66 */ {.file = 10, .line = 30, .text = 1104},
    /* 67 */ {.file = 10, .line = 30},
    /* 68 */ {.file = 10, .line = 30, .text = 1406},
    /* 69 */ {.file = 10, .line = 30, .text = 1430},
    /* 70 */ {.file = 1, .line = 50, .text = 1225},
    /* 71 */ {.file = 1, .line = 50, .text = 1233},
    /* 72 */ {.file = 1, .line = 50, .text = 1471},
    /* 73 */ {0},
    /* 74 */ {.file = 1, .line = 30, .text = 1494},
    /* 75 */ {0},
    /* 76 */ {.file = 1, .line = 14, .text = 509},
    /* 77 */ {0},
    /* 78 */ {.file = 1, .line = 14, .text = 1509},
    /* 79 */ {0},
    /* 80 */ {0},
    /* 81 */ {0},
    /* 82 */ {.file = 1, .line = 14, .text = 509},
    /* 83 */ {.file = 1, .line = 14, .text = 1509},
    /* 84 */ {0},
    /* 85 */ {0},
    /* 86 */ {0},
    /* 87 */ {.file = 1, .line = 18},
    /* 88 */ {0},
    /* 89 */ {0},
    /* 90 */ {0},
    /* 91 */ {.file = 1, .line = 58, .text = 1225},
    /* 92 */ {.file = 1, .line = 58, .text = 1705},
    /* 93 */ {0},
    /* 94 */ {.file = 1, .line = 65, .text = 509},
    /* 95 */ {0},
    /* 96 */ {.file = 1, .line = 65, .text = 1727},
    /* 97 */ {.file = 1, .line = 65, .text = 396},
    /* 98 */ {.file = 1, .line = 64},
    /* 99 */ {0},
    /* 100 */ {0},
    /* 101 */ {.file = 1, .line = 64},
    /* 102 */ {0},
    /* 103 */ {.file = 1, .line = 14, .text = 509},
    /* 104 */ {.file = 1, .line = 14, .text = 1509},
    /* 105 */ {0},
    /* 106 */ {0},
    /* 107 */ {.file = 1, .line = 14, .text = 509},
    /* 108 */ {.file = 1, .line = 14, .text = 1509},
    /* 109 */ {0},
    /* 110 */ {.file = 1, .line = 18},
    /* 111 */ {0},
    /* 112 */ {.file = 10, .line = 83, .text = 1898},
    /* 113 */ {0},
    /* 114 */ {.file = 10, .line = 92, .text = 1953},
    /* 115 */ {.file = 10, .line = 95},
    /* 116 */ {0},
    /* 117 */ {0},
    /* 118 */ {.file = 10, .line = 105, .text = 2006},
    /* 119 */ {0},
};

static const npc_source_row npcc_debugcandidates_ai_boss[] = {
    /* 0 */ {.file = 10, .line = 33, .text = 23},
    /* 1 */ {.file = 10, .line = 33, .text = 23},
    /* 2 */ {.file = 10, .line = 54, .text = 827},
    /* 3 */ {.file = 10, .line = 59, .text = 904},
    /* 4 */ {.file = 10, .line = 59, .text = 904},
    /* 5 */ {.file = 10, .line = 65, .text = 1015},
    /* 6 */ {.file = 10, .line = 66, .text = 1087},
    /* 7 */ {.file = 1, .line = 33, .text = 1295},
    /* 8 */ {.file = 1, .line = 34, .text = 1353},
    /* 9 */ {.file = 1, .line = 20, .text = 1565},
    /* 10 */ {.file = 1, .line = 19, .text = 1582},
    /* 11 */ {.file = 1, .line = 65, .text = 1746},
    /* 12 */ {.file = 1, .line = 20, .text = 1565},
    /* 13 */ {.file = 1, .line = 19, .text = 1582},
    /* 14 */ {.file = 10, .line = 83, .text = 1910},
    /* 15 */ {.file = 10, .line = 87, .text = 1932},
    /* 16 */ {.file = 10, .line = 96, .text = 1970},
};

static const npc_doc_row npcc_debugdocs_ai_boss[] = {
    /* 0 */ {.subject = 3, .row = 1, .text = 420},
    /* 1 */ {.subject = 3, .row = 2, .text = 613},
    /* 2 */ {.subject = 4, .text = 2021},
    /* 3 */ {.subject = 4, .row = 1, .text = 2128},
    /* 4 */ {.subject = 5, .text = 70},
    /* 5 */ {.subject = 5, .row = 3, .text = 549},
    /* 6 */ {.subject = 5, .row = 4, .text = 755},
    /* 7 */ {.subject = 5, .row = 5, .text = 1118},
    /* 8 */ {.subject = 5, .row = 7, .text = 1529},
    /* 9 */ {.subject = 5, .row = 8, .text = 1600},
    /* 10 */ {.subject = 5, .row = 9, .text = 1794},
};

#endif

const npc_behavior ai_boss = {
    .table_version = 2,
    .head = {.name = 1, .keys = {{0, 7}, 88}, .task_slots = 2, .task_bytes = 72, .timer_slots = 2, .latch_slots = 1,
     .delay_slots = 18},
    .text = (const char *)&npcc_text_ai_boss,
    .lists = npcc_lists_ai_boss,
    .spans = npcc_spans_ai_boss,
    .fields = npcc_fields_ai_boss,
    .signals = npcc_signals_ai_boss,
    .senses = npcc_senses_ai_boss,
    .callees = npcc_callees_ai_boss,
    .nodes = npcc_nodes_ai_boss,
    .code = npcc_code_ai_boss,
    .triggers = npcc_triggers_ai_boss,
    .handlers = npcc_handlers_ai_boss,
    .candidates = npcc_candidates_ai_boss,
    .timers = npcc_timers_ai_boss,
    .latches = npcc_latches_ai_boss,
    .uses = npcc_uses_ai_boss,
    .states = npcc_states_ai_boss,
    .leaves = npcc_leaves_ai_boss,
    .text_count = 1439,
    .list_count = 136,
    .span_count = 36,
    .field_count = 36,
    .signal_count = 3,
    .sense_count = 2,
    .callee_count = 10,
    .node_count = 120,
    .code_count = 77,
    .trigger_count = 22,
    .handler_count = 8,
    .candidate_count = 17,
    .timer_count = 4,
    .latch_count = 4,
    .use_count = 17,
    .state_count = 24,
    .leaf_count = 16,
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_boss,
        .states = npcc_debugstates_ai_boss,
        .nodes = npcc_debugnodes_ai_boss,
        .candidates = npcc_debugcandidates_ai_boss,
        .docs = npcc_debugdocs_ai_boss,
        .text_count = 2234,
        .state_count = 24,
        .node_count = 120,
        .candidate_count = 17,
        .doc_count = 11,
    },
#endif
};
