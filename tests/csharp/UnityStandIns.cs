// The types of Unity that the package names, and a Main that imports a .npc file as the editor would.
using System;
using System.IO;
using System.Reflection;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public static class Debug
    {
        public static void LogError(object message) => Console.Write(message);

        public static void LogWarning(object message) => Console.Write(message);
    }
}

namespace UnityEditor
{
    public class AssetPostprocessor
    {
        private static void Main()
        {
            string[] imported = { "Assets/any.npc" }, none = { };
            Type.GetType("Npc.Editor.NpcPostprocessor")
                .GetMethod("OnPostprocessAllAssets", BindingFlags.Static | BindingFlags.NonPublic)
                .Invoke(null, new object[] { imported, none, none, none });
        }
    }

    public sealed class MenuItem : Attribute
    {
        public MenuItem(string itemName) => _ = itemName;
    }

    public static class EditorApplication
    {
        public delegate void CallbackFunction();

        public static CallbackFunction delayCall;
    }

    public static class AssetDatabase
    {
        public static void DeleteAsset(string path) => File.Delete(path);

        public static void Refresh()
        {
        }
    }
}
