#include "tools/explorer/sensors.h"

#include <math.h>

enum { MAX_EVENTS = 4096 };

void sensors_add_event(sensors *seen, play_event event) {
    const play_event *last = seen->events.count > 0 ? &seen->events.items[seen->events.count - 1] : NULL;
    bool repeated = last && last->kind == event.kind && last->a == event.a && last->b == event.b && last->c == event.c;
    if (!repeated && (seen->events.count < MAX_EVENTS || event.kind == EVENT_PROMISE)) {
        PUSH(seen->memory, seen->events, event);
    }
}

void sensors_add_value(sensors *seen, npc_value value) {
    if (value.type <= NPC_TYPE_VEC3 && value.type != NPC_TYPE_STRING) {
        seen->recent[value.type][seen->recent_count[value.type]++ % RECENT_VALUES] = value;
    }
}

const branch *sensors_branch(const sensors *seen, uint32_t edge) {
    uint32_t place = seen->branch_of[edge];
    return place < seen->branches.count && seen->branches.items[place].edge == edge ? &seen->branches.items[place]
                                                                                    : NULL;
}

/* ---- Instructions ---- */

static const uint8_t *operand_at(const npc_think *think, uint32_t place) {
    return think->areas[NPC_PLACE_AREA(place)] + NPC_PLACE_OFFSET(place);
}

static double number_at(const npc_think *think, uint32_t place, npc_type base) {
    const uint8_t *bytes = operand_at(think, place);
    return base == NPC_TYPE_INT     ? (double)npc_int_at(bytes)
           : base == NPC_TYPE_FLOAT ? (double)npc_float_at(bytes)
                                    : (double)npc_wide_at(bytes);
}

/* What the instruction compares, or NPC_TYPE_NONE. */
static npc_type compared_type(const npc_think *think, const npc_code_row *code) {
    switch (code->op & 0xffU) {
    case NPC_DO_if_less_int:
    case NPC_DO_if_equal_word:
        return NPC_TYPE_INT;
    case NPC_DO_if_less_float:
    case NPC_DO_if_equal_float:
        return NPC_TYPE_FLOAT;
    case NPC_DO_if_less_duration:
        return NPC_TYPE_DURATION;
    case NPC_DO_if_equal_entity:
        return NPC_TYPE_ENTITY;
    case NPC_DO_if_equal: {
        uint32_t base = think->tables->fields[code->c].type;
        return base == NPC_TYPE_DURATION || base == NPC_TYPE_VEC3 ? (npc_type)base : NPC_TYPE_NONE;
    }
    default:
        return NPC_TYPE_NONE;
    }
}

static double gap_between_points(sensors *seen, const npc_think *think, uint32_t left, uint32_t right) {
    npc_vec3 a = npc_vec3_at(operand_at(think, left));
    npc_vec3 b = npc_vec3_at(operand_at(think, right));
    sensors_add_value(seen, npc_value_vec3(a));
    sensors_add_value(seen, npc_value_vec3(b));
    return fabs((double)a.x - b.x) + fabs((double)a.y - b.y) + fabs((double)a.z - b.z);
}

/* A division is a comparison of its divisor with 0, and a timer's check one of its time with now. */
static bool measure(sensors *seen, const npc_think *think, const npc_code_row *code, double *gap) {
    npc_type base = compared_type(think, code);
    if (base == NPC_TYPE_VEC3) {
        *gap = gap_between_points(seen, think, code->a, code->b);
        return true;
    }
    if (base != NPC_TYPE_NONE) {
        double a = number_at(think, code->a, base);
        double b = number_at(think, code->b, base);
        if (++seen->comparisons % 3 == 0) {
            sensors_add_value(seen, value_of_number(base, seen->comparisons % 2 ? a : b));
        }
        *gap = a - b;
        return true;
    }
    switch (code->op & 0xffU) {
    case NPC_DO_divide_int:
    case NPC_DO_remainder_int:
    case NPC_DO_duration_by_int:
        *gap = number_at(think, code->c, NPC_TYPE_INT);
        return true;
    case NPC_DO_divide_float:
    case NPC_DO_remainder_float:
    case NPC_DO_duration_by_float:
    case NPC_DO_divide_vec3:
        *gap = number_at(think, code->c, NPC_TYPE_FLOAT);
        return true;
    case NPC_DO_if_due:
        *gap = (double)*npc_row_time(think->row, think->tables->timers[code->a].at) - (double)think->now;
        return true;
    case NPC_DO_distance:
        (void)gap_between_points(seen, think, code->b, code->c);
        return false;
    default:
        return false;
    }
}

