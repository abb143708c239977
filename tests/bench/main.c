/* The benchmark: see docs/performance.md for its method. */
#include "characters.h"
#include "modules.h"
#include "race.h"
#include "scaling.h"
#include "support.h"

#include <stdio.h>
#include <string.h>

enum { FLOOR, SWITCH, IF_CHAIN, BOOST_MSM, NPC, NPC_BATCH };

typedef struct settings {
    bool quick, json, check;
    const char *only;
    character_way alone; /* WAYS for none */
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

static void run_character(const settings *chosen, const character *who) {
    static const uint32_t percents[] = {0, 10, 100};
    if (chosen->check) {
        (void)race_character(who, 400, 80, 2);
        printf("%s: the contenders agree\n", who->name);
        return;
    }
    printf("%-8s  ns for each agent and step   time against by hand   bytes for each agent\n"
           "agents  busy  by hand  linked    pack     linked    pack    allocated  checkpoint\n",
           who->name);
    for (uint32_t agents = 1000; agents <= (chosen->quick ? 1000 : 20000); agents *= 20) {
        for (size_t i = 0; i < sizeof percents / sizeof *percents; i++) {
            character_result result = race_character(who, agents, percents[i], 6);
            const double *times = result.ns_per_agent_step;
            printf("%6u %4u%% %8.1f %7.1f %7.1f %10.2f %7.2f %12.0f %11.0f\n", (unsigned)agents, (unsigned)percents[i],
                   times[BY_HAND], times[LINKED], times[FROM_PACK], times[LINKED] / times[BY_HAND],
                   times[FROM_PACK] / times[BY_HAND], result.allocated, result.checkpoint);
        }
    }
    (void)putchar('\n');
}

static void run_characters(const settings *chosen) {
    const character *characters[] = {&soldier, &villager, NULL};
    for (const character **who = characters; *who; who++) {
        if (is_wanted(chosen, (*who)->name) && chosen->alone != WAYS) {
            printf("%u\n", (unsigned)run_character_alone(*who, chosen->alone));
        } else if (is_wanted(chosen, (*who)->name)) {
            run_character(chosen, *who);
        }
    }
}

static void run_scenario(const settings *chosen, const scenario *which, uint32_t agents) {
    const contender *contenders[] = {
        &by_floor, &by_switch, &by_if_chain, &by_boost_msm, &by_npc, which == &busy ? &by_npc_batch : NULL, NULL};
    race_result results[MOST_CONTENDERS];
    race(which, agents, contenders, chosen->check ? 0 : chosen->quick ? 5 : 15, results);
    if (chosen->check) {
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
    if (!chosen->json && !chosen->check &&
        (is_wanted(chosen, "busy") || is_wanted(chosen, "calm") || is_wanted(chosen, "storm"))) {
        printf("a plain guard: ns for each agent and step                  npc's time against\n"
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
    if (is_wanted(chosen, "intervals")) {
        bench_intervals(chosen->quick);
    }
    if (is_wanted(chosen, "sharing")) {
        bench_sharing();
    }
    if (is_wanted(chosen, "behaviors")) {
        bench_many_behaviors();
    }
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

static const char *const parts[] = {"soldier",   "villager", "busy",   "calm",       "storm",    "intervals", "sharing",
                                    "behaviors", "growth",   "budget", "checkpoint", "compiler", "modules",   NULL};
static const char *const ways[] = {"--alone=hand", "--alone=linked", "--alone=pack", NULL};

/* The place of the final NULL if it is none of them. */
static size_t place_among(const char *const *words, const char *word) {
    size_t place = 0;
    while (words[place] && strcmp(words[place], word) != 0) {
        place++;
    }
    return place;
}

static int print_usage(void) {
    (void)fputs("usage: npc_bench [--quick] [--json] [--check] [PART]\n"
                "       npc_bench soldier|villager --alone=hand|linked|pack\nparts:",
                stderr);
    for (const char *const *part = parts; *part; part++) {
        (void)fprintf(stderr, " %s", *part);
    }
    (void)fputc('\n', stderr);
    return 2;
}

int main(int argc, char **argv) {
    settings chosen = {.alone = WAYS};
    for (int i = 1; i < argc; i++) {
        bool *flag = strcmp(argv[i], "--quick") == 0   ? &chosen.quick
                     : strcmp(argv[i], "--json") == 0  ? &chosen.json
                     : strcmp(argv[i], "--check") == 0 ? &chosen.check
                                                       : NULL;
        if (flag) {
            *flag = true;
        } else if (place_among(ways, argv[i]) != WAYS) {
            chosen.alone = (character_way)place_among(ways, argv[i]);
        } else if (parts[place_among(parts, argv[i])] && !chosen.only) {
            chosen.only = argv[i];
        } else {
            return print_usage();
        }
    }
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    if (!chosen.json) {
        run_characters(&chosen);
    }
    run_scenarios(&chosen);
    if (!chosen.json && !chosen.check) {
        run_the_rest(&chosen);
    }
    return 0;
}
