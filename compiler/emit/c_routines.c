#include "emit/c_routines.h"

#include <inttypes.h>
#include <npc/operations.h>

#define OPERATION_NAME(name, rank, a, b, c, d) #name,
static const char *const operation_names[] = {NPC_OPERATIONS(OPERATION_NAME)};

static bool is_place(uint32_t kind) {
    return kind >= NPC_OPERAND_BOOL && kind < NPC_OPERAND_TO_REFERENCE;
}

void c_add_code(text *out, const npc_behavior *tables) {
    for (uint32_t routine = 0; routine < tables->routine_count; routine++) {
        npc_range code = tables->routines[routine].code;
        text_format(out, "    /* routine %" PRIu32 " */\n", routine);
        for (const npc_code_row *at = tables->code + code.first; at < tables->code + code.first + code.count; at++) {
            const uint32_t words[] = {at->a, at->b, at->c, at->d};
            npc_operation operation = npc_operation_of(at->op & 0xffU);
            text_format(out, "    {NPC_DO_%s%s", operation_names[at->op & 0xffU],
                        at->op & NPC_CODE_NEGATED ? " | NPC_CODE_NEGATED" : "");
            for (size_t i = 0; i < 4; i++) {
                text_format(out, is_place(operation.operands[i]) ? ", 0x%" PRIx32 : ", %" PRIu32, words[i]);
            }
            text_add(out, "},\n");
        }
    }
}

/* One routine as a function. */
typedef struct function {
    const emitter *e;
    const char *name; /* of the behavior */
    const npc_behavior *tables;
    const char **purposes;
    text variables, body;
    map declared;
} function;

/* The register that holds that offset. */
static const npc_field_row *register_at(const npc_behavior *tables, uint32_t offset) {
    const npc_field_row *first = tables->fields + tables->head.registers.fields.first;
    for (uint32_t count = tables->head.registers.fields.count; count > 1;) {
        uint32_t half = count / 2;
        bool later = first[half].offset <= offset;
        first += later ? half : 0;
        count = later ? count - half : half;
    }
    return first;
}

/* The C type of a register that can be a variable; otherwise NULL. */
static const char *variable_type(const npc_field_row *row) {
    static const char *const types[NPC_TYPE_LIST + 1] = {
        [NPC_TYPE_BOOL] = "uint8_t",     [NPC_TYPE_INT] = "int32_t",    [NPC_TYPE_FLOAT] = "float",
        [NPC_TYPE_DURATION] = "int64_t", [NPC_TYPE_ENTITY] = "int64_t", [NPC_TYPE_VEC3] = "npc_vec3",
        [NPC_TYPE_ENUM] = "int32_t"};
    return row->flags == NPC_FIELD_LOCAL ? types[row->type] : NULL;
}

static bool is_first_mention(function *f, uint32_t place) {
    bool first = !map_find(&f->declared, &place, sizeof place);
    map_store(f->e->memory, &f->declared, &place, sizeof place, f);
    return first;
}

static void add_register(function *f, uint32_t offset) {
    const npc_field_row *row = register_at(f->tables, offset);
    if (!variable_type(row)) {
        text_format(&f->body, "NPC_REGISTER(%" PRIu32 ")", offset);
        return;
    }
    if (is_first_mention(f, NPC_PLACE(NPC_AREA_REGISTERS, row->offset))) {
        text_format(&f->variables, "    %s npc_r%" PRIu32 " = %s;\n", variable_type(row), row->offset,
                    row->type == NPC_TYPE_VEC3 ? "{0, 0, 0}" : "0");
    }
    text_format(&f->body, "&npc_r%" PRIu32, row->offset);
    if (offset > row->offset) {
        text_add(&f->body, offset - row->offset == sizeof(float) ? ".y" : ".z");
    }
}

