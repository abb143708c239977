#include <npc/interaction.h>

#include "containers.h"

typedef enum question_phase { QUESTION_UNUSED, QUESTION_WAITING, QUESTION_ANSWERED } question_phase;

typedef enum question_asker {
    QUESTION_BY_NOBODY, /* the answer does not matter */
    QUESTION_BY_TASK,
    QUESTION_BY_GAME
} question_asker;

typedef struct question_row {
    npc_entity from;
    npc_agent target;
    npc_task task;
    uint32_t signal; /* the target's signals_sent just after the send */
    uint32_t generation;
    uint8_t phase, asker, accepted, padding;
} question_row;

struct npc_interactions {
    module_head is;
    uint32_t max_open, max_agents;
    npc_ref signal;

    index_pool pool;
    question_row *questions;
    uint32_t *first_waiting;
    ring_link *waiting;
    uint32_t *first_of_target; /* by agent index */
    ring_link *of_target;
};

typedef struct interact_args {
    npc_entity target;
    char name[64];
} interact_args;

static void question_lay_out(void *module, module_layout *shared, module_layout *own) {
    (void)own;
    npc_interactions *all = module;
    all->pool = npc_indices_carve(shared, all->max_open);
    all->questions = npc_module_carve(shared, all->max_open, sizeof *all->questions);
    all->first_waiting = npc_module_carve(shared, 1, sizeof *all->first_waiting);
    all->waiting = npc_module_carve(shared, all->max_open, sizeof *all->waiting);
    all->first_of_target = npc_module_carve(shared, all->max_agents, sizeof *all->first_of_target);
    all->of_target = npc_module_carve(shared, all->max_open, sizeof *all->of_target);
}

static bool question_room(const npc_interactions *all) {
    return all->pool.state->count < all->max_open;
}

/* There must be room. */
static npc_interaction question_open(npc_interactions *all, question_row question) {
    uint32_t index = npc_indices_take(&all->pool);
    question.generation = npc_module_next_generation(all->questions[index].generation);
    question.phase = QUESTION_WAITING;
    all->questions[index] = question;
    npc_ring_append(all->waiting, all->first_waiting, index);
    npc_ring_append(all->of_target, &all->first_of_target[question.target.index], index);
    return (npc_interaction){index, question.generation};
}

static void question_close(npc_interactions *all, uint32_t index) {
    all->questions[index] = (question_row){.generation = all->questions[index].generation};
    npc_indices_give(&all->pool, index);
}

static void question_answer(npc_interactions *all, uint32_t index) {
    question_row question = all->questions[index];
    npc_ring_remove(all->waiting, all->first_waiting, index);
    npc_ring_remove(all->of_target, &all->first_of_target[question.target.index], index);
    if (question.asker == QUESTION_BY_GAME) {
        all->questions[index].phase = QUESTION_ANSWERED;
        return;
    }
    question_close(all, index);
    if (question.asker == QUESTION_BY_TASK && npc_task_running(all->is.world, question.task)) {
        npc_task_finish(all->is.world, question.task, question.accepted ? NPC_SUCCEEDED : NPC_FAILED);
    }
}

/* Answers wait for the end of the step, so that they do not depend on who thinks first. */
static void question_stepped(void *module) {
    npc_interactions *all = module;
    uint32_t last = *all->first_waiting ? all->waiting[*all->first_waiting - 1].previous : 0;
    for (bool more = last != 0; more;) {
        uint32_t index = npc_ring_turn(all->waiting, all->first_waiting);
        more = index + 1 != last;
        const question_row *question = &all->questions[index];
        npc_agent_info target;
        if (npc_inspect(all->is.world, question->target, &target) != NPC_OK ||
            target.signals_sent - question->signal >= target.signals_sent - target.signals_taken) {
            question_answer(all, index);
        }
    }
}

static void question_target_destroyed(void *module, npc_agent agent, npc_entity entity) {
    (void)entity;
    npc_interactions *all = module;
    while (all->first_of_target[agent.index]) {
        question_answer(all, all->first_of_target[agent.index] - 1);
    }
}

static npc_result question_ask(npc_interactions *all, question_row question, npc_entity target, const char *name,
                               npc_interaction *asked) {
    npc_world *world = all->is.world;
    question.target = npc_find(world, target);
    if (npc_agent_is_null(question.target)) {
        return npc_fail(world, NPC_ERROR_NOT_FOUND, "interaction \"%s\": entity %llu has no agent", name,
                        (unsigned long long)target);
    }
    if (!question_room(all)) {
        return npc_fail(world, NPC_ERROR_FULL, "interaction \"%s\": max_open is %u", name, all->max_open);
    }
    npc_value payload[] = {npc_value_entity(question.from), npc_value_string(name)};
    npc_result result = npc_send(world, question.target, all->signal, payload, 2);
    npc_agent_info info;
    if ((result == NPC_OK || result == NPC_IGNORED) && npc_inspect(world, question.target, &info) == NPC_OK) {
        question.signal = info.signals_sent;
        *asked = question_open(all, question);
        if (result == NPC_IGNORED) {
            question_answer(all, asked->index);
        }
    }
    return result;
}

static question_row question_of_task(const npc_call *call) {
    return (question_row){.from = npc_call_entity(call), .task = npc_call_task(call), .asker = QUESTION_BY_TASK};
}

static npc_status interact_start(npc_call *call, const void *untyped, void *state) {
    (void)state;
    const interact_args *args = untyped;
    npc_interaction asked;
    npc_result result = question_ask(npc_call_user(call), question_of_task(call), args->target, args->name, &asked);
    return result == NPC_OK ? NPC_RUNNING : NPC_FAILED;
}

