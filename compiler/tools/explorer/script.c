#include "tools/explorer/script.h"

#include "tools/scenario/scenario.h"

#include <math.h>

static size_t value_count(const script_line *line) {
    return line->values ? line->input->fields.count : 0;
}

script_line *line_copy(arena *memory, const script_line *line) {
    script_line *copy = ARENA_NEW(memory, script_line);
    *copy = *line;
    copy->kept = false;
    copy->values = line->values ? arena_alloc(memory, value_count(line), sizeof *copy->values) : NULL;
    for (size_t i = 0; i < value_count(line); i++) {
        copy->values[i] = value_copy(memory, line->values[i]);
    }
    return copy;
}

const script_line *line_keep(arena *lasting, const script_line *line) {
    if (line->kept) {
        return line;
    }
    script_line *copy = line_copy(lasting, line);
    copy->kept = true;
    return copy;
}

const script_line *line_for_agent(arena *memory, const script_line *line, uint32_t agent) {
    if (line->agent == agent || !input_is_personal(line->input)) {
        return line;
    }
    script_line *moved = line_copy(memory, line);
    moved->agent = agent;
    return moved;
}

script_line *line_of_steps(arena *memory, const game_inputs *inputs, uint32_t count) {
    script_line *made = ARENA_NEW(memory, script_line);
    *made = (script_line){.input = inputs->of_kind[INPUT_STEP].items[0], .number = count};
    return made;
}

static bool has_own_number(const script_line *line) {
    input_kind kind = line->input->kind;
    return kind == INPUT_STEP || kind == INPUT_REMEMBER || (kind == INPUT_STUB && line->status != NPC_RUNNING);
}

size_t line_number_count(const script_line *line) {
    size_t count = has_own_number(line);
    for (size_t i = 0; i < value_count(line); i++) {
        count += value_number_count(line->values[i]);
    }
    return count;
}

/* Answers which value has the number, or the count for the line's own, and makes `index` count within that. */
static size_t find_number(const script_line *line, size_t *index) {
    size_t which = 0;
    for (; which < value_count(line) && *index >= value_number_count(line->values[which]); which++) {
        *index -= value_number_count(line->values[which]);
    }
    return which;
}

value_number line_number_at(const script_line *line, size_t index) {
    size_t which = find_number(line, &index);
    return which < value_count(line) ? value_number_at(line->values[which], index)
                                     : (value_number){line->number, NPC_TYPE_INT};
}

script_line *line_with_number(arena *memory, const script_line *line, size_t index, double amount) {
    script_line *changed = line_copy(memory, line);
    size_t which = find_number(line, &index);
    if (which == value_count(line)) {
        changed->number =
            (uint32_t)round(fmin(fmax(amount, line->input->kind == INPUT_STUB ? 0 : 1), SCENARIO_MAX_STEPS));
        return changed;
    }
    if (line->input->kind == INPUT_REMEMBER && which == 1) {
        amount = fmin(fmax(amount, 0), 1); /* a confidence */
    }
    changed->values[which] = value_with_number(memory, line->values[which], index, amount);
    return changed;
}

play_script script_splice(arena *memory, const play_script *from, size_t first, size_t count,
                          const script_line *const *added, size_t added_count) {
    play_script made = {.count = from->count - count + added_count};
    made.capacity = made.count;
    made.items = arena_alloc(memory, made.count, sizeof *made.items);
    for (size_t i = 0; i < made.count; i++) {
        made.items[i] = i < first                 ? from->items[i]
                        : i < first + added_count ? added[i - first]
                                                  : from->items[i - added_count + count];
    }
    return made;
}

play_script script_with_seed(arena *memory, const play_script *from, const script_line *seed) {
    play_script made = {0};
    PUSH(memory, made, seed);
    for (size_t i = 0; i < from->count; i++) {
        if (from->items[i]->input != seed->input) {
            PUSH(memory, made, from->items[i]);
        }
    }
    return made;
}
