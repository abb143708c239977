/* Reads the descriptions of behaviors, and keeps them from one drain to the next. */
#include "trace_input.h"

#include <stdlib.h>

/* ---- Lists ---- */

static void known_release(const trace_known *known) {
    free(known->items);
    free(known->copy);
}

static void known_clear(trace_known_list *list) {
    while (list->count > 0) {
        known_release(&list->items[--list->count]);
    }
}

static bool known_reserve(trace_known_list *list, size_t count) {
    if (count <= list->room) {
        return true;
    }
    trace_known *larger = realloc(list->items, count * 2 * sizeof *larger);
    if (larger) {
        list->items = larger;
        list->room = count * 2;
    }
    return larger != NULL;
}

/* Where the id is, or would be. */
static size_t known_place(const trace_known_list *list, uint32_t id) {
    size_t low = 0;
    size_t high = list->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (list->items[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static const trace_known *known_find(const trace_known_list *list, uint32_t id) {
    size_t place = known_place(list, id);
    return place < list->count && list->items[place].id == id ? &list->items[place] : NULL;
}

/* The list has room. */
static void known_store(trace_known_list *list, const trace_known *known) {
    size_t place = known_place(list, known->id);
    if (known_find(list, known->id)) {
        known_release(&list->items[place]);
    } else {
        memmove(&list->items[place + 1], &list->items[place], (list->count++ - place) * sizeof *known);
    }
    list->items[place] = *known;
}

const trace_known *npc_trace_find_known(const trace_input *in, uint32_t id) {
    const trace_known *known = known_find(&in->reader->fresh, id);
    return known || !in->continues ? known : known_find(&in->reader->earlier, id);
}

void npc_trace_end_drain(trace_input *in, bool whole) {
    npc_trace_reader *reader = in->reader;
    if (whole && !in->continues) {
        known_clear(&reader->earlier);
    }
    for (size_t i = 0; i < reader->fresh.count; i++) {
        /* Higher ids are of tables that were gone before the drain. */
        if (whole && reader->fresh.items[i].id <= NPC_MAX_BEHAVIORS) {
            known_store(&reader->earlier, &reader->fresh.items[i]);
        } else {
            known_release(&reader->fresh.items[i]);
        }
    }
    reader->fresh.count = 0;
}

void npc_trace_free_known(npc_trace_reader *reader) {
    known_clear(&reader->earlier);
    free(reader->earlier.items);
    free(reader->fresh.items);
}

/* ---- One description ---- */

static void known_take_items(trace_input *in, trace_known *known) {
    for (uint32_t i = 0; i < known->item_count && !in->problem; i++) {
        trace_item *item = &known->items[i];
        item->first = trace_take_word(in);
        item->count = trace_take_word(in);
        item->state = trace_take_word(in);
        item->line = trace_take_word(in);
        item->name = trace_take_string(in);
        item->file = trace_take_string(in);
        item->source = trace_take_string(in);
        (void)trace_check(in, (uint64_t)item->first + item->count <= known->item_count, "a field is out of range");
        bool in_tree = item->state == NPC_TRACE_NONE || item->state < i;
        (void)trace_check(in, i >= known->is.state_count || in_tree, "the states are no tree");
    }
}

/* Points its strings into a copy of its bytes. */
static bool known_copy(trace_known *known) {
    const char *original = known->is.bytes;
    char *copy = malloc(known->is.size);
    if (!copy) {
        return false;
    }
    known->is.bytes = known->copy = memcpy(copy, original, known->is.size);
    known->is.name = copy;
    for (trace_item *item = known->items; item < known->items + known->item_count; item++) {
        item->name = copy + (item->name - original);
        item->file = copy + (item->file - original);
        item->source = copy + (item->source - original);
    }
    return true;
}

static void known_list_states_and_keys(trace_known *known, uint32_t first_key) {
    npc_trace_state *states = (void *)(known->items + known->item_count);
    const char **keys = (void *)(states + known->is.state_count);
    for (uint32_t i = 0; i < known->is.state_count; i++) {
        const trace_item *item = &known->items[i];
        states[i] = (npc_trace_state){item->name, item->source, item->file, item->line, item->state};
    }
    for (uint32_t i = 0; i < known->is.key_count; i++) {
        keys[i] = known->items[first_key + i].name;
    }
    known->is.states = states;
    known->is.keys = keys;
}

static bool known_check_memory(trace_input *in, bool granted) {
    return granted || trace_refuse(in, NPC_ERROR_MEMORY, "there is no memory to read it");
}

void npc_trace_take_behavior(trace_input *in, uint32_t id) {
    trace_known_list *fresh = &in->reader->fresh;
    trace_known_list *earlier = &in->reader->earlier;
    trace_known head = {.id = id, .is.bytes = in->at};
    head.is.name = trace_take_string(in);
    head.is.state_count = trace_take_word(in);
    uint32_t first_key = trace_take_word(in);
    head.is.key_count = trace_take_word(in);
    head.item_count = trace_take_word(in);
    bool counts_fit = head.is.state_count > 0 && head.is.state_count <= head.item_count &&
                      (uint64_t)first_key + head.is.key_count <= head.item_count;
    bool in_order = fresh->count == 0 || fresh->items[fresh->count - 1].id < id;
    if (!trace_check(in, counts_fit && in_order, "a behavior's description is damaged") ||
        !trace_check_room(in, head.item_count <= trace_left(in) / NPC_TRACE_MIN_ITEM_SIZE)) {
        return;
    }
    if (known_reserve(fresh, fresh->count + 1) && known_reserve(earlier, earlier->count + fresh->count + 1)) {
        head.items = calloc(head.item_count, sizeof(trace_item) + sizeof(npc_trace_state) + sizeof(const char *));
    }
    if (!known_check_memory(in, head.items != NULL)) {
        return;
    }
    trace_known *known = &fresh->items[fresh->count++];
    *known = head;
    known_take_items(in, known);
    known->file_count = in->format >= 2 ? trace_take_word(in) : 0;
    known->shared_key_count = in->format >= 2 ? trace_take_word(in) : 0;
    (void)trace_check(in, known->file_count <= known->item_count && known->shared_key_count <= known->is.key_count,
                      "a behavior's description is damaged");
    (void)trace_take(in, in->format >= 2 ? 4 : 0);
    known->is.size = (size_t)(in->at - (const uint8_t *)known->is.bytes);
    if (!in->problem && known_check_memory(in, !in->reader->copies || known_copy(known))) {
        known_list_states_and_keys(known, first_key);
    }
}

uint32_t npc_trace_shared_key_count(const npc_trace_behavior *recorded) {
    return recorded ? ((const trace_known *)(const void *)recorded)->shared_key_count : 0;
}
