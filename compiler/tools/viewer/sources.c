#include "tools/viewer/sources.h"

#include "lower/lower.h"
#include "sema/front_end.h"
#include "support/files.h"

/* ---- Gathering the files of a behavior, and the lines in them that records can be about ---- */

typedef struct gathering {
    arena *memory, *scratch;
    const behavior *model;
    behavior_source *source;
    map by_path;
} gathering;

static source_text *add_file(gathering *to, const source_file *file) {
    source_text *kept = map_get(&to->by_path, file->path);
    if (!kept) {
        kept = ARENA_NEW(to->memory, source_text);
        kept->name = arena_format(to->memory, "%s", file_name_in(to->scratch, to->model, file));
        kept->text = arena_copy(to->memory, file->text, file->length);
        map_put(to->scratch, &to->by_path, file->path, kept);
        PUSH(to->memory, to->source->files, kept);
    }
    return kept;
}

static void add_stop(gathering *to, span at, uint32_t entered) {
    if (at.file) {
        source_text *file = add_file(to, at.file);
        source_stop stop = {span_line(at), entered};
        PUSH(to->memory, file->stops, stop);
    }
}

static void add_line(gathering *to, span at, bool recorded) {
    if (recorded) {
        add_stop(to, at, NPC_TRACE_NONE);
    } else if (at.file) {
        (void)add_file(to, at.file);
    }
}

static bool is_recorded(const statement *written, bool in_schedule) {
    statement_kind kind = written->kind;
    bool calls = kind == STATEMENT_TASK || kind == STATEMENT_ACTION || kind == STATEMENT_RAISE;
    bool waits = kind >= STATEMENT_WAIT && kind <= STATEMENT_WAIT_FOREVER;
    bool loops = kind == STATEMENT_REPEAT || kind == STATEMENT_WHILE || kind == STATEMENT_FOR;
    return written->key || calls || waits || (loops && in_schedule);
}

static void add_steps(gathering *to, const block *body, bool in_schedule) {
    for (size_t i = 0; i < body->count; i++) {
        add_line(to, body->items[i]->at, is_recorded(body->items[i], in_schedule));
        add_steps(to, &body->items[i]->then, in_schedule);
        add_steps(to, &body->items[i]->otherwise, in_schedule);
    }
}

static void add_block(gathering *to, const block *body) {
    add_steps(to, body, false);
}

/* What decides whether it is entered. That may stand in an `extend`, far from its head. */
static void add_entry(gathering *to, const state *owner) {
    const span none = {0};
    const span items[] = {owner->is.at,
                          owner->manual_at,
                          owner->resume_at,
                          owner->hold_at,
                          owner->rank ? owner->rank->at : none,
                          owner->cooldown ? owner->cooldown->at : none};
    for (size_t i = 0; i < sizeof items / sizeof *items; i++) {
        add_stop(to, items[i], owner->index);
    }
    for (size_t i = 0; i < owner->whens.count; i++) {
        add_stop(to, owner->whens.items[i]->at, owner->index);
    }
    for (size_t i = 0; i < owner->enter_whens.count; i++) {
        add_stop(to, owner->enter_whens.items[i]->at, owner->index);
    }
    for (size_t i = 0; i < owner->takes.count; i++) {
        add_stop(to, owner->takes.items[i].at, owner->index);
    }
}

static void add_state(gathering *to, const state *owner) {
    add_entry(to, owner);
    add_line(to, owner->select_at, owner->reactive);
    for (size_t i = 0; i < owner->promises.count; i++) {
        add_line(to, owner->promises.items[i]->at, true);
    }
    add_steps(to, &owner->schedule, true);
    add_block(to, &owner->on_enter);
    add_block(to, &owner->on_exit);
    for (size_t i = 0; i < owner->runs.count; i++) {
        add_line(to, owner->runs.items[i]->at, true);
    }
    for (size_t i = 0; i < owner->everies.count; i++) {
        add_block(to, &owner->everies.items[i]->body);
    }
    for (size_t i = 0; i < owner->handlers.count; i++) {
        add_line(to, owner->handlers.items[i]->at, owner->handlers.items[i]->triggers.items[0].event == NPC_ON_CHANGED);
        add_block(to, &owner->handlers.items[i]->body);
    }
    for (size_t i = 0; i < owner->transitions.count; i++) {
        add_line(to, owner->transitions.items[i]->at, true);
        add_block(to, &owner->transitions.items[i]->body);
    }
    for (size_t i = 0; i < owner->interrupts.count; i++) {
        add_line(to, owner->interrupts.items[i]->at, true);
    }
}

