/* The behavior library: a load's report, as data and as text. */
#include "library_private.h"

#include <stdio.h>

const char *npc_load_outcome_name(npc_load_outcome outcome) {
    static const char *const names[] = {"pending", "loaded", "cached", "failed", "undone"};
    return (size_t)outcome < sizeof names / sizeof *names ? names[outcome] : "unknown";
}

size_t npc_load_count(const npc_load *load) {
    return load ? load->count : 0;
}

const npc_load_item *npc_load_item_at(const npc_load *load, size_t index) {
    return load && index < load->count ? &load->items[index].is : NULL;
}

npc_load_totals npc_load_summary(const npc_load *load) {
    npc_load_totals totals = {0, 0, 0, 0};
    for (size_t i = 0; load && i < load->count; i++) {
        npc_load_outcome outcome = load->items[i].is.outcome;
        totals.required++;
        totals.loaded += outcome == NPC_LOAD_LOADED ? 1U : 0U;
        totals.cached += outcome == NPC_LOAD_CACHED ? 1U : 0U;
        totals.failed += outcome == NPC_LOAD_FAILED ? 1U : 0U;
    }
    return totals;
}

static bool library_put(npc_writer writer, const char *text) {
    return *text == '\0' || writer.write(writer.user, text, strlen(text));
}

npc_result npc_load_write(const npc_load *load, npc_writer writer) {
    if (!load || !writer.write) {
        return NPC_ERROR_ARGUMENT;
    }
    char numbers[128];
    bool written = library_put(writer, load->level) && library_put(writer, ":\n");
    for (size_t i = 0; written && i < load->count; i++) {
        const npc_load_item *item = &load->items[i].is;
        (void)snprintf(numbers, sizeof numbers, "  %-7s %10lu  ", npc_load_outcome_name(item->outcome),
                       (unsigned long)item->id);
        written = library_put(writer, numbers) && library_put(writer, item->path) &&
                  library_put(writer, *item->path && *item->message ? ": " : "") &&
                  library_put(writer, item->message) && library_put(writer, "\n");
    }
    npc_load_totals totals = npc_load_summary(load);
    (void)snprintf(numbers, sizeof numbers, "  required %lu, loaded %lu, cached %lu, failed %lu\n",
                   (unsigned long)totals.required, (unsigned long)totals.loaded, (unsigned long)totals.cached,
                   (unsigned long)totals.failed);
    return written && library_put(writer, numbers) ? NPC_OK : NPC_ERROR_IO;
}
