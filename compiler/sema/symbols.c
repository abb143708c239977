/* The names at file level. All the files of a compilation share one namespace, of which each sees
 * its own part and that of its imports. */
#include "sema/draft.h"

span span_in(const scope *where, span written) {
    written.via = where->via;
    return written;
}

declaration declare_name(const scope *where, ast_name name, const char *doc) {
    return (declaration){.name = name.text, .at = span_in(where, name.at), .doc = doc};
}

diagnostic *report_duplicate(checker *check, const char *name, span again, span first) {
    diagnostic *error = report_error(check->found, again, "duplicate-name", "`%s` is declared twice", name);
    report_note(check->found, error, first, "the other `%s` is here", name);
    return error;
}

bool name_may_be_lost(const checker *check, const char *name) {
    if (is_cursor(check, name)) {
        return false;
    }
    for (size_t i = 0; i < check->modules.count; i++) {
        if (map_get(&check->modules.items[i]->tree->lost_names, name)) {
            return true;
        }
    }
    return check->lost_any_name || check->exhausted || map_get(&check->lost_names, name);
}

bool spend_expansion(checker *check, const scope *where, size_t amount) {
    if (!where->via || check->exhausted) {
        return !check->exhausted;
    }
    check->expansion += amount;
    if (check->expansion > MAX_EXPANSION) {
        const origin *outermost = where->via;
        while (outermost->at.via) {
            outermost = outermost->at.via;
        }
        report_error(
            check->found, outermost->at, "limit",
            "with `%s`, templates, `steps` and `extends` expand to more than %u items and parts of expressions",
            outermost->name, MAX_EXPANSION);
        check->exhausted = true;
    }
    return !check->exhausted;
}

symbol *peek_symbol(const site *here, const char *name) {
    symbol *named = map_get(&here->check->symbols, name);
    if (!named) {
        return NULL;
    }
    size_t home = named->home->number;
    return here->scope->file->sees[home / 8] & (1U << (home % 8)) ? named : NULL;
}

const char *symbol_noun(const symbol *named) {
    switch (named->item->kind) {
    case AST_CONST:
        return "a constant";
    case AST_ENUM:
        return "an enum";
    case AST_SIGNAL:
        return "a signal";
    case AST_SENSE:
        return "a sense";
    case AST_TASK:
        return "a task";
    case AST_ACTION:
        return "an action";
    case AST_QUERY:
        return "a query";
    case AST_BEHAVIOR:
        return "a behavior";
    case AST_RECORD:
        return "a record";
    case AST_GROUP:
        return "a group";
    case AST_GLOBAL:
        return "a global";
    case AST_STEPS:
    case AST_OVERRIDE_STEPS:
        return "a `steps`";
    default:
        return "a template";
    }
}

symbol *need_symbol(const site *here, ast_name name, uint64_t kinds, const char *noun) {
    symbol *named = peek_symbol(here, name.text);
    if (named && (kinds & KIND(named->item->kind))) {
        mention_symbol(here->check, name, named);
        return named;
    }
    if (!named) {
        speller spelling = speller_for(here->check, name.text);
        speller_offer_symbols(&spelling, here, kinds);
        report_unknown(here, name, noun, &spelling);
    } else if (!named->shares_name) {
        diagnostic *error = SITE_ERROR(here, name.at, "unknown-name", "there is no %s `%s`: it is %s", noun, name.text,
                                       symbol_noun(named));
        report_note(here->check->found, error, named->is->at, "`%s` is declared here", name.text);
    }
    return NULL;
}

/* Makes the model's declaration, still without its parts, and lists it in the unit. */
static declaration *new_declaration(checker *check, symbol *named, unit *home) {
    arena *memory = check->memory;
    switch (named->item->kind) {
    case AST_CONST:
        named->constant = ARENA_NEW(memory, const_decl);
        PUSH(memory, home->constants, named->constant);
        return &named->constant->is;
    case AST_ENUM:
        named->enumeration = ARENA_NEW(memory, enum_decl);
        PUSH(memory, home->enums, named->enumeration);
        return &named->enumeration->is;
    case AST_SIGNAL:
    case AST_SENSE:
        named->signal = ARENA_NEW(memory, signal_decl);
        named->signal->sense = named->item->kind == AST_SENSE;
        named->signal->latest = named->item->latest;
        named->signal->order = (uint32_t)check->declared.count;
        PUSH(memory, home->signals, named->signal);
        return &named->signal->is;
    case AST_BEHAVIOR:
        named->behavior = ARENA_NEW(memory, behavior);
        PUSH(memory, home->behaviors, named->behavior);
        return &named->behavior->is;
    case AST_RECORD:
        named->record = ARENA_NEW(memory, record_decl);
        PUSH(memory, home->records, named->record);
        return &named->record->is;
    case AST_GROUP:
    case AST_GLOBAL:
        named->group = ARENA_NEW(memory, group_decl);
        named->group->global = named->item->kind == AST_GLOBAL;
        named->group->order = (uint32_t)check->declared.count;
        PUSH(memory, home->groups, named->group);
        return &named->group->is;
    case AST_STEPS:
    case AST_TEMPLATE: {
        declaration *is = ARENA_NEW(memory, declaration);
        declaration_list *list = named->item->kind == AST_STEPS ? &home->steps : &home->templates;
        PUSH(memory, *list, is);
        return is;
    }
    default:
        named->callee = ARENA_NEW(memory, callee_decl);
        PUSH(memory, home->callees, named->callee);
        return &named->callee->is;
    }
}

static void declare_symbol(checker *check, const scope *where, const ast_item *item) {
    symbol *named = ARENA_NEW(check->memory, symbol);
    named->item = item;
    named->home = where->file;
    named->is = new_declaration(check, named, where->file->unit);
    *named->is = declare_name(where, item->name, item->doc);
    named->order = (dependent){.name = item->name.text, .owner = named};
    PUSH(check->memory, check->declared, named);
    symbol *first = map_get(&check->symbols, item->name.text);
    if (first) {
        report_duplicate(check, item->name.text, item->name.at, first->is->at);
        first->shares_name = true;
    } else {
        map_put(check->memory, &check->symbols, item->name.text, named);
    }
}

void declare_symbols(checker *check) {
    for (size_t i = 0; i < check->modules.count; i++) {
        scope where = {.file = check->modules.items[i]};
        const ast_body *body = &where.file->tree->body;
        for (size_t j = 0; j < body->count; j++) {
            const ast_item *item = body->items[j];
            if (item->kind > AST_TEST) {
                report_misplaced_item(check, &where, item);
            } else if (item->kind != AST_IMPORT && item->kind != AST_TEST && item->kind != AST_ASSUME_OF) {
                declare_symbol(check, &where, item);
            }
        }
    }
}
