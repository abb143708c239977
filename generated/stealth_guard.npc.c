/* The tables of stealth_guard.npc. Written by npcc; edits here will be lost. */

#include "stealth_guard.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif

/* ---- behavior stealth_guard ---- */

static const char npcc_text_ai_stealth_guard[] =
    /* 0 */ "\0"
    /* 1 */ "none\0"
    /* 6 */ "stealth_guard\0"
    /* 20 */ "health\0"
    /* 27 */ "route\0"
    /* 33 */ "suspicion\0"
    /* 43 */ "last_known\0"
    /* 54 */ "sight\0"
    /* 60 */ "(position: vec3)\0"
    /* 77 */ "subject\0"
    /* 85 */ "confidence\0"
    /* 96 */ "position\0"
    /* 105 */ "sound\0"
    /* 111 */ "(position: vec3, kind: string[31])\0"
    /* 146 */ "kind\0"
    /* 151 */ "dead\0"
    /* 156 */ "health <= 0\0"
    /* 168 */ "play\0"
    /* 173 */ "(animation: string[63])\0"
    /* 197 */ "animation\0"
    /* 207 */ "wary\0"
    /* 212 */ "remembers(sight)\0"
    /* 229 */ "remembers(sight) || (suspicion > 0)\0"
    /* 265 */ "100ms\0"
    /* 271 */ "unsure\0"
    /* 278 */ "wary.unsure\0"
    /* 290 */ "suspicion < 0.3\0"
    /* 306 */ "search\0"
    /* 313 */ "wary.search\0"
    /* 325 */ "!remembers(sight)\0"
    /* 343 */ "30s\0"
    /* 347 */ "hunt\0"
    /* 352 */ "wary.hunt\0"
    /* 362 */ "suspicion >= 1\0"
    /* 377 */ "stare\0"
    /* 383 */ "wary.stare\0"
    /* 394 */ "calm\0"
    /* 399 */ "legs\0"
    /* 404 */ "active(dead)\0"
    /* 417 */ "!active(dead)\0"
    /* 431 */ "chase\0"
    /* 437 */ "legs.chase\0"
    /* 448 */ "active(wary.hunt)\0"
    /* 466 */ "move_to\0"
    /* 474 */ "(goal: vec3, speed: float, within: float)\0"
    /* 516 */ "goal\0"
    /* 521 */ "speed\0"
    /* 527 */ "within\0"
    /* 534 */ "comb\0"
    /* 539 */ "legs.comb\0"
    /* 549 */ "active(wary.search)\0"
    /* 569 */ "patrol\0"
    /* 576 */ "legs.patrol\0"
    /* 588 */ "active(calm)\0"
    /* 601 */ "active(wary.unsure)\0"
    /* 621 */ "(route.length > 0) && (active(calm) || active(wary.unsure))\0"
    /* 681 */ "stand\0"
    /* 687 */ "legs.stand\0"
    /* 698 */ "arms\0"
    /* 703 */ "ready\0"
    /* 709 */ "arms.ready\0"
    /* 720 */ "active(wary.hunt) || active(wary.search)\0"
    /* 761 */ "aim\0"
    /* 765 */ "(at: vec3)\0"
    /* 776 */ "at\0"
    /* 779 */ "slack\0"
    /* 785 */ "arms.slack\0"
    /* 796 */ "voice\0"
    /* 802 */ "shout\0"
    /* 808 */ "voice.shout\0"
    /* 820 */ "speak\0"
    /* 826 */ "(line: string[63])\0"
    /* 845 */ "line\0"
    /* 850 */ "wonder\0"
    /* 857 */ "voice.wonder\0"
    /* 870 */ "active(wary.stare)\0"
    /* 889 */ "10s\0"
    /* 893 */ "listen\0"
    /* 900 */ "voice.listen\0"
    /* 913 */ "quiet\0"
    /* 919 */ "voice.quiet";

static const uint32_t npcc_lists_ai_stealth_guard[] = {
    /* 0 */ 1, 2, 0, 1, 3, 4, 5, 328, 4, 7,
    /* 10 */ 0, 2, 3, 8, 9, 0, 2, 4, 4, 11,
    /* 20 */ 0, 2, 5, 0, 2, 6, 0, 7, 12, 13,
    /* 30 */ 14, 8, 9, 15, 8, 10, 17, 18, 19, 20,
    /* 40 */ 8, 11, 8, 12, 21, 22, 23, 24, 25, 13,
    /* 50 */ 14, 13, 15, 26, 27, 14, 16, 17, 28, 16,
    /* 60 */ 18, 15, 16, 19, 16, 20, 28, 29, 30,
};

static const uint32_t npcc_constants_ai_stealth_guard[] = {
    /* 0 */ 100, 0, 0x05f5e100, 0, 0xfc23ac00, 6, 0x3fc00000, 0x3e800000, 0x540be400, 2,
    /* 10 */ 0x3e99999a, 0x3f800000, 0x3b9aca00, 0, 0x2a05f200, 1, 0x1dcd6500, 0, 2, NPC_NO_INDEX,
    /* 20 */ 0x77359400, 0, 1, 6646116, 0, 0, 0, 0, 0, 0,
    /* 30 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x40800000,
    /* 40 */ 0x40000000, 0x6b6f6f6c, 0x6f72615f, 6581877, 0, 0, 0, 0, 0, 0,
    /* 50 */ 0, 0, 0, 0, 0, 0, 0, 0xc0800000, 0x77617264, 0,
    /* 60 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 70 */ 0, 0, 0, 0, 0x706f7453, 33, 0, 0, 0, 0,
    /* 80 */ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 90 */ 0x276f6857, 0x68742073, 0x3f657265, 0, 0, 0, 0, 0, 0, 0,
    /* 100 */ 0, 0, 0, 0, 0, 0, 0x7473754d, 0x76616820, 0x65622065, 0x74206e65,
    /* 110 */ 0x77206568, 0x2e646e69, 0, 0, 0, 0, 0, 0, 0, 0,
    /* 120 */ 0, 0,
};

static const npc_range npcc_spans_ai_stealth_guard[] = {
    /* 0 */ {.count = 2},
    /* 1 */ {.count = 1},
    /* 2 */ {.first = 2, .count = 2},
    /* 3 */ {.first = 1, .count = 1},
    /* 4 */ {.count = 1},
    /* 5 */ {.first = 2, .count = 1},
    /* 6 */ {.first = 4, .count = 1},
    /* 7 */ {.first = 3, .count = 1},
    /* 8 */ {.first = 1, .count = 1},
    /* 9 */ {.first = 5, .count = 2},
    /* 10 */ {.first = 5, .count = 1},
    /* 11 */ {.first = 7, .count = 1},
    /* 12 */ {.first = 6, .count = 1},
    /* 13 */ {.first = 8, .count = 2},
    /* 14 */ {.first = 10, .count = 1},
};

