/* The tables of base_npc.npc. Written by npcc; edits here will be lost. */

#include "base_npc.npc.h"

/* ---- behavior base_npc ---- */

static const char npcc_text_ai_base_npc[] =
    /* 0 */ "\0"
    /* 1 */ "base_npc\0"
    /* 10 */ "health\0"
    /* 17 */ "enemy\0"
    /* 23 */ "enemy_at\0"
    /* 32 */ "range\0"
    /* 38 */ "noise_at\0"
    /* 47 */ "grabbed_by\0"
    /* 58 */ "dead\0"
    /* 63 */ "play\0"
    /* 68 */ "die\0"
    /* 72 */ "(animation: string[63])\0"
    /* 96 */ "animation\0"
    /* 106 */ "alive\0"
    /* 112 */ "sight\0"
    /* 118 */ "(position: vec3)\0"
    /* 135 */ "subject\0"
    /* 143 */ "confidence\0"
    /* 154 */ "position\0"
    /* 163 */ "is_enemy\0"
    /* 172 */ "(subject: entity): bool\0"
    /* 196 */ "answer\0"
    /* 203 */ "range_to\0"
    /* 212 */ "(position: vec3): float\0"
    /* 236 */ "sound\0"
    /* 242 */ "(position: vec3, kind: string[31])\0"
    /* 277 */ "kind\0"
    /* 282 */ "wounded\0"
    /* 290 */ "(amount: int, from: vec3?)\0"
    /* 317 */ "amount\0"
    /* 324 */ "from\0"
    /* 329 */ "anim_event\0"
    /* 340 */ "(name: string[63], option: string[63])\0"
    /* 379 */ "name\0"
    /* 384 */ "option\0"
    /* 391 */ "footstep\0"
    /* 400 */ "emit\0"
    /* 405 */ "(effect: string, at: string)\0"
    /* 434 */ "effect\0"
    /* 441 */ "at\0"
    /* 444 */ "interaction\0"
    /* 456 */ "(from: entity, name: string[63])\0"
    /* 489 */ "grab\0"
    /* 494 */ "accept\0"
    /* 501 */ "(from: entity)\0"
    /* 516 */ "grabbed\0"
    /* 524 */ "alive.grabbed\0"
    /* 538 */ "struggle\0"
    /* 547 */ "release\0"
    /* 555 */ "combat\0"
    /* 562 */ "alive.combat\0"
    /* 575 */ "track_enemy\0"
    /* 587 */ "()\0"
    /* 590 */ "Contact!\0"
    /* 599 */ "say\0"
    /* 603 */ "(line: string)\0"
    /* 618 */ "line\0"
    /* 623 */ "stand_off\0"
    /* 633 */ "alive.combat.stand_off\0"
    /* 656 */ "give_up\0"
    /* 664 */ "alive.combat.give_up\0"
    /* 685 */ "alert\0"
    /* 691 */ "alive.alert\0"
    /* 703 */ "investigate\0"
    /* 715 */ "alive.alert.investigate\0"
    /* 739 */ "move_to\0"
    /* 747 */ "(goal: vec3, speed: float, within: float)\0"
    /* 789 */ "goal\0"
    /* 794 */ "speed\0"
    /* 800 */ "within\0"
    /* 807 */ "look_around\0"
    /* 819 */ "listen\0"
    /* 826 */ "alive.alert.listen\0"
    /* 845 */ "idle\0"
    /* 850 */ "alive.idle\0"
    /* 861 */ "stand\0"
    /* 867 */ "alive.idle.stand\0"
    /* 884 */ "fidget";

