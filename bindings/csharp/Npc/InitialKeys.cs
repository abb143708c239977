using System.Collections.Generic;
using Npc.Generated;
using Npc.Native;

namespace Npc
{
    /// <summary>Values that a spawn takes in place of defaults. npcc derives a typed one for each behavior.</summary>
    public class InitialKeys
    {
        private readonly Dictionary<string, object?> _values = new Dictionary<string, object?>();

        /// <summary>By the key's name, with a value as for <see cref="Agent.Set"/>.</summary>
        public object? this[string key]
        {
            set => _values[key] = value;
        }

        /// <summary>The instances of groups that the agent joins before those apply.</summary>
        public List<Instance> Joins { get; } = new List<Instance>();

        internal unsafe void WriteTo(World world, SpawnDesc* desc)
        {
            desc->Groups = (Membership*)world.Scratch.Take(Joins.Count * sizeof(Membership));
            foreach (Instance each in Joins)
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
