/* `it`, and what follows a dot: a member of an enum, a field, a shared key or a part of a vec3. */
#include "sema/draft.h"

static const expr *check_enum_member(const site *here, const ast_expr *written, const symbol *named) {
    const enum_decl *of = named->enumeration;
    mention_symbol(here->check, written->operands[0]->name, named);
    declaration *member = map_get(&named->members, written->name.text);
    if (!member) {
        speller spelling = speller_for(here->check, written->name.text);
        for (size_t i = 0; i < of->members.count && speller_offer(&spelling, of->members.items[i].name); i++) {
        }
        if (!named->item->fields.damaged && !named->shares_name) {
            diagnostic *error = SITE_ERROR(here, written->name.at, "unknown-name", "enum `%s` has no member `%s`",
                                           of->is.name, written->name.text);
            if (!speller_fix(&spelling, error)) {
                report_note(here->check->found, error, of->is.at, "its members are here");
            }
        }
        return NULL;
    }
    member->mentioned = true;
    note_mention(here->check, written->name.at, member->at);
    expr *made = new_constant(here, npc_value_member(member->name, (int32_t)(member - of->members.items)), written->at);
    made->type.enumeration = of;
    return made;
}

const field *find_field(const field_list *fields, const char *name) {
    for (size_t i = 0; i < fields->count; i++) {
        if (strcmp(fields->items[i]->is.name, name) == 0) {
            return fields->items[i];
        }
    }
    return NULL;
}

/* `lack` is such as "carries no". */
static const field *check_field_of(const site *here, ast_name name, const declaration *owner, const field_list *fields,
                                   const char *lack) {
    const field *part = find_field(fields, name.text);
    if (part) {
        mention_field(here->check, name, part);
        return part->type.base == NPC_TYPE_NONE ? NULL : part;
    }
    const symbol *named = map_get(&here->check->symbols, owner->name);
    bool whole =
        !named->item->parameters.damaged && !named->shares_name && named->item->parameters.count <= fields->count;
    if (whole || is_cursor(here->check, name.text)) {
        speller spelling = speller_for(here->check, name.text);
        for (size_t i = 0; i < fields->count; i++) {
            speller_offer(&spelling, fields->items[i]->is.name);
        }
        diagnostic *error = SITE_ERROR(here, name.at, "unknown-name", "`%s` %s `%s`", owner->name, lack, name.text);
        if (!speller_fix(&spelling, error)) {
            report_note(here->check->found, error, owner->at, "`%s` is declared here", owner->name);
        }
    }
    return NULL;
}

const field *check_payload_field(const site *here, ast_name name, const signal_decl *signal) {
    return check_field_of(here, name, &signal->is, &signal->payload, "carries no");
}

const field *check_record_field(const site *here, ast_name name, const record_decl *record) {
    return check_field_of(here, name, &record->is, &record->fields, "has no field");
}

static expr *read_payload(const site *here, const ast_expr *written, const signal_decl *signal, expr_kind kind) {
    const field *part = signal ? check_payload_field(here, written->name, signal) : NULL;
    if (!part) {
        return NULL;
    }
    expr *made = new_expr(here, kind, kind == EXPR_STRONGEST ? optional_type(part->type) : part->type, written->at);
    made->field = part;
    made->signal = signal;
    return made;
}

static bool has_it(const site *here, span written) {
    bool bound = here->it || here->watched || here->answered;
    if (here->it_is_spoiled || (bound && refuse_variable(here, written, "it"))) {
        return false;
    }
    if (here->it) {
        note_mention(here->check, written, here->it->is.at);
    }
    if (!bound) {
        SITE_ERROR(here, written, "misplaced", "there is no `it` here: %s",
                   here->why_no_it ? here->why_no_it : "it is the payload of the signal after `on` or `wait for`");
    }
    return bound;
}

const expr *check_it(const site *here, const ast_expr *written) {
    if (!has_it(here, written->at)) {
        return NULL;
    }
    if (here->answered) {
        expr *made = new_expr(here, EXPR_ANSWER, here->answered->answer, written->at);
        made->callee = here->answered;
        return made->type.base == NPC_TYPE_NONE ? NULL : made;
    }
    diagnostic *error = SITE_ERROR(here, written->at, "type-mismatch", "`it` is a whole payload, not a value");
    if (here->watched || here->it->payload.count > 0) {
        const char *first = here->watched ? "old" : here->it->payload.items[0]->is.name;
        SITE_FIX(here, error, "name a field, as in `it.%s`", first);
        SITE_QUICK_FIX(here, error, written->at, "it.%s", first);
    }
    return NULL;
}

