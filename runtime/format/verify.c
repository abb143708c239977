/* npc_verify: the sections, the head and the source text, and the order of the other checks. */
#include "verify.h"

#include <stdio.h>

/* Far more than tables from npcc need: a leaf, the costliest row, walks a few lists of at most 65. */
#define VERIFY_FUEL_PER_ROW 256U
#define VERIFY_SPARE_FUEL ((uint64_t)1 << 24)

bool npc_verify_text(npc_verifier *verifier, uint32_t text) {
    return verify_that(verifier, text < verifier->tables->text_count, "a text is out of range") &&
           verify_spend(verifier, strlen(verifier->tables->text + text) / 16);
}

bool npc_verify_name(npc_verifier *verifier, uint32_t text) {
    return npc_verify_text(verifier, text) &&
           verify_that(verifier, verifier->tables->text[text] != '\0', "a name is empty");
}

bool npc_verify_rows(npc_verifier *verifier, npc_range list, uint32_t count) {
    bool sound = verify_list(verifier, list.first, list.count);
    for (uint32_t i = 0; sound && i < list.count; i++) {
        sound = verify_that(verifier, verifier->tables->lists[list.first + i] < count, "a list names no row");
    }
    return sound;
}

bool npc_verify_in_part(npc_verifier *verifier, npc_part part, uint32_t at, uint32_t size) {
    npc_range room = verifier->tables->head.parts[part];
    return verify_that(verifier,
                       at >= room.first && verify_fits(at - room.first, size, room.count) && (size == 1 || at % 8 == 0),
                       "it does not lie in its part of the agent");
}

static bool verify_section(npc_verifier *verifier, const char *name, const void *rows, uint32_t count) {
    verify_at(verifier, name, NPC_NO_INDEX);
    verifier->fuel += (uint64_t)count * VERIFY_FUEL_PER_ROW;
    return verify_that(verifier, rows || count == 0, "the rows are missing") &&
           verify_that(verifier, count < NPC_NO_INDEX / 4, "there are too many rows");
}

static bool verify_sections(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
#define VERIFY_SECTION(row, member, count) verify_section(verifier, "the " #member, tables->member, tables->count) &&
    bool sound = NPC_SECTIONS(VERIFY_SECTION) true;
#undef VERIFY_SECTION
    const struct {
        const char *name;
        uint32_t count, least, most;
    } limits[] = {
        {"the text", tables->text_count, 1, UINT32_MAX},
        {"the constants", tables->constant_count, 0, NPC_MAX_AREA / 4 + 1},
        {"the references", tables->reference_count, tables->head.text_references, NPC_MAX_REFERENCES},
        {"the signals", tables->signal_count, 0, NPC_MAX_SIGNALS},
        {"the senses", tables->sense_count, 0, NPC_MAX_SENSES},
        {"the tests", tables->test_count, 0, NPC_MAX_TESTS},
        {"the nodes", tables->node_count, 1, UINT32_MAX},
        {"the uses", tables->use_count, 0, NPC_MAX_TASK_USES},
        {"the states", tables->state_count, 2, NPC_MAX_STATES},
        {"the leaves", tables->leaf_count, 1, NPC_MAX_STATES},
        {"the layers", tables->layer_count, 1, NPC_MAX_LAYERS + 1},
        {"the routines", tables->routine_count, 1, UINT32_MAX},
    };
    for (size_t i = 0; sound && i < sizeof limits / sizeof *limits; i++) {
        verify_at(verifier, limits[i].name, NPC_NO_INDEX);
        sound = verify_that(verifier, limits[i].count >= limits[i].least, "there are too few rows") &&
                verify_that(verifier, limits[i].count <= limits[i].most, "there are too many rows");
    }
    if (!sound) {
        return false;
    }
    verify_at(verifier, "the text", NPC_NO_INDEX);
    return verify_that(verifier, tables->text[0] == '\0' && tables->text[tables->text_count - 1] == '\0',
                       "it does not start and end with a zero");
}