static const uint32_t npcc_lists_ai_base_npc[] = {
    /* 0 */ 4, 0, 1, 5, 6, 12, 18, 29, 31, 37,
    /* 10 */ 39, 47, 0, 2, 3, 1, 49, 50, 52, 57,
    /* 20 */ 0, 2, 4, 5, 2, 0, 2, 4, 6, 2,
    /* 30 */ 60, 0, 2, 7, 8, 61, 62, 63, 65, 0,
    /* 40 */ 2, 7, 9, 0, 2, 10, 11, 70,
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
    {.name = 10, .type = NPC_TYPE_INT, .initial = 1},
    /* 1: enemy */
    {.name = 17, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .offset = 8},
    /* 2: enemy_at */
    {.name = 23, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 24},
    /* 3: range */
    {.name = 32, .type = NPC_TYPE_FLOAT, .offset = 40, .initial = 2},
    /* 4: noise_at */
    {.name = 38, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 44},
    /* 5: grabbed_by */
    {.name = 47, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .offset = 64},
    /* 6: animation */
    {.name = 96, .type = NPC_TYPE_STRING, .extent = 63},
    /* 7: subject */
    {.name = 135, .type = NPC_TYPE_ENTITY},
    /* 8: confidence */
    {.name = 143, .type = NPC_TYPE_FLOAT, .offset = 8},
    /* 9: position */
    {.name = 154, .type = NPC_TYPE_VEC3, .offset = 12},
    /* 10: subject */
    {.name = 135, .type = NPC_TYPE_ENTITY},
    /* 11: answer */
    {.name = 196, .type = NPC_TYPE_BOOL},
    /* 12: position */
    {.name = 154, .type = NPC_TYPE_VEC3},
    /* 13: answer */
    {.name = 196, .type = NPC_TYPE_FLOAT},
    /* 14: subject */
    {.name = 135, .type = NPC_TYPE_ENTITY},
    /* 15: confidence */
    {.name = 143, .type = NPC_TYPE_FLOAT, .offset = 8},
    /* 16: position */
    {.name = 154, .type = NPC_TYPE_VEC3, .offset = 12},
    /* 17: kind */
    {.name = 277, .type = NPC_TYPE_STRING, .extent = 31, .offset = 24},
    /* 18: amount */
    {.name = 317, .type = NPC_TYPE_INT},
    /* 19: from */
    {.name = 324, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 4, .initial = 10},
    /* 20: name */
    {.name = 379, .type = NPC_TYPE_STRING, .extent = 63},
    /* 21: option */
    {.name = 384, .type = NPC_TYPE_STRING, .extent = 63, .offset = 64, .initial = 27},
    /* 22: effect */
    {.name = 434, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 23: at */
    {.name = 441, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 24: from */
    {.name = 324, .type = NPC_TYPE_ENTITY},
    /* 25: name */
    {.name = 379, .type = NPC_TYPE_STRING, .extent = 63, .offset = 8},
    /* 26: from */
    {.name = 324, .type = NPC_TYPE_ENTITY},
    /* 27: line */
    {.name = 618, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 28: goal */
    {.name = 789, .type = NPC_TYPE_VEC3},
    /* 29: speed */
    {.name = 794, .type = NPC_TYPE_FLOAT, .offset = 12, .initial = 62},
    /* 30: within */
    {.name = 800, .type = NPC_TYPE_FLOAT, .offset = 16, .initial = 64},
};

static const npc_signal_row npcc_signals_ai_base_npc[] = {
    /* 0: wounded */
    {.name = 282, .signature = 290, .payload = {{18, 2}, 24}},
    /* 1: anim_event */
    {.name = 329, .signature = 340, .payload = {{20, 2}, 128}},
    /* 2: interaction */
    {.name = 444, .signature = 456, .payload = {{24, 2}, 72}},
};

static const npc_signal_row npcc_senses_ai_base_npc[] = {
    /* 0: sight */
    {.name = 112, .signature = 118, .payload = {{7, 3}, 24}},
    /* 1: sound */
    {.name = 236, .signature = 242, .payload = {{14, 4}, 56}},
};

static const npc_callee_row npcc_callees_ai_base_npc[] = {
    /* 0: play */
    {.kind = NPC_TASK, .name = 63, .signature = 72, .args = {{6, 1}, 64}},
    /* 1: is_enemy */
    {.kind = NPC_QUERY, .name = 163, .signature = 172, .args = {{10, 1}, 0}, .state = {{11, 1}, 0}},
    /* 2: range_to */
    {.kind = NPC_QUERY, .name = 203, .signature = 212, .args = {{12, 1}, 0}, .state = {{13, 1}, 0}},
    /* 3: emit */
    {.kind = NPC_ACTION, .name = 400, .signature = 405, .args = {{22, 2}, 0}},
    /* 4: accept */
    {.kind = NPC_ACTION, .name = 494, .signature = 501, .args = {{26, 1}, 0}},
    /* 5: track_enemy */
    {.kind = NPC_TASK, .name = 575, .signature = 587},
    /* 6: say */
    {.kind = NPC_ACTION, .name = 599, .signature = 603, .args = {{27, 1}, 0}},
    /* 7: move_to */
    {.kind = NPC_TASK, .name = 739, .signature = 747, .args = {{28, 3}, 24}},
};

static const npc_node_row npcc_nodes_ai_base_npc[] = {
    /* 0 */ {.op = NPC_OP_CONST, .depth = 1, .cost = 1},
    /* 1 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 100, .depth = 1, .cost = 1},
    /* 2 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .depth = 1, .cost = 1},
    /* 3 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .depth = 1, .cost = 1},
    /* 4: health <= 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .b = 0x80000000, .depth = 1, .cost = 1},
    /* 5 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 68, .depth = 1, .cost = 1},
    /* 6: health > 0 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .b = 1, .c = 0x7fffffff, .depth = 1, .cost = 1},
    /* 7: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 7, .depth = 1, .cost = 1},
    /* 8 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 1, .depth = 1, .cost = 1},
    /* 9: it.subject == enemy */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 7, .b = 8, .depth = 2, .cost = 3},
    /* 10 */ {.op = NPC_OP_CONST, .depth = 1, .cost = 1},
    /* 11: enemy == none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 16, .key = 1, .depth = 1, .cost = 1},
    /* 12: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 7, .depth = 1, .cost = 1},
    /* 13: is_enemy(it.subject) */
    {.op = NPC_OP_QUERY, .type = NPC_TYPE_BOOL, .a = 1, .b = 5, .depth = 2, .cost = 2},
    /* 14: (enemy == none && is_enemy(it.subject)) */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 11, .b = 13, .depth = 3, .cost = 4},
    /* 15: it.subject == enemy || (enemy == none && is_enemy(it.subject)) */
    {.op = NPC_OP_OR, .type = NPC_TYPE_BOOL, .a = 9, .b = 14, .depth = 4, .cost = 8},
    /* 16: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 7, .depth = 1, .cost = 1},
    /* 17: it.position */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 9, .depth = 1, .cost = 1},
    /* 18: it.position */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 9, .depth = 1, .cost = 1},
    /* 19: range_to(it.position) */
    {.op = NPC_OP_QUERY, .type = NPC_TYPE_FLOAT, .a = 2, .b = 6, .depth = 2, .cost = 2},
    /* 20: it.position */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 16, .depth = 1, .cost = 1},
    /* 21 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .depth = 1, .cost = 1},
    /* 22: it.amount */
    {.op = NPC_OP_IT, .type = NPC_TYPE_INT, .a = 18, .depth = 1, .cost = 1},
    /* 23: health -= it.amount */
    {.op = NPC_OP_SUBTRACT, .type = NPC_TYPE_INT, .a = 21, .b = 22, .depth = 2, .cost = 3},
    /* 24: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 19, .depth = 1, .cost = 1},
    /* 25: it.from != none */
    {.op = NPC_OP_NOT_EQUAL, .type = NPC_TYPE_BOOL, .a = 24, .b = 10, .depth = 2, .cost = 3},
    /* 26: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_VEC3, .a = 19, .depth = 1, .cost = 1},
    /* 27 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .depth = 1, .cost = 1},
    /* 28: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 20, .depth = 1, .cost = 1},
    /* 29 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 391, .depth = 1, .cost = 1},
    /* 30: it.name == "footstep" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 28, .b = 29, .depth = 2, .cost = 3},
    /* 31: it.option */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 21, .depth = 1, .cost = 1},
    /* 32: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 25, .depth = 1, .cost = 1},
    /* 33 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 489, .depth = 1, .cost = 1},
    /* 34: it.name == "grab" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 32, .b = 33, .depth = 2, .cost = 3},
    /* 35 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_BOOL, .a = 1, .depth = 1, .cost = 1},
    /* 36: it.name == "grab" && can_be_grabbed */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 34, .b = 35, .depth = 3, .cost = 5},
    /* 37: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 24, .depth = 1, .cost = 1},
    /* 38: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 24, .depth = 1, .cost = 1},
    /* 39 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 538, .depth = 1, .cost = 1},
    /* 40: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 25, .depth = 1, .cost = 1},
    /* 41 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 547, .depth = 1, .cost = 1},
    /* 42: it.name == "release" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 40, .b = 41, .depth = 2, .cost = 3},
    /* 43: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 24, .depth = 1, .cost = 1},
    /* 44 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 5, .depth = 1, .cost = 1},
    /* 45: it.from == grabbed_by */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 43, .b = 44, .depth = 2, .cost = 3},
    /* 46: it.name == "release" && it.from == grabbed_by */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 42, .b = 45, .depth = 3, .cost = 7},
    /* 47: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 24, .depth = 1, .cost = 1},
    /* 48 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0xb2d05e00, .depth = 1, .cost = 1},
    /* 49: enemy != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 16, .b = 1, .key = 1, .depth = 1, .cost = 1},
    /* 50 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 590, .depth = 1, .cost = 1},
    /* 51 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .depth = 1, .cost = 1},
    /* 52 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 2, .depth = 1, .cost = 1},
    /* 53: range_to(enemy_at) */
    {.op = NPC_OP_QUERY, .type = NPC_TYPE_FLOAT, .a = 2, .b = 18, .depth = 2, .cost = 2},
    /* 54: enemy != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 16, .b = 1, .key = 1, .depth = 1, .cost = 1},
    /* 55 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 1, .depth = 1, .cost = 1},
    /* 56: remembers(sight, enemy) */
    {.op = NPC_OP_REMEMBERS, .type = NPC_TYPE_BOOL, .b = 55, .depth = 2, .cost = 2},
    /* 57: enemy != none && remembers(sight, enemy) */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 54, .b = 56, .depth = 3, .cost = 4},
    /* 58: !sees_enemy */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 57, .depth = 4, .cost = 5},
    /* 59 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x1dcd6500, .depth = 1, .cost = 1},
    /* 60: noise_at != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 56, .b = 1, .key = 4, .depth = 1, .cost = 1},
    /* 61 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 4, .depth = 1, .cost = 1},
    /* 62 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x3fc00000, .depth = 1, .cost = 1},
    /* 63 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40000000, .depth = 1, .cost = 1},
    /* 64 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x3e800000, .depth = 1, .cost = 1},
    /* 65 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 807, .depth = 1, .cost = 1},
    /* 66 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x77359400, .depth = 1, .cost = 1},
    /* 67 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0xee6b2800, .depth = 1, .cost = 1},
    /* 68 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0xdcd65000, .b = 1, .depth = 1, .cost = 1},
    /* 69: random(4s, 8s) */
    {.op = NPC_OP_RANDOM, .type = NPC_TYPE_DURATION, .a = 67, .b = 68, .depth = 2, .cost = 3},
    /* 70 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 884, .depth = 1, .cost = 1},
};

static const npc_code_row npcc_code_ai_base_npc[] = {
    /* 0 */ {.op = NPC_DO_END},
    /* 1 */ {.op = NPC_DO_TASK, .line = 37},
    /* 2 */ {.op = NPC_DO_WAIT_FOREVER, .line = 37},
    /* 3 */ {.op = NPC_DO_END},
    /* 4 */ {.op = NPC_DO_ASSIGN, .a = 1, .b = 16, .line = 44},
    /* 5 */ {.op = NPC_DO_ASSIGN, .a = 2, .b = 17, .line = 45},
    /* 6 */ {.op = NPC_DO_ASSIGN, .a = 3, .b = 19, .line = 46},
    /* 7 */ {.op = NPC_DO_END},
    /* 8 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 20, .line = 48},
    /* 9 */ {.op = NPC_DO_END},
    /* 10 */ {.op = NPC_DO_ASSIGN, .b = 23, .line = 50},
    /* 11 */ {.op = NPC_DO_UNLESS, .a = 25, .b = 13, .line = 51},
    /* 12 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 26, .line = 51},
    /* 13 */ {.op = NPC_DO_END},
    /* 14 */ {.op = NPC_DO_ACTION, .a = 3, .b = 7, .line = 53},
    /* 15 */ {.op = NPC_DO_END},
    /* 16 */ {.op = NPC_DO_ACTION, .a = 4, .b = 9, .line = 55},
    /* 17 */ {.op = NPC_DO_ASSIGN, .a = 5, .b = 38, .line = 56},
    /* 18 */ {.op = NPC_DO_END},
    /* 19 */ {.op = NPC_DO_ASSIGN, .a = 5, .b = 10, .line = 67},
    /* 20 */ {.op = NPC_DO_END},
    /* 21 */ {.op = NPC_DO_ACTION, .a = 4, .b = 11, .line = 65},
    /* 22 */ {.op = NPC_DO_END},
    /* 23 */ {.op = NPC_DO_ACTION, .a = 6, .b = 17, .line = 72},
    /* 24 */ {.op = NPC_DO_END},
    /* 25 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 10, .line = 73},
    /* 26 */ {.op = NPC_DO_END},
    /* 27 */ {.op = NPC_DO_ASSIGN, .a = 3, .b = 53, .line = 76},
    /* 28 */ {.op = NPC_DO_END},
    /* 29 */ {.op = NPC_DO_WAIT, .a = 59, .line = 82},
    /* 30 */ {.op = NPC_DO_END},
    /* 31 */ {.op = NPC_DO_WAIT, .a = 48, .line = 86},
    /* 32 */ {.op = NPC_DO_ASSIGN, .a = 1, .b = 10, .line = 86},
    /* 33 */ {.op = NPC_DO_END},
    /* 34 */ {.op = NPC_DO_TASK, .a = 3, .line = 95},
    /* 35 */ {.op = NPC_DO_TASK, .a = 4, .line = 95},
    /* 36 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 10, .line = 95},
    /* 37 */ {.op = NPC_DO_END},
    /* 38 */ {.op = NPC_DO_WAIT, .a = 66, .line = 99},
    /* 39 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 10, .line = 99},
    /* 40 */ {.op = NPC_DO_END},
    /* 41 */ {.op = NPC_DO_WAIT, .a = 69, .line = 105},
    /* 42 */ {.op = NPC_DO_TASK, .a = 5, .line = 105},
    /* 43 */ {.op = NPC_DO_END},
};

