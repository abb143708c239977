/* The one place where the emitter knows the table format. A field that is added to a row and not
 * here stops the build at that row's DEFINE_COLUMNS. */
#include "emit/c_rows.h"

#include <npc/provider.h>

#define WORD(name) [name] = #name

static const char *const types[] = {WORD(NPC_TYPE_NONE),
                                    WORD(NPC_TYPE_BOOL),
                                    WORD(NPC_TYPE_INT),
                                    WORD(NPC_TYPE_FLOAT),
                                    WORD(NPC_TYPE_DURATION),
                                    WORD(NPC_TYPE_STRING),
                                    WORD(NPC_TYPE_ENTITY),
                                    WORD(NPC_TYPE_VEC3),
                                    WORD(NPC_TYPE_ENUM),
                                    WORD(NPC_TYPE_BYTES),
                                    WORD(NPC_TYPE_RECORD),
                                    WORD(NPC_TYPE_LIST),
                                    NULL};
static const char *const callee_kinds[] = {WORD(NPC_TASK), WORD(NPC_ACTION), WORD(NPC_QUERY), NULL};
static const char *const events[] = {WORD(NPC_ON_SIGNAL),    WORD(NPC_ON_PERCEPTION), WORD(NPC_ON_FORGOTTEN),
                                     WORD(NPC_ON_SUCCEEDED), WORD(NPC_ON_RUN_FAILED), WORD(NPC_ON_DONE),
                                     WORD(NPC_ON_FAILED),    WORD(NPC_ON_ALWAYS),     WORD(NPC_ON_AFTER),
                                     WORD(NPC_ON_BECAME),    WORD(NPC_ON_CHANGED),    NULL};
static const char *const candidate_kinds[] = {WORD(NPC_CANDIDATE_BETTER_CHILD), WORD(NPC_CANDIDATE_TRANSITION),
                                              WORD(NPC_CANDIDATE_INTERRUPT), WORD(NPC_CANDIDATE_LAPSED_CHILD), NULL};
static const char *const aims[] = {WORD(NPC_AIM_STATE), WORD(NPC_AIM_CHOOSE), WORD(NPC_AIM_DONE), WORD(NPC_AIM_FAILED),
                                   NULL};
static const char *const selects[] = {WORD(NPC_SELECT_FIRST), WORD(NPC_SELECT_RANDOM), WORD(NPC_SELECT_BEST), NULL};
static const char *const field_flags[] = {"NPC_FIELD_OPTIONAL", "NPC_FIELD_LOCAL", "NPC_FIELD_OUT", NULL};
static const char *const use_flags[] = {"NPC_USE_STEP", "NPC_USE_SUCCEEDED_HEARD", "NPC_USE_FAILED_HEARD",
                                        "NPC_USE_TRIED", NULL};
static const char *const state_flags[] = {"NPC_STATE_MANUAL", "NPC_STATE_REACTIVE", "NPC_STATE_HOLD", NULL};
static const char *const leaf_flags[] = {"NPC_LEAF_HOLD",
                                         "NPC_LEAF_RESUME",
                                         "NPC_LEAF_LIVE",
                                         "NPC_LEAF_RESTLESS",
                                         "NPC_LEAF_CHANGED",
                                         "NPC_LEAF_LABELS",
                                         NULL};
static const char *const candidate_flags[] = {"NPC_CANDIDATE_PLAIN", "NPC_CANDIDATE_SPENDS", "NPC_CANDIDATE_CHANGES",
                                              NULL};
static const char *const standings[] = {WORD(NPC_NOT_BEGUN),     WORD(NPC_OVER),        WORD(NPC_AT_FOREVER),
                                        WORD(NPC_AT_TASK),       WORD(NPC_AT_WAIT_FOR), WORD(NPC_AT_WAIT),
                                        WORD(NPC_AT_WAIT_UNTIL), WORD(NPC_AT_LAP),      NULL};

