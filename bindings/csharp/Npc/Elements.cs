using System;
using Npc.Generated;

namespace Npc
{
    /// <summary>A list that a callback is given, read in place. <see cref="ToArray"/> makes a copy to keep.</summary>
    public readonly ref struct Elements<T>
    {
        // An action or a query gets a value, and a task bytes.
        private readonly Value _value;
        private readonly Func<Value, T>? _readValue;
        private readonly Fields _bytes;
        private readonly int _size;
        private readonly ElementReader<T>? _readBytes;

        internal Elements(int length, Value value, Func<Value, T> read)
        {
            this = default;
            Length = length;
            _value = value;
            _readValue = read;
        }

        internal Elements(int length, Fields bytes, int size, ElementReader<T> read)
        {
            this = default;
            Length = length;
            _bytes = bytes;
            _size = size;
            _readBytes = read;
        }

        public int Length { get; }

        public T this[int index] =>
            (uint)index >= (uint)Length ? throw new IndexOutOfRangeException()
            : _readBytes != null ? _readBytes(_bytes.From(index * _size))
            : _readValue!(_value.Element(index));

        public T[] ToArray()
        {
            var copy = new T[Length];
            for (int i = 0; i < copy.Length; i++)
            {
                copy[i] = this[i];
            }
            return copy;
        }

        public Enumerator GetEnumerator() => new Enumerator(this);

        public ref struct Enumerator
        {
            private readonly Elements<T> _list;
            private int _index;

            internal Enumerator(Elements<T> list)
            {
                _list = list;
                _index = -1;
            }

            public T Current => _list[_index];

            public bool MoveNext() => ++_index < _list.Length;
        }
    }
}