static const npc_field_row npcc_fields_ai_stealth_guard[] = {
    /* 0: health */
    {.name = 20, .type = NPC_TYPE_INT, .size = 4, .initial = 0x2, .tests = 0x1},
    /* 1: route */
    {.name = 27, .type = NPC_TYPE_LIST, .extent = 16, .element = 4, .size = 200, .offset = 8},
    /* 2: suspicion */
    {.name = 33, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 208, .initial = 0x402, .tests = 0x6},
    /* 3: last_known */
    {.name = 43, .type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12, .offset = 212},
    /* 4 */ {.type = NPC_TYPE_VEC3, .size = 12},
    /* 5: subject */
    {.name = 77, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 6: confidence */
    {.name = 85, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 7: position */
    {.name = 96, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 8: subject */
    {.name = 77, .type = NPC_TYPE_ENTITY, .size = 8},
    /* 9: confidence */
    {.name = 85, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 8},
    /* 10: position */
    {.name = 96, .type = NPC_TYPE_VEC3, .size = 12, .offset = 12},
    /* 11: kind */
    {.name = 146, .type = NPC_TYPE_STRING, .extent = 31, .size = 32, .offset = 24},
    /* 12 */ {.type = NPC_TYPE_INT, .size = 4},
    /* 13: animation */
    {.name = 197, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 14 */ {.type = NPC_TYPE_BOOL, .size = 1},
    /* 15 */ {.type = NPC_TYPE_FLOAT, .size = 4},
    /* 16 */ {.type = NPC_TYPE_DURATION, .size = 8},
    /* 17: goal */
    {.name = 516, .type = NPC_TYPE_VEC3, .size = 12},
    /* 18: speed */
    {.name = 521, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 12, .initial = 0x1802},
    /* 19: within */
    {.name = 527, .type = NPC_TYPE_FLOAT, .size = 4, .offset = 16, .initial = 0x1c02},
    /* 20 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12},
    /* 21 */ {.type = NPC_TYPE_LIST, .extent = 16, .element = 4, .size = 200},
    /* 22: at */
    {.name = 776, .type = NPC_TYPE_VEC3, .size = 12},
    /* 23: line */
    {.name = 845, .type = NPC_TYPE_STRING, .extent = 63, .size = 64},
    /* 24 */ {.type = NPC_TYPE_ENTITY, .size = 8},
    /* 25 */ {.type = NPC_TYPE_RECORD, .size = 24},
    /* 26 */ {.type = NPC_TYPE_RECORD, .extent = 1, .size = 16},
    /* 27 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_OPTIONAL, .size = 12},
    /* 28 */ {.type = NPC_TYPE_INT, .size = 4, .offset = 16},
    /* 29 */ {.type = NPC_TYPE_INT, .size = 4, .offset = 20},
    /* 30 */ {.type = NPC_TYPE_VEC3, .size = 12, .offset = 24},
    /* 31 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8},
    /* 32 */ {.type = NPC_TYPE_ENTITY, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 8},
    /* 33 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_LOCAL, .size = 12, .offset = 16},
    /* 34 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 28},
    /* 35 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 32},
    /* 36 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 36},
    /* 37 */ {.type = NPC_TYPE_DURATION, .flags = NPC_FIELD_LOCAL, .size = 8, .offset = 40},
    /* 38 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 48},
    /* 39 */ {.type = NPC_TYPE_FLOAT, .flags = NPC_FIELD_LOCAL, .size = 4, .offset = 52},
    /* 40 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .size = 24, .offset = 56},
    /* 41 */ {.type = NPC_TYPE_BOOL, .flags = NPC_FIELD_LOCAL, .size = 1, .offset = 80},
    /* 42 */ {.type = NPC_TYPE_VEC3, .flags = NPC_FIELD_LOCAL, .size = 12, .offset = 84},
    /* 43 */ {.type = NPC_TYPE_RECORD, .flags = NPC_FIELD_LOCAL, .extent = 1, .size = 16, .offset = 96},
};

static const npc_record_row npcc_records_ai_stealth_guard[] = {
    /* 0 */ {.layout = {{17, 3}, 24}},
    /* 1 */ {.layout = {{22, 1}, 16}},
};

static const npc_signal_row npcc_senses_ai_stealth_guard[] = {
    /* 0: sight */
    {.name = 54, .signature = 60, .payload = {{5, 3}, 24}},
    /* 1: sound */
    {.name = 105, .signature = 111, .payload = {{8, 4}, 56}},
};

static const npc_callee_row npcc_callees_ai_stealth_guard[] = {
    /* 0: play */
    {.kind = NPC_TASK, .name = 168, .signature = 173, .args = {{13, 1}, 64}},
    /* 1: move_to */
    {.kind = NPC_TASK, .name = 466, .signature = 474, .args = {{17, 3}, 24}},
    /* 2: aim */
    {.kind = NPC_TASK, .name = 761, .signature = 765, .args = {{22, 1}, 16}},
    /* 3: speak */
    {.kind = NPC_TASK, .name = 820, .signature = 826, .args = {{23, 1}, 64}},
};

static const npc_test_row npcc_tests_ai_stealth_guard[] = {
    /* 0 */ {.low = 0x80000000, .width = 0x80000000},
    /* 1 */ {.low = 0x3e99999a, .width = 0x41666665},
    /* 2 */ {.low = 0x3f800000, .width = 0x407fffff},
};

static const npc_node_row npcc_nodes_ai_stealth_guard[] = {
    /* 0: none */
    {.text = 1, .field = NPC_NO_INDEX, .routine = NPC_NO_INDEX},
    /* 1: health */
    {.text = 20, .field = 12, .routine = 68},
    /* 2: health <= 0 */
    {.text = 156, .field = NPC_NO_INDEX, .routine = 69, .parts = {0, 1}},
    /* 3: remembers(sight) */
    {.text = 212, .field = 14, .routine = 70},
    /* 4: suspicion */
    {.text = 33, .field = 15, .routine = 71},
    /* 5: remembers(sight) || (suspicion > 0) */
    {.text = 229, .field = NPC_NO_INDEX, .routine = 72, .parts = {4, 2}},
    /* 6: 100ms */
    {.text = 265, .field = 16, .constant = 0x802},
    /* 7: suspicion < 0.3 */
    {.text = 290, .field = NPC_NO_INDEX, .routine = 73, .parts = {8, 1}},
    /* 8: remembers(sight) */
    {.text = 212, .field = 14, .routine = 70},
    /* 9: !remembers(sight) */
    {.text = 325, .field = NPC_NO_INDEX, .routine = 74, .parts = {13, 1}},
    /* 10: 30s */
    {.text = 343, .field = 16, .constant = 0x1002},
    /* 11: suspicion >= 1 */
    {.text = 362, .field = NPC_NO_INDEX, .routine = 75, .parts = {18, 1}},
    /* 12: active(dead) */
    {.text = 404, .field = 14, .routine = 76},
    /* 13: !active(dead) */
    {.text = 417, .field = NPC_NO_INDEX, .routine = 67, .parts = {28, 1}},
    /* 14: active(wary.hunt) */
    {.text = 448, .field = NPC_NO_INDEX, .routine = 6},
    /* 15: active(wary.search) */
    {.text = 549, .field = NPC_NO_INDEX, .routine = 7},
    /* 16: last_known */
    {.text = 43, .field = 4, .routine = 77},
    /* 17: route */
    {.text = 27, .field = 21, .routine = 78},
    /* 18: active(calm) */
    {.text = 588, .field = 14, .routine = 79},
    /* 19: active(wary.unsure) */
    {.text = 601, .field = 14, .routine = 80},
    /* 20: (route.length > 0) && (active(calm) || active(wary.unsure)) */
    {.text = 621, .field = NPC_NO_INDEX, .routine = 81, .parts = {36, 3}},
    /* 21: active(dead) */
    {.text = 404, .field = 14, .routine = 76},
    /* 22: !active(dead) */
    {.text = 417, .field = NPC_NO_INDEX, .routine = 67, .parts = {44, 1}},
    /* 23: active(wary.hunt) */
    {.text = 448, .field = 14, .routine = 82},
    /* 24: active(wary.search) */
    {.text = 549, .field = 14, .routine = 83},
    /* 25: active(wary.hunt) || active(wary.search) */
    {.text = 720, .field = NPC_NO_INDEX, .routine = 9, .parts = {46, 2}},
    /* 26: active(dead) */
    {.text = 404, .field = 14, .routine = 76},
    /* 27: !active(dead) */
    {.text = 417, .field = NPC_NO_INDEX, .routine = 67, .parts = {53, 1}},
    /* 28: active(wary.stare) */
    {.text = 870, .field = NPC_NO_INDEX, .routine = 84},
    /* 29: 10s */
    {.text = 889, .field = 16, .constant = 0x2002},
};

static const npc_trigger_row npcc_triggers_ai_stealth_guard[] = {
    /* 0 */ {.event = NPC_ON_PERCEPTION},
    /* 1 */ {.event = NPC_ON_PERCEPTION, .index = 1},
    /* 2 */ {.event = NPC_ON_AFTER, .index = 1},
    /* 3 */ {.event = NPC_ON_CHANGED},
};

static const npc_candidate_row npcc_candidates_ai_stealth_guard[] = {
    /* 0: in (the root): select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .aim = NPC_AIM_CHOOSE, .wins = 17,
     .line = 0x01000027},
    /* 1: in (the root): select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .aim = NPC_AIM_CHOOSE, .wins = 18,
     .line = 0x01000027},
    /* 2: in wary: select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 19, .line = 0x01000038},
    /* 3: in wary: select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 2, .aim = NPC_AIM_CHOOSE, .target = 2,
     .wins = 20, .line = 0x01000038},
    /* 4: in wary.search: after 30s -> done */
    {.kind = NPC_CANDIDATE_TRANSITION, .flags = NPC_CANDIDATE_SPENDS, .state = 4, .triggers = {2, 1},
     .aim = NPC_AIM_DONE, .target = 4, .wins = 21, .block = 22, .line = 0x0100003d},
    /* 5: in legs: select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 8, .aim = NPC_AIM_CHOOSE, .target = 8,
     .wins = 23, .line = 0x01000047},
    /* 6: in legs: select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 8, .aim = NPC_AIM_CHOOSE, .target = 8,
     .wins = 24, .line = 0x01000047},
    /* 7: in legs.comb: interrupt changed(last_known) */
    {.kind = NPC_CANDIDATE_INTERRUPT, .flags = NPC_CANDIDATE_CHANGES, .state = 10, .triggers = {3, 1},
     .aim = NPC_AIM_CHOOSE, .target = 8, .wins = 25, .line = 0x01000058},
    /* 8: in arms: select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 13, .aim = NPC_AIM_CHOOSE,
     .target = 13, .wins = 26, .line = 0x01000064},
    /* 9: in arms: select first reactive */
    {.kind = NPC_CANDIDATE_LAPSED_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 13, .aim = NPC_AIM_CHOOSE,
     .target = 13, .wins = 27, .line = 0x01000064},
    /* 10: in voice: select first reactive */
    {.kind = NPC_CANDIDATE_BETTER_CHILD, .flags = NPC_CANDIDATE_PLAIN, .state = 16, .aim = NPC_AIM_CHOOSE,
     .target = 16, .wins = 28, .line = 0x0100006f},
};

static const npc_timer_row npcc_timers_ai_stealth_guard[] = {
    /* 0 */ {.every = 1, .at = 328, .ran_at = 336, .duration = 6, .fingerprint = 0xc2da4d11},
    /* 1 */ {.at = 344, .duration = 10, .fingerprint = 0x267a563},
};

static const npc_latch_row npcc_latches_ai_stealth_guard[] = {
    /* 0 */ {.value = 27, .condition = 16, .fingerprint = 0x38205da4},
};

static const npc_use_row npcc_uses_ai_stealth_guard[] = {
    /* 0: play */
    {.state = 1, .flags = NPC_USE_STEP, .label = 168, .at = 576, .constant = 0x5c02, .fingerprint = 0x3928d7b7,
     .line = 0x0100002b},
    /* 1: move_to */
    {.callee = 1, .state = 9, .flags = NPC_USE_STEP, .label = 466, .slot = 1, .at = 640, .arguments = 61, .live = 0x1,
     .live_routine = 62, .fingerprint = 0x2f56be27, .line = 0x0100004b},
    /* 2: move_to */
    {.callee = 1, .state = 10, .flags = NPC_USE_STEP, .label = 466, .slot = 1, .at = 640, .arguments = 63,
     .fingerprint = 0xb820fde3, .line = 0x01000050},
    /* 3: play */
    {.state = 10, .flags = NPC_USE_STEP, .label = 168, .slot = 1, .at = 640, .constant = 0xa402,
     .fingerprint = 0xd302d4d3, .line = 0x01000052},
    /* 4: move_to */
    {.callee = 1, .state = 10, .flags = NPC_USE_STEP, .label = 466, .slot = 1, .at = 640, .arguments = 64,
     .fingerprint = 0xc56faa49, .line = 0x01000053},
    /* 5: move_to */
    {.callee = 1, .state = 11, .flags = NPC_USE_STEP, .label = 466, .slot = 1, .at = 640, .arguments = 65,
     .fingerprint = 0x789dc282, .line = 0x0100005d},
    /* 6: play */
    {.state = 14, .flags = NPC_USE_STEP, .label = 168, .slot = 2, .at = 704, .constant = 0xe802,
     .fingerprint = 0xe1fda4e7, .line = 0x01000068},
    /* 7: aim */
    {.callee = 2, .state = 14, .flags = NPC_USE_STEP, .label = 761, .slot = 2, .at = 704, .arguments = 66,
     .live = 0x1, .live_routine = 66, .fingerprint = 0xa81c569e, .line = 0x01000068},
    /* 8: speak */
    {.callee = 3, .state = 17, .flags = NPC_USE_STEP, .label = 820, .slot = 3, .at = 768, .constant = 0x12802,
     .fingerprint = 0x2d7d5bfc, .line = 0x01000074},
    /* 9: speak */
    {.callee = 3, .state = 18, .flags = NPC_USE_STEP, .label = 820, .slot = 3, .at = 768, .constant = 0x16802,
     .fingerprint = 0xbc533936, .line = 0x01000079},
    /* 10: speak */
    {.callee = 3, .state = 19, .flags = NPC_USE_STEP, .label = 820, .slot = 3, .at = 768, .constant = 0x1a802,
     .fingerprint = 0xd1386bd8, .line = 0x0100007f},
};

static const npc_step_row npcc_steps_ai_stealth_guard[] = {
    /* 0 */ {.kind = NPC_AT_TASK, .next = 2, .check = 1, .line = 0x0100002b},
    /* 1 */ {.kind = NPC_AT_FOREVER, .line = 0x0100002b},
    /* 2 */ {.kind = NPC_AT_TASK, .index = 1, .next = 1, .line = 0x0100004b},
    /* 3 */ {.kind = NPC_AT_WAIT, .next = 2, .line = 0x0100004b},
    /* 4 */ {.kind = NPC_AT_TASK, .index = 2, .next = 2, .check = 1, .line = 0x01000050},
    /* 5 */ {.kind = NPC_AT_LAP, .check = 3, .line = 0x01000051},
    /* 6 */ {.kind = NPC_AT_TASK, .index = 3, .next = 5, .check = 4, .line = 0x01000052},
    /* 7 */ {.kind = NPC_AT_TASK, .index = 4, .next = 7, .check = 6, .line = 0x01000053},
    /* 8 */ {.kind = NPC_AT_FOREVER, .line = 0x01000056},
    /* 9 */ {.kind = NPC_AT_LAP, .check = 1, .line = 0x0100005d},
    /* 10 */ {.kind = NPC_AT_TASK, .index = 5, .next = 3, .check = 2, .line = 0x0100005d},
    /* 11 */ {.kind = NPC_AT_WAIT, .next = 4, .line = 0x0100005d},
    /* 12 */ {.kind = NPC_AT_TASK, .index = 6, .next = 2, .check = 1, .line = 0x01000068},
    /* 13 */ {.kind = NPC_AT_TASK, .index = 7, .next = 3, .line = 0x01000068},
    /* 14 */ {.kind = NPC_AT_TASK, .index = 8, .next = 2, .check = 1, .line = 0x01000074},
    /* 15 */ {.kind = NPC_AT_WAIT_UNTIL, .check = 3, .line = 0x01000074},
    /* 16 */ {.kind = NPC_AT_TASK, .index = 9, .next = 2, .check = 1, .line = 0x01000079},
    /* 17 */ {.kind = NPC_AT_WAIT_UNTIL, .check = 3, .line = 0x01000079},
    /* 18 */ {.kind = NPC_AT_WAIT_UNTIL, .check = 1, .line = 0x0100007e},
    /* 19 */ {.kind = NPC_AT_TASK, .index = 10, .next = 2, .line = 0x0100007f},
};

static const npc_state_row npcc_states_ai_stealth_guard[] = {
    /* 0: (the root) */
    {.parent = NPC_NO_INDEX, .end = 8, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .choose = 15, .again = 15,
     .id = 0x11c9dc5, .name = 6},
    /* 1: dead */
    {.end = 2, .depth = 1, .whens = {1, 1}, .rest_at = 832, .open = 1, .id = 0x35df2b27, .name = 151, .path = 151},
    /* 2: wary */
    {.end = 7, .depth = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE, .whens = {6, 1}, .timers = {0, 1},
     .open = 2, .choose = 14, .again = 16, .enter = 47, .id = 0x15fa85b4, .name = 207, .path = 207},
    /* 3: wary.unsure */
    {.parent = 2, .end = 4, .depth = 2, .leaf = 1, .whens = {9, 1}, .open = 3, .enter = 47, .id = 0x2b4ab9b8,
     .name = 271, .path = 278},
    /* 4: wary.search */
    {.parent = 2, .end = 5, .depth = 2, .leaf = 2, .whens = {14, 1}, .timers = {1, 1}, .open = 4, .enter = 49,
     .id = 0x653bb2de, .name = 306, .path = 313},
    /* 5: wary.hunt */
    {.parent = 2, .end = 6, .depth = 2, .leaf = 3, .whens = {19, 1}, .open = 5, .enter = 47, .id = 0x58ed06df,
     .name = 347, .path = 352},
    /* 6: wary.stare */
    {.parent = 2, .end = 7, .depth = 2, .leaf = 4, .open = 2, .enter = 47, .id = 0x1ee0f4a1, .name = 377, .path = 383},
    /* 7: calm */
    {.end = 8, .depth = 1, .leaf = 5, .id = 0x32f18316, .name = 394, .path = 394},
    /* 8: legs */
    {.parent = NPC_NO_INDEX, .end = 13, .layer = 1, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE,
     .whens = {29, 1}, .first_slot = 1, .choose = 13, .again = 13, .id = 0x194d360c, .name = 399, .path = 399},
    /* 9: legs.chase */
    {.parent = 8, .end = 10, .depth = 1, .layer = 1, .leaf = 6, .whens = {30, 1}, .rest_at = 840, .first_slot = 1,
     .open = 6, .id = 0x7dd70928, .name = 431, .path = 437},
    /* 10: legs.comb */
    {.parent = 8, .end = 11, .depth = 1, .layer = 1, .leaf = 7, .whens = {33, 1}, .rest_at = 848, .first_slot = 1,
     .latches = {0, 1}, .open = 7, .enter = 50, .id = 0x12d43ddf, .name = 534, .path = 539},
    /* 11: legs.patrol */
    {.parent = 8, .end = 12, .depth = 1, .layer = 1, .leaf = 8, .whens = {39, 1}, .rest_at = 856, .place_at = 560,
     .first_slot = 1, .open = 8, .enter = 51, .id = 0x70899bd4, .name = 569, .path = 576},
    /* 12: legs.stand */
    {.parent = 8, .end = 13, .depth = 1, .layer = 1, .leaf = 9, .first_slot = 1, .id = 0x1239b4aa, .name = 681,
     .path = 687},
    /* 13: arms */
    {.parent = NPC_NO_INDEX, .end = 16, .layer = 2, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE,
     .whens = {45, 1}, .first_slot = 2, .choose = 12, .again = 12, .id = 0x1cfb9cb2, .name = 698, .path = 698},
    /* 14: arms.ready */
    {.parent = 13, .end = 15, .depth = 1, .layer = 2, .leaf = 10, .whens = {48, 1}, .rest_at = 864, .first_slot = 2,
     .open = 9, .id = 0x7c95a303, .name = 703, .path = 709},
    /* 15: arms.slack */
    {.parent = 13, .end = 16, .depth = 1, .layer = 2, .leaf = 11, .first_slot = 2, .id = 0x1cf94e64, .name = 779,
     .path = 785},
    /* 16: voice */
    {.parent = NPC_NO_INDEX, .end = 21, .layer = 3, .leaf = NPC_NO_INDEX, .flags = NPC_STATE_REACTIVE,
     .whens = {54, 1}, .first_slot = 3, .choose = 11, .again = 11, .id = 0x7f9bc9f9, .name = 796, .path = 796},
    /* 17: voice.shout */
    {.parent = 16, .end = 18, .depth = 1, .layer = 3, .leaf = 12, .enter_whens = {55, 1}, .rest_at = 872,
     .first_slot = 3, .open = 6, .id = 0x437ed512, .name = 802, .path = 808},
    /* 18: voice.wonder */
    {.parent = 16, .end = 19, .depth = 1, .layer = 3, .leaf = 13, .enter_whens = {58, 1}, .cooldown = 29,
     .cooldown_at = 880, .rest_at = 888, .first_slot = 3, .open = 10, .leave = 52, .id = 0x71f2af1a, .name = 850,
     .path = 857},
    /* 19: voice.listen */
    {.parent = 16, .end = 20, .depth = 1, .layer = 3, .leaf = 14, .enter_whens = {61, 1}, .rest_at = 896,
     .first_slot = 3, .open = 7, .id = 0x71295b56, .name = 893, .path = 900},
    /* 20: voice.quiet */
    {.parent = 16, .end = 21, .depth = 1, .layer = 3, .leaf = 15, .first_slot = 3, .id = 0x5d2ab247, .name = 913,
     .path = 919},
};

static const npc_leaf_row npcc_leaves_ai_stealth_guard[] = {
    /* 0: dead */
    {.state = 1, .depth = 1, .path = 2, .slots = {0, 1}, .handler_mask = 0x300, .handle = 45, .look = 29,
     .schedule = 53, .promises = 46, .steps = {0, 2}, .spans = {0, 1}, .fingerprint = 0x7fcc8808},
    /* 1: wary.unsure */
    {.state = 3, .depth = 2, .path = 10, .everies = {7, 1}, .handler_mask = 0x300, .handle = 45, .timers = 48,
     .look = 30, .promises = 46, .spans = {1, 3}},
    /* 2: wary.search */
    {.state = 4, .depth = 2, .path = 15, .everies = {7, 1}, .handler_mask = 0x300, .handle = 45, .timers = 48,
     .look = 31, .promises = 46, .spans = {4, 5}},
    /* 3: wary.hunt */
    {.state = 5, .depth = 2, .path = 20, .everies = {7, 1}, .handler_mask = 0x300, .handle = 45, .timers = 48,
     .look = 32, .promises = 46, .spans = {1, 3}},
    /* 4: wary.stare */
    {.state = 6, .depth = 2, .path = 23, .everies = {7, 1}, .handler_mask = 0x300, .handle = 45, .timers = 48,
     .look = 33, .promises = 46, .spans = {1, 3}},
    /* 5: calm */
    {.state = 7, .depth = 1, .path = 26, .handler_mask = 0x300, .handle = 45, .look = 34, .promises = 46,
     .spans = {0, 1}},
    /* 6: legs.chase */
    {.state = 9, .depth = 1, .flags = NPC_LEAF_LIVE, .path = 31, .slots = {1, 1}, .wake_high = 0x8, .look = 35,
     .schedule = 54, .steps = {2, 2}, .spans = {9, 1}, .fingerprint = 0x4beeef59},
    /* 7: legs.comb */
    {.state = 10, .depth = 1, .path = 34, .slots = {1, 1}, .look = 36, .schedule = 55, .steps = {4, 5},
     .variables = {66, 1}, .spans = {10, 3}, .fingerprint = 0xa4968832},
    /* 8: legs.patrol */
    {.state = 11, .depth = 1, .flags = NPC_LEAF_RESUME, .path = 40, .slots = {1, 1}, .look = 37, .schedule = 56,
     .steps = {9, 3}, .variables = {67, 2}, .spans = {9, 1}, .fingerprint = 0x204669ae},
    /* 9: legs.stand */
    {.state = 12, .depth = 1, .path = 42, .slots = {1, 0}, .look = 38, .spans = {9, 1}},
    /* 10: arms.ready */
    {.state = 14, .depth = 1, .flags = NPC_LEAF_LIVE, .path = 49, .slots = {2, 1}, .wake_high = 0x8, .look = 39,
     .schedule = 57, .steps = {12, 2}, .spans = {13, 1}, .fingerprint = 0x86ca547d},
    /* 11: arms.slack */
    {.state = 15, .depth = 1, .path = 51, .slots = {2, 0}, .look = 40, .spans = {13, 1}},
    /* 12: voice.shout */
    {.state = 17, .depth = 1, .path = 56, .slots = {3, 1}, .look = 41, .schedule = 58, .steps = {14, 2},
     .spans = {14, 1}, .fingerprint = 0xb5fd4c4},
    /* 13: voice.wonder */
    {.state = 18, .depth = 1, .path = 59, .slots = {3, 1}, .look = 42, .schedule = 59, .steps = {16, 2},
     .spans = {14, 1}, .fingerprint = 0x6ed517ce},
    /* 14: voice.listen */
    {.state = 19, .depth = 1, .path = 62, .slots = {3, 1}, .look = 43, .schedule = 60, .steps = {18, 2},
     .spans = {14, 1}, .fingerprint = 0x4ac8d91d},
    /* 15: voice.quiet */
    {.state = 20, .depth = 1, .path = 64, .slots = {3, 0}, .look = 44, .spans = {14, 1}},
};

static const npc_layer_row npcc_layers_ai_stealth_guard[] = {
    /* 0: (the root) */
    {.slots = {0, 1}},
    /* 1: legs */
    {.root = 8, .cursor_at = 448, .slots = {1, 1}, .when = 67},
    /* 2: arms */
    {.root = 13, .cursor_at = 472, .slots = {2, 1}, .when = 67},
    /* 3: voice */
    {.root = 16, .cursor_at = 496, .slots = {3, 1}, .when = 67},
};

static const npc_routine_row npcc_routines_ai_stealth_guard[] = {
    /* 0 */ {.code = {0, 1}},
    /* 1 */ {.code = {1, 3}},
    /* 2 */ {.code = {4, 6}},
    /* 3 */ {.code = {10, 4}, .depth = 1},
    /* 4 */ {.code = {14, 5}, .depth = 1},
    /* 5 */ {.code = {19, 4}, .depth = 1},
    /* 6 */ {.code = {23, 3}},
    /* 7 */ {.code = {26, 3}},
    /* 8 */ {.code = {29, 6}},
    /* 9 */ {.code = {35, 4}},
    /* 10 */ {.code = {39, 4}},
    /* 11 */ {.code = {43, 15}},
    /* 12 */ {.code = {58, 7}},
    /* 13 */ {.code = {65, 17}},
    /* 14 */ {.code = {82, 12}},
    /* 15 */ {.code = {94, 22}},
    /* 16 */ {.code = {116, 19}, .depth = 1},
    /* 17 */ {.code = {135, 28}},
    /* 18 */ {.code = {163, 13}, .depth = 1},
    /* 19 */ {.code = {176, 24}},
    /* 20 */ {.code = {200, 13}, .depth = 2},
    /* 21 */ {.code = {213, 5}},
    /* 22 */ {.code = {218, 2}, .rank = 1},
    /* 23 */ {.code = {220, 25}},
    /* 24 */ {.code = {245, 15}, .depth = 1},
    /* 25 */ {.code = {260, 12}, .depth = 1},
    /* 26 */ {.code = {272, 11}},
    /* 27 */ {.code = {283, 9}, .depth = 1},
    /* 28 */ {.code = {292, 23}},
    /* 29 */ {.code = {315, 7}, .depth = 1},
    /* 30 */ {.code = {322, 16}, .depth = 2},
    /* 31 */ {.code = {338, 26}, .depth = 2},
    /* 32 */ {.code = {364, 27}, .depth = 2},
    /* 33 */ {.code = {391, 27}, .depth = 1},
    /* 34 */ {.code = {418, 22}},
    /* 35 */ {.code = {440, 7}, .depth = 1},
    /* 36 */ {.code = {447, 18}, .depth = 1},
    /* 37 */ {.code = {465, 17}, .depth = 1},
    /* 38 */ {.code = {482, 17}},
    /* 39 */ {.code = {499, 8}, .depth = 1},
    /* 40 */ {.code = {507, 7}},
    /* 41 */ {.code = {514, 1}},
    /* 42 */ {.code = {515, 6}},
    /* 43 */ {.code = {521, 11}},
    /* 44 */ {.code = {532, 15}},
    /* 45 */ {.code = {547, 24}, .rank = 1},
    /* 46 */ {.code = {571, 4}, .rank = 1},
    /* 47 */ {.code = {575, 5}, .rank = 2},
    /* 48 */ {.code = {580, 24}, .rank = 1},
    /* 49 */ {.code = {604, 7}, .rank = 2, .depth = 1},
    /* 50 */ {.code = {611, 6}, .rank = 2},
    /* 51 */ {.code = {617, 4}, .rank = 2},
    /* 52 */ {.code = {621, 5}, .rank = 2},
    /* 53 */ {.code = {626, 6}, .rank = 2},
    /* 54 */ {.code = {632, 7}, .rank = 2},
    /* 55 */ {.code = {639, 27}, .rank = 2},
    /* 56 */ {.code = {666, 22}, .rank = 2},
    /* 57 */ {.code = {688, 8}, .rank = 2},
    /* 58 */ {.code = {696, 9}, .rank = 2},
    /* 59 */ {.code = {705, 9}, .rank = 2},
    /* 60 */ {.code = {714, 8}, .rank = 2},
    /* 61 */ {.code = {722, 7}},
    /* 62 */ {.code = {729, 5}},
    /* 63 */ {.code = {734, 7}},
    /* 64 */ {.code = {741, 15}},
    /* 65 */ {.code = {756, 5}},
    /* 66 */ {.code = {761, 5}},
    /* 67 */ {.code = {766, 3}},
    /* 68 */ {.code = {769, 1}},
    /* 69 */ {.code = {770, 3}},
    /* 70 */ {.code = {773, 4}},
    /* 71 */ {.code = {777, 1}},
    /* 72 */ {.code = {778, 4}},
    /* 73 */ {.code = {782, 3}},
    /* 74 */ {.code = {785, 3}},
    /* 75 */ {.code = {788, 3}},
    /* 76 */ {.code = {791, 4}},
    /* 77 */ {.code = {795, 3}},
    /* 78 */ {.code = {798, 1}},
    /* 79 */ {.code = {799, 4}},
    /* 80 */ {.code = {803, 4}},
    /* 81 */ {.code = {807, 5}},
    /* 82 */ {.code = {812, 4}},
    /* 83 */ {.code = {816, 4}},
    /* 84 */ {.code = {820, 3}},
};

static const npc_code_row npcc_code_ai_stealth_guard[] = {
    /* routine 0 */
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 1 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 2 */
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 3 */
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x13001, 0x2802, 2, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 4 */
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 5 */
    {NPC_DO_if_less_float, 0x13001, 0x2c02, 4, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 6 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 7 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 8 */
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6801, 0, 4},
    {NPC_DO_if_active, 7, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 9 */
    {NPC_DO_if_active, 5, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 10 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 6, 0, 0, 3},
    {NPC_DO_if_cools, 18, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 11 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 4},
    {NPC_DO_if_rests, 17, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 6, 0, 0, 5},
    {NPC_DO_if_cools, 18, 0, 0, 4},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 4},
    {NPC_DO_if_rests, 19, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 15, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 12 */
    {NPC_DO_if_active, 5, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 4},
    {NPC_DO_if_rests, 14, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 11, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 13 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6801, 0, 6},
    {NPC_DO_if_active, 7, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 9, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 14 */
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x13001, 0x2802, 2, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_float, 0x13001, 0x2c02, 4, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 15 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 1, 0, 0, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 13},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x13001, 0x2802, 2, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_float, 0x13001, 0x2c02, 4, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 5, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 16 */
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 13},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x13001, 0x2802, 2, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_less_float, 0x13001, 0x2c02, 4, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_call, 15, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 17 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 1, 0, 0, 3},
    {NPC_DO_choose, 0, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 20},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 2, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 13},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x13001, 0x2802, 2, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 11},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 7},
    {NPC_DO_if_less_float, 0x13001, 0x2c02, 4, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_choose, 4, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 18 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 7},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 2, 0, 0, 5},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 15, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 19 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x13001, 0x2802, 2, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 13},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 7},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_float, 0x13001, 0x2c02, 4, 3},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 2},
    {NPC_DO_propose, 2, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 20 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x13001, 0x2802, 2, 7},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 4},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 2},
    {NPC_DO_if_less_float, 0x13001, 0x2c02, 4, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 16, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 21 */
    {NPC_DO_if_due, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 22 */
    {NPC_DO_store, 0x402, 2, 16777277, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 23 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 9, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_choose, 6, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 17},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 10, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_choose, 7, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 11},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 11, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6801, 0, 6},
    {NPC_DO_if_active, 7, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_choose, 8, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 5, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 24 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 9, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 9},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 10, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 7},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 11, 0, 0, 5},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6801, 0, 4},
    {NPC_DO_if_active, 7, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 13, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 25 */
    {NPC_DO_reads, 8, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x14001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x21401, 0, 0, 5},
    {NPC_DO_if_equal, 0x20801, 0x13401, 4, 3},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_true, 0x21401, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 13, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 7, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 26 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 14, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active, 5, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 4},
    {NPC_DO_if_rests, 14, 0, 0, 3},
    {NPC_DO_choose, 10, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 8, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 27 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 14, 0, 0, 3},
    {NPC_DO_if_active, 5, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 9, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 28 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 17, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 4},
    {NPC_DO_if_rests, 17, 0, 0, 3},
    {NPC_DO_choose, 12, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 15},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 18, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 6, 0, 0, 5},
    {NPC_DO_if_cools, 18, 0, 0, 4},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_choose, 13, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 8},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 19, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 4},
    {NPC_DO_if_rests, 19, 0, 0, 3},
    {NPC_DO_choose, 14, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 10, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 29 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 15, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 30 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 13},
    {NPC_DO_if_less_float, 0x13001, 0x2802, 2, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 3, 0, 0, 10},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 15, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 31 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 23},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x13001, 0x2802, 2, 7},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 2},
    {NPC_DO_propose, 2, 0, 0, 16},
    {NPC_DO_if_due | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_propose, 4, 0, 0, 14},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory, 4, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 3, 0, 0, 10},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 15, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 32 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 24},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x13001, 0x2802, 2, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 7},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 2},
    {NPC_DO_propose, 2, 0, 0, 13},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x13001, 0x2c02, 4, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 16, 0, 0, 2},
    {NPC_DO_propose, 3, 0, 0, 10},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 15, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 33 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 3},
    {NPC_DO_if_rests, 1, 0, 0, 2},
    {NPC_DO_propose_leaf, 0, 0, 1, 24},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x13001, 0x2802, 2, 3},
    {NPC_DO_choose, 1, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 7},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_choose, 2, 0, 0, 0},
    {NPC_DO_jump, 0, 0, 0, 3},
    {NPC_DO_if_less_float, 0x13001, 0x2c02, 4, 7},
    {NPC_DO_choose, 3, 0, 0, 0},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 2},
    {NPC_DO_propose, 2, 0, 0, 10},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 15, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 1, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 34 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 1, 4},
    {NPC_DO_if_rests, 1, 0, 0, 3},
    {NPC_DO_propose_leaf, 0, 0, 1, 19},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_reads, 4, 0, 0, 0},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 13},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x13001, 0x2802, 2, 3},
    {NPC_DO_propose_leaf, 0, 1, 1, 12},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reads, 1073741824, 0, 0, 0},
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_propose_leaf, 0, 2, 1, 8},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_less_float, 0x13001, 0x2c02, 4, 3},
    {NPC_DO_propose_leaf, 0, 3, 1, 5},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose_leaf, 0, 4, 1, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 35 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 13, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 36 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 3},
    {NPC_DO_if_rests, 9, 0, 0, 2},
    {NPC_DO_propose_leaf, 5, 6, 1, 15},
    {NPC_DO_reads, 8, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x14001, 0, 0, 4},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x21401, 0, 0, 4},
    {NPC_DO_if_equal, 0x20801, 0x13401, 4, 5},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x21401, 0, 0, 3},
    {NPC_DO_call | NPC_CODE_NEGATED, 13, 0, 0, 2},
    {NPC_DO_propose, 7, 0, 0, 7},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 13, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 37 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_propose_leaf, 5, 6, 1, 14},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 3},
    {NPC_DO_if_rests, 10, 0, 0, 2},
    {NPC_DO_propose_leaf, 5, 7, 1, 10},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6801, 0, 4},
    {NPC_DO_if_active, 7, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 13, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 6, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 38 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 4},
    {NPC_DO_if_rests, 9, 0, 0, 3},
    {NPC_DO_propose_leaf, 5, 6, 1, 14},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 4},
    {NPC_DO_if_rests, 10, 0, 0, 3},
    {NPC_DO_propose_leaf, 5, 7, 1, 10},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_reads, 2, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6801, 0, 6},
    {NPC_DO_if_active, 7, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 4},
    {NPC_DO_if_rests, 11, 0, 0, 3},
    {NPC_DO_propose_leaf, 5, 8, 1, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 39 */
    {NPC_DO_if_active, 5, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_call, 12, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_propose, 9, 0, 0, 2},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 40 */
    {NPC_DO_if_active, 5, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 4},
    {NPC_DO_if_rests, 14, 0, 0, 3},
    {NPC_DO_propose_leaf, 8, 10, 1, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 41 */
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 42 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 4},
    {NPC_DO_if_rests, 17, 0, 0, 3},
    {NPC_DO_propose_leaf, 10, 12, 1, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 43 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 4},
    {NPC_DO_if_rests, 17, 0, 0, 3},
    {NPC_DO_propose_leaf, 10, 12, 1, 8},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 6, 0, 0, 5},
    {NPC_DO_if_cools, 18, 0, 0, 4},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_propose_leaf, 10, 13, 1, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 44 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 4},
    {NPC_DO_if_rests, 17, 0, 0, 3},
    {NPC_DO_propose_leaf, 10, 12, 1, 12},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 6, 0, 0, 5},
    {NPC_DO_if_cools, 18, 0, 0, 4},
    {NPC_DO_if_rests, 18, 0, 0, 3},
    {NPC_DO_propose_leaf, 10, 13, 1, 7},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 4},
    {NPC_DO_if_rests, 19, 0, 0, 3},
    {NPC_DO_propose_leaf, 10, 14, 1, 3},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 45 */
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65536, 0, 0, 10},
    {NPC_DO_it, 0x0, 65536, 5, 1},
    {NPC_DO_strongest_memory, 4, 0, 0, 3},
    {NPC_DO_memory, 0x800, 4, 5, 1},
    {NPC_DO_if_equal_entity, 0x0, 0x800, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x1000, 65536, 7, 1},
    {NPC_DO_store, 0x1000, 3, 16777249, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_if_hears | NPC_CODE_NEGATED, 65537, 0, 0, 13},
    {NPC_DO_first_memory, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_notice, 0, 0, 0, 0},
    {NPC_DO_it, 0x1000, 65537, 10, 1},
    {NPC_DO_store, 0x1000, 3, 16777251, 0},
    {NPC_DO_it, 0x1c00, 65537, 9, 1},
    {NPC_DO_add_float, 0x2000, 0x13001, 0x1c00, 4},
    {NPC_DO_min_float, 0x2400, 0x2000, 0x2c02, 0},
    {NPC_DO_store, 0x2400, 2, 16777252, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_store_none, 0, 2, 16777252, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 46 */
    {NPC_DO_if_less_float, 0x13001, 0x402, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x2c02, 0x13001, 0, 2},
    {NPC_DO_fault, 8, 0, 16777243, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 47 */
    {NPC_DO_if_kept, 1, 0, 0, 4},
    {NPC_DO_enter, 2, 0, 0, 0},
    {NPC_DO_set_timer, 0, 0x802, 0, 0},
    {NPC_DO_note_run, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 48 */
    {NPC_DO_if_due | NPC_CODE_NEGATED, 0, 0, 0, 23},
    {NPC_DO_first_memory, 4, 0, 0, 12},
    {NPC_DO_strongest_memory, 4, 0, 0, 9},
    {NPC_DO_memory, 0x1c00, 4, 6, 1},
    {NPC_DO_elapsed, 0x2800, 0, 0, 0},
    {NPC_DO_divide_durations, 0x2000, 0x2800, 0x3002, 6},
    {NPC_DO_multiply_float, 0x2400, 0x1c00, 0x2000, 5},
    {NPC_DO_add_float, 0x3000, 0x13001, 0x2400, 4},
    {NPC_DO_min_float, 0x3400, 0x3000, 0x2c02, 0},
    {NPC_DO_store, 0x3400, 2, 16777267, 0},
    {NPC_DO_jump, 0, 0, 0, 11},
    {NPC_DO_store_none, 0, 2, 16777267, 0},
    {NPC_DO_jump, 0, 0, 0, 9},
    {NPC_DO_if_active, 4, 0, 0, 8},
    {NPC_DO_elapsed, 0x2800, 0, 0, 0},
    {NPC_DO_divide_durations, 0x2400, 0x2800, 0x3802, 5},
    {NPC_DO_subtract_float, 0x3000, 0x13001, 0x2400, 4},
    {NPC_DO_max_float, 0x3400, 0x3000, 0x402, 0},
    {NPC_DO_store, 0x3400, 2, 16777269, 0},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_store_none, 0, 2, 16777269, 0},
    {NPC_DO_repeat_timer, 0, 0x802, 1, 0},
    {NPC_DO_note_run, 0, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 49 */
    {NPC_DO_if_kept, 2, 0, 0, 6},
    {NPC_DO_if_kept, 1, 0, 0, 2},
    {NPC_DO_call, 47, 0, 0, 1},
    {NPC_DO_enter, 4, 0, 0, 0},
    {NPC_DO_set_timer, 1, 0x1002, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 50 */
    {NPC_DO_if_kept, 1, 0, 0, 5},
    {NPC_DO_enter, 10, 0, 0, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x14001, 0, 0, 2},
    {NPC_DO_put | NPC_CODE_NEGATED, 0x20801, 0x13401, 20, 2},
    {NPC_DO_clear, 0x20801, 0, 20, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 51 */
    {NPC_DO_if_kept, 1, 0, 0, 3},
    {NPC_DO_enter, 11, 0, 0, 0},
    {NPC_DO_spend_place, 11, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 52 */
    {NPC_DO_if_kept, 1, 0, 0, 4},
    {NPC_DO_leave, 18, 0, 0, 0},
    {NPC_DO_left, 18, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 1, 0, 0, 0},
    /* routine 53 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below, 2, 0, 0, 3},
    {NPC_DO_stand, 1, 0, 0, 0},
    {NPC_DO_stand, 0, 0, 0, 0},
    {NPC_DO_catch, 0, 16777259, 0, 0},
    {NPC_DO_stand, 1, 0, 0, 0},
    /* routine 54 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below, 2, 0, 0, 3},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 2, 0, 0, 0},
    {NPC_DO_wait, 0x4002, 0, 0, 2},
    {NPC_DO_stand, 3, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 55 */
    {NPC_DO_if_entry_below, 4, 0, 0, 6},
    {NPC_DO_if_entry_below, 6, 0, 0, 3},
    {NPC_DO_if_entry_below, 7, 0, 0, 19},
    {NPC_DO_jump, 0, 0, 0, 19},
    {NPC_DO_if_entry_below, 5, 0, 0, 15},
    {NPC_DO_stand, 7, 0, 0, 0},
    {NPC_DO_if_entry_below, 2, 0, 0, 3},
    {NPC_DO_if_entry_below, 3, 0, 0, 6},
    {NPC_DO_jump, 0, 0, 0, 7},
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 3},
    {NPC_DO_clear, 0x21801, 0, 12, 0},
    {NPC_DO_stand, 4, 0, 0, 0},
    {NPC_DO_catch, 0, 16777296, 0, 0},
    {NPC_DO_put, 0x21801, 0x4802, 12, 1},
    {NPC_DO_reach_loop, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x21801, 0, 10},
    {NPC_DO_lap, 0, 16777297, 0x21801, 2},
    {NPC_DO_stand, 5, 0, 0, 0},
    {NPC_DO_stand, 6, 0, 0, 0},
    {NPC_DO_catch, 1, 16777298, 0, 0},
    {NPC_DO_stand, 7, 0, 0, 0},
    {NPC_DO_catch, 1, 16777299, 0, 0},
    {NPC_DO_add_int, 0x21801, 0x21801, 0x4c02, 0},
    {NPC_DO_loop, 0, 0, 0, 8},
    {NPC_DO_stand, 5, 0, 0, 0},
    {NPC_DO_store, 0x402, 2, 16777301, 0},
    {NPC_DO_stand, 8, 0, 0, 0},
    /* routine 56 */
    {NPC_DO_if_entry_below, 2, 0, 0, 4},
    {NPC_DO_if_entry_below, 3, 0, 0, 14},
    {NPC_DO_if_entry_below, 4, 0, 0, 14},
    {NPC_DO_jump, 0, 0, 0, 15},
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 5},
    {NPC_DO_clear, 0x21c01, 0, 12, 0},
    {NPC_DO_clear, 0x22001, 0, 4, 0},
    {NPC_DO_put, 0x21c01, 0x402, 12, 1},
    {NPC_DO_reach_loop, 0, 0, 0, 0},
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x21c01, 0x6801, 0, 12},
    {NPC_DO_lap, 0, 0, 0x21c01, 2},
    {NPC_DO_stand, 9, 0, 0, 0},
    {NPC_DO_element, 0x22001, 0x6801, 21, 0x21c01},
    {NPC_DO_note_element, 0x22001, 0x21c01, 4, 16777309},
    {NPC_DO_stand, 10, 0, 0, 0},
    {NPC_DO_catch, 1, 16777309, 0, 0},
    {NPC_DO_wait, 0x5002, 0, 0, 2},
    {NPC_DO_stand, 11, 0, 0, 0},
    {NPC_DO_add_int, 0x21c01, 0x21c01, 0x5802, 0},
    {NPC_DO_loop, 0, 0, 0, 10},
    {NPC_DO_stand, 9, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 57 */
    {NPC_DO_if_entry_below, 2, 0, 0, 4},
    {NPC_DO_if_entry_below, 3, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_stand, 13, 0, 0, 0},
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_stand, 12, 0, 0, 0},
    {NPC_DO_catch, 0, 16777320, 0, 0},
    {NPC_DO_stand, 13, 0, 0, 0},
    /* routine 58 */
    {NPC_DO_if_entry_below, 2, 0, 0, 3},
    {NPC_DO_if_entry_below, 3, 0, 0, 5},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_stand, 14, 0, 0, 0},
    {NPC_DO_catch, 0, 16777332, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 2},
    {NPC_DO_stand, 15, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 59 */
    {NPC_DO_if_entry_below, 2, 0, 0, 3},
    {NPC_DO_if_entry_below, 3, 0, 0, 5},
    {NPC_DO_jump, 0, 0, 0, 4},
    {NPC_DO_if_entry_below | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_stand, 16, 0, 0, 0},
    {NPC_DO_catch, 0, 16777337, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 6, 0, 0, 2},
    {NPC_DO_stand, 17, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 60 */
    {NPC_DO_if_entry_below, 1, 0, 0, 3},
    {NPC_DO_if_entry_below, 2, 0, 0, 2},
    {NPC_DO_done, 0, 0, 0, 0},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_stand, 18, 0, 0, 0},
    {NPC_DO_if_active, 2, 0, 0, 2},
    {NPC_DO_stand, 19, 0, 0, 0},
    {NPC_DO_done, 0, 0, 0, 0},
    /* routine 61 */
    {NPC_DO_clear, 0x3800, 0, 25, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x14001, 0, 0, 5},
    {NPC_DO_put, 0x3800, 0x13401, 17, 1},
    {NPC_DO_put, 0x4400, 0x9c02, 18, 1},
    {NPC_DO_put, 0x4800, 0xa002, 19, 1},
    {NPC_DO_give, 0x3800, 1, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 62 */
    {NPC_DO_clear, 0x3800, 0, 25, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x14001, 0, 0, 3},
    {NPC_DO_put, 0x3800, 0x13401, 17, 1},
    {NPC_DO_give, 0x3800, 1, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 63 */
    {NPC_DO_clear, 0x3800, 0, 25, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x14001, 0, 0, 5},
    {NPC_DO_put, 0x3800, 0x13401, 17, 1},
    {NPC_DO_put, 0x4400, 0x1802, 18, 1},
    {NPC_DO_put, 0x4800, 0x2c02, 19, 1},
    {NPC_DO_give, 0x3800, 2, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 64 */
    {NPC_DO_clear, 0x3800, 0, 25, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x14001, 0, 0, 3},
    {NPC_DO_put, 0x5000, 0x5802, 14, 3},
    {NPC_DO_jump, 0, 0, 0, 2},
    {NPC_DO_put, 0x5000, 0x402, 14, 1},
    {NPC_DO_random_float, 0x1c00, 0xe402, 0x9c02, 0},
    {NPC_DO_random_float, 0x2000, 0xe402, 0x9c02, 0},
    {NPC_DO_make_vec3, 0x1000, 0x1c00, 0x402, 0x2000},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x5000, 0, 0, 6},
    {NPC_DO_add_vec3, 0x5400, 0x13401, 0x1000, 5},
    {NPC_DO_put, 0x3800, 0x5400, 17, 1},
    {NPC_DO_put, 0x4400, 0x1802, 18, 1},
    {NPC_DO_put, 0x4800, 0x1c02, 19, 1},
    {NPC_DO_give, 0x3800, 4, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 65 */
    {NPC_DO_clear, 0x3800, 0, 25, 0},
    {NPC_DO_put, 0x3800, 0x22001, 17, 1},
    {NPC_DO_put, 0x4400, 0x1802, 18, 1},
    {NPC_DO_put, 0x4800, 0x1c02, 19, 1},
    {NPC_DO_give, 0x3800, 5, 0, 0},
    /* routine 66 */
    {NPC_DO_clear, 0x6000, 0, 26, 0},
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x14001, 0, 0, 3},
    {NPC_DO_put, 0x6000, 0x13401, 22, 1},
    {NPC_DO_give, 0x6000, 7, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 67 */
    {NPC_DO_if_active, 1, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 68 */
    {NPC_DO_answer, 0x6001, 0, 12, 0},
    /* routine 69 */
    {NPC_DO_if_less_int, 0x402, 0x6001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 70 */
    {NPC_DO_put, 0x5000, 0x402, 14, 1},
    {NPC_DO_first_memory, 4, 0, 0, 2},
    {NPC_DO_put, 0x5000, 0x5802, 14, 1},
    {NPC_DO_answer, 0x5000, 0, 14, 0},
    /* routine 71 */
    {NPC_DO_answer, 0x13001, 0, 15, 0},
    /* routine 72 */
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x402, 0x13001, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 73 */
    {NPC_DO_if_less_float | NPC_CODE_NEGATED, 0x13001, 0x2802, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 74 */
    {NPC_DO_first_memory | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 75 */
    {NPC_DO_if_less_float, 0x13001, 0x2c02, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 76 */
    {NPC_DO_put, 0x5000, 0x402, 14, 1},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 1, 0, 0, 2},
    {NPC_DO_put, 0x5000, 0x5802, 14, 1},
    {NPC_DO_answer, 0x5000, 0, 14, 0},
    /* routine 77 */
    {NPC_DO_if_true | NPC_CODE_NEGATED, 0x14001, 0, 0, 2},
    {NPC_DO_answer, 0x13401, 0, 4, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 78 */
    {NPC_DO_answer, 0x6801, 0, 21, 0},
    /* routine 79 */
    {NPC_DO_put, 0x5000, 0x402, 14, 1},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 7, 0, 0, 2},
    {NPC_DO_put, 0x5000, 0x5802, 14, 1},
    {NPC_DO_answer, 0x5000, 0, 14, 0},
    /* routine 80 */
    {NPC_DO_put, 0x5000, 0x402, 14, 1},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_put, 0x5000, 0x5802, 14, 1},
    {NPC_DO_answer, 0x5000, 0, 14, 0},
    /* routine 81 */
    {NPC_DO_if_less_int | NPC_CODE_NEGATED, 0x402, 0x6801, 0, 4},
    {NPC_DO_if_active, 7, 0, 0, 2},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 3, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
    /* routine 82 */
    {NPC_DO_put, 0x5000, 0x402, 14, 1},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 5, 0, 0, 2},
    {NPC_DO_put, 0x5000, 0x5802, 14, 1},
    {NPC_DO_answer, 0x5000, 0, 14, 0},
    /* routine 83 */
    {NPC_DO_put, 0x5000, 0x402, 14, 1},
    {NPC_DO_if_active | NPC_CODE_NEGATED, 4, 0, 0, 2},
    {NPC_DO_put, 0x5000, 0x5802, 14, 1},
    {NPC_DO_answer, 0x5000, 0, 14, 0},
    /* routine 84 */
    {NPC_DO_if_active | NPC_CODE_NEGATED, 6, 0, 0, 2},
    {NPC_DO_return, 1, 0, 0, 0},
    {NPC_DO_return, 0, 0, 0, 0},
};

#ifndef NPC_NO_DEBUG

static const char npcc_debugtext_ai_stealth_guard[] =
    /* 0 */ "\0"
    /* 1 */ "The posts of its round. Without any, it stands.\0"
    /* 49 */ "From 0 to 1.\0"
    /* 62 */ "Where it last saw or heard something.\0"
    /* 100 */ "stealth_guard.npc\0"
    /* 118 */ "select first reactive\0"
    /* 140 */ "health <= 0\0"
    /* 152 */ "Plays an animation. Succeeds at its end; one that loops runs until it is stopped.\0"
    /* 234 */ "remembers(sight)\0"
    /* 251 */ "remembers(sight) || suspicion > 0\0"
    /* 285 */ "suspicion < curious\0"
    /* 305 */ "!remembers(sight)\0"
    /* 323 */ "after 30s -> done\0"
    /* 341 */ "suspicion >= 1\0"
    /* 356 */ "active(dead)\0"
    /* 369 */ "!active(dead)\0"
    /* 383 */ "active(wary.hunt)\0"
    /* 401 */ "Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way.\0"
    /* 506 */ "active(wary.search)\0"
    /* 526 */ "interrupt changed(last_known)\0"
    /* 556 */ "active(calm)\0"
    /* 569 */ "active(wary.unsure)\0"
    /* 589 */ "route.length > 0 && (active(calm) || active(wary.unsure))\0"
    /* 647 */ "hunting || searching\0"
    /* 668 */ "Keeps the weapon pointed at a place, until it is stopped.\0"
    /* 726 */ "Succeeds at the line's end.\0"
    /* 754 */ "active(wary.stare)\0"
    /* 773 */ "The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range.\0"
    /* 880 */ "The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius.";

static const npc_source_row npcc_debugstates_ai_stealth_guard[] = {
    /* 0 */ {.file = 100, .line = 17},
    /* 1 */ {.file = 100, .line = 41},
    /* 2 */ {.file = 100, .line = 47},
    /* 3 */ {.file = 100, .line = 58},
    /* 4 */ {.file = 100, .line = 59},
    /* 5 */ {.file = 100, .line = 63},
    /* 6 */ {.file = 100, .line = 64},
    /* 7 */ {.file = 100, .line = 67},
    /* 8 */ {.file = 100, .line = 69},
    /* 9 */ {.file = 100, .line = 73},
    /* 10 */ {.file = 100, .line = 77},
    /* 11 */ {.file = 100, .line = 90},
    /* 12 */ {.file = 100, .line = 95},
    /* 13 */ {.file = 100, .line = 98},
    /* 14 */ {.file = 100, .line = 102},
    /* 15 */ {.file = 100, .line = 106},
    /* 16 */ {.file = 100, .line = 109},
    /* 17 */ {.file = 100, .line = 114},
    /* 18 */ {.file = 100, .line = 118},
    /* 19 */ {.file = 100, .line = 123},
    /* 20 */ {.file = 100, .line = 130},
};

static const npc_source_row npcc_debugnodes_ai_stealth_guard[] = {
    /* 0 */ {0},
    /* 1 */ {.file = 100, .line = 42},
    /* 2 */ {.file = 100, .line = 42, .text = 140},
    /* 3 */ {.file = 100, .line = 48, .text = 234},
    /* 4 */ {.file = 100, .line = 48},
    /* 5 */ {.file = 100, .line = 48, .text = 251},
    /* 6 */ {0},
    /* 7 */ {.file = 100, .line = 58, .text = 285},
    /* 8 */ {.file = 100, .line = 60, .text = 234},
    /* 9 */ {.file = 100, .line = 60, .text = 305},
    /* 10 */ {0},
    /* 11 */ {.file = 100, .line = 63, .text = 341},
    /* 12 */ {.file = 100, .line = 70, .text = 356},
    /* 13 */ {.file = 100, .line = 70, .text = 369},
    /* 14 */ {.file = 100, .line = 29, .text = 383},
    /* 15 */ {.file = 100, .line = 30, .text = 506},
    /* 16 */ {.file = 100, .line = 88},
    /* 17 */ {.file = 100, .line = 91},
    /* 18 */ {.file = 100, .line = 91, .text = 556},
    /* 19 */ {.file = 100, .line = 91, .text = 569},
    /* 20 */ {.file = 100, .line = 91, .text = 589},
    /* 21 */ {.file = 100, .line = 99, .text = 356},
    /* 22 */ {.file = 100, .line = 99, .text = 369},
    /* 23 */ {.file = 100, .line = 29, .text = 383},
    /* 24 */ {.file = 100, .line = 30, .text = 506},
    /* 25 */ {.file = 100, .line = 103, .text = 647},
    /* 26 */ {.file = 100, .line = 110, .text = 356},
    /* 27 */ {.file = 100, .line = 110, .text = 369},
    /* 28 */ {.file = 100, .line = 31, .text = 754},
    /* 29 */ {0},
};

static const npc_source_row npcc_debugcandidates_ai_stealth_guard[] = {
    /* 0 */ {.file = 100, .line = 39, .text = 118},
    /* 1 */ {.file = 100, .line = 39, .text = 118},
    /* 2 */ {.file = 100, .line = 56, .text = 118},
    /* 3 */ {.file = 100, .line = 56, .text = 118},
    /* 4 */ {.file = 100, .line = 61, .text = 323},
    /* 5 */ {.file = 100, .line = 71, .text = 118},
    /* 6 */ {.file = 100, .line = 71, .text = 118},
    /* 7 */ {.file = 100, .line = 88, .text = 526},
    /* 8 */ {.file = 100, .line = 100, .text = 118},
    /* 9 */ {.file = 100, .line = 100, .text = 118},
    /* 10 */ {.file = 100, .line = 111, .text = 118},
};

static const npc_doc_row npcc_debugdocs_ai_stealth_guard[] = {
    /* 0 */ {.row = 1, .text = 1},
    /* 1 */ {.row = 2, .text = 49},
    /* 2 */ {.row = 3, .text = 62},
    /* 3 */ {.subject = 4, .text = 773},
    /* 4 */ {.subject = 4, .row = 1, .text = 880},
    /* 5 */ {.subject = 5, .text = 152},
    /* 6 */ {.subject = 5, .row = 1, .text = 401},
    /* 7 */ {.subject = 5, .row = 2, .text = 668},
    /* 8 */ {.subject = 5, .row = 3, .text = 726},
    /* 9 */ {.subject = 10, .row = 1, .text = 100},
};

#endif

#if NPC_NATIVE
NPC_NATIVES_BEGIN

/* For choosing again, in voice. */
NPC_ROUTINE(npcc_routine11_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (!npc_do_if_active(at, 5)) goto npc_l4;
    if (npc_do_if_rests(at, 17)) goto npc_l4;
    npc_do_choose(at, 12);
    return true;
npc_l4:
    if (!npc_do_if_active(at, 6)) goto npc_l9;
    if (npc_do_if_cools(at, 18)) goto npc_l9;
    if (npc_do_if_rests(at, 18)) goto npc_l9;
    npc_do_choose(at, 13);
    return true;
npc_l9:
    if (!npc_do_if_active(at, 4)) goto npc_l13;
    if (npc_do_if_rests(at, 19)) goto npc_l13;
    npc_do_choose(at, 14);
    return true;
npc_l13:
    npc_do_choose(at, 15);
    return true;
}

/* For the look for a move, in arms.ready. */
NPC_ROUTINE(npcc_routine12_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_active(at, 5)) goto npc_l2;
    if (!npc_do_if_active(at, 4)) goto npc_l5;
npc_l2:
    if (npc_do_if_rests(at, 14)) goto npc_l5;
    npc_do_choose(at, 10);
    return true;
npc_l5:
    npc_do_choose(at, 11);
    return true;
}

/* For the look for a move, in legs.chase. */
NPC_ROUTINE(npcc_routine13_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (!npc_do_if_active(at, 5)) goto npc_l4;
    if (npc_do_if_rests(at, 9)) goto npc_l4;
    npc_do_choose(at, 6);
    return true;
npc_l4:
    if (!npc_do_if_active(at, 4)) goto npc_l8;
    if (npc_do_if_rests(at, 10)) goto npc_l8;
    npc_do_choose(at, 7);
    return true;
npc_l8:
    npc_do_reads(at, 2);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(104), 0)) goto npc_l15;
    if (npc_do_if_active(at, 7)) goto npc_l12;
    if (!npc_do_if_active(at, 3)) goto npc_l15;
npc_l12:
    if (npc_do_if_rests(at, 11)) goto npc_l15;
    npc_do_choose(at, 8);
    return true;
npc_l15:
    npc_do_choose(at, 9);
    return true;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine15_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 1)) goto npc_l4;
    npc_do_choose(at, 0);
    return true;
npc_l4:
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l8;
    npc_do_reads(at, 4);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_IN_ROW(304), 0)) goto npc_l20;
npc_l8:
    if (!npc_do_if_less_float(at, NPC_IN_ROW(304), NPC_CONSTANT(40), 2)) goto npc_l11;
    npc_do_choose(at, 1);
    return true;
npc_l11:
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l15;
    npc_do_choose(at, 2);
    return true;
npc_l15:
    if (npc_do_if_less_float(at, NPC_IN_ROW(304), NPC_CONSTANT(44), 4)) goto npc_l18;
    npc_do_choose(at, 3);
    return true;
npc_l18:
    npc_do_choose(at, 4);
    return true;
npc_l20:
    npc_do_choose(at, 5);
    return true;
}

