/* The ways to make a new run from an old one. */
#include "tools/explorer/search.h"

enum { PALETTE = 4, TRIES_FOR_OPENING = 200, ROAMING_FRAMES = 64, NEIGHBOURS = 16, NEIGHBOURS_OF_FRESH = 128 };

/* ---- Adding to a run ---- */

static bool play_invented(exploration *self, const script_line *line) {
    return !line || trail_play(self, line);
}

/* What the game does between two steps, and then the steps. */
static bool play_frame(exploration *self) {
    static const uint8_t counts[] = {0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 5};
    bool going = true;
    for (uint32_t left = counts[dice_below(&self->luck, sizeof counts)]; left > 0 && going; left--) {
        const script_line *line = invent_line(self);
        going = play_invented(self, line);
        for (uint32_t more = line && dice_one_in(&self->luck, 16) ? dice_magnitude(&self->luck, 4) : 0; more > 0;
             more--) {
            going = going && trail_play(self, dice_one_in(&self->luck, 2) ? line : invent_line_for(self, line->input));
        }
    }
    return going && trail_play(self, invent_steps(self));
}

static void play_frames(exploration *self, uint32_t count) {
    while (count-- > 0 && play_frame(self)) {
    }
}

/* A long run of only a few lines gets to where a mixture of all would undo its own progress. */
static void play_palette(exploration *self) {
    const script_line *palette[PALETTE];
    uint32_t size = dice_magnitude(&self->luck, 2);
    for (uint32_t i = 0; i < size; i++) {
        palette[i] = invent_line(self);
    }
    bool in_turn = dice_one_in(&self->luck, 2);
    bool varied = dice_one_in(&self->luck, 3);
    uint32_t count = 2 + dice_magnitude(&self->luck, 6);
    for (uint32_t i = 0; i < count; i++) {
        const script_line *line = palette[in_turn ? i % size : dice_below(&self->luck, size)];
        if (!play_invented(self, line && varied ? invent_line_for(self, line->input) : line) ||
            !trail_play(self, in_turn ? line_of_steps(&self->scratch, self->inputs, 1) : invent_steps(self))) {
            return;
        }
    }
}

/* Lines that have brought something nearer are played again for as long as they do. */
static void press_on(exploration *self, size_t first) {
    kept_script *best = self->run.advanced;
    if (!best || best->length <= first) {
        return;
    }
    play_script lines = corpus_lines(self, best);
    size_t start = lines.count - 1;
    while (start > first && lines.items[start - 1]->input->kind != INPUT_STEP) {
        start--;
    }
    /* First the last frame alone, and then all that was new. */
    for (int pass = 0; pass < 2 && (pass == 0 || start > first); pass++) {
        trail_begin(self, best, best->length);
        for (int misses = 0; misses < 2 && trail_play_all(self, &lines, pass == 0 ? start : first, lines.count);) {
            misses = self->run.advanced ? 0 : misses + 1;
            best = self->run.advanced ? self->run.advanced : best;
            self->run.advanced = NULL;
        }
    }
    corpus_add_fresh(self, best);
}

/* ---- Choosing a script ---- */

static kept_script *pick_script(exploration *self) {
    static const uint8_t shares[FAMILY_EVENT] = {
        [FAMILY_NEAR_PROMISE] = 16, [FAMILY_NEAR] = 12,      [FAMILY_BRANCH] = 12,   [FAMILY_OUTLINE] = 10,
        [FAMILY_MOVES] = 4,         [FAMILY_PLACE_KEY] = 14, [FAMILY_PROMISED] = 12, [FAMILY_COMPANY] = 10,
        [FAMILY_KEY] = 4,           [FAMILY_PATH] = 2,       [FAMILY_WHOLE] = 4};
    for (int tries = 0; tries < 8; tries++) {
        uint32_t drawn = dice_below(&self->luck, 100);
        feature_family family = FAMILY_NEAR_PROMISE;
        for (; drawn >= shares[family]; family++) {
            drawn -= shares[family];
        }
        const feature *picked = corpus_pick(self, family);
        if (picked) {
            picked->script->picks++;
            return picked->script;
        }
    }
    return &self->empty;
}

/* ---- Strategies ---- */

static void play_setup_line(exploration *self, input_kind kind) {
    const input_list *inputs = &self->inputs->of_kind[kind];
    if (inputs->count > 0) {
        (void)trail_play(self, invent_line_for(self, DICE_PICK(&self->luck, *inputs)));
    }
}

