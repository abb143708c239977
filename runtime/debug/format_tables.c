#include "format_tables.h"

#include "../world.h"

#include <float.h>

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
    source.line = tables->candidates[candidate].line;
    return source;
}

/* ---- Expressions ---- */

/* An operation's operands go where its form has a `#`. */
static const char *spell_form(uint32_t op) {
    static const char *const forms[NPC_OP_COUNT] = {[NPC_OP_RANDOM] = "random(#, #)",
                                                    [NPC_OP_NOT] = "!#",
                                                    [NPC_OP_NEGATE] = "-#",
                                                    [NPC_OP_ABS] = "abs(#)",
                                                    [NPC_OP_TO_INT] = "int(#)",
                                                    [NPC_OP_TO_FLOAT] = "float(#)",
                                                    [NPC_OP_TO_ENTITY] = "entity(#)",
                                                    [NPC_OP_X] = "#.x",
                                                    [NPC_OP_Y] = "#.y",
                                                    [NPC_OP_Z] = "#.z",
                                                    [NPC_OP_AND] = "# && #",
                                                    [NPC_OP_OR] = "# || #",
                                                    [NPC_OP_EQUAL] = "# == #",
                                                    [NPC_OP_NOT_EQUAL] = "# != #",
                                                    [NPC_OP_LESS] = "# < #",
                                                    [NPC_OP_LESS_EQUAL] = "# <= #",
                                                    [NPC_OP_GREATER] = "# > #",
                                                    [NPC_OP_GREATER_EQUAL] = "# >= #",
                                                    [NPC_OP_ADD] = "# + #",
                                                    [NPC_OP_SUBTRACT] = "# - #",
                                                    [NPC_OP_MULTIPLY] = "# * #",
                                                    [NPC_OP_DIVIDE] = "# / #",
                                                    [NPC_OP_REMAINDER] = "# % #",
                                                    [NPC_OP_MIN] = "min(#, #)",
                                                    [NPC_OP_MAX] = "max(#, #)",
                                                    [NPC_OP_DISTANCE] = "distance(#, #)",
                                                    [NPC_OP_SELECT] = "# ? # : #",
                                                    [NPC_OP_CLAMP] = "clamp(#, #, #)",
                                                    [NPC_OP_VEC3] = "vec3(#, #, #)"};
    return forms[op];
}

static const npc_field_row *spell_key_row(const npc_behavior *tables, const npc_node_row *node) {
    return &tables->fields[tables->head.keys.fields.first + node->key];
}

static bool spell_is_infix(const npc_behavior *tables, const npc_node_row *node) {
    if (node->op == NPC_OP_BYTE_IS) {
        return node->a != spell_key_row(tables, node)->offset;
    }
    const char *form = spell_form(node->op);
    return node->op == NPC_OP_INT_IN || node->op == NPC_OP_FLOAT_IN || (form && form[0] == '#' && form[1] == ' ');
}

static void spell_operation(npc_speller *out, const npc_behavior *tables, const npc_node_row *node) {
    const uint32_t operands[] = {node->a, node->b, node->c};
    const char *form = spell_form(node->op);
    bool is_call = strchr(form, '(') != NULL;
    for (size_t i = 0; i < 3 && strchr(form, '#'); i++) {
        size_t length = strcspn(form, "#");
        npc_spell_bytes(out, form, length);
        form += length + 1;
        bool enclosed = !is_call && spell_is_infix(tables, &tables->nodes[operands[i]]);
        npc_spell(out, enclosed ? "(" : "");
        npc_spell_compiled(out, tables, operands[i]);
        npc_spell(out, enclosed ? ")" : "");
    }
    npc_spell(out, form);
}

static void spell_bound(npc_speller *out, const npc_behavior *tables, const npc_node_row *node, const char *relation,
                        uint32_t bits) {
    static const char *const components[] = {".x", ".y", ".z"};
    const npc_field_row *key = spell_key_row(tables, node);
    npc_spell(out, tables->text + key->name);
    npc_spell(out, key->type == NPC_TYPE_VEC3 ? components[(node->a - key->offset) / 4 % 3] : "");
    npc_spell(out, relation);
    npc_value value = npc_value_zero(node->op == NPC_OP_FLOAT_IN ? NPC_TYPE_FLOAT : NPC_TYPE_INT);
    memcpy(&value.as, &bits, sizeof bits);
    if (key->type == NPC_TYPE_ENUM && bits < tables->enums[key->extent].members.count) {
        const npc_enum_row *enumeration = &tables->enums[key->extent];
        npc_spell(out, tables->text + enumeration->name);
        npc_spell(out, ".");
        npc_spell(out, tables->text + tables->lists[enumeration->members.first + bits]);
    } else {
        npc_spell_value(out, value);
    }
}

