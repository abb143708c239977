using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using Npc.Generated;
using Npc.Native;

namespace Npc
{
    /// <summary>An <see cref="Npc.Agent"/>, or the typed view of one that npcc writes for each behavior.</summary>
    public interface IAgent
    {
        Agent Agent { get; }
    }

    /// <summary>
    /// A handle that is safe to keep. Once its agent is gone, calls throw <see cref="Result.Stale"/>.
    /// </summary>
    public readonly unsafe struct Agent : IAgent, IEquatable<Agent>
    {
        internal readonly AgentId Id;
        private readonly World? _world;

        internal Agent(World world, AgentId id)
        {
            _world = world;
            Id = id;
        }

        public World World => _world ?? throw new NpcException(Result.Stale, "this agent was never spawned");

        public bool IsAlive => _world != null && !_world.IsDisposed && Api.npc_alive(_world.Handle, Id) != 0;

        public ulong Entity => Inspect().Entity;

        public Behavior Behavior => World.FindBehavior(Utf8.Read(Api.npc_behavior_name(Inspect().Behavior)))!;

        /// <summary>Of the active leaf, such as "alive.combat.attack".</summary>
        public string Path => Utf8.Read(Inspect().Path);

        public bool IsAsleep => Inspect().Asleep != 0;

        /// <summary>A paused agent does not think, and its timers and memories stand still.</summary>
        public bool Paused
        {
            get => Inspect().Paused != 0;
            set => World.Check(Api.npc_set_paused(World.Handle, Id, value ? (byte)1 : (byte)0));
        }

        Agent IAgent.Agent => this;

        public static bool operator ==(Agent a, Agent b) => a.Equals(b);

        public static bool operator !=(Agent a, Agent b) => !a.Equals(b);

        /// <summary>Stops its tasks. From a callback this happens when the current think is over.</summary>
        public void Destroy() => World.Check(Api.npc_destroy(World.Handle, Id));

        /// <summary>The same, but it leaves its states as a move would, so that their `on exit`s run.</summary>
        public void Retire() => World.Check(Api.npc_retire(World.Handle, Id));

        /// <summary>
        /// Gives it another behavior. It keeps its handle and whatever fits, as in a reload. From a callback the
        /// behavior must be registered; this then happens at the end of the step, which throws if it is refused.
        /// </summary>
        public IReadOnlyList<Loss> Become(Behavior behavior, bool strict = false) => World.Become(Id, behavior, strict);

        /// <summary>Lets it think only so often; zero ends that. Without a phase, agents are spread evenly.</summary>
        public void SetThinkInterval(Duration interval, Duration? phase = null) => World.Check(
            Api.npc_set_think_interval(World.Handle, Id, interval.Nanoseconds, (phase ?? Duration.Forever).Nanoseconds));

        /// <summary>The path of a layer's active leaf, or null while it has none.</summary>
        public string? PathIn(string layer)
        {
            byte* path = InspectLayer(layer).Path;
            return path == null ? null : Utf8.Read(path);
        }

        /// <summary>Whether a state is active, by any tail of its path, such as "combat.attack".</summary>
        public bool In(string path)
        {
            bool active = Api.npc_in_state_named(World.Handle, Id, World.Scratch.Text(path)) != 0;
            World.Check(Result.Ok);
            return active;
        }

        /// <summary>
        /// A key by its name: null, bool, int, float, Duration, string, ulong, Vec3 or Member; a dictionary of those
        /// for a record, and an array for a list.
        /// </summary>
        public object? Get(string key) => Wire.Get(this, Name.Borrowed(World, key)).ToObject();

        /// <summary>A key by its name, to a value of a type that <see cref="Get"/> gives.</summary>
        public void Set(string key, object? value) =>
            Wire.Set(this, Name.Borrowed(World, key), Value.OfObject(World, value));

        /// <summary>
        /// Sends a signal by its name. False if the behavior ignores it. One that its file does not declare throws
        /// <see cref="Result.NotFound"/>.
        /// </summary>
        public bool Send(string signal, params object?[] payload) =>
            Wire.Send(this, Name.Borrowed(World, signal), Value.OfObjects(World, payload)) ||
            RequireDeclared(ItemKind.Signal, signal);

        /// <summary>
        /// Stores or renews the memory of a subject for so many ticks, and answers as <see cref="Send"/>.
        /// </summary>
        public bool Remember(string sense, ulong subject, float confidence, int lifetime, params object?[] payload) =>
            Wire.Remember(this, Name.Borrowed(World, sense), subject, confidence, lifetime,
                Value.OfObjects(World, payload)) || RequireDeclared(ItemKind.Sense, sense);

        /// <summary>Why a state is not active now, a reason to a line. Any tail of its path names it.</summary>
        public string WhyNot(string state)
        {
            for (int size = 4096; ; size *= 4)
            {
                IntPtr world = World.Handle;
                fixed (byte* text = new byte[size])
                {
                    Result result = Api.npc_explain(world, Id, World.Scratch.Text(state), text, (nuint)size);
                    if (result != Result.Full)
                    {
                        World.Check(result);
                        return Utf8.Copy(text);
                    }
                }
            }
        }

        /// <summary>Adds it to the world's trace, or takes it out.</summary>
        public void Trace(bool traced = true) =>
            World.Check(Api.npc_trace_choose(World.Handle, Id, traced ? (byte)1 : (byte)0));

        /// <summary>Traces it, and raises <see cref="World.BreakpointHit"/> when it enters the state.</summary>
        public void BreakAt(string state) => World.BreakAt(Id, state);

        /// <summary>An archive of this agent, for <see cref="World.Restore"/>.</summary>
        public byte[] Save()
        {
            Saved archive = default;
            World.Check(Api.npc_archive(World.Handle, Id, &archive));
            return World.TakeBytes(&archive);
        }

        /// <summary>Its state, keys, memories and tasks, for people and tools.</summary>
        public string ToJson()
        {
            IntPtr snapshot;
            World.Check(Api.npc_snapshot_take(World.Handle, Id, &snapshot));
            var json = new MemoryStream();
            using var output = new Output(World, json);
            Result result = Api.npc_snapshot_write_json(snapshot, output.Writer);
            Api.npc_snapshot_free(snapshot);
            World.Check(result);
            return Encoding.UTF8.GetString(json.ToArray());
        }

        public bool Equals(Agent other) =>
            _world == other._world && Id.Index == other.Id.Index && Id.Generation == other.Id.Generation;

        public override bool Equals(object? obj) => obj is Agent other && Equals(other);

        public override int GetHashCode() => HashCode.Combine(Id.Index, Id.Generation);

        public override string ToString() => IsAlive ? $"{Behavior} {Entity} in {Path}" : "no agent";

        internal AgentInfo Inspect()
        {
            AgentInfo info;
            World.Check(Api.npc_inspect_sized(World.Handle, Id, &info, (nuint)sizeof(AgentInfo)));
            return info;
        }

        // By name, since a reload may reorder them.
        internal LayerInfo InspectLayer(string name)
        {
            for (uint layer = 0; ; layer++)
            {
                LayerInfo info;
                Result result = Api.npc_inspect_layer_sized(World.Handle, Id, layer, &info, (nuint)sizeof(LayerInfo));
                if (result == Result.NotFound)
                {
                    throw new NpcException(result, $"{Behavior} has no layer \"{name}\"");
                }
                World.Check(result);
                if (Utf8.Read(info.Name) == name)
                {
                    return info;
                }
            }
        }

        private bool RequireDeclared(ItemKind kind, string name)
        {
            Error error;
            IntPtr tables = Inspect().Behavior;
            Result result =
                Api.npc_reflect_find_sized(tables, default, kind, World.Scratch.Text(name), null, 0, &error);
            World.Check(Result.Ok);
            NpcException.ThrowIfFailed(result, &error);
            return false;
        }
    }
}
