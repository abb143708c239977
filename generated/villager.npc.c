/* The tables of villager.npc. Written by npcc; edits here will be lost. */

#include "villager.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif

/* ---- behavior villager ---- */

static const char npcc_text_ai_villager[] =
    /* 0 */ "\0"
    /* 1 */ "none\0"
    /* 6 */ "villager\0"
    /* 15 */ "hour\0"
    /* 20 */ "hunger\0"
    /* 27 */ "home\0"
    /* 32 */ "frightened\0"
    /* 43 */ "neighbor\0"
    /* 52 */ "spot\0"
    /* 57 */ "10\0"
    /* 60 */ "10s\0"
    /* 64 */ "sound\0"
    /* 70 */ "(position: vec3, kind: string[31])\0"
    /* 105 */ "subject\0"
    /* 113 */ "confidence\0"
    /* 124 */ "position\0"
    /* 133 */ "kind\0"
    /* 138 */ "sight\0"
    /* 144 */ "(position: vec3)\0"
    /* 161 */ "interaction\0"
    /* 173 */ "(from: entity, name: string[63])\0"
    /* 206 */ "from\0"
    /* 211 */ "name\0"
    /* 216 */ "accept\0"
    /* 223 */ "(from: entity)\0"
    /* 238 */ "say\0"
    /* 242 */ "(line: string)\0"
    /* 257 */ "line\0"
    /* 262 */ "2s\0"
    /* 265 */ "hide\0"
    /* 270 */ "1000\0"
    /* 275 */ "run_home\0"
    /* 284 */ "hide.run_home\0"
    /* 298 */ "move_to\0"
    /* 306 */ "(goal: vec3, speed: float, within: float)\0"
    /* 348 */ "goal\0"
    /* 353 */ "speed\0"
    /* 359 */ "within\0"
    /* 366 */ "cower\0"
    /* 372 */ "hide.cower\0"
    /* 383 */ "play\0"
    /* 388 */ "(animation: string[63])\0"
    /* 412 */ "animation\0"
    /* 422 */ "it.kind == \"gunshot\"\0"
    /* 443 */ "sleep\0"
    /* 449 */ "(hour >= 22) || (hour < 6)\0"
    /* 476 */ "80\0"
    /* 479 */ "claim\0"
    /* 485 */ "(activity: string[63], radius: float, tags: string[63], around: vec3?, out position: vec3) { object: entity; slot: int; local lease: bytes[8] }\0"
    /* 629 */ "activity\0"
    /* 638 */ "radius\0"
    /* 645 */ "tags\0"
    /* 650 */ "around\0"
    /* 657 */ "object\0"
    /* 664 */ "slot\0"
    /* 669 */ "lease\0"
    /* 675 */ "approach\0"
    /* 684 */ "sleep.approach\0"
    /* 699 */ "lie\0"
    /* 703 */ "sleep.lie\0"
    /* 713 */ "eat\0"
    /* 717 */ "hunger >= 30\0"
    /* 730 */ "float(hunger)\0"
    /* 744 */ "eat.approach\0"
    /* 757 */ "dine\0"
    /* 762 */ "eat.dine\0"
    /* 771 */ "work\0"
    /* 776 */ "(hour >= 8) && (hour < 18)\0"
    /* 803 */ "50\0"
    /* 806 */ "work.approach\0"
    /* 820 */ "toil\0"
    /* 825 */ "work.toil\0"
    /* 835 */ "greet\0"
    /* 841 */ "neighbor != none\0"
    /* 858 */ "18\0"
    /* 861 */ "30s\0"
    /* 865 */ "interact\0"
    /* 874 */ "(target: entity, name: string[63])\0"
    /* 909 */ "target\0"
    /* 916 */ "stroll\0"
    /* 923 */ "5\0"
    /* 925 */ "1s\0"
    /* 928 */ "stand\0"
    /* 934 */ "-10";

static const uint32_t npcc_lists_ai_villager[] = {
    /* 0 */ 152, 4, 5, 0, 1, 2, 0, 1, 3, 1,
    /* 10 */ 8, 9, 5, 0, 4, 5, 2, 0, 4, 6,
    /* 20 */ 2, 4, 11, 12, 5, 0, 7, 8, 5, 0,
    /* 30 */ 7, 9, 5, 8, 14, 5, 0, 10, 11, 8,
    /* 40 */ 0, 10, 12, 8, 10, 16, 17, 0, 13, 0,
    /* 50 */ 14, 0, 15,
};

