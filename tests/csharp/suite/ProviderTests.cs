using System;
using System.Collections.Generic;
using System.Linq;
using Ai;
using Npc;

internal sealed class ProviderTests : Stage
{
    public void ATaskHasItsArgumentsMemoryAndOutValues()
    {
        Subject s = Subject.Spawn(World, 3, new Subject.Keys { Busy = true, Target = 8 });
        var stops = new List<StopReason>();
        OnStop = stops.Add;
        OnStart = (call, args, state) =>
        {
            Assert.Equal(("Bo", Stance.Crouch, (ulong?)8), (args.Label, args.Stance, args.Target));
            Assert.That(call.Entity == 3 && call.Agent == s && !call.Resuming && state.Maybe == null);
            (state.Memo, state.Maybe, state.Raw[3]) = ("1234567", 0.5f, 9);
            return Status.Running;
        };
        OnTick = (call, args, state) =>
        {
            Assert.Equal(("1234567", (float?)0.5f, 9, 0.25f), (state.Memo, state.Maybe, state.Raw[3], call.Dt));
            (state.Result, state.Note) = (++state.Ticks, "né");
            return state.Ticks == 3 ? Status.Succeeded : Status.Running;
        };
        Step(2);
        Assert.Equal(0, s.Result);
        Step();
        Assert.Equal((3, "né", StopReason.Completed), (s.Result, s.Note, stops.Single()));
    }

    public void AStringThatDoesNotFitATasksMemoryIsNotCutShort()
    {
        Spawn(busy: true);
        OnTick = (call, args, state) =>
        {
            state.Memo = "ééééé";
            return Status.Running;
        };
        Assert.Contains("string[7]", Assert.Throws<ArgumentException>(() => Step()).Message);
    }

    public void ATaskSleepsAndIsFinishedFromOutside()
    {
        Subject s = Spawn(busy: true);
        Work.Handle work = default;
        int ticks = 0;
        OnTick = (call, args, state) =>
        {
            ticks++;
            work = new Work.Handle(call.Task);
            call.Sleep(Duration.Forever);
            return Status.Running;
        };
        Step(3);
        Assert.That(ticks == 1 && work.Task.Wake() && work.Label == "Bo");
        Step();
        Assert.Equal(2, ticks);
        Assert.Refused(Result.Type, () => new Idle.Handle(work.Task).Age = 1);
        (work.Result, work.Note) = (42, "later");
        Assert.That(work.Task.Finish(Status.Succeeded) && !work.Task.Finish(Status.Failed));
        Step();
        Assert.Equal((42, "later"), (s.Result, s.Note));
        Assert.Refused(Result.Stale, () => work.Result = 1);
    }

    public void ABatchHasEveryInstance()
    {
        Subject[] all = { Spawn(1), Spawn(2), Spawn(3) };
        var ages = new Dictionary<ulong, int>();
        OnIdle = batch =>
        {
            for (int i = 0; i < batch.Count; i++)
            {
                Assert.Equal(batch.Entity(i), batch.Entities.ToArray()[i]);
                Assert.Equal(all[batch.Entity(i) - 1].Agent, batch.Task(i).Agent);
                ages[batch.Entity(i)] = ++batch.State(i).Age;
                batch.Results[i] = batch.Entity(i) == 2 ? Status.Succeeded : Status.Running;
            }
        };
        Step(3);
        Assert.Equal((3, 1, 3), (ages[1], ages[2], ages[3]));
        OnIdle = batch => batch.State(batch.Count);
        Assert.Throws<IndexOutOfRangeException>(() => Step());
    }

    public void AnExceptionFailsItsTaskAndIsThrownWhenTheStepHasEnded()
    {
        Subject[] all = { Spawn(1, busy: true), Spawn(2, busy: true), Spawn(3, busy: true) };
        bool lastTicked = false;
        OnTick = (call, args, state) =>
        {
            lastTicked = call.Entity == 3;
            return lastTicked ? Status.Running : Fail($"entity {call.Entity}");
        };
        var thrown = Assert.Throws<InvalidOperationException>(() => Step());
        Assert.That(lastTicked);
        Assert.Equal(("entity 1", "entity 2"), (thrown.Message, World.SuppressedExceptions.Single().Message));
        Assert.Contains(nameof(Fail), thrown.StackTrace);
        Step();
        Assert.Equal("Broken Broken Working", string.Join(" ", all.Select(each => each.Leaf)));
    }

