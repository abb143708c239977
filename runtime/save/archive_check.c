/* Whether what an archive says could be true of any behavior. A checksum stops accidents, but not a
 * save file that was edited and sealed again. What depends on today's tables is the migration's to check. */
#include "portrait.h"

static const char *saved_outline_fault(const npc_outline *outline) {
    if (outline->state_count < 2 || outline->states[0].parent != NPC_NO_INDEX) {
        return "a behavior has no root, or no state below it";
    }
    for (uint32_t i = 1; i < outline->state_count; i++) {
        uint32_t depth = 0;
        for (uint32_t state = i; state != 0; state = outline->states[state].parent) {
            if (outline->states[state].parent >= state || ++depth > NPC_MAX_DEPTH) {
                return "a behavior's states do not form a tree";
            }
        }
    }
    return NULL;
}

const char *npc_check_front(const npc_archive_front *front) {
    if (front->agent_count > NPC_MAX_AGENTS || (!front->whole_world && front->agent_count != 1) ||
        front->next_agent > front->agent_count) {
        return "the number of agents is wrong";
    }
    const char *fault = NULL;
    for (uint32_t i = 0; i < front->outline_count && !fault; i++) {
        fault = saved_outline_fault(&front->outlines[i]);
    }
    return fault;
}

static const char *saved_tasks_fault(const npc_portrait *portrait, uint32_t depth) {
    const npc_saved_state *state = &portrait->states[depth];
    for (uint32_t i = 0; i < state->task_count; i++) {
        const npc_saved_task *task = &state->tasks[i];
        bool last = depth + 1 == portrait->state_count && i + 1 == state->task_count;
        if (task->step &&
            (!last || portrait->schedule.progress != NPC_SAVED_AT_STEP || task->phase > NPC_SAVED_RUNNING)) {
            return "a step's task does not belong to the leaf's schedule";
        }
        if (task->phase == NPC_SAVED_RETRYING && depth != 0) {
            return "a task that waits to be retried does not belong to the root";
        }
        if (task->outcome != NPC_RUNNING && task->phase != NPC_SAVED_RUNNING) {
            return "a task that does not run was finished from outside";
        }
        if (task->phase != NPC_SAVED_WAITING && !(state->marks & NPC_MARK_ENTERED)) {
            return "a task has started in a state that was not entered";
        }
    }
    return NULL;
}

static const char *saved_path_fault(const npc_outline *outline, const npc_portrait *portrait) {
    if (portrait->state_count < 2 || (portrait->states[0].marks & ~NPC_MARK_ENTERED)) {
        return "an agent's path has no leaf, or its root has ended";
    }
    uint32_t parent = NPC_NO_INDEX;
    uint32_t marks_above = 0;
    for (uint32_t depth = 0; depth < portrait->state_count; depth++) {
        const npc_saved_state *state = &portrait->states[depth];
        if (state->state >= outline->state_count || outline->states[state->state].parent != parent) {
            return "an agent's states do not form a path";
        }
        bool entered = state->marks & NPC_MARK_ENTERED;
        if ((!entered && state->marks != 0) || (entered && !(portrait->states[0].marks & NPC_MARK_ENTERED)) ||
            (state->marks & marks_above)) {
            return "the marks of an agent's states contradict each other";
        }
        const char *fault = saved_tasks_fault(portrait, depth);
        if (fault) {
            return fault;
        }
        parent = state->state;
        marks_above |= state->marks & ~(uint32_t)NPC_MARK_ENTERED;
    }
    return NULL;
}

static bool saved_payload_is_perceived(npc_named_values payload) {
    return payload.count >= 2 && payload.items[0].value.type == NPC_TYPE_ENTITY &&
           payload.items[1].value.type == NPC_TYPE_FLOAT && payload.items[1].value.as.real >= 0 &&
           payload.items[1].value.as.real <= 1;
}

static uint32_t saved_run_count(const npc_portrait *portrait) {
    uint32_t count = 0;
    for (uint32_t depth = 0; depth < portrait->state_count; depth++) {
        for (uint32_t i = 0; i < portrait->states[depth].task_count; i++) {
            count += !portrait->states[depth].tasks[i].step;
        }
    }
    return count;
}

static bool saved_signal_is_sound(const npc_portrait *portrait, uint32_t runs, const npc_saved_signal *signal) {
    switch (signal->event) {
    case NPC_SAVED_DECLARED:
        return true;
    case NPC_SAVED_PERCEPTION:
        return signal->position < portrait->memory_count;
    case NPC_SAVED_FORGOTTEN:
        return saved_payload_is_perceived(signal->payload);
    default:
        return signal->position < runs;
    }
}

static bool saved_memories_are_announced(const npc_portrait *portrait) {
    bool pending[NPC_MAX_MEMORIES] = {false};
    for (uint32_t i = 0; i < portrait->signal_count; i++) {
        if (portrait->signals[i].event == NPC_SAVED_PERCEPTION) {
            pending[portrait->signals[i].position] = true;
        }
    }
    for (uint32_t i = 0; i < portrait->memory_count; i++) {
        if (!portrait->memories[i].heard && !pending[i]) {
            return false;
        }
    }
    return true;
}

const char *npc_check_portrait(const npc_archive_front *front, const npc_portrait *portrait) {
    if (portrait->behavior >= front->outline_count) {
        return "an agent has no behavior";
    }
    const npc_outline *outline = &front->outlines[portrait->behavior];
    if (portrait->key_count != outline->key_count) {
        return "an agent's keys are not its behavior's";
    }
    for (uint32_t i = 0; i < portrait->delay_count; i++) {
        if (portrait->delays[i].state >= outline->state_count) {
            return "a cooldown or a rest belongs to no state";
        }
    }
    for (uint32_t i = 0; i < portrait->memory_count; i++) {
        if (!saved_payload_is_perceived(portrait->memories[i].payload)) {
            return "a memory has no subject, or no confidence from 0 to 1";
        }
    }
    uint32_t runs = saved_run_count(portrait);
    if (runs > NPC_MAX_PATH_RUNS) {
        return "an agent has too many tasks";
    }
    for (uint32_t i = 0; i < portrait->signal_count; i++) {
        if (!saved_signal_is_sound(portrait, runs, &portrait->signals[i])) {
            return "a pending signal is about something that the agent does not have";
        }
    }
    return saved_memories_are_announced(portrait) ? saved_path_fault(outline, portrait)
                                                  : "a memory was never heard of, and has no pending signal";
}
