/* Everything that can cause a move, sorted so that the first that fires is the winner. */
#include "lower/builder.h"

#include <stdlib.h>

enum { MOST_SPANS = 8000000 };

typedef struct draft {
    npc_candidate_row row;
    const transition *written;
    span at;
    size_t order;
} draft;

typedef LIST(draft) draft_list;

/* Not by its duration or condition: tuning those must not lose a saved timer. */
static uint32_t aim_fingerprint(const transition *written) {
    const state *target = written->target;
    const char *name = written->aim != NPC_AIM_STATE ? "" : target->was ? target->was : target->is.name;
    return fingerprint_add(written->aim, npc_hash_text(name));
}

static npc_trigger_row lower_trigger(builder *build, const state *owner, const trigger *item,
                                     const transition *written) {
    if (item->event <= NPC_ON_RUN_FAILED) {
        return lower_signal_trigger(build, item);
    }
    path_use *path = &build->paths[owner->index];
    npc_trigger_row row = {item->event, 0, lower_expr(build, item->condition)};
    if (item->event == NPC_ON_AFTER) {
        npc_timer_row timer = {0, path->timers++, lower_expr(build, item->duration), 0, aim_fingerprint(written)};
        row.index = (uint32_t)build->timers.count;
        PUSH(build->memory, build->timers, timer);
    } else if (item->event == NPC_ON_BECAME) {
        npc_latch_row latch = {path->latches++, row.condition, build->facts.items[row.condition].fingerprint};
        row = (npc_trigger_row){NPC_ON_BECAME, (uint32_t)build->latches.count, 0};
        PUSH(build->memory, build->latches, latch);
        path->leaf_flags |= NPC_LEAF_LATCH;
    }
    return row;
}

static npc_range lower_triggers(builder *build, const state *owner, const trigger_list *items,
                                const transition *written) {
    npc_range range = {(uint32_t)build->triggers.count, (uint32_t)items->count};
    for (size_t i = 0; i < items->count; i++) {
        npc_trigger_row row = lower_trigger(build, owner, &items->items[i], written);
        PUSH(build->memory, build->triggers, row);
    }
    return range;
}

static void add_draft(builder *build, draft_list *drafts, npc_candidate_row row, const transition *written, span at) {
    row.line = at.file ? span_line(at) : 0;
    draft added = {row, written, at, drafts->count};
    PUSH(build->memory, *drafts, added);
}

static int by_winning_order(const void *left, const void *right) {
    const draft *a = left;
    const draft *b = right;
    if (a->row.priority != b->row.priority) {
        return a->row.priority > b->row.priority ? -1 : 1;
    }
    return a->order < b->order ? -1 : a->order > b->order;
}

static bool has_child_with_when(const state *owner) {
    for (size_t i = 0; i < owner->children.count; i++) {
        if (owner->children.items[i]->whens.count > 0) {
            return true;
        }
    }
    return false;
}

static void draft_candidates(builder *build, const state *owner, draft_list *drafts) {
    npc_candidate_row choice = {.kind = NPC_CANDIDATE_BETTER_CHILD,
                                .state = owner->index,
                                .priority = owner->reactive_priority,
                                .aim = NPC_AIM_CHOOSE,
                                .target = owner->index};
    if (owner->reactive && owner->children.count > 1) {
        add_draft(build, drafts, choice, NULL, owner->select_at);
    }
    for (size_t i = 0; i < owner->transitions.count; i++) {
        const transition *written = owner->transitions.items[i];
        npc_candidate_row row = {.kind = NPC_CANDIDATE_TRANSITION,
                                 .state = owner->index,
                                 .priority = written->priority,
                                 .aim = written->aim,
                                 .target = written->target->index};
        row.triggers = lower_triggers(build, owner, &written->triggers, written);
        row.block = lower_block(build, &written->body);
        add_draft(build, drafts, row, written, written->at);
    }
    for (size_t i = 0; i < owner->interrupts.count; i++) {
        const interrupt *written = owner->interrupts.items[i];
        npc_candidate_row row = {.kind = NPC_CANDIDATE_INTERRUPT,
                                 .state = owner->index,
                                 .aim = NPC_AIM_CHOOSE,
                                 .target = owner->parent->index};
        row.triggers = lower_triggers(build, owner, &written->items, NULL);
        add_draft(build, drafts, row, NULL, written->at);
    }
    if (owner->reactive && has_child_with_when(owner)) {
        choice.kind = NPC_CANDIDATE_LAPSED_CHILD;
        add_draft(build, drafts, choice, NULL, owner->select_at);
    }
}

void lower_candidates(builder *build, const state *owner) {
    draft_list drafts = {0};
    draft_candidates(build, owner, &drafts);
    if (drafts.count > 1) {
        qsort(drafts.items, drafts.count, sizeof(draft), by_winning_order);
    }
    build->paths[owner->index].candidates = (npc_range){(uint32_t)build->candidates.count, (uint32_t)drafts.count};
    for (size_t i = 0; i < drafts.count; i++) {
        npc_source_row source = describe(build, drafts.items[i].at, true);
        PUSH(build->memory, build->candidates, drafts.items[i].row);
        PUSH(build->memory, build->transitions, drafts.items[i].written);
        PUSH(build->memory, build->candidate_sources, source);
    }
}