#define AS_COLUMN(row, member, kind, words) {#member, offsetof(row, member), COLUMN_##kind, words},
#define AS_BYTES(row, member, kind, words) char member[sizeof(((row *)NULL)->member)];
#define DEFINE_COLUMNS(name, row, COLUMNS)                                                                             \
    const column name[] = {COLUMNS(AS_COLUMN, row){0}};                                                                \
    struct name##_bytes {                                                                                              \
        COLUMNS(AS_BYTES, row)                                                                                         \
    };                                                                                                                 \
    _Static_assert(sizeof(struct name##_bytes) == sizeof(row), #row " has a field that " #COLUMNS " lacks")

/* clang-format off */
#define RANGE_COLUMNS(X, R) \
    X(R, first, NUMBER, NULL) X(R, count, NUMBER, NULL)
static DEFINE_COLUMNS(range_columns, npc_range, RANGE_COLUMNS);

#define FIELD_COLUMNS(X, R) \
    X(R, name, NUMBER, NULL) X(R, was, NUMBER, NULL) X(R, type, WORD, types) X(R, flags, FLAGS, field_flags) \
    X(R, extent, NUMBER, NULL) X(R, element, NUMBER, NULL) X(R, size, NUMBER, NULL) X(R, offset, NUMBER, NULL) \
    X(R, initial, HEX, NULL) X(R, tests, HEX, NULL)
static DEFINE_COLUMNS(field_columns, npc_field_row, FIELD_COLUMNS);

#define ENUM_COLUMNS(X, R) \
    X(R, name, NUMBER, NULL) X(R, members, RANGE, NULL)
static DEFINE_COLUMNS(enum_columns, npc_enum_row, ENUM_COLUMNS);

#define RECORD_COLUMNS(X, R) \
    X(R, name, NUMBER, NULL) X(R, layout, RECORD, NULL)
static DEFINE_COLUMNS(record_columns, npc_record_row, RECORD_COLUMNS);

#define SIGNAL_COLUMNS(X, R) \
    X(R, name, NUMBER, NULL) X(R, signature, NUMBER, NULL) X(R, payload, RECORD, NULL) X(R, flags, NUMBER, NULL)
static DEFINE_COLUMNS(signal_columns, npc_signal_row, SIGNAL_COLUMNS);

#define CALLEE_COLUMNS(X, R) \
    X(R, kind, KIND, callee_kinds) X(R, name, NUMBER, NULL) X(R, signature, NUMBER, NULL) X(R, args, RECORD, NULL) \
    X(R, state, RECORD, NULL)
static DEFINE_COLUMNS(callee_columns, npc_callee_row, CALLEE_COLUMNS);

#define GROUP_COLUMNS(X, R) \
    X(R, name, NUMBER, NULL) X(R, global, NUMBER, NULL) X(R, keys, RANGE, NULL) X(R, tokens, RANGE, NULL)
static DEFINE_COLUMNS(group_columns, npc_group_row, GROUP_COLUMNS);

#define TOKENS_COLUMNS(X, R) \
    X(R, name, NUMBER, NULL) X(R, size, NUMBER, NULL) X(R, takers, RANGE, NULL)
static DEFINE_COLUMNS(tokens_columns, npc_tokens_row, TOKENS_COLUMNS);

#define TEST_COLUMNS(X, R) \
    X(R, low, HEX, NULL) X(R, width, HEX, NULL)
static DEFINE_COLUMNS(test_columns, npc_test_row, TEST_COLUMNS);

#define NODE_COLUMNS(X, R) \
    X(R, text, NUMBER, NULL) X(R, field, NUMBER, NULL) X(R, constant, HEX, NULL) X(R, routine, NUMBER, NULL) \
    X(R, parts, RANGE, NULL)
static DEFINE_COLUMNS(node_columns, npc_node_row, NODE_COLUMNS);

#define TRIGGER_COLUMNS(X, R) \
    X(R, event, KIND, events) X(R, index, NUMBER, NULL) X(R, condition, NUMBER, NULL)
static DEFINE_COLUMNS(trigger_columns, npc_trigger_row, TRIGGER_COLUMNS);

#define CANDIDATE_COLUMNS(X, R) \
    X(R, kind, KIND, candidate_kinds) X(R, flags, FLAGS, candidate_flags) X(R, state, NUMBER, NULL) \
    X(R, priority, SIGNED, NULL) X(R, triggers, RANGE, NULL) X(R, trigger_mask, HEX, NULL) X(R, aim, WORD, aims) \
    X(R, target, NUMBER, NULL) X(R, wins, NUMBER, NULL) X(R, block, NUMBER, NULL) X(R, line, NUMBER, NULL)
static DEFINE_COLUMNS(candidate_columns, npc_candidate_row, CANDIDATE_COLUMNS);

#define TIMER_COLUMNS(X, R) \
    X(R, every, NUMBER, NULL) X(R, at, NUMBER, NULL) X(R, ran_at, NUMBER, NULL) X(R, duration, NUMBER, NULL) \
    X(R, fingerprint, HEX, NULL)
static DEFINE_COLUMNS(timer_columns, npc_timer_row, TIMER_COLUMNS);

#define LATCH_COLUMNS(X, R) \
    X(R, at, NUMBER, NULL) X(R, value, NUMBER, NULL) X(R, condition, NUMBER, NULL) X(R, fingerprint, HEX, NULL)
static DEFINE_COLUMNS(latch_columns, npc_latch_row, LATCH_COLUMNS);

#define USE_COLUMNS(X, R) \
    X(R, callee, NUMBER, NULL) X(R, state, NUMBER, NULL) X(R, flags, FLAGS, use_flags) X(R, label, NUMBER, NULL) \
    X(R, slot, NUMBER, NULL) X(R, at, NUMBER, NULL) X(R, constant, HEX, NULL) X(R, arguments, NUMBER, NULL) \
    X(R, live, HEX, NULL) X(R, live_routine, NUMBER, NULL) X(R, outputs, NUMBER, NULL) X(R, fingerprint, HEX, NULL) \
    X(R, line, NUMBER, NULL)
static DEFINE_COLUMNS(use_columns, npc_use_row, USE_COLUMNS);

#define STEP_COLUMNS(X, R) \
    X(R, kind, KIND, standings) X(R, index, NUMBER, NULL) X(R, next, NUMBER, NULL) X(R, check, NUMBER, NULL) \
    X(R, line, NUMBER, NULL)
static DEFINE_COLUMNS(step_columns, npc_step_row, STEP_COLUMNS);

#define STATE_COLUMNS(X, R) \
    X(R, parent, NUMBER, NULL) X(R, end, NUMBER, NULL) X(R, depth, NUMBER, NULL) X(R, layer, NUMBER, NULL) \
    X(R, leaf, NUMBER, NULL) X(R, flags, FLAGS, state_flags) X(R, select, WORD, selects) X(R, hold, SIGNED, NULL) \
    X(R, whens, RANGE, NULL) X(R, enter_whens, RANGE, NULL) X(R, rank, NUMBER, NULL) X(R, margin, NUMBER, NULL) \
    X(R, cooldown, NUMBER, NULL) X(R, retry, NUMBER, NULL) X(R, cooldown_at, NUMBER, NULL) \
    X(R, rest_at, NUMBER, NULL) X(R, place_at, NUMBER, NULL) X(R, runs, RANGE, NULL) X(R, first_slot, NUMBER, NULL) \
    X(R, timers, RANGE, NULL) X(R, latches, RANGE, NULL) X(R, open, NUMBER, NULL) X(R, choose, NUMBER, NULL) \
    X(R, again, NUMBER, NULL) X(R, leave, NUMBER, NULL) X(R, enter, NUMBER, NULL) X(R, id, HEX, NULL) \
    X(R, name, NUMBER, NULL) X(R, path, NUMBER, NULL) X(R, was, NUMBER, NULL)
static DEFINE_COLUMNS(state_columns, npc_state_row, STATE_COLUMNS);

#define LEAF_COLUMNS(X, R) \
    X(R, state, NUMBER, NULL) X(R, depth, NUMBER, NULL) X(R, flags, FLAGS, leaf_flags) X(R, path, NUMBER, NULL) \
    X(R, runs, RANGE, NULL) X(R, slots, RANGE, NULL) X(R, everies, RANGE, NULL) X(R, candidate_mask, HEX, NULL) \
    X(R, handler_mask, HEX, NULL) X(R, wake_low, HEX, NULL) X(R, wake_high, HEX, NULL) X(R, handle, NUMBER, NULL) \
    X(R, timers, NUMBER, NULL) X(R, look, NUMBER, NULL) X(R, schedule, NUMBER, NULL) X(R, promises, NUMBER, NULL) \
    X(R, steps, RANGE, NULL) X(R, variables, RANGE, NULL) X(R, spans, RANGE, NULL) X(R, fingerprint, HEX, NULL)
static DEFINE_COLUMNS(leaf_columns, npc_leaf_row, LEAF_COLUMNS);

#define LAYER_COLUMNS(X, R) \
    X(R, root, NUMBER, NULL) X(R, cursor_at, NUMBER, NULL) X(R, slots, RANGE, NULL) X(R, when, NUMBER, NULL)
static DEFINE_COLUMNS(layer_columns, npc_layer_row, LAYER_COLUMNS);

#define ROUTINE_COLUMNS(X, R) \
    X(R, code, RANGE, NULL) X(R, rank, NUMBER, NULL) X(R, depth, NUMBER, NULL) X(R, texts, RANGE, NULL)
static DEFINE_COLUMNS(routine_columns, npc_routine_row, ROUTINE_COLUMNS);

#define SOURCE_COLUMNS(X, R) \
    X(R, file, NUMBER, NULL) X(R, line, NUMBER, NULL) X(R, text, NUMBER, NULL)
static DEFINE_COLUMNS(source_columns, npc_source_row, SOURCE_COLUMNS);

#define DOC_COLUMNS(X, R) \
    X(R, subject, NUMBER, NULL) X(R, row, NUMBER, NULL) X(R, text, NUMBER, NULL)
static DEFINE_COLUMNS(doc_columns, npc_doc_row, DOC_COLUMNS);

#define HEAD_COLUMNS(X, R) \
    X(R, name, NUMBER, NULL) X(R, version, NUMBER, NULL) X(R, keys, RECORD, NULL) X(R, shared_keys, NUMBER, NULL) \
    X(R, locals, RECORD, NULL) X(R, registers, RECORD, NULL) X(R, task_slots, NUMBER, NULL) \
    X(R, text_references, NUMBER, NULL) X(R, parts, PARTS, NULL)
DEFINE_COLUMNS(head_columns, npc_behavior_head, HEAD_COLUMNS);

/* clang-format on */

#define SECTION(owner, member, count, row)                                                                             \
#member, #count, offsetof(owner, member), offsetof(owner, count), #row, sizeof(row)

const section behavior_sections[] = {
    {SECTION(npc_behavior, lists, list_count, uint32_t), NULL, CAPTION_NONE, 0},
    {SECTION(npc_behavior, constants, constant_count, uint32_t), NULL, CAPTION_NONE, 0},
    {SECTION(npc_behavior, references, reference_count, uint32_t), NULL, CAPTION_NONE, 0},
    {SECTION(npc_behavior, spans, span_count, npc_range), range_columns, CAPTION_NONE, 0},
    {SECTION(npc_behavior, fields, field_count, npc_field_row), field_columns, CAPTION_NAME,
     offsetof(npc_field_row, name)},
    {SECTION(npc_behavior, enums, enum_count, npc_enum_row), enum_columns, CAPTION_NAME, offsetof(npc_enum_row, name)},
    {SECTION(npc_behavior, records, record_count, npc_record_row), record_columns, CAPTION_NAME,
     offsetof(npc_record_row, name)},
    {SECTION(npc_behavior, signals, signal_count, npc_signal_row), signal_columns, CAPTION_NAME,
     offsetof(npc_signal_row, name)},
    {SECTION(npc_behavior, senses, sense_count, npc_signal_row), signal_columns, CAPTION_NAME,
     offsetof(npc_signal_row, name)},
    {SECTION(npc_behavior, callees, callee_count, npc_callee_row), callee_columns, CAPTION_NAME,
     offsetof(npc_callee_row, name)},
    {SECTION(npc_behavior, groups, group_count, npc_group_row), group_columns, CAPTION_NAME,
     offsetof(npc_group_row, name)},
    {SECTION(npc_behavior, tokens, tokens_count, npc_tokens_row), tokens_columns, CAPTION_NAME,
     offsetof(npc_tokens_row, name)},
    {SECTION(npc_behavior, tests, test_count, npc_test_row), test_columns, CAPTION_NONE, 0},
    {SECTION(npc_behavior, nodes, node_count, npc_node_row), node_columns, CAPTION_NAME, offsetof(npc_node_row, text)},
    {SECTION(npc_behavior, triggers, trigger_count, npc_trigger_row), trigger_columns, CAPTION_NONE, 0},
    {SECTION(npc_behavior, candidates, candidate_count, npc_candidate_row), candidate_columns, CAPTION_CANDIDATE, 0},
    {SECTION(npc_behavior, timers, timer_count, npc_timer_row), timer_columns, CAPTION_NONE, 0},
    {SECTION(npc_behavior, latches, latch_count, npc_latch_row), latch_columns, CAPTION_NONE, 0},
    {SECTION(npc_behavior, uses, use_count, npc_use_row), use_columns, CAPTION_NAME, offsetof(npc_use_row, label)},
    {SECTION(npc_behavior, steps, step_count, npc_step_row), step_columns, CAPTION_NONE, 0},
    {SECTION(npc_behavior, states, state_count, npc_state_row), state_columns, CAPTION_OWN_STATE, 0},
    {SECTION(npc_behavior, leaves, leaf_count, npc_leaf_row), leaf_columns, CAPTION_STATE,
     offsetof(npc_leaf_row, state)},
    {SECTION(npc_behavior, layers, layer_count, npc_layer_row), layer_columns, CAPTION_STATE,
     offsetof(npc_layer_row, root)},
    {SECTION(npc_behavior, routines, routine_count, npc_routine_row), routine_columns, CAPTION_NONE, 0},
    {SECTION(npc_behavior, code, code_count, npc_code_row), NULL, CAPTION_CODE, 0},
    {0},
};

const section debug_sections[] = {
    {SECTION(npc_debug, states, state_count, npc_source_row), source_columns, CAPTION_NONE, 0},
    {SECTION(npc_debug, nodes, node_count, npc_source_row), source_columns, CAPTION_NONE, 0},
    {SECTION(npc_debug, candidates, candidate_count, npc_source_row), source_columns, CAPTION_NONE, 0},
    {SECTION(npc_debug, docs, doc_count, npc_doc_row), doc_columns, CAPTION_NONE, 0},
    {0},
};

/* `text` stands where the end of each list does. */
_Static_assert((offsetof(npc_behavior, text_count) - offsetof(npc_behavior, text)) / sizeof(void *) ==
                   sizeof behavior_sections / sizeof(section),
               "npc_behavior has a section that behavior_sections lacks");
_Static_assert(offsetof(npc_debug, text_count) / sizeof(void *) == sizeof debug_sections / sizeof(section),
               "npc_debug has a section that debug_sections lacks");
