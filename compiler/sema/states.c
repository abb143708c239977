/* Fills the model's states with the items of their drafts. */
#include "sema/draft.h"

/* Of each kind that a state has only once, the item that counts. */
typedef struct singles {
    const placed_item *of[AST_INTERRUPT + 1];
} singles;

static const char *const item_words[AST_INTERRUPT + 1] = {[AST_WHEN] = "when",
                                                          [AST_ENTER_WHEN] = "enter when",
                                                          [AST_MANUAL] = "manual",
                                                          [AST_SELECT] = "select",
                                                          [AST_WEIGHT] = "weight",
                                                          [AST_SCORE] = "score",
                                                          [AST_COOLDOWN] = "cooldown",
                                                          [AST_RETRY] = "retry",
                                                          [AST_HOLD] = "hold",
                                                          [AST_DO] = "do",
                                                          [AST_INTERRUPT] = "interrupt",
                                                          [AST_RESUME] = "resume",
                                                          [AST_TAKE] = "take"};

#define SINGLE_KINDS                                                                                                   \
    (KIND(AST_SELECT) | KIND(AST_WEIGHT) | KIND(AST_SCORE) | KIND(AST_COOLDOWN) | KIND(AST_RETRY) | KIND(AST_HOLD) |   \
     KIND(AST_DO))
#define CHILD_KINDS                                                                                                    \
    (KIND(AST_WHEN) | KIND(AST_ENTER_WHEN) | KIND(AST_MANUAL) | KIND(AST_WEIGHT) | KIND(AST_SCORE) |                   \
     KIND(AST_COOLDOWN) | KIND(AST_INTERRUPT) | KIND(AST_RESUME) | KIND(AST_TAKE))
