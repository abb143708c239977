using System;
using Npc.Native;

namespace Npc.Generated
{
    public enum CalleeKind
    {
        Task,
        Action,
        Query,
    }

    /// <summary>The callbacks that a task's provider has.</summary>
    [Flags]
    public enum TaskCallbacks
    {
        None = 0,
        Start = 1,
        Tick = 2,
        Batch = 4,
        Stop = 8,
    }

    /// <summary>
    /// Turns the runtime's calls of one task, action or query into those of the game's typed provider.
    /// </summary>
    public abstract unsafe class Provider
    {
        internal readonly World World;

        protected Provider(World world) => World = world;

        protected virtual TaskCallbacks Has => TaskCallbacks.None;

        public static bool IsProvided(World world, CalleeKind kind, Name name) =>
            Api.npc_provided(world.Handle, kind, name.Text) != 0;

        public virtual Status Start(Call call, Fields args, Fields state) => Status.Running;

        public virtual Status Tick(Call call, Fields args, Fields state) => Status.Running;

        public virtual void Tick(Instances batch)
        {
        }

        public virtual void Stop(Call call, Fields args, Fields state, StopReason reason)
        {
        }

        /// <summary>An action, or a query with its answer.</summary>
        public virtual Value Invoke(Call call, Span<Value> args) => default;

        public void Provide(CalleeKind kind, Name name, string signature)
        {
            TaskCallbacks has = Has;
            fixed (byte* spelled = Utf8.ToArray(signature))
            {
                var desc = new ProviderDesc
                {
                    Kind = kind,
                    Name = name.Text,
                    Signature = spelled,
                    Start = has.HasFlag(TaskCallbacks.Start) ? Callbacks.Start : IntPtr.Zero,
                    Tick = has.HasFlag(TaskCallbacks.Tick) ? Callbacks.Tick : IntPtr.Zero,
                    Batch = has.HasFlag(TaskCallbacks.Batch) ? Callbacks.Batch : IntPtr.Zero,
                    Stop = has.HasFlag(TaskCallbacks.Stop) ? Callbacks.Stop : IntPtr.Zero,
                    Action = kind == CalleeKind.Action ? Callbacks.Action : IntPtr.Zero,
                    Query = kind == CalleeKind.Query ? Callbacks.Query : IntPtr.Zero,
                };
                World.Provide(this, &desc);
            }
        }
    }
}
