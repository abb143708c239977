/* The order of checking: files, their declarations, behaviors, unused templates and `steps`, tests. */
#include "sema/draft.h"

static void note_template_needs(const site *here, symbol *user, const ast_body *body) {
    for (size_t i = 0; i < body->count; i++) {
        const ast_item *item = body->items[i];
        symbol *used = item->kind == AST_USE ? peek_symbol(here, item->call->name.text) : NULL;
        if (used && used->item->kind == AST_TEMPLATE) {
            PUSH(here->check->memory, user->order.needs, ((dependency){&used->order, item->call->name.at}));
        } else if (item->kind == AST_STATE) {
            note_template_needs(here, user, &item->body);
        }
    }
}

static void note_base(const site *here, symbol *derived) {
    ast_name name = derived->item->other;
    derived->base = name.text ? need_symbol(here, name, KIND(AST_BEHAVIOR), "behavior") : NULL;
    if (derived->base) {
        PUSH(here->check->memory, derived->order.needs, ((dependency){&derived->base->order, name.at}));
    }
}

static dependent_list order_symbols(checker *check, ast_item_kind kind) {
    dependent_list all = {0};
    for (size_t i = 0; i < check->declared.count; i++) {
        symbol *named = check->declared.items[i];
        if (named->item->kind != kind) {
            continue;
        }
        scope where = {.file = named->home};
        site here = {.check = check, .scope = &where};
        if (kind == AST_TEMPLATE) {
            note_template_needs(&here, named, &named->item->body);
        } else {
            note_base(&here, named);
        }
        PUSH(check->memory, all, &named->order);
    }
    return order_dependents(check, &all, kind == AST_TEMPLATE ? "uses" : "extends");
}

static void check_expanded(checker *check, draft_behavior *built) {
    if (!check->exhausted) {
        number_states(check, built);
    }
    if (!check->exhausted) {
        check_frames(check, built);
        check_states(check, built);
        check_uncalled_steps(check, &built->steps_in_order, built);
    }
    check->offers_closed = check->editor && check->editor->offers.count > 0;
}

static bool lacks_states(const symbol *named) {
    const draft *root = named->built->root;
    return root->children.count == 0 && !root->incomplete;
}

static void check_behavior(checker *check, symbol *named) {
    if (named->order.cyclic) {
        named->base = NULL;
    }
    if (named->base) {
        named->behavior->base = named->base->behavior;
        named->bases = named->base->bases + 1;
    }
    if (named->bases > MAX_EXTENDS_DEPTH) {
        report_error(check->found, named->item->other.at, "limit", "a chain of `extends` may be at most %u long",
                     MAX_EXTENDS_DEPTH);
        check->exhausted = true;
        return;
    }
    named->built = expand_behavior(check, named);
    check_expanded(check, named->built);
    named->built->has_errors = check->found->errors > 0;
    if (!check->exhausted && lacks_states(named) && !(named->base && lacks_states(named->base))) {
        diagnostic *error =
            report_error(check->found, named->is->at, "no-states", "the behavior `%s` has no state", named->is->name);
        report_fix(check->found, error, "add one, such as `state idle { }`");
        report_added_item(check->found, error, named->item->at, "state idle { }");
    }
}

static void check_reuse_and_behaviors(checker *check) {
    for (size_t i = 0; i < check->modules.count; i++) {
        if (check->modules.items[i]->tree->lost_a_use) {
            lose_templates(check, &(scope){.file = check->modules.items[i]});
        }
    }
    dependent_list steps = order_file_steps(check);
    dependent_list templates = order_symbols(check, AST_TEMPLATE);
    dependent_list behaviors = order_symbols(check, AST_BEHAVIOR);
    for (size_t i = 0; i < behaviors.count && !check->exhausted; i++) {
        check_behavior(check, behaviors.items[i]->owner);
    }
    /* The outermost first, which checks those that it uses as well. */
    for (size_t i = templates.count; i-- > 0 && !check->exhausted;) {
        symbol *named = templates.items[i]->owner;
        if (!named->expanded) {
            check_expanded(check, expand_template_alone(check, named));
        }
    }
    check_uncalled_steps(check, &steps, NULL);
}

static void check_tests(checker *check) {
    for (size_t i = 0; i < check->modules.count; i++) {
        const module *file = check->modules.items[i];
        for (size_t j = 0; j < file->tree->body.count && !check->exhausted; j++) {
            if (file->tree->body.items[j]->kind == AST_TEST) {
                check_test(check, file, file->tree->body.items[j]);
            }
        }
    }
}

/* A mention in one behavior counts for its bases and for all that extend them. */
static void share_condition_mentions(const checker *check) {
    for (size_t i = 0; i < check->conditions.count; i++) {
        const condition_family *family = &check->conditions.items[i];
        family->member->is.mentioned =
            map_find(&check->mentioned_conditions, (const void *)&family->first, sizeof(const ast_item *)) != NULL;
    }
}

/* The parser leaves out what is past a limit, and the rest of such a file is not worth the time. */
static bool passed_a_limit(const diagnostics *found, size_t first) {
    for (size_t i = first; i < found->list.count; i++) {
        if (strcmp(found->list.items[i]->code, "limit") == 0) {
            return true;
        }
    }
    return false;
}

static program *gather_program(const checker *check) {
    program *gathered = ARENA_NEW(check->memory, program);
    gathered->variable_count = check->variable_count;
    for (size_t i = 0; i < check->modules.count; i++) {
        gathered->main = check->modules.items[i]->unit;
        PUSH(check->memory, gathered->units, check->modules.items[i]->unit);
        for (size_t b = 0; b < gathered->main->behaviors.count; b++) {
            gathered->main->behaviors.items[b]->program = gathered;
        }
    }
    return gathered;
}

static const program *run_checker(checker *check, const front_end_input *input) {
    size_t errors_before = check->found->errors;
    size_t listed_before = check->found->list.count;
    if (!load_modules(check, input) || passed_a_limit(check->found, listed_before)) {
        return NULL;
    }
    declare_symbols(check);
    check_declarations(check);
    check_reuse_and_behaviors(check);
    check_tests(check);
    if (check->found->errors > errors_before) {
        return NULL;
    }
    share_condition_mentions(check);
    return gather_program(check);
}

const program *check_file(const front_end_input *input, diagnostics *found) {
    return run_checker(&(checker){.memory = found->memory, .found = found}, input);
}

const program *check_for_editor(const front_end_input *input, diagnostics *found, editor_model *model) {
    checker check = {.memory = found->memory, .found = found, .editor = model};
    const program *checked = run_checker(&check, input);
    for (size_t i = 0; i < check.modules.count; i++) {
        const module *file = check.modules.items[i];
        PUSH(check.memory, model->trees, file->tree);
        for (size_t b = 0; !checked && b < file->unit->behaviors.count; b++) {
            drop_spoiled_parts(&check, file->unit->behaviors.items[b]);
        }
    }
    model->errors = found->errors;
    model->found = found;
    model->partial = checked ? checked : gather_program(&check);
    return checked;
}