static void add_branch(sensors *seen, const npc_think *think, const npc_code_row *code, bool jumped) {
    branch taken = {.edge = (uint32_t)(code - think->tables->code) * 2 + jumped, .leaf = think->row->main.leaf};
    taken.measured = measure(seen, think, code, &taken.gap);
    if (!sensors_branch(seen, taken.edge)) {
        seen->branch_of[taken.edge] = (uint32_t)seen->branches.count;
        PUSH(seen->memory, seen->branches, taken);
    } else if (fabs(taken.gap) < fabs(seen->branches.items[seen->branch_of[taken.edge]].gap)) {
        seen->branches.items[seen->branch_of[taken.edge]] = taken;
    }
}

/* ---- age(), which changes without a timer ---- */

static uint32_t find_aged(const sensors *seen, uint32_t place) {
    uint32_t i = 0;
    while (i < seen->aged_count && seen->aged[i] != place) {
        i++;
    }
    return i;
}

static void set_aged(sensors *seen, uint32_t place, bool aged) {
    uint32_t found = find_aged(seen, place);
    if (found < seen->aged_count && !aged) {
        seen->aged[found] = seen->aged[--seen->aged_count];
    } else if (found == AGED_PLACES && aged) {
        seen->age_slack = 0;
    } else if (found == seen->aged_count && aged) {
        seen->aged[seen->aged_count++] = place;
    }
}

/* Follows it through sums and differences into comparisons. Any other use of it leaves no slack. */
static void follow_age(sensors *seen, const npc_think *think, const npc_code_row *code) {
    uint32_t opcode = code->op & 0xffU;
    npc_operation operation = npc_operation_of(opcode);
    const uint32_t words[] = {code->a, code->b, code->c, code->d};
    unsigned reads = 0;
    for (size_t i = 0; i < 4; i++) {
        reads += operation.operands[i] >= NPC_OPERAND_BOOL && operation.operands[i] <= NPC_OPERAND_ELEMENT &&
                 find_aged(seen, words[i]) < seen->aged_count;
    }
    bool carries = reads == 1 && (opcode == NPC_DO_add_durations || opcode == NPC_DO_subtract_durations);
    if (reads == 1 && opcode == NPC_DO_if_less_duration) {
        double gap = fabs(number_at(think, code->a, NPC_TYPE_DURATION) - number_at(think, code->b, NPC_TYPE_DURATION));
        bool passed = (find_aged(seen, code->a) < seen->aged_count) ==
                      (npc_wide_at(operand_at(think, code->a)) > npc_wide_at(operand_at(think, code->b)));
        seen->age_slack = gap < (double)seen->age_slack && (!passed || seen->age_reversed || gap == 0)
                              ? (int64_t)gap
                              : seen->age_slack;
    } else if (reads > 0 && !carries) {
        seen->age_slack = 0;
    }
    seen->age_reversed |= carries && opcode == NPC_DO_subtract_durations && find_aged(seen, code->c) < seen->aged_count;
    if (operation.operands[0] >= NPC_OPERAND_TO_INT && operation.operands[0] <= NPC_OPERAND_TO_WHOLE) {
        set_aged(seen, code->a, carries || opcode == NPC_DO_age);
    }
}

static void see_instruction(void *user, const npc_think *think, const npc_code_row *code, bool jumped) {
    sensors *seen = user;
    uint32_t opcode = code->op & 0xffU;
    seen->instructions++;
    if (seen->branching[opcode] && !seen->assuming[code - think->tables->code]) {
        add_branch(seen, think, code, jumped);
    } else if (opcode == NPC_DO_age || opcode == NPC_DO_elapsed) {
        seen->age_slack = opcode == NPC_DO_elapsed ? 0 : seen->age_slack;
        seen->reads_age = true;
    }
    if (seen->pins && opcode >= NPC_DO_random_int && opcode <= NPC_DO_random_duration) {
        pins_see_roll(seen->pins, think, code);
    }
    if (seen->reads_age) {
        follow_age(seen, think, code);
    }
}

/* ---- Events ---- */

