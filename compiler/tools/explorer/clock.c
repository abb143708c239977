/* When something is next due, read from the agents' rows. */
#include "tools/explorer/host.h"

npc_duration clock_step_length(const game_host *self) {
    return (NPC_SECOND + self->game->rate - 1) / self->game->rate;
}

typedef struct clock_walk {
    int64_t now, step_length;
    clock_visitor *visit;
    void *user;
} clock_walk;

static void visit_time(const clock_walk *walk, int64_t time) {
    if (time > walk->now && time != NPC_NEVER) {
        walk->visit(walk->user, (uint64_t)((time - walk->now - 1) / walk->step_length) + 1);
    }
}

static void visit_times(const clock_walk *walk, npc_row *row, npc_range part) {
    for (uint32_t at = part.first; at < part.first + part.count; at += (uint32_t)sizeof(int64_t)) {
        visit_time(walk, *npc_row_time(row, at));
    }
}

static clock_walk begin_walk(const game_host *self, clock_visitor *visit, void *user) {
    return (clock_walk){npc_world_time(self->world), clock_step_length(self), visit, user};
}

void clock_visit(const game_host *self, uint32_t agent, clock_visitor *visit, void *user) {
    const npc_behavior_head *head = &self->tables->head;
    npc_row *row = npc_observed_row(self->world, self->agents[agent]);
    clock_walk walk = begin_walk(self, visit, user);
    visit_times(&walk, row, head->parts[NPC_PART_TIMERS]);
    visit_times(&walk, row, head->parts[NPC_PART_DELAYS]);
    for (uint32_t layer = 0; layer < self->tables->layer_count; layer++) {
        const npc_cursor *cursor = host_cursor(self, agent, layer);
        visit_time(&walk, cursor->standing == NPC_AT_WAIT ? cursor->wait : NPC_NEVER);
    }
    const npc_task_slot *slots = (const void *)npc_row_at(row, head->parts[NPC_PART_TASKS].first);
    for (uint32_t i = 0; i < head->task_slots; i++) {
        visit_time(&walk, slots[i].status == NPC_TASK_RETRY ? slots[i].wake : NPC_NEVER);
    }
    int64_t expiry = npc_observed_expiry(self->world, self->agents[agent]);
    if (expiry != NPC_NEVER) {
        visit(user, expiry > self->game->steps ? (uint64_t)expiry - self->game->steps : 1);
    }
    for (const running_task *task = self->running; task < self->running + self->game->running_count; task++) {
        if (task->task.agent.index == agent && task->stub && task->stub->number > task->ticks) {
            visit(user, task->stub->number - task->ticks);
        }
    }
}

static void keep_least(void *user, uint64_t steps) {
    uint64_t *least = user;
    *least = steps < *least ? steps : *least;
}

uint64_t clock_next(const game_host *self) {
    uint64_t least = UINT64_MAX;
    for (uint32_t agent = 0; agent < self->agent_count; agent++) {
        clock_visit(self, agent, keep_least, &least);
    }
    return least;
}

bool clock_has_delay(const game_host *self, uint32_t agent) {
    uint64_t least = UINT64_MAX;
    clock_walk walk = begin_walk(self, keep_least, &least);
    visit_times(&walk, npc_observed_row(self->world, self->agents[agent]), self->tables->head.parts[NPC_PART_DELAYS]);
    return least != UINT64_MAX;
}
