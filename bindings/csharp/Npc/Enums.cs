namespace Npc
{
    /// <summary>What a task's start or tick answers.</summary>
    public enum Status : byte
    {
        Running,
        Succeeded,
        Failed,
    }

    /// <summary>Why a task is stopped.</summary>
    public enum StopReason
    {
        Completed,
        Transition,
        StartupRollback,
        AgentDestroyed,
        DefinitionReplaced,
    }

    /// <summary>What the runtime answered; see npc_result in the C API.</summary>
    public enum Result
    {
        Ok,
        Ignored,
        Argument,
        Memory,
        Stale,
        Full,
        Busy,
        NotFound,
        Duplicate,
        Type,
        Provider,
        NoLeaf,
        Invalid,
        Version,
        Migration,
        IO,
    }

    /// <summary>A type of the language.</summary>
    public enum NpcType
    {
        None,
        Bool,
        Int,
        Float,
        Duration,
        String,
        Entity,
        Vec3,
        Enum,
        Bytes,
        Record,
        List,
    }

    /// <summary>What an <see cref="Item"/> is; see npc_item_kind in the C API.</summary>
    public enum ItemKind
    {
        Behavior,
        Key,
        Signal,
        Sense,
        Task,
        Action,
        Query,
        Enum,
        State,
        IgnoredSignal,
        IgnoredSense,
        Parameter,
        Memory,
        Out,
        Answer,
        Member,
        Record,
        Field,
        Element,
        Group,
        Pool,
        Layer,
    }
}
