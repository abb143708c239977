#include "lower/candidates.h"

#include "lower/blocks.h"
#include "lower/triggers.h"

#include <stdlib.h>

enum { MOST_SPANS = 8000000 };

typedef struct draft {
    npc_candidate_row row;
    const transition *written;
    span at;
    size_t order;
} draft;

typedef LIST(draft) draft_list;

static void describe_triggers(builder *build, const trigger_list *items, const transition *written,
                              npc_candidate_row *row) {
    row->triggers = (npc_range){(uint32_t)build->triggers.count, (uint32_t)items->count};
    for (size_t i = 0; i < items->count; i++) {
        npc_event event = items->items[i].event;
        describe_trigger(build, state_at(build, row->state), &items->items[i], written, true);
        row->flags |= event == NPC_ON_ALWAYS    ? NPC_CANDIDATE_PLAIN
                      : event == NPC_ON_CHANGED ? NPC_CANDIDATE_CHANGES
                                                : 0U;
        row->flags |= is_signal(event) || event == NPC_ON_AFTER || event == NPC_ON_BECAME ? NPC_CANDIDATE_SPENDS : 0U;
    }
}

bool can_be_skipped(const builder *build, const npc_candidate_row *candidate) {
    return candidate->aim == NPC_AIM_STATE && candidate->target != candidate->state &&
           is_within(state_at(build, candidate->target), state_at(build, candidate->state));
}

static void add_draft(builder *build, draft_list *drafts, npc_candidate_row row, const transition *written, span at) {
    row.line = line_word(build, at);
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
                                .flags = NPC_CANDIDATE_PLAIN,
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
        describe_triggers(build, &written->triggers, written, &row);
        (void)describe_block(build, owner, &written->body);
        build->deepest_skip = larger(build->deepest_skip, can_be_skipped(build, &row) ? written->target->depth : 0);
        add_draft(build, drafts, row, written, written->at);
    }
    for (size_t i = 0; i < owner->interrupts.count; i++) {
        const interrupt *written = owner->interrupts.items[i];
        npc_candidate_row row = {.kind = NPC_CANDIDATE_INTERRUPT,
                                 .state = owner->index,
                                 .aim = NPC_AIM_CHOOSE,
                                 .target = owner->parent->index};
        describe_triggers(build, &written->items, NULL, &row);
        add_draft(build, drafts, row, NULL, written->at);
    }
    if (owner->reactive && has_child_with_when(owner)) {
        choice.kind = NPC_CANDIDATE_LAPSED_CHILD;
        add_draft(build, drafts, choice, NULL, owner->select_at);
    }
}

void describe_candidates(builder *build, const state *owner) {
    draft_list drafts = {0};
    draft_candidates(build, owner, &drafts);
    if (drafts.count > 1) {
        qsort(drafts.items, drafts.count, sizeof(draft), by_winning_order);
    }
    build->facts[owner->index].candidates = (npc_range){(uint32_t)build->candidates.count, (uint32_t)drafts.count};
    for (size_t i = 0; i < drafts.count; i++) {
        npc_source_row source = describe(build, drafts.items[i].at, true);
        PUSH(build->memory, build->candidates, drafts.items[i].row);
        PUSH(build->memory, build->transitions, drafts.items[i].written);
        PUSH(build->memory, build->candidate_sources, source);
    }
}

/* The bits of those that are signals. */
static uint32_t signal_mask(const builder *build, npc_range triggers, bool *all_signals) {
    uint32_t mask = 0;
    *all_signals = true;
    for (uint32_t i = 0; i < triggers.count; i++) {
        const npc_trigger_row *row = &build->triggers.items[triggers.first + i];
        mask |= is_signal(row->event) ? NPC_TRIGGER_BIT(signal_code(row)) : 0;
        *all_signals &= is_signal(row->event);
    }
    return mask;
}

static void gather_masks(builder *build, const state *owner) {
    state_facts *facts = &build->facts[owner->index];
    path_use *path = &facts->path;
    bool all_signals;
    if (owner->parent) {
        path->candidate_mask = build->facts[owner->parent->index].path.candidate_mask;
        path->handler_mask = build->facts[owner->parent->index].path.handler_mask;
    }
    for (uint32_t i = 0; i < facts->candidates.count; i++) {
        npc_candidate_row *candidate = &build->candidates.items[facts->candidates.first + i];
        uint32_t mask = signal_mask(build, candidate->triggers, &all_signals);
        candidate->trigger_mask = all_signals ? mask : 0;
        path->candidate_mask |= mask;
    }
    npc_range handled = {facts->handler_triggers, 0};
    for (size_t i = 0; i < owner->handlers.count; i++) {
        handled.count += (uint32_t)owner->handlers.items[i]->triggers.count;
    }
    path->handler_mask |= signal_mask(build, handled, &all_signals);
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
        const state_facts *facts = &build->facts[index];
        gather_masks(build, state_at(build, index));
        spans[index] = merge_candidates(build, row->depth ? spans[row->parent] : (npc_range){0, 0}, facts->candidates);
        require_within(build, build->subject->is.at, build->spans.count, MOST_SPANS,
                       "runs of interleaved priorities over all its leaves");
        if (row->leaf != NPC_NO_INDEX) {
            npc_leaf_row *leaf = &build->leaves.items[row->leaf];
            leaf->spans = spans[index];
            leaf->candidate_mask = facts->path.candidate_mask;
            leaf->handler_mask = facts->path.handler_mask;
        }
    }
}
