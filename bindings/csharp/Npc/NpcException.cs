using System;
using System.Collections.Generic;
using Npc.Native;

namespace Npc
{
    /// <summary>The runtime refused a call, which changed nothing.</summary>
    public sealed class NpcException : Exception
    {
        internal NpcException(Result result, string message) : base(message) => Result = result;

        public Result Result { get; }

        /// <summary>After <see cref="Result.Migration"/>: what would have been lost.</summary>
        public IReadOnlyList<Loss> Losses { get; internal set; } = Array.Empty<Loss>();

        internal static unsafe void ThrowIfFailed(Result result, Error* error)
        {
            if (result > Result.Ignored)
            {
                throw new NpcException(result, Utf8.Copy(error->Message));
            }
        }
    }
}
