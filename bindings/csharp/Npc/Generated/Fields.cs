using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Npc.Native;

namespace Npc.Generated
{
    public delegate T ElementReader<T>(Fields element);

    public delegate void ElementWriter<T>(Fields element, T value);

    /// <summary>A task's arguments or memory, in place. npcc gives the offsets.</summary>
    public readonly unsafe ref struct Fields
    {
        private const int ListItems = 8; // a list is its length, and from here on its elements
        private const int MostOnStack = 256;

        private readonly byte* _bytes;

        internal Fields(byte* bytes) => _bytes = bytes;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public ref T At<T>(int offset) where T : unmanaged => ref *(T*)(_bytes + offset);

        public Fields From(int offset) => new Fields(_bytes + offset);

        public Span<byte> Bytes(int offset, int size) => new Span<byte>(_bytes + offset, size);

        /// <summary>An optional value is followed by a byte that says whether it is there.</summary>
        public T? Optional<T>(int offset) where T : unmanaged =>
            _bytes[offset + sizeof(T)] != 0 ? At<T>(offset) : (T?)null;

        public void SetOptional<T>(int offset, T? value) where T : unmanaged
        {
            At<T>(offset) = value.GetValueOrDefault();
            At<bool>(offset + sizeof(T)) = value.HasValue;
        }

        public string Text(int offset, int capacity) => Utf8.Read(_bytes + offset, capacity);

        public string? OptionalText(int offset, int capacity) =>
            _bytes[offset + capacity + 1] != 0 ? Text(offset, capacity) : null;

        public void SetText(int offset, int capacity, string value)
        {
            int length = Utf8.SizeOf(value ?? throw new ArgumentNullException(nameof(value))) - 1;
            if (length > capacity)
            {
                throw new ArgumentException($"a string of {length} bytes does not fit a string[{capacity}]");
            }
            Utf8.Write(value, Bytes(offset, capacity + 1));
        }

        public void SetOptionalText(int offset, int capacity, string? value)
        {
            SetText(offset, capacity, value ?? "");
            At<bool>(offset + capacity + 1) = value != null;
        }

        public Elements<T> List<T>(int offset, int size, ElementReader<T> read) =>
            new Elements<T>(At<int>(offset), From(offset + ListItems), size, read);

        public void SetList<T>(int offset, int size, int capacity, IReadOnlyList<T> value, ElementWriter<T> write)
        {
            if (value.Count > capacity)
            {
                throw new ArgumentException($"{value.Count} elements do not fit a list[{capacity}]");
            }
            SetWhole(offset, ListItems + capacity * size, (value, size, write), (list, from) =>
            {
                list.At<int>(0) = from.value.Count;
                for (int i = 0; i < list.At<int>(0); i++)
                {
                    from.write(list.From(ListItems + i * from.size), from.value[i]);
                }
            });
        }

        public void SetOptionalRecord<T>(int offset, int size, T? value, ElementWriter<T> write) where T : struct
        {
            if (value is T present)
            {
                SetWhole(offset, size, present, write);
            }
            else
            {
                Bytes(offset, size).Clear();
            }
            At<bool>(offset + size) = value.HasValue;
        }

        /// <summary>Writes to zeros elsewhere first, so that a part that does not fit changes nothing.</summary>
        public void SetWhole<T>(int offset, int size, T value, ElementWriter<T> write)
        {
            byte* near = stackalloc byte[MostOnStack];
            var draft = new Fields(size <= MostOnStack ? near : (byte*)Marshal.AllocHGlobal(size));
            try
            {
                draft.Bytes(0, size).Clear();
                write(draft, value);
                Buffer.MemoryCopy(draft._bytes, _bytes + offset, size, size);
            }
            finally
            {
                if (draft._bytes != near)
                {
                    Marshal.FreeHGlobal((IntPtr)draft._bytes);
                }
            }
        }
    }

    /// <summary>An npc_batch: every running instance of one task.</summary>
    public readonly unsafe ref struct Instances
    {
        private readonly BatchData* _batch;
        private readonly Span<IntPtr> _data;
        private readonly nuint _stateOffset;

        internal Instances(World world, BatchData* batch)
        {
            World = world;
            _batch = batch;
            _data = new Span<IntPtr>(batch->Data, (int)batch->Count);
            _stateOffset = batch->StateOffset;
        }

        public World World { get; }

        public int Count => _data.Length;

        public float Dt => _batch->Dt;

        public Duration Elapsed => new Duration(_batch->Elapsed);

        public ReadOnlySpan<ulong> Entities => new ReadOnlySpan<ulong>(_batch->Entities, Count);

        public Span<Status> Results => new Span<Status>(_batch->Results, Count);

        public ulong Entity(int index) => new Span<ulong>(_batch->Entities, Count)[index];

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Fields Args(int index) => new Fields((byte*)_data[index]);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Fields State(int index) => new Fields((byte*)_data[index] + _stateOffset);

        public TaskHandle Task(int index) => (uint)index < (uint)Count
            ? new TaskHandle(World, Api.npc_batch_task(_batch, (nuint)index))
            : throw new ArgumentOutOfRangeException(nameof(index));
    }
}