static const npc_trigger_row npcc_triggers_ai_base_npc[] = {
    /* 0 */ {.event = NPC_ON_PERCEPTION, .condition = 15},
    /* 1 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 2 */ {.event = NPC_ON_SIGNAL},
    /* 3 */ {.event = NPC_ON_SIGNAL, .index = 1, .condition = 30},
    /* 4 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 36},
    /* 5 */ {.event = NPC_ON_SIGNAL, .index = 2, .condition = 46},
    /* 6 */ {.event = NPC_ON_AFTER},
    /* 7 */ {.event = NPC_ON_BECAME},
    /* 8 */ {.event = NPC_ON_BECAME, .index = 1},
    /* 9 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 10 */ {.event = NPC_ON_SIGNAL},
};

static const npc_handler_row npcc_handlers_ai_base_npc[] = {
    /* 0 */ {.triggers = {0, 1}, .block = 4},
    /* 1 */ {.triggers = {1, 1}, .block = 8},
    /* 2 */ {.triggers = {2, 1}, .block = 10},
    /* 3 */ {.triggers = {3, 1}, .block = 14},
};

static const npc_candidate_row npcc_candidates_ai_base_npc[] = {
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
    /* 7: in alive.combat.stand_off: interrupt !sees_enemy */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 5, .triggers = {7, 1}, .aim = NPC_AIM_CHOOSE, .target = 4,
     .line = 83},
    /* 8: in alive.combat.give_up: interrupt sees_enemy */
    {.cues = 0x1, .kind = NPC_CANDIDATE_INTERRUPT, .state = 6, .triggers = {8, 1}, .aim = NPC_AIM_CHOOSE, .target = 4,
     .line = 87},
    /* 9: in alive.alert.investigate: interrupt perception.sound, wounded */
    {.cues = 0x10010, .kind = NPC_CANDIDATE_INTERRUPT, .state = 8, .triggers = {9, 2}, .aim = NPC_AIM_CHOOSE,
     .target = 7, .line = 96},
};

