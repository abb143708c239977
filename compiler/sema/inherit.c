/* What a derived behavior does to the states that it inherits. Whatever their written order, the
 * `remove`s of a body come first, then its `override`s, then what it adds, then its `extend`s. */
#include "sema/draft.h"

typedef struct change {
    checker *check;
    const scope *where;
    draft_list touched;
} change;

/* A child while its place is worked out. */
typedef struct seat {
    draft *child;
    struct seat *previous, *next;
    LIST(struct seat *) attached; /* those that say `before` or `after` it */
    bool seated;
} seat;

static void touch(change *derived, draft *changed) {
    if (!changed->changed) {
        changed->changed = true;
        PUSH(derived->check->memory, derived->touched, changed);
    }
}

static draft *find_changed(const change *derived, draft *from, const ast_item *item) {
    site here = {.check = derived->check, .scope = derived->where, .state = from};
    if (item->layer && from->parent) {
        return NULL; /* it is misplaced, which add_body reports */
    }
    draft *named = find_state(&here, &item->path);
    if (named && named->is_layer != item->layer) {
        const char *word = named->is_layer ? "layer" : "state";
        diagnostic *error = SITE_ERROR(&here, item->path.at, "unknown-name", "there is no %s `%s`: it is a %s",
                                       item->layer ? "layer" : "state", named->name.text, word);
        SITE_FIX(&here, error, "write `%s` before its name", word);
        const char *verb = item->kind == AST_REMOVE_STATE   ? "remove"
                           : item->kind == AST_EXTEND_STATE ? "extend"
                                                            : "override";
        SITE_QUICK_FIX(&here, error, span_between(item->at, span_before(item->path.at)), "%s %s ", verb, word);
        return NULL;
    }
    return named;
}

static void remove_states(change *derived, draft *from, const ast_body *body) {
    draft_list doomed = {0};
    for (size_t i = 0; i < body->count; i++) {
        draft *named = body->items[i]->kind == AST_REMOVE_STATE ? find_changed(derived, from, body->items[i]) : NULL;
        if (named) {
            PUSH(derived->check->memory, doomed, named);
        }
    }
    for (size_t i = 0; i < doomed.count; i++) {
        draft *named = doomed.items[i];
        named->removed = true;
        map_put(derived->check->memory, &named->parent->children_by_name, named->name.text, NULL);
        touch(derived, named->parent);
    }
}

static void override_state(change *derived, draft *from, const ast_item *item) {
    draft *old = find_changed(derived, from, item);
    if (!old) {
        lose_states(derived->check, derived->where, item);
        return;
    }
    ast_name name = item->path.words.items[item->path.words.count - 1];
    if (old->scope->generation == derived->where->generation) {
        report_duplicate(derived->check, name.text, span_in(derived->where, name.at),
                         span_in(old->scope, old->name.at));
        return;
    }
    draft *made = new_draft(derived->check, derived->where, old->parent, item);
    made->name = name;
    made->was = item->was.text ? item->was : old->was;
    /* The template that brought the old state, and that may name it, sees the new one. */
    made->seen_from = old->seen_from;
    old->replacement = made;
    map_put(derived->check->memory, &old->parent->children_by_name, name.text, made);
    touch(derived, old->parent);
}

static void change_state(change *derived, draft *changed, const ast_body *body) {
    touch(derived, changed);
    remove_states(derived, changed, body);
    for (size_t i = 0; i < body->count && !derived->check->exhausted; i++) {
        if (body->items[i]->kind == AST_OVERRIDE_STATE) {
            override_state(derived, changed, body->items[i]);
        }
    }
    add_body(derived->check, derived->where, changed, body, true);
    for (size_t i = 0; i < body->count && !derived->check->exhausted; i++) {
        const ast_item *item = body->items[i];
        if (item->kind != AST_EXTEND_STATE) {
            continue;
        }
        draft *named = find_changed(derived, changed, item);
        if (named) {
            change_state(derived, named, &item->body);
        } else {
            changed->owner->lost_extend = true;
            lose_states(derived->check, derived->where, item);
        }
    }
}

static bool selects_first(const draft *parent) {
    for (size_t i = 0; i < parent->items.count; i++) {
        if (parent->items.items[i].item->kind == AST_SELECT) {
            return parent->items.items[i].item->select == AST_SELECT_FIRST;
        }
    }
    return true;
}

static void seat_after(seat *previous, seat *added) {
    added->previous = previous;
    added->next = previous->next;
    previous->next->previous = added;
    previous->next = added;
    added->seated = true;
}

static seat *find_anchor(checker *check, const draft *child, const map *seats) {
    ast_name name = child->item->other;
    seat *anchor = map_get(seats, name.text);
    if (anchor) {
        note_mention(check, name.at, anchor->child->name.at);
    }
    if (!anchor && !state_may_be_lost(check, child->owner, name.text)) {
        speller spelling = speller_for(check, name.text);
        const draft_list *siblings = &child->parent->children;
        for (size_t i = 0; i < siblings->count && speller_offer(&spelling, siblings->items[i]->name.text); i++) {
        }
        report_unknown(&(site){.check = check, .scope = child->scope}, name, "sibling", &spelling);
    }
    return anchor;
}

