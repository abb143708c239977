/* A search over ranges. It splits a term at the bounds that an undecided claim asks about, until
 * every goal holds. Then it halves unknowns until they bear out what was assumed of larger terms. */
#include "analysis/logic.h"

enum { WORK_OF_ONE_PROOF = 40000, DEEPEST_SEARCH = 600 };

typedef struct proof {
    logic *with;
    int64_t stop_at; /* of the work that is left */
    uint32_t depth;
    uint64_t blamed; /* after NEVER: the unknowns that the contradiction rests on */
} proof;

/* The parts cover all that the subject can be. */
typedef struct split {
    term *subject;
    range parts[4];
} split;

static range value_of(logic *with, term *of);

static range value_by_operands(logic *with, term *of) {
    range operands[3] = {0};
    for (size_t i = 0; i < 3 && of->is.operands[i] && of->is.kind != TERM_UNKNOWN; i++) {
        operands[i] = value_of(with, of->is.operands[i]);
    }
    return range_of_shape(&of->is, operands);
}

static range value_of(logic *with, term *of) {
    if (of->valued_at != with->clock) {
        with->work--;
        of->value = value_by_operands(with, of);
        /* Nothing is assumed of a claim, so it stays 0 or 1 even where the assumptions contradict. */
        if (of->is.kind < TERM_WITHIN) {
            of->value = range_meet(of->value, of->assumed);
        }
        of->valued_at = with->clock;
    }
    return of->value;
}

static split split_at(term *subject, range bounds) {
    split cut = {subject, {bounds, {1, 0, false}, {1, 0, false}, {1, 0, true}}};
    if (bounds.low > INT64_MIN) {
        cut.parts[1] = (range){INT64_MIN, bounds.low - 1, false};
    }
    if (bounds.high < INT64_MAX) {
        cut.parts[2] = (range){bounds.high + 1, INT64_MAX, false};
    }
    return cut;
}

/* The value nearest to zero comes first, as it is the likeliest to do. */
static split split_in_half(term *subject, range now) {
    if (now.low == now.high || (now.low < 0 && now.high > 0)) {
        int64_t pivot = now.low == now.high ? now.low : 0;
        return split_at(subject, (range){pivot, pivot, false});
    }
    int64_t half = (int64_t)(((uint64_t)now.high - (uint64_t)now.low) / 2);
    if (now.low >= 0) {
        int64_t middle = now.low + half;
        return (split){
            subject,
            {{now.low, now.low, false}, {now.low + 1, middle, false}, {middle + 1, now.high, false}, {1, 0, true}}};
    }
    int64_t middle = now.high - half;
    return (split){
        subject,
        {{now.high, now.high, false}, {middle, now.high - 1, false}, {now.low, middle - 1, false}, {1, 0, true}}};
}

static bool is_decided(logic *with, term *of) {
    range now = value_of(with, of);
    return range_is_single(now) || range_is_empty(now);
}

/* Passes through each SELECT whose claim is decided. */
static term *selected(logic *with, term *of) {
    while (of->is.kind == TERM_SELECT && is_decided(with, of->is.operands[0])) {
        of = of->is.operands[value_of(with, of->is.operands[0]).low ? 1 : 2];
    }
    return of;
}

/* A split that brings the term nearer to one value; it has no subject if there is none. */
static split split_for(logic *with, term *of) {
    of = selected(with, of);
    if (of->is.kind == TERM_UNKNOWN) {
        return is_decided(with, of) ? (split){0} : split_in_half(of, value_of(with, of));
    }
    if (of->is.kind == TERM_WITHIN) {
        term *asked = selected(with, of->is.operands[0]);
        return asked->is.kind >= TERM_SELECT ? split_for(with, asked) : split_at(asked, of->is.bounds);
    }
    for (size_t i = 0; i < 3 && of->is.operands[i]; i++) {
        if (!is_decided(with, of->is.operands[i])) {
            return split_for(with, of->is.operands[i]);
        }
    }
    return (split){0};
}

static verdict pursue(proof *going, size_t goal);

static verdict try_part(proof *going, term *subject, range part, size_t goal) {
    logic *with = going->with;
    range before = subject->assumed;
    subject->assumed = range_meet(before, part);
    PUSH(with->memory, with->trail, subject);
    with->clock++;
    going->depth++;
    verdict answer = pursue(going, goal);
    going->depth--;
    with->clock++;
    with->trail.count--;
    subject->assumed = before;
    return answer;
}

