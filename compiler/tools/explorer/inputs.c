/* One walk over a behavior collects its inputs and its constants. */
#include "tools/explorer/inputs.h"

#include "tools/scenario/trace_text.h"

enum { MAX_HINTS = 48, HINT_DEPTH = 5, MAX_MET = 8, MAX_COMPANIES = 64 };

typedef struct survey {
    arena *memory;
    game_inputs *made;
    const state *here;
    bool promising;
    map visited[2]; /* outside and inside promises */
    map inputs, keys, constants, companies;
    bool joining;        /* inside `&&` or `||` */
    input_list assumed;  /* those that may have assumptions */
    const field *answer; /* that `it` is, in an assumption about a query */
} survey;

static void *find_by_address(const map *table, const void *address) {
    return map_find(table, (const void *)&address, sizeof address);
}

static void store_by_address(arena *memory, map *table, const void *address, void *value) {
    map_store(memory, table, (const void *)&address, sizeof address, value);
}

const game_input *inputs_stub_named(const game_inputs *inputs, const char *name) {
    return map_get(&inputs->stubs, name);
}

const value_list *inputs_hints(const game_inputs *inputs, const field *about) {
    return find_by_address(&inputs->hints, about);
}

const char *inputs_key_name(arena *memory, const field *key) {
    return key->group ? arena_format(memory, "%s.%s", key->group->is.name, key->is.name) : key->is.name;
}

/* ---- Inputs ---- */

static game_input *add_input(survey *walk, input_kind kind, const char *name) {
    game_input *added = ARENA_NEW(walk->memory, game_input);
    *added = (game_input){.kind = kind, .number = walk->made->count++, .name = name};
    PUSH(walk->memory, walk->made->of_kind[kind], added);
    return added;
}

static const game_input *signal_input(survey *walk, const signal_decl *signal) {
    game_input *found = find_by_address(&walk->inputs, signal);
    if (!found) {
        found = add_input(walk, signal->sense ? INPUT_REMEMBER : INPUT_SEND, signal->is.name);
        found->signal = signal;
        found->fields = signal->payload;
        store_by_address(walk->memory, &walk->inputs, signal, found);
        PUSH(walk->memory, walk->assumed, found);
    }
    return found;
}

static const game_input *stub_input(survey *walk, const callee_decl *callee) {
    game_input *found = map_get(&walk->made->stubs, callee->is.name);
    if (found) {
        return found;
    }
    found = add_input(walk, callee->kind == NPC_TASK ? INPUT_STUB : INPUT_ANSWER, callee->is.name);
    found->callee = callee;
    found->stub = walk->made->stub_count++;
    map_put(walk->memory, &walk->made->stubs, callee->is.name, found);
    if (callee->kind == NPC_QUERY) {
        field *answer = ARENA_NEW(walk->memory, field);
        *answer = (field){.is = callee->is, .type = callee->answer};
        PUSH(walk->memory, found->fields, answer);
        PUSH(walk->memory, walk->assumed, found);
        return found;
    }
    for (size_t i = 0; i < callee->parameters.count; i++) {
        if (callee->parameters.items[i]->out) {
            PUSH(walk->memory, found->fields, callee->parameters.items[i]);
        }
    }
    game_input *finish = add_input(walk, INPUT_FINISH, callee->is.name);
    finish->fields = found->fields;
    finish->callee = callee;
    found->finish = finish;
    return found;
}

static key_use *use_of(survey *walk, const field *key) {
    key_use *found = find_by_address(&walk->keys, key);
    if (!found) {
        found = ARENA_NEW(walk->memory, key_use);
        *found = (key_use){
            .key = key, .number = (uint32_t)walk->made->keys.count, .name = inputs_key_name(walk->memory, key)};
        store_by_address(walk->memory, &walk->keys, key, found);
        PUSH(walk->memory, walk->made->keys, found);
    }
    return found;
}

static void hear(survey *walk, const game_input *heard) {
    PUSH(walk->memory, walk->made->heard[walk->here->index], heard);
}

