/* The format of a compiled behavior, shared by npcc, generated C, packs and the runtime. It is tied
 * to NPC_TABLE_VERSION and is not part of the stable API.
 *
 * Every row is made of 32-bit words, so a section is the same bytes on every supported platform.
 * A "text" is an offset into `text`, where offset 0 is "". A "list" is a range of `lists`.
 *
 * The rows describe a behavior, and its routines say what it does (<npc/operations.h>). Routine 0 only answers
 * true, and stands for one that would have nothing to do. Node 0 is `none`, and stands for an absent expression. */
#ifndef NPC_TABLES_H
#define NPC_TABLES_H

#include <npc/types.h>

/* Qt makes a macro of each of these words. */
#pragma push_macro("signals")
#pragma push_macro("slots")
#undef signals
#undef slots

#ifdef __cplusplus
extern "C" {
#endif

#define NPC_TABLE_VERSION 2

#define NPC_NO_INDEX 0xffffffffU

#define NPC_MAX_STATES 50000U
#define NPC_MAX_DEPTH 64U /* of states below the root */
#define NPC_MAX_LAYERS 8U /* besides the main one */
#define NPC_MAX_KEYS 4096U
#define NPC_MAX_SIGNALS 16000U /* that one behavior mentions */
#define NPC_MAX_SENSES 256U
#define NPC_MAX_TASK_USES 65000U
#define NPC_MAX_PATH_RUNS 63U   /* on the path to one leaf */
#define NPC_MAX_TASK_SLOTS 256U /* of all layers together */
#define NPC_MAX_PARAMETERS 32U
#define NPC_MAX_MEMORY_FIELDS 256U /* of a task's memory, or of a record */
#define NPC_MAX_STRING 4095U       /* N of string[N] and bytes[N] */
#define NPC_MAX_LIST 1024U
#define NPC_MAX_EXPRESSION_DEPTH 256U
#define NPC_MAX_EXPRESSION_COST 65536U /* parts of one expression, with all that it shares written out */
#define NPC_MAX_REGION 1048576U        /* bytes of a record, or of an agent's keys, task data or timers */
#define NPC_MAX_AREA 16777215U         /* bytes of an agent's row, of the registers, and of the constants */
#define NPC_MAX_REFERENCES 253U
#define NPC_MAX_CALL_DEPTH 512U

typedef struct npc_range {
    uint32_t first, count;
} npc_range;

/* ---- Values in memory ----
 *
 * A record holds its fields in written order, each at the next multiple of its alignment, and its
 * size is a multiple of 8. Size/alignment: bool 1/1; int, float, enum 4/4; duration, entity 8/8;
 * vec3 12/4; string[N] N+1/1, filled with zeros; bytes[N] N/8; a record, its size/8. A list is an int, its length, and
 * from NPC_LIST_ITEMS on its elements, with zeros for those that it lacks; it is filled to a multiple of 8.
 * An optional value is followed by its `has` byte and padded to its alignment, as npc_opt_int is; `none` is all zeros.
 *
 * A task's `args` are its parameters that are not `out`. Its `state` is its memory and then its
 * `out` parameters, each of those followed by a byte that is 1 once the provider has set it. */

enum { NPC_LIST_ITEMS = 8 };

/* A register is `local` if no routine passes a value to another through it. */
enum { NPC_FIELD_OPTIONAL = 1, NPC_FIELD_LOCAL = 2, NPC_FIELD_OUT = 4 };

/* A place is where a value lies: an offset times 256, plus an area. Those from NPC_AREA_REFERENCES on are
 * rows of `references`. */
enum { NPC_AREA_REGISTERS, NPC_AREA_ROW, NPC_AREA_CONSTANTS, NPC_AREA_REFERENCES };
#define NPC_PLACE(area, offset) ((uint32_t)(offset) << 8 | (uint32_t)(area))
#define NPC_PLACE_AREA(place) ((place)&0xffU)
#define NPC_PLACE_OFFSET(place) ((place) >> 8)

enum { NPC_INITIAL_NONE = 1 };

typedef struct npc_field_row {
    uint32_t name;    /* text; a shared key's starts with its group's and a dot */
    uint32_t was;     /* text: a key's former name, without its group's */
    uint32_t type;    /* npc_type */
    uint32_t flags;   /* NPC_FIELD_* */
    uint32_t extent;  /* N of a string, of bytes or of a list; the row of an enum or of a record */
    uint32_t element; /* of a list: the field that describes its elements */
    uint32_t size;    /* of the value alone; an optional's `has` byte comes right after it */
    uint32_t offset;  /* in its record; 0 for a shared key, an element, and a parameter of an action or a query */
    uint32_t initial; /* its default: a place among the constants, or NPC_INITIAL_NONE; 0 without one */
    uint32_t tests;   /* of a key: a bit for each of `tests` that reads it */
} npc_field_row;

typedef struct npc_record {
    npc_range fields;
    uint32_t size;
} npc_record;

/* A declared `record`. One without a name is the type of a register that gathers a task's args or a payload. */
typedef struct npc_record_row {
    uint32_t name; /* text */
    npc_record layout;
} npc_record_row;

typedef struct npc_enum_row {
    uint32_t name;     /* text */
    npc_range members; /* list of texts, not empty */
} npc_enum_row;

enum { NPC_SIGNAL_LATEST = 1 };

/* A signal or a sense that the behavior mentions. A sense's payload starts with `subject: entity`
 * at offset 0 and `confidence: float` at offset 8; its signature leaves those two out. */
typedef struct npc_signal_row {
    uint32_t name, signature; /* texts */
    npc_record payload;
    uint32_t flags; /* NPC_SIGNAL_* */
} npc_signal_row;

/* A task, action or query that the behavior needs a provider for. */
typedef struct npc_callee_row {
    uint32_t kind;            /* npc_callee_kind */
    uint32_t name, signature; /* texts */
    npc_record args;          /* its size is 0 unless it is a task */
    npc_record state;         /* a task's state; a query's answer, as one field of size 0 */
} npc_callee_row;

/* ---- Groups. The behavior's own keys are the first fields, and the shared keys come right after them. ---- */

typedef struct npc_group_row {
    uint32_t name; /* text */
    uint32_t global;
    npc_range keys;   /* fields; those of one group follow those of the one before */
    npc_range tokens; /* likewise */
} npc_group_row;

/* A pool of tokens. */
typedef struct npc_tokens_row {
    uint32_t name;    /* text, with its group's */
    uint32_t size;    /* an int's node */
    npc_range takers; /* list of states */
} npc_tokens_row;

/* ---- What an agent watches ---- */

/* A comparison of a key with a constant: npc_tested_word(key) - low <= width. */
typedef struct npc_test_row {
    uint32_t low, width;
} npc_test_row;

/* An agent watches what its conditions read as 64 bits: the lowest 32 for tests, 30 for keys, 1 for what it remembers
 * and 1 for the confidences and payloads of that. */
#define NPC_MAX_TESTS 32U
#define NPC_WATCH_KEY(key) ((uint64_t)1 << (32U + (key) % 30U))
#define NPC_WATCH_MEMORIES ((uint64_t)1 << 62)
#define NPC_WATCH_PAYLOADS ((uint64_t)1 << 63)

/* ---- The language's operators and functions ---- */

/* Archives hold fingerprints of these numbers. */
typedef enum npc_op {
    NPC_OP_NONE,
    NPC_OP_NOT = 11,
    NPC_OP_NEGATE,
    NPC_OP_ABS,
    NPC_OP_TO_INT,
    NPC_OP_TO_FLOAT,
    NPC_OP_TO_ENTITY,
    NPC_OP_X,
    NPC_OP_Y,
    NPC_OP_Z,
    NPC_OP_AND, /* the first with two operands */
    NPC_OP_OR,
    NPC_OP_EQUAL,
    NPC_OP_NOT_EQUAL,
    NPC_OP_LESS,
    NPC_OP_LESS_EQUAL,
    NPC_OP_GREATER,
    NPC_OP_GREATER_EQUAL,
    NPC_OP_ADD,
    NPC_OP_SUBTRACT,
    NPC_OP_MULTIPLY,
    NPC_OP_DIVIDE,
    NPC_OP_REMAINDER,
    NPC_OP_MIN,
    NPC_OP_MAX,
    NPC_OP_DISTANCE,
    NPC_OP_SELECT, /* the first with three operands */
    NPC_OP_CLAMP,
    NPC_OP_VEC3,
    NPC_OP_COUNT
} npc_op;

static inline uint32_t npc_op_arity(uint32_t op) {
    return op >= NPC_OP_SELECT ? 3U : op >= NPC_OP_AND ? 2U : 1U;
}

/* Applies an operator to values, with the arithmetic that routines use; npcc folds constants with it.
 * The operands have one type, except that a duration is multiplied or divided by an int or a float,
 * and a vec3 by a float, with the number second. Two durations divide to a float. Operands that do
 * not fit give `none`. */
NPC_API npc_value npc_apply(uint32_t op, const npc_value *operands);

/* ---- Routines ---- */

/* What a routine may do; each rank may do all that those before it may. */
typedef enum npc_rank {
    NPC_RANK_QUESTION, /* changes nothing */
    NPC_RANK_BLOCK,    /* statements, and what a look notes */
    NPC_RANK_STEPS,    /* a leaf's look, its schedule, and leaving and entering */
    NPC_RANK_COUNT
} npc_rank;

typedef struct npc_routine_row {
    npc_range code;  /* it follows that of the routine before it */
    uint32_t rank;   /* npc_rank */
    uint32_t depth;  /* more than that of any routine that it calls */
    npc_range texts; /* the references to strings that it uses */
} npc_routine_row;

enum { NPC_CODE_NEGATED = 256 };

/* An instruction. A jump is `d`, counted from the instruction itself. */
typedef struct npc_code_row {
    uint32_t op; /* npc_opcode; with NPC_CODE_NEGATED it jumps when it otherwise would not */
    uint32_t a, b, c, d;
} npc_code_row;

/* An expression that the runtime or a tool asks for by itself: a duration, or a condition that is explained. */
typedef struct npc_node_row {
    uint32_t text;     /* as the language spells it */
    uint32_t field;    /* describes its value; NPC_NO_INDEX for a condition, whose routine answers whether it holds */
    uint32_t constant; /* the place of its value if that is a constant, or else 0 */
    uint32_t routine;  /* NPC_NO_INDEX if it has a value only while a signal is being looked at */
    npc_range parts;   /* list of earlier nodes: the values that explain it; without a routine, the conditions
                          within it that must hold, and have one */
} npc_node_row;

/* ---- Triggers and what they set off ---- */

typedef enum npc_event {
    NPC_ON_SIGNAL,     /* index: a signal */
    NPC_ON_PERCEPTION, /* index: a sense */
    NPC_ON_FORGOTTEN,  /* index: a sense */
    NPC_ON_SUCCEEDED,  /* index: a task use */
    NPC_ON_RUN_FAILED, /* index: a task use; the last event that is a signal */
    NPC_ON_DONE,
    NPC_ON_FAILED,
    NPC_ON_ALWAYS,  /* an `if` transition */
    NPC_ON_AFTER,   /* index: a timer */
    NPC_ON_BECAME,  /* index: a latch; the condition is the latch's */
    NPC_ON_CHANGED, /* index: a latch */
    NPC_ON_COUNT
} npc_event;

/* A signal of any event as one number, and its bit in a mask that lets a think skip what cannot fire. */
#define NPC_SIGNAL_CODE(event, index) ((uint32_t)(event) << 16 | (uint32_t)(index))
#define NPC_SIGNAL_EVENT(code) ((code) >> 16)
#define NPC_SIGNAL_INDEX(code) ((code)&0xffffU)
#define NPC_TRIGGER_BIT(code) (1U << (((code) + ((code) >> 13)) & 31U))

typedef struct npc_trigger_row {
    uint32_t event; /* npc_event */
    uint32_t index;
    uint32_t condition; /* a node, or 0 */
} npc_trigger_row;

typedef enum npc_candidate_kind {
    NPC_CANDIDATE_BETTER_CHILD, /* reactive: an earlier or higher-scoring child can be chosen */
    NPC_CANDIDATE_TRANSITION,
    NPC_CANDIDATE_INTERRUPT,
    NPC_CANDIDATE_LAPSED_CHILD, /* reactive: the active child's `when` no longer holds */
    NPC_CANDIDATE_COUNT
} npc_candidate_kind;

typedef enum npc_aim {
    NPC_AIM_STATE,  /* move to the choice of `target` */
    NPC_AIM_CHOOSE, /* `target`, which is `state` or its parent, chooses again */
    NPC_AIM_DONE,   /* close `state`, which is no root */
    NPC_AIM_FAILED,
    NPC_AIM_COUNT
} npc_aim;

enum {
    NPC_CANDIDATE_PLAIN = 1,  /* an `if` transition or a reactive choice: it must change the leaf */
    NPC_CANDIDATE_SPENDS = 2, /* it has a signal, an `after` or a condition of an `interrupt` among its triggers */
    NPC_CANDIDATE_CHANGES = 4 /* or a `changed` */
};

typedef struct npc_candidate_row {
    uint32_t kind;  /* npc_candidate_kind */
    uint32_t flags; /* NPC_CANDIDATE_* */
    uint32_t state; /* where it is written */
    int32_t priority;
    npc_range triggers;    /* any one sets it off; none for a reactive choice */
    uint32_t trigger_mask; /* if all of them are signals; otherwise 0 */
    uint32_t aim;          /* npc_aim */
    uint32_t target;
    uint32_t wins;  /* a routine: whether it is set off and has somewhere to go */
    uint32_t block; /* a routine */
    uint32_t line;
} npc_candidate_row;

/* A fingerprint hashes what a thing says, by names and not by places. It lets an archive find the
 * thing again after an edit. Siblings share the room of their timers, latches and tasks. Each `at` is an
 * offset into the agent's row. */

typedef struct npc_timer_row {
    uint32_t every;    /* 1 for `every`, 0 for `after` */
    uint32_t at;       /* of when it is due; an `after` that was taken is due never */
    uint32_t ran_at;   /* of when an `every` that reads elapsed() last ran; or 0 */
    uint32_t duration; /* a node */
    uint32_t fingerprint;
} npc_timer_row;

/* A condition of an `interrupt`, or a `changed`. */
typedef struct npc_latch_row {
    uint32_t at;        /* of a byte that is 1 once the condition has been seen to be false; 0 for a `changed` */
    uint32_t value;     /* of a `changed`: the field among the locals that remembers it */
    uint32_t condition; /* a node; that of a `changed` has any type */
    uint32_t fingerprint;
} npc_latch_row;

enum { NPC_USE_STEP = 1, NPC_USE_SUCCEEDED_HEARD = 2, NPC_USE_FAILED_HEARD = 4, NPC_USE_TRIED = 8 };

/* A `run`, or a task in a schedule. */
typedef struct npc_use_row {
    uint32_t callee;
    uint32_t state;
    uint32_t flags;        /* NPC_USE_* */
    uint32_t label;        /* text */
    uint32_t slot;         /* among all of the agent's: a layer's runs from its root down, and then its step */
    uint32_t at;           /* of its args. Its state follows, and with `live` 8 bytes, of which the first is 1 while
                              its provider has not asked about their change */
    uint32_t constant;     /* the place of its args if they are constants, or else 0 */
    uint32_t arguments;    /* a routine that gives them otherwise, or answers false */
    uint32_t live;         /* a bit for each field of the args that is live */
    uint32_t live_routine; /* gives those */
    uint32_t outputs;      /* the start of a list with a key for each `out` field of the state */
    uint32_t fingerprint;
    uint32_t line;
} npc_use_row;

/* Where a schedule stands. From NPC_AT_FOREVER on it is also the kind of a step. */
typedef enum npc_standing {
    NPC_NOT_BEGUN, /* it begins at its start, or at the step that was resumed */
    NPC_OVER,      /* done, failed, closed, or there is none */
    NPC_AT_FOREVER,
    NPC_AT_TASK, /* started or not */
    NPC_AT_WAIT_FOR,
    NPC_AT_WAIT,
    NPC_AT_WAIT_UNTIL,
    NPC_AT_LAP, /* before the check of a loop */
    NPC_STANDING_COUNT
} npc_standing;

/* What a schedule can stand at, in written order. */
typedef struct npc_step_row {
    uint32_t kind;  /* npc_standing */
    uint32_t index; /* the use of a task; the NPC_SIGNAL_CODE of a `wait for` */
    uint32_t next;  /* the entry of the leaf's `schedule` that goes on after it; entry 0 begins it */
    uint32_t check; /* the entry that checks a condition or a loop; for a task, that of the `try` around it, or 0 */
    uint32_t line;
} npc_step_row;

/* ---- States, layer after layer in preorder: the main root is 0, and a state's descendants follow it ---- */

typedef enum npc_select { NPC_SELECT_FIRST, NPC_SELECT_RANDOM, NPC_SELECT_BEST } npc_select;

enum { NPC_STATE_MANUAL = 1, NPC_STATE_REACTIVE = 2, NPC_STATE_HOLD = 4 };

typedef struct npc_state_row {
    uint32_t parent; /* NPC_NO_INDEX for a root */
    uint32_t end;    /* one past its last descendant, so also its next sibling */
    uint32_t depth;
    uint32_t layer;
    uint32_t leaf; /* its row in `leaves`, or NPC_NO_INDEX */
    uint32_t flags;
    uint32_t select; /* npc_select */
    int32_t hold;
    npc_range whens;       /* list of nodes */
    npc_range enter_whens; /* list of nodes */
    uint32_t rank;         /* a float's node: its weight or score, or 0 for the default */
    uint32_t margin;       /* likewise */
    uint32_t cooldown;     /* a duration's node */
    uint32_t retry;        /* a duration's node, its own or inherited, or 0 for the default */
    uint32_t cooldown_at;  /* of until when it cools down; 0 if it has no cooldown */
    uint32_t rest_at;      /* of until when it rests; 0 if it cannot fail */
    uint32_t place_at;     /* of its npc_place; 0 without `resume` */
    npc_range runs;        /* task uses */
    uint32_t first_slot;   /* of its runs */
    npc_range timers, latches;
    /* Routines. */
    uint32_t open;            /* whether its gates and its ancestors' are open */
    uint32_t choose;          /* of a parent: chooses a leaf below it */
    uint32_t again;           /* of a parent: both, and otherwise its ancestors try in turn */
    uint32_t leave, enter;    /* it and its ancestors, as far as they are not kept */
    uint32_t id;              /* what generated code calls it: a hash of the path, unique in the behavior */
    uint32_t name, path, was; /* texts; the main root's path is "" */
} npc_state_row;

/* Each holds for some state on its path. */
enum {
    NPC_LEAF_HOLD = 1,
    NPC_LEAF_RESUME = 2,
    NPC_LEAF_LIVE = 4,
    NPC_LEAF_RESTLESS = 8, /* has something to do in every think, such as `every 0s` */
    NPC_LEAF_CHANGED = 16, /* has a handler of `changed` */
    NPC_LEAF_LABELS = 32   /* has a run whose end is heard */
};

/* Everything that a think needs to know about the path to one leaf. */
typedef struct npc_leaf_row {
    uint32_t state, depth;
    uint32_t flags;    /* NPC_LEAF_* */
    uint32_t path;     /* the start of a list of its states, from the root to itself */
    npc_range runs;    /* list of task uses, by slot */
    npc_range slots;   /* of those, and of its schedule's task if it has any */
    npc_range everies; /* list of the `at`s of the `every`s on its path that are not always due */
    uint32_t candidate_mask, handler_mask;
    uint32_t wake_low, wake_high; /* what it watches besides what a look reads */
    /* Routines. */
    uint32_t handle;   /* the handlers of one signal */
    uint32_t timers;   /* the handlers of `changed`, and the `every`s */
    uint32_t look;     /* whether a candidate wins */
    uint32_t schedule; /* 0 without a `do` */
    uint32_t promises;
    npc_range steps;
    npc_range variables;  /* list of the fields among the locals that its loops keep */
    npc_range spans;      /* of `spans`: its candidates in winning order */
    uint32_t fingerprint; /* of the schedule */
} npc_leaf_row;

typedef struct npc_layer_row {
    uint32_t root;
    uint32_t cursor_at;
    npc_range slots;
    uint32_t when; /* a routine */
} npc_layer_row;

/* ---- Source text, which a shipping build can leave out ---- */

/* A `line` in a section or an instruction also has its file's number, from 1; or 0 if there are more files than these.
 */
#define NPC_MAX_NUMBERED_FILES 255U
#define NPC_LINE_WORD(file, line) ((uint32_t)(file) << 24 | (uint32_t)(line))
#define NPC_LINE_FILE(word) ((word) >> 24)
#define NPC_LINE_NUMBER(word) ((word)&0xffffffU)

typedef struct npc_source_row {
    uint32_t file; /* offsets into npc_debug.text; the file has no folder */
    uint32_t line;
    uint32_t text; /* as written, on one line; may be "" */
} npc_source_row;

/* The section that a doc comment's subject is a row of. A member's is `lists`; the behavior's is its root state. */
typedef enum npc_doc_subject {
    NPC_DOC_FIELD,
    NPC_DOC_ENUM,
    NPC_DOC_MEMBER,
    NPC_DOC_SIGNAL,
    NPC_DOC_SENSE,
    NPC_DOC_CALLEE,
    NPC_DOC_STATE,
    NPC_DOC_RECORD,
    NPC_DOC_GROUP,
    NPC_DOC_TOKENS,
    NPC_DOC_FILE /* no comment: the name of the file with that number */
} npc_doc_subject;

typedef struct npc_doc_row {
    uint32_t subject; /* npc_doc_subject */
    uint32_t row;
    uint32_t text; /* an offset into npc_debug.text */
} npc_doc_row;

/* Orders two doc rows by subject and then by row, for qsort and bsearch. */
static inline int npc_doc_order(const void *left, const void *right) {
    npc_doc_row a;
    npc_doc_row b;
    memcpy(&a, left, sizeof a);
    memcpy(&b, right, sizeof b);
    return a.subject != b.subject ? (a.subject > b.subject) - (a.subject < b.subject)
                                  : (a.row > b.row) - (a.row < b.row);
}

/* Each section of source rows is empty, or has a row for each row of the section that it describes. */
typedef struct npc_debug {
    const char *text;
    const npc_source_row *states, *nodes, *candidates;
    const npc_doc_row *docs; /* in npc_doc_order */
    uint32_t text_count, state_count, node_count, candidate_count, doc_count;
} npc_debug;

/* ---- A behavior ---- */

/* The parts of an agent's row after its npc_row, in their order. <npc/agent.h> says what they hold. */
typedef enum npc_part {
    NPC_PART_KEYS,
    NPC_PART_TIMERS,
    NPC_PART_TASKS,
    NPC_PART_LATCHES,
    NPC_PART_CURSORS,
    NPC_PART_LOCALS,
    NPC_PART_PLACES,
    NPC_PART_TASK_DATA,
    NPC_PART_DELAYS,
    NPC_PART_GRAFTS,
    NPC_PART_COUNT
} npc_part;

typedef struct npc_behavior_head {
    uint32_t name;    /* text */
    uint32_t version; /* the behavior's own `version` */
    npc_record keys;
    uint32_t shared_keys; /* how many */
    npc_record locals;    /* what loops and `changed`s keep */
    npc_record registers;
    uint32_t task_slots;
    uint32_t text_references;        /* the first rows of `references` point at strings, and the rest at shared keys */
    npc_range parts[NPC_PART_COUNT]; /* the offset and the size of each, in multiples of 8 */
} npc_behavior_head;

/* A routine as machine code. */
typedef struct npc_think npc_think;
typedef bool (*npc_native)(npc_think *think, uint32_t routine);

/* A think in one leaf as machine code. Both answer an NPC_PROGRESS: see <npc/leaf_operations.h>. */
typedef struct npc_native_leaf {
    uint32_t (*think)(npc_think *think, uint32_t stage);
    uint32_t (*restless)(npc_think *think);
} npc_native_leaf;

/* X(type of a row, member, its count) for each section that bears on what agents do, in the order of a pack. */
#define NPC_SECTIONS(X)                                                                                                \
    X(char, text, text_count)                                                                                          \
    X(uint32_t, lists, list_count)                                                                                     \
    X(uint32_t, constants, constant_count)                                                                             \
    X(uint32_t, references, reference_count) /* keys; 0 for a string */                                                \
    X(npc_range, spans, span_count)          /* ranges of candidates */                                                \
    X(npc_field_row, fields, field_count)                                                                              \
    X(npc_enum_row, enums, enum_count)                                                                                 \
    X(npc_record_row, records, record_count)                                                                           \
    X(npc_signal_row, signals, signal_count)                                                                           \
    X(npc_signal_row, senses, sense_count) /* in declared order */                                                     \
    X(npc_callee_row, callees, callee_count)                                                                           \
    X(npc_group_row, groups, group_count)                                                                              \
    X(npc_tokens_row, tokens, tokens_count)                                                                            \
    X(npc_test_row, tests, test_count)                                                                                 \
    X(npc_node_row, nodes, node_count)                                                                                 \
    X(npc_trigger_row, triggers, trigger_count)                                                                        \
    X(npc_candidate_row, candidates, candidate_count)                                                                  \
    X(npc_timer_row, timers, timer_count)                                                                              \
    X(npc_latch_row, latches, latch_count)                                                                             \
    X(npc_use_row, uses, use_count)                                                                                    \
    X(npc_step_row, steps, step_count)                                                                                 \
    X(npc_state_row, states, state_count)                                                                              \
    X(npc_leaf_row, leaves, leaf_count)                                                                                \
    X(npc_layer_row, layers, layer_count) /* the main one is first */                                                  \
    X(npc_routine_row, routines, routine_count)                                                                        \
    X(npc_code_row, code, code_count)

#define NPC_SECTION_ROWS(row, member, count) const row *member;
#define NPC_SECTION_COUNT(row, member, count) uint32_t count;

struct npc_behavior {
    uint32_t table_version; /* always first */
    npc_behavior_head head;
    NPC_SECTIONS(NPC_SECTION_ROWS)
    NPC_SECTIONS(NPC_SECTION_COUNT)

    npc_debug debug;

    /* The signals and senses that its file and that file's imports declare, and that it never mentions. Each is 's'
     * for a signal or 'p' for a sense, a name, and a zero. Like `debug`, it has no bearing on what agents do. */
    const char *ignored;
    uint32_t ignored_count; /* of bytes */

    /* NULL, or for each routine the same as C, or NULL. Only generated C has these. */
    const npc_native *natives;
    const npc_native_leaf *native_leaves; /* likewise for each leaf */
};

#undef NPC_SECTION_ROWS
#undef NPC_SECTION_COUNT

/* The bytes of a value of the field's type and extent, which is no record or list; for those, its `size`. */
NPC_API uint32_t npc_field_value_size(const npc_field_row *field);
/* With the `has` byte and its padding; an `out` field's byte comes right after them. */
NPC_API uint32_t npc_field_size(const npc_field_row *field);
NPC_API uint32_t npc_field_alignment(const npc_field_row *field);

/* Reads a field of a record. A string or bytes point into the record. A record or a list gives `none`. */
NPC_API npc_value npc_field_read(const npc_behavior *behavior, const npc_field_row *field, const void *record);

/* A field's default, or `none` without one; likewise. */
NPC_API npc_value npc_field_initial(const npc_behavior *behavior, const npc_field_row *field);

/* A key's ref, as generated code has it. */
NPC_API npc_ref npc_field_ref(const npc_behavior *behavior, const npc_field_row *field);

/* Checks that running the tables cannot read or write out of bounds or loop for ever. It needs no
 * world and no memory, and may run on any thread. `error` may be NULL. Errors: INVALID, VERSION. */
NPC_API npc_result npc_verify(const npc_behavior *behavior, npc_error *error);

/* The most that one agent costs in a world with these settings (0 for the defaults), indexes included. */
NPC_API size_t npc_agent_bytes(const npc_behavior *behavior, uint32_t signal_queue, uint32_t max_memories);

/* For tools: the value of one of the agent's nodes now. It changes nothing, but may ask queries. */
NPC_API npc_result npc_evaluate(npc_world *world, npc_agent agent, uint32_t node, npc_value *value);

#ifdef __cplusplus
}
#endif

#pragma pop_macro("signals")
#pragma pop_macro("slots")

#endif
