/* Each function writes its subject or reads it, so the two cannot drift apart.
 * After damage, or once memory has run out, reading gives zeros, empty strings and empty lists. */
#include "archive_codec.h"

#include "capture.h"

enum { CODEC_MAX_SIGNALS = UINT16_MAX };

static void codec_damage(npc_codec *codec, const char *what) {
    if (!codec->damage) {
        codec->damage = what;
        codec->damage_at = codec->at;
    }
}

/* The next bytes that are being read, or NULL. */
static const uint8_t *codec_take(npc_codec *codec, size_t size) {
    if (size > codec->end - codec->at) {
        codec_damage(codec, "a block ends too soon");
    }
    if (codec->damage) {
        return NULL;
    }
    codec->at += size;
    return codec->bytes + codec->at - size;
}

/* Every supported platform is little-endian, as the format is. */
static void codec_number(npc_codec *codec, void *number, size_t size) {
    if (codec->out) {
        npc_buffer_append(codec->out, number, size);
        return;
    }
    const uint8_t *bytes = codec_take(codec, size);
    if (bytes) {
        memcpy(number, bytes, size);
    } else {
        memset(number, 0, size);
    }
}

#define CODEC_NUMBER(codec, number) codec_number((codec), &(number), sizeof(number))

static void codec_choice(npc_codec *codec, uint8_t *choice, uint8_t last) {
    codec_number(codec, choice, 1);
    if (*choice > last) {
        codec_damage(codec, "a byte has a value that the format does not know");
        *choice = 0;
    }
}

static void codec_flag(npc_codec *codec, bool *flag) {
    uint8_t byte = codec->out && *flag;
    codec_choice(codec, &byte, 1);
    *flag = byte != 0;
}

static void codec_text(npc_codec *codec, const char **text) {
    if (codec->out) {
        npc_buffer_append(codec->out, *text, strlen(*text) + 1);
        return;
    }
    const uint8_t *start = codec->bytes + codec->at;
    const uint8_t *nul = codec->damage ? NULL : memchr(start, 0, codec->end - codec->at);
    *text = nul ? (const char *)codec_take(codec, (size_t)(nul - start) + 1) : "";
    if (!nul) {
        codec_damage(codec, "a text has no end");
    }
}

/* A block starts with its length, so that a later release can add fields at its end.
 * Answers what codec_close needs. */
static size_t codec_open(npc_codec *codec) {
    uint32_t length = 0;
    CODEC_NUMBER(codec, length);
    if (codec->out) {
        return codec->out->size;
    }
    size_t outer_end = codec->end;
    if (length > outer_end - codec->at) {
        codec_damage(codec, "a block is longer than what holds it");
    } else {
        codec->end = codec->at + length;
    }
    return outer_end;
}

static void codec_close(npc_codec *codec, size_t opened) {
    if (!codec->out) {
        codec->at = codec->end;
        codec->end = opened;
    } else if (!codec->out->failed) {
        uint32_t length = (uint32_t)(codec->out->size - opened);
        memcpy(codec->out->bytes + opened - sizeof length, &length, sizeof length);
    }
}

/* Codes a list's length and answers its items: the given ones, or room for those that will be read. */
static void *codec_list(npc_codec *codec, uint32_t *count, uint32_t most, void *items, size_t item_size) {
    CODEC_NUMBER(codec, *count);
    if (codec->out) {
        return items;
    }
    if (*count > most || *count > codec->end - codec->at) {
        codec_damage(codec, "a list is too long");
    }
    items = codec->damage ? NULL : npc_scratch_take(codec->scratch, *count, item_size);
    if (!items) {
        codec_damage(codec, "out of memory");
        *count = 0;
    }
    return items;
}

/* A list of blocks. */
#define CODEC_BLOCKS(codec, count, most, items, code_item)                                                             \
    do {                                                                                                               \
        (items) = codec_list((codec), &(count), (most), (items), sizeof *(items));                                     \
        for (uint32_t each = 0; each < (count); each++) {                                                              \
            size_t block = codec_open(codec);                                                                          \
            code_item((codec), &(items)[each]);                                                                        \
            codec_close((codec), block);                                                                               \
        }                                                                                                              \
    } while (0)

static void codec_bytes(npc_codec *codec, npc_bytes *bytes) {
    uint32_t size = (uint32_t)bytes->size;
    CODEC_NUMBER(codec, size);
    if (codec->out) {
        npc_buffer_append(codec->out, bytes->data, size);
    } else {
        bytes->data = codec_take(codec, size);
        bytes->size = bytes->data ? size : 0;
    }
}

