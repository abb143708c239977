using System.Collections.Generic;
using Npc.Generated;
using Npc.Native;

namespace Npc
{
    /// <summary>Values that a spawn takes in place of defaults. npcc derives a typed one for each behavior.</summary>
    public class InitialKeys
    {
        private readonly Dictionary<string, object?> _values = new Dictionary<string, object?>();
        private readonly Dictionary<string, Instance> _instances = new Dictionary<string, Instance>();

        /// <summary>By the key's name, with a value as for <see cref="Agent.Set"/>.</summary>
        public object? this[string key]
        {
            set => _values[key] = value;
        }

        /// <summary>The agent joins that instance of its group, before the values apply.</summary>
        public void Join(Instance instance) => _instances[instance.Group] = instance;

        internal unsafe void WriteTo(World world, SpawnDesc* desc)
        {
            desc->Groups = (Membership*)world.Scratch.Take(_instances.Count * sizeof(Membership));
            foreach (Instance each in _instances.Values)
            {
                desc->Groups[desc->GroupCount++] = each.ToJoin(world);
            }
            desc->Values = (Initial*)world.Scratch.Take(_values.Count * sizeof(Initial));
            foreach (KeyValuePair<string, object?> each in _values)
            {
                desc->Values[desc->ValueCount++] = new Initial
                {
                    Key = Name.Borrowed(world, each.Key),
                    Value = Value.OfObject(world, each.Value),
                };
            }
        }
    }
}
