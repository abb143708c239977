#include "tools/viewer/page_data.h"

#include "tools/scenario/trace_text.h"

/* With no `<`, nothing in it can end the script element that holds it. */
static void add_json_string(text *out, const char *string) {
    text_add(out, "\"");
    for (; *string; string++) {
        if ((unsigned char)*string < ' ' || strchr("\"\\<>&", *string)) {
            text_format(out, "\\u%04x", (unsigned)*string);
        } else {
            text_append(out, string, 1);
        }
    }
    text_add(out, "\"");
}

/* Strings are numbered as they first come up. */
static uint32_t string_number(page_data *page, const char *string) {
    uint32_t *number = map_get(&page->string_numbers, string);
    if (!number) {
        number = ARENA_NEW(page->out->memory, uint32_t);
        *number = (uint32_t)page->string_numbers.count;
        map_put(page->out->memory, &page->string_numbers, string, number);
        text_add(&page->strings, *number > 0 ? "," : "");
        add_json_string(&page->strings, string);
    }
    return *number;
}

static long long or_minus_one(uint32_t index) {
    return index == NPC_TRACE_NONE ? -1 : (long long)index;
}

static void add_files(page_data *page, const behavior_source *source) {
    text *out = &page->behaviors;
    for (size_t i = 0; i < source->files.count; i++) {
        const source_text *file = source->files.items[i];
        text_format(out, "%s{\"name\":%u", i > 0 ? "," : "", string_number(page, file->name));
        text_format(out, ",\"text\":%u,\"stops\":[", string_number(page, file->text));
        for (size_t stop = 0; stop < file->stops.count; stop++) {
            source_stop each = file->stops.items[stop];
            text_format(out, "%s[%u,%lld]", stop > 0 ? "," : "", each.line, or_minus_one(each.state));
        }
        text_add(out, "]}");
    }
}

static void add_conditions(page_data *page, const behavior_source *source) {
    text *out = &page->behaviors;
    for (size_t i = 0; i < source->conditions.count; i++) {
        const named_condition *each = &source->conditions.items[i];
        text_format(out, "%s[%u", i > 0 ? "," : "", string_number(page, each->name));
        text_format(out, ",%u", string_number(page, each->value));
        text_format(out, ",%u,%u]", string_number(page, each->file), each->line);
    }
}

static void add_behavior(page_data *page, const npc_trace_behavior *recorded, const behavior_source *source) {
    text *out = &page->behaviors;
    text_format(out, "%s{\"name\":%u,\"states\":[", out->length > 0 ? "," : "", string_number(page, recorded->name));
    for (uint32_t i = 0; i < recorded->state_count; i++) {
        const npc_trace_state *each = &recorded->states[i];
        text_format(out, "%s[%lld,%u", i > 0 ? "," : "", or_minus_one(each->parent), string_number(page, each->path));
        text_format(out, ",%u", string_number(page, each->source));
        text_format(out, ",%u,%u]", string_number(page, each->file), each->line);
    }
    text_add(out, "],\"keys\":[");
    for (uint32_t i = 0; i < recorded->key_count; i++) {
        text_format(out, "%s%u", i > 0 ? "," : "", string_number(page, recorded->keys[i]));
    }
    text_format(out, "],\"ownKeys\":%u,", recorded->key_count - npc_trace_shared_key_count(recorded));
    text_format(out, "\"note\":%u,\"files\":[", string_number(page, source->note));
    add_files(page, source);
    text_add(out, "],\"conditions\":[");
    add_conditions(page, source);
    text_add(out, "]}");
}

/* An entity is one agent through restores and rollbacks. Without one there is only the handle. */
static uint32_t label_number(page_data *page, const npc_trace_record *record) {
    page->scratch.length = 0;
    if (record->entity != 0) {
        text_format(&page->scratch, "%llu", (unsigned long long)record->entity);
    } else {
        text_format(&page->scratch, "#%u.%u", record->agent.index, record->agent.generation);
    }
    return string_number(page, text_string(&page->scratch));
}

page_data page_data_begin(text *out) {
    text_add(out, "{\"records\":[\n");
    text empty = {.memory = out->memory};
    return (page_data){.out = out, .strings = empty, .behaviors = empty, .scratch = empty};
}

void page_data_add(void *user, const npc_trace_record *record, shown_behavior *subject) {
    page_data *page = user;
    text *out = page->out;
    if (subject && !subject->written) {
        subject->written = true;
        add_behavior(page, record->behavior, subject->source);
    }
    long long label = subject && !npc_agent_is_null(record->agent) ? (long long)label_number(page, record) : -1;
    text_format(out, "%s[%u,%lld,%lld,%llu,%lld,%d,%d,%lld,%lld,%llu,%u", page->any_record ? ",\n" : "",
                string_number(page, npc_trace_kind_name(record->kind)), label,
                subject ? (long long)subject->number : -1, (unsigned long long)record->tick,
                (long long)(record->time / NPC_MILLISECOND), record->restated, (int)record->status,
                or_minus_one(record->state), or_minus_one(record->from), (unsigned long long)record->number,
                record->line);
    page->any_record = true;
    /* An instance's id may have more digits than a number of the page. */
    bool of_instance = record->kind == NPC_TRACE_JOIN || record->kind == NPC_TRACE_SHARED;
    page->scratch.length = 0;
    text_format(&page->scratch, "%llu", (unsigned long long)record->number);
    const char *const strings[] = {record->name, of_instance ? text_string(&page->scratch) : record->detail,
                                   record->source, record->file};
    for (size_t i = 0; i < sizeof strings / sizeof *strings; i++) {
        text_format(out, ",%u", string_number(page, strings[i]));
    }
    for (size_t i = 0; i < record->value_count; i++) {
        page->scratch.length = 0;
        trace_text_value(record->values[i].value, &page->scratch);
        text_format(out, ",%u", string_number(page, record->values[i].name));
        text_format(out, ",%u", string_number(page, text_string(&page->scratch)));
    }
    text_add(out, "]");
}

void page_data_end(page_data *page, const char *title, const char *banner, uint64_t last_tick) {
    text *out = page->out;
    text_add(out, "],\n\"strings\":[");
    text_append(out, page->strings.bytes, page->strings.length);
    text_add(out, "],\n\"behaviors\":[");
    text_append(out, page->behaviors.bytes, page->behaviors.length);
    text_format(out, "],\n\"lastTick\":%llu,\"title\":", (unsigned long long)last_tick);
    add_json_string(out, title);
    text_add(out, ",\"banner\":");
    add_json_string(out, banner);
}