static const uint32_t npcc_constants_ai_villager[] = {
    /* 0 */ 0x41000000, 0, 0, 0, 0, 0, 0x41200000, 0x540be400, 2, 0x77359400,
    /* 10 */ 0, 0x447a0000, 0x3fc00000, 0x3e800000, 0x42a00000, 0x41a00000, 0x42480000, 0x41900000, 0xfc23ac00, 6,
    /* 20 */ 0x40a00000, 0x3b9aca00, 0, 0xc1200000, 0x41b00000, 0x40c00000, 30, NPC_NO_INDEX, 0x736e7567, 7630696,
    /* 30 */ 0x65657267, 116, 0x646f6f47, 0x79616420, 0x206f7420, 0x2e756f79, 0, 1, 1, 100,
    /* 40 */ 0x706c6548, 33, 0x2a05f200, 1, 0x40800000, 0x65776f63, 114, 0, 0, 0,
    /* 50 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 60 */ 0, 0x65656c73, 112, 0, 0, 0, 0, 0, 0, 0,
    /* 70 */ 0, 0, 0, 0, 0, 0, 0, 0x41a00000, 0, 0,
    /* 80 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 90 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x65656c73,
    /* 100 */ 112, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 110 */ 0, 0, 0, 0, 0, 7627109, 0, 0, 0, 0,
    /* 120 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 130 */ 0, 0x41a00000, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 140 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 150 */ 0, 0, 0, 7627109, 0, 0, 0, 0, 0, 0,
    /* 160 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x6b726f77,
    /* 170 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 180 */ 0, 0, 0, 0, 0, 0x41a00000, 0, 0, 0, 0,
    /* 190 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 200 */ 0, 0, 0, 0, 0, 0, 0, 0x6b726f77, 0, 0,
    /* 210 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 220 */ 0, 0, 0, 0x65766177, 0, 0, 0, 0, 0, 0,
    /* 230 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xc0c00000,
};

static const uint32_t npcc_references_ai_villager[] = {
    /* 0 */ 0,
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
    {.name = 15, .type = NPC_TYPE_FLOAT, .size = 4, .initial = 0x2, .tests = 0x36},
    /* 1: hunger */
    {.name = 20, .type = NPC_TYPE_INT, .size = 4, .offset = 4, .initial = 0x402, .tests = 0x8},
    /* 2: home */
    {.name = 27, .type = NPC_TYPE_VEC3, .size = 12, .offset = 8, .initial = 0x802},
    /* 3: frightened */
    {.name = 32, .type = NPC_TYPE_BOOL, .size = 1, .offset = 20, .initial = 0x1402, .tests = 0x1},
    /* 4: neighbor */
    {.name = 43, .type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_OPTIONAL, .size = 8, .offset = 24, .tests = 0x40},
    /* 5: spot */
    {.name = 52, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 40},
    /* 6 */ {.type = NPC_TYPE_FLOAT, .size = 4},
    /* 7 */ {.type = NPC_TYPE_DURATION, .size = 8},
    /* 8: subject */
    {.name = 105, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 9: confidence */
    {.name = 113, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 10: position */
    {.name = 124, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 11: kind */
    {.name = 133, .type = NPC_TYPE_STRING, .extent = 31, .size = 32, .offset = 24},
    /* 12: subject */
    {.name = 105, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 13: confidence */
    {.name = 113, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 14: position */
    {.name = 124, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 15: from */
    {.name = 206, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 16: name */
    {.name = 211, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 8},
    /* 17: from */
    {.name = 206, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 18: line */
    {.name = 257, .type = NPC_TYPE_STRING, .extent = 4095, .size = 4096},
    /* 19 */ {.type = NPC_TYPE_BOOL, .size = 1},
    /* 20: goal */
    {.name = 348, .type = NPC_TYPE_VEC3, .size = 12},
    /* 21: speed */
    {.name = 353, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 12, .initial = 0x3002},
    /* 22: within */
    {.name = 359, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 16, .initial = 0x3402},
    /* 23: animation */
    {.name = 412, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 24: activity */
    {.name = 629, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 25: radius */
    {.name = 638, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 64, .initial = 0x3c02},
    /* 26: tags */
    {.name = 645, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 68, .initial = 0x1402},
    /* 27: around */
    {.name = 650, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 132, .initial = 0x1},
    /* 28: object */
    {.name = 657, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 29: slot */
    {.name = 664, .type = NPC_TYPE_INT, .size = 4, .offset = 8},
    /* 30: lease */
    {.name = 669, .type = NPC_TYPE_BYTES, .flags = NPC_FIELD_LOCAL, .extent = 8, .size = 8, .offset = 16},
    /* 31: position */
    {.name = 124, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OUT, .size = 12, .offset = 24},
    /* 32 */ {.type = NPC_TYPE_INT, .size = 4},
    /* 33 */ {.type = NPC_TYPE_ENTITY, .size = 8},
    /* 34: target */
    {.name = 909, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 35: name */
    {.name = 211, .type = NPC_TYPE_STRING, .extent = 63, .size = 64, .offset = 8},
    /* 36 */ {.type = NPC_TYPE_RECORD, .size = 24},
    /* 37 */ {.type = NPC_TYPE_RECORD, .extent = 1, .size = 72},
    /* 38 */ {.type = NPC_TYPE_VEC3, .size = 12},
    /* 39 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4},
    /* 40 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 4},
    /* 41 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 8},
    /* 42 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 12},
    /* 43 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 16},
    /* 44 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 20},
    /* 45 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 24},
    /* 46 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 28},
    /* 47 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 32},
    /* 48 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 36},
    /* 49 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 40},
    /* 50 */ {.type = NPC_TYPE_INT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 48},
    /* 51 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 56},
    /* 52 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .size = 24, .offset = 64},
    /* 53 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 1, .size = 72, .offset = 88},
    /* 54 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_LOCAL, .size = 12, .offset = 160},
    /* 55 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_LOCAL, .size = 12, .offset = 172},
};

static const npc_record_row npcc_records_ai_villager[] = {
    /* 0 */ {.layout = {{20, 3}, 24}},
    /* 1 */ {.layout = {{34, 2}, 72}},
};

static const npc_signal_row npcc_signals_ai_villager[] = {
    /* 0: interaction */
    {.name = 161, .signature = 173, .payload = {{15, 2}, 72}},
};

static const npc_signal_row npcc_senses_ai_villager[] = {
    /* 0: sight */
    {.name = 138, .signature = 144, .payload = {{12, 3}, 24}},
    /* 1: sound */
    {.name = 64, .signature = 70, .payload = {{8, 4}, 56}},
};

static const npc_callee_row npcc_callees_ai_villager[] = {
    /* 0: accept */
    {.kind = NPC_ACTION, .name = 216, .signature = 223, .args = {{17, 1}, 0}},
    /* 1: say */
    {.kind = NPC_ACTION, .name = 238, .signature = 242, .args = {{18, 1}, 0}},
    /* 2: move_to */
    {.kind = NPC_TASK, .name = 298, .signature = 306, .args = {{20, 3}, 24}},
    /* 3: play */
    {.kind = NPC_TASK, .name = 383, .signature = 388, .args = {{23, 1}, 64}},
    /* 4: claim */
    {.kind = NPC_TASK, .name = 479, .signature = 485, .args = {{24, 4}, 152}, .state = {{28, 4}, 40}},
    /* 5: interact */
    {.kind = NPC_TASK, .name = 865, .signature = 874, .args = {{34, 2}, 72}},
};

static const npc_test_row npcc_tests_ai_villager[] = {
    /* 0 */ {0},
    /* 1 */ {.low = 0x41b00000, .width = 0x3e4fffff},
    /* 2 */ {.low = 0x40c00000, .width = 0x3f3fffff},
    /* 3 */ {.low = 0x1e, .width = 0x7fffffe1},
    /* 4 */ {.low = 0x41000000, .width = 0x3effffff},
    /* 5 */ {.low = 0x41900000, .width = 0x3e6fffff},
    /* 6 */ {0},
};

static const npc_node_row npcc_nodes_ai_villager[] = {
    /* 0: none */
    {.text = 1, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 1: 10 */
    {.text = 57, .field = 6, .constant = 0x1802},
    /* 2: 10s */
    {.text = 60, .field = 7, .constant = 0x1c02},
    /* 3: 2s */
    {.text = 262, .field = 7, .constant = 0x2402},
    /* 4: frightened */
    {.text = 32, .field = 19, .routine = 59},
    /* 5: frightened */
    {.text = 32, .field = NPC_NO_INDEX, .routine = 60, .parts = {1, 1}},
    /* 6: 1000 */
    {.text = 270, .field = 6, .constant = 0x2c02},
    /* 7: it.kind == "gunshot" */
    {.text = 422, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 8: hour */
    {.text = 15, .field = 6, .routine = 61},
    /* 9: (hour >= 22) || (hour < 6) */
    {.text = 449, .field = NPC_NO_INDEX, .routine = 62, .parts = {10, 1}},
    /* 10: 80 */
    {.text = 476, .field = 6, .constant = 0x3802},
    /* 11: hunger */
    {.text = 20, .field = 32, .routine = 63},
    /* 12: hunger >= 30 */
    {.text = 717, .field = NPC_NO_INDEX, .routine = 64, .parts = {22, 1}},
    /* 13: float(hunger) */
    {.text = 730, .field = 6, .routine = 65},
    /* 14: (hour >= 8) && (hour < 18) */
    {.text = 776, .field = NPC_NO_INDEX, .routine = 66, .parts = {33, 1}},
    /* 15: 50 */
    {.text = 803, .field = 6, .constant = 0x4002},
    /* 16: neighbor */
    {.text = 43, .field = 33, .routine = 67},
    /* 17: neighbor != none */
    {.text = 841, .field = NPC_NO_INDEX, .routine = 68, .parts = {45, 1}},
    /* 18: 18 */
    {.text = 858, .field = 6, .constant = 0x4402},
    /* 19: 30s */
    {.text = 861, .field = 7, .constant = 0x4802},
    /* 20: 5 */
    {.text = 923, .field = 6, .constant = 0x5002},
    /* 21: 1s */
    {.text = 925, .field = 7, .constant = 0x5402},
    /* 22: -10 */
    {.text = 934, .field = 6, .constant = 0x5c02},
};

static const npc_trigger_row npcc_triggers_ai_villager[] = {
    /* 0 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 1 */ {.event = NPC_ON_PERCEPTION},
    /* 2 */ {.event = NPC_ON_FORGOTTEN},
    /* 3 */ {.event = NPC_ON_SIGNAL},
    /* 4 */ {.event = NPC_ON_DONE},
    /* 5 */ {.event = NPC_ON_FAILED},
    /* 6 */ {.event = NPC_ON_PERCEPTION, .index = 1, .condition = 7},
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

static const npc_candidate_row npcc_candidates_ai_villager[] = {
    /* 0: in (the root): select best reactive margin habit */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .aim = NPC_AIM_CHOOSE, .wins = 16,
     .line = 0x01000020},
    /* 1: in (the root): select best reactive margin habit */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .aim = NPC_AIM_CHOOSE, .wins = 17,
     .line = 0x01000020},
    /* 2: in hide.run_home: on done, failed -> cower */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 2, .triggers = {4, 2}, .target = 3, .wins = 18, .line = 0x01000029},
    /* 3: in hide.cower: on perception.sound if it.kind == "gunshot" -> cower */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 3, .triggers = {6, 1},
     .trigger_mask = 0x200, .target = 3, .wins = 19, .line = 0x0100002f},
    /* 4: in sleep: on failed -> failed */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 4, .triggers = {7, 1}, .aim = NPC_AIM_FAILED, .target = 4, .wins = 20,
     .line = 0x02000012},
    /* 5: in sleep: on done -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 4, .triggers = {8, 1}, .aim = NPC_AIM_DONE, .target = 4, .wins = 21,
     .line = 0x02000013},
    /* 6: in sleep.approach: on done -> then */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 5, .triggers = {9, 1}, .target = 6, .wins = 22, .line = 0x02000017},
    /* 7: in eat: on failed -> failed */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 7, .triggers = {10, 1}, .aim = NPC_AIM_FAILED, .target = 7,
     .wins = 23, .line = 0x02000012},
    /* 8: in eat: on done -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 7, .triggers = {11, 1}, .aim = NPC_AIM_DONE, .target = 7, .wins = 24,
     .line = 0x02000013},
    /* 9: in eat.approach: on done -> then */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 8, .triggers = {12, 1}, .target = 9, .wins = 25, .line = 0x02000017},
    /* 10: in work: on failed -> failed */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 10, .triggers = {13, 1}, .aim = NPC_AIM_FAILED, .target = 10,
     .wins = 26, .line = 0x02000012},
    /* 11: in work: on done -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 10, .triggers = {14, 1}, .aim = NPC_AIM_DONE, .target = 10,
     .wins = 27, .line = 0x02000013},
    /* 12: in work.approach: on done -> then */
    {.kind = NPC_CANDIDATE_TRANSITION, .state = 11, .triggers = {15, 1}, .target = 12, .wins = 28, .line = 0x02000017},
};

static const npc_timer_row npcc_timers_ai_villager[] = {
    /* 0 */ {.every = 1, .at = 152, .duration = 3, .fingerprint = 0xa3091913},
};

static const npc_use_row npcc_uses_ai_villager[] = {
    /* 0: move_to */
    {.callee = 2, .state = 2, .flags = NPC_USE_STEP, .label = 298, .at = 208, .arguments = 53,
     .fingerprint = 0x25308b3, .line = 0x01000028},
    /* 1: play */
    {.callee = 3, .state = 3, .flags = NPC_USE_TRIED, .label = 383, .at = 208, .constant = 0xb402,
     .fingerprint = 0xc275d4a2, .line = 0x0100002d},
    /* 2: claim */
    {.callee = 4, .state = 4, .label = 479, .at = 208, .constant = 0xf402, .outputs = 12, .fingerprint = 0xf62b5410,
     .line = 0x02000011},
    /* 3: move_to */
    {.callee = 2, .state = 5, .flags = NPC_USE_STEP, .label = 298, .slot = 1, .at = 400, .arguments = 54,
     .fingerprint = 0x5843fcc, .line = 0x02000016},
    /* 4: play */
    {.callee = 3, .state = 6, .label = 383, .slot = 1, .at = 400, .constant = 0x18c02, .fingerprint = 0x7f7c4720,
     .line = 0x01000037},
    /* 5: claim */
    {.callee = 4, .state = 7, .label = 479, .at = 208, .constant = 0x1cc02, .outputs = 24, .fingerprint = 0x9de484fe,
     .line = 0x02000011},
    /* 6: move_to */
    {.callee = 2, .state = 8, .flags = NPC_USE_STEP, .label = 298, .slot = 1, .at = 400, .arguments = 55,
     .fingerprint = 0x5843fcc, .line = 0x02000016},
    /* 7: play */
    {.callee = 3, .state = 9, .flags = NPC_USE_STEP, .label = 383, .slot = 1, .at = 400, .constant = 0x26402,
     .fingerprint = 0x5e3a6363, .line = 0x01000040},
    /* 8: claim */
    {.callee = 4, .state = 10, .label = 479, .at = 208, .constant = 0x2a402, .outputs = 35, .fingerprint = 0x9b57acf7,
     .line = 0x02000011},
    /* 9: move_to */
    {.callee = 2, .state = 11, .flags = NPC_USE_STEP, .label = 298, .slot = 1, .at = 400, .arguments = 56,
     .fingerprint = 0x5843fcc, .line = 0x02000016},
    /* 10: play */
    {.callee = 3, .state = 12, .label = 383, .slot = 1, .at = 400, .constant = 0x33c02, .fingerprint = 0x1c02758e,
     .line = 0x01000048},
    /* 11: interact */
    {.callee = 5, .state = 13, .flags = NPC_USE_STEP, .label = 865, .at = 208, .arguments = 57,
     .fingerprint = 0xf054297b, .line = 0x0100004f},
    /* 12: play */
    {.callee = 3, .state = 13, .flags = NPC_USE_STEP, .label = 383, .at = 208, .constant = 0x37c02,
     .fingerprint = 0x188ea52c, .line = 0x0100004f},
    /* 13: move_to */
    {.callee = 2, .state = 14, .flags = NPC_USE_STEP, .label = 298, .at = 208, .arguments = 58,
     .fingerprint = 0xf3b2133d, .line = 0x01000055},
};

static const npc_step_row npcc_steps_ai_villager[] = {
    /* 0 */ {.kind = NPC_AT_TASK, .next = 1, .line = 0x01000028},
    /* 1 */ {.kind = NPC_AT_WAIT, .next = 1, .line = 0x0100002e},
    /* 2 */ {.kind = NPC_AT_TASK, .index = 3, .next = 1, .line = 0x02000016},
    /* 3 */ {.kind = NPC_AT_TASK, .index = 6, .next = 1, .line = 0x02000016},
    /* 4 */ {.kind = NPC_AT_TASK, .index = 7, .next = 1, .line = 0x01000040},
    /* 5 */ {.kind = NPC_AT_TASK, .index = 9, .next = 1, .line = 0x02000016},
    /* 6 */ {.kind = NPC_AT_TASK, .index = 11, .next = 1, .line = 0x0100004f},
    /* 7 */ {.kind = NPC_AT_TASK, .index = 12, .next = 2, .line = 0x0100004f},
    /* 8 */ {.kind = NPC_AT_TASK, .index = 13, .next = 1, .line = 0x01000055},
    /* 9 */ {.kind = NPC_AT_WAIT, .next = 2, .line = 0x01000056},
};

static const npc_state_row npcc_states_ai_villager[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 16, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .select = NPC_SELECT_BEST,
     .margin = 1, .retry = 2, .timers = {0, 1}, .choose = 10, .again = 11, .enter = 40, .id = 0x11c9dc5, .name = 6},
    /* 1: hide */
    {.end = 4, .depth = 1, .leaf = NPC_NO_INDEX, .whens = {2, 1}, .rank = 6, .retry = 2, .open = 1, .choose = 9,
     .again = 12, .enter = 43, .id = 0x60e02fad, .name = 265, .path = 265},
    /* 2: hide.run_home */
    {.parent = 1, .end = 3, .depth = 2, .retry = 2, .rest_at = 464, .open = 1, .enter = 43, .id = 0x7071e6f8,
     .name = 275, .path = 284},
    /* 3: hide.cower */
    {.parent = 1, .end = 4, .depth = 2, .leaf = 1, .flags = NPC_STATE_MANUAL, .retry = 2, .runs = {1, 1}, .open = 1,
     .enter = 43, .id = 0x4129fbdb, .name = 366, .path = 372},
    /* 4: sleep */
    {.end = 7, .depth = 1, .leaf = NPC_NO_INDEX, .whens = {11, 1}, .rank = 10, .retry = 2, .rest_at = 472,
     .runs = {2, 1}, .open = 2, .choose = 8, .again = 13, .enter = 40, .id = 0x9eabb08, .name = 443, .path = 443},
    /* 5: sleep.approach */
    {.parent = 4, .end = 6, .depth = 2, .leaf = 2, .retry = 2, .rest_at = 480, .first_slot = 1, .open = 2,
     .enter = 40, .id = 0x6ec08ad2, .name = 675, .path = 684},
    /* 6: sleep.lie */
    {.parent = 4, .end = 7, .depth = 2, .leaf = 3, .flags = NPC_STATE_MANUAL, .retry = 2, .rest_at = 488,
     .runs = {4, 1}, .first_slot = 1, .open = 2, .enter = 40, .id = 0x2703f004, .name = 699, .path = 703},
    /* 7: eat */
    {.end = 10, .depth = 1, .leaf = NPC_NO_INDEX, .whens = {23, 1}, .rank = 13, .retry = 2, .rest_at = 496,
     .runs = {5, 1}, .open = 3, .choose = 7, .again = 14, .enter = 40, .id = 0x6c6e2525, .name = 713, .path = 713},
    /* 8: eat.approach */
    {.parent = 7, .end = 9, .depth = 2, .leaf = 4, .retry = 2, .rest_at = 504, .first_slot = 1, .open = 3,
     .enter = 40, .id = 0x6b9d59d, .name = 675, .path = 744},
    /* 9: eat.dine */
    {.parent = 7, .end = 10, .depth = 2, .leaf = 5, .flags = NPC_STATE_MANUAL, .retry = 2, .rest_at = 512,
     .first_slot = 1, .open = 3, .enter = 40, .id = 0x570e47e3, .name = 757, .path = 762},
    /* 10: work */
    {.end = 13, .depth = 1, .leaf = NPC_NO_INDEX, .whens = {34, 1}, .rank = 15, .retry = 2, .rest_at = 520,
     .runs = {8, 1}, .open = 4, .choose = 6, .again = 15, .enter = 40, .id = 0x5b98d260, .name = 771, .path = 771},
    /* 11: work.approach */
    {.parent = 10, .end = 12, .depth = 2, .leaf = 6, .retry = 2, .rest_at = 528, .first_slot = 1, .open = 4,
     .enter = 40, .id = 0x76d463aa, .name = 675, .path = 806},
    /* 12: work.toil */
    {.parent = 10, .end = 13, .depth = 2, .leaf = 7, .flags = NPC_STATE_MANUAL, .retry = 2, .rest_at = 536,
     .runs = {10, 1}, .first_slot = 1, .open = 4, .enter = 40, .id = 0x5cc5defa, .name = 820, .path = 825},
    /* 13: greet */
    {.end = 14, .depth = 1, .leaf = 8, .enter_whens = {46, 1}, .rank = 18, .cooldown = 19, .retry = 2,
     .cooldown_at = 544, .rest_at = 552, .open = 5, .leave = 44, .enter = 40, .id = 0x7b1de34a, .name = 835,
     .path = 835},
    /* 14: stroll */
    {.end = 15, .depth = 1, .leaf = 9, .rank = 20, .retry = 21, .rest_at = 560, .enter = 40, .id = 0x401ad86d,
     .name = 916, .path = 916},
    /* 15: stand */
    {.end = 16, .depth = 1, .leaf = 10, .rank = 22, .retry = 2, .enter = 40, .id = 0x75493323, .name = 928,
     .path = 928},
};

static const npc_leaf_row npcc_leaves_ai_villager[] = {
    /* 0: hide.run_home */
    {.state = 2, .depth = 2, .path = 3, .slots = {0, 1}, .everies = {0, 1}, .handler_mask = 0x10301, .handle = 41,
     .timers = 42, .look = 29, .schedule = 45, .steps = {0, 1}, .spans = {1, 3}, .fingerprint = 0x1b02b71e},
    /* 1: hide.cower */
    {.state = 3, .depth = 2, .path = 6, .runs = {9, 1}, .slots = {0, 1}, .everies = {0, 1}, .candidate_mask = 0x200,
     .handler_mask = 0x10301, .handle = 41, .timers = 42, .look = 30, .schedule = 46, .steps = {1, 1}, .spans = {4, 3},
     .fingerprint = 0xf6d9e43e},
    /* 2: sleep.approach */
    {.state = 5, .depth = 2, .path = 13, .runs = {16, 1}, .slots = {0, 2}, .everies = {0, 1}, .handler_mask = 0x10301,
     .handle = 41, .timers = 42, .look = 31, .schedule = 47, .steps = {2, 1}, .spans = {10, 4},
     .fingerprint = 0x9264f99c},
    /* 3: sleep.lie */
    {.state = 6, .depth = 2, .path = 17, .runs = {20, 2}, .slots = {0, 2}, .everies = {0, 1}, .handler_mask = 0x10301,
     .handle = 41, .timers = 42, .look = 32, .spans = {7, 3}},
    /* 4: eat.approach */
    {.state = 8, .depth = 2, .path = 25, .runs = {28, 1}, .slots = {0, 2}, .everies = {0, 1}, .handler_mask = 0x10301,
     .handle = 41, .timers = 42, .look = 33, .schedule = 48, .steps = {3, 1}, .spans = {17, 4},
     .fingerprint = 0x9264f99c},
    /* 5: eat.dine */
    {.state = 9, .depth = 2, .path = 29, .runs = {32, 1}, .slots = {0, 2}, .everies = {0, 1}, .handler_mask = 0x10301,
     .handle = 41, .timers = 42, .look = 34, .schedule = 49, .steps = {4, 1}, .spans = {14, 3},
     .fingerprint = 0xdba1d5a5},
    /* 6: work.approach */
    {.state = 11, .depth = 2, .path = 36, .runs = {39, 1}, .slots = {0, 2}, .everies = {0, 1},
     .handler_mask = 0x10301, .handle = 41, .timers = 42, .look = 35, .schedule = 50, .steps = {5, 1},
     .spans = {24, 4}, .fingerprint = 0x9264f99c},
    /* 7: work.toil */
    {.state = 12, .depth = 2, .path = 40, .runs = {43, 2}, .slots = {0, 2}, .everies = {0, 1},
     .handler_mask = 0x10301, .handle = 41, .timers = 42, .look = 36, .spans = {21, 3}},
    /* 8: greet */
    {.state = 13, .depth = 1, .path = 47, .slots = {0, 1}, .everies = {0, 1}, .handler_mask = 0x10301, .handle = 41,
     .timers = 42, .look = 37, .schedule = 51, .steps = {6, 2}, .spans = {0, 1}, .fingerprint = 0xd3237921},
    /* 9: stroll */
    {.state = 14, .depth = 1, .path = 49, .slots = {0, 1}, .everies = {0, 1}, .handler_mask = 0x10301, .handle = 41,
     .timers = 42, .look = 38, .schedule = 52, .steps = {8, 2}, .spans = {0, 1}, .fingerprint = 0x24166fa7},
    /* 10: stand */
    {.state = 15, .depth = 1, .path = 51, .everies = {0, 1}, .handler_mask = 0x10301, .handle = 41, .timers = 42,
     .look = 39, .spans = {0, 1}},
};

static const npc_layer_row npcc_layers_ai_villager[] = {
    /* 0: (the root) */
    {.slots = {0, 2}},
};

static const npc_routine_row npcc_routines_ai_villager[] = {
    /* 0 */ {.code = {0, 1}},
    /* 1 */ {.code = {1, 3}},
    /* 2 */ {.code = {4, 4}},
    /* 3 */ {.code = {8, 3}},
    /* 4 */ {.code = {11, 4}},
    /* 5 */ {.code = {15, 4}},
    /* 6 */ {.code = {19, 4}},
    /* 7 */ {.code = {23, 4}},
    /* 8 */ {.code = {27, 4}},
    /* 9 */ {.code = {31, 4}},
    /* 10 */ {.code = {35, 60}},
    /* 11 */ {.code = {95, 3}, .depth = 1},
    /* 12 */ {.code = {98, 7}, .depth = 2},
    /* 13 */ {.code = {105, 8}, .depth = 2},
    /* 14 */ {.code = {113, 7}, .depth = 2},
    /* 15 */ {.code = {120, 8}, .depth = 2},
    /* 16 */ {.code = {128, 82}},
    /* 17 */ {.code = {210, 16}, .depth = 2},
    /* 18 */ {.code = {226, 8}},
    /* 19 */ {.code = {234, 11}, .texts = {0, 1}},
    /* 20 */ {.code = {245, 5}},
    /* 21 */ {.code = {250, 5}},
    /* 22 */ {.code = {255, 9}},
    /* 23 */ {.code = {264, 5}},
    /* 24 */ {.code = {269, 5}},
    /* 25 */ {.code = {274, 8}},
    /* 26 */ {.code = {282, 5}},
    /* 27 */ {.code = {287, 5}},
    /* 28 */ {.code = {292, 9}},
    /* 29 */ {.code = {301, 66}, .depth = 2},
    /* 30 */ {.code = {367, 70}, .depth = 2, .texts = {0, 1}},
    /* 31 */ {.code = {437, 72}, .depth = 2},
    /* 32 */ {.code = {509, 67}, .depth = 2},
    /* 33 */ {.code = {576, 72}, .depth = 2},
    /* 34 */ {.code = {648, 68}, .depth = 2},
    /* 35 */ {.code = {716, 72}, .depth = 2},
    /* 36 */ {.code = {788, 67}, .depth = 2},
    /* 37 */ {.code = {855, 59}},
    /* 38 */ {.code = {914, 59}},
    /* 39 */ {.code = {973, 59}},
    /* 40 */ {.code = {1032, 5}, .rank = 2},
    /* 41 */ {.code = {1037, 34}, .rank = 1, .texts = {0, 1}},
    /* 42 */ {.code = {1071, 7}, .rank = 1},
    /* 43 */ {.code = {1078, 8}, .rank = 2, .depth = 1},
    /* 44 */ {.code = {1086, 5}, .rank = 2},
    /* 45 */ {.code = {1091, 3}, .rank = 2},
    /* 46 */ {.code = {1094, 5}, .rank = 2},
    /* 47 */ {.code = {1099, 5}, .rank = 2},
    /* 48 */ {.code = {1104, 5}, .rank = 2},
    /* 49 */ {.code = {1109, 4}, .rank = 2},
    /* 50 */ {.code = {1113, 5}, .rank = 2},
    /* 51 */ {.code = {1118, 5}, .rank = 2},
    /* 52 */ {.code = {1123, 8}, .rank = 2},
    /* 53 */ {.code = {1131, 5}},
    /* 54 */ {.code = {1136, 7}},
    /* 55 */ {.code = {1143, 7}},
    /* 56 */ {.code = {1150, 7}},
    /* 57 */ {.code = {1157, 6}},
    /* 58 */ {.code = {1163, 10}},
    /* 59 */ {.code = {1173, 1}},
    /* 60 */ {.code = {1174, 3}},
    /* 61 */ {.code = {1177, 1}},
    /* 62 */ {.code = {1178, 4}},
    /* 63 */ {.code = {1182, 1}},
    /* 64 */ {.code = {1183, 3}},
    /* 65 */ {.code = {1186, 2}},
    /* 66 */ {.code = {1188, 4}},
    /* 67 */ {.code = {1192, 3}},
    /* 68 */ {.code = {1195, 3}},
};

static const npc_code_row npcc_code_ai_villager[] = {
    /* routine 0 */
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 1 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 2 */
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 3 */
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 4 */
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 5 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 3},
    {NPC_DO_if_cools, 13, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 6 */
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 7 */
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 8 */
    {NPC_DO_if_rests, 5, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 9 */
    {NPC_DO_if_rests, 2, 0, 0, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 10 */
    {NPC_DO_put, 0x0, 0x6c02, 32, 1},
    {NPC_DO_put, 0x400, 0x402, 6, 1},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x400, 0x2c02, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 5},
    {NPC_DO_if_rests, 2, 0, 0, 4},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0x400, 0x2c02, 6, 1},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x400, 0x3802, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0x400, 0x3802, 6, 1},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x800, 0x6401, 0, 0},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x400, 0x800, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 6},
    {NPC_DO_if_rests, 7, 0, 0, 5},
    {NPC_DO_if_rests, 8, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0x400, 0x800, 6, 1},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x400, 0x4002, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 7},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 6},
    {NPC_DO_if_rests, 10, 0, 0, 5},
    {NPC_DO_if_rests, 11, 0, 0, 4},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0x400, 0x4002, 6, 1},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x400, 0x4402, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 6},
    {NPC_DO_if_cools, 13, 0, 0, 5},
    {NPC_DO_if_rests, 13, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0x400, 0x4402, 6, 1},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x400, 0x5002, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0x400, 0x5002, 6, 1},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x400, 0x5c02, 0, 4},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0x400, 0x5c02, 6, 1},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 11 */
    {NPC_DO_call, 10, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 12 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 4},
    {NPC_DO_if_rests, 2, 0, 0, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 13 */
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 4},
    {NPC_DO_if_rests, 5, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 14 */
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 4},
    {NPC_DO_if_rests, 8, 0, 0, 3},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 15 */
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 5},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 16 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_put, 0x400, 0x2c02, 6, 23},
    {NPC_DO_jump, 0, 0, 0, 22},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_put, 0x400, 0x3802, 6, 20},
    {NPC_DO_jump, 0, 0, 0, 19},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 7, 0, 0, 5},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x800, 0x6401, 0, 0},
    {NPC_DO_put, 0x400, 0x800, 6, 15},
    {NPC_DO_jump, 0, 0, 0, 14},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 10, 0, 0, 3},
    {NPC_DO_put, 0x400, 0x4002, 6, 12},
    {NPC_DO_jump, 0, 0, 0, 11},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 13, 0, 0, 3},
    {NPC_DO_put, 0x400, 0x4402, 6, 9},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 14, 0, 0, 3},
    {NPC_DO_put, 0x400, 0x5002, 6, 6},
    {NPC_DO_jump, 0, 0, 0, 5},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 15, 0, 0, 3},
    {NPC_DO_put, 0x400, 0x5c02, 6, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_max_float, 0x800, 0x1802, 0x402, 0},
    {NPC_DO_add_float, 0x400, 0x400, 0x800, 53},
    {NPC_DO_put, 0x0, 0x6c02, 32, 1},
    {NPC_DO_put, 0xc00, 0x400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x2c02, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 5},
    {NPC_DO_if_rests, 2, 0, 0, 4},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x2c02, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x3802, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x3802, 6, 1},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x1000, 0x6401, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x1000, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 6},
    {NPC_DO_if_rests, 7, 0, 0, 5},
    {NPC_DO_if_rests, 8, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x1000, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x4002, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 7},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 6},
    {NPC_DO_if_rests, 10, 0, 0, 5},
    {NPC_DO_if_rests, 11, 0, 0, 4},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x4002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x4402, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 6},
    {NPC_DO_if_cools, 13, 0, 0, 5},
    {NPC_DO_if_rests, 13, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x4402, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x5002, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x5002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x5c02, 0, 4},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x5c02, 6, 1},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x0, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 17 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 10},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 7},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 7, 0, 0, 2},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 5},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 10, 0, 0, 3},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 18 */
    {NPC_DO_if_done, 2, 0, 0, 3},
    {NPC_DO_if_failed, 2, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_propose, 2, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 19 */
    {NPC_DO_first_signal, 65537, 0, 0, 5},
    {NPC_DO_it_text, 3, 65537, 11, 1},
    {NPC_DO_if_equal_text, 0x3, 0x7002, 0, 4},
    {NPC_DO_next_signal, 65537, 0, 0, 2},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_propose, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 20 */
    {NPC_DO_if_failed, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 21 */
    {NPC_DO_if_done, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 5, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 22 */
    {NPC_DO_if_closed, 2, 0, 0, 7},
    {NPC_DO_if_done, 2, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 23 */
    {NPC_DO_if_failed, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 7, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 24 */
    {NPC_DO_if_done, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 8, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 25 */
    {NPC_DO_if_closed, 2, 0, 0, 6},
    {NPC_DO_if_done, 2, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 3},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_propose, 9, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 26 */
    {NPC_DO_if_failed, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 10, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 27 */
    {NPC_DO_if_done, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 28 */
    {NPC_DO_if_closed, 2, 0, 0, 7},
    {NPC_DO_if_done, 2, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 4},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_propose, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 29 */
    {NPC_DO_put | NPC_CODE_NEGATED, 0x1400, 0x2c02, 6, 1},
    {NPC_DO_max_float, 0x1800, 0x1802, 0x402, 0},
    {NPC_DO_add_float, 0x1400, 0x1400, 0x1800, 53},
    {NPC_DO_put, 0x1c00, 0x6c02, 32, 1},
    {NPC_DO_put, 0x2000, 0x1400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2c02, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 5},
    {NPC_DO_if_rests, 2, 0, 0, 4},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2c02, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x3802, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x3802, 6, 1},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x2400, 0x6401, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2400, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 6},
    {NPC_DO_if_rests, 7, 0, 0, 5},
    {NPC_DO_if_rests, 8, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4002, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 7},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 6},
    {NPC_DO_if_rests, 10, 0, 0, 5},
    {NPC_DO_if_rests, 11, 0, 0, 4},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4402, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 6},
    {NPC_DO_if_cools, 13, 0, 0, 5},
    {NPC_DO_if_rests, 13, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4402, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5002, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5c02, 0, 4},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5c02, 6, 1},
    {NPC_DO_if_less_int, 0x1c00, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x1c00, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 11},
    {NPC_DO_if_done, 2, 0, 0, 2},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 2, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 2},
    {NPC_DO_propose_leaf, 2, 1, 2, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 30 */
    {NPC_DO_put | NPC_CODE_NEGATED, 0x1400, 0x2c02, 6, 1},
    {NPC_DO_max_float, 0x1800, 0x1802, 0x402, 0},
    {NPC_DO_add_float, 0x1400, 0x1400, 0x1800, 53},
    {NPC_DO_put, 0x1c00, 0x6c02, 32, 1},
    {NPC_DO_put, 0x2000, 0x1400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2c02, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 5},
    {NPC_DO_if_rests, 2, 0, 0, 4},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2c02, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x3802, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x3802, 6, 1},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x2400, 0x6401, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2400, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 6},
    {NPC_DO_if_rests, 7, 0, 0, 5},
    {NPC_DO_if_rests, 8, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4002, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 7},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 6},
    {NPC_DO_if_rests, 10, 0, 0, 5},
    {NPC_DO_if_rests, 11, 0, 0, 4},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4402, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 6},
    {NPC_DO_if_cools, 13, 0, 0, 5},
    {NPC_DO_if_rests, 13, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4402, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5002, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5c02, 0, 4},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5c02, 6, 1},
    {NPC_DO_if_less_int, 0x1c00, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x1c00, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 15},
    {NPC_DO_first_signal, 65537, 0, 0, 8},
    {NPC_DO_it_text, 3, 65537, 11, 1},
    {NPC_DO_if_equal_text, 0x3, 0x7002, 0, 4},
    {NPC_DO_next_signal, 65537, 0, 0, 5},
    {NPC_DO_loop, 0, 0, 0, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 2},
    {NPC_DO_propose_leaf, 3, 1, 3, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 31 */
    {NPC_DO_put | NPC_CODE_NEGATED, 0x1400, 0x3802, 6, 1},
    {NPC_DO_max_float, 0x1800, 0x1802, 0x402, 0},
    {NPC_DO_add_float, 0x1400, 0x1400, 0x1800, 53},
    {NPC_DO_put, 0x1c00, 0x6c02, 32, 1},
    {NPC_DO_put, 0x2000, 0x1400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2c02, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 5},
    {NPC_DO_if_rests, 2, 0, 0, 4},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2c02, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x3802, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x3802, 6, 1},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x2400, 0x6401, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2400, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 6},
    {NPC_DO_if_rests, 7, 0, 0, 5},
    {NPC_DO_if_rests, 8, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4002, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 7},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 6},
    {NPC_DO_if_rests, 10, 0, 0, 5},
    {NPC_DO_if_rests, 11, 0, 0, 4},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4402, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 6},
    {NPC_DO_if_cools, 13, 0, 0, 5},
    {NPC_DO_if_rests, 13, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4402, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5002, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5c02, 0, 4},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5c02, 6, 1},
    {NPC_DO_if_less_int, 0x1c00, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x1c00, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 17},
    {NPC_DO_if_closed, 2, 0, 0, 5},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 2, 0, 0, 4},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 2},
    {NPC_DO_propose_leaf, 6, 3, 2, 12},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_propose, 4, 0, 0, 10},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_propose, 5, 0, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 32 */
    {NPC_DO_put | NPC_CODE_NEGATED, 0x1400, 0x3802, 6, 1},
    {NPC_DO_max_float, 0x1800, 0x1802, 0x402, 0},
    {NPC_DO_add_float, 0x1400, 0x1400, 0x1800, 53},
    {NPC_DO_put, 0x1c00, 0x6c02, 32, 1},
    {NPC_DO_put, 0x2000, 0x1400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2c02, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 5},
    {NPC_DO_if_rests, 2, 0, 0, 4},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2c02, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x3802, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x3802, 6, 1},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x2400, 0x6401, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2400, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 6},
    {NPC_DO_if_rests, 7, 0, 0, 5},
    {NPC_DO_if_rests, 8, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4002, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 7},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 6},
    {NPC_DO_if_rests, 10, 0, 0, 5},
    {NPC_DO_if_rests, 11, 0, 0, 4},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4402, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 6},
    {NPC_DO_if_cools, 13, 0, 0, 5},
    {NPC_DO_if_rests, 13, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4402, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5002, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5c02, 0, 4},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5c02, 6, 1},
    {NPC_DO_if_less_int, 0x1c00, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x1c00, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 12},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_propose, 4, 0, 0, 10},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_propose, 5, 0, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 33 */
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x1400, 0x6401, 0, 0},
    {NPC_DO_put | NPC_CODE_NEGATED, 0x1800, 0x1400, 6, 1},
    {NPC_DO_max_float, 0x1400, 0x1802, 0x402, 0},
    {NPC_DO_add_float, 0x1800, 0x1800, 0x1400, 53},
    {NPC_DO_put, 0x1c00, 0x6c02, 32, 1},
    {NPC_DO_put, 0x2000, 0x1800, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2c02, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 5},
    {NPC_DO_if_rests, 2, 0, 0, 4},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2c02, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x3802, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x3802, 6, 1},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x2400, 0x6401, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2400, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 6},
    {NPC_DO_if_rests, 7, 0, 0, 5},
    {NPC_DO_if_rests, 8, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4002, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 7},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 6},
    {NPC_DO_if_rests, 10, 0, 0, 5},
    {NPC_DO_if_rests, 11, 0, 0, 4},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4402, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 6},
    {NPC_DO_if_cools, 13, 0, 0, 5},
    {NPC_DO_if_rests, 13, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4402, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5002, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5c02, 0, 4},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5c02, 6, 1},
    {NPC_DO_if_less_int, 0x1c00, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x1c00, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 15},
    {NPC_DO_if_closed, 2, 0, 0, 4},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 2, 0, 0, 3},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 2},
    {NPC_DO_propose_leaf, 9, 5, 2, 11},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 9},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_propose, 8, 0, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 34 */
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x1400, 0x6401, 0, 0},
    {NPC_DO_put | NPC_CODE_NEGATED, 0x1800, 0x1400, 6, 1},
    {NPC_DO_max_float, 0x1400, 0x1802, 0x402, 0},
    {NPC_DO_add_float, 0x1800, 0x1800, 0x1400, 53},
    {NPC_DO_put, 0x1c00, 0x6c02, 32, 1},
    {NPC_DO_put, 0x2000, 0x1800, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2c02, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 5},
    {NPC_DO_if_rests, 2, 0, 0, 4},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2c02, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x3802, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x3802, 6, 1},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x2400, 0x6401, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2400, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 6},
    {NPC_DO_if_rests, 7, 0, 0, 5},
    {NPC_DO_if_rests, 8, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4002, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 7},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 6},
    {NPC_DO_if_rests, 10, 0, 0, 5},
    {NPC_DO_if_rests, 11, 0, 0, 4},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4402, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 6},
    {NPC_DO_if_cools, 13, 0, 0, 5},
    {NPC_DO_if_rests, 13, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4402, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5002, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5c02, 0, 4},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5c02, 6, 1},
    {NPC_DO_if_less_int, 0x1c00, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x1c00, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 11},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 9},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_propose, 8, 0, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 35 */
    {NPC_DO_put | NPC_CODE_NEGATED, 0x1400, 0x4002, 6, 1},
    {NPC_DO_max_float, 0x1800, 0x1802, 0x402, 0},
    {NPC_DO_add_float, 0x1400, 0x1400, 0x1800, 53},
    {NPC_DO_put, 0x1c00, 0x6c02, 32, 1},
    {NPC_DO_put, 0x2000, 0x1400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2c02, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 5},
    {NPC_DO_if_rests, 2, 0, 0, 4},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2c02, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x3802, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x3802, 6, 1},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x2400, 0x6401, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2400, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 6},
    {NPC_DO_if_rests, 7, 0, 0, 5},
    {NPC_DO_if_rests, 8, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4002, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 7},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 6},
    {NPC_DO_if_rests, 10, 0, 0, 5},
    {NPC_DO_if_rests, 11, 0, 0, 4},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4402, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 6},
    {NPC_DO_if_cools, 13, 0, 0, 5},
    {NPC_DO_if_rests, 13, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4402, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5002, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5c02, 0, 4},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5c02, 6, 1},
    {NPC_DO_if_less_int, 0x1c00, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x1c00, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 17},
    {NPC_DO_if_closed, 2, 0, 0, 5},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 2, 0, 0, 4},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 2},
    {NPC_DO_propose_leaf, 12, 7, 2, 12},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_propose, 10, 0, 0, 10},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_propose, 11, 0, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 36 */
    {NPC_DO_put | NPC_CODE_NEGATED, 0x1400, 0x4002, 6, 1},
    {NPC_DO_max_float, 0x1800, 0x1802, 0x402, 0},
    {NPC_DO_add_float, 0x1400, 0x1400, 0x1800, 53},
    {NPC_DO_put, 0x1c00, 0x6c02, 32, 1},
    {NPC_DO_put, 0x2000, 0x1400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2c02, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 5},
    {NPC_DO_if_rests, 2, 0, 0, 4},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2c02, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x3802, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x3802, 6, 1},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x2400, 0x6401, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x2400, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 6},
    {NPC_DO_if_rests, 7, 0, 0, 5},
    {NPC_DO_if_rests, 8, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x2400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4002, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 7},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 6},
    {NPC_DO_if_rests, 10, 0, 0, 5},
    {NPC_DO_if_rests, 11, 0, 0, 4},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x4402, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 6},
    {NPC_DO_if_cools, 13, 0, 0, 5},
    {NPC_DO_if_rests, 13, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x4402, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5002, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2000, 0x5c02, 0, 4},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_keep_choice, 0x1c00, 0, 0, 0},
    {NPC_DO_put, 0x2000, 0x5c02, 6, 1},
    {NPC_DO_if_less_int, 0x1c00, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x1c00, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 12},
    {NPC_DO_if_failed | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_propose, 10, 0, 0, 10},
    {NPC_DO_if_done | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_propose, 11, 0, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 37 */
    {NPC_DO_put | NPC_CODE_NEGATED, 0x400, 0x4402, 6, 1},
    {NPC_DO_max_float, 0x800, 0x1802, 0x402, 0},
    {NPC_DO_add_float, 0x400, 0x400, 0x800, 53},
    {NPC_DO_put, 0x0, 0x6c02, 32, 1},
    {NPC_DO_put, 0xc00, 0x400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x2c02, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 5},
    {NPC_DO_if_rests, 2, 0, 0, 4},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x2c02, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x3802, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x3802, 6, 1},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x1000, 0x6401, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x1000, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 6},
    {NPC_DO_if_rests, 7, 0, 0, 5},
    {NPC_DO_if_rests, 8, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x1000, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x4002, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 7},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 6},
    {NPC_DO_if_rests, 10, 0, 0, 5},
    {NPC_DO_if_rests, 11, 0, 0, 4},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x4002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x4402, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 6},
    {NPC_DO_if_cools, 13, 0, 0, 5},
    {NPC_DO_if_rests, 13, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x4402, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x5002, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x5002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x5c02, 0, 4},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x5c02, 6, 1},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x0, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 38 */
    {NPC_DO_put | NPC_CODE_NEGATED, 0x400, 0x5002, 6, 1},
    {NPC_DO_max_float, 0x800, 0x1802, 0x402, 0},
    {NPC_DO_add_float, 0x400, 0x400, 0x800, 53},
    {NPC_DO_put, 0x0, 0x6c02, 32, 1},
    {NPC_DO_put, 0xc00, 0x400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x2c02, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 5},
    {NPC_DO_if_rests, 2, 0, 0, 4},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x2c02, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x3802, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x3802, 6, 1},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x1000, 0x6401, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x1000, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 6},
    {NPC_DO_if_rests, 7, 0, 0, 5},
    {NPC_DO_if_rests, 8, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x1000, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x4002, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 7},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 6},
    {NPC_DO_if_rests, 10, 0, 0, 5},
    {NPC_DO_if_rests, 11, 0, 0, 4},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x4002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x4402, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 6},
    {NPC_DO_if_cools, 13, 0, 0, 5},
    {NPC_DO_if_rests, 13, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x4402, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x5002, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x5002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x5c02, 0, 4},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x5c02, 6, 1},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x0, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 39 */
    {NPC_DO_put | NPC_CODE_NEGATED, 0x400, 0x5c02, 6, 1},
    {NPC_DO_max_float, 0x800, 0x1802, 0x402, 0},
    {NPC_DO_add_float, 0x400, 0x400, 0x800, 53},
    {NPC_DO_put, 0x0, 0x6c02, 32, 1},
    {NPC_DO_put, 0xc00, 0x400, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x2c02, 0, 6},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 1, 5},
    {NPC_DO_if_rests, 2, 0, 0, 4},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x2c02, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x3802, 0, 8},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 2, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 4, 6},
    {NPC_DO_if_rests, 4, 0, 0, 5},
    {NPC_DO_if_rests, 5, 0, 0, 4},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x3802, 6, 1},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_to_float, 0x1000, 0x6401, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x1000, 0, 7},
    {NPC_DO_if_less_int, 0x6401, 0x6802, 8, 6},
    {NPC_DO_if_rests, 7, 0, 0, 5},
    {NPC_DO_if_rests, 8, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x1000, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x4002, 0, 8},
    {NPC_DO_if_less_float, 0x6001, 0x2, 16, 7},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 32, 6},
    {NPC_DO_if_rests, 10, 0, 0, 5},
    {NPC_DO_if_rests, 11, 0, 0, 4},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x4002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x4402, 0, 7},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 64, 6},
    {NPC_DO_if_cools, 13, 0, 0, 5},
    {NPC_DO_if_rests, 13, 0, 0, 4},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x4402, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x5002, 0, 5},
    {NPC_DO_if_rests, 14, 0, 0, 4},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x5002, 6, 1},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0xc00, 0x5c02, 0, 4},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_keep_choice, 0x0, 0, 0, 0},
    {NPC_DO_put, 0xc00, 0x5c02, 6, 1},
    {NPC_DO_if_less_int, 0x0, 0x402, 0, 3},
    {NPC_DO_choose_kept, 0x0, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 40 */
    {NPC_DO_if_kept, 0, 0, 0, 4},
    {NPC_DO_enter, 0, 0, 0, 0},
    {NPC_DO_set_timer, 0, 0x2402, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 41 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 0, 0, 0, 13},
    {NPC_DO_it_text, 3, 0, 16, 1},
    {NPC_DO_if_equal_text | NPC_CODE_NEGATED, 0x3, 0x7802, 0, 3},
    {NPC_DO_if_active, 1, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x2800, 0, 15, 1},
    {NPC_DO_argument, 0x2800, 0, 17, 0},
    {NPC_DO_action, 0, 16777243, 0, 0},
    {NPC_DO_argument, 0x8002, 0, 18, 0},
    {NPC_DO_action, 1, 16777244, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65536, 0, 0, 5},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x2800, 65536, 12, 1},
    {NPC_DO_store, 0x2800, 4, 16777240, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65537, 0, 0, 7},
    {NPC_DO_it_text, 3, 65537, 11, 1},
    {NPC_DO_if_equal_text, 0x3, 0x7002, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_store, 0x9402, 3, 16777239, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 131072, 0, 0, 8},
    {NPC_DO_it, 0x2800, 131072, 12, 1},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 0, 2},
    {NPC_DO_if_equal_entity, 0x2800, 0x7801, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_store_none, 0, 4, 16777241, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 42 */
    {NPC_DO_if_due | NPC_CODE_NEGATED, 0, 0, 0, 6},
    {NPC_DO_add_int, 0x0, 0x6401, 0x9802, 0},
    {NPC_DO_min_int, 0x3000, 0x0, 0x9c02, 0},
    {NPC_DO_store, 0x3000, 1, 16777238, 0},
    {NPC_DO_repeat_timer, 0, 0x2402, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 43 */
    {NPC_DO_if_kept, 1, 0, 0, 7},
    {NPC_DO_if_kept, 0, 0, 0, 2},
    {NPC_DO_call, 40, 0, 0, 1},
    {NPC_DO_enter, 1, 0, 0, 0},
    {NPC_DO_argument, 0xa002, 0, 18, 0},
    {NPC_DO_action, 1, 16777253, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 44 */
    {NPC_DO_if_kept, 1, 0, 0, 4},
    {NPC_DO_leave, 13, 0, 0, 0},
    {NPC_DO_left, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 45 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 0, 0, 0, 0},
    /* routine 46 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_wait, 0xa802, 0, 0, 2},
    {NPC_DO_stand, 1, 0, 0, 0},
    {NPC_DO_store, 0x1402, 3, 16777262, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 47 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_if_true, 0x9401, 0, 0, 2},
    {NPC_DO_fail, 0, 0, 0, 0},
    {NPC_DO_stand, 2, 0, 0, 0},
    /* routine 48 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_if_true, 0x9401, 0, 0, 2},
    {NPC_DO_fail, 0, 0, 0, 0},
    {NPC_DO_stand, 3, 0, 0, 0},
    /* routine 49 */
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_stand, 4, 0, 0, 0},
    {NPC_DO_store, 0x402, 1, 16777280, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 50 */
    {NPC_DO_if_entry_below, 1, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_if_true, 0x9401, 0, 0, 2},
    {NPC_DO_fail, 0, 0, 0, 0},
    {NPC_DO_stand, 5, 0, 0, 0},
    /* routine 51 */
    {NPC_DO_if_entry_below, 1, 0, 0, 4},
    {NPC_DO_if_entry_below, 2, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 7, 0, 0, 0},
    {NPC_DO_stand, 6, 0, 0, 0},
    /* routine 52 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below, 2, 0, 0, 3},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 8, 0, 0, 0},
    {NPC_DO_random_duration, 0x3800, 0x2402, 0xa802, 0},
    {NPC_DO_wait, 0x3800, 0, 0, 2},
    {NPC_DO_stand, 9, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 53 */
    {NPC_DO_clear, 0x4000, 0, 36, 0},
    {NPC_DO_put, 0x4000, 0x6801, 20, 1},
    {NPC_DO_put, 0x4c00, 0xb002, 21, 1},
    {NPC_DO_put, 0x5000, 0x3402, 22, 1},
    {NPC_DO_give, 0x4000, 0, 0, 0},
    /* routine 54 */
    {NPC_DO_clear, 0x4000, 0, 36, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9401, 0, 0, 5},
    {NPC_DO_put, 0x4000, 0x8801, 20, 1},
    {NPC_DO_put, 0x4c00, 0x3002, 21, 1},
    {NPC_DO_put, 0x5000, 0x3402, 22, 1},
    {NPC_DO_give, 0x4000, 3, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 55 */
    {NPC_DO_clear, 0x4000, 0, 36, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9401, 0, 0, 5},
    {NPC_DO_put, 0x4000, 0x8801, 20, 1},
    {NPC_DO_put, 0x4c00, 0x3002, 21, 1},
    {NPC_DO_put, 0x5000, 0x3402, 22, 1},
    {NPC_DO_give, 0x4000, 6, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 56 */
    {NPC_DO_clear, 0x4000, 0, 36, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x9401, 0, 0, 5},
    {NPC_DO_put, 0x4000, 0x8801, 20, 1},
    {NPC_DO_put, 0x4c00, 0x3002, 21, 1},
    {NPC_DO_put, 0x5000, 0x3402, 22, 1},
    {NPC_DO_give, 0x4000, 9, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 57 */
    {NPC_DO_clear, 0x5800, 0, 37, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 0, 4},
    {NPC_DO_put, 0x5800, 0x7801, 34, 1},
    {NPC_DO_put, 0x6000, 0x7802, 35, 1},
    {NPC_DO_give, 0x5800, 11, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 58 */
    {NPC_DO_clear, 0x4000, 0, 36, 0},
    {NPC_DO_random_float, 0x400, 0x3bc02, 0x6402, 0},
    {NPC_DO_random_float, 0x800, 0x3bc02, 0x6402, 0},
    {NPC_DO_make_vec3, 0xa000, 0x400, 0x402, 0x800},
    {NPC_DO_add_vec3, 0xac00, 0x6801, 0xa000, 5},
    {NPC_DO_put, 0x4000, 0xac00, 20, 1},
    {NPC_DO_put, 0x4c00, 0x3002, 21, 1},
    {NPC_DO_put, 0x5000, 0x3402, 22, 1},
    {NPC_DO_give, 0x4000, 13, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 59 */
    {NPC_DO_answer, 0x7401, 0, 19, 0},
    /* routine 60 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x7401, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 61 */
    {NPC_DO_answer, 0x6001, 0, 6, 0},
    /* routine 62 */
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6002, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x6402, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 63 */
    {NPC_DO_answer, 0x6401, 0, 32, 0},
    /* routine 64 */
    {NPC_DO_if_less_int, 0x6401, 0x6802, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 65 */
    {NPC_DO_to_float, 0x400, 0x6401, 0, 0},
    {NPC_DO_answer, 0x400, 0, 6, 0},
    /* routine 66 */
    {NPC_DO_if_less_float, 0x6001, 0x2, 0, 3},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x6001, 0x4402, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 67 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 0, 2},
    {NPC_DO_answer, 0x7801, 0, 33, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 68 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x8001, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
};

#ifndef NPC_NO_DEBUG

static const char npcc_debugtext_ai_villager[] =
    /* 0 */ "\0"
    /* 1 */ "villager.npc\0"
    /* 14 */ "Another agent, or the game, asks this one for something. Answer with `accept(it.from)`.\0"
    /* 102 */ "Says yes to the `interaction` from that entity that this think handles.\0"
    /* 174 */ "select best reactive margin habit\0"
    /* 208 */ "frightened\0"
    /* 219 */ "on done, failed -> cower\0"
    /* 244 */ "Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way.\0"
    /* 349 */ "Plays an animation. Succeeds at its end; one that loops runs until it is stopped.\0"
    /* 431 */ "it.kind == \"gunshot\"\0"
    /* 452 */ "on perception.sound if it.kind == \"gunshot\" -> cower\0"
    /* 505 */ "hour >= 22 || hour < 6\0"
    /* 528 */ "common.npc\0"
    /* 539 */ "Holds the nearest free slot for as long as it runs, and publishes the slot's position at its start.\n`tags` are words between spaces, all required. Without `around`, it looks around the agent.\0"
    /* 731 */ "on failed -> failed\0"
    /* 751 */ "on done -> done\0"
    /* 767 */ "on done -> then\0"
    /* 783 */ "hunger >= 30\0"
    /* 796 */ "hunger\0"
    /* 803 */ "hour >= 8 && hour < 18\0"
    /* 826 */ "neighbor != none\0"
    /* 843 */ "Sends `interaction` to the target's agent. Succeeds if the target accepts in the think that handles it.\0"
    /* 947 */ "The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius.\0"
    /* 1053 */ "The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range.";

static const npc_source_row npcc_debugstates_ai_villager[] = {
    /* 0 */ {.file = 1, .line = 9},
    /* 1 */ {.file = 1, .line = 34},
    /* 2 */ {.file = 1, .line = 39},
    /* 3 */ {.file = 1, .line = 43},
    /* 4 */ {.file = 1, .line = 51},
    /* 5 */ {.file = 528, .line = 21},
    /* 6 */ {.file = 1, .line = 55},
    /* 7 */ {.file = 1, .line = 58},
    /* 8 */ {.file = 528, .line = 21},
    /* 9 */ {.file = 1, .line = 62},
    /* 10 */ {.file = 1, .line = 68},
    /* 11 */ {.file = 528, .line = 21},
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
    /* 4 */ {.file = 1, .line = 35},
    /* 5 */ {.file = 1, .line = 35, .text = 208},
    /* 6 */ {0},
    /* 7 */ {.file = 1, .line = 47, .text = 431},
    /* 8 */ {.file = 1, .line = 19},
    /* 9 */ {.file = 1, .line = 19, .text = 505},
    /* 10 */ {0},
    /* 11 */ {.file = 1, .line = 59},
    /* 12 */ {.file = 1, .line = 59, .text = 783},
    /* 13 */ {.file = 1, .line = 60, .text = 796},
    /* 14 */ {.file = 1, .line = 20, .text = 803},
    /* 15 */ {0},
    /* 16 */ {.file = 1, .line = 76},
    /* 17 */ {.file = 1, .line = 76, .text = 826},
    /* 18 */ {0},
    /* 19 */ {0},
    /* 20 */ {0},
    /* 21 */ {0},
    /* 22 */ {0},
};

static const npc_source_row npcc_debugcandidates_ai_villager[] = {
    /* 0 */ {.file = 1, .line = 32, .text = 174},
    /* 1 */ {.file = 1, .line = 32, .text = 174},
    /* 2 */ {.file = 1, .line = 41, .text = 219},
    /* 3 */ {.file = 1, .line = 47, .text = 452},
    /* 4 */ {.file = 528, .line = 18, .text = 731},
    /* 5 */ {.file = 528, .line = 19, .text = 751},
    /* 6 */ {.file = 528, .line = 23, .text = 767},
    /* 7 */ {.file = 528, .line = 18, .text = 731},
    /* 8 */ {.file = 528, .line = 19, .text = 751},
    /* 9 */ {.file = 528, .line = 23, .text = 767},
    /* 10 */ {.file = 528, .line = 18, .text = 731},
    /* 11 */ {.file = 528, .line = 19, .text = 751},
    /* 12 */ {.file = 528, .line = 23, .text = 767},
};

static const npc_doc_row npcc_debugdocs_ai_villager[] = {
    /* 0 */ {.subject = 3, .text = 14},
    /* 1 */ {.subject = 4, .text = 1053},
    /* 2 */ {.subject = 4, .row = 1, .text = 947},
    /* 3 */ {.subject = 5, .text = 102},
    /* 4 */ {.subject = 5, .row = 2, .text = 244},
    /* 5 */ {.subject = 5, .row = 3, .text = 349},
    /* 6 */ {.subject = 5, .row = 4, .text = 539},
    /* 7 */ {.subject = 5, .row = 5, .text = 843},
    /* 8 */ {.subject = 10, .row = 1, .text = 1},
    /* 9 */ {.subject = 10, .row = 2, .text = 528},
};

#endif

#if NPC_NATIVE
NPC_NATIVES_BEGIN

/* For the look for a move, in hide.run_home. */
NPC_ROUTINE(npcc_routine10_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    int32_t npc_r0 = 0;
    float npc_r4 = 0;
    float npc_r8 = 0;
    (void)npc_do_put(at, &npc_r0, NPC_CONSTANT(108), 32);
    (void)npc_do_put(at, &npc_r4, NPC_CONSTANT(4), 6);
    if (npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(4), 0)) goto npc_l4;
    if (!npc_do_if_less_float(at, &npc_r4, NPC_CONSTANT(44), 0)) goto npc_l9;
npc_l4:
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l9;
    if (npc_do_if_rests(at, 2)) goto npc_l9;
    npc_do_choose(at, 0);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r4, NPC_CONSTANT(44), 6);
npc_l9:
    if (npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(4), 0)) goto npc_l11;
    if (!npc_do_if_less_float(at, &npc_r4, NPC_CONSTANT(56), 0)) goto npc_l18;
npc_l11:
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l13;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l18;
npc_l13:
    if (npc_do_if_rests(at, 4)) goto npc_l18;
    if (npc_do_if_rests(at, 5)) goto npc_l18;
    npc_do_choose(at, 2);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r4, NPC_CONSTANT(56), 6);
npc_l18:
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r8, NPC_IN_ROW(100));
    if (npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(4), 0)) goto npc_l22;
    if (!npc_do_if_less_float(at, &npc_r4, &npc_r8, 0)) goto npc_l28;
npc_l22:
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l28;
    if (npc_do_if_rests(at, 7)) goto npc_l28;
    if (npc_do_if_rests(at, 8)) goto npc_l28;
    npc_do_choose(at, 4);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r4, &npc_r8, 6);
npc_l28:
    if (npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(4), 0)) goto npc_l30;
    if (!npc_do_if_less_float(at, &npc_r4, NPC_CONSTANT(64), 0)) goto npc_l37;
npc_l30:
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l37;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l37;
    if (npc_do_if_rests(at, 10)) goto npc_l37;
    if (npc_do_if_rests(at, 11)) goto npc_l37;
    npc_do_choose(at, 6);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r4, NPC_CONSTANT(64), 6);
