// The namespace Npc.Generated is what the code that npcc writes stands on, so that it needs no `unsafe`. It is tied to
// that npcc, and a game does not use it.
using System;
using System.Runtime.InteropServices;
using Npc.Native;

namespace Npc.Generated
{
    /// <summary>An npc_ref.</summary>
    public readonly unsafe struct Name
    {
        private readonly ulong _id;
        internal readonly byte* Text;

        /// <summary>For a static field: the copy of the name is never freed.</summary>
        public Name(string name, ulong id = 0) : this((byte*)Marshal.StringToCoTaskMemUTF8(name), id)
        {
        }

        private Name(byte* text, ulong id)
        {
            _id = id;
            Text = text;
        }

        /// <summary>Good until the end of the world's next call.</summary>
        internal static Name Borrowed(World world, string name) => new Name(world.Scratch.Text(name), 0);
    }

    /// <summary>The names of an enum's members. They travel by name, since a reload may reorder them.</summary>
    public sealed unsafe class Members
    {
        private readonly string[] _members;
        private readonly Name[] _names;

        public Members(params string[] names)
        {
            _members = names;
            _names = Array.ConvertAll(names, name => new Name(name));
        }

        public Value ToValue(int? place) =>
            place is int known ? Value.OfMember(_names[Require(known)].Text, known) : default;

        /// <summary>-1 for a member that only a reloaded behavior has.</summary>
        public int PlaceOf(Value value)
        {
            string? name = value.AsMemberName;
            int hint = value.AsMemberIndex;
            if (hint >= 0 && hint < _members.Length && (name == null || _members[hint] == name))
            {
                return hint;
            }
            int place = _members.Length - 1;
            while (place >= 0 && _members[place] != name)
            {
                place--;
            }
            return place;
        }

        private int Require(int place) => place >= 0 && place < _members.Length
            ? place
            : throw new ArgumentOutOfRangeException(nameof(place), place, "the enum has no such member");
    }
}
