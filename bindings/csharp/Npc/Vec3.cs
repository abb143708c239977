using System;

namespace Npc
{
    /// <summary>The language's vec3. It converts to and from the Vector3 of System.Numerics and of Unity.</summary>
    public struct Vec3 : IEquatable<Vec3>
    {
        public float X, Y, Z;

        public Vec3(float x, float y, float z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public static implicit operator Vec3(System.Numerics.Vector3 v) => new Vec3(v.X, v.Y, v.Z);

        public static implicit operator System.Numerics.Vector3(Vec3 v) => new System.Numerics.Vector3(v.X, v.Y, v.Z);

#if UNITY_2021_2_OR_NEWER
        public static implicit operator Vec3(UnityEngine.Vector3 v) => new Vec3(v.x, v.y, v.z);

        public static implicit operator UnityEngine.Vector3(Vec3 v) => new UnityEngine.Vector3(v.X, v.Y, v.Z);
#endif

        public static bool operator ==(Vec3 a, Vec3 b) => a.X == b.X && a.Y == b.Y && a.Z == b.Z;

        public static bool operator !=(Vec3 a, Vec3 b) => !(a == b);

        public readonly bool Equals(Vec3 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);

        public override readonly bool Equals(object? obj) => obj is Vec3 other && Equals(other);

        public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z);

        public override readonly string ToString() => FormattableString.Invariant($"vec3({X}, {Y}, {Z})");
    }
}
