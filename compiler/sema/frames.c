/* The names inside a behavior: its keys and conditions, and those of each use of a template. */
#include "sema/draft.h"

typedef struct condition_reader {
    site here;
    local *reading;
} condition_reader;

/* `as_inherited` makes the declaration one that changes an inherited name. */
static local *declare_local(const site *here, ast_name name, local_kind kind, source_edit as_inherited) {
    frame *names = here->scope->names;
    local *made = ARENA_NEW(here->check->memory, local);
    *made = (local){
        .kind = kind, .name = name.text, .at = span_in(here->scope, name.at), .generation = here->scope->generation};
    const local *first = map_get(&names->locals, name.text);
    if (!first) {
        map_put(here->check->memory, &names->locals, name.text, made);
        PUSH(here->check->memory, names->in_order, made);
        return made;
    }
    diagnostic *error = report_duplicate(here->check, name.text, made->at, first->at);
    if (first->generation != made->generation && first->kind == kind) {
        SITE_FIX(here, error,
                 kind == LOCAL_KEY ? "to give the inherited key a new default, write `%s = ...` without a type"
                                   : "to replace the inherited one, write `override condition %s`",
                 name.text);
        SITE_QUICK_FIX(here, error, as_inherited.at, "%s", as_inherited.text);
    }
    return made;
}

local *add_local(const site *here, ast_name name, local_kind kind) {
    return declare_local(here, name, kind, (source_edit){.text = ""});
}

static void list_key(const site *here, field *key) {
    checker *check = here->check;
    const frame *names = here->scope->names;
    draft_behavior *owner = here->state->owner;
    if (names->used) {
        key->is.name = arena_format(check->memory, "%s.%s", names->label, key->is.name);
        key->was = key->was ? arena_format(check->memory, "%s.%s", names->label, key->was) : NULL;
        key->private_key = !names->named;
    }
    key->index = (uint32_t)owner->model->keys.count;
    if (key->index == NPC_MAX_KEYS) {
        SITE_ERROR(here, key->is.at, "limit", "a behavior may have at most %u keys, with those of its templates",
                   NPC_MAX_KEYS);
    }
    PUSH(check->memory, owner->model->keys, key);
    map_put(check->memory, &owner->keys, key->is.name, key);
}

/* An archive's old name must lead to one key or state. */
void claim_former_name(const site *here, map *former_names, const ast_name *was) {
    if (!was->text) {
        return;
    }
    const span *first = map_get(former_names, was->text);
    if (first) {
        diagnostic *error =
            SITE_ERROR(here, was->at, "duplicate-name", "two things cannot both have been `%s`", was->text);
        report_note(here->check->found, error, *first, "the other is here");
        return;
    }
    span *at = ARENA_NEW(here->check->memory, span);
    *at = span_in(here->scope, was->at);
    map_put(here->check->memory, former_names, was->text, at);
}

static void check_key(const site *here, local *named, const ast_field *written) {
    field *key = check_key_field(here, written);
    named->key = key;
    claim_former_name(here, &here->scope->names->former_names, &written->was);
    list_key(here, key);
}

/* The inherited key or condition that an item replaces, or NULL. */
static local *find_inherited(const site *here, ast_name name, local_kind kind, source_edit as_new) {
    local *named = find_local(here, name.text);
    if (named && named->kind == kind && named->generation > here->scope->generation) {
        mention_local(here->check, name, named);
        named->generation = here->scope->generation;
        named->at = span_in(here->scope, name.at);
        return named;
    }
    if (named) {
        report_duplicate(here->check, name.text, span_in(here->scope, name.at), named->at);
    } else if (is_cursor(here->check, name.text)) {
        offer_locals(here, name.text, KIND(kind));
    } else if (!here->state->owner->incomplete) {
        speller spelling = speller_for(here->check, name.text);
        speller_offer_locals(&spelling, here);
        diagnostic *error =
            report_unknown(here, name, kind == LOCAL_KEY ? "inherited key" : "inherited condition", &spelling);
        if (error && !error->fix) {
            SITE_FIX(here, error,
                     kind == LOCAL_KEY ? "a new key needs a type, as in `%s: int = 0`"
                                       : "for a new one, write `condition %s` without `override`",
                     name.text);
            SITE_QUICK_FIX(here, error, as_new.at, "%s", as_new.text);
        }
    }
    return NULL;
}

