/* npc_verify: the rows that the runtime and the tools follow by themselves, each on its own. */
#include "verify.h"

bool npc_verify_routine(npc_verifier *verifier, uint32_t routine, npc_rank most) {
    return verify_that(verifier, routine < verifier->tables->routine_count, "a routine is out of range") &&
           verify_that(verifier, verifier->tables->routines[routine].rank <= (uint32_t)most,
                       "a routine may do too much");
}

bool npc_verify_typed(npc_verifier *verifier, uint32_t node, npc_type type) {
    const npc_behavior *tables = verifier->tables;
    if (!verify_that(verifier, node < tables->node_count, "a node is out of range")) {
        return false;
    }
    uint32_t field = tables->nodes[node].field;
    return verify_that(
        verifier, node == 0 || (field == NPC_NO_INDEX ? NPC_TYPE_BOOL : tables->fields[field].type) == (uint32_t)type,
        "a node has another type");
}

bool npc_verify_event(npc_verifier *verifier, uint32_t event, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const uint32_t counts[NPC_ON_COUNT] = {[NPC_ON_SIGNAL] = tables->signal_count,
                                           [NPC_ON_PERCEPTION] = tables->sense_count,
                                           [NPC_ON_FORGOTTEN] = tables->sense_count,
                                           [NPC_ON_SUCCEEDED] = tables->use_count,
                                           [NPC_ON_RUN_FAILED] = tables->use_count,
                                           [NPC_ON_DONE] = 1,
                                           [NPC_ON_FAILED] = 1,
                                           [NPC_ON_ALWAYS] = 1,
                                           [NPC_ON_AFTER] = tables->timer_count,
                                           [NPC_ON_BECAME] = tables->latch_count,
                                           [NPC_ON_CHANGED] = tables->latch_count};
    return verify_that(verifier, event < NPC_ON_COUNT && index < counts[event],
                       "an event is unknown, or about nothing");
}

static bool verify_default(npc_verifier *verifier, uint32_t index) {
    const npc_field_row *field = &verifier->tables->fields[index];
    return field->initial <= NPC_INITIAL_NONE || npc_verify_constant(verifier, field->initial, field, NPC_PLACE_COPIED);
}

static bool verify_node(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_node_row *node = &tables->nodes[index];
    return npc_verify_text(verifier, node->text) && npc_verify_rows(verifier, node->parts, index) &&
           (node->routine == NPC_NO_INDEX || npc_verify_routine(verifier, node->routine, NPC_RANK_QUESTION)) &&
           verify_that(verifier, node->field < tables->field_count || (node->field == NPC_NO_INDEX && !node->constant),
                       "its field is out of range") &&
           verify_that(verifier, index > 0 || !node->constant, "it is not `none`") &&
           (!node->constant ||
            npc_verify_constant(verifier, node->constant, &tables->fields[node->field], NPC_PLACE_COPIED));
}

static bool verify_tokens(npc_verifier *verifier, uint32_t index) {
    const npc_tokens_row *tokens = &verifier->tables->tokens[index];
    return npc_verify_typed(verifier, tokens->size, NPC_TYPE_INT) &&
           npc_verify_rows(verifier, tokens->takers, verifier->tables->state_count);
}

static bool verify_timer(npc_verifier *verifier, uint32_t index) {
    const npc_timer_row *timer = &verifier->tables->timers[index];
    return npc_verify_in_part(verifier, NPC_PART_TIMERS, timer->at, 8) &&
           (!timer->ran_at || npc_verify_in_part(verifier, NPC_PART_TIMERS, timer->ran_at, 8)) &&
           npc_verify_typed(verifier, timer->duration, NPC_TYPE_DURATION);
}

static bool verify_latch(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_latch_row *latch = &tables->latches[index];
    return verify_that(verifier, latch->condition < tables->node_count, "a node is out of range") &&
           (latch->at ? npc_verify_in_part(verifier, NPC_PART_LATCHES, latch->at, 1)
                      : verify_that(verifier, verify_within(tables->head.locals.fields, latch->value),
                                    "its value is no local"));
}

