using System;
using System.Collections.Generic;
using Npc.Generated;
using Npc.Native;

namespace Npc
{
    /// <summary>
    /// An instance of a group, or a global; npcc writes a typed view for each. A world has the groups that its
    /// registered behaviors mention.
    /// </summary>
    public readonly unsafe struct Instance
    {
        /// <summary>The agent whose instance it stands for, whichever that is.</summary>
        internal readonly Agent? Holder;
        private readonly World? _world;
        private readonly ulong _id;

        /// <summary>Names one that may or may not exist. A global's id is 0.</summary>
        public Instance(World world, string group, ulong id = 0)
        {
            (_world, Group, _id, Holder) = (world, group, id, null);
        }

        /// <summary>Stands for the one that the agent is in at each use, a private one too.</summary>
        public Instance(Agent agent, string group)
        {
            (_world, Group, _id, Holder) = (agent.World, group, 0, agent);
        }

        public World World => _world ?? throw new NpcException(Result.Stale, "this instance was never made");

        public string Group { get; }

        /// <summary>0 for a global, and for a private instance.</summary>
        public ulong Id => Holder is Agent agent ? Done(Api.npc_instance_of(World.Handle, agent.Id, GroupName)) : _id;

        public bool Exists
        {
            get
            {
                ulong id = Id;
                return Done(Api.npc_instance_exists(World.Handle, GroupName, id)) != 0;
            }
        }

        /// <summary>The agents that have joined it, in the order of thinking.</summary>
        public IReadOnlyList<Agent> Members
        {
            get
            {
                (World world, ulong id) = (World, Id);
                var members = new AgentId[Done(Api.npc_instance_members(world.Handle, GroupName, id, null, 0))];
                fixed (AgentId* room = members)
                {
                    Done(Api.npc_instance_members(world.Handle, GroupName, id, room, (nuint)members.Length));
                }
                return Array.ConvertAll(members, member => new Agent(world, member));
            }
        }

        private byte* GroupName => World.Scratch.Text(Group);

        /// <summary>Makes one with the defaults. The id is not 0.</summary>
        public static Instance Create(World world, string group, ulong id)
        {
            world.Check(Api.npc_instance_create(world.Handle, world.Scratch.Text(group), id));
            return new Instance(world, group, id);
        }

        /// <summary>An agent that has joined an instance of the group gets a fresh private one.</summary>
        public static void Leave(Agent agent, string group) =>
            agent.World.Check(Api.npc_leave(agent.World.Handle, agent.Id, agent.World.Scratch.Text(group)));

        /// <summary>The agent leaves the instance that it is in, and joins this one.</summary>
        public void Join(Agent agent)
        {
            IntPtr world = agent.World.Handle;
            Membership membership = ToJoin(agent.World);
            World.Check(Api.npc_join(world, agent.Id, membership.Group, membership.Instance));
        }

        /// <summary>Each of its members gets a fresh private instance.</summary>
        public void Destroy()
        {
            ulong id = Id;
            World.Check(Api.npc_instance_destroy(World.Handle, GroupName, id));
        }

        /// <summary>A key by its name without the group's, as <see cref="Agent.Get"/>.</summary>
        public object? Get(string key) => Wire.Get(this, Name.Borrowed(World, $"{Group}.{key}")).ToObject();

        public void Set(string key, object? value) =>
            Wire.Set(this, Name.Borrowed(World, $"{Group}.{key}"), Value.OfObject(World, value));

        // It ends no call, since its caller may be borrowing scratch memory.
        internal Membership ToJoin(World world)
        {
            if (world != World)
            {
                throw new ArgumentException($"this instance of {Group} belongs to another world");
            }
            byte* group = GroupName;
            ulong id = Holder is Agent agent ? Api.npc_instance_of(world.Handle, agent.Id, group) : _id;
            return new Membership { Group = group, Instance = id };
        }

        private T Done<T>(T answer)
        {
            World.Check(Result.Ok);
            return answer;
        }
    }
}