static uint32_t trigger_cues(const builder *build, npc_range triggers) {
    uint32_t cues = triggers.count ? 0 : NPC_CUE_STANDING;
    for (uint32_t i = 0; i < triggers.count; i++) {
        const npc_trigger_row *row = &build->triggers.items[triggers.first + i];
        cues |= row->event <= NPC_ON_RUN_FAILED ? npc_signal_cue(row->event, row->index)
                : row->event == NPC_ON_DONE     ? NPC_CUE_DONE
                : row->event == NPC_ON_FAILED   ? NPC_CUE_FAILED
                                                : NPC_CUE_STANDING;
    }
    return cues;
}

static void gather_cues(builder *build, uint32_t index) {
    const npc_state_row *row = &build->states[index];
    path_use *path = &build->paths[index];
    if (index > 0) {
        path->candidate_cues = build->paths[row->parent].candidate_cues;
        path->handler_cues = build->paths[row->parent].handler_cues;
    }
    for (uint32_t i = 0; i < path->candidates.count; i++) {
        npc_candidate_row *candidate = &build->candidates.items[path->candidates.first + i];
        candidate->cues = trigger_cues(build, candidate->triggers);
        if (candidate->triggers.count == 0 || build->triggers.items[candidate->triggers.first].event == NPC_ON_ALWAYS) {
            candidate->cues |= NPC_CUE_PLAIN;
        }
        path->candidate_cues |= candidate->cues;
    }
    for (uint32_t i = 0; i < row->handlers.count; i++) {
        path->handler_cues |= trigger_cues(build, build->handlers.items[row->handlers.first + i].triggers);
    }
}

/* Whether `deep`, which is written in a deeper state, is found before `high`. */
static bool wins_over(const npc_candidate_row *deep, const npc_candidate_row *high) {
    if (deep->priority != high->priority) {
        return deep->priority > high->priority;
    }
    /* Interrupts and lapsed children are one pass; only better children are looked for root first. */
    uint32_t deep_pass = deep->kind < NPC_CANDIDATE_INTERRUPT ? deep->kind : NPC_CANDIDATE_INTERRUPT;
    uint32_t high_pass = high->kind < NPC_CANDIDATE_INTERRUPT ? high->kind : NPC_CANDIDATE_INTERRUPT;
    return deep_pass != high_pass ? deep_pass < high_pass : deep_pass != NPC_CANDIDATE_BETTER_CHILD;
}

static void add_span(builder *build, npc_range *spans, uint32_t first, uint32_t count) {
    if (count == 0) {
        return;
    }
    npc_range *last = spans->count ? &build->spans.items[build->spans.count - 1] : NULL;
    if (last && last->first + last->count == first) {
        last->count += count;
    } else {
        PUSH(build->memory, build->spans, ((npc_range){first, count}));
        spans->count++;
    }
}

/* How many at the start of `inherited` are found before the candidate. */
static uint32_t count_ahead(const builder *build, npc_range inherited, uint32_t candidate) {
    uint32_t low = 0;
    uint32_t high = inherited.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (wins_over(&build->candidates.items[candidate], &build->candidates.items[inherited.first + middle])) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

/* Spans keep a root with thousands of transitions from being written out again for every leaf. */
static npc_range merge_candidates(builder *build, npc_range parent_spans, npc_range own) {
    if (own.count == 0) {
        return parent_spans;
    }
    npc_range spans = {(uint32_t)build->spans.count, 0};
    for (uint32_t i = 0; i < parent_spans.count; i++) {
        npc_range rest = build->spans.items[parent_spans.first + i];
        while (rest.count > 0) {
            uint32_t ahead = own.count ? count_ahead(build, rest, own.first) : rest.count;
            add_span(build, &spans, rest.first, ahead);
            rest = (npc_range){rest.first + ahead, rest.count - ahead};
            if (rest.count > 0) {
                add_span(build, &spans, own.first, 1);
                own = (npc_range){own.first + 1, own.count - 1};
            }
        }
    }
    add_span(build, &spans, own.first, own.count);
    return spans;
}

void order_candidates(builder *build) {
    size_t count = build->subject->states.count;
    npc_range *spans = arena_alloc(build->memory, count, sizeof *spans);
    for (uint32_t index = 0; index < count && !build->failed; index++) {
        const npc_state_row *row = &build->states[index];
        const path_use *path = &build->paths[index];
        gather_cues(build, index);
        spans[index] = merge_candidates(build, index ? spans[row->parent] : (npc_range){0, 0}, path->candidates);
        require_within(build, build->subject->is.at, build->spans.count, MOST_SPANS,
                       "runs of interleaved priorities over all its leaves");
        if (row->leaf != NPC_NO_INDEX) {
            npc_leaf_row *leaf = &build->leaves.items[row->leaf];
            leaf->spans = spans[index];
            leaf->candidate_cues = path->candidate_cues;
            leaf->handler_cues = path->handler_cues;
        }
    }
}