static void codec_value(npc_codec *codec, npc_value *value, npc_type last);

/* `last` is the last type that a field may have. */
static void codec_fields(npc_codec *codec, npc_named_values *values, npc_type last) {
    uint32_t count = (uint32_t)values->count;
    npc_named_value *read = codec_list(codec, &count, NPC_MAX_KEYS, NULL, sizeof *read);
    for (uint32_t i = 0; i < count; i++) {
        npc_named_value item = read ? read[i] : values->items[i];
        codec_text(codec, &item.name);
        codec_value(codec, &item.value, last);
        if (read) {
            read[i] = item;
        }
    }
    if (!codec->out) {
        *values = (npc_named_values){read, count};
    }
}

static void codec_value_list(npc_codec *codec, uint32_t *count, uint32_t most, npc_value **values, npc_type last) {
    *values = codec_list(codec, count, most, *values, sizeof **values);
    for (uint32_t i = 0; i < *count; i++) {
        codec_value(codec, &(*values)[i], last);
    }
}

static void codec_write_compound(npc_codec *codec, npc_value compound) {
    uint32_t count = (uint32_t)npc_value_count(compound);
    CODEC_NUMBER(codec, count);
    for (uint32_t i = 0; i < count; i++) {
        const char *name = NULL;
        npc_value item = npc_sound_value(npc_value_item(compound, i, &name));
        if (name) {
            codec_text(codec, &name);
        }
        codec_value(codec, &item, NPC_TYPE_RECORD);
    }
}

/* A record holds no record or list, and a list no list, so values nest at most two deep. */
static npc_value codec_read_compound(npc_codec *codec, npc_type type) {
    union {
        npc_named_values fields;
        npc_values elements;
    } *parts = npc_scratch_take(codec->scratch, 1, sizeof *parts);
    if (!parts) {
        codec_damage(codec, "out of memory");
        return npc_value_none();
    }
    if (type == NPC_TYPE_RECORD) {
        codec_fields(codec, &parts->fields, NPC_TYPE_BYTES);
        return npc_value_record(&parts->fields);
    }
    uint32_t count = 0;
    npc_value *elements = NULL;
    codec_value_list(codec, &count, NPC_MAX_LIST, &elements, NPC_TYPE_RECORD);
    parts->elements = (npc_values){elements, count};
    return npc_value_list(&parts->elements);
}

static void codec_value(npc_codec *codec, npc_value *value, npc_type last) {
    uint8_t type = (uint8_t)value->type;
    codec_choice(codec, &type, (uint8_t)(codec->format < 2 ? NPC_TYPE_BYTES : last));
    value->type = (npc_type)type;
    switch (value->type) {
    case NPC_TYPE_NONE:
        break;
    case NPC_TYPE_BOOL:
        codec_flag(codec, &value->as.boolean);
        break;
    case NPC_TYPE_INT:
    case NPC_TYPE_FLOAT:
        codec_number(codec, &value->as, 4);
        break;
    case NPC_TYPE_DURATION:
    case NPC_TYPE_ENTITY:
        codec_number(codec, &value->as, 8);
        break;
    case NPC_TYPE_VEC3:
        codec_number(codec, &value->as, 12);
        break;
    case NPC_TYPE_STRING:
        codec_text(codec, &value->as.string);
        break;
    case NPC_TYPE_ENUM:
        codec_text(codec, &value->as.member.name);
        break;
    case NPC_TYPE_BYTES:
        codec_bytes(codec, &value->as.bytes);
        break;
    case NPC_TYPE_RECORD:
    case NPC_TYPE_LIST:
        if (codec->out) {
            codec_write_compound(codec, *value);
        } else {
            *value = codec_read_compound(codec, value->type);
        }
        break;
    }
}

static void codec_values(npc_codec *codec, npc_named_values *values) {
    codec_fields(codec, values, NPC_TYPE_LIST);
}

static void codec_numbers(npc_codec *codec, uint32_t *count, uint32_t **numbers) {
    *numbers = codec_list(codec, count, NPC_MAX_AGENTS, *numbers, sizeof **numbers);
    for (uint32_t i = 0; i < *count; i++) {
        CODEC_NUMBER(codec, (*numbers)[i]);
    }
}

static void codec_key_name(npc_codec *codec, npc_outline_name *key) {
    codec_text(codec, &key->name);
    codec_text(codec, &key->was);
}