/* ---- Constants ---- */

static void add_once(arena *memory, value_list *values, npc_value value) {
    for (size_t i = 0; i < values->count; i++) {
        if (values->items[i].type == value.type && value_equals(values->items[i], value)) {
            return;
        }
    }
    if (values->count < MAX_HINTS) {
        PUSH(memory, *values, value);
    }
}

static void add_hint(survey *walk, const field *about, const expr *constant) {
    if (constant->kind != EXPR_CONST || constant->value.type == NPC_TYPE_NONE) {
        return;
    }
    value_list *hints = find_by_address(&walk->made->hints, about);
    if (!hints) {
        hints = ARENA_NEW(walk->memory, value_list);
        store_by_address(walk->memory, &walk->made->hints, about, hints);
    }
    add_once(walk->memory, hints, constant->value);
}

static void add_constant(survey *walk, npc_value value) {
    text spelled = {.memory = walk->memory};
    text_format(&spelled, "%d ", (int)value.type);
    trace_text_value(value, &spelled);
    if (!map_get(&walk->constants, text_string(&spelled))) {
        map_put(walk->memory, &walk->constants, text_string(&spelled), walk);
        PUSH(walk->memory, walk->made->constants[value.type], value);
    }
}

/* What stands in one comparison. */
typedef struct meeting {
    const field *fields[MAX_MET];
    const expr *constants[MAX_MET];
    size_t field_count, constant_count;
    bool age;
} meeting;

static void gather(survey *walk, const expr *value, unsigned depth, meeting *met) {
    const field *about = value->kind == EXPR_QUERY    ? stub_input(walk, value->callee)->fields.items[0]
                         : value->kind == EXPR_ANSWER ? walk->answer
                                                      : value->field;
    met->age |= value->kind == EXPR_AGE;
    if (about && met->field_count < MAX_MET) {
        met->fields[met->field_count++] = about;
    }
    if (value->kind == EXPR_CONST && met->constant_count < MAX_MET) {
        met->constants[met->constant_count++] = value;
    }
    for (size_t i = 0; i < value->operand_count && depth < HINT_DEPTH; i++) {
        gather(walk, value->operands[i], depth + 1, met);
    }
}

static void mark_key(survey *walk, const expr *side, const expr *other) {
    while (side->kind == EXPR_LENGTH || (side->kind == EXPR_APPLY && side->op == NPC_OP_TO_FLOAT)) {
        side = side->operands[0];
    }
    if ((side->kind == EXPR_KEY || side->kind == EXPR_SHARED) && other->kind == EXPR_CONST &&
        value_number_count(other->value) == 1) {
        add_once(walk->memory, &use_of(walk, side->field)->marks, other->value);
    }
}

static void survey_comparison(survey *walk, const expr *comparison) {
    meeting met = {0};
    gather(walk, comparison, 0, &met);
    for (size_t i = 0; i < met.field_count * met.constant_count; i++) {
        add_hint(walk, met.fields[i / met.constant_count], met.constants[i % met.constant_count]);
    }
    for (size_t i = 0; met.age && i < met.constant_count; i++) {
        if (met.constants[i]->value.type == NPC_TYPE_DURATION) {
            add_once(walk->memory, &walk->made->age_marks, met.constants[i]->value);
        }
    }
    if (comparison->kind == EXPR_APPLY) {
        mark_key(walk, comparison->operands[0], comparison->operands[1]);
        mark_key(walk, comparison->operands[1], comparison->operands[0]);
    }
}

static void join_company(survey *walk, const expr *value, unsigned depth, key_company *company) {
    if (value->kind == EXPR_KEY || value->kind == EXPR_SHARED) {
        uint32_t number = use_of(walk, value->field)->number;
        size_t place = 0;
        while (place < company->count && company->keys[place] != number) {
            place++;
        }
        if (place == company->count && place < MAX_COMPANY) {
            company->keys[company->count++] = number;
        }
    }
    for (size_t i = 0; i < value->operand_count && depth < 2 * HINT_DEPTH; i++) {
        join_company(walk, value->operands[i], depth + 1, company);
    }
}

