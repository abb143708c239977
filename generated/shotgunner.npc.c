/* The tables of shotgunner.npc. Written by npcc; edits here will be lost. */

#include "shotgunner.npc.h"

/* ---- behavior shotgunner ---- */

static const char npcc_text_ai_shotgunner[] =
    /* 0 */ "\0"
    /* 1 */ "shotgunner\0"
    /* 12 */ "health\0"
    /* 19 */ "enemy\0"
    /* 25 */ "enemy_at\0"
    /* 34 */ "range\0"
    /* 40 */ "noise_at\0"
    /* 49 */ "grabbed_by\0"
    /* 60 */ "magazine\0"
    /* 69 */ "ammo\0"
    /* 74 */ "spot\0"
    /* 79 */ "dead\0"
    /* 84 */ "play\0"
    /* 89 */ "die\0"
    /* 93 */ "(animation: string[63])\0"
    /* 117 */ "animation\0"
    /* 127 */ "alive\0"
    /* 133 */ "anim_event\0"
    /* 144 */ "(name: string[63], option: string[63])\0"
    /* 183 */ "name\0"
    /* 188 */ "option\0"
    /* 195 */ "pump\0"
    /* 200 */ "spent_shell\0"
    /* 212 */ "emit\0"
    /* 217 */ "(effect: string, at: string)\0"
    /* 246 */ "effect\0"
    /* 253 */ "at\0"
    /* 256 */ "muzzle_flash\0"
    /* 269 */ "sight\0"
    /* 275 */ "(position: vec3)\0"
    /* 292 */ "subject\0"
    /* 300 */ "confidence\0"
    /* 311 */ "position\0"
    /* 320 */ "is_enemy\0"
    /* 329 */ "(subject: entity): bool\0"
    /* 353 */ "answer\0"
    /* 360 */ "range_to\0"
    /* 369 */ "(position: vec3): float\0"
    /* 393 */ "sound\0"
    /* 399 */ "(position: vec3, kind: string[31])\0"
    /* 434 */ "kind\0"
    /* 439 */ "wounded\0"
    /* 447 */ "(amount: int, from: vec3?)\0"
    /* 474 */ "amount\0"
    /* 481 */ "from\0"
    /* 486 */ "footstep\0"
    /* 495 */ "interaction\0"
    /* 507 */ "(from: entity, name: string[63])\0"
    /* 540 */ "grab\0"
    /* 545 */ "accept\0"
    /* 552 */ "(from: entity)\0"
    /* 567 */ "grabbed\0"
    /* 575 */ "alive.grabbed\0"
    /* 589 */ "struggle\0"
    /* 598 */ "release\0"
    /* 606 */ "brace\0"
    /* 612 */ "alive.grabbed.brace\0"
    /* 632 */ "interact\0"
    /* 641 */ "shove\0"
    /* 647 */ "(target: entity, name: string[63])\0"
    /* 682 */ "target\0"
    /* 689 */ "overpowered\0"
    /* 701 */ "alive.grabbed.overpowered\0"
    /* 727 */ "combat\0"
    /* 734 */ "alive.combat\0"
    /* 747 */ "track_enemy\0"
    /* 759 */ "()\0"
    /* 762 */ "Contact!\0"
    /* 771 */ "say\0"
    /* 775 */ "(line: string)\0"
    /* 790 */ "line\0"
    /* 795 */ "take_cover_to_reload\0"
    /* 816 */ "alive.combat.take_cover_to_reload\0"
    /* 850 */ "claim\0"
    /* 856 */ "cover\0"
    /* 862 */ "(activity: string[63], radius: float, tags: string[63], around: vec3?, out position: vec3) { object: entity; slot: int; local lease: bytes[8] }\0"
    /* 1006 */ "activity\0"
    /* 1015 */ "radius\0"
    /* 1022 */ "tags\0"
    /* 1027 */ "around\0"
    /* 1034 */ "object\0"
    /* 1041 */ "slot\0"
    /* 1046 */ "lease\0"
    /* 1052 */ "Reloading!\0"
    /* 1063 */ "approach\0"
    /* 1072 */ "alive.combat.take_cover_to_reload.approach\0"
    /* 1115 */ "move_to\0"
    /* 1123 */ "(goal: vec3, speed: float, within: float)\0"
    /* 1165 */ "goal\0"
    /* 1170 */ "speed\0"
    /* 1176 */ "within\0"
    /* 1183 */ "reload\0"
    /* 1190 */ "alive.combat.take_cover_to_reload.reload\0"
    /* 1231 */ "reload_in_the_open\0"
    /* 1250 */ "alive.combat.reload_in_the_open\0"
    /* 1282 */ "load_shell\0"
    /* 1293 */ "top_up\0"
    /* 1300 */ "alive.combat.top_up\0"
    /* 1320 */ "attack\0"
    /* 1327 */ "alive.combat.attack\0"
    /* 1347 */ "shoot\0"
    /* 1353 */ "(target: entity)\0"
    /* 1370 */ "chase\0"
    /* 1376 */ "alive.combat.chase\0"
    /* 1395 */ "move_for_line_of_sight\0"
    /* 1418 */ "alive.combat.move_for_line_of_sight\0"
    /* 1454 */ "find_vantage\0"
    /* 1467 */ "(target: vec3, out spot: vec3)\0"
    /* 1498 */ "stand_off\0"
    /* 1508 */ "alive.combat.stand_off\0"
    /* 1531 */ "give_up\0"
    /* 1539 */ "alive.combat.give_up\0"
    /* 1560 */ "alert\0"
    /* 1566 */ "alive.alert\0"
    /* 1578 */ "investigate\0"
    /* 1590 */ "alive.alert.investigate\0"
    /* 1614 */ "look_around\0"
    /* 1626 */ "listen\0"
    /* 1633 */ "alive.alert.listen\0"
    /* 1652 */ "idle\0"
    /* 1657 */ "alive.idle\0"
    /* 1668 */ "stand\0"
    /* 1674 */ "alive.idle.stand\0"
    /* 1691 */ "fidget";

static const uint32_t npcc_lists_ai_shotgunner[] = {
    /* 0 */ 5, 0, 1, 6, 7, 12, 13, 15, 17, 23,
    /* 10 */ 29, 39, 41, 47, 50, 58, 0, 2, 3, 4,
    /* 20 */ 1, 60, 61, 0, 2, 3, 5, 1, 62, 63,
    /* 30 */ 65, 67, 69, 70, 8, 21, 8, 71, 0, 2,
    /* 40 */ 6, 7, 8, 3, 4, 72, 73, 74, 0, 2,
    /* 50 */ 6, 7, 9, 3, 4, 76, 67, 0, 2, 6,
    /* 60 */ 10, 3, 90, 0, 2, 6, 11, 3, 90, 100,
    /* 70 */ 0, 2, 6, 12, 3, 102, 10, 106, 0, 2,
    /* 80 */ 6, 13, 3, 108, 73, 74, 109, 0, 2, 6,
    /* 90 */ 14, 3, 111, 8, 112, 73, 74, 84, 0, 2,
    /* 100 */ 6, 15, 3, 0, 2, 6, 16, 3, 115, 0,
    /* 110 */ 2, 17, 18, 116, 75, 117, 118, 0, 2, 17,
    /* 120 */ 19, 0, 2, 20, 21, 121,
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
    /* 16 */ {.first = 12, .count = 2},
    /* 17 */ {.first = 4, .count = 1},
    /* 18 */ {.count = 4},
    /* 19 */ {.first = 14, .count = 1},
    /* 20 */ {.first = 4, .count = 1},
    /* 21 */ {.count = 4},
    /* 22 */ {.first = 15, .count = 2},
    /* 23 */ {.first = 4, .count = 1},
    /* 24 */ {.count = 4},
    /* 25 */ {.first = 17, .count = 1},
    /* 26 */ {.first = 4, .count = 1},
    /* 27 */ {.count = 4},
    /* 28 */ {.first = 18, .count = 1},
    /* 29 */ {.first = 4, .count = 1},
    /* 30 */ {.count = 4},
    /* 31 */ {.first = 19, .count = 1},
    /* 32 */ {.first = 4, .count = 1},
    /* 33 */ {.count = 4},
    /* 34 */ {.first = 20, .count = 1},
    /* 35 */ {.first = 4, .count = 1},
};