static void codec_state_name(npc_codec *codec, npc_outline_name *state) {
    codec_key_name(codec, state);
    CODEC_NUMBER(codec, state->parent);
}

static void codec_outline(npc_codec *codec, npc_outline *outline) {
    codec_text(codec, &outline->name);
    CODEC_NUMBER(codec, outline->version);
    CODEC_BLOCKS(codec, outline->state_count, NPC_NO_STATE, outline->states, codec_state_name);
    CODEC_BLOCKS(codec, outline->key_count, NPC_MAX_KEYS, outline->keys, codec_key_name);
    if (codec->format >= 2) {
        CODEC_NUMBER(codec, outline->tables);
    }
}

static void codec_instance(npc_codec *codec, npc_saved_instance *instance) {
    codec_text(codec, &instance->group);
    CODEC_NUMBER(codec, instance->id);
    codec_values(codec, &instance->keys);
}

static void codec_module(npc_codec *codec, npc_saved_module *module) {
    codec_text(codec, &module->name);
    codec_bytes(codec, &module->bytes);
}

void npc_code_front(npc_codec *codec, npc_archive_front *front) {
    size_t opened = codec_open(codec);
    codec_flag(codec, &front->whole_world);
    CODEC_NUMBER(codec, front->tick);
    CODEC_NUMBER(codec, front->time);
    CODEC_NUMBER(codec, front->agent_count);
    CODEC_NUMBER(codec, front->next_agent);
    CODEC_BLOCKS(codec, front->outline_count, NPC_MAX_BEHAVIORS, front->outlines, codec_outline);
    if (codec->format >= 2) {
        CODEC_NUMBER(codec, front->signal_queue);
        CODEC_NUMBER(codec, front->turn);
        codec_numbers(codec, &front->free_count, &front->free_slots);
        CODEC_BLOCKS(codec, front->instance_count, UINT32_MAX, front->instances, codec_instance);
        CODEC_BLOCKS(codec, front->module_count, UINT32_MAX, front->modules, codec_module);
    }
    codec_close(codec, opened);
    if (!codec->out && front->agent_count > codec->end - codec->at) {
        codec_damage(codec, "it has fewer agents than it says");
    }
}

static void codec_timer(npc_codec *codec, npc_saved_timer *timer) {
    CODEC_NUMBER(codec, timer->fingerprint);
    codec_flag(codec, &timer->every);
    CODEC_NUMBER(codec, timer->left);
    if (codec->format >= 2) {
        CODEC_NUMBER(codec, timer->elapsed);
    }
}

static void codec_latch(npc_codec *codec, npc_saved_latch *latch) {
    CODEC_NUMBER(codec, latch->fingerprint);
    codec_flag(codec, &latch->seen_false);
    if (codec->format >= 2) {
        codec_flag(codec, &latch->changed);
        codec_value(codec, &latch->value, NPC_TYPE_RECORD);
    }
}

static void codec_task(npc_codec *codec, npc_saved_task *task) {
    codec_text(codec, &task->label);
    codec_text(codec, &task->name);
    CODEC_NUMBER(codec, task->fingerprint);
    codec_flag(codec, &task->step);
    codec_choice(codec, &task->phase, NPC_SAVED_RETRYING);
    codec_choice(codec, &task->outcome, NPC_FAILED);
    CODEC_NUMBER(codec, task->wake_left);
    codec_values(codec, &task->arguments);
    codec_values(codec, &task->memory);
    codec_values(codec, &task->outputs);
    if (codec->format >= 2) {
        CODEC_NUMBER(codec, task->since_tick);
        codec_flag(codec, &task->arguments_changed);
    }
}

static void codec_state(npc_codec *codec, npc_saved_state *state) {
    CODEC_NUMBER(codec, state->state);
    codec_choice(codec, &state->marks, NPC_MARK_ALL);
    CODEC_BLOCKS(codec, state->timer_count, NPC_MAX_REGION / 8, state->timers, codec_timer);
    CODEC_BLOCKS(codec, state->latch_count, NPC_MAX_REGION, state->latches, codec_latch);
    CODEC_BLOCKS(codec, state->task_count, NPC_MAX_PATH_RUNS + 1, state->tasks, codec_task);
}

