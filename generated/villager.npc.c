/* The tables of villager.npc. Written by npcc; edits here will be lost. */

#include "villager.npc.h"

/* ---- behavior villager ---- */

static const char npcc_text_ai_villager[] =
    /* 0 */ "\0"
    /* 1 */ "villager\0"
    /* 10 */ "hour\0"
    /* 15 */ "hunger\0"
    /* 22 */ "home\0"
    /* 27 */ "frightened\0"
    /* 38 */ "neighbor\0"
    /* 47 */ "spot\0"
    /* 52 */ "sound\0"
    /* 58 */ "(position: vec3, kind: string[31])\0"
    /* 93 */ "subject\0"
    /* 101 */ "confidence\0"
    /* 112 */ "position\0"
    /* 121 */ "kind\0"
    /* 126 */ "gunshot\0"
    /* 134 */ "sight\0"
    /* 140 */ "(position: vec3)\0"
    /* 157 */ "interaction\0"
    /* 169 */ "(from: entity, name: string[63])\0"
    /* 202 */ "from\0"
    /* 207 */ "name\0"
    /* 212 */ "greet\0"
    /* 218 */ "accept\0"
    /* 225 */ "(from: entity)\0"
    /* 240 */ "Good day to you.\0"
    /* 257 */ "say\0"
    /* 261 */ "(line: string)\0"
    /* 276 */ "line\0"
    /* 281 */ "hide\0"
    /* 286 */ "Help!\0"
    /* 292 */ "run_home\0"
    /* 301 */ "hide.run_home\0"
    /* 315 */ "move_to\0"
    /* 323 */ "(goal: vec3, speed: float, within: float)\0"
    /* 365 */ "goal\0"
    /* 370 */ "speed\0"
    /* 376 */ "within\0"
    /* 383 */ "cower\0"
    /* 389 */ "hide.cower\0"
    /* 400 */ "play\0"
    /* 405 */ "(animation: string[63])\0"
    /* 429 */ "animation\0"
    /* 439 */ "sleep\0"
    /* 445 */ "claim\0"
    /* 451 */ "(activity: string[63], radius: float, tags: string[63], around: vec3?, out position: vec3) { object: entity; slot: int; local lease: bytes[8] }\0"
    /* 595 */ "activity\0"
    /* 604 */ "radius\0"
    /* 611 */ "tags\0"
    /* 616 */ "around\0"
    /* 623 */ "object\0"
    /* 630 */ "slot\0"
    /* 635 */ "lease\0"
    /* 641 */ "approach\0"
    /* 650 */ "sleep.approach\0"
    /* 665 */ "lie\0"
    /* 669 */ "sleep.lie\0"
    /* 679 */ "eat\0"
    /* 683 */ "eat.approach\0"
    /* 696 */ "dine\0"
    /* 701 */ "eat.dine\0"
    /* 710 */ "work\0"
    /* 715 */ "work.approach\0"
    /* 729 */ "toil\0"
    /* 734 */ "work.toil\0"
    /* 744 */ "interact\0"
    /* 753 */ "(target: entity, name: string[63])\0"
    /* 788 */ "target\0"
    /* 795 */ "wave\0"
    /* 800 */ "stroll\0"
    /* 807 */ "stand";

static const uint32_t npcc_lists_ai_villager[] = {
    /* 0 */ 24, 25, 32, 34, 0, 1, 2, 35, 36, 37,
    /* 10 */ 39, 0, 1, 3, 1, 47, 54, 55, 56, 14,
    /* 20 */ 5, 0, 4, 5, 2, 57, 38, 37, 54, 0,
    /* 30 */ 4, 6, 2, 4, 59, 65, 55, 56, 14, 5,
    /* 40 */ 0, 7, 8, 5, 66, 38, 37, 0, 7, 9,
    /* 50 */ 5, 65, 70, 76, 55, 56, 14, 5, 0, 10,
    /* 60 */ 11, 8, 77, 38, 37, 76, 0, 10, 12, 8,
    /* 70 */ 10, 78, 0, 13, 80, 16, 81, 0, 14, 90,
    /* 80 */ 38, 37, 0, 15,
};

static const npc_range npcc_spans_ai_villager[] = {
    /* 0 */ {.count = 2},
    /* 1 */ {.count = 1},
    /* 2 */ {.first = 2, .count = 1},
    /* 3 */ {.first = 1, .count = 1},
    /* 4 */ {.count = 1},
    /* 5 */ {.first = 3, .count = 1},
    /* 6 */ {.first = 1, .count = 1},
    /* 7 */ {.count = 1},
    /* 8 */ {.first = 4, .count = 2},
    /* 9 */ {.first = 1, .count = 1},
    /* 10 */ {.count = 1},
    /* 11 */ {.first = 6, .count = 1},
    /* 12 */ {.first = 4, .count = 2},
    /* 13 */ {.first = 1, .count = 1},
    /* 14 */ {.count = 1},
    /* 15 */ {.first = 7, .count = 2},
    /* 16 */ {.first = 1, .count = 1},
    /* 17 */ {.count = 1},
    /* 18 */ {.first = 9, .count = 1},
    /* 19 */ {.first = 7, .count = 2},
    /* 20 */ {.first = 1, .count = 1},
    /* 21 */ {.count = 1},
    /* 22 */ {.first = 10, .count = 2},
    /* 23 */ {.first = 1, .count = 1},
    /* 24 */ {.count = 1},
    /* 25 */ {.first = 12, .count = 1},
    /* 26 */ {.first = 10, .count = 2},
    /* 27 */ {.first = 1, .count = 1},
};