/* For the look for a move, in wary.unsure. */
NPC_ROUTINE(npcc_routine16_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l4;
    npc_do_reads(at, 4);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_IN_ROW(304), 0)) goto npc_l16;
npc_l4:
    if (!npc_do_if_less_float(at, NPC_IN_ROW(304), NPC_CONSTANT(40), 2)) goto npc_l7;
    npc_do_choose(at, 1);
    return true;
npc_l7:
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l11;
    npc_do_choose(at, 2);
    return true;
npc_l11:
    if (npc_do_if_less_float(at, NPC_IN_ROW(304), NPC_CONSTANT(44), 4)) goto npc_l14;
    npc_do_choose(at, 3);
    return true;
npc_l14:
    npc_do_choose(at, 4);
    return true;
npc_l16:
    if (npcc_routine15_ai_stealth_guard(at.think, 0)) goto npc_l18;
    return false;
npc_l18:
    return true;
}

/* For a transition's block, in wary.search. */
NPC_ROUTINE(npcc_routine22_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    npc_do_store(at, NPC_CONSTANT(4), 2, 16777277);
    return true;
}

/* For the look for a move, in dead. */
NPC_ROUTINE(npcc_routine29_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l2;
    return false;
npc_l2:
    if (npcc_routine15_ai_stealth_guard(at.think, 0)) goto npc_l4;
    return false;
npc_l4:
    if (npc_do_propose(at, 1)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For the look for a move, in wary.unsure. */
NPC_ROUTINE(npcc_routine30_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l15;
npc_l3:
    if (npc_do_if_less_float(at, NPC_IN_ROW(304), NPC_CONSTANT(40), 2)) goto npc_l6;
    if (!npcc_routine16_ai_stealth_guard(at.think, 0)) goto npc_l6;
    if (npc_do_propose(at, 3)) goto npc_l15;
npc_l6:
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l10;
    npc_do_reads(at, 4);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_IN_ROW(304), 0)) goto npc_l11;
npc_l10:
    return false;
npc_l11:
    if (npcc_routine15_ai_stealth_guard(at.think, 0)) goto npc_l13;
    return false;
npc_l13:
    if (npc_do_propose(at, 1)) goto npc_l15;
    return false;
npc_l15:
    return true;
}

