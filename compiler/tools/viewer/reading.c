#include "tools/viewer/reading.h"

trace_reading *reading_new(arena *memory, const viewer_input *input, map *sources) {
    trace_reading *reading = ARENA_NEW(memory, trace_reading);
    reading->memory = memory;
    reading->input = input;
    reading->sources = sources;
    return reading;
}

/* A source that was found is kept, since its file may be edited. One that was not is looked for by each reading. */
static const behavior_source *source_of(trace_reading *reading, const npc_trace_behavior *recorded) {
    const behavior_source *source = map_find(reading->sources, recorded->bytes, recorded->size);
    if (!source || source->files.count == 0) {
        source = source_find(reading->memory, &reading->input->search, recorded);
        map_store(reading->memory, reading->sources, recorded->bytes, recorded->size, (void *)source);
    }
    return source;
}

static shown_behavior *behavior_of(trace_reading *reading, const npc_trace_behavior *recorded) {
    size_t place = recorded->size % (sizeof reading->recent / sizeof *reading->recent);
    if (reading->recent[place].bytes == recorded->bytes) {
        return reading->recent[place].is;
    }
    shown_behavior *known = map_find(&reading->behaviors, recorded->bytes, recorded->size);
    if (!known) {
        known = ARENA_NEW(reading->memory, shown_behavior);
        *known = (shown_behavior){(uint32_t)reading->behaviors.count, source_of(reading, recorded), false};
        map_store(reading->memory, &reading->behaviors, recorded->bytes, recorded->size, known);
    }
    reading->recent[place].bytes = recorded->bytes;
    reading->recent[place].is = known;
    return known;
}

static void show_of_agent(trace_reading *reading, const npc_trace_record *record) {
    reading->of_agents += record->kind != NPC_TRACE_SHARED;
    reading->show(reading->user, record, behavior_of(reading, record->behavior));
}

/* Where ticks start again, `number` becomes the last one before that, as far as the trace tells. */
static void show_of_world(trace_reading *reading, const npc_trace_record *record, uint64_t last_tick) {
    npc_trace_record told = *record;
    if ((told.kind == NPC_TRACE_LOADED || told.kind == NPC_TRACE_BEGIN) && told.number < last_tick) {
        told.number = last_tick;
    }
    reading->show(reading->user, &told, NULL);
}

bool reading_visit(void *user, const npc_trace_record *record) {
    trace_reading *reading = user;
    uint64_t last_tick = reading->last_tick;
    reading->last_tick = record->tick;
    if (record->kind == NPC_TRACE_DRAINED) {
        memset(reading->recent, 0, sizeof reading->recent);
        return true;
    }
    bool of_one_agent = record->behavior && record->kind != NPC_TRACE_SHARED;
    if (of_one_agent && reading->input->one_entity && record->entity != reading->input->entity) {
        return true;
    }
    if (++reading->shown > reading->limit && reading->limit > 0) {
        return false;
    }
    if (record->behavior) {
        show_of_agent(reading, record);
    } else {
        show_of_world(reading, record, last_tick);
    }
    return true;
}

viewer_result reading_show_all(arena *memory, const viewer_input *input, record_shower *show, void *user,
                               uint64_t *last_tick) {
    trace_reading *reading = reading_new(memory, input, ARENA_NEW(memory, map));
    reading->limit = VIEWER_MAX_RECORDS;
    reading->show = show;
    reading->user = user;
    npc_error error;
    npc_result result = npc_trace_read(input->trace, input->trace_size, reading_visit, reading, &error);
    *last_tick = reading->last_tick;
    if (reading->shown > VIEWER_MAX_RECORDS) {
        return (viewer_result){false, arena_format(memory,
                                                   "it has more than the limit of %u records; choose an agent with "
                                                   "--entity, or record less",
                                                   VIEWER_MAX_RECORDS)};
    }
    if (result != NPC_OK) {
        return (viewer_result){reading->shown > 0, arena_format(memory, "%s", error.message)};
    }
    if (input->one_entity && reading->of_agents == 0) {
        return (viewer_result){
            false, arena_format(memory, "it has no record of entity %llu", (unsigned long long)input->entity)};
    }
    return (viewer_result){true, NULL};
}
