#include "lower/blocks.h"

#include "lower/constants.h"
#include "lower/declarations.h"
#include "lower/mentions.h"
#include "lower/triggers.h"

/* Archives hold fingerprints of these numbers. */
enum {
    MARK_END,
    MARK_ASSIGN,
    MARK_ACTION,
    MARK_RAISE,
    MARK_IF,
    MARK_ELSE,
    MARK_TASK,
    MARK_WAIT,
    MARK_WAIT_UNTIL,
    MARK_WAIT_FOR,
    MARK_WAIT_FOREVER,
    MARK_FAIL,
    MARK_OTHER /* plus its statement_kind */
};

typedef struct block_walk {
    builder *build;
    const state *owner;
    block_facts found;
} block_walk;

size_t task_inputs(const invocation *call, const expr *inputs[NPC_MAX_PARAMETERS]) {
    size_t count = 0;
    for (size_t i = 0; i < call->arguments.count; i++) {
        if (!call->callee->parameters.items[i]->out) {
            inputs[count++] = call->arguments.items[i];
        }
    }
    return count;
}

static uint32_t describe_arguments(builder *build, const invocation *call, npc_use_row *use) {
    uint32_t outputs[NPC_MAX_PARAMETERS];
    uint32_t output_count = 0;
    uint32_t read = npc_hash_text(call->callee->is.name);
    uint32_t written = 0;
    for (uint32_t i = 0; i < call->arguments.count; i++) {
        const expr *argument = call->arguments.items[i];
        if (call->callee->parameters.items[i]->out) {
            outputs[output_count++] = key_row(build, argument->field);
            written = fingerprint_add(written, key_fingerprint(argument->field));
            continue;
        }
        const expr_facts *facts = mention(build, argument);
        read = fingerprint_add(read, facts->fingerprint);
        if (call->live >> i & 1) {
            use->live |= 1U << (i - output_count);
            read = fingerprint_add(read, MARK_OTHER);
            watch_on_path(&build->facts[use->state].path, facts, NPC_LEAF_LIVE);
        }
    }
    use->outputs = add_list(build, outputs, output_count);
    return fingerprint_add(read, written);
}

uint32_t describe_use(builder *build, const invocation *call, npc_use_row use) {
    use.fingerprint = describe_arguments(build, call, &use);
    use.callee = lower_callee(build, call->callee);
    const npc_callee_row *callee = &build->callees.items[use.callee];
    path_use *path = &build->facts[use.state].path;
    uint32_t end = path->task_bytes + callee->args.size + callee->state.size + (use.live ? 8U : 0U);
    use.slot = path->slots;
    use.at = path->task_bytes;
    require_within(build, state_at(build, use.state)->is.at, end, NPC_MAX_REGION,
                   "bytes of arguments and memory in the tasks of one path");
    build->most.task_bytes = larger(build->most.task_bytes, end);
    build->most.slots = larger(build->most.slots, use.slot + 1);
    /* A schedule's tasks run one after another, so they share a slot. */
    if (!(use.flags & NPC_USE_STEP) && !build->failed) {
        path->slots++;
        path->task_bytes = end;
    }
    PUSH(build->memory, build->uses, use);
    PUSH(build->memory, build->calls, call);
    return use.fingerprint;
}

static void mark(block_walk *walk, uint32_t more) {
    walk->found.fingerprint = fingerprint_add(walk->found.fingerprint, more);
}

static uint32_t read_operand(block_walk *walk, const expr *value) {
    const expr_facts *facts = mention(walk->build, value);
    walk->found.elapsed |= facts->elapsed;
    return facts->fingerprint;
}

static void mark_operand(block_walk *walk, const expr *value) {
    if (value) {
        mark(walk, read_operand(walk, value));
    }
}

static void walk_call(block_walk *walk, const statement *step) {
    const invocation *call = &step->call;
    bool raises = step->kind == STATEMENT_RAISE;
    uint32_t fingerprint = npc_hash_text(raises ? call->signal->is.name : call->callee->is.name);
    for (size_t i = 0; i < call->arguments.count; i++) {
        fingerprint = fingerprint_add(fingerprint, read_operand(walk, call->arguments.items[i]));
    }
    (void)(raises ? note_row(walk->build, call->signal, ROW_RAISED, lower_signal(walk->build, call->signal))
                  : lower_callee(walk->build, call->callee));
    mark(walk, fingerprint);
    mark_operand(walk, step->value);
    if (step->group) {
        mark(walk, npc_hash_text(step->group->is.name));
    }
    mark(walk, raises ? MARK_RAISE : MARK_ACTION);
}

