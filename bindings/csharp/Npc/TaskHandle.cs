using Npc.Native;

namespace Npc
{
    /// <summary>
    /// A running task, safe to keep. Once it has stopped, each method does nothing and answers false.
    /// </summary>
    public readonly struct TaskHandle
    {
        internal readonly TaskId Id;
        private readonly World? _world;

        internal TaskHandle(World world, TaskId id)
        {
            _world = world;
            Id = id;
        }

        public Agent Agent => _world == null ? default : new Agent(_world, Id.Agent);

        public bool IsRunning => _world != null && !_world.IsDisposed && Api.npc_task_running(_world.Handle, Id) != 0;

        /// <summary>Ends it as succeeded or failed. The agent's next think stops it.</summary>
        public bool Finish(Status status) => IsRunning && Done(Api.npc_task_finish(_world!.Handle, Id, (int)status));

        /// <summary>As <see cref="Call.ArgumentsChanged"/>.</summary>
        public bool ArgumentsChanged() => IsRunning && Api.npc_task_arguments_changed(_world!.Handle, Id) != 0;

        /// <summary>Ends its sleep.</summary>
        public bool Wake() => IsRunning && Done(Api.npc_task_wake(_world!.Handle, Id));

        /// <summary>Writes the `out` values that are set to their keys now.</summary>
        public bool Publish() => IsRunning && Done(Api.npc_task_publish(_world!.Handle, Id));

        private bool Done(Result result) => _world!.Check(result) == Result.Ok;
    }
}
