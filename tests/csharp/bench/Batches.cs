using System;
using System.Runtime.InteropServices;
using Ai;
using Npc;

/// <summary>One batch task in C#, against the same in batch_in_c.c.</summary>
internal sealed class Batches : Drift.IBatch
{
    private float _firstTravelled;

    public static void Run(int agents)
    {
        int steps = 2_000_000 / agents;
        var ours = new Batches();
        using var world = new World(agents);
        Drift.Provide(world, ours);
        for (int i = 0; i < agents; i++)
        {
            Drifter.Spawn(world, (ulong)i + 1);
        }
        IntPtr inC = drifters_create((uint)agents);
        float travelledInC = 0;
        double[] best = Bench.Race(
            () =>
            {
                for (int i = 0; i < steps; i++)
                {
                    world.Step(1.0 / 60);
                }
            },
            () => travelledInC = drifters_step(inC, steps));
        if (travelledInC == 0 || Math.Abs(travelledInC / ours._firstTravelled - 1) > 1e-3)
        {
            throw new Exception($"the two disagree: {ours._firstTravelled} in C#, {travelledInC} in C");
        }
        double sharp = best[0] / steps / agents, c = best[1] / steps / agents;
        Console.WriteLine($"{agents,8} {sharp,7:F2} {c,7:F2} {sharp - c,6:F2}");
    }

    public void Tick(Drift.Batch batch)
    {
        float dt = batch.Dt;
        Span<Status> results = batch.Results;
        for (int i = 0; i < results.Length; i++)
        {
            if ((batch.State(i).Travelled += batch.Args(i).Speed * dt) > 1e9f)
            {
                results[i] = Status.Succeeded;
            }
        }
        _firstTravelled = batch.State(0).Travelled;
    }

    [DllImport("batch_in_c")]
    private static extern IntPtr drifters_create(uint count);

    [DllImport("batch_in_c")]
    private static extern float drifters_step(IntPtr world, int steps);
}
