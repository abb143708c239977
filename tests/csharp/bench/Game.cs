using System.Runtime.CompilerServices;
using Npc;

internal enum Work { Shoot, Move, Play, Track, Range, Claim, Say, Kinds }

/// <summary>What both soldiers call: tasks that take so many ticks, and count their calls.</summary>
internal sealed class Game
{
    public const int ShotTicks = 12, MoveTicks = 30, PlayTicks = 40;

    public readonly long[] Calls = new long[(int)Work.Kinds];
    private readonly short[] _ticksLeft;

    public Game(int agents) => _ticksLeft = new short[agents + 1];

    [MethodImpl(MethodImplOptions.NoInlining)]
    public Status Begin(ulong entity, int ticks)
    {
        _ticksLeft[entity] = (short)ticks;
        return Status.Running;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public Status Continue(ulong entity, Work kind)
    {
        Calls[(int)kind]++;
        return --_ticksLeft[entity] <= 0 ? Status.Succeeded : Status.Running;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public Status Note(Work kind)
    {
        Calls[(int)kind]++;
        return Status.Running;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public float RangeTo(Vec3 position)
    {
        Calls[(int)Work.Range]++;
        return position.X;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public bool IsEnemy(ulong entity) => entity != 0;
}
