/* npc_verify: candidates, their triggers, and the spans that give them to leaves. */
#include "verify.h"

static bool verify_trigger_place(npc_verifier *verifier, const npc_trigger_row *trigger, uint32_t state) {
    const npc_behavior *tables = verifier->tables;
    switch (trigger->event) {
    case NPC_ON_SUCCEEDED:
    case NPC_ON_RUN_FAILED: {
        const npc_use_row *use = &tables->uses[trigger->index];
        return verify_that(verifier, !(use->flags & NPC_USE_STEP) && verify_under(tables, state, use->state),
                           "a trigger names a run that is not on its path");
    }
    case NPC_ON_AFTER:
        return verify_that(verifier,
                           verify_within(tables->states[state].timers, trigger->index) &&
                               !tables->timers[trigger->index].every,
                           "a trigger names no `after` of its state");
    case NPC_ON_BECAME:
        return verify_that(verifier, verify_within(tables->states[state].latches, trigger->index),
                           "a trigger names no latch of its state");
    default:
        return true;
    }
}

bool npc_verify_triggers(npc_verifier *verifier, npc_range triggers, uint32_t state, uint32_t last_event) {
    const npc_behavior *tables = verifier->tables;
    bool sound = verify_that(verifier, verify_fits(triggers.first, triggers.count, tables->trigger_count),
                             "its triggers are out of range") &&
                 verify_spend(verifier, triggers.count);
    for (uint32_t i = 0; sound && i < triggers.count; i++) {
        const npc_trigger_row *trigger = &tables->triggers[triggers.first + i];
        sound = verify_that(verifier, trigger->event <= last_event, "a trigger cannot stand there") &&
                verify_trigger_place(verifier, trigger, state);
    }
    return sound;
}

static bool verify_aim(npc_verifier *verifier, const npc_candidate_row *candidate) {
    const npc_state_row *state = &verifier->tables->states[candidate->state];
    switch (candidate->aim) {
    case NPC_AIM_STATE:
        return verify_that(verifier, candidate->target != 0, "its target is the root");
    case NPC_AIM_CHOOSE:
        return verify_that(verifier, candidate->target == candidate->state || candidate->target == state->parent,
                           "its chooser is neither its state nor the parent");
    case NPC_AIM_DONE:
    case NPC_AIM_FAILED:
        return verify_that(verifier, candidate->state != 0, "it closes the root") &&
               verify_that(verifier, candidate->aim == NPC_AIM_DONE || state->rest_slot != NPC_NO_INDEX,
                           "it fails a state that has no rest slot");
    default:
        return verify_that(verifier, false, "its aim is unknown");
    }
}

static bool verify_candidate_kind(npc_verifier *verifier, const npc_candidate_row *candidate) {
    const npc_state_row *state = &verifier->tables->states[candidate->state];
    bool chooses = candidate->aim == NPC_AIM_CHOOSE;
    switch (candidate->kind) {
    case NPC_CANDIDATE_BETTER_CHILD:
    case NPC_CANDIDATE_LAPSED_CHILD:
        return verify_that(verifier,
                           chooses && candidate->target == candidate->state && candidate->triggers.count == 0 &&
                               state->leaf == NPC_NO_INDEX && state->select != NPC_SELECT_RANDOM,
                           "it is no reactive choice among children");
    case NPC_CANDIDATE_TRANSITION:
        return npc_verify_triggers(verifier, candidate->triggers, candidate->state, NPC_ON_AFTER);
    case NPC_CANDIDATE_INTERRUPT:
        return verify_that(verifier, chooses && candidate->target == state->parent, "its chooser is not the parent") &&
               npc_verify_triggers(verifier, candidate->triggers, candidate->state, NPC_ON_BECAME);
    default:
        return verify_that(verifier, false, "its kind is unknown");
    }
}

bool npc_verify_candidates(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    bool sound = true;
    for (uint32_t i = 0, last_state = 0; sound && i < tables->candidate_count; i++) {
        const npc_candidate_row *candidate = &tables->candidates[i];
        verify_at(verifier, "candidate", i);
        sound = verify_that(verifier, candidate->state < tables->state_count && candidate->target < tables->state_count,
                            "a state is out of range") &&
                verify_that(verifier, candidate->state >= last_state, "it is not in the order of the states") &&
                verify_aim(verifier, candidate) && verify_candidate_kind(verifier, candidate) &&
                npc_verify_block(verifier, candidate->block);
        last_state = candidate->state;
    }
    for (uint32_t i = 0; sound && i < tables->span_count; i++) {
        verify_at(verifier, "span", i);
        sound =
            verify_that(verifier, verify_fits(tables->spans[i].first, tables->spans[i].count, tables->candidate_count),
                        "it is out of range");
    }
    return sound;
}

/* The first candidate up to `end` that is written in a later state than `first` is. Leaves share
 * their ancestors' candidates, so looking at each of them for each leaf would be quadratic. */
static uint32_t verify_next_writer(const npc_candidate_row *candidates, uint32_t first, uint32_t end) {
    uint32_t state = candidates[first].state;
    if (candidates[end - 1].state == state) {
        return end;
    }
    while (first < end) {
        uint32_t middle = first + (end - first) / 2;
        if (candidates[middle].state == state) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return end;
}

static bool verify_walk_spans(npc_verifier *verifier, const npc_leaf_row *leaf, uint32_t *deepest) {
    const npc_behavior *tables = verifier->tables;
    bool sound = verify_that(verifier, verify_fits(leaf->spans.first, leaf->spans.count, tables->span_count),
                             "its spans are out of range") &&
                 verify_spend(verifier, leaf->spans.count);
    uint64_t total = 0;
    for (uint32_t i = 0; sound && i < leaf->spans.count; i++) {
        const npc_range span = tables->spans[leaf->spans.first + i];
        uint32_t end = span.first + span.count;
        total += span.count;
        for (uint32_t at = span.first; sound && at < end; at = verify_next_writer(tables->candidates, at, end)) {
            uint32_t writer = tables->candidates[at].state;
            *deepest = writer > *deepest ? writer : *deepest;
            sound = verify_that(verifier, verify_under(tables, leaf->state, writer),
                                "a candidate is not written on its path") &&
                    verify_spend(verifier, 1);
        }
    }
    return sound && verify_that(verifier, total <= tables->candidate_count, "it lists candidates twice");
}

bool npc_verify_spans(npc_verifier *verifier, const npc_leaf_row *leaf) {
    if (leaf->spans.first == verifier->last_spans.first && leaf->spans.count == verifier->last_spans.count &&
        verify_under(verifier->tables, leaf->state, verifier->last_writer)) {
        return true;
    }
    verifier->last_spans = leaf->spans;
    verifier->last_writer = 0;
    return verify_walk_spans(verifier, leaf, &verifier->last_writer);
}