npc_l37:
    if (npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(4), 0)) goto npc_l39;
    if (!npc_do_if_less_float(at, &npc_r4, NPC_CONSTANT(68), 0)) goto npc_l45;
npc_l39:
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 64)) goto npc_l45;
    if (npc_do_if_cools(at, 13)) goto npc_l45;
    if (npc_do_if_rests(at, 13)) goto npc_l45;
    npc_do_choose(at, 8);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r4, NPC_CONSTANT(68), 6);
npc_l45:
    if (npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(4), 0)) goto npc_l47;
    if (!npc_do_if_less_float(at, &npc_r4, NPC_CONSTANT(80), 0)) goto npc_l51;
npc_l47:
    if (npc_do_if_rests(at, 14)) goto npc_l51;
    npc_do_choose(at, 9);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r4, NPC_CONSTANT(80), 6);
npc_l51:
    if (npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(4), 0)) goto npc_l53;
    if (!npc_do_if_less_float(at, &npc_r4, NPC_CONSTANT(92), 0)) goto npc_l56;
npc_l53:
    npc_do_choose(at, 10);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r4, NPC_CONSTANT(92), 6);
npc_l56:
    if (npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(4), 0)) goto npc_l59;
    npc_do_choose_kept(at, &npc_r0);
    return true;
