/* How long things last, in nanoseconds. INT64_MAX is for ever. */
#include "analysis/state_facts.h"

npc_duration add_times(npc_duration a, npc_duration b) {
    return a > INT64_MAX - b ? INT64_MAX : a + b;
}

range duration_range(behavior_facts *of, const expr *duration) {
    range all = value_at(&of->now, duration)->assumed;
    if (!spend(of->with, 1)) {
        return (range){0, INT64_MAX, false};
    }
    return (range){all.none || all.low < 0 ? 0 : all.low, all.high < 0 || all.high < all.low ? 0 : all.high, false};
}

range rest_of(behavior_facts *of, const state *failed) {
    while (failed && !failed->retry) {
        failed = failed->parent;
    }
    return failed ? duration_range(of, failed->retry) : (range){NPC_SECOND, NPC_SECOND, false};
}

static range step_lasts(behavior_facts *of, const statement *step, npc_duration late) {
    switch (step->kind) {
    case STATEMENT_TASK:
    case STATEMENT_WAIT_UNTIL:
    case STATEMENT_WAIT_FOR:
    case STATEMENT_WAIT_FOREVER:
    case STATEMENT_REPEAT:
    case STATEMENT_WHILE:
    case STATEMENT_FOR:
        return (range){0, INT64_MAX, false};
    case STATEMENT_TRY: {
        range tried = steps_last(of, &step->then, late);
        return (range){tried.low, add_times(tried.high, steps_last(of, &step->otherwise, late).high), false};
    }
    case STATEMENT_WAIT: {
        range wait = duration_range(of, step->value);
        return (range){wait.low, add_times(wait.high, late), false};
    }
    case STATEMENT_IF: {
        range a = steps_last(of, &step->then, late);
        range b = steps_last(of, &step->otherwise, late);
        return (range){a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high, false};
    }
    default:
        return (range){0, 0, false};
    }
}

range steps_last(behavior_facts *of, const block *steps, npc_duration late) {
    range sum = {0, 0, false};
    for (size_t i = 0; i < steps->count; i++) {
        range step = step_lasts(of, steps->items[i], late);
        sum = (range){add_times(sum.low, step.low), add_times(sum.high, step.high), false};
    }
    return sum;
}
