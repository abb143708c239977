/* Lists in expressions: literals, elements, `length` and `contains`. */
#include "sema/checker.h"

const expr *check_list_literal(const site *here, const ast_expr *written, type wanted, const char *what) {
    if (wanted.base != NPC_TYPE_LIST) {
        if (wanted.base == NPC_TYPE_NONE) {
            check_stray(here, written);
            return NULL;
        }
        diagnostic *error = SITE_ERROR(here, written->at, "type-mismatch", "%s must be `%s`, but this is a list", what,
                                       spell_type(here, wanted));
        if (wanted.base == NPC_TYPE_VEC3 || wanted.record) {
            SITE_FIX(here, error, "write `%s(...)`", wanted.record ? wanted.record->is.name : "vec3");
            span inside = written->at;
            SITE_QUICK_FIX(here, error, written->at, "%s(%.*s)", wanted.record ? wanted.record->is.name : "vec3",
                           inside.length < 2 ? 0 : (int)inside.length - 2, inside.file->text + inside.offset + 1);
        }
        return NULL;
    }
    arena *memory = here->check->memory;
    size_t count = written->call->arguments.count;
    type of = {.base = NPC_TYPE_LIST, .size = (uint32_t)count, .element = wanted.element};
    if (count > wanted.size) {
        return convert_value(here, new_expr(here, EXPR_LIST, of, written->at), wanted, what);
    }
    const expr **elements = arena_alloc(memory, count + 1, sizeof(const expr *));
    const char *part = arena_format(memory, "an element of %s", what);
    bool constant = spend_expansion(here->check, here->scope, 1);
    bool is_none = false;
    for (size_t i = 0; i < count; i++) {
        elements[i] = check_value(here, written->call->arguments.items[i].value, *wanted.element, part);
        if (elements[i]) {
            constant &= is_constant(elements[i]);
            of.optional |= elements[i]->type.optional;
            is_none |= elements[i]->kind == EXPR_CONST && elements[i]->value.type == NPC_TYPE_NONE;
        }
    }
    of.optional &= !constant;
    expr *made = new_node(here, EXPR_LIST, of, written->at, elements, count);
    if (!made) {
        return NULL;
    }
    made->all_constant = constant;
    return constant && is_none ? new_none(here, of, written->at) : made;
}

const expr *check_list(const site *here, const ast_expr *written, const char *user) {
    const expr *list = check_expr(here, written);
    if (!list || list->type.base == NPC_TYPE_LIST) {
        return list;
    }
    diagnostic *error = SITE_ERROR(here, written->at, "type-mismatch", "%s takes a list, but this is `%s`", user,
                                   spell_type(here, list->type));
    if (list->type.base == NPC_TYPE_VEC3) {
        SITE_FIX(here, error, "the parts of a vec3 are `.x`, `.y` and `.z`");
    } else if (list->type.base == NPC_TYPE_INT && strcmp(user, "`for`") == 0) {
        SITE_FIX(here, error, "to count, write `repeat N { ... }`");
    }
    return NULL;
}

const expr *check_element(const site *here, const ast_expr *written) {
    const expr *operands[2];
    operands[0] = check_list(here, written->operands[0], "`[ ]`");
    operands[1] = check_value(here, written->operands[1], plain_type(NPC_TYPE_INT), "an index");
    if (!operands[0] || !operands[1]) {
        return NULL;
    }
    type of = optional_type(*operands[0]->type.element);
    if (!is_constant(operands[0]) || !is_constant(operands[1])) {
        return new_node(here, EXPR_ELEMENT, of, written->at, operands, 2);
    }
    npc_value index = operands[1]->value;
    bool exists = index.type == NPC_TYPE_INT && (uint32_t)index.as.integer < operands[0]->operand_count;
    return exists ? mention_value(here, operands[0]->operands[index.as.integer], written->at)
                  : new_none(here, of, written->at);
}

const expr *check_list_member(const site *here, const expr *list, const ast_expr *written) {
    const char *name = written->name.text;
    if (strcmp(name, "length") != 0) {
        speller spelling = speller_for(here->check, name);
        speller_offer(&spelling, "length");
        offer_words(here->check, name, "contains");
        diagnostic *error = SITE_ERROR(here, written->name.at, "unknown-name", "a list has no `%s`", name);
        bool of_element = list->type.element->record && find_field(&list->type.element->record->fields, name);
        SITE_FIX(here, error,
                 of_element ? "name an element first, as in `[0].%s`"
                            : "it has `.length`, `.contains(x)` and `[index]`",
                 name);
        if (of_element) {
            SITE_WRAP(here, error, written->operands[0]->at, "", "[0]");
        } else if (strcmp(name, "size") == 0 || strcmp(name, "count") == 0 || strcmp(name, "len") == 0 ||
                   spelling.nearest) {
            SITE_QUICK_FIX(here, error, written->name.at, "length");
        }
        return NULL;
    }
    type of = {.base = NPC_TYPE_INT, .optional = list->type.optional};
    if (list->kind == EXPR_CONST) {
        return new_none(here, of, written->at);
    }
    return is_constant(list) ? new_constant(here, npc_value_int((int32_t)list->operand_count), written->at)
                             : new_node(here, EXPR_LENGTH, of, written->at, &list, 1);
}

static void report_other_method(const site *here, const ast_call *call) {
    ast_name name = call->name;
    offer_words(here->check, name.text, "contains");
    if (find_list_statement(name.text)) {
        diagnostic *error = SITE_ERROR(here, name.at, "misplaced", "`%s` is a statement, and has no value", name.text);
        SITE_FIX(here, error, "put it on a line of its own, in a block");
    } else if (strcmp(name.text, "length") == 0) {
        diagnostic *error = SITE_ERROR(here, name.at, "type-mismatch", "`length` cannot be called");
        SITE_FIX(here, error, "leave out the parentheses");
        SITE_QUICK_FIX(here, error, call->at, "length");
    } else {
        diagnostic *error = SITE_ERROR(here, name.at, "unknown-name", "a list has no `%s`", name.text);
        SITE_FIX(here, error,
                 "it has `.length`, `.contains(x)` and `[index]`; to search it, write `count`, `first` or `best`");
    }
}

const expr *check_method_expr(const site *here, const ast_expr *written) {
    const ast_call *call = written->call;
    const expr *operands[2];
    operands[0] =
        check_list(here, written->operands[0], arena_format(here->check->memory, "`.%s( )`", call->name.text));
    if (!operands[0]) {
        return NULL;
    }
    if (strcmp(call->name.text, "contains") != 0) {
        report_other_method(here, call);
        return NULL;
    }
    if (!check_positional(here, call, 1, 1, "value")) {
        return NULL;
    }
    type sought = *operands[0]->type.element;
    sought.size = sought.base == NPC_TYPE_STRING ? ANY_LENGTH : sought.size;
    operands[1] = check_value(here, call->arguments.items[0].value, sought, "the argument of `contains`");
    if (!operands[1] || !is_constant(operands[0]) || !is_constant(operands[1])) {
        return new_node(here, EXPR_CONTAINS, plain_type(NPC_TYPE_BOOL), written->at, operands, 2);
    }
    bool found = false;
    for (size_t i = 0; i < operands[0]->operand_count && !found && spend_expansion(here->check, here->scope, 1); i++) {
        found = constants_are_equal(operands[0]->operands[i], operands[1]);
    }
    return new_constant(here, npc_value_bool(found), written->at);
}