npc_l59:
    return false;
}

/* For the look for a move, in hide.run_home. */
NPC_ROUTINE(npcc_routine11_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (npcc_routine10_ai_villager(at.think, 0)) goto npc_l2;
    return false;
npc_l2:
    return true;
}

/* For choosing again, in hide. */
NPC_ROUTINE(npcc_routine12_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 2)) goto npc_l4;
    npc_do_choose(at, 0);
    return true;
npc_l4:
    if (npcc_routine11_ai_villager(at.think, 0)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For choosing again, in sleep. */
NPC_ROUTINE(npcc_routine13_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l2;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l5;
npc_l2:
    if (npc_do_if_rests(at, 5)) goto npc_l5;
    npc_do_choose(at, 2);
    return true;
npc_l5:
    if (npcc_routine11_ai_villager(at.think, 0)) goto npc_l7;
    return false;
npc_l7:
    return true;
}

/* For choosing again, in eat. */
NPC_ROUTINE(npcc_routine14_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l4;
    if (npc_do_if_rests(at, 8)) goto npc_l4;
    npc_do_choose(at, 4);
    return true;
npc_l4:
    if (npcc_routine11_ai_villager(at.think, 0)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For choosing again, in work. */
NPC_ROUTINE(npcc_routine15_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l5;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l5;
    if (npc_do_if_rests(at, 11)) goto npc_l5;
    npc_do_choose(at, 6);
    return true;
npc_l5:
    if (npcc_routine11_ai_villager(at.think, 0)) goto npc_l7;
    return false;
npc_l7:
    return true;
}

/* For the look for a move, in hide.run_home. */
NPC_ROUTINE(npcc_routine29_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    float npc_r20 = 0;
    float npc_r24 = 0;
    int32_t npc_r28 = 0;
    float npc_r32 = 0;
    float npc_r36 = 0;
    (void)npc_do_put(at, &npc_r20, NPC_CONSTANT(44), 6);
    npc_do_max_float(at, &npc_r24, NPC_CONSTANT(24), NPC_CONSTANT(4));
    if (npc_do_add_float(at, &npc_r20, &npc_r20, &npc_r24)) goto npc_l55;
    (void)npc_do_put(at, &npc_r28, NPC_CONSTANT(108), 32);
    (void)npc_do_put(at, &npc_r32, &npc_r20, 6);
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(44), 0)) goto npc_l11;
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l11;
    if (npc_do_if_rests(at, 2)) goto npc_l11;
    npc_do_choose(at, 0);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(44), 6);
npc_l11:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(56), 0)) goto npc_l19;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l14;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l19;
npc_l14:
    if (npc_do_if_rests(at, 4)) goto npc_l19;
    if (npc_do_if_rests(at, 5)) goto npc_l19;
    npc_do_choose(at, 2);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(56), 6);