static void add_reference(function *f, uint32_t place) {
    uint32_t area = NPC_PLACE_AREA(place);
    if (is_first_mention(f, area)) {
        text_format(&f->variables, "    uint8_t *npc_p%" PRIu32 " = NPC_REGISTER(0);\n", area);
    }
    text_format(&f->body, "npc_p%" PRIu32, area);
    if (NPC_PLACE_OFFSET(place) > 0) {
        text_format(&f->body, " + %" PRIu32, NPC_PLACE_OFFSET(place));
    }
}

static void add_place(function *f, uint32_t place) {
    uint32_t area = NPC_PLACE_AREA(place);
    if (area >= NPC_AREA_REFERENCES) {
        add_reference(f, place);
    } else if (area == NPC_AREA_REGISTERS) {
        add_register(f, NPC_PLACE_OFFSET(place));
    } else {
        text_format(&f->body, "%s(%" PRIu32 ")", area == NPC_AREA_ROW ? "NPC_IN_ROW" : "NPC_CONSTANT",
                    NPC_PLACE_OFFSET(place));
    }
}

static void add_operand(function *f, uint32_t kind, uint32_t word) {
    text_add(&f->body, kind == NPC_OPERAND_TO_REFERENCE ? ", &" : ", ");
    if (kind < NPC_OPERAND_BOOL) {
        text_format(&f->body, "%" PRIu32 "%s", word, word > INT32_MAX ? "U" : "");
    } else {
        add_place(f, word);
    }
}

static bool is_empty_payload(const npc_behavior *tables, const npc_code_row *at) {
    return npc_operation_of(at->op & 0xffU).operands[1] == NPC_OPERAND_SIGNAL &&
           tables->signals[at->b].payload.size == 0;
}

static void add_operation(function *f, const npc_code_row *at) {
    uint32_t op = at->op & 0xffU;
    const uint32_t words[] = {at->a, at->b, at->c, at->d};
    npc_operation operation = npc_operation_of(op);
    if (op == NPC_DO_call && f->purposes[at->a]) {
        text_format(&f->body, "npcc_routine%" PRIu32 "_%s(at.think, 0)", at->a, f->name);
        return;
    }
    text_format(&f->body, "npc_do_%s(at", operation_names[op]);
    for (size_t i = 0; i < 4; i++) {
        if (i == 0 && is_empty_payload(f->tables, at)) {
            text_add(&f->body, ", NPC_IN_ROW(0)");
        } else if (operation.operands[i] != NPC_OPERAND_NO && operation.operands[i] < NPC_OPERAND_JUMP) {
            add_operand(f, operation.operands[i], words[i]);
        }
    }
    text_add(&f->body, ")");
}

/* The instruction that it jumps to, or NPC_NO_INDEX if it goes on in any case. */
static uint32_t target_of(const npc_code_row *at, uint32_t index) {
    uint32_t last = npc_operation_of(at->op & 0xffU).operands[3];
    return last == NPC_OPERAND_BACK                ? index - at->d
           : last == NPC_OPERAND_JUMP && at->d > 1 ? index + at->d
                                                   : NPC_NO_INDEX;
}

static void add_instruction(function *f, const npc_code_row *at, uint32_t index) {
    uint32_t last = npc_operation_of(at->op & 0xffU).operands[3];
    uint32_t target = target_of(at, index);
    if (at->op == NPC_DO_return) {
        text_add(&f->body, at->a ? "    return true;\n" : "    return false;\n");
    } else if (at->op == NPC_DO_jump && target != NPC_NO_INDEX) {
        text_format(&f->body, "    goto npc_l%" PRIu32 ";\n", target);
    } else if (target != NPC_NO_INDEX) {
        text_add(&f->body, at->op & NPC_CODE_NEGATED ? "    if (!" : "    if (");
        add_operation(f, at);
        text_format(&f->body, ") goto npc_l%" PRIu32 ";\n", target);
    } else {
        text_add(&f->body, last == NPC_OPERAND_END ? "    return " : last == NPC_OPERAND_JUMP ? "    (void)" : "    ");
        add_operation(f, at);
        text_add(&f->body, ";\n");
    }
}

/* ---- Queries that are asked without any npc_value ---- */