/* For the look for a move, in wary.search. */
NPC_ROUTINE(npcc_routine31_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l25;
npc_l3:
    if (!npc_do_if_less_float(at, NPC_IN_ROW(304), NPC_CONSTANT(40), 2)) goto npc_l10;
    npc_do_choose(at, 1);
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l9;
    npc_do_reads(at, 4);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_IN_ROW(304), 0)) goto npc_l10;
npc_l9:
    if (npc_do_propose(at, 2)) goto npc_l25;
npc_l10:
    if (!npc_do_if_due(at, 1)) goto npc_l12;
    if (npc_do_propose(at, 4)) goto npc_l25;
npc_l12:
    npc_do_reads(at, 1073741824);
    if (npc_do_first_memory(at, 4, 0)) goto npc_l16;
    if (!npcc_routine16_ai_stealth_guard(at.think, 0)) goto npc_l16;
    if (npc_do_propose(at, 3)) goto npc_l25;
npc_l16:
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l20;
    npc_do_reads(at, 4);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_IN_ROW(304), 0)) goto npc_l21;
npc_l20:
    return false;
npc_l21:
    if (npcc_routine15_ai_stealth_guard(at.think, 0)) goto npc_l23;
    return false;
npc_l23:
    if (npc_do_propose(at, 1)) goto npc_l25;
    return false;
