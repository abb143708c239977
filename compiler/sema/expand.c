/* Builds the tree of drafts: states, and templates in the place of each `use`. */
#include "sema/draft.h"

static const char *const item_words[] = {
    [AST_IMPORT] = "`import`",
    [AST_CONST] = "a `const`",
    [AST_ENUM] = "an `enum`",
    [AST_SIGNAL] = "a `signal`",
    [AST_SENSE] = "a `sense`",
    [AST_TASK] = "a `task`",
    [AST_ACTION] = "an `action`",
    [AST_QUERY] = "a `query`",
    [AST_BEHAVIOR] = "a `behavior`",
    [AST_TEMPLATE] = "a `template`",
    [AST_TEST] = "a `test`",
    [AST_VERSION] = "`version`",
    [AST_BLACKBOARD] = "a `blackboard`",
    [AST_CONDITION] = "a `condition`",
    [AST_OVERRIDE_CONDITION] = "`override`",
    [AST_OVERRIDE_STATE] = "`override`",
    [AST_REMOVE_STATE] = "`remove`",
    [AST_EXTEND_STATE] = "`extend`",
    [AST_STATE] = "a `state`",
    [AST_RECORD] = "a `record`",
    [AST_GROUP] = "a `group`",
    [AST_GLOBAL] = "a `global`",
    [AST_STEPS] = "a `steps`",
    [AST_OVERRIDE_STEPS] = "`override`",
    [AST_ASSUME] = "`assume COND`",
    [AST_ASSUME_OF] = "`assume NAME: COND`",
};

/* So that the mentions of what it declares are not reported as well. */
static void lose_names(checker *check, const ast_item *item) {
    if (item->name.text) {
        map_put(check->memory, &check->lost_names, item->name.text, check);
    }
    for (size_t i = 0; i < item->fields.count; i++) {
        map_put(check->memory, &check->lost_names, item->fields.items[i]->name.text, check);
    }
    check->lost_any_name |= item->kind == AST_IMPORT;
}

void lose_templates(checker *check, const scope *where) {
    if (check->lost_a_template) {
        return;
    }
    check->lost_a_template = true;
    for (size_t i = 0; i < check->declared.count; i++) {
        if (check->declared.items[i]->item->kind == AST_TEMPLATE) {
            lose_states(check, where, check->declared.items[i]->item);
        }
    }
}

void lose_states(checker *check, const scope *where, const ast_item *item) {
    const char *name = NULL;
    if (item->kind == AST_USE) {
        lose_templates(check, where);
    } else if (item->kind == AST_STATE) {
        name = item->name.text;
    } else if (item->kind == AST_OVERRIDE_STATE) {
        name = item->path.words.items[item->path.words.count - 1].text;
    } else if (item->kind == AST_RUN) {
        name = item->other.text ? item->other.text : item->call->name.text;
    }
    if (name) {
        map_put(check->memory, &check->lost_states, name, check);
    }
    for (size_t i = 0; i < item->body.count && spend_expansion(check, where, 1); i++) {
        lose_states(check, where, item->body.items[i]);
    }
}

bool state_may_be_lost(const checker *check, const draft_behavior *owner, const char *name) {
    return (owner->incomplete && !is_cursor(check, name)) || name_may_be_lost(check, name) ||
           map_get(&check->lost_states, name);
}

static const char *home_of(const ast_item *item) {
    ast_item_kind kind = item->kind;
    if (kind == AST_STEPS) {
        return "at file level, or directly in a behavior";
    }
    if (kind == AST_VERSION || kind == AST_ASSUME || (kind == AST_STATE && item->layer)) {
        return "directly in a behavior";
    }
    return kind <= AST_TEST        ? "at file level, outside all braces"
           : kind <= AST_CONDITION ? "directly in a behavior or a template"
           : kind < AST_STATE      ? "directly in a behavior that `extends` another"
                                   : "in a behavior, a state or a template";
}

void report_misplaced_item(checker *check, const scope *where, const ast_item *item) {
    const char *word = item->kind > AST_STATE                   ? "this"
                       : item->kind == AST_STATE && item->layer ? "a `layer`"
                                                                : item_words[item->kind];
    report_error(check->found, span_in(where, item->at), "misplaced", "%s belongs %s", word, home_of(item));
    lose_names(check, item);
    lose_states(check, where, item);
}

