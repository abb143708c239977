using System.Linq;
using Ai;
using Npc;

/// <summary>Groups, globals, layers, think intervals, and an agent's ends.</summary>
internal sealed class GroupTests : PorterStage
{
    public void MembersShareKeysAndTokens()
    {
        Crew crew = Crew.Create(World, 7);
        Porter first = Porter.Spawn(World, 1, new Porter.Keys { Crew = crew });
        Porter second = Porter.Spawn(World, 2);
        crew.Foe = 99;
        Assert.Equal(((ulong?)99, (ulong?)null), (first.Crew.Foe, second.Crew.Foe));
        crew.Join(second);
        Step();
        Assert.Equal((Porter.State.Hands_Dig, Porter.State.Hands_Slack), (first.HandsLeaf, second.HandsLeaf));
        Rules rules = Rules.Of(World);
        rules.Skill = 2;
        Step();
        Assert.Equal((2, true), (second.Rules.Skill, second.In(Porter.State.Hands_Dig)));
        Assert.That(crew.Instance.Members.SequenceEqual(new[] { first.Agent, second.Agent }));
        Crew.Leave(first);
        Assert.Equal((0ul, 7ul), (first.Crew.Instance.Id, second.Crew.Instance.Id));
        crew.Instance.Destroy();
        Assert.That(!crew.Instance.Exists && second.Crew.Foe == null);
        Assert.Refused(Result.NotFound, () => crew.Join(first));
    }

    public void AWorldsSaveHoldsInstancesAndGlobals()
    {
        Crew crew = Crew.Create(World, 7);
        crew.Backlog = new[] { Other };
        Porter p = Porter.Spawn(World, 1, new Porter.Keys { Crew = crew });
        p.Rules.Instance.Set("skill", 5);
        byte[] save = World.Save();
        p.Agent.Destroy();
        crew.Instance.Destroy();
        p = new Porter(World.Restore(save, strict: true).Agents.Single());
        Assert.Equal((7ul, Other, 5), (p.Crew.Instance.Id, Crew.Of(World, 7).Backlog.Single(), p.Rules.Skill));
    }

    public void InstancesHaveTheirLimit()
    {
        Crew.Create(World, 1);
        Assert.Refused(Result.Duplicate, () => Crew.Create(World, 1));
        Crew.Create(World, 2);
        Assert.Refused(Result.Full, () => Crew.Create(World, 3));
    }

    public void ALayerMayHaveNoLeaf()
    {
        Porter p = Porter.Spawn(World);
        Step();
        Assert.Equal((Porter.State.Work, "hands.slack"), (p.Leaf, p.Agent.PathIn("hands")));
        p.Awake = false;
        Step();
        Assert.That(p.HandsLeaf == null && p.Agent.PathIn("hands") == null);
        Assert.Contains("awake", p.WhyNot(Porter.State.Hands_Slack));
        Assert.Refused(Result.NotFound, () => p.Agent.PathIn("feet"));
    }

    public void AThinkIntervalSpacesTheThinks()
    {
        Porter p = Porter.Spawn(World);
        Step();
        int before = p.Thinks;
        p.Agent.SetThinkInterval(System.TimeSpan.FromSeconds(1));
        for (int i = 0; i < 12; i++)
        {
            Step();
        }
        Assert.Equal(3, p.Thinks - before);
    }

    public void AnAgentBecomesAnotherAtOnceOrAtTheEndOfTheStep()
    {
        Porter p = Porter.Spawn(World, 1, new Porter.Keys { Job = Other });
        Assert.Equal(0, p.Agent.Become(Foreman.Behavior).Count);
        Assert.Equal((Other, 2), (p.Job.Value, new Foreman(p).Rank));
        bool strict = true;
        OnCarry = (call, args, state) =>
        {
            call.Agent.Become(Porter.Behavior, strict);
            return Status.Running;
        };
        Assert.Equal("rank", Assert.Refused(Result.Migration, () => Step()).Losses.Single().Name);
        strict = false;
        Step();
        Assert.Equal(Porter.Behavior, p.Agent.Behavior);
    }

    public void RetiringRunsOnExit()
    {
        Crew crew = Crew.Create(World, 7);
        Porter p = Porter.Spawn(World, 1, new Porter.Keys { Crew = crew });
        Step();
        crew.Foe = 99;
        p.Agent.Retire();
        Assert.That(!p.Agent.IsAlive && crew.Foe == null);
    }
}