npc_l25:
    return true;
}

/* For the look for a move, in wary.hunt. */
NPC_ROUTINE(npcc_routine32_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l26;
npc_l3:
    if (!npc_do_if_less_float(at, NPC_IN_ROW(304), NPC_CONSTANT(40), 2)) goto npc_l6;
    npc_do_choose(at, 1);
    goto npc_l9;
npc_l6:
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l14;
    npc_do_choose(at, 2);
npc_l9:
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l13;
    npc_do_reads(at, 4);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_IN_ROW(304), 0)) goto npc_l14;
npc_l13:
    if (npc_do_propose(at, 2)) goto npc_l26;
npc_l14:
    if (!npc_do_if_less_float(at, NPC_IN_ROW(304), NPC_CONSTANT(44), 4)) goto npc_l17;
    if (!npcc_routine16_ai_stealth_guard(at.think, 0)) goto npc_l17;
    if (npc_do_propose(at, 3)) goto npc_l26;
npc_l17:
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l21;
    npc_do_reads(at, 4);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_IN_ROW(304), 0)) goto npc_l22;
npc_l21:
    return false;
npc_l22:
    if (npcc_routine15_ai_stealth_guard(at.think, 0)) goto npc_l24;
    return false;
npc_l24:
    if (npc_do_propose(at, 1)) goto npc_l26;
    return false;