static const npc_field_row npcc_fields_ai_villager[] = {
    /* 0: hour */
    {.name = 10, .type = NPC_TYPE_FLOAT, .initial = 1},
    /* 1: hunger */
    {.name = 15, .type = NPC_TYPE_INT, .offset = 4, .initial = 2},
    /* 2: home */
    {.name = 22, .type = NPC_TYPE_VEC3, .offset = 8, .initial = 3},
    /* 3: frightened */
    {.name = 27, .type = NPC_TYPE_BOOL, .offset = 20, .initial = 4},
    /* 4: neighbor */
    {.name = 38, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .offset = 24},
    /* 5: spot */
    {.name = 47, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 40},
    /* 6: subject */
    {.name = 93, .type = NPC_TYPE_ENTITY},
    /* 7: confidence */
    {.name = 101, .type = NPC_TYPE_FLOAT, .offset = 8},
    /* 8: position */
    {.name = 112, .type = NPC_TYPE_VEC3, .offset = 12},
    /* 9: kind */
    {.name = 121, .type = NPC_TYPE_STRING, .extent = 31, .offset = 24},
    /* 10: subject */
    {.name = 93, .type = NPC_TYPE_ENTITY},
    /* 11: confidence */
    {.name = 101, .type = NPC_TYPE_FLOAT, .offset = 8},
    /* 12: position */
    {.name = 112, .type = NPC_TYPE_VEC3, .offset = 12},
    /* 13: from */
    {.name = 202, .type = NPC_TYPE_ENTITY},
    /* 14: name */
    {.name = 207, .type = NPC_TYPE_STRING, .extent = 63, .offset = 8},
    /* 15: from */
    {.name = 202, .type = NPC_TYPE_ENTITY},
    /* 16: line */
    {.name = 276, .type = NPC_TYPE_STRING, .extent = 4095},
    /* 17: goal */
    {.name = 365, .type = NPC_TYPE_VEC3},
    /* 18: speed */
    {.name = 370, .type = NPC_TYPE_FLOAT, .offset = 12, .initial = 38},
    /* 19: within */
    {.name = 376, .type = NPC_TYPE_FLOAT, .offset = 16, .initial = 37},
    /* 20: animation */
    {.name = 429, .type = NPC_TYPE_STRING, .extent = 63},
    /* 21: activity */
    {.name = 595, .type = NPC_TYPE_STRING, .extent = 63},
    /* 22: radius */
    {.name = 604, .type = NPC_TYPE_FLOAT, .offset = 64, .initial = 55},
    /* 23: tags */
    {.name = 611, .type = NPC_TYPE_STRING, .extent = 63, .offset = 68, .initial = 56},
    /* 24: around */
    {.name = 616, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .offset = 132, .initial = 14},
    /* 25: object */
    {.name = 623, .type = NPC_TYPE_ENTITY},
    /* 26: slot */
    {.name = 630, .type = NPC_TYPE_INT, .offset = 8},
    /* 27: lease */
    {.name = 635, .type = NPC_TYPE_BYTES, .flags = NPC_FIELD_LOCAL, .extent = 8, .offset = 16},
    /* 28: position */
    {.name = 112, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT, .offset = 24},
    /* 29: target */
    {.name = 788, .type = NPC_TYPE_ENTITY},
    /* 30: name */
    {.name = 207, .type = NPC_TYPE_STRING, .extent = 63, .offset = 8},
};

static const npc_signal_row npcc_signals_ai_villager[] = {
    /* 0: interaction */
    {.name = 157, .signature = 169, .payload = {{13, 2}, 72}},
};

static const npc_signal_row npcc_senses_ai_villager[] = {
    /* 0: sight */
    {.name = 134, .signature = 140, .payload = {{10, 3}, 24}},
    /* 1: sound */
    {.name = 52, .signature = 58, .payload = {{6, 4}, 56}},
};

static const npc_callee_row npcc_callees_ai_villager[] = {
    /* 0: accept */
    {.kind = NPC_ACTION, .name = 218, .signature = 225, .args = {{15, 1}, 0}},
    /* 1: say */
    {.kind = NPC_ACTION, .name = 257, .signature = 261, .args = {{16, 1}, 0}},
    /* 2: move_to */
    {.kind = NPC_TASK, .name = 315, .signature = 323, .args = {{17, 3}, 24}},
    /* 3: play */
    {.kind = NPC_TASK, .name = 400, .signature = 405, .args = {{20, 1}, 64}},
    /* 4: claim */
    {.kind = NPC_TASK, .name = 445, .signature = 451, .args = {{21, 4}, 152}, .state = {{25, 4}, 40}},
    /* 5: interact */
    {.kind = NPC_TASK, .name = 744, .signature = 753, .args = {{29, 2}, 72}},
};

