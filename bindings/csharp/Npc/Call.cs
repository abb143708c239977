using Npc.Native;

namespace Npc
{
    /// <summary>One call of a task, an action or a query. It is good until the callback returns.</summary>
    public readonly unsafe ref struct Call
    {
        private readonly CallData* _call;

        internal Call(World world, CallData* call)
        {
            World = world;
            _call = call;
        }

        public World World { get; }

        public Agent Agent => new Agent(World, _call->Agent);

        public ulong Entity => _call->Entity;

        /// <summary>In a tick: the seconds since the task's last tick; in its first, the step's dt.</summary>
        public float Dt => _call->Dt;

        /// <summary>The same in nanoseconds.</summary>
        public Duration Elapsed => new Duration(_call->Elapsed);

        /// <summary>In a task: a handle to keep, for finishing it from outside.</summary>
        public TaskHandle Task => new TaskHandle(World, Api.npc_call_task(_call));

        /// <summary>In a start: the task was restored from an archive, with its arguments and memory.</summary>
        public bool Resuming => Api.npc_call_resuming(_call) != 0;

        /// <summary>In a tick: whether a live argument has changed since the start or the last asking.</summary>
        public bool ArgumentsChanged() => Api.npc_call_arguments_changed(_call) != 0;

        /// <summary>In a start or a tick: do not tick this task for that long.</summary>
        public void Sleep(Duration duration) => World.Check(Api.npc_call_sleep(_call, duration.Nanoseconds));

        /// <summary>In a start or a tick: write the `out` values that are set to their keys now.</summary>
        public void Publish() => World.Check(Api.npc_call_publish(_call));
    }
}