/* Those of them that a layer's root may have. */
#define LAYER_KINDS (KIND(AST_WHEN) | KIND(AST_RESUME))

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
    } else if (item->value && item->select != AST_SELECT_BEST) {
        diagnostic *error =
            SITE_ERROR(here, item->value->at, "misplaced", "only `select best` has scores, and so a `margin`");
        SITE_FIX(here, error, "leave it out; to keep a child longer, let its `when` ask whether it is `active`");
    } else if (item->value) {
        site inside = *here;
        inside.bars_random = "a `margin`";
        made->margin = check_value(&inside, item->value, plain_type(NPC_TYPE_FLOAT), inside.bars_random);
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
        span made_select = parent->model->select_at;
        diagnostic *error = SITE_ERROR(here, item->at, "misplaced", "`%s` counts only in a child of `select %s`",
                                       item_words[item->kind], select);
        if (parent->model->select == NPC_SELECT_FIRST) {
            SITE_FIX(here, error, "add `select %s` to `%s`", select, parent->name.text);
            if (made_select.file) {
                SITE_QUICK_FIX(here, error, made_select, "select %s", select);
            } else if (parent->scope == here->scope) {
                report_added_item(here->check->found, error, parent->item->at,
                                  is_weight ? "select random" : "select best");
            }
        } else {
            SITE_FIX(here, error, "write `%s`", is_weight ? "score" : "weight");
            SITE_QUICK_FIX(here, error, span_between(item->at, span_before(item->value->at)),
                           is_weight ? "score " : "weight ");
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

static void report_other_layer(const site *here, const ast_path *written, const state *target) {
    bool own = target->layer == here->state->model->layer;
    diagnostic *error = SITE_ERROR(here, written->at, "misplaced",
                                   "a target must lie below its own layer's root, and `%s` %s", target->path,
                                   own              ? "is that root"
                                   : target->parent ? "is in another layer"
                                                    : "is another layer");
    SITE_FIX(here, error, "%s",
             own ? "name a state, or write `-> choose` in the layer itself"
                 : "write a key or raise a signal, and let that layer react to it");
}

static void check_target(const site *here, const ast_item *item, transition *made) {
    const draft *from = here->state;
    destination goal = find_destination(here, &item->path);
    made->aim = goal.aim;
    made->target = goal.state ? goal.state->model : goal.aim == NPC_AIM_STATE ? NULL : from->model;
    if (goal.state && goal.state->model && (goal.state->is_layer || made->target->layer != from->model->layer)) {
        report_other_layer(here, &item->path, made->target);
    }
    if (is_root(from) && (goal.aim == NPC_AIM_DONE || goal.aim == NPC_AIM_FAILED)) {
        diagnostic *error = SITE_ERROR(here, item->path.at, "misplaced", "the root never ends, so it has no `-> %s`",
                                       goal.aim == NPC_AIM_DONE ? "done" : "failed");
        SITE_FIX(here, error, "name a state, or write `-> choose`");
        SITE_QUICK_FIX(here, error, item->path.at, "choose");
    }
    if (goal.state == from && !from->is_layer && from->children.count == 0 && !from->incomplete &&
        !from->owner->lost_extend && made->triggers.items[0].event == NPC_ON_ALWAYS) {
        diagnostic *error =
            SITE_ERROR(here, item->at, "self-loop",
                       "an `if` transition must change the leaf, so this one to `%s` is never taken", from->name.text);
        SITE_FIX(here, error, "to start over when it becomes true, write `interrupt`, or give it a trigger");
        span condition = item->condition->at;
        if (item->block.count == 0) {
            SITE_QUICK_FIX(here, error, item->at, "interrupt %.*s", (int)condition.length,
                           condition.file->text + condition.offset);
        }
    }
}

static void check_transition(site *here, const ast_item *item) {
    transition *made = ARENA_NEW(here->check->memory, transition);
    made->at = span_in(here->scope, item->at);
    made->priority = check_whole_number(here, item->priority, "a priority");
    made->priority_at = item->priority ? item->priority->at : (span){0};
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
    made->latest = item->latest;
    site inside = *here;
    inside.in_every = true;
    check_block(&inside, &item->block, "an `every`", &made->body);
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

static void check_take(const site *here, const ast_item *item) {
    state *made = here->state->model;
    take added = {span_in(here->scope, item->at), find_pool(here, &item->path)};
    for (size_t i = 0; i < made->takes.count; i++) {
        if (made->takes.items[i].pool == added.pool) {
            return;
        }
    }
    PUSH(here->check->memory, made->takes, added);
}

static void check_always(const site *here, const ast_item *item) {
    const expr *condition = check_promise(here, item->value, "an `always`");
    PUSH(here->check->memory, here->state->model->promises, condition);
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
        made->manual_at = item->at;
        break;
    case AST_RESUME:
        made->resume = true;
        made->resume_at = span_in(here->scope, item->at);
        break;
    case AST_TAKE:
        check_take(here, item);
        break;
    case AST_ALWAYS:
        check_always(here, item);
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
        made->hold_at = item->value->at;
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

/* The item itself, or the `use` that brought it and did not bring the other. */
static span arrival_of(const placed_item *placed, const placed_item *other) {
    span at = span_in(placed->scope, placed->item->at);
    if (placed->item != other->item) {
        return at;
    }
    for (const origin *theirs = other->scope->via; at.via && theirs; theirs = theirs->at.via) {
        at = at.via->at;
        if (at.file != theirs->at.file || at.offset != theirs->at.offset) {
            break;
        }
    }
    return at;
}

static void report_second(const site *here, const placed_item *placed, const placed_item *first) {
    ast_item_kind kind = placed->item->kind;
    bool same_text = placed->item == first->item;
    const char *cause =
        same_text ? arena_format(here->check->memory, ", and each use of `%s` brings one", placed->scope->via->name)
                  : "";
    diagnostic *error = report_error(here->check->found, arrival_of(placed, first), "misplaced",
                                     "a state has only one `%s`%s", item_words[kind], cause);
    report_note(here->check->found, error, arrival_of(first, placed),
                same_text ? "the other use is here" : "the other is here");
    if (kind == AST_DO && (placed->scope->names->used || first->scope->names->used)) {
        SITE_FIX(here, error,
                 "give each `use` a state of its own, or make the template a `steps` and call it in one `do`");
    } else if (kind == AST_DO) {
        SITE_FIX(here, error, "put the steps in one `do { ... }`, or write `run` for tasks that go on side by side");
    } else if (same_text) {
        SITE_FIX(here, error, "give each `use` a state of its own");
    }
}

/* False for an item that a derived behavior replaces, or that cannot stand here. */
static bool item_counts(const site *here, const placed_item *placed, singles *seen) {
    const ast_item *item = placed->item;
    bool of_layer = here->state->is_layer;
    if (is_root(here->state) && (CHILD_KINDS & ~(of_layer ? LAYER_KINDS : 0) & KIND(item->kind))) {
        diagnostic *error =
            SITE_ERROR(here, item->at, "misplaced", "%s, so it has no `%s`",
                       of_layer ? "a layer is a root" : "the root is always active", item_words[item->kind]);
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
    if (first->scope->generation != placed->scope->generation) {
        here->state->select_replaced |= item->kind == AST_SELECT;
        return false;
    }
    report_second(here, placed, first);
    return item->kind != AST_SELECT;
}

static void check_state(checker *check, draft *current) {
    singles seen = {{NULL}};
    for (size_t i = 0; i < current->items.count && !check->exhausted; i++) {
        const placed_item *placed = &current->items.items[i];
        site here = {.check = check, .scope = placed->scope, .state = current};
        if (item_counts(&here, placed, &seen)) {
            check_item(&here, placed);
        }
    }
    for (size_t i = 0; i < current->children.count && !check->exhausted; i++) {
        check_state(check, current->children.items[i]);
    }
}

void check_states(checker *check, draft_behavior *built) {
    check_state(check, built->root);
    for (size_t i = 0; i < built->layers.count && !check->exhausted; i++) {
        check_state(check, built->layers.items[i]);
    }
}
