// Runs each public method of each class whose name ends in Tests, on a new instance.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Npc;

internal static class Runner
{
    /// <summary>Where the tests find packs, and leave files for the driver.</summary>
    public static string Folder = "";

    private static int Main(string[] args)
    {
        Folder = args[0];
        var tests = typeof(Runner).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Instance |
                BindingFlags.DeclaredOnly))
            .ToList();
        int failed = 0;
        foreach (MethodInfo test in tests)
        {
            try
            {
                using var stage = (IDisposable)Activator.CreateInstance(test.DeclaringType);
                test.Invoke(stage, null);
            }
            catch (Exception error)
            {
                Console.WriteLine($"FAILED {test.Name}: {error.InnerException ?? error}");
                failed++;
            }
        }
        Console.WriteLine($"{tests.Count - failed} of {tests.Count} tests passed");
        return failed > 0 || tests.Count == 0 ? 1 : 0;
    }
}

internal static class Assert
{
    public static void That(bool condition) => Equal(true, condition);

    public static void Equal<T>(T expected, T actual)
    {
        if (!EqualityComparer<T>.Default.Equals(expected, actual))
        {
            throw new Exception($"expected <{expected}>, got <{actual}>");
        }
    }

    public static void Contains(string part, string text) => Equal(part, text.Contains(part) ? part : text);

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T error)
        {
            return error;
        }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }

    public static NpcException Refused(Result result, Action action)
    {
        NpcException error = Throws<NpcException>(action);
        Equal(result, error.Result);
        return error;
    }
}