static const npc_field_row npcc_fields_ai_shotgunner[] = {
    /* 0: health */
    {.name = 12, .type = NPC_TYPE_INT, .initial = 1},
    /* 1: enemy */
    {.name = 19, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .offset = 8},
    /* 2: enemy_at */
    {.name = 25, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 24},
    /* 3: range */
    {.name = 34, .type = NPC_TYPE_FLOAT, .offset = 40, .initial = 2},
    /* 4: noise_at */
    {.name = 40, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 44},
    /* 5: grabbed_by */
    {.name = 49, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .offset = 64},
    /* 6: magazine */
    {.name = 60, .type = NPC_TYPE_INT, .offset = 80, .initial = 3},
    /* 7: ammo */
    {.name = 69, .type = NPC_TYPE_INT, .offset = 84, .initial = 3},
    /* 8: spot */
    {.name = 74, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 88},
    /* 9: animation */
    {.name = 117, .type = NPC_TYPE_STRING, .extent = 63},
    /* 10: name */
    {.name = 183, .type = NPC_TYPE_STRING, .extent = 63},
    /* 11: option */
    {.name = 188, .type = NPC_TYPE_STRING, .extent = 63, .offset = 64, .initial = 8},
    /* 12: effect */
    {.name = 246, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 13: at */
    {.name = 253, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 14: subject */
    {.name = 292, .type = NPC_TYPE_ENTITY},
    /* 15: confidence */
    {.name = 300, .type = NPC_TYPE_FLOAT, .offset = 8},
    /* 16: position */
    {.name = 311, .type = NPC_TYPE_VEC3, .offset = 12},
    /* 17: subject */
    {.name = 292, .type = NPC_TYPE_ENTITY},
    /* 18: answer */
    {.name = 353, .type = NPC_TYPE_BOOL},
    /* 19: position */
    {.name = 311, .type = NPC_TYPE_VEC3},
    /* 20: answer */
    {.name = 353, .type = NPC_TYPE_FLOAT},
    /* 21: subject */
    {.name = 292, .type = NPC_TYPE_ENTITY},
    /* 22: confidence */
    {.name = 300, .type = NPC_TYPE_FLOAT, .offset = 8},
    /* 23: position */
    {.name = 311, .type = NPC_TYPE_VEC3, .offset = 12},
    /* 24: kind */
    {.name = 434, .type = NPC_TYPE_STRING, .extent = 31, .offset = 24},
    /* 25: amount */
    {.name = 474, .type = NPC_TYPE_INT},
    /* 26: from */
    {.name = 481, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 4, .initial = 21},
    /* 27: from */
    {.name = 481, .type = NPC_TYPE_ENTITY},
    /* 28: name */
    {.name = 183, .type = NPC_TYPE_STRING, .extent = 63, .offset = 8},
    /* 29: from */
    {.name = 481, .type = NPC_TYPE_ENTITY},
    /* 30: target */
    {.name = 682, .type = NPC_TYPE_ENTITY},
    /* 31: name */
    {.name = 183, .type = NPC_TYPE_STRING, .extent = 63, .offset = 8},
    /* 32: line */
    {.name = 790, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 33: activity */
    {.name = 1006, .type = NPC_TYPE_STRING, .extent = 63},
    /* 34: radius */
    {.name = 1015, .type = NPC_TYPE_FLOAT, .offset = 64, .initial = 70},
    /* 35: tags */
    {.name = 1022, .type = NPC_TYPE_STRING, .extent = 63, .offset = 68, .initial = 8},
    /* 36: around */
    {.name = 1027, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 132, .initial = 21},
    /* 37: object */
    {.name = 1034, .type = NPC_TYPE_ENTITY},
    /* 38: slot */
    {.name = 1041, .type = NPC_TYPE_INT, .offset = 8},
    /* 39: lease */
    {.name = 1046, .type = NPC_TYPE_BYTES, .flags = NPC_FIELD_LOCAL, .extent = 8, .offset = 16},
    /* 40: position */
    {.name = 311, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT, .offset = 24},
    /* 41: goal */
    {.name = 1165, .type = NPC_TYPE_VEC3},
    /* 42: speed */
    {.name = 1170, .type = NPC_TYPE_FLOAT, .offset = 12, .initial = 75},
    /* 43: within */
    {.name = 1176, .type = NPC_TYPE_FLOAT, .offset = 16, .initial = 74},
    /* 44: target */
    {.name = 682, .type = NPC_TYPE_ENTITY},
    /* 45: target */
    {.name = 682, .type = NPC_TYPE_VEC3},
    /* 46: spot */
    {.name = 74, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT},
};

static const npc_signal_row npcc_signals_ai_shotgunner[] = {
    /* 0: anim_event */
    {.name = 133, .signature = 144, .payload = {{10, 2}, 128}},
    /* 1: wounded */
    {.name = 439, .signature = 447, .payload = {{25, 2}, 24}},
    /* 2: interaction */
    {.name = 495, .signature = 507, .payload = {{27, 2}, 72}},
};

static const npc_signal_row npcc_senses_ai_shotgunner[] = {
    /* 0: sight */
    {.name = 269, .signature = 275, .payload = {{14, 3}, 24}},
    /* 1: sound */
    {.name = 393, .signature = 399, .payload = {{21, 4}, 56}},
};

static const npc_callee_row npcc_callees_ai_shotgunner[] = {
    /* 0: play */
    {.kind = NPC_TASK, .name = 84, .signature = 93, .args = {{9, 1}, 64}},
    /* 1: emit */
    {.kind = NPC_ACTION, .name = 212, .signature = 217, .args = {{12, 2}, 0}},
    /* 2: is_enemy */
    {.kind = NPC_QUERY, .name = 320, .signature = 329, .args = {{17, 1}, 0}, .state = {{18, 1}, 0}},
    /* 3: range_to */
    {.kind = NPC_QUERY, .name = 360, .signature = 369, .args = {{19, 1}, 0}, .state = {{20, 1}, 0}},
    /* 4: accept */
    {.kind = NPC_ACTION, .name = 545, .signature = 552, .args = {{29, 1}, 0}},
    /* 5: interact */
    {.kind = NPC_TASK, .name = 632, .signature = 647, .args = {{30, 2}, 72}},
    /* 6: track_enemy */
    {.kind = NPC_TASK, .name = 747, .signature = 759},
    /* 7: say */
    {.kind = NPC_ACTION, .name = 771, .signature = 775, .args = {{32, 1}, 0}},
    /* 8: claim */
    {.kind = NPC_TASK, .name = 850, .signature = 862, .args = {{33, 4}, 152}, .state = {{37, 4}, 40}},
    /* 9: move_to */
    {.kind = NPC_TASK, .name = 1115, .signature = 1123, .args = {{41, 3}, 24}},
    /* 10: shoot */
    {.kind = NPC_TASK, .name = 1347, .signature = 1353, .args = {{44, 1}, 8}},
    /* 11: find_vantage */
    {.kind = NPC_TASK, .name = 1454, .signature = 1467, .args = {{45, 1}, 16}, .state = {{46, 1}, 16}},
};

static const npc_node_row npcc_nodes_ai_shotgunner[] = {
    /* 0 */ {.op = NPC_OP_CONST, .depth = 1, .cost = 1},
    /* 1 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 100, .depth = 1, .cost = 1},
    /* 2 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .depth = 1, .cost = 1},
    /* 3 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 4, .depth = 1, .cost = 1},
    /* 4 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .depth = 1, .cost = 1},
    /* 5: health <= 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .b = 0x80000000, .depth = 1, .cost = 1},
    /* 6 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 89, .depth = 1, .cost = 1},
    /* 7: health > 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .b = 1, .c = 0x7fffffff, .depth = 1, .cost = 1},
    /* 8 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .depth = 1, .cost = 1},
    /* 9: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 10, .depth = 1, .cost = 1},
    /* 10 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 195, .depth = 1, .cost = 1},
    /* 11: it.name == "pump" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 9, .b = 10, .depth = 2, .cost = 3},
    /* 12 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 200, .depth = 1, .cost = 1},
    /* 13: it.option */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 11, .depth = 1, .cost = 1},
    /* 14: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 10, .depth = 1, .cost = 1},
    /* 15 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 256, .depth = 1, .cost = 1},
    /* 16: it.name == "muzzle_flash" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 14, .b = 15, .depth = 2, .cost = 3},
    /* 17: it.option */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 11, .depth = 1, .cost = 1},
    /* 18: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 14, .depth = 1, .cost = 1},
    /* 19 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 1, .depth = 1, .cost = 1},
    /* 20: it.subject == enemy */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 18, .b = 19, .depth = 2, .cost = 3},
    /* 21 */ {.op = NPC_OP_CONST, .depth = 1, .cost = 1},
    /* 22: enemy == none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 16, .key = 1, .depth = 1, .cost = 1},
    /* 23: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 14, .depth = 1, .cost = 1},
    /* 24: is_enemy(it.subject) */
    {.op = NPC_OP_QUERY, .type = NPC_TYPE_BOOL, .a = 2, .b = 9, .depth = 2, .cost = 2},
    /* 25: (enemy == none && is_enemy(it.subject)) */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 22, .b = 24, .depth = 3, .cost = 4},
    /* 26: it.subject == enemy || (enemy == none && is_enemy(it.subject)) */
    {.op = NPC_OP_OR, .type = NPC_TYPE_BOOL, .a = 20, .b = 25, .depth = 4, .cost = 8},
    /* 27: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 14, .depth = 1, .cost = 1},
    /* 28: it.position */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 16, .depth = 1, .cost = 1},
    /* 29: it.position */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 16, .depth = 1, .cost = 1},
    /* 30: range_to(it.position) */
    {.op = NPC_OP_QUERY, .type = NPC_TYPE_FLOAT, .a = 3, .b = 10, .depth = 2, .cost = 2},
    /* 31: it.position */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 23, .depth = 1, .cost = 1},
    /* 32 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .depth = 1, .cost = 1},
    /* 33: it.amount */
    {.op = NPC_OP_IT, .type = NPC_TYPE_INT, .a = 25, .depth = 1, .cost = 1},
    /* 34: health -= it.amount */
    {.op = NPC_OP_SUBTRACT, .type = NPC_TYPE_INT, .a = 32, .b = 33, .depth = 2, .cost = 3},
    /* 35: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 26, .depth = 1, .cost = 1},
    /* 36: it.from != none */
    {.op = NPC_OP_NOT_EQUAL, .type = NPC_TYPE_BOOL, .a = 35, .b = 21, .depth = 2, .cost = 3},
    /* 37: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 26, .depth = 1, .cost = 1},
    /* 38: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 10, .depth = 1, .cost = 1},
    /* 39 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 486, .depth = 1, .cost = 1},
    /* 40: it.name == "footstep" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 38, .b = 39, .depth = 2, .cost = 3},
    /* 41: it.option */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 11, .depth = 1, .cost = 1},
    /* 42: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 28, .depth = 1, .cost = 1},
    /* 43 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 540, .depth = 1, .cost = 1},
    /* 44: it.name == "grab" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 42, .b = 43, .depth = 2, .cost = 3},
    /* 45 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_BOOL, .a = 1, .depth = 1, .cost = 1},
    /* 46: it.name == "grab" && can_be_grabbed */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 44, .b = 45, .depth = 3, .cost = 5},
    /* 47: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 27, .depth = 1, .cost = 1},
    /* 48: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 27, .depth = 1, .cost = 1},
    /* 49 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0xb2d05e00, .depth = 1, .cost = 1},
    /* 50 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 589, .depth = 1, .cost = 1},
    /* 51: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 28, .depth = 1, .cost = 1},
    /* 52 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 598, .depth = 1, .cost = 1},
    /* 53: it.name == "release" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 51, .b = 52, .depth = 2, .cost = 3},
    /* 54: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 27, .depth = 1, .cost = 1},
    /* 55 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 5, .depth = 1, .cost = 1},
    /* 56: it.from == grabbed_by */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 54, .b = 55, .depth = 2, .cost = 3},
    /* 57: it.name == "release" && it.from == grabbed_by */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 53, .b = 56, .depth = 3, .cost = 7},
    /* 58: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 27, .depth = 1, .cost = 1},
    /* 59 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x3b9aca00, .depth = 1, .cost = 1},
    /* 60 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 5, .depth = 1, .cost = 1},
    /* 61 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 641, .depth = 1, .cost = 1},
    /* 62: enemy != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 16, .b = 1, .key = 1, .depth = 1, .cost = 1},
    /* 63 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 762, .depth = 1, .cost = 1},
    /* 64 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .depth = 1, .cost = 1},
    /* 65 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 2, .depth = 1, .cost = 1},
    /* 66: range_to(enemy_at) */
    {.op = NPC_OP_QUERY, .type = NPC_TYPE_FLOAT, .a = 3, .b = 30, .depth = 2, .cost = 2},
    /* 67: ammo <= 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .a = 84, .b = 0x80000000, .key = 7, .depth = 1, .cost = 1},
    /* 68 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x2a05f200, .b = 1, .depth = 1, .cost = 1},
    /* 69 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 856, .depth = 1, .cost = 1},
    /* 70 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x41a00000, .depth = 1, .cost = 1},
    /* 71 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 1052, .depth = 1, .cost = 1},
    /* 72 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 8, .depth = 1, .cost = 1},
    /* 73 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40800000, .depth = 1, .cost = 1},
    /* 74 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x3e800000, .depth = 1, .cost = 1},
    /* 75 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x3fc00000, .depth = 1, .cost = 1},
    /* 76 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 1183, .depth = 1, .cost = 1},
    /* 77 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 6, .depth = 1, .cost = 1},
    /* 78 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 7, .depth = 1, .cost = 1},
    /* 79 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 6, .depth = 1, .cost = 1},
    /* 80: ammo < magazine */
    {.op = NPC_OP_LESS, .type = NPC_TYPE_BOOL, .a = 78, .b = 79, .depth = 2, .cost = 3},
    /* 81: enemy != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 16, .b = 1, .key = 1, .depth = 1, .cost = 1},
    /* 82 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 1, .depth = 1, .cost = 1},
    /* 83: remembers(sight, enemy) */
    {.op = NPC_OP_REMEMBERS, .type = NPC_TYPE_BOOL, .b = 82, .depth = 2, .cost = 2},
    /* 84: enemy != none && remembers(sight, enemy) */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 81, .b = 83, .depth = 3, .cost = 4},
    /* 85 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x41000000, .depth = 1, .cost = 1},
    /* 86: range < 8 */
    {.op = NPC_OP_FLOAT_IN, .type = NPC_TYPE_BOOL, .a = 40, .b = 0xff7fffff, .c = 0x40ffffff, .key = 3, .depth = 1,
     .cost = 1},
    /* 87: sees_enemy && in_range */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 84, .b = 86, .depth = 4, .cost = 6},
    /* 88: !can_shoot */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 87, .depth = 5, .cost = 7},
    /* 89: ammo < magazine && !can_shoot */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 80, .b = 88, .depth = 6, .cost = 11},
    /* 90 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 1282, .depth = 1, .cost = 1},
    /* 91 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 7, .depth = 1, .cost = 1},
    /* 92 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 1, .depth = 1, .cost = 1},
    /* 93: ammo += 1 */
    {.op = NPC_OP_ADD, .type = NPC_TYPE_INT, .a = 91, .b = 92, .depth = 2, .cost = 3},
    /* 94 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 7, .depth = 1, .cost = 1},
    /* 95 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 6, .depth = 1, .cost = 1},
    /* 96: ammo < magazine */
    {.op = NPC_OP_LESS, .type = NPC_TYPE_BOOL, .a = 94, .b = 95, .depth = 2, .cost = 3},
    /* 97 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 7, .depth = 1, .cost = 1},
    /* 98: ammo += 1 */
    {.op = NPC_OP_ADD, .type = NPC_TYPE_INT, .a = 97, .b = 92, .depth = 2, .cost = 3},
    /* 99: !out_of_ammo */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 67, .depth = 2, .cost = 2},
    /* 100: can_shoot && !out_of_ammo */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 87, .b = 99, .depth = 5, .cost = 9},
    /* 101: !sees_enemy */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 84, .depth = 4, .cost = 5},
    /* 102 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 1, .depth = 1, .cost = 1},
    /* 103 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 7, .depth = 1, .cost = 1},
    /* 104: ammo -= 1 */
    {.op = NPC_OP_SUBTRACT, .type = NPC_TYPE_INT, .a = 103, .b = 92, .depth = 2, .cost = 3},
    /* 105: !in_range */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 86, .depth = 2, .cost = 2},
    /* 106: sees_enemy && !in_range */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 84, .b = 105, .depth = 4, .cost = 7},
    /* 107 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x77359400, .depth = 1, .cost = 1},
    /* 108 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 2, .depth = 1, .cost = 1},
    /* 109: !sees_enemy */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 84, .depth = 4, .cost = 5},
    /* 110 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0xee6b2800, .depth = 1, .cost = 1},
    /* 111 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 2, .depth = 1, .cost = 1},
    /* 112 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 8, .depth = 1, .cost = 1},
    /* 113: !sees_enemy */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 84, .depth = 4, .cost = 5},
    /* 114 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x1dcd6500, .depth = 1, .cost = 1},
    /* 115: noise_at != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 56, .b = 1, .key = 4, .depth = 1, .cost = 1},
    /* 116 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 4, .depth = 1, .cost = 1},
    /* 117 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40000000, .depth = 1, .cost = 1},
    /* 118 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 1614, .depth = 1, .cost = 1},
    /* 119 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0xdcd65000, .b = 1, .depth = 1, .cost = 1},
    /* 120: random(4s, 8s) */
    {.op = NPC_OP_RANDOM, .type = NPC_TYPE_DURATION, .a = 110, .b = 119, .depth = 2, .cost = 3},
    /* 121 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 1691, .depth = 1, .cost = 1},
};

static const npc_code_row npcc_code_ai_shotgunner[] = {
    /* 0 */ {.op = NPC_DO_END},
    /* 1 */ {.op = NPC_DO_TASK, .line = 37},
    /* 2 */ {.op = NPC_DO_WAIT_FOREVER, .line = 37},
    /* 3 */ {.op = NPC_DO_END},
    /* 4 */ {.op = NPC_DO_ACTION, .a = 1, .b = 5, .line = 13},
    /* 5 */ {.op = NPC_DO_END},
    /* 6 */ {.op = NPC_DO_ACTION, .a = 1, .b = 7, .line = 22},
    /* 7 */ {.op = NPC_DO_END},
    /* 8 */ {.op = NPC_DO_ASSIGN, .a = 1, .b = 27, .line = 44},
    /* 9 */ {.op = NPC_DO_ASSIGN, .a = 2, .b = 28, .line = 45},
    /* 10 */ {.op = NPC_DO_ASSIGN, .a = 3, .b = 30, .line = 46},
    /* 11 */ {.op = NPC_DO_END},
    /* 12 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 31, .line = 48},
    /* 13 */ {.op = NPC_DO_END},
    /* 14 */ {.op = NPC_DO_ASSIGN, .b = 34, .line = 50},
    /* 15 */ {.op = NPC_DO_UNLESS, .a = 36, .b = 17, .line = 51},
    /* 16 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 37, .line = 51},
    /* 17 */ {.op = NPC_DO_END},
    /* 18 */ {.op = NPC_DO_ACTION, .a = 1, .b = 11, .line = 53},
    /* 19 */ {.op = NPC_DO_END},
    /* 20 */ {.op = NPC_DO_ACTION, .a = 4, .b = 13, .line = 55},
    /* 21 */ {.op = NPC_DO_ASSIGN, .a = 5, .b = 48, .line = 56},
    /* 22 */ {.op = NPC_DO_END},
    /* 23 */ {.op = NPC_DO_ASSIGN, .a = 5, .b = 21, .line = 67},
    /* 24 */ {.op = NPC_DO_END},
    /* 25 */ {.op = NPC_DO_ACTION, .a = 4, .b = 15, .line = 65},
    /* 26 */ {.op = NPC_DO_END},
    /* 27 */ {.op = NPC_DO_WAIT, .a = 59, .line = 18},
    /* 28 */ {.op = NPC_DO_TASK, .a = 2, .line = 18},
    /* 29 */ {.op = NPC_DO_END},
    /* 30 */ {.op = NPC_DO_ACTION, .a = 7, .b = 29, .line = 72},
    /* 31 */ {.op = NPC_DO_END},
    /* 32 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 21, .line = 73},
    /* 33 */ {.op = NPC_DO_END},
    /* 34 */ {.op = NPC_DO_ASSIGN, .a = 3, .b = 66, .line = 76},
    /* 35 */ {.op = NPC_DO_END},
    /* 36 */ {.op = NPC_DO_ACTION, .a = 7, .b = 37, .line = 29},
    /* 37 */ {.op = NPC_DO_END},
    /* 38 */ {.op = NPC_DO_TASK, .a = 5, .line = 22},
    /* 39 */ {.op = NPC_DO_END},
    /* 40 */ {.op = NPC_DO_TASK, .a = 6, .line = 33},
    /* 41 */ {.op = NPC_DO_ASSIGN, .a = 7, .b = 77, .line = 33},
    /* 42 */ {.op = NPC_DO_END},
    /* 43 */ {.op = NPC_DO_TASK, .a = 7, .line = 31},
    /* 44 */ {.op = NPC_DO_ASSIGN, .a = 7, .b = 93, .line = 31},
    /* 45 */ {.op = NPC_DO_END},
    /* 46 */ {.op = NPC_DO_TASK, .a = 8, .line = 38},
    /* 47 */ {.op = NPC_DO_ASSIGN, .a = 7, .b = 98, .line = 38},
    /* 48 */ {.op = NPC_DO_END},
    /* 49 */ {.op = NPC_DO_TASK, .a = 9, .line = 26},
    /* 50 */ {.op = NPC_DO_ASSIGN, .a = 7, .b = 104, .line = 26},
    /* 51 */ {.op = NPC_DO_TASK, .a = 10, .line = 26},
    /* 52 */ {.op = NPC_DO_END},
    /* 53 */ {.op = NPC_DO_TASK, .a = 11, .line = 51},
    /* 54 */ {.op = NPC_DO_END},
    /* 55 */ {.op = NPC_DO_TASK, .a = 12, .line = 59},
    /* 56 */ {.op = NPC_DO_TASK, .a = 13, .line = 59},
    /* 57 */ {.op = NPC_DO_END},
    /* 58 */ {.op = NPC_DO_WAIT, .a = 114, .line = 82},
    /* 59 */ {.op = NPC_DO_END},
    /* 60 */ {.op = NPC_DO_WAIT, .a = 49, .line = 86},
    /* 61 */ {.op = NPC_DO_ASSIGN, .a = 1, .b = 21, .line = 86},
    /* 62 */ {.op = NPC_DO_END},
    /* 63 */ {.op = NPC_DO_TASK, .a = 14, .line = 95},
    /* 64 */ {.op = NPC_DO_TASK, .a = 15, .line = 95},
    /* 65 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 21, .line = 95},
    /* 66 */ {.op = NPC_DO_END},
    /* 67 */ {.op = NPC_DO_WAIT, .a = 107, .line = 99},
    /* 68 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 21, .line = 99},
    /* 69 */ {.op = NPC_DO_END},
    /* 70 */ {.op = NPC_DO_WAIT, .a = 120, .line = 105},
    /* 71 */ {.op = NPC_DO_TASK, .a = 16, .line = 105},
    /* 72 */ {.op = NPC_DO_END},
};

