/* Groups and globals: their keys and pools, and the mentions of those. */
#include "sema/draft.h"

static void check_group_key(const site *here, symbol *named, const ast_field *written) {
    group_decl *group = named->group;
    site inside = *here;
    inside.scope = &(scope){.file = named->home, .names = named->keys};
    local *listed = add_local(&inside, written->name, LOCAL_KEY);
    if (!written->type) {
        diagnostic *error =
            SITE_ERROR(here, written->name.at, "syntax", "expected a type for the key `%s`", written->name.text);
        SITE_FIX(here, error, "write `%s: int = ...`, or `tokens %s = ...` for a pool", written->name.text,
                 written->name.text);
        SITE_QUICK_FIX(here, error, span_after(written->was.text ? written->was.at : written->name.at), ": int");
        SITE_QUICK_FIX(here, error, span_before(written->name.at), "tokens ");
        return;
    }
    listed->key = check_key_field(here, written);
    listed->key->group = group;
    listed->key->index = (uint32_t)group->keys.count;
    claim_former_name(here, &named->keys->former_names, &written->was);
    if (group->keys.count == NPC_MAX_KEYS) {
        SITE_ERROR(here, written->name.at, "limit", "%s may have at most %u keys", symbol_noun(named), NPC_MAX_KEYS);
    }
    PUSH(here->check->memory, group->keys, listed->key);
}

static void declare_pool(const site *here, symbol *named, const ast_field *written) {
    pool_decl *made = ARENA_NEW(here->check->memory, pool_decl);
    *made = (pool_decl){declare_name(here->scope, written->name, written->doc), named->group, NULL,
                        (uint32_t)named->group->pools.count};
    if (made->index == MAX_POOLS) {
        SITE_ERROR(here, written->name.at, "limit", "%s may have at most %u pools", symbol_noun(named), MAX_POOLS);
    }
    PUSH(here->check->memory, named->group->pools, made);
    map_put(here->check->memory, &named->pools, written->name.text, made);
}

void check_group_keys(const site *here, symbol *named) {
    named->keys = ARENA_NEW(here->check->memory, frame);
    for (size_t i = 0; i < named->item->fields.count; i++) {
        const ast_field *written = named->item->fields.items[i];
        const pool_decl *pool = map_get(&named->pools, written->name.text);
        const local *key = written->pool ? map_get(&named->keys->locals, written->name.text) : NULL;
        if (pool || key) {
            report_duplicate(here->check, written->name.text, written->name.at, pool ? pool->is.at : key->at);
        }
        (written->pool ? declare_pool : check_group_key)(here, named, written);
    }
}

void check_group_pools(const site *here, symbol *named) {
    scope where = {.file = named->home, .names = named->keys};
    site inside = {.check = here->check, .scope = &where, .pool_of = named->group};
    inside.bars_agent = "the size of a pool, which is made of constants, globals and the group's keys";
    size_t next = 0;
    for (size_t i = 0; i < named->item->fields.count; i++) {
        const ast_field *written = named->item->fields.items[i];
        if (written->pool) {
            named->group->pools.items[next++]->size =
                check_value(&inside, written->initial, plain_type(NPC_TYPE_INT), "the size of a pool");
        }
    }
}

static bool is_label(const site *here, const char *name) {
    const draft_behavior *owner = here->state->owner;
    for (size_t i = 0; i < owner->uses.count; i++) {
        if (owner->uses.items[i]->named && strcmp(owner->uses.items[i]->label, name) == 0) {
            return true;
        }
    }
    return false;
}

symbol *find_group(const site *here, ast_name name, ast_name member) {
    symbol *named = peek_symbol(here, name.text);
    if (!named || !named->group || (here->test && is_label(here, name.text))) {
        return NULL;
    }
    const local *near = find_local(here, name.text);
    if (near && (near->kind == LOCAL_VARIABLE || has_member(near, member.text))) {
        return NULL;
    }
    mention_symbol(here->check, name, named);
    return named;
}

static void add_in_order(arena *memory, group_list *groups, const group_decl *group) {
    PUSH(memory, *groups, group);
    for (size_t i = groups->count - 1; i > 0 && groups->items[i - 1]->order > group->order; i--) {
        groups->items[i] = groups->items[i - 1];
        groups->items[i - 1] = group;
    }
}

static bool note_group_in_test(const site *here, const group_decl *group, span written) {
    const draft_behavior *owner = here->state->owner;
    if (group->global) {
        group_list *globals = &here->test->globals;
        for (size_t i = 0; i < globals->count; i++) {
            if (globals->items[i] == group) {
                return true;
            }
        }
        if (globals->count == MAX_GROUPS) {
            SITE_ERROR(here, written, "limit", "a test may mention at most %u globals", MAX_GROUPS);
            here->check->exhausted = true;
            return false;
        }
        add_in_order(here->check->memory, globals, group);
        return true;
    }
    bool mentioned = map_get(&owner->heard, group->is.name) != NULL;
    if (!mentioned && !owner->has_errors) {
        diagnostic *error = SITE_ERROR(here, written, "misplaced",
                                       "`%s` never mentions the group `%s`, so its agents are in no instance of it",
                                       owner->model->is.name, group->is.name);
        SITE_FIX(here, error, "use the group in the behavior, or write this in a `with` for an agent that does");
    }
    return mentioned;
}

