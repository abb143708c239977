// Records and lists as values.
using System;
using System.Collections.Generic;
using Npc.Native;

namespace Npc.Generated
{
    public unsafe partial struct Value
    {
        internal readonly byte* AsBytes => _as.Compound.Data;

        /// <summary>`none` if a reload has removed the field, or given it another type.</summary>
        public readonly Value Field(Name name, NpcType type)
        {
            Value field = Api.npc_value_field(this, name.Text);
            return field._type == type ? field : default;
        }

        public readonly Elements<T> AsList<T>(Func<Value, T> read) =>
            new Elements<T>((int)Api.npc_value_count(this), this, read);

        public static Value OfList<T>(World world, IReadOnlyList<T>? list, Func<World, T, Value> make)
        {
            if (list == null)
            {
                return default;
            }
            int count = list.Count;
            Values* elements = TakeValues(world, count, sizeof(Value));
            for (int i = 0; i < count; i++)
            {
                ((Value*)elements->Items)[i] = make(world, list[i]);
            }
            return Api.npc_value_list(elements);
        }

        public static Value OfRecord(World world, Name[] names, Span<Value> values)
        {
            Values* fields = TakeValues(world, names.Length, sizeof(NamedValue));
            for (int i = 0; i < names.Length; i++)
            {
                ((NamedValue*)fields->Items)[i] = new NamedValue { Name = names[i].Text, Value = values[i] };
            }
            return Api.npc_value_record(fields);
        }

        internal readonly Value Element(int index) => Api.npc_value_item(this, (nuint)index, null);

        private static Value OfDictionary(World world, IReadOnlyDictionary<string, object?> fields)
        {
            var names = new List<Name>();
            var values = new List<Value>();
            foreach (KeyValuePair<string, object?> field in fields)
            {
                names.Add(Name.Borrowed(world, field.Key));
                values.Add(OfObject(world, field.Value));
            }
            return OfRecord(world, names.ToArray(), values.ToArray());
        }

        private static Values* TakeValues(World world, int count, int size)
        {
            var values = (Values*)world.Scratch.Take(sizeof(Values));
            *values = new Values { Items = world.Scratch.Take(checked(count * size)), Count = (nuint)count };
            return values;
        }

        private readonly Dictionary<string, object?> ToDictionary()
        {
            var fields = new Dictionary<string, object?>();
            for (nuint i = 0; i < Api.npc_value_count(this); i++)
            {
                byte* name;
                object? value = Api.npc_value_item(this, i, &name).ToObject();
                fields[Utf8.Read(name)] = value;
            }
            return fields;
        }
    }
}