static const npc_node_row npcc_nodes_ai_villager[] = {
    /* 0 */ {.op = NPC_OP_CONST, .depth = 1, .cost = 1},
    /* 1 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x41000000, .depth = 1, .cost = 1},
    /* 2 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .depth = 1, .cost = 1},
    /* 3 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_VEC3, .depth = 1, .cost = 1},
    /* 4 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_BOOL, .depth = 1, .cost = 1},
    /* 5 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x540be400, .b = 2, .depth = 1, .cost = 1},
    /* 6: it.kind */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 9, .depth = 1, .cost = 1},
    /* 7 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 126, .depth = 1, .cost = 1},
    /* 8: it.kind == "gunshot" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 6, .b = 7, .depth = 2, .cost = 3},
    /* 9 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_BOOL, .a = 1, .depth = 1, .cost = 1},
    /* 10: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 10, .depth = 1, .cost = 1},
    /* 11: it.subject */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 10, .depth = 1, .cost = 1},
    /* 12 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 4, .depth = 1, .cost = 1},
    /* 13: it.subject == neighbor */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 11, .b = 12, .depth = 2, .cost = 3},
    /* 14 */ {.op = NPC_OP_CONST, .depth = 1, .cost = 1},
    /* 15: it.name */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 14, .depth = 1, .cost = 1},
    /* 16 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 212, .depth = 1, .cost = 1},
    /* 17: it.name == "greet" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 15, .b = 16, .depth = 2, .cost = 3},
    /* 18: active(hide) */
    {.op = NPC_OP_ACTIVE, .type = NPC_TYPE_BOOL, .a = 1, .depth = 1, .cost = 1},
    /* 19: !active(hide) */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 18, .depth = 2, .cost = 2},
    /* 20: it.name == "greet" && !active(hide) */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 17, .b = 19, .depth = 3, .cost = 6},
    /* 21: active(sleep) */
    {.op = NPC_OP_ACTIVE, .type = NPC_TYPE_BOOL, .a = 4, .depth = 1, .cost = 1},
    /* 22: !active(sleep) */
    {.op = NPC_OP_NOT, .type = NPC_TYPE_BOOL, .a = 21, .depth = 2, .cost = 2},
    /* 23: it.name == "greet" && !active(hide) && !active(sleep) */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 20, .b = 22, .depth = 4, .cost = 9},
    /* 24: it.from */
    {.op = NPC_OP_IT, .type = NPC_TYPE_ENTITY, .a = 13, .depth = 1, .cost = 1},
    /* 25 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 240, .depth = 1, .cost = 1},
    /* 26 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x77359400, .depth = 1, .cost = 1},
    /* 27 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 1, .depth = 1, .cost = 1},
    /* 28 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 1, .depth = 1, .cost = 1},
    /* 29: hunger + 1 */
    {.op = NPC_OP_ADD, .type = NPC_TYPE_INT, .a = 27, .b = 28, .depth = 2, .cost = 3},
    /* 30 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 100, .depth = 1, .cost = 1},
    /* 31: min(hunger + 1, 100) */
    {.op = NPC_OP_MIN, .type = NPC_TYPE_INT, .a = 29, .b = 30, .depth = 3, .cost = 5},
    /* 32: frightened */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 20, .b = 1, .key = 3, .depth = 1, .cost = 1},
    /* 33 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x447a0000, .depth = 1, .cost = 1},
    /* 34 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 286, .depth = 1, .cost = 1},
    /* 35 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 2, .depth = 1, .cost = 1},
    /* 36 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40800000, .depth = 1, .cost = 1},
    /* 37 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x3e800000, .depth = 1, .cost = 1},
    /* 38 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x3fc00000, .depth = 1, .cost = 1},
    /* 39 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 383, .depth = 1, .cost = 1},
    /* 40: it.kind */
    {.op = NPC_OP_IT, .type = NPC_TYPE_STRING, .a = 9, .depth = 1, .cost = 1},
    /* 41: it.kind == "gunshot" */
    {.op = NPC_OP_EQUAL, .type = NPC_TYPE_BOOL, .a = 40, .b = 7, .depth = 2, .cost = 3},
    /* 42 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x2a05f200, .b = 1, .depth = 1, .cost = 1},
    /* 43 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x41b00000, .depth = 1, .cost = 1},
    /* 44: hour >= 22 */
    {.op = NPC_OP_FLOAT_IN, .type = NPC_TYPE_BOOL, .b = 0x41b00000, .c = 0x7f7fffff, .depth = 1, .cost = 1},
    /* 45 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x40c00000, .depth = 1, .cost = 1},
    /* 46: hour < 6 */
    {.op = NPC_OP_FLOAT_IN, .type = NPC_TYPE_BOOL, .b = 0xff7fffff, .c = 0x40bfffff, .depth = 1, .cost = 1},
    /* 47: hour >= 22 || hour < 6 */
    {.op = NPC_OP_OR, .type = NPC_TYPE_BOOL, .a = 44, .b = 46, .depth = 2, .cost = 3},
    /* 48 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 80, .depth = 1, .cost = 1},
    /* 49: active(sleep) */
    {.op = NPC_OP_ACTIVE, .type = NPC_TYPE_BOOL, .a = 4, .depth = 1, .cost = 1},
    /* 50 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 10, .depth = 1, .cost = 1},
    /* 51: (active(sleep) ? habit : 0) */
    {.op = NPC_OP_SELECT, .type = NPC_TYPE_INT, .a = 49, .b = 50, .c = 2, .depth = 2, .cost = 4},
    /* 52: 80 + (active(sleep) ? habit : 0) */
    {.op = NPC_OP_ADD, .type = NPC_TYPE_INT, .a = 48, .b = 51, .depth = 3, .cost = 6},
    /* 53: 80 + (active(sleep) ? habit : 0) */
    {.op = NPC_OP_TO_FLOAT, .type = NPC_TYPE_FLOAT, .a = 52, .depth = 4, .cost = 7},
    /* 54 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 439, .depth = 1, .cost = 1},
    /* 55 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x41a00000, .depth = 1, .cost = 1},
    /* 56 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .depth = 1, .cost = 1},
    /* 57 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 5, .depth = 1, .cost = 1},
    /* 58 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 30, .depth = 1, .cost = 1},
    /* 59: hunger >= 30 */
    {.op = NPC_OP_INT_IN, .type = NPC_TYPE_BOOL, .a = 4, .b = 30, .c = 0x7fffffff, .key = 1, .depth = 1, .cost = 1},
    /* 60 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_INT, .key = 1, .depth = 1, .cost = 1},
    /* 61: active(eat) */
    {.op = NPC_OP_ACTIVE, .type = NPC_TYPE_BOOL, .a = 7, .depth = 1, .cost = 1},
    /* 62: (active(eat) ? habit : 0) */
    {.op = NPC_OP_SELECT, .type = NPC_TYPE_INT, .a = 61, .b = 50, .c = 2, .depth = 2, .cost = 4},
    /* 63: hunger + (active(eat) ? habit : 0) */
    {.op = NPC_OP_ADD, .type = NPC_TYPE_INT, .a = 60, .b = 62, .depth = 3, .cost = 6},
    /* 64: hunger + (active(eat) ? habit : 0) */
    {.op = NPC_OP_TO_FLOAT, .type = NPC_TYPE_FLOAT, .a = 63, .depth = 4, .cost = 7},
    /* 65 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 679, .depth = 1, .cost = 1},
    /* 66 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 5, .depth = 1, .cost = 1},
    /* 67: hour >= 8 */
    {.op = NPC_OP_FLOAT_IN, .type = NPC_TYPE_BOOL, .b = 0x41000000, .c = 0x7f7fffff, .depth = 1, .cost = 1},
    /* 68 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x41900000, .depth = 1, .cost = 1},
    /* 69: hour < 18 */
    {.op = NPC_OP_FLOAT_IN, .type = NPC_TYPE_BOOL, .b = 0xff7fffff, .c = 0x418fffff, .depth = 1, .cost = 1},
    /* 70: hour >= 8 && hour < 18 */
    {.op = NPC_OP_AND, .type = NPC_TYPE_BOOL, .a = 67, .b = 69, .depth = 2, .cost = 3},
    /* 71 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_INT, .a = 50, .depth = 1, .cost = 1},
    /* 72: active(work) */
    {.op = NPC_OP_ACTIVE, .type = NPC_TYPE_BOOL, .a = 10, .depth = 1, .cost = 1},
    /* 73: (active(work) ? habit : 0) */
    {.op = NPC_OP_SELECT, .type = NPC_TYPE_INT, .a = 72, .b = 50, .c = 2, .depth = 2, .cost = 4},
    /* 74: 50 + (active(work) ? habit : 0) */
    {.op = NPC_OP_ADD, .type = NPC_TYPE_INT, .a = 71, .b = 73, .depth = 3, .cost = 6},
    /* 75: 50 + (active(work) ? habit : 0) */
    {.op = NPC_OP_TO_FLOAT, .type = NPC_TYPE_FLOAT, .a = 74, .depth = 4, .cost = 7},
    /* 76 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 710, .depth = 1, .cost = 1},
    /* 77 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 5, .depth = 1, .cost = 1},
    /* 78: neighbor != none */
    {.op = NPC_OP_BYTE_IS, .type = NPC_TYPE_BOOL, .a = 32, .b = 1, .key = 4, .depth = 1, .cost = 1},
    /* 79 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0xfc23ac00, .b = 6, .depth = 1, .cost = 1},
    /* 80 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_ENTITY, .key = 4, .depth = 1, .cost = 1},
    /* 81 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_STRING, .a = 795, .depth = 1, .cost = 1},
    /* 82 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0x41200000, .depth = 1, .cost = 1},
    /* 83 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_DURATION, .a = 0x3b9aca00, .depth = 1, .cost = 1},
    /* 84 */ {.op = NPC_OP_KEY, .type = NPC_TYPE_VEC3, .key = 2, .depth = 1, .cost = 1},
    /* 85 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .a = 0xc0c00000, .depth = 1, .cost = 1},
    /* 86: random(-6.0, 6.0) */
    {.op = NPC_OP_RANDOM, .type = NPC_TYPE_FLOAT, .a = 85, .b = 45, .depth = 2, .cost = 3},
    /* 87 */ {.op = NPC_OP_CONST, .type = NPC_TYPE_FLOAT, .depth = 1, .cost = 1},
    /* 88: random(-6.0, 6.0) */
    {.op = NPC_OP_RANDOM, .type = NPC_TYPE_FLOAT, .a = 85, .b = 45, .depth = 2, .cost = 3},
    /* 89: vec3(random(-6.0, 6.0), 0, random(-6.0, 6.0)) */
    {.op = NPC_OP_VEC3, .type = NPC_TYPE_VEC3, .a = 86, .b = 87, .c = 88, .depth = 3, .cost = 8},
    /* 90: home + vec3(random(-6.0, 6.0), 0, random(-6.0, 6.0)) */
    {.op = NPC_OP_ADD, .type = NPC_TYPE_VEC3, .a = 84, .b = 89, .depth = 4, .cost = 10},
    /* 91: random(2s, 5s) */
    {.op = NPC_OP_RANDOM, .type = NPC_TYPE_DURATION, .a = 26, .b = 42, .depth = 2, .cost = 3},
};

