/* The benchmark: see docs/performance.md for its method. */
#include "modules.h"
#include "race.h"
#include "scaling.h"
#include "support.h"

#include <stdio.h>
#include <string.h>

enum { FLOOR, SWITCH, IF_CHAIN, BOOST_MSM, NPC, NPC_BATCH };
enum { MOST_BYTES = 384 };

typedef struct settings {
    bool quick, json, check;
    const char *only;
} settings;

static void print_json(const char *name, uint32_t agents, const char *who, const race_result *result) {
    printf("{\"scenario\": \"%s\", \"agents\": %u, \"contender\": \"%s\", \"ns_per_agent_step\": %.4f, "
           "\"worst_step_to_mean\": %.2f}\n",
           name, (unsigned)agents, who, result->ns_per_agent_step, result->worst_to_mean);
}

static void print_row(const settings *chosen, const char *name, uint32_t agents, const race_result *results, int ours) {
    bool ifs_win = results[IF_CHAIN].ns_per_agent_step < results[SWITCH].ns_per_agent_step;
    const race_result *by_hand = &results[ifs_win ? IF_CHAIN : SWITCH];
    if (chosen->json) {
        print_json(name, agents, "npc", &results[ours]);
        print_json(name, agents, "switch", by_hand);
        print_json(name, agents, "floor", &results[FLOOR]);
        print_json(name, agents, "boost_msm", &results[BOOST_MSM]);
        return;
    }
    double time = results[ours].ns_per_agent_step;
    printf("%-10s %7u %7.3f %7.3f %-8s %7.3f %7.3f %9.3f %8.2f %10.1f %6.0f\n", name, (unsigned)agents,
           results[FLOOR].ns_per_agent_step, by_hand->ns_per_agent_step, ifs_win ? "if-chain" : "switch",
           results[BOOST_MSM].ns_per_agent_step, time, time / by_hand->ns_per_agent_step,
           time / results[BOOST_MSM].ns_per_agent_step, results[ours].worst_to_mean, results[ours].bytes_per_agent);
}

static bool is_wanted(const settings *chosen, const char *part) {
    return !chosen->only || strcmp(chosen->only, part) == 0;
}

static void run_scenario(const settings *chosen, const scenario *which, uint32_t agents) {
    const contender *contenders[] = {
        &by_floor, &by_switch, &by_if_chain, &by_boost_msm, &by_npc, which == &busy ? &by_npc_batch : NULL, NULL};
    race_result results[MOST_CONTENDERS];
    race(which, agents, contenders, chosen->check ? 0 : chosen->quick ? 5 : 15, results);
    if (chosen->check) {
        bench_require(results[which == &busy ? NPC_BATCH : NPC].bytes_per_agent <= MOST_BYTES, "an agent is too large");
        printf("%s: the contenders agree\n", which->name);
        return;
    }
    print_row(chosen, which->name, agents, results, NPC);
    if (which == &busy) {
        print_row(chosen, "busy_batch", agents, results, NPC_BATCH);
    }
}

static void run_scenarios(const settings *chosen) {
    const scenario *scenarios[] = {&busy, &calm, &storm};
    if (!chosen->json && !chosen->check) {
        printf("ns for each agent and step                                 npc's time against\n"
               "scenario    agents   floor  hand-written        MSM     npc   by hand      MSM worst/mean  bytes\n");
    }
    for (size_t i = 0; i < sizeof scenarios / sizeof(const scenario *); i++) {
        if (is_wanted(chosen, scenarios[i]->name)) {
            run_scenario(chosen, scenarios[i], 2048);
        }
        if (is_wanted(chosen, scenarios[i]->name) && !chosen->check) {
            run_scenario(chosen, scenarios[i], 100000);
        }
    }
}

static void run_the_rest(const settings *chosen) {
    printf("\ntargets: busy at most 1.5 by hand and below 1 of MSM; busy_batch at most 0.7 by hand;\n"
           "calm at most 0.067 by hand and 3 of MSM; storm at most 3 of MSM; at most %d bytes\n\n",
           MOST_BYTES);
    if (is_wanted(chosen, "growth") && !chosen->quick) {
        bench_growth();
    }
    if (is_wanted(chosen, "budget")) {
        bench_budgeted_step(chosen->quick);
    }
    if (is_wanted(chosen, "checkpoint")) {
        bench_checkpoint();
    }
    if (is_wanted(chosen, "compiler")) {
        bench_compiler();
    }
    if (is_wanted(chosen, "modules")) {
        bench_modules(chosen->quick);
    }
}

static bool is_part(const char *word) {
    static const char *const parts[] = {"busy",   "calm",       "storm",    "growth",
                                        "budget", "checkpoint", "compiler", "modules"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (strcmp(word, parts[i]) == 0) {
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    settings chosen = {0};
    for (int i = 1; i < argc; i++) {
        bool *flag = strcmp(argv[i], "--quick") == 0   ? &chosen.quick
                     : strcmp(argv[i], "--json") == 0  ? &chosen.json
                     : strcmp(argv[i], "--check") == 0 ? &chosen.check
                                                       : NULL;
        if (flag) {
            *flag = true;
        } else if (is_part(argv[i]) && !chosen.only) {
            chosen.only = argv[i];
        } else {
            (void)fputs("usage: npc_bench [--quick] [--json] [--check] "
                        "[busy|calm|storm|growth|budget|checkpoint|compiler|modules]\n",
                        stderr);
            return 2;
        }
    }
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    run_scenarios(&chosen);
    if (!chosen.json && !chosen.check) {
        run_the_rest(&chosen);
    }
    return 0;
}
