// Archives, hot reload and checkpoints.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Npc.Native;

namespace Npc
{
    /// <summary>One thing that a restore or a reload dropped or reset.</summary>
    public sealed class Loss
    {
        internal unsafe Loss(LossData* loss)
        {
            Kind = Utf8.Copy(Api.npc_loss_kind_name(loss->Kind));
            Entity = loss->Entity;
            Behavior = Utf8.Copy(loss->Behavior);
            Name = Utf8.Copy(loss->Name);
            Reason = Utf8.Copy(loss->Reason);
        }

        /// <summary>Such as "key" or "state".</summary>
        public string Kind { get; }

        public ulong Entity { get; }

        public string Behavior { get; }

        /// <summary>As the archive has it, such as "ammo" or "alive.combat".</summary>
        public string Name { get; }

        public string Reason { get; }

        public override string ToString() => $"{Behavior} {Entity}: {Kind} {Name}: {Reason}";
    }

    /// <summary>What a restore added to the world, and what it could not keep.</summary>
    public sealed class Restored
    {
        internal Restored(IReadOnlyList<Agent> agents, IReadOnlyList<Loss> losses)
        {
            Agents = agents;
            Losses = losses;
        }

        public IReadOnlyList<Agent> Agents { get; }

        public IReadOnlyList<Loss> Losses { get; }
    }

    /// <summary>What the callbacks of one restore share.</summary>
    internal sealed class Restoring
    {
        internal readonly World World;
        internal readonly Func<ulong, ulong>? Remap;
        internal readonly List<Agent> Agents = new List<Agent>();

        internal Restoring(World world, Func<ulong, ulong>? remap)
        {
            World = world;
            Remap = remap;
        }
    }

    public sealed unsafe partial class World
    {
        /// <summary>A hash of the simulation, the same on every platform, for finding desyncs.</summary>
        public ulong Hash => Api.npc_world_hash(Handle);

        /// <summary>The bytes that <see cref="SaveCheckpoint"/> needs now.</summary>
        public int CheckpointSize => checked((int)Api.npc_checkpoint_size(Handle));

        /// <summary>The most that it can need until something is provided, registered, reserved or reloaded.</summary>
        public int CheckpointCapacity => checked((int)Api.npc_checkpoint_capacity(Handle));

        /// <summary>
        /// An archive of every agent. It opens in later releases, and after the behaviors were edited.
        /// </summary>
        public byte[] Save()
        {
            Saved archive = default;
            Check(Api.npc_archive_world(Handle, &archive));
            return TakeBytes(&archive);
        }

        /// <summary>Adds all agents of an archive, or none. Their behaviors must be registered.</summary>
        /// <param name="archive">From <see cref="Save"/> or <see cref="Agent.Save"/>.</param>
        /// <param name="strict">Refuse if anything would be lost.</param>
        /// <param name="remap">Gives today's entity for a saved one.</param>
        public Restored Restore(ReadOnlySpan<byte> archive, bool strict = false, Func<ulong, ulong>? remap = null)
        {
            IntPtr world = Handle, report = IntPtr.Zero;
            var restoring = new Restoring(this, remap);
            var user = GCHandle.Alloc(restoring);
            var desc = new RestoreDesc
            {
                Strict = strict ? (byte)1 : (byte)0,
                Remap = remap == null ? IntPtr.Zero : Callbacks.Remap,
                Restored = Callbacks.Restored,
                User = GCHandle.ToIntPtr(user),
                Report = &report,
            };
            Result result;
            fixed (byte* bytes = &MemoryMarshal.GetReference(archive))
            {
                var size = (nuint)archive.Length;
                result = Api.npc_restore_world_sized(world, bytes, size, &desc, (nuint)sizeof(RestoreDesc));
            }
            user.Free();
            if (WillRethrow)
            {
                restoring.Agents.ForEach(agent => Api.npc_destroy(_world, agent.Id));
            }
            return new Restored(restoring.Agents, CheckMigration(result, report));
        }

        /// <summary>
        /// Hot reload: puts the behavior in place of the registered one of its name. Agents keep their handles, and
        /// tasks that did not change keep running.
        /// </summary>
        /// <param name="behavior">From <see cref="Behavior.Load"/>.</param>
        /// <param name="strict">Refuse if anything would be lost.</param>
        public IReadOnlyList<Loss> Reload(Behavior behavior, bool strict = false)
        {
            IntPtr report = IntPtr.Zero;
            var desc = new ReplaceDesc { Strict = strict ? (byte)1 : (byte)0, Report = &report };
            Result result = Api.npc_replace_sized(Handle, behavior.Tables, &desc, (nuint)sizeof(ReplaceDesc));
            if (result == Result.Ok)
            {
                _behaviors[behavior.Name] = behavior;
            }
            GC.KeepAlive(behavior);
            return CheckMigration(result, report);
        }

        /// <summary>Copies the world for a rollback, and answers the bytes used.</summary>
        public int SaveCheckpoint(Span<byte> buffer)
        {
            nuint used;
            fixed (byte* bytes = buffer)
            {
                Check(Api.npc_checkpoint_save(Handle, bytes, (nuint)buffer.Length, &used));
            }
            return (int)used;
        }

        /// <summary>Puts the world back as it was. A checkpoint is trusted: never load one from a stranger.</summary>
        public void LoadCheckpoint(ReadOnlySpan<byte> checkpoint)
        {
            fixed (byte* bytes = &MemoryMarshal.GetReference(checkpoint))
            {
                Check(Api.npc_checkpoint_load(Handle, bytes, (nuint)checkpoint.Length));
            }
        }

        internal static byte[] TakeBytes(Saved* archive)
        {
            try
            {
                return new ReadOnlySpan<byte>(archive->Bytes, checked((int)archive->Size)).ToArray();
            }
            finally
            {
                Api.npc_saved_free(archive);
            }
        }

        internal IReadOnlyList<Loss> Become(AgentId agent, Behavior behavior, bool strict)
        {
            IntPtr tables = RegisteredAs(behavior).Tables, report = IntPtr.Zero;
            var desc = new BecomeDesc
            {
                Strict = strict ? (byte)1 : (byte)0,
                Report = &report,
                Done = Callbacks.Became,
                User = Self,
            };
            Result result = Api.npc_become_sized(Handle, agent, tables, &desc, (nuint)sizeof(BecomeDesc));
            return CheckMigration(result, report);
        }

        internal static IReadOnlyList<Loss> LossesIn(IntPtr report)
        {
            var losses = new List<Loss>();
            for (LossData* loss; (loss = Api.npc_migration_loss(report, (nuint)losses.Count)) != null;)
            {
                losses.Add(new Loss(loss));
            }
            return losses;
        }

        internal NpcException Refusal(Result result, IReadOnlyList<Loss> losses)
        {
            NpcException refusal = Failure(result);
            refusal.Losses = losses;
            return refusal;
        }

        private IReadOnlyList<Loss> CheckMigration(Result result, IntPtr report)
        {
            IReadOnlyList<Loss> losses = LossesIn(report);
            Api.npc_migration_free(report);
            if (result == Result.Migration && !WillRethrow)
            {
                throw Refusal(result, losses);
            }
            Check(result);
            return losses;
        }
    }
}
