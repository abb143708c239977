using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text;
using UnityEditor;
using Debug = UnityEngine.Debug;

namespace Npc.Editor
{
    /// <summary>Compiles all of the project's .npc files to C# whenever one of them changes.</summary>
    internal sealed class NpcPostprocessor : AssetPostprocessor
    {
        private const string Output = "Assets/NpcGenerated", Listing = "Temp/npc-outputs.txt";

        [MenuItem("Assets/Compile .npc Files")]
        private static void Compile()
        {
            string[] sources = Directory.GetFiles("Assets", "*.npc", SearchOption.AllDirectories);
            Array.Sort(sources, StringComparer.Ordinal);
            if (sources.Length > 0 && !RunCompiler(sources))
            {
                return;
            }
            // Those of a file that is gone would go on declaring its types.
            var written = sources.Length > 0 ? File.ReadAllLines(Listing).Select(Path.GetFileName) : new string[0];
            string[] present = Directory.Exists(Output) ? Directory.GetFiles(Output, "*.npc.cs") : new string[0];
            foreach (string name in present.Select(Path.GetFileName).Except(written))
            {
                AssetDatabase.DeleteAsset($"{Output}/{name}");
            }
            EditorApplication.delayCall += AssetDatabase.Refresh;
        }

        private static bool RunCompiler(string[] sources)
        {
            // Unity maps a package's name to its folder, and imports nothing from one that ends in "~".
            var start = new ProcessStartInfo(Path.GetFullPath("Packages/npc.runtime/Tools~/bin/npcc"))
            {
                Arguments = $"compile --language csharp --diagnostics msvc --output {Output} --list {Listing} " +
                    string.Join(" ", sources.Select(path => $"\"{path.Replace("\"", "\\\"")}\"")),
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardError = true,
                StandardErrorEncoding = Encoding.UTF8,
            };
            using Process compiler = Process.Start(start);
            string messages = compiler.StandardError.ReadToEnd();
            compiler.WaitForExit();
            if (compiler.ExitCode != 0)
            {
                Debug.LogError(messages);
            }
            else if (messages.Length > 0)
            {
                Debug.LogWarning(messages);
            }
            return compiler.ExitCode == 0;
        }

        private static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] from)
        {
            if (imported.Concat(deleted).Concat(moved).Any(path => path.EndsWith(".npc", StringComparison.Ordinal)))
            {
                Compile();
            }
        }
    }
}
