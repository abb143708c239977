/* For a failure: the transitions whose trigger came, and that were not taken. The trace has no record of what did not
 * happen, so they are worked out from its unconsumed signals and ended states. */
#include "tools/scenario/stage.h"
#include "tools/scenario/trace_text.h"

enum { MOST_NAMED = 5 };

typedef struct missed {
    const transition *move;
    uint64_t tick;
    bool skipped;
} missed;

typedef struct misses {
    const stage *scene;
    const player *who;
    const state *leaves[NPC_MAX_LAYERS + 1];
    missed latest[MOST_NAMED]; /* oldest first, each transition once */
    size_t count;
} misses;

static bool is_named(const char *name, const char *before, const char *word, const char *after) {
    size_t start = strlen(before);
    size_t length = strlen(word);
    return strncmp(name, before, start) == 0 && strncmp(name + start, word, length) == 0 &&
           strcmp(name + start + length, after) == 0;
}

static bool is_about(const npc_trace_record *record, const state *owner, const trigger *cause) {
    if (record->kind == NPC_TRACE_END) {
        return owner->index <= record->state && record->state < owner->end &&
               cause->event == (strcmp(record->detail, "done") == 0 ? NPC_ON_DONE : NPC_ON_FAILED);
    }
    switch (cause->event) {
    case NPC_ON_SIGNAL:
        return strcmp(record->name, cause->signal->is.name) == 0;
    case NPC_ON_PERCEPTION:
        return is_named(record->name, "perception.", cause->signal->is.name, "");
    case NPC_ON_FORGOTTEN:
        return is_named(record->name, "perception.forgotten.", cause->signal->is.name, "");
    case NPC_ON_SUCCEEDED:
        return is_named(record->name, "", cause->run->label, ".succeeded");
    case NPC_ON_RUN_FAILED:
        return is_named(record->name, "", cause->run->label, ".failed");
    default:
        return false;
    }
}

static void note_miss(misses *all, missed latest) {
    size_t known = 0;
    while (known < all->count && all->latest[known].move != latest.move) {
        known++;
    }
    known = known == MOST_NAMED ? 0 : known;
    if (known < all->count) {
        all->count--;
        memmove(&all->latest[known], &all->latest[known + 1], (all->count - known) * sizeof latest);
    }
    all->latest[all->count++] = latest;
}

static void note_transitions(misses *all, const npc_trace_record *record, const state *owner) {
    for (size_t i = 0; i < owner->transitions.count; i++) {
        const transition *move = owner->transitions.items[i];
        const state *target = move->target;
        const state *leaf = all->leaves[owner->layer];
        bool skipped = target->depth > owner->depth && target->index <= leaf->index && leaf->index < target->end;
        for (size_t j = 0; j < move->triggers.count; j++) {
            if (is_about(record, owner, &move->triggers.items[j])) {
                note_miss(all, (missed){move, record->tick, skipped});
            }
        }
    }
}

static bool follow_record(void *user, const npc_trace_record *record) {
    misses *all = user;
    npc_trace_kind kind = record->kind;
    if (stage_player_of(all->scene, record) != all->who) {
        return true;
    }
    if (kind == NPC_TRACE_SPAWN || kind == NPC_TRACE_PRESENT || kind == NPC_TRACE_MOVE) {
        const state *leaf = all->who->tables->subject->states.items[record->state];
        all->leaves[leaf->layer] = leaf->parent ? leaf : NULL;
    } else if (kind == NPC_TRACE_DROPPED || kind == NPC_TRACE_HANDLED || kind == NPC_TRACE_END) {
        for (size_t layer = 0; layer <= NPC_MAX_LAYERS; layer++) {
            for (const state *owner = all->leaves[layer]; owner; owner = owner->parent) {
                note_transitions(all, record, owner);
            }
        }
    }
    return true;
}

void passed_over_add(const stage *scene, const player *who, text *out) {
    misses all = {.scene = scene, .who = who};
    (void)npc_trace_read(scene->trace.bytes, scene->trace.length, follow_record, &all, NULL);
    text_add(out, all.count > 0 ? "  not taken, although the trigger came:\n" : "");
    for (size_t i = 0; i < all.count; i++) {
        const transition *move = all.latest[i].move;
        text_format(out, "    tick %llu: %s (%s:%u)", (unsigned long long)all.latest[i].tick,
                    trace_text_source(out->memory, move->at), move->at.file->path, span_line(move->at));
        if (all.latest[i].skipped) {
            text_format(out, ": skipped, as %s is active already", move->target->path);
        }
        text_add(out, "\n");
    }
}