static void survey_company(survey *walk, const expr *condition) {
    key_company company = {0};
    join_company(walk, condition, 0, &company);
    if (company.count > 1 && walk->made->companies.count < MAX_COMPANIES &&
        !map_find(&walk->companies, &company, sizeof company)) {
        map_store(walk->memory, &walk->companies, &company, sizeof company, walk);
        PUSH(walk->memory, walk->made->companies, company);
    }
}

/* ---- The walk ---- */

static void hint_arguments(survey *walk, const field_list *parameters, const expr *const *arguments) {
    for (size_t i = 0; i < parameters->count; i++) {
        add_hint(walk, parameters->items[i], arguments[i]);
    }
}

static void survey_expr(survey *walk, const expr *value) {
    if (!value || find_by_address(&walk->visited[walk->promising], value)) {
        return;
    }
    store_by_address(walk->memory, &walk->visited[walk->promising], value, walk);
    walk->made->rolls |= value->kind == EXPR_RANDOM;
    const signal_decl *sense = value->kind == EXPR_SEARCH ? value->search->each->sense : value->signal;
    if (sense && sense->sense) {
        (void)signal_input(walk, sense);
    }
    if (value->kind == EXPR_CONST) {
        add_constant(walk, value->value);
    } else if (value->kind == EXPR_KEY || value->kind == EXPR_SHARED) {
        use_of(walk, value->field)->read = true;
        use_of(walk, value->field)->promised |= walk->promising;
    } else if (value->kind == EXPR_FREE) {
        survey_expr(walk, value->pool->size);
    } else if (value->kind == EXPR_QUERY) {
        hear(walk, stub_input(walk, value->callee));
        hint_arguments(walk, &value->callee->parameters, value->operands);
    } else if (value->kind == EXPR_RECORD) {
        hint_arguments(walk, &value->type.record->fields, value->operands);
    } else if (value->kind == EXPR_CONTAINS ||
               (value->kind == EXPR_APPLY && value->op >= NPC_OP_EQUAL && value->op <= NPC_OP_GREATER_EQUAL)) {
        survey_comparison(walk, value);
    }
    bool was_joining = walk->joining;
    walk->joining |= value->kind == EXPR_APPLY && (value->op == NPC_OP_AND || value->op == NPC_OP_OR);
    if (walk->joining && !was_joining) {
        survey_company(walk, value);
    }
    for (size_t i = 0; i < value->operand_count; i++) {
        survey_expr(walk, value->operands[i]);
    }
    walk->joining = was_joining;
}

static void survey_exprs(survey *walk, const expr_list *values) {
    for (size_t i = 0; i < values->count; i++) {
        survey_expr(walk, values->items[i]);
    }
}

/* A constant that only goes to the game, such as a line to say, is not worth giving back. */
static void survey_call(survey *walk, const invocation *call) {
    if (call->callee && call->callee->kind == NPC_TASK) {
        hear(walk, stub_input(walk, call->callee));
        hint_arguments(walk, &call->callee->parameters, call->arguments.items);
    }
    for (size_t i = 0; i < call->arguments.count; i++) {
        const expr *argument = call->arguments.items[i];
        if (call->callee && call->callee->parameters.items[i]->out) {
            use_of(walk, argument->field)->assigned = true;
        } else if (!call->callee || argument->kind != EXPR_CONST) {
            survey_expr(walk, argument);
        }
    }
}

static void survey_trigger(survey *walk, const trigger *cause) {
    if (cause->signal) {
        hear(walk, signal_input(walk, cause->signal));
    }
    survey_expr(walk, cause->duration);
    survey_expr(walk, cause->watched);
    survey_expr(walk, cause->condition);
}

static void survey_triggers(survey *walk, const trigger_list *triggers) {
    for (size_t i = 0; i < triggers->count; i++) {
        survey_trigger(walk, &triggers->items[i]);
    }
}

