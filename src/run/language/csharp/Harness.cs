using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace Puzzlebench;

/// <summary>
/// Calls a C# solution for the checker: <c>puzzlebench.dll ASSEMBLY OWNER#METHOD...</c>. Requests come
/// on descriptor 3 and responses go to 4; wire.rs describes both.
/// </summary>
internal static class Harness
{
    public const BindingFlags Any =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    private static readonly bool IsDesign = Setting("CALLS") != null;
    private static readonly string Changed = Setting("CHANGED");

    private static string Setting(string name) => Environment.GetEnvironmentVariable("PUZZLEBENCH_" + name);

    private static FileStream Pipe(int descriptor, FileAccess access) =>
        new(new SafeFileHandle((IntPtr)descriptor, false), access);

    private static void Main(string[] arguments)
    {
        using FileStream requests = Pipe(3, FileAccess.Read), responses = Pipe(4, FileAccess.Write);
        byte[] image = File.ReadAllBytes(arguments[0]);
        // Code that can be unloaded is never optimised further, so a lone call goes without that.
        bool isReset = Setting("REUSE") != null && Setting("KEEP_STATE") == null;
        Assembly solution = Assembly.Load(image);
        isReset &= HasState(solution);
        (string kind, long spent, string body) = ("ready", 0, "");
        while (true)
        {
            Console.Out.Flush();
            responses.Write(Encoding.UTF8.GetBytes($"{kind} {spent} {Encoding.UTF8.GetByteCount(body)}\n{body}"));
            responses.Flush();
            string[] header = Values.ReadLine(requests).Split(' ');
            if (header.Length != 2)
            {
                return;
            }
            int index = Values.Number(header[0]);
            List<object> values = Values.Read(new BinaryReader(requests).ReadBytes(Values.Number(header[1])));
            AssemblyLoadContext fresh = isReset ? new(null, true) : null;
            TextWriter printer = Console.Out;
            (kind, spent, body) = Serve(
                fresh?.LoadFromStream(new MemoryStream(image)) ?? solution, arguments[1 + index], values);
            Console.SetOut(printer);
            fresh?.Unload();
        }
    }

    /// <summary>The compiler's own classes hold only constants and cached lambdas.</summary>
    private static bool HasState(Assembly solution) =>
        solution.GetTypes().Where(type => !type.FullName.Contains('<'))
            .SelectMany(type => type.GetFields(Any)).Any(field => field.IsStatic && !field.IsLiteral);

    private static (string Kind, long Spent, string Body) Serve(Assembly solution, string entry, List<object> values)
    {
        try
        {
            string[] names = entry.Split('#');
            Type owner = solution.GetTypes().FirstOrDefault(type => type.Name == names[IsDesign ? 1 : 0])
                ?? throw new UnfitException("no-method");
            Func<object> work = IsDesign ? Calls(owner, values) : Call(owner, names[1], values);
            values.Clear();
            long start = Stopwatch.GetTimestamp();
            object result = work();
            long spent = (long)((Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency);
            StringBuilder body = IsDesign ? (StringBuilder)result : new();
            if (!IsDesign)
            {
                Values.Write(result, body, 0);
            }
            return ("value", spent, body.ToString());
        }
        catch (UnfitException unfit)
        {
            return ("unfit", 0, unfit.Message);
        }
        catch (Exception error)
        {
            return ("threw", 0, $"Unhandled exception. {error}");
        }
    }

    private static Func<object> Call(Type owner, string name, List<object> values)
    {
        (MethodInfo method, object[] arguments) =
            Bind(owner.GetMethods(Any).Where(it => it.Name == name), values, "no-method");
        ConstructorInfo constructor = owner.GetConstructor(Any & ~BindingFlags.Static, Type.EmptyTypes);
        if (!method.IsStatic && constructor == null)
        {
            throw new UnfitException("no-constructor\n" + owner.Name);
        }
        return () =>
        {
            object result = method.Invoke(method.IsStatic ? null : constructor.Invoke(null), arguments);
            return Changed == null ? result : new[] { result, arguments[Values.Number(Changed)] };
        };
    }

    private static Func<object> Calls(Type owner, List<object> values)
    {
        (ConstructorInfo constructor, object[] first) =
            Bind(owner.GetConstructors(Any & ~BindingFlags.Static), values.GetRange(0, values.Count - 1), "no-method");
        ILookup<string, MethodInfo> methods =
            owner.GetMethods(Any).ToLookup(it => it.Name, StringComparer.OrdinalIgnoreCase);
        List<(MethodInfo Method, object[] Arguments)> calls = ((List<object>)values[^1]).Cast<List<object>>()
            .Select(row => Bind(methods[(string)row[0]], row.GetRange(1, row.Count - 1), "lacks-method\n" + row[0]))
            .ToList();
        return () =>
        {
            object instance = constructor.Invoke(first);
            StringBuilder results = new($"l{calls.Count}\n");
            calls.ForEach(call => Values.Write(call.Method.Invoke(instance, call.Arguments), results, 0));
            return results;
        };
    }

    /// <summary>The first overload that can take the values, public ones first, with its arguments.</summary>
    private static (T, object[]) Bind<T>(IEnumerable<T> overloads, List<object> values, string otherwise)
        where T : MethodBase
    {
        UnfitException refusal = null;
        foreach (T overload in overloads.OrderBy(it => !it.IsPublic))
        {
            ParameterInfo[] parameters = overload.GetParameters();
            try
            {
                if (values.Count <= parameters.Length && parameters.Skip(values.Count).All(it => it.IsOptional))
                {
                    return (overload, parameters.Select((it, place) => place < values.Count
                        ? Values.Convert(values[place], it.ParameterType) : Type.Missing).ToArray());
                }
            }
            catch (UnfitException unfit)
            {
                refusal = unfit;
            }
        }
        throw refusal ?? new UnfitException(otherwise);
    }
}
