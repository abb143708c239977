/* A test's trace. It gives a failure its last moves, and feeds coverage and the viewer. */
#include "tools/scenario/stage.h"
#include "tools/scenario/trace_text.h"

enum { KEPT_BYTES = 8 << 20, LAST_MOVES = 8 };

npc_result history_begin(npc_world *world) {
    return npc_trace_start(world, NULL);
}

static bool append_bytes(void *user, const void *bytes, size_t size) {
    text_append(user, bytes, size);
    return true;
}

static bool cover(void *user, const npc_trace_record *record) {
    const stage *scene = user;
    const player *who = stage_player_of(scene, record);
    if (who) {
        coverage_read(who->covered, who->tables->subject, who->tables->built, record);
    }
    return !scene->options.visit || scene->options.visit(scene->options.user, record);
}

void history_collect(stage *scene, bool all) {
    if (scene->options.keep_trace) {
        (void)npc_trace_explain(scene->world, (npc_agent){0});
    }
    npc_trace_info info;
    if (!scene->traced || npc_trace_inspect(scene->world, &info) != NPC_OK || (!all && info.used < info.capacity / 2)) {
        return;
    }
    if (!all && scene->trace.length > KEPT_BYTES) {
        scene->trace.length = 0;
    }
    size_t start = scene->trace.length;
    (void)npc_trace_drain(scene->world, (npc_writer){append_bytes, &scene->trace});
    if (scene->options.reached) {
        (void)npc_trace_read(scene->trace.bytes + start, scene->trace.length - start, cover, scene, NULL);
    }
    if (!all) {
        /* What came before may be let go, so the next drain must stand alone. */
        (void)npc_trace_mark(scene->world);
    }
}

typedef struct last_moves {
    const stage *scene;
    bool *spawned; /* for each agent */
    text lines[LAST_MOVES];
    size_t count;
} last_moves;

static bool keep_move(void *user, const npc_trace_record *record) {
    last_moves *last = user;
    npc_trace_kind kind = record->kind;
    bool failure = (kind == NPC_TRACE_START || kind == NPC_TRACE_STOP) && record->status == NPC_FAILED;
    if (!failure && kind != NPC_TRACE_SPAWN && kind != NPC_TRACE_MOVE && kind != NPC_TRACE_CLOSE &&
        kind != NPC_TRACE_END && kind != NPC_TRACE_FAULT && kind != NPC_TRACE_LEFT_OVER) {
        return true;
    }
    const player *who = stage_player_of(last->scene, record);
    if (!who || record->restated) {
        return true;
    }
    text *line = &last->lines[last->count % LAST_MOVES];
    line->length = 0;
    text_format(line, "    tick %llu: ", (unsigned long long)record->tick);
    if (who != last->scene->players) {
        text_format(line, "%s: ", who->name);
    }
    if (kind == NPC_TRACE_SPAWN && last->spawned[who->entity - 1]) {
        text_add(line, "reload");
    } else {
        trace_text_record(record, line);
    }
    last->spawned[who->entity - 1] = true;
    last->count++;
    return true;
}

void history_add_last_moves(const stage *scene, text *out) {
    last_moves last = {.scene = scene, .spawned = arena_alloc(scene->memory, scene->test->agents.count, sizeof(bool))};
    for (size_t i = 0; i < LAST_MOVES; i++) {
        last.lines[i].memory = scene->memory;
    }
    (void)npc_trace_read(scene->trace.bytes, scene->trace.length, keep_move, &last, NULL);
    if (last.count > 0) {
        text_format(out, "  last moves, up to tick %llu:\n", (unsigned long long)scene->steps);
    }
    for (size_t i = last.count > LAST_MOVES ? last.count - LAST_MOVES : 0; i < last.count; i++) {
        text_format(out, "%s\n", text_string(&last.lines[i % LAST_MOVES]));
    }
}