bool note_group(const site *here, const group_decl *group, span written) {
    if (here->test) {
        return note_group_in_test(here, group, written);
    }
    draft_behavior *owner = here->state->owner;
    if (map_get(&owner->heard, group->is.name)) {
        return true;
    }
    map_put(here->check->memory, &owner->heard, group->is.name, owner);
    if (owner->model->groups.count == MAX_GROUPS) {
        SITE_ERROR(here, written, "limit", "a behavior may mention at most %u groups and globals", MAX_GROUPS);
        here->check->exhausted = true;
        return false;
    }
    add_in_order(here->check->memory, &owner->model->groups, group);
    return true;
}

static void report_unknown_member(const site *here, const symbol *named, ast_name member, bool wants_pool) {
    const group_decl *group = named->group;
    if ((named->item->fields.damaged || named->shares_name) && !is_cursor(here->check, member.text)) {
        return;
    }
    speller spelling = speller_for(here->check, member.text);
    size_t count = wants_pool ? group->pools.count : group->keys.count;
    for (size_t i = 0; i < count && speller_offer(&spelling, wants_pool ? group->pools.items[i]->is.name
                                                                        : group->keys.items[i]->is.name);
         i++) {
    }
    diagnostic *error = SITE_ERROR(here, member.at, "unknown-name", "`%s` has no %s `%s`", group->is.name,
                                   wants_pool ? "pool" : "key", member.text);
    if (!speller_fix(&spelling, error)) {
        report_note(here->check->found, error, group->is.at, "`%s` is declared here", group->is.name);
    }
}

field *find_shared_key(const site *here, const symbol *named, ast_name member, span written) {
    const group_decl *group = named->group;
    /* Only constants are checked before every group has its keys. */
    if (here->wants_constant && !here->initial_values) {
        refuse_variable(here, written, arena_format(here->check->memory, "%s.%s", group->is.name, member.text));
        return NULL;
    }
    const local *key = map_get(&named->keys->locals, member.text);
    if (!key && map_get(&named->pools, member.text)) {
        diagnostic *error = SITE_ERROR(here, written, "type-mismatch", "`%s.%s` is a pool of tokens, not a key",
                                       group->is.name, member.text);
        SITE_FIX(here, error, "write `free(%s.%s)` for what is left of it, or `take` it in a state", group->is.name,
                 member.text);
        SITE_WRAP(here, error, written, "free(", ")");
        return NULL;
    }
    if (!key) {
        report_unknown_member(here, named, member, false);
        return NULL;
    }
    mention_local(here->check, member, key);
    if (here->bars_agent) {
        bool readable = here->pool_of && (group->global || group == here->pool_of);
        return readable || !refuse_agent(here, written,
                                         arena_format(here->check->memory, "%s.%s", group->is.name, member.text))
                   ? key->key
                   : NULL;
    }
    return note_group(here, group, written) ? key->key : NULL;
}

static void note_groups_in(const site *here, const expr *value, span written) {
    if (value->kind == EXPR_SHARED) {
        note_group(here, value->field->group, written);
    }
    for (size_t i = 0; i < value->operand_count; i++) {
        note_groups_in(here, value->operands[i], written);
    }
}

const pool_decl *find_pool(const site *here, const ast_path *path) {
    const symbol *named =
        need_symbol(here, path->words.items[0], KIND(AST_GROUP) | KIND(AST_GLOBAL), "group or global");
    if (!named) {
        return NULL;
    }
    ast_name member = path->words.items[1];
    pool_decl *pool = map_get(&named->pools, member.text);
    if (!pool && map_get(&named->keys->locals, member.text)) {
        diagnostic *error = SITE_ERROR(here, path->at, "type-mismatch", "`%s.%s` is a key, not a pool of tokens",
                                       named->is->name, member.text);
        SITE_FIX(here, error, "declare a pool of that size in `%s`: `tokens NAME = %s`", named->is->name, member.text);
    } else if (!pool) {
        report_unknown_member(here, named, member, true);
    }
    if (pool) {
        note_mention(here->check, member.at, pool->is.at);
    }
    if (!pool || !note_group(here, named->group, path->at)) {
        return NULL;
    }
    map *taken = &here->state->owner->taken;
    uintptr_t address = (uintptr_t)pool;
    if (pool->size && !map_find(taken, &address, sizeof address)) {
        note_groups_in(here, pool->size, path->at);
        if (!here->test) {
            map_store(here->check->memory, taken, &address, sizeof address, pool);
        }
    }
    return pool;
}
