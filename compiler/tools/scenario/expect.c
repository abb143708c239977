/* The `expect` lines, and what each shows when it fails. */
#include "tools/scenario/stage.h"
#include "tools/scenario/trace_text.h"

#include <npc/explain.h>

enum { MAX_PARTS = 12 };

/* ---- Conditions ---- */

static bool same_text(span a, span b) {
    return a.length == b.length && memcmp(a.file->text + a.offset, b.file->text + b.offset, a.length) == 0;
}

static void add_part(arena *memory, expr_list *parts, const expr *value) {
    if (parts->count == MAX_PARTS || !value->at.file) {
        return;
    }
    for (size_t i = 0; i < parts->count; i++) {
        if (same_text(parts->items[i]->at, value->at)) {
            return;
        }
    }
    PUSH(memory, *parts, value);
}

/* The parts are what the expression reads, and each side of a comparison that has to be computed. */
static void find_parts(arena *memory, expr_list *parts, const expr *value, bool compared) {
    if (is_constant(value) || value->kind == EXPR_RANDOM) {
        return;
    }
    if (value->kind != EXPR_APPLY || (compared && value->op != NPC_OP_TO_FLOAT)) {
        add_part(memory, parts, value);
    }
    if (value->kind == EXPR_SEARCH) {
        /* Its condition and its score have values only for an element. */
        if (value->search->list) {
            find_parts(memory, parts, value->search->list, false);
        }
        return;
    }
    bool compares = value->kind == EXPR_APPLY && value->op >= NPC_OP_EQUAL && value->op <= NPC_OP_GREATER_EQUAL;
    bool widens = value->kind == EXPR_APPLY && value->op == NPC_OP_TO_FLOAT;
    for (size_t i = 0; i < value->operand_count && parts->count < MAX_PARTS; i++) {
        find_parts(memory, parts, value->operands[i], compares || (compared && widens));
    }
}

expr_list expect_parts(arena *memory, const expr *condition) {
    expr_list parts = {0};
    find_parts(memory, &parts, condition, false);
    return parts;
}

static void show_parts(stage *scene, const player *who, const expr *condition) {
    expr_list parts = expect_parts(scene->memory, condition);
    npc_value value;
    for (size_t i = 0; i < parts.count && probe_value(scene, who, parts.items[i], &value); i++) {
        span at = parts.items[i]->at;
        text_format(&scene->details, "  %.*s = ", (int)at.length, at.file->text + at.offset);
        trace_text_value(value, &scene->details);
        text_add(&scene->details, "\n");
    }
}

static bool is_true(npc_value value) {
    return value.type == NPC_TYPE_BOOL && value.as.boolean;
}

static bool expect_condition(stage *scene, const player *who, const test_line *line) {
    npc_value value;
    if (!probe_value(scene, who, line->value, &value)) {
        return false;
    }
    if (is_true(value)) {
        return true;
    }
    show_parts(scene, who, line->value);
    return stage_fail(scene, value.type == NPC_TYPE_NONE ? "the condition is none" : "the condition is false");
}

/* ---- States ---- */

/* Indents each line that the runtime writes. */
static bool write_indented(void *user, const void *bytes, size_t size) {
    text *out = user;
    for (size_t i = 0; i < size; i++) {
        if (out->bytes[out->length - 1] == '\n') {
            text_add(out, "    ");
        }
        text_append(out, (const char *)bytes + i, 1);
    }
    return true;
}

static uint32_t state_id(const player *who, const state *subject) {
    return who->tables->built->tables.states[subject->index].id;
}

static bool expect_in(stage *scene, const player *who, const state *wanted) {
    if (npc_in_state(scene->world, who->agent, state_id(who, wanted))) {
        return true;
    }
    npc_layer_info info;
    if (npc_inspect_layer(scene->world, who->agent, wanted->layer, &info) != NPC_OK) {
        return stage_refused(scene, scene->world, "the look at the agent");
    }
    text_add(&scene->details, "  why not:\n");
    (void)npc_explain_state(scene->world, who->agent, state_id(who, wanted),
                            (npc_writer){write_indented, &scene->details});
    return stage_fail(
        scene, info.path ? arena_format(scene->memory, "%s is in %s, not in %s", who->name, info.path, wanted->path)
                         : arena_format(scene->memory, "%s is not in %s: layer %s has no leaf", who->name, wanted->path,
                                        info.name));
}

static bool expect_no_spawn(stage *scene, player *who) {
    if (who->spawned) {
        return stage_fail(scene, "an earlier line has spawned the agent");
    }
    npc_result result = player_spawn(scene, who);
    if (result == NPC_OK) {
        return stage_fail(scene, "the agent was spawned");
    }
    return result == NPC_ERROR_NO_LEAF || stage_refused(scene, scene->world, "the spawn");
}

/* ---- Promises ---- */

typedef struct broken_promise {
    stage *scene;
    const player *who;
    const expr *promise;
    bool still_broken;
} broken_promise;

/* A fault tells the agent and the line. Among the promises of one line, one that is still false is meant. */
static bool find_broken(void *user, const npc_trace_record *record) {
    broken_promise *found = user;
    stage *scene = found->scene;
    const player *who = stage_player_of(scene, record);
    if (!who || record->kind != NPC_TRACE_FAULT || record->tick != scene->steps) {
        return true;
    }
    const behavior *subject = who->tables->subject;
    for (size_t i = 0; i < subject->states.count; i++) {
        const state *owner = subject->states.items[i];
        for (size_t p = 0; p < owner->promises.count && !found->still_broken; p++) {
            const expr *promise = owner->promises.items[p];
            npc_value value;
            if (span_line(promise->at) == record->line &&
                npc_in_state(scene->world, who->agent, state_id(who, owner)) &&
                probe_value(scene, who, promise, &value)) {
                *found = (broken_promise){scene, who, promise, !is_true(value)};
            }
        }
    }
    return !found->still_broken;
}

bool expect_promises(stage *scene) {
    if (!scene->promise_broken) {
        return true;
    }
    broken_promise found = {.scene = scene};
    (void)npc_trace_read(scene->trace.bytes, scene->trace.length, find_broken, &found, NULL);
    if (!found.promise) {
        return stage_fail(scene, "a promise is broken");
    }
    if (found.still_broken) {
        show_parts(scene, found.who, found.promise);
    }
    span at = found.promise->at;
    return stage_fail(scene, arena_format(scene->memory, "%s breaks `always %s` at tick %llu (%s:%u)", found.who->name,
                                          trace_text_source(scene->memory, at), (unsigned long long)scene->steps,
                                          at.file->path, span_line(at)));
}

/* ---- Lines ---- */

bool expect_is_line(test_line_kind kind) {
    return kind == TEST_EXPECT || kind == TEST_EXPECT_IN || kind == TEST_EXPECT_NO_SPAWN || kind == TEST_EXPECT_CALLS ||
           kind == TEST_EXPECT_CALLED || kind == TEST_EXPECT_NOT_CALLED || kind == TEST_EXPECT_ARGUMENT;
}

bool expect_line(stage *scene, const test_line *line) {
    player *who = &scene->players[line->agent];
    switch (line->kind) {
    case TEST_EXPECT:
        return expect_condition(scene, who, line);
    case TEST_EXPECT_IN:
        return expect_in(scene, who, line->state);
    case TEST_EXPECT_NO_SPAWN:
        return expect_no_spawn(scene, who);
    case TEST_EXPECT_CALLS:
        return expect_calls(scene, line);
    case TEST_EXPECT_ARGUMENT:
        return expect_argument(scene, line);
    default:
        return expect_called(scene, line);
    }
}
