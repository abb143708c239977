// The figures of docs/csharp.md. Contenders take turns in one run, and each one's best stretch counts.
using System;
using System.Diagnostics;

internal static class Bench
{
    private const int Rounds = 15;

    /// <summary>The nanoseconds of each one's quickest turn, after one that is not timed.</summary>
    public static double[] Race(params Action[] contenders)
    {
        var best = new double[contenders.Length];
        Array.Fill(best, double.MaxValue);
        for (int round = 0; round <= Rounds; round++)
        {
            for (int i = 0; i < contenders.Length; i++)
            {
                long start = Stopwatch.GetTimestamp();
                contenders[i]();
                double taken = (Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency;
                best[i] = round > 0 ? Math.Min(best[i], taken) : best[i];
            }
        }
        return best;
    }

    private static void Main()
    {
        Console.WriteLine("soldier, ns an agent and step\n  agents  fighting     npc  by hand  ratio  garbage");
        foreach (int agents in new[] { 2048, 100_000 })
        {
            foreach (int percent in new[] { 0, 10, 100 })
            {
                Soldiers.Run(agents, percent);
            }
        }
        Console.WriteLine("batch task, ns an agent and step\n  agents      C#       C   more");
        Batches.Run(2048);
        Batches.Run(100_000);
    }
}