typedef struct plain_type {
    const char *name;   /* as a typed provider has it */
    const char *reader; /* of a place */
} plain_type;

static plain_type plain_type_of(const npc_field_row *row) {
    static const plain_type types[NPC_TYPE_LIST + 1] = {
        [NPC_TYPE_BOOL] = {"bool", "npc_bool_at"},           [NPC_TYPE_INT] = {"int32_t", "npc_int_at"},
        [NPC_TYPE_FLOAT] = {"float", "npc_float_at"},        [NPC_TYPE_DURATION] = {"npc_duration", "npc_wide_at"},
        [NPC_TYPE_ENTITY] = {"npc_entity", "npc_entity_at"}, [NPC_TYPE_VEC3] = {"npc_vec3", "npc_vec3_at"}};
    return types[row->flags & NPC_FIELD_OPTIONAL ? NPC_TYPE_NONE : row->type];
}

/* Such a query, if its arguments begin with that instruction; otherwise NULL. */
static const npc_code_row *typed_query_from(const npc_behavior *tables, const npc_code_row *first) {
    const npc_code_row *at = first;
    while (at->op == NPC_DO_argument && plain_type_of(&tables->fields[at->c]).name) {
        at++;
    }
    bool is_typed = (at->op & 0xffU) == NPC_DO_query &&
                    tables->callees[at->b].args.fields.count == (size_t)(at - first) &&
                    plain_type_of(&tables->fields[tables->callees[at->b].state.fields.first]).name;
    return is_typed ? at : NULL;
}

/* It leaves an `else` open for the instructions themselves. */
static void add_typed_query(function *f, const npc_code_row *first, const npc_code_row *query, uint32_t target) {
    const npc_field_row *fields = f->tables->fields;
    const char *answer = plain_type_of(&fields[f->tables->callees[query->b].state.fields.first]).name;
    text_format(&f->body, "    if (NPC_IS_TYPED(%" PRIu32 ")) {\n        %s npc_answer;\n", query->b, answer);
    text_format(&f->body, "        bool npc_none = NPC_TYPED_QUERY(&npc_answer, %" PRIu32 ", %s, (npc_call *", query->b,
                answer);
    for (const npc_code_row *at = first; at < query; at++) {
        text_format(&f->body, ", %s", plain_type_of(&fields[at->c]).name);
    }
    text_add(&f->body, "), &think->call");
    for (const npc_code_row *at = first; at < query; at++) {
        text_format(&f->body, ", %s(", plain_type_of(&fields[at->c]).reader);
        add_place(f, at->a);
        text_add(&f->body, ")");
    }
    text_add(&f->body, ");\n        if (!npc_none) memcpy(");
    add_place(f, query->a);
    text_add(&f->body, ", &npc_answer, sizeof npc_answer);\n");
    if (target != NPC_NO_INDEX) {
        text_format(&f->body, "        if (%snpc_none) goto npc_l%" PRIu32 ";\n",
                    query->op & NPC_CODE_NEGATED ? "!" : "", target);
    }
    text_add(&f->body, "    } else {\n");
}

/* ---- Functions ---- */

static const char *routine_name(const function *f, uint32_t routine) {
    return arena_format(f->e->memory, "npcc_routine%" PRIu32 "_%s", routine, f->name);
}

