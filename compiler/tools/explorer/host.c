#include "tools/explorer/host.h"

#include "tools/explorer/assumed.h"
#include "tools/scenario/scenario.h"

#include <npc/checkpoint.h>

enum { INSTANCE = 1, INSTRUCTIONS_IN_A_THINK = 256, BYTES_IN_A_THINK = 32768, STRANDED_SECONDS = 60 };

/* ---- The world ---- */

static void *allocate(void *memory, size_t size) {
    return arena_alloc(memory, 1, size);
}

static void release(void *memory, void *bytes, size_t size) {
    (void)memory;
    (void)bytes;
    (void)size;
}

static void make_game(game_host *self) {
    size_t layers = (size_t)self->agent_count * self->tables->layer_count;
    size_t since_at = (sizeof(game_state) + 7) / 8 * 8;
    size_t stubs_at = since_at + layers * sizeof *self->stranded_since;
    size_t running_at = stubs_at + self->inputs->stub_count * sizeof *self->stubs;
    self->game_size = running_at + (size_t)self->agent_count * self->tables->head.task_slots * sizeof *self->running;
    uint8_t *bytes = arena_alloc(self->memory, 1, self->game_size);
    self->game = (void *)bytes;
    self->stranded_since = (void *)(bytes + since_at);
    self->stubs = (void *)(bytes + stubs_at);
    self->running = (void *)(bytes + running_at);
    *self->game = (game_state){.seed = 1, .rate = PLAY_DEFAULT_RATE};
    for (size_t i = 0; i < layers; i++) {
        self->stranded_since[i] = NPC_NEVER;
    }
}

/* A lone agent joins an instance too. It cannot tell that from the private one that its test gives it. */
static npc_result make_instances(game_host *self) {
    const group_list *groups = &self->inputs->subject->groups;
    npc_result result = NPC_OK;
    for (size_t i = 0; i < groups->count && result == NPC_OK; i++) {
        if (!groups->items[i]->global) {
            PUSH(self->memory, self->groups, ((npc_membership){groups->items[i]->is.name, INSTANCE}));
            result = npc_instance_create(self->world, groups->items[i]->is.name, INSTANCE);
        }
    }
    return result;
}

game_host *host_new(arena *memory, arena *scratch, const game_inputs *inputs, const lowered *built, uint32_t agents,
                    const char **problem) {
    game_host *self = ARENA_NEW(memory, game_host);
    *self =
        (game_host){.memory = memory, .scratch = scratch, .inputs = inputs, .tables = &built->tables, .jumps = true};
    self->agent_count = agents;
    self->agents = arena_alloc(memory, agents, sizeof *self->agents);
    npc_range last = built->tables.head.parts[NPC_PART_COUNT - 1];
    self->row_size = (size_t)last.first + last.count;
    self->rows = arena_alloc(memory, agents, self->row_size);
    sensors_init(&self->seen, memory, inputs->subject, built);
    make_game(self);
    /* Without shortcuts, each think shows how near each of its comparisons is to going the other way. */
    npc_world_desc desc = {.max_agents = agents,
                           .max_instances = 1,
                           .no_shortcuts = true,
                           .check_promises = true,
                           .allocator = {allocate, release, memory}};
    if (npc_world_create(&desc, &self->world) != NPC_OK || stubs_provide(self) != NPC_OK ||
        npc_register(self->world, self->tables) != NPC_OK || make_instances(self) != NPC_OK ||
        npc_observe(self->world, &self->seen.observer) != NPC_OK) {
        *problem = self->world ? npc_world_error(self->world) : "no world could be made";
        return NULL;
    }
    self->start_size = host_checkpoint_size(self);
    self->start = arena_alloc(memory, 1, self->start_size);
    host_save(self, self->start, self->start_size);
    return self;
}

size_t host_checkpoint_size(const game_host *self) {
    return self->game_size + npc_checkpoint_size(self->world);
}

void host_save(game_host *self, void *checkpoint, size_t size) {
    memcpy(checkpoint, self->game, self->game_size);
    (void)npc_checkpoint_save(self->world, (uint8_t *)checkpoint + self->game_size, size - self->game_size, NULL);
}

void host_load(game_host *self, const void *checkpoint, size_t size) {
    memcpy(self->game, checkpoint, self->game_size);
    (void)npc_checkpoint_load(self->world, (const uint8_t *)checkpoint + self->game_size, size - self->game_size);
    self->initial.count = 0;
    self->idle = false;
    self->work += 1 + self->agent_count * self->row_size / BYTES_IN_A_THINK;
}

void host_restart(game_host *self) {
    host_load(self, self->start, self->start_size);
}

const npc_cursor *host_cursor(const game_host *self, uint32_t agent, uint32_t layer) {
    return npc_cursor_of(self->tables, npc_observed_row(self->world, self->agents[agent]), layer);
}

/* ---- Keys ---- */

static uint64_t instance_of(const field *key) {
    return key->group->global ? 0 : INSTANCE;
}

