/* Typed providers. The world keeps a copy of the game's struct as the provider's context, and a thunk
 * of the runtime's own type calls through it: a cast between function types would trap in
 * WebAssembly and under control-flow integrity. */
#include "emit/emitter.h"

/* The C names of one task, action or query. */
typedef struct callee_names {
    c_owner owner;
    const char *stem; /* PREFIX_NAME */
    const char *provider, *args, *state, *batch;
} callee_names;

static const char *claim_part(emitter *e, const callee_names *names, const char *part) {
    return c_claim(e, names->owner, arena_format(e->memory, "%s_%s", names->stem, part));
}

static void add_typed_provider(const emitter *e, const callee_names *names, const char *context) {
    text_format(e->out, "    const %s *typed = NPC_CAST(const %s *, %s);\n", names->provider, names->provider, context);
}

static void close_provider_struct(const emitter *e, const callee_names *names) {
    text_format(e->out, "    void (*destroy)(void *user);\n    void *user;\n} %s;\n\n", names->provider);
}

static void emit_out_setter(emitter *e, const callee_names *names, const c_member *member) {
    const field *subject = member->field;
    type of = subject->type;
    c_owner owner = {"parameter", subject->is.name, subject->is.at};
    const char *setter = c_claim(e, owner, arena_format(e->memory, "%s_set_%s", names->stem, owner.name));
    const char *parameters =
        arena_format(e->memory, "%s *state, %s", names->state, c_parameter(e, without_none(of), "value"));
    if (of.base == NPC_TYPE_STRING) {
        text_add(e->out, "/* A string that is too long changes nothing and gets NPC_ERROR_ARGUMENT. */\n");
        c_open_function(e, "npc_result", setter, parameters);
        text_format(e->out, "    npc_result result = npc_string_store(state->%s, sizeof state->%s, value);\n",
                    member->name, member->name);
        text_add(e->out, "    if (result == NPC_OK) {\n");
        if (member->has) {
            text_format(e->out, "        state->%s = true;\n", member->has);
        }
        text_format(e->out, "        state->%s = true;\n    }\n    return result;\n}\n\n", member->is_set);
    } else {
        const char *value = is_compound(of) ? "*value" : "value";
        c_open_function(e, "void", setter, parameters);
        text_format(e->out, "    state->%s = %s;\n    state->%s = true;\n}\n\n", member->name,
                    of.optional ? arena_format(e->memory, "%s_of(%s)", c_type(e, of), value) : value, member->is_set);
    }
    if (of.optional) {
        const char *clearer = c_claim(e, owner, arena_format(e->memory, "%s_clear_%s", names->stem, owner.name));
        c_open_function(e, "void", clearer, arena_format(e->memory, "%s *state", names->state));
        text_format(e->out, "    memset(&state->%s, 0, sizeof state->%s);\n", member->name, member->name);
        if (member->has) {
            text_format(e->out, "    state->%s = false;\n", member->has);
        }
        text_format(e->out, "    state->%s = true;\n}\n\n", member->is_set);
    }
}

static void emit_outside_access(emitter *e, const callee_names *names, bool has_state) {
    if (has_state) {
        c_open_function(e, "npc_result", claim_part(e, names, "get_state"),
                        arena_format(e->memory, "npc_world *world, npc_task task, %s **state", names->state));
        text_format(e->out,
                    "    void *found = NPC_NULL;\n"
                    "    npc_result result = npc_task_state(world, task, \"%s\", state ? &found : NPC_NULL);\n"
                    "    if (result == NPC_OK && state) {\n        *state = NPC_CAST(%s *, found);\n    }\n"
                    "    return result;\n}\n\n",
                    names->owner.name, names->state);
    }
    c_open_function(e, "npc_result", claim_part(e, names, "finish"),
                    "npc_world *world, npc_task task, npc_status status");
    text_format(e->out,
                "    void *state = NPC_NULL;\n"
                "    npc_result result = npc_task_state(world, task, \"%s\", &state);\n"
                "    return result == NPC_OK ? npc_task_finish(world, task, status) : result;\n}\n\n",
                names->owner.name);
}

