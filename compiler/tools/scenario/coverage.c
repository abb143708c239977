#include "tools/scenario/coverage.h"

#include "tools/scenario/trace_text.h"

/* A state or a transition. */
typedef struct goal {
    const char *complaint; /* the line to print if it stays unreached */
    bool is_state, reached;
} goal;

struct covered_behavior {
    const char *name;
    LIST(goal) goals;      /* each state, followed by its transitions */
    uint32_t *state_goals; /* by state */
};

struct coverage {
    arena *memory;
    LIST(covered_behavior *) behaviors;
    map by_identity;
};

coverage *coverage_new(arena *memory) {
    coverage *reached = ARENA_NEW(memory, coverage);
    reached->memory = memory;
    return reached;
}

static void add_goals(arena *memory, covered_behavior *covered, const state *subject) {
    span at = subject->is.at;
    const char *name = subject->parent ? subject->path : subject->is.name;
    goal entry = {arena_format(memory, "%s:%u: no test enters %s", at.file->path, span_line(at), name), true, false};
    covered->state_goals[subject->index] = (uint32_t)covered->goals.count;
    PUSH(memory, covered->goals, entry);
    for (size_t i = 0; i < subject->transitions.count; i++) {
        at = subject->transitions.items[i]->at;
        goal taking = {arena_format(memory, "%s:%u: no test takes `%s` in %s", at.file->path, span_line(at),
                                    trace_text_source(memory, at), name),
                       false, false};
        PUSH(memory, covered->goals, taking);
    }
}

/* Two files may import one behavior by different paths, and two folders may each have a behavior of
 * one name. So a behavior is known by its name, its file's text and the shape of its tree. */
covered_behavior *coverage_add(coverage *reached, const behavior *subject) {
    uint32_t identity[4] = {npc_hash_text(subject->is.name), npc_hash_text(subject->is.at.file->text),
                            (uint32_t)subject->states.count, 0};
    for (size_t i = 0; i < subject->states.count; i++) {
        const state *each = subject->states.items[i];
        identity[3] = identity[3] * 31 + npc_hash_text(each->path) + (uint32_t)each->transitions.count;
    }
    covered_behavior *covered = map_find(&reached->by_identity, identity, sizeof identity);
    if (covered) {
        return covered;
    }
    arena *memory = reached->memory;
    covered = ARENA_NEW(memory, covered_behavior);
    covered->name = arena_format(memory, "%s", subject->is.name);
    covered->state_goals = arena_alloc(memory, subject->states.count, sizeof *covered->state_goals);
    for (size_t i = 0; i < subject->states.count; i++) {
        add_goals(memory, covered, subject->states.items[i]);
    }
    PUSH(memory, reached->behaviors, covered);
    map_store(memory, &reached->by_identity, identity, sizeof identity, covered);
    return covered;
}

static void reach_candidate(covered_behavior *covered, const behavior *subject, const lowered *built,
                            uint64_t candidate) {
    const state *owner = subject->states.items[built->tables.candidates[candidate].state];
    size_t first = covered->state_goals[owner->index] + 1;
    for (size_t i = 0; i < owner->transitions.count && first + i < covered->goals.count; i++) {
        if (owner->transitions.items[i] == built->transitions[candidate]) {
            covered->goals.items[first + i].reached = true;
        }
    }
}

void coverage_reach(covered_behavior *covered, const state *leaf) {
    for (const state *active = leaf; active; active = active->parent) {
        covered->goals.items[covered->state_goals[active->index]].reached = true;
    }
}

void coverage_read(covered_behavior *covered, const behavior *subject, const lowered *built,
                   const npc_trace_record *record) {
    if (record->kind == NPC_TRACE_MOVE && subject->states.items[record->state]->parent) {
        coverage_reach(covered, subject->states.items[record->state]);
    }
    if ((record->kind == NPC_TRACE_MOVE || record->kind == NPC_TRACE_CLOSE) && record->number != NPC_TRACE_NONE) {
        reach_candidate(covered, subject, built, record->number);
    }
}

bool coverage_has_state(const covered_behavior *covered, const state *subject) {
    return covered->goals.items[covered->state_goals[subject->index]].reached;
}

bool coverage_has_transition(const covered_behavior *covered, const state *owner, size_t which) {
    return covered->goals.items[covered->state_goals[owner->index] + 1 + which].reached;
}

/* The first goal is the root, which is not counted. */
static void print_behavior(const covered_behavior *covered, text *out) {
    unsigned total[2] = {0, 0};
    unsigned reached[2] = {0, 0};
    for (size_t i = 1; i < covered->goals.count; i++) {
        total[covered->goals.items[i].is_state]++;
        reached[covered->goals.items[i].is_state] += covered->goals.items[i].reached;
    }
    text_format(out, "coverage of %s: %u of %u states, %u of %u transitions\n", covered->name, reached[1], total[1],
                reached[0], total[0]);
    for (size_t i = 1; i < covered->goals.count; i++) {
        if (!covered->goals.items[i].reached) {
            text_format(out, "  %s\n", covered->goals.items[i].complaint);
        }
    }
}

void coverage_print(const coverage *reached, text *out) {
    for (size_t i = 0; i < reached->behaviors.count; i++) {
        print_behavior(reached->behaviors.items[i], out);
    }
}