npc_value host_key(const game_host *self, uint32_t agent, const field *key, const char *name) {
    npc_value value = npc_value_none();
    if (key->group) {
        (void)npc_shared_get(self->world, instance_of(key), npc_named(name), &value);
        return value;
    }
    if (self->game->spawned) {
        (void)npc_get(self->world, self->agents[agent], npc_named(name), &value);
        return value;
    }
    for (size_t i = self->initial.count; i-- > 0;) {
        const script_line *write = self->initial.items[i];
        if (write->agent == agent && write->input->fields.items[0] == key) {
            return write->values[0];
        }
    }
    return assumed_default(self->scratch, key);
}

typedef struct key_source {
    const game_host *self;
    uint32_t agent;
    const script_line *write;
} key_source;

static bool read_key(const void *user, const field *key, npc_value *value) {
    const key_source *from = user;
    const script_line *write = from->write;
    bool written = write && write->input->fields.items[0] == key && (key->group || write->agent == from->agent);
    *value =
        written ? write->values[0] : host_key(from->self, from->agent, key, inputs_key_name(from->self->scratch, key));
    return true;
}

size_t host_assumptions_broken(const game_host *self, const script_line *write) {
    const expr_list *assumptions = &self->inputs->subject->assumptions;
    size_t broken = 0;
    for (uint32_t agent = 0; agent < self->agent_count && assumptions->count > 0; agent++) {
        key_source from = {self, agent, write};
        broken += assumptions_broken(assumptions, &(known_values){self->scratch, NULL, NULL, read_key, &from});
    }
    return broken;
}

static play_outcome write_key(game_host *self, const script_line *line) {
    const field *key = line->input->fields.items[0];
    npc_ref name = npc_named(line->input->name);
    npc_result result = NPC_OK;
    if (host_assumptions_broken(self, line) > host_assumptions_broken(self, NULL)) {
        return PLAY_SKIPPED;
    }
    if (key->group) {
        result = npc_shared_set(self->world, instance_of(key), name, &line->values[0]);
    } else if (self->game->spawned) {
        result = npc_set(self->world, self->agents[line->agent], name, &line->values[0]);
    } else {
        PUSH(self->memory, self->initial, line);
    }
    return result == NPC_OK ? PLAY_DONE : PLAY_SKIPPED;
}

/* ---- Lines ---- */

static void add_leaves(game_host *self, event_kind kind) {
    for (uint32_t agent = 0; agent < self->agent_count; agent++) {
        for (uint32_t layer = 0; layer < self->tables->layer_count; layer++) {
            const npc_cursor *cursor = host_cursor(self, agent, layer);
            if (cursor->leaf != NPC_NO_STATE) {
                sensors_add_event(&self->seen, (play_event){kind, cursor->state, 0, 0, agent});
            }
        }
    }
}

static npc_result spawn_one(game_host *self, uint32_t agent) {
    LIST(npc_initial) values = {0};
    for (size_t i = 0; i < self->initial.count; i++) {
        const script_line *write = self->initial.items[i];
        if (write->agent == agent) {
            PUSH(self->scratch, values, ((npc_initial){npc_named(write->input->name), write->values[0]}));
        }
    }
    npc_spawn_desc desc = {.entity = agent + 1,
                           .seed = agent == 0 ? self->game->seed : 0,
                           .values = values.items,
                           .value_count = values.count,
                           .groups = self->groups.items,
                           .group_count = self->groups.count};
    /* Every run gives the same handles, and a checkpoint needs them after a spawn that was refused. */
    npc_agent spawned;
    npc_result result = npc_spawn(self->world, self->tables, &desc, &spawned);
    self->agents[agent] = result == NPC_OK ? spawned : self->agents[agent];
    return result;
}

play_outcome host_spawn(game_host *self) {
    sensors_reset(&self->seen);
    self->work += self->agent_count;
    if (host_assumptions_broken(self, NULL) > 0 || !stubs_are_as_assumed(self)) {
        return PLAY_REFUSED;
    }
    for (uint32_t agent = 0; agent < self->agent_count; agent++) {
        npc_result result = spawn_one(self, agent);
        /* A test can expect that only of its own agent. */
        if (result == NPC_ERROR_NO_LEAF && agent == 0) {
            sensors_add_event(&self->seen, (play_event){.kind = EVENT_NO_SPAWN});
            return PLAY_OVER;
        }
        if (result != NPC_OK) {
            return PLAY_REFUSED;
        }
    }
    self->game->spawned = true;
    add_leaves(self, EVENT_ENTERED);
    add_leaves(self, EVENT_STAYED);
    return PLAY_DONE;
}

static play_outcome deliver(game_host *self, const script_line *line) {
    const game_input *input = line->input;
    const npc_value *values = line->values;
    if (assumptions_broken(&input->signal->assumptions,
                           &(known_values){self->scratch, &input->fields, values, NULL, NULL}) > 0) {
        return PLAY_SKIPPED;
    }
    npc_agent agent = self->agents[line->agent];
    npc_result result = input->kind == INPUT_SEND
                            ? npc_send(self->world, agent, npc_named(input->name), values, input->fields.count)
                            : npc_remember(self->world, agent, npc_named(input->name), values[0].as.entity,
                                           values[1].as.real, line->number, values + 2, input->fields.count - 2);
    return result == NPC_OK ? PLAY_DONE : PLAY_SKIPPED;
}

