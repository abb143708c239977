#include "analysis/analysis.h"

#include "analysis/state_facts.h"
#include "analysis/unused.h"

static void (*const searches[])(behavior_facts *of) = {
    find_impossible,       find_idle_forms, find_shadowed,  find_assigned_too_late, find_never_due,
    find_cleared_too_late, find_undone,     find_livelocks, find_unreachable};

enum { KIND_COUNT = sizeof searches / sizeof *searches };

typedef struct analysis {
    logic with;
    findings found;
    int64_t work[KIND_COUNT];
    map analysed;
} analysis;

static void analyse_behavior(analysis *all, const behavior *subject) {
    uintptr_t key = (uintptr_t)subject;
    map_store(all->with.memory, &all->analysed, &key, sizeof key, all);
    all->found.in_import = subject->is.at.file != all->found.main;
    behavior_facts of;
    gather_facts(&of, subject, &all->with, &all->found);
    for (size_t i = 0; i < KIND_COUNT; i++) {
        all->with.work = all->work[i] + (int64_t)subject->states.count * WORK_FOR_EACH_STATE;
        searches[i](&of);
        all->work[i] = all->with.work > 0 ? all->with.work : 0;
        forget_claims(&of);
    }
}

static bool is_analysed(const analysis *all, const behavior *subject) {
    uintptr_t key = (uintptr_t)subject;
    return map_find(&all->analysed, &key, sizeof key) != NULL;
}

static void analyse_behaviors(const unit *file, arena *scratch, diagnostics *found) {
    analysis all = {.found = {.memory = scratch, .main = file->source}};
    logic_start(&all.with, scratch);
    for (size_t i = 0; i < KIND_COUNT; i++) {
        all.work[i] = WORK_AT_FIRST;
    }
    for (size_t i = 0; i < file->behaviors.count; i++) {
        /* An imported base is looked at too, to tell its own warnings from those that this file causes. */
        for (const behavior *next = file->behaviors.items[i]; next && !is_analysed(&all, next); next = next->base) {
            analyse_behavior(&all, next);
        }
    }
    report_findings(&all.found, found);
}

void analyse_program(const program *checked, diagnostics *found) {
    warn_of_unused(checked->main, found);
    /* Proofs have an arena of their own, so that they never bring a large file nearer to the limit of
     * memory. It must be freed also when either arena runs out. */
    arena *scratch = ARENA_NEW(found->memory, arena);
    jmp_buf *outer = found->memory->escape;
    jmp_buf escape;
    found->memory->escape = scratch->escape = &escape;
    if (setjmp(escape)) {
        arena_free(scratch);
        found->memory->escape = outer;
        longjmp(*outer, 1);
    }
    analyse_behaviors(checked->main, scratch, found);
    arena_free(scratch);
    found->memory->escape = outer;
}
