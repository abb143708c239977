using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Npc.Native;

namespace Npc
{
    /// <summary>A compiled behavior, out of a pack. It never changes, so worlds and threads may share it.</summary>
    public sealed unsafe class Behavior
    {
        private readonly IntPtr _pack;

        /// <summary>Good while this object lives. A world keeps those that it has registered.</summary>
        internal readonly IntPtr Tables;

        /// <summary>Whether it is the one that a generated view was written for.</summary>
        internal bool IsEmbedded;

        private Behavior(IntPtr pack)
        {
            _pack = pack;
            Tables = Api.npc_pack_behavior(pack);
            Name = Utf8.Copy(Api.npc_behavior_name(Tables));
        }

        ~Behavior() => Api.npc_pack_close(_pack);

        /// <summary>The version of the native library, such as "0.1.0".</summary>
        public static string RuntimeVersion => Utf8.Copy(Api.npc_version());

        /// <summary>The version of the packs that it reads.</summary>
        public static int TableVersion => (int)Api.npc_table_version();

        public string Name { get; }

        /// <summary>The behavior itself as an item: its doc comment, and the way to all that it declares.</summary>
        public Item Reflection => Item.Of(this, default);

        /// <summary>Copies a behavior out of what `npcc pack` wrote, and verifies it.</summary>
        /// <param name="pack">The bytes, which are not kept.</param>
        /// <param name="name">Needed only if the pack has several.</param>
        public static Behavior Load(ReadOnlySpan<byte> pack, string? name = null)
        {
            IntPtr opened;
            Error error;
            fixed (byte* bytes = &MemoryMarshal.GetReference(pack), wanted = Utf8.ToArray(name))
            {
                Result result = Api.npc_pack_open(bytes, (nuint)pack.Length, wanted, IntPtr.Zero, &opened, &error);
                NpcException.ThrowIfFailed(result, &error);
            }
            return new Behavior(opened);
        }

        /// <summary>The names of a pack's behaviors.</summary>
        public static IReadOnlyList<string> NamesIn(ReadOnlySpan<byte> pack)
        {
            nuint count;
            Error error;
            fixed (byte* bytes = &MemoryMarshal.GetReference(pack))
            {
                var size = (nuint)pack.Length;
                NpcException.ThrowIfFailed(Api.npc_pack_list(bytes, size, null, 0, &count, &error), &error);
                var names = new IntPtr[count];
                fixed (IntPtr* room = names)
                {
                    NpcException.ThrowIfFailed(Api.npc_pack_list(bytes, size, room, count, &count, &error), &error);
                }
                return Array.ConvertAll(names, name => Utf8.Copy((byte*)name));
            }
        }

        public override string ToString() => Name;
    }
}