static bool verify_head(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    const npc_behavior_head *head = &tables->head;
    const npc_range *parts = head->parts;
    uint32_t end = sizeof(npc_row);
    bool in_order = true;
    for (uint32_t part = 0; in_order && part < NPC_PART_COUNT; part++) {
        in_order =
            parts[part].first == end && parts[part].count % 8 == 0 && verify_fits(end, parts[part].count, NPC_MAX_AREA);
        end += parts[part].count;
    }
    verify_at(verifier, "the head", NPC_NO_INDEX);
    return verify_that(verifier, head->task_slots <= NPC_MAX_TASK_SLOTS, "there are too many task slots") &&
           verify_that(verifier, in_order, "the parts of an agent do not follow each other") &&
           verify_that(verifier,
                       parts[NPC_PART_KEYS].count == head->keys.size &&
                           parts[NPC_PART_LOCALS].count == head->locals.size &&
                           parts[NPC_PART_TASKS].count == head->task_slots * sizeof(npc_task_slot) &&
                           parts[NPC_PART_CURSORS].count == (tables->layer_count - 1) * sizeof(npc_cursor) &&
                           parts[NPC_PART_PLACES].count % sizeof(npc_place) == 0 &&
                           parts[NPC_PART_GRAFTS].count == tables->layer_count * sizeof(uint64_t),
                       "a part of an agent has not the size of what it holds");
}

static bool verify_source_rows(npc_verifier *verifier, const char *section, const npc_source_row *rows, uint32_t count,
                               uint32_t described) {
    uint32_t text_count = verifier->tables->debug.text_count;
    verify_at(verifier, section, NPC_NO_INDEX);
    if (!verify_that(verifier, count == 0 || (rows && count == described), "it has the wrong number of rows")) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        verify_at(verifier, section, i);
        if (!verify_that(verifier, rows[i].file < text_count && rows[i].text < text_count, "a text is out of range")) {
            return false;
        }
    }
    return true;
}

/* Rows that are out of order, or about nothing, are only never found. */
static bool verify_docs(npc_verifier *verifier) {
    const npc_debug *debug = &verifier->tables->debug;
    verify_at(verifier, "the doc comments", NPC_NO_INDEX);
    bool sound = verify_that(verifier, debug->docs || debug->doc_count == 0, "the rows are missing");
    for (uint32_t i = 0; sound && i < debug->doc_count; i++) {
        sound = verify_that(verifier, debug->docs[i].text < debug->text_count, "a text is out of range");
    }
    return sound;
}

static bool verify_ignored(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    verify_at(verifier, "the ignored names", NPC_NO_INDEX);
    return verify_that(verifier,
                       tables->ignored_count == 0 || (tables->ignored && !tables->ignored[tables->ignored_count - 1]),
                       "they do not end with a zero");
}

static bool verify_debug(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    const npc_debug *debug = &tables->debug;
    verify_at(verifier, "the source text", NPC_NO_INDEX);
    return verify_that(verifier, debug->text_count == 0 || (debug->text && debug->text[debug->text_count - 1] == '\0'),
                       "it does not end with a zero") &&
           verify_source_rows(verifier, "source of state", debug->states, debug->state_count, tables->state_count) &&
           verify_source_rows(verifier, "source of node", debug->nodes, debug->node_count, tables->node_count) &&
           verify_source_rows(verifier, "source of candidate", debug->candidates, debug->candidate_count,
                              tables->candidate_count);
}

static void verify_describe(const npc_verifier *verifier, const char *name, npc_error *error) {
    char row[16] = "";
    if (verifier->row != NPC_NO_INDEX) {
        (void)snprintf(row, sizeof row, " %lu", (unsigned long)verifier->row);
    }
    (void)snprintf(error->message, sizeof error->message, "%.200s%sdamaged tables: %s%s: %s", name, *name ? ": " : "",
                   verifier->section, row, verifier->fault);
}

npc_result npc_verify(const npc_behavior *behavior, npc_error *error) {
    npc_error unread;
    if (!error) {
        error = &unread;
    }
    error->message[0] = '\0';
    if (!behavior) {
        (void)snprintf(error->message, sizeof error->message, "the behavior is NULL");
        return NPC_ERROR_ARGUMENT;
    }
    if (behavior->table_version != NPC_TABLE_VERSION) {
        (void)snprintf(error->message, sizeof error->message,
                       "the tables have version %lu, and this runtime reads version %d: rebuild with npcc " NPC_VERSION,
                       (unsigned long)behavior->table_version, NPC_TABLE_VERSION);
        return NPC_ERROR_VERSION;
    }
    npc_verifier verifier = {.tables = behavior, .fuel = VERIFY_SPARE_FUEL};
    bool named = verify_sections(&verifier) && npc_verify_name(&verifier, behavior->head.name);
    if (named && verify_head(&verifier) && npc_verify_records(&verifier) && npc_verify_descriptions(&verifier) &&
        npc_verify_states(&verifier) && npc_verify_code(&verifier) && verify_debug(&verifier) &&
        verify_docs(&verifier) && verify_ignored(&verifier)) {
        return NPC_OK;
    }
    verify_describe(&verifier, named ? behavior->text + behavior->head.name : "", error);
    return NPC_ERROR_INVALID;
}