span place_of_arrival(const draft *child) {
    span at = span_in(child->scope, child->name.at);
    for (const frame *use = child->scope->names; use->use.item && use->host == child->parent;
         use = use->use.scope->names) {
        at = span_in(use->use.scope, use->use.item->at);
    }
    return at;
}

draft *new_draft(checker *check, const scope *where, draft *parent, const ast_item *item) {
    draft *made = ARENA_NEW(check->memory, draft);
    made->name = item->name;
    made->was = item->was;
    made->item = item;
    made->scope = where;
    made->seen_from = where->names;
    made->owner = parent->owner;
    made->parent = parent;
    made->is_layer = item->layer;
    made->depth = item->layer ? 0 : parent->depth + 1;
    if (made->depth > NPC_MAX_DEPTH) {
        report_error(check->found, span_in(where, item->at), "limit", "states are nested more than %u deep",
                     NPC_MAX_DEPTH);
        check->exhausted = true;
    } else if (spend_expansion(check, where, EXPANSION_OF_BODY)) {
        add_body(check, where, made, &item->body, false);
    }
    return made;
}

static void add_state(checker *check, const scope *where, draft *into, const ast_item *item, bool changing) {
    draft *child = new_draft(check, where, into, item);
    if (item->place != AST_PLACE_NONE && !changing) {
        report_error(check->found, span_in(where, item->other.at), "misplaced",
                     "`before` and `after` place a state among inherited ones; these stand in written order");
    }
    draft *first = map_get(&into->children_by_name, item->name.text);
    if (!first) {
        map_put(check->memory, &into->children_by_name, item->name.text, child);
    } else {
        span at = first->scope == where ? span_in(where, item->name.at) : place_of_arrival(child);
        diagnostic *error = report_duplicate(check, item->name.text, at, span_in(first->scope, first->name.at));
        if (first->scope->generation != where->generation) {
            const char *word = first->is_layer ? "layer" : "state";
            report_fix(check->found, error, "to change the inherited %s, write `override %s` or `extend %s`", word,
                       word, word);
            if (item->place == AST_PLACE_NONE && !where->names->used && first->is_layer == item->layer) {
                report_quick_fix(check->found, error, span_before(item->at), "override ");
                report_quick_fix(check->found, error, span_before(item->at), "extend ");
            }
        } else if (first->scope != where) {
            report_fix(check->found, error,
                       "a template's states join those beside the `use`: give it a state of its own");
        }
        child->is_duplicate = true;
        first->has_duplicates = true;
    }
    draft_list *siblings = item->layer ? &into->owner->layers : changing ? &into->added_children : &into->children;
    PUSH(check->memory, *siblings, child);
}

static frame *open_use(checker *check, draft *host, symbol *used, const origin *via, uint32_t generation) {
    frame *use = ARENA_NEW(check->memory, frame);
    scope *inside = ARENA_NEW(check->memory, scope);
    *inside = (scope){.file = used->home, .names = use, .via = via, .generation = generation};
    use->used = used;
    use->inside = inside;
    use->host = host;
    used->expanded = true;
    PUSH(check->memory, host->owner->uses, use);
    return use;
}

static void add_use(checker *check, const scope *where, draft *into, const ast_item *item, bool changing) {
    site here = {.check = check, .scope = where};
    symbol *used = need_symbol(&here, item->call->name, KIND(AST_TEMPLATE), "template");
    if (!used || used->order.cyclic) {
        into->incomplete = true;
        lose_states(check, where, item);
        return;
    }
    if (where->names->depth == MAX_USE_DEPTH) {
        SITE_ERROR(&here, item->at, "limit", "templates are nested more than %u deep", MAX_USE_DEPTH);
        check->exhausted = true;
        return;
    }
    origin *via = ARENA_NEW(check->memory, origin);
    *via = (origin){.name = used->is->name, .at = span_in(where, item->at)};
    frame *use = open_use(check, into, used, via, where->generation);
    use->use = (placed_item){.item = item, .scope = where};
    use->depth = where->names->depth + 1;
    if (spend_expansion(check, use->inside, EXPANSION_OF_BODY + used->parameters.count)) {
        add_body(check, use->inside, into, &used->item->body, changing);
    }
}