static const npc_timer_row npcc_timers_ai_base_npc[] = {
    /* 0 */ {.duration = 48, .fingerprint = 0x267a563},
    /* 1 */ {.every = 1, .duration = 51, .block = 27, .fingerprint = 0x8fc1a151},
};

static const npc_latch_row npcc_latches_ai_base_npc[] = {
    /* 0 */ {.condition = 58, .fingerprint = 0xbd695a12},
    /* 1 */ {.condition = 57, .fingerprint = 0xa17b8774},
};

static const npc_use_row npcc_uses_ai_base_npc[] = {
    /* 0: play */
    {.state = 1, .flags = NPC_USE_STEP, .label = 63, .arguments = 3, .fingerprint = 0x3928d7b7, .line = 37},
    /* 1: play */
    {.state = 3, .label = 63, .arguments = 10, .fingerprint = 0x1f575cee, .line = 64},
    /* 2: track_enemy */
    {.callee = 5, .state = 4, .label = 575, .fingerprint = 0x31ef3d82, .line = 77},
    /* 3: move_to */
    {.callee = 7, .state = 8, .flags = NPC_USE_STEP, .label = 739, .arguments = 35, .fingerprint = 0x7b0626e9,
     .line = 95},
    /* 4: play */
    {.state = 8, .flags = NPC_USE_STEP, .label = 63, .arguments = 38, .fingerprint = 0xd302d4d3, .line = 95},
    /* 5: play */
    {.state = 11, .flags = NPC_USE_STEP, .label = 63, .arguments = 47, .fingerprint = 0x8a5e518, .line = 105},
};