static const npc_code_row npcc_code_ai_villager[] = {
    /* 0 */ {.op = NPC_DO_END},
    /* 1 */ {.op = NPC_DO_ASSIGN, .a = 3, .b = 9, .line = 23},
    /* 2 */ {.op = NPC_DO_END},
    /* 3 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 10, .line = 24},
    /* 4 */ {.op = NPC_DO_END},
    /* 5 */ {.op = NPC_DO_ASSIGN, .a = 4, .b = 14, .line = 25},
    /* 6 */ {.op = NPC_DO_END},
    /* 7 */ {.op = NPC_DO_ACTION, .line = 27},
    /* 8 */ {.op = NPC_DO_ACTION, .a = 1, .b = 1, .line = 28},
    /* 9 */ {.op = NPC_DO_END},
    /* 10 */ {.op = NPC_DO_ASSIGN, .a = 1, .b = 31, .line = 22},
    /* 11 */ {.op = NPC_DO_END},
    /* 12 */ {.op = NPC_DO_ACTION, .a = 1, .b = 3, .line = 37},
    /* 13 */ {.op = NPC_DO_END},
    /* 14 */ {.op = NPC_DO_TASK, .line = 40},
    /* 15 */ {.op = NPC_DO_END},
    /* 16 */ {.op = NPC_DO_WAIT, .a = 42, .line = 46},
    /* 17 */ {.op = NPC_DO_ASSIGN, .a = 3, .b = 4, .line = 46},
    /* 18 */ {.op = NPC_DO_END},
    /* 19 */ {.op = NPC_DO_TASK, .a = 3, .line = 22},
    /* 20 */ {.op = NPC_DO_END},
    /* 21 */ {.op = NPC_DO_TASK, .a = 6, .line = 22},
    /* 22 */ {.op = NPC_DO_END},
    /* 23 */ {.op = NPC_DO_TASK, .a = 7, .line = 64},
    /* 24 */ {.op = NPC_DO_ASSIGN, .a = 1, .b = 2, .line = 64},
    /* 25 */ {.op = NPC_DO_END},
    /* 26 */ {.op = NPC_DO_TASK, .a = 9, .line = 22},
    /* 27 */ {.op = NPC_DO_END},
    /* 28 */ {.op = NPC_DO_TASK, .a = 11, .line = 79},
    /* 29 */ {.op = NPC_DO_TASK, .a = 12, .line = 79},
    /* 30 */ {.op = NPC_DO_END},
    /* 31 */ {.op = NPC_DO_TASK, .a = 13, .line = 85},
    /* 32 */ {.op = NPC_DO_WAIT, .a = 91, .line = 86},
    /* 33 */ {.op = NPC_DO_END},
};

static const npc_trigger_row npcc_triggers_ai_villager[] = {
    /* 0 */ {.event = NPC_ON_PERCEPTION, .index = 1, .condition = 8},
    /* 1 */ {.event = NPC_ON_PERCEPTION},
    /* 2 */ {.event = NPC_ON_FORGOTTEN, .condition = 13},
    /* 3 */ {.event = NPC_ON_SIGNAL, .condition = 23},
    /* 4 */ {.event = NPC_ON_DONE},
    /* 5 */ {.event = NPC_ON_FAILED},
    /* 6 */ {.event = NPC_ON_PERCEPTION, .index = 1, .condition = 41},
    /* 7 */ {.event = NPC_ON_FAILED},
    /* 8 */ {.event = NPC_ON_DONE},
    /* 9 */ {.event = NPC_ON_DONE},
    /* 10 */ {.event = NPC_ON_FAILED},
    /* 11 */ {.event = NPC_ON_DONE},
    /* 12 */ {.event = NPC_ON_DONE},
    /* 13 */ {.event = NPC_ON_FAILED},
    /* 14 */ {.event = NPC_ON_DONE},
    /* 15 */ {.event = NPC_ON_DONE},
};

static const npc_handler_row npcc_handlers_ai_villager[] = {
    /* 0 */ {.triggers = {0, 1}, .block = 1},
    /* 1 */ {.triggers = {1, 1}, .block = 3},
    /* 2 */ {.triggers = {2, 1}, .block = 5},
    /* 3 */ {.triggers = {3, 1}, .block = 7},
};