static void gather(arena *memory, arena *scratch, const behavior *model, behavior_source *source) {
    gathering to = {.memory = memory, .scratch = scratch, .model = model, .source = source};
    for (size_t i = 0; i < model->states.count; i++) {
        add_state(&to, model->states.items[i]);
    }
    for (size_t i = 0; i < model->conditions.count; i++) {
        const condition_decl *each = model->conditions.items[i];
        span value = each->value->at;
        named_condition named = {arena_format(memory, "%s", each->is.name),
                                 arena_copy(memory, value.file->text + value.offset, value.length),
                                 add_file(&to, each->is.at.file)->name, span_line(each->is.at)};
        PUSH(memory, source->conditions, named);
    }
}

/* ---- Finding its file ---- */

/* From the worst to the best. */
typedef enum likeness { MISSING, BROKEN, MOVED, EDITED, SAME } likeness;

static bool has_the_same_states(const behavior *model, const npc_trace_behavior *recorded) {
    bool same = model->states.count == recorded->state_count;
    for (size_t i = 0; same && i < model->states.count; i++) {
        const state *written = model->states.items[i];
        same = strcmp(written->path, recorded->states[i].path) == 0 &&
               span_line(written->is.at) == recorded->states[i].line &&
               strcmp(disk_file_name(written->is.at.file->path), disk_file_name(recorded->states[i].file)) == 0;
    }
    return same;
}

static likeness compare_file(arena *scratch, const viewer_search *where, const char *path,
                             const npc_trace_behavior *recorded, const behavior **model) {
    if (disk_kind_of(scratch, path) != DISK_FILE) {
        return MISSING;
    }
    diagnostics found = {.memory = scratch};
    front_end_input input = {path, where->import_folders, where->import_folder_count, disk_reader()};
    const program *checked = check_file(&input, &found);
    for (size_t i = 0; checked && i < checked->main->behaviors.count; i++) {
        *model = checked->main->behaviors.items[i];
        if (strcmp((*model)->is.name, recorded->name) == 0 && has_the_same_states(*model, recorded)) {
            const lowered *built = where->just_compiled ? NULL : lower_behavior(*model, NULL, &found);
            return where->just_compiled || (built && npc_trace_made_from(recorded, &built->tables)) ? SAME : EDITED;
        }
    }
    return checked ? MOVED : BROKEN;
}

static void search_folders(arena *memory, arena *scratch, const viewer_search *where,
                           const npc_trace_behavior *recorded, behavior_source *source) {
    static const char *const notes[] = {
        [MISSING] = "%s was not found. Name its folder with -I.",
        [BROKEN] = "%s has errors now, or its imports need -I. See `npcc check`.",
        [MOVED] = "%s, or a file that it imports, has been edited since this was recorded, and its lines have moved.",
        [EDITED] = "%s, or a file that it imports, may have been edited since this was recorded.",
        [SAME] = ""};
    const char *name = recorded->states[0].file;
    for (size_t i = 0; i < where->model_count; i++) {
        if (strcmp(where->models[i]->is.name, recorded->name) == 0 && has_the_same_states(where->models[i], recorded)) {
            source->note = "";
            gather(memory, scratch, where->models[i], source);
            return;
        }
    }
    const char *best_path = name;
    const behavior *best_model = NULL;
    likeness best = MISSING;
    for (size_t i = 0; i < where->folder_count && best != SAME; i++) {
        const char *folder = where->folders[i];
        const char *path = arena_format(scratch, "%s%s%s", folder, *disk_file_name(folder) ? "/" : "", name);
        const behavior *model = NULL;
        likeness found = compare_file(scratch, where, path, recorded, &model);
        if (found > best) {
            best = found;
            best_path = path;
            best_model = model;
        }
    }
    source->note = arena_format(memory, notes[best], best_path);
    if (best >= EDITED) {
        gather(memory, scratch, best_model, source);
    }
}

static void search_within_memory(arena *memory, arena *scratch, const viewer_search *where,
                                 const npc_trace_behavior *recorded, behavior_source *source) {
    if (setjmp(*scratch->escape) == 0) {
        search_folders(memory, scratch, where, recorded, source);
    } else {
        *source = (behavior_source){.note = "There is no memory to compile the behavior's file."};
    }
}

const behavior_source *source_find(arena *memory, const viewer_search *where, const npc_trace_behavior *recorded) {
    behavior_source *source = ARENA_NEW(memory, behavior_source);
    const char *name = recorded->states[0].file;
    /* A trace may be a stranger's, so its names lead into no other folder. */
    if (!*name || strpbrk(name, "/\\:")) {
        source->note = "The game was built without source text (NO_DEBUG), so the trace names no file.";
        return source;
    }
    jmp_buf escape;
    arena scratch = {.escape = &escape};
    search_within_memory(memory, &scratch, where, recorded, source);
    arena_free(&scratch);
    return source;
}
