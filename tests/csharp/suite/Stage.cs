using System;
using Ai;
using Npc;

/// <summary>A world with providers for subject.npc, each of which a test can replace.</summary>
internal abstract class Stage : IDisposable, Work.IStart, Work.ITick, Work.IStop, Idle.IBatch, Allowed.IProvider
{
    protected delegate Status WorkCallback(Call call, Work.Args args, Work.State state);

    protected delegate void IdleCallback(Idle.Batch batch);

    protected readonly World World = new World(maxAgents: 64);
    protected WorkCallback OnStart = (call, args, state) => Status.Running;
    protected WorkCallback OnTick = (call, args, state) => Status.Running;
    protected Action<StopReason> OnStop = reason => { };
    protected IdleCallback OnIdle = batch => { };
    protected Report.Handler OnReport = (call, text, stance, at, within) => { };
    protected Func<bool> OnAllowed = () => true;

    protected Stage()
    {
        Subject.Provide(World, this);
        Report.Provide(World, (call, text, stance, at, within) => OnReport(call, text, stance, at, within));
        NameOf.Provide(World, (call, subject) => subject == 7 ? "sjú" : "other");
    }

    public void Dispose() => World.Dispose();

    Status Work.IStart.Start(Call call, Work.Args args, Work.State state) => OnStart(call, args, state);

    Status Work.ITick.Tick(Call call, Work.Args args, Work.State state) => OnTick(call, args, state);

    void Work.IStop.Stop(Call call, Work.Args args, Work.State state, StopReason reason) => OnStop(reason);

    void Idle.IBatch.Tick(Idle.Batch batch) => OnIdle(batch);

    bool Allowed.IProvider.Allowed(Call call) => OnAllowed();

    protected Subject Spawn(ulong entity = 1, bool busy = false) =>
        Subject.Spawn(World, entity, new Subject.Keys { Busy = busy });

    protected void Step(int count = 1)
    {
        for (int i = 0; i < count; i++)
        {
            World.Step(0.25);
        }
    }
}