static void see_transition(sensors *seen, uint32_t agent, uint32_t candidate) {
    if (candidate == NPC_NO_INDEX) {
        return;
    }
    const state *owner = seen->subject->states.items[seen->built->tables.candidates[candidate].state];
    for (uint32_t i = 0; i < owner->transitions.count; i++) {
        if (owner->transitions.items[i] == seen->built->transitions[candidate]) {
            sensors_add_event(seen, (play_event){EVENT_TAKEN, owner->index, i, 0, agent});
        }
    }
}

static void see_fault(sensors *seen, uint32_t agent, uint32_t fault, uint32_t about, uint32_t source_line) {
    if (fault == NPC_FAULT_ASSUMPTION) {
        seen->against_assumed = true;
        return;
    }
    about = fault == NPC_FAULT_ARGUMENT ? seen->built->tables.uses[about].callee : about;
    sensors_add_event(
        seen, (play_event){fault == NPC_FAULT_PROMISE ? EVENT_PROMISE : EVENT_FAULT, fault, about, source_line, agent});
}

/* One cycle of moves gives one event, wherever in it the budget runs out. */
static void see_spent_budget(sensors *seen, uint32_t agent) {
    uint32_t first = NPC_NO_INDEX;
    for (uint32_t i = 0; i < RECENT_LEAVES && i < seen->move_count; i++) {
        first = seen->leaves[i] < first ? seen->leaves[i] : first;
    }
    sensors_add_event(seen, (play_event){EVENT_BUDGET, first, 0, 0, agent});
}

static void see_observation(void *user, uint32_t agent, npc_observation what, uint32_t a, uint32_t b, uint32_t c) {
    sensors *seen = user;
    seen->changed = true;
    if (what == NPC_OBSERVED_MOVE || what == NPC_OBSERVED_CLOSE) {
        seen->moves = hash_with(hash_with(hash_with(seen->moves, a), b), c);
        see_transition(seen, agent, c);
    }
    if (what == NPC_OBSERVED_MOVE) {
        seen->moved[agent] |= (uint16_t)(1U << seen->built->tables.states[b].layer);
        seen->leaves[seen->move_count++ % RECENT_LEAVES] = b;
        if (seen->built->tables.states[b].leaf != NPC_NO_INDEX) {
            sensors_add_event(seen, (play_event){EVENT_ENTERED, b, 0, 0, agent});
        }
    } else if (what == NPC_OBSERVED_FAULT) {
        see_fault(seen, agent, a, b, c);
    } else if (what == NPC_OBSERVED_LEFT_OVER) {
        see_spent_budget(seen, agent);
    }
}

static void mark_promising(sensors *seen, uint32_t routine) {
    const npc_behavior *tables = &seen->built->tables;
    npc_range code = tables->routines[routine].code;
    for (uint32_t i = code.first; i < code.first + code.count && !seen->promising[i]; i++) {
        seen->promising[i] = true;
        if ((tables->code[i].op & 0xffU) == NPC_DO_call) {
            mark_promising(seen, tables->code[i].a);
        }
    }
}

void sensors_init(sensors *seen, arena *memory, const behavior *subject, const lowered *built) {
    const npc_behavior *tables = &built->tables;
    *seen = (sensors){.memory = memory, .subject = subject, .built = built};
    seen->observer = (npc_think_observer){see_instruction, see_observation, seen};
    seen->promising = arena_alloc(memory, tables->code_count, sizeof *seen->promising);
    seen->assuming = arena_alloc(memory, tables->code_count, sizeof *seen->assuming);
    seen->branch_of = arena_alloc(memory, (size_t)tables->code_count * 2, sizeof *seen->branch_of);
    for (uint32_t opcode = 0; opcode < NPC_OPCODE_COUNT; opcode++) {
        seen->branching[opcode] = npc_operation_of(opcode).operands[3] == NPC_OPERAND_JUMP && opcode != NPC_DO_jump;
    }
    for (uint32_t i = 0, end = 0; i < tables->code_count; i++) {
        end = tables->code[i].op == (NPC_DO_if_checked | NPC_CODE_NEGATED) ? i + tables->code[i].d : end;
        seen->assuming[i] = i < end;
    }
    for (uint32_t i = 0; i < tables->leaf_count; i++) {
        mark_promising(seen, tables->leaves[i].promises);
    }
}

void sensors_reset(sensors *seen) {
    seen->branches.count = seen->events.count = 0;
    seen->moves = 0;
    memset(seen->moved, 0, sizeof seen->moved);
    seen->move_count = seen->aged_count = 0;
    seen->changed = seen->against_assumed = seen->reads_age = seen->age_reversed = false;
    seen->age_slack = NPC_NEVER;
}
