/* A second interpreter, which reports each instruction, and the trace's hooks put to an observer's use. */
#include "../vm/dispatch.h"
#include "../world/world.h"

#include <npc/observer.h>

static const npc_think_observer *observer_of(const npc_world *world) {
    return (const npc_think_observer *)(const void *)world->tracer;
}

#define VM_LABEL(name) case NPC_DO_##name
#define VM_NEXT break;

/* NOLINTNEXTLINE(readability-function-size): a line for each operation */
VM_FUNCTION static bool interpret_observed(npc_think *think, uint32_t routine) {
    const npc_think_observer *observer = observer_of(think->call.world);
    const npc_at at = {think, think->row, think->tables, false, NPC_TYPE_NONE, NULL};
    const npc_instruction *code = think->programs[routine].code;
    uint8_t **areas = think->areas;
    areas[NPC_AREA_ROW] = (uint8_t *)at.row;
    npc_reset_text_references(areas, at.tables->routines[routine].texts);
    for (;;) {
        const npc_instruction *before = code;
        const npc_code_row *done = at.tables->code + (code - think->pool->code);
        switch (done->op & 0xffU) {
            NPC_OPERATIONS(VM_OPERATION)
        default:
            return false;
        }
        observer->instruction(observer->user, think, done, code != before + 1);
    }
}

#undef VM_LABEL
#undef VM_NEXT

static void observe_note(npc_world *world, uint32_t index, npc_note note, uint32_t a, uint32_t b, uint32_t c,
                         const void *data) {
    (void)data;
    npc_observation what = note == NPC_NOTE_MOVE        ? NPC_OBSERVED_MOVE
                           : note == NPC_NOTE_CLOSE     ? NPC_OBSERVED_CLOSE
                           : note == NPC_NOTE_FAULT     ? NPC_OBSERVED_FAULT
                           : note == NPC_NOTE_LEFT_OVER ? NPC_OBSERVED_LEFT_OVER
                                                        : NPC_OBSERVED_CHANGE;
    observer_of(world)->observe(observer_of(world)->user, index, what, a, b, c);
}

static bool observes_all(const npc_world *world, uint32_t index) {
    (void)world;
    (void)index;
    return true;
}

static void observer_forget(npc_world *world, const npc_behavior *tables) {
    (void)world;
    (void)tables;
}

static void observer_release(npc_world *world) {
    npc_set_tracer(world, NULL);
}

npc_result npc_observe(npc_world *world, npc_think_observer *observer) {
    static const npc_trace_hooks hooks = {
        .write = observe_note, .wants = observes_all, .forget = observer_forget, .release = observer_release};
    npc_result result = npc_require_idle(world, "observe");
    if (result != NPC_OK) {
        return result;
    }
    if (world->tracer) {
        return npc_fail(world, NPC_ERROR_DUPLICATE, "the world is traced or observed already");
    }
    for (const npc_pool *pool = world->pools; pool < world->pools + world->pool_count; pool++) {
        for (uint32_t i = 0; pool->tables && i < pool->tables->routine_count; i++) {
            pool->interpreted[i] = interpret_observed;
        }
    }
    npc_set_tracer(world, (npc_tracer *)(void *)observer);
    world->trace_hooks = &hooks;
    return NPC_OK;
}

npc_row *npc_observed_row(const npc_world *world, npc_agent agent) {
    const npc_slot *slot = npc_slot_of(world, agent);
    return slot ? npc_row_of(npc_pool_of(world, slot), slot) : NULL;
}

int64_t npc_observed_expiry(const npc_world *world, npc_agent agent) {
    const npc_slot *slot = npc_slot_of(world, agent);
    int64_t first = NPC_NEVER;
    for (uint32_t link = slot ? npc_observed_row(world, agent)->memories : 0; link;) {
        const npc_memory *memory = npc_memory_at(npc_pool_of(world, slot)->memory_cells, link);
        first = memory->expires < first ? memory->expires : first;
        link = memory->next;
    }
    return first;
}
