/* The trace's ring: starting, overwriting, outliving tables, and draining. */
#include "tracer.h"

enum { TRACE_DEFAULT_CAPACITY = 4 << 20 };

/* The description follows. Its id is above those of the pools. */
struct npc_retired {
    npc_retired *next;
    uint64_t end; /* no record from this one on speaks of it */
    size_t size;
};

static bool trace_has_bit(const uint8_t *bits, uint32_t index) {
    return (bits[index / 8] >> (index % 8) & 1) != 0;
}

static void trace_set_bit(uint8_t *bits, uint32_t index) {
    bits[index / 8] |= (uint8_t)(1U << (index % 8));
}

/* ---- The ring. An offset counts from its oldest byte. ---- */

static size_t trace_place(const npc_tracer *tracer, size_t offset) {
    size_t place = tracer->start + offset;
    return place >= tracer->capacity ? place - tracer->capacity : place;
}

static uint32_t trace_word_at(const npc_tracer *tracer, size_t offset) {
    uint32_t word = 0;
    for (size_t i = 0; i < 4; i++) {
        word |= (uint32_t)tracer->ring[trace_place(tracer, offset + i)] << (8 * i);
    }
    return word;
}

static void trace_overwrite_oldest(npc_tracer *tracer) {
    size_t size = trace_word_at(tracer, 0);
    tracer->start = trace_place(tracer, size);
    tracer->used -= size;
    tracer->first++;
    tracer->overwritten++;
}

bool npc_tracer_make_room(npc_tracer *tracer, size_t size) {
    /* One that can never fit takes the older ones with it, so that what is missing is always at the start. */
    while (tracer->used > 0 && size > tracer->capacity - tracer->used) {
        trace_overwrite_oldest(tracer);
    }
    if (size > tracer->capacity) {
        tracer->overwritten++;
        return false;
    }
    tracer->end++;
    return true;
}

bool npc_tracer_append(void *tracer, const void *bytes, size_t size) {
    npc_tracer *to = tracer;
    size_t place = trace_place(to, to->used);
    size_t before_wrap = size < to->capacity - place ? size : to->capacity - place;
    memcpy(to->ring + place, bytes, before_wrap);
    memcpy(to->ring, (const uint8_t *)bytes + before_wrap, size - before_wrap);
    to->used += size;
    return true;
}

/* ---- Tables that go away ---- */

static void trace_release_retired(npc_world *world) {
    npc_tracer *tracer = world->tracer;
    while (tracer->retired && tracer->retired->end <= tracer->first) {
        npc_retired *oldest = tracer->retired;
        tracer->retired = oldest->next;
        npc_release(world, oldest, sizeof *oldest + oldest->size);
    }
}

/* Gives the records of a pool another id, and answers whether there were any. */
static bool trace_renumber(npc_tracer *tracer, uint32_t pool, uint32_t id) {
    bool any = false;
    for (size_t offset = 0; offset < tracer->used; offset += trace_word_at(tracer, offset)) {
        if (trace_word_at(tracer, offset + NPC_TRACE_BEHAVIOR_AT) != pool) {
            continue;
        }
        for (size_t i = 0; i < 4; i++) {
            tracer->ring[trace_place(tracer, offset + NPC_TRACE_BEHAVIOR_AT + i)] = (uint8_t)(id >> (8 * i));
        }
        any = true;
    }
    return any;
}

static bool trace_measure(void *user, const void *bytes, size_t size) {
    (void)bytes;
    *(size_t *)user += size;
    return true;
}

static bool trace_fill_retired(void *user, const void *bytes, size_t size) {
    npc_retired *retired = user;
    memcpy((uint8_t *)(retired + 1) + retired->size, bytes, size);
    retired->size += size;
    return true;
}

static bool trace_retire(npc_world *world, const npc_behavior *tables, uint32_t id) {
    size_t size = sizeof(npc_retired);
    npc_speller out = {{trace_measure, &size}, false};
    npc_trace_describe(&out, tables, id);
    npc_retired *retired = npc_allocate(world, size, 1);
    if (!retired) {
        return false;
    }
    *retired = (npc_retired){.end = world->tracer->end};
    out.writer = (npc_writer){trace_fill_retired, retired};
    npc_trace_describe(&out, tables, id);
    npc_retired **link = &world->tracer->retired;
    while (*link) {
        link = &(*link)->next;
    }
    *link = retired;
    world->tracer->retired_count++;
    return true;
}

static void trace_forget(npc_world *world, const npc_behavior *tables) {
    npc_tracer *tracer = world->tracer;
    tracer->streaming = false;
    for (uint32_t pool = 0; pool < world->pool_count; pool++) {
        uint32_t id = NPC_MAX_BEHAVIORS + 1 + tracer->retired_count;
        if (world->pools[pool].tables != tables || !trace_renumber(tracer, pool, id)) {
            continue;
        }
        /* The trace must not make a reload fail. Without their names the records are lost, and counted. */
        bool kept = trace_retire(world, tables, id);
        while (!kept && tracer->used > 0) {
            trace_overwrite_oldest(tracer);
        }
    }
    trace_release_retired(world);
}