/* A bound at the end of the type's range was not written. */
static bool spell_is_open(const npc_node_row *node, uint32_t bits, bool low) {
    if (node->op == NPC_OP_INT_IN) {
        return bits == (low ? 0x80000000U : 0x7fffffffU);
    }
    float bound;
    memcpy(&bound, &bits, sizeof bound);
    return low ? bound <= -FLT_MAX : bound >= FLT_MAX;
}

static void spell_range(npc_speller *out, const npc_behavior *tables, const npc_node_row *node) {
    if (node->b == node->c) {
        spell_bound(out, tables, node, " == ", node->b);
    } else if (spell_is_open(node, node->b, true)) {
        spell_bound(out, tables, node, " <= ", node->c);
    } else {
        spell_bound(out, tables, node, " >= ", node->b);
        if (!spell_is_open(node, node->c, false)) {
            npc_spell(out, " && ");
            spell_bound(out, tables, node, " <= ", node->c);
        }
    }
}

static void spell_byte_test(npc_speller *out, const npc_behavior *tables, const npc_node_row *node) {
    bool tests_presence = spell_is_infix(tables, node);
    npc_spell(out, tests_presence || node->b ? "" : "!");
    npc_spell(out, tables->text + spell_key_row(tables, node)->name);
    if (tests_presence) {
        npc_spell(out, node->b ? " != none" : " == none");
    }
}

static void spell_query(npc_speller *out, const npc_behavior *tables, const npc_node_row *node) {
    const npc_callee_row *query = &tables->callees[node->a];
    npc_spell(out, tables->text + query->name);
    npc_spell(out, "(");
    for (uint32_t i = 0; i < query->args.fields.count; i++) {
        npc_spell(out, i > 0 ? ", " : "");
        npc_spell_compiled(out, tables, tables->lists[node->b + i]);
    }
    npc_spell(out, ")");
}

static void spell_memory(npc_speller *out, const npc_behavior *tables, const npc_node_row *node) {
    npc_spell(out, node->op == NPC_OP_STRONGEST ? "strongest(" : "remembers(");
    npc_spell(out, tables->text + tables->senses[node->a].name);
    if (node->op == NPC_OP_STRONGEST) {
        npc_spell(out, ").");
        npc_spell(out, tables->text + tables->fields[node->b].name);
        return;
    }
    if (node->b != 0) {
        npc_spell(out, ", ");
        npc_spell_compiled(out, tables, node->b);
    }
    npc_spell(out, ")");
}

void npc_spell_compiled(npc_speller *out, const npc_behavior *tables, uint32_t node) {
    const npc_node_row *row = &tables->nodes[node];
    switch (row->op) {
    case NPC_OP_CONST:
        if (row->type == NPC_TYPE_ENUM) {
            npc_spell(out, tables->text + tables->enums[row->b].name);
            npc_spell(out, ".");
            npc_spell(out, tables->text + tables->lists[tables->enums[row->b].members.first + row->a]);
        } else {
            npc_spell_value(out, npc_const_value(tables, row));
        }
        break;
    case NPC_OP_KEY:
        npc_spell(out, tables->text + spell_key_row(tables, row)->name);
        break;
    case NPC_OP_IT:
        npc_spell(out, "it.");
        npc_spell(out, tables->text + tables->fields[row->a].name);
        break;
    case NPC_OP_ACTIVE:
        npc_spell(out, "active(");
        npc_spell(out, npc_spelled_state(tables, row->a));
        npc_spell(out, ")");
        break;
    case NPC_OP_QUERY:
        spell_query(out, tables, row);
        break;
    case NPC_OP_REMEMBERS:
    case NPC_OP_STRONGEST:
        spell_memory(out, tables, row);
        break;
    case NPC_OP_BYTE_IS:
        spell_byte_test(out, tables, row);
        break;
    case NPC_OP_INT_IN:
    case NPC_OP_FLOAT_IN:
        spell_range(out, tables, row);
        break;
    default:
        spell_operation(out, tables, row);
    }
}

void npc_spell_node(npc_speller *out, const npc_behavior *tables, uint32_t node) {
    const char *written = npc_source_of_node(tables, node).text;
    if (*written) {
        npc_spell(out, written);
    } else {
        npc_spell_compiled(out, tables, node);
    }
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
    if (trigger->event == NPC_ON_AFTER) {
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
    npc_spell(out, !interrupts && triggers->event <= NPC_ON_FAILED ? "on " : "");
    for (uint32_t i = 0; i < row->triggers.count; i++) {
        npc_spell(out, i > 0 ? ", " : "");
        spell_trigger(out, tables, &triggers[i]);
    }
    if (!interrupts) {
        npc_spell(out, " -> ");
        npc_spell(out, row->aim == NPC_AIM_STATE ? npc_spelled_state(tables, row->target) : aims[row->aim]);
    }
}