static const npc_candidate_row npcc_candidates_ai_villager[] = {
    /* 0: in (the root): select best reactive */
    {.cues = 0x9, .kind = NPC_CANDIDATE_BETTER_CHILD, .aim = NPC_AIM_CHOOSE, .line = 32},
    /* 1: in (the root): select best reactive */
    {.cues = 0x9, .kind = NPC_CANDIDATE_LAPSED_CHILD, .aim = NPC_AIM_CHOOSE, .line = 32},
    /* 2: in hide.run_home: on done, failed -> cower */
    {.cues = 0x6, .kind = NPC_CANDIDATE_TRANSITION, .state = 2, .triggers = {4, 2}, .target = 3, .line = 41},
    /* 3: in hide.cower: on perception.sound if it.kind == "gunshot" -> cower */
    {.cues = 0x10000, .kind = NPC_CANDIDATE_TRANSITION, .state = 3, .triggers = {6, 1}, .target = 3, .line = 47},
    /* 4: in sleep: on failed -> failed */
    {.cues = 0x4, .kind = NPC_CANDIDATE_TRANSITION, .state = 4, .triggers = {7, 1}, .aim = NPC_AIM_FAILED,
     .target = 4, .line = 18},
    /* 5: in sleep: on done -> done */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 4, .triggers = {8, 1}, .aim = NPC_AIM_DONE, .target = 4,
     .line = 19},
    /* 6: in sleep.approach: on done -> then */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 5, .triggers = {9, 1}, .target = 6, .line = 23},
    /* 7: in eat: on failed -> failed */
    {.cues = 0x4, .kind = NPC_CANDIDATE_TRANSITION, .state = 7, .triggers = {10, 1}, .aim = NPC_AIM_FAILED,
     .target = 7, .line = 18},
    /* 8: in eat: on done -> done */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 7, .triggers = {11, 1}, .aim = NPC_AIM_DONE, .target = 7,
     .line = 19},
    /* 9: in eat.approach: on done -> then */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 8, .triggers = {12, 1}, .target = 9, .line = 23},
    /* 10: in work: on failed -> failed */
    {.cues = 0x4, .kind = NPC_CANDIDATE_TRANSITION, .state = 10, .triggers = {13, 1}, .aim = NPC_AIM_FAILED,
     .target = 10, .line = 18},
    /* 11: in work: on done -> done */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 10, .triggers = {14, 1}, .aim = NPC_AIM_DONE,
     .target = 10, .line = 19},
    /* 12: in work.approach: on done -> then */
    {.cues = 0x2, .kind = NPC_CANDIDATE_TRANSITION, .state = 11, .triggers = {15, 1}, .target = 12, .line = 23},
};

static const npc_timer_row npcc_timers_ai_villager[] = {
    /* 0 */ {.every = 1, .duration = 26, .block = 10, .fingerprint = 0xa3091913},
};

static const npc_use_row npcc_uses_ai_villager[] = {
    /* 0: move_to */
    {.callee = 2, .state = 2, .flags = NPC_USE_STEP, .label = 315, .arguments = 7, .fingerprint = 0x25308b3,
     .line = 40},
    /* 1: play */
    {.callee = 3, .state = 3, .label = 400, .arguments = 10, .fingerprint = 0xc275d4a2, .line = 45},
    /* 2: claim */
    {.callee = 4, .state = 4, .label = 445, .arguments = 16, .outputs = 20, .fingerprint = 0xf62b5410, .line = 17},
    /* 3: move_to */
    {.callee = 2, .state = 5, .flags = NPC_USE_STEP, .label = 315, .slot = 1, .offset = 192, .arguments = 25,
     .fingerprint = 0x5843fcc, .line = 22},
    /* 4: play */
    {.callee = 3, .state = 6, .label = 400, .slot = 1, .offset = 192, .arguments = 28, .fingerprint = 0x7f7c4720,
     .line = 55},
    /* 5: claim */
    {.callee = 4, .state = 7, .label = 445, .arguments = 35, .outputs = 39, .fingerprint = 0x9de484fe, .line = 17},
    /* 6: move_to */
    {.callee = 2, .state = 8, .flags = NPC_USE_STEP, .label = 315, .slot = 1, .offset = 192, .arguments = 44,
     .fingerprint = 0x5843fcc, .line = 22},
    /* 7: play */
    {.callee = 3, .state = 9, .flags = NPC_USE_STEP, .label = 400, .slot = 1, .offset = 192, .arguments = 51,
     .fingerprint = 0x5e3a6363, .line = 64},
    /* 8: claim */
    {.callee = 4, .state = 10, .label = 445, .arguments = 53, .outputs = 57, .fingerprint = 0x9b57acf7, .line = 17},
    /* 9: move_to */
    {.callee = 2, .state = 11, .flags = NPC_USE_STEP, .label = 315, .slot = 1, .offset = 192, .arguments = 62,
     .fingerprint = 0x5843fcc, .line = 22},
    /* 10: play */
    {.callee = 3, .state = 12, .label = 400, .slot = 1, .offset = 192, .arguments = 65, .fingerprint = 0x1c02758e,
     .line = 72},
    /* 11: interact */
    {.callee = 5, .state = 13, .flags = NPC_USE_STEP, .label = 744, .arguments = 74, .fingerprint = 0xf054297b,
     .line = 79},
    /* 12: play */
    {.callee = 3, .state = 13, .flags = NPC_USE_STEP, .label = 400, .arguments = 76, .fingerprint = 0x188ea52c,
     .line = 79},
    /* 13: move_to */
    {.callee = 2, .state = 14, .flags = NPC_USE_STEP, .label = 315, .arguments = 79, .fingerprint = 0xf3b2133d,
     .line = 85},
};

