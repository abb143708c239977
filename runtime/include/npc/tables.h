/* The format of a compiled behavior, shared by npcc, generated C, packs and the runtime. It is tied
 * to NPC_TABLE_VERSION and is not part of the stable API.
 *
 * Every row is made of 32-bit words, so a section is the same bytes on every supported platform.
 * A "text" is an offset into `text`, where offset 0 is "". A "list" is a range of `lists`. Node 0
 * is `none` and stands for an absent expression; instruction 0 is END and stands for an empty block. */
#ifndef NPC_TABLES_H
#define NPC_TABLES_H

#include <npc/types.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NPC_TABLE_VERSION 2

#define NPC_NO_INDEX 0xffffffffU

#define NPC_MAX_STATES 50000U
#define NPC_MAX_DEPTH 64U /* of states below the root */
#define NPC_MAX_KEYS 4096U
#define NPC_MAX_SIGNALS 16000U /* that one behavior mentions */
#define NPC_MAX_SENSES 256U
#define NPC_MAX_TASK_USES 65000U
#define NPC_MAX_PATH_RUNS 63U /* on the path to one leaf */
#define NPC_MAX_PARAMETERS 32U
#define NPC_MAX_MEMORY_FIELDS 256U
#define NPC_MAX_STRING 4095U /* N of string[N] and bytes[N] */
#define NPC_MAX_EXPRESSION_DEPTH 256U
#define NPC_MAX_EXPRESSION_COST 65536U /* nodes visited by one evaluation */
#define NPC_MAX_REGION 1048576U        /* bytes of a record, or of an agent's keys, task data or timers */

typedef struct npc_range {
    uint32_t first, count;
} npc_range;

/* ---- Values in memory ----
 *
 * A record holds its fields in written order, each at the next multiple of its alignment, and its
 * size is a multiple of 8. Size/alignment: bool 1/1; int, float, enum 4/4; duration, entity 8/8;
 * vec3 12/4; string[N] N+1/1, filled with zeros; bytes[N] N/8. An optional value is followed by its
 * `has` byte and padded to its alignment, as npc_opt_int is; `none` is all zeros.
 *
 * A task's `args` are its parameters that are not `out`. Its `state` is its memory and then its
 * `out` parameters, each of those followed by a byte that is 1 once the provider has set it. */

enum { NPC_FIELD_OPTIONAL = 1, NPC_FIELD_LOCAL = 2, NPC_FIELD_OUT = 4 };

typedef struct npc_field_row {
    uint32_t name;    /* text */
    uint32_t was;     /* text: a key's former name */
    uint32_t type;    /* npc_type */
    uint32_t flags;   /* NPC_FIELD_* */
    uint32_t extent;  /* N of a string or of bytes; the row of an enum */
    uint32_t offset;  /* in its record; unused for the parameters of actions and queries */
    uint32_t initial; /* a CONST node: the default of a key or of a parameter, or 0 without one */
} npc_field_row;

typedef struct npc_record {
    npc_range fields;
    uint32_t size;
} npc_record;

typedef struct npc_enum_row {
    uint32_t name;     /* text */
    npc_range members; /* list of texts, not empty */
} npc_enum_row;

/* A signal or a sense that the behavior mentions. A sense's payload starts with `subject: entity`
 * at offset 0 and `confidence: float` at offset 8; its signature leaves those two out. */
typedef struct npc_signal_row {
    uint32_t name, signature; /* texts */
    npc_record payload;
} npc_signal_row;

/* A task, action or query that the behavior needs a provider for. */
typedef struct npc_callee_row {
    uint32_t kind;            /* npc_callee_kind */
    uint32_t name, signature; /* texts */
    npc_record args;          /* its size is 0 unless it is a task */
    npc_record state;         /* a task's state; a query's answer, as one field of size 0 */
} npc_callee_row;

/* ---- Expressions: trees whose operands come before them ---- */

