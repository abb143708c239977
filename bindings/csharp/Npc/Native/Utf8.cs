using System;
using System.Text;

namespace Npc.Native
{
    /// <summary>Strings on their way to and from the runtime.</summary>
    internal static unsafe class Utf8
    {
        private const int LongestKept = 4095, Places = 16384, PlacesTried = 8;

        private static readonly UTF8Encoding Strict = new UTF8Encoding(false, true);

        // A behavior passes the same few strings again and again, and a step must make no garbage. Threads share
        // this without a lock: a lost write only costs another copy.
        private static readonly string?[] Kept = new string?[Places];

        /// <summary>The bytes that <see cref="Write"/> needs, with the closing zero.</summary>
        internal static int SizeOf(string text)
        {
            if (text.IndexOf('\0') >= 0)
            {
                throw new ArgumentException("a string of npc cannot hold the character U+0000");
            }
            return Strict.GetByteCount(text) + 1;
        }

        /// <summary>Writes the text, and fills the rest with zeros.</summary>
        internal static void Write(string text, Span<byte> bytes) =>
            bytes.Slice(Strict.GetBytes(text.AsSpan(), bytes)).Clear();

        /// <summary>The text with a closing zero, for a call that has no world. Null stays null.</summary>
        internal static byte[]? ToArray(string? text)
        {
            if (text == null)
            {
                return null;
            }
            var bytes = new byte[SizeOf(text)];
            Write(text, bytes);
            return bytes;
        }

        /// <summary>A new string, for a text that is unlikely to come again.</summary>
        internal static string Copy(byte* text) => Encoding.UTF8.GetString(text, LengthOf(text, int.MaxValue));

        /// <summary>The string that was given for the same text before, if it is still kept.</summary>
        internal static string Read(byte* text, int longest = int.MaxValue)
        {
            int length = LengthOf(text, longest);
            if (length == 0 || length > LongestKept)
            {
                return Encoding.UTF8.GetString(text, length);
            }
            char* decoded = stackalloc char[length];
            var wanted = new ReadOnlySpan<char>(decoded, Encoding.UTF8.GetChars(text, length, decoded, length));
            uint hash = 2166136261;
            for (int i = 0; i < wanted.Length; i++)
            {
                hash = unchecked((hash ^ decoded[i]) * 16777619);
            }
            int first = (int)(hash % (Places - PlacesTried));
            for (int place = first; place < first + PlacesTried; place++)
            {
                string kept = Kept[place] ??= new string(wanted);
                if (wanted.SequenceEqual(kept.AsSpan()))
                {
                    return kept;
                }
            }
            return Kept[first + (hash >> 24) % PlacesTried] = new string(wanted);
        }

        private static int LengthOf(byte* text, int longest)
        {
            int length = 0;
            while (length < longest && text[length] != 0)
            {
                length++;
            }
            return length;
        }
    }
}
