/* The page's data is JSON; page/model.js describes it. Every string in it is an index into one table. */
#include "tools/viewer/viewer.h"

#include "support/map.h"
#include "tools/scenario/trace_text.h"
#include "tools/viewer/assets.h"

/* ---- Reading ---- */

typedef struct selection {
    const viewer_input *input;
    void (*show)(void *user, const npc_trace_record *record);
    void *user;
    size_t shown, of_agents;
    uint64_t last_tick;
} selection;

static bool select_record(void *user, const npc_trace_record *record) {
    selection *chosen = user;
    if (record->kind == NPC_TRACE_DRAINED) {
        chosen->last_tick = record->tick;
        return true;
    }
    if (record->kind > NPC_TRACE_DRAINED) {
        return true;
    }
    if (record->behavior && chosen->input->one_entity && record->entity != chosen->input->entity) {
        return true;
    }
    if (++chosen->shown > VIEWER_MAX_RECORDS) {
        return false;
    }
    chosen->of_agents += record->behavior != NULL;
    chosen->show(chosen->user, record);
    return true;
}

static viewer_result show_records(arena *memory, selection *chosen) {
    const viewer_input *input = chosen->input;
    npc_error error;
    npc_result result = npc_trace_read(input->trace, input->trace_size, select_record, chosen, &error);
    if (chosen->shown > VIEWER_MAX_RECORDS) {
        return (viewer_result){false, arena_format(memory,
                                                   "it has more than the limit of %u records; choose an agent with "
                                                   "--entity, or record less",
                                                   VIEWER_MAX_RECORDS)};
    }
    if (result != NPC_OK) {
        return (viewer_result){chosen->shown > 0, arena_format(memory, "%s", error.message)};
    }
    if (input->one_entity && chosen->of_agents == 0) {
        return (viewer_result){
            false, arena_format(memory, "it has no record of entity %llu", (unsigned long long)input->entity)};
    }
    return (viewer_result){true, NULL};
}

/* ---- As text ---- */

static void show_line(void *user, const npc_trace_record *record) {
    text *out = user;
    size_t start = out->length;
    text_format(out, "tick %llu: ", (unsigned long long)record->tick);
    if (record->behavior && record->entity != 0) {
        text_format(out, "%s %llu: ", record->behavior->name, (unsigned long long)record->entity);
    } else if (record->behavior) {
        text_format(out, "%s #%u: ", record->behavior->name, record->agent.index);
    }
    text_add(out, record->restated ? "  " : "");
    trace_text_record(record, out);
    /* The game's strings must not steer the terminal. */
    for (size_t i = start; i < out->length; i++) {
        if ((unsigned char)out->bytes[i] < ' ' || out->bytes[i] == 0x7f) {
            out->bytes[i] = '?';
        }
    }
    text_add(out, "\n");
}

viewer_result viewer_write_text(const viewer_input *input, text *out) {
    selection chosen = {.input = input, .show = show_line, .user = out};
    return show_records(out->memory, &chosen);
}

/* ---- As a page ---- */

/* A JSON array whose members are numbered as they first come up. */
typedef struct json_table {
    text members;
    map numbers;
    uint32_t count;
} json_table;

typedef struct page_data {
    text *out;
    json_table strings, behaviors, agents;
    map behaviors_by_address; /* spares each record a hash of the whole description */
    text scratch;
    uint64_t sessions;
    bool any_record;
} page_data;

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

/* When it answers true, the caller writes the new member. */
static bool find_member(json_table *table, const void *key, size_t size, uint32_t **number) {
    *number = map_find(&table->numbers, key, size);
    if (*number) {
        return false;
    }
    *number = ARENA_NEW(table->members.memory, uint32_t);
    **number = table->count++;
    map_store(table->members.memory, &table->numbers, key, size, *number);
    text_add(&table->members, **number > 0 ? "," : "");
    return true;
}

static uint32_t string_number(page_data *page, const char *string) {
    uint32_t *number;
    if (find_member(&page->strings, string, strlen(string) + 1, &number)) {
        add_json_string(&page->strings.members, string);
    }
    return *number;
}

static long long or_minus_one(uint32_t index) {
    return index == NPC_TRACE_NONE ? -1 : (long long)index;
}

