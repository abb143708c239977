/* The tables of soldier.npc. Written by npcc; edits here will be lost. */

#include "soldier.npc.h"

/* ---- behavior soldier ---- */

static const char npcc_text_ai_soldier[] =
    /* 0 */ "\0"
    /* 1 */ "soldier\0"
    /* 9 */ "health\0"
    /* 16 */ "enemy\0"
    /* 22 */ "enemy_at\0"
    /* 31 */ "range\0"
    /* 37 */ "noise_at\0"
    /* 46 */ "grabbed_by\0"
    /* 57 */ "magazine\0"
    /* 66 */ "ammo\0"
    /* 71 */ "spot\0"
    /* 76 */ "dead\0"
    /* 81 */ "play\0"
    /* 86 */ "die\0"
    /* 90 */ "(animation: string[63])\0"
    /* 114 */ "animation\0"
    /* 124 */ "alive\0"
    /* 130 */ "anim_event\0"
    /* 141 */ "(name: string[63], option: string[63])\0"
    /* 180 */ "name\0"
    /* 185 */ "option\0"
    /* 192 */ "muzzle_flash\0"
    /* 205 */ "emit\0"
    /* 210 */ "(effect: string, at: string)\0"
    /* 239 */ "effect\0"
    /* 246 */ "at\0"
    /* 249 */ "sight\0"
    /* 255 */ "(position: vec3)\0"
    /* 272 */ "subject\0"
    /* 280 */ "confidence\0"
    /* 291 */ "position\0"
    /* 300 */ "is_enemy\0"
    /* 309 */ "(subject: entity): bool\0"
    /* 333 */ "answer\0"
    /* 340 */ "range_to\0"
    /* 349 */ "(position: vec3): float\0"
    /* 373 */ "sound\0"
    /* 379 */ "(position: vec3, kind: string[31])\0"
    /* 414 */ "kind\0"
    /* 419 */ "wounded\0"
    /* 427 */ "(amount: int, from: vec3?)\0"
    /* 454 */ "amount\0"
    /* 461 */ "from\0"
    /* 466 */ "footstep\0"
    /* 475 */ "interaction\0"
    /* 487 */ "(from: entity, name: string[63])\0"
    /* 520 */ "grab\0"
    /* 525 */ "accept\0"
    /* 532 */ "(from: entity)\0"
    /* 547 */ "grabbed\0"
    /* 555 */ "alive.grabbed\0"
    /* 569 */ "struggle\0"
    /* 578 */ "release\0"
    /* 586 */ "combat\0"
    /* 593 */ "alive.combat\0"
    /* 606 */ "track_enemy\0"
    /* 618 */ "()\0"
    /* 621 */ "Contact!\0"
    /* 630 */ "say\0"
    /* 634 */ "(line: string)\0"
    /* 649 */ "line\0"
    /* 654 */ "take_cover_to_reload\0"
    /* 675 */ "alive.combat.take_cover_to_reload\0"
    /* 709 */ "claim\0"
    /* 715 */ "cover\0"
    /* 721 */ "(activity: string[63], radius: float, tags: string[63], around: vec3?, out position: vec3) { object: entity; slot: int; local lease: bytes[8] }\0"
    /* 865 */ "activity\0"
    /* 874 */ "radius\0"
    /* 881 */ "tags\0"
    /* 886 */ "around\0"
    /* 893 */ "object\0"
    /* 900 */ "slot\0"
    /* 905 */ "lease\0"
    /* 911 */ "Reloading!\0"
    /* 922 */ "approach\0"
    /* 931 */ "alive.combat.take_cover_to_reload.approach\0"
    /* 974 */ "move_to\0"
    /* 982 */ "(goal: vec3, speed: float, within: float)\0"
    /* 1024 */ "goal\0"
    /* 1029 */ "speed\0"
    /* 1035 */ "within\0"
    /* 1042 */ "reload\0"
    /* 1049 */ "alive.combat.take_cover_to_reload.reload\0"
    /* 1090 */ "reload_in_the_open\0"
    /* 1109 */ "alive.combat.reload_in_the_open\0"
    /* 1141 */ "attack\0"
    /* 1148 */ "alive.combat.attack\0"
    /* 1168 */ "shoot\0"
    /* 1174 */ "(target: entity)\0"
    /* 1191 */ "target\0"
    /* 1198 */ "chase\0"
    /* 1204 */ "alive.combat.chase\0"
    /* 1223 */ "move_for_line_of_sight\0"
    /* 1246 */ "alive.combat.move_for_line_of_sight\0"
    /* 1282 */ "find_vantage\0"
    /* 1295 */ "(target: vec3, out spot: vec3)\0"
    /* 1326 */ "stand_off\0"
    /* 1336 */ "alive.combat.stand_off\0"
    /* 1359 */ "give_up\0"
    /* 1367 */ "alive.combat.give_up\0"
    /* 1388 */ "alert\0"
    /* 1394 */ "alive.alert\0"
    /* 1406 */ "investigate\0"
    /* 1418 */ "alive.alert.investigate\0"
    /* 1442 */ "look_around\0"
    /* 1454 */ "listen\0"
    /* 1461 */ "alive.alert.listen\0"
    /* 1480 */ "idle\0"
    /* 1485 */ "alive.idle\0"
    /* 1496 */ "stand\0"
    /* 1502 */ "alive.idle.stand\0"
    /* 1519 */ "fidget";

static const uint32_t npcc_lists_ai_soldier[] = {
    /* 0 */ 5, 0, 1, 6, 7, 10, 12, 18, 24, 34,
    /* 10 */ 36, 42, 44, 52, 0, 2, 3, 1, 54, 55,
    /* 20 */ 57, 59, 61, 62, 8, 16, 8, 63, 0, 2,
    /* 30 */ 4, 5, 6, 2, 3, 64, 65, 66, 0, 2,
    /* 40 */ 4, 5, 7, 2, 3, 68, 59, 0, 2, 4,
    /* 50 */ 8, 2, 68, 78, 0, 2, 4, 9, 2, 80,
    /* 60 */ 85, 0, 2, 4, 10, 2, 87, 65, 66, 88,
    /* 70 */ 0, 2, 4, 11, 2, 90, 8, 91, 65, 66,
    /* 80 */ 74, 0, 2, 4, 12, 2, 0, 2, 4, 13,
    /* 90 */ 2, 94, 0, 2, 14, 15, 95, 67, 96, 97,
    /* 100 */ 0, 2, 14, 16, 0, 2, 17, 18, 100,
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
    /* 16 */ {.first = 11, .count = 2},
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
};