npc_l26:
    return true;
}

/* For the look for a move, in wary.stare. */
NPC_ROUTINE(npcc_routine33_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l3;
    if (npc_do_if_rests(at, 1)) goto npc_l3;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l26;
npc_l3:
    if (!npc_do_if_less_float(at, NPC_IN_ROW(304), NPC_CONSTANT(40), 2)) goto npc_l6;
    npc_do_choose(at, 1);
    goto npc_l12;
npc_l6:
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l10;
    npc_do_choose(at, 2);
    goto npc_l12;
npc_l10:
    if (npc_do_if_less_float(at, NPC_IN_ROW(304), NPC_CONSTANT(44), 4)) goto npc_l17;
    npc_do_choose(at, 3);
npc_l12:
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l16;
    npc_do_reads(at, 4);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_IN_ROW(304), 0)) goto npc_l17;
npc_l16:
    if (npc_do_propose(at, 2)) goto npc_l26;
npc_l17:
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l21;
    npc_do_reads(at, 4);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_IN_ROW(304), 0)) goto npc_l22;
npc_l21:
    return false;
npc_l22:
    if (npcc_routine15_ai_stealth_guard(at.think, 0)) goto npc_l24;
    return false;
npc_l24:
    if (npc_do_propose(at, 1)) goto npc_l26;
    return false;
npc_l26:
    return true;
}

/* For the look for a move, in calm. */
NPC_ROUTINE(npcc_routine34_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(96), 1)) goto npc_l4;
    if (npc_do_if_rests(at, 1)) goto npc_l4;
    if (npc_do_propose_leaf(at, 0, 0, 1)) goto npc_l21;
    return false;
npc_l4:
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l8;
    npc_do_reads(at, 4);
    if (!npc_do_if_less_float(at, NPC_CONSTANT(4), NPC_IN_ROW(304), 0)) goto npc_l20;
npc_l8:
    if (!npc_do_if_less_float(at, NPC_IN_ROW(304), NPC_CONSTANT(40), 2)) goto npc_l11;
    if (npc_do_propose_leaf(at, 0, 1, 1)) goto npc_l21;
    return false;
npc_l11:
    npc_do_reads(at, 1073741824);
    if (!npc_do_first_memory(at, 4, 0)) goto npc_l15;
    if (npc_do_propose_leaf(at, 0, 2, 1)) goto npc_l21;
    return false;
npc_l15:
    if (npc_do_if_less_float(at, NPC_IN_ROW(304), NPC_CONSTANT(44), 4)) goto npc_l18;
    if (npc_do_propose_leaf(at, 0, 3, 1)) goto npc_l21;
    return false;
npc_l18:
    if (npc_do_propose_leaf(at, 0, 4, 1)) goto npc_l21;
    return false;
npc_l20:
    return false;
npc_l21:
    return true;
}

/* For the look for a move, in legs.chase. */
NPC_ROUTINE(npcc_routine35_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (!npc_do_if_active(at, 5)) goto npc_l2;
    return false;
npc_l2:
    if (npcc_routine13_ai_stealth_guard(at.think, 0)) goto npc_l4;
    return false;
npc_l4:
    if (npc_do_propose(at, 6)) goto npc_l6;
    return false;
npc_l6:
    return true;
}

/* For the look for a move, in legs.comb. */
NPC_ROUTINE(npcc_routine36_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (!npc_do_if_active(at, 5)) goto npc_l3;
    if (npc_do_if_rests(at, 9)) goto npc_l3;
    if (npc_do_propose_leaf(at, 5, 6, 1)) goto npc_l17;
npc_l3:
    npc_do_reads(at, 8);
    if (!npc_do_if_true(at, NPC_IN_ROW(320), 0)) goto npc_l8;
    if (!npc_do_if_true(at, NPC_IN_ROW(532), 0)) goto npc_l9;
    if (npc_do_if_equal(at, NPC_IN_ROW(520), NPC_IN_ROW(308), 4)) goto npc_l11;
    goto npc_l9;
npc_l8:
    if (!npc_do_if_true(at, NPC_IN_ROW(532), 0)) goto npc_l11;
npc_l9:
    if (!npcc_routine13_ai_stealth_guard(at.think, 0)) goto npc_l11;
    if (npc_do_propose(at, 7)) goto npc_l17;
npc_l11:
    if (!npc_do_if_active(at, 4)) goto npc_l13;
    return false;
npc_l13:
    if (npcc_routine13_ai_stealth_guard(at.think, 0)) goto npc_l15;
    return false;
npc_l15:
    if (npc_do_propose(at, 6)) goto npc_l17;
    return false;
npc_l17:
    return true;
}

/* For the look for a move, in legs.patrol. */
NPC_ROUTINE(npcc_routine37_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (!npc_do_if_active(at, 5)) goto npc_l4;
    if (npc_do_if_rests(at, 9)) goto npc_l4;
    if (npc_do_propose_leaf(at, 5, 6, 1)) goto npc_l16;
    goto npc_l7;
npc_l4:
    if (!npc_do_if_active(at, 4)) goto npc_l7;
    if (npc_do_if_rests(at, 10)) goto npc_l7;
    if (npc_do_propose_leaf(at, 5, 7, 1)) goto npc_l16;
npc_l7:
    npc_do_reads(at, 2);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(104), 0)) goto npc_l12;
    if (npc_do_if_active(at, 7)) goto npc_l11;
    if (!npc_do_if_active(at, 3)) goto npc_l12;
npc_l11:
    return false;
npc_l12:
    if (npcc_routine13_ai_stealth_guard(at.think, 0)) goto npc_l14;
    return false;
npc_l14:
    if (npc_do_propose(at, 6)) goto npc_l16;
    return false;
npc_l16:
    return true;
}

/* For the look for a move, in legs.stand. */
NPC_ROUTINE(npcc_routine38_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (!npc_do_if_active(at, 5)) goto npc_l4;
    if (npc_do_if_rests(at, 9)) goto npc_l4;
    if (npc_do_propose_leaf(at, 5, 6, 1)) goto npc_l16;
    return false;
npc_l4:
    if (!npc_do_if_active(at, 4)) goto npc_l8;
    if (npc_do_if_rests(at, 10)) goto npc_l8;
    if (npc_do_propose_leaf(at, 5, 7, 1)) goto npc_l16;
    return false;
npc_l8:
    npc_do_reads(at, 2);
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(104), 0)) goto npc_l15;
    if (npc_do_if_active(at, 7)) goto npc_l12;
    if (!npc_do_if_active(at, 3)) goto npc_l15;
npc_l12:
    if (npc_do_if_rests(at, 11)) goto npc_l15;
    if (npc_do_propose_leaf(at, 5, 8, 1)) goto npc_l16;
    return false;
npc_l15:
    return false;
npc_l16:
    return true;
}

/* For the look for a move, in arms.ready. */
NPC_ROUTINE(npcc_routine39_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_active(at, 5)) goto npc_l2;
    if (!npc_do_if_active(at, 4)) goto npc_l3;
npc_l2:
    return false;
npc_l3:
    if (npcc_routine12_ai_stealth_guard(at.think, 0)) goto npc_l5;
    return false;
npc_l5:
    if (npc_do_propose(at, 9)) goto npc_l7;
    return false;
npc_l7:
    return true;
}

/* For the look for a move, in arms.slack. */
NPC_ROUTINE(npcc_routine40_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_active(at, 5)) goto npc_l2;
    if (!npc_do_if_active(at, 4)) goto npc_l5;
npc_l2:
    if (npc_do_if_rests(at, 14)) goto npc_l5;
    if (npc_do_propose_leaf(at, 8, 10, 1)) goto npc_l6;
    return false;
npc_l5:
    return false;
npc_l6:
    return true;
}

/* For the look for a move, in voice.shout. */
NPC_ROUTINE(npcc_routine41_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    return false;
}

/* For the look for a move, in voice.wonder. */
NPC_ROUTINE(npcc_routine42_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (!npc_do_if_active(at, 5)) goto npc_l4;
    if (npc_do_if_rests(at, 17)) goto npc_l4;
    if (npc_do_propose_leaf(at, 10, 12, 1)) goto npc_l5;
    return false;
npc_l4:
    return false;
npc_l5:
    return true;
}

