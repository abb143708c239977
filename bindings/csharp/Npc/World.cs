using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using Npc.Generated;
using Npc.Native;

namespace Npc
{
    /// <summary>What a step did.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct StepReport
    {
        public readonly int Thinks, Moves, MovesLeftOver, Rollbacks, Faults;
        private readonly byte _budgetSpent;

        /// <summary>Among the faults, in a world that checks promises.</summary>
        public readonly int BrokenPromises;

        /// <summary>maxThinks ran out before every awake agent had thought.</summary>
        public bool BudgetSpent => _budgetSpent != 0;
    }

    /// <summary>
    /// Agents, their providers and their clock. It belongs to one thread at a time. It must be disposed: that stops
    /// the running tasks, which is no work for a finalizer.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        private const int MostSuppressed = 64;

        internal readonly Scratch Scratch = new Scratch();
        private readonly Dictionary<string, Behavior> _behaviors = new Dictionary<string, Behavior>();
        private readonly List<GCHandle> _providers = new List<GCHandle>();
        private List<Exception>? _caught;
        private GCHandle _self;
        private IntPtr _world;

        /// <param name="maxAgents">How many may live at once.</param>
        /// <param name="signalQueue">Signals that an agent keeps for its next think; 0 is the default.</param>
        /// <param name="maxMemories">For each agent; 0 is the default.</param>
        /// <param name="transitionBudget">Moves in one think; 0 is the default.</param>
        /// <param name="tick">The tick before the first step.</param>
        /// <param name="signalPool">Waiting signals of all agents together; 0 lets each fill its queue.</param>
        /// <param name="memoryPool">Likewise for memories.</param>
        /// <param name="maxInstances">Of each group; 0 is the default.</param>
        /// <param name="checkPromises">Whether a broken `always` counts as a fault.</param>
        public World(int maxAgents = 1024, int signalQueue = 0, int maxMemories = 0, int transitionBudget = 0,
            ulong tick = 0, int signalPool = 0, int memoryPool = 0, int maxInstances = 0, bool checkPromises = false)
        {
            var desc = new WorldDesc
            {
                MaxAgents = Count(maxAgents, nameof(maxAgents)),
                SignalQueue = Count(signalQueue, nameof(signalQueue)),
                MaxMemories = Count(maxMemories, nameof(maxMemories)),
                TransitionBudget = Count(transitionBudget, nameof(transitionBudget)),
                Tick = tick,
                SignalPool = Count(signalPool, nameof(signalPool)),
                MemoryPool = Count(memoryPool, nameof(memoryPool)),
                MaxInstances = Count(maxInstances, nameof(maxInstances)),
                CheckPromises = checkPromises ? (byte)1 : (byte)0,
            };
            IntPtr world;
            Result result = Api.npc_world_create_sized(&desc, (nuint)sizeof(WorldDesc), &world);
            if (result != Result.Ok)
            {
                string cause = result == Result.Memory ? "there is not enough memory" : "one of them is past its limit";
                throw new NpcException(result, $"no world with maxAgents {maxAgents}, signalQueue {signalQueue}, " +
                    $"maxMemories {maxMemories}, transitionBudget {transitionBudget}, tick {tick}, " +
                    $"signalPool {signalPool}, memoryPool {memoryPool} and maxInstances {maxInstances}: {cause}");
            }
            _world = world;
        }

        public ulong Tick => Api.npc_world_tick(Handle);

        /// <summary>The sum of all steps' dt.</summary>
        public Duration Time => new Duration(Api.npc_world_time(Handle));

        public int AgentCount => (int)Api.npc_world_agent_count(Handle);

        public bool IsDisposed => _world == IntPtr.Zero;

        /// <summary>A call throws the first exception that its callbacks threw. These are the next 64.</summary>
        public IReadOnlyList<Exception> SuppressedExceptions { get; private set; } = Array.Empty<Exception>();

        /// <summary>The living agents.</summary>
        public IEnumerable<Agent> Agents
        {
            get
            {
                for (Agent agent = After(default); agent.Id.Generation != 0; agent = After(agent))
                {
                    yield return agent;
                }
            }
        }

        internal IntPtr Handle => IsDisposed ? throw new ObjectDisposedException(nameof(World)) : _world;

        /// <summary>Makes room for maxAgents agents of the behavior. Its first spawn does this too.</summary>
        public void Register(Behavior behavior) => Registered(behavior, Api.npc_register(Handle, behavior.Tables));

        /// <summary>As <see cref="Register"/>, with room for that many. Afterwards it only grows the room.</summary>
        public void Reserve(Behavior behavior, int count)
        {
            behavior = InPlaceOf(behavior) ?? behavior;
            Registered(behavior, Api.npc_reserve(Handle, behavior.Tables, Count(count, nameof(count))));
        }

        /// <summary>Gives its room back. No agent of it may live.</summary>
        public void Unregister(Behavior behavior)
        {
            Check(Api.npc_unregister(Handle, (InPlaceOf(behavior) ?? behavior).Tables));
            _behaviors.Remove(behavior.Name);
        }

        /// <summary>The registered behavior of that name, as last reloaded.</summary>
        public Behavior? FindBehavior(string name) => _behaviors.TryGetValue(name, out Behavior? found) ? found : null;

