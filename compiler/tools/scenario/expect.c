/* The `expect` lines, and what each shows when it fails. */
#include "tools/scenario/stage.h"
#include "tools/scenario/trace_text.h"

#include <npc/explain.h>

enum { MAX_PARTS = 12, CALLS_AROUND = 30 };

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
    if (value->kind == EXPR_CONST || value->kind == EXPR_RANDOM) {
        return;
    }
    if (value->kind != EXPR_APPLY || (compared && value->op != NPC_OP_TO_FLOAT)) {
        add_part(memory, parts, value);
    }
    bool compares = value->kind == EXPR_APPLY && value->op >= NPC_OP_EQUAL && value->op <= NPC_OP_GREATER_EQUAL;
    bool widens = value->kind == EXPR_APPLY && value->op == NPC_OP_TO_FLOAT;
    for (size_t i = 0; i < value->operand_count && parts->count < MAX_PARTS; i++) {
        find_parts(memory, parts, value->operands[i], compares || (compared && widens));
    }
}

void expect_add_probe(arena *memory, expr_list *probes, const expr *value, bool parts) {
    if (value->kind != EXPR_CONST) {
        PUSH(memory, *probes, value);
    }
    if (parts) {
        expr_list found = {0};
        find_parts(memory, &found, value, false);
        for (size_t i = 0; i < found.count; i++) {
            PUSH(memory, *probes, found.items[i]);
        }
    }
}

bool expect_evaluate(stage *scene, const expr *value, npc_value *answer) {
    if (value->kind == EXPR_CONST) {
        *answer = value->value;
        return true;
    }
    uintptr_t address = (uintptr_t)value;
    const uint32_t *node = map_find(&scene->options.tables->probe_nodes, &address, sizeof address);
    if (npc_evaluate(scene->world, scene->agent, *node, answer) != NPC_OK) {
        return stage_refused(scene, scene->world, "the expression");
    }
    if (answer->type == NPC_TYPE_STRING) {
        /* It points into the agent, which the line may be about to change. */
        answer->as.string = arena_copy(scene->memory, answer->as.string, strlen(answer->as.string));
    }
    return true;
}

static void show_part(stage *scene, const expr *part) {
    npc_value value;
    if (!expect_evaluate(scene, part, &value)) {
        return;
    }
    text_format(&scene->details, "  %.*s = ", (int)part->at.length, part->at.file->text + part->at.offset);
    trace_text_value(value, &scene->details);
    text_add(&scene->details, "\n");
}

bool expect_condition(stage *scene, const test_line *line) {
    npc_value value;
    if (!expect_evaluate(scene, line->value, &value)) {
        return false;
    }
    if (value.type == NPC_TYPE_BOOL && value.as.boolean) {
        return true;
    }
    expr_list parts = {0};
    find_parts(scene->memory, &parts, line->value, false);
    for (size_t i = 0; i < parts.count; i++) {
        show_part(scene, parts.items[i]);
    }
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

bool expect_in(stage *scene, const test_line *line) {
    uint32_t id = scene->built->tables.states[line->state->index].id;
    if (npc_in_state(scene->world, scene->agent, id)) {
        return true;
    }
    npc_agent_info info;
    if (npc_inspect(scene->world, scene->agent, &info) != NPC_OK) {
        return stage_refused(scene, scene->world, "the look at the agent");
    }
    text_add(&scene->details, "  why not:\n");
    (void)npc_explain_state(scene->world, scene->agent, id, (npc_writer){write_indented, &scene->details});
    return stage_fail(scene,
                      arena_format(scene->memory, "the agent is in %s, not in %s", info.path, line->state->path));
}

/* ---- Calls ---- */

typedef LIST(const char *) call_list;

/* Splits at commas, and leaves one space between words. */
static call_list parse_calls(arena *memory, const char *written) {
    static const char blanks[] = " \t\n";
    call_list calls = {0};
    bool more = written[strspn(written, blanks)] != '\0';
    while (more) {
        text call = {.memory = memory};
        for (written += strspn(written, blanks); *written && *written != ','; written += strspn(written, blanks)) {
            size_t length = strcspn(written, ", \t\n");
            text_format(&call, "%s%.*s", call.length > 0 ? " " : "", (int)length, written);
            written += length;
        }
        PUSH(memory, calls, text_string(&call));
        more = *written++ == ',';
    }
    return calls;
}

static call_list spell_calls(const stage *scene) {
    call_list calls = {0};
    for (size_t i = 0; i < scene->calls.count; i++) {
        const logged_call *call = &scene->calls.items[i];
        PUSH(scene->memory, calls,
             arena_format(scene->memory, "%s%s%s%s", call->verb, call->name, call->reason ? " " : "",
                          call->reason ? call->reason : ""));
    }
    return calls;
}

/* A list of a usual length is shown whole, so that it can be pasted into the test. */
static void show_calls(text *out, const char *title, const call_list *calls, size_t differs) {
    size_t first = differs > CALLS_AROUND ? differs - CALLS_AROUND : 0;
    size_t end = calls->count > differs + CALLS_AROUND ? differs + CALLS_AROUND : calls->count;
    text_format(out, "  %s \"%s", title, first > 0 ? "..., " : "");
    for (size_t i = first; i < end; i++) {
        text_format(out, "%s%s", i > first ? ", " : "", calls->items[i]);
    }
    text_format(out, "%s\"\n", end < calls->count ? ", ..." : "");
}

static const char *quote_call(arena *memory, const call_list *calls, size_t index) {
    return index < calls->count ? arena_format(memory, "\"%s\"", calls->items[index]) : "no more calls";
}

bool expect_calls(stage *scene, const test_line *line) {
    if (scene->calls_left_out > 0) {
        return stage_fail(scene, arena_format(scene->memory, "the latest `step` made more than the limit of %lu calls",
                                              (unsigned long)scene->calls.count));
    }
    call_list expected = parse_calls(scene->memory, line->calls);
    call_list actual = spell_calls(scene);
    size_t same = 0;
    while (same < expected.count && same < actual.count && strcmp(expected.items[same], actual.items[same]) == 0) {
        same++;
    }
    if (same == expected.count && same == actual.count) {
        return true;
    }
    show_calls(&scene->details, "expected:", &expected, same);
    show_calls(&scene->details, "actual:  ", &actual, same);
    return stage_fail(scene, arena_format(scene->memory, "at call %lu: expected %s, got %s", (unsigned long)same + 1,
                                          quote_call(scene->memory, &expected, same),
                                          quote_call(scene->memory, &actual, same)));
}