/* For the look for a move, in voice.listen. */
NPC_ROUTINE(npcc_routine43_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (!npc_do_if_active(at, 5)) goto npc_l4;
    if (npc_do_if_rests(at, 17)) goto npc_l4;
    if (npc_do_propose_leaf(at, 10, 12, 1)) goto npc_l10;
    return false;
npc_l4:
    if (!npc_do_if_active(at, 6)) goto npc_l9;
    if (npc_do_if_cools(at, 18)) goto npc_l9;
    if (npc_do_if_rests(at, 18)) goto npc_l9;
    if (npc_do_propose_leaf(at, 10, 13, 1)) goto npc_l10;
    return false;
npc_l9:
    return false;
npc_l10:
    return true;
}

/* For the look for a move, in voice.quiet. */
NPC_ROUTINE(npcc_routine44_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (!npc_do_if_active(at, 5)) goto npc_l4;
    if (npc_do_if_rests(at, 17)) goto npc_l4;
    if (npc_do_propose_leaf(at, 10, 12, 1)) goto npc_l14;
    return false;
npc_l4:
    if (!npc_do_if_active(at, 6)) goto npc_l9;
    if (npc_do_if_cools(at, 18)) goto npc_l9;
    if (npc_do_if_rests(at, 18)) goto npc_l9;
    if (npc_do_propose_leaf(at, 10, 13, 1)) goto npc_l14;
    return false;
npc_l9:
    if (!npc_do_if_active(at, 4)) goto npc_l13;
    if (npc_do_if_rests(at, 19)) goto npc_l13;
    if (npc_do_propose_leaf(at, 10, 14, 1)) goto npc_l14;
    return false;
npc_l13:
    return false;
npc_l14:
    return true;
}

/* For the handlers, in dead. */
NPC_ROUTINE(npcc_routine45_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    int64_t npc_r0 = 0;
    int64_t npc_r8 = 0;
    npc_vec3 npc_r16 = {0, 0, 0};
    float npc_r28 = 0;
    float npc_r32 = 0;
    float npc_r36 = 0;
    if (!npc_do_if_hears(at, 65536)) goto npc_l10;
    (void)npc_do_it(at, &npc_r0, 65536, 5);
    if (npc_do_strongest_memory(at, 4, 0)) goto npc_l5;
    (void)npc_do_memory(at, &npc_r8, 4, 5);
    if (npc_do_if_equal_entity(at, &npc_r0, &npc_r8)) goto npc_l6;
npc_l5:
    return true;
npc_l6:
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r16, 65536, 7);
    npc_do_store(at, &npc_r16, 3, 16777249);
    return true;
npc_l10:
    if (!npc_do_if_hears(at, 65537)) goto npc_l23;
    if (npc_do_first_memory(at, 4, 0)) goto npc_l13;
    return true;
npc_l13:
    npc_do_notice(at);
    (void)npc_do_it(at, &npc_r16, 65537, 10);
    npc_do_store(at, &npc_r16, 3, 16777251);
    (void)npc_do_it(at, &npc_r28, 65537, 9);
    if (npc_do_add_float(at, &npc_r32, NPC_IN_ROW(304), &npc_r28)) goto npc_l21;
    npc_do_min_float(at, &npc_r36, &npc_r32, NPC_CONSTANT(44));
    npc_do_store(at, &npc_r36, 2, 16777252);
    return true;
npc_l21:
    npc_do_store_none(at, 2, 16777252);
    return true;
npc_l23:
    return true;
}

/* For entering, in wary. */
NPC_ROUTINE(npcc_routine47_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_kept(at, 1)) goto npc_l4;
    npc_do_enter(at, 2);
    npc_do_set_timer(at, 0, NPC_CONSTANT(8));
    npc_do_note_run(at, 0);
npc_l4:
    return true;
}

/* For `every` and `changed`, in wary.unsure. */
NPC_ROUTINE(npcc_routine48_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    float npc_r28 = 0;
    int64_t npc_r40 = 0;
    float npc_r32 = 0;
    float npc_r36 = 0;
    float npc_r48 = 0;
    float npc_r52 = 0;
    if (!npc_do_if_due(at, 0)) goto npc_l23;
    if (npc_do_first_memory(at, 4, 0)) goto npc_l13;
    if (npc_do_strongest_memory(at, 4, 0)) goto npc_l11;
    (void)npc_do_memory(at, &npc_r28, 4, 6);
    npc_do_elapsed(at, &npc_r40, 0);
    if (npc_do_divide_durations(at, &npc_r32, &npc_r40, NPC_CONSTANT(48))) goto npc_l11;
    if (npc_do_multiply_float(at, &npc_r36, &npc_r28, &npc_r32)) goto npc_l11;
    if (npc_do_add_float(at, &npc_r48, NPC_IN_ROW(304), &npc_r36)) goto npc_l11;
    npc_do_min_float(at, &npc_r52, &npc_r48, NPC_CONSTANT(44));
    npc_do_store(at, &npc_r52, 2, 16777267);
    goto npc_l21;
npc_l11:
    npc_do_store_none(at, 2, 16777267);
    goto npc_l21;
npc_l13:
    if (npc_do_if_active(at, 4)) goto npc_l21;
    npc_do_elapsed(at, &npc_r40, 0);
    if (npc_do_divide_durations(at, &npc_r36, &npc_r40, NPC_CONSTANT(56))) goto npc_l20;
    if (npc_do_subtract_float(at, &npc_r48, NPC_IN_ROW(304), &npc_r36)) goto npc_l20;
    npc_do_max_float(at, &npc_r52, &npc_r48, NPC_CONSTANT(4));
    npc_do_store(at, &npc_r52, 2, 16777269);
    goto npc_l21;
npc_l20:
    npc_do_store_none(at, 2, 16777269);
npc_l21:
    npc_do_repeat_timer(at, 0, NPC_CONSTANT(8), 1);
    npc_do_note_run(at, 0);
npc_l23:
    return true;
}

/* For entering, in wary.search. */
NPC_ROUTINE(npcc_routine49_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_kept(at, 2)) goto npc_l6;
    if (npc_do_if_kept(at, 1)) goto npc_l3;
    (void)npcc_routine47_ai_stealth_guard(at.think, 0);
npc_l3:
    npc_do_enter(at, 4);
    npc_do_set_timer(at, 1, NPC_CONSTANT(16));
    return true;
npc_l6:
    return true;
}

/* For entering, in legs.comb. */
NPC_ROUTINE(npcc_routine50_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_kept(at, 1)) goto npc_l5;
    npc_do_enter(at, 10);
    if (!npc_do_if_true(at, NPC_IN_ROW(320), 0)) goto npc_l4;
    if (!npc_do_put(at, NPC_IN_ROW(520), NPC_IN_ROW(308), 20)) goto npc_l5;
npc_l4:
    npc_do_clear(at, NPC_IN_ROW(520), 20);
npc_l5:
    return true;
}

/* For entering, in legs.patrol. */
NPC_ROUTINE(npcc_routine51_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_kept(at, 1)) goto npc_l3;
    npc_do_enter(at, 11);
    npc_do_spend_place(at, 11);
npc_l3:
    return true;
}

/* For leaving, in voice.wonder. */
NPC_ROUTINE(npcc_routine52_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_kept(at, 1)) goto npc_l4;
    npc_do_leave(at, 18);
    npc_do_left(at, 18);
    return true;
npc_l4:
    return true;
}

/* For the schedule, in dead. */
NPC_ROUTINE(npcc_routine53_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_if_entry_below(at, 2)) goto npc_l4;
    return npc_do_stand(at, 1);
npc_l3:
    return npc_do_stand(at, 0);
npc_l4:
    npc_do_catch(at, 0, 16777259);
    return npc_do_stand(at, 1);
}

/* For the schedule, in legs.chase. */
NPC_ROUTINE(npcc_routine54_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_if_entry_below(at, 2)) goto npc_l4;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 2);
npc_l4:
    if (npc_do_wait(at, NPC_CONSTANT(64))) goto npc_l6;
    return npc_do_stand(at, 3);
npc_l6:
    return npc_do_done(at);
}

/* For the schedule, in legs.comb. */
NPC_ROUTINE(npcc_routine55_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_entry_below(at, 4)) goto npc_l6;
    if (npc_do_if_entry_below(at, 6)) goto npc_l4;
    if (npc_do_if_entry_below(at, 7)) goto npc_l21;
    goto npc_l22;
npc_l4:
    if (npc_do_if_entry_below(at, 5)) goto npc_l19;
    return npc_do_stand(at, 7);
npc_l6:
    if (npc_do_if_entry_below(at, 2)) goto npc_l9;
    if (npc_do_if_entry_below(at, 3)) goto npc_l13;
    goto npc_l15;
npc_l9:
    if (!npc_do_if_entry_below(at, 1)) goto npc_l12;
    npc_do_clear(at, NPC_IN_ROW(536), 12);
    return npc_do_stand(at, 4);
npc_l12:
    npc_do_catch(at, 0, 16777296);
npc_l13:
    (void)npc_do_put(at, NPC_IN_ROW(536), NPC_CONSTANT(72), 12);
    npc_do_reach_loop(at, 0);
npc_l15:
    if (!npc_do_if_less_int(at, NPC_CONSTANT(4), NPC_IN_ROW(536), 0)) goto npc_l25;
    if (npc_do_lap(at, 0, 16777297, NPC_IN_ROW(536))) goto npc_l18;
    return npc_do_stand(at, 5);
npc_l18:
    return npc_do_stand(at, 6);
npc_l19:
    npc_do_catch(at, 1, 16777298);
    return npc_do_stand(at, 7);
npc_l21:
    npc_do_catch(at, 1, 16777299);
npc_l22:
    npc_do_add_int(at, NPC_IN_ROW(536), NPC_IN_ROW(536), NPC_CONSTANT(76));
    if (npc_do_loop(at)) goto npc_l15;
    return npc_do_stand(at, 5);
npc_l25:
    npc_do_store(at, NPC_CONSTANT(4), 2, 16777301);
    return npc_do_stand(at, 8);
}

/* For the schedule, in legs.patrol. */
NPC_ROUTINE(npcc_routine56_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_entry_below(at, 2)) goto npc_l4;
    if (npc_do_if_entry_below(at, 3)) goto npc_l15;
    if (npc_do_if_entry_below(at, 4)) goto npc_l16;
    goto npc_l18;
npc_l4:
    if (!npc_do_if_entry_below(at, 1)) goto npc_l9;
    npc_do_clear(at, NPC_IN_ROW(540), 12);
    npc_do_clear(at, NPC_IN_ROW(544), 4);
    (void)npc_do_put(at, NPC_IN_ROW(540), NPC_CONSTANT(4), 12);
    npc_do_reach_loop(at, 0);
npc_l9:
    if (!npc_do_if_less_int(at, NPC_IN_ROW(540), NPC_IN_ROW(104), 0)) goto npc_l21;
    if (npc_do_lap(at, 0, 0, NPC_IN_ROW(540))) goto npc_l12;
    return npc_do_stand(at, 9);
npc_l12:
    npc_do_element(at, NPC_IN_ROW(544), NPC_IN_ROW(104), 21, NPC_IN_ROW(540));
    npc_do_note_element(at, NPC_IN_ROW(544), NPC_IN_ROW(540), 4, 16777309);
    return npc_do_stand(at, 10);
npc_l15:
    npc_do_catch(at, 1, 16777309);
npc_l16:
    if (npc_do_wait(at, NPC_CONSTANT(80))) goto npc_l18;
    return npc_do_stand(at, 11);
npc_l18:
    npc_do_add_int(at, NPC_IN_ROW(540), NPC_IN_ROW(540), NPC_CONSTANT(88));
    if (npc_do_loop(at)) goto npc_l9;
    return npc_do_stand(at, 9);
npc_l21:
    return npc_do_done(at);
}

/* For the schedule, in arms.ready. */
NPC_ROUTINE(npcc_routine57_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_entry_below(at, 2)) goto npc_l4;
    if (npc_do_if_entry_below(at, 3)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    return npc_do_stand(at, 13);
npc_l4:
    if (!npc_do_if_entry_below(at, 1)) goto npc_l6;
    return npc_do_stand(at, 12);
npc_l6:
    npc_do_catch(at, 0, 16777320);
    return npc_do_stand(at, 13);
}

/* For the schedule, in voice.shout. */
NPC_ROUTINE(npcc_routine58_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    if (npc_do_if_entry_below(at, 3)) goto npc_l6;
    goto npc_l6;
npc_l3:
    if (!npc_do_if_entry_below(at, 1)) goto npc_l5;
    return npc_do_stand(at, 14);
npc_l5:
    npc_do_catch(at, 0, 16777332);
npc_l6:
    if (!npc_do_if_active(at, 5)) goto npc_l8;
    return npc_do_stand(at, 15);
npc_l8:
    return npc_do_done(at);
}

/* For the schedule, in voice.wonder. */
NPC_ROUTINE(npcc_routine59_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    if (npc_do_if_entry_below(at, 3)) goto npc_l6;
    goto npc_l6;
npc_l3:
    if (!npc_do_if_entry_below(at, 1)) goto npc_l5;
    return npc_do_stand(at, 16);
npc_l5:
    npc_do_catch(at, 0, 16777337);
npc_l6:
    if (!npc_do_if_active(at, 6)) goto npc_l8;
    return npc_do_stand(at, 17);
npc_l8:
    return npc_do_done(at);
}

/* For the schedule, in voice.listen. */
NPC_ROUTINE(npcc_routine60_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_entry_below(at, 1)) goto npc_l3;
    if (npc_do_if_entry_below(at, 2)) goto npc_l3;
    return npc_do_done(at);