/* Whether an item of a behavior stands where it may. */
static bool is_at_home(const scope *where, const draft *into, const ast_item *item, bool changing) {
    ast_item_kind kind = item->kind;
    const frame *names = where->names;
    if (names->used) {
        return (kind == AST_BLACKBOARD || kind == AST_CONDITION) && into == names->host;
    }
    if (kind >= AST_OVERRIDE_STATE && kind < AST_STATE) {
        return changing && !(item->layer && into->parent);
    }
    return (kind > AST_TEST || kind == AST_STEPS) && !into->parent &&
           (changing || (kind != AST_OVERRIDE_CONDITION && kind != AST_OVERRIDE_STEPS));
}

void add_body(checker *check, const scope *where, draft *into, const ast_body *body, bool changing) {
    into->incomplete |= body->damaged;
    for (size_t i = 0; i < body->count && spend_expansion(check, where, 1); i++) {
        const ast_item *item = body->items[i];
        placed_item placed = {.item = item, .scope = where};
        if (item->kind == AST_STATE && (!item->layer || is_at_home(where, into, item, changing))) {
            add_state(check, where, into, item, changing);
        } else if (item->kind == AST_USE) {
            add_use(check, where, into, item, changing);
        } else if (item->kind > AST_USE) {
            placed_list *items = changing ? &into->added_items : &into->items;
            PUSH(check->memory, *items, placed);
        } else if (!is_at_home(where, into, item, changing)) {
            report_misplaced_item(check, where, item);
            into->incomplete |= item->kind >= AST_OVERRIDE_STATE;
        } else if (item->kind < AST_OVERRIDE_STATE) {
            PUSH(check->memory, where->names->declarations, placed);
        }
    }
}

static draft_behavior *new_behavior(checker *check, const symbol *named, behavior *model) {
    draft_behavior *built = ARENA_NEW(check->memory, draft_behavior);
    scope *where = ARENA_NEW(check->memory, scope);
    *where = (scope){.file = named->home, .names = &built->names};
    built->model = model;
    built->scope = where;
    built->root = ARENA_NEW(check->memory, draft);
    *built->root = (draft){.name = named->item->name, .item = named->item, .scope = where, .owner = built};
    return built;
}

/* The base first, and then what `named` changes in it. */
static void add_generations(checker *check, draft_behavior *built, const symbol *named, const scope *where) {
    if (!named->item->other.text) {
        add_body(check, where, built->root, &named->item->body, false);
        return;
    }
    if (named->base) {
        origin *via = ARENA_NEW(check->memory, origin);
        *via = (origin){.inherited = true, .name = named->base->is->name, .at = span_in(where, named->item->other.at)};
        scope *below = ARENA_NEW(check->memory, scope);
        *below =
            (scope){.file = named->base->home, .names = &built->names, .via = via, .generation = where->generation + 1};
        add_generations(check, built, named->base, below);
    } else {
        built->incomplete = true;
        built->root->incomplete = true;
    }
    apply_derived_body(check, where, built->root, &named->item->body);
}

draft_behavior *expand_behavior(checker *check, const symbol *named) {
    draft_behavior *built = new_behavior(check, named, named->behavior);
    add_generations(check, built, named, built->scope);
    return built;
}

draft_behavior *new_empty_behavior(checker *check, const symbol *named) {
    return new_behavior(check, named, ARENA_NEW(check->memory, behavior));
}

draft_behavior *expand_template_alone(checker *check, symbol *used) {
    draft_behavior *built = new_empty_behavior(check, used);
    draft *host = ARENA_NEW(check->memory, draft);
    *host = *built->root;
    host->parent = built->root;
    host->depth = 1;
    host->seen_from = &built->names;
    built->root->incomplete = true;
    built->root->stands_in = true;
    PUSH(check->memory, built->root->children, host);
    /* The state that uses it may have children, or be given some, so it is not known to be a leaf. */
    host->stands_in = true;
    add_body(check, open_use(check, host, used, NULL, 0)->inside, host, &used->item->body, true);
    host->items = host->added_items;
    host->children = host->added_children;
    return built;
}