        /// <summary>Spawns an agent of the registered behavior that has this one's name, or else of this one.</summary>
        /// <param name="behavior">Each of its tasks, actions and queries needs a provider.</param>
        /// <param name="entity">The game's own id, unique in the world; 0 for none.</param>
        /// <param name="keys">In place of the defaults, before the first leaf is chosen.</param>
        /// <param name="seed">Of its random numbers; 0 takes the entity.</param>
        /// <param name="paused">Whether it starts paused.</param>
        public Agent Spawn(Behavior behavior, ulong entity = 0, InitialKeys? keys = null, ulong seed = 0,
            bool paused = false)
        {
            IntPtr tables = RegisteredAs(behavior).Tables;
            var desc = new SpawnDesc { Entity = entity, Seed = seed, Paused = paused ? (byte)1 : (byte)0 };
            keys?.WriteTo(this, &desc);
            AgentId agent;
            Result result = Api.npc_spawn_sized(Handle, tables, &desc, (nuint)sizeof(SpawnDesc), &agent);
            if (result == Result.Ok && WillRethrow)
            {
                Api.npc_destroy(_world, agent); // the caller would never get its handle
            }
            Check(result);
            return new Agent(this, agent);
        }

        /// <summary>The entity's agent.</summary>
        public Agent? Find(ulong entity)
        {
            AgentId agent = Api.npc_find(Handle, entity);
            return agent.Generation == 0 ? (Agent?)null : new Agent(this, agent);
        }

        /// <summary>
        /// Advances time and lets the awake agents think. If a provider throws, its task fails, the step is carried
        /// out to its end, and the exception is thrown again from here.
        /// </summary>
        /// <param name="dt">Seconds.</param>
        /// <param name="maxThinks">A budget, or 0 for none. The next step goes on where it ran out.</param>
        /// <param name="tick">Never less than the last; 0 is one more than the last.</param>
        public StepReport Step(double dt, int maxThinks = 0, ulong tick = 0)
        {
            var desc = new StepDesc { Tick = tick, Dt = dt, MaxThinks = Count(maxThinks, nameof(maxThinks)) };
            StepReport report;
            Check(Api.npc_step_sized(Handle, &desc, (nuint)sizeof(StepDesc), &report, (nuint)sizeof(StepReport)));
            return report;
        }

        /// <summary>Destroys every agent, which stops its tasks. A callback may not call it.</summary>
        public void Dispose()
        {
            if (IsDisposed)
            {
                return;
            }
            Result result = Api.npc_world_destroy(_world);
            if (result != Result.Ok)
            {
                throw Failure(result);
            }
            _world = IntPtr.Zero;
            _providers.ForEach(provider => provider.Free());
            _providers.Clear();
            if (_self.IsAllocated)
            {
                _self.Free();
            }
            _behaviors.Clear();
            Scratch.Free();
            Rethrow();
        }

        internal void Provide(Provider provider, ProviderDesc* desc)
        {
            IntPtr world = Handle;
            var handle = GCHandle.Alloc(provider);
            desc->User = GCHandle.ToIntPtr(handle);
            Result result = Api.npc_provide_sized(world, desc, (nuint)sizeof(ProviderDesc));
            if (result == Result.Ok)
            {
                _providers.Add(handle);
            }
            else
            {
                handle.Free();
            }
            Check(result);
        }

        /// <summary>Keeps a callback's exception until the outermost call returns.</summary>
        internal void Caught(Exception error)
        {
            _caught ??= new List<Exception>();
            if (_caught.Count <= MostSuppressed)
            {
                _caught.Add(error);
            }
        }

        /// <summary>
        /// Ends every call into the runtime that can fail, borrow scratch memory, or lead to a callback.
        /// </summary>
        internal Result Check(Result result)
        {
            if ((Scratch.InUse || _caught != null) && Api.npc_world_busy(_world) == 0)
            {
                if (Scratch.InUse)
                {
                    Scratch.Clear();
                }
                Rethrow();
            }
            return result > Result.Ignored ? throw Failure(result) : result;
        }

        internal static uint Count(int count, string name) =>
            count >= 0 ? (uint)count : throw new ArgumentOutOfRangeException(name, count, "it must not be negative");

        /// <summary>The `user` of callbacks that have no provider.</summary>
        private IntPtr Self => GCHandle.ToIntPtr(_self = _self.IsAllocated ? _self : GCHandle.Alloc(this));

        private bool WillRethrow => _caught != null && Api.npc_world_busy(_world) == 0;

        private NpcException Failure(Result result) => new NpcException(result, Utf8.Copy(Api.npc_world_error(_world)));

        private void Rethrow()
        {
            if (_caught is List<Exception> caught)
            {
                _caught = null;
                SuppressedExceptions = caught.GetRange(1, caught.Count - 1);
                ExceptionDispatchInfo.Capture(caught[0]).Throw();
            }
        }

        // A pack that is loaded at run time stands in for its namesake. Two generated ones are two behaviors.
        private Behavior? InPlaceOf(Behavior behavior)
        {
            Behavior? registered = FindBehavior(behavior.Name);
            bool another = registered != behavior && registered?.IsEmbedded == true && behavior.IsEmbedded &&
                Api.npc_behavior_equal(registered.Tables, behavior.Tables) == 0;
            GC.KeepAlive(behavior);
            return another
                ? throw new NpcException(Result.Duplicate, $"this world has another behavior called \"{behavior}\", " +
                    "from another namespace or assembly; rename one of them")
                : registered;
        }

        private Behavior RegisteredAs(Behavior behavior)
        {
            if (InPlaceOf(behavior) == null)
            {
                Register(behavior);
            }
            return _behaviors[behavior.Name];
        }

        private Agent After(Agent agent) => new Agent(this, Api.npc_next_agent(Handle, agent.Id));

        // Before anything is thrown: the world has the tables now.
        private void Registered(Behavior behavior, Result result)
        {
            if (result == Result.Ok)
            {
                _behaviors[behavior.Name] = behavior;
            }
            Check(result);
        }
    }
}
