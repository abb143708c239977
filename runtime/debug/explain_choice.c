/* Why a state cannot be entered, and why its parent does not choose it. */
#include "explainer.h"

static bool explain_said_enough(const npc_explainer *why) {
    return why->reasons > NPC_EXPLAIN_MAX_REASONS;
}

static void explain_end_at_state(npc_explainer *why, uint32_t state) {
    npc_reason_end(why, npc_source_of_state(why->tables, state));
}

static npc_duration explain_delay_left(const npc_explainer *why, uint32_t at) {
    int64_t until = at ? *npc_row_time(why->think.row, at) : why->think.now;
    return until > why->think.now ? until - why->think.now : 0;
}

static bool explain_delay(npc_explainer *why, uint32_t state, uint32_t at, const char *words) {
    npc_duration left = explain_delay_left(why, at);
    if (left > 0 && npc_reason_begin(why, state, words)) {
        npc_spell_value(&why->out, npc_value_duration(left));
        explain_end_at_state(why, state);
    }
    return left > 0;
}

static float explain_float(npc_explainer *why, uint32_t node) {
    npc_value value = npc_node_value(&why->think, node);
    return value.type == NPC_TYPE_FLOAT ? value.as.real : 0.0F;
}

/* Its weight or score. */
static float explain_rank(npc_explainer *why, uint32_t state) {
    const npc_state_row *row = &why->tables->states[state];
    if (row->rank == 0) {
        return why->tables->states[row->parent].select == NPC_SELECT_RANDOM ? 1.0F : 0.0F;
    }
    return explain_float(why, row->rank);
}

/* The child that a parent has kept as its place, or NPC_NO_INDEX. */
static uint32_t explain_kept_child(const npc_explainer *why, uint32_t parent) {
    const npc_state_row *row = &why->tables->states[parent];
    uint32_t kept = row->place_at ? npc_place_of(row, why->think.row)->kept : 0;
    return kept > parent && kept < row->end ? kept : NPC_NO_INDEX;
}

/* ---- Entering ---- */

static bool explain_conditions(npc_explainer *why, uint32_t state, npc_range list) {
    bool any = false;
    for (uint32_t i = 0; i < list.count; i++) {
        uint32_t node = why->tables->lists[list.first + i];
        if (npc_node_holds(&why->think, node)) {
            continue;
        }
        any = true;
        if (npc_reason_begin(why, state, "")) {
            npc_reason_false(why, node);
            npc_reason_end(why, npc_source_of_node(why->tables, node));
        }
    }
    return any;
}

static bool explain_entry(npc_explainer *why, uint32_t state) {
    const npc_state_row *row = &why->tables->states[state];
    uint32_t before = why->reasons;
    (void)explain_conditions(why, state, row->whens);
    if (!npc_is_active(&why->think, state) || row->depth >= npc_kept_depth(&why->think)) {
        (void)explain_conditions(why, state, row->enter_whens);
        (void)explain_delay(why, state, row->cooldown_at, "it cools down for another ");
        npc_explain_tokens(why, state);
    }
    return why->reasons > before;
}

/* What keeps a parent from a child that a transition could still enter. */
static bool explain_unchosen(npc_explainer *why, uint32_t state) {
    const npc_state_row *row = &why->tables->states[state];
    bool resumed = explain_kept_child(why, row->parent) == state;
    if ((row->flags & NPC_STATE_MANUAL) && !resumed) {
        if (npc_reason_begin(why, state, "it is manual, so only a transition enters it")) {
            explain_end_at_state(why, state);
        }
        return true;
    }
    bool weightless =
        !resumed && why->tables->states[row->parent].select == NPC_SELECT_RANDOM && explain_rank(why, state) <= 0;
    if (weightless && npc_reason_begin(why, state, "it is never chosen while its weight is ")) {
        npc_spell_value(&why->out, npc_value_float(explain_rank(why, state)));
        explain_end_at_state(why, state);
    }
    return explain_delay(why, state, row->rest_at, "it has failed, and rests for another ") || weightless;
}

static void explain_no_child(npc_explainer *why, uint32_t state) {
    const npc_state_row *states = why->tables->states;
    for (uint32_t child = state + 1; child < states[state].end && !explain_said_enough(why);
         child = states[child].end) {
        if (!explain_unchosen(why, child) && !explain_entry(why, child)) {
            explain_no_child(why, child);
        }
    }
}

/* A move within a held state checks no `when` from the root down to it. */
static uint32_t explain_first_checked_depth(const npc_explainer *why) {
    const npc_state_row *states = why->tables->states;
    for (uint32_t state = why->fork; state != NPC_NO_INDEX; state = states[state].parent) {
        if ((states[state].flags & NPC_STATE_HOLD) && states[state].depth < npc_kept_depth(&why->think)) {
            return states[state].depth + 1;
        }
    }
    return 0;
}

/* The target's ancestor at that depth. */
static uint32_t explain_ancestor(const npc_explainer *why, uint32_t depth) {
    uint32_t state = why->target;
    while (why->tables->states[state].depth > depth) {
        state = why->tables->states[state].parent;
    }
    return state;
}

bool npc_explain_gates(npc_explainer *why) {
    const npc_state_row *target = &why->tables->states[why->target];
    bool gated = false;
    for (uint32_t depth = explain_first_checked_depth(why); depth <= target->depth; depth++) {
        gated = explain_entry(why, explain_ancestor(why, depth)) || gated;
    }
    if (gated || npc_explain_choose(why, why->target) != NPC_NO_INDEX) {
        return gated;
    }
    if (target->leaf == NPC_NO_INDEX && npc_reason_begin(why, why->target, "none of its children can be chosen")) {
        explain_end_at_state(why, why->target);
    }
    explain_no_child(why, why->target);
    return true;
}

