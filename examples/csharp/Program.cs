using System;
using System.Numerics;
using Ai;
using Npc;

/// <summary>The game's side of the guard's tasks.</summary>
internal sealed class Bodies : Walk.ITick, LookAround.IBatch
{
    private readonly Vector3[] _positions = new Vector3[100];

    public Status Tick(Call call, Walk.Args args, Walk.State state)
    {
        ref Vector3 position = ref _positions[call.Entity];
        Vector3 way = args.Goal - position;
        float stride = args.Speed * call.Dt;
        position += way.Length() > stride ? Vector3.Normalize(way) * stride : way;
        return way.Length() > stride ? Status.Running : Status.Succeeded;
    }

    public void Tick(LookAround.Batch batch)
    {
        for (int i = 0; i < batch.Count; i++)
        {
            batch.State(i).Turned += batch.Dt;
            if (batch.State(i).Turned > 3)
            {
                batch.Results[i] = Status.Succeeded;
            }
        }
    }
}

internal static class Program
{
    private static void Main()
    {
        using var world = new World(maxAgents: 100);
        Guard.Provide(world, new Bodies());
        Say.Provide(world, (call, line) => Console.WriteLine($"guard {call.Entity}: {line}"));

        Guard guard = Guard.Spawn(world, entity: 1, new Guard.Keys { Post = new Vector3(4, 0, 0) });
        world.Step(1 / 60.0);
        Console.Write(guard.WhyNot(Guard.State.Flee));

        guard.SendHurt(80);
        world.Step(1 / 60.0);
        Console.WriteLine($"{guard.Leaf} with health {guard.Health}");

        byte[] save = world.Save();
        guard.Agent.Destroy();
        guard = new Guard(world.Restore(save).Agents[0]);
        Console.WriteLine($"restored in {guard.Leaf}");
    }
}
