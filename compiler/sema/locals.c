/* Finds keys, conditions, parameters and the names of loops. A template sees only what is its own. */
#include "sema/draft.h"

local *find_local(const site *here, const char *name) {
    local *found = here->variables;
    while (found && strcmp(found->name, name) != 0) {
        found = found->outer;
    }
    for (const frame *names = here->scope->names; names && !found; names = names->around) {
        found = map_get(&names->locals, name);
    }
    return found;
}

bool sees_behavior(const site *here) {
    const frame *names = here->scope->names;
    return !names->used && (!names->called || names->around);
}

type type_of_local(const local *named) {
    if (named->variable) {
        return named->variable->type;
    }
    if (named->value) {
        return named->value->type;
    }
    return named->key ? named->key->type : plain_type(NPC_TYPE_NONE);
}

bool has_member(const local *named, const char *member) {
    type of = type_of_local(named);
    if (of.base == NPC_TYPE_VEC3) {
        return member[0] >= 'x' && member[0] <= 'z' && member[1] == '\0';
    }
    return of.record ? find_field(&of.record->fields, member) != NULL : of.element && strcmp(member, "length") == 0;
}

void speller_offer_locals(speller *spelling, const site *here) {
    for (const local *each = here->variables; each && speller_offer(spelling, each->name); each = each->outer) {
    }
    for (const frame *names = here->scope->names; names; names = names->around) {
        for (size_t i = 0; i < names->in_order.count && speller_offer(spelling, names->in_order.items[i]->name); i++) {
        }
    }
}

bool explain_hidden_name(const site *here, const char *name, diagnostic *error) {
    if (!here->state) {
        return false;
    }
    const draft_behavior *owner = here->state->owner;
    if (!sees_behavior(here) && map_get(&owner->names.locals, name)) {
        SITE_FIX(here, error, "%s does not see the behavior's names: pass `%s` as an argument",
                 here->scope->names->used ? "a template" : "a `steps` at file level", name);
        return true;
    }
    speller budget = speller_for(here->check, name);
    for (size_t i = 0; i < owner->uses.count && speller_offer(&budget, name); i++) {
        const frame *use = owner->uses.items[i];
        bool is_label = use->named && strcmp(use->label, name) == 0;
        const local *kept = map_get(&use->locals, name);
        if (here->test && is_label) {
            SITE_FIX(here, error, "`%s` is a use of `%s`: name one of its keys after the dot", name,
                     use->used->is->name);
            return true;
        }
        if (is_label || (kept && kept->kind == LOCAL_KEY && !kept->is_parameter && use != here->scope->names)) {
            SITE_FIX(here, error, "the keys of `%s` are private to each use: %s", use->used->is->name,
                     here->test ? "write `use ... as label`, and `label.key` here" : "give it an `out` parameter");
            return true;
        }
    }
    return false;
}

static void report_not_a_key(const site *here, ast_name name, const local *near, const symbol *named) {
    const char *noun = !near                           ? symbol_noun(named)
                       : near->kind == LOCAL_CONDITION ? "a condition"
                       : near->kind == LOCAL_VARIABLE  ? "the name of a loop"
                                                       : "a parameter";
    diagnostic *error =
        SITE_ERROR(here, name.at, "type-mismatch", "only a key can be assigned, and `%s` is %s", name.text, noun);
    if (near && near->kind == LOCAL_VALUE) {
        SITE_FIX(here, error, "declare it as `out %s`", name.text);
        SITE_QUICK_FIX(here, error, span_before(near->at), "out ");
    } else if (near && near->kind == LOCAL_VARIABLE) {
        SITE_FIX(here, error, "it is a copy: write `for NAME, i in LIST`, and assign to `LIST[i]`");
    }
}

const field *find_template_key(const site *here, const ast_path *path, size_t words) {
    ast_path start = *path;
    start.words.count = words;
    const field *key = map_get(&here->state->owner->keys, spell_path(here->check->memory, &start));
    if (key) {
        mention_labelled_key(here, path, words, key);
    }
    return key;
}

const field *find_key(const site *here, const ast_path *path, size_t *used) {
    ast_name name = path->words.items[0];
    size_t count = path->words.count;
    if (is_cursor(here->check, name.text)) {
        offer_keys(here);
        return NULL;
    }
    offer_labelled_keys(here, path);
    /* At most a field, and a part of that, follow a key. */
    for (*used = count; here->test && *used > 1 && *used + 2 >= count; --*used) {
        const field *key = find_template_key(here, path, *used);
        if (key) {
            return key;
        }
    }
    const symbol *group = count > 1 ? find_group(here, name, path->words.items[1]) : NULL;
    *used = group ? 2 : 1;
    if (group) {
        return find_shared_key(here, group, path->words.items[1], span_between(name.at, path->words.items[1].at));
    }
    const local *near = find_local(here, name.text);
    const symbol *named = peek_symbol(here, name.text);
    if (near) {
        mention_local(here->check, name, near);
    }
    if (near && near->kind == LOCAL_KEY) {
        if (near->key) {
            near->key->is.mentioned = true;
        }
        return near->key;
    }
    if (!near && here->state->owner->incomplete && sees_behavior(here)) {
        return NULL;
    }
    if (near || (named && !(named->group && count > 1) && !name_may_be_lost(here->check, name.text))) {
        report_not_a_key(here, name, near, named);
        return NULL;
    }
    speller spelling = speller_for(here->check, name.text);
    speller_offer_locals(&spelling, here);
    speller_offer_symbols(&spelling, here, KIND(AST_GROUP) | KIND(AST_GLOBAL));
    diagnostic *error = report_unknown(here, name, "key", &spelling);
    if (error) {
        explain_hidden_name(here, name.text, error);
    }
    return NULL;
}
