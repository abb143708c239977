/* What the runtime takes for granted about a row, stated apart from the code that restores one. */
#include "core/world.h"

#include "game.h"

static void check_marks(const npc_behavior *tables, const npc_agent_head *head, const npc_leaf_row *leaf) {
    uint32_t depth = tables->states[head->state].depth;
    uint32_t pending = head->done_depth < head->failed_depth ? head->done_depth : head->failed_depth;
    const uint8_t marks[] = {head->done_depth, head->failed_depth, head->ended_depth, head->closed_depth};
    for (size_t i = 0; i < sizeof marks; i++) {
        assert_true(marks[i] == NPC_NO_DEPTH || (marks[i] >= 1 && marks[i] <= depth));
    }
    assert_true(pending <= head->ended_depth && pending <= head->closed_depth);
    if (head->schedule == NPC_SCHEDULE_AT_STEP) {
        assert_true(leaf->schedule != 0 && head->step >= leaf->schedule && head->closed_depth == NPC_NO_DEPTH);
        for (uint32_t step = leaf->schedule; step <= head->step; step++) {
            assert_int_not_equal(tables->code[step].op, NPC_DO_END);
        }
        assert_true(tables->code[head->step].op >= NPC_DO_TASK && tables->code[head->step].op < NPC_DO_FAIL);
    } else if (head->schedule == NPC_SCHEDULE_OVER) {
        assert_true(leaf->schedule == 0 || pending != NPC_NO_DEPTH);
    } else {
        assert_true(leaf->schedule != 0 || !(head->flags & NPC_AGENT_ENTERED));
    }
}

static void check_tasks(const npc_kind *kind, npc_agent_head *head, const npc_leaf_row *leaf) {
    const npc_behavior *tables = kind->tables;
    const npc_task_slot *tasks = npc_row_tasks(&kind->layout, head);
    for (uint32_t slot = 0; slot < tables->head.task_slots; slot++) {
        const npc_task_slot *task = &tasks[slot];
        assert_true(task->outcome == NPC_RUNNING || task->status >= NPC_TASK_RESUMING);
        if (task->status == NPC_TASK_IDLE) {
            continue;
        }
        uint32_t depth = tables->states[tables->uses[task->use].state].depth;
        assert_true(npc_state_entered(head, depth) && task->serial <= head->task_serial);
        assert_true(task->status != NPC_TASK_RETRY || depth == 0);
        assert_true(task->status < NPC_TASK_RESUMING || depth < head->closed_depth);
        if (slot < leaf->runs.count) {
            assert_int_equal(task->use, tables->lists[leaf->runs.first + slot]);
        } else {
            assert_true(slot == leaf->runs.count && head->schedule == NPC_SCHEDULE_AT_STEP);
            assert_true(tables->code[head->step].op == NPC_DO_TASK && tables->code[head->step].a == task->use);
            assert_true(task->status >= NPC_TASK_RESUMING);
        }
    }
}

static void check_inbox(const npc_kind *kind, npc_agent_head *head, const npc_leaf_row *leaf) {
    const npc_layout *layout = &kind->layout;
    uint32_t counts[4] = {0};
    assert_true(head->inbox_count <= layout->inbox_room && head->inbox_ready == head->inbox_count);
    assert_true(head->memory_count <= layout->memory_room && head->declared_count <= layout->signal_room);
    for (uint32_t i = 0; i < head->inbox_count; i++) {
        uint32_t entry = npc_row_inbox(layout, head)[i];
        uint32_t limits[] = {kind->tables->signal_count, head->memory_count, kind->tables->sense_count,
                             2 * leaf->runs.count};
        assert_true((entry & NPC_MAIL_NUMBER) < limits[entry >> 14]);
        assert_true((entry & NPC_MAIL_KIND) != NPC_MAIL_PERCEPTION ||
                    npc_row_memory(layout, head, entry & NPC_MAIL_NUMBER)->pending);
        counts[entry >> 14]++;
    }
    uint32_t heard = 0;
    uint32_t pending = 0;
    for (uint32_t i = 0; i < head->memory_count; i++) {
        const npc_memory_head *memory = npc_row_memory(layout, head, i);
        assert_true(memory->sense < kind->tables->sense_count && (memory->heard || memory->pending));
        heard += memory->heard;
        pending += memory->pending;
    }
    assert_int_equal(counts[NPC_MAIL_DECLARED >> 14], head->declared_count);
    assert_int_equal(counts[NPC_MAIL_PERCEPTION >> 14], pending);
    assert_true(counts[NPC_MAIL_FORGOTTEN >> 14] + heard <= layout->memory_room);
}

void assert_invariants(npc_world *world) {
    for (npc_agent agent = npc_next_agent(world, (npc_agent){0}); !npc_agent_is_null(agent);
         agent = npc_next_agent(world, agent)) {
        const npc_slot *slot = &world->slots[agent.index];
        const npc_kind *kind = npc_kind_of(world, slot);
        npc_agent_head *head = npc_head_at(kind, slot->place);
        assert_true(slot->place / (kind->layout.stride / 8) < kind->rows.high_water);
        assert_true(slot->entity == 0 || npc_agent_equal(npc_find(world, slot->entity), agent));
        assert_true(head->state < kind->tables->state_count && kind->tables->states[head->state].leaf != NPC_NO_INDEX);
        const npc_leaf_row *leaf = &kind->tables->leaves[kind->tables->states[head->state].leaf];
        check_marks(kind->tables, head, leaf);
        check_tasks(kind, head, leaf);
        check_inbox(kind, head, leaf);
    }
}
