// The runtime's structs, each named after its C type. A C bool is a byte here, which keeps them blittable.
using System;
using Npc.Generated;

#pragma warning disable CS0649 // the runtime assigns these fields

namespace Npc.Native
{
    /// <summary>npc_agent</summary>
    internal struct AgentId
    {
        public uint Index, Generation;
    }

    /// <summary>npc_task</summary>
    internal struct TaskId
    {
        public AgentId Agent;
        public uint Serial;
    }

    /// <summary>npc_error</summary>
    internal unsafe struct Error
    {
        public fixed byte Message[512];
    }

    /// <summary>npc_allocator</summary>
    internal struct Allocator
    {
        public IntPtr Allocate, Release, User;
    }

    /// <summary>npc_writer</summary>
    internal struct Writer
    {
        public IntPtr Write, User;
    }

    /// <summary>npc_world_desc</summary>
    internal struct WorldDesc
    {
        public uint MaxAgents, SignalQueue, MaxMemories, TransitionBudget;
        public ulong Tick;
        public Allocator Allocator;
        public byte NoShortcuts;
        public ulong Id;
        public uint SignalPool, MemoryPool, MaxInstances;
        public byte CheckPromises, Interpret;
    }

    /// <summary>npc_initial</summary>
    internal struct Initial
    {
        public Name Key;
        public Value Value;
    }

    /// <summary>npc_spawn_desc</summary>
    internal unsafe struct SpawnDesc
    {
        public ulong Entity, Seed;
        public Initial* Values;
        public nuint ValueCount;
        public byte Paused;
        public Membership* Groups;
        public nuint GroupCount;
    }

    /// <summary>npc_membership</summary>
    internal unsafe struct Membership
    {
        public byte* Group;
        public ulong Instance;
    }

    /// <summary>npc_layer_info</summary>
    internal unsafe struct LayerInfo
    {
        public byte* Name, Path;
        public uint Leaf;
    }

    /// <summary>npc_values, and npc_named_values</summary>
    internal unsafe struct Values
    {
        public void* Items;
        public nuint Count;
    }

    /// <summary>npc_named_value</summary>
    internal unsafe struct NamedValue
    {
        public byte* Name;
        public Value Value;
    }

    /// <summary>npc_agent_info</summary>
    internal unsafe struct AgentInfo
    {
        public IntPtr Behavior;
        public byte* Path;
        public ulong Entity;
        public uint Leaf, SignalsSent, SignalsTaken;
        public byte Paused, Asleep;
    }

    /// <summary>npc_step_desc</summary>
    internal struct StepDesc
    {
        public ulong Tick;
        public double Dt;
        public uint MaxThinks;
    }

    /// <summary>npc_binding</summary>
    internal struct Binding
    {
        public IntPtr User, Context;
    }

    /// <summary>npc_call</summary>
    internal unsafe struct CallData
    {
        public IntPtr World;
        public Binding* Binding;
        public ulong Entity;
        public AgentId Agent;
        public long Elapsed;
        public float Dt;
    }

    /// <summary>npc_batch</summary>
    internal unsafe struct BatchData
    {
        public IntPtr World;
        public Binding* Binding;
        public nuint Count;
        public ulong* Entities;
        public byte** Data;
        public nuint StateOffset;
        public Status* Results;
        public long Elapsed;
        public float Dt;
    }

    /// <summary>npc_provider</summary>
    internal unsafe struct ProviderDesc
    {
        public CalleeKind Kind;
        public byte* Name, Signature;
        public IntPtr Start, Tick, Batch, Stop, Action, Query, Destroy, User, Context;
        public nuint ContextSize;
    }

    /// <summary>npc_item</summary>
    internal struct ItemId
    {
        public ItemKind Kind;
        public uint Row;
    }

    /// <summary>npc_item_info</summary>
    internal unsafe struct ItemInfo
    {
        public ItemId Item;
        public byte* Name, Doc, Was, Signature, Path;
        public Name Ref;
        public Value Initial;
        public ItemId Declaration;
        public NpcType Type;
        public uint Capacity, Offset, Size, HasOffset, SetOffset, StateSize, Version, Id;
        public ItemId Parent;
        public byte Optional, HasDefault, Local, Leaf, Global, Latest;
        public uint Layer;
    }

    /// <summary>npc_saved</summary>
    internal unsafe struct Saved
    {
        public byte* Bytes;
        public nuint Size;
        public Allocator Allocator;
    }

    /// <summary>npc_loss</summary>
    internal unsafe struct LossData
    {
        public int Kind;
        public ulong Entity;
        public byte* Behavior, Name, Reason;
    }

    /// <summary>npc_restore_desc</summary>
    internal unsafe struct RestoreDesc
    {
        public byte Strict;
        public IntPtr Remap, Restored, User;
        public IntPtr* Report;
    }

    /// <summary>npc_replace_desc</summary>
    internal unsafe struct ReplaceDesc
    {
        public byte Strict;
        public IntPtr* Report;
    }

    /// <summary>npc_become_desc</summary>
    internal unsafe struct BecomeDesc
    {
        public byte Strict;
        public IntPtr* Report;
        public IntPtr Done, User;
    }

    /// <summary>npc_trace_desc</summary>
    internal struct TraceDesc
    {
        public nuint Capacity;
        public byte ChosenOnly;
    }
}
