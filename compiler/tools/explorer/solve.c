/* Makes a comparison go the other way. It finds the numbers of a script that move the gap between the operands, and
 * follows the secant through two of its values to 0. Nothing is known of what lies between, so values may pass through
 * keys, lists, memories and other agents on their way. */
#include "tools/explorer/search.h"

#include <math.h>

enum {
    NUMBERS_IN_A_LINE = 16,
    MOST_LINES = 400,
    SECANT_STEPS = 14,
    ROUNDS = 4,
    SEEDS = 128,
    MAX_GUARDS = 8,
    MOST_PERIODS = 8
};

/* A number of the script, and how much it changes for each unit that is moved. */
typedef struct lever {
    size_t line, index;
    double scale;
} lever;

/* The second lever, if its scale is not 0, keeps an earlier equality true. */
typedef struct direction {
    lever levers[2];
} direction;

/* A lever that makes such an equality false, and by how much. */
typedef struct guarded {
    lever by;
    branch broken;
} guarded;

typedef struct solver {
    exploration *self;
    kept_script *script;
    play_script lines;
    uint32_t edge;
    double gap;
    bool solved;
    bool moved;                     /* the latest pull has changed the gap */
    uint64_t work_limit, allowance; /* it gets more while numbers do move the gap */
    uint32_t guards[MAX_GUARDS];    /* edges of the last step whose operands were equal */
    size_t guard_count;
    LIST(guarded) held;
} solver;

/* Answers whether the comparison was made; the run has its gap. */
static bool play_from(solver *work, const play_script *lines, size_t first) {
    exploration *self = work->self;
    trail_begin(self, work->script, first);
    self->run.watched = work->edge;
    self->run.nearest.edge = NPC_NO_INDEX;
    bool whole = trail_play_all(self, lines, first, lines->count);
    work->solved |= self->run.flipped && (whole || self->run.over);
    return whole && self->run.nearest.edge != NPC_NO_INDEX;
}

static bool is_over(const solver *work) {
    return work->solved || work->self->host->work > work->work_limit;
}

static bool try_moved(solver *work, const direction *way, double units, double *gap) {
    arena *scratch = &work->self->scratch;
    play_script lines = script_splice(scratch, &work->lines, 0, 0, NULL, 0);
    size_t first = lines.count;
    for (const lever *next = way->levers; next < way->levers + 2 && next->scale != 0; next++) {
        const script_line *line = lines.items[next->line];
        lines.items[next->line] = line_with_number(scratch, line, next->index,
                                                   line_number_at(line, next->index).amount + units * next->scale);
        first = next->line < first ? next->line : first;
    }
    work->self->host->work += lines.count / 256;
    bool compared = !is_over(work) && play_from(work, &lines, first);
    *gap = work->self->run.nearest.gap;
    return compared && !work->solved;
}

static void note_guard(solver *work, const direction *way) {
    for (size_t i = 0; i < work->guard_count && way->levers[1].scale == 0; i++) {
        const branch *broken = sensors_branch(&work->self->host->seen, work->guards[i] ^ 1);
        if (broken && broken->gap != 0) {
            PUSH(&work->self->scratch, work->held, ((guarded){way->levers[0], *broken}));
            return;
        }
    }
}

/* A first move that changes the gap, or 0. A division or a conversion may swallow a small one. */
static double find_slope(solver *work, const direction *way, double *gap) {
    static const double moves[] = {1, 17, 1009};
    bool steps = work->lines.items[way->levers[0].line]->input->kind == INPUT_STEP;
    for (size_t i = 0; i < (steps ? 1 : sizeof moves / sizeof *moves); i++) {
        bool compared = try_moved(work, way, moves[i], gap);
        if (compared && *gap != work->gap) {
            return moves[i];
        }
        if (!compared && i == 0) {
            note_guard(work, way);
        }
        if ((!compared || i == 0) && try_moved(work, way, -moves[i], gap) && *gap != work->gap) {
            return -moves[i];
        }
        if (!compared || (i == 0 && !dice_one_in(&work->self->luck, 2))) {
            break;
        }
    }
    return 0;
}

typedef struct sample {
    double units, gap;
} sample;

static bool is_whole(const solver *work, const direction *way) {
    const lever *first = &way->levers[0];
    npc_type base = line_number_at(work->lines.items[first->line], first->index).base;
    return base == NPC_TYPE_INT || base == NPC_TYPE_ENTITY;
}

