// The trace, which `npcc view` makes a page of.
using System;
using System.IO;
using Npc.Native;

namespace Npc
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Raised in the step, just before a move enters a state that <see cref="Agent.BreakAt"/> has named, with the
        /// state's path. A handler may only read the world.
        /// </summary>
        public event Action<Agent, string>? BreakpointHit;

        /// <summary>Starts to record what happens to agents, in a ring that overwrites its oldest records.</summary>
        /// <param name="capacity">Bytes; 0 is the default.</param>
        /// <param name="chosenOnly">Record only the agents that <see cref="Agent.Trace"/> chooses.</param>
        public void StartTrace(int capacity = 0, bool chosenOnly = false)
        {
            var desc = new TraceDesc
            {
                Capacity = Count(capacity, nameof(capacity)),
                ChosenOnly = chosenOnly ? (byte)1 : (byte)0,
            };
            Check(Api.npc_trace_start_sized(Handle, &desc, (nuint)sizeof(TraceDesc)));
        }

        /// <summary>Frees the ring, with any records that were not drained.</summary>
        public void StopTrace() => Check(Api.npc_trace_stop(Handle));

        /// <summary>Writes the records and empties the ring. Drains may follow one another in one file.</summary>
        public void DrainTrace(Stream stream)
        {
            using var output = new Output(this, stream);
            Check(Api.npc_trace_drain(Handle, output.Writer));
        }

        /// <summary>
        /// For draining often into one file, as `npcc view --follow` wants it: it leaves out the names that it has
        /// written already.
        /// </summary>
        public void StreamTrace(Stream stream)
        {
            using var output = new Output(this, stream);
            Check(Api.npc_trace_stream(Handle, output.Writer));
        }

        /// <summary>Call it after each step, and the debugger can tell why not at any tick. It asks queries.</summary>
        public void TraceWhyNot() => Check(Api.npc_trace_explain(Handle, default));

        /// <summary>Removes those of every agent.</summary>
        public void ClearBreakpoints() => Check(Api.npc_trace_clear_breaks(Handle, default));

        /// <summary>Records the present state of each traced agent again, for a drain that starts a new file.</summary>
        public void MarkTrace() => Check(Api.npc_trace_mark(Handle));

        internal void BreakAt(AgentId agent, string state) =>
            Check(Api.npc_trace_break(Handle, agent, Scratch.Text(state), Callbacks.Hit, Self));

        internal void RaiseHit(AgentId agent, string path) => BreakpointHit?.Invoke(new Agent(this, agent), path);
    }
}
