/* Reading an archive without a world: its summary, and all of it as JSON. */
#include "../world/world.h"
#include "archive_frame.h"
#include "json_writer.h"
#include "outline.h"

#include <npc/archive.h>

#include <stdio.h>

typedef struct dump_job {
    npc_json json;
    const npc_outline *outline;
    npc_scratch *scratch;
    uint32_t format; /* what only a later one holds is left out */
} dump_job;

static void dump_time(npc_json *json, const char *name, int64_t left) {
    npc_json_value(json, name, left == NPC_NEVER ? npc_value_none() : npc_value_duration(left));
}

static void dump_flag(npc_json *json, const char *name, bool flag) {
    npc_json_value(json, name, npc_value_bool(flag));
}

static void dump_task(dump_job *job, const npc_saved_task *task) {
    npc_json *json = &job->json;
    static const char phases[][9] = {"waiting", "running", "finished", "retrying"};
    npc_json_open(json, NULL, '{');
    npc_json_text(json, "label", task->label);
    npc_json_text(json, "task", task->name);
    npc_json_count(json, "fingerprint", task->fingerprint);
    dump_flag(json, "step", task->step);
    npc_json_text(json, "phase", phases[task->phase]);
    if (task->outcome != NPC_RUNNING) {
        npc_json_text(json, "outcome", task->outcome == NPC_SUCCEEDED ? "succeeded" : "failed");
    }
    if (task->phase == NPC_SAVED_RETRYING) {
        dump_time(json, "seconds_left", task->wake_left);
    }
    if (task->phase == NPC_SAVED_RUNNING) {
        npc_json_values(json, "arguments", task->arguments);
        npc_json_values(json, "memory", task->memory);
        npc_json_values(json, "outputs", task->outputs);
    }
    if (task->phase == NPC_SAVED_RUNNING && job->format >= 2) {
        dump_time(json, "seconds_since_tick", task->since_tick);
        dump_flag(json, "arguments_changed", task->arguments_changed);
    }
    if (task->phase == NPC_SAVED_RUNNING && task->wake_left > 0) {
        dump_time(json, "seconds_asleep", task->wake_left);
    }
    npc_json_close(json, '}');
}

static void dump_state(dump_job *job, const npc_saved_state *state) {
    static const char marks[][11] = {"entered", "done", "failed", "ended", "closed", "rest_begun"};
    npc_json *json = &job->json;
    npc_json_open(json, NULL, '{');
    npc_json_text(json, "path", npc_outline_path(job->outline, state->state, job->scratch));
    npc_json_open(json, "marks", '[');
    for (uint32_t bit = 0; bit < sizeof marks / sizeof *marks; bit++) {
        if (state->marks & 1U << bit) {
            npc_json_text(json, NULL, marks[bit]);
        }
    }
    npc_json_close(json, ']');
    npc_json_open(json, "timers", '[');
    for (uint32_t i = 0; i < state->timer_count; i++) {
        npc_json_open(json, NULL, '{');
        npc_json_text(json, "kind", state->timers[i].every ? "every" : "after");
        npc_json_count(json, "fingerprint", state->timers[i].fingerprint);
        dump_time(json, "seconds_left", state->timers[i].left);
        if (state->timers[i].elapsed != 0) {
            dump_time(json, "elapsed", state->timers[i].elapsed);
        }
        npc_json_close(json, '}');
    }
    npc_json_close(json, ']');
    npc_json_open(json, "interrupts", '[');
    for (uint32_t i = 0; i < state->latch_count; i++) {
        npc_json_open(json, NULL, '{');
        npc_json_count(json, "fingerprint", state->latches[i].fingerprint);
        if (state->latches[i].changed) {
            npc_json_value(json, "changed_from", state->latches[i].value);
        } else {
            dump_flag(json, "seen_false", state->latches[i].seen_false);
        }
        npc_json_close(json, '}');
    }
    npc_json_close(json, ']');
    npc_json_open(json, "tasks", '[');
    for (uint32_t i = 0; i < state->task_count; i++) {
        dump_task(job, &state->tasks[i]);
    }
    npc_json_close(json, ']');
    npc_json_close(json, '}');
}

static void dump_schedule(npc_json *json, const npc_saved_schedule *schedule) {
    static const char progress[][10] = {"not_begun", "at_step", "over", "resumes"};
    npc_json_open(json, "schedule", '{');
    npc_json_text(json, "progress", progress[schedule->progress]);
    npc_json_count(json, "fingerprint", schedule->fingerprint);
    if (npc_saved_has_step(schedule)) {
        npc_json_count(json, "place", schedule->step);
        dump_time(json, "seconds_left", schedule->wait_left);
    }
    if (schedule->variable_count > 0) {
        npc_json_value(json, "loops", npc_value_list(&(npc_values){schedule->variables, schedule->variable_count}));
    }
    npc_json_close(json, '}');
}

