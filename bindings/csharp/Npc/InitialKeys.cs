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

        internal unsafe void WriteTo(World world, SpawnDesc* desc)
        {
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