/* ---- On and off ---- */

static size_t trace_block_size(const npc_world *world, size_t capacity) {
    return sizeof(npc_tracer) + world->desc.max_agents * sizeof(uint32_t) + capacity;
}

static void trace_release(npc_world *world) {
    npc_tracer *tracer = world->tracer;
    tracer->first = tracer->end;
    trace_release_retired(world);
    npc_tracer_free_reasons(world);
    npc_set_tracer(world, NULL);
    npc_release(world, tracer, trace_block_size(world, tracer->capacity));
}

npc_result npc_trace_start_sized(npc_world *world, const npc_trace_desc *desc, size_t size) {
    static const npc_trace_hooks hooks = {npc_tracer_note, npc_tracer_wants, trace_forget, trace_release};
    npc_result result = npc_require_idle(world, "start a trace");
    if (result != NPC_OK) {
        return result;
    }
    npc_trace_desc given = {0};
    if (!npc_read_desc(&given, sizeof given, desc, size)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "the npc_trace_desc is of a newer version than the runtime");
    }
    size_t capacity = given.capacity ? given.capacity : TRACE_DEFAULT_CAPACITY;
    if (capacity < NPC_TRACE_MIN_CAPACITY || capacity > NPC_TRACE_MAX_CAPACITY) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "a trace's capacity must be from %u to %u bytes",
                        NPC_TRACE_MIN_CAPACITY, NPC_TRACE_MAX_CAPACITY);
    }
    if (world->tracer) {
        return npc_fail(world, NPC_ERROR_DUPLICATE, "the trace is on already");
    }
    npc_tracer *tracer = npc_allocate(world, trace_block_size(world, capacity), 1);
    if (!tracer) {
        return npc_fail_memory(world, "start a trace");
    }
    memset(tracer, 0, trace_block_size(world, 0));
    tracer->exceptions = (void *)(tracer + 1);
    tracer->ring = (void *)(tracer->exceptions + world->desc.max_agents);
    tracer->capacity = capacity;
    tracer->chosen_only = given.chosen_only;
    npc_set_tracer(world, tracer);
    world->trace_hooks = &hooks;
    npc_tracer_restate_all(world, NULL);
    return NPC_OK;
}

static npc_result trace_require_on(npc_world *world) {
    if (!world) {
        return NPC_ERROR_ARGUMENT;
    }
    return world->tracer ? NPC_OK : npc_fail(world, NPC_ERROR_NOT_FOUND, "the trace is off: call npc_trace_start");
}

npc_result npc_tracer_require_idle(npc_world *world, const char *doing) {
    npc_result result = npc_require_idle(world, doing);
    return result == NPC_OK ? trace_require_on(world) : result;
}

npc_result npc_trace_stop(npc_world *world) {
    npc_result result = npc_tracer_require_idle(world, "stop the trace");
    if (result == NPC_OK) {
        trace_release(world);
    }
    return result;
}

npc_result npc_trace_mark(npc_world *world) {
    npc_result result = npc_tracer_require_idle(world, "mark the trace");
    if (result == NPC_OK) {
        world->tracer->streaming = false;
        npc_tracer_restate_all(world, NULL);
    }
    return result;
}

npc_result npc_trace_choose(npc_world *world, npc_agent agent, bool traced) {
    npc_result result = trace_require_on(world);
    if (result != NPC_OK) {
        return result;
    }
    if (world->read_only) {
        return npc_fail(world, NPC_ERROR_BUSY, "cannot choose an agent to trace from a callback that may only read");
    }
    if (!npc_slot_of(world, agent)) {
        return npc_fail_stale(world, agent);
    }
    bool was_traced = npc_tracer_wants(world, agent.index);
    world->tracer->exceptions[agent.index] = traced == world->tracer->chosen_only ? agent.generation : 0;
    if (traced && !was_traced) {
        npc_tracer_restate(world, agent.index, NPC_TRACE_PRESENT, NULL);
    }
    return NPC_OK;
}

npc_result npc_trace_inspect_sized(npc_world *world, npc_trace_info *info, size_t size) {
    npc_result result = trace_require_on(world);
    if (result != NPC_OK) {
        return result;
    }
    if (!info) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "npc_trace_inspect: `info` is NULL");
    }
    const npc_tracer *tracer = world->tracer;
    npc_trace_info full = {tracer->end - tracer->first, tracer->overwritten, tracer->used, tracer->capacity};
    npc_write_answer(info, size, &full, sizeof full);
    return NPC_OK;
}

/* ---- Draining ---- */