static const expr *check_member_of_it(const site *here, const ast_expr *written) {
    if (!has_it(here, written->operands[0]->at)) {
        return NULL;
    }
    if (!here->watched) {
        return read_payload(here, written, here->it, EXPR_IT);
    }
    if (strcmp(written->name.text, "old") != 0) {
        diagnostic *error =
            SITE_ERROR(here, written->name.at, "unknown-name", "`changed` carries no `%s`", written->name.text);
        SITE_FIX(here, error, "the former value is `it.old`; for the new one, write the expression again");
        SITE_QUICK_FIX(here, error, written->name.at, "old");
        offer_words(here->check, written->name.text, "old");
        return NULL;
    }
    return new_expr(here, EXPR_OLD, here->watched->type, written->at);
}

static const expr *check_member_of_value(const site *here, const ast_expr *written) {
    const expr *whole = check_expr(here, written->operands[0]);
    const char *name = written->name.text;
    if (!whole) {
        return NULL;
    }
    if (whole->type.base == NPC_TYPE_RECORD) {
        return new_field_read(here, whole, check_record_field(here, written->name, whole->type.record), written->at);
    }
    if (whole->type.base == NPC_TYPE_LIST) {
        return check_list_member(here, whole, written);
    }
    if (whole->type.base != NPC_TYPE_VEC3) {
        diagnostic *error = SITE_ERROR(here, written->at, "type-mismatch", "`%s` has no members, so no `.%s`",
                                       spell_type(here, whole->type), name);
        if (whole->type.base == NPC_TYPE_ENTITY) {
            SITE_FIX(here, error, "an entity is only an id: ask the game with a `query`");
        }
        return NULL;
    }
    if (name[0] < 'x' || name[0] > 'z' || name[1] != '\0') {
        offer_words(here->check, name, "x y z");
        SITE_ERROR(here, written->name.at, "unknown-name", "a vec3 has `x`, `y` and `z`, but no `%s`", name);
        return NULL;
    }
    type result = {.base = NPC_TYPE_FLOAT, .optional = whole->type.optional};
    return new_operation(here, (npc_op)(NPC_OP_X + (name[0] - 'x')), result, written->at, &whole);
}

/* A key may have its enum's name, as in `mood: mood = mood.calm`. */
static bool means_enum(const site *here, const symbol *named, ast_name member) {
    const local *near = find_local(here, named->is->name);
    if (!near || (is_cursor(here->check, member.text) && type_of_local(near).enumeration)) {
        return true;
    }
    return map_get(&named->members, member.text) && near->kind != LOCAL_VARIABLE &&
           (type_of_local(near).base == NPC_TYPE_VEC3 || !has_member(near, member.text));
}

static const expr *read_key_by_path(const site *here, const field *key, span written) {
    bool refused = key && !here->initial_values && refuse_variable(here, written, key->is.name);
    return refused ? NULL : new_key_read(here, key, written);
}

static const expr *check_member_of_name(const site *here, const ast_expr *written) {
    ast_name name = written->operands[0]->name;
    const local *near = find_local(here, name.text);
    if (near && near->variable && near->variable->sense) {
        mention_local(here->check, name, near);
        expr *made = read_payload(here, written, near->variable->sense, EXPR_MEMORY);
        if (made) {
            made->variable = near->variable;
        }
        return made;
    }
    const symbol *named = find_group(here, name, written->name);
    if (named) {
        return read_key_by_path(here, find_shared_key(here, named, written->name, written->at), written->at);
    }
    named = peek_symbol(here, name.text);
    if (named && named->enumeration && means_enum(here, named, written->name)) {
        return check_enum_member(here, written, named);
    }
    return check_member_of_value(here, written);
}

/* In a test, the key of a template that the whole expression names; or NULL. */
static const field *find_labelled_key(const site *here, const ast_expr *written) {
    ast_path path;
    if (!here->test || !path_of_expr(here->check->memory, written, &path)) {
        return NULL;
    }
    const local *near = find_local(here, path.words.items[0].text);
    offer_labelled_keys(here, &path);
    return near && near->kind == LOCAL_VARIABLE ? NULL : find_template_key(here, &path, path.words.count);
}

const expr *check_member(const site *here, const ast_expr *written) {
    const ast_expr *whole = written->operands[0];
    if (whole->kind == AST_EXPR_IT && !here->answered) {
        return check_member_of_it(here, written);
    }
    if (is_call_of(here, whole, "strongest")) {
        return read_payload(here, written, check_strongest_sense(here, whole), EXPR_STRONGEST);
    }
    const signal_decl *sense = sense_of_search(here, whole);
    if (sense) {
        const field *part = check_payload_field(here, written->name, sense);
        const expr *found = check_search(here, whole, part ? part : sense->payload.items[0]);
        return part ? mention_value(here, found, written->at) : NULL;
    }
    const field *key = find_labelled_key(here, written);
    if (key) {
        return read_key_by_path(here, key, written->at);
    }
    return whole->kind == AST_EXPR_NAME ? check_member_of_name(here, written) : check_member_of_value(here, written);
}