static const npc_trigger_row npcc_triggers_ai_shotgunner[] = {
    /* 0 */ {.event = NPC_ON_SIGNAL, .condition = 11},
    /* 1 */ {.event = NPC_ON_SIGNAL, .condition = 16},
    /* 2 */ {.event = NPC_ON_PERCEPTION, .condition = 26},
    /* 3 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 4 */ {.event = NPC_ON_SIGNAL, .index = 1},
    /* 5 */ {.event = NPC_ON_SIGNAL, .condition = 40},
    /* 6 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 46},
    /* 7 */ {.event = NPC_ON_DONE},
    /* 8 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 57},
    /* 9 */ {.event = NPC_ON_AFTER},
    /* 10 */ {.event = NPC_ON_FAILED},
    /* 11 */ {.event = NPC_ON_DONE},
    /* 12 */ {.event = NPC_ON_DONE},
    /* 13 */ {.event = NPC_ON_DONE, .condition = 89},
    /* 14 */ {.event = NPC_ON_DONE, .condition = 96},
    /* 15 */ {.event = NPC_ON_BECAME},
    /* 16 */ {.event = NPC_ON_BECAME, .index = 1},
    /* 17 */ {.event = NPC_ON_AFTER, .index = 2},
    /* 18 */ {.event = NPC_ON_BECAME, .index = 2},
    /* 19 */ {.event = NPC_ON_BECAME, .index = 3},
    /* 20 */ {.event = NPC_ON_BECAME, .index = 4},
    /* 21 */ {.event = NPC_ON_BECAME, .index = 5},
    /* 22 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 23 */ {.event = NPC_ON_SIGNAL, .index = 1},
};