/* A target that still has the signal must not get it twice. Any other is asked anew. */
static bool interact_restore(npc_call *call, const void *untyped, void *state) {
    (void)state;
    const interact_args *args = untyped;
    npc_interactions *all = npc_call_user(call);
    question_row question = question_of_task(call);
    npc_value payload[] = {npc_value_entity(question.from), npc_value_string(args->name)};
    npc_agent_info info;
    question.target = npc_find(all->is.world, args->target);
    if (!question_room(all) || !npc_signal_waits(all->is.world, question.target, all->signal, payload, 2) ||
        npc_inspect(all->is.world, question.target, &info) != NPC_OK) {
        return false;
    }
    question.signal = info.signals_taken + 1; /* its next think takes all that wait */
    question_open(all, question);
    return true;
}

npc_result npc_interaction_accept(npc_interactions *interactions, const npc_call *call, npc_entity from) {
    npc_result result = npc_module_may_write(interactions);
    if (result != NPC_OK) {
        return result;
    }
    npc_world *world = interactions->is.world;
    if (!call || npc_call_world(call) != world) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "npc_interaction_accept: it needs a call of this world");
    }
    npc_agent_info info;
    npc_agent self = npc_call_agent(call);
    result = npc_inspect(world, self, &info);
    if (result != NPC_OK) {
        return result;
    }
    uint32_t handled = npc_call_signal_count(call);
    uint32_t first = interactions->first_of_target[self.index];
    result = NPC_IGNORED;
    for (uint32_t i = first - 1; i != MODULE_NONE; i = npc_ring_next(interactions->of_target, first, i)) {
        question_row *question = &interactions->questions[i];
        if (question->from == from && info.signals_taken - question->signal < handled) {
            question->accepted = true;
            result = NPC_OK;
        }
    }
    return result;
}

static void interact_accept(npc_call *call, const npc_value *args, size_t count) {
    (void)count;
    npc_interaction_accept(npc_call_user(call), call, args[0].as.entity);
}

npc_result npc_interactions_create_sized(npc_world *world, const npc_interactions_desc *desc, size_t size,
                                         npc_interactions **interactions) {
    npc_interactions_desc own;
    if (!world || !interactions || !npc_module_read_desc(&own, sizeof own, desc, size)) {
        return npc_module_bad_call(world, "npc_interactions_create");
    }
    if (own.max_open > MODULE_MAX_COUNT) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "interactions: max_open is at most %u", MODULE_MAX_COUNT);
    }
    npc_interactions model = {.max_open = npc_module_count_or(own.max_open, npc_world_max_agents(world)),
                              .max_agents = npc_world_max_agents(world),
                              .signal = npc_ref_make("interaction", "(from: entity, name: string[63])")};
    npc_provider providers[] = {
        {.kind = NPC_TASK,
         .name = "interact",
         .signature = "(target: entity, name: string[63])",
         .start = interact_start,
         .restore = interact_restore},
        {.kind = NPC_ACTION, .name = "accept", .signature = "(from: entity)", .action = interact_accept}};
    module_recipe recipe = {
        &model,
        sizeof model,
        question_lay_out,
        {.name = "interactions", .agent_destroyed = question_target_destroyed, .stepped = question_stepped},
        providers,
        2};
    npc_result result = NPC_OK;
    *interactions = npc_module_create(world, &recipe, &result);
    return result;
}

npc_result npc_interact(npc_interactions *interactions, npc_entity from, npc_entity target, const char *name,
                        npc_interaction *asked) {
    npc_result result = npc_module_may_write(interactions);
    if (result != NPC_OK) {
        return result;
    }
    if (!name) {
        return npc_module_bad_call(interactions->is.world, "npc_interact");
    }
    npc_interaction unwanted;
    question_row question = {.from = from, .asker = (uint8_t)(asked ? QUESTION_BY_GAME : QUESTION_BY_NOBODY)};
    return question_ask(interactions, question, target, name, asked ? asked : &unwanted);
}

static npc_result question_check(npc_interactions *all, npc_interaction asked) {
    npc_result result = npc_module_may_write(all);
    if (result == NPC_OK && (asked.index >= all->max_open || all->questions[asked.index].asker != QUESTION_BY_GAME ||
                             all->questions[asked.index].generation != asked.generation)) {
        return npc_fail(all->is.world, NPC_ERROR_STALE, "the interaction is null, answered or canceled");
    }
    return result;
}

npc_result npc_interaction_poll(npc_interactions *interactions, npc_interaction asked, npc_status *status) {
    npc_result result = question_check(interactions, asked);
    if (result != NPC_OK) {
        return result;
    }
    if (!status) {
        return npc_module_bad_call(interactions->is.world, "npc_interaction_poll");
    }
    const question_row *question = &interactions->questions[asked.index];
    *status = NPC_RUNNING;
    if (question->phase == QUESTION_ANSWERED) {
        *status = question->accepted ? NPC_SUCCEEDED : NPC_FAILED;
        question_close(interactions, asked.index);
    }
    return NPC_OK;
}

npc_result npc_interaction_cancel(npc_interactions *interactions, npc_interaction asked) {
    npc_result result = question_check(interactions, asked);
    if (result != NPC_OK) {
        return result;
    }
    if (interactions->questions[asked.index].phase == QUESTION_ANSWERED) {
        question_close(interactions, asked.index);
    } else {
        interactions->questions[asked.index].asker = QUESTION_BY_NOBODY;
    }
    return NPC_OK;
}

uint32_t npc_interactions_open(const npc_interactions *interactions) {
    return interactions ? interactions->pool.state->count : 0;
}