static const npc_field_row npcc_fields_ai_soldier[] = {
    /* 0: health */
    {.name = 9, .type = NPC_TYPE_INT, .initial = 1},
    /* 1: enemy */
    {.name = 16, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .offset = 8},
    /* 2: enemy_at */
    {.name = 22, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 24},
    /* 3: range */
    {.name = 31, .type = NPC_TYPE_FLOAT, .offset = 40, .initial = 2},
    /* 4: noise_at */
    {.name = 37, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 44},
    /* 5: grabbed_by */
    {.name = 46, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .offset = 64},
    /* 6: magazine */
    {.name = 57, .type = NPC_TYPE_INT, .offset = 80, .initial = 3},
    /* 7: ammo */
    {.name = 66, .type = NPC_TYPE_INT, .offset = 84, .initial = 3},
    /* 8: spot */
    {.name = 71, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 88},
    /* 9: animation */
    {.name = 114, .type = NPC_TYPE_STRING, .extent = 63},
    /* 10: name */
    {.name = 180, .type = NPC_TYPE_STRING, .extent = 63},
    /* 11: option */
    {.name = 185, .type = NPC_TYPE_STRING, .extent = 63, .offset = 64, .initial = 8},
    /* 12: effect */
    {.name = 239, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 13: at */
    {.name = 246, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 14: subject */
    {.name = 272, .type = NPC_TYPE_ENTITY},
    /* 15: confidence */
    {.name = 280, .type = NPC_TYPE_FLOAT, .offset = 8},
    /* 16: position */
    {.name = 291, .type = NPC_TYPE_VEC3, .offset = 12},
    /* 17: subject */
    {.name = 272, .type = NPC_TYPE_ENTITY},
    /* 18: answer */
    {.name = 333, .type = NPC_TYPE_BOOL},
    /* 19: position */
    {.name = 291, .type = NPC_TYPE_VEC3},
    /* 20: answer */
    {.name = 333, .type = NPC_TYPE_FLOAT},
    /* 21: subject */
    {.name = 272, .type = NPC_TYPE_ENTITY},
    /* 22: confidence */
    {.name = 280, .type = NPC_TYPE_FLOAT, .offset = 8},
    /* 23: position */
    {.name = 291, .type = NPC_TYPE_VEC3, .offset = 12},
    /* 24: kind */
    {.name = 414, .type = NPC_TYPE_STRING, .extent = 31, .offset = 24},
    /* 25: amount */
    {.name = 454, .type = NPC_TYPE_INT},
    /* 26: from */
    {.name = 461, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 4, .initial = 16},
    /* 27: from */
    {.name = 461, .type = NPC_TYPE_ENTITY},
    /* 28: name */
    {.name = 180, .type = NPC_TYPE_STRING, .extent = 63, .offset = 8},
    /* 29: from */
    {.name = 461, .type = NPC_TYPE_ENTITY},
    /* 30: line */
    {.name = 649, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 31: activity */
    {.name = 865, .type = NPC_TYPE_STRING, .extent = 63},
    /* 32: radius */
    {.name = 874, .type = NPC_TYPE_FLOAT, .offset = 64, .initial = 62},
    /* 33: tags */
    {.name = 881, .type = NPC_TYPE_STRING, .extent = 63, .offset = 68, .initial = 8},
    /* 34: around */
    {.name = 886, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 132, .initial = 16},
    /* 35: object */
    {.name = 893, .type = NPC_TYPE_ENTITY},
    /* 36: slot */
    {.name = 900, .type = NPC_TYPE_INT, .offset = 8},
    /* 37: lease */
    {.name = 905, .type = NPC_TYPE_BYTES, .flags = NPC_FIELD_LOCAL, .extent = 8, .offset = 16},
    /* 38: position */
    {.name = 291, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT, .offset = 24},
    /* 39: goal */
    {.name = 1024, .type = NPC_TYPE_VEC3},
    /* 40: speed */
    {.name = 1029, .type = NPC_TYPE_FLOAT, .offset = 12, .initial = 67},
    /* 41: within */
    {.name = 1035, .type = NPC_TYPE_FLOAT, .offset = 16, .initial = 66},
    /* 42: target */
    {.name = 1191, .type = NPC_TYPE_ENTITY},
    /* 43: target */
    {.name = 1191, .type = NPC_TYPE_VEC3},
    /* 44: spot */
    {.name = 71, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT},
};

static const npc_signal_row npcc_signals_ai_soldier[] = {
    /* 0: anim_event */
    {.name = 130, .signature = 141, .payload = {{10, 2}, 128}},
    /* 1: wounded */
    {.name = 419, .signature = 427, .payload = {{25, 2}, 24}},
    /* 2: interaction */
    {.name = 475, .signature = 487, .payload = {{27, 2}, 72}},
};

static const npc_signal_row npcc_senses_ai_soldier[] = {
    /* 0: sight */
    {.name = 249, .signature = 255, .payload = {{14, 3}, 24}},
    /* 1: sound */
    {.name = 373, .signature = 379, .payload = {{21, 4}, 56}},
};

static const npc_callee_row npcc_callees_ai_soldier[] = {
    /* 0: play */
    {.kind = NPC_TASK, .name = 81, .signature = 90, .args = {{9, 1}, 64}},
    /* 1: emit */
    {.kind = NPC_ACTION, .name = 205, .signature = 210, .args = {{12, 2}, 0}},
    /* 2: is_enemy */
    {.kind = NPC_QUERY, .name = 300, .signature = 309, .args = {{17, 1}, 0}, .state = {{18, 1}, 0}},
    /* 3: range_to */
    {.kind = NPC_QUERY, .name = 340, .signature = 349, .args = {{19, 1}, 0}, .state = {{20, 1}, 0}},
    /* 4: accept */
    {.kind = NPC_ACTION, .name = 525, .signature = 532, .args = {{29, 1}, 0}},
    /* 5: track_enemy */
    {.kind = NPC_TASK, .name = 606, .signature = 618},
    /* 6: say */
    {.kind = NPC_ACTION, .name = 630, .signature = 634, .args = {{30, 1}, 0}},
    /* 7: claim */
    {.kind = NPC_TASK, .name = 709, .signature = 721, .args = {{31, 4}, 152}, .state = {{35, 4}, 40}},
    /* 8: move_to */
    {.kind = NPC_TASK, .name = 974, .signature = 982, .args = {{39, 3}, 24}},
    /* 9: shoot */
    {.kind = NPC_TASK, .name = 1168, .signature = 1174, .args = {{42, 1}, 8}},
    /* 10: find_vantage */
    {.kind = NPC_TASK, .name = 1282, .signature = 1295, .args = {{43, 1}, 16}, .state = {{44, 1}, 16}},
};

static const npc_node_row npcc_nodes_ai_soldier[] = {
    /* 0 */ {.op = NPC_OP_CONST, .depth = 1, .cost = 1},
    /* 1 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 100, .depth = 1, .cost = 1},
    /* 2 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .depth = 1, .cost = 1},
    /* 3 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 6, .depth = 1, .cost = 1},
    /* 4 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .depth = 1, .cost = 1},
    /* 5: health <= 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .b = 0x80000000, .depth = 1, .cost = 1},
    /* 6 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 86, .depth = 1, .cost = 1},
    /* 7: health > 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .b = 1, .c = 0x7fffffff, .depth = 1, .cost = 1},
    /* 8 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .depth = 1, .cost = 1},
    /* 9: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 10, .depth = 1, .cost = 1},
    /* 10 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 192, .depth = 1, .cost = 1},
    /* 11: it.name == "muzzle_flash" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 9, .b = 10, .depth = 2, .cost = 3},
    /* 12: it.option */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 11, .depth = 1, .cost = 1},
    /* 13: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 14, .depth = 1, .cost = 1},
    /* 14 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 1, .depth = 1, .cost = 1},
    /* 15: it.subject == enemy */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 13, .b = 14, .depth = 2, .cost = 3},
    /* 16 */ {.op = NPC_OP_CONST, .depth = 1, .cost = 1},
    /* 17: enemy == none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 16, .key = 1, .depth = 1, .cost = 1},
    /* 18: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 14, .depth = 1, .cost = 1},
    /* 19: is_enemy(it.subject) */
    {.op = NPC_OP_QUERY, .type = NPC_TYPE_BOOL, .a = 2, .b = 7, .depth = 2, .cost = 2},
    /* 20: (enemy == none && is_enemy(it.subject)) */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 17, .b = 19, .depth = 3, .cost = 4},
    /* 21: it.subject == enemy || (enemy == none && is_enemy(it.subject)) */
    {.op = NPC_OP_OR, .type = NPC_TYPE_BOOL, .a = 15, .b = 20, .depth = 4, .cost = 8},
    /* 22: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 14, .depth = 1, .cost = 1},
    /* 23: it.position */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 16, .depth = 1, .cost = 1},
    /* 24: it.position */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 16, .depth = 1, .cost = 1},
    /* 25: range_to(it.position) */
    {.op = NPC_OP_QUERY, .type = NPC_TYPE_FLOAT, .a = 3, .b = 8, .depth = 2, .cost = 2},
    /* 26: it.position */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 23, .depth = 1, .cost = 1},
    /* 27 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .depth = 1, .cost = 1},
    /* 28: it.amount */
    {.op = NPC_OP_IT, .type = NPC_TYPE_INT, .a = 25, .depth = 1, .cost = 1},
    /* 29: health -= it.amount */
    {.op = NPC_OP_SUBTRACT, .type = NPC_TYPE_INT, .a = 27, .b = 28, .depth = 2, .cost = 3},
    /* 30: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 26, .depth = 1, .cost = 1},
    /* 31: it.from != none */
    {.op = NPC_OP_NOT_EQUAL, .type = NPC_TYPE_BOOL, .a = 30, .b = 16, .depth = 2, .cost = 3},
    /* 32: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 26, .depth = 1, .cost = 1},
    /* 33: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 10, .depth = 1, .cost = 1},
    /* 34 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 466, .depth = 1, .cost = 1},
    /* 35: it.name == "footstep" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 33, .b = 34, .depth = 2, .cost = 3},
    /* 36: it.option */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 11, .depth = 1, .cost = 1},
    /* 37: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 28, .depth = 1, .cost = 1},
    /* 38 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 520, .depth = 1, .cost = 1},
    /* 39: it.name == "grab" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 37, .b = 38, .depth = 2, .cost = 3},
    /* 40 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_BOOL, .a = 1, .depth = 1, .cost = 1},
    /* 41: it.name == "grab" && can_be_grabbed */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 39, .b = 40, .depth = 3, .cost = 5},
    /* 42: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 27, .depth = 1, .cost = 1},
    /* 43: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 27, .depth = 1, .cost = 1},
    /* 44 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 569, .depth = 1, .cost = 1},
    /* 45: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 28, .depth = 1, .cost = 1},
    /* 46 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 578, .depth = 1, .cost = 1},
    /* 47: it.name == "release" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 45, .b = 46, .depth = 2, .cost = 3},
    /* 48: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 27, .depth = 1, .cost = 1},
    /* 49 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 5, .depth = 1, .cost = 1},
    /* 50: it.from == grabbed_by */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 48, .b = 49, .depth = 2, .cost = 3},
    /* 51: it.name == "release" && it.from == grabbed_by */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 47, .b = 50, .depth = 3, .cost = 7},
    /* 52: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 27, .depth = 1, .cost = 1},
    /* 53 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0xb2d05e00, .depth = 1, .cost = 1},
    /* 54: enemy != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 16, .b = 1, .key = 1, .depth = 1, .cost = 1},
    /* 55 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 621, .depth = 1, .cost = 1},
    /* 56 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .depth = 1, .cost = 1},
    /* 57 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 2, .depth = 1, .cost = 1},
    /* 58: range_to(enemy_at) */
    {.op = NPC_OP_QUERY, .type = NPC_TYPE_FLOAT, .a = 3, .b = 20, .depth = 2, .cost = 2},
    /* 59: ammo <= 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .a = 84, .b = 0x80000000, .key = 7, .depth = 1, .cost = 1},
    /* 60 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x2a05f200, .b = 1, .depth = 1, .cost = 1},
    /* 61 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 715, .depth = 1, .cost = 1},
    /* 62 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x41a00000, .depth = 1, .cost = 1},
    /* 63 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 911, .depth = 1, .cost = 1},
    /* 64 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 8, .depth = 1, .cost = 1},
    /* 65 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40800000, .depth = 1, .cost = 1},
    /* 66 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x3e800000, .depth = 1, .cost = 1},
    /* 67 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x3fc00000, .depth = 1, .cost = 1},
    /* 68 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 1042, .depth = 1, .cost = 1},
    /* 69 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 6, .depth = 1, .cost = 1},
    /* 70 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 6, .depth = 1, .cost = 1},
    /* 71: enemy != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 16, .b = 1, .key = 1, .depth = 1, .cost = 1},
    /* 72 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 1, .depth = 1, .cost = 1},
    /* 73: remembers(sight, enemy) */
    {.op = NPC_OP_REMEMBERS, .type = NPC_TYPE_BOOL, .b = 72, .depth = 2, .cost = 2},
    /* 74: enemy != none && remembers(sight, enemy) */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 71, .b = 73, .depth = 3, .cost = 4},
    /* 75: range < 20 */
    {.op = NPC_OP_FLOAT_IN, .type = NPC_TYPE_BOOL, .a = 40, .b = 0xff7fffff, .c = 0x419fffff, .key = 3, .depth = 1,
     .cost = 1},
    /* 76: sees_enemy && in_range */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 74, .b = 75, .depth = 4, .cost = 6},
    /* 77: !out_of_ammo */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 59, .depth = 2, .cost = 2},
    /* 78: can_shoot && !out_of_ammo */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 76, .b = 77, .depth = 5, .cost = 9},
    /* 79: !sees_enemy */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 74, .depth = 4, .cost = 5},
    /* 80 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 1, .depth = 1, .cost = 1},
    /* 81 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 7, .depth = 1, .cost = 1},
    /* 82 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 1, .depth = 1, .cost = 1},
    /* 83: ammo -= 1 */
    {.op = NPC_OP_SUBTRACT, .type = NPC_TYPE_INT, .a = 81, .b = 82, .depth = 2, .cost = 3},
    /* 84: !in_range */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 75, .depth = 2, .cost = 2},
    /* 85: sees_enemy && !in_range */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 74, .b = 84, .depth = 4, .cost = 7},
    /* 86 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x77359400, .depth = 1, .cost = 1},
    /* 87 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 2, .depth = 1, .cost = 1},
    /* 88: !sees_enemy */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 74, .depth = 4, .cost = 5},
    /* 89 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0xee6b2800, .depth = 1, .cost = 1},
    /* 90 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 2, .depth = 1, .cost = 1},
    /* 91 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 8, .depth = 1, .cost = 1},
    /* 92: !sees_enemy */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 74, .depth = 4, .cost = 5},
    /* 93 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x1dcd6500, .depth = 1, .cost = 1},
    /* 94: noise_at != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 56, .b = 1, .key = 4, .depth = 1, .cost = 1},
    /* 95 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 4, .depth = 1, .cost = 1},
    /* 96 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40000000, .depth = 1, .cost = 1},
    /* 97 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 1442, .depth = 1, .cost = 1},
    /* 98 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0xdcd65000, .b = 1, .depth = 1, .cost = 1},
    /* 99: random(4s, 8s) */
    {.op = NPC_OP_RANDOM, .type = NPC_TYPE_DURATION, .a = 89, .b = 98, .depth = 2, .cost = 3},
    /* 100 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 1519, .depth = 1, .cost = 1},
};

static const npc_code_row npcc_code_ai_soldier[] = {
    /* 0 */ {.op = NPC_DO_END},
    /* 1 */ {.op = NPC_DO_TASK, .line = 37},
    /* 2 */ {.op = NPC_DO_WAIT_FOREVER, .line = 37},
    /* 3 */ {.op = NPC_DO_END},
    /* 4 */ {.op = NPC_DO_ACTION, .a = 1, .b = 5, .line = 22},
    /* 5 */ {.op = NPC_DO_END},
    /* 6 */ {.op = NPC_DO_ASSIGN, .a = 1, .b = 22, .line = 44},
    /* 7 */ {.op = NPC_DO_ASSIGN, .a = 2, .b = 23, .line = 45},
    /* 8 */ {.op = NPC_DO_ASSIGN, .a = 3, .b = 25, .line = 46},
    /* 9 */ {.op = NPC_DO_END},
    /* 10 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 26, .line = 48},
    /* 11 */ {.op = NPC_DO_END},
    /* 12 */ {.op = NPC_DO_ASSIGN, .b = 29, .line = 50},
    /* 13 */ {.op = NPC_DO_UNLESS, .a = 31, .b = 15, .line = 51},
    /* 14 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 32, .line = 51},
    /* 15 */ {.op = NPC_DO_END},
    /* 16 */ {.op = NPC_DO_ACTION, .a = 1, .b = 9, .line = 53},
    /* 17 */ {.op = NPC_DO_END},
    /* 18 */ {.op = NPC_DO_ACTION, .a = 4, .b = 11, .line = 55},
    /* 19 */ {.op = NPC_DO_ASSIGN, .a = 5, .b = 43, .line = 56},
    /* 20 */ {.op = NPC_DO_END},
    /* 21 */ {.op = NPC_DO_ASSIGN, .a = 5, .b = 16, .line = 67},
    /* 22 */ {.op = NPC_DO_END},
    /* 23 */ {.op = NPC_DO_ACTION, .a = 4, .b = 13, .line = 65},
    /* 24 */ {.op = NPC_DO_END},
    /* 25 */ {.op = NPC_DO_ACTION, .a = 6, .b = 19, .line = 72},
    /* 26 */ {.op = NPC_DO_END},
    /* 27 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 16, .line = 73},
    /* 28 */ {.op = NPC_DO_END},
    /* 29 */ {.op = NPC_DO_ASSIGN, .a = 3, .b = 58, .line = 76},
    /* 30 */ {.op = NPC_DO_END},
    /* 31 */ {.op = NPC_DO_ACTION, .a = 6, .b = 27, .line = 29},
    /* 32 */ {.op = NPC_DO_END},
    /* 33 */ {.op = NPC_DO_TASK, .a = 4, .line = 22},
    /* 34 */ {.op = NPC_DO_END},
    /* 35 */ {.op = NPC_DO_TASK, .a = 5, .line = 33},
    /* 36 */ {.op = NPC_DO_ASSIGN, .a = 7, .b = 69, .line = 33},
    /* 37 */ {.op = NPC_DO_END},
    /* 38 */ {.op = NPC_DO_TASK, .a = 6, .line = 40},
    /* 39 */ {.op = NPC_DO_ASSIGN, .a = 7, .b = 70, .line = 40},
    /* 40 */ {.op = NPC_DO_END},
    /* 41 */ {.op = NPC_DO_TASK, .a = 7, .line = 45},
    /* 42 */ {.op = NPC_DO_ASSIGN, .a = 7, .b = 83, .line = 45},
    /* 43 */ {.op = NPC_DO_END},
    /* 44 */ {.op = NPC_DO_TASK, .a = 8, .line = 51},
    /* 45 */ {.op = NPC_DO_END},
    /* 46 */ {.op = NPC_DO_TASK, .a = 9, .line = 59},
    /* 47 */ {.op = NPC_DO_TASK, .a = 10, .line = 59},
    /* 48 */ {.op = NPC_DO_END},
    /* 49 */ {.op = NPC_DO_WAIT, .a = 93, .line = 82},
    /* 50 */ {.op = NPC_DO_END},
    /* 51 */ {.op = NPC_DO_WAIT, .a = 53, .line = 86},
    /* 52 */ {.op = NPC_DO_ASSIGN, .a = 1, .b = 16, .line = 86},
    /* 53 */ {.op = NPC_DO_END},
    /* 54 */ {.op = NPC_DO_TASK, .a = 11, .line = 95},
    /* 55 */ {.op = NPC_DO_TASK, .a = 12, .line = 95},
    /* 56 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 16, .line = 95},
    /* 57 */ {.op = NPC_DO_END},
    /* 58 */ {.op = NPC_DO_WAIT, .a = 86, .line = 99},
    /* 59 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 16, .line = 99},
    /* 60 */ {.op = NPC_DO_END},
    /* 61 */ {.op = NPC_DO_WAIT, .a = 99, .line = 105},
    /* 62 */ {.op = NPC_DO_TASK, .a = 13, .line = 105},
    /* 63 */ {.op = NPC_DO_END},
};

