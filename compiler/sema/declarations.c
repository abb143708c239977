/* The declarations at file level, in an order in which each can be checked. */
#include "sema/checker.h"

typedef struct constant_reader {
    site here;
    symbol *reading;
} constant_reader;

static void check_enum(const site *here, symbol *named) {
    arena *memory = here->check->memory;
    const ast_fields *written = &named->item->fields;
    enum_decl *made = named->enumeration;
    made->members.items = arena_alloc(memory, written->count + 1, sizeof(declaration));
    made->members.capacity = written->count + 1;
    for (size_t i = 0; i < written->count; i++) {
        ast_name name = written->items[i]->name;
        const declaration *first = map_get(&named->members, name.text);
        if (first) {
            report_duplicate(here->check, name.text, name.at, first->at);
            continue;
        }
        declaration *member = &made->members.items[made->members.count++];
        *member = declare_name(here->scope, name, written->items[i]->doc);
        map_put(memory, &named->members, name.text, member);
    }
    if (written->count == 0 && !written->damaged) {
        SITE_ERROR(here, named->is->at, "syntax", "expected a member: enum `%s` has none", named->is->name);
    }
}

static bool note_constant_need(void *user, ast_name name, name_role role) {
    constant_reader *reader = user;
    symbol *needed = peek_symbol(&reader->here, name.text);
    if (needed && (role == NAME_CALLED ? needed->record != NULL : needed->constant != NULL)) {
        PUSH(reader->here.check->memory, reader->reading->order.needs, ((dependency){&needed->order, name.at}));
    }
    return needed && needed->record;
}

static void note_constant_needs(checker *check, symbol *named) {
    scope where = {.file = named->home};
    constant_reader reader = {{.check = check, .scope = &where}, named};
    visit_names(named->item->value, note_constant_need, &reader);
    for (size_t i = 0; i < named->item->parameters.count; i++) {
        const ast_field *written = named->item->parameters.items[i];
        visit_names(written->type->size, note_constant_need, &reader);
        visit_names(written->initial, note_constant_need, &reader);
    }
}

/* A constant may be a record, and a record's sizes and defaults may be constants. */
static void check_constants_and_records(checker *check) {
    dependent_list all = {0};
    for (size_t i = 0; i < check->declared.count; i++) {
        symbol *named = check->declared.items[i];
        if (named->constant || named->record) {
            note_constant_needs(check, named);
            PUSH(check->memory, all, &named->order);
        }
    }
    dependent_list ordered = order_dependents(check, &all, "is defined by");
    for (size_t i = 0; i < ordered.count; i++) {
        symbol *named = ordered.items[i]->owner;
        scope where = {.file = named->home};
        site here = {.check = check, .scope = &where};
        if (named->record) {
            check_record(&here, named);
        } else {
            here.wants_constant = "a `const`";
            named->constant->value = check_expr(&here, named->item->value);
            if (named->constant->value) {
                note_type(&here, named->item->name, named->constant->value->type);
            }
        }
    }
}

static void add_memory_field(const site *here, signal_decl *sense, const char *name, npc_type base) {
    field *made = ARENA_NEW(here->check->memory, field);
    made->is = (declaration){.name = name, .at = sense->is.at};
    made->type = plain_type(base);
    made->index = (uint32_t)sense->payload.count;
    PUSH(here->check->memory, sense->payload, made);
}

/* In C, a task's memory and its `out` parameters are members of one struct. */
static void check_memory(const site *here, const symbol *named) {
    callee_decl *task = named->callee;
    check_fields(here, &named->item->fields, FIELD_MEMORY, &task->memory);
    for (size_t i = 0; i < task->parameters.count; i++) {
        const field *parameter = task->parameters.items[i];
        for (size_t j = 0; j < task->memory.count && parameter->out; j++) {
            const declaration *kept = &task->memory.items[j]->is;
            if (strcmp(kept->name, parameter->is.name) == 0) {
                report_duplicate(here->check, kept->name, kept->at, parameter->is.at);
            }
        }
    }
}

static void check_signature(const site *here, symbol *named) {
    const ast_item *item = named->item;
    switch (item->kind) {
    case AST_SENSE:
        add_memory_field(here, named->signal, "subject", NPC_TYPE_ENTITY);
        add_memory_field(here, named->signal, "confidence", NPC_TYPE_FLOAT);
        check_fields(here, &item->parameters, FIELD_PAYLOAD, &named->signal->payload);
        break;
    case AST_SIGNAL:
        check_fields(here, &item->parameters, FIELD_PAYLOAD, &named->signal->payload);
        break;
    case AST_TASK:
        named->callee->kind = NPC_TASK;
        check_fields(here, &item->parameters, FIELD_TASK_PARAMETER, &named->callee->parameters);
        check_memory(here, named);
        break;
    case AST_ACTION:
        named->callee->kind = NPC_ACTION;
        check_fields(here, &item->parameters, FIELD_CALL_PARAMETER, &named->callee->parameters);
        break;
    case AST_QUERY:
        named->callee->kind = NPC_QUERY;
        check_fields(here, &item->parameters, FIELD_CALL_PARAMETER, &named->callee->parameters);
        named->callee->answer = check_type(here, item->type, FIELD_PAYLOAD);
        break;
    case AST_TEMPLATE:
        check_fields(here, &item->parameters, FIELD_TEMPLATE_PARAMETER, &named->parameters);
        break;
    case AST_STEPS:
        check_fields(here, &item->parameters, FIELD_STEPS_PARAMETER, &named->parameters);
        break;
    case AST_GROUP:
    case AST_GLOBAL:
        check_group_keys(here, named);
        break;
    default:
        break;
    }
}

static void check_each(checker *check, uint64_t kinds, void (*check_one)(const site *here, symbol *named)) {
    for (size_t i = 0; i < check->declared.count; i++) {
        symbol *named = check->declared.items[i];
        if (kinds & KIND(named->item->kind)) {
            scope where = {.file = named->home};
            check_one(&(site){.check = check, .scope = &where}, named);
        }
    }
}

void check_declarations(checker *check) {
    /* A constant may be an enum's member, and a type's size or a default may be a constant. */
    check_each(check, KIND(AST_ENUM), check_enum);
    check_constants_and_records(check);
    check_each(check, ANY_KIND, check_signature);
    check_each(check, KIND(AST_GROUP) | KIND(AST_GLOBAL), check_group_pools);
    check_file_assumptions(check);
}
