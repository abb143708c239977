/* A static class for each task, action and query: the interfaces of its providers, and the way to provide one. */
#include "emit/csharp_writer.h"

static const char *const kind_names[] = {[NPC_TASK] = "Task", [NPC_ACTION] = "Action", [NPC_QUERY] = "Query"};

const char *cs_callee_class(const cs_writer *w, npc_callee_kind kind, const char *name) {
    static const char task_members[] =
        " Args Batch Handle IBatch IProvider IStart IStop ITick IsProvided Provide State ";
    return cs_type_name(w, name, kind == NPC_TASK ? task_members : " Handler IProvider IsProvided Provide ",
                        kind_names[kind]);
}

/* ---- A task's arguments and memory ---- */

/* A field, with its place and its name in C#. */
typedef struct placed_field {
    const field *declared;
    npc_field_row row;
    const char *name;
    bool writable;
} placed_field;

typedef LIST(placed_field) placed_fields;

static void place_fields(const cs_writer *w, cs_scope *scope, record_layout layout, bool writable, placed_fields *all) {
    for (size_t i = 0; i < layout.fields.count; i++) {
        const field *declared = layout.fields.items[i];
        placed_field placed = {declared, layout.rows.items[i], cs_member(w, scope, cs_pascal(w, declared->is.name)),
                               writable};
        PUSH(w->memory, *all, placed);
    }
}

static void add_view_field(cs_writer *w, const placed_field *subject) {
    type of = subject->declared->type;
    const char *read = cs_read(w, of, subject->row.offset);
    const char *write = cs_write(w, of, subject->row.offset, "value");
    if (!subject->writable) {
        cs_lines(w, "public %s %s => %s;", cs_argument_type(w, of), subject->name, read);
    } else if (subject->declared->out) {
        cs_lines(w, "public %s %s\n{\nget => %s%s;\nset\n{\n%s;\n_fields.At<bool>(%u) = true;\n}\n}", cs_type(w, of),
                 subject->name, read, of.base == NPC_TYPE_LIST ? ".ToArray()" : "", write,
                 (unsigned)(subject->row.offset + npc_field_size(&subject->row)));
    } else if (of.optional || of.base == NPC_TYPE_STRING || of.base == NPC_TYPE_RECORD) {
        cs_lines(w, "public %s %s\n{\nget => %s;\nset => %s;\n}", cs_type(w, of), subject->name, read, write);
    } else {
        cs_lines(w, "public ref %s %s => ref %s;", cs_type(w, of), subject->name, read);
    }
}

static void add_view(cs_writer *w, const placed_fields *all, bool of_state) {
    const char *name = of_state ? "State" : "Args";
    cs_doc(w, of_state ? "The task's memory and its `out` values, in place." : "The task's arguments, in place.");
    cs_lines(w,
             "public readonly ref struct %s\n{\nprivate readonly gen::Fields _fields;\n\n"
             "internal %s(gen::Fields fields) => _fields = fields;",
             name, name);
    for (size_t i = 0; i < all->count; i++) {
        const placed_field *each = &all->items[i];
        if (each->writable != of_state) {
            continue;
        }
        cs_doc(w, each->declared->is.doc);
        if (each->row.type == NPC_TYPE_BYTES) {
            cs_lines(w, "public sys::Span<byte> %s => _fields.Bytes(%u, %u);", each->name, (unsigned)each->row.offset,
                     (unsigned)each->row.extent);
        } else {
            add_view_field(w, each);
        }
    }
    cs_lines(w, "}");
}

