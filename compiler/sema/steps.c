/* `steps`: their declarations, and their expansion in the place of each call. */
#include "sema/draft.h"

symbol *find_steps(const site *here, const char *name) {
    symbol *named = here->state && sees_behavior(here) ? map_get(&here->state->owner->steps, name) : NULL;
    named = named ? named : peek_symbol(here, name);
    return named && (named->item->kind == AST_STEPS || named->written_in) ? named : NULL;
}

static void note_calls(const site *here, symbol *caller, const ast_block *written) {
    for (size_t i = 0; i < written->count && spend_expansion(here->check, here->scope, 1); i++) {
        const ast_statement *step = written->items[i];
        symbol *called = step->kind == AST_STATEMENT_CALL ? find_steps(here, step->call->name.text) : NULL;
        /* Those at file level cannot call a behavior's, so no cycle has both kinds. */
        if (called && !called->written_in == !caller->written_in) {
            PUSH(here->check->memory, caller->order.needs,
                 ((dependency){&called->order, span_in(here->scope, step->call->name.at)}));
        }
        note_calls(here, caller, &step->then);
        note_calls(here, caller, &step->otherwise);
    }
}

dependent_list order_file_steps(checker *check) {
    dependent_list all = {0};
    for (size_t i = 0; i < check->declared.count; i++) {
        symbol *named = check->declared.items[i];
        if (named->item->kind == AST_STEPS) {
            note_calls(&(site){.check = check, .scope = &(scope){.file = named->home}}, named, &named->item->block);
            PUSH(check->memory, all, &named->order);
        }
    }
    return order_dependents(check, &all, "calls");
}

/* Whether the item may have its name. */
static bool claim_name(const site *here, const ast_item *item, const symbol *first) {
    const draft_behavior *owner = here->state->owner;
    bool overrides = item->kind == AST_OVERRIDE_STEPS;
    bool inherited = first && first->written_in->generation > here->scope->generation;
    if (first && !(overrides && inherited)) {
        diagnostic *error =
            report_duplicate(here->check, item->name.text, span_in(here->scope, item->name.at), first->is->at);
        if (inherited) {
            SITE_FIX(here, error, "to replace the inherited one, write `override steps %s`", item->name.text);
            SITE_QUICK_FIX(here, error, span_before(item->at), "override ");
        }
        return false;
    }
    if (first) {
        note_mention(here->check, item->name.at, first->is->at);
    }
    if (overrides && !first && !owner->incomplete) {
        speller spelling = speller_for(here->check, item->name.text);
        for (size_t i = 0;
             i < owner->steps_in_order.count && speller_offer(&spelling, owner->steps_in_order.items[i]->name); i++) {
        }
        diagnostic *error = report_unknown(here, item->name, "inherited `steps`", &spelling);
        if (error && !error->fix) {
            SITE_FIX(here, error, "for a new one, write `steps %s` without `override`", item->name.text);
            SITE_QUICK_FIX(here, error, span_between(item->at, item->name.at), "steps %s", item->name.text);
        }
    }
    return true;
}

void declare_own_steps(const site *here, const ast_item *item) {
    arena *memory = here->check->memory;
    draft_behavior *owner = here->state->owner;
    symbol *named = map_get(&owner->steps, item->name.text);
    if (!claim_name(here, item, named) ||
        !spend_expansion(here->check, here->scope, EXPANSION_OF_BODY + item->parameters.count)) {
        return;
    }
    if (!named) {
        named = ARENA_NEW(memory, symbol);
        named->is = ARENA_NEW(memory, declaration);
        named->order = (dependent){.name = item->name.text, .owner = named};
        map_put(memory, &owner->steps, item->name.text, named);
        PUSH(memory, owner->steps_in_order, &named->order);
    }
    *named->is = declare_name(here->scope, item->name, item->doc);
    named->item = item;
    named->home = here->scope->file;
    named->written_in = here->scope;
    named->parameters = (field_list){0};
    check_fields(here, &item->parameters, FIELD_STEPS_PARAMETER, &named->parameters);
}

void order_own_steps(checker *check, draft_behavior *built) {
    for (size_t i = 0; i < built->steps_in_order.count; i++) {
        symbol *named = built->steps_in_order.items[i]->owner;
        const local *other = map_get(&built->names.locals, named->is->name);
        if (other) {
            bool later = other->generation == named->written_in->generation
                             ? other->at.offset > named->is->at.offset
                             : other->generation < named->written_in->generation;
            report_duplicate(check, other->name, later ? other->at : named->is->at, later ? named->is->at : other->at);
        }
        note_calls(&(site){.check = check, .scope = named->written_in, .state = built->root}, named,
                   &named->item->block);
    }
    built->steps_in_order = order_dependents(check, &built->steps_in_order, "calls");
}

/* Without a `call`, the parameters get stand-ins. */
static void check_steps(const site *caller, const ast_call *call, symbol *called, const origin *via, block *into) {
    checker *check = caller->check;
    draft_behavior *owner = caller->state->owner;
    frame *names = ARENA_NEW(check->memory, frame);
    names->called = called;
    names->around = called->written_in ? &owner->names : NULL;
    names->depth = caller->scope->names->called ? caller->scope->names->depth + 1 : 1;
    if (names->depth > MAX_USE_DEPTH) {
        SITE_ERROR(caller, call->at, "limit", "`steps` are nested more than %u deep", MAX_USE_DEPTH);
        check->exhausted = true;
        return;
    }
    scope where = {.file = called->home,
                   .names = names,
                   .via = via,
                   .generation = called->written_in ? called->written_in->generation : 0};
    /* Its braces are gone once it is written out. */
    site inside = {
        .check = check, .scope = &where, .state = owner->root, .block_depth = call ? caller->block_depth - 1 : 0};
    called->expanded = true;
    if (spend_expansion(check, &where, EXPANSION_OF_BODY + called->parameters.count)) {
        bind_parameters(caller, call, called, &inside);
        check_block(&inside, &called->item->block, NULL, into);
    }
}

void expand_steps(const site *here, const ast_call *call, symbol *called, block *into) {
    mention_symbol(here->check, call->name, called);
    if (called->order.cyclic || called->shares_name) {
        check_stray_arguments(here, call);
        return;
    }
    origin *via = ARENA_NEW(here->check->memory, origin);
    *via = (origin){.called = true, .name = called->is->name, .at = span_in(here->scope, call->at)};
    check_steps(here, call, called, via, into);
}

void check_uncalled_steps(checker *check, const dependent_list *ordered, draft_behavior *built) {
    /* The outermost first, which checks those that it calls as well. */
    for (size_t i = ordered->count; i-- > 0 && !check->exhausted;) {
        symbol *named = ordered->items[i]->owner;
        if (named->expanded) {
            continue;
        }
        draft_behavior *owner = built ? built : new_empty_behavior(check, named);
        size_t task_uses = owner->task_use_count;
        block unused = {0};
        owner->task_use_count = 0;
        check_steps(&(site){.check = check, .scope = owner->scope, .state = owner->root}, NULL, named,
                    built ? named->written_in->via : NULL, &unused);
        owner->task_use_count = task_uses;
    }
}
