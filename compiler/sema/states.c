/* From the finished tree of drafts to the model's states. */
#include "sema/draft.h"

/* Of each kind that a state has only once, the item that counts. */
typedef struct singles {
    const placed_item *of[AST_INTERRUPT + 1];
} singles;

static const char *const item_words[AST_INTERRUPT + 1] = {[AST_WHEN] = "when",          [AST_ENTER_WHEN] = "enter when",
                                                          [AST_MANUAL] = "manual",      [AST_SELECT] = "select",
                                                          [AST_WEIGHT] = "weight",      [AST_SCORE] = "score",
                                                          [AST_COOLDOWN] = "cooldown",  [AST_RETRY] = "retry",
                                                          [AST_HOLD] = "hold",          [AST_DO] = "do",
                                                          [AST_INTERRUPT] = "interrupt"};

#define SINGLE_KINDS                                                                                                   \
    (KIND(AST_SELECT) | KIND(AST_WEIGHT) | KIND(AST_SCORE) | KIND(AST_COOLDOWN) | KIND(AST_RETRY) | KIND(AST_HOLD) |   \
     KIND(AST_DO))
#define CHILD_KINDS                                                                                                    \
    (KIND(AST_WHEN) | KIND(AST_ENTER_WHEN) | KIND(AST_MANUAL) | KIND(AST_WEIGHT) | KIND(AST_SCORE) |                   \
     KIND(AST_COOLDOWN) | KIND(AST_INTERRUPT))

static void add_label(checker *check, draft *current, const placed_item *placed) {
    const char *label = placed->run->label;
    placed_list *namesakes = map_get(&current->labels, label);
    if (!namesakes) {
        namesakes = ARENA_NEW(check->memory, placed_list);
        map_put(check->memory, &current->labels, label, namesakes);
    }
    for (size_t i = 0; i < namesakes->count && placed->item->other.text; i++) {
        const placed_item *other = &namesakes->items[i];
        if (other->item->other.text && other->scope->names == placed->scope->names) {
            const placed_item *later = other->scope->layer < placed->scope->layer ? other : placed;
            const placed_item *first = later == other ? placed : other;
            report_duplicate(check, label, span_in(later->scope, later->item->other.at),
                             span_in(first->scope, first->item->other.at));
            return;
        }
    }
    PUSH(check->memory, *namesakes, *placed);
}

/* Runs come before the other items, since a label may be mentioned above its `run`. */
static void declare_runs(checker *check, draft *current, size_t runs_above) {
    for (size_t i = 0; i < current->items.count && !check->exhausted; i++) {
        placed_item *placed = &current->items.items[i];
        const ast_item *item = placed->item;
        if (item->kind != AST_RUN) {
            continue;
        }
        site here = {.check = check, .scope = placed->scope, .state = current};
        if (runs_above + current->model->runs.count == NPC_MAX_PATH_RUNS) {
            SITE_ERROR(&here, item->at, "limit", "a state and those above it may have at most %u `run`s",
                       NPC_MAX_PATH_RUNS);
            check->exhausted = true;
            return;
        }
        const symbol *task = find_task_to_run(&here, item->call->name);
        placed->run = ARENA_NEW(check->memory, run);
        placed->run->at = span_in(placed->scope, item->at);
        placed->run->call.callee = task ? task->callee : NULL;
        placed->run->label = item->other.text ? item->other.text : item->call->name.text;
        placed->run->state = current->model;
        PUSH(check->memory, current->model->runs, placed->run);
        add_label(check, current, placed);
    }
}

static void number_state(checker *check, draft *current, size_t runs_above) {
    behavior *model = current->owner->model;
    if (model->states.count > NPC_MAX_STATES - 1) {
        report_error(check->found, place_of_arrival(current), "limit",
                     "a behavior may have at most %u states, with its root", NPC_MAX_STATES);
        check->exhausted = true;
        return;
    }
    state *made = ARENA_NEW(check->memory, state);
    current->model = made;
    made->is = declare_name(current->scope, current->name, current->item->doc);
    made->path = "";
    made->was = current->was.text;
    made->index = (uint32_t)model->states.count;
    made->depth = current->depth;
    PUSH(check->memory, model->states, made);
    if (current->parent) {
        state *parent = current->parent->model;
        made->parent = parent;
        made->path = parent->parent ? arena_format(check->memory, "%s.%s", parent->path, made->is.name) : made->is.name;
        PUSH(check->memory, parent->children, made);
    }
    declare_runs(check, current, runs_above);
    map former_names = {0};
    for (size_t i = 0; i < current->children.count && !check->exhausted; i++) {
        draft *child = current->children.items[i];
        claim_former_name(&(site){.check = check, .scope = child->scope}, &former_names, &child->was);
        number_state(check, child, runs_above + made->runs.count);
    }
    made->end = (uint32_t)model->states.count;
}

