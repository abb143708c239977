/* The values of a test's expressions. The runtime computes them, so they follow the rules that a behavior's do. */
#include "tools/scenario/stage.h"

/* ---- The probes of changes ---- */

/* With the place and the properties of `like`. */
static expr *derive(arena *memory, const expr *like, expr_kind kind, type of, const expr *first, const expr *second) {
    expr *made = ARENA_NEW(memory, expr);
    *made = (expr){.kind = kind, .type = of, .at = like->at, .depth = like->depth + 1, .cost = like->cost + 1};
    made->asks = like->asks;
    made->search_depth = like->search_depth;
    made->operands = arena_alloc(memory, 2, sizeof(const expr *));
    made->operands[0] = first;
    made->operands[1] = second;
    made->operand_count = second ? 2 : first ? 1 : 0;
    return made;
}

static const expr *read_key(arena *memory, const statement *change) {
    const field *key = change->key;
    expr *made = derive(memory, &(expr){.at = change->at}, key->group ? EXPR_SHARED : EXPR_KEY, key->type, NULL, NULL);
    made->field = key;
    return made;
}

static const expr *read_target(arena *memory, const statement *change, const expr *target) {
    type element_type = *change->key->type.element;
    element_type.optional = true;
    expr *element = derive(memory, change->index, EXPR_ELEMENT, element_type, read_key(memory, change), change->index);
    if (!change->member) {
        return element;
    }
    expr *member = derive(memory, element, EXPR_FIELD, target->type, element, NULL);
    member->field = change->member;
    return member;
}

/* The target is the first operand of the sum, and either may have been widened. */
static const expr *write_out_target(arena *memory, const statement *change, const expr *value) {
    if (value->kind == EXPR_TARGET) {
        return read_target(memory, change, value);
    }
    const expr *first = value->kind == EXPR_APPLY ? write_out_target(memory, change, value->operands[0]) : NULL;
    if (!first || first == value->operands[0]) {
        return value;
    }
    expr *made =
        derive(memory, value, EXPR_APPLY, value->type, first, value->operand_count > 1 ? value->operands[1] : NULL);
    made->op = value->op;
    made->asks |= first->asks;
    return made;
}

static const expr *judge_each(arena *memory, const statement *change) {
    field *holds = ARENA_NEW(memory, field);
    *holds = (field){.is = {.name = "holds", .at = change->at}, .type = {.base = NPC_TYPE_BOOL, .optional = true}};
    callee_decl *query = ARENA_NEW(memory, callee_decl);
    *query =
        (callee_decl){.is = {.name = VERDICT_QUERY, .at = change->at}, .kind = NPC_QUERY, .answer.base = NPC_TYPE_BOOL};
    PUSH(memory, query->parameters, holds);
    expr *verdict = derive(memory, change->value, EXPR_QUERY, query->answer, change->value, NULL);
    verdict->callee = query;
    verdict->asks = true;

    search *over = ARENA_NEW(memory, search);
    *over =
        (search){.kind = SEARCH_COUNT, .each = change->each, .list = read_key(memory, change), .condition = verdict};
    expr *made = derive(memory, verdict, EXPR_SEARCH, (type){.base = NPC_TYPE_INT}, over->list, verdict);
    made->search = over;
    made->search_depth++;
    return made;
}

const expr *probe_of_change(arena *memory, const statement *change) {
    if (change->kind == STATEMENT_REMOVE) {
        return judge_each(memory, change);
    }
    return change->value ? write_out_target(memory, change, change->value) : NULL;
}

/* ---- Reading ---- */

static bool evaluate(stage *scene, npc_world *world, npc_agent agent, uint32_t node, npc_value *answer) {
    if (npc_evaluate(world, agent, node, answer) != NPC_OK) {
        return stage_refused(scene, world, "the expression");
    }
    *answer = value_kept(scene->memory, *answer);
    return true;
}

/* Gives the stand-in what the agent would have in the keys that the expression reads. */
static bool copy_keys(stage *scene, const player *who, const expr *value, npc_world *world, npc_agent stand_in) {
    npc_value held;
    if (value->kind == EXPR_KEY || value->kind == EXPR_SHARED) {
        return player_read(scene, who, value->field, &held) &&
               (npc_set(world, stand_in, npc_named(key_full_name(scene->memory, value->field)), &held) == NPC_OK ||
                stage_refused(scene, world, "the expression"));
    }
    for (size_t i = 0; i < value->operand_count; i++) {
        if (!copy_keys(scene, who, value->operands[i], world, stand_in)) {
            return false;
        }
    }
    return true;
}

/* There is no agent to ask yet, so one with the same keys stands in for it, in a world of its own. */
static bool evaluate_before_spawn(stage *scene, const player *who, const expr *value, npc_value *answer) {
    const behavior *subject = who->tables->subject;
    behavior *idle = idle_behavior(scene->memory, subject);
    idle->keys = subject->keys;
    idle->groups = subject->groups;
    const group_list *globals = &scene->test->globals;
    lower_options options = {
        .probes = &value, .probe_count = 1, .groups = globals->items, .group_count = globals->count};
    const lowered *built = lower_behavior(idle, &options, &(diagnostics){.memory = scene->memory});
    npc_world *world = NULL;
    if (!built || npc_world_create(&(npc_world_desc){.max_agents = 1, .max_instances = 1}, &world) != NPC_OK) {
        return stage_fail(scene, "there is no room to compute the expression");
    }
    npc_agent stand_in = {0};
    bool ready =
        (script_provide(scene, world, &built->tables) == NPC_OK && npc_register(world, &built->tables) == NPC_OK &&
         npc_spawn(world, &built->tables, NULL, &stand_in) == NPC_OK) ||
        stage_refused(scene, world, "the expression");
    bool evaluated = ready && copy_keys(scene, who, value, world, stand_in) &&
                     evaluate(scene, world, stand_in, built->probe_nodes[0], answer);
    (void)npc_world_destroy(world);
    return evaluated;
}

static bool read_probe(stage *scene, const player *who, const void *key, const expr *value, npc_value *answer) {
    if (is_constant(value)) {
        *answer = value_of_constant(scene->memory, value);
        return true;
    }
    if (!who->spawned) {
        return evaluate_before_spawn(scene, who, value, answer);
    }
    uintptr_t address = (uintptr_t)key;
    const uint32_t *node = map_find(&who->tables->probe_nodes, &address, sizeof address);
    return evaluate(scene, scene->world, who->agent, *node, answer);
}

bool probe_value(stage *scene, const player *who, const expr *value, npc_value *answer) {
    return read_probe(scene, who, value, value, answer);
}

bool probe_change(stage *scene, const player *who, const statement *change, npc_value *answer) {
    scene->verdicts.count = 0;
    return read_probe(scene, who, change, probe_of_change(scene->memory, change), answer);
}