    public void AnExceptionInAnyOtherCallbackLeavesTheWorldUsable()
    {
        Subject s = Spawn();
        TaskHandle idle = default;
        OnIdle = batch =>
        {
            idle = batch.Task(0);
            Fail("batch");
        };
        Assert.Equal("batch", Assert.Throws<InvalidOperationException>(() => Step()).Message);
        Assert.That(!idle.IsRunning);
        OnIdle = batch => { };
        OnReport = (call, text, stance, at, within) => Fail("action");
        s.SendOrder("x", null);
        Assert.Equal("action", Assert.Throws<InvalidOperationException>(() => Step()).Message);
        s.Agent.Destroy();

        OnAllowed = () => Fail("query") == Status.Running;
        Assert.Equal("query", Assert.Throws<InvalidOperationException>(() => Spawn(busy: true)).Message);
        Assert.Equal(0, World.AgentCount);

        OnAllowed = () => true;
        OnStart = (call, args, state) => call.Entity == 1 ? Fail("start") : Status.Running;
        Spawn(1, busy: true);
        Spawn(2, busy: true);
        Assert.Equal("start", Assert.Throws<InvalidOperationException>(() => Step()).Message);
        OnStop = reason => Fail("stop");
        Assert.Equal("stop", Assert.Throws<InvalidOperationException>(World.Dispose).Message);
        Assert.That(World.IsDisposed);
    }

    public void ACallbackMaySpawnSendAndDestroyButNotStepOrDispose()
    {
        Subject s = Spawn(busy: true), other = default;
        OnTick = (call, args, state) =>
        {
            Assert.Refused(Result.Busy, () => World.Step(1));
            Assert.Refused(Result.Busy, World.Dispose);
            other = Spawn(2);
            other.SendHurt();
            call.Agent.Destroy();
            return Status.Running;
        };
        Step(2);
        Assert.That(!s.Agent.IsAlive && other.Health == 97);
    }

    public void ProvidersAndBehaviorsSurviveCollections()
    {
        using var world = new World();
        int calls = 0;
        Report.Provide(world, (call, text, stance, at, within) => calls++);
        NameOf.Provide(world, (call, subject) => "");
        Subject.Provide(world, this);
        Agent agent = world.Spawn(SavingTests.LoadPack("subject"));
        GC.Collect();
        GC.WaitForPendingFinalizers();
        agent.SendOrder("x", null);
        world.Step(1);
        Assert.Equal((1, "resting"), (calls, agent.Path));
    }

    public void AStepMakesNoGarbage()
    {
        Subject[] all = Enumerable.Range(1, 50).Select(i => Spawn((ulong)i)).ToArray();
        long letters = 0;
        OnReport = (call, text, stance, at, within) => letters += text.Length;
        OnIdle = batch => batch.State(0).Age++;
        OnTick = (call, args, state) =>
        {
            state.Note = args.Label;
            return ++state.Ticks == 2 ? Status.Succeeded : Status.Running;
        };
        void Play(int steps)
        {
            for (int step = 0; step < steps; step++)
            {
                Subject s = all[step % all.Length];
                (s.Busy, s.Stance, s.Name) = (true, Stance.Prone, "Al");
                s.SendOrder("fall back", s.Stance);
                s.RememberSight(7, 1, 3, s.Home);
                letters += s.Name.Length + (s.Leaf == Subject.State.Working ? 1 : 0);
                World.Step(0.1);
            }
        }
        Play(100);
        long before = GC.GetAllocatedBytesForCurrentThread();
        Play(500);
        Assert.Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
        Assert.That(letters >= 600 * 11 && all[0].Note == "Al");
    }

    [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
    private static Status Fail(string message) => throw new InvalidOperationException(message);
}