static verdict try_parts(proof *going, split cut, size_t goal) {
    if (!cut.subject || going->depth >= DEEPEST_SEARCH || going->with->work <= going->stop_at) {
        return PERHAPS;
    }
    range now = value_of(going->with, cut.subject);
    uint64_t blamed = cut.subject->unknowns;
    for (size_t i = 0; i < 4; i++) {
        if (range_is_empty(range_meet(now, cut.parts[i]))) {
            continue;
        }
        verdict answer = try_part(going, cut.subject, cut.parts[i], goal);
        /* A contradiction that this split had no part in stands in its other parts too. */
        if (answer != NEVER || !(going->blamed & cut.subject->unknowns)) {
            return answer;
        }
        blamed |= going->blamed;
    }
    going->blamed = blamed;
    return NEVER;
}

static bool is_own_vec3(const term *of, uint32_t uses) {
    return of->is.kind == TERM_UNKNOWN && !of->is.tied && of->uses == uses;
}

/* Whether the game can give the unknown each value in its bounds, whatever the others are. */
static bool is_free(const term *unknown) {
    term *const *operands = unknown->is.operands;
    if (unknown->is.op == NPC_OP_DISTANCE) {
        return !unknown->is.bounds.none && (is_own_vec3(operands[0], 1) || is_own_vec3(operands[1], 1));
    }
    if (unknown->is.op >= NPC_OP_X && unknown->is.op <= NPC_OP_Z) {
        return is_own_vec3(operands[0], operands[0]->component_uses);
    }
    return !unknown->is.tied;
}

static bool covers(range whole, range part) {
    return (whole.none || !part.none) && (part.low > part.high || (part.low >= whole.low && part.high <= whole.high));
}

static verdict bear_out_assumptions(proof *going) {
    logic *with = going->with;
    term *open = NULL;
    bool exact = true;
    for (size_t i = 0; i < with->trail.count; i++) {
        term *assumed = with->trail.items[i];
        with->work--;
        if (assumed->is.kind == TERM_UNKNOWN) {
            exact = exact && is_free(assumed);
        } else if (range_is_empty(value_of(with, assumed))) {
            going->blamed = assumed->unknowns;
            return NEVER;
        } else if (!covers(assumed->assumed, value_by_operands(with, assumed))) {
            /* The innermost comes first, as those around it are judged by what is assumed of it. */
            open = open && open->id < assumed->id ? open : assumed;
        }
    }
    if (open) {
        return try_parts(going, split_for(with, open), with->goals.count);
    }
    return exact ? SOMETIMES : PERHAPS;
}

static verdict pursue(proof *going, size_t goal) {
    logic *with = going->with;
    for (; goal < with->goals.count; goal++) {
        term *claim = with->goals.items[goal];
        range truth = value_of(with, claim);
        if (!truth.high) {
            going->blamed = claim->unknowns;
            return NEVER;
        }
        if (!truth.low) {
            return try_parts(going, split_for(with, claim), goal);
        }
    }
    return bear_out_assumptions(going);
}

/* Small goals keep the blame for a contradiction narrow. */
static void add_goals(logic *with, term *claim, bool wanted) {
    if (!spend(with, 1) || with->goals.count == WORK_OF_ONE_PROOF) {
        return;
    }
    if (claim->is.kind == TERM_NOT) {
        add_goals(with, claim->is.operands[0], !wanted);
    } else if (claim->is.kind == (wanted ? TERM_AND : TERM_OR)) {
        add_goals(with, claim->is.operands[0], wanted);
        add_goals(with, claim->is.operands[1], wanted);
    } else {
        term *goal = wanted ? claim : claim_not(with, claim);
        PUSH(with->memory, with->goals, goal);
    }
}

verdict can_hold(logic *with, term *claim) {
    with->goals.count = 0;
    add_goals(with, claim, true);
    if (!spend(with, 1) || with->goals.count == WORK_OF_ONE_PROOF) {
        return PERHAPS;
    }
    with->clock++;
    proof going = {.with = with, .stop_at = with->work - WORK_OF_ONE_PROOF};
    return pursue(&going, 0);
}

bool implies(logic *with, term *given, term *claim) {
    return can_hold(with, claim_and(with, given, claim_not(with, claim))) == NEVER;
}
