using System;
using System.Runtime.InteropServices;

namespace Npc.Native
{
    /// <summary>Native memory for what a world's calls borrow. Nothing in it moves until it is cleared.</summary>
    internal sealed unsafe class Scratch
    {
        private const int Header = 8; // the address of the block before

        private byte* _block;
        private int _size, _used;

        internal bool InUse => _used > Header;

        internal byte* Take(int size)
        {
            size = checked(size + 7) & ~7;
            if (size > _size - _used)
            {
                int larger = checked(Math.Max(Math.Min(_size, 1 << 28) * 2, Math.Max(4096, size + Header)));
                var block = (byte*)Marshal.AllocHGlobal(larger);
                *(byte**)block = _block;
                _block = block;
                _size = larger;
                _used = Header;
            }
            _used += size;
            return _block + _used - size;
        }

        internal byte* Text(string text)
        {
            int size = Utf8.SizeOf(text);
            byte* bytes = Take(size);
            Utf8.Write(text, new Span<byte>(bytes, size));
            return bytes;
        }

        /// <summary>Keeps the latest block for use again.</summary>
        internal void Clear()
        {
            FreeFrom(*(byte**)_block);
            *(byte**)_block = null;
            _used = Header;
        }

        internal void Free()
        {
            FreeFrom(_block);
            _block = null;
            _size = _used = 0;
        }

        private static void FreeFrom(byte* block)
        {
            while (block != null)
            {
                byte* before = *(byte**)block;
                Marshal.FreeHGlobal((IntPtr)block);
                block = before;
            }
        }
    }
}
