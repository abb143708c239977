/* The trace reader, and the page and the text that are made from what it reads. */
#include "fuzz/fuzz.h"

#include "tools/viewer/viewer.h"

#include <npc/trace.h>

static bool visit(void *user, const npc_trace_record *record) {
    size_t *length = user;
    char line[64];
    *length += strlen(record->name) + strlen(record->detail) + strlen(record->source) + strlen(record->file);
    for (size_t i = 0; i < record->value_count; i++) {
        *length += strlen(record->values[i].name) + npc_value_format(record->values[i].value, line, sizeof line);
    }
    if (record->state != NPC_TRACE_NONE) {
        FUZZ_REQUIRE(record->behavior && record->state < record->behavior->state_count, "a record's state");
        *length += strlen(record->behavior->states[record->state].path);
    }
    return true;
}

static void view(arena *memory, const viewer_input *input) {
    if (setjmp(*memory->escape) == 0) {
        text out = {.memory = memory};
        (void)viewer_write_page(input, &out);
        (void)viewer_write_text(input, &out);
    }
}

void fuzz_trace(const uint8_t *data, size_t size) {
    size_t length = 0;
    npc_error error;
    npc_result result = npc_trace_read(data, size, visit, &length, &error);
    FUZZ_REQUIRE(result == NPC_OK || error.message[0] != '\0', "a refusal gave no reason");
    if (result == NPC_OK || length > 0) {
        jmp_buf escape;
        arena memory = {.escape = &escape};
        viewer_input input = {.title = "fuzz", .banner = "", .trace = (const char *)data, .trace_size = size};
        view(&memory, &input);
        arena_free(&memory);
    }
}