static void emit_batch(emitter *e, const callee_names *names) {
    const char *item = claim_part(e, names, "item");
    text_format(e->out,
                "typedef struct %s {\n    size_t count;\n    float dt;\n    void *user;\n"
                "    const npc_batch *untyped;\n    const npc_entity *entities;\n} %s;\n\n",
                names->batch, names->batch);
    text_format(e->out,
                "typedef struct %s {\n    npc_entity entity;\n    const %s *args;\n    %s *state;\n"
                "    uint8_t *result; /* an npc_status */\n} %s;\n\n",
                item, names->args, names->state, item);
    c_open_function(e, item, claim_part(e, names, "batch_item"),
                    arena_format(e->memory, "const %s *batch, size_t index", names->batch));
    text_format(e->out,
                "    const npc_batch *all = batch->untyped;\n"
                "    %s item = {batch->entities[index], NPC_CAST(const %s *, npc_batch_args(all, index)),\n"
                "            NPC_CAST(%s *, npc_batch_state(all, index)), &all->results[index]};\n"
                "    return item;\n}\n\n",
                item, names->args, names->state);
}

typedef struct task_callback {
    const char *name, *result;
    const char *last_parameter, *last_argument; /* or NULL */
} task_callback;

static const task_callback start_callback = {"start", "npc_status", NULL, NULL};
static const task_callback tick_callback = {"tick", "npc_status", NULL, NULL};
static const task_callback stop_callback = {"stop", "void", "npc_stop_reason reason", "reason"};

static void add_callback_member(const emitter *e, const callee_names *names, const task_callback *callback) {
    const char *parameters[] = {"npc_call *call", arena_format(e->memory, "const %s *args", names->args),
                                arena_format(e->memory, "%s *state", names->state), callback->last_parameter};
    c_list list = {parameters, callback->last_parameter ? 4U : 3U, 0};
    c_add_call(e->out, "    ", arena_format(e->memory, "%s (*%s)", callback->result, callback->name), &list, ";\n");
}

static void emit_task_thunk(const emitter *e, const callee_names *names, const task_callback *callback) {
    bool stops = callback->last_parameter != NULL;
    c_open_function(e, callback->result, arena_format(e->memory, "npcc_%s_%s", callback->name, names->stem),
                    arena_format(e->memory, "npc_call *call, const void *args, void *state%s%s", stops ? ", " : "",
                                 stops ? callback->last_parameter : ""));
    add_typed_provider(e, names, "npc_call_context(call)");
    const char *arguments[] = {"call", arena_format(e->memory, "NPC_CAST(const %s *, args)", names->args),
                               arena_format(e->memory, "NPC_CAST(%s *, state)", names->state), callback->last_argument};
    c_list list = {arguments, stops ? 4U : 3U, 0};
    c_add_call(e->out, "    ", arena_format(e->memory, "%styped->%s", stops ? "" : "return ", callback->name), &list,
               ";\n}\n\n");
}

static void emit_task(emitter *e, const callee_decl *task, callee_names *names) {
    names->args = claim_part(e, names, "args");
    names->state = claim_part(e, names, "state");
    names->batch = claim_part(e, names, "batch");
    record_layout args = layout_task_args(e->memory, task);
    record_layout memory = layout_task_state(e->memory, task);
    emit_record(e, names->args, &args);
    const c_member *members = emit_record(e, names->state, &memory);
    for (size_t i = 0; i < memory.fields.count; i++) {
        if (members[i].is_set) {
            emit_out_setter(e, names, &members[i]);
        }
    }
    emit_outside_access(e, names, memory.fields.count > 0);
    emit_batch(e, names);

    c_add_doc(e->out, "", task->is.doc);
    text_format(e->out, "typedef struct %s {\n", names->provider);
    add_callback_member(e, names, &start_callback);
    add_callback_member(e, names, &tick_callback);
    text_format(e->out, "    void (*batch)(const %s *batch); /* in place of tick */\n", names->batch);
    add_callback_member(e, names, &stop_callback);
    close_provider_struct(e, names);

    emit_task_thunk(e, names, &start_callback);
    emit_task_thunk(e, names, &tick_callback);
    text_format(e->out, "static inline void npcc_batch_%s(const npc_batch *all) {\n", names->stem);
    add_typed_provider(e, names, "all->binding->context");
    text_format(e->out,
                "    %s batch = {all->count, all->dt, all->binding->user, all, all->entities};\n    "
                "typed->batch(&batch);\n}\n\n",
                names->batch);
    emit_task_thunk(e, names, &stop_callback);
}