/* Answers the best place that it has found. */
static sample follow_secant(solver *work, const direction *way, sample best, sample other) {
    bool whole = is_whole(work, way);
    double reach = 1; /* how much of the way to the secant's root it dares */
    for (int i = 0; i < SECANT_STEPS && !is_over(work) && best.gap != 0 && best.gap != other.gap; i++) {
        sample next = {best.units - reach * best.gap * (best.units - other.units) / (best.gap - other.gap), 0};
        next.units = whole ? round(next.units) : next.units;
        if (next.units == best.units || next.units == other.units) {
            break;
        }
        bool compared = try_moved(work, way, next.units, &next.gap);
        bool nearer = compared && fabs(next.gap) < fabs(best.gap);
        bool crossed = compared && (next.gap < 0) != (best.gap < 0);
        other = nearer ? best : crossed ? next : other;
        best = nearer ? next : best;
        reach = nearer ? 1 : reach / 2;
    }
    /* A strict inequality needs a little more than the root, and rounding may have missed it. */
    static const double sides[] = {1, -1, 0.01, -0.01};
    for (size_t i = 0; i < (whole ? 2U : 4U); i++) {
        double gap = 0;
        (void)try_moved(work, way, best.units + sides[i], &gap);
    }
    return best;
}

static void adopt_run(solver *work) {
    exploration *self = work->self;
    work->script = trail_keep(self);
    work->lines = corpus_lines(self, work->script);
    work->gap = self->run.nearest.gap;
}

/* Answers whether the script has come nearer. */
static bool pull(solver *work, const direction *way) {
    sample start = {0, work->gap};
    sample moved = {0, 0};
    moved.units = find_slope(work, way, &moved.gap);
    if (moved.units == 0) {
        return false;
    }
    work->moved = true;
    work->work_limit += work->allowance / 4;
    work->allowance -= work->allowance / 8;
    bool better = fabs(moved.gap) < fabs(start.gap);
    sample best = follow_secant(work, way, better ? moved : start, better ? start : moved);
    if (best.units == 0 || !try_moved(work, way, best.units, &best.gap) ||
        trail_length(&work->self->run) != work->lines.count) {
        return false;
    }
    adopt_run(work);
    return true;
}

/* How often a number has moved a gap, and how often not. */
typedef struct lever_record {
    uint32_t hits, misses;
} lever_record;

static lever_record *record_of(exploration *self, uint64_t hash) {
    lever_record *found = map_find(&self->levers, &hash, sizeof hash);
    if (!found) {
        found = ARENA_NEW(self->memory, lever_record);
        map_store(self->memory, &self->levers, &hash, sizeof hash, found);
    }
    return found;
}

/* Most numbers have no bearing on a comparison, and some have none on any. `later` lines have the same input. */
static bool pull_number(solver *work, size_t line, size_t index, size_t later) {
    const script_line *played = work->lines.items[line];
    uint64_t hash = hash_with(played->input->number, index < NUMBERS_IN_A_LINE ? index : 0);
    lever_record *anywhere = record_of(work->self, hash);
    lever_record *here = record_of(work->self, hash_with(hash_with(hash, work->edge), later < 2 ? later : 2));
    uint32_t doubt = here->hits > 0 ? here->misses / here->hits / 4
                                    : here->misses * here->misses + (anywhere->hits > 0 ? 0 : anywhere->misses / 8);
    if (!dice_one_in(&work->self->luck, 1 + (size_t)doubt)) {
        return false;
    }
    size_t held = work->held.count;
    work->moved = false;
    bool is_duration = line_number_at(played, index).base == NPC_TYPE_DURATION;
    bool nearer = pull(work, &(direction){{{line, index, is_duration ? 1e8 : 1}}});
    bool matters = work->moved || work->solved || work->held.count > held;
    bool judged = matters || !is_over(work);
    *(matters ? &here->hits : &here->misses) += judged;
    *(matters ? &anywhere->hits : &anywhere->misses) += judged;
    return nearer;
}

