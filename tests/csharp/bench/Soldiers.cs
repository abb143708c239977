using System;
using System.Linq;
using Ai;
using Npc;

/// <summary>The shipped soldier through the generated wrappers, against <see cref="HandSoldier"/>.</summary>
internal sealed class Soldiers : Shoot.IStart, Shoot.ITick, MoveTo.IStart, MoveTo.ITick, Play.IStart, Play.ITick,
    TrackEnemy.ITick, Claim.IStart, FindVantage.IProvider
{
    private const int WarmSteps = 480, Stretch = 20, MemoryTicks = 30;
    private const ulong Foe = 1 << 30;

    private readonly Game _game, _handGame;
    private readonly World _world;
    private readonly Soldier[] _ours;
    private readonly HandSoldier[] _byHand;
    private readonly int[] _fighters;
    private int _tick, _handTick;
    private long _garbage;

    private Soldiers(World world, int agents, int percent)
    {
        (_world, _game, _handGame) = (world, new Game(agents), new Game(agents));
        Soldier.Provide(world, this);
        Say.Provide(world, (call, line) => _game.Note(Work.Say));
        Emit.Provide(world, (call, effect, at) => { });
        Accept.Provide(world, (call, from) => { });
        IsEnemy.Provide(world, (call, subject) => _game.IsEnemy(subject));
        RangeTo.Provide(world, (call, position) => _game.RangeTo(position));
        _ours = Enumerable.Range(1, agents).Select(entity => Soldier.Spawn(world, (ulong)entity)).ToArray();
        _byHand = Enumerable.Range(1, agents).Select(entity => new HandSoldier((ulong)entity)).ToArray();
        _fighters = Enumerable.Range(0, agents).Where(i => ((uint)i * 2246822519 >> 10) % 100 < percent).ToArray();
    }

    public static void Run(int agents, int percent)
    {
        using var world = new World(agents);
        var race = new Soldiers(world, agents, percent);
        race.Advance(true, WarmSteps);
        race.Advance(false, WarmSteps);
        Array.Clear(race._game.Calls, 0, (int)Work.Kinds);
        Array.Clear(race._handGame.Calls, 0, (int)Work.Kinds);
        race._garbage = 0;
        double[] best = Bench.Race(() => race.Advance(true, Stretch), () => race.Advance(false, Stretch));
        for (int kind = 0; kind < (int)Work.Kinds; kind++)
        {
            // They roll other numbers for their rests, so they fidget at other times.
            long ours = race._game.Calls[kind], byHand = race._handGame.Calls[kind];
            if (Math.Abs(ours - byHand) > 0.05 * byHand + 50)
            {
                throw new Exception($"the two disagree on {(Work)kind}: {ours} calls by npc, {byHand} by hand");
            }
        }
        double each = Stretch * agents;
        Console.WriteLine($"{agents,8} {percent,8}% {best[0] / each,7:F1} {best[1] / each,8:F1} " +
            $"{best[0] / best[1],6:F1} {race._garbage,8}");
    }

    public Status Start(Call call, Shoot.Args args, Shoot.State state) => _game.Begin(call.Entity, Game.ShotTicks);

    public Status Start(Call call, MoveTo.Args args, MoveTo.State state) => _game.Begin(call.Entity, Game.MoveTicks);

    public Status Start(Call call, Play.Args args, Play.State state) => _game.Begin(call.Entity, Game.PlayTicks);

    public Status Tick(Call call, Shoot.Args args, Shoot.State state) => _game.Continue(call.Entity, Work.Shoot);

    public Status Tick(Call call, MoveTo.Args args, MoveTo.State state) => _game.Continue(call.Entity, Work.Move);

    public Status Tick(Call call, Play.Args args, Play.State state) => _game.Continue(call.Entity, Work.Play);

    public Status Tick(Call call, TrackEnemy.Args args, TrackEnemy.State state) => _game.Note(Work.Track);

    public Status Start(Call call, Claim.Args args, Claim.State state)
    {
        state.Position = new Vec3(1, 0, 1);
        call.Publish();
        return _game.Note(Work.Claim);
    }

    private void Advance(bool ours, int steps)
    {
        long allocated = GC.GetAllocatedBytesForCurrentThread();
        for (int step = 0; step < steps; step++)
        {
            int tick = ours ? ++_tick : ++_handTick;
            Show(ours, tick);
            if (ours)
            {
                _world.Step(1.0 / 60);
                continue;
            }
            foreach (HandSoldier soldier in _byHand)
            {
                soldier.Think(_handGame, tick);
            }
        }
        _garbage += ours ? GC.GetAllocatedBytesForCurrentThread() - allocated : 0;
    }

    /// <summary>Each fighter sees its foe again at 10 Hz, from a first tick of its own.</summary>
    private void Show(bool ours, int tick)
    {
        var at = new Vec3(5 + tick % 7, 0, 1);
        for (int k = tick % 6; k < _fighters.Length; k += 6)
        {
            int i = _fighters[k];
            if (tick < ((uint)i * 2654435761 >> 8) % 150)
            {
                continue;
            }
            if (ours)
            {
                _ours[i].RememberSight(Foe, 1, MemoryTicks, at);
            }
            else
            {
                _byHand[i].Remember(Foe, at, tick + MemoryTicks);
            }
        }
    }
}