static bool answers_record(const callee_decl *callee) {
    return callee->kind == NPC_QUERY && callee->answer.base == NPC_TYPE_RECORD;
}

/* Adds what a thunk needs before it can pass its argument on, and answers the argument. */
static const char *take_argument(const emitter *e, type of, unsigned place) {
    const char *given = arena_format(e->memory, "args[%u]", place);
    if (!is_compound(of)) {
        return c_from_value(e, of, given);
    }
    text_format(e->out, "    %s copy%u;\n", c_type(e, without_none(of)), place);
    return arena_format(e->memory, "npc_c_store(%s, %s, &copy%u) ? &copy%u : NPC_NULL", c_description(e, of), given,
                        place, place);
}

/* The runtime reads a record after the thunk has returned, so it cannot lie on the stack. */
static void add_answer(const emitter *e, type of, const callee_names *names, const c_list *arguments) {
    if (of.base != NPC_TYPE_RECORD) {
        c_add_call(e->out, "    ", c_declare(e, of, "result = typed->call"), arguments, ";\n");
        /* An answer that is not optional has its type already. */
        static const char *const members[NPC_TYPE_VEC3 + 1] = {
            [NPC_TYPE_BOOL] = "boolean",      [NPC_TYPE_INT] = "integer",   [NPC_TYPE_FLOAT] = "real",
            [NPC_TYPE_DURATION] = "duration", [NPC_TYPE_ENTITY] = "entity", [NPC_TYPE_VEC3] = "vec3"};
        if (!of.optional && of.base <= NPC_TYPE_VEC3 && members[of.base]) {
            text_format(e->out, "    answer->as.%s = result;\n", members[of.base]);
        } else {
            text_format(e->out, "    *answer = %s;\n", c_to_value(e, of, "result"));
        }
        return;
    }
    text_format(e->out, "    %s = NPC_CAST(%s *, npc_call_room(call, offsetof(npcc_context_%s, answer)));\n",
                c_declare(e, of, "*result"), c_type(e, of), names->stem);
    c_add_call(e->out, "    ", c_declare(e, of, "given = typed->call"), arguments, ";\n    *result = given;\n");
    text_format(e->out, "    *answer = %s;\n",
                c_to_value(e, of, of.optional ? "result->has ? &result->value : NPC_NULL" : "result"));
}

static void emit_call_thunk(const emitter *e, const callee_decl *callee, const callee_names *names) {
    bool query = callee->kind == NPC_QUERY;
    if (answers_record(callee)) {
        text_format(e->out, "typedef struct npcc_context_%s {\n    %s typed;\n    %s;\n} npcc_context_%s;\n\n",
                    names->stem, names->provider, c_declare(e, callee->answer, "answer"), names->stem);
    }
    c_open_function(e, "void", arena_format(e->memory, "npcc_call_%s", names->stem),
                    query ? "npc_call *call, const npc_value *args, size_t count, npc_value *answer"
                          : "npc_call *call, const npc_value *args, size_t count");
    add_typed_provider(e, names, "npc_call_context(call)");
    text_add(e->out, callee->parameters.count == 0 ? "    (void)args;\n    (void)count;\n" : "    (void)count;\n");
    c_list arguments = {0};
    PUSH(e->memory, arguments, "call");
    for (size_t i = 0; i < callee->parameters.count; i++) {
        PUSH(e->memory, arguments, take_argument(e, callee->parameters.items[i]->type, (unsigned)i));
    }
    if (query) {
        add_answer(e, callee->answer, names, &arguments);
    } else {
        c_add_call(e->out, "    ", "typed->call", &arguments, ";\n");
    }
    text_add(e->out, "}\n\n");
}

