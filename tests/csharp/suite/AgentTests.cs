using System;
using System.Linq;
using Ai;
using Npc;

internal sealed class AgentTests : Stage
{
    public void KeysOfEachTypeHaveTheirDefaultsAndKeepWhatIsWritten()
    {
        Subject[] all = { Spawn() };
        Subject s = all[0];
        Assert.Equal((100, false, 1.5f, 0.25, "Bo"), (s.Health, s.Busy, s.Speed, s.Delay.Seconds, s.Name));
        Assert.That(s.Target == null && s.Wanted == null && s.Nick == null);
        Assert.Equal((new Vec3(1, 2, 3), Stance.Crouch), (s.Home, s.Stance));
        (s.Health, s.Speed, s.Delay, s.Name) = (-5, 2, TimeSpan.FromDays(-400), "Åsa 😀");
        (s.Target, s.Home, s.Wanted, s.Nick) = (ulong.MaxValue, System.Numerics.Vector3.UnitZ, Stance.Prone, "");
        Assert.Equal((-5, 2f, TimeSpan.FromDays(-400), "Åsa 😀"), (s.Health, s.Speed, (TimeSpan)s.Delay, s.Name));
        Assert.That(s.Target == ulong.MaxValue && s.Home.Z == 1 && s.Wanted == Stance.Prone && s.Nick == "");
        all[0].Nick = null;
        Assert.Equal(null, s.Nick);
    }

    public void AValueThatDoesNotFitChangesNothing()
    {
        Subject s = Spawn();
        Assert.Contains("name", Assert.Refused(Result.Argument, () => s.Name = "sixteen bytes!!!").Message);
        Assert.Refused(Result.Argument, () => s.Speed = float.NaN);
        Assert.Refused(Result.Type, () => s.Name = null);
        Assert.Throws<ArgumentException>(() => s.Name = "a\0b");
        Assert.Throws<ArgumentException>(() => s.Name = "\ud800");
        Assert.Throws<ArgumentOutOfRangeException>(() => s.Stance = (Stance)3);
        Assert.Equal(("Bo", 1.5f, Stance.Crouch), (s.Name, s.Speed, s.Stance));
    }

    public void InitialKeysCountBeforeTheFirstLeafIsChosen()
    {
        var keys = new Subject.Keys { Busy = true, Name = "Al", Stance = Stance.Prone, Target = 9, Wanted = null };
        Subject s = Subject.Spawn(World, 4, keys);
        Assert.Equal((Subject.State.Working, "Al", Stance.Prone, (ulong?)9), (s.Leaf, s.Name, s.Stance, s.Target));
        Assert.That(s.In(Subject.State.Working) && !s.In(Subject.State.Resting) && s.Agent.In("working"));
        Assert.Equal(s.Agent, World.Find(4).Value);
        Assert.Equal(null, World.Find(5));
    }

    public void SignalsCarryTheirPayloadsAndDefaults()
    {
        Subject s = Spawn();
        string heard = "";
        OnReport = (call, text, stance, at, within) => heard += $"[{text} {stance} {at} {within}]";
        Assert.That(s.SendHurt() && s.Agent.SendHurt(10) && !s.SendUnheard());
        s.SendOrder("gå", Stance.Prone);
        s.SendOrder("", null, new Vec3(0, 0, 9), Duration.FromSeconds(0.5));
        Step();
        Assert.Equal(87, s.Health);
        Assert.Equal("[gå Prone vec3(1, 2, 3) 2s][  vec3(0, 0, 9) 0.5s]", heard);
    }

    public void AMemoryReachesItsHandlerAndAQueryAnswersAString()
    {
        Subject s = Spawn();
        Assert.That(s.RememberSight(7, 1, 5, new Vec3(4, 5, 6)) && !s.RememberSound(7, 1, 5, default, "step"));
        Step();
        Assert.Equal(((ulong?)7, new Vec3(4, 5, 6), "sjú"), (s.Target, s.Home, s.Nick));
    }

    public void ByNameAMisspeltSignalThrowsAndAnIgnoredOneDoesNot()
    {
        Agent agent = Spawn();
        Assert.That(agent.Send("hurt", 1) && !agent.Send("unheard") && !agent.Remember("sound", 1, 1, 1));
        Assert.Contains("there are hurt", Assert.Refused(Result.NotFound, () => agent.Send("hrut", 1)).Message);
        Assert.Refused(Result.NotFound, () => agent.Remember("sihgt", 1, 1, 1));
        agent.Set("stance", new Member("prone"));
        Step();
        Assert.That(Equals(agent.Get("health"), 99) && Equals(agent.Get("stance"), new Member("prone")));
        Assert.Refused(Result.NotFound, () => agent.Get("helth"));
        Assert.Throws<ArgumentException>(() => agent.Set("health", 'c'));
    }

    public void HandlesOutliveTheirAgentsAndTheirWorld()
    {
        Subject first = Spawn(1), second = Spawn(2);
        first.Agent.Destroy();
        Assert.Refused(Result.Stale, () => first.Health = 1);
        Assert.Refused(Result.Stale, () => default(Subject).SendHurt());
        Assert.Equal(second.Agent, World.Agents.Single());
        World.Dispose();
        Assert.That(!first.Agent.IsAlive && !second.Agent.IsAlive);
        Assert.Throws<ObjectDisposedException>(() => second.Name = "x");
        Assert.Throws<ObjectDisposedException>(() => World.Step(1));
    }

    public void APausedAgentWaitsAndABudgetIsReported()
    {
        Subject paused = Spawn(1);
        Spawn(2);
        Spawn(3);
        paused.Agent.Paused = true;
        paused.SendHurt();
        StepReport report = World.Step(0.5, maxThinks: 1, tick: 10);
        Assert.Equal((1, true, 10ul, 0.5), (report.Thinks, report.BudgetSpent, World.Tick, World.Time.Seconds));
        Assert.That(!World.Step(0.5).BudgetSpent && paused.Agent.Paused && paused.Health == 100);
    }

    public void ASpawnNamesAllMissingProviders()
    {
        using var bare = new World();
        string message = Assert.Refused(Result.Provider, () => Subject.Spawn(bare)).Message;
        Assert.That(new[] { "work", "idle", "report", "name_of", "allowed" }.All(message.Contains));
        Assert.Refused(Result.Argument, () => new World(maxAgents: int.MaxValue));
    }

    public void ConstantsKeepTheirValues()
    {
        Assert.Equal(("a \"b\" \\ c\n\té", 2.0), (SubjectConstants.Greeting, SubjectConstants.Patience.Seconds));
    }

    public void ReflectionGivesTypesDefaultsAndDocComments()
    {
        Item whole = Subject.Behavior.Reflection;
        Item health = whole.Items(ItemKind.Key)[0], stance = whole.Items(ItemKind.Key)[7];
        Assert.Equal("Has a key of each type.", whole.Doc);
        Assert.Equal(("health", "Hit points.", NpcType.Int, 100),
            (health.Name, health.Doc, health.Type, (int)health.Default));
        Assert.Equal("stand crouch prone", string.Join(" ", stance.Declaration.Items(ItemKind.Member)));
        Item note = whole.Items(ItemKind.Task).Single(task => task.Name == "work").Items(ItemKind.Out)[1];
        Assert.Equal((true, 7, false), (note.Optional, note.Capacity, note.HasDefault));
        Assert.Equal("subject", whole.Items(ItemKind.State)[1].Parent.Name);
        Assert.That(Version.Parse(Behavior.RuntimeVersion) >= new Version(0, 1, 0) && Behavior.TableVersion > 1);
    }
}