static const npc_state_row npcc_states_ai_villager[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 16, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .select = NPC_SELECT_BEST,
     .cooldown_slot = NPC_NO_INDEX, .retry = 5, .rest_slot = NPC_NO_INDEX, .handlers = {0, 4}, .timers = {0, 1},
     .id = 0x11c9dc5, .name = 1},
    /* 1: hide */
    {.end = 4, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {2, 1}, .rank = 33,
     .cooldown_slot = NPC_NO_INDEX, .retry = 5, .rest_slot = NPC_NO_INDEX, .on_enter = 12, .id = 0x60e02fad,
     .name = 281, .path = 281},
    /* 2: hide.run_home */
    {.parent = 1, .end = 3, .depth = 2, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX, .retry = 5,
     .id = 0x7071e6f8, .name = 292, .path = 301},
    /* 3: hide.cower */
    {.parent = 1, .end = 4, .depth = 2, .leaf = 1, .flags = NPC_STATE_MANUAL | NPC_STATE_GATED,
     .cooldown_slot = NPC_NO_INDEX, .retry = 5, .rest_slot = 1, .runs = {1, 1}, .id = 0x4129fbdb, .name = 383,
     .path = 389},
    /* 4: sleep */
    {.end = 7, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {15, 1}, .rank = 53,
     .cooldown_slot = NPC_NO_INDEX, .retry = 5, .rest_slot = 2, .runs = {2, 1}, .id = 0x9eabb08, .name = 439,
     .path = 439},
    /* 5: sleep.approach */
    {.parent = 4, .end = 6, .depth = 2, .leaf = 2, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .retry = 5, .rest_slot = 3, .first_slot = 1, .id = 0x6ec08ad2, .name = 641, .path = 650},
    /* 6: sleep.lie */
    {.parent = 4, .end = 7, .depth = 2, .leaf = 3, .flags = NPC_STATE_MANUAL | NPC_STATE_GATED,
     .cooldown_slot = NPC_NO_INDEX, .retry = 5, .rest_slot = 4, .runs = {4, 1}, .first_slot = 1, .id = 0x2703f004,
     .name = 665, .path = 669},
    /* 7: eat */
    {.end = 10, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {34, 1}, .rank = 64,
     .cooldown_slot = NPC_NO_INDEX, .retry = 5, .rest_slot = 5, .runs = {5, 1}, .id = 0x6c6e2525, .name = 679,
     .path = 679},
    /* 8: eat.approach */
    {.parent = 7, .end = 9, .depth = 2, .leaf = 4, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .retry = 5, .rest_slot = 6, .first_slot = 1, .id = 0x6b9d59d, .name = 641, .path = 683},
    /* 9: eat.dine */
    {.parent = 7, .end = 10, .depth = 2, .leaf = 5, .flags = NPC_STATE_MANUAL | NPC_STATE_GATED,
     .cooldown_slot = NPC_NO_INDEX, .retry = 5, .rest_slot = 7, .first_slot = 1, .id = 0x570e47e3, .name = 696,
     .path = 701},
    /* 10: work */
    {.end = 13, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_GATED, .whens = {52, 1}, .rank = 75,
     .cooldown_slot = NPC_NO_INDEX, .retry = 5, .rest_slot = 8, .runs = {8, 1}, .id = 0x5b98d260, .name = 710,
     .path = 710},
    /* 11: work.approach */
    {.parent = 10, .end = 12, .depth = 2, .leaf = 6, .flags = NPC_STATE_GATED, .cooldown_slot = NPC_NO_INDEX,
     .retry = 5, .rest_slot = 9, .first_slot = 1, .id = 0x76d463aa, .name = 641, .path = 715},
    /* 12: work.toil */
    {.parent = 10, .end = 13, .depth = 2, .leaf = 7, .flags = NPC_STATE_MANUAL | NPC_STATE_GATED,
     .cooldown_slot = NPC_NO_INDEX, .retry = 5, .rest_slot = 10, .runs = {10, 1}, .first_slot = 1, .id = 0x5cc5defa,
     .name = 729, .path = 734},
    /* 13: greet */
    {.end = 14, .depth = 1, .leaf = 8, .flags = NPC_STATE_GATED, .enter_whens = {71, 1}, .rank = 55, .cooldown = 79,
     .cooldown_slot = 11, .retry = 5, .rest_slot = 12, .id = 0x7b1de34a, .name = 212, .path = 212},
    /* 14: stroll */
    {.end = 15, .depth = 1, .leaf = 9, .rank = 82, .cooldown_slot = NPC_NO_INDEX, .retry = 83, .rest_slot = 13,
     .id = 0x401ad86d, .name = 800, .path = 800},
    /* 15: stand */
    {.end = 16, .depth = 1, .leaf = 10, .cooldown_slot = NPC_NO_INDEX, .retry = 5, .rest_slot = NPC_NO_INDEX,
     .id = 0x75493323, .name = 807, .path = 807},
};

static const npc_leaf_row npcc_leaves_ai_villager[] = {
    /* 0: hide.run_home */
    {.state = 2, .flags = NPC_LEAF_EVERY, .path = 4, .spans = {1, 3}, .candidate_cues = 0xf,
     .handler_cues = 0x4018010, .schedule = 14, .wait_slot = NPC_NO_INDEX, .fingerprint = 0x1b02b71e},
    /* 1: hide.cower */
    {.state = 3, .flags = NPC_LEAF_EVERY, .path = 11, .runs = {14, 1}, .spans = {4, 3}, .candidate_cues = 0x10009,
     .handler_cues = 0x4018010, .schedule = 16, .wait_slot = 1, .fingerprint = 0xf6d9e43e},
    /* 2: sleep.approach */
    {.state = 5, .flags = NPC_LEAF_EVERY, .path = 21, .runs = {24, 1}, .spans = {10, 4}, .candidate_cues = 0xf,
     .handler_cues = 0x4018010, .schedule = 19, .wait_slot = NPC_NO_INDEX, .fingerprint = 0xdef252b},
    /* 3: sleep.lie */
    {.state = 6, .flags = NPC_LEAF_EVERY, .path = 29, .runs = {32, 2}, .spans = {7, 3}, .candidate_cues = 0xf,
     .handler_cues = 0x4018010, .wait_slot = NPC_NO_INDEX},
    /* 4: eat.approach */
    {.state = 8, .flags = NPC_LEAF_EVERY, .path = 40, .runs = {43, 1}, .spans = {17, 4}, .candidate_cues = 0xf,
     .handler_cues = 0x4018010, .schedule = 21, .wait_slot = NPC_NO_INDEX, .fingerprint = 0xdef252b},
    /* 5: eat.dine */
    {.state = 9, .flags = NPC_LEAF_EVERY, .path = 47, .runs = {50, 1}, .spans = {14, 3}, .candidate_cues = 0xf,
     .handler_cues = 0x4018010, .schedule = 23, .wait_slot = NPC_NO_INDEX, .fingerprint = 0xdba1d5a5},
    /* 6: work.approach */
    {.state = 11, .flags = NPC_LEAF_EVERY, .path = 58, .runs = {61, 1}, .spans = {24, 4}, .candidate_cues = 0xf,
     .handler_cues = 0x4018010, .schedule = 26, .wait_slot = NPC_NO_INDEX, .fingerprint = 0xdef252b},
    /* 7: work.toil */
    {.state = 12, .flags = NPC_LEAF_EVERY, .path = 66, .runs = {69, 2}, .spans = {21, 3}, .candidate_cues = 0xf,
     .handler_cues = 0x4018010, .wait_slot = NPC_NO_INDEX},
    /* 8: greet */
    {.state = 13, .flags = NPC_LEAF_EVERY, .path = 72, .spans = {0, 1}, .candidate_cues = 0x9,
     .handler_cues = 0x4018010, .schedule = 28, .wait_slot = NPC_NO_INDEX, .fingerprint = 0xd3237921},
    /* 9: stroll */
    {.state = 14, .flags = NPC_LEAF_EVERY, .path = 77, .spans = {0, 1}, .candidate_cues = 0x9,
     .handler_cues = 0x4018010, .schedule = 31, .wait_slot = 1, .fingerprint = 0x24166fa7},
    /* 10: stand */
    {.state = 15, .flags = NPC_LEAF_EVERY, .path = 82, .spans = {0, 1}, .candidate_cues = 0x9,
     .handler_cues = 0x4018010, .wait_slot = NPC_NO_INDEX},
};