static void walk_task(block_walk *walk, const statement *step) {
    builder *build = walk->build;
    npc_use_row use = {.state = walk->owner->index, .flags = NPC_USE_STEP, .line = line_word(build, step->at)};
    use.label = add_text(build, step->call.callee->is.name);
    mark(walk, describe_use(build, &step->call, use));
    mark(walk, MARK_TASK);
    walk->found.has_task = walk->found.can_fail = true;
}

static void walk_wait_for(block_walk *walk, const trigger *awaited) {
    describe_trigger(walk->build, walk->owner, awaited, NULL, false);
    mark(walk, npc_hash_text(awaited->run ? awaited->run->label : awaited->signal->is.name) + awaited->event);
    mark(walk, known_of(walk->build, awaited->condition)->fingerprint);
    mark(walk, MARK_WAIT_FOR);
}

static void walk_block(block_walk *walk, const block *body);

static void walk_branches(block_walk *walk, const statement *step) {
    walk_block(walk, &step->then);
    if (step->otherwise.count > 0) {
        mark(walk, MARK_ELSE);
        walk_block(walk, &step->otherwise);
    }
    mark(walk, MARK_END);
}

/* A statement that is all said by its parts. */
static void walk_parts(block_walk *walk, const statement *step, uint32_t kind) {
    if (step->key) {
        mark(walk, key_fingerprint(step->key));
    }
    mark_operand(walk, step->index);
    if (step->member) {
        mark(walk, npc_hash_text(step->member->is.name));
    }
    mark_operand(walk, step->value);
    if (step->state) {
        mark(walk, state_fingerprint(step->state));
    }
    if (step->sense) {
        (void)lower_signal(walk->build, step->sense);
        mark(walk, npc_hash_text(step->sense->is.name));
    }
    mark(walk, kind);
}

static uint32_t mark_of(statement_kind kind) {
    static const uint8_t marks[] = {[STATEMENT_ASSIGN] = MARK_ASSIGN,
                                    [STATEMENT_IF] = MARK_IF,
                                    [STATEMENT_WAIT] = MARK_WAIT,
                                    [STATEMENT_WAIT_UNTIL] = MARK_WAIT_UNTIL,
                                    [STATEMENT_WAIT_FOREVER] = MARK_WAIT_FOREVER,
                                    [STATEMENT_FAIL] = MARK_FAIL};
    return kind <= STATEMENT_FAIL ? marks[kind] : MARK_OTHER + (uint32_t)kind;
}

static void walk_statement(block_walk *walk, const statement *step) {
    statement_kind kind = step->kind;
    if (kind == STATEMENT_ACTION || kind == STATEMENT_RAISE) {
        walk_call(walk, step);
    } else if (kind == STATEMENT_TASK) {
        walk_task(walk, step);
    } else if (kind == STATEMENT_WAIT_FOR) {
        walk_wait_for(walk, &step->awaited);
    } else {
        walk_parts(walk, step, mark_of(kind));
    }
    if (kind == STATEMENT_IF || kind == STATEMENT_REPEAT || kind == STATEMENT_WHILE || kind == STATEMENT_FOR ||
        kind == STATEMENT_TRY) {
        walk_branches(walk, step);
    } else if (kind == STATEMENT_WAIT_UNTIL) {
        walk->build->facts[walk->owner->index].path.wake |= known_of(walk->build, step->value)->reads;
    }
    walk->found.can_fail |= kind == STATEMENT_FAIL;
}

static void walk_block(block_walk *walk, const block *body) {
    for (size_t i = 0; i < body->count; i++) {
        walk_statement(walk, body->items[i]);
    }
}

block_facts describe_block(builder *build, const state *owner, const block *body) {
    block_walk walk = {.build = build, .owner = owner};
    walk_block(&walk, body);
    mark(&walk, MARK_END);
    return walk.found;
}
