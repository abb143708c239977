/* The game's side of one run, in the lines of a test. */
#ifndef NPCC_EXPLORER_SCRIPT_H
#define NPCC_EXPLORER_SCRIPT_H

#include "tools/explorer/inputs.h"

enum { PLAY_MAX_LINES = 20000, PLAY_DEFAULT_RATE = 10 };

/* It is never changed once it has been played. */
typedef struct script_line {
    const game_input *input;
    uint32_t agent;    /* from 0 */
    uint32_t number;   /* of steps; the seed; the rate; a memory's lifetime; a stub's tick, or 0 for the start */
    npc_status status; /* of a task's stub or finish */
    bool kept;         /* it is in lasting memory */
    npc_value *values; /* for the input's fields; NULL unless a task succeeds */
    const field *only; /* a stub is for the calls that have this argument; or NULL */
    npc_value argument;
} script_line;

typedef LIST(const script_line *) play_script;

/* A copy to change, which shares no array with the line. */
script_line *line_copy(arena *memory, const script_line *line);

/* The line, or a copy of it in `lasting`. */
const script_line *line_keep(arena *lasting, const script_line *line);

/* The line, or a copy of it that is about that agent. */
const script_line *line_for_agent(arena *memory, const script_line *line, uint32_t agent);

/* `count` may be 0, which only spawns. */
script_line *line_of_steps(arena *memory, const game_inputs *inputs, uint32_t count);

/* The numbers of a line are those of its values, and then its `number` if that has a meaning. */
size_t line_number_count(const script_line *line);
value_number line_number_at(const script_line *line, size_t index);
script_line *line_with_number(arena *memory, const script_line *line, size_t index, double amount);

/* Whether a test spawns its agent at such a line. */
static inline bool line_needs_agent(const script_line *line) {
    input_kind kind = line->input->kind;
    return kind == INPUT_STEP || kind == INPUT_SEND || kind == INPUT_REMEMBER || kind == INPUT_FINISH;
}

/* A new script, with `added` in the place of `count` lines from `first` on. */
play_script script_splice(arena *memory, const play_script *from, size_t first, size_t count,
                          const script_line *const *added, size_t added_count);

/* A new script that begins with that `seed` line, and has no other. */
play_script script_with_seed(arena *memory, const play_script *from, const script_line *seed);

/* The lines as they stand in a test of that many agents, indented. A `step 0` is left out where the next line spawns.
 */
void script_spell(const play_script *lines, const behavior *subject, uint32_t agents, text *out);

/* One more line, about that agent. */
void script_spell_about(uint32_t agent, const char *words, text *out);

#endif
