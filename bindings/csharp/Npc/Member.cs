namespace Npc
{
    /// <summary>A member of an enum as the .npc file spells it, where values go by name and not by type.</summary>
    public sealed class Member
    {
        public Member(string name) => Name = name;

        public string Name { get; }

        public override bool Equals(object? obj) => obj is Member other && Name == other.Name;

        public override int GetHashCode() => Name.GetHashCode();

        public override string ToString() => Name;
    }
}
