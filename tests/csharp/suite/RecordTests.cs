using System;
using System.Collections.Generic;
using System.Linq;
using Ai;
using Npc;

/// <summary>Records and lists. The driver makes edited_porter.npcpack from porter.npc.</summary>
internal sealed class RecordTests : PorterStage
{
    public void ARecordHasItsDefaultsAndComparesByItsFields()
    {
        Assert.Equal((Job.Dig, (ulong?)null, "hi", 2.0), (Usual.Job, Usual.Who, Usual.Note, Usual.Rest.Seconds));
        Assert.That(Usual == new Errand(Job.Dig, new Vec3(1, 2, 3)) && Usual != Other);
        Assert.Equal(2, new HashSet<Errand> { Usual, Other, Usual }.Count);
        Assert.Contains("Errand(Job: Haul, ", Other.ToString());
    }

    public void KeysHoldRecordsAndLists()
    {
        Porter p = Porter.Spawn(World);
        Assert.Equal((Usual, Usual, 0), (p.Job.Value, p.Errands.Single(), p.Names.Count));
        (p.Job, p.Errands, p.Names) = (null, new[] { Other, Usual }, new List<string> { "a", "é" });
        Assert.That(p.Job == null && p.Errands.SequenceEqual(new[] { Other, Usual }) && p.Names[1] == "é");
        p = Porter.Spawn(World, 2, new Porter.Keys { Job = Other, Errands = new[] { Other } });
        Assert.Equal((Other, Other), (p.Job.Value, p.Errands.Single()));
        Assert.Refused(Result.Argument, () => p.Errands = new[] { Usual, Usual, Usual, Usual });
        Assert.Refused(Result.Type, () => p.Errands = new[] { Usual, default });
        Assert.Refused(Result.Type, () => p.Errands = null);
        Assert.Equal(Other, p.Errands.Single());
    }

    public void ByNameARecordIsADictionaryAndAListAnArray()
    {
        Porter p = Porter.Spawn(World);
        var fields = new Dictionary<string, object> { ["at"] = new Vec3(1, 2, 3), ["job"] = new Member("dig") };
        p.Agent.Set("errands", new[] { fields, fields });
        Assert.That(p.Errands.SequenceEqual(new[] { Usual, Usual }));
        var read = (Dictionary<string, object>)((object[])p.Agent.Get("errands"))[1];
        Item key = Porter.Behavior.Reflection.Items(ItemKind.Key)[1];
        Assert.That(read.SequenceEqual((Dictionary<string, object>)((object[])key.Default).Single()));
        Assert.Equal(("hi", 3, "What to do."), (read["note"], key.Capacity, key.Declaration.Declaration.Doc));
    }

    public void SignalsActionsAndQueriesCarryThem()
    {
        Porter p = Porter.Spawn(World);
        var told = new List<string>();
        OnTell = (call, errands, jobs, one) => told.Add($"{errands.Length} {errands[1].Note} {jobs[1]} {one?.Who}");
        p.SendAssigned(Other);
        p.SendAssigned();
        Assert.Equal(1, Step().BrokenPromises);
        Assert.Equal("2 né Haul , 3 né Haul 9", string.Join(", ", told));
        Assert.Equal(Usual, p.Errands[2]);
    }

    public void ATaskReadsAndWritesThemInPlace()
    {
        Porter p = Porter.Spawn(World, 1, new Porter.Keys { Errands = new[] { Usual, Other } });
        OnCarry = (call, args, state) =>
        {
            Assert.That(args.Errands.ToArray().SequenceEqual(new[] { Usual, Other }) && args.First == Usual);
            Assert.Equal(null, state.Did);
            state.Current = args.Errands[1];
            state.Did = state.Current;
            state.Names = new[] { "Bo", "Cy" };
            Assert.Equal(Other, new Carry.Handle(call.Task).Current);
            return Status.Succeeded;
        };
        Step();
        Step();
        Assert.Equal((Other, "Bo Cy"), (p.Job.Value, string.Join(" ", p.Names)));
    }

    public void AListThatDoesNotFitLeavesTheOldOne()
    {
        Porter p = Porter.Spawn(World);
        OnCarry = (call, args, state) =>
        {
            state.Names = new[] { "Bo" };
            foreach (string[] wrong in new[] { new[] { "a", "b", "c" }, new[] { "a", "much too long" } })
            {
                try
                {
                    state.Names = wrong;
                }
                catch (ArgumentException)
                {
                    continue;
                }
                return Status.Failed;
            }
            return Status.Succeeded;
        };
        Step();
        Step();
        Assert.Equal("Bo", p.Names.Single());
    }

    public void AReloadMayNotMoveTheFieldsThatATaskReadsInPlace()
    {
        Porter p = Porter.Spawn(World);
        Assert.Refused(Result.Type, () => World.Reload(SavingTests.LoadPack("edited_porter", "porter")));
        Assert.Equal(Usual, p.Job);
    }

    public void ATaskLearnsThatALiveArgumentHasChanged()
    {
        Porter p = Porter.Spawn(World);
        var seen = new List<(bool, float)>();
        OnCarry = (call, args, state) =>
        {
            seen.Add((call.ArgumentsChanged(), args.Goal.X));
            return Status.Running;
        };
        Step();
        p.Goal = new Vec3(3, 0, 0);
        Step();
        Step();
        Assert.That(seen.SequenceEqual(new[] { (false, 0f), (true, 3f), (false, 3f) }));
    }

    public void RecordsAndListsMakeNoGarbageInAStep()
    {
        Porter p = Porter.Spawn(World);
        Errand[] one = { Other };
        string[] names = { "Bo" };
        int seen = 0;
        OnTell = (call, errands, jobs, first) => seen += errands[0] == Other && jobs[0] == Job.Dig ? 1 : 0;
        OnCarry = (call, args, state) =>
        {
            foreach (Errand each in args.Errands)
            {
                state.Did = each;
            }
            state.Names = names;
            return Status.Running;
        };
        long before = 0;
        for (int step = 0; step < 200; step++)
        {
            before = step == 100 ? GC.GetAllocatedBytesForCurrentThread() : before;
            p.Errands = one;
            p.SendAssigned(p.Job);
            Step();
        }
        Assert.Equal((0L, 200), (GC.GetAllocatedBytesForCurrentThread() - before, seen));
    }
}