npc_l19:
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r36, NPC_IN_ROW(100));
    if (!npc_do_if_less_float(at, &npc_r32, &npc_r36, 0)) goto npc_l28;
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l28;
    if (npc_do_if_rests(at, 7)) goto npc_l28;
    if (npc_do_if_rests(at, 8)) goto npc_l28;
    npc_do_choose(at, 4);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, &npc_r36, 6);
npc_l28:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(64), 0)) goto npc_l36;
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l36;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l36;
    if (npc_do_if_rests(at, 10)) goto npc_l36;
    if (npc_do_if_rests(at, 11)) goto npc_l36;
    npc_do_choose(at, 6);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(64), 6);
npc_l36:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(68), 0)) goto npc_l43;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 64)) goto npc_l43;
    if (npc_do_if_cools(at, 13)) goto npc_l43;
    if (npc_do_if_rests(at, 13)) goto npc_l43;
    npc_do_choose(at, 8);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(68), 6);
npc_l43:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(80), 0)) goto npc_l48;
    if (npc_do_if_rests(at, 14)) goto npc_l48;
    npc_do_choose(at, 9);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(80), 6);
npc_l48:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(92), 0)) goto npc_l52;
    npc_do_choose(at, 10);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(92), 6);
npc_l52:
    if (npc_do_if_less_int(at, &npc_r28, NPC_CONSTANT(4), 0)) goto npc_l55;
    npc_do_choose_kept(at, &npc_r28);
    if (npc_do_propose(at, 0)) goto npc_l65;
npc_l55:
    if (npc_do_if_done(at, 2)) goto npc_l57;
    if (!npc_do_if_failed(at, 2)) goto npc_l59;
npc_l57:
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l59;
    if (npc_do_propose_leaf(at, 2, 1, 2)) goto npc_l65;
npc_l59:
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l61;
    return false;
npc_l61:
    if (npcc_routine11_ai_villager(at.think, 0)) goto npc_l63;
    return false;
npc_l63:
    if (npc_do_propose(at, 1)) goto npc_l65;
    return false;
npc_l65:
    return true;
}

/* For the look for a move, in hide.cower. */
NPC_ROUTINE(npcc_routine30_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    float npc_r20 = 0;
    float npc_r24 = 0;
    int32_t npc_r28 = 0;
    float npc_r32 = 0;
    float npc_r36 = 0;
    uint8_t *npc_p3 = NPC_REGISTER(0);
    (void)npc_do_put(at, &npc_r20, NPC_CONSTANT(44), 6);
    npc_do_max_float(at, &npc_r24, NPC_CONSTANT(24), NPC_CONSTANT(4));
    if (npc_do_add_float(at, &npc_r20, &npc_r20, &npc_r24)) goto npc_l55;
    (void)npc_do_put(at, &npc_r28, NPC_CONSTANT(108), 32);
    (void)npc_do_put(at, &npc_r32, &npc_r20, 6);
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(44), 0)) goto npc_l11;
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l11;
    if (npc_do_if_rests(at, 2)) goto npc_l11;
    npc_do_choose(at, 0);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(44), 6);
npc_l11:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(56), 0)) goto npc_l19;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l14;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l19;
npc_l14:
    if (npc_do_if_rests(at, 4)) goto npc_l19;
    if (npc_do_if_rests(at, 5)) goto npc_l19;
    npc_do_choose(at, 2);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(56), 6);
npc_l19:
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r36, NPC_IN_ROW(100));
    if (!npc_do_if_less_float(at, &npc_r32, &npc_r36, 0)) goto npc_l28;
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l28;
    if (npc_do_if_rests(at, 7)) goto npc_l28;
    if (npc_do_if_rests(at, 8)) goto npc_l28;
    npc_do_choose(at, 4);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, &npc_r36, 6);
npc_l28:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(64), 0)) goto npc_l36;
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l36;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l36;
    if (npc_do_if_rests(at, 10)) goto npc_l36;
    if (npc_do_if_rests(at, 11)) goto npc_l36;
    npc_do_choose(at, 6);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(64), 6);
npc_l36:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(68), 0)) goto npc_l43;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 64)) goto npc_l43;
    if (npc_do_if_cools(at, 13)) goto npc_l43;
    if (npc_do_if_rests(at, 13)) goto npc_l43;
    npc_do_choose(at, 8);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(68), 6);
npc_l43:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(80), 0)) goto npc_l48;
    if (npc_do_if_rests(at, 14)) goto npc_l48;
    npc_do_choose(at, 9);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(80), 6);
npc_l48:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(92), 0)) goto npc_l52;
    npc_do_choose(at, 10);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(92), 6);
npc_l52:
    if (npc_do_if_less_int(at, &npc_r28, NPC_CONSTANT(4), 0)) goto npc_l55;
    npc_do_choose_kept(at, &npc_r28);
    if (npc_do_propose(at, 0)) goto npc_l69;
npc_l55:
    if (npc_do_first_signal(at, 65537)) goto npc_l63;