static void add_handle(cs_writer *w, const placed_fields *all) {
    cs_doc(w, "A running task from outside, safe to keep. Its fields throw once it has stopped.");
    cs_lines(w, "public readonly struct Handle\n{\npublic Handle(npc::TaskHandle task) => Task = task;\n\n"
                "public npc::TaskHandle Task { get; }");
    for (size_t i = 0; i < all->count; i++) {
        const placed_field *each = &all->items[i];
        if (each->row.type != NPC_TYPE_BYTES) {
            cs_wired_property(w, each->declared, each->name, each->writable ? "Task.Agent.World" : NULL,
                              arena_format(w->memory, "Task, _name, _field%u", (unsigned)i));
            cs_name_field(w, arena_format(w->memory, "_field%u", (unsigned)i), each->declared->is.name, NULL);
        }
    }
    cs_lines(w, "}");
}

/* ---- Tasks ---- */

static const char task_interfaces[] =
    "/// <summary>Implement any of those below. Without a tick, the game finishes the task from outside.</summary>\n"
    "public interface IProvider { }\n\n"
    "public interface IStart : IProvider { npc::Status Start(npc::Call call, Args args, State state); }\n\n"
    "public interface ITick : IProvider { npc::Status Tick(npc::Call call, Args args, State state); }\n\n"
    "/// <summary>One tick a step for all agents, in place of ITick.</summary>\n"
    "public interface IBatch : IProvider { void Tick(Batch batch); }\n\n"
    "public interface IStop : IProvider { void Stop(npc::Call call, Args args, State state, npc::StopReason reason); }";

static const char task_batch[] =
    "/// <summary>Every running instance. A result other than Running finishes that one.</summary>\n"
    "public readonly ref struct Batch\n{\n"
    "private readonly gen::Instances _all;\n\n"
    "internal Batch(gen::Instances all) => _all = all;\n\n"
    "public npc::World World => _all.World;\n"
    "public int Count => _all.Count;\n"
    "public float Dt => _all.Dt;\n"
    "public npc::Duration Elapsed => _all.Elapsed;\n"
    "public sys::ReadOnlySpan<ulong> Entities => _all.Entities;\n"
    "public sys::Span<npc::Status> Results => _all.Results;\n"
    "public ulong Entity(int index) => _all.Entity(index);\n"
    "public Args Args(int index) => new Args(_all.Args(index));\n"
    "public State State(int index) => new State(_all.State(index));\n"
    "public npc::TaskHandle Task(int index) => _all.Task(index);\n}";

static const char task_adapter[] =
    "private sealed class _Adapter : gen::Provider\n{\n"
    "private readonly IStart? _start;\nprivate readonly ITick? _tick;\n"
    "private readonly IBatch? _batch;\nprivate readonly IStop? _stop;\n\n"
    "internal _Adapter(npc::World world, IProvider? provider) : base(world) =>\n"
    "    (_start, _tick, _batch, _stop) = (provider as IStart, provider as ITick, provider as IBatch, provider as "
    "IStop);\n\n"
    "protected override gen::TaskCallbacks Has =>\n"
    "    (_start == null ? 0 : gen::TaskCallbacks.Start) | (_tick == null ? 0 : gen::TaskCallbacks.Tick) |\n"
    "    (_batch == null ? 0 : gen::TaskCallbacks.Batch) | (_stop == null ? 0 : gen::TaskCallbacks.Stop);\n\n"
    "public override npc::Status Start(npc::Call call, gen::Fields args, gen::Fields state) =>\n"
    "    _start!.Start(call, new Args(args), new State(state));\n\n"
    "public override npc::Status Tick(npc::Call call, gen::Fields args, gen::Fields state) =>\n"
    "    _tick!.Tick(call, new Args(args), new State(state));\n\n"
    "public override void Tick(gen::Instances batch) => _batch!.Tick(new Batch(batch));\n\n"
    "public override void Stop(npc::Call call, gen::Fields args, gen::Fields state, npc::StopReason reason) =>\n"
    "    _stop!.Stop(call, new Args(args), new State(state), reason);\n}";