static const npc_trigger_row npcc_triggers_ai_soldier[] = {
    /* 0 */ {.event = NPC_ON_SIGNAL, .condition = 11},
    /* 1 */ {.event = NPC_ON_PERCEPTION, .condition = 21},
    /* 2 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 3 */ {.event = NPC_ON_SIGNAL, .index = 1},
    /* 4 */ {.event = NPC_ON_SIGNAL, .condition = 35},
    /* 5 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 41},
    /* 6 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 51},
    /* 7 */ {.event = NPC_ON_AFTER},
    /* 8 */ {.event = NPC_ON_FAILED},
    /* 9 */ {.event = NPC_ON_DONE},
    /* 10 */ {.event = NPC_ON_DONE},
    /* 11 */ {.event = NPC_ON_BECAME},
    /* 12 */ {.event = NPC_ON_AFTER, .index = 2},
    /* 13 */ {.event = NPC_ON_BECAME, .index = 1},
    /* 14 */ {.event = NPC_ON_BECAME, .index = 2},
    /* 15 */ {.event = NPC_ON_BECAME, .index = 3},
    /* 16 */ {.event = NPC_ON_BECAME, .index = 4},
    /* 17 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 18 */ {.event = NPC_ON_SIGNAL, .index = 1},
};

static const npc_handler_row npcc_handlers_ai_soldier[] = {
    /* 0 */ {.triggers = {0, 1}, .block = 4},
    /* 1 */ {.triggers = {1, 1}, .block = 6},
    /* 2 */ {.triggers = {2, 1}, .block = 10},
    /* 3 */ {.triggers = {3, 1}, .block = 12},
    /* 4 */ {.triggers = {4, 1}, .block = 16},
};

