/* Where the parts of an agent lie in its row: what most thinks touch comes first. */
#include "world.h"

enum { LARGEST_ROW = 64 << 20 };

/* The bytes that a record really fills, in whole words. */
static uint32_t filled_size(const npc_behavior *tables, npc_range fields) {
    uint32_t filled = 0;
    for (uint32_t i = 0; i < fields.count; i++) {
        const npc_field_row *field = &tables->fields[fields.first + i];
        uint32_t end = field->offset + npc_field_size(field);
        filled = end > filled ? end : filled;
    }
    return (filled + 3) / 4 * 4;
}

static uint32_t largest_payload(const npc_behavior *tables, const npc_signal_row *signals, uint32_t count) {
    uint32_t largest = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t filled = filled_size(tables, signals[i].payload.fields);
        largest = filled > largest ? filled : largest;
    }
    return largest;
}

static uint32_t place_part(uint64_t *end, uint64_t size) {
    uint64_t start = *end;
    *end = (start + size + 7) / 8 * 8;
    return (uint32_t)start;
}

bool npc_layout_make(const npc_behavior *tables, uint32_t signal_queue, uint32_t max_memories, npc_layout *layout) {
    const npc_behavior_head *head = &tables->head;
    uint32_t labels = 0;
    for (uint32_t i = 0; i < tables->use_count; i++) {
        labels = tables->uses[i].flags & (NPC_USE_SUCCEEDED_HEARD | NPC_USE_FAILED_HEARD) ? head->task_slots : labels;
    }
    layout->signal_room = tables->signal_count ? signal_queue : 0;
    layout->payload_size = largest_payload(tables, tables->signals, tables->signal_count);
    layout->memory_room = tables->sense_count ? max_memories : 0;
    layout->memory_size =
        (uint32_t)sizeof(npc_memory_head) + (largest_payload(tables, tables->senses, tables->sense_count) + 7) / 8 * 8;
    layout->inbox_room = layout->signal_room + labels + 2 * layout->memory_room;

    uint64_t end = sizeof(npc_agent_head);
    uint32_t keys = filled_size(tables, head->keys.fields);
    layout->truth = place_part(&end, keys + 4 > head->keys.size ? keys + 4 : head->keys.size) + keys;
    layout->inbox = place_part(&end, (uint64_t)layout->inbox_room * sizeof(uint16_t));
    /* A steady think reads the first timer without asking whether there is one. */
    layout->timers = place_part(&end, (uint64_t)(head->timer_slots ? head->timer_slots : 1) * sizeof(int64_t));
    layout->tasks = place_part(&end, (uint64_t)head->task_slots * sizeof(npc_task_slot));
    layout->latches = place_part(&end, head->latch_slots);
    layout->task_data = place_part(&end, head->task_bytes);
    layout->payloads = place_part(&end, (uint64_t)layout->signal_room * layout->payload_size);
    layout->delays = place_part(&end, (uint64_t)head->delay_slots * sizeof(int64_t));
    layout->memories = place_part(&end, (uint64_t)layout->memory_room * layout->memory_size);
    layout->forgotten = place_part(&end, (uint64_t)layout->memory_room * layout->memory_size);
    /* Rows a multiple of 128 bytes apart would crowd into a few sets of the cache. */
    layout->stride = (uint32_t)(end % 128 == 0 ? end + 8 : end);
    return end <= LARGEST_ROW;
}

size_t npc_agent_bytes(const npc_behavior *behavior, uint32_t signal_queue, uint32_t max_memories) {
    npc_layout layout;
    if (!behavior || !npc_layout_make(behavior, signal_queue ? signal_queue : NPC_DEFAULT_SIGNAL_QUEUE,
                                      max_memories ? max_memories : NPC_DEFAULT_MEMORIES, &layout)) {
        return 0;
    }
    size_t alarms = behavior->sense_count ? 2 : 1;
    return layout.stride + sizeof(npc_slot) + alarms * sizeof(npc_alarm) + 2 * sizeof(uint32_t);
}