#ifndef NPC_NO_DEBUG

static const char npcc_debugtext_ai_villager[] =
    /* 0 */ "\0"
    /* 1 */ "villager.npc\0"
    /* 14 */ "it.kind\0"
    /* 22 */ "it.kind == \"gunshot\"\0"
    /* 43 */ "it.subject\0"
    /* 54 */ "it.subject == neighbor\0"
    /* 77 */ "Another agent, or the game, asks this one for something. Answer with `accept(it.from)`.\0"
    /* 165 */ "it.name\0"
    /* 173 */ "it.name == \"greet\"\0"
    /* 192 */ "active(hide)\0"
    /* 205 */ "!active(hide)\0"
    /* 219 */ "it.name == \"greet\" && !active(hide)\0"
    /* 255 */ "active(sleep)\0"
    /* 269 */ "!active(sleep)\0"
    /* 284 */ "it.name == \"greet\" && !active(hide) && !active(sleep)\0"
    /* 338 */ "it.from\0"
    /* 346 */ "Says yes to the `interaction` from that entity that this think handles.\0"
    /* 418 */ "hunger + 1\0"
    /* 429 */ "min(hunger + 1, 100)\0"
    /* 450 */ "select best reactive\0"
    /* 471 */ "frightened\0"
    /* 482 */ "on done, failed -> cower\0"
    /* 507 */ "Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way.\0"
    /* 612 */ "Plays an animation. Succeeds at its end; one that loops runs until it is stopped.\0"
    /* 694 */ "on perception.sound if it.kind == \"gunshot\" -> cower\0"
    /* 747 */ "hour >= 22\0"
    /* 758 */ "hour < 6\0"
    /* 767 */ "hour >= 22 || hour < 6\0"
    /* 790 */ "(active(sleep) ? habit : 0)\0"
    /* 818 */ "80 + (active(sleep) ? habit : 0)\0"
    /* 851 */ "Holds the nearest free slot for as long as it runs, and publishes the slot's position at its start.\n`tags` are words between spaces, all required. Without `around`, it looks around the agent.\0"
    /* 1043 */ "common.npc\0"
    /* 1054 */ "on failed -> failed\0"
    /* 1074 */ "on done -> done\0"
    /* 1090 */ "on done -> then\0"
    /* 1106 */ "hunger >= 30\0"
    /* 1119 */ "active(eat)\0"
    /* 1131 */ "(active(eat) ? habit : 0)\0"
    /* 1157 */ "hunger + (active(eat) ? habit : 0)\0"
    /* 1192 */ "hour >= 8\0"
    /* 1202 */ "hour < 18\0"
    /* 1212 */ "hour >= 8 && hour < 18\0"
    /* 1235 */ "active(work)\0"
    /* 1248 */ "(active(work) ? habit : 0)\0"
    /* 1275 */ "50 + (active(work) ? habit : 0)\0"
    /* 1307 */ "neighbor != none\0"
    /* 1324 */ "Sends `interaction` to the target's agent. Succeeds if the target accepts in the think that handles it.\0"
    /* 1428 */ "random(-6.0, 6.0)\0"
    /* 1446 */ "vec3(random(-6.0, 6.0), 0, random(-6.0, 6.0))\0"
    /* 1492 */ "home + vec3(random(-6.0, 6.0), 0, random(-6.0, 6.0))\0"
    /* 1545 */ "random(2s, 5s)\0"
    /* 1560 */ "The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius.\0"
    /* 1666 */ "The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range.";

static const npc_source_row npcc_debugstates_ai_villager[] = {
    /* 0 */ {.file = 1, .line = 9},
    /* 1 */ {.file = 1, .line = 34},
    /* 2 */ {.file = 1, .line = 39},
    /* 3 */ {.file = 1, .line = 43},
    /* 4 */ {.file = 1, .line = 51},
    /* 5 */ {.file = 1043, .line = 21},
    /* 6 */ {.file = 1, .line = 55},
    /* 7 */ {.file = 1, .line = 58},
    /* 8 */ {.file = 1043, .line = 21},
    /* 9 */ {.file = 1, .line = 62},
    /* 10 */ {.file = 1, .line = 68},
    /* 11 */ {.file = 1043, .line = 21},
    /* 12 */ {.file = 1, .line = 72},
    /* 13 */ {.file = 1, .line = 75},
    /* 14 */ {.file = 1, .line = 82},
    /* 15 */ {.file = 1, .line = 91},
};