/* ---- Choosing ---- */

static bool explain_is_ready(npc_explainer *why, uint32_t state) {
    return explain_delay_left(why, why->tables->states[state].rest_at) == 0 &&
           npc_explain_choose(why, state) != NPC_NO_INDEX;
}

static bool explain_competes(npc_explainer *why, uint32_t state) {
    const npc_state_row *row = &why->tables->states[state];
    bool reactive = (why->tables->states[row->parent].flags & NPC_STATE_REACTIVE) != 0;
    if (reactive && npc_is_active(&why->think, state) && npc_all_hold(&why->think, row->whens)) {
        return true;
    }
    return !(row->flags & NPC_STATE_MANUAL) && explain_is_ready(why, state);
}

static void explain_earlier_sibling(npc_explainer *why, uint32_t state) {
    const npc_state_row *states = why->tables->states;
    uint32_t sibling = states[state].parent + 1;
    while (sibling < state && !explain_competes(why, sibling)) {
        sibling = states[sibling].end;
    }
    if (sibling < state && npc_reason_begin(why, state, "its earlier sibling ")) {
        npc_spell(&why->out, why->tables->text + states[sibling].name);
        npc_spell(&why->out, " wins");
        explain_end_at_state(why, sibling);
    }
}

static void explain_margin(npc_explainer *why, uint32_t state) {
    const npc_state_row *parent = &why->tables->states[why->fork];
    uint32_t active = npc_path_at(&why->think, parent->depth + 1);
    float score = explain_rank(why, state);
    float margin = explain_float(why, parent->margin);
    if (score <= explain_rank(why, active) + margin && explain_competes(why, active) &&
        npc_reason_begin(why, state, "its score of ")) {
        npc_spell_value(&why->out, npc_value_float(score));
        npc_spell(&why->out, " is within the margin of ");
        npc_spell_value(&why->out, npc_value_float(margin));
        npc_spell(&why->out, " above the ");
        npc_spell_value(&why->out, npc_value_float(explain_rank(why, active)));
        npc_spell(&why->out, " of its active sibling ");
        npc_spell(&why->out, why->tables->text + why->tables->states[active].name);
        explain_end_at_state(why, why->fork);
    }
}

static void explain_better_sibling(npc_explainer *why, uint32_t state) {
    const npc_state_row *states = why->tables->states;
    const npc_state_row *parent = &states[states[state].parent];
    uint32_t winner = state;
    float best = explain_rank(why, state);
    for (uint32_t sibling = states[state].parent + 1; sibling < parent->end; sibling = states[sibling].end) {
        float score = explain_rank(why, sibling);
        bool stays = (parent->flags & NPC_STATE_REACTIVE) && npc_is_active(&why->think, sibling);
        if ((score > best || (score >= best && (sibling < winner || stays))) && explain_competes(why, sibling)) {
            winner = sibling;
            best = score;
        }
    }
    if (winner != state && npc_reason_begin(why, state, "its sibling ")) {
        npc_spell(&why->out, why->tables->text + states[winner].name);
        npc_spell(&why->out, " wins with a score of ");
        npc_spell_value(&why->out, npc_value_float(best));
        npc_spell(&why->out, " against ");
        npc_spell_value(&why->out, npc_value_float(explain_rank(why, state)));
        explain_end_at_state(why, winner);
    } else if (winner == state && parent->margin && states[state].parent == why->fork && why->think.leaf) {
        explain_margin(why, state);
    }
}

/* Whether the parent's place settles its choice. */
static bool explain_place(npc_explainer *why, uint32_t state) {
    uint32_t parent = why->tables->states[state].parent;
    uint32_t kept = explain_kept_child(why, parent);
    if (kept == NPC_NO_INDEX || !explain_is_ready(why, kept)) {
        return false;
    }
    if (kept != state && npc_reason_begin(why, parent, "it has kept its place, and would resume ")) {
        npc_spell(&why->out, why->tables->text + why->tables->states[kept].name);
        explain_end_at_state(why, parent);
    }
    return true;
}

static void explain_siblings(npc_explainer *why, uint32_t state) {
    uint32_t parent = why->tables->states[state].parent;
    uint32_t select = why->tables->states[parent].select;
    if (select == NPC_SELECT_FIRST) {
        explain_earlier_sibling(why, state);
    } else if (select == NPC_SELECT_BEST) {
        explain_better_sibling(why, state);
    } else if (npc_reason_begin(why, parent, "it chooses among its children at random")) {
        explain_end_at_state(why, parent);
    }
}

void npc_explain_choices(npc_explainer *why, bool gated) {
    const npc_state_row *fork = &why->tables->states[why->fork];
    uint32_t before = why->reasons;
    for (uint32_t depth = fork->depth + 1; depth <= why->tables->states[why->target].depth; depth++) {
        uint32_t state = explain_ancestor(why, depth);
        if (!explain_unchosen(why, state) && !gated && !explain_place(why, state)) {
            explain_siblings(why, state);
        }
    }
    bool would_win = why->think.leaf && !gated && why->reasons == before;
    if (would_win && !(fork->flags & NPC_STATE_REACTIVE) &&
        npc_reason_begin(why, why->fork, "it is not reactive, so it keeps ")) {
        npc_spell(&why->out, why->tables->text + why->tables->states[npc_path_at(&why->think, fork->depth + 1)].name);
        npc_spell(&why->out, " until that ends, is interrupted or is left by a transition");
        explain_end_at_state(why, why->fork);
    }
}