void number_states(checker *check, draft_behavior *built) {
    number_state(check, built->root, 0);
}

static void check_select(const site *here, const ast_item *item) {
    static const npc_select selects[] = {[AST_SELECT_FIRST] = NPC_SELECT_FIRST,
                                         [AST_SELECT_RANDOM] = NPC_SELECT_RANDOM,
                                         [AST_SELECT_BEST] = NPC_SELECT_BEST};
    state *made = here->state->model;
    made->select = selects[item->select];
    made->select_at = span_in(here->scope, item->at);
    made->reactive = item->reactive;
    made->reactive_priority = check_whole_number(here, item->priority, "a priority");
    if (item->reactive && item->select == AST_SELECT_RANDOM) {
        diagnostic *error = SITE_ERROR(here, item->at, "misplaced", "`select random` cannot be `reactive`");
        SITE_FIX(here, error, "to choose again, give the children an `interrupt`");
    }
}

static void check_rank(const site *here, const ast_item *item) {
    const draft *parent = here->state->parent;
    bool is_weight = item->kind == AST_WEIGHT;
    site inside = *here;
    inside.bars_random = is_weight ? "a `weight`" : "a `score`";
    const expr *rank = check_value(&inside, item->value, plain_type(NPC_TYPE_FLOAT), inside.bars_random);
    if (parent->model->select == (is_weight ? NPC_SELECT_RANDOM : NPC_SELECT_BEST)) {
        here->state->model->rank = rank;
    } else if (!parent->select_replaced && !parent->incomplete && !parent->stands_in) {
        const char *select = is_weight ? "random" : "best";
        diagnostic *error = SITE_ERROR(here, item->at, "misplaced", "`%s` counts only in a child of `select %s`",
                                       item_words[item->kind], select);
        if (parent->model->select == NPC_SELECT_FIRST) {
            SITE_FIX(here, error, "add `select %s` to `%s`", select, parent->name.text);
        } else {
            SITE_FIX(here, error, "write `%s`", is_weight ? "score" : "weight");
        }
    }
}

static void check_schedule(const site *here, const ast_item *item) {
    state *made = here->state->model;
    if (made->children.count > 0) {
        diagnostic *error =
            SITE_ERROR(here, item->at, "misplaced", "only a leaf has a `do`, and `%s` has states in it", made->is.name);
        SITE_FIX(here, error, "move it into a child, or write `run` for a task that goes on beside them");
        if (here->state->children.items[0]->scope != here->scope) {
            report_note(here->check->found, error, made->children.items[0]->is.at, "a child is added here");
        }
    }
    made->has_schedule = true;
    check_block(here, &item->block, NULL, &made->schedule);
}

static void check_target(const site *here, const ast_item *item, transition *made) {
    const draft *from = here->state;
    destination goal = find_destination(here, &item->path);
    made->aim = goal.aim;
    made->target = goal.state ? goal.state->model : from->model;
    if (!from->parent && (goal.aim == NPC_AIM_DONE || goal.aim == NPC_AIM_FAILED)) {
        diagnostic *error = SITE_ERROR(here, item->path.at, "misplaced", "the root never ends, so it has no `-> %s`",
                                       goal.aim == NPC_AIM_DONE ? "done" : "failed");
        SITE_FIX(here, error, "name a state, or write `-> choose`");
    }
    if (goal.state == from && from->children.count == 0 && !from->incomplete && !from->owner->lost_extend &&
        made->triggers.items[0].event == NPC_ON_ALWAYS) {
        diagnostic *error =
            SITE_ERROR(here, item->at, "self-loop",
                       "an `if` transition must change the leaf, so this one to `%s` is never taken", from->name.text);
        SITE_FIX(here, error, "to start over when it becomes true, write `interrupt`, or give it a trigger");
    }
}

static void check_transition(site *here, const ast_item *item) {
    transition *made = ARENA_NEW(here->check->memory, transition);
    made->at = span_in(here->scope, item->at);
    made->priority = check_whole_number(here, item->priority, "a priority");
    made->triggers = check_triggers(here, item);
    check_target(here, item, made);
    check_block(here, &item->block, "a transition's block", &made->body);
    PUSH(here->check->memory, here->state->model->transitions, made);
}

static void check_handler(site *here, const ast_item *item) {
    handler *made = ARENA_NEW(here->check->memory, handler);
    made->at = span_in(here->scope, item->at);
    made->triggers = check_triggers(here, item);
    check_block(here, &item->block, "a handler", &made->body);
    PUSH(here->check->memory, here->state->model->handlers, made);
}

