using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Text;

namespace Puzzlebench;

/// <summary>A method cannot take the arguments. The message is in the codes of wire.rs.</summary>
internal sealed class UnfitException : Exception
{
    public UnfitException(string why) : base(why) { }
}

/// <summary>Reads tagged values, gives them the types of a method's parameters, and writes its result.</summary>
internal static class Values
{
    /// <summary>How deeply a result's lists are followed.</summary>
    public const int Deepest = 50;

    private static readonly CultureInfo Plain = CultureInfo.InvariantCulture;

    public static int Number(string digits) => int.Parse(digits, Plain);

    public static string ReadLine(Stream stream)
    {
        StringBuilder line = new();
        for (int next = stream.ReadByte(); next is >= 0 and not '\n'; next = stream.ReadByte())
        {
            line.Append((char)next);
        }
        return line.ToString();
    }

    public static List<object> Read(byte[] request)
    {
        using BinaryReader reader = new(new MemoryStream(request));
        List<object> values = new();
        while (reader.BaseStream.Position < request.Length)
        {
            values.Add(Next(reader));
        }
        return values;
    }

    private static object Next(BinaryReader reader)
    {
        (char tag, string rest) = ((char)reader.ReadByte(), ReadLine(reader.BaseStream));
        return tag switch
        {
            'i' => long.Parse(rest, Plain),
            'f' => double.Parse(rest, Plain),
            'b' => rest == "1",
            's' => Encoding.UTF8.GetString(reader.ReadBytes(Number(rest))),
            'l' => Enumerable.Range(0, Number(rest)).Select(_ => Next(reader)).ToList(),
            _ => (object)null,
        };
    }

    public static object Convert(object value, Type type)
    {
        type = type.IsByRef ? type.GetElementType() : Nullable.GetUnderlyingType(type) ?? type;
        if (Nodes.LinksOf(type) != null)
        {
            return Nodes.Build(value, type);
        }
        string what = value switch { List<object> => "list", string => "string", _ => null };
        return (value is List<object> items ? List(items, type) : Scalar(value, type))
            ?? throw new UnfitException($"cannot-hold\nnamed {type.Name}\n{what ?? $"literal {value}"}");
    }

    private static object List(List<object> items, Type type)
    {
        Type item = type.GetElementType() ?? type.GenericTypeArguments.FirstOrDefault();
        if (item == null)
        {
            return null;
        }
        if (type.IsArray && type.GetArrayRank() == 2)
        {
            return Table(items.Select(row => (Array)Convert(row, item.MakeArrayType())).ToList(), item);
        }
        Array array = Array.CreateInstance(item, items.Count);
        for (int index = 0; index < items.Count; index++)
        {
            array.SetValue(Convert(items[index], item), index);
        }
        object list = type.IsArray ? array : Activator.CreateInstance(typeof(List<>).MakeGenericType(item), new object[] { array });
        return type.IsInstanceOfType(list) ? list : null;
    }

    private static Array Table(List<Array> rows, Type item)
    {
        Array table = Array.CreateInstance(item, rows.Count, rows.Count == 0 ? 0 : rows[0].Length);
        for (int row = 0; row < rows.Count; row++)
        {
            if (rows[row].Length != rows[0].Length)
            {
                return null;
            }
            for (int column = 0; column < rows[row].Length; column++)
            {
                table.SetValue(rows[row].GetValue(column), row, column);
            }
        }
        return table;
    }

    private static object Scalar(object value, Type type)
    {
        bool isReal = type == typeof(double) || type == typeof(float) || type == typeof(decimal);
        bool isWhole = type.IsPrimitive && !isReal && type != typeof(bool) && type != typeof(char);
        try
        {
            return value switch
            {
                _ when type.IsInstanceOfType(value) => value,
                long or double when type == typeof(string) || isReal => System.Convert.ChangeType(value, type, Plain),
                long when isWhole => System.Convert.ChangeType(value, type, Plain),
                long number when type == typeof(BigInteger) => new BigInteger(number),
                string { Length: 1 } letter when type == typeof(char) => letter[0],
                string text when type == typeof(char[]) => text.ToCharArray(),
                _ => null,
            };
        }
        catch (OverflowException)
        {
            return null;
        }
    }

    public static void Write(object value, StringBuilder body, int depth)
    {
        switch (value)
        {
            case double or float or decimal:
                body.Append(Plain, $"f{value}\n");
                break;
            case int or long or uint or ulong or short or ushort or byte or sbyte or BigInteger:
                body.Append(Plain, $"i{value}\n");
                break;
            case bool flag:
                body.Append(flag ? "b1\n" : "b0\n");
                break;
            case Array { Rank: 2 } table:
                Write(Enumerable.Range(0, table.GetLength(0)).Select(row =>
                    Enumerable.Range(0, table.GetLength(1)).Select(column => table.GetValue(row, column))), body, depth);
                break;
            case IEnumerable items and not string when depth < Deepest:
                List<object> all = items.Cast<object>().ToList();
                body.Append(Plain, $"l{all.Count}\n");
                all.ForEach(item => Write(item, body, depth + 1));
                break;
            case not null when depth < Deepest && Nodes.LinksOf(value.GetType()) != null:
                Nodes.Write(value, body);
                break;
            default:
                string text = value?.ToString() ?? "null";
                body.Append(Plain, $"{(value is string or char ? 's' : 'o')}{Encoding.UTF8.GetByteCount(text)}\n{text}");
                break;
        }
    }
}