/* From the last line back. */
static bool pull_numbers(solver *work) {
    exploration *self = work->self;
    uint32_t *later = arena_alloc(&self->scratch, self->inputs->count, sizeof *later);
    bool nearer = false;
    for (size_t line = work->lines.count, left = MOST_LINES; line-- > 0 && left-- > 0 && !is_over(work);) {
        const game_input *input = work->lines.items[line]->input;
        size_t count = line_number_count(work->lines.items[line]);
        size_t first = count > NUMBERS_IN_A_LINE ? dice_below(&self->luck, count) : 0;
        for (size_t i = 0; i < count && i < NUMBERS_IN_A_LINE && !is_over(work); i++) {
            nearer |= pull_number(work, line, (first + i) % count, later[input->number]);
        }
        later[input->number]++;
    }
    return nearer;
}

/* As for `n % 97 == 13 && n > 5000`: a move by a multiple of one of the behavior's numbers may keep the equality. */
static bool pull_by_periods(solver *work) {
    const value_list *numbers = &work->self->inputs->constants[NPC_TYPE_INT];
    size_t first = numbers->count > MOST_PERIODS ? dice_below(&work->self->luck, numbers->count) : 0;
    size_t held = work->held.count;
    bool nearer = false;
    for (size_t i = 0; i < held * MOST_PERIODS && !is_over(work) && !nearer; i++) {
        lever by = work->held.items[i / MOST_PERIODS].by;
        by.scale = i % MOST_PERIODS < numbers->count
                       ? numbers->items[(first + i % MOST_PERIODS) % numbers->count].as.integer
                       : 0;
        nearer = by.scale > 1 && pull(work, &(direction){{by}});
        work->held.count = held;
    }
    return nearer;
}

/* As for `a + b == 100 && a - b == 20`. */
static bool pull_pairs(solver *work) {
    bool nearer = false;
    for (size_t i = 0; i < work->held.count * work->held.count && !is_over(work); i++) {
        guarded a = work->held.items[i / work->held.count];
        guarded b = work->held.items[i % work->held.count];
        if (i / work->held.count < i % work->held.count && a.broken.edge == b.broken.edge) {
            double common = fmod(a.broken.gap, b.broken.gap) == 0   ? b.broken.gap
                            : fmod(b.broken.gap, a.broken.gap) == 0 ? a.broken.gap
                                                                    : 1;
            a.by.scale *= b.broken.gap / common;
            b.by.scale *= -a.broken.gap / common;
            nearer |= pull(work, &(direction){{a.by, b.by}});
        }
    }
    work->held.count = 0;
    return nearer;
}

/* It stops at once if the seed has no bearing on the gap. */
static void try_seeds(solver *work) {
    exploration *self = work->self;
    bool differs = false;
    for (size_t i = 0; i < SEEDS && !is_over(work); i++) {
        const script_line *seed = invent_line_for(self, self->inputs->of_kind[INPUT_SEED].items[0]);
        play_script lines = script_with_seed(&self->scratch, &work->lines, seed);
        bool compared = play_from(work, &lines, 0);
        if (compared && self->run.nearest.gap == work->gap && !differs) {
            return;
        }
        differs |= compared;
        work->work_limit += compared && work->script->cost < 100 ? work->script->cost : 0;
    }
}

void solve_branch(exploration *self, kept_script *script, uint32_t edge) {
    solver work = {.self = self, .script = script, .lines = corpus_lines(self, script), .edge = edge};
    work.allowance = 1000;
    work.work_limit = self->host->work + (uint64_t)self->host->agent_count * 48 * dice_magnitude(&self->luck, 5);
    self->edge_tries[edge]++;
    if (script->length == 0 || !play_from(&work, &work.lines, script->length - 1)) {
        return;
    }
    work.gap = self->run.nearest.gap;
    work.solved = false;
    const sensors *seen = &self->host->seen;
    for (size_t i = 0; i < seen->branches.count && seen->branches.items[i].edge != edge; i++) {
        if (seen->branches.items[i].measured && seen->branches.items[i].gap == 0) {
            work.guards[work.guard_count++ % MAX_GUARDS] = seen->branches.items[i].edge;
        }
    }
    work.guard_count = work.guard_count < MAX_GUARDS ? work.guard_count : MAX_GUARDS;
    bool nearer = true;
    for (int i = 0; i < ROUNDS && nearer; i++) {
        nearer = pull_numbers(&work);
        nearer = nearer || pull_by_periods(&work);
        nearer |= pull_pairs(&work);
    }
    if (self->inputs->rolls && dice_one_in(&self->luck, 2)) {
        work.work_limit += 2 * script->cost < 1000 ? 2 * script->cost : 0;
        try_seeds(&work);
    }
}