static void emit_action_or_query(const emitter *e, const callee_decl *callee, const callee_names *names) {
    c_scope scope = {0};
    c_list parameters = {0};
    PUSH(e->memory, parameters, arena_format(e->memory, "npc_call *%s", c_local(e, &scope, "call")));
    const char **locals = c_locals(e, &scope, (const field *const *)callee->parameters.items, callee->parameters.count);
    for (size_t i = 0; i < callee->parameters.count; i++) {
        PUSH(e->memory, parameters, c_parameter(e, callee->parameters.items[i]->type, locals[i]));
    }
    c_add_doc(e->out, "", callee->is.doc);
    text_format(e->out, "typedef struct %s {\n", names->provider);
    c_add_call(e->out, "    ", callee->kind == NPC_QUERY ? c_declare(e, callee->answer, "(*call)") : "void (*call)",
               &parameters, ";\n");
    close_provider_struct(e, names);
    emit_call_thunk(e, callee, names);
}

static void add_thunk_choice(const emitter *e, const callee_names *names, const char *member, const char *callback) {
    text_format(e->out, "    provider.%s = typed->%s ? npcc_%s_%s : NPC_NULL;\n", member, callback, callback,
                names->stem);
}

static void emit_provide(emitter *e, const callee_decl *callee, const callee_names *names, const char *signature) {
    static const char *const kinds[] = {
        [NPC_TASK] = "NPC_TASK", [NPC_ACTION] = "NPC_ACTION", [NPC_QUERY] = "NPC_QUERY"};
    c_open_function(e, "npc_result", c_claim(e, names->owner, c_name(e, "provide_%s", callee->is.name)),
                    arena_format(e->memory, "npc_world *world, const %s *typed", names->provider));
    c_add_string_array(e->out, "    ", "signature", signature);
    text_add(e->out, "    if (!typed) {\n        return npc_provide(world, NPC_NULL);\n    }\n");
    if (answers_record(callee)) {
        text_format(
            e->out,
            "    npcc_context_%s context;\n    memset(&context, 0, sizeof context);\n    context.typed = *typed;\n",
            names->stem);
    }
    text_format(e->out, "    npc_provider provider = npc_provider_for(%s, \"%s\", signature, %s);\n",
                kinds[callee->kind], callee->is.name,
                answers_record(callee) ? "&context, sizeof context" : "typed, sizeof *typed");
    if (callee->kind == NPC_TASK) {
        static const char *const callbacks[] = {"start", "tick", "batch", "stop"};
        for (size_t i = 0; i < sizeof callbacks / sizeof *callbacks; i++) {
            add_thunk_choice(e, names, callbacks[i], callbacks[i]);
        }
    } else {
        add_thunk_choice(e, names, names->owner.kind, "call");
    }
    if (callee->kind == NPC_QUERY) {
        text_add(e->out, "    provider.typed_query = NPC_FUNCTION(typed->call);\n");
    }
    text_add(e->out, "    provider.destroy = typed->destroy;\n    provider.user = typed->user;\n"
                     "    return npc_provide(world, &provider);\n}\n\n");
}

void emit_callee(emitter *e, const callee_decl *subject) {
    static const char *const kinds[] = {[NPC_TASK] = "task", [NPC_ACTION] = "action", [NPC_QUERY] = "query"};
    callee_names names = {.owner = {kinds[subject->kind], subject->is.name, subject->is.at},
                          .stem = c_name(e, "%s", subject->is.name)};
    names.provider = claim_part(e, &names, "provider");
    const char *signature = callee_signature(e->memory, subject);
    emit_list_types(e, &subject->parameters);
    c_open_section(e, names.owner, signature);
    if (subject->kind == NPC_TASK) {
        emit_task(e, subject, &names);
    } else {
        emit_action_or_query(e, subject, &names);
    }
    emit_provide(e, subject, &names, signature);
    c_close_section(e, names.owner, signature);
}