static void add_behavior(page_data *page, const npc_trace_behavior *subject) {
    text *out = &page->behaviors.members;
    text_format(out, "{\"name\":%u,\"states\":[", string_number(page, subject->name));
    for (uint32_t i = 0; i < subject->state_count; i++) {
        const npc_trace_state *state = &subject->states[i];
        text_format(out, "%s[%lld,%u", i > 0 ? "," : "", or_minus_one(state->parent), string_number(page, state->path));
        text_format(out, ",%u", string_number(page, state->source));
        text_format(out, ",%u,%u]", string_number(page, state->file), state->line);
    }
    text_add(out, "],\"keys\":[");
    for (uint32_t i = 0; i < subject->key_count; i++) {
        text_format(out, "%s%u", i > 0 ? "," : "", string_number(page, subject->keys[i]));
    }
    text_add(out, "]}");
}

static uint32_t behavior_number(page_data *page, const npc_trace_behavior *subject) {
    uintptr_t address = (uintptr_t)subject->bytes;
    uint32_t *number = map_find(&page->behaviors_by_address, &address, sizeof address);
    if (!number) {
        if (find_member(&page->behaviors, subject->bytes, subject->size, &number)) {
            add_behavior(page, subject);
        }
        map_store(page->out->memory, &page->behaviors_by_address, &address, sizeof address, number);
    }
    return *number;
}

/* An entity is one agent through restores and rollbacks. Without one there is only the handle. */
static uint32_t agent_number(page_data *page, const npc_trace_record *record) {
    uint64_t identity[] = {record->entity, page->sessions, record->agent.index, record->agent.generation};
    uint32_t *number;
    if (!find_member(&page->agents, identity, record->entity != 0 ? sizeof *identity : sizeof identity, &number)) {
        return *number;
    }
    if (record->entity != 0) {
        text_format(&page->agents.members, "\"%llu\"", (unsigned long long)record->entity);
    } else {
        text_format(&page->agents.members, "\"#%u.%u\"", record->agent.index, record->agent.generation);
    }
    return *number;
}

static void show_in_page(void *user, const npc_trace_record *record) {
    page_data *page = user;
    text *out = page->out;
    page->sessions += record->kind == NPC_TRACE_BEGIN;
    long long agent = record->behavior ? (long long)agent_number(page, record) : -1;
    long long behavior = record->behavior ? (long long)behavior_number(page, record->behavior) : -1;
    text_format(out, "%s[%u,%lld,%lld,%llu,%lld,%d,%d,%lld,%lld,%llu,%u", page->any_record ? ",\n" : "",
                string_number(page, npc_trace_kind_name(record->kind)), agent, behavior,
                (unsigned long long)record->tick, (long long)(record->time / NPC_MILLISECOND), record->restated,
                (int)record->status, or_minus_one(record->state), or_minus_one(record->from),
                (unsigned long long)record->number, record->line);
    page->any_record = true;
    const char *const strings[] = {record->name, record->detail, record->source, record->file};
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

static void add_table(text *out, const char *name, const json_table *table) {
    text_format(out, ",\n\"%s\":[", name);
    text_append(out, table->members.bytes, table->members.length);
    text_add(out, "]");
}

static viewer_result add_data(const viewer_input *input, text *out) {
    page_data page = {.out = out, .scratch.memory = out->memory};
    page.strings.members.memory = page.behaviors.members.memory = page.agents.members.memory = out->memory;
    selection chosen = {.input = input, .show = show_in_page, .user = &page};
    text_add(out, "{\"records\":[\n");
    viewer_result result = show_records(out->memory, &chosen);
    text_add(out, "]");
    add_table(out, "strings", &page.strings);
    add_table(out, "behaviors", &page.behaviors);
    add_table(out, "agents", &page.agents);
    text_format(out, ",\n\"lastTick\":%llu", (unsigned long long)chosen.last_tick);
    text_format(out, ",\"atEnd\":%s,\"title\":", input->at_end ? "true" : "false");
    add_json_string(out, input->title);
    text_add(out, ",\"banner\":");
    add_json_string(out, result.problem ? result.problem : input->banner);
    text_add(out, "}");
    return result;
}

/* Copies the page up to the marker, and answers what follows it. */
static const char *copy_up_to(text *out, const char *html, const char *marker) {
    const char *found = strstr(html, marker);
    text_append(out, html, (size_t)(found - html));
    return found + strlen(marker);
}

viewer_result viewer_write_page(const viewer_input *input, text *out) {
    const char *html = copy_up_to(out, (const char *)viewer_html, "/*STYLE*/");
    text_add(out, (const char *)viewer_style);
    html = copy_up_to(out, html, "/*DATA*/");
    viewer_result result = add_data(input, out);
    html = copy_up_to(out, html, "/*SCRIPT*/");
    text_add(out, (const char *)viewer_script);
    text_add(out, html);
    return result;
}