static const npc_candidate_row npcc_candidates_ai_soldier[] = {
    /* 0: in (the root): select first reactive priority 100 */
    {.cues = 0x9, .kind = NPC_CANDIDATE_BETTER_CHILD, .priority = 100, .aim = NPC_AIM_CHOOSE, .line = 33},
    /* 1: in (the root): select first reactive priority 100 */
    {.cues = 0x9, .kind = NPC_CANDIDATE_LAPSED_CHILD, .priority = 100, .aim = NPC_AIM_CHOOSE, .line = 33},
    /* 2: in alive: on interaction if it.name == "grab" && can_be_grabbed -> grabbed priority 10 */
    {.cues = 0x40, .kind = NPC_CANDIDATE_TRANSITION, .state = 2, .priority = 10, .triggers = {5, 1}, .target = 3,
     .block = 18, .line = 54},
    /* 3: in alive: select first reactive */
    {.cues = 0x9, .kind = NPC_CANDIDATE_BETTER_CHILD, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2, .line = 59},
    /* 4: in alive: select first reactive */
    {.cues = 0x9, .kind = NPC_CANDIDATE_LAPSED_CHILD, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2, .line = 59},
    /* 5: in alive.grabbed: on interaction if it.name == "release" && it.from == grabbed_by -> done */
    {.cues = 0x40, .kind = NPC_CANDIDATE_TRANSITION, .state = 3, .triggers = {6, 1}, .aim = NPC_AIM_DONE, .target = 3,
     .block = 23, .line = 65},
    /* 6: in alive.grabbed: after 3s -> done */
    {.cues = 0x1, .kind = NPC_CANDIDATE_TRANSITION, .state = 3, .triggers = {7, 1}, .aim = NPC_AIM_DONE, .target = 3,
     .line = 66},
    /* 7: in alive.combat.take_cover_to_reload: on failed -> failed */
    {.cues = 0x4, .kind = NPC_CANDIDATE_TRANSITION, .state = 5, .triggers = {8, 1}, .aim = NPC_AIM_FAILED,
     .target = 5, .line = 18},
    /* 8: in alive.combat.take_cover_to_reload: on done -> done */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 5, .triggers = {9, 1}, .aim = NPC_AIM_DONE, .target = 5,
     .line = 19},
    /* 9: in alive.combat.take_cover_to_reload.approach: on done -> then */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 6, .triggers = {10, 1}, .target = 7, .line = 23},
    /* 10: in alive.combat.attack: interrupt !sees_enemy */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 9, .triggers = {11, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 4, .line = 46},
    /* 11: in alive.combat.chase: after 2s -> done */
    {.cues = 0x1, .kind = NPC_CANDIDATE_TRANSITION, .state = 10, .triggers = {12, 1}, .aim = NPC_AIM_DONE,
     .target = 10, .line = 53},
    /* 12: in alive.combat.chase: interrupt can_shoot */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 10, .triggers = {13, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 4, .line = 52},
    /* 13: in alive.combat.move_for_line_of_sight: interrupt sees_enemy */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 11, .triggers = {14, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 4, .line = 60},
    /* 14: in alive.combat.stand_off: interrupt !sees_enemy */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 12, .triggers = {15, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 4, .line = 83},
    /* 15: in alive.combat.give_up: interrupt sees_enemy */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 13, .triggers = {16, 1}, .aim = NPC_AIM_CHOOSE,
     .target = 4, .line = 87},
    /* 16: in alive.alert.investigate: interrupt perception.sound, wounded */
    {.cues = 0x10020, .kind = NPC_CANDIDATE_INTERRUPT, .state = 15, .triggers = {17, 2}, .aim = NPC_AIM_CHOOSE,
     .target = 14, .line = 96},
};