static const npc_handler_row npcc_handlers_ai_shotgunner[] = {
    /* 0 */ {.triggers = {0, 1}, .block = 4},
    /* 1 */ {.triggers = {1, 1}, .block = 6},
    /* 2 */ {.triggers = {2, 1}, .block = 8},
    /* 3 */ {.triggers = {3, 1}, .block = 12},
    /* 4 */ {.triggers = {4, 1}, .block = 14},
    /* 5 */ {.triggers = {5, 1}, .block = 18},
};

static const npc_candidate_row npcc_candidates_ai_shotgunner[] = {
    /* 0: in (the root): select first reactive priority 100 */
    {.cues = 0x9, .kind = NPC_CANDIDATE_BETTER_CHILD, .priority = 100, .aim = NPC_AIM_CHOOSE, .line = 33},
    /* 1: in (the root): select first reactive priority 100 */
    {.cues = 0x9, .kind = NPC_CANDIDATE_LAPSED_CHILD, .priority = 100, .aim = NPC_AIM_CHOOSE, .line = 33},
    /* 2: in alive: on interaction if it.name == "grab" && can_be_grabbed -> grabbed priority 10 */
    {.cues = 0x40, .kind = NPC_CANDIDATE_TRANSITION, .state = 2, .priority = 10, .triggers = {6, 1}, .target = 3,
     .block = 20, .line = 54},
    /* 3: in alive: select first reactive */
    {.cues = 0x9, .kind = NPC_CANDIDATE_BETTER_CHILD, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2, .line = 59},
    /* 4: in alive: select first reactive */
    {.cues = 0x9, .kind = NPC_CANDIDATE_LAPSED_CHILD, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2, .line = 59},
    /* 5: in alive.grabbed: on done -> done */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 3, .triggers = {7, 1}, .aim = NPC_AIM_DONE, .target = 3,
     .line = 22},
    /* 6: in alive.grabbed: on interaction if it.name == "release" && it.from == grabbed_by -> done */
    {.cues = 0x40, .kind = NPC_CANDIDATE_TRANSITION, .state = 3, .triggers = {8, 1}, .aim = NPC_AIM_DONE, .target = 3,
     .block = 25, .line = 65},
    /* 7: in alive.grabbed: after 3s -> done */
    {.cues = 0x1, .kind = NPC_CANDIDATE_TRANSITION, .state = 3, .triggers = {9, 1}, .aim = NPC_AIM_DONE, .target = 3,
     .line = 66},
    /* 8: in alive.combat.take_cover_to_reload: on failed -> failed */
    {.cues = 0x4, .kind = NPC_CANDIDATE_TRANSITION, .state = 7, .triggers = {10, 1}, .aim = NPC_AIM_FAILED,
     .target = 7, .line = 18},
    /* 9: in alive.combat.take_cover_to_reload: on done -> done */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 7, .triggers = {11, 1}, .aim = NPC_AIM_DONE, .target = 7,
     .line = 19},
    /* 10: in alive.combat.take_cover_to_reload.approach: on done -> then */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 8, .triggers = {12, 1}, .target = 9, .line = 23},
    /* 11: in alive.combat.reload_in_the_open: on done if ammo < magazine && !can_shoot -> top_up */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 10, .triggers = {13, 1}, .target = 11, .line = 32},
    /* 12: in alive.combat.top_up: on done if ammo < magazine -> top_up */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 11, .triggers = {14, 1}, .target = 11, .line = 39},
    /* 13: in alive.combat.top_up: interrupt can_shoot */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 11, .triggers = {15, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 6, .line = 40},
    /* 14: in alive.combat.attack: interrupt !sees_enemy */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 12, .triggers = {16, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 6, .line = 46},
    /* 15: in alive.combat.chase: after 2s -> done */
    {.cues = 0x1, .kind = NPC_CANDIDATE_TRANSITION, .state = 13, .triggers = {17, 1}, .aim = NPC_AIM_DONE,
     .target = 13, .line = 53},
    /* 16: in alive.combat.chase: interrupt can_shoot */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 13, .triggers = {18, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 6, .line = 52},
    /* 17: in alive.combat.move_for_line_of_sight: interrupt sees_enemy */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 14, .triggers = {19, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 6, .line = 60},
    /* 18: in alive.combat.stand_off: interrupt !sees_enemy */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 15, .triggers = {20, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 6, .line = 83},
    /* 19: in alive.combat.give_up: interrupt sees_enemy */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 16, .triggers = {21, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 6, .line = 87},
    /* 20: in alive.alert.investigate: interrupt perception.sound, wounded */
    {.cues = 0x10020, .kind = NPC_CANDIDATE_INTERRUPT, .state = 18, .triggers = {22, 2}, .aim = NPC_AIM_CHOOSE,
     .target = 17, .line = 96},
};

