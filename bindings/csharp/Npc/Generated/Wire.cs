using System;
using System.IO;
using System.Text;
using Npc.Native;

namespace Npc.Generated
{
    /// <summary>The calls that take names and values.</summary>
    public static unsafe class Wire
    {
        public static Behavior Embed(ReadOnlySpan<byte> pack)
        {
            Behavior behavior = Behavior.Load(pack);
            behavior.IsEmbedded = true;
            return behavior;
        }

        public static Value Get(Agent agent, Name key)
        {
            Value value;
            agent.World.Check(Api.npc_get(agent.World.Handle, agent.Id, key, &value));
            return value;
        }

        public static void Set(Agent agent, Name key, Value value) =>
            agent.World.Check(Api.npc_set(agent.World.Handle, agent.Id, key, &value));

        /// <summary>The key's name starts with its group's.</summary>
        public static Value Get(Instance instance, Name key)
        {
            Value value;
            World world = instance.World;
            world.Check(instance.Holder is Agent agent
                ? Api.npc_get(world.Handle, agent.Id, key, &value)
                : Api.npc_shared_get(world.Handle, instance.Id, key, &value));
            return value;
        }

        public static void Set(Instance instance, Name key, Value value)
        {
            World world = instance.World;
            world.Check(instance.Holder is Agent agent
                ? Api.npc_set(world.Handle, agent.Id, key, &value)
                : Api.npc_shared_set(world.Handle, instance.Id, key, &value));
        }

        /// <summary>A value borrows from its world, which only the spawn knows.</summary>
        public static void Set(InitialKeys keys, string key, Func<World, Value> make) => keys[key] = make;

        public static bool Send(Agent agent, Name signal, Span<Value> payload)
        {
            World world = agent.World;
            fixed (Value* values = payload)
            {
                Result result = Api.npc_send(world.Handle, agent.Id, signal, values, (nuint)payload.Length);
                return world.Check(result) == Result.Ok;
            }
        }

        public static bool Remember(Agent agent, Name sense, ulong subject, float confidence, int lifetime,
            Span<Value> payload)
        {
            World world = agent.World;
            uint ticks = World.Count(lifetime, nameof(lifetime));
            fixed (Value* values = payload)
            {
                var count = (nuint)payload.Length;
                Result result =
                    Api.npc_remember(world.Handle, agent.Id, sense, subject, confidence, ticks, values, count);
                return world.Check(result) == Result.Ok;
            }
        }

        public static uint Leaf(Agent agent) => agent.Inspect().Leaf;

        public static uint? Leaf(Agent agent, string layer)
        {
            LayerInfo info = agent.InspectLayer(layer);
            return info.Path == null ? (uint?)null : info.Leaf;
        }

        public static bool In(Agent agent, uint state) => Api.npc_in_state(agent.World.Handle, agent.Id, state) != 0;

        public static string WhyNot(Agent agent, uint state)
        {
            var text = new MemoryStream();
            using var output = new Output(agent.World, text);
            agent.World.Check(Api.npc_explain_state(agent.World.Handle, agent.Id, state, output.Writer));
            return Encoding.UTF8.GetString(text.ToArray());
        }

        /// <summary>A field of a running task, which must be the task of that name.</summary>
        public static Value Get(TaskHandle task, Name name, Name field)
        {
            Value value;
            World world = WorldOf(task, name);
            world.Check(Api.npc_task_get(world.Handle, task.Id, field.Text, &value));
            return value;
        }

        public static void Set(TaskHandle task, Name name, Name field, Value value)
        {
            World world = WorldOf(task, name);
            world.Check(Api.npc_task_set(world.Handle, task.Id, field.Text, value));
        }

        // It ends no call unless it throws, since a value may be borrowing scratch memory.
        private static World WorldOf(TaskHandle task, Name name)
        {
            byte* state;
            World world = task.Agent.World;
            Result result = Api.npc_task_state(world.Handle, task.Id, name.Text, &state);
            if (result != Result.Ok)
            {
                world.Check(result);
            }
            return world;
        }
    }
}
