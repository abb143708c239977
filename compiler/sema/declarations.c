/* Enums, constants, signals, senses, tasks, actions, queries and the parameters of templates. */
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

static void note_constant_need(void *user, ast_name name) {
    constant_reader *reader = user;
    symbol *needed = peek_symbol(&reader->here, name.text);
    if (needed && needed->constant) {
        PUSH(reader->here.check->memory, reader->reading->order.needs, ((dependency){&needed->order, name.at}));
    }
}

static void check_constants(checker *check) {
    dependent_list all = {0};
    for (size_t i = 0; i < check->declared.count; i++) {
        symbol *named = check->declared.items[i];
        if (named->constant) {
            scope where = {.file = named->home};
            constant_reader reader = {{.check = check, .scope = &where}, named};
            visit_value_names(named->item->value, note_constant_need, &reader);
            PUSH(check->memory, all, &named->order);
        }
    }
    dependent_list ordered = order_dependents(check, &all, "is defined by");
    for (size_t i = 0; i < ordered.count; i++) {
        symbol *named = ordered.items[i]->owner;
        scope where = {.file = named->home};
        site here = {.check = check, .scope = &where, .wants_constant = "a `const`"};
        named->constant->value = check_expr(&here, named->item->value);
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
    check_constants(check);
    check_each(check, ANY_KIND, check_signature);
}