static void check_every(const site *here, const ast_item *item) {
    every *made = ARENA_NEW(here->check->memory, every);
    made->at = span_in(here->scope, item->at);
    made->period = check_value(here, item->value, plain_type(NPC_TYPE_DURATION), "the time of `every`");
    check_block(here, &item->block, "an `every`", &made->body);
    PUSH(here->check->memory, here->state->model->everies, made);
}

static void check_interrupt(const site *here, const ast_item *item) {
    interrupt *made = ARENA_NEW(here->check->memory, interrupt);
    made->at = span_in(here->scope, item->at);
    for (size_t i = 0; i < item->interrupts.count && spend_expansion(here->check, here->scope, 1); i++) {
        trigger part = check_interrupt_item(here, &item->interrupts.items[i]);
        PUSH(here->check->memory, made->items, part);
    }
    PUSH(here->check->memory, here->state->model->interrupts, made);
}

static void check_when(const site *here, const ast_item *item) {
    state *made = here->state->model;
    expr_list *whens = item->kind == AST_WHEN ? &made->whens : &made->enter_whens;
    const expr *condition = check_condition(here, item->value, "a `when`");
    PUSH(here->check->memory, *whens, condition);
}

static void check_item(site *here, const placed_item *placed) {
    const ast_item *item = placed->item;
    state *made = here->state->model;
    switch (item->kind) {
    case AST_WHEN:
    case AST_ENTER_WHEN:
        check_when(here, item);
        break;
    case AST_MANUAL:
        made->manual = true;
        break;
    case AST_SELECT:
        check_select(here, item);
        break;
    case AST_WEIGHT:
    case AST_SCORE:
        check_rank(here, item);
        break;
    case AST_COOLDOWN:
        made->cooldown = check_value(here, item->value, plain_type(NPC_TYPE_DURATION), "a cooldown");
        break;
    case AST_RETRY:
        made->retry = check_value(here, item->value, plain_type(NPC_TYPE_DURATION), "the time of `retry`");
        break;
    case AST_HOLD:
        made->has_hold = true;
        made->hold = check_whole_number(here, item->value, "a `hold`");
        break;
    case AST_RUN:
        placed->run->call = check_run_call(here, item->call, placed->run->call.callee);
        break;
    case AST_DO:
        check_schedule(here, item);
        break;
    case AST_ON_ENTER:
        check_block(here, &item->block, "`on enter`", &made->on_enter);
        break;
    case AST_ON_EXIT:
        check_block(here, &item->block, "`on exit`", &made->on_exit);
        break;
    case AST_EVERY:
        check_every(here, item);
        break;
    case AST_HANDLER:
        check_handler(here, item);
        break;
    case AST_TRANSITION:
        check_transition(here, item);
        break;
    default:
        check_interrupt(here, item);
        break;
    }
}

/* False for an item that a derived behavior replaces, or that cannot stand here. */
static bool item_counts(const site *here, const placed_item *placed, singles *seen) {
    const ast_item *item = placed->item;
    if (!here->state->parent && (CHILD_KINDS & KIND(item->kind))) {
        diagnostic *error = SITE_ERROR(here, item->at, "misplaced", "the root is always active, so it has no `%s`",
                                       item_words[item->kind]);
        SITE_FIX(here, error, "%s",
                 item->kind == AST_INTERRUPT ? "write a transition `-> choose`" : "move it into a state");
        return false;
    }
    if (!(SINGLE_KINDS & KIND(item->kind))) {
        return true;
    }
    const placed_item *first = seen->of[item->kind];
    if (!first) {
        seen->of[item->kind] = placed;
        return true;
    }
    if (first->scope->layer != placed->scope->layer) {
        here->state->select_replaced |= item->kind == AST_SELECT;
        return false;
    }
    diagnostic *error = SITE_ERROR(here, item->at, "misplaced", "a state has only one `%s`", item_words[item->kind]);
    report_note(here->check->found, error, span_in(first->scope, first->item->at), "the other is here");
    if (item->kind == AST_DO) {
        SITE_FIX(here, error, "put the steps in one `do { ... }`, or write `run` for tasks that go on side by side");
    }
    return item->kind != AST_SELECT;
}

void check_states(checker *check, draft *current) {
    singles seen = {{NULL}};
    for (size_t i = 0; i < current->items.count && !check->exhausted; i++) {
        const placed_item *placed = &current->items.items[i];
        site here = {.check = check, .scope = placed->scope, .state = current};
        if (item_counts(&here, placed, &seen)) {
            check_item(&here, placed);
        }
    }
    for (size_t i = 0; i < current->children.count && !check->exhausted; i++) {
        check_states(check, current->children.items[i]);
    }
}