typedef enum npc_op {
    NPC_OP_CONST,     /* of `type`, in a, b, c: 64 bits low word first; a text; a member, then its enum row */
    NPC_OP_KEY,       /* `key` */
    NPC_OP_IT,        /* a: the row in `fields` of a field of the signal's payload */
    NPC_OP_ACTIVE,    /* a: a state */
    NPC_OP_QUERY,     /* a: a callee; b: the start of a list with a node for each parameter */
    NPC_OP_REMEMBERS, /* a: a sense; b: the subject's node, or 0 for any */
    NPC_OP_STRONGEST, /* a: a sense; b: the row in `fields` of a field of its payload */
    NPC_OP_RANDOM,    /* a, b: nodes. c: 0 rolls anew; otherwise it numbers a roll for each copy of a signal */
    /* The commonest conditions in one node. a is an offset into the keys, within key `key`. */
    NPC_OP_BYTE_IS,  /* whether the byte at a is non-zero, against b: a bool, or an optional's `has` */
    NPC_OP_INT_IN,   /* b <= the int or enum at a <= c */
    NPC_OP_FLOAT_IN, /* b <= the float at a <= c, given as bits */
    /* From here on, a, b and c are the operands' nodes, and npc_apply gives the meaning. */
    NPC_OP_NOT,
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

/* For NPC_OP_NOT and after. */
static inline uint32_t npc_op_arity(uint32_t op) {
    return op >= NPC_OP_SELECT ? 3U : op >= NPC_OP_AND ? 2U : 1U;
}

/* Applies NPC_OP_NOT or a later operation to its operands; npcc folds constants with it.
 * The operands have one type, except that a duration is multiplied or divided by an int or a float,
 * and a vec3 by a float, with the number second. Two durations divide to a float. Operands that do
 * not fit give `none`. */
NPC_API npc_value npc_apply(uint32_t op, const npc_value *operands);

typedef struct npc_node_row {
    uint32_t op;   /* npc_op */
    uint32_t type; /* npc_type of the result, which may also be `none` */
    uint32_t a, b, c;
    uint32_t key;
    uint32_t depth; /* more than any operand's */
    uint32_t cost;  /* more than the sum of the operands' */
} npc_node_row;

/* An agent watches what its conditions read as 64 bits: 32 for keys, 1 for memory, and the lowest 31
 * for comparisons with constants, which the runtime numbers. */
#define NPC_WATCH_KEY(key) ((uint64_t)1 << (31U + (key) % 32U))
#define NPC_WATCH_MEMORY ((uint64_t)1 << 63)

/* ---- Statements and steps: jumps only go forward, and the last instruction is END ---- */

typedef enum npc_opcode {
    NPC_DO_END,    /* of a block; at the end of a schedule it raises `done` */
    NPC_DO_ASSIGN, /* a: a key; b: a node */
    NPC_DO_ACTION, /* a: a callee; b: the start of a list with a node for each parameter */
    NPC_DO_RAISE,  /* a: a signal; b: likewise */
    NPC_DO_UNLESS, /* a: a node; b: where to go on if it does not hold */
    NPC_DO_JUMP,   /* b: where to go on */
    /* Only in schedules. */
    NPC_DO_TASK,       /* a: a task use */
    NPC_DO_WAIT,       /* a: a duration's node */
    NPC_DO_WAIT_UNTIL, /* a: a node */
    NPC_DO_WAIT_FOR,   /* a: a trigger */
    NPC_DO_WAIT_FOREVER,
    NPC_DO_FAIL,
    NPC_DO_COUNT
} npc_opcode;

typedef struct npc_code_row {
    uint32_t op; /* npc_opcode */
    uint32_t a, b;
    uint32_t line;
} npc_code_row;

/* ---- Triggers and what they set off ---- */

typedef enum npc_event {
    NPC_ON_SIGNAL,     /* index: a signal */
    NPC_ON_PERCEPTION, /* index: a sense */
    NPC_ON_FORGOTTEN,  /* index: a sense */
    NPC_ON_SUCCEEDED,  /* index: a task use */
    NPC_ON_RUN_FAILED, /* index: a task use; the last event that is a signal */
    NPC_ON_DONE,
    NPC_ON_FAILED,
    NPC_ON_ALWAYS, /* an `if` transition */
    NPC_ON_AFTER,  /* index: a timer */
    NPC_ON_BECAME, /* index: a latch; the condition is the latch's */
    NPC_ON_CHANGED,
    NPC_ON_COUNT
} npc_event;

typedef struct npc_trigger_row {
    uint32_t event; /* npc_event */
    uint32_t index;
    uint32_t condition; /* a node, or 0 */
} npc_trigger_row;

/* A summary of triggers in 32 bits, so that a look skips what cannot fire. */
enum {
    NPC_CUE_STANDING = 1, /* needs no signal: looked at when something that it read has changed */
    NPC_CUE_DONE = 2,
    NPC_CUE_FAILED = 4,
    NPC_CUE_PLAIN = 8 /* an `if` transition or a reactive choice: it must change the leaf, and spends no trigger */
};

static inline uint32_t npc_signal_cue(uint32_t event, uint32_t index) {
    return 16U << ((index + event * 11U) % 28U);
}

typedef struct npc_handler_row {
    npc_range triggers; /* signals only */
    uint32_t block;
} npc_handler_row;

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
    NPC_AIM_DONE,   /* close `state`, which is not the root */
    NPC_AIM_FAILED,
    NPC_AIM_COUNT
} npc_aim;

