using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using Npc.Native;

namespace Npc.Generated
{
    /// <summary>An npc_value. It borrows its text, so it lasts no longer than the call that it is for.</summary>
    public unsafe partial struct Value
    {
        private NpcType _type;
        private Content _as;

        private struct MemberData
        {
            public byte* Name;
            public int Index;
        }

        private struct CompoundData
        {
            public byte* Data, Shape;
        }

        [StructLayout(LayoutKind.Explicit)]
        private struct Content
        {
            [FieldOffset(0)] public byte Bool;
            [FieldOffset(0)] public int Int;
            [FieldOffset(0)] public float Float;
            [FieldOffset(0)] public long Wide;
            [FieldOffset(0)] public byte* String;
            [FieldOffset(0)] public Vec3 Vec3;
            [FieldOffset(0)] public MemberData Member;
            [FieldOffset(0)] public CompoundData Compound;
        }

        public readonly bool IsNone => _type == NpcType.None;

        public readonly bool AsBool => _as.Bool != 0;

        public readonly int AsInt => _as.Int;

        public readonly float AsFloat => _as.Float;

        public readonly Duration AsDuration => new Duration(_as.Wide);

        public readonly string AsString => IsNone ? "" : Utf8.Read(_as.String);

        public readonly ulong AsEntity => unchecked((ulong)_as.Wide);

        public readonly Vec3 AsVec3 => _as.Vec3;

        internal readonly string? AsMemberName => _as.Member.Name == null ? null : Utf8.Read(_as.Member.Name);

        internal readonly int AsMemberIndex => _as.Member.Index;

        public static Value Of(bool? value) =>
            value is bool v ? new Value { _type = NpcType.Bool, _as = { Bool = v ? (byte)1 : (byte)0 } } : default;

        public static Value Of(int? value) =>
            value is int v ? new Value { _type = NpcType.Int, _as = { Int = v } } : default;

        public static Value Of(float? value) =>
            value is float v ? new Value { _type = NpcType.Float, _as = { Float = v } } : default;

        public static Value Of(Duration? value) =>
            value is Duration v ? new Value { _type = NpcType.Duration, _as = { Wide = v.Nanoseconds } } : default;

        public static Value Of(ulong? value) =>
            value is ulong v ? new Value { _type = NpcType.Entity, _as = { Wide = unchecked((long)v) } } : default;

        public static Value Of(Vec3? value) =>
            value is Vec3 v ? new Value { _type = NpcType.Vec3, _as = { Vec3 = v } } : default;

        public static Value Of(World world, string? value) =>
            value != null ?
                new Value { _type = NpcType.String, _as = { String = world.Scratch.Text(value) } } : default;

        internal static Value OfMember(byte* name, int index) =>
            new Value { _type = NpcType.Enum, _as = { Member = { Name = name, Index = index } } };

        internal static Value OfObject(World world, object? value) => value switch
        {
            null => default,
            bool v => Of(v),
            int v => Of((int?)v),
            float v => Of((float?)v),
            double v => Of((float?)v),
            Duration v => Of(v),
            TimeSpan v => Of((Duration)v),
            string v => Of(world, v),
            ulong v => Of((ulong?)v),
            Vec3 v => Of(v),
            System.Numerics.Vector3 v => Of((Vec3)v),
            Member v => OfMember(world.Scratch.Text(v.Name), 0),
            Func<World, Value> make => make(world),
            IReadOnlyDictionary<string, object?> fields => OfDictionary(world, fields),
            IList list => OfList(world, list.Cast<object?>().ToArray(), OfObject),
            _ => throw new ArgumentException($"a {value.GetType()} is no value of npc; give null, or a bool, int, " +
                "float, Duration, string, ulong, Vec3, Member, Dictionary<string, object> or array"),
        };

        /// <summary>Null stands for one `none`, since that is how C# passes it to `params`.</summary>
        internal static Span<Value> OfObjects(World world, object?[]? objects)
        {
            int count = objects?.Length ?? 1;
            var values = new Span<Value>(world.Scratch.Take(checked(count * sizeof(Value))), count);
            for (int i = 0; i < count; i++)
            {
                values[i] = OfObject(world, objects?[i]);
            }
            return values;
        }

        internal readonly object? ToObject() => _type switch
        {
            NpcType.Bool => AsBool,
            NpcType.Int => AsInt,
            NpcType.Float => AsFloat,
            NpcType.Duration => AsDuration,
            NpcType.String => AsString,
            NpcType.Entity => AsEntity,
            NpcType.Vec3 => AsVec3,
            NpcType.Enum => new Member(AsMemberName ?? ""),
            NpcType.Record => ToDictionary(),
            NpcType.List => AsList(element => element.ToObject()).ToArray(),
            _ => (object?)null,
        };
    }
}
