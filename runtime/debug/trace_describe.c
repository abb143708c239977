/* The part of a trace that names a behavior's states, keys, signals, tasks and candidates. */
#include "tracer.h"

#include <npc/pack.h>

typedef struct describer {
    npc_speller *out;
    const npc_behavior *tables;
    npc_trace_items items;
} describer;

static uint32_t describe_event_count(const npc_behavior *tables, uint32_t event) {
    if (event == NPC_ON_SIGNAL) {
        return tables->signal_count;
    }
    return event <= NPC_ON_FORGOTTEN ? tables->sense_count : tables->use_count;
}

npc_trace_items npc_trace_items_of(const npc_behavior *tables) {
    npc_trace_items items = {.fields = tables->state_count};
    items.senses = items.fields + tables->field_count;
    items.uses = items.senses + tables->sense_count;
    items.candidates = items.uses + tables->use_count;
    items.callees = items.candidates + tables->candidate_count;
    items.steps = items.callees + tables->callee_count;
    items.groups = items.steps + tables->step_count;
    items.latches = items.groups + tables->group_count;
    items.count = items.latches + tables->latch_count;
    for (uint32_t event = 0; event <= NPC_ON_RUN_FAILED; event++) {
        items.events[event] = items.count;
        items.count += describe_event_count(tables, event);
    }
    return items;
}

void npc_trace_put(npc_speller *out, uint64_t number, size_t size) {
    uint8_t bytes[8];
    npc_trace_store(bytes, number, size);
    npc_spell_bytes(out, bytes, size);
}

/* Also ends a string that has been spelled up to here. */
static void describe_string(const describer *to, const char *string) {
    npc_spell_bytes(to->out, string, strlen(string) + 1);
}

static void describe_numbers(const describer *to, npc_range fields, uint32_t state, uint32_t line) {
    npc_trace_put(to->out, to->items.fields + fields.first, 4);
    npc_trace_put(to->out, fields.count, 4);
    npc_trace_put(to->out, state, 4);
    npc_trace_put(to->out, line, 4);
}

static void describe_named(const describer *to, const char *name, npc_range fields) {
    describe_numbers(to, fields, NPC_TRACE_NONE, 0);
    describe_string(to, name);
    describe_string(to, "");
    describe_string(to, "");
}

static void describe_conditions(const describer *to, const char *keyword, npc_range list, const char **separator) {
    for (uint32_t i = 0; i < list.count; i++) {
        npc_spell(to->out, *separator);
        npc_spell(to->out, keyword);
        npc_spell_node(to->out, to->tables, to->tables->lists[list.first + i]);
        *separator = "; ";
    }
}

static void describe_takes(const describer *to, uint32_t state, const char *separator) {
    for (uint32_t i = 0; i < to->tables->tokens_count; i++) {
        if (npc_state_takes(to->tables, state, i)) {
            npc_spell(to->out, separator);
            npc_spell(to->out, "take ");
            npc_spell(to->out, to->tables->text + to->tables->tokens[i].name);
            separator = "; ";
        }
    }
}

static void describe_state(const describer *to, uint32_t state) {
    const npc_state_row *row = &to->tables->states[state];
    npc_spelled_source source = npc_source_of_state(to->tables, state);
    describe_numbers(to, (npc_range){0}, row->parent, source.line);
    describe_string(to, to->tables->text + row->path);
    describe_string(to, source.file);
    const char *separator = "";
    if (row->flags & NPC_STATE_MANUAL) {
        npc_spell(to->out, "manual");
        separator = "; ";
    }
    describe_conditions(to, "when ", row->whens, &separator);
    describe_conditions(to, "enter when ", row->enter_whens, &separator);
    describe_takes(to, state, separator);
    describe_string(to, "");
}

static void describe_use(const describer *to, const npc_use_row *use) {
    const char *task = to->tables->text + to->tables->callees[use->callee].name;
    describe_numbers(to, to->tables->callees[use->callee].args.fields, use->state, NPC_LINE_NUMBER(use->line));
    describe_string(to, to->tables->text[use->label] ? to->tables->text + use->label : task);
    describe_string(to, npc_file_name(to->tables, NPC_LINE_FILE(use->line)));
    describe_string(to, task);
}

static void describe_candidate(const describer *to, uint32_t candidate) {
    static const char *const causes[NPC_CANDIDATE_COUNT] = {"a better child can be chosen", "transition", "interrupt",
                                                            "the active child's `when` no longer holds"};
    const npc_candidate_row *row = &to->tables->candidates[candidate];
    npc_spelled_source source = npc_source_of_candidate(to->tables, candidate);
    describe_numbers(to, (npc_range){0}, row->state, source.line);
    describe_string(to, causes[row->kind]);
    describe_string(to, source.file);
    npc_spell_candidate(to->out, to->tables, candidate);
    describe_string(to, "");
}

