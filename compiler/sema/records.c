/* Records: their declarations, constructors and fields. */
#include "sema/checker.h"

void check_record(const site *here, symbol *named) {
    const ast_fields *written = &named->item->parameters;
    check_fields(here, written, FIELD_OF_RECORD, &named->record->fields);
    if (written->count == 0 && !written->damaged) {
        SITE_ERROR(here, named->is->at, "syntax", "expected a field: record `%s` has none", named->is->name);
    }
}

const expr *check_constructor(const site *here, const ast_expr *written, const symbol *named) {
    const field_list *fields = &named->record->fields;
    const ast_fields *declared = &named->item->parameters;
    mention_symbol(here->check, written->call->name, named);
    /* In a cycle of constants, the record may not have its fields yet. */
    if (fields->count == 0 || fields->count < declared->count || declared->damaged || named->shares_name) {
        return NULL;
    }
    expr_list values = check_arguments(here, written->call, named, fields).arguments;
    type of = {.base = NPC_TYPE_RECORD, .record = named->record};
    expr *made = new_node(here, EXPR_RECORD, of, written->at, values.items, values.count);
    if (!made) {
        return NULL;
    }
    made->all_constant = true;
    bool is_none = false;
    for (size_t i = 0; i < values.count; i++) {
        const expr *value = values.items[i];
        bool needed = !fields->items[i]->type.optional;
        made->all_constant &= is_constant(value);
        made->type.optional |= needed && value->type.optional;
        is_none |= needed && value->value.type == NPC_TYPE_NONE;
    }
    if (!made->all_constant) {
        return made;
    }
    made->type.optional = false;
    return is_none ? new_none(here, of, written->at) : made;
}

const expr *new_field_read(const site *here, const expr *record, const field *member, span written) {
    if (!record || !member) {
        return NULL;
    }
    if (is_constant(record)) {
        return record->kind == EXPR_CONST ? new_none(here, member->type, written)
                                          : mention_value(here, record->operands[member->index], written);
    }
    expr *made = new_node(here, EXPR_FIELD, record->type.optional ? optional_type(member->type) : member->type, written,
                          &record, 1);
    if (made) {
        made->field = member;
    }
    return made;
}