static const npc_timer_row npcc_timers_ai_soldier[] = {
    /* 0 */ {.duration = 53, .fingerprint = 0x267a563},
    /* 1 */ {.every = 1, .duration = 56, .block = 29, .fingerprint = 0x8fc1a151},
    /* 2 */ {.slot = 1, .duration = 86, .fingerprint = 0x267a563},
};

static const npc_latch_row npcc_latches_ai_soldier[] = {
    /* 0 */ {.condition = 79, .fingerprint = 0xbd695a12},
    /* 1 */ {.condition = 76, .fingerprint = 0x20fab6a2},
    /* 2 */ {.condition = 74, .fingerprint = 0xa17b8774},
    /* 3 */ {.condition = 92, .fingerprint = 0xbd695a12},
    /* 4 */ {.condition = 74, .fingerprint = 0xa17b8774},
};

static const npc_use_row npcc_uses_ai_soldier[] = {
    /* 0: play */
    {.state = 1, .flags = NPC_USE_STEP, .label = 81, .arguments = 3, .fingerprint = 0x3928d7b7, .line = 37},
    /* 1: play */
    {.state = 3, .label = 81, .arguments = 12, .fingerprint = 0x1f575cee, .line = 64},
    /* 2: track_enemy */
    {.callee = 5, .state = 4, .label = 606, .fingerprint = 0x31ef3d82, .line = 77},
    /* 3: claim */
    {.callee = 7, .state = 5, .label = 709, .slot = 1, .arguments = 22, .outputs = 26, .fingerprint = 0x19b448f7,
     .line = 17},
    /* 4: move_to */
    {.callee = 8, .state = 6, .flags = NPC_USE_STEP, .label = 974, .slot = 2, .offset = 192, .arguments = 35,
     .fingerprint = 0xf98a5cc4, .line = 22},
    /* 5: play */
    {.state = 7, .flags = NPC_USE_STEP, .label = 81, .slot = 2, .offset = 192, .arguments = 45,
     .fingerprint = 0x18cae3df, .line = 33},
    /* 6: play */
    {.state = 8, .flags = NPC_USE_STEP, .label = 81, .slot = 1, .arguments = 52, .fingerprint = 0x18cae3df,
     .line = 40},
    /* 7: shoot */
    {.callee = 9, .state = 9, .flags = NPC_USE_STEP, .label = 1168, .slot = 1, .arguments = 59,
     .fingerprint = 0x5018f4f4, .line = 45},
    /* 8: move_to */
    {.callee = 8, .state = 10, .flags = NPC_USE_STEP, .label = 974, .slot = 1, .arguments = 66,
     .fingerprint = 0xb68fa8be, .line = 51},
    /* 9: find_vantage */
    {.callee = 10, .state = 11, .flags = NPC_USE_STEP, .label = 1282, .slot = 1, .arguments = 75, .outputs = 76,
     .fingerprint = 0xd7d97c7a, .line = 59},
    /* 10: move_to */
    {.callee = 8, .state = 11, .flags = NPC_USE_STEP, .label = 974, .slot = 1, .arguments = 77,
     .fingerprint = 0xf98a5cc4, .line = 59},
    /* 11: move_to */
    {.callee = 8, .state = 15, .flags = NPC_USE_STEP, .label = 974, .arguments = 96, .fingerprint = 0x7b0626e9,
     .line = 95},
    /* 12: play */
    {.state = 15, .flags = NPC_USE_STEP, .label = 81, .arguments = 99, .fingerprint = 0xd302d4d3, .line = 95},
    /* 13: play */
    {.state = 18, .flags = NPC_USE_STEP, .label = 81, .arguments = 108, .fingerprint = 0x8a5e518, .line = 105},
};

