// The runtime's functions, as its headers declare them. Every argument is blittable, so no call marshals anything.
//
// The library neither indexes nor pins a ReadOnlySpan directly: Debian's Mono declares those members in a form that
// the C# compiler cannot call.
using System;
using System.Runtime.InteropServices;
using Npc.Generated;

namespace Npc.Native
{
    internal static unsafe class Api
    {
#if NPC_STATIC || (!UNITY_EDITOR && (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL))
        private const string Library = "__Internal";
#else
        // Not "npc": on Windows that would be the file of this assembly.
        private const string Library = "npc_native";
#endif
        internal const CallingConvention C = CallingConvention.Cdecl;

        // host.h
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte* npc_version();
        [DllImport(Library, CallingConvention = C)]
        internal static extern uint npc_table_version();

        // types.h
        [DllImport(Library, CallingConvention = C)]
        internal static extern Value npc_value_list(Values* elements);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Value npc_value_record(Values* fields);
        [DllImport(Library, CallingConvention = C)]
        internal static extern nuint npc_value_count(Value compound);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Value npc_value_item(Value compound, nuint index, byte** name);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Value npc_value_field(Value record, byte* name);

        // npc.h
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_retire(IntPtr world, AgentId agent);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_set_think_interval(IntPtr world, AgentId agent, long interval, long phase);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_inspect_layer_sized(IntPtr world, AgentId agent, uint layer, LayerInfo* info,
            nuint size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_instance_create(IntPtr world, byte* group, ulong id);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_instance_destroy(IntPtr world, byte* group, ulong id);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte npc_instance_exists(IntPtr world, byte* group, ulong id);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_join(IntPtr world, AgentId agent, byte* group, ulong id);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_leave(IntPtr world, AgentId agent, byte* group);
        [DllImport(Library, CallingConvention = C)]
        internal static extern ulong npc_instance_of(IntPtr world, AgentId agent, byte* group);
        [DllImport(Library, CallingConvention = C)]
        internal static extern nuint npc_instance_members(IntPtr world, byte* group, ulong id, AgentId* members,
            nuint room);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_shared_set(IntPtr world, ulong id, Name key, Value* value);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_shared_get(IntPtr world, ulong id, Name key, Value* value);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_world_create_sized(WorldDesc* desc, nuint size, IntPtr* world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_world_destroy(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte* npc_world_error(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern ulong npc_world_tick(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern long npc_world_time(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern uint npc_world_agent_count(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte npc_world_busy(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_register(IntPtr world, IntPtr behavior);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_reserve(IntPtr world, IntPtr behavior, uint count);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_unregister(IntPtr world, IntPtr behavior);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte* npc_behavior_name(IntPtr behavior);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_spawn_sized(IntPtr world, IntPtr behavior, SpawnDesc* desc, nuint size,
            AgentId* agent);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_destroy(IntPtr world, AgentId agent);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte npc_alive(IntPtr world, AgentId agent);
        [DllImport(Library, CallingConvention = C)]
        internal static extern AgentId npc_find(IntPtr world, ulong entity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern AgentId npc_next_agent(IntPtr world, AgentId agent);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_set_paused(IntPtr world, AgentId agent, byte paused);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_inspect_sized(IntPtr world, AgentId agent, AgentInfo* info, nuint size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte npc_in_state(IntPtr world, AgentId agent, uint state);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte npc_in_state_named(IntPtr world, AgentId agent, byte* path);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_set(IntPtr world, AgentId agent, Name key, Value* value);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_get(IntPtr world, AgentId agent, Name key, Value* value);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_send(IntPtr world, AgentId agent, Name signal, Value* payload, nuint count);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_remember(IntPtr world, AgentId agent, Name sense, ulong subject,
            float confidence, uint lifetime, Value* payload, nuint count);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_step_sized(IntPtr world, StepDesc* desc, nuint descSize, StepReport* report,
            nuint reportSize);

        // provider.h
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte npc_call_arguments_changed(CallData* call);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte npc_task_arguments_changed(IntPtr world, TaskId task);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_provide_sized(IntPtr world, ProviderDesc* provider, nuint size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte npc_provided(IntPtr world, CalleeKind kind, byte* name);
        [DllImport(Library, CallingConvention = C)]
        internal static extern TaskId npc_call_task(CallData* call);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte npc_call_resuming(CallData* call);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_call_sleep(CallData* call, long duration);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_call_publish(CallData* call);
        [DllImport(Library, CallingConvention = C)]
        internal static extern TaskId npc_batch_task(BatchData* batch, nuint index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_task_finish(IntPtr world, TaskId task, int status);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte npc_task_running(IntPtr world, TaskId task);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_task_wake(IntPtr world, TaskId task);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_task_publish(IntPtr world, TaskId task);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_task_state(IntPtr world, TaskId task, byte* name, byte** state);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_task_get(IntPtr world, TaskId task, byte* name, Value* value);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_task_set(IntPtr world, TaskId task, byte* name, Value value);

        // pack.h
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte npc_behavior_equal(IntPtr a, IntPtr b);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_pack_open(byte* bytes, nuint size, byte* name, IntPtr allocator,
            IntPtr* pack, Error* error);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr npc_pack_behavior(IntPtr pack);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void npc_pack_close(IntPtr pack);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_pack_list(byte* bytes, nuint size, IntPtr* names, nuint room, nuint* count,
            Error* error);

        // reflect.h
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_reflect_read(IntPtr behavior, ItemId field, byte* record, Value* value);
        [DllImport(Library, CallingConvention = C)]
        internal static extern uint npc_reflect_count(IntPtr behavior, ItemId owner, ItemKind kind);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_reflect_at_sized(IntPtr behavior, ItemId owner, ItemKind kind, uint index,
            ItemInfo* info, nuint size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_reflect_find_sized(IntPtr behavior, ItemId owner, ItemKind kind, byte* name,
            ItemInfo* info, nuint size, Error* error);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_reflect_item_sized(IntPtr behavior, ItemId item, ItemInfo* info, nuint size);

        // archive.h and reload.h
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_archive(IntPtr world, AgentId agent, Saved* archive);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_archive_world(IntPtr world, Saved* archive);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void npc_saved_free(Saved* archive);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_restore_world_sized(IntPtr world, byte* bytes, nuint size,
            RestoreDesc* desc, nuint descSize);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_replace_sized(IntPtr world, IntPtr behavior, ReplaceDesc* desc, nuint size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_become_sized(IntPtr world, AgentId agent, IntPtr behavior, BecomeDesc* desc,
            nuint size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern LossData* npc_migration_loss(IntPtr report, nuint index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void npc_migration_free(IntPtr report);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte* npc_loss_kind_name(int kind);

        // checkpoint.h
        [DllImport(Library, CallingConvention = C)]
        internal static extern nuint npc_checkpoint_capacity(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern nuint npc_checkpoint_size(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_checkpoint_save(IntPtr world, byte* buffer, nuint capacity, nuint* size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_checkpoint_load(IntPtr world, byte* buffer, nuint size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern ulong npc_world_hash(IntPtr world);

        // explain.h, snapshot.h and trace.h
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_explain(IntPtr world, AgentId agent, byte* target, byte* text, nuint size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_explain_state(IntPtr world, AgentId agent, uint state, Writer writer);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_snapshot_take(IntPtr world, AgentId agent, IntPtr* snapshot);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_snapshot_write_json(IntPtr snapshot, Writer writer);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void npc_snapshot_free(IntPtr snapshot);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_trace_start_sized(IntPtr world, TraceDesc* desc, nuint size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_trace_stop(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_trace_choose(IntPtr world, AgentId agent, byte traced);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_trace_drain(IntPtr world, Writer writer);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_trace_stream(IntPtr world, Writer writer);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_trace_explain(IntPtr world, AgentId agent);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_trace_break(IntPtr world, AgentId agent, byte* state, IntPtr hit,
            IntPtr user);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_trace_clear_breaks(IntPtr world, AgentId agent);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Result npc_trace_mark(IntPtr world);
    }
}
