/* A checksum stops accidents, but not a save file that was edited and sealed again. What depends on today's tables is
 * the migration's to check. */
#include "archive_check.h"

#include "../world/world.h"

/* A span that has passed is taken from a time, which must not overflow. */
static bool saved_span_has_passed(int64_t span) {
    return span >= 0 && span < NPC_CLOCK_END;
}

static const char *saved_outline_fault(const npc_outline *outline) {
    if (outline->state_count < 2 || outline->states[0].parent != NPC_NO_INDEX) {
        return "a behavior has no root, or no state below it";
    }
    for (uint32_t i = 1; i < outline->state_count; i++) {
        uint32_t depth = 0;
        for (uint32_t state = i; outline->states[state].parent != NPC_NO_INDEX; state = outline->states[state].parent) {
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
    if (!front->whole_world && (front->free_count != 0 || front->instance_count != 0 || front->module_count != 0)) {
        return "an agent's archive holds parts of a world";
    }
    const char *fault = NULL;
    for (uint32_t i = 0; i < front->outline_count && !fault; i++) {
        fault = saved_outline_fault(&front->outlines[i]);
    }
    return fault;
}

static const char *saved_tasks_fault(const npc_saved_layer *layer, uint32_t depth) {
    const npc_saved_state *state = &layer->states[depth];
    for (uint32_t i = 0; i < state->task_count; i++) {
        const npc_saved_task *task = &state->tasks[i];
        bool last = depth + 1 == layer->state_count && i + 1 == state->task_count;
        if (task->step && (!last || layer->schedule.progress != NPC_SAVED_AT_STEP || task->phase > NPC_SAVED_RUNNING)) {
            return "a step's task does not belong to the leaf's schedule";
        }
        if (task->phase == NPC_SAVED_RETRYING && depth != 0) {
            return "a task that waits to be retried does not belong to the root";
        }
        if (!saved_span_has_passed(task->since_tick)) {
            return "a task's last tick is not in the past";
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

static const char *saved_path_fault(const npc_outline *outline, const npc_saved_layer *layer) {
    if (layer->state_count < 2 || (layer->states[0].marks & ~NPC_MARK_ENTERED)) {
        return "an agent's path has no leaf, or its root has ended";
    }
    uint32_t parent = NPC_NO_INDEX;
    uint32_t marks_above = 0;
    for (uint32_t depth = 0; depth < layer->state_count; depth++) {
        const npc_saved_state *state = &layer->states[depth];
        if (state->state >= outline->state_count || outline->states[state->state].parent != parent) {
            return "an agent's states do not form a path";
        }
        bool entered = state->marks & NPC_MARK_ENTERED;
        if ((!entered && state->marks != 0) || (entered && !(layer->states[0].marks & NPC_MARK_ENTERED)) ||
            (state->marks & marks_above)) {
            return "the marks of an agent's states contradict each other";
        }
        const char *fault = saved_tasks_fault(layer, depth);
        if (fault) {
            return fault;
        }
        parent = state->state;
        marks_above |= state->marks & ~(uint32_t)NPC_MARK_ENTERED;
    }
    return NULL;
}

static const char *saved_layers_fault(const npc_outline *outline, const npc_saved_agent *saved) {
    for (uint32_t i = 0; i < saved->layer_count; i++) {
        const npc_saved_state *root = saved->layers[i].states;
        const char *fault = saved_path_fault(outline, &saved->layers[i]);
        if (fault) {
            return fault;
        }
        if (i == 0 ? root->state != 0 : root->state <= saved->layers[i - 1].states->state) {
            return "an agent's layers are out of order";
        }
        if (root->marks > saved->layers[0].states->marks) {
            return "a layer was entered before the main one";
        }
    }
    return NULL;
}

static bool saved_place_is_sound(const npc_outline *outline, const npc_saved_place *place) {
    return place->state < outline->state_count &&
           (place->child == NPC_NO_INDEX
                ? place->schedule.progress == NPC_SAVED_RESUMES
                : place->child < outline->state_count && outline->states[place->child].parent == place->state);
}

static bool saved_payload_is_perceived(npc_named_values payload) {
    return payload.count >= 2 && payload.items[0].value.type == NPC_TYPE_ENTITY &&
           payload.items[1].value.type == NPC_TYPE_FLOAT && payload.items[1].value.as.real >= 0 &&
           payload.items[1].value.as.real <= 1;
}

static bool saved_signal_is_sound(const npc_saved_agent *saved, const npc_saved_signal *signal) {
    switch (signal->event) {
    case NPC_SAVED_DECLARED:
        return true;
    case NPC_SAVED_PERCEPTION:
        return signal->position < saved->memory_count;
    case NPC_SAVED_FORGOTTEN:
        return saved_payload_is_perceived(signal->payload);
    default:
        return npc_saved_task_at(saved, signal->position) && !npc_saved_task_at(saved, signal->position)->step;
    }
}

static bool saved_memories_are_announced(const npc_saved_agent *saved) {
    bool pending[NPC_MAX_MEMORIES] = {false};
    for (uint32_t i = 0; i < saved->signal_count; i++) {
        if (saved->signals[i].event == NPC_SAVED_PERCEPTION) {
            pending[saved->signals[i].position] = true;
        }
    }
    for (uint32_t i = 0; i < saved->memory_count; i++) {
        if (!saved->memories[i].heard && !pending[i]) {
            return false;
        }
    }
    return true;
}

const char *npc_check_saved_agent(const npc_archive_front *front, const npc_saved_agent *saved) {
    if (saved->behavior >= front->outline_count) {
        return "an agent has no behavior";
    }
    const npc_outline *outline = &front->outlines[saved->behavior];
    if (saved->key_count != outline->key_count) {
        return "an agent's keys are not its behavior's";
    }
    for (uint32_t i = 0; i < saved->delay_count; i++) {
        if (saved->delays[i].state >= outline->state_count) {
            return "a cooldown or a rest belongs to no state";
        }
    }
    for (uint32_t i = 0; i < saved->memory_count; i++) {
        if (!saved_payload_is_perceived(saved->memories[i].payload)) {
            return "a memory has no subject, or no confidence from 0 to 1";
        }
    }
    for (uint32_t i = 0; i < saved->place_count; i++) {
        if (!saved_place_is_sound(outline, &saved->places[i])) {
            return "a kept place is neither a state's child nor a step";
        }
    }
    if (!saved_span_has_passed(saved->age) || saved->interval < 0 || saved->phase < 0 ||
        (saved->phase != 0 && saved->phase >= saved->interval)) {
        return "an agent's age or think interval is out of range";
    }
    if (npc_saved_task_at(saved, NPC_MAX_TASK_SLOTS)) {
        return "an agent has too many tasks";
    }
    for (uint32_t i = 0; i < saved->signal_count; i++) {
        if (!saved_signal_is_sound(saved, &saved->signals[i])) {
            return "a pending signal is about something that the agent does not have";
        }
    }
    return saved_memories_are_announced(saved) ? saved_layers_fault(outline, saved)
                                               : "a memory was never heard of, and has no pending signal";
}