static void survey_block(survey *walk, const block *body) {
    for (size_t i = 0; i < body->count; i++) {
        const statement *next = body->items[i];
        if (next->key) {
            use_of(walk, next->key)->assigned = true;
        }
        survey_expr(walk, next->index);
        survey_expr(walk, next->value);
        survey_call(walk, &next->call);
        survey_trigger(walk, &next->awaited);
        survey_block(walk, &next->then);
        survey_block(walk, &next->otherwise);
    }
}

static void survey_reactions(survey *walk, const state *owner) {
    for (size_t i = 0; i < owner->everies.count; i++) {
        survey_expr(walk, owner->everies.items[i]->period);
        survey_block(walk, &owner->everies.items[i]->body);
    }
    for (size_t i = 0; i < owner->handlers.count; i++) {
        survey_triggers(walk, &owner->handlers.items[i]->triggers);
        survey_block(walk, &owner->handlers.items[i]->body);
    }
    for (size_t i = 0; i < owner->transitions.count; i++) {
        survey_triggers(walk, &owner->transitions.items[i]->triggers);
        survey_block(walk, &owner->transitions.items[i]->body);
    }
    for (size_t i = 0; i < owner->interrupts.count; i++) {
        survey_triggers(walk, &owner->interrupts.items[i]->items);
    }
}

static void survey_state(survey *walk, const state *owner) {
    walk->here = owner;
    walk->made->rolls |= owner->select == NPC_SELECT_RANDOM;
    walk->promising = true;
    survey_exprs(walk, &owner->promises);
    walk->promising = false;
    survey_exprs(walk, &owner->whens);
    survey_exprs(walk, &owner->enter_whens);
    survey_expr(walk, owner->margin);
    survey_expr(walk, owner->rank);
    survey_expr(walk, owner->cooldown);
    survey_expr(walk, owner->retry);
    for (size_t i = 0; i < owner->takes.count; i++) {
        survey_expr(walk, owner->takes.items[i].pool->size);
    }
    for (size_t i = 0; i < owner->runs.count; i++) {
        survey_call(walk, &owner->runs.items[i]->call);
    }
    survey_block(walk, &owner->schedule);
    survey_block(walk, &owner->on_enter);
    survey_block(walk, &owner->on_exit);
    survey_reactions(walk, owner);
}

/* Their bounds are the values that matter most. */
static void survey_assumptions(survey *walk) {
    walk->here = walk->made->subject->states.items[0];
    survey_exprs(walk, &walk->made->subject->assumptions);
    for (size_t i = 0; i < walk->assumed.count; i++) {
        const game_input *about = walk->assumed.items[i];
        walk->answer = about->callee ? about->fields.items[0] : NULL;
        survey_exprs(walk, about->callee ? &about->callee->assumptions : &about->signal->assumptions);
    }
}

static void survey_key(survey *walk, key_use *use) {
    const field *key = use->key;
    survey_expr(walk, key->initial);
    if (key->type.base == NPC_TYPE_LIST && use->assigned) {
        add_once(walk->memory, &use->marks, npc_value_int((int32_t)key->type.size));
    }
    if (use->read && !use->assigned && !key->private_key) {
        game_input *write = add_input(walk, INPUT_WRITE, use->name);
        PUSH(walk->memory, write->fields, (field *)key);
    }
}

const game_inputs *inputs_find(arena *memory, const behavior *subject) {
    survey walk = {.memory = memory, .made = ARENA_NEW(memory, game_inputs)};
    walk.made->subject = subject;
    walk.made->heard = arena_alloc(memory, subject->states.count, sizeof *walk.made->heard);
    (void)add_input(&walk, INPUT_STEP, "step");
    (void)add_input(&walk, INPUT_SEED, "seed");
    (void)add_input(&walk, INPUT_RATE, "rate");
    for (size_t i = 0; i < subject->states.count; i++) {
        survey_state(&walk, subject->states.items[i]);
    }
    survey_assumptions(&walk);
    for (size_t i = 0; i < walk.made->keys.count; i++) {
        survey_key(&walk, walk.made->keys.items[i]);
    }
    return walk.made;
}