/* What gives a key the type of its default, or "". */
static const char *type_of_literal(const ast_expr *written) {
    static const char *const types[] = {[AST_EXPR_BOOL] = ": bool",
                                        [AST_EXPR_INT] = ": int",
                                        [AST_EXPR_FLOAT] = ": float",
                                        [AST_EXPR_DURATION] = ": duration",
                                        [AST_EXPR_STRING] = ": string"};
    return written && written->kind <= AST_EXPR_STRING ? types[written->kind] : "";
}

static void check_new_default(const site *here, const ast_field *written) {
    source_edit typed = {span_after(written->was.text ? written->was.at : written->name.at),
                         type_of_literal(written->initial)};
    local *named = find_inherited(here, written->name, LOCAL_KEY, *typed.text ? typed : (source_edit){.text = ""});
    if (!named && !find_local(here, written->name.text)) {
        add_local(here, written->name, LOCAL_KEY);
    }
    if (!named || !named->key) {
        return;
    }
    if (written->initial) {
        named->key->initial = check_default(here, written->initial, named->key, FIELD_KEY);
    }
    if (written->was.text) {
        claim_former_name(here, &here->scope->names->former_names, &written->was);
        named->key->was = written->was.text;
    }
}

static void check_blackboard(const site *here, const ast_fields *keys) {
    for (size_t i = 0; i < keys->count && spend_expansion(here->check, here->scope, 2); i++) {
        const ast_field *written = keys->items[i];
        if (written->pool) {
            diagnostic *error =
                SITE_ERROR(here, written->name.at, "misplaced", "`tokens` belong in a `group` or a `global`");
            SITE_FIX(here, error, "declare one at file level, and move the pool into it");
        } else if (written->type) {
            offer_locals(here, written->name.text, here->state->owner->model->base ? KIND(LOCAL_KEY) : 0);
            source_edit untyped = {
                span_between(span_after(written->was.text ? written->was.at : written->name.at), written->type->at),
                ""};
            check_key(here, declare_local(here, written->name, LOCAL_KEY, untyped), written);
        } else {
            check_new_default(here, written);
        }
    }
}

static void declare_condition(const site *here, const placed_item *placed) {
    const ast_item *item = placed->item;
    source_edit as_new = {span_between(item->at, span_before(item->name.at)), "condition "};
    local *named =
        item->kind == AST_OVERRIDE_CONDITION ? find_inherited(here, item->name, LOCAL_CONDITION, as_new) : NULL;
    note_type(here, item->name, plain_type(NPC_TYPE_BOOL));
    if (!named) {
        if (item->kind == AST_OVERRIDE_CONDITION && find_local(here, item->name.text)) {
            return;
        }
        named = declare_local(here, item->name, LOCAL_CONDITION, (source_edit){span_before(item->at), "override "});
        named->condition = ARENA_NEW(here->check->memory, condition_decl);
        named->first = item;
        named->order = (dependent){.name = named->name, .owner = named};
        PUSH(here->check->memory, here->scope->names->conditions, &named->order);
    }
    named->definition = *placed;
    named->condition->is = declare_name(here->scope, item->name, item->doc);
}

/* A condition has no members and is no list, so it hides no group before a dot, and no sense in a search. */
static bool note_condition_need(void *user, ast_name name, name_role role) {
    condition_reader *reader = user;
    const symbol *named = peek_symbol(&reader->here, name.text);
    if (role == NAME_CALLED) {
        return named && (named->record || named->item->kind == AST_QUERY);
    }
    bool means_other = named && ((role == NAME_BEFORE_DOT && named->group) ||
                                 (role == NAME_SEARCHED && named->item->kind == AST_SENSE));
    local *needed = find_local(&reader->here, name.text);
    if (needed && needed->kind == LOCAL_CONDITION && !means_other) {
        dependency need = {&needed->order, span_in(reader->here.scope, name.at)};
        PUSH(reader->here.check->memory, reader->reading->order.needs, need);
    }
    return false;
}

static void check_conditions(checker *check, const frame *names, draft *host) {
    for (size_t i = 0; i < names->conditions.count; i++) {
        local *named = names->conditions.items[i]->owner;
        condition_reader reader = {{.check = check, .scope = named->definition.scope}, named};
        visit_names(named->definition.item->value, note_condition_need, &reader);
        PUSH(check->memory, host->owner->model->conditions, named->condition);
        PUSH(check->memory, check->conditions, ((condition_family){named->condition, named->first}));
    }
    dependent_list ordered = order_dependents(check, &names->conditions, "is defined by");
    for (size_t i = 0; i < ordered.count; i++) {
        const local *named = ordered.items[i]->owner;
        site here = {.check = check, .scope = named->definition.scope, .state = host};
        named->condition->value = check_condition(&here, named->definition.item->value, "a `condition`");
    }
}