static void dump_path(dump_job *job, const char *name, uint32_t state) {
    npc_json_text(&job->json, name, npc_outline_path(job->outline, state, job->scratch));
}

static void dump_layer(dump_job *job, const npc_saved_layer *layer) {
    npc_json_open(&job->json, "states", '[');
    for (uint32_t depth = 0; depth < layer->state_count; depth++) {
        dump_state(job, &layer->states[depth]);
    }
    npc_json_close(&job->json, ']');
    dump_schedule(&job->json, &layer->schedule);
}

static void dump_more_layers(dump_job *job, const npc_saved_agent *saved) {
    npc_json_open(&job->json, "layers", '[');
    for (uint32_t i = 1; i < saved->layer_count; i++) {
        npc_json_open(&job->json, NULL, '{');
        dump_path(job, "path", npc_saved_leaf(&saved->layers[i])->state);
        dump_layer(job, &saved->layers[i]);
        npc_json_close(&job->json, '}');
    }
    npc_json_close(&job->json, ']');
}

static void dump_places(dump_job *job, const npc_saved_agent *saved) {
    npc_json_open(&job->json, "places", '[');
    for (uint32_t i = 0; i < saved->place_count; i++) {
        const npc_saved_place *place = &saved->places[i];
        npc_json_open(&job->json, NULL, '{');
        dump_path(job, "state", place->state);
        if (place->child == NPC_NO_INDEX) {
            dump_schedule(&job->json, &place->schedule);
        } else {
            dump_path(job, "child", place->child);
        }
        npc_json_close(&job->json, '}');
    }
    npc_json_close(&job->json, ']');
}

static void dump_instances(npc_json *json, const npc_saved_instance *instances, uint32_t count) {
    npc_json_open(json, "instances", '[');
    for (uint32_t i = 0; i < count; i++) {
        npc_json_open(json, NULL, '{');
        npc_json_text(json, "group", instances[i].group);
        npc_json_id(json, "id", instances[i].id);
        npc_json_values(json, "keys", instances[i].keys);
        npc_json_close(json, '}');
    }
    npc_json_close(json, ']');
}

static void dump_delays(dump_job *job, const npc_saved_agent *saved) {
    npc_json *json = &job->json;
    npc_json_open(json, "delays", '[');
    for (uint32_t i = 0; i < saved->delay_count; i++) {
        const npc_saved_delay *delay = &saved->delays[i];
        npc_json_open(json, NULL, '{');
        npc_json_text(json, "kind", delay->rest ? "rest" : "cooldown");
        npc_json_text(json, "state", npc_outline_path(job->outline, delay->state, job->scratch));
        dump_time(json, "seconds_left", delay->left);
        npc_json_close(json, '}');
    }
    npc_json_close(json, ']');
}

static void dump_memories(npc_json *json, const npc_saved_agent *saved) {
    npc_json_open(json, "memories", '[');
    for (uint32_t i = 0; i < saved->memory_count; i++) {
        const npc_saved_memory *memory = &saved->memories[i];
        npc_json_open(json, NULL, '{');
        npc_json_text(json, "sense", memory->sense);
        npc_json_count(json, "ticks_left", memory->ticks_left > 0 ? (uint64_t)memory->ticks_left : 0);
        dump_flag(json, "heard", memory->heard);
        npc_json_values(json, "payload", memory->payload);
        npc_json_close(json, '}');
    }
    npc_json_close(json, ']');
}

static void dump_signals(npc_json *json, const npc_saved_agent *saved) {
    static const char events[][11] = {"declared", "perception", "forgotten", "succeeded", "failed"};
    npc_json_open(json, "signals", '[');
    for (uint32_t i = 0; i < saved->signal_count; i++) {
        const npc_saved_signal *signal = &saved->signals[i];
        npc_json_open(json, NULL, '{');
        npc_json_text(json, "kind", events[signal->event]);
        npc_json_text(json, "name", signal->name);
        npc_json_values(json, "payload",
                        signal->event == NPC_SAVED_PERCEPTION ? saved->memories[signal->position].payload
                                                              : signal->payload);
        npc_json_close(json, '}');
    }
    npc_json_close(json, ']');
}

