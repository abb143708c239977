using System;
using System.IO;
using System.Linq;
using Ai;
using Npc;

/// <summary>The driver makes edited.npcpack from subject.npc.</summary>
internal sealed class SavingTests : Stage
{
    internal static Behavior LoadPack(string file, string name = null) =>
        Behavior.Load(File.ReadAllBytes(Path.Combine(Runner.Folder, file + ".npcpack")), name);

    public void ARestoredAgentResumesItsTaskUnderANewEntity()
    {
        Subject s = Subject.Spawn(World, 1, new Subject.Keys { Busy = true, Target = 2 });
        OnTick = (call, args, state) => ++state.Ticks > 0 ? Status.Running : Status.Failed;
        Step(3);
        Restored restored = World.Restore(s.Agent.Save(), remap: saved => saved + 10);
        var copy = new Subject(restored.Agents.Single());
        Assert.Equal((11ul, (ulong?)12, 0), (copy.Agent.Entity, copy.Target, restored.Losses.Count));
        (bool, int) resumed = default;
        OnStart = (call, args, state) =>
        {
            resumed = (call.Resuming, state.Ticks);
            return Status.Running;
        };
        Step();
        Assert.Equal((true, 3), resumed);
    }

    public void ARestoreThatFailsAddsNoAgent()
    {
        Spawn(1);
        byte[] save = World.Save();
        World.Agents.Single().Destroy();
        Assert.Throws<FormatException>(() => World.Restore(save, remap: saved => throw new FormatException()));
        Assert.Refused(Result.Invalid, () => World.Restore(save.AsSpan(0, save.Length - 1)));
        Assert.Refused(Result.Invalid, () => Behavior.Load(save));
        Assert.Refused(Result.Invalid, () => Behavior.Load(default));
        Assert.Equal(0, World.AgentCount);
    }

    public void AReloadKeepsHandlesAndNamesWhatItLost()
    {
        Subject s = Spawn();
        s.Health = 5;
        Behavior edited = LoadPack("edited");
        Assert.Equal("speed",
            Assert.Refused(Result.Migration, () => World.Reload(edited, strict: true)).Losses[0].Name);
        Loss loss = World.Reload(edited).Single();
        Assert.Equal(("key", "speed", 1ul, 5), (loss.Kind, loss.Name, loss.Entity, s.Health));
        Assert.Refused(Result.NotFound, () => s.Speed = 1);
        Assert.That(Spawn(2).Health == 7 && s.Agent.Behavior == edited);
    }

    public void ANamesakeFromAnotherNamespaceIsNotTakenForTheRegisteredOne()
    {
        Spawn();
        Assert.Contains("\"subject\"", Assert.Refused(Result.Duplicate, () => Namesake.Subject.Spawn(World, 2)).Message);
        Assert.Equal(1, World.AgentCount);
    }

    public void MembersGoByNameAfterAReloadHasReorderedThem()
    {
        Subject s = Spawn();
        s.Mood = Mood.Calm;
        World.Reload(LoadPack("edited"));
        Assert.Equal(Mood.Calm, s.Mood);
        s.Mood = Mood.Angry;
        Assert.Equal("angry", s.Agent.Get("mood").ToString());
    }

    public void ACheckpointPutsTheWorldBack()
    {
        Subject s = Spawn();
        Step();
        ulong hash = World.Hash;
        var checkpoint = new byte[World.CheckpointSize];
        Assert.Refused(Result.Full, () => World.SaveCheckpoint(new byte[8]));
        Assert.Equal(checkpoint.Length, World.SaveCheckpoint(checkpoint));
        s.SendHurt();
        Step();
        Assert.That(World.Hash != hash);
        World.LoadCheckpoint(checkpoint);
        Assert.Equal((hash, 100), (World.Hash, s.Health));

        var largest = new byte[World.CheckpointCapacity];
        for (ulong entity = 2; entity <= 64; entity++)
        {
            Spawn(entity).SendHurt();
        }
        Assert.That(World.SaveCheckpoint(largest) > checkpoint.Length);
    }

    public void WhyNotNamesTheCondition()
    {
        Subject s = Spawn();
        Step();
        Assert.Contains("busy", s.WhyNot(Subject.State.Working));
        Assert.Equal(s.WhyNot(Subject.State.Working), s.Agent.WhyNot("working"));
        Assert.Refused(Result.NotFound, () => s.Agent.WhyNot("wroking"));
        Assert.Contains("\"resting\"", s.Agent.ToJson());
    }

    public void ABreakpointIsHitUntilItIsClearedAndItsHandlerMayThrow()
    {
        Subject s = Spawn();
        (Agent, string) hit = default;
        World.BreakpointHit += (agent, path) =>
        {
            hit = (agent, path);
            throw new FormatException();
        };
        World.StartTrace();
        Assert.Refused(Result.NotFound, () => s.Agent.BreakAt("wroking"));
        s.Agent.BreakAt("working");
        s.Agent.BreakAt("resting");
        World.ClearBreakpoints();
        s.Agent.BreakAt("working");
        Step();
        s.Busy = true;
        Assert.Throws<FormatException>(() => Step());
        Assert.Equal((s.Agent, "working"), hit);
        s.Busy = false;
        Step();
        Assert.Equal(Subject.State.Resting, s.Leaf);
    }

    public void AStreamedTraceHoldsWhyNotAndItsNamesOnce()
    {
        World.StartTrace();
        Spawn();
        string Streamed()
        {
            var stream = new MemoryStream();
            Step();
            World.TraceWhyNot();
            World.StreamTrace(stream);
            return System.Text.Encoding.UTF8.GetString(stream.ToArray());
        }
        Assert.Contains("busy = false", Streamed());
        Assert.That(!Streamed().Contains("resting"));
    }

    /// <summary>The driver gives the file to `npcc view`.</summary>
    public void ATraceOutlastsAStreamThatFails()
    {
        World.StartTrace();
        Spawn().SendHurt();
        Step();
        Assert.Throws<NotSupportedException>(() => World.DrainTrace(new MemoryStream(new byte[0], writable: false)));
        using FileStream file = File.Create(Path.Combine(Runner.Folder, "run.npctrace"));
        World.DrainTrace(file);
        World.StopTrace();
        Assert.Refused(Result.NotFound, () => World.DrainTrace(file));
    }
}
