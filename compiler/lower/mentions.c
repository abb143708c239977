#include "lower/mentions.h"

#include "lower/declarations.h"
#include "lower/tokens.h"

uint32_t fingerprint_add(uint32_t fingerprint, uint32_t more) {
    uint32_t mixed = (fingerprint ^ more) * 0x9e3779b1U + 0x7f4a7c15U;
    return mixed ^ (mixed >> 15);
}

/* By its former name, so that renaming a key restarts nothing that mentions it. */
uint32_t key_fingerprint(const field *key) {
    uint32_t name = npc_hash_text(key->was ? key->was : key->is.name);
    return key->group ? fingerprint_add(npc_hash_text(key->group->is.name), name) : name;
}

uint32_t state_fingerprint(const state *named) {
    return npc_hash_text(named->was ? named->was : named->is.name);
}

static uint32_t constant_fingerprint(const npc_value *value) {
    if (value->type == NPC_TYPE_STRING || value->type == NPC_TYPE_ENUM) {
        const char *word = value->type == NPC_TYPE_STRING ? value->as.string : value->as.member.name;
        return fingerprint_add(value->type, npc_hash_text(word));
    }
    uint32_t words[3] = {0};
    memcpy(words, &value->as, npc_field_value_size(&(npc_field_row){.type = value->type}));
    return fingerprint_add(value->type, fingerprint_add(fingerprint_add(words[0], words[1]), words[2]));
}

/* Without its operands. The numbers of kinds and operations are in it. */
static uint32_t own_fingerprint(const expr *value) {
    if (value->kind == EXPR_CONST) {
        return constant_fingerprint(&value->value);
    }
    uint32_t variant = value->kind == EXPR_APPLY ? (uint32_t)value->op
                       : value->search           ? (uint32_t)value->search->kind
                                                 : 0U;
    uint32_t fingerprint = fingerprint_add(value->kind, variant);
    if (value->kind == EXPR_KEY || value->kind == EXPR_SHARED) {
        return fingerprint_add(fingerprint, key_fingerprint(value->field));
    }
    const char *names[] = {value->field ? value->field->is.name : NULL, value->signal ? value->signal->is.name : NULL,
                           value->callee ? value->callee->is.name : NULL, value->pool ? value->pool->is.name : NULL,
                           value->variable ? value->variable->is.name : NULL};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        fingerprint = names[i] ? fingerprint_add(fingerprint, npc_hash_text(names[i])) : fingerprint;
    }
    return value->state ? fingerprint_add(fingerprint, state_fingerprint(value->state)) : fingerprint;
}

static void mention_own(builder *build, const expr *value, expr_facts *facts) {
    expr_kind kind = value->kind;
    if (kind == EXPR_QUERY || kind == EXPR_RUNNING || kind == EXPR_COUNT) {
        (void)lower_query(build, value);
    } else if (kind == EXPR_FREE) {
        mention_pool(build, value->pool);
    } else if (value->signal && !build->probing) {
        (void)lower_signal(build, value->signal);
    }
    facts->reads |= kind == EXPR_KEY ? NPC_WATCH_KEY(value->field->index) : 0;
    if (value->signal && kind != EXPR_IT) {
        facts->reads |= NPC_WATCH_MEMORIES | (kind == EXPR_REMEMBERS ? 0 : NPC_WATCH_PAYLOADS);
    }
    facts->rolls += kind == EXPR_RANDOM;
    facts->polls |= kind == EXPR_QUERY || kind == EXPR_AGE;
    facts->elapsed |= kind == EXPR_ELAPSED;
    facts->bound |= kind == EXPR_IT || kind == EXPR_OLD || kind == EXPR_ELAPSED || kind == EXPR_TARGET;
}

/* Whether it reads the name of a loop or a search that lies around it. `inner` are those of the searches within. */
static bool has_outer_name(const builder *build, const expr *value, const variable **inner, size_t count) {
    if (value->kind == EXPR_VARIABLE || value->kind == EXPR_MEMORY) {
        return !(count > 0 && inner[0] == value->variable) && !(count > 1 && inner[1] == value->variable);
    }
    const expr_facts *facts = known_of(build, value);
    if (!facts->bound) {
        return false;
    }
    if (value->search) {
        inner[count++] = value->search->each;
    }
    bool has = value->operand_count == 0;
    for (size_t i = 0; i < value->operand_count && !has; i++) {
        has = has_outer_name(build, unnamed(value->operands[i]), inner, count);
    }
    return has;
}

static expr_facts *find_facts(const builder *build, const expr *value) {
    return map_find(&build->expr_facts, (const void *)&value, sizeof(const expr *));
}

const expr_facts *known_of(const builder *build, const expr *value) {
    static const expr_facts nothing = {0};
    const expr_facts *facts = find_facts(build, unnamed(value));
    return facts ? facts : &nothing;
}

const expr_facts *mention(builder *build, const expr *value) {
    value = unnamed(value);
    if (!value) {
        return known_of(build, NULL);
    }
    expr_facts *facts = find_facts(build, value);
    if (facts) {
        facts->mentions++;
        return facts;
    }
    facts = ARENA_NEW(build->memory, expr_facts);
    *facts = (expr_facts){.fingerprint = own_fingerprint(value), .mentions = 1};
    map_store(build->memory, &build->expr_facts, (const void *)&value, sizeof(const expr *), facts);
    for (size_t i = 0; i < value->operand_count; i++) {
        const expr_facts *operand = mention(build, value->operands[i]);
        facts->fingerprint = fingerprint_add(facts->fingerprint, operand->fingerprint);
        facts->reads |= operand->reads;
        facts->rolls += operand->rolls;
        facts->polls |= operand->polls;
        facts->elapsed |= operand->elapsed;
        facts->bound |= operand->bound;
    }
    mention_own(build, value, facts);
    facts->bound |= value->kind == EXPR_VARIABLE || value->kind == EXPR_MEMORY;
    if (value->search) {
        const variable *inner[2];
        facts->bound = has_outer_name(build, value, inner, 0);
    }
    return facts;
}
