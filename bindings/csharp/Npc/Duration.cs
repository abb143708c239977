using System;

namespace Npc
{
    /// <summary>The language's duration: whole nanoseconds, which a TimeSpan cannot hold.</summary>
    public readonly struct Duration : IEquatable<Duration>, IComparable<Duration>
    {
        private const long NanosecondsInATick = 100;

        /// <summary>For <see cref="Call.Sleep"/>: until the task is woken or finished.</summary>
        public static readonly Duration Forever = new Duration(long.MaxValue);

        public Duration(long nanoseconds) => Nanoseconds = nanoseconds;

        public long Nanoseconds { get; }

        public double Seconds => Nanoseconds / 1e9;

        /// <exception cref="OverflowException">It is not a number, or more than 292 years.</exception>
        public static Duration FromSeconds(double seconds) => new Duration(checked((long)Math.Round(seconds * 1e9)));

        public static implicit operator Duration(TimeSpan time) =>
            new Duration(checked(time.Ticks * NanosecondsInATick));

        public static explicit operator TimeSpan(Duration time) => new TimeSpan(time.Nanoseconds / NanosecondsInATick);

        public static Duration operator +(Duration a, Duration b) =>
            new Duration(checked(a.Nanoseconds + b.Nanoseconds));

        public static Duration operator -(Duration a, Duration b) =>
            new Duration(checked(a.Nanoseconds - b.Nanoseconds));

        public static bool operator ==(Duration a, Duration b) => a.Nanoseconds == b.Nanoseconds;

        public static bool operator !=(Duration a, Duration b) => a.Nanoseconds != b.Nanoseconds;

        public static bool operator <(Duration a, Duration b) => a.Nanoseconds < b.Nanoseconds;

        public static bool operator >(Duration a, Duration b) => a.Nanoseconds > b.Nanoseconds;

        public static bool operator <=(Duration a, Duration b) => a.Nanoseconds <= b.Nanoseconds;

        public static bool operator >=(Duration a, Duration b) => a.Nanoseconds >= b.Nanoseconds;

        public int CompareTo(Duration other) => Nanoseconds.CompareTo(other.Nanoseconds);

        public bool Equals(Duration other) => this == other;

        public override bool Equals(object? obj) => obj is Duration other && this == other;

        public override int GetHashCode() => Nanoseconds.GetHashCode();

        public override string ToString() => FormattableString.Invariant($"{Nanoseconds / 1e9m}s");
    }
}
