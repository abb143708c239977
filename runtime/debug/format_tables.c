#include "format_tables.h"

#include <stdlib.h>

void npc_spell_bytes(npc_speller *out, const void *bytes, size_t size) {
    if (!out->failed && size > 0) {
        out->failed = !out->writer.write(out->writer.user, bytes, size);
    }
}

void npc_spell(npc_speller *out, const char *words) {
    npc_spell_bytes(out, words, strlen(words));
}

void npc_spell_number(npc_speller *out, int64_t number) {
    char digits[24];
    size_t start = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        digits[--start] = '-';
    }
    npc_spell_bytes(out, digits + start, sizeof digits - start);
}

void npc_spell_value(npc_speller *out, npc_value value) {
    char spelled[256];
    size_t length = npc_value_format(value, spelled, sizeof spelled);
    if (length < sizeof spelled) {
        npc_spell(out, spelled);
        return;
    }
    /* Cut between characters, so that the output stays UTF-8. */
    length = sizeof spelled - 2;
    while (length > 0 && ((unsigned char)spelled[length] & 0xc0U) == 0x80U) {
        length--;
    }
    npc_spell_bytes(out, spelled, length);
    npc_spell(out, "...");
}

const char *npc_spelled_state(const npc_behavior *tables, uint32_t state) {
    return tables->text + (state == 0 ? tables->head.name : tables->states[state].path);
}

bool npc_state_takes(const npc_behavior *tables, uint32_t state, uint32_t tokens) {
    npc_range takers = tables->tokens[tokens].takers;
    for (uint32_t i = 0; i < takers.count; i++) {
        if (tables->lists[takers.first + i] == state) {
            return true;
        }
    }
    return false;
}

/* ---- Source text ---- */

static npc_spelled_source spell_source(const npc_debug *debug, const npc_source_row *rows, uint32_t count,
                                       uint32_t index) {
    if (index >= count) {
        return (npc_spelled_source){"", "", 0};
    }
    return (npc_spelled_source){debug->text + rows[index].file, debug->text + rows[index].text, rows[index].line};
}

npc_spelled_source npc_source_of_state(const npc_behavior *tables, uint32_t state) {
    return spell_source(&tables->debug, tables->debug.states, tables->debug.state_count, state);
}

npc_spelled_source npc_source_of_node(const npc_behavior *tables, uint32_t node) {
    return spell_source(&tables->debug, tables->debug.nodes, tables->debug.node_count, node);
}

npc_spelled_source npc_source_of_candidate(const npc_behavior *tables, uint32_t candidate) {
    const npc_debug *debug = &tables->debug;
    npc_spelled_source source = spell_source(debug, debug->candidates, debug->candidate_count, candidate);
    source.line = NPC_LINE_NUMBER(tables->candidates[candidate].line);
    return source;
}

const char *npc_file_name(const npc_behavior *tables, uint32_t number) {
    const npc_debug *debug = &tables->debug;
    npc_doc_row wanted = {NPC_DOC_FILE, number, 0};
    const npc_doc_row *found =
        debug->doc_count ? bsearch(&wanted, debug->docs, debug->doc_count, sizeof wanted, npc_doc_order) : NULL;
    return found ? debug->text + found->text : "";
}

void npc_spell_node(npc_speller *out, const npc_behavior *tables, uint32_t node) {
    const char *written = npc_source_of_node(tables, node).text;
    npc_spell(out, *written ? written : tables->text + tables->nodes[node].text);
}

/* ---- Triggers and candidates ---- */

void npc_spell_event(npc_speller *out, const npc_behavior *tables, uint32_t event, uint32_t index) {
    if (event == NPC_ON_SIGNAL) {
        npc_spell(out, tables->text + tables->signals[index].name);
    } else if (event == NPC_ON_PERCEPTION || event == NPC_ON_FORGOTTEN) {
        npc_spell(out, event == NPC_ON_PERCEPTION ? "perception." : "perception.forgotten.");
        npc_spell(out, tables->text + tables->senses[index].name);
    } else if (event == NPC_ON_SUCCEEDED || event == NPC_ON_RUN_FAILED) {
        npc_spell(out, tables->text + tables->uses[index].label);
        npc_spell(out, event == NPC_ON_SUCCEEDED ? ".succeeded" : ".failed");
    } else {
        npc_spell(out, event == NPC_ON_DONE ? "done" : "failed");
    }
}

static void spell_trigger(npc_speller *out, const npc_behavior *tables, const npc_trigger_row *trigger) {
    if (trigger->event == NPC_ON_BECAME) {
        npc_spell_node(out, tables, tables->latches[trigger->index].condition);
        return;
    }
    if (trigger->event == NPC_ON_CHANGED) {
        npc_spell(out, "changed(");
        npc_spell_node(out, tables, tables->latches[trigger->index].condition);
        npc_spell(out, ")");
    } else if (trigger->event == NPC_ON_AFTER) {
        npc_spell(out, "after ");
        npc_spell_node(out, tables, tables->timers[trigger->index].duration);
    } else if (trigger->event != NPC_ON_ALWAYS) {
        npc_spell_event(out, tables, trigger->event, trigger->index);
    }
    if (trigger->condition != 0) {
        npc_spell(out, trigger->event == NPC_ON_ALWAYS ? "if " : " if ");
        npc_spell_node(out, tables, trigger->condition);
    }
}

void npc_spell_candidate(npc_speller *out, const npc_behavior *tables, uint32_t candidate) {
    static const char *const aims[NPC_AIM_COUNT] = {"", "choose", "done", "failed"};
    const npc_candidate_row *row = &tables->candidates[candidate];
    const char *written = npc_source_of_candidate(tables, candidate).text;
    if (*written) {
        npc_spell(out, written);
        return;
    }
    if (row->triggers.count == 0) {
        bool best = tables->states[row->state].select == NPC_SELECT_BEST;
        npc_spell(out, best ? "select best reactive" : "select first reactive");
        return;
    }
    const npc_trigger_row *triggers = tables->triggers + row->triggers.first;
    bool interrupts = row->kind == NPC_CANDIDATE_INTERRUPT;
    npc_spell(out, interrupts ? "interrupt " : "");
    npc_spell(out, !interrupts && (triggers->event <= NPC_ON_FAILED || triggers->event == NPC_ON_CHANGED) ? "on " : "");
    for (uint32_t i = 0; i < row->triggers.count; i++) {
        npc_spell(out, i > 0 ? ", " : "");
        spell_trigger(out, tables, &triggers[i]);
    }
    if (!interrupts) {
        npc_spell(out, " -> ");
        npc_spell(out, row->aim == NPC_AIM_STATE ? npc_spelled_state(tables, row->target) : aims[row->aim]);
    }
}