static const npc_timer_row npcc_timers_ai_shotgunner[] = {
    /* 0 */ {.duration = 49, .fingerprint = 0x267a563},
    /* 1 */ {.every = 1, .duration = 64, .block = 34, .fingerprint = 0x8fc1a151},
    /* 2 */ {.slot = 1, .duration = 107, .fingerprint = 0x267a563},
};

static const npc_latch_row npcc_latches_ai_shotgunner[] = {
    /* 0 */ {.condition = 87, .fingerprint = 0xb0239504},
    /* 1 */ {.condition = 101, .fingerprint = 0xbd695a12},
    /* 2 */ {.condition = 87, .fingerprint = 0xb0239504},
    /* 3 */ {.condition = 84, .fingerprint = 0xa17b8774},
    /* 4 */ {.condition = 113, .fingerprint = 0xbd695a12},
    /* 5 */ {.condition = 84, .fingerprint = 0xa17b8774},
};

static const npc_use_row npcc_uses_ai_shotgunner[] = {
    /* 0: play */
    {.state = 1, .flags = NPC_USE_STEP, .label = 84, .arguments = 3, .fingerprint = 0x3928d7b7, .line = 37},
    /* 1: play */
    {.state = 3, .label = 84, .arguments = 14, .fingerprint = 0x1f575cee, .line = 64},
    /* 2: interact */
    {.callee = 5, .state = 4, .flags = NPC_USE_STEP, .label = 632, .slot = 1, .offset = 64, .arguments = 21,
     .fingerprint = 0xed85c6a6, .line = 18},
    /* 3: track_enemy */
    {.callee = 6, .state = 6, .label = 747, .fingerprint = 0x31ef3d82, .line = 77},
    /* 4: claim */
    {.callee = 8, .state = 7, .label = 850, .slot = 1, .arguments = 32, .outputs = 36, .fingerprint = 0x19b448f7,
     .line = 17},
    /* 5: move_to */
    {.callee = 9, .state = 8, .flags = NPC_USE_STEP, .label = 1115, .slot = 2, .offset = 192, .arguments = 45,
     .fingerprint = 0xf98a5cc4, .line = 22},
    /* 6: play */
    {.state = 9, .flags = NPC_USE_STEP, .label = 84, .slot = 2, .offset = 192, .arguments = 55,
     .fingerprint = 0x18cae3df, .line = 33},
    /* 7: play */
    {.state = 10, .flags = NPC_USE_STEP, .label = 84, .slot = 1, .arguments = 62, .fingerprint = 0xa9131779,
     .line = 31},
    /* 8: play */
    {.state = 11, .flags = NPC_USE_STEP, .label = 84, .slot = 1, .arguments = 68, .fingerprint = 0xa9131779,
     .line = 38},
    /* 9: shoot */
    {.callee = 10, .state = 12, .flags = NPC_USE_STEP, .label = 1347, .slot = 1, .arguments = 75,
     .fingerprint = 0x5018f4f4, .line = 26},
    /* 10: play */
    {.state = 12, .flags = NPC_USE_STEP, .label = 84, .slot = 1, .arguments = 76, .fingerprint = 0xed2c1db5,
     .line = 26},
    /* 11: move_to */
    {.callee = 9, .state = 13, .flags = NPC_USE_STEP, .label = 1115, .slot = 1, .arguments = 83,
     .fingerprint = 0xb68fa8be, .line = 51},
    /* 12: find_vantage */
    {.callee = 11, .state = 14, .flags = NPC_USE_STEP, .label = 1454, .slot = 1, .arguments = 92, .outputs = 93,
     .fingerprint = 0xd7d97c7a, .line = 59},
    /* 13: move_to */
    {.callee = 9, .state = 14, .flags = NPC_USE_STEP, .label = 1115, .slot = 1, .arguments = 94,
     .fingerprint = 0xf98a5cc4, .line = 59},
    /* 14: move_to */
    {.callee = 9, .state = 18, .flags = NPC_USE_STEP, .label = 1115, .arguments = 113, .fingerprint = 0x7b0626e9,
     .line = 95},
    /* 15: play */
    {.state = 18, .flags = NPC_USE_STEP, .label = 84, .arguments = 116, .fingerprint = 0xd302d4d3, .line = 95},
    /* 16: play */
    {.state = 21, .flags = NPC_USE_STEP, .label = 84, .arguments = 125, .fingerprint = 0x8a5e518, .line = 105},
};

