#include "lower/triggers.h"

#include "lower/declarations.h"
#include "lower/layout.h"
#include "lower/nodes.h"

uint32_t add_timer_slot(builder *build, path_use *path) {
    return timers_at(build) + (uint32_t)sizeof(int64_t) * path->timers++;
}

void watch_on_path(path_use *path, const expr_facts *watched, uint32_t leaf_flag) {
    path->wake |= watched->reads;
    path->leaf_flags |= leaf_flag | (watched->polls ? NPC_LEAF_RESTLESS : 0U);
}

/* Not by its duration or condition: tuning those must not lose a saved timer. */
static uint32_t aim_fingerprint(const transition *written) {
    return fingerprint_add(written->aim,
                           written->aim == NPC_AIM_STATE ? state_fingerprint(written->target) : npc_hash_text(""));
}

static uint32_t add_after(builder *build, path_use *path, const trigger *item, const transition *written) {
    npc_timer_row timer = {.at = add_timer_slot(build, path), .fingerprint = aim_fingerprint(written)};
    timer.duration = value_node(build, item->duration);
    PUSH(build->memory, build->timers, timer);
    return (uint32_t)build->timers.count - 1;
}

static uint32_t add_latch(builder *build, npc_latch_row latch) {
    PUSH(build->memory, build->latches, latch);
    return (uint32_t)build->latches.count - 1;
}

static uint32_t add_change(builder *build, const state *owner, const expr *watched) {
    type remembered = watched->type;
    remembered.optional = true;
    npc_latch_row latch = {.condition = value_node(build, watched)};
    latch.value =
        local_for(build, (local_name){owner->layer, LOCAL_OF_CHANGE, build->facts[owner->index].path.changes++},
                  type_field(build, remembered));
    latch.fingerprint = fingerprint_add(NPC_ON_CHANGED, known_of(build, watched)->fingerprint);
    return add_latch(build, latch);
}

void describe_trigger(builder *build, const state *owner, const trigger *item, const transition *written,
                      bool of_candidate) {
    path_use *path = &build->facts[owner->index].path;
    npc_trigger_row row = {.event = item->event};
    trigger_facts facts = {item, build->streams};
    if (is_signal(item->event)) {
        row.index = item->run ? noted_row(build, item->run, ROW_OWN) : lower_signal(build, item->signal);
    }
    const expr_facts *condition = mention(build, item->condition);
    row.condition = of_candidate ? condition_node(build, item->condition) : 0;
    if (is_signal(item->event)) {
        build->streams += condition->rolls;
    } else if (item->event == NPC_ON_AFTER) {
        row.index = add_after(build, path, item, written);
    } else if (item->event == NPC_ON_BECAME) {
        row.index = add_latch(build, (npc_latch_row){++path->latches, 0, row.condition, condition->fingerprint});
        row.condition = 0;
    } else if (item->event == NPC_ON_CHANGED) {
        row.index = add_change(build, owner, item->watched);
    }
    PUSH(build->memory, build->triggers, row);
    PUSH(build->memory, build->trigger_facts, facts);
}