/* Its source is the word that it begins with. */
static void describe_step(const describer *to, const npc_step_row *step) {
    static const char *const names[NPC_STANDING_COUNT] = {[NPC_AT_FOREVER] = "wait forever",
                                                          [NPC_AT_WAIT_FOR] = "wait for ",
                                                          [NPC_AT_WAIT] = "wait",
                                                          [NPC_AT_WAIT_UNTIL] = "wait until",
                                                          [NPC_AT_LAP] = "next lap"};
    const npc_behavior *tables = to->tables;
    const char *name = step->kind == NPC_AT_TASK ? tables->text + tables->callees[tables->uses[step->index].callee].name
                                                 : names[step->kind];
    describe_numbers(to, (npc_range){0}, NPC_TRACE_NONE, NPC_LINE_NUMBER(step->line));
    npc_spell(to->out, name);
    if (step->kind == NPC_AT_WAIT_FOR) {
        npc_spell_event(to->out, tables, NPC_SIGNAL_EVENT(step->index), NPC_SIGNAL_INDEX(step->index));
    }
    describe_string(to, "");
    describe_string(to, npc_file_name(tables, NPC_LINE_FILE(step->line)));
    describe_string(to, step->kind == NPC_AT_TASK ? name : step->kind == NPC_AT_LAP ? "" : "wait");
}

static void describe_latch(const describer *to, const npc_latch_row *latch) {
    npc_spelled_source source = npc_source_of_node(to->tables, latch->condition);
    describe_numbers(to, latch->at ? (npc_range){0} : (npc_range){latch->value, 1}, NPC_TRACE_NONE, source.line);
    npc_spell_node(to->out, to->tables, latch->condition);
    describe_string(to, "");
    describe_string(to, source.file);
    describe_string(to, "");
}

static void describe_event(const describer *to, uint32_t event, uint32_t index) {
    npc_range fields = {0};
    if (event <= NPC_ON_FORGOTTEN) {
        fields = (event == NPC_ON_SIGNAL ? to->tables->signals : to->tables->senses)[index].payload.fields;
    }
    describe_numbers(to, fields, NPC_TRACE_NONE, 0);
    npc_spell_event(to->out, to->tables, event, index);
    describe_string(to, "");
    describe_string(to, "");
    describe_string(to, "");
}

static bool describe_sum(void *sum, const void *bytes, size_t size) {
    *(uint32_t *)sum = npc_trace_checksum(*(uint32_t *)sum, bytes, size);
    return true;
}

static uint32_t describe_fingerprint(const npc_behavior *tables) {
    uint32_t sum = NPC_TRACE_CHECKSUM_START;
    (void)npc_pack_write(&tables, 1, (npc_writer){describe_sum, &sum});
    return sum;
}

bool npc_trace_made_from(const npc_trace_behavior *recorded, const npc_behavior *tables) {
    return recorded && tables &&
           npc_trace_load((const uint8_t *)recorded->bytes + recorded->size - 4, 4) == describe_fingerprint(tables);
}

void npc_trace_describe(npc_speller *out, const npc_behavior *tables, uint32_t id) {
    describer to = {out, tables, npc_trace_items_of(tables)};
    uint32_t files = 0;
    while (files < NPC_MAX_NUMBERED_FILES && *npc_file_name(tables, files + 1)) {
        files++;
    }
    npc_trace_put(out, id, 4);
    describe_string(&to, tables->text + tables->head.name);
    npc_trace_put(out, tables->state_count, 4);
    npc_trace_put(out, to.items.fields + tables->head.keys.fields.first, 4);
    npc_trace_put(out, npc_key_count(tables), 4);
    npc_trace_put(out, to.items.count + files, 4);
    for (uint32_t i = 0; i < tables->state_count; i++) {
        describe_state(&to, i);
    }
    for (uint32_t i = 0; i < tables->field_count; i++) {
        describe_named(&to, tables->text + tables->fields[i].name, (npc_range){i, 1});
    }
    for (uint32_t i = 0; i < tables->sense_count; i++) {
        describe_named(&to, tables->text + tables->senses[i].name, tables->senses[i].payload.fields);
    }
    for (uint32_t i = 0; i < tables->use_count; i++) {
        describe_use(&to, &tables->uses[i]);
    }
    for (uint32_t i = 0; i < tables->candidate_count; i++) {
        describe_candidate(&to, i);
    }
    for (uint32_t i = 0; i < tables->callee_count; i++) {
        describe_named(&to, tables->text + tables->callees[i].name, tables->callees[i].args.fields);
    }
    for (uint32_t i = 0; i < tables->step_count; i++) {
        describe_step(&to, &tables->steps[i]);
    }
    for (uint32_t i = 0; i < tables->group_count; i++) {
        describe_named(&to, tables->text + tables->groups[i].name, (npc_range){0});
    }
    for (uint32_t i = 0; i < tables->latch_count; i++) {
        describe_latch(&to, &tables->latches[i]);
    }
    for (uint32_t event = 0; event <= NPC_ON_RUN_FAILED; event++) {
        for (uint32_t i = 0; i < describe_event_count(tables, event); i++) {
            describe_event(&to, event, i);
        }
    }
    for (uint32_t number = files; number > 0; number--) {
        describe_named(&to, npc_file_name(tables, number), (npc_range){0});
    }
    npc_trace_put(out, files, 4);
    npc_trace_put(out, tables->head.shared_keys, 4);
    npc_trace_put(out, describe_fingerprint(tables), 4);
}