static void check_version(const site *here, const ast_item *item, const ast_item **earlier) {
    if (here->scope->generation > 0) {
        return;
    }
    if (*earlier) {
        diagnostic *error = SITE_ERROR(here, item->at, "misplaced", "a behavior has only one `version`");
        report_note(here->check->found, error, (*earlier)->at, "the other is here");
    }
    *earlier = item;
    int32_t version = check_whole_number(here, item->value, "a version");
    if (version < 0) {
        SITE_ERROR(here, item->value->at, "out-of-range", "a version cannot be negative");
    }
    here->state->owner->model->version = (uint32_t)version;
}

static void check_frame(checker *check, const frame *names, draft *host) {
    const ast_item *version = NULL;
    for (size_t i = 0; i < names->declarations.count; i++) {
        const placed_item *placed = &names->declarations.items[i];
        site here = {.check = check, .scope = placed->scope, .state = host};
        if (placed->item->kind == AST_BLACKBOARD) {
            check_blackboard(&here, &placed->item->fields);
        } else if (placed->item->kind == AST_VERSION) {
            check_version(&here, placed->item, &version);
        } else if (placed->item->kind == AST_STEPS || placed->item->kind == AST_OVERRIDE_STEPS) {
            declare_own_steps(&here, placed->item);
        } else if (placed->item->kind != AST_ASSUME) {
            declare_condition(&here, placed);
        }
    }
    check_conditions(check, names, host);
}

static void check_assumptions(checker *check, const draft_behavior *built) {
    for (size_t i = 0; i < built->names.declarations.count; i++) {
        const placed_item *placed = &built->names.declarations.items[i];
        if (placed->item->kind == AST_ASSUME) {
            site here = {.check = check, .scope = placed->scope, .state = built->root};
            here.why_no_it = "an assumption about a payload or an answer is `assume NAME: COND`, at file level";
            const expr *condition = check_promise(&here, placed->item->value, "an `assume`");
            PUSH(check->memory, built->model->assumptions, condition);
        }
    }
}

/* A label within a template follows that template's own, so that the template can be used twice. */
static void label_use(checker *check, frame *use, map *labels) {
    const frame *outer = use->use.item ? use->use.scope->names : NULL;
    const char *chosen = outer ? use->use.item->other.text : NULL;
    const char *prefix =
        chosen || (outer && outer->used && outer->host == use->host) ? outer->label : use->host->model->path;
    const char *name = chosen ? chosen : use->used->is->name;
    use->label = prefix && *prefix ? arena_format(check->memory, "%s.%s", prefix, name) : name;
    frame *first = map_get(labels, use->label);
    if (!first) {
        map_put(check->memory, labels, use->label, use);
        return;
    }
    if (chosen && first->use.item && first->use.item->other.text) {
        report_duplicate(check, chosen, span_in(use->use.scope, use->use.item->other.at),
                         span_in(first->use.scope, first->use.item->other.at));
    }
    use->label = arena_format(check->memory, "%s#%u", use->label, ++first->namesakes + 1);
}

static void label_uses(checker *check, const draft_behavior *built) {
    map labels = {0};
    /* The chosen labels go first, as the others can give way. */
    for (size_t pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < built->uses.count; i++) {
            frame *use = built->uses.items[i];
            const frame *outer = use->use.item ? use->use.scope->names : NULL;
            use->named = outer && use->use.item->other.text && (!outer->used || outer->named);
            if (use->named == (pass == 0)) {
                label_use(check, use, &labels);
            }
        }
    }
}

void check_frames(checker *check, draft_behavior *built) {
    size_t kept = 0;
    for (size_t i = 0; i < built->uses.count; i++) {
        if (built->uses.items[i]->host->model) {
            built->uses.items[kept++] = built->uses.items[i];
        }
    }
    built->uses.count = kept;
    label_uses(check, built);
    check_frame(check, &built->names, built->root);
    order_own_steps(check, built);
    check_assumptions(check, built);
    for (size_t i = 0; i < built->uses.count && !check->exhausted; i++) {
        const frame *use = built->uses.items[i];
        site caller = {.check = check, .scope = use->use.scope, .state = use->host};
        site inside = {.check = check, .scope = use->inside, .state = use->host};
        bind_parameters(&caller, use->use.item ? use->use.item->call : NULL, use->used, &inside);
        check_frame(check, use, use->host);
    }
}
