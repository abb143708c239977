/* What the runtime takes for granted about a world, stated apart from the code that restores one. */
#include "world/groups.h"
#include "world/inbox.h"

#include "game.h"

static void check_cursor(const npc_behavior *tables, const npc_cursor *cursor, uint32_t layer) {
    assert_true(cursor->leaf < tables->leaf_count);
    const npc_leaf_row *leaf = &tables->leaves[cursor->leaf];
    assert_true(cursor->state == leaf->state && tables->states[leaf->state].layer == layer);
    uint32_t pending = npc_pending_depth(cursor);
    const uint8_t marks[] = {cursor->done_depth, cursor->failed_depth, cursor->ended_depth, cursor->closed_depth};
    for (size_t i = 0; i < sizeof marks; i++) {
        assert_true(marks[i] == NPC_NO_DEPTH || (marks[i] >= 1 && marks[i] <= leaf->depth));
    }
    assert_true(pending <= cursor->ended_depth && pending <= cursor->closed_depth);
    assert_true(cursor->step == 0 || cursor->step - 1 - leaf->steps.first < leaf->steps.count);
    if (cursor->standing >= NPC_AT_FOREVER) {
        assert_true(cursor->step != 0 && cursor->closed_depth == NPC_NO_DEPTH);
        assert_int_equal(tables->steps[cursor->step - 1].kind, cursor->standing);
    } else if (cursor->standing == NPC_OVER) {
        assert_true(leaf->schedule == 0 || pending != NPC_NO_DEPTH);
    } else {
        assert_true(leaf->schedule != 0 || !(cursor->flags & NPC_CURSOR_ENTERED));
    }
}

static void check_task(const npc_behavior *tables, npc_row *row, uint32_t slot) {
    const npc_task_slot *task = &npc_row_tasks(tables, row)[slot];
    assert_true(task->outcome == NPC_RUNNING || task->status >= NPC_TASK_RESUMING);
    if (task->status == NPC_TASK_IDLE) {
        return;
    }
    const npc_use_row *use = &tables->uses[task->use];
    const npc_state_row *owner = &tables->states[use->state];
    const npc_cursor *cursor = npc_cursor_of(tables, row, owner->layer);
    assert_true(use->slot == slot && npc_state_is_active(tables, row, use->state));
    assert_true(npc_state_entered(tables, row, owner) && task->serial <= row->task_serial);
    assert_true(task->status != NPC_TASK_RETRY || owner->depth == 0);
    assert_true(task->status < NPC_TASK_RESUMING || owner->depth < cursor->closed_depth);
    if (use->flags & NPC_USE_STEP) {
        assert_true(cursor->standing == NPC_AT_TASK && tables->steps[cursor->step - 1].index == task->use);
        assert_true(task->status >= NPC_TASK_RESUMING);
    }
}

/* Answers how many cells of memories it has. */
static uint32_t check_cells(npc_subject agent) {
    const npc_behavior *tables = agent.pool->tables;
    const npc_world_desc *desc = &agent.world->desc;
    uint32_t counts[NPC_ON_RUN_FAILED + 1] = {0};
    uint32_t counted = 0;
    for (uint32_t link = agent.row->inbox; link; link = npc_cell_at(agent.pool, link)->next) {
        const npc_cell *cell = npc_cell_at(agent.pool, link);
        uint32_t limits[] = {tables->signal_count, tables->sense_count, tables->sense_count, tables->use_count,
                             tables->use_count};
        assert_true(cell->event <= NPC_ON_RUN_FAILED && cell->index < limits[cell->event] &&
                    !(cell->flags & NPC_CELL_LATE));
        assert_true(cell->event != NPC_ON_PERCEPTION || (cell->flags & NPC_CELL_PENDING));
        assert_true(cell->next || agent.row->inbox_last == link);
        counts[cell->event]++;
        counted += (cell->flags & NPC_CELL_COUNTED) != 0;
    }
    uint32_t memories = 0;
    uint32_t pending = 0;
    npc_entity subject = 0;
    for (uint32_t link = agent.row->memories; link; memories++) {
        const npc_memory *memory = npc_memory_at(agent.pool->memory_cells, link);
        assert_true(memory->cell.index < tables->sense_count &&
                    (memory->cell.flags & (NPC_CELL_HEARD | NPC_CELL_PENDING)));
        assert_true(npc_memory_subject(memory) >= subject);
        subject = npc_memory_subject(memory);
        pending += (memory->cell.flags & NPC_CELL_PENDING) != 0;
        link = memory->next;
    }
    assert_true(counted == agent.row->declared_count && counted <= 2 * desc->signal_queue);
    assert_true(memories == agent.row->memory_count && memories <= desc->max_memories);
    assert_true(counts[NPC_ON_PERCEPTION] == pending && counts[NPC_ON_FORGOTTEN] <= desc->max_memories);
    return memories + counts[NPC_ON_FORGOTTEN];
}

/* It holds a token exactly while one of its states takes one, and each instance counts its holders. */
static void check_tokens(npc_subject agent) {
    const npc_world *world = agent.world;
    for (uint32_t i = 0; i < agent.pool->tables->tokens_count; i++) {
        const npc_column *column = npc_tokens_column(agent.pool, i);
        uint32_t instance = npc_instance_number(world, column->group, agent.index);
        assert_true(npc_bitset_has(&column->holders, agent.index) == npc_takes_token(agent.pool->tables, agent.row, i));
        int32_t holders = 0;
        for (uint32_t other = 0; other < world->clock.high_water; other++) {
            holders +=
                npc_bitset_has(&column->holders, other) && npc_instance_number(world, column->group, other) == instance;
        }
        assert_int_equal(npc_int_at(npc_column_value(column, instance)), holders);
    }
}

void assert_invariants(npc_world *world) {
    uint32_t signals = 0;
    uint32_t memories = 0;
    uint32_t free_slots = 0;
    for (npc_agent handle = npc_next_agent(world, (npc_agent){0}); !npc_agent_is_null(handle);
         handle = npc_next_agent(world, handle)) {
        const npc_slot *slot = &world->slots[handle.index];
        npc_subject agent = npc_subject_at(world, handle.index);
        const npc_behavior *tables = agent.pool->tables;
        assert_true(slot->row <= agent.pool->rows->high_water &&
                    agent.pool->rows->high_water <= agent.pool->rows->room);
        assert_true(slot->entity == 0 || npc_agent_equal(npc_find(world, slot->entity), handle));
        for (uint32_t layer = 0; layer < tables->layer_count; layer++) {
            const npc_cursor *cursor = npc_cursor_of(tables, agent.row, layer);
            if (layer == 0 || cursor->leaf != NPC_NO_STATE || cursor->state != NPC_NO_STATE) {
                check_cursor(tables, cursor, layer);
            }
        }
        for (uint32_t i = 0; i < tables->head.task_slots; i++) {
            check_task(tables, agent.row, i);
        }
        check_tokens(agent);
        memories += check_cells(agent);
        signals += agent.row->declared_count;
    }
    for (uint32_t link = world->clock.free_slot; link; link = world->slots[link - 1].row) {
        assert_true(++free_slots <= world->clock.high_water && !(world->slots[link - 1].flags & NPC_SLOT_LIVE));
    }
    assert_int_equal(free_slots + world->clock.live, world->clock.high_water);
    assert_true(signals == world->signals_held && memories == world->memories_held);
}