static void dump_agent(dump_job *job, const npc_saved_agent *saved) {
    npc_json *json = &job->json;
    const npc_outline *outline = job->outline;
    npc_json_open(json, NULL, '{');
    npc_json_text(json, "behavior", outline->name);
    npc_json_count(json, "version", outline->version);
    npc_json_id(json, "entity", saved->entity);
    dump_path(job, "path", npc_saved_leaf(saved->layers)->state);
    dump_flag(json, "paused", saved->paused);
    npc_json_open(json, "random", '{');
    npc_json_id(json, "seed", saved->seed);
    npc_json_count(json, "rolls", saved->rolls);
    npc_json_count(json, "moves", saved->moves);
    npc_json_close(json, '}');
    npc_json_count(json, "signals_sent", saved->signals_sent);
    npc_json_open(json, "keys", '{');
    for (uint32_t i = 0; i < saved->key_count; i++) {
        npc_json_value(json, outline->keys[i].name, saved->keys[i]);
    }
    npc_json_close(json, '}');
    dump_layer(job, saved->layers);
    dump_delays(job, saved);
    dump_memories(json, saved);
    dump_signals(json, saved);
    if (job->format >= 2) {
        dump_time(json, "age", saved->age);
        dump_time(json, "think_interval", saved->interval);
        dump_time(json, "think_phase", saved->phase);
        dump_more_layers(job, saved);
        dump_places(job, saved);
        dump_instances(json, saved->instances, saved->instance_count);
    }
    npc_json_close(json, '}');
}

static npc_result dump_all(npc_archive_reader *reader, npc_writer writer) {
    const npc_archive_front *front = &reader->front;
    dump_job job = {.json = {.writer = writer}, .scratch = &reader->passing, .format = reader->codec.format};
    npc_json *json = &job.json;
    npc_json_open(json, NULL, '{');
    npc_json_count(json, "format", job.format);
    npc_json_text(json, "kind", front->whole_world ? "world" : "agent");
    npc_json_count(json, "tick", front->tick);
    dump_time(json, "time", front->time);
    npc_json_count(json, "next_agent", front->next_agent);
    if (job.format >= 2 && front->whole_world) {
        dump_instances(json, front->instances, front->instance_count);
        npc_json_open(json, "modules", '{');
        for (uint32_t i = 0; i < front->module_count; i++) {
            npc_json_value(json, front->modules[i].name,
                           (npc_value){.type = NPC_TYPE_BYTES, .as.bytes = front->modules[i].bytes});
        }
        npc_json_close(json, '}');
    }
    npc_json_open(json, "agents", '[');
    for (uint32_t i = 0; i < front->agent_count && !json->failed; i++) {
        npc_saved_agent saved;
        npc_result result = npc_reader_next(reader, &saved);
        if (result != NPC_OK) {
            return result;
        }
        job.outline = &front->outlines[saved.behavior];
        dump_agent(&job, &saved);
    }
    npc_json_close(json, ']');
    npc_json_close(json, '}');
    npc_result result = reader->passing.failed ? NPC_ERROR_MEMORY : npc_json_finish(json);
    (void)snprintf(reader->error.message, sizeof reader->error.message, "%s",
                   result == NPC_ERROR_IO ? "the writer failed" : "out of memory while reading an archive");
    return result;
}

static npc_result dump_refuse(npc_error *error, const char *message) {
    if (error) {
        (void)snprintf(error->message, sizeof error->message, "%s", message);
    }
    return NPC_ERROR_ARGUMENT;
}

static npc_result dump_close(npc_archive_reader *reader, npc_result result, npc_error *error) {
    if (result != NPC_OK && error) {
        *error = reader->error;
    }
    npc_reader_close(reader);
    return result;
}

npc_result npc_archive_inspect_sized(const void *bytes, size_t size, npc_archive_info *info, size_t info_size,
                                     npc_error *error) {
    if (!info) {
        return dump_refuse(error, "cannot inspect an archive: `info` is NULL");
    }
    npc_archive_reader reader;
    const npc_archive_front *front = &reader.front;
    npc_result result = npc_reader_open(&reader, bytes, size, (npc_allocator){0});
    npc_archive_info full = {reader.codec.format, front->agent_count, front->tick, front->time, "", 0,
                             front->whole_world};
    for (uint32_t i = 0; result == NPC_OK && i < front->agent_count; i++) {
        npc_saved_agent saved;
        result = npc_reader_next(&reader, &saved);
        if (result == NPC_OK && i == 0) {
            full.behavior = front->outlines[saved.behavior].name;
            full.behavior_version = front->outlines[saved.behavior].version;
        }
    }
    if (result == NPC_OK) {
        npc_write_answer(info, info_size, &full, sizeof full);
    }
    return dump_close(&reader, result, error);
}

npc_result npc_archive_write_json(const void *bytes, size_t size, npc_writer writer, npc_error *error) {
    if (!writer.write) {
        return dump_refuse(error, "cannot write an archive as JSON: the writer has no `write`");
    }
    npc_archive_info info;
    npc_result result = npc_archive_inspect(bytes, size, &info, error);
    if (result != NPC_OK) {
        return result;
    }
    npc_archive_reader reader;
    result = npc_reader_open(&reader, bytes, size, (npc_allocator){0});
    return dump_close(&reader, result == NPC_OK ? dump_all(&reader, writer) : result, error);
}