static const npc_state_row npcc_states_ai_soldier[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 19, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE,
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x11c9dc5, .name = 1},
    /* 1: dead */
    {.end = 2, .depth = 1, .flags = NPC_STATE_GATED, .whens = {0, 1}, .cooldown_slot = NPC_NO_INDEX, .id = 0x35df2b27,
     .name = 76, .path = 76},
    /* 2: alive */
    {.end = 19, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE | NPC_STATE_GATED, .whens = {4, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .handlers = {0, 5}, .id = 0x5b55aa06, .name = 124,
     .path = 124},
    /* 3: alive.grabbed */
    {.parent = 2, .end = 4, .depth = 2, .leaf = 1, .flags = NPC_STATE_MANUAL | NPC_STATE_HOLD | NPC_STATE_GATED,
     .hold = 20, .cooldown_slot = NPC_NO_INDEX, .rest_slot = 1, .on_exit = 21, .runs = {1, 1}, .timers = {0, 1},
     .id = 0x7f410571, .name = 547, .path = 555},
    /* 4: alive.combat */
    {.parent = 2, .end = 14, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {18, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = 2, .on_enter = 25, .on_exit = 27, .runs = {2, 1}, .timers = {1, 1},
     .id = 0x1a744ea8, .name = 586, .path = 593},
    /* 5: alive.combat.take_cover_to_reload */
    {.parent = 4, .end = 8, .depth = 3, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {21, 1},
     .cooldown_slot = NPC_NO_INDEX, .retry = 60, .rest_slot = 3, .on_enter = 31, .runs = {3, 1}, .first_slot = 1,
     .id = 0x2d272f05, .name = 654, .path = 675},
    /* 6: alive.combat.take_cover_to_reload.approach */
    {.parent = 5, .end = 7, .depth = 4, .leaf = 2, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .retry = 60, .rest_slot = 4, .first_slot = 2, .id = 0x13f402fd, .name = 922, .path = 931},
    /* 7: alive.combat.take_cover_to_reload.reload */
    {.parent = 5, .end = 8, .depth = 4, .leaf = 3, .flags = NPC_STATE_MANUAL | NPC_STATE_GATED,
     .cooldown_slot = NPC_NO_INDEX, .retry = 60, .rest_slot = 5, .first_slot = 2, .id = 0x5b59398, .name = 1042,
     .path = 1049},
    /* 8: alive.combat.reload_in_the_open */
    {.parent = 4, .end = 9, .depth = 3, .leaf = 4, .flags = NPC_STATE_GATED, .whens = {46, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = 6, .first_slot = 1, .id = 0x54ae59c4, .name = 1090, .path = 1109},
    /* 9: alive.combat.attack */
    {.parent = 4, .end = 10, .depth = 3, .leaf = 5, .flags = NPC_STATE_GATED, .whens = {53, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = 7, .first_slot = 1, .latches = {0, 1}, .id = 0x2970f83e, .name = 1141,
     .path = 1148},
    /* 10: alive.combat.chase */
    {.parent = 4, .end = 11, .depth = 3, .leaf = 6, .flags = NPC_STATE_GATED, .whens = {60, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = 8, .first_slot = 1, .timers = {2, 1}, .latches = {1, 1},
     .id = 0x35bb5e54, .name = 1198, .path = 1204},
    /* 11: alive.combat.move_for_line_of_sight */
    {.parent = 4, .end = 12, .depth = 3, .leaf = 7, .flags = NPC_STATE_GATED, .whens = {69, 1}, .cooldown = 89,
     .cooldown_slot = 9, .rest_slot = 10, .first_slot = 1, .latches = {2, 1}, .id = 0x583bd28c, .name = 1223,
     .path = 1246},
    /* 12: alive.combat.stand_off */
    {.parent = 4, .end = 13, .depth = 3, .leaf = 8, .flags = NPC_STATE_GATED, .whens = {80, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .first_slot = 1, .latches = {3, 1}, .id = 0x3d2d45b8,
     .name = 1326, .path = 1336},
    /* 13: alive.combat.give_up */
    {.parent = 4, .end = 14, .depth = 3, .leaf = 9, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = NPC_NO_INDEX, .first_slot = 1, .latches = {4, 1}, .id = 0x2e1cc961, .name = 1359, .path = 1367},
    /* 14: alive.alert */
    {.parent = 2, .end = 17, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {91, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x520afff6, .name = 1388, .path = 1394},
    /* 15: alive.alert.investigate */
    {.parent = 14, .end = 16, .depth = 3, .leaf = 10, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = 11, .id = 0x1c5b8e23, .name = 1406, .path = 1418},
    /* 16: alive.alert.listen */
    {.parent = 14, .end = 17, .depth = 3, .leaf = 11, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = NPC_NO_INDEX, .id = 0x272d8c53, .name = 1454, .path = 1461},
    /* 17: alive.idle */
    {.parent = 2, .end = 19, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED,
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x1b9cf1ca, .name = 1480, .path = 1485},
    /* 18: alive.idle.stand */
    {.parent = 17, .end = 19, .depth = 3, .leaf = 12, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = 12, .id = 0x3414e52c, .name = 1496, .path = 1502},
};

static const npc_leaf_row npcc_leaves_ai_soldier[] = {
    /* 0: dead */
    {.state = 1, .path = 1, .spans = {0, 1}, .candidate_cues = 0x9, .schedule = 1, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x8ca6f57f},
    /* 1: alive.grabbed */
    {.state = 3, .flags = NPC_LEAF_HOLD, .path = 14, .runs = {17, 1}, .spans = {2, 3}, .candidate_cues = 0x49,
     .handler_cues = 0x18030, .wait_slot = NPC_NO_INDEX},
    /* 2: alive.combat.take_cover_to_reload.approach */
    {.state = 6, .flags = NPC_LEAF_EVERY, .path = 28, .runs = {33, 2}, .spans = {8, 4}, .candidate_cues = 0x4f,
     .handler_cues = 0x18030, .schedule = 33, .wait_slot = NPC_NO_INDEX, .fingerprint = 0xfe7e609f},
    /* 3: alive.combat.take_cover_to_reload.reload */
    {.state = 7, .flags = NPC_LEAF_EVERY, .path = 38, .runs = {43, 2}, .spans = {5, 3}, .candidate_cues = 0x4f,
     .handler_cues = 0x18030, .schedule = 35, .wait_slot = NPC_NO_INDEX, .fingerprint = 0xa2640d1e},
    /* 4: alive.combat.reload_in_the_open */
    {.state = 8, .flags = NPC_LEAF_EVERY, .path = 47, .runs = {51, 1}, .spans = {1, 1}, .candidate_cues = 0x49,
     .handler_cues = 0x18030, .schedule = 38, .wait_slot = NPC_NO_INDEX, .fingerprint = 0xa2640d1e},
    /* 5: alive.combat.attack */
    {.state = 9, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 54, .runs = {58, 1}, .spans = {12, 3},
     .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 41, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x39dac9ac},
    /* 6: alive.combat.chase */
    {.state = 10, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 61, .runs = {65, 1}, .spans = {15, 3},
     .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 44, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x831dc6a0},
    /* 7: alive.combat.move_for_line_of_sight */
    {.state = 11, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 70, .runs = {74, 1}, .spans = {18, 3},
     .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 46, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x64901852},
    /* 8: alive.combat.stand_off */
    {.state = 12, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 81, .runs = {85, 1}, .spans = {21, 3},
     .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 49, .wait_slot = 1, .fingerprint = 0x48cdb84d},
    /* 9: alive.combat.give_up */
    {.state = 13, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 86, .runs = {90, 1}, .spans = {24, 3},
     .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 51, .wait_slot = 1, .fingerprint = 0x40afbbf7},
    /* 10: alive.alert.investigate */
    {.state = 15, .path = 92, .spans = {27, 3}, .candidate_cues = 0x10069, .handler_cues = 0x18030, .schedule = 54,
     .wait_slot = NPC_NO_INDEX, .fingerprint = 0xeaadaa5},
    /* 11: alive.alert.listen */
    {.state = 16, .path = 100, .spans = {1, 1}, .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 58,
     .fingerprint = 0xe6f68f37},
    /* 12: alive.idle.stand */
    {.state = 18, .path = 104, .spans = {1, 1}, .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 61,
     .fingerprint = 0x4a9c099},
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
    /* 255 */ "it.name\0"
    /* 263 */ "it.name == \"muzzle_flash\"\0"
    /* 289 */ "it.option\0"
    /* 299 */ "Makes a sound or an effect at an attachment point of the model.\0"
    /* 363 */ "it.subject\0"
    /* 374 */ "it.subject == enemy\0"
    /* 394 */ "enemy == none\0"
    /* 408 */ "is_enemy(it.subject)\0"
    /* 429 */ "(enemy == none && is_enemy(it.subject))\0"
    /* 469 */ "it.subject == enemy || (enemy == none && is_enemy(it.subject))\0"
    /* 532 */ "it.position\0"
    /* 544 */ "range_to(it.position)\0"
    /* 566 */ "it.amount\0"
    /* 576 */ "health -= it.amount\0"
    /* 596 */ "it.from\0"
    /* 604 */ "it.from != none\0"
    /* 620 */ "it.name == \"footstep\"\0"
    /* 642 */ "Another agent, or the game, asks this one for something. Answer with `accept(it.from)`.\0"
    /* 730 */ "it.name == \"grab\"\0"
    /* 748 */ "it.name == \"grab\" && can_be_grabbed\0"
    /* 784 */ "Says yes to the `interaction` from that entity that this think handles.\0"
    /* 856 */ "on interaction if it.name == \"grab\" && can_be_grabbed -> grabbed priority 10\0"
    /* 933 */ "select first reactive\0"
    /* 955 */ "it.name == \"release\"\0"
    /* 976 */ "it.from == grabbed_by\0"
    /* 998 */ "it.name == \"release\" && it.from == grabbed_by\0"
    /* 1044 */ "on interaction if it.name == \"release\" && it.from == grabbed_by -> done\0"
    /* 1116 */ "after 3s -> done\0"
    /* 1133 */ "enemy != none\0"
    /* 1147 */ "Keeps the head and the weapon turned toward the key `enemy_at`.\0"
    /* 1211 */ "range_to(enemy_at)\0"
    /* 1230 */ "ammo <= 0\0"
    /* 1240 */ "Holds the nearest free slot for as long as it runs, and publishes the slot's position at its start.\n`tags` are words between spaces, all required. Without `around`, it looks around the agent.\0"
    /* 1432 */ "common.npc\0"
    /* 1443 */ "on failed -> failed\0"
    /* 1463 */ "on done -> done\0"
    /* 1479 */ "on done -> then\0"
    /* 1495 */ "Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way.\0"
    /* 1600 */ "remembers(sight, enemy)\0"
    /* 1624 */ "enemy != none && remembers(sight, enemy)\0"
    /* 1665 */ "range < 20\0"
    /* 1676 */ "sees_enemy && in_range\0"
    /* 1699 */ "!out_of_ammo\0"
    /* 1712 */ "can_shoot && !out_of_ammo\0"
    /* 1738 */ "!sees_enemy\0"
    /* 1750 */ "interrupt !sees_enemy\0"
    /* 1772 */ "Fires one round. Succeeds when the weapon is ready for the next.\0"
    /* 1837 */ "ammo -= 1\0"
    /* 1847 */ "!in_range\0"
    /* 1857 */ "sees_enemy && !in_range\0"
    /* 1881 */ "after 2s -> done\0"
    /* 1898 */ "interrupt can_shoot\0"
    /* 1918 */ "interrupt sees_enemy\0"
    /* 1939 */ "Looks for a place nearby from which `target` can be seen. Fails if there is none.\0"
    /* 2021 */ "noise_at != none\0"
    /* 2038 */ "interrupt perception.sound, wounded\0"
    /* 2074 */ "random(4s, 8s)\0"
    /* 2089 */ "The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range.\0"
    /* 2196 */ "The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius.";

static const npc_source_row npcc_debugstates_ai_soldier[] = {
    /* 0 */ {.file = 1, .line = 10},
    /* 1 */ {.file = 13, .line = 35},
    /* 2 */ {.file = 13, .line = 40},
    /* 3 */ {.file = 13, .line = 61},
    /* 4 */ {.file = 13, .line = 70},
    /* 5 */ {.file = 1, .line = 26},
    /* 6 */ {.file = 1432, .line = 21},
    /* 7 */ {.file = 1, .line = 31},
    /* 8 */ {.file = 1, .line = 38},
    /* 9 */ {.file = 1, .line = 43},
    /* 10 */ {.file = 1, .line = 49},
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
    /* 1 */ {0},
    /* 2 */ {0},
    /* 3 */ {0},
    /* 4 */ {0},
    /* 5 */ {.file = 13, .line = 36, .text = 61},
    /* 6 */ {0},
    /* 7 */ {.file = 13, .line = 41, .text = 155},
    /* 8 */ {0},
    /* 9 */ {.file = 1, .line = 22, .text = 255},
    /* 10 */ {0},
    /* 11 */ {.file = 1, .line = 22, .text = 263},
    /* 12 */ {.file = 1, .line = 22, .text = 289},
    /* 13 */ {.file = 13, .line = 43, .text = 363},
    /* 14 */ {.file = 13, .line = 43},
    /* 15 */ {.file = 13, .line = 43, .text = 374},
    /* 16 */ {0},
    /* 17 */ {.file = 13, .line = 43, .text = 394},
    /* 18 */ {.file = 13, .line = 43, .text = 363},
    /* 19 */ {.file = 13, .line = 43, .text = 408},
    /* 20 */ {.file = 13, .line = 43, .text = 429},
    /* 21 */ {.file = 13, .line = 43, .text = 469},
    /* 22 */ {.file = 13, .line = 44, .text = 363},
    /* 23 */ {.file = 13, .line = 45, .text = 532},
    /* 24 */ {.file = 13, .line = 46, .text = 532},
    /* 25 */ {.file = 13, .line = 46, .text = 544},
    /* 26 */ {.file = 13, .line = 48, .text = 532},
    /* 27 */ {.file = 13, .line = 50},
    /* 28 */ {.file = 13, .line = 50, .text = 566},
    /* 29 */ {.file = 13, .line = 50, .text = 576},
    /* 30 */ {.file = 13, .line = 51, .text = 596},
    /* 31 */ {.file = 13, .line = 51, .text = 604},
    /* 32 */ {.file = 13, .line = 51, .text = 596},
    /* 33 */ {.file = 13, .line = 53, .text = 255},
    /* 34 */ {0},
    /* 35 */ {.file = 13, .line = 53, .text = 620},
    /* 36 */ {.file = 13, .line = 53, .text = 289},
    /* 37 */ {.file = 13, .line = 54, .text = 255},
    /* 38 */ {0},
    /* 39 */ {.file = 13, .line = 54, .text = 730},
    /* 40 */ {0},
    /* 41 */ {.file = 13, .line = 54, .text = 748},
    /* 42 */ {.file = 13, .line = 55, .text = 596},
    /* 43 */ {.file = 13, .line = 56, .text = 596},
    /* 44 */ {0},
    /* 45 */ {.file = 13, .line = 65, .text = 255},
    /* 46 */ {0},
    /* 47 */ {.file = 13, .line = 65, .text = 955},
    /* 48 */ {.file = 13, .line = 65, .text = 596},
    /* 49 */ {.file = 13, .line = 65},
    /* 50 */ {.file = 13, .line = 65, .text = 976},
    /* 51 */ {.file = 13, .line = 65, .text = 998},
    /* 52 */ {.file = 13, .line = 65, .text = 596},
    /* 53 */ {0},
    /* 54 */ {.file = 13, .line = 71, .text = 1133},
    /* 55 */ {0},
    /* 56 */ {0},
    /* 57 */ {.file = 13, .line = 76},
    /* 58 */ {.file = 13, .line = 76, .text = 1211},
    /* 59 */ {.file = 1, .line = 17, .text = 1230},
    /* 60 */ {0},
    /* 61 */ {0},
    /* 62 */ {0},
    /* 63 */ {0},
    /* 64 */ {.file = 1432, .line = 22},
    /* 65 */ {0},
    /* 66 */ {0},
    /* 67 */ {0},
    /* 68 */ {0},
    /* 69 */ {.file = 1, .line = 33},
    /* 70 */ {.file = 1, .line = 40},
    /* 71 */ {.file = 13, .line = 30, .text = 1133},
    /* 72 */ {.file = 13, .line = 30},
    /* 73 */ {.file = 13, .line = 30, .text = 1600},
    /* 74 */ {.file = 13, .line = 30, .text = 1624},
    /* 75 */ {.file = 1, .line = 18, .text = 1665},
    /* 76 */ {.file = 1, .line = 19, .text = 1676},
    /* 77 */ {.file = 1, .line = 44, .text = 1699},
    /* 78 */ {.file = 1, .line = 44, .text = 1712},
    /* 79 */ {.file = 1, .line = 46, .text = 1738},
    /* 80 */ {.file = 1, .line = 45},
    /* 81 */ {.file = 1, .line = 45},
    /* 82 */ {0},
    /* 83 */ {.file = 1, .line = 45, .text = 1837},
    /* 84 */ {.file = 1, .line = 50, .text = 1847},
    /* 85 */ {.file = 1, .line = 50, .text = 1857},
    /* 86 */ {0},
    /* 87 */ {.file = 1, .line = 51},
    /* 88 */ {.file = 1, .line = 57, .text = 1738},
    /* 89 */ {0},
    /* 90 */ {.file = 1, .line = 59},
    /* 91 */ {.file = 1, .line = 59},
    /* 92 */ {.file = 13, .line = 83, .text = 1738},
    /* 93 */ {0},
    /* 94 */ {.file = 13, .line = 92, .text = 2021},
    /* 95 */ {.file = 13, .line = 95},
    /* 96 */ {0},
    /* 97 */ {0},
    /* 98 */ {0},
    /* 99 */ {.file = 13, .line = 105, .text = 2074},
    /* 100 */ {0},
};

static const npc_source_row npcc_debugcandidates_ai_soldier[] = {
    /* 0 */ {.file = 13, .line = 33, .text = 26},
    /* 1 */ {.file = 13, .line = 33, .text = 26},
    /* 2 */ {.file = 13, .line = 54, .text = 856},
    /* 3 */ {.file = 13, .line = 59, .text = 933},
    /* 4 */ {.file = 13, .line = 59, .text = 933},
    /* 5 */ {.file = 13, .line = 65, .text = 1044},
    /* 6 */ {.file = 13, .line = 66, .text = 1116},
    /* 7 */ {.file = 1432, .line = 18, .text = 1443},
    /* 8 */ {.file = 1432, .line = 19, .text = 1463},
    /* 9 */ {.file = 1432, .line = 23, .text = 1479},
    /* 10 */ {.file = 1, .line = 46, .text = 1750},
    /* 11 */ {.file = 1, .line = 53, .text = 1881},
    /* 12 */ {.file = 1, .line = 52, .text = 1898},
    /* 13 */ {.file = 1, .line = 60, .text = 1918},
    /* 14 */ {.file = 13, .line = 83, .text = 1750},
    /* 15 */ {.file = 13, .line = 87, .text = 1918},
    /* 16 */ {.file = 13, .line = 96, .text = 2038},
};

static const npc_doc_row npcc_debugdocs_ai_soldier[] = {
    /* 0 */ {.subject = 3, .text = 166},
    /* 1 */ {.subject = 3, .row = 2, .text = 642},
    /* 2 */ {.subject = 4, .text = 2089},
    /* 3 */ {.subject = 4, .row = 1, .text = 2196},
    /* 4 */ {.subject = 5, .text = 73},
    /* 5 */ {.subject = 5, .row = 1, .text = 299},
    /* 6 */ {.subject = 5, .row = 4, .text = 784},
    /* 7 */ {.subject = 5, .row = 5, .text = 1147},
    /* 8 */ {.subject = 5, .row = 7, .text = 1240},
    /* 9 */ {.subject = 5, .row = 8, .text = 1495},
    /* 10 */ {.subject = 5, .row = 9, .text = 1772},
    /* 11 */ {.subject = 5, .row = 10, .text = 1939},
};

#endif

const npc_behavior ai_soldier = {
    .table_version = 2,
    .head = {.name = 1, .keys = {{0, 9}, 104}, .task_slots = 3, .task_bytes = 256, .timer_slots = 2, .latch_slots = 1,
     .delay_slots = 13},
    .text = (const char *)&npcc_text_ai_soldier,
    .lists = npcc_lists_ai_soldier,
    .spans = npcc_spans_ai_soldier,
    .fields = npcc_fields_ai_soldier,
    .signals = npcc_signals_ai_soldier,
    .senses = npcc_senses_ai_soldier,
    .callees = npcc_callees_ai_soldier,
    .nodes = npcc_nodes_ai_soldier,
    .code = npcc_code_ai_soldier,
    .triggers = npcc_triggers_ai_soldier,
    .handlers = npcc_handlers_ai_soldier,
    .candidates = npcc_candidates_ai_soldier,
    .timers = npcc_timers_ai_soldier,
    .latches = npcc_latches_ai_soldier,
    .uses = npcc_uses_ai_soldier,
    .states = npcc_states_ai_soldier,
    .leaves = npcc_leaves_ai_soldier,
    .text_count = 1526,
    .list_count = 109,
    .span_count = 30,
    .field_count = 45,
    .signal_count = 3,
    .sense_count = 2,
    .callee_count = 11,
    .node_count = 101,
    .code_count = 64,
    .trigger_count = 19,
    .handler_count = 5,
    .candidate_count = 17,
    .timer_count = 3,
    .latch_count = 5,
    .use_count = 14,
    .state_count = 19,
    .leaf_count = 13,
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_soldier,
        .states = npcc_debugstates_ai_soldier,
        .nodes = npcc_debugnodes_ai_soldier,
        .candidates = npcc_debugcandidates_ai_soldier,
        .docs = npcc_debugdocs_ai_soldier,
        .text_count = 2302,
        .state_count = 19,
        .node_count = 101,
        .candidate_count = 17,
        .doc_count = 12,
    },
#endif
};
