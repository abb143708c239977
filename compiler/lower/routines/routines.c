#include "lower/routines/routines.h"

#include "lower/blocks.h"
#include "lower/routines/choices.h"
#include "lower/routines/handlers.h"
#include "lower/routines/looks.h"
#include "lower/routines/statements.h"

/* The leaf watches the agent's own keys for those that are live. */
static uint32_t write_giving(builder *build, uint32_t use, const record_plan *plan, const expr *const *inputs,
                             watching watch) {
    writer *w = begin_routine(build, watch);
    gathering all = {.none = new_label(w)};
    place args = write_fields(w, plan, inputs, &all);
    end_gathering(w, &all);
    emit(w, NPC_DO_give, args, use, 0, 0);
    put_label(w, all.none);
    return end_routine(w, false);
}

static void write_task_arguments(builder *build, uint32_t index) {
    npc_use_row *use = &build->uses.items[index];
    const invocation *call = build->calls.items[index];
    const expr *inputs[NPC_MAX_PARAMETERS];
    if (task_inputs(call, inputs) == 0) {
        return;
    }
    npc_record args = build->callees.items[use->callee].args;
    record_plan plan = {layout_task_args(build->memory, call->callee), 0, args.fields.first, UINT32_MAX, false};
    use->constant = constant_record(build, &plan.layout, inputs);
    if (!use->constant) {
        plan.like = gathered_field(build, call->callee, args);
        use->arguments = write_giving(build, index, &plan, inputs, WATCH_NOTHING);
    }
    if (use->live) {
        plan.only = use->live;
        use->live_routine = write_giving(build, index, &plan, inputs, WATCH_SHARED_KEYS);
    }
}

static uint32_t write_node(builder *build, uint32_t node) {
    node_facts facts = build->node_facts.items[node];
    writer *w = begin_routine(build, WATCH_NOTHING);
    label otherwise = new_label(w);
    if (facts.as_condition) {
        write_branch(w, facts.value, false, otherwise);
        emit_return(w, true);
    } else {
        emit(w, NPC_DO_answer, write_value(w, facts.value, otherwise), 0, build->nodes.items[node].field, 0);
    }
    put_label(w, otherwise);
    return end_routine(w, false);
}

static uint32_t write_layer_when(builder *build, const state *root) {
    writer *w = begin_routine(build, WATCH_ALL);
    label otherwise = new_label(w);
    require_all(w, &root->whens, otherwise);
    emit_return(w, true);
    put_label(w, otherwise);
    return end_routine(w, false);
}

void write_routines(builder *build) {
    const behavior *subject = build->subject;
    build->variables = arena_alloc(build->memory, subject->program->variable_count, sizeof *build->variables);
    (void)end_routine(begin_routine(build, WATCH_NOTHING), true);
    write_choosing(build);
    write_looks(build);
    for (uint32_t i = 0; i < subject->states.count; i++) {
        write_handlers(build, state_at(build, i));
    }
    for (size_t i = 0; i < build->leaves.count; i++) {
        if (state_at(build, build->leaves.items[i].state)->has_schedule) {
            write_schedule(build, &build->leaves.items[i]);
        }
    }
    for (uint32_t i = 0; i < build->uses.count; i++) {
        write_task_arguments(build, i);
    }
    for (size_t i = 0; i < build->layers.count; i++) {
        build->layers.items[i].when = write_layer_when(build, subject->layers.items[i]);
    }
    for (uint32_t i = 0; i < build->nodes.count; i++) {
        if (build->nodes.items[i].routine == 0 && !build->nodes.items[i].constant) {
            build->nodes.items[i].routine = write_node(build, i);
        }
    }
    finish_references(build);
}