/* Sums what goes through it, and spares the caller's stream a call for each word. */
typedef struct trace_outlet {
    npc_speller stream;
    uint32_t checksum;
    size_t held;
    uint8_t buffer[1024];
} trace_outlet;

static void trace_flush(trace_outlet *outlet) {
    npc_spell_bytes(&outlet->stream, outlet->buffer, outlet->held);
    outlet->held = 0;
}

static bool trace_pour(void *user, const void *bytes, size_t size) {
    trace_outlet *outlet = user;
    outlet->checksum = npc_trace_checksum(outlet->checksum, bytes, size);
    if (size > sizeof outlet->buffer - outlet->held) {
        trace_flush(outlet);
    }
    if (size > sizeof outlet->buffer) {
        npc_spell_bytes(&outlet->stream, bytes, size);
    } else {
        memcpy(outlet->buffer + outlet->held, bytes, size);
        outlet->held += size;
    }
    return !outlet->stream.failed;
}

static void trace_put_behaviors(const npc_world *world, npc_speller *out, bool all_living) {
    npc_tracer *tracer = world->tracer;
    memset(tracer->mentioned, 0, world->pool_count / 8 + 1);
    for (size_t offset = 0; offset < tracer->used; offset += trace_word_at(tracer, offset)) {
        uint32_t id = trace_word_at(tracer, offset + NPC_TRACE_BEHAVIOR_AT);
        if (id < world->pool_count) {
            trace_set_bit(tracer->mentioned, id);
        }
    }
    for (uint32_t id = 0; id < world->pool_count; id++) {
        const npc_pool *pool = &world->pools[id];
        bool needed = trace_has_bit(tracer->mentioned, id) || (all_living && pool->live > 0);
        if (pool->tables && needed && !trace_has_bit(tracer->streamed, id)) {
            npc_trace_describe(out, pool->tables, id);
            trace_set_bit(tracer->streamed, id);
        }
    }
    for (const npc_retired *retired = tracer->retired; retired; retired = retired->next) {
        npc_spell_bytes(out, retired + 1, retired->size);
    }
    npc_trace_put(out, NPC_TRACE_NONE, 4);
}

static bool trace_put_drain(npc_world *world, npc_writer writer) {
    const npc_tracer *tracer = world->tracer;
    trace_outlet outlet = {.stream = {writer, false}, .checksum = NPC_TRACE_CHECKSUM_START};
    npc_speller out = {{trace_pour, &outlet}, false};
    uint64_t missing = tracer->overwritten - tracer->overwritten_told;
    npc_spell(&out, NPC_TRACE_MAGIC);
    npc_trace_put(&out, NPC_TRACE_FORMAT, 4);
    npc_trace_put(&out, (tracer->drained ? 0U : NPC_TRACE_BEGINS) | (tracer->streaming ? NPC_TRACE_CONTINUES : 0U), 4);
    npc_trace_put(&out, missing, 8);
    npc_trace_put(&out, (uint64_t)world->clock.tick, 8);
    npc_trace_put(&out, (uint64_t)world->clock.now, 8);
    trace_put_behaviors(world, &out, missing > 0);

    size_t room = tracer->capacity - tracer->start;
    size_t before_wrap = tracer->used < room ? tracer->used : room;
    npc_spell_bytes(&out, tracer->ring + tracer->start, before_wrap);
    npc_spell_bytes(&out, tracer->ring, tracer->used - before_wrap);
    if (missing > 0) {
        /* The state at the start is gone, so a reader works backwards from the state at the end. */
        npc_tracer_restate_all(world, &out);
    }
    npc_trace_put(&out, 0, 4);
    npc_trace_put(&out, outlet.checksum, 4);
    trace_flush(&outlet);
    return !outlet.stream.failed;
}

static npc_result trace_drain(npc_world *world, npc_writer writer, bool streams) {
    npc_result result = npc_tracer_require_idle(world, "drain the trace");
    if (result != NPC_OK) {
        return result;
    }
    if (!writer.write) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "the trace's writer has no `write`");
    }
    npc_tracer *tracer = world->tracer;
    tracer->streaming = tracer->streaming && streams;
    if (!tracer->streaming) {
        memset(tracer->streamed, 0, sizeof tracer->streamed);
    }
    world->busy++;
    world->read_only = true;
    bool written = trace_put_drain(world, writer);
    world->read_only = false;
    world->busy--;
    tracer->streaming = streams && written;
    if (!written) {
        return npc_fail(world, NPC_ERROR_IO, "the trace's writer failed");
    }
    tracer->start = tracer->used = 0;
    tracer->first = tracer->end;
    tracer->overwritten_told = tracer->overwritten;
    tracer->drained = true;
    trace_release_retired(world);
    return NPC_OK;
}

npc_result npc_trace_drain(npc_world *world, npc_writer writer) {
    return trace_drain(world, writer, false);
}

npc_result npc_trace_stream(npc_world *world, npc_writer writer) {
    return trace_drain(world, writer, true);
}
