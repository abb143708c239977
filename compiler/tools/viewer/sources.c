#include "tools/viewer/sources.h"

#include "lower/lower.h"
#include "sema/front_end.h"
#include "support/files.h"

/* Something that is written at a line, in the state that has the rows from `first` up to `end`. */
typedef struct place {
    const source_text *file;
    uint32_t first, end;
    struct place *next; /* with the same key */
} place;

/* A place is found by its line and by the key, callee or signal that it names; a transition names none. */
static uint64_t place_key(uint32_t line, const char *name) {
    return (uint64_t)line << 32 | npc_hash_text(name);
}

/* ---- Gathering the places of a behavior ---- */

typedef struct gathering {
    arena *memory, *scratch;
    behavior_source *source;
    map by_path, by_name;
    const state *owner;
} gathering;

static source_text *add_file(gathering *to, const source_file *file) {
    source_text *kept = map_get(&to->by_path, file->path);
    if (!kept) {
        const char *name = disk_file_name(file->path);
        kept = ARENA_NEW(to->memory, source_text);
        kept->name = arena_format(to->memory, "%s", map_get(&to->by_name, name) ? file->path : name);
        kept->text = arena_copy(to->memory, file->text, file->length);
        map_put(to->scratch, &to->by_path, file->path, kept);
        map_put(to->scratch, &to->by_name, name, kept);
        PUSH(to->memory, to->source->files, kept);
    }
    return kept;
}

static void add_place(gathering *to, span at, const char *name, bool stops) {
    if (!at.file) {
        return;
    }
    source_text *file = add_file(to, at.file);
    uint64_t key = place_key(span_line(at), name);
    place *added = ARENA_NEW(to->memory, place);
    *added = (place){file, to->owner->index, to->owner->end, map_find(&to->source->places, &key, sizeof key)};
    map_store(to->memory, &to->source->places, &key, sizeof key, added);
    if (stops) {
        PUSH(to->memory, file->stops, span_line(at));
    }
}

static void add_call(gathering *to, span at, const invocation *call) {
    bool is_task = call->callee && call->callee->kind == NPC_TASK;
    add_place(to, at, call->callee ? call->callee->is.name : call->signal->is.name, is_task);
    for (size_t i = 0; is_task && i < call->arguments.count; i++) {
        if (call->callee->parameters.items[i]->out && call->arguments.items[i]->field) {
            add_place(to, at, call->arguments.items[i]->field->is.name, false);
        }
    }
}

static void add_block(gathering *to, const block *body) {
    for (size_t i = 0; i < body->count; i++) {
        const statement *each = body->items[i];
        if (each->call.callee || each->call.signal) {
            add_call(to, each->at, &each->call);
        } else {
            add_place(to, each->at, each->key ? each->key->is.name : "", each->key != NULL);
        }
        add_block(to, &each->then);
        add_block(to, &each->otherwise);
    }
}

static void add_conditions(gathering *to, const expr_list *conditions) {
    for (size_t i = 0; i < conditions->count; i++) {
        add_place(to, conditions->items[i]->at, "when", false);
    }
}

static void add_state(gathering *to, const state *owner) {
    to->owner = owner;
    to->source->state_files[owner->index] = add_file(to, owner->is.at.file)->name;
    add_place(to, owner->is.at, "state", true);
    add_place(to, owner->select_at, "", owner->reactive);
    add_conditions(to, &owner->whens);
    add_conditions(to, &owner->enter_whens);
    add_block(to, &owner->schedule);
    add_block(to, &owner->on_enter);
    add_block(to, &owner->on_exit);
    for (size_t i = 0; i < owner->runs.count; i++) {
        add_call(to, owner->runs.items[i]->at, &owner->runs.items[i]->call);
    }
    for (size_t i = 0; i < owner->everies.count; i++) {
        add_block(to, &owner->everies.items[i]->body);
    }
    for (size_t i = 0; i < owner->handlers.count; i++) {
        add_block(to, &owner->handlers.items[i]->body);
    }
    for (size_t i = 0; i < owner->transitions.count; i++) {
        add_place(to, owner->transitions.items[i]->at, "", true);
        add_block(to, &owner->transitions.items[i]->body);
    }
    for (size_t i = 0; i < owner->interrupts.count; i++) {
        add_place(to, owner->interrupts.items[i]->at, "", true);
    }
}

static void gather(arena *memory, arena *scratch, const behavior *model, behavior_source *source) {
    gathering to = {.memory = memory, .scratch = scratch, .source = source};
    source->state_files = arena_alloc(memory, model->states.count, sizeof *source->state_files);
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
               strcmp(disk_file_name(written->is.at.file->path), recorded->states[i].file) == 0;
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

/* ---- The file of a record ---- */

/* Several files can name one thing at one line. Then it is the one in a state that the agent was in. */
static int fit_of(const place *candidate, const npc_trace_record *record, const uint32_t leaves[2]) {
    if (*record->file && strcmp(disk_file_name(candidate->file->name), record->file) != 0) {
        return 0;
    }
    if (record->kind != NPC_TRACE_MOVE && candidate->first == record->state) {
        return 4;
    }
    for (int i = 0; i < 2; i++) {
        if (candidate->first <= leaves[i] && leaves[i] < candidate->end) {
            return 3 - i;
        }
    }
    return 1;
}

const char *source_file_of(const behavior_source *source, const npc_trace_record *record, const uint32_t leaves[2]) {
    npc_trace_kind kind = record->kind;
    bool of_candidate = kind == NPC_TRACE_MOVE || kind == NPC_TRACE_CLOSE || kind == NPC_TRACE_LEFT_OVER;
    uint64_t key = place_key(record->line, of_candidate ? "" : *record->source ? record->source : record->name);
    const char *file = record->file;
    int best = 0;
    for (const place *each = map_find(&source->places, &key, sizeof key); each; each = each->next) {
        int fit = fit_of(each, record, leaves);
        if (fit > best) {
            best = fit;
            file = each->file->name;
        }
    }
    return file;
}