static void codec_schedule(npc_codec *codec, npc_saved_schedule *schedule) {
    size_t opened = codec_open(codec);
    codec_choice(codec, &schedule->progress, codec->format >= 2 ? NPC_SAVED_RESUMES : NPC_SAVED_OVER);
    CODEC_NUMBER(codec, schedule->fingerprint);
    CODEC_NUMBER(codec, schedule->step);
    CODEC_NUMBER(codec, schedule->wait_left);
    if (codec->format >= 2) {
        codec_value_list(codec, &schedule->variable_count, NPC_MAX_AREA, &schedule->variables, NPC_TYPE_LIST);
    }
    codec_close(codec, opened);
}

static void codec_layer(npc_codec *codec, npc_saved_layer *layer) {
    CODEC_BLOCKS(codec, layer->state_count, NPC_MAX_DEPTH + 1, layer->states, codec_state);
    codec_schedule(codec, &layer->schedule);
}

/* Those besides the main one. */
static void codec_more_layers(npc_codec *codec, npc_saved_agent *saved) {
    uint32_t count = saved->layer_count - 1;
    npc_saved_layer *layers = saved->layers + 1;
    CODEC_BLOCKS(codec, count, NPC_MAX_LAYERS, layers, codec_layer);
    if (count > 0) {
        memmove(saved->layers + 1, layers, count * sizeof *layers);
    }
    saved->layer_count = count + 1;
}

static void codec_place(npc_codec *codec, npc_saved_place *place) {
    CODEC_NUMBER(codec, place->state);
    CODEC_NUMBER(codec, place->child);
    codec_schedule(codec, &place->schedule);
}

static void codec_sleep(npc_codec *codec, npc_saved_sleep *sleep) {
    codec_flag(codec, &sleep->asleep);
    if (sleep->asleep) {
        CODEC_NUMBER(codec, sleep->left);
        CODEC_NUMBER(codec, sleep->watch);
        codec_numbers(codec, &sleep->column_count, &sleep->columns);
    }
}

static void codec_delay(npc_codec *codec, npc_saved_delay *delay) {
    CODEC_NUMBER(codec, delay->state);
    codec_flag(codec, &delay->rest);
    CODEC_NUMBER(codec, delay->left);
}

static void codec_memory(npc_codec *codec, npc_saved_memory *memory) {
    codec_text(codec, &memory->sense);
    codec_flag(codec, &memory->heard);
    CODEC_NUMBER(codec, memory->ticks_left);
    codec_values(codec, &memory->payload);
}

static void codec_signal(npc_codec *codec, npc_saved_signal *signal) {
    codec_choice(codec, &signal->event, NPC_SAVED_RUN_FAILED);
    codec_text(codec, &signal->name);
    CODEC_NUMBER(codec, signal->position);
    codec_values(codec, &signal->payload);
}

void npc_code_agent(npc_codec *codec, npc_saved_agent *saved) {
    size_t opened = codec_open(codec);
    if (!codec->out) {
        saved->layer_count = 1;
        saved->owed_left = NPC_NEVER;
    }
    CODEC_NUMBER(codec, saved->behavior);
    CODEC_NUMBER(codec, saved->agent.index);
    CODEC_NUMBER(codec, saved->agent.generation);
    CODEC_NUMBER(codec, saved->entity);
    codec_flag(codec, &saved->paused);
    CODEC_NUMBER(codec, saved->seed);
    CODEC_NUMBER(codec, saved->rolls);
    CODEC_NUMBER(codec, saved->moves);
    CODEC_NUMBER(codec, saved->signals_sent);
    codec_value_list(codec, &saved->key_count, NPC_MAX_KEYS, &saved->keys, NPC_TYPE_LIST);
    codec_layer(codec, &saved->layers[0]);
    CODEC_BLOCKS(codec, saved->delay_count, 2 * NPC_MAX_STATES, saved->delays, codec_delay);
    CODEC_BLOCKS(codec, saved->memory_count, NPC_MAX_MEMORIES, saved->memories, codec_memory);
    CODEC_BLOCKS(codec, saved->signal_count, CODEC_MAX_SIGNALS, saved->signals, codec_signal);
    if (codec->format >= 2) {
        CODEC_NUMBER(codec, saved->age);
        CODEC_NUMBER(codec, saved->interval);
        CODEC_NUMBER(codec, saved->phase);
        CODEC_NUMBER(codec, saved->owed_left);
        codec_more_layers(codec, saved);
        CODEC_BLOCKS(codec, saved->place_count, NPC_NO_STATE, saved->places, codec_place);
        CODEC_BLOCKS(codec, saved->instance_count, UINT32_MAX, saved->instances, codec_instance);
        codec_sleep(codec, &saved->sleep);
    }
    codec_close(codec, opened);
}
