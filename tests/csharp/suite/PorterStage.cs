using System;
using Ai;
using Npc;

/// <summary>A world with providers for porter.npc, each of which a test can replace.</summary>
internal abstract class PorterStage : IDisposable, Carry.ITick
{
    protected delegate Status CarryCallback(Call call, Carry.Args args, Carry.State state);

    protected static readonly Errand Usual = PorterConstants.Usual;
    protected static readonly Errand Other = new Errand(Job.Haul, new Vec3(4, 5, 6), 9, "né", TimeSpan.FromSeconds(1));

    protected readonly World World = new World(maxAgents: 8, maxInstances: 2, checkPromises: true);
    protected CarryCallback OnCarry = (call, args, state) => Status.Running;
    protected Tell.Handler OnTell = (call, errands, jobs, one) => { };

    protected PorterStage()
    {
        Porter.Provide(World, this);
        Tell.Provide(World, (call, errands, jobs, one) => OnTell(call, errands, jobs, one));
        NextErrand.Provide(World, call => Other);
        World.Register(Porter.Behavior);
    }

    public void Dispose() => World.Dispose();

    Status Carry.ITick.Tick(Call call, Carry.Args args, Carry.State state) => OnCarry(call, args, state);

    protected StepReport Step() => World.Step(0.25);
}