npc_l56:
    (void)npc_do_it_text(at, &npc_p3, 65537, 11);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(112))) goto npc_l61;
    if (npc_do_next_signal(at, 65537)) goto npc_l63;
    if (npc_do_loop(at)) goto npc_l56;
    goto npc_l63;
npc_l61:
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l63;
    if (npc_do_propose_leaf(at, 3, 1, 3)) goto npc_l69;
npc_l63:
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l65;
    return false;
npc_l65:
    if (npcc_routine11_ai_villager(at.think, 0)) goto npc_l67;
    return false;
npc_l67:
    if (npc_do_propose(at, 1)) goto npc_l69;
    return false;
npc_l69:
    return true;
}

/* For the look for a move, in sleep.approach. */
NPC_ROUTINE(npcc_routine31_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    float npc_r20 = 0;
    float npc_r24 = 0;
    int32_t npc_r28 = 0;
    float npc_r32 = 0;
    float npc_r36 = 0;
    (void)npc_do_put(at, &npc_r20, NPC_CONSTANT(56), 6);
    npc_do_max_float(at, &npc_r24, NPC_CONSTANT(24), NPC_CONSTANT(4));
    if (npc_do_add_float(at, &npc_r20, &npc_r20, &npc_r24)) goto npc_l55;
    (void)npc_do_put(at, &npc_r28, NPC_CONSTANT(108), 32);
    (void)npc_do_put(at, &npc_r32, &npc_r20, 6);
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(44), 0)) goto npc_l11;
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l11;
    if (npc_do_if_rests(at, 2)) goto npc_l11;
    npc_do_choose(at, 0);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(44), 6);
npc_l11:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(56), 0)) goto npc_l19;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l14;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l19;
npc_l14:
    if (npc_do_if_rests(at, 4)) goto npc_l19;
    if (npc_do_if_rests(at, 5)) goto npc_l19;
    npc_do_choose(at, 2);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(56), 6);
npc_l19:
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r36, NPC_IN_ROW(100));
    if (!npc_do_if_less_float(at, &npc_r32, &npc_r36, 0)) goto npc_l28;
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l28;
    if (npc_do_if_rests(at, 7)) goto npc_l28;
    if (npc_do_if_rests(at, 8)) goto npc_l28;
    npc_do_choose(at, 4);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, &npc_r36, 6);
npc_l28:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(64), 0)) goto npc_l36;
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l36;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l36;
    if (npc_do_if_rests(at, 10)) goto npc_l36;
    if (npc_do_if_rests(at, 11)) goto npc_l36;
    npc_do_choose(at, 6);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(64), 6);
npc_l36:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(68), 0)) goto npc_l43;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 64)) goto npc_l43;
    if (npc_do_if_cools(at, 13)) goto npc_l43;
    if (npc_do_if_rests(at, 13)) goto npc_l43;
    npc_do_choose(at, 8);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(68), 6);
npc_l43:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(80), 0)) goto npc_l48;
    if (npc_do_if_rests(at, 14)) goto npc_l48;
    npc_do_choose(at, 9);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(80), 6);
npc_l48:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(92), 0)) goto npc_l52;
    npc_do_choose(at, 10);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(92), 6);
npc_l52:
    if (npc_do_if_less_int(at, &npc_r28, NPC_CONSTANT(4), 0)) goto npc_l55;
    npc_do_choose_kept(at, &npc_r28);
    if (npc_do_propose(at, 0)) goto npc_l71;
npc_l55:
    if (npc_do_if_closed(at, 2)) goto npc_l60;
    if (!npc_do_if_done(at, 2)) goto npc_l60;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l59;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l60;
npc_l59:
    if (npc_do_propose_leaf(at, 6, 3, 2)) goto npc_l71;
npc_l60:
    if (!npc_do_if_failed(at, 1)) goto npc_l62;
    if (npc_do_propose(at, 4)) goto npc_l71;
npc_l62:
    if (!npc_do_if_done(at, 1)) goto npc_l64;
    if (npc_do_propose(at, 5)) goto npc_l71;
npc_l64:
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l66;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l67;
npc_l66:
    return false;
npc_l67:
    if (npcc_routine11_ai_villager(at.think, 0)) goto npc_l69;
    return false;
npc_l69:
    if (npc_do_propose(at, 1)) goto npc_l71;
    return false;
npc_l71:
    return true;
}

/* For the look for a move, in sleep.lie. */
NPC_ROUTINE(npcc_routine32_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    float npc_r20 = 0;
    float npc_r24 = 0;
    int32_t npc_r28 = 0;
    float npc_r32 = 0;
    float npc_r36 = 0;
    (void)npc_do_put(at, &npc_r20, NPC_CONSTANT(56), 6);
    npc_do_max_float(at, &npc_r24, NPC_CONSTANT(24), NPC_CONSTANT(4));
    if (npc_do_add_float(at, &npc_r20, &npc_r20, &npc_r24)) goto npc_l55;
    (void)npc_do_put(at, &npc_r28, NPC_CONSTANT(108), 32);
    (void)npc_do_put(at, &npc_r32, &npc_r20, 6);
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(44), 0)) goto npc_l11;
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l11;
    if (npc_do_if_rests(at, 2)) goto npc_l11;
    npc_do_choose(at, 0);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(44), 6);
npc_l11:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(56), 0)) goto npc_l19;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l14;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l19;
npc_l14:
    if (npc_do_if_rests(at, 4)) goto npc_l19;
    if (npc_do_if_rests(at, 5)) goto npc_l19;
    npc_do_choose(at, 2);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(56), 6);
npc_l19:
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r36, NPC_IN_ROW(100));
    if (!npc_do_if_less_float(at, &npc_r32, &npc_r36, 0)) goto npc_l28;
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l28;
    if (npc_do_if_rests(at, 7)) goto npc_l28;
    if (npc_do_if_rests(at, 8)) goto npc_l28;
    npc_do_choose(at, 4);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, &npc_r36, 6);
npc_l28:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(64), 0)) goto npc_l36;
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l36;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l36;
    if (npc_do_if_rests(at, 10)) goto npc_l36;
    if (npc_do_if_rests(at, 11)) goto npc_l36;
    npc_do_choose(at, 6);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(64), 6);
npc_l36:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(68), 0)) goto npc_l43;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 64)) goto npc_l43;
    if (npc_do_if_cools(at, 13)) goto npc_l43;
    if (npc_do_if_rests(at, 13)) goto npc_l43;
    npc_do_choose(at, 8);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(68), 6);
npc_l43:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(80), 0)) goto npc_l48;
    if (npc_do_if_rests(at, 14)) goto npc_l48;
    npc_do_choose(at, 9);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(80), 6);
npc_l48:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(92), 0)) goto npc_l52;
    npc_do_choose(at, 10);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(92), 6);
npc_l52:
    if (npc_do_if_less_int(at, &npc_r28, NPC_CONSTANT(4), 0)) goto npc_l55;
    npc_do_choose_kept(at, &npc_r28);
    if (npc_do_propose(at, 0)) goto npc_l66;
npc_l55:
    if (!npc_do_if_failed(at, 1)) goto npc_l57;
    if (npc_do_propose(at, 4)) goto npc_l66;
npc_l57:
    if (!npc_do_if_done(at, 1)) goto npc_l59;
    if (npc_do_propose(at, 5)) goto npc_l66;
npc_l59:
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l61;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l62;
npc_l61:
    return false;
npc_l62:
    if (npcc_routine11_ai_villager(at.think, 0)) goto npc_l64;
    return false;
npc_l64:
    if (npc_do_propose(at, 1)) goto npc_l66;
    return false;
npc_l66:
    return true;
}

/* For the look for a move, in eat.approach. */
NPC_ROUTINE(npcc_routine33_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    float npc_r20 = 0;
    float npc_r24 = 0;
    int32_t npc_r28 = 0;
    float npc_r32 = 0;
    float npc_r36 = 0;
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r20, NPC_IN_ROW(100));
    (void)npc_do_put(at, &npc_r24, &npc_r20, 6);
    npc_do_max_float(at, &npc_r20, NPC_CONSTANT(24), NPC_CONSTANT(4));
    if (npc_do_add_float(at, &npc_r24, &npc_r24, &npc_r20)) goto npc_l57;
    (void)npc_do_put(at, &npc_r28, NPC_CONSTANT(108), 32);
    (void)npc_do_put(at, &npc_r32, &npc_r24, 6);
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(44), 0)) goto npc_l13;
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l13;
    if (npc_do_if_rests(at, 2)) goto npc_l13;
    npc_do_choose(at, 0);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(44), 6);
npc_l13:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(56), 0)) goto npc_l21;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l16;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l21;
npc_l16:
    if (npc_do_if_rests(at, 4)) goto npc_l21;
    if (npc_do_if_rests(at, 5)) goto npc_l21;
    npc_do_choose(at, 2);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(56), 6);
npc_l21:
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r36, NPC_IN_ROW(100));
    if (!npc_do_if_less_float(at, &npc_r32, &npc_r36, 0)) goto npc_l30;
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l30;
    if (npc_do_if_rests(at, 7)) goto npc_l30;
    if (npc_do_if_rests(at, 8)) goto npc_l30;
    npc_do_choose(at, 4);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, &npc_r36, 6);
npc_l30:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(64), 0)) goto npc_l38;
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l38;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l38;
    if (npc_do_if_rests(at, 10)) goto npc_l38;
    if (npc_do_if_rests(at, 11)) goto npc_l38;
    npc_do_choose(at, 6);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(64), 6);
npc_l38:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(68), 0)) goto npc_l45;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 64)) goto npc_l45;
    if (npc_do_if_cools(at, 13)) goto npc_l45;
    if (npc_do_if_rests(at, 13)) goto npc_l45;
    npc_do_choose(at, 8);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(68), 6);
npc_l45:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(80), 0)) goto npc_l50;
    if (npc_do_if_rests(at, 14)) goto npc_l50;
    npc_do_choose(at, 9);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(80), 6);
npc_l50:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(92), 0)) goto npc_l54;
    npc_do_choose(at, 10);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(92), 6);
npc_l54:
    if (npc_do_if_less_int(at, &npc_r28, NPC_CONSTANT(4), 0)) goto npc_l57;
    npc_do_choose_kept(at, &npc_r28);
    if (npc_do_propose(at, 0)) goto npc_l71;
npc_l57:
    if (npc_do_if_closed(at, 2)) goto npc_l61;
    if (!npc_do_if_done(at, 2)) goto npc_l61;
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l61;
    if (npc_do_propose_leaf(at, 9, 5, 2)) goto npc_l71;
npc_l61:
    if (!npc_do_if_failed(at, 1)) goto npc_l63;
    if (npc_do_propose(at, 7)) goto npc_l71;
npc_l63:
    if (!npc_do_if_done(at, 1)) goto npc_l65;
    if (npc_do_propose(at, 8)) goto npc_l71;
npc_l65:
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l67;
    return false;
npc_l67:
    if (npcc_routine11_ai_villager(at.think, 0)) goto npc_l69;
    return false;
npc_l69:
    if (npc_do_propose(at, 1)) goto npc_l71;
    return false;
npc_l71:
    return true;
}

/* For the look for a move, in eat.dine. */
NPC_ROUTINE(npcc_routine34_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    float npc_r20 = 0;
    float npc_r24 = 0;
    int32_t npc_r28 = 0;
    float npc_r32 = 0;
    float npc_r36 = 0;
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r20, NPC_IN_ROW(100));
    (void)npc_do_put(at, &npc_r24, &npc_r20, 6);
    npc_do_max_float(at, &npc_r20, NPC_CONSTANT(24), NPC_CONSTANT(4));
    if (npc_do_add_float(at, &npc_r24, &npc_r24, &npc_r20)) goto npc_l57;
    (void)npc_do_put(at, &npc_r28, NPC_CONSTANT(108), 32);
    (void)npc_do_put(at, &npc_r32, &npc_r24, 6);
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(44), 0)) goto npc_l13;
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l13;
    if (npc_do_if_rests(at, 2)) goto npc_l13;
    npc_do_choose(at, 0);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(44), 6);
npc_l13:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(56), 0)) goto npc_l21;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l16;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l21;
npc_l16:
    if (npc_do_if_rests(at, 4)) goto npc_l21;
    if (npc_do_if_rests(at, 5)) goto npc_l21;
    npc_do_choose(at, 2);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(56), 6);
npc_l21:
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r36, NPC_IN_ROW(100));
    if (!npc_do_if_less_float(at, &npc_r32, &npc_r36, 0)) goto npc_l30;
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l30;
    if (npc_do_if_rests(at, 7)) goto npc_l30;
    if (npc_do_if_rests(at, 8)) goto npc_l30;
    npc_do_choose(at, 4);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, &npc_r36, 6);
npc_l30:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(64), 0)) goto npc_l38;
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l38;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l38;
    if (npc_do_if_rests(at, 10)) goto npc_l38;
    if (npc_do_if_rests(at, 11)) goto npc_l38;
    npc_do_choose(at, 6);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(64), 6);
npc_l38:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(68), 0)) goto npc_l45;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 64)) goto npc_l45;
    if (npc_do_if_cools(at, 13)) goto npc_l45;
    if (npc_do_if_rests(at, 13)) goto npc_l45;
    npc_do_choose(at, 8);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(68), 6);
npc_l45:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(80), 0)) goto npc_l50;
    if (npc_do_if_rests(at, 14)) goto npc_l50;
    npc_do_choose(at, 9);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(80), 6);
npc_l50:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(92), 0)) goto npc_l54;
    npc_do_choose(at, 10);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(92), 6);
npc_l54:
    if (npc_do_if_less_int(at, &npc_r28, NPC_CONSTANT(4), 0)) goto npc_l57;
    npc_do_choose_kept(at, &npc_r28);
    if (npc_do_propose(at, 0)) goto npc_l67;
npc_l57:
    if (!npc_do_if_failed(at, 1)) goto npc_l59;
    if (npc_do_propose(at, 7)) goto npc_l67;
npc_l59:
    if (!npc_do_if_done(at, 1)) goto npc_l61;
    if (npc_do_propose(at, 8)) goto npc_l67;
npc_l61:
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l63;
    return false;
npc_l63:
    if (npcc_routine11_ai_villager(at.think, 0)) goto npc_l65;
    return false;
npc_l65:
    if (npc_do_propose(at, 1)) goto npc_l67;
    return false;
npc_l67:
    return true;
}

/* For the look for a move, in work.approach. */
NPC_ROUTINE(npcc_routine35_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    float npc_r20 = 0;
    float npc_r24 = 0;
    int32_t npc_r28 = 0;
    float npc_r32 = 0;
    float npc_r36 = 0;
    (void)npc_do_put(at, &npc_r20, NPC_CONSTANT(64), 6);
    npc_do_max_float(at, &npc_r24, NPC_CONSTANT(24), NPC_CONSTANT(4));
    if (npc_do_add_float(at, &npc_r20, &npc_r20, &npc_r24)) goto npc_l55;
    (void)npc_do_put(at, &npc_r28, NPC_CONSTANT(108), 32);
    (void)npc_do_put(at, &npc_r32, &npc_r20, 6);
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(44), 0)) goto npc_l11;
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l11;
    if (npc_do_if_rests(at, 2)) goto npc_l11;
    npc_do_choose(at, 0);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(44), 6);
npc_l11:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(56), 0)) goto npc_l19;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l14;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l19;
npc_l14:
    if (npc_do_if_rests(at, 4)) goto npc_l19;
    if (npc_do_if_rests(at, 5)) goto npc_l19;
    npc_do_choose(at, 2);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(56), 6);