static void add_function(function *f, uint32_t routine) {
    text *out = f->e->out;
    npc_range rows = f->tables->routines[routine].code;
    const npc_code_row *code = f->tables->code + rows.first;
    bool *is_target = arena_alloc(f->e->memory, rows.count, sizeof *is_target);
    f->variables.length = f->body.length = 0;
    f->declared = (map){0};
    for (uint32_t i = 0; i < rows.count; i++) {
        if (target_of(&code[i], i) != NPC_NO_INDEX) {
            is_target[target_of(&code[i], i)] = true;
        }
    }
    const npc_code_row *query = NULL;
    for (uint32_t i = 0; i < rows.count; i++) {
        if (is_target[i]) {
            text_format(&f->body, "npc_l%" PRIu32 ":\n", i);
        }
        if (!query && (query = typed_query_from(f->tables, &code[i])) != NULL) {
            add_typed_query(f, &code[i], query, target_of(query, (uint32_t)(query - code)));
        }
        text_add(&f->body, query ? "    " : "");
        add_instruction(f, &code[i], i);
        if (query == &code[i]) {
            text_add(&f->body, "    }\n");
            query = NULL;
        }
    }
    text_add(out, "\n/* ");
    c_add_comment_text(out, f->purposes[routine], strlen(f->purposes[routine]));
    text_format(out, ". */\nNPC_ROUTINE(%s) {\n    NPC_ROUTINE_OF(%s);\n", routine_name(f, routine), f->name);
    text_append(out, f->variables.bytes, f->variables.length);
    text_append(out, f->body.bytes, f->body.length);
    text_add(out, "}\n");
}

static void add_leaves(const function *f, const bool *hot) {
    const emitter *e = f->e;
    const char *name = f->name;
    const npc_behavior *tables = f->tables;
    text list = {.memory = e->memory};
    for (uint32_t i = 0; i < tables->leaf_count; i++) {
        if (!hot[i]) {
            continue;
        }
        const char *think = arena_format(e->memory, "npcc_think%" PRIu32 "_%s", i, name);
        const char *restless = arena_format(e->memory, "npcc_restless%" PRIu32 "_%s", i, name);
        bool is_restless = (tables->leaves[i].flags & NPC_LEAF_RESTLESS) != 0;
        text_format(e->out, "\n/* %s */\nNPC_LEAF_THINK(%s, %s, %" PRIu32 ", %s)\n",
                    tables->text + tables->states[tables->leaves[i].state].path, think, name, i,
                    f->purposes[tables->leaves[i].look] ? routine_name(f, tables->leaves[i].look) : "NULL");
        if (is_restless) {
            text_format(e->out, "NPC_RESTLESS_THINK(%s, %s, %" PRIu32 ")\n", restless, name, i);
        }
        text_format(&list, "    [%" PRIu32 "] = {%s, %s},\n", i, think, is_restless ? restless : "NULL");
    }
    text_format(e->out, "\nstatic const npc_native_leaf npcc_native_leaves_%s[%" PRIu32 "] = {\n%s};\n", name,
                tables->leaf_count, list.length ? text_string(&list) : "    {NULL, NULL},\n");
}

bool c_add_natives(const emitter *e, const char *name, const npc_behavior *tables) {
    int64_t limit = e->options->native_limit;
    if (limit < 0) {
        return false;
    }
    hot_code hot = choose_hot_code(e->memory, tables, limit == 0 ? USUAL_NATIVE_LIMIT : (uint64_t)limit);
    function f = {e, name, tables, hot.purposes, {.memory = e->memory}, {.memory = e->memory}, {0}};
    text list = {.memory = e->memory};
    bool *is_hot_look = arena_alloc(e->memory, tables->routine_count, sizeof *is_hot_look);
    for (uint32_t i = 0; i < tables->leaf_count; i++) {
        is_hot_look[tables->leaves[i].look] |= hot.leaves[i];
    }
    text_add(e->out, "\n#if NPC_NATIVE\nNPC_NATIVES_BEGIN\n");
    for (uint32_t i = 0; i < tables->routine_count; i++) {
        if (f.purposes[i]) {
            add_function(&f, i);
        }
        if (f.purposes[i] && !is_hot_look[i]) {
            text_format(&list, "    [%" PRIu32 "] = %s,\n", i, routine_name(&f, i));
        }
    }
    text_format(e->out, "\nstatic const npc_native npcc_natives_%s[%" PRIu32 "] = {\n    NULL,\n", name,
                tables->routine_count);
    text_add(e->out, text_string(&list));
    text_add(e->out, "};\n");
    add_leaves(&f, hot.leaves);
    text_add(e->out, "\nNPC_NATIVES_END\n#endif\n");
    return true;
}
