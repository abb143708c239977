#include "sema/unlowered.h"

static void note(span *found, bool unlowered, span at) {
    if (unlowered && !found->file) {
        *found = at;
    }
}

static void in_expr(span *found, const expr *value) {
    if (!value || value->kind == EXPR_CONDITION) {
        return;
    }
    note(found, value->kind > EXPR_COUNT, value->at);
    for (size_t i = 0; i < value->operand_count; i++) {
        if (i == 0 || value->operands[i]->operands != value->operands[i - 1]->operands ||
            !value->operands[i]->operands) {
            in_expr(found, value->operands[i]);
        }
    }
}

static void in_exprs(span *found, const expr_list *values) {
    for (size_t i = 0; i < values->count; i++) {
        in_expr(found, values->items[i]);
    }
}

static void in_fields(span *found, const field_list *fields) {
    for (size_t i = 0; i < fields->count; i++) {
        note(found, fields->items[i]->type.base == NPC_TYPE_LIST, fields->items[i]->is.at);
    }
}

static void in_triggers(span *found, const trigger *triggers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        note(found, triggers[i].event == NPC_ON_CHANGED, triggers[i].at);
        in_expr(found, triggers[i].duration);
        in_expr(found, triggers[i].condition);
    }
}

static void in_block(span *found, const block *body) {
    for (size_t i = 0; i < body->count; i++) {
        const statement *each = body->items[i];
        note(found, each->kind > STATEMENT_FAIL || each->call.live || (each->kind == STATEMENT_RAISE && each->value),
             each->at);
        in_expr(found, each->value);
        in_exprs(found, &each->call.arguments);
        in_triggers(found, &each->awaited, 1);
        in_block(found, &each->then);
        in_block(found, &each->otherwise);
    }
}

static void in_state(span *found, const state *each) {
    note(found, each->layer > 0 || each->resume || each->margin || each->promises.count > 0, each->is.at);
    in_exprs(found, &each->whens);
    in_exprs(found, &each->enter_whens);
    in_expr(found, each->rank);
    in_expr(found, each->cooldown);
    in_expr(found, each->retry);
    in_block(found, &each->schedule);
    in_block(found, &each->on_enter);
    in_block(found, &each->on_exit);
    for (size_t i = 0; i < each->runs.count; i++) {
        note(found, each->runs.items[i]->tried || each->runs.items[i]->call.live, each->runs.items[i]->at);
        in_exprs(found, &each->runs.items[i]->call.arguments);
    }
    for (size_t i = 0; i < each->everies.count; i++) {
        note(found, each->everies.items[i]->latest, each->everies.items[i]->at);
        in_expr(found, each->everies.items[i]->period);
        in_block(found, &each->everies.items[i]->body);
    }
    for (size_t i = 0; i < each->handlers.count; i++) {
        in_triggers(found, each->handlers.items[i]->triggers.items, 1);
        in_block(found, &each->handlers.items[i]->body);
    }
    for (size_t i = 0; i < each->transitions.count; i++) {
        in_triggers(found, each->transitions.items[i]->triggers.items, 1);
        in_block(found, &each->transitions.items[i]->body);
    }
    for (size_t i = 0; i < each->interrupts.count; i++) {
        in_triggers(found, each->interrupts.items[i]->items.items, each->interrupts.items[i]->items.count);
    }
}

static void in_unit(span *found, const unit *file) {
    for (size_t i = 0; i < file->records.count + file->groups.count; i++) {
        note(found, true, i < file->records.count ? file->records.items[i]->is.at : file->groups.items[0]->is.at);
    }
    for (size_t i = 0; i < file->signals.count; i++) {
        note(found, file->signals.items[i]->latest, file->signals.items[i]->is.at);
    }
    for (size_t i = 0; i < file->callees.count; i++) {
        in_fields(found, &file->callees.items[i]->parameters);
    }
    for (size_t i = 0; i < file->behaviors.count; i++) {
        const behavior *subject = file->behaviors.items[i];
        in_fields(found, &subject->keys);
        for (size_t j = 0; j < subject->conditions.count; j++) {
            in_expr(found, subject->conditions.items[j]->value);
        }
        for (size_t j = 0; j < subject->states.count; j++) {
            in_state(found, subject->states.items[j]);
        }
    }
    for (size_t i = 0; i < file->tests.count; i++) {
        for (size_t j = 0; j < file->tests.items[i]->lines.count; j++) {
            const test_line *line = &file->tests.items[i]->lines.items[j];
            note(found, line->kind > TEST_EXPECT_NO_SPAWN || line->arguments.count > 0, line->at);
            in_expr(found, line->value);
            in_exprs(found, &line->call.arguments);
        }
    }
}

span find_unlowered(const program *checked) {
    span found = {0};
    for (size_t i = 0; i < checked->units.count; i++) {
        in_unit(&found, checked->units.items[i]);
    }
    return found;
}

bool refuse_unlowered(const program *checked, diagnostics *found) {
    span at = find_unlowered(checked);
    if (at.file) {
        report_error(found, at, "limit", "this form can be checked, but not yet compiled or run");
    }
    return at.file != NULL;
}