static const npc_state_row npcc_states_ai_base_npc[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 12, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE,
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x11c9dc5, .name = 1},
    /* 1: dead */
    {.end = 2, .depth = 1, .flags = NPC_STATE_GATED, .whens = {0, 1}, .cooldown_slot = NPC_NO_INDEX, .id = 0x35df2b27,
     .name = 58, .path = 58},
    /* 2: alive */
    {.end = 12, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE | NPC_STATE_GATED, .whens = {4, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .handlers = {0, 4}, .id = 0x5b55aa06, .name = 106,
     .path = 106},
    /* 3: alive.grabbed */
    {.parent = 2, .end = 4, .depth = 2, .leaf = 1, .flags = NPC_STATE_MANUAL | NPC_STATE_HOLD | NPC_STATE_GATED,
     .hold = 20, .cooldown_slot = NPC_NO_INDEX, .rest_slot = 1, .on_exit = 19, .runs = {1, 1}, .timers = {0, 1},
     .id = 0x7f410571, .name = 516, .path = 524},
    /* 4: alive.combat */
    {.parent = 2, .end = 7, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {16, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = 2, .on_enter = 23, .on_exit = 25, .runs = {2, 1}, .timers = {1, 1},
     .id = 0x1a744ea8, .name = 555, .path = 562},
    /* 5: alive.combat.stand_off */
    {.parent = 4, .end = 6, .depth = 3, .leaf = 2, .flags = NPC_STATE_GATED, .whens = {19, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .first_slot = 1, .latches = {0, 1}, .id = 0x3d2d45b8,
     .name = 623, .path = 633},
    /* 6: alive.combat.give_up */
    {.parent = 4, .end = 7, .depth = 3, .leaf = 3, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = NPC_NO_INDEX, .first_slot = 1, .latches = {1, 1}, .id = 0x2e1cc961, .name = 656, .path = 664},
    /* 7: alive.alert */
    {.parent = 2, .end = 10, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {30, 1},
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x520afff6, .name = 685, .path = 691},
    /* 8: alive.alert.investigate */
    {.parent = 7, .end = 9, .depth = 3, .leaf = 4, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = 3, .id = 0x1c5b8e23, .name = 703, .path = 715},
    /* 9: alive.alert.listen */
    {.parent = 7, .end = 10, .depth = 3, .leaf = 5, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = NPC_NO_INDEX, .id = 0x272d8c53, .name = 819, .path = 826},
    /* 10: alive.idle */
    {.parent = 2, .end = 12, .depth = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED,
     .cooldown_slot = NPC_NO_INDEX, .rest_slot = NPC_NO_INDEX, .id = 0x1b9cf1ca, .name = 845, .path = 850},
    /* 11: alive.idle.stand */
    {.parent = 10, .end = 12, .depth = 3, .leaf = 6, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .rest_slot = 4, .id = 0x3414e52c, .name = 861, .path = 867},
};

static const npc_leaf_row npcc_leaves_ai_base_npc[] = {
    /* 0: dead */
    {.state = 1, .path = 1, .spans = {0, 1}, .candidate_cues = 0x9, .schedule = 1, .wait_slot = NPC_NO_INDEX,
     .fingerprint = 0x8ca6f57f},
    /* 1: alive.grabbed */
    {.state = 3, .flags = NPC_LEAF_HOLD, .path = 12, .runs = {15, 1}, .spans = {2, 3}, .candidate_cues = 0x49,
     .handler_cues = 0x18030, .wait_slot = NPC_NO_INDEX},
    /* 2: alive.combat.stand_off */
    {.state = 5, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 20, .runs = {24, 1}, .spans = {5, 3},
     .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 29, .wait_slot = 1, .fingerprint = 0x48cdb84d},
    /* 3: alive.combat.give_up */
    {.state = 6, .flags = NPC_LEAF_EVERY | NPC_LEAF_LATCH, .path = 25, .runs = {29, 1}, .spans = {8, 3},
     .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 31, .wait_slot = 1, .fingerprint = 0x40afbbf7},
    /* 4: alive.alert.investigate */
    {.state = 8, .path = 31, .spans = {11, 3}, .candidate_cues = 0x10059, .handler_cues = 0x18030, .schedule = 34,
     .wait_slot = NPC_NO_INDEX, .fingerprint = 0xeaadaa5},
    /* 5: alive.alert.listen */
    {.state = 9, .path = 39, .spans = {1, 1}, .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 38,
     .fingerprint = 0xe6f68f37},
    /* 6: alive.idle.stand */
    {.state = 11, .path = 43, .spans = {1, 1}, .candidate_cues = 0x49, .handler_cues = 0x18030, .schedule = 41,
     .fingerprint = 0x4a9c099},
};

#ifndef NPC_NO_DEBUG

static const char npcc_debugtext_ai_base_npc[] =
    /* 0 */ "\0"
    /* 1 */ "base_npc.npc\0"
    /* 14 */ "select first reactive priority 100\0"
    /* 49 */ "health <= 0\0"
    /* 61 */ "Plays an animation. Succeeds at its end; one that loops runs until it is stopped.\0"
    /* 143 */ "health > 0\0"
    /* 154 */ "it.subject\0"
    /* 165 */ "it.subject == enemy\0"
    /* 185 */ "enemy == none\0"
    /* 199 */ "is_enemy(it.subject)\0"
    /* 220 */ "(enemy == none && is_enemy(it.subject))\0"
    /* 260 */ "it.subject == enemy || (enemy == none && is_enemy(it.subject))\0"
    /* 323 */ "it.position\0"
    /* 335 */ "range_to(it.position)\0"
    /* 357 */ "it.amount\0"
    /* 367 */ "health -= it.amount\0"
    /* 387 */ "it.from\0"
    /* 395 */ "it.from != none\0"
    /* 411 */ "An animation reached a marker, such as a footstep or the moment that a magazine goes in.\0"
    /* 500 */ "it.name\0"
    /* 508 */ "it.name == \"footstep\"\0"
    /* 530 */ "it.option\0"
    /* 540 */ "Makes a sound or an effect at an attachment point of the model.\0"
    /* 604 */ "Another agent, or the game, asks this one for something. Answer with `accept(it.from)`.\0"
    /* 692 */ "it.name == \"grab\"\0"
    /* 710 */ "it.name == \"grab\" && can_be_grabbed\0"
    /* 746 */ "Says yes to the `interaction` from that entity that this think handles.\0"
    /* 818 */ "on interaction if it.name == \"grab\" && can_be_grabbed -> grabbed priority 10\0"
    /* 895 */ "select first reactive\0"
    /* 917 */ "it.name == \"release\"\0"
    /* 938 */ "it.from == grabbed_by\0"
    /* 960 */ "it.name == \"release\" && it.from == grabbed_by\0"
    /* 1006 */ "on interaction if it.name == \"release\" && it.from == grabbed_by -> done\0"
    /* 1078 */ "after 3s -> done\0"
    /* 1095 */ "enemy != none\0"
    /* 1109 */ "Keeps the head and the weapon turned toward the key `enemy_at`.\0"
    /* 1173 */ "range_to(enemy_at)\0"
    /* 1192 */ "remembers(sight, enemy)\0"
    /* 1216 */ "enemy != none && remembers(sight, enemy)\0"
    /* 1257 */ "!sees_enemy\0"
    /* 1269 */ "interrupt !sees_enemy\0"
    /* 1291 */ "interrupt sees_enemy\0"
    /* 1312 */ "noise_at != none\0"
    /* 1329 */ "interrupt perception.sound, wounded\0"
    /* 1365 */ "Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way.\0"
    /* 1470 */ "random(4s, 8s)\0"
    /* 1485 */ "The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range.\0"
    /* 1592 */ "The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius.";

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
    /* 1 */ {0},
    /* 2 */ {0},
    /* 3 */ {0},
    /* 4 */ {.file = 1, .line = 36, .text = 49},
    /* 5 */ {0},
    /* 6 */ {.file = 1, .line = 41, .text = 143},
    /* 7 */ {.file = 1, .line = 43, .text = 154},
    /* 8 */ {.file = 1, .line = 43},
    /* 9 */ {.file = 1, .line = 43, .text = 165},
    /* 10 */ {0},
    /* 11 */ {.file = 1, .line = 43, .text = 185},
    /* 12 */ {.file = 1, .line = 43, .text = 154},
    /* 13 */ {.file = 1, .line = 43, .text = 199},
    /* 14 */ {.file = 1, .line = 43, .text = 220},
    /* 15 */ {.file = 1, .line = 43, .text = 260},
    /* 16 */ {.file = 1, .line = 44, .text = 154},
    /* 17 */ {.file = 1, .line = 45, .text = 323},
    /* 18 */ {.file = 1, .line = 46, .text = 323},
    /* 19 */ {.file = 1, .line = 46, .text = 335},
    /* 20 */ {.file = 1, .line = 48, .text = 323},
    /* 21 */ {.file = 1, .line = 50},
    /* 22 */ {.file = 1, .line = 50, .text = 357},
    /* 23 */ {.file = 1, .line = 50, .text = 367},
    /* 24 */ {.file = 1, .line = 51, .text = 387},
    /* 25 */ {.file = 1, .line = 51, .text = 395},
    /* 26 */ {.file = 1, .line = 51, .text = 387},
    /* 27 */ {0},
    /* 28 */ {.file = 1, .line = 53, .text = 500},
    /* 29 */ {0},
    /* 30 */ {.file = 1, .line = 53, .text = 508},
    /* 31 */ {.file = 1, .line = 53, .text = 530},
    /* 32 */ {.file = 1, .line = 54, .text = 500},
    /* 33 */ {0},
    /* 34 */ {.file = 1, .line = 54, .text = 692},
    /* 35 */ {0},
    /* 36 */ {.file = 1, .line = 54, .text = 710},
    /* 37 */ {.file = 1, .line = 55, .text = 387},
    /* 38 */ {.file = 1, .line = 56, .text = 387},
    /* 39 */ {0},
    /* 40 */ {.file = 1, .line = 65, .text = 500},
    /* 41 */ {0},
    /* 42 */ {.file = 1, .line = 65, .text = 917},
    /* 43 */ {.file = 1, .line = 65, .text = 387},
    /* 44 */ {.file = 1, .line = 65},
    /* 45 */ {.file = 1, .line = 65, .text = 938},
    /* 46 */ {.file = 1, .line = 65, .text = 960},
    /* 47 */ {.file = 1, .line = 65, .text = 387},
    /* 48 */ {0},
    /* 49 */ {.file = 1, .line = 71, .text = 1095},
    /* 50 */ {0},
    /* 51 */ {0},
    /* 52 */ {.file = 1, .line = 76},
    /* 53 */ {.file = 1, .line = 76, .text = 1173},
    /* 54 */ {.file = 1, .line = 30, .text = 1095},
    /* 55 */ {.file = 1, .line = 30},
    /* 56 */ {.file = 1, .line = 30, .text = 1192},
    /* 57 */ {.file = 1, .line = 30, .text = 1216},
    /* 58 */ {.file = 1, .line = 83, .text = 1257},
    /* 59 */ {0},
    /* 60 */ {.file = 1, .line = 92, .text = 1312},
    /* 61 */ {.file = 1, .line = 95},
    /* 62 */ {0},
    /* 63 */ {0},
    /* 64 */ {0},
    /* 65 */ {0},
    /* 66 */ {0},
    /* 67 */ {0},
    /* 68 */ {0},
    /* 69 */ {.file = 1, .line = 105, .text = 1470},
    /* 70 */ {0},
};

static const npc_source_row npcc_debugcandidates_ai_base_npc[] = {
    /* 0 */ {.file = 1, .line = 33, .text = 14},
    /* 1 */ {.file = 1, .line = 33, .text = 14},
    /* 2 */ {.file = 1, .line = 54, .text = 818},
    /* 3 */ {.file = 1, .line = 59, .text = 895},
    /* 4 */ {.file = 1, .line = 59, .text = 895},
    /* 5 */ {.file = 1, .line = 65, .text = 1006},
    /* 6 */ {.file = 1, .line = 66, .text = 1078},
    /* 7 */ {.file = 1, .line = 83, .text = 1269},
    /* 8 */ {.file = 1, .line = 87, .text = 1291},
    /* 9 */ {.file = 1, .line = 96, .text = 1329},
};

static const npc_doc_row npcc_debugdocs_ai_base_npc[] = {
    /* 0 */ {.subject = 3, .row = 1, .text = 411},
    /* 1 */ {.subject = 3, .row = 2, .text = 604},
    /* 2 */ {.subject = 4, .text = 1485},
    /* 3 */ {.subject = 4, .row = 1, .text = 1592},
    /* 4 */ {.subject = 5, .text = 61},
    /* 5 */ {.subject = 5, .row = 3, .text = 540},
    /* 6 */ {.subject = 5, .row = 4, .text = 746},
    /* 7 */ {.subject = 5, .row = 5, .text = 1109},
    /* 8 */ {.subject = 5, .row = 7, .text = 1365},
};

#endif

const npc_behavior ai_base_npc = {
    .table_version = 2,
    .head = {.name = 1, .keys = {{0, 6}, 80}, .task_slots = 1, .task_bytes = 64, .timer_slots = 2, .latch_slots = 1,
     .delay_slots = 5},
    .text = (const char *)&npcc_text_ai_base_npc,
    .lists = npcc_lists_ai_base_npc,
    .spans = npcc_spans_ai_base_npc,
    .fields = npcc_fields_ai_base_npc,
    .signals = npcc_signals_ai_base_npc,
    .senses = npcc_senses_ai_base_npc,
    .callees = npcc_callees_ai_base_npc,
    .nodes = npcc_nodes_ai_base_npc,
    .code = npcc_code_ai_base_npc,
    .triggers = npcc_triggers_ai_base_npc,
    .handlers = npcc_handlers_ai_base_npc,
    .candidates = npcc_candidates_ai_base_npc,
    .timers = npcc_timers_ai_base_npc,
    .latches = npcc_latches_ai_base_npc,
    .uses = npcc_uses_ai_base_npc,
    .states = npcc_states_ai_base_npc,
    .leaves = npcc_leaves_ai_base_npc,
    .text_count = 891,
    .list_count = 48,
    .span_count = 14,
    .field_count = 31,
    .signal_count = 3,
    .sense_count = 2,
    .callee_count = 8,
    .node_count = 71,
    .code_count = 44,
    .trigger_count = 11,
    .handler_count = 4,
    .candidate_count = 10,
    .timer_count = 2,
    .latch_count = 2,
    .use_count = 6,
    .state_count = 12,
    .leaf_count = 7,
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_base_npc,
        .states = npcc_debugstates_ai_base_npc,
        .nodes = npcc_debugnodes_ai_base_npc,
        .candidates = npcc_debugcandidates_ai_base_npc,
        .docs = npcc_debugdocs_ai_base_npc,
        .text_count = 1698,
        .state_count = 12,
        .node_count = 71,
        .candidate_count = 10,
        .doc_count = 9,
    },
#endif
};