static void add_task(cs_writer *w, const callee_decl *task, const char *signature) {
    cs_scope scope = {.reserved = " Args Handle State Task "};
    placed_fields all = {0};
    place_fields(w, &scope, layout_task_args(w->memory, task), false, &all);
    place_fields(w, &scope, layout_task_state(w->memory, task), true, &all);
    cs_lines(w, "%s", task_interfaces);
    cs_doc(w, "Gives the world its provider. With null, the task runs until it is stopped.");
    cs_lines(w,
             "public static void Provide(npc::World world, IProvider? provider) =>\n"
             "    new _Adapter(world, provider).Provide(gen::CalleeKind.Task, _name, %s);",
             signature);
    add_view(w, &all, false);
    add_view(w, &all, true);
    add_handle(w, &all);
    cs_lines(w, "\n%s\n\n%s", task_batch, task_adapter);
}

/* ---- Actions and queries ---- */

static void add_call(cs_writer *w, const callee_decl *callee, const char *name, const char *signature) {
    cs_scope scope = {.reserved = " call "};
    text parameters = {.memory = w->memory};
    text arguments = {.memory = w->memory};
    for (size_t i = 0; i < callee->parameters.count; i++) {
        const field *each = callee->parameters.items[i];
        text_format(&parameters, ", %s %s", cs_argument_type(w, each->type), cs_parameter(w, &scope, each->is.name));
        text_format(&arguments, ", %s", cs_from_value(w, each->type, arena_format(w->memory, "args[%u]", (unsigned)i)));
    }
    bool query = callee->kind == NPC_QUERY;
    const char *result = query ? cs_type(w, callee->answer) : "void";
    const char *call = arena_format(w->memory, "_handler(call%s)", text_string(&arguments));
    cs_lines(w, "public interface IProvider { %s %s(npc::Call call%s); }\n", result, name, text_string(&parameters));
    cs_lines(w, "public delegate %s Handler(npc::Call call%s);\n", result, text_string(&parameters));
    cs_lines(w, "public static void Provide(npc::World world, IProvider provider) => Provide(world, provider.%s);\n",
             name);
    cs_lines(w,
             "public static void Provide(npc::World world, Handler handler) =>\n"
             "    new _Adapter(world, handler).Provide(gen::CalleeKind.%s, _name, %s);\n",
             kind_names[callee->kind], signature);
    cs_lines(w, "private sealed class _Adapter : gen::Provider\n{\nprivate readonly Handler _handler;\n\n"
                "internal _Adapter(npc::World world, Handler handler) : base(world) =>\n"
                "    _handler = handler ?? throw new sys::ArgumentNullException(nameof(handler));\n\n"
                "public override gen::Value Invoke(npc::Call call, sys::Span<gen::Value> args)\n{");
    if (query) {
        cs_lines(w, "%s answer = %s;\nreturn %s;\n}\n}", result, call,
                 cs_to_value(w, callee->answer, "call.World", "answer"));
    } else {
        cs_lines(w, "%s;\nreturn default;\n}\n}", call);
    }
}

void cs_callee(cs_writer *w, const callee_decl *subject) {
    static const char *const words[] = {[NPC_TASK] = "task", [NPC_ACTION] = "action", [NPC_QUERY] = "query"};
    const char *name = cs_callee_class(w, subject->kind, subject->is.name);
    const char *signature = cs_string(w, callee_signature(w->memory, subject));
    if (!cs_claim(w, name, words[subject->kind], &subject->is, signature)) {
        return;
    }
    cs_doc(w, subject->is.doc);
    cs_lines(w, "public static class %s\n{", name);
    cs_name_field(w, "_name", subject->is.name, NULL);
    cs_lines(w,
             "\npublic static bool IsProvided(npc::World world) => gen::Provider.IsProvided(world, gen::CalleeKind.%s, "
             "_name);\n",
             kind_names[subject->kind]);
    if (subject->kind == NPC_TASK) {
        add_task(w, subject, signature);
    } else {
        add_call(w, subject, name, signature);
    }
    cs_lines(w, "}");
}