/* The defaults may go against an `assume`, and then the game must set things right before the spawn. */
static void play_opening(exploration *self) {
    static const input_kind kinds[] = {INPUT_WRITE, INPUT_WRITE, INPUT_ANSWER, INPUT_STUB};
    trail_begin(self, &self->empty, 0);
    if (self->inputs->rolls && self->stepped) {
        play_setup_line(self, INPUT_SEED);
    }
    for (uint32_t left = dice_magnitude(&self->luck, 3) - 1; left > 0; left--) {
        play_setup_line(self, kinds[dice_below(&self->luck, sizeof kinds / sizeof *kinds)]);
    }
    for (int i = 0; i < TRIES_FOR_OPENING && !stubs_are_as_assumed(self->host); i++) {
        play_setup_line(self, INPUT_ANSWER);
    }
    for (int i = 0; i < TRIES_FOR_OPENING && host_assumptions_broken(self->host, NULL) > 0; i++) {
        play_setup_line(self, INPUT_WRITE);
    }
}

void strategy_start_afresh(exploration *self) {
    play_opening(self);
    play_frames(self, dice_magnitude(&self->luck, 3));
}

/* What takes many laps may show nothing new on the way. */
void strategy_roam(exploration *self) {
    if (self->options->blind || dice_one_in(&self->luck, 2)) {
        play_opening(self);
    } else {
        kept_script *script = pick_script(self);
        trail_begin(self, script, script->length);
    }
    play_frames(self, dice_magnitude(&self->luck, 3) * ROAMING_FRAMES);
}

/* Many runs that each add one line or two. This is what opens a lock of many stages. */
void strategy_try_neighbours(exploration *self) {
    bool fresh = self->fresh.count > 0;
    kept_script *script = fresh ? self->fresh.items[--self->fresh.count] : pick_script(self);
    const script_line *one = line_of_steps(&self->scratch, self->inputs, 1);
    for (uint32_t left = fresh && self->fresh.count < NEIGHBOURS_OF_FRESH ? NEIGHBOURS_OF_FRESH : NEIGHBOURS; left > 0;
         left--) {
        trail_begin(self, script, script->length);
        bool going = play_invented(self, invent_line(self));
        going = going && (!dice_one_in(&self->luck, 4) || play_invented(self, invent_line(self)));
        if (going && trail_play(self, one) && dice_one_in(&self->luck, 3)) {
            (void)trail_play(self, dice_one_in(&self->luck, 2) ? one : invent_steps(self));
        }
        press_on(self, script->length);
    }
}

/* The game does nothing until the agent moves, or for one of the durations that the behavior names. */
void strategy_wait(exploration *self) {
    const value_list *durations =
        dice_one_in(&self->luck, 2) ? &self->inputs->age_marks : &self->inputs->constants[NPC_TYPE_DURATION];
    kept_script *script = pick_script(self);
    trail_begin(self, script, script->length);
    if (durations->count > 0 && dice_one_in(&self->luck, 4)) {
        npc_duration length = DICE_PICK(&self->luck, *durations).as.duration;
        if (length > 1000 * NPC_SECOND && dice_one_in(&self->luck, 2)) {
            script_line *slow = ARENA_NEW(&self->scratch, script_line);
            *slow = (script_line){.input = self->inputs->of_kind[INPUT_RATE].items[0], .number = 1};
            (void)trail_play(self, slow);
        }
        double steps = (double)length / (double)clock_step_length(self->host) + dice_below(&self->luck, 2);
        (void)trail_play(self,
                         line_with_number(&self->scratch, line_of_steps(&self->scratch, self->inputs, 1), 0, steps));
    } else {
        (void)trail_wait(self, (uint64_t)self->host->agent_count * 32 * dice_magnitude(&self->luck, 7));
    }
    if (!self->run.over) {
        play_frames(self, dice_magnitude(&self->luck, 2));
    }
}

void strategy_extend(exploration *self) {
    kept_script *script = pick_script(self);
    trail_begin(self, script, script->length);
    if (dice_one_in(&self->luck, 12)) {
        play_palette(self);
    } else {
        play_frames(self, 1 + dice_magnitude(&self->luck, dice_one_in(&self->luck, 8) ? 5 : 2));
    }
    press_on(self, script->length);
}