npc_l3:
    if (!npc_do_if_active(at, 4)) goto npc_l5;
    return npc_do_stand(at, 18);
npc_l5:
    if (npc_do_if_active(at, 2)) goto npc_l7;
    return npc_do_stand(at, 19);
npc_l7:
    return npc_do_done(at);
}

/* For a task's arguments, in legs.chase. */
NPC_ROUTINE(npcc_routine61_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    npc_do_clear(at, NPC_REGISTER(56), 25);
    if (!npc_do_if_true(at, NPC_IN_ROW(320), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(56), NPC_IN_ROW(308), 17);
    (void)npc_do_put(at, NPC_REGISTER(68), NPC_CONSTANT(156), 18);
    (void)npc_do_put(at, NPC_REGISTER(72), NPC_CONSTANT(160), 19);
    return npc_do_give(at, NPC_REGISTER(56), 1);
npc_l6:
    return false;
}

/* For live arguments, in legs.chase. */
NPC_ROUTINE(npcc_routine62_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    npc_do_clear(at, NPC_REGISTER(56), 25);
    if (!npc_do_if_true(at, NPC_IN_ROW(320), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(56), NPC_IN_ROW(308), 17);
    return npc_do_give(at, NPC_REGISTER(56), 1);
npc_l4:
    return false;
}

/* For a task's arguments, in legs.comb. */
NPC_ROUTINE(npcc_routine63_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    npc_do_clear(at, NPC_REGISTER(56), 25);
    if (!npc_do_if_true(at, NPC_IN_ROW(320), 0)) goto npc_l6;
    (void)npc_do_put(at, NPC_REGISTER(56), NPC_IN_ROW(308), 17);
    (void)npc_do_put(at, NPC_REGISTER(68), NPC_CONSTANT(24), 18);
    (void)npc_do_put(at, NPC_REGISTER(72), NPC_CONSTANT(44), 19);
    return npc_do_give(at, NPC_REGISTER(56), 2);
npc_l6:
    return false;
}

/* For a task's arguments, in legs.comb. */
NPC_ROUTINE(npcc_routine64_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    uint8_t npc_r80 = 0;
    float npc_r28 = 0;
    float npc_r32 = 0;
    npc_vec3 npc_r16 = {0, 0, 0};
    npc_vec3 npc_r84 = {0, 0, 0};
    npc_do_clear(at, NPC_REGISTER(56), 25);
    if (!npc_do_if_true(at, NPC_IN_ROW(320), 0)) goto npc_l4;
    if (npc_do_put(at, &npc_r80, NPC_CONSTANT(88), 14)) goto npc_l5;
    goto npc_l5;
npc_l4:
    (void)npc_do_put(at, &npc_r80, NPC_CONSTANT(4), 14);
npc_l5:
    npc_do_random_float(at, &npc_r28, NPC_CONSTANT(228), NPC_CONSTANT(156), 0);
    npc_do_random_float(at, &npc_r32, NPC_CONSTANT(228), NPC_CONSTANT(156), 0);
    npc_do_make_vec3(at, &npc_r16, &npc_r28, NPC_CONSTANT(4), &npc_r32);
    if (!npc_do_if_true(at, &npc_r80, 0)) goto npc_l14;
    if (npc_do_add_vec3(at, &npc_r84, NPC_IN_ROW(308), &npc_r16)) goto npc_l14;
    (void)npc_do_put(at, NPC_REGISTER(56), &npc_r84, 17);
    (void)npc_do_put(at, NPC_REGISTER(68), NPC_CONSTANT(24), 18);
    (void)npc_do_put(at, NPC_REGISTER(72), NPC_CONSTANT(28), 19);
    return npc_do_give(at, NPC_REGISTER(56), 4);
npc_l14:
    return false;
}

/* For a task's arguments, in legs.patrol. */
NPC_ROUTINE(npcc_routine65_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    npc_do_clear(at, NPC_REGISTER(56), 25);
    (void)npc_do_put(at, NPC_REGISTER(56), NPC_IN_ROW(544), 17);
    (void)npc_do_put(at, NPC_REGISTER(68), NPC_CONSTANT(24), 18);
    (void)npc_do_put(at, NPC_REGISTER(72), NPC_CONSTANT(28), 19);
    return npc_do_give(at, NPC_REGISTER(56), 5);
}

/* For live arguments, in arms.ready. */
NPC_ROUTINE(npcc_routine66_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    npc_do_clear(at, NPC_REGISTER(96), 26);
    if (!npc_do_if_true(at, NPC_IN_ROW(320), 0)) goto npc_l4;
    (void)npc_do_put(at, NPC_REGISTER(96), NPC_IN_ROW(308), 22);
    return npc_do_give(at, NPC_REGISTER(96), 7);
npc_l4:
    return false;
}

/* For the layer's `when`, in legs. */
NPC_ROUTINE(npcc_routine67_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (npc_do_if_active(at, 1)) goto npc_l2;
    return true;
npc_l2:
    return false;
}

/* For a trigger, in legs.comb. */
NPC_ROUTINE(npcc_routine77_ai_stealth_guard) {
    NPC_ROUTINE_OF(ai_stealth_guard);
    if (!npc_do_if_true(at, NPC_IN_ROW(320), 0)) goto npc_l2;
    return npc_do_answer(at, NPC_IN_ROW(308), 4);
npc_l2:
    return false;
}

static const npc_native npcc_natives_ai_stealth_guard[85] = {
    NULL,
    [11] = npcc_routine11_ai_stealth_guard,
    [12] = npcc_routine12_ai_stealth_guard,
    [13] = npcc_routine13_ai_stealth_guard,
    [15] = npcc_routine15_ai_stealth_guard,
    [16] = npcc_routine16_ai_stealth_guard,
    [22] = npcc_routine22_ai_stealth_guard,
    [45] = npcc_routine45_ai_stealth_guard,
    [47] = npcc_routine47_ai_stealth_guard,
    [48] = npcc_routine48_ai_stealth_guard,
    [49] = npcc_routine49_ai_stealth_guard,
    [50] = npcc_routine50_ai_stealth_guard,
    [51] = npcc_routine51_ai_stealth_guard,
    [52] = npcc_routine52_ai_stealth_guard,
    [53] = npcc_routine53_ai_stealth_guard,
    [54] = npcc_routine54_ai_stealth_guard,
    [55] = npcc_routine55_ai_stealth_guard,
    [56] = npcc_routine56_ai_stealth_guard,
    [57] = npcc_routine57_ai_stealth_guard,
    [58] = npcc_routine58_ai_stealth_guard,
    [59] = npcc_routine59_ai_stealth_guard,
    [60] = npcc_routine60_ai_stealth_guard,
    [61] = npcc_routine61_ai_stealth_guard,
    [62] = npcc_routine62_ai_stealth_guard,
    [63] = npcc_routine63_ai_stealth_guard,
    [64] = npcc_routine64_ai_stealth_guard,
    [65] = npcc_routine65_ai_stealth_guard,
    [66] = npcc_routine66_ai_stealth_guard,
    [67] = npcc_routine67_ai_stealth_guard,
    [77] = npcc_routine77_ai_stealth_guard,
};

/* dead */
NPC_LEAF_THINK(npcc_think0_ai_stealth_guard, ai_stealth_guard, 0, npcc_routine29_ai_stealth_guard)

/* wary.unsure */
NPC_LEAF_THINK(npcc_think1_ai_stealth_guard, ai_stealth_guard, 1, npcc_routine30_ai_stealth_guard)

/* wary.search */
NPC_LEAF_THINK(npcc_think2_ai_stealth_guard, ai_stealth_guard, 2, npcc_routine31_ai_stealth_guard)

/* wary.hunt */
NPC_LEAF_THINK(npcc_think3_ai_stealth_guard, ai_stealth_guard, 3, npcc_routine32_ai_stealth_guard)

/* wary.stare */
NPC_LEAF_THINK(npcc_think4_ai_stealth_guard, ai_stealth_guard, 4, npcc_routine33_ai_stealth_guard)

/* calm */
NPC_LEAF_THINK(npcc_think5_ai_stealth_guard, ai_stealth_guard, 5, npcc_routine34_ai_stealth_guard)

/* legs.chase */
NPC_LEAF_THINK(npcc_think6_ai_stealth_guard, ai_stealth_guard, 6, npcc_routine35_ai_stealth_guard)

/* legs.comb */
NPC_LEAF_THINK(npcc_think7_ai_stealth_guard, ai_stealth_guard, 7, npcc_routine36_ai_stealth_guard)

/* legs.patrol */
NPC_LEAF_THINK(npcc_think8_ai_stealth_guard, ai_stealth_guard, 8, npcc_routine37_ai_stealth_guard)

/* legs.stand */
NPC_LEAF_THINK(npcc_think9_ai_stealth_guard, ai_stealth_guard, 9, npcc_routine38_ai_stealth_guard)

/* arms.ready */
NPC_LEAF_THINK(npcc_think10_ai_stealth_guard, ai_stealth_guard, 10, npcc_routine39_ai_stealth_guard)

/* arms.slack */
NPC_LEAF_THINK(npcc_think11_ai_stealth_guard, ai_stealth_guard, 11, npcc_routine40_ai_stealth_guard)

/* voice.shout */
NPC_LEAF_THINK(npcc_think12_ai_stealth_guard, ai_stealth_guard, 12, npcc_routine41_ai_stealth_guard)

/* voice.wonder */
NPC_LEAF_THINK(npcc_think13_ai_stealth_guard, ai_stealth_guard, 13, npcc_routine42_ai_stealth_guard)

/* voice.listen */
NPC_LEAF_THINK(npcc_think14_ai_stealth_guard, ai_stealth_guard, 14, npcc_routine43_ai_stealth_guard)

/* voice.quiet */
NPC_LEAF_THINK(npcc_think15_ai_stealth_guard, ai_stealth_guard, 15, npcc_routine44_ai_stealth_guard)

static const npc_native_leaf npcc_native_leaves_ai_stealth_guard[16] = {
    [0] = {npcc_think0_ai_stealth_guard, NULL},
    [1] = {npcc_think1_ai_stealth_guard, NULL},
    [2] = {npcc_think2_ai_stealth_guard, NULL},
    [3] = {npcc_think3_ai_stealth_guard, NULL},
    [4] = {npcc_think4_ai_stealth_guard, NULL},
    [5] = {npcc_think5_ai_stealth_guard, NULL},
    [6] = {npcc_think6_ai_stealth_guard, NULL},
    [7] = {npcc_think7_ai_stealth_guard, NULL},
    [8] = {npcc_think8_ai_stealth_guard, NULL},
    [9] = {npcc_think9_ai_stealth_guard, NULL},
    [10] = {npcc_think10_ai_stealth_guard, NULL},
    [11] = {npcc_think11_ai_stealth_guard, NULL},
    [12] = {npcc_think12_ai_stealth_guard, NULL},
    [13] = {npcc_think13_ai_stealth_guard, NULL},
    [14] = {npcc_think14_ai_stealth_guard, NULL},
    [15] = {npcc_think15_ai_stealth_guard, NULL},
};

NPC_NATIVES_END
#endif

const npc_behavior ai_stealth_guard = {
    .table_version = 2,
    .head = {.name = 6, .keys = {{0, 4}, 232}, .locals = {{27, 4}, 40}, .registers = {{31, 13}, 112}, .task_slots = 4,
     .parts = {{96, 232}, {328, 24}, {352, 96}, {448, 0}, {448, 72}, {520, 40}, {560, 16}, {576, 256}, {832, 72}, {904, 32}}},
    .text = (const char *)&npcc_text_ai_stealth_guard,
    .lists = npcc_lists_ai_stealth_guard,
    .constants = npcc_constants_ai_stealth_guard,
    .spans = npcc_spans_ai_stealth_guard,
    .fields = npcc_fields_ai_stealth_guard,
    .records = npcc_records_ai_stealth_guard,
    .senses = npcc_senses_ai_stealth_guard,
    .callees = npcc_callees_ai_stealth_guard,
    .tests = npcc_tests_ai_stealth_guard,
    .nodes = npcc_nodes_ai_stealth_guard,
    .triggers = npcc_triggers_ai_stealth_guard,
    .candidates = npcc_candidates_ai_stealth_guard,
    .timers = npcc_timers_ai_stealth_guard,
    .latches = npcc_latches_ai_stealth_guard,
    .uses = npcc_uses_ai_stealth_guard,
    .steps = npcc_steps_ai_stealth_guard,
    .states = npcc_states_ai_stealth_guard,
    .leaves = npcc_leaves_ai_stealth_guard,
    .layers = npcc_layers_ai_stealth_guard,
    .routines = npcc_routines_ai_stealth_guard,
    .code = npcc_code_ai_stealth_guard,
    .text_count = 931,
    .list_count = 69,
    .constant_count = 122,
    .span_count = 15,
    .field_count = 44,
    .record_count = 2,
    .sense_count = 2,
    .callee_count = 4,
    .test_count = 3,
    .node_count = 30,
    .trigger_count = 4,
    .candidate_count = 11,
    .timer_count = 2,
    .latch_count = 1,
    .use_count = 11,
    .step_count = 20,
    .state_count = 21,
    .leaf_count = 16,
    .layer_count = 4,
    .routine_count = 85,
    .code_count = 823,
#if NPC_NATIVE
    .natives = npcc_natives_ai_stealth_guard,
    .native_leaves = npcc_native_leaves_ai_stealth_guard,
#endif
#ifndef NPC_NO_DEBUG
    .debug = {
        .text = (const char *)&npcc_debugtext_ai_stealth_guard,
        .states = npcc_debugstates_ai_stealth_guard,
        .nodes = npcc_debugnodes_ai_stealth_guard,
        .candidates = npcc_debugcandidates_ai_stealth_guard,
        .docs = npcc_debugdocs_ai_stealth_guard,
        .text_count = 986,
        .state_count = 21,
        .node_count = 30,
        .candidate_count = 11,
        .doc_count = 10,
    },
#endif
};