play_outcome host_apply(game_host *self, const script_line *line) {
    self->idle = false;
    self->lines++;
    self->work += self->lines % 4 == 0;
    switch (line->input->kind) {
    case INPUT_SEED:
        self->game->seed = self->game->spawned ? self->game->seed : line->number;
        return self->game->spawned ? PLAY_SKIPPED : PLAY_DONE;
    case INPUT_RATE:
        self->game->rate = line->number;
        return PLAY_DONE;
    case INPUT_WRITE:
        return write_key(self, line);
    case INPUT_SEND:
    case INPUT_REMEMBER:
        return deliver(self, line);
    case INPUT_FINISH:
        return stubs_finish(self, line);
    default:
        return stubs_add(self, line);
    }
}

/* ---- Steps ---- */

/* A state that has ended waits for a cooldown or a rest all the time. It is stranded when nothing that is to come
 * could free it, or when a minute has not. */
static void watch_stranded(game_host *self, uint32_t agent, uint32_t layer) {
    const npc_cursor *cursor = host_cursor(self, agent, layer);
    int64_t *since = &self->stranded_since[agent * self->tables->layer_count + layer];
    int64_t now = npc_world_time(self->world);
    if (cursor->leaf == NPC_NO_STATE || cursor->ended_depth == NPC_NO_DEPTH || clock_has_delay(self, agent)) {
        *since = NPC_NEVER;
        return;
    }
    *since = *since == NPC_NEVER || (self->seen.moved[agent] >> layer & 1) ? now : *since;
    if (now - *since >= STRANDED_SECONDS * NPC_SECOND ||
        (self->idle && self->seen.age_slack == NPC_NEVER && clock_next(self) == UINT64_MAX)) {
        sensors_add_event(&self->seen, (play_event){EVENT_STRANDED, cursor->state, 0, 0, agent});
    }
}

/* Answers whether the rows are as they were when this was last called, and have no signal waiting. */
static bool rows_are_unchanged(game_host *self) {
    bool same = true;
    for (uint32_t agent = 0; agent < self->agent_count; agent++) {
        const npc_row *row = npc_observed_row(self->world, self->agents[agent]);
        uint8_t *copy = self->rows + agent * self->row_size;
        same = same && !row->inbox && memcmp(copy, (const void *)row, self->row_size) == 0;
        memcpy(copy, row, self->row_size);
    }
    return same;
}

/* After a step that changed nothing, each is the same until something is due. One long step stands for those. */
static uint32_t steps_to_skip(const game_host *self, uint32_t left) {
    if (!self->jumps || !self->idle || left < 3) {
        return 0;
    }
    uint64_t due = clock_next(self);
    uint64_t slack = (uint64_t)(self->seen.age_slack / clock_step_length(self));
    due = slack < due ? slack : due;
    return due < 3 ? 0 : (uint32_t)(due < left ? due : left) - 1;
}

static void advance(game_host *self, uint32_t count) {
    npc_step_desc desc = {.tick = self->game->steps += count, .dt = 1.0 / self->game->rate};
    if (count > 1) {
        desc.dt = (double)(clock_step_length(self) * count) / (double)NPC_SECOND;
        for (running_task *task = self->running; task < self->running + self->game->running_count; task++) {
            task->ticks += count - 1;
        }
    }
    uint64_t before = self->seen.instructions / INSTRUCTIONS_IN_A_THINK;
    sensors_reset(&self->seen);
    (void)npc_step(self->world, &desc, NULL);
    self->work += self->agent_count * (1 + self->row_size / BYTES_IN_A_THINK) +
                  (self->seen.instructions / INSTRUCTIONS_IN_A_THINK - before);
}

play_outcome host_step(game_host *self, uint32_t *left) {
    if (*left > SCENARIO_MAX_STEPS - self->game->steps || (!self->idle && host_assumptions_broken(self, NULL) > 0)) {
        return PLAY_REFUSED;
    }
    uint32_t skipped = steps_to_skip(self, *left);
    (void)rows_are_unchanged(self);
    if (skipped > 0) {
        advance(self, skipped);
    }
    advance(self, 1);
    *left -= skipped + 1;
    self->idle = rows_are_unchanged(self) && !self->seen.changed;
    if (self->seen.against_assumed) {
        return PLAY_REFUSED;
    }
    for (size_t i = 0; i < self->seen.events.count; i++) {
        if (self->seen.events.items[i].kind == EVENT_PROMISE) {
            return PLAY_OVER;
        }
    }
    add_leaves(self, EVENT_STAYED);
    for (uint32_t i = 0; i < self->agent_count * self->tables->layer_count; i++) {
        watch_stranded(self, i / self->tables->layer_count, i % self->tables->layer_count);
    }
    return PLAY_DONE;
}
