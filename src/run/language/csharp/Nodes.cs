using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;

namespace Puzzlebench;

/// <summary>Builds and writes linked lists and binary trees, whose classes are the solution's.</summary>
internal static class Nodes
{
    /// <summary>The nodes of the last list or tree, among which a later argument may name one.</summary>
    private static List<object> last = new();

    /// <summary>Null unless the class has the judge's name and fields for a node.</summary>
    public static FieldInfo[] LinksOf(Type type)
    {
        string[] names = type.Name switch
        {
            "ListNode" => new[] { "val", "next" },
            "TreeNode" => new[] { "val", "left", "right" },
            _ => null,
        };
        FieldInfo[] fields = names?.Select(name => Field(type, name)).ToArray();
        return fields == null || fields.Contains(null) ? null : fields[1..];
    }

    /// <summary>A property keeps its value in a field that the compiler names.</summary>
    private static FieldInfo Field(Type type, string name) =>
        type.GetField(name, Harness.Any) ?? type.GetField($"<{name}>k__BackingField", Harness.Any);

    /// <summary>The first node of a list of values, or the last tree's node with one value.</summary>
    public static object Build(object given, Type type)
    {
        (FieldInfo value, FieldInfo[] links) = (Field(type, "val"), LinksOf(type));
        if (given is not List<object> items)
        {
            object wanted = Values.Convert(given, value.FieldType);
            return last.Find(node => type.IsInstanceOfType(node) && wanted.Equals(value.GetValue(node)))
                ?? throw new UnfitException($"cannot-hold\nnamed {type.Name}\nliteral {given}");
        }
        last = new();
        for (int place = 0; place < items.Count; place++)
        {
            if (items[place] != null)
            {
                last.Add(RuntimeHelpers.GetUninitializedObject(type));
                value.SetValue(last[^1], Values.Convert(items[place], value.FieldType));
                if (place > 0)
                {
                    links[(place - 1) % links.Length].SetValue(last[(place - 1) / links.Length], last[^1]);
                }
            }
        }
        return last.FirstOrDefault();
    }

    public static void Write(object first, StringBuilder body)
    {
        (FieldInfo value, FieldInfo[] links) = (Field(first.GetType(), "val"), LinksOf(first.GetType()));
        List<object> nodes = new() { first };
        Dictionary<object, int> places = new(ReferenceEqualityComparer.Instance) { [first] = 0 };
        StringBuilder rest = new();
        for (int index = 0; index < nodes.Count; index++)
        {
            Values.Write(value.GetValue(nodes[index]), rest, Values.Deepest);
            foreach (FieldInfo link in links)
            {
                object linked = link.GetValue(nodes[index]);
                if (linked != null && places.TryAdd(linked, nodes.Count))
                {
                    nodes.Add(linked);
                }
                Values.Write(linked == null ? -1 : places[linked], rest, 0);
            }
        }
        body.Append(links.Length == 1 ? 'k' : 't').Append(nodes.Count).Append('\n').Append(rest);
    }
}