npc_l19:
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r36, NPC_IN_ROW(100));
    if (!npc_do_if_less_float(at, &npc_r32, &npc_r36, 0)) goto npc_l28;
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l28;
    if (npc_do_if_rests(at, 7)) goto npc_l28;
    if (npc_do_if_rests(at, 8)) goto npc_l28;
    npc_do_choose(at, 4);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, &npc_r36, 6);
npc_l28:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(64), 0)) goto npc_l36;
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l36;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l36;
    if (npc_do_if_rests(at, 10)) goto npc_l36;
    if (npc_do_if_rests(at, 11)) goto npc_l36;
    npc_do_choose(at, 6);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(64), 6);
npc_l36:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(68), 0)) goto npc_l43;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 64)) goto npc_l43;
    if (npc_do_if_cools(at, 13)) goto npc_l43;
    if (npc_do_if_rests(at, 13)) goto npc_l43;
    npc_do_choose(at, 8);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(68), 6);
npc_l43:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(80), 0)) goto npc_l48;
    if (npc_do_if_rests(at, 14)) goto npc_l48;
    npc_do_choose(at, 9);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(80), 6);
npc_l48:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(92), 0)) goto npc_l52;
    npc_do_choose(at, 10);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(92), 6);
npc_l52:
    if (npc_do_if_less_int(at, &npc_r28, NPC_CONSTANT(4), 0)) goto npc_l55;
    npc_do_choose_kept(at, &npc_r28);
    if (npc_do_propose(at, 0)) goto npc_l71;
npc_l55:
    if (npc_do_if_closed(at, 2)) goto npc_l60;
    if (!npc_do_if_done(at, 2)) goto npc_l60;
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l60;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l60;
    if (npc_do_propose_leaf(at, 12, 7, 2)) goto npc_l71;
npc_l60:
    if (!npc_do_if_failed(at, 1)) goto npc_l62;
    if (npc_do_propose(at, 10)) goto npc_l71;
npc_l62:
    if (!npc_do_if_done(at, 1)) goto npc_l64;
    if (npc_do_propose(at, 11)) goto npc_l71;
npc_l64:
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l67;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l67;
    return false;
npc_l67:
    if (npcc_routine11_ai_villager(at.think, 0)) goto npc_l69;
    return false;
npc_l69:
    if (npc_do_propose(at, 1)) goto npc_l71;
    return false;
npc_l71:
    return true;
}

/* For the look for a move, in work.toil. */
NPC_ROUTINE(npcc_routine36_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    float npc_r20 = 0;
    float npc_r24 = 0;
    int32_t npc_r28 = 0;
    float npc_r32 = 0;
    float npc_r36 = 0;
    (void)npc_do_put(at, &npc_r20, NPC_CONSTANT(64), 6);
    npc_do_max_float(at, &npc_r24, NPC_CONSTANT(24), NPC_CONSTANT(4));
    if (npc_do_add_float(at, &npc_r20, &npc_r20, &npc_r24)) goto npc_l55;
    (void)npc_do_put(at, &npc_r28, NPC_CONSTANT(108), 32);
    (void)npc_do_put(at, &npc_r32, &npc_r20, 6);
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(44), 0)) goto npc_l11;
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l11;
    if (npc_do_if_rests(at, 2)) goto npc_l11;
    npc_do_choose(at, 0);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(44), 6);
npc_l11:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(56), 0)) goto npc_l19;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l14;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l19;
npc_l14:
    if (npc_do_if_rests(at, 4)) goto npc_l19;
    if (npc_do_if_rests(at, 5)) goto npc_l19;
    npc_do_choose(at, 2);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(56), 6);
npc_l19:
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r36, NPC_IN_ROW(100));
    if (!npc_do_if_less_float(at, &npc_r32, &npc_r36, 0)) goto npc_l28;
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l28;
    if (npc_do_if_rests(at, 7)) goto npc_l28;
    if (npc_do_if_rests(at, 8)) goto npc_l28;
    npc_do_choose(at, 4);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, &npc_r36, 6);
npc_l28:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(64), 0)) goto npc_l36;
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l36;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l36;
    if (npc_do_if_rests(at, 10)) goto npc_l36;
    if (npc_do_if_rests(at, 11)) goto npc_l36;
    npc_do_choose(at, 6);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(64), 6);
npc_l36:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(68), 0)) goto npc_l43;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 64)) goto npc_l43;
    if (npc_do_if_cools(at, 13)) goto npc_l43;
    if (npc_do_if_rests(at, 13)) goto npc_l43;
    npc_do_choose(at, 8);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(68), 6);
npc_l43:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(80), 0)) goto npc_l48;
    if (npc_do_if_rests(at, 14)) goto npc_l48;
    npc_do_choose(at, 9);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(80), 6);
npc_l48:
    if (!npc_do_if_less_float(at, &npc_r32, NPC_CONSTANT(92), 0)) goto npc_l52;
    npc_do_choose(at, 10);
    npc_do_keep_choice(at, &npc_r28);
    (void)npc_do_put(at, &npc_r32, NPC_CONSTANT(92), 6);
npc_l52:
    if (npc_do_if_less_int(at, &npc_r28, NPC_CONSTANT(4), 0)) goto npc_l55;
    npc_do_choose_kept(at, &npc_r28);
    if (npc_do_propose(at, 0)) goto npc_l66;
npc_l55:
    if (!npc_do_if_failed(at, 1)) goto npc_l57;
    if (npc_do_propose(at, 10)) goto npc_l66;
npc_l57:
    if (!npc_do_if_done(at, 1)) goto npc_l59;
    if (npc_do_propose(at, 11)) goto npc_l66;
npc_l59:
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l62;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l62;
    return false;
npc_l62:
    if (npcc_routine11_ai_villager(at.think, 0)) goto npc_l64;
    return false;
npc_l64:
    if (npc_do_propose(at, 1)) goto npc_l66;
    return false;
npc_l66:
    return true;
}

/* For the look for a move, in greet. */
NPC_ROUTINE(npcc_routine37_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    float npc_r4 = 0;
    float npc_r8 = 0;
    int32_t npc_r0 = 0;
    float npc_r12 = 0;
    float npc_r16 = 0;
    (void)npc_do_put(at, &npc_r4, NPC_CONSTANT(68), 6);
    npc_do_max_float(at, &npc_r8, NPC_CONSTANT(24), NPC_CONSTANT(4));
    if (npc_do_add_float(at, &npc_r4, &npc_r4, &npc_r8)) goto npc_l55;
    (void)npc_do_put(at, &npc_r0, NPC_CONSTANT(108), 32);
    (void)npc_do_put(at, &npc_r12, &npc_r4, 6);
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(44), 0)) goto npc_l11;
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l11;
    if (npc_do_if_rests(at, 2)) goto npc_l11;
    npc_do_choose(at, 0);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(44), 6);
npc_l11:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(56), 0)) goto npc_l19;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l14;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l19;
npc_l14:
    if (npc_do_if_rests(at, 4)) goto npc_l19;
    if (npc_do_if_rests(at, 5)) goto npc_l19;
    npc_do_choose(at, 2);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(56), 6);
npc_l19:
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r16, NPC_IN_ROW(100));
    if (!npc_do_if_less_float(at, &npc_r12, &npc_r16, 0)) goto npc_l28;
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l28;
    if (npc_do_if_rests(at, 7)) goto npc_l28;
    if (npc_do_if_rests(at, 8)) goto npc_l28;
    npc_do_choose(at, 4);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, &npc_r16, 6);
npc_l28:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(64), 0)) goto npc_l36;
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l36;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l36;
    if (npc_do_if_rests(at, 10)) goto npc_l36;
    if (npc_do_if_rests(at, 11)) goto npc_l36;
    npc_do_choose(at, 6);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(64), 6);
npc_l36:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(68), 0)) goto npc_l43;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 64)) goto npc_l43;
    if (npc_do_if_cools(at, 13)) goto npc_l43;
    if (npc_do_if_rests(at, 13)) goto npc_l43;
    npc_do_choose(at, 8);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(68), 6);
npc_l43:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(80), 0)) goto npc_l48;
    if (npc_do_if_rests(at, 14)) goto npc_l48;
    npc_do_choose(at, 9);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(80), 6);
npc_l48:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(92), 0)) goto npc_l52;
    npc_do_choose(at, 10);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(92), 6);
npc_l52:
    if (npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(4), 0)) goto npc_l55;
    npc_do_choose_kept(at, &npc_r0);
    goto npc_l56;
npc_l55:
    return false;
npc_l56:
    if (npc_do_propose(at, 0)) goto npc_l58;
    return false;
npc_l58:
    return true;
}

/* For the look for a move, in stroll. */
NPC_ROUTINE(npcc_routine38_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    float npc_r4 = 0;
    float npc_r8 = 0;
    int32_t npc_r0 = 0;
    float npc_r12 = 0;
    float npc_r16 = 0;
    (void)npc_do_put(at, &npc_r4, NPC_CONSTANT(80), 6);
    npc_do_max_float(at, &npc_r8, NPC_CONSTANT(24), NPC_CONSTANT(4));
    if (npc_do_add_float(at, &npc_r4, &npc_r4, &npc_r8)) goto npc_l55;
    (void)npc_do_put(at, &npc_r0, NPC_CONSTANT(108), 32);
    (void)npc_do_put(at, &npc_r12, &npc_r4, 6);
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(44), 0)) goto npc_l11;
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l11;
    if (npc_do_if_rests(at, 2)) goto npc_l11;
    npc_do_choose(at, 0);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(44), 6);
npc_l11:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(56), 0)) goto npc_l19;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l14;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l19;
npc_l14:
    if (npc_do_if_rests(at, 4)) goto npc_l19;
    if (npc_do_if_rests(at, 5)) goto npc_l19;
    npc_do_choose(at, 2);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(56), 6);
npc_l19:
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r16, NPC_IN_ROW(100));
    if (!npc_do_if_less_float(at, &npc_r12, &npc_r16, 0)) goto npc_l28;
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l28;
    if (npc_do_if_rests(at, 7)) goto npc_l28;
    if (npc_do_if_rests(at, 8)) goto npc_l28;
    npc_do_choose(at, 4);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, &npc_r16, 6);
npc_l28:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(64), 0)) goto npc_l36;
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l36;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l36;
    if (npc_do_if_rests(at, 10)) goto npc_l36;
    if (npc_do_if_rests(at, 11)) goto npc_l36;
    npc_do_choose(at, 6);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(64), 6);
npc_l36:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(68), 0)) goto npc_l43;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 64)) goto npc_l43;
    if (npc_do_if_cools(at, 13)) goto npc_l43;
    if (npc_do_if_rests(at, 13)) goto npc_l43;
    npc_do_choose(at, 8);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(68), 6);
npc_l43:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(80), 0)) goto npc_l48;
    if (npc_do_if_rests(at, 14)) goto npc_l48;
    npc_do_choose(at, 9);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(80), 6);
npc_l48:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(92), 0)) goto npc_l52;
    npc_do_choose(at, 10);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(92), 6);
npc_l52:
    if (npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(4), 0)) goto npc_l55;
    npc_do_choose_kept(at, &npc_r0);
    goto npc_l56;
npc_l55:
    return false;
npc_l56:
    if (npc_do_propose(at, 0)) goto npc_l58;
    return false;
npc_l58:
    return true;
}

/* For the look for a move, in stand. */
NPC_ROUTINE(npcc_routine39_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    float npc_r4 = 0;
    float npc_r8 = 0;
    int32_t npc_r0 = 0;
    float npc_r12 = 0;
    float npc_r16 = 0;
    (void)npc_do_put(at, &npc_r4, NPC_CONSTANT(92), 6);
    npc_do_max_float(at, &npc_r8, NPC_CONSTANT(24), NPC_CONSTANT(4));
    if (npc_do_add_float(at, &npc_r4, &npc_r4, &npc_r8)) goto npc_l55;
    (void)npc_do_put(at, &npc_r0, NPC_CONSTANT(108), 32);
    (void)npc_do_put(at, &npc_r12, &npc_r4, 6);
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(44), 0)) goto npc_l11;
    if (!npc_do_if_true(at, NPC_IN_ROW(116), 1)) goto npc_l11;
    if (npc_do_if_rests(at, 2)) goto npc_l11;
    npc_do_choose(at, 0);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(44), 6);
npc_l11:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(56), 0)) goto npc_l19;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(96), 2)) goto npc_l14;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(100), 4)) goto npc_l19;
npc_l14:
    if (npc_do_if_rests(at, 4)) goto npc_l19;
    if (npc_do_if_rests(at, 5)) goto npc_l19;
    npc_do_choose(at, 2);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(56), 6);
npc_l19:
    npc_do_reads(at, 2);
    npc_do_to_float(at, &npc_r16, NPC_IN_ROW(100));
    if (!npc_do_if_less_float(at, &npc_r12, &npc_r16, 0)) goto npc_l28;
    if (npc_do_if_less_int(at, NPC_IN_ROW(100), NPC_CONSTANT(104), 8)) goto npc_l28;
    if (npc_do_if_rests(at, 7)) goto npc_l28;
    if (npc_do_if_rests(at, 8)) goto npc_l28;
    npc_do_choose(at, 4);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, &npc_r16, 6);
npc_l28:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(64), 0)) goto npc_l36;
    if (npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(0), 16)) goto npc_l36;
    if (!npc_do_if_less_float(at, NPC_IN_ROW(96), NPC_CONSTANT(68), 32)) goto npc_l36;
    if (npc_do_if_rests(at, 10)) goto npc_l36;
    if (npc_do_if_rests(at, 11)) goto npc_l36;
    npc_do_choose(at, 6);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(64), 6);
npc_l36:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(68), 0)) goto npc_l43;
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 64)) goto npc_l43;
    if (npc_do_if_cools(at, 13)) goto npc_l43;
    if (npc_do_if_rests(at, 13)) goto npc_l43;
    npc_do_choose(at, 8);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(68), 6);
npc_l43:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(80), 0)) goto npc_l48;
    if (npc_do_if_rests(at, 14)) goto npc_l48;
    npc_do_choose(at, 9);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(80), 6);
npc_l48:
    if (!npc_do_if_less_float(at, &npc_r12, NPC_CONSTANT(92), 0)) goto npc_l52;
    npc_do_choose(at, 10);
    npc_do_keep_choice(at, &npc_r0);
    (void)npc_do_put(at, &npc_r12, NPC_CONSTANT(92), 6);
npc_l52:
    if (npc_do_if_less_int(at, &npc_r0, NPC_CONSTANT(4), 0)) goto npc_l55;
    npc_do_choose_kept(at, &npc_r0);
    goto npc_l56;
npc_l55:
    return false;
npc_l56:
    if (npc_do_propose(at, 0)) goto npc_l58;
    return false;
npc_l58:
    return true;
}

/* For entering, in villager. */
NPC_ROUTINE(npcc_routine40_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (npc_do_if_kept(at, 0)) goto npc_l4;
    npc_do_enter(at, 0);
    npc_do_set_timer(at, 0, NPC_CONSTANT(36));
    return true;
npc_l4:
    return true;
}

/* For the handlers, in hide.run_home. */
NPC_ROUTINE(npcc_routine41_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    uint8_t *npc_p3 = NPC_REGISTER(0);
    int64_t npc_r40 = 0;
    if (!npc_do_if_hears(at, 0)) goto npc_l13;
    (void)npc_do_it_text(at, &npc_p3, 0, 16);
    if (!npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(120))) goto npc_l5;
    if (npc_do_if_active(at, 1)) goto npc_l5;
    if (!npc_do_if_active(at, 4)) goto npc_l6;
npc_l5:
    return true;