static void report_placeless(checker *check, const draft *child) {
    const draft *parent = child->parent;
    if (parent->children.count == 0 || parent->incomplete || child->is_duplicate) {
        return;
    }
    diagnostic *error = report_error(check->found, place_of_arrival(child), "misplaced",
                                     "`%s` needs a place among the inherited children of `%s`, which takes the first "
                                     "that it can",
                                     child->name.text, parent->name.text);
    report_fix(check->found, error, "write `state %s before %s` or `state %s after %s`", child->name.text,
               parent->children.items[0]->name.text, child->name.text,
               parent->children.items[parent->children.count - 1]->name.text);
    if (!child->scope->names->used) {
        span end = span_after(child->item->at);
        report_quick_fix(check->found, error, end, " before %s", parent->children.items[0]->name.text);
        report_quick_fix(check->found, error, end, " after %s",
                         parent->children.items[parent->children.count - 1]->name.text);
    }
}

/* Seats those that hang on a seated state, which may be in a chain. Each group keeps its written order. */
static void seat_attached(arena *memory, seat *ring) {
    LIST(seat *) waiting = {0};
    for (seat *at = ring->next; at != ring; at = at->next) {
        PUSH(memory, waiting, at);
    }
    while (waiting.count > 0) {
        seat *anchor = waiting.items[--waiting.count];
        seat *last = anchor;
        for (size_t i = 0; i < anchor->attached.count; i++) {
            seat *added = anchor->attached.items[i];
            bool before = added->child->item->place == AST_PLACE_BEFORE;
            seat_after(before ? anchor->previous : last, added);
            last = before ? last : added;
            PUSH(memory, waiting, added);
        }
    }
}

static void place_added_children(checker *check, draft *parent) {
    size_t added = parent->added_children.count;
    size_t count = added + parent->children.count;
    seat *seats = arena_alloc(check->memory, count + 1, sizeof *seats);
    seat *ring = &seats[count];
    ring->previous = ring->next = ring;
    map by_name = {0};
    for (size_t i = 0; i < count; i++) {
        seats[i].child = i < added ? parent->added_children.items[i] : parent->children.items[i - added];
        map_put(check->memory, &by_name, seats[i].child->name.text, &seats[i]);
    }
    bool needs_place = selects_first(parent);
    for (size_t i = 0; i < count; i++) {
        const draft *child = seats[i].child;
        bool has_place = i < added && child->item->place != AST_PLACE_NONE;
        seat *anchor = has_place ? find_anchor(check, child, &by_name) : NULL;
        if (anchor) {
            PUSH(check->memory, anchor->attached, &seats[i]);
        } else {
            seat_after(ring->previous, &seats[i]);
        }
        if (i < added && !has_place && needs_place) {
            report_placeless(check, child);
        }
    }
    seat_attached(check->memory, ring);
    bool reported = false;
    for (size_t i = 0; i < added; i++) {
        if (seats[i].seated) {
            continue;
        }
        if (!reported) {
            report_error(check->found, span_in(seats[i].child->scope, seats[i].child->item->other.at), "cycle",
                         "the place of `%s` never comes to an inherited state", seats[i].child->name.text);
            reported = true;
        }
        seat_after(ring->previous, &seats[i]);
    }
    parent->children.count = 0;
    for (const seat *at = ring->next; at != ring; at = at->next) {
        PUSH(check->memory, parent->children, at->child);
    }
}

static void drop_old_children(draft_list *children) {
    size_t kept = 0;
    for (size_t i = 0; i < children->count; i++) {
        draft *child = children->items[i]->replacement ? children->items[i]->replacement : children->items[i];
        if (!child->removed) {
            children->items[kept++] = child;
        }
    }
    children->count = kept;
}

static void finish_change(checker *check, draft *changed) {
    for (size_t i = 0; i < changed->items.count; i++) {
        PUSH(check->memory, changed->added_items, changed->items.items[i]);
    }
    changed->items = changed->added_items;
    drop_old_children(&changed->children);
    drop_old_children(&changed->added_children);
    if (changed->added_children.count > 0) {
        place_added_children(check, changed);
    }
    changed->added_items = (placed_list){0};
    changed->added_children = (draft_list){0};
    changed->changed = false;
}

void apply_derived_body(checker *check, const scope *where, draft *root, const ast_body *body) {
    change derived = {check, where, {0}};
    change_state(&derived, root, body);
    drop_old_children(&root->owner->layers);
    for (size_t i = 0; i < derived.touched.count; i++) {
        draft *changed = derived.touched.items[i];
        /* Each derived behavior goes over all that it keeps, which counts as copying it. */
        if (spend_expansion(check, where, (changed->items.count + changed->children.count) / 2)) {
            finish_change(check, changed);
        }
    }
}