static const npc_source_row npcc_debugnodes_ai_villager[] = {
    /* 0 */ {0},
    /* 1 */ {0},
    /* 2 */ {0},
    /* 3 */ {0},
    /* 4 */ {0},
    /* 5 */ {0},
    /* 6 */ {.file = 1, .line = 23, .text = 14},
    /* 7 */ {0},
    /* 8 */ {.file = 1, .line = 23, .text = 22},
    /* 9 */ {0},
    /* 10 */ {.file = 1, .line = 24, .text = 43},
    /* 11 */ {.file = 1, .line = 25, .text = 43},
    /* 12 */ {.file = 1, .line = 25},
    /* 13 */ {.file = 1, .line = 25, .text = 54},
    /* 14 */ {0},
    /* 15 */ {.file = 1, .line = 26, .text = 165},
    /* 16 */ {0},
    /* 17 */ {.file = 1, .line = 26, .text = 173},
    /* 18 */ {.file = 1, .line = 26, .text = 192},
    /* 19 */ {.file = 1, .line = 26, .text = 205},
    /* 20 */ {.file = 1, .line = 26, .text = 219},
    /* 21 */ {.file = 1, .line = 26, .text = 255},
    /* 22 */ {.file = 1, .line = 26, .text = 269},
    /* 23 */ {.file = 1, .line = 26, .text = 284},
    /* 24 */ {.file = 1, .line = 27, .text = 338},
    /* 25 */ {0},
    /* 26 */ {0},
    /* 27 */ {.file = 1, .line = 22},
    /* 28 */ {0},
    /* 29 */ {.file = 1, .line = 22, .text = 418},
    /* 30 */ {0},
    /* 31 */ {.file = 1, .line = 22, .text = 429},
    /* 32 */ {.file = 1, .line = 35, .text = 471},
    /* 33 */ {0},
    /* 34 */ {0},
    /* 35 */ {.file = 1, .line = 40},
    /* 36 */ {0},
    /* 37 */ {0},
    /* 38 */ {0},
    /* 39 */ {0},
    /* 40 */ {.file = 1, .line = 47, .text = 14},
    /* 41 */ {.file = 1, .line = 47, .text = 22},
    /* 42 */ {0},
    /* 43 */ {0},
    /* 44 */ {.file = 1, .line = 19, .text = 747},
    /* 45 */ {0},
    /* 46 */ {.file = 1, .line = 19, .text = 758},
    /* 47 */ {.file = 1, .line = 19, .text = 767},
    /* 48 */ {0},
    /* 49 */ {.file = 1, .line = 53, .text = 255},
    /* 50 */ {0},
    /* 51 */ {.file = 1, .line = 53, .text = 790},
    /* 52 */ {.file = 1, .line = 53, .text = 818},
    /* 53 */ {.file = 1, .line = 53, .text = 818},
    /* 54 */ {0},
    /* 55 */ {0},
    /* 56 */ {0},
    /* 57 */ {.file = 1043, .line = 22},
    /* 58 */ {0},
    /* 59 */ {.file = 1, .line = 59, .text = 1106},
    /* 60 */ {.file = 1, .line = 60},
    /* 61 */ {.file = 1, .line = 60, .text = 1119},
    /* 62 */ {.file = 1, .line = 60, .text = 1131},
    /* 63 */ {.file = 1, .line = 60, .text = 1157},
    /* 64 */ {.file = 1, .line = 60, .text = 1157},
    /* 65 */ {0},
    /* 66 */ {.file = 1043, .line = 22},
    /* 67 */ {.file = 1, .line = 20, .text = 1192},
    /* 68 */ {0},
    /* 69 */ {.file = 1, .line = 20, .text = 1202},
    /* 70 */ {.file = 1, .line = 20, .text = 1212},
    /* 71 */ {0},
    /* 72 */ {.file = 1, .line = 70, .text = 1235},
    /* 73 */ {.file = 1, .line = 70, .text = 1248},
    /* 74 */ {.file = 1, .line = 70, .text = 1275},
    /* 75 */ {.file = 1, .line = 70, .text = 1275},
    /* 76 */ {0},
    /* 77 */ {.file = 1043, .line = 22},
    /* 78 */ {.file = 1, .line = 76, .text = 1307},
    /* 79 */ {0},
    /* 80 */ {.file = 1, .line = 79},
    /* 81 */ {0},
    /* 82 */ {0},
    /* 83 */ {0},
    /* 84 */ {.file = 1, .line = 85},
    /* 85 */ {0},
    /* 86 */ {.file = 1, .line = 85, .text = 1428},
    /* 87 */ {0},
    /* 88 */ {.file = 1, .line = 85, .text = 1428},
    /* 89 */ {.file = 1, .line = 85, .text = 1446},
    /* 90 */ {.file = 1, .line = 85, .text = 1492},
    /* 91 */ {.file = 1, .line = 86, .text = 1545},
};

static const npc_source_row npcc_debugcandidates_ai_villager[] = {
    /* 0 */ {.file = 1, .line = 32, .text = 450},
    /* 1 */ {.file = 1, .line = 32, .text = 450},
    /* 2 */ {.file = 1, .line = 41, .text = 482},
    /* 3 */ {.file = 1, .line = 47, .text = 694},
    /* 4 */ {.file = 1043, .line = 18, .text = 1054},
    /* 5 */ {.file = 1043, .line = 19, .text = 1074},
    /* 6 */ {.file = 1043, .line = 23, .text = 1090},
    /* 7 */ {.file = 1043, .line = 18, .text = 1054},
    /* 8 */ {.file = 1043, .line = 19, .text = 1074},
    /* 9 */ {.file = 1043, .line = 23, .text = 1090},
    /* 10 */ {.file = 1043, .line = 18, .text = 1054},
    /* 11 */ {.file = 1043, .line = 19, .text = 1074},
    /* 12 */ {.file = 1043, .line = 23, .text = 1090},
};

static const npc_doc_row npcc_debugdocs_ai_villager[] = {
    /* 0 */ {.subject = 3, .text = 77},
    /* 1 */ {.subject = 4, .text = 1666},
    /* 2 */ {.subject = 4, .row = 1, .text = 1560},
    /* 3 */ {.subject = 5, .text = 346},
    /* 4 */ {.subject = 5, .row = 2, .text = 507},
    /* 5 */ {.subject = 5, .row = 3, .text = 612},
    /* 6 */ {.subject = 5, .row = 4, .text = 851},
    /* 7 */ {.subject = 5, .row = 5, .text = 1324},
};

#endif

const npc_behavior ai_villager = {
    .table_version = 2,
    .head = {.name = 1, .keys = {{0, 6}, 56}, .task_slots = 2, .task_bytes = 256, .timer_slots = 2, .delay_slots = 14},
    .text = (const char *)&npcc_text_ai_villager,
    .lists = npcc_lists_ai_villager,
    .spans = npcc_spans_ai_villager,
    .fields = npcc_fields_ai_villager,
    .signals = npcc_signals_ai_villager,
    .senses = npcc_senses_ai_villager,
    .callees = npcc_callees_ai_villager,
    .nodes = npcc_nodes_ai_villager,
    .code = npcc_code_ai_villager,
    .triggers = npcc_triggers_ai_villager,
    .handlers = npcc_handlers_ai_villager,
    .candidates = npcc_candidates_ai_villager,
    .timers = npcc_timers_ai_villager,
    .uses = npcc_uses_ai_villager,
    .states = npcc_states_ai_villager,
    .leaves = npcc_leaves_ai_villager,
    .text_count = 813,
    .list_count = 84,
    .span_count = 28,
    .field_count = 31,
    .signal_count = 1,
    .sense_count = 2,
    .callee_count = 6,
    .node_count = 92,
    .code_count = 34,
    .trigger_count = 16,
    .handler_count = 4,
    .candidate_count = 13,
    .timer_count = 1,
    .use_count = 14,
    .state_count = 16,
    .leaf_count = 11,
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_villager,
        .states = npcc_debugstates_ai_villager,
        .nodes = npcc_debugnodes_ai_villager,
        .candidates = npcc_debugcandidates_ai_villager,
        .docs = npcc_debugdocs_ai_villager,
        .text_count = 1773,
        .state_count = 16,
        .node_count = 92,
        .candidate_count = 13,
        .doc_count = 8,
    },
#endif
};
