#include "support/fixture.h"

#include "lower/lower.h"
#include "sema/front_end.h"
#include "support/files.h"
#include "support/unit.h"

#include <stdlib.h>

struct fixture {
    arena memory;
    jmp_buf escape;
    diagnostics found;
    const char *source;
    const program *checked;
};

static const char main_path[] = "fixture.npc";

static bool read_source(void *user, arena *memory, const char *path, size_t limit, const char **bytes, size_t *size,
                        const char **identity, const char **reason) {
    if (strcmp(path, main_path) != 0) {
        return disk_reader().read(NULL, memory, path, limit, bytes, size, identity, reason);
    }
    *bytes = ((const fixture *)user)->source;
    *size = strlen(*bytes);
    *identity = main_path;
    return true;
}

static void require(fixture *compiled, const void *result) {
    if (!result) {
        text out = {.memory = &compiled->memory};
        diagnostics_print(&compiled->found, (diagnostic_style){0}, &out);
        fail_msg("%s", text_string(&out));
    }
}

fixture *fixture_compile(const char *source) {
    static const char *const folders[] = {NPC_SOURCE_DIR "/behaviors"};
    fixture *volatile compiled = calloc(1, sizeof(fixture));
    if (!compiled || setjmp(compiled->escape)) {
        abort();
    }
    compiled->memory.escape = &compiled->escape;
    compiled->found.memory = &compiled->memory;
    compiled->source = source;
    front_end_input input = {main_path, folders, 1, {read_source, compiled}};
    compiled->checked = check_file(&input, &compiled->found);
    require(compiled, compiled->checked);
    return compiled;
}

void fixture_free(fixture *compiled) {
    arena_free(&compiled->memory);
    free(compiled);
}

const program *fixture_program(const fixture *compiled) {
    return compiled->checked;
}

static const behavior *find_behavior(const program *checked, const char *name) {
    const behavior *subject = NULL;
    for (size_t u = 0; u < checked->units.count; u++) {
        const unit *file = checked->units.items[u];
        for (size_t i = 0; i < file->behaviors.count; i++) {
            if (!name || strcmp(file->behaviors.items[i]->is.name, name) == 0) {
                subject = file->behaviors.items[i];
            }
        }
    }
    return subject;
}

const npc_behavior *fixture_behavior(fixture *compiled, const char *name) {
    if (setjmp(compiled->escape)) {
        abort();
    }
    const behavior *subject = find_behavior(compiled->checked, name);
    assert_non_null(subject);
    const lowered *result = lower_behavior(subject, NULL, &compiled->found);
    require(compiled, result);
    return &result->tables;
}

static void *allocate(void *user, size_t size) {
    counted_memory *memory = user;
    if (++memory->calls == memory->fail_at) {
        return NULL;
    }
    memory->live_blocks++;
    memory->live_bytes += size;
    return malloc(size);
}

static void release(void *user, void *start, size_t size) {
    counted_memory *memory = user;
    memory->live_blocks--;
    memory->live_bytes -= size;
    free(start);
}

npc_allocator counted_allocator(counted_memory *memory) {
    return (npc_allocator){allocate, release, memory};
}

uint32_t seeded_below(uint64_t *seed, uint32_t bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(((*seed >> 32) * bound) >> 32);
}