npc_l6:
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r40, 0, 15);
    npc_do_argument(at, &npc_r40, 17, 0);
    npc_do_action(at, 0, 16777243);
    npc_do_argument(at, NPC_CONSTANT(128), 18, 0);
    npc_do_action(at, 1, 16777244);
    return true;
npc_l13:
    if (!npc_do_if_hears(at, 65536)) goto npc_l18;
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r40, 65536, 12);
    npc_do_store(at, &npc_r40, 4, 16777240);
    return true;
npc_l18:
    if (!npc_do_if_hears(at, 65537)) goto npc_l25;
    (void)npc_do_it_text(at, &npc_p3, 65537, 11);
    if (npc_do_if_equal_text(at, npc_p3, NPC_CONSTANT(112))) goto npc_l22;
    return true;
npc_l22:
    npc_do_notice(at);
    npc_do_store(at, NPC_CONSTANT(148), 3, 16777239);
    return true;
npc_l25:
    if (!npc_do_if_hears(at, 131072)) goto npc_l33;
    (void)npc_do_it(at, &npc_r40, 131072, 12);
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 0)) goto npc_l29;
    if (npc_do_if_equal_entity(at, &npc_r40, NPC_IN_ROW(120))) goto npc_l30;
npc_l29:
    return true;
npc_l30:
    npc_do_notice(at);
    npc_do_store_none(at, 4, 16777241);
    return true;
npc_l33:
    return true;
}

/* For `every` and `changed`, in hide.run_home. */
NPC_ROUTINE(npcc_routine42_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    int32_t npc_r0 = 0;
    int32_t npc_r48 = 0;
    if (!npc_do_if_due(at, 0)) goto npc_l6;
    npc_do_add_int(at, &npc_r0, NPC_IN_ROW(100), NPC_CONSTANT(152));
    npc_do_min_int(at, &npc_r48, &npc_r0, NPC_CONSTANT(156));
    npc_do_store(at, &npc_r48, 1, 16777238);
    npc_do_repeat_timer(at, 0, NPC_CONSTANT(36), 0);
    return true;
npc_l6:
    return true;
}

/* For entering, in hide. */
NPC_ROUTINE(npcc_routine43_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (npc_do_if_kept(at, 1)) goto npc_l7;
    if (npc_do_if_kept(at, 0)) goto npc_l3;
    (void)npcc_routine40_ai_villager(at.think, 0);
npc_l3:
    npc_do_enter(at, 1);
    npc_do_argument(at, NPC_CONSTANT(160), 18, 0);
    npc_do_action(at, 1, 16777253);
    return true;
npc_l7:
    return true;
}

/* For leaving, in greet. */
NPC_ROUTINE(npcc_routine44_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (npc_do_if_kept(at, 1)) goto npc_l4;
    npc_do_leave(at, 13);
    npc_do_left(at, 13);
    return true;
npc_l4:
    return true;
}

/* For the schedule, in hide.run_home. */
NPC_ROUTINE(npcc_routine45_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    return npc_do_stand(at, 0);
}

/* For the schedule, in hide.cower. */
NPC_ROUTINE(npcc_routine46_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_wait(at, NPC_CONSTANT(168))) goto npc_l3;
    return npc_do_stand(at, 1);
npc_l3:
    npc_do_store(at, NPC_CONSTANT(20), 3, 16777262);
    return npc_do_done(at);
}

/* For the schedule, in sleep.approach. */
NPC_ROUTINE(npcc_routine47_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    if (npc_do_if_true(at, NPC_IN_ROW(148), 0)) goto npc_l4;
    return npc_do_fail(at);
npc_l4:
    return npc_do_stand(at, 2);
}

/* For the schedule, in eat.approach. */
NPC_ROUTINE(npcc_routine48_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    if (npc_do_if_true(at, NPC_IN_ROW(148), 0)) goto npc_l4;
    return npc_do_fail(at);
npc_l4:
    return npc_do_stand(at, 3);
}

/* For the schedule, in eat.dine. */
NPC_ROUTINE(npcc_routine49_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (!npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_stand(at, 4);
npc_l2:
    npc_do_store(at, NPC_CONSTANT(4), 1, 16777280);
    return npc_do_done(at);
}

/* For the schedule, in work.approach. */
NPC_ROUTINE(npcc_routine50_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (npc_do_if_entry_below(at, 1)) goto npc_l2;
    return npc_do_done(at);
npc_l2:
    if (npc_do_if_true(at, NPC_IN_ROW(148), 0)) goto npc_l4;
    return npc_do_fail(at);
npc_l4:
    return npc_do_stand(at, 5);
}

/* For the schedule, in greet. */
NPC_ROUTINE(npcc_routine51_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    if (npc_do_if_entry_below(at, 1)) goto npc_l4;
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 7);
npc_l4:
    return npc_do_stand(at, 6);
}

/* For the schedule, in stroll. */
NPC_ROUTINE(npcc_routine52_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    int64_t npc_r56 = 0;
    if (npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_if_entry_below(at, 2)) goto npc_l4;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 8);
npc_l4:
    npc_do_random_duration(at, &npc_r56, NPC_CONSTANT(36), NPC_CONSTANT(168), 0);
    if (npc_do_wait(at, &npc_r56)) goto npc_l7;
    return npc_do_stand(at, 9);
npc_l7:
    return npc_do_done(at);
}

/* For a task's arguments, in hide.run_home. */
NPC_ROUTINE(npcc_routine53_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    npc_do_clear(at, NPC_REGISTER(64), 36);
    (void)npc_do_put(at, NPC_REGISTER(64), NPC_IN_ROW(104), 20);
    (void)npc_do_put(at, NPC_REGISTER(76), NPC_CONSTANT(176), 21);
    (void)npc_do_put(at, NPC_REGISTER(80), NPC_CONSTANT(52), 22);
    return npc_do_give(at, NPC_REGISTER(64), 0);
}

/* For a task's arguments, in sleep.approach. */
NPC_ROUTINE(npcc_routine54_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    npc_do_clear(at, NPC_REGISTER(64), 36);
    if (!npc_do_if_true(at, NPC_IN_ROW(148), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(64), NPC_IN_ROW(136), 20);
    (void)npc_do_put(at, NPC_REGISTER(76), NPC_CONSTANT(48), 21);
    (void)npc_do_put(at, NPC_REGISTER(80), NPC_CONSTANT(52), 22);
    return npc_do_give(at, NPC_REGISTER(64), 3);
npc_l6:
    return false;
}

/* For a task's arguments, in eat.approach. */
NPC_ROUTINE(npcc_routine55_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    npc_do_clear(at, NPC_REGISTER(64), 36);
    if (!npc_do_if_true(at, NPC_IN_ROW(148), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(64), NPC_IN_ROW(136), 20);
    (void)npc_do_put(at, NPC_REGISTER(76), NPC_CONSTANT(48), 21);
    (void)npc_do_put(at, NPC_REGISTER(80), NPC_CONSTANT(52), 22);
    return npc_do_give(at, NPC_REGISTER(64), 6);
npc_l6:
    return false;
}

/* For a task's arguments, in work.approach. */
NPC_ROUTINE(npcc_routine56_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    npc_do_clear(at, NPC_REGISTER(64), 36);
    if (!npc_do_if_true(at, NPC_IN_ROW(148), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(64), NPC_IN_ROW(136), 20);
    (void)npc_do_put(at, NPC_REGISTER(76), NPC_CONSTANT(48), 21);
    (void)npc_do_put(at, NPC_REGISTER(80), NPC_CONSTANT(52), 22);
    return npc_do_give(at, NPC_REGISTER(64), 9);
npc_l6:
    return false;
}

/* For a task's arguments, in greet. */
NPC_ROUTINE(npcc_routine57_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    npc_do_clear(at, NPC_REGISTER(88), 37);
    if (!npc_do_if_true(at, NPC_IN_ROW(128), 0)) goto npc_l5;
    (void)npc_do_put(at, NPC_REGISTER(88), NPC_IN_ROW(120), 34);
    (void)npc_do_put(at, NPC_REGISTER(96), NPC_CONSTANT(120), 35);
    return npc_do_give(at, NPC_REGISTER(88), 11);
npc_l5:
    return false;
}

/* For a task's arguments, in stroll. */
NPC_ROUTINE(npcc_routine58_ai_villager) {
    NPC_ROUTINE_OF(ai_villager);
    float npc_r4 = 0;
    float npc_r8 = 0;
    npc_vec3 npc_r160 = {0, 0, 0};
    npc_vec3 npc_r172 = {0, 0, 0};
    npc_do_clear(at, NPC_REGISTER(64), 36);
    npc_do_random_float(at, &npc_r4, NPC_CONSTANT(956), NPC_CONSTANT(100), 0);
    npc_do_random_float(at, &npc_r8, NPC_CONSTANT(956), NPC_CONSTANT(100), 0);
    npc_do_make_vec3(at, &npc_r160, &npc_r4, NPC_CONSTANT(4), &npc_r8);
    if (npc_do_add_vec3(at, &npc_r172, NPC_IN_ROW(104), &npc_r160)) goto npc_l9;
    (void)npc_do_put(at, NPC_REGISTER(64), &npc_r172, 20);
    (void)npc_do_put(at, NPC_REGISTER(76), NPC_CONSTANT(48), 21);
    (void)npc_do_put(at, NPC_REGISTER(80), NPC_CONSTANT(52), 22);
    return npc_do_give(at, NPC_REGISTER(64), 13);
npc_l9:
    return false;
}

static const npc_native npcc_natives_ai_villager[69] = {
    NULL,
    [10] = npcc_routine10_ai_villager,
    [11] = npcc_routine11_ai_villager,
    [12] = npcc_routine12_ai_villager,
    [13] = npcc_routine13_ai_villager,
    [14] = npcc_routine14_ai_villager,
    [15] = npcc_routine15_ai_villager,
    [40] = npcc_routine40_ai_villager,
    [41] = npcc_routine41_ai_villager,
    [42] = npcc_routine42_ai_villager,
    [43] = npcc_routine43_ai_villager,
    [44] = npcc_routine44_ai_villager,
    [45] = npcc_routine45_ai_villager,
    [46] = npcc_routine46_ai_villager,
    [47] = npcc_routine47_ai_villager,
    [48] = npcc_routine48_ai_villager,
    [49] = npcc_routine49_ai_villager,
    [50] = npcc_routine50_ai_villager,
    [51] = npcc_routine51_ai_villager,
    [52] = npcc_routine52_ai_villager,
    [53] = npcc_routine53_ai_villager,
    [54] = npcc_routine54_ai_villager,
    [55] = npcc_routine55_ai_villager,
    [56] = npcc_routine56_ai_villager,
    [57] = npcc_routine57_ai_villager,
    [58] = npcc_routine58_ai_villager,
};

/* hide.run_home */
NPC_LEAF_THINK(npcc_think0_ai_villager, ai_villager, 0, npcc_routine29_ai_villager)

/* hide.cower */
NPC_LEAF_THINK(npcc_think1_ai_villager, ai_villager, 1, npcc_routine30_ai_villager)

/* sleep.approach */
NPC_LEAF_THINK(npcc_think2_ai_villager, ai_villager, 2, npcc_routine31_ai_villager)

/* sleep.lie */
NPC_LEAF_THINK(npcc_think3_ai_villager, ai_villager, 3, npcc_routine32_ai_villager)

/* eat.approach */
NPC_LEAF_THINK(npcc_think4_ai_villager, ai_villager, 4, npcc_routine33_ai_villager)

/* eat.dine */
NPC_LEAF_THINK(npcc_think5_ai_villager, ai_villager, 5, npcc_routine34_ai_villager)

/* work.approach */
NPC_LEAF_THINK(npcc_think6_ai_villager, ai_villager, 6, npcc_routine35_ai_villager)

/* work.toil */
NPC_LEAF_THINK(npcc_think7_ai_villager, ai_villager, 7, npcc_routine36_ai_villager)

/* greet */
NPC_LEAF_THINK(npcc_think8_ai_villager, ai_villager, 8, npcc_routine37_ai_villager)

/* stroll */
NPC_LEAF_THINK(npcc_think9_ai_villager, ai_villager, 9, npcc_routine38_ai_villager)

/* stand */
NPC_LEAF_THINK(npcc_think10_ai_villager, ai_villager, 10, npcc_routine39_ai_villager)

static const npc_native_leaf npcc_native_leaves_ai_villager[11] = {
    [0] = {npcc_think0_ai_villager, NULL},
    [1] = {npcc_think1_ai_villager, NULL},
    [2] = {npcc_think2_ai_villager, NULL},
    [3] = {npcc_think3_ai_villager, NULL},
    [4] = {npcc_think4_ai_villager, NULL},
    [5] = {npcc_think5_ai_villager, NULL},
    [6] = {npcc_think6_ai_villager, NULL},
    [7] = {npcc_think7_ai_villager, NULL},
    [8] = {npcc_think8_ai_villager, NULL},
    [9] = {npcc_think9_ai_villager, NULL},
    [10] = {npcc_think10_ai_villager, NULL},
};

NPC_NATIVES_END
#endif

const npc_behavior ai_villager = {
    .table_version = 2,
    .head = {.name = 6, .keys = {{0, 6}, 56}, .registers = {{39, 17}, 184}, .task_slots = 2, .text_references = 1,
     .parts = {{96, 56}, {152, 8}, {160, 48}, {208, 0}, {208, 0}, {208, 0}, {208, 0}, {208, 256}, {464, 104}, {568, 8}}},
    .text = (const char *)&npcc_text_ai_villager,
    .lists = npcc_lists_ai_villager,
    .constants = npcc_constants_ai_villager,
    .references = npcc_references_ai_villager,
    .spans = npcc_spans_ai_villager,
    .fields = npcc_fields_ai_villager,
    .records = npcc_records_ai_villager,
    .signals = npcc_signals_ai_villager,
    .senses = npcc_senses_ai_villager,
    .callees = npcc_callees_ai_villager,
    .tests = npcc_tests_ai_villager,
    .nodes = npcc_nodes_ai_villager,
    .triggers = npcc_triggers_ai_villager,
    .candidates = npcc_candidates_ai_villager,
    .timers = npcc_timers_ai_villager,
    .uses = npcc_uses_ai_villager,
    .steps = npcc_steps_ai_villager,
    .states = npcc_states_ai_villager,
    .leaves = npcc_leaves_ai_villager,
    .layers = npcc_layers_ai_villager,
    .routines = npcc_routines_ai_villager,
    .code = npcc_code_ai_villager,
    .text_count = 938,
    .list_count = 53,
    .constant_count = 240,
    .reference_count = 1,
    .span_count = 28,
    .field_count = 56,
    .record_count = 2,
    .signal_count = 1,
    .sense_count = 2,
    .callee_count = 6,
    .test_count = 7,
    .node_count = 23,
    .trigger_count = 16,
    .candidate_count = 13,
    .timer_count = 1,
    .use_count = 14,
    .step_count = 10,
    .state_count = 16,
    .leaf_count = 11,
    .layer_count = 1,
    .routine_count = 69,
    .code_count = 1198,
#if NPC_NATIVE
    .natives = npcc_natives_ai_villager,
    .native_leaves = npcc_native_leaves_ai_villager,
#endif
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_villager,
        .states = npcc_debugstates_ai_villager,
        .nodes = npcc_debugnodes_ai_villager,
        .candidates = npcc_debugcandidates_ai_villager,
        .docs = npcc_debugdocs_ai_villager,
        .text_count = 1160,
        .state_count = 16,
        .node_count = 23,
        .candidate_count = 13,
        .doc_count = 10,
    },
#endif
};
