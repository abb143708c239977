/* Makes the model's states and runs, still empty, so that names can be resolved. */
#include "sema/draft.h"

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
            const placed_item *later = other->scope->generation < placed->scope->generation ? other : placed;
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
        const symbol *task = find_task_to_run(&here, item);
        placed->run = ARENA_NEW(check->memory, run);
        placed->run->at = span_in(placed->scope, item->at);
        placed->run->call.callee = task ? task->callee : NULL;
        placed->run->label = item->other.text ? item->other.text : item->call->name.text;
        placed->run->state = current->model;
        placed->run->tried = item->tried;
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
    made->head_at = span_in(current->scope, current->item->at);
    made->was = current->was.text;
    made->index = (uint32_t)model->states.count;
    made->depth = current->depth;
    PUSH(check->memory, model->states, made);
    if (is_root(current)) {
        made->path = current->is_layer ? made->is.name : "";
        made->layer = (uint32_t)model->layers.count;
        PUSH(check->memory, model->layers, made);
    } else {
        state *parent = current->parent->model;
        made->parent = parent;
        made->layer = parent->layer;
        made->path = *parent->path ? arena_format(check->memory, "%s.%s", parent->path, made->is.name) : made->is.name;
        PUSH(check->memory, parent->children, made);
    }
    declare_runs(check, current, runs_above);
    for (size_t i = 0; i < current->children.count && !check->exhausted; i++) {
        draft *child = current->children.items[i];
        claim_former_name(&(site){.check = check, .scope = child->scope}, &current->former_names, &child->was);
        number_state(check, child, runs_above + made->runs.count);
    }
    made->end = (uint32_t)model->states.count;
}

void number_states(checker *check, draft_behavior *built) {
    number_state(check, built->root, 0);
    for (size_t i = 0; i < built->layers.count && !check->exhausted; i++) {
        draft *layer = built->layers.items[i];
        site here = {.check = check, .scope = layer->scope};
        if (i == MAX_LAYERS) {
            SITE_ERROR(&here, layer->name.at, "limit", "a behavior may have at most %u layers besides the main one",
                       MAX_LAYERS);
        }
        if (layer->children.count == 0 && !layer->incomplete && !built->lost_extend) {
            diagnostic *error =
                SITE_ERROR(&here, layer->name.at, "no-states", "the layer `%s` has no state", layer->name.text);
            SITE_FIX(&here, error, "add one, such as `state idle { }`");
            report_added_item(check->found, error, layer->item->at, "state idle { }");
        }
        claim_former_name(&here, &built->root->former_names, &layer->was);
        number_state(check, layer, 0);
    }
}
