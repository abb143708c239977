using System;
using System.Collections.Generic;
using System.Linq;
using Npc.Generated;
using Npc.Native;

namespace Npc
{
    /// <summary>
    /// Something that a behavior declares, for editors and inspectors; see npc_item_info in the C API.
    /// What does not apply to its kind is "", null or zero.
    /// </summary>
    public sealed unsafe class Item
    {
        private readonly Behavior _behavior;
        private readonly ItemId _id, _declaration, _parent;
        private readonly int _size;

        private Item(Behavior behavior, ItemInfo* info)
        {
            _behavior = behavior;
            _id = info->Item;
            _declaration = info->Declaration;
            _parent = info->Parent;
            Name = Utf8.Copy(info->Name);
            Doc = Utf8.Copy(info->Doc);
            Signature = Utf8.Copy(info->Signature);
            Path = Utf8.Copy(info->Path);
            Type = info->Type;
            Optional = info->Optional != 0;
            Capacity = (int)info->Capacity;
            HasDefault = info->HasDefault != 0;
            IsGlobal = info->Global != 0;
            _size = (int)info->Size;
            Default = Decode(info->Initial);
            GC.KeepAlive(behavior); // it owns the strings above
        }

        public ItemKind Kind => _id.Kind;

        public string Name { get; }

        /// <summary>Its /// lines.</summary>
        public string Doc { get; }

        public string Signature { get; }

        /// <summary>Of a state.</summary>
        public string Path { get; }

        public NpcType Type { get; }

        public bool Optional { get; }

        /// <summary>N of string[N], bytes[N] or list[N].</summary>
        public int Capacity { get; }

        public bool HasDefault { get; }

        /// <summary>As <see cref="Agent.Get"/> gives a value.</summary>
        public object? Default { get; }

        /// <summary>Of a group.</summary>
        public bool IsGlobal { get; }

        /// <summary>The enum or the record that is its type, or what describes the elements of its list.</summary>
        public Item? Declaration => _declaration.Kind == ItemKind.Behavior ? null : Of(_behavior, _declaration);

        /// <summary>Of a state.</summary>
        public Item? Parent => _parent.Kind == ItemKind.Behavior ? null : Of(_behavior, _parent);

        /// <summary>Its items of that kind: a behavior's keys, a task's parameters, an enum's members.</summary>
        public IReadOnlyList<Item> Items(ItemKind kind)
        {
            var items = new Item[Api.npc_reflect_count(_behavior.Tables, _id, kind)];
            for (uint i = 0; i < items.Length; i++)
            {
                ItemInfo info;
                Api.npc_reflect_at_sized(_behavior.Tables, _id, kind, i, &info, (nuint)sizeof(ItemInfo));
                items[i] = new Item(_behavior, &info);
            }
            return items;
        }

        public override string ToString() => Name;

        internal static Item Of(Behavior behavior, ItemId id)
        {
            ItemInfo info;
            Api.npc_reflect_item_sized(behavior.Tables, id, &info, (nuint)sizeof(ItemInfo));
            return new Item(behavior, &info);
        }

        // Reflection gives a record or a list as its bytes.
        private object? Decode(Value value)
        {
            if (value.IsNone || Type < NpcType.Record)
            {
                return value.ToObject();
            }
            byte* bytes = value.AsBytes;
            Item declared = Declaration!;
            if (Type == NpcType.Record)
            {
                return declared.Items(ItemKind.Field).ToDictionary(field => field.Name, field => field.ReadFrom(bytes));
            }
            int length = *(int*)bytes;
            return Enumerable.Range(0, length).Select(i => declared.ReadFrom(bytes + i * declared._size)).ToArray();
        }

        private object? ReadFrom(byte* bytes)
        {
            Value value;
            Api.npc_reflect_read(_behavior.Tables, _id, bytes, &value);
            return Decode(value);
        }
    }
}