typedef struct npc_candidate_row {
    uint32_t cues;
    uint32_t kind;  /* npc_candidate_kind */
    uint32_t state; /* where it is written */
    int32_t priority;
    npc_range triggers; /* any one sets it off; none for a reactive choice */
    uint32_t aim;       /* npc_aim */
    uint32_t target;
    uint32_t block;
    uint32_t line;
} npc_candidate_row;

/* A fingerprint hashes what a thing says, by names and not by places. It lets an archive find the
 * thing again after an edit. Timers, latches and task data have slots, which siblings share. */

typedef struct npc_timer_row {
    uint32_t every; /* 1 for `every`, 0 for `after` */
    uint32_t slot;
    uint32_t duration; /* a node */
    uint32_t block;    /* of an `every` */
    uint32_t fingerprint;
} npc_timer_row;

/* A condition of an `interrupt`. Its slot says whether it has been seen to be false. */
typedef struct npc_latch_row {
    uint32_t slot;
    uint32_t condition;
    uint32_t fingerprint;
} npc_latch_row;

enum { NPC_USE_STEP = 1, NPC_USE_SUCCEEDED_HEARD = 2, NPC_USE_FAILED_HEARD = 4 };

/* A `run`, or a task in a schedule. */
typedef struct npc_use_row {
    uint32_t callee;
    uint32_t state;
    uint32_t flags;     /* NPC_USE_* */
    uint32_t label;     /* text */
    uint32_t slot;      /* a run's place among the runs of the path; a step's comes after the last */
    uint32_t offset;    /* of its args in the agent's task data, a multiple of 8; its state follows */
    uint32_t arguments; /* the start of a list with a node for each field of the args */
    uint32_t outputs;   /* the start of a list with a key for each `out` field of the state */
    uint32_t fingerprint;
    uint32_t line;
} npc_use_row;

/* ---- States, in preorder: the root is 0, and a state's descendants follow it ---- */

typedef enum npc_select { NPC_SELECT_FIRST, NPC_SELECT_RANDOM, NPC_SELECT_BEST } npc_select;

enum {
    NPC_STATE_MANUAL = 1,
    NPC_STATE_REACTIVE = 2,
    NPC_STATE_HOLD = 4,
    NPC_STATE_GATED = 8 /* it or an ancestor has a `when`, an `enter when` or a `cooldown` */
};

typedef struct npc_state_row {
    uint32_t parent; /* NPC_NO_INDEX for the root */
    uint32_t end;    /* one past its last descendant, so also its next sibling */
    uint32_t depth;
    uint32_t leaf; /* its row in `leaves`, or NPC_NO_INDEX */
    uint32_t flags;
    uint32_t select;       /* npc_select */
    npc_range whens;       /* list of nodes */
    npc_range enter_whens; /* list of nodes */
    uint32_t rank;         /* a float's node: its weight or score, or 0 for the default */
    int32_t hold;
    uint32_t cooldown;          /* a duration's node */
    uint32_t cooldown_slot;     /* among the delays, or NPC_NO_INDEX if it has no cooldown */
    uint32_t retry;             /* a duration's node, its own or inherited, or 0 for the default */
    uint32_t rest_slot;         /* among the delays, or NPC_NO_INDEX if it cannot fail */
    uint32_t on_enter, on_exit; /* blocks */
    npc_range runs;             /* task uses */
    uint32_t first_slot;        /* how many runs its ancestors have */
    npc_range handlers, timers, latches;
    uint32_t id;              /* what generated code calls it: a hash of the path, unique in the behavior */
    uint32_t name, path, was; /* texts; the root's path is "" */
} npc_state_row;

