// What the runtime calls. Each is static and marked, as IL2CPP demands, and finds its object through a GCHandle.
// None lets an exception out: unwinding through the runtime would leave the world inside a callback.
using System;
using System.IO;
using System.Runtime.InteropServices;
using Npc.Generated;

namespace Npc.Native
{
    /// <summary>IL2CPP and Mono's AOT compiler know this attribute by its name alone.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => Type = type;

        public Type Type { get; }
    }

    internal static unsafe class Callbacks
    {
        [UnmanagedFunctionPointer(Api.C)]
        private delegate int TaskCallback(CallData* call, byte* args, byte* state);

        [UnmanagedFunctionPointer(Api.C)]
        private delegate void StopCallback(CallData* call, byte* args, byte* state, StopReason reason);

        [UnmanagedFunctionPointer(Api.C)]
        private delegate void BatchCallback(BatchData* batch);

        [UnmanagedFunctionPointer(Api.C)]
        private delegate void ActionCallback(CallData* call, Value* args, nuint count);

        [UnmanagedFunctionPointer(Api.C)]
        private delegate void QueryCallback(CallData* call, Value* args, nuint count, Value* answer);

        [UnmanagedFunctionPointer(Api.C)]
        private delegate byte WriteCallback(IntPtr user, byte* bytes, nuint size);

        [UnmanagedFunctionPointer(Api.C)]
        private delegate ulong RemapCallback(IntPtr user, ulong saved);

        [UnmanagedFunctionPointer(Api.C)]
        private delegate void RestoredCallback(IntPtr user, AgentId saved, AgentId agent, ulong entity);

        [UnmanagedFunctionPointer(Api.C)]
        private delegate void BecameCallback(IntPtr user, AgentId agent, Result result, IntPtr report);

        [UnmanagedFunctionPointer(Api.C)]
        private delegate void HitCallback(IntPtr user, AgentId agent, byte* path);

        internal static readonly IntPtr Start = Lasting<TaskCallback>(OnStart);
        internal static readonly IntPtr Tick = Lasting<TaskCallback>(OnTick);
        internal static readonly IntPtr Stop = Lasting<StopCallback>(OnStop);
        internal static readonly IntPtr Batch = Lasting<BatchCallback>(OnBatch);
        internal static readonly IntPtr Action = Lasting<ActionCallback>(OnAction);
        internal static readonly IntPtr Query = Lasting<QueryCallback>(OnQuery);
        internal static readonly IntPtr Write = Lasting<WriteCallback>(OnWrite);
        internal static readonly IntPtr Remap = Lasting<RemapCallback>(OnRemap);
        internal static readonly IntPtr Restored = Lasting<RestoredCallback>(OnRestored);
        internal static readonly IntPtr Became = Lasting<BecameCallback>(OnBecame);
        internal static readonly IntPtr Hit = Lasting<HitCallback>(OnHit);

        private static IntPtr Lasting<T>(T callback) where T : Delegate
        {
            GCHandle.Alloc(callback); // the pointer is good only while the delegate lives
            return Marshal.GetFunctionPointerForDelegate(callback);
        }

        private static object Target(IntPtr user) => GCHandle.FromIntPtr(user).Target!;

        [MonoPInvokeCallback(typeof(TaskCallback))]
        private static int OnStart(CallData* call, byte* args, byte* state)
        {
            var provider = (Provider)Target(call->Binding->User);
            try
            {
                return (int)provider.Start(new Call(provider.World, call), new Fields(args), new Fields(state));
            }
            catch (Exception error)
            {
                provider.World.Caught(error);
                return (int)Status.Failed;
            }
        }

        [MonoPInvokeCallback(typeof(TaskCallback))]
        private static int OnTick(CallData* call, byte* args, byte* state)
        {
            var provider = (Provider)Target(call->Binding->User);
            try
            {
                return (int)provider.Tick(new Call(provider.World, call), new Fields(args), new Fields(state));
            }
            catch (Exception error)
            {
                provider.World.Caught(error);
                return (int)Status.Failed;
            }
        }

        [MonoPInvokeCallback(typeof(StopCallback))]
        private static void OnStop(CallData* call, byte* args, byte* state, StopReason reason)
        {
            var provider = (Provider)Target(call->Binding->User);
            try
            {
                provider.Stop(new Call(provider.World, call), new Fields(args), new Fields(state), reason);
            }
            catch (Exception error)
            {
                provider.World.Caught(error);
            }
        }

        [MonoPInvokeCallback(typeof(BatchCallback))]
        private static void OnBatch(BatchData* batch)
        {
            var provider = (Provider)Target(batch->Binding->User);
            try
            {
                provider.Tick(new Instances(provider.World, batch));
            }
            catch (Exception error)
            {
                provider.World.Caught(error);
                foreach (ref Status result in new Instances(provider.World, batch).Results)
                {
                    result = result == Status.Running ? Status.Failed : result;
                }
            }
        }

        [MonoPInvokeCallback(typeof(ActionCallback))]
        private static void OnAction(CallData* call, Value* args, nuint count)
        {
            Value unused;
            OnQuery(call, args, count, &unused);
        }

        [MonoPInvokeCallback(typeof(QueryCallback))]
        private static void OnQuery(CallData* call, Value* args, nuint count, Value* answer)
        {
            var provider = (Provider)Target(call->Binding->User);
            try
            {
                *answer = provider.Invoke(new Call(provider.World, call), new Span<Value>(args, (int)count));
            }
            catch (Exception error)
            {
                provider.World.Caught(error);
            }
        }

        [MonoPInvokeCallback(typeof(WriteCallback))]
        private static byte OnWrite(IntPtr user, byte* bytes, nuint size)
        {
            var output = (Output)Target(user);
            try
            {
                output.Stream.Write(new ReadOnlySpan<byte>(bytes, checked((int)size)));
                return 1;
            }
            catch (Exception error)
            {
                output.World.Caught(error);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(RemapCallback))]
        private static ulong OnRemap(IntPtr user, ulong saved)
        {
            var restoring = (Restoring)Target(user);
            try
            {
                return restoring.Remap!(saved);
            }
            catch (Exception error)
            {
                restoring.World.Caught(error);
                return saved;
            }
        }

        [MonoPInvokeCallback(typeof(BecameCallback))]
        private static void OnBecame(IntPtr user, AgentId agent, Result result, IntPtr report)
        {
            var world = (World)Target(user);
            if (result != Result.Ok)
            {
                world.Caught(world.Refusal(result, World.LossesIn(report)));
            }
        }

        [MonoPInvokeCallback(typeof(HitCallback))]
        private static void OnHit(IntPtr user, AgentId agent, byte* path)
        {
            var world = (World)Target(user);
            try
            {
                world.RaiseHit(agent, Utf8.Read(path));
            }
            catch (Exception error)
            {
                world.Caught(error);
            }
        }

        [MonoPInvokeCallback(typeof(RestoredCallback))]
        private static void OnRestored(IntPtr user, AgentId saved, AgentId agent, ulong entity)
        {
            var restoring = (Restoring)Target(user);
            try
            {
                restoring.Agents.Add(new Agent(restoring.World, agent));
            }
            catch (OutOfMemoryException error)
            {
                restoring.World.Caught(error);
            }
        }
    }

    /// <summary>A stream as an npc_writer, until it is disposed.</summary>
    internal sealed class Output : IDisposable
    {
        internal readonly World World;
        internal readonly Stream Stream;
        private GCHandle _self;

        internal Output(World world, Stream stream)
        {
            World = world;
            Stream = stream;
            _self = GCHandle.Alloc(this);
        }

        internal Writer Writer => new Writer { Write = Callbacks.Write, User = GCHandle.ToIntPtr(_self) };

        public void Dispose() => _self.Free();
    }
}