static bool verify_use(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_use_row *use = &tables->uses[index];
    if (!verify_that(verifier, use->callee < tables->callee_count && tables->callees[use->callee].kind == NPC_TASK,
                     "its callee is no task")) {
        return false;
    }
    const npc_callee_row *task = &tables->callees[use->callee];
    npc_range outputs = {use->outputs, 0};
    while (outputs.count < task->state.fields.count &&
           (tables->fields[task->state.fields.first + task->state.fields.count - 1 - outputs.count].flags &
            NPC_FIELD_OUT)) {
        outputs.count++;
    }
    return verify_that(verifier, use->state < tables->state_count, "its state is out of range") &&
           verify_that(verifier, use->slot < tables->head.task_slots, "its slot is out of range") &&
           verify_that(verifier, (uint64_t)use->live >> task->args.fields.count == 0,
                       "a live argument is out of range") &&
           npc_verify_text(verifier, use->label) &&
           npc_verify_in_part(verifier, NPC_PART_TASK_DATA, use->at, npc_use_size(tables, use)) &&
           (!use->constant || npc_verify_constant_record(verifier, use->constant, &task->args)) &&
           npc_verify_routine(verifier, use->arguments, NPC_RANK_QUESTION) &&
           npc_verify_routine(verifier, use->live_routine, NPC_RANK_QUESTION) &&
           npc_verify_rows(verifier, outputs, npc_key_count(tables));
}

static bool verify_step(npc_verifier *verifier, uint32_t index) {
    const npc_step_row *step = &verifier->tables->steps[index];
    uint32_t event = NPC_SIGNAL_EVENT(step->index);
    return verify_that(verifier, step->kind >= NPC_AT_FOREVER && step->kind < NPC_STANDING_COUNT,
                       "its kind is unknown") &&
           verify_that(verifier, step->kind != NPC_AT_TASK || step->index < verifier->tables->use_count,
                       "its task is out of range") &&
           (step->kind != NPC_AT_WAIT_FOR ||
            (verify_that(verifier, event <= NPC_ON_RUN_FAILED, "it waits for no signal") &&
             npc_verify_event(verifier, event, NPC_SIGNAL_INDEX(step->index))));
}

static bool verify_trigger(npc_verifier *verifier, uint32_t index) {
    const npc_trigger_row *trigger = &verifier->tables->triggers[index];
    bool latched = trigger->event == NPC_ON_BECAME || trigger->event == NPC_ON_CHANGED;
    return npc_verify_event(verifier, trigger->event, trigger->index) &&
           verify_that(verifier,
                       !latched ||
                           (verifier->tables->latches[trigger->index].at == 0) == (trigger->event == NPC_ON_CHANGED),
                       "it has a latch of another kind") &&
           verify_that(verifier, trigger->condition < verifier->tables->node_count, "a node is out of range");
}

static bool verify_candidate(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_candidate_row *candidate = &tables->candidates[index];
    return verify_that(verifier, candidate->kind < NPC_CANDIDATE_COUNT && candidate->aim < NPC_AIM_COUNT,
                       "its kind or its aim is unknown") &&
           verify_that(verifier, candidate->state < tables->state_count && candidate->target < tables->state_count,
                       "a state is out of range") &&
           verify_that(verifier, candidate->aim < NPC_AIM_DONE || tables->states[candidate->state].depth > 0,
                       "it closes a root") &&
           verify_that(verifier,
                       verify_fits(candidate->triggers.first, candidate->triggers.count, tables->trigger_count),
                       "its triggers are out of range") &&
           npc_verify_routine(verifier, candidate->wins, NPC_RANK_QUESTION) &&
           npc_verify_routine(verifier, candidate->block, NPC_RANK_BLOCK);
}

static bool verify_span(npc_verifier *verifier, uint32_t index) {
    npc_range span = verifier->tables->spans[index];
    return verify_that(verifier, verify_fits(span.first, span.count, verifier->tables->candidate_count),
                       "it is out of range");
}

bool npc_verify_descriptions(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    return verify_each(verifier, "default of field", tables->field_count, verify_default) &&
           verify_each(verifier, "node", tables->node_count, verify_node) &&
           verify_each(verifier, "pool of tokens", tables->tokens_count, verify_tokens) &&
           verify_each(verifier, "timer", tables->timer_count, verify_timer) &&
           verify_each(verifier, "latch", tables->latch_count, verify_latch) &&
           verify_each(verifier, "task use", tables->use_count, verify_use) &&
           verify_each(verifier, "step", tables->step_count, verify_step) &&
           verify_each(verifier, "trigger", tables->trigger_count, verify_trigger) &&
           verify_each(verifier, "candidate", tables->candidate_count, verify_candidate) &&
           verify_each(verifier, "span", tables->span_count, verify_span);
}