enum { NPC_LEAF_EVERY = 1, NPC_LEAF_LATCH = 2, NPC_LEAF_HOLD = 4 }; /* somewhere on its path */

/* Everything that a think needs to know about the path to one leaf. */
typedef struct npc_leaf_row {
    uint32_t state;
    uint32_t flags;  /* NPC_LEAF_* */
    uint32_t path;   /* the start of a list of its states, from the root to itself */
    npc_range runs;  /* list of task uses, by slot */
    npc_range spans; /* of `spans`: its candidates in winning order */
    uint32_t candidate_cues, handler_cues;
    uint32_t wake_low, wake_high; /* what its `wait until`s read; a look adds what it reads itself */
    uint32_t schedule;            /* the first instruction, or 0 without a `do` */
    uint32_t wait_slot;           /* the timer slot of its `wait`s, or NPC_NO_INDEX */
    uint32_t fingerprint;         /* of the schedule */
} npc_leaf_row;

/* ---- Source text, which a shipping build can leave out ---- */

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
    NPC_DOC_STATE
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

typedef struct npc_behavior_head {
    uint32_t name;    /* text */
    uint32_t version; /* the behavior's own `version` */
    npc_record keys;
    uint32_t task_slots, task_bytes, timer_slots, latch_slots; /* the most that any path needs */
    uint32_t delay_slots;                                      /* cooldowns and rests */
} npc_behavior_head;

struct npc_behavior {
    uint32_t table_version; /* always first */
    npc_behavior_head head;

    const char *text;
    const uint32_t *lists;
    const npc_range *spans; /* ranges of candidates */
    const npc_field_row *fields;
    const npc_enum_row *enums;
    const npc_signal_row *signals;
    const npc_signal_row *senses; /* in declared order */
    const npc_callee_row *callees;
    const npc_node_row *nodes;
    const npc_code_row *code;
    const npc_trigger_row *triggers;
    const npc_handler_row *handlers;
    const npc_candidate_row *candidates;
    const npc_timer_row *timers;
    const npc_latch_row *latches;
    const npc_use_row *uses;
    const npc_state_row *states;
    const npc_leaf_row *leaves;

    uint32_t text_count, list_count, span_count, field_count, enum_count, signal_count, sense_count, callee_count,
        node_count, code_count, trigger_count, handler_count, candidate_count, timer_count, latch_count, use_count,
        state_count, leaf_count;

    npc_debug debug;

    /* The signals and senses that its file and that file's imports declare, and that it never mentions. Each is 's'
     * for a signal or 'p' for a sense, a name, and a zero. Like `debug`, it has no bearing on what agents do. */
    const char *ignored;
    uint32_t ignored_count; /* of bytes */
};

/* The bytes of a field's value alone; an optional's `has` byte comes right after them. */
NPC_API uint32_t npc_field_value_size(const npc_field_row *field);
/* With the `has` byte and its padding; an `out` field's byte comes right after them. */
NPC_API uint32_t npc_field_size(const npc_field_row *field);
NPC_API uint32_t npc_field_alignment(const npc_field_row *field);

/* Reads a field of a record. A string or bytes point into the record. */
NPC_API npc_value npc_field_read(const npc_behavior *behavior, const npc_field_row *field, const void *record);

/* A field's default, or `none` without one. */
NPC_API npc_value npc_field_initial(const npc_behavior *behavior, const npc_field_row *field);

/* A key's ref, as generated code has it. */
NPC_API npc_ref npc_field_ref(const npc_behavior *behavior, const npc_field_row *field);

/* Checks that running the tables cannot read or write out of bounds or loop for ever. It needs no
 * world and no memory, and may run on any thread. `error` may be NULL. Errors: INVALID, VERSION. */
NPC_API npc_result npc_verify(const npc_behavior *behavior, npc_error *error);

/* What one agent costs in a world with these settings (0 for the defaults), indexes included. */
NPC_API size_t npc_agent_bytes(const npc_behavior *behavior, uint32_t signal_queue, uint32_t max_memories);

/* For tools: the value of one of the agent's nodes now. It changes nothing, but may ask queries. */
NPC_API npc_result npc_evaluate(npc_world *world, npc_agent agent, uint32_t node, npc_value *value);

#ifdef __cplusplus
}
#endif

#endif