static const npc_state_row npcc_states_ai_shotgunner[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 22, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE,
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x11c9dc5, .name = 1},
    /* 1: dead */
    {.end = 2, .depth = 1, .flags = NPC_STATE_GATED, .whens = {0, 1}, .cooldown_slot = NPC_NO_INDEX, .id = 0x35df2b27,
     .name = 79, .path = 79},
    /* 2: alive */
    {.end = 22, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE | NPC_STATE_GATED, .whens = {4, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .handlers = {0, 6}, .id = 0x5b55aa06, .name = 127,
     .path = 127},
    /* 3: alive.grabbed */
    {.parent = 2, .end = 6, .depth = 2, .leaf = NPC_NO_INDEX,
     .flags = NPC_STATE_MANUAL | NPC_STATE_HOLD | NPC_STATE_GATED, .hold = 20, .cooldown_slot = NPC_NO_INDEX,
     .retry = 49, .rest_slot = 1, .on_exit = 23, .runs = {1, 1}, .timers = {0, 1}, .id = 0x7f410571, .name = 567,
     .path = 575},
    /* 4: alive.grabbed.brace */
    {.parent = 3, .end = 5, .depth = 3, .leaf = 1, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .retry = 49, .rest_slot = 2, .first_slot = 1, .id = 0x2e7a5ff0, .name = 606, .path = 612},
    /* 5: alive.grabbed.overpowered */
    {.parent = 3, .end = 6, .depth = 3, .leaf = 2, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .retry = 49, .rest_slot = NPC_NO_INDEX, .first_slot = 1, .id = 0x3e0d8af9, .name = 689, .path = 701},
    /* 6: alive.combat */
    {.parent = 2, .end = 17, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {28, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = 3, .on_enter = 30, .on_exit = 32, .runs = {3, 1}, .timers = {1, 1},
     .id = 0x1a744ea8, .name = 727, .path = 734},
    /* 7: alive.combat.take_cover_to_reload */
    {.parent = 6, .end = 10, .depth = 3, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {31, 1},
     .cooldown_slot = NPC_NO_INDEX, .retry = 68, .rest_slot = 4, .on_enter = 36, .runs = {4, 1}, .first_slot = 1,
     .id = 0x2d272f05, .name = 795, .path = 816},
    /* 8: alive.combat.take_cover_to_reload.approach */
    {.parent = 7, .end = 9, .depth = 4, .leaf = 3, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .retry = 68, .rest_slot = 5, .first_slot = 2, .id = 0x13f402fd, .name = 1063, .path = 1072},
    /* 9: alive.combat.take_cover_to_reload.reload */
    {.parent = 7, .end = 10, .depth = 4, .leaf = 4, .flags = NPC_STATE_MANUAL | NPC_STATE_GATED,
     .cooldown_slot = NPC_NO_INDEX, .retry = 68, .rest_slot = 6, .first_slot = 2, .id = 0x5b59398, .name = 1183,
     .path = 1190},
    /* 10: alive.combat.reload_in_the_open */
    {.parent = 6, .end = 11, .depth = 3, .leaf = 5, .flags = NPC_STATE_GATED, .whens = {56, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = 7, .first_slot = 1, .id = 0x54ae59c4, .name = 1231, .path = 1250},
    /* 11: alive.combat.top_up */
    {.parent = 6, .end = 12, .depth = 3, .leaf = 6, .flags = NPC_STATE_MANUAL | NPC_STATE_GATED,
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = 8, .first_slot = 1, .latches = {0, 1}, .id = 0x36632213, .name = 1293,
     .path = 1300},
    /* 12: alive.combat.attack */
    {.parent = 6, .end = 13, .depth = 3, .leaf = 7, .flags = NPC_STATE_GATED, .whens = {69, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = 9, .first_slot = 1, .latches = {1, 1}, .id = 0x2970f83e, .name = 1320,
     .path = 1327},
    /* 13: alive.combat.chase */
    {.parent = 6, .end = 14, .depth = 3, .leaf = 8, .flags = NPC_STATE_GATED, .whens = {77, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = 10, .first_slot = 1, .timers = {2, 1}, .latches = {2, 1},
     .id = 0x35bb5e54, .name = 1370, .path = 1376},
    /* 14: alive.combat.move_for_line_of_sight */
    {.parent = 6, .end = 15, .depth = 3, .leaf = 9, .flags = NPC_STATE_GATED, .whens = {86, 1}, .cooldown = 110,
     .cooldown_slot = 11, .rest_slot = 12, .first_slot = 1, .latches = {3, 1}, .id = 0x583bd28c, .name = 1395,
     .path = 1418},
    /* 15: alive.combat.stand_off */
    {.parent = 6, .end = 16, .depth = 3, .leaf = 10, .flags = NPC_STATE_GATED, .whens = {97, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .first_slot = 1, .latches = {4, 1}, .id = 0x3d2d45b8,
     .name = 1498, .path = 1508},
    /* 16: alive.combat.give_up */
    {.parent = 6, .end = 17, .depth = 3, .leaf = 11, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = NPC_NO_INDEX, .first_slot = 1, .latches = {5, 1}, .id = 0x2e1cc961, .name = 1531, .path = 1539},
    /* 17: alive.alert */
    {.parent = 2, .end = 20, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {108, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x520afff6, .name = 1560, .path = 1566},
    /* 18: alive.alert.investigate */
    {.parent = 17, .end = 19, .depth = 3, .leaf = 12, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = 13, .id = 0x1c5b8e23, .name = 1578, .path = 1590},
    /* 19: alive.alert.listen */
    {.parent = 17, .end = 20, .depth = 3, .leaf = 13, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = NPC_NO_INDEX, .id = 0x272d8c53, .name = 1626, .path = 1633},
    /* 20: alive.idle */
    {.parent = 2, .end = 22, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED,
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x1b9cf1ca, .name = 1652, .path = 1657},
    /* 21: alive.idle.stand */
    {.parent = 20, .end = 22, .depth = 3, .leaf = 14, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = 14, .id = 0x3414e52c, .name = 1668, .path = 1674},
};

static const npc_leaf_row npcc_leaves_ai_shotgunner[] = {
    /* 0: dead */
    {.state = 1, .path = 1, .spans = {0, 1}, .candidate_cues = 0x9, .schedule = 1, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x8ca6f57f},
    /* 1: alive.grabbed.brace */
    {.state = 4, .flags = NPC_LEAF_HOLD, .path = 16, .runs = {20, 1}, .spans = {2, 3}, .candidate_cues = 0x4b,
     .handler_cues = 0x18030, .schedule = 27, .wait_slot = 1, .fingerprint = 0xdfc750e4},
    /* 2: alive.grabbed.overpowered */
    {.state = 5, .flags = NPC_LEAF_HOLD, .path = 23, .runs = {27, 1}, .spans = {2, 3}, .candidate_cues = 0x4b,
     .handler_cues = 0x18030, .wait_slot = NPC_NO_INDEX},
    /* 3: alive.combat.take_cover_to_reload.approach */
    {.state = 8, .flags = NPC_LEAF_EVERY, .path = 38, .runs = {43, 2}, .spans = {8, 4}, .candidate_cues = 0x4f,
     .handler_cues = 0x18030, .schedule = 38, .wait_slot = NPC_NO_INDEX, .fingerprint = 0xfe7e609f},
    /* 4: alive.combat.take_cover_to_reload.reload */
    {.state = 9, .flags = NPC_LEAF_EVERY, .path = 48, .runs = {53, 2}, .spans = {5, 3}, .candidate_cues = 0x4f,
     .handler_cues = 0x18030, .schedule = 40, .wait_slot = NPC_NO_INDEX, .fingerprint = 0xa2640d1e},
    /* 5: alive.combat.reload_in_the_open */
    {.state = 10, .flags = NPC_LEAF_EVERY, .path = 57, .runs = {61, 1}, .spans = {12, 3}, .candidate_cues = 0x4b,
     .handler_cues = 0x18030, .schedule = 43, .wait_slot = NPC_NO_INDEX, .fingerprint = 0xd354704e},
    /* 6: alive.combat.top_up */
    {.state = 11, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 63, .runs = {67, 1}, .spans = {15, 3},
     .candidate_cues = 0x4b, .handler_cues = 0x18030, .schedule = 46, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0xd354704e},
    /* 7: alive.combat.attack */
    {.state = 12, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 70, .runs = {74, 1}, .spans = {18, 3},
     .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 49, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x11fca938},
    /* 8: alive.combat.chase */
    {.state = 13, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 78, .runs = {82, 1}, .spans = {21, 3},
     .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 53, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x831dc6a0},
    /* 9: alive.combat.move_for_line_of_sight */
    {.state = 14, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 87, .runs = {91, 1}, .spans = {24, 3},
     .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 55, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x64901852},
    /* 10: alive.combat.stand_off */
    {.state = 15, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 98, .runs = {102, 1}, .spans = {27, 3},
     .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 58, .wait_slot = 1, .fingerprint = 0x48cdb84d},
    /* 11: alive.combat.give_up */
    {.state = 16, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 103, .runs = {107, 1}, .spans = {30, 3},
     .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 60, .wait_slot = 1, .fingerprint = 0x40afbbf7},
    /* 12: alive.alert.investigate */
    {.state = 18, .path = 109, .spans = {33, 3}, .candidate_cues = 0x10069, .handler_cues = 0x18030, .schedule = 63,
     .wait_slot = NPC_NO_INDEX, .fingerprint = 0xeaadaa5},
    /* 13: alive.alert.listen */
    {.state = 19, .path = 117, .spans = {1, 1}, .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 67,
     .fingerprint = 0xe6f68f37},
    /* 14: alive.idle.stand */
    {.state = 21, .path = 121, .spans = {1, 1}, .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 70,
     .fingerprint = 0x4a9c099},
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
    /* 258 */ "it.name\0"
    /* 266 */ "it.name == \"pump\"\0"
    /* 284 */ "it.option\0"
    /* 294 */ "Makes a sound or an effect at an attachment point of the model.\0"
    /* 358 */ "soldier.npc\0"
    /* 370 */ "it.name == \"muzzle_flash\"\0"
    /* 396 */ "it.subject\0"
    /* 407 */ "it.subject == enemy\0"
    /* 427 */ "enemy == none\0"
    /* 441 */ "is_enemy(it.subject)\0"
    /* 462 */ "(enemy == none && is_enemy(it.subject))\0"
    /* 502 */ "it.subject == enemy || (enemy == none && is_enemy(it.subject))\0"
    /* 565 */ "it.position\0"
    /* 577 */ "range_to(it.position)\0"
    /* 599 */ "it.amount\0"
    /* 609 */ "health -= it.amount\0"
    /* 629 */ "it.from\0"
    /* 637 */ "it.from != none\0"
    /* 653 */ "it.name == \"footstep\"\0"
    /* 675 */ "Another agent, or the game, asks this one for something. Answer with `accept(it.from)`.\0"
    /* 763 */ "it.name == \"grab\"\0"
    /* 781 */ "it.name == \"grab\" && can_be_grabbed\0"
    /* 817 */ "Says yes to the `interaction` from that entity that this think handles.\0"
    /* 889 */ "on interaction if it.name == \"grab\" && can_be_grabbed -> grabbed priority 10\0"
    /* 966 */ "select first reactive\0"
    /* 988 */ "it.name == \"release\"\0"
    /* 1009 */ "it.from == grabbed_by\0"
    /* 1031 */ "it.name == \"release\" && it.from == grabbed_by\0"
    /* 1077 */ "on done -> done\0"
    /* 1093 */ "on interaction if it.name == \"release\" && it.from == grabbed_by -> done\0"
    /* 1165 */ "after 3s -> done\0"
    /* 1182 */ "Sends `interaction` to the target's agent. Succeeds if the target accepts in the think that handles it.\0"
    /* 1286 */ "enemy != none\0"
    /* 1300 */ "Keeps the head and the weapon turned toward the key `enemy_at`.\0"
    /* 1364 */ "range_to(enemy_at)\0"
    /* 1383 */ "ammo <= 0\0"
    /* 1393 */ "Holds the nearest free slot for as long as it runs, and publishes the slot's position at its start.\n`tags` are words between spaces, all required. Without `around`, it looks around the agent.\0"
    /* 1585 */ "common.npc\0"
    /* 1596 */ "on failed -> failed\0"
    /* 1616 */ "on done -> then\0"
    /* 1632 */ "Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way.\0"
    /* 1737 */ "ammo < magazine\0"
    /* 1753 */ "remembers(sight, enemy)\0"
    /* 1777 */ "enemy != none && remembers(sight, enemy)\0"
    /* 1818 */ "range < 8\0"
    /* 1828 */ "sees_enemy && in_range\0"
    /* 1851 */ "!can_shoot\0"
    /* 1862 */ "ammo < magazine && !can_shoot\0"
    /* 1892 */ "on done if ammo < magazine && !can_shoot -> top_up\0"
    /* 1943 */ "ammo += 1\0"
    /* 1953 */ "on done if ammo < magazine -> top_up\0"
    /* 1990 */ "interrupt can_shoot\0"
    /* 2010 */ "!out_of_ammo\0"
    /* 2023 */ "can_shoot && !out_of_ammo\0"
    /* 2049 */ "!sees_enemy\0"
    /* 2061 */ "interrupt !sees_enemy\0"
    /* 2083 */ "Fires one round. Succeeds when the weapon is ready for the next.\0"
    /* 2148 */ "ammo -= 1\0"
    /* 2158 */ "!in_range\0"
    /* 2168 */ "sees_enemy && !in_range\0"
    /* 2192 */ "after 2s -> done\0"
    /* 2209 */ "interrupt sees_enemy\0"
    /* 2230 */ "Looks for a place nearby from which `target` can be seen. Fails if there is none.\0"
    /* 2312 */ "noise_at != none\0"
    /* 2329 */ "interrupt perception.sound, wounded\0"
    /* 2365 */ "random(4s, 8s)\0"
    /* 2380 */ "The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range.\0"
    /* 2487 */ "The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius.";

static const npc_source_row npcc_debugstates_ai_shotgunner[] = {
    /* 0 */ {.file = 1, .line = 4},
    /* 1 */ {.file = 16, .line = 35},
    /* 2 */ {.file = 16, .line = 40},
    /* 3 */ {.file = 16, .line = 61},
    /* 4 */ {.file = 1, .line = 17},
    /* 5 */ {.file = 1, .line = 20},
    /* 6 */ {.file = 16, .line = 70},
    /* 7 */ {.file = 358, .line = 26},
    /* 8 */ {.file = 1585, .line = 21},
    /* 9 */ {.file = 358, .line = 31},
    /* 10 */ {.file = 1, .line = 29},
    /* 11 */ {.file = 1, .line = 36},
    /* 12 */ {.file = 358, .line = 43},
    /* 13 */ {.file = 358, .line = 49},
    /* 14 */ {.file = 358, .line = 56},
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
    /* 1 */ {0},
    /* 2 */ {0},
    /* 3 */ {0},
    /* 4 */ {0},
    /* 5 */ {.file = 16, .line = 36, .text = 64},
    /* 6 */ {0},
    /* 7 */ {.file = 16, .line = 41, .text = 158},
    /* 8 */ {0},
    /* 9 */ {.file = 1, .line = 13, .text = 258},
    /* 10 */ {0},
    /* 11 */ {.file = 1, .line = 13, .text = 266},
    /* 12 */ {0},
    /* 13 */ {.file = 1, .line = 13, .text = 284},
    /* 14 */ {.file = 358, .line = 22, .text = 258},
    /* 15 */ {0},
    /* 16 */ {.file = 358, .line = 22, .text = 370},
    /* 17 */ {.file = 358, .line = 22, .text = 284},
    /* 18 */ {.file = 16, .line = 43, .text = 396},
    /* 19 */ {.file = 16, .line = 43},
    /* 20 */ {.file = 16, .line = 43, .text = 407},
    /* 21 */ {0},
    /* 22 */ {.file = 16, .line = 43, .text = 427},
    /* 23 */ {.file = 16, .line = 43, .text = 396},
    /* 24 */ {.file = 16, .line = 43, .text = 441},
    /* 25 */ {.file = 16, .line = 43, .text = 462},
    /* 26 */ {.file = 16, .line = 43, .text = 502},
    /* 27 */ {.file = 16, .line = 44, .text = 396},
    /* 28 */ {.file = 16, .line = 45, .text = 565},
    /* 29 */ {.file = 16, .line = 46, .text = 565},
    /* 30 */ {.file = 16, .line = 46, .text = 577},
    /* 31 */ {.file = 16, .line = 48, .text = 565},
    /* 32 */ {.file = 16, .line = 50},
    /* 33 */ {.file = 16, .line = 50, .text = 599},
    /* 34 */ {.file = 16, .line = 50, .text = 609},
    /* 35 */ {.file = 16, .line = 51, .text = 629},
    /* 36 */ {.file = 16, .line = 51, .text = 637},
    /* 37 */ {.file = 16, .line = 51, .text = 629},
    /* 38 */ {.file = 16, .line = 53, .text = 258},
    /* 39 */ {0},
    /* 40 */ {.file = 16, .line = 53, .text = 653},
    /* 41 */ {.file = 16, .line = 53, .text = 284},
    /* 42 */ {.file = 16, .line = 54, .text = 258},
    /* 43 */ {0},
    /* 44 */ {.file = 16, .line = 54, .text = 763},
    /* 45 */ {0},
    /* 46 */ {.file = 16, .line = 54, .text = 781},
    /* 47 */ {.file = 16, .line = 55, .text = 629},
    /* 48 */ {.file = 16, .line = 56, .text = 629},
    /* 49 */ {0},
    /* 50 */ {0},
    /* 51 */ {.file = 16, .line = 65, .text = 258},
    /* 52 */ {0},
    /* 53 */ {.file = 16, .line = 65, .text = 988},
    /* 54 */ {.file = 16, .line = 65, .text = 629},
    /* 55 */ {.file = 16, .line = 65},
    /* 56 */ {.file = 16, .line = 65, .text = 1009},
    /* 57 */ {.file = 16, .line = 65, .text = 1031},
    /* 58 */ {.file = 16, .line = 65, .text = 629},
    /* 59 */ {0},
    /* 60 */ {.file = 1, .line = 18},
    /* 61 */ {0},
    /* 62 */ {.file = 16, .line = 71, .text = 1286},
    /* 63 */ {0},
    /* 64 */ {0},
    /* 65 */ {.file = 16, .line = 76},
    /* 66 */ {.file = 16, .line = 76, .text = 1364},
    /* 67 */ {.file = 358, .line = 17, .text = 1383},
    /* 68 */ {0},
    /* 69 */ {0},
    /* 70 */ {0},
    /* 71 */ {0},
    /* 72 */ {.file = 1585, .line = 22},
    /* 73 */ {0},
    /* 74 */ {0},
    /* 75 */ {0},
    /* 76 */ {0},
    /* 77 */ {.file = 358, .line = 33},
    /* 78 */ {.file = 1, .line = 32},
    /* 79 */ {.file = 1, .line = 32},
    /* 80 */ {.file = 1, .line = 32, .text = 1737},
    /* 81 */ {.file = 16, .line = 30, .text = 1286},
    /* 82 */ {.file = 16, .line = 30},
    /* 83 */ {.file = 16, .line = 30, .text = 1753},
    /* 84 */ {.file = 16, .line = 30, .text = 1777},
    /* 85 */ {0},
    /* 86 */ {.file = 1, .line = 10, .text = 1818},
    /* 87 */ {.file = 358, .line = 19, .text = 1828},
    /* 88 */ {.file = 1, .line = 32, .text = 1851},
    /* 89 */ {.file = 1, .line = 32, .text = 1862},
    /* 90 */ {0},
    /* 91 */ {.file = 1, .line = 31},
    /* 92 */ {0},
    /* 93 */ {.file = 1, .line = 31, .text = 1943},
    /* 94 */ {.file = 1, .line = 39},
    /* 95 */ {.file = 1, .line = 39},
    /* 96 */ {.file = 1, .line = 39, .text = 1737},
    /* 97 */ {.file = 1, .line = 38},
    /* 98 */ {.file = 1, .line = 38, .text = 1943},
    /* 99 */ {.file = 358, .line = 44, .text = 2010},
    /* 100 */ {.file = 358, .line = 44, .text = 2023},
    /* 101 */ {.file = 358, .line = 46, .text = 2049},
    /* 102 */ {.file = 1, .line = 26},
    /* 103 */ {.file = 1, .line = 26},
    /* 104 */ {.file = 1, .line = 26, .text = 2148},
    /* 105 */ {.file = 358, .line = 50, .text = 2158},
    /* 106 */ {.file = 358, .line = 50, .text = 2168},
    /* 107 */ {0},
    /* 108 */ {.file = 358, .line = 51},
    /* 109 */ {.file = 358, .line = 57, .text = 2049},
    /* 110 */ {0},
    /* 111 */ {.file = 358, .line = 59},
    /* 112 */ {.file = 358, .line = 59},
    /* 113 */ {.file = 16, .line = 83, .text = 2049},
    /* 114 */ {0},
    /* 115 */ {.file = 16, .line = 92, .text = 2312},
    /* 116 */ {.file = 16, .line = 95},
    /* 117 */ {0},
    /* 118 */ {0},
    /* 119 */ {0},
    /* 120 */ {.file = 16, .line = 105, .text = 2365},
    /* 121 */ {0},
};

static const npc_source_row npcc_debugcandidates_ai_shotgunner[] = {
    /* 0 */ {.file = 16, .line = 33, .text = 29},
    /* 1 */ {.file = 16, .line = 33, .text = 29},
    /* 2 */ {.file = 16, .line = 54, .text = 889},
    /* 3 */ {.file = 16, .line = 59, .text = 966},
    /* 4 */ {.file = 16, .line = 59, .text = 966},
    /* 5 */ {.file = 1, .line = 22, .text = 1077},
    /* 6 */ {.file = 16, .line = 65, .text = 1093},
    /* 7 */ {.file = 16, .line = 66, .text = 1165},
    /* 8 */ {.file = 1585, .line = 18, .text = 1596},
    /* 9 */ {.file = 1585, .line = 19, .text = 1077},
    /* 10 */ {.file = 1585, .line = 23, .text = 1616},
    /* 11 */ {.file = 1, .line = 32, .text = 1892},
    /* 12 */ {.file = 1, .line = 39, .text = 1953},
    /* 13 */ {.file = 1, .line = 40, .text = 1990},
    /* 14 */ {.file = 358, .line = 46, .text = 2061},
    /* 15 */ {.file = 358, .line = 53, .text = 2192},
    /* 16 */ {.file = 358, .line = 52, .text = 1990},
    /* 17 */ {.file = 358, .line = 60, .text = 2209},
    /* 18 */ {.file = 16, .line = 83, .text = 2061},
    /* 19 */ {.file = 16, .line = 87, .text = 2209},
    /* 20 */ {.file = 16, .line = 96, .text = 2329},
};

static const npc_doc_row npcc_debugdocs_ai_shotgunner[] = {
    /* 0 */ {.subject = 3, .text = 169},
    /* 1 */ {.subject = 3, .row = 2, .text = 675},
    /* 2 */ {.subject = 4, .text = 2380},
    /* 3 */ {.subject = 4, .row = 1, .text = 2487},
    /* 4 */ {.subject = 5, .text = 76},
    /* 5 */ {.subject = 5, .row = 1, .text = 294},
    /* 6 */ {.subject = 5, .row = 4, .text = 817},
    /* 7 */ {.subject = 5, .row = 5, .text = 1182},
    /* 8 */ {.subject = 5, .row = 6, .text = 1300},
    /* 9 */ {.subject = 5, .row = 8, .text = 1393},
    /* 10 */ {.subject = 5, .row = 9, .text = 1632},
    /* 11 */ {.subject = 5, .row = 10, .text = 2083},
    /* 12 */ {.subject = 5, .row = 11, .text = 2230},
};

#endif

const npc_behavior ai_shotgunner = {
    .table_version = 2,
    .head = {.name = 1, .keys = {{0, 9}, 104}, .task_slots = 3, .task_bytes = 256, .timer_slots = 2, .latch_slots = 1,
     .delay_slots = 15},
    .text = (const char *)&npcc_text_ai_shotgunner,
    .lists = npcc_lists_ai_shotgunner,
    .spans = npcc_spans_ai_shotgunner,
    .fields = npcc_fields_ai_shotgunner,
    .signals = npcc_signals_ai_shotgunner,
    .senses = npcc_senses_ai_shotgunner,
    .callees = npcc_callees_ai_shotgunner,
    .nodes = npcc_nodes_ai_shotgunner,
    .code = npcc_code_ai_shotgunner,
    .triggers = npcc_triggers_ai_shotgunner,
    .handlers = npcc_handlers_ai_shotgunner,
    .candidates = npcc_candidates_ai_shotgunner,
    .timers = npcc_timers_ai_shotgunner,
    .latches = npcc_latches_ai_shotgunner,
    .uses = npcc_uses_ai_shotgunner,
    .states = npcc_states_ai_shotgunner,
    .leaves = npcc_leaves_ai_shotgunner,
    .text_count = 1698,
    .list_count = 126,
    .span_count = 36,
    .field_count = 47,
    .signal_count = 3,
    .sense_count = 2,
    .callee_count = 12,
    .node_count = 122,
    .code_count = 73,
    .trigger_count = 24,
    .handler_count = 6,
    .candidate_count = 21,
    .timer_count = 3,
    .latch_count = 6,
    .use_count = 17,
    .state_count = 22,
    .leaf_count = 15,
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_shotgunner,
        .states = npcc_debugstates_ai_shotgunner,
        .nodes = npcc_debugnodes_ai_shotgunner,
        .candidates = npcc_debugcandidates_ai_shotgunner,
        .docs = npcc_debugdocs_ai_shotgunner,
        .text_count = 2593,
        .state_count = 22,
        .node_count = 122,
        .candidate_count = 21,
        .doc_count = 13,
    },
#endif
};