/* Plays something else in the place of the lines from `at` on, and answers where they go on. */
static size_t play_change(exploration *self, const play_script *lines, size_t at) {
    size_t length = dice_magnitude(&self->luck, 3);
    size_t end = at + length < lines->count ? at + length : lines->count;
    switch (dice_below(&self->luck, 8)) {
    case 0:
    case 1:
        (void)trail_play(self, invent_variant(self, lines->items[at]));
        return at + 1;
    case 2:
    case 3:
        (void)play_invented(self, invent_line(self));
        return at;
    case 4:
        (void)play_frame(self);
        return at;
    case 5:
        for (uint32_t left = dice_magnitude(&self->luck, 3); left > 0 && trail_play_all(self, lines, at, end); left--) {
        }
        return at;
    case 6: {
        play_script other = corpus_lines(self, pick_script(self));
        (void)trail_play_all(self, &other, other.count - (2 * length < other.count ? 2 * length : other.count),
                             other.count);
        return dice_one_in(&self->luck, 2) ? at : lines->count;
    }
    default:
        return dice_one_in(&self->luck, 2) ? at + 1 : end;
    }
}

/* What the game has done to one agent, it does to another or to all: at the same time, or afterwards. */
static void mirror(exploration *self, kept_script *script, const play_script *lines) {
    uint32_t count = self->host->agent_count;
    uint32_t from = dice_below(&self->luck, count);
    uint32_t to = dice_below(&self->luck, count);
    bool afterwards = dice_one_in(&self->luck, 3);
    bool alone = dice_one_in(&self->luck, 2); /* the others' own lines are left out */
    size_t first = dice_one_in(&self->luck, 2) ? 0 : dice_below(&self->luck, lines->count);
    trail_begin(self, script, afterwards ? lines->count : first);
    for (size_t i = first; i < lines->count; i++) {
        const script_line *line = lines->items[i];
        bool personal = input_is_personal(line->input);
        if ((!personal || (!afterwards && (line->agent == from || !alone))) && !trail_play(self, line)) {
            return;
        }
        for (uint32_t agent = 0; personal && line->agent == from && agent < count; agent++) {
            if (agent != from && (agent == to || to == from)) {
                (void)trail_play(self, line_for_agent(&self->scratch, line, agent));
            }
        }
    }
    play_frames(self, 1);
}

void strategy_change(exploration *self) {
    kept_script *script = pick_script(self);
    play_script lines = corpus_lines(self, script);
    size_t at = 0;
    if (self->host->agent_count > 1 && lines.count > 0 && dice_one_in(&self->luck, 3)) {
        mirror(self, script, &lines);
        return;
    }
    if (self->inputs->rolls && dice_one_in(&self->luck, 6) && script->cost < self->options->work / 500) {
        lines =
            script_with_seed(&self->scratch, &lines, invent_line_for(self, self->inputs->of_kind[INPUT_SEED].items[0]));
        trail_begin(self, &self->empty, 0);
    } else if (lines.count > 0) {
        at = lines.count - 1 - (dice_magnitude(&self->luck, 6) - 1) % lines.count;
        trail_begin(self, script, at);
        at = play_change(self, &lines, at);
    } else {
        trail_begin(self, script, 0);
    }
    if (trail_play_all(self, &lines, at, lines.count)) {
        play_frames(self, dice_magnitude(&self->luck, 1));
    }
}

void strategy_solve_nearest(exploration *self) {
    const feature *picked =
        corpus_pick_comparison(self, dice_one_in(&self->luck, 3) ? FAMILY_NEAR_PROMISE : FAMILY_NEAR);
    if (picked) {
        solve_branch(self, picked->script, picked->edge);
    }
}

/* A comparison that has gone both ways before may still be hard to turn here. */
void strategy_solve_rarest(exploration *self) {
    kept_script *script = pick_script(self);
    trail_begin(self, script, script->length);
    if (!play_frame(self)) {
        return;
    }
    const sensors *seen = &self->host->seen;
    uint32_t edge = NPC_NO_INDEX;
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < seen->branches.count; i++) {
        uint32_t next = seen->branches.items[i].edge;
        uint64_t score = self->edge_hits[next ^ 1] + (uint64_t)self->edge_tries[next] * 64;
        if (seen->branches.items[i].measured && score < least) {
            least = score;
            edge = next;
        }
    }
    if (edge != NPC_NO_INDEX) {
        solve_branch(self, trail_keep(self), edge);
    }
}
