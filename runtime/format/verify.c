/* npc_verify: the sections, the head and the source text, and the order of the other checks. */
#include "verify.h"

#include <stdio.h>

/* Far more than tables from npcc need: a leaf, the costliest row, walks two lists of at most 65. */
#define VERIFY_FUEL_PER_ROW 256U
#define VERIFY_SPARE_FUEL ((uint64_t)1 << 24)

bool npc_verify_text(npc_verifier *verifier, uint32_t text, uint32_t longest) {
    if (!verify_that(verifier, text < verifier->tables->text_count, "a text is out of range")) {
        return false;
    }
    size_t length = strlen(verifier->tables->text + text);
    return verify_that(verifier, length <= longest, "a text is too long") && verify_spend(verifier, length / 16);
}

bool npc_verify_name(npc_verifier *verifier, uint32_t text) {
    return npc_verify_text(verifier, text, UINT32_MAX) &&
           verify_that(verifier, verifier->tables->text[text] != '\0', "a name is empty");
}

static bool verify_sections(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    const uint32_t any = NPC_NO_INDEX - 1;
    const struct {
        const char *name;
        const void *rows;
        uint32_t count, least, most;
    } sections[] = {
        {"the text", tables->text, tables->text_count, 1, any},
        {"the lists", tables->lists, tables->list_count, 1, any},
        {"the spans", tables->spans, tables->span_count, 0, any},
        {"the fields", tables->fields, tables->field_count, 0, any},
        {"the enums", tables->enums, tables->enum_count, 0, any},
        {"the signals", tables->signals, tables->signal_count, 0, NPC_MAX_SIGNALS},
        {"the senses", tables->senses, tables->sense_count, 0, NPC_MAX_SENSES},
        {"the callees", tables->callees, tables->callee_count, 0, any},
        {"the nodes", tables->nodes, tables->node_count, 1, any},
        {"the code", tables->code, tables->code_count, 1, any},
        {"the triggers", tables->triggers, tables->trigger_count, 0, any},
        {"the handlers", tables->handlers, tables->handler_count, 0, any},
        {"the candidates", tables->candidates, tables->candidate_count, 0, any},
        {"the timers", tables->timers, tables->timer_count, 0, any},
        {"the latches", tables->latches, tables->latch_count, 0, any},
        {"the task uses", tables->uses, tables->use_count, 0, NPC_MAX_TASK_USES},
        {"the states", tables->states, tables->state_count, 2, NPC_MAX_STATES},
        {"the leaves", tables->leaves, tables->leaf_count, 1, NPC_MAX_STATES},
    };
    for (size_t i = 0; i < sizeof sections / sizeof *sections; i++) {
        verify_at(verifier, sections[i].name, NPC_NO_INDEX);
        if (!verify_that(verifier, sections[i].count >= sections[i].least, "there are too few rows") ||
            !verify_that(verifier, sections[i].count <= sections[i].most, "there are too many rows") ||
            !verify_that(verifier, sections[i].rows || sections[i].count == 0, "the rows are missing")) {
            return false;
        }
        verifier->fuel += (uint64_t)sections[i].count * VERIFY_FUEL_PER_ROW;
    }
    verify_at(verifier, "the text", NPC_NO_INDEX);
    return verify_that(verifier, tables->text[0] == '\0' && tables->text[tables->text_count - 1] == '\0',
                       "it does not start and end with a zero");
}

static bool verify_head(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    const npc_behavior_head *head = &tables->head;
    verify_at(verifier, "the head", NPC_NO_INDEX);
    return verify_that(verifier, head->task_slots <= NPC_MAX_PATH_RUNS + 1, "there are too many task slots") &&
           verify_that(verifier, head->task_bytes <= NPC_MAX_REGION && head->task_bytes % 8 == 0,
                       "the task data has a bad size") &&
           verify_that(verifier,
                       head->timer_slots <= tables->timer_count + 1 && head->timer_slots <= NPC_MAX_REGION / 8,
                       "there are too many timer slots") &&
           verify_that(verifier, head->latch_slots <= tables->latch_count && head->latch_slots <= NPC_MAX_REGION,
                       "there are too many latch slots") &&
           verify_that(verifier, head->delay_slots <= 2 * tables->state_count, "there are too many delay slots");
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
    if (named && verify_head(&verifier) && npc_verify_records(&verifier) && npc_verify_nodes(&verifier) &&
        npc_verify_code(&verifier) && npc_verify_states(&verifier) && verify_debug(&verifier) &&
        verify_docs(&verifier) && verify_ignored(&verifier)) {
        return NPC_OK;
    }
    verify_describe(&verifier, named ? behavior->text + behavior->head.name : "", error);
    return NPC_ERROR_INVALID;
}
